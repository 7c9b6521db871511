# The tags `cameras`, `secure` and `blind` move Heat by the hour.
places:
  noodle_bar:
    name: Second Helpings
    called: Second Helpings
    short: Noodles
    aliases: [noodle bar, bar, noodle shop, mags's]
    within: [Demurrage, Ninedeck]
    painting: noodle_bar
    map: [22, 50]
    town: ninedeck
    tags: [inn, kitchen]
    works: {counter: 100}
    known: true
    indoors: true
    keeper: mags
    description: >-
      Seven stools and a counter, in half a shipping container. Steam has been rising here for twenty years without
      finding a way out. The camera over the door wears a sieve, and one stool has a cardigan on it that nobody will
      move.
    glimpses:
      - The steam closes round you like a relative.
      - Seven stools, six of them available.
      - Broth, wet coats and the camera in its sieve.
    ambience:
      - A pot lid chatters to itself.
      - The menu screen puts noodles up by one, and then thinks better of it.
      - Somebody's wrist chimes outside, and the whole street stops to listen.
    senses: ["The steam [curls|billows]", "The air smells of [broth|fried onion] and", "The steel counter [gleams|sweats]", "Pink light from the street [glows|wavers]"]
    exits:
      street: {direction: out, aliases: [outside, door], minutes: 2}
    features:
      cardigan:
        name: cardigan
        aliases: [stool, stools]
        description: >-
          Grey, darned at the elbows, and left on the fourth stool on the night that she died. It was blowing a gale.
          She took her coat and her reading glasses.
      menu:
        name: menu screen
        aliases: [screen, board]
        description: Prices follow the algae market, live. Regulars order on the dips.
  street:
    name: Tariff Street
    called: Tariff Street
    short: Tariff St
    aliases: [street, main street, ninedeck, deck nine]
    within: [Demurrage, Ninedeck]
    painting: neon_street
    map: [40, 50]
    land: [50, 50]
    town: ninedeck
    tags: [street, centre, cameras]
    works: {market: 100, post: 100}
    known: true
    crowd: villager
    description: >-
      The underside of Deck Ten is the sky here, and it leaks. Signs in five alphabets fight it out in the puddles.
      Every lamp post carries a bunch of cameras, like something ripening, and each minute that you stand under them
      adds to your Heat. Round one cash machine, people have been leaving flowers.
    glimpses:
      - Tariff Street turns its lenses to see who it is.
      - Pink, green, pink. The puddles keep up as best they can.
      - The crowd takes you in, heads down and hoods up.
    ambience:
      - A ten-metre woman on a hoarding asks if you have thought about your funeral.
      - Warm water falls from Deck Ten. It is best not to wonder.
      - A delivery drone goes by with a gull riding on it.
    senses: ["The neon signs [buzz|flicker]", "The puddles [shiver|glow]", "There is a smell of [wet concrete|hot wiring] and", "The cameras overhead [swivel|whirr]"]
    exits:
      noodle_bar: {direction: in, minutes: 2}
      block: {direction: north, minutes: 6}
      market: {direction: east, minutes: 5}
      clinic: {direction: northeast, minutes: 4}
      alley: {direction: west, minutes: 3}
      metro: {direction: south, minutes: 6}
    features:
      shrine:
        name: cash machine
        aliases: [flowers, machine, atm, shrine]
        description: >-
          Plastic flowers, and hundreds of notes giving account numbers. Those who have been paid come back to pin up
          their addresses: Deck One, Deck Two, Deck One. The people from higher up are all still waiting.
        feats:
          pick:
            difficulty: 14
            success:
              tell: >-
                The reject tray has a lock that a spoon could open. You take what is in it, and put the flowers back
                as they were.
              then: {coins: 18, meters: {heat: 8}}
            failure:
              tell: >-
                The machine asks whether you would like a receipt for this attempt.
              then: {meters: {heat: 7}}
          hack:
            difficulty: 15
            success:
              tell: >-
                You persuade it that it short-changed you in the spring. It pays up, with an apology.
              then: {coins: 25, meters: {heat: 12}}
            failure:
              tell: >-
                It shows your balance, and then your face, and then sends both somewhere.
              then: {meters: {heat: 9}}
      camera:
        name: camera mast
        aliases: [camera, cameras, mast, lamp post]
        description: >-
          Nine lenses and a service port. Somebody quick could hack it and take back the evening; somebody slow would
          be giving it a close-up.
        feats:
          hack:
            difficulty: 14
            repeat: true
            when: {meters: {heat: 25}}
            success:
              tell: You find yourself in the buffer, looking shifty, and paste a bin over each appearance.
              then: {meters: {heat: -10}}
            failure:
              tell: All nine lenses swing round and take your portrait, with your hand in the port.
              then: {meters: {heat: 12}}
  market:
    name: Spot Market
    called: the Spot Market
    short: Market
    aliases: [market, night market, stalls]
    within: [Demurrage, Ninedeck]
    painting: night_market
    map: [60, 52]
    town: ninedeck
    tags: [street, shop]
    works: {printer: 200}
    known: true
    crowd: villager
    description: >-
      Two hundred stalls under one tarpaulin, which the cameras have never been able to see through. Prices run round
      the eaves on a ticker and change while you are reaching for your money. At the back, the food printers thump out
      tomorrow's meal bricks.
    glimpses:
      - The tarpaulin bellies overhead, full of rain and coloured light.
      - Everything has gone up since you were last here, except what you bought.
    ambience:
      - The ticker twitches, and a groan goes down the battery aisle.
      - Somebody pokes the tarpaulin with a broom, and somebody else gets it.
      - A tray of second-hand eyes follows you hopefully.
    senses: ["The price ticker [scrolls|flickers]", "Everything smells of [frying oil|hot plastic] and", "The great tarpaulin [sags|ripples]", "The food printers [thump|clatter]"]
    exits:
      street: {direction: west, minutes: 5}
      club: {direction: in, minutes: 3}
      flyover: {direction: east, minutes: 15}
      valuers: {direction: up, minutes: 2, when: {flags: [valuers_open]}}
    features:
      ticker:
        name: price ticker
        aliases: [ticker]
        description: >-
          Algae up, cells up, scrubs up. At the very end, in small figures, somebody is selling leases below Deck
          Seven as fast as anyone will take them.
      bins:
        name: bargain bin
        aliases: [bin, bins]
        description: FREE TO GOOD HOME, or any.
        hides: [pipe]
      valuers_door:
        name: valuer's door
        aliases: [door, lock, valuer's office, office]
        when: {flags: [dice_job], not_flags: [valuers_open]}
        description: >-
          At the top of a stair behind the battery aisle. CRAKE, VALUATIONS. BACK LATER, AND IT WILL BE WORTH LESS. It
          could be picked, hacked or forced.
        feats:
          pick:
            difficulty: 11
            success:
              tell: >-
                You wait for the ticker to make everybody groan, and turn the lock under the noise.
              then: {flags: [valuers_open], go: valuers}
            failure:
              tell: >-
                A porter comes by with a tray of ears, and you have to admire the view.
              then: {meters: {heat: 3}}
          hack:
            difficulty: 13
            success:
              tell: >-
                The door agrees that you are a delivery, and notes the time.
              then: {flags: [valuers_open], meters: {heat: 6}, go: valuers}
            failure:
              tell: >-
                The door values your attempt at nothing.
              then: {meters: {heat: 5}}
          force:
            difficulty: 12
            success:
              tell: >-
                The frame splits. Two hundred stallholders carefully hear nothing, and one of them reports it.
              then: {flags: [valuers_open], meters: {heat: 10}, go: valuers}
            failure:
              tell: >-
                It is a better door than it looks.
              then: {hurt: 1}
  valuers:
    name: Crake's Valuations
    called: Crake's Valuations
    short: Valuer's
    aliases: [valuer's, valuer's office, crake's, valuations]
    within: [Demurrage, Ninedeck]
    painting: workshop
    map: [74, 66]
    town: ninedeck
    tags: [blind]
    indoors: true
    description: >-
      Whatever the bailiffs carry off comes here to be sneered at. Prams and trombones go up to the ceiling, ticketed.
      The small things are in a display case, and a clockwork parrot dozes on top of the cash box.
    glimpses:
      - Other people's things, waiting to be told the worst.
      - Dust, string and trombones.
    ambience:
      - A ticket turns on its string.
      - The market mutters through the floor.
    senses: ["The dust [clings|drifts]", "The paper tickets [dangle|curl]", "The place smells of [old brass|stale upholstery] and", "The display case [glints|gleams dully]"]
    exits:
      market: {direction: down, aliases: [out], minutes: 2}
    features:
      case:
        name: display case
        aliases: [case, cabinet, lock, glass, dice]
        when: {not_flags: [dice_taken]}
        description: Lot 88 is a pair of dice, on velvet. The lock is small and fussy, and the glass is only glass.
        feats:
          pick:
            difficulty: 12
            success:
              tell: >-
                The lid lifts. You take the dice, and leave two sugar lumps under the ticket.
              then: {flags: [dice_taken], items: [dice]}
            failure:
              tell: >-
                Your hand slips, and a trombone slides slowly out to its full length.
              then: {meters: {heat: 3}}
          force:
            difficulty: 8
            success:
              tell: >-
                The glass goes, and the parrot screams your description until you have the dice out.
              then: {flags: [dice_taken], items: [dice], meters: {heat: 12}}
            failure:
              tell: >-
                The glass stars, and bites.
              then: {hurt: 1, meters: {heat: 4}}
      parrot:
        name: clockwork parrot
        aliases: [parrot, bird, cash box, box]
        description: It is an alarm with feathers on. Somebody very quiet could sneak past it to the cash box.
        feats:
          sneak:
            difficulty: 13
            success:
              tell: >-
                You draw the box out from under it a millimetre at a time, and slide in a dictionary. Mr Crake has
                been keeping the best for himself.
              then: {coins: 20, items: [lighter]}
            failure:
              tell: >-
                One eye opens. “Smile,” says the parrot, and clicks.
              then: {meters: {heat: 8}}
  alley:
    name: Blind Lane
    called: Blind Lane
    short: Blind Lane
    aliases: [alley, lane, back alley]
    within: [Demurrage, Ninedeck]
    painting: back_alley
    map: [20, 30]
    town: ninedeck
    tags: [alley, blind]
    known: true
    description: >-
      A drafting error, one metre wide, that appears on no plan and so has no cameras. People come here to be nowhere
      for a while, and Heat drains off them as they wait. Somebody has put out chairs.
    glimpses:
      - Your wrist searches for a signal, and gives up with what feels like relief.
      - The people on the chairs carefully do not see you.
    ambience:
      - An extractor fan breathes fried onion over everybody.
      - A man in a good suit sits with his eyes shut, being unobserved.
      - A cat goes by, uninsured.
    senses: ["The wet walls [sweat|trickle]", "The air carries a smell of [damp brick|old grease] and", "The extractor fans [drone|rattle]", "The row of chairs [waits|stands crooked]"]
    exits:
      street: {direction: east, minutes: 3}
      workshop: {direction: in, minutes: 1}
      roof: {direction: up, aliases: [fire escape], minutes: 8}
    features:
      skip:
        name: skip
        aliases: [dumpster, rubbish, trash]
        description: Where people leave things that they would rather not be found with.
        hides: [crowbar]
  workshop:
    name: Tamm Repairs
    called: Tamm Repairs
    short: Workshop
    aliases: [workshop, repairs, gun shop, ruthie's]
    within: [Demurrage, Ninedeck]
    painting: workshop
    map: [6, 32]
    town: ninedeck
    tags: [workshop, shop, blind]
    works: {bench: 100}
    known: true
    indoors: true
    keeper: ruthie
    description: >-
      A room lined with copper mesh and filled to the ceiling with things that nearly work. Kettles are displayed at
      the front. What is behind the kettles depends on who is asking.
    glimpses:
      - Solder smoke, and eleven clocks that disagree.
      - The door buzzer plays half a wedding march.
    ambience:
      - An arm in a vice drums its fingers.
      - Something under the bench finishes charging and goes for a walk.
      - A blue spark crosses the room on business of its own.
    senses: ["Solder smoke [curls|lingers]", "The copper mesh [glints|shimmers]", "The air smells of [solder|scorched dust] and", "The kettles [gleam|huddle together]"]
    exits:
      alley: {direction: out, minutes: 1}
    features:
      kettles:
        name: shelf of kettles
        aliases: [kettles, kettle]
        description: >-
          Behind them are guns, scrubs and a tray of things with the names filed off. Ruthie buys as well as sells,
          and has never been heard to ask where anything came from.
      tethers:
        name: jar of tethers
        aliases: [jar, tethers]
        description: >-
          Eight ankle tethers that people tried to cut off, each melted into a ring of slag. The label says NO I
          CAN'T.
  clinic:
    name: Pellerin's Clinic
    called: Pellerin's Clinic
    short: Clinic
    aliases: [clinic, doctor's, surgery, pellerin's]
    within: [Demurrage, Ninedeck]
    painting: clinic
    map: [58, 32]
    town: ninedeck
    tags: [shop, clinic]
    works: {school: 100}
    known: true
    indoors: true
    keeper: pellerin
    minds: {dirt: -2, smell: -2}
    description: >-
      It used to be a launderette, and the instruments are still sterilised on a hot wash. One dentist's chair stands
      under a very good lamp. A notice lists the fees, and a smaller one says that the doctor is often too busy to
      read notices.
    glimpses:
      - Bleach, and the slow slosh of scalpels.
      - The good lamp finds everything that is wrong with you.
    ambience:
      - Number three goes into its spin.
      - A knee in a tank flexes, keeping fit for its next owner.
      - Somebody behind the curtain is told to stop being brave.
    senses: ["The white lamp [glares|hums]", "There is a smell of [disinfectant|soap powder] and", "The washing machines [churn|rumble]", "The plastic curtain [sways|crinkles]"]
    exits:
      street: {direction: out, minutes: 4}
    features:
      drawers:
        name: cold drawers
        aliases: [drawers, drawer, morgue, freezer]
        description: >-
          Three steel drawers for patients who are past paying. The one labelled ABARA has the doctor's sandwiches in
          it.
  block:
    name: Providence Block
    called: Providence Block
    short: Providence
    aliases: [block, hab block, providence, flats]
    within: [Demurrage, Ninedeck]
    painting: hab_block
    map: [40, 28]
    town: ninedeck
    tags: [yard, homes]
    known: true
    crowd: villager
    description: >-
      Nine hundred homes round a shaft full of washing. The lift has been coming since spring. Your capsule is up one
      flight; on this landing, the door of Flat 40 has been crossed with the Mutual's grey tape and fitted with a new
      lock.
    glimpses:
      - Nine hundred suppers, all of them algae.
      - The washing drips on the washing below.
    ambience:
      - A basket goes up on a string, and an argument comes down.
      - The lift announces that it values your patience.
      - Somebody is learning the trumpet, on credit.
    senses: ["The washing lines [sag|sway]", "Everything smells of [damp laundry|boiled noodles] and", "The concrete landings [echo|rise steeply]", "Televisions behind the walls [mutter|babble]"]
    exits:
      flat: {direction: in, minutes: 1, door: door, when: {flags: [flat_open]},
        barred: "Flat 40 is sealed. You could pick the lock, hack it, force the door, or get the caretaker's key."}
      street: {direction: south, minutes: 6}
      capsule: {direction: up, minutes: 2}
    features:
      door:
        name: sealed door
        aliases: [door, lock, tape, seal, flat 40, flat door]
        when: {not_flags: [flat_open]}
        description: >-
          An expensive lock on a cheap door. Hacking it or forcing it will each leave a trace. Picking it would leave
          none, with shims or good fingers. Nor would the caretaker's spare key, asked for or stolen.
        uses:
          flat_key:
            tell: The Mutual changed the lock and kept the barrel, to save four credits. The spare key turns sweetly.
            then: {flags: [flat_open]}
        feats:
          pick:
            difficulty: 11
            success:
              tell: >-
                Under the clever part of the lock is a stupid part, for power cuts. Five pins later the door swings in
                behind its tape, and the lock believes that it is still shut.
              then: {flags: [flat_open]}
            failure:
              tell: >-
                The fourth pin drops back. Across the shaft, somebody stops pegging out a shirt.
              then: {meters: {heat: 2}}
          hack:
            difficulty: 11
            success:
              tell: You tell the lock that you are the fire brigade. It opens at once, and makes a note.
              then: {flags: [flat_open], meters: {heat: 6}}
            failure:
              tell: The lock asks for your mother's maiden name, and forwards your guess to head office.
              then: {meters: {heat: 5}}
          force:
            difficulty: 10
            success:
              tell: The lock holds beautifully. The rest of the door goes in without it.
              then: {flags: [flat_open], meters: {heat: 10}}
            failure:
              tell: The door booms. On nine hundred screens, somebody turns the volume up.
              then: {meters: {heat: 3}}
  capsule:
    name: Capsule 611
    called: your capsule
    short: Capsule
    aliases: [capsule, home, my capsule, my room, pod]
    within: [Demurrage, Ninedeck]
    painting: capsule_room
    map: [30, 12]
    town: ninedeck
    tags: [guest_room, blind]
    known: true
    indoors: true
    beds: true
    description: >-
      Two metres by one by one, and you have never felt that you were making full use of it. The walls are papered
      with noodle foil, which keeps out the signal. A night's sleep here sheds a great deal of Heat.
    glimpses:
      - You post yourself into Capsule 611.
      - Home. You can touch all of it from here.
    ambience:
      - Your neighbour turns over, and so do you.
      - The window shows a beach until the free minute runs out.
    senses: ["The foil on the walls [crinkles|shimmers]", "The thin mattress [droops|rustles]", "The place smells of [stale noodles|warm plastic] and", "The vent [whispers|rattles]"]
    exits:
      block: {direction: down, aliases: [out], minutes: 2}
    features:
      mattress:
        name: mattress
        aliases: [bed, pillow]
        description: It remembers the shape of a previous tenant. You keep your savings under it.
        hides: [stim]
  flat:
    name: Flat 40
    called: Flat 40
    short: Flat 40
    aliases: [flat, apartment, her flat, constance's flat]
    within: [Demurrage, Ninedeck]
    painting: capsule_room
    map: [48, 12]
    town: ninedeck
    tags: [back_room]
    known: true
    indoors: true
    description: >-
      A senior actuary could have lived on Deck Thirty, and Constance Abara lived here, with one chair. The fridge has
      been emptied, wiped and propped open. One whole wall is covered in pencilled names, and a book of tide tables
      lies on the pillow.
    glimpses:
      - One chair, and four thousand names.
      - The flat is as tidy as a resignation letter.
    ambience:
      - The tap has been turned off at the main.
      - A ring on the sill shows where a pot plant was taken along.
    senses: ["The pencilled names [crowd together|shine faintly]", "The air carries a smell of [pencil shavings|soap] and", "The single chair [waits|stands square]", "The open fridge [gapes|stands empty]"]
    exits:
      block: {direction: out, minutes: 1}
    features:
      tables:
        name: book of tide tables
        aliases: [book, tide tables, tables, pillow]
        description: >-
          The year's highest tide is ringed, at the end of the season. Beside it she has worked out how long four
          thousand people take to climb a staircase. Something is marking the page.
        hides: [receipt]
        seen: {flags: [saw_tide]}
      wall:
        name: wall of names
        aliases: [wall, names, list]
        description: >-
          Four thousand and six, each with a sum. You had expected the neediest first, or the most deserving. They are
          in order of the height above the sea at which they sleep, or work. The first two hundred are ticked.
          Yours is the two hundred and thirteenth, and she has spelled it correctly.
        seen: {flags: [saw_wall]}
  roof:
    name: Vat Roofs
    called: the Vat Roofs
    short: Roofs
    aliases: [roof, rooftop, roofs, vats]
    within: [Demurrage, Ninedeck]
    painting: rooftop
    map: [14, 10]
    town: ninedeck
    tags: [rooftop]
    works: {vat: 200}
    leaves: algae
    known: true
    description: >-
      Where Ninedeck sticks out from under its neighbour, every flat surface has a tub of algae on it. From here you
      can see the whole city standing in the sea like a stack of dirty plates. A steel duct as wide as a bus climbs
      away to the Mutual's tower, sweating.
    glimpses:
      - Green tubs, grey sea, and the tower with its lights on.
      - The wind up here has not been breathed by anyone yet.
    ambience:
      - A vat burps.
      - Far down, the tide tries the legs of the city one by one.
      - An airship noses in to Deck Forty with somebody's strawberries.
    senses: ["The wind [gusts|whistles]", "The algae in the tubs [bubbles|glistens]", "The wind smells of [algae|salt] and", "The steel duct [sweats|drones]"]
    exits:
      alley: {direction: down, minutes: 8}
      fan_loft: {direction: up, minutes: 20, when: {flags: [duct_open]}}
    features:
      aerial:
        name: aerial
        aliases: [antenna, mast]
        when: {not_flags: [gull_down]}
        description: >-
          A pirate station's mast, guyed with washing line. A toy gull is caught near the top, still flapping now and
          then.
        feats:
          climb:
            difficulty: 10
            success:
              tell: You go up with nine decks of nothing under your heels, and come down with the gull in your teeth.
              then: {flags: [gull_down], items: [gull]}
            failure:
              tell: A rung turns out to be paint. A vat breaks your fall, mostly.
              then: {hurt: 2}
      duct:
        name: cooling duct
        aliases: [duct, vent, pipe, hoist]
        description: >-
          It carries the warmth of the Mutual's computers down to the algae, and is billed for. There are rungs
          inside, and no cameras. It would be a hard climb, unless you picked the lock on the engineers' hoist, and
          you would want a reason.
        feats:
          climb:
            difficulty: 13
            when: {flags: [briefed]}
            success:
              tell: >-
                You climb for a long time up a hot, humming throat, and count the fan blades through. The last grille
                lifts out. You are inside the tower, and two doors short of the Ledger.
              then: {flags: [duct_open], go: fan_loft}
            failure:
              tell: The fans change speed, and the duct coughs you back on to the roof.
              then: {hurt: 3}
          pick:
            difficulty: 12
            when: {flags: [briefed]}
            success:
              tell: >-
                The padlock on the engineers' hoist gives up. You ride thirty-one decks in a bucket, with your knees
                by your ears, and step out inside the tower.
              then: {flags: [duct_open], go: fan_loft}
            failure:
              tell: >-
                The padlock is full of algae, and the duct is hotter than it looks.
              then: {hurt: 1}
  fan_loft:
    name: Fan Loft
    called: the Fan Loft
    short: Fan Loft
    aliases: [loft, fans]
    within: [Demurrage, Deck Forty]
    painting: undercity
    map: [62, 4]
    tags: [blind]
    indoors: true
    description: >-
      Six fans the size of roundabouts turn in the floor, and one catwalk crosses them to the Filter Room. A sentry eye
      rides up and down above it on a rail. It has had nothing to look at for eleven years, and is keen.
    glimpses:
      - The fans lift your coat and put it back.
      - Hot wind, and one thin catwalk.
    ambience:
      - A feather has been going round in here since spring.
      - Something squeaks at the end of the rail.
    senses: ["The hot wind [roars|surges]", "The catwalk [shudders|rattles]", "The draught carries a smell of [hot dust|motor oil] and", "The great fans [thrum|whirl]"]
    exits:
      filters: {direction: in, minutes: 2, door: sentry, when: {flags: [sentry_passed]},
        barred: "The sentry eye covers the catwalk. You could sneak past it, hack it, or jump the fans."}
      roof: {direction: down, minutes: 20}
    features:
      sentry:
        name: sentry eye
        aliases: [sentry, eye, catwalk, rail, camera, fans]
        when: {not_flags: [sentry_passed]}
        description: >-
          Nine seconds out, nine back, and it never looks straight down. You could sneak along underneath it, hack its
          rail, or jump from hub to hub across the fans.
        feats:
          sneak:
            difficulty: 12
            success:
              tell: >-
                You walk directly under it, at its own pace, like its shadow going to work. At the far end you pull
                out its plug.
              then: {flags: [sentry_passed], go: filters}
            failure:
              tell: >-
                The catwalk ticks. The eye whips round and gets one good picture of your elbow.
              then: {meters: {heat: 8}}
          hack:
            difficulty: 14
            success:
              tell: >-
                You tell it that it is due a day off. It trundles into the corner and faces the wall.
              then: {flags: [sentry_passed], meters: {heat: 6}, go: filters}
            failure:
              tell: >-
                It reports a tickle.
              then: {meters: {heat: 8}}
          jump:
            difficulty: 13
            success:
              tell: >-
                Six hubs, six jumps, and no looking at what goes round them. You land behind the eye and hang a rag on
                it.
              then: {flags: [sentry_passed], go: filters}
            failure:
              tell: >-
                A blade clips your heel and posts you back where you began.
              then: {hurt: 3}
  filters:
    name: Filter Room
    called: the Filter Room
    short: Filters
    aliases: [filters]
    within: [Demurrage, Deck Forty]
    painting: server_hall
    map: [77, 4]
    tags: [blind]
    indoors: true
    description: >-
      White pleated walls take the last of the city out of the air. Beyond a steel cage door you can see black cabinets
      and a blue glow. The Mutual trusts no network this near the Ledger, so the lock is brass.
    glimpses:
      - You are the dirtiest thing that has ever been in here.
      - White pleats, and the blue glow beyond.
    ambience:
      - The walls breathe in.
      - A gauge notices your socks.
    senses: ["The white filters [flutter|sigh]", "The cold draught [hisses|flows steadily]", "Everything smells of [clean paper|cold metal] and", "The blue glow [pulses|hovers]"]
    exits:
      vault: {direction: in, minutes: 1, door: cage, when: {flags: [cage_open]},
        barred: "The cage door is locked. You could pick it or force it."}
      fan_loft: {direction: out, minutes: 2}
    features:
      cage:
        name: cage door
        aliases: [cage, door, lock, brass lock]
        when: {not_flags: [cage_open]}
        description: >-
          Seven levers, and nothing in it to hack. It could be picked in silence, or forced so that the whole tower
          hears.
        feats:
          pick:
            difficulty: 13
            success:
              tell: >-
                Seven levers, one after another, each politer than the last. It is the best lock that you have ever
                met, and you thank it as you go through.
              then: {flags: [cage_open], go: vault}
            failure:
              tell: >-
                The sixth lever is a decoy, with a wire on it. Far below, a light comes on at a desk.
              then: {meters: {heat: 6}}
          force:
            difficulty: 12
            success:
              tell: >-
                The hinges were bought by a different department. The door goes down like a dropped tray.
              then: {flags: [cage_open], meters: {heat: 15}, go: vault}
            failure:
              tell: >-
                The cage rings, and goes on ringing.
              then: {hurt: 1, meters: {heat: 6}}
      overalls:
        name: pair of overalls
        aliases: [overalls, hook]
        description: An engineer has left them on a hook, with the pockets full.
        loot: expenses
  club:
    name: The Float
    called: the Float
    short: Club
    aliases: [club, float, nightclub]
    within: [Demurrage, Ninedeck]
    painting: club
    map: [74, 38]
    town: ninedeck
    tags: [club, blind]
    price_percent: 130
    known: true
    indoors: true
    keeper: benedek
    description: >-
      A drained swimming pool with a sound system in the deep end. The strobes are tuned to give cameras a headache.
      Upstairs people dance; in the shallow end, at a card table, they borrow.
    glimpses:
      - The bass takes over from your pulse.
      - Violet light slops about in the deep end.
    ambience:
      - The music stops for one beat, and four hundred people land.
      - A lifeguard in sequins blows a whistle at some petting.
      - Somebody leaves the card table, walking carefully.
    senses: ["The bass [thuds|throbs]", "The strobes [stutter|flash]", "The place smells of [old chlorine|sweat] and", "The cracked tiles [buzz|glint]"]
    exits:
      market: {direction: out, minutes: 3}
    features:
      lockers:
        name: row of lockers
        aliases: [lockers, locker, cloakroom]
        description: >-
          The Mutual's junior staff come down here to be wicked, and leave their work things in these. The locks are a
          formality, for fingers or for code.
        feats:
          hack:
            difficulty: 12
            success:
              tell: Number 19 sighs open on a folded tie and a visitor's pass.
              then: {items: [pass], meters: {heat: 5}}
            failure:
              tell: Every locker beeps at once, luckily in time.
              then: {meters: {heat: 5}}
          pick:
            difficulty: 12
            success:
              tell: Number 32 holds a change of shoes, a visitor's pass and a scrub for the journey home.
              then: {items: [scrub, pass]}
            failure:
              tell: The lifeguard looks your way, and touches an earpiece.
              then: {meters: {heat: 4}}
  metro:
    name: Tidegate Station
    called: Tidegate Station
    short: Station
    aliases: [station, metro, tidegate, train, subway]
    within: [Demurrage, The Vertical]
    painting: metro
    map: [42, 70]
    town: ninedeck
    tags: [road, cameras]
    known: true
    indoors: true
    crowd: villager
    description: >-
      The trains here run up and down. Anyone may go down. The way up is a row of steel gates that read ankles, and
      stay shut for anybody in arrears; so do the stairs, and so do the fire doors. Yours is the only green light on
      the platform.
    glimpses:
      - The gates glance at your ankle and grudgingly approve.
      - Warm wind, wet tiles, and cameras in rows like an audience.
    ambience:
      - A train drops through the station with its passengers' hair on end.
      - An old woman tries the gate, as she does every day, and nods.
      - The speakers apologise for nothing in particular.
    senses: ["The tunnel wind [moans|gusts]", "The steel gates [gleam|hum]", "The air carries a smell of [brake dust|wet coats] and", "The wet tiles [glisten|shine]"]
    exits:
      street: {direction: north, minutes: 6}
      docks: {direction: down, minutes: 15}
      lobby: {direction: up, minutes: 15}
      holding: {direction: in, minutes: 3, when: {flags: [knows_custody]}}
    features:
      gates:
        name: row of gates
        aliases: [gates, gate, turnstile, turnstiles]
        description: >-
          Watertight, to judge by the rubber. A plate says that in an emergency they will default to the customer's
          current status.
      kiosk:
        name: payment kiosk
        aliases: [kiosk, terminal]
        description: It takes fines, fees and release bonds. The slot has been kicked into a smile.
        uses:
          bond:
            when: {open: [costs]}
            tell: The kiosk eats the bond, plays four bars of harp music, and hopes to see you again soon.
            then: {finish: [costs], meters: {heat: -20}}
        feats:
          hack:
            difficulty: 14
            when: {open: [costs]}
            success:
              tell: >-
                You move your bill for custody to the account of the kiosk, which will never be allowed upstairs
                again.
              then: {finish: [costs], meters: {heat: 10}}
            failure:
              tell: The kiosk adds a fee for the attempt, and tells somebody.
              then: {meters: {heat: 8}}
          pick:
            difficulty: 13
            when: {open: [costs]}
            success:
              tell: >-
                Behind the service flap is a button marked PAID, for engineers with parking fines. You press it.
              then: {finish: [costs], meters: {heat: 4}}
            failure:
              tell: >-
                The flap snaps shut on your sleeve, and charges you for storage.
              then: {meters: {heat: 6}}
  holding:
    name: Customer Retention
    called: Customer Retention
    short: Custody
    aliases: [custody, cells, jail, retention]
    within: [Demurrage, The Vertical]
    painting: holding_cell
    map: [60, 72]
    town: ninedeck
    tags: [cells]
    indoors: true
    description: >-
      A beige room with a drain in it and a picture of a meadow. The bench is charged by the hour, and the meadow is
      extra. The door lets out anybody who is not worth keeping.
    glimpses:
      - The meadow again.
      - The bench remembers you, and has your details.
    ambience:
      - A voice says that your detention is important to it.
      - The drain swallows.
    senses: ["The beige walls [press close|shine dully]", "The air smells of [bleach|stale sweat] and", "The meter on the bench [ticks|clicks]", "The drain [gurgles|glugs]"]
    exits:
      metro: {direction: out, minutes: 3}
    features:
      meadow: {name: picture of a meadow, aliases: [meadow, picture],
        description: Somebody has scratched a small figure into it running away.}
  docks:
    name: Plimsoll Docks
    called: Plimsoll Docks
    short: Docks
    aliases: [docks, plimsoll, harbour, quay, deck one]
    within: [Demurrage, Plimsoll]
    painting: docks
    map: [42, 88]
    land: [46, 66]
    town: plimsoll
    tags: [street, centre, waterside]
    works: {market: 100, ropes: 300, turbine: 300, wreck: 200, post: 100}
    known: true
    crowd: villager
    description: >-
      Deck One, where the sea is kept out by a wall and a habit. Houses made of containers stand five high among the
      dead cranes, and the water on the far side of the wall is level with their roofs. Under everything is the slow
      thud of the pumps. People here stop talking if it misses.
    glimpses:
      - Thud, and thud, and the smell of mussels.
      - The sea leans on the wall, in no hurry.
    ambience:
      - The pumps miss a beat. Nobody breathes until the next.
      - A family goes by towards the station with green ankles and a mattress.
      - A wave looks over the wall and drops back.
    senses: ["The sea wall [weeps|looms]", "The dead cranes [rust|loom]", "There is a smell of [brine|diesel] and", "The distant pumps [thud|throb]"]
    exits:
      metro: {direction: up, minutes: 15}
      zero: {direction: down, minutes: 10, door: hatch, when: {flags: [hatch_open]},
        barred: "The bilge hatch is dogged shut. The ferryman has the knack of it, or it might be picked or forced."}
    features:
      hatch:
        name: bilge hatch
        aliases: [hatch]
        when: {not_flags: [hatch_open]}
        description: It leads to Deck Zero, and was condemned years ago. The hinges have been greased this week.
        feats:
          force:
            difficulty: 13
            success:
              tell: >-
                The wheel gives with a shriek that brings faces to windows. A ladder goes down, and a trail of dropped
                noodles with it.
              then: {flags: [hatch_open], reveal: [zero], meters: {heat: 8}}
            failure:
              tell: The wheel stays put, and something in your back does not.
              then: {hurt: 1}
          pick:
            difficulty: 13
            success:
              tell: >-
                One small catch is holding the whole wheel. You tease it back, and the hatch rises on a ladder and a
                trail of dropped noodles.
              then: {flags: [hatch_open], reveal: [zero]}
            failure:
              tell: >-
                The catch springs back, with some of your knuckle.
              then: {hurt: 1}
      wall:
        name: sea wall
        aliases: [wall, sea, gauge]
        description: The inspection stickers go back forty years, one every quarter. They stop last spring.
  zero:
    name: Deck Zero
    called: Deck Zero
    short: Deck Zero
    aliases: [zero, undercity, old town, bilge]
    within: [Demurrage, Plimsoll]
    painting: undercity
    map: [24, 92]
    # A defeat ends in the cells only in the town that has them.
    town: ninedeck
    tags: [underground, blind]
    leaves: bilge
    indoors: true
    creatures: [hound]
    description: >-
      The old city is still down here, with the new one standing on its chest. You wade along a high street by the
      glow of the weed. There is a bus stop, and a shoe shop having a sale. The thudding comes from a brick building
      at the end, with one lit window.
    glimpses:
      - Black water, green glow, and the sale still on.
      - The high street ripples at your knees.
    ambience:
      - Something long swims out of the chemist's.
      - A traffic light, on who knows what current, changes to amber.
      - Rust sifts down from the city.
    senses: ["The black water [laps|ripples]", "The weed [glows|sways]", "Everything smells of [silt|rotting plaster] and", "The drowned shopfronts [gape|drip]"]
    exits:
      pumps: {direction: in, minutes: 4}
      docks: {direction: up, minutes: 10}
    features:
      shop:
        name: shoe shop
        aliases: [shop, sale, window]
        description: EVERYTHING MUST GO, and it has, except from the top shelf.
        loot: cache
  pumps:
    name: Number One Pump
    called: Number One Pump
    short: Pump
    aliases: [pump house, pumps, pump, brick building]
    within: [Demurrage, Plimsoll]
    painting: workshop
    map: [8, 86]
    tags: [workshop, blind]
    indoors: true
    beds: true
    description: >-
      An engine the size of a chapel, nodding to itself. Among its feet somebody has set up a camp bed, a pot plant
      and a kettle. The control panel has a grey box bolted to it, very new, with a number on it counting down.
    glimpses:
      - The great beam nods you in.
      - Hot oil, and tea.
    ambience:
      - The beam goes over, and a tonne of sea goes back outside.
      - The pot plant shivers in time.
      - The number on the grey box gets smaller.
    senses: ["The great engine [towers|looms]", "The place smells of [hot oil|wet brick] and", "The brass gauges [gleam|glint]", "The iron pipes [sweat|drip]"]
    exits:
      zero: {direction: out, minutes: 4}
    features:
      box:
        name: grey box
        aliases: [box, panel, timer, number, countdown]
        description: >-
          PLANNED OUTAGE, it says, and the date of the year's highest tide. There is one on each of the sixty pumps,
          and they take their orders from upstairs.
  lobby:
    name: Fairweather Tower
    called: Fairweather Tower
    short: Tower
    aliases: [tower, lobby, mutual, fairweather, head office, upstairs, deck forty]
    within: [Demurrage, Deck Forty]
    painting: corp_lobby
    map: [82, 20]
    tags: [office, cameras, secure]
    known: true
    indoors: true
    minds: {dirt: -3, smell: -3, weapon: -2}
    description: >-
      Deck Forty is dry. It takes you a moment to work out what the feeling is. The lobby of Fairweather Mutual is an
      acre of white stone with a real tree in it, and more cameras than leaves: Heat climbs fast here. Behind the
      desk, a glass barrier guards the lift to the Ledger.
    glimpses:
      - You drip on the white stone, and a small machine follows you about it.
      - The tree has been dusted.
    ambience:
      - A leaf falls, and is logged.
      - Somewhere a harp is being played by nobody.
      - Two executives go by, laughing at a graph.
    senses: ["The white stone [gleams|shines coldly]", "The dry air [whispers|barely stirs]", "The leaves of the tree [rustle|quiver]", "The cameras [swivel|stare]"]
    exits:
      vault: {direction: in, aliases: [lift, elevator], minutes: 3, door: barrier, when: {flags: [lift_open]},
        barred: "The glass barrier stays shut. It wants a visitor's pass, a word from the receptionist, a hack, clever fingers or a hard enough blow."}
      metro: {direction: down, minutes: 15}
    features:
      barrier:
        name: glass barrier
        aliases: [barrier, glass, gate, reader]
        when: {not_flags: [lift_open]}
        description: >-
          It reads a visitor's pass, and checks that the face above it has Heat below 50. It could be hacked,
          picked or forced, though there is a hatch in the ceiling of the kind that a gun comes out of.
        uses:
          pass:
            when: {meters_below: {heat: 50}}
            tell: >-
              The barrier looks at the pass, looks at you, finds nothing much on file, and slides aside with a murmur
              of welcome.
            then: {flags: [lift_open], reveal: [vault]}
        feats:
          hack:
            difficulty: 15
            when: {flags: [briefed]}
            success:
              tell: You book yourself in as a delivery of printer ink. The glass parts.
              then: {flags: [lift_open], reveal: [vault], meters: {heat: 12}}
            failure:
              tell: The barrier thanks you for your interest in its security, and passes it on.
              then: {meters: {heat: 9}}
          force:
            difficulty: 11
            when: {flags: [briefed]}
            success:
              tell: Eleven thousand credits of glass come down like applause. The ceiling opens.
              then: {flags: [lift_open], reveal: [vault], spawn: [turret], meters: {heat: 15}}
            failure:
              tell: You bounce. The harp plays on.
              then: {hurt: 1, meters: {heat: 6}}
          pick:
            difficulty: 15
            when: {flags: [briefed]}
            success:
              tell: >-
                You kneel to tie a lace, next to the fire release. By the second knot the glass is sliding back.
              then: {flags: [lift_open], reveal: [vault], meters: {heat: 6}}
            failure:
              tell: >-
                You have now been tying that lace for some time, and a camera has come closer to help.
              then: {meters: {heat: 8}}
      tree: {name: tree, aliases: [leaves],
        description: "A lime. A plaque says that it is insured for more than Deck Three."}
  vault:
    name: The Ledger
    called: the Ledger
    short: Ledger
    aliases: [ledger, server hall, servers, vault]
    within: [Demurrage, Deck Forty]
    painting: server_hall
    map: [92, 6]
    tags: [office, secure]
    indoors: true
    description: >-
      Black cabinets run away in rows, cold as a fish counter, holding everything that anybody owes. Somewhere in here
      is a part the size of a grain of salt that used to be your whole life. At the end of the aisle is a console with
      one slot, and a face hangs in the air above it.
    glimpses:
      - The cabinets hum, compounding.
      - Your breath smokes among the debts.
    ambience:
      - "A row of lights ripples: somebody has missed a payment."
      - One light goes from red to green, all by itself.
      - The fans draw a long breath.
    senses: ["The cold [bites|prickles]", "The rows of lights [blink|wink]", "The air smells of [chilled metal|ozone] and", "The black cabinets [hum|tick]"]
    exits:
      lobby: {direction: out, minutes: 3}
      filters: {direction: down, minutes: 1, when: {flags: [cage_open]}}
    features:
      console:
        name: console
        aliases: [slot, terminal, probate console]
        description: >-
          PROBATE: ONE AMENDMENT PER ESTATE. The codicil would open every tether and let the low decks drown empty.
          The affidavit would save the low decks, and leave everybody in them in debt.
        uses:
          hands:
            when: {not_flags: [ended]}
            tell: >-
              The slot lights up. It will take the codicil or the affidavit, and there is no giving it back, so say
              which.
          codicil:
            when: {not_flags: [ended]}
            tell: >-
              “Four thousand and six debts, assumed by the deceased,” says the Executor. “The deceased cannot pay.
              What a pity.” The green starts at the far end of the hall and comes down it like a wave up a beach.
            then: {flags: [ended, jubilee]}
          affidavit:
            when: {not_flags: [ended], alive: [constance]}
            tell: >-
              “She is alive,” says the Executor. “I am so glad. That means there is no estate, and so no me.” It sends
              the affidavit to nine reinsurers on dry land, and straightens its collar to wait for the paperwork. On
              your ankle, the light turns red.
            then: {flags: [ended, testified]}
  flyover:
    name: The Long Span
    called: the Long Span
    short: Long Span
    aliases: [flyover, span, long span, motorway, highway]
    within: [Demurrage]
    painting: flyover
    map: [90, 60]
    land: [84, 50]
    town: ninedeck
    tags: [road, wild, cameras]
    frontier: east
    known: true
    description: >-
      Twelve lanes on stilts, going east over the water to the other stacks. Driverless lorries pass a metre apart,
      all night and all day. There is a footway, because of a law that nobody has got round to.
    glimpses:
      - The lorries slam past like doors.
      - The span hums under your feet, all the way to the horizon.
    ambience:
      - A lorry sounds its horn at a cloud.
      - A church spire goes by below, with a buoy tied to it.
      - The toll gantry photographs a gull, and bills it.
    senses: ["The driverless lorries [thunder|hurtle]", "The footway [shudders|trembles]", "The slipstream smells of [hot rubber|salt] and", "The sea below [heaves|churns]"]
    exits:
      market: {direction: west, minutes: 15}
    features:
      verge:
        name: crash barrier
        aliases: [barrier, verge]
        description: Whatever falls off the lorries ends up along here.
        hides: [brick, lens]
