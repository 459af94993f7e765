format: 1
title: Counted pool
calculators:
  Pool roll:
    id: check
    inputs:
      pool: {label: Dice, min: 1, max: 30, default: 6}
      needed: {label: Hits needed, min: 1, max: 20, default: 2, marks: [1, 2, 3, 4, 5]}
    roll: (pool)d10cs>=7
    after_roll:
      hits: total + count(faces, 10)
    results:
      Hit: hits >= needed
      Botch: hits == 0 and count(faces, 1) > 0
      Miss: otherwise
    difficulty: needed
