"""The cloud's errors, and correcting what could not be created."""

import pytest

from tests.support import OTHER_REGIONS, PROVIDERS, Cluster, settled

POOL = "gke/pool/web"


def test_an_error_shows_although_the_resource_is_ready():
    cluster = settled("gke").fail(POOL, "refuse to update: queued_provisioning requires replacing it").reconcile()
    assert cluster.message("Applied") == 'pool "web": refuse to update: queued_provisioning requires replacing it'
    assert (cluster.reason("Applied"), cluster.status["phase"], cluster.ready) == ("ProviderError", "Failing", False)


def test_an_error_is_bounded_and_keeps_both_ends():
    message = settled("gke").fail(POOL, f"update failed: {'and ' * 5000}quota exceeded").reconcile().message("Applied")
    assert len(message) < 450
    assert message.endswith("quota exceeded")


@pytest.mark.parametrize(
    "leak",
    [
        "simulated-token",
        "dop_v1_marker00",
        "Bearer marker0000",
        'password: "marker0000"',
        "https://a:marker@b",
        "/v3/import/marker_c.yaml",
    ],
)
def test_an_error_is_redacted(leak):
    cluster = settled("digitalocean").fail("digitalocean/pool/web", f"rejected {leak} today").reconcile()
    assert "[redacted]" in cluster.message("Applied")
    assert "marker" not in cluster.outside_secrets()
    assert "simulated-token" not in cluster.outside_secrets()


def test_a_retry_of_the_same_error_gives_the_same_text():
    cluster = settled("digitalocean")
    errors = [f'422 (request "{n}a-{n}b") droplet limit at 2026-01-0{n}T00:00:00Z' for n in (1, 2)]
    assert len({cluster.fail("digitalocean/pool/web", error).reconcile().message("Applied") for error in errors}) == 1


def test_waiting_for_a_dependency_is_no_error():
    cluster = Cluster("gke").reconcile().fail("gke/subnetwork", "create failed: network not found", ready=False)
    cluster.provide(["gke/cluster"])
    assert cluster.reconcile().reason("Applied") == "Applied"


def _reject_region(cluster, region):
    for _ in range(4):
        cluster.reconcile()
        rejected = [key for key in cluster.objects if f"'{region}" in str(cluster.objects[key].get("spec"))]
        cluster.provide(key for key in cluster.objects if key not in rejected)
        for key in rejected:
            cluster.fail(key, "create failed: no such region", ready=False)
    return cluster.reconcile()


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_region_mistyped_at_creation_can_be_corrected(provider):
    cluster = Cluster(provider)
    region = cluster.composite["spec"]["region"]
    assert "no such region" in _reject_region(cluster, region).message("Applied")
    assert cluster.edit({"region": OTHER_REGIONS[provider]}).settle().ready
    assert region not in str(cluster.desired)


def test_a_create_under_way_is_protected():
    cluster = Cluster("gke").reconcile()
    cluster.assert_held("region: us-east1", "UnsafeChange", "spec.region")
    for key in cluster.keys("gke/"):
        cluster.objects[key]["metadata"]["annotations"]["crossplane.io/external-create-pending"] = "now"
        cluster.fail(key, "connect failed: cannot get credentials", ready=False)
    assert cluster.reconcile().reason() == "UnsafeChange"


def test_an_error_after_a_restore_is_no_proof_that_nothing_exists():
    cluster = settled("gke").lose_status()
    for key in cluster.keys("gke/"):
        cluster.fail(key, "observe failed: permission denied", ready=False)
    cluster.assert_held("nodePools: {web: null}", "UnsafeChange", 'pool "web"')
