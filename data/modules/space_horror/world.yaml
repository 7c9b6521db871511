# Ice makes air, air and kelp make rations, and scrap makes the filters that the vats need.
# Topside grows the food and the Keel has the ice, so each lives on the other's trolley.
rules:
  world:
    season_days: 20
    seasons:
      autumn: null
      winter: null
      spring: null
      summer: null
      sunward: {weather: [clear], regrowth: 120, fuel: 90}
      outbound: {weather: [clear], regrowth: 100}
      shadow: {weather: [clear], regrowth: 70, fuel: 150}
      inbound: {weather: [clear], regrowth: 100}
    festivals:
      muster: {name: Muster Night, day: 9, hours: [18, 22], doing: answering to their names, news: "It is Muster Night. Everyone's name is read out, and everyone cheers, and nobody listens for an extra cheer."}
      lamps: {name: All Torches, day: 45, hours: [17, 23], doing: shining a torch at the ceiling, news: "It is All Torches, the bottom of the orbit. Every light goes on at once, and hang the expense."}
    goods:
      ration: {keep: 400, feeds: true, spoils: 2}
      scrapings: {keep: 0, feeds: true, spoils: 50}
      kelp: {keep: 400, spoils: 5}
      ice: {keep: 200}
      air: {keep: 300, used: 25, fuel: true}
      scrap: {keep: 60, sold: 15}
      filter: {keep: 40, used: 3}
    works:
      vat: {name: kelp vats, room: 40, holds: 4000, regrows: 170, seasonal: true}
      lids: {name: vat lids, room: 50, holds: 150, regrows: 10}
      face: {name: ice face, room: 25, holds: 9000, regrows: 70}
      wreck: {name: wreckage, room: 20, holds: 1200, regrows: 20}
      press: {name: ration press, room: 20}
      splitter: {name: air splitter, room: 20}
      bench: {name: workbench, room: 12}
      post: {name: wardens' post, room: 12}
      school: {name: training desk, room: 10}
      market: {name: issue hatch}
      lounge: {name: rest area, room: 12}
    aims:
      food: {name: rations, cues: [food, rations, kelp, vats]}
      air: {name: air, cues: [air, ice, oxygen]}
      salvage: {name: salvage, cues: [salvage, scrap, filters]}
      safety: {name: patrols, cues: [patrols, patrol, safety, security, wardens]}
      study: {name: drills, cues: [drills, training, study]}
      building: {name: repairs, cues: [repairs, repair, maintenance]}
    plights:
      frightened: {name: spooked, minutes: 720}
      sick: {name: short of breath}
    signals:
      shortage: {name: rations have been cut, percent: {food: 300}}
      glut: {name: the vats are overflowing, percent: {food: 80}}
      siege: {name: the tubes are shut}
      plague: {name: there is a cough going round}
      cold: {name: air is short}
      no_iron: {name: spares are short}
      fair: {name: a hulk has been opened up}
      jitters: {name: nobody is sleeping, percent: {light: 250, brew: 150, sedative: 200, mascot: 200}}
    tasks:
      idle: {label: Lie in your bunk, doing: lying in a bunk with the light on}
      grow:
        {label: Rake the kelp vats, doing: raking kelp, role: vat hand, at: vat, share: 24, aim: food, gathers: 12, yields: {kelp: 12}, tool: filter, wage: 2, broken_by: [sick],
         verbs: [rake kelp, rake the kelp, work the vats, harvest kelp, farm], tell: ["You rake, lift and drain. The kelp holds on to the rake a moment longer than it need.", "It is warm, wet, green work, and for hours together you forget to listen."]}
      press:
        {label: Press rations, doing: stamping flavours on bricks, role: galley hand, at: press, share: 14, aim: food, minutes: 120, skill: tend, needs: {kelp: 14}, yields: {ration: 14}, wage: 2, broken_by: [sick],
         verbs: [press rations, make rations, cook, work the press, help in the galley], tell: ["You pull the lever four hundred times. Half are stamped CHICKEN and half PLUM."]}
      cut:
        {label: Cut ice, doing: walking a block along with a hook, role: ice cutter, at: face, share: 12, aim: air, minutes: 180, gathers: 6, yields: {ice: 6}, wage: 3, broken_by: [sick, frightened],
         verbs: [cut ice, cut some ice, mine ice, haul ice], tell: ["You saw, wedge and stand clear. Each block lets out a little breath that it has been holding since before the Earth."]}
      split:
        {label: Bottle air, doing: filling air bottles, role: bottler, at: splitter, share: 10, aim: air, minutes: 120, skill: systems, needs: {ice: 4}, yields: {air: 8}, wage: 2, broken_by: [sick],
         verbs: [bottle air, make air, fill bottles, split ice], tell: ["Ice goes in at one end, and tomorrow comes out at the other. You screw the tops on."]}
      strip:
        {label: Strip wreckage, doing: unbolting something, role: breaker, at: wreck, share: 8, aim: salvage, minutes: 180, gathers: 3, yields: {scrap: 3}, wage: 3, leaves: weary, broken_by: [sick, frightened],
         verbs: [strip wreckage, strip the wreckage, gather scrap, collect scrap, scavenge for scrap], tell: ["You take a dead ship apart, one bracket at a time, and try not to read the names on the lockers."]}
      pleat:
        {label: Make filters, doing: pleating filter paper, role: fitter, at: bench, share: 5, aim: salvage, skill: sleight, needs: {scrap: 1}, yields: {filter: 2}, wage: 3, broken_by: [sick],
         verbs: [make filters, make a filter, pleat filters], tell: ["Fold, crimp, glue. By the fortieth you could do it in the dark, and hope not to."]}
      patrol:
        {label: Walk a patrol, doing: shining a torch into corners, role: warden, actor: guard, at: post, share: 8, aim: safety, hours: [8, 20], skill: notice, wage: 2, effect: safety, broken_by: [sick, drunk],
         traits: {bold: 8, nervous: -15}, verbs: [patrol, walk a patrol, stand watch], tell: ["You open sixty doors, and there is nothing behind any of them. It takes years off you."]}
      drill:
        {label: Run drills, doing: getting into a suit against the clock, role: cadet, at: school, share: 3, aim: study, skill: focus, wage: 1, effect: skill, broken_by: [sick, drunk],
         verbs: [run drills, run a drill, teach], tell: ["You take them through fire, breach and flood. Somebody asks what the drill is for this."]}
      repair:
        {label: Help with repairs, doing: lying inside a wall, role: mechanic, at: market, share: 5, aim: building, skill: systems, wage: 2, effect: repair, broken_by: [sick],
         verbs: [help with repairs, do repairs, do maintenance], tell: ["You change eleven bulbs. People come and stand under them."]}
      scrape:
        {label: Scrape the vat lids, doing: scraping a lid, at: lids, hunger: 1, minutes: 90, skill: tend, gathers: 1, yields: {scrapings: 1}, effect: forage, score: 20,
         verbs: [forage, scrape the lids, look for food], tell: ["You go round the rims with a spoon."]}
      drink: {label: Drink, doing: making a flask last, at: lounge, hours: [14, 23], leaves: drunk, score: 8, traits: {easygoing: 10, pious: -20}}
      beg: {label: Beg, doing: watching other people eat, at: market, hunger: 2, effect: beg, score: 20, traits: {proud: -40}}
      steal: {label: Steal, doing: standing near the lockers, at: market, hunger: 2, effect: steal, score: 12, traits: {sly: 30, greedy: 20, honest: -60}}
    household: 2
    band_percent: 5
    event_percent: 12
    most_troubles: 2
    pacing: {default: calm}

towns:
  topside: {name: Topside, centre: mess, people: 22, roads: [keel]}
  keel: {name: The Keel, centre: stores, people: 21, roads: [topside]}

folk:
  actors: [villager, folk_sunny, folk_rulebook]
  wanderer: pedlar
  surnames: [Adeyemi, Baptiste, Brannock, Cardoso, Dimitriou, Eze, Fairweather, Gallimore, Haddad, Ishikawa, Jelinek, Kariuki, Lindqvist, Maalouf, Ngata, Obuya, Petrakis, Quispe, Rahimi, Sandoval, Tembo, Urquhart, Valiente, Wojcik, Yilmaz, Zamora]
  looks:
    skin: [pale, fair, tan, brown, dark]
    hair: [black, black, brown, red, blond, grey]
    cloth: [grey, grey, blue, ochre, green, brown]
    style: [buzz, short, tied, curly]
    beard: [none]
    he.beard: [none, stubble, stubble, full]
    hat: [none, none, none, beanie, headset, hard_hat]
    mark: [none, none, tired, tired, scar, glasses]
    age: [adult]
  windfalls:
    - {fits: [galley, shop], item: tea, tell: "There is a bulb of tea at your elbow, just as you like it. Nobody near you has moved."}
    - {fits: [passage], item: toffee, tell: "Something rattles down inside the wall and drops out of a vent. It is a toffee, slightly warm."}
    - {fits: [workshop, cargo, wild], item: flare, tell: "A flare rolls out from under a pipe, uphill, and stops against your boot."}
    - {fits: [clinic, quarters], item: patch, tell: "A skin patch has been left out for you, with one corner ready peeled."}
  encounters:
    - {tell: "Every light ahead of you comes on, one after another, to show you the way. Then the ones behind go off.", then: {meters: {dread: 8}}}

troubles:
  lice:
    name: lice at {site}
    site: face
    foes: [louse]
    blocks: true
    unsafe: true
    opening: true
    days: [5, 8]
    news: ["There's a rime louse at {site}. The cutters have come out in sympathy with their ankles."]
    seen: The frost has been grazed off in long, wandering stripes.
    over: The louse has gone from {site}, and the saws are going again.
    plea:
      title: Cold Feet
      asks: ["There's a louse at {site}, as long as my leg. No ice means no air, and I've grown fond of air. Would you?"]
      note: A rime louse is keeping the cutters from {site}. {asker} wants it gone.
      thanks: I'll think of you every time I breathe in. For a day or two.
      reward: 10
      ways:
        fight: {label: "Clear the louse from {site}", force: true, done: "You kick the last of it into a corner, and {site} is open again."}
        lure: {label: Rig a heater to lure it off, at: centre, cues: [rig heater, lure louse], skill: systems, minutes: 40, failed: [The heater lures three deckhands.], done: "You send a heater off down a disused tube on a trolley. A long ticking goes after it."}
  blackout:
    name: a blackout in {town}
    signal: jitters
    plight: frightened
    opening: true
    days: [2, 4]
    news: ["The lights keep going in {town}. They're only off a second, but people aren't where they were."]
    seen: The lights dip, and everyone takes hold of the nearest sleeve.
    over: The lights are steady again in {town}.
    plea:
      title: Lights Out
      asks: ["Every time the lights go, somebody holds my hand. I was grateful, until I found out that I'd been on my own. Can you do anything?"]
      note: The lights are failing in {town}, and {asker} cannot stand much more.
      thanks: I never thought I'd be so glad to see this place clearly.
      reward: 9
      ways:
        fix: {label: Trace the fault, cues: [trace fault, fix lights, repair lights], skill: systems, difficulty: 12, minutes: 40, hurt: 1, failed: [You find the live wire by the usual method.], done: "Something has been dimming them at bedtime, to be kind. You put tape over the switch.", then: {meters: {dread: 8}}}
        sing: {label: Start a sing-song in the dark, cues: [sing song, lead singing], skill: perform, minutes: 45, failed: [You pick the one about the drowned sailor.], done: "By the third verse nobody minds the dark. The descant is lovely, and nobody asks who is doing it.", then: {meters: {dread: -15}}}
  leak:
    name: a slow leak at {site}
    site: vat
    spoils: {air: 12}
    mended: true
    days: [3, 6]
    news: ["There's a whistle at {site}, and everybody's ears keep popping."]
    seen: Dust and hair are drifting, all one way.
    over: The whistling at {site} has stopped.
    plea:
      title: The Whistle
      asks: ["We're losing air at {site}. It's only a pinhole, but it's a pinhole with the whole universe on the other side."]
      note: Air is leaking at {site}. {asker} wants it found.
      thanks: Listen to that. Nothing. Lovely.
      reward: 8
      ways:
        find: {label: Hunt down the pinhole, cues: [find leak, find pinhole, patch leak], skill: notice, minutes: 30, failed: ["You follow the whistle for half an hour, and it is somebody's nose."], done: "You let go of a pinch of tea leaves, follow them, and put your thumb on it."}
        patch: {label: Paper the seam with patches, cues: [paper seam, use patches], needs: {patch: 2}, minutes: 15, done: "It looks as if the wall has cut itself shaving, but it holds."}
  steward:
    name: a steward unit loose at {site}
    site: vat
    foes: [steward]
    blocks: true
    unsafe: true
    days: [2, 4]
    news: ["An old steward unit has got into {site}, and is clearing away the staff."]
    seen: Everything here has been stacked, including things that do not stack.
    over: The steward unit has gone from {site}.
    plea:
      title: Have You Finished With That?
      asks: ["It came out of the tubes with a tray. It's put my mate in the dishwasher twice. It's at {site}."]
      note: A steward unit is holding {site}. {asker} wants it stopped.
      thanks: I'll never leave anything on my plate again.
      reward: 14
      ways:
        fight: {label: "Stop the steward at {site}", force: true, done: "It hopes that you have enjoyed your stay, and goes out."}
        recall: {label: Send it a false room-service call, at: centre, cues: [false call, room service, recall steward], skill: deceive, difficulty: 12, minutes: 20, failed: [It asks for your cabin number and laughs.], done: "You order breakfast for a cabin ninety ships away. It sets off at once."}
  cough:
    name: the white cough in {town}
    signal: plague
    plight: sick
    days: [3, 5]
    news: ["There's a cough in {town}. Everyone who has it coughs at the same moment."]
    over: The cough has left {town}, all at once.
    plea:
      title: All Together Now
      asks: ["Six of us have it, and we're in time. I don't mind the cough. I mind the being in time."]
      note: A cough is going round {town}. {asker} thinks that it is in the filters.
      thanks: I coughed just now, all by myself. I could have wept.
      reward: 12
      ways:
        dose: {label: Hand round inhalers, cues: [give inhalers, hand out inhalers], needs: {inhaler: 1}, minutes: 20, done: "One by one they drop out of the chorus."}
        scrub: {label: Scrub out the ducts, cues: [scrub ducts, clean ducts, clean filters], skill: athletics, times: 2, minutes: 40, effort: [You bring out a sackful. It is warm.], failed: [You get stuck, and are gently pushed free.], done: "The last of it peels away in one piece, like a sock.", then: {items: [down], meters: {dread: 12}}}
  changed:
    name: doubts about {culprit}
    culprit: anyone
    days: [5, 8]
    opening: true
    news: ["{asker} says that {culprit} came back from the tubes different. Nicer, mainly."]
    over: People in {town} have stopped watching {culprit} eat.
    plea:
      title: Not Quite Themselves
      asks: ["{culprit} was gone six hours with a four-hour bottle. And came back, and asked how my day was. Either that's not {culprit}, or I don't know what."]
      note: "{asker} believes that {culprit} did not really come back."
      thanks: Well. Now I know, or near enough.
      reward: 8
      dilemma: true
      ways:
        vouch: {label: "Vouch for {culprit}", at: asker, cues: [vouch, reassure], skill: persuade, difficulty: 11, minutes: 15, failed: ["{asker} has begun looking at you in the same way."], done: "You say that anyone who does the washing-up is a person. It is accepted as a working rule.", regard: {asker: 5, culprit: 35}}
        test: {label: "Hold a mirror up to {culprit}", at: culprit, cues: [mirror test, hold mirror], minutes: 10, done: "You hold it there, in front of everyone, for a long minute. It mists at last. {culprit} had been too hurt to breathe.", regard: {asker: 25, culprit: -35}, then: {meters: {dread: 8}}}
  shortage:
    name: short rations in {town}
    begins: shortage
    signal: shortage
    news: ["They're cutting the bricks in half in {town}, and calling it a new size."]
    over: Rations in {town} are back to the old size.
    plea:
      title: The New Size
      asks: ["We're licking the wrappers. If you've food, or know where the Line keeps it, now's the time."]
      note: "{town} is short of food."
      thanks: I'd forgotten that I hated these. It's wonderful.
      reward: 10
      ways:
        give: {label: Hand over your own rations, cues: [give rations, donate food], needs: {food: 4}, to: town, brings: {ration: 150}, done: "Shamed by you, several people remember what is under their mattresses."}
        crack: {label: Crack the lifeboat lockers, cues: [crack lockers, open lockers], skill: sleight, difficulty: 12, minutes: 40, brings: {ration: 400}, failed: [The seal says that it is for your own protection.], done: "There are rations for a month in there. There is no lifeboat."}
  no_air:
    name: thin air in {town}
    begins: want
    good: air
    signal: cold
    days: [6, 10]
    news: ["{town} is out of bottled air. People have been asked not to sigh."]
    over: There is air to spare in {town} again.
    plea:
      title: Small Breaths
      asks: ["We've no bottles left. I keep nodding off, and when I do, something offers to take over."]
      note: "{town} has run out of bottled air."
      thanks: I'm going to go and yawn, just for the luxury.
      reward: 10
      ways:
        bring: {label: Hand over air bottles, cues: [give air, give bottles], needs: {air: 3}, to: town, brings: {air: 100}, done: "They are passed from hand to hand like babies."}
        bleed: {label: Bleed the old suit tanks, cues: [bleed tanks, drain tanks], skill: systems, minutes: 60, brings: {air: 150}, failed: [That one had been breathed already.], done: "Each dead suit has a mouthful left. It adds up.", then: {meters: {dread: 8}}}
  theft:
    name: a theft from {asker}
    begins: theft
    days: [6, 10]
    news: ["{asker} is short {sum}, and {culprit} has been seen chewing."]
    over: Nobody in {town} mentions {asker}'s locker any more.
    plea:
      title: The Open Locker
      asks: ["{culprit} had {sum} out of my locker. I was hoping it was the ghost."]
      note: "{culprit} stole {sum} from {asker}, out of hunger."
      thanks: We've got to share a corridor for years yet. Thank you.
      reward: 5
      dilemma: true
      ways:
        repay: {label: "Make {culprit} give it back", at: culprit, cues: [give it back], skill: intimidate, failed: ["{culprit} has been frightened by experts this week."], done: "It comes out of a sock, a chit at a time.", culprit: repays, regard: {asker: 15, culprit: -15}}
        cover: {label: Make good the loss yourself, at: asker, cues: [make good, cover loss], coins: sum, to: asker, reward_percent: 0, done: "You say that you found it in a vent. These days, that is believed.", culprit: reformed, regard: {asker: 20, culprit: 40}}
  sleepwalker:
    name: a sleepwalker at {site}
    begins: beat
    site: street
    days: [1, 1]
    news: ["Somebody was found at {site}, fast asleep, with a hand on a hatch wheel."]
    over: The sleepwalker has been put back to bed, and tied there.
    plea:
      title: Walking Pace
      asks: ["That's my bunkmate, there, with the eyes shut. Heading for the outer door and saying “coming, coming”. I daren't touch. Would you?"]
      note: "{asker}'s bunkmate is walking in their sleep at {site}."
      thanks: I'll tie our ankles together tonight.
      reward: 5
      ways:
        steer: {label: Talk the sleeper back to bed, cues: [talk sleeper, wake sleeper], skill: persuade, difficulty: 10, failed: ["“In a minute,” says the sleeper, in your voice."], done: "You say that it is not their turn yet. The sleeper says “Oh, good,” and turns round.", then: {meters: {dread: -6}}}
        carry: {label: Carry the sleeper back, cues: [carry sleeper, grab sleeper], skill: athletics, difficulty: 10, failed: [It is like lifting someone who is moored.], done: "There is a tiny snap, as of a thread, and the sleeper weighs the usual amount.", then: {meters: {dread: 6}}}
  mites:
    name: mites at {site}
    begins: beat
    site: wild
    foes: [mite, mite]
    days: [1, 2]
    news: ["Cable mites have swarmed at {site}."]
    seen: The wiring hangs down in bright bare loops, and some of the loops have legs.
    over: The mites have moved on from {site}.
  no_bonus:
    name: anger over the ice
    begins: script
    town: keel
    asker: ruza
    days: [10, 14]
    news: ["Four years' pay has gone down a pipe. The Keel would like a word with whoever turned the key."]
    over: The Keel has stopped doing the sum.
    plea:
      title: Noble With Ours
      asks: ["I'd have done the same. I want you to know that, because I'm never going to say it again. Now, what do I tell fifty people who are owed four years?"]
      note: The crew have lost their pay by your hand. Ruza wants an answer for them.
      thanks: It's not four years. But it's a sum I can show them.
      ways:
        claim: {label: Draft a salvage claim on the ring, at: asker, cues: [draft claim, salvage claim], skill: systems, difficulty: 13, minutes: 90, failed: [Clause nine defeats you again.], done: "A vessel that restores life support to Line property may claim a tenth of it. Ruza reads it twice, and begins to laugh.", regard: {asker: 50}}
        face: {label: Face the ice gang, at: centre, cues: [face gang, apologise to crew], skill: persuade, difficulty: 13, minutes: 45, hurt: 1, failed: [Somebody throws a ration brick.], done: "You tell them what it was like, being dead, and what the going rate turned out to be. It is quiet. Somebody moves up on a bench.", regard: {asker: 40}}

improvising:
  stuff:
    ship_fittings: {names: [pipe, conduit, handrail, bracket, strut, stanchion, rung], are: [heavy, climbable, loud], found: [indoors]}
    ship_panels: {names: [panel, grille, deck plate, cover plate, screen, monitor, light fitting], are: [breakable, portable, loud, sharp], found: [indoors]}
    ship_wiring: {names: [cable, wire, wiring, strap, webbing, hose, tape, cable tie], are: [cord, portable], found: [anywhere]}
    ship_safety: {names: [extinguisher, fire extinguisher, cylinder], are: [portable, heavy, loud, loose], found: [indoors]}
    ship_lockers: {names: [locker, crate, drum, trolley], are: [heavy, hollow, climbable], found: [indoors]}
    ship_litter: {names: [bolt, nut, washer, screw, wrapper, mug, tray], are: [portable, loud], found: [indoors]}
    ship_fluids: {names: [lubricant, hydraulic fluid, sealant, foam, condensation], are: [liquid, slippery], found: [workshop, passage, cargo, green]}
    ship_padding: {names: [insulation, lagging, quilt, foil blanket], are: [cloth, flammable, portable], found: [indoors]}
    ship_frost: {names: [frost, rime, ice chips], are: [loose, slippery], found: [cargo, eerie, outdoors]}
    ship_down: {names: [threads, fluff, fuzz], are: [flammable, loose, alive], found: [ring]}
