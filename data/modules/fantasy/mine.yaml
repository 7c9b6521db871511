places:
  grotto:
    name: Behind the Falls
    short: Grotto
    called: the cave behind the falls
    aliases: [grotto, cave, cavern, hidden cave, secret cave]
    within: [Above the town]
    painting: grotto
    map: [84, 46]
    indoors: true
    description: >-
      A cave with a wall of falling water for a door. Glow-worms freckle the roof, giving just enough green
      light to be going on with. A shallow stream crosses the floor, full of white eels. Someone long ago cut
      a niche in the rock to sit in, and at the back a natural chimney climbs into the hill, breathing warm
      air.
    glimpses:
      - The roar drops behind you, and the glow-worms come out one by one.
      - You stand dripping in the green hush of the grotto.
      - The chimney is still breathing its warm, smoky breath.
    ambience:
      - A white eel pours itself over a stone.
      - Grit patters down the chimney.
      - The glow-worms dim all together, then recover.
      - The wall of water bulges in the wind and straightens.
      - A drip finds the gap between your hood and your neck.
    senses: ["The glow-worms [glimmer|twinkle]", "The falling water [roars|thunders]", "The place smells of [spray|wet limestone] and", "The shallow stream [chatters|ripples]", "The wet rock [glistens|drips]", "A warm draught [breathes|sighs]"]
    items: [torch]
    exits:
      falls: {direction: out, aliases: [outside, ledge], minutes: 2}
      gallery:
        direction: up
        aliases: [chimney, shaft]
        minutes: 5
        when: {flags: [chimney_climbed]}
        door: chimney
        barred: >-
          The chimney goes up thirty feet, wet all the way. You will have to climb it, and a rope would make
          that a great deal safer.
    features:
      chimney:
        name: chimney
        aliases: [shaft, crack, spike, rock, wall]
        description: >-
          Thirty feet, and about as wide as a barrel. An iron spike juts out near the top, just right for a
          rope. One foothold has a fresh scrape on it, and a smear of flour. It is pitch dark up there.
        feats:
          climb:
            difficulty: 12
            when: {not_flags: [chimney_climbed]}
            success:
              tell: >-
                Back against one wall, boots against the other, you go up a few inches at a time. Halfway, you
                find the old footholds, and after that it is as good as a staircase. You roll out on to a
                level floor.
              then: {flags: [chimney_climbed], reveal: [gallery], go: gallery}
            failure:
              tell: >-
                Ten feet up, a hold turns out to be slime all the way through. The eels make room for you. You could try again. A rope over that spike would make it certain.
              then: {hurt: 2}
        uses:
          rope:
            when: {not_flags: [chimney_climbed]}
            tell: >-
              The hook catches the spike on the third throw. You walk up the wall hand over hand, noting the
              footholds for next time, and coil the rope again at the top.
            then: {flags: [chimney_climbed], reveal: [gallery], go: gallery}
      niche:
        name: niche
        aliases: [seat, alcove, shelf]
        description: >-
          A seat for one, with a groove worn by a fishing line. Something has been pushed to the very back and
          had a stone put on top of it.
        hides: [twelfth_tally]
      stream:
        name: stream
        aliases: [eels, eel, water, floor, waterfall]
        description: >-
          Ankle deep and cloudy with rock dust. A crust of bread goes by, with the eels in attendance. The
          drowned are eating well.
      worms:
        name: glow-worms
        aliases: [worms, glowworms, roof, ceiling, lights]
        description: >-
          Thousands of them, each fishing with its own sticky thread. You respect a fellow professional.

  minehead:
    name: Minehead
    short: Minehead
    called: the minehead
    aliases: [mine, old mine, mine entrance, pit, pithead, mines, silver mine, mine gate, mine head]
    within: [Above the town, The Old Mine]
    painting: minehead
    map: [59, 15]
    description: >-
      A shelf of grey clay above the falls, where nothing has cared to grow. The winding tower stands over it
      like a gallows for something enormous. There is a tally hut with half a roof, and a long spoil heap
      sliding towards the river. The mine itself is a square black mouth in the hill, fitted with an iron
      gate.
    glimpses:
      - Grey clay gathers on your boots as you cross the minehead.
      - The winding tower creaks above the mouth of the mine.
      - You come out on the bare shelf, with the falls smoking below.
    ambience:
      - The wheel on the tower turns a few inches and turns back.
      - The mine lets out a long, warm breath.
      - A stone sets off down the spoil heap and takes some friends.
      - A loose shingle claps on the hut.
      - A raven looks you over and decides to wait.
    senses: ["The winding tower [looms|groans]", "The grey clay [clings|lies bare]", "The air carries a smell of [clay|old iron] and", "Wind off the hill [moans|gusts]", "The spoil heap [slumps|trickles]", "Rust on the gate [flakes|blisters]"]
    creatures: [bruiser]
    items: [torch]
    exits:
      north_road: {direction: west, aliases: [track], minutes: 15}
      falls: {direction: down, aliases: [path, zigzag, cliff path], minutes: 8}
      gallery:
        direction: in
        aliases: [inside, mouth, tunnel, into the mine]
        when: {flags: [gate_open]}
        door: mine_gate
        barred: >-
          The iron gate is locked. A key would do it, or a clever hand with a pick, or a crowbar and a bad
          temper. Somebody in town must have made that lock.
    features:
      mine_gate:
        name: iron gate
        aliases: [gate, lock, bars, door, padlock, mouth, hinges]
        description: >-
          The bars have seven years of rust on them, and the lock has none. It is new, oiled and beautifully
          made, with a small S for Stroud under the keyhole.
        seen: {flags: [hint_yeva]}
        uses:
          mine_key:
            when: {not_flags: [gate_open]}
            tell: >-
              The key goes round like a spoon in cream. Yeva Stroud does good work even when she is ashamed of
              it. The gate swings in on the dark.
            then: {flags: [gate_open], reveal: [gallery]}
        feats:
          pick:
            difficulty: 15
            when: {not_flags: [gate_open]}
            success:
              tell: >-
                Four levers, each more sarcastic than the last. You coax them up one at a time, and the bolt
                slides back with a click like a tutting aunt.
              then: {flags: [gate_open], reveal: [gallery]}
            failure:
              tell: >-
                You get three levers up, and the fourth drops the lot. It very nearly went, and might yet.
          force:
            difficulty: 16
            when: {not_flags: [gate_open]}
            success:
              tell: >-
                The lock is too good to break, so you have a word with the hinges. The top one parts with a
                bang, and the gate sags open like a drunk making way.
              then: {flags: [gate_open], reveal: [gallery]}
            failure:
              tell: >-
                The gate booms, sheds some rust and stays where it is. The hinges felt it, though, and so did
                you.
              then: {hurt: 1}
      hut:
        name: tally hut
        aliases: [hut, shed, roof, hooks, board]
        description: >-
          Twelve hooks on a board, for twelve men's tallies. The signals are painted above them. ONE, SHIFT.
          TWO, DINNER. THREE AND THREE, WATER, RUN. Someone has been sleeping in the dry corner.
        hides: [blanket]
      heap:
        name: spoil heap
        aliases: [heap, spoil, clay, rubble, stones]
        description: >-
          The old spoil has lichen on it. The new spoil has been tipped round the back and disguised with cut
          branches, which have died.
        hides: [pickaxe]
      tower:
        name: winding tower
        aliases: [tower, wheel, gallows, winch]
        description: >-
          Tarred timber and a wheel ten feet across. The shaft below it was capped with stone after the flood,
          and the ladders taken away.

  gallery:
    name: Bell Gallery
    short: Gallery
    called: the gallery
    aliases: [gallery, tunnel, upper workings, mine tunnel, upper mine]
    within: [Above the town, The Old Mine]
    painting: gallery
    area: mine
    map: [8, 28]
    outer_map: [79, 28]
    indoors: true
    dark: true
    description: >-
      A long, low tunnel, propped with timbers that have grown white fur. The flood has left a tidemark a
      hand's breadth below the roof. Rusty rails run from the iron gate at one end down into the hill at the
      other. Halfway along, beside a hole in the floor, the old shift bell hangs from its beam, green as a
      frog. A side passage, half choked with silt, leads east to the old workings.
    glimpses:
      - You stoop along the gallery, under the tidemark.
      - The bell hangs in the gallery with its mouth open.
      - Wet timbers go by on either hand like ribs.
    ambience:
      - The bell hums to itself, just on the edge of hearing.
      - A prop takes up the weight of the hill with a small groan.
      - Water ticks on the rails.
      - The sound of the falls comes up through the hole in the floor.
      - A little grit sifts on to your hood.
    senses: ["The old timbers [groan|bulge]", "The green bell [hangs heavy|drips]", "The air smells of [mould|silt] and", "Water on the rails [glints|trembles]", "The low roof [sags|drips]", "A cold draught [creeps|whispers]"]
    exits:
      deep: {direction: northeast, aliases: [deeper, onward, rails], minutes: 4}
      muster: {direction: east, aliases: [side passage, passage], minutes: 2}
      grotto: {direction: down, aliases: [hole, chimney], minutes: 5}
      minehead:
        direction: out
        aliases: [outside]
        when: {flags: [gate_open]}
        door: inner_gate
        barred: The iron gate is shut, but on this side there is a latch. You have only to pull it.
    features:
      bell:
        name: shift bell
        aliases: [bell, beam, clapper, chain, margery]
        description: >-
          Here are your drowned. The beam has rotted loose at one end, so that any heavy blow below sets the
          bell nodding, and the hole carries the sound down to the falls. Round the lip is cast THREE AND
          THREE, WATER, RUN. No miner alive would stay to argue with that.
        uses:
          hands:
            tell: >-
              You take hold of the clapper and ring it as it should have been rung seven years ago. Three, and
              three. In that narrow place the sound is like being inside a struck pan. It goes rolling away
              down the rails, into every corner of the hill.
            then: {flags: [bell_rung]}
      timbers:
        name: timbers
        aliases: [timber, props, prop, tidemark, roof, walls, fungus]
        description: >-
          Soft as cheese. Just under the tidemark someone has scratched, with a nail, CAME ALL AT ONCE. NO
          BELL WOULD HAVE HELPED. TELL BENNO. P.S. It takes you a moment to see that the last two letters are
          his initials.
        seen: {flags: [petr_message]}
      rails:
        name: rails
        aliases: [rail, track, tracks, floor]
        description: >-
          Rusty at the sides and bright on top. They lead down towards a smear of yellow light and a smell of
          porridge.
        seen: {reveal: [deep]}
      hole:
        name: hole
        aliases: [chimney, shaft, spike]
        description: >-
          A natural chimney, with a green glimmer and the noise of the falls at the bottom. Going down looks a
          good deal easier than coming up.
        seen: {reveal: [grotto]}
      inner_gate:
        name: iron gate
        aliases: [gate, latch, bars, door, lock]
        description: >-
          The lock has a plain thumb latch on the inside. Whoever made it was determined that nobody should be
          shut in here again.
        uses:
          hands:
            when: {not_flags: [gate_open]}
            tell: >-
              The latch lifts at a touch and the gate swings out. You kick a stone under it to keep it that
              way.
            then: {flags: [gate_open], reveal: [minehead]}

  deep:
    name: Deep Workings
    short: The Deep
    called: the deep workings
    aliases: [deep, workings, depths, lower workings, deep mine, lower mine, diggings]
    within: [Above the town, The Old Mine]
    painting: deep
    area: mine
    map: [35, 6]
    indoors: true
    description: >-
      A cavern as big as a barn, yellow with oil lights. Across the far wall runs a seam of silver as thick as
      your wrist, and under it stands an ore stamp, a tree trunk shod with iron. Somebody has made a sort of
      home here, with a stove and a wall of flour sacks. An iron tool cage is bolted into one corner.
    glimpses:
      - The deep workings open round you, yellow and warm.
      - You come down the rails into the light, and the seam glitters.
      - The smell of lamp oil and old porridge tells you that you are back.
    ambience:
      - The oil lights lean one way, then the other.
      - Water trickles behind the rock, more of it than you would like.
      - The stove pipe knocks.
      - A flake of stone drops from the roof and skips across the floor.
      - The chain of the ore stamp clinks.
    senses: ["The oil lights [flicker|smoke]", "The silver seam [glints|gleams]", "There is a smell of [lamp oil|crushed rock] and", "The ore stamp [looms|towers]", "Water [seeps|trickles]", "Dust from the sacks [drifts|sifts]"]
    creatures: [digger, digger]
    exits:
      gallery: {direction: southwest, aliases: [back, out, up, rails], minutes: 4}
      stope:
        direction: east
        aliases: [crawl, crawlway, gap]
        minutes: 5
        secret: 12
        found: >-
          The oil lights all lean away from one corner. Behind the last of the sacks you find a cold crawlway,
          far older than these diggings, running east into the old workings.
    features:
      cage:
        name: tool cage
        aliases: [cage, lock, padlock, bars, door, cell]
        description: >-
          Made to keep picks from walking off, and furnished since with a blanket and a bucket. The padlock is
          a cheap one and might be picked quietly. The hinges are so rusty that any other way in will be heard
          all over the mine.
        uses:
          cage_key:
            when: {not_flags: [cage_open]}
            tell: The padlock drops into your hand. The door opens with a shriek like a trodden goose.
            then: {flags: [cage_open]}
        feats:
          pick:
            difficulty: 13
            when: {not_flags: [cage_open]}
            success:
              tell: >-
                You lean on the cage like someone with nothing to do, and work behind your back. The padlock
                gives. You spit on each hinge, lift the door as it turns, and it opens a foot without a
                whisper. A heaped blanket will pass for a prisoner.
              then: {flags: [cage_open, cage_quiet]}
            failure:
              tell: >-
                The padlock is full of grit. You turn the scraping into a cough, and flex your fingers for
                another go.
          force:
            difficulty: 14
            when: {not_flags: [cage_open]}
            success:
              tell: >-
                You set your feet and heave. Two bolts come out of the rock like bad teeth, and the whole door
                goes over with a crash that brings dust off the roof.
              then: {flags: [cage_open]}
            failure:
              tell: >-
                The bars bend a little and bend back, with your fingers in between. The padlock would be less trouble.
              then: {hurt: 1}
      sacks:
        name: flour sacks
        aliases: [sacks, sack, flour, wall]
        description: Every one is stencilled ORREL. The end sack has corners, which is unusual in flour.
        hides: [ledger]
      stove:
        name: stove
        aliases: [kettle, pan, fire, pipe, lights]
        when: {not_flags: [key_told]}
        description: >-
          A pot-bellied thing, with a pan of grey porridge on top and two kettles. A dozen bowls are stacked
          beside it, and most have dust in them. Men have been leaving.
      kettle:
        name: stove
        aliases: [kettle, kettles, spare kettle, pan, fire, pipe, lights]
        when: {flags: [key_told]}
        description: >-
          There are two kettles on it. One is hot. The other has never held water in its life, and rattles.
        hides: [cage_key]
      stamp:
        name: ore stamp
        aliases: [stamp, trunk, chain, crusher, machine, crucible]
        description: >-
          It is hauled up on a chain and dropped on the ore, and the whole hill feels it. That is what shook
          your ale. A crucible and a row of moulds lie behind it, and one mould has not been emptied.
        hides: [ingot]
      seam:
        name: seam
        aliases: [vein, rock, face, cavern]
        description: >-
          Enough to put a roof on every house in Karsk Falls. The rock beside it is sweating. They have been
          digging straight towards the river, just as the last lot did.

  # The old workings. Nothing in the main story depends on them.
  #
  #              deep  ~  stope
  #            /            |
  #   gallery - muster - crossing # stores        # locked
  #               |         |                     ~ secret
  #             cabin  -  stable  # pump_house    = under water until the pump runs
  #            ~                       =
  #   dunnock_nook       last_face - drowned_level
  #                     /
  #              town_door
  muster:
    name: Muster Room
    short: Muster
    called: the muster room
    aliases: [muster, muster room, old workings, flooded workings]
    within: [Above the town, The Old Mine]
    painting: tunnel
    area: mine
    map: [35, 28]
    indoors: true
    description: >-
      A square room cut out of the rock, where the shift left its coats. They are still on their pegs. An air
      shaft lets down one grey pole of daylight, and shows you a floor of dried silt, cracked like the glaze on
      an old dish. A plan of the workings is carved on one wall. Fresh bootprints come in from the gallery as
      far as the coats, and go out again further apart.
    glimpses:
      - The pole of daylight is still holding up the muster room.
      - You come in among the coats, and lower your voice.
      - Cracked silt crunches under you like toast.
    ambience:
      - A dead leaf comes down the air shaft, in no hurry.
      - One sleeve lifts in the draught and drops again.
      - Far overhead, a sheep says something.
      - A flake of silt lets go of the wall.
    senses: ["The carved plan [sprawls|branches]", "The stiff coats [hang rigid|moulder]", "Everything smells of [dried mud|old wool] and", "The cracked silt [crunches|curls]", "A draught from the shaft [sighs|whistles]"]
    items: [torch]
    exits:
      gallery: {direction: west, aliases: [back, out], minutes: 2}
      crossing: {direction: east, aliases: [rails], minutes: 3}
      cabin: {direction: south, aliases: [steps], minutes: 2}
    features:
      coats:
        name: row of coats
        aliases: [coats, pegs, peg, pockets, sleeve, sleeves]
        description: >-
          Eleven, stiff with silt, each still bent at the elbows. The twelfth peg is bare, since it is chilly
          work fishing. The coats at the two ends have been hung as far apart as the wall allows, with their
          backs to one another.
      plan:
        name: carved plan
        aliases: [plan, carving, wall, chart]
        description: >-
          Two centuries of tunnels, added by many hands. East is the Crossing, with the stores beyond it. South
          is the cabin, then the stable, then the pump. Below the pump one line goes down and down, past the
          last face, to a little drawing of a door. It carries on beyond the door to a little drawing of some
          houses.
      air_shaft:
        name: air shaft
        aliases: [shaft, daylight, roof, sky]
        description: >-
          Sixty feet high and as wide as a hat, with a scrap of sky at the top. The ledge under it is heaped
          with withered flowers. Somebody up there has known all along where this comes out.

  crossing:
    name: The Crossing
    short: Crossing
    called: the crossing
    aliases: [crossing, crossroads, junction, four ways]
    within: [Above the town, The Old Mine]
    painting: tunnel
    area: mine
    map: [62, 28]
    indoors: true
    dark: true
    description: >-
      Four tunnels meet under a roof too high for your light. The rails meet too, on an iron turntable, and
      those from the south have been combed sideways like wet hair. An ore tub is jammed across the rock eight
      feet above your head. In the east wall is a stout black door, caulked all round like a boat.
    glimpses:
      - Four dark mouths open round you at the crossing.
      - The turntable clanks as you step on it, and again as you step off.
      - You pass under the jammed tub without dawdling.
    ambience:
      - Four draughts meet, and cannot agree who goes first.
      - The tub lets fall a drip from one wheel.
      - Your last footstep comes back from the wrong tunnel.
      - The turntable creeps round an inch and stops.
    senses: ["The high roof [echoes|drips]", "The twisted rails [splay|curl]", "The place smells of [rust|pitch] and", "Rust on the turntable [flakes|blisters]", "The jammed ore tub [looms|hangs crooked]"]
    creatures: [bat, bat]
    exits:
      muster: {direction: west, minutes: 3}
      stope: {direction: north, minutes: 3}
      stable: {direction: south, aliases: [incline, slope], minutes: 3}
      stores:
        direction: east
        minutes: 1
        when: {flags: [stores_open]}
        door: store_door
        barred: >-
          The black door is locked. It might be picked or forced, but a key would be less work, and the
          storeman seems to have left a note about it on the door.
    features:
      store_door:
        name: black door
        aliases: [door, store door, lock, padlock, hinges, pitch, note]
        description: >-
          Oak, pitched and caulked to keep the damp from the lamp oil. Burnt into it with a poker is STORES.
          KEY IN CABIN. WHOEVER IS HAVING THE CANDLES, I HAVE TAKEN STEPS.
        uses:
          store_key:
            when: {not_flags: [stores_open]}
            tell: >-
              The key grinds round. The door comes away from its pitch with a long kiss, and lets out a breath
              of air seven years old.
            then: {flags: [stores_open], reveal: [stores]}
        feats:
          pick:
            difficulty: 13
            when: {not_flags: [stores_open]}
            success:
              tell: >-
                You dig a thimbleful of silt out of the keyhole, and find a simple, trusting lock behind it.
                The door comes unstuck with a smack.
              then: {flags: [stores_open], reveal: [stores]}
            failure:
              tell: The keyhole is packed with silt. You get some of it out, chiefly into your eye.
          force:
            difficulty: 15
            when: {not_flags: [stores_open]}
            success:
              tell: >-
                The door kept out a river, but the river never thought of pulling. The staple tears loose and
                you sit down with it in your lap.
              then: {flags: [stores_open], reveal: [stores]}
            failure:
              tell: The door has been leant on by the whole of the Sull, and hardly notices you.
              then: {hurt: 1}
      tub:
        name: jammed tub
        aliases: [tub, ore tub, wheel, roof]
        description: >-
          It weighs as much as a cow, and the water put it up there like a hat on a shelf. The docket wired to
          its handle is stamped with a 7. Petr Stroud was pushing it up from the face, alone, and had that
          much of a start.
      turntable:
        name: turntable
        aliases: [rails, rail, plate, floor]
        description: >-
          A ring for playing marbles has been filed into the iron, with the score beside it. Somebody called
          Lucky Sim was losing by four hundred and six.

  stope:
    name: Old Men's Stope
    short: Stope
    called: the stope
    aliases: [stope, old stope, old men's stope]
    within: [Above the town, The Old Mine]
    painting: cavern
    area: mine
    map: [62, 6]
    indoors: true
    dark: true
    description: >-
      The first miners followed the silver up into the hill, and left this tall, slanting crack where it had
      been. Their pick marks cover it like stitches. Lower down are newer marks, very small and neat, none
      above your knee. Bright oddments have been heaped on a flat stone. The west end is walled off with
      stacked rubble, and there is a smell about it, faint but certain, of porridge.
    glimpses:
      - The stope leans over you, and you lean to match.
      - You edge in among two hundred years of pick marks.
      - The heap of oddments winks at your light.
    ambience:
      - A pebble comes down from a great height, by stages.
      - The rock ticks twice, like a clock in another house.
      - A thread of warm air slides past your ear.
      - A speck of silver glints overhead, just out of anybody's reach.
    senses: ["The walls [slant|lean close]", "The old pick marks [swarm|crowd together]", "The air carries a smell of [porridge|rock dust] and", "Loose grit [trickles|crunches]", "A thread of warm air [wanders|curls]"]
    creatures: [knocker, knocker]
    trap:
      name: tripwire
      aliases: [wire, trap, sprung pick, lath]
      description: A brass wire at shin height, tied to a bent ash lath with a pick head lashed to the end.
      difficulty: 12
      damage: 1d6
      type: pierce
      inflicts: {bleeding: 2}
      salvage: [snare]
      spotted: >-
        One line on the floor is straighter than anything else in the hill. You follow the wire with your eye
        to a bent lath and a pick head, admire the tiny knots, and step over.
      dodged: >-
        Something plucks at your shin. You fold at the knees, and a pick head whips over you and rings on the
        far wall.
      sprung: >-
        Something plucks at your shin, and a lath whips out of the wall. There is a pick head on the end of
        it, and it has been kept sharp.
    exits:
      crossing: {direction: south, aliases: [back], minutes: 3}
      deep:
        direction: west
        aliases: [crawl, crawlway, gap]
        minutes: 5
        secret: 12
        found: >-
          You follow the porridge along the rubble wall to a slab that is only leaning there. Behind it a
          crawlway runs west, and at the far end is yellow light and the back of a flour sack.
    features:
      oddments:
        name: heap of oddments
        aliases: [heap, oddments, hoard, flat stone, pile]
        description: >-
          Buckles, bottle ends and boot nails, sorted by shininess. Everything the flood left lying about has
          been gathered up and given a rub. Near the top, in a place of honour, is the bow of a big brass key.
        hides: [pump_key]
        loot: cache
      rubble_wall:
        name: rubble wall
        aliases: [rubble, wall, slab, stones]
        description: >-
          Waste rock, stacked without mortar by men who took a pride in it. The flood has plastered every joint
          but one, and that one is warm. It would pay to search this end of the stope.
        feats:
          force:
            difficulty: 12
            repeat: true
            success:
              tell: >-
                You get your fingers into the warm joint and heave. A slab tips out, with a crawlway behind it,
                and the stones above begin to mutter. You dive through as they settle, and follow the smell of
                porridge west to a yellow light.
              then: {reveal: [deep], go: deep}
            failure:
              tell: >-
                You drag out one stone, and its neighbour drops on your foot. The wall is loosest at the warm
                joint. Another heave might do it, or a patient search.
              then: {hurt: 1}
      small_marks:
        name: pick marks
        aliases: [marks, small marks, rock, ledge]
        description: >-
          Beside the small marks is a ledge, greasy from generations of pie crust. Over it a miner has
          scratched KNOCKING ALL WEEK, LOUDEST BY THE RIVER. LEFT THEM EXTRA. It does not seem to have struck
          him that they might be trying to tell him something.

  stores:
    name: The Stores
    short: Stores
    called: the stores
    aliases: [stores, storeroom, store room, oil store]
    within: [Above the town, The Old Mine]
    painting: storeroom
    area: mine
    map: [89, 28]
    indoors: true
    dark: true
    description: >-
      The caulking held. After so much silt it is a shock to see colours: red buckets, yellow rope, a green
      baize apron on a nail. Everything stands on its shelf with its label outwards, exactly as it did a little
      before dinner seven years ago. There is a rack of tools, and a slate for writing down who has had what.
    glimpses:
      - The stores are as dry and tidy as a new pin.
      - You wipe your feet before you can stop yourself.
      - Rows of labels turn their faces to your light.
    ambience:
      - A shelf creaks, getting used to the damp.
      - Real dust, the dry kind, turns over in the air.
      - The apron strings stir in the new draught.
      - A label curls up at one corner.
    senses: ["The tidy shelves [wait|stand ranked]", "Dry dust [floats|sparkles]", "The air smells of [new rope|tallow] and", "The red buckets [gleam|shine]", "The green apron [droops|dangles]"]
    trap:
      name: storeman's trap
      aliases: [trap, treadle, board, oil jar]
      description: A loose board, a string, a flint on a spring and a jar of lamp oil. These are the steps he took.
      difficulty: 13
      damage: 1d6
      type: fire
      inflicts: {burning: 1}
      salvage: [fire_flask]
      spotted: >-
        The first floorboard has no nails in it, and the storeman was not a man to forget nails. A string runs
        from it to a flint and a jar of oil. You take a long step.
      dodged: >-
        A board dips, a flint snaps, and you are already elsewhere. A sheet of burning oil flops on the floor
        where you stood, and goes out sulkily.
      sprung: >-
        A board dips and a flint snaps. It was meant to take the eyebrows off a candle thief, but the jar has
        been dripping for seven years, and the whole doorway goes up with you in it.
    exits:
      crossing: {direction: west, aliases: [back, out], minutes: 1}
    features:
      tool_rack:
        name: tool rack
        aliases: [rack, tools, hooks]
        description: >-
          Each tool hangs over a painted picture of itself. Behind the shovels is an iron crank with a square
          socket, labelled SLUICE. TO BE SIGNED FOR.
        hides: [crank]
      shelves:
        name: shelves
        aliases: [shelf, labels, buckets, boxes, apron]
        description: >-
          Wicks, wedges, and a box marked ACCIDENTS, SMALL. There is no box for the other kind.
        loot: cache
      slate:
        name: slate
        aliases: [list, writing, chalk]
        description: >-
          The last morning is still on it. Brask, one pencil. Stroud, gloves, and talked for a quarter of an
          hour. Young Wick, loan of razor, says it is urgent. Gaffer Loy wants six more props for the face, as
          it is weeping. Told him tomorrow.

  cabin:
    name: Dinner Cabin
    short: Cabin
    called: the cabin
    aliases: [cabin, dinner cabin, mess, bunkroom]
    within: [Above the town, The Old Mine]
    painting: storeroom
    area: mine
    map: [35, 50]
    indoors: true
    dark: true
    beds: true
    description: >-
      A snug hole, lined with planks, with a door at each end that bolts on the inside. Some warmth in the rock
      has dried it out, and the bunks along one side are fit to sleep in. A table is pegged to the floor, with
      the dinner tins still in their rack above it. In the southwest corner a mole has been carved on the
      panelling, and the floor in front of it is worn into two hollows.
    glimpses:
      - The cabin closes round you, warm as a pocket.
      - Bunks, bolts and a table. It is the one place down here that wishes you well.
      - The dinner tins are still waiting for two strokes of the bell.
    ambience:
      - The planks creak comfortably.
      - For a whole minute, nothing drips.
      - A tin lid pops softly in the warmth.
      - The carved mole seems to wrinkle its nose as the shadows move.
    senses: ["The warm rock [ticks|stays dry]", "The plank walls [creak|lean close]", "There is a smell of [dry pine|old crusts] and", "The dinner tins [glint|wait]", "The dry bunks [sag|creak]"]
    exits:
      muster: {direction: north, aliases: [steps], minutes: 2}
      stable: {direction: east, minutes: 2}
      dunnock_nook:
        direction: southwest
        aliases: [panel, behind the mole]
        minutes: 1
        secret: 12
        found: >-
          You try your knees in the two hollows, and your hand falls naturally on the mole's nose. A panel
          swings in on a space about the size of a pantry.
    features:
      tins:
        name: dinner tins
        aliases: [tins, tin, rack, dinners, lids]
        description: >-
          Each has its owner's mark, and a lid tight enough to beat the rats, and so the river. You leave the
          heavy ones shut. The storeman's clanks, and one marked with a pair of dice has only paper in it.
        hides: [store_key, wager_list]
      bunks:
        name: bunks
        aliases: [bunk, bed, beds, post, notches]
        description: >-
          Bare boards, and sound. Up the end post runs a ladder of notches, marked ILKO AT 1, ILKO AT 2 and
          ILKO AT 3. Dann Ferrow must have brought the height down each birthday on a piece of string. Much
          higher, level with a big man's head, he has cut one more, with a question mark.
        seen: {flags: [dann_notches]}
      table:
        name: table
        aliases: [bench, groove]
        description: >-
          A groove has been sawn across the middle, with RUSK cut on one side and HANNING on the other. The
          quarrel was about a ladder, and had been in both families for forty years. The salt stood on the
          line.
      mole:
        name: carved mole
        aliases: [mole, carving, panelling, hollows, nose, corner]
        description: >-
          Saint Dunnock's beast, with its nose rubbed black. The hollows are a knee's width apart, and nobody
          kneels that often to a wall. A proper search of the cabin might show what they were facing.
        uses:
          hands:
            tell: >-
              You kneel in the hollows and press the mole on the nose. Something clicks, and a panel swings in.
              You shuffle through on your knees, as was no doubt intended, and it closes behind you. There is a
              handle on this side.
            then: {reveal: [dunnock_nook], go: dunnock_nook}
        feats:
          force:
            difficulty: 13
            repeat: true
            success:
              tell: >-
                The panelling booms like a cupboard, and at the third blow a catch lets go. A whole panel swings
                in and takes you with it, then closes politely behind you. There is a handle on this side.
              then: {reveal: [dunnock_nook], go: dunnock_nook}
            failure:
              tell: >-
                The oak is hard as horn, and jars you to the shoulder. It sounds hollow, though. The mole's nose
                has been rubbed black by people with a better idea.
              then: {hurt: 1}

  dunnock_nook:
    name: Dunnock's Nook
    short: Nook
    called: Dunnock's nook
    aliases: [nook, dunnock's nook, hidey-hole]
    within: [Above the town, The Old Mine]
    painting: grotto
    area: mine
    map: [8, 72]
    indoors: true
    dark: true
    description: >-
      A bubble in the rock, lined all over with crystals, so that your one light becomes several thousand. The
      miners never told the fortress about it, or the priest. A small stone saint lies on a shelf with his
      hands under his cheek, fast asleep. At his feet is a box, and over his head is cut NO WHISTLING.
    glimpses:
      - The nook lights up all round you like frost.
      - You duck in quietly, so as not to wake the saint.
      - Saint Dunnock has not stirred.
    ambience:
      - Sparks of light slide round the walls as you breathe.
      - A drop runs down a crystal and hangs there, showing off.
      - Air sighs through a crack, very like a snore.
      - You find that you badly want to whistle.
    senses: ["The crystals [sparkle|glitter]", "The stone saint [sleeps|dozes]", "Everything smells of [candle wax|clean stone] and", "Old candle wax [clings|lies puddled]", "The deep hush [lingers|presses close]"]
    exits:
      cabin: {direction: northeast, aliases: [back, out, panel], minutes: 1}
    features:
      saint:
        name: sleeping saint
        aliases: [saint, statue, dunnock, shelf, cap]
        description: >-
          Somebody knitted him a nightcap, and the water has pulled it over one eye. The town has not forgiven
          him for sleeping through it. He does not look as if he has had a good night since.
        uses:
          hands:
            tell: >-
              You set the nightcap straight. It is a small thing to do for anyone, and you feel better for it
              all the way down.
            then: {heal: 5}
      luck_box:
        name: luck box
        aliases: [box, chest, offerings, lid]
        description: >-
          Every man who lived to retire left something here that he thought had done it. The lid says FOR THE
          NEXT ONE DOWN. You look behind you, but it seems to mean you.
        loot: hidden_cache
      crystals:
        name: crystals
        aliases: [crystal, walls, roof, quartz]
        description: >-
          Worth nothing at all, which is how they have lasted. Men who broke rock for a living came in here for
          two hundred years, and not one point is chipped.

  stable:
    name: Pony Stable
    short: Stable
    called: the stable
    aliases: [stable, stables, pony stable]
    within: [Above the town, The Old Mine]
    painting: fungus
    area: mine
    map: [62, 50]
    indoors: true
    description: >-
      Two centuries of pony and one good soaking have made this the best garden in the valley. Toadstools stand
      waist high in the stalls and climb the walls in shelves, all shining a soft blue-green, bright enough to
      read by. One manger still has a name over it. To the east, an iron-bound door has a pipe as thick as your
      body going through the wall beside it.
    glimpses:
      - The stable glows ahead of you like a pond with the moon in it.
      - You wade in among the toadstools, and your hands turn green.
      - The floor of the stable gives underfoot like cake.
    ambience:
      - A toadstool lets go a slow, shining smoke.
      - The glow brightens where you breathe on it.
      - Something overripe slides off the wall with a plop.
      - A harness buckle turns on its nail.
    senses: ["The toadstools [glow|crowd together]", "The blue-green light [shimmers|pools]", "The place smells of [fungus|old manure] and", "The soft floor [squelches|oozes]", "Spores [drift|swirl]"]
    creatures: [puffball, spiderling]
    exits:
      crossing: {direction: north, aliases: [incline, slope], minutes: 3}
      cabin: {direction: west, minutes: 2}
      pump_house:
        direction: east
        minutes: 1
        when: {flags: [pump_house_open]}
        door: pump_door
        barred: >-
          The iron-bound door is locked, and the key has gone from its nail. Small bare footprints lead away
          north. You could follow them, or try picking the lock, or force it.
    features:
      pump_door:
        name: iron-bound door
        aliases: [door, pump door, lock, hinges, nail, footprints, pipe]
        description: >-
          PUMP. KEEP LOCKED, THE PONY CAN DO LATCHES. Beside it is a nail, with a green stain below in the
          shape of a key. Footprints no longer than your thumb come to the nail and go off north, towards the
          crossing and the stope, pressed a little deeper.
        uses:
          pump_key:
            when: {not_flags: [pump_house_open]}
            tell: >-
              The key has been so lovingly polished that it slips round by itself. The door ploughs open
              through the toadstools.
            then: {flags: [pump_house_open], reveal: [pump_house]}
        feats:
          pick:
            difficulty: 14
            when: {not_flags: [pump_house_open]}
            success:
              tell: >-
                The lock was made to baffle a pony, and it must have been a remarkable one. At last the bolt
                draws back.
              then: {flags: [pump_house_open], reveal: [pump_house]}
            failure:
              tell: Something in the lock gives way softly. It is a mushroom. There is room to try again now.
          force:
            difficulty: 14
            when: {not_flags: [pump_house_open]}
            success:
              tell: >-
                The iron is sound, but the fungus has had the wood. You go through the middle, and leave the
                bindings standing there locked.
              then: {flags: [pump_house_open], reveal: [pump_house]}
            failure:
              tell: You pick the one plank that is still in its prime.
              then: {hurt: 1}
      manger:
        name: manger
        aliases: [name, stalls, harness, pony]
        description: >-
          BISHOP, it says, and under that, BITES. You look in the stall, not wanting to, and it is empty.
          Scratched on the post is TO STROUD'S FOR SHOEING, BACK FRIDAY. PETR TO PUSH. So somebody had a good
          day.
      toadstools:
        name: toadstools
        aliases: [toadstool, fungus, mushrooms, mushroom, glow, shelves]
        description: >-
          Cold, silky and lit from within. They have taken the shape of whatever they ate, so that you can make
          out a broom, a stool and half a wheelbarrow, all in blue-green light.

  pump_house:
    name: Pump House
    short: Pump House
    called: the pump house
    aliases: [pump house, pumphouse, pump room, wheel pit]
    within: [Above the town, The Old Mine]
    painting: machinery
    area: mine
    map: [89, 50]
    indoors: true
    dark: true
    description: >-
      A waterwheel three times your height fills the chamber, built down here plank by plank like a ship in a
      bottle. A chain of leather buckets hangs from its axle into a pit. There is a sluice in the wall above
      the wheel, and a long brake lever beside it. To the south a flight of steps goes down to the lowest
      level, under an arch bearded with slime.
    glimpses:
      - The great wheel goes up into the dark above your light.
      - You come in under the chain, and it drips on you.
      - The pump house smells of wet elm and old grease.
    ambience:
      - The axle groans in its sleep.
      - Water mutters in the wall behind the sluice.
      - One bucket drips into the next, and so on down.
      - A bubble comes up in the pit and takes a long time to burst.
    senses: ["The great wheel [towers|drips]", "The bucket chain [clanks|dangles]", "The air carries a smell of [wet leather|slime] and", "Water in the pit [slops|gurgles]", "Old grease [glistens|clings]"]
    creatures: [crab]
    exits:
      stable: {direction: west, aliases: [back, out], minutes: 1}
      drowned_level:
        direction: south
        aliases: [steps, arch]
        minutes: 4
        when: {flags: [level_drained]}
        barred: >-
          The steps go down into black water, and the roof goes down after them. Nobody could swim it. The pump
          would clear it, if the wheel could be made to turn.
    features:
      wheel:
        name: waterwheel
        aliases: [wheel, pump, chain, buckets, axle, rhyme, pit]
        description: >-
          Elm, which only improves under water. The pumpman has cut a rhyme on the frame for his apprentice.
          WIND THE SLUICE AND LET HER FILL. THEN THE BRAKE, OR SHE'LL STAND STILL. CRANK GOES BACK IN STORES.
          THIS MEANS YOU, WICK.
      sluice:
        name: sluice
        aliases: [sluice gate, hatch, spindle, shutter]
        description: >-
          An oak shutter across a buried stream. It winds up on a square iron spindle, which needs a crank.
          The crank was kept in the stores, though a crowbar might be made to bite.
        feats:
          force:
            difficulty: 12
            repeat: true
            success:
              tell: >-
                You lift until the shutter creaks, and learn that the whole stream is leaning on it. No back
                will raise it. The spindle must be turned, with the crank or a crowbar.
            failure:
              tell: >-
                Your hands skid off the wet oak. It was built to be wound up, and wants the crank or a crowbar
                on its spindle.
        uses:
          crank:
            when: {not_flags: [sluice_open]}
            tell: >-
              The crank fits. Twenty turns bring the shutter up, and a smooth tongue of water slides out on to
              the wheel. It fills, and creaks, and leans against its brake like a dog that has seen the lead.
            then: {flags: [sluice_open]}
          crowbar:
            when: {not_flags: [sluice_open]}
            tell: >-
              You jam the crowbar's foot on the spindle and walk it round a quarter turn at a time. The pumpman
              would have wept. Water slides out on to the wheel, which fills, and leans against its brake.
            then: {flags: [sluice_open]}
      brake_jammed:
        name: brake lever
        aliases: [brake, lever, handle]
        when: {not_flags: [sluice_open]}
        description: >-
          The whole weight of the chain is hanging on it. It will not shift until there is water in the wheel
          to pull the other way.
        uses:
          hands:
            tell: >-
              You swing on the lever with both feet off the floor. The chain outweighs you. There will have to
              be water in the wheel first.
      brake:
        name: brake lever
        aliases: [brake, lever, handle]
        when: {flags: [sluice_open]}
        description: >-
          The water has taken the weight off it, and it is loose enough to pull with one hand. The grip is worn
          to the shape of somebody else's.
        uses:
          hands:
            tell: >-
              The lever comes over. The wheel thinks for a moment, remembers, and turns. Up come the buckets,
              leaking like baskets, and tip themselves down a spout towards the falls. You watch the water
              leave one step, and then another. By the thirtieth there is a passage at the bottom, shining like
              the inside of a mouth.
            then:
              flags: [level_drained]
              reveal: [drowned_level]
              notes: {counted_out: 'The pump has drained the lowest level. Go south from the pump house, and follow the shift to the end.'}

  drowned_level:
    name: Lowest Level
    short: Low Level
    called: the lowest level
    aliases: [lowest level, low level, bottom level, sump]
    within: [Above the town, The Old Mine]
    painting: flooded
    area: mine
    map: [89, 72]
    indoors: true
    dark: true
    description: >-
      The pump has left it knee deep, and every surface is streaming. Pale weed hangs from the roof in
      curtains. At the foot of the steps the flood has packed a whole mine's worth of odds and ends into one
      corner, as tight as a nest. Along the wall runs a guide rope, for finding the way with the lamps out.
    glimpses:
      - The cold of the lowest level climbs in over your boots.
      - You part the weed and wade on.
      - Your light lies on the water in pieces.
    ambience:
      - The thump of the pump comes down the steps like a pulse.
      - A rope of weed peels off the roof and slaps into the water.
      - Your own ripples come back to you from a long way off.
      - The walls trickle in a hundred small voices.
    senses: ["The black water [sloshes|swirls]", "The pale weed [trails|drips]", "The air smells of [silt|rotten rope] and", "The walls [stream|glisten]", "The guide rope [sags|drips]"]
    creatures: [eel]
    exits:
      pump_house: {direction: north, aliases: [steps, back], minutes: 4}
      last_face: {direction: west, aliases: [onward], minutes: 4}
    features:
      wrack:
        name: flood wrack
        aliases: [wrack, odds and ends, debris, corner, nest, pile]
        description: >-
          Props, planks, shovels and a ladder tied in a knot. It would have corked the steps in the first
          minute, bell or no bell. A pitched box is wedged near the top, with its lid still on.
        loot: cache
      guide_rope:
        name: guide rope
        aliases: [line, knots, knot, wall]
        description: >-
          It is knotted every yard, a big knot and then a small, so that a man in the dark could feel which way
          was out. You expect it to be dragged loose towards the steps. It is still on every hook. Nobody came
          this way at all.
      weed:
        name: pale weed
        aliases: [weed, curtains, water, roof]
        description: >-
          River weed, gone as white as string. It all leans one way, east and up, like a crowd that has been
          told where to look.

  last_face:
    name: The Last Face
    short: Last Face
    called: the last face
    aliases: [last face, breach]
    within: [Above the town, The Old Mine]
    painting: cavern
    area: mine
    map: [62, 72]
    indoors: true
    dark: true
    description: >-
      This is where they were working. The end wall has a hole in it the size of a barn door, which the river
      has since stopped with boulders and an entire pine tree. You can hear it going by on the other side. The
      few props still standing are bowed like old knees. A rough passage drops away southwest, with TOWN DRAIN
      cut over it and an arrow.
    glimpses:
      - The river clears its throat behind the last face.
      - You go softly between the bowed props.
      - The pine tree is still stuck in the wall, roots first.
    ambience:
      - A boulder shifts in the breach with a noise like a tooth.
      - A needle of water springs from the wall, and thinks better of it.
      - Gravel hisses past on the other side of the rock.
      - One of the props ticks.
    senses: ["The jammed boulders [bulge|weep]", "The river behind the wall [rumbles|growls]", "There is a smell of [sodden pine|river mud] and", "The bowed props [groan|strain]", "Wet gravel [crunches|shifts]"]
    trap:
      name: rotten prop
      aliases: [trap, prop, loose slab, slab]
      description: A prop eaten through at the foot, with a slab of roof balanced on top. The water was holding both up.
      difficulty: 13
      damage: 2d4
      type: blunt
      spotted: >-
        Grit is trickling down the nearest prop, and you see that its foot is not quite touching the floor. You
        go round by the wall with your elbows in.
      dodged: >-
        Your shoulder brushes a prop and it folds like wet bread. You dive. A piece of roof the size of a door
        lands in your footprints.
      sprung: >-
        Your shoulder brushes a prop and it folds like wet bread. The water had been holding the roof up, and
        now, briefly, you are.
    exits:
      drowned_level: {direction: east, aliases: [back], minutes: 4}
      town_door: {direction: southwest, aliases: [passage, arrow, onward], minutes: 4}
    features:
      hole:
        name: hole in the wall
        aliases: [hole, boulders, pine, tree, roots, wall]
        description: >-
          At its edge the rock is no thicker than a loaf. Half a drill hole is still there, very straight and
          well made. It was nobody's bad work. The river was simply nearer than the plan said.
      marks:
        name: cut lettering
        aliases: [lettering, letters, writing, sign]
        description: >-
          TOWN DRAIN. 900 YARDS TO MARKET SQUARE. MIND YOUR HEAD. It is downhill all the way, and wide enough
          to run in. They had a way out, then, twenty steps from where they stood.
        seen:
          notes: {counted_out: 'The shift had a way out, down the Town Drain, southwest of the last face. Find out why nobody came out of it.'}
      furrow:
        name: furrow
        aliases: [groove, floor, ground, gravel, sockets, props]
        description: >-
          The main roof beam is gone from its sockets, and the water did not take it, for the wedges were
          knocked out first. A furrow in the floor shows where it was dragged, into the drain. Nobody running
          for his life stops for a beam. Something broad and smooth has been using the furrow since.

  town_door:
    name: Head of the Drain
    short: The Drain
    called: the head of the drain
    aliases: [drain, town drain, drain head, head of the drain]
    within: [Above the town, The Old Mine]
    painting: lake
    area: mine
    map: [35, 94]
    indoors: true
    description: >-
      The passage opens on a still lake, at the very bottom of the hill. Shining fungus has spread across the
      roof, and the water gives it back, so that you seem to be standing between two night skies. A causeway
      runs out to a pair of oak doors as tall as a barn's. They are shut. To one side, everything the river
      ever dropped down here has drifted into a long, glittering bank.
    glimpses:
      - The lake lies under its green stars, as flat as a slate.
      - You come down to the causeway, and the doors are still shut.
      - It is very quiet at the bottom of the hill.
    ambience:
      - One drip falls, and the ring goes all the way to the shore.
      - Something slides down the bank and clinks.
      - Very faintly, through the doors, you hear the pump in Market Square.
      - The lights on the roof brighten and fade, like slow breathing.
    senses: ["The lake [glimmers|laps]", "The fungus on the roof [shines|twinkles]", "Everything smells of [cold water|old oak] and", "The oak doors [tower|loom]", "The wet causeway [glistens|runs straight]"]
    creatures: [olm]
    exits:
      last_face: {direction: northeast, aliases: [back, out, passage], minutes: 4}
    features:
      doors:
        name: oak doors
        aliases: [doors, door, beam, bar, hinges, causeway]
        description: >-
          They were hung to keep the mine's water out of the town, and had stood open so long that the hinges
          had rusted solid. It would have taken ten men to move them. A roof beam has been dropped across for a
          bar. The brackets are on this side, and only on this side.
        feats:
          force:
            difficulty: 14
            repeat: true
            success:
              tell: >-
                You get a shoulder under the beam, and it stirs. Then you think who put it there, and why.
                Behind it the hinges are one lump of rust in any case, and these doors will never open again.
            failure:
              tell: >-
                It took ten men to shut these doors, and the rust has had seven years since. They do not notice
                you.
      tallies:
        name: row of tallies
        aliases: [tallies, nails, nail, brass]
        description: >-
          Ten nails, driven along the beam in a straight line by somebody who would not do a thing badly even
          then. Eight still hold their brass. Rusk's and Hanning's are side by side, and wired together.
      bank:
        name: glittering bank
        aliases: [bank, drift, shingle, hoard, treasure, shore]
        description: >-
          For an hour the Sull emptied its pockets down here, and it had been collecting since before the town
          was built. Coins lie in the gravel like fish scales. There is the corner of something wrapped in
          waxed hide, which somebody upriver once took great care of.
        loot: great_prize

items:
  store_key:
    name: store key
    aliases: [key, black key, storeman's key]
    category: key
    description: A black iron key, tied to a block of wood too big to go home in anybody's pocket.
  pump_key:
    name: pump key
    aliases: [key, brass key, pump house key]
    category: key
    description: A big brass key, polished by very small hands until you can see your nose in it.
  crank:
    name: crank
    aliases: [iron crank, sluice crank, winder]
    category: tool
    description: An iron handle with a square socket, for winding the sluice in the pump house. You have not signed for it.
  wager_list:
    name: list of wagers
    aliases: [wagers, bets, sim's list]
    category: document
    plural: lists of wagers
    description: A greasy sheet from the dinner tin of Lucky Sim, who had staked the dinner.
    text: >-
      That Petr can keep quiet until noon, twopence. Lost. That Tomas can hit one note in Sweet Ansa, any note, a pint.
      Lost. That Rusk will pass Hanning the salt, a penny. Lost. That the wet patch on the face is nothing, my dinner, with
      Gaffer Loy, who says he hopes I win.
  shift_book:
    name: shift book
    aliases: [tomas's book, notebook]
    category: document
    description: A pocket book in pencil, kept dry in a tobacco tin with tallow pressed round the lid.
    text: >-
      River in at the face, all at once. Steps blocked. Petr above with the tub, hope he is clear. Drain open,
      but it comes up in the square and it is market day. Asked the lads. Nobody said much. Doors shut and
      barred, took all ten. Rusk and Hanning had the same end of the beam. Good doors. Dann says tell the boy.
      We are going to have a song. Hedda, you always said I never shut a door behind me. T. Brask.

quests:
  counted_out:
    title: Counted Out
    note: >-
      Nobody has been through the old workings since the flood, and nobody knows how the last shift ended. The
      way to the bottom lies past the stable and the pump house. Take a light, and do not go down weak.

# These are listed before story.yaml's, so each must wait for something that only the old workings bring about.
happenings:
  enter_old_workings:
    when: {at: [muster, stope]}
    tell: >-
      The silt here lies as the water left it. The town dug for nine days and never got this far. In this pit
      nobody went home until every man below had been counted out, and so, by the rules, the last shift is
      still on. Somebody ought to go down and see where it ended. By the wet, dragging sound that comes up from
      far below, it should be somebody well armed.
    then: {open: [counted_out]}
  last_shift_found:
    when: {cleared: [town_door]}
    tell: >-
      The lake settles, and you can look at the doors. Beyond them the drain runs straight down to Market
      Square. Ten men could have raced the river along it, and brought it up among the stalls behind them. They
      shut the doors instead, from this side, and hung their tallies on the bar. For seven years Karsk Falls has
      believed that it lost them for nothing. It is not done to carry another man's tally, so you read the
      numbers aloud, and add the missing ones, and say, “All out.” Wedged above the bar is a tobacco tin with a
      book in it. The last line is for Hedda Brask.
    then: {flags: [shift_counted], items: [shift_book], finish: [counted_out]}
  hedda_reads_shift_book:
    when: {holds: [shift_book], present: [hedda]}
    tell: >-
      Hedda knows the tin before it is out of your pocket. She reads the last page twice. “Thirteen years,” she
      says, “and he picks then.” She laughs, and it turns into the other thing. Then she goes to the door and
      reads it to the street, in the voice she keeps for closing time, and all round the square people stop and
      work out where they were standing that day, and who with. By evening the mason has had his orders for the
      slate: THEY SHUT THE DOOR. Hedda gives you back the book, and the jar she had been filling for a
      headstone. “Show it to everyone,” she says. “I've got it by heart.”
    then:
      flags: [shift_told]
      coins: 25
      regard: {hedda: 50, yeva: 25, benno: 25, pell: 15, mirel: 15, osk: 15, joren: 15, dara: 15, ilko: 15}
  ilko_hears_of_notches:
    when: {flags: [dann_notches, tamsin_free], present: [ilko]}
    tell: >-
      You tell Ilko about the notches on the bunk post, and the high one with the question mark. For once he
      stands perfectly still. “How high?” he says. You show him. He looks up at your hand for some time. “I can
      do that,” he says.
    then: {regard: {ilko: 25}}

lore:
  town_drain:
    title: The Town Drain
    brief: >-
      The Town Drain was dug to carry the mine's water away under Market Square. It ran dry on the day of the
      flood, and nobody has ever known why.
    full: >-
      The drain is nine hundred yards long and tall enough to walk in, and comes up at a grating by the pump.
      It had always run a little. On the day of the flood, with the square full for market, it gave one great
      cough of muddy water and stopped. The rescuers went up it as far as a fall of rock, and were thankful
      for small mercies.
    direct: [town drain]
    indirect: [drain, grating]
