"""Gets the upstream CRDs of crds.yaml and checks their checksums: `python -m tools.e2e.crds`.

They are downloaded into the cache, unless CRD_DIR names a folder that has them as GROUP/FILE.
"""

import hashlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import httpx
import yaml

from tools.e2e.cache import CACHE


class CrdError(Exception):
    """A CRD cannot be had, or is not the one listed."""


@dataclass(frozen=True)
class Source:
    group: str
    file: str
    url: str
    sha256: str

    def path(self, folder: Path) -> Path:
        return folder / self.group / self.file

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256

    def is_in(self, folder: Path) -> bool:
        return self.path(folder).is_file() and self.matches(self.path(folder).read_bytes())


def listed() -> list[Source]:
    return [
        Source(upstream["group"], file, f"{upstream['address']}/{file}", sha256)
        for upstream in yaml.safe_load(Path(__file__).with_name("crds.yaml").read_text())
        for file, sha256 in upstream["files"].items()
    ]


def location() -> Path:
    return Path(os.environ.get("CRD_DIR") or CACHE / "crds").resolve()


def check(sources: list[Source], folder: Path) -> None:
    if wrong := [f"{source.group}/{source.file}" for source in sources if not source.is_in(folder)]:
        raise CrdError("\n  ".join([f"missing from {folder}, or different from the listed checksum:", *wrong]))


def download(sources: list[Source], folder: Path) -> None:
    """Fetches what the folder lacks or holds in another version."""
    for source in sources:
        if source.is_in(folder):
            continue
        try:
            content = httpx.get(source.url, follow_redirects=True, timeout=60).raise_for_status().content
        except httpx.HTTPError as error:
            raise CrdError(f"cannot download {source.url}: {error}\nSet CRD_DIR to a folder that has them.") from error
        if not source.matches(content):
            raise CrdError(f"{source.url} does not have the listed checksum {source.sha256}")
        source.path(folder).parent.mkdir(parents=True, exist_ok=True)
        source.path(folder).write_bytes(content)


if __name__ == "__main__":
    provide = check if os.environ.get("CRD_DIR") else download
    try:
        provide(listed(), location())
    except CrdError as error:
        sys.exit(str(error))
