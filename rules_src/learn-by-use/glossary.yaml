glossary:
  Aim penalty:
    text: What a called shot takes off your chance to hit. [[skill:Precision]] reduces it.
  Aptitude:
    keywords: [learning speed, multiplier]
    text: How fast you learn a skill, set by the average of its two attributes. It is normal at {normal_attribute}, and moves {aptitude_percent}% for each point either way. See [[rule:How fast you learn]].
  Called shot:
    text: An attack aimed at one part of the body. See [[rule:Aiming at a body part]].
  Experience:
    autolink: no
    aliases: [XP]
    text: What a skill gains from real use. See [[rule:Earning experience]].
  Feint:
    text: An action, defined outside this chapter, whose chance [[skill:Deception]] raises.
  Intimidate:
    text: An action, defined outside this chapter, whose chance [[skill:Intimidation]] raises.
  Level:
    autolink: no
    text: How good you are at a skill, from {ranks.untrained} to {top_level}. See [[rule:Levels and ranks]].
  Mobility:
    keywords: [body type, heavy build]
    text: The effect of body type on Agility, defined outside this chapter. Apply it before you work out an aptitude.
  Nerve:
    keywords: [morale]
    text: What a Rally restores. It is defined outside this chapter.
  Parley:
    text: An action, defined outside this chapter, whose chance [[skill:Negotiation]] raises.
  Practice limit:
    text: Our name for how much practice a skill can absorb between rests, about {practice_limit} experience. See [[rule:Practice and rest]].
  Rally:
    text: An action that restores nerve to allies, and more of it with [[skill:Command]]. It cannot be used yet.
  Rank:
    autolink: no
    text: The name for a band of levels, from Untrained to Master. See [[rule:Levels and ranks]].
  Read:
    autolink: no
    text: Your grasp of how a foe fights. [[skill:Tactics]] builds it faster, and Intelligence and Logic cap it.
