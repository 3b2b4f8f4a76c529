"""What an operator sees: logs that name the claim and hold no secret, and metrics by outcome."""

import json

import grpc
import pytest
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function.server import calls
from tests.serving.support import SCRIPTED, TIMEOUT, Server, request_for, scripted, serving

TOKEN = "dop_v1_0123456789abcdef"


def timeless(lines: list[dict]) -> list[dict]:
    return [{key: value for key, value in line.items() if key != "ts"} for line in lines]


def test_holds_and_refusals_are_logged_and_healthy_calls_are_not(server: Server):
    for tag in ("healthy", "hold", "refuse"):
        server.call(scripted(tag))
    cause = {"claim": "team-a/shop", "reason": "UnsafeChange", "detail": "spec.region: cannot change"}
    assert timeless(server.stop()) == [
        {"level": "warning", "msg": "Held", **cause},
        {"level": "warning", "msg": "Refused", **cause},
        {"level": "info", "msg": "Stopped"},
    ]


def test_debug_logs_healthy_calls_and_still_no_payload():
    with serving(SCRIPTED, "--insecure", "--debug") as server:
        server.call(scripted("healthy", token=TOKEN))
        assert timeless(server.stop())[:-1] == [{"level": "debug", "msg": "Accepted", "claim": "team-a/shop"}]


@pytest.mark.parametrize(
    ("composite", "name"),
    [
        ({"metadata": {"name": "shop-x7k"}, "spec": {"claimRef": {"namespace": "a", "name": "shop"}}}, "a/shop"),
        ({"metadata": {"name": "shop", "namespace": "a"}}, "a/shop"),
        ({"metadata": {"name": "shop"}, "spec": {"claimRef": None}}, "shop"),
        ({"spec": "not an object"}, ""),
    ],
)
def test_the_name_is_that_of_the_object_the_user_wrote(composite: dict, name: str):
    request = request_for(composite)
    assert calls.claim_name(request) == name
    assert request == request_for(composite)


@pytest.mark.parametrize("tag", ["raise", "catch"])
def test_a_traceback_has_types_and_frames_but_no_text_or_locals(server: Server, tag: str):
    response = server.call(scripted(tag, token=TOKEN))
    lines = server.stop()

    assert TOKEN not in json.dumps(lines) + str(response)
    assert (lines[0]["level"], lines[0]["claim"]) == ("error", "team-a/shop")
    assert [link["type"] for link in lines[0]["exception"]] == ["KeyError", "ValueError"]
    assert lines[0]["exception"][0]["frames"][-1].endswith(" in fail")


def test_an_exception_is_answered_fatal_and_reaches_the_claim(server: Server):
    response = server.call(scripted("raise", token=TOKEN))
    (result,), (condition,) = response.results, response.conditions
    assert (result.severity, result.message) == (fnv1.SEVERITY_FATAL, calls.CRASHED)
    assert (condition.type, condition.reason) == ("Accepted", "InternalError")
    assert (condition.status, condition.target) == (fnv1.STATUS_CONDITION_FALSE, fnv1.TARGET_COMPOSITE_AND_CLAIM)


def test_a_request_that_cannot_be_decoded_is_answered_fatal(server: Server):
    with grpc.insecure_channel(server.address) as channel:
        run = channel.unary_unary("/apiextensions.fn.proto.v1.FunctionRunnerService/RunFunction")
        answer = run(scripted("cut short").SerializeToString()[:-3], timeout=TIMEOUT)
    (result,) = fnv1.RunFunctionResponse.FromString(answer).results
    assert (result.severity, result.message) == (fnv1.SEVERITY_FATAL, calls.UNREADABLE)


def test_metrics_count_calls_by_outcome_and_holds_by_reason(server: Server):
    for tag in ("healthy", "healthy", "healthy", "hold", "refuse", "raise"):
        server.call(scripted(tag, token=TOKEN))

    for outcome, count in {"accepted": 3, "held": 1, "refused": 2}.items():
        assert server.metric("function_cluster_calls_total", outcome=outcome) == count
    for reason, count in {"InvalidSpec": 0, "NotAllowed": 0, "UnsafeChange": 1, "InternalError": 0}.items():
        assert server.metric("function_cluster_holds_total", reason=reason) == count
    assert server.metric("function_cluster_call_duration_seconds_count") == 6
