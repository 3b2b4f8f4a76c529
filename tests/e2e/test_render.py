"""The real `crossplane render`, against `function-cluster serve --insecure`, agrees with our own simulator."""

import subprocess

import pytest
import yaml
from click.testing import CliRunner

from function.cli.main import cli
from function.simulator.world import RESOURCE_NAME
from tests.e2e.harness import Process, condition
from tests.e2e.harness.crossplane import require_isolation
from tests.e2e.harness.processes import listening
from tests.e2e.scenarios.variants import CLAIMS, COUNTERS, tags
from tests.support import patched
from tools.examples import ROOT, example, provider_secrets
from tools.manifests import composition

FUNCTIONS = ROOT / "example/functions.yaml"
LEGACY_XRD = ROOT / "package/configuration/apis/xrd-legacy.yaml"


@pytest.fixture(scope="module")
def render(tools, logs):
    """Runs `crossplane render` in a folder, and returns the composite and then its resources."""

    def run(folder, xr, *flags):
        core = f"--crossplane-binary={tools['crossplane-core']}"
        command = [tools["crossplane"], "render", xr, "composition.yaml", FUNCTIONS, core, *flags]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return list(yaml.load_all(result.stdout, yaml.CSafeLoader))

    # The port is the one in example/functions.yaml, and only a network of our own is sure to have it free.
    require_isolation()
    command = [tools.function, "serve", "--insecure", "--address", "127.0.0.1:9443", "--metrics-address", ""]
    with Process(command, logs / "insecure-function.log", ready=lambda: listening(9443)):
        yield run


def by_key(resources):
    """The resources without what Crossplane adds to each."""
    found = {}
    for resource in resources:
        metadata = {name: resource["metadata"].get(name) for name in ("name", "namespace", "annotations")}
        labels = resource["metadata"]["labels"].items()
        metadata["labels"] = {name: value for name, value in labels if not name.startswith("crossplane.io/")}
        found[metadata["annotations"][RESOURCE_NAME]] = resource | {"metadata": metadata}
    return found


def desired(world):
    return by_key(patched(r, {"metadata": {"annotations": {RESOURCE_NAME: key}}}) for key, r in world.desired.items())


def write(path, *documents):
    path.write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper))
    return path


def render_world(render, folder, source, world):
    """Renders the next pass of a simulated world."""
    write(folder / "xr.yaml", world.composite)
    write(folder / "composition.yaml", composition(legacy=source.legacy, settings=source.settings))
    flags = [f"--required-resources={write(folder / 'required.yaml', *tags('team-a'), *provider_secrets(world))}"]
    if world.objects:
        flags.append(f"--observed-resources={write(folder / 'observed.yaml', *world.objects.values())}")
    return render(folder, "xr.yaml", *flags, *([f"--xrd={LEGACY_XRD}"] if source.legacy else []))


def assert_first_pass(rendered, world):
    composite, *resources = rendered
    world.step()
    assert by_key(resources) == desired(world)
    assert [condition(composite, type_)["status"] for type_ in ("Accepted", "Ready")] == ["True", "False"]
    assert condition(composite, "Provisioned")["message"] == world.conditions["Provisioned"].message


def assert_agrees_with_our_render(rendered, *arguments):
    result = CliRunner().invoke(cli, ["render", *map(str, arguments)], catch_exceptions=False)
    (composite, *resources), (ours, *our_resources) = rendered, yaml.load_all(result.stdout, yaml.CSafeLoader)
    assert by_key(resources) == by_key(our_resources)
    for expected in ours["status"].pop("conditions"):
        assert condition(composite, expected["type"]).items() >= expected.items()
    assert composite["status"].items() >= ours["status"].items()
    assert condition(composite, "Ready")["status"] == "True"


@pytest.mark.parametrize("source", CLAIMS.values(), ids=CLAIMS)
def test_the_first_pass_and_a_settled_one_agree_with_ours(render, tmp_path, source):
    assert_first_pass(render_world(render, tmp_path, source, source.world()), source.world())
    settled = render_world(render, tmp_path, source, source.world().settle())
    claim = write(tmp_path / "claim.yaml", source.claim)
    assert_agrees_with_our_render(settled, claim, "--input", tmp_path / "composition.yaml")


@pytest.mark.parametrize("folder", sorted(file.parent.name for file in ROOT.glob("example/*/composition.yaml")))
def test_the_files_in_an_example_folder_render_as_they_are(render, folder):
    source = example(folder)
    start = ("xr.yaml", f"--xrd={LEGACY_XRD}") if source.legacy else ("claim.yaml",)
    assert_first_pass(render(source.folder, *start), source.world())
    flags = [
        f"--{name}-resources={name}.yaml" for name in ("observed", "required") if any(source.folder.glob(f"{name}.*"))
    ]
    assert_agrees_with_our_render(render(source.folder, *start, *flags), source.folder / "claim.yaml")


def test_an_edit_to_a_running_cluster_agrees_with_ours(render, tmp_path):
    source = example("rancher")
    world = source.world().settle()
    world.composite["spec"] = patched(world.composite["spec"], COUNTERS)
    _, *resources = render_world(render, tmp_path, source, world)
    world.step()
    assert by_key(resources) == desired(world)
    assert "etcdSnapshotRestore" in by_key(resources)["rancher/cluster"]["spec"]["forProvider"]["rkeConfig"][0]
