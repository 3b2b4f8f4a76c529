"""What DigitalOcean would refuse, or would accept and never settle on."""

import ipaddress
import re

from function.api.base import Findings
from function.core.claim import Claim, Pool
from function.providers.common import check_ranges

_RFC_1918 = [ipaddress.IPv4Network(cidr) for cidr in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]


def is_reserved(tag: str) -> bool:
    """Tell whether the provider hides a tag when it reads, and so would add it again for ever."""
    return tag.lower() == "k8s" or tag.lower().startswith(("k8s:", "terraform:"))


def choose_inline(claim: Claim) -> Pool | None:
    """Choose the pool that becomes part of a new cluster. Never by position: reordering must change nothing."""
    name = claim.spec.digitalocean.default_pool
    if not name and len(claim.pools) == 1:
        return claim.pools[0]
    return next((pool for pool in claim.pools if pool.spec.name == (name or "system")), None)


def check_inline(claim: Claim, pool: Pool | None) -> Findings:
    """Check that there is an inline pool, and that the cluster's own pods can run on it."""
    if pool is None:
        if claim.pools:
            names = ", ".join(pool.spec.name for pool in claim.pools)
            yield "spec.digitalocean.defaultPool", f"one pool is part of the cluster for life. Name one of: {names}"
    elif not claim.spec.adopt:
        why = "this pool is part of the cluster and must run its DNS"
        if any(taint.effect != "PreferNoSchedule" for taint in pool.spec.taints):
            yield f"{pool.path}.taints", f"{why}. Put the taints on another pool"
        if pool.spec.fewest == 0:
            yield f"{pool.path}.autoscaling.min", f"{why}. Use 1 or more"
        if pool.machine.type.startswith("gpu-"):
            yield f"{pool.path}.size", f"{why}. Give it a CPU size, and put the GPUs in another pool"


def check(claim: Claim) -> Findings:
    """Check a claim."""
    spec, network = claim.spec, claim.spec.network
    if not re.fullmatch(r"[a-z]{3}[0-9]", spec.region):
        yield "spec.region", f'"{spec.region}" is not a DigitalOcean region. Use a slug such as fra1'
    if not claim.previous:
        yield from check_inline(claim, choose_inline(claim))
    tags = {"spec.tags": spec.tags} | {
        f"{pool.path}.digitalocean.tags": pool.spec.digitalocean.tags for pool in claim.pools
    }
    for field, values in tags.items():
        for tag in filter(is_reserved, values):
            yield field, f'"{tag}" is reserved: k8s, k8s:* and terraform:* are DigitalOcean\'s own. Use another tag'
    if spec.adopt and not re.fullmatch(r"[-0-9a-f]{36}", spec.adopt.id):
        yield "spec.adopt.id", "is not a UUID. Give the id that `doctl kubernetes cluster list` prints"

    yield from check_ranges(network, {})
    if bool(network.pod_cidr) != bool(network.service_cidr):
        missing, given = ("serviceCIDR", "podCIDR") if network.pod_cidr else ("podCIDR", "serviceCIDR")
        yield f"spec.network.{missing}", f"is required with {given}: DigitalOcean takes both or neither"
    for field, cidr in network.ranges().items():
        block = ipaddress.ip_network(cidr)
        if isinstance(block, ipaddress.IPv4Network):
            if not any(block.subnet_of(private) for private in _RFC_1918):
                yield f"spec.network.{field}", f"{cidr} is not private. Use part of 10/8, 172.16/12 or 192.168/16"
            elif field == "nodeCIDR" and not 16 <= block.prefixlen <= 28:
                yield "spec.network.nodeCIDR", f"{cidr} does not fit a VPC. Use a range from /16 to /28"
