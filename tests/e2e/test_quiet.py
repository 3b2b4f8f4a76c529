"""A settled cluster costs the API server no writes, on each provider and in both claim forms."""

import re
import time

import httpx

from function.core.respond import TTL_SECONDS
from tests.e2e.scenarios.cluster import versions
from tests.e2e.scenarios.fleet import each


def test_a_settled_cluster_is_reconciled_without_a_single_write(unborn, control_plane):
    def everything(cluster):
        return versions(cluster.resources() | {"claim": cluster.claim(), "composite": cluster.composite()})

    def calls():
        metrics = httpx.get(control_plane.function.metrics_url, trust_env=False).text
        return float(re.search(r'^function_cluster_calls_total\{outcome="accepted"\} (\S+)', metrics, re.MULTILINE)[1])

    def written_over_one_ttl():
        before, called = each(unborn, everything), calls()
        # Asking for a reconcile is itself a write, so wait for Crossplane's own. It is up to a tenth late.
        time.sleep(TTL_SECONDS * 1.1)
        unborn[0].wait(calls, lambda now: now >= called + len(unborn))
        after = zip(unborn, before, each(unborn, everything), strict=True)
        return [(str(cluster), key) for cluster, old, new in after for key, _ in old.items() ^ new.items()]

    each(unborn, lambda cluster: cluster.create().settle())
    time.sleep(3)
    # On a slow machine, the first span can still catch Crossplane noting the last edit. A loop would show in both.
    assert not (written_over_one_ttl() and written_over_one_ttl())
