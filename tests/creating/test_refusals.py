"""A bad claim with nothing to lose is Fatal, and names every problem."""

import random
from pathlib import Path

import pytest
import yaml

from function.api.claim import MAX_POOLS
from function.api.problems import Reason
from tests.support import Cluster, settled
from tools.examples import examples

CASES = yaml.safe_load(Path(__file__).with_name("refusals.yaml").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_each_problem_is_named(case):
    cluster = Cluster(case["base"], case["patch"]).reconcile()
    said = cluster.message().split("; ")
    assert [line[: len(start)] for line, start in zip(said, case["says"], strict=False)] == case["says"]
    assert len(said) == len(case["says"]), said
    assert cluster.fatal
    assert cluster.reason() == "InvalidSpec"
    assert not cluster.response.desired.resources


def _nested(depth):
    return {"a": _nested(depth - 1)} if depth else 1


CHART = {"repository": "https://charts.example.com", "name": "a", "version": "1.0.0"}
PAST_A_LIMIT = {
    "The limit is 300": {"nodePools": {f"p{n}": {"size": "small", "count": 1} for n in range(MAX_POOLS)}},
    "The limit is 50": {"addons": {"etcd": [{"name": f"e{n}"} for n in range(51)]}},
    "nested more than 20": {"addons": {"helm": [{"name": "a", "chart": CHART, "values": _nested(20)}]}},
    "larger than 192 KiB": {"addons": {"helm": [{"name": "a", "chart": CHART, "values": {"a": "x" * 200_000}}]}},
    "is larger than": {"addons": {"helm": [{"name": "a", "chart": CHART, "values": {"a": "x" * 1_000_000}}]}},
}


@pytest.mark.parametrize(("words", "patch"), PAST_A_LIMIT.items(), ids=PAST_A_LIMIT)
def test_past_a_limit_a_live_cluster_is_held(words, patch):
    settled("digitalocean").assert_held(patch, "InvalidSpec", words)


def test_a_legacy_composite_without_a_claim_has_nowhere_to_go():
    cluster = Cluster("gke", legacy=True).edit({"claimRef": None}).reconcile()
    assert cluster.fatal
    assert cluster.message().startswith("metadata.namespace: is empty")


def _places(node):
    for step, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, step
        if isinstance(value, dict | list):
            yield from _places(value)


@pytest.mark.parametrize("found", examples(), ids=lambda found: found.name)
def test_no_value_in_any_field_is_an_internal_error(found):
    chance = random.Random(found.name)
    junk = [
        None,
        "",
        "x",
        "a.b/c",
        0,
        -1,
        1.5,
        1e300,
        True,
        [],
        [None],
        ["x"],
        [[1]],
        [{}],
        {},
        {"name": 1},
        {"a": {"b": []}},
    ]
    for _ in range(150):
        world = found.world()
        places = [place for place in _places(world.composite["spec"]) if place[1] != "claimRef"]
        places += _places(world.settings or {})
        for holder, step in chance.sample(places, 2):
            if holder is not world.composite["spec"].get("claimRef"):
                holder[step] = chance.choice(junk)
        world.call()
        assert Reason.INTERNAL not in {problem.reason for problem in world.problems}, (world.composite, world.settings)
