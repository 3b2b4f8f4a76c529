"""Usages. Functions do not run while a claim is deleted, so protection and order must be in place beforehand."""

from collections.abc import Iterator

from google.protobuf.struct_pb2 import Value

from function.api.base import JSON
from function.core import names
from function.core.call import Call
from function.core.inventory import Inventory
from function.core.kinds import Kind, Resource, Role
from function.core.observed import Observed
from function.core.plan import Plan
from function.core.structs import reusable


def _kind(family: str, kind: str) -> Kind:
    # A Usage fails until both of its ends exist. That is waiting, and no provider's error.
    api_version, unscoped = "protection.crossplane.io/v1beta1", kind == "ClusterUsage"
    return Kind(family, api_version, kind, role=Role.DERIVED, cluster_scoped=unscoped, error=lambda *_: "")


PROTECT = _kind("usage/protect", "Usage")
_PROTECT_UNSCOPED = _kind("usage/protect", "ClusterUsage")
_ORDER = _kind("usage/order", "Usage")
KINDS = (PROTECT, _PROTECT_UNSCOPED, _ORDER)

_LABELS = {names.PROTECTION: "true"}


def has_usage(inventory: Inventory, old: Observed) -> bool:
    """Tell whether one of our Usages holds a resource."""
    return any(inventory.get(f"{kind.family}/{old.key}") for kind in (PROTECT, _ORDER))


def usages(call: Call, plan: Plan) -> Iterator[Resource]:
    """List the Usages that go with a plan's resources."""
    staying = {resource.key: resource for resource in plan.resources if "leaving" not in resource.memory}
    users: dict[str, Value] = {}
    for resource in staying.values():
        if "usedBy" in resource.memory and (user := staying.get(resource.memory["usedBy"])):
            if user.key not in users:
                users[user.key] = reusable(_end(user))
            spec = {"of": _end(resource), "by": users[user.key], "replayDeletion": True}
            name = f"{resource.name}-{resource.kind.kind.lower()}"
            yield Resource(f"{_ORDER.family}/{resource.key}", _ORDER, name, spec=spec)
    if plan.lifecycle.protected or _too_soon_to_lift(call.inventory, plan):
        yield from _protection(call, staying)


def _too_soon_to_lift(inventory: Inventory, plan: Plan) -> bool:
    """Crossplane deletes before it applies: lifting now would expose resources that do not say Orphan yet."""
    if not inventory.of(PROTECT.family):
        return False
    for resource in plan.resources:
        old = inventory.get(resource.key)
        if old and resource.kind.role is Role.CLOUD and old.deletes != ("Delete" in resource.policies):
            plan.notes.waiting.append("deletion protection is lifted once every resource shows the deletion policy")
            return True
    return False


def _protection(call: Call, resources: dict[str, Resource]) -> Iterator[Resource]:
    reason = f"Cluster {call} is protected. To delete it, first set spec.deletionProtection to false in its claim."

    def protect(key: str, name: str, target: JSON, *, unscoped: bool) -> Resource:
        kind = _PROTECT_UNSCOPED if unscoped else PROTECT
        # Never replayDeletion: lifting protection would carry out some refused delete of long ago.
        spec = {"of": target, "reason": reason}
        return Resource(f"{kind.family}/{key}", kind, f"{call.stem}-protect-{name}", spec=spec, labels=_LABELS)

    yield protect("composite", "composite", _reference(call.api_version, call.kind, call.name), unscoped=call.legacy)
    if claim := call.claim_ref:
        target = _reference(claim.get("apiVersion", ""), claim.get("kind", ""), call.claim_name)
        yield protect("claim", "claim", target, unscoped=False)
    for key, resource in resources.items():
        if key == resource.kind.family and key.endswith("/cluster"):
            yield protect(key, key.partition("/")[0].lower(), _end(resource), unscoped=resource.kind.cluster_scoped)


def _end(resource: Resource) -> JSON:
    return _reference(resource.kind.api_version, resource.kind.kind, resource.name)


def _reference(api_version: str, kind: str, name: str) -> JSON:
    return {"apiVersion": api_version, "kind": kind, "resourceRef": {"name": name}}
