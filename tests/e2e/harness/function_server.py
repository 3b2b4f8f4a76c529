"""The function as a process that serves over mTLS. After `kill` or `stop`, `start` brings it back on the same ports."""

from collections.abc import Sequence
from pathlib import Path

from tests.e2e.harness.certificates import Certificates
from tests.e2e.harness.processes import Process, free_port, listening


class FunctionServer(Process):
    def __init__(self, program: Sequence[object], certificates: Certificates, log: Path) -> None:
        port, metrics_port = free_port(), free_port()
        self.address = f"127.0.0.1:{port}"
        self.metrics_url = f"http://127.0.0.1:{metrics_port}/metrics"
        command = [
            *program,
            *("--address", self.address),
            *("--tls-server-certs-dir", certificates.folder),
            *("--metrics-address", f"127.0.0.1:{metrics_port}"),
        ]
        super().__init__(command, log, ready=lambda: listening(port, metrics_port))
