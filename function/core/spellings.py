"""Find every use that a claim makes of what a rule names, however it is spelt."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from function.api.base import Model
from function.api.claim import ClusterSpec
from function.api.parse import children
from function.core import lookup
from function.core.claim import Claim, Pool
from function.core.specs import values_at


class Use(NamedTuple):
    """One value that a rule covers."""

    subject: str
    """What the value belongs to, which stays the same when it is spelt another way."""
    field: str
    value: Any
    allowed: bool


def uses(claim: Claim, path: str, allowed: list[Any], unsupported: Iterable[str]) -> Iterator[Use]:
    """List the uses of what a path names. A field that is left out counts as its default, if it has one."""
    if path == "version":
        yield Use("", "spec.version", claim.version, any(_covers(str(text), claim.version) for text in allowed))
    elif path == "deletionPolicy" and claim.spec.adopt:
        yield Use("", "spec.adopt", "Orphan", "Orphan" in allowed)
    elif (fact := path.removeprefix("nodePools.")) in _POOL_FACTS:
        # The pools that a provider adds come first, and are not the claim's to choose.
        for pool in claim.pools[len(claim.pools) - len(claim.spec.node_pools) :]:
            field, value = _pool_facts(pool)[fact]
            passes = _size_passes(claim, pool, allowed) if fact == "size" else _passes(value, allowed)
            yield Use(pool.spec.name, f"{pool.path}.{field}", value, passes)
    elif not any(f"{path}.".startswith(f"{field}.") for field in unsupported):  # Their defaults mean nothing here.
        for spelling in _spellings(claim, path):
            yield from _plain_uses(claim, spelling, allowed)
            for rival in _rivals(spelling):
                yield from _plain_uses(claim, rival, [])


def _plain_uses(claim: Claim, path: str, allowed: list[Any]) -> Iterator[Use]:
    for field, found in values_at(claim.spec, path):
        for item in found if isinstance(found, list) else [found]:
            value = item.model_dump(by_alias=True, exclude_none=True) if isinstance(item, Model) else item
            yield Use(field, field, value, _passes(value, allowed))


def _passes(value: Any, allowed: list[Any]) -> bool:
    """An allowed object stands for every object that has its fields."""
    if isinstance(value, dict):
        return not value or any(isinstance(one, dict) and one.items() <= value.items() for one in allowed)
    return value is None or value == "" or value in allowed


def _spellings(claim: Claim, path: str) -> Iterator[str]:
    provider = claim.provider
    yield path
    for field, others in provider.spellings.items():
        if f"{path}.".startswith(f"{field}."):
            yield from (other + path.removeprefix(field) for other in others)
    # A pool's block overrides the cluster's.
    if path.startswith(f"{provider.name}."):
        yield f"nodePools.{path}"
    elif path.startswith(f"nodePools.{provider.name}."):
        yield path.removeprefix("nodePools.")


def _rivals(path: str) -> Iterator[str]:
    """List the fields that can stand instead of one, as a selector does for a name. What they mean cannot be known."""
    model: type[Model] | None = ClusterSpec
    steps = path.split(".")
    for depth, step in enumerate(steps):
        for group in model.one_of if model else ():
            if step in group and _names_one_thing(group):
                yield from (".".join((*steps[:depth], other)) for other in group if other != step)
        model = model and children(model).get(step)


def _names_one_thing(group: tuple[str, ...]) -> bool:
    return any(name == "id" or name.endswith("Id") for name in group)


_POOL_FACTS = frozenset(
    (
        *("size", "machineType", "diskGiB", "count", "autoscaling", "autoscaling.min", "autoscaling.max"),
        *("gke.gpu", "gke.gpu.type", "gke.gpu.count"),
    )
)


def _pool_facts(pool: Pool) -> dict[str, tuple[str, Any]]:
    """Map each fact about a pool to the field that decides it, and its value."""
    spec, machine = pool
    sized = "size" if spec.size else "machineType"
    gpu = "gke.gpu" if spec.gke.gpu else sized
    most, fewest = ("autoscaling.max", "autoscaling.min") if spec.autoscaling else ("count", "count")
    size = spec.size or machine.type
    return {
        "size": (gpu, f"{size} with {machine.gpu_count} {machine.gpu_type}" if spec.gke.gpu else size),
        "machineType": (sized, machine.type),
        "diskGiB": ("diskGiB" if spec.disk_gib else sized, machine.disk_gib),
        "count": (most, spec.most),
        "autoscaling": (most, {"min": spec.fewest, "max": spec.most}),
        "autoscaling.max": (most, spec.most),
        "autoscaling.min": (fewest, spec.fewest),
        "gke.gpu": (gpu, {"type": machine.gpu_type, "count": machine.gpu_count} if machine.gpu_type else None),
        "gke.gpu.type": (gpu, machine.gpu_type),
        "gke.gpu.count": (gpu, machine.gpu_count or None),
    }


def _size_passes(claim: Claim, pool: Pool, allowed: list[Any]) -> bool:
    if pool.spec.size in allowed and not pool.spec.gke.gpu:
        return True
    classes = lookup.size_classes(claim.spec, claim.provider, claim.settings)
    machines = filter(None, (classes.get(str(name)) for name in allowed))
    return any(machine._replace(disk_gib=pool.machine.disk_gib) == pool.machine for machine in machines)


def _covers(allowed: str, version: str) -> bool:
    allowed = allowed.removeprefix("v")
    return version == allowed or version.startswith((f"{allowed}.", f"{allowed}-", f"{allowed}+"))
