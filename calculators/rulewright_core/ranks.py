"""Rows of ranks and ladders: finding one from a name or a number, and what a feature needs."""

from functools import lru_cache

from rulewright_core.errors import InputError, did_you_mean
from rulewright_core.ids import slug
from rulewright_core.index import index_of
from rulewright_core.model.game import Game
from rulewright_core.model.skills import Feature, Focus
from rulewright_core.model.tables import Row, Table
from rulewright_core.scope import row_record
from rulewright_core.values import Number, Record, Value, as_number, show


def find_row(table: Table, name: str) -> Row | None:
    key = slug(name)
    return next((row for row in table.rows if key in (row.id, slug(row.name))), None)


@lru_cache(maxsize=1024)
def ladder_numbers(game: Game, table: Table) -> list[tuple[Row, Number]]:
    return [(row, as_number(row_record(game, table, row))) for row in table.rows]


@lru_cache(maxsize=1024)
def rank_row(game: Game, name: str) -> Row:
    row = game.ranks and find_row(game.ranks, name)
    if not row:
        known = [row.name for row in game.ranks.rows] if game.ranks else []
        raise InputError(f"{game.title} has no rank '{name}'.{did_you_mean(name, known)}")
    return row


@lru_cache(maxsize=1024)
def rank_position(game: Game, rank: Value) -> int:
    """How far up the ranks a row or a level is. Below the first rank is -1."""
    if game.ranks is None:
        return -1
    if isinstance(rank, Record | str):
        return game.ranks.rows.index(rank_row(game, rank if isinstance(rank, str) else rank.id))
    if not game.ranks.ladder:
        return int(as_number(rank))
    return sum(lowest <= as_number(rank) for _, lowest in ladder_numbers(game, game.ranks)) - 1


def rank_needed(game: Game, feature: Feature, focus_rank: int = 0) -> Row | None:
    """The lowest skill rank at which a character can have this feature, at this focus rank."""
    path = index_of(game).path.get(feature)
    needs = [feature.rank, path.rank if path else ""]
    if isinstance(feature, Focus) and focus_rank and game.focus_ranks:
        record = row_record(game, game.focus_ranks, game.focus_ranks.rows[focus_rank - 1])
        needs.append(show(record["needs"]) if "needs" in record.parts else "")
    rows = [rank_row(game, name) for name in needs if slug(name)]
    return max(rows, key=lambda row: rank_position(game, row.id), default=None)


def feature_title(game: Game, feature: Feature, focus_rank: int = 0) -> str:
    if focus_rank and game.focus_ranks:
        return f"{feature.name} ({game.focus_ranks.rows[focus_rank - 1].name})"
    return feature.name


@lru_cache(maxsize=4096)
def rank_shortfall(game: Game, feature: Feature, focus_rank: int, rank: Value) -> str:
    """Why this skill rank cannot have the feature, or nothing if it can."""
    needed = rank_needed(game, feature, focus_rank)
    if needed is None or rank_position(game, rank) >= rank_position(game, needed.id):
        return ""
    return game.say(
        "{feature} needs {rank} rank in {skill}.",
        feature=feature_title(game, feature, focus_rank),
        rank=needed.name,
        skill=index_of(game).skill_of(feature).name,
    )
