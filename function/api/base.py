"""The base model, field helpers and string types that the whole API is made of."""

import functools
import ipaddress
import json
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema
from pydantic.alias_generators import to_camel

GROUP = "cluster.fn.crossplane.io"
VERSION = "v1alpha1"
API_VERSION = f"{GROUP}/{VERSION}"

JSON = dict[str, Any]
Findings = Iterator[tuple[str, str]]
"""What is wrong with something, as pairs of a relative field path and a message."""

canonical_json = json.JSONEncoder(ensure_ascii=False, sort_keys=True).encode

REQUIRED = "x-required"
LIST_KEY = "x-list-key"


class Model(BaseModel):
    """An API object. Unknown fields and values of the wrong type are errors."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, alias_generator=to_camel, defer_build=True)

    one_of: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """Groups of fields, by wire name, of which exactly one must be set."""

    def findings(self) -> Findings:
        """Check the rules that span this object's fields."""
        return iter(())

    def at(self, wire_name: object) -> Any:
        """Get a field by the name that users write, or None if there is no such field."""
        return self.__dict__.get(_attribute_names(type(self)).get(wire_name, ""))


def doc(description: str, default: Any = None, **constraints: Any) -> Any:
    """Declare an optional field. A default that is callable, such as `list`, is called for each object."""
    if callable(default):
        return Field(default_factory=default, description=description, **constraints)
    return Field(default, description=description, **constraints)


def need(description: str, placeholder: Any = "", **constraints: Any) -> Any:
    """Declare a required field.

    To pydantic it is optional, with a placeholder, so that its absence does not hide the claim's other problems.
    """
    return doc(description, placeholder, json_schema_extra={REQUIRED: True}, **constraints)


def keyed(description: str, key: str = "name", **constraints: Any) -> Any:
    """Declare a list whose items are told apart by one field."""
    return doc(description, list, json_schema_extra={LIST_KEY: key}, **constraints)


def block(model: type[Model], description: str, *, required: bool = False, **constraints: Any) -> Any:
    """Declare a nested object that reads as all defaults when it is left out."""
    empty = functools.cache(lambda: model.model_construct())
    extra: JSON = {REQUIRED: True} if required else {}
    return Field(default_factory=empty, description=description, json_schema_extra=extra, **constraints)


@functools.cache
def wire_names(model: type[Model]) -> dict[str, str]:
    """Map a model's attribute names to the names users write."""
    return {name: field.alias or name for name, field in model.model_fields.items()}


@functools.cache
def _attribute_names(model: type[Model]) -> dict[object, str]:
    return {wire: name for name, wire in wire_names(model).items()}


SHAPES: dict[str, str] = {}
"""Each pattern, in words."""


def shape(pattern: str, words: str, max_length: int = 253) -> StringConstraints:
    """Constrain a string, and say in words what an error message should ask for."""
    SHAPES[pattern] = words
    return StringConstraints(pattern=pattern, max_length=max_length)


def _network(text: str) -> str:
    try:
        network = ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise ValueError(f'"{text}" is not a CIDR. Write one such as 10.0.0.0/20') from None
    if network.network_address != ipaddress.ip_interface(text).ip:
        raise ValueError(f'"{text}" has host bits set. Did you mean "{network}"?')
    return str(network)


_LABEL = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_WORD = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"

DNSLabel = Annotated[str, shape(f"^{_LABEL}$", "lowercase letters, digits and inner hyphens", 63)]
ObjectName = Annotated[str, shape(rf"^{_LABEL}(\.{_LABEL})*$", "a Kubernetes name: lowercase letters, digits, - and .")]
LabelKey = Annotated[
    str, shape(rf"^({_LABEL}(\.{_LABEL})*/)?{_WORD}$", "a label key such as tier or example.com/tier", 317)
]
LabelValue = Annotated[str, shape(f"^({_WORD})?$", "up to 63 letters, digits and inner -, _ or .")]
Labels = dict[LabelKey, LabelValue]
Annotations = dict[LabelKey, str]
Slug = Annotated[str, shape(r"^[A-Za-z0-9][-A-Za-z0-9_.]*$", "letters, digits, -, _ and .", 63)]
CloudID = Annotated[str, shape(r"^[-A-Za-z0-9_.:/()]+$", "an id as the cloud prints it, without spaces", 1024)]
Tag = Annotated[str, shape(r"^[-A-Za-z0-9_:]+$", "letters, digits, -, _ and :", 255)]
Text = Annotated[str, StringConstraints(min_length=1)]
CIDR = Annotated[str, StringConstraints(max_length=43), AfterValidator(_network)]
Positive = Annotated[int, Field(ge=1, le=2**31 - 1)]
Natural = Annotated[int, Field(ge=0, le=2**31 - 1)]
CountOrPercent = Annotated[
    str,
    shape(r"^[0-9]+%?$", "a whole number, or a percentage such as 10%"),
    BeforeValidator(lambda value: str(value) if type(value) is int else value),
    WithJsonSchema({"x-kubernetes-int-or-string": True}),
]


class Named(Model):
    """An object in the claim's namespace."""

    name: ObjectName = need("The object's name.")


class Selector(Model):
    """Objects in the claim's namespace, by label."""

    match_labels: Labels = need("Labels that an object must have.", dict, min_length=1)


class Existing(Model):
    """Something that exists already."""

    one_of = (("id", "name", "matchLabels"),)

    id: CloudID | None = doc("Its id in the cloud. Needs allowExternalIDs in the Input.")
    name: ObjectName | None = doc("The name of its managed resource, in the claim's namespace.")
    match_labels: Labels | None = doc("Labels of its managed resource, in the claim's namespace.", min_length=1)
