land:
  starts: [Fair, Long, Even, Far, Still, Late, Slow, True, Cold, Last, Good, Thrift]
  ends: [haul, margin, reach, promise, passage, venture, errand, bargain, wage, tender, return]
  qualifiers: [New, Old, Little, Greater]
  people: [14, 26]
  road_minutes: [45, 75]
  dungeon_percent: 40
  dungeons: {clemency: ["The {name} Infirmary", "The {name} Quarantine Tender"]}
  always: [centre, canteen, vats, tanks]
  customs:
    - {sight: "Everyone here wears a small mirror on a string, and breathes on it by way of greeting.", lore: "In {name} we show our breath. It's only manners. If it doesn't mist we talk about something else.", tags: [mirror, mirrors]}
    - {sight: "One seat in every row has been left empty, and is the most worn.", lore: "{name} keeps a seat for the one over. It was that or have it standing behind us.", tags: [seat, empty seat]}
    - {sight: "The departure board is freshly dusted, and every bag in sight is packed.", lore: "{name} sails on Monday. We've had that from head office in writing, and it doesn't say which.", tags: [departure, bags, monday]}
    - {sight: "Nobody speaks above a murmur, and all the vents have little curtains.", lore: "It picks things up, so in {name} we only say what we'd not mind hearing again at night.", tags: [curtains, whisper]}
    - {sight: "People go about in pairs, tied at the wrist with red flex.", lore: "You get your flex at five in {name}, and a partner. It isn't marriage. It's far more serious.", tags: [flex, pairs]}
  lots:
    centre:
      - {name: "{name} Concourse", short: Concourse, called: "{name} Concourse", aliases: [concourse], painting: stores, indoors: true, tags: [street, centre, shop], works: {market: 100, press: 130, post: 100, school: 100}, crowd: villager, staff: [trader],
         description: "The {name} was a [liner|troopship|mail packet], and three generations have been waiting in her departure hall. The queue barriers have become streets, and the streets have [window boxes|names|a good end].",
         glimpses: ["Voices, washing and lights that work."], ambience: ["A delay is announced, and people stand for it, as for an anthem."], senses: ["The washing lines [sag|sway]", "The old signs [flicker|buzz]", "The queue barriers [zigzag|wind]", "Everything smells of [laundry|boiled kelp] and"],
         features: {desk: {name: enquiries desk, aliases: [desk], description: "The sign says BACK IN FIVE MINUTES. People leave offerings.", loot: pockets}}}
      - {name: "{name} Bridge", short: Bridge, called: "the bridge of the {name}", aliases: [market], painting: command_deck, indoors: true, tags: [street, centre, shop], works: {market: 100, press: 130, post: 100}, crowd: villager, staff: [trader],
         description: "The {name} holds her market on the bridge, with a stall at every console. The helm is still manned, in shifts, by [the eldest|whoever is in disgrace|a child with a cushion].",
         glimpses: ["The helm reports no change."], ambience: ["Somebody calls out the speed, which is nought."], senses: ["The dead consoles [hunch|stare blankly]", "The stalls [huddle|jostle]", "The helm [gleams|waits]", "The place smells of [fried kelp|old wiring] and"]}
    canteen:
      - {name: "{name} Canteen", short: Canteen, called: "the {name} canteen", aliases: [canteen, mess], painting: mess_hall, indoors: true, beds: true, tags: [inn, galley, homely], works: {lounge: 100}, staff: [host], keeper: host,
         description: "Hammocks hang in rings round the urn, the oldest nearest. The count board here has been [painted over with a sunset|made into a tray|set to a number that everybody likes].",
         glimpses: ["Room is made for you, and a little extra."], ambience: ["The urn mutters."], senses: ["The urn [mutters|steams]", "The hammocks [sway|creak]", "The air vent [sighs|rattles]", "The air carries a smell of [stewed tea|socks] and"]}
    vats:
      - {name: "{name} Vats", short: Vats, called: "the {name} vats", aliases: [vats], painting: hydroponics, indoors: true, tags: [green], works: {vat: 130, lids: 100},
         description: "Kelp grows in [the swimming pool|forty baths|a flooded cinema], under every sun lamp for nine ships around.", glimpses: ["Pink light and a smell of low tide."], ambience: ["Something turns over in the kelp. It is kelp."], senses: ["The sun lamps [buzz|glow]", "The wet air [clings|hangs heavy]", "The kelp [sways|coils]", "The air smells of [low tide|warm plastic] and"]}
    tanks:
      - {name: "{name} Tanks", short: Tanks, called: "the {name} tanks", aliases: [tanks], painting: cargo_hold, indoors: true, tags: [cargo, workshop], works: {face: 100, splitter: 100},
         description: "The ballast froze long ago, and is being mined from the top. Each family's depth is marked on the wall, like children's heights, going down.", glimpses: ["The ice is a little lower."], ambience: ["A saw starts, and thinks better of it."], senses: ["The old ice [creaks|glitters]", "The cold [bites|seeps]", "The depth marks [descend|crowd together]", "Frost on the walls [sparkles|bristles]"]}
    breakers:
      - {name: "{name} Breakers", short: Breakers, called: "the {name} breakers", aliases: [breakers, workshop], painting: engine_room, indoors: true, tags: [workshop], works: {wreck: 100, bench: 100},
         description: "They are taking the engine apart to mend the rest of the ship, and keeping a careful list, so as to put it back.", glimpses: ["There is less engine than there was."], ambience: ["A bolt is added to the list."], senses: ["The stripped engine [looms|gapes]", "Loose cables [dangle|trail]", "The sorted bolts [glint|shine]", "Everything smells of [cut metal|old grease] and"]}
    clinic:
      - {name: "{name} Sickbay", short: Sickbay, called: "the {name} sickbay", aliases: [sickbay, clinic], painting: medbay, indoors: true, beds: true, tags: [clinic], staff: [medic],
         description: "Three cots, and an eye chart that everyone knows by heart. The mortuary drawers are used for [onions|winter clothes], there being no other call for them lately.", glimpses: ["It smells of boiled cloth."], ambience: ["A drawer slides shut."], senses: ["The cots [sag|wait]", "The eye chart [curls|hangs askew]", "The steel drawers [gleam|hum]", "The place smells of [boiled cloth|iodine] and"]}
  biomes:
    liners:
      name: the {name} Moorings
      lots: [clinic, breakers]
      roads:
        - {name: "{name} Promenade", short: Promenade, called: "the {name} promenade", aliases: [promenade], painting: observation, indoors: true, tags: [road, wild, passage], description: "A liner's glass deck runs {direction}, lined with loungers. Each has a towel on it. [All|Most] of the towels are warm.", glimpses: [The towels have been turned.], ambience: [A quoit slides slowly by.],
           features: {loungers: {name: row of loungers, aliases: [loungers, towels], description: "People leave things under them, to keep their place.", loot: locker}}}
        - {name: "{name} Cabin Row", short: Cabins, called: "the {name} cabin row", aliases: [cabins, row], painting: dark_corridor, indoors: true, dark: true, tags: [road, wild, passage], description: "Six hundred doors go {direction}, every one with a card on the handle. The cards all say PLEASE DISTURB.", glimpses: [One door is open that was not.], ambience: [A handle dips and rises.],
           features: {door: {name: ajar door, aliases: [cabin], when: {meters: {dread: 45}}, description: "The calm would count six hundred doors. This is the six hundred and first.", loot: stash}}}
        - {name: "{name} Ballroom", short: Ballroom, called: "the {name} ballroom", aliases: [ballroom], painting: mess_hall, indoors: true, tags: [road, wild], description: "The way {direction} crosses a dance floor. The dust has been worn away in [waltz|tango] time, by one pair of feet.", glimpses: [The mirror ball is still slowing down.], ambience: [One piano key sinks without a sound.]}
        - {name: "{name} Tube", short: Tube, called: "the {name} tube", aliases: [tube], painting: corridor, indoors: true, tags: [road, wild, passage], description: "A boarding tube sags {direction} between two hulls, carpeted in red. Stars show through where the carpet is worn.", glimpses: [The tube sways.], ambience: [A patch lifts at one corner and lies down again.]}
        - {name: "{name} Baggage Hall", short: Baggage, called: "the {name} baggage hall", aliases: [baggage], painting: cargo_hold, indoors: true, tags: [road, wild, cargo], description: "The belt still runs, and it is quicker to ride. One suitcase keeps pace with you the whole way.", glimpses: [The suitcase has waited.], ambience: [A buzzer goes.],
           features: {case: {name: suitcase, aliases: [case], description: "The label is in your handwriting.", loot: locker, seen: {meters: {dread: 6}}}}}
      crossings:
        - {name: "{name} Atrium", short: Atrium, called: "the {name} atrium", aliases: [atrium, junction], painting: observation, indoors: true, tags: [road, wild], description: "Four tubes meet under a plastic oak. A map says YOU ARE HERE, and someone has added BOTH.", glimpses: [The oak has dropped a leaf.], ambience: [A lift arrives and opens.]}
      encounters:
        - {tell: "A little bell rings behind you. Somebody would like to take your plate.", then: {spawn: [steward]}}
        - {tell: "Somebody is coming the other way with a torch, and waves when you do. They go on waving just as long as you do.", then: {spawn: [mimic]}, night: true}
        - {tell: "You pass a family moving house along the ceiling. They give you tea, and walk with you a while.", then: {meters: {dread: -20}}}
        - {tell: "A figure steps out with a pry bar, and asks, apologetically, how much air you have on you.", then: {spawn: [stripper]}}
    tankers:
      name: the {name} Tank Farm
      lots: [breakers]
      roads:
        - {name: "{name} Main Pipe", short: Pipe, called: "the {name} main pipe", aliases: [pipe], painting: vent_shaft, indoors: true, dark: true, tags: [road, wild, passage], description: "You walk {direction} inside a fuel line. Whatever you say here arrives at the far end before you, and has been answered.", glimpses: [The pipe hands you your own footsteps.], ambience: [An echo comes back improved.]}
        - {name: "{name} Catwalk", short: Catwalk, called: "the {name} catwalk", aliases: [catwalk], painting: engine_room, indoors: true, tags: [road, wild], description: "A mesh bridge goes {direction} over an empty tank so large that it has a small cloud in it.", glimpses: [The cloud has moved nearer.], ambience: [A dropped bolt is still falling.],
           features: {toolbox: {name: toolbox, description: "Chained to the rail, and left open for anyone in need.", loot: locker}}}
        - {name: "{name} Frost Gallery", short: Frost, called: "the {name} frost gallery", aliases: [frost gallery], painting: cryo_bay, indoors: true, tags: [road, wild, cargo], creatures: [louse], description: "Eighty years of travellers' breath has frozen to the walls, and the way {direction} is getting narrow.", glimpses: [The frost glitters.], ambience: [A bit of somebody's breath falls off and tinkles.]}
        - {name: "{name} Lock Chain", short: Locks, called: "the {name} lock chain", aliases: [locks], painting: airlock, indoors: true, tags: [road, wild, passage], description: "[Nine|Twelve|Fourteen] airlocks lead {direction}, end to end. Each waits a little after you are through before it shuts.", glimpses: [The first lock is open for you.], ambience: [A lock cycles behind you.]}
      crossings:
        - {name: "{name} Manifold", short: Manifold, called: "the {name} manifold", aliases: [manifold, junction], painting: engine_room, indoors: true, tags: [road, wild], description: "Four great pipes meet in a steel ball. Travellers have chalked their numbers going in, and coming out. The second is often larger.", glimpses: [There is fresh chalk.], ambience: [All four pipes draw at once.],
           features: {chalk: {name: chalk tally, aliases: [chalk, tally], description: "Yours is already there. It says 2.", seen: {meters: {dread: 6}}}}}
      encounters:
        - {tell: "The wiring overhead comes down, in two lumps, on purpose.", then: {spawn: [mite, mite]}}
        - {tell: "A suit is sitting by the way with its head in its hands. It looks up. There is no head.", then: {spawn: [empty_suit]}}
        - {tell: "The last traveller has left a flask in a sock, with a note: STILL HOT, YOU ARE DOING WELL.", then: {items: [cocoa]}}
    overgrown:
      name: the {name} Whites
      lots: [clinic]
      roads:
        - {name: "{name} Soft Way", short: Soft Way, called: "the {name} soft way", aliases: [soft way], painting: growth, indoors: true, tags: [road, wild, eerie], description: "The down is knee deep going {direction}. It parts ahead of you, and smooths itself behind.", glimpses: [It remembers your stride.], ambience: [The floor sighs.]}
        - {name: "{name} Dormitory", short: Dormitory, called: "the {name} dormitory", aliases: [dormitory], painting: crew_cabin, indoors: true, beds: true, tags: [road, wild, eerie], description: "The way {direction} runs between bunks. One has been turned down for you, with a toffee on the pillow.", glimpses: [The bed has been aired.], ambience: [A pillow plumps itself.],
           features: {pillow: {name: pillow, description: "It is not trying to trick you. That is the awful part.", hides: [toffee]}}}
        - {name: "{name} Windpipe", short: Windpipe, called: "the {name} windpipe", aliases: [windpipe], painting: vent_shaft, indoors: true, dark: true, tags: [road, wild, eerie], creatures: [spore], description: "It was a tube once. Travellers going {direction} walk for six seconds and hold on for six.", glimpses: [The wind turns.], ambience: [It clears itself.]}
        - {name: "{name} Model Street", short: Street, called: "the {name} model street", aliases: [model street], painting: growth, indoors: true, tags: [road, wild, eerie], description: "Out of somebody's homesickness it has grown a street, running {direction}, with lamp posts and a white dog. None of the doors is a door.", glimpses: [The dog has been improved.], ambience: [The dog says “woof”.]}
      crossings:
        - {name: "{name} Chamber", short: Chamber, called: "the {name} chamber", aliases: [chamber, junction], painting: growth, indoors: true, tags: [road, wild, eerie], description: "Four ways meet in a white room that squeezes, gently, about once a minute. The old signposts have been copied, with the spelling of a dream.", glimpses: [The room squeezes hello.], ambience: [A valve the size of a door flutters.]}
      encounters:
        - {tell: "The handrail takes your hand.", then: {spawn: [tendrils]}}
        - {tell: "The wall beside you has been paying attention.", then: {spawn: [audience]}}
        - {tell: "There is a hatch ahead that is not on the map, and it is dribbling.", then: {spawn: [maw]}, ring: 2}
        - {tell: "You stumble, and the floor catches you, and sets you upright, and dusts your knees.", then: {heal: 3, meters: {dread: 12}}}
  ruins:
    - place: {name: "{name} Lifeboat", short: Lifeboat, called: "the {name} lifeboat", aliases: [lifeboat], painting: airlock, indoors: true, tags: [wild, ruin, eerie], creatures: [empty_suit], description: "Twelve seats, twelve harnesses done up, and nobody in them. It was launched forty years ago, and has been brought back and tied on.",
              features: {locker: {name: survival locker, aliases: [locker], description: "Nothing has been eaten.", loot: stash}}}
      lore: {title: "{name} Lifeboat", brief: "Twelve left the {name} in that boat to fetch help. It came back by itself, and we're still not sure that it wasn't the help.", direct: ["{name} lifeboat"]}
    - place: {name: "{name} Signal Room", short: Signals, called: "the {name} signal room", aliases: [signal room], painting: command_deck, indoors: true, tags: [wild, ruin, eerie], creatures: [mite, mite], description: "A machine has been sending the same request for orders since before you were born. The replies fill the room to the waist.",
              features: {replies: {name: drift of replies, aliases: [replies, paper], description: "YOUR MESSAGE IS IMPORTANT TO US. There is something solid underneath.", loot: stash}}}
      lore: {title: "{name} Signal Room", brief: "The {name} asks head office for orders every hour. We're ninth in the queue. We were tenth in my mother's day.", direct: ["{name} signal room"]}
    - place: {name: "{name} Annexe", short: Annexe, called: "the {name} annexe", aliases: [annexe], painting: laboratory, indoors: true, dark: true, tags: [wild, ruin, eerie], creatures: [mimic], description: "A Line laboratory that is on no list. Its freezer sleeves are numbered 1 to 113, and all have been opened from inside.",
              features: {freezer: {name: freezer, description: "The paperwork is thirty years older than Sallow Ring.", loot: prize, seen: {meters: {dread: 10}}}}}
      lore: {title: "{name} Annexe", brief: "The Line had people in the annexe long before the ring. They were asking whether a crew really needs to be paid for air.", direct: ["{name} annexe"]}

nooks:
  cupboard:
    fits: [passage, workshop, clinic, shop]
    place: {name: Utility Cupboard, called: the utility cupboard, short: Cupboard, aliases: [utility cupboard, closet, storeroom, hiding place, supply room], painting: stores, indoors: true, tags: [quarters],
            description: "There is just room for you and a mop. The door bolts on the inside, and the bolt is [new|bright with use].",
            features: {shelf: {name: top shelf, aliases: [shelf], description: "Someone has laid in supplies.", loot: pockets}}}
    dressings: {tally: "Somebody has kept a tally on the wall, in minutes.", note: "A note says IT GOES AWAY IF YOU HUM."}
  washroom:
    fits: [galley, quarters, street]
    place: {name: Washroom, called: the washroom, short: Washroom, aliases: [washroom, toilet, bathroom, showers, lavatory], painting: medbay, indoors: true, tags: [clinic],
            description: "Three basins, three stalls and a meter for the water. The end stall is [always|as usual] engaged.",
            features: {shower: {name: shower, description: "Ninety seconds, hot.", uses: {hands: {tell: "For ninety seconds nothing can get you.", then: {meters: {dread: -12}}}}}}}
    dressings: {mirror: The mirror has been turned to the wall., towel: "There is one more towel than there are hooks."}
  crawlway:
    fits: [passage, cargo, workshop, green]
    direction: down
    percent: 70
    place: {name: Crawlway, called: the crawlway, short: Crawlway, aliases: [crawlway, crawlspace, service tunnel, maintenance tunnel], painting: vent_shaft, indoors: true, dark: true, tags: [eerie],
            description: "Under the deck plates, among the pipes. You can see the soles of the whole ship from here.",
            features: {bundle: {name: taped bundle, aliases: [bundle], description: "Somebody's savings, or somebody's lunch.", loot: locker}}}
    dressings: {warm: One stretch has been lain in lately., chalked: "Chalk hands point both ways, with equal urgency."}
  chapel:
    fits: [street, centre]
    percent: 70
    place: {name: Quiet Room, called: the quiet room, short: Quiet Room, aliases: [quiet room, chapel, prayer room], painting: observation, indoors: true, tags: [homely],
            description: "A mat, a porthole, and a pointer on a gimbal that always points at Earth."}
    dressings: {photos: Photographs of gardens cover one wall., shoes: "Shoes are left at the door. There is always a spare pair."}
