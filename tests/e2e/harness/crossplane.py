"""The real Crossplane controller on a bare API server, set up as its chart and its package manager would."""

from collections.abc import Sequence

import psutil

from tests.e2e.harness.api_server import ApiServer
from tests.e2e.harness.client import Client, ref
from tests.e2e.harness.processes import Process, free_port, listening
from tests.e2e.harness.toolbox import Tools
from tests.e2e.harness.waiting import eventually, is_true

NAMESPACE = "crossplane-system"
PACKAGES = "pkg.crossplane.io/v1"
# The tests make months of edits in seconds, which the circuit breaker would take for a loop and slow down.
NO_BREAKER = ("--circuit-breaker-burst=100000",)


class Crossplane(Process):
    def __init__(self, tools: Tools, server: ApiServer, flags: Sequence[str] = ()) -> None:
        webhook_port, metrics_port = free_port(), free_port()
        self.metrics_url = f"http://127.0.0.1:{metrics_port}/metrics"
        self._server = server
        self._webhook_url = f"https://127.0.0.1:{webhook_port}/validate-no-usages"
        # Crossplane does not create it, and then fails every package with "read/write on closed pipe".
        package_cache = server.folder / "xpkg"
        package_cache.mkdir(exist_ok=True)
        command = [
            *(tools["crossplane-core"], "core", "start"),
            f"--tls-client-certs-dir={server.certificates.folder}",
            f"--tls-server-certs-dir={server.certificates.folder}",
            # There is no kubelet to run a package's Deployment.
            "--package-runtime=External",
            f"--xpkg-cache-dir={package_cache}",
            f"--webhook-port={webhook_port}",
            f"--metrics-port={metrics_port}",
            f"--health-probe-port={free_port()}",
            # Its only limit: it does not throttle reconciles or API requests.
            "--max-concurrent-reconciles=100",
            *flags,
        ]
        super().__init__(
            command,
            server.folder / "crossplane.log",
            ready=lambda: listening(webhook_port),
            env={"KUBECONFIG": str(server.kubeconfig)},
        )

    def prepare(self) -> None:
        """Creates what the chart would. Crossplane's CRDs must be installed."""
        client = self._server.client
        client.apply(ref("v1", "Namespace", NAMESPACE))
        # The package manager reads this account's pull secrets.
        client.apply(ref("v1", "ServiceAccount", "crossplane", NAMESPACE))
        webhook = {
            "name": "nousages.protection.crossplane.io",
            "clientConfig": {"url": self._webhook_url, "caBundle": self._server.ca_base64},
            "objectSelector": {"matchLabels": {"crossplane.io/in-use": "true"}},
            "rules": [{"operations": ["DELETE"], "apiGroups": ["*"], "apiVersions": ["*"], "resources": ["*"]}],
            "failurePolicy": "Fail",
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        }
        configuration = ref("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "crossplane-no-usages")
        client.apply(configuration | {"webhooks": [webhook]})


def require_isolation() -> None:
    """Crossplane's listeners bind every interface, so it may only run where loopback is the only one."""
    if others := [name for name, interface in psutil.net_if_stats().items() if interface.isup and name != "lo"]:
        raise RuntimeError(
            f"Crossplane would listen on {', '.join(others)}. Use `make e2e`, or `python -m tools.e2e.isolated COMMAND`"
        )


def register_function(client: Client, package: str, address: str) -> None:
    """Makes a pipeline step whose functionRef is `package` call `address`, with no image involved."""
    revision = ref(PACKAGES, "FunctionRevision", package)
    revision["metadata"] |= {
        "labels": {"pkg.crossplane.io/package": package},
        # Or the package manager would try to pull the image.
        "annotations": {"crossplane.io/paused": "true"},
    }
    revision["spec"] = {"desiredState": "Active", "revision": 1, "image": f"example.invalid/{package}:e2e"}
    client.apply(revision)
    # Without the capability, no pipeline that uses the function becomes valid.
    client.patch_status(revision, {"endpoint": address, "capabilities": ["composition"]})


def connect_function(server: ApiServer, package: str, address: str) -> None:
    """Does for an installed Function what the package runtime would: gives it a certificate and an endpoint."""
    client = server.client
    revision = eventually(
        lambda: client.list(PACKAGES, "FunctionRevision", labels={"pkg.crossplane.io/package": package})[0],
        lambda found: found["status"]["capabilities"],
        what=f"Function {package} to be unpacked",
    )
    # The package's own CRDs are not installed until this Secret is there.
    secret = f"{package}-tls-server"
    certificate = {"tls.crt": server.certificates.cert.read_text()}
    client.apply(ref("v1", "Secret", secret, NAMESPACE) | {"stringData": certificate})
    client.patch_status(revision, {"endpoint": address, "tlsServerSecretName": secret})
    eventually(lambda: client.get(revision), is_true("RevisionHealthy"), what=f"Function {package} to be installed")
