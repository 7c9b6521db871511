# The drains under the town. Nan Tolliver came down to look for her wedding ring, and spent thirty-one years
# labelling everything else. The rats have carried on the collection.
dungeons:
  culverts:
    name: The Old Culverts
    beside: stairs  # quoted, or YAML reads the key as false
    way: {direction: in, minutes: 2, aliases: [culverts, culvert, drains, drain, sewer, outfall]}
    level: 1
    size: [5, 7]
    loot: cache
    encounters:
      - [rat, rat]
      - [bat]
      - [adder]
      - [spider]
      - [rat, bat]
      - [spiderling, spiderling, spiderling]
    climaxes: [[rat_king]]

    entrance:
      name: The Outfall
      short: Culverts
      called: the outfall
      aliases: [outfall, culverts, old culverts, culvert, drains, sewer, sewers]
      painting: culvert
      indoors: true
      map: [78, 97]
      items: [torch]
      description: >-
        A brick arch, just high enough for a short person with no hat, lets the town's rainwater out into the
        Sull. Daylight comes in off the water and wobbles on the roof. Everything ever dropped in Karsk Falls
        has set out for this spot, and very little has arrived.
      glimpses:
        - Daylight wobbles on the roof of the outfall.
        - You straighten up by degrees, in air that has been outdoors recently.
      ambience:
        - A cabbage leaf sails out to see the world.
        - The arch swallows, and clears its throat.
        - A wagtail looks in and decides against it.
      senses: ["The brick arch [drips|stoops]", "The shallow outflow [gurgles|trickles]", "The air carries a smell of [drains|river mud] and", "The green slime [glistens|oozes]", "A cold draught [sighs|creeps]"]
      features:
        notice:
          name: painted notice
          aliases: [notice, sign, board, warning]
          description: >-
            LOST PROPERTY WITHIN, APPLY N. TOLLIVER, SCOURER. Chalked below is, Gone away. Take a light and a
            stick. Rats, bats, spiders and the odd adder, nothing a careful beginner can't manage. But rest
            before you meet the big one at the far end, for he calls his friends.
        rake:
          name: long rake
          aliases: [rake, handle, notches]
          description: >-
            Its handle has thirty-one notches, one for each year of service, and is worn to the shape of two
            small, determined hands. It has been hung up with the air of something that will not be taken down
            again.

    chambers:
      stockings:
        name: Odd Stocking Walk
        short: Stockings
        called: Odd Stocking Walk
        aliases: [stocking walk, stockings]
        painting: tunnel
        indoors: true
        description: >-
          Washing lines run the length of a tall brick passage, under a row of street gratings. Some hundreds
          of stockings are pegged out along them, washed, darned and arranged by size. No two are alike.
        glimpses:
          - You duck in among the stockings again.
          - The stockings hang in their rows, still waiting to be asked for.
        ambience:
          - A draught goes down the line, and all the stockings take a step.
          - A peg gives up and drops in the wet.
          - Somebody walks over a grating, whistling.
        senses: ["The damp stockings [dangle|drip]", "The street gratings [rattle|drip]", "The air smells of [wet wool|soap] and", "The washing lines [sag|sway]"]
        features:
          lines:
            name: washing lines
            aliases: [lines, line, stocking, socks, pegs, washing]
            description: >-
              Each stocking has a label giving the date and the drain. The oldest says, Found while looking for
              my ring. Somebody will be wanting this. One grey one hangs very straight, and could do with a
              shake.
            uses:
              hands:
                tell: >-
                  You shake out the grey stocking. Somebody's savings run down your sleeve, thirty years too
                  late to be any use to them.
                then: {coins: 4}

      buttons:
        name: Button Shoal
        short: Buttons
        called: the button shoal
        aliases: [shoal, button beach]
        painting: flooded
        indoors: true
        description: >-
          The current slackens here under a street grating, and has laid down a beach made entirely of buttons.
          Horn lies highest, then bone, then brass at the water's edge. It crunches expensively underfoot.
        glimpses:
          - The buttons shift and chatter under your boots.
          - You come ashore on the button shoal.
        ambience:
          - A new button comes down from the street, bounces twice and joins the rest.
          - A ripple turns over a few inches of beach.
          - Mother-of-pearl winks in the shallows.
        senses: ["The heaped buttons [glint|click together]", "The shallow water [ripples|dawdles]", "There is a smell of [wet horn|tarnished brass] and", "The grating overhead [drips|rusts]"]
        features:
          sieve:
            name: garden sieve
            aliases: [sieve, riddle, label, buttons]
            description: >-
              The mesh has been mended with hair. Its label says, Whole shoal sieved, fourth time. Nine
              thousand buttons, no ring. There is a scoop of beach in it still, wanting only a shake.
            uses:
              hands:
                tell: >-
                  You shake the sieve until your wrists ache. Three of the buttons turn out to have the queen's
                  head on them.
                then: {coins: 3}

      snug:
        name: Scourer's Snug
        short: Snug
        called: the scourer's snug
        aliases: [snug, scourer's room]
        painting: storeroom
        indoors: true
        beds: true
        description: >-
          A dry alcove, backing on to somebody's bread oven, has been furnished from what came down the drains.
          No leg of the table is related to any other. There is a hammock, a rag rug, and a round of daylight
          from a coal hole.
        glimpses:
          - The snug is warm on one side, like a good dog.
          - You wipe your feet on the rag rug without meaning to.
        ambience:
          - The warm wall ticks.
          - The hammock swings an inch and settles.
          - A smell of other people's baking comes through the bricks.
        senses: ["The bricks [bake gently|stay warm]", "The rag rug [sprawls|frays]", "Everything smells of [warm bread|coal dust] and", "The hammock [sags|sways]"]
        features:
          diary:
            name: diary
            aliases: [daybook, table, entry]
            description: >-
              The first entry is, Wedding ring down the sink. Have taken the post of Scourer until it turns up.
              Thirty-one years later comes, It was in the lining of my apron. The next page says only, Well. I
              have always wanted to see the coast.
          hammock:
            name: hammock
            aliases: [bed, quilt, rug]
            description: >-
              Made from a fishing net, with a quilt of lost handkerchiefs. You could sleep here under the
              initials of half the town.
            hides: [oatcake]

      claims:
        name: Claims Office
        short: Claims
        called: the claims office
        aliases: [claims, lost property, lost property office]
        painting: storeroom
        indoors: true
        description: >-
          A plank has been laid across two barrels beneath a grating, with a rail in front of it to control the
          queue. Pigeonholes cover the wall behind, each with its parcel. The moss where the queue would stand
          has never been trodden on.
        glimpses:
          - There is still no queue at the claims office.
          - You find yourself going round by the rail.
        ambience:
          - A label turns slowly on its string.
          - Damp loosens the knot on a parcel.
          - A cart goes overhead, and all the pigeonholes rattle.
        senses: ["The brown parcels [moulder|wait]", "The deep moss [glistens|swells]", "The place smells of [damp paper|old string] and", "The plank counter [sags|bows]"]
        features:
          register:
            name: claims register
            aliases: [register, counter, plank]
            description: >-
              ARTICLES FOUND fills eight volumes. ARTICLES CLAIMED has one line, a set of teeth, and beside it,
              Not his, but he seemed so pleased.
          parcels:
            name: pigeonholes
            aliases: [parcels, parcel, labels]
            description: >-
              The upper rows are wrapped and tied. Along the bottom row the work has been carried on since,
              just as carefully, by something that sorts by smell and signs with its teeth.
            hides: [candle]

      fleet:
        name: Toy Harbour
        short: Harbour
        called: the toy harbour
        aliases: [harbour, toy boats]
        painting: lake
        indoors: true
        description: >-
          Four gutters empty into a round basin, lit by a shaft from some back lane. Every toy boat that ever
          got away from a child in Karsk Falls is moored here, in order of tonnage. Someone has kept up their
          paint.
        glimpses:
          - The little fleet nods at its moorings.
          - You come round the rim of the toy harbour, feeling enormous.
        ambience:
          - A walnut shell puts out to sea and is brought up short.
          - The masts tick together.
          - A gutter coughs, and there is a brief storm.
        senses: ["The painted boats [bob|jostle]", "The round basin [brims|ripples]", "The air carries a smell of [paint|rainwater] and", "Water from the gutters [patters|trickles]"]
        features:
          boats:
            name: fleet
            aliases: [boats, boat, ships, ship, flagship, basin]
            description: >-
              The flagship is a clog with a shirt-tail sail. Its label says, Petr Stroud, aged six, cried all
              down Pump Lane. A later ink adds, Should have taken it round while I could.

      cistern:
        name: Great Cistern
        short: Cistern
        called: the great cistern
        aliases: [cistern, reservoir]
        painting: lake
        indoors: true
        dark: true
        description: >-
          Twelve brick pillars stand up to their knees in black water, and twelve more hang beneath them upside
          down. It was built in the silver days, when the town wanted even its drains admired. A ledge runs
          round the side, one boot wide.
        glimpses:
          - Your light goes out across the cistern and does not find much.
          - The pillars stand about in the water like bathers.
        ambience:
          - One drip falls, and the roof discusses it at length.
          - The reflections shiver and pull themselves together.
          - A bubble comes up from a long way down.
        senses: ["The black water [lies still|glimmers]", "The brick pillars [soar|loom]", "The air smells of [cold water|old mortar] and", "A long echo [lingers|wanders]"]
        features:
          water:
            name: black water
            aliases: [water, pillars, pillar, bottom]
            description: >-
              Clearer than it looks. The town's well is overhead, and on the bottom lies a small bright heap of
              wishes. A chalked note says, NOT LOST, THROWN. Leave be. A swimmer might disagree.
            feats:
              swim:
                difficulty: 11
                success:
                  tell: >-
                    You go down through cold like a headache and come up with a fistful. You hope that they had
                    already come true.
                  then: {coins: 7}
                failure:
                  tell: You find the foot of a pillar with your forehead, and surface with a wish of your own.
                  then: {hurt: 2}

      sluice:
        name: Sluice Room
        short: Sluice
        called: the sluice room
        aliases: [sluice, sluices]
        painting: machinery
        indoors: true
        dark: true
        description: >-
          Iron cogs as big as cartwheels climb the wall, furred with orange rust. They were meant to flush the
          whole town at the turn of a handle. Water sprays through the shut paddles in thin, hard fans.
        glimpses:
          - The sluice hisses at you through its teeth.
          - You edge round the cogs, getting wet on one side.
        ambience:
          - A chain takes up an inch of slack.
          - A scab of rust slides off a cog.
          - The timbers groan and go on holding.
        senses: ["The iron cogs [rust|bristle]", "The fine spray [hisses|drifts]", "There is a smell of [rust|wet oak] and", "The wet chains [drip|clink]"]
        features:
          crank:
            name: crank
            aliases: [handle, cogs, cog, paddles, chain, machine]
            description: >-
              Tied to it is a label. Not to be turned until I have found it, N.T. That would explain the last
              thirty years of the town's drains. It might still be forced.
            feats:
              force:
                difficulty: 12
                success:
                  tell: >-
                    The crank shrieks through a quarter turn. One paddle lifts, belches, and delivers at your
                    feet something it has been chewing for years.
                  then: {items: [crowbar]}
                failure:
                  tell: The crank gives an inch, and takes it back by way of your ribs.
                  then: {hurt: 2}

      vats:
        name: Dyers' Drain
        short: Dyers
        called: the dyers' drain
        aliases: [dye drain, dyeworks]
        painting: tunnel
        indoors: true
        dark: true
        description: >-
          The dyeworks closed long ago, but the bricks below it have never got over it. They are striped
          crimson, woad and yellow from roof to floor. Even the slime is a rather lovely violet.
        glimpses:
          - The stripes close round you like a fairground tent.
          - You come back into colour, and some of it comes off.
        ambience:
          - A blue drip and a yellow one meet, and go on together as green.
          - Pink foam turns in a corner.
          - A crust of alum crackles on the wall.
        senses: ["The striped bricks [glisten|sweat]", "The violet slime [oozes|shines]", "Everything smells of [sour dye|wet brick] and", "The coloured drips [plink|patter]"]
        features:
          prints:
            name: paw prints
            aliases: [prints, tracks, stripes, bricks, slime]
            description: >-
              Hundreds of small feet have been through the crimson, many of them dragging things. Among them
              goes one broad smear with far too many feet of its own, and all the other tracks make way for it.

      mushrooms:
        name: Mushroom Beds
        short: Mushrooms
        called: the mushroom beds
        aliases: [mushroom garden, allotment]
        painting: fungus
        indoors: true
        dark: true
        description: >-
          What comes down from the stables has been forked into neat raised beds, edged with broken plates. The
          mushrooms have had a year or two without supervision. Some are the size of stools, and one has lifted
          a bucket to the roof.
        glimpses:
          - The mushrooms seem to have shuffled closer together.
          - You pick your way between the pale, plump rows.
        ambience:
          - A cap lets down a little brown smoke.
          - Something soft falls over in a far row.
          - The beds steam gently.
        senses: ["The pale mushrooms [bulge|crowd together]", "The black earth [steams|crumbles]", "The place smells of [mushrooms|old manure] and", "The broken plates [glint|jut]"]
        features:
          rows:
            name: mushrooms
            aliases: [mushroom, rows, caps, markers, fungus]
            description: >-
              The rows are marked with wooden spoons. They read SUPPER, CUTS AND BRUISES, and NEVER AGAIN. The
              middle sort look as though they would pull up easily.
            uses:
              hands:
                tell: >-
                  You pull one from the middle row and press it where you are sorest. It is as cool as a dock
                  leaf, and works better.
                then: {heal: 4}

      hats:
        name: Hat Loft
        short: Hats
        called: the hat loft
        aliases: [hats, hat room]
        painting: webs
        indoors: true
        dark: true
        description: >-
          A high, dry relief tunnel, which only the worst storms reach. Every hat the wind ever took off the
          town hangs here on its own nail. Cobweb has veiled them all, so that it looks like the back of a very
          large funeral.
        glimpses:
          - The hats keep their backs to you.
          - You part the cobwebs and rejoin the hats.
        ambience:
          - A feather nods on an old bonnet.
          - A long grey thread comes down and feels about.
          - A hat slips on its nail to a more rakish angle.
        senses: ["The grey cobwebs [stir|droop]", "The rows of hats [moulder|hang still]", "The air carries a smell of [old felt|dust] and", "A draggled feather [nods|quivers]"]
        features:
          helmet:
            name: watch helmet
            aliases: [helmet, hat, nail, label, cobwebs]
            description: >-
              The watch's missing fifth, rusted through. The label says, Owner came as far as the outfall and
              asked if it was here. Said it was. He said he would rather not know where it had been.

      letters:
        name: Dead Letter Drain
        short: Letters
        called: the dead letter drain
        aliases: [dead letters, letter drain]
        painting: culvert
        indoors: true
        description: >-
          People who think better of a letter generally post it down a grating, and this is where the gratings
          lead. The scraps have been dried, pieced together and pasted up on the walls. A slot of daylight
          moves along them like a finger.
        glimpses:
          - The walls are still saying what nobody said.
          - You come back among the letters and try not to read.
        ambience:
          - A corner comes unstuck and curls over.
          - Ink creeps a little further down a damp page.
          - A scrap of fresh paper flutters down, torn very small.
        senses: ["The pasted scraps [curl|flutter]", "The blotted ink [straggles|sprawls]", "The air smells of [flour paste|damp paper] and", "The grating overhead [drips|whistles]"]
        features:
          scraps:
            name: pasted letters
            aliases: [scraps, paper, walls, wall, writing]
            description: >-
              Mostly proposals and resignations. Nine in the same writing begin, Dear Nan, never mind the ring,
              come up and have your tea. The tenth says, Have gone on ahead to my sister's at the coast. Will
              keep a chair for you. These were not torn, and have been read soft.

      lane:
        name: Buried Lane
        short: Old Lane
        called: the buried lane
        aliases: [sunken lane, old lane]
        painting: ruin
        indoors: true
        dark: true
        description: >-
          The town built over this street rather than mend it. It still has its cobbles, its doorsteps and a
          row of shop fronts, with a brick vault where the weather used to be. A stream runs down the middle,
          keeping to the left.
        glimpses:
          - Your steps ring in the buried lane like someone coming home late.
          - The blind shop fronts watch you by.
        ambience:
          - A shop sign creaks in no wind at all.
          - Plaster slides down inside a shuttered house.
          - The stream chuckles over the cobbles.
        senses: ["The old cobbles [shine|bulge]", "The shop fronts [gape|moulder]", "There is a smell of [wet cobbles|rotten shutters] and", "The little stream [chatters|trickles]"]
        features:
          shop:
            name: chandler's window
            aliases: [window, shop, shops, shutter, sign, label]
            description: >-
              BACK IN FIVE MINUTES, says a card that has turned to felt. A label has been tied to the shutter.
              One street, found. Too big to move. A little stock remains behind the sill.
            hides: [torch]

    nooks:
      best:
        name: Best Cupboard
        short: Cupboard
        called: the best cupboard
        aliases: [cupboard]
        painting: storeroom
        indoors: true
        dark: true
        description: >-
          A bricked-off inspection chamber, lined with wallpaper of six patterns. This is where the scourer
          kept things too good to leave out. It is the only place down here without a tooth mark on it.
        glimpses:
          - The best cupboard is as neat as a pin.
          - You squeeze back in among the wallpaper.
        ambience:
          - A lavender bag turns on its thread.
          - The noise of water is a long way off.
          - A strip of wallpaper sighs away from the brick.
        senses: ["The odd wallpaper [peels|curls]", "A scent of lavender [lingers|drifts]", "Everything smells of [beeswax|old paste] and", "The dry shelves [sag|bow]"]
        features:
          shelf:
            name: top shelf
            aliases: [shelf, shelves, bundle, label]
            description: >-
              A bundle is pushed well to the back. Its label says, Unclaimed thirty years. To go to the next
              person who takes the trouble to look for something properly.
            loot: hidden_cache

      smugglers:
        name: Brandy Hole
        short: Brandy
        called: the brandy hole
        aliases: [smugglers' hole, hidey hole]
        painting: cavern
        indoors: true
        dark: true
        description: >-
          A pocket in the living rock, where somebody once kept plum brandy away from the excise. The kegs have
          fallen in on themselves. The air alone would be liable for duty.
        glimpses:
          - The brandy hole breathes on you like an uncle.
          - You stoop in among the ruined kegs.
        ambience:
          - A hoop slides down a keg and lies ringing.
          - Something sticky drips, very slowly.
          - Your eyes water a little.
        senses: ["The rotten kegs [slump|moulder]", "The sticky floor [glistens|shines]", "The place smells of [plum brandy|rotten oak] and", "The bare rock [sweats|bulges]"]
        features:
          keg:
            name: sound keg
            aliases: [keg, kegs, barrel, label]
            description: >-
              One keg is whole, and rattles where it ought to slosh. The label on it says, I know whose this is
              and so does he. The lid is loose enough to search under.
            loot: hidden_cache

    lairs:
      court:
        name: Court of Spoons
        short: Spoons
        called: the Court of Spoons
        aliases: [spoon court, rat court]
        painting: hall
        indoors: true
        description: >-
          All the town's drains meet under one dome, with a grating at the top like a small barred moon. Spoons
          have been stuck upright in the mud by the hundred, in avenues. They lead to a child's high chair,
          raised on a mound of everything that shines.
        glimpses:
          - The spoons stand to attention in their avenues.
          - You come in under the dome, reflected upside down several hundred times.
        ambience:
          - A thimble rolls down the mound and is still.
          - The dome gathers up every drip in town and mutters it over.
          - A spoon leans slowly out of line.
        senses: ["The upright spoons [glint|bristle]", "The high chair [teeters|perches]", "The air carries a smell of [drain mud|tarnish] and", "The great dome [drips|echoes]"]
        features:
          tribute:
            name: mound of tribute
            aliases: [mound, tribute, heap, hoard, treasure]
            description: >-
              The rats watched the scourer for thirty-one years, and learnt that things should be collected.
              They missed the part about giving them back. The best has been dragged to the middle, where a
              search would reach it.
            loot: prize
          chair:
            name: high chair
            aliases: [chair, throne, spoons]
            description: >-
              Gnawed all over into a kind of ornament. A blank label has been hung on it, upside down, with
              great ceremony.

      eddy:
        name: Last Eddy
        short: Last Eddy
        called: the last eddy
        aliases: [eddy, whirlpool, rat nest]
        painting: flooded
        indoors: true
        dark: true
        description: >-
          This is the lowest place in Karsk Falls, and whatever cannot get any more lost stops here. An island
          rises out of the slow brown whirl, woven from string, ribbon and thousands of stolen labels. It has
          been trodden hollow on top by something that lies in a ring.
        glimpses:
          - The eddy goes round and round its island.
          - You wade back into the bottom of everything.
        ambience:
          - A cork completes another circuit.
          - The island creaks like a basket.
          - The water draws a long breath through its teeth.
        senses: ["The slow whirlpool [circles|gurgles]", "The chewed labels [flutter|curl]", "The air smells of [wet paper|stale water] and", "The knotted string [trails|frays]"]
        features:
          nest:
            name: woven island
            aliases: [island, nest, hoard, treasure, labels]
            description: >-
              You can read bits of it. Found Tuesday. Somebody's darling. Will be missed. Hard, bright edges
              show through the weave, and would come out for anyone who searched to the elbow.
            loot: prize

    locks:
      wicket:
        name: iron wicket
        aliases: [wicket, door, lock, bars]
        description: >-
          A narrow door of rusty bars. The lock has been kept oiled, and has a tuft of red wool tied to it.
        key: wool_key
        difficulty: 12
        barred: >-
          The iron wicket is locked. Red wool is tied to the lock, and somewhere there will be a key to match.
        unlocked: Red wool to red wool. The key turns sweetly, and the iron wicket swings wide.
        picked: The lock is so well oiled that it practically helps. The iron wicket swings open.
        forced: >-
          You heave until the hinges come out of the wet brick like teeth, and the iron wicket falls flat.
        held: The iron wicket rattles from end to end of the drains, and stays shut.
      tarred:
        name: tarred door
        aliases: [door, lock, padlock]
        description: >-
          Boat planks, black with tar. The padlock is cast in the shape of a frog, with the keyhole where you
          would expect a fly to go.
        key: tadpole_key
        difficulty: 13
        barred: >-
          The tarred door is held by a padlock like a frog. It wants a small key, probably of the same family.
        unlocked: The frog swallows the tadpole key, thinks, and lets go of the tarred door.
        picked: You tickle the frog's throat until it gapes, and the tarred door comes unstuck.
        forced: The tarred door bends, tears and lets you by, keeping a little of your sleeve.
        held: The tarred door does not budge. The frog goes on smiling.
      parlour:
        name: green front door
        aliases: [front door, green door, door, lock, knocker]
        description: >-
          Somebody's front door, carried off by a spring flood and rehung down here. It has a knocker and a
          brass number 9.
        key: latchkey
        difficulty: 12
        barred: >-
          The green front door of number 9 is locked, and nobody is home. The latchkey is bound to have been
          lost down here too.
        unlocked: >-
          The latchkey goes in as if it had never been away. You only just stop yourself calling out that it's
          you.
        picked: >-
          It is an honest household lock, and believes everything you tell it. The green front door opens.
        forced: The green front door bursts inwards, knocking once for itself.
        held: The green front door has kept out bailiffs, and it keeps out you.

    caches:
      kettle:
        name: dented kettle
        aliases: [kettle]
        description: >-
          It has a cork in its spout and its lid tied down with tape. Something inside slides about that is not
          tea.
      creel:
        name: fishing creel
        aliases: [creel, basket]
        description: >-
          Hung on a spike, clear of the wet. One corner has been nibbled, but the buckle has held and the
          inside is unsearched.
      churn:
        name: butter churn
        aliases: [churn]
        description: >-
          It has come a long way from any cow. SUNDRIES is painted on the side, and the lid lifts off.
      wader:
        name: enormous boot
        aliases: [boot, wader]
        description: >-
          A left one, thigh high, standing up by itself. It has been stuffed with something and stoppered with
          a rag.
      fiddle:
        name: fiddle case
        aliases: [case, fiddle]
        description: >-
          Warped into a shape no fiddle could follow. It is heavier than music, and worth a look inside.

    secret_doors:
      - >-
        One patch of brickwork is dry, and sounds like wood. It is wood, with every brick painted on by hand,
        and it swings aside at a push.
      - >-
        A label hangs from a nail in the bare wall. It says, Nothing here. You pull the nail, and a slab of
        wall turns on a pivot.
      - >-
        A thread of water runs to the foot of the wall and does not come back. You work your fingers in after
        it, and a low panel grates open.

    traps:
      gin:
        name: rat gin
        aliases: [gin, trap, jaws]
        description: A toothed iron trap, of a size that says a good deal about the rats.
        difficulty: 11
        damage: 1d4
        type: cut
        inflicts: {bleeding: 2}
        salvage: [cheese]
        spotted: >-
          You wonder who would leave good cheese on the floor of a drain, and so see the rat gin under it. You
          step wide.
        dodged: >-
          Something clicks underfoot. You are in the air before you know it, and a rat gin bites the place
          where you were.
        sprung: A rat gin leaps out of the silt and shuts on your ankle.
      slab:
        name: rocking slab
        aliases: [slab, flagstone, trap]
        description: The water has eaten away everything under it except one brick in the middle.
        difficulty: 11
        damage: 1d4
        type: blunt
        spotted: >-
          One slab is dry at both ends and wet in the middle. You try it with a toe, watch it rock, and go
          round.
        dodged: A slab tips under you. You run up it like a hen up a plank and jump off the end.
        sprung: >-
          A slab tips, drops you to the thigh in cold water, and comes over to hit you with its other end.
      irons:
        name: hanging flatirons
        aliases: [flatirons, irons, tripwire, trap]
        description: >-
          Five lost flatirons, slung from the roof on a wire. It is the scourer's answer to people who help
          themselves.
        difficulty: 12
        damage: 1d6
        type: blunt
        salvage: [snare]
        spotted: >-
          A row of drips hangs in mid-air at shin height. You step over the wire, and look up at five
          flatirons.
        dodged: A wire plucks at your shin. You duck, and a bunch of flatirons goes over, pressing your collar.
        sprung: A wire plucks at your shin, and five flatirons swing out of the shadows and arrive together.
      needles:
        name: drift of needles
        aliases: [needles, pins, drift, trap]
        description: >-
          Two centuries of dropped pins and needles, packed point upwards by the current and far from clean.
        difficulty: 12
        damage: 1d4
        type: pierce
        inflicts: {poisoned: 2}
        spotted: >-
          The mud ahead has a nap on it, like velvet. It is made of rusty needles, and you keep to the edge.
        dodged: >-
          The mud crunches and slides. You snatch your foot back with a sole like a hedgehog and no harm done.
        sprung: You slip, and put a hand down in a drift of filthy needles. It begins to throb at once.

items:
  wool_key:
    name: red wool key
    aliases: [key, wool key, red key]
    description: A plain iron key with a bow of red wool, and a label that says, Mine. Not lost.
    category: key
  tadpole_key:
    name: tadpole key
    aliases: [key, tadpole]
    description: A little brass key with a fat head and a wriggle in its tail.
    category: key
  latchkey:
    name: latchkey
    aliases: [key, latch key, house key]
    description: Stamped with a 9, and worn thin by somebody coming home.
    category: key

lore:
  culverts:
    title: The Old Culverts
    brief: >-
      The old culverts open off the eel stairs, and whatever the town loses ends up in them. They say the rats
      in there have a king, though he's nothing a careful beginner need die of.
    full: >-
      The culverts were built in the silver days and are better made than the houses. Nan Tolliver was Scourer
      there for thirty-one years, and put a label on everything she found. One morning she came up laughing,
      bought a hat and took the coast road. Nobody has applied for the post, but something is still collecting.
    direct: [culverts, culvert, nan tolliver, rat king]
    indirect: [drains, sewer, scourer, lost property]
    context: [rats, eel stairs]
