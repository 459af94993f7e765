examples:
  The flooded ford:
    text: Maren, a Skilled Pathfinder, looks for a way across a river in flood. The GM rules that this is within her path.
    calculator: check
    inputs: {skill: survival, path: pathfinder, rank: skilled, attribute: 2, edge: yes, cm: severe}
    dice: [5, 4]
    total: 13
    outcome: success

  A tie at the granary door:
    text: Wick is Trained in Thievery and meets a well-made lock. He only matches the Challenge Mark, so it stays shut.
    calculator: check
    inputs: {skill: thievery, rank: trained, attribute: 2, cm: hard}
    dice: [6, 2]
    total: 10
    outcome: failure

  A guess at the tiller:
    text: Ilse has never sailed, but the GM lets her try to bring a skiff to shore. Her keen Mind adds nothing.
    calculator: check
    inputs: {skill: seamanship, rank: untrained, attribute: 2, cm: standard}
    dice: [4, 3]
    total: 7
    outcome: failure

  Over the orchard wall:
    text: Brannoch scrambles over a low wall with a dog behind him. Anyone can try that, so he adds his Prowess.
    calculator: check
    inputs: {rank: competency, attribute: 2, cm: routine}
    dice: [2, 3]
    total: 7
    outcome: success

  Past the toll keeper:
    text: |
      Sabeth, a Skilled Liar, claims that her cart is empty. The toll keeper is attentive but has no cause to doubt her,
      and resists with Mind and his training in Trade.
    calculator: defended
    inputs:
      skill: deception
      path: liar
      rank: skilled
      attribute: 1
      edge: yes
      base: neutral
      defender_rank: trained
      defender_attribute: 2
    dice: [3, 5]
    total: 11
    outcome: success
    outputs: {defense: 10}

  The sharp-eyed cook:
    text: Wick creeps through a dark kitchen. The cook is clever, but has no skill to resist with, so her Mind does not count.
    calculator: defended
    inputs: {skill: stealth, rank: trained, attribute: 1, base: favorable, defender_rank: untrained, defender_attribute: 3}
    dice: [2, 4]
    total: 7
    outcome: success
    outputs: {defense: 6}

  Fair terms for the ferryman:
    text: |
      Corvin asks a wary ferryman for a night crossing, and politely offers him a cask of lamp oil.
      [[perk:Winning Demeanor]] lowers the Challenge Mark, which turns a failure into a success.
    calculator: check
    inputs: {skill: persuasion, path: rhetoric, rank: skilled, attribute: 1, edge: yes, cm: hard, perks: [winning-demeanor]}
    dice: [4, 2]
    total: 9
    outcome: success

  A second try in the reeds:
    text: |
      Nessa, an Expert in Evasion, fails to lose herself in a reed bed. With [[perk:Second Chance]] she rolls both dice
      again, against a Challenge Mark one step higher.
    calculator: check
    inputs: {skill: stealth, path: evasion, rank: expert, attribute: 1, edge: yes, cm: hard, perks: [second-chance]}
    dice: [1, 3, 6, 4]
    total: 14
    outcome: success

  Stopping the bleeding:
    text: |
      Oda, now an Expert Physician, fails to stabilize a wounded scout at the difficulty that her GM has set.
      [[perk:Steady Hands]] lets her roll one die again, and she picks the lower.
    calculator: check
    inputs: {skill: healing, path: physician, rank: expert, attribute: 1, edge: yes, cm: hard, perks: [steady-hands]}
    dice: [1, 4, 5]
    total: 13
    outcome: success
