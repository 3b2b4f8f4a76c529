"""`function-cluster plan`."""

import click

from function.api.base import JSON
from function.cli import plan_output
from function.cli.claims import FILE, input_option, lines, read_composites
from function.cli.documents import BadFile, read_documents
from function.simulator.changes import Preview, observed_world, preview, preview_deletion
from function.simulator.composites import claim_name
from function.simulator.world import World


@click.command()
@click.argument("files", metavar="[OLD] NEW", nargs=-1, required=True, type=FILE)
@click.option("--observed", type=FILE, help="The composed resources, from kubectl get -o yaml, instead of OLD.")
@input_option
@click.option("--output", "-o", type=click.Choice(list(plan_output.FORMATS)), default="text", show_default=True)
def plan(files: tuple[str, ...], observed: str | None, settings: JSON | None, output: str) -> None:
    """Show what an edit creates, updates, replaces and deletes. Exits 1 if it would be refused."""
    if len(files) != (1 if observed else 2):
        raise click.UsageError("Give OLD and NEW, or --observed FILE and NEW.")
    new = _by_name(files[-1])
    old = _observed(observed, new, settings) if observed else _settled(files[0], settings)
    previews: list[Preview] = [preview(old.get(name), composite, settings) for name, composite in new.items()]
    previews += [preview_deletion(world) for name, world in old.items() if name not in new]
    click.echo(plan_output.FORMATS[output](previews))
    if any(result.problems for result in previews):
        raise SystemExit(1)


def _by_name(file: str) -> dict[str, JSON]:
    composites: dict[str, JSON] = {}
    for composite in read_composites(file):
        if composites.setdefault(claim_name(composite), composite) is not composite:
            raise BadFile(f"{file}: has the claim {claim_name(composite)} twice. Keep one")
    return composites


def _settled(file: str, settings: JSON | None) -> dict[str, World]:
    worlds = {name: World(composite, settings).settle() for name, composite in _by_name(file).items()}
    if problems := [line for name, world in worlds.items() for line in lines(file, name, world.problems)]:
        raise BadFile("\n".join([*problems, "The old claim must be one that is accepted. Or use --observed"]))
    return worlds


def _observed(file: str, composites: dict[str, JSON], settings: JSON | None) -> dict[str, World]:
    documents, worlds = [document.data for document in read_documents(file)], {}
    for name, composite in composites.items():
        if not (world := observed_world(composite, settings, documents)):
            way_out = "Save it with: kubectl get managed,usages --namespace NAMESPACE --output yaml"
            raise BadFile(f"{file}: lacks the cluster resource of {name}. {way_out}")
        worlds[name] = world
    return worlds
