skills:
  Woodcraft:
    group: Wits
    attributes: [Wits]
    keywords: [forage, track, hunt, trap, gather, fish, find food, survival, wilderness, plants, animals, nature, camp, bushcraft, snare]
    text: Knowing plants and animals, and living off them by tracking, hunting, trapping, gathering and fishing.
    uses:
      - |
        **Forage.** Spend {forage_hours} hours and pass a test to find food for D{food_die} people. Sparse or lush land
        changes the amount.

        ![[table:Foraging yields]]
      - |
        **Track a creature.** The test may be easier or harder for the conditions: how old the trail is, say, or mud
        underfoot, or a dust storm since it was made.
    calculators: [check, forage]

  History:
    group: Wits
    attributes: [Wits]
    keywords: [lore, legend, the past, ruins, recall, remember, knowledge, ancient, research]
    text: The past, as it is handed down in story, song and legend.
    uses:
      - |
        **Recall a place's past.** Pass a test to learn one of these:

        - the people who lived there;
        - a famous event that happened there;
        - a danger that travelers met in those lands;
        - the treasures to be found there;
        - the magic at work there;
        - the greatest figure of legend to come from those lands.

  Cultures:
    group: Wits
    attributes: [Wits]
    keywords: [customs, etiquette, local knowledge, blend in, taboo, religion, streetwise, politics, foreigners]
    text: What you know of Kuyama's other peoples and places.
    uses:
      - |
        **Know the locals.** Pass a test to learn one of these:

        - who holds power;
        - where in the settlement to find something;
        - how to pass as a local;
        - one thing that would delight or enrage a local;
        - what they forbid;
        - what they worship.

  Crafting:
    group: Wits
    attributes: [Wits]
    keywords: [make, build, repair, fix, mend, forge, smith, improvise a tool, take apart]
    text: Making worked goods, mending them and taking them apart.
    uses:
      - "**Repair** a broken item with a test, over a day of recovery or downtime."
      - |
        **Make a new item.** You usually need tools, materials worth {materials_percent}% of its price, and a day's work
        or more for every {coins_per_day} coins that it is worth.
      - |
        **Improvise** a tool or item, in as little as an hour. It will usually serve only once, or for one narrow
        purpose.
    calculators: [check, craft]

  Science:
    group: Wits
    attributes: [Wits]
    keywords: [alchemy, physics, mathematics, gadget, invent, plans, blueprint, engineer, design]
    text: Physics, mathematics, alchemy and gadgetry.
    uses:
      - |
        **Draw up plans.** Spend an hour or more and test, to plan work for another skill, such as [[skill:Crafting]].
        With the plans in hand, rolls that they bear on have advantage.
      - The book's section on Alchemy has further uses.

  Medicine:
    group: Wits
    attributes: [Wits]
    keywords: [heal, first aid, bandage, dying, stabilize, cure, poison, disease, doctor, anatomy, treat wounds, injury, surgery, medic]
    values: {aid_actions: 2}
    text: Anatomy, and the care of the wounded and the sick.
    uses:
      - "**Aid a Dying ally.** With bandages and {aid_actions} actions, test to give them back D6 HP."
      - "**Treat poison or disease.** The test needs a bundle of healing herbs."
