"""The connection Secret."""

import pytest
import yaml

from function.core.names import MEMORY
from function.simulator.clouds import Credentials
from tests.support import PROVIDERS, Cluster, settled

KEYS = {
    "digitalocean": {"clusterCA", "token"},
    "gke": {"clusterCA"},
    "gkeOnAzure": set(),
    "rancher": {"clusterCA", "token"},
}


@pytest.mark.parametrize("provider", PROVIDERS)
def test_it_has_the_same_shape_everywhere(provider):
    cluster = settled(provider)
    secret, config = cluster.secret, yaml.safe_load(cluster.secret["kubeconfig"])
    assert secret.keys() == {"kubeconfig", "value", "endpoint"} | KEYS[provider]
    assert secret["value"] == secret["kubeconfig"]
    assert secret["endpoint"] == config["clusters"][0]["cluster"]["server"] == cluster.status["endpoint"]
    assert config["current-context"] == config["contexts"][0]["name"]
    assert secret.get("clusterCA", "-----BEGIN CERTIFICATE-----").startswith("-----BEGIN CERTIFICATE-----")
    assert cluster.status["connectionSecret"] == "shop-kubeconfig"
    assert not cluster.response.desired.composite.connection_details


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_legacy_composite_gets_it_as_details_too_and_all_lands_in_the_claims_namespace(provider):
    cluster = settled(provider, legacy=True)
    assert {
        key: value.decode() for key, value in cluster.response.desired.composite.connection_details.items()
    } == cluster.secret
    assert {r["metadata"].get("namespace") for r in cluster.desired.values() if r["kind"] != "ClusterUsage"} == {
        "team-a"
    }


@pytest.mark.parametrize("provider", ["digitalocean", "rancher"])
@pytest.mark.parametrize("edit", [None, "nodePools: {web: {size: hueg}}"])
def test_it_follows_rotation_on_the_next_call_held_or_not(provider, edit):
    cluster = settled(provider).edit(edit)
    cluster.credentials = Credentials(token="second-token")
    cluster.provide()
    assert cluster.reconcile().secret["token"] == "second-token"
    assert "second-token" not in cluster.outside_secrets()


@pytest.mark.parametrize("provider", PROVIDERS)
def test_it_is_not_blanked_while_its_source_is_empty(provider):
    cluster = settled(provider)
    before = cluster.secret
    assert cluster.lose_status().reconcile().secret == before


def _finding(cluster, metadata):
    def answer(request, asked):
        for name, selector in asked.resources.items():
            request.required_resources[name].items.add().resource.update(
                {"metadata": {"name": selector.match_name} | metadata}
            )

    cluster.answer = answer
    return cluster.settle()


@pytest.mark.parametrize("metadata", [{}, {"ownerReferences": [{"controller": True, "uid": "another"}]}])
def test_it_never_takes_over_someone_elses(metadata):
    cluster = _finding(Cluster("digitalocean"), metadata)
    assert not cluster.keys("secret/")
    assert "Secret shop-kubeconfig exists and is not this claim's" in cluster.message("Provisioned")
    assert not cluster.ready


def test_it_takes_back_its_own_after_a_restore():
    assert _finding(Cluster("digitalocean"), {"annotations": {MEMORY: '{"claim": "team-a/shop"}'}}).ready


def test_after_a_rename_the_old_one_stays_until_the_new_one_is_there():
    cluster = settled("digitalocean").edit("connectionSecret: {name: admin}").reconcile()
    assert cluster.keys("secret/") == ["secret/connection/admin", "secret/connection/shop-kubeconfig"]
    assert cluster.reconcile().keys("secret/") == ["secret/connection/admin"]
    assert cluster.status["connectionSecret"] == "admin"


@pytest.mark.parametrize(
    ("named", "composed"), [("shop-kubeconfig", []), ("other", ["secret/connection/shop-kubeconfig"])]
)
def test_one_that_the_claim_has_crossplane_write_is_left_to_crossplane(named, composed):
    def answer(request, asked):
        for name, selector in asked.resources.items():
            found = request.required_resources[name].items
            if selector.kind == "KubernetesClusterClaim":
                found.add().resource.update({"spec": {"writeConnectionSecretToRef": {"name": named}}})

    cluster = Cluster(
        "digitalocean", "writeConnectionSecretToRef: {name: uid, namespace: crossplane-system}", legacy=True
    )
    cluster.answer = answer
    assert cluster.settle().keys("secret/") == composed
    assert (cluster.ready, cluster.status["connectionSecret"]) == (True, "shop-kubeconfig")
    assert "kubeconfig" in cluster.response.desired.composite.connection_details
