"""Checks on a game's advancement model."""

from rulewright.loading.faults import Faults
from rulewright_core.model.game import Game


def check_advancement(game: Game, faults: Faults) -> None:
    pass
