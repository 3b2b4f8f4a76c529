"""Write an outcome as a response. What earlier pipeline steps put in the request passes through."""

import functools

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function.core.call import Call
from function.core.plan import Notes
from function.core.publish import Condition, Outcome
from function.core.structs import fill
from function.core.writer import Writer

TTL_SECONDS = 60
"""How soon Crossplane calls again. Connection Secrets are not watched, so this bounds how late a rotation shows."""


def respond(call: Call, outcome: Outcome) -> fnv1.RunFunctionResponse:
    """Write the response to a call that is accepted or held."""
    response = _start(call.request)
    desired = response.desired
    writer, targets = Writer(call), desired.resources
    for resource in outcome.plan.resources:
        target = targets[resource.key]
        writer.write(resource, target.resource)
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

    response.conditions.extend(map(_condition, outcome.conditions))
    if not (accepted := outcome.conditions[0]).true:
        _add_result(
            response, fnv1.SEVERITY_WARNING, accepted.reason, f"The cluster is held as it is. {accepted.message}"
        )
    for event in outcome.plan.notes.events:
        _add_result(response, fnv1.SEVERITY_WARNING, "RollingUpdate", event)
    _require(response, outcome.plan.notes, call.namespace)
    return response


def refuse(request: fnv1.RunFunctionRequest, accepted: Condition) -> fnv1.RunFunctionResponse:
    """Write a Fatal response, which makes Crossplane apply nothing and delete nothing."""
    response = _start(request)
    response.conditions.append(_condition(accepted))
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


@functools.lru_cache(maxsize=16)  # Most calls send the same three.
def _condition(condition: Condition) -> fnv1.Condition:
    return fnv1.Condition(
        type=condition.type,
        status=fnv1.STATUS_CONDITION_TRUE if condition.true else fnv1.STATUS_CONDITION_FALSE,
        reason=condition.reason,
        message=condition.message or None,
        target=fnv1.TARGET_COMPOSITE_AND_CLAIM,
    )


def _add_result(response: fnv1.RunFunctionResponse, severity: fnv1.Severity, reason: str, message: str) -> None:
    response.results.add(severity=severity, reason=reason, message=message, target=fnv1.TARGET_COMPOSITE_AND_CLAIM)


def _require(response: fnv1.RunFunctionResponse, notes: Notes, namespace: str) -> None:
    for name, lookup in notes.lookups.items():
        selector = response.requirements.resources[name]
        selector.api_version, selector.kind = lookup.api_version, lookup.kind
        if lookup.scoped:
            selector.namespace = namespace
        if lookup.labels:
            selector.match_labels.labels.update(lookup.labels)
        else:
            selector.match_name = lookup.name
    for name, lookup in notes.schemas.items():
        schema = response.requirements.schemas[name]
        schema.api_version, schema.kind = lookup.api_version, lookup.kind
