"""The gRPC listener: both RunFunction APIs, health and reflection, from start to a clean stop."""

import gc
import logging
import queue
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import grpc
from crossplane.function import runtime
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from function.server import StartError, calls, metrics

FUNCTION_SERVICES = [name for name in runtime.SERVICE_NAMES if name != reflection.SERVICE_NAME]
GRACE_SECONDS = 5
# For health and reflection, whose streams stay open.
SIDE_WORKERS = 4

log = logging.getLogger("function")


@dataclass(frozen=True)
class Settings:
    address: str
    credentials: grpc.ServerCredentials | None
    metrics_address: str
    max_receive_bytes: int
    max_send_bytes: int


def serve(function: calls.Function, settings: Settings) -> None:
    """Serve until SIGTERM or SIGINT, then let the calls in flight finish."""
    # Unlike an Event, a SimpleQueue is safe to use from a signal handler.
    signals: queue.SimpleQueue[int] = queue.SimpleQueue()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _frame: signals.put(received))

    server = _bind(settings)
    _add_function(server, function)
    checks = _add_health(server)
    reflection.enable_server_reflection([*runtime.SERVICE_NAMES, health.SERVICE_NAME], server)
    if settings.metrics_address:
        metrics.listen(settings.metrics_address)

    # What is loaded by now lives for ever, so no collection needs to walk it again.
    gc.collect()
    gc.freeze()

    server.start()
    mtls = settings.credentials is not None
    log.info("Serving", extra={"address": settings.address, "mtls": mtls, "metrics": settings.metrics_address})
    signals.get()
    checks.enter_graceful_shutdown()
    server.stop(GRACE_SECONDS).wait()
    log.info("Stopped")


def _bind(settings: Settings) -> grpc.Server:
    server = grpc.server(
        ThreadPoolExecutor(SIDE_WORKERS),
        options=[
            ("grpc.max_receive_message_length", settings.max_receive_bytes),
            ("grpc.max_send_message_length", settings.max_send_bytes),
            # By default a second server shares a busy port without a word, and takes half the calls.
            ("grpc.so_reuseport", 0),
        ],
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


def _add_function(server: grpc.Server, function: calls.Function) -> None:
    # The handler takes and returns bytes, so it serves both v1 and v1beta1, which are the same on the wire.
    def run_function(payload: bytes, _context: grpc.ServicerContext) -> bytes:
        return calls.answer(function, payload)

    # One thread of its own costs less CPU than grpc.aio. Under the GIL more would be no faster, and each takes memory.
    run_function.experimental_thread_pool = ThreadPoolExecutor(1)  # type: ignore[attr-defined]  # gRPC looks for it.
    handler: grpc.RpcMethodHandler[bytes, bytes] = grpc.unary_unary_rpc_method_handler(run_function)
    methods = {"RunFunction": handler}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, methods) for name in FUNCTION_SERVICES])


def _add_health(server: grpc.Server) -> health.HealthServicer:
    checks = health.HealthServicer()
    for name in FUNCTION_SERVICES:
        checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    return checks
