"""What a perk does to a roll. Each kind is written with its own leading key; `checks.stacking` applies them."""

from typing import ClassVar, Literal

from rulewright_core.model.entry import Formula, Part, Prose, part


@part
class Effect(Part):
    LABEL: ClassVar[str]

    calculators: tuple[str, ...] = ()
    """Where it applies. By default, every calculator that takes this perk and has what the effect names."""
    when: Formula = ""
    """A condition on the calculator's inputs."""
    note: Prose = ""
    """The circumstance that only the table can judge, shown beside the perk."""
    opponent: bool = False
    """The perk is held by the one who opposes the roll, not by the one who rolls."""


@part
class Bonus(Effect):
    """Adds to the roll."""

    LABEL = "Bonus"

    bonus: Formula
    """The amount."""


@part
class Shift(Effect):
    """Moves a number that the check is made from: a difficulty, a level of advantage, the size of a pool."""

    LABEL = "Shift"

    shift: str
    """The name of an input or a `let` value, or `target` for the whole target."""
    by: Formula
    """The amount, which may be negative."""
    floor: Formula = ""
    """It is not lowered past this."""
    cap: Formula = ""
    """It is not raised past this."""


@part
class Ignore(Effect):
    """Takes a named penalty back out of a difficulty. The reader is asked how large the penalty is."""

    LABEL = "Ignore a penalty"

    ignore: str
    """The penalty, in words."""
    within: tuple[str, ...] = ("target",)
    """The inputs that may hold the penalty. The first that the calculator has is used."""
    up_to: Formula = ""
    """The most that is ignored. The formula may use `penalty`."""
    floor: Formula = ""
    """The difficulty is not lowered past this."""


@part
class Automatic(Effect):
    """Succeeds without a roll."""

    LABEL = "No roll needed"

    automatic: Literal["success"]
    """The outcome."""


@part
class Reroll(Effect):
    """After a failure, rolls again and keeps the new result."""

    LABEL = "Reroll"

    reroll: Literal["die", "check"]
    """The one worst die, or all of them."""


@part
class Retry(Effect):
    """After a failure, tries once more against a harder target."""

    LABEL = "Retry"

    retry: Formula
    """How much harder."""


@part
class InARow(Effect):
    """Whoever rolls must succeed several times running."""

    LABEL = "Successes in a row"

    in_a_row: Formula
    """How many times."""


AnyEffect = Bonus | Shift | Ignore | Automatic | Reroll | Retry | InARow
