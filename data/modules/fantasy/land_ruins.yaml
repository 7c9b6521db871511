# Every region has one ruin, and its town has a story about it.
land:
  ruins:
    - place:
        name: "{name} Abbey"
        short: Abbey
        called: "{name} Abbey"
        aliases: [abbey, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [bat, bat]
        description: >-
          The roof has gone, and the arches go on holding up the place where it was. [Sheep|Nettles|Young ash trees]
          fill the choir. One great window stands empty at the end, showing [the same hill that was once in the
          glass|a better picture than it used to].
        glimpses:
          - The arches stand about with nothing to do.
          - You lower your voice, though there is no ceiling to mind.
        ambience:
          - A stone drops from the tracery.
          - Jackdaws take the responses.
          - Something sighs along the cloister.
        senses: ["The bare arches [soar|tower]", "The empty window [gapes|looms]", "The air smells of [old mortar|nettles] and", "Grass in the nave [ripples|whispers]"]
        features:
          cupboard:
            name: cellarer's cupboard
            aliases: [cupboard, aumbry, wall]
            description: Scratched inside the door is a very long conversation about whose turn it was.
            loot: cache
          stair:
            name: night stair
            aliases: [stair, stairs, steps]
            description: It climbs the wall and stops. There is a niche near the top, with a bottle in it.
            feats:
              climb:
                difficulty: 12
                success:
                  tell: You go up where the monks came down, and find what got them through the early service.
                  then: {items: [plum_brandy]}
                failure:
                  tell: The ninth step has left the order.
                  then: {hurt: 2}
      lore:
        title: "{name} Abbey"
        brief: >-
          The monks of {name} Abbey took a vow of silence, and so nobody liked to mention the smoke. The cellarer's
          cupboard came through it, they say, and so did the bats.
        direct: ["{name} abbey"]

    - place:
        name: "{name} Folly"
        short: Folly
        called: the {name} folly
        aliases: [folly, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [bandit]
        description: >-
          A ruined castle, built that way on purpose to improve a view. It has since fallen down in earnest, and you
          can tell the real damage because it is [less tasteful|in the wrong places]. The back is only props. There
          is a cell for an ornamental hermit, with [a false beard on a nail|his hours on the door|a bell to ring for
          wisdom].
        glimpses:
          - The folly presents its good side.
          - You come round the battlements and meet the props.
        ambience:
          - A piece of imitation decay falls off.
          - Plaster ivy clicks against real ivy.
          - A prop groans, sincerely.
        senses: ["The sham battlements [teeter|sag]", "The timber props [creak|strain]", "There is a smell of [damp plaster|rotten wood] and", "The plaster [crumbles|flakes]"]
        features:
          cell:
            name: hermit's cell
            aliases: [cell, bed, mattress]
            description: A stone couch, a skull and an hourglass, all wood. Somebody has been keeping things in the skull.
            loot: cache
      lore:
        title: "{name} Folly"
        brief: >-
          A squire built {name} Folly ready ruined, to save time. He hired a hermit for it, but the man kept coming
          to the inn. Whoever lives there now is not being paid to.
        direct: ["{name} folly"]

    - place:
        name: Old {name}
        short: Old Town
        called: Old {name}
        aliases: [old town, lost village, village, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [rat, rat]
        description: >-
          A street of doorsteps, with no houses behind them. The people took everything else when they moved, [beam
          by beam|in one night|including the pond]. [Rhubarb|A gooseberry bush|Lilac] still marks each garden, and
          one chimney stands at the end, whose owner would not go.
        glimpses:
          - The doorsteps lie in their two rows.
          - You keep to the street, though you could walk through anyone's parlour.
        ambience:
          - A gate swings, in no fence.
          - Soot falls in the lone chimney.
          - Something runs from one house to the next without using the doors.
        senses: ["The worn doorsteps [wait|tilt]", "The lone chimney [leans|towers]", "Everything smells of [nettles|old soot] and", "The lost gardens [run wild|rustle]"]
        features:
          chimney:
            name: lone chimney
            aliases: [chimney, hearth, hearthstone]
            description: The hearthstone has been lifted and put back a great many times, by someone who liked to check.
            loot: cache
          doorsteps:
            name: doorsteps
            aliases: [doorstep, steps, step]
            description: Under every one is a key.
      lore:
        title: Old {name}
        brief: >-
          Old {name} is where we used to be. We moved to get away from one particular neighbour, and took the houses
          with us. He is supposed to have had money under the hearth.
        direct: ["old {name}"]

    - place:
        name: "{name} Watchtower"
        short: Watchtower
        called: the {name} watchtower
        aliases: [watchtower, tower, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [skeleton]
        description: >-
          A [round|square|five-sided] tower, split from top to bottom so that the stair shows like the inside of a
          shell. The beacon on top is still laid. Days have been scratched on the wall in fives, [all the way up|and
          go round twice|and the last few are quite fresh].
        glimpses:
          - The split tower is still looking the other way.
          - You come under the tower, and feel reported.
        ambience:
          - Mortar trickles down the stair.
          - The beacon basket creaks.
          - There is a scratch, as of one more day.
        senses: ["The broken stair [spirals|juts]", "The tally marks [march|crowd together]", "The place smells of [cold stone|rust] and", "The iron beacon [rusts|perches]"]
        features:
          locker:
            name: sentry's locker
            aliases: [locker, chest, kit]
            description: Laid out for inspection, and has been for two hundred years.
            loot: cache
          beacon:
            name: beacon
            aliases: [basket, stair, top]
            description: The stair goes most of the way, with omissions.
            feats:
              climb:
                difficulty: 13
                success:
                  tell: You reach the top. There is still nobody coming, but the means of saying so has kept well.
                  then: {items: [fire_flask]}
                failure:
                  tell: You tread on one of the omissions.
                  then: {hurt: 3}
      lore:
        title: "{name} Watchtower"
        brief: >-
          They put a sentry in {name} Watchtower and told him to stay until he was relieved. Then the war ended, and
          everyone thought that someone else had gone up to say.
        direct: ["{name} watchtower", "{name} tower"]

    - place:
        name: "{name} Baths"
        short: Baths
        called: the {name} baths
        aliases: [baths, bath house, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [adder, adder]
        description: >-
          Some older people built these baths, and the water is still warm. Broken columns stand round a
          [green|milky|steaming] pool. The floor is a picture of [a sea god|dolphins|a banquet] in very small tiles,
          and hollow underneath, where things that like warmth have found it.
        glimpses:
          - Warm, eggy air comes through the columns.
          - The tiles click under your boots.
        ambience:
          - A slow bubble arrives and excuses itself.
          - Something dry slides along a flue.
          - A tile comes loose from the picture.
        senses: ["The warm pool [steams|ripples]", "The small tiles [glint|glisten]", "The steam smells of [sulphur|warm stone] and", "The broken columns [lean|sweat]"]
        features:
          niches:
            name: changing niches
            aliases: [niches, niche, lockers]
            description: A row of stone pigeonholes for clothes. One bather never came back for his things.
            loot: cache
          pool:
            name: warm pool
            aliases: [pool, water, bath]
            description: Scraps of lead lie on the steps, each with a curse on whoever took the writer's towel.
            uses:
              hands:
                tell: You lower yourself in as far as seems wise, and understand for a moment why they had an empire.
                then: {heal: 3}
      lore:
        title: "{name} Baths"
        brief: >-
          The old people built {name} Baths and washed every day, and look what became of them. The water is still
          hot. So are the adders, which makes them quick.
        direct: ["{name} baths"]

    - place:
        name: "{name} Playhouse"
        short: Playhouse
        called: the {name} playhouse
        aliases: [playhouse, theatre, ruin, ruins]
        painting: hall
        tags: [wild, ruin]
        description: >-
          A ring of rotten galleries, open to the sky, round a stage. The last scene is still set, and is [a forest,
          with a real one coming through|a palace|a shipwreck]. [Pigeons|Owls|Ferns] have all the best seats, and a
          wooden cloud hangs overhead by one rope.
        glimpses:
          - The galleries wait for you to begin.
          - You enter, left.
        ambience:
          - A pigeon claps.
          - The wooden cloud turns on its rope.
          - Somewhere a sheet of tin mutters thunder.
        senses: ["The galleries [sag|tilt]", "The painted scenery [peels|flaps]", "The air smells of [rotten timber|mouldy canvas] and", "The wooden cloud [twists|sways]"]
        features:
          basket:
            name: property basket
            aliases: [basket, hamper, props]
            description: >-
              Crowns, daggers and a plaster ham. One or two things are real, the company having been unable to
              afford imitations.
            loot: cache
        trap:
          name: demon's trapdoor
          aliases: [trapdoor, trap]
          description: A square of stage on a hair spring, for sudden exits.
          difficulty: 12
          damage: 1d6
          type: blunt
          salvage: [rope]
          spotted: One square of the boards has a chalk cross on it. You decline the mark.
          dodged: A trapdoor drops, and you get across it with a leap that deserved an audience.
          sprung: A trapdoor drops, and you leave the scene as the demon king used to, but without the mattress.
      lore:
        title: "{name} Playhouse"
        brief: >-
          {name} Playhouse closed in the interval, when the company left with the takings. Some of the audience
          waited two days. Keep off the middle of the stage.
        direct: ["{name} playhouse", "{name} theatre"]

    - place:
        name: "{name} Long Barrow"
        short: Long Barrow
        called: the {name} long barrow
        aliases: [long barrow, dolmen, ruin, ruins]
        painting: mound
        tags: [wild, ruin]
        creatures: [skeleton]
        description: >-
          The earth has worn off this grave, leaving a slab the size of a barn door on [three|four|five] stone legs.
          It is carved all over with [spirals|small cups|what may be a map]. The occupant was buried with everything
          needed for the next world, and [has not yet set out|seems to be waiting for someone else].
        glimpses:
          - The great slab stands on its legs like a table for nobody.
          - The grass goes quiet round the long barrow.
        ambience:
          - Something clicks, under the slab.
          - A snail follows one of the carvings.
          - Cold comes out between the stones.
        senses: ["The great capstone [looms|rests]", "The worn carvings [wander|show faintly]", "There is a smell of [cold earth|lichen] and", "The dark chamber [gapes|yawns]"]
        features:
          pots:
            name: grave pots
            aliases: [pots, pot, chamber]
            description: Packed for a long journey by somebody who kept thinking of one more thing.
            loot: grave_goods
          stone:
            name: blocking stone
            aliases: [stone, slab]
            description: It shuts off the inner end, and has been shoved at from both sides.
            feats:
              force:
                difficulty: 14
                success:
                  tell: The stone grates aside. Behind it is the one thing that was packed for best.
                  then: {items: [silver_torc]}
                failure:
                  tell: The stone rocks, thinks, and comes back on your foot.
                  then: {hurt: 2}
      lore:
        title: "{name} Long Barrow"
        brief: >-
          Nobody knows who is in {name} Long Barrow, but he is a light sleeper. My grandfather took a pot from there
          once, and had to stand and watch it fetched back.
        direct: ["{name} long barrow", "{name} dolmen"]

    - place:
        name: "{name} Glasshouse"
        short: Glasshouse
        called: the {name} glasshouse
        aliases: [glasshouse, garden, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [puffball]
        description: >-
          The mansion has vanished, but its glasshouse is still here, held up by what it was built to hold in. [A
          vine|A fig|Something with leaves like tea trays] has put its elbows through the roof. The labels [are
          hopelessly out of date|have been carried twenty feet up|are in a learned language, except one that says
          NO].
        glimpses:
          - Green light and broken glass.
          - The glasshouse has grown since you were here.
        ambience:
          - A pane slides, and is caught by a leaf.
          - A pod bursts.
          - A tendril is nearer than it was.
        senses: ["The cracked panes [rattle|glint]", "The huge leaves [droop|nod]", "Everything smells of [sap|leaf mould] and", "The iron ribs [rust|groan]"]
        features:
          bench:
            name: potting bench
            aliases: [bench, drawer, pots]
            description: >-
              The gardener's diary lies open. It says Doing well, then Doing very well, then Must speak to her
              ladyship.
            loot: cache
      lore:
        title: "{name} Glasshouse"
        brief: >-
          A lady sent all over the world for things to put in {name} Glasshouse, and they all took. The gardener
          kept good physic in his bench. Do not stand still near the mushrooms.
        direct: ["{name} glasshouse"]

    - place:
        name: "{name} Dry Bridge"
        short: Dry Bridge
        called: the {name} dry bridge
        aliases: [dry bridge, ruin, ruins]
        painting: bridge
        tags: [wild, ruin]
        creatures: [bandit, archer]
        description: >-
          A splendid bridge of [five|seven|nine] arches stands in a field. The river left [the week it was
          opened|during the speeches|without giving a reason], and the middle span has since fallen on the grass.
          There are signs of cooking under the end arch.
        glimpses:
          - The bridge strides across its field.
          - You pass under the arches, perfectly dry.
        ambience:
          - A mooring ring clinks.
          - Grass flows under the arches.
          - A stone drops, with no splash.
        senses: ["The tall arches [stride|tower]", "The old river bed [winds|meanders]", "The place smells of [meadow grass|old smoke] and", "Soot on the stones [clings|flakes]"]
        features:
          arch:
            name: end arch
            aliases: [arch, camp, bedding]
            description: Somebody has moved in, and has a good deal of luggage with other people's initials.
            loot: cache
          span:
            name: broken span
            aliases: [span, gap]
            description: Ten feet of nothing. On the far side is the toll box, which nobody has been able to empty.
            feats:
              jump:
                difficulty: 13
                success:
                  tell: You clear it, collect the takings of the opening day, and clear it again.
                  then: {coins: 8}
                failure:
                  tell: You see exactly where the river would have broken your fall.
                  then: {hurt: 3}
      lore:
        title: "{name} Dry Bridge"
        brief: >-
          We saved for thirty years to build {name} Dry Bridge, only it was not called that then. The river moved.
          There are people under it now who will take a toll off you either way.
        direct: ["{name} dry bridge"]

    - place:
        name: "{name} Star Tower"
        short: Star Tower
        called: the {name} star tower
        aliases: [star tower, observatory, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [wisp]
        description: >-
          A stumpy tower with a [copper|lead|slate] dome, slit like a money box. Inside, brass planets as big as
          [cheeses|heads|puddings] have rusted to a stop on their arms. Sums cover the walls, getting larger as they
          go, and end at the door.
        glimpses:
          - The dome gapes at the sky.
          - You duck under an outer planet.
        ambience:
          - A cog lets go of one tooth.
          - A small moon trembles on its wire.
          - The dome booms softly.
        senses: ["The brass planets [hang motionless|glint]", "The chalked sums [sprawl|swarm]", "The air carries a smell of [old brass|chalk] and", "The slit dome [whistles|gapes]"]
        features:
          desk:
            name: astronomer's desk
            aliases: [desk, drawer, sums]
            description: >-
              The last line of working says Tuesday, and is underlined three times. The drawers were left in a
              hurry.
            loot: cache
          planets:
            name: brass planets
            aliases: [planets, orrery, handle]
            description: The handle is seized solid. The smallest world has a red stone set in it, to show where you are.
            feats:
              force:
                difficulty: 13
                success:
                  tell: The heavens shriek and go round once, and the smallest world drops its jewel in your hand.
                  then: {items: [garnet_ring]}
                failure:
                  tell: The handle gives all at once, and a planet gets you behind the ear.
                  then: {hurt: 2}
      lore:
        title: "{name} Star Tower"
        brief: >-
          The astronomer at {name} Star Tower worked out the day the world would end, and ran up bills accordingly.
          He left on the Wednesday. There is still a light up there, some nights.
        direct: ["{name} star tower", "{name} observatory"]

    - place:
        name: "{name} Mint"
        short: Mint
        called: the {name} mint
        aliases: [mint, ruin, ruins]
        painting: crypt
        tags: [wild, ruin]
        description: >-
          A low, windowless building with its door lying in front of it. Coins were struck here for a king who
          reigned for [nine days|one summer|most of an afternoon]. The floor glitters with spoiled blanks, and his
          face looks up from all of them, [hopefully|slightly off centre|with the chin they had agreed on].
        glimpses:
          - Blanks slither and chink underfoot.
          - The same small face looks up at you, several thousand times.
        ambience:
          - A blank rolls off the bench and takes a long time to lie down.
          - A chain ticks overhead.
          - Rust sifts from the press.
        senses: ["The great press [rusts|looms]", "The scattered blanks [glitter|wink]", "The air smells of [cold metal|stale charcoal] and", "The thick walls [sweat|press close]"]
        features:
          chest:
            name: assay chest
            aliases: [chest, box]
            description: >-
              It has three locks, for three officials who did not trust each other. All three knew about the loose
              bottom.
            loot: hidden_cache
        trap:
          name: drop stamp
          aliases: [stamp, press, trap]
          description: A hundredweight of iron, hauled up to the roof and tied to the doorsill.
          difficulty: 14
          damage: 2d4
          type: blunt
          salvage: [iron]
          spotted: There is a king's head printed very deeply in the threshold. You look up, and step round.
          dodged: A chain rattles, and a drop stamp makes legal tender of the place where you were.
          sprung: A chain rattles, and a drop stamp catches your shoulder. You will bear the king's likeness for a week.
      lore:
        title: "{name} Mint"
        brief: >-
          {name} Mint made money for a king who was over before it cooled. There is a chest in there yet. People who
          go in for it come out with his face on them.
        direct: ["{name} mint"]

    - place:
        name: "{name} Kennels"
        short: Kennels
        called: the {name} kennels
        aliases: [kennels, lodge, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [wolf]
        description: >-
          The hunting lodge was timber and has gone, but the kennels were [marble|dressed stone|built by a cathedral
          mason]. Forty little doorways face a court, each with a name over it, such as [Ringwood|Bellman|Duchess]
          and [Trouble|Biter|Spare]. One has fresh bones outside.
        glimpses:
          - Forty small doorways watch you come in.
          - You cross the court, trying not to smell like a deer.
        ambience:
          - A chain drags an inch.
          - Something turns round three times and lies down.
          - A bone rocks on the paving.
        senses: ["The little doorways [gape|yawn]", "The carved names [linger|show clearly]", "There is a smell of [old bones|dog] and", "Old straw [moulders|rustles]"]
        features:
          loft:
            name: huntsman's loft
            aliases: [loft, ladder, bed]
            description: >-
              A shelf over the boiler, a good deal smaller than what the dogs had. He kept his savings in the wall.
            loot: cache
      lore:
        title: "{name} Kennels"
        brief: >-
          The old lord spent everything on {name} Kennels, to keep the wolves down, and slept in a shed. The wolves
          think very highly of the building.
        direct: ["{name} kennels"]

    - place:
        name: "{name} Pest House"
        short: Pest House
        called: the {name} pest house
        aliases: [pest house, ruin, ruins]
        painting: ruin
        tags: [wild, ruin]
        creatures: [spider]
        description: >-
          A long, low house, built a careful distance from everything. Food was passed in on [a shovel|a very long
          pole|a little cart, with a string]. The beds are still in their rows, curtained with cobweb, and the walls
          are covered with [games of noughts and crosses|a serial story, in many hands|drawings of dinners].
        glimpses:
          - The pest house keeps its distance.
          - You find that you are breathing through your sleeve again.
        ambience:
          - A cobweb curtain draws itself a little.
          - The serving hatch taps.
          - A bottle rolls under a bed.
        senses: ["The rows of beds [sag|wait]", "The grey webs [stir|billow]", "Everything smells of [old vinegar|limewash] and", "The scribbles on the walls [sprawl|crowd together]"]
        features:
          press:
            name: doctor's press
            aliases: [press, cupboard, bottles]
            description: >-
              A beaked mask hangs on the door, with a smile drawn on it for the children. Some of the stock has
              kept.
            loot: cache
          drawer:
            name: locked drawer
            aliases: [drawer, lock]
            description: It is labelled THE ONE THAT WORKS.
            feats:
              pick:
                difficulty: 12
                success:
                  tell: The lock turns. There was one dose left, and nobody left ill.
                  then: {items: [healing_potion]}
                failure:
                  tell: Your hand slips, and the rusty lock plate takes a piece of it.
                  then: {hurt: 1}
      lore:
        title: "{name} Pest House"
        brief: >-
          Everyone in {name} Pest House got better, as it happens, but they had been enjoying the rest and did not
          let on for a year. The doctor's things are still there, under the webs.
        direct: ["{name} pest house"]

    - place:
        name: "{name} Maze"
        short: Maze
        called: the {name} maze
        aliases: [maze, labyrinth, ruin, ruins]
        painting: wilds
        tags: [wild, ruin]
        creatures: [boar]
        description: >-
          A [yew|box|holly] maze, unclipped for a century and now more of a solid. Something heavy has made its own
          way to the middle, in a straight line. There stands a roofless summerhouse, with a statue of
          [Patience|Truth, looking lost|a boy pointing the wrong way].
        glimpses:
          - You take the short way into the maze, stooping.
          - The hedges close in, and offer you several bad ideas.
        ambience:
          - Twigs crack, one hedge away.
          - A length of old string stirs on a branch.
          - A bird goes over the top, smugly.
        senses: ["The overgrown hedges [bulge|rustle]", "The mossy statue [leans|stares]", "The place smells of [bruised leaves|damp earth] and", "The trampled tunnel [gapes|runs straight]"]
        features:
          summerhouse:
            name: summerhouse
            aliases: [statue, plinth, prize, box]
            description: >-
              WELL DONE, says the plinth, and there is a box in it for the first to arrive. The seal is unbroken.
            loot: hidden_cache
      lore:
        title: "{name} Maze"
        brief: >-
          There is a prize in the middle of {name} Maze, and nobody ever won it, because the gardener forgot to
          leave a way in. I hear that a boar has since made one.
        direct: ["{name} maze"]
