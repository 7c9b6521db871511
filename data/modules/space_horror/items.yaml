items:
  # Tools
  wrench: {name: pipe wrench, aliases: [wrench, spanner], category: club, description: "As long as your forearm. The Line deducts for it weekly."}
  prod: {name: test prod, aliases: [prod, probe], category: prod, description: "For finding out whether a thing is live. It has been altered so as to settle the matter."}
  shears: {name: pair of shears, plural: pairs of shears, aliases: [shears, scissors], category: small_blade, description: "Made to take a pressure suit off someone in nine seconds."}
  knife: {name: strap knife, aliases: [knife, cutter], category: small_blade, description: "A hooked blade for cargo webbing. It goes through suit cloth like a zip."}
  pry_bar: {name: pry bar, aliases: [crowbar, bar], category: lever, description: "The Line's universal key."}
  ice_hook: {name: ice hook, aliases: [hook, gaff], category: polearm, description: "Two metres of pole, for keeping heavy things at a distance."}
  burner: {name: cutting burner, aliases: [burner, welder, blowtorch], category: burner, description: "It has a blue flame the size of a thumb, and a warning label the size of a hand."}
  rivet_gun: {name: rivet gun, aliases: [gun, riveter], category: riveter, description: "The catch that stops it firing into the air is held back with tape."}
  rivet: {name: rivet, category: rivets, description: "One of nine million aboard, and one of the few not doing anything."}
  baton: {name: warden's baton, aliases: [baton], category: club, description: "Rubber, and used mostly for pointing at notices."}
  torch: {name: torch, plural: torches, aliases: [flashlight, lamp, beam], category: light, description: "A yellow hand torch. Some things out here like it even less than you like the dark."}
  flare: {name: flare, category: flare, description: "For attracting attention. Throw it at whatever you have attracted."}
  coolant: {name: coolant canister, aliases: [coolant, canister], category: coolant, description: "Furred with frost. It bursts if thrown."}
  tether: {name: tether, aliases: [line, rope], category: climbing_gear, description: "Thirty metres, with a clip at each end and a knot that somebody loved."}
  shims: {name: shim set, aliases: [shims, picks, lockpicks], category: picks, description: "Slivers of steel for measuring gaps, such as the one between a lock and its duty."}
  # Worn
  overalls: {name: set of overalls, plural: sets of overalls, aliases: [overalls], category: clothing, description: "Grey, with 19 on the pocket. The name tape has not been printed yet."}
  jacket: {name: padded jacket, aliases: [jacket, parka], category: light_armour, description: "Hold issue. It makes everyone the same shape."}
  suit: {name: pressure suit, aliases: [spacesuit, space suit, eva suit], category: heavy_armour, description: "Patched at both knees. You look inside before putting a hand in."}
  knitted_whale: {name: knitted whale, aliases: [whale, mascot], category: mascot, description: "Made from an unpicked sock by someone who has never seen one. Dread comes slower with it in your pocket."}
  music_box: {name: pocket radio, aliases: [radio], category: mascot, description: "It holds one recording, of rain on a shed. Dread comes slower while you carry it."}
  # Comforts and remedies
  tea: {name: bulb of tea, plural: bulbs of tea, aliases: [tea, bulb], category: brew, description: "Hot, brown and sweet. It takes the edge off Dread."}
  cocoa: {name: bulb of cocoa, plural: bulbs of cocoa, aliases: [cocoa, chocolate], category: treat, description: "Thick enough to need chewing. It is hard to be afraid with this in you."}
  toffee: {name: toffee, aliases: [sweet], category: treat, description: "Real sugar. Nobody can scream while eating one."}
  tomato: {name: tomato, plural: tomatoes, category: treat, description: "It smells so strongly of summer that people turn round in the corridor."}
  dumplings: {name: tray of dumplings, plural: trays of dumplings, aliases: [dumplings, dumpling], category: meal, description: "Kelp, in disguise."}
  hooch: {name: flask of pipe gin, plural: flasks of pipe gin, aliases: [gin, hooch], category: drink, description: "Aged for the length of the pipe."}
  calmer: {name: calmer, aliases: [sedative, pill, pills], category: sedative, description: "A blue gel that takes 35 off Dread, and with it whatever Dread was showing you."}
  wakey: {name: wakey, plural: wakeys, aliases: [stim, stimulant], category: tonic, description: "A red gel for double shifts. It gives back vigour, and adds 18 to Dread."}
  patch: {name: skin patch, plural: skin patches, aliases: [patch, bandage, plaster], category: dressing, description: "The same as a suit patch, but pink."}
  ampoule: {name: trauma ampoule, aliases: [ampoule, medkit], category: medicine, description: "Bite, swallow and fill in form six."}
  inhaler: {name: inhaler, category: antidote, description: "Two puffs clear the lungs of anything that has not signed a lease."}
  # Goods
  ration: {name: ration brick, aliases: [ration, rations, brick], category: brick, description: "One day's food, stamped with a flavour for guidance."}
  kelp: {name: bale of kelp, plural: bales of kelp, aliases: [kelp], category: staple, description: "Breakfast, lunch and supper, before they are told apart."}
  scrapings: {name: tub of scrapings, plural: tubs of scrapings, aliases: [scrapings], category: snack, description: "What grows on the lid of the vat. It is not in the handbook."}
  ice: {name: block of ice, plural: blocks of ice, aliases: [ice block], category: fuel, description: "Four billion years old, and due in the tea by Thursday."}
  air: {name: air bottle, aliases: [oxygen, bottle], category: fuel, description: "Split from ice. Between decks it is better money than money."}
  scrap: {name: bundle of scrap, plural: bundles of scrap, aliases: [scrap], category: junk, description: "Wire, brackets and part of a sign saying DO NOT REMOVE."}
  filter: {name: air filter, aliases: [filter], category: tool, description: "Pleated white paper. Used ones come out with something like a fingerprint on them."}
  # Salvage
  cell: {name: power cell, aliases: [cell, battery], category: goods, description: "Two bars left."}
  down: {name: jar of down, plural: jars of down, aliases: [down, sample, fluff], category: goods, description: "White, and finer than hair. The lid rises and falls."}
  wristwatch: {name: wind-up watch, plural: wind-up watches, aliases: [wristwatch], category: valuable, description: "Still going. Somebody has been winding it."}
  core_sample: {name: ice core, aliases: [core], category: valuable, description: "A rod of black ice in a sleeve, with one white thread down the middle."}
  ward_pass: {name: ward pass, plural: ward passes, aliases: [pass], category: key, description: "VISITOR, it says. PLEASE DO NOT TIRE THE PATIENTS."}
  # The story
  drawing:
    name: crayon drawing
    aliases: [drawing, picture]
    category: document
    description: It is on the back of a fire notice.
    text: >-
      Thirty-one people lie in a circle, holding hands, under a white scribble. Each has a curl coming out of the mouth,
      and all the curls join up. One very large man is labelled SIONE (SNORES).
  tape:
    name: berth tape
    aliases: [tape, printout, log]
    category: document
    description: A long curl of paper from berth nineteen.
    text: >-
      PUMP FAILED 02:10. BREATHING CEASED 02:31. OCCUPANT DECEASED, STRUCK FROM ROLL 02:45. Then nine hours of flat line.
      Then, in the minute that the ship docked, a small, careful wave, like somebody copying handwriting. It is the wave
      that you are making now.
    seen: {flags: [knows], meters: {dread: 18}}
  ice_key: {name: cargo key, aliases: [captain's key], category: key, description: "A steel T on a bootlace. It releases ninety thousand tonnes of ice, and four years of everybody's pay."}
  purge_key: {name: purge key, aliases: [red key, purser's key], category: key, description: "Small and red. It opens any compartment of Line property to space."}

loot:
  pockets:
    coins: 1d6
    drops:
      - {chance: 45, one_of: [patch, ration, toffee, wakey, tea]}
  locker:
    coins: 1d6
    drops:
      - {one_of: [patch, flare, coolant, calmer, toffee, inhaler, cocoa, cell]}
      - {chance: 30, one_of: [rivet], count: 2d4}
  stash:
    coins: 2d6
    drops:
      - {one_of: [knitted_whale, music_box, ampoule, wristwatch]}
      - {one_of: [knife, wrench, prod, jacket, ice_hook], auras: [fine]}
  prize:
    coins: 4d6+8
    drops:
      - {one_of: [burner, rivet_gun, prod, suit], auras: [fine, rare]}
      - {one_of: [ampoule, core_sample]}
