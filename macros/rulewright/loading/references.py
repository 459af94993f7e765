"""Checks that a game hangs together: ids are unique, and every name refers to something."""

import re
from collections.abc import Iterable

from rulewright.loading.advancement import check_advancement
from rulewright.loading.faults import Faults
from rulewright_core import dice
from rulewright_core.errors import did_you_mean
from rulewright_core.ids import slug
from rulewright_core.index import index_of
from rulewright_core.model.calculators import Calculator
from rulewright_core.model.entry import Entry, Named
from rulewright_core.model.game import Game, Ruling
from rulewright_core.model.skills import Attribute, Feature, Focus, Group, Path, Skill
from rulewright_core.model.tables import Table
from rulewright_core.ranks import ladder_numbers, rank_needed, rank_row
from rulewright_core.scope import entry_values, game_scope
from rulewright_core.values import read_value


def check_references(game: Game, faults: Faults) -> None:
    index = index_of(game)
    by_kind: dict[str, list[Entry]] = {}
    for entry in index.entries:
        by_kind.setdefault("feature" if isinstance(entry, Feature) else entry.KIND, []).append(entry)
    # Two chapters may each have a section of the same name.
    for entries in (*(v for k, v in by_kind.items() if k != "rule"), *(c.sections for c in game.chapters)):
        _check_unique(entries, faults)
    if not re.fullmatch("#[0-9a-fA-F]{6}", game.accent):
        faults.add('The accent is a colour in quotes, such as "#1f5f8b".', game.accent)
    with faults.catching():
        game_scope(game)
    for table in index.all(Table):
        _check_table(game, table, faults)
    for skill in game.skills:
        _check_skill(game, skill, faults)
    for ruling in game.rulings:
        _check_ruling(game, ruling, faults)
    for calculator in game.calculators:
        _check_calculator(game, calculator, faults)
    check_advancement(game, faults)
    _check_names(game, Calculator, (preset.name for preset in game.skill_calculators), faults)


def _check_unique(entries: Iterable[Named], faults: Faults) -> None:
    seen: dict[str, Named] = {}
    for entry in entries:
        first = seen.setdefault(entry.id, entry)
        if first is not entry:
            where = getattr(first.name, "place", "")
            faults.add(f"The id '{entry.id}' is taken by '{first.name}' at {where}. Give one its own 'id'.", entry.id)


def _check_names(game: Game, kind: type[Entry], names: Iterable[str], faults: Faults) -> None:
    for name in filter(None, names):
        with faults.catching(name):
            index_of(game).get(kind, name)


def _check_table(game: Game, table: Table, faults: Faults) -> None:
    _check_unique(table.rows, faults)
    uneven = [row for row in table.rows if len(row.cells) != len(table.columns) - 1]
    for row in uneven:
        counts = f"This row has {len(row.cells) + 1} cells, but the table has {len(table.columns)} columns."
        faults.add(f"{counts} Put a cell that holds a comma in quotes.", row.name)
    if table.ladder and slug(table.ladder) not in map(slug, table.columns):
        faults.add(f"There is no column '{table.ladder}'.{did_you_mean(table.ladder, table.columns)}", table.ladder)
    elif table.ladder and not uneven:
        with faults.catching(table.ladder):
            ladder_numbers(game, table)
    if not table.rows:
        faults.add("A table needs at least one row.", table.name)
    if table.die:
        with faults.catching(table.die):
            dice.parse(table.die)


def _check_skill(game: Game, skill: Skill, faults: Faults) -> None:
    _check_names(game, Group, [skill.group], faults)
    _check_names(game, Attribute, skill.attributes, faults)
    _check_names(game, Calculator, (preset.name for preset in skill.calculators or ()), faults)
    for feature, _ in skill.features():
        with faults.catching(feature.rank, feature.name):
            entry_values(game, feature)
            if feature.rank:
                rank_row(game, feature.rank)
        for effect in feature.effects:
            _check_names(game, Calculator, effect.calculators, faults)
        if isinstance(feature, Path):
            _check_names(game, Attribute, [feature.attribute], faults)
        if isinstance(feature, Focus):
            _check_focus(game, feature, faults)


def _check_focus(game: Game, focus: Focus, faults: Faults) -> None:
    if game.focus_ranks is None:
        faults.add("A focus needs the game to have 'focus_ranks'.", focus.name)
        return
    count = len(game.focus_ranks.rows)
    if len(focus.per_rank) not in (0, 1, count):
        faults.add(f"'per_rank' needs one text, or one for each of the {count} focus ranks.", focus.name)
    for rank in range(1, count + 1):
        with faults.catching(focus.rank, game.focus_ranks.rows[rank - 1].name):
            rank_needed(game, focus, rank)


def _check_ruling(game: Game, ruling: Ruling, faults: Faults) -> None:
    for reference in ruling.about:
        with faults.catching(reference):
            index_of(game).resolve(reference)
    if ruling.value and not isinstance(read_value(ruling.value), int):
        faults.add("An assumption's value is a whole number, or yes or no.", ruling.value)


def _check_calculator(game: Game, calculator: Calculator, faults: Faults) -> None:
    _check_names(game, Ruling, calculator.assumes, faults)
    names = [input.name for input in calculator.inputs]
    for input in calculator.inputs:
        if not input.name.isidentifier():
            faults.add(
                "An input's name is used in formulas: use letters, digits and _, and give a 'label'.",
                input.name,
            )
        _check_names(game, Table, [input.table, input.ladder], faults)
        _check_names(game, Focus, [input.focus], faults)
        if input.type == "choice" and not (input.choices or input.table):
            faults.add("A choice needs 'choices' or a 'table'.", input.name)
    stated_ranks = (name for i in calculator.inputs for name in (i.rank, i.opponent_rank) if hasattr(name, "place"))
    across = calculator.grid.across if calculator.grid else ""
    for name in (calculator.difficulty, across, *stated_ranks):
        if name and name not in names:
            faults.add(f"There is no input '{name}'.{did_you_mean(name, names)}", name)
    if calculator.grid and not calculator.difficulty:
        faults.add("A grid needs the calculator to have a 'difficulty'.", across)
    for output in calculator.outputs:
        if sum(map(bool, (output.chance, output.average, output.value, output.each))) != 1:
            faults.add("An output needs exactly one of: chance, average, value, each.", output.name)
    if (
        not calculator.roll
        and not getattr(calculator, "advancement", "")
        and (not calculator.outputs or calculator.results or calculator.attempts)
    ):
        faults.add("This calculator needs a 'roll'.", calculator.name)
