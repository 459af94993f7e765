format: 1
title: Fate dice
calculators:
  Overcome:
    id: check
    inputs:
      skill: {min: -2, max: 8, default: 2}
      opposition: {min: -4, max: 12, default: 2, marks: [0, 2, 4, 6]}
    roll: 4dF
    add: skill
    target: opposition
    results:
      Triumph: margin >= 3
      Success: margin > 0
      Tie: margin == 0
      Failure: otherwise
    difficulty: opposition
