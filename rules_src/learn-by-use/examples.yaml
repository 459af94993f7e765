examples:
  A spear against a nimble foe:
    text: Marit, a Journeyman with Polearms, thrusts at a bandit who has learned to Dodge.
    calculator: check
    inputs: {base: 50, level: 5, dodge: 3}
    dice: [52]
    outcome: success
  A cut at the sword hand:
    text: Joss calls a shot at his opponent's hand. His Precision cancels only part of the penalty, and the cut goes wide.
    calculator: check
    inputs: {base: 50, level: 4, aim_penalty: 20, precision: 3}
    dice: [47]
    outcome: failure
  Terms on the bridge:
    text: Marit, an Apprentice at Negotiation, offers the bandit a Parley.
    calculator: social
    inputs: {base: 30, level: 4}
    dice: [36]
    outcome: success
  The old duellist's eye:
    text: Joss's teacher is a Journeyman in Tactics, and gets the measure of a foe far sooner than he does.
    calculator: read
    inputs: {level: 5}
    outputs: {multiplier: 2}
