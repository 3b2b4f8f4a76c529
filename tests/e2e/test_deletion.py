"""What protects a cluster, and what deleting it does, on each provider and in both claim forms."""

import pytest
import yaml

from tests.e2e.harness import ApiError, ref
from tests.e2e.scenarios.checks import delete_and_await_the_end
from tests.e2e.scenarios.cluster import identities
from tests.e2e.scenarios.fleet import on_each
from tools.examples import ROOT


@pytest.fixture(scope="module", autouse=True)
def namespace_protection(control_plane):
    for document in yaml.safe_load_all((ROOT / "install/namespace-protection.yaml").read_text()):
        control_plane.client.apply(document)


def refusal(cluster, obj):
    """Why the API server would not delete an object, or nothing if it would."""
    try:
        cluster.client.delete(obj, dry_run=True)
    except ApiError as error:
        return error.message
    return ""


def in_the_cloud(cluster, action):
    return [key for done, key in cluster.ledger() if done == action]


@on_each("unborn")
def test_a_cluster_cannot_be_deleted_until_it_is_unprotected_and_then_leaves_nothing(cluster):
    resources = cluster.create().settle()
    namespace = ref("v1", "Namespace", cluster.namespace)
    reason = f"Cluster {cluster.id} is protected. To delete it, first set spec.deletionProtection to false"
    for door in (cluster.manifest, cluster.composite(), resources[f"{cluster.provider}/cluster"], namespace):
        # Admission reads Usages from a cache, so make sure that it has them before deleting in earnest.
        cluster.wait(lambda door=door: refusal(cluster, door))
        target = f"{door['kind']}.{door['apiVersion'].rpartition('/')[0]}".rstrip(".")
        result = cluster.plane.server.kubectl("delete", target, door["metadata"]["name"], "-n", cluster.namespace)
        assert result.returncode == 1
        assert reason in result.stderr
    assert identities(cluster.settle()) == identities(resources)
    assert cluster.client.get(namespace)["status"]["phase"] == "Active"
    assert in_the_cloud(cluster, "delete") == []

    cluster.edit("deletionProtection: false").settle()
    delete_and_await_the_end(cluster)
    deleted = in_the_cloud(cluster, "delete")
    assert sorted(deleted) == sorted(in_the_cloud(cluster, "create"))
    if cluster.provider == "rancher":
        # Rancher cannot remove machines without their config and credential.
        needed = [key for key in deleted if key.startswith(("rancher/pool/", "rancher/credential"))]
        assert deleted.index("rancher/cluster") < min(map(deleted.index, needed))
    cluster.wait(lambda: refusal(cluster, namespace), lambda message: not message)


@on_each("unborn")
def test_orphan_deletes_nothing_in_the_cloud_even_when_set_along_with_a_typo(cluster):
    cluster.create().settle()
    # No waiting in between: the claim is deleted the moment that its protection lets go.
    cluster.edit("{deletionPolicy: Orphan, deletionProtection: false, nodePools: {web: {size: meduim}}}")
    delete_and_await_the_end(cluster)
    assert f"{cluster.provider}/cluster" in in_the_cloud(cluster, "create")
    assert in_the_cloud(cluster, "delete") == []


@on_each("unborn")
def test_a_cluster_created_as_an_orphan_outlives_its_claim(cluster):
    cluster.create("{deletionPolicy: Orphan, deletionProtection: false}").settle()
    delete_and_await_the_end(cluster)
    assert f"{cluster.provider}/cluster" in in_the_cloud(cluster, "create")
    assert in_the_cloud(cluster, "delete") == []
