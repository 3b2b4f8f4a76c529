"""The gRPC listener: both RunFunction APIs, health and reflection, from start to a clean stop."""

import asyncio
import gc
import logging
import signal
from dataclasses import dataclass

import grpc
from crossplane.function import runtime
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from function.server import StartError, calls, metrics

FUNCTION_SERVICES = [name for name in runtime.SERVICE_NAMES if name != reflection.SERVICE_NAME]
GRACE_SECONDS = 5

log = logging.getLogger("function")


@dataclass(frozen=True)
class Settings:
    address: str
    credentials: grpc.ServerCredentials | None
    metrics_address: str
    max_receive_bytes: int
    max_send_bytes: int


async def serve(function: calls.Function, settings: Settings) -> None:
    """Serve until SIGTERM or SIGINT, then let the calls in flight finish."""
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    server = _bind(settings)
    _add_function(server, function)
    checks = await _add_health(server)
    reflection.enable_server_reflection([*runtime.SERVICE_NAMES, health.SERVICE_NAME], server)
    if settings.metrics_address:
        metrics.listen(settings.metrics_address)

    # What is loaded by now lives for ever, so no collection needs to walk it again.
    gc.collect()
    gc.freeze()

    await server.start()
    mtls = settings.credentials is not None
    log.info("Serving", extra={"address": settings.address, "mtls": mtls, "metrics": settings.metrics_address})
    await stopping.wait()
    await checks.enter_graceful_shutdown()
    await server.stop(GRACE_SECONDS)
    log.info("Stopped")


def _bind(settings: Settings) -> grpc.aio.Server:
    server = grpc.aio.server(
        options=[
            ("grpc.max_receive_message_length", settings.max_receive_bytes),
            ("grpc.max_send_message_length", settings.max_send_bytes),
            # By default a second server shares a busy port without a word, and takes half the calls.
            ("grpc.so_reuseport", 0),
        ]
    )
    try:
        if settings.credentials is None:
            server.add_insecure_port(settings.address)
        else:
            server.add_secure_port(settings.address, settings.credentials)
    except RuntimeError as error:
        raise StartError(
            f"cannot listen on {settings.address}: the port is in use, or that is not a HOST:PORT of this machine"
        ) from error
    return server


def _add_function(server: grpc.aio.Server, function: calls.Function) -> None:
    # The handler takes and returns bytes, so only one call at a time is held decoded however many are waiting.
    # It also lets one handler serve v1 and v1beta1, which are the same on the wire.
    async def run_function(payload: bytes, _context: object) -> bytes:
        return calls.answer(function, payload)

    handler: grpc.RpcMethodHandler[bytes, bytes] = grpc.unary_unary_rpc_method_handler(run_function)
    methods = {"RunFunction": handler}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, methods) for name in FUNCTION_SERVICES])


async def _add_health(server: grpc.aio.Server) -> health.aio.HealthServicer:
    checks = health.aio.HealthServicer()
    for name in FUNCTION_SERVICES:
        await checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    return checks
