"""`render` and `validate`."""

import re

import pytest
import yaml

from tools import manifests
from tools.examples import ROOT, example

GKE = ROOT / "example/gke/claim.yaml"
RULES = ROOT / "example/platform-rules"


def test_render_prints_the_composite_and_what_the_function_asks_for(run):
    composite, *resources = yaml.safe_load_all(run("render", GKE).output)
    assert composite["status"]["phase"] == "Ready"
    assert "simulated" in composite["status"]["endpoint"]
    keys = [
        resource["metadata"]["annotations"].pop("crossplane.io/composition-resource-name") for resource in resources
    ]
    assert dict(zip(keys, resources, strict=True)) == example("gke").world().settle().desired


@pytest.mark.parametrize(
    ("folder", "link"),
    [
        ("digitalocean", "clusterIdSelector -> Cluster shop-"),
        ("gke-on-azure", "clusterRef -> existing {name: anthos}"),
        ("rancher", "machineConfig -> MachineConfigV2 edge-"),
        ("addons", "providerConfigRef -> ProviderConfig platform-"),
    ],
)
def test_the_tree_shows_what_refers_to_what(run, folder, link):
    assert link in run("render", ROOT / f"example/{folder}/claim.yaml", "--output", "tree").output


@pytest.mark.parametrize("folder", ["rancher-full", "rancher-drivers", "addons", "legacy-claim", "gke-full"])
def test_every_mermaid_edge_joins_two_nodes(run, folder):
    chart = run("render", ROOT / f"example/{folder}/claim.yaml", "--output", "mermaid").output
    nodes, edges = set(re.findall(r'(\w+)\(?\["', chart)), re.findall(r'(\w+) -->\|"\w+"\| (\w+)', chart)
    assert chart.startswith("flowchart LR\n")
    assert len(edges) == chart.count("-->") > 0
    assert {end for edge in edges for end in edge} <= nodes


def test_the_input_can_be_given_inside_its_composition(run, save):
    composition = save(manifests.composition(legacy=False, settings=example("platform-rules").settings))
    direct = run("render", RULES / "claim.yaml", "--input", RULES / "input.yaml")
    assert "n2-standard-16" in direct.output
    assert run("render", RULES / "claim.yaml", "--input", composition).output == direct.output
    assert run("validate", GKE, "--input", GKE.with_name("composition.yaml")).exit_code == 0
    assert "has no Input" in run("validate", GKE, "--input", GKE).output


def test_a_refused_claim_renders_nothing(run):
    result = run("render", "-", stdin=GKE.read_text().replace("small", "smal"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert 'team-a/analytics: spec.nodePools[system].size: unknown size "smal"' in result.stderr


def test_validate_reports_every_problem_in_every_file(run, save):
    bad = save(GKE.read_text().replace("small", "smal").replace("europe-west1", "europe"))
    result = run("validate", "missing.yaml", save("["), bad, GKE)
    assert result.exit_code == 1
    assert [line.split(": ")[-2] for line in result.output.splitlines()] == [
        "missing.yaml",
        "line 2",
        "spec.nodePools[system].size",
        "spec.region",
    ]


def test_validate_counts_the_valid(run):
    result = run("validate", "-", ROOT / "example/rancher-drivers/claim.yaml", stdin=GKE.read_text())
    assert (result.exit_code, result.output) == (0, "5 claims are valid\n")
