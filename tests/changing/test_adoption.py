"""Taking over a cluster that exists."""

import pytest

from tests.support import IDS_ALLOWED, PROVIDERS, Cluster, settled

UUID = "bd5f5959-5e1e-4205-a714-a914373942af"
ADOPT = {
    "digitalocean": {"adopt": {"id": UUID, "nodePools": [{"name": "web", "id": "pool-1"}]}},
    "gke": {
        "adopt": {
            "id": "projects/acme-prod/locations/europe-west1/clusters/old",
            "nodePools": [{"name": "web", "id": "p"}],
        }
    },
    "gkeOnAzure": {"adopt": {"id": "old", "nodePools": [{"name": "web", "id": "p"}]}},
    "rancher": {
        "adopt": {"id": "fleet-default/old", "nodePools": [{"name": "web", "id": "nc-old-web"}]},
        "nodePools": {"web": {"roles": ["etcd", "controlPlane", "worker"]}},
    },
}
EXTERNAL_NAMES = {"digitalocean": UUID, "gke": "old", "gkeOnAzure": "old", "rancher": "fleet-default/old"}


def found(provider):
    """Make an adoption that has looked at the cluster and written nothing."""
    cluster = Cluster(provider, ADOPT[provider], settings=IDS_ALLOWED)
    cluster.step()
    return cluster


@pytest.mark.parametrize("provider", PROVIDERS)
def test_it_looks_first_and_never_creates_or_deletes_the_cluster(provider):
    cluster, key = found(provider), f"{provider}/cluster"
    assert {tuple(cluster.policies(key)) for key in cluster.keys(f"{provider}/")} == {("Observe",)}
    assert cluster.settle().ready
    assert (cluster.external_name(key), cluster.policies(key)) == (EXTERNAL_NAMES[provider], ["Observe", "Update"])
    assert not any("Delete" in cluster.policies(key) for key in cluster.keys(f"{provider}/"))
    assert not {"digitalocean/vpc", "gke/network", "gkeOnAzure/client"} & cluster.desired.keys()


@pytest.mark.parametrize("provider", PROVIDERS)
def test_adopt_can_be_neither_removed_nor_added_later(provider):
    cluster = found(provider).settle().edit("adopt: null").settle()
    assert "spec.adopt" in cluster.message()
    assert not any("Delete" in cluster.policies(key) for key in cluster.keys(f"{provider}/"))
    cluster = settled(provider, settings=IDS_ALLOWED).edit(ADOPT[provider]).reconcile()
    assert "spec.adopt.id" in cluster.message()


def test_a_claim_that_differs_from_the_cluster_is_held_before_anything_is_written():
    cluster = found("digitalocean")
    cluster.live("digitalocean/cluster")["region"] = "nyc1"
    assert 'spec.region: cannot change from "nyc1" to "fra1"' in cluster.reconcile().message()
    assert cluster.policies("digitalocean/cluster") == ["Observe"]
    assert cluster.edit("region: nyc1").settle().ready


def test_the_cluster_keeps_its_name_and_its_running_version():
    cluster = found("digitalocean")
    cluster.live("digitalocean/cluster").update(name="legacy", version="1.35.1-do.2")
    fields = cluster.reconcile().fields("digitalocean/cluster")
    assert (fields["name"], fields["version"]) == ("legacy", "1.35.1-do.2")


def test_a_mistyped_id_can_be_corrected():
    cluster = Cluster("digitalocean", ADOPT["digitalocean"], settings=IDS_ALLOWED).reconcile()
    cluster.fail("digitalocean/cluster", "external resource does not exist", ready=False)
    assert cluster.edit({"adopt": {"id": UUID[::-1]}}).settle().external_name("digitalocean/cluster") == UUID[::-1]


def test_rancher_pools_that_the_claim_forgets_are_not_deleted():
    cluster = found("rancher")
    cluster.live("rancher/cluster")["rkeConfig"][0]["machinePools"].append(
        {"name": "db", "machineConfig": [{"name": "nc-db"}]}
    )
    assert "{name: db, id: nc-db}" in cluster.reconcile().message()
    assert cluster.policies("rancher/cluster") == ["Observe"]


def test_the_machines_of_an_adopted_rancher_pool_cannot_be_changed():
    found("rancher").settle().assert_held(
        "nodePools: {web: {size: large}}", "InvalidSpec", "cannot change on an adopted pool"
    )


def test_an_adopted_pool_is_deleted_only_with_consent():
    cluster = found("digitalocean").settle()
    cluster.assert_held("{nodePools: {web: null}, adopt: {nodePools: null}}", "UnsafeChange", '"pool/web"')
    assert cluster.edit("allowDisruption: [pool/web]").reconcile().policies("digitalocean/pool/web") == [
        "Observe",
        "Delete",
    ]
