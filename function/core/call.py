"""A view of one request: the composite, the Input, our resources, and the answers to what we asked for."""

from typing import Any

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function.core import names
from function.core.inventory import Inventory
from function.core.observed import Catalog
from function.core.structs import NOTHING, Fields, find, plain

# What Crossplane itself keeps in the spec of a composite or a claim.
MACHINERY = frozenset(
    (
        "claimRef",
        "compositeDeletePolicy",
        "compositionRef",
        "compositionRevisionRef",
        "compositionRevisionSelector",
        "compositionSelector",
        "compositionUpdatePolicy",
        "crossplane",
        "environmentConfigRefs",
        "publishConnectionDetailsTo",
        "resourceRef",
        "resourceRefs",
        "writeConnectionSecretToRef",
    )
)


class Call:
    """One request."""

    def __init__(self, request: fnv1.RunFunctionRequest, kinds: Catalog) -> None:
        self.request = request
        self.encoded_input: bytes = request.input.SerializeToString(deterministic=True)
        self._composite = request.observed.composite.resource.fields
        metadata = self._composite.get("metadata", NOTHING).struct_value.fields
        self.spec = self._composite.get("spec", NOTHING).struct_value.fields
        self.api_version = self._composite.get("apiVersion", NOTHING).string_value
        self.kind = self._composite.get("kind", NOTHING).string_value
        self.name = metadata.get("name", NOTHING).string_value
        self.uid = metadata.get("uid", NOTHING).string_value
        own_namespace = metadata.get("namespace", NOTHING).string_value
        self.legacy = not own_namespace
        self.claim_ref: dict[str, str] = (self.legacy and plain(self.spec.get("claimRef", NOTHING))) or {}
        self.namespace = own_namespace or self.claim_ref.get("namespace", "")
        """Where everything lands. No field of the claim has a say in it."""
        self.claim_name = self.claim_ref.get("name", self.name)
        self.inventory = Inventory(request.observed.resources, kinds, str(self), self.uid)
        self.stem = self.inventory.stem or names.stem(self.namespace, self.claim_name, self.uid)

    def __str__(self) -> str:
        return f"{self.namespace}/{self.claim_name}"

    def previous_status(self, field: str) -> Any:
        """Read a field of the status that the last call wrote."""
        return plain(find(self._composite, ("status", field)))

    def required(self, name: str) -> list[Fields] | None:
        """Get the objects found for a requirement, or None if Crossplane has not looked yet."""
        if name not in self.request.required_resources:
            return None
        return [item.resource.fields for item in self.request.required_resources[name].items]

    @property
    def serves_schemas(self) -> bool:
        """Whether this Crossplane can be asked for a kind's schema."""
        return fnv1.CAPABILITY_REQUIRED_SCHEMAS in self.request.meta.capabilities

    def has_schema(self, name: str) -> bool | None:
        """Tell whether a schema that we asked for exists, or None if Crossplane has not looked yet."""
        if name not in self.request.required_schemas:
            return None
        return len(self.request.required_schemas[name].openapi_v3.fields) > 0
