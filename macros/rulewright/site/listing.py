"""A list of entries that readers filter and sort. `scripts/listing.js` does that from the page's own table."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rulewright_core.ids import slug
from rulewright_core.model.entry import Entry

MAX_CHOICES = 60
"""A column with more values than this has no menu. The text filter still finds them."""
SHOWN_AT_ONCE = 150
_OWN_PARAMETERS = ("find", "sort", "name")


class Column(NamedTuple):
    label: str
    order: Sequence[str] = ()
    """Its values, where they have an order of their own, as ranks do."""
    filters: bool = True


class Row(NamedTuple):
    entry: Entry
    cells: Sequence[Sequence[str]]
    """For each column, the entry's values as plain text: none, one or several."""
    note: str = ""
    """A few words beside the name."""


class Heading(NamedTuple):
    """A column that has something in it."""

    at: int
    parameter: str
    label: str
    order: Sequence[str]
    choices: list[str]


def headings(columns: Sequence[Column], rows: Sequence[Row]) -> list[Heading]:
    found: list[Heading] = []
    for at, column in enumerate(columns):
        counts = Counter(value for row in rows for value in row.cells[at] if value)
        if not counts:
            continue
        parameter = slug(column.label)
        if parameter in ("", *_OWN_PARAMETERS, *(heading.parameter for heading in found)):
            parameter += f"_{at}"
        narrows = column.filters and len(counts) <= MAX_CHOICES and min(counts.values()) < len(rows)
        values = dict.fromkeys([*column.order, *sorted(counts, key=_naturally)]) if narrows else {}
        found.append(Heading(at, parameter, column.label, column.order, [value for value in values if value in counts]))
    return found


def _naturally(text: str) -> list[tuple[int, str]]:
    """So that 2 comes before 10."""
    return [(len(part) if part.isdecimal() else 0, part) for part in re.split(r"(\d+)", text.casefold())]
