"""Finds the programs and the CRDs that `make e2e` installed. One that is missing is an error, never a skip."""

import sys
from pathlib import Path

from tools.e2e import crds
from tools.e2e.cache import BIN


class Tools:
    def __init__(self) -> None:
        self.crds = crds.location()
        self.function = Path(sys.executable).with_name("function-cluster")

    def __getitem__(self, program: str) -> Path:
        """For instance tools["kubectl"], tools["crossplane"] (the CLI) or tools["crossplane-core"]."""
        if not (BIN / program).exists():
            raise FileNotFoundError(f"{program} is not in {BIN}. `make e2e-tools` installs it")
        return BIN / program
