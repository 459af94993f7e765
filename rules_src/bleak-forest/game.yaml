format: 1
title: Bleak Forest
summary: Nine broad skills, each with three focuses. Roll a d20 to meet the BAM!, and let Advantage move it.
credit:
  author: Johnathan L Bingham
  source: "Bleak Forest, Character Rules: Skills"
  unofficial: yes
accent: "#2f6144"

values:
  step: 3
  most_attacks: 4

ranks:
  columns: [Rank, Bonus]
  ladder: Bonus
  rows:
    Untrained: +0
    Apprentice: +1
    Skilled: +2
    Expert: +3
    Master: +4
    Grand Master: +5

focus_ranks:
  columns: [Focus rank, Number, Needs, Advantage]
  ladder: Number
  rows:
    Competent: [1, Apprentice, Moderate]
    Accomplished: [2, Skilled, Major]
    Adept: [3, Expert, Extreme]

tables:
  Difficulties:
    columns: [Difficulty, BAM!]
    ladder: BAM!
    rows:
      Easy: 10
      Average: 13
      Difficult: 16
      Challenging: 19
      Formidable: 22
      Inconceivable: 25
  Advantage steps:
    columns: [Advantage, Steps easier]
    ladder: Steps easier
    rows:
      Extreme Disadvantage: -3
      Major Disadvantage: -2
      Moderate Disadvantage: -1
      Neither: 0
      Moderate Advantage: 1
      Major Advantage: 2
      Extreme Advantage: 3
  Dispositions:
    columns: [Starting disposition, Helpful, Friendly, Curious, Wary]
    rows:
      Hostile: ["{difficulties.formidable}", "{difficulties.challenging}", "{difficulties.difficult}", "{difficulties.average}"]
      Wary: ["{difficulties.challenging}", "{difficulties.difficult}", "{difficulties.average}", —]
      Curious: ["{difficulties.difficult}", "{difficulties.average}", —, —]
      Friendly: ["{difficulties.average}", —, —, —]
      Helpful: [—, —, —, —]
  Rarities:
    columns: [Availability, BAM!]
    ladder: BAM!
    rows:
      Common: "{difficulties.easy}"
      Uncommon: "{difficulties.average}"
      Rare: "{difficulties.difficult}"
      Exotic: "{difficulties.challenging}"
      Legendary: "{difficulties.formidable}"
      Fabled, unique or unknown: "{difficulties.inconceivable}"

skill_calculators: [check]
