"""What a GKE on Azure claim composes."""

import yaml

from tests.support import Cluster, settled

CLUSTER, CLIENT, WEB = "gkeOnAzure/cluster", "gkeOnAzure/client", "gkeOnAzure/pool/web"
SCOPED = {"providers": {"gkeOnAzure": {"clusterScoped": True}}}


def test_pools_on_an_existing_cluster_own_no_cluster_and_no_secret():
    cluster = settled("existingCluster")
    assert {resource["kind"] for resource in cluster.desired.values()} == {"NodePool", "Usage"}
    assert cluster.fields(WEB, "clusterRef") == {"name": "anthos"}
    assert cluster.fields("gkeOnAzure/pool/system", "autoscaling") == {"minNodeCount": 2, "maxNodeCount": 2}
    assert cluster.status["version"] == "1.34.6-gke.200"


def test_two_claims_on_one_cluster_do_not_share_a_pool():
    first, second = (settled("existingCluster", namespace=namespace).external_name(WEB) for namespace in "ab")
    assert first != second


def test_the_client_comes_first_then_the_cluster_then_the_pools():
    cluster, stages = Cluster("gkeOnAzure"), []
    for _ in range(3):
        cluster.step()
        stages.append([key.split("/")[1] for key in cluster.keys("gkeOnAzure")])
    assert stages == [["client"], ["client", "cluster"], ["client", "cluster", "pool", "pool"]]
    assert cluster.fields(CLUSTER, "client") == "projects/123456789012/locations/us-west1/azureClients/shop-1aa6fba7"


def test_federation_needs_no_client():
    cluster = settled("gkeOnAzure", "gkeOnAzure: {authentication: Federation}")
    assert CLIENT not in cluster.desired
    assert cluster.fields(CLUSTER, "azureServicesAuthentication.tenantId") == "11111111-1111-1111-1111-111111111111"


def test_the_kubeconfig_goes_through_the_connect_gateway():
    secret = settled("gkeOnAzure").secret
    server = (
        "https://connectgateway.googleapis.com/v1/projects/123456789012/locations/global/gkeMemberships/shop-1aa6fba7"
    )
    assert yaml.safe_load(secret["kubeconfig"])["clusters"][0]["cluster"] == {"server": server}
    assert secret["endpoint"] == server


def test_the_cluster_scoped_api_has_lists_and_no_namespace():
    cluster = settled("gkeOnAzure", settings=SCOPED, legacy=True)
    pool = cluster.desired[WEB]
    assert pool["apiVersion"] == "containerazure.gcp.upbound.io/v1beta1"
    assert "namespace" not in pool["metadata"]
    assert pool["spec"]["providerConfigRef"] == {"name": "default"}
    assert pool["spec"]["forProvider"]["config"][0]["rootVolume"] == [{"sizeGib": 64}]
    assert cluster.desired[f"usage/protect/{CLUSTER}"]["kind"] == "ClusterUsage"


def test_a_namespaced_composite_cannot_use_the_cluster_scoped_api():
    assert (
        "clusterScoped: a namespaced composite cannot" in Cluster("gkeOnAzure", settings=SCOPED).reconcile().message()
    )


def test_pools_upgrade_only_after_the_control_plane():
    cluster = settled("gkeOnAzure").edit("version: 1.35.3-gke.300").reconcile().reconcile()
    assert (cluster.fields(CLUSTER, "controlPlane.version"), cluster.fields(WEB, "version")) == (
        "1.35.3-gke.300",
        "1.34.6-gke.200",
    )
    cluster.provide()
    cluster.edit("version: 1.36.1-gke.100").reconcile()
    assert (cluster.fields(CLUSTER, "controlPlane.version"), cluster.fields(WEB, "version")) == ("1.35.3-gke.300",) * 2
    assert cluster.settle().fields(WEB, "version") == "1.36.1-gke.100"
