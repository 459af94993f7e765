format: 1
title: Percentile roll-under
calculators:
  Skill roll:
    id: check
    inputs:
      skill: {label: Skill (%), min: 1, max: 99, default: 50}
    roll: d%
    target: skill
    succeed: at most
    results:
      Extreme: total <= skill // 5
      Hard: total <= skill // 2
      Regular: success
      Fumble: total == 100 or (total >= 96 and skill < 50)
      Failure: otherwise
    outputs:
      success: {label: Any success, chance: success}
