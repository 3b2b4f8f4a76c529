"""Runs a command with loopback as its only network and the cached tools on PATH: `python -m tools.e2e.isolated CMD...`.

Crossplane listens on every interface and has no flag against that. It also keeps the tests from reaching anything real.
"""

import fcntl
import os
import socket
import struct
import sys

from tools.e2e.cache import BIN

INSIDE = "--inside"
SIOCSIFFLAGS = 0x8914
IFF_UP = 0x1


def bring_up_loopback() -> None:
    """`ip link set lo up`, on machines without iproute2 too."""
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


if __name__ == "__main__":
    if sys.argv[1] != INSIDE:
        flags = "-n" if os.geteuid() == 0 else "-rn"
        os.execvp("unshare", ["unshare", flags, sys.executable, "-m", __spec__.name, INSIDE, *sys.argv[1:]])
    bring_up_loopback()
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    os.execvp(sys.argv[2], sys.argv[2:])
