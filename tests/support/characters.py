"""Characters made by playing edits, as a player would."""

import pytest

from rulewright_core.characters.character import Character
from rulewright_core.characters.editing import edited
from rulewright_core.characters.sheet import Sheet
from rulewright_core.errors import InputError
from support import bundled


def words(line):
    """`buy skill=lore points=1` as an edit."""
    do, *pairs = line.split()
    return {"do": do, **dict(pair.split("=") for pair in pairs)}


def play(sheet, *lines, faces=()):
    faces = iter(faces)
    for line in lines:
        sheet, _ = edited(sheet, words(line), lambda _: next(faces))
    return sheet


def create(game, *lines, **ranks):
    """A character who has just begun play, with these ranks. A rank may be followed by a path."""
    game = bundled(game) if isinstance(game, str) else game
    sheet = Sheet(game, Character(game.id, "Ada", creating=True))
    for name, given in ranks.items():
        skill, (rank, *path) = name.replace("_", "-"), str(given).split()
        sheet = play(sheet, f"rank skill={skill} value={rank}", *(f"path skill={skill} value={id}" for id in path))
    return play(sheet, *lines, "creating value=false")


def refusal(sheet, line):
    with pytest.raises(InputError) as refused:
        play(sheet, line)
    return str(refused.value)
