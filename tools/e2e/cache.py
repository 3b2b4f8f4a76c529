"""Where the end-to-end tools are kept: outside the checkout, so that every clone shares one build."""

import os
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "function-cluster"
BIN = CACHE / "bin"
