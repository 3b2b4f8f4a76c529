"""The real command line around a function that does what each request's tag says, to reach every path of the server."""

import logging
import sys

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function import fn
from function.cli.main import cli

log = logging.getLogger("function")


def fail(request: fnv1.RunFunctionRequest) -> None:
    """Puts the request's token in a local, an exception's text and its cause's text."""
    token = request.observed.composite.resource["spec"]["token"]
    try:
        int(token)
    except ValueError as error:
        raise KeyError(token) from error


def run(request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
    response = fnv1.RunFunctionResponse(meta=fnv1.ResponseMeta(tag=request.meta.tag))
    response.conditions.add(type="Provisioned", status=fnv1.STATUS_CONDITION_FALSE, reason="Waiting")
    accepted = response.conditions.add(type="Accepted", status=fnv1.STATUS_CONDITION_TRUE)
    match request.meta.tag:
        case "hold" | "refuse":
            accepted.status = fnv1.STATUS_CONDITION_FALSE
            accepted.reason, accepted.message = "UnsafeChange", "spec.region: cannot change"
            response.results.add(severity=fnv1.SEVERITY_WARNING if request.meta.tag == "hold" else fnv1.SEVERITY_FATAL)
        case "raise":
            fail(request)
        case "catch":
            try:
                fail(request)
            except KeyError:
                log.error("Caught", exc_info=True, extra={"claim": "team-a/shop", "request": request})
        case "wait":
            log.info("Waiting")
            sys.stdin.readline()
    return response


if __name__ == "__main__":
    fn.run = run
    cli()
