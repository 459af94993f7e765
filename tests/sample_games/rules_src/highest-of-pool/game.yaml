format: 1
title: Highest of a pool
calculators:
  Action roll:
    id: check
    inputs:
      pool: {label: Dice, min: 0, max: 10, default: 2, marks: [0, 1, 2, 3, 4]}
    roll:
      - {dice: 2d6kl1, when: pool == 0}
      - (pool)d6kh1
    results:
      Critical: pool > 0 and count(faces, 6) >= 2
      Full: total == 6
      Mixed: total >= 4
      Bad: otherwise
    difficulty: pool
