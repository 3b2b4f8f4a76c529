"""Management policies and memory, and re-emitting an observed resource as it stands."""

from collections.abc import Collection

from function.api.base import JSON
from function.core import names
from function.core.kinds import Resource, Role
from function.core.observed import Observed
from function.core.plan import Lifecycle


def management_policies(resource: Resource, lifecycle: Lifecycle) -> tuple[str, ...]:
    """Choose a resource's policies."""
    memory, role = resource.memory, resource.kind.role
    if role is Role.PLAIN or role is Role.DERIVED:
        return ()
    if "adopted" in memory:
        # Look first: the guard compares the claim with what is really there before anything is written.
        return ("Observe", "Update") if "compared" in memory else ("Observe",)
    policies = resource.kind.policies
    if role is Role.ADDON or lifecycle.orphan or "keep" in memory:
        return policies
    return (*policies, "Delete")


def carry_memory(memory: JSON, old: Observed, consents: Collection[str] | None) -> None:
    """Add to a resource's memory what it has learnt so far. Consent stays spent until it leaves the claim."""
    if old.created:
        memory["created"] = True
    if "keep" in old.memory or (old.kind.undeletable and old.kind.undeletable(old)):
        memory["keep"] = True
    if "spent" in old.memory or "spent" in memory:
        spent = {*old.memory.get("spent", ()), *memory.pop("spent", ())}
        if standing := spent if consents is None else spent.intersection(consents):
            memory["spent"] = sorted(standing)


def as_it_stands(old: Observed, lifecycle: Lifecycle, consents: Collection[str] | None) -> Resource:
    """Re-emit an observed resource: its identity, our marks and its spec, with the policies that the claim now has."""
    resource = Resource(old.key, old.kind, old.name, memory=dict(old.memory), source=old)
    carry_memory(resource.memory, old, consents)
    if old.kind.named_by_us or old.adopted:
        resource.external_name = old.external_name
    if "recorded" in old.memory:
        resource.record = old.annotation(names.RECORD)
    if old.kind.package:
        resource.policies = management_policies(resource, lifecycle)
    return resource
