"""The one conversion from a claim block to the provider block of the same shape."""

import functools
from typing import Any

from function.api.base import JSON, Model, canonical_json, wire_names


def literal(text: str) -> str:
    """Keep text as it is in a provider that runs the Terraform CLI, where ${ and %{ start a template."""
    return text.replace("${", "$${").replace("%{", "%%{")


def as_yaml(data: JSON) -> str | None:
    """Write a map for a field that takes YAML in a string. An empty one would be a change on every poll."""
    return literal(canonical_json(data)) if data else None


def terraform(model: Model, *, only: tuple[str, ...] = (), skip: tuple[str, ...] = ()) -> JSON:
    """Convert a block: wire names, nested blocks as lists of one, text escaped, and nothing that is unset or empty."""
    return _block(model, only, skip) if model.model_fields_set else dict(_defaults(type(model), only, skip))


@functools.cache
def _defaults(model: type[Model], only: tuple[str, ...], skip: tuple[str, ...]) -> JSON:
    """Most blocks of most pools are left out, and convert to the same thing every time."""
    return _block(model.model_construct(), only, skip)


def _block(model: Model, only: tuple[str, ...], skip: tuple[str, ...]) -> JSON:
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
