"""Each example, settled, against a function that does nothing."""

from benchmarks import report
from benchmarks.scenarios import example_requests
from benchmarks.sections import floor
from benchmarks.timing import Bench
from tools.examples import examples


def run(bench: Bench) -> None:
    report.heading(
        "The examples", f"Server CPU in ms per call, settled. Aim: at most {floor.TARGET}x the empty function."
    )
    copies = max(3, bench.claims() // 4)
    floor.compare(bench, "Example", ((found.name, example_requests(found, copies), True) for found in examples()))
