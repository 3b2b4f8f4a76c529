"""What a Rancher claim composes."""

import pytest
import yaml

from tests.support import IDS_ALLOWED, Cluster, settled

CLUSTER = "rancher/cluster"


def pools(cluster):
    return {pool["name"]: pool for pool in cluster.fields(CLUSTER, "rkeConfig.machinePools")}


def global_config(cluster):
    return yaml.safe_load(cluster.fields(CLUSTER, "rkeConfig.machineGlobalConfig"))


def test_the_cluster_waits_for_every_machine_config():
    cluster = Cluster("rancher").reconcile()
    cluster.provide(key for key in cluster.objects if key != "rancher/pool/web")
    assert CLUSTER not in cluster.reconcile().desired
    assert not cluster.ready


def test_ids_are_carried_across_and_outlive_a_lost_status():
    cluster = settled("rancher")
    (credential,) = cluster.keys("rancher/credential")
    assert cluster.fields(CLUSTER, "cloudCredentialSecretName") == cluster.live(credential)["id"]
    assert pools(cluster)["web"]["machineConfig"] == [
        {"kind": "DigitaloceanConfig", "name": cluster.live("rancher/pool/web")["name"]}
    ]
    assert cluster.fields("rancher/sync/scoped", "clusterId") == "c-m-simulated"
    before = cluster.desired
    assert cluster.lose_status().reconcile().desired == before


@pytest.mark.parametrize(("available", "count"), [(False, 1), (True, 3)])
def test_a_control_plane_pool_is_added(available, count):
    pool = pools(settled("rancher", {"highAvailability": available}))["control-plane"]
    assert (pool["quantity"], pool["etcdRole"], pool["controlPlaneRole"], pool["workerRole"]) == (
        count,
        True,
        True,
        False,
    )


def test_a_credential_id_composes_no_credential():
    patch = 'rancher: {cloudCredential: {secretName: null, id: "cattle-global-data:cc-abcde"}}'
    cluster = settled("rancher", patch, settings=IDS_ALLOWED)
    assert cluster.fields(CLUSTER, "cloudCredentialSecretName") == "cattle-global-data:cc-abcde"
    assert not cluster.keys("rancher/credential")


def test_s3_gets_the_credential_id_and_not_before_it_has_one():
    patch = "rancher: {etcd: {s3Config: {bucket: b, endpoint: s3.example.com, cloudCredential: {secretName: s3}}}}"
    cluster = settled("rancher").edit(patch).reconcile()
    assert cluster.fields(CLUSTER, "rkeConfig.etcd.s3Config") is None
    assert (
        cluster.settle()
        .fields(CLUSTER, "rkeConfig.etcd.s3Config.cloudCredentialName")
        .startswith("cattle-global-data:cc-")
    )


def test_the_pod_security_argument_comes_once_and_first():
    argument = "admission-control-config-file=/etc/rancher/rke2/config/rancher-psact.yaml"
    block = {
        "defaultPodSecurityAdmissionConfigurationTemplateName": "restricted",
        "machineGlobalConfig": {"kube-apiserver-arg": ["v=2", argument]},
    }
    assert global_config(settled("rancher", {"rancher": block}))["kube-apiserver-arg"] == [argument, "v=2"]


def test_the_file_that_the_webhook_adds_is_echoed_last():
    patch = """rancher:
      defaultPodSecurityAdmissionConfigurationTemplateName: restricted
      machineSelectorFiles: [{fileSources: [{secret: {name: a, items: [{key: a, path: /a}]}}]}]"""
    cluster = settled("rancher", patch)
    added = {"fileSources": [{"secret": [{"name": "psa", "items": [{"key": "k", "path": "/etc/rancher-psact.yaml"}]}]}]}
    cluster.live(CLUSTER)["rkeConfig"][0]["machineSelectorFiles"] = [added]
    assert cluster.settle().fields(CLUSTER, "rkeConfig.machineSelectorFiles")[1:] == [added]


def test_mirrors_are_sorted_and_their_endpoints_are_not():
    mirrors = [{"hostname": "b.example", "endpoints": ["https://z", "https://a"]}, {"hostname": "a.example"}]
    cluster = settled("rancher", {"rancher": {"registries": {"mirrors": mirrors}}})
    assert cluster.fields(CLUSTER, "rkeConfig.registries.mirrors") == mirrors[::-1]


def test_a_registry_login_is_copied_under_a_name_of_ours():
    cluster = settled(
        "rancher", "rancher: {registries: {configs: [{hostname: a.example, authConfigSecretName: login}]}}"
    )
    (key,) = cluster.keys("rancher/secret")
    copy = cluster.fields(key)
    assert (copy["type"], copy["clusterId"], copy["dataSecretRef"]) == (
        "rke.cattle.io/auth-config",
        "local",
        {"name": "login"},
    )
    assert cluster.fields(CLUSTER, "rkeConfig.registries.configs.authConfigSecretName") == copy["name"] != "login"


def test_numbers_in_config_are_sent_as_strings():
    config = global_config(
        settled("rancher", "rancher: {machineGlobalConfig: {write-kubeconfig-mode: 644, selinux: true}}")
    )
    assert config == {"cni": "calico", "write-kubeconfig-mode": "644", "selinux": True}


def test_text_is_not_a_terraform_template():
    text, escaped = "${a} %{b} $c", "$${a} %%{b} $c"
    block = {
        "additionalManifest": text,
        "chartValues": {text: text},
        "digitalocean": {"userdata": text},
        "annotations": {"a": text},
    }
    cluster = settled("rancher", {"rancher": block})
    assert (
        cluster.fields(CLUSTER, "rkeConfig.additionalManifest") == cluster.fields(CLUSTER, "annotations.a") == escaped
    )
    assert yaml.safe_load(cluster.fields(CLUSTER, "rkeConfig.chartValues")) == {escaped: escaped}
    assert cluster.fields("rancher/pool/web", "digitaloceanConfig.userdata") == escaped


def test_settings_that_the_provider_would_keep_are_undone_explicitly():
    cluster = settled("rancher", "rancher: {etcd: {disableSnapshots: true}}").edit("rancher: {etcd: null}").settle()
    assert cluster.fields(CLUSTER, "rkeConfig.etcd.disableSnapshots") is False


def test_a_token_for_all_of_rancher_never_reaches_the_namespace():
    cluster = settled("rancher").edit("rancher: {localAuthEndpoint: {enabled: false}}").settle()
    assert not cluster.keys("secret/")
    assert not any("writeConnectionSecretToRef" in resource["spec"] for resource in cluster.desired.values())
    assert cluster.ready
    cluster.edit("rancher: {localAuthEndpoint: {enabled: true}}").reconcile().reconcile()
    assert "rancher/sync/scoped" not in cluster.desired
    assert cluster.settle().secret["token"] == "simulated-token"


def test_the_api_version_is_v1_unless_the_input_says_otherwise():
    assert settled("rancher").desired[CLUSTER]["apiVersion"] == "rancher.rancher2.m.contrib.crossplane.io/v1"
    cluster = settled("rancher", settings={"providers": {"rancher": {"apiVersion": "v1alpha1"}}})
    assert {cluster.desired[key]["apiVersion"].partition("/")[2] for key in cluster.keys("rancher/")} == {"v1alpha1"}


def test_the_known_provider_fault_is_harmless_until_there_is_an_edit():
    error = "cannot get connection details: cannot get a string for fieldpath cluster_registration_token[0]"
    cluster = settled("rancher").fail(CLUSTER, error, ready=False).reconcile()
    assert cluster.ready
    assert "cannot be edited or deleted" in cluster.status["warnings"][0]
    cluster.edit("nodePools: {web: {count: 4}}").reconcile().reconcile()
    assert "cannot apply the edit" in cluster.message("Applied")
