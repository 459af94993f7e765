examples:
  Across the flooded wash:
    text: Itzel swims a flooded wash. Her points in Athletics raise her target number, and the current lowers it.
    calculator: check
    inputs: {target: 10, skill: 3, difficulty: -2}
    dice: [11]
    outcome: ordinary-success
  A pump built from plans:
    text: Tomás builds a pump from plans that he drew up with Science, so his Crafting test has advantage.
    calculator: check
    inputs: {target: 9, skill: 2, roll: advantage}
    dice: [16, 7]
    total: 7
    outcome: ordinary-success
  Supper from the marsh:
    text: Itzel forages in a lush marsh. She passes her Woodcraft test, then rolls for food. On such land it goes twice as far as the die shows.
    calculator: forage
    inputs: {target: 10, skill: 2, land: lush}
    dice: [8, 3]
    outcome: success
  A saddle at the crossroads market:
    text: Tomás gives a saddler a twist of tobacco, and sets about her price.
    calculator: barter
    inputs: {target: 11, skill: 1, price: 60, deal: buying}
    dice: [9]
    outcome: success
    outputs: {bargain: 45}
  Lessons from the ferry pilot:
    text: |
      Itzel pays a demanding old pilot for a few days' lessons in Boating. She fails the closing test, so gains no point,
      but marks experience.
    calculator: check
    inputs: {target: 10, skill: 4, difficulty: -3}
    dice: [15]
    outcome: ordinary-failure
