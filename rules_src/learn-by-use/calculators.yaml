calculators:
  Chance to hit:
    id: check
    text: The chance that an attack lands, with the foe's Dodge and any called shot.
    keywords: [odds, probability, attack, accuracy]
    inputs:
      base: &base
        label: Base chance (%)
        help: Set by rules outside this chapter.
        min: -100
        max: 200
        default: 50
        marks: [10, 25, 40, 50, 60, 75, 90]
      level: &level {label: Skill level, ladder: ranks, min: 0, max: top_level, default: 3}
      dodge: {label: Foe's Dodge level, help: Use 0 if the foe is unconscious., min: 0, max: top_level, default: 0}
      aim_penalty: {label: Aim penalty, help: For a called shot., min: 0, max: 200, default: 0}
      precision: {label: Precision level, min: 0, max: top_level, default: 0}
    roll: d%
    target:
      Base chance: base
      Skill level: per_level * level
      Foe's Dodge: -per_level * dodge
      Aim penalty: -aim_penalty
      Precision: min(aim_penalty, per_level * precision)
    succeed: at most
    difficulty: base
    assumes: [percentile-roll, points-are-percentage-points]

  Social action:
    id: social
    text: The chance that a Feint, an Intimidate or a Parley works.
    keywords: [odds, bluff, threat, truce]
    inputs:
      base: *base
      level: *level
    roll: d%
    target:
      Base chance: base
      Skill level: per_level * level
    succeed: at most
    difficulty: base
    assumes: [percentile-roll, points-are-percentage-points]

  Read of a foe:
    id: read
    text: How much faster Tactics builds your read of a foe.
    keywords: [read speed, multiplier]
    inputs:
      level: {<<: *level, label: Tactics level}
    outputs:
      multiplier: {label: Speed of your read, value: 1 + level * read_percent / 100, unit: ×}
    difficulty: level
    assumes: [tactics-levels-add-up, the-base-rate-of-a-read]
