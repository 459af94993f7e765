"""The names that a game's formulas and text can use, and the filling of `{values}` into text."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from rulewright_core.errors import did_you_mean
from rulewright_core.formula import Scope, as_name
from rulewright_core.ids import slug
from rulewright_core.index import GAMES_REMEMBERED, index_of
from rulewright_core.model.collections import Item
from rulewright_core.model.entry import Entry, Values
from rulewright_core.model.game import Game
from rulewright_core.model.skills import Feature, Skill
from rulewright_core.model.tables import Row, Table
from rulewright_core.operations import part_of
from rulewright_core.values import FormulaError, Record, Value, read_value, show

PLACEHOLDER = re.compile(r"(?<![\\{])\{(\+?)([^\W\d][\w-]*(?:\.[\w-]+)*)\}")
LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")


@lru_cache(maxsize=GAMES_REMEMBERED)
def game_scope(game: Game) -> Scope:
    scope: dict[str, Value] = {}
    for table in index_of(game).all(Table):
        scope[as_name(table.id)] = _table_record(table, scope)
    scope.update({as_name(ruling.id): read_value(ruling.value) for ruling in game.rulings if ruling.value})
    scope.update(own_values(game, game.values))
    return scope


def entry_scope(game: Game, entry: Entry | None, focus_rank: int = 0) -> Scope:
    """The game's names, then the skill's, then the entry's own."""
    return {**game_scope(game), **entry_values(game, entry, focus_rank)}


def entry_values(game: Game, entry: Entry | None, focus_rank: int = 0) -> dict[str, Value]:
    values: dict[str, Value] = {}
    if isinstance(entry, Feature):
        values |= own_values(game, index_of(game).skill_of(entry).values)
    if isinstance(entry, Skill | Feature | Item):
        values |= own_values(game, entry.values, focus_rank)
    if focus_rank and game.focus_ranks:
        values["focus_rank"] = row_record(game, game.focus_ranks, game.focus_ranks.rows[focus_rank - 1])
    return values


def own_values(game: Game, values: Values, focus_rank: int = 0) -> dict[str, Value]:
    read: dict[str, Value] = {}
    for name, value in values.items():
        if isinstance(value, str):
            read[as_name(name)] = read_value(value)
        elif game.focus_ranks is None or len(value) != len(game.focus_ranks.rows):
            raise FormulaError(f"A list for '{name}' needs one value for each focus rank.", name)
        elif focus_rank:
            read[as_name(name)] = read_value(value[focus_rank - 1])
        else:
            ranks = zip(game.focus_ranks.rows, value, strict=True)
            read[as_name(name)] = Record(name, name, {row.id: partial(read_value, text) for row, text in ranks})
    return read


def row_record(game: Game, table: Table, row: Row) -> Record:
    record = part_of(game_scope(game)[as_name(table.id)], row.id)
    assert isinstance(record, Record)
    return record


def _table_record(table: Table, scope: Scope) -> Record:
    def row_at(position: int) -> Record:
        row = table.rows[position]
        cells: dict[str, Callable[[], Value]] = {
            slug(column): partial(cell_value, cell, scope)
            for column, cell in zip(table.columns, (row.name, *row.cells), strict=False)
        }
        return Record(row.name, row.id, {"name": lambda: row.name, **cells}, table.ladder, position)

    return Record(table.name, table.id, {slug(row.id): partial(row_at, at) for at, row in enumerate(table.rows)})


def cell_value(cell: str, scope: Scope) -> Value:
    whole_cell = PLACEHOLDER.fullmatch(cell.strip())
    if not whole_cell:
        return read_value(cell)
    try:
        return look_up(whole_cell[2], scope)
    except RecursionError:
        raise FormulaError("This cell's value depends on itself.", cell) from None


def look_up(path: str, scope: Scope) -> Value:
    """The value at a dotted path, such as `ranks.expert.cost`."""
    first, *rest = path.split(".")
    if as_name(first) not in scope:
        raise FormulaError(f"There is no value '{first}'.{did_you_mean(as_name(first), scope)}")
    value = scope[as_name(first)]
    for key in rest:
        value = part_of(value, key)
    return value


def placeholder_text(placeholder: re.Match[str], scope: Scope) -> str:
    return show(look_up(placeholder[2], scope), signed=bool(placeholder[1]))


def plain(prose: str, scope: Scope) -> str:
    """A line of prose as plain text, for labels and messages."""
    text = PLACEHOLDER.sub(lambda found: placeholder_text(found, scope), prose)
    return " ".join(LINK.sub(lambda link: link[2] or link[1].rpartition(":")[2], text).split())
