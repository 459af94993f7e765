calculators:
  Skill test: &test
    id: check
    text: The chance to pass a test.
    inputs: &test_inputs
      target: {label: Target before skill, min: 0, max: 40, default: 10}
      skill: {label: Skill points, min: 0, max: top_skill, default: 2}
      difficulty:
        help: Added to the target, so a harder test is negative.
        min: -20
        max: 20
        default: 0
        marks: [4, 2, 0, -2, -4, -6]
      roll: {choices: [Normal, Advantage, Disadvantage]}
    roll:
      - {dice: 2d20kl1, when: roll == "advantage"}
      - {dice: 2d20kh1, when: roll == "disadvantage"}
      - d20
    target:
      Target number: target
      Skill: skill
      Difficulty: difficulty
    succeed: at most
    succeeds_if: natural <= critical_success
    fails_if: natural >= critical_failure
    results:
      Critical success: natural <= critical_success
      Critical failure: natural >= critical_failure
      Ordinary success: success
      Ordinary failure: otherwise
    outputs:
      success: &success {label: Chance of success, chance: success}
    difficulty: difficulty
    assumes: [roll-under]

  Foraging:
    <<: *test
    id: forage
    text: How many people a Woodcraft test feeds.
    inputs:
      <<: *test_inputs
      land: {choices: [Sparse, Ordinary, Lush], default: ordinary}
    let:
      plenty: 1/2 if land == "sparse" else 2 if land == "lush" else 1
    dice: {food: d4}
    results: {}
    outputs:
      fed: {label: People fed on average, average: food * plenty if success else 0}
      success: *success

  Bartering:
    <<: *test
    id: barter
    text: What haggling does to a price, once the merchant has had a small gift.
    inputs:
      <<: *test_inputs
      price: {label: Usual price in coins, min: 0, max: 1000000, default: 100}
      deal: {label: You are, choices: [Buying, Selling]}
    let:
      bargain: price * (100 + (barter_percent if deal == "selling" else -barter_percent)) / 100
    results: {}
    outputs:
      success: *success
      bargain: {label: Price on a success, value: bargain, unit: coins}
      price: {label: Price on average, average: bargain if success else price, unit: coins}

  Crafting:
    <<: *test
    id: craft
    text: The chance to pass a Crafting test, and what it takes to make a new item.
    inputs:
      <<: *test_inputs
      price: {label: Item's price in coins, min: 0, max: 1000000, default: 40}
    results: {}
    outputs:
      success: *success
      materials: {label: Materials, value: price / 2, unit: coins}
      days: {label: Days of work at least, value: price / coins_per_day}
