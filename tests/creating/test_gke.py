"""What a GKE claim composes."""

import pytest
import yaml

from tests.support import Cluster, settled

CLUSTER, WEB = "gke/cluster", "gke/pool/web"
OURS = {"matchControllerRef": True}


def test_the_cluster_is_private_with_workload_identity_and_in_a_channel():
    spec = Cluster("gke").reconcile().desired[CLUSTER]["spec"]
    assert spec["initProvider"] == {"nodeConfig": {"serviceAccount": "shop-1aa6fba7@acme-prod.iam.gserviceaccount.com"}}
    assert spec["forProvider"] == {
        "project": "acme-prod",
        "location": "europe-west1-b",
        "minMasterVersion": "1.34",
        "releaseChannel": {"channel": "REGULAR"},
        "deletionProtection": False,
        "removeDefaultNodePool": True,
        "initialNodeCount": 1,
        "networkSelector": OURS,
        "subnetworkSelector": OURS,
        "networkingMode": "VPC_NATIVE",
        "datapathProvider": "ADVANCED_DATAPATH",
        "ipAllocationPolicy": {"clusterSecondaryRangeName": "pods", "servicesSecondaryRangeName": "services"},
        "privateClusterConfig": {"enablePrivateNodes": True, "enablePrivateEndpoint": False},
        "workloadIdentityConfig": {"workloadPool": "acme-prod.svc.id.goog"},
    }


def test_nothing_that_gke_writes_is_echoed_into_a_pool():
    cluster = settled("gke")
    before = cluster.fields(WEB)
    node = {"labels": {"goog-gke-node": "a"}, "taint": [{"key": "sandbox.gke.io/runtime"}]}
    cluster.live(WEB).update(nodeCount=4, version="1.34.9-gke.1", nodeConfig=node)
    assert cluster.reconcile().fields(WEB) == before
    assert not before.keys() & {"nodeCount", "version"}
    assert before["autoscaling"] == {"totalMinNodeCount": 2, "totalMaxNodeCount": 10, "locationPolicy": "BALANCED"}


@pytest.mark.parametrize(
    ("patch", "scale"),
    [
        ("nodePools: {system: {count: 6}}", {"nodeCount": 6}),
        ("{gke: {zones: [europe-west1-b, europe-west1-c]}, nodePools: {system: {count: 6}}}", {"nodeCount": 3}),
        (
            "{highAvailability: true, nodePools: {system: {count: 4}}}",
            {
                "initialNodeCount": 2,
                "autoscaling": {"totalMinNodeCount": 4, "totalMaxNodeCount": 4, "locationPolicy": "BALANCED"},
            },
        ),
    ],
)
def test_a_count_is_a_total_and_never_per_zone(patch, scale):
    fields = settled("gke", patch).fields("gke/pool/system")
    assert {name: fields[name] for name in fields.keys() & {"nodeCount", "initialNodeCount", "autoscaling"}} == scale


def test_the_gpu_class_attaches_an_accelerator_with_its_driver():
    assert settled("gke", "nodePools: {web: {size: gpu}}").fields(WEB, "nodeConfig.guestAccelerator") == [
        {"type": "nvidia-l4", "count": 1, "gpuDriverInstallationConfig": {"gpuDriverVersion": "DEFAULT"}}
    ]


def test_public_nodes_need_no_nat():
    assert not {"gke/router", "gke/nat"} & settled("gke", "gke: {privateNodes: false}").desired.keys()


def test_in_a_shared_network_nat_covers_only_our_subnetwork():
    cluster = settled("gke", "network: {existing: {name: shared}}")
    assert cluster.fields("gke/nat", "subnetwork.name") == cluster.external_name("gke/subnetwork")
    assert "gke/network" not in cluster.desired


def test_a_weekly_window_has_fixed_dates():
    assert settled("gke", 'maintenance: {day: sunday, startTime: "22:30"}').fields(CLUSTER, "maintenancePolicy") == {
        "recurringWindow": {
            "startTime": "2024-01-07T22:30:00Z",
            "endTime": "2024-01-08T10:30:00Z",
            "recurrence": "FREQ=WEEKLY;BYDAY=SU",
        }
    }


def test_removing_the_allowed_addresses_opens_the_api_again():
    cluster = settled("gke", "network: {apiAllowedCIDRs: [203.0.113.0/24]}").edit("network: null").settle()
    assert cluster.fields(CLUSTER, "masterAuthorizedNetworksConfig") == {"cidrBlocks": [{"cidrBlock": "0.0.0.0/0"}]}


def test_the_kubeconfig_signs_in_with_the_plugin():
    config = yaml.safe_load(settled("gke").secret["kubeconfig"])
    assert config["users"][0]["user"]["exec"]["command"] == "gke-gcloud-auth-plugin"
    assert "certificate-authority-data" in config["clusters"][0]["cluster"]


def test_the_dns_endpoint_is_not_pinned_to_the_cluster_ca():
    secret = settled("gke", "gke: {dnsEndpoint: true}").secret
    assert yaml.safe_load(secret["kubeconfig"])["clusters"][0]["cluster"] == {"server": "https://simulated.gke.goog"}
    assert "clusterCA" not in secret


def test_a_default_pool_that_survived_is_pointed_out():
    cluster = settled("gke")
    cluster.live(CLUSTER)["nodePool"] = [{"name": "web"}, {"name": "default-pool"}]
    assert "default-pool is still there" in cluster.reconcile().status["warnings"][0]
