# The tomb of King Ulmar, who thanked the river and was asked for his daughter. He smuggled her away, buried a
# bolster, and has guarded it ever since so that the river will go on looking in the wrong place.
dungeons:
  barrow:
    name: The Dry King's Barrow
    beside: north_road  # quoted, or YAML reads the key as false
    way: {direction: north, minutes: 30, aliases: [goat track, goat path, barrow, tomb, burial mound]}
    level: 4
    size: [7, 10]
    loot: cache
    encounters:
      - [skeleton, skeleton]
      - [grave_hound, wisp]
      - [skeleton, wisp]
      - [spider, spider]
      - [bear]
      - [brood_mother]
      - [grave_hound, grave_hound]
    climaxes: [[wight, skeleton], [wight, grave_hound]]

    entrance:
      name: Barrow Mouth
      short: Barrow
      called: the barrow mouth
      aliases: [barrow, dry king's barrow, burial mound, mound, tomb]
      painting: mound
      indoors: false
      map: [46, 0]
      items: [torch]
      description: >-
        On the highest, driest hill in the valley lies a long green mound, shaped like a boat turned over.
        Three grey stones make a doorway in the end that faces away from the river. There is no spring within a
        mile, and the threshold is wet.
      glimpses:
        - The long mound lies on its hill with its back to the valley.
        - You stand in the wind by the barrow mouth, and are glad of it.
      ambience:
        - The grass bends towards the doorway, against the wind.
        - A lark starts up, gets as far as the mound, and goes round.
        - The wet patch on the threshold is a little wider.
      senses: ["The grey stones [lean together|brood]", "The grass on the mound [shivers|whispers]", "Everything smells of [wet turf|river mud] and", "The wet threshold [glistens|seeps]", "The long mound [broods|lies humped]"]
      features:
        warning:
          name: shepherds' warning
          aliases: [warning, slate, sign, notice]
          description: >-
            Scratched on a slate, and gone over by several generations. THIS ONE IS NOT A STORY. The dead walk
            here and they kill. Four armed men went in and one came out. Go nowhere near until you have won
            many hard fights, and then take light, a hammer for the bones and fire for the king.
        lintel:
          name: lintel
          aliases: [stones, doorway, threshold, carving]
          description: >-
            It shows a crowned man with his back to three wavy lines. No saucer of milk has been left here.
            People do that for ghosts they are not afraid of.

    chambers:
      thanks:
        name: Hall of Thanks
        short: Thanks
        called: the Hall of Thanks
        aliases: [victory hall, painted hall]
        painting: hall
        indoors: true
        dark: true
        description: >-
          A battle goes round the walls in red ochre and soot. An army is crossing a ford, and then the river
          stands up, and then there is no army. The painter has taken trouble over the hands.
        glimpses:
          - The painted river stands up again as your light reaches it.
          - You come back among the drowning army.
        ambience:
          - A flake of ochre falls, and there is one soldier fewer.
          - The painted water glistens as if it were fresh.
          - Far off, a great many people seem to draw breath.
        senses: ["The red ochre [flakes|glows dully]", "The painted river [rears|towers]", "The place smells of [old soot|damp stone] and", "The cold floor [sweats|glistens]"]
        features:
          mural:
            name: last picture
            aliases: [picture, painting, mural, walls, wall, battle]
            description: >-
              King Ulmar kneels on the bank and thanks the river, which is to admit that you owe it something.
              The river has put out one long blue arm. It is pointing past the gold, the cattle and the king,
              at a small girl holding a duck.

      ship:
        name: Boat Chamber
        short: Boat
        called: the boat chamber
        aliases: [ship chamber, ship burial]
        painting: tomb
        indoors: true
        dark: true
        description: >-
          A royal longboat fills the chamber from end to end, nine hundred feet above the nearest water. Her
          planks have been bored full of holes, so that she can never be made to carry anyone anywhere. She is
          rocking very slightly.
        glimpses:
          - The longboat lifts her prow out of the dark.
          - You edge along the black flank of the boat.
        ambience:
          - The mooring rope tightens, drips and goes slack.
          - A plank creaks, as if taking a wave.
          - Something laps along the keel, where there is only dust.
        senses: ["The black planks [shift|groan]", "The longboat [rocks|sways slightly]", "The air carries a smell of [old pitch|dry oak] and", "The carved prow [rears|nods]"]
        features:
          prow:
            name: prow
            aliases: [longboat, figurehead, heron, planks, keel]
            description: >-
              A heron's head, blindfolded with a strip of lead so that it cannot see the way home. Something
              gleams in the beak, a hard climb above you.
            feats:
              climb:
                difficulty: 15
                success:
                  tell: >-
                    You swarm up the heron's neck and unhook a string of old coins from its beak. The whole
                    boat shudders, like a horse with a fly.
                  then: {items: [old_coin_string]}
                failure:
                  tell: The boat rolls, on dry land, and pitches you off.
                  then: {hurt: 4}

      rowers:
        name: Rowers' Rest
        short: Rowers
        called: the rowers' rest
        aliases: [ossuary, bone room]
        painting: crypt
        indoors: true
        dark: true
        description: >-
          Thirty stone shelves line the walls, with an oar standing beside each. The king's crew followed him
          here one at a time, as they died, and nobody made them. Many of the shelves are empty, and worn
          smooth at the edge by getting up.
        glimpses:
          - The oars stand in their two long rows.
          - You count the empty shelves, and wish that you had not counted before.
        ambience:
          - An oar slides an inch along the wall.
          - A knucklebone drops and rolls.
          - The drips fall in time, like a slow stroke.
        senses: ["The stone shelves [gape|jut]", "The grey oars [tilt|stand upright]", "The air smells of [dry bone|old wood] and", "Old bone dust [drifts|gathers]"]
        features:
          oars:
            name: oars
            aliases: [oar, shelves, shelf, blades]
            description: >-
              The same four pictures are cut on every blade. A boat by night, a bundle in the stern, a cart
              waiting on the bank, and a finger laid across a mouth. Thirty men knew where the cart went, and
              it has not got out yet.

      kennel:
        name: Hounds' Vault
        short: Hounds
        called: the hounds' vault
        aliases: [kennel, kennels, hound vault]
        painting: crypt
        indoors: true
        dark: true
        description: >-
          Seven hollows have been scooped in the floor, each the size of a large dog turning round. Bronze
          chains run from them to a ring in the wall. The hollows are lined with frost, and the chains end in
          collars that are still buckled.
        glimpses:
          - Your breath smokes in the hounds' vault.
          - The seven collars lie where they lay, or nearly.
        ambience:
          - A chain shifts by one link.
          - Frost ticks in an empty hollow.
          - There is a smell of wet dog, a thousand years old.
        senses: ["The bronze chains [trail|lie slack]", "The white frost [glitters|sparkles]", "There is a smell of [cold bronze|old fur] and", "The buckled collars [gape|glint]"]
        features:
          bowls:
            name: stone bowls
            aliases: [bowls, bowl, collars, collar, chains, hollows]
            description: >-
              Each bowl has a picture for a name. Thorn, Smoke, Thunder and so on, down to the biggest, which a
              child was allowed to choose, and is a bun. They were trained to bark at the sound of water, and
              cannot have had much sleep.

      daughter:
        name: Daughter's Tomb
        short: Daughter
        called: the daughter's tomb
        aliases: [little tomb, child's tomb]
        painting: tomb
        indoors: true
        dark: true
        description: >-
          A small white coffin stands on a step, with a girl carved on the lid. Her name, WENNA, is cut on all
          four walls in letters a yard high, as if for someone slow to take a hint. Wet marks lead up to the
          step from every side.
        glimpses:
          - The walls shout their one name at you.
          - The stone girl lies with her hands folded, looking about to laugh.
        ambience:
          - A thread of water feels its way along the step.
          - A drop lands on the stone girl's cheek.
          - Something sighs, low down, like a wave on gravel.
        senses: ["The white coffin [glimmers|rests]", "The tall letters [loom|march]", "Everything smells of [wet chalk|river water] and", "The wet marks [gleam|shine]"]
        features:
          coffin:
            name: white coffin
            aliases: [coffin, lid, girl, effigy, step]
            description: >-
              The carving is perfect, except that the mason has given her a wink. The lid is light enough to
              push aside.
            uses:
              hands:
                tell: >-
                  Inside is a bolster in a child's dress, with a wooden duck under its arm. Nobody was ever
                  buried here. You slide the lid back before the water can see, and for a moment a large hand
                  rests kindly on your shoulder.
                then: {heal: 6}

      seep:
        name: Climbing Water
        short: The Seep
        called: the climbing water
        aliases: [seep, rising water]
        painting: flooded
        indoors: true
        dark: true
        description: >-
          Water comes in between the floor stones and runs up the wall. It goes slowly, in threads, trying each
          crack in turn. It is brown and very cold, and you would know the smell of the Sull anywhere.
        glimpses:
          - The water is still going up the wall.
          - You step in, and the nearest threads of water pause.
        ambience:
          - A drop gathers on the floor and falls to the roof.
          - A strand of river weed unrolls across the stone.
          - The wet closes round your boot, reads it, and lets go.
        senses: ["The threads of water [creep|crawl upward]", "The cracks in the wall [seep|ooze]", "The place smells of [river weed|cold mud] and", "The soaked stones [glisten|weep]"]
        features:
          marks:
            name: tide marks
            aliases: [marks, notches, wall, water, threads]
            description: >-
              Someone has cut a notch for the height of the water every year. There are about a thousand, a
              hair apart. The lowest were done with a chisel, and all the rest with a fingernail.

      salt:
        name: Salt Store
        short: Salt
        called: the salt store
        aliases: [salt room, dry room]
        painting: storeroom
        indoors: true
        dark: true
        beds: true
        description: >-
          Blocks of grey salt are stacked to the roof, and the floor is deep in fleeces put down to drink the
          damp. It is the one place in the barrow where the plan has worked. Your lips crack, your boots dry,
          and it would be possible to sleep.
        glimpses:
          - The salt glitters, and your cuffs begin to dry.
          - You sink to the ankles in old fleece.
        ambience:
          - A few grains hiss down the stack.
          - A salt block ticks.
          - For a whole minute, nothing drips.
        senses: ["The grey salt [glitters|sparkles dully]", "The deep fleeces [slump|spread thickly]", "The air carries a smell of [salt|old wool] and", "The dry air [prickles|hangs still]"]
        features:
          blocks:
            name: salt blocks
            aliases: [blocks, block, stack]
            description: >-
              Each is stamped with a duck. They came as a gift every year for seventy years, from some far, dry
              country with no rivers in it. The last is stamped with a duck and nine ducklings.
          fleeces:
            name: fleeces
            aliases: [fleece, wool, bed, floor]
            description: >-
              Yellow with age and perfectly sound. Some earlier visitor made a bed of them, and went on without
              all of his kit.
            hides: [torch, bandage]

      feast:
        name: Dry Feast
        short: Feast
        called: the dry feast
        aliases: [feast hall, banquet hall]
        painting: hall
        indoors: true
        dark: true
        description: >-
          A stone table is laid for forty, with loaves and joints that have kept their shape out of respect.
          There is not a cup, a jug or a drinking horn anywhere. All the seats are on one side, facing away
          from the valley.
        glimpses:
          - The feast is still waiting for somebody to begin.
          - You pass behind the long row of seats.
        ambience:
          - A loaf falls quietly in on itself.
          - A bench creaks under nobody.
          - There is a murmur of talk, which stops when you listen.
        senses: ["The stone table [stretches|waits]", "The grey loaves [moulder|sit untouched]", "The air smells of [dust|ancient crusts] and", "The stone seats [wait|stand ranked]"]
        features:
          honey:
            name: honey pot
            aliases: [honey, pot, table, stool]
            description: >-
              Sealed with wax, and set before a low stool at the king's right hand. That place was laid every
              night, for the look of the thing. Honey keeps, and the seal would pull off.
            uses:
              hands:
                tell: >-
                  The honey is as dark as tar and tastes of a summer that nobody else remembers. Warmth goes
                  right down to your feet.
                then: {heal: 7}

      loom:
        name: Queen's Weaving Room
        short: Loom
        called: the weaving room
        aliases: [weaving room, loom room]
        painting: webs
        indoors: true
        dark: true
        description: >-
          The queen was buried with her loom, and other weavers have since taken an interest. Grey sheets hang
          from roof to floor, so that it is hard to tell where her work stops. The clay weights still swing a
          little on their threads.
        glimpses:
          - The grey sheets part, and cling.
          - You come back to the loom with web in your eyebrows.
        ambience:
          - Two loom weights click together.
          - A long thread tightens somewhere overhead.
          - A dry husk turns in the web.
        senses: ["The grey webs [billow|droop]", "The clay weights [swing|click together]", "There is a smell of [dusty wool|dry clay] and", "The faded cloth [sags|frays]"]
        features:
          cloth:
            name: unfinished cloth
            aliases: [cloth, loom, tapestry, weaving, weights]
            description: >-
              It shows a child's funeral going along a river bank, as close to the water as it can get.
              Everyone is wailing with their mouths very wide. The queen has woven herself at the front,
              holding an onion.
            hides: [spider_silk]

      den:
        name: Fallen Chamber
        short: Fallen
        called: the fallen chamber
        aliases: [den, bear den, collapse]
        painting: cavern
        indoors: true
        description: >-
          A roof slab has come down, bringing a slope of earth and a crack of grey sky too thin to climb
          through. Roots hang in the gap. Bracken has been dragged into one corner and flattened by something
          the size of a haycart.
        glimpses:
          - The crack of sky is like a drink of water.
          - You scramble over the fallen earth.
        ambience:
          - Soil patters down from the roots.
          - A curlew calls, in the world.
          - A tuft of brown fur rolls across the floor.
        senses: ["The roots [dangle|trail]", "The fallen slab [slants|juts]", "Everything smells of [raw earth|rank fur] and", "The flattened bracken [rots|lies matted]"]
        features:
          slab:
            name: roof slab
            aliases: [slab, earth, pack, strap]
            description: >-
              A leather strap sticks out from under it, and a spade lies near by. This is how the last grave
              robbers got in, all at once. Enough force might shift the slab off their pack.
            feats:
              force:
                difficulty: 15
                success:
                  tell: >-
                    The slab grinds over. You leave the owner in peace and take his medicine, which he had been
                    saving for an emergency.
                  then: {items: [healing_potion]}
                failure:
                  tell: The slab lifts three inches and comes down again, with some of you under it.
                  then: {hurt: 4}

      offerings:
        name: Pool of Refusals
        short: Refusals
        called: the pool of refusals
        aliases: [offering pool, refusals]
        painting: lake
        indoors: true
        dark: true
        description: >-
          A round black pool has welled up through the floor. All about its rim lie the things that the king
          offered the river instead, swords and cauldrons and a gilded chariot wheel. Each was thrown in, and
          each has been put neatly back on the edge.
        glimpses:
          - The black pool looks up as you come in.
          - You pick your way round the ring of rejected gifts.
        ambience:
          - One ripple crosses the pool, from the edge to the middle.
          - A bronze dish is nudged a little further from the water.
          - Your reflection arrives slightly late.
        senses: ["The black pool [brims|ripples]", "The green bronze [glints|drips]", "The place smells of [wet bronze|river mud] and", "The wet rim [glistens|shines]"]
        features:
          gifts:
            name: rejected gifts
            aliases: [gifts, offerings, rim, pool, water, dish]
            description: >-
              Among them is a life-sized clay figure of the king himself, so he did think of that. A dish of
              coins stands at the very brink. You could pull it towards you, if you did not mind getting a hand
              wet.
            uses:
              hands:
                tell: >-
                  You draw the dish in. The water lays one finger across your wrist, cold enough to burn, and
                  finds that you are not who it is waiting for.
                then: {coins: 14, hurt: 3}

      lamps:
        name: Walk of Lamps
        short: Lamps
        called: the Walk of Lamps
        aliases: [lamp walk, lamp passage]
        painting: tunnel
        indoors: true
        description: >-
          Stone lamps stand in niches down both sides of a long, low passage. They ran out of oil before the
          town was thought of, and are burning with a steady blue flame. Your shadow keeps closer to you than
          usual.
        glimpses:
          - The blue flames all lean your way.
          - You come back into the cold light of the lamps.
        ambience:
          - A flame goes out, and another niche lights.
          - The lamps dip one after another, as if someone were walking by.
          - The blue light hums, just below hearing.
        senses: ["The blue flames [burn steadily|glow]", "The stone niches [glimmer|recede]", "The air carries a smell of [cold stone|stale oil] and", "The shadows [huddle|cling]"]
        features:
          path:
            name: worn path
            aliases: [path, floor, groove, niches, flames]
            description: >-
              The flagstones are worn into a trough by one pair of feet, going the rounds. Nobody would guard a
              tomb so hard unless there were something in it. That is what the river is meant to think.

    nooks:
      masons:
        name: Masons' Bolthole
        short: Bolthole
        called: the masons' bolthole
        aliases: [bolthole, masons' room]
        painting: cavern
        indoors: true
        dark: true
        description: >-
          The builders left themselves a private room, as builders of royal tombs learn to do. It has a bench,
          a gaming board scratched in the floor, and an unflattering sketch of the foreman. It is the only part
          of the barrow that feels unoccupied.
        glimpses:
          - The foreman scowls at you from the wall.
          - You duck into the bolthole, and your shoulders come down.
        ambience:
          - A chip of stone settles in the sweepings.
          - A plumb line turns slowly on its peg.
          - The quiet here is only quiet.
        senses: ["The stone chips [crunch|lie scattered]", "The sketch of the foreman [scowls|glowers]", "The air smells of [stone dust|dry earth] and", "The low bench [wobbles|squats]"]
        features:
          bench:
            name: masons' bench
            aliases: [bench, bundle, sketch, game]
            description: >-
              They expected to be walled in with the secret, and hid their valuables under here against the
              day. Instead the king shook hands with each of them and asked them not to mention it. In the
              confusion, nobody came back to search.
            loot: hidden_cache

      keepsakes:
        name: King's Secret
        short: Secret
        called: the king's secret
        aliases: [keepsake room, secret room]
        painting: crypt
        indoors: true
        dark: true
        description: >-
          A cell lined with lead, every seam hammered tight against the damp. Clay tablets are ranged along a
          ledge, each with the print of a right hand. The first hand is very small, and the last is bent with
          age.
        glimpses:
          - The row of hands waves you in.
          - The lead walls shut out the sound of water.
        ambience:
          - The lead gives back your breathing.
          - A grain of clay falls from a thumb.
          - The air is almost warm.
        senses: ["The lead lining [gleams dully|bulges]", "The hammered seams [run straight|glint]", "There is a smell of [dry clay|cold lead] and", "The narrow ledge [juts|runs level]"]
        features:
          tablets:
            name: clay tablets
            aliases: [tablets, tablet, hands, prints, handprints]
            description: >-
              One came every year, so that he would know she was alive. They go on for forty years after his
              death. Somebody has taken each one in and put it in its place, and they are worn shiny with being
              held.
          dowry:
            name: dowry casket
            aliases: [casket, dowry, ledge]
            description: >-
              Packed for a wedding that he could not be seen to go to. The lid has a duck on it, and lifts for
              anyone who searches.
            loot: hidden_cache

    lairs:
      throne:
        name: Seat of the Dry King
        short: Throne
        called: the Dry King's seat
        aliases: [throne room, king's seat]
        painting: tomb
        indoors: true
        dark: true
        description: >-
          Under a beehive roof of black stone, a throne stands on nine steps with its back to the room. Eight
          of the steps are under water. The king was buried sitting up, with his eyes open, by his own order.
        glimpses:
          - The throne keeps its back to you.
          - You wade in under the black dome, and the cold finds your teeth.
        ambience:
          - The water tries the ninth step, and slides back.
          - Frost spreads across the dome with a sound like whispering.
          - A slow ring widens round the foot of the steps.
        senses: ["The black dome [looms|curves]", "The water on the steps [laps|glimmers]", "Everything smells of [wet stone|river silt] and", "The bitter cold [gnaws|bites]"]
        features:
          hoard:
            name: king's hoard
            aliases: [hoard, treasure, steps, step, gold]
            description: >-
              His war gear and his silver have been moved up, a step every century or so, and are now heaped on
              the last. He never cared for them, but a tomb has to look right. The best would need searching
              out.
            loot: great_prize
          throne:
            name: throne
            aliases: [seat, arms, words]
            description: >-
              The arms have been gripped into the shape of fingers. Cut into the back, where the water can read
              it, is SHE IS HERE AND YOU SHALL NOT HAVE HER. Half of it is true.

      dam:
        name: Last Dam
        short: Last Dam
        called: the last dam
        aliases: [dam, king's dam]
        painting: flooded
        indoors: true
        dark: true
        description: >-
          The king's own burial chamber has been pulled to pieces from the inside. Bier, coffin and carved
          panels are all built into a dam across one end, chinked with cloth of gold. Behind it the river
          stands eight feet high, quite still, like someone waiting at a counter.
        glimpses:
          - The standing water looks over the top of the dam.
          - You come back before the dam, and speak to nobody, softly.
        ambience:
          - A jet as fine as a hair springs from the dam and stops.
          - The stones take up the strain with a groan.
          - A pale fish hangs at the level of your face, and turns away.
        senses: ["The carved panels [bulge|drip]", "The cloth of gold [glints|glimmers]", "The place smells of [sodden wood|river mud] and", "The wet stones [sweat|glisten]"]
        features:
          goods:
            name: heap of grave goods
            aliases: [grave goods, heap, hoard, treasure]
            description: >-
              Whatever was no use for stopping a leak has been flung in a corner. That takes in most of the
              wealth of a kingdom, and it is there for the searching.
            loot: great_prize
          wall:
            name: barrier
            aliases: [stones, coffin, bier, water, panels]
            description: >-
              It has been mended every night for a thousand years, and would now stand by itself. The girl it
              was built for died old and far away, in her bed. He knows that, but she had children.

    locks:
      bronze:
        name: bronze door
        aliases: [door, lock]
        description: >-
          Green as a pond and sweating with cold. A heron is cast on it, with its beak open for something long
          and thin.
        key: fish_key
        difficulty: 16
        barred: The bronze door is shut fast. The heron on it holds its beak open, as if for a fish.
        unlocked: >-
          You feed the fish key to the heron. It goes down with a gulp of old bolts, and the bronze door opens.
        picked: You feel your way down the heron's throat until something gives. The bronze door sighs open.
        forced: >-
          The bronze door goes over with a note like the end of the world. Everything in the barrow now knows
          that you are here.
        held: The bronze door hums to itself and does not move. Something on the other side hums back.
      oak:
        name: bog oak door
        aliases: [oak door, door, lock]
        description: >-
          Black, caulked like a hull and as hard as iron. The lock is a row of wooden pins, spaced to suit the
          tines of an antler.
        key: antler_key
        difficulty: 16
        barred: The bog oak door is pinned shut. The holes in its lock would fit the tines of an antler.
        unlocked: >-
          The antler key lifts all the pins together, and the bog oak door comes out of its caulking with a
          kiss.
        picked: You raise the pins one by one, running out of fingers just as the bog oak door gives.
        forced: The pins shear, and the bog oak door lurches open in a shower of old pitch.
        held: The bog oak door was made to keep out a river, and hardly notices you.
      rolling:
        name: moon door
        aliases: [door, lock, disc, socket]
        description: >-
          A disc of white stone that should roll aside in a groove. Its lock is a socket shaped like a new
          moon, rimmed with ice.
        key: crescent_key
        difficulty: 17
        barred: >-
          The moon door will not roll. A crescent is missing from the middle of it, and must be somewhere in
          the barrow.
        unlocked: >-
          The crescent key makes the moon whole. It rolls aside by itself, which you could have done without.
        picked: You trip the catch at the back of the socket, and the moon door wanes into the wall.
        forced: You set your back to the moon door and heave until the catch cracks and it rumbles away.
        held: The moon door rocks in its groove and settles, leaving frost on your hands.

    caches:
      urn:
        name: burial urn
        aliases: [urn]
        description: >-
          Patterned with a thumbnail, and stopped with clay that has cracked across. You hope that what rattles
          inside is property.
      cist:
        name: slate cist
        aliases: [cist, box]
        description: >-
          Five slates make a box in the floor, and the sixth has been left a little crooked. A hand would go
          in.
      bailer:
        name: bronze bailer
        aliases: [bailer, scoop]
        description: >-
          Worn through on one side with use, and still wet. It has been set down on its face, over something.
      otter:
        name: otterskin bag
        aliases: [bag, otterskin, otter]
        description: >-
          The whole otter, with a drawstring. It has kept its contents dry for a thousand years and looks
          tired.
      coffer:
        name: birchbark coffer
        aliases: [coffer]
        description: >-
          Stitched with root and as light as a wasps' nest. The lid has curled up at one corner, inviting a
          search.

    secret_doors:
      - >-
        Every stone here is beaded with damp but one. You press it, and a piece of the wall sinks back without
        a sound.
      - >-
        Low on the wall someone has scratched a very small duck. You push where its beak points, and the stones
        fold inwards.
      - >-
        Your breath smokes in the cold, and the smoke slides sideways into a joint of the wall. You put your
        shoulder there, and a slab turns on its heel.

    traps:
      harpoon:
        name: wall harpoon
        aliases: [harpoon, trap]
        description: >-
          A barbed fishing spear, laid in a hole with a bent yew limb behind it. Someone has been renewing the
          cord.
        difficulty: 15
        damage: 2d6
        type: pierce
        salvage: [boar_spear]
        spotted: >-
          There is a neat round hole in one wall, and a chipped place opposite. You pass the harpoon on your
          hands and knees.
        dodged: A stone clicks. You drop flat, and a harpoon crosses the place where you keep your ribs.
        sprung: A stone clicks, and a harpoon comes out of the wall and takes you for a salmon.
      deadfall:
        name: deadfall
        aliases: [capstone, prop, trap]
        description: Half a ton of granite, resting on a prop no thicker than a broom.
        difficulty: 14
        damage: 2d6
        type: blunt
        spotted: >-
          One stone overhead has no mortar round it, and the floor beneath is starred with cracks. You give the
          deadfall plenty of room.
        dodged: >-
          Grit falls on your neck, and you jump without asking why. The deadfall lands behind you like a
          slammed book.
        sprung: Your foot finds a prop, and a piece of the roof comes down and clubs you to your knees.
      puddle:
        name: waiting puddle
        aliases: [puddle, trap]
        description: >-
          A yard of perfectly still river, lying on a slope. It could be drained into a crack by someone with
          steady hands.
        difficulty: 15
        damage: 2d4
        type: cold
        spotted: >-
          A puddle lies ahead, on a slope, with no reflection in it. You go round, and it turns to follow you a
          little.
        dodged: A puddle stands up and snatches at your knees. You leap clear, and it falls back with a slap.
        sprung: >-
          You step in a puddle and go in to the neck. The river turns your face this way and that with freezing
          hands, and throws you back.
      sickle:
        name: swinging sickle
        aliases: [sickle, trap]
        description: >-
          A bronze reed-cutter on a weighted pole, hung up out of sight. The edge is the only bright thing
          about it.
        difficulty: 15
        damage: 1d8+1
        type: cut
        inflicts: {bleeding: 3}
        spotted: >-
          A long clean curve has been swept in the dust. You find the sickle that swept it, and step over the
          thong that holds it up.
        dodged: A thong snaps. You lean back, and a sickle goes by close enough to read the maker's mark.
        sprung: A thong snaps, and a sickle swings out of the dark and lays your arm open.

items:
  fish_key:
    name: fish key
    aliases: [key, bronze fish]
    description: A bronze minnow as long as your hand, with notches for fins. It is always slightly wet.
    category: key
  antler_key:
    name: antler key
    aliases: [key, antler]
    description: Four tines of red deer, filed to four different lengths and brown with handling.
    category: key
  crescent_key:
    name: crescent key
    aliases: [key, crescent, moon key]
    description: A paring of white stone, so cold that you keep changing hands.
    category: key

lore:
  barrow:
    title: The Dry King's Barrow
    brief: >-
      The Dry King's barrow is half an hour up the goat track, past the landslip on the north road. The dead
      really do walk there, and it has killed seasoned fighters.
    full: >-
      King Ulmar ruled the Sull a thousand years ago, and is the reason nobody thanks it. It won him a battle,
      and when he said that he was obliged, it named its price. He turned his back and had himself buried as
      far from water as he could get, with his crew, his hounds and his treasure. Shepherds say that the hill
      gets wetter every year.
    direct: [barrow, dry king, ulmar, river king]
    indirect: [tomb, burial mound, goat track, wight]
    context: [landslip, north road, ghosts]
