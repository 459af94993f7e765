format: 1
title: Steel Age
summary: Classless, hard-bitten fantasy. Roll 2d6 over a Challenge Mark, and buy skills a milestone at a time.
credit:
  source: 'Steel Age, Chapter Three: "Character Growth, Skills and Paths"'
  unofficial: yes
accent: "#9a3b1e"

values:
  step: 2
  path_edge: +1
  points_per_milestone: 2
  arc_health: +1
  arc_attribute: +1
  attribute_increases: 4
  attribute_cap: 12
  attribute_cap_at_creation: 11

ranks:
  columns: [Rank, Modifier, Adds attribute, Has a path, Cost, Cross-training cost]
  rows:
    Untrained: [+0, no, no, —, —]
    Competency: [+0, yes, no, —, —]
    Trained: [+0, yes, no, 1, —]
    Skilled: [+1, yes, yes, 2, 1]
    Expert: [+2, yes, yes, 4, 2]
    Master: [+3, yes, yes, 6, 3]

tables:
  Challenge Marks:
    columns: [Difficulty, CM, When]
    ladder: CM
    rows:
      Routine: [6, TODO]
      Standard: [8, TODO]
      Hard: [10, TODO]
      Severe: [12, TODO]
      Extreme: [14, TODO]
      Legendary: [16, TODO]
      Mythic: [17, TODO]
  Base Scores:
    columns: [Conditions, Base, When]
    ladder: Base
    rows:
      Favorable: [6, TODO]
      Neutral: [8, TODO]
      Unfavorable: [10, TODO]

skill_calculators: [check, defended]
