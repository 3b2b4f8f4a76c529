"""What a fleet costs while it is created, and then at rest."""

import itertools
import statistics
import time

from benchmarks import report
from benchmarks.fleet import counters, creation
from benchmarks.usage import resident_mib
from function.core.respond import TTL_SECONDS
from tests.e2e.harness import ControlPlane
from tests.e2e.standins import StandIns

# Crossplane adds up to a tenth to the response's TTL, so every claim is reconciled within this time.
REST_SECONDS = TTL_SECONDS * 1.15


def run(plane: ControlPlane, providers: StandIns, count: int) -> None:
    report.heading(
        f"{count} claims under the real controller",
        "Claims of 3 pools on all four providers, created at once. The stand-in providers answer without delay. "
        "Target: one call per reconcile at rest.",
    )
    documents = creation.fleet(range(count))
    cpu, counts, started = [counters.cpu(plane)], [counters.counts_at_rest(plane)], time.monotonic()
    seconds = creation.seconds_to_ready(plane.client, providers, documents)
    took = time.monotonic() - started
    report.table("Seconds to Ready", "First", "Median", "Slowest", "All of them")
    report.row("", *(f"{value:.1f}" for value in (min(seconds), statistics.median(seconds), max(seconds), took)))

    for pause in (0, REST_SECONDS):
        time.sleep(pause)
        counts.append(counters.counts_at_rest(plane))
        cpu.append(counters.cpu(plane))
    phases = ("Until settled", f"At rest, for {REST_SECONDS:.0f} s")
    _calls(phases, counts, count)
    _cpu(phases, cpu, counts)
    print(f"\nThe function's peak resident memory was {resident_mib(plane.function.pid, peak=True):.0f} MiB.")


def _calls(phases: tuple[str, str], counts: list[counters.Counts], claims: int) -> None:
    report.table("Phase", "Reconciles", "Calls", "Calls per claim", "Calls per reconcile")
    for phase, before, after in zip(phases, counts, counts[1:], strict=False):
        calls, reconciles = after.calls - before.calls, after.reconciles - before.reconciles
        each = report.marked(f"{calls / reconciles:.2f}", met=phase == phases[0] or calls == reconciles)
        report.row(phase, f"{reconciles:,.0f}", f"{calls:,.0f}", f"{calls / claims:.1f}", each)


def _cpu(phases: tuple[str, str], cpu: list[dict[str, float]], counts: list[counters.Counts]) -> None:
    used = [{name: after[name] - before[name] for name in before} for before, after in itertools.pairwise(cpu)]
    report.table("CPU seconds", *phases)
    for name in sorted(used[0], key=used[0].get, reverse=True):
        report.row(name, *(f"{phase[name]:.2f} ({phase[name] / sum(phase.values()):.1%})" for phase in used))
    calls = (after.calls - before.calls for before, after in itertools.pairwise(counts))
    per_call = (f"{phase[counters.FUNCTION] / made * 1000:.2f}" for phase, made in zip(used, calls, strict=True))
    report.row("The function's ms per call, over mTLS", *per_call)
