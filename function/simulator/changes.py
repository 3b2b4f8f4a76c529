"""Work out what an edit does, by running it through the function."""

import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from function.api.base import JSON
from function.api.problems import Problem, Reason
from function.core import names, usages
from function.core.observed import read_json
from function.core.structs import pick
from function.simulator.composites import claim_name
from function.simulator.world import RESOURCE_NAME, World


class FieldChange(NamedTuple):
    """One field, before and after. None means unset."""

    path: str
    old: Any
    new: Any


class Change(NamedTuple):
    """What happens to one resource: create, update, replace, delete or orphan."""

    action: str
    key: str
    kind: str
    name: str
    fields: list[FieldChange]


class Preview(NamedTuple):
    """What an edit does to one claim. With problems, it does nothing."""

    claim: str
    changes: list[Change]
    problems: list[Problem]


def observed_world(composite: JSON, settings: JSON | None, documents: list[JSON]) -> World | None:
    """Rebuild a claim's world, with its last accepted spec, from resources as a server has them."""
    world = World(composite, settings)
    for document in documents:
        annotations = pick(document, ("metadata", "annotations")) or {}
        if (
            read_json(annotations.get(names.MEMORY, "")).get("claim") == claim_name(composite)
            and RESOURCE_NAME in annotations
        ):
            world.objects[annotations[RESOURCE_NAME]] = document
            if spec := read_json(annotations.get(names.RECORD, "")).get("spec"):
                world.composite = _with_spec(composite, spec)
    return world if world.composite is not composite else None


def preview(old: World | None, new: JSON, settings: JSON | None) -> Preview:
    """Preview a claim's creation, or an edit to it."""
    world = copy.deepcopy(old) if old else World(new, settings)
    world.composite = _with_spec(world.composite, new["spec"])
    world.call()
    # Judge against what is there now. Settling first would finish upgrades that are still under way.
    if problems := world.problems or world.settle().problems:
        return Preview(claim_name(new), [], problems)
    return Preview(claim_name(new), list(_changes(old.settle().desired if old else {}, world.desired)), [])


def preview_deletion(old: World) -> Preview:
    """Preview deleting a claim."""
    name = claim_name(old.composite)
    if any(key.startswith(usages.PROTECT.family) for key in old.desired):
        message = "the claim is gone from the new file, and deleting it is refused. Set this to false first"
        return Preview(name, [], [Problem("spec.deletionProtection", message, Reason.UNSAFE)])
    changes = []
    for key, resource in old.desired.items():
        stays = "Delete" not in (pick(resource, ("spec", "managementPolicies")) or ["Delete"]) and "addon/" not in key
        changes.append(_change("orphan" if stays else "delete", key, resource, []))
    return Preview(name, changes, [])


def _with_spec(composite: JSON, spec: JSON) -> JSON:
    claim_ref = {name: value for name, value in composite["spec"].items() if name == "claimRef"}
    return composite | {"spec": spec | claim_ref}


def _changes(before: dict[str, JSON], after: dict[str, JSON]) -> Iterator[Change]:
    gone = {names.split_slot(key)[0]: key for key in before if key not in after}
    for key, resource in after.items():
        if key in before:
            if fields := _differences(before[key], resource):
                yield _change("update", key, resource, fields)
        elif predecessor := gone.pop(names.split_slot(key)[0], None):
            yield _change("replace", key, resource, _differences(before[predecessor], resource))
        else:
            yield _change("create", key, resource, _differences({}, resource))
    for key in gone.values():
        yield _change("delete", key, before[key], [])


def _change(action: str, key: str, resource: JSON, fields: list[FieldChange]) -> Change:
    return Change(action, key, resource["kind"], resource["metadata"]["name"], fields)


def _differences(before: JSON, after: JSON) -> list[FieldChange]:
    """Compare specs only, so that a Secret's data never shows."""
    old, new = (dict(_leaves("spec", resource.get("spec"))) for resource in (before, after))
    return [
        FieldChange(path, old.get(path), new.get(path)) for path in sorted(old | new) if old.get(path) != new.get(path)
    ]


def _leaves(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _leaves(f"{path}.{name}", item)
    elif isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        labels = [item.get("name") for item in value]
        by_name = all(isinstance(label, str) for label in labels) and len(set(labels)) == len(labels)
        for index, item in enumerate(value):
            yield from _leaves(f"{path}[{labels[index] if by_name else index}]", item)
    elif value is not None:
        yield path, value
