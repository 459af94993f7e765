chapters:
  Using skills:
    text: What a skill's level does for you.
    sections:
      Levels and ranks:
        keywords: [maximum level, novice, apprentice, journeyman, expert, master, untrained]
        text: |
          Attributes describe a character's nature, and skills their training. Any character can learn any skill, from
          level {ranks.untrained} up to {top_level}. Each band of levels has a name.

          ![[table:ranks]]
      Hitting a foe:
        keywords: [attack, to hit, hit chance, how to roll]
        text: |
          Start from the attack's base chance, which is [[ruling:base-chances-and-aim-penalties|set elsewhere]]. Then:

          - add {per_level} for each level of your skill with the weapon;
          - take off {per_level} for each level of the foe's [[skill:Dodge]], if they are conscious.

          We read these as [[ruling:points-are-percentage-points|percentage points]]. The chapter names no dice, so we
          [[ruling:percentile-roll|show the chance as a percentile roll]].

          ![[example:A spear against a nimble foe]]

          ![[calculator:check]]
      Aiming at a body part:
        keywords: [headshot, targeted attack]
        text: |
          A called shot takes an aim penalty. Each level of [[skill:Precision]] cancels {per_level} points of it, until
          none is left. Levels to spare give no bonus.

          ![[example:A cut at the sword hand]]
      Words in a fight:
        keywords: [social actions, talk]
        text: |
          Each social skill improves one action. Every level adds {per_level} to the chance of:

          - a Feint, for [[skill:Deception]];
          - an Intimidate, for [[skill:Intimidation]];
          - a Parley, for [[skill:Negotiation]].

          [[skill:Command]] makes a Rally restore more nerve, but is not usable until fights can hold more than two people.

          ![[example:Terms on the bridge]]

          ![[calculator:social]]
      Reading an opponent: |
        Each level of [[skill:Tactics]] makes your read of a foe build {read_percent}% faster. It does not lift the caps
        that Intelligence and Logic set.

        ![[example:The old duellist's eye]]

        ![[calculator:read]]

  Improving skills:
    text: Skills grow through real use, at a pace set by your attributes and limited by rest.
    sections:
      Earning experience:
        keywords: [XP, advancement, level up, training, improve]
        text: |
          Only real use improves a skill. An attempt is worth {attempt_experience} experience, and a success
          [[ruling:what-a-success-is-worth|is worth {success_experience}]]. You learn nothing from a foe who is unable to
          fight back. Each skill's page says what counts as using it.

          How much experience makes a level is [[ruling:experience-per-level|not in this chapter]].

          ![[calculator:rests]]
      How fast you learn:
        keywords: [learning speed, multiplier, governing attributes, talent]
        text: |
          Every skill learns from two attributes, and their average gives your aptitude for it. At {normal_attribute} you
          learn at the normal pace. Each point above that is {aptitude_percent}% faster, and each point below is
          {aptitude_percent}% slower:

          aptitude = 100% + {aptitude_percent}% × (average − {normal_attribute})

          Use Agility as it stands after your body type's mobility. A heavy build is therefore slower to learn
          [[skill:Dodge]].

          ![[calculator:fastest]]
      Practice and rest:
        keywords: [grinding, daily limit, cap, sleep, diminishing returns]
        text: |
          Between rests, a skill can absorb about {practice_limit} experience worth of practice. The fuller it gets, the
          [[ruling:diminishing-returns|less each use teaches]], until it stops improving. Resting for {rest_hours} hours
          empties it. A whole day spent on one skill therefore earns no more than a single session of practice.

          ![[calculator:practice]]
