"""What the other end-to-end tests take for granted: genuine CRDs, and a server that refuses what a real one would."""

import functools
import hashlib
import threading
from contextlib import closing
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from tests.e2e.harness import ApiError, Client, eventually, ref
from tools.e2e import crds

CRD = b"kind: CustomResourceDefinition\n"


@pytest.fixture
def upstream(tmp_path):
    """The folder that a local HTTP server serves, and the listing of the one CRD in it."""
    folder = tmp_path / "upstream"
    folder.mkdir()
    (folder / "crd.yaml").write_bytes(CRD)
    with HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}/crd.yaml"
        yield folder, [crds.Source("group", "crd.yaml", url, hashlib.sha256(CRD).hexdigest())]
        server.shutdown()


def test_a_crd_is_downloaded_only_when_missing_or_damaged(upstream, tmp_path):
    folder, sources = upstream
    cached = tmp_path / "group" / "crd.yaml"
    crds.download(sources, tmp_path)
    assert cached.read_bytes() == CRD

    cached.write_text("damaged")
    with pytest.raises(crds.CrdError, match=r"group/crd\.yaml"):
        crds.check(sources, tmp_path)
    crds.download(sources, tmp_path)
    assert cached.read_bytes() == CRD

    (folder / "crd.yaml").unlink()
    crds.download(sources, tmp_path)
    with pytest.raises(crds.CrdError, match=r"cannot download .*404"):
        crds.download(sources, tmp_path / "empty")


def test_a_crd_that_changed_upstream_is_not_kept(upstream, tmp_path):
    folder, sources = upstream
    (folder / "crd.yaml").write_text("changed")
    with pytest.raises(crds.CrdError, match="checksum"):
        crds.download(sources, tmp_path)
    assert not (tmp_path / "group").exists()


@pytest.mark.parametrize("version", ["v1alpha1", "v1"])
def test_both_rancher_versions_enforce_the_schema(api_server, version):
    cluster = ref(f"rancher.rancher2.m.contrib.crossplane.io/{version}", "ClusterV2", "shop", "default")
    fields = {"name": "shop", "kubernetesVersion": "v1.34.2+rke2r1"}
    accepted = api_server.client.apply(cluster | {"spec": {"forProvider": fields}}, dry_run=True)
    assert accepted["spec"]["forProvider"] == fields
    with pytest.raises(ApiError, match="nmae: field not declared"):
        api_server.client.apply(cluster | {"spec": {"forProvider": fields | {"nmae": "shop"}}}, dry_run=True)


def test_the_cluster_scoped_azure_pool_keeps_its_lists(api_server):
    pool = ref("containerazure.gcp.upbound.io/v1beta1", "NodePool", "lists")
    fields = {"location": "us-west1", "autoscaling": [{"minNodeCount": 1, "maxNodeCount": 3}]}
    api_server.client.apply(pool | {"spec": {"managementPolicies": ["Observe"], "forProvider": fields}})
    assert api_server.client.get(pool)["spec"]["forProvider"] == fields


def test_a_service_account_may_do_only_what_it_is_granted(workload_server):
    admin = workload_server.client
    admin.apply(ref("v1", "ServiceAccount", "reader", "default"))
    rbac = "rbac.authorization.k8s.io"
    role = {"rules": [{"apiGroups": [""], "resources": ["serviceaccounts"], "verbs": ["list"]}]}
    binding = {
        "roleRef": {"apiGroup": rbac, "kind": "Role", "name": "reader"},
        "subjects": [{"kind": "ServiceAccount", "name": "reader"}],
    }
    admin.apply(ref(f"{rbac}/v1", "Role", "reader", "default") | role)
    admin.apply(ref(f"{rbac}/v1", "RoleBinding", "reader", "default") | binding)

    with closing(Client(workload_server.url, workload_server.ca_pem, admin.token("reader", "default"))) as reader:
        accounts = eventually(lambda: reader.list("v1", "ServiceAccount", "default"))
        assert "reader" in [account["metadata"]["name"] for account in accounts]
        with pytest.raises(ApiError, match="403: secrets is forbidden"):
            reader.list("v1", "Secret", "default")
