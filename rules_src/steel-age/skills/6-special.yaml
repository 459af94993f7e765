skills:
  Unseen Craft (Casting):
    group: Special
    aliases: [Unseen Craft, Casting]
    keywords: [magic, spell, spellcasting, sorcery, enchantment, detect magic, workings, cast a spell, wizard, mage, ritual]
    tags: [Omen-Born only]
    text: |
      Working magic, and sensing or withstanding it. Your birth Omen decides your path. Nobody has more than one Omen, so
      nobody can draw on several spell paths. The Workings are described in the book's Chapter V, on magic.
    facts:
      Who can learn it: Only the [[term:Omen-Born]].
      Which attribute: It varies.
    uses:
      - Cast a spell.
      - Withstand a magical attack or effect.
      - Trace an enchantment to its source.
      - Tell whether magic is present.
