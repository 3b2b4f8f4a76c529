"""Turn a draft that the guard has passed into a plan: open the gates, and apply what all resources share."""

from function.core import departures
from function.core.draft import Draft
from function.core.keep import carry_memory, management_policies
from function.core.kinds import Kind, Resource, Role
from function.core.plan import Lifecycle, Lookup, Plan

_CONTROL = "composite"


def accept(draft: Draft) -> Plan:
    """Plan to apply a draft."""
    spec, inventory = draft.spec, draft.inventory
    lifecycle = Lifecycle(spec.deletion_policy == "Orphan" or spec.adopt is not None, spec.deletion_protection)
    account = spec.provider_config_ref.kind, spec.provider_config_ref.name
    installed: dict[tuple[str, str], bool] = {}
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
        elif not _is_installed(draft, kind, installed):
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
    secret = spec.connection_secret.name if spec.connection_secret else f"{draft.call.claim_name}-kubeconfig"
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


def _is_installed(draft: Draft, kind: Kind, known: dict[tuple[str, str], bool]) -> bool:
    """Tell whether a kind may be emitted. One whose CRD is missing would stop all reconciling of the composite."""
    identity = kind.api_version, kind.kind
    if identity not in known:
        known[identity] = _ask(draft, kind)
    return known[identity]


def _ask(draft: Draft, kind: Kind) -> bool:
    call = draft.call
    if not call.serves_schemas or any(
        (old.kind.api_version, old.kind.kind) == (kind.api_version, kind.kind) for old in draft.inventory
    ):
        return True
    name = f"{kind.api_version}/{kind.kind}"
    draft.notes.schemas[name] = Lookup(kind.api_version, kind.kind)
    # `crossplane render` answers every schema empty. The composite's own kind shows whether the answers mean anything.
    draft.notes.schemas[_CONTROL] = Lookup(call.api_version, call.kind)
    if call.has_schema(name) or call.has_schema(_CONTROL) is False:
        return True
    if call.has_schema(name) is None:
        draft.notes.waiting.append(f"Crossplane has yet to say whether {kind.package} is installed")
    else:
        draft.notes.waiting.append(
            f"{kind.kind} ({kind.api_version}) is not installed: install and activate {kind.package}"
        )
    return False
