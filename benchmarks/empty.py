"""The floor: a function on the SDK's own server that composes nothing. `python -m benchmarks.empty ADDRESS`."""

import sys

import grpc
from crossplane.function import response, runtime
from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from crossplane.function.proto.v1 import run_function_pb2_grpc as grpcv1


class Empty(grpcv1.FunctionRunnerService):
    async def RunFunction(self, request: fnv1.RunFunctionRequest, _: grpc.ServicerContext) -> fnv1.RunFunctionResponse:
        return response.to(request)


if __name__ == "__main__":
    runtime.serve(Empty(), sys.argv[1], creds=None, insecure=True)
