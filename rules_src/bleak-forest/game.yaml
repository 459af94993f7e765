format: 1
title: Bleak Forest
summary: Nine broad skills, each with three focuses. Roll a d20 to meet the BAM!, and let Advantage move it.
text: |
  To [[rule:Making a check|make a check]], roll d20 and add an attribute modifier and your
  [[rule:Ranks in a skill|rank in the skill]]. The number to reach is the [[term:BAM!]], usually
  Average ({difficulties.average}). [[term:Advantage]] moves it down [[table:Difficulties|the ladder]], and
  [[term:Disadvantage]] moves it up.

  A [[rule:Gaining a focus|focus]] is a speciality within a skill. Most give more Advantage with each of their ranks.

  These pages cover the chapter on skills. *Playing the Game* and *Paths Arcane* are other chapters of the book.
credit:
  author: Johnathan L Bingham
  source: "Bleak Forest, Character Rules: Skills"
  unofficial: yes
accent: "#2f6144"

values:
  step: 3
  most_attacks: 4
  least_strike_damage: 1
  death_blow_face: 20
  forage_dice: 1
  most_forage_dice: 4
  fewest_companions: 1
  book_slots: 1

attributes:
  Corpus:
    keywords: [body, physical]
    text: The attribute behind [[skill:Athleticism]], [[skill:Combat]] and [[skill:Endurance]]. Lethal strikes damage it.
  Anima:
    keywords: [mind, mental]
    text: The attribute behind [[skill:Guile]], [[skill:Wiles]] and [[skill:Wits]]. Disabling strikes damage it.
  Spiritus:
    keywords: [spirit, soul]
    text: The attribute behind [[skill:Conjuration]], [[skill:Mysticism]] and [[skill:Occultism]]. Stunning strikes damage it.

groups:
  Corpus: Skills of the body.
  Anima: Skills of cunning and insight.
  Spiritus: Skills of magic.

ranks:
  text: What each rank adds to a check. Untrained is our name for lacking the skill.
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
  text: The skill rank that each focus rank needs, and its Advantage where a focus gives one.
  columns: [Focus rank, Number, Needs, Advantage]
  ladder: Number
  rows:
    Competent: [1, Apprentice, Moderate]
    Accomplished: [2, Skilled, Major]
    Adept: [3, Expert, Extreme]

tables:
  Difficulties:
    text: The BAM! of each difficulty. A task is Average unless something says otherwise.
    keywords: [ladder, target number, easy, average, difficult, challenging, formidable, inconceivable]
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
    text: How far each Advantage or Disadvantage moves the BAM!, in steps of {step}.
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
    text: The BAM! to bring a creature from its starting disposition to a better one.
    keywords: [attitude, reaction, persuasion]
    columns: [Starting disposition, Helpful, Friendly, Curious, Wary]
    rows:
      Hostile: ["{difficulties.formidable}", "{difficulties.challenging}", "{difficulties.difficult}", "{difficulties.average}"]
      Wary: ["{difficulties.challenging}", "{difficulties.difficult}", "{difficulties.average}", —]
      Curious: ["{difficulties.difficult}", "{difficulties.average}", —, —]
      Friendly: ["{difficulties.average}", —, —, —]
      Helpful: [—, —, —, —]
  Rarities:
    text: The BAM! to assess an item with [[focus:Lore]].
    keywords: [availability, common, uncommon, rare, exotic, legendary, fabled]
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
