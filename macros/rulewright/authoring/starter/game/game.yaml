# A whole small game. Change anything and save: `rulewright serve` reloads the page.
# The folder's name is the game's address. Split this file into as many as you like.
format: 1
title: Lantern Road
summary: Travellers, a long night road, and two six-sided dice.
text: Start with [[Making a check]], then pick your skills.
credit: {author: Your name}
accent: "#1f5f8b"

# Write a number once. Text shows it as {help_bonus}, and formulas use it by name.
values:
  help_bonus: 1
  points_per_milestone: 2

attributes:
  Grace: Balance and timing.
  Wits: Noticing things, and knowing what they mean.

# Lowest first. `ladder` names the column that a rank stands for in a formula.
ranks:
  columns: [Rank, Bonus, Cost]
  ladder: Bonus
  rows:
    Untrained: [+0, 0]
    Novice: [+1, 2]
    Veteran: [+2, 4]
    Master: [+3, 6]

tables:
  Difficulties:
    columns: [Difficulty, Number, Example]
    ladder: Number
    rows:
      Easy: [6, A ladder]
      Tricky: [8, An orchard wall]
      Hard: [10, "A cliff, wet with rain"]    # Quotes keep the comma inside the cell.

# Each skill gets a page.
skills:
  Climbing:
    attributes: [Grace]
    keywords: [rope, cliff, wall]             # What readers may search for.
    text: Getting up and down in one piece.
    uses:
      - Catch a ledge as you fall.
    perks:
      Sure Grip:
        rank: Novice
        values: {bonus: +1}
        text: Add {bonus} when you climb with both hands free.
        effects:                              # Puts the perk in the calculator.
          - bonus: bonus
  Tracking:
    attributes: [Wits]
    text: Following a trail. Rain makes it [[Difficulties|harder]].

# Text is Markdown. [[Name]] links to anything in the game, and ![[kind:Name]] shows it in place.
chapters:
  Playing the game:
    sections:
      Making a check: |
        Roll 2d6, add your rank and attribute, and meet the difficulty. A helper adds {+help_bonus}.

        ![[table:Difficulties]]

        ![[calculator:check]]
      Growing: |
        Each milestone gives {points_per_milestone} points. Becoming a Veteran costs {ranks.veteran.cost}.

        ![[table:ranks]]

advancement:
  point_buy:
    points: points_per_milestone
    cost: rank.cost

calculators:
  Skill check:
    id: check
    text: Your chance to meet a difficulty.
    inputs:
      skill: {type: skill}
      rank: {table: ranks, default: Novice}
      attribute: {min: -2, max: 4, default: 1}
      helped: no
      difficulty: {table: Difficulties, default: Tricky}
      perks: {type: perks}
    roll: 2d6
    add:
      Rank: rank
      Attribute: attribute
      Help: help_bonus if helped else 0
    target: difficulty
    difficulty: difficulty                    # Shows the odds at each of its steps.

  Time to improve:
    id: advancement
    text: What a rank costs, and how many milestones that takes.
    advancement: cost

skill_calculators: [check]                    # Shown on every skill's page.

# `rulewright check` works each example out again, and tells you if a change has made it wrong.
examples:
  Over the wall:
    text: Ada climbs an orchard wall at night.
    calculator: check
    inputs: {rank: Novice, difficulty: Tricky}
    dice: [4, 3]
    total: 9
    outcome: success
