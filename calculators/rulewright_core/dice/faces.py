"""The odds of the faces themselves, for rules that look at more than the total: doubles, natural 20s."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement, islice
from math import comb, factorial
from types import MappingProxyType

from .notation import DiceError, Expression, Pool, pools_in

MAX_COMBINATIONS = 60_000
MAX_LISTED_FACES = 1_500_000


@lru_cache(maxsize=64)
def each_die(expression: Expression) -> tuple[range, ...]:
    """The faces of every die, in the order that they are thrown."""
    return tuple(pool.faces for pool in _fixed_pools(expression) for _ in range(pool.count))


def sorted_by_pool(expression: Expression, thrown: Iterable[int]) -> tuple[int, ...]:
    """A throw as `face_odds` lists it."""
    faces = iter(thrown)
    return tuple(face for pool in pools_in(expression.root) for face in sorted(islice(faces, pool.count)))


@lru_cache(maxsize=16)
def face_odds(expression: Expression) -> Mapping[tuple[int, ...], int]:
    """The weight of every combination of faces thrown, dropped dice too: pool by pool, each in ascending order."""
    pools, combinations, count = _fixed_pools(expression), 1, 0
    for pool in pools:
        combinations *= comb(len(pool.faces) + pool.count - 1, pool.count)
        count += pool.count
        if combinations > MAX_COMBINATIONS or combinations * count > MAX_LISTED_FACES:
            dice = " and ".join(f"{pool.count}{pool.sides}" for pool in pools)
            cause = f"{dice} can fall in too many ways to look at the faces of each"
            raise DiceError(cause, pool.position, "Roll fewer dice, or use only the total.")
    weights: dict[tuple[int, ...], int] = {(): 1}
    for pool in pools:
        weights = {a + b: ways * orders for b, orders in _combinations(pool) for a, ways in weights.items()}
    return MappingProxyType(weights)


def _combinations(pool: Pool) -> Iterator[tuple[tuple[int, ...], int]]:
    factorials = [factorial(count) for count in range(pool.count + 1)]
    for faces in combinations_with_replacement(pool.faces, pool.count):
        orders = factorials[-1]
        for face in set(faces):
            orders //= factorials[faces.count(face)]
        yield faces, orders


def _fixed_pools(expression: Expression) -> list[Pool]:
    pools = list(pools_in(expression.root))
    for pool in pools:
        if pool.explode or pool.reroll:
            cause = f"Looking at faces needs a fixed number of throws, and {pool} explodes or rerolls"
            raise DiceError(cause, pool.position)
    return pools
