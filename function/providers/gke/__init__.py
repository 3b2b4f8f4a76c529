"""Google Kubernetes Engine, through provider-upjet-gcp."""

from typing import ClassVar

from function.api.claim import ClusterSpec
from function.core.claim import Machine
from function.core.inventory import Inventory
from function.core.provider import Provider, Report
from function.core.structs import find, items
from function.providers.gke.checks import check
from function.providers.gke.compose import compose
from function.providers.gke.kinds import CLUSTER, IAM_MEMBER, NAT, NETWORK, POOL, ROUTER, SERVICE_ACCOUNT, SUBNETWORK
from function.providers.google import google_access

_SIZES = {
    "small": Machine("e2-standard-2", 50),
    "medium": Machine("e2-standard-4", 100),
    "large": Machine("e2-standard-8", 100),
    "gpu": Machine("g2-standard-8", 200, "nvidia-l4", 1),
}


class GKE(Provider):
    """The `gke` provider."""

    name = "gke"
    kinds = (NETWORK, SUBNETWORK, ROUTER, NAT, SERVICE_ACCOUNT, IAM_MEMBER, CLUSTER, POOL)
    version_pattern = r"latest|\d+\.\d+(\.\d+(-gke\.\d+)?)?"
    exact_version = "1.34.1-gke.1000"
    creates_from_minor = True
    permanent = ("region", "gke.project")
    spellings: ClassVar = {"gke.zones": ("nodePools.zones",), "nodePools.zones": ("gke.zones",)}
    google_identity = True
    check = staticmethod(check)
    compose = staticmethod(compose)

    def sizes(self, spec: ClusterSpec) -> dict[str, Machine]:
        return _SIZES

    def unsupported(self, spec: ClusterSpec) -> dict[str, str]:
        fields = {"nodePools.roles": "it runs the control plane itself"}
        if spec.gke.dns_endpoint:
            fields["network.apiAllowedCIDRs"] = "IAM guards gke.dnsEndpoint, and addresses have no say"
        if spec.adopt:
            network = (
                "network.existing",
                "network.nodeCIDR",
                "network.podCIDR",
                "network.serviceCIDR",
                "gke.privateNodes",
            )
            fields |= dict.fromkeys(network, "an adopted cluster keeps its network")
        return fields

    def report(self, inventory: Inventory) -> Report:
        if not (cluster := inventory.get(CLUSTER.family)):
            return Report()
        report = Report(cluster.ready, cluster.status("id"), version=cluster.status("masterVersion"))
        host = cluster.status("endpoint")
        if cluster.status("controlPlaneEndpointsConfig", "ipEndpointsConfig", "enabled") is False:
            host = cluster.status("controlPlaneEndpointsConfig", "dnsEndpointConfig", "endpoint") or host
        if host:
            report.endpoint = f"https://{host}"
            # The DNS endpoint has a public certificate, which the cluster's own CA would fail to verify.
            public = host.endswith(".gke.goog")
            ca = "" if public else cluster.status("masterAuth", "clusterCaCertificate")
            if public or ca:
                report.access = google_access(cluster.external_name or cluster.name, report.endpoint, ca)
        pools = items(cluster.status_value("nodePool"))
        if not cluster.adopted and any(
            find(p.struct_value.fields, ("name",)).string_value == "default-pool" for p in pools
        ):
            report.warnings.append("GKE's default-pool is still there, and nothing manages it: delete it with gcloud")
        return report
