"""The Prometheus metrics and their listener. No label names a claim, so the series stay few at any scale."""

import socket

import prometheus_client as prometheus

from function.server import StartError

HOLD_REASONS = ("InvalidSpec", "NotAllowed", "UnsafeChange", "InternalError")

_calls = prometheus.Counter("function_cluster_calls", "RunFunction calls, by outcome.", ["outcome"])
accepted = _calls.labels("accepted")
held = _calls.labels("held")
refused = _calls.labels("refused")

holds = prometheus.Counter("function_cluster_holds", "Calls that kept a cluster as it was, by reason.", ["reason"])
# A series that appears with its first hold has no earlier sample, so increase() would miss that hold.
for _reason in HOLD_REASONS:
    holds.labels(_reason)

duration = prometheus.Histogram(
    "function_cluster_call_duration_seconds",
    "Time taken to decode, answer and encode a call.",
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
)


def listen(address: str) -> None:
    """Serve /metrics at HOST:PORT in the background. With no host, listen on every interface."""
    host, _, port = address.rpartition(":")
    every_interface = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
    if not port.isdecimal() or int(port) > 65535:
        raise StartError(f'cannot serve metrics on "{address}": expected HOST:PORT or :PORT')
    prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]  # The library leaves it unannotated.
    try:
        prometheus.start_http_server(int(port), host.strip("[]") or every_interface)
    except OSError as error:
        raise StartError(f"cannot serve metrics on {address}: {error.strerror}") from error
