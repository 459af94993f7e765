"""A calculator's answer, and what the answer would be with other inputs."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright_core.checks import figures as check_figures
from rulewright_core.errors import InputError
from rulewright_core.fields import Field, Option, fields_of, rulings_used
from rulewright_core.index import index_of
from rulewright_core.model.calculators import Calculator
from rulewright_core.model.game import Game, Ruling
from rulewright_core.perks import Held
from rulewright_core.settings import Inputs, Settings
from rulewright_core.values import Number, show
from rulewright_core.working import Figure, Working


def work_out(settings: Settings) -> Working:
    if settings.calculator.advancement:
        from rulewright_core.advancement.questions import answer  # Most pages never need it.

        return answer(settings)
    return check_figures.work_out(settings)


def main_figure(settings: Settings) -> Figure:
    """The first figure alone, which is quicker than the whole working."""
    return work_out(settings).figures[0] if settings.calculator.advancement else check_figures.main_figure(settings)


def main_figure_with(settings: Settings, changes: Inputs) -> Figure | None:
    """Nothing, if the rules do not allow the change."""
    try:
        return main_figure(settings.changed(changes))
    except InputError:
        return None


def rulings_behind(settings: Settings) -> list[Ruling]:
    index = index_of(settings.game)
    about_perks = [ruling for held in settings.held for ruling in index.rulings_about(held.feature)]
    return list(dict.fromkeys([*rulings_used(settings.game, settings.calculator), *about_perks]))


def difficulty_field(game: Game, calculator: Calculator) -> Field | None:
    return fields_of(game, calculator).get(calculator.difficulty)


def difficulty_steps(field: Field) -> tuple[Option, ...]:
    if field.input.marks:
        return tuple(Option(str(mark), show(mark, signed=min(field.input.marks) < 0)) for mark in field.input.marks)
    if field.kind == "number":
        return tuple(Option(value, f"{label} ({show(int(value))})") for value, label in field.options)
    return field.options


class Rung(NamedTuple):
    step: Option
    figure: Figure | None


def at_every_difficulty(settings: Settings) -> Iterator[Rung]:
    field = difficulty_field(settings.game, settings.calculator)
    if field:
        for step in difficulty_steps(field):
            yield Rung(step, main_figure_with(settings, {field.name: step.value}))


def gain_from(settings: Settings, held: Held, main: Figure | None = None) -> Figure:
    """What one perk adds to the main figure, with everything else as it is. `main` saves working that out again."""
    others = tuple(other for other in settings.held if other.feature is not held.feature)
    known = {frozenset(settings.held): main}
    with_it, without = (
        known.get(frozenset(perks)) or main_figure(settings._replace(held=perks)) for perks in ((*others, held), others)
    )
    return with_it._replace(value=size_of(with_it) - size_of(without))


def size_of(figure: Figure) -> Number | float:
    return sum(figure.value) if isinstance(figure.value, tuple) else figure.value


def gain_number(gain: Figure) -> str:
    """A gain in chance is in percentage points."""
    size = float(size_of(gain))
    return show(size if gain.kind == "number" else round(size * 100, 1), signed=True)


def show_gain(game: Game, gain: Figure) -> str:
    number = gain_number(gain)
    if gain.kind == "number":
        return number
    return (
        game.say("{number} point", number=number) if number[1:] == "1" else game.say("{number} points", number=number)
    )
