"""Write an outcome as a response. What earlier pipeline steps put in the request passes through."""

import functools

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from google.protobuf.struct_pb2 import Struct, Value
from pydantic_core import to_json

from function.core import names
from function.core.call import Call
from function.core.kinds import Kind, Resource
from function.core.plan import Notes
from function.core.publish import Condition, Outcome
from function.core.structs import NOTHING, constant, fill

TTL_SECONDS = 60
"""How soon Crossplane calls again. Connection Secrets are not watched, so this bounds how late a rotation shows."""


def respond(call: Call, outcome: Outcome) -> fnv1.RunFunctionResponse:
    """Write the response to a call that is accepted or held."""
    response = _start(call.request)
    desired = response.desired
    shared, marks = Struct(), {"claim": str(call), "stem": call.stem}
    fill(shared.fields, {"metadata": {"labels": {names.OWNER: call.claim_name}}})
    for resource in outcome.plan.resources:
        target = desired.resources[resource.key]
        _write(target.resource, resource, shared, call.namespace, marks)
        target.ready = fnv1.READY_FALSE if resource.key in outcome.unready else fnv1.READY_TRUE

    composite = desired.composite
    status = composite.resource.fields["status"].struct_value.fields
    for name in outcome.status if status else ():
        status.pop(name, None)
    fill(status, outcome.status)
    if call.legacy:
        composite.connection_details.update(outcome.details)
    # When all is well this stays unset, so that other steps' resources count too.
    if not outcome.ready:
        composite.ready = fnv1.READY_FALSE

    for condition in outcome.conditions:
        _add_condition(response, condition)
    if not (accepted := outcome.conditions[0]).true:
        _add_result(
            response, fnv1.SEVERITY_WARNING, accepted.reason, f"The cluster is held as it is. {accepted.message}"
        )
    for event in outcome.plan.notes.events:
        _add_result(response, fnv1.SEVERITY_WARNING, "RollingUpdate", event)
    _require(response.requirements, outcome.plan.notes, call.namespace)
    return response


def refuse(request: fnv1.RunFunctionRequest, accepted: Condition) -> fnv1.RunFunctionResponse:
    """Write a Fatal response, which makes Crossplane apply nothing and delete nothing."""
    response = _start(request)
    _add_condition(response, accepted)
    for unknown in ("Applied", "Provisioned"):
        response.conditions.add(
            type=unknown,
            status=fnv1.STATUS_CONDITION_UNKNOWN,
            reason="NotAccepted",
            target=fnv1.TARGET_COMPOSITE_AND_CLAIM,
        )
    _add_result(response, fnv1.SEVERITY_FATAL, accepted.reason, accepted.message)
    return response


def _start(request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
    response = fnv1.RunFunctionResponse()
    response.meta.tag = request.meta.tag
    response.meta.ttl.seconds = TTL_SECONDS
    response.desired.CopyFrom(request.desired)
    if request.HasField("context"):
        response.context.CopyFrom(request.context)
    return response


@functools.lru_cache(maxsize=256)
def _type_meta(kind: Kind) -> Struct:
    struct = Struct()
    fill(struct.fields, {"apiVersion": kind.api_version, "kind": kind.kind})
    return struct


def _write(struct: Struct, resource: Resource, shared: Struct, namespace: str, marks: dict[str, str]) -> None:
    struct.CopyFrom(shared)
    struct.MergeFrom(_type_meta(resource.kind))
    top = struct.fields
    metadata = top["metadata"].struct_value.fields
    metadata["name"].string_value = resource.name
    if not resource.kind.cluster_scoped:
        metadata["namespace"].string_value = namespace
    if resource.labels:
        fill(metadata["labels"].struct_value.fields, resource.labels)
    annotations = metadata["annotations"].struct_value.fields
    annotations[names.MEMORY].string_value = to_json(dict(sorted((resource.memory | marks).items()))).decode()
    if resource.external_name:
        annotations[names.EXTERNAL_NAME].string_value = resource.external_name
    if resource.record:
        annotations[names.RECORD].string_value = resource.record

    if resource.data is not None:
        fill(top, {"data": resource.data})
        return
    if resource.source:
        if (standing := resource.source.top.get("spec", NOTHING)) is NOTHING:
            return
        top["spec"].CopyFrom(standing)
    spec = top["spec"].struct_value.fields
    fill(spec, resource.spec)
    if resource.fields is not None:
        fill(spec, {"forProvider": resource.fields})
    if resource.policies:
        spec["managementPolicies"].CopyFrom(_policies(resource.policies))


@functools.cache
def _policies(policies: tuple[str, ...]) -> Value:
    return constant(list(policies))


def _add_condition(response: fnv1.RunFunctionResponse, condition: Condition) -> None:
    response.conditions.add(
        type=condition.type,
        status=fnv1.STATUS_CONDITION_TRUE if condition.true else fnv1.STATUS_CONDITION_FALSE,
        reason=condition.reason,
        message=condition.message or None,
        target=fnv1.TARGET_COMPOSITE_AND_CLAIM,
    )


def _add_result(response: fnv1.RunFunctionResponse, severity: fnv1.Severity, reason: str, message: str) -> None:
    response.results.add(severity=severity, reason=reason, message=message, target=fnv1.TARGET_COMPOSITE_AND_CLAIM)


def _require(requirements: fnv1.Requirements, notes: Notes, namespace: str) -> None:
    for name, lookup in notes.lookups.items():
        selector = requirements.resources[name]
        selector.api_version, selector.kind, selector.namespace = lookup.api_version, lookup.kind, namespace
        if lookup.labels:
            selector.match_labels.labels.update(lookup.labels)
        else:
            selector.match_name = lookup.name
    for name, lookup in notes.schemas.items():
        schema = requirements.schemas[name]
        schema.api_version, schema.kind = lookup.api_version, lookup.kind
