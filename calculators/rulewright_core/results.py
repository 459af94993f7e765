"""Answers as plain data, as `--json` and `--batch` print them."""

from fractions import Fraction
from typing import Any

from rulewright_core import dice
from rulewright_core.answer import rulings_behind, work_out
from rulewright_core.index import index_of
from rulewright_core.model.calculators import Calculator
from rulewright_core.model.game import Game
from rulewright_core.settings import Inputs, read_settings
from rulewright_core.values import exact
from rulewright_core.views.dice import cut_off_note, dice_figure


def calculator_result(game: Game, calculator: str, inputs: Inputs) -> dict[str, Any]:
    settings = read_settings(game, index_of(game).get(Calculator, calculator), inputs)
    working = work_out(settings)
    return {
        "outputs": {figure.name: figure.exact for figure in working.figures},
        "inputs": dict(settings.typed),
        "notes": list(working.notes),
        "assumptions": [ruling.name for ruling in rulings_behind(settings)],
    }


def dice_result(text: str) -> dict[str, Any]:
    expression = dice.parse(text)
    figure, odds = dice_figure(expression), dice.odds(expression)
    outputs: dict[str, Any] = {figure.name: figure.exact}
    if not expression.is_comparison:
        chances = ((total, Fraction(weight, odds.denominator)) for total, weight in odds.weights.items())
        outputs["distribution"] = {str(total): exact(chance) for total, chance in chances}
    notes = [note for note in (cut_off_note(expression),) if note]
    return {"outputs": outputs, "reading": dice.describe(expression), "notes": notes}
