"""Replacing pools, and getting over mistakes and outages, on new clusters of each provider in both claim forms."""

from collections import Counter
from contextlib import ExitStack

from tests.e2e.harness import ControlPlane, install_crds, package_apis, ref
from tests.e2e.harness.crossplane import NO_BREAKER
from tests.e2e.scenarios.checks import delete_and_await_the_end, nodes_in_the_cloud
from tests.e2e.scenarios.fleet import clusters, each, on_each, small
from tests.e2e.standins import StandIns
from tools.e2e import crds

# Rancher resizes a pool in place, so it gets a rename.
REPLACEMENTS = {
    "digitalocean": ({"web": {"size": "large"}}, "web--2"),
    "gke": ({"web": {"spot": True}}, "web--2"),
    "gkeOnAzure": ({"web": {"size": "large"}}, "web--2"),
    "rancher": ({"web": None, "front": {"size": "large", "count": 2}}, "front"),
}


@on_each("unborn")
def test_a_consented_replacement_creates_before_it_deletes(cluster):
    pools, slot = REPLACEMENTS[cluster.provider]
    old, new = (f"{cluster.provider}/pool/{name}" for name in ("web", slot))
    cluster.create().settle()
    since = len(cluster.ledger())
    with cluster.providers.unready(cluster.id, new):
        both = cluster.edit({"nodePools": pools, "allowDisruption": ["pool/web"]}).settle("Updating")
        assert {old, new} <= both.keys()
        assert nodes_in_the_cloud(cluster, both, "web") == 2
        assert ("delete", old) not in cluster.ledger()
    assert old not in cluster.settle()
    cluster.wait(lambda: cluster.client.find(both[old]) is None)
    assert [entry for entry in cluster.ledger(since) if entry[0] != "update"] == [("create", new), ("delete", old)]


@on_each("unborn")
def test_a_region_mistyped_at_creation_can_be_corrected(cluster):
    region = cluster.spec["region"]
    mistyped = f"{region[:-1]}9"
    cluster.providers.reject_region(mistyped)
    cluster.create({"region": mistyped}).settle("Failing")
    assert f"create failed: unknown region {mistyped}" in cluster.condition("Applied")[2]
    resources = cluster.edit({"region": region}).settle()
    assert mistyped not in str([resource.get("spec") for resource in resources.values()])


def test_a_region_that_rancher_stores_but_cannot_build_in_can_be_corrected(control_plane, providers):
    def check(cluster):
        with providers.failing(cluster.id, "rancher/sync", "timeout while waiting for the cluster"):
            cluster.create("region: fra8").settle("Failing")
            assert ("create", "rancher/cluster") in cluster.ledger()
            cluster.edit("region: fra1").settle("Failing")
        machines = cluster.settle()["rancher/pool/control-plane"]["status"]["atProvider"]["digitaloceanConfig"]
        assert machines[0]["region"] == "fra1"

    with clusters(control_plane, providers, [small("rancher", legacy=form) for form in (False, True)]) as fleet:
        each(fleet, check)


def test_killing_the_function_midway_loses_nothing(unborn, control_plane):
    def finish(cluster):
        resources = cluster.settle()
        assert nodes_in_the_cloud(cluster, resources, "web") == 3
        for key, resource in half_built[cluster].items():
            assert resources[key]["metadata"]["uid"] == resource["metadata"]["uid"]
        in_the_cloud = [key for key in resources if key.startswith(f"{cluster.provider}/")]
        assert Counter(e for e in cluster.ledger() if e[0] != "update") == {("create", k): 1 for k in in_the_cloud}

    try:
        # With its pools unready, each cluster is sure to be half built when the function dies.
        with ExitStack() as stack:
            for cluster in unborn:
                stack.enter_context(cluster.providers.unready(cluster.id, f"{cluster.provider}/pool"))
            started = each(unborn, lambda cluster: cluster.create().settle("Provisioning"))
            half_built = dict(zip(unborn, started, strict=True))
            control_plane.function.kill()
        each(unborn, lambda cluster: cluster.edit("nodePools: {web: {count: 3}}"))
    finally:
        control_plane.function.start()
    each(unborn, finish)


def test_someone_elses_secret_is_left_alone(control_plane, providers):
    def check(cluster):
        secret = ref("v1", "Secret", "shop-kubeconfig", cluster.namespace) | {"stringData": {"theirs": "yes"}}
        theirs = cluster.client.apply(secret)
        cluster.create("deletionProtection: false").settle("Provisioning")
        assert "Secret shop-kubeconfig exists and is not this claim's" in cluster.condition("Provisioned")[2]
        cluster.edit("connectionSecret: {name: shop-admin}").settle()
        assert "kubeconfig" in cluster.secret("shop-admin")
        delete_and_await_the_end(cluster, but="shop-kubeconfig")
        assert cluster.client.get(secret) == theirs

    with clusters(control_plane, providers, [small("digitalocean", legacy=form) for form in (False, True)]) as fleet:
        each(fleet, check)


def test_a_provider_that_is_not_installed_is_named_and_awaited(tools, logs):
    def check_waiting(cluster):
        resources = cluster.create().settle("Provisioning")
        assert "install and activate provider-upjet-digitalocean" in cluster.condition("Provisioned")[2]
        assert [key for key in resources if not key.startswith("usage/")] == []

    def check_recovered(cluster):
        # Nothing tells Crossplane that a kind has appeared, so it would take up to a minute to look again.
        cluster.wait(cluster.reconcile, lambda composite: composite["status"]["phase"] == "Ready")
        assert "digitalocean/cluster" in cluster.settle()

    absent = {source.group for source in crds.listed()} - {"crossplane"}
    with (
        ControlPlane(
            tools, logs / "no-providers", apis=package_apis(), without_crds=absent, crossplane_flags=NO_BREAKER
        ) as plane,
        StandIns(plane.client) as providers,
        clusters(plane, providers, [small("digitalocean", legacy=form) for form in (False, True)]) as fleet,
    ):
        each(fleet, check_waiting)
        install_crds(plane.client, tools.crds, only=["digitalocean"])
        each(fleet, check_recovered)
