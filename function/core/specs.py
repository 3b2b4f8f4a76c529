"""A claim's spec as plain data: read within limits, put in a canonical form, and merged over defaults."""

import json
from collections.abc import Iterator
from typing import Any

from function.api.base import JSON, Model
from function.api.problems import Problem, Refused
from function.core.call import MACHINERY, Call
from function.core.structs import plain

# The accepted spec is kept in an annotation, and Kubernetes allows one object 256 KiB of those.
MAX_BYTES = 192 * 1024
# Protobuf parsers give up at about 30 levels, and add-on values end up deeper than they start.
MAX_DEPTH = 20
TOO_LARGE = Problem(
    "spec", f"is larger than {MAX_BYTES // 1024} KiB. Use fewer pools and add-ons, or move long values to a Secret"
)

_FREE_FORM = frozenset(("chartValues", "config", "machineGlobalConfig", "overrideAffinity", "values"))
_UNORDERED = frozenset(
    (
        *("adminGroups", "adminUsers", "agentEnvVars", "allowDisruption", "apiAllowedCIDRs", "configs"),
        *("etcd", "helm", "members", "mirrors", "nodePools", "providerConfigs", "roles", "services", "tagRefs"),
        *("tags", "taints", "zones"),
    )
)
# These say one thing in one of several ways, so mixing the claim's with the default's would make nonsense.
_WHOLE = frozenset(("cloudCredential", "existing", "existingCluster", "providerConfigRef"))


def own_spec(call: Call) -> JSON:
    """Read what the claim itself says."""
    fields = {name: call.spec[name] for name in sorted(call.spec) if name not in MACHINERY}
    # A Struct is about twice the size of its JSON. The exact limit is checked when the spec is recorded.
    if sum(value.ByteSize() for value in fields.values()) > 3 * MAX_BYTES:
        raise Refused(TOO_LARGE)
    return canonical({name: plain(value) for name, value in fields.items()})


def canonical(spec: JSON) -> JSON:
    """Give specs that mean the same the same form: no nulls, no leading v, and sets in sorted order."""
    tidy = _tidy(spec, 1)
    if isinstance(version := tidy.get("version"), str):
        tidy["version"] = version.removeprefix("v")
    return tidy


def _tidy(data: JSON, depth: int) -> JSON:
    tidy = {}
    for name, value in data.items():
        kind = type(value)
        if kind is dict or kind is list:
            if name in _FREE_FORM or depth > MAX_DEPTH:
                _check_depth(name, value, depth)
            if kind is list:
                value = [_tidy(item, depth + 2) if type(item) is dict else item for item in value if item is not None]
                if len(value) > 1 and name in _UNORDERED:
                    value = _as_set(value)
            elif name != "values" and name != "chartValues":  # To Helm, a null means "delete this key".
                value = _tidy(value, depth + 1)
        if value is not None:
            tidy[name] = value
    return tidy


def _as_set(items: list[Any]) -> list[Any]:
    if all(type(item) is str for item in items):
        return sorted(set(items))
    return sorted(items, key=_sort_key)


def _sort_key(item: Any) -> str:
    name = type(item) is dict and (item.get("name") or item.get("hostname"))
    return name if type(name) is str else json.dumps(item, sort_keys=True)


def _check_depth(name: str, value: Any, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise Refused(Problem("spec", f"is nested more than {MAX_DEPTH} levels deep, under {name}. Flatten it"))
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(name, item, depth + 1)


def merge(under: JSON, over: JSON) -> JSON:
    """Lay one spec over another. Objects merge, and lists do not."""
    merged = under | over
    for name, value in under.items():
        if _mergeable(name, value, over.get(name)):
            merged[name] = merge(value, over[name])
    return merged


def inherit(own: JSON, old_own: JSON, old_defaults: JSON, current: JSON) -> JSON:
    """Work out the defaults that apply to a claim.

    A field keeps the default that it had when the claim was last accepted. Only a field that the claim used to set, and
    no longer does, gets the current one. So editing the Input changes nothing on a running cluster.
    """
    defaults = {}
    for name in sorted(old_defaults.keys() | current.keys()):
        if name not in own and not _mergeable(name, old_own.get(name), old_defaults.get(name)):
            default = (current if name in old_own else old_defaults).get(name)
        elif _mergeable(name, own.get(name, {}), {}):
            default = inherit(*(_object(side.get(name)) for side in (own, old_own, old_defaults, current))) or None
        else:
            default = None
        if default is not None:
            defaults[name] = default
    return defaults


def _mergeable(name: str, first: Any, second: Any) -> bool:
    return type(first) is dict and type(second) is dict and name not in _WHOLE


def _object(value: Any) -> JSON:
    return value if type(value) is dict else {}


def values_at(node: Any, path: str, field: str = "spec") -> Iterator[tuple[str, Any]]:
    """Find the values at a path such as nodePools.size, in a spec as plain data or as a model, with their fields."""
    if node is None:
        return
    if not path:
        yield field, node
    elif type(node) is list:
        for index, item in enumerate(node):
            name = item.at("name") if isinstance(item, Model) else _object(item).get("name")
            yield from values_at(item, path, f"{field}[{name or index}]")
    elif isinstance(node, Model | dict):
        # A label's key may have dots in it.
        step, _, rest = (path, "", "") if isinstance(node, dict) and path in node else path.partition(".")
        child = node.get(step) if isinstance(node, dict) else node.at(step)
        if child is not None:
            yield from values_at(child, rest, f"{field}.{step}")
