"""How CPU and memory grow with the number of pools."""

import tracemalloc
from contextlib import ExitStack

from benchmarks import report, servers
from benchmarks.scenarios import Scenario
from benchmarks.timing import Bench, cpu_per_call
from benchmarks.usage import resident_mib
from benchmarks.workload.claims import PROVIDERS
from function import fn
from function.server import calls

POOLS = (3, 30, 300)


def run(bench: Bench) -> None:
    report.heading(
        "Growth",
        "A settled cluster, with a fresh server for each row. Target: at most 10x the row above. "
        "The heap is Python's peak during one call, which leaves out protobuf's own memory.",
    )
    report.table(
        "Cluster", "Pools", "Request, kB", "CPU, ms", "Growth", "Peak resident MiB", "Growth", "Heap, kB", "Growth"
    )
    for provider in PROVIDERS[:1] if bench.quick else PROVIDERS:
        with ExitStack() as stack:
            work = {
                stack.enter_context(servers.ours(bench.folder)): Scenario(provider, pools).requests(bench.claims(pools))
                for pools in POOLS
            }
            cpu, above = cpu_per_call(bench, work), None
            for pools, (server, payloads) in zip(POOLS, work.items(), strict=True):
                resident, heap = resident_mib(server.pid, peak=True), _heap_bytes(payloads[0])
                figures = (cpu[server].median, resident, heap)
                growth = [report.ratio(new / above[i], at_most=10) if above else "" for i, new in enumerate(figures)]
                cells = (cpu[server], growth[0], f"{resident:.0f}", growth[1], f"{heap / 1000:,.0f}", growth[2])
                report.row(provider, pools, report.kilobytes(payloads), *cells)
                above = figures


def _heap_bytes(payload: bytes) -> int:
    tracemalloc.start()
    try:
        calls.answer(fn.run, payload)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
