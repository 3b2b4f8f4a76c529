"""The platform team's rules: allowed values, limits and raw ids.

A rule covers every spelling of what it names, and refuses only what is new or worse, so that tightening one does not
freeze the clusters that were made before it.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from function.api.claim import ClusterSpec
from function.api.parse import parse
from function.api.problems import Problem, Reason, show
from function.core import lookup
from function.core.claim import Claim
from function.core.specs import values_at
from function.core.spellings import uses
from function.core.versions import parse_version


class Breach(NamedTuple):
    """A value that breaks a rule."""

    rule: str
    subject: str
    """What the value belongs to, however it is spelt."""
    value: Any
    field: str
    message: str
    excess: Any = None
    """How far off it is, if that can be measured. Coming closer is allowed."""


def check(claim: Claim, unsupported: dict[str, str]) -> Iterator[Problem]:
    """Find the breaches that the last accepted spec did not have."""
    breaches = list(_breaches(claim, unsupported))
    tolerated: dict[tuple[str, str], list[Breach]] = {}
    if breaches and (previous := claim.previous):
        spec, _ = parse(ClusterSpec, previous.effective, "spec", walk=False)
        pools, _ = lookup.pools(spec, claim.provider, claim.settings, previous)
        before = Claim(spec, claim.provider, claim.settings, pools, previous.version or spec.version, previous, None)
        for old in _breaches(before, unsupported):
            tolerated.setdefault((old.rule, old.subject), []).append(old)
    for breach in breaches:
        if not any(_no_worse(breach, old) for old in tolerated.get((breach.rule, breach.subject), ())):
            yield Problem(breach.field, breach.message, Reason.NOT_ALLOWED)


def _no_worse(new: Breach, old: Breach) -> bool:
    return bool(new.value == old.value or (None not in (new.excess, old.excess) and new.excess <= old.excess))


def _breaches(claim: Claim, unsupported: dict[str, str]) -> Iterator[Breach]:
    settings, provider = claim.settings, claim.provider
    for rules in (settings, settings.of(provider.name)):
        for path, allowed in rules.allowed.items():
            yield from _allowed(claim, path, allowed, unsupported)
    totals = {
        "nodes": (sum(pool.spec.most for pool in claim.pools), settings.limits.max_nodes),
        "pools": (len(claim.pools), settings.limits.max_pools),
    }
    for what, (total, limit) in totals.items():
        if limit and total > limit:
            message = f"can come to {total} {what}, and the platform allows {limit}. Ask for fewer"
            yield Breach(what, "", total, "spec.nodePools", message, total)
    if not settings.allow_external_ids:
        for path in ("adopt", "network.existing.id", *provider.external_ids):
            # An id in the Input's defaults is the platform team's own choice.
            for field, value in values_at(claim.record.spec, path):
                message = "raw ids are not allowed here. Ask the platform team to set allowExternalIDs in the Input"
                yield Breach("ids", field, value, field, message, 0 if path == "adopt" else None)


def _allowed(claim: Claim, path: str, allowed: list[Any], unsupported: dict[str, str]) -> Iterator[Breach]:
    for subject, field, value, passes in uses(claim, path, allowed, unsupported):
        if not passes:
            choices = ", ".join(map(show, allowed)) or "nothing"
            message = f"{show(value)} is not allowed. For {path} the platform allows: {choices}"
            yield Breach(path, subject, value, field, message, _excess(path, value, allowed))


def _excess(path: str, value: Any, allowed: list[Any]) -> Any:
    if path == "version":
        # An old cluster can only reach an allowed version one minor at a time.
        parts = parse_version(value).parts
        behind = any(parts < parse_version(str(text)).parts for text in allowed)
        return tuple(-part for part in parts) if parts and behind else None
    numbers = [number for number in allowed if type(number) is int]
    return min(abs(value - number) for number in numbers) if numbers and type(value) is int else None
