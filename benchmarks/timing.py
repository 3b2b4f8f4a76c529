"""Takes measurements in turn, so that a slow minute on the machine falls on all of them alike."""

import functools
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from benchmarks.servers import Server
from benchmarks.usage import cpu_seconds

Key = TypeVar("Key")


class Bench(NamedTuple):
    """How thorough a run is, and the folder for its logs and files."""

    folder: Path
    quick: bool

    @property
    def rounds(self) -> int:
        return 3 if self.quick else 5

    @property
    def turn_seconds(self) -> float:
        return 0.03 if self.quick else 0.2

    def claims(self, pools: int = 3) -> int:
        """How many different claims to cycle through. Fewer of the large ones, which are slow to make."""
        return ({3: 8, 30: 3, 300: 3} if self.quick else {3: 100, 30: 20, 300: 4})[pools]


class Samples(list[float]):
    """Milliseconds, one figure for each round."""

    @property
    def median(self) -> float:
        return statistics.median(self)

    def __str__(self) -> str:
        digits = 2 if self.median < 100 else 0
        return f"{self.median:,.{digits}f} ±{(max(self) - min(self)) / 2 / self.median:.0%}"


def in_turn(bench: Bench, measures: Mapping[Key, Callable[[], float]]) -> dict[Key, Samples]:
    """Take each measurement once per round, after a round that warms up and does not count."""
    samples = {key: Samples() for key in measures}
    for measure in measures.values():
        measure()
    for _ in range(bench.rounds):
        for key, measure in measures.items():
            samples[key].append(measure())
    return samples


def cpu_per_call(bench: Bench, work: Mapping[Server, Sequence[bytes]]) -> dict[Server, Samples]:
    """Measure each server's CPU per call on its requests, with one call in flight at a time."""
    return in_turn(bench, {server: functools.partial(_turn, bench, server, work[server]) for server in work})


def _turn(bench: Bench, server: Server, payloads: Sequence[bytes]) -> float:
    calls, until, before = 0, time.monotonic() + bench.turn_seconds, cpu_seconds(server.pid)
    # Whole passes only, so that every server sees every claim equally often.
    while not calls or time.monotonic() < until:
        for payload in payloads:
            server.call(payload)
        calls += len(payloads)
    return (cpu_seconds(server.pid) - before) / calls * 1000
