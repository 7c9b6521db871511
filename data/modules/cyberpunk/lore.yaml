lore:
  core_city:
    title: The city
    brief: Demurrage is forty steel decks standing in the sea, with the poor at the bottom.
    core: true
  core_mutual:
    title: The company
    brief: Fairweather Mutual owns the cameras, the pumps and the debts, and debtors cannot go upstairs.
    core: true
  demurrage:
    title: Demurrage
    brief: Demurrage is the fee for keeping a ship waiting. The first people here were told it would be six weeks.
    direct: [demurrage]
    indirect: [city]
  mutual:
    title: Fairweather Mutual
    brief: The Mutual insured the old city, and when it sank they kept it as salvage. That included the people.
    direct: [fairweather, mutual]
    indirect: [company, corporation]
  tether:
    title: Tethers
    brief: >-
      Anyone in arrears wears a tether. Red, and no gate, stair or fire door will let you above Deck Nine. Green, and
      you may go and be looked down on in person.
    direct: [tether, tethers]
    indirect: [ankle, arrears]
  heat:
    title: Heat
    brief: >-
      Heat is how much the Mutual is thinking about you. At twenty-five you pay more, at fifty there's a drone, and at
      seventy-five a contractor.
    direct: [heat]
    indirect: [flagged, traced]
  scrubs:
    title: Scrubs
    about: scrub
    brief: >-
      A scrub hands your last few hours to somebody dead. Ruthie Tamm sells them, and they cost most when you need
      them most.
    direct: [scrub, scrubs]
    indirect: [clean slate]
  cameras:
    title: Cameras
    brief: >-
      Tariff Street, the station, the span and the tower are thick with cameras. Smog and acid rain half blind them.
    direct: [cameras, surveillance]
    indirect: [lens]
  pumps:
    title: The pumps
    brief: Sixty pumps keep the bottom six decks dry at high water. Nobody has seen an engineer since spring.
    direct: [pumps]
    indirect: [sea wall, engineer]
  tide:
    title: The high tide
    brief: >-
      The year's highest tide comes at the end of monsoon. It stands six decks above Plimsoll's doorsteps, on the
      other side of the wall.
    direct: [high tide, highest tide, tide]
    indirect: [monsoon]
  flood:
    title: The Settlement
    brief: The sea came in over one wet decade, fifty years back. The Mutual calls it the Settlement.
    direct: [settlement, old city]
    indirect: [sank]
  contractors:
    title: Contractors
    brief: Contractors bid for you by the head, lowest wins. Most are a month from being collected themselves.
    direct: [contractors, contractor]
    indirect: [bounty]
  hounds:
    title: Repo hounds
    about: hound
    brief: >-
      A repo hound holds on until somebody signs for you. Shock stops them. Sticks don't, though they'll watch one go
      by.
    direct: [repo hound, hounds]
    indirect: [robot dog]
  drones:
    title: Tag drones
    about: tag_drone
    brief: Tag drones come when your Heat hits fifty. Shoot one and the noise brings worse, so people use shock.
    direct: [tag drone, drones]
    indirect: [rotors]
  union:
    title: The Bilge Union
    brief: There's no such thing as the Bilge Union, and it meets on Thursdays.
    direct: [bilge union, union]
    indirect: [strike]
  wreckers:
    title: Wreckers
    brief: Wreckers are people who've stopped opening their post. They live on the spans, and off them.
    direct: [wreckers]
    indirect: [gang, gangs]
  implants:
    title: Implants
    brief: >-
      Nearly everybody has something fitted, and nearly nobody owns it. That's why a hack can drop a man as well as a
      drone.
    direct: [implants, implant, cyberware]
    indirect: [chrome]
  algae:
    title: Algae
    about: algae
    brief: >-
      Ninedeck grows the algae and prints it into food, Plimsoll charges the cells that run the printers, and each
      thinks it's carrying the other.
    direct: [algae]
    indirect: [vats, bricks]
  executors:
    title: Executors
    brief: >-
      When a policyholder dies, the Ledger makes an Executor to carry out the will. It lasts as long as the estate,
      usually about a second.
    direct: [executor, executors]
    indirect: [probate]
  reinsurers:
    title: The reinsurers
    brief: The Mutual is insured too, by nine firms on dry land. They're the only thing it's afraid of.
    direct: [reinsurers, reinsurance]
    indirect: [dry land]
  ledger:
    title: The Ledger
    about: vault
    brief: >-
      The Ledger is at the top of the tower, and isn't on any network. To change it you'd have to go and stand there.
    direct: [ledger]
    indirect: [servers]
  zero:
    title: Deck Zero
    about: zero
    brief: Deck Zero is the old street level. It's condemned, so officially nothing that happens there does.
    direct: [deck zero]
    indirect: [undercity]
  arcade:
    title: The Galleria
    brief: >-
      There's a shopping centre under the span with its lights still on. Divers go in for the stock, and say the staff
      are very attentive.
    direct: [galleria]
    indirect: [shopping centre, mall]
  blind_lane:
    title: Blind Lane
    about: alley
    brief: >-
      Blind Lane was left off the plans, so it has no cameras. An hour's rest there takes the edge off anybody's Heat.
    direct: [blind lane]
    indirect: [blind spot]
  plimsoll:
    title: Plimsoll
    about: docks
    brief: Plimsoll is Deck One. They've got the worst damp in the city and you couldn't get them out with a crane.
    direct: [plimsoll]
    indirect: [docks]
  constance:
    title: Constance Abara
    about: constance
    brief: >-
      Constance Abara was an actuary at the Mutual. She went off the sea wall in a gale, and she's been paying
      people's debts ever since.
    direct: [constance, abara]
    indirect: [dead woman]
    versions:
      - {kind: rumour, known_by: [tariq, dibs, benedek],
        say: "She copied herself into the Ledger before she jumped, is what I heard. She's in there now, going through the drawers."}
  mags:
    title: Mags Oduya
    about: mags
    brief: Mags runs Second Helpings. She's never been known to forgive a tab or to collect one.
    direct: [mags, oduya]
    indirect: [noodles]
  achterberg:
    title: Winston Achterberg
    about: achterberg
    brief: Achterberg is the Mutual's honest adjuster. They keep him at the station, where he can't do much harm.
    direct: [achterberg]
    indirect: [adjuster]
  pellerin:
    title: Dr Pellerin
    about: pellerin
    brief: Dr Pellerin has the clinic off Tariff Street. She was struck off for mending something that wasn't paid for.
    direct: [pellerin]
    indirect: [doctor]
  ruthie:
    title: Ruthie Tamm
    about: ruthie
    brief: Ruthie Tamm mends kettles in Blind Lane. Some of her kettles hold fourteen rounds.
    direct: [ruthie, tamm]
    indirect: [guns]
  manny:
    title: Manny Abara
    about: manny
    brief: Manny Abara works the ferry at Plimsoll. He's taken his sister's death very hard, whenever he remembers.
    direct: [manny]
    indirect: [ferryman]
  benedek:
    title: Lucky Benedek
    about: benedek
    brief: >-
      Lucky Benedek lends from the shallow end of the Float. Half the Mutual's junior staff have pawned something to
      him.
    direct: [benedek]
    indirect: [moneylender]
  lascelles:
    title: Corinne Lascelles
    about: lascelles
    brief: Lascelles is Director of Outcomes. If something has happened to you, she was copied in.
    direct: [lascelles]
    indirect: [director]
  pru:
    title: Deacon Pru
    about: pru
    brief: >-
      Deacon Pru looks after the flowers at the cash machine, and thinks that Constance Abara is a saint in the wires.
    direct: [pru]
    indirect: [preacher]
