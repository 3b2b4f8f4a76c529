"""Reads how much the control plane has done so far, from its metrics and from the kernel."""

import os
from typing import NamedTuple

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.usage import cpu_seconds
from tests.e2e.harness import ControlPlane, eventually

FUNCTION, STAND_INS = "function-cluster", "stand-ins and this benchmark"


class Counts(NamedTuple):
    calls: float
    reconciles: float
    in_flight: float


def counts(plane: ControlPlane) -> Counts:
    calls = _totals(plane.function.metrics_url, "function_cluster_calls_total")
    names = ("controller_runtime_reconcile_total", "controller_runtime_active_workers")
    return Counts(*calls, *_totals(plane.crossplane.metrics_url, *names, controller="composite/"))


def counts_at_rest(plane: ControlPlane) -> Counts:
    """Read at a moment when no reconcile is under way, so that each call belongs to a reconcile that is counted."""

    def twice() -> tuple[Counts, Counts]:
        return counts(plane), counts(plane)

    return eventually(twice, lambda pair: pair[0] == pair[1] and not pair[0].in_flight, timeout=300, what="a lull")[0]


def cpu(plane: ControlPlane) -> dict[str, float]:
    """Get the CPU seconds of this process and of each server that it started, by program."""
    names = {child.pid: child.name() for child in psutil.Process().children()}
    names |= {plane.function.pid: FUNCTION, os.getpid(): STAND_INS}
    return {name: cpu_seconds(pid) for pid, name in names.items()}


def _totals(url: str, *names: str, controller: str = "") -> list[float]:
    lines = [line for line in httpx.get(url, trust_env=False, timeout=60).text.splitlines() if line.startswith(names)]
    samples = [sample for family in text_string_to_metric_families("\n".join(lines)) for sample in family.samples]
    samples = [sample for sample in samples if sample.labels.get("controller", "").startswith(controller)]
    return [sum(sample.value for sample in samples if sample.name == name) for name in names]
