"""The odds of the faces themselves, for rules that look at more than the total: doubles, natural 20s."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial
from types import MappingProxyType

from .notation import DiceError, Expression, Pool, pools_in

MAX_COMBINATIONS = 60_000
MAX_LISTED_FACES = 1_500_000


def die_faces(expression: Expression) -> tuple[int, ...]:
    """The faces of one die of the expression's only pool."""
    return tuple(_only_pool(expression).faces)


@lru_cache(maxsize=16)
def face_odds(expression: Expression) -> Mapping[tuple[int, ...], int]:
    """The weight of every combination of faces thrown, each in ascending order and with dropped dice."""
    pool = _only_pool(expression)
    combinations = comb(len(pool.faces) + pool.count - 1, pool.count)
    if combinations > MAX_COMBINATIONS or combinations * pool.count > MAX_LISTED_FACES:
        cause = f"{pool.count}{pool.sides} can fall in too many ways to look at the faces of each"
        raise DiceError(cause, pool.position, "Roll fewer dice, or use only the total.")
    factorials = [factorial(count) for count in range(pool.count + 1)]
    weights = {}
    for faces in combinations_with_replacement(pool.faces, pool.count):
        orders = factorials[-1]
        for face in set(faces):
            orders //= factorials[faces.count(face)]
        weights[faces] = orders
    return MappingProxyType(weights)


def _only_pool(expression: Expression) -> Pool:
    pools = list(pools_in(expression.root))
    if len(pools) != 1:
        cause = f"Looking at faces needs exactly one pool of like dice, and {expression} has {len(pools)}"
        raise DiceError(cause, pools[1].position if pools else 1)
    if pools[0].explode or pools[0].reroll:
        cause = f"Looking at faces needs a fixed number of throws, and {pools[0]} explodes or rerolls"
        raise DiceError(cause, pools[0].position)
    return pools[0]
