# Laid over assets/portraits.yaml, whose faces and hair are used as they are.
art:
  portraits:
    inks:
      suit: "#d4dcdc"
      gun: "#3c4856"
      void: "#060a12"
      phosphor: "#5cf09c"
      alarm: "#ff4434"
      hazard: "#e0b034"
      frost: "#a8dcf8"
      flesh: "#a4a8bc"
      bloom: "#78f0c8"

    traits:
      cloth:
        options:
          red: {cloth: "#b04434", ground: "#34586c"}
          green: {cloth: "#4c7458", ground: "#405470"}
          blue: {cloth: "#3c6490", ground: "#3c6460"}
          brown: {cloth: "#80624c", ground: "#385870"}
          grey: {cloth: "#808c98", ground: "#305c5c"}
          ochre: {cloth: "#cc8434", ground: "#344c74"}
          purple: {cloth: "#68548c", ground: "#386064"}
          black: {cloth: "#343a46", ground: "#546c80"}
          white: {cloth: "#d4dcdc", ground: "#345c6c"}
      style:
        options: {short: {}, long: {}, bun: {}, braid: {}, curly: {}, bald: {}, buzz: {}, tied: {}}
      hat:
        missing: none
        options: {
          none: {}, hood: {}, helmet: {}, cap: {}, kerchief: {}, brimmed: {},
          space_helmet: {}, headset: {}, beanie: {}, hard_hat: {}}
      mark:
        missing: none
        options: {none: {}, scar: {}, tired: {}, glasses: {}}
      shape:
        options: {
          crawler: {}, empty_suit: {}, tendrils: {}, many_eyes: {}, service_bot: {}, mimic_face: {}, spore: {},
          maw: {}, cat: {}}

    covers:
      hat_space_helmet: ["behind_{style}", "crown_{style}", "hair_{style}", ears]
      hat_beanie: ["crown_{style}"]
      hat_hard_hat: ["crown_{style}"]

    person:
      - {use: "behind_{style}"}
      - {use: shoulders}
      - {use: coverall|crew_jacket|thermal|harness}
      - {use: "behind_{hat}"}
      - {use: ears}
      - {use: "head_{age}"}
      - {use: "beard_{beard}"}
      - {use: "face_{age}"}
      - {use: "lip_{beard}"}
      - {use: "mark_{mark}"}
      - {use: "crown_{style}"}
      - {use: "hair_{style}"}
      - {use: "hat_{hat}"}

    trades:
      captain: {hat: cap, cloth: blue}
      officer: {hat: cap, cloth: blue}
      pilot: {hat: headset, cloth: blue}
      navigator: {hat: headset}
      operator: {hat: headset, cloth: grey}
      engineer: {hat: hard_hat, cloth: ochre}
      fitter: {hat: hard_hat, cloth: ochre}
      mechanic: {hat: beanie, cloth: ochre}
      technician: {hat: headset, cloth: green}
      rigger: {hat: hard_hat, cloth: red}
      cutter: {hat: hard_hat, cloth: ochre}
      loader: {hat: beanie, cloth: brown}
      hauler: {hat: beanie, cloth: brown}
      deckhand: {hat: beanie}
      salvager: {hat: space_helmet}
      medic: {cloth: white, mark: tired}
      doctor: {cloth: white, mark: tired}
      researcher: {cloth: white, mark: glasses}
      scientist: {cloth: white, mark: glasses}
      purser: {cloth: grey, mark: glasses}
      grower: {cloth: green}
      cook: {hat: kerchief, cloth: white}
      guard: {hat: helmet, cloth: black}
      security: {hat: helmet, cloth: black}

    figures:
      backdrop:
        - {box: [-50, 0, 100, 100], ink: [ground*0.62, ground*0.3]}
        - {oval: [-6, 42, 35], ink: ground*1.3, soft: 14, alpha: 0.8}
        - {line: "-44,74 -44,28 -24,8 24,8 44,28 44,74", ink: ground*0.35, width: 3, alpha: 0.6}
      dimmed:
        - {box: [-50, 0, 100, 100], ink: void, alpha: 0.6}

      coverall:
        - {shape: "-10.6,78 ~0,85 10.6,78 0,95", ink: suit*0.75}
        - {shape: "10,71 19,77 14,87 8,86 0,96 ~8,82", ink: cloth*0.65, mirror: true}
        - {line: "0,95 0,102", ink: steel, width: 1.2}
        - {box: [-29, 86, 11, 3], ink: suit}
        - {oval: [23, 87, 3.4], ink: hazard}
      crew_jacket:
        - {shape: "-11,77 ~0,84 11,77 7,104 -7,104", ink: gun*0.8}
        - {line: "11,72 ~17,78 9,90 8,104", ink: cloth*0.6, width: 5, mirror: true}
        - {line: "21,79 ~30,82 37,88", ink: suit*0.9, width: 2, mirror: true}
        - {box: [16, 89, 6, 2], ink: phosphor*0.8}
      thermal:
        - {shape: "-11,71 ~0,78 11,71 13,82 ~0,92 -13,82", ink: [cloth*0.85, cloth*0.55], across: true, texture: blocks, grain: [2, 40]}
        - {line: "-13,84 0,98 13,84", ink: steel*0.8, width: 0.7}
        - {box: [-2.2, 94, 4.4, 5], ink: steel*1.1}
      harness:
        - {line: "-12,75 ~-9,86 0,86 ~9,86 12,75", ink: gun, width: 4}
        - {line: "23,78 17,104", ink: gun*0.7, width: 6, mirror: true}
        - {line: "-20,95 20,95", ink: gun*0.7, width: 3}
        - {box: [17.6, 86, 6.4, 3], ink: hazard, mirror: true}

      hair_buzz:
        - {shape: "-20.2,45 ~-22,18.6 0,18.6 ~22,18.6 20.2,45 17.6,38 15,30 ~0,27.6 -15,30 -17.6,38", ink: [hair*1.1, hair*0.75], across: true, alpha: 0.82, texture: mottle, grain: [1, 1], bite: 0.2}
      behind_tied:
        - {shape: "12,22 ~32,14 ~33,44 ~34,62 25,74 ~25,58 ~21,42", ink: [hair, hair*0.6]}
        - {oval: [20, 24, 3.6], ink: hazard*0.8}
      crown_tied:
        - {use: dome, stretch: 0.96, at: [0, 1.4]}
      hair_tied:
        - {shape: "-20.4,46 ~-23,19 0,19 ~23,19 20.4,46 ~17,29 0,28.6 ~-17,29", ink: [hair*1.15, hair, hair*0.7], across: true}
        - {line: "-14,29 ~-11,21 -3,18 / -5,27 ~-2,21 5,18.6", ink: sheen, width: 1}
        - {line: "-13,30 ~-19,40 -16,54", ink: hair, width: 1.2}

      mark_scar:
        - {line: "-14,37 -12.6,43 / -12,51 -9.6,60", ink: shade*0.8, width: 1.3}
        - {line: "-13.4,54.4 -9.4,53.2 / -12.6,57.6 -8.4,56.4", ink: shade*0.8, width: 0.7}
      mark_tired:
        - {shape: "4,49.6 ~9,51.4 13.6,49.2 ~10,56", ink: "#402c4c", alpha: 0.42, soft: 0.6, mirror: true}
        - {shape: "3.8,46.4 ~8.6,41 13.4,46.4", ink: shade, mirror: true}
        - {line: "4,46.4 13.2,46.6", ink: dark, width: 1.1, mirror: true}
      mark_glasses:
        - {shape: "4.4,42.4 13.8,42.4 15.8,44.4 15.8,50.4 13.8,52.4 4.4,52.4 2.4,50.4 2.4,44.4", ink: frost, alpha: 0.22, mirror: true}
        - {line: "9.1,42.4 13.8,42.4 15.8,44.4 15.8,50.4 13.8,52.4 4.4,52.4 2.4,50.4 2.4,44.4 4.4,42.4 9.1,42.4 / 0,45.6 2.4,45.6 / 15.8,45.4 20.4,44", ink: void*2.4, width: 1.2, mirror: true}

      behind_space_helmet:
        - {shape: "-48,104 ~-46,76 -14,73 14,73 ~46,76 48,104", ink: [suit, suit*0.85, suit*0.5], across: true}
        - {line: "28,78 25,104", ink: cloth, width: 5, mirror: true}
        - {oval: [0, 45, 32, 35], ink: gun*0.45}
        - {oval: [0, 44, 24, 28], ink: gun*1.3}
      hat_space_helmet:
        - {shape: "-21,44 ~-24,17 0,17 ~24,17 21,44 ~17,30 0,30 ~-17,30", ink: [gun*1.7, gun], across: true}
        - {oval: [0, 46, 29, 31], ink: frost, alpha: [0.22, 0.02, 0.14]}
        - {line: [0, 45, 32, 34.6], ink: [suit*1.1, suit*0.9, suit*0.55], across: true, width: 6}
        - {line: "-24,46 ~-24,30 -14,23", ink: white, width: 2, alpha: 0.55}
        - {line: "-23,75 ~0,90 23,75", ink: [steel, gun], across: true, width: 6}
        - {shape: "33,37 36,37 38,39 38,52 36,54 33,54 31,52 31,39", ink: gun*1.3, mirror: true}
        - {oval: [-34.6, 42, 2.2], ink: ember*1.2}
        - {box: [-5, 81, 10, 2], ink: phosphor}
      hat_headset:
        - {line: "-23,44 ~-26,14 0,14 ~26,14 23,44", ink: gun*0.8, width: 3}
        - {shape: "21.6,41 24.4,41 27,43.6 27,54.4 24.4,57 21.6,57 19,54.4 19,43.6", ink: [gun*1.5, gun*0.6], mirror: true}
        - {line: "-23,55 ~-21,67 -10,66", ink: gun*0.6, width: 1.4}
        - {oval: [-9, 66, 3, 2.1], ink: gun*0.5}
        - {oval: [-23.4, 46, 1.2], ink: phosphor}
      hat_beanie:
        - {shape: "-22,32 ~-23,9 0,9 ~23,9 22,32", ink: [cloth*1.1, cloth*0.55], across: true, texture: blocks, grain: [2.6, 60], bite: 0.16}
        - {line: "-22.6,35 ~0,26 22.6,35", ink: [cloth*1.3, cloth*0.7], across: true, width: 8.6, texture: blocks, grain: [2, 60], bite: 0.25}
        - {box: [7, 29, 5, 4], ink: suit}
      hat_hard_hat:
        - {shape: "-23,33 ~-23,10 0,10 ~23,10 23,33", ink: [hazard*1.15, hazard, hazard*0.6], across: true}
        - {box: [-3.6, 8.6, 7.2, 22], ink: hazard*1.2}
        - {line: "-27,35.4 ~0,29 27,35.4", ink: [hazard, hazard*0.6], across: true, width: 4}
        - {oval: [0, 22, 5.4], ink: gun}
        - {oval: [0, 22, 3.6], ink: white*1.05}
      hat_helmet:
        - {shape: "-24,54 ~-28,11 0,11 ~28,11 24,54 19,56 18,34 -18,34 -19,56", ink: [gun*1.7, gun*1.1, gun*0.6], across: true}
        - {shape: "-18,24 18,24 21,27 21,32 18,35 -18,35 -21,32 -21,27", ink: [frost*0.55, void*2], across: true}
        - {box: [-3, 15, 6, 3], ink: alarm*0.8}
      hat_cap:
        - {shape: "-22,33 ~-23,12 0,12 ~23,12 22,33", ink: [cloth*1.15, cloth*0.6], across: true}
        - {shape: "-22,31 ~0,26 22,31 25,39 ~0,32 -25,39", ink: cloth*0.45}
        - {line: [0, 21, 4.6, 3], ink: hazard, width: 1.4}
      hat_brimmed:
        - {use: hat_cap}

      pale_eye:
        - {oval: [0, 0, 7.4, 6.2], ink: flesh*0.35}
        - {shape: "-6.6,0 ~0,-9 6.6,0 ~0,9", ink: [suit*0.75, white]}
        - {oval: [0, 0, 3.3], ink: bloom*0.65|hazard*0.85|frost*0.7}
        - {oval: [0, 0, 1.7], ink: void}
        - {oval: [-1.2, -1.3, 0.8], ink: white}
      crawler:
        - {use: dimmed}
        - {oval: [0, 50, 30], ink: alarm*0.6, alpha: 0.55, soft: 14}
        - {shape: "8,44 23,11 27,10 42,40 43,62 38,41 25,19 15,48 / 12,54 34,36 38,38 43,76 38,92 38,75 33,45 15,60 / 10,62 28,60 31,64 24,96 25,68 10,69", ink: [flesh*1.1, flesh*0.5], mirror: true}
        - {oval: [0, 0, 13, 7], at: [0, 29], ink: [flesh*0.9, flesh*0.3], repeat: [3, 0, 7]}
        - {shape: "2.9,71.3 ~9.6,79.8 2,90 ~12.4,80.2 7.1,68.7", ink: bone, mirror: true}
        - {shape: "0,44 ~19,44 ~17,66 ~6,78 ~-6,78 ~-17,66 ~-19,44", ink: [flesh*1.35, flesh, flesh*0.55], across: true}
        - {line: "0,46 0,64", ink: flesh*0.5}
        - {shape: "3,56 13,51 10,58 / 3,61 11,60 7,64", ink: void, mirror: true}
        - {oval: [8.6, 55.4, 1.2], ink: bloom, mirror: true}
        - {shape: "-6,68 6,68 0,76", ink: void}
      empty_suit:
        - {use: dimmed}
        - {use: behind_space_helmet}
        - {oval: [0, 45, 31, 33], ink: [void*2.4, void*0.4]}
        - {oval: [0, 72, 17, 7], ink: bloom*0.6, alpha: 0.6, soft: 6}
        - {shape: "-4.1,79.3 ~-9.6,67.2 ~-2.2,61.2 -7,53 ~-3.8,60.8 ~-12.4,66.8 -7.9,80.7 / 6.3,80.8 ~11.9,70.1 6,63 ~10.1,69.9 3.7,79.2", ink: bloom*0.4}
        - {line: "26,26 12,38 14,47 4,54 / 12,38 2,35 -3,38 / 14,47 24,53", ink: frost*0.8, width: 0.8}
        - {line: [0, 45, 32, 34.6], ink: [suit, suit*0.75, suit*0.4], across: true, width: 6.4, texture: mottle, grain: [5, 5]}
        - {line: "-24,46 ~-24,30 -14,23", ink: frost, width: 2.4, alpha: 0.6}
        - {line: "-23,75 ~0,90 23,75", ink: [steel, gun], across: true, width: 6}
        - {shape: "33,37 36,37 38,39 38,52 36,54 33,54 31,52 31,39", ink: gun*1.3, mirror: true}
        - {box: [-5, 81, 10, 2], ink: alarm}
      tendrils:
        - {use: dimmed}
        - {oval: [0, 58, 28], ink: bloom*0.5, alpha: 0.6, soft: 14}
        - {shape: "12.1,107.7 ~34.2,81.2 ~25,57 ~43.6,44.8 36,28 ~40.4,43.2 ~19,55 ~25.8,78.8 3.9,100.3 / 6,104.2 ~7,61 ~26.2,40.5 ~13.3,23.8 20,12 ~10.7,24.2 ~21.8,39.5 ~1,59 -2,103.8", ink: [flesh*0.6, flesh*0.3], mirror: true}
        - {shape: "-8,100.4 ~-26.5,74.5 ~-6,56.2 ~-27.8,33.3 -20,24 ~-32.2,34.7 ~-14,55.8 ~-37.5,73.5 -20,107.6 / 22.2,102.1 ~12.7,80.2 ~37.3,67.7 ~26.1,45.8 31,38 ~21.9,46.2 ~30.7,64.3 ~3.3,75.8 9.8,105.9 / 5.6,101.6 ~-5.5,73.7 ~17.3,50.5 ~-4.2,27.2 ~5,14 10,19 ~3,10 ~-11.8,28.8 ~6.7,49.5 ~-18.5,70.3 -9.6,106.4", ink: [flesh*1.35, flesh, cloth*0.6], texture: mottle, grain: [9, 2], bite: 0.2}
        - {oval: [0, 0, 1.6], at: [-5, 88], ink: bloom, repeat: [3, -0.4, -8]}
        - {oval: [0, 0, 1.3], at: [0, 61], ink: bloom, repeat: [3, 2.4, -6]}
        - {oval: [0, 0, 1.3], at: [-23, 82], ink: bloom, repeat: [3, 0.6, -7]}
      many_eyes:
        - {use: dimmed}
        - {shape: "-42,104 ~-28,76 ~-44,44 ~-22,8 ~10,14 ~36,16 ~40,54 ~28,78 42,104", ink: [flesh*0.95, flesh*0.6, cloth*0.35], across: true, texture: mottle, grain: [7, 7], bite: 0.35}
        - {use: pale_eye, at: [-3, 49], scale: 2}
        - {use: pale_eye, at: [-16, 28], turn: -20}
        - {use: pale_eye, at: [13, 28], turn: 14, scale: 1.25}
        - {use: pale_eye, at: [24, 48], turn: 50, scale: 0.9}
        - {use: pale_eye, at: [-27, 47], turn: -60, scale: 0.75}
        - {use: pale_eye, at: [-17, 70], turn: 20, scale: 1.1}
        - {use: pale_eye, at: [13, 71], turn: -16, scale: 1.3}
        - {use: pale_eye, at: [-3, 86], scale: 0.8}
      service_bot:
        - {line: "30,90 43,70 38,56 / 38,56 33,51 / 38,56 43,49", ink: steel*0.7, width: 3, mirror: true}
        - {box: [-6, 60, 12, 22], ink: steel*0.6, texture: blocks, grain: [40, 3], bite: 0.5}
        - {shape: "-24,77 24,77 32,85 32,103 24,111 -24,111 -32,103 -32,85", ink: [cloth*1.2, cloth*0.6], across: true}
        - {box: [-22, 85, 44, 6], ink: hazard}
        - {shape: "3,0 7,0 4,6 0,6", at: [-21, 85], ink: void*2, repeat: [5, 8.6, 0]}
        - {line: "16,24 20,11", ink: steel, width: 1.4}
        - {oval: [20, 11, 2.4], ink: alarm}
        - {shape: "-20,23 20,23 28,31 28,58 20,66 -20,66 -28,58 -28,31", ink: [suit*1.05, suit*0.8, suit*0.5], across: true, texture: mottle, grain: [6, 10], bite: 0.18}
        - {shape: "-18,30 18,30 23,35 23,48 18,53 -18,53 -23,48 -23,35", ink: void*1.6}
        - {oval: [-8, 41.4, 9], ink: gun*1.4}
        - {oval: [-8, 41.4, 6.4], ink: [alarm, alarm*0.5]}
        - {oval: [-8, 41.4, 2.4], ink: ember*1.2}
        - {oval: [12, 38, 3], ink: phosphor*0.8}
        - {box: [8, 45, 9, 1.6], ink: phosphor*0.5}
        - {box: [0, 56.6, 2, 5.4], at: [-11, 0], ink: gun, repeat: [6, 4, 0]}
      mimic_face:
        - {use: dimmed}
        - {shape: "9.1,53.9 ~32.3,45.8 ~29.6,24.5 38,16 ~26.4,23.5 ~27.7,42.2 6.9,46.1 / 7,61.3 ~34.5,68 42,50 ~33.5,64 9,54.7", ink: flesh*0.5, mirror: true}
        - {use: shoulders, inks: {skin: flesh*0.7, shade: flesh*0.45}}
        - {use: coverall}
        - {oval: [0, 44, 23, 29], ink: void*2}
        - {shape: "-1,17 ~-21,17 -21,44 ~-19,70 -1,75 -3,58 0,44 -3,30", ink: [suit*1.05, "#d8c4b8"], across: true}
        - {shape: "1,17 ~21,17 21,44 ~19,70 1,75 -1,58 2,44 -1,30", at: [1, 3.4], ink: ["#d8c4b8", flesh*0.7], across: true}
        - {line: "0,20 -1.4,31 1.6,45 -1.4,59 0.4,75", ink: bloom*0.8, width: 0.8}
        - {oval: [0, 0, 5, 4.2], at: [-10, 42], ink: void, repeat: [2, 21, 4.6]}
        - {oval: [0, 0, 0.9], at: [-10, 42], ink: white, repeat: [2, 21, 4.6]}
        - {shape: "-16,55 ~-8,62 -2,61 -2,65 ~-11,65 / 17,58 ~9,66 1,64.4 1,68.4 ~12,69", ink: void*2}
      spore:
        - {use: dimmed}
        - {oval: [0, 48, 32], ink: bloom*0.6, alpha: 0.6, soft: 12}
        - {shape: "-1.9,64.7 ~3.6,77.8 ~-3.8,87.9 2,100 ~-2.2,88.1 ~6.4,78.2 1.9,63.3", at: [-12, 0], ink: bloom*0.5, repeat: [4, 8, 0], jitter: [1, 3, 0]}
        - {spokes: [20, 33, 0, 360], at: [0, 46], count: 22, width: 1, ink: bloom*0.8}
        - {spokes: [32, 34.6, 0, 360], at: [0, 46], count: 22, width: 2.6, ink: bloom*1.2}
        - {oval: [0, 46, 23], ink: [flesh*1.35, bloom*0.55, bloom*0.2], across: true, texture: mottle, grain: [4, 4]}
        - {oval: [0, 0, 3, 3.6], at: [-13, 43], ink: void*3, repeat: [3, 11, -4], jitter: [1, 2, 0.3]}
        - {oval: [0, 0, 3.4, 4], at: [-8, 57], ink: void*3, repeat: [3, 10, -4], jitter: [1, 2, 0.3]}
        - {oval: [0, 0, 0.9], at: [0, 50], ink: bloom*1.2, repeat: [30, 0, 0], jitter: [44, 44, 0.5]}
      maw:
        - {use: dimmed}
        - {shape: "27.6,58.9 ~39.5,51.7 48.5,62.1 ~44.3,42.5 24.4,41.1 / 13.3,75.8 ~26.8,79.1 25.8,92.9 ~36.6,76.1 23.5,61 / -8.9,77.6 ~-1.7,89.5 -12.1,98.5 ~7.5,94.3 8.9,74.4 / -25.8,63.3 ~-29.1,76.8 -42.9,75.8 ~-26.1,86.6 -11,73.5 / -27.6,41.1 ~-39.5,48.3 -48.5,37.9 ~-44.3,57.5 -24.4,58.9 / -13.3,24.2 ~-26.8,20.9 -25.8,7.1 ~-36.6,23.9 -23.5,39 / 8.9,22.4 ~1.7,10.5 12.1,1.5 ~-7.5,5.7 -8.9,25.6 / 25.8,36.7 ~29.1,23.2 42.9,24.2 ~26.1,13.4 11,26.5", ink: flesh*0.45}
        - {oval: [0, 50, 36], ink: [flesh*1.15, flesh*0.5], rough: 0.9, texture: mottle, grain: [5, 5]}
        - {oval: [0, 50, 29], ink: ["#241838", "#4c3058"]}
        - {oval: [0, 50, 18], ink: void, soft: 3}
        - {shape: "19.8,-3.1 11,0 19.8,3.1 / 17.8,9.1 8.9,6.5 14.1,14.1 / 9.1,17.8 3.4,10.5 3.1,19.8 / -3.1,19.8 -3.4,10.5 -9.1,17.8 / -14.1,14.1 -8.9,6.5 -17.8,9.1 / -19.8,3.1 -11,0 -19.8,-3.1 / -17.8,-9.1 -8.9,-6.5 -14.1,-14.1 / -9.1,-17.8 -3.4,-10.5 -3.1,-19.8 / 3.1,-19.8 3.4,-10.5 9.1,-17.8 / 14.1,-14.1 8.9,-6.5 17.8,-9.1", at: [0, 50], ink: bone*0.55}
        - {shape: "29.9,2.1 16.4,4.4 28.2,10.3 / 26.5,14.1 13.2,10.7 21.6,20.8 / 18.5,23.6 7.7,15.1 11.2,27.8 / 7.3,29.1 0.9,17 -1,30 / -5.2,29.5 -6.1,15.9 -13.2,27 / -16.8,24.9 -12,12 -23,19.3 / -25.4,15.9 -15.9,6.1 -28.8,8.3 / -29.7,4.2 -17,-0.9 -29.7,-4.2 / -28.8,-8.3 -15.1,-7.7 -25.4,-15.9 / -23,-19.3 -10.7,-13.2 -16.8,-24.9 / -13.2,-27 -4.4,-16.4 -5.2,-29.5 / -1,-30 2.7,-16.8 7.3,-29.1 / 11.2,-27.8 9.3,-14.3 18.5,-23.6 / 21.6,-20.8 14.3,-9.3 26.5,-14.1 / 28.2,-10.3 16.8,-2.7 29.9,-2.1", at: [0, 50], ink: [white, bone*0.8]}
        - {oval: [0, 50, 3], ink: bloom, soft: 3}
      cat:
        - {oval: [0, 98, 30, 32], ink: [cloth*0.95, cloth*0.55], across: true}
        - {oval: [0, 94, 12, 18], ink: suit*0.9}
        - {line: "-19,74 ~0,87 19,74", ink: alarm*0.7, width: 4}
        - {oval: [0, 85, 3.4], ink: steel*1.2}
        - {shape: "6,31 ~16,18 27,13 ~31,28 27,44", ink: cloth, mirror: true}
        - {shape: "14,31 25,20 ~27,28 25,37", ink: pink*0.8, mirror: true}
        - {shape: "0,27 ~26,27 29,50 33,58 29,59 ~22,76 0,76 ~-22,76 -29,59 -33,58 -29,50 ~-26,27", ink: [cloth*1.3, cloth*1.1, cloth*0.75], across: true}
        - {shape: "-1.8,28 1.8,28 0,42 / 5,28 8.6,29 5,39 / 29,50 20,55 30,54", ink: cloth*0.6, mirror: true}
        - {oval: [4.6, 65, 6.6, 5.4], ink: suit, mirror: true}
        - {shape: "5.6,52 ~9,41 20,45 ~18,56", ink: phosphor*0.9, mirror: true}
        - {oval: [12.6, 48.8, 1.8, 4], ink: void, mirror: true}
        - {shape: "-3.6,58.6 3.6,58.6 0,63", ink: pink*0.9}
        - {line: "0,62 0,65.6 ~2.4,68.4 5.6,66.6", ink: dark*2, width: 0.9, mirror: true}
        - {use: whiskers, at: [0, -3], stretch: 1.2}
