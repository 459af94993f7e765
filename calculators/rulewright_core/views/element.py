"""The element tree: `[tag, attributes, *children]`, where a string is always just text."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

Element: TypeAlias = list[Any]
Child: TypeAlias = Element | str | None


def el(tag: str, /, *children: Child, **attributes: str | bool | None) -> Element:
    """`tag` may carry classes, as in `p.note`. In attribute names `_` is `-`; a false value is left out."""
    named = {}
    if "." in tag:
        tag, _, classes = tag.partition(".")
        named["class"] = classes.replace(".", " ")
    for name, value in attributes.items():
        if value is not None and value is not False:
            named[name.rstrip("_").replace("_", "-")] = "" if value is True else value
    return [tag, named, *filter(None, children)]


def table(caption: str, headings: Sequence[str], rows: Iterable[Element]) -> Element:
    """In a frame that scrolls sideways, by keyboard too, if the table is wider than the screen."""
    head = el("thead", el("tr", *(el("th", heading, scope="col") for heading in headings)))
    whole = el("table.rw-table", el("caption", caption), head, el("tbody", *rows))
    return el("div.rw-scroll", whole, tabindex="0", role="group", aria_label=caption)


def row(heading: Child, *cells: Child, current: bool = False) -> Element:
    """Written out without `el`, since a chart's table may have a hundred rows for each key pressed."""
    data: list[Element] = [["td", {}, cell] if cell else ["td", {}] for cell in cells]
    return ["tr", {"aria-current": "true"} if current else {}, ["th", {"scope": "row"}, heading or ""], *data]
