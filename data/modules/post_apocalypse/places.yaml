# The tags warm, hot and fierce set a place's radiation.
places:
  # Last Services
  canteen:
    name: Food Court
    short: Food Court
    called: the Food Court
    aliases: [canteen, food court, cafe, diner, bar]
    within: [Last Services]
    painting: canteen
    map: [38, 48]
    town: services
    tags: [inn, kitchen]
    works: {canteen: 100, kitchen: 150}
    known: true
    indoors: true
    beds: true
    keeper: noreen
    description: >-
      Two hundred plastic chairs are bolted to the floor under pictures of food that nobody can identify. One counter
      still does business. Breakfasts stand abandoned on every table, and the few people left are all looking up at the
      loudspeaker, in case it has anything to add.
    glimpses:
      - The Food Court smells of hot beans and old plastic.
      - The doors, which once opened by themselves, are opened for you by a brick on a string.
      - Two hundred chairs, all facing their tables, and the loudspeaker over everything.
    ambience:
      - The loudspeaker hums. Every spoon in the room stops, and then goes on.
      - Somebody licks the inside of a cup, as is good manners.
      - Dust sifts through the skylight and is swept off the beans.
      - Two old men disagree about whether Thursday came before or after Wednesday.
    senses: ["The plastic chairs [wait|stand ranked]", "The loudspeaker [hums|crackles]", "The air carries a smell of [beans|old fat] and", "The faded menus [curl|peel]", "The skylight [rattles|hums]"]
    exits:
      forecourt: {direction: out, aliases: [outside, doors], minutes: 1}
      sickbay: {direction: east, minutes: 1}
    features:
      speaker:
        name: loudspeaker
        aliases: [speaker, tannoy, radio]
        description: >-
          A grey horn hung with ribbons and baby teeth. Its wire runs out through the wall and away uphill to the mast.
          It has never been wrong, though it has never been asked anything hard.
      calendar:
        name: wall of calendars
        aliases: [calendar, calendars, wall]
        description: >-
          Five calendars, kept by five families who are not speaking. Today is Monday, Monday, Wednesday, Saturday or
          Pancake Day.
      grabber:
        name: claw machine
        aliases: [machine, claw, grabber]
        description: >-
          A glass case of furry animals, kept as a record of what there used to be. Something has been pushed up the
          prize chute.
        hides: [torch]
  forecourt:
    name: Forecourt
    short: Forecourt
    called: the forecourt
    aliases: [market, last services, services, town, square, home]
    within: [Last Services]
    painting: scrap_market
    map: [52, 62]
    land: [46, 62]
    town: services
    tags: [street, centre]
    works: {market: 100, post: 100}
    known: true
    crowd: villager
    description: >-
      The market keeps to the shade of the great canopy, a stall to each dead petrol pump. Anything that might hold
      water has trebled in price since breakfast, including hats. Everyone who comes in from the road must pass under
      the Arch, which listens to them. Westward the ground drops away to the white glare of the Pan.
    glimpses:
      - The canopy lays its oblong of shade, and the market stands in it.
      - The Arch clears its throat as you go by.
      - Twelve pumps, twelve stalls, and everybody looking at the sky.
    ambience:
      - The canopy ticks in the heat.
      - Somebody bites a token, and is told to pay for the spit.
      - A child goes by wearing a colander, and is sent back for something better.
      - The stalls shuffle a yard to the left, following the shade.
    senses: ["The steel canopy [creaks|ticks]", "The dead pumps [rust|stand idle]", "The air smells of [old petrol|dust] and", "Dust on the stalls [stirs|clings]", "The cracked concrete [crumbles|stretches]"]
    exits:
      canteen: {direction: in, minutes: 1}
      pan: {direction: west, minutes: 10}
      motorway: {direction: east, minutes: 5, aliases: [road, slip road]}
      pumphouse: {direction: north, minutes: 3}
      garage: {direction: southeast, minutes: 2}
      coaches: {direction: south, minutes: 3}
    features:
      arch:
        name: listening arch
        aliases: [arch, the arch, gate, detector]
        description: >-
          A shop's security gate, rewired with Geiger tubes. It mutters at the warm and shrieks at the sick, and anyone
          it shrieks at three days running is given a bottle and shown the road. Names are scratched down one side. The
          first is T. CANKILL.
      pumps:
        name: petrol pumps
        aliases: [pumps, pump, stalls, stall]
        description: >-
          Each still shows the price of its last sale. Pump six says 412 pounds, and the nozzle was never hung up.
        loot: glovebox
  sickbay:
    name: First Aid
    short: First Aid
    called: First Aid
    aliases: [sickbay, clinic, infirmary, doctor, medic]
    within: [Last Services]
    painting: sickbay
    map: [56, 36]
    town: services
    tags: [house]
    works: {school: 100}
    known: true
    indoors: true
    beds: true
    keeper: ambrose
    minds: {dirt: -2}
    description: >-
      Four massage chairs do for beds, behind a curtain of foil blankets. The walls are lined with roofing lead and the
      air is filtered through old cushions, so that this is the one room in the county where a dose slowly goes down.
      Your clicker falls silent, and you feel as if you had gone deaf.
    glimpses:
      - The foil curtain whispers shut behind you.
      - Your clicker stops. It is always a shock.
    ambience:
      - A drip counts to itself.
      - One of the chairs remembers its trade, and kneads the air.
      - Ambrose's pestle goes round and round.
    senses: ["The foil curtain [crinkles|shimmers]", "The lead walls [gleam dully|bulge]", "There is a smell of [old cushions|raw spirit] and", "The massage chairs [sag|recline]"]
    exits:
      canteen: {direction: west, minutes: 1, aliases: [out]}
    features:
      chart:
        name: dose chart
        aliases: [chart, poster]
        description: >-
          Four faces, drawn by a child. WARM, 25, looks tired. TICKING, 45, looks lonely. SICK, 65, is green. COOKED,
          85, is smiling, which is the worst. Underneath: PURGE 7. BLUES 25. ONE HOUR IN HERE 1. DON'T EAT THE ROACH.
      shower:
        name: scrubbing booth
        aliases: [booth, shower, brush]
        description: A photo booth with a stiff brush and a box of clean sand. The first scrub is on the town.
        uses:
          hands:
            when: {meters: {rads: 20}}
            tell: >-
              You scour yourself with sand until you are the colour of ham. A surprising amount of the trouble was on
              the outside.
            then: {meters: {rads: -8}}
  pumphouse:
    name: Pump House
    short: Pump
    called: the pump house
    aliases: [pumphouse, borehole, well, waterworks]
    within: [Last Services]
    painting: pump_house
    map: [44, 22]
    town: services
    tags: [workshop]
    works: {bore: 200}
    known: true
    indoors: true
    keeper: thackray
    description: >-
      One token, one litre: it is painted over the only tap in forty miles. Behind a grille, a great iron beam nods over
      the borehole, worked by a treadmill. The Comptroller's desk is placed so that she can see the tap, the door and
      your hands.
    glimpses:
      - The beam nods. The tap does not drip.
      - It is ten degrees cooler in here, and you are charged nothing for it.
    ambience:
      - A token drops, and exactly a litre follows.
      - The pipe gives a long, low groan, from a long way off.
      - Somebody on the treadmill changes legs.
    senses: ["The iron beam [towers|looms]", "The brass tap [gleams|shines]", "Everything smells of [wet iron|grease] and", "The treadmill [creaks|ticks]"]
    exits:
      forecourt: {direction: out, minutes: 3, aliases: [south]}
    features:
      beam:
        name: pump
        aliases: [beam, treadmill, rod, grille]
        description: >-
          You follow the rod down with your eye. It goes into the floor, and through a gap you can see it stop, attached
          to nothing. The pipe that feeds the tap does not come up at all. It comes in sideways, from the north.
        seen: {flags: [saw_pipe]}
      gauge:
        name: pressure gauge
        aliases: [gauge, dial, tap]
        description: A tea cosy has been put over it. Underneath, the needle is leaning on its pin.
  garage:
    name: Tyres and Exhausts
    short: Garage
    called: the garage
    aliases: [garage, workshop, tyres]
    within: [Last Services]
    painting: garage
    map: [70, 74]
    town: services
    tags: [workshop, shop]
    works: {bench: 100}
    known: true
    indoors: true
    keeper: gasket
    leaves: grease
    description: >-
      Everything that ever came down the motorway ends up here, being turned into something else. Exhaust pipes hang in
      order of bore, waiting to be guns. On the ramp, under a sheet, is the one car that Gasket will not cut up.
    glimpses:
      - Sparks, rubber and somebody swearing at a thread.
      - The car is still on the ramp, and still nearly ready.
    ambience:
      - A nut rolls away to where they all go.
      - The grinder winds down, and your teeth stop.
    senses: ["The hanging pipes [clink|chime]", "The oily floor [shines|glistens]", "The place smells of [rubber|sump oil] and", "The sheeted car [waits|crouches]"]
    exits:
      forecourt: {direction: out, minutes: 2}
    features:
      car:
        name: sheeted car
        aliases: [car, sheet, ramp]
        description: A small beige hatchback, perfect in every part. It has needed only petrol for thirty-one years.
  coaches:
    name: Coach Park
    short: Coaches
    called: the coach park
    aliases: [coaches, shanty, houses, shacks]
    within: [Last Services]
    painting: shanty
    map: [46, 82]
    town: services
    tags: [street, yard]
    works: {traps: 100}
    known: true
    crowd: villager
    beds: true
    description: >-
      Thirty coaches stand on their axles, with second storeys of pallet and tarpaulin. Families go by their destination
      boards, and the Blackpools look down on the Rail Replacements. Half the doors hang open. Every gutter, funnel and
      upturned umbrella has been freshly dusted.
    glimpses:
      - Washing hangs between the coaches, being aired, since it cannot be washed.
      - The coaches wait, all facing the exit.
    ambience:
      - A roach trap snaps, and somebody says grace.
      - A bell pings. Someone would like to get off.
    senses: ["The sunken coaches [rust|list]", "The tarpaulins [flap|billow]", "The air carries a smell of [old upholstery|dust] and", "Cooking smoke [drifts|curls]"]
    exits:
      forecourt: {direction: north, minutes: 3}
      plots: {direction: south, minutes: 4}
    features:
      locker:
        name: luggage bay
        aliases: [luggage, bay, suitcase]
        description: One suitcase has never been claimed, and it is felt to be too soon.
        hides: [purge]
  plots:
    name: Picnic Area
    short: Plots
    called: the bean plots
    aliases: [plots, farm, picnic area, beans, fields]
    within: [Last Services]
    painting: farm_plots
    map: [30, 92]
    town: services
    tags: [field, garden]
    works: {plots: 180, scrub: 100}
    known: true
    description: >-
      Beans climb the picnic tables under a roof of windscreens. Each plant has its own bottle, its own wick and, in
      most cases, its own name. The soil was carried here in handbags from under a cathedral floor, and you are asked to
      leave it on the mat.
    glimpses:
      - It is so green that your eyes take a moment.
      - The beans hang in their rows, being worried about.
    ambience:
      - A wick lets go of one drop.
      - Somebody goes along the flowers with a paintbrush, being a bee.
    senses: ["The bean rows [rustle|climb]", "The windscreens overhead [rattle|glint]", "The air smells of [bean leaves|damp wick] and", "The dark soil [crumbles|rests]"]
    exits:
      coaches: {direction: north, minutes: 4}
      drifts: {direction: southwest, minutes: 60}
    features:
      gauge:
        name: rain gauge
        aliases: [gauge, tube]
        description: >-
          A glass tube on a post. Old Verge has read it every morning for sixty years, and has a book of noughts.

  # Round about
  pan:
    name: The Pan
    short: Pan
    called: the Pan
    aliases: [pan, reservoir, lake bed, camp, dry lake, harrop water]
    within: [The Dry]
    painting: dry_lake
    map: [16, 56]
    land: [34, 60]
    tags: [wild, warm]
    leaves: salt
    known: true
    description: >-
      Harrop Reservoir is four miles of white mud, cracked into plates the size of doors. A line of pedalos marks the
      old shore, forty feet above your head. To the north the bed narrows into a gorge, like the neck of a bottle. Your
      clicker mutters: the mud is warm.
    glimpses:
      - The Pan throws the sun up under your chin.
      - Plates of mud rock under your boots, all the way to the gorge.
    ambience:
      - A plate of mud curls up a little further.
      - A breath of cool air comes out of the gorge, and is gone.
      - The pedalos look down at you from the old shore.
    senses: ["The cracked mud [curls|crunches]", "The white dust [swirls|drifts]", "There is a smell of [baked mud|salt] and", "The stranded pedalos [list|peel]"]
    exits:
      forecourt: {direction: east, minutes: 10}
      mast: {direction: up, minutes: 20, aliases: [hill, north]}
    features:
      baths:
        name: camp of baths
        aliases: [baths, bath, buckets, tents, catchers]
        when: {not_flags: [warned, spilled, scoured]}
        description: >-
          Three hundred baths, sinks and paddling pools, set out in rings at the very lowest point, where the rain will
          naturally be thickest. The children are asleep in them.
      gorge:
        name: gorge
        aliases: [neck, cracks, mud]
        when: {not_flags: [spilled, scoured]}
        description: >-
          At the mouth of the gorge you lift a plate of mud. The underside is dark, and cold, and a very small green
          thing is growing there. It has not rained. This came from somewhere else.
      new_water:
        name: water
        aliases: [lake, shallows]
        when: {flags: [spilled]}
        description: >-
          It lies along the lowest part, half a mile of it and growing, with the sky in it. Somebody has dragged down a
          pedalo.
      silt:
        name: grey flood
        aliases: [flood, silt, water]
        when: {flags: [scoured]}
        description: >-
          A mile of grey soup, with taps sticking out. It clicks. In a few years, when it has settled, it may be a lake.
  mast:
    name: The Mast
    short: Mast
    called: the mast
    aliases: [mast, radio mast, transmitter, tower, hut]
    within: [The Dry]
    painting: radio_mast
    map: [20, 20]
    land: [36, 48]
    tags: [yard]
    known: true
    description: >-
      Three hundred feet of red and white lattice sing in the wind. At the foot is the hut where the Forecast lives,
      with offerings of beans along the step. Through the open door you can see a tall grey cabinet, a receiver with a
      roll of paper in it, and a wardrobe that has a cable going in under the door.
    glimpses:
      - The stays hum their one chord.
      - The mast leans against the sky, and the hut crouches under it.
    ambience:
      - A vulture lands on a dish and slides slowly off.
      - Far below, the Pan flashes like a dropped tray.
      - The wind goes up a semitone.
    senses: ["The steel lattice [sings|towers]", "The stays [hum|thrum]", "Everything smells of [warm wiring|dust] and", "The door of the hut [creaks|swings]"]
    exits:
      pan: {direction: down, minutes: 20}
      motorway: {direction: east, minutes: 20}
    features:
      wardrobe:
        name: wardrobe
        aliases: [cable, booth]
        description: >-
          It is lined with egg boxes. There is a stool in it, a glass of water, and a shelf with something tucked at the
          back.
        hides: [script]
      cabinet:
        name: grey cabinet
        aliases: [cabinet, machine, forecast machine]
        description: >-
          AUTOMATIC WEATHER SERVICE, says the plate. Its green lamp is a bottle end with a hole in the wall behind it. A
          family of lizards has lived in the works for several generations.
      receiver:
        name: receiver
        aliases: [printer, roll, landline, radio]
        description: >-
          It is wired to a landline that comes out of the ground. One inch of paper has been printed, and says COL. Its
          battery has split like a baked potato.
        uses:
          battery:
            when: {not_flags: [powered]}
            tell: You fill the battery and touch the leads to it. The receiver draws a long breath.
            then: {flags: [powered]}
      microphone:
        name: microphone
        aliases: [mic, switch]
        when: {flags: [air_offered], not_flags: [warned, ended]}
        description: >-
          One switch puts it through to every loudspeaker in the valley. If you throw it, Fastnet will tell them
          everything. They will leave the Pan, and they will never forgive her.
        uses:
          hands:
            when: {present: [fastnet]}
            tell: >-
              You throw the switch. “Here is the Forecast,” she says, in the voice that everyone was born to, and then,
              in her own: “It's Enid. It's been Enid for eleven years. Get off the Pan.” She explains it twice. Far
              below, nothing moves for a long time; then a thread of specks begins to carry its baths uphill. Somebody
              comes and takes the beans back off the step.
            then: {flags: [warned, aired], finish: [catchers], send: {clement: coaches}, regard: {clement: -20,
              fastnet: 15}}
  motorway:
    name: The Motorway
    short: Motorway
    called: the motorway
    aliases: [motorway, highway, tailback, road]
    within: [The Dry]
    painting: highway
    map: [78, 44]
    land: [54, 58]
    tags: [road, wild]
    known: true
    description: >-
      The Tailback fills all three northbound lanes from one horizon to the other, bumper to bumper, scoured to bare
      metal by the dust. The southbound side is perfectly clear. Overhead a gantry still advises DELAYS POSSIBLE.
    glimpses:
      - The Tailback has not moved.
      - You walk up the hard shoulder, overtaking everybody.
    ambience:
      - A door swings, and thinks of getting out.
      - Sand hisses along six lanes.
      - A nodding dog agrees with the wind.
    senses: ["The queue of cars [stretches|waits]", "The gantry [rusts|looms]", "The place smells of [tar|perished rubber] and", "The old tarmac [crumbles|buckles]"]
    exits:
      forecourt: {direction: west, minutes: 5}
      mast: {direction: northwest, minutes: 20}
      store: {direction: east, minutes: 15}
      matchsticks: {direction: north, minutes: 70}
      cutting: {direction: south, minutes: 60}
    features:
      van:
        name: plumber's van
        aliases: [van, cars, car, wreck, wrecks]
        description: >-
          The cars near town were picked clean long ago, but this van is lying on its doors. Somebody patient might
          salvage it.
        feats:
          salvage:
            difficulty: 11
            success:
              tell: You go in through the floor, and he turns out to have been a very well-stocked plumber.
              then: {items: [copper, scrap]}
            failure:
              tell: The floor gives way on its own terms, and takes some shin with it.
              then: {hurt: 1}
  store:
    name: Homeworld
    short: Homeworld
    called: Homeworld
    aliases: [store, superstore, shop, retail park]
    within: [The Dry]
    painting: ruined_store
    map: [94, 30]
    land: [64, 56]
    tags: [ruin, hot, storeroom]
    indoors: true
    leaves: ash
    creatures: [roach, roach]
    description: >-
      The roof came in on the day, and sixty years of fallout have followed it. Grey drifts lie along aisles of kitchens
      that nobody ever cooked in. Your clicker is going like fat in a pan, which is why there is still anything on the
      shelves. The parts desk is near the door; the pharmacy and the staff lockers are further in, where it is hotter.
    glimpses:
      - Your clicker starts up before you are through the doors.
      - Aisle upon aisle, under its grey quilt.
    ambience:
      - Ash slides off a shelf with a sound like a sigh.
      - Something with too many legs crosses Bathrooms.
      - Your clicker stumbles over itself.
    senses: ["The grey drifts [slump|lie deep]", "The show kitchens [peel|moulder]", "The air carries a smell of [chipboard|bitter dust] and", "The broken roof [groans|gapes]"]
    exits:
      motorway: {direction: west, minutes: 15, aliases: [out]}
      crater: {direction: east, minutes: 40}
    features:
      counter:
        name: parts desk
        aliases: [desk, motoring, shelves]
        description: Air fresheners hang in rows, like a forest seen from far away. The heavy stock was kept underneath.
        hides: [battery]
      lockers:
        name: staff lockers
        aliases: [lockers, locker]
        description: >-
          One is marked SPILLAGES, and something yellow shows through the slots. It stands in the deepest drift in the
          building. Every try at forcing it will cost you a dose.
        feats:
          force:
            difficulty: 13
            success:
              tell: >-
                The door folds. Ash pours over your boots, and behind it hangs a radiation suit that somebody did not
                have time to put on.
              then: {items: [suit], meters: {rads: 10}}
            failure:
              tell: The door holds, and the top of the locker empties itself down your neck.
              then: {meters: {rads: 5}}
      pharmacy:
        name: pharmacy
        aliases: [dispensary, shutter, drawers]
        description: >-
          The drawers have run together in the heat. There may be blues to salvage, if you care to kneel in the ash and
          find out.
        feats:
          salvage:
            difficulty: 15
            success:
              tell: The ninth drawer comes away like a tooth. One strip has not melted.
              then: {items: [blues], meters: {rads: 5}}
            failure:
              tell: Corn plasters. You have breathed a good deal of ash for them.
              then: {meters: {rads: 5}}
  crater:
    name: Junction Nineteen
    short: Crater
    called: Junction Nineteen
    aliases: [crater, junction, junction 19]
    within: [The Dry]
    painting: crater
    land: [76, 52]
    tags: [wild, fierce]
    leaves: ash
    creatures: [scorpion]
    description: >-
      Five slip roads curve gracefully in and stop. Between them is a bowl of green glass half a mile across, with a
      point of light at the bottom that is there at night too. Your clicker has gone from a rattle to a tone. Nobody
      should stay here an hour.
    glimpses:
      - The glass creaks. Your teeth taste of tokens.
      - Five roads, and nowhere for any of them to go.
    ambience:
      - The glass pings as the sun moves.
      - Nothing flies over.
    senses: ["The green glass [glimmers|ticks]", "The broken slip roads [jut|curve]", "The air smells of [ozone|scorched stone] and", "The point of light [burns|glows steadily]"]
    exits:
      store: {direction: west, minutes: 40}
      city: {direction: east, minutes: 40}
    features:
      convoy:
        name: army lorry
        aliases: [lorry, truck, convoy]
        description: >-
          It is sunk to the doors in glass, like a fly in a sweet. Nobody has ever stayed long enough to salvage the
          back.
        feats:
          salvage:
            difficulty: 14
            success:
              tell: You chip through to a rack that was packed by somebody who expected to be inspected.
              then: {items: [rifle, round, round, round, round, aid_kit], meters: {rads: 12}}
            failure:
              tell: The glass comes away in needles, and there is more glass behind it.
              then: {meters: {rads: 8}, hurt: 1}
  city:
    name: Stannage
    short: Stannage
    called: Stannage
    aliases: [city, ruins, ruined city, hospital]
    within: [The Dry]
    painting: ruined_city
    land: [94, 50]
    tags: [road, wild, ruin, hot]
    frontier: east
    leaves: ash
    creatures: [hulk]
    description: >-
      The towers all lean the same way, like people listening. On the walls that face the Junction, the paint has been
      burnt off except where somebody was standing. The infirmary has lost its front, and you can see the beds on every
      floor, still made.
    glimpses:
      - The towers are still listening.
      - You keep to the middle of the street, and do not look at the walls.
    ambience:
      - A pane lets go, twenty floors up, and takes its time.
      - A crossing signal finds a little sun, and tells you to wait.
    senses: ["The towers [lean|groan]", "The shadows on the walls [linger|stand still]", "There is a smell of [old soot|plaster] and", "Broken glass [crunches|glitters]"]
    exits:
      crater: {direction: west, minutes: 40}
    features:
      ambulance:
        name: ambulance
        description: It got as far as the ramp. The lockers inside have not been searched.
        loot: hot_cache
      infirmary:
        name: infirmary
        aliases: [beds, floors, ward]
        description: The dispensary is on the fourth floor. The stairs are in the street, so you would have to climb.
        feats:
          climb:
            difficulty: 14
            success:
              tell: You go up by the bed frames. They had been issued with plenty, and had had no time to hand it out.
              then: {items: [blues, blues], meters: {rads: 8}}
            failure:
              tell: The second floor comes down with you, in a cloud.
              then: {hurt: 3, meters: {rads: 6}}
  drifts:
    name: The Drifts
    short: Drifts
    called: the Drifts
    aliases: [dunes, drifts, desert]
    within: [The Dry]
    painting: dunes
    land: [6, 66]
    tags: [road, wild, warm]
    frontier: west
    creatures: [lizard]
    description: >-
      This was the best farmland in the county, and it is all still here, in heaps. The dunes move east at a field a
      year. Just now they have uncovered the top of a church, and a golf flag.
    glimpses:
      - The dunes have been rearranged again.
      - Your last footprints have been tidied away.
    ambience:
      - A dune smokes along its edge.
      - The weathercock turns, at ankle height.
    senses: ["The brown dunes [creep|hiss]", "Loose soil [streams|swirls]", "Everything smells of [dry earth|old straw] and", "The buried spire [juts|tilts]"]
    exits:
      plots: {direction: northeast, minutes: 60}
    features:
      spire:
        name: church spire
        aliases: [spire, church, belfry]
        description: >-
          You can step in through the belfry. Travellers leave what they can spare there, and take what they cannot do
          without.
        loot: cache
  cutting:
    name: The Cutting
    short: Cutting
    called: the cutting
    aliases: [southbound, cutting]
    within: [The Dry]
    painting: highway
    land: [54, 94]
    tags: [road, wild]
    frontier: south
    known: true
    description: >-
      The motorway runs between walls of red rock, under a footbridge hung with warnings in several spellings. A brown
      sign points off to Amenity. A blue one offers THE SOUTH, as though it were still there.
    glimpses:
      - The rock walls hand your footsteps back and forth.
      - You check the footbridge, as everybody does.
    ambience:
      - A pebble comes down, and you wait for the rest.
      - Wheel ruts lead off towards Amenity.
    senses: ["The red rock [towers|crumbles]", "The footbridge [rattles|sags]", "The place smells of [rock dust|old tar] and", "The hanging warnings [clatter|swing]"]
    exits:
      motorway: {direction: north, minutes: 60}
      amenity: {direction: east, minutes: 45}
    features:
      phone:
        name: emergency telephone
        aliases: [telephone, box]
        description: People come a long way to tell it things. The box underneath is used for leaving parcels.
        loot: glovebox

  # Amenity
  amenity:
    name: Amenity
    short: Amenity
    called: Amenity
    aliases: [tip, dump, civic amenity]
    within: [Amenity]
    painting: scrap_market
    map: [50, 40]
    land: [72, 84]
    town: amenity
    tags: [street, centre]
    works: {market: 100, post: 100, bench: 200, kitchen: 150, canteen: 100, school: 100}
    price_percent: 90
    known: true
    crowd: villager
    beds: true
    description: >-
      The council tip was the one place already prepared. Its people live in numbered skips, by kind, and mine the old
      world's rubbish in the belief that it was thrown away for them. They have metal, tools and strong views on
      sorting, and not a drop to drink that does not come from Last Services.
    glimpses:
      - Amenity is all in its proper bays.
      - Somebody looks you over, deciding which skip you would go in.
    ambience:
      - A bottle is put in with the wrong colour, and there is a scene.
      - A skip lid opens, and a family looks out.
    senses: ["The numbered skips [rust|squat]", "The sorted heaps [clink|tower]", "The air carries a smell of [old rubbish|cut metal] and", "The weighbridge [creaks|clanks]"]
    exits:
      cutting: {direction: west, minutes: 45}
      landfill: {direction: down, minutes: 6}
    features:
      weighbridge:
        name: weighbridge
        aliases: [scales, skips]
        description: Visitors are weighed on the way in and on the way out, and asked about any difference.
  landfill:
    name: The Face
    short: Face
    called: the landfill
    aliases: [landfill, face, diggings]
    within: [Amenity]
    painting: farm_plots
    map: [56, 70]
    town: amenity
    tags: [field, yard, warm]
    works: {tip: 400, plots: 130, traps: 200, deadfall: 150, scrub: 100, bore: 40}
    description: >-
      A cliff of rubbish, dug in neat terraces and dated by its crisp packets. Beans grow in fridges along the top. At
      the bottom a brown seep is collected, boiled three times and apologised for.
    glimpses:
      - The terraces go down through the decades.
      - The fridges stand open, full of leaves.
    ambience:
      - A digger calls out that she has struck nappies.
      - A carrier bag gets free after ninety years, and soars.
    senses: ["The layered rubbish [bulges|flutters]", "The beans in the fridges [nod|rustle]", "The air smells of [sour rot|old plastic] and", "The brown seep [oozes|dribbles]"]
    exits:
      amenity: {direction: up, minutes: 6}
    features:
      seam:
        name: seam of gadgets
        aliases: [seam, gadgets, cliff, rubbish]
        description: One whole Christmas, a foot thick. Visitors may salvage an armful.
        feats:
          salvage:
            difficulty: 12
            success:
              tell: Most of it was never taken out of the box.
              then: {items: [copper, phone], meters: {rads: 2}}
            failure:
              tell: You get a singing fish, and a faceful of dust.
              then: {meters: {rads: 2}}

  # North
  matchsticks:
    name: The Matchsticks
    short: Matchsticks
    called: the Matchsticks
    aliases: [forest, dead forest, woods, matchsticks, plantation]
    within: [The Dry]
    painting: dead_forest
    land: [48, 34]
    town: services
    tags: [wild, wood, warm]
    works: {deadfall: 150, tip: 60}
    known: true
    description: >-
      Ten thousand spruce stand dead in their rows, black on one side and bone white on the other. Fuel gangs work the
      near edge. Beyond them runs a line of skulls on poles, with a notice: NOTHING PAST HERE. INSTANT DEATH. BY ORDER,
      THE COMPTROLLER.
    glimpses:
      - The rows open and shut as you pass, like a comb.
      - Black going north, white coming home.
    ambience:
      - A trunk falls somewhere, having thought about it for years.
      - The wind goes through without finding a leaf.
    senses: ["The dead trunks [creak|clack together]", "The grey needles [crunch|lie deep]", "There is a smell of [charcoal|dry resin] and", "The skulls on the poles [grin|stare]"]
    exits:
      motorway: {direction: south, minutes: 70}
      dam:
        direction: north
        minutes: 50
        when: {flags: [heard]}
        barred: >-
          Past the skulls there are only dead trees, the same in every direction. Without knowing what you were looking
          for, you would walk in rings.
    features:
      skulls:
        name: line of skulls
        aliases: [skulls, skull, poles, notice]
        description: >-
          They are plastic, and have a hole in the bottom for a light. You hold your clicker out past the line. It is no
          worse than on this side.
      hut:
        name: forester's hut
        aliases: [hut]
        description: >-
          Somebody leaves things here for somebody else, regularly, to judge by the path. The latest has not been
          collected.
        hides: [water, purge]
  dam:
    name: Cold Edge Dam
    short: Dam
    called: Cold Edge Dam
    aliases: [dam, cold edge, wall]
    within: [Cold Edge]
    painting: dam
    map: [50, 70]
    land: [44, 16]
    tags: [yard]
    description: >-
      A grey wall two hundred feet high closes the top of the gorge, and it is sweating. Moss grows on it. In the huts
      at its foot live thirty or so people with no hair, whom Last Services turned out to die. They have put a barrier
      across the only door, and a drain dribbles out of the wall some way behind their backs.
    glimpses:
      - The wall leans over you, dark with damp.
      - You feel the dam before you see it, as a coolness on one cheek.
    ambience:
      - The wall groans, very low, and everyone stops talking until it has finished.
      - A drop falls on your hand. Nobody charges you.
      - A new crack ticks open by a hair.
    senses: ["The grey concrete [sweats|towers]", "The moss [glistens|drips]", "Everything smells of [wet concrete|moss] and", "The huts [huddle|slump]"]
    exits:
      matchsticks: {direction: south, minutes: 50}
      gallery:
        direction: in
        minutes: 8
        aliases: [door, inside]
        when: {flags: [way_in]}
        door: barrier
        barred: >-
          The barrier is down, and Cankill's people are behind it. You could talk her round, sneak through the drain, or
          force the barrier and take what comes.
    features:
      barrier:
        name: barrier
        aliases: [gate, door]
        description: >-
          A car park barrier, thickened with bedsteads and wire. You could force it, but they would certainly fight.
        feats:
          force:
            difficulty: 10
            when: {not_flags: [way_in]}
            success:
              tell: >-
                The barrier goes over with a noise like a dropped kitchen. “Well, that's one way of asking,” says
                somebody, and they pick up their tools.
              then: {flags: [way_in, forced], anger: [cankill]}
            failure:
              tell: The barrier bounces. Several people offer advice.
              then: {hurt: 1}
      drain:
        name: drain
        aliases: [culvert, pipe, outfall]
        description: >-
          It is just wider than your shoulders, and lined with grey silt that makes your clicker gabble. You could sneak
          through it unseen, for a dose.
        feats:
          sneak:
            difficulty: 11
            when: {not_flags: [way_in]}
            success:
              tell: >-
                You wait for the wall to groan, and go in under the noise. It is forty feet on your elbows through hot
                silt. At the far end you draw the bolts of the door, for the way back.
              then: {flags: [way_in, crept], meters: {rads: 8}, go: gallery}
            failure:
              tell: A sentry turns round, and you have to lie face down in the outfall until he has finished scratching.
              then: {meters: {rads: 4}}
  gallery:
    name: Inspection Gallery
    short: Gallery
    called: the gallery
    aliases: [gallery, tunnel]
    within: [Cold Edge]
    painting: bunker
    map: [50, 48]
    tags: [fierce, cellar]
    indoors: true
    creatures: [inspector]
    description: >-
      A tunnel runs through the root of the dam, lit by one orange lamp in five. Everything that fell on these hills has
      washed down and settled against the other side of this wall, and some has come through. It lies ankle deep, and
      your clicker screams. Stairs go up at the far end.
    glimpses:
      - Orange light, grey silt, and the clicker screaming.
      - The weight of the water is a thing that you can hear.
    ambience:
      - A jet as thin as a wire is cutting a groove in the floor.
      - The lamps dip, and rally.
    senses: ["The orange lamps [buzz|flicker]", "The grey silt [clings|oozes]", "The place smells of [wet cement|sour metal] and", "The wet wall [weeps|glistens]"]
    exits:
      dam: {direction: out, minutes: 8}
      gatehouse: {direction: up, minutes: 8, aliases: [stairs]}
    features:
      cabinet:
        name: emergency cabinet
        aliases: [cabinet]
        description: IN EMERGENCY BREAK GLASS. For sixty years nobody has liked to presume.
        hides: [blues]
  gatehouse:
    name: Control Room
    short: Control
    called: the control room
    aliases: [control room, controls, top]
    within: [Cold Edge]
    painting: pump_house
    map: [50, 28]
    tags: [workshop]
    indoors: true
    description: >-
      There is a window, and for some time you do not look at anything else. It is water. It goes back between the hills
      until it is out of sight, blue, level with the sill, with ducks on it. When you can turn round, there is a desk of
      small lights, and a loudspeaker just like the one at home.
    glimpses:
      - The lake is still there. You had to check.
      - Light off the water wobbles on the ceiling.
    ambience:
      - A small wave pats the window.
      - A duck goes by at eye level.
      - One more light on the desk turns red.
    senses: ["The lake [glimmers|stretches]", "The small lights [wink|blink]", "The air carries a smell of [clean water|warm dust] and", "The water at the sill [laps|ripples]"]
    exits:
      gallery: {direction: down, minutes: 8}
      shore: {direction: north, minutes: 10}
    features:
      valve:
        name: supply valve
        aliases: [valve, socket, main]
        when: {flags: [briefed], not_flags: [ended]}
        description: >-
          A square socket, for the Comptroller's valve key. Opened fully, it would bleed the excess away down the old
          main and into the rock. Nobody would be hurt, nobody would ever know, and water would stay a token a litre.
        uses:
          valve_key:
            tell: >-
              The key fits as if it had been here yesterday. Six easy turns, and far underfoot something begins to
              swallow. The lights go green one after another. Enough water for ten thousand people is running away
              quietly into a hole, and the dam is perfectly safe. “Dry,” says the loudspeaker. “Continuing dry.”
            then: {flags: [ended, piped], go: shore}
      lever:
        name: red lever
        aliases: [lever, handle, bottom gates]
        when: {flags: [briefed], not_flags: [ended]}
        description: >-
          It opens the bottom gates now. That would cost you nothing, and end the secret for ever. But the lake would go
          all at once, hot silt first, over the huts below and whatever is on the Pan. Pull the lever, if you mean it.
        uses:
          hands:
            tell: >-
              It moves as sweetly as a spoon. You give the huts ten minutes by the loudspeaker, and watch them run. Then
              the floor jumps, and a grey fist comes out of the bottom of the dam and goes down the gorge faster than a
              bird.
            then: {flags: [ended, scoured], regard: {cankill: -60}, go: shore}
      wheel:
        name: spillway wheel
        aliases: [wheel, spillway, ladder, pit]
        when: {flags: [briefed], not_flags: [ended]}
        description: >-
          It is at the bottom of a ladder, in a pit full of silt. Four hundred turns would let the clean top of the lake
          down gently, for everyone, for good. It would cost you about 60 radiation, or 35 in a suit. Turn the wheel, if
          you mean it.
        uses:
          hands:
            tell: >-
              You go down the ladder and take hold. At fifty turns the clicker jams. At two hundred you stop counting
              and begin on the names of everyone you know. Somewhere after that the wheel goes light, the whole dam
              clears its throat, and a sheet of clear water a hundred feet wide steps off the top and goes walking down
              the gorge.
            then: {flags: [ended, spilled], go: shore}
  shore:
    name: Cold Edge Top
    short: Top
    called: the top of the dam
    aliases: [shore, lakeside, top of the dam, lake]
    within: [Cold Edge]
    painting: high_water
    map: [50, 10]
    land: [46, 4]
    tags: [road, wild]
    frontier: north
    description: >-
      A road runs along the crest, between the drop and the sky. There is grass up here, a thing that you have had
      described. Northward a track goes on into hills that nobody at home has a name for.
    glimpses:
      - The wind off the hills is almost damp.
      - Grass again. It is no less odd.
    ambience:
      - A duck says something.
      - The grass all leans one way, and then the other.
    senses: ["The grass [ripples|whispers]", "The crest road [curves|runs level]", "The wind smells of [grass|open water] and", "The far hills [roll away|recede]"]
    exits:
      gatehouse: {direction: in, minutes: 10}
      dam: {direction: down, minutes: 15, when: {flags: [ended]},
        barred: "The outside stair is shut off by a gate that only the control room can release."}
    features:
      bench:
        name: bench
        aliases: [plaque]
        description: FOR MARGARET, WHO LOVED THIS VIEW. You can see her point.
