"""Deciding where each of a sheet's columns goes."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args

from rulewright.importing.cells import field_fitting
from rulewright.importing.sheet import Sheet
from rulewright_core.errors import RulewrightError, did_you_mean
from rulewright_core.ids import slug
from rulewright_core.model.collections import Collection, Field, FieldType

LEAVE_OUT = "-"
_SYNONYMS = {
    "name": ("title",),
    "text": ("description", "desc", "summary", "effect", "rules"),
    "aliases": ("alias", "also-called"),
    "keywords": ("keyword",),
    "group": ("category",),
    "attributes": ("attribute", "stat", "ability"),
    "tags": ("tag", "traits"),
    "uses": ("use",),
}


def _key(id: str, type: FieldType | None) -> Field:
    return Field(name=id, id=id, type=type)


NAME, TEXT, _USES = _key("name", None), _key("text", "text"), _key("uses", "list")
_ENTRY_KEYS = (NAME, _key("id", "link"), TEXT, _key("aliases", "list"), _key("keywords", "list"))
_SKILL_KEYS = (_key("group", "link"), _key("attributes", "list"), _key("tags", "list"), _USES)


class Destination(NamedTuple):
    """`skills`, one of the game's collections, or a collection that the import will declare."""

    name: str
    collection: Collection | None = None

    @property
    def id(self) -> str:
        return self.collection.id if self.collection else slug(self.name)

    @property
    def is_new(self) -> bool:
        return self.collection is None and self.id != "skills"

    @property
    def keys(self) -> tuple[Field, ...]:
        return _ENTRY_KEYS + (self.collection.fields if self.collection else () if self.is_new else _SKILL_KEYS)

    @property
    def name_headings(self) -> tuple[str, ...]:
        singular = slug(self.collection.singular) if self.collection else ""
        one = singular or self.id.removesuffix("s")
        return "name", f"{one}-name", one, *_SYNONYMS["name"], self.id


class Column(NamedTuple):
    at: int
    heading: str
    use: Literal["key", "new field", "fact", "line of text", "left out", "empty"]
    field: Field = TEXT

    @property
    def holds_sentences(self) -> bool:
        return self.field is _USES

    @property
    def report(self) -> str:
        field = self.field
        if self.use == "key":
            return field.id + ("" if field in _ENTRY_KEYS + _SKILL_KEYS else f" ({field.holds})")
        choices = f": {', '.join(field.choices)}" if field.choices else ""
        return {
            "new field": f"{field.id}, a new field ({field.holds}{choices})",
            "fact": f"facts, as '{field.name}'",
            "line of text": "the end of the text, since no field has this name (--map can name one)",
            "left out": "left out, as asked",
            "empty": "left out, since it is empty",
        }[self.use]


def plan_columns(sheet: Sheet, into: Destination, asked: Mapping[str, str]) -> list[Column]:
    """`asked` is where the author wants some of the columns to go, by heading."""
    headings = list(_headings(sheet))
    targets = {_position(heading, headings): target for heading, target in asked.items()}
    cells = [[row.cells[at] for row in sheet.rows] for at in range(len(headings))]
    keys = _matched_keys(headings, into, targets, [at for at, column in enumerate(cells) if any(column)])
    columns: list[Column] = []
    taken = {key.id for key in into.keys}
    for at, heading in enumerate(headings):
        if targets.get(at) == LEAVE_OUT or not any(cells[at]):
            if sheet.header.cells[at] or any(cells[at]):
                columns.append(Column(at, heading, "left out" if any(cells[at]) else "empty"))
        elif at in keys:
            columns.append(Column(at, heading, "key", keys[at]))
        elif into.collection and at in targets:
            ids = [key.id for key in into.keys]
            hint = did_you_mean(slug(targets[at]), ids) or f" There are: {', '.join(ids)}."
            raise RulewrightError(f"{into.collection.name} has no field '{targets[at]}'.{hint}")
        else:
            field = _own_field(heading, targets.get(at, ""), taken, at)
            if into.is_new:
                columns.append(Column(at, heading, "new field", field_fitting(field, cells[at], sheet.separator)))
            else:
                columns.append(
                    Column(at, heading, "line of text" if into.collection else "fact", _key(field.name, "text"))
                )
    return columns


def _headings(sheet: Sheet) -> Iterator[str]:
    for at, cell in enumerate(sheet.header.cells, 1):
        yield " ".join(cell.split()) or f"Column {at}"


def _position(heading: str, headings: list[str]) -> int:
    for spelled in (str.strip, slug):
        for at, known in enumerate(headings):
            if spelled(heading) and spelled(heading) in (spelled(known), spelled(f"Column {at + 1}")):
                return at
    hint = did_you_mean(heading, headings) or f" There are: {', '.join(headings)}."
    raise RulewrightError(f"The sheet has no column '{heading}'.{hint}")


def _matched_keys(
    headings: list[str], into: Destination, targets: dict[int, str], filled: list[int]
) -> dict[int, Field]:
    """As asked, then by a key's own name, then by another word for it. Only the text takes several columns."""
    known = {name: key for key in into.keys for name in (slug(key.name), key.id)}
    keys: dict[int, Field] = {}
    for at, key in ((at, known[slug(target)]) for at, target in targets.items() if slug(target) in known):
        if key in keys.values() and key is not TEXT:
            raise RulewrightError(f"Only one column can be '{key.id}'.")
        keys[at] = key
    others = {**_SYNONYMS, "name": into.name_headings}
    free = [at for at in filled if at not in targets]
    synonyms = [(word, key) for key in into.keys for word in others.get(key.id, ())]
    for name, key in (*known.items(), *synonyms):
        matching = [at for at in free if at not in keys and slug(headings[at]) == name]
        if matching and key not in keys.values():
            keys[matching[0]] = key
    if NAME not in keys.values():
        if not free or free[0] in keys:
            raise RulewrightError('No column holds the names. Say which does, as in --map "Spell=name".')
        keys[free[0]] = NAME
    return keys


def _own_field(heading: str, target: str, taken: set[str], at: int) -> Field:
    """A target is a new name, a `:type`, or both."""
    name, _, written_type = (part.strip() for part in target.partition(":"))
    name, types = name or heading, get_args(FieldType)
    if written_type and written_type not in types:
        raise RulewrightError(f"There is no type '{written_type}'. Use: {', '.join(types)}.")
    while not slug(name) or slug(name) in taken:
        name = f"{name} {at + 1}"
    taken.add(slug(name))
    holds: Any = written_type or None
    return Field(name=name, id=slug(name), type=holds)
