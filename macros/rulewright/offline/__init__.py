"""Using a built site with no internet."""

from pathlib import Path


def make_installable(site_dir: Path, site_name: str, *, serving: bool) -> None:
    """The last step of a build. `serving` is true under the author's live-reloading server."""
