"""Each readiness expression that an Object carries, evaluated by a real CEL library."""

import celpy
import pytest

from tools.examples import example


def _razee(**condition):
    return {"installConditions": [{"type": "Complete", "status": "True"}, {"type": "Installing"} | condition]}


STATUSES = {
    "Job": ({"succeeded": 1}, [{"active": 1}, {"failed": 2, "succeeded": 0}]),
    "StatefulSet": ({"replicas": 3, "readyReplicas": 3}, [{"replicas": 1, "readyReplicas": 1}, {"replicas": 3}]),
    "RazeeDeployment": (
        _razee(status="False", reason="FinishedRazeeInstall"),
        [_razee(status="True", reason="StartRazeeInstall"), _razee(status="False"), {"installConditions": []}],
    ),
}
SPECS = [resource.get("spec", {}) for resource in example("addons").world().settle().desired.values()]
QUERIES = {
    spec["forProvider"]["manifest"]["kind"]: spec["readiness"]["celQuery"] for spec in SPECS if "readiness" in spec
}


def _evaluate(query, manifest):
    environment = celpy.Environment()
    result = environment.program(environment.compile(query)).evaluate({"object": celpy.json_to_cel(manifest)})
    assert isinstance(result, celpy.celtypes.BoolType)
    return bool(result)


@pytest.mark.parametrize("kind", sorted(QUERIES | STATUSES))
def test_it_is_true_only_of_a_ready_object(kind):
    ready, unready = STATUSES[kind]
    assert _evaluate(QUERIES[kind], {"status": ready})
    for manifest in ({"spec": {}}, {"status": {}}, *({"status": status} for status in unready)):
        assert not _evaluate(QUERIES[kind], manifest)
