"""The platform team's rules: allowed values, limits and raw ids.

A rule covers every spelling of what it names, and refuses only what is new or worse, so that tightening one does not
freeze the clusters that were made before it.
"""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

from function.api.base import Model
from function.api.claim import ClusterSpec
from function.api.parse import parse
from function.api.problems import Problem, Reason, show
from function.core import lookup
from function.core.claim import Claim
from function.core.specs import values_at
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

    @functools.cache
    def tolerated() -> list[Breach]:
        if not (previous := claim.previous):
            return []
        spec, _ = parse(ClusterSpec, previous.effective, "spec", walk=False)
        pools, _ = lookup.pools(spec, claim.provider, claim.settings, previous)
        version = previous.version or spec.version
        return list(_breaches(Claim(spec, claim.provider, claim.settings, pools, version, previous, None), unsupported))

    for breach in _breaches(claim, unsupported):
        if not any(_no_worse(breach, old) for old in tolerated()):
            yield Problem(breach.field, breach.message, Reason.NOT_ALLOWED)


def _no_worse(new: Breach, old: Breach) -> bool:
    if (new.rule, new.subject) != (old.rule, old.subject):
        return False
    return bool(new.value == old.value or (None not in (new.excess, old.excess) and new.excess <= old.excess))


def _breaches(claim: Claim, unsupported: dict[str, str]) -> Iterator[Breach]:
    settings, provider = claim.settings, claim.provider
    for rules in (settings, settings.of(provider.name)):
        for path, allowed in rules.allowed.items():
            if not any(f"{path}.".startswith(f"{unused}.") for unused in unsupported):
                yield from _allowed(claim, path, allowed)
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


def _allowed(claim: Claim, path: str, allowed: list[Any]) -> Iterator[Breach]:
    for subject, field, value, passes in _uses(claim, path, allowed):
        if not passes:
            choices = ", ".join(map(show, allowed)) or "nothing"
            message = f"{show(value)} is not allowed. For {path} the platform allows: {choices}"
            yield Breach(path, subject, value, field, message, _excess(path, value, allowed))


def _uses(claim: Claim, path: str, allowed: list[Any]) -> Iterator[tuple[str, str, Any, bool]]:
    """List each use of what a path names: its subject, its field, its value and whether that is allowed."""
    if path == "version":
        versions = [text.removeprefix("v") for text in allowed]
        yield "", "spec.version", claim.version, any(_covers(text, claim.version) for text in versions)
    elif path == "deletionPolicy" and claim.spec.adopt:
        yield "", "spec.adopt", "Orphan", "Orphan" in allowed
    elif path in _POOL_FACTS:
        yield from _pool_uses(claim, path, allowed)
    else:
        for spelling in _spellings(claim, path):
            for field, found in values_at(claim.spec, spelling):
                for item in found if isinstance(found, list) else [found]:
                    value = item.model_dump(by_alias=True, exclude_defaults=True) if isinstance(item, Model) else item
                    if isinstance(item, Model) and item.model_dump(by_alias=True) in allowed:
                        continue
                    if value != "" and (value != {} or path == "providerConfigRef"):
                        yield field, field, value, value in allowed


_POOL_FACTS = frozenset(
    f"nodePools.{name}"
    for name in ("size", "machineType", "diskGiB", "count", "autoscaling.min", "autoscaling.max", "gke.gpu.type")
) | {"nodePools.gke.gpu.count"}


def _pool_uses(claim: Claim, path: str, allowed: list[Any]) -> Iterator[tuple[str, str, Any, bool]]:
    classes = lookup.size_classes(claim.spec, claim.provider, claim.settings)
    # The pools that a provider adds come first, and are not the claim's to choose.
    for pool in claim.pools[len(claim.pools) - len(claim.spec.node_pools) :]:
        spec, machine = pool
        sized = "size" if spec.size else "machineType"
        field, value = {
            "size": ("gke.gpu", [machine.type, machine.gpu_type])
            if spec.gke.gpu
            else (sized, spec.size or machine.type),
            "machineType": (sized, machine.type),
            "diskGiB": ("diskGiB" if spec.disk_gib else sized, machine.disk_gib),
            "count": ("autoscaling.max" if spec.autoscaling else "count", spec.most),
            "autoscaling.max": ("autoscaling.max" if spec.autoscaling else "count", spec.most),
            "autoscaling.min": ("autoscaling.min" if spec.autoscaling else "count", spec.fewest),
            "gke.gpu.type": ("gke.gpu.type" if spec.gke.gpu else sized, machine.gpu_type),
            "gke.gpu.count": ("gke.gpu.count" if spec.gke.gpu else sized, machine.gpu_count or None),
        }[path.removeprefix("nodePools.")]
        if path == "nodePools.size":
            same = (classes.get(str(name)) for name in allowed)
            passes = any(other and other._replace(disk_gib=machine.disk_gib) == machine for other in same)
            passes = passes or (spec.size in allowed and not spec.gke.gpu)
        else:
            passes = value in (None, "") or value in allowed
        yield spec.name, f"{pool.path}.{field}", value, passes


def _spellings(claim: Claim, path: str) -> Iterator[str]:
    yield path
    yield from claim.provider.spellings.get(path, ())
    if path.startswith(f"{claim.provider.name}."):
        yield f"nodePools.{path}"
    elif path.startswith(f"nodePools.{claim.provider.name}."):
        yield path.removeprefix("nodePools.")


def _covers(allowed: str, version: str) -> bool:
    return version == allowed or version.startswith((f"{allowed}.", f"{allowed}-", f"{allowed}+"))


def _excess(path: str, value: Any, allowed: list[Any]) -> Any:
    if path == "version":
        # An old cluster can only reach an allowed version one minor at a time.
        parts = parse_version(value).parts
        behind = any(parts < parse_version(text).parts for text in allowed)
        return tuple(-part for part in parts) if parts and behind else None
    numbers = [number for number in allowed if type(number) is int]
    return min(abs(value - number) for number in numbers) if numbers and type(value) is int else None
