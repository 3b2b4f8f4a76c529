"""The servers that the end-to-end tests share. Each starts when a test first asks for it, and lasts for the run."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.e2e.harness import ApiServer, ControlPlane, Tools, install_crds, package_apis
from tests.e2e.harness.crossplane import NO_BREAKER
from tests.e2e.scenarios.cluster import Cluster
from tests.e2e.scenarios.fleet import clusters, every_form
from tests.e2e.standins import StandIns

LOGS = pytest.StashKey[Path]()


@pytest.fixture(scope="session")
def tools() -> Tools:
    return Tools()


@pytest.fixture(scope="session")
def logs(pytestconfig: pytest.Config) -> Path:
    """Give each server a folder under this one. It is kept, and named, when the run fails."""
    pytestconfig.stash[LOGS] = Path(tempfile.mkdtemp(prefix="function-cluster-e2e-"))
    return pytestconfig.stash[LOGS]


@pytest.fixture(scope="session")
def api_server(tools: Tools, logs: Path) -> Iterator[ApiServer]:
    """Every CRD, and no controller."""
    with ApiServer(tools, logs / "api-server") as server:
        install_crds(server.client, tools.crds)
        yield server


@pytest.fixture(scope="session")
def control_plane(tools: Tools, logs: Path) -> Iterator[ControlPlane]:
    """Crossplane with our XRDs, Compositions and function. It has every CRD but the add-ons'."""
    with ControlPlane(tools, logs / "control-plane", apis=package_apis(), crossplane_flags=NO_BREAKER) as plane:
        yield plane


@pytest.fixture(scope="session")
def providers(control_plane: ControlPlane) -> Iterator[StandIns]:
    with StandIns(control_plane.client) as running:
        yield running


@pytest.fixture(scope="session")
def workload_server(tools: Tools, logs: Path) -> Iterator[ApiServer]:
    """Stands for a cluster that a claim created. It has only the add-ons' CRDs."""
    with ApiServer(tools, logs / "workload") as server:
        install_crds(server.client, tools.crds, only=["addons"])
        yield server


@pytest.fixture
def unborn(control_plane: ControlPlane, providers: StandIns) -> Iterator[list[Cluster]]:
    """A claim for each provider in each form, not yet applied."""
    with clusters(control_plane, providers, every_form()) as fleet:
        yield fleet


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter, exitstatus: int, config: pytest.Config) -> None:
    if LOGS not in config.stash:
        return
    if exitstatus == pytest.ExitCode.OK:
        shutil.rmtree(config.stash[LOGS])
    else:
        terminalreporter.write_line(f"The logs of every process are in {config.stash[LOGS]}")
