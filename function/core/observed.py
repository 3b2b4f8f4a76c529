"""A view of one observed resource, read in place."""

import functools
from collections.abc import Mapping
from typing import Any

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from google.protobuf.struct_pb2 import Value
from pydantic_core import from_json

from function.api.base import JSON
from function.core import names
from function.core.kinds import Kind
from function.core.structs import NOTHING, Fields, find, items, plain

Catalog = Mapping[tuple[str, str, str], Kind]
"""Kinds, by what an observed resource shows of them: its key's family, its apiVersion and its kind."""

UNKNOWN = "spec"


def read_json(text: str) -> JSON:
    """Read one of our annotations. One that somebody has mangled counts as absent."""
    try:
        data = from_json(text) if text else None
    except ValueError:
        return {}
    return data if type(data) is dict else {}


@functools.lru_cache(maxsize=1024)
def _split(key: str) -> tuple[str, str]:
    parts = key.split("/", 2)
    return "/".join(parts[:2]), "".join(parts[2:])


def controller_uid(metadata: Fields) -> str:
    """Get the UID of an object's controller, if it has one."""
    for owner in metadata.get("ownerReferences", NOTHING).list_value.values:
        fields = owner.struct_value.fields
        if fields.get("controller", NOTHING).bool_value:
            return fields.get("uid", NOTHING).string_value
    return ""


class Observed:
    """A resource as Crossplane last saw it."""

    __slots__ = (
        *("_message", "_spec", "_status", "annotations", "failure", "key", "kind", "memory", "metadata", "name"),
        *("ready", "suffix", "top"),
    )

    def __init__(self, key: str, message: fnv1.Resource, kinds: Catalog) -> None:
        self.key, self._message = key, message
        self.top = top = message.resource.fields
        self.metadata = metadata = top.get("metadata", NOTHING).struct_value.fields
        self.name = metadata.get("name", NOTHING).string_value
        self.annotations = metadata.get("annotations", NOTHING).struct_value.fields
        self.memory = read_json(self.annotations.get(names.MEMORY, NOTHING).string_value)
        api_version, kind = top.get("apiVersion", NOTHING).string_value, top.get("kind", NOTHING).string_value
        family, self.suffix = _split(key)
        """What its key has after the family."""
        shown = family, api_version, kind
        # What a later release composed must outlive a rollback, so a kind that we do not know counts as vital.
        self.kind = kinds.get(shown) or Kind(*shown, vital=UNKNOWN)
        self.ready = False
        """Whether its Ready condition is True. To most providers that only means that it exists."""
        self.failure: tuple[str, str] | None = None
        """The type and message of the condition in which the provider reports an error."""
        status = top.get("status", NOTHING).struct_value.fields
        self._status = status.get("atProvider", NOTHING).struct_value.fields
        self._spec: Fields | None = None
        for condition in items(status.get("conditions", NOTHING)) if status else ():
            fields = condition.struct_value.fields
            state = fields.get("status", NOTHING).string_value
            if state == "True":
                self.ready = self.ready or fields.get("type", NOTHING).string_value == "Ready"
            elif state == "False":
                self._note_failure(fields)

    def _note_failure(self, condition: Fields) -> None:
        sort, reason, message = (condition.get(name, NOTHING).string_value for name in ("type", "reason", "message"))
        if sort == "LastAsyncOperation" or (sort == "Synced" and not self.failure and reason != "ReconcilePaused"):
            self.failure = sort, message or reason or "no reason given"

    @property
    def for_provider(self) -> Fields:
        """spec.forProvider, which most resources are never asked for."""
        if self._spec is None:
            self._spec = find(self.top, ("spec", "forProvider")).struct_value.fields
        return self._spec

    def spec_value(self, *path: str) -> Value:
        """Find a value under spec.forProvider."""
        return find(self.for_provider, path)

    def status_value(self, *path: str) -> Value:
        """Find a value under status.atProvider."""
        return find(self._status, path)

    def spec(self, *path: str) -> Any:
        """Read a value under spec.forProvider."""
        return plain(find(self.for_provider, path))

    def status(self, *path: str) -> Any:
        """Read a value under status.atProvider."""
        return plain(find(self._status, path))

    def standing(self, *path: str) -> Any:
        """Read what the cloud reports for a field, or without a status, what was last asked for."""
        live = self.status(*path)
        return self.spec(*path) if live is None or live == "" else live

    def read(self, *path: str) -> Any:
        """Read a value anywhere in the resource."""
        return plain(find(self.top, path))

    def annotation(self, name: str) -> str:
        """Read an annotation."""
        return self.annotations.get(name, NOTHING).string_value

    def mentions(self, text: str) -> bool:
        """Tell whether some text appears in the spec or the status."""
        return any(text.encode() in self.top.get(part, NOTHING).SerializeToString() for part in ("spec", "status"))

    @property
    def details(self) -> Mapping[str, bytes]:
        """Its connection details."""
        return self._message.connection_details

    @property
    def external_name(self) -> str:
        """Its name or id in the cloud."""
        return self.annotation(names.EXTERNAL_NAME)

    @property
    def adopted(self) -> bool:
        """Whether it stands for something that was there before the claim."""
        return "adopted" in self.memory

    @property
    def uncompared(self) -> bool:
        """Whether it is adopted, and its spec is still only a guess that nothing has been written from."""
        return "adopted" in self.memory and "compared" not in self.memory

    @property
    def policies(self) -> tuple[str, ...]:
        """Its management policies."""
        return tuple(self.read("spec", "managementPolicies") or ("*",))

    @property
    def deletes(self) -> bool:
        """Whether deleting it deletes what it stands for."""
        return not {"Delete", "*"}.isdisjoint(self.policies)

    @property
    def created(self) -> bool:
        """Whether what it stands for has ever been seen to exist."""
        return bool(
            "created" in self.memory
            or self.ready
            or self.status(self.kind.proof)
            or (not self.kind.named_by_us and not self.adopted and self.external_name)
        )

    @property
    def creation_failed(self) -> bool:
        """Whether there is proof that it was never created. A lack of status is none."""
        if not self.failure or self.created:
            return False
        sort, message = self.failure
        # Once a create has begun, an error about anything else leaves open whether that create went through.
        return (
            sort == "LastAsyncOperation"
            or message.startswith(("create failed", "async create failed"))
            or not self.annotation("crossplane.io/external-create-pending")
        )

    def __str__(self) -> str:
        return self.kind.describe(self.key, self.name)
