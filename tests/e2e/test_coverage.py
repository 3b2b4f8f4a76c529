"""The example claims reach every forProvider field of three kinds, but for those that docs/coverage.md lists."""

import re

import pytest
import yaml

from tests.e2e.scenarios.variants import COUNTERS
from tests.support import patched
from tools.examples import ROOT, example, examples

CRDS = {
    "Rancher ClusterV2": ["rancher/rancher.rancher2.m.contrib.crossplane.io_clusterv2s.yaml"],
    "DigitalOcean Cluster": ["digitalocean/kubernetes.digitalocean.m.crossplane.io_clusters.yaml"],
    "GKE on Azure NodePool": [
        "gcp/containerazure.gcp.m.upbound.io_nodepools.yaml",
        "gcp-cluster-scoped/containerazure.gcp.upbound.io_nodepools.yaml",
    ],
}
BY_AN_EDIT = "Rancher ClusterV2, by an edit only"


def documented(heading):
    """The fields in the table under a heading. A row without a reason does not count."""
    section = (ROOT / "docs/coverage.md").read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.+?`) \| \S.* \|$", section, re.MULTILINE)
    return {field for cell in cells for field in re.findall(r"`(.+?)`", cell)}


def leaves(schema, path=""):
    """A list has the path of its items, as the two Google APIs differ only in which blocks are lists."""
    if schema.get("type") == "array":
        return leaves(schema["items"], path)
    children = schema.get("properties", {}).items()
    return {leaf for name, child in children for leaf in leaves(child, f"{path}.{name}")} or {path[1:]}


def paths(value, path=""):
    if isinstance(value, list):
        return {found for item in value for found in paths(item, path)}
    children = value.items() if isinstance(value, dict) else ()
    return {path[1:], *(found for name, child in children for found in paths(child, f"{path}.{name}"))}


def under(field, fields):
    return {found for found in fields if found == field or found.startswith(f"{field}.")}


def unreached(tools, heading, resources):
    """The kind's fields, and those of them that none of the resources sets."""
    fields, reached = set(), set()
    for file in CRDS[heading]:
        crd = yaml.load((tools.crds / file).read_bytes(), yaml.CSafeLoader)["spec"]
        spec = crd["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"]
        fields |= leaves(spec["properties"]["forProvider"])
        for resource in resources:
            if (resource["apiVersion"].partition("/")[0], resource["kind"]) == (crd["group"], crd["names"]["kind"]):
                reached |= paths(resource["spec"]["forProvider"])
    return fields, fields - reached


@pytest.mark.parametrize("heading", CRDS)
def test_the_fields_that_no_example_reaches_are_the_documented_ones(tools, heading):
    resources = [resource for source in examples() for resource in source.world().settle().desired.values()]
    fields, missing = unreached(tools, heading, resources)
    rows = documented(heading) | (documented(BY_AN_EDIT) if BY_AN_EDIT.startswith(heading) else set())
    assert [row for row in rows if not under(row, fields)] == []
    assert missing == {field for row in rows for field in under(row, fields)}


def test_an_edit_reaches_ranchers_counters(tools):
    world = example("rancher").world().settle()
    world.composite["spec"] = patched(world.composite["spec"], COUNTERS)
    _, missing = unreached(tools, "Rancher ClusterV2", world.settle().desired.values())
    assert {row: under(row, missing) for row in documented(BY_AN_EDIT)} == {
        f"rkeConfig.{name}": set() for name in yaml.safe_load(COUNTERS)["rancher"]
    }
