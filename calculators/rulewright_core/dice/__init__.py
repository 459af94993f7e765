"""Dice notation: read it, say how it was read, roll it and work out its exact odds."""

from .chances import Odds, odds
from .faces import FaceKinds, each_die, face_kinds, face_odds, sorted_by_pool
from .notation import DiceError, Expression
from .parser import parse
from .reading import describe
from .rolling import Roll, RolledDie, roll

__all__ = [
    "DiceError",
    "Expression",
    "FaceKinds",
    "Odds",
    "Roll",
    "RolledDie",
    "describe",
    "each_die",
    "face_kinds",
    "face_odds",
    "odds",
    "parse",
    "roll",
    "sorted_by_pool",
]
