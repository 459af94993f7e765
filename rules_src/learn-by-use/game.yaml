format: 1
title: Learn by Use
summary: Skills that grow only when they are used, at a pace set by two attributes.
text: |
  Each skill has a [[rule:Levels and ranks|level]] from {ranks.untrained} to {top_level}. Most add {per_level} points a
  level to your chance [[rule:Hitting a foe|to hit]] or to [[rule:Words in a fight|sway a foe]].
  The chapter names no dice, so [[ruling:percentile-roll|we show each chance as a d% roll]].

  Using a skill in earnest [[rule:Earning experience|earns experience]] in it. Two attributes set
  [[rule:How fast you learn|how fast you learn]], and a skill can absorb [[rule:Practice and rest|only so much]] before
  you rest.
credit:
  source: A skills chapter that names neither its game nor its author. The title is ours.
  unofficial: yes
accent: "#1f5f8b"

values:
  top_level: 10
  per_level: 2
  attempt_experience: 5
  success_experience: 10
  normal_attribute: 13
  aptitude_percent: 8
  practice_limit: 40
  rest_hours: 8
  read_percent: 20

attributes:
  Strength: Helps set your aptitude for [[skill:Brawling]], [[skill:Polearms]] and [[skill:Axes and maces]].
  Reflexes: Helps set your aptitude for [[skill:Brawling]] and [[skill:Dodge]].
  Dexterity: Helps set your aptitude for [[skill:Blades]], [[skill:Polearms]], [[skill:Archery]] and [[skill:Precision]].
  Agility: Helps set your aptitude for [[skill:Blades]] and [[skill:Dodge]]. It counts after your body type's mobility.
  Endurance: Helps set your aptitude for [[skill:Axes and maces]].
  Perception: Helps set your aptitude for [[skill:Archery]] and [[skill:Precision]].
  Intelligence: Helps set your aptitude for [[skill:Tactics]]. It also caps your read of a foe.
  Logic: Helps set your aptitude for [[skill:Tactics]]. It also caps your read of a foe.
  Manipulation: Helps set your aptitude for [[skill:Deception]].
  Creativity: Helps set your aptitude for [[skill:Deception]].
  Charisma: Helps set your aptitude for [[skill:Intimidation]] and [[skill:Command]].
  Confidence: Helps set your aptitude for [[skill:Intimidation]].
  Persuasion: Helps set your aptitude for [[skill:Negotiation]].
  Empathy: Helps set your aptitude for [[skill:Negotiation]].
  Leadership: Helps set your aptitude for [[skill:Command]].

groups:
  Weapons: Hitting with each kind of weapon.
  Fighting: Skills for a fight with any weapon.
  Social: Working on the minds of foes and allies.

ranks:
  text: The name for each band of levels.
  columns: [Rank, From level, To level]
  ladder: From level
  rows:
    Untrained: [0, 0]
    Novice: [1, 2]
    Apprentice: [3, 4]
    Journeyman: [5, 6]
    Expert: [7, 8]
    Master: [9, 10]

skill_calculators: [check]
