art:
  face: sans
  palette:
    page: "#070c13"
    panel: "#0c141e"
    well: "#131f2c"
    line: "#25394a"
    text: "#d2e0e6"
    quiet: "#8aa2b2"
    accent: "#62e89c"
    speech: "#dcf8e8"
    good: "#7cd8b8"
    bad: "#ff6c5c"
    info: "#7cbcec"
    notable: "#f0bc64"
    faded: "#687e8e"

  icons:
    fallback: supply_case
    categories: {
      staple: kelp_bale, fuel: air_bottle, tool: air_filter, climbing_gear: tether, picks: shim_set, light: hand_torch,
      snack: food_tub, meal: meal_tray, drink: hip_flask, dressing: skin_patch, medicine: ampoule, antidote: inhaler,
      tonic: wakey, sedative: calmers, key: pass_card, document: printout, keepsake: crew_tags, junk: scrap,
      goods: supply_case, valuable: wristwatch, small_blade: strap_knife, club: pipe_wrench, polearm: ice_hook,
      clothing: overalls, light_armour: padded_jacket, heavy_armour: suit_helmet, prod: test_prod, burner: burner,
      riveter: rivet_gun, rivets: rivets, flare: flare, coolant: coolant, brick: ration_brick, brew: tea_bulb,
      treat: toffee, mascot: knitted_whale}
    inks: {
      alloy: "#bccad6", gun: "#62748a", soot: "#1c2634", enamel: "#e8f0f0", hazard: "#f0c040", livery: "#e87c3c",
      phosphor: "#62e89c", alarm: "#f04c40", frost: "#8cd0f8", kelp: "#58a468"}
    figures:
      supply_case:
        - {line: "-12,28 -12,18 12,18 12,28", ink: alloy, width: 5}
        - {shape: "-32,27 32,27 38,33 38,76 32,82 -32,82 -38,76 -38,33", ink: [alloy, gun]}
        - {box: [18, 27, 7, 55], ink: livery, mirror: true}
        - {box: [-9, 44, 18, 9], ink: phosphor}
      kelp_bale:
        - {box: [-35, 28, 70, 48], ink: [kelp*1.2, kelp*0.7], rough: 2}
        - {line: "-33,40 ~-12,33 ~10,46 33,38", ink: kelp*0.5, width: 3, repeat: [3, 0, 12]}
        - {box: [13, 25, 6, 54], ink: enamel, mirror: true}
      air_bottle:
        - {line: "0,26 0,13 / -10,13 14,13", ink: hazard, width: 6}
        - {arch: [-19, 22, 38, 67], ink: [enamel, alloy, gun], across: true}
        - {box: [-19, 46, 38, 16], ink: [frost, frost*0.6], across: true}
      air_filter:
        - {box: [-34, 16, 68, 68], ink: [alloy, gun]}
        - {box: [-27, 23, 54, 54], ink: soot}
        - {box: [-25, 25, 7, 50], ink: enamel, repeat: [5, 10.7, 0]}
      tether:
        - {line: [-10, 42, 22, 24], ink: hazard*0.7, width: 6}
        - {line: [-3, 40, 22, 24], ink: hazard, width: 6}
        - {line: [22, 72, 9, 14], ink: alloy, width: 5}
        - {line: "8,58 20,60", ink: livery, width: 8}
      shim_set:
        - {spokes: [0, 64, 230, 310], at: [0, 78], count: 3, width: 11, ink: [enamel, gun]}
        - {oval: [0, 76, 12], ink: livery}
        - {oval: [0, 76, 4], ink: soot}
      hand_torch:
        - {shape: "2,36 18,10 40,10 40,36 18,52", ink: hazard*1.1, alpha: 0.6}
        - {line: "-31,81 -2,52", ink: [alloy, gun], width: 16}
        - {shape: "-10,48 -3,29 23,55 4,62", ink: livery}
        - {line: "-2,29 23,54", ink: enamel, width: 5}
      food_tub:
        - {shape: "-30,36 30,36 24,80 -24,80", ink: [enamel, gun], across: true}
        - {box: [-34, 28, 68, 9], ink: livery}
        - {oval: [0, 58, 13, 10], ink: kelp}
      meal_tray:
        - {arch: [-32, 40, 24, 20], ink: [enamel, "#d8b880"], repeat: [3, 20, 0]}
        - {shape: "-40,58 40,58 32,76 -32,76", ink: [alloy, gun]}
        - {line: "-10,34 ~-17,26 ~-5,22 -11,14", ink: frost, width: 3.4, repeat: [2, 20, 0]}
      hip_flask:
        - {box: [-7, 14, 14, 16], ink: livery}
        - {shape: "-26,86 -26,40 ~-26,28 -10,28 10,28 ~26,28 26,40 26,86", ink: [alloy, enamel, gun], across: true}
        - {box: [-26, 54, 52, 12], ink: gun}
      skin_patch:
        - {shape: "-22,18 22,18 32,28 32,72 22,82 -22,82 -32,72 -32,28", ink: [enamel, alloy]}
        - {line: "0,30 0,70 / -20,50 20,50", ink: kelp, width: 14}
      ampoule:
        - {line: "12,38 36,14 / -18,68 -30,80 / -38,72 -22,88", ink: alloy, width: 5}
        - {line: "-20,70 18,32", ink: enamel, width: 22}
        - {line: "-10,60 14,36", ink: phosphor*0.85, width: 13}
      inhaler:
        - {box: [-20, 12, 20, 26], ink: [enamel, gun], across: true}
        - {shape: "-25,32 5,32 5,60 30,64 30,86 -15,86 -25,76", ink: [frost, frost*0.6]}
        - {box: [24, 62, 9, 26], ink: enamel}
      wakey:
        - {shape: "-24,14 24,14 21,24 26,50 21,76 24,86 -24,86 -21,76 -26,50 -21,24", ink: [livery, alarm*0.8]}
        - {shape: "7,24 -14,54 -2,54 -7,76 14,44 2,44", ink: enamel}
      calmers:
        - {box: [-27, 14, 54, 72], ink: [alloy, gun]}
        - {oval: [12, 29, 9], ink: soot, mirror: true, repeat: [3, 0, 21]}
        - {oval: [12, 28, 7], ink: frost*1.1, mirror: true, repeat: [3, 0, 21]}
      pass_card:
        - {shape: "-38,26 28,26 38,36 38,74 -38,74", ink: [enamel, alloy]}
        - {box: [-38, 60, 76, 8], ink: alarm}
        - {box: [-30, 35, 17, 16], ink: hazard*0.9}
        - {line: "-4,39 24,39 / -4,48 14,48", ink: gun, width: 4}
      printout:
        - {shape: "-28,12 14,12 28,26 28,88 -28,88", ink: [enamel, alloy]}
        - {oval: [-21, 22, 2.4], ink: soot, repeat: [6, 0, 11]}
        - {box: [-12, 32, 31, 4], ink: gun, repeat: [4, 0, 12]}
      crew_tags:
        - {line: "0,50 ~-32,12 0,12 ~32,12 2,50", ink: alloy, width: 3}
        - {line: "4,48 20,80", ink: gun*1.3, width: 22}
        - {line: "0,46 -10,86", ink: [enamel, alloy], width: 24}
        - {oval: [-2, 54, 3], ink: soot}
      scrap:
        - {line: "-34,76 -8,30 20,22", ink: livery*0.8, width: 10}
        - {shape: "-6,50 10,41 28,50 28,70 10,80 -6,70", ink: [alloy, gun]}
        - {oval: [11, 60, 8], ink: soot}
        - {line: "-30,26 ~-40,60 -14,84", ink: phosphor*0.8, width: 4}
      wristwatch:
        - {box: [-13, 10, 26, 80], ink: gun}
        - {oval: [0, 50, 27], ink: [hazard*1.1, hazard*0.7]}
        - {oval: [0, 50, 20], ink: enamel}
        - {line: "0,34 0,50 12,57", ink: soot, width: 4}
      strap_knife:
        - {shape: "-4,44 34,14 ~32,40 8,56", ink: [enamel, alloy]}
        - {line: "-30,82 3,49", ink: livery, width: 18}
        - {line: "-17,69 -6,58", ink: soot, width: 5}
      pipe_wrench:
        - {line: "-30,84 10,42", ink: [alarm, alarm*0.7], width: 13}
        - {shape: "-6,36 18,10 38,26 32,33 20,24 12,33 26,45 16,56", ink: [enamel, gun*1.2]}
        - {oval: [3, 40, 5], ink: hazard}
      ice_hook:
        - {line: "-34,86 12,34", ink: hazard, width: 7}
        - {line: "8,38 18,24 ~38,10 ~40,40 28,48", ink: [enamel, frost], width: 6}
        - {line: "-34,86 -22,72", ink: gun, width: 10}
      overalls:
        - {shape: "0,22 9,12 24,16 36,46 27,50 19,34 21,90 5,90 0,60", ink: [livery, livery*0.7], mirror: true}
        - {line: "0,22 0,52 / -19,52 19,52", ink: soot, width: 3}
        - {box: [6, 29, 9, 6], ink: enamel}
      padded_jacket:
        - {shape: "0,24 12,14 28,22 40,70 28,73 24,50 24,84 0,84", ink: [frost*0.85, gun], mirror: true}
        - {line: "-24,40 24,40", ink: soot*1.8, width: 2.4, repeat: [3, 0, 14]}
        - {line: "0,24 0,84", ink: hazard, width: 4}
      suit_helmet:
        - {box: [-25, 70, 50, 16], ink: [livery, livery*0.6], across: true}
        - {oval: [0, 45, 34, 33], ink: [enamel, alloy, gun], across: true}
        - {oval: [0, 46, 25, 19], ink: soot}
        - {line: "-17,46 ~-15,35 -3,34", ink: frost, width: 4}
      test_prod:
        - {line: "-8,60 12,40 / 20,18 6,34 18,46 34,32", ink: alloy, width: 6}
        - {line: "-32,84 -6,58", ink: hazard, width: 14}
        - {line: "20,14 29,17 27,25 37,24 38,32", ink: frost*1.2, width: 3.4}
      burner:
        - {box: [-32, 46, 26, 42], ink: [alarm, alarm*0.6], across: true}
        - {line: "-19,48 -19,34 -6,27 10,27", ink: alloy, width: 9}
        - {shape: "10,27 ~18,10 42,27 ~18,44", ink: [enamel, frost, livery], across: true}
      rivet_gun:
        - {line: "-16,44 -24,82", ink: gun*1.2, width: 17}
        - {line: "14,37 40,37 / 8,48 8,70", ink: alloy, width: 9}
        - {shape: "-36,28 -30,22 14,22 22,30 22,50 -36,50", ink: [hazard, hazard*0.7]}
        - {box: [-26, 30, 4, 12], ink: soot, repeat: [3, 8, 0]}
      rivets:
        - {box: [-4, 0, 8, 38], at: [-24, 30], ink: [enamel, gun], across: true, repeat: [3, 24, 8]}
        - {arch: [-12, -9, 24, 11], at: [-24, 30], ink: [enamel, alloy], repeat: [3, 24, 8]}
      flare:
        - {line: "-28,84 8,42", ink: [alarm, alarm*0.7], width: 15}
        - {spokes: [4, 22, 0, 360], at: [16, 32], count: 9, width: 4, ink: livery}
        - {oval: [16, 32, 9], ink: enamel}
      coolant:
        - {line: "0,28 0,16 22,16", ink: alloy, width: 9}
        - {box: [-22, 27, 44, 61], ink: [frost, frost*0.5], across: true}
        - {spokes: [0, 16, 0, 360], at: [0, 57], count: 6, width: 4, ink: enamel}
      ration_brick:
        - {box: [-36, 33, 50, 34], ink: ["#c0a068", "#8c7444"]}
        - {shape: "-8,29 39,29 36,50 39,71 -8,71 -2,60 -10,50 -2,40", ink: [enamel, gun]}
        - {box: [12, 29, 12, 42], ink: kelp}
      tea_bulb:
        - {line: "0,36 0,20 18,12", ink: enamel, width: 6}
        - {oval: [0, 60, 28], ink: [enamel, alloy]}
        - {shape: "-23,56 23,56 ~22,83 0,83 ~-22,83", ink: livery*0.8}
      toffee:
        - {shape: "14,50 40,32 36,50 40,68", ink: hazard, mirror: true}
        - {oval: [0, 50, 23, 18], ink: [livery*1.1, livery*0.7]}
        - {line: "-8,35 -2,66 / 5,34 11,63", ink: enamel, width: 3.4}
      knitted_whale:
        - {shape: "-38,58 ~-38,30 -10,32 ~8,34 ~22,58 26,42 18,28 30,33 41,27 35,44 ~32,78 -10,76 ~-38,76", ink: [frost, frost*0.6]}
        - {line: "-36,63 ~-14,70 14,67", ink: enamel, width: 4}
        - {oval: [-22, 50, 3.6], ink: soot}
        - {line: "-14,30 ~-15,16 -24,18 / -14,30 ~-13,16 -4,18", ink: enamel, width: 3}

  sounds:
    # The first cue with a fact in the turn is played, and these come before the shipped ones.
    cues:
      death:
        facts: [Died, Downed, LeftForDead]
        notes: [[0, 70, 0.3, 0.3], [0.1, 440, 0.15, 0], [0.6, 440, 0.15, 0], [1.2, 440, 2.2, 0]]
      level:
        facts: [LevelGained, Promoted]
        notes: [[0, 330, 0.2, 0], [0.12, 440, 0.2, 0], [0.24, 660, 0.8, 0]]
      blow:
        facts: [AttackHit, Hurt, TrapSprung, MeterHurt]
        notes: [[0, 74, 0.2, 0.3], [0.01, 233, 0.4, 0.1], [0.01, 347, 0.25, 0.1]]
      door:
        facts: [DoorFound, NookFound, Barred, Jailed]
        notes: [[0, 120, 0.08, 0.3], [0.1, 200, 0.4, 0.7], [0.5, 64, 0.4, 0.08]]
      matter:
        facts: [QuestOpened, QuestFinished, Found]
        notes: [[0, 523, 0.5, 0], [0.2, 740, 1.1, 0]]
      unease:  # two heartbeats under a sour pair of tones
        facts: [MeterRose]
        notes: [[0, 62, 0.25, 0.03], [0.2, 54, 0.3, 0.03], [0.8, 62, 0.25, 0.03], [1, 54, 0.3, 0.03], [0.4, 185, 1.8, 0], [0.6, 196, 1.6, 0]]
      coins:
        facts: [ItemBought, ItemSold, CoinsGained, CoinsGiven]
        notes: [[0, 880, 0.07, 0], [0.09, 1175, 0.14, 0]]
      dice:
        facts: [AttackMissed, FeatDone, FeatFailed, Swayed, SwayFailed, HaggleWon, HaggleLost, Hid, Stole, TheftSeen, FlightFailed, DeathSave]
        notes: [[0, 620, 0.035, 0.2], [0.06, 780, 0.035, 0.2], [0.12, 560, 0.035, 0.2], [0.2, 700, 0.06, 0.1]]
      page:
        facts: [QuestNoted, WayLearned, Learned]
        notes: [[0, 480, 0.025, 0.4], [0.05, 480, 0.025, 0.4], [0.1, 480, 0.025, 0.4], [0.17, 640, 0.08, 0]]

    weathers: {rain: condensation, storm: hull_strain, snow: hull_strain}

    # One swell in a loop is the ring's breath: six seconds in, and six out.
    ambiences:
      hum:
        winds: [[60, 320, 0.14, 1]]
        drones: [[60, 0.07, 0], [120, 0.025, 2]]
        calls: [{times: 1, notes: [[0, 140, 0.3, 0.08], [0.4, 132, 0.3, 0.08]], level: 0.05}]
      galley:
        winds: [[70, 300, 0.12, 1], [200, 560, 0.07, 7]]
        drones: [[60, 0.05, 0], [100, 0.02, 0]]
        calls: [{times: 3, notes: [[0, 940, 0.1, 0.1], [0.13, 1010, 0.12, 0.1]], level: 0.035}]
        night: hum
      dead_air:
        winds: [[35, 170, 0.18, 1]]
        drones: [[49, 0.06, 0], [49.5, 0.05, 0]]
        calls: [{times: 1, notes: [[0, 96, 2.4, 0.03], [0.1, 143, 1.8, 0]], level: 0.1, glide: -0.2}]
      cold_store:
        winds: [[50, 200, 0.12, 1], [500, 1200, 0.025, 2]]
        drones: [[73, 0.04, 1]]
        calls: [{times: 2, notes: [[0, 420, 0.04, 0.5], [0.05, 260, 0.7, 0.02]], level: 0.06, glide: -0.5}]
      instruments:
        winds: [[80, 380, 0.09, 0]]
        drones: [[60, 0.04, 0], [180, 0.012, 3]]
        calls:
          - {times: 2, notes: [[0, 784, 1.1, 0]], level: 0.035}
          - {times: 4, notes: [[0, 500, 0.02, 0.5], [0.06, 500, 0.02, 0.5], [0.1, 520, 0.02, 0.5]], level: 0.04}
      ward:
        winds: [[140, 520, 0.08, 3]]
        drones: [[100, 0.03, 0]]
        calls: [{times: 3, notes: [[0, 660, 0.16, 0]], level: 0.035}]
      garden:
        winds: [[80, 300, 0.1, 1], [600, 1500, 0.035, 5]]
        drones: [[100, 0.025, 0]]
        calls: [{times: 9, notes: [[0, 520, 0.08, 0]], level: 0.05, glide: 0.9}]
      engines:
        winds: [[35, 150, 0.2, 4], [220, 700, 0.07, 4]]
        drones: [[55, 0.08, 8], [82.5, 0.04, 0]]
        calls: [{times: 3, notes: [[0, 170, 0.2, 0.15]], level: 0.06}]
      lock:
        winds: [[50, 200, 0.11, 1], [500, 1400, 0.03, 2]]
        drones: [[66, 0.04, 0]]
        calls: [{times: 1, notes: [[0, 110, 0.25, 0.1], [0.45, 110, 0.25, 0.1], [0.9, 110, 0.3, 0.1]], level: 0.1}]
      suit:
        winds: [[220, 760, 0.09, 3]]
        drones: [[52, 0.05, 14]]
      tanks:
        winds: [[70, 280, 0.09, 1]]
        drones: [[100, 0.035, 0], [200, 0.01, 5]]
        calls: [{times: 12, notes: [[0, 240, 0.07, 0], [0.09, 300, 0.06, 0]], level: 0.04, glide: 0.8}]
      ducts:
        winds: [[90, 520, 0.2, 1], [50, 130, 0.1, 30]]
        calls: [{times: 1, notes: [[0, 380, 0.03, 0.4], [0.09, 410, 0.03, 0.4], [0.15, 360, 0.03, 0.4], [0.26, 400, 0.03, 0.4]], level: 0.06}]
      breathing:
        winds: [[120, 620, 0.2, 1], [35, 110, 0.12, 1]]
        drones: [[55, 0.05, 1], [110, 0.02, 1], [116.5, 0.015, 2]]
      condensation:
        calls: [{times: 8, notes: [[0, 600, 0.07, 0.05]], level: 0.05, glide: 0.7}]
      hull_strain:
        calls: [{times: 2, notes: [[0, 84, 2, 0.05], [0.2, 127, 1.5, 0]], level: 0.1, glide: 0.2}]
