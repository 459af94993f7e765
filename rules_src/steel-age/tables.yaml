tables:
  Lock Benchmarks:
    aliases: [Locks & Intrusion]
    keywords: [padlock, strongbox, vault, door]
    text: Typical Challenge Marks for getting through a lock.
    columns: [Difficulty, CM, Obstacle]
    rows:
      Routine: ["{challenge_marks.routine.cm}", "A plain latch, or a padlock carelessly used"]
      Standard: ["{challenge_marks.standard.cm}", The lock of an ordinary house]
      Hard: ["{challenge_marks.hard.cm}", "A well-made lock, or a door that is being watched"]
      Severe: ["{challenge_marks.severe.cm}", "A lock of guild quality, or bad tools"]
      Extreme: ["{challenge_marks.extreme.cm}", "A strongbox, or a secured door deep inside"]
      Legendary: ["{challenge_marks.legendary.cm}", "The works of a vault, or a seal with a ward on it"]

  Social Benchmarks:
    aliases: [Persuasion & Social]
    keywords: [request, favor, crowd, mercy]
    text: Typical Challenge Marks for winning someone over.
    columns: [Difficulty, CM, Request]
    rows:
      Routine: ["{challenge_marks.routine.cm}", Asking a person who wants to help anyway]
      Standard: ["{challenge_marks.standard.cm}", Asking something ordinary with little at stake]
      Hard: ["{challenge_marks.hard.cm}", "Asking someone who distrusts you, or for a favor that costs them"]
      Severe: ["{challenge_marks.severe.cm}", Asking someone to stretch their duty or go against custom]
      Extreme: ["{challenge_marks.extreme.cm}", Bringing an angry crowd around]
      Legendary: ["{challenge_marks.legendary.cm}", Getting mercy from a foe who has just won]

  Wilderness Benchmarks:
    keywords: [weather, ford, storm, blizzard, forced march]
    text: Typical Challenge Marks for travel in the wild.
    columns: [Difficulty, CM, Going]
    rows:
      Routine: ["{challenge_marks.routine.cm}", Good weather and an obvious trail]
      Standard: ["{challenge_marks.standard.cm}", "Uneven ground, fog or a little snow"]
      Hard: ["{challenge_marks.hard.cm}", "Bad scree, or a forced march through rain"]
      Severe: ["{challenge_marks.severe.cm}", "A gale, or a ford in flood"]
      Extreme: ["{challenge_marks.extreme.cm}", "Creaking ice, or a blizzard"]
      Legendary: ["{challenge_marks.legendary.cm}", Country or weather that is fatal without preparation]

  Resisting Skills:
    keywords: [which skill defends, notice, spot]
    text: Examples only. The defender uses whichever skill fits the way that they resist.
    columns: [Attempt, The defender adds]
    rows:
      Stealth in a town: "Mind and [[skill:Streetwise]]"
      Stealth in the wild: "Mind and [[skill:Survival]]"
      Deception at court: "Mind and [[skill:Lore]]"
      Picking a pocket: "Mind and either [[skill:Trade]] or [[skill:Streetwise]]"

  Rank Costs:
    aliases: [Skill Tier Costs]
    keywords: [price, buy]
    text: Each price is for one rank, bought from the rank below.
    columns: [Rank, Skill Points, Also needs, Brings]
    rows:
      Trained: ["{ranks.trained.cost}", —, Skill checks]
      Skilled: ["{ranks.skilled.cost}", —, A path and its first perk]
      Expert: ["{ranks.expert.cost}", Meaningful use, The second perk]
      Master: ["{ranks.master.cost}", Meaningful use, The third perk]

  Cross-Training Costs:
    text: The price of each perk from a second path.
    columns: [Perk's rank, Skill Points]
    rows:
      Skilled: "{ranks.skilled.cross_training_cost}"
      Expert: "{ranks.expert.cross_training_cost}"
      Master: "{ranks.master.cross_training_cost}"
