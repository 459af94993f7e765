"""A sheet's rows as entries, ready to be written."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rulewright.importing.cells import NOTHING, as_prose, members_of, typed_value
from rulewright.importing.columns import NAME, TEXT, Column
from rulewright.importing.sheet import Sheet, SheetRow
from rulewright_core.errors import InputError
from rulewright_core.ids import slug

Body = dict[str, Any]


class Entries:
    def __init__(self, sheet: Sheet, columns: Sequence[Column], *, markdown: bool) -> None:
        self._separator, self._markdown = sheet.separator, markdown
        self.bodies: dict[str, Body] = {}
        self.lines: dict[str, int] = {}
        self.problems: list[tuple[int, str]] = []
        self.dashes = Counter[str]()
        """By heading, the cells that only say that there is no value."""
        used = [column for column in columns if column.use not in ("left out", "empty") and column.field is not NAME]
        # The text reads best at the end, after the short fields.
        used.sort(key=lambda column: (column.use == "line of text", column.field is TEXT, column.use == "fact"))
        names = next((column for column in columns if column.field is NAME), None)
        first_line: dict[str, int] = {}
        for row in sheet.rows:
            name, body = " ".join(row.cells[names.at].split()) if names else "", self._body(row, used)
            id = slug(body.get("id", name))
            if not name:
                self.problems.append((row.line, "This row has no name. Give it one, or delete it."))
            elif first_line.setdefault(id, row.line) != row.line:
                self.problems.append(
                    (row.line, f"'{name}' is also on line {first_line[id]}. Rename one, or add an 'id' column.")
                )
            else:
                key = f"{name} ({id})" if name in self.bodies else name
                self.bodies[key], self.lines[key] = body if key == name else {"name": name, **body}, row.line

    def _body(self, row: SheetRow, columns: Sequence[Column]) -> Body:
        body: Body = {}
        for column in (column for column in columns if row.cells[column.at]):
            cell, field = row.cells[column.at], column.field
            if field is TEXT or column.use == "line of text":
                text = as_prose(cell if field is TEXT else f"{column.heading}: {cell}", markdown=self._markdown)
                body["text"] = f"{body['text']}\n\n{text}" if "text" in body else text
            elif column.use == "fact":
                body.setdefault("facts", {})[field.name] = as_prose(cell, markdown=self._markdown)
            elif field.holds != "text" and cell.lower() in NOTHING and cell not in field.choices:
                self.dashes[column.heading] += 1
            else:
                try:
                    body[field.id] = self._value(column, cell)
                except InputError as error:
                    self.problems.append((row.line, f"In the column '{column.heading}': {error}"))
        return body

    def _value(self, column: Column, cell: str) -> object:
        field = column.field
        if field.holds == "text":
            return as_prose(cell, markdown=self._markdown)
        if column.holds_sentences:
            return [as_prose(line, markdown=self._markdown) for line in cell.split("\n") if line]
        if field.holds == "list":
            return tuple(typed_value(field, member, self._separator) for member in members_of(cell))
        return typed_value(field, cell, self._separator)
