format: 1
title: Steel Age
summary: Classless, hard-bitten fantasy. Roll 2d6 over a Challenge Mark, and buy skills a milestone at a time.
credit:
  source: 'Steel Age, Chapter Three: "Character Growth, Skills and Paths"'
  unofficial: yes
accent: "#9a3b1e"

text: |
  To make a [[rule:Making a check|check]], roll 2d6 and add your [[rule:The four ranks|rank]], your attribute modifier
  and any situational modifier. Add {+path_edge} more for [[term:Path Edge]] when the task lies within your path.
  The total must be **higher** than the target, so a tie fails.

  - Against the world, the target is a [[rule:Setting the difficulty|Challenge Mark]]: {challenge_marks.standard} for a
    standard task, {challenge_marks.hard} for a hard one.
  - Against a creature, it is a [[rule:Rolling against a defender|Defense Score]]. The defender rolls nothing.

  There are no classes. Each [[rule:Reaching a milestone|milestone]] gives {points_per_milestone} Skill Points to
  [[chapter:Spending Skill Points|spend on ranks]], and from Skilled upward each rank brings a
  [[chapter:Paths and perks|perk from your path]].

  These pages cover skills and growth. Combat, magic and character creation are in
  [[ruling:Rules in other chapters|other chapters of the book]].

values:
  step: 2
  path_edge: +1
  points_per_milestone: 2
  arc_health: +1
  arc_attribute: +1
  attribute_increases: 4
  attribute_cap: 12
  attribute_cap_at_creation: 11

attributes:
  Prowess:
    text: The attribute for fighting hand to hand, throwing, climbing and moving unseen.
    keywords: [strength, agility, dexterity]
  Toughness:
    text: The attribute checked to resist poison. No skill draws on it.
    keywords: [constitution, endurance, stamina]
  Mind:
    text: The attribute for knowledge, craft and watchfulness. Most skills draw on it.
    keywords: [intelligence, wits, perception]
  Charm:
    text: The attribute for leading, persuading and lying, and for handling animals.
    keywords: [charisma, presence]

groups:
  Martial: Fighting, leading a fight, and keeping your feet.
  Wilderness & Travel: Getting by on land and water, and dealing with animals.
  Subterfuge & Intrigue: Hiding, stealing, lying and knowing the streets.
  Social & Civic: Argument, learning and commerce.
  Craft & Technical: Making, building and mending, bodies included.
  Special: Magic, which only the Omen-Born can learn.

ranks:
  aliases: [Skill Ranks, Skill Tiers]
  keywords: [untrained, trained, skilled, expert, master, level, proficiency]
  text: |
    - **Untrained** is not a rank: you lack the skill and are guessing.
    - **Competency** is not a rank either: the task is one that anybody, or anybody of your background, can do.
    - **Trained**: you were taught, or you learned the hard way.
    - **Skilled**: you can be relied on, and you choose a path.
    - **Expert**: long practice holds up when things go badly.
    - **Master**: few are as good, and people come looking for you.

    Costs are in Skill Points, and each buys one rank from the rank below.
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
    text: The total must be higher than the CM. Mythic is an optional difficulty.
    keywords: [difficulty ladder, target numbers]
    columns: [Difficulty, CM, When]
    ladder: CM
    rows:
      Routine: [6, "There is pressure, but you have time, the right tools and good conditions"]
      Standard: [8, Nothing much helps or hinders you]
      Hard: [10, "Time is short, conditions are poor, or failing costs you at once"]
      Severe: [12, "Specialist or dangerous work, or making do in hostile surroundings"]
      Extreme: [14, "Barely possible. Find a master, or another plan"]
      Legendary: [16, Anyone who came unprepared would die here]
      Mythic: [17, Cannot even be tried without some exceptional advantage]
  Base Scores:
    text: Conditions are judged from the side of whoever rolls.
    keywords: [cover, darkness, distracted, alert, suspicious]
    columns: [Conditions, Base, When]
    ladder: Base
    rows:
      Favorable: [6, "It is dark, cover is thick, the scene is in chaos, or the defender is drunk or distracted"]
      Neutral: [8, "Light and surroundings are ordinary, and the defender is attentive but suspects nothing"]
      Unfavorable: [10, "The light is bright, the ground is open, the occasion is formal or tense, or the defender is wary or on watch"]

skill_calculators: [check, defended]
