import logging

import click

from rulewright.building import config_file


@click.command("serve")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def command(port: int) -> None:
    """Serve the site on this computer, and reload it whenever a file is saved."""
    file = config_file()
    from mkdocs.commands.serve import serve

    logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
    serve(file, dev_addr=f"127.0.0.1:{port}")
