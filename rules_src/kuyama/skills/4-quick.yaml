skills:
  Spears and Staves:
    group: Quick
    attributes: [Quick]
    keywords: [staff, quarterstaff, polearm, lance, pike, hafted weapon, melee, topple]
    text: Fighting with hafted weapons.
    uses:
      - &attack "**Attack.** In combat, test to wound an enemy."
      - Many of these weapons have the Topple [[term:Weapon trait|trait]].

  Knives and Swords:
    group: Quick
    attributes: [Quick]
    aliases: [Swords and Knives]
    keywords: [knife, dagger, blade, stab, slash, fencing, duel, melee, vicious, disarm]
    text: Precise cuts and thrusts with a blade.
    uses:
      - *attack
      - Many knives have the Vicious [[term:Weapon trait|trait]], and many swords have Disarm.

  Guns and Bows:
    group: Quick
    attributes: [Quick]
    keywords: [shoot, aim, reload, archery, arrow, firearm, pistol, rifle, ranged, brutal, pinpoint, crossbow, musket]
    text: Shooting, from the draw and the aim to the reload.
    uses:
      - *attack
      - Many guns have the Brutal [[term:Weapon trait|trait]], and many bows have Pinpoint.

  Horsemanship:
    group: Quick
    attributes: [Quick]
    keywords: [ride, horse, mount, gallop, lasso, rope, stampede, calm an animal, animal handling]
    text: Riding, caring for a mount and roping cattle.
    uses:
      - "**Push your mount.** Test to drive it through a hazard, or to double its speed for as long as it can keep that up."
      - "**Calm animals.** Test to halt a stampede or to settle a frightened beast."

  Boating:
    group: Quick
    attributes: [Quick]
    keywords: [sail, row, ship, canoe, raft, steer, weather, forecast, tide, build a boat, paddle, seamanship]
    values: {forecast_hours: 6}
    text: Handling watercraft of any size.
    uses:
      - "**Steer.** Test to get through bad weather or difficult conditions, or to outmaneuver another vessel."
      - |
        **Build or mend.** Test to repair a vessel, or to make one from reeds, redwood or oak, if you have the
        materials, the know-how and the time.
      - |
        **Read the conditions.** Pass a test to learn one of these about the next {forecast_hours} hours:

        - whether to expect wind, storm, fog or clear skies;
        - whether rain or snow is coming;
        - which way the wind will blow;
        - what the tide is doing;
        - whether to expect rough water or calm.

  Sneaking:
    group: Quick
    attributes: [Quick]
    keywords: [stealth, hide, pickpocket, steal, lockpicking, pick a lock, sleight of hand, break in, thief, burglary, theft, thievery, unlock, creep, move silently]
    text: Quiet feet and light fingers, for picking pockets and making things vanish.
    uses:
      - "**Go unnoticed** with a test. When someone is searching for you, their Difficulty adjusts the result."
      - "**Steal.** Test to take something palm-sized without being seen."
      - "**Beat a lock.** Test to get past the lock of a door, chest or window."
