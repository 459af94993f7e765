glossary:
  Active Perk:
    aliases: [Active Perks]
    text: A perk of a weapon skill. You use one at a time, and [[rule:Declaring a combat perk|declare it]] before the phase's rolls.
  Attribute Modifier:
    text: What a Core Attribute adds to a roll. It is [[ruling:From score to modifier|not the same as the score]].
  Background Competency:
    aliases: [Background Competencies]
    text: A [[rule:Using a competency|competency]] from your earlier life, gained with your background at character creation.
  Base Score:
    aliases: [Base Scores]
    text: |
      The part of a Defense Score that [[table:Base Scores|conditions]] set: {base_scores.favorable} if they favor whoever
      rolls, {base_scores.neutral} if they are neutral, and {base_scores.unfavorable} if they favor the defender.
  Basic Human Competency:
    aliases: [Basic Human Competencies]
    text: A [[rule:Using a competency|competency]] that every character has, covering what any ordinary person can do.
  Challenge Mark:
    aliases: [CM]
    keywords: [difficulty, target number, DC]
    text: |
      The number that a check must exceed when the obstacle is the world. The GM [[rule:Setting the difficulty|sets it]],
      from {challenge_marks.routine} (Routine) to {challenge_marks.legendary} (Legendary), or optionally
      {challenge_marks.mythic} (Mythic).
  Committed Progress:
    text: Skill Points already [[rule:Paying in installments|paid toward]] Expert or Master, and locked to that skill and rank.
  Competency:
    aliases: [Competency Check, Competencies]
    text: Know-how short of a skill. [[rule:Using a competency|Its check]] is 2d6 plus an attribute modifier.
  Core Attribute:
    aliases: [Core Attributes]
    keywords: [stat, ability score]
    text: |
      A score such as [[attribute:Prowess]], [[attribute:Toughness]], [[attribute:Mind]] or [[attribute:Charm]]. A human's
      [[rule:Human limits|cannot pass]] {attribute_cap}.
  Cross-Training:
    text: The optional rule by which a Master buys perks from [[rule:Learning a second path|one more path]] of that skill.
  Defended Check:
    aliases: [Defended Skill Check]
    text: A check [[rule:Rolling against a defender|against a creature's]] Defense Score. Only the one acting rolls.
  Defense Score:
    text: |
      The number that a defended check must exceed: a Base Score, plus the defender's rank and attribute modifiers if
      they have a [[rule:Working out the defense|skill to resist with]].
  Downtime Training:
    text: Serious [[rule:Training in downtime|practice or study]] that the GM may accept as meaningful use.
  Engagement Clash:
    text: A melee roll, which gains momentum on a success. The [[ruling:Rules in other chapters|combat rules]] define it.
  Game Master:
    aliases: [GM]
    autolink: no
    text: The player who runs the world, sets difficulties and awards milestones.
  Health:
    text: |
      A score that rises by {arc_health} with each [[rule:Closing a major arc|major arc's reward]]. Losing and regaining
      it are covered [[ruling:Rules in other chapters|elsewhere in the book]].
  Lethality:
    text: A weapon's rating, which several perks raise. The [[ruling:Rules in other chapters|combat rules]] define it.
  Major Arc:
    text: |
      A long run of the story, [[rule:Closing a major arc|whose end]] may bring {+arc_health} Health and
      {+arc_attribute} to a Core Attribute.
  Margin:
    text: |
      The figure that decides a crafted item's quality, such as Superior or Masterwork. The
      [[ruling:Rules in other chapters|crafting rules]] define it.
  Meaningful Use:
    text: Use of a skill that mattered in play. You [[rule:Earning Expert and Master|need it]] before paying toward Expert or Master.
  Milestone:
    text: The [[rule:Reaching a milestone|end of a stretch of the story]], called by the GM and worth {points_per_milestone} Skill Points.
  Momentum Press:
    text: A melee roll to land a hit, also called a Press. The [[ruling:Rules in other chapters|combat rules]] define it.
  Omen-Born:
    keywords: [birth omen]
    text: Having a birth Omen. Only such a character can learn [[skill:Unseen Craft]].
  Path:
    aliases: [Primary Path]
    autolink: no
    text: A specialty within a skill, [[rule:Choosing a path|chosen at Skilled]]. The one that you choose is your Primary Path.
  Path Edge:
    text: A bonus of {+path_edge} on [[rule:Checks within your path|checks within your path's domain]]. Weapon skills never have it.
  Perk:
    autolink: no
    keywords: [feat, talent]
    text: A special ability. [[rule:Choosing a path|Your path]] gives one each at Skilled, Expert and Master.
  Potency:
    text: The strength of a poison, which is the Challenge Mark for resisting or treating it.
  Rank:
    aliases: [Tier]
    autolink: no
    text: How far you have taken a skill. [[rule:The four ranks|The four]] are Trained, Skilled, Expert and Master.
  Situational Modifier:
    text: A bonus or penalty to the roll that comes from the circumstances.
  Skill Check:
    autolink: no
    text: A [[rule:Making a check|roll]] of 2d6 plus rank, attribute and situational modifiers, which must exceed its target.
  Skill Point:
    aliases: [SP, Skill Points]
    text: What [[rule:Buying a rank|ranks are bought]] with. Each milestone gives {points_per_milestone}.
  Stabilization:
    text: Emergency treatment, which normally needs a healing kit. It is defined [[ruling:Rules in other chapters|elsewhere in the book]].
  Step:
    autolink: no
    text: A change of {step} points in a Challenge Mark or a Base Score. Some perks also speak of [[ruling:Steps and ties|steps of other things]].
