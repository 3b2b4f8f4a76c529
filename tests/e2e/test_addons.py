"""The life of example/addons, with a second real API server as the cluster that the claim created."""

import pytest

from function.simulator.clouds import Credentials
from tests.e2e.harness import ApiServer, ref
from tests.e2e.scenarios.checks import delete_and_await_the_end
from tests.e2e.scenarios.cluster import identities
from tests.e2e.scenarios.delivery import ETCD, RELEASE, Delivery
from tests.e2e.scenarios.fleet import clusters
from tests.e2e.scenarios.workload import operator_manifest, run_members, served
from tests.e2e.standins.addons import AddonProviders
from tools.examples import example


@pytest.fixture
def workload(tools, logs, request):
    with ApiServer(tools, logs / request.node.name[:40]) as server:
        yield server


@pytest.fixture
def delivery(tools, control_plane, providers, workload, tmp_path):
    source = example("addons")
    source = source._replace(settings={"apiVersion": source.claim["apiVersion"], "kind": "Input"})
    with (
        clusters(control_plane, providers, [source]) as (cluster,),
        providers.stalled(cluster.id, "addon/"),
        AddonProviders(cluster.client, cluster.namespace),
        served(tmp_path, operator_manifest(tools)) as url,
    ):
        providers.hand_out(cluster.id, Credentials(workload.token, workload.ca_base64, workload.url))
        yield Delivery(tools, cluster, workload, url)


def test_addons_arrive_through_the_wired_kubeconfig_and_are_ready_only_when_they_work(delivery):
    cluster, inside = delivery.cluster, delivery.inside
    refused = delivery.run_installer("0" * 64)
    assert refused.returncode != 0
    assert "manifest.yaml: FAILED" in refused.stdout
    assert not inside.serves(ETCD["apiVersion"], ETCD["kind"])
    assert not inside.find(ref("v1", "Namespace", "etcd-operator-system"))
    delivery.says("Provisioned", 'etcd "cache" waits for the etcd operator')

    etcd = delivery.install_operator()
    assert (etcd["spec"]["size"], etcd["spec"]["storageSpec"]["volumeSizeRequest"]) == (3, "10Gi")
    run_members(delivery.workload, etcd, ready=2)
    delivery.says("Applied", "the cluster has no RazeeDeployment kind. Install the Red Hat Marketplace operator")

    razee = delivery.install_razee_crd()
    assert razee["spec"] == {
        "enabled": True,
        "clusterUUID": cluster.composite()["metadata"]["uid"],
        "clusterDisplayName": "Team A platform",
        "features": {"registration": True},
    }
    cluster.wait(lambda: cluster.resources()["addon/members/cache"]["status"]["atProvider"]["manifest"])
    cluster.settle("Provisioning")
    assert not delivery.ready() & {"etcd", "razee"}

    run_members(delivery.workload, etcd, ready=3)
    delivery.finish_razee()
    cluster.settle()
    assert delivery.ready() >= {"etcd", "razee", "helm"}
    assert inside.get(RELEASE)["data"]["version"] == "2.4.0"


def test_addons_outlast_a_flicker_and_are_uninstalled_when_taken_out(delivery):
    cluster = delivery.cluster
    before, delivered = identities(delivery.complete()), delivery.delivered()
    with cluster.providers.unready(cluster.id, "digitalocean/"):
        assert identities(cluster.settle("Updating")) == before
    assert identities(cluster.settle()) == before
    assert delivery.delivered() == delivered

    cluster.edit("addons: {helm: null}").settle()
    del delivered["ConfigMap"]
    cluster.wait(delivery.delivered, delivered.__eq__)

    cluster.edit("addons: null").settle("Held")
    assert 'add "addon/cache" to spec.allowDisruption' in cluster.condition("Accepted")[2]
    assert delivery.delivered() == delivered

    cluster.edit("allowDisruption: [addon/cache]")
    cluster.wait(delivery.delivered, lambda left: not left)
    cluster.wait(cluster.settle, lambda resources: not any("addon" in key for key in resources))
    assert not delivery.inside.list("batch/v1", "Job")
    assert not delivery.inside.find(
        ref("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "etcd-operator-installer")
    )
    assert delivery.inside.get(ref("v1", "Namespace", "data"))["status"]["phase"] == "Active"


def test_deleting_the_claim_finishes_with_the_workload_cluster_gone(delivery, workload):
    delivery.complete()
    workload.stop()
    delivery.says("Applied", "Connection refused")
    delete_and_await_the_end(delivery.cluster)
    assert ("delete", "digitalocean/cluster") in delivery.cluster.ledger()
