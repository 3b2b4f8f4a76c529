"""This function against the general-purpose ones, each made to return the same resources."""

import socket
from collections.abc import Callable
from contextlib import ExitStack

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from benchmarks import report, servers
from benchmarks.peers import compositions, pythonic
from benchmarks.scenarios import Scenario, desired_resources
from benchmarks.servers import Server
from benchmarks.timing import Bench, cpu_per_call
from benchmarks.usage import resident_mib
from tools.e2e.cache import BIN

SCENARIOS = [Scenario(provider, pools) for pools in (3, 30) for provider in ("digitalocean", "gke")]
PEERS = {
    "patch-and-transform": ([BIN / "function-patch-and-transform"], compositions.patch_and_transform),
    "go-templating": ([BIN / "function-go-templating"], compositions.go_templating),
    "pythonic": ([pythonic.PROGRAM, "grpc"], compositions.pythonic),
}


def run(bench: Bench) -> None:
    # The Go peers serve metrics on every interface, and have no flag against that.
    if any(name != "lo" for _, name in socket.if_nameindex()):
        raise SystemExit("the peers may only run where loopback is the only network. Use `make bench`")
    report.heading(
        "Against the peers",
        "Server CPU in ms per call on a settled cluster. "
        "Target: at least 2x the calls per CPU-second of the fastest peer.",
    )
    with ExitStack() as stack:
        empty, ours = (stack.enter_context(make(bench.folder)) for make in (servers.empty, servers.ours))
        peers = {
            stack.enter_context(Server(name, [*command, "--insecure", "--address"], bench.folder)): compose
            for name, (command, compose) in PEERS.items()
        }
        everyone = [empty, ours, *peers]
        report.table("Cluster", "Pools", "Request, kB", *(server.name for server in everyone), "Fastest peer / ours")
        for scenario in SCENARIOS:
            payloads = scenario.requests(bench.claims(scenario.pools))
            work = {empty: payloads, ours: payloads}
            for peer, compose in peers.items():
                work[peer] = [_for_peer(peer, compose, payload, ours.ask(payload)) for payload in payloads]
            cpu = cpu_per_call(bench, work)
            lead = report.ratio(min(cpu[peer].median for peer in peers) / cpu[ours].median, at_least=2)
            report.row(scenario.provider, scenario.pools, report.kilobytes(payloads), *cpu.values(), lead)
        report.row("Resident MiB at the end", "", "", *(f"{resident_mib(server.pid):.0f}" for server in everyone), "")


def _for_peer(peer: Server, compose: Callable[[dict], dict], payload: bytes, ours: fnv1.RunFunctionResponse) -> bytes:
    """Add the peer's input to a request, and check that it then returns exactly our resources."""
    request, expected = fnv1.RunFunctionRequest.FromString(payload), desired_resources(ours)
    request.input.update(compose(expected))
    payload = request.SerializeToString()
    response = peer.ask(payload)
    returned = desired_resources(response)
    if wrong := sorted(key for key in expected | returned if expected.get(key) != returned.get(key)):
        raise RuntimeError(f"{peer.name} returns other resources than ours: {wrong}\n{response.results}")
    return payload
