"""Dice notation: read it, say how it was read, roll it and work out its exact odds."""

from .chances import Odds, odds
from .faces import die_faces, face_odds
from .notation import DiceError, Expression
from .parser import parse
from .reading import describe
from .rolling import Roll, RolledDie, roll

__all__ = [
    "DiceError",
    "Expression",
    "Odds",
    "Roll",
    "RolledDie",
    "describe",
    "die_faces",
    "face_odds",
    "odds",
    "parse",
    "roll",
]
