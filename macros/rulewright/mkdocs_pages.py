"""Generated pages, as MkDocs builds them."""

import re
from collections.abc import Callable

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

_HEADING = re.compile(r"^(#{1,6} .*)$", re.MULTILINE)
_ID = re.compile(r' id="([^"]*)"')
_LOOSE_TEXT = re.compile(r"(?:\A|\n\n)\s*[^<\s]|[^>\s]\s*(?:\Z|\n\n)| markdown[=> ]")


class GeneratedPage(Page):
    """Nearly all of such a page is finished HTML, which Python-Markdown would parse slowly and leave as it is.

    So only the headings are converted, by one converter that all pages share.
    """

    def __init__(self, title: str | None, file: File, config: MkDocsConfig, converter: Callable[[], Markdown]) -> None:
        super().__init__(title, file, config)
        self._converter = converter

    def render(self, config: MkDocsConfig, files: Files) -> None:
        parts = _HEADING.split(self.markdown or "")
        # An author's own template, or a block of code, may need the whole of Markdown.
        if any("<pre" in html or _LOOSE_TEXT.search(html) for html in parts[::2]):
            super().render(config, files)
            return
        converter = self._converter().reset()
        parts[1::2] = converter.convert("\n\n".join(parts[1::2])).splitlines()
        self.content = "".join(parts)
        self.toc = get_toc(getattr(converter, "toc_tokens", []))
        self.present_anchor_ids = set(_ID.findall(self.content))
