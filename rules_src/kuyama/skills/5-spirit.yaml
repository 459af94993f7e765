skills:
  Prayer:
    group: Spirit
    attributes: [Spirit]
    keywords: [pray, blessing, guidance, omen, sign, patron spirit, divine, Upper World, worship, god, priest]
    text: Calling on beings of the Upper World for their blessing.
    uses:
      - |
        **Ask for guidance** when you are unsure, which usually takes an hour or more. If you pass, a patron spirit sends
        a sign to help you decide.
      - The book's section on Prayer has further uses.

  Astrology:
    group: Spirit
    attributes: [Spirit]
    keywords: [stars, navigate, lost, find north, direction, divination, foretell, fortune]
    text: Reading the stars to find your way, see what is and foretell what will be.
    uses:
      - |
        **Navigate.** Passing a test may reveal one of these:

        - which way is north, south, east and west;
        - which way the closest river, lake, mountain or sea lies;
        - how far you are from a well-known landmark, or from where you last recovered.
      - The book's section on Astrology has further uses.

  Shape-changing:
    group: Spirit
    attributes: [Spirit]
    keywords: [shapeshift, transform, disguise, change appearance, polymorph, shapeshifter, turn into an animal]
    text: Changing your own body.
    uses:
      - "**Change your looks** a little with a test: longer or shorter hair, say, or a new eye color or birthmark."
      - The book's section on Shape-changing has further uses.

  Conjuring:
    group: Spirit
    attributes: [Spirit]
    aliases: [Conjuration]
    keywords: [curse, hex, jinx, magic, spell, Lower World, stumbling, clumsy, forgetful, cast a spell, sorcery, witchcraft]
    values: {curse_actions: 2}
    text: Drawing on the energy of the Lower World and giving it shape.
    uses:
      - |
        **Curse someone.** Spend {curse_actions} actions and test, to turn spiteful beings of the Lower World toward a
        victim. Pick one effect. A critical failure leaves you exhausted.

        ![[table:Conjuring effects]]
      - The book's section on Conjuring has further uses.
