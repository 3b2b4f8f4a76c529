"""GKE on Azure, through provider-upjet-gcp's containerazure kinds."""

import re
from typing import ClassVar

from function.api.base import Findings
from function.api.claim import ClusterSpec
from function.core.claim import Claim, Machine
from function.core.inventory import Inventory
from function.core.provider import Provider, Report
from function.core.versions import parse_version
from function.providers.common import check_ranges, check_tag_keys
from function.providers.gke_on_azure.compose import DEFAULT_RANGES, compose
from function.providers.gke_on_azure.kinds import CLIENT, CLUSTER, CLUSTER_SCOPED, NAMESPACED, POOL
from function.providers.google import check_region, google_access

SIZES = {
    "small": Machine("Standard_D2s_v3", 50),
    "medium": Machine("Standard_D4s_v3", 100),
    "large": Machine("Standard_D8s_v3", 100),
}

_CLUSTER_NEEDS = ("projectNumber", "azureRegion", "tenantID", "applicationID", "adminUsers")
_CLUSTER_ONLY = (
    *(
        f"gkeOnAzure.{name}"
        for name in (*_CLUSTER_NEEDS, "adminGroups", "authentication", "resourceGroupID", "controlPlane")
    ),
    *("highAvailability", "network.podCIDR", "network.serviceCIDR", "connectionSecret", "adopt", "addons"),
)
_SUBNET = re.compile(
    r"(?i)/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+"
)


class GKEOnAzure(Provider):
    """The `gkeOnAzure` provider."""

    name = "gkeOnAzure"
    kinds = (*NAMESPACED, *CLUSTER_SCOPED)
    version_pattern = r"\d+\.\d+(\.\d+-gke\.\d+)?"
    exact_version = "1.34.6-gke.200"
    permanent = ("region", "gkeOnAzure.project", "gkeOnAzure.existingCluster")
    external_ids = ("gkeOnAzure.existingCluster.id",)
    spellings: ClassVar = {"tags": ("nodePools.gkeOnAzure.tags",)}
    google_identity = True
    compose = staticmethod(compose)

    def sizes(self, spec: ClusterSpec) -> dict[str, Machine]:
        return SIZES

    def unsupported(self, spec: ClusterSpec) -> dict[str, str]:
        fields = {
            **dict.fromkeys(("network.existing", "network.nodeCIDR"), "gkeOnAzure.subnetID decides the network"),
            "network.apiAllowedCIDRs": "its API is private, and reached through the Connect gateway",
            "maintenance": "it has no maintenance window",
            "nodePools.taints": "its pools have no taints",
            "nodePools.spot": "it has no spot machines",
            "nodePools.roles": "it runs the control plane itself",
        }
        if spec.gke_on_azure.existing_cluster:
            fields |= dict.fromkeys(_CLUSTER_ONLY, "with existingCluster the claim owns pools and no cluster")
        return fields

    def check(self, claim: Claim) -> Findings:
        spec, block = claim.spec, claim.spec.gke_on_azure
        yield from check_region(spec.region)
        yield from check_ranges(spec.network, DEFAULT_RANGES)
        yield from check_tag_keys(spec.tags)
        if not block.existing_cluster:
            for name in _CLUSTER_NEEDS:
                if not block.at(name):
                    yield f"spec.gkeOnAzure.{name}", "is required to compose a cluster. Set it, or set existingCluster"
            if not _SUBNET.fullmatch(block.subnet_id):
                form = "/subscriptions/S/resourceGroups/G/providers/Microsoft.Network/virtualNetworks/V/subnets/NAME"
                yield "spec.gkeOnAzure.subnetID", f"is not a subnet's ID. Write {form}"
        for pool in claim.pools:
            if pool.spec.fewest == 0:
                yield f"{pool.path}.autoscaling.min", "a GKE on Azure pool cannot be empty. Use 1 or more"
            if pool.spec.zones not in ([], ["1"], ["2"], ["3"]):
                yield f"{pool.path}.zones", 'a GKE on Azure pool lives in one zone. Use ["1"], ["2"] or ["3"]'

    def report(self, inventory: Inventory) -> Report:
        if not (cluster := inventory.get(CLUSTER)):
            pools = inventory.of(POOL)
            running = min(filter(None, (pool.status("version") for pool in pools)), key=parse_version, default=None)
            return Report(
                any(pool.ready for pool in pools), pools[0].spec("cluster") if pools else None, version=running
            )
        report = Report(cluster.ready, cluster.status("id"), version=cluster.status("controlPlane", "version"))
        # atProvider.endpoint is a private address, so the way in is the Connect gateway. The provider's docs and
        # Google's spell this path differently, so read it by position.
        if len(parts := (cluster.status("fleet", "membership") or "").split("/")) >= 6:
            number, location, membership = parts[-5], parts[-3], parts[-1]
            host = (
                "connectgateway.googleapis.com" if location == "global" else f"{location}-connectgateway.googleapis.com"
            )
            report.endpoint = f"https://{host}/v1/projects/{number}/locations/{location}/gkeMemberships/{membership}"
            report.access = google_access(cluster.external_name or cluster.name, report.endpoint)
        if not cluster.created and (client := inventory.get(CLIENT)):
            report.warnings.append(f"Upload status.atProvider.certificate of {client} to the Entra application")
        return report
