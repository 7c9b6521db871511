art:
  portraits:
    inks:
      rust: "#a8582c"
      tin: "#a0a49c"
      rubber: "#34322e"
      canvas: "#bca878"
      khaki: "#78784c"
      mustard: "#d8a834"
      sick: "#b0f040"
      scar: "#c87868"

    traits:
      cloth:
        options:
          red: {cloth: "#a4482f", ground: "#6c8c84"}
          green: {cloth: "#687444", ground: "#bc9058"}
          blue: {cloth: "#486c84", ground: "#c09860"}
          brown: {cloth: "#846040", ground: "#7c9488"}
          grey: {cloth: "#8c8a80", ground: "#a86840"}
          ochre: {cloth: "#c89840", ground: "#5c7c78"}
          purple: {cloth: "#74546c", ground: "#949c60"}
          black: {cloth: "#46423e", ground: "#bc8448"}
          white: {cloth: "#dcd4bc", ground: "#748454"}
      style:
        options: {short: {}, long: {}, bun: {}, braid: {}, curly: {}, bald: {}, mohawk: {}, ragged: {}}
      hat:
        missing: none
        options: {
          none: {}, hood: {}, helmet: {}, cap: {}, kerchief: {}, brimmed: {},
          goggles: {}, gas_mask: {}, head_wrap: {}, welder: {}, sun_hat: {}}
      mark:
        missing: none
        options: {none: {}, scar: {}, paint: {}, eyepatch: {}}
      shape:
        options: {
          feral_dog: {}, roach: {}, lizard: {}, vulture: {}, scorpion: {}, hulk: {}, sentry_bot: {}, rodent: {}, boar: {}}

    covers:
      hat_head_wrap: ["behind_{style}", "crown_{style}", "hair_{style}", ears]
      hat_gas_mask: ["beard_{beard}", "lip_{beard}"]
      hat_welder: ["crown_{style}"]
      hat_sun_hat: ["crown_{style}"]

    trades:
      guard: {hat: helmet}
      marshal: {hat: helmet, cloth: ochre}
      outrider: {hat: goggles, style: mohawk}
      breaker: {hat: welder}
      dealer: {hat: brimmed}
      stallholder: {hat: sun_hat}
      aider: {cloth: white}
      sentry: {hat: helmet}
      raider: {style: mohawk, mark: paint}
      bandit: {style: ragged, mark: scar}
      scavenger: {hat: goggles}
      picker: {hat: goggles}
      driver: {hat: goggles}
      runner: {hat: goggles}
      mechanic: {hat: cap}
      tinker: {hat: goggles}
      welder: {hat: welder}
      smith: {hat: welder}
      farmer: {hat: sun_hat}
      grower: {hat: sun_hat}
      herder: {hat: sun_hat}
      trader: {hat: head_wrap}
      carrier: {hat: head_wrap}
      hunter: {hat: brimmed}
      scout: {hat: hood}
      cook: {hat: kerchief}
      medic: {cloth: white}
      doctor: {cloth: white}

    person:
      - {use: "behind_{style}"}
      - {use: shoulders}
      - {use: overalls|tyre_pad|dust_scarf|patched_jacket|hi_vis}
      - {use: "behind_{hat}"}
      - {use: ears}
      - {use: "head_{age}"}
      - {use: "beard_{beard}"}
      - {use: "under_{mark}"}
      - {use: "face_{age}"}
      - {use: "lip_{beard}"}
      - {use: "mark_{mark}"}
      - {use: "crown_{style}"}
      - {use: "hair_{style}"}
      - {use: "hat_{hat}"}

    figures:
      backdrop:
        - {box: [-50, 0, 100, 100], ink: [ground*0.95, ground*0.55], texture: mottle, grain: [12, 40], bite: 0.18}
        - {oval: [-6, 42, 34], ink: ground*1.25, soft: 14, alpha: 0.7}

      overalls:
        - {line: "-11,75 ~0,92 11,75", ink: cloth*0.6, width: 3}
        - {shape: "15,75.6 22,77 19,94 12,94", ink: khaki*0.75, mirror: true}
        - {box: [-19, 91, 38, 12], ink: khaki*0.75}
        - {box: [13, 86, 6.4, 4.4], ink: tin*1.2, mirror: true}
      tyre_pad:
        - {line: "-11,75 ~0,91 11,75", ink: cloth*0.55, width: 3}
        - {line: "-20,80 20,100", ink: leather, width: 5}
        - {shape: "-15,74 ~-38,70 -48,92 -27,95 ~-24,84 -15,82", ink: [rubber*1.7, rubber*0.8]}
        - {line: "-21,74 -19,78 -22,84 / -28,75 -25,81 -27,89 / -35,78 -31,84 -33,92", ink: dark*0.6, width: 1.6}
        - {box: [0, 89, 5, 5.6], ink: tin*1.1}
      dust_scarf:
        - {shape: "-14,70 ~0,78 14,70 21,79 ~10,88 -2,99 ~-12,88 -21,79", ink: [canvas*1.1, canvas*0.65], across: true}
        - {line: "-17,77 ~0,89 17,77 / -11,85 ~-2,93 10,85", ink: rust*0.85, width: 1.4}
      patched_jacket:
        - {shape: "-10,77 ~0,88 10,77 8,102 -8,102", ink: linen*0.6}
        - {shape: "10,69 20,76 16,84 19,87 6,102", ink: cloth*0.62, mirror: true}
        - {shape: "-31,83 -22,82 -21,90 -30,91", ink: canvas}
        - {line: "-29,81.6 -29,84.4 / -25,81 -25,84 / -23,86 -20,86", ink: dark, width: 0.7}
        - {oval: [0, 91, 2.2], ink: tin*1.2}
      hi_vis:
        - {line: "-11,75 ~0,91 11,75", ink: cloth*0.55, width: 3}
        - {shape: "13,75 28,79 30,104 4,104 ~6,90", ink: ["#d88838", rust], mirror: true, texture: mottle, grain: [6, 6]}
        - {line: "21,77 18,102", ink: linen*0.95, width: 3.4, mirror: true}

      crown_mohawk:
        - {shape: "-6,26 -10,12 -5,15 -5,4 -1,10 2,1 4,10 8,6 7,15 11,13 6,26", ink: [sheen, hair, hair*0.7], across: true}
      hair_mohawk:
        - {shape: "-20,44 ~-21,20 0,20 ~21,20 20,44 16,33 ~0,28 -16,33", ink: brow, alpha: 0.28}
        - {shape: "-6.6,19 6.6,19 5,29 0,34 -5,29", ink: [sheen, hair, hair*0.7], across: true}
      behind_ragged:
        - {shape: "0,30 23,32 29,50 25,49 29,64 23,61 23,73 17,66 12,72 0,66", ink: hair*0.65, mirror: true}
      crown_ragged:
        - {shape: "-22,44 -29,36 -24,33 -28,23 -20,22 -19,13 -11,16 -5,9 0,14 10,9 12,16 22,15 21,23 29,27 24,32 28,41 22,44 18,30 -18,30", ink: [hair*1.15, hair, hair*0.7], across: true}
      hair_ragged:
        - {shape: "-20,54 ~-25,20 0,20 ~25,20 20,54 16,35 13,40 9,31 4,39 1,31 -6,41 -7,32 -14,40 -16,35", ink: [hair*1.15, hair, hair*0.7], across: true}
        - {line: "-8,22 -14,30 / -1,22 -3,29 / 7,22 11,27", ink: sheen, width: 1}

      mark_scar:
        - {line: "14,36 12.6,41 / 11.4,51 9.6,62", ink: scar, width: 1.8}
        - {line: "8.6,53.4 13.4,54.4 / 8,57.6 12.6,58.6", ink: scar*0.7, width: 0.8}
      under_paint:
        - {shape: "-20,42.6 20,42.6 19.6,51.6 -19.6,51.6", ink: "#b83820", alpha: 0.85, rough: 0.5}
        - {line: "9,52 8.6,60 / 13.6,52 13,58", ink: white, width: 1.8, mirror: true}
      mark_eyepatch:
        - {line: "-19,34 8,44 20,48", ink: dark, width: 1.6}
        - {shape: "2.6,42.6 15,43.6 ~16,54 9,54 ~2,53", ink: [rubber*1.4, dark]}

      lens:
        - {oval: [0, 0, 7.8, 7.2], ink: [tin*1.2, rust*0.7]}
        - {oval: [0, 0, 5.6, 5.1], ink: ["#284038", "#8cbc70"]}
        - {line: "-3.4,0 0,-3.2", ink: white, width: 1.1, alpha: 0.75}
      hat_goggles:
        - {line: "-22.6,35 ~0,25 22.6,35", ink: leather*0.75, width: 5}
        - {use: lens, at: [-8.8, 29], repeat: [2, 17.6, 0]}
      hat_gas_mask:
        - {line: "17,40 23,37 / 17,58 22,55 / 9,34 12,20", ink: rubber, width: 3, mirror: true}
        - {shape: "0,32 ~21,32 20.6,48 ~20,68 0,77 ~-20,68 -20.6,48 ~-21,32", ink: [khaki*1.2, khaki*0.9, khaki*0.55], across: true}
        - {use: lens, at: [-9.6, 47], repeat: [2, 19.2, 0]}
        - {shape: "0,51 8,64 -8,64", ink: khaki*0.6}
        - {oval: [0, 70, 10.4], ink: [tin*1.2, tin*0.5]}
        - {oval: [0, 70, 7.6], ink: rubber}
        - {spokes: [2.4, 6.4, 0, 360], at: [0, 70], count: 8, width: 1.3, ink: tin}
      hat_head_wrap:
        - {shape: "18,36 27,38 ~28,62 34,80 22,84 ~20,62", ink: cloth*0.7}
        - {shape: "-23,42 -18,42 ~-18,66 0,72 ~18,66 18,42 23,42 ~26,80 0,84 ~-26,80", ink: [canvas*1.15, canvas*0.7], across: true}
        - {shape: "-24,44 ~-29,11 0,11 ~29,11 24,44 ~14,35 0,34 ~-14,35", ink: [canvas*1.25, canvas*1.05, canvas*0.7], across: true}
        - {line: "-24,36 ~-2,30 18,17 / -22,24 ~-8,22 5,12 / -19,68 ~0,86 19,68", ink: canvas*0.62, width: 1.1}
        - {line: "-24,39 ~0,24 24,39", ink: cloth, width: 3.4}
      hat_welder:
        - {line: "-22,38 ~0,26 22,38", ink: rubber, width: 4}
        - {shape: "-24,34 -23,13 ~-20,5 0,5 ~20,5 23,13 24,34 ~0,26", ink: [tin*0.8, tin*0.6, tin*0.32], across: true, texture: mottle, grain: [5, 7], bite: 0.25}
        - {box: [-14, 14, 28, 11], ink: rust}
        - {box: [-12, 16, 24, 7], ink: ["#142820", "#588c50"]}
        - {oval: [23, 35, 3.2], ink: rust*1.1, mirror: true}
      hat_sun_hat:
        - {shape: "-44,40 ~-32,21 0,22 ~32,21 44,40 38,37 35,40 28,36 ~0,31 -26,36 -31,41 -35,37", ink: [canvas*1.3, canvas*0.8], across: true, texture: blocks, grain: [4, 2], bite: 0.15}
        - {shape: "-20,27 ~-19,8 0,8 ~19,8 20,27 ~0,30", ink: [canvas*1.35, canvas*0.85], across: true, texture: blocks, grain: [4, 2], bite: 0.15}
        - {line: "-20,25 ~0,28.6 20,25", ink: cloth*0.9, width: 3.6}
      hat_helmet:
        - {line: "21,36 ~20,66 6,74", ink: rubber, width: 1.6, mirror: true}
        - {shape: "-23,34 ~-24,10 0,10 ~24,10 23,34", ink: [mustard*1.2, mustard, mustard*0.55], across: true, texture: mottle, grain: [5, 6], bite: 0.25}
        - {line: "0,9 0,28 / -11,14 -12,28 / 11,14 12,28", ink: mustard*0.7, width: 2.4}
        - {shape: "-26,32 ~0,27 26,32 27,36 ~0,37 -27,36", ink: [mustard, mustard*0.5]}
      hat_cap:
        - {shape: "-22,35 ~-24,12 0,12 ~24,12 22,35", ink: [cloth*1.25, cloth*0.7], across: true}
        - {box: [-6, 18, 12, 7], ink: canvas}
        - {shape: "-22,32 ~0,24 22,32 25,39 ~0,32 -25,39", ink: cloth*0.55}

      feral_dog:
        - {shape: "-44,104 -38,84 -42,78 -32,72 -34,64 -20,56 20,56 34,64 32,72 42,78 38,84 44,104", ink: [cloth*0.85, cloth*0.45], across: true, texture: mottle, grain: [7, 9], bite: 0.35}
        - {shape: "-8,28 ~-16,12 -29,7 ~-33,24 -24,42 / 8,28 20,14 22,21 28,18 ~31,30 24,42", ink: cloth*0.85}
        - {shape: "-14,28 -26,15 ~-27,26 -22,35", ink: pink*0.45}
        - {shape: "0,22 ~21,22 25,40 31,52 26,53 28,62 19,64 10,84 -10,84 -19,64 -28,62 -26,53 -31,52 -25,40 ~-21,22", ink: [cloth*1.25, cloth, cloth*0.65], across: true}
        - {shape: "-14,66 14,66 ~13,86 0,87 ~-13,86", ink: "#501c1c"}
        - {oval: [0, 80, 5, 5], ink: pink*0.8}
        - {shape: "-4,42 4,42 ~9,54 16,68 ~8,72 0,69 ~-8,72 -16,68 ~-9,54", ink: [cloth*0.95, cloth*0.5]}
        - {shape: "8,70 13,69 10,79 / 1,69.6 6,70.4 3.6,74 / 5,85.6 7,78 9.4,83", ink: bone*1.1, mirror: true}
        - {shape: "5,47 20,37 ~20,48 12,48", ink: dark, mirror: true}
        - {oval: [13.6, 44.2, 2.8, 2.4], ink: sick, mirror: true}
        - {oval: [13.6, 44.2, 1.1], ink: dark, mirror: true}
        - {line: "-5,51 ~0,48 5,51 / -7,55 ~0,51.6 7,55", ink: cloth*0.4, width: 1}
        - {shape: "-6.4,59 ~0,56 6.4,59 ~5,65 0,66 ~-5,65", ink: dark*0.7}
        - {line: "-17,28 -11,37 / -12,26 -7,34", ink: scar, width: 1.2}
      roach:
        - {line: "18,64 36,52 44,64 / 20,74 38,72 44,88 / 16,84 30,88 30,100", ink: rust*0.5, width: 3.2, mirror: true}
        - {line: "26,58 24,52 / 31,55 30,49 / 29,73 30,67 / 35,72 37,67", ink: rust*0.5, width: 1.1, mirror: true}
        - {oval: [0, 78, 25, 34], ink: [rust*1.05, rust*0.65, rust*0.35], across: true}
        - {line: "-22,80 ~0,90 22,80 / -21,90 ~0,100 21,90", ink: dark, width: 1.2}
        - {shape: "0,24 ~24,24 ~34,58 0,60 ~-34,58 ~-24,24", ink: [rust*1.3, rust*0.9, rust*0.5], across: true}
        - {line: "-20,38 ~-15,28 -4,28", ink: white, alpha: 0.45, width: 2}
        - {shape: "3,68 11,66 ~13,78 2,83 ~7,75", ink: bone*0.85, mirror: true}
        - {shape: "0,38 ~18,38 17,54 ~12,74 0,75 ~-12,74 -17,54 ~-18,38", ink: [cloth*0.9, cloth*0.4], across: true}
        - {oval: [11.6, 52, 5.6, 8], ink: dark*0.5, mirror: true}
        - {oval: [11, 51, 3, 5], ink: [sick, sick*0.4], mirror: true}
        - {line: "4,45 ~6,12 22,11 ~36,12 42,36", ink: dark*1.2, width: 1.5, mirror: true}
      lizard:
        - {shape: "-30,44 -42,44 -36,54 -47,58 -38,65 -48,73 -38,77 -44,90 -24,84 / -28,44 -34,30 -22,34 -22,20 -12,28 -7,16 -1,27 7,19 9,31", ink: [rust*1.3, rust*0.75]}
        - {shape: "-36,104 ~-42,40 -10,30 14,60 ~10,84 24,104", ink: [cloth*1.1, cloth*0.6], texture: blocks, grain: [4.4, 3.4], bite: 0.25}
        - {shape: "-2,66 16,62 ~10,84 22,104 0,104 ~-8,84", ink: [mustard, canvas*0.7], texture: blocks, grain: [40, 4]}
        - {shape: "-14,54 40,54 ~34,68 14,70 ~-8,70", ink: [cloth*0.9, canvas*0.8]}
        - {shape: "-24,48 ~-20,26 4,28 ~24,32 39,44 ~45,54 36,55 ~10,58 -14,56", ink: [cloth*1.35, cloth*0.9], texture: blocks, grain: [4, 3], bite: 0.18}
        - {line: "-12,53 ~8,60 40,54", ink: dark, width: 1.8}
        - {shape: "0,0 3.4,0 1.6,4", at: [8, 56.6], ink: white, repeat: [5, 5.6, -0.4]}
        - {oval: [5, 41, 7, 6], ink: dark}
        - {oval: [5, 41, 5.6, 4.6], ink: ember}
        - {oval: [5.4, 41, 1.2, 4.4], ink: dark}
        - {line: "-3,35 ~6,32 14,39", ink: cloth*0.5, width: 2.4}
        - {oval: [34, 46, 1.5, 1.1], ink: dark}
      vulture:
        - {shape: "-52,104 ~-50,44 -28,50 -10,72 10,72 26,54 ~48,50 52,104", ink: [rubber*1.6, rubber*0.6], texture: blocks, grain: [5, 12], bite: 0.35}
        - {oval: [-6, 76, 24, 12], ink: [linen, linen*0.6], rough: 2}
        - {line: "-4,76 ~-22,60 -12,38", ink: [pink*0.95, pink*0.65], width: 14}
        - {line: "-20,54 -10,55 / -19,60 -9,59 / -16,66 -7,63", ink: pink*0.5, width: 0.9}
        - {shape: "-20,40 ~-21,18 -2,19 ~12,20 17,31 13,45 ~-6,52", ink: [pink*1.05, scar*0.85]}
        - {shape: "10,42 30,43 ~22,49 8,47", ink: bone*0.6}
        - {shape: "13,28 ~34,28 ~42,42 33,54 ~33,43 26,43 7,42", ink: [bone*1.1, bone*0.9, rubber*2]}
        - {oval: [19, 34, 2.2, 1.1], ink: dark}
        - {oval: [1, 32, 4.6], ink: dark}
        - {oval: [1.4, 32.4, 3], ink: ember}
        - {oval: [1.8, 32.4, 1.5], ink: dark}
        - {line: "-6,26 9,30", ink: scar*0.5, width: 2.2}
      scorpion:
        - {line: "14,72 32,76 38,90 / 12,78 24,85 26,98", ink: cloth*0.55, width: 3.4, mirror: true}
        - {line: "0,60 ~22,44 ~22,12 2,14", ink: cloth*0.45, width: 7}
        - {use: tail_joint, at: [8, 52], scale: 1.1}
        - {use: tail_joint, at: [16, 42]}
        - {use: tail_joint, at: [19, 31], scale: 0.95}
        - {use: tail_joint, at: [17, 20], scale: 0.9}
        - {use: tail_joint, at: [8, 14], scale: 0.85}
        - {shape: "-8,19 ~-12,28 -5,37 ~-6,28 0,23", ink: bone}
        - {oval: [-3, 18, 7, 6.4], ink: [sick, sick*0.45]}
        - {line: "14,76 32,72 33,60", ink: cloth*0.8, width: 6, mirror: true}
        - {shape: "32,68 ~48,62 ~46,42 35,34 ~39,46 34,52 ~29,48 28,40 ~19,58", ink: [cloth*1.4, cloth*0.7], mirror: true}
        - {oval: [0, 71, 20, 18], ink: [cloth*1.3, cloth, cloth*0.55], across: true}
        - {line: "-15,61 ~0,56 15,61 / -19,68 ~0,61 19,68", ink: cloth*0.45, width: 1.3}
        - {shape: "2,83 9,82 ~9,91 2,93", ink: bone*0.85, mirror: true}
        - {use: red_eye, at: [-5, 74], repeat: [2, 10, 0], scale: 0.75}
        - {use: red_eye, at: [12.6, 76], scale: 0.4, mirror: true}
      tail_joint:
        - {oval: [0, 0, 7], ink: [cloth*1.35, cloth*0.95, cloth*0.55], across: true}
      hulk:
        - {shape: "-54,104 ~-56,38 -20,42 20,46 ~54,48 54,104", ink: ["#94a070", "#485038"], across: true, texture: mottle, grain: [9, 9], bite: 0.25}
        - {shape: "22,50 ~46,48 54,70 34,76", ink: [rust*1.2, rust*0.6], texture: blocks, grain: [3, 40]}
        - {line: "36,70 -18,102", ink: cloth*0.7, width: 7}
        - {oval: [0, 74, 26, 12], ink: dark, alpha: 0.45, soft: 3}
        - {shape: "-2,19 ~18,18 19,42 ~28,60 ~24,80 0,80 ~-24,80 ~-28,60 -20,42 ~-24,20", ink: ["#b4bc8c", "#909c6c", "#5c6844"], across: true}
        - {oval: [-13, 27, 7, 6], ink: ["#c4c894", "#909c6c"]}
        - {shape: "2,45 17,41 ~18,52 5,50", ink: dark*1.2, mirror: true}
        - {oval: [-10, 47, 2.8, 2.2], ink: sick}
        - {oval: [10, 47, 1.8, 1.5], ink: sick}
        - {line: "-19,40 0,44 18,39", ink: "#5c6844", width: 4}
        - {shape: "-2,48 2,48 6,58 -6,58", ink: "#68744c"}
        - {shape: "-16,70 ~-12,61 0,62 ~12,61 16,69", ink: dark}
        - {shape: "-13,70 -11,61 -8,69.6 / -5,69.6 -5,66 -1,66 -1,69.6 / 2,69.6 2,66 5,66 5,69.6 / 8,69.4 11,63 13,69", ink: bone}
        - {oval: [0, 0, 2], at: [-40, 62], ink: sick*0.8, repeat: [4, 2.4, 5], jitter: [4, 1, 0.4]}
      sentry_bot:
        - {line: "18,30 23,10", ink: rubber, width: 1.4}
        - {oval: [23, 10, 2], ink: blood}
        - {box: [-8, 62, 16, 18], ink: [tin*0.7, rubber], across: true, texture: blocks, grain: [40, 3]}
        - {shape: "-42,104 -36,80 -16,76 16,76 36,80 42,104", ink: [cloth*1.1, cloth*0.5], across: true, texture: mottle, grain: [5, 12]}
        - {box: [-24, 84, 48, 7], ink: mustard}
        - {shape: "0,7 4,0 9,0 5,7", at: [-24, 84], ink: dark, repeat: [5, 9.6, 0]}
        - {box: [25, 38, 12, 21], ink: [tin*0.7, rubber], mirror: true}
        - {oval: [32, 44, 2.8], ink: dark*0.5, mirror: true, repeat: [2, 0, 9]}
        - {shape: "-19,24 19,24 27,33 27,59 17,68 -17,68 -27,59 -27,33", ink: [tin*1.25, tin*0.95, tin*0.5], across: true, texture: mottle, grain: [5, 12], bite: 0.25}
        - {shape: "-19,24 -4,24 -9,30 -14,29 -19,35 -27,40 -27,33 / 27,52 27,59 17,68 12,68 18,59", ink: rust, rough: 0.6}
        - {box: [-21, 36, 42, 17], ink: dark*0.7}
        - {oval: [0, 44.4, 12], ink: blood, alpha: 0.55, soft: 4}
        - {oval: [0, 44.4, 6.4], ink: [blood, "#ff9048"]}
        - {oval: [0, 44.4, 2.4], ink: "#fff0c8"}
        - {line: "0,57 0,64", at: [-8, 0], ink: dark, width: 1.6, repeat: [5, 4, 0]}
