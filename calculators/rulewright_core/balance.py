"""Odds across whole ladders, for a game's difficulty tables and its balance page."""

from typing import NamedTuple

from rulewright_core.answer import (
    at_every_difficulty,
    difficulty_field,
    difficulty_steps,
    gain_from,
    main_figure_with,
    size_of,
)
from rulewright_core.errors import InputError
from rulewright_core.fields import Field, Option, fields_of
from rulewright_core.formula import as_name
from rulewright_core.index import index_of
from rulewright_core.model.calculators import Calculator, Grid
from rulewright_core.model.effects import Ignore
from rulewright_core.model.game import Game
from rulewright_core.perks import Held, effects_by_feature, every_rank
from rulewright_core.ranks import rank_needed
from rulewright_core.settings import Settings, read_settings
from rulewright_core.values import read_number
from rulewright_core.working import Figure


def odds_grid(game: Game, calculator: Calculator, grid: Grid) -> list[tuple[Option, list[Figure | None]]]:
    """For each difficulty, the main figure in each of the grid's columns."""
    base = read_settings(game, calculator, grid.inputs)
    columns = [list(at_every_difficulty(base.changed({grid.across: value}))) for value in grid.values]
    return [(rungs[0].step, [rung.figure for rung in rungs]) for rungs in zip(*columns, strict=True)]


class Worth(NamedTuple):
    held: Held
    gains: list[Figure | None]
    """At each difficulty."""
    average: Figure
    penalty: int
    """The size of penalty assumed, for a perk that ignores one."""


def perk_worths(game: Game, calculator: Calculator) -> list[Worth]:
    """What each perk does at each difficulty, largest first, held at the lowest rank that can have it."""
    field = difficulty_field(game, calculator)
    features = effects_by_feature(game, calculator) if field else {}
    worths = [_worth(game, calculator, field, held) for f in features if field for held in every_rank(game, f)]
    return sorted(filter(None, worths), key=lambda worth: -abs(float(size_of(worth.average))))


def _worth(game: Game, calculator: Calculator, field: Field, held: Held) -> Worth | None:
    effects = effects_by_feature(game, calculator)[held.feature]
    steps = difficulty_steps(field)
    penalties = {as_name(effect.ignore): _one_step(steps) for effect in effects if isinstance(effect, Ignore)}
    gains: list[Figure | None] = []
    for step in steps:
        try:
            inputs = {field.name: step.value, **holding(game, calculator, held), **penalties}
            gains.append(_gain(read_settings(game, calculator, inputs), held))
        except InputError:
            gains.append(None)
    known = [gain for gain in gains if gain]
    if not known or field.kind == "focus":
        return None
    average = known[0]._replace(value=sum(map(size_of, known)) / len(known))
    return Worth(held, gains, average, max(penalties.values(), default=0))


def _gain(settings: Settings, held: Held) -> Figure:
    """A focus with an input of its own is compared with none of it, where the rules allow none."""
    with_it = gain_from(settings, held)
    for field in fields_of(settings.game, settings.calculator).values():
        if field.kind == "focus" and _is(settings.game, field, held):
            figures = [main_figure_with(settings, {field.name: rank}) for rank in (held.focus_rank, 0)]
            if figures[0] and figures[1]:
                return with_it._replace(value=size_of(figures[0]) - size_of(figures[1]))
    return with_it


def _one_step(steps: tuple[Option, ...]) -> int:
    numbers = [number for step in steps[:2] if (number := read_number(step.value)) is not None]
    return abs(int(numbers[1] - numbers[0])) if len(numbers) == 2 else 1


def holding(game: Game, calculator: Calculator, held: Held) -> dict[str, object]:
    """Inputs that hold this perk, at the lowest rank that can."""
    fields = fields_of(game, calculator)
    own = (f for f in fields.values() if f.kind == "focus" and _is(game, f, held))
    field = next(own, None) or next(f for f in fields.values() if f.kind == "perks")
    inputs: dict[str, object] = {field.name: held.focus_rank if field.kind == "focus" else held.token}
    opposing = any(effect.opponent for effect in effects_by_feature(game, calculator)[held.feature])
    rank_input = field.input.opponent_rank if opposing else field.input.rank
    if (needed := rank_needed(game, held.feature, held.focus_rank)) and rank_input in fields:
        inputs[rank_input] = needed.name
    return inputs


def _is(game: Game, field: Field, held: Held) -> bool:
    return index_of(game).find(type(held.feature), field.input.focus) is held.feature
