"""A real API server accepts what the function composes, the example claims and their Inputs."""

import copy

import pytest
import yaml

from function.simulator.world import World
from tests.e2e.harness import ApiError, ApiServer, install_crds, ref
from tests.e2e.harness.crds import await_served
from tests.e2e.scenarios.fleet import small
from tests.e2e.scenarios.variants import CLAIMS, COUNTERS, V1ALPHA1
from tests.support import patched
from tools.examples import ROOT

RANCHER = {name: source for name, source in CLAIMS.items() if source.claim["spec"].get("provider") == "rancher"}
INPUTS = {name: source.settings for name, source in CLAIMS.items() if source.settings}


def in_team_a(client):
    client.apply(ref("v1", "Namespace", "team-a"))
    return client


@pytest.fixture(scope="module")
def upstream_rancher(tools, logs):
    with ApiServer(tools, logs / "upstream-rancher") as server:
        install_crds(server.client, tools.crds, only=["rancher"], unmodified=True)
        yield in_team_a(server.client)


@pytest.fixture(scope="module")
def input_crd(api_server):
    crd = api_server.client.apply(yaml.safe_load((ROOT / "package/function/input.yaml").read_text()))
    await_served(api_server.client, crd["spec"], "Input")


def everything_composed(world: World) -> list[dict]:
    """Each form that a resource takes on the way to a settled cluster, and after an edit that only Rancher has."""
    found = []
    for edit in (None, COUNTERS) if world.composite["spec"].get("provider") == "rancher" else (None,):
        world.composite["spec"], before = patched(world.composite["spec"], edit), None
        while before != (before := (copy.deepcopy(world.objects), world.composite)):
            world.step()
            found += [resource for resource in world.desired.values() if resource not in found]
        assert world.status["phase"] == "Ready", world.response.conditions
    return found


def assert_stored_whole(client, obj):
    """Applies an object, and checks that the server keeps all of it. It may add defaults."""
    stored = client.apply(obj, dry_run=True)
    assert covers(stored, obj), stored


def covers(stored, sent):
    if isinstance(sent, dict):
        return all(name in stored and covers(stored[name], value) for name, value in sent.items())
    if isinstance(sent, list):
        return len(stored) == len(sent) and all(map(covers, stored, sent))
    return stored == sent


@pytest.mark.parametrize("source", CLAIMS.values(), ids=CLAIMS)
def test_the_providers_crds_accept_every_composed_resource(api_server, source):
    client = in_team_a(api_server.client)
    for resource in everything_composed(source.world()):
        assert_stored_whole(client, resource)


@pytest.mark.parametrize("source", RANCHER.values(), ids=RANCHER)
def test_ranchers_unmodified_crds_accept_v1alpha1(upstream_rancher, source):
    world = source.world()
    world.settings = patched(source.settings or {}, V1ALPHA1)
    resources = [resource for resource in everything_composed(world) if "rancher2" in resource["apiVersion"]]
    assert "ClusterV2" in {resource["kind"] for resource in resources}
    for resource in resources:
        assert_stored_whole(upstream_rancher, resource)


@pytest.mark.parametrize("kind", ["KubernetesCluster", "KubernetesClusterClaim"])
def test_the_xrds_accept_every_claim(control_plane, kind):
    client = in_team_a(control_plane.client)
    for source in CLAIMS.values():
        spec = patched(source.claim["spec"], None if kind.endswith("Claim") else "writeConnectionSecretToRef: null")
        assert_stored_whole(client, source.claim | {"kind": kind, "spec": spec})


@pytest.mark.parametrize("legacy", [False, True], ids=["composite", "claim"])
@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ("nodePools: {web: {machineType: s-1vcpu-2gb}}", "set exactly one of size, machineType"),
        ("nodePools: {web: {size: null}}", "set exactly one of size, machineType"),
        ("nodePools: {web: {autoscaling: {min: 1, max: 2}}}", "set exactly one of count, autoscaling"),
        ("network: {existing: {id: a, name: b}}", "set exactly one of id, name, matchLabels"),
        ("rancher: {cloudCredential: {id: 'cattle-global-data:a'}}", "set exactly one of secretName, id"),
        ("nodePool: []", "field not declared"),
        ("version: 1.30", "expected string"),
        ("provider: aws", "Unsupported value"),
    ],
)
def test_the_xrds_refuse_a_claim_that_cannot_be_right(control_plane, legacy, patch, message):
    with pytest.raises(ApiError, match=message):
        in_team_a(control_plane.client).apply(small("rancher", patch, legacy=legacy).claim, dry_run=True)


@pytest.mark.usefixtures("input_crd")
def test_the_input_crd_accepts_every_input_and_no_unknown_field(api_server):
    identity = {"metadata": {"name": "input", "namespace": "default"}}
    for settings in INPUTS.values():
        assert_stored_whole(api_server.client, settings | identity)
    with pytest.raises(ApiError, match="maxNode: field not declared"):
        api_server.client.apply(INPUTS["rancher-v1alpha1"] | identity | {"limits": {"maxNode": 1}}, dry_run=True)
