"""The one conversion from a claim block to the provider block of the same shape."""

import json
from collections.abc import Collection
from typing import Any

from function.api.base import JSON, Model, wire_names


def literal(text: str) -> str:
    """Keep text as it is in a provider that runs the Terraform CLI, where ${ and %{ start a template."""
    return text.replace("${", "$${").replace("%{", "%%{")


def as_yaml(data: JSON) -> str | None:
    """Write a map for a field that takes YAML in a string. An empty one would be a change on every poll."""
    return literal(json.dumps(data, sort_keys=True, ensure_ascii=False)) if data else None


def terraform(model: Model, *, only: Collection[str] = (), skip: Collection[str] = ()) -> JSON:
    """Convert a block: wire names, nested blocks as lists of one, text escaped, and nothing that is unset or empty."""
    values, names = model.__dict__, wire_names(type(model))
    return {
        names[name]: _convert(value)
        for name in only or values
        if ((value := values[name]) or value is False or value == 0) and name not in skip
    }


def _convert(value: Any) -> Any:
    kind = type(value)
    if kind is str:
        return literal(value)
    if kind is list:
        return [literal(item) if type(item) is str else terraform(item) for item in value]
    if kind is dict:
        return {literal(key): _convert(item) for key, item in value.items()}
    return value if kind in (bool, int, float) else [terraform(value)]
