"""Deletion is arranged beforehand: protection, policy and order."""

import pytest

from tests.support import PROVIDERS, Cluster, settled

TYPO = "region: 5"
LET_GO = "{deletionPolicy: Orphan, deletionProtection: false}"


def protected(cluster):
    usages = [cluster.desired[key] for key in cluster.keys("usage/protect")]
    return sorted((usage["kind"], usage["spec"]["of"]["kind"]) for usage in usages)


def deleting(cluster):
    return [key for key in cluster.keys(f"{cluster.provider}/") if "Delete" in cluster.policies(key)]


def test_protection_is_on_from_the_first_pass_and_says_how_to_lift_it():
    cluster = Cluster("gke").reconcile()
    assert protected(cluster) == [("Usage", "Cluster"), ("Usage", "KubernetesCluster")]
    for key in cluster.keys("usage/protect"):
        usage = cluster.desired[key]
        assert usage["metadata"]["labels"]["cluster.fn.crossplane.io/protection"] == "true"
        assert "set spec.deletionProtection to false" in usage["spec"]["reason"]
        assert "replayDeletion" not in usage["spec"]


def test_a_legacy_claim_is_protected_with_its_composite():
    assert protected(settled("rancher", legacy=True)) == [
        ("ClusterUsage", "XKubernetesCluster"),
        ("Usage", "ClusterV2"),
        ("Usage", "KubernetesClusterClaim"),
    ]


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("held", [None, TYPO])
def test_orphan_reaches_every_resource_before_protection_is_lifted(provider, held):
    cluster = settled(provider).edit(held).edit(LET_GO).reconcile()
    assert not deleting(cluster)
    assert protected(cluster)
    assert not protected(cluster.reconcile())


def test_protection_and_delete_come_back_while_held():
    cluster = settled("gke", LET_GO).edit("{deletionPolicy: null, deletionProtection: null}").edit(TYPO).reconcile()
    assert protected(cluster)
    assert deleting(cluster) == cluster.keys("gke/")


def test_deletion_fields_that_make_no_sense_err_on_the_side_of_the_cluster():
    cluster = (
        settled("gke", "deletionProtection: false").edit('{deletionPolicy: orphan, deletionProtection: "no"}').settle()
    )
    assert protected(cluster)
    assert not deleting(cluster)


def test_a_default_of_orphan_holds_while_held():
    cluster = settled("gke", settings={"defaults": {"deletionPolicy": "Orphan"}})
    cluster.settings = None
    assert not deleting(cluster.edit(TYPO).settle())


def test_a_pool_removed_with_consent_is_really_deleted_under_orphan():
    cluster = settled("gke", "deletionPolicy: Orphan").edit("{nodePools: {web: null}, allowDisruption: [pool/web]}")
    assert deleting(cluster.reconcile()) == ["gke/pool/web"]
    assert "gke/pool/web" not in cluster.reconcile().desired


def test_what_a_foreign_usage_holds_is_not_omitted():
    cluster = settled("gke").edit("{nodePools: {web: null}, allowDisruption: [pool/web]}")
    cluster.objects["gke/pool/web"]["metadata"]["labels"]["crossplane.io/in-use"] = "true"
    assert 'pool "web" is being removed once no Usage holds it' in cluster.reconcile().message("Provisioned")


def test_rancher_machines_are_deleted_before_their_credential_and_configs():
    cluster = settled("rancher")
    usages = [cluster.desired[key]["spec"] for key in cluster.keys("usage/order")]
    assert [usage["of"]["kind"] for usage in usages] == ["CloudCredential", *["MachineConfigV2"] * 3]
    assert {(usage["by"]["kind"], usage["replayDeletion"]) for usage in usages} == {("ClusterV2", True)}
