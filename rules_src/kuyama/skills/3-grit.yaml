skills:
  Brawling:
    group: Grit
    attributes: [Grit]
    keywords: [unarmed, punch, kick, wrestle, grapple, bite, claw, choke, fistfight, entangle]
    text: Fighting with fists, feet, teeth, claws, holds and chokes.
    uses:
      - &attack "**Attack.** In combat, test to wound an enemy."
      - "**Entangle.** While you brawl, exerting to Entangle an enemy has advantage."

  Axes and Clubs:
    group: Grit
    attributes: [Grit]
    keywords: [mace, hammer, hatchet, cudgel, bludgeon, blunt weapon, melee, smash]
    text: Fighting with heavy weapons that hack or batter.
    uses:
      - *attack
      - Many of these weapons have the Smash [[term:Weapon trait|trait]].

  Athletics:
    group: Grit
    attributes: [Grit]
    keywords: [climb, swim, jump, run, sprint, balance, chase, hike, hold breath, endurance, leap, acrobatics]
    text: Climbing, swimming, jumping, sprinting and keeping your balance.
    uses:
      - "**Push yourself.** Test for a remarkable feat of skill or stamina."
      - "**Avoid a hazard** in combat with a test."
      - "**Give chase, or flee.** A test often settles it."
      - |
        **Outdo the average Kuyaman.** Going past these marks may call for a test.

        ![[table:Everyday feats]]
