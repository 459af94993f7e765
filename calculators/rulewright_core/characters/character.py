"""A character as it is saved. It names the rules by id and depends on none of them, so it outlives any change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

MADE_UP = "own:"
"""Starts the id of a skill that a player invented."""
CROSS_TRAINING = "cross-training"
RETRAINING = "retraining"


class Training(NamedTuple):
    """All that a character has in one skill."""

    rank: str | int = ""
    """A rank's id or a level. Nothing means the lowest."""
    path: str = ""
    features: Mapping[str, int] = {}
    """Each perk's id with 1, and each focus's with its rank."""
    paid: Mapping[str, int] = {}
    """Points paid, by a rank's id or by `feature:rank`. What is not here came free, as at creation."""
    committed: int = 0
    bought_at: int | None = None
    """The milestone at which its first rank was bought."""
    unused: bool = False
    experience: float = 0
    filled: float = 0
    """Practice absorbed since the last rest."""
    name: str = ""
    """For an invented skill, as is `attribute`."""
    attribute: str = ""


class Rating(NamedTuple):
    """All that a character has in one attribute."""

    number: int | None = None
    score: int | None = None
    maximum: int | None = None
    """Set by an injury."""


class Goal(NamedTuple):
    skill: str
    rank: str | int = ""
    feature: str = ""
    focus_rank: int = 1


class KeyCheck(NamedTuple):
    """A check that the player says matters."""

    skill: str
    difficulty: str = ""
    feature: str = ""
    """A perk or focus whose circumstance holds for this check."""


class Character(NamedTuple):
    game: str
    name: str
    creating: bool = False
    """Ranks and scores are set freely, not earned."""
    attributes: Mapping[str, Rating] = {}
    skills: Mapping[str, Training] = {}
    traits: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    assumptions: Mapping[str, str] = {}
    milestone: int = 0
    points: int = 0
    granted: int = 0
    """Points that did not come from milestones."""
    arcs: tuple[str, ...] = ()
    """The attribute raised at the end of each arc, or nothing."""
    goals: tuple[Goal, ...] = ()
    checks: tuple[KeyCheck, ...] = ()
    notes: str = ""
    history: tuple[str, ...] = ()

    def training(self, skill: str) -> Training:
        return self.skills.get(skill, Training())

    def rating(self, attribute: str) -> Rating:
        return self.attributes.get(attribute, Rating())

    def with_skill(self, skill: str, /, **changes: Any) -> "Character":
        return self._replace(skills={**self.skills, skill: self.training(skill)._replace(**changes)})

    def with_rating(self, attribute: str, /, **changes: Any) -> "Character":
        return self._replace(attributes={**self.attributes, attribute: self.rating(attribute)._replace(**changes)})

    def with_points(self, more: int) -> "Character":
        return self._replace(points=self.points + more)
