from pathlib import Path

import click

from rulewright.importing.importer import Options, prepare_import


@click.command("import")
@click.argument("file", metavar="FILE.csv", type=click.Path(path_type=Path))
@click.option("--game", required=True, help="The game to add to.")
@click.option(
    "--into", required=True, metavar="COLLECTION", help="skills, one of the game's collections, or a new one."
)
@click.option(
    "--map", "pairs", multiple=True, metavar="COLUMN=FIELD", help="Where a column goes. COLUMN=- leaves it out."
)
@click.option("--markdown", is_flag=True, help="Read cells as rule text, with links, values and formatting.")
@click.option("--encoding", default="utf-8-sig", help="For a file that is not UTF-8, such as cp1252 or utf-16.")
@click.option("--separator", type=click.Choice([",", ";", "|", "tab"]), help="What is between cells.")
@click.option("--header-line", type=click.IntRange(min=1), help="The line that holds the headings.")
@click.option("--dry-run", is_flag=True, help="Print the YAML, and write nothing.")
def command(
    file: Path,
    game: str,
    into: str,
    pairs: tuple[str, ...],
    markdown: bool,
    encoding: str,
    separator: str | None,
    header_line: int | None,
    dry_run: bool,
) -> None:
    """Turn a spreadsheet into a new YAML file in a game."""
    options = Options(_mapped(pairs), encoding, "\t" if separator == "tab" else separator, header_line, markdown)
    prepared = prepare_import(Path(), file, game, into, options)
    click.echo("\n".join(prepared.report), err=dry_run)
    if dry_run:
        click.echo(prepared.yaml, nl=False)
    else:
        prepared.write()
        click.echo(
            f"Wrote {prepared.entries} {'entry' if prepared.entries == 1 else 'entries'} to {prepared.path.as_posix()}."
        )


def _mapped(pairs: tuple[str, ...]) -> dict[str, str]:
    mapped: dict[str, str] = {}
    for pair in pairs:
        heading, _, target = (part.strip() for part in pair.rpartition("="))
        if not (heading and target):
            raise click.UsageError(f"Write --map as COLUMN=FIELD, not '{pair}'.")
        if mapped.setdefault(heading, target) != target:
            raise click.UsageError(f"The column '{heading}' is mapped twice.")
    return mapped
