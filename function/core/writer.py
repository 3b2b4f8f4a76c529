"""Write one resource into a response."""

import functools

from google.protobuf.struct_pb2 import Struct
from pydantic_core import to_json

from function.api.base import JSON
from function.core import names
from function.core.call import Call
from function.core.kinds import Kind, Resource
from function.core.structs import fill, put


def _encode(data: JSON) -> bytes:
    struct = Struct()
    fill(struct.fields, data)
    encoded: bytes = struct.SerializeToString()
    return encoded


@functools.lru_cache(maxsize=1024)
def _envelope(kind: Kind, policies: tuple[str, ...], account: tuple[str, str] | None) -> bytes:
    """Encode what many resources share. Parsing it costs a tenth of setting its fields one by one."""
    spec: JSON = {"managementPolicies": list(policies)} if policies else {}
    if account:
        spec["providerConfigRef"] = {"kind": None if kind.cluster_scoped else account[0], "name": account[1]}
    return _encode({"apiVersion": kind.api_version, "kind": kind.kind, "spec": spec or None})


class Writer:
    """Writes the resources of one call, each with the claim's namespace and marks."""

    def __init__(self, call: Call) -> None:
        self._observed = call.inventory.get
        self._marks = {"claim": str(call), "stem": call.stem}
        self._metadata = _encode({"metadata": {"namespace": call.namespace, "labels": {names.OWNER: call.claim_name}}})

    def write(self, resource: Resource, struct: Struct) -> None:
        """Replace a Struct's content with a resource."""
        struct.ParseFromString(_envelope(resource.kind, resource.policies, resource.account) + self._metadata)
        top = struct.fields
        metadata = top["metadata"].struct_value.fields
        metadata["name"].string_value = resource.name
        if resource.kind.cluster_scoped:
            del metadata["namespace"]
        if resource.labels:
            put(metadata["labels"], resource.labels)
        annotations = metadata["annotations"].struct_value.fields
        annotations[names.MEMORY].string_value = self._memory(resource)
        if resource.external_name:
            annotations[names.EXTERNAL_NAME].string_value = resource.external_name
        if resource.record:
            annotations[names.RECORD].string_value = resource.record

        if resource.data is not None:
            put(top["data"], resource.data)
        elif resource.source is None:
            spec = top["spec"].struct_value.fields
            if resource.spec:
                fill(spec, resource.spec)
            if resource.fields is not None:
                put(spec["forProvider"], resource.fields)
        elif "spec" in resource.source.top:
            # Merging replaces whole fields, so ours go in last: the policies may have changed while held.
            ours = top["spec"].SerializeToString()
            top["spec"].CopyFrom(resource.source.top["spec"])
            top["spec"].MergeFromString(ours)

    def _memory(self, resource: Resource) -> str:
        memory, old = resource.memory | self._marks, self._observed(resource.key)
        if old and old.memory == memory:
            return old.annotation(names.MEMORY)
        return to_json(dict(sorted(memory.items()))).decode()
