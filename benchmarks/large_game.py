"""A made-up game of any size, whose skills are about as wordy as the bundled ones."""

import random
from pathlib import Path

import yaml

VOCABULARY = """
ally ambush anchor armour bargain barrow beacon blade border bridge camp caravan cellar charm cliff council crowd
current debt ember ferry fever flank forge frost garrison harbour herb hound lantern ledger lock marsh oath omen
orchard patrol quarry raft relic ridge rival rope rumour saddle scout shield shrine siege signal smoke snare storm
tavern tide toll tower trail vault wagon ward watch weather wound
"""
WORDS = VOCABULARY.split()
RANKS = ("Skilled", "Expert", "Master")
RULES = """\
format: 1
title: Large
values: {step: 2}
attributes: [Body, Mind]
ranks:
  columns: [Rank, Bonus, Cost]
  ladder: Bonus
  rows: {Trained: [0, —], Skilled: [1, 1], Expert: [2, 2], Master: [3, 4]}
advancement:
  point_buy: {points: 2, cost: rank.cost}
tables:
  Difficulties:
    columns: [Difficulty, Number]
    ladder: Number
    rows: {Easy: 6, Fair: 8, Hard: 10, Dire: 12}
glossary:
  Difficulty Number: The total that a check must meet.
calculators:
  Check:
    inputs:
      skill: {type: skill}
      rank: {table: ranks}
      modifier: {min: -5, max: 10, default: 1}
      difficulty: {table: difficulties, default: fair}
      perks: {type: perks}
    roll: 2d6
    add: {Rank: rank, Modifier: modifier}
    target: difficulty
    difficulty: difficulty
skill_calculators: [check]
"""


def made_up_skills(count: int, seed: int = 1) -> dict[str, dict]:
    """Each has a description, two uses and a path of three perks. One in ten has an effect."""
    chance = random.Random(seed)

    def sentence(length: int) -> str:
        return f"{' '.join(chance.choices(WORDS, k=length)).capitalize()}"

    def name(number: object) -> str:
        return f"{' '.join(chance.choices(WORDS, k=2)).title()} {number}"

    names = [name(number) for number in range(count)]
    skills = {}
    for number, skill in enumerate(names):
        perks = {
            name(f"{number}{letter}"): {"rank": rank, "text": f"{sentence(14)}, for {chance.randint(1, 6)} rounds."}
            for letter, rank in zip("abc", RANKS, strict=True)
        }
        if number % 10 == 0:
            next(iter(perks.values()))["effects"] = [{"bonus": 1}]
        skills[skill] = {
            "group": f"Group {number % 20}",
            "attributes": [chance.choice(["Body", "Mind"])],
            "text": f"{sentence(16)}. See [[{chance.choice(names)}]].",
            "uses": [f"{sentence(9)}.", f"{sentence(9)}, by {{step}}."],
            "paths": {name(f"{number}p"): {"perks": perks}},
        }
    return skills


def write_large_site(folder: Path, count: int) -> Path:
    """A Rulewright project holding the game."""
    (folder / "docs").mkdir(parents=True)
    (folder / "docs" / "index.md").write_text("# Home\n")
    (folder / "mkdocs.yml").write_text("site_name: Large\ntheme: material\nplugins: [rulewright, macros]\n")
    game = folder / "rules_src" / "large"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(f"{RULES}groups: {[f'Group {number}' for number in range(20)]}\n")
    skills = {"skills": made_up_skills(count)}
    (game / "skills.yaml").write_text(yaml.dump(skills, Dumper=yaml.CSafeDumper, sort_keys=False))
    return folder
