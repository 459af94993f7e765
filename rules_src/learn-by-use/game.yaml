format: 1
title: Learn by Use
summary: Percentile skills that grow only when they are used, at a pace set by two attributes.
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

ranks:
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
