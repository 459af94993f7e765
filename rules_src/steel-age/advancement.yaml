advancement:
  point_buy:
    points: points_per_milestone
    cost: rank.cost
    banking: points_may_be_banked
    instalments_from: Expert
    use_needed_from: Expert
    cross_training:
      needs: Master
      cost: rank.cross_training_cost
    arcs:
      milestones: milestones_per_arc
      gains: {Health: arc_health}
      increase: arc_attribute
      most_increases: attribute_increases
      cap: attribute_cap
      cap_at_creation: attribute_cap_at_creation

characters:
  attribute:
    score: yes
    help: This chapter does not turn scores into modifiers, so keep both. Checks use the modifier.
  odds_note: Odds take each task to lie within your path, so they count Path Edge.
  made_up: {label: Background competency, rank: Competency}
  traits:
    Omen-Born: [Unseen Craft]
