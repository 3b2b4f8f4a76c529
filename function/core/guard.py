"""The one place that judges an edit: desired against observed, by what each kind declares."""

from collections.abc import Iterator

from function.api.problems import Problem, Reason
from function.core import names
from function.core.draft import Draft
from function.core.kinds import Hazard, Resource, Role
from function.core.observed import Observed
from function.core.rules import NEW_CLAIM, unchangeable


def judge(draft: Draft) -> list[Problem]:
    """Find what is unsafe about a draft. Consent that it uses is noted as spent."""
    running = draft.inventory.provider
    if running and running != draft.spec.provider and any(_holds_something(draft, old) for old in draft.inventory):
        # Every resource would vanish, and listing them would bury the cause.
        return [_unsafe(unchangeable("spec.provider", running, draft.spec.provider))]
    problems: dict[str, Problem] = {}
    for hazard in _identity_changes(draft):
        problems.setdefault(hazard.field, _unsafe(hazard))
    losses = []
    for old in draft.inventory:
        if (new := draft.resources.get(old.key)) is None:
            if _holds_something(draft, old):
                losses.append(_consented(draft, old, None, _loss(draft, old)))
        elif not draft.inventory.stillborn(old):
            for hazard in _changes(draft, old, new):
                if problem := _consented(draft, old, new, hazard):
                    problems.setdefault(problem.field, problem)
    # Several resources can answer to one field, and its first problem says it all.
    return [*problems.values(), *(loss for loss in losses if loss and loss.field not in problems)]


def _holds_something(draft: Draft, old: Observed) -> bool:
    if not old.kind.vital or draft.inventory.stillborn(old):
        return False
    return old.kind.in_use is None or old.kind.in_use(old, draft.inventory)


def _identity_changes(draft: Draft) -> Iterator[Hazard]:
    """Find edits that would make this another cluster."""
    claim = draft.claim
    if claim.previous and claim.record is not claim.previous:
        fields = ("adopt.id", *claim.provider.permanent)
        for field, before, after in claim.previous.differences(claim.record.effective, fields):
            yield unchangeable(f"spec.{field}", before, after)
    # In another account the provider would find nothing, and create everything again. One resource speaks for all.
    cloud = (old for old in draft.inventory if old.kind.role is Role.CLOUD and not draft.inventory.stillborn(old))
    if witness := next(cloud, None):
        account, wanted = witness.read("spec", "providerConfigRef") or {}, draft.spec.provider_config_ref
        old = f"{account.get('kind', 'ClusterProviderConfig')}/{account.get('name', 'default')}"
        if old != f"{wanted.kind}/{wanted.name}":
            yield unchangeable("spec.providerConfigRef", old, f"{wanted.kind}/{wanted.name}")


def _changes(draft: Draft, old: Observed, new: Resource) -> Iterator[Hazard]:
    for key, found in draft.hazards:
        if key == old.key:
            yield found
    for rule in new.kind.rules:
        if hazard := rule(old, new):
            yield hazard
    if "adopted" in new.memory and old.external_name != new.external_name:
        field = "spec.adopt.nodePools" if new.kind.consent else "spec.adopt.id"
        yield Hazard(field, f"cannot point {old} at something else once it exists. Change it back")
    elif old.adopted and not draft.spec.adopt:
        yield Hazard("spec.adopt.id", "must stay for as long as the claim does. Put it back")


def _name_in_claim(old: Observed) -> str:
    """Name a pool or add-on as the claim does: web, also for its successor web--2."""
    return names.split_slot(old.suffix)[0] if old.kind.consent == "pool" else old.suffix


def _loss(draft: Draft, old: Observed) -> Hazard:
    kind = old.kind
    if not kind.consent:
        return Hazard(kind.vital, f"{old} would be deleted. {NEW_CLAIM}")
    consent = f"{kind.consent}/{_name_in_claim(old)}"
    nodes = kind.nodes and kind.nodes(old, draft.inventory)
    subject = f"{old} ({nodes} node{'s' * (nodes != 1)})" if nodes else str(old)
    if change := draft.replaced.get(old.key):
        fact = change.message.removeprefix("cannot change ").rpartition(". ")[0]
        return Hazard(change.field, f"going {fact} replaces {subject}", consent)
    return Hazard(kind.vital, f"{subject} would be deleted", consent)


def _consented(draft: Draft, old: Observed, new: Resource | None, hazard: Hazard) -> Problem | None:
    """Let a hazard through if the claim consents to it, and otherwise say what it takes."""
    field, message, consent = hazard
    if field.startswith("."):
        field = f"{old.kind.vital}[{_name_in_claim(old)}]{field}"
    if consent and consent not in draft.spec.allow_disruption:
        message += f'. If you mean that, add "{consent}" to spec.allowDisruption'
    elif consent and consent in old.memory.get("spent", ()):
        message += f'. "{consent}" in spec.allowDisruption is used up: remove it, apply, then add it again'
    elif consent:
        if new:
            new.memory.setdefault("spent", []).append(consent)
        return None
    return Problem(field, message, Reason.UNSAFE)


def _unsafe(hazard: Hazard) -> Problem:
    return Problem(hazard.field, hazard.message, Reason.UNSAFE)
