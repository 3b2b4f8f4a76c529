"""GKE's kinds, and what may not change about them."""

from typing import Any

from function.core.kinds import Hazard, Kind, Resource
from function.core.observed import Observed
from function.core.rules import Fixed, FixedReference, fixed, unchangeable

_COMPUTE = "compute.gcp.m.upbound.io/v1beta1"
_IAM = "cloudplatform.gcp.m.upbound.io/v1beta1"
_CONTAINER = "container.gcp.m.upbound.io/v1beta1"

_PROJECT = fixed("spec.gke.project", "project")
_LOCATION = Fixed(("location",), "spec.region")


def is_zone(location: str) -> bool:
    """Tell a zone, such as europe-west1-b, from a region."""
    return location.count("-") == 2


def region_of(location: str) -> str:
    """Get the region that a location is, or is in."""
    return location.rpartition("-")[0] if is_zone(location) else location


def _location_stays(old: Observed, new: Resource) -> Hazard | None:
    if not (hazard := _LOCATION(old, new)):
        return None
    before, after = old.standing("location") or "", (new.fields or {})["location"]
    if region_of(before) != region_of(after):
        return hazard
    if is_zone(before) != is_zone(after):
        return Hazard(
            "spec.highAvailability", "is fixed once a GKE cluster exists. Change it back, or make a new claim"
        )
    return Hazard("spec.gke.zones", f"must keep {before}, where the control plane runs. Add it back")


def _ranges_stay(old: Observed, new: Resource) -> Hazard | None:
    before = {item.get("rangeName"): item.get("ipCidrRange") for item in old.spec("secondaryIpRange") or ()}
    for item, field in zip((new.fields or {})["secondaryIpRange"], ("podCIDR", "serviceCIDR"), strict=True):
        if (standing := before.get(item["rangeName"], item["ipCidrRange"])) != item["ipCidrRange"]:
            return unchangeable(f"spec.network.{field}", standing, item["ipCidrRange"])
    return None


def _node_count(pool: Observed, _: object) -> int | None:
    per_zone, zones = pool.status("nodeCount"), pool.status_value("nodeLocations").list_value.values
    return None if per_zone is None else int(per_zone) * max(len(zones), 1)


def _compute(name: str, kind: str, **facts: Any) -> Kind:
    return Kind(f"gke/{name}", _COMPUTE, kind, "provider-gcp-compute", named_by_us=True, **facts)


NETWORK = _compute("network", "Network", vital="spec.network.existing", rules=_PROJECT)
SUBNETWORK = _compute(
    "subnetwork",
    "Subnetwork",
    vital="spec.network",
    rules=(
        *fixed("spec.region", "region"),
        *fixed("spec.network.nodeCIDR", "ipCidrRange"),
        FixedReference("network", "spec.network.existing"),
        _ranges_stay,
    ),
    needs=(NETWORK.family,),
)
ROUTER = _compute("router", "Router", rules=fixed("spec.region", "region"), needs=(NETWORK.family,))
NAT = _compute("nat", "RouterNAT", needs=(ROUTER.family, SUBNETWORK.family))
SERVICE_ACCOUNT = Kind(
    "gke/service-account",
    _IAM,
    "ServiceAccount",
    "provider-gcp-cloudplatform",
    vital="spec.adopt",
    rules=_PROJECT,
    named_by_us=True,
)
IAM_MEMBER = Kind(
    "gke/iam-member",
    _IAM,
    "ProjectIAMMember",
    "provider-gcp-cloudplatform",
    # Its external name comes from the provider, which saves one that it has looked up only under LateInitialize.
    policies=("Observe", "Create", "Update", "LateInitialize"),
    needs=(SERVICE_ACCOUNT.family,),
)
CLUSTER = Kind(
    "gke/cluster",
    _CONTAINER,
    "Cluster",
    "provider-gcp-container",
    vital="spec.provider",
    rules=(*_PROJECT, _location_stays, *fixed("spec.gke.privateNodes", "privateClusterConfig.enablePrivateNodes")),
    needs=(SUBNETWORK.family,),
    named_by_us=True,
)
POOL = Kind(
    "gke/pool",
    _CONTAINER,
    "NodePool",
    "provider-gcp-container",
    noun="pool",
    vital="spec.nodePools",
    consent="pool",
    replace_on=(*fixed(".spot", "nodeConfig.spot"), *fixed(".gke.gpu", "nodeConfig.guestAccelerator")),
    needs=(CLUSTER.family,),
    named_by_us=True,
    nodes=_node_count,
)
