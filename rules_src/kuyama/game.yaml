format: 1
title: Kuyama
summary: Roll a d20 under your target number, and learn from every test that you fail.
credit:
  source: The Skills chapter of Kuyama
  unofficial: yes
accent: "#8a5a00"

values:
  top_skill: 10
  picks: 3
  advancement_die: 20
  faster_die: 12
  teacher_gain: 1
  teacher_critical_gain: 2
  barter_percent: 25
  coins_per_day: 10

skill_calculators: [check]
