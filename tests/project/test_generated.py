"""The generated files."""

import pytest

from tools import manifests
from tools.examples import ROOT
from tools.generate import files

FILES = files()


@pytest.mark.parametrize("name", FILES)
def test_it_is_current(name):
    assert (ROOT / name).read_text() == FILES[name], "run `make generate`"


def _nodes(schema, *, in_list=False):
    yield schema, in_list
    for child in schema.get("properties", {}).values():
        yield from _nodes(child, in_list=in_list)
    if "items" in schema:
        yield from _nodes(schema["items"], in_list=True)


def test_the_xrd_describes_every_field_and_leaves_room_for_the_inputs_defaults():
    spec = manifests.xrd(legacy=False)["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"]
    for node, in_list in _nodes(spec):
        assert "default" not in node
        assert in_list or "required" not in node
        assert "oldSelf" not in str(node.get("x-kubernetes-validations"))
        assert all(child["description"] for child in node.get("properties", {}).values())
