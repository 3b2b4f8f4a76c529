"""Installs function-pythonic into a venv of its own, in the cache: `python -m benchmarks.peers.pythonic`.

Only an old release of it runs on Python 3.11. The interpreter is $PYTHON313, or else one from conda-forge.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.e2e.cache import CACHE

REQUIREMENTS = Path(__file__).with_suffix(".txt")
PREFIX = CACHE / "store" / f"function-pythonic-{hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()[:12]}"
PROGRAM = PREFIX / "venv" / "bin" / "function-pythonic"


def install() -> None:
    finished = PREFIX / ".finished"
    if finished.exists():
        return
    shutil.rmtree(PREFIX, ignore_errors=True)
    subprocess.run([os.environ.get("PYTHON313") or _conda_python(), "-m", "venv", PREFIX / "venv"], check=True)
    subprocess.run([PROGRAM.with_name("pip"), "install", "-q", "--require-hashes", "-r", REQUIREMENTS], check=True)
    finished.touch()


def _conda_python() -> Path:
    if not shutil.which("micromamba"):
        sys.exit("function-pythonic needs Python 3.13. Set PYTHON313 to one, or put micromamba on PATH")
    create = ["micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", PREFIX / "python", "python=3.13"], check=True)
    return PREFIX / "python" / "bin" / "python"


if __name__ == "__main__":
    install()
