examples:
  Over the mill race:
    text: Odile, Skilled in Athleticism, takes a running jump across a mill race. It is a Difficult leap.
    calculator: check
    inputs: {skill: athleticism, attribute: 2, rank: 2, bam: difficult}
    dice: [12]
    total: 16
    outcome: success
  The warped music box:
    text: |
      Mending an enchanted music box is Formidable. Fenn is an Expert in Wits and Accomplished at Repair, so Major
      Advantage brings it down to Difficult.
    calculator: check
    inputs: {skill: wits, attribute: 1, rank: 3, bam: formidable, perks: ["repair:2"]}
    dice: [13]
    total: 17
    outcome: success
    outputs: {target: 16}
  Four cuts at the bog wight:
    text: |
      Odile is Competent at Multiple Attacks, and swings as often as she can at a foe that is Average to hit. Her second
      cut is no harder than her first; the third and fourth each climb a step.
    calculator: attacks
    inputs: {attribute: 2, rank: 2, bam: average, focus: 1, attacks: 4}
    dice: [11, 6, 14, 13]
    outputs: {targets: [13, 13, 16, 19]}
  Under the billhook:
    text: A poacher's billhook is on its mark. Odile, Competent at Defensive Manoeuvres, just matches the attack with her dodge.
    calculator: dodge
    inputs: {attack: 3, bam: average, attribute: 2, rank: 2, focus: 1}
    dice: [13, 11]
    total: 16
    outcome: dodged
  A blow to the temple:
    text: Brother Aldous, Accomplished at Martial Arts, declares a stunning strike. It lands, and the cultist fails her Spiritus save.
    calculator: martial-arts
    inputs: {attribute: 1, rank: 3, bam: average, focus: 2, save: 1}
    dice: [10, 9]
    total: 14
    outcome: full-effect
  The sentry at the charcoal kilns:
    text: |
      Wren, an Adept at Ambush, has won surprise. Her opening strike takes a sentry below half his Vitality, and his
      Corpus save falls short of her attack.
    calculator: death-blow
    inputs: {attribute: 1, rank: 2, bam: difficult, focus: 3, wiles: 3, save: 2}
    dice: [12, 10]
    total: 15
    outcome: dies
  The ferrywoman:
    text: Fenn, Skilled in Guile, tries to make a Wary ferrywoman Friendly. The roll would have made her Curious, but he aimed higher.
    calculator: influence
    inputs: {attribute: 1, rank: 2, start: wary, goal: friendly}
    dice: [11]
    total: 14
    outcome: failure
  Staring down the toll-keeper:
    text: Wren, Competent at Influence, leans on a toll-keeper. She passes her check, and he fails his.
    calculator: intimidate
    inputs: {attribute: 2, rank: 1, focus: 1, resistance: 1}
    dice: [14, 8]
    total: 17
    outcome: intimidated
  Along the stream bed:
    text: Fenn, Accomplished at Survival, looks for anything of use. He keeps the best of his three dice.
    calculator: forage
    inputs: {focus: 2}
    dice: [2, 5, 3]
    total: 5
  The pedlar's astrolabe:
    text: Fenn, Competent at Lore, turns over an Exotic instrument on a pedlar's cart.
    calculator: appraise
    inputs: {attribute: 1, rank: 3, bam: exotic, focus: 1}
    dice: [12]
    total: 16
    outcome: success
