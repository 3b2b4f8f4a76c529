"""Turn plain data into a model, and report everything wrong with it at once."""

import copy
import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from function.api.base import JSON, LIST_KEY, REQUIRED, SHAPES, Model, wire_names
from function.api.problems import Problem, show, suggest

M = TypeVar("M", bound=Model)
Location = tuple[int | str, ...]

_STEP = re.compile(r"[.\[]")
_INDEX = re.compile(r"\[\d*\]")
_ITEM_NAME = re.compile(r"(.*)\[[^\]]*\]\.(?:name|key|hostname)")

_TYPES = {
    "bool_type": "true or false, without quotes",
    "dict_type": "a map",
    "float_type": "a number",
    "int_type": "a whole number, without quotes",
    "list_type": "a list",
    "model_type": "an object",
    "string_type": "a string",
}
_BOUNDS = {
    "greater_than": "{value} is too small. Use more than {gt}",
    "greater_than_equal": "{value} is too small. Use {ge} or more",
    "less_than_equal": "{value} is too large. Use {le} or less",
    "string_too_long": "is too long. Use at most {max_length} characters",
    "string_too_short": "is empty. Give a value or leave the field out",
    "too_long": "has {actual_length} entries. The limit is {max_length}",
    "too_short": "is empty. Give at least {min_length} entry",
}


def parse(model: type[M], data: JSON, root: str, *, walk: bool = True) -> tuple[M, list[Problem]]:
    """Validate data. Values at fault are left out of the result, so that later checks can still look at the rest.

    Without `walk`, only types are checked, and not what is required or the rules that span fields.
    """
    problems: list[Problem] = []
    while True:
        try:
            parsed = model.model_validate(data)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
            problems += [Problem(_path(root, data, error["loc"]), _explain(model, error)) for error in errors]
            data = _without(data, [error["loc"] for error in errors])
        else:
            return parsed, problems + unexplained(
                _walk(parsed, root, {problem.field for problem in problems}), problems
            ) if walk else problems


def unexplained(found: Iterable[Problem], known: list[Problem]) -> list[Problem]:
    """Drop the problems that only follow from a value already known to be at fault."""
    if not known:
        return list(found)
    fields = {problem.field for problem in known}
    parents = {field[: step.start()] for field in fields for step in _STEP.finditer(field)}
    # An item whose name is at fault has lost that name, and now goes by its index.
    nameless = {match[1] for field in fields if (match := _ITEM_NAME.fullmatch(field))}

    def follows(field: str) -> bool:
        return (
            field in fields
            or field in parents
            or any(field[: step.start()] in fields for step in _STEP.finditer(field))
            or any(field[: index.start()] in nameless for index in _INDEX.finditer(field))
        )

    return [problem for problem in found if not follows(problem.field)]


def nested_model(annotation: Any) -> type[Model] | None:
    """Find the model inside a type such as `list[Pool] | None`."""
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(nested_model, get_args(annotation))), None)


@functools.cache
def children(model: type[Model]) -> dict[str, type[Model] | None]:
    """Map each of a model's wire names to the model that it holds, if any."""
    return {wire: nested_model(model.model_fields[name].annotation) for name, wire in wire_names(model).items()}


@functools.cache
def _marked(model: type[Model], mark: str) -> dict[str, Any]:
    extras = {name: field.json_schema_extra for name, field in model.model_fields.items()}
    return {name: extra[mark] for name, extra in extras.items() if isinstance(extra, dict) and mark in extra}


def _walk(node: Model, path: str, at_fault: set[str]) -> Iterator[Problem]:
    model, given = type(node), node.model_fields_set
    names = wire_names(model)
    for name in _marked(model, REQUIRED):
        if name not in given:
            yield Problem(f"{path}.{names[name]}", f"is required. {model.model_fields[name].description}")
    for group in model.one_of:
        chosen = [names[name] for name in given if names[name] in group]
        if len(chosen) > 1:
            yield Problem(f"{path}.{max(chosen)}", f"cannot be set beside {min(chosen)}. Keep one of them")
        elif not chosen and not any(f"{path}.{name}" in at_fault for name in group):
            yield Problem(f"{path}.{group[0]}", f"is required, unless you set {' or '.join(group[1:])}")
    for field, message in node.findings():
        yield Problem(f"{path}.{field}", message)
    for name in given:
        if children(model)[names[name]] is None:
            continue
        value, where = getattr(node, name), f"{path}.{names[name]}"
        if isinstance(value, Model):
            yield from _walk(value, where, at_fault)
        elif isinstance(value, dict):
            for key, item in value.items():
                yield from _walk(item, f"{where}[{key}]", at_fault)
        elif value:
            for index, item in enumerate(value):
                yield from _walk(item, f"{where}[{_label(item.__dict__, index)}]", at_fault)
            if key := _marked(model, LIST_KEY).get(name):
                for label, times in Counter(getattr(item, key) for item in value).items():
                    if label and times > 1:
                        yield Problem(f"{where}[{label}].{key}", f"appears {times} times. Give each its own {key}")


def _label(item: Any, index: int) -> str:
    """Name a list item as its author knows it: lists are sorted before they get here, so an index would mislead."""
    label = isinstance(item, dict) and (item.get("name") or item.get("key") or item.get("hostname"))
    return str(label)[:63] if label else str(index)


def _path(root: str, data: Any, location: Location) -> str:
    for step in location:
        if isinstance(data, list) and isinstance(step, int):
            data = data[step]
            root += f"[{_label(data, step)}]" if isinstance(data, dict) else ""
        elif isinstance(data, dict) and step in data:
            data = data[step]
            root += f".{str(step)[:80]}"
    return root


def _without(data: JSON, locations: list[Location]) -> JSON:
    """Copy data, less the values at some locations."""
    doomed: dict[Any, Any] = {}
    for location in locations:
        node = doomed
        for step in location:
            node = node.setdefault(step, {})

    def prune(value: Any, tree: dict[Any, Any]) -> Any:
        value = copy.copy(value)
        for step in sorted(tree, reverse=True):
            if tree[step] and "[key]" not in tree[step]:
                value[step] = prune(value[step], tree[step])
            else:
                del value[step]
        return value

    pruned: JSON = prune(data, doomed)
    return pruned


def _explain(model: type[Model], error: ErrorDetails) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "extra_forbidden":
        for step in error["loc"][:-1]:
            model = children(model).get(str(step)) or model
        return f"unknown field. {suggest(error['loc'][-1], children(model), 'The fields here are')}"
    if kind == "string_type" and isinstance(value, bool | int | float):
        noun = "boolean" if isinstance(value, bool) else "number"
        hint = " (an unquoted 1.30 becomes 1.3)" if isinstance(value, float) else ""
        return f"must be a string, but YAML read it as the {noun} {show(value)}{hint}. Put it in quotes"
    if kind in _TYPES:
        got = "a map" if isinstance(value, dict) else "a list" if isinstance(value, list) else show(value)
        return f"must be {_TYPES[kind]}, not {got}"
    if kind == "literal_error":
        choices = [choice.strip(" '") for choice in context["expected"].replace(" or ", ",").split(",")]
        return f"unknown value {show(value)}. {suggest(value, choices)}"
    if kind == "string_pattern_mismatch":
        return f"{show(value)} is not valid. Use {SHAPES[context['pattern']]}"
    if kind in _BOUNDS:
        return _BOUNDS[kind].format(value=show(value) if isinstance(value, int | float) else "", **context)
    return str(context.get("error", error["msg"]))
