# Laid over assets/portraits.yaml, whose heads, faces and plainer hair are kept.
# Each `cloth` also sets `neon`, the light behind the sitter and in their gear.
art:
  portraits:
    inks:
      chrome: "#b8c4dc"
      hull: "#343850"
      pitch: "#12101e"
      optic: "#ff4860"
      cyan: "#48e8ff"
      amber: "#ffb848"
      shell: "#dce0ec"

    traits:
      hair:
        options:
          black: {hair: "#242032", sheen: "#50527c", brow: "#1c161c"}
          brown: {hair: "#5c3a26", sheen: "#8a5e3c", brow: "#3c2418"}
          red: {hair: "#b04028", sheen: "#e8783c", brow: "#743018"}
          blond: {hair: "#d0ac60", sheen: "#f8e4a8", brow: "#8c6830"}
          grey: {hair: "#8c8c98", sheen: "#bcbcc8", brow: "#5c5c62"}
          white: {hair: "#d8d8e4", sheen: "#fcfaff", brow: "#a4a0a8"}
          pink: {hair: "#e8449c", sheen: "#ff9cd0", brow: "#782454"}
          blue: {hair: "#2c78e0", sheen: "#78d4ff", brow: "#1c3468"}
          green: {hair: "#2cb870", sheen: "#a0f8a8", brow: "#1c4c38"}
      cloth:
        options:
          red: {cloth: "#b83048", ground: "#24587c", neon: "#48e8ff"}
          green: {cloth: "#2c8068", ground: "#64307c", neon: "#ff58b8"}
          blue: {cloth: "#3058b0", ground: "#742c70", neon: "#ff58b8"}
          brown: {cloth: "#80543c", ground: "#285870", neon: "#48e8ff"}
          grey: {cloth: "#747c94", ground: "#44388c", neon: "#70ffb0"}
          ochre: {cloth: "#d8a030", ground: "#4c348c", neon: "#c080ff"}
          purple: {cloth: "#7440b0", ground: "#205c70", neon: "#48e8ff"}
          black: {cloth: "#34324a", ground: "#843070", neon: "#ff58b8"}
          white: {cloth: "#d8dce8", ground: "#344890", neon: "#48e8ff"}
      style:
        options: {short: {}, long: {}, bun: {}, braid: {}, curly: {}, bald: {}, mohawk: {}, undercut: {}}
      hat:
        missing: none
        options: {
          none: {}, hood: {}, helmet: {}, cap: {}, kerchief: {}, brimmed: {},
          visor: {}, goggles: {}, respirator: {}, riot_helmet: {}, headset: {}}
      implant:
        missing: none
        options: {none: {}, eye: {}, jaw: {}, temple: {}}
      shape:
        options: {
          drone: {}, robot_hound: {}, android: {}, turret: {}, walker: {}, swarm: {}, ghost_face: {},
          rodent: {cloth: "#847880"}, canine: {}, serpent: {}, spider: {}, crab: {}}

    covers:
      hat_riot_helmet: ["behind_{style}", "crown_{style}", "hair_{style}", "beard_{beard}", ears]
      hat_respirator: ["lip_{beard}"]
      implant_jaw: ["beard_{beard}"]

    person:
      - {use: "behind_{style}"}
      - {use: shoulders}
      - {use: bomber|trench|overalls|zip_suit}
      - {use: "behind_{hat}"}
      - {use: ears}
      - {use: "head_{age}"}
      - {use: "beard_{beard}"}
      - {use: "face_{age}"}
      - {use: "lip_{beard}"}
      - {use: cheek_light}
      - {use: "crown_{style}"}
      - {use: "hair_{style}"}
      - {use: "implant_{implant}"}
      - {use: "hat_{hat}"}

    trades:
      guard: {hat: riot_helmet, cloth: black}
      security: {hat: riot_helmet, cloth: black}
      trooper: {hat: riot_helmet, cloth: grey}
      officer: {hat: cap, cloth: blue}
      enforcer: {implant: jaw, cloth: black}
      bouncer: {implant: jaw, style: bald, cloth: black}
      ganger: {style: mohawk}
      hacker: {hat: visor, implant: temple}
      netrunner: {hat: visor, implant: temple}
      courier: {hat: goggles, cloth: ochre}
      mechanic: {hat: goggles, cloth: brown}
      welder: {hat: goggles, cloth: brown}
      technician: {hat: headset, cloth: grey}
      clerk: {hat: headset, cloth: grey}
      pilot: {hat: headset, cloth: blue}
      driver: {hat: cap}
      docker: {hat: helmet, cloth: ochre}
      scavenger: {hat: respirator, cloth: brown}
      diver: {hat: respirator, cloth: green}
      doctor: {implant: eye, cloth: white}
      surgeon: {implant: eye, cloth: white}
      medic: {cloth: white}
      cook: {hat: kerchief, cloth: white}
      fixer: {implant: eye, cloth: purple}
      executive: {implant: temple, style: short, cloth: black}
      thief: {hat: hood, cloth: black}
      bailiff: {hat: riot_helmet, cloth: grey}
      fitter: {hat: goggles, cloth: blue}
      repairer: {hat: goggles, implant: eye}
      splicer: {hat: visor, cloth: green}
      hauler: {hat: helmet, cloth: ochre}
      turbine: {hat: headset, cloth: ochre}
      vat: {hat: respirator, cloth: green}
      print: {hat: cap, cloth: white}
      ferryman: {hat: cap, cloth: blue}
      hawker: {hat: kerchief}
      dealer: {implant: eye}
      drifter: {hat: hood}
      receptionist: {hat: headset, cloth: white}

    figures:
      backdrop:
        - {box: [-50, 0, 100, 100], ink: [ground*0.45, ground*0.8]}
        - {oval: [-4, 44, 34], ink: ground*1.5, soft: 14, alpha: 0.85}
        - {use: tubes_upright|tubes_slanting|tubes_ring}
      tubes_upright:
        - {line: "-38,0 -38,100 / 40,0 40,100", ink: neon, width: 6, alpha: 0.4, soft: 4}
        - {line: "-38,0 -38,100 / 40,0 40,100", ink: neon*1.2, width: 1.3}
      tubes_slanting:
        - {line: "-50,58 50,22", ink: neon, width: 7, alpha: 0.4, soft: 4}
        - {line: "-50,58 50,22 / -50,64 50,28", ink: neon*1.1, width: 1.1}
      tubes_ring:
        - {line: [0, 46, 38], ink: neon, width: 6, alpha: 0.4, soft: 4}
        - {line: [0, 46, 38], ink: neon*1.2, width: 1.2}
      cheek_light:
        - {shape: "19.6,42 ~19.6,58 13,66 ~17,56 17.4,44", ink: neon, alpha: 0.45, soft: 0.8}

      # Clothes.
      bomber:
        - {shape: "-12,77 ~0,87 12,77 13,104 -13,104", ink: pitch*1.6}
        - {shape: "10,68 22,66 25,79 12,92 11,104 7,104 8,86", ink: [cloth*1.3, cloth*0.7], mirror: true}
        - {line: "21.6,66.6 10.6,68.6 8.6,86 7.6,104", ink: neon, width: 1.1, mirror: true}
      trench:
        - {shape: "-10,70 ~0,76 10,70 13,104 -13,104", ink: [hull, pitch]}
        - {shape: "12,70 24,60 29,78 21,82 27,87 8,104 5,96", ink: [cloth*0.85, cloth*0.5], mirror: true}
        - {line: "24,60 12,70 5,96", ink: cloth*1.35, width: 1, mirror: true}
        - {box: [-32, 85, 5, 2], ink: neon}
      overalls:
        - {line: "-11,75 ~0,91 11,75", ink: cloth*0.55, width: 4.4}
        - {line: "23,77 19,104", ink: hull, width: 6.4, mirror: true}
        - {line: "22.4,81 21.4,88", ink: amber, width: 2.4, mirror: true}
        - {box: [-9, 91, 18, 10], ink: hull}
        - {box: [-6, 93.4, 7, 1.6], ink: neon}
      zip_suit:
        - {shape: "-11,68 ~0,76 11,68 13,80 0,90 -13,80", ink: [cloth*0.9, cloth*0.5], across: true}
        - {shape: "18,76 ~38,78 42,90 24,88", ink: [hull*1.4, hull*0.8], mirror: true}
        - {line: "0,75 0,104", ink: chrome, width: 1.2}
        - {line: "13,80 19,90 17,104", ink: neon, width: 1, mirror: true}

      # Hair. The crown is hidden by a hat, so the crest belongs to it and the shaved sides do not.
      shaved:
        - {shape: "-20,45 ~-20,20 0,20 ~20,20 20,45 ~16,30 0,30 ~-16,30", ink: brow, alpha: 0.4}
      crown_mohawk:
        - {shape: "-5,30 -9,20 -13,10 -7,13 -7,4 -2,9 1,1 4,9 9,4 8,14 13,11 9,21 5,30 0,34", ink: [sheen, hair, hair*0.65], across: true}
        - {line: "-2,28 -5,12 / 1,27 1,8", ink: sheen, width: 0.9}
      hair_mohawk:
        - {shape: "20,45 ~20,25 8,21.6 6,30 ~16,31", ink: brow, alpha: 0.4, mirror: true}
      crown_undercut:
        - {shape: "15,26 ~17,10 -2,12 ~-26,12 -25,38 -10,30", ink: [hair*1.15, hair, hair*0.7], across: true}
      hair_undercut:
        - {use: shaved}
        - {shape: "14,24 ~4,17 -10,21 ~-26,26 -23,58 ~-17,48 -15,39 ~4,37", ink: [hair*1.15, hair, hair*0.8], across: true}
        - {shape: "9,21 ~-16,18 -20,42 ~-13,25", ink: sheen}

      implant_eye:
        - {shape: "3,42 9,38.6 20,39 20.6,51 13,55 4,52", ink: [chrome, chrome*0.5], across: true}
        - {oval: [9.4, 46.8, 5], ink: pitch}
        - {oval: [9.4, 46.8, 5], ink: optic, alpha: 0.5, soft: 3}
        - {oval: [9.4, 46.8, 2.8], ink: optic}
        - {oval: [8.9, 46.3, 1.1], ink: white}
        - {line: "16,43 20,43 / 16,46 20,46 / 13,55 13,60", ink: hull, width: 0.8}
      implant_jaw:
        - {shape: "-20.6,52 -13,57 -8,66 8,66 13,57 20.6,52 ~19,69 8,75 -8,75 ~-19,69", ink: [chrome*1.15, chrome*0.85, chrome*0.45], across: true}
        - {line: "8,66 8,75 / 3,68.6 3,73 / 13,57 16,66", ink: hull, width: 0.9, mirror: true}
        - {oval: [17.4, 57.6, 1.6], ink: neon, mirror: true}
      implant_temple:
        - {shape: "13,34 21,32 24,37 24,46 18,45 17,39", ink: [chrome, chrome*0.5]}
        - {oval: [20.4, 37, 1.4], ink: cyan, repeat: [2, 0.6, 4.6]}
        - {line: "17,46 15.6,53 11,57 / 18.6,48 17.6,55 15,58.6", ink: cyan, width: 0.9}
        - {line: "24,43 ~33,50 ~26,66 30,80", ink: pitch, width: 1.6}

      hat_visor:
        - {shape: "-23.6,41 23.6,41 23.6,50 -23.6,50", ink: hull}
        - {oval: [0, 46, 21, 7], ink: neon, alpha: 0.45, soft: 4}
        - {shape: "-20,40.6 ~0,38 20,40.6 18,52 5,53 0,50 -5,53 -18,52", ink: [neon*1.25, neon*0.8, neon*0.4]}
        - {line: "-21,40.6 ~0,38 21,40.6", ink: pitch, width: 1.6}
        - {shape: "-13,41.4 -9,41 -13,51 -16,51", ink: white, alpha: 0.6}
      goggle:
        - {oval: [0, 0, 8.4, 7.2], ink: [chrome, hull]}
        - {oval: [0, 0, 6.2, 5.2], ink: [amber*0.5, amber]}
        - {line: "-3.6,0.4 -0.6,-3", ink: white, width: 1.2}
      hat_goggles:
        - {line: "-23,34 ~0,27 23,34", ink: pitch*1.6, width: 5}
        - {use: goggle, at: [-9.4, 29.6], repeat: [2, 18.8, 0]}
      hat_respirator:
        - {line: "10,57 21,49 / 12,66 19,60", ink: pitch, width: 2, mirror: true}
        - {shape: "0,51 ~6,52 14,61 ~13,76 0,77 ~-13,76 -14,61 ~-6,52", ink: [hull*1.7, hull, hull*0.6], across: true}
        - {oval: [15, 68, 6, 6.6], ink: [chrome, chrome*0.5], mirror: true}
        - {oval: [15.4, 68.4, 3.8, 4.4], ink: pitch, mirror: true}
        - {line: [15.4, 68.4, 2.2, 2.6], ink: neon, width: 1, mirror: true}
        - {line: "-4,63 4,63", ink: chrome*0.8, width: 1.2, repeat: [3, 0, 3.4]}
      hat_riot_helmet:
        - {shape: "0,11 ~27,11 26,44 25,66 13,77 10,70 15,58 -15,58 -10,70 -13,77 -25,66 -26,44 ~-27,11", ink: [hull*1.9, hull*1.2, hull*0.6], across: true}
        - {shape: "-4,11.4 4,11.4 4,31 -4,31", ink: cloth*1.2}
        - {shape: "-23,34 ~0,30 23,34 21,54 ~0,61 -21,54", ink: [pitch, neon*0.4]}
        - {line: "-18,45 ~0,47 18,45", ink: neon*1.2, width: 1.8}
        - {shape: "-17,35 -11,34 -15,43 -19,42", ink: white, alpha: 0.3}
        - {line: "-12,73 ~0,79 12,73", ink: hull, width: 4}
        - {oval: [25, 46, 3, 6], ink: chrome*0.6, mirror: true}
      hat_headset:
        - {line: "-24,44 ~-28,13 0,13 ~28,13 24,44", ink: hull*1.2, width: 3}
        - {oval: [23.6, 48, 5, 9], ink: [hull*1.7, hull*0.7], mirror: true}
        - {line: "25,43 25,53", ink: neon, width: 1.6, mirror: true}
        - {line: "-23,55 ~-20,68 -9,67", ink: hull, width: 1.5}
        - {oval: [-8, 67, 2.8, 2], ink: pitch}
      hat_helmet:
        - {shape: "-23,34 ~-23,10 0,10 ~23,10 23,34", ink: [amber, amber*1.1, amber*0.6], across: true}
        - {line: "-26,35 ~0,30 26,35", ink: amber*0.7, width: 3.4}
        - {line: "9,12 11,29", ink: amber*0.7, width: 1.4, mirror: true}
        - {oval: [0, 23, 5], ink: hull}
        - {oval: [0, 23, 3.2], ink: white}
      hat_cap:
        - {shape: "-22,34 ~-23,13 0,13 ~23,13 22,34", ink: [cloth*1.2, cloth*0.65], across: true}
        - {shape: "-23,33 ~0,26 23,33 25,39 ~0,32 -25,39", ink: hull*0.8}
        - {shape: "0,18.6 4,22.6 0,26.6 -4,22.6", ink: neon}
      hat_brimmed:
        - {shape: "-19,29 -16,12 0,14 16,12 19,29", ink: [hull*1.5, hull*0.7], across: true}
        - {shape: "-36,33 ~0,21 36,33 ~0,39", ink: [hull*1.4, hull*0.6], across: true}
        - {line: "-18.6,26 18.6,26", ink: neon, width: 1.8}

      # Machines. `cloth` is their paint.
      lens:
        - {oval: [0, 0, 10], ink: [chrome, hull]}
        - {oval: [0, 0, 8], ink: pitch}
        - {oval: [0, 0, 8], ink: optic, alpha: 0.55, soft: 4}
        - {oval: [0, 0, 4.6], ink: [optic, amber]}
        - {oval: [-1.4, -1.6, 1.6], ink: white}
      drone:
        - {shape: "-5,62 5,62 26,104 -26,104", ink: optic, alpha: [0.45, 0]}
        - {line: "12,46 30,40 30,31 / 10,60 19,72 15,79", ink: hull, width: 3.6, mirror: true}
        - {oval: [30, 30, 16, 3], ink: chrome, alpha: 0.55, mirror: true}
        - {line: [30, 30, 16, 3.4], ink: chrome, width: 1.2, mirror: true}
        - {oval: [30, 41, 2], ink: neon, mirror: true}
        - {line: "6,38 10,20", ink: chrome, width: 1}
        - {shape: "-14,36 14,36 24,47 19,63 8,68 -8,68 -19,63 -24,47", ink: [cloth*1.4, cloth, cloth*0.55], across: true}
        - {line: "-23,47 23,47", ink: pitch, width: 1.2}
        - {use: lens, at: [0, 53], scale: 1.1}
      robot_hound:
        - {shape: "-42,104 -34,78 -16,68 16,68 34,78 42,104", ink: [cloth, cloth*0.5], across: true}
        - {shape: "-16,56 16,56 13,96 -13,96", ink: hull, texture: blocks, grain: [90, 4], bite: 0.45}
        - {shape: "9,28 25,6 27,38", ink: [chrome, chrome*0.5], mirror: true}
        - {shape: "16,27 23,16 24,32", ink: pitch, mirror: true}
        - {shape: "-14,24 14,24 27,36 26,54 13,68 -13,68 -26,54 -27,36", ink: [cloth*1.45, cloth*1.1, cloth*0.6], across: true}
        - {shape: "6,46 23,37 21,48 9,51", ink: pitch, mirror: true}
        - {shape: "9,46.6 21,40.4 19.6,46.4", ink: optic*1.2, mirror: true}
        - {shape: "-13,66 13,66 9,85 -9,85", ink: [pitch, hull*1.5]}
        - {shape: "-4,25 4,25 6,48 14,62 12,73 -12,73 -14,62 -6,48", ink: [chrome*1.15, chrome*0.85, chrome*0.5], across: true}
        - {shape: "-7,60 7,60 4,67 -4,67", ink: pitch}
        - {shape: "0,0 4.4,0 2.2,6", at: [-11, 73], repeat: [5, 4.4, 0], ink: white}
      android:
        - {shape: "-46,104 ~-44,80 -12,78 12,78 ~44,80 46,104", ink: [cloth*1.2, cloth, cloth*0.6], across: true}
        - {shape: "-8,62 8,62 10,84 -10,84", ink: hull, texture: blocks, grain: [60, 3], bite: 0.45}
        - {line: "13,60 11,82 0,90 / 28,81 24,104", ink: chrome*0.7, width: 1.8, mirror: true}
        - {oval: [21, 46, 4, 8], ink: hull*1.4, mirror: true}
        - {shape: "0,15 ~22,15 21,44 ~19,64 7,74 -7,74 ~-19,64 -21,44 ~-22,15", ink: [shell*1.1, shell, shell*0.55], across: true}
        - {line: "7,16 8,31 20,36 / 20,53 11,57 7,73", ink: chrome*0.55, width: 0.8, mirror: true}
        - {shape: "3.6,47 ~9,40 16,44.6 ~11,51", ink: pitch, mirror: true}
        - {oval: [9.6, 45.8, 2.4], ink: cyan, mirror: true}
        - {shape: "1,46 3.4,57 -2.4,57.6 0.6,55.6", ink: shell*0.65}
        - {line: "-5,64 5,64", ink: hull, width: 1.3}
        - {oval: [0, 28, 1.8], ink: cyan*0.85}
      turret:
        - {shape: "-9,62 9,62 12,82 32,88 36,104 -36,104 -32,88 -12,82", ink: [hull*1.8, hull*0.7], across: true}
        - {shape: "0,95 4,89 9,89 5,95", at: [-28, 0], repeat: [6, 9.4, 0], ink: amber}
        - {box: [20, 35, 17, 32], ink: [hull*1.7, hull*0.7], mirror: true}
        - {oval: [29, 43, 6], ink: [chrome, chrome*0.5], mirror: true, repeat: [2, 0, 15]}
        - {oval: [29, 43, 3.6], ink: pitch, mirror: true, repeat: [2, 0, 15]}
        - {shape: "-13,24 13,24 22,34 22,62 13,71 -13,71 -22,62 -22,34", ink: [cloth*1.45, cloth, cloth*0.6], across: true}
        - {line: "-9,62 9,62 / -9,65.6 9,65.6 / -20,33 20,33", ink: pitch, width: 1.4}
        - {use: lens, at: [0, 46]}
        - {line: "0,46 -22,104", ink: optic, width: 0.8}
      walker:
        - {line: "12,54 33,62 24,80 29,96", ink: hull*1.3, width: 8, mirror: true}
        - {shape: "26,54 40,58 35,78 24,74", ink: [cloth*1.3, cloth*0.7], mirror: true}
        - {line: "9,60 19,76 14,90", ink: chrome*0.8, width: 2.4, mirror: true}
        - {box: [-12, 50, 24, 16], ink: hull, texture: blocks, grain: [4, 40]}
        - {box: [22, 21, 15, 18], ink: [hull*1.7, hull*0.8], mirror: true}
        - {oval: [30, 26, 2.4], ink: amber, mirror: true, repeat: [2, 0, 7.4]}
        - {line: "-10,22 -13,6", ink: chrome, width: 1}
        - {shape: "-16,19 16,19 26,32 22,50 10,57 -10,57 -22,50 -26,32", ink: [cloth*1.5, cloth*1.1, cloth*0.6], across: true}
        - {shape: "-19,32 19,32 15,42 -15,42", ink: pitch}
        - {line: "-14,37 14,37", ink: optic*1.2, width: 2.6}
        - {oval: [0, 50, 4], ink: [chrome, hull]}
        - {oval: [0, 50, 2.2], ink: pitch}
      gnat:
        - {shape: "2,-2 ~10,-14 16,-8 ~14,-2 / 3,0 ~14,-1 13,4 ~8,5", ink: cyan, alpha: 0.6, mirror: true}
        - {line: "2,4 6,8 5,12", ink: chrome, width: 0.9, mirror: true}
        - {shape: "0,-6 5.4,-2 4.4,4 0,9 -4.4,4 -5.4,-2", ink: [chrome, hull], across: true}
        - {oval: [0, 0, 3], ink: pitch}
        - {oval: [0, 0, 2], ink: optic*1.2}
      swarm:
        - {oval: [0, 50, 38], ink: pitch, alpha: 0.6, soft: 10}
        - {use: gnat, at: [0, 14], repeat: [22, 0, 3.4], jitter: [38, 3, 0.3], scale: 0.35}
        - {use: gnat, at: [22, 30], repeat: [2, 1, 42], jitter: [4, 5, 0.1], scale: 0.8, turn: 18, mirror: true}
        - {use: gnat, at: [0, 51], scale: 1.5, turn: -8}
      ghost_face:
        - {box: [-50, 0, 100, 100], ink: pitch, alpha: 0.85}
        - {box: [0, 0, 1.2, 9], at: [-42, 50], repeat: [29, 3, 0], jitter: [0, 42, 0.6], ink: neon*0.4}
        - {oval: [0, 48, 26, 32], ink: neon, alpha: 0.35, soft: 10}
        - {shape: "0,14 ~25,14 24,46 ~20,74 0,84 ~-20,74 -24,46 ~-25,14", at: [3.4, 1], ink: "#ff48b0", alpha: 0.6}
        - {shape: "0,14 ~25,14 24,46 ~20,74 0,84 ~-20,74 -24,46 ~-25,14", ink: [white, neon, neon*0.35]}
        - {shape: "4,47 ~11,38 19,43 ~14,53", ink: pitch, mirror: true}
        - {oval: [11.4, 45, 1.6], ink: white, mirror: true}
        - {line: "1,48 3,60 -2,60 / -8,68 ~0,70 8,68", ink: pitch*2, width: 1.4}
        - {box: [-30, 14, 60, 0.9], ink: pitch, alpha: 0.45, repeat: [24, 0, 3]}
        - {box: [-8, 0, 16, 1.8], at: [0, 24], repeat: [2, 0, 9], jitter: [26, 2, 0.3], ink: neon|white}
        - {box: [14, 0, 18, 2], at: [0, 57], repeat: [2, -6, 15], jitter: [4, 2, 0.1], ink: neon}
