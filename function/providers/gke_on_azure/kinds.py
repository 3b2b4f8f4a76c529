"""The containerazure kinds, in both of their APIs, and what may not change about them."""

from typing import Any, NamedTuple

from function.core.inventory import healthy_in
from function.core.kinds import Kind
from function.core.rules import FixedReference, fixed, stays_highly_available

CLUSTER, POOL, CLIENT = "gkeOnAzure/cluster", "gkeOnAzure/pool", "gkeOnAzure/client"

_BLOCK = "spec.gkeOnAzure"
_PLACE = (*fixed("spec.region", "location"), *fixed(f"{_BLOCK}.project", "project"))
_CLIENT_RULES = (*_PLACE, *fixed(f"{_BLOCK}.tenantID", "tenantId"), *fixed(f"{_BLOCK}.applicationID", "applicationId"))
_CLUSTER_RULES = (
    *_PLACE,
    stays_highly_available,
    *fixed("spec.highAvailability", "controlPlane.replicaPlacements"),
    *fixed("spec.tags", "controlPlane.tags"),
    *fixed("spec.network.podCIDR", "networking.podAddressCidrBlocks"),
    *fixed("spec.network.serviceCIDR", "networking.serviceAddressCidrBlocks"),
    *fixed(f"{_BLOCK}.azureRegion", "azureRegion"),
    *fixed(f"{_BLOCK}.resourceGroupID", "resourceGroupId"),
    *fixed(f"{_BLOCK}.projectNumber", "fleet.project"),
    *fixed(f"{_BLOCK}.subnetID", "controlPlane.subnetId"),
    *fixed(f"{_BLOCK}.proxy", "controlPlane.proxyConfig"),
    *fixed(f"{_BLOCK}.controlPlane.rootVolumeGiB", "controlPlane.rootVolume.sizeGib"),
    *fixed(f"{_BLOCK}.controlPlane.mainVolumeGiB", "controlPlane.mainVolume.sizeGib"),
    *fixed(f"{_BLOCK}.controlPlane.encryptionKeyID", "controlPlane.databaseEncryption.keyId"),
)
_REPLACE_POOL_ON = (
    *fixed(".size", "config.vmSize"),
    *fixed(".diskGiB", "config.rootVolume.sizeGib"),
    *fixed(".labels", "config.labels"),
    *fixed(".zones", "azureAvailabilityZone"),
    *fixed(".gkeOnAzure.tags", "config.tags"),
    *fixed(".gkeOnAzure.proxy", "config.proxyConfig"),
    *fixed(".gkeOnAzure.subnetID", "subnetId"),
    *fixed(".gkeOnAzure.maxPodsPerNode", "maxPodsConstraint.maxPodsPerNode"),
)


class Kinds(NamedTuple):
    """The three kinds in one API."""

    client: Kind
    cluster: Kind
    pool: Kind


def _kinds(api_version: str, *, cluster_scoped: bool) -> Kinds:
    def kind(family: str, name: str, **facts: Any) -> Kind:
        package = "provider-gcp-containerazure"
        return Kind(family, api_version, name, package, cluster_scoped=cluster_scoped, named_by_us=True, **facts)

    running = healthy_in("state", "RUNNING")
    return Kinds(
        kind(CLIENT, "Client", vital=f"{_BLOCK}.authentication", rules=_CLIENT_RULES),
        kind(
            CLUSTER, "Cluster", vital=f"{_BLOCK}.existingCluster", rules=_CLUSTER_RULES, needs=(CLIENT,), health=running
        ),
        kind(
            POOL,
            "NodePool",
            noun="pool",
            vital="spec.nodePools",
            consent="pool",
            rules=(*_PLACE, FixedReference("cluster", f"{_BLOCK}.existingCluster")),
            replace_on=_REPLACE_POOL_ON,
            needs=(CLUSTER,),
            health=running,
        ),
    )


NAMESPACED = _kinds("containerazure.gcp.m.upbound.io/v1beta1", cluster_scoped=False)
CLUSTER_SCOPED = _kinds("containerazure.gcp.upbound.io/v1beta1", cluster_scoped=True)
