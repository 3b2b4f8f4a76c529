"""Versions are compared with the running one."""

import pytest

from tests.support import NEXT_VERSIONS, PROVIDERS, settled

CLUSTER = "digitalocean/cluster"


@pytest.mark.parametrize("provider", PROVIDERS)
def test_one_minor_up_is_an_upgrade_that_readiness_waits_for(provider):
    cluster = settled(provider).edit({"version": NEXT_VERSIONS[provider][0]}).reconcile()
    assert "is upgrading to 1.35" in cluster.message("Provisioned")
    assert cluster.settle().ready
    assert cluster.status["version"].removeprefix("v").startswith("1.35.")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_two_minors_up_is_held_even_in_two_quick_steps(provider):
    first, second = NEXT_VERSIONS[provider]
    cluster = settled(provider).edit({"version": first}).reconcile()
    cluster.assert_held({"version": second}, "UnsafeChange", "Upgrade to 1.35 first")
    assert "1.36" not in str(cluster.lose_status().reconcile().fields(f"{provider}/cluster"))


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_lower_version_keeps_the_running_one(provider):
    cluster = settled(provider)
    before, running = cluster.fields(f"{provider}/cluster"), cluster.status["version"]
    cluster.edit({"version": "1.33"}).settle()
    assert (cluster.fields(f"{provider}/cluster"), cluster.status["version"], cluster.ready) == (before, running, True)


@pytest.mark.parametrize("asked", ["latest", "1.33", "1.33.1-do.0"])
def test_digitalocean_is_sent_the_slug_that_it_runs(asked):
    cluster = settled("digitalocean", {"version": asked})
    cluster.live(CLUSTER)["version"] = "1.34.10-do.3"
    assert cluster.reconcile().fields(CLUSTER, "version") == cluster.status["version"] == "1.34.10-do.3"
    assert cluster.lose_status().reconcile().fields(CLUSTER, "version") == "1.34.10-do.3"


def test_gke_upgrading_itself_causes_no_write():
    cluster = settled("gke")
    before = cluster.desired
    cluster.live("gke/cluster")["masterVersion"] = "1.35.2-gke.100"
    assert cluster.reconcile().desired == before


def test_an_upgrade_takes_its_exact_version_from_the_input_or_asks_for_it():
    cluster = settled("digitalocean")
    cluster.assert_held('version: "1.35"', "InvalidSpec", "needs an exact version", "providers.digitalocean.versions")
    cluster.settings = {"providers": {"digitalocean": {"versions": {"1.35": "1.35.2-do.1"}}}}
    assert cluster.settle().status["version"] == "1.35.2-do.1"
