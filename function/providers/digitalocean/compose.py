"""The resources of a DigitalOcean cluster."""

from function.api.base import JSON
from function.api.problems import Problem, Reason
from function.core import names, versions
from function.core.claim import Pool
from function.core.draft import Draft, reference
from function.core.kinds import Resource
from function.core.observed import Observed
from function.core.plan import Lookup
from function.core.structs import find
from function.providers.common import start_time, taints
from function.providers.digitalocean.checks import check_inline, choose_inline, is_reserved
from function.providers.digitalocean.kinds import CLUSTER, POOL, TAG, VPC
from function.providers.terraform import terraform

_NOT_PASSED_ON = ("default_pool", "registry_integration", "tag_refs", "tag_selector")


def compose(draft: Draft) -> None:
    """Ask for a VPC, a tag, the cluster with one pool inline, and a NodePool for each other pool."""
    spec, network = draft.spec, draft.spec.network
    old = draft.inventory.living(CLUSTER.family)
    if not spec.adopt:
        if not network.existing:
            # No default range: ranges are unique in the whole account, and DigitalOcean picks a free one.
            draft.add(VPC, {"name": draft.stem, "region": spec.region, "ipRange": network.node_cidr})
        draft.add(TAG, {"name": draft.stem})

    inline = _inline_pool(draft, old)
    version = versions.choose(draft.claim, old, ("version",))
    tags, awaited_tags = _tags(draft, old)
    fields = terraform(spec.digitalocean, skip=_NOT_PASSED_ON) | {
        "name": (old and old.adopted and old.standing("name")) or draft.stem,
        "region": spec.region,
        "version": version.version,
        # DigitalOcean cannot take it away again, even if it was switched on in the console.
        "ha": spec.high_availability or bool(old and old.standing("ha")),
        "tags": tags,
        "nodePool": [_pool_fields(draft, inline, inline.spec.name)] if inline else None,
        "clusterSubnet": network.pod_cidr,
        "serviceSubnet": network.service_cidr,
        "controlPlaneFirewall": _firewall(network.api_allowed_cidrs, old),
    }
    if not spec.adopt:
        fields |= reference("vpcUuid", network.existing)
    if spec.maintenance:
        fields["maintenancePolicy"] = [{"day": spec.maintenance.day, "startTime": start_time(spec.maintenance)}]
    # If it fails as part of the create, Terraform taints the new cluster, and nothing can be applied to it again.
    if spec.digitalocean.registry_integration is not None and old and old.created:
        fields["registryIntegration"] = spec.digitalocean.registry_integration
    cluster = draft.add_cluster(CLUSTER, fields, version, gate=awaited_tags)
    cluster.spec["writeConnectionSecretToRef"] = {"name": f"{draft.stem}-digitalocean"}
    if spec.high_availability:
        cluster.memory["highAvailability"] = True
    if awaited_tags:
        cluster.pending = f"waits for {awaited_tags}"

    for pool in draft.claim.pools:
        if pool is not inline:
            draft.add_pool(POOL, pool, _pool)


def _inline_pool(draft: Draft, old: Observed | None) -> Pool | None:
    claim, chosen = draft.claim, draft.spec.digitalocean.default_pool
    name = old and old.standing("nodePool", "name")
    pool = next((pool for pool in claim.pools if pool.spec.name == name), None) if name else choose_inline(claim)
    if pool or not name:
        draft.problems += [Problem(*finding) for finding in check_inline(claim, pool)]
    if name and chosen and chosen != name:
        message = f'pool "{name}" is part of the cluster for life. Name that one, or leave the field out'
        draft.problems.append(Problem("spec.digitalocean.defaultPool", message, Reason.UNSAFE))
    return pool


def _pool(draft: Draft, pool: Pool, slot: str) -> Resource:
    return draft.resource(POOL, _pool_fields(draft, pool, slot) | reference("clusterId", None), slot)


def _pool_fields(draft: Draft, pool: Pool, name: str) -> JSON:
    spec = pool.spec
    fields = {
        "name": name,
        "size": pool.machine.type,
        "autoScale": spec.autoscaling is not None,
        # The provider cannot remove a pool's last label or tag, so there is always one of ours.
        "labels": spec.labels | {names.POOL: spec.name},
        "tags": _tag_set(draft, spec.digitalocean.tags),
        "taint": taints(spec),
    }
    # A node count beside autoscaling would be enforced on every poll, and bounds without it would never be read back.
    return fields | (
        {"minNodes": spec.fewest, "maxNodes": spec.most} if spec.autoscaling else {"nodeCount": spec.count}
    )


def _tag_set(draft: Draft, more: list[str]) -> list[str]:
    if not more and not draft.spec.tags:
        return [draft.stem]
    return sorted({draft.stem, *(tag.lower() for tag in (*draft.spec.tags, *more))})


def _tags(draft: Draft, old: Observed | None) -> tuple[list[str], str]:
    """Get the cluster's tags, and what they wait for.

    References are resolved here. The provider's resolver would freeze the first answer, and would take turns with the
    VPC reference at erasing the other.
    """
    block = draft.spec.digitalocean
    lookups = {f"tag-{ref.name}": Lookup(TAG.api_version, TAG.kind, ref.name) for ref in block.tag_refs}
    if block.tag_selector:
        lookups["tags"] = Lookup(TAG.api_version, TAG.kind, labels=block.tag_selector.match_labels)
    # Asking for a kind that is not installed fails the whole reconcile.
    can_ask = old is not None or draft.inventory.get(TAG.family) is not None
    found, awaited = [], ""
    for name, lookup in lookups.items():
        items = draft.look_up(name, lookup) if can_ask else None
        tags = [find(item, ("spec", "forProvider", "name")).string_value for item in items or ()]
        found += [tag for tag in tags if tag and not is_reserved(tag)]
        if items is None or (lookup.name and not items):
            awaited = f"Tag {lookup.name} (spec.digitalocean.tagRefs)" if lookup.name else "its selected tags"
        elif any(map(is_reserved, tags)):
            draft.notes.warnings.append(
                f"Tag {min(filter(is_reserved, tags))} is reserved, so the cluster cannot have it"
            )
    # A Tag that is briefly missing takes nothing away: firewalls select on tags.
    return _tag_set(draft, found + ((awaited and old and old.spec("tags")) or [])), awaited


def _firewall(allowed: list[str], old: Observed | None) -> list[JSON] | None:
    if allowed:
        return [{"enabled": True, "allowedAddresses": allowed}]
    # Dropping the block would leave the firewall on, and the provider cannot send an empty list.
    standing = old and old.spec("controlPlaneFirewall", "allowedAddresses")
    return [{"enabled": False, "allowedAddresses": standing}] if standing else None
