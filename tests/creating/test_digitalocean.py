"""What a DigitalOcean claim composes."""

import pytest

from tests.support import IDS_ALLOWED, Cluster, settled

CLUSTER, VPC = "digitalocean/cluster", "digitalocean/vpc"
STEM = "shop-1aa6fba7"


def test_the_first_pass_asks_for_everything_wired_by_selectors():
    cluster = Cluster("digitalocean").reconcile()
    assert cluster.desired[CLUSTER]["spec"] == {
        "managementPolicies": ["Observe", "Create", "Update", "Delete"],
        "providerConfigRef": {"kind": "ClusterProviderConfig", "name": "default"},
        "writeConnectionSecretToRef": {"name": f"{STEM}-digitalocean"},
        "forProvider": {
            "name": STEM,
            "region": "fra1",
            "version": "1.34",
            "ha": False,
            "autoUpgrade": False,
            "surgeUpgrade": True,
            "tags": [STEM],
            "vpcUuidSelector": {"matchControllerRef": True},
            "nodePool": [
                {
                    "name": "system",
                    "size": "s-2vcpu-4gb",
                    "autoScale": False,
                    "nodeCount": 2,
                    "labels": {"cluster.fn.crossplane.io/pool": "system"},
                    "tags": [STEM],
                }
            ],
        },
    }
    assert cluster.fields(VPC) == {"name": STEM, "region": "fra1"}
    assert cluster.fields("digitalocean/pool/web", "clusterIdSelector") == {"matchControllerRef": True}


def test_an_autoscaled_pool_never_owns_its_node_count():
    cluster = settled("digitalocean", "nodePools: {web: {autoscaling: {min: 0}}}")
    cluster.live("digitalocean/pool/web").update(nodeCount=5, actualNodeCount=5)
    pool = cluster.reconcile().desired["digitalocean/pool/web"]["spec"]
    assert "nodeCount" not in pool["forProvider"]
    assert pool["forProvider"]["minNodes"] == 0
    assert "initProvider" not in pool
    assert "LateInitialize" not in pool["managementPolicies"]
    assert {pool["name"]: pool["nodes"] for pool in cluster.status["nodePools"]} == {"jobs": 1, "system": 2, "web": 5}


@pytest.mark.parametrize(
    ("existing", "wired"),
    [
        ({"id": "5a49"}, {"vpcUuid": "5a49"}),
        ({"name": "shared"}, {"vpcUuidRef": {"name": "shared"}}),
        ({"matchLabels": {"a": "b"}}, {"vpcUuidSelector": {"matchLabels": {"a": "b"}}}),
    ],
)
def test_an_existing_network_is_referred_to_and_not_composed(existing, wired):
    cluster = settled("digitalocean", {"network": {"existing": existing}}, settings=IDS_ALLOWED)
    assert {name: value for name, value in cluster.fields(CLUSTER).items() if name.startswith("vpc")} == wired
    assert VPC not in cluster.desired


@pytest.mark.parametrize(("written", "sent"), [("v1.33", "1.33"), ("latest", "latest"), ("1.33.1-do.3", "1.33.1-do.3")])
def test_a_new_cluster_gets_the_version_asked_for(written, sent):
    assert Cluster("digitalocean", {"version": written}).reconcile().fields(CLUSTER, "version") == sent


def test_values_are_spelt_as_digitalocean_reads_them_back():
    patch = """
    tags: [Prod, prod]
    maintenance: {day: monday, startTime: "3:00"}
    digitalocean: {clusterAutoscalerConfiguration: {scaleDownUnneededTime: 90m}}
    """
    fields = settled("digitalocean", patch).fields(CLUSTER)
    assert fields["tags"] == ["prod", STEM]
    assert fields["maintenancePolicy"] == [{"day": "monday", "startTime": "03:00"}]
    assert fields["clusterAutoscalerConfiguration"] == [
        {"scaleDownUnneededTime": "1h30m0s", "scaleDownUtilizationThreshold": 0.5}
    ]


def test_registry_integration_waits_for_the_cluster():
    cluster = Cluster("digitalocean", "digitalocean: {registryIntegration: true}")
    assert cluster.reconcile().fields(CLUSTER, "registryIntegration") is None
    assert cluster.settle().fields(CLUSTER, "registryIntegration") is True


def test_tags_added_later_are_literal_so_the_resolver_has_one_field():
    cluster = settled("digitalocean").edit(
        "{tags: [a], digitalocean: {tagRefs: [{name: b}], tagSelector: {matchLabels: {c: d}}}}"
    )
    fields = cluster.settle().fields(CLUSTER)
    assert fields["tags"] == ["a", STEM, "simulated-b", "simulated-selected"]
    assert not fields.keys() & {"tagsRefs", "tagsSelector"}
    assert {selector.namespace for selector in cluster.response.requirements.resources.values()} == {"team-a"}


def test_a_missing_tag_takes_nothing_away_and_is_named():
    cluster = settled("digitalocean", "digitalocean: {tagRefs: [{name: b}]}")
    cluster.answer = lambda request, asked: [request.required_resources[name].SetInParent() for name in asked.resources]
    assert cluster.reconcile().fields(CLUSTER, "tags") == [STEM, "simulated-b"]
    assert "waits for Tag b" in cluster.message("Provisioned")


def test_removing_the_allowed_addresses_switches_the_firewall_off():
    cluster = settled("digitalocean", "network: {apiAllowedCIDRs: [203.0.113.7]}").edit("network: null").settle()
    assert cluster.fields(CLUSTER, "controlPlaneFirewall") == [
        {"enabled": False, "allowedAddresses": ["203.0.113.7/32"]}
    ]


def test_a_default_vpc_is_left_behind_and_status_says_so():
    cluster = settled("digitalocean")
    cluster.live(VPC)["default"] = True
    assert "Delete" not in cluster.settle().policies(VPC)
    assert "will be left behind" in cluster.status["warnings"][0]
    assert "Delete" not in cluster.lose_status().reconcile().policies(VPC)


def test_deletion_takes_the_vpc_but_no_volumes_unless_asked():
    cluster = settled("digitalocean")
    assert "Delete" in cluster.policies(VPC)
    assert cluster.fields(CLUSTER, "destroyAllAssociatedResources") is None
