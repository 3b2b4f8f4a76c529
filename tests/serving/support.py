"""A function server as a child process, certificates for it, and a client."""

import json
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import grpc
import httpx
import trustme
from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from crossplane.function.proto.v1.run_function_pb2_grpc import FunctionRunnerServiceStub
from prometheus_client.parser import text_string_to_metric_families

REAL = (Path(sys.executable).with_name("function-cluster"), "serve")
SCRIPTED = (sys.executable, Path(__file__).with_name("scripted.py"), "serve")
TIMEOUT = 60


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


class Authority:
    def __init__(self) -> None:
        self._ca = trustme.CA()

    def write(self, folder: Path) -> Path:
        """A server's files, as Crossplane mounts them."""
        leaf = self._ca.issue_cert("127.0.0.1")
        folder.mkdir(parents=True, exist_ok=True)
        self._ca.cert_pem.write_to_path(folder / "ca.crt")
        leaf.cert_chain_pems[0].write_to_path(folder / "tls.crt")
        leaf.private_key_pem.write_to_path(folder / "tls.key")
        return folder

    def channel(self, address: str, *, signed_by: "Authority | None") -> grpc.Channel:
        """Trusts this authority's server, and shows it a certificate from `signed_by`, if any."""
        leaf = signed_by and signed_by._ca.issue_cert("crossplane")
        identity = (leaf.private_key_pem.bytes(), leaf.cert_chain_pems[0].bytes()) if leaf else ()
        return grpc.secure_channel(address, grpc.ssl_channel_credentials(self._ca.cert_pem.bytes(), *identity))


@dataclass
class Server:
    process: subprocess.Popen[str]
    address: str
    metrics_address: str

    def call(self, request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
        with grpc.insecure_channel(self.address) as channel:
            return call(channel, request)

    def next_log(self) -> dict:
        return json.loads(self.process.stderr.readline())

    def stop(self) -> list[dict]:
        """Sends SIGTERM, expects a clean exit, and returns the log lines not yet read."""
        self.process.terminate()
        assert self.process.wait(TIMEOUT) == 0
        return [json.loads(line) for line in self.process.stderr]

    def metric(self, name: str, **labels: str) -> float:
        text = httpx.get(f"http://{self.metrics_address}/metrics", trust_env=False).text
        samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
        (value,) = [sample.value for sample in samples if (sample.name, sample.labels) == (name, labels)]
        return value


@contextmanager
def serving(program: Sequence[object], *flags: object, **options: object) -> Iterator[Server]:
    address, metrics = free_address(), free_address()
    command = [*program, "--address", address, "--metrics-address", metrics, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            first = process.stderr.readline()
            assert '"Serving"' in first, first
            yield Server(process, address, metrics)
        finally:
            process.kill()


def call(channel: grpc.Channel, request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
    return FunctionRunnerServiceStub(channel).RunFunction(request, timeout=TIMEOUT)


def request_for(composite: dict, tag: str = "") -> fnv1.RunFunctionRequest:
    request = fnv1.RunFunctionRequest(meta=fnv1.RequestMeta(tag=tag))
    request.observed.composite.resource.update(composite)
    return request


def scripted(tag: str, **spec: object) -> fnv1.RunFunctionRequest:
    """A request for team-a/shop whose tag tells scripted.py how to answer."""
    return request_for({"metadata": {"namespace": "team-a", "name": "shop"}, "spec": spec}, tag)
