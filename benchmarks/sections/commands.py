"""How long `render`, `plan` and `validate` take, from the start of the process to its end."""

import functools
import itertools
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from benchmarks import report
from benchmarks.servers import COMMAND
from benchmarks.timing import Bench, Samples, in_turn
from benchmarks.workload import claims
from tools.examples import example

# What the SDK's function template imports, less its command line, which would add click and rich.
IMPORT_SDK = "from crossplane.function import logging, resource, response, runtime"
EXAMPLES = ("digitalocean", "gke", "gke-on-azure", "rancher")
TIMEOUT_SECONDS = 120


def run(bench: Bench) -> None:
    report.heading("The commands", f'Wall time in ms. Target: at most 2x that of `python -c "{IMPORT_SDK}"`.')
    _examples(bench)
    _many_claims(bench)


def _examples(bench: Bench) -> None:
    report.table("Example", "Import the SDK", "render", "Ratio", "plan", "Ratio", "validate", "Ratio")
    for name in EXAMPLES[:1] if bench.quick else EXAMPLES:
        found = example(name)
        old = found.folder / "claim.yaml"
        found.claim["spec"]["nodePools"][0]["count"] += 1
        new = _write(bench.folder / "scaled.yaml", [found.claim])
        commands = {
            "import": [sys.executable, "-c", IMPORT_SDK],
            "render": [COMMAND, "render", old],
            "plan": [COMMAND, "plan", old, new],
            "validate": [COMMAND, "validate", old],
        }
        floor, *others = _time(bench, commands).values()
        cells = ((took, report.ratio(took.median / floor.median, at_most=2)) for took in others)
        report.row(name, floor, *itertools.chain(*cells))


def _many_claims(bench: Bench) -> None:
    counts = (1, 100, 1_000)
    providers = itertools.cycle(claims.PROVIDERS)
    documents = [claims.claim(next(providers), 3, index) for index in range(counts[-1])]
    files = {count: _write(bench.folder / f"{count}-claims.yaml", documents[:count]) for count in counts}
    took = _time(bench, {count: [COMMAND, "validate", file] for count, file in files.items()})
    report.table("Claims in one file", "validate", "For each claim after the first")
    for count in counts:
        report.row(
            f"{count:,}", took[count], f"{(took[count].median - took[1].median) / (count - 1):.2f}" if count > 1 else ""
        )


def _write(path: Path, documents: list[dict]) -> Path:
    path.write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper))
    return path


def _time(bench: Bench, commands: Mapping[object, Sequence[object]]) -> dict[object, Samples]:
    return in_turn(bench, {name: functools.partial(_wall_ms, command) for name, command in commands.items()})


def _wall_ms(command: Sequence[object]) -> float:
    started = time.perf_counter()
    # With a pipe to wait on, the timeout does not make Python poll for the exit, which would blur the figure.
    subprocess.run(command, stdout=subprocess.PIPE, timeout=TIMEOUT_SECONDS, check=True)
    return (time.perf_counter() - started) * 1000
