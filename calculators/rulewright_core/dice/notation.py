"""The parts of a dice expression. Each prints itself as canonical notation."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import InputError

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    **COMPARISONS,
}
FATE_FACES = range(-1, 2)


class DiceError(InputError):
    """Notation that cannot be read or is past a limit. `position` counts characters as typed, from 1."""

    def __init__(self, cause: str, position: int, advice: str = "") -> None:
        super().__init__(f"{cause} (at character {position}). {advice}".rstrip())
        self.position = position


class Condition(NamedTuple):
    """The faces that explode, are rerolled or count as successes."""

    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.number)

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"


class Keep(NamedTuple):
    """One of kh, kl, dh and dl."""

    kind: str
    how_many: int


class Tally(NamedTuple):
    """How several results become one: which are kept, and whether they are added or counted."""

    keeps: tuple[Keep, ...] = ()
    successes: Condition | None = None

    def kept(self, size: int) -> range:
        """The places that are kept among `size` results, sorted from the lowest."""
        places = range(size)
        for keep in self.keeps:
            count = min(keep.how_many, len(places))
            rest = len(places) - count
            cuts = {"kh": (rest, None), "kl": (0, count), "dh": (0, rest), "dl": (count, None)}
            places = places[slice(*cuts[keep.kind])]
        return places

    def score(self, value: int) -> int:
        """What one kept result adds to the total."""
        return int(self.successes.holds(value)) if self.successes else value

    def __str__(self) -> str:
        keeps = "".join(f"{keep.kind}{keep.how_many}" for keep in self.keeps)
        return f"{keeps}cs{self.successes}" if self.successes else keeps


ADD_ALL = Tally()


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Part:
    position: int = field(default=1, compare=False, kw_only=True)


@dataclass(frozen=True, repr=False)
class Number(Part):
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, repr=False)
class Pool(Part):
    """Like dice. Whatever the order typed, they are rerolled, exploded, clamped and then tallied."""

    count: int
    faces: range
    reroll: Condition | None = None
    reroll_once: bool = False
    explode: Condition | None = None
    compound: bool = False
    floor: int | None = None
    cap: int | None = None
    tally: Tally = ADD_ALL

    @property
    def sides(self) -> str:
        return "dF" if self.faces == FATE_FACES else f"d{len(self.faces)}"

    def clamp(self, value: int) -> int:
        if self.floor is not None:
            value = max(value, self.floor)
        return value if self.cap is None else min(value, self.cap)

    def __str__(self) -> str:
        text = f"{self.count}{self.sides}"
        if self.reroll:
            text += f"{'ro' if self.reroll_once else 'r'}{self.reroll}"
        if self.explode:
            text += "!!" if self.compound else "!"
            if self.explode != Condition("=", self.faces[-1]):
                text += f"({self.explode})"
        if self.floor is not None:
            text += f"min{self.floor}"
        if self.cap is not None:
            text += f"max{self.cap}"
        return f"{text}{self.tally}"


@dataclass(frozen=True, repr=False)
class Group(Part):
    """Totals tallied as if each were one die. `max(a, b)` is the group `{a, b}kh1`."""

    members: tuple["Node", ...]
    tally: Tally = ADD_ALL

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, self.members))}}}{self.tally}"


@dataclass(frozen=True, repr=False)
class Operation(Part):
    """Arithmetic, or the final comparison, which gives 1 when it holds and 0 when it does not."""

    left: "Node"
    sign: str
    right: "Node"

    def apply(self, left: int, right: int) -> int:
        return int(_OPERATIONS[self.sign](left, right))

    def __str__(self) -> str:
        left = f"({self.left})" if _binding(self.left) < _binding(self) else self.left
        right = f"({self.right})" if _binding(self.right) <= _binding(self) else self.right
        return f"{left} {self.sign} {right}"


Node = Number | Pool | Group | Operation


def _binding(node: Node) -> int:
    if not isinstance(node, Operation):
        return 3
    return 0 if node.sign in COMPARISONS else 1 if node.sign in "+-" else 2


def pools_in(node: Node) -> Iterator[Pool]:
    """Every pool, in the order in which they are rolled."""
    match node:
        case Pool():
            yield node
        case Group():
            for member in node.members:
                yield from pools_in(member)
        case Operation():
            yield from pools_in(node.left)
            yield from pools_in(node.right)


class Expression(NamedTuple):
    """Dice notation that has been read, and is within the limits for rolling."""

    root: Node

    @property
    def is_comparison(self) -> bool:
        return isinstance(self.root, Operation) and self.root.sign in COMPARISONS

    @property
    def left(self) -> "Expression":
        """The total that is compared, or the whole expression if it has no comparison."""
        if isinstance(self.root, Operation) and self.is_comparison:
            return Expression(self.root.left)
        return self

    def __str__(self) -> str:
        return str(self.root)
