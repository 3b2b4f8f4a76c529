"""Copies the Configuration package and points it at one registry: `python -m tools.package.stage REGISTRY VERSION OUT`.

Crossplane names a Function that it installs as a dependency after its repository path, so each functionRef must follow.
"""

import re
import shutil
from pathlib import Path

import click
import yaml

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "package/configuration"
FUNCTION = "function-cluster"
# Crossplane 2 has no default registry, so the first part must be recognisable as a host.
REGISTRY = re.compile(r"[A-Za-z0-9.-]+(\.[A-Za-z0-9-]+|:\d+)(/[a-z0-9._-]+)*")
VERSION = re.compile(r"v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?")


def dependency_name(repository: str) -> str:
    """What Crossplane calls HOST/PATH: the path cut to a DNS label, without its underscores."""
    path = repository.partition("/")[2][:63]
    return re.sub(r"[./]", "-", path).replace("_", "").strip("-")


def retarget(document: dict, repository: str, version: str) -> dict:
    if document["kind"] == "Configuration":
        (dependency,) = document["spec"]["dependsOn"]
        dependency |= {"package": repository, "version": version}
    elif document["kind"] == "Composition":
        for step in document["spec"]["pipeline"]:
            if step["functionRef"]["name"] == FUNCTION:
                step["functionRef"]["name"] = dependency_name(repository)
    return document


@click.command()
@click.argument("registry")
@click.argument("version")
@click.argument("out", type=click.Path(path_type=Path))
def stage(registry: str, version: str, out: Path) -> None:
    if not REGISTRY.fullmatch(registry):
        raise click.ClickException(f'REGISTRY is "{registry}". Give a host and a lower-case path: example.com/acme')
    if not VERSION.fullmatch(version):
        raise click.ClickException(f'VERSION is "{version}". Crossplane resolves only semantic versions: v1.2.3')

    package, examples = out / "package", out / "examples"
    for folder in (package, examples):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    for source in SOURCE.rglob("*.yaml"):
        documents = filter(None, yaml.safe_load_all(source.read_text()))
        retargeted = [retarget(document, f"{registry}/{FUNCTION}", version) for document in documents]
        target = package / source.relative_to(SOURCE)
        target.parent.mkdir(exist_ok=True)
        target.write_text(yaml.safe_dump_all(retargeted, sort_keys=False))
    for claim in ROOT.glob("example/*/claim.yaml"):
        # The packaged Compositions have no Input, so a claim that needs one would be refused.
        if not claim.with_name("input.yaml").exists():
            shutil.copy(claim, examples / f"{claim.parent.name}.yaml")


if __name__ == "__main__":
    stage()
