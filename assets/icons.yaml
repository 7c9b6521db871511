# Layers are written as in paintings.yaml. The stage runs from -50 to 50 across and 0 to 100 down, on a clear ground.
# An icon is shown at 24 to 48 pixels on a dark panel, so it wants pale, bold shapes and lines about 3 wide or more.
# Leave a margin of about 10 for the glow of an aura.
#
# `categories` gives the figure for each category of item, and `fallback` serves any that is not listed.

fallback: bundle

categories:
  staple: sack
  fuel: logs
  raw_metal: ore
  metal: ingots
  tool: hammer
  climbing_gear: rope
  lever: crowbar
  picks: lockpicks
  light: lantern
  snack: apple
  meal: bowl
  drink: tankard
  dressing: bandage
  medicine: flask
  antidote: vial
  tonic: bottle
  key: key
  document: scroll
  keepsake: locket
  junk: cracked_pot
  goods: crate
  heirloom: gem
  valuable: gem
  small_blade: dagger
  blade: sword
  club: club
  mace: mace
  heavy_weapon: axe
  staff: staff
  polearm: spear
  sling: sling
  bow: bow
  crossbow: crossbow
  arrows: arrows
  bolts: bolts
  clothing: shirt
  light_armour: jerkin
  heavy_armour: breastplate
  shield: shield
  warding_charm: eye_amulet
  vigour_charm: ring
  quick_charm: feather
  proof_charm: fang
  fire_flask: fire_flask
  pepper_pot: pepper_pot
  net: net

inks:
  dark: "#2a2026"
  white: "#f8f2e4"
  linen: "#e2d2ac"
  straw: "#d4b06c"
  wood: "#b47c46"
  leather: "#9c6238"
  clay: "#c8744c"
  stone: "#948e90"
  iron: "#78849a"
  steel: "#c4d0de"
  glass: "#b4d4dc"
  gold: "#eebc50"
  red: "#dc4c44"
  green: "#68b45c"
  blue: "#5490d8"
  violet: "#a070dc"
  flame: "#ff9430"
  ember: "#ffe08a"

figures:
  # Provisions and wares.
  bundle:
    - {shape: "-3,38 ~-26,30 -24,14 ~-6,16 1,32 ~8,14 26,17 ~24,32 4,38", ink: [linen, straw*0.85], across: true}
    - {shape: "-7,35 7,35 ~38,50 ~38,88 0,88 ~-38,88 ~-38,50", ink: [linen*1.05, linen*0.9, straw*0.65], across: true}
    - {shape: "-3,40 ~-20,54 -17,74 ~-11,54 / 3,40 ~20,54 17,74 ~11,54", ink: straw*0.62}
    - {oval: [0, 37, 10, 6], ink: [red, red*0.7]}
  sack:
    - {shape: "-10,32 -20,13 -8,16 0,11 8,16 20,13 10,32", ink: [straw*1.1, straw*0.7], across: true}
    - {shape: "-10,30 10,30 ~34,46 ~32,78 34,88 ~0,93 -34,88 ~-32,78 ~-34,46", ink: [straw*1.15, straw, straw*0.62], across: true}
    - {line: "-13,31 ~0,35 13,31", ink: leather*0.7, width: 6}
    - {shape: "0,0 ~10,0 12,-10 ~2,-10", at: [0, 60], ink: leather*0.8, repeat: [3, 0, 10], mirror: true}
    - {line: "0,46 0,84", ink: leather*0.8, width: 3}
  log_end:
    - {shape: "-8,-13 14,-24 ~30,-24 ~32,-6 26,-1 7,13", ink: [leather, leather*0.55]}
    - {oval: [0, 0, 16], ink: leather*0.6}
    - {oval: [0, 0, 13], ink: [linen, straw]}
    - {line: [0, 0, 6], ink: wood, width: 3}
  logs:
    - {use: log_end, at: [-23, 70], repeat: [2, 32, 0]}
    - {use: log_end, at: [-7, 43]}
  ore:
    - {shape: "-38,66 -30,36 -8,18 20,23 38,52 32,78 2,86 -26,82", ink: [stone*0.85, stone*0.55], across: true}
    - {shape: "-38,66 -30,36 -8,18 20,23 8,48 -14,58", ink: [stone*1.3, stone]}
    - {shape: "8,48 20,23 38,52 32,78", ink: stone*0.7}
    - {shape: "-20,40 -8,30 -2,40 -13,48 / 12,54 24,48 27,60 17,66 / -14,68 -3,63 2,73 -9,77", ink: [ember, flame*0.85]}
  ingot:
    - {shape: "-17,-8 13,-8 17,10 -21,10", ink: [steel*0.95, iron]}
    - {shape: "-17,-8 -8,-19 19,-19 13,-8", ink: steel*1.2}
    - {shape: "13,-8 19,-19 24,-3 17,10", ink: iron*0.7}
  ingots:
    - {use: ingot, at: [-21, 68], repeat: [2, 39, 0]}
    - {use: ingot, at: [-2, 44]}
  crate:
    - {shape: "-36,34 -18,16 37,16 20,34", ink: straw*1.1}
    - {shape: "20,34 37,16 37,68 20,87", ink: wood*0.6}
    - {box: [-36, 34, 56, 53], ink: wood*0.72}
    - {line: "-36,38 20,38 / -36,83 20,83 / -32,34 -32,87 / 16,34 16,87 / -31,82 15,39", ink: [straw, wood], width: 8}
    - {line: "-8,34 10,16", ink: wood*0.8, width: 3}
  gem:
    - {shape: "-22,20 22,20 39,42 0,87 -39,42", ink: blue*0.75}
    - {shape: "-39,42 -14,42 0,87 / 22,20 39,42 14,42", ink: blue*1.1}
    - {shape: "-14,42 14,42 0,87 / -22,20 0,20 -14,42 / 0,20 22,20 14,42", ink: "#7cd0f4"}
    - {shape: "-22,20 -14,42 -39,42 / 0,20 14,42 -14,42", ink: "#d0f4ff"}
  cracked_pot:
    - {line: "20,42 ~42,38 ~40,62 26,66", ink: clay*0.6, width: 6}
    - {shape: "-22,20 -6,20 -2,34 6,28 11,42 19,33 ~42,62 16,86 -18,86 ~-46,58 -16,30", ink: [stone*1.3, stone, stone*0.55], across: true}
    - {line: "-29,56 ~0,64 29,56", ink: clay*0.85, width: 7}
    - {line: "-2,34 -8,48 1,58 -5,74", ink: dark, width: 3.4}
    - {shape: "24,88 32,74 41,88", ink: stone*1.1}
  apple:
    - {line: "0,34 ~-1,22 -7,13", ink: wood, width: 5}
    - {shape: "1,26 ~8,8 28,13 ~20,30", ink: [green*1.15, green*0.75]}
    - {shape: "0,34 ~20,22 ~40,44 ~30,80 ~12,90 0,84 ~-12,90 ~-30,80 ~-40,44 ~-20,22", ink: [red*1.2, red, red*0.6], across: true}
    - {shape: "-13,38 ~-30,42 -25,62 ~-21,46", ink: white}
  bowl:
    - {line: "0,34 ~-7,27 ~7,19 0,11", at: [-16, 0], ink: white*0.85, width: 4, repeat: [2, 15, -1]}
    - {oval: [0, 50, 39, 12], ink: clay*1.2}
    - {oval: [0, 50, 33, 8], ink: [gold*0.7, gold]}
    - {line: "12,52 33,20", ink: linen, width: 6}
    - {shape: "-39,50 ~-34,61 0,61 ~34,61 39,50 ~38,76 15,82 17,88 -17,88 -15,82 ~-38,76", ink: [clay*1.15, clay, clay*0.55], across: true}
    - {oval: [-14, 49, 5, 3], ink: green*0.8, repeat: [2, 14, 3]}
  tankard:
    - {line: "14,41 ~37,37 ~37,74 14,72", ink: [steel*0.9, iron*0.8], width: 8}
    - {shape: "-30,30 16,30 20,87 -34,87", ink: [wood, straw*1.05, wood, wood*0.6], across: true}
    - {line: "-32,47 18,47 / -34,76 20,76", ink: [steel, iron*0.7], across: true, width: 6}
    - {shape: "-31,35 ~-42,22 -25,18 ~-16,6 -5,15 ~8,8 13,20 ~26,26 16,36 -8,35 ~-7,52 ~-20,52 -19,35", ink: [white, linen]}

  # Remedies and things to throw.
  strip:
    - {shape: "-42,-13 42,-13 38,-6 43,0 38,6 42,13 -42,13 -38,6 -43,0 -38,-6", ink: [white, linen*0.9]}
  bandage:
    - {use: strip, at: [0, 50], turn: 42, inks: {white: linen*0.9, linen: linen*0.8}}
    - {use: strip, at: [0, 50], turn: -42}
    - {oval: [0, 50, 18], ink: white}
    - {line: "-12,50 12,50 / 0,38 0,62", ink: green*0.85, width: 9}
  flask:
    - {box: [-7, 9, 14, 14], ink: [straw, wood*0.8], across: true}
    - {shape: "-13,19 13,19 13,25 9,26 9,40 -9,40 -9,26 -13,25", ink: [glass*1.1, glass*0.7], across: true}
    - {oval: [0, 62, 29, 28], ink: [glass*1.1, glass*0.7], across: true}
    - {shape: "-23,53 ~-10,48 0,53 ~10,57 23,52 ~28,70 ~14,86 ~-14,86 ~-28,70", ink: [red*1.15, red*0.7]}
    - {shape: "-17,56 ~-20,70 -9,78 ~-14,68 -12,58", ink: white}
  vial_upright:
    - {box: [-8, -43, 16, 14], ink: straw}
    - {shape: "-16,-32 16,-32 16,-25 13,-24 13,28 ~13,43 0,43 ~-13,43 -13,28 -13,-24 -16,-25", ink: glass}
    - {shape: "-9,-6 9,-14 9,28 ~9,39 0,39 ~-9,39 -9,28", ink: [green*1.15, green*0.65]}
    - {line: "-4,2 -4,26", ink: white, width: 3}
  vial:
    - {use: vial_upright, at: [0, 50], turn: 28}
  bottle:
    - {box: [-6, 9, 12, 12], ink: [straw, wood*0.8], across: true}
    - {shape: "-9,18 9,18 9,32 ~24,36 24,48 24,84 ~24,90 18,90 -18,90 ~-24,90 -24,84 -24,48 ~-24,36 -9,32", ink: [violet*1.3, violet, violet*0.55], across: true}
    - {line: "-12,21 12,21", ink: gold, width: 5}
    - {shape: "0,44 4.6,58 17,63 4.6,68 0,82 -4.6,68 -17,63 -4.6,58", ink: ember}
  fire_flask:
    - {shape: "6,34 ~-10,26 2,14 4,20 ~6,10 17,6 ~14,14 ~30,24 14,35", ink: [flame, red]}
    - {shape: "8,34 ~2,28 11,18 ~20,30 13,34", ink: ember}
    - {line: "-3,46 ~-2,32 10,32", ink: linen, width: 6}
    - {shape: "-15,39 9,39 6,47 ~32,56 ~26,90 -3,90 ~-32,90 ~-38,56 -12,47", ink: [clay*1.2, clay, clay*0.5], across: true}
    - {line: "-28,64 -16,73 -3,64 10,73 22,64", ink: dark*1.6, width: 5}
  pepper_pot:
    - {oval: [0, 0, 4], at: [14, 15], ink: flame, repeat: [3, 10, 5]}
    - {oval: [0, 0, 3], at: [-30, 24], ink: red, repeat: [3, 12, -6]}
    - {shape: "-16,44 16,44 ~14,62 26,82 26,89 -26,89 -26,82 ~-14,62", ink: [red*1.15, red*0.9, red*0.5], across: true}
    - {arch: [-18, 24, 36, 23], ink: [steel*1.15, iron], across: true}
    - {oval: [0, 0, 2.6], at: [-9, 36], ink: dark, repeat: [3, 9, 0]}
    - {line: "-21,76 21,76", ink: linen, width: 5}
  net:
    - {line: "0,14 ~-24,40 -35,74 / 0,14 ~-10,46 -13,83 / 0,14 ~10,46 13,83 / 0,14 ~24,40 35,74", ink: straw*1.1, width: 3.6}
    - {line: "-17,36 ~0,46 17,36 / -27,54 ~0,68 27,54 / -35,72 ~0,92 35,72", ink: straw*0.9, width: 3.6}
    - {oval: [35, 76, 6], ink: [steel, iron], mirror: true}
    - {oval: [13, 85, 6], ink: [steel, iron], mirror: true}
    - {oval: [0, 15, 6], ink: leather*1.2}

  # Gear. A long thing is drawn upright about its middle, then laid corner to corner.
  hammer_upright:
    - {shape: "-4,-40 4,-40 6,46 -6,46", ink: wood*1.1}
    - {shape: "1,-40 4,-40 6,46 1,46", ink: wood*0.75}
    - {shape: "-27,-37 -15,-37 -13,-34 10,-35 ~26,-33 33,-15 ~20,-22 10,-18 -13,-19 -15,-16 -27,-16", ink: [steel*1.15, iron]}
  hammer:
    - {use: hammer_upright, at: [-2, 52], turn: 40}
  rope:
    - {line: "4,30 ~34,40 ~26,74 37,88", ink: straw*0.8, width: 7}
    - {line: [-4, 55, 28, 30], ink: [straw*1.1, straw*0.8], width: 7}
    - {line: [-4, 52, 19, 24], ink: [straw*0.8, linen], width: 6.4}
    - {line: [-4, 18, 9, 7], ink: straw, width: 6}
    - {line: "-16,25 8,23", ink: [linen, wood], width: 5.4, repeat: [3, 0, 6]}
  crowbar:
    - {line: "-27,76 20,24 ~30,12 ~42,26 33,38", ink: [iron*1.25, iron*0.85], width: 10}
    - {shape: "-29,71 -21,78 -27,86 -41,87 -39,81 / 30,33 38,38 28,52 27,44 21,46", ink: steel}
    - {line: "-12,59.4 4,41.7", ink: leather*1.2, width: 12}
  lockpicks:
    - {line: "-14,62 -14,22 -6,12 / -8,66 22,32 21,23 30,23 29,14 / -6,74 36,62 33,50", ink: steel, width: 4.6}
    - {line: "-18,72 -14,44 / -18,74 5,51 / -18,77 12,69", ink: [leather*1.3, leather], width: 9}
    - {line: [-24, 76, 11], ink: [gold, gold*0.7], width: 5}
  lantern:
    - {line: [0, 18, 8], ink: gold*0.85, width: 4}
    - {shape: "-23,38 23,38 18,80 -18,80", ink: [flame, ember, flame]}
    - {shape: "0,46 ~16,72 0,74 ~-16,72", ink: white}
    - {line: "22,38 17,80", ink: gold*0.6, width: 5, mirror: true}
    - {shape: "-8,23 8,23 29,40 -29,40 / -21,78 21,78 26,89 -26,89", ink: [gold, gold*0.5], across: true}
  key_upright:
    - {line: "0,-14 0,46 / -9,-6 9,-6", ink: gold*0.95, width: 8}
    - {shape: "2,20 22,20 22,28 14,28 14,34 22,34 22,42 2,42", ink: gold*0.8}
    - {line: [0, -29, 15], ink: [gold*1.2, gold*0.85], width: 9}
  key:
    - {use: key_upright, at: [-1, 49], turn: -45}
  scroll:
    - {box: [-27, 20, 54, 60], ink: [linen*0.8, white, linen, linen*0.8]}
    - {line: "-17,36 17,36 / -17,46 17,46 / -17,56 2,56", ink: leather*0.8, width: 4}
    - {shape: "-30,12 30,12 ~38,19 30,26 -30,26 ~-38,19", ink: [white, straw*0.85], repeat: [2, 0, 62]}
    - {shape: "10,70 22,70 26,91 17,85 9,91", ink: red*0.7}
    - {oval: [16, 68, 10], ink: [red*1.1, red*0.8]}
  locket:
    - {line: "0,42 ~-38,22 ~-16,8 ~16,8 ~38,22 0,42", ink: gold*0.8, width: 3.6}
    - {shape: "0,44 ~16,30 ~38,50 ~20,76 0,90 ~-20,76 ~-38,50 ~-16,30", ink: [gold*1.2, gold*0.65], across: true}
    - {shape: "0,54 ~12,42 ~25,54 ~12,71 0,80 ~-12,71 ~-25,54 ~-12,42", ink: [red*1.1, red*0.65], across: true}
    - {oval: [-11, 53, 3.4], ink: white}

  # Arms.
  dagger_upright:
    - {shape: "0,-42 ~-13,-18 -9,10 0,10", ink: steel*1.2}
    - {shape: "0,-42 ~13,-18 9,10 0,10", ink: iron*1.15}
    - {box: [-5, 10, 10, 24], ink: red*0.8}
    - {line: "-15,12 15,12", ink: steel*0.85, width: 6}
    - {oval: [0, 36, 6.4], ink: steel*0.85}
  dagger:
    - {use: dagger_upright, at: [0, 50], turn: 45}
  sword_upright:
    - {shape: "0,-58 -8,-44 -7,22 0,22", ink: steel*1.2}
    - {shape: "0,-58 8,-44 7,22 0,22", ink: iron*1.15}
    - {box: [-4, 24, 8, 20], ink: leather}
    - {line: "-21,19 ~0,29 21,19", ink: gold, width: 7}
    - {oval: [0, 47, 6.6], ink: gold}
  sword:
    - {use: sword_upright, at: [0, 50], turn: 45}
  club_upright:
    - {shape: "-5,48 ~-4,10 -12,-12 -18,-17 -14,-22 ~-20,-50 0,-50 ~20,-50 15,-26 19,-18 12,-13 ~4,10 5,48", ink: [wood*1.25, wood*0.75], across: true}
    - {oval: [0, 0, 3.6, 5], at: [-4, -34], ink: leather*0.6, repeat: [2, 7, 18]}
    - {line: "-6.6,22 6.6,20", ink: linen, width: 5, repeat: [3, 0, 8]}
  club:
    - {use: club_upright, at: [-1, 51], turn: 45}
  mace_upright:
    - {box: [-4.4, -14, 8.8, 62], ink: wood}
    - {box: [-5.6, 24, 11.2, 20], ink: red*0.75}
    - {oval: [0, 47, 6.4], ink: steel*0.85}
    - {shape: "0,-27 6,-13 19,-19 13,-6 27,0 13,6 19,19 6,13 -6,13 -19,19 -13,6 -27,0 -13,-6 -19,-19 -6,-13", at: [0, -22], ink: steel*1.1}
    - {oval: [0, -22, 16], ink: [steel*1.05, iron*0.7]}
    - {oval: [0, -22, 4.4], ink: white}
  mace:
    - {use: mace_upright, at: [-1, 51], turn: 45}
  axe_upright:
    - {box: [-4.4, -44, 8.8, 96], ink: wood}
    - {shape: "4,-28 ~16,-28 22,-44 ~46,-20 22,4 ~16,-12 4,-12", ink: steel*1.2, mirror: true}
    - {shape: "0,-28 ~14,-28 19,-38 ~32,-20 19,-2 ~14,-12 0,-12", ink: iron*1.15, mirror: true}
    - {box: [-6, -31, 12, 22], ink: gold*0.9}
    - {box: [-5.6, 28, 11.2, 18], ink: leather*0.75}
  axe:
    - {use: axe_upright, at: [-3, 53], turn: 45}
  staff:
    - {line: "-36,88 16,32 ~8,14 ~32,6 ~44,28 28,33", ink: [wood*1.3, wood*0.9], width: 8}
    - {line: "-5,-4.6 5,4.6", at: [-10, 60], ink: linen, width: 4.6, repeat: [3, 5, -5.4]}
    - {line: "-37,89 -30,81.6", ink: steel, width: 8.6}
  spear_upright:
    - {box: [-3.4, -20, 6.8, 76], ink: wood*1.1}
    - {shape: "2,-14 ~16,-16 24,2 14,-2 13,8 ~10,-4 2,-6", ink: red}
    - {shape: "0,-59 ~-19,-28 -3,-18 0,-18", ink: steel*1.2}
    - {shape: "0,-59 ~19,-28 3,-18 0,-18", ink: iron*1.15}
    - {box: [-5, -19, 10, 7], ink: gold}
  spear:
    - {use: spear_upright, at: [0, 50], turn: 45}
  sling:
    - {line: "-30,62 ~-22,30 20,20 / 0,80 ~30,66 34,34", ink: straw, width: 4.4}
    - {line: [27, 18, 7], ink: straw, width: 4.4}
    - {oval: [34, 34, 4.6], ink: linen}
    - {oval: [-12, 64, 14], ink: [stone*1.5, stone*0.8]}
    - {shape: "-32,54 ~-24,76 6,76 ~-6,94 ~-42,84", ink: [leather*1.35, leather*0.9]}
  arrow:
    - {line: "0,-34 0,46", ink: straw, width: 4}
    - {shape: "0,-52 9,-30 0,-34 -9,-30", ink: steel*1.1}
    - {shape: "1.6,24 9,32 9,50 1.6,42", ink: red, mirror: true}
  bow_upright:
    - {line: "-48,14 48,14", ink: linen, width: 2.6}
    - {shape: "-53,12 ~-42,12 ~-28,-22 0,-22 ~28,-22 ~42,12 53,12 ~42,22 ~24,-12 0,-12 ~-24,-12 ~-42,22", ink: [wood*1.3, wood*0.9]}
    - {use: arrow, at: [0, -4], scale: 0.86}
  bow:
    - {use: bow_upright, at: [1, 49], turn: 45, scale: 0.9}
  crossbow_upright:
    - {line: "-39,-8 0,14 39,-8", ink: linen, width: 3}
    - {shape: "-6,-34 6,-34 6,24 10,48 -10,48 -6,24", ink: [wood*1.2, wood*0.8]}
    - {line: "-41,-6 ~0,-44 41,-6", ink: [steel*1.1, iron*1.1], width: 8}
    - {line: "0,14 0,-38", ink: dark*1.8, width: 3.4}
    - {shape: "0,-50 7,-34 -7,-34", ink: steel*1.2}
  crossbow:
    - {use: crossbow_upright, at: [0, 50], turn: 45}
  arrows:
    - {use: arrow, at: [-9, 42], turn: 45, scale: 0.92, repeat: [2, 17, 17]}
  bolt:
    - {box: [-3.4, -18, 6.8, 54], ink: wood*1.15}
    - {shape: "0,-38 8.6,-21 3.4,-14 -3.4,-14 -8.6,-21", ink: steel}
    - {shape: "3,16 9,24 9,36 3,34", ink: blue, mirror: true}
  bolts:
    - {use: bolt, at: [-24, 52], turn: 12, repeat: [3, 24, -1]}

  # Things to wear.
  shirt:
    - {shape: "-12,16 12,16 28,22 42,48 29,55 22,44 25,87 -25,87 -22,44 -29,55 -42,48 -28,22", ink: [green*1.05, green*0.9, green*0.55], across: true}
    - {shape: "-12,16 12,16 0,36", ink: dark*1.4}
    - {line: "-13,16 0,37 13,16 / -40,45 -28,52 / 40,45 28,52", ink: linen, width: 4.6}
    - {line: "-23,66 23,66", ink: leather*0.9, width: 7}
  jerkin:
    - {shape: "-11,14 ~0,32 11,14 28,18 ~22,38 30,46 24,68 30,87 4,89 0,82 -4,89 -30,87 -24,68 -30,46 ~-22,38 -28,18", ink: [leather*1.45, leather*1.15, leather*0.7], across: true}
    - {shape: "16,14 ~36,14 39,35 24,32", ink: [leather*1.5, leather*0.9], mirror: true}
    - {line: "-6,32 6,40 -6,48 6,56 / 6,32 -6,40 6,48 -6,56", ink: linen, width: 3}
    - {line: "-25,68 25,68", ink: leather*0.5, width: 8}
    - {box: [-5, 63, 10, 10], ink: gold}
  breastplate:
    - {shape: "-22,66 22,66 31,86 ~0,94 -31,86", ink: [steel, iron*0.7], across: true}
    - {shape: "0,25 -11,16 -27,20 ~-32,50 -21,70 0,76", ink: [steel*0.95, steel*1.25], across: true}
    - {shape: "0,25 11,16 27,20 ~32,50 21,70 0,76", ink: [iron*1.35, iron*0.8], across: true}
    - {shape: "17,15 ~42,12 42,43 ~26,40", ink: [steel*1.15, iron], mirror: true}
    - {line: "-13,15 ~0,34 13,15 / -22,69 0,76 22,69", ink: gold, width: 4.4}
  shield:
    - {shape: "0,10 ~16,19 34,18 ~37,70 0,91 ~-37,70 -34,18 ~-16,19", ink: [steel*1.2, iron], across: true}
    - {shape: "0,17 ~14,24 28,24 ~29,66 0,83 ~-29,66 -28,24 ~-14,24", ink: [blue, blue*0.55], across: true}
    - {shape: "0,34 24,54 19,65 0,49 -19,65 -24,54", ink: [gold*1.15, gold*0.8], across: true}
  eye_amulet:
    - {line: "-28,10 ~-20,28 0,36 ~20,28 28,10", ink: straw, width: 4}
    - {oval: [0, 61, 28], ink: [steel*1.2, iron]}
    - {oval: [0, 61, 22], ink: [blue*0.6, blue*0.85]}
    - {shape: "-19,61 ~0,39 19,61 ~0,83", ink: white}
    - {oval: [0, 61, 7], ink: dark}
  ring:
    - {line: [0, 62, 23], ink: [gold*1.2, gold*0.65], across: true, width: 9}
    - {shape: "-17,28 17,28 10,43 -10,43", ink: gold*0.85}
    - {shape: "-10,11 10,11 19,23 0,40 -19,23", ink: violet*0.8}
    - {shape: "-10,11 10,11 7,23 0,40 -7,23 -19,23", ink: [violet*1.6, violet*1.1]}
  feather:
    - {shape: "36,11 ~2,10 -12,38 -8,46 -16,44 ~-24,58 -20,71", ink: [white, glass]}
    - {shape: "36,11 ~42,34 26,50 15,50 20,56 ~4,72 -20,71", ink: [glass*0.9, blue]}
    - {line: "-34,89 ~-6,48 26,21", ink: linen, width: 3.6}
    - {line: "-29,72 -19,79", ink: red, width: 7}
  fang:
    - {line: "-34,10 ~-26,30 0,31 ~26,30 34,10", ink: straw, width: 4}
    - {oval: [22, 26, 6], ink: [green*1.2, green*0.7], mirror: true}
    - {shape: "-14,38 14,38 ~20,72 -12,91 ~-2,68", ink: [white, linen*0.75], across: true}
    - {shape: "-9,25 9,25 16,43 -16,43", ink: [gold*1.15, gold*0.65], across: true}
