"""Splits typed text into numbers, words and signs, remembering where each was."""

from typing import NamedTuple

from .limits import MAX_CHARACTERS, MAX_NUMBER
from .notation import DiceError

END = ""
_DIGITS = "0123456789"
# Longest first, so that "kh" is not taken for "k".
_WORDS = (
    *("min", "max", "kh", "kl", "dh", "dl", "df", "ro", "cs", "!!", ">=", "<=", "==", "!=", "**"),
    *"dkr!%<>=+-*/(){},≥≤≠",
)
_LOOKALIKES = str.maketrans("−–—×·÷⩾⩽", "---**/≥≤")
_SYNONYMS = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "k": "kh"}
_ADVICE = {
    "x": "Multiply with * and explode with !.",
    ".": "Use whole numbers.",
    "^": "There are no powers.",
    "[": "Use round brackets.",
}


class Token(NamedTuple):
    text: str
    position: int


def tokenize(text: str) -> list[Token]:
    """The tokens of `text`, and then an END token."""
    if len(text) > MAX_CHARACTERS:
        raise DiceError(f"The expression is longer than {MAX_CHARACTERS} characters", MAX_CHARACTERS + 1)
    places = [place for place, character in enumerate(text, 1) if not character.isspace()]
    packed = "".join(text[place - 1].lower()[0] for place in places).translate(_LOOKALIKES)
    tokens = []
    at = 0
    while at < len(packed):
        place = places[at]
        word = _number_at(text, place) if packed[at] in _DIGITS else _word_at(packed, at, text[place:])
        if not word:
            advice = _ADVICE.get(packed[at], "")
            raise DiceError(f"{text[place - 1]!r} is not dice notation", place, advice)
        if word == "**":
            raise DiceError("'**' is not dice notation", place, _ADVICE["^"])
        tokens.append(Token(_SYNONYMS.get(word, word), place))
        at += len(word)
    return [*tokens, Token(END, len(text.rstrip()) + 1)]


def _number_at(text: str, place: int) -> str:
    """Read from the text as typed, so that a space ends the number."""
    rest = text[place - 1 :]
    digits = rest[: len(rest) - len(rest.lstrip(_DIGITS))]
    if int(digits) > MAX_NUMBER:
        raise DiceError(f"This number is over the limit of {MAX_NUMBER:,}", place)
    return digits


def _word_at(packed: str, at: int, typed_after: str) -> str:
    # "1d6! = 7", "1d6! != 7" and "1d6!==7" explode and then compare: that "!" is no part of "!=" or "!!".
    apart = typed_after[:1].isspace() and packed.startswith(("!=", "!!="), at)
    if packed.startswith("!==", at) or (apart and not typed_after.lstrip().startswith(("! ", "!=="))):
        return "!"
    return next((word for word in _WORDS if packed.startswith(word, at)), "")
