"""RKE2 and K3s clusters that Rancher provisions, through provider-rancher2."""

import base64
import functools
from typing import ClassVar

import yaml

from function.api.claim import ClusterSpec
from function.core.claim import Machine
from function.core.inventory import Inventory
from function.core.provider import Access, Provider, Report
from function.providers.rancher import state
from function.providers.rancher.checks import check
from function.providers.rancher.compose import compose
from function.providers.rancher.drivers import CUSTOM_LACKS, DRIVERS
from function.providers.rancher.kinds import BY_VERSION
from function.providers.rancher.pools import control_plane_pool

_KNOWN_FAULT = (
    f"This build of provider-rancher2 fails on {state.KNOWN_FAULT}: "
    "the cluster works, but it cannot be edited or deleted"
)


class Rancher(Provider):
    """The `rancher` provider."""

    name = "rancher"
    kinds = tuple(kind for kinds in BY_VERSION.values() for kind in kinds)
    version_pattern = r"\d+\.\d+(\.\d+\+(rke2r|k3s)\d+)?"
    exact_version = "v1.34.2+rke2r1"
    permanent = ("rancher.driver",)
    external_ids = (
        "rancher.cloudCredential.id",
        "rancher.etcd.s3Config.cloudCredential.id",
        "rancher.fleetNamespace",
        "nodePools.rancher.cloudCredential.id",
    )
    spellings: ClassVar = {"rancher.machineGlobalConfig": ("rancher.machineSelectorConfig.config",)}
    check = staticmethod(check)
    compose = staticmethod(compose)
    implied_pools = staticmethod(control_plane_pool)

    def sizes(self, spec: ClusterSpec) -> dict[str, Machine]:
        return DRIVERS.get(spec.rancher.driver, DRIVERS["digitalocean"]).sizes

    def unsupported(self, spec: ClusterSpec) -> dict[str, str]:
        driver = spec.rancher.driver
        fields = {
            **dict.fromkeys(("network.existing", "network.nodeCIDR"), "the driver's settings decide the network"),
            "network.apiAllowedCIDRs": "it manages no firewall",
            "maintenance": "it has no maintenance window",
            "nodePools.autoscaling": "its Terraform provider cannot autoscale, so give a count",
        }
        if driver:
            lacks = DRIVERS[driver].lacks if driver in DRIVERS else CUSTOM_LACKS
            fields |= dict.fromkeys(lacks, f"driver {driver} has no such setting")
            fields |= {f"rancher.{other}": f"it is for driver {other}" for other in DRIVERS if other != driver}
        if "k3s" in spec.version:
            fields |= dict.fromkeys(("rancher.cni", "rancher.multus"), "K3s has flannel-backend in its config instead")
        if not spec.rancher.local_auth_endpoint.enabled:
            fields |= dict.fromkeys(("connectionSecret", "addons"), "without localAuthEndpoint there is no kubeconfig")
        return fields

    def report(self, inventory: Inventory) -> Report:
        if not (cluster := inventory.get(state.CLUSTER)):
            return Report()
        sync = state.sync(inventory)
        report = Report(
            bool(sync and sync.ready), cluster.status("clusterV1Id"), version=cluster.status("kubernetesVersion")
        )
        scoped = inventory.get(f"{state.SYNC}/scoped")
        if kubeconfig := scoped and scoped.details.get("attribute.kube_config"):
            report.access = _access(kubeconfig)
            report.endpoint = report.access.endpoint.decode() if report.access else None
        if cluster.adopted:
            report.pools = [
                {"name": name, "ready": report.usable}
                for name in state.entries(inventory)
                if not inventory.get(f"{state.POOL}/{name}")
            ]
        if state.has_known_fault(cluster):
            report.warnings.append(_KNOWN_FAULT)
        return report


@functools.lru_cache(maxsize=1024)  # Parsing YAML costs as much as the rest of the call.
def _access(kubeconfig: bytes) -> Access | None:
    """Read the current context. Rancher's kubeconfig has one for its proxy and one for each way around it."""
    config = yaml.load(kubeconfig, yaml.CSafeLoader)

    def named(section: str, name: str) -> dict[str, str]:
        return next((item[section] for item in config.get(f"{section}s") or () if item["name"] == name), {})

    context = named("context", config.get("current-context"))
    cluster, user = named("cluster", context.get("cluster", "")), named("user", context.get("user", ""))
    if "server" not in cluster:
        return None
    ca = base64.b64decode(cluster.get("certificate-authority-data", ""))
    return Access(kubeconfig, cluster["server"].encode(), ca, user.get("token", "").encode())
