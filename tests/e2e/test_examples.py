"""Every example settles under the real Crossplane, into what the simulator says it will."""

import pytest

from tests.e2e.scenarios.fleet import clusters, each, small
from tests.e2e.scenarios.variants import CLAIMS, COUNTERS, tags


@pytest.fixture(scope="module")
def applied(control_plane, providers):
    with clusters(control_plane, providers, CLAIMS.values()) as fleet:
        by_name = dict(zip(CLAIMS, fleet, strict=True))
        store = by_name["digitalocean-full-store"]
        for tag in tags(store.namespace):
            control_plane.client.apply(tag)
        each(fleet, lambda cluster: cluster.create())
        yield by_name


@pytest.mark.parametrize("name", CLAIMS)
def test_it_settles_with_the_resources_and_the_status_that_render_shows(applied, name):
    cluster, simulated = applied[name], CLAIMS[name].world().settle()
    assert cluster.settle().keys() == simulated.desired.keys()
    assert cluster.condition("Ready")[0] == "True"

    def portable(status):
        pools = [(pool["name"], pool["ready"], pool.get("nodes")) for pool in status.get("nodePools", ())]
        return pools, status.get("version"), status.get("connectionSecret"), "endpoint" in status

    assert portable(cluster.claim()["status"]) == portable(simulated.status)


@pytest.mark.parametrize("name", [name for name, source in CLAIMS.items() if "adopt" in source.claim["spec"]])
def test_an_adopted_cluster_and_its_adopted_pool_are_never_created(applied, name):
    cluster = applied[name]
    assert cluster.settle()[f"{cluster.provider}/cluster"]["spec"]["managementPolicies"] == ["Observe", "Update"]
    assert not {("create", f"{cluster.provider}/{key}") for key in ("cluster", "pool/web")} & set(cluster.ledger())


def test_referenced_and_selected_tags_reach_the_cluster(applied):
    fields = applied["digitalocean-full-store"].settle()["digitalocean/cluster"]["spec"]["forProvider"]
    assert {"simulated-cost-centre", "simulated-selected"} < set(fields["tags"])


def test_ranchers_counters_fire_when_raised_and_outlast_their_removal(control_plane, providers):
    with clusters(control_plane, providers, [small("rancher")]) as (cluster,):
        original = cluster.spec
        cluster.create().settle()
        fired = cluster.edit(COUNTERS).settle()["rancher/cluster"]
        config = fired["status"]["atProvider"]["rkeConfig"][0]
        assert config["etcdSnapshotCreate"] == [{"generation": 1}]
        assert config["rotateCertificates"] == [{"generation": 1, "services": ["api-server"]}]
        assert config["etcdSnapshotRestore"] == [{"generation": 1, "name": "nightly", "restoreRkeConfig": "none"}]
        assert cluster.apply(original).settle()["rancher/cluster"]["spec"] == fired["spec"]
