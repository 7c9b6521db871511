places:
  inn:
    name: Common room
    short: Inn
    called: the Drowned Bell
    aliases: [inn, tavern, pub, drowned bell, the drowned bell, taproom, alehouse, common room, bell inn]
    within: [Karsk Falls, The Drowned Bell]
    painting: inn
    map: [15, 75]
    known: true
    indoors: true
    beds: true
    description: >-
      A low, brown room that smells of peat smoke and wet wool. Benches crowd towards the hearth, and the long
      counter has been polished by a century of elbows. Eleven pewter tankards hang from a beam, each on its
      own nail. Beyond the one small window the falls keep up their noise, like a cart that never quite
      arrives.
    glimpses:
      - The common room takes you back in, warm and brown as a loaf.
      - Peat smoke, wet wool and the eleven tankards on their nails.
      - The door sticks, gives, and lets you into the warmth of the Drowned Bell.
    ambience:
      - A turf settles in the hearth with a small sigh.
      - The tankards touch one another on their beam, very lightly.
      - Something in the kitchen boils over and smells the better for it.
      - A drip gathers on the window frame and thinks about it.
      - Upstairs a floorboard creaks, then creaks back.
    senses: ["The fire [mutters|glows]", "Smoke from the hearth [curls|drifts]", "The air carries a smell of [peat smoke|wet wool] and", "The old benches [creak|huddle]", "The small window [rattles|hums]", "The pewter tankards [glint|gleam]"]
    exits:
      square: {direction: out, aliases: [outside, door, street], minutes: 1}
      cellar: {direction: down, aliases: [downstairs, trapdoor], minutes: 1}
    features:
      hearth:
        name: hearth
        aliases: [fire, fireplace, peat, smoke, flames, chimney, pot]
        description: >-
          The fire has not been out since the inn was built. A fresh crack runs up the chimney breast, and
          soot has been shaken down in little heaps, one for each bad night.
        uses:
          hands:
            tell: You turn a turf over and hold your hands to it until they feel like your own again.
            then: {heal: 1}
      tankards:
        name: row of tankards
        aliases: [tankards, tankard, beam, nails, nail, mugs, pewter]
        description: >-
          One for each man the mine kept, dusted daily and never filled. At the end of the row is a twelfth
          nail with nothing on it. Under it someone has begun to scratch a B, and been stopped.
        seen: {flags: [hint_benno]}
      counter:
        name: counter
        aliases: [bar, slate, tab]
        description: >-
          Black oak, with the customers' debts chalked on a slate behind it. Osk the carter's reaches the
          floor, but the whole column has lately been struck through and marked PAID.
        seen: {flags: [hint_osk]}
      benches:
        name: benches
        aliases: [bench, table, tables, seat, seats, floor, cup, bed]
        description: >-
          You know the third one intimately. The gap behind it has been swallowing other people's belongings
          for years.
        hides: [ballad]
      window:
        name: window
        aliases: [glass, pane, view, sill]
        description: >-
          Through four thick panes you can see the market square, the fortress on its crag, and the white
          stripe of the falls, all slightly bent.
      cat:
        name: black cat
        aliases: [cat, bailiff, puss, kitty]
        description: >-
          He has the warmest flagstone by the fire and is folded up on it like a good pair of gloves. One
          yellow eye opens, values you, and shuts.
      handbell:
        name: cracked handbell
        aliases: [handbell, bell, cracked bell]
        description: >-
          It hangs over the counter for calling time. A crack runs from lip to shoulder, and the brass has
          been polished right up to the edges of it.

  cellar:
    name: Cellar
    short: Cellar
    called: the cellar
    aliases: [basement, inn cellar, beer cellar]
    within: [Karsk Falls, The Drowned Bell]
    painting: cellar
    map: [11, 93]
    known: true
    indoors: true
    description: >-
      A cold brick vault, dimly lit from the kitchen through the gaps in the boards. Barrels lie along one
      wall like sleeping pigs, and the shelves opposite hold the winter's cheeses and pickles. A delivery
      hatch slopes up to the lane. In the far corner, at ankle height, something has chewed a hole through
      solid mortar.
    glimpses:
      - The cellar is as cold as you left it, and smells of yeast.
      - You duck under the lintel, nearly in time.
      - Barrels, shelves and the black hole in the corner.
    ambience:
      - A spigot drips into its saucer.
      - The boards overhead let down a pinch of dust.
      - One of the barrels mutters to itself, fermenting.
      - A draught comes out of the hole, smelling of wet stone.
      - The pickle jars buzz faintly on their shelf, then stop.
    senses: ["The barrels [slumber|bulge]", "The cold bricks [sweat|glisten]", "The air smells of [cheese|vinegar] and", "Dust from the boards [sifts|trickles]", "The pickle jars [glint|glimmer]", "A thin draught [creeps|whistles]"]
    exits:
      inn: {direction: up, aliases: [upstairs, steps], minutes: 1}
    features:
      barrels:
        name: barrels
        aliases: [barrel, cask, casks, keg, spigot]
        description: >-
          Nine barrels, and clean rings on the floor where four more stood. That is a great deal of ale for a
          town with no money to have drunk so quietly.
        seen: {flags: [hint_hedda]}
      shelves:
        name: shelves
        aliases: [shelf, cheeses, pickles, jars, jar]
        description: >-
          Onions, walnuts and something grey, all in vinegar. One cheese has rolled down the back and escaped
          the stocktaking.
        hides: [cheese]
      hatch:
        name: delivery hatch
        aliases: [hatch, lane, hinges, boards]
        description: >-
          Padlocked from the lane side. The hinges have been greased, and on the ramp is a very large
          bootprint in pale grey clay. There is no such clay in town.
        seen: {flags: [hint_hedda]}
        feats:
          force:
            difficulty: 12
            repeat: true
            success:
              tell: >-
                The hatch lifts an inch, shows you a strip of the lane, and is stopped by its padlock and a bar
                as thick as your arm. It was made to keep out thirsty miners. The steps are quicker.
            failure:
              tell: >-
                You heave, and the hatch drops some grit down your neck. It is barred and padlocked from the
                lane.
      hole:
        name: hole
        aliases: [rathole, burrow, corner, mortar, bricks, wall]
        description: >-
          It was chewed from the far side, in a hurry. Whatever lived under the hill has been moving house,
          and has dropped some of its valuables on the doorstep.
        hides: [spoon]

  square:
    name: Market Square
    short: Square
    called: Market Square
    aliases: [square, market, marketplace, town, town square, market place, town centre, stall]
    within: [Karsk Falls]
    painting: square
    map: [35, 60]
    known: true
    description: >-
      The square tilts towards the river, so that anything dropped ends up at the bottom. Tall, narrow houses
      lean round it with moss on their shoulders. There is a pump, a notice board, and one stall under a
      striped awning where there used to be twenty. A carrier's cart stands with a stone behind its wheel.
      Over the roofs hangs the fortress.
    glimpses:
      - The square slopes away under your boots, slick with spray.
      - You come out by the pump, with the fortress looking over your shoulder.
      - The striped awning is still the only cheerful thing in the square.
    ambience:
      - The awning fills, thinks better of it, and sags.
      - An onion rolls past on its way to the river.
      - A shutter opens an inch, takes you in, and closes.
      - The pump lets fall one drip, as it has all year.
      - The wind shifts and brings a fine cold breath of the falls.
    senses: ["The wet cobbles [glisten|slope]", "The striped awning [flaps|sags]", "There is a smell of [wet stone|chimney smoke] and", "Water from the pump [drips|trickles]", "The narrow houses [lean together|huddle]", "Moss on the roofs [clings|swells]"]
    creatures: [villager]
    hidden: [apple]
    exits:
      inn: {direction: in, minutes: 1}
      forge: {direction: west, minutes: 2}
      shrine: {direction: south, minutes: 2}
      gate: {direction: north}
      bridge: {direction: east}
      stairs: {direction: southeast}
      fortress: {direction: northwest, aliases: [hill, ramp], minutes: 8}
    features:
      board:
        name: notice board
        aliases: [board, notice, notices, noticeboard, poster, sign]
        description: >-
          WOLVES on the north road, bounty paid, apply Sgt Voss. RATS, apply at the Bell. LOST, a brass tally,
          no value, apply at the forge. Pinned squarely over all three, in a beautiful hand, THERE IS NO BELL.
          By order, A. Corvin, Steward.
        seen: {flags: [heard_tally]}
      cart:
        name: cart
        aliases: [wagon, wheel, wheels, stone]
        description: >-
          O. TARROW, CARRIER, ANYTHING ANYWHERE. There is flour in the seams of the boards and grey clay on
          the wheels, and something has wedged itself under the tailboard.
        seen: {flags: [hint_osk]}
        hides: [ore]
      stall:
        name: stall
        aliases: [awning, scales, stand, shop]
        description: >-
          Everything a person could need, hung from hooks in order of price. Three oil casks stand empty
          underneath. Something small and bright has rolled into the crack beside the scales.
        hides: [bead]
      pump:
        name: pump
        aliases: [well, trough, handle, water, fountain]
        description: >-
          An iron pump with a spout like a heron's head, put up at great expense in a town where water is hard
          to avoid.
        uses:
          hands:
            tell: >-
              The heron coughs twice and obliges. The water is cold enough to ring in your teeth, and faintly
              grey, as though someone upstream were washing stone.
      houses:
        name: houses
        aliases: [house, roofs, roof, moss, shutters, cobbles, buildings]
        description: >-
          Built tall when the mine paid, and let out floor by floor since. Several doorsteps have a saucer of
          milk on them for the drowned. The cats have never looked so well.

  forge:
    name: Stroud's Forge
    short: Forge
    called: the forge
    aliases: [forge, smithy, blacksmith's, workshop, blacksmith, smith's]
    within: [Karsk Falls]
    painting: forge
    map: [9, 54]
    known: true
    indoors: true
    description: >-
      The one thoroughly dry room in Karsk Falls. A furnace glows under its leather bellows, and the anvil
      stands on an oak stump in the middle of a floor swept as clean as a plate. Finished work hangs on a
      rack, from fish hooks up to helmets. By the door is a stone quenching trough, full of black water.
    glimpses:
      - The heat of the forge meets you at the door like a large dog.
      - Your cloak begins to steam as soon as you are inside.
      - The furnace glows, and every tool is on its own hook.
    ambience:
      - Something ticks as it cools.
      - The bellows let out the last of a long breath.
      - A spark wanders up into the rafters and retires.
      - Rings spread across the black water in the trough.
      - The coals shift and show their orange undersides.
    senses: ["The furnace [glows|growls]", "Heat from the coals [shimmers|rolls]", "Everything smells of [hot iron|coal smoke] and", "The anvil [squats|gleams]", "The leather bellows [creak|sag]", "The black water in the trough [shivers|glints]"]
    exits:
      square: {direction: east, aliases: [out, outside], minutes: 2}
    features:
      furnace:
        name: furnace
        aliases: [fire, bellows, coals, coal, hearth]
        description: >-
          Banked and breathing. On the ledge above it is a cake of beeswax, and pressed into the wax, very
          cleanly, is the shape of a key.
        seen: {flags: [hint_yeva]}
        uses:
          hands:
            tell: >-
              You lean on the bellows. The coals go from red to yellow with a roar, and you spend a moment
              checking that you still have both eyebrows.
      anvil:
        name: anvil
        aliases: [stump, floor]
        description: >-
          Its face is as bright as a mirror. A nail in the stump holds a loop of snapped bootlace, where
          something small used to hang, and below it lies a grey-black feather.
        seen: {flags: [heard_tally]}
        hides: [horseshoe]
      rack:
        name: rack
        aliases: [hooks, helmets, tools, weapons, wall]
        description: >-
          Hinges, sickles, eel spears, a few good swords. At the back hang a dozen worn-out pick heads, which
          is a lot of picks for a town with no mine.
        seen: {flags: [hint_yeva]}
      trough:
        name: quenching trough
        aliases: [trough, water]
        when: {not_flags: [key_hidden]}
        description: >-
          Elbow deep and black as ink, with a skin of ash. You could keep anything in there, if you knew where
          to feel for it.
      trough_told:
        name: quenching trough
        aliases: [trough, water, brick, plug]
        when: {flags: [key_hidden]}
        description: >-
          Black water with a skin of ash. Low down at the left-hand end, just as Yeva said, one brick stands
          proud of the rest.
        hides: [mine_key]

  shrine:
    name: Shrine of Saint Ansa
    short: Shrine
    called: the shrine
    aliases: [shrine, temple, chapel, church, saint ansa, sanctuary]
    within: [Karsk Falls]
    painting: shrine
    map: [37, 89]
    known: true
    indoors: true
    description: >-
      A whitewashed room built over a spring. Saint Ansa stands at the far end, carved in oak with her skirts
      kilted up for wading, and the water runs out between her feet into a stone basin. A slate tablet on the
      wall carries eleven names. There is an offering box by the door, and a bucket under each hole in the
      roof.
    glimpses:
      - The shrine is cool and white, and drips in several keys.
      - Saint Ansa is still about to step into the river.
      - You thread your way in between the buckets.
    ambience:
      - A drip lands in one bucket, and another bucket answers.
      - The spring chuckles in its basin.
      - A flake of whitewash comes down like slow snow.
      - A pigeon shifts its feet somewhere in the rafters.
      - The smell of beeswax comes and goes.
    senses: ["The spring [murmurs|bubbles]", "The whitewashed walls [glimmer|flake]", "The place smells of [wet oak|limewash] and", "Water in the basin [ripples|trembles]", "The wooden saint [gazes|stands patiently]", "A slow drip [plinks|echoes]"]
    exits:
      square: {direction: north, aliases: [out, outside], minutes: 2}
    features:
      statue:
        name: statue
        aliases: [saint, ansa, altar, carving, feet]
        description: >-
          A broad, practical woman with a sheep under one arm. Her left big toe has been rubbed to a shine by
          people wanting things.
        uses:
          hands:
            tell: You rub the saint's toe, feeling foolish, and then feeling slightly better.
            then: {heal: 2}
      basin:
        name: basin
        aliases: [spring, water, font]
        description: Clear, cold and paved with bent pins, one for each prayer. People wash their hurts here.
        uses:
          hands:
            tell: You put your hands and face in the spring. The cold goes through you like good news.
            then: {heal: 4}
      tablet:
        name: slate tablet
        aliases: [tablet, slate, names, memorial, wall, plaque]
        description: >-
          Tomas Brask, Petr Stroud, Dann Ferrow and eight more, each with his tally number. Below them is cut,
          OF TWELVE WHO WENT DOWN. Somebody leaves a smoked eel here every week, when no one is looking.
        seen: {flags: [hint_benno]}
      box:
        name: offering box
        aliases: [box, offerings, alms]
        description: >-
          Bolted to the wall and heavier than it has been in years. Fear is very good for collections. A few
          candles are kept behind it for those who cannot pay.
        hides: [candle]
      buckets:
        name: buckets
        aliases: [bucket, roof, holes, hole, rafters]
        description: >-
          Seven buckets, and beside them a stack of new roof slates with a fortress label. A generous gift,
          from a steward who is known to count candle ends.
        seen: {flags: [hint_pell]}

  gate:
    name: Town Gatehouse
    short: Gatehouse
    called: the gatehouse
    aliases: [gatehouse, town gate, gate, guardhouse, watch house, barracks, guard house, guardroom, watchhouse, jail, gaol]
    within: [Karsk Falls]
    painting: gate
    map: [35, 35]
    known: true
    description: >-
      A squat stone arch with the town on one side and the weather on the other. The portcullis has been up so
      long that a martin's nest and a fair-sized fern depend on it. In the shelter of the wall the watch keeps
      a brazier, a sloping desk for the gate book, and one cell, with a geranium in the window.
    glimpses:
      - The arch of the gatehouse gives your footsteps back to you.
      - The brazier smokes under the gatehouse wall.
      - You pass the cell with a poacher's usual thoughtfulness.
    ambience:
      - The wind tries the arch and gets one low note out of it.
      - A page of the gate book lifts and lies down again.
      - The brazier spits.
      - A flake of rust drifts down from the portcullis.
      - A smell of pine and wet earth comes in from the road.
    senses: ["The brazier [glows|crackles]", "Wind in the arch [moans|whistles]", "The air carries a smell of [charcoal|damp stone] and", "The portcullis [rusts|hangs crooked]", "The old stones [sweat|bulge]", "The geranium [nods|quivers]"]
    creatures: [guard]
    exits:
      square: {direction: south}
      north_road: {direction: north, aliases: [road], minutes: 10}
    features:
      brazier:
        name: brazier
        aliases: [fire, coals, ashes]
        description: >-
          An iron basket of coals with a ring of chestnut shells round it. A ball of good paper has been
          hurled at it, hard, and has bounced out behind.
        hides: [burnt_order]
      desk:
        name: desk
        aliases: [gate book, register, log]
        description: >-
          Every coming and going, in square, honest writing. Nine Thursdays running it says, Tarrow's cart,
          midnight, north, Steward's pass, NOT SEARCHED. The underlining gets deeper every week.
        seen: {flags: [hint_osk, hint_dara]}
      cell:
        name: cell
        aliases: [jail, gaol, prison, geranium, window]
        description: >-
          Six feet by eight, with a plank bed and a view. You have been in worse, and paid for some of them.
      portcullis:
        name: portcullis
        aliases: [arch, nest, fern, wall, winch]
        description: Two tons of rust, held up by habit. The wall beside it has plenty of toeholds.
        feats:
          climb:
            difficulty: 10
            success:
              tell: >-
                From the top of the arch you can see the road winding north, and a spur that leads east to the
                old mine. It has been shut for seven years. A thread of smoke is standing over it.
              then: {reveal: [north_road, minehead]}
            failure:
              tell: The fern turns out to be decorative. You come down with most of it in your hand.
              then: {hurt: 1}

  bridge:
    name: Millrace Bridge
    short: Bridge
    called: Millrace Bridge
    aliases: [bridge, millrace, toll bridge, toll post]
    within: [Karsk Falls]
    painting: bridge
    map: [61, 64]
    known: true
    description: >-
      One humped span of green stone, trembling slightly with the weight of water going under it. The millrace
      runs alongside, fast and smooth as poured glass. Generations have carved their initials in the parapet.
      At the top of the hump stands an old toll post, twice your height, with a jackdaw's nest jammed in its
      iron bracket.
    glimpses:
      - The bridge hums under your boots.
      - You come over the hump of the bridge with the race hissing below.
      - The toll post leans over the bridge, wearing its nest like a bad hat.
    ambience:
      - A branch shoots under the bridge and is gone.
      - A twig drops from the nest and bounces off the parapet.
      - Spray drifts down from the falls and beads on your sleeve.
      - A trout holds still in the current, working very hard at it.
      - Foam goes round and round in the same eddy.
    senses: ["The millrace [rushes|slides]", "Spray from the river [drifts|swirls]", "The green stone [trembles|glistens]", "The air smells of [river water|moss] and", "The old toll post [leans|creaks]", "Foam below the arch [spins|churns]"]
    exits:
      square: {direction: west}
      mill: {direction: east, minutes: 2}
      falls: {direction: north, aliases: [upstream, upriver], minutes: 8}
      stairs: {direction: down, minutes: 2}
    features:
      post:
        name: toll post
        aliases: [post, nest, bracket, jackdaw, pole, bird]
        description: >-
          Slimy oak, with a few old spikes for footholds. The jackdaw is a collector, and the nest glints all
          over. You could climb to it, or get a rope over the bracket.
        feats:
          climb:
            difficulty: 9
            when: {not_flags: [nest_robbed]}
            success:
              tell: >-
                You go up the spikes and put a hand over the rim. Three buttons, a thimble, half a pair of
                spectacles, and a brass disc stamped with a 7. You take the disc. From a nearby roof the
                jackdaw calls you what you are.
              then: {flags: [nest_robbed], items: [tally]}
            failure:
              tell: >-
                You get two thirds of the way up and do the journey back much faster. The spikes will bear
                another try.
              then: {hurt: 1}
        uses:
          rope:
            when: {not_flags: [nest_robbed]}
            tell: >-
              You lob the rope over the bracket and give it a shake. It rains buttons. Among them something
              brass hits the cobbles and rolls for the edge, and you get a boot on it just in time.
            then: {flags: [nest_robbed], items: [tally]}
      parapet:
        name: parapet
        aliases: [initials, wall, carvings, stone, span]
        description: >-
          Mostly hearts. Somebody with the initials T.O. has carved the height of the river every spring since
          she was six, with dates, and a correction.
      race:
        name: millrace
        aliases: [race, water, river, current, eddy]
        description: >-
          Deep, quick and very cold. In the eddy behind the pier, something red winks on the gravel. A strong
          swimmer might reach it.
        feats:
          swim:
            difficulty: 14
            success:
              tell: >-
                The cold shuts on you like a door. You claw down the side of the pier, grab a fistful of
                gravel and come up whooping. In the middle of the gravel is the end of somebody's engagement.
              then: {items: [garnet_ring]}
            failure:
              tell: >-
                The river takes you by the collar, shows you the underside of the bridge, and leaves you on
                the eel stairs with the rest of the driftwood.
              then: {hurt: 2, go: stairs}

  mill:
    name: Orrel's Mill
    short: Mill
    called: the mill
    aliases: [mill, watermill, flour mill, miller's, miller's house]
    within: [Karsk Falls]
    painting: mill
    map: [87, 72]
    known: true
    indoors: true
    description: >-
      Everything in here is white and slightly shaking. The great wheel thumps round beyond the wall, driving
      a pair of millstones as broad as a bed. Sacks stand in rows on a floor with room for many more. A high
      desk is wedged under the stairs, and a ladder goes up to a sleeping loft with a patchwork curtain.
    glimpses:
      - The mill thumps and shudders, and you are floury at once.
      - You step into the warm, white racket of the mill.
      - The stones are still going round, with little enough between them.
    ambience:
      - Flour sifts down from the rafters and settles on your cuffs.
      - The wheel knocks once each turn, like someone too polite to come in.
      - A white cat, or a floury one, crosses a beam.
      - Grain ticks down the chute.
      - The patchwork curtain stirs in the draught.
    senses: ["The millstones [rumble|growl]", "Flour dust [floats|swirls]", "There is a smell of [warm meal|sacking] and", "The great wheel [thumps|splashes]", "The floorboards [tremble|shudder]", "The rows of sacks [slump|bulge]"]
    exits:
      bridge: {direction: west, aliases: [out, outside], minutes: 2}
    features:
      stones:
        name: millstones
        aliases: [millstone, stones, wheel, waterwheel, chute, gears]
        description: >-
          Worn thin with overwork. The mill has been grinding day and night, and yet the town's loaves keep
          getting smaller.
      sacks:
        name: sacks
        aliases: [sack, flour, grain, floor, rows]
        description: >-
          Each is stencilled ORREL. Five have been set apart by the back door and turned so that the name
          faces the wall.
        seen: {flags: [hint_joren]}
      desk:
        name: high desk
        aliases: [desk, drawer, papers, bills]
        description: >-
          Bills on one spike, receipts on another. The drawer has been shut in a hurry on a corner of much
          better paper than a miller buys.
        hides: [flour_note]
      loft:
        name: loft
        aliases: [ladder, curtain, bed, pillow, room, bedroom]
        description: >-
          Tamsin's corner, with a bed, a shelf and a map of the coast. The pillow crackles. Underneath the
          ladder is Ilko's straw mattress, and a pair of small stockings stiff with the red mud you get at the
          falls.
        seen: {flags: [hint_ilko]}
        hides: [sums]

  stairs:
    name: Eel Stairs
    short: Eel Stairs
    called: the eel stairs
    aliases: [stairs, eel steps, river, riverside, landing, quay, riverbank, docks, dock, jetty, wharf]
    within: [Karsk Falls]
    painting: stairs
    map: [62, 88]
    known: true
    description: >-
      Thirty slippery steps go down between the houses and carry straight on into the river. Wicker traps are
      stacked along the wall, and nets hang drying with no great hope of it. A flat black punt nudges its
      mooring. At the bottom stands a smoking shed the size of a sentry box, leaking a smell you could lean
      on.
    glimpses:
      - You take the eel stairs sideways, one at a time.
      - The river slaps at the bottom step, and the shed smokes.
      - Tar, weed and smoked eel come up the stairs to meet you.
    ambience:
      - The punt knocks against the steps and apologises.
      - Something long turns over in one of the traps.
      - A heron goes by with its legs hanging out behind.
      - Smoke from the shed lies down flat on the water.
      - The river climbs one step and goes back.
    senses: ["The river [laps|swirls]", "Smoke from the shed [leaks|curls]", "Everything smells of [smoked eel|tar] and", "The wet nets [drip|sag]", "The black punt [bobs|rocks]", "The green weed [trails|glistens]"]
    exits:
      square: {direction: northwest}
      bridge: {direction: up, minutes: 2}
    features:
      traps:
        name: wicker traps
        aliases: [traps, trap, nets, net, baskets, eels]
        description: >-
          Beautifully made. One holds a few eels as white as candles, with no eyes to speak of. They never
          came out of any river that sees daylight.
        seen: {flags: [hint_benno]}
      punt:
        name: punt
        aliases: [boat, mooring]
        description: >-
          Tarred, patched and named PATIENCE. It is more patch than punt and would not take a stranger ten
          yards. Odds and ends have collected under the thwart.
        hides: [snare]
      shed:
        name: smoking shed
        aliases: [shed, smokehouse, hut]
        description: >-
          Eels hang inside in rows, like stockings on washday. On the back of the door are seven years of
          empty plum brandy flasks, each on a string. One eel has dropped behind the woodpile.
        hides: [smoked_eel]
      river:
        name: water
        aliases: [steps, step, current, weed, wall]
        description: >-
          Brown on the far side and milky grey on this, where the water from the falls comes down. The grey is
          rock dust.
        feats:
          swim:
            difficulty: 10
            repeat: true
            success:
              tell: >-
                You swim out to the middle and back. It is the first bath you have had this month, and the
                river looks as if it knows.
            failure:
              tell: The cold knocks the breath out of you, and you regain the steps mainly with your shins.
              then: {hurt: 1}

  fortress:
    name: Fortress Yard
    short: Fortress
    called: the fortress yard
    aliases: [fortress, castle, fort, yard, citadel, courtyard, keep, stronghold, crag]
    within: [Karsk Falls, The Fortress]
    painting: fortress
    map: [11, 27]
    known: true
    description: >-
      A yard built for three hundred soldiers, with grass between the flagstones. The keep goes up and up,
      every shutter closed except one. Beside its iron door a counting table stands under a neat canopy,
      placed so that nobody can get in without an appointment. The kitchen midden steams in a corner. From the
      battlements you can see the whole valley.
    glimpses:
      - You arrive in the fortress yard with no breath to spare.
      - The keep looks down on you out of its one open window.
      - The yard is as wide, swept and empty as before.
    ambience:
      - The Castellan's banner slaps wetly against its pole.
      - High in the keep somebody coughs, and goes on coughing.
      - A hen crosses the parade ground, inspecting it.
      - The canopy over the counting table ticks in the wind.
      - From up here the falls sound like someone saying hush.
    senses: ["The wind [whistles|gusts]", "The high keep [towers|looms]", "The place smells of [cold stone|kitchen scraps] and", "Grass between the flagstones [shivers|nods]", "The canopy [flaps|ripples]", "The midden [steams|reeks]"]
    creatures: [guard]
    exits:
      square: {direction: southeast, aliases: [down, out], minutes: 6}
    features:
      keep:
        name: keep
        aliases: [door, tower, window, shutter, shutters, banner]
        description: >-
          The door is barred from within, and the open window is the Castellan's, sixty feet up. A thick old
          ivy goes most of the way.
        feats:
          climb:
            difficulty: 15
            success:
              tell: >-
                You get your chin over the sill. An old woman with a soldier's jaw lies asleep among pillows,
                far deeper than anyone sleeps by nature. By her hand is a pile of orders, none of them opened,
                and a row of blue bottles from the shrine. You climb down thoughtfully.
              then: {flags: [hint_pell, hint_corvin]}
            failure:
              tell: The ivy comes away from the wall in one long, unhurried strip, with you on the end of it.
              then: {hurt: 3}
      table:
        name: counting table
        aliases: [table, canopy, desk, papers, pens]
        description: >-
          Pens in order of length, and a rack of green account books numbered one to nine. Number eight is
          missing. The boot scraper underneath is clogged with pale grey clay.
        seen: {flags: [hint_corvin]}
      midden:
        name: midden
        aliases: [rubbish, heap, compost, corner, kitchen]
        description: >-
          Cabbage stalks, eggshells and bowl after bowl of invalid's broth, untouched. There is a glint of
          blue glass under the peelings.
        hides: [poppy_bottle]
      battlements:
        name: battlements
        aliases: [wall, walls, valley, view, flagstones, grass]
        description: >-
          The town lies below like something spilled. You can trace the river up to the falls, and above them
          the winding tower of the mine. The track to it ought to be green after seven years. It is brown.
        seen: {reveal: [north_road, minehead, falls]}

  falls:
    name: Foot of the Falls
    short: Falls
    called: the foot of the falls
    aliases: [falls, the falls, foot of the falls, karsk force, waterfall, waterfalls, the waterfall, cascade]
    within: [Above the town]
    painting: falls
    map: [60, 42]
    known: true
    description: >-
      The whole river steps off a cliff and lands in front of you. The noise gets into your ribs. A black pool
      turns slowly under the waterfall, ringed with boulders and red mud, and one stubborn rowan grows out of
      the rock at the very edge of the spray. Townspeople have built a small cairn here, at a respectful
      distance.
    glimpses:
      - The falls are still falling, and you are wet again.
      - You round the last boulder and walk into the roar.
      - Spray closes over you, and the black pool turns.
    ambience:
      - A gust throws a bucketful of spray in your face.
      - A dipper bobs on a stone, walks into the pool and walks out again.
      - A log comes over the top, takes its time, and arrives as kindling.
      - The rowan shakes itself like a dog.
      - Under the roar you feel a dull thud, more in your feet than your ears.
    senses: ["The waterfall [thunders|roars]", "Cold spray [billows|drifts]", "The black pool [churns|seethes]", "The air carries a smell of [wet rock|red mud] and", "The rowan [trembles|drips]", "Moss on the boulders [shines|lies thick]"]
    creatures: [rabbit]
    exits:
      bridge: {direction: south, aliases: [downstream], minutes: 8}
      minehead: {direction: up, aliases: [path, zigzag, cliff path], minutes: 12}
      grotto:
        direction: in
        aliases: [behind, behind the falls, behind the waterfall, ledge, water, waterfall, left, into the water,
          left into the water, through the waterfall, through the falls]
        minutes: 2
        when: {flags: [way_known]}
    features:
      waterfall:
        name: waterfall
        aliases: [cliff, cascade, spray, curtain, rock]
        description: >-
          Ninety feet of white water. Now and then the wind lifts its hem, and the darkness behind looks
          deeper than a cliff ought to. Whoever fishes here would know.
        seen: {flags: [hint_benno]}
      pool:
        name: pool
        aliases: [water, river, lake]
        description: >-
          It turns like a slow wheel. On the left side the foam drifts in under the fall and does not come
          out. A very good swimmer, or a very stupid one, could follow it.
        feats:
          swim:
            difficulty: 16
            success:
              tell: >-
                You go under the fall like a nail under a hammer. Then the weight lifts, your knees find
                gravel, and you stand up in a cave. Looking back, you can see a perfectly good ledge.
              then: {flags: [way_known], reveal: [grotto], go: grotto}
            failure:
              tell: >-
                The pool takes you round twice, beats you on a boulder like washing, and puts you back where
                you started. Swimming is plainly the hard way in.
              then: {hurt: 3}
      rowan:
        name: rowan
        aliases: [tree, branch, branches, berries]
        description: >-
          Bent double and thriving. Its bark is rubbed smooth at hand height, and on the side nearest the
          water a branch has had something yellow tied to it, well in among the leaves.
        hides: [scarf]
      mud:
        name: red mud
        aliases: [mud, tracks, tamsin's tracks, trail, footprints, prints, boulders, boulder, rocks, ground]
        description: >-
          This is your trade. Under the lee of a boulder, two sets of prints come up from town. A young
          woman's go on to the rowan and stop. A child's wait, shuffle, and go home at a run.
        seen: {flags: [hint_ilko, tracks_seen]}
      cairn:
        name: cairn
        aliases: [stones, pile, offerings]
        description: >-
          A stone for every visit, and in the chinks, small presents for the drowned. Mostly tobacco and
          socks.

  north_road:
    name: North Road
    short: North Road
    called: the north road
    aliases: [road, highway, woods, forest, milestone, pines]
    within: [Above the town]
    painting: north_road
    map: [34, 10]
    known: true
    description: >-
      The road climbs through black pines, with a ditch on one hand and bracken on the other. Not far ahead a
      landslip has left the old highway to the goats, and the carts turn northwest along a drove. At a leaning milestone a track
      goes east to the mine, and the freshest wheel ruts go with it. It is very quiet. Your neck does not care for it.
    glimpses:
      - The pines close in on the north road.
      - You reach the leaning milestone, listening hard.
      - The road is all needles and silence, and the ruts turn east.
    ambience:
      - A cone drops through the branches, hitting every one.
      - The pines creak like a ship.
      - A jay screams somewhere and is not answered.
      - The bracken moves, and it is probably the wind.
      - A few pebbles trickle down the landslip.
    senses: ["The black pines [creak|sigh]", "The bracken [rustles|shivers]", "The air smells of [resin|damp earth] and", "Water in the ditch [trickles|glints]", "The old milestone [leans|tilts]", "Fallen needles [lie deep|rot quietly]"]
    creatures: [wolf, wolf]
    exits:
      gate: {direction: south, minutes: 10}
      minehead: {direction: east, aliases: [track], minutes: 15}
    features:
      ruts:
        name: wheel ruts
        aliases: [ruts, tracks, track, prints, ground]
        description: >-
          One cart, many journeys, heavy in both directions. A thin white line runs between the wheels where a
          sack has leaked. You taste it. Flour.
        seen: {flags: [hint_osk, hint_joren], reveal: [minehead]}
      milestone:
        name: milestone
        aliases: [stone, marker, sign]
        description: >-
          KARSK FALLS 1. THE COAST 90. The second figure has been rubbed clean by somebody who comes here to
          look at it.
      ditch:
        name: ditch
        aliases: [bracken, ferns, bushes, undergrowth]
        description: >-
          A pedlar left this way in a hurry, shedding stock. The wolves have had the sausages and left the
          rest.
        hides: [salve, tinderbox]
      pines:
        name: pines
        aliases: [pine, trees, tree, branches]
        description: >-
          Old, close and dripping. There is grey fur on the bark. Wolves den high on the mine hill as a rule,
          and it would take weeks of noise to drive them down here.
      landslip:
        name: landslip
        aliases: [landslide, rubble, slip, rocks]
        description: >-
          Half a hillside, lying across the way north. It came down nine weeks ago, on a dry night, for no
          reason anyone could see.
        feats:
          force:
            difficulty: 12
            repeat: true
            success:
              tell: >-
                You roll one boulder into the ditch, and the hill sends down two more to replace it. This is a
                summer's work for forty people. The carts go round by the drove.
            failure:
              tell: >-
                The boulder that you pick turns out to be the corner of a much larger one. The way round is by
                the drove.
