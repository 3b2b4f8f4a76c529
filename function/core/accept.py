"""Turn a draft that the guard has passed into a plan: open the gates, and apply what all resources share."""

from function.core import departures, names
from function.core.draft import Draft
from function.core.installed import Installed
from function.core.keep import carry_memory, management_policies
from function.core.kinds import Resource, Role
from function.core.plan import Lifecycle, Plan


def accept(draft: Draft) -> Plan:
    """Plan to apply a draft."""
    spec, inventory = draft.spec, draft.inventory
    lifecycle = Lifecycle(spec.deletion_policy == "Orphan" or spec.adopt is not None, spec.deletion_protection)
    account = spec.provider_config_ref.kind, spec.provider_config_ref.name
    installed = Installed(draft)
    resources = []
    for resource in draft.resources.values():
        kind, old = resource.kind, inventory.get(resource.key)
        if old:
            resource.name = old.name
            exists = not inventory.stillborn(old)
            if exists and old.adopted:
                resource.memory["adopted"] = True
                if "compared" in old.memory or old.status(kind.proof):
                    resource.memory["compared"] = True
            if exists and (old.adopted or kind.named_by_us):
                resource.external_name = old.external_name or resource.external_name
            carry_memory(resource.memory, old, spec.allow_disruption)
        elif gate := resource.gate or _adoption_gate(draft, resource):
            draft.notes.waiting.append(f"{kind.describe(resource.key, resource.name)} waits for {gate}")
            continue
        elif not installed(kind):
            continue
        elif kind.vital and spec.allow_disruption:
            # Consent left in the claim must not cover what is created while it stands.
            resource.memory["spent"] = spec.allow_disruption
        if kind.role is Role.CLOUD:
            resource.account = account
        resource.policies = management_policies(resource, lifecycle)
        resources.append(resource)

    resources += departures.lingering(draft, lifecycle)
    if keeper := draft.cluster or _record_keeper(draft, resources):
        keeper.record, keeper.memory["recorded"] = draft.claim.record.text, True
    secret = spec.connection_secret.name if spec.connection_secret else names.default_secret(draft.call.claim_name)
    return Plan(resources, lifecycle, draft.notes, secret if draft.publishes else "")


def _record_keeper(draft: Draft, resources: list[Resource]) -> Resource | None:
    """With no cluster of ours, a pool keeps the record: one that exists, since a failed one's would not count."""
    pools = [resource for resource in resources if resource.kind.consent == "pool"]
    return next((pool for pool in pools if "created" in pool.memory), pools[0] if pools else None)


def _adoption_gate(draft: Draft, resource: Resource) -> str:
    """Create nothing for an adopted cluster until the claim has been compared with it."""
    cluster = draft.cluster
    if not draft.spec.adopt or not cluster or "adopted" in resource.memory:
        return ""
    found = draft.inventory.get(cluster.key)
    return "" if found and found.created else "the adopted cluster to be found"
