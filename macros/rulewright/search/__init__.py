"""The site's search index."""

from collections.abc import Sequence
from pathlib import Path

from rulewright.site.whole import Site


def write_search(site: Site, site_dir: Path, authors_pages: Sequence[str]) -> None:
    """`authors_pages` are the built HTML files of the site's own pages, as paths under `site_dir`."""
