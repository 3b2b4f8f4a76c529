"""What a workload cluster's nodes and the outside world would do: serve a manifest, and run a Job."""

import functools
import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import yaml

from tests.e2e.harness import ApiServer, Object, Tools, ref


def operator_manifest(tools: Tools) -> bytes:
    """Like the etcd operator's release: its real CRD, and things that only an administrator may create."""
    crd = yaml.load((tools.crds / "addons/operator.etcd.io_etcdclusters.yaml").read_bytes(), yaml.CSafeLoader)
    role = ref("rbac.authorization.k8s.io/v1", "ClusterRole", "etcd-operator")
    role["rules"] = [{"apiGroups": ["", "apps"], "resources": ["secrets", "statefulsets"], "verbs": ["*"]}]
    return yaml.safe_dump_all([ref("v1", "Namespace", "etcd-operator-system"), crd, role]).encode()


@contextmanager
def served(folder: Path, content: bytes) -> Iterator[str]:
    """Yields the content's address on a local HTTP server."""
    (folder / "install.yaml").write_bytes(content)
    with HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/install.yaml"
        finally:
            server.shutdown()


def run_job(tools: Tools, server: ApiServer, job: Object) -> subprocess.CompletedProcess[str]:
    """Runs a Job's command here, with its environment and as its service account, and records how that went."""
    pod = job["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    token = server.client.token(pod["serviceAccountName"], job["metadata"]["namespace"])
    with tempfile.TemporaryDirectory() as scratch:
        (kubeconfig := Path(scratch, "kubeconfig")).write_text(server.kubeconfig_for(token))
        mounts = {mount["mountPath"]: scratch for mount in container["volumeMounts"]}
        env = {item["name"]: mounts.get(item["value"], item["value"]) for item in container["env"]}
        assert env["HOME"] == scratch, "the command would write outside its volume"
        env |= {"KUBECONFIG": str(kubeconfig), "PATH": f"{tools['kubectl'].parent}{os.pathsep}{os.environ['PATH']}"}
        result = subprocess.run(container["command"], env=env, cwd=scratch, capture_output=True, text=True)
    server.client.patch_status(job, {"failed" if result.returncode else "succeeded": 1})
    return result


def run_members(server: ApiServer, etcd: Object, ready: int) -> None:
    """Does the etcd operator's part: a StatefulSet that has grown to some number of members."""
    name, labels = etcd["metadata"]["name"], {"app": etcd["metadata"]["name"]}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "etcd", "image": "etcd"}]}}
    members = ref("apps/v1", "StatefulSet", name, etcd["metadata"]["namespace"])
    server.client.apply(
        members | {"spec": {"replicas": ready, "selector": {"matchLabels": labels}, "template": template}}
    )
    server.client.patch_status(members, {"replicas": ready, "readyReplicas": ready})
