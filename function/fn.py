"""The function: one request in, one response out."""

from crossplane.function import response
from crossplane.function.proto.v1 import run_function_pb2 as fnv1


def run(request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
    """Answer one call."""
    return response.to(request)
