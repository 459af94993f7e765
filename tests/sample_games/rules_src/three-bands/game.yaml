format: 1
title: Three bands
calculators:
  Move:
    id: check
    inputs:
      stat: {min: -3, max: 4, default: 1}
    roll: 2d6
    add: stat
    results:
      Full: total >= 10
      Partial: total >= 7
      Miss: otherwise
