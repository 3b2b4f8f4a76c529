"""`function-cluster serve`: the SDK's standard flags, declared here because the SDK's own module loads rich."""

import os
from pathlib import Path

import click

MEBIBYTE = 1024 * 1024
# gRPC takes the limits as 32-bit integers.
MESSAGE_SIZE = click.IntRange(1, 2047)


@click.command(context_settings={"show_default": True})
@click.option("--address", default="0.0.0.0:9443", envvar="ADDRESS", show_envvar=True, help="Where to serve gRPC.")
@click.option(
    "--tls-server-certs-dir",
    "--tls-certs-dir",
    "certificates",
    type=click.Path(path_type=Path, readable=False),
    envvar="TLS_SERVER_CERTS_DIR",
    show_envvar=True,
    help="Folder that holds tls.crt, tls.key and ca.crt.",
)
@click.option("--insecure", is_flag=True, envvar="INSECURE", show_envvar=True, help="Serve plain text, to anyone.")
@click.option(
    "--metrics-address",
    default=lambda: os.environ.get("METRICS_ADDRESS", ":8080"),  # click's envvar would treat empty as unset.
    show_default=False,
    help="Where to serve Prometheus metrics. Empty turns them off.  [env var: METRICS_ADDRESS; default: :8080]",
)
@click.option(
    "--max-recv-message-size",
    "--max-grpc-message-size",
    "max_receive",
    type=MESSAGE_SIZE,
    default=16,  # The SDK stops at 4, and a request over the limit freezes its cluster.
    envvar=["MAX_RECV_MESSAGE_SIZE", "MAX_GRPC_MESSAGE_SIZE"],
    show_envvar=True,
    help="Largest request, in MiB.",
)
@click.option(
    "--max-send-message-size",
    "max_send",
    type=MESSAGE_SIZE,
    envvar="MAX_SEND_MESSAGE_SIZE",
    show_envvar=True,
    help="Largest response, in MiB. By default the same as the largest request.",
)
@click.option("--debug", "-d", is_flag=True, envvar="DEBUG", show_envvar=True, help="Log every call.")
def serve(
    *,
    address: str,
    certificates: Path | None,
    insecure: bool,
    metrics_address: str,
    max_receive: int,
    max_send: int | None,
    debug: bool,
) -> None:
    """Serve the composition function to Crossplane over gRPC."""
    # gRPC's C core writes lines that are not JSON, and reads this variable as it loads: hence the late imports.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    from function import fn
    from function.server import StartError, listener, logs, tls

    logs.configure(debug=debug)
    try:
        settings = listener.Settings(
            address=address,
            credentials=None if insecure else tls.credentials(certificates),
            metrics_address=metrics_address,
            max_receive_bytes=max_receive * MEBIBYTE,
            max_send_bytes=(max_send or max_receive) * MEBIBYTE,
        )
        listener.serve(fn.run, settings)
    except StartError as error:
        raise click.ClickException(str(error)) from error
