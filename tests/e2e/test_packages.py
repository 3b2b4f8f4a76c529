"""`make publish` to a local registry, the real Crossplane installing from there, and the files in install/."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
import yaml

from tests.e2e.harness import ApiServer, ControlPlane, Object, Process, Tools, eventually, free_port, is_true, ref
from tests.e2e.harness.processes import listening
from tools.package import standin
from tools.package.standin import ROOT

VERSION = "v0.1.0"
# Not a plain word, so that Crossplane's rule for naming a dependency is really compared with ours.
PATH, FUNCTION = "acme_corp/k8s.io", "acmecorp-k8s-io-function-cluster"
PLACEHOLDER = "registry.example.com/acme"


def documents(*paths: Path) -> list[Object]:
    return [document for path in paths for document in yaml.safe_load_all(path.read_text()) if document]


@pytest.fixture(scope="module")
def registry(tools: Tools, logs: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """HOST:PORT/PATH, with both packages published there."""
    port = free_port()
    address = f"127.0.0.1:{port}"
    serve = [tools["crane"], "registry", "serve", "--address", address, "--disk", tmp_path_factory.mktemp("blobs")]
    with Process(serve, logs / "registry.log", ready=lambda: listening(port)):
        image = standin.build_image()
        settings = [f"REGISTRY={address}/{PATH}", f"VERSION={VERSION}", f"OUT={image.parent}"]
        keep_image = f"--assume-old={image}"
        subprocess.run(["make", "publish", *settings, keep_image], cwd=ROOT, check=True)
        yield f"{address}/{PATH}"


def pulled(tools: Tools, package: str) -> list[Object]:
    pipeline = 'set -o pipefail; "$0" export "$1" - | tar -xO package.yaml'
    stream = subprocess.check_output(["bash", "-c", pipeline, tools["crane"], package])
    return list(filter(None, yaml.safe_load_all(stream)))


def test_the_function_package_holds_the_input_crd_and_the_runtime(tools: Tools, registry: str):
    package = f"{registry}/function-cluster:{VERSION}"
    meta, crd = pulled(tools, package)
    assert (meta["kind"], meta["spec"]["capabilities"]) == ("Function", ["composition"])
    assert (crd["spec"]["group"], crd["spec"]["names"]["kind"]) == ("cluster.fn.crossplane.io", "Input")

    config = json.loads(subprocess.check_output([tools["crane"], "config", package]))["config"]
    assert (config["User"], config["Entrypoint"][-1]) == ("2000:2000", "serve")


def test_the_configuration_holds_the_apis_and_depends_on_no_provider(tools: Tools, registry: str):
    meta, *objects = pulled(tools, f"{registry}/configuration-cluster:{VERSION}")
    function = {"apiVersion": "pkg.crossplane.io/v1", "kind": "Function", "package": f"{registry}/function-cluster"}
    assert meta["spec"]["dependsOn"] == [function | {"version": VERSION}]
    assert sorted(obj["kind"] for obj in objects) == [
        *["CompositeResourceDefinition"] * 2,
        *["Composition"] * 2,
        "ManagedResourceActivationPolicy",
    ]
    assert {step["functionRef"]["name"] for obj in objects for step in obj["spec"].get("pipeline", [])} == {FUNCTION}


@pytest.mark.parametrize("files", [["configuration.yaml"], ["function.yaml", "configuration.yaml"]], ids="+".join)
def test_crossplane_installs_them_and_composes_a_claim(tools: Tools, logs: Path, registry: str, files: list[str]):
    with ControlPlane(tools, logs / f"install-{len(files)}", function_name=None) as plane:
        client = plane.client
        client.apply(ref("pkg.crossplane.io/v1beta1", "DeploymentRuntimeConfig", "default"))
        for file in files:
            text = (ROOT / "install" / file).read_text().replace("acme-function-cluster", FUNCTION)
            for manifest in yaml.safe_load_all(re.sub(rf"{PLACEHOLDER}(.*):v.*", rf"{registry}\1:{VERSION}", text)):
                client.apply(manifest)
        eventually(lambda: client.get(manifest), is_true("Installed", "Healthy"), what="the Configuration", timeout=180)
        assert [function["metadata"]["name"] for function in client.list("pkg.crossplane.io/v1", "Function")] == [
            FUNCTION
        ]
        client.get(
            ref("apiextensions.crossplane.io/v1alpha1", "ManagedResourceActivationPolicy", "configuration-cluster")
        )

        plane.connect_function(FUNCTION)
        plane.await_apis(documents(*sorted(ROOT.glob("package/configuration/apis/*.yaml"))))
        (claim,) = documents(ROOT / "example/digitalocean/claim.yaml")
        client.apply(ref("v1", "Namespace", claim["metadata"]["namespace"]))
        client.apply(claim)
        eventually(lambda: client.get(claim), is_true("Accepted", "Synced"), what="the claim")
        assert client.list("vpc.digitalocean.m.crossplane.io/v1alpha1", "VPC")


def rendered(tools: Tools, claim: Path) -> Iterator[Object]:
    flags = [f"--input={file}" for file in claim.parent.glob("input.yaml")]
    return yaml.safe_load_all(subprocess.check_output([tools.function, "render", claim, *flags]))


def test_the_activation_policy_names_real_kinds_and_all_that_the_examples_compose(tools: Tools, api_server: ApiServer):
    (policy,) = documents(ROOT / "package/configuration/activation-policy.yaml")
    crds = [
        api_server.client.get(ref("apiextensions.k8s.io/v1", "CustomResourceDefinition", name))["spec"]
        for name in policy["spec"]["activate"]
    ]
    activated = {(crd["group"], crd["names"]["kind"]) for crd in crds}

    composed = [obj for claim in ROOT.glob("example/*/claim.yaml") for obj in rendered(tools, claim)]
    managed = [obj for obj in composed if "forProvider" in obj.get("spec", {})]
    assert managed
    assert {(obj["apiVersion"].partition("/")[0], obj["kind"]) for obj in managed} <= activated


@pytest.mark.parametrize("file", sorted(ROOT.glob("install/**/*.yaml")), ids=lambda file: str(file.relative_to(ROOT)))
def test_the_api_server_accepts_each_install_file(api_server: ApiServer, file: Path):
    api_server.client.apply(ref("v1", "Namespace", "crossplane-system"))
    assert [api_server.client.apply(manifest, dry_run=True) for manifest in documents(file)]


@pytest.mark.parametrize("cloud", ["digitalocean", "gcp", "rancher"])
def test_each_provider_config_points_at_json_in_its_secret(cloud: str):
    config, secret = documents(*(ROOT / "install" / cloud / name for name in ("provider-config.yaml", "secret.yaml")))
    assert config["spec"]["credentials"]["secretRef"] == secret["metadata"] | {"key": "credentials"}
    assert {type(value) for value in json.loads(secret["stringData"]["credentials"]).values()} == {str}


def test_the_workflow_passes_actionlint(tools: Tools):
    lint = subprocess.run([tools["actionlint"], *ROOT.glob(".github/workflows/*")], capture_output=True, text=True)
    assert (lint.returncode, lint.stdout) == (0, "")
