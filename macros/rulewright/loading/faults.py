"""Faults in a game's files, each knowing where it is."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rulewright_core.errors import RulewrightError
from rulewright_core.values import FormulaError


class Source(NamedTuple):
    path: str
    content: bytes = b""

    def lines(self) -> list[str]:
        return [line.decode("utf-8-sig", "replace") for line in self.content.splitlines()]


class Place(NamedTuple):
    """Lines and columns count from 1. Line 0 is the file or folder as a whole."""

    source: Source
    line: int = 0
    column: int = 0

    def of(self, text: str) -> "Place":
        """Where `text` next appears, for a fault inside a long passage."""
        for number, line in enumerate(self.source.lines()[self.line - 1 :], self.line):
            if (column := line.find(text, self.column - 1 if number == self.line else 0)) >= 0:
                return Place(self.source, number, column + 1)
        return self

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}" if self.line else self.source.path


class Text(str):
    """A YAML value exactly as it was typed. It keeps its place all the way into the model."""

    place: Place


def text_at(value: str, place: Place) -> Text:
    text = Text(value)
    text.place = place
    return text


class Fault(NamedTuple):
    place: Place
    cause: str

    @property
    def source_line(self) -> str:
        lines = self.place.source.lines()
        return lines[self.place.line - 1] if 0 < self.place.line <= len(lines) else ""

    def __str__(self) -> str:
        heading = f"{self.place}: {self.cause}"
        if not self.source_line:
            return heading
        start = max(0, self.place.column - 100)
        return f"{heading}\n    {self.source_line[start : start + 160]}\n    {' ' * (self.place.column - 1 - start)}^"


class RulesError(RulewrightError):
    """Every fault that was found, in the order of the files."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults), key=lambda fault: (fault.place.source.path, *fault.place[1:], fault.cause))
        count = f"{len(self.faults)} fault{'' if len(self.faults) == 1 else 's'} in the rules."
        super().__init__("\n".join([*map(str, self.faults), count]))


class Faults(list[Fault]):
    """Collects faults, so that one run can report them all."""

    def __init__(self, fallback: Place) -> None:
        super().__init__()
        self.fallback = fallback

    def add(self, cause: str, *where: object, near: str = "") -> None:
        """Placed at the first of `where` that knows its place."""
        place = next((thing.place for thing in where if hasattr(thing, "place")), self.fallback)
        self.append(Fault(place.of(near) if near and place.line else place, cause))

    @contextmanager
    def catching(self, *where: object) -> Iterator[None]:
        try:
            yield
        except RulewrightError as error:
            self.add(str(error), error.source if isinstance(error, FormulaError) else None, *where)

    def raise_any(self) -> None:
        if self:
            raise RulesError(self)
