"""The `rulewright` command. Each module in `commands/` is one subcommand, loaded only when it is run."""

import importlib
import pkgutil
from typing import Any

import click

from rulewright import commands
from rulewright_core.errors import RulewrightError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = importlib.import_module(f"{commands.__name__}.{module.name}").command
                return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (RulewrightError, OSError) as error:
            click.echo(error, err=True)
            ctx.exit(1)


@click.group(cls=Commands)
@click.version_option(package_name="rulewright")
def main() -> None:
    """Turn a role-playing game's rules, written as YAML, into a site with live calculators."""
