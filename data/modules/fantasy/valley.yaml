# The rest of the valley: a village that feeds Karsk Falls, a hamlet that warms it, the wilds between, and four ways out.
towns:
  barley: {name: Much Winnow, centre: barley_green, people: 24, roads: [karsk]}
  ember: {name: Clinker End, centre: ember_yard, people: 21, roads: [karsk]}

quests:
  quorum:
    title: The Member for the Long Acres
    note: >-
      The parish council of Much Winnow cannot sit until the Alderman, who is a scarecrow, has his hat back. Look
      where he stands in the Long Acres, and take the hat to Ottoline Garbutt, the reeve.
  true_weight:
    title: Seven Pounds, More or Less
    note: >-
      Everything in Clinker End weighs more each week, and Maud Tewer wants to know why. Start with the steelyard at
      the bloomery, and bring her whatever will put it right.

items:
  alderman_hat:
    name: three-cornered hat
    aliases: [hat, alderman's hat, tricorn]
    category: keepsake
    description: Green with age and white with rooks. It has been brushed lately, by someone who was sorry.
  true_weight:
    name: seven-pound weight
    aliases: [weight, true weight, real weight]
    category: keepsake
    description: Black iron, with a ring on top and the queen's stamp underneath. It smells of pond.

places:
  # Where the old places join on. Due north of the north road is the goat track to the barrow.
  north_road:
    exits:
      crossways: {direction: northwest, aliases: [drove, pack trail], minutes: 50}
  mill:
    exits:
      fen: {direction: east, aliases: [causeway], minutes: 45}
  stairs:
    exits:
      south_ford: {direction: south, aliases: [towpath, downriver], minutes: 75}

  # The wilds
  crossways:
    name: Five Fingers
    short: Five Fingers
    called: Five Fingers
    aliases: [crossways, five fingers]
    within: [The Karsk Valley]
    tags: [road, wild]
    works: {hedge: 100}
    land: [45, 35]
    painting: road
    known: true
    description: >-
      The drove comes round the landslip and out of the pines, and there is suddenly a great deal of sky. Four ways
      meet between hazel hedges, under a fingerpost with five arms. Somebody has put up a stone bench, at the exact
      spot where a person carrying barley stops being able to.
    glimpses:
      - The fingerpost comes up over the hedge, pointing at everything.
      - Four ways, five arms and the stone bench.
      - You reach Five Fingers, and your feet look at the bench.
    ambience:
      - A yellowhammer says the one thing it knows.
      - The fingerpost creaks, and revises its advice slightly.
      - A wisp of straw goes by on its way to town.
      - A cloud's shadow arrives from the west and takes the north turning.
    senses: ["The hazel hedges [rustle|stir]", "The fingerpost [leans|points]", "Everything smells of [hazel leaves|barley] and", "The stone bench [waits|squats]", "The wide sky [arches|stretches]"]
    exits:
      north_road: {direction: southeast, aliases: [drove, pack trail], minutes: 50}
      barley_green: {direction: north, minutes: 60}
      west_moor: {direction: west, minutes: 75}
      standing_stones: {direction: northwest, minutes: 45}
    features:
      fingerpost:
        name: fingerpost
        aliases: [signpost, sign, post, arms, arm]
        description: >-
          KARSK FALLS, southeast. MUCH WINNOW, north. THE GUESTS, northwest. YONDER, west. The fifth arm points down
          at the bench, and says HERE. The carpenter was paid by the arm.
        seen: {reveal: [barley_green, standing_stones, west_moor]}
      bench:
        name: stone bench
        aliases: [bench, seat, crock]
        description: >-
          Worn into two shallow dents. Underneath is a lidded crock, where travellers who have too much dinner leave
          some for those who have not.
        hides: [oatcake]
        uses:
          hands:
            tell: You sit in the left-hand dent. It was made by someone just your shape, and just as tired.
            then: {heal: 2}
      hedge:
        name: hazel hedge
        aliases: [hedge, hedges, hazel, bushes]
        description: It has been combing the pack ponies for a century, and has kept whatever came off.
        hides: [horseshoe, nuts]

  fen:
    name: Sallow Fen
    short: Fen
    called: the fen
    aliases: [fen, marsh, sallow fen, swamp, bog]
    within: [The Karsk Valley]
    tags: [road, wild, waterside]
    leaves: marsh_water
    land: [70, 66]
    painting: marsh
    known: true
    description: >-
      Here the land and the river have agreed to share. A causeway of logs runs off through reeds higher than your
      head, dipping under now and then to see how you take it. White stakes mark where it would be if you could see
      it. Away to the northeast, five threads of smoke stand in a row.
    glimpses:
      - The causeway takes your weight, and passes some of it on.
      - Reeds, white stakes, and water finding the way into your left boot.
      - The fen receives you with a long, wet kiss on each foot.
    ambience:
      - A bittern booms, like someone blowing across a very large bottle.
      - A bubble comes up, with news from a long way down.
      - All the frogs stop at once, and then one of them risks it.
      - The reeds pass a rumour from one side of the fen to the other.
    senses: ["The reeds [hiss|rattle]", "The sodden logs [wallow|shift]", "The place smells of [black mud|water mint] and", "Brown water [seeps|bubbles]", "The white stakes [lean|straggle]"]
    exits:
      mill: {direction: west, minutes: 45}
      ember_yard: {direction: northeast, minutes: 60}
    features:
      stakes:
        name: white stakes
        aliases: [stakes, stake, markers, logs]
        description: >-
          Each has a black handprint at shoulder height, where a hundred years of charcoal carriers have stopped to
          say the same word. The prints lead northeast, towards the smoke.
        seen: {reveal: [ember_yard]}
      wagon:
        name: sunken wagon
        aliases: [wagon, cart, box, wreck]
        description: >-
          Somebody once knew a short cut. Only the driver's seat still shows, ten yards out across the tussocks, with
          a box strapped under it. You could jump from one tussock to the next.
        feats:
          jump:
            difficulty: 12
            success:
              tell: >-
                You cross in five hops, the last of them off something that swims away. The box is well tarred. It
                holds a lamp, a few coins, and a map with the short cut on it, which you leave.
              then: {items: [lamp], coins: 6}
            failure:
              tell: The third tussock is a duck. You get back to the causeway by instalments.
              then: {hurt: 1}
      willow:
        name: old willow
        aliases: [willow, tree, sallow, fork]
        description: >-
          The only thing in the fen with a dry lap. The carriers keep a pot in its fork, for when the midges have
          been thorough.
        hides: [salve]

  standing_stones:
    name: The Late Guests
    short: The Guests
    called: the standing stones
    aliases: [standing stones, stone circle, late guests]
    within: [The Karsk Valley]
    tags: [wild, ruin]
    land: [22, 22]
    painting: mound
    description: >-
      Nine grey stones stand in a ring on the hilltop, leaning together like people who have heard something. A tenth
      is still on its way up the slope. In the middle lies a flat slab, laid for dinner with lichen. The turf is
      short, warm and humming, and the wind goes round outside.
    glimpses:
      - The nine stones break off their conversation.
      - You overtake the tenth stone, and try not to look smug.
      - The ring is as you left it. The tenth may have gained an inch.
    ambience:
      - A lark goes up, and takes its time about coming down.
      - One stone's shadow reaches out and touches the next on the sleeve.
      - A bee tries each of the stones in turn.
      - The wind finds a hole somewhere and gets one low note out of it.
    senses: ["The grey stones [lean together|huddle]", "The warm turf [hums|thrums]", "The air carries a smell of [thyme|warm earth] and", "Yellow lichen [clings|spreads thickly]", "The wind outside the ring [circles|prowls]"]
    creatures: [adder]
    exits:
      crossways: {direction: southeast, minutes: 45}
      west_moor: {direction: southwest, minutes: 45}
    features:
      ring:
        name: nine stones
        aliases: [stones, ring, nine, circle, carvings]
        description: >-
          Each has a pair of hands carved on it, held out and empty. Whatever they brought, they have handed it over.
          You find yourself looking down the hill at the one that has not arrived.
      straggler:
        name: tenth stone
        aliases: [tenth, straggler, last stone, present, parcel]
        description: >-
          It leans uphill, hurrying. This one's carved hands are wrapped round something, and what you took for the
          thing itself is a separate stone, fitted into a hollow like a cork.
        loot: hidden_cache
      slab:
        name: flat slab
        aliases: [slab, table, altar, lichen]
        description: >-
          It rings hollow, and one corner stands clear of the turf. A strong back might shift it, and a crowbar would
          be better.
        feats:
          force:
            difficulty: 15
            success:
              tell: >-
                The slab grinds round a hand's breadth. Underneath are nine wedding presents, and eight of them were
                once toast racks, or something of the kind. The ninth is silver.
              then: {items: [silver_torc]}
            failure:
              tell: The slab has been sitting down for three thousand years, and your back gives up first.
              then: {hurt: 1}

  # Much Winnow
  barley_green:
    name: Winnow Green
    short: Green
    called: Winnow Green
    aliases: [much winnow, winnow, village green, farming village]
    within: [Much Winnow]
    town: barley
    tags: [street, centre]
    works: {market: 100, oven: 100, post: 100, mill: 100}
    crowd: villager
    land: [40, 16]
    map: [50, 55]
    painting: village
    known: true
    description: >-
      A dozen cottages sit round the grass with their thatch pulled down over their ears. There is a bread oven like
      a beehive, a sentry box with hens in it, and a small windmill that can be turned to face the weather. Sacks are
      piled outside the corn factor's, addressed to Karsk Falls. Everything is dry. It takes some getting used to.
    glimpses:
      - Much Winnow looks up, sees that you are not rain, and carries on.
      - The windmill waves you in across the green.
      - Thatch, chaff and geese. Your boots begin to dry.
    ambience:
      - The geese cross the green in order of seniority.
      - A little chaff gets up, goes round twice and lies down.
      - The oven door opens, and everybody's nose turns the same way.
      - The windmill slows, sighs, and finds some more wind.
    senses: ["The thatch [rustles|hangs low]", "Loose chaff [skitters|whirls]", "The air smells of [bread|straw] and", "The windmill's sails [shudder|clack]", "The cropped grass [bristles|lies smooth]"]
    exits:
      crossways: {direction: south, minutes: 60}
      north_pass: {direction: north, minutes: 60}
      barley_inn: {direction: in, minutes: 2}
      barley_fields: {direction: west, minutes: 6}
      barley_barn: {direction: east, minutes: 3}
      barley_copse: {direction: northeast, minutes: 8}
    features:
      notice:
        name: parish notice
        aliases: [notice, board, notice board, sign]
        when: {not_flags: [alderman_hatted]}
        description: >-
          COUNCIL POSTPONED, the Alderman being improperly dressed. Any person knowing the whereabouts of his HAT,
          apply to the reeve. The date has been crossed out and moved on six times.
        seen: {open: [quorum], reveal: [barley_fields]}
      windmill:
        name: windmill
        aliases: [sails, sail, ladder]
        description: It grinds for the village and no more, being about the size of a wardrobe. A ladder runs up the back.
        feats:
          climb:
            difficulty: 9
            success:
              tell: >-
                From the roof you can see a notch in the northern hills with blue beyond it, and away to the west a
                ring of stones with one left over.
              then: {reveal: [north_pass, standing_stones]}
            failure:
              tell: You had counted three sails. The fourth helps you down.
              then: {hurt: 1}
      oven:
        name: bread oven
        aliases: [oven, ledge]
        description: >-
          Every house has its own mark for its loaves. The one that comes out ugliest is put on the ledge at the back,
          for the next stranger.
        hides: [bread]

  barley_inn:
    name: The Contented Weevil
    short: Weevil
    called: the Contented Weevil
    aliases: [weevil, contented weevil, the weevil]
    within: [Much Winnow]
    town: barley
    tags: [inn, house]
    works: {tavern: 100}
    keeper: lettice
    map: [40, 84]
    painting: inn
    indoors: true
    beds: true
    description: >-
      A long yellow room, warm from the malt floor underneath. Corn dollies hang from the rafters at the height of a
      stranger's face. The settle by the fire has a place for each regular, worn to fit, and the beds upstairs are
      stuffed so full of chaff that guests have been known to roll off the top.
    glimpses:
      - You duck the first corn dolly and meet the second.
      - The Weevil smells of malt, and the floor warms your feet.
      - The regulars move up, by about an inch each.
    ambience:
      - The corn dollies all turn slowly to look at the door.
      - A crock of something gives a comfortable burp.
      - A hen walks through, with the air of having booked.
      - Somebody on the settle says that it could do with rain, but not yet.
    senses: ["The warm floor [creaks|ticks]", "The corn dollies [twirl|dangle]", "There is a smell of [malt|chaff] and", "The old settle [shines|creaks]", "The hop vine at the window [taps|rustles]"]
    exits:
      barley_green: {direction: out, aliases: [outside, door], minutes: 2}
    features:
      dollies:
        name: corn dollies
        aliases: [dollies, dolly, rafters]
        description: >-
          One for each harvest, plaited fat or thin according to the year. You can read ninety summers along the
          beam. The wet one has been given a little straw umbrella.
      settle:
        name: settle
        aliases: [bench, seat, cushion, cushions]
        description: It slopes backwards, and so do the pockets of everyone who has ever dozed on it.
        loot: shiny_things
      malt:
        name: malt floor
        aliases: [floor, malt, boards]
        description: The boards are as warm as a cow. People come in with bad backs and ask for a pint and the floor.
        uses:
          hands:
            tell: You lie down on the boards. Somebody steps over you and says that it is a good spot.
            then: {heal: 3}

  barley_fields:
    name: The Long Acres
    short: Fields
    called: the Long Acres
    aliases: [fields, long acres, barley fields, farmland]
    within: [Much Winnow]
    town: barley
    tags: [field]
    works: {field: 450, hedge: 100}
    map: [12, 45]
    painting: fields
    description: >-
      The strips run side by side up the hill and over it, each as far as an ox will go without asking why. Most of
      the bread in the valley starts here. On a knoll in the middle stands a scarecrow in a good black coat, with a
      chain of office made of harness rings.
    glimpses:
      - The Long Acres go up the hill in stripes.
      - You come along the headland, under the eye of the Alderman.
      - Furrows, hedges and rooks, as far as the sky.
    ambience:
      - The wind goes over the hill like a hand over a dog.
      - The rooks rise, take a vote, and come down again.
      - A partridge bursts out from under your feet, and you both need a moment.
      - Far off, somebody explains something to an ox.
    senses: ["The long furrows [climb|run straight]", "The turned earth [crumbles|clings]", "Everything smells of [barley|soil] and", "The scarecrow's coat [flaps|stirs]", "Wind on the hill [hisses|sighs]"]
    exits:
      barley_green: {direction: east, minutes: 6}
    features:
      alderman:
        name: scarecrow
        aliases: [alderman, coat, chain, knoll]
        when: {not_flags: [alderman_hatted]}
        description: >-
          The Alderman is bareheaded. No wind did this, for his hatpin has been put back in his lapel and a
          handkerchief knotted over his turnip against the sun. Bootprints lead off towards Dole Copse, with the
          prints of a small pony strolling beside them.
        seen: {flags: [alderman_examined], reveal: [barley_copse]}
      alderman_hatted:
        name: scarecrow
        aliases: [alderman, coat, chain, knoll]
        when: {flags: [alderman_hatted]}
        description: >-
          The Alderman has his hat on, and the look of a man who has said all that he means to. A rook is sitting in
          one corner of it, as a constituent.
      heap:
        name: stone heap
        aliases: [heap, stones, headland]
        description: >-
          Everything that the plough has ever hit, carried to the edge and sworn at. Not all of it is stones.
        hides: [old_coin_string]

  barley_barn:
    name: Tithe Barn
    short: Barn
    called: the tithe barn
    aliases: [barn, tithe barn, granary]
    within: [Much Winnow]
    town: barley
    tags: [barn]
    works: {school: 100}
    map: [82, 66]
    painting: storeroom
    indoors: true
    description: >-
      It was built to hold a tenth of everything, by someone hopeful. The Castellan's share fills one bay, the school
      has the second, and the parish council meets in the third, at a table with three chairs. Light comes down from
      the owl hole in a single plank.
    glimpses:
      - The barn is dim, high and full of slow gold dust.
      - Sacks, slates and the three chairs.
      - You slip in by the small door in the big door.
    ambience:
      - An owl shifts on the tie beam, attending.
      - A sack lets out a spoonful of barley and feels better.
      - The plank of light moves on to the next sum.
      - Something small runs along behind the Castellan's share.
    senses: ["The great beams [soar|arch]", "Dust [floats|drifts]", "The place smells of [grain|chalk] and", "The heaped sacks [bulge|slump]", "The school slates [lie stacked|wait]"]
    exits:
      barley_green: {direction: west, aliases: [out, outside], minutes: 3}
    features:
      minutes:
        name: minute book
        aliases: [book, minutes, agenda, table, chairs]
        description: >-
          The Alderman has attended every meeting for thirty-one years, and abstained. The last agenda has one item,
          To consider whether the pony Sixpence is past work. A large thumb has been rubbing at it.
      slates:
        name: school slates
        aliases: [slates, slate, sums, desk, school]
        description: >-
          If a man has nine sacks and the Castellan takes one, how many had he really? The class has put twelve, and
          been marked right. Confiscated goods are kept under the end desk.
        hides: [sling]
      beam:
        name: tie beam
        aliases: [beam, beams, owl, owl hole, rafters]
        description: Twenty feet up, by a post with pegs in it. Something is tucked into the joint, beside the owl.
        feats:
          climb:
            difficulty: 12
            success:
              tell: >-
                The builders left a purse in the joint for luck, with a note saying that this end is a bit short. The
                owl lets you have it.
              then: {coins: 7}
            failure:
              tell: The owl turns its head right round to watch you fall into the Castellan's share.
              then: {hurt: 1}

  barley_copse:
    name: Dole Copse
    short: Copse
    called: the copse
    aliases: [copse, dole copse, spinney]
    within: [Much Winnow]
    town: barley
    tags: [wild, wood]
    works: {wood: 100}
    map: [78, 16]
    painting: forest
    description: >-
      Four acres of ash and hazel, shared out so exactly that some trees belong to two families. Each trunk wears a
      dab of its owner's paint. In the middle is a hollow oak that belongs to nobody, and has been allowed to let
      itself go.
    glimpses:
      - The copse closes over you, green and thoroughly accounted for.
      - You come in among the painted trunks.
      - The hollow oak is still yawning.
    ambience:
      - A twig falls across a boundary. There will be words.
      - A woodpecker tries the oak, and gets an answer.
      - A squirrel goes by with somebody else's nut.
      - Two branches rub together, as they have been told not to.
    senses: ["The ash poles [clatter|sway]", "The hollow oak [gapes|groans]", "The air carries a smell of [leaf mould|cut hazel] and", "Last year's leaves [rustle|rot]", "Dabs of paint [peel|show bright]"]
    creatures: [rabbit]
    exits:
      barley_green: {direction: southwest, minutes: 8}
    features:
      oak:
        name: hollow oak
        aliases: [oak, hollow, tree, hole]
        description: >-
          There is room inside for two children or one secret. A pony has stood here long enough to eat a neat half
          circle of grass, while somebody reached a long way in.
        hides: [alderman_hat]
      stack:
        name: widow's stack
        aliases: [stack, woodpile, sticks]
        description: >-
          Everyone who cuts here leaves a stick for whoever is worst off. Nobody in Much Winnow will admit to that,
          so it is now nine feet high.
        hides: [firewood]

  # Clinker End
  ember_yard:
    name: Clinker Bloomery
    short: Bloomery
    called: the bloomery
    aliases: [clinker end, clinker, bloomery, hamlet]
    within: [Clinker End]
    town: ember
    tags: [street, centre]
    works: {market: 100, oven: 100, post: 100, smithy: 150}
    crowd: villager
    land: [84, 52]
    map: [48, 50]
    painting: village
    known: true
    description: >-
      Clinker End is a ring of turf-roofed huts round a clay furnace, and the ground between them crunches. Everything
      is black, including the washing and the white cat. Iron bars lie stacked beside a steelyard as tall as a door.
      When people smile here you can see it from a long way off.
    glimpses:
      - The ground begins to crunch, and you are in Clinker End.
      - The furnace is muttering, and a smut lands on your nose.
      - Black huts, grey iron and one red eye of fire.
    ambience:
      - The furnace clears its throat and spits.
      - A child goes by, clean in two streaks.
      - The steelyard nods to itself.
      - Somewhere a hammer says the same thing eleven times.
    senses: ["The clay furnace [roars|glows]", "Cinders underfoot [crunch|grate]", "The air smells of [charcoal|hot slag] and", "The stacked iron [rusts|glints]", "Smuts [drift|whirl]"]
    exits:
      fen: {direction: southwest, aliases: [causeway], minutes: 60}
      east_gap: {direction: east, minutes: 60}
      ember_hall: {direction: in, minutes: 2}
      ember_wood: {direction: north, minutes: 7}
      ember_pits: {direction: northeast, minutes: 8}
      ember_mere: {direction: south, minutes: 4}
    features:
      steelyard:
        name: steelyard
        aliases: [scales, balance, counterweight, loaf]
        when: {not_flags: [weight_restored]}
        description: >-
          The seven-pound weight hangs on the arm, black and square. A mouse has been at one corner of it. You scratch
          the place with a nail and find a caraway seed. The string that it hangs by is tied with a mooring hitch, and
          has dried duckweed in it.
        seen: {flags: [loaf_noticed], open: [true_weight], reveal: [ember_mere]}
      steelyard_true:
        name: steelyard
        aliases: [scales, balance, counterweight, loaf]
        when: {flags: [weight_restored]}
        description: The true weight is back on the arm, with a padlock. The loaf has been found work as a doorstop.
      furnace:
        name: clay furnace
        aliases: [furnace, fire, bellows]
        description: >-
          Chest high and called Auntie, like the forty before it. The bread oven is built against its back, and the
          watch keeps its socks on top.
        uses:
          hands:
            tell: You stand with your back to Auntie until the last of the fen has gone up in steam.
            then: {heal: 2}
      slag:
        name: slag heap
        aliases: [slag, heap, cinders]
        description: Glassy, blue-black and older than the fortress. The first smelters were careless, and left some in.
        hides: [ironstone]

  ember_hall:
    name: The Damper
    short: Damper
    called: the Damper
    aliases: [damper, the damper, bunkhouse]
    within: [Clinker End]
    town: ember
    tags: [inn, house]
    works: {tavern: 100}
    keeper: obadiah
    map: [17, 44]
    painting: hall
    indoors: true
    beds: true
    description: >-
      One long shed, with bunks down the sides and a table down the middle. Someone is always asleep here and someone
      is always at breakfast, so all the singing is done in whispers. There is only a very small fire. These people
      look at fire all day, and do not want it brought home.
    glimpses:
      - The Damper is dim, and snoring gently on both sides.
      - You ease the door shut, and six people whisper hello.
      - The long table, the bunks, and a smell of determined baking.
    ambience:
      - A sleeper says that it wants more turf, and turns over.
      - Somebody puts down a loaf, and the mugs jump.
      - A whispered chorus reaches the rude part.
      - A black foot comes out of a bunk, tests the day, and goes back.
    senses: ["The long table [stretches|rocks]", "The rows of bunks [creak|sag]", "There is a smell of [porridge|soot] and", "The very small fire [winks|flickers]", "Soot on the blankets [clings|lies thick]"]
    exits:
      ember_yard: {direction: out, aliases: [outside, door], minutes: 2}
    features:
      rack:
        name: bread rack
        aliases: [rack, loaves, shelf]
        description: >-
          Iron, and bolted to the wall. The house loaves stand on it in a row, square, black and stuck with caraway.
          There is a gap at the end, with a month's soot in it.
      bunks:
        name: bunks
        aliases: [bunk, blankets, mattress]
        description: >-
          Each has three owners, who have never met. They leave one another notes. Things slip down the side of the
          spare one and are given up for lost.
        loot: shiny_things
      tub:
        name: wash tub
        aliases: [tub, soap, bath]
        description: It is kept for weddings. The soap still has the maker's name on it.
        uses:
          hands:
            tell: You wash your face. A man at the table asks in a whisper who the lucky fellow is.
            then: {heal: 1}

  ember_wood:
    name: Colliers' Hanger
    short: Hanger
    called: the hanger
    aliases: [hanger, colliers' hanger, coppice, charcoal kilns, kilns]
    within: [Clinker End]
    town: ember
    tags: [wild, wood]
    works: {wood: 350, kiln: 200, hedge: 150}
    map: [40, 13]
    painting: forest
    description: >-
      The wood hangs on the hillside in sixteen patches, one cut each year, so that you walk from stumps to tall
      trees as if time were a slope. Five turf mounds smoke on five level hearths. Beside each is a stool with one
      leg, and brambles have moved into all the places where the light gets in.
    glimpses:
      - Blue smoke lies along the hanger in shelves.
      - The five mounds are still thinking it over.
      - You climb up through sixteen years of trees.
    ambience:
      - A mound ticks, settles and breathes out.
      - Further up there is a thump, as somebody wakes on a one-legged stool.
      - An axe falls, and the sound comes along afterwards.
      - A robin inspects the latest stump.
    senses: ["The turf mounds [smoke|smoulder]", "Cut hazel [lies stacked|shows pale]", "Everything smells of [woodsmoke|sap] and", "The warm turf [steams|ticks]", "The brambles [sprawl|trail]"]
    exits:
      ember_yard: {direction: south, minutes: 7}
    features:
      mounds:
        name: turf mounds
        aliases: [mounds, mound, kiln, smoke, turf]
        description: >-
          Each is a week's work pretending to be a molehill. White smoke is well, blue is done, and flame is somebody's
          fault. The last one drawn was not raked very carefully.
        hides: [charcoal]
      stool:
        name: one-legged stool
        aliases: [stool, stools]
        description: Its seat is notched with a tally of nights. Somebody has been drawing boats on the leg.
        uses:
          hands:
            tell: You sit, and it is surprisingly restful. You think so right up until the ground.
      hut:
        name: pole hut
        aliases: [hut, shelter, brambles]
        description: A cone of poles and sacking, with room for one person and one knee. The thatch serves as a cupboard.
        hides: [tinderbox, cheese]

  ember_pits:
    name: The Red Delves
    short: Delves
    called: the delves
    aliases: [delves, red delves, iron pits, ironstone pits]
    within: [Clinker End]
    town: ember
    tags: [wild, mine]
    works: {seam: 400}
    map: [84, 24]
    painting: minehead
    description: >-
      The hillside is pocked with round holes, each with a windlass and a collar of rust-red spoil. None goes deeper
      than a shout. When one begins to drip they leave it and dig another, having heard what ambition did for Karsk
      Falls. The puddles are orange, and so are the sheep.
    glimpses:
      - You pick your way between the holes, giving each its due.
      - The ground turns red, and then your boots do.
      - An orange sheep watches you arrive.
    ambience:
      - A windlass squeaks, and a basket comes up looking pleased.
      - Someone is whistling, about twelve feet down.
      - A little red gravel goes back where it came from.
      - One hole asks another what it has for dinner.
    senses: ["The red spoil [slumps|crumbles]", "The windlass ropes [twist|dangle]", "The place smells of [rust|wet clay] and", "Orange puddles [shiver|glint]", "The round holes [gape|yawn]"]
    exits:
      ember_yard: {direction: southwest, minutes: 8}
    features:
      shaft:
        name: old shaft
        aliases: [shaft, hole, holes, windlass]
        description: >-
          Given up in somebody's grandfather's time, in the middle of a working day. There is a handle sticking out of
          the side near the bottom, and toeholds most of the way.
        feats:
          climb:
            difficulty: 11
            success:
              tell: >-
                You go down and work the pick loose. Scratched beside it is BACK IN A MINUTE. You feel that he has had
                long enough.
              then: {items: [pickaxe]}
            failure:
              tell: The toeholds stop before you do. You come out red all down one side.
              then: {hurt: 2}
      spoil:
        name: spoil heaps
        aliases: [spoil, heap, heaps, gravel]
        description: Picked over by children at a penny a basket. Children are not thorough after dinner.
        hides: [ironstone]

  ember_mere:
    name: Kettle Mere
    short: Mere
    called: the mere
    aliases: [kettle mere, the mere, pond]
    within: [Clinker End]
    town: ember
    tags: [waterside]
    works: {water: 200}
    map: [58, 86]
    painting: shore
    description: >-
      A round pool the colour of strong tea, with alders standing about it. Hot slag is tipped in at the near end, and
      the perch gather there like old men at a stove. A plank staging runs out over the deep part. At the far end is a
      heap of bracken that is exactly the shape of a boat.
    glimpses:
      - The mere steams gently at one end.
      - Alders, brown water and the boat-shaped bracken.
      - You come down to the mere, the one clean thing in Clinker End.
    ambience:
      - A perch rises, and the ring goes all the way to the edge.
      - A moorhen crosses, jerking along on its string.
      - The steam leans one way, and then the other.
      - An alder cone drops in, with a noise like a small idea.
    senses: ["The brown water [ripples|laps]", "Steam from the shallows [curls|drifts]", "The air carries a smell of [warm mud|slag] and", "The alders [whisper|lean]", "The plank staging [creaks|juts]"]
    exits:
      ember_yard: {direction: north, minutes: 4}
    features:
      boat:
        name: heap of bracken
        aliases: [bracken, boat, heap]
        description: >-
          Under it is a boat, built by somebody who has had one described to her. It is called THE SEA, perhaps as an
          address. The anchor line ends in a slipped hitch, and a long pole with a hook lies hidden alongside.
      water:
        name: deep water
        aliases: [water, staging, planks, bottom, anchor]
        description: >-
          Off the end of the staging, two fathoms down, lies something black and square with a ring on top. You could
          swim for it, or let down a loop of rope.
        when: {not_flags: [weight_raised]}
        feats:
          swim:
            difficulty: 10
            success:
              tell: >-
                You go down through warm, then cool, then cold, and get a finger through the ring. Coming up takes
                seven pounds longer.
              then: {flags: [weight_raised], items: [true_weight]}
            failure:
              tell: You come up with a fistful of mud and a nose full of mere. It is still down there.
              then: {hurt: 1}
        uses:
          rope:
            tell: >-
              You lie on the planks and angle for it. At the ninth try the loop draws tight, and up comes the queen's
              own seven pounds, with a snail on it.
            then: {flags: [weight_raised], items: [true_weight]}
      water_empty:
        name: deep water
        aliases: [water, staging, planks, bottom, anchor]
        when: {flags: [weight_raised]}
        description: There is a square dent in the mud, two fathoms down. A perch has already moved in.
      creel:
        name: keep-net
        aliases: [creel, basket, alders]
        description: Pegged to an alder root. By custom the smallest fish in it belongs to whoever is passing.
        hides: [fish]

  # The four edges
  north_pass:
    name: Hatless Pass
    short: Pass
    called: the pass
    aliases: [hatless pass, north pass, mountain pass]
    within: [The Karsk Valley]
    tags: [road, wild]
    frontier: north
    land: [50, 3]
    painting: hills
    description: >-
      The track climbs to a notch between two bald hills, and the wind takes whatever you have on your head. Then you
      look north and forget about it. Ridge stands behind ridge, each a paler blue, and in a fold of the third
      something flashes that can only be a window. The track goes on down towards it, easily, as if it did this every
      day.
    glimpses:
      - The wind meets you at the top and goes through your pockets.
      - The ridges are all still there, and there seems to be one more.
      - You come up into the notch, and the north opens like a door.
    ambience:
      - A raven goes over, upside down, for the fun of it.
      - The far window flashes again.
      - The wind brings three notes of a cowbell from another country.
      - A cloud comes through the pass at your own height, and does not say excuse me.
    senses: ["The north wind [howls|blusters]", "The far ridges [recede|roll away]", "The wind smells of [snow|bare rock] and", "The thin grass [hisses|shivers]", "The track [winds|descends easily]"]
    exits:
      barley_green: {direction: south, minutes: 60}
    features:
      cairn:
        name: cairn
        aliases: [stones, pile, niche]
        description: >-
          You add a stone going out and take one off coming home. It is a good deal taller than you. On the sheltered
          side is a niche, where those coming home leave what they no longer need.
        loot: cache
      thorn:
        name: thorn tree
        aliases: [thorn, tree, hats]
        description: >-
          It stands just downwind, and is wearing fourteen hats. Several are in no fashion that you have ever seen.
          Something larger has blown into the back of it.
        hides: [cloak]

  east_gap:
    name: Morning Gap
    short: Gap
    called: Morning Gap
    aliases: [morning gap, east gap, eastern gap]
    within: [The Karsk Valley]
    tags: [road, wild]
    frontier: east
    land: [97, 50]
    painting: forest
    description: >-
      The last stump is behind you, and these beeches have never heard of Clinker End. Two crags stand apart to let
      the day in. Between them your muddy path climbs on to paving, broad enough for two carts and beautifully laid,
      and runs away east under the leaves. Nobody builds a thing like that unless there is something at the other end.
    glimpses:
      - The mud stops, the paving starts, and your stride lengthens by itself.
      - Green light falls through the gap from the east.
      - The two crags stand aside for you.
    ambience:
      - A bird sings a tune that the ones at home do not know.
      - A leaf skates off down the paving, getting a head start.
      - Far to the east someone blows a horn, cheerfully and not very well.
      - A deer looks at you as though you were the first.
    senses: ["The great beeches [murmur|tower]", "The old paving [runs level|stretches away]", "There is a smell of [beech leaves|cool stone] and", "The two crags [loom|stand apart]", "Moss in the joints [swells|lies soft]"]
    exits:
      ember_yard: {direction: west, minutes: 60}
    features:
      marker:
        name: carved waymark
        aliases: [waymark, marker, paving, numbers]
        description: >-
          The letters are strange, but the number is plain enough. It is 212. So there is a 211, and somewhere, with
          a good deal round it, a 1.
      shelf:
        name: rock shelf
        aliases: [shelf, crag, crags, ledge]
        description: >-
          The colliers leave iron here, and in a week or so it has turned into other things. Nobody has met the
          customer. Odd change gets pushed to the back.
        hides: [pepper_pot]

  south_ford:
    name: Onesheep Ford
    short: Ford
    called: the ford
    aliases: [ford, onesheep ford, south ford]
    within: [The Karsk Valley]
    tags: [road, wild]
    frontier: south
    land: [50, 96]
    painting: shore
    description: >-
      The Sull spreads out over gravel and stops shouting. This is where Saint Ansa carried everyone across, and there
      are stepping stones now, to save her the trouble. On the far bank the sun is out. A white lane goes off south
      between orchards, round a bend, and the air that comes back along it has been near the sea.
    glimpses:
      - The river widens and lowers its voice.
      - It is still sunny on the other side.
      - The stepping stones are laid out ready, one stride apart.
    ambience:
      - A gull comes up from the south, looks at the valley, and goes back.
      - The gravel chatters under the shallows.
      - A stick that you may have seen in Karsk Falls goes by, bettering itself.
      - A wagtail crosses by the stones, using every one.
    senses: ["The shallows [chatter|ripple]", "The stepping stones [glisten|jut]", "The breeze smells of [orchards|sea salt] and", "The warm south wind [breathes|wafts]", "The white lane [curves|glimmers]"]
    exits:
      stairs: {direction: north, aliases: [towpath, upriver], minutes: 75}
    features:
      sheep:
        name: stone sheep
        aliases: [sheep, statue, nose]
        description: >-
          Life size, and carved with an expression of deep ingratitude. People leaving the valley pat it on the nose.
        uses:
          hands:
            tell: You pat the sheep. The nose is warm, and worn quite small, and your pack feels lighter.
            then: {heal: 2}
      gravel:
        name: gravel bar
        aliases: [gravel, shallows, bank, stones]
        description: Everything that Karsk Falls has ever dropped in the river stops here to think it over.
        loot: shiny_things

  west_moor:
    name: Yonder Moor
    short: Moor
    called: the moor
    aliases: [moor, yonder moor, west moor, moorland]
    within: [The Karsk Valley]
    tags: [road, wild]
    frontier: west
    land: [4, 48]
    painting: moor
    description: >-
      The last wall in the valley ends at a stile, and after that nothing belongs to anybody. Heather rolls away west
      under an enormous sky. A green track wanders out across it from one white stone to the next, and each is placed
      so that you can just see one more. On the skyline there is a smoke that is on nobody's map.
    glimpses:
      - The wall gives up, and the moor begins.
      - The white stones go off westward, one more and one more.
      - You come up to the stile, and the sky doubles.
    ambience:
      - A curlew asks its long question.
      - A patch of sun sets off across the heather at about walking pace.
      - A grouse tells you to go back, go back. It says that to everyone.
      - The far smoke thickens, as if someone had put the supper on.
    senses: ["The heather [ripples|rolls away]", "The west wind [sighs|rushes]", "The place smells of [peat|heather] and", "The white stones [glimmer|dwindle]", "The enormous sky [arches|stretches]"]
    creatures: [rabbit]
    exits:
      crossways: {direction: east, minutes: 75}
      standing_stones: {direction: northeast, minutes: 45}
    features:
      stile:
        name: stile
        aliases: [wall, step]
        description: >-
          The wall stops a yard further on, but everybody uses the stile. On this side is cut HERE ENDS THE
          CASTELLAN'S PEACE. On the other, in a different hand, AND OURS BEGINS, WIPE YOUR FEET.
      fold:
        name: ruined fold
        aliases: [fold, sheepfold, shelter]
        description: Drovers sleep here on their way to wherever it is. One stone in the corner has no moss on it.
        hides: [blanket, oatcake]

lore:
  much_winnow:
    title: Much Winnow
    about: barley_green
    brief: >-
      Much Winnow grows the grain that Karsk Falls eats. Take the drove northwest from the north road, and go north
      at Five Fingers. It is about two hours.
    full: >-
      There was a Little Winnow once, but it married in. The village lies above the spray and gets a whole summer
      every year, which Karsk Falls regards as showing off. Since the landslip the barley has gone down by pack pony,
      and a bad month in the Long Acres is a small loaf in town.
    direct: [much winnow, winnow]
    indirect: [contented weevil, long acres, tithe barn, dole copse]
  alderman:
    title: The Alderman
    brief: >-
      The Alderman is the scarecrow at Much Winnow. He was put on the parish council to make up the numbers, and has
      been returned ever since.
    full: >-
      The council needs three members, and thirty-one years ago only two people were on speaking terms. The rules ask
      that a member be resident, of upright habits and wearing a hat. He is carried in for meetings. He has never
      broken a promise, and there is talk of sending him to the capital.
    direct: [alderman, scarecrow]
    indirect: [parish council, quorum]
  clinker_end:
    title: Clinker End
    about: ember_yard
    brief: >-
      Clinker End sends wood, charcoal and iron to Karsk Falls. It lies east of the mill and over the fen, a little
      under two hours if you stay on the logs.
    full: >-
      The hamlet was set up for one summer, two hundred years ago, and has not yet decided to stay. Its fires have to
      be watched all night, so a third of the people are always asleep. They are said to be fair-haired. When the
      causeway floods, Karsk Falls goes to bed early and in its coat.
    direct: [clinker end, clinker]
    indirect: [bloomery, red delves, kettle mere, colliers]
  sallow_fen:
    title: Sallow Fen
    about: fen
    brief: >-
      Sallow Fen lies east of the mill, on the way to Clinker End. Keep to the white stakes, and do not listen to
      anyone who knows a short cut.
    full: >-
      A new layer of logs is put on the causeway every ten years, and it has never got any higher. Somebody once
      worked out how much timber must be down there, and had to sit. The fen has taken nine wagons and no lives,
      being slow enough to walk away from.
    direct: [sallow fen, fen]
    indirect: [causeway, bittern]
  five_fingers:
    title: Five Fingers
    about: crossways
    brief: >-
      Five Fingers is the fingerpost beyond the landslip. It is north from there to Much Winnow, west to the moor,
      and northwest to the standing stones.
    direct: [five fingers, crossways]
    indirect: [fingerpost]
  late_guests:
    title: The Late Guests
    about: standing_stones
    brief: >-
      The Late Guests are ten standing stones, northwest of Five Fingers. They were on their way to a wedding when
      the sun came up, and one has still not arrived.
    full: >-
      They were giants, or trolls, or the groom's side. Nine had got there and put their presents under the table.
      The tenth had gone back to see whether he had left the fire in. Shepherds say that he gains a barleycorn a
      year, and that it will be worth being somewhere else when he gets there.
    direct: [late guests, standing stones, stone circle]
    indirect: [tenth stone]
  high_edges:
    title: The pass and the moor
    brief: >-
      Hatless Pass is an hour north of Much Winnow, and Yonder Moor is west of Five Fingers. There are towns beyond
      both, and more beyond those, and nobody has come to the end.
    full: >-
      The Castellan's map stops at the cairn and the stile, where the man who drew it ran out of calf. Drovers who
      have gone further say that every place has its own bread, its own ruin and its own idea of manners. They all
      advise taking more food than you think.
    direct: [hatless pass, yonder moor]
    indirect: [moorland, frontier]
  low_edges:
    title: The gap and the ford
    brief: >-
      Morning Gap is an hour east of Clinker End, where an old paved way begins. Onesheep Ford is down the towpath
      from the eel stairs. Past either one you are out of the valley.
    full: >-
      Nobody knows who laid the paving at the gap, but they expected company. The ford is Saint Ansa's, and is named
      for the only passenger who complained. Letters come back from beyond both, with the names of towns on them that
      have to be passed round the inn.
    direct: [morning gap, onesheep ford, onesheep]
    indirect: [towpath, waymark]
