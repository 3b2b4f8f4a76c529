"""Read the pipeline step's Input."""

import functools

from google.protobuf.struct_pb2 import Struct

from function.api.base import JSON
from function.api.input import Input
from function.api.parse import parse
from function.api.problems import Problem
from function.core import specs
from function.core.call import Call
from function.core.structs import plain_fields


def read_input(call: Call) -> tuple[Input, list[Problem]]:
    """Get the Input, less whatever is wrong with it, and its problems."""
    return _parse(call.request.input.SerializeToString(deterministic=True))


@functools.lru_cache(maxsize=32)  # One entry for each Composition.
def _parse(encoded: bytes) -> tuple[Input, list[Problem]]:
    data = plain_fields(Struct.FromString(encoded).fields)
    data = {name: value for name, value in data.items() if name not in ("apiVersion", "kind", "metadata")}
    return parse(Input, specs.canonical(data), "Input")


def current_defaults(settings: Input, own: JSON, providers: tuple[str, ...]) -> JSON:
    """Get the defaults that the Input now gives a claim."""
    provider = own.get("provider", settings.defaults.get("provider"))
    general = {name: value for name, value in settings.defaults.items() if name == provider or name not in providers}
    return specs.canonical(specs.merge(general, settings.of(str(provider)).defaults))
