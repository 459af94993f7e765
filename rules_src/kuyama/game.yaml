format: 1
title: Kuyama
summary: Skills raise your target number, and grow from the tests that you fail.
text: |
  When a skill applies to a [[rule:Making a test|test]], add it to your target number.
  [[ruling:roll-under|We assume]] that you then roll a d20, and succeed at or under that number.

  Each failure marks experience, which may [[rule:Advancing after a session|raise the skill]] when the session ends, up
  to {top_skill}. A [[rule:Training with a teacher|teacher]] can raise it too.

  These pages cover the chapter on skills. Talents, Gambits and character creation are elsewhere in the book.
credit:
  source: The Skills chapter of Kuyama
  unofficial: yes
accent: "#8a5a00"

values:
  top_skill: 10
  first_points: 1
  failure_experience: 1
  advancement_gain: 1
  picks: 3
  faster_picks: 4
  fastest_picks: 5
  advancement_die: 20
  faster_die: 12
  teacher_gain: 1
  teacher_critical_gain: 2
  barter_percent: 25
  coins_per_day: 10
  materials_percent: 50
  forage_hours: 6
  food_die: 4

attributes:
  Shine: The attribute under which speech, performance, trade and revelry are listed.
  Wits: The attribute under which learning, craft and woodcraft are listed.
  Grit: The attribute under which brawling, heavy weapons and athletics are listed.
  Quick: The attribute under which most weapons, riding, boating and stealth are listed.
  Spirit: The attribute under which prayer, astrology, shape-changing and conjuring are listed.

groups:
  Shine: Winning people over.
  Wits: Knowing and making.
  Grit: Strength and stamina.
  Quick: Speed and a deft hand.
  Spirit: Reaching beyond this world.

skill_calculators: [check]
