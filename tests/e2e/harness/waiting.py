"""Waiting for a controller to act, with a failure that shows what was seen instead."""

import time
from collections.abc import Callable
from typing import TypeVar

import yaml

from tests.e2e.harness.client import ApiError, Object

T = TypeVar("T")


def eventually(
    read: Callable[[], T], accept: Callable[[T], object] = bool, *, timeout: float = 60, what: str = ""
) -> T:
    """Returns the first value of `read` that `accept` finds true.

    An API error, a missing key or a failed assertion in either means "not yet".
    """
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    pause = 0.02
    while True:
        value = error = None
        try:
            value = read()
            if accept(value):
                return value
        except (ApiError, LookupError, AssertionError) as caught:
            error = caught
        if time.monotonic() > deadline:
            lines = [f"waited {timeout:g} s for {what or 'a condition'}"]
            if error:
                lines.append(f"last error: {type(error).__name__}: {error}")
            raise AssertionError("\n".join([*lines, f"last value:\n{_show(value)}"])) from error
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)


def condition(obj: Object, type_: str) -> Object:
    """The status condition of that type, or an empty dict."""
    return next((c for c in obj.get("status", {}).get("conditions") or [] if c["type"] == type_), {})


def is_true(*types: str) -> Callable[[Object], bool]:
    """For `eventually`: accepts an object on which all these conditions are True."""
    return lambda obj: all(condition(obj, type_).get("status") == "True" for type_ in types)


def _show(value: object) -> str:
    try:
        return yaml.safe_dump(_without_managed_fields(value), sort_keys=False)
    except yaml.YAMLError:
        return repr(value)


def _without_managed_fields(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_managed_fields(item) for key, item in value.items() if key != "managedFields"}
    if isinstance(value, list):
        return [_without_managed_fields(item) for item in value]
    return value
