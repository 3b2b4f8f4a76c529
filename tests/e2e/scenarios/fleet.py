"""A small cluster on each provider in each claim form, and running one test on all of them side by side."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.e2e.harness import ControlPlane
from tests.e2e.scenarios.cluster import Cluster
from tests.e2e.standins import StandIns
from tests.support import PROVIDERS, SPECS, patched
from tools.examples import ROOT, Example

POOLS = [{"name": "system", "size": "small", "count": 1}, {"name": "web", "size": "medium", "count": 2}]


def small(provider: str, patch: str | dict | None = None, *, legacy: bool = False, settings: dict | None = None):
    claim = {
        "apiVersion": "cluster.fn.crossplane.io/v1alpha1",
        "kind": "KubernetesClusterClaim" if legacy else "KubernetesCluster",
        "metadata": {"name": "shop", "namespace": "team-a"},
        "spec": patched(SPECS[provider] | {"nodePools": POOLS}, patch),
    }
    if legacy:
        claim["spec"]["writeConnectionSecretToRef"] = {"name": "shop-connection"}
    return Example(ROOT, claim, settings and {"apiVersion": claim["apiVersion"], "kind": "Input"} | settings)


def every_form() -> list[Example]:
    return [small(provider, legacy=legacy) for provider in PROVIDERS for legacy in (False, True)]


@contextmanager
def clusters(plane: ControlPlane, providers: StandIns, sources: Iterable[Example]) -> Iterator[list[Cluster]]:
    """Afterwards they are paused, so that they cost the later tests nothing."""
    made = [Cluster(plane, providers, source) for source in sources]
    yield made
    for cluster in made:
        if plane.client.find(cluster.manifest):
            cluster.pause()


def each(fleet: list[Cluster], step: Callable[[Cluster], object]) -> list:
    """Takes a step on every cluster at once. A failure names its cluster."""
    __tracebackhide__ = True
    with ThreadPoolExecutor(len(fleet)) as pool:
        futures = [pool.submit(step, cluster) for cluster in fleet]
    failed = {str(cluster): error for cluster, f in zip(fleet, futures, strict=True) if (error := f.exception())}
    for name, error in failed.items():
        error.add_note(f"With {name}. Failed: {', '.join(failed)}")
        raise error
    return [future.result() for future in futures]


def on_each(fixture: str) -> Callable:
    """Makes a test of one `cluster` run on every cluster of a fixture. Its other arguments are fixtures as usual."""

    def decorate(test: Callable) -> Callable:
        def run(**fixtures: object) -> None:
            __tracebackhide__ = True
            each(fixtures.pop(fixture), lambda cluster: test(cluster, **fixtures))

        signature = inspect.signature(test)
        first, *others = signature.parameters.values()
        run.__signature__ = signature.replace(parameters=[first.replace(name=fixture), *others])
        return run

    return decorate
