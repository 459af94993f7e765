"""Ids: the stable names used in links, URLs and inputs."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name in kebab case: "Cat's Balance" is `cats-balance`. Letters of any script are kept."""
    kept = []
    for character in unicodedata.normalize("NFC", name).lower():
        if unicodedata.category(character)[0] in "LNM":
            kept.append(character)
        elif character not in "'’":
            kept.append(" ")
    return "-".join("".join(kept).split())
