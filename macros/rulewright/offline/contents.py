"""The files of a built site that a reader needs."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

SERVICE_WORKER = "service-worker.js"
SUMMARY = "offline.json"
# Source maps, files for hosts and crawlers, and Material's search, which ours replaces.
_UNNEEDED = re.compile(
    rf"assets/.*\.map|assets/javascripts/(lunr/|workers/search).*|sitemap\.xml\.gz|404\.html"
    rf"|CNAME|_headers|_redirects|(.*/)?\..*|{SERVICE_WORKER}|{SUMMARY}"
)


def needed_files(site_dir: Path) -> Iterator[tuple[str, Path]]:
    """Each one's path in the site, and its place on disk, in the same order every time."""
    for folder, _, names in sorted(os.walk(site_dir)):
        for name in sorted(names):
            file = Path(folder, name)
            path = file.relative_to(site_dir).as_posix()
            if not _UNNEEDED.fullmatch(path):
                yield path, file
