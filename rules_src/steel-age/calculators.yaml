calculators:
  Skill check:
    id: check
    text: Your chance to roll higher than a Challenge Mark, with your rank, attribute, Path Edge and perks.
    keywords: [odds, chance, probability, roll, test]
    inputs:
      <<: &roller
        skill: {type: skill}
        path: {type: path}
        rank: {table: ranks, default: trained}
        attribute: {label: Attribute modifier, min: -10, max: 20, default: 1}
        situational: {label: Situational modifier, min: -20, max: 20, default: 0}
        edge: {label: Path Edge, default: no, character: has_path and path_edge > 0}
      cm: {label: Challenge Mark, ladder: challenge-marks, min: 0, max: 40, default: standard}
      perks: {type: perks}
    refuse: &edge_rules
      - when: edge and not rank.has_a_path
        input: edge
        say: Path Edge comes with a path, which needs Skilled rank or better.
      - when: edge and path_edge == 0
        input: edge
        say: Weapon skills never gain Path Edge.
    roll: 2d6
    add: &modifiers
      Rank: rank.modifier
      Attribute: attribute if rank.adds_attribute else 0
      Path Edge: path_edge if edge else 0
      Situational: situational
    target:
      Challenge Mark: cm
    succeed: above
    difficulty: cm
    assumes: [rolling-without-a-rank, who-gets-path-edge]
    grid: {across: attribute, values: [-1, 0, 1, 2, 3, 4, 5, 6, 7], label: Total modifier}

  Defended check:
    id: defended
    text: A defender's Defense Score, and your chance to roll higher than it.
    keywords: [odds, chance, probability, opposed roll, contest, versus]
    inputs:
      <<: *roller
      base: {label: Base Score, ladder: base-scores, min: 0, max: 30, default: neutral}
      defender_rank: {label: Defender's rank, table: ranks, default: trained}
      defender_attribute: {label: Defender's attribute, min: -10, max: 20, default: 1}
      perks: {type: perks, opponent_rank: defender_rank}
    refuse: *edge_rules
    roll: 2d6
    add: *modifiers
    target:
      Base Score: base
      Defender's rank: defender_rank.modifier
      Defender's attribute: defender_attribute if defender_rank >= ranks.trained else 0
    succeed: above
    outputs:
      success: {label: Chance of success, chance: success}
      defense: {label: Defense Score, value: target}
    difficulty: base
    assumes: [rolling-without-a-rank, who-gets-path-edge, what-a-defender-adds]
    grid:
      across: attribute
      values: [-3, -2, -1, 0, 1, 2, 3, 4, 5]
      label: Your modifiers less the defender's
      inputs: {defender_attribute: 0}

  Cost of a rank:
    id: advancement
    text: The Skill Points that a rank still costs, and how many milestones it takes to earn them.
    keywords: [how long, how many milestones, save up, level up]
    advancement: cost
    assumes: [points-may-be-banked, meaningful-use]
