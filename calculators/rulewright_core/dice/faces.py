"""The odds of the faces themselves, for rules that look at more than the total: doubles, natural 20s."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement, groupby, islice
from math import comb, factorial
from types import MappingProxyType

from .notation import DiceError, Expression, Pool, pools_in

MAX_COMBINATIONS = 60_000
MAX_LISTED_FACES = 1_500_000
_ADVICE = "Roll fewer dice, or count successes, as in 10d10cs>=8, and use 'faces' only in count()."


@lru_cache(maxsize=64)
def each_die(expression: Expression) -> tuple[range, ...]:
    """The faces of every die, in the order that they are thrown."""
    return tuple(pool.faces for pool in _fixed_pools(expression) for _ in range(pool.count))


def sorted_by_pool(expression: Expression, thrown: Iterable[int]) -> tuple[int, ...]:
    """A throw as `face_odds` lists it."""
    faces = iter(thrown)
    return tuple(face for pool in pools_in(expression.root) for face in sorted(islice(faces, pool.count)))


@lru_cache(maxsize=16)
def face_odds(expression: Expression, counted: tuple[range, ...] | None = None) -> Mapping[tuple[int, ...], int]:
    """The weight of every combination of faces thrown, dropped dice too: pool by pool, each in ascending order.

    If only the total and the number of dice in each `counted` range matter, one face stands for all that are alike.
    """
    pools, combinations, count = _fixed_pools(expression), 1, 0
    kinds = [_kinds_of_face(pool, counted) for pool in pools]
    for pool, sizes in zip(pools, kinds, strict=True):
        combinations *= comb(len(sizes) + pool.count - 1, pool.count)
        count += pool.count
        if combinations > MAX_COMBINATIONS or combinations * count > MAX_LISTED_FACES:
            dice = " and ".join(f"{pool.count}{pool.sides}" for pool in pools)
            cause = f"{dice} can fall in too many ways to look at the faces of each"
            raise DiceError(cause, pool.position, _ADVICE)
    weights: dict[tuple[int, ...], int] = {(): 1}
    for pool, sizes in zip(pools, kinds, strict=True):
        weights = {a + b: ways * orders for b, orders in _combinations(pool, sizes) for a, ways in weights.items()}
    return MappingProxyType(weights)


def _kinds_of_face(pool: Pool, counted: tuple[range, ...] | None) -> dict[int, int]:
    """The first face of each kind, and how many there are. Only neighbours merge, so keeping sees the same order."""
    if counted is None:
        return dict.fromkeys(pool.faces, 1)
    runs = groupby(pool.faces, lambda face: (pool.tally.score(pool.clamp(face)), [face in span for span in counted]))
    return {faces[0]: len(faces) for faces in (list(run) for _, run in runs)}


def _combinations(pool: Pool, sizes: Mapping[int, int]) -> Iterator[tuple[tuple[int, ...], int]]:
    factorials = [factorial(count) for count in range(pool.count + 1)]
    for faces in combinations_with_replacement(sizes, pool.count):
        orders = factorials[-1]
        for face in set(faces):
            times = faces.count(face)
            orders = orders // factorials[times] * sizes[face] ** times
        yield faces, orders


def _fixed_pools(expression: Expression) -> list[Pool]:
    pools = list(pools_in(expression.root))
    for pool in pools:
        if pool.explode or pool.reroll:
            cause = f"Looking at faces needs a fixed number of throws, and {pool} explodes or rerolls"
            raise DiceError(cause, pool.position)
    return pools
