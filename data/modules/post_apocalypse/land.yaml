# The country beyond the written land. {name} is a region's town.
land:
  starts: [Ash, Axle, Brake, Cinder, Clinker, Cone, Diesel, Fuse, Girder, Grit, Kerb, Pallet, Piston, Pylon, Rivet,
    Rust, Salt, Slag, Socket, Solder, Sump, Tar, Tin, Tyre, Valve, Wire, Wreck]
  ends: [stop, halt, yard, works, gate, way, side, well, ton, fleet, park, bottom]
  qualifiers: [New, Old, Upper, Lower, Outer, Greater, Temporary]
  people: [16, 30]
  road_minutes: [120, 220]
  always: [centre, canteen, plots, diggings]
  dungeons:
    seat: ["The {name} Shelter", "The {name} Deep Store", "Emergency Centre {name}"]
  customs:
    - {sight: "A traffic light hangs over the middle, worked by a child with three cards.",
      lore: "Nobody may argue on red. It has cut the killings right down.", tags: [traffic light, cards]}
    - {sight: "A shop dummy in a suit has the best chair.",
      lore: "That's the Manager. If you don't like something, you can ask to speak to him. People come away much calmer.", tags: [dummy, manager]}
    - {sight: "Seven bins of different colours stand on a plinth, garlanded.",
      lore: "We put them out every week. One day they will be collected, and then we'll know that it's over.",
      tags: [bins]}
    - {sight: "Everyone wears a lanyard.",
      lore: "You take the name that's on it. I'm the fourth Visitor. My mother was a Contractor.", tags: [lanyard,
      lanyards]}
    - {sight: "A square yard of real grass is kept under a cage.",
      lore: "That's the Lawn. You get to stand on it when you marry, and again when you're dying.", tags: [grass, lawn]}
    - {sight: "The old people sit nearest the dust, on the windward side.",
      lore: "Over fifty, you eat the hot food and do the hot jobs, since it hasn't time to catch up with you. They're insufferable about it.", tags: [old people, elders]}
    - {sight: "A crowd sits facing a dead television, while somebody crouches behind it doing voices.",
      lore: "It's been the same story for forty years. We think that she's going to leave him.", tags: [television]}
    - {sight: "A tall glass of clean water stands on a post, with nobody guarding it.",
      lore: "Anybody may drink it who needs it more than everyone else. It's been there six years. We top it up.",
      tags: [glass, post]}
  biomes:
    flats:
      name: the {name} Flats
      lots: [clinic, bore]
      roads:
        - name: "{name} Pylon Line"
          short: Pylon Line
          called: the {name} pylon line
          aliases: [pylon line, road, "{direction} road"]
          painting: dunes
          tags: [road, wild]
          description: >-
            The way {direction} of {name} goes from pylon to pylon across [brown|white|rust-red] dust. They have all
            sunk to their knees, and still hold hands.
          glimpses:
            - The pylons kneel in their line.
          ambience:
            - A cable drags, and writes something.
          senses: ["The sunken pylons [kneel|lean]", "The air carries a smell of [dust|rust] and", "The slack cables [hum|sway]", "The dust [drifts|swirls]"]
          features:
            nest:
              name: nest
              description: Vultures have built it of coat hangers and whatever shone.
              loot: glovebox
        - name: "{name} Canal"
          short: Canal
          called: the {name} canal
          aliases: [canal, road, "{direction} road"]
          painting: dry_lake
          tags: [road, wild]
          description: >-
            A dry canal runs {direction} of {name}, level as a shelf. Narrowboats sit along the bottom with [their
            curtains drawn|roses painted on them|the names of people's wives].
          glimpses:
            - You walk along the bottom, keeping right.
          ambience:
            - A lock gate creaks, holding back nothing.
          senses: ["The narrowboats [list|rust]", "The air smells of [dried mud|old diesel] and", "The canal bed [runs level|lies cracked]", "Old paint on the hulls [peels|blisters]"]
          features:
            narrowboat:
              name: narrowboat
              description: The cabin is as neat as a drawer.
              loot: cache
        - name: "{name} Runway"
          short: Runway
          called: the {name} runway
          aliases: [runway, road, "{direction} road"]
          painting: highway
          tags: [road, wild, warm]
          description: >-
            Two miles of concrete point {direction} of {name}. An airliner waits at the end with [its steps down|its
            wings folded at the wrong places], next in the queue.
          glimpses:
            - The white dashes go by, one to every thirty steps.
          ambience:
            - The windsock has worn down to its ring.
          senses: ["The airliner [waits|lists]", "There is a smell of [concrete dust|perished rubber] and", "The runway [stretches|dwindles]", "Loose grit [skitters|hisses]"]
          features:
            trolley:
              name: trolley
              description: It has been picked over, but not by anyone with a crowbar. You might salvage it.
              feats:
                salvage:
                  difficulty: 12
                  success: {tell: "The bottom drawer was for first class.", then: {items: [peaches, water],
                    meters: {rads: 2}}}
                  failure: {tell: "Four hundred tiny forks.", then: {meters: {rads: 2}}}
        - name: "{name} Dunes"
          short: Dunes
          called: the {name} dunes
          aliases: [dunes, road, "{direction} road"]
          painting: dunes
          tags: [road, wild]
          description: >-
            The track {direction} of {name} is marked by [fridges|bus stops|lamp posts], when they are showing.
            Somewhere underneath is a housing estate.
          glimpses:
            - The dunes have moved up one.
          ambience:
            - A chimney pot breathes out.
          senses: ["The dunes [hiss|creep]", "Everything smells of [dry sand|old plastic] and", "The track [wanders|dips]", "Sand on the crests [streams|smokes]"]
      crossings:
        - name: "{name} Roundabout"
          short: Roundabout
          called: the {name} roundabout
          aliases: [roundabout, crossing, crossroads]
          painting: highway
          tags: [road, wild]
          description: >-
            Four tracks meet at a ring of kerb in the middle of nothing. Everyone's footprints go round it clockwise.
          glimpses:
            - You give way, to nobody.
          ambience:
            - Dust goes round, and takes the second exit.
          senses: ["The ring of kerb [crumbles|curves]", "The place smells of [dust|old tar] and", "The footprints [circle|overlap]", "The four tracks [straggle|dwindle]"]
      encounters:
        - {tell: "A ridge of dust beside the track opens one eye.", then: {spawn: [lizard]}}
        - {tell: "Two figures stand up out of a ditch. One has rehearsed a speech, and the other has a catapult.",
          then: {spawn: [raider, potshot]}}
        - {tell: "The wind turns, and your clicker turns with it. There is nothing to get behind.",
          then: {meters: {rads: 6}}}
        - {tell: "A parcel drone lies where it fell. It is addressed to the occupier, and you are occupying.",
          then: {items: [aid_kit]}, weight: 4}
        - {tell: "Something is coming through the glare with the light shining through it.", then: {spawn: [scorpion]},
          ring: 2}
    burn:
      name: the {name} Burn
      lots: [clinic, bore]
      roads:
        - name: "{name} Firebreak"
          short: Firebreak
          called: the {name} firebreak
          aliases: [firebreak, road, "{direction} road"]
          painting: dead_forest
          tags: [road, wild, warm]
          description: >-
            A lane of ash runs {direction} of {name} between walls of charcoal. It was cut to stop a fire, and the fire
            [came from above|went round|was not that kind].
          glimpses:
            - Black to the left, black to the right.
          ambience:
            - A branch comes down without a sound.
          senses: ["The ash [drifts|lies deep]", "The air carries a smell of [charcoal|cold ash] and", "The burnt trunks [creak|crowd together]", "Flakes of soot [whirl|flutter]"]
        - name: "{name} High Street"
          short: High Street
          called: the {name} high street
          aliases: [high street, road, "{direction} road"]
          painting: ruined_city
          tags: [road, wild, warm]
          description: >-
            Shopfronts line the way {direction} of {name}, with nothing behind them. Every one was having [a sale|its
            last few days|a mid-season event].
          glimpses:
            - You catch yourself window shopping.
          ambience:
            - A shutter rattles up an inch.
          senses: ["The shopfronts [gape|teeter]", "The air smells of [scorched brick|melted plastic] and", "The sale signs [flap|peel]", "Broken glass [crunches|glints]"]
          features:
            chemist:
              name: chemist
              description: The back room has fallen into the cellar. There might be something to salvage, at a price.
              feats:
                salvage:
                  difficulty: 14
                  success: {tell: "One box had been put on the wrong shelf.", then: {items: [blues], meters: {rads: 6}}}
                  failure: {tell: "Suntan lotion.", then: {meters: {rads: 6}}}
        - name: "{name} Railway"
          short: Railway
          called: the {name} railway
          aliases: [railway, road, "{direction} road"]
          painting: dead_forest
          tags: [road, wild]
          description: >-
            The rails go {direction} of {name} in long, soft curves, as the heat left them. A train stands at a signal
            with [its doors shut|every seat reserved].
          glimpses:
            - The sleepers are just the wrong distance apart.
          ambience:
            - The rails tick as they cool.
          senses: ["The warped rails [snake|curve]", "There is a smell of [rust|burnt sleepers] and", "The train [waits|rusts]", "The signal [droops|creaks]"]
          features:
            buffet:
              name: buffet
              description: It was closed for stocktaking, and so has stock.
              loot: cache
        - name: "{name} Glass"
          short: Glass
          called: the {name} glass
          aliases: [glass, road, "{direction} road"]
          painting: crater
          tags: [road, wild, warm]
          description: >-
            For a mile {direction} of {name} the ground is glazed like a bun. The path across is marked with [boots|the
            tins of those who stopped for lunch]. It is best taken briskly.
          glimpses:
            - Your reflection hurries along beneath you.
          ambience:
            - The glaze pings.
          senses: ["The glazed ground [gleams|crackles]", "Everything smells of [scorched sand|hot metal] and", "The marked path [wavers|winds]", "Splinters of glass [tinkle|glitter]"]
      crossings:
        - name: "{name} Interchange"
          short: Interchange
          called: the {name} interchange
          aliases: [interchange, crossing, crossroads]
          painting: highway
          tags: [road, wild]
          description: >-
            Four flyovers have come down in a plait. Travellers have chalked advice on the pillars, and later travellers
            have chalked [corrections|crosses].
          glimpses:
            - The pillars hold up their bits of sky.
          ambience:
            - A pebble of concrete lets go.
          senses: ["The fallen flyovers [slump|sprawl]", "The place smells of [crushed concrete|soot] and", "The chalked advice [straggles|climbs]", "Bent steel rods [bristle|jut]"]
      encounters:
        - {tell: "What you took for a burnt sofa gets up, and has tusks.", then: {spawn: [hog]}}
        - {tell: "The ash ahead is rippling, against the wind.", then: {spawn: [roach, roach, rat]}}
        - {tell: "You hear reflectors clinking, and someone saying to mind his back.", then: {spawn: [wide_load,
          taper]}, ring: 2}
        - {tell: "An old woman passes, going the other way. She listens to you, tuts, and presses something into your hand.", then: {items: [purge]}}
  lots:
    centre:
      - name: "{name} Market"
        short: Market
        called: the {name} market
        aliases: [market, square, centre, town, "{name}"]
        painting: scrap_market
        tags: [street, centre]
        works: {market: 100, kitchen: 130, post: 100, school: 100, bench: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} is built in a ring of [buses|shipping containers|wheelie bins filled with sand], with the doors on the
          inside. The market is whatever people have put down while they talk.
        glimpses:
          - The ring closes round you, and the wind drops.
        ambience:
          - Somebody tests a tin by ear.
        senses: ["The ring of homes [huddles|rattles]", "The air carries a smell of [cooking smoke|goat] and", "Odds and ends for trade [jostle|wait]", "The dust [swirls|drifts]"]
      - name: "{name} Car Park"
        short: Car Park
        called: the {name} car park
        aliases: [market, car park, centre, town, "{name}"]
        painting: shanty
        tags: [street, centre]
        works: {market: 100, kitchen: 130, post: 100, school: 100, bench: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} occupies a multi-storey, with [the best families on level three|goats on the roof]. Trade is done on
          the ground floor, within the lines.
        glimpses:
          - You take a ticket from the child at the barrier.
        ambience:
          - An argument comes down the ramps, a level at a time.
        senses: ["The concrete ramps [spiral|echo]", "The air smells of [old oil|cooking smoke] and", "The painted lines [flake|run straight]", "The low ceiling [looms|crumbles]"]
    canteen:
      - name: "{name} Canteen"
        short: Canteen
        called: the {name} canteen
        aliases: [canteen, cafe, bar]
        painting: canteen
        tags: [inn, kitchen]
        indoors: true
        beds: true
        works: {canteen: 100}
        staff: [host]
        description: >-
          Meals are served in [a school dining hall, on very small chairs|a bowling alley, one party to a lane|the deep
          end of a swimming pool]. You may sleep under any table that you have eaten at.
        glimpses:
          - Smoke, beans and a pause in the talk.
        ambience:
          - Something is stirred, and stirs back.
        senses: ["The bean pot [simmers|burbles]", "There is a smell of [boiled beans|smoke] and", "The tables [wobble|creak]", "Tin plates [glint|clink]"]
    plots:
      - name: "{name} Plots"
        short: Plots
        called: the {name} plots
        aliases: [plots, farm, beans, fields]
        painting: farm_plots
        tags: [field, garden]
        works: {plots: 140, scrub: 100, traps: 120, bore: 80}
        description: >-
          Beans grow in [stacked tyres|filing cabinets|a row of open coffins, bought as seconds], under nets. A child
          sits by with a stick, looking at you as a pest.
        glimpses:
          - The green is a shock each time.
        ambience:
          - A leaf unfolds, to general interest.
        senses: ["The bean plants [rustle|climb]", "Everything smells of [bean leaves|compost] and", "The nets [sag|billow]", "The precious soil [crumbles|lies dark]"]
    diggings:
      - name: "{name} Diggings"
        short: Diggings
        called: the {name} diggings
        aliases: [diggings, tip, scrapyard]
        painting: garage
        tags: [yard, warm]
        works: {tip: 200, deadfall: 120}
        description: >-
          {name} is slowly taking apart [a furniture warehouse|a caravan site|an industrial estate], and burning what it
          cannot bolt to something.
        glimpses:
          - There is a little less of it than last time.
        ambience:
          - A sheet of something comes down, and is fought over.
        senses: ["The scrap heaps [teeter|clink]", "The place smells of [burnt plastic|rust] and", "Loose sheeting [flaps|bangs]", "The bonfire [smoulders|fumes]"]
        features:
          skip:
            name: skip
            description: The rejects, by local standards.
            loot: glovebox
    clinic:
      - name: "{name} Clinic"
        short: Clinic
        called: the {name} clinic
        aliases: [clinic, sickbay, first aid, doctor]
        painting: sickbay
        tags: [house]
        indoors: true
        beds: true
        staff: [medic]
        description: >-
          The sick of {name} are seen at what used to be [a vet's|a nail bar|an optician's], and the methods owe
          something to that.
        glimpses:
          - It smells of boiled cloth.
        ambience:
          - Someone behind a curtain is told to be brave.
        senses: ["The boiled bandages [dangle|drip]", "The air carries a smell of [raw spirit|soap] and", "The old instruments [glint|wait]", "The faded posters [curl|peel]"]
    bore:
      - name: "{name} Well"
        short: Well
        called: the {name} well
        aliases: [well, pump, borehole]
        painting: pump_house
        tags: [workshop]
        works: {bore: 100}
        description: >-
          A windmill of [car bonnets|estate agents' boards] draws up a thread of brown water. It has more guards than
          the children do.
        glimpses:
          - The sails clank round.
        ambience:
          - A drop falls, and is written down.
        senses: ["The windmill [clanks|squeals]", "The air smells of [wet rust|mud] and", "The thread of brown water [trickles|dribbles]", "The pump rod [knocks|shudders]"]
  ruins:
    - lore:
        title: "{name} Power Station"
        brief: >-
          They had the best of everything at the {name} power station, and it is all still in the stores. So is the last
          man who went for it.
        direct: [power station]
      place:
        name: "{name} Power Station"
        short: Power Station
        called: the {name} power station
        aliases: [power station, ruin]
        painting: ruined_city
        tags: [wild, ruin, hot]
        creatures: [scorpion]
        description: >-
          One cooling tower still stands, with a bite out of it. Nothing grows for a mile round except [one enormous
          dandelion|a kind of red fur].
        glimpses:
          - The tower hums in the wind like a bottle.
        ambience:
          - Your clicker runs out of ways to say it.
        senses: ["The cooling tower [looms|moans]", "There is a smell of [cinders|scorched metal] and", "The bare ground [crunches|stretches]", "The broken rim [crumbles|juts]"]
        features:
          stores:
            name: stores
            description: Everything is labelled, and nobody has dared.
            loot: hot_cache
    - lore:
        title: "{name} Hypermarket"
        brief: The {name} hypermarket has tins enough for a century, under a foot of the hottest ash in the district.
        direct: [hypermarket]
      place:
        name: "{name} Hypermarket"
        short: Hypermarket
        called: the {name} hypermarket
        aliases: [hypermarket, store, ruin]
        painting: ruined_store
        tags: [wild, ruin, hot]
        creatures: [roach, roach]
        description: >-
          Forty checkouts face a hall of grey drifts. [One lane is still marked open|The trolleys have huddled in a
          corner].
        glimpses:
          - The aisles run off into the dusk.
        ambience:
          - A voice with a flat battery finds an unexpected item.
        senses: ["The checkouts [wait|rust]", "Everything smells of [old cardboard|ash] and", "The grey drifts [slump|creep]", "The aisle signs [sway|dangle]"]
        features:
          stockroom:
            name: stockroom
            description: The delivery had just come. You might salvage it, breathing as little as you can.
            feats:
              salvage:
                difficulty: 13
                success: {tell: "Under the crushed pallets is one that is not.", then: {items: [peaches, peaches,
                  blues], meters: {rads: 6}}}
                failure: {tell: "Cat litter, by the tonne.", then: {meters: {rads: 6}}}
    - lore:
        title: "{name} Listening Post"
        brief: >-
          Something still walks round the {name} listening post, asking for passes. The armoury has never been touched.
        direct: [listening post]
      place:
        name: "{name} Listening Post"
        short: Listening Post
        called: the {name} listening post
        aliases: [listening post, dishes, ruin]
        painting: radio_mast
        tags: [wild, ruin, hot]
        creatures: [sentry]
        description: >-
          Three white domes stand on a ridge, like eggs that something is coming back for. They heard it all coming, and
          had [four minutes|time for a cup of tea].
        glimpses:
          - The domes are still paying attention.
        ambience:
          - A dish turns a degree, by itself.
        senses: ["The white domes [loom|bulge]", "The place smells of [dry rock|old wiring] and", "Wind on the ridge [keens|whistles]", "A loose panel [bangs|rattles]"]
        features:
          armoury:
            name: armoury
            description: The door has been left on the latch.
            loot: hot_cache
