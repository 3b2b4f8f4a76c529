"""How the function behaves as a step in a pipeline, whatever the provider."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function import fn
from function.api.status import ClusterStatus
from function.core.structs import plain_fields
from tests.support import PROVIDERS, SPECS, Cluster, settled
from tools.examples import ROOT, examples


@pytest.mark.parametrize("found", examples(), ids=lambda found: found.name)
def test_every_example_settles_quietly_with_a_status_that_fits_the_schema(found):
    world = found.world().settle()
    assert ClusterStatus.model_validate(world.status).phase == "Ready"
    assert [(c.type, c.status, c.target) for c in world.response.conditions] == [
        (name, fnv1.STATUS_CONDITION_TRUE, fnv1.TARGET_COMPOSITE_AND_CLAIM)
        for name in ("Accepted", "Applied", "Provisioned")
    ]
    assert {resource.ready for resource in world.response.desired.resources.values()} == {fnv1.READY_TRUE}
    assert not world.response.results
    assert "None" not in str(world.desired)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_it_is_not_ready_until_everything_exists(provider):
    cluster = Cluster(provider)
    while not cluster.reconcile().ready:
        assert cluster.response.desired.composite.ready == fnv1.READY_FALSE
        assert (cluster.reason("Provisioned"), cluster.status["phase"]) == ("Waiting", "Provisioning")
        cluster.provide()
    assert cluster.desired.keys() == settled(provider).desired.keys()
    assert not cluster.response.requirements.resources


@pytest.mark.parametrize("provider", PROVIDERS)
def test_order_in_the_claim_changes_nothing(provider):
    first = settled(provider, {"tags": ["a", "b"]})
    second = settled(provider, {"tags": ["b", "a"], "nodePools": SPECS[provider]["nodePools"][::-1]})
    assert first.response == second.response


@pytest.mark.parametrize("edit", [None, "region: 5"])
def test_other_steps_work_passes_through(edit):
    request = settled("digitalocean").edit(edit).request()
    request.meta.tag = "abc"
    request.context.update({"key": "value"})
    request.desired.composite.resource.update({"status": {"theirs": 1}})
    request.desired.resources["bucket"].resource.update({"kind": "Bucket"})
    request.observed.resources["later-step"].resource.update({"kind": "Queue", "metadata": {"name": "q"}})
    response = fn.run(request)
    assert (response.meta.tag, response.context) == ("abc", request.context)
    assert response.desired.resources["bucket"] == request.desired.resources["bucket"]
    assert "later-step" not in response.desired.resources
    assert plain_fields(response.desired.composite.resource.fields)["status"]["theirs"] == 1
    assert response.desired.composite.ready != fnv1.READY_TRUE


def test_it_does_not_depend_on_the_composites_group_or_kind():
    cluster = Cluster("gke", {"crossplane": {"resourceRefs": []}})
    cluster.composite |= {"apiVersion": "acme.example/v1", "kind": "Kube"}
    assert cluster.settle().ready
    assert cluster.desired["usage/protect/composite"]["spec"]["of"]["kind"] == "Kube"


class Installed(Cluster):
    """A cluster under a Crossplane that answers for schemas."""

    kinds = ()

    def request(self):
        request = super().request()
        request.meta.capabilities.append(fnv1.CAPABILITY_REQUIRED_SCHEMAS)
        return request

    def answer(self, request, asked):
        super().answer(request, asked)
        for name, selector in asked.schemas.items():
            request.required_schemas[name].openapi_v3.update({"type": "object"} if selector.kind in self.kinds else {})


def test_a_kind_that_is_not_installed_is_named_and_never_emitted():
    cluster = Installed("digitalocean")
    cluster.kinds = ("KubernetesCluster", "VPC", "Tag", "Cluster")
    assert not cluster.settle().keys("digitalocean/pool")
    assert "NodePool (kubernetes.digitalocean.m.crossplane.io/v1alpha1) is not installed" in cluster.message(
        "Provisioned"
    )
    assert "provider-upjet-digitalocean" in cluster.message("Provisioned")
    assert {schema.kind for schema in cluster.response.requirements.schemas.values()} == {
        "KubernetesCluster",
        "NodePool",
    }
    cluster.kinds += ("NodePool",)
    assert cluster.settle().ready
    assert not cluster.response.requirements.schemas


def test_when_every_schema_is_empty_the_check_is_skipped():
    assert Installed("digitalocean").settle().ready


def test_another_process_gives_the_same_bytes():
    """Sets and protobuf maps are ordered differently in each, and replicas must not take turns at rewriting."""
    command = [Path(sys.executable).with_name("function-cluster"), "render", ROOT / "example/rancher-full/claim.yaml"]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "123"}
    assert len(outputs) == 1


@pytest.mark.parametrize(("version", "emitted"), [("v1alpha1", True), ("v9", False)])
def test_an_established_crd_overrules_a_stale_empty_schema(version, emitted):
    crd = {
        "spec": {"versions": [{"name": version, "served": True}]},
        "status": {"conditions": [{"type": "Established", "status": "True"}]},
    }

    class Stale(Installed):
        kinds = ("KubernetesCluster",)

        def answer(self, request, asked):
            super().answer(request, asked)
            if (name := "vpcs.vpc.digitalocean.m.crossplane.io") in asked.resources:
                request.required_resources[name].items.add().resource.update(crd)

    assert ("digitalocean/vpc" in Stale("digitalocean").reconcile().desired) is emitted
