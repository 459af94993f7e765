format: 1
title: Challenge dice
calculators:
  Action roll:
    id: check
    inputs:
      bonus: {min: 0, max: 10, default: 1}
    roll: d6
    add: bonus
    dice: {first: d10, second: d10}
    after_roll:
      score: min(total, 10)
    results:
      Strong: score > max(first, second)
      Weak: score > min(first, second)
      Miss: otherwise
