"""Serving the function over gRPC: the listener, its certificates, logs and metrics."""


class StartError(Exception):
    """The server cannot start. The text is one line, fit to show an operator."""
