"""Removing and replacing pools: with consent, once, and making before breaking."""

import pytest

from tests.support import PROVIDERS, settled

CONSENT = "allowDisruption: [pool/web]"
RENAME = "nodePools: {web: null, front: {size: medium, count: 2}}"
REPLACING = {
    "digitalocean": "nodePools: {web: {size: large}}",
    "gke": "nodePools: {web: {spot: true}}",
    "gkeOnAzure": "nodePools: {web: {diskGiB: 200}}",
    "rancher": "nodePools: {web: {roles: [controlPlane, worker]}, servers: {size: small, count: 1, roles: [etcd]}}",
}


def pools(cluster):
    return [key.rpartition("/")[2] for key in cluster.keys(f"{cluster.provider}/pool/")]


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("edit", ["nodePools: {web: null}", RENAME])
def test_dropping_or_renaming_a_pool_needs_consent(provider, edit):
    cluster = settled(provider)
    cluster.assert_held(edit, "UnsafeChange", 'spec.nodePools: pool "web"', 'add "pool/web" to spec.allowDisruption')
    assert "web" not in pools(cluster.edit(CONSENT).settle())
    assert cluster.ready


def test_the_message_counts_the_nodes_at_stake():
    cluster = settled("digitalocean")
    cluster.live("digitalocean/pool/web")["actualNodeCount"] = 4
    assert cluster.edit("nodePools: {web: null}").reconcile().message() == (
        'spec.nodePools: pool "web" (4 nodes) would be deleted. '
        'If you mean that, add "pool/web" to spec.allowDisruption'
    )


@pytest.mark.parametrize("provider", PROVIDERS)
def test_the_old_pool_goes_only_once_the_new_one_is_ready(provider):
    cluster = settled(provider).edit(RENAME).edit(CONSENT)
    for _ in range(6):
        cluster.reconcile().provide(key for key in cluster.objects if not key.endswith("/front"))
    assert {"web", "front"} <= set(pools(cluster))
    assert 'pool "web" is being removed once the other pools are ready' in cluster.message("Provisioned")
    assert "web" not in pools(cluster.settle())


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_change_that_cannot_be_made_in_place_brings_a_successor(provider):
    cluster = settled(provider)
    cluster.assert_held(REPLACING[provider], "UnsafeChange", "spec.nodePools[web].", 'replaces pool "web"')
    cluster.edit("allowDisruption: [pool/web, pool/control-plane]").reconcile()
    assert {"web", "web--2"} <= set(pools(cluster))
    assert "web" not in pools(cluster.settle())
    assert [pool["ready"] for pool in cluster.status["nodePools"] if pool["name"] == "web"] == [True]


@pytest.mark.parametrize("provider", ["gke", "rancher"])
def test_a_resize_that_the_provider_rolls_needs_no_successor(provider):
    cluster = settled(provider)
    before = pools(cluster)
    assert pools(cluster.edit("nodePools: {web: {size: large}}").settle()) == before
    assert cluster.ready


def test_consent_is_used_once_and_can_be_renewed_while_held():
    cluster = settled("digitalocean").edit(REPLACING["digitalocean"]).edit(CONSENT).settle()
    cluster.assert_held("nodePools: {web: {size: small}}", "UnsafeChange", "is used up")
    assert cluster.edit("allowDisruption: null").settle().reason() == "UnsafeChange"
    assert pools(cluster.edit(CONSENT).settle()) == ["jobs", "web--3"]


def test_consent_that_was_there_from_the_start_covers_nothing():
    settled("gke", CONSENT).assert_held("nodePools: {web: null}", "UnsafeChange", "is used up")


def test_a_successor_that_cannot_be_created_can_be_corrected_or_given_up():
    cluster = (
        settled("digitalocean").edit("nodePools: {web: {size: null, machineType: s-typo}}").edit(CONSENT).reconcile()
    )
    cluster.fail("digitalocean/pool/web--2", "create failed: invalid size", ready=False)
    cluster.edit("nodePools: {web: {machineType: c-8}}").reconcile()
    assert cluster.fields("digitalocean/pool/web--2", "size") == "c-8"
    cluster.edit("{nodePools: {web: {machineType: s-4vcpu-8gb}}, allowDisruption: null}").reconcile()
    assert pools(cluster) == ["jobs", "web"]


def test_the_inline_pool_stays_inline_when_pools_are_added():
    cluster = settled("digitalocean", "nodePools: [{name: main, size: small, count: 1}]")
    cluster.edit("nodePools: {system: {size: small, count: 1}, a: {size: small, count: 1}}").settle()
    assert (cluster.fields("digitalocean/cluster", "nodePool.name"), pools(cluster)) == ("main", ["a", "system"])
