format: 1
title: Four degrees
calculators:
  Check:
    inputs:
      modifier: {min: -10, max: 50, default: 4}
      dc: {label: DC, min: 1, max: 60, default: 15}
    roll: d20
    add: modifier
    target: dc
    after_roll:
      # Beating or missing the DC by 10 is critical. A natural 20 or 1 then moves the result one degree.
      earned: 3 if margin >= 10 else 2 if margin >= 0 else 1 if margin > -10 else 0
      degree: earned + (natural == 20) - (natural == 1)
    results:
      Critical success: degree >= 3
      Success: degree == 2
      Failure: degree == 1
      Critical failure: otherwise
