"""What another process has used, as Linux accounts for it."""

import re
import time
from pathlib import Path


def cpu_seconds(pid: int) -> float:
    """Read the user and system time of all of a process's threads. /proc would round it to 10 ms."""
    # The clock id that clock_getcpuclockid(3) returns, which Python does not expose.
    return time.clock_gettime(~pid << 3 | 2)


def resident_mib(pid: int, *, peak: bool = False) -> float:
    field = "VmHWM" if peak else "VmRSS"
    return int(re.search(rf"{field}:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
