"""A whole management cluster: API server, CRDs, Crossplane, the function and Kubernetes' garbage collector."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import yaml

from tests.e2e.harness import crossplane
from tests.e2e.harness.api_server import ApiServer
from tests.e2e.harness.client import Object, ref
from tests.e2e.harness.crds import await_served, install_crds
from tests.e2e.harness.function_server import FunctionServer
from tests.e2e.harness.processes import Process
from tests.e2e.harness.toolbox import Tools
from tests.e2e.harness.waiting import eventually, is_true

APIS = Path(__file__).parents[3] / "package" / "configuration" / "apis"
XRD, COMPOSITION = "CompositeResourceDefinition", "Composition"


def package_apis(folder: Path = APIS) -> list[Object]:
    """The XRDs and Compositions that the Configuration package ships."""
    documents = [doc for file in sorted(folder.glob("*.yaml")) for doc in yaml.safe_load_all(file.read_text()) if doc]
    if not (apis := [doc for doc in documents if doc["kind"] in (XRD, COMPOSITION)]):
        raise FileNotFoundError(f"no XRD or Composition in {folder}. `make generate` writes them")
    return apis


class ControlPlane:
    """Runs inside a `with` block, and writes each process's log to `folder`. No provider runs in it.

    apis: XRDs and Compositions to install, usually `package_apis()`.
    function_name: the name under which Crossplane knows the function. With None it runs, but is not registered.
    function_program: what to run in place of `function-cluster serve`, with the same flags.
    without_crds: the CRD groups to leave out.
    crossplane_flags: more flags for `crossplane core start`.
    """

    def __init__(
        self,
        tools: Tools,
        folder: Path,
        *,
        apis: Sequence[Object] = (),
        function_name: str | None = "function-cluster",
        function_program: Sequence[object] | None = None,
        without_crds: Collection[str] = ("addons",),
        crossplane_flags: Sequence[str] = (),
    ) -> None:
        crossplane.require_isolation()
        self._tools = tools
        self._apis = apis
        self._function_name = function_name
        self._without_crds = without_crds
        self.server = ApiServer(tools, folder)
        self.client = self.server.client
        self.crossplane = crossplane.Crossplane(tools, self.server, crossplane_flags)
        program = function_program or (tools.function, "serve")
        self.function = FunctionServer(program, self.server.certificates, folder / "function.log")
        self.controller_manager = Process(
            [
                tools["kube-controller-manager"],
                f"--kubeconfig={self.server.kubeconfig}",
                "--controllers=garbagecollector,namespace",
                "--leader-elect=false",
                "--secure-port=0",
                # Emptying one namespace takes two requests for each of about a hundred kinds.
                "--kube-api-qps=500",
                "--kube-api-burst=1000",
            ],
            folder / "kube-controller-manager.log",
        )

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self.function)
            stack.enter_context(self.server)
            install_crds(self.client, self._tools.crds, without=self._without_crds)
            self.crossplane.prepare()
            if self._function_name:
                crossplane.register_function(self.client, self._function_name, self.function.address)
            stack.enter_context(self.crossplane)
            stack.callback(self.controller_manager.kill)
            self.install_apis(self._apis)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def install_apis(self, apis: Sequence[Object]) -> None:
        for api in apis:
            self.client.apply(api)
        self.await_apis(apis)

    def install_composition(self, composition: Object) -> None:
        self.client.apply(composition)
        self._await_composition(composition["metadata"]["name"])

    def await_apis(self, apis: Sequence[Object]) -> None:
        """Returns once these XRDs and Compositions can be used, whoever installs them."""
        for api in apis:
            if api["kind"] == XRD:
                self._await_xrd(api)
            else:
                self._await_composition(api["metadata"]["name"])
        # A running garbage collector looks for new kinds only every 30 s.
        self.controller_manager.restart()
        self._await_garbage_collector()

    def connect_function(self, name: str) -> None:
        """Points a Function that the package manager installed at our process."""
        crossplane.connect_function(self.server, name, self.function.address)

    def _await_xrd(self, xrd: Object) -> None:
        spec = xrd["spec"]
        conditions = ("Established", "Offered") if "claimNames" in spec else ("Established",)
        eventually(lambda: self.client.get(xrd), is_true(*conditions), what=f"XRD {xrd['metadata']['name']}")
        for names in filter(None, (spec["names"], spec.get("claimNames"))):
            await_served(self.client, spec, names["kind"])

    def _await_composition(self, name: str) -> None:
        labels = {"crossplane.io/composition-name": name}
        eventually(
            lambda: self.client.list("apiextensions.crossplane.io/v1", "CompositionRevision", labels=labels),
            lambda revisions: revisions and all(map(is_true("ValidPipeline"), revisions)),
            what=f"a valid pipeline in Composition {name}",
        )

    def _await_garbage_collector(self) -> None:
        orphan = ref("v1", "ConfigMap", "orphan", crossplane.NAMESPACE)
        orphan["metadata"]["ownerReferences"] = [{"apiVersion": "v1", "kind": "ConfigMap", "name": "gone", "uid": "0"}]
        self.client.apply(orphan)
        eventually(lambda: self.client.find(orphan) is None, what="the garbage collector to start")
