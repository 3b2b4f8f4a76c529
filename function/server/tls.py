"""The server's mTLS credentials, checked first because gRPC reports any fault in them as a failure to bind."""

import ssl
from pathlib import Path

import grpc

from function.server import StartError


def credentials(directory: Path | None) -> grpc.ServerCredentials:
    """Credentials from tls.crt and tls.key that admit only clients signed by ca.crt."""
    if directory is None:
        raise StartError(
            "no certificates: set --tls-server-certs-dir or TLS_SERVER_CERTS_DIR, or pass --insecure for local use"
        )
    certificate, key, authority = (directory / name for name in ("tls.crt", "tls.key", "ca.crt"))
    try:
        pair, roots = (key.read_bytes(), certificate.read_bytes()), authority.read_bytes()
    except OSError as error:
        raise StartError(f"cannot read {error.filename}: {error.strerror}") from error

    probe = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        # Without a password OpenSSL would prompt for one on an encrypted key.
        probe.load_cert_chain(certificate, key, password="")
    except ssl.SSLError as error:
        raise StartError(f"{certificate} and {key} are not a PEM certificate and its unencrypted key") from error
    try:
        probe.load_verify_locations(authority)
    except ssl.SSLError as error:
        raise StartError(f"{authority} holds no PEM certificate") from error
    return grpc.ssl_server_credentials([pair], root_certificates=roots, require_client_auth=True)
