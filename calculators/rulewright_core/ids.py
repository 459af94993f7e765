"""Ids: the stable names used in links, URLs and inputs."""

import re
import unicodedata
from functools import lru_cache

# Signs that alone tell two names apart: C, C++ and C#; a roll of -1 and a roll of 1.
_SIGNS = re.compile(r"(?<=[^\W\d_])[+#]{1,3}(?![\w+#])|(?<![^\s(])[-−–](?=\d)")
_SIGN_WORDS = {"+": " plus ", "#": " sharp "}
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name in kebab case: "Cat's Balance" is `cats-balance`. Letters of any script are kept."""
    kept = []
    for character in _SIGNS.sub(_spell_out, unicodedata.normalize("NFC", name).lower()):
        if unicodedata.category(character)[0] in "LNM" and character not in _VARIATION_SELECTORS:
            kept.append(character)
        elif character not in "'’":
            kept.append(" ")
    return "-".join("".join(kept).split() or _symbol_names(name))


def _spell_out(signs: re.Match[str]) -> str:
    return "".join(_SIGN_WORDS.get(sign, " minus ") for sign in signs[0])


def _symbol_names(name: str) -> list[str]:
    """A name that is only pictures goes by what they are called: 🔥 is `fire`."""
    symbols = [character for character in name if unicodedata.category(character) == "So"]
    return " ".join(unicodedata.name(symbol, "") for symbol in symbols).lower().replace("-", " ").split()
