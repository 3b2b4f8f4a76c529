"""Real Kubernetes and real Crossplane as local processes, for the end-to-end tests and the benchmarks."""

from tests.e2e.harness.api_server import ApiServer
from tests.e2e.harness.client import ApiError, Client, Object, ref
from tests.e2e.harness.control_plane import ControlPlane, package_apis
from tests.e2e.harness.crds import install_crds
from tests.e2e.harness.processes import Process, free_port
from tests.e2e.harness.toolbox import Tools
from tests.e2e.harness.waiting import condition, eventually, is_true

__all__ = [
    "ApiError",
    "ApiServer",
    "Client",
    "ControlPlane",
    "Object",
    "Process",
    "Tools",
    "condition",
    "eventually",
    "free_port",
    "install_crds",
    "is_true",
    "package_apis",
    "ref",
]
