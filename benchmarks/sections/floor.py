"""This function against one that does nothing, for every provider and state."""

from collections.abc import Iterable

from benchmarks import report, servers
from benchmarks.scenarios import Scenario, State
from benchmarks.timing import Bench, cpu_per_call
from benchmarks.workload.claims import PROVIDERS

TARGET = 2.5
WITH_TARGET = (State.SETTLED, State.TYPO, State.UNSAFE)


def run(bench: Bench) -> None:
    report.heading(
        "Against an empty function",
        f"Server CPU in ms per call, at 3 pools. Target, settled and held: at most {TARGET}x the empty function.",
    )
    scenarios = [Scenario(provider, 3, state) for state in State for provider in PROVIDERS]
    cases = ((f"{s.provider}, {s.state}", s.requests(bench.claims()), s.state in WITH_TARGET) for s in scenarios)
    compare(bench, "Cluster", cases)


def compare(bench: Bench, title: str, cases: Iterable[tuple[str, list[bytes], bool]]) -> None:
    """Print a row for each case: its name, its requests, and whether the target applies to it."""
    with servers.empty(bench.folder) as empty, servers.ours(bench.folder) as ours:
        report.table(title, "Request, kB", empty.name, ours.name, "Ours / empty")
        for name, payloads, has_target in cases:
            cpu = cpu_per_call(bench, {empty: payloads, ours: payloads})
            cost = cpu[ours].median / cpu[empty].median
            shown = report.ratio(cost, at_most=TARGET) if has_target else report.ratio(cost)
            report.row(name, report.kilobytes(payloads), *cpu.values(), shown)
