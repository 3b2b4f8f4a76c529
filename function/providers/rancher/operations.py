"""Snapshots, certificate rotations and restores.

Rancher runs one whenever its block differs from the last, not when its number grows. So a revert, or a block that goes
and comes back, would run it again, and a restore loses data. Here a block changes only when the claim's number passes
the highest that it has ever had, and is otherwise carried forward, also when Rancher's UI wrote it.
"""

from function.api.base import JSON
from function.api.rancher import Rancher
from function.core.observed import Observed
from function.core.structs import Fields, items, plain
from function.providers.rancher.rules import RESTORE
from function.providers.terraform import terraform

_OPERATIONS = ("etcdSnapshotCreate", "rotateCertificates", RESTORE)


def operations(block: Rancher, old: Observed | None) -> tuple[JSON, dict[str, int]]:
    """Get the blocks for rkeConfig, and the highest number that the claim has had for each."""
    seen = old.memory.get("counters") if old else None
    blocks, counters = {}, dict(seen or {})
    configs = (old.status_value("rkeConfig"), old.spec_value("rkeConfig")) if old else ()
    sides = [block.struct_value.fields for config in configs for block in items(config)]
    for name in _OPERATIONS:
        standing = _standing(name, sides)
        if (asked := block.at(name)) and asked.generation > counters.get(name, 0):
            counters[name] = asked.generation
            # What a claim says when its cluster is created or adopted is where counting starts.
            if seen is not None:
                standing = terraform(asked) | {"generation": max(asked.generation, _generation(standing or {}) + 1)}
                if name == RESTORE:
                    # Anything else has Rancher rewrite the spec, which the provider would then revert.
                    standing["restoreRkeConfig"] = "none"
        if standing:
            blocks[name] = [standing]
    return blocks, counters


def _standing(name: str, sides: list[Fields]) -> JSON | None:
    """Get the later of Rancher's block and ours."""
    found = [block for side in sides if name in side for block in plain(side[name]) if _generation(block)]
    return max(found, key=_generation) if found else None


def _generation(block: JSON) -> int:
    return int(block.get("generation", 0))
