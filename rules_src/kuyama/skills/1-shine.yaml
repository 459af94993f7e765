skills:
  Oration:
    group: Shine
    attributes: [Shine]
    keywords: [persuade, convince, speech, argue, storytelling, talk, diplomacy, negotiate, rhetoric, persuasion, plead, influence]
    text: Storytelling, argument and public speaking.
    uses:
      - "**Win over someone important.** Pass a test to learn what you must say to them, or give them, before they will agree."

  Music and Dance:
    group: Shine
    attributes: [Shine]
    keywords: [perform, sing, song, play an instrument, busk, entertain, ritual, earn money]
    text: Performing for an audience, as a ritual or to earn money, gifts or favor.
    uses:
      - "**In a small community**, a performance usually earns you food and drink."
      - "**In a larger one**, a famous or outstanding performance may bring in D10 coins or more."

  Bartering:
    group: Shine
    attributes: [Shine]
    keywords: [haggle, bargain, trade, buy, sell, shop, discount, merchant, price, negotiate a price, commerce]
    text: Haggling over goods.
    uses:
      - |
        **Strike a deal.** Give the merchant a small gift or offering, and pass a test. All their prices fall by
        {barter_percent}%, and they pay {barter_percent}% more for what you sell.
    calculators: [check, barter]

  Carousing:
    group: Shine
    attributes: [Shine]
    keywords: [drink, party, feast, cook, smoke, gossip, rumors, tavern, gather information, extra HP, alcohol, ask around]
    text: Good living, in all its forms of food, drink, smoke, cookery and merriment.
    uses:
      - |
        **Hear rumors.** Test at a festive gathering, then ask the GM what you hear or roll for it.

        ![[table:Rumors]]
      - |
        **Live it up.** Test during recovery or downtime. If you pass, you start the next adventure with D4 extra HP.
        Once lost, they do not come back.
