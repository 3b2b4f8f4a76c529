"""The `function-cluster` command group. Each command is the function of its own name in the module of that name."""

import importlib

import click

COMMANDS = ("serve", "render", "plan", "validate")


class LazyGroup(click.Group):
    """Imports only the command that runs: gRPC would slow the file commands, and rich would swell the server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"function.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="function-cluster", prog_name="function-cluster")
def cli() -> None:
    """Turn one short claim into a Kubernetes cluster."""
