tables:
  Corpus skills:
    text: Roll to pick a Corpus skill at random.
    keywords: &random [random skill, starting skill, character creation]
    die: d6
    columns: [Roll, Skill]
    rows:
      1-2: "[[skill:Athleticism]]"
      3-4: "[[skill:Combat]]"
      5-6: "[[skill:Endurance]]"
  Anima skills:
    text: Roll to pick an Anima skill at random.
    keywords: *random
    die: d6
    columns: [Roll, Skill]
    rows:
      1-2: "[[skill:Guile]]"
      3-4: "[[skill:Wiles]]"
      5-6: "[[skill:Wits]]"
  Spiritus skills:
    text: Roll to pick a Spiritus skill at random.
    keywords: *random
    die: d6
    columns: [Roll, Skill]
    rows:
      1-2: "[[skill:Conjuration]]"
      3-4: "[[skill:Mysticism]]"
      5-6: "[[skill:Occultism]]"
  First True Name:
    text: The creature whose Nominal True Name is in a new conjurer's Codex.
    keywords: [starting creature, codex, brownie, fairy, goblin, imp, skeleton, zombie]
    die: d6
    columns: [Roll, Creature]
    rows:
      1: Brownie
      2: Fairy
      3: Goblin
      4: Imp
      5: Skeleton
      6: Zombie
  Martial Arts strikes:
    text: The attribute that each strike damages. The target saves with the same one.
    columns: [Strike, Attribute and save]
    rows:
      Disabling: "[[attribute:Anima]]"
      Stunning: "[[attribute:Spiritus]]"
      Lethal: "[[attribute:Corpus]]"
  Ambush effects:
    text: What an ambush gains at each focus rank. A hit that leaves the target above half Vitality makes it Bloodied.
    keywords: [bloodied, wounded, maimed, sneak attack]
    columns: [Focus rank, Advantage, Target at half Vitality or less, Death Blow]
    rows:
      Competent: ["{focus_ranks.competent.advantage}", Bloodied and loses its next Move action, "Natural {death_blow_face}"]
      Accomplished: ["{focus_ranks.accomplished.advantage}", Wounded, "Natural {death_blow_face}"]
      Adept: ["{focus_ranks.adept.advantage}", Maimed, Any hit]
