"""What the shipping tests need from registries, cached so that they run offline: `python -m tools.package.standin`.

That is the pinned wheels, and a Debian image that stands in for the Python base image. Making it takes root.
"""

import fcntl
import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.e2e.cache import CACHE

ROOT = Path(__file__).parents[2]
# This Debian release has the Python of the Dockerfile's default base.
SUITE, PYTHON = "trixie", "3.13"
BASE = CACHE / f"base-{SUITE}.tar"
WHEELS = CACHE / "wheels"
LOCKS = (ROOT / "requirements/runtime.txt", ROOT / "tools/package/requirements.txt")
PIP_CONFIG = "[global]\nno-index = true\nfind-links = /wheels\n"


def download_wheels() -> None:
    """For the image's Python and for this one, which installs the distribution."""
    digest = hashlib.sha256(b"".join(lock.read_bytes() for lock in LOCKS)).hexdigest()
    for version in {PYTHON, "{}.{}".format(*sys.version_info)}:
        done = WHEELS / f".{version}-{digest}"
        if not done.exists():
            pip = [sys.executable, "-m", "pip", "download", "-q", "--dest", WHEELS, "--only-binary", ":all:"]
            for lock in LOCKS:
                subprocess.run([*pip, "--python-version", version, "--requirement", lock], check=True)
            done.touch()


def make_base() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        debootstrap = ["debootstrap", "--variant=minbase", "--include=python3,python3-venv", SUITE, tree]
        subprocess.run(debootstrap, check=True, stdout=subprocess.DEVNULL)
        shutil.rmtree(tree / "var/cache/apt")
        (tree / "etc/pip.conf").write_text(PIP_CONFIG)
        Path(scratch, "Dockerfile").write_text("FROM scratch\nCOPY tree /\n")
        partial = BASE.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        subprocess.run([*_buildah(scratch), "build", "-q", "--tag", f"docker-archive:{partial}", scratch], check=True)
        partial.rename(BASE)


@functools.cache
def build_image() -> Path:
    """Run `make image` on the stand-in, once for all the tests that need it. Returns the archive."""
    out = ROOT / "build/standin"
    shutil.rmtree(out, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        settings = {
            "OUT": out,
            "BUILDER": " ".join(_buildah(scratch)),
            "BASE_IMAGE": f"docker-archive:{BASE}",
            "BUILD_FLAGS": f"--isolation chroot --volume {WHEELS}:/wheels:ro",
        }
        arguments = [f"{name}={value}" for name, value in settings.items()]
        subprocess.run(["make", "image", *arguments], cwd=ROOT, check=True)
    (archive,) = out.glob("*.tar")
    return archive


def _buildah(scratch: str) -> list[str]:
    """vfs works inside a container, and a store of its own leaves the user's images alone."""
    return ["buildah", "--storage-driver=vfs", f"--root={scratch}/store", f"--runroot={scratch}/run"]


if __name__ == "__main__":
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "standin.lock").open("w") as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        download_wheels()
        if not BASE.exists():
            if os.geteuid() != 0:
                sys.exit("the image test needs root, for debootstrap and to run the container as UID 2000")
            make_base()
