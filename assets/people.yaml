# The people and creatures who are drawn into a painting, 40 to 110 pixels tall. Layers are written as in paintings.yaml.
# The stage runs from -50 to 50 across and 0 to 100 down. Feet are at y = 98, and a standing head reaches y = 6.
# Everyone faces left, towards the light. The game sets `cloth`, `skin` and `hair` from the portrait, and a creature's
# hide is its `cloth`. The figures serve every genre, so nothing that they wear or hold belongs to one age.
#
# `poses` lists the word stems that choose a figure, when a word of what someone is doing, or of a creature's portrait
# shape, begins with one. Where several match, the first figure listed is meant. The creatures' stems are for shapes alone.

poses:
  fallen: [fallen, unconscious, senseless, sprawl, asleep, sleeping, lying, snoring]
  menacing: [menac, threat, snarl, brandish, glower, glaring, fighting, attack, aiming, prowl, stalking, looming,
             skull, crowned_skull, android, empty_suit, mimic_face]
  hammering: [hammer, anvil, forging, splitting, chopping, hewing, tapping, knocking, nailing, rivet, beating, digging, mining]
  sweeping: [sweep, mopping, raking, hoeing, shovel, scything, poking, barley, broom]
  carrying: [carry, carries, hauling, dragging, loading, unloading, shifting, deliver, hefting, lugging, landing, fetching, tray]
  guarding: [guard, attention, patrol, sentinel, watchman, stave, bounds, vigil]
  sitting: [sitting, seated, sits, dozing, resting, sipping, drinking, eating, pint, settle, reading, writing, totting,
            wrestling, whittling, knitting, begging, bowl]
  working: [working, mending, patching, repair, fixing, polishing, drying, wiping, scrubbing, washing, grinding, rolling,
            dipping, tying, knotting, tightening, chalking, cutting, filing, oiling, trimming, sorting, picking, gathering,
            feeding, sliding, drawing, pegging, measuring, ruling, counting, rearranging, inspecting, peering, stirring,
            cooking, kneading, sewing, typing, tinkering, welding, soldering, bellows]
  standing: [standing, waiting]
  beast: [canine, feral_dog, robot_hound, boar]
  small_beast: [rodent, long_ears, cat, imp, fungus]
  flier: [bat, vulture]
  wisp: [flame, ghost_face, spore, swarm]
  hoverer: [drone]
  crawler: [spider, crab, newt, roach, lizard, scorpion, crawler]
  coiled: [serpent, tendrils]
  machine: [turret, service_bot, sentry_bot]
  hulk: [bear, hulk, walker, many_eyes, maw]

inks:
  cloth: "#7c5638"
  skin: "#d09c6c"
  hair: "#5c3a26"
  hose: "#484450"
  boot: "#28222a"
  linen: "#d8ccb0"
  wood: "#a07848"
  steel: "#a4aebc"
  eye: "#ffd070"

figures:
  # Parts. A head is drawn about its middle, and a trunk upwards from the hips, so that `turn` bends it there.
  footing:
    - {oval: [2, 97.4, 15, 2], ink: "#000000", alpha: 0.45, soft: 1}
  head:
    - {shape: "-2,4 2.8,3 3.2,11 -2.2,11", ink: skin*0.72}
    - {shape: "0,-6.6 ~6,-6.6 ~5.6,4 -1.6,7.2 ~-5.6,5.6 -5.4,-1 ~-5.4,-6.6", ink: [skin*1.08, skin*0.82], across: true}
    - {shape: "-5.8,-1.6 ~-7,-8 0,-7.8 ~7.6,-7.8 ~6.8,2 3.6,5 ~3.6,1 1.8,0.4 1,-3 ~-3,-4.4", ink: [hair*1.2, hair*0.8], across: true}
  hand:
    - {oval: [0, 0, 2.3, 2.5], ink: skin*0.96}
  trunk:
    - {shape: "-3,-31 3.6,-31 ~10.6,-29 9.6,-22 7,-8 9.4,6 ~0,8.4 -9,6 -6.8,-8 -9.2,-22 ~-10,-29", ink: [cloth*1.25, cloth, cloth*0.62], across: true}
    - {shape: "-3.4,-31 3.4,-31 -1,-25", ink: linen*0.9}
    - {line: "-7,-6.6 ~0,-5.4 7.2,-6.6", ink: boot*1.4, width: 1.9}
  coat:
    - {shape: "-3,-31 3.6,-31 ~10.6,-29 9.6,-22 7.4,-8 12.6,23 ~6,25.6 0,24.6 -1.6,12 -3.6,24.6 -11,23 -7.2,-8 -9.2,-22 ~-10,-29", ink: [cloth*1.25, cloth, cloth*0.6], across: true}
    - {shape: "-3.6,-31 3.6,-31 -1.2,-20", ink: linen*0.9}
    - {line: "-1.2,-20 -1.6,12", ink: cloth*0.6, width: 0.8}
  shoe:
    - {shape: "-2.4,-7 2.6,-7 2.8,0 -6.8,0 ~-6.6,-2.6 -2.4,-3.8", ink: boot}
  legs:
    - {shape: "-1,54 8.4,54 7.6,75 7.6,93 3,93 1,76", ink: hose*0.72}
    - {shape: "-8.2,54 1,54 -1.2,76 -1.6,93 -6.2,93 -7.6,75", ink: [hose*1.2, hose*0.85], across: true}
    - {use: shoe, at: [-3.9, 98], repeat: [2, 9.2, 0]}
  legs_apart:
    - {shape: "0,54 11,54 12.6,75 18,93 13.4,93 5.6,77", ink: hose*0.72}
    - {shape: "-4,54 7,56 -3.4,76 -4.6,93 -9.2,93 -10,74", ink: [hose*1.2, hose*0.85], across: true}
    - {use: shoe, at: [-6.9, 98], repeat: [2, 22.6, 0]}
  upright:
    - {use: footing}
    - {use: legs}
    - {use: head, at: [-0.4, 14]}
    - {use: trunk|trunk|coat, at: [0, 53]}
  stooped:
    - {use: footing, at: [2, 0], stretch: 1.2}
    - {use: legs_apart}
    - {use: head, at: [-11.6, 18.4], turn: -24}
    - {use: trunk, at: [3, 54], turn: -20}

  standing:
    - {use: at_ease|arms_folded|hand_on_hip|talking}
  at_ease:
    - {line: "-7.4,26 ~-12,40 -11.6,53", ink: cloth*0.95, width: 4.6}
    - {use: hand, at: [-11.6, 55]}
    - {use: upright}
    - {line: "7.4,25.6 ~13.4,39 11,53", ink: cloth*0.72, width: 4.8}
    - {use: hand, at: [10.6, 55]}
  arms_folded:
    - {use: upright}
    - {line: "-7.6,25.6 ~-13,41 -8,41 5,38", ink: cloth*1.2, width: 4.8}
    - {line: "7.6,25.6 ~13,43 7,42.6 -5,40.4", ink: cloth*0.74, width: 4.8}
    - {use: hand, at: [-7, 39.4]}
  hand_on_hip:
    - {line: "-7.4,26 ~-12,40 -11.6,53", ink: cloth*0.95, width: 4.6}
    - {use: hand, at: [-11.6, 55]}
    - {use: upright}
    - {line: "7,25 16,36 ~18,39 16,41.4 10,48", ink: cloth*0.72, width: 4.6}
    - {use: hand, at: [8.4, 49.4]}
  talking:
    - {line: "-7,26 -11,39 ~-12,42 -15,41 -22,38", ink: cloth*1.05, width: 4.6}
    - {use: hand, at: [-24, 37]}
    - {use: upright}
    - {line: "7.4,25.6 ~13.4,39 11,53", ink: cloth*0.72, width: 4.8}
    - {use: hand, at: [10.6, 55]}

  working:
    - {line: "-37,60 -39,98 / -20,60 -18,98 / -38,82 -19,82", ink: wood*0.6, width: 2.2}
    - {box: [-42, 57, 27, 3.4], ink: [wood*1.15, wood*0.7]}
    - {arch: [-36, 52, 12, 5], ink: [linen, linen*0.7]}
    - {line: "-12,31 ~-18,45 -30,48", ink: cloth*0.8, width: 4.4}
    - {use: hand, at: [-32, 49]}
    - {use: stooped}
    - {line: "-2,27 ~-3,45 -8,47 -20,52", ink: cloth*0.72, width: 4.8}
    - {use: hand, at: [-22, 53]}
  hammering:
    - {shape: "-36,72 -19,72 -17,98 -38,98", ink: [wood*0.85, wood*0.45], across: true}
    - {shape: "-42,64 -16,64 -16,68 -21,70 -20,73 -35,73 -34,69", ink: [steel, steel*0.45]}
    - {line: "-12,31 ~-15,46 -23,56", ink: cloth*0.85, width: 4.4}
    - {line: "-24,57 -33,63", ink: steel*0.6, width: 1.6}
    - {use: hand, at: [-24, 57.4]}
    - {use: stooped}
    - {line: "-2,29 9,25 ~13,24 12,20 9,13", ink: cloth*0.8, width: 4.8}
    - {line: "4,14 20,6", ink: wood, width: 1.9}
    - {line: "18,1.6 22.6,11", ink: [steel*1.1, steel*0.6], width: 5.4}
    - {use: hand, at: [8.4, 11.6]}
  carrying:
    - {use: footing, stretch: 1.2}
    - {use: legs_apart, at: [-3, 0]}
    - {use: head, at: [2.6, 14.4]}
    - {use: trunk, at: [0, 53], turn: 5}
    - {box: [-26, 31, 21, 20], ink: [wood*1.25, wood*0.85], across: true}
    - {line: "-26,37.6 -5,37.6 / -26,44.4 -5,44.4", ink: wood*0.62, width: 0.9}
    - {line: "8,26 ~9,44 3,46 -10,50", ink: cloth*0.72, width: 4.8}
    - {use: hand, at: [-12, 50.4]}
  sweeping:
    - {line: "-12,31 ~-16,44 -16,56", ink: cloth*0.9, width: 4.4}
    - {use: stooped}
    - {line: "-4,28 -29,87", ink: wood*1.1, width: 1.8}
    - {shape: "-30,84 -25.6,85.6 -24,98 -42,98", ink: [linen, wood]}
    - {line: "-1,27 7,36 ~9,40 5,40.6 -7,40", ink: cloth*0.72, width: 4.8}
    - {use: hand, at: [-9, 40], repeat: [2, -7.4, 17.4]}
  sitting:
    - {use: footing, stretch: 1.3}
    - {line: "0,76 -2,98 / 12,76 15,98 / -1,89 14,89", ink: wood*0.6, width: 2.2}
    - {box: [-4, 74, 20, 3], ink: wood*0.85}
    - {line: "4,68 -13,68 ~-17,68 -18,73 -22,93", ink: hose*0.75, width: 6}
    - {line: "8,70 -9,71 ~-13,71 -13,76 -11,93", ink: hose*1.1, width: 6.6}
    - {use: shoe, at: [-22, 98], repeat: [2, 11, 0]}
    - {line: "-4,42 ~-7,57 -17,55", ink: cloth*0.95, width: 4.4}
    - {box: [-23, 49, 4.6, 6.4], ink: linen}
    - {use: hand, at: [-18, 54.4]}
    - {use: head, at: [0.4, 29.4], turn: -6}
    - {use: trunk, at: [5, 68], turn: -6}
    - {line: "8,41 ~11,58 5,60 -5,65", ink: cloth*0.72, width: 4.8}
    - {use: hand, at: [-7, 66]}
  guarding:
    - {line: "-19,98 -19,3", ink: wood*0.85, width: 1.8}
    - {line: "-19,10 -19,1", ink: steel, width: 2.2}
    - {line: "-7,26 -11,39 ~-12,42 -15,40 -18,37", ink: cloth*1.05, width: 4.6}
    - {use: hand, at: [-19, 36]}
    - {use: upright}
    - {line: "7,24 -7,46", ink: boot*1.6, width: 2}
    - {line: "7,25 ~17,39 9,49", ink: cloth*0.72, width: 4.8}
  menacing:
    - {use: footing, stretch: 1.7}
    - {shape: "-1,58 10,56 16,76 27,92 22.6,94 9,80", ink: hose*0.72}
    - {shape: "-5,56 6,62 -11,77 -13.6,93 -18.4,93 -19,73", ink: [hose*1.2, hose*0.85], across: true}
    - {use: shoe, at: [-16, 98], repeat: [2, 41, 0]}
    - {line: "-11,34 -19,43 ~-21,45 -24,43 -31,37", ink: cloth, width: 4.8}
    - {use: hand, at: [-32.6, 35.6], scale: 1.2}
    - {use: head, at: [-9.6, 22], turn: -14}
    - {use: trunk, at: [2, 58], turn: -15, stretch: 1.12}
    - {line: "1,31 13,34 ~17,35 17,31 17,23", ink: cloth*0.75, width: 5}
    - {shape: "17.6,25 19.6,23.6 7,1.6 2.6,4.4", ink: [steel*0.9, steel*0.5]}
    - {use: hand, at: [17, 21.4], scale: 1.2}
  fallen:
    - {use: footing, at: [-4, 0], stretch: 2.8}
    - {line: "4,91 20,82 ~23,80 25,83 33,95", ink: hose*0.75, width: 6}
    - {shape: "30,93 35,91 42,96 42,98 32,98", ink: boot}
    - {shape: "2,88 24,91 40,93 40,97.6 2,98", ink: [hose*1.2, hose*0.8]}
    - {shape: "38,92.6 41,92 43,86 46,86 45.6,98 38,98", ink: boot}
    - {use: head, at: [-35, 91.6], turn: -96}
    - {shape: "-28,89 ~-25,83 -16,85 -6,88 7,86.6 8,98 -27,98", ink: [cloth*1.2, cloth*0.65]}
    - {line: "-22,88 ~-17,98 -4,96", ink: cloth*0.7, width: 4.4}
    - {use: hand, at: [-2, 95.6]}

  beast:
    - {use: footing, stretch: 2.2}
    - {shape: "-12,70 -3,72 -6,86 -4,98 -10,98 -9,95 -11,86 / 14,68 25,70 21,82 24,89 22,98 16,98 19,95 19,89 13,80", ink: cloth*0.5}
    - {shape: "27,59 ~42,58 48,80 ~36,76 29,66", ink: cloth*0.72}
    - {shape: "-27,50 -27,40 -21,49", ink: cloth*0.6}
    - {shape: "-48,61 -39,56 ~-36,50 -32,50 -32,41 -25,49 ~-14,50 -6,55 ~8,59 20,56 ~33,56 32,72 32,80 37,87 35,98 28,98 31,95 31,88 ~20,80 18,73 ~4,76 -12,79 -16,88 -17,98 -25,98 -21,95 -22,78 ~-28,72 -32,66 -45,66", ink: [cloth*1.3, cloth, cloth*0.6]}
    - {shape: "-45,65 -32,63 ~-24,66 -21,78 ~-28,73 -32,67", ink: cloth*1.45}
    - {oval: [-47, 61.6, 1.7], ink: boot}
    - {oval: [-36.4, 56.6, 1.5, 1], ink: eye}
  small_beast:
    - {use: footing, stretch: 1.3}
    - {line: "14,92 ~30,96 ~26,80 33,75", ink: cloth*0.75, width: 2.2}
    - {shape: "-14,79 ~-14,66 -8,70 ~-6,76 -10,81", ink: cloth*0.65}
    - {shape: "-28,87 ~-22,78 -18,78 ~-20,66 -14,70 -11,79 ~-2,73 8,76 ~19,80 17,94 15,98 2,98 6,95 -6,94 -8,98 -16,98 -13,95 -14,91 ~-22,91", ink: [cloth*1.35, cloth, cloth*0.6]}
    - {line: "11,84 ~2,86 6,95", ink: cloth*0.6, width: 1}
    - {oval: [-27.4, 87, 1.3], ink: boot}
    - {oval: [-19.6, 83, 1.3], ink: eye}
  flier:
    - {use: footing, stretch: 0.8}
    - {shape: "2,40 ~10,24 22,18 ~36,20 45,34 ~36,31 33,38 ~26,34 22,42 ~14,40 4,50", ink: [cloth*1.25, cloth*0.65], mirror: true}
    - {line: "3,41 ~10,24 22,18 ~36,20 45,34", ink: cloth*1.4, width: 1.3, mirror: true}
    - {shape: "0,32 ~9,33 ~7,50 2,56 5,63 0,61 -5,63 -2,56 ~-7,50 ~-9,33", ink: [cloth*1.15, cloth*0.55], across: true}
    - {oval: [2.6, 38.6, 1.3], at: [-0.8, 0], ink: eye, repeat: [2, -4.6, 0]}
  crawler:
    - {use: footing, stretch: 2.3}
    - {line: "-10,84 -22,70 -31,96 / -4,84 -8,68 -15,96 / 2,84 20,68 30,96", ink: cloth*0.55, width: 2.2}
    - {oval: [13, 81, 18, 11], ink: [cloth*1.35, cloth*0.6]}
    - {line: "8,71 ~4,81 8,91 / 17,71 ~13,81 17,91 / 25,73 ~22,81 25,89", ink: cloth*0.6, width: 1}
    - {oval: [-12, 85, 11, 7], ink: [cloth*1.3, cloth*0.6]}
    - {line: "-14,88 -31,76 -43,98 / -8,89 -17,79 -22,98 / -3,89 4,78 9,98 / 1,89 29,80 42,98", ink: [cloth*1.3, cloth*0.8], width: 2.3}
    - {shape: "-21,86 ~-29,87 -27,94 ~-25,90 -19,90", ink: linen}
    - {oval: [0, 0, 1.4], at: [-19.6, 84], ink: eye, repeat: [2, 3.8, -1.4]}
  hulk:
    - {use: footing, stretch: 2.2}
    - {shape: "6,60 24,58 27,80 27,98 11,98 15,93 12,80 / -20,24 ~-36,34 -36,56 -39,76 ~-32,84 -26,76 -24,54 -12,38", ink: cloth*0.6}
    - {shape: "-14,58 6,62 -1,82 -2,98 -20,98 -15,93 -17,78", ink: [cloth, cloth*0.65], across: true}
    - {shape: "-20,18 ~-8,3 10,8 ~33,14 28,40 23,64 ~4,74 -15,64 ~-26,42", ink: [cloth*1.3, cloth, cloth*0.62], across: true}
    - {shape: "10,22 ~26,10 ~38,36 36,56 33,78 ~24,87 18,77 22,56 ~12,40", ink: [cloth*1.05, cloth*0.55], across: true}
    - {shape: "-22,24 -2,22 ~-2,40 -18,44", ink: cloth*0.6}
    - {shape: "-28,25 ~-26,16 -17,16 ~-6,17 -6,27 -11,37 -22,40 -29,35", ink: [cloth*1.4, cloth*0.85], across: true}
    - {shape: "-28,24 -22,26 -11,23 -12,28 -22,30 -28,28", ink: cloth*0.4}
    - {shape: "-27,25.6 -23.6,27.4 -26.4,28 / -13.4,25.2 -19.4,27.6 -14.4,27.8", ink: eye}
  coiled:
    - {use: footing, stretch: 1.8}
    - {shape: "18,90 ~34,94 36,80 ~40,100 14,98", ink: cloth*0.7}
    - {oval: [3, 92, 23, 6], ink: [cloth*1.1, cloth*0.5]}
    - {oval: [4, 85, 17, 5.4], ink: [cloth*1.3, cloth*0.6]}
    - {line: "2,84 ~-10,74 ~8,64 ~2,52 -10,55", ink: [cloth*1.3, cloth], width: 7}
    - {shape: "-6,50.6 ~-16,49 -23,57 ~-14,62 -6,58.6", ink: [cloth*1.4, cloth]}
    - {oval: [-14, 54.6, 1.3], ink: eye}
  wisp:
    - {oval: [0, 46, 19, 23], ink: cloth*1.5, alpha: 0.5, soft: 7}
    - {shape: "0,64 ~-16,60 ~-12,42 -9,34 -5,39 ~-4,26 5,19 ~3,34 9,38 12,33 ~18,60", ink: [cloth*1.4, cloth*2], alpha: [0.5, 0.95]}
    - {oval: [-0.6, 52, 7.6, 9], ink: "#f4fff8", alpha: 0.85, soft: 2}
    - {oval: [0, 0, 1.4, 2.2], at: [-4.6, 50.6], ink: cloth*0.4, repeat: [2, 6.4, 0]}
    - {oval: [0, 0, 1.2], at: [17, 34], ink: cloth*1.8, repeat: [3, 0, 17], mirror: true, jitter: [5, 6, 0.4]}
  hoverer:
    - {use: footing}
    - {line: "8,42 22,39 22,34", ink: steel*0.6, width: 2.2, mirror: true}
    - {oval: [22, 33.6, 13, 1.6], ink: steel, alpha: 0.7, mirror: true}
    - {line: "6,49 10,57", ink: steel*0.6, width: 1.6, mirror: true}
    - {oval: [0, 44, 13, 8], ink: [cloth*1.4, cloth*0.6]}
    - {oval: [-5, 44.6, 4.4], ink: boot}
    - {oval: [-5.4, 44.6, 2.2], ink: eye}
  machine:
    - {use: footing, stretch: 1.6}
    - {shape: "-16,86 18,86 ~26,92 18,98 -16,98 ~-24,92", ink: boot*1.5}
    - {oval: [0, 0, 3.2], at: [-13, 92], ink: steel*0.65, repeat: [4, 9.4, 0]}
    - {line: "-8,66 -20,72 -31,68", ink: steel*0.75, width: 3.2}
    - {box: [-2, 52, 6, 10], ink: steel*0.5}
    - {shape: "-10,60 12,60 16,86 -14,86", ink: [cloth*1.35, cloth, cloth*0.6], across: true}
    - {line: "-7,68 6,68 / -7,73 6,73", ink: cloth*0.55, width: 1.6}
    - {shape: "-13,55 -12,44 ~0,37 12,44 13,55", ink: [cloth*1.45, cloth*0.7], across: true}
    - {box: [-12.4, 46, 16, 5], ink: boot}
    - {oval: [-6.6, 48.5, 2.6, 1.6], ink: eye}
