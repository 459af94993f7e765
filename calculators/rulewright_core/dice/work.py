"""Estimates the work of finding an expression's odds, so that too much is refused before it starts."""

from .limits import span
from .notation import DiceError, Node, pools_in


def check_work(root: Node) -> None:
    for pool in pools_in(root):
        if pool.count * span(pool).width * len(pool.faces) > 8_000_000:
            raise DiceError("The exact odds would take too long to work out", pool.position)
