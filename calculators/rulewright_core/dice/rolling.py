"""Rolls an expression. The caller supplies each face, so a roll can be random or replayed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .limits import MAX_THROWS
from .notation import DiceError, Expression, Group, Node, Number, Pool, Tally

Throw = Callable[[Sequence[int]], int]


class RolledDie(NamedTuple):
    """One throw. `value` is the face that came up, before min or max. A rerolled die is not kept.

    `note` is "rerolled", "success", "exploded" or "": the first of them that applies.
    """

    value: int
    sides: str
    kept: bool = True
    note: str = ""


class Roll(NamedTuple):
    """Every throw, in order, and the total. A comparison totals 1 if it holds, else 0."""

    total: int
    dice: tuple[RolledDie, ...]


def roll(expression: Expression, throw: Throw) -> Roll:
    """Roll from left to right. A die's rerolls and explosions are thrown before the next die."""
    dice: list[RolledDie] = []
    return Roll(_total(expression.root, throw, dice), tuple(dice))


def _total(node: Node, throw: Throw, dice: list[RolledDie]) -> int:
    if isinstance(node, Number):
        return node.value
    if isinstance(node, Pool):
        return _tallied(_pool_results(node, throw, dice), node.tally, dice)
    if isinstance(node, Group):
        results = []
        for member in node.members:
            first = len(dice)
            results.append((_total(member, throw, dice), first, len(dice)))
        return _tallied(results, node.tally, dice)
    left, right = _total(node.left, throw, dice), _total(node.right, throw, dice)
    if node.sign == "/" and not right:  # Only after more explosions than the limits look ahead to.
        raise DiceError("This roll divides by 0", node.position)
    return node.apply(left, right)


def _pool_results(pool: Pool, throw: Throw, dice: list[RolledDie]) -> list[tuple[int, int, int]]:
    """Each result, with the start and stop of the throws in `dice` that made it."""
    results = []
    sides = pool.sides
    for _ in range(pool.count):
        first, value, explodes = len(dice), 0, True
        while explodes:
            face = _standing_face(pool, throw, dice)
            explodes = pool.explode is not None and pool.explode.holds(face)
            dice.append(RolledDie(face, sides, True, "exploded" if explodes else ""))
            value += face
            if not (explodes and pool.compound):
                results.append((pool.clamp(value), first, len(dice)))
                first, value = len(dice), 0
    return results


def _standing_face(pool: Pool, throw: Throw, dice: list[RolledDie]) -> int:
    may_reroll = True
    while len(dice) < MAX_THROWS:
        face = throw(pool.faces)
        if face not in pool.faces:
            raise DiceError(f"A {pool.sides} cannot show {face}", pool.position)
        if not (pool.reroll and may_reroll and pool.reroll.holds(face)):
            return face
        dice.append(RolledDie(face, pool.sides, False, "rerolled"))
        may_reroll = not pool.reroll_once
    raise DiceError(f"The roll has not ended after {MAX_THROWS:,} throws", pool.position)


def _tallied(results: list[tuple[int, int, int]], tally: Tally, dice: list[RolledDie]) -> int:
    """The total of `results`. Marks the dice that were dropped or that succeeded."""
    if tally.keeps:
        results.sort()
        kept = tally.kept(len(results))
        for _, first, stop in results[: kept.start] + results[kept.stop :]:
            dice[first:stop] = [RolledDie(die.value, die.sides, False, die.note) for die in dice[first:stop]]
        results = results[kept.start : kept.stop]
    if not tally.successes:
        return sum([value for value, _, _ in results])
    successes = [range(first, stop) for value, first, stop in results if tally.successes.holds(value)]
    for throws in successes:
        # One mark for each success, however many throws went into it.
        for last in [place for place in throws if dice[place].kept][-1:]:
            dice[last] = dice[last]._replace(note="success")
    return len(successes)
