"""Checks and conversions that several providers need."""

import ipaddress

from function.api.base import JSON, Findings
from function.api.claim import Maintenance, Network
from function.api.pools import NodePool


def check_ranges(network: Network, defaults: dict[str, str], *, ipv6: bool = False) -> Findings:
    """Check the claim's address ranges against each other and against the provider's defaults."""
    for field, message in network.overlaps(defaults):
        yield f"spec.network.{field}", message
    for field, cidr in [*network.ranges().items(), *(("apiAllowedCIDRs", cidr) for cidr in network.api_allowed_cidrs)]:
        if not ipv6 and ipaddress.ip_network(cidr).version == 6:
            yield f"spec.network.{field}", f"{cidr} is IPv6, which this provider does not take. Use an IPv4 range"


def taints(pool: NodePool) -> list[JSON] | None:
    """List a pool's taints. Terraform insists on a value, even an empty one."""
    return [{"key": taint.key, "value": taint.value, "effect": taint.effect} for taint in pool.taints] or None


def start_time(maintenance: Maintenance) -> str:
    """Write a start time as the clouds read it back: 03:00, not 3:00."""
    return maintenance.start_time.zfill(5)


def tag_pairs(tags: list[str]) -> dict[str, str]:
    """Read tags as keys and values, for clouds whose tags have both."""
    return {key: value for key, _, value in (tag.partition(":") for tag in tags)}


def check_tag_keys(tags: list[str]) -> Findings:
    """Find tags that `tag_pairs` would lose."""
    if "" in (pairs := tag_pairs(tags)) or len(pairs) < len(tags):
        yield "spec.tags", "each tag needs a key of its own on this cloud. Write key:value, with no key twice"
