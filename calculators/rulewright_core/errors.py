"""Errors whose message is written for the person who will read it."""

from collections.abc import Iterable


class RulewrightError(Exception):
    """The root of every error that is reported as a message rather than a traceback."""


class InputError(RulewrightError):
    """Something that a reader typed or chose cannot be used. `name` is the input at fault, if one is."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space, or nothing."""
    from difflib import get_close_matches  # Only errors need it, and it is slow to import.

    matches = get_close_matches(wrong[:100], list(known), n=1)
    return f" Did you mean '{matches[0]}'?" if matches else ""
