"""`function-cluster validate`."""

from collections.abc import Iterator

import click

from function.api.base import JSON
from function.cli.claims import FILE, claim_documents, faults, input_option, lines
from function.cli.documents import BadFile, name_of
from function.simulator.composites import composite_for
from function.simulator.world import World


@click.command()
@click.argument("files", metavar="CLAIM...", nargs=-1, required=True, type=FILE)
@input_option
def validate(files: tuple[str, ...], settings: JSON | None) -> None:
    """Report every problem in every claim. Exits 1 if there is one."""
    results = [found for path in files for found in _check(path, settings)]
    for found in filter(None, results):
        click.echo("\n".join(found))
    if any(results):
        raise SystemExit(1)
    click.echo("1 claim is valid" if len(results) == 1 else f"{len(results)} claims are valid")


def _check(path: str, settings: JSON | None) -> Iterator[list[str]]:
    """List each claim's problems. One bad file does not hide the next."""
    try:
        claims = claim_documents(path)
    except BadFile as error:
        yield [error.message]
    else:
        for claim in claims:
            if not (problems := lines(path, name_of(claim), faults(claim))):
                world = World(composite_for(claim.data), settings)
                world.call()
                problems = lines(path, name_of(claim), world.problems)
            yield problems
