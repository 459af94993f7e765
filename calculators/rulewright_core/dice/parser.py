"""Reads dice notation, by recursive descent."""

from dataclasses import replace
from functools import lru_cache

from .limits import MAX_NESTING, MAX_SIDES, MAX_TERMS, check_limits, span
from .notation import (
    COMPARISONS,
    FATE_FACES,
    Condition,
    DiceError,
    Expression,
    Group,
    Keep,
    Node,
    Number,
    Operation,
    Pool,
    Tally,
    pools_in,
)
from .tokens import END, Token, tokenize

_KEEPS = ("kh", "kl", "dh", "dl")
_DIE_MODIFIERS = {
    "r": "reroll",
    "ro": "reroll",
    "!": "explode",
    "!!": "explode",
    "min": "floor",
    "max": "cap",
}
_MODIFIERS = (*_KEEPS, "cs", *_DIE_MODIFIERS)


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read dice notation, or raise a DiceError that names the cause and the place."""
    root = _Parser(tokenize(text)).whole()
    check_limits(root)
    return Expression(root)


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.at = 0
        self.nesting = 0
        self.terms = 0

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[min(self.at + ahead, len(self.tokens) - 1)].text

    @property
    def position(self) -> int:
        return self.tokens[self.at].position

    def take(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def expected(self, wanted: str, advice: str = "") -> DiceError:
        found = "the expression ends" if self.peek() == END else f"found '{self.peek()}'"
        return DiceError(f"Expected {wanted}, but {found}", self.position, advice)

    def whole(self) -> Node:
        node = self.sum()
        if self.peek() in COMPARISONS:
            sign = self.take()
            node = Operation(node, sign.text, self.sum(), position=sign.position)
        if self.peek() in COMPARISONS:
            advice = "To explode on several faces, write !(>=5); to count successes, write cs>=5."
            raise DiceError("An expression can have only one final comparison", self.position, advice)
        if self.peek() != END:
            advice = "A modifier goes straight after its dice." if self.peek() in _MODIFIERS else ""
            raise self.expected("+, -, *, / or a comparison", advice)
        return node

    def sum(self) -> Node:
        node = self.product()
        while self.peek() in ("+", "-"):
            sign = self.take()
            node = Operation(node, sign.text, self.product(), position=sign.position)
        return node

    def product(self) -> Node:
        node = self.signed()
        while self.peek() in ("*", "/"):
            sign = self.take()
            node = Operation(node, sign.text, self.signed(), position=sign.position)
        return node

    def signed(self) -> Node:
        position = self.position
        negative = self.minus_signs()
        node = self.term()
        if not negative:
            return node
        if isinstance(node, Number):
            return Number(-node.value, position=position)
        return Operation(Number(-1, position=position), "*", node, position=position)

    def minus_signs(self) -> bool:
        negative = False
        while self.peek() in ("+", "-"):
            negative ^= self.take().text == "-"
        return negative

    def term(self) -> Node:
        position = self.position
        self.terms += 1
        if self.terms > MAX_TERMS:
            raise DiceError(f"The expression has more than {MAX_TERMS} terms", position)
        if self.peek() in ("d", "df"):
            return self.pool(1, position)
        if self.peek() == "{":
            return self.group()
        if self.peek() in ("min", "max"):
            keep = Keep("kh" if self.take().text == "max" else "kl", 1)
            members = self.enclosed("(", ")", several=True)
            if len(members) < 2:
                advice = "For the highest or lowest die of a pool, write 2d6kh1 or 2d6kl1."
                raise DiceError("min and max choose among two or more totals", position, advice)
            return Group(members, Tally((keep,)), position=position)
        if not self.at_number():
            raise self.expected("a number or dice such as 2d6")
        node = self.number_or_brackets()
        if self.peek() in ("d", "df"):
            return self.pool(_constant(node, "the number of dice", position, least=0), position)
        return node

    def enclosed(self, opening: str, closing: str, several: bool = False) -> tuple[Node, ...]:
        if self.peek() != opening:
            raise self.expected(f"'{opening}'")
        opened = self.take().position
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise DiceError(f"Brackets are nested more than {MAX_NESTING} deep", opened)
        members = [self.sum()]
        while several and self.peek() == ",":
            self.take()
            members.append(self.sum())
        self.close(closing, opened)
        self.nesting -= 1
        return tuple(members)

    def close(self, closing: str, opened: int) -> None:
        if self.peek() != closing:
            advice = "A comparison goes last, outside all brackets." if self.peek() in COMPARISONS else ""
            raise self.expected(f"'{closing}' to close the bracket from character {opened}", advice)
        self.take()

    def at_number(self) -> bool:
        return self.peek().isdigit() or self.peek() == "("

    def number_or_brackets(self) -> Node:
        if self.peek() == "(":
            return self.enclosed("(", ")")[0]
        token = self.take()
        return Number(int(token.text), position=token.position)

    def constant(self, what: str, least: int | None = None) -> int:
        position = self.position
        negative = least is None and self.minus_signs()
        if not self.at_number():
            raise self.expected(what)
        value = _constant(self.number_or_brackets(), what, position, least)
        return -value if negative else value

    def group(self) -> Group:
        position = self.position
        members = self.enclosed("{", "}", several=True)
        tally = Tally()
        while self.peek() in (*_KEEPS, "d", "cs"):
            if len(members) == 1:
                advice = "Separate totals with commas, or put the modifier on the dice, as in 4d6kh3."
                raise DiceError("This group has only one total to choose from", self.position, advice)
            tally = self.tally(tally, len(members))
        return Group(members, tally, position=position)

    def pool(self, count: int, position: int) -> Pool:
        pool = Pool(count, self.faces(), position=position)
        while self.peek() in (*_MODIFIERS, "d"):
            if self.peek() in _DIE_MODIFIERS:
                pool = self.die_modifier(pool)
            else:
                pool = replace(pool, tally=self.tally(pool.tally, count))
        return pool

    def faces(self) -> range:
        if self.take().text == "df":
            return FATE_FACES
        if self.peek() == "%":
            self.take()
            return range(1, 101)
        position = self.position
        sides = self.constant("the number of sides", least=1)
        if sides > MAX_SIDES:
            raise DiceError(f"A die can have at most {MAX_SIDES:,} sides", position)
        return range(1, sides + 1)

    def tally(self, tally: Tally, size: int) -> Tally:
        word = self.take()
        if word.text == "cs":
            if tally.successes:
                raise DiceError("Successes can be counted only once", word.position)
            return tally._replace(successes=self.condition())
        count = self.constant("how many to keep or drop", least=0) if self.at_number() else 1
        if word.text == "d" and count >= size:
            advice = "To add more dice, put + before them."
            raise DiceError(f"'d{count}' here would drop everything rolled", word.position, advice)
        return tally._replace(keeps=(*tally.keeps, Keep("dl" if word.text == "d" else word.text, count)))

    def die_modifier(self, pool: Pool) -> Pool:
        word = self.take()
        if getattr(pool, _DIE_MODIFIERS[word.text]) is not None:
            raise DiceError(f"'{word.text}' repeats a kind of modifier that these dice have", word.position)
        if word.text == "min":
            return replace(pool, floor=self.constant("the least that a die counts as"))
        if word.text == "max":
            return replace(pool, cap=self.constant("the most that a die counts as"))
        if word.text in ("r", "ro"):
            given = self.at_number() or self.peek() in COMPARISONS
            faces = self.condition() if given else Condition("=", pool.faces[0])
            return replace(pool, reroll=faces, reroll_once=word.text == "ro")
        faces = self.condition() if self.at_explosion_condition() else Condition("=", pool.faces[-1])
        return replace(pool, explode=faces, compound=word.text == "!!")

    def at_explosion_condition(self) -> bool:
        """A comparison after ! is the final one wherever it can be, as in `2d6! >= 10`."""
        if self.peek() not in COMPARISONS:
            return self.at_number()
        if self.nesting:
            return True
        start, terms = self.at, self.terms
        try:
            self.condition()
            return self.peek() in (*_MODIFIERS, *COMPARISONS)
        except DiceError:
            return False
        finally:
            self.at, self.terms, self.nesting = start, terms, 0

    def condition(self) -> Condition:
        if self.peek() == "(" and self.peek(1) in COMPARISONS:
            opened = self.take().position
            condition = self.condition()
            self.close(")", opened)
            return condition
        if self.peek() in COMPARISONS:
            return Condition(self.take().text, self.constant("a number to compare with"))
        if not self.at_number():
            raise self.expected("a condition such as >=5")
        return Condition("=", self.constant("a face"))


def _constant(node: Node, what: str, position: int, least: int | None) -> int:
    if any(pools_in(node)):
        raise DiceError(f"Dice cannot be rolled for {what}", position, "Use a plain number.")
    value = span(node).low
    if least is not None and value < least:
        raise DiceError(f"{what.capitalize()} must be {least} or more, not {value}", position)
    return value
