"""Day two on Rancher: the pool list, etcd, and operations that must never replay."""

import pytest

from tests.support import Cluster, settled

CLUSTER, SYNC = "rancher/cluster", "rancher/sync/scoped"
RESTORE = "rancher: {etcdSnapshotRestore: {name: snap-1, generation: 1}}"


def listed(cluster):
    return [pool["name"] for pool in cluster.fields(CLUSTER, "rkeConfig.machinePools")]


def block(cluster, name):
    return cluster.fields(CLUSTER, f"rkeConfig.{name}")


def test_a_new_pool_is_held_back_alone_until_its_config_has_a_name():
    cluster = settled("rancher").edit("nodePools: {web: {count: 5}, extra: {size: small, count: 1}}").reconcile()
    assert listed(cluster) == ["control-plane", "system", "web"]
    assert block(cluster, "machinePools")[2]["quantity"] == 5
    assert "extra" in listed(cluster.settle())


def test_an_old_pool_stays_listed_until_the_new_nodes_have_joined():
    cluster = settled("rancher").edit(
        "{nodePools: {web: null, front: {size: small, count: 2}}, allowDisruption: [pool/web]}"
    )
    for _ in range(5):  # The ClusterSync is not polled, so it still says synced.
        cluster.reconcile().provide(key for key in cluster.objects if key != SYNC)
    assert {"web", "front"} <= set(listed(cluster))
    assert 'pool "front" has 0 of 2 nodes' in cluster.message("Provisioned")


def test_a_pool_leaves_the_list_then_its_usage_goes_then_its_config():
    cluster = settled("rancher").edit("{nodePools: {web: null}, allowDisruption: [pool/web]}").reconcile().reconcile()
    keys = {"rancher/pool/web", "usage/order/rancher/pool/web"}
    assert "web" not in listed(cluster)
    assert keys <= cluster.desired.keys()
    cluster.provide()
    assert keys & cluster.reconcile().desired.keys() == {"rancher/pool/web"}
    assert not keys & cluster.reconcile().desired.keys()


def test_a_pool_whose_config_was_lost_keeps_its_place_and_its_guard():
    cluster = settled("rancher")
    del cluster.objects["rancher/pool/web"], cluster.objects["usage/order/rancher/pool/web"]
    cluster.assert_held("nodePools: {web: null}", "UnsafeChange", '"pool/web"')
    assert "web" in listed(cluster.edit("nodePools: {web: {size: medium, count: 3}}").reconcile())


def test_a_replaced_credential_stays_until_the_cluster_has_the_new_one():
    cluster = settled("rancher").edit("rancher: {cloudCredential: {secretName: other}}")
    before = cluster.fields(CLUSTER, "cloudCredentialSecretName")
    assert len(cluster.reconcile().reconcile().keys("rancher/credential")) == 2
    assert cluster.fields(CLUSTER, "cloudCredentialSecretName") == before
    assert len(cluster.settle().keys("rancher/credential")) == 1
    assert cluster.fields(CLUSTER, "cloudCredentialSecretName") != before


def test_replacing_the_only_etcd_machine_needs_consent_each_time():
    cluster = settled("rancher")
    cluster.assert_held("rancher: {digitalocean: {image: a}}", "UnsafeChange", "only etcd node", '"pool/control-plane"')
    assert cluster.edit("allowDisruption: [pool/control-plane]").settle().ready
    cluster.assert_held("rancher: {digitalocean: {image: b}}", "UnsafeChange", "is used up")


def test_pools_that_roll_together_are_named_once():
    cluster = settled("rancher", "highAvailability: true").edit("rancher: {digitalocean: {image: a}}").reconcile()
    assert [result.message.rpartition(": ")[2] for result in cluster.response.results] == ["control-plane, system, web"]
    assert block(cluster, "machinePools")[0]["rollingUpdate"] == [{"maxSurge": "1", "maxUnavailable": "0"}]
    assert not cluster.reconcile().response.results


@pytest.mark.parametrize(("before", "after", "safe"), [(5, 3, True), (3, 5, True), (3, 1, False), (7, 3, False)])
def test_etcd_shrinks_only_to_a_majority(before, after, safe):
    cluster = settled("rancher", {"nodePools": {"system": {"count": before, "roles": ["etcd", "controlPlane"]}}})
    assert cluster.edit({"nodePools": {"system": {"count": after}}}).settle().ready is safe


def test_an_edit_that_rancher_has_no_part_in_does_not_update_the_cluster():
    cluster = settled("rancher")
    before = cluster.fields(CLUSTER)
    assert (
        cluster.edit("{deletionProtection: false, addons: {providerConfigs: [helm]}}").settle().fields(CLUSTER)
        == before
    )


def test_no_operation_runs_on_a_new_cluster():
    cluster = Cluster("rancher", RESTORE).edit("rancher: {rotateCertificates: {generation: 4}}").settle()
    assert cluster.ready
    assert block(cluster, "etcdSnapshotRestore") is block(cluster, "rotateCertificates") is None
    assert block(cluster.edit("rancher: {rotateCertificates: {generation: 5}}").settle(), "rotateCertificates") == [
        {"generation": 5}
    ]


def test_a_restore_needs_consent_and_never_replays():
    cluster = settled("rancher")
    cluster.assert_held(RESTORE, "UnsafeChange", 'add "etcd" to spec.allowDisruption')
    done = [{"name": "snap-1", "generation": 1, "restoreRkeConfig": "none"}]
    for edit in (
        "allowDisruption: [etcd]",
        "rancher: {etcdSnapshotRestore: null}",
        RESTORE,
        RESTORE.replace("snap-1", "b"),
    ):
        assert block(cluster.edit(edit).settle(), "etcdSnapshotRestore") == done
        assert block(cluster.lose_status().reconcile(), "etcdSnapshotRestore") == done
    cluster.settle().assert_held("rancher: {etcdSnapshotRestore: {generation: 2}}", "UnsafeChange", "is used up")


def test_a_snapshot_from_the_ui_is_carried_forward_and_the_next_one_still_fires():
    cluster = settled("rancher")
    cluster.live(CLUSTER)["rkeConfig"][0]["etcdSnapshotCreate"] = [{"generation": 3}]
    assert block(cluster.settle(), "etcdSnapshotCreate") == [{"generation": 3}]
    assert block(cluster.edit("rancher: {etcdSnapshotCreate: {generation: 1}}").settle(), "etcdSnapshotCreate") == [
        {"generation": 4}
    ]


def test_a_region_can_be_corrected_only_once_the_cluster_is_known_never_to_have_come_up():
    cluster = Cluster("rancher")
    for _ in range(5):
        cluster.reconcile().provide(cluster.objects.keys() - {SYNC})
    cluster.assert_held("region: ams3", "UnsafeChange", "spec.region")
    cluster.fail(SYNC, "create failed: timeout while waiting for the cluster", ready=False)
    assert cluster.settle().fields("rancher/pool/control-plane", "digitaloceanConfig.region") == "ams3"
    assert cluster.ready
    del cluster.objects[SYNC]
    cluster.reconcile().fail(SYNC, "create failed: timeout", ready=False)
    cluster.assert_held("region: fra1", "UnsafeChange", "spec.region")
