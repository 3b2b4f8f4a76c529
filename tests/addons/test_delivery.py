"""What the add-ons compose, and how they come and go."""

import base64

import pytest
import yaml

from function.simulator.clouds import Credentials
from tests.support import PROVIDERS, Cluster, settled
from tools.examples import example

ADDONS = {"addons": example("addons").claim["spec"]["addons"]}
ETCD, RAZEE, RELEASE = "addon/etcd/cache", "addon/razee", "addon/helm/gitops/gitops"
CONFIGS = ["addon/providerconfig/helm", "addon/providerconfig/kubernetes"]


def delivered(cluster):
    return [key for key in cluster.keys("addon/") if key not in CONFIGS]


def wired_kubeconfig(cluster):
    return yaml.safe_load(base64.b64decode(cluster.desired["secret/addons"]["data"]["kubeconfig"]))


def test_nothing_is_asked_of_the_add_on_providers_until_the_cluster_is_up():
    cluster = Cluster("digitalocean", ADDONS).reconcile()
    assert not cluster.keys("addon/")
    assert not cluster.ready
    assert not settled("digitalocean").keys("addon/")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_each_add_on_is_wired_to_the_new_cluster_and_cannot_hang_its_deletion(provider):
    cluster = settled(provider, ADDONS)
    for key in delivered(cluster):
        assert cluster.desired[key]["spec"]["providerConfigRef"] == {"kind": "ProviderConfig", "name": "shop-1aa6fba7"}
        assert not {"Delete", "*"} & set(cluster.policies(key))
    for key in CONFIGS:
        spec = cluster.desired[key]["spec"]
        assert spec["credentials"]["secretRef"] == {
            "namespace": "team-a",
            "name": "shop-1aa6fba7-addons",
            "key": "kubeconfig",
        }
        assert spec.get("identity", {}).get("type") == (
            "GoogleApplicationCredentials" if provider.startswith("gke") else None
        )
    assert "exec" not in wired_kubeconfig(cluster)["users"][0]["user"]
    assert "simulated-token" not in cluster.outside_secrets()


def test_a_google_identity_can_come_from_a_secret():
    cluster = settled("gke", "addons: {providerConfigs: [helm], googleIdentity: {secretName: deployer}}")
    assert cluster.desired[CONFIGS[0]]["spec"]["identity"]["secretRef"]["name"] == "deployer"
    assert cluster.status["addons"] == [{"name": "shop-1aa6fba7", "type": "providerConfig/helm", "ready": True}]


def test_the_wired_kubeconfig_follows_rotation_while_held():
    cluster = settled("digitalocean", ADDONS).edit("region: 5")
    cluster.credentials = Credentials(token="second")
    assert wired_kubeconfig(cluster.settle())["users"][0]["user"] == {"token": "second"}


def test_a_cluster_that_flickers_keeps_every_add_on():
    cluster = settled("digitalocean", ADDONS)
    before = cluster.desired
    assert cluster.unready("digitalocean/cluster").reconcile().desired == before
    assert cluster.lose_status().reconcile().desired == before
    assert not cluster.ready


def test_etcd_is_persistent_and_ready_when_its_members_are():
    cluster = settled("digitalocean", "addons: {etcd: [{name: cache, version: 3.6.8}]}")
    assert cluster.fields(ETCD, "manifest.spec") == {
        "size": 3,
        "version": "v3.6.8",
        "storageSpec": {"volumeSizeRequest": "8Gi", "volumeSizeLimit": "8Gi"},
    }
    endpoints = [f"http://cache-{n}.cache.etcd.svc.cluster.local:2379" for n in range(3)]
    assert cluster.status["addons"][0] == {"name": "cache", "type": "etcd", "ready": True, "endpoints": endpoints}
    cluster.fail("addon/members/cache", "external resource does not exist", ready=False).reconcile()
    assert (cluster.status["addons"][0]["ready"], cluster.reason("Applied"), cluster.ready) == (False, "Applied", False)


def test_etcd_waits_for_its_operator_and_a_failed_install_can_be_corrected():
    cluster = Cluster("digitalocean", ADDONS, settings={"etcdOperator": {"sha256": "0" * 64}})
    for _ in range(6):
        cluster.reconcile().provide(key for key in cluster.objects if not key.startswith("addon/installer/"))
    assert ETCD not in cluster.desired
    cluster.settings = None
    (job,) = cluster.settle().keys("addon/installer/")
    assert "0" * 64 not in str(cluster.desired[job])
    assert cluster.ready


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ("{cache: {version: v3.6.10}}", "spec.addons.etcd[cache].version"),
        ("{cache: {storage: {size: 20Gi}}}", "spec.addons.etcd[cache].storage"),
        ("{cache: {namespace: other}}", "spec.addons.etcd[cache].namespace"),
        ("{cache: {etcdOptions: [--debug]}}", "The operator would ignore it"),
        ("{cache: {size: 1}}", "would lose quorum"),
        ("{cache: null}", 'add "addon/cache"'),
        ("{cache: null, renamed: {size: 3}}", 'add "addon/cache"'),
    ],
)
def test_an_etcd_edit_that_would_be_ignored_or_lose_data_is_held(edit, words):
    settled("digitalocean", ADDONS).assert_held(f"addons: {{etcd: {edit}}}", "UnsafeChange", words)


def test_etcd_does_not_grow_back_onto_old_volumes_unasked():
    cluster = settled("digitalocean", ADDONS)
    for size in (5, 3):
        assert cluster.edit({"addons": {"etcd": {"cache": {"size": size}}}}).settle().ready
    cluster.assert_held("addons: {etcd: {cache: {size: 5}}}", "UnsafeChange", "Delete those volume claims first")
    assert cluster.edit("allowDisruption: [addon/cache]").settle().ready


def test_razee_has_the_operators_name_and_an_identity_that_outlives_a_restore():
    cluster = settled("digitalocean", ADDONS)
    manifest = cluster.fields(RAZEE, "manifest")
    assert manifest["metadata"] == {
        "name": "rhm-marketplaceconfig-razeedeployment",
        "namespace": "ibm-software-central",
    }
    assert manifest["spec"]["clusterUUID"] == cluster.composite["metadata"]["uid"]
    cluster.composite["metadata"]["uid"] = "restored"
    assert cluster.settle().fields(RAZEE, "manifest") == manifest


def test_a_missing_razee_operator_is_named_and_the_add_on_can_still_be_removed():
    cluster = Cluster("digitalocean", ADDONS)
    for _ in range(8):
        cluster.reconcile().provide(cluster.objects.keys() - {RAZEE})
    cluster.fail(RAZEE, 'observe failed: no matches for kind "RazeeDeployment"', ready=False)
    assert "Install the Red Hat Marketplace operator" in cluster.reconcile().message("Applied")
    assert RAZEE not in cluster.edit("addons: {razee: null}").reconcile().desired


def test_a_release_has_a_short_name_a_namespace_and_its_values_as_given():
    cluster = Cluster("digitalocean", ADDONS, name="a" * 50)
    values = {"tag": "${x}", "drop": None, "tags": ["b", "a", "b"], "empty": {}}
    cluster.composite["spec"]["addons"]["helm"][0]["values"] = values
    fields = cluster.settle().fields(RELEASE)
    assert (cluster.external_name(RELEASE), fields["namespace"], fields["values"]) == ("gitops", "gitops", values)
    assert fields["valuesFrom"] == [{"secretKeyRef": {"name": "gitops-values", "key": "values.yaml"}}]


def test_an_add_on_taken_out_gets_delete_first_and_is_omitted_after():
    cluster = settled("digitalocean", ADDONS).edit("{addons: null, allowDisruption: [addon/cache]}").reconcile()
    assert all("Delete" in cluster.policies(key) for key in (ETCD, RAZEE, RELEASE))
    assert not cluster.keys("addon/namespace")
    assert cluster.reconcile().keys("addon/") == CONFIGS
    assert cluster.settle().desired.keys() == settled("digitalocean").desired.keys()


def test_the_wiring_stays_until_an_uninstall_has_finished():
    cluster = settled("digitalocean", ADDONS).edit("addons: {helm: null}")
    cluster.answer = lambda request, asked: [request.required_resources[name].items.add() for name in asked.resources]
    assert RELEASE not in cluster.settle().desired
    assert CONFIGS[0] in cluster.desired


def test_an_add_on_that_cannot_be_reached_is_not_given_a_deletion_that_would_hang():
    cluster = settled("digitalocean", ADDONS).fail(RELEASE, "connection refused").edit("addons: {helm: null}")
    assert "Delete" not in cluster.reconcile().reconcile().policies(RELEASE)
