"""Many callers at once: errors, answers that differ from the serial ones, and memory over time."""

import asyncio
import statistics
import time
from dataclasses import dataclass, field

import grpc
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from benchmarks import report, servers
from benchmarks.scenarios import Scenario, State
from benchmarks.servers import Server
from benchmarks.timing import Bench
from benchmarks.usage import cpu_seconds, resident_mib
from benchmarks.workload.claims import PROVIDERS

CALLERS = 100
MAX_RESIDENT_MIB = 80
STATES = (*[State.SETTLED] * 7, State.ADDONS, State.TYPO, State.UNSAFE)
READINGS = 10


@dataclass
class Tally:
    errors: int = 0
    different: int = 0
    seconds: list[float] = field(default_factory=list)
    resident: dict[int, float] = field(default_factory=dict)
    """MiB, by the number of calls made until then."""


def run(bench: Bench) -> None:
    calls, claims = (3_000, 120) if bench.quick else (100_000, 1_000)
    report.heading(
        "Load",
        f"{calls:,} calls over {claims:,} claims from {CALLERS} callers on one connection, as Crossplane has. "
        "All four providers at 3 pools: 70% settled, 10% with add-ons, 20% held. "
        f"Target: no error, no different answer, and resident memory flat and under {MAX_RESIDENT_MIB} MiB.",
    )
    mix = [Scenario(provider, 3, state) for state in STATES for provider in PROVIDERS]
    payloads = [mix[index % len(mix)].request(index) for index in range(claims)]
    with servers.ours(bench.folder) as server:
        serial = [server.call(payload) for payload in payloads]
        started, before = time.monotonic(), cpu_seconds(server.pid)
        tally = asyncio.run(_load(server, payloads, serial, calls))
        took, cpu = time.monotonic() - started, cpu_seconds(server.pid) - before
        peak = resident_mib(server.pid, peak=True)

    percentiles = statistics.quantiles(tally.seconds, n=100)
    report.table("Errors", "Different", "Calls per s", "CPU, ms per call", "Median, ms", "p99, ms", "Peak resident MiB")
    report.row(
        *(report.marked(count, met=not count) for count in (tally.errors, tally.different)),
        f"{calls / took:,.0f}",
        f"{cpu / calls * 1000:.2f}",
        *(f"{percentiles[rank - 1] * 1000:.0f}" for rank in (50, 99)),
        report.marked(f"{peak:.1f}", met=peak < MAX_RESIDENT_MIB),
    )
    report.table("After calls", *(f"{count:,}" for count in tally.resident))
    report.row("Resident MiB", *(f"{mib:.1f}" for mib in tally.resident.values()))


async def _load(server: Server, payloads: list[bytes], serial: list[bytes], calls: int) -> Tally:
    tally, numbers = Tally(resident={0: resident_mib(server.pid)}), iter(range(calls))

    async def caller(run_function: grpc.aio.UnaryUnaryMultiCallable) -> None:
        for number in numbers:
            index, started = number % len(payloads), time.monotonic()
            try:
                answer = await run_function(payloads[index], timeout=servers.DEADLINE_SECONDS)
                tally.different += not _same(answer, serial[index])
            except grpc.RpcError:
                tally.errors += 1
            tally.seconds.append(time.monotonic() - started)
            if len(tally.seconds) % (calls // READINGS) == 0:
                tally.resident[len(tally.seconds)] = resident_mib(server.pid)

    async with grpc.aio.insecure_channel(server.address, servers.CHANNEL_OPTIONS) as channel:
        await asyncio.gather(*(caller(channel.unary_unary(servers.METHOD)) for _ in range(CALLERS)))
    return tally


def _same(first: bytes, second: bytes) -> bool:
    # Protobuf may write a map's entries in any order.
    return first == second or fnv1.RunFunctionResponse.FromString(first) == fnv1.RunFunctionResponse.FromString(second)
