rulings:
  Chances are rolled on d%:
    id: percentile-roll
    kind: assumption
    about: ["rule:Hitting a foe", "rule:Words in a fight"]
    text: The chapter gives chances and names no dice. We hold each chance between 0% and 100%, and show it as a d% roll that succeeds at or under it.
  Points are percentage points:
    kind: reading
    about: ["rule:Hitting a foe", "rule:Words in a fight"]
    text: A level's "{+per_level}" has no unit. We add it to the chance as percentage points.
  What a success is worth:
    kind: reading
    about: ["rule:Earning experience"]
    text: A success earns {success_experience} experience in all. The attempt's {attempt_experience} is not added on top.
  Tactics earns by the round:
    kind: reading
    about: ["skill:Tactics", "rule:Earning experience"]
    text: Tactics improves every round, and has no success or failure. We count each round as one attempt.
  Working out aptitude:
    kind: reading
    about: ["rule:How fast you learn", "term:Aptitude"]
    text: |
      We keep the half when the two attributes average to one, add the percentages without compounding them, and never let
      aptitude fall below zero. This gives the chapter's printed ×0.76 at an average of 10, and its ×1.56 at 20.
  Each use teaches less:
    id: diminishing-returns
    kind: assumption
    about: ["rule:Practice and rest", "term:Practice limit"]
    text: |
      The chapter gives no formula for the fall. We scale each use by the room that is left: it adds
      worth × (1 − filled ÷ {practice_limit}) to how full the skill is. The experience earned is that amount times your
      aptitude.
  Experience per level:
    kind: assumption
    value: 100
    min: 1
    max: 100000
    about: ["rule:Earning experience", "rule:Levels and ranks"]
    text: The chapter does not say how much experience a level takes. We use {experience_per_level} for every level, as a stand-in for your table's number.
  Base chances and aim penalties:
    kind: not given
    about: ["rule:Hitting a foe", "rule:Aiming at a body part", "rule:Words in a fight"]
    text: The chance of an attack or a social action before skill, and the penalty for aiming at each body part, are outside this chapter. The calculators ask for them.
  The base rate of a read:
    kind: not given
    about: ["skill:Tactics", "rule:Reading an opponent"]
    text: The chapter gives neither how fast a read grows without Tactics nor its caps. The calculator shows only the multiplier.
  Tactics levels add up:
    kind: reading
    about: ["skill:Tactics", "rule:Reading an opponent"]
    text: We add each level's {read_percent}% to the base speed, without compounding.
  Mobility by body type:
    kind: not given
    about: ["rule:How fast you learn", "term:Mobility", "attribute:Agility"]
    text: The chapter does not say how much each body type changes Agility. Use your Agility with mobility already applied.
