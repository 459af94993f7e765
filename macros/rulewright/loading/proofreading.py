"""Checks that take work: every link and value in the text, a trial of each calculator, and the worked examples."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args

from rulewright.loading.faults import Faults
from rulewright.prose import prose_faults
from rulewright_core.answer import main_figure, work_out
from rulewright_core.balance import holding, odds_grid
from rulewright_core.checks.examples import wrong_claims
from rulewright_core.errors import InputError
from rulewright_core.index import index_of
from rulewright_core.model.calculators import Calculator
from rulewright_core.model.entry import Entry, Part, Prose
from rulewright_core.model.game import Game
from rulewright_core.model.skills import Focus
from rulewright_core.perks import effects_by_feature, every_rank
from rulewright_core.settings import read_settings
from rulewright_core.transfer import fields_by_name


def proofread(game: Game, faults: Faults) -> None:
    can_calculate = not faults
    for text, entry, focus_rank in passages(game, game, None):
        with faults.catching(text):
            for cause, near in prose_faults(game, text, entry, focus_rank):
                faults.add(cause, text, near=near)
    if not can_calculate:
        return
    for calculator in game.calculators:
        with faults.catching(calculator.name):
            _try_calculator(game, calculator, faults)
    _check_effects_apply(game, faults)
    presets = (
        *game.skill_calculators,
        *(preset for skill in game.skills for preset in skill.calculators or ()),
    )
    for preset in (preset for preset in presets if preset.inputs):
        with faults.catching(preset.name):
            read_settings(game, index_of(game).get(Calculator, preset.name), preset.inputs)
    for example in game.examples:
        with faults.catching(example.name):
            for key, cause in wrong_claims(game, example):
                faults.add(cause, example.name, near=f"{key}:")


def passages(game: Game, part: Part, entry: Entry | None) -> Iterator[tuple[str, Entry | None, int]]:
    """All the prose within a part, each with the entry whose values it can use, and at which focus rank."""
    entry = part if isinstance(part, Entry) else entry
    kind: type = type(part)
    for name, is_prose in _fields(kind):
        value = getattr(part, name)
        items = value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else (value,)
        for item in items:
            if isinstance(item, Part):
                yield from passages(game, item, entry)
            elif item and is_prose:
                yield item, entry, int(isinstance(entry, Focus) and name in ("per_rank", "note"))


@cache
def _fields(kind: Any) -> list[tuple[str, bool]]:
    """Each field's name, and whether it holds prose."""
    return [(name, Prose in (field.type, *get_args(field.type))) for name, field in fields_by_name(kind).items()]


def _try_calculator(game: Game, calculator: Calculator, faults: Faults) -> None:
    work_out(read_settings(game, calculator, {}))
    if calculator.grid:
        odds_grid(game, calculator, calculator.grid)
    for feature in effects_by_feature(game, calculator):
        for held in every_rank(game, feature):
            with faults.catching(feature.name):
                try:
                    settings = read_settings(game, calculator, holding(game, calculator, held))
                except InputError:
                    continue
                main_figure(settings)


def _check_effects_apply(game: Game, faults: Faults) -> None:
    if faults:
        return
    applied = {
        effect
        for calculator in game.calculators
        for effects in effects_by_feature(game, calculator).values()
        for effect in effects
    }
    for feature in index_of(game).with_effects:
        if not applied.issuperset(feature.effects):
            needs = "One needs an input of 'type: perks', and any name that the effect moves."
            faults.add(f"An effect here applies in no calculator. {needs}", feature.name, near="effects:")
