"""Read the pipeline step's Input."""

import functools

from google.protobuf.struct_pb2 import Struct

from function.api.base import JSON
from function.api.input import Input
from function.api.parse import parse
from function.api.problems import Problem
from function.core import specs
from function.core.structs import plain_fields


@functools.lru_cache(maxsize=32)  # One entry for each Composition.
def read_input(encoded: bytes) -> tuple[Input, list[Problem]]:
    """Get the Input, less whatever is wrong with it, and its problems."""
    data = plain_fields(Struct.FromString(encoded).fields)
    data = {name: value for name, value in data.items() if name not in ("apiVersion", "kind", "metadata")}
    return parse(Input, specs.canonical(data), "Input")


def current_defaults(settings: Input, own: JSON, providers: tuple[str, ...]) -> JSON:
    """Get the defaults that the Input now gives a claim."""
    provider = own.get("provider", settings.defaults.get("provider"))
    if not (specific := settings.of(str(provider)).defaults) and not settings.defaults:
        return {}
    general = {name: value for name, value in settings.defaults.items() if name == provider or name not in providers}
    return specs.canonical(specs.merge(general, specific))
