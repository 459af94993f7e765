advancement:
  learning_by_use:
    top: top_level
    attempt: attempt_experience
    success: success_experience
    limit: practice_limit
    level_cost: experience_per_level
    aptitude: 1 + (average - normal_attribute) * aptitude_percent / 100

characters:
  attribute:
    label: Score
    help: Give Agility as it stands after your body type's mobility.
    min: 0
    max: 100
    default: normal_attribute
  figures:
    Speed of your read of a foe (%):
      value: 100 + skills.tactics * read_percent
      when: skills.tactics > 0
