"""Sets requests captured from the real controller beside those that `make bench` builds for the same claims."""

import sys
from pathlib import Path

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from benchmarks import report
from benchmarks.fleet import counters, creation, recorder
from benchmarks.scenarios import Scenario, State
from benchmarks.workload.claims import PROVIDERS
from function.core.structs import find
from tests.e2e.harness import ControlPlane
from tests.e2e.standins import StandIns


def program(folder: Path) -> list[object]:
    return [sys.executable, "-m", recorder.__name__, folder]


def run(plane: ControlPlane, providers: StandIns, folder: Path) -> None:
    """The plane's function must be `program(folder)`."""
    documents = creation.fleet(range(len(PROVIDERS)))
    creation.seconds_to_ready(plane.client, providers, documents)
    counters.counts_at_rest(plane)
    report.heading(
        "Request sizes",
        "In kB, as captured / as `make bench` builds it. The stand-ins write only the status that the function reads, "
        "and `make bench` adds what real providers also report.",
    )
    report.table("Cluster, 3 pools", "Resources", "Settled", "Of that, managedFields", "status", "With the schemas")
    for index, (provider, document) in enumerate(zip(PROVIDERS, documents, strict=True)):
        captured = recorder.recorded(folder, document["metadata"]["name"])
        settled, creating = (
            fnv1.RunFunctionRequest.FromString(Scenario(provider, 3, state).request(index))
            for state in (State.SETTLED, State.CREATING)
        )
        real = _figures(captured[-1], next(request for request in captured if request.required_schemas))
        report.row(provider, *(f"{a} / {b}" for a, b in zip(real, _figures(settled, creating), strict=True)))


def _figures(settled: fnv1.RunFunctionRequest, creating: fnv1.RunFunctionRequest) -> list[str]:
    objects = [settled.observed.composite, *settled.observed.resources.values()]
    parts = (
        sum(find(observed.resource.fields, path).ByteSize() for observed in objects)
        for path in (("metadata", "managedFields"), ("status",))
    )
    sizes = (settled.ByteSize(), *parts, creating.ByteSize())
    return [str(len(settled.observed.resources)), *(f"{size / 1000:.0f}" for size in sizes)]
