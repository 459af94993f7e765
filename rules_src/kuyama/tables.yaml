tables:
  Rumors:
    text: What you hear of while [[skill:Carousing]].
    keywords: [gossip, news, hooks]
    die: d6
    columns: [Roll, You hear of]
    rows:
      1: Someone who teaches a skill
      2: A fearsome beast
      3: A scandal about someone powerful
      4: A mighty user of magic
      5: A wondrous treasure
      6: A perilous place
  Foraging yields:
    text: How the land changes the food that [[skill:Woodcraft]] finds.
    keywords: [sparse, lush, terrain]
    columns: [Land, Food found (%)]
    ladder: Food found (%)
    rows:
      Sparse: 50
      Ordinary: 100
      Lush: 200
  Everyday feats:
    text: What an average Kuyaman can do. More than this may take an [[skill:Athletics]] test.
    keywords: [jump distance, travel per day, hold breath, climb, swim]
    columns: [Feat, Mark]
    rows:
      Climb a rope: 30 meters
      Swim: 1 mile
      Jump a gap: 5 meters
      Hike: 25 km in a day
      Hold your breath: 1 minute
  Conjuring effects:
    text: What a [[skill:Conjuring]] test can inflict. Pick one.
    keywords: [curse, hex, stumbling, clumsy, forgetful]
    columns: [Effect, What happens to the victim]
    rows:
      Stumbling: On their next move they fall prone, unless they pass a Quick test.
      Clumsy: The next time they use a weapon or device they drop it, unless they pass a Grit test.
      Forgetful: Their next test of Wits or Spirit has disadvantage.
  Training results:
    text: What comes of the test that ends your training with a teacher.
    keywords: [teacher, trainer, lessons]
    columns: [Test, Result]
    rows:
      Critical success: "Gain {teacher_critical_gain} points, but do not pass the teacher's own skill. Your experience in it resets."
      Success: "Gain {teacher_gain} point. Your experience in the skill resets."
      Failure: "Mark {failure_experience} experience, as for any failed test."
      Critical failure: This teacher is unable or unwilling to teach you any more.
