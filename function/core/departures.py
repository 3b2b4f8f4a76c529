"""See out what the claim no longer has, in stages: Crossplane deletes at once whatever a response omits."""

from collections.abc import Iterator

from function.core.draft import Draft
from function.core.keep import as_it_stands
from function.core.kinds import Resource, Role
from function.core.observed import Observed
from function.core.plan import Lifecycle
from function.core.structs import NOTHING, find
from function.core.usages import has_usage


def lingering(draft: Draft, lifecycle: Lifecycle) -> Iterator[Resource]:
    """List the resources that are on their way out but cannot go yet."""
    for old in draft.inventory:
        if old.key not in draft.resources and old.kind.role is not Role.DERIVED:
            resource = as_it_stands(old, lifecycle, draft.spec.allow_disruption)
            # Both are decided afresh on each accepted call.
            resource.record = ""
            resource.memory = {
                name: fact for name, fact in resource.memory.items() if name not in ("recorded", "leaving")
            }
            if reason := _advance(draft, old, resource):
                resource.pending = f"is being removed {reason}"
                yield resource


def _advance(draft: Draft, old: Observed, resource: Resource) -> str:
    """Take a resource one stage on, and say what it waits for. With nothing to wait for, it goes."""
    kind, inventory = old.kind, draft.inventory
    exists = not inventory.stillborn(old)
    if exists and kind.consent == "pool" and not draft.pools_ready():
        return "once the other pools are ready"
    if exists and kind.in_use and kind.in_use(old, inventory):
        return "once the cluster has let go of it"

    # Deleting what a Usage holds is refused, and that refusal would block every apply.
    resource.memory["leaving"] = True
    if has_usage(inventory, old) or find(old.metadata, ("labels", "crossplane.io/in-use")) is not NOTHING:
        return "once no Usage holds it"

    # Orphan speaks of deleting the claim. What is taken out of the claim is meant to go.
    if exists and resource.policies and "keep" not in resource.memory:
        if kind.role is Role.ADDON and not (draft.report.usable and not old.failure):
            return "once the provider can reach it"  # Its deletion would hang for good.
        if "Delete" not in resource.policies:
            resource.policies = ("Observe", "Delete") if old.adopted else (*resource.policies, "Delete")
        if not old.deletes:
            return "now"
    return ""
