places:
  mess:
    name: Mess
    called: the mess
    aliases: [mess hall, galley, canteen, topside]
    within: [Long Division, Topside]
    painting: mess_hall
    map: [22, 30]
    land: [45, 50]
    town: topside
    # The engine gathers people in the evening at places tagged `inn`, and spreads news on a `street`.
    tags: [inn, centre, homely, galley]
    works: {market: 100, press: 150, lounge: 100}
    known: true
    indoors: true
    crowd: villager
    description: >-
      Six steel tables under a light the colour of weak tea. It is the warmest room in a kilometre of ship, and since
      the docking people have taken to bringing their mending here. The count board hangs over the hatch, beside the
      urn. Everybody is sitting so as not to face it.
    glimpses:
      - Steam, onions and low voices. The mess closes round you like a coat.
      - Heads come up as you enter, count you, and go down again.
      - The urn ticks. Somebody has moved the tables closer together.
    ambience:
      - A spoon goes round and round a mug that has no sugar in it.
      - Somebody laughs, and is looked at.
      - One of the board's flaps trembles, and stays as it is.
    senses: ["The steel tables [gleam dully|hum]", "Steam from the urn [curls|drifts]", "The air carries a smell of [stewed tea|kelp] and", "The count board [ticks|glows]"]
    exits:
      spine: {direction: out, aliases: [door], minutes: 1}
    features:
      board:
        name: count board
        aliases: [board, numbers, count, display]
        when: {not_flags: [enrolled]}
        description: >-
          ABOARD 52. BREATHING 53. The first comes from the purser's roll, and the second from the air plant, which weighs
          every breath. It has never been out by so much as a sigh.
      board_after:
        name: count board
        aliases: [board, numbers, count, display]
        when: {flags: [enrolled], not_flags: [ended]}
        description: ABOARD 53. BREATHING 54. Somebody has hung a tea towel over it, and somebody else has lifted the corner.
      board_last:
        name: count board
        aliases: [board, numbers, count, display]
        when: {flags: [ended]}
        description: People look at it openly now. The purser has had to write you in by hand.
      urn:
        name: urn
        aliases: [tea urn, reader]
        description: >-
          It gives one free tea a shift to any thumb on the roll. It has not recognised yours since you were thawed. Tolly
          says that it sulks, and has shown you where to hit it.
        uses:
          hands: {tell: "The reader looks straight through your thumb. You hit the urn where the paint is worn, and it pays up.", then: {items: [tea]}}
      place_laid:
        name: extra shadow
        aliases: [shadow]
        when: {meters: {dread: 45}, not_flags: [ended]}
        description: >-
          Everyone's shadow rises and falls a little with their breathing. Yours rises first, and then you do.

  spine:
    name: Spine Corridor
    short: Spine
    called: the spine
    aliases: [spine, corridor, brig]
    within: [Long Division, Topside]
    painting: corridor
    map: [40, 42]
    town: topside
    tags: [street, passage]
    works: {post: 100}
    known: true
    indoors: true
    description: >-
      The ship's one long corridor, with a stripe worn down the middle by eleven years of socks. The doors open by
      themselves for other people; you have learnt to follow someone through, or use the handle. Strips of ribbon are tied
      to an air vent, to show that it is working.
    glimpses: ["The spine runs off both ways, lit one panel in three.", "A door closes somewhere ahead of you, politely.", "The ribbons on the vent lift as you pass."]
    ambience: ["The ribbons blow out. After a time, they go in.", "The clamps groan, a long way forward.", "A light goes off to save money."]
    senses: ["The worn deck [hums|shines]", "The ribbons on the vent [flutter|twitch]", "The long lights [buzz|flicker]", "The air smells of [socks|warm dust] and"]
    exits:
      mess: {direction: in, minutes: 1}
      bridge: {direction: up, minutes: 2}
      medbay: {minutes: 1}
      cabin: {minutes: 1}
      garden: {minutes: 2}
      airlock: {direction: north, minutes: 2}
      shaft: {direction: down, minutes: 2}
    features:
      vent: &vent
        name: air vent
        aliases: [vent, ribbons, grille, duct]
        description: >-
          Air should only come out of it. If you held your breath here you would hear more, and it would do your nerves no good.
        feats:
          listen:
            difficulty: 8
            repeat: true
            success:
              tell: >-
                You hold your breath and listen. Under the fans, very far in, something is breathing with enormous care, like
                a person carrying a full basin. It waits for you. Then you both go on.
              then: {meters: {dread: 15}}
            failure: {tell: "Fans, and a rattle, and your own pulse. You have the feeling that something stopped when you leaned in.", then: {meters: {dread: 8}}}
      rota:
        name: duty rota
        aliases: [rota, notice, list]
        description: Every hand has a job against their name for the next forty shifts. You read it twice. It seems that you have been lucky.
      prints:
        name: trail of white threads
        aliases: [threads, thread, trail]
        when: {meters: {dread: 45}, not_flags: [ended]}
        description: >-
          Finer than hair, they run along the ceiling from the airlock. One comes down, in a long slack curve, and you turn
          round twice trying to see where it ends.
        seen: {meters: {dread: 4}}

  bridge:
    name: Bridge
    called: the bridge
    aliases: [command deck, command, cockpit]
    within: [Long Division, Topside]
    painting: command_deck
    map: [40, 14]
    town: topside
    tags: [office]
    works: {school: 100}
    known: true
    indoors: true
    description: >-
      Four chairs, two of them with stuffing. Sallow Ring fills the window, turning slowly, with every port dark. Behind
      it the dead ships of the Lay-Up go off in a string until they are too small to count. Six clamp lights burn red on
      the console, above the captain's safe.
    glimpses: ["The ring has turned a little. It is no better from this side.", "Six red lights, and the window."]
    ambience: ["The radio is tuned to the ring. It hisses, pauses, and hisses.", "A clamp light flickers, and everyone watches it stay red."]
    senses: ["The console [hums|ticks]", "The dead ships outside [dwindle|hang motionless]", "The radio [hisses|crackles]", "The split chairs [sag|tilt]"]
    exits:
      spine: {direction: down, minutes: 2}
    features:
      window:
        name: window
        aliases: [ring, view, sallow ring, ports]
        description: Every port on the ring is misted on the inside. As you watch they all clear, together, and then they all mist again.
        seen: {meters: {dread: 6}}
      radio:
        name: ship's radio
        aliases: [console, comms, clamp lights]
        description: The ring's channel is open. It has been open since before you called.
        feats:
          listen:
            difficulty: 8
            repeat: true
            success: {tell: "In, for a count of six. Out, for a count of six. It has the grain of a great many throats, and it is so tired.", then: {meters: {dread: 12}}}
            failure: {tell: "Static, in long slow waves. You find that you have been keeping time.", then: {meters: {dread: 6}}}
      safe:
        name: captain's safe
        aliases: [safe]
        when: {flags: [knows], not_flags: [got_key]}
        description: The cargo key lives in here. The lock is old and the keypad older, and the captain spends a good deal of time looking out of the window.
        feats:
          pick:
            difficulty: 13
            success: &robbed_safe
              tell: >-
                The door eases open. Under a photograph of a small house with a SOLD sign lies the cargo key. You take it.
                It will be missed, and there will be no doubt about who by.
              then: {flags: [got_key], items: [ice_key], regard: {achterberg: -30}}
            failure: {tell: "The lock clicks like a knuckle, and you have to admire the view for a while.", then: {meters: {dread: 4}}}
          override:
            difficulty: 13
            success: *robbed_safe
            failure: {tell: "The keypad asks for a living member of the crew.", then: {meters: {dread: 4}}}

  medbay:
    name: Medbay
    called: the medbay
    aliases: [sickbay, sick bay, infirmary, med bay]
    within: [Long Division, Topside]
    painting: medbay
    map: [58, 26]
    town: topside
    tags: [clinic]
    known: true
    indoors: true
    beds: true
    minds: {dirt: -2, smell: -3}
    description: >-
      Two cots, one lamp, and a cabinet with more lock than contents. Everything has been scrubbed very recently, and then
      scrubbed again. On a shelf, a long grey bag has been folded up by somebody in a hurry.
    glimpses: ["The medbay smells of disinfectant and lack of sleep.", "The grey bag has been pushed further back."]
    ambience: ["A tap drips into a kidney dish.", "A monitor that is not connected to anyone gives one beep."]
    senses: ["The lamp [hums|glares]", "The scrubbed steel [gleams|shines]", "Everything smells of [bleach|iodine] and", "The two cots [wait|stand square]"]
    exits:
      spine: {minutes: 1}
      cryo: {minutes: 1}
    features:
      bag:
        name: grey bag
        aliases: [bag, body bag, shelf]
        description: It is the kind with a zip all the way up. It has been unwrapped, and labelled, and the label torn off. It is about your size, but then they all are.
        seen: {meters: {dread: 5}}
      cabinet: {name: drug cabinet, aliases: [cabinet], description: "Locked, but things fall down the back.", hides: [calmer]}

  cryo:
    name: Cryo Bay
    short: Cryo
    called: the cryo bay
    aliases: [cryo, cold berths, berths, cold bay]
    within: [Long Division, Topside]
    painting: cryo_bay
    map: [72, 14]
    town: topside
    tags: [eerie]
    known: true
    indoors: true
    description: >-
      The relief crew lie in racks, blue-lit, at one breath an hour, which is too slow for the board to count. Each has
      left something on the lid for luck. Berth nineteen stands open, with a sheet over its printer.
    glimpses: ["Blue light, and forty faces under frost.", "Berth nineteen is still open, like a place kept for you."]
    ambience: ["One of the sleepers takes this hour's breath.", "Frost slides down a lid."]
    senses: ["The blue light [pools|glows]", "The frosted lids [glitter|sparkle]", "The cold [seeps|prickles]", "The racks [hum|tick]"]
    exits:
      medbay: {minutes: 1}
    features:
      berth:
        name: covered printer
        aliases: [berth, berth nineteen, nineteen, printer, sheet, my berth, pod]
        when: {not_flags: [told]}
        description: >-
          The berth still has your shape in it. Under the sheet, the printer is taped shut and marked OUT OF ORDER in a doctor's
          handwriting. You find that you do not want to know, and that this is a surprisingly strong feeling.
      printer:
        name: covered printer
        aliases: [berth, berth nineteen, nineteen, printer, sheet, my berth, pod]
        when: {flags: [told]}
        description: >-
          Forty berths, and thirty-nine green lights. You have been working your way round to this one since the ring. You
          pull off the sheet and slit the seal, and three days of paper slides into your hands.
        seen: {flags: [found_tape], items: [tape]}
      lids:
        name: row of lids
        aliases: [lids, sleepers, racks, luck]
        description: A bootee, a bus ticket, a plastic horse. Something of yours has rolled under the rack.
        hides: [knitted_whale]

  cabin:
    name: Your Cabin
    short: Cabin
    called: your cabin
    aliases: [cabin, my cabin, quarters, bunk room, my room]
    within: [Long Division, Topside]
    painting: crew_cabin
    map: [22, 56]
    town: topside
    tags: [homely, quarters]
    known: true
    indoors: true
    beds: true
    description: >-
      A bunk, a locker and a mirror, all within reach of each other. When you came back from the cold your things had been
      boxed up and labelled with your mother's address. The purser said that it was a clerical matter.
    glimpses: ["Your cabin is as you left it, near enough.", "The bunk light is on. You may have left it on."]
    ambience: ["Next door, somebody turns over.", "The pipe behind the pillow is warm."]
    senses: ["The narrow bunk [sags|dips]", "The small mirror [glints|trembles]", "The warm pipe [knocks|gurgles]", "The air carries a smell of [cardboard|old blankets] and"]
    exits:
      spine: {minutes: 1}
    features:
      box: {name: box of effects, aliases: [box, locker, effects], description: "Everything that you own, packed by somebody who was sorry.", hides: [toffee, flare]}
      mirror:
        name: mirror
        when: {meters_below: {dread: 45}}
        description: You look well, considering. You breathe on it to give it a rub, and then have to use your sleeve dry.
      mirror_wrong:
        name: mirror
        when: {meters: {dread: 45}}
        description: The glass mists and clears, mists and clears. It is doing it on the other side.
        seen: {meters: {dread: 6}}

  garden:
    name: Hydroponics
    short: Garden
    called: hydroponics
    aliases: [garden, greenhouse, vats]
    within: [Long Division, Topside]
    painting: hydroponics
    map: [58, 54]
    town: topside
    tags: [homely, green]
    works: {vat: 180, lids: 100}
    known: true
    indoors: true
    description: >-
      Kelp turns over in long tanks under pink lamps. At the far end, against regulations, stand nine tomato plants and
      a deckchair. All nine have turned their leaves away from the lamps, towards the ring.
    glimpses: ["Wet, green air. Your lungs take it like news from home.", "The tomatoes are still leaning."]
    ambience: ["The misters come on, and for a moment it is raining.", "A bubble works its way up through the kelp."]
    senses: ["The pink lamps [buzz|glow]", "The tomato leaves [quiver|strain]", "The air smells of [brine|tomato leaves] and", "The kelp [rolls|sways]"]
    exits:
      spine: {minutes: 2}
    features:
      deckchair:
        name: deckchair
        aliases: [chair]
        description: Striped canvas. A card says TEN MINUTES EACH, and people are honest about it.
        uses:
          hands: {tell: "You shut your eyes under the lamps. With the misters going, it is very nearly a wet weekend at the seaside.", then: {meters: {dread: -25}, heal: 2}}
      plants: {name: tomato plants, aliases: [plants, leaves], description: "Each has a name on a peg. As you go along the row, they lean after you.", hides: [tomato]}

  shaft:
    name: Ladder Shaft
    short: Ladder
    called: the ladder shaft
    aliases: [ladder, shaft]
    within: [Long Division]
    painting: corridor
    map: [40, 66]
    tags: [road, passage, eerie]
    known: true
    indoors: true
    description: >-
      Two hundred rungs join Topside to the Keel, with a goods hoist alongside. Halfway down, the paint changes from cream
      to whatever was left. People have begun to sing on the way, so as to be known for themselves.
    glimpses: ["The rungs are cold, except for one or two.", "Your boots ring on the ladder, and the echo keeps almost in step."]
    ambience: ["A washer falls past you, from above, where nobody is.", "The hoist cable hums."]
    senses: ["The cold rungs [ring faintly|glint]", "The shaft [yawns|plunges]", "An echo [wanders|lingers]", "The hoist cable [thrums|sways]"]
    exits:
      spine: {direction: up, minutes: 2}
      stores: {direction: down, minutes: 2}
    features:
      vent: *vent

  stores:
    name: Keel Stores
    short: Stores
    called: the stores
    aliases: [stores, keel, shop, slop chest]
    within: [Long Division, The Keel]
    painting: stores
    map: [40, 84]
    land: [56, 58]
    town: keel
    tags: [street, centre, inn, shop]
    works: {market: 100, post: 100, lounge: 100, press: 100}
    known: true
    indoors: true
    crowd: villager
    description: >-
      A wire cage full of everything, with the Keel's hammocks slung round it four deep. A poster shows a smiling glacier
      and the words THE LINE PROVIDES, with a price list underneath. Down here the board has been turned to the wall.
    glimpses: ["Hammocks sway in the stores, all at the same angle.", "The glacier is still smiling."]
    ambience: ["Somebody is counting washers, aloud, for comfort.", "Cards are dealt on an upturned drum."]
    senses: ["The wire cage [rattles|hums]", "The hammocks [sway|bulge]", "Everything smells of [packing grease|blankets] and", "The glacier on the poster [smiles|beams]"]
    exits:
      shaft: {direction: up, minutes: 2}
      engine: {direction: west, minutes: 2}
      hold: {direction: south, minutes: 3}
      gangway: {direction: east, minutes: 5}
      melt: {direction: southwest, minutes: 3}
    features:
      bin: {name: lost property bin, aliases: [bin, lost property], description: "Anything unclaimed for a year is anybody's. It has been a year.", loot: locker}

  engine:
    name: Engine Room
    short: Engines
    called: the engine room
    aliases: [engines, engineering, air plant, life support]
    within: [Long Division, The Keel]
    painting: engine_room
    map: [20, 84]
    town: keel
    tags: [workshop]
    works: {splitter: 100, bench: 100}
    known: true
    indoors: true
    description: >-
      The drive is cold, so for once you can hear the air plant: a bank of bellows as tall as a house, with a pen recorder
      scratching away beside it. A cable has been run from one socket, along the foot of the wall, and out of the door.
    glimpses: ["The bellows rise and fall. It is hard not to join in.", "The pens are still scratching."]
    ambience: ["The drive ticks as it cools.", "A yard of chart folds itself into the basket."]
    senses: ["The bellows [wheeze|heave]", "The pens of the recorder [scratch|twitch]", "The place smells of [cold oil|rubber] and", "The cold drive [looms|ticks]"]
    exits:
      stores: {direction: east, minutes: 2}
    features:
      chart:
        name: pen recorder
        aliases: [chart, pens, recorder, bellows]
        description: >-
          One wavy line for each pair of lungs, all ragged with coughs and stairs. One is perfectly even. You lean closer,
          and your heart speeds up, and it stays perfectly even.
        seen: {meters: {dread: 5}}
      cable:
        name: stray cable
        aliases: [cable, socket, lead]
        description: It has been tucked out of sight with great care, by someone whose idea of out of sight is about a metre high. It leads towards the ice hold.
        seen: {flags: [cable], notes: {count: Somebody is drawing power in the ice hold. Take a torch.}}

  melt:
    name: Melt Shop
    short: Melt
    called: the melt shop
    aliases: [melt, cutting floor]
    within: [Long Division, The Keel]
    painting: cargo_hold
    map: [24, 96]
    town: keel
    tags: [workshop, cargo]
    works: {face: 100, vat: 80, lids: 100}
    known: true
    indoors: true
    description: >-
      The ship's own ration of ice comes through the wall here, a metre a day, to be sawn up. The drips run off into a trough,
      where the Keel grows kelp that Topside does not know about. Everyone is working with their back to a friend.
    glimpses: ["Saws, drips and wet boots.", "The ice has come in by another hand's breadth."]
    ambience: ["All the saws stop at once, by chance, and are started again quickly.", "A drip finds your collar."]
    senses: ["The wet saws [glisten|drip]", "The ice [drips|creaks]", "The cold [bites|gnaws]", "Water in the trough [trickles|slops]"]
    exits:
      stores: {direction: northeast, minutes: 3}
    features:
      finds: {name: shelf of finds, aliases: [shelf, finds], description: "Things that have come out of the ice: pebbles, mostly, and a long white hair that nobody will own to.", loot: pockets}

  hold:
    name: Ice Hold
    short: Hold
    called: the ice hold
    aliases: [hold, cargo hold, cargo bay]
    within: [Long Division, The Keel]
    painting: cargo_hold
    map: [60, 92]
    tags: [eerie, cargo]
    known: true
    indoors: true
    dark: true
    description: >-
      Ninety thousand tonnes of ice, in blocks the size of chapels. Your torch goes into them and comes out somewhere else.
      High on one wall a big extractor fan turns over. The cable runs between two blocks, to a heap of packing quilts with a
      little orange glow inside.
    glimpses: ["The ice takes your light and hands it round.", "It is cold enough in the hold to make your teeth ring."]
    ambience: ["A block cracks, deep inside, like a knuckle.", "The fan goes round, and your light goes round with it."]
    senses: ["The black ice [groans|towers]", "The extractor fan [thumps|drones]", "The cold [gnaws|burns]", "Frost on the deck [crunches|glitters]"]
    exits:
      stores: {direction: north, minutes: 3}
      duct:
        direction: up
        aliases: [duct, vent, vents]
        minutes: 6
        door: fan
        when: {flags: [fan_passed]}
        barred: The extractor fan fills the mouth of the duct. You would have to sneak between its blades, or override it.
    features:
      nest:
        name: heap of quilts
        aliases: [quilts, heap, nest, glow, heater, cable]
        description: >-
          A heater, eleven ration wrappers folded into boats, and a warm dent. Then the nearest quilt says, in a muffled voice,
          “I've got a knife, but I've put it down somewhere.” A girl of about nine climbs out backwards. She is wearing an
          escape mask much too big for her, and a Sallow Ring school jumper.
        seen: {flags: [found_pim], send: {pim: hold}, open: [count], notes: {count: There is a child in the ice hold. Talk to her.}}
        hides: [knife, drawing]
      fan:
        name: extractor fan
        aliases: [fan, blades]
        when: {flags: [enrolled]}
        description: Behind it is the duct that Pim came down, which runs all the way to the ring. The blades are slow, and as heavy as doors.
        feats:
          sneak:
            difficulty: 11
            when: {not_flags: [fan_passed]}
            success: {tell: "You count, as Pim did, and go on the four. The blade strokes your heel. On the far side is a switch, and you stop the fan.", then: {flags: [fan_passed], go: duct}}
            failure: {tell: "You go on the three. The blade puts you back where you started, quite firmly.", then: {hurt: 2, meters: {dread: 5}}}
          override:
            difficulty: 12
            when: {not_flags: [fan_passed]}
            success: {tell: "You convince the fan that it is on fire. It coasts to a stop, and the duct is open.", then: {flags: [fan_passed]}}
            failure: {tell: "The fan speeds up, and the draught pulls the other way for a moment, like a gasp.", then: {meters: {dread: 5}}}
      shape:
        name: shape in the ice
        aliases: [shape, figure]
        when: {meters: {dread: 45}}
        description: It is your reflection, six metres in. It points, helpfully, at a crack where some loader once hid something.
        loot: stash

  gangway:
    name: Lay-Up Gangway
    short: Gangway
    called: the gangway
    aliases: [gangway, lay-up, layup, tube]
    within: [The Lay-Up]
    painting: corridor
    map: [78, 78]
    land: [86, 54]
    tags: [road, wild, passage]
    works: {wreck: 100}
    frontier: east
    known: true
    indoors: true
    description: >-
      A ribbed plastic tube, patched with other ribbed plastic tubes. For eighty years the Line has parked its dead ships
      here, nose to tail, and their unpaid crews have joined them up. Nobody has found the far end. A signpost has forty
      arms, all pointing east.
    glimpses: ["The gangway flexes under you like a throat.", "Warm air comes down the tube, smelling of somebody's distant dinner."]
    ambience: ["A long way off, a hatch is shut. Then a nearer one.", "The tube swells a little, and settles."]
    senses: ["The ribbed walls [flex|crackle]", "The signpost [bristles|points east]", "There is a smell of [old plastic|glue] and", "The patches [bulge|peel]"]
    exits:
      stores: {direction: west, minutes: 5}
    features:
      signpost: {name: signpost, aliases: [sign, arms], description: "Ships' names, with the hours to each. Some have been crossed out, and some of those written back in, in a very even hand."}

  airlock:
    name: Forward Airlock
    short: Airlock
    called: the airlock
    aliases: [airlock, lock, docking collar]
    within: [Long Division, Topside]
    painting: airlock
    map: [74, 42]
    town: topside
    tags: [passage]
    known: true
    indoors: true
    description: >-
      A yellow-striped chamber with two ways out of the ship: the round hatch to the ring, and a small outer door to
      nothing at all. Suits hang on a rack. Since the docking, somebody has tied their sleeves together.
    glimpses: ["Yellow stripes, and the round hatch.", "The suits are all facing the hatch. They may have been hung that way."]
    ambience: ["The clamps take a fresh grip.", "The little window in the hatch mists, and clears."]
    senses: ["The round hatch [gleams|sweats]", "The suits on the rack [sag|dangle]", "The cold [seeps|creeps]", "The yellow stripes [flake|glare]"]
    exits:
      spine: {direction: south, minutes: 2}
      walk:
        direction: north
        aliases: [ring, the ring, sallow ring]
        minutes: 4
        door: hatch
        when: {flags: [hatch_open]}
        barred: The hatch to the ring is sealed, and the bosun has the say over it.
      hull:
        direction: out
        aliases: [outside, outer door, space]
        minutes: 6
        when: {holds: [suit]}
        barred: Not without a pressure suit.
    features:
      hatch:
        name: round hatch
        aliases: [hatch, seal, wheel, panel]
        description: >-
          A quarantine bar has been dropped across the wheel, and wired to a panel. With air on the other side, it
          could be forced or overridden. It would be quieter to ask.
        feats:
          force:
            difficulty: 15
            when: {flags: [enrolled], not_flags: [hatch_open]}
            success: {tell: "The bar bends, shrieks and lets go. The whole ship has heard. The hatch swings in by itself, on a warm draught.", then: {flags: [hatch_open], regard: {tuilagi: -20}}}
            failure: {tell: "The bar holds. From the other side, something tries too, to be helpful.", then: {hurt: 1, meters: {dread: 7}}}
          override:
            difficulty: 14
            when: {flags: [enrolled], not_flags: [hatch_open]}
            success: {tell: "The panel is set to stop any member of the crew. It considers you, finds no objection, and lifts the bar.", then: {flags: [hatch_open], meters: {dread: 5}}}
            failure: {tell: "The panel asks you to try again when somebody is there.", then: {meters: {dread: 5}}}
      rack: {name: rack, aliases: [rack], description: "One of them is about your size. You check that it is empty, and feel foolish, and check the others.", hides: [suit]}
      handprint:
        name: handprint
        aliases: [print, hand]
        when: {flags: [enrolled], not_flags: [hatch_open], meters: {dread: 45}}
        description: It is in the mist on the far side of the hatch window, and it is exactly the size of yours. You could put your own against it.
        uses:
          hands: {tell: "The glass is warm. The bar lifts out of its brackets, on threads too fine to see, and the hatch opens as if you lived there.", then: {flags: [hatch_open], meters: {dread: 10}}}

  hull:
    name: Hull
    called: the hull
    aliases: [outside, eva, spacewalk]
    within: [Long Division]
    painting: hull
    map: [90, 50]
    description: >-
      The sun is a bright pin. A handrail runs out along the ship's back to the ring, where the six clamps have been bound
      round and round with white, like cut fingers. It is very quiet in your helmet. It comes to you that the air gauge
      has not moved.
    glimpses: ["Stars, above and below, and none of them any use.", "The handrail goes on ahead of you into the black."]
    ambience: ["Your boots tick on the plates.", "The ring's shadow goes over you, spoke by spoke."]
    senses: ["The stars [burn steadily|glitter]", "The handrail [gleams|runs straight]", "The tiny sun [glares|blazes]", "The pitted hull [curves away|stretches]"]
    exits:
      airlock: {direction: in, minutes: 6}
      gallery:
        aliases: [ring, service door]
        minutes: 10
        door: gap
        when: {flags: [gap_crossed]}
        barred: The rail ends four metres short of the ring's service door. You would have to jump the gap.
    features:
      clamps: {name: bound clamps, aliases: [clamps, clamp], description: "They are not locked. They are being held, and whatever is holding them is trembling with the effort.", hides: [down], seen: {meters: {dread: 6}}}
      gap:
        name: gap
        description: Four metres of nothing, between the end of the rail and a service door that comes round once a minute.
        feats:
          jump:
            difficulty: 11
            when: {flags: [enrolled], not_flags: [gap_crossed]}
            success: {tell: "You step off the ship. For three seconds you belong to nobody. Then the door arrives, and you make a line fast and haul yourself in.", then: {flags: [gap_crossed], go: gallery}}
            failure: {tell: "You miss. The stars go round twice. Then something too fine to see draws tight, under your ribs, and reels you back to the rail.", then: {meters: {dread: 14}}}

  duct:
    name: Long Duct
    short: Duct
    called: the duct
    aliases: [duct, vent shaft, vents]
    within: [Sallow Ring]
    painting: vent_shaft
    map: [84, 66]
    tags: [eerie, passage]
    indoors: true
    dark: true
    description: >-
      A square steel pipe, just wider than your shoulders. Pim has crayoned directions on it, and at one junction, NO. The air
      goes past you one way for a count of six, and then comes back.
    glimpses: ["Elbows, knees and crayon.", "The duct breathes in, and you go with it."]
    ambience: ["The steel pops behind you, as if a weight had come off it.", "Something soft blows across the back of your hand."]
    senses: ["The close steel [booms softly|flexes]", "The draught [sighs|breathes]", "The crayon signs [straggle|wobble]", "The air carries a smell of [wax crayon|warm dust] and"]
    exits:
      hold: {direction: down, minutes: 6}
      lab: {direction: up, minutes: 6}
    features:
      junction: {name: junction marked NO, aliases: [junction], description: "There is a locker's worth of dropped things, an arm's length in. Just beyond them, your light stops on something that shuts.", loot: locker, seen: {meters: {dread: 8}}}

  walk:
    name: Ring Walk
    short: Walk
    called: the ring walk
    aliases: [walk, ring corridor, ring, sallow ring]
    within: [Sallow Ring]
    painting: dark_corridor
    map: [88, 32]
    tags: [ring, passage]
    leaves: down
    indoors: true
    dark: true
    description: >-
      The floor curves up ahead and behind, so that you are always at the bottom. White down has grown over the lights. It
      is blood-warm, and someone has been tidying: thirty-one pairs of shoes stand along the wall in order of size. A pressure
      suit is propped in an alcove. Further on, something ticks behind a door marked LABORATORY.
    glimpses: ["The walk curves up into the dark, both ways.", "The shoes have been moved a little, to leave room for one more pair."]
    ambience: ["All the down leans one way, and then the other.", "Over the top of the curve, a pair of legs goes out of sight."]
    senses: ["The white fuzz on the lights [stirs|quivers]", "The warm air [clings|pulses]", "The shoes along the wall [wait|stand paired]", "The floor [curves upward|rises]"]
    exits:
      airlock: {direction: south, minutes: 4, door: inner, when: {flags: [hatch_open]}, barred: "The hatch is barred from the ship's side, but there is a release on this one."}
      lab: {minutes: 3}
    features:
      inner:
        name: hatch release
        aliases: [release, hatch]
        when: {not_flags: [hatch_open]}
        description: Quarantine was meant to keep people out. From this side it is a handle.
        uses:
          hands: {tell: "You pull the release, and hear the bar clatter off on the other side.", then: {flags: [hatch_open]}}
      propped:
        name: propped suit
        aliases: [suit, alcove]
        when: {not_flags: [suit_woke]}
        description: The visor is up, and there is nobody in it. Its chest goes in and out. It is only cloth and air, and a sharp edge would let it down.
        seen: {meters: {dread: 8}}
      shoes: {name: row of shoes, aliases: [shoes], description: "The laces have been tied, each a little better than the last.", hides: [toffee]}
      vent: *vent

  lab:
    name: Laboratory
    short: Lab
    called: the laboratory
    aliases: [lab]
    within: [Sallow Ring]
    painting: laboratory
    map: [92, 18]
    tags: [ring, clinic]
    indoors: true
    description: >-
      Every lamp on the ring has been dragged in here and switched on. The down stops at the edge of the light, in a neat
      line. A metronome ticks on the bench, among a great many empty wakey packets, and the walls are covered in notes.
    glimpses: ["The lamps blaze, and the metronome ticks.", "The down has come in by about a finger's width."]
    ambience: ["Tick. Tick.", "A lamp buzzes, and the white edge beside it leans in to see."]
    senses: ["The crowded lamps [blaze|buzz]", "The metronome [ticks|clicks]", "The notes on the walls [swarm|sprawl]", "There is a smell of [hot bulbs|sweat] and"]
    exits:
      walk: {minutes: 3}
      gallery: {minutes: 3}
      duct: {direction: down, minutes: 6}
    features:
      notes:
        name: wall of notes
        aliases: [notes, wall, writing]
        description: >-
          DAY 1, air plant dead, all hands down. DAY 2, all hands breathing, HOW. DAY 9, it is the thing from the core. It goes on
          for whoever stops. DAY 40, it is getting tired. And last, ringed three times: IT HAS ONLY EVER GONE ON FOR THE DEAD.
        seen: {flags: [told]}
      freezer: {name: core freezer, aliases: [freezer, cores], description: "Sleeve 114 is empty, and has been opened from inside. The rest is packed round with coolant.", hides: [coolant, wakey]}

  gallery:
    name: Observation Gallery
    short: Gallery
    called: the gallery
    aliases: [gallery, observation, observation deck]
    within: [Sallow Ring]
    painting: observation
    map: [80, 6]
    tags: [ring]
    indoors: true
    description: >-
      One whole wall is window. The Long Division hangs outside it, small and scuffed, with the mess light on. A row of
      seats faces the glass, and on each the down has made a rough try at somebody sitting. At the far end, where the park
      used to be, the wall has grown shut in folds.
    glimpses: ["The seated shapes have got a little better at hands.", "Your ship goes by the window, with its one warm light."]
    ambience: ["One of the shapes crosses its legs, and it does not go well.", "The window mists from end to end."]
    senses: ["The great window [glimmers|curves]", "The seated shapes [slump|lean forward]", "The starlight [glints|shimmers]", "Everything smells of [warm wool|stale breath] and"]
    exits:
      lab: {minutes: 3}
      hull: {minutes: 10, when: {flags: [gap_crossed], holds: [suit]}}
      growth:
        direction: in
        aliases: [folds]
        minutes: 3
        when: {flags: [knows], not_flags: [purged]}
        barred: The way to the park is shut tight, and there is nothing on this side to open it with.
    features:
      shapes: {name: seated shapes, aliases: [shapes, seats, figures], description: "They are studies. The nearest is only three days old, and has a pocket, with a 19 on it, backwards.", seen: {meters: {dread: 10}}}
      telescope:
        name: telescope
        description: It takes no money. It is pointed at a blue speck, and the focus wheel is worn smooth.
        uses:
          hands: {tell: "It is hardly a dot. Everyone you have ever been cross with is on it. You look until your eye waters, and feel better.", then: {meters: {dread: -18}}}

  growth:
    name: Ring Park
    short: Park
    called: the park
    aliases: [park, growth, heart]
    within: [Sallow Ring]
    painting: growth
    map: [62, 4]
    tags: [ring]
    leaves: down
    indoors: true
    description: >-
      It was a lawn with six trees. Now it is the inside of a lung, white and softly lit, sixty metres high. In the middle of
      the grass is the circle where the people of the ring lay down. By the door, under a skin of down, the ring's
      engineers left two controls: a melt valve, and a purge lock.
    glimpses: ["The great white walls draw in, and let go.", "The park is warm, and smells like the top of a baby's head."]
    ambience: ["A little down comes loose overhead, and takes a minute to land.", "The walls hitch, like someone who has been crying, and go on."]
    senses: ["The white walls [heave|glow softly]", "The grass [stirs|lies flattened]", "The warm wind [breathes|sighs]", "The six trees [loom|droop]"]
    exits:
      gallery: {direction: out, minutes: 3}
    features:
      valve:
        name: melt valve
        aliases: [valve]
        when: {not_flags: [ended]}
        description: >-
          It would draw the ship's whole cargo into the ring's dry air plant, and the sleepers could breathe for themselves.
          Nobody on the Long Division would be paid for four years' work. It takes the captain's cargo key.
        uses:
          ice_key:
            tell: >-
              You turn the key. Far off, ninety thousand tonnes of wages begin to melt. The air plant coughs, catches, and blows
              cold and ordinary across the grass. One by one the threads lift away, and one by one people drag in a breath of their
              own, and a very large man asks who has got his shoes. Last of all it comes to you. It waits, like someone
              running behind a bicycle. Then it lets go, and there is a long, long pause, and you breathe in. It hurts. It is yours.
            then:
              flags: [ended, melted]
              finish: [breath]
              meters: {dread: -100}
              regard: {tuilagi: 60, pim: 60, marsh: 60, yarrow: -50, ruza: -35}
              works: {melt: {face: 60}}
              start: [no_bonus]
              send: {marsh: medbay}
      purge:
        name: purge lock
        aliases: [purge]
        when: {not_flags: [ended]}
        description: >-
          It would open the park to space behind a shutter. The thing would die, and the thirty-one with it, and the ship would
          go home with her cargo and her pay. It takes the purser's purge key.
        uses:
          purge_key:
            tell: >-
              You step behind the shutter and turn the key. It does not fight. It uses the time to tuck the sleepers in. Then the roof
              opens, and the whole white sky goes out like a dandelion, and you are on your knees with nobody working your chest. You
              have to remember how. It takes nearly too long. When the shutter lifts on the bare lawn, six clamps have let go, the Line
              has wired you a bonus, and it is extremely quiet.
            then:
              flags: [ended, purged]
              finish: [breath]
              hurt: 8
              coins: 200
              meters: {dread: 20}
              regard: {tuilagi: -90, pim: -100, marsh: -70, yarrow: 50, ruza: 20}
              go: gallery
      gap:
        name: gap in the circle
        aliases: [gap, place, space, thirty-second place]
        when: {not_flags: [ended], meters: {dread: 70}}
        description: >-
          You did not see it while you were calm. Between two of the sleepers there is room for one more, with a hand lying open
          on each side. Someone frightened enough to be out of step could show it how to take turns. It would cost nobody else
          anything, and you would never be alone in your chest again.
        uses:
          hands:
            tell: >-
              You lie down and take the two hands. When it breathes in, you refuse. When it falters, you haul, for thirty-two, until
              you see colours. Your turn. My turn. It has never had a rest before. It passes the trick round the circle, and they
              wake as they learn it, sharing one thin air between them like a blanket, and it is just enough. The clamps fall
              open. The ship keeps her ice. And for the rest of your life, wherever you are, every other breath will be for somebody else.
            then:
              flags: [ended, shared]
              finish: [breath]
              hurt: 4
              meters: {dread: -30}
              regard: {tuilagi: 60, pim: 60, marsh: 40, understudy: 80, prakash: -20, yarrow: -20}
              send: {marsh: medbay}
      sleepers:
        name: circle of sleepers
        aliases: [sleepers, circle, people, sione]
        when: {not_flags: [ended]}
        description: Thirty-one, in their socks, with a thread at each mouth. Their hair has been brushed. They are a bad colour, and it is worse than it was yesterday.
        seen: {meters: {dread: 8}}
