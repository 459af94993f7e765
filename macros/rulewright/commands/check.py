from pathlib import Path

import click

from rulewright.loading.folders import load_games


@click.command("check")
def command() -> None:
    """Check the rules and their worked examples, without building."""
    for game in load_games(Path()):
        click.echo(f"{game.title}: no faults in {len(game.skills)} skills and {len(game.examples)} worked examples.")
