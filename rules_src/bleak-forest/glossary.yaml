glossary:
  Activity Check:
    text: A roll of d20 + attribute modifier + skill rank against a BAM!. See [[rule:Making a check]].
  Advantage:
    aliases: [Moderate Advantage, Major Advantage, Extreme Advantage]
    text: Makes a check easier by lowering its BAM!. It is Moderate, Major or Extreme. See [[rule:Shifting the BAM!]].
  BAM!:
    keywords: [difficulty rating, target number, DC]
    text: The difficulty that a check is rolled against, from Easy ({difficulties.easy}) to Inconceivable ({difficulties.inconceivable}). See [[table:Difficulties]].
  Codex:
    text: The book of True Names that you must carry to use [[skill:Conjuration]]. It fills {book_slots} item slot.
  Condition:
    keywords: [bloodied, wounded, maimed, status]
    text: A harmful state, such as Bloodied, Wounded or Maimed, defined outside this chapter. [[skill:Endurance]] helps to resist one, and [[focus:Ambush]] inflicts one.
  Core skill:
    text: One of the nine broad skills, as opposed to a focus within it. See [[rule:The nine skills]].
  Critical Damage:
    text: Severe harm, defined outside this chapter. [[focus:Iron Will]] softens it, and [[focus:Hardened]] adds to saves against it.
  Danger Die:
    aliases: [Danger Dice]
    text: A measure of an area's peril, defined outside this chapter. [[focus:Evasion]] lowers it.
  Death Blow:
    text: The opening strike of an [[focus:Ambush]], when it can kill outright. See [[rule:Killing with one strike]].
  Diminishing Returns:
    text: The rule in *Playing the Game* by which further actions in a round grow harder and add Mishap dice. [[focus:Chain Reaction]], [[focus:Multiple Attacks]] and [[focus:Quick Shot]] ease it.
  Disadvantage:
    aliases: [Moderate Disadvantage, Major Disadvantage, Extreme Disadvantage]
    text: Makes a check harder by raising its BAM!. It is Moderate, Major or Extreme. See [[rule:Shifting the BAM!]].
  Disposition:
    keywords: [attitude, reaction, hostile, wary, curious, friendly, helpful]
    text: How a creature regards you. From worst to best it is Hostile, Wary, Curious, Friendly or Helpful. See [[rule:Changing an attitude]].
  Durability:
    text: How much wear an item can take, defined outside this chapter. [[focus:Lore]] reveals it.
  Fatigue:
    text: Weariness, defined outside this chapter. [[skill:Endurance]] and [[focus:Resilience]] add to saves against it.
  Focus:
    autolink: no
    aliases: [Skill Focus]
    text: A speciality within a core skill, with three ranks of its own. See [[rule:Gaining a focus]].
  Focus Object:
    text: A store of Vitality, made with [[skill:Mysticism]], that lowers the cost of Mystical effects. Its rules are in *Paths Arcane*.
  Forage Die:
    aliases: [Forage Dice]
    text: A d6 in the pool that you roll when foraging for nothing in particular. See [[rule:Searching for supplies]].
  Grimoire:
    text: The book that you must carry to use [[skill:Occultism]]. It fills {book_slots} item slot. It holds the basic sigils from which magic's vocabulary is built, the cantrips for reading magic and alchemy's basic formulae, as well as your spells.
  Imbued item:
    text: A work of [[focus:Alchemy]] or [[focus:Sigilcraft]]. The higher of those two ranks limits how many you can keep active.
  Magical Misfire:
    text: A table outside this chapter. Roll on it after a natural 1 at [[focus:Healing]], or any failure at [[focus:Psionics]].
  Might:
    text: A quality of some creatures, defined outside this chapter. A Death Blow cannot kill a creature that has it.
  Mishap die:
    aliases: [Mishap dice]
    text: A die added by Diminishing Returns. Its rules are in *Playing the Game*.
  Move Through:
    text: A way of crossing an area, found under movement in *Playing the Game*. [[focus:Evasion]] protects you while you try it undetected.
  Persuasion check:
    text: An Activity Check with [[skill:Guile]] and Anima, made to sway a creature.
  Recursion:
    text: What follows a player character's death. It is defined outside this chapter, and depends on the game being played.
  Save:
    autolink: no
    aliases: [Saving throw]
    text: A roll of d20 + attribute modifier to resist something. See [[rule:Saves that skills improve]].
  True Name:
    aliases: [Nominal True Name, Resonant True Name]
    text: What you must know to bind, exorcise or summon an entity with [[skill:Conjuration]]. It is Nominal or Resonant, as *Paths Arcane* explains.
  Vitality:
    keywords: [hit points, HP, health]
    text: What damage takes away and rest restores. It also pays for Mystical effects. Its rules are outside this chapter.
  Watch:
    autolink: no
    text: A span of time, defined outside this chapter. [[focus:Resilience]] and [[focus:Mystic Channel]] count in watches.
