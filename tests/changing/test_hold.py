"""An edit that cannot be applied changes nothing."""

import logging

import pytest
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function import fn
from function.core.names import MEMORY, RECORD
from function.providers import PROVIDERS as IMPLEMENTATIONS
from tests.support import OTHER_REGIONS, PROVIDERS, SPECS, Cluster, settled

TYPO = "nodePools: {web: {size: hueg, machineType: null}}"


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_typo_is_held_with_one_warning_and_undoing_it_is_enough(provider):
    cluster = settled(provider)
    before = cluster.desired
    cluster.assert_held(TYPO, "InvalidSpec", "spec.nodePools[web].size")
    assert [result.severity for result in cluster.response.results] == [fnv1.SEVERITY_WARNING]
    assert (cluster.status["phase"], cluster.ready) == ("Held", False)
    assert cluster.edit({"nodePools": SPECS[provider]["nodePools"]}).reconcile().desired == before
    assert cluster.ready


@pytest.mark.parametrize("provider", PROVIDERS)
def test_another_region_account_or_provider_is_held_whatever_the_consent(provider):
    consent = {"allowDisruption": ["etcd", "pool/control-plane", "pool/jobs", "pool/system", "pool/web"]}
    other = "gke" if provider != "gke" else "digitalocean"
    edits = {
        "spec.region: cannot change from": {"region": OTHER_REGIONS[provider]},
        "spec.providerConfigRef: cannot change": {"providerConfigRef": {"name": "other"}},
        "spec.provider: cannot change": dict.fromkeys(SPECS[provider]) | SPECS[other],
    }
    for words, edit in edits.items():
        cluster = settled(provider).edit(consent).settle()
        cluster.assert_held(edit, "UnsafeChange", words)
        assert len(cluster.problems) == 1


SUBNETS = "network: {podCIDR: 10.104.0.0/16, serviceCIDR: 10.105.0.0/19}"
UNSAFE = [
    ("digitalocean", None, SUBNETS, "spec.network.podCIDR: cannot change from unset"),
    ("digitalocean", None, "network: {nodeCIDR: 10.9.0.0/20}", "spec.network.nodeCIDR"),
    ("digitalocean", None, "network: {existing: {name: shared}}", "spec.network.existing"),
    ("digitalocean", "network: {existing: {name: a}}", "network: {existing: {name: b}}", "spec.network.existing"),
    ("digitalocean", "network: {existing: {name: a}}", "network: null", "spec.network.existing"),
    ("digitalocean", "highAvailability: true", "highAvailability: false", "cannot be switched off"),
    ("digitalocean", None, "{nodePools: {system: {size: large}}, allowDisruption: [pool/system]}", "add another pool"),
    (
        "digitalocean",
        None,
        "{nodePools: {system: null}, allowDisruption: [pool/system]}",
        "part of the cluster for life",
    ),
    ("digitalocean", None, "digitalocean: {defaultPool: web}", "spec.digitalocean.defaultPool"),
    ("gke", None, "gke: {project: acme-test}", "spec.gke.project"),
    ("gke", None, "highAvailability: true", "spec.highAvailability"),
    ("gke", None, "gke: {zones: [europe-west1-c]}", "spec.gke.zones: must keep europe-west1-b"),
    ("gke", None, "gke: {privateNodes: false}", "spec.gke.privateNodes"),
    ("gke", None, "network: {podCIDR: 10.128.0.0/14}", "spec.network.podCIDR"),
    ("gke", None, "network: {existing: {name: shared}}", "spec.network.existing"),
    ("gkeOnAzure", None, "gkeOnAzure: {azureRegion: eastus}", "spec.gkeOnAzure.azureRegion"),
    ("gkeOnAzure", None, "gkeOnAzure: {authentication: Federation}", "spec.gkeOnAzure.authentication"),
    ("gkeOnAzure", None, "highAvailability: false", "cannot be switched off"),
    ("existingCluster", None, "gkeOnAzure: {existingCluster: {name: other}}", "spec.gkeOnAzure.existingCluster"),
    ("rancher", None, "version: v1.34.2+k3s1", "from rke2 to k3s"),
    ("rancher", None, "rancher: {cni: cilium}", 'spec.rancher.cni: cannot change from "calico" to "cilium"'),
    ("rancher", None, "network: {podCIDR: 10.50.0.0/16}", "spec.network.podCIDR"),
    ("rancher", None, "rancher: {machineGlobalConfig: {cluster-domain: a.local}}", "cluster-domain"),
    ("rancher", None, "rancher: {dataDirectories: {k8sDistro: /data}}", "spec.rancher.dataDirectories"),
    ("rancher", None, "{region: westeurope, rancher: {driver: azure}}", "spec.rancher.driver"),
    ("rancher", "highAvailability: true", "highAvailability: false", "would lose quorum"),
]


@pytest.mark.parametrize(("provider", "created_with", "edit", "words"), UNSAFE)
def test_what_the_provider_cannot_change_is_held(provider, created_with, edit, words):
    settled(provider, created_with).assert_held(edit, "UnsafeChange", words)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_without_the_record_or_any_status_the_guard_still_holds(provider):
    cluster = settled(provider).lose_status()
    del cluster.objects[f"{provider}/cluster"]["metadata"]["annotations"][RECORD]
    cluster.assert_held({"region": OTHER_REGIONS[provider]}, "UnsafeChange", "spec.region")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_readiness_never_decides_what_stays(provider):
    cluster = settled(provider)
    before = cluster.desired
    for key in cluster.keys(f"{provider}/"):
        cluster.unready(key)
    assert cluster.reconcile().desired == before
    assert (cluster.ready, cluster.status["phase"]) == (False, "Updating")


def test_a_held_resource_carries_nothing_that_the_server_owns():
    cluster = settled("gke")
    metadata = cluster.objects["gke/pool/web"]["metadata"]
    metadata |= {"managedFields": [{"manager": "a"}], "resourceVersion": "7", "uid": "u", "finalizers": ["f"]}
    metadata["annotations"]["crossplane.io/external-create-pending"] = "now"
    pool = cluster.edit(TYPO).reconcile().desired["gke/pool/web"]
    assert pool.keys() == {"apiVersion", "kind", "metadata", "spec"}
    assert pool["metadata"].keys() == {"name", "namespace", "labels", "annotations"}
    assert pool["metadata"]["annotations"].keys() == {MEMORY, "crossplane.io/external-name"}


def test_only_our_own_resources_are_held():
    cluster, other = settled("digitalocean"), settled("digitalocean", name="other")
    cluster.objects["digitalocean/pool/stolen"] = other.objects["digitalocean/pool/web"]
    del cluster.objects["digitalocean/pool/jobs"]["metadata"]["annotations"][MEMORY]
    assert cluster.edit(TYPO).reconcile().keys("digitalocean/pool") == [
        "digitalocean/pool/jobs",
        "digitalocean/pool/web",
    ]


def test_a_kind_from_a_later_release_survives_a_rollback():
    cluster = settled("digitalocean")
    cluster.objects["digitalocean/firewall"] = cluster.objects["digitalocean/tag"] | {"kind": "Firewall"}
    assert cluster.reconcile().reason() == "UnsafeChange"
    assert "digitalocean/firewall" in cluster.desired


def test_a_field_edited_by_hand_is_put_back():
    cluster = settled("digitalocean")
    cluster.objects["digitalocean/cluster"]["spec"]["forProvider"]["region"] = "nyc1"
    assert cluster.reconcile().fields("digitalocean/cluster", "region") == "fra1"


def _raise(*_):
    raise KeyError("hunter2-marker")


@pytest.mark.parametrize("method", ["compose", "report"])
def test_an_exception_in_a_provider_is_held_and_its_text_stays_out(monkeypatch, caplog, method):
    cluster = settled("digitalocean")
    monkeypatch.setattr(IMPLEMENTATIONS["digitalocean"], method, _raise)
    with caplog.at_level(logging.ERROR):
        cluster.assert_held(None, "InternalError", "failed with KeyError")
    assert "hunter2" not in cluster.outside_secrets()
    assert caplog.records[0].claim == "team-a/shop"


def test_if_holding_fails_too_the_answer_is_fatal(monkeypatch):
    cluster = settled("digitalocean").edit(TYPO)
    monkeypatch.setattr(fn, "hold", _raise)
    assert cluster.reconcile().fatal
    assert cluster.reason() == "InternalError"


def test_a_held_legacy_composite_stays_ready_so_that_its_claim_gets_the_secret():
    assert settled("digitalocean", legacy=True).edit(TYPO).settle().ready
    unfinished = Cluster("digitalocean", legacy=True).reconcile()
    assert not unfinished.edit(TYPO).settle().ready
