# The other stacks, and the spans between them.
land:
  starts: [Ballast, Bunker, Cargo, Chain, Crane, Diesel, Dredge, Ferry, Freight, Gantry, Hawser, Keel, Neon, Pilot,
    Pylon, Rivet, Salt, Signal, Slack, Sodium, Tanker, Transit, Winch, Zinc]
  ends: [stack, deck, rig, pier, lock, berth, point, reach, rise, yard, sluice, wharf]
  qualifiers: [Upper, Lower, New, Outer, Greater, Former, Free, East]
  always: [centre, inn, farm, power]
  road_minutes: [50, 110]
  dungeons:
    galleria: ["The {name} Galleria", "{name} Retail Park", "The {name} Duty Free"]
  customs:
    - {sight: Every camera wears a small knitted hood.,
      lore: "The contract says we can't damage them. It doesn't say they can't be cosy.", tags: [hoods, cameras]}
    - {sight: A vending machine stands on a plinth in a mayor's sash.,
      lore: "It's the only thing here that ever gave anybody change.", tags: [vending machine, mayor]}
    - {sight: Everybody is wearing the same printed face.,
      lore: "That's Gordon. He died owing nothing, and left his face to the town. He gets about a good deal.",
      tags: [masks, face, gordon]}
    - {sight: A single living apple tree stands behind three fences.,
      lore: "We each own a four-hundredth of the apple. It's a good year when there is one.", tags: [tree, apple]}
    - {sight: All the clocks are eleven minutes slow.,
      lore: "Interest is charged at midnight. We've been putting it off a second a week.", tags: [clocks, slow]}
    - {sight: Lifeboats hang outside the upper windows with curtains in them.,
      lore: "We raise our children in those. It saves time on the night.", tags: [lifeboats, boats]}
    - {sight: An empty chair is carried about under an umbrella.,
      lore: "That's for the inspector. We sent for one thirty years ago, and we'd hate to look unready.",
      tags: [chair, umbrella, inspector]}
    - {sight: Every front door has a line painted across it at a different height.,
      lore: "You paint where you think the water will get to. Nearest wins the street.", tags: [line, lines, doors]}
    - {sight: People hum the same eight bars wherever they queue.,
      lore: "It's the hold music. Our founders were on the line so long that it became the anthem.",
      tags: [humming, music, anthem]}
    - {sight: Dead drones hang over the street in ribbons and paper hats.,
      lore: "Any that come down here get a name and a birthday. The company won't collect them once they're family.",
      tags: [ribbons, hats, drones]}
  biomes:
    spans:
      name: the {name} Spans
      lots: [yard]
      encounters: &met
        - {tell: "A wreck's doors open, and it turns out to be somebody's office.", then: {spawn: [wrecker]}}
        - {tell: "What you took for a patch of rust gets up and comes towards you.", then: {spawn: [mites]}}
        - {tell: "For a whole mile there is no signal at all. You had forgotten that your shoulders went down that far.", then: {meters: {heat: -10}}}
        - {tell: "A red dot joins you, and keeps pace.", ring: 2, then: {spawn: [spotter]}}
        - {tell: "A dead hoarding lights up as you pass, and it knows what you owe.", night: true,
          then: {spawn: [dunner]}}
      crossings:
        - name: "{name} Interchange"
          aliases: [interchange, junction]
          painting: flyover
          tags: [road, wild, cameras]
          description: >-
            Four motorways tie a knot above the sea. In the middle of it somebody is [growing beans|living in a toll
            booth|selling one shoe].
      roads:
        - name: "{name} Viaduct"
          aliases: [viaduct, road, "{direction} road"]
          painting: flyover
          tags: [road, wild]
          description: >-
            The viaduct strides {direction} of {name} on legs furred with mussels. [One lane has fallen in, and the
            lorries flow round the gap like ants|The signs still give distances to places that are under it].
          ambience:
            - A lorry goes by, empty, flat out.
            - The joints of the road click like knuckles.
        - name: "{name} Tailback"
          aliases: [tailback, road, "{direction} road"]
          painting: flyover
          tags: [road, wild]
          description: >-
            The traffic {direction} of {name} stopped on the day of the evacuation, and is still waiting. Some of the
            cars have [window boxes|upper storeys|been in the family for three generations].
          ambience:
            - An indicator is still going.
            - A gull tries a door.
          features:
            boot: {name: car boot, aliases: [boot, car],
              description: Packed in a hurry by somebody with odd priorities., loot: cache}
        - name: "{name} Tube"
          aliases: [tube, tunnel, road, "{direction} road"]
          painting: metro
          tags: [road, wild, blind]
          description: >-
            A glass rail tunnel runs {direction} of {name} along the sea bed. [Cod|Jellyfish|Carrier bags] keep pace
            with you outside, and no signal gets in.
          ambience:
            - The glass ticks.
            - A shadow the size of a street goes over.
        - name: "{name} Pipeline"
          aliases: [pipeline, road, "{direction} road"]
          painting: flyover
          tags: [road, wild]
          description: >-
            You walk {direction} of {name} along the top of a warm pipe. Nobody knows what is in it, but [it is going
            somewhere richer|it knocks twice on the hour].
          ambience:
            - The pipe swallows.
            - Spray comes over, and fizzes.
    shoals:
      name: the {name} Shoals
      lots: [yard]
      encounters: *met
      crossings:
        - name: "{name} Moorings"
          aliases: [moorings, junction]
          painting: docks
          tags: [road, wild, waterside]
          description: >-
            Four pontoons meet at the top of a [cathedral|multi-storey car park|Ferris wheel]. There is a tin for the
            upkeep, and a harpoon for the tin.
      roads:
        - name: "{name} Pontoons"
          aliases: [pontoons, road, "{direction} road"]
          painting: docks
          tags: [road, wild, waterside]
          description: >-
            A path of lashed [fridges|oil drums|bathtubs] wanders {direction} of {name}, nodding at every step.
          ambience:
            - The path breathes in, and out.
        - name: "{name} Roofwalk"
          aliases: [roofwalk, road, "{direction} road"]
          painting: rooftop
          tags: [road, wild, rooftop]
          description: >-
            Planks go {direction} of {name} from one drowned tower block to the next. Through the skylights you can
            see [tables still laid|eels using the stairs].
          ambience:
            - A satellite dish fills, tips and empties.
        - name: "{name} Hulks"
          aliases: [hulks, road, "{direction} road"]
          painting: docks
          tags: [road, wild, waterside]
          description: >-
            Container ships lie nose to tail {direction} of {name}, still waiting for a berth. The way leads through a
            mile of [garden furniture|left trainers|novelty hats].
          ambience:
            - A hull groans in its sleep.
          features:
            container: {name: split container, aliases: [container], description: The manifest says Assorted.,
              loot: cache}
        - name: "{name} Storm Drain"
          aliases: [drain, road, "{direction} road"]
          painting: undercity
          tags: [road, wild, blind]
          description: >-
            A concrete throat, built to save a city, leads {direction} of {name}. The plaque says that it was opened
            [a week late|by a minister in waders].
          ambience:
            - Your footsteps come back with friends.
  lots:
    centre:
      - name: "{name} Concourse"
        short: Concourse
        aliases: [concourse, centre, town, market]
        painting: neon_street
        tags: [street, centre, cameras]
        works: {market: 100, printer: 150, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} was built as [an airport|an oil platform|a luxury resort], and has been making the best of it. The
          signs are brighter than the people, and the cameras are newer than either.
        ambience:
          - A sign loses a letter and improves.
          - The food printers thump.
      - name: "{name} Exchange"
        short: Exchange
        aliases: [exchange, centre, town, market]
        painting: night_market
        tags: [street, centre]
        works: {market: 100, printer: 150, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          All of {name} does its business under [one parachute|the wing of an airliner|a roof of old solar panels], at
          the top of its voice.
        ambience:
          - A price is shouted, and shouted down.
          - Something is fried that was recently something else.
      - name: "{name} Ramps"
        short: Ramps
        aliases: [ramps, centre, town, market]
        painting: night_market
        tags: [street, centre]
        works: {market: 100, printer: 150, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} winds up the inside of a car park, one family to a bay. The best addresses are [near the ticket
          machine|on the roof|the ones marked Reserved].
        ambience:
          - A barrier lifts for nobody.
          - A child rolls past from Level Six.
      - name: "{name} Promenade"
        short: Promenade
        aliases: [promenade, centre, town, market]
        painting: neon_street
        tags: [street, centre, cameras]
        works: {market: 100, printer: 150, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          A cruise ship ran aground here, and the passengers became {name}. They trade round [the empty pool|the
          bandstand|a plaster dolphin], and still dress for dinner.
        ambience:
          - The speakers announce a quiz.
          - A deckchair changes hands.
    inn:
      - name: "{name} Canteen"
        short: Canteen
        aliases: [canteen, bar, noodle bar, hostel]
        painting: noodle_bar
        tags: [inn, kitchen, blind]
        indoors: true
        beds: true
        works: {counter: 100}
        staff: [host]
        description: >-
          A hotplate, a bench, and bunks made from [luggage lockers|a mortuary cabinet|lengths of drain]. The house
          rule is that nobody was here.
        ambience:
          - A bunk snores.
          - The hotplate spits.
      - name: "{name} Sleeper"
        short: Sleeper
        aliases: [sleeper, bar, noodle bar, hostel]
        painting: noodle_bar
        tags: [inn, kitchen, blind]
        works: {counter: 100}
        indoors: true
        beds: true
        staff: [host]
        description: >-
          Three railway carriages, welded to the deck. Supper comes down the aisle on a trolley, with an apology for
          [the delay|the soup|leaves on the line].
        ambience:
          - The cook rocks a little, from habit.
          - A blind rolls up by itself.
      - name: "{name} Showroom"
        short: Showroom
        aliases: [showroom, bar, noodle bar, hostel]
        painting: capsule_room
        tags: [inn, kitchen, blind]
        works: {counter: 100}
        indoors: true
        beds: true
        staff: [host]
        description: >-
          A furniture shop lets out its pretend bedrooms by the night. The books are cardboard and so is [the
          television|the fruit], but one of the kitchens works.
        ambience:
          - A lodger goes by, looking for the way out.
          - A drawer shuts itself softly.
    farm:
      - name: "{name} Vats"
        short: Vats
        aliases: [vats, farm]
        painting: rooftop
        tags: [rooftop]
        works: {vat: 130}
        description: >-
          Algae ripens in [a hundred hot tubs|the bowl of a radio telescope|rows of upturned buses], under lamps the
          colour of ham.
      - name: "{name} Terraces"
        short: Terraces
        aliases: [terraces, vats, farm]
        painting: rooftop
        tags: [rooftop]
        works: {vat: 130}
        description: >-
          Algae trickles down the seats of a stadium and is raked up at [the halfway line|the away end]. The
          scoreboard gives the yield.
      - name: "{name} Tubes"
        short: Tubes
        aliases: [tubes, vats, farm]
        painting: rooftop
        tags: [rooftop]
        works: {vat: 130}
        description: >-
          Green sludge goes round and round the slides of a water park, getting the light. [A lifeguard stirs it|It is
          said to do best on the big one].
    power:
      - name: "{name} Race"
        short: Turbines
        aliases: [race, turbines]
        painting: docks
        tags: [waterside]
        works: {turbine: 100, ropes: 100, wreck: 100}
        description: >-
          The tide shoulders between the legs of {name}, through turbines made from [jet engines|cement mixers].
          Mussel ropes hang in the slack.
      - name: "{name} Barrage"
        short: Barrage
        aliases: [barrage, turbines]
        painting: docks
        tags: [waterside]
        works: {turbine: 100, ropes: 100, wreck: 100}
        description: >-
          A row of sunken ferries pens the tide, and lets it out through their propellers. The lights of {name} [dim
          at slack water|flicker for every seal].
      - name: "{name} Floats"
        short: Floats
        aliases: [floats, turbines]
        painting: docks
        tags: [waterside]
        works: {turbine: 100, ropes: 100, wreck: 100}
        description: >-
          Two hundred [pedal boats|chest freezers] nod on the swell, each working a dynamo. Divers go down between
          them for mussels and scrap.
    yard:
      - name: "{name} Breakers"
        short: Breakers
        aliases: [breakers, workshop]
        painting: workshop
        tags: [workshop, blind]
        works: {bench: 100}
        description: >-
          Machines come here to be turned into other machines. A heap of [arms|doors|small, polite robots] waits its
          turn.
      - name: "{name} Returns"
        short: Returns
        aliases: [returns, workshop]
        painting: workshop
        tags: [workshop, blind]
        works: {bench: 100}
        description: >-
          Everything that was ever sent back ended up in this shed. The menders have got as far as [the toasters|the
          second Christmas].
      - name: "{name} Hangar"
        short: Hangar
        aliases: [hangar, workshop]
        painting: workshop
        tags: [workshop, blind]
        works: {bench: 100}
        description: >-
          There was an airship in here once, and {name} has been living off it ever since. Only [the nose|one fin|the
          bar] is left.
  ruins:
    - place:
        name: "{name} Data Centre"
        aliases: [data centre, ruin]
        painting: server_hall
        tags: [wild, ruin, blind]
        creatures: [dunner]
        description: >-
          Seals have the ground floor. Upstairs one cabinet is still running, and keeping [everybody's holiday
          pictures|the score of a game] safe for ever.
        features:
          cabinet: {name: live cabinet, aliases: [cabinet],
            description: Somebody has been using the warm space behind it., loot: cache}
      lore: {title: "{name} Data Centre",
        brief: "Something in the old data centre still sends out bills. Don't open them; it can tell.",
        direct: ["{name} data centre"]}
    - place:
        name: "{name} Show Home"
        aliases: [show home, ruin]
        painting: corp_lobby
        tags: [wild, ruin]
        creatures: [greeter]
        description: >-
          The only finished flat of a floating city for the very rich. It has [a marble kitchen|a waterfall], and a
          list of nine degrees.
        features:
          safe: {name: wall safe, aliases: [safe], description: The combination is in the brochure., loot: cache}
      lore: {title: "{name} Show Home",
        brief: "The agent at the show home is still trying to close a sale. People who go to view don't always get away.", direct: ["{name} show home"]}
    - place:
        name: "{name} Parcel Depot"
        aliases: [parcel depot, ruin]
        painting: workshop
        tags: [wild, ruin, blind]
        creatures: [mites]
        description: >-
          The belts never stopped. The same nine thousand parcels have been going round for fifty years, and [have
          worn quite smooth|one of them is ticking].
        features:
          chute: {name: jammed chute, aliases: [chute],
            description: "Everything marked FRAGILE has ended up here.", loot: cache}
      lore: {title: "{name} Parcel Depot",
        brief: "There's good stuff still going round at the parcel depot. Mind the rust, it bites.",
        direct: ["{name} parcel depot"]}
    - place:
        name: "{name} Aquarium"
        aliases: [aquarium, ruin]
        painting: undercity
        tags: [wild, ruin, blind]
        creatures: [rat, rat]
        description: >-
          The sea is outside the glass now and the tanks are dry. Fish come from miles around to look at [the
          benches|the gift shop|you].
        features:
          till: {name: gift shop till, aliases: [till],
            description: "Somebody has been using it as a larder.", loot: cache}
      lore: {title: "{name} Aquarium",
        brief: "The aquarium's the driest place for miles, and the rats know it.",
        direct: ["{name} aquarium"]}
    - place:
        name: "{name} Toll Plaza"
        aliases: [toll plaza, ruin]
        painting: flyover
        tags: [wild, ruin, cameras]
        creatures: [wrecker]
        description: >-
          Twenty booths guard a bridge that fell down. One has [curtains|a chimney], and its tenant has kept up the
          tradition.
        features:
          basket: {name: coin basket, aliases: [basket],
            description: "EXACT CHANGE ONLY. People have thrown in whatever they had.", loot: cache}
      lore: {title: "{name} Toll Plaza",
        brief: "Somebody's still collecting at the old toll plaza. The toll is what you've got.",
        direct: ["{name} toll plaza"]}

dungeons:
  galleria:
    name: The Galleria
    beside: flyover
    way: {direction: down, minutes: 15, aliases: [galleria, mall, shopping centre]}
    level: 2
    size: [4, 6]
    loot: cache
    encounters: [[greeter], [rat, rat], [mites], [wrecker, stitcher], [dunner], [wrecker, spotter]]
    climaxes: [[walker], [turret, greeter]]
    entrance:
      name: Galleria Roof
      called: the Galleria
      short: Galleria
      aliases: [galleria, mall, shopping centre]
      painting: rooftop
      tags: [blind]
      map: [92, 82]
      description: >-
        A glass dome sticks out of the sea under the span, with a rope going in. The shopping centre below was sealed
        against the flood, and it worked. You can hear the music from here.
    chambers:
      food_court: {name: Food Court, called: the food court, painting: night_market, indoors: true, tags: [blind],
        description: "Twelve cuisines stand shuttered round a dry fountain. A cleaning robot has worn a groove round one table."}
      fashion: {name: Ladies' Fashions, painting: club, indoors: true, tags: [blind],
        description: "Forty dummies are dressed for a summer that was cancelled. You count again, and get forty-one."}
      cinema: {name: Screen Six, painting: club, indoors: true, dark: true, tags: [blind],
        description: "The seats have grown a soft white fur. The trailers ended long ago, and everything in them is still coming soon."}
      escalators: {name: Escalators, called: the escalators, painting: metro, indoors: true, tags: [blind],
        description: "They start up as you come near, and carry a little seawater hopefully to the next floor."}
      pharmacy: {name: Pharmacy, called: the pharmacy, painting: clinic, indoors: true, tags: [blind],
        description: "The shelves were stripped in an afternoon, all but the sun cream."}
      car_park: {name: Level Minus Two, painting: undercity, indoors: true, dark: true, tags: [blind],
        description: "Cars stand in black water to their mirrors. The machine has been adding up their tickets for fifty years."}
    nooks:
      staff_room: {name: Staff Room, called: the staff room, painting: capsule_room, indoors: true, tags: [blind],
        description: "Somebody lived here for years afterwards, and made themselves Employee of every Month."}
    lairs:
      management:
        name: Centre Management
        painting: server_hall
        indoors: true
        tags: [blind]
        description: >-
          A wall of screens shows every empty shop. The footfall counter has just gone up to one, and the whole
          building is very excited.
        features:
          lost_property: {name: lost property cage, aliases: [cage, lost property],
            description: Fifty years of what visitors had on them., loot: prize}
    locks:
      shutter:
        name: steel shutter
        aliases: [shutter, door, lock]
        description: BACK IN FIVE MINUTES, says the card. There is a hole for a maintenance key.
        key: maintenance_key
        difficulty: 13
        barred: A steel shutter is down across the way.
        unlocked: The key turns, and the shutter rattles up on another day's trading.
        picked: The lock is older than you, and glad of the attention.
        forced: You peel up one corner like a tin of fish.
        held: The shutter booms, and stays shut.
    caches:
      trolley: {name: shopping trolley, aliases: [trolley], description: Somebody got this far with it.}
      claw: {name: claw machine, aliases: [machine],
        description: The glass is broken. It has never been so easy to win.}
    secret_doors:
      - One mirror shows no damp. It swings in on a corridor marked COLLEAGUES ONLY.
    traps:
      live_floor:
        name: live puddle
        aliases: [puddle, cable, trap]
        description: A cable hangs into it, muttering.
        damage: 1d6
        type: shock
        salvage: [cell]
        spotted: There is a ring of dead crabs round the next puddle. You stop.
        dodged: The puddle spits, and you are already in the air.
        sprung: You step in a puddle, and every implant that you have says its name.

nooks:
  booth:
    fits: [street, road]
    place:
      name: Privacy Booth
      called: the privacy booth
      aliases: [booth, privacy booth, hideout, safe house, safehouse, hiding place]
      painting: capsule_room
      tags: [blind]
      indoors: true
      description: >-
        A lead-lined cupboard with a seat, left from when privacy was sold by the minute. The meter is jammed with
        gum.
    percent: 60
    dressings: {poem: Somebody has written half a poem on the door., slippers: A regular has left slippers.}
  arcade:
    fits: [street, club]
    percent: 70
    place:
      name: Arcade
      called: the arcade
      aliases: [arcade, net cafe, gaming den]
      painting: club
      tags: [shop]
      indoors: true
      description: Twenty people lie in a row with their eyes covered, owning land.
    dressings: {farm: The favourite is a game about weeding., queue: One of them is queuing in there too.}
  pawnshop:
    fits: [street, alley]
    place:
      name: Pawnshop
      called: the pawnshop
      aliases: [pawnshop, pawn shop, chop shop, fence]
      painting: workshop
      tags: [shop]
      indoors: true
      staff: [trader]
      description: Guitars along the top, limbs along the bottom, all with tickets on.
    dressings: {wave: One of the hands waves when the door opens.,
      rings: There is a bucket of wedding rings by the till.}
  crawlway:
    fits: [homes, workshop, office, inn]
    direction: down
    place:
      name: Service Crawlway
      called: the crawlway
      aliases: [crawlway, crawlspace, basement, maintenance tunnel, service tunnel]
      painting: undercity
      tags: [blind]
      indoors: true
      description: The half metre between one deck's floor and another's sky, full of warm cables.
      features:
        junction: {name: junction box, aliases: [box, junction], description: The last electrician left in a hurry.,
          hides: [cell]}
    dressings: {nest: Something has made a nest of receipts., chalk: "Chalk marks lead both ways, each marked OUT."}

improvising:
  stuff:
    cables: {names: [cable, wire, wiring, flex, power line], are: [cord, portable], found: [anywhere]}
    neon: {names: [neon, neon sign, hoarding, billboard, advert, hologram], are: [breakable, climbable], found: [street,
      alley, club, inn, road]}
    screens: {names: [screen, monitor, display, speaker], are: [breakable, loud], found: [indoors, street]}
    lenses: {names: [camera, cctv, sensor], are: [breakable], found: [cameras]}
    vending: {names: [vending machine, dispenser], are: [heavy, breakable, loud, hollow], found: [street, road, homes,
      club, office]}
    ducting: {names: [duct, vent, grille, fan, conduit, girder], are: [climbable, hollow, loud], found: [anywhere]}
    extinguishers: {names: [extinguisher, fire extinguisher, gas bottle], are: [portable, heavy, loose],
      found: [indoors]}
    packaging: {names: [carton, foil, bubble wrap, pallet, tarp, bin bag], are: [portable, flammable, cloth],
      found: [street, alley, shop, workshop, waterside]}
    coolant: {names: [coolant, slime, engine oil], are: [liquid, slippery], found: [workshop, rooftop, office,
      underground]}
    scooters: {names: [scooter, bike, moped, traffic cone], are: [heavy, loud], found: [street, road, alley]}
