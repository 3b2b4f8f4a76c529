"""DigitalOcean's kinds, and what may not change about them."""

from function.core.inventory import Inventory, healthy_in
from function.core.kinds import Hazard, Kind, Resource
from function.core.observed import Observed
from function.core.rules import Fixed, FixedReference, fixed, stays_highly_available
from function.core.structs import pick

_PACKAGE = "provider-upjet-digitalocean"
_KUBERNETES = "kubernetes.digitalocean.m.crossplane.io/v1alpha1"

_INLINE_SIZE = Fixed(
    ("nodePool", "size"),
    "",
    "This pool is part of the cluster for life. Change it back, and add another pool of the new size",
)


def _inline_pool_stays(old: Observed, new: Resource) -> Hazard | None:
    name = old.standing("nodePool", "name")
    if pick(new.fields, ("nodePool", "name")) != name:
        fact = f'pool "{name}" is part of the cluster for life and cannot be removed or renamed'
        return Hazard("spec.nodePools", f"{fact}. Put it back; it can shrink to one node")
    hazard = _INLINE_SIZE(old, new)
    return hazard and hazard._replace(field=f"spec.nodePools[{name}].size")


def _node_count(pool: Observed, _: Inventory) -> int | None:
    count: int | None = pool.status("actualNodeCount")
    return pool.spec("nodeCount") if count is None else count


VPC = Kind(
    "digitalocean/vpc",
    "vpc.digitalocean.m.crossplane.io/v1alpha1",
    "VPC",
    _PACKAGE,
    vital="spec.network.existing",
    rules=(*fixed("spec.region", "region"), *fixed("spec.network.nodeCIDR", "ipRange")),
    # The first VPC in a region becomes its default, and DigitalOcean refuses to delete that.
    undeletable=lambda vpc: vpc.status("default") is True,
)
TAG = Kind("digitalocean/tag", "digitalocean.digitalocean.m.crossplane.io/v1alpha1", "Tag", _PACKAGE)
CLUSTER = Kind(
    "digitalocean/cluster",
    _KUBERNETES,
    "Cluster",
    _PACKAGE,
    vital="spec.provider",
    rules=(
        *fixed("spec.region", "region"),
        *fixed("spec.network.podCIDR", "clusterSubnet"),
        *fixed("spec.network.serviceCIDR", "serviceSubnet"),
        FixedReference("vpcUuid", "spec.network.existing"),
        stays_highly_available,
        _inline_pool_stays,
    ),
    needs=(VPC.family,),
    health=healthy_in("status", "running"),
)
POOL = Kind(
    "digitalocean/pool",
    _KUBERNETES,
    "NodePool",
    _PACKAGE,
    noun="pool",
    vital="spec.nodePools",
    consent="pool",
    replace_on=fixed(".size", "size"),
    needs=(CLUSTER.family,),
    nodes=_node_count,
)
