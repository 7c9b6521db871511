# The places that a town is made of, each in several versions.
land:
  always: [centre, inn, field, mill, wood]
  lots:
    centre:
      - name: "{name} Green"
        short: Green
        called: "{name} Green"
        aliases: [green, village green, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: village
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          The houses of {name} stand well back round a green, as if it might go off. They are [thatched to the
          eyebrows|washed pink and yellow|built of whatever the fields turned up]. A stall, a bakehouse and a
          schoolroom share one side, and the watch has a hut by the pond. The real authority is [a gander|a tethered
          goat|somebody's grandmother, at a window].
        glimpses:
          - The green opens out, and several curtains move.
          - Grass, pond, bakehouse smoke. {name} is much as you left it.
        ambience:
          - A duck gets out of the pond and regrets it.
          - The schoolroom is heard to disagree about seven eights.
          - A gate clicks, and nobody comes through.
        senses: ["The cropped grass [spreads|bristles]", "The duck pond [ripples|glimmers]", "The air carries a smell of [bread|pond mud] and", "Smoke from the bakehouse [curls|drifts]"]
        features:
          pond:
            name: duck pond
            aliases: [pond, ducks, water]
            description: Knee deep, and credited with a coach and four. The edges are worth a feel.
            hides: [horseshoe]
          stocks:
            name: stocks
            aliases: [pillory]
            description: Beans have been trained up them. Offenders are asked to mind the beans.

      - name: "{name} Market Cross"
        short: Market
        called: the {name} market cross
        aliases: [market cross, cross, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: square
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} does its business round a stone cross with a roof on, so that the [butter|cheese|gossip] keeps dry.
          The bakehouse breathes on one side and the school mutters on the other. The cobbles were laid [by a man
          paid by the bump|in a pattern that only pigeons can see|over the previous cobbles], and the watch leans
          where it can see them all.
        glimpses:
          - The market cross stands with its hat on.
          - You come out on the cobbles, and are priced.
        ambience:
          - A pigeon walks through a transaction.
          - Somebody drops a weight, and it sounds light.
          - A cabbage leaf changes hands.
        senses: ["The stone cross [rises|stands firm]", "The round cobbles [bulge|shine]", "The air smells of [bread|cheese rind] and", "The trestles [rock|wobble]"]
        features:
          steps:
            name: market steps
            aliases: [steps, step, cobbles]
            description: Eggs on the top step, roots on the bottom, and small change down the crack between.
            loot: shiny_things
          yard:
            name: iron yard
            aliases: [yard, measure]
            description: The official yard of {name}, let into the stone. It is a little shorter than other people's.

      - name: "{name} High Street"
        short: High Street
        called: "{name} High Street"
        aliases: [high street, street, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: village
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} is one street, which swells in the middle like a snake that has eaten a market. The upper floors
          lean so close that neighbours [share a washing line|pass the salt|have to take turns opening windows]. A
          runnel goes down the centre, past the bakehouse, the school and the watch house, carrying [peelings|paper
          boats|the news].
        glimpses:
          - The high street leans in over you.
          - You step across the runnel and are in the thick of {name}.
        ambience:
          - Something is lowered in a basket.
          - A shop sign squeaks its one word.
          - A crust sails down the runnel with a wasp aboard.
        senses: ["The gables [lean close|jut]", "The stone runnel [gurgles|trickles]", "There is a smell of [baking|peelings] and", "The shop signs [squeak|swing]"]
        features:
          runnel:
            name: runnel
            aliases: [gutter, grating, water]
            description: It ends at a grating, where {name} goes to look for things.
            hides: [spoon]
          signs:
            name: shop signs
            aliases: [signs, sign, shops]
            description: >-
              A boot, a loaf and a large tooth. The shops have all changed hands since, and everybody knows which
              means what.

      - name: "{name} Clock Square"
        short: Square
        called: the {name} clock square
        aliases: [clock square, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: square
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          A small square with a large clock, which {name} is still paying for. On the hour a wooden
          [knight|baker|bear] comes out and hits [a dragon|a bell, nearly|a wooden taxman]. Stalls huddle round the
          foot of the tower, between the bakehouse and the school, and the watch lives underneath with wool in its
          ears.
        glimpses:
          - The clock looks down to see what time you call this.
          - You cross the square to a slow, expensive tick.
        ambience:
          - The clock clears its throat, and everyone waits.
          - The long hand drops a notch.
          - A pigeon rides the hour hand, going nowhere much.
        senses: ["The great clock [ticks|clanks]", "The striped stalls [huddle|flap]", "Everything smells of [bread|clock oil] and", "The worn flagstones [dip|shine]"]
        features:
          clock:
            name: town clock
            aliases: [clock, tower, dial]
            description: It is eleven minutes out, and the town has agreed that it is the sun.
          board:
            name: subscription board
            aliases: [board, notice, names]
            description: >-
              Everyone who gave towards the clock, in gold. Everyone who did not is underneath, in larger letters.

      - name: "{name} Well Yard"
        short: Well Yard
        called: the {name} well yard
        aliases: [well yard, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: square
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          The lanes of {name} all run down to a paved yard with a well in it. The queue has been there so long that
          [a market has grown up along it|places are left in wills|it has its own bench]. Bakehouse, school and
          watch house face inwards, with doors of [blue|ox-blood red|three competing greens].
        glimpses:
          - Every lane you try delivers you to the well.
          - The windlass is squeaking in the middle of {name}.
        ambience:
          - The bucket arrives at the bottom, eventually.
          - Slopped water finds its usual way across the flags.
          - A piece of news goes down the queue and comes back bigger.
        senses: ["The wet paving [glistens|slopes]", "The well rope [dangles|drips]", "The place smells of [wet stone|bread] and", "The painted doors [gleam|face inward]"]
        features:
          well:
            name: town well
            aliases: [well, bucket, windlass, water]
            description: Ninety feet deep, with ferns all the way. The rim has a groove for each family.
            uses:
              hands:
                tell: You wind for a long time, and are rewarded with the coldest drink in the district.
                then: {heal: 1}

      - name: "{name} Moot Tree"
        short: Moot Tree
        called: the {name} moot tree
        aliases: [moot tree, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: village
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} is built round one enormous [lime|chestnut|walnut], and has never seen the need for a town hall.
          The market is held under the south side and the school under the north, and the watch has a platform near
          the top. Only the bakehouse has been made to stand apart, since [the incident|the year of the sparks|a
          close vote].
        glimpses:
          - The great tree has all {name} under its arm.
          - You come in under the branches, and the noise of the market closes round.
        ambience:
          - A twig drops into the scales and is charged for.
          - A basket goes up to the watch.
          - Something in the branches seconds a motion.
        senses: ["The great trunk [towers|bulges]", "The ring of benches [wobbles|curves]", "The air carries a smell of [bark|baking] and", "The hanging baskets [sway|twirl]"]
        features:
          tree:
            name: great tree
            aliases: [tree, trunk, branches]
            description: The bylaws are nailed to it. The oldest have grown in, and are considered binding.
          bench:
            name: ring bench
            aliases: [bench, benches, seat]
            description: It goes right round, so that people who are not speaking can share it.
            hides: [apple]

      - name: "{name} Gate Market"
        short: Market
        called: the {name} gate market
        aliases: [gate market, gate, "{name}", town, market, square, centre, town centre, bakehouse, school]
        painting: gate
        tags: [street, centre]
        works: {market: 100, oven: 100, post: 100, school: 100}
        crowd: villager
        staff: [trader]
        description: >-
          {name} once began on a town wall, starting with the gate, and there the money ran out. The gate stands in
          the middle of the market, with [two towers|a portcullis|a carved lion] and nothing on either side. The
          watch has one half and the school the other, and the bakehouse keeps both warm. It is [locked every
          night|thought rude to go round|defended annually].
        glimpses:
          - The gate of {name} stands ready for anyone who comes from exactly that direction.
          - You go through the gate, since people are looking.
        ambience:
          - A cart queues for the arch, with open ground on both sides.
          - Chalk dust drifts from an arrow slit.
          - A hinge groans with importance.
        senses: ["The great arch [looms|stands alone]", "The market stalls [huddle|jostle]", "The air smells of [warm bread|old mortar] and", "The toothed stonework [juts|bristles]"]
        features:
          gate:
            name: town gate
            aliases: [arch, gateway, stonework]
            description: NONE SHALL PASS, says the keystone. The stones at each side stick out, ready for the rest.
          box:
            name: toll box
            aliases: [box, slot]
            description: For those who go through. It has no back, which saves counting.
            hides: [spoon]

    inn:
      - name: The {name} Arms
        short: Inn
        called: the {name} Arms
        aliases: [arms, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          A square, respectable room with a sanded floor. The town's arms hang over the fire, and show [three
          turnips and a star|a sheep, rampant|what was meant for a lion]. Every chair belongs to somebody, including
          [two who are dead|a spaniel|one who emigrated but may be back], and strangers get the settle by the door.
        glimpses:
          - Talk stops, identifies you, and goes on.
          - Sand underfoot and the settle waiting, draught and all.
        ambience:
          - A domino is put down like a verdict.
          - The fire spits at the same old burn.
          - An empty chair creaks, in its owner's manner.
        senses: ["The sanded floor [crunches|rasps]", "The painted shield [gleams|hangs askew]", "There is a smell of [ale|polish] and", "The fire [crackles|mutters]"]
        features:
          settle:
            name: strangers' settle
            aliases: [settle, bench, seat, chairs]
            description: Its back is at an angle that discourages long visits. Earlier strangers have left in a hurry.
            loot: shiny_things
          arms:
            name: coat of arms
            aliases: [shield, motto]
            description: The motto is in an old language, and is believed to mean We Shall See.

      - name: The Goose at {name}
        short: Goose
        called: the Goose at {name}
        aliases: [goose, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          A kitchen that got out of hand. Guests sit at one long table under [hams|onions|the family's washing], and
          are passed things to peel. The original goose is in a glass case, having [saved the town|bitten a
          duke|lived to forty out of spite].
        glimpses:
          - The Goose smells of gravy, and somebody moves up.
          - The glass eye of the goose finds you at once.
        ambience:
          - A lid lifts, mutters and sits down.
          - A spoon travels down the table from hand to hand.
          - Fat hisses in the fire.
        senses: ["The long table [wobbles|stretches]", "The stockpot [simmers|burbles]", "Everything smells of [onions|gravy] and", "The stuffed goose [glares|stares]"]
        features:
          goose:
            name: stuffed goose
            aliases: [case, bird]
            description: >-
              It has been mounted in the attitude in which most people knew it. Old men still go round by the other
              side of the table.
          stockpot:
            name: stockpot
            aliases: [pot, soup, fire]
            description: It has been topped up daily for sixty years. Somewhere in it is a little of the first soup.
            uses:
              hands:
                tell: You take the taste that everyone is allowed. It has a long story to tell, and a happy ending.
                then: {heal: 1}

      - name: The {name} Tap
        short: Tap
        called: the {name} Tap
        aliases: [tap, brewhouse, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          The inn is the front end of a brewhouse, and the walls are slightly sticky. Drinkers sit on barrels, at
          barrels, and the beds upstairs are [curved|suspiciously round|warmed by the mash]. There are two ales,
          called [Mild and Sorry|Ordinary and Why|Monday and Tuesday].
        glimpses:
          - Warm malt rolls out to meet you.
          - The floor of the Tap is reluctant to let go of each foot.
        ambience:
          - A vat turns over in its sleep.
          - A bung squeaks.
          - Foam creeps out under the brewhouse door.
        senses: ["The great copper [steams|rumbles]", "The barrel seats [wobble|rock]", "The place smells of [malt|hops] and", "The sticky floor [shines|glistens]"]
        features:
          copper:
            name: great copper
            aliases: [copper, vat, barrels]
            description: >-
              Polished until you can see yourself, looking as you will after three pints. Spent grain is baked on
              its ledge, for anybody.
            hides: [oatcake]

      - name: The Coach and Hope at {name}
        short: Inn
        called: the Coach and Hope at {name}
        aliases: [coach and hope, coaching inn, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          It was built for the coach trade, with [twenty|thirty] bedrooms and a gallery, and then the coach went
          another way. A table is kept laid in case. The regulars huddle at one end of the great room, [like peas in
          a drum|round a small fire in a large grate|and send a boy to the far end for the mustard].
        glimpses:
          - Everyone looks up, but you are not the coach.
          - Your footsteps cross the great room some way ahead of you.
        ambience:
          - A wheel goes by outside, and there is a hush.
          - A napkin slowly unfolds itself.
          - A door closes, far away upstairs.
        senses: ["The laid table [waits|gleams]", "The long gallery [creaks|echoes]", "The air carries a smell of [clean linen|cold soot] and", "A draught from the far end [creeps|wanders]"]
        features:
          table:
            name: laid table
            aliases: [table, napkins, places]
            description: >-
              Twelve places, dusted daily. The rolls are changed, and it is understood that the old ones go missing.
            hides: [bread]
          timetable:
            name: timetable
            aliases: [board, notice]
            description: It has one entry, against which is chalked DELAYED.

      - name: The Crooked House at {name}
        short: Inn
        called: the Crooked House at {name}
        aliases: [crooked house, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          One end of the inn has sunk [a yard|four feet|into an old cellar], and the rest has been loyal. The tables
          have long legs and short legs, and the ale stands slantwise in the pot. The beds have [a rail on the low
          side|straps|names like ships]. It is said to look quite straight by closing time.
        glimpses:
          - You go in, and downhill.
          - The Crooked House tips you towards the counter.
        ambience:
          - An apple rolls across the floor, apparently upwards.
          - The door swings open and stays there.
          - A beam takes up a new position.
        senses: ["The floor [slopes|tilts]", "The wedged tables [tilt|wobble]", "The air smells of [spilt ale|woodsmoke] and", "The chimney [leans|grumbles]"]
        features:
          corner:
            name: low corner
            aliases: [corner, floor]
            description: Everything ends up here in time, including the customers.
            loot: shiny_things

      - name: The Pedlar's Rest at {name}
        short: Inn
        called: the Pedlar's Rest at {name}
        aliases: [pedlar's rest, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          The house has always taken payment in kind, and has never thrown any of it away. You edge in between
          [birdcages|left boots|stopped clocks], under [a canoe|a stuffed crocodile|eleven warming pans]. Somewhere
          in the middle are a fire and a counter, and there are known to be beds.
        glimpses:
          - You find the path to the counter, which has moved.
          - The Pedlar's Rest jingles faintly as you shut the door.
        ambience:
          - Something slides down behind something else.
          - A musical box lets go of one note.
          - A cat emerges from a coal scuttle.
        senses: ["The crowded shelves [sag|groan]", "The hanging oddments [twirl|clink]", "There is a smell of [old leather|woodsmoke] and", "The dust [clings|sifts]"]
        features:
          oddments:
            name: heap of oddments
            aliases: [oddments, heap, shelves, junk]
            description: >-
              Each is labelled with what it paid for. A glass eye was two nights and an egg. A basket at the end
              says NOT WORTH A LABEL, HELP YOURSELF.
            hides: [candle]

      - name: The Quiet Man at {name}
        short: Inn
        called: the Quiet Man at {name}
        aliases: [quiet man, inn, tavern, pub, alehouse]
        painting: inn
        tags: [inn, house]
        works: {tavern: 100}
        indoors: true
        beds: true
        staff: [host]
        keeper: host
        description: >-
          The loudest room for twenty miles. There is a skittle alley down the middle, which has to be crossed to
          reach the stairs, and [a fiddler who knows one tune|a parrot that keeps the score|an argument that began
          in the last reign]. The ceiling is dented all over from [celebrations|a local dance|beginners].
        glimpses:
          - The noise of the Quiet Man leans out and pulls you in.
          - You look both ways and cross the skittle alley.
        ambience:
          - Nine skittles go down like a dresser falling.
          - Somebody laughs until they have to be patted.
          - A wooden ball trundles by, unaccompanied.
        senses: ["The skittles [wobble|stand battered]", "The dented ceiling [sags|flakes]", "Everything smells of [beer|sawdust] and", "The benches [wobble|rock]"]
        features:
          skittles:
            name: skittles
            aliases: [alley, ball, pins]
            description: Nine pins, each with the face of a past landlord.
            uses:
              hands:
                tell: You bowl. The ball goes between all nine without touching, which you are told is much harder.

    field:
      - name: "{name} Strips"
        short: Fields
        called: the {name} strips
        aliases: [strips, fields, field, farm]
        painting: fields
        tags: [field]
        works: {field: 100, hedge: 100}
        description: >-
          One great field, combed into long strips, of which every household has [three, as far apart as possible|a
          good one and a punishment]. The ridges curve at the ends where oxen have always begun thinking about the
          turn. A scarecrow stands in the middle, in [the last priest's coat|a helmet|better boots than yours].
        glimpses:
          - The strips ripple away like corduroy.
          - You keep to the balk, between one family's land and its enemy's.
        ambience:
          - Rooks get up, and sit down one strip over.
          - A clod crumbles.
          - The scarecrow's sleeve makes a small suggestion.
        senses: ["The long ridges [curve|roll away]", "The scarecrow [leans|flaps]", "The place smells of [turned earth|oxen] and", "The boundary hedge [rustles|straggles]"]
        features:
          scarecrow:
            name: scarecrow
            aliases: [coat, pockets]
            description: The birds think the world of him. The workers use his pockets as a larder.
            hides: [apple]

      - name: "{name} Closes"
        short: Fields
        called: the {name} closes
        aliases: [closes, fields, field, farm]
        painting: fields
        tags: [field]
        works: {field: 100, hedge: 100}
        description: >-
          Dozens of tiny fields, with more hedge than crop. Each has a name on its gate, such as [Starveacre|Aunt's
          Mistake|Little Lawsuit] and [Wet Feet|Never Again|Pudding Piece]. No two gates fasten in the same way.
        glimpses:
          - Hedges, gates and more hedges.
          - You let yourself into the closes, on the third attempt.
        ambience:
          - A gate swings to, and its latch misses.
          - Somebody coughs, two fields off and quite close.
          - A blackbird leaves in hysterics.
        senses: ["The thick hedges [bulge|rustle]", "The small plots [huddle|jostle]", "The air carries a smell of [hawthorn|damp soil] and", "The knotted gate [sags|rattles]"]
        features:
          gate:
            name: field gate
            aliases: [gate, gates, latch, hedge]
            description: It is held shut by twine, a ladle, and a knot that has been in the family for years.
            hides: [nuts]

      - name: "{name} Stony Acres"
        short: Fields
        called: the {name} stony acres
        aliases: [stony acres, acres, fields, field, farm]
        painting: fields
        tags: [field]
        works: {field: 100, hedge: 100}
        description: >-
          The chief crop here is stones, with barley in between. They have been built into walls [six feet
          thick|with stairs in|that take up half the land], and more come up after every ploughing. One too big to
          shift has been [given a name|ploughed round for centuries|left to the brambles].
        glimpses:
          - The walls stand round their little helpings of soil.
          - There seem to be more stones than last time.
        ambience:
          - A hoe rings, and somebody says a word.
          - A stone lands on the heap.
          - A wheatear bobs along the wall.
        senses: ["The thick walls [bulge|hunch]", "The gritty soil [crunches|lies thin]", "The air smells of [flint|barley straw] and", "Brambles on the heaps [sprawl|trail]"]
        features:
          heap:
            name: clearance heap
            aliases: [heap, stones, stone, walls]
            description: Everything that ever blunted a plough. Not all of it is stone.
            hides: [ironstone]

      - name: "{name} Orchard Lands"
        short: Fields
        called: the {name} orchard lands
        aliases: [orchard, orchard lands, fields, field, farm]
        painting: fields
        tags: [field]
        works: {field: 100, hedge: 100}
        description: >-
          Barley is grown here between rows of old [apple|pear|damson] trees, which lean on their props like
          [veterans|guests leaving a wedding]. Hives stand along the hedge. All the news of {name} is told to the
          bees, who [have heard worse|are said to be discreet|get it before the priest].
        glimpses:
          - The old trees lean about among the furrows.
          - You duck under a bough, into the orchard lands.
        ambience:
          - A prop creaks.
          - One of the hives changes its note.
          - A ladder slides gently along a branch and stops.
        senses: ["The crooked trees [lean|stoop]", "The straw hives [hum|murmur]", "There is a smell of [beeswax|bark] and", "The furrows [run straight|waver]"]
        features:
          hives:
            name: straw hives
            aliases: [hives, hive, bees, shelf]
            description: >-
              Seven skeps on a shelf. A slice from every wedding is left for them, and they have not got round to
              the last.
            hides: [honey_cake]

      - name: "{name} Water Meadows"
        short: Fields
        called: the {name} water meadows
        aliases: [meadows, water meadows, fields, field, farm]
        painting: fields
        tags: [field]
        works: {field: 100, hedge: 100}
        description: >-
          Barley takes the high side and hay the low, and a net of little channels shines between them. They are
          worked with [forty|sixty] wooden hatches by an official called the drowner, who [inherited the job|is
          never asked to parties|can put an inch of water anywhere he dislikes]. Thorn hedges keep the cows out of
          the arithmetic.
        glimpses:
          - The channels wink at you across the fields.
          - You cross a plank, and another, and another.
        ambience:
          - A hatch dribbles.
          - Water arrives in a dry channel, pushing a straw.
          - A cow lifts one foot and considers it.
        senses: ["The little channels [glint|trickle]", "The wooden hatches [drip|gurgle]", "Everything smells of [wet grass|silt] and", "The heavy soil [squelches|clings]"]
        features:
          hatch:
            name: wooden hatch
            aliases: [hatch, hatches, sluice, channel]
            description: DO NOT, it says. The rest has worn off.
            uses:
              hands:
                tell: You raise it an inch. Three fields away, somebody begins to shout. You lower it again.

    mill:
      - name: "{name} Post Mill"
        short: Mill
        called: the {name} post mill
        aliases: [windmill, post mill, mill]
        painting: mill
        tags: [mill, workshop]
        works: {mill: 100}
        description: >-
          The whole mill stands on one oak post, and is pushed round by its tail to face the wind. It has been
          [blown over twice|moved here from the next parish, by night|patched until none of it is original]. The
          sails are spread with [old shirts|red canvas|the remains of a fairground tent].
        glimpses:
          - The mill stands on its one leg, like a heron with a trade.
          - You time the sails, and go round behind.
        ambience:
          - The whole mill creaks like a ship.
          - Flour sifts down through the steps.
          - A sack goes up on its chain, turning.
        senses: ["The great sails [flutter|strain]", "The oak post [groans|shudders]", "The place smells of [flour|old canvas] and", "Flour on the grass [clings|shows pale]"]
        features:
          pole:
            name: tail pole
            aliases: [pole, tail, post, sails]
            description: It has worn a perfect circle in the turf. A spilt sack has been left on the line.
            hides: [grain]

      - name: "{name} Watermill"
        short: Mill
        called: the {name} watermill
        aliases: [watermill, water mill, mill]
        painting: mill
        tags: [mill, workshop]
        works: {mill: 100}
        description: >-
          The mill sits over its stream like a hen. The wheel is [green with moss|short of one paddle, and
          limps|older than the building], and everything indoors trembles slightly, including the dinner. In the
          pond lives a pike called [the Bishop|Old Tithe|the Auditor].
        glimpses:
          - The thump of the wheel comes up through your boots.
          - You cross the race, and have to raise your thoughts to hear them.
        ambience:
          - The wheel lets fall a long drip.
          - A little bell rings for more grain.
          - A duckling is counted, anxiously.
        senses: ["The mill wheel [splashes|thumps]", "The white race [foams|rushes]", "The air carries a smell of [wet oak|meal] and", "The floor [trembles|shudders]"]
        features:
          grating:
            name: mill grating
            aliases: [grating, race, wheel, pond]
            description: >-
              It strains the stream before the wheel gets it, and is the nearest thing to a lost property office.
            loot: shiny_things

      - name: "{name} Horse Mill"
        short: Mill
        called: the {name} horse mill
        aliases: [horse mill, mill]
        painting: mill
        tags: [mill, workshop]
        works: {mill: 100}
        indoors: true
        description: >-
          A round house, in which a horse called [Admiral|Patience|Young Tom] walks the stones round. By the
          miller's reckoning the animal has been [twice to the sea and back|most of the way to the moon]. Scenery
          has been painted on the wall, and is [changed every year|mostly of carrots].
        glimpses:
          - The horse comes round, nods, and goes on.
          - Clop, creak, rumble, and the smell of warm flour.
        ambience:
          - The horse passes its favourite part of the wall.
          - Harness creaks.
          - Meal whispers down the chute.
        senses: ["The round track [curves|lies trodden]", "The painted scenery [flakes|peels]", "The air smells of [horse|bran] and", "Flour dust [drifts|floats]"]
        features:
          horse:
            name: mill horse
            aliases: [horse, manger, wall]
            description: A calm, well-travelled animal. On holidays it is let into a field, and goes round that.
            hides: [apple]

      - name: "{name} Tower Mill"
        short: Mill
        called: the {name} tower mill
        aliases: [windmill, tower mill, mill]
        painting: mill
        tags: [mill, workshop]
        works: {mill: 100}
        description: >-
          It was a watchtower until the war failed to come, and then somebody put sails on it. Flour puffs from the
          arrow slits. Sacks go up by [the old portcullis chain|a hoist meant for boiling oil], and the miller is
          still, on paper, [a captain|entitled to a salute|obliged to report dragons].
        glimpses:
          - The tower waves its arms over {name}.
          - You come under the battlements, and are lightly dusted.
        ambience:
          - The cap grinds round a few inches.
          - A white face looks out of an arrow slit.
          - A trapdoor claps, and then the one above.
        senses: ["The old tower [looms|stands stout]", "The sails [creak|shudder]", "There is a smell of [tar|flour] and", "The sack chain [clinks|rattles]"]
        features:
          rack:
            name: arms rack
            aliases: [rack, scoops]
            description: It holds scoops and brooms now, at attention. One piece of the old stock has slipped down behind.
            hides: [bolt]

      - name: "{name} Tread Mill"
        short: Mill
        called: the {name} tread mill
        aliases: [treadmill, tread mill, mill]
        painting: mill
        tags: [mill, workshop]
        works: {mill: 100}
        indoors: true
        description: >-
          Having no stream and unreliable wind, {name} grinds its corn by walking inside a great wooden wheel.
          Everyone owes it [an hour a week|a mile a loaf]. It is where [courting is done|the council meets, to keep
          things short|babies are taken to be got to sleep], and the calves of the town are famous.
        glimpses:
          - The great wheel rumbles round, with feet in it.
          - You come in to the sound of people going nowhere, usefully.
        ambience:
          - The wheel speeds up as somebody gets to the point.
          - A hat goes all the way round.
          - The axle asks for grease.
        senses: ["The great wheel [rumbles|looms]", "The worn treads [shine|dip]", "Everything smells of [sweat|meal] and", "Flour from the rafters [sifts|drifts]"]
        features:
          wheel:
            name: great wheel
            aliases: [wheel, treads]
            description: >-
              Sixteen feet high and wide enough for two. Whatever falls out of pockets collects in the pit below.
            loot: shiny_things

    wood:
      - name: "{name} Coppice"
        short: Wood
        called: the {name} coppice
        aliases: [coppice, wood, woods, kiln]
        painting: forest
        tags: [wild, wood]
        works: {wood: 100, kiln: 100}
        description: >-
          [Hazel|Ash|Chestnut] poles spring in sheaves from stools as old as the town. The wood is cut a piece at a
          time, so that you walk through seven years in ten minutes. In the newest clearing a charcoal kiln smokes,
          watched by [a hut made of turf|a one-legged stool|a very black dog].
        glimpses:
          - The poles rattle together as you come in.
          - You walk from this year's wood into last year's.
        ambience:
          - A stack of poles shifts.
          - The kiln lets out a thread of blue.
          - A robin inspects the latest cut.
        senses: ["The young poles [sway|clatter]", "The kiln [smokes|smoulders]", "The place smells of [cut wood|charcoal] and", "White wood chips [crunch|curl]"]
        features:
          poles:
            name: cord of poles
            aliases: [poles, cord, stack, stools]
            description: Sorted into bean poles, broom handles and disappointments. The last are free.
            hides: [firewood]

      - name: "{name} Common Wood"
        short: Wood
        called: the {name} common wood
        aliases: [common wood, wood, woods, kiln]
        painting: forest
        tags: [wild, wood]
        works: {wood: 100, kiln: 100}
        description: >-
          The people of {name} may have whatever wood they can pull down with a hook, and so every tree is bare to
          exactly [twelve|fifteen] feet. The hooks get longer every year. A charcoal kiln squats among the
          [oaks|hornbeams|elms], consuming the evidence.
        glimpses:
          - The trees stand about with their skirts held up.
          - There is not a twig on the ground, as usual.
        ambience:
          - A dead branch creaks, just out of reach.
          - The kiln ticks.
          - A long pole goes by above the bushes.
        senses: ["The trimmed trunks [soar|stand bare]", "The high branches [murmur|toss]", "The air carries a smell of [charcoal|bark] and", "Smoke from the kiln [curls|creeps]"]
        features:
          bough:
            name: dead bough
            aliases: [bough, branch, tree]
            description: Dry, sound, and six inches higher than the longest hook in town. People bring visitors to see it.
            feats:
              climb:
                difficulty: 11
                success:
                  tell: You go up and lean on it, and it comes away. Nothing in the charter mentions feet.
                  then: {items: [firewood, firewood]}
                failure:
                  tell: You come down with a handful of bark, ahead of schedule.
                  then: {hurt: 1}

      - name: "{name} Burners' Wood"
        short: Wood
        called: the {name} burners' wood
        aliases: [burners' wood, wood, woods, kiln]
        painting: forest
        tags: [wild, wood]
        works: {wood: 100, kiln: 100}
        description: >-
          Everything here is black on the side facing the kilns, including the [squirrels|washing|hens]. Three turf
          mounds smoke in a clearing of [birches|alders|thin oaks]. The burners sleep in snatches, in a cone of
          poles with [a doormat|a name on the door|curtains].
        glimpses:
          - The smoke finds you first, and shows you in.
          - Three black mounds, breathing quietly.
        ambience:
          - A mound slumps, and is patted.
          - Charcoal clinks like glass as it cools.
          - A smut settles on your nose.
        senses: ["The turf mounds [smoke|smoulder]", "The sooty bark [flakes|peels]", "The air smells of [wood tar|scorched turf] and", "The warm ground [steams|crunches]"]
        features:
          hearth:
            name: old hearth
            aliases: [hearth, kiln, mound, mounds]
            description: A black circle where the last burn was raked out, not very thoroughly.
            hides: [charcoal]

      - name: "{name} Plantation"
        short: Wood
        called: the {name} plantation
        aliases: [plantation, wood, woods, kiln]
        painting: forest
        tags: [wild, wood]
        works: {wood: 100, kiln: 100}
        description: >-
          These [oaks|larches|pines] were planted in rows for a navy, by somebody who had not been told how far it
          was to the sea. Each has a number, and the name of the part that it was to be. They are going for
          [firewood|clothes pegs|fence rails] instead, and the charcoal kiln stands in what would have been the
          flagship.
        glimpses:
          - The rows open and shut as you walk past.
          - You are back among the fleet.
        ambience:
          - The treetops make a noise like surf.
          - A trunk creaks, practising.
          - Kiln smoke drifts down the line.
        senses: ["The straight rows [march|recede]", "The painted numbers [peel|show pale]", "There is a smell of [sawdust|charcoal] and", "The kiln [fumes|smokes]"]
        features:
          tree:
            name: numbered tree
            aliases: [tree, number, label]
            description: 412, MAINMAST. It has grown with a bend in it, and is thought to have done so on purpose.
            hides: [firewood]

      - name: "{name} Old Holt"
        short: Wood
        called: the {name} old holt
        aliases: [holt, old holt, wood, woods, kiln]
        painting: forest
        tags: [wild, wood]
        works: {wood: 100, kiln: 100}
        description: >-
          A low, mossy, elbowing sort of wood, where the trees are asked before they are felled. Silence is taken
          for consent. The cutters [leave a crust on each stump|keep their axes in bags until the last moment|call
          each other by false names], and have put the kiln [behind a screen|where the older trees cannot see it].
        glimpses:
          - The holt makes room for you, grudgingly.
          - Moss, boulders and a feeling of having been mentioned.
        ambience:
          - A branch moves, and you look for the bird.
          - Moss drips.
          - Someone, far off, asks a question and waits.
        senses: ["The deep moss [swells|clings]", "The twisted boughs [groan|stoop]", "Everything smells of [moss|rotten wood] and", "The hidden kiln [smoulders|ticks]"]
        features:
          tree:
            name: spared tree
            aliases: [tree, oak, axe]
            description: >-
              It has a rope round it, and a rusted axe lying where it was dropped. This is the one that said
              something.
            hides: [nuts]

    shore:
      - name: "{name} Staithe"
        short: Staithe
        called: the {name} staithe
        aliases: [staithe, quay, jetty, shore, waterside]
        painting: shore
        tags: [waterside]
        works: {water: 200}
        description: >-
          A plank quay on [black|weedy|knock-kneed] legs, with flat boats nuzzling it. Nets hang along the rail like
          a giant's washing. The record fish is painted on a shed, life size, and [has been lengthened twice|goes
          round the corner|is smiling].
        glimpses:
          - The staithe booms under your boots.
          - Boats, nets and the great painted fish.
        ambience:
          - Two boats knock heads.
          - A cork bobs, and everyone looks.
          - Water slaps about under the planks.
        senses: ["The nets [sway|sag]", "The tarred planks [creak|flex]", "The place smells of [fish|tar] and", "The moored boats [bump|bob]"]
        features:
          baskets:
            name: fish baskets
            aliases: [baskets, basket, nets, shed]
            description: Stacked to drain. The bottom one was not quite emptied.
            hides: [fish]

      - name: "{name} Strand"
        short: Strand
        called: the {name} strand
        aliases: [strand, beach, shore, waterside]
        painting: shore
        tags: [waterside]
        works: {water: 200}
        description: >-
          A curve of [grey|white|clinking] shingle, with boats drawn up on it. Those too old to float have been
          turned over and lived in. Split fish hang on racks, guarded by [a child with a rattle|a cat that has given
          its word|a wooden owl].
        glimpses:
          - The shingle announces you.
          - Upturned boats, with smoke coming out of them.
        ambience:
          - The water turns a few pebbles over and puts them back.
          - A rack of fish swings in step.
          - A door opens in a hull.
        senses: ["The loose shingle [clinks|shifts]", "The fish racks [rattle|reek]", "The air carries a smell of [split fish|pitch] and", "The upturned boats [huddle|hunch]"]
        features:
          waterline:
            name: waterline
            aliases: [shingle, pebbles, flotsam, water]
            description: Corks, weed and one clog. Custom gives it to whoever bends down.
            hides: [firewood]

      - name: "{name} Weir"
        short: Weir
        called: the {name} weir
        aliases: [weir, river, shore, waterside]
        painting: shore
        tags: [waterside]
        works: {water: 200}
        description: >-
          The river slides over a long stone sill and into a row of wicker traps. Each place on the bank belongs to
          a family, and is worn to the family shape. [A heron|An otter|An old man called Perch] has the best one, by
          [seniority|force of character|ancient charter].
        glimpses:
          - The weir is still saying hush.
          - You come down to the smooth brown lip of the weir.
        ambience:
          - A branch hesitates at the sill, and goes over.
          - One of the traps kicks.
          - Foam goes round in the corner.
        senses: ["The river [slides|pours]", "The wicker traps [strain|quiver]", "The air smells of [wet willow|fish scales] and", "The worn bank [dips|slopes]"]
        features:
          traps:
            name: wicker traps
            aliases: [traps, trap, sill]
            description: >-
              Easy to get into and hard to leave, like a conversation in {name}. A spare net has washed in behind
              them.
            hides: [eel_net]

      - name: "{name} Stew Ponds"
        short: Ponds
        called: the {name} stew ponds
        aliases: [ponds, stew ponds, shore, waterside]
        painting: shore
        tags: [waterside]
        works: {water: 200}
        description: >-
          Monks dug these [three|five|seven] square ponds, one below another, and the carp have kept up the life.
          They rise in procession when a bell is rung. The oldest is called [the Abbot|Brother Lumpkin|Her
          Reverence], and is thrown back with an apology about once a month.
        glimpses:
          - The ponds lie in their row, contemplating.
          - Several round mouths come up to see who it is.
        ambience:
          - A carp says O.
          - A lily pad is shouldered aside.
          - One pond trickles into the next.
        senses: ["The square ponds [brim|glimmer]", "The slow carp [circle|glide]", "There is a smell of [pondweed|mud] and", "The mossy steps [glisten|descend]"]
        features:
          bell:
            name: feeding bell
            aliases: [bell, carp, steps]
            description: It hangs from a post at the water's edge. It is unsporting to ring it with a rod in your hand.
            uses:
              hands:
                tell: You ring. Forty carp assemble, see that you have brought nothing, and forgive you.

    mine:
      - name: "{name} Adit"
        short: Mine
        called: the {name} adit
        aliases: [adit, level, mine, smithy, forge]
        painting: minehead
        tags: [wild, mine]
        works: {seam: 200, smithy: 100}
        description: >-
          A timbered hole goes into the hill, and an orange stream comes out. Everything is stained with it, down to
          the [ducks|dinner|foreman's beard]. A smithy stands at the mouth, so that the iron can be made into picks
          to get more iron, a scheme that [nobody has questioned|just about breaks even].
        glimpses:
          - The ground turns orange, and there is the adit.
          - Cold air from the hill, hot air from the smithy.
        ambience:
          - A tub rumbles, deep in.
          - The smithy hammer counts to three.
          - A prop ticks.
        senses: ["The orange stream [trickles|gurgles]", "The pit props [strain|drip]", "Everything smells of [wet rust|hot iron] and", "Heat from the smithy [rolls|wafts]"]
        features:
          heap:
            name: spoil heap
            aliases: [heap, spoil, tub]
            description: Picked over by children, who are paid by the bucket and miss the heavy ones on purpose.
            hides: [ironstone]

      - name: "{name} Bell Pits"
        short: Pits
        called: the {name} bell pits
        aliases: [pits, bell pits, mine, smithy, forge]
        painting: minehead
        tags: [wild, mine]
        works: {seam: 200, smithy: 100}
        description: >-
          The miners of {name} dig a hole, widen it until it frightens them, and start another. There are [sixty|two
          hundred|more than anyone has counted], and the path goes between with great care. The smithy is on
          [skids|wheels|its fourth site], and follows the work about.
        glimpses:
          - You thread your way in among the holes.
          - A windlass, a smithy and a great many places not to step.
        ambience:
          - A bucket comes up, followed by a remark.
          - An old pit swallows a little more of its edge.
          - A head appears at ground level, and goes down.
        senses: ["The old pits [gape|yawn]", "The windlass [squeaks|leans]", "The place smells of [raw clay|forge smoke] and", "Red clay [clings|slumps]"]
        features:
          windlass:
            name: windlass
            aliases: [rope, bucket]
            description: >-
              One tug for up, two for down, and three for never mind the bucket. The last rope was retired while
              still good.
            hides: [rope]

      - name: "{name} Red Quarry"
        short: Quarry
        called: the {name} red quarry
        aliases: [quarry, red quarry, mine, smithy, forge]
        painting: minehead
        tags: [wild, mine]
        works: {seam: 200, smithy: 100}
        description: >-
          Half a hill has been taken away, and the other half shows its stripes like [bacon|a cut cake]. The third
          one down is iron. Ladders go up to it in relays, and at the bottom a furnace and smithy work under a roof
          dented by [near misses|dropped lunches|years of the word Below].
        glimpses:
          - The red cliff stands over its smithy.
          - You enter the quarry with one eye upwards.
        ambience:
          - Somebody calls “Below,” some time after the stone.
          - The furnace coughs.
          - Red dust settles in your creases.
        senses: ["The striped cliff [towers|looms]", "The lashed ladders [creak|flex]", "The air carries a smell of [rock dust|hot iron] and", "The furnace [growls|glows]"]
        features:
          shell:
            name: stone shell
            aliases: [shell, fossil, cliff]
            description: >-
              A coiled thing as big as a cartwheel, sticking out of the rock. The miners call it the Manager, and
              wish it good morning.
            hides: [ironstone]

      - name: "{name} Hammer Works"
        short: Ironworks
        called: the {name} hammer works
        aliases: [ironworks, hammer works, mine, smithy, forge]
        painting: forge
        tags: [wild, mine]
        works: {seam: 200, smithy: 100}
        description: >-
          A shaft goes down on one side of the yard, and on the other a tilt hammer as big as [a cow|a pulpit|a
          rowing boat] nods over its anvil. Everyone here talks in the gaps between blows, and goes on doing so at
          home. The hammer is called [Gentle Annie|the Curate|Baby].
        glimpses:
          - You feel the hammer in your teeth before you see it.
          - The yard jumps slightly, at regular intervals.
        ambience:
          - The hammer falls, and all the dust gets up.
          - A cage rattles in the shaft.
          - Sparks run across the yard and hide.
        senses: ["The tilt hammer [nods|looms]", "The black shaft [yawns|breathes coldly]", "The air smells of [hot iron|grease] and", "Scale underfoot [crunches|glitters]"]
        features:
          hammer:
            name: tilt hammer
            aliases: [hammer, anvil]
            description: >-
              The smith can crack a nut with it and not hurt the kernel. The results of the apprentices' attempts
              are all over the wall.
            hides: [nuts]

    shrine:
      - name: "{name} Chapel"
        short: Chapel
        called: the {name} chapel
        aliases: [chapel, church, shrine, temple]
        painting: shrine
        tags: [shrine]
        staff: [healer]
        indoors: true
        description: >-
          A small, thick chapel, sunk to its knees in graves. It belongs to the patron saint of [lost gloves|people
          who meant well|bad knees], who is painted on the wall [looking for something|with the face of whoever
          paid]. Herbs dry along the rafters, and the back pew has a pillow, for patients.
        glimpses:
          - You go down two steps into the hush.
          - Wax, herbs and the saint, still at it.
        ambience:
          - A candle leans, and recovers.
          - A dried leaf comes down from the rafters.
          - The bell rope stirs.
        senses: ["The painted saint [flakes|peers]", "The drying herbs [rustle|dangle]", "There is a smell of [sage|candle wax] and", "The cold flagstones [sweat|dip]"]
        features:
          pew:
            name: back pew
            aliases: [pew, pillow, pews]
            description: The sick are laid here, where they can hear the sermon and are encouraged to recover.
            uses:
              hands:
                tell: You lie down for a moment among the smell of herbs, and get up before anyone can preach.
                then: {heal: 2}

      - name: "{name} Holy Well"
        short: Holy Well
        called: the {name} holy well
        aliases: [holy well, shrine, temple]
        painting: shrine
        tags: [shrine]
        staff: [healer]
        description: >-
          A spring rises in a stone basin under a little roof. It is good for [warts|sore eyes|sulking] and fair for
          most other things, and tastes of [eggs|pennies|having been prayed at]. Crutches hang on the thorn beside
          it, and a healer keeps a hut close by, for what the water misses.
        glimpses:
          - The well is murmuring under its little roof.
          - Crutches click together in the thorn.
        ambience:
          - Sand dances at the bottom of the basin.
          - The cup swings on its chain.
          - A bent pin glints and settles.
        senses: ["The spring [bubbles|murmurs]", "The hanging crutches [clack|sway]", "Everything smells of [wet stone|moss] and", "The tin cup [clinks|drips]"]
        features:
          basin:
            name: stone basin
            aliases: [basin, water, cup, spring]
            description: >-
              The bottom is silver with bent pins. Among the offerings above it is a wooden leg, which raises
              questions.
            uses:
              hands:
                tell: You drink. Anything that tastes like that must be doing something.
                then: {heal: 2}

      - name: "{name} Hermitage"
        short: Hermitage
        called: the {name} hermitage
        aliases: [hermitage, cell, shrine, temple]
        painting: grotto
        tags: [shrine]
        staff: [healer]
        indoors: true
        description: >-
          A hermit cut this cell in the rock to get away from people, and was so wise about it that they came in
          hundreds. It now has [a porch|a visitors' book|a bench for the queue]. His successors do physic. His one
          recorded saying is carved over the altar, and is [GO AWAY|SHUT THE DOOR|NOT NOW].
        glimpses:
          - You duck into the rock, and the world is turned down.
          - The hermit's saying greets you from over the altar.
        ambience:
          - A drip falls in the place worn for it.
          - The lamp flutters.
          - Somebody outside is being quiet, loudly.
        senses: ["The chiselled walls [glitter|press close]", "The small lamp [flickers|glows]", "The place smells of [lamp oil|bitter herbs] and", "Jars in the niches [gleam|huddle]"]
        features:
          bed:
            name: stone bed
            aliases: [bed, pillow, altar]
            description: >-
              Bare rock, with a rock pillow. Behind it is the slot where he kept the mattress when there were
              visitors.
            hides: [blanket]

      - name: "{name} Spital"
        short: Spital
        called: the {name} spital
        aliases: [spital, hospital, almshouse, shrine, temple]
        painting: hall
        tags: [shrine]
        staff: [healer]
        indoors: true
        description: >-
          A long, scrubbed room with an altar at the end, founded by a merchant who had [had a fright|done something
          about grain|been told the odds]. Any traveller may claim a prayer and a crust. In return they must say
          that he was [not as bad as all that|much missed|taller than his statue].
        glimpses:
          - Soap, candles and the founder's anxious face.
          - The boards of the spital are still wet from the last scrubbing.
        ambience:
          - A pestle goes round, behind a screen.
          - A bucket is moved along.
          - A candle spits in front of the founder.
        senses: ["The scrubbed boards [flex|shine]", "The founder's statue [gazes|simpers]", "The air carries a smell of [lye soap|broth] and", "The folded linen [rests|lies stacked]"]
        features:
          cupboard:
            name: dole cupboard
            aliases: [cupboard, dole, statue, founder]
            description: It stands under the statue, who is pointing at it in case heaven should have missed it.
            hides: [bread]

    manor:
      - name: "{name} Hall"
        short: Hall
        called: "{name} Hall"
        aliases: [hall, manor, manor house, big house]
        painting: hall
        tags: [keep, house]
        indoors: true
        description: >-
          The family has been retreating from the roof for three generations, and now holds the great hall and one
          bedroom. Buckets stand about the floor, each with [a crest|its own name|a footman's old number]. The
          portraits all have the same [nose|chin|look of being owed money], and so does the dog.
        glimpses:
          - The portraits look down the family nose at you.
          - You steer in between the buckets.
        ambience:
          - A bucket sounds its note.
          - Plaster lands, in a distant wing.
          - A moth leaves the tapestry, full.
        senses: ["The dark portraits [glower|stare]", "The ranks of buckets [wait|rust]", "The air smells of [damp plaster|old dog] and", "The cold hearth [yawns|gapes]"]
        features:
          armour:
            name: suit of armour
            aliases: [armour, visor, suit]
            description: >-
              It was at a famous battle, on the way to being delivered. The visor is where the household keeps odds
              and ends.
            hides: [candle]

      - name: "{name} Peel Tower"
        short: Tower
        called: the {name} peel tower
        aliases: [tower, peel tower, keep, manor, manor house, big house]
        painting: gate
        tags: [keep, house]
        description: >-
          The lords of {name} live in four rooms, one on top of another, with the cows at the bottom for warmth. The
          front door is [twelve|fifteen] feet up. They have been ready for a raid for [ninety years|five
          generations], and [are beginning to feel slighted|send the enemy a card every new year].
        glimpses:
          - The tower stands with its ladder half drawn up.
          - You are inspected through a slit, and then a higher one.
        ambience:
          - A cow remarks on something from inside the wall.
          - The beacon basket squeaks.
          - A rug is shaken from the battlements.
        senses: ["The thick walls [loom|rise sheer]", "The long ladder [flexes|leans]", "There is a smell of [cows|peat smoke] and", "The beacon basket [rusts|juts]"]
        features:
          store:
            name: siege store
            aliases: [store, barrel, ladder]
            description: A barrel by the ladder, where provisions are put out when they have waited long enough.
            hides: [cheese]

      - name: "{name} Grange"
        short: Grange
        called: "{name} Grange"
        aliases: [grange, moat, manor, manor house, big house]
        painting: gate
        tags: [keep, house]
        description: >-
          A comfortable brick house, sitting in its moat like someone in a bath. The drawbridge has [roses|a vine|a
          hen coop] on it and will not be going up again. The yews are clipped into [peacocks|chessmen|past
          stewards], and tenants wait among them with their hats off and their stories ready.
        glimpses:
          - The grange and its reflection both look well fed.
          - You cross the drawbridge, which has taken root.
        ambience:
          - A swan rings the kitchen bell.
          - Shears click behind a hedge.
          - A window opens, and crumbs fall in the moat.
        senses: ["The still moat [glimmers|brims]", "The old brick [crumbles|glows softly]", "Everything smells of [yew clippings|pond water] and", "The clipped yews [pose|loom]"]
        features:
          table:
            name: rent table
            aliases: [table, drawers, yews]
            description: >-
              It stands in the porch, with a drawer for each tenant. Some rents are still a rose, a peppercorn, or
              not mentioning something.
            hides: [pepper_pot]
