items:
  # Weapons
  crowbar:
    name: crowbar
    aliases: [prybar, bar, jemmy]
    category: lever
    description: >-
      Your key to the old world. The paint has worn off everywhere but the hook, which is still a cheerful blue.
  sledge:
    name: sledgehammer
    aliases: [sledge, hammer]
    category: heavy_weapon
    description: Fourteen pounds of persuasion on a handle made from a scaffold pole.
  shiv:
    name: shiv
    aliases: [knife, blade]
    category: small_blade
    description: Six inches of hacksaw, ground to a point and bound with seat belt.
  cleaver:
    name: leaf-spring machete
    aliases: [machete, cleaver]
    category: blade
    description: It spent its first life keeping a van off the road, and has kept the curve.
  signpost:
    name: signpost spear
    aliases: [spear, signpost]
    category: polearm
    description: A pole with a sharpened triangle on the end. It still says GIVE WAY.
  wrench:
    name: wheel brace
    aliases: [wrench, brace, club, tyre iron]
    category: club
    description: It fits four sizes of nut and any size of head.
  catapult:
    name: catapult
    aliases: [slingshot, sling]
    category: sling
    description: Inner tube and a forked bracket. It shoots wheel nuts, of which the world has plenty.
  pipe_gun:
    name: pipe gun
    aliases: [gun, shotgun, pipegun]
    category: scattergun
    description: Two lengths of plumbing and a nail. It is nearly always more dangerous at the far end.
  rifle:
    name: rifle
    aliases: [gun, deer rifle]
    category: rifle
    description: Older than anyone alive, and better looked after.
  shell:
    name: shell
    aliases: [shells, cartridge, ammo]
    category: shells
    description: Reloaded so often that the brass is soft. There are bits of cutlery in it.
  round:
    name: rifle round
    aliases: [round, bullet, ammo]
    category: rounds
    description: Two days' wages, and it goes in a fiftieth of a second.
  firebomb:
    name: firebomb
    aliases: [molotov, petrol bomb, bomb]
    category: firebomb
    description: A sauce bottle of screenwash spirit, with a sock in it.
  # Things to wear
  dust_coat:
    name: dust coat
    aliases: [coat]
    category: clothing
    description: Cut from the side of a lorry. Across your back it says SH PRODU.
  tyre_vest:
    name: tyre vest
    aliases: [vest, armour, armor]
    category: light_armour
    description: Four radials, split and laced. There is a good three millimetres of tread left.
  riot_gear:
    name: suit of riot gear
    aliases: [riot gear, riot armour, armour]
    category: heavy_armour
    plural: suits of riot gear
    description: Black, ribbed and hot as an oven. Whatever it was meant to stop, it was the wrong thing.
  bin_lid:
    name: bin lid
    aliases: [lid, shield]
    category: shield
    description: Galvanised, dented and marked NO HOT ASHES.
  mask:
    name: gas mask
    aliases: [mask, respirator]
    category: mask
    description: It smells of other people's breath. While you have it with you, it keeps out a third of the radiation.
  suit:
    name: radiation suit
    aliases: [suit, hazmat suit, rad suit, hazmat]
    category: suit
    description: >-
      Yellow, lead-lined and still creased from the packet. While you have it with you, it keeps out three parts in
      four.
  # Food and medicine
  bean_cake:
    name: bean cake
    aliases: [cake, food]
    category: meal
    description: Clean, grey and exactly as nourishing as it needs to be.
  roach_skewer:
    name: roach skewer
    aliases: [skewer, kebab]
    category: hot_food
    description: Hot, crisp, filling and cheap. It makes your clicker chatter, and adds 4 to your radiation.
  lizard_meat:
    name: strip of lizard
    aliases: [lizard meat, jerky, meat]
    category: hot_food
    plural: strips of lizard
    description: It tastes like chicken, say people who have had neither. It adds 4 to your radiation.
  pads:
    name: cactus pad
    aliases: [cactus, pad]
    category: snack
    description: Somebody's windowsill plant got out, and now holds most of the county.
  peaches:
    name: tin of peaches
    aliases: [peaches, tin]
    category: tinned
    plural: tins of peaches
    description: Sealed before anything went wrong. People have married for less.
  water:
    name: bottle of water
    aliases: [water, clean water, bottle]
    category: clean_water
    plural: bottles of water
    description: Pump water, cold and clean, with the Comptroller's seal on the cap.
  sump_water:
    name: can of sump water
    aliases: [sump water, sump, can]
    category: hot_water
    plural: cans of sump water
    description: Dug out of the Pan. It puts you back on your feet, and adds 6 to your radiation.
  screenwash:
    name: mug of screenwash
    aliases: [screenwash, booze, mug]
    category: drink
    plural: mugs of screenwash
    description: Bean spirit, dyed blue for tradition's sake.
  rag_bandage:
    name: bandage
    aliases: [dressing, rag]
    category: dressing
    description: Boiled seat cover, rolled tight.
  aid_kit:
    name: first aid kit
    aliases: [kit, medkit, aid kit, stimpak]
    category: medicine
    description: A green box with everything still in it, even the little scissors.
  antivenom:
    name: shot of antivenom
    aliases: [antivenom, antidote]
    category: antidote
    plural: shots of antivenom
    description: Made from scorpions, by a process that they do not enjoy.
  purge:
    name: charcoal purge
    aliases: [purge, charcoal]
    category: purge
    description: Black, gritty and prompt. Swallow it to take 7 off your radiation, and you will want to be alone.
  blues:
    name: strip of blues
    aliases: [blues, pills, tablets, radaway, anti rad]
    category: chelator
    plural: strips of blues
    description: >-
      Six capsules the colour of a motorway sign. Swallow them to take 25 off your radiation. Nobody is making any more.
  # Tools and salvage
  clicker:
    name: clicker
    aliases: [geiger counter, geiger, counter, dosimeter]
    category: keepsake
    description: A Geiger tube in a sandwich box. Every child gets one on learning to walk. Say “rads” to read your dose.
  torch:
    name: wind-up torch
    aliases: [torch, flashlight, lamp, light]
    category: light
    plural: wind-up torches
    description: A minute's winding gives a minute's light. It is shaped like a penguin.
  tow_rope:
    name: tow rope
    aliases: [rope]
    category: climbing_gear
    description: Orange, and rated for two tonnes more than you.
  lockpicks:
    name: lockpicks
    aliases: [lockpick, picks]
    category: picks
    article: some
    description: The steel strips out of a pair of wiper blades.
  battery:
    name: dry battery
    aliases: [battery, cell]
    category: power
    plural: dry batteries
    description: >-
      Never filled, never used, and so as good as the day it was made. The acid comes in its own little bottle.
  copper:
    name: coil of copper
    aliases: [copper, wire]
    category: goods
    plural: coils of copper
    description: Stripped, bright and wanted everywhere.
  solar_tile:
    name: solar tile
    aliases: [solar panel, panel, tile]
    category: valuable
    description: A square of dark blue glass that turns the worst thing about the place into the best.
  phone:
    name: black mirror
    aliases: [phone, mirror]
    category: junk
    description: Everyone in the old days carried one. It is thought that they were very vain.
  hide:
    name: bristle hide
    aliases: [hide, skin]
    category: goods
    description: Thick enough to sole boots with, and it hardly ticks at all.
  beans:
    name: sack of beans
    aliases: [beans]
    category: staple
    plural: sacks of beans
    description: Small, speckled and used to hardship.
  fuel:
    name: bundle of deadwood
    aliases: [deadwood, wood, fuel, firewood]
    category: fuel
    plural: bundles of deadwood
    description: Sixty years seasoned. It lights if you speak sharply to it.
  scrap:
    name: load of scrap
    aliases: [scrap, scrap metal]
    category: raw_metal
    plural: loads of scrap
    description: Bits of things, sorted by how much they click.
  tools:
    name: set of tools
    aliases: [tools, spanners]
    category: tool
    plural: sets of tools
    description: A hoe, a hacksaw and a spanner, all of which used to be a bus.
  # The story's
  boat:
    name: toy boat
    aliases: [boat, toy]
    category: keepsake
    description: A sardine tin with a paper sail. Merge built it from a description, and has put wheels on, just in case.
  valve_key:
    name: valve key
    aliases: [key, comptroller's key]
    category: key
    description: A steel T as long as your forearm, worn bright by three generations of one family.
  pass_card:
    name: pass card
    aliases: [card, pass, keycard]
    category: key
    description: It belonged to a Deputy Under-Secretary, who looks as though he had been told.
  script:
    name: pencilled script
    aliases: [script, exercise book, notebook]
    category: document
    description: An exercise book, soft with handling.
    text: >-
      “Dry. (Breathe.) Wind westerly, three or four. (Do NOT do the voice going up.) Dust later.” There are eleven years
      of it, and it is marked up for tomorrow. Somebody has been reading the Forecast out.
  printout:
    name: printout
    aliases: [print out, message, warning, paper]
    category: document
    description: A yard of till roll, printed in faint purple.
    text: >-
      COLD EDGE DAM TO ALL STATIONS. SIREN FAILED. USING WEATHER VOCABULARY. LEVEL 104 PER CENT, RISING. BOTTOM GATES
      WILL OPEN THURSDAY. RAIN, HEAVY, 40,000,000 TONNES, FROM THE NORTH, AT GROUND LEVEL. SUPPLY TO SERVICES PUMP HOUSE
      WILL BE INTERRUPTED. WE APOLOGISE.

loot:
  pockets:
    coins: 1d4
    drops:
      - {chance: 45, one_of: [roach_skewer, sump_water, rag_bandage, shell, round, phone]}
  glovebox:
    coins: 1d3
    drops:
      - {one_of: [phone, scrap, rag_bandage, wrench, purge]}
  cache:
    coins: 1d6
    drops:
      - {one_of: [peaches, purge, rag_bandage, water, copper, firebomb]}
      - {chance: 50, one_of: [shell, round], count: 1d3}
  hot_cache:
    drops:
      - {one_of: [blues, aid_kit, solar_tile]}
      - {one_of: [cleaver, tyre_vest, pipe_gun, signpost], auras: [fine]}
  prize:
    coins: 4d6+10
    drops:
      - {one_of: [rifle, riot_gear, cleaver, sledge], auras: [fine, rare]}
      - {one_of: [blues], count: 1d2}
      - {one_of: [round], count: 2d3}

words:
  finds.fine: [rust-free, well-greased, one-owner, reconditioned, garaged]
  finds.rare: [factory-sealed, army-issue, showroom, titanium, still-boxed]
  finds.fabled: [prototype]
