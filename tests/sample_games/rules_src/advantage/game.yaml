format: 1
title: d20 with advantage
calculators:
  Ability check:
    id: check
    inputs:
      modifier: {min: -5, max: 20, default: 0}
      dc: {label: DC, min: 1, max: 40, default: 15, marks: [5, 10, 15, 20, 25]}
      luck: {choices: [Normal, Advantage, Disadvantage]}
    roll:
      - {dice: 2d20kh1, when: luck == "advantage"}
      - {dice: 2d20kl1, when: luck == "disadvantage"}
      - d20
    add: modifier
    target: dc
    difficulty: dc
