"""The example claims, for the generator, the tests and the benchmarks."""

import base64
import copy
from pathlib import Path
from typing import NamedTuple

import yaml

from function.core.structs import pick
from function.simulator.composites import composite_for
from function.simulator.world import World

ROOT = Path(__file__).parent.parent


class Example(NamedTuple):
    """One example claim, with its folder's Input."""

    folder: Path
    claim: dict
    settings: dict | None

    @property
    def name(self) -> str:
        return f"{self.folder.name}-{self.claim['metadata']['name']}"

    @property
    def legacy(self) -> bool:
        return self.claim["kind"].endswith("Claim")

    def world(self) -> World:
        """Make a fresh world in which nothing exists yet."""
        return World(composite_for(copy.deepcopy(self.claim)), copy.deepcopy(self.settings))


def examples() -> list[Example]:
    """List every claim under example/."""
    found = []
    for path in sorted(ROOT.glob("example/*/claim.yaml")):
        settings = yaml.safe_load(file.read_text()) if (file := path.with_name("input.yaml")).exists() else None
        found += [Example(path.parent, claim, settings) for claim in yaml.safe_load_all(path.read_text())]
    return found


def example(folder: str) -> Example:
    """Get the first claim in a folder."""
    return next(found for found in examples() if found.folder.name == folder)


def provider_secrets(world: World) -> list[dict]:
    """Make the Secrets that the providers would have written, from which Crossplane reads connection details."""
    return [
        {
            "apiVersion": "v1",
            "kind": "Secret",
            "metadata": {
                "name": pick(world.objects[key], ("spec", "writeConnectionSecretToRef", "name")),
                "namespace": world.objects[key]["metadata"]["namespace"],
            },
            "data": {name: base64.b64encode(value).decode() for name, value in details.items()},
        }
        for key, details in world.details.items()
        if details
    ]
