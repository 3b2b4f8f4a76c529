"""What GKE would refuse minutes later. Its CRDs check almost nothing."""

import re

from function.api.base import Findings
from function.core.claim import Claim, Pool
from function.providers.common import check_ranges
from function.providers.gke.kinds import is_zone, region_of
from function.providers.gke.network import DEFAULT_RANGES
from function.providers.google import check_region

_CLUSTER_ID = re.compile(r"projects/([^/]+)/locations/([^/]+)/clusters/[^/]+")
_MANAGED_TAINTS = ("sandbox.gke.io/runtime", "components.gke.io/gke-managed-components")


def check(claim: Claim) -> Findings:
    """Check a claim."""
    spec = claim.spec
    yield from check_region(spec.region)
    yield from check_ranges(spec.network, DEFAULT_RANGES)
    yield from _check_zones("spec.gke.zones", spec.gke.zones, spec.region)
    for tag in spec.tags:
        if not re.fullmatch(r"[a-z]([-a-z0-9]{0,61}[a-z0-9])?", tag):
            yield "spec.tags", f'"{tag}" cannot be a network tag. Use up to 63 lowercase letters, digits and hyphens'
    if spec.adopt:
        if not (match := _CLUSTER_ID.fullmatch(spec.adopt.id)):
            yield "spec.adopt.id", "is not a GKE cluster's id. Write projects/PROJECT/locations/LOCATION/clusters/NAME"
        elif (match[1], region_of(match[2])) != (spec.gke.project, spec.region):
            yield "spec.adopt.id", f"is in {match[1]} and {match[2]}. Set spec.gke.project and spec.region to match"
        elif spec.high_availability and is_zone(match[2]):
            yield "spec.highAvailability", "the adopted cluster is zonal, and cannot become regional. Set it to false"
    for pool in claim.pools:
        yield from _check_pool(claim, pool)


def _check_pool(claim: Claim, pool: Pool) -> Findings:
    spec = pool.spec
    if spec.name == "default-pool" and spec.name not in claim.spec.adopted_pools():
        yield f"{pool.path}.name", "is the name of the pool that GKE makes and the provider removes. Choose another"
    yield from _check_zones(f"{pool.path}.zones", spec.zones, claim.spec.region)
    for key in spec.labels:
        if key.startswith("goog-gke"):
            yield f"{pool.path}.labels.{key}", "the prefix goog-gke is Google's own. Use another key"
    for taint in spec.taints:
        if taint.key in _MANAGED_TAINTS or (taint.key == "nvidia.com/gpu" and pool.machine.gpu_type):
            yield f"{pool.path}.taints[{taint.key}]", "GKE manages this taint itself. Remove it"


def _check_zones(field: str, zones: list[str], region: str) -> Findings:
    for zone in zones:
        if region and not re.fullmatch(rf"{re.escape(region)}-[a-z]", zone):
            yield field, f'"{zone}" is not a zone of {region}. Use one such as {region}-b'
