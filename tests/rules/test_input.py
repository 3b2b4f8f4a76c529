"""The platform team's defaults and rules."""

import pytest

from tests.support import PROVIDERS, Cluster, settled

WEB = "gke/pool/web"


def test_defaults_go_under_the_claim_and_the_providers_over_the_general_ones():
    settings = """
    defaults: {region: us-east1, tags: [all], gke: {releaseChannel: RAPID}, digitalocean: {autoUpgrade: true}}
    providers: {gke: {defaults: {tags: [gke], gke: {project: ignored-here}}}}
    """
    cluster = settled("gke", settings=settings)
    assert cluster.fields("gke/cluster", "releaseChannel.channel") == "RAPID"
    assert (cluster.fields(WEB, "project"), cluster.fields(WEB, "location")) == ("acme-prod", "europe-west1-b")
    assert cluster.fields(WEB, "nodeConfig.tags") == ["gke"]


def test_a_claims_way_of_naming_something_replaces_the_defaults():
    cluster = settled(
        "digitalocean", "network: {existing: {name: a}}", settings="defaults: {network: {existing: {id: b}}}"
    )
    assert cluster.fields("digitalocean/cluster", "vpcUuidRef.name") == "a"


def test_a_fault_in_a_default_says_where_it_comes_from():
    cluster = Cluster("rancher", settings='defaults: {maintenance: {startTime: "03:00"}}').reconcile()
    assert cluster.message().endswith("(the value comes from the Input's defaults)")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("limit: {maxNodes: 3}", 'Input.limit: unknown field. Did you mean "limits"?'),
        ("allowed: {nodePools.sise: [small]}", 'Did you mean "size"?'),
        ("allowed: {version: [1.3]}", "Input.allowed.version: holds a number"),
        ("providers: {gke: {sizes: {big: {}}}}", "Input.providers.gke.sizes[big].machineType: is required"),
    ],
)
def test_a_mistake_in_the_input_is_named_and_allows_nothing(settings, words):
    cluster = Cluster("gke", settings=settings).reconcile()
    assert words in cluster.message()
    assert cluster.fatal


SMALL = "nodePools: [{name: web, size: small, count: 2}]"
DODGES = [
    ("gke", "allowed: {nodePools.size: [small]}", "nodePools: {web: {size: large}}", "[web].size"),
    (
        "gke",
        "allowed: {nodePools.size: [small]}",
        "nodePools: {web: {size: null, machineType: n2-standard-64}}",
        "machineType",
    ),
    ("gke", "allowed: {nodePools.size: [small]}", "nodePools: {web: {gke: {gpu: {type: nvidia-l4}}}}", "gke.gpu"),
    ("gke", "allowed: {nodePools.machineType: [e2-standard-2]}", "nodePools: {web: {size: large}}", "[web].size"),
    ("gke", "allowed: {nodePools.gke.gpu.type: []}", "nodePools: {web: {size: gpu}}", "[web].size"),
    ("gke", "allowed: {nodePools.gke.gpu: []}", "nodePools: {web: {size: gpu}}", "[web].size"),
    ("gke", "allowed: {nodePools.diskGiB: [50]}", "nodePools: {web: {size: large}}", "[web].size"),
    (
        "gke",
        "allowed: {nodePools.count: [2]}",
        "nodePools: {web: {count: null, autoscaling: {min: 2, max: 9}}}",
        "autoscaling.max",
    ),
    ("gke", "allowed: {nodePools.autoscaling.max: [2]}", "nodePools: {web: {count: 9}}", "[web].count"),
    ("gke", "allowed: {nodePools.autoscaling: [{min: 2, max: 2}]}", "nodePools: {web: {count: 9}}", "[web].count"),
    ("rancher", "allowed: {nodePools.autoscaling.max: [2]}", "nodePools: {web: {count: 9}}", "[web].count"),
    ("gke", "limits: {maxNodes: 5}", "nodePools: {web: {count: null, autoscaling: {min: 1, max: 6}}}", "6 nodes"),
    ("rancher", "limits: {maxNodes: 4}", "highAvailability: true", "5 nodes"),
    ("gke", "limits: {maxPools: 1}", "nodePools: {more: {size: small, count: 1}}", "2 pools"),
    ("gke", 'allowed: {version: ["1.34"]}', "version: v1.35.1-gke.1", "spec.version"),
    ("gke", 'allowed: {version: ["1.34"]}', "version: latest", "spec.version"),
    ("gke", "allowed: {gke.zones: [europe-west1-b]}", "nodePools: {web: {zones: [europe-west1-c]}}", "[web].zones"),
    ("gke", "allowed: {deletionProtection: [true]}", "deletionProtection: false", "spec.deletionProtection"),
    (
        "gke",
        "allowed: {providerConfigRef.name: [default]}",
        "providerConfigRef: {name: admin}",
        "providerConfigRef.name",
    ),
    ("gke", "providers: {gke: {allowed: {region: [europe-west1]}}}", "region: us-east1", "spec.region"),
    ("digitalocean", "allowed: {tags: [a]}", "nodePools: {web: {digitalocean: {tags: [b]}}}", "digitalocean.tags"),
    ("digitalocean", "allowed: {tags: [a]}", "digitalocean: {tagRefs: [{name: b}]}", "digitalocean.tagRefs"),
    (
        "digitalocean",
        "allowed: {network.existing.name: [a]}",
        "network: {existing: {matchLabels: {b: c}}}",
        "matchLabels",
    ),
    ("gkeOnAzure", "allowed: {tags: [env:prod]}", "nodePools: {web: {gkeOnAzure: {tags: {a: b}}}}", "gkeOnAzure.tags"),
    (
        "rancher",
        "allowed: {rancher.cloudCredential.secretName: [do-token]}",
        "nodePools: {web: {rancher: {cloudCredential: {secretName: other}}}}",
        "[web].rancher.cloudCredential",
    ),
    ("rancher", "allowed: {rancher.cni: [calico]}", "rancher: {cni: none}", "spec.rancher.cni"),
    (
        "rancher",
        "allowed: {rancher.machineGlobalConfig.profile: [cis]}",
        "rancher: {machineSelectorConfig: [{config: {profile: none}}]}",
        "config.profile",
    ),
    ("digitalocean", "{}", "network: {existing: {id: a}}", "allowExternalIDs"),
    ("digitalocean", "{}", "adopt: {id: bd5f5959-5e1e-4205-a714-a914373942af}", "allowExternalIDs"),
    ("existingCluster", "{}", "gkeOnAzure: {existingCluster: {name: null, id: a}}", "allowExternalIDs"),
    ("rancher", "{}", "rancher: {fleetNamespace: other}", "allowExternalIDs"),
    (
        "rancher",
        "{}",
        'nodePools: {web: {rancher: {cloudCredential: {id: "cattle-global-data:cc-a"}}}}',
        "allowExternalIDs",
    ),
]


@pytest.mark.parametrize(("provider", "settings", "dodge", "words"), DODGES)
def test_no_spelling_gets_around_a_rule(provider, settings, dodge, words):
    assert Cluster(provider, SMALL, settings=settings).reconcile().reason() == "Accepted"
    cluster = Cluster(provider, SMALL, settings=settings).edit(dodge).reconcile()
    assert cluster.reason() == "NotAllowed", cluster.message()
    assert words in cluster.message()


@pytest.mark.parametrize(
    ("provider", "settings"),
    [
        ("gke", "allowed: {highAvailability: [true]}"),
        ("gke", "allowed: {providerConfigRef.name: [team]}"),
        ("gke", "allowed: {gke.releaseChannel: [STABLE]}"),
        ("rancher", "allowed: {rancher.cni: [cilium]}"),
    ],
)
def test_leaving_a_field_out_is_a_spelling_of_its_default(provider, settings):
    assert Cluster(provider, settings=settings).reconcile().reason() == "NotAllowed"


def test_another_spelling_of_what_is_allowed_is_allowed():
    settings = """
    allowed: {nodePools.size: [small], version: ["1.34"], rancher.azure.image: [a], digitalocean.autoUpgrade: [true]}
    """
    patch = "{version: v1.34.1-gke.5, nodePools: [{name: web, machineType: e2-standard-2, count: 1}]}"
    assert settled("gke", patch, settings=settings).ready
    assert settled("rancher", SMALL, settings=settings).ready


def test_an_id_in_the_defaults_is_the_platforms_own():
    assert settled("digitalocean", settings="defaults: {network: {existing: {id: a}}}").ready


def test_being_held_is_no_way_around_a_rule_on_deletion():
    cluster = settled("gke", settings="allowed: {deletionProtection: [true]}")
    assert cluster.edit("{deletionProtection: false, region: 5}").settle().keys("usage/protect")


def test_an_orphan_that_is_not_allowed_keeps_the_cluster_protected():
    cluster = settled("gke", settings="allowed: {deletionPolicy: [Delete]}")
    cluster.edit("{deletionProtection: false, deletionPolicy: Orphan}").settle()
    assert cluster.keys("usage/protect")
    assert "Delete" in cluster.policies("gke/cluster")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_editing_the_input_changes_nothing_on_a_settled_cluster(provider):
    exact = {
        "digitalocean": "1.34.{}-do.0",
        "gke": "1.34.{}-gke.0",
        "gkeOnAzure": "1.34.{}-gke.0",
        "rancher": "v1.34.{}+rke2r1",
    }

    def settings(number, **more):
        own = {
            "versions": {"1.34": exact[provider].format(number)},
            "sizes": {"small": {"machineType": f"type-{number}"}},
        }
        return {"defaults": {"version": "1.34", "tags": [f"tag-{number}"]}, "providers": {provider: own}} | more

    cluster = settled(
        provider, {"version": None, "tags": None, "addons": {"etcd": [{"name": "a"}]}}, settings=settings(1)
    )
    before = cluster.response
    for edited in (
        settings(2, allowed={"provider": [], "nodePools.size": []}, limits={"maxNodes": 1}),
        {"defaults": {"deletionPolicy": "Orphan", "highAvailability": True, "version": "1.35"}},
        {"providers": {"rancher": {"apiVersion": "v1alpha1"}, "gkeOnAzure": {"clusterScoped": True}}},
        {"etcdOperator": {"installerImage": "other"}},
        None,
    ):
        cluster.settings = edited
        assert cluster.settle().response == before
    cluster.settings = settings(2)
    cluster.edit("nodePools: {system: {count: 3}, new: {size: small, count: 1}}").settle()
    assert [key for key in cluster.keys(provider) if "type-2" in str(cluster.fields(key))] == [f"{provider}/pool/new"]
    assert "tag-2" not in str(cluster.desired)
    assert cluster.status["version"].removeprefix("v").startswith("1.34.1")


def test_a_field_that_the_claim_gives_up_gets_the_current_default():
    cluster = settled("gke", "tags: [own]", settings="defaults: {tags: [old]}")
    cluster.settings = {"defaults": {"tags": ["new"]}}
    assert cluster.edit("tags: null").settle().fields(WEB, "nodeConfig.tags") == ["new"]


def test_a_tightened_rule_refuses_only_what_is_new_or_worse():
    cluster = settled("gke")
    cluster.settings = {
        "allowed": {"nodePools.size": ["small"], "region": [], "version": ["1.36"]},
        "limits": {"maxNodes": 5},
    }
    assert (
        cluster.edit('{version: "1.35", nodePools: {web: {autoscaling: {max: 9}}, system: {count: 3}}}').settle().ready
    )
    cluster.assert_held("nodePools: {system: {count: 4}}", "NotAllowed", "19 nodes")
    cluster.assert_held("nodePools: {system: {count: 3, size: large}}", "NotAllowed", "[system].size")


def test_a_new_pool_that_fails_does_not_cost_the_others_their_defaults():
    cluster = settled("existingCluster", settings="defaults: {deletionPolicy: Orphan}")
    cluster.settings = None
    cluster.edit("nodePools: {a-first: {size: small, count: 1}}").reconcile()
    cluster.fail("gkeOnAzure/pool/a-first", "create failed: quota", ready=False).reconcile()
    assert "Delete" not in cluster.policies("gkeOnAzure/pool/web")
