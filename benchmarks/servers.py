"""Functions as processes on loopback, called over gRPC with requests that are already encoded."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import grpc
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from tests.e2e.harness.processes import Process, free_port, listening

COMMAND = Path(sys.executable).with_name("function-cluster")
METHOD = "/apiextensions.fn.proto.v1.FunctionRunnerService/RunFunction"
CHANNEL_OPTIONS = (("grpc.enable_http_proxy", 0),)
DEADLINE_SECONDS = 30


class Server(Process):
    """Runs inside a `with` block. The address to listen on is appended to the command."""

    def __init__(self, name: str, command: Sequence[object], folder: Path) -> None:
        port = free_port()
        self.name, self.address = name, f"127.0.0.1:{port}"
        super().__init__([*command, self.address], folder / f"{name}.log", ready=lambda: listening(port))

    def __enter__(self) -> Self:
        self.start()
        self._channel = grpc.insecure_channel(self.address, CHANNEL_OPTIONS)
        self._run_function = self._channel.unary_unary(METHOD)
        return self

    def __exit__(self, *_: object) -> None:
        self._channel.close()
        self.kill()

    def call(self, payload: bytes, deadline: float = DEADLINE_SECONDS) -> bytes:
        return self._run_function(payload, timeout=deadline)

    def ask(self, payload: bytes) -> fnv1.RunFunctionResponse:
        return fnv1.RunFunctionResponse.FromString(self.call(payload))


def ours(folder: Path, *, under: Sequence[str] = ()) -> Server:
    """The function as shipped, with its metrics on."""
    flags = ("--insecure", "--metrics-address", f"127.0.0.1:{free_port()}", "--address")
    return Server("function-cluster", [*under, COMMAND, "serve", *flags], folder)


def empty(folder: Path) -> Server:
    return Server("empty", [sys.executable, "-m", "benchmarks.empty"], folder)
