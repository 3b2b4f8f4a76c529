"""Prints results as Markdown, each row as soon as it is measured."""

import os
import platform
import re
import statistics
from collections.abc import Sequence
from pathlib import Path


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores, load = len(os.sched_getaffinity(0)), os.getloadavg()[0]
    processor = model[1] if model else platform.machine()
    return f"{processor}, {cores} cores, load {load:.1f} at the start. Python {platform.python_version()}."


def heading(title: str, method: str) -> None:
    print(f"\n## {title}\n\n{method}", flush=True)


def table(*columns: str) -> None:
    print()
    row(*columns)
    print("|---" * len(columns) + "|", flush=True)


def row(*cells: object) -> None:
    print("| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |", flush=True)


def kilobytes(payloads: Sequence[bytes]) -> str:
    return f"{statistics.mean(map(len, payloads)) / 1000:,.0f}"


def ratio(value: float, *, at_least: float = 0, at_most: float = float("inf")) -> str:
    return marked(f"{value:.2f}x", met=at_least <= value <= at_most)


def marked(figure: object, *, met: bool) -> str:
    return str(figure) if met else f"**{figure} (missed)**"
