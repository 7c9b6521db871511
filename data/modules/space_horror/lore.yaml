lore:
  core_ship: {title: The ship, core: true, brief: "The Long Division is an old ice freighter, held fast to Sallow Ring, where nobody answers."}
  core_count: {title: The trouble, core: true, brief: "Since the docking, her life support has counted one more breathing than there are aboard."}
  ship: {title: The Long Division, brief: "She's a kilometre of ice with a shed on one end. Four years out and back, and we're paid on delivery.", direct: [long division, freighter], indirect: [ship]}
  count:
    title: The count
    brief: One number's the roll, and the other's the air plant. The drive won't light until they agree.
    direct: [the count, count board, one over]
    indirect: [stowaway, extra]
    versions: [{kind: rumour, known_by: [villager, folk_sunny], say: "They say it sits down to meals with us, and you'd swear you'd known it for years."}]
  ring: {title: Sallow Ring, brief: "It's a research station. Thirty-three people, drilling old ice to see what's in it. I suppose they found out.", direct: [sallow ring, sallow], indirect: [ring, station, scientists]}
  line:
    title: Brandt Ice Line
    brief: The Line owns the ship, the ring and the air. It has never been cruel. That would take a person.
    direct: [brandt, the line, head office]
    indirect: [company]
    versions: [{kind: lie, known_by: [yarrow], say: "The Line is a family, and like any family it keeps accounts."}]
  scrip: {title: Scrip, brief: "It's Line money, good at any Line counter. They buy things back at a third, and call that a service.", direct: [scrip], indirect: [wages]}
  rations: {title: Rations, brief: "One brick a head a day. It's kelp. The flavour's stamped on, so you know what to think about.", direct: [rations, ration brick], indirect: [kelp]}
  layup: {title: The Lay-Up, brief: "It's where the Line parks dead ships, east of the gangway. They're all joined with tubes, and there are whole towns in there that don't officially breathe.", direct: [lay-up, layup], indirect: [hulks, derelicts, tubes]}
  waiting: {title: The Waiting Crews, brief: "They were told to stay with their ships until further notice. That was their grandparents.", direct: [waiting crews, hulkers]}
  mutual: {title: The Deckhands' Mutual, brief: "It's a biscuit tin and one rule. Nobody goes down a dark corridor alone.", direct: [mutual], indirect: [union]}
  berths: {title: Cold berths, brief: "Half the crew sleeps cold while the other half works. You go by your berth number until the purser prints your name tape.", direct: [cold berths, cryo, cold sleep], indirect: [thaw, nineteen]}
  roll: {title: The roll, brief: "The doors, the urn and the pay all go by the roll. There's only two ways off it, and one's retiring.", direct: [the roll, roll call]}
  clamps: {title: The clamps, brief: "Six of them, and they're the ring's. We've sent the release code so often that it's worn.", direct: [clamps], indirect: [docking]}
  ice: {title: The cargo, brief: "Ninety thousand tonnes. The ring only ordered a tankful, and the rest is everybody's wages.", direct: [cargo], indirect: [ice]}
  dread: {title: The horrors, brief: "Everyone gets them. Stay in the light, stay with people, drink something hot. But you do notice more, while they last.", direct: [dread, the horrors], indirect: [fear, panic]}
  vents: {title: The vents, brief: "Don't listen at them. It isn't that you hear anything. It's that it hears you listening.", direct: [vents, vent], indirect: [ducts]}
  understudy: {title: The Understudy, about: understudy, known_by: [ringer, grown], brief: "It came out of the ice. It learns what living things do, and does it for them when they stop.", direct: [understudy]}
  down: {title: The white down, known_by: [ringer, hulker, ferelith], brief: "It's all one thing, and the far bits are stupider. They only know that people should be kept still and warm.", direct: [white down], indirect: [threads, growth]}
  suits: {title: Empty suits, about: empty_suit, known_by: [ringer, hulker], brief: "It gets into suits because they're the right shape. No use hitting them. Cut them, and they go flat.", direct: [empty suit, empty suits]}
  rehearsals: {title: Rehearsals, about: mimic, known_by: [ringer, hulker], brief: "They're its tries at faces. Put a torch on one and it dies of embarrassment.", direct: [rehearsal, rehearsals], indirect: [faces]}
  lice: {title: Rime lice, about: louse, brief: "Tank cleaners that kept growing. A knife skids off, but they crack under a wrench.", direct: [rime louse, lice, louse]}
  stewards: {title: Steward units, about: steward, brief: "They're off the old liners, and still clearing tables. Give one a shock and it'll sit down.", direct: [steward unit, stewards], indirect: [robots]}
  yawns: {title: Yawns, about: maw, known_by: [hulker], brief: "If a hatch is damp, go round. If you can't go round, throw a flare in.", direct: [yawn, yawns]}
  clemency: {title: The Clemency, brief: "She's the hospital ship, off the gangway. Full of medicine, and the nursing staff never knocked off.", direct: [clemency, hospital ship]}
  legs: {title: The legs, brief: "The ring goes round in eighty days. Sunward, outbound, shadow and inbound. The kelp sulks in shadow, and so do we.", direct: [legs, orbit], indirect: [seasons]}
  tolly: {title: Tolly Nkemelu, about: tolly, brief: "Tolly's the cook. If he gives you the corner bit, you're either loved or dying.", direct: [tolly, nkemelu], indirect: [cook]}
  achterberg: {title: Captain Achterberg, about: achterberg, brief: "Thirty years and never lost a hand. It's her last run, and she's on the bridge day and night.", direct: [achterberg], indirect: [captain]}
  yarrow: {title: Desmond Yarrow, about: yarrow, brief: "The purser. He's been seen in the cryo bay at night, with his ear against a lid.", direct: [yarrow], indirect: [purser]}
  szabo: {title: Gwil Szabo, about: szabo, brief: "Chief engineer, down in the Keel. Insult his mother if you like, but not the air plant.", direct: [szabo, gwil], indirect: [engineer]}
  prakash: {title: Doctor Prakash, about: prakash, brief: "She's a good doctor. She dropped a whole tray when you came in to breakfast, the first day.", direct: [prakash], indirect: [doctor]}
  tuilagi: {title: Bosun Tuilagi, about: tuilagi, brief: "The bosun asked to guard that hatch. She's got someone on the other side of it.", direct: [tuilagi], indirect: [bosun]}
  ferelith: {title: Ferelith Dao, about: ferelith, brief: "She grows the kelp, and nine tomatoes that are down in the books as air filters.", direct: [ferelith, dao], indirect: [gardener]}
  wick: {title: Wick Abara, about: wick, brief: "Wick runs the stores, and would sell you your own shadow, with a deposit on the light.", direct: [wick, abara], indirect: [storekeeper]}
  ruza: {title: Ruza Kowalczyk, about: ruza, brief: "She's boss of the ice gang. She knows what you're owed better than you do.", direct: [ruza, kowalczyk]}
  marsh: {title: Ottoline Marsh, about: marsh, known_by: [ringer, achterberg], brief: "Doctor Marsh is head of the ring. She signed the order for water, and underlined it through the paper.", direct: [marsh, ottoline]}
  cat: {title: Demurrage, about: cat, brief: "She's the cat. She's too small for the board, so it isn't her. We did check.", direct: [demurrage], indirect: [cat]}

small_talk:
  childhood:
    tags: [childhood, child, young, grow up, grew up, born, school]
    lines: ["Children out here learn to check a seal before they learn to spell it."]
    pasts: ["I was born between two ports, and both say that I'm the other's problem.", "I grew up under a dome. I thought the sky had a maker's name on it."]
  hopes:
    tags: [hope, hopes, dream, future, plans, retire]
    lines: ["Everyone's saving up for somewhere with weather."]
    pasts: ["I want to stand in a field and not know where the air's coming from.", "I'd like a room where I can't touch both walls."]
  pastimes:
    tags: [pastime, pastimes, hobby, fun, spare time, cards]
    lines: ["There are eleven films aboard. We've started watching them for the people in the background."]
    pasts: ["I knit. Then I unpick it, because that's all the wool there is.", "I play chess with someone on the other shift. At least, I thought I did."]
  family:
    tags: [family, mother, father, brother, sister, children, kids]
    lines: ["Letters take five hours to get here, and the Line a month to pass them on."]
    pasts: ["I've a twin at home. With all the cold sleep, she's nine years older now.", "My father was on the ice, and his. We've never been warm."]
  work:
    tags: [work, job, shift, shifts, trade]
    lines: ["It's ninety-nine parts boredom. I used to complain about the ninety-nine."]
  food:
    tags: [food, eat, meal, dinner, flavour]
    lines: ["The plum ones are best. They're the same, but I like plums."]
  fears:
    tags: [fear, fears, afraid, scared, nightmare]
    lines: ["It's not the dark. It's how considerate it's been."]
    pasts: ["I'm afraid of waking in the berth too early, with the lid still on.", "I don't like it when the fans stop and the sound doesn't."]
  home:
    tags: [home, earth, planet]
    lines: ["You can cover it with a grain of rice from here. People do, when they're cross."]
  weather:
    tags: [weather, rain, cold]
    lines: ["Nineteen degrees, with a light breeze from the vent. Same tomorrow."]

history:
  - {deed: Feud, about: the warm bunk, tale: "{doer} took {victims} bunk by the pipe during a fire drill"}
  - {deed: Feud, about: the film, tale: "{doer} told {victim} the ending of the last unwatched film aboard"}
  - {deed: Feud, about: the early thaw, tale: "{doer} had {victim} thawed a month early, to make up a four at cards"}
  - {deed: Debt, about: the shower tokens, tale: "{doer} borrowed a year of {victims} shower tokens"}
  - {deed: Debt, about: the dead shifts, tale: "{doer} owes {victim} eleven dead shifts"}
  - {deed: Kindness, about: the tether, tale: "{doer} caught {victims} tether with one finger, and still cannot bend it"}
  - {deed: Kindness, about: the bad letter, tale: "{doer} sat outside {victims} curtain all night after the bad letter came"}
