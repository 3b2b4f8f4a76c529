"""`function-cluster render`."""

import click
import yaml

from function.api.base import JSON
from function.cli import graph
from function.cli.claims import FILE, input_option, lines, read_composites
from function.cli.documents import BadFile
from function.simulator.composites import claim_name
from function.simulator.world import RESOURCE_NAME, World


@click.command()
@click.argument("claim", type=FILE)
@input_option
@click.option("--output", "-o", type=click.Choice(["yaml", "tree", "mermaid"]), default="yaml", show_default=True)
def render(claim: str, settings: JSON | None, output: str) -> None:
    """Print what a claim composes once it has settled. The providers are simulated."""
    worlds = [World(composite, settings).settle() for composite in read_composites(claim)]
    if problems := [line for w in worlds for line in lines(claim, claim_name(w.composite), w.problems)]:
        raise BadFile("\n".join(problems))
    if output == "tree":
        graph.print_trees(worlds)
    elif output == "mermaid":
        click.echo(graph.mermaid(worlds))
    else:
        documents = [document for world in worlds for document in _documents(world)]
        click.echo(yaml.dump_all(documents, Dumper=yaml.CSafeDumper, explicit_start=True, allow_unicode=True), nl=False)


def _documents(world: World) -> list[JSON]:
    """List the composite with its status, then its resources."""
    conditions = [
        {"type": condition.type, "status": str(condition.reason == condition.type), "reason": condition.reason}
        | ({"message": condition.message} if condition.message else {})
        for condition in world.response.conditions
    ]
    composite = {name: world.composite[name] for name in ("apiVersion", "kind", "metadata")}
    for key, resource in world.desired.items():
        resource["metadata"]["annotations"][RESOURCE_NAME] = key
    return [composite | {"status": world.status | {"conditions": conditions}}, *world.desired.values()]
