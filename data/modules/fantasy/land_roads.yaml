# The country between towns: for each kind of land, its roads, its crossings and what is met on them.
land:
  biomes:
    moor:
      name: the {name} Moors
      lots: [mine, shrine]
      roads:
        - name: "{name} Peat Road"
          short: Peat Road
          called: the {name} peat road
          aliases: [peat road, cuttings, road, "{direction} road"]
          painting: moor
          tags: [road, wild]
          description: >-
            The road runs {direction} of {name} between black cuttings, and gives slightly at every step. Peats are
            stacked along it in the shape of [beehives|upturned boats|small, cross houses]. Somebody has left [a
            spade|a coat|one boot] to keep their place, and it has [taken root|been there for years|acquired a
            spider].
          glimpses:
            - The peat road bounces under you like a cheap bed.
            - Black cuttings, brown water and the stacks in their rows.
          ambience:
            - A peat slides off its stack and lies there.
            - Brown water creeps into your last footprint.
            - A grouse tells you to go back, go back.
          senses: ["The black cuttings [ooze|crumble]", "The stacked peats [lean together|squat]", "There is a smell of [cut peat|bog water] and", "Water in the ruts [shivers|glints]"]
          features:
            stack:
              name: peat stack
              aliases: [stack, stacks, peat, peats]
              description: >-
                Every family stacks to its own pattern and thinks the others slovenly. This one has a hollow for
                dinner.
              hides: [oatcake]

        - name: "{name} Coffin Way"
          short: Coffin Way
          called: the {name} coffin way
          aliases: [coffin way, flagstones, road, "{direction} road"]
          painting: moor
          tags: [road, wild]
          description: >-
            A line of flagstones crosses the heather {direction} of {name}, exactly two bearers wide. The far farms
            have carried their dead along it for [three hundred years|longer than there has been a priest],
            [singing|arguing about the will|changing shoulders on the hill]. Every half mile there is a stone to put
            the box down on.
          glimpses:
            - The flagstones set you a slow and decent pace.
            - You are on the coffin way again, and under your own power.
          ambience:
            - A flagstone tips, and knocks twice.
            - A curlew says something suitable.
            - A sheep stands aside with its head lowered.
          senses: ["The worn flagstones [tilt|wobble]", "The heather [rustles|shivers]", "Everything smells of [heather|damp peat] and", "The resting stone [waits|squats]"]
          features:
            stone:
              name: resting stone
              aliases: [stone, slab]
              description: >-
                Six feet long and a convenient height. It is lucky to lie on it, provided that you get up again.
              uses:
                hands:
                  tell: You lie down and fold your hands. It does wonders for the back, and you get up rather quickly.
                  then: {heal: 1}

        - name: "{name} Drove Road"
          short: Drove Road
          called: the {name} drove road
          aliases: [drove road, drove, road, "{direction} road"]
          painting: moor
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            Forty feet of cropped turf go {direction} from {name} between banks of [bilberry|gorse and
            bramble|stunted thorn]. It was laid out by cattle, and visits every drink on the way. Three pines on a
            knoll mean that drovers may [sleep here|graze here for a penny|stop here if they do not sing].
          glimpses:
            - The drove road spreads out before you, generously manured.
            - You pick up the three pines again, and steer by them.
          ambience:
            - A beetle goes by with more than it can manage.
            - A cone drops from the pines.
            - Far off a dog is explaining something to a cow.
          senses: ["The cropped turf [stretches|ripples]", "The three pines [sigh|whisper]", "The place smells of [cattle|bruised grass] and", "Old hoofprints [overlap|wander]"]
          features:
            pines:
              name: three pines
              aliases: [pines, pine, trees, knoll]
              description: >-
                The trunks are rubbed smooth to the height of a bullock. Among the roots is a ring of old fires.
              hides: [horseshoe]

        - name: "{name} Posts"
          short: Posts
          called: the {name} posts
          aliases: [pole road, road, "{direction} road"]
          painting: moor
          tags: [road, wild]
          description: >-
            {Direction} of {name} there is no road, only a line of [tarred|whitewashed|leaning] posts, each just in
            sight of the last. The ground to either side is a beautiful bright green, and has had [a tax
            collector|two carts|most of a wedding party].
          glimpses:
            - Post, post, post. You do not improvise.
            - The posts lead off over the moor, one promise at a time.
          ambience:
            - The bright green ground swallows something.
            - A pipit moves on to the next post, and waits.
            - One of the posts hums faintly.
          senses: ["The line of posts [straggles|dwindles]", "The green moss [glistens|oozes]", "The air carries a smell of [marsh gas|wet moss] and", "The soft ground [quakes|squelches]"]
          features:
            post:
              name: marker post
              aliases: [post, pole, box]
              description: A box is nailed to it, marked FOR THE LOST. Underneath, in another hand, YOU ARE HERE, SORRY.
              hides: [candle]

        - name: "{name} Long Wall"
          short: Long Wall
          called: the {name} long wall
          aliases: [long wall, road, "{direction} road"]
          painting: moor
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            The track keeps company with a drystone wall, which sets off {direction} from {name} and encloses
            nothing. It was built by [two brothers, from opposite ends|a man whose wife told him to get some air|the
            parish, to use up stones]. [Brambles|Bilberries|Dwarf hazels] have moved into its shelter.
          glimpses:
            - The long wall falls in beside you.
            - There is heather on this side of the wall, and heather on that.
          ambience:
            - A stone shifts in the wall and gets comfortable.
            - A stoat looks out of three holes in turn.
            - Wool stirs on the coping.
          senses: ["The drystone wall [marches|bulges]", "Grey lichen [clings|flakes]", "The air smells of [cold stone|sheep] and", "The rutted track [wanders|winds]"]
          features:
            creep:
              name: sheep creep
              aliases: [creep, gap, hole, wall]
              description: >-
                A square hole at the bottom of the wall. A sheep that uses it arrives at more of the same, and looks
                pleased.
              hides: [snare]

        - name: "{name} Tor Path"
          short: Tor Path
          called: the {name} tor path
          aliases: [tor path, tor, road, "{direction} road"]
          painting: moor
          tags: [road, wild]
          description: >-
            The path climbs {direction} of {name} to pass under a heap of granite shaped like [a pile of loaves|an
            aunt|a dog about to be ill]. One boulder is balanced on the top, and the path bends well out to avoid
            it. [Ravens|Wild ponies|Three goats] have the freehold.
          glimpses:
            - The tor heaves up over the heather again.
            - The boulder has not fallen yet. You walk a little faster.
          ambience:
            - Grit trickles down the tor.
            - The balanced boulder grinds, very softly.
            - Something with hooves moves out of sight.
          senses: ["The rough granite [glitters|towers]", "The balanced boulder [perches|looms]", "There is a smell of [gritty earth|gorse] and", "Gravel on the path [crunches|shifts]"]
          features:
            boulder:
              name: balanced boulder
              aliases: [boulder, rock, granite]
              description: >-
                It is said to rock for anyone who has never told a lie. People wedge coins under it, to make sure
                that it cannot.
              loot: shiny_things

      crossings:
        - name: "{name} Stump Cross"
          short: Stump Cross
          called: the {name} stump cross
          aliases: [stump cross, crossing, crossroads]
          painting: moor
          tags: [road, wild]
          description: >-
            Four tracks meet at the stump of a stone cross, in the middle of a great deal of heather. The top half
            went to make [a gatepost|a pig trough|somebody's doorstep] in {name}. [A ram|A raven|A hill pony] is
            generally in charge.
          glimpses:
            - The stump stands where the four tracks left it.
            - You reach the cross, and have the whole moor to choose from.
          ambience:
            - Heather scratches at the stone.
            - A curlew goes over, bubbling.
            - A scrap of wool changes tracks.
          senses: ["The broken cross [leans|juts]", "The four tracks [straggle|wander]", "Everything smells of [peat|sheep] and", "The heather [hisses|trembles]"]
          features:
            stump:
              name: stone stump
              aliases: [stump, stone, hollow]
              description: There is a hollow in the top, where those who have a coin leave it for those who have not.
              loot: shiny_things

        - name: "{name} Gibbet"
          short: Gibbet
          called: the {name} gibbet
          aliases: [gibbet, crossing, crossroads]
          painting: moor
          tags: [road, wild]
          description: >-
            The moor roads cross under a gibbet, which {name} put up at some expense and has never had the heart to
            use. The cage holds [a jackdaws' nest|lost gloves|a fine fern]. Directions to four places have been
            [carved|chalked|burnt] on the upright.
          glimpses:
            - The gibbet creaks a welcome.
            - The roads cross, and the cage is still to let.
          ambience:
            - The cage turns a little, and turns back.
            - A flake of rust comes down.
            - A crow looks in, from habit.
          senses: ["The iron cage [squeaks|swings]", "The grey timber [groans|leans]", "The place smells of [rust|heather] and", "The moor roads [stretch away|dwindle]"]
          features:
            cage:
              name: iron cage
              aliases: [cage, upright]
              description: >-
                Carriers leave parcels in it, since nobody likes to steal from a gibbet. One has outlived its label.
              hides: [blanket]

        - name: "{name} Shelter"
          short: Shelter
          called: the {name} shelter
          aliases: [shelter, crossing, crossroads]
          painting: moor
          tags: [road, wild]
          description: >-
            Where the roads meet, two walls have been built in a cross, so that one corner is always out of the
            weather. It was the gift of [a widow|a repentant sheep thief|a pedlar who nearly died here] of {name}.
            The best corner is usually full of [sheep|old bracken|somebody's ashes].
          glimpses:
            - The shelter offers you its four corners.
            - Four roads, two walls, and a choice of draughts.
          ambience:
            - Old ash stirs in a corner.
            - Something coughs behind the wall, woollily.
            - A wren goes through the stonework like a mouse.
          senses: ["The crossed walls [hunch|stand firm]", "The stone seat [waits|juts]", "The air carries a smell of [wet wool|dead bracken] and", "Old ashes [stir|cling]"]
          features:
            seat:
              name: stone seat
              aliases: [seat, bench, wall, corner]
              description: REST AND BE THANKFUL, it says, and lower down, THEN GO.
              uses:
                hands:
                  tell: You rest, and are reasonably thankful.
                  then: {heal: 1}

      encounters:
        - tell: An adder is lying across the only dry part of the path, and was there first.
          then: {spawn: [adder]}
        - tell: >-
            One of the grey stones ahead gets up and stretches. It is a wolf, and it has been waiting for something
            your size.
          then: {spawn: [wolf]}
          ring: 1
        - tell: >-
            Two figures rise out of a peat cutting. "Lonely spot," says one, and the other fits an arrow to the
            remark.
          then: {spawn: [bandit, archer]}
          ring: 2
        - tell: >-
            The heather whitens with frost in a long straight line. At the near end of it is a dead king, out
            walking his dog.
          then: {spawn: [wight, grave_hound]}
          ring: 4
          night: true
        - tell: >-
            You heave a ewe off her back and on to her feet. A shepherd comes over the rise, nods, and halves his
            dinner.
          then: {items: [cheese]}
        - tell: The side of a peat bank has slipped, and a few black coins are sticking out of it like currants.
          then: {coins: 4}
        - tell: >-
            A spring comes out of the heather, the colour of tea and tasting of nails. You feel better at once,
            perhaps in self-defence.
          then: {heal: 2}
        - tell: >-
            You step on a patch that looks just like the others, and go in to the hip. Your knee comes out last, and
            under protest.
          then: {hurt: 1}
        - tell: A woman passes with a door on her back. She says good day through the letter flap.
        - tell: Twenty ponies line the skyline to watch you go by. When you look back they are discussing it.
          night: false
        - tell: Far out on the moor is one lit window. You walk for an hour, and it keeps exactly level with you.
          night: true
        - tell: >-
            A boy is sitting on a rock, knitting. He says that he is minding two hundred sheep, and that they are
            somewhere.

    forest:
      name: the {name} Forest
      lots: [shrine, manor]
      roads:
        - name: "{name} Holloway"
          short: Holloway
          called: the {name} holloway
          aliases: [holloway, sunken lane, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            Feet and wheels have worn the lane {direction} of {name} so deep that the trees meet over it and the
            roots are at eye level. [Badgers|Foxes|Rabbits] look down on you from their front doors. If two carts
            meet, [the younger driver backs|they swap loads and turn round|it is a matter for lawyers].
          glimpses:
            - The holloway closes over you like a sleeve.
            - You go down among the roots again.
          ambience:
            - Earth patters down the bank.
            - Something crosses overhead, by a root.
            - Your footsteps arrive a little after you.
          senses: ["The high banks [loom|press close]", "The bare roots [twist|dangle]", "The air smells of [leaf mould|damp earth] and", "Ferns in the bank [nod|quiver]"]
          features:
            roots:
              name: tangle of roots
              aliases: [roots, root, bank]
              description: They comb whatever goes by, and have had something off nearly every load.
              hides: [firewood]

        - name: "{name} Ride"
          short: Ride
          called: the {name} ride
          aliases: [ride, avenue, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          description: >-
            A grass ride goes {direction} from {name}, as straight as a rule. It was cut so that [a short-sighted
            duke|a queen with a bad hip|a very stout bishop] could hunt without steering. The [oaks|beeches|limes]
            stand back on either hand, and the deer cross it at a walk.
          glimpses:
            - The ride dwindles ahead of you to a green point.
            - You step out on the ride, and feel that you ought to have a horse.
          ambience:
            - A deer crosses, a long way down, without looking.
            - A twig drops on the grass.
            - A pheasant goes off like a rusty gate.
          senses: ["The long grass [ripples|sways]", "The ranks of trees [murmur|tower]", "There is a smell of [crushed grass|bark] and", "The tracks of deer [wander|cross]"]
          features:
            stand:
              name: shooting stand
              aliases: [stand, platform, chair]
              description: >-
                A platform with an armchair on it, both upholstered in moss. The tree opposite has never been hit.
              hides: [arrow]

        - name: "{name} Blaze Trail"
          short: Blazes
          called: the {name} blaze trail
          aliases: [blaze trail, trail, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          description: >-
            The way {direction} of {name} is marked by axe cuts on the trunks of [black firs|enormous pines|crowding
            spruces]. Whoever made them was [very tall|left-handed|lost, at first]. The needles lie so deep that you
            seem to have left your feet behind.
          glimpses:
            - You find one blaze, and from there the next.
            - The trees close up, and the sound goes out of everything.
          ambience:
            - Resin creeps down a trunk.
            - A cone falls, hitting everything on the way.
            - Two trees rub together and groan.
          senses: ["The fallen needles [lie deep|spread softly]", "The axe marks [show pale|weep]", "Everything smells of [resin|dry needles] and", "Beads of resin [glisten|cling]"]
          features:
            trunk:
              name: blazed trunk
              aliases: [blaze, trunk, resin, tree]
              description: One cut for straight on and two for a turn. This one has eleven, and seems to be mostly temper.
              uses:
                hands:
                  tell: >-
                    You thumb off a bead of resin and seal your scratches with it. Everything you touch now comes
                    with you.
                  then: {heal: 1}

        - name: "{name} Pannage Lane"
          short: Pannage
          called: the {name} pannage lane
          aliases: [pannage lane, lane, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            This is the lane by which the pigs of {name} go {direction} to the [acorns|beech mast|crab apples], and
            they have right of way by charter. Both verges have been ploughed by nose. Hazels lean over it, and [a
            swineherd's horn|a pig's rosette|a very small yoke] hangs from one of them.
          glimpses:
            - The lane has been turned over again since you saw it.
            - You keep to the side, as the charter requires.
          ambience:
            - Something grunts, deep in the wood and deeply content.
            - A nutshell drops, neatly opened.
            - A clod falls over.
          senses: ["The rooted verges [slump|crumble]", "The hazels [lean close|rustle]", "The place smells of [pig|turned earth] and", "Bristles on the bark [quiver|cling]"]
          features:
            post:
              name: rubbing post
              aliases: [post, stump, hazels]
              description: >-
                An oak stump, polished like a banister by generations of pig. A squirrel banks in the top of it.
              hides: [nuts]

        - name: "{name} Log Road"
          short: Log Road
          called: the {name} log road
          aliases: [log road, skids, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          description: >-
            Logs have been laid side by side for miles {direction} of {name}, so that other logs can be dragged over
            them. It is like walking on [a washboard|somebody's ribs|a ladder that has given up]. The stumps on
            either side are as wide as [tables|millstones|small rooms].
          glimpses:
            - The log road takes up its conversation with your ankles.
            - Bump, says the road, and goes on saying it.
          ambience:
            - A log rolls a quarter turn, and squelches.
            - An axe is going, a long way off.
            - A woodlouse completes one log and begins another.
          senses: ["The greasy logs [shine|shift]", "The great stumps [squat|rot]", "The air carries a smell of [sap|sawdust] and", "Trodden bark [moulders|peels]"]
          features:
            stump:
              name: great stump
              aliases: [stump, stumps, rings]
              description: >-
                Someone has counted the rings, sticking in a pin at each king. They ran out of kings a foot from the
                middle.
              hides: [firewood]

        - name: "{name} Rag Walk"
          short: Rag Walk
          called: the {name} rag walk
          aliases: [rag walk, yews, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          description: >-
            {Direction} of {name} the path goes under old yews, and every twig in reach has a rag tied to it. Each
            is [a wish|a worry, left behind on purpose|an apology that somebody could not say aloud]. They go on for
            [a mile|longer than you would have thought there were shirts|half an hour, at a respectful pace].
          glimpses:
            - The rags brush your head as you pass under.
            - Yews, and all those small grey flags.
          ambience:
            - A rag comes undone, and you hope that is good.
            - A thrush turns something over.
            - The yews creak, holding it all.
          senses: ["The knotted rags [flutter|dangle]", "The red bark [peels|flakes]", "The air smells of [yew|mildewed cloth] and", "The old yews [brood|stoop]"]
          features:
            yew:
              name: oldest yew
              aliases: [yew, tree, rags, rag]
              description: >-
                Hollow, and roomy enough for four. One of the rags on it is clean linen, and labelled TAKE IT IF YOU
                ARE BLEEDING.
              hides: [bandage]

      crossings:
        - name: "{name} Meeting Oak"
          short: Meeting Oak
          called: the {name} meeting oak
          aliases: [meeting oak, crossing, crossroads]
          painting: forest
          tags: [road, wild]
          description: >-
            Four forest roads make for one oak, and swerve at the last moment. It was here before {name}, and now
            goes about on [crutches|seven props|a frame of chains]. People have met under it to [marry|plot|swap
            pigs] for so long that nothing grows there.
          glimpses:
            - The great oak is still holding up its end of the sky.
            - You come round the oak, and the roads sort themselves out.
          ambience:
            - A limb creaks and takes the strain.
            - Something moves house, high up.
            - A flake of bark comes down, as big as a plate.
          senses: ["The great oak [groans|towers]", "The trodden earth [lies bare|spreads flat]", "There is a smell of [oak bark|old leaves] and", "The spreading limbs [sprawl|sag]"]
          features:
            knothole:
              name: knothole
              aliases: [hole, oak, tree, notes]
              description: It is stuffed with notes. Most of them say WAITED TILL FOUR.
              loot: shiny_things

        - name: "{name} Fingerpost"
          short: Fingerpost
          called: the {name} fingerpost
          aliases: [fingerpost, clearing, crossing, crossroads]
          painting: forest
          tags: [road, wild]
          description: >-
            A round clearing, with the same trees on every side. The fingerpost has real carved fingers, with
            [nails|rings|cuffs], and the one for {name} is beckoning. Travellers who have been here twice by mistake
            [add a stone to a heap|cut a notch in the post|are asked to keep it to themselves].
          glimpses:
            - It is the clearing again. You are nearly sure that you meant it to be.
            - The wooden fingers point four ways at once.
          ambience:
            - One of the fingers creaks at the knuckle.
            - A jay gives you wrong directions.
            - The trees seem to shuffle when you turn round.
          senses: ["The carved fingers [point|jut]", "The ring of trees [whispers|crowds close]", "Everything smells of [moss|rotting wood] and", "Moss on the post [clings|glistens]"]
          features:
            post:
              name: carved post
              aliases: [post, sign, signpost, fingers]
              description: >-
                A fifth finger, low down, points at the ground. Most people take it for a remark about mortality.
              loot: shiny_things

        - name: "{name} Verderers' Seat"
          short: Verderers
          called: the {name} verderers' seat
          aliases: [verderers' seat, court, crossing, crossroads]
          painting: forest
          tags: [road, wild]
          description: >-
            The roads cross in front of a stone bench, where the forest court of {name} tries offences against deer.
            It last sat to fine [a dog|a man for looking hungry|a tree, for falling]. Antlers are nailed to the
            trunks all round, [in order of rank|and travellers hang their hats on them].
          glimpses:
            - The stone bench is not in session.
            - You cross in front of the bench, looking as if you dislike venison.
          ambience:
            - An antler drips.
            - A roe deer strolls through, knowing the law.
            - A rook clears its throat.
          senses: ["The stone bench [squats|waits]", "The nailed antlers [bristle|jut]", "The place smells of [leaf mould|deer] and", "The branches overhead [stir|sway]"]
          features:
            bench:
              name: stone bench
              aliases: [bench, seat, antlers]
              description: >-
                There is a slot underneath for confiscated goods, and nobody with a long enough arm to clear it.
              hides: [snare]

      encounters:
        - tell: A young man steps from behind a tree and asks for your money. He has plainly been practising on the tree.
          then: {spawn: [bandit]}
        - tell: What you took for a boulder of chalk pulls up its roots and comes to meet you.
          then: {spawn: [puffball]}
          ring: 1
        - tell: Something has been keeping pace with you on the left. So, it turns out, has something on the right.
          then: {spawn: [wolf, wolf]}
          ring: 2
          night: true
        - tell: >-
            The birds have stopped, and the trees are hung with grey washing. Its owner lets herself down to see who
            has called.
          then: {spawn: [brood_mother, spiderling, spiderling]}
          ring: 4
        - tell: A dead limb drops just behind you and breaks into convenient lengths. You decide to take it as a gift.
          then: {items: [firewood]}
        - tell: >-
            An arrow is standing in a tree, and another just above it. There is no sign that anything was ever in
            danger.
          then: {items: [arrow, arrow]}
        - tell: >-
            You help an old woman over a fallen trunk with her basket. She pays in cake, and says that she is off to
            see her granddaughter.
          then: {items: [honey_cake]}
        - tell: You hold a branch politely aside for nobody, and let go too soon.
          then: {hurt: 1}
        - tell: A white hind stands in the road, shining like a legend. Then she scratches her ear with a back foot.
        - tell: >-
            Six men go by with a tree on their shoulders. The one at the back asks you what the one at the front is
            like.
        - tell: An owl asks its question. After a long pause, somebody up a tree says “Only me.”
          night: true
        - tell: A column of ants is crossing the road with the parts of a beetle, in the right order.
          night: false

    marsh:
      name: the {name} Marshes
      lots: [shore, shrine]
      roads:
        - name: "{name} Causeway"
          short: Causeway
          called: the {name} causeway
          aliases: [causeway, road, "{direction} road"]
          painting: marsh
          tags: [road, wild]
          description: >-
            A bank of brushwood and clay runs {direction} of {name}, a hand's breadth above the water. It sinks [an
            inch a year|whenever it is not watched], and every traveller is meant to bring a stone.
            [Three|Five|Nine] older causeways lie directly underneath.
          glimpses:
            - The causeway is still just about above things.
            - Water to the left, water to the right, and you on the seam.
          ambience:
            - A bubble comes up from one of the older roads.
            - Something slides off the bank ahead.
            - The causeway settles, with a sip.
          senses: ["The brushwood bank [crackles|sinks slightly]", "The flat water [glimmers|shivers]", "The air carries a smell of [wet clay|rotting sticks] and", "The travellers' stones [shift|wobble]"]
          features:
            stones:
              name: heap of stones
              aliases: [stones, stone, heap]
              description: People who forgot to bring a stone have left what they had.
              loot: shiny_things

        - name: "{name} Planks"
          short: Planks
          called: the {name} planks
          aliases: [boardwalk, road, "{direction} road"]
          painting: marsh
          tags: [road, wild]
          description: >-
            The way {direction} of {name} is two planks wide, and goes through reeds twice your height. The boards
            came from [wrecked punts|old pews|other people's doors], and no two play the same note. There is a
            passing place every [half mile|so often, in theory].
          glimpses:
            - The planks strike up under your feet.
            - The reeds shut behind you with a hiss.
          ambience:
            - A plank you left some time ago drops back into place.
            - A bittern blows across its bottle.
            - The reeds pass something along.
          senses: ["The tall reeds [hiss|rattle]", "The slimy planks [flex|wobble]", "The air smells of [black mud|rotting reeds] and", "Black water between the boards [winks|gurgles]"]
          features:
            plank:
              name: loose plank
              aliases: [plank, board, string]
              description: A string is tied to it and goes down into the water. It is somebody's idea of a pantry.
              hides: [ale]

        - name: "{name} Dyke"
          short: Dyke
          called: the {name} dyke
          aliases: [dyke, bank, road, "{direction} road"]
          painting: marsh
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            The road goes {direction} of {name} along the top of a dyke, with the water on one side noticeably
            higher than the land on the other. [Elders|Brambles|Sloes] grow down the dry slope. A notice offers a
            penny for every mole, and [the stocks|a ducking|a long talk] for anyone with a spade.
          glimpses:
            - You are up on the dyke, the tallest thing for miles.
            - The water leans on the bank, in no hurry.
          ambience:
            - The water tries the bank in a new place.
            - A fish goes by, above the level of a cow.
            - Something trickles, and you listen until it stops.
          senses: ["The grassy bank [slopes steeply|bulges]", "The high water [laps|brims]", "There is a smell of [wet grass|ditch water] and", "The low pasture [stretches|squelches]"]
          features:
            bung:
              name: wooden bung
              aliases: [bung, plug, notice]
              description: It is as big as a loaf, and has been hammered into the bank. NO, it says.

        - name: "{name} Withy Lane"
          short: Withy Lane
          called: the {name} withy lane
          aliases: [withy lane, lane, willows, road, "{direction} road"]
          painting: marsh
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            Pollard willows line the lane {direction} of {name}, shaking their fists. They began as [fence posts|a
            row of washing props|walking sticks, left by pilgrims], but nothing stays dead in this ground. Cut
            withies soak in the ditch, weighted with [stones|an old anvil|a broken gravestone].
          glimpses:
            - The willows line up to see you through.
            - Knuckled trees, full ditches, soft going.
          ambience:
            - A bundle of withies rolls over in the ditch.
            - A moorhen runs across, late for something.
            - One willow taps another.
          senses: ["The pollard willows [bristle|hunch]", "The cut withies [soak|bob]", "Everything smells of [willow bark|ditch mud] and", "The soft lane [squelches|oozes]"]
          features:
            willow:
              name: hollow willow
              aliases: [willow, tree, withies]
              description: A basket maker has been using it as a cupboard, and has left a net to be mended.
              hides: [eel_net]

        - name: "{name} Wade"
          short: Wade
          called: the {name} wade
          aliases: [wade, ford, road, "{direction} road"]
          painting: marsh
          tags: [road, wild]
          description: >-
            {Direction} of {name} the road goes under water, quite calmly, and comes up again [a furlong|a quarter
            mile|a good way] on. There is gravel underfoot if you keep to the stakes. The depth is marked on a post,
            in [ankles, knees and regrets|dogs|sizes of child].
          glimpses:
            - The road goes under, and you sigh and follow.
            - The stakes lead off across the wade.
          ambience:
            - Something small investigates your ankle.
            - Gravel shifts underfoot.
            - A duck passes you, on the correct side.
          senses: ["The brown shallows [ripple|swirl]", "The line of stakes [straggles|wavers]", "The place smells of [silt|waterweed] and", "Gravel underfoot [shifts|grates]"]
          features:
            post:
              name: depth post
              aliases: [post, stakes, stake]
              description: Well above your head is a notch, with a date and the words WE WENT ROUND.

        - name: "{name} Towpath"
          short: Towpath
          called: the {name} towpath
          aliases: [towpath, cut, canal, road, "{direction} road"]
          painting: marsh
          tags: [road, wild]
          description: >-
            A cinder path follows the old cut {direction} of {name}. It was dug to bring [prosperity|the sea|cheap
            coal], and brought duckweed. One barge is still waiting to unload, with [an alder|a swan's nest|a
            fair-sized rhubarb] in the hold.
          glimpses:
            - The cut lies beside you, as green as a lawn.
            - You pass the barge. There has been no news.
          ambience:
            - The duckweed opens an eye, and shuts it.
            - The barge's rope lifts, drips and sags.
            - A vole sets out for the other side.
          senses: ["The green duckweed [floats|clings]", "The cinder path [crunches|runs level]", "The air carries a smell of [stagnant water|cinders] and", "The old barge [rots|lists]"]
          features:
            barge:
              name: old barge
              aliases: [barge, boat, hold]
              description: The PUNCTUAL, of {name}. Her tow rope was tarred by somebody who believed in the future.
              hides: [rope]

      crossings:
        - name: "{name} Hard"
          short: The Hard
          called: the {name} hard
          aliases: [hard, island, crossing, crossroads]
          painting: marsh
          tags: [road, wild]
          description: >-
            Four wet roads climb out on to one dry acre, and lie there getting their breath. It is the highest
            ground near {name}, by [a foot|nearly a yard|common consent]. In floods it is shared by [foxes and
            hares, under a truce|every cow in the parish|the bailiff and his clients].
          glimpses:
            - The ground stops moving, and your knees are puzzled.
            - You are back on the hard, draining.
          ambience:
            - Water runs out of your boots and goes home.
            - A snipe goes up in zigzags.
            - A frog arrives, and looks at the view.
          senses: ["The firm turf [swells gently|squelches]", "The four causeways [glisten|straggle]", "The air smells of [turf|marsh mud] and", "The marsh all round [gurgles|whispers]"]
          features:
            cairn:
              name: summit cairn
              aliases: [cairn, summit, stones]
              description: It is three stones high. A flask has been left in it for exhausted climbers.
              hides: [tonic]

        - name: "{name} Lantern"
          short: Lantern
          called: the {name} lantern
          aliases: [lantern, beacon, crossing, crossroads]
          painting: marsh
          tags: [road, wild]
          description: >-
            The causeways meet under an iron lantern on a mast. Its glass is [red|green|yellow], so that it can be
            told from the other lights in the marsh, which are not maintained by {name}. A notice says [FOLLOW THIS
            ONE|ACCEPT NO OTHER|IF IT MOVES, IT IS NOT US].
          glimpses:
            - The lantern mast rises out of the reeds.
            - You reach the lantern, and it is where you thought, which is a relief.
          ambience:
            - The lantern squeaks on its hook.
            - The halyard slaps the mast.
            - Far out, something winks a poor imitation.
          senses: ["The iron lantern [squeaks|sways]", "The tarred mast [leans|groans]", "There is a smell of [tar|tallow] and", "Old candle grease [clings|hangs thick]"]
          features:
            box:
              name: lamplighter's box
              aliases: [box, mast, notice]
              description: It is lashed to the mast above flood level, and smells of tallow.
              hides: [candle]

        - name: "{name} Four Bridges"
          short: Four Bridges
          called: the {name} four bridges
          aliases: [four bridges, bridges, crossing, crossroads]
          painting: bridge
          tags: [road, wild]
          description: >-
            Two drains cross here and so do two roads, and it has taken four humped bridges to sort it out. The
            engineer [retired to {name} and kept bees|is buried under one, at his own request|had been asked for
            one]. [A heron|An eel trap|A moored punt] occupies the middle.
          glimpses:
            - Up, down, up, down, and you are at the crossing.
            - The four bridges hunch over their drains.
          ambience:
            - One drain gurgles, and the other answers.
            - A stick goes under one bridge and comes out of a different one.
            - Mortar plops.
          senses: ["The humped bridges [huddle|crouch]", "The slow drains [creep|gurgle]", "Everything smells of [still water|wet brick] and", "The mossy parapet [crumbles|bulges]"]
          features:
            parapet:
              name: parapet
              aliases: [bridge, plaque, wall]
              description: A plaque says IT SEEMED SIMPLER ON PAPER. Anglers keep things behind it.
              hides: [fish]

      encounters:
        - tell: >-
            A rat climbs out on to the path, wrings itself, and decides that the path is not big enough for both of
            you.
          then: {spawn: [rat]}
        - tell: Somebody is coming to meet you with a blue lantern. As it gets nearer, there is less and less somebody.
          then: {spawn: [wisp]}
          ring: 1
          night: true
        - tell: Two of the stepping stones put up their eyes, and then their claws.
          then: {spawn: [crab, crab]}
          ring: 2
        - tell: The long white sandbank beside the road opens its gills, and puts one small hand on the path.
          then: {spawn: [olm]}
          ring: 4
        - tell: A heron, startled, drops its dinner at your feet and is too proud to come back for it.
          then: {items: [fish]}
        - tell: You push a punt off the mud for a woman with a cargo of pies. She pays out of stock.
          then: {items: [eel_pie]}
        - tell: >-
            A boot is standing upright in the mud. The owner has gone on without it, and without what he kept in the
            toe.
          then: {coins: 3}
        - tell: >-
            You stop to tip the water out of your boot, and find that you have been carrying passengers. They have
            dined.
          then: {hurt: 1}
        - tell: A man on stilts overtakes you, out in the deep part, reading a letter.
        - tell: >-
            A cottage goes by on a raft, with smoke coming from the chimney. A child at the window says that they
            did not like the neighbours.
        - tell: Ten thousand frogs are singing. They stop while you go past, and then take it from the beginning.
          night: true
        - tell: >-
            Through clear water beside the road you can see a weathercock, a fathom down. It swings round as you
            watch.
          night: false

    hills:
      name: the {name} Hills
      lots: [mine, manor]
      roads:
        - name: "{name} Zigzags"
          short: Zigzags
          called: the {name} zigzags
          aliases: [zigzags, bends, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          description: >-
            The road gets up the hill {direction} of {name} in [nineteen|twenty-three|thirty-one] bends, so that you
            pass the same thorn tree all the way. Each bend is named after [a carter who missed it|a saint, called
            on at the time|what was spilt there].
          glimpses:
            - Left, right, left. The thorn tree watches you at it.
            - The zigzags are stacked above you like folded washing.
          ambience:
            - A pebble takes the short way down.
            - Voices come from directly overhead, half a mile off.
            - A goat crosses the road four times in a straight line.
          senses: ["The road [zigzags|climbs steeply]", "The thorn tree [hunches|rattles]", "The place smells of [stone dust|wild thyme] and", "Loose gravel [skitters|crunches]"]
          features:
            tree:
              name: thorn tree
              aliases: [thorn, tree]
              description: It stands below the worst corner and has caught a little of everything.
              hides: [horseshoe]

        - name: "{name} Gap"
          short: Gap
          called: "{name} Gap"
          aliases: [gap, pass, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          description: >-
            {Direction} of {name} the hills leave just room for a road, [provided that it breathes in|and a stream,
            which take turns]. Both walls are scored at the height of a wheel hub. There is an echo, which is said
            to be [slow but thorough|deaf in one ear|better spoken than the locals].
          glimpses:
            - The walls of the gap draw in to look at you.
            - You enter the gap, and so does someone with your footsteps.
          ambience:
            - A stone falls, several times.
            - Water ticks down the rock.
            - The echo repeats a cough from some while ago.
          senses: ["The scored rock [looms|presses close]", "The strip of sky [winds|runs crooked]", "The air carries a smell of [cold rock|axle grease] and", "Ferns in the cracks [tremble|nod]"]
          features:
            wall:
              name: echoing wall
              aliases: [echo, wall, rock]
              description: A worn place on the ground shows where to stand.
              uses:
                hands:
                  tell: You slap the rock and call out your name. The gap thinks it over, and offers a similar one.

        - name: "{name} Pack Way"
          short: Pack Way
          called: the {name} pack way
          aliases: [pack way, bridge, road, "{direction} road"]
          painting: bridge
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            A paved strip, one pony wide, goes {direction} from {name} through [rowan and bramble|hazel
            scrub|juniper and bilberry]. It crosses the beck by a bridge like a raised eyebrow. The parapets are
            ankle high, to clear the panniers of [salt|wool|lead].
          glimpses:
            - The pack way winds on, dished by small hooves.
            - The little bridge still looks surprised to see you.
          ambience:
            - Harness bells sound, somewhere round the hill.
            - The beck changes the subject.
            - A dipper curtsies on a stone.
          senses: ["The dished paving [climbs|winds]", "The narrow bridge [arches|perches]", "The air smells of [pony|wet stone] and", "The quick beck [chatters|tumbles]"]
          features:
            bridge:
              name: packhorse bridge
              aliases: [parapet, arch, beck]
              description: Every pony stumbles at the same stone, and the same crack gets the benefit.
              loot: shiny_things

        - name: "{name} Terraces"
          short: Terraces
          called: the {name} terraces
          aliases: [terraces, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            The road {direction} of {name} runs along one step of a hillside cut into stairs. Whoever farmed them
            carried the soil up [in baskets|in their hats|and took it indoors at night]. Their [plum
            trees|gooseberries|walnuts] have gone wild and are much happier.
          glimpses:
            - The terraces go up on one hand and down on the other.
            - You are back on the ninth step of the hill.
          ambience:
            - A wall lets go of one stone.
            - A lizard, or its tail, goes into a crack.
            - Something drops from one terrace to the next.
          senses: ["The terrace walls [bulge|crumble]", "The wild orchard [sprawls|rustles]", "There is a smell of [dry earth|fallen leaves] and", "The long grass [nods|whispers]"]
          features:
            niche:
              name: wall niche
              aliases: [niche, wall]
              description: It was made to hold a small god of vegetables. Mice keep up the offerings.
              hides: [nuts]

        - name: "{name} Screes"
          short: Screes
          called: the {name} screes
          aliases: [screes, scree, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          description: >-
            A faint line crosses half a mile of loose stone {direction} of {name}. It is the road, and it is [a yard
            lower every year|put back each week by a man with a rake]. Far below lies [a small, attentive tarn|a
            quantity of wheels|the previous road].
          glimpses:
            - The screes clink like a drawer of knives.
            - You start across the stones, and so do they.
          ambience:
            - A stone sets off, and collects friends.
            - The slope shrugs.
            - A raven goes by, below you.
          senses: ["The loose stones [clink|shift]", "The long slope [plunges|falls away]", "Everything smells of [flint|cold dust] and", "Grey grit [trickles|sifts]"]
          features:
            pack:
              name: lost pack
              aliases: [pack, bundle]
              description: It has lodged against a rock, twenty feet below the path.
              feats:
                climb:
                  difficulty: 12
                  success:
                    tell: You go down like a crab, and come back with the only thing in it that is not broken.
                    then: {items: [rope]}
                  failure:
                    tell: You reach it at some speed, and keep going. It is a long way back up.
                    then: {hurt: 2}

        - name: "{name} Force Road"
          short: Force
          called: the {name} force road
          aliases: [force road, waterfall, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          description: >-
            {Direction} of {name} the road meets a waterfall and, having nowhere else to go, goes behind it. The
            ledge is [green|black|glassy] with wet, and there is a chain to hold. Local people [take their washing
            through|bring soap|count it as the week's bath].
          glimpses:
            - You hear the force well before it gets you.
            - The road ducks behind the water again.
          ambience:
            - The fall drops a stick it had been carrying.
            - The chain clinks against the rock.
            - A cold drip finds your collar.
          senses: ["The waterfall [roars|thunders]", "The wet chain [clinks|drips]", "The spray smells of [moss|cold stone] and", "The slippery ledge [glistens|streams]"]
          features:
            chain:
              name: iron chain
              aliases: [chain, ledge, water]
              description: >-
                Each link was given by somebody who nearly went over, and has their initials on it. It is a long
                chain.
              uses:
                hands:
                  tell: >-
                    You take a good grip and put your head in the waterfall. It is like being shouted at by someone
                    who loves you.
                  then: {heal: 1}

      crossings:
        - name: "{name} Saddle"
          short: Saddle
          called: the {name} saddle
          aliases: [saddle, crossing, crossroads]
          painting: hills
          tags: [road, wild]
          description: >-
            Four roads toil up from four valleys and meet, too winded to speak. Everyone adds a stone to the cairn,
            which is now [taller than anything in {name}|the cause of a bend in all four|thought to be lowering the
            hills]. On top is [a ram's skull|a kettle|somebody's crutch].
          glimpses:
            - The cairn comes up over the brow, a bit at a time.
            - It is downhill from here, whichever way you are wrong.
          ambience:
            - A stone clicks in the cairn.
            - A buzzard mews, level with your knees.
            - Your breath catches you up.
          senses: ["The great cairn [towers|looms]", "The four valleys [yawn|fall away]", "The wind smells of [turf|bare stone] and", "The short grass [shivers|bristles]"]
          features:
            cairn:
              name: cairn
              aliases: [stones, heap]
              description: Some people, arriving without a stone, have had to be generous.
              loot: shiny_things

        - name: "{name} Trough"
          short: Trough
          called: the {name} trough
          aliases: [spring, crossing, crossroads]
          painting: hills
          tags: [road, wild]
          description: >-
            The hill roads cross at a stone trough, fed through the mouth of a carved [lion|alderman|fish]. It was
            given by a lady of {name} in memory of [a horse|a mule, whom she preferred to her family|all who have
            had to pull things]. People may use the lower end.
          glimpses:
            - You hear the trough running before you see the roads.
            - The carved face is still being quietly sick.
          ambience:
            - The spout coughs and carries on.
            - The overflow picks a road.
            - A wagtail walks round the rim.
          senses: ["The stone trough [brims|overflows]", "The carved spout [gurgles|splutters]", "The air smells of [horse|wet moss] and", "Hoofprints in the mud [glisten|overlap]"]
          features:
            trough:
              name: water trough
              aliases: [water, spout, face]
              description: HORSES FIRST, it says. The water is so clear that the trough looks empty.
              uses:
                hands:
                  tell: You drink from the lower end, and it goes down like good news.
                  then: {heal: 1}

        - name: "{name} Three Shires"
          short: Three Shires
          called: the {name} three shires
          aliases: [three shires, boundary, crossing, crossroads]
          painting: hills
          tags: [road, wild]
          description: >-
            The roads cross at a pillar where three shires meet, and none of them mends the potholes. People come up
            from {name} to [fight duels|sell things|get married] here, moving round it as the constables arrive. The
            grass is worn in a [neat|deep|hurried] ring.
          glimpses:
            - You pass through three shires, and then one of them again.
            - The pillar stands among its potholes.
          ambience:
            - A beetle leaves the jurisdiction.
            - A pothole gets slightly larger.
            - An old summons flaps on the pillar.
          senses: ["The boundary pillar [leans|stands aloof]", "The worn ring [curves|shows bare]", "There is a smell of [trampled grass|mud] and", "The potholes [gape|yawn]"]
          features:
            pillar:
              name: boundary pillar
              aliases: [pillar, stone, potholes]
              description: Each of its three faces says NOT OURS. Things get dropped here in a hurry.
              loot: pockets

      encounters:
        - tell: A pebble hits you on the ear. A small person who is mostly ears himself is already choosing a larger one.
          then: {spawn: [knocker]}
        - tell: >-
            A man with a spear has built a very small fort across the road. He says that it is nothing personal, and
            lowers the point.
          then: {spawn: [pikeman]}
          ring: 1
        - tell: >-
            Something knocks inside the hill, and something knocks back. Then a stone swings up, and the night shift
            comes out.
          then: {spawn: [knocker, knocker, bat]}
          ring: 2
          night: true
        - tell: You put a hand on a brown boulder to get round the corner. It is warm, and it turns to see who that was.
          then: {spawn: [bear]}
          ring: 4
        - tell: A fresh slip has brought down half the bank, and one lump is much too heavy to be only a stone.
          then: {items: [ironstone]}
        - tell: >-
            A cheese comes bounding down the road, clears a wall and falls over at your feet. You wait, but nobody
            follows it.
          then: {items: [cheese]}
        - tell: You put your shoulder to a stuck cart. The carter pays you what he had been about to promise a saint.
          then: {coins: 3}
        - tell: The path is a foot narrower than it was when you put your foot on it. You finish the slope sitting down.
          then: {hurt: 2}
        - tell: Thirty pack ponies go by, nose to tail, with nobody in charge. The last one has the paperwork.
        - tell: A goat is standing on a cliff, on nothing at all, eating the only leaf.
          night: false
        - tell: >-
            A beacon flares on a far summit, and another answers. A third, after a while, seems to be asking them to
            repeat it.
          night: true
        - tell: >-
            A surveyor asks you to hold the end of a chain, and walks away over the hill. After some time you put it
            down.

    lakeland:
      name: the {name} Lakes
      lots: [shore, manor, shrine]
      roads:
        - name: "{name} Shore Road"
          short: Shore Road
          called: the {name} shore road
          aliases: [shore road, road, "{direction} road"]
          painting: shore
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            The road follows the lake {direction} of {name}, into every bay and out again, like a dog on a walk.
            [Alders|Hazels|Wild raspberries] crowd the landward side. Across the water is [a white house|a ruined
            boathouse|a single pine], which never gets any nearer.
          glimpses:
            - Another bay, very like the last.
            - The lake comes along with you, lapping.
          ambience:
            - A small wave arrives from some old disturbance.
            - A fish rises, and the ring goes on for ever.
            - A grebe dives, and you lose the bet.
          senses: ["The lake [laps|ripples]", "The grey shingle [rattles|clicks]", "Everything smells of [lake water|wet leaves] and", "The far shore [lies low|stretches]"]
          features:
            driftwood:
              name: line of driftwood
              aliases: [driftwood, shingle, wood]
              description: The lake gives everything back in the end, with the corners off.
              hides: [firewood]

        - name: "{name} Portage"
          short: Portage
          called: the {name} portage
          aliases: [portage, rollers, road, "{direction} road"]
          painting: shore
          tags: [road, wild]
          description: >-
            {Direction} of {name} two lakes fail to meet by half a mile, and boats have to get out and walk. The
            road is laid with rollers and greased with [mutton fat|eel oil|bad language]. Halfway over lies a
            [wherry|ferry|pleasure barge] whose crew had had enough.
          glimpses:
            - You step over the rollers, glad to have no boat.
            - One lake drops behind, and the other shows through the trees.
          ambience:
            - A roller turns by itself.
            - A duck walks the portage, on principle.
            - The stranded boat creaks, dreaming.
          senses: ["The greased rollers [glisten|wobble]", "The keel marks [run deep|waver]", "The place smells of [rancid grease|wet timber] and", "The stranded boat [lists|rots]"]
          features:
            boat:
              name: stranded boat
              aliases: [boat, hull, locker]
              description: FREE TO ANYONE WITH FRIENDS, says the chalk on her side. Nobody has tried the locker.
              hides: [rope]

        - name: "{name} Stepping Stones"
          short: Stones
          called: the {name} stepping stones
          aliases: [stepping stones, road, "{direction} road"]
          painting: shore
          tags: [road, wild]
          description: >-
            The way {direction} of {name} crosses the neck of a lake on [forty|sixty-two|ninety] stones, spaced for
            somebody with longer legs. Carts go round, and take a day. One stone rocks, and local people [will not
            say which|bring a picnic to watch|call it the Magistrate].
          glimpses:
            - The stones dot away across the water.
            - You begin counting stones, and trying to remember.
          ambience:
            - A stone goes clop, with nobody on it.
            - A trout hangs in the current, watching your feet.
            - Weed streams out and back.
          senses: ["The flat stones [glisten|straggle]", "The water [slides|swirls]", "The air carries a smell of [wet stone|cold water] and", "Green weed [streams|waves]"]
          features:
            stone:
              name: far stone
              aliases: [stone, purse]
              description: It stands well off the line, and somebody's purse has landed on it without them.
              feats:
                jump:
                  difficulty: 12
                  success:
                    tell: You land, wobble, and come back richer.
                    then: {coins: 4}
                  failure:
                    tell: You very nearly get there. The lake is as cold as it looks, and has a hard bottom.
                    then: {hurt: 1}

        - name: "{name} Tarn Path"
          short: Tarn Path
          called: the {name} tarn path
          aliases: [tarn path, tarn, road, "{direction} road"]
          painting: shore
          tags: [road, wild]
          description: >-
            The path {direction} of {name} skirts a round black tarn, which is known to be bottomless because [a man
            tried with a rake|nobody has any more string|a duck once went down and came up in another parish]. It
            reflects the crags [perfectly|a moment late|with one extra].
          glimpses:
            - The tarn opens its black eye.
            - You go round the tarn, leaving a margin.
          ambience:
            - One bubble comes up, from a long way down.
            - The reflection shivers and pulls itself together.
            - A stone rolls in without a splash.
          senses: ["The black water [lies still|broods]", "The crags [loom|tower]", "The air smells of [peat water|cold rock] and", "The stony path [curves|crunches]"]
          features:
            line:
              name: sounding line
              aliases: [line, string, peg]
              description: It is tied to a peg and goes straight down. It is made of bootlaces, bell rope and hair ribbon.
              uses:
                hands:
                  tell: You give the line a tug. After about a minute, it gives you one back.

        - name: "{name} Heronry Lane"
          short: Heronry
          called: the {name} heronry lane
          aliases: [heronry, lane, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            A lane runs {direction} of {name} between two meres, under trees loaded with nests like [wrecked
            baskets|bad hats|cartwheels]. Everything below has been whitewashed. Regular travellers carry [a board|a
            second hat|on at a run], and the brambles do extremely well.
          glimpses:
            - You turn up your collar for the heronry.
            - The nests sag overhead, and the lane is white.
          ambience:
            - A heron lands, like a dropped tent.
            - A fishbone comes down through the twigs.
            - Bills clatter overhead.
          senses: ["The ragged nests [sway|teeter]", "The spattered brambles [sprawl|droop]", "There is a smell of [old fish|droppings] and", "Water beyond the trees [glimmers|laps]"]
          features:
            nest:
              name: fallen nest
              aliases: [nest, nests, sticks]
              description: >-
                Big enough to sleep in, if you had lost your nose. Not everything the herons brought home was a
                fish.
              loot: shiny_things

        - name: "{name} Prospect Walk"
          short: Prospect
          called: the {name} prospect walk
          aliases: [prospect walk, viewpoint, road, "{direction} road"]
          painting: shore
          tags: [road, wild]
          description: >-
            The road {direction} of {name} climbs out of its way to a view of [three|five|seven] lakes. A poet once
            [fainted|caught cold|was lost for words, briefly] here, and a bench marks the spot. An empty picture
            frame has been set up on posts, to show which part to admire.
          glimpses:
            - The lakes are all still there, laid out like spoons.
            - You reach the view, and it is, annoyingly, wonderful.
          ambience:
            - A sail crosses the frame and improves it.
            - A sheep stands in front of the best lake.
            - The bench creaks with feeling.
          senses: ["The distant lakes [glimmer|stretch away]", "The empty frame [teeters|tilts]", "Everything smells of [bracken|damp wood] and", "The carved bench [waits|perches]"]
          features:
            bench:
              name: poet's bench
              aliases: [bench, seat, frame, view]
              description: It is covered in verses, most of which rhyme lake with ache.
              uses:
                hands:
                  tell: You sit, and look where you are told. It does you good in spite of everything.
                  then: {heal: 1}

      crossings:
        - name: "{name} Watersmeet"
          short: Watersmeet
          called: the {name} watersmeet
          aliases: [watersmeet, crossing, crossroads]
          painting: bridge
          tags: [road, wild]
          description: >-
            Four roads come round four lakes and meet on a bridge, over the place where two rivers join. One is
            [brown|green|black] and the other clear, and they go side by side for a mile without mixing. In {name}
            this is thought to be [a model for marriage|only manners|the other river's fault].
          glimpses:
            - The two rivers are still not speaking.
            - You come out on the bridge with water on every hand.
          ambience:
            - A leaf crosses from one river to the other, and is sent back.
            - The bridge hums.
            - A trout keeps to its own side.
          senses: ["The two rivers [slide|murmur]", "The broad bridge [arches|stands firm]", "The place smells of [river water|wet moss] and", "The worn parapet [shines|curves]"]
          features:
            ledge:
              name: wishing ledge
              aliases: [ledge, parapet, pier]
              description: People drop a coin for each river. A fair number land on the pier, and count for neither.
              loot: shiny_things

        - name: "{name} Boat Cross"
          short: Boat Cross
          called: the {name} boat cross
          aliases: [boat cross, crossing, crossroads]
          painting: shore
          tags: [road, wild]
          description: >-
            Half a boat stands on end where the roads meet, with a seat in it. It was left here by [a flood|a very
            confident pilot|a divorce], and the other half is in {name}. The ways are painted on four oars, with
            distances given in [strokes|hours, by water|pipes of tobacco].
          glimpses:
            - The half boat points at the sky.
            - Four oars, four roads, and the lakes glinting between.
          ambience:
            - An oar swings a point to starboard.
            - A flake of tar drops on the seat.
            - A gull lands on the prow and takes command.
          senses: ["The upended boat [looms|towers]", "The painted oars [point|jut]", "The air carries a smell of [tar|lake mud] and", "Old paint [peels|flakes]"]
          features:
            boat:
              name: half boat
              aliases: [boat, seat, oars]
              description: Out of the weather and smelling of tar. There is still a locker under the seat.
              hides: [tinderbox]

        - name: "{name} Neck"
          short: Neck
          called: the {name} neck
          aliases: [neck, isthmus, crossing, crossroads]
          painting: shore
          tags: [road, wild]
          description: >-
            All the roads for miles squeeze on to one strip of land between two lakes, and cross while they have the
            chance. One lake is [a yard|a foot|visibly] higher than the other. [Swans|Otters|Geese] commute across,
            and {name} has put up a sign giving them priority.
          glimpses:
            - The land narrows, and the lakes close in.
            - You are on the neck again, with a shore for each boot.
          ambience:
            - Something wet crosses the road behind you.
            - A wave from each lake arrives at once.
            - Reeds rattle on both sides.
          senses: ["The two lakes [lap|glimmer]", "The narrow turf [squelches|oozes]", "The air smells of [waterweed|wet grass] and", "Wet tracks on the road [wander|cross]"]
          features:
            slide:
              name: otter slide
              aliases: [slide, tracks, sign]
              description: >-
                A polished groove from the upper lake to the lower. Somebody has left their lunch at the top to have
                another go.
              hides: [fish]

      encounters:
        - tell: Something drops out of a boathouse roof, unfolds, and makes for your neck.
          then: {spawn: [bat]}
          night: true
        - tell: >-
            A man bailing a boat asks whether you can swim. He then asks for your purse, as it would only weigh you
            down.
          then: {spawn: [bandit]}
        - tell: The stream across the road has two white ropes in it. They lift their blind heads together.
          then: {spawn: [eel, eel]}
          ring: 2
        - tell: >-
            A boat grounds beside the road. A large woman steps out with a receipt book and two assistants, and
            explains that you have been using her view.
          then: {spawn: [chief, archer, pikeman]}
          ring: 4
        - tell: An angler presses a fish on you. He has told his wife that he is at work.
          then: {items: [fish]}
        - tell: A bottle is knocking against the stones. There is no message in it, only ale, which you feel says enough.
          then: {items: [ale]}
        - tell: >-
            A warm spring comes up at the edge of the lake. You give your feet ten minutes, and they give you
            another ten miles.
          then: {heal: 2}
        - tell: You pass between a swan and something that the swan was thinking about.
          then: {hurt: 1}
        - tell: >-
            A cow goes by in a rowing boat, facing the stern. The man at the oars says that she likes to see where
            she has been.
        - tell: >-
            A long, smooth wave crosses the lake from end to end. A woman mending nets says “That's only Gerald,”
            without looking up.
        - tell: The lake is so still that there are stars on both sides of the road. You walk down the middle, carefully.
          night: true
        - tell: >-
            A small girl skims a stone. It is still going when you lose sight of it, and she says that it was not
            one of her best.
          night: false

    downs:
      name: the {name} Downs
      lots: [manor, shrine]
      roads:
        - name: "{name} Ridgeway"
          short: Ridgeway
          called: the {name} ridgeway
          aliases: [ridgeway, ridge, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          description: >-
            A white track keeps to the top of the downs {direction} of {name}, as it did before there was anywhere
            to go. Green mounds lie along it like [sleeping dogs|loaves under a cloth|buttons]. You can see
            [four|six|nine] spires from here, and none of them can see each other.
          glimpses:
            - The ridgeway unrolls along the top of everything.
            - Chalk underfoot, and more sky than you need.
          ambience:
            - The grass runs ahead of you and comes back.
            - A flint turns over with a clink.
            - A hare sits up on a mound.
          senses: ["The white track [winds|glimmers]", "The green mounds [slumber|swell]", "There is a smell of [chalk|wild thyme] and", "The wide sky [arches|stretches]"]
          features:
            scrape:
              name: rabbit scrape
              aliases: [scrape, burrow, mound, mounds]
              description: The rabbits are going through some chieftain's things, and throwing out what they cannot use.
              loot: shiny_things

        - name: "{name} Chalk Horse"
          short: Chalk Horse
          called: the {name} chalk horse
          aliases: [chalk horse, horse, road, "{direction} road"]
          painting: hills
          tags: [road, wild]
          description: >-
            The road {direction} of {name} passes under a huge figure cut in the turf. It is called a horse, though
            strangers tend to say [weasel|duck|table]. Every seven years the town scours it, and it comes out with
            [longer ears|a different expression|one more leg than was expected].
          glimpses:
            - The chalk horse gallops along above you, or whatever it is doing.
            - You pass under the hind legs again.
          ambience:
            - A crumb of chalk rolls down from the hoof.
            - A sheep walks across the eye, and the horse winks.
            - Jackdaws settle along the back.
          senses: ["The chalk figure [sprawls|glimmers]", "The steep turf [rears|ripples]", "Everything smells of [chalk|cropped grass] and", "Crumbs of chalk [trickle|crunch]"]
          features:
            eye:
              name: horse's eye
              aliases: [eye, figure, chalk]
              description: >-
                A white patch the size of a threshing floor. It is lucky to turn round on it three times, and things
                fly out of pockets.
              loot: shiny_things

        - name: "{name} Sheepwalk"
          short: Sheepwalk
          called: the {name} sheepwalk
          aliases: [sheepwalk, dew pond, road, "{direction} road"]
          painting: fields
          tags: [road, wild]
          description: >-
            {Direction} of {name} the road fades into turf as fine as a card table, and you steer by a dew pond. The
            sheep wear bells tuned to [a hymn|a chord|the shepherd's own taste], and now and then get it right. A
            hut on wheels stands [on the skyline|where it ran out of horse|with its back to the view].
          glimpses:
            - The turf springs under you, smelling of thyme.
            - Sheep bells, near and far, nearly in tune.
          ambience:
            - Three bells ring in the right order.
            - The dew pond wrinkles.
            - A ewe looks at you and goes on chewing.
          senses: ["The fine turf [rolls away|lies smooth]", "The dew pond [glimmers|shivers]", "The place smells of [sheep|thyme] and", "The sheep bells [clonk|tinkle]"]
          features:
            hut:
              name: shepherd's hut
              aliases: [hut, wheels, shelf]
              description: One bunk, one stove, and a shelf of remedies marked SHEEP OR SELF.
              hides: [salve]

        - name: "{name} Long Hedge"
          short: Long Hedge
          called: the {name} long hedge
          aliases: [long hedge, lane, road, "{direction} road"]
          painting: road
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            The lane goes {direction} from {name} beside a hedge as thick as a house. You can tell its age by
            counting the kinds of tree, and the answer is [eleven hundred years|older than the lane|disputed]. The
            hedger starts at one end [as a boy|every new year] and is [seldom seen again|brought his meals].
          glimpses:
            - The great hedge rustles along beside you.
            - You are back under the hedge, among its tenants.
          ambience:
            - A quarrel travels along the inside of the hedge.
            - A thorn takes a thread of you for its collection.
            - Something small holds its breath.
          senses: ["The thick hedge [rustles|bristles]", "The chalky ruts [wander|glimmer]", "The air carries a smell of [hawthorn|damp chalk] and", "Old nests [sag|moulder]"]
          features:
            gap:
              name: hedger's gap
              aliases: [gap, hedge, glove]
              description: >-
                A leather glove on a stick marks how far he has got. His dinner is a yard further on, as an
                encouragement.
              hides: [bread]

        - name: "{name} Old Straight"
          short: Old Straight
          called: the {name} old straight
          aliases: [old straight, paved road, road, "{direction} road"]
          painting: road
          tags: [road, wild]
          description: >-
            Some vanished empire paved the road {direction} of {name}, and did not believe in bends. It goes over [a
            hill that it could have missed by ten yards|three summits|the middle of a pond]. The milestones count
            down to a city that [nobody has heard of|is now a turnip field|must have been very pleased with itself].
          glimpses:
            - The old road goes on, with no imagination at all.
            - You fall into step, though there is nobody to be in step with.
          ambience:
            - A paving stone rings hollow.
            - Grass gets on with it, between the slabs.
            - For a moment there seem to be a great many feet.
          senses: ["The fitted paving [runs straight|marches]", "The milestone [leans|squats]", "The air smells of [old stone|dry grass] and", "Ancient ruts [run deep|stretch ahead]"]
          features:
            milestone:
              name: milestone
              aliases: [stone, milestones]
              description: It names an emperor, Lord of All the World For Ever. Carters use him to scrape their boots.
              hides: [old_coin_string]

        - name: "{name} Hanger"
          short: Hanger
          called: the {name} hanger
          aliases: [hanger, beeches, road, "{direction} road"]
          painting: forest
          tags: [road, wild]
          works: {hedge: 100}
          description: >-
            The road slants down {direction} of {name} through beeches that hang on the hill by their fingertips.
            Their roots are full of [flints|chalk|old snail shells]. Every trunk has initials on it, stretched so
            wide with age that [the hearts look like puddings|they may be anybody's|the couples are a yard apart].
          glimpses:
            - The grey beeches lean out over the road.
            - You go slantwise through the hanger, one leg working harder.
          ambience:
            - A flint works loose and bounds away.
            - A pigeon leaves, applauding itself.
            - Old mast crackles underfoot.
          senses: ["The grey trunks [soar|lean outward]", "The bare roots [cling|twist]", "There is a smell of [beech mast|chalk] and", "Carved initials [sprawl|bulge]"]
          features:
            beech:
              name: carved beech
              aliases: [beech, tree, initials, roots]
              description: >-
                One J has been paired with five different letters, each a little higher up. The last has not been
                crossed out.
              hides: [nuts]

      crossings:
        - name: "{name} Wethers"
          short: Wethers
          called: the {name} wethers
          aliases: [wethers, stone circle, crossing, crossroads]
          painting: mound
          tags: [road, wild]
          description: >-
            Four chalk roads meet in a ring of grey stones. They are said to be [dancers|a jury|a parish council],
            turned to stone for [going on too long|ignoring the bell|no reason that anyone noticed at the time].
            Nobody in {name} has counted them twice with the same result.
          glimpses:
            - The stones are standing about as you left them, or nearly.
            - You come into the ring, with a sense of interrupting.
          ambience:
            - Lichen goes on with its work.
            - One of the stones turns out to be a sheep.
            - Your footsteps go round the ring without you.
          senses: ["The grey stones [huddle|brood]", "Yellow lichen [clings|flakes]", "Everything smells of [turf|cold stone] and", "The chalk roads [glimmer|wander]"]
          features:
            stone:
              name: holed stone
              aliases: [stone, stones, hole]
              description: Babies are passed through it against rickets, and adults get stuck.
              uses:
                hands:
                  tell: You put an arm through, as the most that you care to risk. It comes back feeling rather well.
                  then: {heal: 1}

        - name: "{name} Clump"
          short: Clump
          called: the {name} clump
          aliases: [clump, crossing, crossroads]
          painting: hills
          tags: [road, wild]
          description: >-
            A round clump of beeches marks the crossroads, and can be seen for [ten miles|a whole day before you
            reach it]. It was planted to celebrate [a victory, prematurely|the birth of an heir to {name}|the end of
            a lawsuit]. Inside it is as hushed as a cupboard.
          glimpses:
            - The clump has been getting nearer for hours, and suddenly has.
            - You step in among the beeches where the roads cross.
          ambience:
            - The treetops sigh all together.
            - A rook drops a stick and blames another.
            - Chalk dust settles on the roots.
          senses: ["The ring of beeches [sighs|murmurs]", "The four white roads [dwindle|stretch away]", "The place smells of [dead leaves|beech bark] and", "The rooks' nests [sway|cluster]"]
          features:
            tree:
              name: tramps' tree
              aliases: [tree, marks, beech]
              description: >-
                It is chalked with signs for kind cook, bad dog and will make you listen to a poem. A cleft holds
                the common stock.
              hides: [oatcake]

        - name: "{name} Fairstead"
          short: Fairstead
          called: the {name} fairstead
          aliases: [fairstead, fairground, crossing, crossroads]
          painting: fields
          tags: [road, wild]
          description: >-
            The roads cross on a bare hilltop, where for [three days|one week] in the year {name} holds a sheep
            fair. The rest of the time there are only stacked hurdles and pale rings in the grass. The streets of
            the fair keep their names, and you are standing in [Mutton Row|Pickpocket Lane|the High Street].
          glimpses:
            - You walk up the main street of nothing at all.
            - The hurdles are stacked, waiting for the fair.
          ambience:
            - A hurdle slips in its stack.
            - A scrap of bunting lifts and lies down.
            - One sheep wanders through, early or late.
          senses: ["The stacked hurdles [lean|rattle]", "Rings in the grass [show pale|overlap]", "The air carries a smell of [sheep|old straw] and", "Wisps of wool [flutter|cling]"]
          features:
            hurdles:
              name: stack of hurdles
              aliases: [hurdles, hurdle, stack]
              description: This is where the beer tent stands, and the grass is full of small change.
              loot: shiny_things

      encounters:
        - tell: >-
            You pick up a nicely patterned stick for the hill. It is an adder, and you put it down again, but the
            harm is done.
          then: {spawn: [adder]}
        - tell: A gap appears in the hedge, the exact shape of a boar. The boar is just in front of it.
          then: {spawn: [boar]}
          ring: 1
        - tell: >-
            The turf of a mound folds back like a blanket. Two sentries climb out, a thousand years late, and ask
            for the password.
          then: {spawn: [skeleton, skeleton]}
          ring: 2
          night: true
        - tell: >-
            A plough has taken the corner off a green mound. The owner is standing in the furrow with his crown on,
            looking for someone to blame.
          then: {spawn: [wight, skeleton]}
          ring: 4
        - tell: A mole has been through somebody's savings, and left them on top of the heap.
          then: {coins: 4}
        - tell: >-
            You stand in a gateway with your arms out while four hundred sheep go the other way. The shepherd says
            that you have a gift, and adds another.
          then: {items: [oatcake]}
        - tell: You sit down on a bank of wild thyme to see to your boot, and wake a quarter of an hour later, mended.
          then: {heal: 2}
        - tell: You are admiring the distance when a rabbit hole brings you back to the foreground.
          then: {hurt: 1}
        - tell: A lark goes up, singing, until there is only the song. It is still there when your neck gives out.
          night: false
        - tell: >-
            Six men with bells on their knees go by in silence, except for the bells. There has evidently been a
            disagreement.
        - tell: >-
            A shepherd is lying on his back, counting stars. He says that he is one short, and that it is always the
            same one.
          night: true
        - tell: A wagon passes with a sail up and no horse. The driver asks, in going by, whether you know how they stop.
