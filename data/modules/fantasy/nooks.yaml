# Small places that are there once somebody looks for them. Each must suit any town, and its aliases are the
# words that ask for it, so no two share one.
nooks:
  cellar:
    fits: [house, shop, shrine, keep]
    direction: down
    percent: 100
    place:
      name: Cellar
      called: the cellar
      short: Cellar
      aliases: [cellar, basement, undercroft, wine cellar, root cellar, coal hole]
      tags: [cellar]
      painting: cellar
      indoors: true
      description: >-
        A low vault of [sweating brick|rough stone|chalk and old beams], with just enough light from the steps to
        bump into things by. It smells of [earth and apples|old vinegar|cold potatoes]. Everything that was too good
        to throw away has been brought down here to get worse.
      glimpses:
        - The cold comes up the steps to meet you.
        - The cellar has kept everything just as damp as you left it.
      ambience:
        - Something drips, and takes a long time about the next one.
        - Footsteps cross overhead, trailing dust.
        - A woodlouse sets out across the floor.
      senses: ["The cold walls [sweat|bulge]", "The place smells of [earth|mildew] and", "A draught from the steps [creeps|sighs]", "The old crates [moulder|slump]"]
      features:
        crates:
          name: stack of crates
          aliases: [crates, crate, boxes]
          description: >-
            Soft at the corners, and labelled by someone who was sure they would remember what the letters stood
            for.
          hides: [candle]
    dressings:
      flooded: An inch of black water covers the floor, with a plank laid across it.
      bricked: One arch has been bricked up, in more of a hurry than the rest.
      sprouting: A forgotten sack of onions has sent out long white shoots towards the steps.
      den: Somebody has made a private corner here, with a stool and one cup.

  attic:
    fits: [house, inn, shop, mill]
    direction: up
    percent: 100
    place:
      name: Attic
      called: the attic
      short: Attic
      aliases: [attic, loft, garret, eaves, roof space, lumber room]
      tags: [attic]
      painting: storeroom
      indoors: true
      description: >-
        The roof comes down on both sides, so that you can stand upright only along the middle. Light gets in
        through [a slipped tile|one round window|a gap by the chimney] and falls on [a three-legged chair|an empty
        cradle|a rolled-up carpet]. The dust is as thick as felt.
      glimpses:
        - You find the low beam again, by the same method.
        - Your own footprints lead away through the dust.
      ambience:
        - The rafters tick.
        - Something with small feet runs the length of the roof.
        - A cobweb fills and slackens like a sail.
      senses: ["The rafters [creak|slant]", "The dust [lies thick|drifts]", "A cobweb [billows|trembles]", "The air carries a smell of [dry timber|mice] and"]
      features:
        trunk:
          name: old trunk
          aliases: [trunk, chest, lid]
          description: Full of clothes for occasions that have stopped happening. The moths have been to all of them.
          hides: [blanket]
    dressings:
      pigeons: Pigeons have got in, and look at you as though you had not knocked.
      herbs: Bunches of herbs hang from the ridge, dried past all recognition.
      portrait: A portrait has been stood with its face to the wall, and one look shows why.
      pans: Five pans stand about the floor, each under its own leak.

  kitchen:
    fits: [inn, house, keep, mill]
    percent: 100
    place:
      name: Kitchen
      called: the kitchen
      short: Kitchen
      aliases: [kitchen, scullery, cookhouse, kitchens]
      tags: [kitchen]
      painting: inn
      indoors: true
      description: >-
        A hot, crowded room, arranged round a table scrubbed nearly white. [Copper pans|Strings of onions|Ladles in
        order of size] hang at the height of your forehead, and a pot of [barley broth|pease pudding|something grey
        and patient] mutters over the fire.
      glimpses:
        - The heat of the kitchen wraps round you like a towel.
        - The pot is still going, on the same subject.
      ambience:
        - The pot lid lifts, says something and sits down.
        - Fat spits in the fire.
        - A stack of bowls shifts to a more comfortable position.
      senses: ["The cooking fire [crackles|spits]", "The air smells of [onions|hot fat] and", "Steam from the pot [curls|billows]", "The scrubbed table [gleams|stands square]"]
      features:
        pot:
          name: cooking pot
          aliases: [pot, cauldron, fire, hearth]
          description: Black outside and brown within. It has never been empty long enough to wash.
        table:
          name: kitchen table
          aliases: [table, drawer]
          description: Chopped hollow in the middle. The drawer opens an inch and then meets a ladle.
          hides: [oatcake]
    dressings:
      cat: A cat sits beside the butter, looking firmly at something else.
      dishes: The washing-up has been stacked by someone with a future in cathedrals.
      plucking: Half a plucked goose lies on the table, and the other half's feathers are everywhere.
      notice: Over the hearth is chalked WHO HAS HAD THE BIG SPOON.

  pantry:
    fits: [kitchen]
    percent: 100
    place:
      name: Pantry
      called: the pantry
      short: Pantry
      aliases: [pantry, larder, buttery, food store]
      tags: [pantry]
      painting: storeroom
      indoors: true
      description: >-
        A cool slot of a room, shelved to the ceiling, in which you must decide which way to face before you enter.
        [Crocks of dripping|Jars of pickled cabbage|Cheeses in muslin] stand in ranks, and [a ham|a side of bacon|a
        net of turnips] turns slowly on a hook.
      glimpses:
        - You edge in among the shelves.
        - It is cool and dim, and everything has a lid on.
      ambience:
        - A fly walks round the rim of a crock, looking for the door.
        - Something rustles, and stops when you listen.
        - A jar lets out one small bubble.
      senses: ["The shelves [bow|groan]", "There is a smell of [vinegar|cheese rind] and", "The cold slab [sweats|gleams]", "The rows of jars [glint|crowd together]"]
      features:
        shelves:
          name: pantry shelves
          aliases: [shelves, shelf, jars, crocks]
          description: The dull things are at the front. The good things are at the top, behind the dull things.
          hides: [apple]
    dressings:
      marked: The level in every jar has been marked with a suspicious line of chalk.
      mouse: A mousetrap stands on the floor, neatly relieved of its cheese.
      jam: One whole shelf is plum jam, from a year when things got out of hand.
      pie: A pie has been cut into and pushed together again to look whole.

  back_room:
    fits: [shop, inn, workshop, gatehouse, shrine]
    percent: 100
    place:
      name: Back room
      called: the back room
      short: Back room
      aliases: [back room, backroom, back parlour, parlour, snug, office, private room, vestry]
      tags: [back_room]
      painting: room
      indoors: true
      description: >-
        This is the side of things that the public is not shown. There is [a sagging armchair|a bench with one
        cushion|a stool mended with string], a table covered in reckonings, and [a window on to a wall|a stove the
        size of a hat|a curtain that does not meet]. Voices from the front arrive with the words worn off.
      glimpses:
        - The door shuts, and the world goes woolly.
        - The reckonings have not added themselves up.
      ambience:
        - A paper slides off the heap and under the table.
        - Somebody laughs on the other side of the wall.
        - The door stirs on its latch.
      senses: ["The heaped papers [curl|slump]", "Small sounds from the front [murmur|carry faintly]", "Everything smells of [ink|candle ends] and", "The worn seat [sags|creaks]"]
      features:
        table:
          name: cluttered table
          aliases: [table, papers, reckonings, desk]
          description: The same column has been added three times, with three results. The nicest has been underlined.
    dressings:
      cards: Four hands of cards lie face down, as if everybody had just heard something.
      slippers: A pair of slippers waits under the table, trodden flat at the heels.
      spyhole: A knot has been pushed out of the door, at about the height of an eye.
      supper: Somebody's supper sits under a bowl, on its third interruption.

  guest_room:
    fits: [inn, house, keep]
    direction: up
    percent: 100
    place:
      name: Guest room
      called: the guest room
      short: Guest room
      aliases: [guest room, bedroom, bedchamber, guestroom, spare room, chamber, lodgings]
      tags: [guest_room]
      painting: room
      indoors: true
      beds: true
      description: >-
        A bed, a peg and a jug, under a ceiling that slopes just where you would sit up. The quilt is [patched in
        nine colours|as heavy as a door|thin but well meant], and the window looks out on [a chimney|a great deal of
        roof|somebody else's window].
      glimpses:
        - The bed is still there, making its case.
        - The floor tilts you gently towards the window.
      ambience:
        - The bed creaks, with nobody on it.
        - Somebody coughs, two walls away.
        - The shutter taps at its hook.
      senses: ["The quilt [sags|bunches]", "The ceiling [slopes|stoops]", "The place smells of [linen|tallow] and", "The window [rattles|whistles]"]
      features:
        bed:
          name: bed
          aliases: [mattress, quilt, pillow]
          description: Stuffed with straw, and shaped to fit a much shorter guest who slept in a curve.
        jug:
          name: jug and basin
          aliases: [jug, basin, washstand]
          description: The water is clean, and cold enough to settle the question of washing.
    dressings:
      sampler: A sampler over the bed says REST, in stitches pulled very tight.
      sock: The last guest has left one sock on the peg, like a flag.
      tally: Someone has kept a score on the wall, headed FLEAS and ME.
      lavender: A sprig of lavender has been laid on the pillow, and is doing what it can.

  stables:
    fits: [inn, keep, gatehouse, barn, mill]
    direction: out
    percent: 80
    place:
      name: Stables
      called: the stables
      short: Stables
      aliases: [stables, stable, horse stalls, stable block, tack room]
      tags: [stables]
      painting: storeroom
      indoors: true
      description: >-
        A row of stalls, warm and dim, and cleaner than most bedrooms. [A grey mare|An elderly mule|A carthorse the
        size of a shed] looks over a half door to see whether you are food. Harness hangs along the wall, and the
        straw is [fresh and deep|trodden to gold dust|mostly on the outside of the stalls].
      glimpses:
        - A long face swings round to see who it is.
        - Straw, leather and warm breath.
      ambience:
        - A hoof shifts on the cobbles.
        - Something blows a long sigh down its nose.
        - A halter ring clinks.
      senses: ["The straw [rustles|prickles]", "The air carries a smell of [hay|saddle soap] and", "The hanging harness [sways|jingles]", "A heavy hoof [scrapes|shifts]"]
      features:
        straw:
          name: heap of straw
          aliases: [straw, hay, manger]
          description: Deep, dry and hollowed in the middle by someone who was meant to be working.
          hides: [horseshoe]
    dressings:
      goat: A goat lives here too, in some kind of advisory post.
      nests: Mud nests line the beam, each with a white splash beneath.
      biter: One stall is chalked HE BITES, and lower down, more shakily, BOTH ENDS.
      saddle: A fine saddle sits on a rail, waiting for a horse to deserve it.

  yard:
    fits: [inn, house, shop, workshop, mill, barn]
    direction: out
    percent: 80
    place:
      name: Yard
      called: the yard
      short: Yard
      aliases: [yard, backyard, back yard, courtyard, innyard, farmyard]
      tags: [yard]
      painting: alley
      indoors: false
      description: >-
        A walled square of [cobbles|beaten earth|cracked flagstones], sloping to a drain. It holds a pump, a
        chopping block and [a cart with no wheels|a wheel with no cart|most of a mangle], which somebody is going to
        see to.
      glimpses:
        - The yard is as you left it, and nothing has been seen to.
        - You step out among the buckets.
      ambience:
        - The pump lets fall a drop.
        - A sparrow goes through the sweepings.
        - A gate bumps against its post.
      senses: ["The pump [drips|rusts]", "The high walls [loom|bulge]", "The air smells of [split logs|drains] and", "The chopping block [squats|waits]"]
      features:
        pump:
          name: pump
          aliases: [handle, trough, water]
          description: It screams twice, coughs, and delivers the water into your boot.
        woodpile:
          name: woodpile
          aliases: [wood, logs, block, chopping block]
          description: Stacked beautifully at one end, and then the light went.
          hides: [firewood]
    dressings:
      washing: A line of shirts hangs across it, holding hands.
      hens: Three hens are going over the ground like bailiffs.
      hopscotch: A hopping game has been chalked on the ground, with a great many rules beside it.
      kennel: There is a kennel with a very large chain, and a very small bowl.

  privy:
    fits: [inn, house, yard, garden, keep, gatehouse, workshop, mill]
    direction: out
    percent: 90
    place:
      name: Privy
      called: the privy
      short: Privy
      aliases: [privy, toilet, outhouse, latrine, lavatory, loo, bathroom, garderobe, restroom]
      tags: [privy]
      painting: room
      indoors: true
      description: >-
        A plank cupboard, set at a tactful distance. A [heart|crescent|lopsided star] has been cut in the door for
        light, and the door is held shut by [a loop of string|a bent nail|the occupant's foot]. It is the only place
        hereabouts where nobody will ask you to do anything.
      glimpses:
        - You take a good breath first.
        - It is free, at least.
      ambience:
        - A fly goes round, on its usual route.
        - The door drifts open an inch.
        - Footsteps approach, hesitate and go away.
      senses: ["The plank door [rattles|shudders]", "A draught [whistles|sneaks]", "A fly [drones|circles]", "The limewashed walls [flake|press close]"]
      features:
        writing:
          name: writing on the wall
          aliases: [writing, wall, scribbles]
          description: >-
            A long argument in four hands. It began with turnips and has got as far as the nature of the soul.
    dressings:
      spider: A large spider has the corner, and the air of a long tenancy.
      double: It is a two-seater, from a more sociable age.
      mint: Someone has hung up a bunch of mint, which has surrendered.
      lean: The whole thing leans a little, and more when you do.

  garden:
    fits: [house, inn, shrine, keep, yard]
    direction: out
    percent: 70
    place:
      name: Garden
      called: the garden
      short: Garden
      aliases: [garden, herb garden, vegetable patch, kitchen garden, allotment, orchard, gardens]
      tags: [garden]
      painting: garden
      indoors: false
      description: >-
        A strip of dug ground inside [a wattle fence|a crumbling wall|a hedge full of sparrows], with a cinder path
        down the middle. The rows have been ruled with string. At the far end [an old pear tree|an elder bush|a crab
        apple] leans over a seat, on which the gardener has plainly never had time to sit.
      glimpses:
        - The gate clicks behind you.
        - The rows are still straight, and the weeds still coming.
      ambience:
        - A robin inspects your footprints.
        - A snail gains a little ground.
        - The string hums between its pegs.
      senses: ["The turned earth [crumbles|clings]", "Everything smells of [dug soil|compost] and", "The cinder path [crunches|runs straight]", "The garden string [quivers|hums]"]
      features:
        beds:
          name: vegetable beds
          aliases: [beds, rows, vegetables, plants, soil]
          description: Each row has a stick saying what was hoped for.
    dressings:
      scarecrow: A scarecrow stands guard in a better coat than yours.
      hives: Two straw hives sit on a shelf, thinking.
      sundial: A sundial has been set up with great care, in the shade.
      mole: A mole has been through the straightest row from end to end.

  alley:
    fits: [street, centre]
    percent: 90
    place:
      name: Alley
      called: the alley
      short: Alley
      aliases: [alley, alleyway, back alley, side street, backstreet, back street, ginnel, passageway]
      tags: [alley]
      painting: alley
      indoors: false
      description: >-
        A crack between two buildings, which lean together overhead as if discussing you. A gutter runs down the
        middle, past [a stack of broken baskets|three doors with no handles|a barrel nobody will admit to], and the
        far end [turns a corner and gives up|is a blank wall|narrows to the width of a cat].
      glimpses:
        - The noise of the street shuts off behind you.
        - You turn your shoulders and go in.
      ambience:
        - A shutter closes, high up.
        - Something slides along the gutter.
        - A cat pours itself off a wall.
      senses: ["The walls [lean together|bulge]", "The gutter [trickles|gurgles]", "The eaves [jut|almost touch]", "The place smells of [slops|damp brick] and"]
      features:
        rubbish:
          name: heap of rubbish
          aliases: [rubbish, heap, junk, gutter]
          description: It has been picked over by experts, in descending order of size.
          hides: [rabbit_skin]
    dressings:
      marks: Small chalk marks by each door mean something to somebody.
      lines: Washing crosses overhead in tiers, like the rigging of a poor ship.
      saucers: Somebody puts out saucers here, and there are nine of them.
      bills: Old notices are pasted so thickly on one wall that they may be holding it up.

  rooftop:
    fits: [attic, house, inn, alley, gatehouse, keep]
    direction: up
    percent: 70
    place:
      name: Rooftop
      called: the rooftop
      short: Roof
      aliases: [rooftop, roof, roofs, rooftops, tiles, leads]
      tags: [rooftop]
      painting: alley
      indoors: false
      description: >-
        You come out on a narrow ledge between two slopes of [mossy slate|red tile|grey shingle], with a chimney to
        hold on to. Everything below looks tidy and well meant from here. [A weathercock|A row of jackdaws|A stone
        beast with a worn face] has the best of the view.
      glimpses:
        - The wind finds you at once.
        - Sky, chimneys and a long way down.
      ambience:
        - A bit of mortar rattles down the slope, and you listen for it to land.
        - Smoke leans over and has a look at you.
        - A voice floats up from below, very small.
      senses: ["The wind [gusts|whistles]", "The chimney smoke [streams|curls]", "The rooftops below [huddle|jostle]", "The roof [slopes steeply|falls away]"]
      features:
        chimney:
          name: chimney
          aliases: [stack, chimney pot, smoke]
          description: Warm as a horse on one side. With your ear to it you can hear somebody not being agreed with.
    dressings:
      ball: Several years of children's balls have collected in the gutter.
      nest: A nest the size of a cartwheel has been built against the chimney.
      initials: A roofer has scratched a name here, and under it NEVER AGAIN.
      sapling: A small birch has rooted in a crack and is doing better than it should.

  graveyard:
    fits: [shrine, ruin]
    direction: out
    percent: 90
    place:
      name: Graveyard
      called: the graveyard
      short: Graveyard
      aliases: [graveyard, cemetery, churchyard, burial ground, graves, boneyard]
      tags: [graveyard]
      painting: garden
      indoors: false
      description: >-
        The stones lean together in the long grass, in much the same groups as they did in life. [A black yew|A
        wind-bent thorn|A great holly] shades the oldest, whose names have gone back to being stone. It is kept trim
        by [one sheep|two geese|somebody with a blunt scythe].
      glimpses:
        - Everybody is where you left them.
        - The gate groans, from a sense of occasion.
      ambience:
        - The grass bows and gets up again.
        - A crow walks along a grave with its hands behind its back.
        - A flake of lichen lets go.
      senses: ["The stones [lean together|tilt]", "The long grass [whispers|sways]", "The old tree [broods|stoops]", "Lichen on the graves [clings|flakes]"]
      features:
        stones:
          name: headstones
          aliases: [headstone, stones, gravestone, gravestones, grave, epitaph]
          description: One says HE WAS RIGHT ABOUT THE BRIDGE. The next says SHE TOLD HIM NOT TO PROVE IT.
    dressings:
      dug: One grave has been dug in advance, by a sexton who likes to keep ahead.
      posy: There is a fresh posy on a stone two hundred years old.
      dog: A very small stone by the wall says only GOOD BOY.
      rivals: Two families have been building taller and taller monuments at each other.

  crypt:
    fits: [shrine, graveyard, ruin, keep]
    direction: down
    percent: 60
    place:
      name: Crypt
      called: the crypt
      short: Crypt
      aliases: [crypt, tomb, tombs, vault, catacomb, catacombs, ossuary, burial vault]
      tags: [crypt]
      painting: crypt
      indoors: true
      description: >-
        Worn steps end among squat pillars, in the grey light of a grating. The dead are put away on [stone
        shelves|ledges behind rusty bars|slabs down either wall], like the best linen. In the middle lies [a carved
        knight|a carved abbess|a carved couple, not quite touching], with a nose worn flat by visitors.
      glimpses:
        - The cold lays a hand on the back of your neck.
        - Nobody has moved. You check.
      ambience:
        - Your last footstep comes back from the far wall.
        - A little dust sifts from the vaulting.
        - The silence changes feet.
      senses: ["The squat pillars [hunch|crouch]", "The cold [seeps|creeps]", "A draught from the grating [sighs|whispers]", "The carved tomb [rests|glimmers]"]
      features:
        effigy:
          name: effigy
          aliases: [carving, statue, slab, lid]
          description: >-
            The face is stern and the hands are folded. The little stone dog at the feet is the only part done from
            life.
          hides: [candle]
    dressings:
      skulls: The skulls along one ledge have been sorted by size, by somebody with a long afternoon.
      vacancy: One place is empty, swept and already labelled.
      roots: Roots have come through the roof and are feeling their way along the wall.
      cheese: Someone practical has been keeping cheeses down here.

  library:
    fits: [keep, shrine]
    percent: 50
    place:
      name: Library
      called: the library
      short: Library
      aliases: [library, study, archive, archives, reading room, scriptorium, record room]
      tags: [library]
      painting: hall
      indoors: true
      description: >-
        There are nearly [forty|sixty|ninety] books here, and the room is very conscious of it. The largest are
        chained to a sloping desk, under [a tall, greenish window|a notice about thumbs|a ceiling painted with
        stars]. Rolls of old records fill the wall behind, like a dovecote.
      glimpses:
        - The hush closes over your head.
        - The books have kept your place.
      ambience:
        - A chain slides an inch along the desk.
        - A page lifts, and lies down again.
        - Somewhere a worm gets on with its reading.
      senses: ["The chained books [slumber|moulder]", "Everything smells of [parchment|old leather] and", "Dust [floats|drifts]", "The rolls of records [curl|jut]"]
      features:
        books:
          name: chained books
          aliases: [books, book, desk, records, rolls]
          description: >-
            Sermons, boundaries and diseases of sheep. In one margin a copyist has drawn a snail winning a joust.
    dressings:
      paws: A line of inky paw prints crosses the desk and one open page.
      gap: There is one gap on the shelf, with a very old and angry note in it.
      map: A map on the wall grows more confident the further it gets from here.
      cushion: The only cushion is in front of the book with the pictures.

  storeroom:
    fits: [shop, inn, workshop, mill, keep, gatehouse, barn, mine, cellar]
    percent: 80
    place:
      name: Storeroom
      called: the storeroom
      short: Stores
      aliases: [storeroom, store room, stockroom, stores, storehouse, warehouse, storage, cupboard, closet]
      tags: [storeroom]
      painting: storeroom
      indoors: true
      description: >-
        [Sacks|Kegs|Bales] are stacked to the rafters, with a path left between them for someone thinner. There was
        a system once, and traces of it survive near the door. Further in it is all [spare handles|lids without
        pots|string] and things put down for a moment.
      glimpses:
        - You breathe in and take the path between the stacks.
        - Everything is still on top of everything else.
      ambience:
        - A sack slumps a little lower.
        - Something trickles, then thinks better of it.
        - A label turns on its thread.
      senses: ["The stacked goods [teeter|tower]", "The place smells of [sacking|mice] and", "The narrow path [winds|twists]", "The dusty labels [dangle|curl]"]
      features:
        box:
          name: box of oddments
          aliases: [box, oddments, stacks, goods]
          description: It is marked SUNDRY, and beneath that, in another hand, OTHER.
          hides: [torch]
    dressings:
      count: A count has been begun on the wall, and stops at a hundred and a bad word.
      cat: A cat is employed here, and is asleep at its post.
      pageant: A pasteboard dragon's head from some old festival grins down from the top.
      propped: One stack is held up by a broom, on which is written NOT THIS BROOM.

  cave:
    fits: [wild, wood, mine]
    percent: 50
    place:
      name: Cave
      called: the cave
      short: Cave
      aliases: [cave, hollow, cavern, grotto, overhang, den, rock shelter]
      tags: [cave]
      painting: grotto
      indoors: true
      description: >-
        Behind [a curtain of ivy|a fallen boulder|a tangle of roots] the rock opens into a room about the size of a
        cottage. The floor is [dry sand|old leaves|cold, smooth clay], and the roof is black with the smoke of other
        people's bad nights. At the back it narrows to a crack.
      glimpses:
        - You duck in, and the weather stays outside.
        - The cave has your breathing ready for you, slightly enlarged.
      ambience:
        - A drop falls somewhere behind the rock.
        - The crack breathes out.
        - A leaf blows in, turns round and settles.
      senses: ["The blackened roof [stoops|bulges]", "The cave mouth [gapes|sighs]", "The air carries a smell of [old smoke|earth] and", "The cold rock [sweats|glistens]"]
      features:
        ledge:
          name: rock ledge
          aliases: [ledge, crack, rock]
          description: A natural shelf, where each traveller has left the thing that they were sure they had packed.
          hides: [torch]
    dressings:
      hands: Someone very long ago has left a red handprint on the wall, smaller than yours.
      bats: A few bats hang from the roof like forgotten gloves.
      spring: A thread of water fills a basin in the rock, exactly to the brim.
      hermit: A hermit has scratched GONE TO TOWN beside the entrance.

  campsite:
    fits: [wild, wood, road, field]
    percent: 80
    place:
      name: Campsite
      called: the campsite
      short: Camp
      aliases: [campsite, camp site, clearing, glade, camping ground, camping place, old camp]
      tags: [campsite]
      painting: forest
      indoors: false
      description: >-
        A level patch in the lee of [a bank of gorse|three pines|a great split rock], where everybody who passes has
        had the same idea. There is a ring of blackened stones, and [a log|a flat boulder|an upturned trough]
        polished by sitting. The one soft place to lie has a root in it.
      glimpses:
        - The ring of stones is waiting.
        - You step in out of the wind.
      ambience:
        - Old ash stirs between the stones.
        - A small bird comes to see whether you drop things.
        - A twig falls, ready for the fire.
      senses: ["The blackened stones [huddle|squat]", "The flattened grass [stirs|lies matted]", "The air smells of [old ashes|bruised grass] and", "The wind overhead [sighs|rushes]"]
      features:
        fire_ring:
          name: ring of stones
          aliases: [ring, stones, fire, ashes, firepit]
          description: Cold, and neatly raked. The custom is to leave some wood tucked behind it for the next comer.
          hides: [firewood]
    dressings:
      lean_to: Somebody has begun a shelter of branches, and learned a good deal.
      notches: A post is notched with the nights that one traveller waited for another.
      peg: One tent peg remains, which no one has ever been able to pull out.
      kettle: A kettle with no bottom hangs from a forked stick, for the look of the thing.

  boathouse:
    fits: [waterside]
    percent: 70
    place:
      name: Boathouse
      called: the boathouse
      short: Boathouse
      aliases: [boathouse, boat house, boatshed, boat shed, slipway]
      tags: [boathouse]
      painting: shore
      indoors: true
      description: >-
        A tarred shed with water for half its floor. Light comes in under the doors and wobbles about on the roof.
        [A flat green punt|A fat little rowing boat|A coracle like half a walnut] lies upside down on trestles,
        waiting for [a new plank|a coat of pitch|its owner to feel like it].
      glimpses:
        - The water slaps hello under the boards.
        - Tar, weed and wobbling light.
      ambience:
        - Something plops, out of sight.
        - A rope tightens, drips and slackens.
        - The oars knock together in the rafters.
      senses: ["The water [laps|slops]", "There is a smell of [tar|wet rope] and", "The oars in the rafters [knock|creak]", "The wet boards [drip|flex]"]
      features:
        boat:
          name: upturned boat
          aliases: [boat, punt, coracle, hull, trestles]
          description: >-
            There is more patch than boat. You can see the far wall through the part that is to be done next.
    dressings:
      duck: A duck has moved into the bailing bucket and will not discuss it.
      floods: Flood marks climb the doorpost, and the top one is on the roof.
      pike: The outline of a pike is chalked on the wall, and has been extended twice.
      oars: Seven oars hang in the rafters, no two of them a pair.

  apothecary:
    fits: [centre]
    percent: 100
    place:
      name: Apothecary
      called: the apothecary's shop
      short: Apothecary
      aliases: [apothecary, apothecary's, apothecary shop, herbalist, herbalist's, chemist, druggist, pharmacy,
        alchemist, potion shop, herb shop]
      tags: [shop]
      painting: shop
      indoors: true
      staff: [apothecary]
      description: >-
        A narrow shop walled with tiny drawers, where the air makes your tongue tingle. [A stuffed pike|A dried
        lizard|A bundle of something with toes] hangs from the ceiling, and in the window stands a great flask of
        [green|ruby|violet] water, which cures nothing and is not for sale.
      glimpses:
        - The smell gets to you before the door has shut.
        - Drawers, jars and the small brass scales.
      ambience:
        - Something comes to the boil in a thimble.
        - A cork eases itself out a little.
        - The scales tremble at nothing.
      senses: ["The tiny drawers [climb|crowd together]", "Everything smells of [camphor|aniseed] and", "The coloured flask [glows|gleams]", "The brass scales [tremble|glint]"]
      features:
        drawers:
          name: wall of drawers
          aliases: [drawers, drawer, labels, jars]
          description: The labels run from Agrimony to Yarrow. One near the floor just says NO.
    dressings:
      leeches: A jar of leeches on the counter all turn to face you.
      scorch: There is a fresh scorch on the ceiling, beside several old ones.
      letters: Letters from the cured are pinned by the door, some in very shaky writing.
      plant: A potted plant has been put in a birdcage, and no reason is given.

  bakery:
    fits: [centre]
    percent: 100
    place:
      name: Bakery
      called: the bakery
      short: Bakery
      aliases: [bakery, baker's, bakers, bakehouse, bake shop, bread shop, cake shop, pie shop]
      tags: [shop, kitchen]
      painting: shop
      indoors: true
      staff: [baker]
      description: >-
        The warmth meets you at the door and takes your side. [Round loaves|Plaited loaves|Loaves like cobblestones]
        are racked along one wall, and the oven fills the other, with [an iron door|a mouth like a yawn|a prayer
        scratched over it]. Flour has softened the edges of everything.
      glimpses:
        - The smell of bread walks you in.
        - It is as warm as a bed in here.
      ambience:
        - A crust crackles as it cools.
        - The dough lifts its cloth a little.
        - Flour turns over in the light.
      senses: ["The oven [ticks|glows]", "The place smells of [hot crust|yeast] and", "The racked loaves [crackle|sit plump]", "Flour [drifts|sifts]"]
      features:
        oven:
          name: bread oven
          aliases: [oven, bricks, paddle]
          description: It has been hot for so long that the house next door has never bought a blanket.
    dressings:
      noses: The window is smeared in a row, at the height of children's noses.
      sheaf: A loaf in the shape of a wheatsheaf has been on show so long that it has been dusted.
      sparrow: A stout sparrow walks in and out as if it had an account.
      failures: A basket by the door holds the ones that came out looking like people.

  armourer:
    fits: [centre]
    percent: 50
    place:
      name: Armourer
      called: the armourer's shop
      short: Armourer
      aliases: [armourer, armourer's, armorer, armoury, armory, armour shop, armor shop, weapon shop, weapons shop,
        weaponsmith]
      tags: [shop]
      painting: shop
      indoors: true
      staff: [armourer]
      description: >-
        Helmets look down from a shelf like a jury. The shop smells of oil and [hot leather|wet sand|filings], and
        everything in it is either very sharp or meant to disappoint something that is. By the door [a straw dummy|a
        wooden knight|a sack with a face] shows what happens to those who do not buy.
      glimpses:
        - A dozen bent reflections of you come in together.
        - The helmets are still considering their verdict.
      ambience:
        - A mail shirt shrugs on its hanger.
        - A visor drops shut.
        - A rivet rolls along the bench and over the edge.
      senses: ["The row of helmets [stares|glowers]", "The air carries a smell of [oil|steel] and", "The hanging mail [clinks|shimmers]", "Filings on the workbench [glitter|glint]"]
      features:
        helmets:
          name: row of helmets
          aliases: [helmets, helmet, shelf]
          description: All are spoken for. The end one has a dent that exactly fits a frying pan.
    dressings:
      proof: A breastplate with a hole in it is labelled NOT ONE OF OURS.
      tiny: A very small suit of mail is being made, apparently for a terrier.
      barrel: Rusty mail is being cleaned in a barrel of sand, which customers are invited to kick.
      unclaimed: One splendid suit has been awaiting collection for eleven years.

  chandler:
    fits: [centre]
    percent: 70
    place:
      name: Chandler
      called: the chandler's shop
      short: Chandler
      aliases: [chandler, chandler's, chandlery, candle shop, candlemaker, candlemaker's, lamp shop, rope shop]
      tags: [shop]
      painting: shop
      indoors: true
      staff: [chandler]
      description: >-
        Candles hang in pairs from every beam, like [pale parsnips|icicles|the pipes of an organ], and the floor is
        slick with years of drips. A vat of tallow keeps warm at the back, behind [coils of rope|a rack of lamps|a
        sheaf of torches]. Only one candle is lit, and it is a short one.
      glimpses:
        - You slide the last foot to the counter.
        - All that light, and none of it started.
      ambience:
        - The hanging candles click together.
        - The vat heaves up a slow bubble.
        - A drip sets halfway down.
      senses: ["The candles [dangle|knock together]", "The air smells of [tallow|hemp] and", "The one small flame [wavers|flickers]", "The waxy floor [shines|gleams]"]
      features:
        vat:
          name: tallow vat
          aliases: [vat, tallow, wax]
          description: Grey, warm and calm. It is best not to think of it as sheep.
    dressings:
      giant: A candle as thick as a gatepost is being built up for somebody's funeral, at their own request.
      clock: A striped candle is meant to tell the hours, and runs fast in a draught.
      teeth: Everything on the lowest shelf has small tooth marks in it.
      buckets: Six buckets of water stand ready, and the beams show why.

  pawnbroker:
    fits: [centre]
    place:
      name: Pawnbroker
      called: the pawnbroker's shop
      short: Pawnbroker
      aliases: [pawnbroker, pawnbroker's, fence, pawnshop, pawn shop, moneylender, junk shop, curiosity shop, second-hand shop]
      tags: [shop]
      painting: shop
      indoors: true
      staff: [pawnbroker]
      description: >-
        Everything here has a ticket on it and used to be somewhere else. [Fiddles|Best boots|Warming pans] hang
        from the ceiling, and the counter is divided into little stalls so that neighbours need not notice one
        another. In the window is [a wedding dress|a stuffed badger|one oar], reduced.
      glimpses:
        - The bell over the door coughs discreetly.
        - The tickets all stir as you come in.
      ambience:
        - A string lets go on something, with a low note.
        - A ticket twirls.
        - Someone slows down outside the window, and walks on.
      senses: ["The paper tickets [twirl|dangle]", "There is a smell of [camphor|old clothes] and", "The crowded shelves [sag|groan]", "The worn counter [shines|dips]"]
      features:
        pledges:
          name: shelf of pledges
          aliases: [pledges, shelf, tickets]
          description: A christening cup, a set of chisels and a medal. Each is only here until Friday.
    dressings:
      teeth: A set of wooden teeth comes in after every Sunday dinner, and is here now.
      sign: The shop's own sign has a ticket on it.
      crown: There is a small crown on the top shelf, which nobody asks about.
      starling: An unredeemed starling says "Is that all?" from time to time.

  tailor:
    fits: [centre]
    percent: 60
    place:
      name: Tailor
      called: the tailor's shop
      short: Tailor
      aliases: [tailor, tailor's, tailors, clothier, draper, draper's, dressmaker, seamstress, clothes shop, clothing shop]
      tags: [shop]
      painting: shop
      indoors: true
      staff: [tailor]
      description: >-
        Bolts of cloth go up the wall, from brown at the bottom to [a scarlet|a peacock blue|a yellow] that needs
        the ladder. A broad table takes all the light from the window. Beside it [a wicker figure|a headless dummy|a
        padded post] wears half a coat, better than you wear a whole one.
      glimpses:
        - You become aware of your elbows.
        - The cloth soaks up the sound of the door.
      ambience:
        - A reel rolls to the end of its thread.
        - A pin drops, and you hear it.
        - A paper pattern lifts one arm.
      senses: ["The bolts of cloth [tower|bulge]", "Everything smells of [new wool|chalk] and", "The long shears [glint|gleam]", "Snippets on the floor [curl|stir]"]
      features:
        mirror:
          name: tall mirror
          aliases: [mirror, glass, looking glass]
          description: >-
            It has been tilted to take off a stone and add two inches. You look like someone who would not speak to
            you.
    dressings:
      mourning: A large order in black is being got ready, for someone who is said to be rallying.
      kitten: A kitten has got into the ribbons and been given up for lost.
      shears: The big shears are chained up, under the words NOT FOR CHEESE.
      fashion: A doll shows what is being worn in the capital, or was when it set out.

  bookseller:
    fits: [centre]
    percent: 35
    place:
      name: Bookseller
      called: the bookseller's shop
      short: Bookseller
      aliases: [bookseller, bookseller's, bookshop, book shop, bookstore, book store, stationer, stationer's, bookbinder]
      tags: [shop]
      painting: shop
      indoors: true
      staff: [bookseller]
      description: >-
        The shop was larger before the books got in. They stand in [towers|drifts|buttresses] on the floor, the
        stairs and the only other chair, and the window has been reduced to a rumour. Ballad sheets are pegged on a
        string, mostly about [shipwrecks|highwaymen|people who should have stayed at home].
      glimpses:
        - You go in sideways, holding your coat.
        - The piles seem to have moved closer together.
      ambience:
        - A pile leans, and is caught by the next.
        - The ballads flutter on their string.
        - A binding creaks like a knee.
      senses: ["The piled books [teeter|lean]", "The place smells of [old paper|glue] and", "The pegged ballads [flutter|rustle]", "The dust [floats|sifts]"]
      features:
        piles:
          name: piles of books
          aliases: [piles, pile, books, book]
          description: >-
            They are arranged in the order in which they were put down. The one you would like is at the bottom.
    dressings:
      leg: One corner of the counter rests on a work of philosophy, which has never been so useful.
      browser: A customer is asleep upright in the histories, and has been dusted.
      poet: Two hundred copies of a local poet are being used as a step.
      closed: The sign on the door says CLOSED on both sides.
