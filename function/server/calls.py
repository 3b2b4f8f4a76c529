"""One RunFunction call, from bytes to bytes: run the function, survive it, then count and log the outcome."""

import logging
import time
from collections.abc import Callable

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from google.protobuf.message import DecodeError
from google.protobuf.struct_pb2 import Struct

from function.server import metrics

Function = Callable[[fnv1.RunFunctionRequest], fnv1.RunFunctionResponse]

CRASHED = "function-cluster failed and changed nothing. This is a bug: the function's log has the traceback"
UNREADABLE = "function-cluster cannot decode the request and changed nothing. A resource may be nested too deeply"

log = logging.getLogger("function")


def answer(function: Function, payload: bytes) -> bytes:
    """Answer an encoded request. Never raises, as gRPC would copy the exception's text into the composite's status."""
    started = time.perf_counter()
    request = fnv1.RunFunctionRequest()
    try:
        request.ParseFromString(payload)
    except DecodeError:
        response = _fatal(request, UNREADABLE)
    else:
        try:
            response = function(request)
        except Exception:
            log.exception("The function raised", extra={"claim": claim_name(request)})
            response = _fatal(request, CRASHED)
    _report(request, response)
    encoded: bytes = response.SerializeToString()
    metrics.duration.observe(time.perf_counter() - started)
    return encoded


def claim_name(request: fnv1.RunFunctionRequest) -> str:
    """namespace/name of the object that the user wrote: the claim if there is one, else the composite."""
    composite = request.observed.composite.resource
    identity = _child(_child(composite, "spec"), "claimRef") or _child(composite, "metadata")
    return "/".join(identity.fields[key].string_value for key in ("namespace", "name") if key in identity.fields)


def _child(parent: Struct, key: str) -> Struct:
    # Indexing a protobuf map would create the entry.
    return parent.fields[key].struct_value if key in parent.fields else Struct()


def _fatal(request: fnv1.RunFunctionRequest, message: str) -> fnv1.RunFunctionResponse:
    """Fatal makes Crossplane apply and delete nothing. Only the condition reaches a claim's owner."""
    response = fnv1.RunFunctionResponse(meta=fnv1.ResponseMeta(tag=request.meta.tag))
    response.results.add(severity=fnv1.SEVERITY_FATAL, message=message)
    response.conditions.add(
        type="Accepted",
        status=fnv1.STATUS_CONDITION_FALSE,
        reason="InternalError",
        message=message,
        target=fnv1.TARGET_COMPOSITE_AND_CLAIM,
    )
    return response


def _report(request: fnv1.RunFunctionRequest, response: fnv1.RunFunctionResponse) -> None:
    for condition in response.conditions:
        if condition.type == "Accepted" and condition.status == fnv1.STATUS_CONDITION_FALSE:
            break
    else:
        metrics.accepted.inc()
        if log.isEnabledFor(logging.DEBUG):
            log.debug("Accepted", extra={"claim": claim_name(request)})
        return

    fields = {"claim": claim_name(request), "reason": condition.reason, "detail": condition.message}
    if any(result.severity == fnv1.SEVERITY_FATAL for result in response.results):
        metrics.refused.inc()
        log.warning("Refused", extra=fields)
    else:
        metrics.held.inc()
        metrics.holds.labels(condition.reason).inc()
        log.warning("Held", extra=fields)
