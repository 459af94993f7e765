"""Writing text and element trees into a page so that text stays text."""

import re
from html import escape

from markupsafe import Markup

from rulewright_core.views.element import Element

_EMPTY_TAGS = {"input", "br"}
_MEANINGFUL_IN_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>#&!|~^=\"$:+]|--")


def tree_html(tree: Element) -> Markup:
    parts: list[str] = []
    _write(tree, parts)
    return Markup("".join(parts))


def _write(tree: Element, parts: list[str]) -> None:
    tag, attributes, *children = tree
    parts.append(f"<{tag}")
    parts += (f' {name}="{escape(value)}"' for name, value in attributes.items())
    parts.append(">")
    for child in children:
        if isinstance(child, str):
            parts.append(escape(child, quote=False))
        else:
            _write(child, parts)
    if tag not in _EMPTY_TAGS:
        parts.append(f"</{tag}>")


def inert(text: str) -> Markup:
    """Text for a place where the site's own Markdown is read, such as a heading."""
    one_line = " ".join(text.split())
    return Markup(_MEANINGFUL_IN_MARKDOWN.sub(lambda found: "".join(f"&#{ord(c)};" for c in found[0]), one_line))


def heading(level: int, text: str, id: str = "") -> Markup:
    """A Markdown heading, so that it is listed in the page's contents."""
    anchor = f" {{#{id}}}" if id else ""
    return Markup(f"\n\n{'#' * level} {inert(text)}{anchor}\n\n")
