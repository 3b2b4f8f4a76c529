"""Runs the benchmark's sections and prints their tables as Markdown."""

import shutil
import tempfile
import time
from pathlib import Path

import click

from benchmarks import report
from benchmarks.sections import commands, examples, floor, growth, limits, load, peers
from benchmarks.timing import Bench

SECTIONS = {
    module.__name__.rpartition(".")[2]: module for module in (peers, floor, examples, growth, limits, load, commands)
}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--quick", is_flag=True, help="Fewer claims, calls and rounds. For trying things, not for quoting.")
def main(sections: tuple[str, ...], quick: bool) -> None:
    """Run some sections, or all. A missed target is marked in its table, and is not an error."""
    bench, started = Bench(Path(tempfile.mkdtemp(prefix="function-cluster-bench-")), quick), time.monotonic()
    print(f"# Benchmark{' (quick)' if quick else ''}\n\n{report.machine()}")
    print(f"A timing is the median of {bench.rounds} rounds taken in turn, ± half their range.")
    try:
        for name in sections or SECTIONS:
            SECTIONS[name].run(bench)
    except Exception:
        click.echo(f"The servers' logs are in {bench.folder}", err=True)
        raise
    shutil.rmtree(bench.folder)
    print(f"\nThe run took {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
