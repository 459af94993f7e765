skills:
  Persuasion:
    group: Social & Civic
    attributes: [Charm]
    keywords: [convince, persuade, diplomacy, intimidate, threaten, plead, talk down, influence, interrogate, argue, speech, bully, intimidation]
    text: |
      Winning someone's goodwill or cooperation. It changes what they are willing to do, and what follows, but it never
      controls them or makes them obey. For typical CMs, see [[table:Social Benchmarks]].
    uses:
      - Change someone's attitude.
      - Get someone to cooperate, by reason or by threat.
    paths:
      Rhetoric:
        rank: Skilled
        text: Courtesy and argument.
        perks:
          Winning Demeanor:
            rank: Skilled
            text: When you use good manners or fair terms to bring someone around, and offer a thing that they might well want, the CM drops one step. It cannot drop below {challenge_marks.routine}.
            effects:
              - shift: cm
                by: -step
                floor: challenge_marks.routine
                note: You are courteous or reasonable, and offer something that they value.
          Slippery Tongue:
            rank: Expert
            limit: once per scene
            text: After a failed Persuasion check, make a second at the GM's CM, usually 10. Success makes the failure one step milder.
          Face-Saving Exit:
            rank: Master
            text: After a Persuasion success against a hostile group, offer them one believable way to back down. If it is credible, they take it until the scene ends.
      Coercion:
        rank: Skilled
        text: Pressure and threats.
        perks:
          Pressure Points:
            rank: Skilled
            text: Coercing someone who is not free to just leave is easier. A CM drops one step, though not below {challenge_marks.routine}. On a defended check, Base {base_scores.unfavorable} counts as Base {base_scores.neutral}.
            effects:
              - {shift: cm, by: -step, floor: challenge_marks.routine, note: The target is not free to leave.}
              - {shift: base, by: base_scores.neutral - base, when: base == base_scores.unfavorable, note: The target is not free to leave.}
          Wordless Threat:
            rank: Expert
            text: You can coerce in silence, by your bearing, your nearness and your plain intent. It works only on someone who sees you and grasps what is threatened.
          Quiet Yield:
            rank: Master
            text: Someone whom you successfully coerce gives in quietly, with no shout, call for help or public fuss. The exception is one who is ready to suffer a severe consequence on the spot.

  Lore:
    group: Social & Civic
    attributes: [Mind]
    keywords: [knowledge, recall, research, religion, law, etiquette, scholar, translate, decipher, remember, identify, languages, legend]
    text: Learning about the world and those who live in it.
    uses:
      - Remember something about a people, or their history, customs or beliefs.
      - Work out what that learning means here, and put it to use.
    paths:
      Laws & Customs:
        rank: Skilled
        text: Titles, protocol and precedent.
        perks:
          Way of Address:
            rank: Skilled
            text: Not knowing the local custom does not by itself raise your CM in a matter of greetings, titles or legal forms.
            effects:
              - {ignore: unfamiliar custom, within: [cm], note: "Greetings, titles or legal forms."}
          Correct Forms:
            rank: Expert
            limit: once per scene
            text: On a formal occasion, you catch a blunder of law or manners before it brings a hard consequence. There is still a price, but your position holds.
          Letter of the Law:
            rank: Master
            limit: once per session
            text: If a law or protocol flatly blocks you, point to a believable loophole or precedent. The obstacle becomes one step smaller.
      History & Theology:
        rank: Skilled
        text: Rites, ruins and old writing.
        perks:
          Godspeak:
            rank: Skilled
            text: Being new to a religion's symbols, rites or ceremonies does not by itself raise your CM to interpret them.
            effects:
              - {ignore: unfamiliar religion, within: [cm], note: "Interpreting symbols, rites or ceremonies."}
          Signs of the Old:
            rank: Expert
            text: By studying a relic, a rite or a ruin, you can tell its purpose and its age or tradition. A success also tells you one thing of practical use.
          Forgotten Script:
            rank: Master
            text: You can try to read writing that defeats everyone else, be it long dead, unknown or alien. The CM is at least 12, and more if the text is inhuman or was obscured on purpose.

  Trade:
    group: Social & Civic
    attributes: [Mind]
    keywords: [haggle, barter, bargain, appraise, buy, sell, price, shopping, negotiate, shop, discount, value, commerce]
    text: Knowing what things are worth, and doing business.
    uses:
      - Judge the value of goods.
      - Buy, sell or swap, and negotiate the terms.
    paths:
      Merchant:
        rank: Skilled
        text: Goods, coin and markets.
        perks:
          Golden Eye:
            rank: Skilled
            text: One look at the coin or goods in a deal shows you the usual cheats, such as false measures, plain defects, shaved coin and clumsy fakes.
          Favorable Terms:
            rank: Expert
            limit: once per settlement per day
            text: When you buy or sell with a Trade success, you get one small extra for free, if that is believable. It might be a useful name, a little more of the goods, delivery or quiet storage.
          Market Maker:
            rank: Master
            limit: once per session
            text: Pick one kind of common goods or services. For the rest of the session, either its availability or its price is one step better for you, so long as the story allows.
      Caravan Master:
        rank: Skilled
        keywords: [wagon, pack train]
        text: Moving goods by road.
        perks:
          Load and Lash:
            rank: Skilled
            text: A pack train or caravan that you lead can carry 20% more.
          Keep the Line Moving:
            rank: Expert
            limit: once per travel segment
            text: If something other than a fight holds up the caravan, check Trade at the GM's CM, usually 10. Success turns the delay into no more than a small cost.
          Break the Trap:
            rank: Master
            text: If a caravan that you lead is about to be ambushed, check Trade at the GM's CM, usually 10 to 12. Success makes it an ordinary fight, which your side starts aware and in formation.
