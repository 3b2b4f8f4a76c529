"""Installs pinned programs into the cache: `python -m tools.e2e.install NAME...`.

`conda` is the packages of conda.txt. Any other name is a folder under go/ that holds a Go module with one tool
dependency, built as bin/NAME. To add one, run `go mod init` and `go get -tool PACKAGE@VERSION` in a new folder there.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tools.e2e.cache import BIN, CACHE

CONDA_PACKAGES = Path(__file__).with_name("conda.txt")
CONDA_PROGRAMS = ("actionlint", "crane", "etcd", "kube-apiserver", "kube-controller-manager", "kubectl")
GO_MODULES = Path(__file__).with_name("go")

# Crossplane checks a package's version constraint against this variable. The linker ignores it in other programs.
GO_LDFLAGS = "-s -w -X github.com/crossplane/crossplane-runtime/v2/pkg/version.version={version}"


def install_conda() -> None:
    def build(prefix: Path) -> None:
        channel = ["--override-channels", "--channel", "conda-forge"]
        command = [_required("micromamba"), "create", "--yes", "--quiet", *channel]
        subprocess.run([*command, "--prefix", prefix, "--file", CONDA_PACKAGES], check=True)

    _install("conda", CONDA_PACKAGES.read_text(), build, CONDA_PROGRAMS)


def install_go(name: str) -> None:
    module = GO_MODULES / name
    if not (module / "go.mod").exists():
        sys.exit(f"unknown tool {name!r}: there is no go.mod in {module}")

    def go(*arguments: str | Path) -> str:
        # The modules need a newer Go than most machines have; "auto" fetches the one that go.mod names.
        env = {**os.environ, "GOTOOLCHAIN": "auto"}
        return subprocess.check_output([_required("go"), *arguments], cwd=module, env=env, text=True)

    def build(prefix: Path) -> None:
        package, version = go("list", "-f", "{{.ImportPath}} {{.Module.Version}}", "tool").split()
        go("build", "-ldflags", GO_LDFLAGS.format(version=version), "-o", prefix / "bin" / name, package)

    pins = (module / "go.mod").read_text() + (module / "go.sum").read_text() + GO_LDFLAGS
    _install(name, pins, build, (name,))


def _install(name: str, pins: str, build: Callable[[Path], None], programs: tuple[str, ...]) -> None:
    """Builds into a folder named after the pins, unless that was done before, and links the programs into bin/."""
    prefix = CACHE / "store" / f"{name}-{hashlib.sha256(pins.encode()).hexdigest()[:12]}"
    # A conda prefix cannot be renamed into place, so a marker tells a finished build from an interrupted one.
    finished = prefix / ".finished"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    BIN.mkdir(exist_ok=True)
    with (prefix.parent / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not finished.exists():
            print(f"installing {name} into {prefix}", flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
            build(prefix)
            finished.touch()
        for program in programs:
            # Renamed over the old link, so that a test run from another checkout never finds it missing.
            link = BIN / f".{program}"
            link.unlink(missing_ok=True)
            link.symlink_to((prefix / "bin" / program).resolve(strict=True))
            link.replace(BIN / program)


def _required(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is needed to install the end-to-end tools, and is not on PATH")


if __name__ == "__main__":
    for tool in sys.argv[1:]:
        if tool == "conda":
            install_conda()
        else:
            install_go(tool)
