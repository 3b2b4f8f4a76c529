"""Hold: when an edit cannot be applied, return every observed resource as it stands.

This runs when the claim is invalid and when our own code has raised, so it trusts little. The deletion fields still
take effect: someone who sets Orphan and deletes the claim must keep the cluster.
"""

from typing import Any

from function.api.problems import Problem
from function.core import names, secret, specs
from function.core.call import Call
from function.core.keep import as_it_stands
from function.core.kinds import Role
from function.core.plan import Lifecycle, Notes, Plan
from function.core.record import Record
from function.core.resolve import Providers, defaults_for
from function.core.settings import read_input
from function.core.structs import NOTHING, plain


def hold(call: Call, previous: Record | None, providers: Providers, problems: list[Problem]) -> Plan:
    """Plan to change nothing."""
    lifecycle = _lifecycle(call, previous, providers)
    consents = plain(call.spec.get("allowDisruption", NOTHING)) or []
    standing = [str(consent) for consent in consents] if isinstance(consents, list) else None
    resources = [as_it_stands(old, lifecycle, standing) for old in call.inventory if old.kind.role is not Role.DERIVED]
    return Plan(resources, lifecycle, Notes(), _secret_name(call, previous), problems)


def _lifecycle(call: Call, previous: Record | None, providers: Providers) -> Lifecycle:
    settings, _ = read_input(call.encoded_input)
    own = {name: plain(call.spec.get(name, NOTHING)) for name in ("provider", "deletionPolicy", "deletionProtection")}
    own = {name: value for name, value in own.items() if value is not None}
    spec = specs.merge(defaults_for(own, previous, settings, providers), own)
    before = previous.effective if previous else {}
    provider = before.get("provider") or call.inventory.provider

    def permitted(name: str, default: Any) -> tuple[Any, bool]:
        """Get a field's value, or its last accepted one if the platform's rules forbid the change."""
        value, old = spec.get(name, default), before.get(name, default)
        allowed = all(value in rules.allowed.get(name, [value]) for rules in (settings, settings.of(provider)))
        return (value, True) if allowed or value == old else (old, False)

    (policy, policy_permitted), (protection, _) = (
        permitted("deletionPolicy", "Delete"),
        permitted("deletionProtection", True),
    )
    adopted = "adopt" in before or any(old.adopted for old in call.inventory)
    # A value that makes no sense errs on the side of the cluster. So does an Orphan that cannot be granted.
    return Lifecycle(adopted or policy != "Delete", protection is not False or not policy_permitted)


def _secret_name(call: Call, previous: Record | None) -> str:
    """Keep refreshing the Secret that there is, or that the last accepted spec asked for."""
    observed = [old.name for old in call.inventory.of(secret.CONNECTION.family)]
    named = previous and previous.effective.get("connectionSecret", {}).get("name")
    wanted = named or names.default_secret(call.claim_name)
    return wanted if wanted in observed or not observed else observed[0]
