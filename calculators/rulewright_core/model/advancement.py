"""How a game's characters grow, and what their sheets hold. Numbers are formulas, so that each is written once."""

from collections.abc import Mapping

from rulewright_core.model.entry import Formula, Named, Part, Prose, empty, part


@part
class CrossTraining(Part):
    """An optional rule: buying perks from further paths of a skill."""

    needs: str
    """The rank that opens other paths."""
    cost: Formula
    """The price of a perk. `rank` is the rank that the perk needs."""
    paths: Formula = "1"
    """How many further paths each skill allows."""


@part
class Arcs(Part):
    """The larger reward that comes every few milestones."""

    milestones: Formula
    """The usual length of an arc."""
    gains: Mapping[str, Formula] = empty()
    """Labelled amounts that every arc adds, such as Health."""
    increase: Formula = "1"
    """What one attribute gains."""
    most_increases: Formula = "100"
    """How many attribute increases a career allows."""
    twice_running: bool = False
    """Whether two increases in a row may go to the same attribute."""
    cap: Formula = "100"
    """The highest that an attribute can be raised to."""
    cap_at_creation: Formula = "100"
    """The highest that an attribute can start at."""


@part
class PointBuy(Part):
    """Milestones give points, and points buy ranks. Everyone starts at the first of the game's `ranks`."""

    points: Formula
    """What each milestone gives."""
    cost: Formula
    """The price of `rank`, from the rank below, such as `rank.cost`. A rank whose price is no number is skipped."""
    feature_cost: Formula = "1"
    """The price of a focus rank, or of a perk that belongs to no path."""
    banking: Formula = "yes"
    """Whether unspent points outlast the next milestone."""
    instalments_from: str = ""
    """The lowest rank that can be paid for a little at a time."""
    use_needed_from: str = ""
    """The lowest rank that needs the skill to have been used since it was first bought."""
    cross_training: CrossTraining | None = None
    """Lets characters take up the optional rule."""
    arcs: Arcs | None = None
    """Rewards at the end of an arc."""


@part
class LearningByUse(Part):
    """Each use earns experience, scaled by aptitude, and teaches less until the next rest."""

    top: Formula
    """The highest level."""
    attempt: Formula
    """What a failed use is worth. A skill's own `values` apply."""
    success: Formula
    """What a successful use is worth, in all."""
    limit: Formula
    """How much practice a skill can absorb between rests."""
    level_cost: Formula
    """The experience that it takes to reach `level` from the level below."""
    aptitude: Formula = "1"
    """The multiplier on experience. `average` is the average of the skill's attributes."""


@part
class Teachers(Part):
    """Lessons, which end in a test of the skill."""

    gain: Formula = "1"
    """What a passed test gives."""
    critical: str = ""
    """The test's result that gives more."""
    critical_gain: Formula = "2"
    """What that result gives, up to the teacher's own skill."""
    dismissal: str = ""
    """The test's result after which the teacher will teach no more."""
    first_points: Formula = "1"
    """What an untrained pupil gains, with no test."""


@part
class RollToImprove(Part):
    """Failures mark experience. After a session, a skill rises if a die comes up lower than its experience."""

    top: Formula
    """The highest level."""
    test: str
    """The calculator for a test of a skill. Its first output is the chance of success."""
    dice: tuple[Formula, ...]
    """The sides of the advancement die, then those of any faster options."""
    picks: tuple[Formula, ...]
    """How many skills are rolled for after a session, then any faster options."""
    failure: Formula = "1"
    """The experience that a failed test marks."""
    gain: Formula = "1"
    """What a skill gains from a good advancement roll."""
    teachers: Teachers | None = None
    """With teachers, an untrained skill can be started only by one."""


@part
class RanksWithPrerequisites(Part):
    """Ranks have no price. Focuses and perks need ranks in their skills."""

    starting_tables: tuple[str, ...] = ()
    """Tables to roll a starting skill on. Each has a `die`, and a link to a skill in every row."""


@part
class Advancement(Part):
    """How characters grow: one of four models."""

    point_buy: PointBuy | None = None
    """Milestones give points, and points buy ranks."""
    learning_by_use: LearningByUse | None = None
    """Each use earns experience."""
    roll_to_improve: RollToImprove | None = None
    """Failures mark experience, which is rolled against after a session."""
    ranks_with_prerequisites: RanksWithPrerequisites | None = None
    """Ranks with no price, which open focuses and perks."""


@part
class AttributeNumber(Part):
    """The number that a character has in each attribute, as calculators use it."""

    SHORT = "label"

    label: str = ""
    """What it is called. By default, Modifier."""
    help: Prose = ""
    """A line above the attributes."""
    min: Formula = "-10"
    """The lowest allowed."""
    max: Formula = "20"
    """The highest allowed."""
    default: Formula = "0"
    """What a new character has."""
    score: bool = False
    """Keeps a score beside it. Arcs then raise the score."""


@part
class MadeUp(Part):
    """Skills that players may invent."""

    SHORT = "label"

    label: str
    """What one is called."""
    rank: str = ""
    """The rank that it always has. Without one, it grows like any skill."""


@part
class Trait(Named):
    """Something that a character is or is not."""

    SHORT = "opens"

    opens: tuple[str, ...] = ()
    """The skills that nobody else can learn."""


@part
class SheetFigure(Named):
    """A number that follows from a character's ranks and attributes."""

    SHORT = "value"

    value: Formula
    """It may use `skills`, `features` and `attributes`, as in `skills.climbing`."""
    when: Formula = ""
    """When to show it. By default, when it is not zero."""
    signed: bool = False
    """Shows it as a modifier."""
    help: Prose = ""
    """A line under it."""


@part
class Characters(Part):
    """What a character sheet holds besides skills. A game needs none of this to have characters."""

    attribute: AttributeNumber = AttributeNumber()
    """The number kept for each attribute."""
    top_level: Formula = ""
    """Makes skills numbers from 0 to this, in place of the game's `ranks`."""
    odds_note: Prose = ""
    """What a character's odds take for granted."""
    made_up: MadeUp | None = None
    """Lets players invent skills."""
    traits: tuple[Trait, ...] = ()
    """Things that a character is or is not."""
    figures: tuple[SheetFigure, ...] = ()
    """Numbers that follow from the rest."""
