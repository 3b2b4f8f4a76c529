"""The function: read, compose, guard, publish, respond."""

import logging
from typing import NamedTuple

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function import addons
from function.api.problems import Problem, Reason, Refused
from function.core import guard, secret, usages
from function.core.accept import accept
from function.core.call import Call
from function.core.draft import Draft
from function.core.hold import hold
from function.core.inventory import catalog
from function.core.provider import Report
from function.core.publish import accepted, publish
from function.core.record import Record, read_record
from function.core.resolve import resolve
from function.core.respond import refuse, respond
from function.providers import PROVIDERS

KINDS = catalog([*secret.KINDS, *usages.KINDS, *addons.KINDS, *(kind for p in PROVIDERS.values() for kind in p.kinds)])

log = logging.getLogger("function")


class Answer(NamedTuple):
    """A response, with the problems that its Accepted condition names."""

    response: fnv1.RunFunctionResponse
    problems: list[Problem]


def run(request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
    """Answer one call from Crossplane."""
    return answer(request).response


def answer(request: fnv1.RunFunctionRequest) -> Answer:
    """Apply the claim if that is safe, hold the cluster if it is not, and refuse if there is nothing to hold."""
    call, report, previous = None, Report(), None
    try:
        call = Call(request, KINDS)
        previous = read_record(call.inventory)
        report = _report(call)
        return Answer(_apply(call, previous, report), [])
    except Refused as refusal:
        problems = refusal.problems
    except Exception as error:
        problems = [_internal_error(error, call)]
    try:
        if call and call.inventory and call.namespace:
            return Answer(respond(call, publish(call, hold(call, previous, PROVIDERS, problems), report)), problems)
    except Exception as error:
        problems = [*problems, _internal_error(error, call)]
    return Answer(refuse(request, accepted(problems)), problems)


def _report(call: Call) -> Report:
    provider = PROVIDERS.get(call.inventory.provider)
    report = provider.report(call.inventory) if provider else Report()
    report.addons = addons.report(call.inventory)
    return report


def _apply(call: Call, previous: Record | None, report: Report) -> fnv1.RunFunctionResponse:
    claim = resolve(call, previous, PROVIDERS)
    draft = Draft(call, claim, report)
    claim.provider.compose(draft)
    addons.compose(draft)
    if problems := draft.problems + guard.judge(draft):
        raise Refused(*problems)
    return respond(call, publish(call, accept(draft), report))


def _internal_error(error: Exception, call: Call | None) -> Problem:
    log.error("internal error", exc_info=error, extra={"claim": str(call or "")})
    # The exception's own text may quote a secret.
    message = f"failed with {type(error).__name__}. Nothing was changed. Report this, with the function's log"
    return Problem("function-cluster", message, Reason.INTERNAL)
