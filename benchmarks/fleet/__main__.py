"""Starts a control plane for each part, and prints the tables as Markdown."""

import shutil
import tempfile
from pathlib import Path

import click

from benchmarks import report
from benchmarks.fleet import settling, sizes
from tests.e2e.harness import ControlPlane, Tools, package_apis
from tests.e2e.standins import StandIns

PARTS = ("settling", "sizes")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--claims", type=click.IntRange(1, 1000), default=200, show_default=True)
def main(parts: tuple[str, ...], claims: int) -> None:
    """Run some parts, or all."""
    folder = Path(tempfile.mkdtemp(prefix="function-cluster-bench-"))
    print(f"# Benchmark under Crossplane\n\n{report.machine()}", flush=True)
    try:
        for part in parts or PARTS:
            _run(part, folder / part, claims)
    except Exception:
        click.echo(f"The servers' logs are in {folder}", err=True)
        raise
    shutil.rmtree(folder)


def _run(part: str, folder: Path, claims: int) -> None:
    # Recording costs CPU, so the function that is timed runs as shipped.
    program = sizes.program(folder) if part == "sizes" else None
    plane = ControlPlane(Tools(), folder, apis=package_apis(), function_program=program)
    with plane, StandIns(plane.client) as providers:
        if program:
            sizes.run(plane, providers, folder)
        else:
            settling.run(plane, providers, claims)


if __name__ == "__main__":
    main()
