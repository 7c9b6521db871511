# Worthless ordinary things that are there when asked for, and the word lists that bound an improvised act.
# `loose` is sand-like: it can be scattered. A group with no `found` is there only where the place describes it.
improvising:
  stuff:
    # Furniture and the household
    seats:
      names: [chair, stool, footstool, seat, armchair]
      are: [flammable, breakable, portable, climbable]
      found: [indoors]
    tables:
      names: [table, bench, trestle, tabletop, desk, workbench, furniture]
      are: [flammable, breakable, heavy, climbable]
      found: [indoors, street, yard, garden]
    cabinets:
      names: [cupboard, dresser, wardrobe, cabinet, sideboard, bookcase, bookshelf, closet]
      are: [flammable, breakable, heavy, climbable, hollow]
      found: [house, inn, shop, keep, shrine, library, attic, back_room, guest_room, kitchen, pantry, storeroom]
    shelving:
      names: [shelf, rack, shelving]
      are: [flammable, breakable, climbable]
      found: [indoors]
    counters:
      names: [counter, bar, countertop]
      are: [flammable, heavy, climbable]
      found: [inn, shop, kitchen, workshop]
    beds:
      names: [bed, cot, bunk, mattress, hammock, headboard]
      are: [flammable, heavy, climbable]
      found: [house, inn, keep, guest_room, attic, back_room]
    bedding:
      names: [blanket, sheet, bedsheet, quilt, pillow, pillowcase, cushion, duvet]
      are: [flammable, portable, cloth]
      found: [house, inn, keep, guest_room, attic, back_room, campsite]
    hangings:
      names: [curtain, drape, hanging, tablecloth, rug, carpet, mat, doormat]
      are: [flammable, portable, cloth]
      found: [house, inn, shop, keep, shrine, library, guest_room, back_room, attic]
    ornaments:
      names: [vase, ornament, picture, frame, mirror, knick-knack, portrait, lamp]
      are: [breakable, portable]
      found: [house, inn, shop, keep, shrine, library, guest_room, back_room, attic]
    washing_things:
      names: [basin, washbasin]
      are: [portable, hollow, loud]
      found: [house, inn, kitchen, guest_room, privy, yard, back_room]
    cleaning_things:
      names: [broom, mop, brush, duster, dustpan, sponge]
      are: [flammable, breakable, portable]
      found: [indoors, street, yard, garden]
    paper:
      names: [paper, page, poster, notice, leaflet, label, wrapper, card, pamphlet]
      are: [flammable, portable]
      found: [house, inn, shop, keep, shrine, library, workshop, street, attic, back_room, guest_room]
    books:
      names: [book, manual, magazine]
      are: [flammable, portable]
      found: [library, shrine, keep, house, attic]
    games:
      names: [die, domino, draughtboard, ball, gameboard, toy, doll]
      are: [portable]
      found: [inn, campsite, keep, house]
    small_goods:
      names: [comb, cork, stopper, clothes-peg, spool, coaster, hairpin]
      are: [portable]
      found: [house, inn, shop, workshop, attic, back_room, guest_room]

    # Kitchens and tables
    crockery:
      names: [cup, mug, bowl, plate, dish, jug, jar, saucer, beaker, teapot, teacup, crockery]
      are: [breakable, portable, hollow]
      found: [indoors, campsite]
    glassware:
      names: [bottle, glass, flask, tumbler]
      are: [breakable, portable, hollow]
      found: [indoors, street, alley, yard, campsite]
    pans:
      names: [pot, pan, saucepan, skillet, kettle, colander, tray, platter, lid, frying pan]
      are: [portable, hollow, loud]
      found: [house, inn, kitchen, pantry, keep, campsite, shop]
    great_pots:
      names: [stewpot, cookpot, vat]
      are: [heavy, hollow, loud]
      found: [inn, kitchen, house, workshop, campsite]
    utensils:
      names: [spoon, ladle, spatula, whisk, sieve, funnel, cutlery, rolling pin, breadboard]
      are: [portable]
      found: [house, inn, kitchen, pantry, keep, campsite]
    prongs:
      names: [fork, skewer, toothpick, corkscrew, grater]
      are: [portable, sharp]
      found: [house, inn, kitchen, pantry, campsite]
    food_scraps:
      names: [crust, crumb, rind, scrap, leftover, morsel, gristle, core, titbit]
      are: [portable, edible]
      found: [house, inn, kitchen, pantry, street, alley, yard, campsite, shop, mill]
    vegetables:
      names: [turnip, cabbage, onion, carrot, potato, beet, leek, parsnip, radish, tomato, pumpkin, egg, vegetable]
      are: [portable, edible]
      found: [kitchen, pantry, garden, field, barn]
    peelings:
      names: [peel, peeling, eggshell, fishbone, pulp]
      are: [portable, slippery]
      found: [inn, house, kitchen, street, alley, yard]
    powders:
      names: [flour, salt, pepper, bran, spice, starch]
      are: [loose, portable]
      found: [inn, house, kitchen, pantry, mill, shop, storeroom]
    grains:
      names: [grain, oat, barley, wheat, corn, pea, bean, lentil, seed]
      are: [loose, portable, edible, slippery]
      found: [mill, barn, field, kitchen, pantry, stables]
    fats:
      names: [grease, fat, butter, wax, soap]
      are: [flammable, portable, slippery]
      found: [inn, house, kitchen, pantry, workshop, mill, mine, storeroom, boathouse]
    dregs:
      names: [dregs, slop, dishwater, gravy, broth, vinegar, milk, suds, froth, brine, treacle]
      are: [liquid, portable, slippery]
      found: [inn, house, kitchen, cellar, pantry]

    # Fire and light
    hearths:
      names: [stove, oven, cooker, hotplate]
      are: [burning, heavy]
      found: [house, inn, kitchen]
    open_fires:
      names: [fire, flame, blaze, ember, cinder, spark]
      are: [burning]
      found: [campsite]
    small_lights:
      names: [candle, wick]
      are: [burning, portable, breakable]
    standing_lights:
      names: [brazier]
      are: [burning, heavy]
    chandeliers:
      names: [chandelier]
      are: [heavy, breakable, climbable]
    camp_fires:
      names: [campfire, bonfire, firepit, cookfire]
      are: [burning]
      found: [campsite]
    fire_irons:
      names: [tongs]
      are: [portable, loud]
      found: [kitchen, workshop]
    fuel:
      names: [firewood, kindling, tinder, shaving, woodchip]
      are: [flammable, portable]
      found: [wood, yard, campsite]
    ashes:
      names: [ash, soot, charcoal, coal, clinker]
      are: [loose, portable]
      found: [campsite, ruin, mine, yard]

    # Cloth, cord and containers
    rags:
      names: [rag, cloth, sack, sacking, bag, fabric, tatter]
      are: [flammable, portable, cloth]
      found: [anywhere]
    linen:
      names: [towel, napkin, dishcloth, apron, laundry, washing, linen, flannel]
      are: [flammable, portable, cloth]
      found: [house, inn, kitchen, shop, yard, guest_room, back_room, street]
    covers:
      names: [tarpaulin, tarp, canvas, awning, canopy, tent]
      are: [flammable, portable, cloth]
      found: [street, waterside, barn, stables, workshop, mill, storeroom, campsite, boathouse, mine, yard]
    flags:
      names: [flag, banner, pennant, bunting, streamer]
      are: [flammable, portable, cloth]
      found: [centre, keep, gatehouse, shrine]
    string:
      names: [string, twine, cord, thread, strap]
      are: [flammable, portable, cord]
      found: [anywhere]
    lines:
      names: [clothesline, washing line, ribbon, yarn, tassel, sash]
      are: [flammable, portable, cord]
      found: [house, yard, alley, street, garden, shop]
    ropes:
      names: [rope, hawser, cable, rigging]
      are: [flammable, cord, climbable]
      found: [mill, barn, stables, waterside, boathouse, mine, workshop, storeroom, shrine, cellar]
    chains:
      names: [chain, wire]
      are: [cord, loud, climbable]
      found: [underground, mine, workshop, keep, gatehouse, mill, crypt, cellar, waterside]
    fluff:
      names: [fluff, lint, stuffing, fibre]
      are: [flammable, portable, loose]
      found: [indoors, field, yard]
    casks:
      names: [barrel, keg, crate, tub, bin]
      are: [flammable, breakable, heavy, hollow, climbable]
      found: [indoors, street, yard, alley, waterside, mine]
    carriers:
      names: [basket, box, hamper, bucket, pail]
      are: [flammable, breakable, portable, hollow]
      found: [indoors, street, yard, alley, garden, field, waterside, mine, campsite]

    # Buildings
    masonry:
      names: [wall, pillar, column, arch, archway, brickwork]
      are: [heavy, climbable]
      found: [indoors, street, ruin, keep, yard, alley, garden, graveyard, rooftop]
    floors:
      names: [floor, ceiling, alcove, niche, threshold, doorway, nook, hallway, corridor]
      found: [indoors]
    doors:
      names: [door, doorframe, doorpost, hatch, shutter, panel]
      are: [flammable, breakable, heavy]
      found: [indoors, street, yard, alley]
    windows:
      names: [window, pane, windowpane, skylight]
      are: [breakable]
      found: [house, inn, shop, shrine, workshop, mill, keep, street, alley, attic, library, kitchen, guest_room,
        back_room]
    sills:
      names: [windowsill, sill, step, stair, staircase, stairway, doorstep, landing, lintel]
      are: [climbable]
      found: [indoors, street, ruin, alley, yard, rooftop]
    timbers:
      names: [beam, rafter, joist, crossbeam, strut]
      are: [flammable, heavy, climbable]
      found: [indoors, mine, ruin]
    railings:
      names: [banister, railing, handrail, balcony, balustrade, porch]
      are: [breakable, climbable]
      found: [house, inn, keep, street, shrine, mill, graveyard]
    roofs:
      names: [roof, rooftop, chimney, eave, gable, drainpipe, gutter]
      are: [climbable]
      found: [street, alley, yard, rooftop, house, inn, keep, mill, barn]
    roofing:
      names: [tile, slate, brick, plaster, mortar]
      are: [breakable, portable]
      found: [street, alley, yard, rooftop, ruin, house]
    ironmongery:
      names: [hinge, latch, handle, knob, doorknob, bracket, hook, peg, rivet, staple, hoop]
      are: [portable]
      found: [indoors, street, yard, mine]
    sharp_bits:
      names: [nail, tack, splinter, shard, sliver, pin, spike]
      are: [portable, sharp]
      found: [indoors, street, alley, yard, ruin, mine]
    lumber:
      names: [plank, board, wood, pole, stake, slat, batten, rod]
      are: [flammable, breakable, portable]
      found: [anywhere]
    ladders:
      names: [ladder, stepladder, rung, scaffold, scaffolding]
      are: [flammable, breakable, portable, climbable]
      found: [barn, mill, workshop, stables, storeroom, cellar, library, attic, yard, mine, shop, boathouse]
    defences:
      names: [parapet, tower]
      are: [heavy, climbable]
      found: [keep, gatehouse]
    shrine_fittings:
      names: [altar, pew, lectern, pulpit, font, dais]
      are: [heavy, climbable]
      found: [shrine, crypt]
    bells:
      names: [bell, gong, chime]
      are: [loud]
      found: [shrine, shop]

    # Streets
    paving:
      names: [paving, pavement, kerb, drain, grating, street]
      are: [heavy]
      found: [street, alley, yard, keep, ruin, cellar, shrine, crypt]
    street_stone:
      names: [fountain, pump, cistern]
      are: [heavy, climbable, hollow]
      found: [yard, garden]
    monuments:
      names: [statue, plinth, pedestal, monument, obelisk]
      are: [heavy, climbable]
      found: [centre, shrine, ruin, keep, graveyard, crypt, garden]
    posts:
      names: [post, signpost, sign, signboard, noticeboard, lamppost, flagpole, bollard]
      are: [flammable, breakable, climbable]
      found: [street, road, yard, field, waterside, inn, shop]
    stalls:
      names: [stall, booth, stand, platform]
      are: [flammable, breakable, heavy, climbable]
      found: [centre, street]
    carts:
      names: [wheelbarrow, wheel, axle, trolley]
      are: [flammable, breakable, heavy, climbable, hollow]
      found: [street, road, yard, field, barn, stables, mill, mine]
    rubbish:
      names: [rubbish, litter, junk, debris, refuse, trash, garbage, clutter]
      are: [flammable, portable, loose]
      found: [anywhere]
    muck:
      names: [dung, manure, muck, droppings, compost, sewage]
      are: [slippery, portable]
      found: [field, stables, barn, privy, garden]

    # Farms and gardens
    straw:
      names: [straw, hay, chaff, husk, fodder, stubble]
      are: [flammable, portable, loose]
      found: [barn, stables, field, mill]
    stacks:
      names: [haystack, bale, haybale, sheaf, woodpile, hayloft, loft]
      are: [flammable, heavy, climbable]
      found: [barn, stables, field]
    fences:
      names: [fence, gate, gatepost, fencepost, trellis]
      are: [flammable, breakable, climbable]
      found: [field, road, yard, garden, street, barn, stables, graveyard]
    sheds:
      names: [shed, coop, henhouse, pen, sty, kennel, hutch, beehive, outhouse, scarecrow]
      are: [flammable, breakable, heavy, climbable, hollow]
      found: [field, garden, barn, stables]
    troughs:
      names: [trough]
      are: [heavy, hollow]
      found: [field, barn, stables]
    farm_tools:
      names: [rake, hoe, trowel, flowerpot, watering can]
      are: [portable, breakable]
      found: [field, barn, stables, garden, yard, graveyard]
    tack:
      names: [harness]
      are: [portable, cord]
      found: [stables, barn]
    farm_animals:
      names: [chicken, hen, cockerel, rooster, goose, duck, pig, piglet, goat, sheep, lamb, cow]
      are: [alive, loud]
      found: [field, barn, stables]

    # Workshops and mills
    heavy_gear:
      names: [vice, lathe, hopper, sawhorse, grinder]
      are: [heavy, loud]
      found: [workshop, mill]
    furnaces:
      names: [furnace]
      are: [burning, heavy]
      found: [workshop]
    small_tools:
      names: [mallet, file, rasp, clamp, pincers, wedge, dowel, offcut, paintbrush]
      are: [portable]
      found: [workshop, mill, shop, boathouse]
    workshop_dust:
      names: [sawdust, wadding]
      are: [flammable, loose, portable]
      found: [workshop, mill, barn, boathouse]
    daubs:
      names: [oil, tar, pitch, paint, varnish, glue, resin]
      are: [flammable, liquid, portable, slippery]
      found: [workshop, mill, boathouse, storeroom, shop, mine]
    stains:
      names: [ink, dye]
      are: [liquid, portable]
      found: [shop, library, shrine, workshop, keep]
    machinery:
      names: [winch, pulley, cog, gear, crank, lever, chute, pipe]
      are: [heavy]
      found: [mill, mine, workshop, gatehouse, underground]

    # Water
    water:
      names: [water, puddle, rainwater]
      are: [liquid, portable, slippery]
      found: [anywhere]
    waters:
      names: [river, stream, brook, pond, pool, current, shallows, ripple, foam]
      are: [liquid]
      found: [waterside, boathouse]
    moorings:
      names: [jetty, pier, dock, wharf, mooring, piling, gangplank, sluice, boardwalk]
      are: [flammable, heavy, climbable]
      found: [waterside, boathouse]
    boat_things:
      names: [oar, paddle, driftwood, buoy, flotsam]
      are: [flammable, breakable, portable]
      found: [waterside, boathouse]
    nets:
      names: [net, netting, sail]
      are: [flammable, portable, cord, cloth]
      found: [waterside, boathouse]
    water_plants:
      names: [reed, rush, bulrush, waterweed, sedge, lily, duckweed]
      are: [portable, cord, slippery]
      found: [waterside]
    water_life:
      names: [frog, toad, newt, tadpole, minnow, eel, fish, leech, crayfish]
      are: [alive, slippery, portable]
      found: [waterside, boathouse]

    # Earth and stone
    dirt:
      names: [dirt, dust, grit, sand, grime]
      are: [loose, portable]
      found: [anywhere]
    soil:
      names: [earth, soil, gravel, clod, turf, sod, silt]
      are: [loose, portable]
      found: [outdoors, underground, cellar, cave]
    mud:
      names: [mud, clay, sludge, slime, ooze, mire, algae]
      are: [slippery, portable]
      found: [outdoors, underground, cellar, cave]
    stones:
      names: [stone, rock, pebble, rubble, flint, chalk, shale, scree]
      are: [portable]
      found: [outdoors, underground, cellar, cave, crypt]
    boulders:
      names: [boulder, outcrop, ledge, crag, slab, cliff, overhang]
      are: [heavy, climbable]
      found: [wild, road, ruin, mine, cave, underground, waterside]
    lie_of_the_land:
      names: [ground, path, track, road, slope, bank, ditch, rut, pothole, mound, hillock, verge, burrow, molehill]
      found: [outdoors]
    cracks:
      names: [crack, hole, crevice, gap, cranny, hollow]
      are: [hollow]
      found: [anywhere]
    winter:
      names: [snow, snowball, ice, icicle, slush, frost, snowdrift, hailstone]
      are: [slippery, portable]

    # Plants
    trees:
      names: [tree, oak, pine, birch, willow, beech, elm, yew, bough, trunk, stump, log, sapling]
      are: [flammable, heavy, climbable]
      found: [wild, wood, road, field, garden, graveyard, waterside]
    sticks:
      names: [stick, twig, branch, bark, brushwood, deadwood]
      are: [flammable, breakable, portable]
      found: [outdoors]
    leaves:
      names: [leaf, grass, weed, petal, pollen, foliage]
      are: [flammable, loose, portable]
      found: [outdoors]
    bushes:
      names: [bush, shrub, hedge, hedgerow, thicket, undergrowth, bracken, fern, heather]
      are: [flammable, hollow]
      found: [wild, wood, road, field, garden, graveyard, ruin, waterside, yard]
    thorns:
      names: [bramble, thorn, briar, thistle, nettle, gorse, burr, holly]
      are: [flammable, sharp]
      found: [wild, wood, road, field, garden, graveyard, ruin]
    creepers:
      names: [vine, ivy, creeper, root, tendril]
      are: [cord, climbable, flammable]
      found: [wild, wood, ruin, garden, graveyard, waterside, keep, cave]
    flowers:
      names: [flower, daisy, dandelion, buttercup, clover, poppy, wildflower, blossom]
      are: [portable]
      found: [outdoors]
    windfalls:
      names: [acorn, pinecone, conker, nut, berry, nest]
      are: [portable, loose]
      found: [wild, wood, road, garden, field]
    damp_growth:
      names: [moss, lichen, mould, fungus, toadstool, mildew]
      are: [portable, slippery]
      found: [outdoors, underground, cellar, cave, crypt]

    # Small lives
    crawlers:
      names: [beetle, ant, spider, woodlouse, earwig, worm, slug, snail, centipede, insect, bug, maggot, cockroach,
        flea]
      are: [alive, portable]
      found: [anywhere]
    fliers:
      names: [fly, moth, gnat, midge]
      are: [alive]
      found: [anywhere]
    summer_fliers:
      names: [bee, wasp, butterfly, dragonfly, grasshopper, cricket, caterpillar]
      are: [alive]
      found: [outdoors]
    vermin:
      names: [mouse, rat, vole, shrew]
      are: [alive, portable]
      found: [indoors, underground, alley, field, yard, street]
    strays:
      names: [cat, kitten, dog, puppy, mongrel]
      are: [alive, loud]
      found: [street, alley, yard, inn, house, barn, stables, mill, rooftop, kitchen]
    birds:
      names: [bird, pigeon, sparrow, crow, starling, rook, jackdaw, magpie, robin, gull]
      are: [alive, loud]
      found: [outdoors, barn]
    wild_things:
      names: [squirrel, rabbit, hedgehog, lizard, mole]
      are: [alive]
      found: [wild, wood, field]

    # Under the ground
    pit_timber:
      names: [prop, support, brace, shoring, sleeper, pit prop]
      are: [flammable, breakable, heavy, climbable]
      found: [mine, underground]
    pit_gear:
      names: [rail, minecart, mine cart, trolley]
      are: [heavy, loud]
      found: [mine, underground]
    spoil:
      names: [slag, spoil, tailings, chipping]
      are: [loose, portable]
      found: [mine, underground]
    cave_stone:
      names: [stalactite, stalagmite]
      are: [breakable, heavy, sharp]
      found: [cave, underground]
    roosts:
      names: [bat, glow-worm]
      are: [alive]
      found: [cave, underground, attic, ruin, crypt]
    webs:
      names: [cobweb, web, spiderweb]
      are: [flammable, portable]
      found: [indoors, underground, ruin, wood]
    bones:
      names: [bone, skull, ribcage, jawbone]
      are: [breakable, portable]
      found: [underground, crypt, cave, graveyard, ruin, wild]
    tombs:
      names: [tomb, gravestone, headstone, tombstone, grave, sarcophagus, coffin]
      are: [heavy, climbable]
      found: [crypt, graveyard]
    grave_things:
      names: [urn, wreath, shroud, garland]
      are: [breakable, portable]
      found: [crypt, graveyard, shrine]

words:
  # Nouns that never come into being by asking.
  never_scenery: [money, coin, cash, gold, silver, copper, platinum, penny, shilling, ducat, florin, guinea, sovereign,
    dollar, banknote, bullion, ingot, nugget, ore, treasure, hoard, loot, fortune, riches, wealth, jackpot, ransom,
    reward, moneybag, strongbox, coffer, safe, vault, gem, gemstone, jewel, jewellery, jewelry, diamond, ruby, emerald,
    sapphire, pearl, opal, amethyst, topaz, garnet, jade, amber, crystal, ivory, silk, velvet, crown, tiara, diadem,
    sceptre, necklace, bracelet, brooch, pendant, locket, ring, earring, medallion, chalice, goblet, heirloom, deed,
    weapon, sword, longsword, shortsword, greatsword, broadsword, sabre, rapier, scimitar, cutlass, katana, claymore,
    falchion, blade, dagger, dirk, stiletto, knife, machete, cleaver, axe, battleaxe, greataxe, hatchet, tomahawk, mace,
    flail, morningstar, warhammer, maul, spear, lance, pike, halberd, glaive, trident, javelin, harpoon, scythe, bow,
    longbow, shortbow, crossbow, quiver, slingshot, shuriken, nunchuck, whip, caltrop, catapult, ballista, trebuchet,
    armour, armor, chainmail, mail, breastplate, cuirass, hauberk, helmet, helm, gauntlet, greave, shield, buckler,
    potion, elixir, philtre, tonic, antidote, medicine, salve, panacea, poison, venom, toxin, acid, drug, serum, wand,
    scroll, spellbook, grimoire, tome, amulet, talisman, charm, rune, runestone, orb, relic, artefact, artifact,
    phylactery, portal, teleporter, spell, enchantment, grail, excalibur, mithril, adamantine, key, keyring, lockpick,
    picklock, crowbar, password, passport, warrant, permit, pardon, bomb, grenade, dynamite, gunpowder, explosive,
    firework, firecracker, rocket, missile, torpedo, landmine, detonator, tnt, nuke, napalm, molotov, cannon,
    cannonball, gun, pistol, revolver, rifle, musket, shotgun, blunderbuss, bazooka, flamethrower, bullet, ammo,
    ammunition, horse, pony, stallion, mare, steed, warhorse, mount, mule, donkey, camel, elephant, unicorn, pegasus,
    griffin, gryphon, hippogriff, carriage, chariot, ship, galleon, airship, balloon, glider, monster, dragon, wyvern,
    drake, hydra, basilisk, chimera, manticore, kraken, phoenix, troll, ogre, giant, orc, goblin, hobgoblin, kobold,
    demon, devil, imp, angel, god, goddess, genie, djinn, fairy, ghost, wraith, vampire, werewolf, zombie, lich, mummy,
    golem, elemental, dinosaur, lion, tiger, bear, wolf, shark, crocodile, ally, army, legion, battalion, cavalry,
    reinforcement, bodyguard, mercenary, henchman, minion, servant, squire, sidekick, knight, wizard, sorcerer, witch,
    assassin, ninja, champion, clone, familiar, king, queen, emperor, princess, phone, smartphone, telephone, iphone,
    computer, laptop, tablet, internet, wifi, radio, television, tv, camera, video, drone, robot, android, laser,
    lightsaber, blaster, phaser, taser, flashlight, lighter, battery, generator, engine, motor, electricity, microwave,
    fridge, toaster, chainsaw, jackhammer, bulldozer, tractor, car, truck, lorry, van, bus, train, tank, jeep,
    motorbike, motorcycle, bicycle, bike, scooter, skateboard, helicopter, aeroplane, airplane, plane, jet, jetpack,
    spaceship, submarine, satellite, radar, gps, parachute, petrol, gasoline, diesel, plastic, uranium, plutonium,
    microphone, megaphone, headphone, binoculars, telescope, syringe, antibiotic, forcefield, hologram, time machine,
    credit card, duct tape, holy water]
  # Acts that change nothing of value.
  harmless_verbs: [balance, hum, twiddle, wiggle, mime, pace, sniff, count, toast, whistle, sing, croon, warble, yodel,
    chant, trill, chirp, tweet, coo, cluck, quack, moo, bleat, baa, oink, neigh, bray, bark, woof, meow, miaow, mew,
    purr, hoot, caw, croak, squeak, squawk, honk, buzz, hiss, growl, howl, gobble, cackle, chuckle, giggle, laugh,
    snigger, snicker, titter, chortle, guffaw, snort, grin, smile, smirk, beam, simper, sneer, scowl, frown, glower,
    glare, pout, sulk, mope, brood, grimace, wince, flinch, cringe, blush, pale, gape, gawp, gawk, goggle, stare, gaze,
    squint, blink, wink, peer, peek, peep, glance, glimpse, nod, bow, curtsy, curtsey, salute, wave, beckon, shrug,
    gesture, gesticulate, point, clap, applaud, cheer, whoop, hurrah, boo, jeer, tut, tsk, sigh, groan, moan, grunt,
    grumble, mutter, mumble, murmur, babble, burble, gabble, jabber, prattle, ramble, witter, natter, blather, drone,
    stammer, stutter, lisp, drawl, splutter, sputter, gasp, pant, puff, huff, wheeze, cough, sneeze, sniffle, snuffle,
    snivel, sob, weep, cry, wail, whimper, whine, blubber, bawl, lament, mourn, grieve, yawn, snore, hiccup, hiccough,
    burp, belch, fart, gargle, gurgle, gulp, swallow, slurp, smack, lick, chew, nibble, gnaw, suck, spit, drool,
    dribble, breathe, inhale, exhale, blow, whiff, smell, taste, savour, relish, stretch, flex, bend, stoop, crouch,
    squat, kneel, genuflect, sit, stand, lean, slouch, slump, sprawl, lounge, loll, recline, lie, laze, loaf, idle,
    dawdle, dally, linger, loiter, lurk, hover, pause, hesitate, dither, waver, freeze, stiffen, straighten, tense,
    relax, unwind, bask, sunbathe, rock, sway, swing, swivel, spin, twirl, whirl, pirouette, pivot, rotate, revolve,
    twist, wriggle, squirm, writhe, wobble, teeter, totter, stagger, reel, lurch, shuffle, shamble, waddle, toddle,
    strut, swagger, sashay, mince, prance, gambol, frolic, cavort, romp, skip, hop, bounce, bob, jig, jiggle, joggle,
    jog, jive, boogie, dance, waltz, tango, polka, shimmy, shake, shiver, shudder, tremble, quiver, quake, twitch,
    fidget, fiddle, fumble, faff, potter, putter, toy, play, tap, drum, rap, patter, thrum, strum, pluck, twang, click,
    clack, clink, chink, jingle, jangle, tinkle, rattle, rustle, crinkle, crumple, scrunch, squeeze, squish, squelch,
    knead, pat, pet, stroke, caress, cuddle, snuggle, nuzzle, nestle, cradle, hug, clasp, clutch, hold, touch, feel,
    thumb, prod, poke, nudge, tickle, rub, scratch, itch, massage, pinch, tweak, flick, flip, flap, flutter, fan, waft,
    waggle, wag, flourish, dangle, dandle, jounce, swish, swirl, stir, dabble, paddle, dip, skim, ruffle, tousle,
    rumple, smooth, preen, primp, groom, comb, braid, plait, curl, uncurl, furl, unfurl, fold, unfold, crease, pleat,
    adjust, align, arrange, tuck, untuck, button, unbutton, lace, unlace, buckle, loosen, tighten, doff, tilt, cock,
    crane, arch, hunch, huddle, shrink, cower, clench, unclench, grit, gnash, pucker, purse, wrinkle, furrow, flare,
    bare, raise, lower, cross, uncross, steeple, interlace, wring, cup, shade, dab, blot, trace, outline, measure,
    weigh, heft, gauge, estimate, reckon, tally, calculate, compare, number, list, recite, rehearse, practise, practice,
    repeat, echo, mimic, imitate, mouth, spell, rhyme, compose, narrate, declaim, intone, enunciate, pronounce,
    soliloquise, monologue, quip, jest, pun, joke, boast, brag, crow, gloat, exult, rejoice, celebrate, revel, marvel,
    wonder, ponder, muse, mull, think, reflect, contemplate, meditate, consider, cogitate, ruminate, deliberate,
    speculate, philosophise, theorise, daydream, dream, imagine, fantasise, visualise, picture, envision, reminisce,
    recollect, recall, remember, forget, hope, wish, yearn, pine, long, fret, worry, stew, fume, seethe, simmer,
    bristle, panic, despair, regret, repent, pray, bless, worship, revere, honour, admire, appreciate, enjoy, adore,
    cherish, behold, regard, observe, contort, pose, posture, pretend, feign, swoon, faint, flop, flail, flounder,
    flounce, stamp, stomp, scuff, tiptoe, march, parade, amble, mosey, saunter, circle, zigzag, meander, drift, sweat,
    perspire, glow, sparkle, twinkle, brighten, sober, steady, calm, centre, concentrate, focus, zone, vibe, chill,
    squeal, shriek, screech, yelp, yip, yap, whinny, nicker, whicker, chatter, chitter, cheep, twitter, rumble,
    harrumph, ahem, hem, haw, ooh, aah, shush, hush, scoff, gurn, snarl, roar, bellow, holler, yell, exclaim, curse,
    swear, cuss, grouse, gripe, complain, whinge, quibble, vow, serenade, harmonise, carol, lilt, scat, beatbox,
    conduct, headbang, moonwalk, facepalm, fistbump, shadowbox, exercise, limber, warm, cool, air, dry, freshen,
    stargaze, birdwatch, sightsee, wallow, luxuriate, snooze, doze, drowse, droop, sag, wilt, languish, vegetate, plonk,
    plop, plump, fluff, twizzle, whittle, nose, smooch, kiss, gibber, quaver, whisper, rasp, thank, greet, congratulate,
    acknowledge]
  # Nouns that may always be mentioned, since they are not things to own.
  airy: [body, head, hair, scalp, forehead, brow, eyebrow, eye, eyelid, eyelash, eyeball, ear, earlobe, nose, nostril,
    cheek, cheekbone, mouth, lip, tongue, tooth, teeth, gum, jaw, chin, beard, moustache, mustache, whisker, sideburn,
    fringe, curl, braid, ponytail, face, neck, nape, throat, shoulder, arm, armpit, elbow, forearm, wrist, hand, palm,
    fist, knuckle, finger, fingertip, fingernail, forefinger, thumb, pinky, chest, rib, belly, stomach, tummy, gut,
    navel, waist, hip, back, spine, bottom, backside, bum, rump, buttock, lap, leg, thigh, knee, kneecap, shin, calf,
    ankle, foot, feet, heel, toe, toenail, sole, tiptoe, skin, flesh, muscle, bicep, limb, joint, heart, lung, brain,
    nerve, vein, pulse, blood, sweat, tear, spit, saliva, snot, breath, freckle, dimple, wrinkle, scar, bruise, blister,
    scab, tail, paw, claw, snout, muzzle, fur, wing, beak, hoof, mane, clothes, clothing, outfit, garment, shirt, tunic,
    blouse, vest, waistcoat, jacket, coat, cloak, cape, hood, hat, cap, brim, scarf, collar, cuff, sleeve, hem, seam,
    lapel, lining, pocket, button, buttonhole, buckle, belt, trousers, breeches, pants, skirt, dress, stocking, sock,
    shoe, boot, sandal, lace, bootlace, shoelace, glove, mitten, handkerchief, hanky, kerchief, song, tune, melody,
    ballad, ditty, lullaby, shanty, hymn, anthem, chorus, verse, refrain, note, chord, harmony, music, rhythm, beat,
    tempo, story, tale, fable, legend, joke, pun, riddle, rhyme, poem, poetry, limerick, speech, toast, prayer,
    blessing, curse, oath, promise, greeting, farewell, goodbye, apology, compliment, insult, boast, lie, truth, secret,
    question, answer, word, phrase, sentence, syllable, letter, alphabet, number, name, nickname, initial, title,
    language, accent, voice, tone, whisper, murmur, shout, cry, scream, yell, call, roar, growl, howl, whistle, hum,
    sigh, groan, grunt, gasp, cough, sneeze, yawn, hiccup, burp, laugh, laughter, giggle, chuckle, cheer, applause,
    noise, sound, echo, silence, hush, quiet, smile, grin, smirk, frown, scowl, grimace, pout, wink, blink, nod, shrug,
    wave, curtsy, salute, gesture, pose, posture, stance, expression, look, glance, stare, gaze, glare, squint,
    impression, imitation, act, show, performance, routine, trick, game, dance, jig, waltz, twirl, spin, hop, skip,
    jump, leap, stride, pace, walk, stroll, march, swagger, limp, stretch, flourish, kiss, hug, handshake, pat, tap,
    knock, clap, snap, flick, nudge, poke, raspberry, push-up, moment, instant, second, minute, hour, day, night,
    morning, afternoon, evening, dawn, dusk, noon, midnight, today, tomorrow, yesterday, week, year, time, while, pause,
    turn, beginning, start, finish, past, future, air, wind, breeze, draught, gust, sky, cloud, sun, moon, star,
    sunlight, moonlight, sunshine, sunset, sunrise, daylight, light, dark, darkness, gloom, shadow, shade, reflection,
    silhouette, horizon, weather, rain, mist, fog, smoke, steam, heat, warmth, cold, chill, smell, scent, stink, aroma,
    taste, flavour, colour, view, sight, scene, scenery, direction, north, south, east, west, left, right, way,
    distance, height, depth, width, length, circle, square, triangle, line, row, spiral, loop, arc, curve, zigzag,
    cross, shape, pattern, figure, side, top, edge, end, middle, centre, corner, front, rear, base, tip, rim, surface,
    underside, inside, outside, half, part, piece, bit, rest, spot, place, space, room, area, position, angle, level,
    handful, fistful, armful, mouthful, pinch, dash, drop, lump, chunk, heap, pile, bunch, pair, couple, few, lot,
    dozen, thought, idea, plan, notion, memory, dream, daydream, wish, hope, fear, worry, doubt, mind, soul, spirit,
    mood, temper, feeling, courage, pride, dignity, shame, joy, sorrow, anger, patience, luck, fate, chance, effort,
    strength, might, weight, balance, speed, force, momentum, grip, aim, attention, care, style, grace, manner, respect,
    honour, thanks, fun, mischief, nonsense, mess, fuss, trouble, reason, purpose, sake, life, death, health, self,
    world, home, nothing, something, anything, everything, thing]
  # People in general, who need not be anybody in particular.
  folk_nouns: [crowd, patron, passer-by, passerby, passers-by, everyone, everybody, anyone, anybody, someone, somebody,
    people, person, folk, townsfolk, townspeople, villager, local, resident, citizen, neighbour, stranger, onlooker,
    bystander, spectator, audience, watcher, listener, company, gathering, throng, mob, queue, public, drinker, diner,
    regular, customer, guest, shopper, traveller, pilgrim, worshipper, congregation, worker, labourer, farmhand,
    peasant, child, children, kid, youngster, urchin, lad, lass]
