"""`plan`."""

import json

import pytest

from function.simulator.clouds import Credentials
from tests.support import Cluster, patched
from tools.examples import example

OLD = example("digitalocean").claim


def edited(patch):
    return OLD | {"spec": patched(OLD["spec"], patch)}


@pytest.fixture
def plan(run, save):
    return lambda patch, *options: run("plan", save(OLD), save(edited(patch)), *options)


def changes(result):
    (claim,) = json.loads(result.output)["claims"]
    return {change["key"]: change["action"] for change in claim["changes"]}


def test_no_edit_is_no_change(plan):
    assert plan(None).output == "team-a/shop: no changes\n"


def test_an_update_is_shown_field_by_field(plan):
    result = plan("nodePools: {system: {count: 3}}")
    assert result.exit_code == 0
    assert result.output.splitlines() == [
        "team-a/shop: 1 to update",
        "  ~ update Cluster shop-1aa6fba7",
        "      spec.forProvider.nodePool[system].nodeCount: 2 -> 3",
    ]


def test_creations_replacements_and_deletions_are_told_apart(plan):
    patch = """
    nodePools: {web: {size: large}, jobs: null, db: {size: small, count: 1}}
    allowDisruption: [pool/web, pool/jobs]
    """
    assert changes(plan(patch, "--output", "json")) == {
        "digitalocean/pool/db": "create",
        "digitalocean/pool/web--2": "replace",
        "digitalocean/pool/jobs": "delete",
    }


def test_a_refusal_exits_1_with_the_guards_own_words(plan):
    result = plan("nodePools: {web: null}", "--output", "json")
    (problem,) = json.loads(result.output)["claims"][0]["problems"]
    assert (result.exit_code, problem["field"], problem["reason"]) == (1, "spec.nodePools", "UnsafeChange")
    assert problem["message"] in plan("nodePools: {web: null}").output


def test_text_in_a_claim_cannot_break_out_of_the_markdown(plan):
    chart = {"repository": "https://charts.example.com", "name": "a", "version": "1.0.0"}
    patch = {"addons": {"helm": [{"name": "a", "chart": chart, "values": {"note": "```\n@everyone"}}]}}
    lines = plan(patch, "--output", "markdown").output.splitlines()
    assert (lines[0], lines[2], lines[-1]) == ("### `team-a/shop`: 3 to create", "````diff", "````")


def test_claims_are_matched_by_name_and_a_missing_one_is_a_deletion(run, save):
    renamed = OLD | {"metadata": {"name": "store", "namespace": "team-a"}}
    result = run("plan", save(OLD), save(renamed))
    assert result.exit_code == 1
    assert "team-a/store: 8 to create" in result.output
    assert "spec.deletionProtection: the claim is gone" in result.output
    unprotected = edited("{deletionProtection: false, deletionPolicy: Orphan}")
    assert "team-a/shop: 1 to delete, 5 to orphan" in run("plan", save(unprotected), save(renamed)).output


@pytest.fixture
def live(save):
    cluster = Cluster("digitalocean")
    cluster.composite["metadata"]["uid"] = "the-real-one"
    cluster.credentials = Credentials(token="marker")
    cluster.settle().live("digitalocean/cluster")["version"] = "1.35.1-do.0"
    return save({"apiVersion": "v1", "kind": "List", "items": list(cluster.settle().objects.values())})


def test_observed_resources_stand_in_for_the_old_claim(run, save, live):
    assert run("plan", "--observed", live, save(OLD)).output == "team-a/shop: no changes\n"
    result = run("plan", "--observed", live, save(edited("{version: 1.36.1-do.0, connectionSecret: {name: b}}")))
    assert '"1.35.1-do.0" -> "1.36.1-do.0"' in result.output
    assert "marker" not in result.output
    assert "bWFya2Vy" not in result.output


def test_a_dump_without_the_cluster_is_no_reason_to_plan_a_new_one(run, save):
    result = run("plan", "--observed", save({"kind": "List", "items": []}), save(OLD))
    assert result.exit_code == 1
    assert "lacks the cluster resource of team-a/shop" in result.output
