"""Calculators as they are declared: inputs, dice, formulas and outputs."""

from collections.abc import Mapping
from typing import Annotated, Literal

from rulewright_core.model.entry import Entry, Formula, Named, Notation, Part, Prose, Values, empty, part

Terms = Annotated[Mapping[str, Formula], "terms"]
"""Labelled amounts to be added up. A bare formula is one term."""


@part
class Input(Named):
    """Something that the reader sets. It is written under the name that formulas and URLs use."""

    SHORT = "default"

    type: Literal["number", "switch", "choice", "skill", "path", "perks", "focus"] | None = None
    """Needed only for `skill`, `path` and `perks`; the others follow from the keys given."""
    label: str = ""
    """What the reader sees. By default, the name."""
    help: Prose = ""
    """A line under the control."""
    default: str = ""
    """The starting value. `yes` or `no` makes a switch."""
    min: Formula = "-100"
    """The lowest number allowed."""
    max: Formula = "100"
    """The highest number allowed."""
    ladder: str = ""
    """A table whose rows name some of the numbers."""
    marks: tuple[int, ...] = ()
    """The numbers at which to show the odds, when this is the `difficulty` and has no ladder."""
    choices: tuple[str, ...] = ()
    """Makes it a choice among these."""
    table: str = ""
    """Makes it a choice among this table's rows."""
    focus: str = ""
    """Makes it the reader's rank in this focus, whose effects then apply."""
    rank: str = "rank"
    """For perks and focuses: the input that holds the skill rank."""
    opponent_rank: str = ""
    """For perks: the input that holds the rank of whoever opposes the roll."""
    character: Formula = ""
    """Its value for the chosen character. Inputs named `rank`, `level` and `attribute` need none."""

    @property
    def from_character(self) -> str:
        return self.character or {"rank": "rank", "level": "rank", "attribute": "attribute"}.get(self.name, "")


@part
class Output(Named):
    """A figure in the answer, given by one of `chance`, `average`, `value` and `each`."""

    SHORT = "value"

    label: str = ""
    """What the reader sees. By default, the name."""
    chance: Formula = ""
    """The chance that this holds after the roll."""
    average: Formula = ""
    """The average of this after the roll."""
    value: Formula = ""
    """A number that needs no roll."""
    each: Formula = ""
    """A list, with this number for each of the `attempts`."""
    unit: str = ""
    """Written after the number."""


@part
class RollCase(Part):
    """Dice to roll. The first case whose condition holds is used."""

    SHORT = "dice"

    dice: Notation
    """Dice notation, in which inputs and `let` values may stand for numbers, as in `(pool)d6`."""
    when: Formula = ""
    """The condition."""


@part
class Refusal(Part):
    """Inputs that the rules do not allow together."""

    when: Formula
    """The condition."""
    say: Prose
    """Why not."""
    input: str = ""
    """The input to point at."""


@part
class Grid(Part):
    """The odds grid shown with the table that the calculator's `difficulty` comes from."""

    across: str
    """The input that changes from column to column."""
    values: tuple[int, ...]
    """Its value in each column."""
    label: str = ""
    """What the columns stand for. By default, the input's label."""
    inputs: Values = empty()
    """Other inputs that differ from their defaults."""


@part
class Calculator(Entry):
    """A roll or a sum that readers can work out live."""

    KIND = "calculator"

    advancement: Literal["cost", "practice", "rests", "fastest", "improvement", "forecast", "teacher"] | None = None
    """A question for the game's advancement model, which supplies the inputs and the answer."""
    skill: str = ""
    """The skill that it is always rolled with, whose rank and attribute a chosen character supplies."""
    inputs: tuple[Input, ...] = ()
    """What the reader sets."""
    refuse: tuple[Refusal, ...] = ()
    """Inputs that the rules do not allow together."""
    let: Mapping[str, Formula] = empty()
    """Named values, worked out in order before the roll."""
    roll: tuple[RollCase, ...] = ()
    """The dice. Their total is `natural`."""
    add: Terms = empty()
    """What is added to the dice, giving `total`."""
    target: Terms = empty()
    """What the total is compared with."""
    succeed: Literal["above", "at least", "at most", "below"] = "at least"
    """How the total must compare with the target."""
    succeeds_if: Formula = ""
    """A success whatever the target, as on a natural 20."""
    fails_if: Formula = ""
    """A failure whatever the target."""
    dice: Mapping[str, Notation] = empty()
    """Other dice rolled at the same time, by name: an opponent's roll, or damage."""
    after_roll: Mapping[str, Formula] = empty()
    """Named values, worked out in order after the roll."""
    results: Mapping[str, Formula] = empty()
    """Graded results. The first whose condition holds is the `result`; the last may be `otherwise`."""
    attempts: Formula = ""
    """Repeats the check. `attempt` counts from 1, and outputs may use `successes`."""
    outputs: tuple[Output, ...] = ()
    """The figures, the main one first. By default `success` and any results, or else the `mean`."""
    difficulty: str = ""
    """The input at whose every step the odds are shown."""
    grid: Grid | None = None
    """An odds grid for the difficulty's table."""
    assumes: tuple[str, ...] = ()
    """The assumptions and readings that the answer rests on, besides those that its formulas use."""


@part
class Example(Entry):
    """A worked example. The build works it out again, and fails if a claim is wrong."""

    KIND = "example"

    calculator: str
    """The calculator that it uses."""
    inputs: Values = empty()
    """Inputs that differ from the calculator's defaults."""
    dice: tuple[int, ...] = ()
    """The faces thrown, in order."""
    total: int | None = None
    """The total claimed."""
    outcome: str = ""
    """The outcome claimed: `success`, `failure`, or one of the calculator's results."""
    outputs: Values = empty()
    """Figures claimed, by output name. With `dice`, an `average` is what it came to on this roll."""
