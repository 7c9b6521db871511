# Layers are written as in paintings.yaml. The stage runs from -50 to 50 across and 0 to 100 down.
# `person` and `animal` name figures by trait, and a figure that does not exist (hat_none) is left out.
# A mood's figure (mood_glad) is in no list: the game draws it straight after `face_{age}`.

inks:
  dark: "#241a1c"
  white: "#f4ece0"
  linen: "#ddd0b4"
  steel: "#aab4c2"
  gold: "#d8ac54"
  leather: "#6c4a30"
  pink: "#d89494"
  bone: "#e2d6b8"
  blood: "#d8402c"
  ember: "#ffc850"
  ghost: "#8cf0dc"

# Each option sets inks. Without `missing`, the seed picks for a character who lacks the trait.
traits:
  skin:
    options:
      pale: {skin: "#f4d8c4", shade: "#d4a494", lip: "#b86864"}
      fair: {skin: "#ecbe9a", shade: "#c88c70", lip: "#a85850"}
      tan: {skin: "#d09c6c", shade: "#a86c4c", lip: "#8c463c"}
      brown: {skin: "#a46c48", shade: "#7c4a34", lip: "#602c28"}
      dark: {skin: "#784c36", shade: "#543026", lip: "#3c1c1c"}
  hair:
    options:
      black: {hair: "#28222c", sheen: "#504a5c", brow: "#1c161c"}
      brown: {hair: "#5c3a26", sheen: "#8a5e3c", brow: "#3c2418"}
      red: {hair: "#a84824", sheen: "#d8783c", brow: "#743018"}
      blond: {hair: "#d0a450", sheen: "#f4d890", brow: "#8c6830"}
      grey: {hair: "#8c8c92", sheen: "#bcbcc0", brow: "#5c5c62"}
      white: {hair: "#d8d6d2", sheen: "#fcfaf4", brow: "#a4a09c"}
  cloth:
    options:
      red: {cloth: "#a43c34", ground: "#486468"}
      green: {cloth: "#4c7848", ground: "#84664c"}
      blue: {cloth: "#3c6098", ground: "#8c7054"}
      brown: {cloth: "#7c5638", ground: "#4c6c78"}
      grey: {cloth: "#84868e", ground: "#485a78"}
      ochre: {cloth: "#c49438", ground: "#585484"}
      purple: {cloth: "#70488c", ground: "#587460"}
      black: {cloth: "#36343e", ground: "#8c6460"}
      white: {cloth: "#e0dacc", ground: "#586c8c"}
  eyes:
    options: {brown: {iris: "#50301c"}, black: {iris: "#2c2020"}, green: {iris: "#38583c"}, blue: {iris: "#34547c"}}
  style:
    options: {short: {}, long: {}, bun: {}, braid: {}, curly: {}, bald: {}}
  beard:
    missing: none
    options: {none: {}, stubble: {}, moustache: {}, full: {}}
  hat:
    missing: none
    options: {none: {}, hood: {}, helmet: {}, cap: {}, kerchief: {}, brimmed: {}}
  age:
    missing: adult
    options: {child: {}, adult: {}, old: {}}
  mood:
    missing: calm
    options: {calm: {}, glad: {}, cross: {}, afraid: {}, hurt: {}}
  shape:
    options: {
      canine: {}, rodent: {}, long_ears: {}, boar: {}, bear: {}, serpent: {}, spider: {}, bat: {},
      skull: {}, crowned_skull: {}, flame: {}, crab: {}, fungus: {}, imp: {}, newt: {}}

# A word of a role, and the traits that it gives to a sitter who has none of their own.
trades:
  guard: {hat: helmet, cloth: blue}
  watch: {hat: helmet, cloth: blue}
  sergeant: {hat: helmet, cloth: blue}
  corporal: {hat: helmet, cloth: blue}
  recruit: {hat: helmet, cloth: grey}
  soldier: {hat: helmet, cloth: red}
  shield: {hat: helmet, cloth: red}
  lookout: {hat: hood, cloth: grey}
  thief: {hat: hood, cloth: black}
  poacher: {hat: hood, cloth: green}
  hunter: {hat: hood, cloth: green}
  falconer: {hat: brimmed, cloth: green}
  houndkeeper: {hat: cap, cloth: brown}
  wanderer: {hat: hood, cloth: brown}
  witch: {hat: hood, cloth: purple}
  spellcaster: {hat: hood, cloth: purple}
  dowser: {hat: brimmed, cloth: green}
  healer: {cloth: white}
  apothecary: {hat: cap, cloth: green}
  shrine: {hat: hood, cloth: white}
  lampmother: {hat: hood, cloth: ochre}
  scholar: {cloth: black}
  schoolteacher: {cloth: grey}
  bookseller: {hat: cap, cloth: purple}
  noble: {cloth: purple}
  steward: {cloth: black}
  reeve: {hat: brimmed, cloth: red}
  agent: {hat: brimmed, cloth: black}
  factor: {hat: brimmed, cloth: ochre}
  merchant: {hat: cap, cloth: red}
  trader: {hat: cap, cloth: ochre}
  stallholder: {hat: kerchief, cloth: ochre}
  pedlar: {hat: brimmed, cloth: ochre}
  pawnbroker: {hat: cap, cloth: black}
  chandler: {hat: cap, cloth: ochre}
  tailor: {cloth: purple}
  performer: {hat: cap, cloth: red}
  innkeeper: {cloth: red}
  alewife: {hat: kerchief, cloth: red}
  tapster: {cloth: brown}
  cook: {hat: kerchief, cloth: white}
  baker: {hat: cap, cloth: white}
  miller: {hat: cap, cloth: white}
  mill: {hat: kerchief, cloth: white}
  laundress: {hat: kerchief, cloth: blue}
  smith: {hat: kerchief, cloth: brown}
  armourer: {cloth: grey}
  locksmith: {hat: cap, cloth: grey}
  ironworker: {hat: kerchief, cloth: black}
  smelter: {hat: kerchief, cloth: black}
  weighmistress: {cloth: grey}
  miner: {hat: cap, cloth: grey}
  digger: {hat: cap, cloth: brown}
  foreman: {hat: brimmed, cloth: grey}
  chainman: {hat: cap, cloth: grey}
  charcoal: {hat: hood, cloth: black}
  collier: {hat: cap, cloth: black}
  woodcutter: {hat: cap, cloth: green}
  carpenter: {hat: cap, cloth: brown}
  farmer: {hat: brimmed, cloth: green}
  farmhand: {hat: brimmed, cloth: ochre}
  drover: {hat: brimmed, cloth: brown}
  carter: {hat: brimmed, cloth: brown}
  fisher: {hat: cap, cloth: blue}
  weir: {hat: brimmed, cloth: blue}
  sailor: {hat: kerchief, cloth: blue}
  bargewoman: {hat: kerchief, cloth: blue}

# The parts that an option hides.
covers:
  hat_hood: ["behind_{style}", "crown_{style}", ears]
  hat_helmet: ["crown_{style}"]
  hat_cap: ["crown_{style}"]
  hat_kerchief: ["crown_{style}"]
  hat_brimmed: ["crown_{style}"]

# An option that moves the whole sitter: children sit lower in the frame.
poses:
  age_child: {at: [0, 14], scale: 0.88}

person:
  - {use: "behind_{style}"}
  - {use: shoulders}
  - {use: laced|collared|cloaked|scarfed}
  - {use: "behind_{hat}"}
  - {use: ears}
  - {use: "head_{age}"}
  - {use: "beard_{beard}"}
  - {use: "face_{age}"}
  - {use: "lip_{beard}"}
  - {use: "crown_{style}"}
  - {use: "hair_{style}"}
  - {use: "hat_{hat}"}

animal:
  - {use: "{shape}"}

figures:
  backdrop:
    - {box: [-50, 0, 100, 100], ink: [ground*0.8, ground*0.5]}
    - {oval: [-6, 42, 36], ink: ground*1.25, soft: 14, alpha: 0.8}
  shoulders:
    - {shape: "-46,104 ~-44,80 -12,75 12,75 ~44,80 46,104", ink: [cloth*1.12, cloth, cloth*0.65], across: true}
    - {shape: "-9,60 9,60 10.5,77 ~0,90 -10.5,77", ink: [shade*0.8, shade, skin]}
  laced:
    - {line: "-11,75 ~-7,84 0,90 ~7,84 11,75", ink: cloth*0.6, width: 3.4}
    - {line: "0,90 0,101", ink: cloth*0.6, width: 2.4}
    - {line: "-3,93 3,93 / -3,96.4 3,96.4", ink: linen*0.85, width: 1}
  collared:
    - {shape: "10,72 17,77 11,89 0,84", ink: linen, mirror: true}
    - {oval: [0, 92, 1.6], ink: gold}
  cloaked:
    - {shape: "10,72 ~36,76 42,92 ~18,96 0,85 ~9,81", ink: cloth*0.7, mirror: true}
    - {oval: [0, 86, 3.6], ink: [gold*1.15, gold*0.7]}
  scarfed:
    - {shape: "-12,72 ~0,81 12,72 17,79 ~0,96 -17,79", ink: [linen*0.9, linen*0.6], across: true}
    - {line: "26,79 4,104", ink: leather*0.8, width: 5}
  ears:
    - {oval: [20, 49, 3.4, 5.4], ink: shade, mirror: true}
  head_adult:
    - {use: jaw_oval|jaw_broad|jaw_narrow}
  head_old:
    - {use: head_adult}
    - {line: "7,55 ~10.5,58 10.5,63 / 5,51.4 ~9,53 13,51 / 15,46.5 17.4,48", ink: shade*0.9, width: 0.9, mirror: true}
    - {line: "-9,33 ~0,31.6 9,33 / -7,36 ~0,35 7,36", ink: shade, width: 0.8}
  head_child:
    - {shape: "0,20 ~20,20 20,44 ~21,70 0,70 ~-21,70 -20,44 ~-20,20", ink: [skin*1.04, skin, skin, shade], across: true}
  jaw_oval:
    - {shape: "0,20 ~20,20 20,44 ~19,68 0,73 ~-19,68 -20,44 ~-20,20", ink: [skin*1.04, skin, skin, shade], across: true}
  jaw_broad:
    - {shape: "0,20 ~20,20 20,44 ~20,64 ~10,73 ~-10,73 ~-20,64 -20,44 ~-20,20", ink: [skin*1.04, skin, skin, shade], across: true}
  jaw_narrow:
    - {shape: "0,20 ~20,20 20,44 ~18,62 ~4,74 ~-4,74 ~-18,62 -20,44 ~-20,20", ink: [skin*1.04, skin, skin, shade], across: true}
  eye:
    - {shape: "-4.3,0.3 ~0,-4.6 4.3,0.3 ~0,3.8", ink: white}
    - {oval: [0, -0.1, 2.3], ink: iris}
    - {oval: [0, -0.1, 1.2], ink: dark}
    - {line: "-4.6,0.4 ~0,-4.6 4.6,0.4", ink: dark, width: 1.2}
    - {oval: [-0.8, -0.7, 0.6], ink: white}
  face_adult:
    - {oval: [11.5, 56, 4.6, 3], ink: "#d05848", alpha: 0.2, soft: 3, mirror: true}
    - {use: eye, at: [-8.6, 47], repeat: [2, 17.2, 0]}
    - {use: brows_level|brows_arched|brows_stern}
    - {use: nose_small|nose_long|nose_wide}
    - {use: mouth_level|mouth_smile|mouth_wry}
  face_old:
    - {use: face_adult}
  face_child:
    - {oval: [12, 57, 4.6, 3.4], ink: "#e05848", alpha: 0.32, soft: 3, mirror: true}
    - {use: eye, at: [-9, 49], repeat: [2, 18, 0], scale: 1.2}
    - {line: "5.5,42 ~9,40 13,42", ink: brow, width: 1.2, mirror: true}
    - {oval: [0, 56, 2.4, 1.4], ink: shade}
    - {line: "-4,61.4 ~0,64.6 4,61.4", ink: lip, width: 1.5}
  brows_level:
    - {shape: "3.8,40 ~10,38.4 14.6,41.6 ~10,40.8 3.8,42.2", ink: brow, mirror: true}
  brows_arched:
    - {shape: "4,40 ~10,36.4 14.6,41.4 ~10,38.8 4,41.6", ink: brow, mirror: true}
  brows_stern:
    - {shape: "3.4,41 ~11,37.6 15,40.6 ~10,40.8 3.4,43.4", ink: brow, mirror: true}
  nose_small:
    - {shape: "1,48 ~2,53 3.6,56 ~0,59 -3,56.4 1,55.4", ink: shade*0.95}
  nose_long:
    - {shape: "1.2,44 ~2,52 4.2,57 0,59.4 -3.4,57.2 0.8,56.6", ink: shade*0.95}
  nose_wide:
    - {shape: "1.4,47 ~2.4,52 ~6.4,57 0,58.8 ~-4.6,58 -4.4,55.4 ~-1,58 2,55", ink: shade*0.95}
  mouth_level:
    - {shape: "-4.4,63.6 4.4,63.6 ~0,68", ink: lip, alpha: 0.45}
    - {line: "-5.4,63.4 ~0,63.8 5.4,63.4", ink: lip, width: 1.4}
  mouth_smile:
    - {shape: "-4.6,63.6 4.6,63.6 ~0,68.6", ink: lip, alpha: 0.45}
    - {line: "-6.2,62.4 ~0,65.6 6.2,62.4", ink: lip, width: 1.4}
  mouth_wry:
    - {line: "-5,63.8 ~2,65 6,62.4", ink: lip, width: 1.5}

  # The band is as wide as the head, so that its shading matches the skin under it.
  blank_brows_and_mouth:
    - {shape: "-16,37.4 16,37.4 19.9,43.9 -19.9,43.9", ink: [skin*1.04, skin, skin, shade], across: true}
    - {shape: "0,60.4 ~8,59.6 ~7.6,67 0,67 ~-7.6,67 ~-8,59.6", ink: skin}
  mood_glad:
    - {use: blank_brows_and_mouth}
    - {oval: [12, 56, 5, 3.4], ink: "#e05848", alpha: 0.3, soft: 3, mirror: true}
    - {line: "4,40.4 ~9,36 14.6,40.6", ink: brow, width: 1.9, mirror: true}
    - {shape: "-8.6,60.6 ~0,63 8.6,60.6 ~6,68.6 0,68.6 ~-6,68.6", ink: lip*0.55}
    - {shape: "-7,61.8 ~0,63.6 7,61.8 ~5,65.4 0,65.4 ~-5,65.4", ink: white}
  mood_cross:
    - {use: blank_brows_and_mouth}
    - {oval: [0, 53, 14, 4], ink: blood, alpha: 0.2, soft: 3}
    - {shape: "2.4,43.6 14,37.6 16,40.6 3,47", ink: brow*0.8, mirror: true}
    - {line: "1.2,38.6 1,42.6", ink: shade*0.8, width: 0.9, mirror: true}
    - {line: "-6.2,66.4 ~0,61.4 6.2,66.4", ink: lip*0.65, width: 2.2}
  mood_afraid:
    - {use: blank_brows_and_mouth}
    - {line: "3.4,36.4 ~7,40.4 15,41.6", ink: brow, width: 2.1, mirror: true}
    - {shape: "-5,66.6 ~-4.4,61.6 0,61.6 ~4.4,61.6 5,66.6 ~0,65.8", ink: lip*0.4}
    - {shape: "15.4,50.6 ~19.4,57.6 15.4,57.8 ~11.6,57.6", ink: "#bce4f8"}
  mood_hurt:
    - {use: blank_brows_and_mouth}
    - {oval: [9.4, 51.4, 5.6, 4], ink: "#684078", alpha: 0.5, soft: 2}
    - {oval: [8.8, 47.8, 5.8, 4], ink: shade*0.9}
    - {line: "4,48.4 ~9,46.4 13.8,49", ink: dark, width: 1.6}
    - {line: "-3.4,38.6 ~-7,42 -14.6,42.4 / 3.4,41 ~8,43.4 14.6,43", ink: brow, width: 2.1}
    - {line: "-15,53 -9.4,57.4", ink: blood*0.8, width: 1.5}
    - {shape: "-7,63.4 ~0,60.6 7,61.4 7.6,67 ~0,65.6 -7,67.4", ink: lip*0.55}
    - {shape: "-5.6,64 ~0,62 5.8,62.6 6,65.4 ~0,64.6 -5.6,65.8", ink: white}

  beard_stubble:
    - {shape: "-19.4,51 ~-15,62 -7,60 ~0,58 7,60 ~15,62 19.4,51 ~18,72 0,73.4 ~-18,72", ink: brow, alpha: 0.3, soft: 1}
  beard_full:
    - {shape: "-20.4,45 ~-17,60 -7,59 7,59 ~17,60 20.4,45 ~23,72 ~8,84 0,86 ~-8,84 ~-23,72", ink: [hair*1.1, hair, hair*0.7], across: true, texture: mottle, grain: [2, 12], bite: 0.2}
    - {oval: [0, 64, 6, 3], ink: shade}
  lip_moustache:
    - {shape: "0,59 ~7,57 12,65.4 ~5,63.6 0,61.6", ink: hair*0.9, mirror: true}
  lip_full:
    - {use: lip_moustache}

  behind_long:
    - {shape: "-23,36 23,36 ~25,60 30,84 -30,84 ~-25,60", ink: [hair*0.8, hair*0.5, hair*0.6], across: true}
  behind_curly:
    - {use: curl, at: [20, 56], repeat: [3, 1.2, -7], mirror: true, inks: {hair: hair*0.8, sheen: hair}}
  curl:
    - {oval: [0, 0, 6.2], ink: [hair*1.08, hair*0.8]}
    - {line: "-3,0.6 ~-3,-3.4 1.6,-3", ink: sheen, width: 1}
  dome:
    - {shape: "-22,44 ~-26,14 0,14 ~26,14 22,44 18,30 -18,30", ink: [hair*1.15, hair, hair*0.7], across: true}
  crown_short:
    - {use: dome}
    - {shape: "-18,24 ~-16,10 2,11 -1,13 ~12,10 19,21", ink: [hair*1.15, hair*0.85], across: true}
  crown_long:
    - {use: dome, stretch: 1.07}
  crown_braid:
    - {use: dome}
  crown_bun:
    - {oval: [0, 12, 10, 8.4], ink: [sheen, hair, hair*0.6], across: true}
    - {line: "-8,15 ~0,11.6 8,15", ink: cloth, width: 2.4}
    - {use: dome}
  crown_curly:
    - {use: dome}
    - {use: curl, at: [22, 35], mirror: true}
    - {use: curl, at: [19.5, 26], mirror: true}
    - {use: curl, at: [13, 19], mirror: true}
    - {use: curl, at: [4.5, 16], mirror: true}
  crown_bald:
    - {oval: [-7, 26, 6, 2.6], ink: white, alpha: 0.25, soft: 2}
  hair_short:
    - {use: fringe_swept|fringe_cropped}
  fringe_swept:
    - {shape: "-20,48 ~-24,20 0,20 ~24,20 20,48 ~18,36 12,29 ~2,38 -16,36 ~-18,40", ink: [hair*1.15, hair, hair*0.7], across: true}
    - {shape: "-16,30 ~-6,20 8,22 ~-4,24", ink: sheen}
  fringe_cropped:
    - {shape: "-20,48 ~-24,20 0,20 ~24,20 20,48 16,33 10,34 8,31 2,34 -1,31 -7,34 -9,31 -16,34", ink: [hair*1.15, hair, hair*0.7], across: true}
    - {shape: "-16,27 ~-8,19 6,22 ~-6,23", ink: sheen}
  parting:
    - {shape: "0,20 ~-25,19 -21,50 ~-17,36 ~-5,34 0,26 ~5,34 ~17,36 21,50 ~25,19", ink: [hair*1.15, hair, hair*0.7], across: true}
    - {shape: "-3,22 ~-15,22 -19,35 ~-13,25 / 3,22 ~12,22 16,29 ~11,24", ink: sheen}
  hair_long:
    - {shape: "18,36 23,36 ~23,62 ~30,78 22,90 ~14,78 ~20,58", ink: hair*0.75}
    - {shape: "-18,36 -23,36 ~-23,62 ~-30,78 -22,90 ~-14,78 ~-20,58", ink: hair*1.1}
    - {use: parting}
  hair_bun:
    - {use: parting}
  hair_braid:
    - {oval: [0, 0, 4.6, 4.4], at: [-20.4, 57], ink: [sheen, hair, hair*0.6], repeat: [6, 0.8, 6.2], jitter: [0.8, 0, 0]}
    - {use: parting}
  hair_curly:
    - {use: curl, at: [18.6, 35], scale: 0.75, mirror: true}
    - {use: curl, at: [-14, 29], scale: 0.85, repeat: [5, 7, 0], jitter: [0.6, 1.4, 0.1]}
  hair_bald:
    - {shape: "18.6,33 ~23.6,36 21,46 18.6,48 ~19.6,40", ink: hair*0.9, mirror: true}

  behind_hood:
    - {shape: "0,8 ~30,12 30,54 ~30,78 0,88 ~-30,78 -30,54 ~-30,12", ink: cloth*0.32}
    - {shape: "-9,62 9,62 8,80 0,86 -8,80", ink: shade*0.7}
  hat_hood:
    - {shape: "0,5 ~-33,12 -33,56 ~-33,80 0,91 0,83 ~-24,72 -23.6,50 ~-22,28 0,24", ink: [cloth*1.2, cloth*0.9]}
    - {shape: "0,5 ~33,12 33,56 ~33,80 0,91 0,83 ~24,72 23.6,50 ~22,28 0,24", ink: [cloth*1.0, cloth*0.65]}
    - {line: "0,83 ~-24,72 -23.6,50 ~-22,28 0,24 ~22,28 23.6,50 ~24,72 0,83", ink: cloth*1.3, width: 1.4}
  hat_helmet:
    - {shape: "-22,33 ~-22,10 0,9 ~22,10 22,33", ink: [steel*0.8, steel*1.3, steel*0.8, steel*0.5], across: true}
    - {line: "0,8.4 0,30", ink: steel*0.65, width: 2.6}
    - {shape: "-22,28 ~0,24 22,28 32,38 ~0,32 -32,38", ink: [steel*1.1, steel*0.9, steel*0.55], across: true}
    - {line: "-32,38 ~0,32 32,38", ink: steel*0.4, width: 1.3}
  hat_cap:
    - {shape: "-22,31 ~-28,12 0,11 ~34,10 ~31,28 22,31", ink: [cloth*1.2, cloth*0.7], across: true}
    - {line: "-22,33 ~0,25 22,33", ink: cloth*0.55, width: 5}
  hat_kerchief:
    - {shape: "20,38 ~32,36 35,46 ~26,48 / 20,39 ~30,48 28,58 ~20,52", ink: cloth*0.8}
    - {shape: "-22.6,43 ~-26,14 0,14 ~26,14 22.6,43 ~16,29 0,29 ~-16,29", ink: [cloth*1.3, cloth*1.1, cloth*0.8], across: true}
    - {line: "-21.6,39 ~-15,26 0,26 ~15,26 21.6,39", ink: linen, width: 1.3}
  hat_brimmed:
    - {shape: "-38,34 ~-30,22 0,23 ~30,20 38,30 ~30,38 0,33 ~-30,41", ink: [leather*1.15, leather*0.6], across: true}
    - {shape: "-20,28 -17,10 ~0,4 16,9 20,27 ~0,31", ink: [leather*1.35, leather*0.75], across: true}
    - {line: "-19.6,25.4 ~0,28.6 19.6,24.4", ink: cloth*1.1, width: 4}

  whiskers:
    - {line: "7,66 32,60 / 7,68 33,68 / 7,70 30,76", ink: white*0.85, width: 0.6, mirror: true}
  bead:
    - {oval: [0, 0, 3.4, 3.8], ink: dark*0.6}
    - {oval: [-1, -1.3, 1.1], ink: white}
  canine:
    - {shape: "-40,104 -32,72 -22,56 22,56 32,72 40,104", ink: [cloth*0.85, cloth*0.5], across: true}
    - {shape: "-18,72 18,72 14,88 9,85 0,100 -9,85 -14,88", ink: linen*0.7}
    - {shape: "7,28 ~14,14 25,8 ~30,22 25,40", ink: cloth*0.85, mirror: true}
    - {shape: "13,28 23,15 ~25,24 22,34", ink: dark*1.4, mirror: true}
    - {shape: "0,23 ~22,23 27,42 34,54 28,55 31,63 22,65 8,78 -8,78 -22,65 -31,63 -28,55 -34,54 -27,42 ~-22,23", ink: [cloth*1.2, cloth, cloth*0.7], across: true}
    - {shape: "0,46 5,48 ~12,58 27,55 ~20,68 10,72 ~6,80 0,80", ink: linen*0.92, mirror: true}
    - {shape: "-4,38 4,38 7,63 -7,63", ink: cloth*1.05}
    - {shape: "6,48 ~9,40 19,41.6 ~16,49", ink: dark, mirror: true}
    - {oval: [12.4, 44.6, 2.7, 2.5], ink: gold*1.1, mirror: true}
    - {oval: [12.4, 44.6, 1.3], ink: dark, mirror: true}
    - {shape: "-6.4,62 ~0,59 6.4,62 ~5,68 0,69 ~-5,68", ink: dark}
    - {line: "0,68 0,72 ~4,75 8,71.6", ink: dark, width: 1.1, mirror: true}
  rodent:
    - {oval: [0, 94, 33, 32], ink: [cloth*0.85, cloth*0.5], across: true}
    - {oval: [22, 29, 13, 14], ink: cloth*0.85, mirror: true}
    - {oval: [22, 30, 9, 10], ink: [pink*0.65, pink], mirror: true}
    - {shape: "0,28 ~24,28 ~25,56 ~8,74 0,76 ~-8,74 ~-25,56 ~-24,28", ink: [cloth*1.25, cloth, cloth*0.7], across: true}
    - {shape: "-2.6,73 2.6,73 2.2,80 -2.2,80", ink: linen}
    - {use: bead, at: [-11, 50], repeat: [2, 22, 0]}
    - {use: whiskers}
    - {oval: [0, 69, 4.2, 3.2], ink: pink}
  long_ears:
    - {oval: [0, 98, 31, 30], ink: [cloth*0.85, cloth*0.5], across: true}
    - {shape: "3,42 ~2,14 17,4 ~26,20 15,44", ink: cloth*0.95, mirror: true}
    - {shape: "8,38 ~8,19 16,11 ~19,22 12,38", ink: pink*0.85, mirror: true}
    - {shape: "0,34 ~17,34 ~25,66 ~12,79 ~-12,79 ~-25,66 ~-17,34", ink: [cloth*1.25, cloth, cloth*0.7], across: true}
    - {oval: [4.6, 70, 6.4, 5.6], ink: linen, mirror: true}
    - {use: bead, at: [-12, 54], repeat: [2, 24, 0]}
    - {use: whiskers, at: [0, 2]}
    - {shape: "-3.8,64 3.8,64 0,68.6", ink: pink*0.85}
    - {line: "0,68 0,71.6 ~2,74 4.6,73", ink: dark*2, width: 0.9, mirror: true}
  boar:
    - {shape: "-46,104 ~-46,44 -20,30 20,30 ~46,44 46,104", ink: [cloth*0.75, cloth*0.45], across: true}
    - {shape: "-15,30 -14,16 -9,20 -7,9 -3,15 0,5 3,15 7,9 9,20 14,16 15,30", ink: [cloth*0.35, cloth*0.65]}
    - {shape: "13,28 ~22,14 37,14 ~38,30 25,40", ink: cloth*0.85, mirror: true}
    - {shape: "20,29 ~25,21 33,19 ~32,28 25,34", ink: pink*0.45, mirror: true}
    - {shape: "0,22 ~22,22 27,42 34,54 30,56 34,66 28,67 ~22,86 0,87 ~-22,86 -28,67 -34,66 -30,56 -34,54 -27,42 ~-22,22", ink: [cloth*1.2, cloth, cloth*0.7], across: true}
    - {shape: "-8,21 8,21 5,32 3,29 0,40 -3,29 -5,32", ink: cloth*0.62}
    - {shape: "-5,46 5,46 ~12,56 18,74 ~0,88 -18,74 ~-12,56", ink: [cloth*0.95, cloth*0.55]}
    - {shape: "7,48 20,40 ~20,50 12,49.6", ink: dark, mirror: true}
    - {oval: [14.6, 46.2, 2.4, 2.1], ink: "#f08840", mirror: true}
    - {line: "-6,54 ~0,51 6,54 / -8,58 ~0,54.6 8,58", ink: cloth*0.5, width: 1}
    - {line: "-16,76 ~0,85 16,76", ink: dark, width: 1.8}
    - {shape: "0,59 ~10,59 ~16,77 0,77 ~-16,77 ~-10,59", ink: [pink*0.95, pink*0.62]}
    - {oval: [5, 69, 2.5, 3.4], ink: dark, mirror: true}
    - {shape: "12,80 14,73.6 ~23,71 25,52 ~34,77", ink: [white, bone*0.8], mirror: true}
  bear:
    - {shape: "-50,104 ~-48,60 -24,54 24,54 ~48,60 50,104", ink: [cloth*0.8, cloth*0.45], across: true}
    - {oval: [24, 24, 10], ink: cloth*0.85, mirror: true}
    - {oval: [23.6, 25, 5.4], ink: cloth*0.4, mirror: true}
    - {shape: "0,20 ~26,20 31,44 36,57 33,58 34,67 29,67 ~20,85 0,85 ~-20,85 -29,67 -34,67 -33,58 -36,57 -31,44 ~-26,20", ink: [cloth*1.22, cloth, cloth*0.68], across: true}
    - {oval: [13, 46, 7, 5], ink: cloth*0.55, soft: 3, mirror: true}
    - {shape: "0,46 ~7,46 ~19,70 ~10,83 ~-10,83 ~-19,70 ~-7,46", ink: [linen*0.85, "#b8946c", "#886848"], across: true}
    - {use: bead, at: [-13, 46], repeat: [2, 26, 0], scale: 0.82}
    - {line: "7,44 ~12,40.6 19,40.6", ink: cloth*0.45, width: 2, mirror: true}
    - {shape: "-9,72 ~0,68 9,72 ~7,80 0,80 ~-7,80", ink: "#48181c"}
    - {shape: "3.6,70.4 7.4,71.4 5.4,76.6", ink: white, mirror: true}
    - {line: "0,64 0,69 ~5,70 10,72.6", ink: dark, width: 1.3, mirror: true}
    - {shape: "-8,58 ~0,54 8,58 ~7,65 0,66 ~-7,65", ink: dark}
    - {oval: [-2.6, 58.4, 2.6, 1], ink: white, alpha: 0.4}
  serpent:
    - {oval: [0, 98, 44, 15], ink: [cloth*0.85, cloth*0.3]}
    - {oval: [4, 86, 33, 10], ink: [cloth*1.05, cloth*0.4]}
    - {shape: "-4,-1 0,-4 4,-1 0,3", at: [-20, 84], ink: cloth*0.4, repeat: [5, 12, 0]}
    - {line: "-2,34 ~-30,42 ~-24,62 ~10,70 4,86", ink: [cloth*1.1, cloth*0.7], width: 19}
    - {line: "-8,44 ~-20,48 ~-16,58 ~15,67 9.6,86", ink: linen*0.85, width: 6.6, texture: blocks, grain: [80, 3.4]}
    - {shape: "-3.4,0 0,-4 3.4,0 0,4 / -2,10 2,7 6,11 1,14 / 10,15 14,13.6 17,18 12,19", at: [-25, 48], ink: cloth*0.45}
    - {shape: "-4,36 32,30 ~22,42 27,51 ~6,50", ink: "#6c2430"}
    - {shape: "-14,36 -2,37 ~12,48 28,50 ~26,57 14,55 ~-6,52", ink: [cloth*1.05, linen*0.8]}
    - {shape: "25,32 30,31 ~30,39 25,44 / 17,33 21,33 ~21,39 18,42", ink: white}
    - {line: "8,43 ~24,48 36,45 42,41 / 36,45 42,48", ink: blood*1.1, width: 1.5}
    - {shape: "-21,38 ~-20,16 4,16 ~22,16 34,25 ~37,32 30,33 ~10,34 -2,39 ~-12,46", ink: [cloth*1.35, cloth*0.85]}
    - {oval: [11, 25.4, 5.2, 4.6], ink: dark}
    - {oval: [11, 25.4, 4.2, 3.7], ink: ember}
    - {oval: [11.4, 25.4, 1.1, 3.6], ink: dark}
    - {line: "4,19.6 ~12,20 18,24", ink: cloth*0.5, width: 2}
    - {oval: [29.6, 26.4, 1.1], ink: dark}
    - {shape: "-14,29 -10,22 -4,24 -8,31", ink: cloth*0.55}
  spider:
    - {spokes: [0, 60, 0, 360], at: [0, 46], count: 12, width: 0.6, ink: white, alpha: 0.3}
    - {line: "10,52 24,26 36,20 44,40 / 14,56 33,40 44,52 46,68 / 14,62 33,58 40,72 36,90 / 12,66 24,72 25,84 16,98", ink: dark*0.7, width: 6, mirror: true}
    - {line: "10,52 24,26 36,20 44,40 / 14,56 33,40 44,52 46,68 / 14,62 33,58 40,72 36,90 / 12,66 24,72 25,84 16,98", ink: [cloth*1.2, cloth*0.8], width: 3.4, mirror: true}
    - {oval: [0, 32, 21, 22], ink: dark*0.7}
    - {oval: [0, 32, 19.6, 20.6], ink: [cloth*1.15, cloth*0.8, cloth*0.45], across: true}
    - {shape: "-6,17 6,17 1.6,26 6,35 -6,35 -1.6,26", ink: bone*0.9}
    - {shape: "2,66 12,66 ~15,80 3,89 ~7,79", ink: [bone*0.6, white], mirror: true}
    - {oval: [0, 57, 19.4, 16.4], ink: dark*0.7}
    - {oval: [0, 57, 18, 15], ink: [cloth*1.3, cloth, cloth*0.6], across: true}
    - {oval: [6, 71, 5.2, 6], ink: [cloth*0.9, cloth*0.55], mirror: true}
    - {use: red_eye, at: [-5.4, 58], repeat: [2, 10.8, 0]}
    - {use: red_eye, at: [13.4, 54], scale: 0.58, mirror: true}
    - {use: red_eye, at: [3, 49], scale: 0.46, repeat: [2, 5.6, -0.6], mirror: true}
  red_eye:
    - {oval: [0, 0, 5], ink: dark*0.6}
    - {oval: [0, 0, 3.8], ink: [blood, "#ff9048"]}
    - {oval: [-1.1, -1.3, 1.1], ink: white}
  bat:
    - {shape: "8,62 ~24,52 36,28 ~52,40 56,70 ~46,62 42,80 ~32,70 25,88 ~18,78 6,88", ink: [cloth*0.6, cloth*0.32], mirror: true}
    - {line: "10,64 ~24,52 36,28 ~48,42 54,68 / 36,28 ~43,52 42,79 / 36,30 ~33,60 25,87", ink: cloth*1.05, width: 1.6, mirror: true}
    - {oval: [0, 82, 15, 21], ink: [cloth, cloth*0.55], across: true}
    - {shape: "4,40 ~6,20 23,9 ~30,32 17,50", ink: cloth*1.05, mirror: true}
    - {shape: "9,39 ~11,25 21,17 ~24,32 16,43", ink: [pink*0.9, pink*0.5], mirror: true}
    - {shape: "0,34 ~17,34 20,50 24,58 19,59 ~14,74 0,75 ~-14,74 -19,59 -24,58 -20,50 ~-17,34", ink: [cloth*1.3, cloth*1.05, cloth*0.72], across: true}
    - {use: red_eye, at: [-9.6, 49], repeat: [2, 19.2, 0], scale: 0.72}
    - {shape: "0,49 ~7,58 3,60 -3,60 ~-7,58", ink: pink*0.9}
    - {oval: [1.8, 57, 1, 1.4], ink: dark, mirror: true}
    - {shape: "-11,62 ~0,65 11,62 ~8,72 0,72 ~-8,72", ink: "#48181c"}
    - {shape: "3.4,63.4 8,62.6 5.6,71.6", ink: white, mirror: true}
  cranium:
    - {shape: "-17,58 17,58 16,74 ~10,84 0,84 ~-10,84 -16,74", ink: [bone*0.95, bone*0.8, bone*0.55], across: true}
    - {shape: "-13,60 13,60 11,75 ~0,78 -11,75", ink: dark}
    - {shape: "0,14 ~25,14 25,38 ~25,46 22,50 ~27,60 14,62 12,68 -12,68 -14,62 ~-27,60 -22,50 ~-25,46 -25,38 ~-25,14", ink: [bone*1.1, bone, bone*0.65], across: true}
    - {box: [-1.6, 0, 3.2, 4.4], at: [-10, 67], ink: bone*1.05, repeat: [6, 4, 0]}
    - {box: [-1.5, 0, 3, 4], at: [-8, 73.2], ink: bone*0.9, repeat: [5, 4, 0]}
    - {shape: "3.6,44 ~12,38 19,39 ~22,53 12,53 ~4,53", ink: dark*0.7, mirror: true}
    - {shape: "0,52 ~5,59 3.6,62 0,60.6 -3.6,62 ~-5,59", ink: dark*0.8}
    - {line: "7,15 5,22 9,26 7,32 / 9,26 14,28", ink: bone*0.45, width: 0.9}
  skull:
    - {box: [-3.4, 0, 6.8, 4], at: [0, 82], ink: bone*0.7, repeat: [4, 0, 5]}
    - {line: "4,91 ~14,87 28,88 / 4,97 ~14,93 26,96", ink: bone*0.75, width: 2.8, mirror: true}
    - {shape: "17,76 ~42,78 48,104 14,104 21,97 17,93 23,88", ink: [cloth, cloth*0.55], mirror: true}
    - {use: cranium}
    - {oval: [11.6, 46.4, 2], ink: ember, mirror: true}
  crowned_skull:
    - {box: [-50, 0, 100, 100], ink: "#101828", alpha: 0.5}
    - {shape: "-48,104 ~-44,82 -26,78 -35,48 0,66 35,48 26,78 ~44,82 48,104", ink: [cloth*1.1, cloth*0.85, cloth*0.55], across: true}
    - {shape: "-29,55 0,68 29,55 20,79 0,96 -20,79", ink: cloth*0.35}
    - {line: "35,48 25,78 0,97", ink: gold*0.85, width: 2, mirror: true}
    - {use: cranium, at: [0, 11], scale: 0.92}
    - {oval: [10.6, 53.6, 5], ink: ghost, alpha: 0.6, soft: 3, mirror: true}
    - {oval: [10.6, 53.6, 2.4], ink: ghost*1.5, mirror: true}
    - {shape: "-24,40 -28,14 -18,25 -13,9 -6,23 0,4 6,23 13,9 18,25 28,14 24,40 ~0,34", ink: [gold*1.05, gold*1.25, gold*0.9, gold*0.6], across: true}
    - {line: "-24,39 ~0,33 24,39", ink: gold*0.6, width: 2}
    - {shape: "0,23.6 3.4,28.6 0,33.6 -3.4,28.6", ink: blood*0.85}
    - {oval: [14, 31.4, 2], ink: ghost*0.55, mirror: true}
  flame:
    - {box: [-50, 0, 100, 100], ink: "#142440", alpha: 0.8}
    - {oval: [0, 56, 32, 35], ink: cloth*1.3, alpha: 0.7, soft: 12}
    - {oval: [0, 58, 25, 27], ink: ghost, alpha: 0.45, soft: 9}
    - {shape: "0,84 ~-26,82 -25,58 ~-25,48 -19,42 ~-16,36 -19,27 ~-9,32 -9,39 ~-11,26 -2,19 ~5,14 3,5 ~18,18 12,36 ~19,34 20,26 ~27,42 25,58 ~26,82", ink: [cloth*1.5, ghost*0.75, ghost*0.85]}
    - {shape: "0,81 ~-20,79 -19,60 ~-19,52 -14,45 -8,49 ~-6,36 4,27 ~5,40 9,47 15,43 ~20,52 19,61 ~20,79", ink: [ghost, "#f0fff8", white*1.1]}
    - {shape: "3,58 ~8,53 13,53 ~14,63 8,63 ~4,63", ink: "#183848", mirror: true}
    - {oval: [0, 71, 3, 5], ink: "#245060"}
    - {oval: [0, 0, 1.4, 2], at: [31, 40], ink: ghost, mirror: true, repeat: [3, -1, 19], jitter: [4, 7, 0.4]}
  crab:
    - {line: "20,64 37,62 46,74 / 20,69 34,72 39,86 / 16,73 26,80 26,93", ink: [cloth*0.95, cloth*0.65], width: 4.2, mirror: true}
    - {line: "20,60 34,52 29,40", ink: cloth*0.8, width: 6.4, mirror: true}
    - {shape: "28,46 ~44,42 ~41,18 23,11 ~31,22 28,31 ~21,29 17,20 ~12,42", ink: [linen, cloth*1.3, cloth*1.05, cloth*0.8], mirror: true}
    - {line: "6,54 8,42", ink: cloth*0.9, width: 3, mirror: true}
    - {oval: [0, 73, 21, 10], ink: [linen*0.8, linen*0.55]}
    - {shape: "0,49 ~14,48 20,52 26,51 26,56 32,57 29,62 33,65 ~22,78 8,74 -8,74 ~-22,78 -33,65 -29,62 -32,57 -26,56 -26,51 -20,52 ~-14,48", ink: [cloth*1.3, cloth*1.05, cloth*0.7], across: true}
    - {line: "28,62 ~18,72 8,69", ink: cloth*0.6, width: 1.2, mirror: true}
    - {shape: "-9,59 ~0,55 9,59 6,65 3,61 0,65 -3,61 -6,65", ink: dark}
    - {oval: [0, 0, 1.5], at: [-22, 61], ink: linen*0.9, repeat: [3, 3.4, -1], jitter: [1, 3, 0.3]}
    - {oval: [8, 40, 4.4, 4.8], ink: linen, mirror: true}
    - {use: bead, at: [-8, 40], repeat: [2, 16, 0]}
  fungus:
    - {oval: [2, 16, 20, 8], ink: "#d8e080", alpha: 0.55, soft: 6}
    - {oval: [0, 0, 1.3], at: [-20, 14], ink: "#f0f4a8", repeat: [9, 5, 0], jitter: [2, 7, 0.4]}
    - {shape: "2,72 17,72 ~14,86 23,92 ~12,96 4,92", ink: [linen*0.45, linen*0.85], mirror: true}
    - {line: "26,60 ~38,64 38,75 / 37,69 43,71", ink: linen*0.75, width: 3.6, mirror: true}
    - {shape: "0,21 ~33,21 33,50 ~32,68 ~14,82 ~-14,82 ~-32,68 -33,50 ~-33,21", ink: [linen*1.12, linen*0.95, linen*0.58], across: true, texture: mottle, grain: [6, 6], bite: 0.14}
    - {shape: "0,20 ~34,20 34,51 ~28,44 23,48 ~16,40 9,45 ~0,39 -9,45 ~-16,40 -23,48 ~-28,44 -34,51 ~-34,20", ink: [cloth*1.3, cloth*1.05, cloth*0.7], across: true}
    - {shape: "-8,22 -6,17 -2,20 1,16 4,20 8,18 9,23 ~0,28", ink: cloth*0.4}
    - {oval: [0, 0, 2.8, 2.2], at: [6, 35], ink: linen, mirror: true, repeat: [3, 9.4, 1.4], jitter: [1.4, 2.6, 0.3]}
    - {oval: [11, 55, 4.4, 5.4], ink: dark, mirror: true}
    - {oval: [11, 56, 1.7], ink: "#e0f070", mirror: true}
    - {shape: "-9,70 ~0,60 9,70 4,69 2,72 -1,69 -4,72", ink: dark}
  imp:
    - {shape: "-34,104 ~-32,80 -10,79 10,79 ~32,80 34,104", ink: [leather, leather*0.5], across: true}
    - {shape: "-10,76 10,76 8,88 3,86 0,93 -4,86 -8,88", ink: cloth*0.6}
    - {shape: "17,48 ~30,38 47,35 ~40,60 19,65", ink: cloth*1.05, mirror: true}
    - {shape: "22,52 ~31,44 41,41 ~34,56 22,60", ink: pink*0.6, mirror: true}
    - {line: [-32, 58.6, 3.2], ink: gold*1.1, width: 1.4}
    - {shape: "0,33 ~24,33 24,55 ~24,72 ~6,85 ~-6,85 ~-24,72 -24,55 ~-24,33", ink: [cloth*1.35, cloth*1.12, cloth*0.75], across: true}
    - {shape: "3,56 ~9,46 20,47 ~20,61 10,60", ink: dark, mirror: true}
    - {shape: "5,55.6 ~10,48.4 18.4,48.6 ~18,59 10,58.4", ink: ember, mirror: true}
    - {oval: [0, 54, 1.9, 3.2], at: [-10, 0], ink: dark, repeat: [2, 23.4, 0]}
    - {shape: "-17,65 ~0,73 17,63 ~12,79 0,79 ~-12,79", ink: dark}
    - {shape: "0,0 4.4,0 2.2,4.4", at: [-11.6, 68], ink: white, repeat: [5, 4.8, -0.2]}
    - {shape: "-1,52 ~5,62 4.6,65 0,70 -4.6,65", ink: [cloth*1.45, cloth*0.7], across: true}
    - {oval: [0, 14, 13], ink: ember, alpha: 0.5, soft: 8}
    - {shape: "-6,22 6,21 7,32 ~15,34 14,39 ~10,37 9,39 ~8,46 5,39 ~0,38 -4,39 ~-7,49 -9,39 ~-17,39 -7,32", ink: [white, linen, linen*0.75], across: true}
    - {shape: "1,4 ~9,19 0,21 ~-8,19", ink: ["#f88c28", ember]}
    - {shape: "0,11 ~4,19 0,20.4 ~-4,19", ink: white*1.1}
  newt:
    - {box: [-50, 0, 100, 100], ink: "#0c2028", alpha: 0.55}
    - {shape: "-22,58 22,58 ~24,84 34,104 -34,104 ~-24,84", ink: [white*0.8, "#c8b0b0", "#847488"], across: true}
    - {use: gill, at: [19, 42], turn: -58, mirror: true}
    - {use: gill, at: [24, 48], turn: -22, mirror: true}
    - {use: gill, at: [24, 56], turn: 16, scale: 0.9, mirror: true}
    - {oval: [0, 76, 22, 7], ink: "#584058", alpha: 0.5, soft: 3}
    - {shape: "0,30 ~22,30 ~33,56 ~26,77 0,77 ~-26,77 ~-33,56 ~-22,30", ink: [white*1.05, "#f0dcd8", "#b8a0ac"], across: true}
    - {oval: [14, 46, 4, 2.8], ink: "#a890a4", alpha: 0.7, soft: 1.6, mirror: true}
    - {line: "10.6,46.6 ~14,48 17.6,45.6", ink: "#806478", width: 1, mirror: true}
    - {oval: [4.4, 54, 1.2, 0.9], ink: "#805060", mirror: true}
    - {shape: "-26,62 ~-16,59 0,60 ~16,59 26,62 ~14,70 0,69 ~-14,70", ink: "#682838"}
    - {shape: "0,0 2.6,0 1.3,3", at: [-17.4, 60], ink: white, repeat: [9, 4, 0]}
    - {shape: "-44,90 ~-20,85 0,90 ~20,95 44,88 44,104 -44,104", ink: "#286070", alpha: 0.8}
  gill:
    - {shape: "0,-2 5,-6 6,-3 10,-8 11,-4 16,-8 16,-4 22,-6 20,-2 26,-1 20,2 21,5 15,3 14,7 10,3 8,6 5,3 0,2", ink: "#ec7c90"}
    - {line: "0,0 21,-1", ink: "#b83c5c", width: 1.8}
