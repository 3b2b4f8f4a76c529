"""An empty Kubernetes API server on its own etcd, with no controllers. Any number can run side by side."""

import base64
import json
import secrets
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import httpx

from tests.e2e.harness.certificates import Certificates
from tests.e2e.harness.client import Client
from tests.e2e.harness.processes import Process, free_port, listening
from tests.e2e.harness.toolbox import Tools


class ApiServer:
    """Runs inside a `with` block. `client`, `token` and the file `kubeconfig` are an administrator's."""

    def __init__(self, tools: Tools, folder: Path) -> None:
        self.folder = folder
        self._tools = tools
        self._port = free_port()
        self.certificates = Certificates(folder / "certs")
        self.url = f"https://127.0.0.1:{self._port}"
        self.ca_pem = self.certificates.ca.read_text()
        self.token = secrets.token_hex(16)
        self.client = Client(self.url, self.ca_pem, self.token)
        self.kubeconfig = folder / "kubeconfig"
        self.kubeconfig.write_text(self.kubeconfig_for(self.token))

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.callback(self.client.close)
            stack.callback(shutil.rmtree, self.folder / "etcd", ignore_errors=True)
            etcd_port = free_port()
            stack.enter_context(self._etcd(etcd_port))
            stack.enter_context(self._kube_apiserver(etcd_port))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._stack.close()

    @property
    def ca_base64(self) -> str:
        return base64.b64encode(self.ca_pem.encode()).decode()

    def kubeconfig_for(self, token: str) -> str:
        cluster = {"server": self.url, "certificate-authority-data": self.ca_base64}
        return json.dumps(
            {
                "apiVersion": "v1",
                "kind": "Config",
                "clusters": [{"name": "e2e", "cluster": cluster}],
                "users": [{"name": "e2e", "user": {"token": token}}],
                "contexts": [{"name": "e2e", "context": {"cluster": "e2e", "user": "e2e"}}],
                "current-context": "e2e",
            }
        )

    def kubectl(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        flags = [f"--kubeconfig={self.kubeconfig}", f"--cache-dir={self.folder / 'kubectl'}"]
        return subprocess.run([self._tools["kubectl"], *flags, *map(str, arguments)], capture_output=True, text=True)

    def _etcd(self, port: int) -> Process:
        command = [
            self._tools["etcd"],
            f"--data-dir={self.folder / 'etcd'}",
            f"--listen-client-urls=http://127.0.0.1:{port}",
            f"--advertise-client-urls=http://127.0.0.1:{port}",
            f"--listen-peer-urls=http://127.0.0.1:{free_port()}",
            "--unsafe-no-fsync",
        ]
        return Process(command, self.folder / "etcd.log", ready=lambda: listening(port))

    def _kube_apiserver(self, etcd_port: int) -> Process:
        tokens = self.folder / "tokens.csv"
        tokens.write_text(f"{self.token},admin,admin,system:masters\n")
        command = [
            self._tools["kube-apiserver"],
            f"--etcd-servers=http://127.0.0.1:{etcd_port}",
            "--bind-address=127.0.0.1",
            f"--secure-port={self._port}",
            # It would look for a default route to advertise, and there is none.
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.96.0.0/24",
            f"--tls-cert-file={self.certificates.cert}",
            f"--tls-private-key-file={self.certificates.key}",
            f"--token-auth-file={tokens}",
            "--authorization-mode=RBAC",
            f"--service-account-issuer={self.url}",
            f"--service-account-key-file={self.certificates.key}",
            f"--service-account-signing-key-file={self.certificates.key}",
            # No controller gives a namespace its default ServiceAccount, which this plugin would demand of a Pod.
            "--disable-admission-plugins=ServiceAccount",
        ]
        return Process(command, self.folder / "kube-apiserver.log", ready=self._ready)

    def _ready(self) -> bool:
        try:
            # The namespace is made by a background loop that /readyz does not wait for.
            return all(self.client.http.get(path).is_success for path in ("/readyz", "/api/v1/namespaces/default"))
        except httpx.TransportError:
            return False
