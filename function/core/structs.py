"""Read and write protobuf Structs in place.

The SDK's converters go through JSON and cost a hundred times more than reading the one field that is wanted.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from google.protobuf.struct_pb2 import NULL_VALUE, Value

from function.api.base import JSON

if TYPE_CHECKING:
    from google.protobuf.internal.containers import MessageMap

    Fields = MessageMap[str, Value]
else:
    Fields = Mapping

NOTHING = Value()
"""Stands in for a missing value. Indexing a protobuf map would create the entry instead."""


def items(value: Value) -> list[Value]:
    """List a list's values. Iterating over the container itself ends in an exception, which costs more than a slice."""
    return value.list_value.values[:]


def plain(value: Value) -> Any:
    """Convert a value to Python data. A Struct has only doubles, so whole numbers become ints again."""
    if text := value.string_value:
        return text
    if value is NOTHING:
        return None
    kind = value.WhichOneof("kind")
    if kind == "struct_value":
        return plain_fields(value.struct_value.fields)
    if kind == "list_value":
        return [plain(item) for item in items(value)]
    if kind == "number_value":
        number = value.number_value
        return int(number) if number.is_integer() else number
    if kind == "bool_value":
        return value.bool_value
    return "" if kind == "string_value" else None


def plain_fields(fields: Fields) -> JSON:
    """Convert a Struct's fields to a dict. A Struct's own order differs from one process to the next."""
    return {name: plain(fields[name]) for name in sorted(fields)}


def find(fields: Fields, path: tuple[str, ...]) -> Value:
    """Follow a path. A list on the way stands for its first item, which is how Terraform providers spell a block."""
    value = fields.get(path[0], NOTHING)
    for step in path[1:]:
        parent, value = value, value.struct_value.fields.get(step, NOTHING)
        if value is NOTHING:
            if parent is NOTHING or not (blocks := parent.list_value.values):
                break
            value = blocks[0].struct_value.fields.get(step, NOTHING)
    return value


def pick(data: Any, path: tuple[str, ...]) -> Any:
    """Follow a path through Python data, as `find` does through a Struct."""
    for step in path:
        if type(data) is list:
            data = data[0] if data else None
        if type(data) is not dict:
            return None
        data = data.get(step)
    return data


def fill(fields: Fields, data: JSON) -> None:
    """Write a dict into a Struct's fields. None means unset, and is left out."""
    for name, item in data.items():
        if type(item) is str:
            fields[name].string_value = item
        elif type(item) is bool:
            fields[name].bool_value = item
        elif item is not None:
            put(fields[name], item)


def put(value: Value, item: Any) -> None:
    """Write Python data into a value. A `Value` among it is copied as it is."""
    kind = type(item)
    if kind is dict:
        struct = value.struct_value
        struct.SetInParent()  # A value that ends up with no fields must still be an object.
        fill(struct.fields, item)
    elif kind is bool:
        value.bool_value = item
    elif kind is list:
        elements = value.list_value
        elements.SetInParent()
        add = elements.values.add
        for element in item:
            put(add(), element)
    elif kind is str:
        value.string_value = item
    elif kind is Value:
        value.CopyFrom(item)
    elif item is None:
        value.null_value = NULL_VALUE
    else:
        value.number_value = item


def constant(data: Any) -> Value:
    """Convert data once, exactly and with its nulls, for `fill` to copy wherever it appears."""
    holder = Value()
    holder.list_value.append(data)
    return holder.list_value.values[0]


def reusable(data: Any) -> Value:
    """Convert data as `put` does, for a value that one response has in several places."""
    value = Value()
    put(value, data)
    return value
