art:
  face: sans

  palette:
    page: "#0c0a1e"
    panel: "#14112c"
    well: "#1e1a40"
    line: "#372e68"
    text: "#e2e4f8"
    quiet: "#9e9cc8"
    accent: "#ff5cb8"
    speech: "#b4f4ff"
    good: "#5cf0b0"
    bad: "#ff7468"
    info: "#48dcff"
    notable: "#ffcc5c"
    faded: "#7874a4"

  sounds:
    # A note is [start in seconds, pitch in hertz, length in seconds, share of noise].
    cues:
      alert:
        facts: [MeterRose]
        notes: [[0, 311, 0.22, 0.03], [0.16, 440, 0.22, 0.03], [0.32, 311, 0.35, 0.03]]
      blow:
        facts: [AttackHit, Hurt, TrapSprung]
        notes: [[0, 68, 0.24, 0.2], [0.01, 190, 0.07, 0.6], [0.06, 110, 0.1, 0.3]]
      matter:
        facts: [QuestOpened, QuestFinished, LevelGained, Found, DoorFound]
        notes: [[0, 220, 0.7, 0], [0.11, 330, 0.6, 0], [0.22, 523, 0.6, 0], [0.33, 494, 0.9, 0]]
      coins:
        facts: [ItemBought, ItemSold, CoinsGained, CoinsGiven]
        notes: [[0, 880, 0.08, 0], [0.08, 1175, 0.2, 0]]
      dice:
        facts: [AttackMissed, FeatDone, FeatFailed, Swayed, SwayFailed, HaggleWon, HaggleLost, Hid, Stole, TheftSeen, FlightFailed, DeathSave]
        notes: [[0, 620, 0.04, 0.1], [0.05, 830, 0.04, 0.1], [0.1, 550, 0.04, 0.1], [0.16, 740, 0.08, 0.05]]

    # A wind is [lowest hertz, highest hertz, level, swells]; a drone is [hertz, level, swells].
    ambiences:
      street:
        winds: [[50, 320, 0.26, 3], [500, 1600, 0.05, 2]]
        drones: [[100, 0.03, 0]]
        calls: [{times: 1, level: 0.05, notes: [[0, 370, 0.5, 0], [0, 466, 0.5, 0]]}]
        night: street_late
      street_late:
        winds: [[40, 220, 0.2, 2]]
        drones: [[100, 0.035, 0], [200, 0.012, 7]]
        calls: [{times: 1, level: 0.035, glide: 0.4, notes: [[0, 480, 2, 0], [1.4, 480, 2, 0]]}]
      market:
        winds: [[180, 700, 0.22, 7], [60, 200, 0.12, 2], [1400, 3000, 0.025, 3]]
        calls: [{times: 5, level: 0.05, notes: [[0, 820, 0.09, 0.2], [0.12, 980, 0.12, 0.1]]}]
      alley:
        winds: [[40, 200, 0.18, 2]]
        drones: [[75, 0.04, 24], [150, 0.015, 0]]
        calls: [{times: 7, level: 0.07, glide: 0.7, notes: [[0, 640, 0.08, 0]]}]
      heights:
        winds: [[120, 620, 0.24, 2], [35, 130, 0.15, 1]]
        drones: [[110, 0.02, 1], [165, 0.015, 2]]
      harbour:
        winds: [[70, 520, 0.27, 3], [700, 1800, 0.03, 3]]
        calls: [{times: 1, level: 0.12, notes: [[0, 82, 5, 0], [0, 123, 4, 0]]}]
      traffic:
        winds: [[45, 260, 0.28, 2], [300, 1100, 0.12, 5]]
        calls: [{times: 3, level: 0.07, glide: -0.4, notes: [[0, 170, 2, 0.1]]}]
      kitchen:
        winds: [[150, 550, 0.13, 5], [1400, 3200, 0.035, 2]]
        drones: [[100, 0.025, 0]]
        calls:
          - {times: 18, level: 0.04, glide: 0.8, notes: [[0, 240, 0.07, 0.05]]}
          - {times: 2, level: 0.05, notes: [[0, 1050, 0.1, 0.1]]}
      ward:
        winds: [[100, 480, 0.1, 3]]
        drones: [[120, 0.025, 0]]
        calls: [{times: 4, level: 0.04, notes: [[0, 740, 0.16, 0]]}]
      machines:
        winds: [[60, 320, 0.15, 2]]
        drones: [[58, 0.07, 18], [116, 0.03, 0]]
        calls:
          - {times: 3, level: 0.04, notes: [[0, 180, 0.3, 0.8]]}
          - {times: 2, level: 0.05, glide: 0.6, notes: [[0, 260, 0.7, 0.05]]}
      room:
        winds: [[60, 280, 0.12, 1]]
        drones: [[100, 0.02, 0]]
      lobby:
        winds: [[90, 400, 0.07, 1]]
        drones: [[131, 0.03, 1], [196, 0.025, 2], [247, 0.018, 1], [330, 0.01, 3]]
        calls: [{times: 1, level: 0.05, notes: [[0, 659, 1.2, 0], [0.4, 523, 1.6, 0]]}]
      servers:
        winds: [[180, 1000, 0.16, 0]]
        drones: [[60, 0.06, 0], [120, 0.035, 2], [121, 0.02, 0]]
        calls: [{times: 6, level: 0.03, notes: [[0, 900, 0.03, 0.2], [0.06, 1100, 0.03, 0.2], [0.12, 900, 0.03, 0.2]]}]
      tunnel:
        winds: [[30, 150, 0.3, 1], [250, 800, 0.06, 1]]
        calls: [{times: 3, level: 0.1, notes: [[0, 95, 0.14, 0.15], [0.18, 85, 0.14, 0.15], [0.7, 95, 0.14, 0.15], [0.88, 85, 0.14, 0.15]]}]
      # Calls fall at random, so the beat is made of drones: tones 2 Hz apart throb 120 times a minute.
      dance:
        winds: [[200, 800, 0.09, 6]]
        drones: [[55, 0.12, 0], [57, 0.12, 0], [110, 0.04, 0], [114, 0.04, 0], [165, 0.03, 48], [262, 0.015, 3]]
      sump:
        winds: [[35, 180, 0.22, 2]]
        drones: [[49, 0.06, 6]]
        calls:
          - {times: 9, level: 0.08, glide: 0.8, notes: [[0, 520, 0.1, 0]]}
          - {times: 1, level: 0.07, glide: -0.15, notes: [[0, 130, 3, 0.02]]}
      deck_rain:
        winds: [[600, 3600, 0.15, 1]]
        calls: [{times: 50, level: 0.03, notes: [[0, 760, 0.03, 0.4]]}]
      deck_storm:
        winds: [[500, 3600, 0.2, 3], [30, 160, 0.24, 2]]
      acid_hiss:
        winds: [[600, 3000, 0.13, 1], [2400, 4400, 0.03, 5]]
      thick_air:
        winds: [[30, 130, 0.14, 1]]

    weathers: {rain: deck_rain, storm: deck_storm, acid_rain: acid_hiss, smog: thick_air}

  icons:
    fallback: hard_case

    categories:
      staple: algae_drum
      fuel: power_cell
      raw_metal: scrap
      tool: spanner
      picks: bypass_kit
      light: hand_torch
      snack: snack_bar
      meal: noodle_cup
      drink: drink_can
      medicine: medkit
      antidote: inhaler
      tonic: injector
      key: keycard
      document: slate
      keepsake: snapshot
      junk: circuit_board
      goods: hard_case
      valuable: data_chip
      luxury: gem
      small_blade: utility_knife
      club: lead_pipe
      clothing: jacket
      light_armour: vest
      heavy_armour: plating
      baton: shock_baton
      pistol: pistol
      long_gun: rifle
      arc_gun: arc_pistol
      rounds: cartridges
      pulse_bomb: canister
      deck: cyberdeck
      scrub: struck_eye
      deep_scrub: blank_pass
      jammer: dazzle_scarf
      bond: open_lock
      reflex_implant: reflex_chip
      cell_implant: heart_pump
      earth_implant: earth_strap

    inks:
      chrome: "#ccd6ec"
      hull: "#747ca8"
      pitch: "#24203c"
      magenta: "#ff58b4"
      cyan: "#48e4ff"
      amber: "#ffbc48"
      lime: "#60e898"

    figures:
      algae_drum:
        - {box: [-26, 20, 52, 66], ink: [lime, lime*0.5], across: true}
        - {box: [-29, 38, 58, 5], ink: chrome, repeat: [3, 0, 22]}
        - {oval: [0, 20, 28, 7], ink: [white, hull]}
      power_cell:
        - {box: [-9, 11, 18, 10], ink: chrome}
        - {box: [-22, 19, 44, 70], ink: [chrome, hull], across: true}
        - {box: [-22, 29, 44, 50], ink: [amber, amber*0.7], across: true}
        - {shape: "6,33 -12,57 -2,57 -6,75 12,50 2,50", ink: pitch}
      scrap:
        - {shape: "-38,40 -6,18 6,34 -4,42 4,56 -20,72", ink: [clay, clay*0.6]}
        - {spokes: [14, 28, 0, 360], at: [10, 60], count: 8, width: 10, ink: chrome*0.8}
        - {line: [10, 60, 15], ink: [chrome, hull], width: 12}
        - {line: "-22,42 ~-44,70 -24,84", ink: magenta, width: 4}
      circuit_board:
        - {shape: "-36,22 26,22 36,32 36,78 -36,78", ink: [lime*0.75, lime*0.45]}
        - {line: "-28,34 -14,34 -6,44 / -28,66 -14,66 -6,56 / 16,50 30,50", ink: amber, width: 3.4}
        - {box: [-8, 38, 25, 25], ink: pitch}
        - {box: [-28, 74, 7, 10], ink: amber, repeat: [5, 12, 0]}
      spanner:
        - {shape: "-6,38 -6,-12 -17,-22 -17,-36 -8,-45 -7,-28 7,-28 8,-45 17,-36 17,-22 6,-12 6,38", at: [0, 50], turn: 45, ink: [white, hull]}
        - {box: [-8, 6, 16, 36], at: [0, 50], turn: 45, ink: [magenta, magenta*0.6]}
      bypass_kit:
        - {line: "-12,46 ~-16,8 8,16 ~30,22 28,52", ink: magenta, width: 4.4}
        - {shape: "21,50 35,50 35,66 30,66 28,84 26,66 21,66", ink: chrome}
        - {box: [-34, 40, 44, 46], ink: [chrome, hull]}
        - {box: [-28, 46, 32, 18], ink: pitch}
        - {box: [-24, 51, 6, 8], ink: lime, repeat: [3, 9, 0]}
      hand_torch:
        - {shape: "-13,-14 13,-14 22,-40 -22,-40", at: [0, 50], turn: 45, ink: amber*1.2, alpha: 0.6}
        - {shape: "-8,42 -8,6 -15,-4 -15,-14 15,-14 15,-4 8,6 8,42", at: [0, 50], turn: 45, ink: [chrome, hull]}
        - {box: [-15, -18, 30, 5], at: [0, 50], turn: 45, ink: white}
        - {box: [-3, 12, 6, 10], at: [0, 50], turn: 45, ink: magenta}
      snack_bar:
        - {shape: "-41,-16 41,-16 37,-8 41,0 37,8 41,16 -41,16 -37,8 -41,0 -37,-8", at: [0, 50], turn: -30, ink: chrome}
        - {box: [-29, -16, 58, 32], at: [0, 50], turn: -30, ink: [amber, flame]}
        - {oval: [0, 0, 16, 9], at: [0, 50], turn: -30, ink: magenta*0.8}
      noodle_cup:
        - {line: "2,40 24,10 / 10,40 36,16", ink: amber, width: 4}
        - {oval: [0, 40, 25, 11], ink: ember}
        - {shape: "-30,40 30,40 21,88 -21,88", ink: [white, chrome*0.75], across: true}
        - {shape: "-27.6,53 27.6,53 24,72 -24,72", ink: magenta}
        - {line: "-16,63 ~-8,53 0,63 ~8,72 16,62", ink: white, width: 3.4}
      drink_can:
        - {shape: "-16,13 16,13 22,22 22,80 17,87 -17,87 -22,80 -22,22", ink: [white, hull], across: true}
        - {box: [-22, 23, 44, 56], ink: [cyan, cyan*0.5], across: true}
        - {shape: "-22,54 ~0,56 22,36 22,52 ~0,72 -22,68", ink: magenta}
      medkit:
        - {line: "-14,30 -14,19 14,19 14,30", ink: hull, width: 6}
        - {shape: "-32,28 32,28 38,34 38,76 32,82 -32,82 -38,76 -38,34", ink: [white, chrome*0.8]}
        - {line: "0,37 0,73 / -18,55 18,55", ink: lime*0.7, width: 13}
      inhaler:
        - {box: [-21, 12, 22, 26], ink: [white, hull], across: true}
        - {shape: "-26,32 6,32 6,62 26,62 26,86 -16,86 -26,76", ink: [lime, lime*0.55]}
        - {box: [22, 62, 10, 24], ink: chrome}
      injector:
        - {line: "0,-46 0,-22", at: [0, 50], turn: 45, ink: white, width: 3.4}
        - {shape: "-5,-30 5,-30 12,-20 12,30 5,30 5,38 13,38 13,44 -13,44 -13,38 -5,38 -5,30 -12,30 -12,-20", at: [0, 50], turn: 45, ink: [chrome, hull]}
        - {box: [-8, -16, 16, 32], at: [0, 50], turn: 45, ink: [magenta*1.2, violet]}
      keycard:
        - {shape: "-38,26 30,26 38,34 38,74 -38,74", ink: [cyan, cyan*0.6]}
        - {box: [-38, 33, 74, 9], ink: pitch}
        - {box: [-30, 50, 18, 16], ink: amber}
        - {line: "-4,54 28,54 / -4,63 16,63", ink: white, width: 4}
      slate:
        - {shape: "-29,12 21,12 29,20 29,88 -29,88", ink: [chrome, hull]}
        - {box: [-23, 20, 46, 57], ink: pitch}
        - {line: "-16,31 16,31 / -16,43 10,43 / -16,55 16,55 / -16,67 2,67", ink: cyan, width: 4.4}
      snapshot:
        - {box: [-29, -34, 58, 68], at: [0, 50], turn: -8, ink: white}
        - {box: [-23, -28, 46, 46], at: [0, 50], turn: -8, ink: [violet*0.6, magenta]}
        - {oval: [-1, 42, 9], ink: amber}
        - {shape: "-17,18 ~-15,3 0,3 ~15,3 17,18", at: [0, 50], turn: -8, ink: amber}
      hard_case:
        - {line: "-13,32 -13,21 13,21 13,32", ink: chrome, width: 6}
        - {shape: "-32,30 32,30 38,36 38,76 32,82 -32,82 -38,76 -38,36", ink: [hull*1.3, hull*0.75]}
        - {line: "-38,48 38,48", ink: pitch, width: 3.4}
        - {box: [16, 41, 10, 16], ink: amber, mirror: true}
      data_chip:
        - {shape: "-26,14 12,14 26,28 26,86 -26,86", ink: [magenta, violet*0.8]}
        - {box: [-20, 70, 7, 16], ink: amber, repeat: [4, 11, 0]}
        - {shape: "0,28 15,44 0,60 -15,44", ink: [white, cyan]}
      utility_knife:
        - {shape: "-8,4 -8,-40 9,-22 9,4", at: [0, 50], turn: 45, ink: [white, chrome*0.7]}
        - {shape: "-12,2 13,2 9,12 9,38 -9,38", at: [0, 50], turn: 45, ink: [hull*1.2, hull*0.7]}
        - {line: "0,12 0,30", at: [0, 50], turn: 45, ink: amber, width: 4}
      lead_pipe:
        - {line: "0,46 0,-30 ~0,-39 14,-39", at: [-3, 48], turn: 40, ink: [chrome, hull], width: 12}
        - {box: [-9, -26, 18, 7], at: [-3, 48], turn: 40, ink: chrome}
        - {box: [-7.4, 18, 15, 22], at: [-3, 48], turn: 40, ink: amber}
      shock_baton:
        - {line: "0,46 0,-40", at: [0, 50], turn: 45, ink: [chrome, hull], width: 12}
        - {box: [-9, -42, 18, 6], at: [0, 50], turn: 45, ink: cyan, repeat: [3, -7.6, 7.6]}
        - {line: "-10,16 10,16", at: [0, 50], turn: 45, ink: amber, width: 6}
        - {line: "-8,28 2,24 -2,16 10,11 / 22,56 27,47 34,51 39,40", ink: cyan*1.3, width: 3}
      jacket:
        - {shape: "-14,20 14,20 32,28 40,74 29,76 24,48 24,84 -24,84 -24,48 -29,76 -40,74 -32,28", ink: [magenta, magenta*0.55]}
        - {shape: "-10,20 10,20 4,84 -4,84", ink: pitch}
        - {shape: "10,13 22,18 18,34 6,42", ink: cyan, mirror: true}
      vest:
        - {shape: "-24,14 -12,14 ~0,32 12,14 24,14 ~22,40 32,46 30,86 -30,86 -32,46 ~-22,40", ink: [hull*1.35, hull*0.8]}
        - {box: [-17, 37, 34, 8], ink: cyan}
        - {box: [-24, 58, 13, 19], ink: pitch*1.5, repeat: [3, 17.5, 0]}
      plating:
        - {shape: "-12,18 0,26 12,18 26,22 26,58 19,86 -19,86 -26,58 -26,22", ink: [chrome, hull]}
        - {shape: "20,17 36,21 41,44 25,42", ink: amber, mirror: true}
        - {line: "-24,54 0,62 24,54 / -21,69 0,75 21,69", ink: pitch, width: 3.4}
        - {oval: [0, 43, 7], ink: cyan}
      heart_pump:
        - {line: "10,32 12,12", ink: chrome, width: 9, mirror: true}
        - {shape: "0,34 ~20,14 34,32 ~44,58 0,88 ~-44,58 -34,32 ~-20,14", ink: [magenta, magenta*0.55]}
        - {line: "-28,52 -11,52 -5,40 4,66 10,52 28,52", ink: white, width: 4.4}
      reflex_chip:
        - {line: "-38,0 38,0", at: [0, 35], repeat: [3, 0, 15], ink: amber, width: 6}
        - {line: "0,12 0,88", at: [-15, 0], repeat: [3, 15, 0], ink: amber, width: 6}
        - {box: [-27, 23, 54, 54], ink: [hull, hull*0.6]}
        - {shape: "7,28 -14,54 -2,54 -7,72 14,46 2,46", ink: cyan*1.2}
      pistol:
        - {shape: "-30,44 -10,44 -16,80 -36,78", ink: [hull*1.1, hull*0.7]}
        - {line: "-14,58 2,58 6,46", ink: hull, width: 4}
        - {shape: "-34,26 34,26 39,31 39,46 -37,46", ink: [white, hull]}
        - {line: "-6,37 32,37", ink: cyan, width: 4}
      rifle:
        - {shape: "-46,-6 -26,-7 -22,-10 24,-10 24,-5 48,-5 48,1 24,1 20,6 6,6 9,22 -1,23 -5,6 -12,6 -16,20 -24,19 -22,5 -44,12", at: [0, 48], turn: -35, ink: [white, hull]}
        - {box: [-14, -19, 24, 7], at: [0, 48], turn: -35, ink: hull}
        - {line: "-12,-3 18,-3", at: [0, 48], turn: -35, ink: magenta, width: 4}
      cartridges:
        - {shape: "-9,42 ~-9,24 0,16 ~9,24 9,42", at: [-24, 0], repeat: [3, 24, 0], ink: [white, hull], across: true}
        - {box: [-9, 42, 18, 42], at: [-24, 0], repeat: [3, 24, 0], ink: [amber*1.1, amber*0.65], across: true}
        - {box: [-36, 60, 72, 10], ink: hull}
      canister:
        - {line: [-16, 22, 8], ink: chrome, width: 3.4}
        - {line: "-4,30 -4,18 14,18 28,40 28,62", ink: chrome, width: 6}
        - {shape: "-14,30 10,30 18,38 18,80 10,88 -14,88 -22,80 -22,38", ink: [hull*1.4, hull*0.7], across: true}
        - {box: [-22, 50, 40, 16], ink: cyan}
      cyberdeck:
        - {box: [-29, 18, 58, 38], ink: hull}
        - {box: [-24, 23, 48, 28], ink: pitch}
        - {line: "-18,31 6,31 / -18,42 16,42", ink: lime, width: 4}
        - {shape: "-30,57 30,57 40,82 -40,82", ink: [chrome, hull]}
        - {box: [-27, 65, 8, 9], ink: magenta, repeat: [5, 11.5, 0]}
      arc_pistol:
        - {shape: "-30,48 -10,48 -16,82 -36,80", ink: hull}
        - {box: [-36, 32, 54, 18], ink: [white, hull]}
        - {box: [-14, 26, 6, 30], ink: amber, repeat: [3, 10, 0]}
        - {line: "18,41 25,28 29,50 39,34", ink: cyan*1.2, width: 4.4}
      struck_eye:
        - {shape: "-39,50 ~0,4 39,50 ~0,96", ink: [white, chrome*0.8]}
        - {oval: [0, 50, 17], ink: cyan*0.8}
        - {oval: [0, 50, 8], ink: pitch}
        - {line: "-28,82 28,18", ink: magenta, width: 9}
      blank_pass:
        - {box: [-38, 26, 72, 52], ink: [white, chrome*0.8]}
        - {oval: [-17, 45, 8], ink: cyan*0.7}
        - {arch: [-31, 55, 28, 16], ink: cyan*0.7}
        - {shape: "22,12 27,29 42,34 27,39 22,56 17,39 2,34 17,29", ink: magenta}
      dazzle_scarf:
        - {line: "8,46 18,88", ink: chrome, width: 22}
        - {line: [0, 34, 26, 14], ink: [white, chrome], width: 16}
        - {line: "-30,34 -22,48 -12,42 -4,54 6,43 16,51 22,38 31,38", ink: magenta, width: 5}
        - {line: "2,66 10,60 15,69 22,62 / 5,80 13,74 18,83 26,76", ink: pitch, width: 4.4}
      open_lock:
        - {line: "-8,48 -8,30 ~-8,15 10,15 ~28,15 28,34", ink: chrome, width: 8}
        - {box: [-36, 46, 50, 40], ink: [lime, lime*0.55]}
        - {oval: [-11, 62, 6], ink: pitch}
        - {line: "-11,62 -11,78", ink: pitch, width: 5}
      earth_strap:
        - {line: [0, 27, 24, 12], ink: [amber, amber*0.7], width: 9}
        - {line: "0,40 0,62 / -27,62 27,62 / -18,74 18,74 / -8,86 8,86", ink: lime, width: 6}
