"""DigitalOcean Kubernetes, through provider-upjet-digitalocean."""

import base64
from typing import ClassVar

from function.api.claim import ClusterSpec
from function.core.claim import Machine
from function.core.inventory import Inventory
from function.core.observed import Observed
from function.core.provider import Access, Provider, Report
from function.providers.digitalocean.checks import check
from function.providers.digitalocean.compose import compose
from function.providers.digitalocean.kinds import CLUSTER, POOL, TAG, VPC

SIZES = {
    "small": Machine("s-2vcpu-4gb"),
    "medium": Machine("s-4vcpu-8gb"),
    "large": Machine("s-8vcpu-16gb"),
    "gpu": Machine("gpu-h100x1-80gb"),
}


class DigitalOcean(Provider):
    """The `digitalocean` provider."""

    name = "digitalocean"
    kinds = (VPC, TAG, CLUSTER, POOL)
    version_pattern = r"latest|\d+\.\d+(\.\d+-do\.\d+)?"
    exact_version = "1.34.1-do.0"
    creates_from_minor = True
    spellings: ClassVar = {"tags": ("nodePools.digitalocean.tags", "digitalocean.tagRefs", "digitalocean.tagSelector")}
    check = staticmethod(check)
    compose = staticmethod(compose)

    def sizes(self, spec: ClusterSpec) -> dict[str, Machine]:
        return SIZES

    def unsupported(self, spec: ClusterSpec) -> dict[str, str]:
        fields = {
            "nodePools.zones": "its regions have no zones",
            "nodePools.spot": "it has no spot machines",
            "nodePools.diskGiB": "the size decides the disk",
            "nodePools.roles": "it runs the control plane itself",
        }
        if spec.adopt:
            return fields | dict.fromkeys(("network.existing", "network.nodeCIDR"), "an adopted cluster keeps its VPC")
        return fields | ({"network.nodeCIDR": "an existing VPC has its own range"} if spec.network.existing else {})

    def report(self, inventory: Inventory) -> Report:
        report = Report()
        if (vpc := inventory.get(VPC.family)) and "keep" in vpc.memory:
            report.warnings.append(f"{vpc} is its region's default, which cannot be deleted: it will be left behind")
        if cluster := inventory.get(CLUSTER.family):
            report.usable = cluster.ready
            report.id, report.endpoint, report.version = map(cluster.status, ("id", "endpoint", "version"))
            report.access = _access(cluster, report.endpoint or "")
            report.pools.append(
                {
                    "name": cluster.spec("nodePool", "name") or "",
                    "id": cluster.status("nodePool", "id"),
                    "ready": not inventory.awaited(cluster),
                    "nodes": cluster.status("nodePool", "actualNodeCount"),
                }
            )
        return report


def _access(cluster: Observed, endpoint: str) -> Access | None:
    details = cluster.details
    kubeconfig, host, ca, token = (
        details.get(f"attribute.kube_config.0.{key}", b"")
        for key in ("raw_config", "host", "cluster_ca_certificate", "token")
    )
    # The certificate is base64 once more, inside the Secret's own encoding.
    return Access(kubeconfig, host or endpoint.encode(), base64.b64decode(ca), token) if kubeconfig else None
