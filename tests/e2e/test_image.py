"""The real Dockerfile, built on a stand-in base and run the way Crossplane runs it."""

import json
import subprocess
import tarfile
from pathlib import Path

import psutil
import pytest
import yaml

from function import fn
from tests.e2e.harness import Tools
from tests.serving.support import Authority, call, request_for, serving
from tools.package import standin

# What a container runtime does, in a mount namespace of its own. buildah cannot run a container read-only.
CONTAIN = """
root=$1; user=$2; shift 2
mount --bind "$root" "$root" && mount -o remount,bind,ro "$root" && mount -t proc proc "$root/proc" &&
exec chroot --userspec "$user" "$root" env -i TLS_SERVER_CERTS_DIR=/tls/server "$@"
"""


@pytest.fixture(scope="module")
def config() -> dict:
    with tarfile.open(standin.build_image()) as archive:
        (manifest,) = json.load(archive.extractfile("manifest.json"))
        return json.load(archive.extractfile(manifest["Config"]))["config"]


@pytest.fixture(scope="module")
def root(tools: Tools, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The image's filesystem."""
    folder = tmp_path_factory.mktemp("root")
    with standin.build_image().open("rb") as image:
        export = subprocess.Popen([tools["crane"], "export", "-", "-"], stdin=image, stdout=subprocess.PIPE)
        with export:
            subprocess.run(["tar", "-x", "-C", folder], stdin=export.stdout, check=True)
    assert export.returncode == 0
    folder.chmod(0o755)
    return folder


def test_it_answers_over_mtls_as_uid_2000_on_a_read_only_filesystem(root: Path, config: dict):
    authority = Authority()
    authority.write(root / "tls/server")
    claim = yaml.safe_load((standin.ROOT / "example/digitalocean/claim.yaml").read_text())
    claim["metadata"]["uid"] = "00000000-0000-0000-0000-000000000001"
    container = ["unshare", "--mount", "sh", "-c", CONTAIN, "sh", root, config["User"], *config["Entrypoint"]]

    with serving(container) as server:
        assert set(psutil.Process(server.process.pid).uids()) == {2000}
        mounts = [line.split() for line in Path(f"/proc/{server.process.pid}/mounts").read_text().splitlines()]
        assert [options[:3] for _, target, _, options, *_ in mounts if target == "/"] == ["ro,"]

        with authority.channel(server.address, signed_by=authority) as channel:
            response = call(channel, request_for(claim))
        assert response == fn.run(request_for(claim))
        assert server.metric("function_cluster_calls_total", outcome="accepted") == 1
        assert [line["msg"] for line in server.stop()] == ["Stopped"]


def test_it_holds_no_build_or_test_tools(root: Path):
    installed = {path.name.partition("-")[0] for path in root.glob("opt/function-cluster/lib/*/*/*.dist-info")}
    assert "function_cluster" in installed
    assert not installed & {"pip", "hatchling", "pytest"}
    assert not (root / "src").exists()
