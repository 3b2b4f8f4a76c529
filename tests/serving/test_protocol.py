"""What a gRPC client sees: mTLS, both API versions, health, reflection, size limits and a clean stop."""

import os
from pathlib import Path

import grpc
import pytest
from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from crossplane.function.proto.v1.run_function_pb2_grpc import FunctionRunnerServiceStub
from crossplane.function.proto.v1beta1 import run_function_pb2 as beta
from crossplane.function.proto.v1beta1.run_function_pb2_grpc import FunctionRunnerServiceStub as BetaStub
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from function import fn
from tests.serving.support import REAL, SCRIPTED, TIMEOUT, Authority, Server, call, scripted, serving

SERVICES = [f"apiextensions.fn.proto.{version}.FunctionRunnerService" for version in ("v1", "v1beta1")]
MEBIBYTE = 1024 * 1024


def test_only_a_client_signed_by_the_authority_is_answered(tmp_path: Path):
    ours = Authority()
    with serving(REAL, env=os.environ | {"TLS_SERVER_CERTS_DIR": str(ours.write(tmp_path))}) as server:
        with ours.channel(server.address, signed_by=ours) as channel:
            assert call(channel, scripted("tag")) == fn.run(scripted("tag"))
        for stranger in (
            ours.channel(server.address, signed_by=None),
            ours.channel(server.address, signed_by=Authority()),
            grpc.insecure_channel(server.address),
        ):
            with stranger, pytest.raises(grpc.RpcError, match="UNAVAILABLE"):
                call(stranger, scripted("tag"))
        assert server.stop()[-1]["msg"] == "Stopped"


def test_insecure_ignores_the_certificates(tmp_path: Path):
    with serving(SCRIPTED, "--insecure", "--tls-server-certs-dir", tmp_path / "absent") as server:
        assert server.call(scripted("tag")).meta.tag == "tag"


def test_v1beta1_gets_the_same_answer(server: Server):
    request = beta.RunFunctionRequest.FromString(scripted("hold").SerializeToString())
    with grpc.insecure_channel(server.address) as channel:
        response = BetaStub(channel).RunFunction(request, timeout=TIMEOUT)
    assert fnv1.RunFunctionResponse.FromString(response.SerializeToString()) == server.call(scripted("hold"))


def test_reflection_lists_the_services_and_each_is_healthy(server: Server):
    with grpc.insecure_channel(server.address) as channel:
        assert {*SERVICES, "grpc.health.v1.Health"} < set(ProtoReflectionDescriptorDatabase(channel).get_services())
        for service in ("", *SERVICES):
            assert HealthStub(channel).Check(HealthCheckRequest(service=service)).status == HealthCheckResponse.SERVING


def test_a_request_well_over_the_sdk_limit_is_answered(server: Server):
    assert server.call(scripted("big", padding="x" * 15 * MEBIBYTE)).meta.tag == "big"


def test_a_request_over_the_limit_is_refused_and_the_next_is_answered():
    with serving(SCRIPTED, "--insecure", "--max-recv-message-size", "1") as server:
        with pytest.raises(grpc.RpcError, match="RESOURCE_EXHAUSTED"):
            server.call(scripted("big", padding="x" * MEBIBYTE))
        assert server.call(scripted("small")).meta.tag == "small"


def test_sigterm_fails_the_health_check_and_lets_a_call_in_flight_finish(server: Server):
    with grpc.insecure_channel(server.address) as channel:
        health = HealthStub(channel).Watch(HealthCheckRequest(), timeout=TIMEOUT)
        assert next(health).status == HealthCheckResponse.SERVING
        in_flight = FunctionRunnerServiceStub(channel).RunFunction.future(scripted("wait"), timeout=TIMEOUT)
        assert server.next_log()["msg"] == "Waiting"

        server.process.terminate()
        assert next(health).status == HealthCheckResponse.NOT_SERVING
        health.cancel()
        server.process.stdin.close()
        assert in_flight.result().meta.tag == "wait"
    assert server.process.wait(TIMEOUT) == 0
