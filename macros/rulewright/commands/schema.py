import click

from rulewright.authoring.schema import schema_text


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a game's files, for completion in an editor."""
    click.echo(schema_text(), nl=False)
