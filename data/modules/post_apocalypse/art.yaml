art:
  face: sans
  palette:
    page: "#1a140e"
    panel: "#261c12"
    well: "#33261a"
    line: "#57391f"
    text: "#eadcbc"
    quiet: "#b8a27e"
    accent: "#f0903c"
    speech: "#f8e8a8"
    good: "#a8dc50"
    bad: "#f4705a"
    info: "#7cc0b4"
    notable: "#e8c040"
    faded: "#907c60"

  icons:
    inks: {rust: "#c86c38", tin: "#b4b8b0", khaki: "#989c60", mustard: "#e8bc3c", sick: "#b0f040", rubber: "#605c58"}
    categories:
      raw_metal: scrap
      tool: spanner
      light: torch
      snack: cactus_pad
      meal: bean_cake
      hot_food: skewer
      tinned: food_tin
      drink: tin_mug
      clean_water: water_bottle
      hot_water: sump_can
      medicine: aid_kit
      antidote: syringe
      purge: charcoal_jar
      chelator: pill_strip
      mask: gas_mask
      suit: hazard_suit
      power: battery
      document: printout
      junk: dead_phone
      goods: copper_coil
      valuable: solar_tile
      small_blade: shiv
      blade: machete
      club: wheel_brace
      heavy_weapon: sledgehammer
      polearm: sign_spear
      sling: catapult
      scattergun: pipe_gun
      rifle: rifle
      shells: shells
      rounds: rounds
      firebomb: firebomb
      clothing: dust_coat
      light_armour: tyre_vest
      heavy_armour: riot_gear
      shield: bin_lid
    figures:
      trefoil:
        - {shape: "-2,-3 -7,-12 ~0,-16 7,-12 2,-3 / 4,0 14,0 ~14,8 7,12 2,3 / -4,0 -14,0 ~-14,8 -7,12 -2,3", turn: 60, ink: dark}
      scrap:
        - {shape: "-38,40 0,18 22,62 -18,82", ink: [rust*1.15, rust*0.7]}
        - {line: "-27,36 -9,74 / -14,29 5,67", ink: rust*0.55, width: 3}
        - {spokes: [14, 25, 0, 360], at: [14, 62], count: 8, width: 9, ink: tin}
        - {line: [14, 62, 13], ink: [tin*1.2, tin*0.8], width: 11}
      spanner:
        - {line: "-28,80 12,38", ink: [tin*1.2, tin*0.8], width: 12}
        - {shape: "22,12 ~0,14 ~2,44 ~34,52 38,28 26,38 14,34 12,24", ink: [tin*1.3, tin*0.9]}
        - {line: "-29,81 -10,61", ink: rust, width: 14}
      torch:
        - {line: "13,25 18,11 / 21,32 35,18 / 28,40 41,35", ink: ember, width: 4.4}
        - {line: "-30,82 2,50", ink: [mustard, mustard*0.7], width: 18}
        - {shape: "-8,47 2,26 28,52 6,61", ink: [tin*1.2, tin*0.7]}
        - {line: "3,27 27,51", ink: white, width: 5}
        - {line: "-10,70 2,82 10,76", ink: tin, width: 4}
      cactus_pad:
        - {oval: [-4, 58, 24, 30], ink: [green*1.15, green*0.7], across: true}
        - {oval: [16, 26, 10, 13], ink: red}
        - {line: "-16,46 -12,42 / 2,48 6,44 / -10,62 -6,58 / 6,68 10,64 / -14,76 -10,72", ink: white, width: 3}
      bean_cake:
        - {shape: "-36,46 36,46 36,62 ~0,88 -36,62", ink: [wood, wood*0.6], across: true}
        - {oval: [0, 46, 36, 18], ink: straw}
        - {oval: [0, 0, 5, 3], at: [-20, 46], ink: clay*0.7, repeat: [4, 13, 0], jitter: [1, 8, 0]}
      skewer:
        - {line: "-36,86 36,14", ink: linen, width: 4}
        - {oval: [0, 0, 15, 10], at: [-14, 64], turn: 45, ink: [rust*1.2, rust*0.55], repeat: [3, 15, -15]}
      food_tin:
        - {shape: "-26,24 26,24 26,78 ~0,92 -26,78", ink: [tin*1.3, tin*0.65], across: true}
        - {shape: "-26,36 ~0,46 26,36 26,70 ~0,82 -26,70", ink: [blue, blue*0.6], across: true}
        - {oval: [0, 59, 12], ink: [ember, flame]}
        - {oval: [0, 24, 26, 8], ink: tin*1.3}
        - {line: [0, 24, 18, 4], ink: tin*0.7, width: 2}
      tin_mug:
        - {line: [22, 54, 13], ink: linen*0.8, width: 6}
        - {shape: "-32,28 20,28 20,78 ~-6,90 -32,78", ink: [white, linen*0.7], across: true}
        - {oval: [-6, 28, 26, 8], ink: blue*0.6}
        - {oval: [-6, 28, 21, 5], ink: "#58d0e8"}
        - {shape: "-26,66 -16,62 -12,74 -22,76", ink: rust}
      water_bottle:
        - {shape: "-7,20 7,20 18,38 18,88 -18,88 -18,38", ink: [glass*1.1, glass*0.7], across: true}
        - {box: [-15, 46, 30, 39], ink: [blue*1.3, blue*0.85], across: true}
        - {box: [-9, 11, 18, 10], ink: blue}
        - {line: "-9,52 -9,78", ink: white, width: 3}
      sump_can:
        - {line: "-18,30 -26,18", ink: tin, width: 10}
        - {shape: "-28,86 -28,36 -12,18 28,18 28,86", ink: [khaki*1.1, khaki*0.6], across: true}
        - {box: [-4, 24, 24, 7], ink: dark}
        - {shape: "0,38 ~24,76 0,78 ~-24,76", ink: sick}
      aid_kit:
        - {line: "-13,30 -13,19 13,19 13,30", ink: tin, width: 5}
        - {box: [-37, 29, 74, 53], ink: [green, green*0.6]}
        - {line: "-17,55 17,55 / 0,38 0,72", ink: white, width: 12}
      syringe:
        - {line: "-38,88 28,22 / 20,14 36,30 / 6,20 30,44", ink: tin*1.2, width: 4}
        - {line: "-20,70 17,33", ink: glass, width: 18}
        - {line: "-18,68 4,46", ink: green, width: 12}
      charcoal_jar:
        - {shape: "-18,26 18,26 26,38 26,86 -26,86 -26,38", ink: [glass, glass*0.7], across: true}
        - {box: [-21, 46, 42, 35], ink: dark*1.4}
        - {box: [-20, 15, 40, 12], ink: [rust*1.2, rust*0.7], across: true}
        - {box: [-12, 56, 24, 14], ink: linen}
      pill_strip:
        - {box: [-24, 12, 48, 76], ink: [tin*1.35, tin*0.9]}
        - {oval: [11, 26, 8], ink: [blue*1.2, blue*0.7], mirror: true, repeat: [3, 0, 24]}
      gas_mask:
        - {shape: "0,12 ~34,12 32,44 ~28,70 0,80 ~-28,70 -32,44 ~-34,12", ink: [khaki*1.2, khaki*0.7], across: true}
        - {oval: [15, 40, 12], ink: dark, mirror: true}
        - {oval: [15, 40, 8], ink: [glass, green], mirror: true}
        - {oval: [0, 73, 16], ink: [tin*1.3, tin*0.7]}
        - {spokes: [3, 12, 0, 360], at: [0, 73], count: 6, width: 3.4, ink: dark}
      hazard_suit:
        - {shape: "0,10 ~18,10 17,36 32,42 39,74 28,76 22,56 22,90 -22,90 -22,56 -28,76 -39,74 -32,42 -17,36 ~-18,10", ink: [mustard*1.1, mustard*0.75], across: true}
        - {box: [-10, 20, 20, 13], ink: dark}
        - {use: trefoil, at: [0, 62]}
      battery:
        - {box: [13, 22, 12, 10], ink: tin*1.2, mirror: true}
        - {box: [-35, 31, 70, 52], ink: [rubber*1.3, rubber*0.9]}
        - {box: [-37, 30, 74, 10], ink: red}
        - {shape: "6,43 -12,64 -2,64 -6,80 12,58 2,58", ink: ember}
      printout:
        - {shape: "-28,12 16,12 28,24 28,88 14,84 2,89 -14,84 -28,88", ink: [white, linen*0.85]}
        - {line: "-12,30 18,30", ink: dark*2.4, width: 3.4, repeat: [4, 0, 13]}
        - {oval: [-21, 20, 2.4], ink: dark, repeat: [5, 0, 14]}
      dead_phone:
        - {box: [-22, 12, 44, 76], ink: [tin*1.1, tin*0.7]}
        - {box: [-18, 18, 36, 62], ink: [iron*0.7, dark]}
        - {line: "-16,26 4,46 16,40 / 4,46 -2,62 10,78 / 4,46 -16,54", ink: glass, width: 2.4}
      copper_coil:
        - {line: [0, 0, 30, 12], at: [-2, 68], ink: [flame, rust*0.8], width: 6, repeat: [4, 0, -11]}
        - {line: "28,35 ~38,22 28,14", ink: flame, width: 5}
      solar_tile:
        - {shape: "-24,20 40,20 24,80 -40,80", ink: tin*1.3}
        - {shape: "-20,25 34,25 20,75 -34,75", ink: [blue*1.15, blue*0.5]}
        - {line: "-2,24 -16,76 / 16,24 2,76 / -28,50 28,50", ink: glass, width: 2.4}
      shiv:
        - {shape: "-10,50 30,18 16,44 12,46 2,62", ink: [steel*1.1, iron]}
        - {line: "-26,78 -2,54", ink: red*0.9, width: 14}
        - {line: "-24,66 -14,76 / -16,58 -6,68", ink: linen, width: 3}
      machete:
        - {shape: "-18,60 26,11 38,14 ~40,40 -8,70", ink: [steel, iron]}
        - {line: "-10,56 26,17", ink: rust, width: 5}
        - {line: "-33,85 -12,64", ink: rubber*1.4, width: 12}
      wheel_brace:
        - {line: "-30,20 30,80 / 30,20 -30,80", ink: [tin*1.2, tin*0.8], width: 8}
        - {line: "32,18 22,28 / 32,82 22,72", ink: rust, width: 14, mirror: true}
      sledgehammer:
        - {line: "-32,86 18,32", ink: [mustard, wood], width: 8}
        - {line: "-2,18 34,52", ink: [tin*1.2, iron*0.8], width: 23}
      sign_spear:
        - {line: "-36,88 14,36", ink: tin, width: 6}
        - {shape: "38,12 24,54 -4,26", ink: red}
        - {shape: "29,21 21,42 8,29", ink: white}
      catapult:
        - {line: "-24,20 ~0,50 24,20", ink: red, width: 4}
        - {line: "-24,16 ~-24,54 0,54 ~24,54 24,16 / 0,54 0,88", ink: [tin*1.2, tin*0.8], width: 8}
        - {line: "0,64 0,88", ink: rust, width: 12}
      pipe_gun:
        - {shape: "-42,72 -14,48 -6,58 -28,86", ink: [wood*1.1, wood*0.7]}
        - {line: "-14,54 36,20", ink: [tin*1.2, iron], width: 13}
        - {line: "30,24 38,18.6 / 2,43 8,39", ink: rust, width: 17}
        - {line: "-10,60 ~0,70 2,52", ink: tin, width: 3}
      rifle:
        - {line: "-6,52 40,14", ink: steel, width: 5}
        - {shape: "-42,76 -16,54 16,31 21,37 -10,62 -30,88", ink: [wood*1.15, wood*0.7]}
        - {line: "-14,42 6,26", ink: iron*1.2, width: 7}
        - {line: "-10,62 ~2,68 0,54", ink: tin, width: 3}
      shells:
        - {box: [5, 20, 22, 48], ink: [red*1.1, red*0.65], across: true, mirror: true}
        - {shape: "5,66 27,66 27,78 29,78 29,83 3,83 3,78 5,78", ink: [gold, gold*0.7], mirror: true}
      rounds:
        - {shape: "0,14 ~6,22 5,38 -5,38 ~-6,22", at: [-23, 0], ink: clay*1.15, repeat: [3, 23, 0]}
        - {shape: "-5,37 5,37 8,46 8,86 -8,86 -8,46", at: [-23, 0], ink: [gold*1.1, gold*0.65], across: true, repeat: [3, 23, 0]}
      firebomb:
        - {shape: "-12,30 0,30 0,44 12,56 12,90 -24,90 -24,56 -12,44", ink: [green*1.1, green*0.55], across: true}
        - {box: [-20, 64, 28, 22], ink: straw}
        - {shape: "18,8 ~40,40 18,42 ~4,38 10,22 14,26", ink: [flame, ember]}
        - {line: "-6,32 ~-2,16 18,36", ink: linen, width: 6}
      dust_coat:
        - {shape: "0,14 12,14 30,22 39,62 29,64 22,42 28,88 0,88", ink: [straw, wood*0.8], mirror: true}
        - {shape: "-9,14 9,14 2,44 5,88 -5,88 -2,44", ink: dark*1.6}
        - {shape: "9,11 19,22 12,38 3,44", ink: linen, mirror: true}
      tyre_vest:
        - {shape: "0,30 12,16 28,18 26,40 32,48 28,86 0,86", ink: [rubber*1.6, rubber], mirror: true}
        - {line: "5,48 15,41 26,48", ink: dark, width: 4, mirror: true, repeat: [3, 0, 14]}
        - {line: "20,16 19,36", ink: rust*1.1, width: 8, mirror: true}
      riot_gear:
        - {shape: "0,24 12,15 26,18 26,86 0,90", ink: [iron*1.15, iron*0.65], mirror: true}
        - {shape: "20,16 ~42,16 40,48 24,44", ink: [steel, iron], mirror: true}
        - {box: [-18, 38, 36, 10], ink: mustard}
        - {line: "-20,60 20,60 / -20,73 20,73", ink: dark, width: 4}
      bin_lid:
        - {oval: [0, 50, 38], ink: [tin*1.3, tin*0.7]}
        - {line: [0, 50, 29], ink: [tin*0.65, tin*1.15], width: 4}
        - {shape: "14,76 26,62 34,66 ~28,80 18,83", ink: rust}
        - {line: "-14,55 -12,46 12,46 14,55", ink: dark*1.8, width: 6}

  sounds:
    # A module's cues are tried before the shipped ones, so death and level are named to keep them ahead of a blow.
    cues:
      death:
        facts: [Died, Downed, LeftForDead]
        notes: [[0, 70, 0.3, 0.4], [0.1, 147, 1.1, 0], [0.55, 139, 1.2, 0], [1, 98, 1.8, 0]]
      level:
        facts: [LevelGained, Promoted]
        notes: [[0, 196, 0.5, 0.02], [0.14, 294, 0.5, 0], [0.28, 349, 0.5, 0], [0.44, 392, 1.3, 0]]
      blow:
        facts: [AttackHit, Hurt, TrapSprung, MeterHurt]
        notes: [[0, 78, 0.18, 0.4], [0.01, 233, 0.2, 0.2], [0.01, 347, 0.12, 0.2]]
      matter:
        facts: [QuestOpened, QuestFinished, Found]
        notes: [[0, 147, 1.1, 0.02], [0.2, 220, 1.1, 0], [0.42, 262, 1.3, 0]]
      # A radiation counter.
      unease:
        facts: [MeterRose]
        notes: [[0, 900, 0.012, 0.8], [0.13, 900, 0.012, 0.8], [0.19, 900, 0.012, 0.8], [0.33, 900, 0.012, 0.8],
                [0.37, 900, 0.012, 0.8], [0.4, 900, 0.012, 0.8], [0.47, 900, 0.012, 0.8], [0.5, 900, 0.012, 0.8],
                [0.66, 900, 0.012, 0.8]]
      coins:
        facts: [ItemBought, ItemSold, CoinsGained, CoinsGiven]
        notes: [[0, 1180, 0.06, 0.25], [0.07, 1420, 0.05, 0.25], [0.12, 1050, 0.1, 0.2]]
      dice:
        facts: [AttackMissed, FeatDone, FeatFailed, Swayed, SwayFailed, HaggleWon, HaggleLost, Hid, Stole, TheftSeen, FlightFailed, DeathSave]
        notes: [[0, 520, 0.05, 0.35], [0.09, 660, 0.05, 0.35], [0.15, 560, 0.04, 0.35], [0.2, 610, 0.08, 0.3]]

    weathers: {dust: dust_storm, fallout: ashfall}

    ambiences:
      canteen:
        winds: [[160, 460, 0.16, 5], [380, 900, 0.06, 11]]
        drones: [[100, 0.025, 0]]
        calls:
          - {times: 3, notes: [[0, 880, 0.07, 0.2], [0.1, 940, 0.09, 0.2]], level: 0.05}
      settlement:
        winds: [[90, 420, 0.17, 2], [200, 600, 0.06, 7]]
        calls:
          - {times: 2, notes: [[0, 210, 0.25, 0.2], [0.3, 196, 0.3, 0.2]], level: 0.07}
        night: waste_night
      market:
        winds: [[160, 520, 0.18, 6], [400, 1000, 0.06, 13]]
        calls:
          - {times: 5, notes: [[0, 610, 0.12, 0.2], [0, 890, 0.08, 0.1]], level: 0.05}
        night: waste_night
      waste:
        winds: [[60, 320, 0.24, 2], [400, 1100, 0.06, 3]]
        night: waste_night
      waste_night:
        winds: [[45, 220, 0.18, 1]]
        calls:
          - {times: 1, notes: [[0, 330, 1.8, 0]], level: 0.035, glide: 0.25}
      hot_ground:
        winds: [[40, 180, 0.16, 1]]
        drones: [[55, 0.07, 1], [58, 0.05, 2]]
        calls:
          - {times: 70, notes: [[0, 900, 0.01, 0.8]], level: 0.09}
      ruins:
        winds: [[70, 300, 0.2, 2], [480, 560, 0.05, 3]]
        calls:
          - {times: 1, notes: [[0, 130, 1.4, 0.05]], level: 0.08, glide: -0.2}
      bunker:
        winds: [[35, 150, 0.15, 0]]
        drones: [[50, 0.07, 0], [100, 0.03, 2]]
        calls:
          - {times: 3, notes: [[0, 700, 0.08, 0]], level: 0.05, glide: 0.6}
      workshop:
        winds: [[60, 260, 0.13, 1]]
        drones: [[62, 0.06, 48]]
        calls:
          - {times: 2, notes: [[0, 480, 0.12, 0.25], [0.4, 480, 0.12, 0.25], [0.8, 470, 0.2, 0.25]], level: 0.08}
      pumps:
        winds: [[50, 200, 0.22, 8], [500, 1200, 0.03, 8]]
        drones: [[46, 0.09, 8]]
        calls:
          - {times: 5, notes: [[0, 760, 0.07, 0]], level: 0.05, glide: 0.6}
      static:
        winds: [[80, 380, 0.2, 2], [900, 2000, 0.025, 9]]
        drones: [[196, 0.02, 3], [294, 0.012, 2]]
        calls:
          - {times: 1, notes: [[0, 620, 0.1, 0], [0.18, 620, 0.1, 0], [0.36, 620, 0.35, 0]], level: 0.035}
      deadwood:
        winds: [[80, 400, 0.18, 2]]
        calls:
          - {times: 2, notes: [[0, 160, 0.06, 0.15], [0.07, 170, 0.06, 0.15], [0.13, 184, 0.14, 0.15]], level: 0.07}
        night: waste_night
      sickbay:
        winds: [[60, 260, 0.12, 3]]
        drones: [[100, 0.02, 0]]
      plots:
        winds: [[90, 420, 0.15, 2], [900, 2000, 0.025, 5]]
        calls:
          - {times: 4, notes: [[0, 640, 0.07, 0]], level: 0.04, glide: 0.6}
        night: waste_night
      lapping:
        winds: [[120, 600, 0.18, 4], [600, 1400, 0.04, 6]]
        calls:
          - {times: 1, notes: [[0, 420, 0.12, 0.25], [0.2, 400, 0.14, 0.25]], level: 0.05, glide: -0.3}
      dust_storm:
        winds: [[70, 450, 0.28, 3], [700, 1900, 0.08, 5]]
      ashfall:
        winds: [[40, 160, 0.12, 1]]
        calls:
          - {times: 36, notes: [[0, 900, 0.01, 0.8]], level: 0.08}
