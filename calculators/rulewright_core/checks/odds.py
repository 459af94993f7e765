"""Every way that a check can end, with its exact weight."""

import itertools
import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rulewright_core import dice
from rulewright_core.checks.check import Again, Check, Judge, Throw, replay, worst_die
from rulewright_core.dice import Expression
from rulewright_core.errors import InputError
from rulewright_core.fields import names_used
from rulewright_core.values import Value

MAX_OUTCOMES = 100_000


def outcomes(check: Check) -> Iterator[tuple[Mapping[str, Value], int]]:
    """Each ending, as the scope that formulas see, and its weight. A scope is good only until the next."""
    judge = Judge(check)
    if check.roll is None:
        yield judge.scope, 1
        return
    first = first_throws(check, check.roll)
    others = [dice.odds(roll).weights.items() for roll in check.other_dice.values()]
    count = len(first) * math.prod(map(len, others))
    if count > MAX_OUTCOMES:
        raise InputError(f"These dice can fall {count:,} ways, and the limit is {MAX_OUTCOMES:,}.")
    for fallen in itertools.product(*others):
        judge.scope.update(zip(check.other_dice, (total for total, _ in fallen), strict=True))
        weight_of_others = math.prod(weight for _, weight in fallen)
        throws = first
        for again in check.again:
            throws = _thrown_again(throws, again, judge, check.roll, first)
        for throw, weight in throws.items():
            yield judge.after(throw), weight * weight_of_others


def first_throws(check: Check, roll: Expression) -> Mapping[Throw, int]:
    by_face = "faces" in names_used(check.calculator) or any(again.what == "die" for again in check.again)
    return _throws(roll, by_face)


@lru_cache(maxsize=64)
def _throws(roll: Expression, by_face: bool) -> Mapping[Throw, int]:
    if by_face:
        return {_throw_of(roll, faces): weight for faces, weight in dice.face_odds(roll).items()}
    return {Throw(total): weight for total, weight in dice.odds(roll).weights.items()}


def _throw_of(roll: Expression, faces: tuple[int, ...]) -> Throw:
    return Throw(replay(roll, faces).total, tuple(sorted(faces)))


@lru_cache(maxsize=4096)
def _with_new_die(roll: Expression, faces: tuple[int, ...], position: int) -> list[Throw]:
    kept = faces[:position] + faces[position + 1 :]
    return [_throw_of(roll, (*kept, face)) for face in dice.die_faces(roll)]


def _thrown_again(
    throws: Mapping[Throw, int], again: Again, judge: Judge, roll: Expression, first: Mapping[Throw, int]
) -> dict[Throw, int]:
    # Throws that stand are scaled by the number of ways to throw again, to keep the weights whole.
    ways = len(dice.die_faces(roll)) if again.what == "die" else sum(first.values())
    final: dict[Throw, int] = {}
    starting_over = 0
    for throw, weight in throws.items():
        if judge.succeeds(throw) != again.after_success:
            final[throw] = final.get(throw, 0) + weight * ways
        elif again.what == "check":
            starting_over += weight
        else:
            for new in _with_new_die(roll, throw.faces, worst_die(judge.check, throw.faces)):
                final[new] = final.get(new, 0) + weight
    if starting_over:
        for throw, weight in first.items():
            new = Throw(throw.natural, throw.faces, again.harder)
            final[new] = final.get(new, 0) + weight * starting_over
    return final
