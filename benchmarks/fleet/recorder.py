"""`function-cluster serve`, keeping each request in a file: `python -m benchmarks.fleet.recorder FOLDER FLAGS...`."""

import sys
import time
from pathlib import Path

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function import fn
from function.cli.serve import serve


def record(folder: Path, flags: list[str]) -> None:
    run = fn.run

    def recording(request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse:
        name = request.observed.composite.resource["metadata"]["name"]
        (folder / f"{name}.{time.time_ns()}").write_bytes(request.SerializeToString())
        return run(request)

    fn.run = recording
    serve(flags)


def recorded(folder: Path, name: str) -> list[fnv1.RunFunctionRequest]:
    """Read the requests for one composite, oldest first."""
    return [fnv1.RunFunctionRequest.FromString(file.read_bytes()) for file in sorted(folder.glob(f"{name}.*"))]


if __name__ == "__main__":
    record(Path(sys.argv[1]), sys.argv[2:])
