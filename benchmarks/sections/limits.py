"""What happens past each limit, to the server and to the commands, under a cap on memory and time."""

import json
import subprocess
import textwrap
import time
from collections.abc import Iterator
from pathlib import Path

import grpc
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from benchmarks import report, servers
from benchmarks.scenarios import Scenario, keeps_everything
from benchmarks.servers import Server
from benchmarks.timing import Bench
from benchmarks.usage import resident_mib
from benchmarks.workload import claims, controller, oversized
from function.cli.serve import serve
from function.core.structs import fill
from function.simulator.world import World

CAP_MIB, CAP_SECONDS = 512, 10
# The data limit counts what is mapped and writable, such as thread stacks, so it is stricter than one on resident size.
CAPPED = ("prlimit", f"--data={CAP_MIB * 2**20}")
MESSAGE_MIB = next(option.default for option in serve.params if option.name == "max_receive")


def run(bench: Bench) -> None:
    report.heading(
        "Past the limits",
        f"Every process is capped at {CAP_MIB} MiB of data, and every answer at {CAP_SECONDS} s. "
        "Each request is an edit to a live cluster. Crossplane applies nothing after Fatal or a gRPC error.",
    )
    _server(bench)
    _commands(bench)


def _server(bench: Bench) -> None:
    scenario = Scenario("digitalocean")
    world = scenario.world(0)
    edits = oversized.SPECS | {
        "Values too deep for protobuf": lambda: oversized.nested(100),
        f"A request of over {MESSAGE_MIB} MiB": lambda: oversized.text(MESSAGE_MIB * 2**20),
    }
    report.table("Request", "kB", "ms", "Cluster", "Next call", "Peak resident MiB so far", "Answer")
    with servers.ours(bench.folder, under=CAPPED) as server:
        healthy = server.ask(scenario.request(0))
        for name, edit in edits.items():
            payload, started = _edited(world, edit()), time.monotonic()
            fate, answer = _send(server, payload, world)
            took = f"{(time.monotonic() - started) * 1000:,.0f}"
            after = "as before" if server.ask(scenario.request(0)) == healthy else report.marked("differs", met=False)
            peak = f"{resident_mib(server.pid, peak=True):.0f}"
            report.row(name, report.kilobytes([payload]), took, fate, after, peak, _short(answer))


def _edited(world: World, edit: dict) -> bytes:
    """Encode a request with some fields of the spec replaced. The rest of the composite stays as it was."""
    request = controller.request(world)
    spec = request.observed.composite.resource["spec"].fields
    for name in edit:
        spec.pop(name, None)
    fill(spec, edit)
    return request.SerializeToString()


def _send(server: Server, payload: bytes, world: World) -> tuple[str, str]:
    try:
        response = fnv1.RunFunctionResponse.FromString(server.call(payload, CAP_SECONDS))
    except grpc.RpcError as error:
        refused = error.code() is grpc.StatusCode.RESOURCE_EXHAUSTED
        return report.marked("untouched: gRPC error", met=refused), error.details()
    accepted = next(condition for condition in response.conditions if condition.type == "Accepted")
    if any(result.severity == fnv1.SEVERITY_FATAL for result in response.results):
        return "untouched: Fatal", accepted.message
    held = accepted.reason == "InvalidSpec" and keeps_everything(world, response)
    return report.marked("held whole" if held else accepted.reason, met=held), accepted.message


def _commands(bench: Bench) -> None:
    claim = claims.claim("digitalocean", 3, 0)
    good, bad = bench.folder / "good.yaml", bench.folder / "claim.yaml"
    good.write_text(json.dumps(claim))
    commands = {"validate": [bad.name]} | ({} if bench.quick else {"render": [bad.name], "plan": [good.name, bad.name]})
    report.table("File", "kB", *(f"{name}, ms" for name in commands), "What validate says")
    for name, content in _files(claim):
        bad.write_text(content)
        times, answers = zip(*(_refusal(bench.folder, verb, *files) for verb, files in commands.items()), strict=True)
        report.row(name, f"{len(content) / 1000:,.1f}", *times, _short(answers[0]))


def _files(claim: dict) -> Iterator[tuple[str, str]]:
    for name, edit in oversized.SPECS.items():
        yield name, json.dumps(claim | {"spec": claim["spec"] | edit()})
    for name, write in oversized.FILES.items():
        yield name, write()


def _refusal(folder: Path, *arguments: str) -> tuple[str, str]:
    started, command = time.monotonic(), [*CAPPED, servers.COMMAND, *arguments]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=CAP_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return report.marked("timed out", met=False), ""
    output = done.stdout + done.stderr
    clean = done.returncode == 1 and "Traceback" not in output
    return report.marked(f"{(time.monotonic() - started) * 1000:,.0f}", met=clean), output


def _short(message: str) -> str:
    return textwrap.shorten(message, 150, placeholder=" ...")
