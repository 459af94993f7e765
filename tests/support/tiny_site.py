"""A one-game site in two editions, for tests of updates. Its check succeeds 1/2 of the time, then 2/3."""

from support import write_project

RULES = """\
format: 1
title: Tiny
values: {edge: %d}
skills:
  Climbing: Getting up and down in one piece.
  Épée: Fencing, with an edge of {edge}.
  %s
calculators:
  Check:
    inputs: {bonus: {min: 0, max: 3, default: 0}}
    roll: 1d6
    add: bonus + edge
    target: 4
    succeed: at least
"""
EDITIONS = {"first": RULES % (0, "Rowing: Pulling an oar."), "second": RULES % (1, "Sailing: Catching the wind.")}


def tiny_project(folder, edition="first", files=()):
    pages = {"docs/café notes.md": "# Café notes\n", "rules_src/tiny/game.yaml": EDITIONS[edition]}
    return write_project(folder, pages | dict(files))
