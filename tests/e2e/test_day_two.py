"""Running clusters on each provider, in both claim forms. They are shared, so each test leaves them Ready."""

import json
import re
import subprocess

import pytest
import yaml

from tests.e2e.scenarios.checks import assert_secret_follows_the_cloud, nodes_in_the_cloud
from tests.e2e.scenarios.cluster import identities
from tests.e2e.scenarios.fleet import clusters, each, every_form, on_each
from tests.support import NEXT_VERSIONS, OTHER_REGIONS, patched


@pytest.fixture(scope="module")
def running(control_plane, providers):
    with clusters(control_plane, providers, every_form()) as fleet:
        each(fleet, lambda cluster: cluster.create().settle())
        yield fleet


def scaling_key(cluster):
    return "rancher/cluster" if cluster.provider == "rancher" else f"{cluster.provider}/pool/web"


def one_more_node(cluster):
    count = cluster.spec["nodePools"][1]["count"] + 1
    return count, {"nodePools": {"web": {"count": count}}}


@on_each("running")
def test_a_ready_claim_has_a_kubeconfig_that_kubectl_reads(cluster, tools, tmp_path):
    assert {cluster.condition(type_)[0] for type_ in ("Ready", "Accepted", "Applied", "Provisioned")} == {"True"}
    secret, status = cluster.secret(), cluster.claim()["status"]
    (file := tmp_path / cluster.namespace).write_text(secret["kubeconfig"])
    command = [tools["kubectl"], f"--kubeconfig={file}", "config", "view", "--minify", "--raw", "--output=json"]
    config = json.loads(subprocess.check_output(command))
    assert config["clusters"][0]["cluster"]["server"] == secret["endpoint"] == status["endpoint"]
    assert secret["value"] == secret["kubeconfig"]
    user = config["users"][0]["user"]
    if cluster.provider.startswith("gke"):
        assert user["exec"]["command"] == "gke-gcloud-auth-plugin"
    else:
        assert user == {"token": secret["token"]}
    if cluster.legacy:
        cluster.wait(lambda: cluster.secret("shop-connection") == secret)


@on_each("running")
def test_scaling_updates_one_resource_in_place(cluster):
    since, (count, edit) = len(cluster.ledger()), one_more_node(cluster)
    assert nodes_in_the_cloud(cluster, cluster.edit(edit).settle(), "web") == count
    assert cluster.ledger(since) == [("update", scaling_key(cluster))]


@on_each("running")
def test_an_upgrade_updates_the_control_plane_first_and_replaces_nothing(cluster):
    since, version = len(cluster.ledger()), NEXT_VERSIONS[cluster.provider][0]
    cluster.edit({"version": version}).settle()
    assert cluster.claim()["status"]["version"].startswith(version)
    first, *pools = cluster.ledger(since)
    assert first == ("update", f"{cluster.provider}/cluster")
    following = ("system", "web") if cluster.provider == "gkeOnAzure" else ()
    assert sorted(pools) == [("update", f"gkeOnAzure/pool/{name}") for name in following]


@on_each("running")
def test_the_secret_follows_a_rotation(cluster):
    since = len(cluster.ledger())
    assert_secret_follows_the_cloud(cluster)
    cluster.settle()
    assert cluster.ledger(since) == []


HELD = {
    "typo": (lambda _: "nodePools: {web: {size: meduim}}", "InvalidSpec", 'Did you mean "medium"?'),
    "dropped-pool": (lambda _: "nodePools: {web: null}", "UnsafeChange", 'add "pool/web" to spec.allowDisruption'),
    "region": (lambda provider: {"region": OTHER_REGIONS[provider]}, "UnsafeChange", "spec.region: cannot change"),
}


@pytest.mark.parametrize("mistake", HELD)
@on_each("running")
def test_a_mistake_is_held_while_the_secret_still_rotates(cluster, mistake):
    edit, reason, words = HELD[mistake]
    good, before, since = cluster.spec, identities(cluster.resources()), len(cluster.ledger())
    try:
        cluster.edit(edit(cluster.provider)).settle("Held")
        assert cluster.condition("Accepted")[:2] == ("False", reason)
        assert words in cluster.condition("Accepted")[2]
        # A claim that is not Ready would no longer be given its Secret.
        assert cluster.condition("Ready")[0] == str(cluster.legacy)
        assert_secret_follows_the_cloud(cluster)
        assert identities(cluster.settle("Held")) == before
    finally:
        after = cluster.apply(good).settle()
    assert identities(after) == before
    assert cluster.ledger(since) == []


@on_each("running")
def test_a_providers_error_shows_on_the_claim_until_it_clears(cluster):
    count, edit = one_more_node(cluster)
    with cluster.providers.failing(cluster.id, scaling_key(cluster), "quota exceeded for this account"):
        cluster.edit(edit).settle("Failing")
        status, reason, message = cluster.condition("Applied")
        assert (status, reason) == ("False", "ProviderError")
        assert re.fullmatch(r'(pool "web"|ClusterV2 shop-\w+): update failed: quota exceeded for this account', message)
    assert nodes_in_the_cloud(cluster, cluster.settle(), "web") == count


@on_each("running")
def test_plan_previews_an_edit_from_a_kubectl_dump(cluster, tools, tmp_path):
    dump = cluster.plane.server.kubectl("get", "managed,usages", "--namespace", cluster.namespace, "--output", "yaml")
    assert dump.returncode == 0, dump.stderr
    (observed := tmp_path / cluster.namespace).write_text(dump.stdout)

    def plan(patch):
        claim = yaml.safe_dump(cluster.manifest | {"spec": patched(cluster.spec, patch)})
        command = [tools.function, "plan", "--observed", observed, "-", "--output", "json"]
        result = subprocess.run(command, input=claim, capture_output=True, text=True)
        assert not result.stderr
        (preview,) = json.loads(result.stdout)["claims"]
        changes = [(change["action"], change["key"]) for change in preview["changes"]]
        return result.returncode, changes, [problem["reason"] for problem in preview["problems"]]

    assert plan(None) == (0, [], [])
    assert plan(one_more_node(cluster)[1]) == (0, [("update", scaling_key(cluster))], [])
    assert plan("nodePools: {web: null}") == (1, [], ["UnsafeChange"])
