# The stage is 100 tall, with y running down, and x runs from -200 to 200; the usual window shows -172 to 172.
# The picture fades out below y = 65. Light comes from the left. Layers are drawn in order.
#
# A layer's first key is its kind:
#   box, arch: [x, y, width, height]        oval: [x, y, radius, radius down]
#   shape, line: "x,y ~x,y x,y / x,y ..."   ~ bends the line and / starts another; line: [an oval] is a ring
#   use: a figure, or this|that             spokes: [inner, outer, first angle, last angle]
#   glow: [x, y, reach]                     fire: [x, y, half width, height]
#   sky: [horizon, moon x, moon y]          ridge: [base, height, peaks]
#   trees: [x, y, to x, to y, height]       foliage, mist: [x, y, radius, radius down]
#   water: [level]                          it reflects what is already drawn; its second ink is the ripples
#
# Placing:  at, scale, stretch (-1 flips), turn, mirror, repeat: [count, dx, dy], jitter: [x, y, scale]
# Colour:   ink is a name, "#rrggbb", name*0.7 or this|that. A list of inks or alphas is a gradient, downwards
#           or `across`. `inks` recolours a figure, and `haze` sinks it into the air.
# Surface:  texture (blocks, paving, boards, facets, mottle, mesh) with its grain and bite; rough or soft edges
# Light:    lit is self (always), sky (by the hour) or night (a lamp, the likelier the higher its power)
#
# A scene has `layers`, and may have:
#   gloom      the light of an interior, to which `daylight` adds a share of the day's. Without it the scene is outdoors.
#   motion     what drifts over the picture: embers, mist, motes, drips, sparks, dust, stars
#   ambience   a loop in sounds.yaml
#   floor      [x, to x, y]: where the people present (people.yaml) have their feet, whatever the seed
#   stature    the height of one of them
#
# `tags` gives a scene to a place that names none, by one of the place's tags; failing that it has the `fallback`.
# `seasons` recolours the outdoor scenes, with inks written as "#rrggbb".
# The figures fortune_burnt, fortune_boarded, fortune_rebuilt and fortune_thriving are drawn over a place that has fared so.

fallback: wilds

# A mood multiplies the picture, and #808080 changes nothing.
moods: {bright: "#928a7c", tense: "#8c6c68", eerie: "#648480", sombre: "#606474"}

tags: {
  inn: inn, tavern: inn, kitchen: inn, shop: shop, workshop: forge, forge: forge, smithy: forge, mill: mill,
  house: room, home: room, room: room, back_room: room, guest_room: room, privy: room, library: room,
  cellar: cellar, cell: cellar, storeroom: storeroom, pantry: storeroom, attic: storeroom, barn: storeroom,
  stables: storeroom, warehouse: storeroom,
  shrine: shrine, temple: shrine, keep: fortress, castle: fortress, barracks: fortress, hall: hall,
  gatehouse: gate, gate: gate, centre: square, market: square, square: square, street: village, village: village,
  alley: alley, yard: alley, rooftop: alley, garden: garden, orchard: garden, graveyard: garden,
  waterside: shore, shore: shore, lake: shore, river: shore, boathouse: shore, harbour: stairs, dock: stairs,
  bridge: bridge, falls: falls, marsh: marsh, swamp: marsh,
  field: fields, farm: fields, wood: forest, forest: forest, campsite: forest, moor: moor, hill: hills,
  mountain: hills, road: road, wild: wilds, ruin: ruin, barrow: mound,
  mine: minehead, quarry: minehead, tunnel: tunnel, dungeon: tunnel, cave: cavern, sewer: culvert,
  crypt: crypt, tomb: tomb}

# sky: zenith, middle, horizon. sun_height: 0 at the top of the picture, 1 on the horizon.
hours:
  - {minute: 0, sky: ["#0c1228", "#1e2c54", "#445c88"], ambient: "#42527c", sun: "#101828", glass: "#26365e", sun_height: 0.3, dark: 1}
  - {minute: 270, sky: ["#0c1228", "#222c56", "#4c5884"], ambient: "#42527c", sun: "#101828", glass: "#26365e", sun_height: 1.2, dark: 1}
  - {minute: 360, sky: ["#303c6c", "#94789a", "#f6b484"], ambient: "#646888", sun: "#88602c", glass: "#f0b09c", sun_height: 0.58, dark: 0.5}
  - {minute: 470, sky: ["#3c6696", "#88a6ba", "#f0d8ac"], ambient: "#989cac", sun: "#8c6c38", glass: "#fff4dc", sun_height: 0.35, dark: 0}
  - {minute: 720, sky: ["#34659c", "#74a0c2", "#ccdcd8"], ambient: "#a8b2bc", sun: "#665c40", glass: "#f4faff", sun_height: -0.3, dark: 0}
  - {minute: 1000, sky: ["#3a6292", "#84a0b4", "#ecd4a4"], ambient: "#9c9ca8", sun: "#886838", glass: "#fff0d0", sun_height: 0.3, dark: 0}
  - {minute: 1110, sky: ["#2a2c5c", "#86587c", "#f8a45c"], ambient: "#585478", sun: "#8c5820", glass: "#f89468", sun_height: 0.55, dark: 0.6}
  - {minute: 1190, sky: ["#161a40", "#42366a", "#b4606a"], ambient: "#484678", sun: "#44201c", glass: "#6a4c7c", sun_height: 1.1, dark: 0.9}
  - {minute: 1260, sky: ["#0c1228", "#202c56", "#485888"], ambient: "#42527c", sun: "#101828", glass: "#26365e", sun_height: 1.2, dark: 1}
  - {minute: 1440, sky: ["#0c1228", "#1e2c54", "#445c88"], ambient: "#42527c", sun: "#101828", glass: "#26365e", sun_height: 0.3, dark: 1}

# dim darkens the light and glare brightens it. streaks are rain, which wind lengthens and slants; flakes are snow.
# inks recolours the outdoor scenes.
weathers:
  clear: {cloud: 0.45}
  overcast: {cloud: 0.75, grey: 0.65, dim: 0.1, haze: 0.1}
  rain: {cloud: 0.85, grey: 0.66, dim: 0.22, haze: 0.22, streaks: 750}
  mist: {cloud: 0.35, grey: 0.6, dim: 0.03, haze: 0.62}
  storm: {cloud: 0.95, grey: 0.72, dim: 0.38, haze: 0.2, streaks: 1700, wind: 0.9}
  snow:
    cloud: 0.6
    grey: 0.78
    glare: 0.22
    haze: 0.3
    flakes: 700
    inks: {grass: "#dce4f0", leaf: "#a4b4b4", olive: "#c0c8c8", russet: "#b8b4b4", pine: "#587470", straw: "#d8d8d4",
           heather: "#c4c4d8", dirt: "#b8b8bc", thatch: "#b4b8c4", roof: "#d4d4dc", slate: "#b0bcd0",
           petal: "#d0d4e0", primrose: "#c8ccd4", violet: "#b8c0d0", poppy: "#b0b4c0"}

seasons:
  autumn: {grass: "#748444", leaf: "#6e8040", olive: "#a08c3c", russet: "#b86c30"}
  winter: {grass: "#848a74", leaf: "#7c7064", olive: "#847c68", russet: "#88684c", pine: "#345048", straw: "#b4a888",
           heather: "#6c6070", dirt: "#908474", river: "#486878",
           petal: "#988480", primrose: "#a89c80", violet: "#8c8894", poppy: "#983c38"}
  spring: {grass: "#6c9c48", leaf: "#74a448", olive: "#94ac4c", russet: "#88a850", pine: "#346448", straw: "#bcb860",
           heather: "#686c54", petal: "#f8c0d0", primrose: "#f8e870"}
  summer: {grass: "#709038", leaf: "#44803a", olive: "#5c8838", russet: "#6c8c38", pine: "#2a5c40", straw: "#e0bc54",
           heather: "#985c98", dirt: "#b89864", river: "#2c7890", poppy: "#e84438"}

inks:
  star: "#f0f0ff"
  unlit: "#262c3a"
  flame: "#ffa24a"
  pane: "#ffcf78"
  black: "#0c0a0e"
  oak: "#7c5232"
  beam: "#48301f"
  pale: "#b88a56"
  stone: "#a49a8a"
  rock: "#8c8680"
  iron: "#464a54"
  steel: "#a8b2c0"
  bronze: "#c8923c"
  wall: "#dcc8a0"
  cream: "#e6d8b8"
  ochre: "#d4a458"
  rose: "#cc9478"
  roof: "#a4503a"
  slate: "#505c74"
  thatch: "#80603e"
  red: "#a83832"
  blue: "#3c628c"
  green: "#52784a"
  cloth: "#a83832"
  grass: "#6c8444"
  pine: "#2e5444"
  dirt: "#a48860"
  foam: "#c4e0f4"
  river: "#306878"
  rust: "#a86038"
  verdigris: "#589080"
  brick: "#a86450"
  heather: "#80587c"
  silk: "#d8dcd8"
  shine: "#70d8e0"
  leaf: "#5c8040"
  olive: "#848840"
  russet: "#b07434"
  bark: "#644830"
  straw: "#ccac5c"
  crop: "#ccac5c"
  petal: "#e890a8"
  primrose: "#f0d060"
  violet: "#a890e0"
  poppy: "#d85048"

figures:
  # Small things. Each stands on its origin, or hangs from it.
  shadow:
    - {oval: [1, 0, 11, 1.6], ink: black, alpha: 0.55, soft: 1.5}
  window:
    - {box: [-2.5, -0.5, 5, 6.4], ink: beam}
    - {box: [-1.9, 0, 3.8, 5], ink: pane, lit: night}
    - {line: "0,0 0,5 / -2,2.2 2,2.2", ink: beam, width: 0.4}
  slit:
    - {arch: [-1, 0, 2, 4.5], ink: pane, lit: night}
  candle:
    - {box: [-0.6, -4, 1.2, 4], ink: cream}
    - {shape: "0,-7.2 ~1.3,-4.4 0,-4.1 ~-1.3,-4.4", ink: "#fff0b8", lit: self}
    - {glow: [0, -5, 9], ink: flame, power: 0.7}
  lantern:
    - {line: "0,0 0,3", ink: black, width: 0.4}
    - {shape: "-2.4,5 2.4,5 1.8,10.5 -1.8,10.5", ink: [pane, "#fff4c8", flame], lit: self}
    - {shape: "0,2.2 3.2,5.2 -3.2,5.2 / -2.3,10.3 2.3,10.3 2,11.2 -2,11.2", ink: iron*0.4}
    - {line: "-2.4,5 -1.8,10.5 / 2.4,5 1.8,10.5 / 0,5 0,10.5", ink: iron*0.4, width: 0.4}
    - {glow: [0, 8, 14], ink: flame, power: 0.9}
  street_lamp:
    - {line: "0,0 0,-26 6,-26 / 0,-22 4,-26", ink: beam*0.7, width: 0.9}
    - {shape: "3.4,-23 6.6,-23 6.2,-19 3.8,-19", ink: pane, lit: night, power: 4}
    - {shape: "5,-25.6 7.3,-22.8 2.7,-22.8 / 3.4,-19.2 6.6,-19.2 5,-18.2", ink: iron*0.5}
    - {glow: [5, -16, 38], ink: flame, lit: night}
  mug:
    - {line: [2, -2, 1.1], ink: steel*0.6, width: 0.5}
    - {box: [-1.5, -4, 3, 4], ink: [steel*0.9, steel*0.5], across: true}
    - {oval: [0, -4.1, 1.7, 0.7], ink: cream}
  bottle:
    - {shape: "-1.5,0 -1.5,-4 ~-1.4,-5 -0.5,-5.4 -0.5,-7.6 0.5,-7.6 0.5,-5.4 ~1.4,-5 1.5,-4 1.5,0", ink: green|blue|red*0.8|ochre*0.7|green*0.7}
    - {box: [-1, -4, 0.4, 3], ink: cream*0.8}
  jug:
    - {line: [2.2, -3.8, 1.3], ink: roof*0.8, width: 0.5}
    - {shape: "-1.4,0 ~-3.6,-3 -1,-5 -1.5,-6.2 1.5,-6.2 1,-5 ~3.6,-3 1.4,0", ink: [rose|cream|ochre, roof*0.6], across: true}
  plate:
    - {oval: [0, -3, 3], ink: steel*0.85}
    - {oval: [0, -3, 1.9], ink: steel*0.6}
  shelf:
    - {use: bottle|bottle|jug|mug, at: [-17, 0], repeat: [7, 5.7, 0], jitter: [0.6, 0, 0.14]}
    - {box: [-21, 0, 42, 1.4], ink: oak}
    - {box: [-21, 1.4, 42, 3], ink: black, alpha: [0.5, 0]}
  barrel:
    - {use: shadow, scale: 0.8}
    - {shape: "-5.5,0 ~-8.5,-8 -5.5,-16 5.5,-16 ~8.5,-8 5.5,0", ink: [oak, pale, oak, beam], across: true, texture: blocks, grain: [2.4, 30]}
    - {line: "-6.5,-3.5 ~0,-2.3 6.5,-3.5 / -6.5,-12.6 ~0,-11.6 6.5,-12.6", ink: iron*0.7, width: 1}
    - {oval: [0, -16, 5.5, 1], ink: pale*0.8}
  cask:
    - {oval: [1.5, 0.5, 12.4], ink: beam*0.5}
    - {oval: [0, 0, 12], ink: [pale, beam]}
    - {oval: [0, 0, 10.6], ink: iron*0.5}
    - {oval: [0, 0.2, 9.8], ink: [oak*0.8, pale], texture: blocks, grain: [3.6, 40], bite: 0.35}
    - {box: [-9.6, -1.4, 19.2, 2.2], ink: oak*0.8}
    - {line: "0,4 0,8.4 / -1.5,4.4 1.5,4.4", ink: bronze*1.2, width: 1.1}
  crate:
    - {box: [-6, -11, 12, 11], ink: pale*0.8, texture: blocks, grain: [30, 2.8]}
    - {line: "-5.4,0 -5.4,-10.4 5.4,-10.4 5.4,0 / -5.4,-0.6 5.4,-10.4", ink: oak, width: 1.3}
  sack:
    - {shape: "-4,0 ~-7,-4 ~-3,-9 -1,-9.4 -2.4,-12 2.4,-11.6 1,-9.4 ~3.6,-9 ~7,-3 4,0", ink: [cream*0.9, dirt*0.6], across: true}
    - {line: "-1.4,-9.4 1.4,-9.4", ink: beam, width: 0.6}
  herbs:
    - {line: "0,0 0,4", ink: pale, width: 0.4}
    - {foliage: [0, 7.5, 1.8, 3.6], ink: green|ochre*0.8|grass, count: 18, width: 0.9}
  bell:
    - {line: [0, 0.5, 1.6], ink: bronze*0.6, width: 0.9}
    - {oval: [0.5, 19, 1.6], ink: iron*0.6}
    - {shape: "0,1.5 ~5.6,1.5 ~5.4,13 9.4,16.4 9.4,17.8 ~0,19 -9.4,17.8 -9.4,16.4 ~-5.4,13 ~-5.6,1.5", ink: [bronze*0.6, bronze*1.35, bronze*0.85, bronze*0.35], across: true}
    - {line: "-4.8,6 ~0,6.8 4.8,6 / -7.4,14.4 ~0,15.6 7.4,14.4", ink: bronze*0.5, width: 0.5}
  stool:
    - {line: "-2.5,-8 -4,0 / 2.5,-8 4,0 / -3.3,-3 3.3,-3", ink: beam, width: 1.1}
    - {oval: [0, -8.4, 4.6, 1.3], ink: [pale, oak]}
  table:
    - {use: shadow, scale: 2}
    - {line: "-15,-12 -9,0 / -9,-12 -15,0 / 15,-12 9,0 / 9,-12 15,0 / -12,-6 12,-6", ink: beam, width: 1.7}
    - {shape: "-18,-16 18,-16 22,-12.6 -22,-12.6", ink: pale, texture: mottle, grain: [14, 1]}
    - {box: [-22, -12.6, 44, 1.8], ink: oak*0.7}
    - {use: mug, at: [-12, -14]}
    - {oval: [9, -14.2, 5.4, 1], ink: steel*0.8}
    - {arch: [5.4, -17.4, 7.2, 3], ink: [ochre*1.1, oak]}
    - {use: candle, at: [-2, -14.4]}
    - {glow: [-2, -16, 26], ink: flame, power: 0.4}
    - {use: stool, at: [26, 1], mirror: true}
  cat:
    - {shape: "-4,0 ~-6,-6 -2.2,-9 -3,-11.4 -2.8,-14.6 -1,-12.8 1,-12.8 2.8,-14.6 3,-11.4 2.2,-9 ~6,-6 4,0", ink: black*1.6}
    - {line: "3,-0.6 ~10,0 ~8,-5 10,-7", ink: black*1.6, width: 1.2}
  blaze:
    - {fire: [0, 0, 9, 19], ink: ["#d8481c", "#f88c28", "#ffcc58", "#fff4c0"], count: 6}
    - {line: "-10,0.6 5,-1.4 / -3,-1.2 10,0.8", ink: beam*0.4, width: 2.2}
    - {oval: [0, -15, 0.3], ink: pane, lit: self, repeat: [9, 0, -0.6], jitter: [8, 4, 0.2]}
    - {glow: [0, -5, 26], ink: flame}
  casement:
    - {arch: [-15, -2, 30, 36], ink: beam}
    - {arch: [-12.5, 0.5, 25, 31], ink: ["#8cb8e0", "#d8e4e0", "#fff0c8"], lit: sky}
    - {shape: "-12.5,22 -6,17 -1,20 5,15 12.5,21 12.5,31.5 -12.5,31.5", ink: "#a4b8c0", lit: sky}
    - {shape: "-12.5,28 -8,23 -3,28 1,28 1,25 6,20.5 12.5,27 12.5,31.5 -12.5,31.5", ink: "#8c8488", lit: sky}
    - {line: "-4.2,1 -4.2,32 / 4.2,1 4.2,32 / -13,11 13,11 / -13,21 13,21", ink: beam*0.7, width: 0.8}
    - {box: [-17, 32, 34, 2.2], ink: pale}
    - {glow: [0, 18, 55], ink: "#fff4dc", lit: sky, power: 0.65}
  sunbeam:
    - {shape: "-11,6 11,2 66,68 18,68", ink: "#ffe8b0", alpha: [0.24, 0.13, 0], soft: 3, lit: sky}
  boulder:
    - {shape: "-12,0 -10,-7 -3,-11 6,-9 11,-4 13,0", ink: [rock*0.8, rock*0.4], rough: 0.6}
    - {shape: "-11.5,-2 -10,-7 -3,-11 6,-9 1,-6 -5,-5", ink: rock*1.1, rough: 0.5}
  tuft:
    - {shape: "-2,0 -3.5,-3 -1,-0.8 -0.6,-4.5 0.4,-0.8 2.6,-3.8 1.6,0", ink: grass*1.2|grass*0.7|ochre*0.7}
  flag:
    - {line: "0,0 0,-9", ink: beam, width: 0.45}
    - {shape: "0,-9 ~3,-9.8 ~5,-7.4 9,-7.8 ~5,-5.4 ~3,-6.8 0,-5.8", ink: red}
  banner:
    - {shape: "-3.5,0 3.5,0 3.5,18 0,15 -3.5,18", ink: [cloth*1.1, cloth*0.7], across: true}
    - {shape: "0,4 2,7.5 0,11 -2,7.5", ink: ochre*1.1}
    - {line: "-4.5,0 4.5,0", ink: beam, width: 0.8}
  door:
    - {spokes: [6, 8.4, 180, 360], at: [0, -11], count: 7, width: 2.9, ink: stone*1.1|stone*0.9}
    - {arch: [-6, -17, 12, 17], ink: [beam*0.7, oak], texture: blocks, grain: [2.4, 30], bite: 0.4}
    - {line: "-6,-10 6,-10 / -6,-4 6,-4", ink: iron*0.5, width: 0.8}
  bunting:
    - {shape: "0,0 3.4,0.1 1.6,4", ink: red|ochre|blue|cream}
  boat:
    - {shape: "-21,-7 ~0,-10 20,-8 ~0,-1", ink: beam*0.8}
    - {line: "-8,-8.2 -6,-4 / 7,-8.4 9,-4", ink: pale, width: 1.6}
    - {shape: "-23,-9 ~0,-1.5 22,-9.5 ~20,-1 13,0.5 -14,0.5 ~-21,-2", ink: [cloth, cloth*0.5], texture: blocks, grain: [50, 2]}
    - {line: "-23,-9 ~0,-1.5 22,-9.5", ink: pale*1.1, width: 0.9}
    - {shape: "-15,0.6 14,0.6 18,5 -19,5", ink: black, alpha: [0.6, 0]}
  timbers:
    - {line: "-31,44 -27,-26 / 31,44 27,-26", ink: [oak, beam], width: 5, texture: mottle, grain: [1.2, 16], bite: 0.4}
    - {line: "-27,-13 -15,-25 / 27,-13 15,-25", ink: oak*0.7, width: 3}
    - {box: [-34, -30, 68, 5.5], ink: [oak*1.1, beam], texture: mottle, grain: [16, 1.2], bite: 0.4}
  ore_cart:
    - {use: boulder, at: [0, -14], scale: 0.7, stretch: 1.2}
    - {shape: "-12,-15 12,-15 9.5,-4 -9.5,-4", ink: [roof*0.8, beam], texture: blocks, grain: [30, 3]}
    - {line: "-12.5,-15 12.5,-15 / -7,-15 -6,-4 / 7,-15 6,-4", ink: iron, width: 1.1}
    - {oval: [6, -3, 3.2], ink: iron*0.6, mirror: true}
    - {oval: [6, -3, 1], ink: steel*0.7, mirror: true}
  stall:
    - {use: shadow, scale: 1.8}
    - {box: [-14, -21, 28, 14], ink: beam*0.5}
    - {line: "14,0 14,-22", ink: oak, width: 1, mirror: true}
    - {foliage: [7, -9, 4.6, 1.6], ink: red*1.3|ochre*1.2|grass*1.3, count: 22, width: 1.2, mirror: true}
    - {box: [-15, -8.5, 30, 8.5], ink: [pale, oak*0.7], texture: blocks, grain: [3, 20]}
    - {shape: "-13,-28 13,-28 17.5,-20.5 -17.5,-20.5", ink: cream}
    - {shape: "-1.9,-28 1.9,-28 2.5,-20.5 -2.5,-20.5 / 5.6,-28 9.3,-28 12.5,-20.5 7.5,-20.5 / -5.6,-28 -9.3,-28 -12.5,-20.5 -7.5,-20.5", ink: cloth}
    - {shape: "0,0 5,0 ~5,3 ~0,3", at: [-17.5, -20.5], ink: cream*0.75, repeat: [4, 10, 0]}
    - {shape: "0,0 5,0 ~5,3 ~0,3", at: [-12.5, -20.5], ink: cloth*0.75, repeat: [3, 10, 0]}

  # Buildings.
  gabled:
    - {box: [12, -50, 3.6, 12], ink: roof*0.65}
    - {box: [13, -31, 9, 31], ink: wall*0.5}
    - {shape: "0,-48 10,-47 25,-29 15,-29", ink: roof*0.85, texture: blocks, grain: [2.4, 1.6]}
    - {box: [-12.5, -14, 25.5, 14], ink: [stone*0.55, stone], texture: blocks, grain: [4.4, 2.3]}
    - {shape: "-14,-14 -14,-30 0,-47 14,-30 14,-14", ink: [wall*1.05, wall*0.9]}
    - {line: "-14.5,-14.4 14.5,-14.4 / -14,-29 14,-29 / -13.5,-14 -13.5,-30 / 13.5,-14 13.5,-30 / 0,-14 0,-29 / -14,-19 14,-19 / -7,-38.5 -4,-29 / 7,-38.5 4,-29 / -13,-19 -7,-14.5 / 13,-19 7,-14.5", ink: beam, width: 0.9}
    - {line: "-16.5,-28 0,-48 16.5,-28", ink: roof*0.6, width: 1.8}
    - {use: window, at: [6.7, -26], mirror: true}
    - {use: window, at: [0, -38], scale: 0.85}
    - {use: window, at: [6, -10.5]}
    - {arch: [-8.5, -10.5, 6, 10.5], ink: beam|green*0.6|blue*0.6}
  house:
    - {use: gabled, inks: {wall: cream|wall|ochre|rose, roof: roof|slate|roof*0.85|thatch}}
  cot:
    - {box: [-5, -6, 12, 10], ink: wall*0.5}
    - {shape: "-5,4 -5,-6 -1,-10.5 3,-6 3,4", ink: wall*0.9|cream*0.9|rose*0.9}
    - {shape: "-6,-5.4 -1,-11.4 4.6,-11 8.4,-5.4 3,-5.4 -1,-10", ink: roof|slate|roof*0.8}
    - {box: [-2, -5, 1.7, 2.3], ink: pane, lit: night, power: 0.85}
  battlement:
    - {box: [-20, -20, 40, 20], ink: [stone*0.95, stone*0.7], texture: blocks, grain: [4.6, 2.4], bite: 0.24}
    - {box: [-20, -23, 3.2, 3.2], ink: stone*0.86, repeat: [8, 5, 0]}
    - {box: [-20, -18, 40, 0.7], ink: stone*0.55}
  turret:
    - {box: [-7, -36, 14, 36], ink: [stone, stone*1.2, stone*0.85, stone*0.48], across: true, texture: blocks, grain: [3.6, 2.2], bite: 0.22}
    - {shape: "-8.4,-39 8.4,-39 8.4,-35 7,-33 -7,-33 -8.4,-35", ink: [stone*1.1, stone*0.95, stone*0.45], across: true}
    - {box: [-6.4, -35, 1, 2], ink: stone*0.4, repeat: [6, 2.4, 0]}
    - {shape: "-10,-38.6 ~-3,-46 0,-57 ~3,-46 10,-38.6", ink: [slate*1.1, slate*1.3, slate*0.5, slate*0.4], across: true, texture: blocks, grain: [2, 1.5], bite: 0.2}
    - {use: slit, at: [-1, -29], repeat: [2, 1.5, 12]}
  keep:
    - {box: [14, -42, 8, 42], ink: stone*0.55, texture: blocks, grain: [2.6, 2.4], bite: 0.22}
    - {box: [-16, -42, 30, 42], ink: [stone*1.15, stone*0.85], texture: blocks, grain: [4.6, 2.4], bite: 0.22}
    - {box: [-17.5, -45, 32.5, 4], ink: stone*1.08}
    - {box: [15, -45, 8.4, 4], ink: stone*0.55}
    - {box: [-17.5, -48, 3.4, 3.2], ink: stone*1.08, repeat: [6, 5.8, 0]}
    - {box: [16.4, -48, 2.4, 3.2], ink: stone*0.55, repeat: [2, 4.6, 0]}
    - {box: [-15.4, -41.4, 1.2, 2], ink: stone*0.45, repeat: [10, 3.1, 0]}
    - {use: slit, at: [-9, -35], repeat: [3, 8, 0], scale: 1.15}
    - {use: flag, at: [-1, -46]}
  citadel:
    - {use: turret, at: [22, -8]}
    - {use: keep, at: [-6, -4]}
    - {use: battlement, at: [20, 2], mirror: true, scale: 0.95}
    - {use: turret, at: [40, 3], mirror: true, scale: 0.8}
  crag:
    - {shape: "-100,62 -70,40 -52,30 -40,12 -29,-1 30,-1 38,10 52,14 80,34 120,62", ink: [rock, rock*0.7], texture: facets, grain: [7, 12], rough: 1.2}
    - {use: citadel, scale: 0.55}
    - {foliage: [0, 2.4, 30, 1.6], ink: grass*0.8, count: 40, width: 2}
    - {trees: [34, 13, 100, 54, 13], ink: pine, count: 18}
    - {trees: [-90, 58, -48, 29, 12], ink: pine, count: 11}
  torrent:
    - {shape: "-9,0 9,0 ~11.5,8 13,60 -13,60 ~-11.5,8", ink: black, alpha: 0.5, soft: 4}
    - {shape: "-7,0 7,0 ~9,6 11,60 -11,60 ~-9,6", ink: [foam*0.85, foam*1.1, foam*1.1], texture: mottle, grain: [1.3, 22], bite: 0.4}
    - {shape: "0,0 0.45,12 0,22 -0.45,12", at: [0, 4], ink: foam*1.15, stretch: 0.6, repeat: [26, 0, 1.3], jitter: [8, 3, 0.4]}
    - {mist: [0, 56, 34, 17], ink: foam, alpha: 0.9}
  bank:
    - {shape: "-204,74 ~-150,72 ~-112,78 -88,88 -70,102 -204,102", ink: [grass*0.7, grass*0.3], rough: 0.7}
    - {use: boulder, at: [-106, 84], scale: 0.7, inks: {rock: rock*0.7}}
    - {trees: [-200, 88, -128, 82, 76], ink: pine*0.85, count: 6}
  distance:
    - {ridge: [47, 26, 5], ink: "#8890c0", haze: 0.68}
    - {ridge: [56, 20, 4], ink: "#3c6468", haze: 0.5}
    - {mist: [0, 60, 260, 14], alpha: 0.7}

  # Dungeons. Several rooms share each scene, so the seed picks and moves these. `shine` colours what glows.
  spike:
    - {shape: "-5,-4 5,-4 2.6,6 1.6,14 0,24 -1.4,13 -3,7", ink: [rock*1.2, rock*0.9, rock*0.5], across: true, rough: 0.4}
  dripstone:
    - {shape: "-16,-4 16,-4 ~5,12 ~2,36 ~7,58 17,72 -17,72 ~-6,56 ~-2.6,34 ~-6,14", ink: [rock*1.3, rock, rock*0.4], across: true, texture: mottle, grain: [1.6, 14], bite: 0.35, rough: 0.5}
  stalagmites:
    - {use: spike, at: [-8, -2], turn: 180, repeat: [3, 8, 0], jitter: [3, 1, 0.55]}
  crystal:
    - {shape: "-2,0 -2.6,-11 0,-15 0.4,0", ink: [shine*1.15, shine*0.5], lit: self}
    - {shape: "0.4,0 0,-15 2.6,-11 2,0", ink: [shine*0.7, shine*0.25], lit: self}
  crystals:
    - {use: crystal, at: [2, 0], turn: 32, scale: 0.65, mirror: true, jitter: [1, 0, 0.35]}
    - {use: crystal, turn: -6, jitter: [1, 0, 0.2]}
    - {use: boulder, at: [0, 2], scale: 0.45, stretch: 1.5}
    - {glow: [0, -7, 48], ink: shine, power: 0.6}
  cave_mouth:
    - {shape: "-204,-4 204,-4 204,104 150,104 178,70 184,34 160,12 110,5 40,2 -40,6 -110,3 -158,14 -182,38 -174,72 -146,104 -204,104", ink: rock*0.3, rough: 2}
    - {use: spike, at: [-170, 4], repeat: [13, 28, 0], scale: 0.75, jitter: [13, 2, 0.6], inks: {rock: rock*0.3}}
  chain:
    - {line: "0,-30 0,30", ink: iron*1.2, width: 0.6}
    - {line: [0, 0, 1, 1.7], at: [0, -6], ink: steel*0.6, width: 0.6, repeat: [9, 0, 4.5]}
    - {line: "0,31 0,34 ~3.6,35 ~3,40 ~-2.4,40 -2.4,36.6", ink: steel*0.7, width: 1.1}
  ladder:
    - {line: "-4,0 -1,-62 / 5,0 8,-62", ink: pale*0.85, width: 1.3}
    - {line: "-4,-5 5,-5", ink: pale*0.7, repeat: [10, 0.3, -6]}
  pick:
    - {line: "-4,0 3,-22", ink: pale, width: 1.2}
    - {shape: "-6,-22 ~3,-28 12,-18 ~3,-23", ink: steel*0.8}
  rubble:
    - {use: boulder, at: [-2, -4], scale: 0.9, jitter: [4, 1, 0.2]}
    - {use: boulder, at: [-14, 0], scale: 0.55, repeat: [4, 9, 0], jitter: [3, 1, 0.4]}
  stores:
    - {use: crate, at: [-7, 0], scale: 1.3}
    - {use: crate|barrel|sack, at: [10, 1], scale: 1.1}
    - {use: crate|sack|jug|candle, at: [-6, -14.3]}
  drift:
    - {arch: [-22, -50, 44, 50], ink: rock*0.4, texture: facets, grain: [5, 6], bite: 0.4, rough: 1.2}
    - {arch: [-14, -40, 28, 36], ink: black, soft: 3}
    - {shape: "-10,-10 10,-10 22,1 -22,1", ink: [black, dirt*0.6]}
    - {use: timbers, at: [0, -20], scale: 0.36, stretch: 1.2, inks: {oak: oak*0.55, beam: beam*0.55}}
  boarded_drift:
    - {use: drift}
    - {line: "-23,-36 23,-31 / -23,-19 24,-23 / -21,-8 20,-41", ink: pale*0.8|pale*0.65, width: 3, texture: mottle, grain: [12, 1]}
  seam:
    - {line: "-26,-18 -12,-27 -4,-26 8,-37 26,-42 / -4,-26 10,-22", ink: cream*0.8, width: 1.1, rough: 0.7}
    - {use: pick|ladder, at: [12, 1]}
    - {use: rubble, at: [-10, 1], scale: 0.8}
  fall:
    - {use: rubble, scale: 1.6}
    - {line: "-22,0 16,-50", ink: [oak, beam], width: 4, texture: mottle, grain: [2, 10]}
  prop:
    - {line: "0,70 1,8", ink: [oak*1.2, oak*0.7], width: 5.6, texture: mottle, grain: [1.2, 16], bite: 0.4}
    - {line: "2,25 15,11", ink: oak*0.8, width: 3, mirror: true}
    - {box: [-3, 23, 7, 1.6], ink: iron}
  hung_lantern:
    - {line: "0,-30 0,0", ink: black, width: 0.5}
    - {use: lantern}
    - {glow: [0, 18, 100], ink: "#ffb868", power: 1.05}
  drowned_way:
    - {arch: [-80, -4, 160, 70], ink: rock*0.65, texture: facets, grain: [9, 9], bite: 0.4, rough: 1.5}
    - {arch: [-46, 14, 92, 50], ink: rock*0.4, texture: facets, grain: [5, 5], bite: 0.4, rough: 1}
    - {arch: [-21, 29, 42, 30], ink: ["#020808", "#0c2828"], lit: self, rough: 0.7}
    - {use: timbers, at: [0, 43], scale: 0.4, stretch: 1.7, turn: 3, inks: {oak: oak*0.5, beam: beam*0.5}}
    - {use: timbers, at: [0, 40], scale: 0.72, stretch: 1.8, turn: -4, inks: {oak: oak*0.8}}
    - {use: timbers, at: [0, 39], scale: 1.12, stretch: 2.1, turn: 2}
    - {use: weed, at: [-60, 10], repeat: [12, 11, 0.3], jitter: [5, 0, 0.6]}
    - {glow: [0, 66, 150], ink: "#58c8c0", power: 1.05}
    - {use: hung_lantern, at: [44, 15], jitter: [12, 2, 0], scale: 0.8}
  weed:
    - {shape: "-2,0 2,0 1.4,7 0.6,3 0,12 -0.8,4 -1.5,6", ink: green*0.9|grass*0.7}
  flotsam_barrel:
    - {shape: "-9,0 -8,-4.6 ~0,-9 9,-3 9,0", ink: [pale, beam], texture: blocks, grain: [30, 1.8]}
    - {line: "-4.6,-6 -5.4,0 / 5,-5 4.6,0", ink: iron*0.6}
    - {line: "-14,0 ~0,2.4 14,0", ink: foam*0.7, width: 0.4}
  flotsam_plank:
    - {shape: "-14,-1 10,-3.4 14,-2 -10,1", ink: [pale, oak]}
    - {line: "-18,0.6 ~0,3 18,-1", ink: foam*0.7, width: 0.4}
  drip:
    - {line: "0,-50 0,-44 / 0,-31 0,-27 / 0,-14 0,-9", ink: foam*0.6, width: 0.35, lit: self, alpha: 0.6}
    - {line: [0, 0, 5, 0.8], ink: foam*0.8, width: 0.35}
  spill:
    - {shape: "-2,0 2,0 ~4,6 4.6,34 -4,34 ~-3,6", ink: [foam*0.7, foam], texture: mottle, grain: [0.8, 12], bite: 0.55, alpha: 0.8}
    - {foliage: [0, 34, 8, 1], ink: foam, count: 14}
  toadstool:
    - {shape: "-3.4,0 ~0,-12 -1.6,-26 2,-26 ~4,-12 3.6,0", ink: [cream, cream*0.45], texture: mottle, grain: [1, 10]}
    - {oval: [0, -25, 15, 3], ink: [shine*0.7, shine*1.25], lit: self}
    - {shape: "-16,-25 ~-13,-37 0,-37 ~13,-37 16,-25 ~0,-29", ink: [shine*0.22, shine*0.6], lit: self}
    - {oval: [0, 0, 1.2, 0.7], at: [-8, -31.6], ink: shine*1.3, lit: self, repeat: [5, 4, 0], jitter: [1, 2.4, 0.4]}
    - {glow: [0, -22, 44], ink: shine, power: 0.6}
  bellcap:
    - {line: "0,0 ~4,-14 0,-30", ink: cream*0.8, width: 1.5}
    - {shape: "-7,-27 ~-6,-40 0,-41 ~6,-40 7,-27 ~0,-24", ink: [shine*0.3, shine*0.6, shine*1.15], lit: self}
    - {glow: [0, -28, 30], ink: shine, power: 0.55}
  bracket:
    - {shape: "-6,0 ~0,-4.6 6,0 ~0,1.6", ink: [shine*0.3, shine], lit: self, repeat: [3, 1, 4], jitter: [3, 0.5, 0.3]}
  mote:
    - {oval: [0, 0, 0.4], ink: shine, lit: self}
  cog:
    - {spokes: [17, 22, 0, 360], count: 18, width: 3.4, ink: rust*0.85}
    - {spokes: [0, 17, 10, 370], count: 6, width: 2.4, ink: rust*0.7}
    - {line: [0, 0, 17], ink: [rust*1.2, rust*0.65], width: 4, texture: mottle, grain: [3, 3], bite: 0.4}
    - {oval: [0, 0, 4.4], ink: [rust*1.2, rust*0.6]}
    - {oval: [0, 0, 1.8], ink: steel*0.8}
  gearing:
    - {line: "-16,70 0,36 16,70 / 42,70 42,20", ink: beam, width: 4}
    - {use: cog, at: [0, 36], scale: 1.35, inks: {rust: rust|bronze*0.8}}
    - {use: cog, at: [41, 22], scale: 0.75, turn: 8, inks: {rust: steel*0.65|rust}}
    - {use: cog, at: [-37, 53], scale: 0.6, inks: {rust: steel*0.65|bronze*0.8}}
  treadwheel:
    - {spokes: [0, 33, 6, 366], at: [0, 36], count: 12, width: 1.8, ink: oak|oak*1.2}
    - {spokes: [27, 37, 0, 360], at: [0, 36], count: 28, width: 1.5, ink: oak}
    - {line: [0, 36, 33], ink: [pale, oak*0.7], width: 2.6}
    - {line: [0, 36, 26], ink: [pale*0.9, oak*0.7], width: 1.8}
    - {line: "-18,71 0,36 18,71", ink: beam, width: 4}
    - {use: cog, at: [0, 36], scale: 0.45}
  pump:
    - {line: "-26,56 -42,56 -42,-4", ink: rust*0.75, width: 4.6}
    - {box: [-45.4, 10, 6.8, 1.8], ink: rust*1.1, repeat: [3, 0, 17]}
    - {line: "-20,14 -20,38 / 30,22 30,72", ink: steel*0.8, width: 1.4}
    - {line: "-4,70 5,18 14,70 / -1,52 11,52", ink: oak, width: 3.4}
    - {line: "-24,13 34,23", ink: [pale, oak], width: 4.6, texture: mottle, grain: [14, 1]}
    - {oval: [5, 18, 2.4], ink: iron}
    - {box: [-30, 36, 20, 35], ink: [verdigris*0.7, verdigris*1.3, verdigris*0.8, verdigris*0.35], across: true, texture: mottle, grain: [2, 9], bite: 0.4}
    - {box: [-31.6, 35, 23.2, 2.6], ink: [rust, rust*1.3, rust*0.5], across: true, repeat: [3, 0, 15.6]}
    - {box: [24, 44, 12, 12], ink: [stone, stone*0.5], across: true}
  works:
    - {use: gearing|treadwheel, at: [-48, 0], jitter: [12, 0, 0]}
    - {use: pump, at: [76, 0], jitter: [12, 0, 0]}
    - {use: cog, at: [160, 52], jitter: [10, 4, 0.2]}
    - {use: pump|gearing, at: [-156, 8], scale: 0.88}
    - {use: hung_lantern, at: [12, 20], jitter: [6, 5, 0]}
    - {glow: [-90, 30, 110], ink: "#6898b0", power: 0.7}
    - {glow: [100, 36, 70], ink: flame, power: 0.5}
  works_flipped:
    - {use: works, stretch: -1}
  rack:
    - {box: [-24, -54, 48, 54], ink: black, alpha: 0.45}
    - {use: shelf|dry_goods, at: [0, -38], repeat: [3, 0, 16], scale: 1.1}
    - {box: [22, -55, 2.6, 55], ink: oak, mirror: true}
    - {box: [-26, -56, 52, 2.4], ink: pale*0.8}
  dry_goods:
    - {use: crate|sack|sack|jug, at: [-15, 0], repeat: [4, 10, 0], scale: 0.75, jitter: [0.6, 0, 0.15]}
    - {box: [-21, 0, 42, 1.4], ink: oak}
  crate_stack:
    - {use: crate, at: [-18, 0], scale: 1.5, repeat: [3, 18.4, 0], inks: {pale: pale|pale*0.8|pale*1.15}}
    - {use: crate, at: [-9, -16.5], scale: 1.4, repeat: [2, 18.4, 0], inks: {pale: pale|pale*0.8|pale*1.15}}
    - {use: crate|sack|barrel, at: [0, -32], scale: 1.15, jitter: [7, 0, 0]}
  barrel_stack:
    - {use: barrel, at: [-17, 0], scale: 1.2, repeat: [3, 17, 0]}
    - {use: barrel, at: [-8.5, -19], scale: 1.15, repeat: [2, 17, 0]}
  web:
    - {spokes: [0, 44, 0, 360], count: 12, width: 0.35, ink: silk}
    - {use: web_ring, scale: 0.2}
    - {use: web_ring, scale: 0.36}
    - {use: web_ring, scale: 0.54}
    - {use: web_ring, scale: 0.75}
    - {use: web_ring}
  web_ring:
    - {line: "31,8 ~24,14 23,23 ~14,24 8,31 ~0,28 -8,31 ~-14,24 -23,23 ~-24,14 -31,8 ~-28,0 -31,-8 ~-24,-14 -23,-23 ~-14,-24 -8,-31 ~0,-28 8,-31 ~14,-24 23,-23 ~24,-14 31,-8 ~28,0 31,8", ink: silk*0.9, width: 0.4}
  veil:
    - {shape: "-40,-2 40,-2 ~22,10 16,36 ~8,16 -4,24 ~-12,12 -24,30 ~-26,8", ink: silk, alpha: [0.45, 0.12]}
    - {line: "-40,-2 ~-26,8 -24,30 -27,70 / 40,-2 ~22,10 16,36 22,70 / -30,6 ~0,20 26,10 / -24,30 ~-12,12 -4,24 ~8,16 16,36", ink: silk*0.8, width: 0.3}
  cocoon:
    - {line: "0,-50 0,0", ink: silk, width: 0.45}
    - {shape: "0,-1 ~5,3 ~6,14 ~3,22 0,24 ~-4,21 ~-6,9 ~-3,2", ink: [silk*1.1, silk*0.85, silk*0.4], across: true}
    - {line: "-3,4 4,7 -5,10 5,13 -4,16 3,19", ink: silk*0.55, width: 0.4}
  death_head:
    - {shape: "0,-6.4 ~3.4,-6.4 ~3.4,-2.2 1.8,-1.8 1.6,0 -1.6,0 -1.8,-1.8 ~-3.4,-2.2 ~-3.4,-6.4", ink: cream*0.95|cream*0.8}
    - {oval: [1.25, -3.4, 0.9], ink: black, mirror: true}
    - {shape: "0,-2.6 0.5,-1.4 -0.5,-1.4", ink: black}
  bones:
    - {line: "-10,-0.6 2,-2.6 / -4,-3 9,-0.5 / 3,-0.6 11,-1.6", ink: cream*0.75, width: 0.9}
    - {use: death_head, jitter: [6, 0, 0.1]}
  skulls:
    - {use: death_head, at: [-6.4, 0], repeat: [3, 6.4, 0], jitter: [0.4, 0, 0.1]}
  skeleton:
    - {line: "-6,-1 4,-1 8,-3 12,-0.6 12.4,-3", ink: cream*0.8, width: 0.9}
    - {line: "0,0 ~-1.4,-3 0.6,-4.4", at: [-4.6, 0], ink: cream*0.9, width: 0.7, repeat: [4, 1.8, 0]}
    - {use: death_head, at: [-8, -0.4], scale: 0.85, turn: -25}
  urns:
    - {use: jug, at: [-4, 0], repeat: [2, 9, 0], jitter: [1, 0, 0.25]}
  vigil:
    - {use: candle, at: [-3, 0], repeat: [3, 3, 0], jitter: [0.5, 0, 0.35], scale: 0.85}
    - {glow: [0, -8, 66], ink: "#ffb868", power: 0.9}
  niche:
    - {arch: [-13, -11, 26, 11], ink: [black, stone*0.3]}
    - {use: bones|skulls|skeleton|skeleton|urns}
    - {box: [-14, 0, 28, 1.4], ink: stone*1.05}
  vault:
    - {arch: [-37, 16, 74, 54], ink: [stone*0.4, stone*0.7], texture: blocks, grain: [6, 3]}
    - {use: niches|niches|ossuary|descent}
    - {spokes: [37, 43, 180, 360], at: [0, 53], count: 15, width: 8, ink: stone|stone*0.85|stone*1.1}
  niches:
    - {use: niche, at: [0, 34]}
    - {use: niche, at: [-15, 49], repeat: [2, 30, 0]}
    - {use: niche, at: [-15, 64], repeat: [2, 30, 0]}
  ossuary:
    - {use: niche, at: [0, 36]}
    - {shape: "-34,70 ~-14,50 0,46 ~14,50 34,70", ink: cream*0.25}
    - {use: death_head, at: [-3.4, 52], repeat: [2, 6.8, 0]}
    - {use: skulls, at: [0, 57], stretch: 1.1}
    - {use: skulls, at: [10, 62], mirror: true}
    - {use: skulls|bones, at: [-20, 68], repeat: [3, 20, 0]}
  descent:
    - {arch: [-15, 31, 30, 39], ink: ["#040608", "#18342c"], lit: self}
    - {spokes: [15, 19, 180, 360], at: [0, 46], count: 9, width: 5.4, ink: stone*0.9|stone*0.75}
    - {use: death_head, at: [0, 31]}
    - {use: bones|urns, at: [25, 69], mirror: true, scale: 0.9}
  island:
    - {shape: "-40,1 -26,-5 -14,-7 -8,-22 -3,-27 3,-15 9,-18 15,-7 30,-4 42,1", ink: rock*0.6, texture: facets, grain: [5, 8], bite: 0.4, rough: 0.8}
    - {use: crystals, at: [22, -4], scale: 0.6}
  jetty:
    - {box: [-34, -9, 1.8, 15], ink: beam, repeat: [4, 15, 0]}
    - {box: [-38, -6, 54, 2], ink: pale*0.8, texture: blocks, grain: [3, 4]}
    - {line: "12,-4 12,-30 20,-30", ink: oak, width: 1.2}
    - {use: lantern, at: [19, -30], scale: 0.8}
    - {glow: [19, -16, 56], ink: flame}
    - {use: boat, at: [42, 3], scale: 0.8, inks: {cloth: oak}}
  shores:
    - {use: jetty, at: [70, 63], jitter: [30, 0, 0]}
    - {use: stalagmites, at: [-130, 74], repeat: [2, 26, 3], jitter: [12, 0, 0.3], inks: {rock: rock*0.4}}
  shores_flipped:
    - {use: shores, stretch: -1}
  brick_ring:
    - {oval: [0, 0, 50], ink: [brick*0.6, brick*0.85], texture: blocks, grain: [7, 3], bite: 0.36}
    - {spokes: [49, 57, 150, 390], count: 44, width: 4.3, ink: brick|brick*1.2|brick*0.8}
  drain:
    - {use: brick_ring, at: [0, 52], scale: 0.88}
    - {use: brick_ring, at: [3, 53], scale: 0.62, inks: {brick: brick*0.7}}
    - {use: brick_ring, at: [6, 54], scale: 0.42, inks: {brick: brick*0.48}}
    - {oval: [8, 54, 14], ink: ["#b8d0a0", "#486850"], lit: self}
    - {line: "0,40 0,66", at: [-2, 0], ink: black, width: 0.9, repeat: [6, 4, 0]}
    - {line: "-6,48 22,48 / -6,57 22,57", ink: black, width: 0.9}
    - {use: weed, at: [-14, 10], repeat: [5, 7, 0], jitter: [3, 1, 0.6]}
    - {glow: [8, 48, 125], ink: "#b0d098", power: 0.95}
    - {box: [-5, 0, 10, 66], at: [66, 0], ink: [brick*1.2, brick*0.55], across: true, texture: blocks, grain: [5, 3], repeat: [3, 66, 0], mirror: true}
    - {use: outfall|outfall|rungs, at: [99, 30], repeat: [2, 66, 0], mirror: true, jitter: [6, 4, 0.1]}
  rungs:
    - {line: "-5,-1.4 -5,0 5,0 5,-1.4", at: [0, -26], ink: steel*0.7, width: 0.9, repeat: [10, 0, 6.4]}
    - {shape: "-8,-38 8,-38 18,36 -14,36", ink: "#c8d8b0", alpha: [0.25, 0], soft: 3, lit: self}
    - {glow: [0, -16, 60], ink: "#b0c8b0", power: 0.7}
  outfall:
    - {shape: "-7,4 7,4 11,36 -10,36", ink: green*0.5, alpha: 0.6, soft: 2}
    - {spokes: [7, 11, 0, 360], count: 14, width: 3.6, ink: brick*1.2|brick*0.9}
    - {oval: [0, 0, 7], ink: black}
    - {use: spill, at: [0, 4]}
    - {glow: [0, 8, 56], ink: "#d8b888", power: 0.55}
  broken_tower:
    - {shape: "-15,0 -14,-54 -9,-54 -9,-50 -4,-50 -4,-54 0,-53 2,-44 7,-42 8,-34 14,-31 15,0", ink: [stone, stone*1.2, stone*0.85, stone*0.45], across: true, texture: blocks, grain: [4.6, 2.6], bite: 0.28, rough: 0.4}
    - {arch: [-7, -40, 3, 8], ink: black*2, repeat: [2, 6, 17]}
    - {foliage: [-9, -9, 6, 11], ink: grass*0.8, count: 50, width: 1.4}
  broken_keep:
    - {shape: "10,0 10,-40 16,-36 18,-28 23,-26 23,0", ink: stone*0.5, texture: blocks, grain: [3, 2.6]}
    - {line: "-14,-38 2,-55 12,-42 / -4,-49 4,-38", ink: beam, width: 1.3}
    - {shape: "-19,0 -19,-50 -14,-50 -13,-44 -7,-42 -5,-35 2,-33 5,-40 11,-43 11,0", ink: [stone*1.15, stone*0.8], texture: blocks, grain: [4.6, 2.6], bite: 0.28, rough: 0.4}
    - {arch: [-13, -30, 4, 8], ink: black*2, repeat: [2, 13, 3]}
    - {foliage: [4, -8, 7, 9], ink: grass*0.8, count: 50, width: 1.4}
  toll_fort:
    - {shape: "-104,0 -98,-9 -88,-11 -84,-21 -72,-23 -70,-28 -30,-28 -30,0 / 30,0 30,-27 50,-27 54,-18 64,-16 69,-7 78,-9 82,-19 96,-21 100,-10 110,0", ink: [stone*0.85, stone*0.6], texture: blocks, grain: [5, 2.6], bite: 0.3, rough: 0.6}
    - {shape: "-26,0 -26,-40 -20,-40 -20,-36 -14,-36 -14,-40 -8,-40 -6,-35 6,-33 10,-37 26,-36 26,0", ink: [stone, stone*0.75], texture: blocks, grain: [5, 2.6], bite: 0.3}
    - {arch: [-11, -26, 22, 26], ink: [black, pine*0.6]}
    - {line: "0,-24 0.6,-13", at: [-7, 0], ink: rust*0.7, width: 0.7, repeat: [5, 3.5, 0], jitter: [0, 1.4, 0]}
    - {spokes: [11, 14.4, 180, 360], at: [0, -15], count: 9, width: 4, ink: stone*1.15|stone*0.95}
    - {use: broken_tower|broken_keep, at: [-40, 1], scale: 1.05, jitter: [2, 0, 0.1]}
    - {use: broken_tower|broken_keep, at: [38, 1], scale: 0.8, jitter: [2, 0, 0.15]}
    - {use: rubble, at: [68, 2], scale: 0.7, repeat: [2, -150, 1], jitter: [6, 0, 0.2], inks: {rock: stone}}
    - {line: "-17,7 -17,-4", ink: oak, width: 2}
    - {line: "-21,-4 14,6", ink: cream*0.85, width: 1.5}
    - {line: "-13,-1.7 -9,-0.55", ink: red, width: 1.6, repeat: [3, 9, 2.57]}
    - {glow: [0, -4, 44], ink: flame, lit: night, power: 0.8}
  toll_fort_flipped:
    - {use: toll_fort, stretch: -1}
  pillar:
    - {box: [-5.5, -72, 11, 72], ink: [stone*0.8, stone*1.25, stone*0.8, stone*0.4], across: true, texture: blocks, grain: [20, 6]}
    - {shape: "-9,-58 9,-58 6,-53 -6,-53 / -6.6,-5 6.6,-5 8.6,0 -8.6,0", ink: [stone*1.2, stone*0.55], across: true}
  stump:
    - {shape: "-5.5,0 -5.5,-28 -2,-31 1,-25 5.5,-22 5.5,0", ink: [stone*0.8, stone*1.25, stone*0.8, stone*0.4], across: true, texture: blocks, grain: [20, 6]}
    - {use: rubble, at: [6, 2], scale: 0.6, inks: {rock: stone}}
  lancet:
    - {shape: "-10,36 -10,12 ~-9,2 0,-3 ~9,2 10,12 10,36", ink: stone*1.1}
    - {shape: "-7.4,34 -7.4,12 ~-6.6,4 0,0 ~6.6,4 7.4,12 7.4,34", ink: ["#6890c0", "#c8d8d8"], lit: sky}
    - {trees: [-3, 34, 3, 34, 17], ink: pine, count: 2}
    - {line: "0,0 0,19 / -7,13 0,9 7,13", ink: stone*0.6, width: 1.1}
    - {glow: [0, 22, 40], ink: "#90b0e0", lit: sky, power: 0.5}
  breach:
    - {shape: "-18,-2 22,-2 17,12 9,16 7,30 -3,36 -9,24 -15,19", ink: ["#6890c0", "#c8d8d8"], lit: sky, rough: 1.2}
    - {line: "-22,3 20,10 / -8,-2 3,16", ink: beam, width: 2}
    - {glow: [0, 22, 50], ink: "#90b0e0", lit: sky, power: 0.5}
  rag:
    - {shape: "-8,0 8,0 8,27 5,21 3,33 0,25 -3,30 -5,22 -8,35", ink: [cloth, cloth*0.55], across: true, texture: mottle, grain: [2, 12]}
    - {shape: "0,6 4,12 0,18 -4,12", ink: ochre*0.9}
    - {line: "-10,0 10,0", ink: beam, width: 1.2}
  campfire:
    - {use: blaze, scale: 1.1}
    - {use: boulder, at: [-14, 3], scale: 0.3, repeat: [5, 7, 0], jitter: [1, 0.6, 0.2]}
    - {line: "-15,2 0,-32 15,2", ink: black*2, width: 1.1}
    - {use: stool|sack|barrel|crate, at: [32, 1], mirror: true, jitter: [6, 1, 0.1]}
    - {glow: [0, -14, 150], ink: "#ff9c50", power: 1.35}
  cold_brazier:
    - {fire: [0, -20, 4.4, 14], ink: [shine*0.45, shine*0.8, "#e8fcff"], count: 4}
    - {shape: "-7,-21 7,-21 ~5,-16 1.2,-15 1.2,-3 5,0 -5,0 -1.2,-3 -1.2,-15 ~-5,-16", ink: [verdigris, iron*0.5], across: true}
    - {glow: [0, -26, 60], ink: shine, power: 0.75}
  sentinel:
    - {arch: [-14, -58, 28, 58], ink: [black, stone*0.4]}
    - {shape: "-8,-5 -6,-28 -9,-30 ~-9,-39 -3,-40 ~-5,-48 0,-51 ~5,-48 3,-40 ~9,-39 9,-30 6,-28 8,-5", ink: [stone*1.3, stone, stone*0.5], across: true}
    - {line: "-2.4,-44.6 2.4,-44.6 / 0,-44.6 0,-41", ink: black, width: 0.9}
    - {line: "0,-33 0,-6 / -4,-28 4,-28 / -7,-34 0,-31 7,-34", ink: stone*0.45, width: 1.2}
    - {box: [-11, -5, 22, 5], ink: [stone*1.2, stone*0.6]}
  hoard:
    - {shape: "-16,0 ~-6,-4 0,-8 ~7,-3 17,0", ink: [bronze*1.5, bronze*0.8], texture: paving, grain: [1.4, 0.8], bite: 0.4}
    - {use: jug|death_head|plate, at: [8, -1], jitter: [4, 0, 0.2]}
    - {glow: [0, -4, 22], ink: pane, power: 0.6}
  effigy:
    - {shape: "-24,0 -24,-3 -14,-5 ~-8,-9 -3,-7 -1,-11 1,-6 18,-4 21,-4 23,-8 25,0", ink: [cream*1.05, stone*0.7]}
    - {oval: [-20, -5.4, 3.8, 3.4], ink: [cream*1.05, stone*0.8]}
    - {shape: "-22,-9 -28,-10.6 -25.6,-7.4 -29,-5.6 -25.6,-4.4 -28,-1.4 -22,-2", ink: bronze*1.5}
  menhir:
    - {use: shadow, scale: 0.8}
    - {shape: "-6,0 -6.6,-17 -4,-29 2,-31 5.4,-22 6.4,0", ink: [rock*1.25, rock*0.95, rock*0.45], across: true, texture: mottle, grain: [3, 4], bite: 0.3, rough: 0.6}
    - {use: tuft, at: [-4, 1], repeat: [2, 8, 0], jitter: [2, 0, 0.3]}
  leaning_menhir:
    - {use: menhir, turn: 9, scale: 0.85, at: [0, 1]}
  barrow:
    - {shape: "-96,2 ~-64,-6 ~-38,-36 0,-36 ~40,-36 ~66,-6 100,2", ink: [grass*1.1, grass*0.85, grass*0.45], across: true, texture: mottle, grain: [8, 2.4]}
    - {use: boulder, at: [24, 2], scale: 0.36, repeat: [6, 10, 0], mirror: true, jitter: [2, 0.4, 0.3]}
    - {box: [-9, -18, 18, 20], ink: black}
    - {box: [-6, -12, 12, 14], ink: ["#000000", "#184838"], lit: self, soft: 2}
    - {use: menhir, at: [11, 2], scale: 0.68, mirror: true}
    - {shape: "-19,-17 -17,-23 4,-25 18,-22 19,-17", ink: [rock*1.25, rock*0.7], rough: 0.5}
    - {line: "-8,-20.6 ~-6,-24 -4,-20.6 ~-2,-17.6 0,-20.6 ~2,-24 4,-20.6 ~6,-17.6 8,-20.6", ink: rock*0.5, width: 0.5}
    - {glow: [0, -6, 40], ink: "#70e8b8", lit: night, power: 0.8}
    - {use: menhir|leaning_menhir, at: [52, 6], repeat: [3, 34, -1], mirror: true, jitter: [9, 2, 0.3]}
  eggs:
    - {oval: [0, -3, 3.2, 3.6], at: [-6, 0], ink: [silk*1.1, silk*0.5], repeat: [4, 4, 0], jitter: [1, 2, 0.3]}
  roof_light:
    - {shape: "-18,-2 -6,-2 30,68 -12,68", ink: "#b8c8f0", alpha: [0.4, 0.2, 0.04], soft: 3, lit: self}
    - {glow: [6, 52, 100], ink: "#c0c8e8", power: 0.8}
  lair:
    - {arch: [-42, 8, 84, 60], ink: ["#0c1014", "#485c54"], lit: self, rough: 2}
    - {use: web, at: [-78, 26], scale: 0.8, turn: 12, repeat: [2, 160, 6], jitter: [8, 8, 0.25], inks: {silk: silk*0.8}}
    - {use: web, at: [0, 34], stretch: 1.2, jitter: [4, 2, 0.1]}
    - {use: cocoon, at: [0, 26], jitter: [26, 8, 0.15]}
    - {glow: [0, 34, 150], ink: "#a0b8b0", power: 0.85}
  tunnel_bays:
    - {use: seam|fall|boarded_drift, at: [-148, 67], repeat: [2, 296, 0]}
    - {use: seam|seam|fall|boarded_drift, at: [-74, 67], repeat: [2, 148, 0]}
    - {use: drift, at: [0, 67]}
    - {use: prop, at: [-185, 0], repeat: [6, 74, 0]}
    - {box: [-240, 6, 480, 6], ink: [oak*1.1, beam], texture: mottle, grain: [16, 1.2], bite: 0.4}
    - {use: hung_lantern, at: [-62, 15], repeat: [2, 126, 0], jitter: [10, 2, 0]}
  store_bays:
    - {use: rack|crate_stack|barrel_stack, at: [-180, 70], repeat: [3, 60, 0]}
    - {use: rack, at: [0, 70]}
    - {use: crate_stack|barrel_stack, at: [60, 70]}
    - {use: rack|crate_stack, at: [120, 70], repeat: [2, 60, 0]}
    - {box: [-152, 0, 4, 70], ink: beam, repeat: [6, 60, 0]}
  hall_bays:
    - {use: lancet|rag, at: [-165, 6], repeat: [3, 132, 0], scale: 1.1}
    - {use: lancet|rag|breach, at: [-99, 2], repeat: [3, 132, 0], scale: 1.1}
    - {use: pillar|pillar|stump, at: [-198, 69], repeat: [7, 66, 0]}
  crypt_bays:
    - {use: vault, at: [-172, 0], repeat: [5, 86, 0]}
    - {box: [-6, 52, 12, 19], at: [-215, 0], ink: [stone*1.1, stone*0.6], across: true, repeat: [6, 86, 0]}
    - {box: [-8, 50, 16, 3], at: [-215, 0], ink: stone*1.1, repeat: [6, 86, 0]}
    - {use: vigil, at: [-43, 50], repeat: [2, 86, 0]}
    - {use: vigil|death_head, at: [-129, 50], repeat: [2, 258, 0]}
  burial:
    - {shape: "-42,67 -36,12 36,12 42,67", ink: [black, stone*0.45]}
    - {spokes: [17, 25, 180, 360], at: [0, 42], count: 13, width: 1.2, ink: bronze}
    - {line: "-43,67 -37,12 37,12 43,67", ink: stone*1.1, width: 5, texture: blocks, grain: [12, 8]}
    - {use: sentinel, at: [88, 68], mirror: true, scale: 0.95}
    - {use: sentinel|hung_rag, at: [134, 68], repeat: [2, 46, 0], mirror: true, scale: 0.95}
    - {box: [-50, 68, 100, 4], ink: [stone*1.2, stone*0.5]}
    - {box: [-41, 65, 82, 3.4], ink: [stone*1.3, stone*0.6]}
    - {box: [-30, 51, 60, 14], ink: [stone*0.7, stone], texture: mottle, grain: [5, 4], bite: 0.2}
    - {arch: [-26.5, 54, 8, 9], ink: stone*0.45, repeat: [5, 11.2, 0]}
    - {box: [-33, 48, 66, 3.4], ink: [cream, stone*0.8]}
    - {use: effigy, at: [1, 48], scale: 1.1}
    - {use: cold_brazier, at: [58, 70], mirror: true}
    - {use: hoard|urns|bones, at: [78, 73], mirror: true, jitter: [14, 0, 0.2]}
    - {shape: "-9,-2 9,-2 32,62 -32,62", ink: shine, alpha: [0.3, 0.14, 0], soft: 3, lit: self}
    - {glow: [0, 38, 80], ink: shine, power: 1.1}
  hung_rag:
    - {use: rag, at: [0, -56], scale: 1.15}

  # Country and town. Many places share each scene. A flipped figure is the same place seen from the other side.
  nothing: []
  crown:
    - {oval: [0, -33, 16, 12], ink: leaf*0.45, rough: 1}
    - {foliage: [10, -28, 11, 7], ink: leaf*0.85, count: 36, width: 2.5, jitter: [2, 2, 0]}
    - {foliage: [1, -40, 13, 9], ink: leaf, count: 54, width: 2.5, jitter: [3, 2, 0]}
    - {foliage: [-10, -29, 11, 7], ink: leaf*1.05, count: 42, width: 2.3, jitter: [2, 2, 0]}
  oak_tree:
    - {use: shadow, scale: 1.3}
    - {shape: "-4.4,0 ~-1.6,-4 ~-2,-16 -11,-26 ~-3,-21 -1,-18 0,-30 1.6,-18 ~4,-21 11,-26 ~2.4,-16 ~2,-4 5,0", ink: [oak*0.95, beam*0.6], across: true}
    - {use: crown, inks: {leaf: leaf|leaf|leaf*0.8|leaf*1.15}}
  birch:
    - {line: "0,0 ~1.6,-20 0,-44 / 0.6,-22 -6,-34 / 0.8,-26 6,-38", ink: cream*0.95, width: 1.4, texture: mottle, grain: [4, 1], bite: 0.6}
    - {foliage: [0, -38, 9, 15], ink: leaf*1.3|leaf*1.15|ochre*0.85, count: 110, width: 1.6}
  poplar:
    - {line: "0,0 0,-12", ink: beam, width: 1.6}
    - {shape: "0,-52 ~7,-34 ~6,-8 0,-6 ~-6,-8 ~-7,-34", ink: leaf*0.5, rough: 0.5}
    - {foliage: [0, -27, 5, 21], ink: leaf*0.9, count: 90, width: 1.8}
  fir:
    - {trees: [0, 0, 0, 0, 60], ink: pine}
  willow:
    - {shape: "-4,0 ~0,-12 -4,-30 3,-30 ~4,-12 5,0", ink: [oak*0.8, beam*0.6], across: true}
    - {foliage: [0, -34, 19, 9], ink: leaf*0.85, count: 70, width: 3}
    - {shape: "0,0 ~-3.4,6 -2.6,25 ~-1,8 1.4,0", at: [-17, -34], ink: leaf*1.3|leaf|leaf*1.1, repeat: [9, 1.7, -0.8], jitter: [1, 3, 0.3]}
    - {shape: "0,0 ~3.4,6 2.6,25 ~1,8 -1.4,0", at: [17, -34], ink: leaf*0.7|leaf|leaf*0.85, repeat: [9, -1.7, -0.8], jitter: [1, 3, 0.3]}
  snag:
    - {shape: "-3.6,0 ~-0.6,-8 -2,-18 -9,-25 -11,-35 -7.6,-26 -1,-22 2,-32 0.6,-44 3.8,-32 2,-19 10,-25 17,-26 10.4,-23.4 2,-15 ~1.6,-6 4.4,0", ink: [oak*0.7, beam*0.5], across: true, rough: 0.25}
    - {line: "-9,-25 -16,-27 -19,-32 / 2.6,-32 8,-38 / 10,-24.6 12,-33 / -1,-22 -4,-33", ink: beam*0.7, width: 0.55}
  bush:
    - {foliage: [0, -3.4, 9, 4], ink: leaf|leaf*0.8|leaf*1.15, count: 36, width: 2}
  blooms:
    - {foliage: [0, -3, 8, 3.4], ink: leaf*0.85, count: 22, width: 1.9}
    - {foliage: [0, -4.4, 8, 3.4], ink: petal*1.1, count: 22, width: 0.85}
  spires:
    - {shape: "0,-15 1.3,-6 0.2,-5 0.2,0 -0.2,0 -0.2,-5 -1.3,-6", at: [-5, 0], ink: [petal*1.25, petal, leaf*0.6], repeat: [5, 2.5, 0], jitter: [1, 0.5, 0.3]}
    - {foliage: [0, -1.4, 7, 1.8], ink: leaf*0.9, count: 14, width: 1.5}
  flowers:
    - {use: blooms|blooms|spires, inks: {petal: petal|primrose|violet|silk|poppy}}
  fern:
    - {shape: "0,0 ~-5,-10 -12,-4 ~-5,-6 / 0,0 ~-2,-12 -7,-11 ~-3,-8 / 0,0 ~0,-12 5,-12 ~2,-8 / 0,0 ~5,-10 12,-5 ~5,-6", ink: leaf*1.3|leaf|leaf*0.75, rough: 0.3}
  reeds:
    - {shape: "-0.5,0 ~-0.6,-10 -3.4,-16 ~0.2,-10 0.5,0 / 0.6,0 ~1,-8 4.6,-13 ~1.8,-7 1.6,0", at: [-6, 0], ink: grass*1.1|grass*0.7|straw*0.8, repeat: [6, 2.2, 0], jitter: [1.4, 0.6, 0.35]}
    - {use: bulrush, at: [-3, 0], repeat: [3, 3, 0], jitter: [1.5, 0, 0.25]}
  bulrush:
    - {line: "0,0 0.8,-20", ink: straw*0.6, width: 0.35}
    - {oval: [0.7, -16.6, 0.7, 2], ink: beam*1.2}
  ling:
    - {foliage: [0, -1, 13, 1.9], ink: heather*1.3|heather|heather*1.15|grass*0.8|straw*0.7, count: 26, width: 1.3}
  log:
    - {shape: "-18,0 -18,-6 17,-5 19,0", ink: [leaf, oak*0.8, beam*0.6], texture: mottle, grain: [12, 1], rough: 0.3}
    - {oval: [-18, -3, 1.8, 3], ink: pale}
    - {line: "4,-5 9,-11", ink: oak*0.7, width: 1.4}
  fence:
    - {line: "0,0 0.2,-8", at: [-18, 0], ink: oak|pale*0.7, width: 1.1, repeat: [5, 9, 0], jitter: [0.6, 0.3, 0.1]}
    - {line: "-20,-6 0,-5.5 20,-6.2 / -20,-2.8 0,-3 20,-2.6", ink: pale*0.85, width: 0.7}
  dyke:
    - {box: [-20, -6, 40, 6], ink: [stone*1.05, stone*0.6], texture: blocks, grain: [3.4, 1.7], bite: 0.4, rough: 0.4}
  hedge:
    - {foliage: [0, -3, 21, 2.6], ink: leaf*0.8, count: 60, width: 2.2}
  sheep:
    - {line: "-2,0 -2,-2 / 2,0 2,-2", ink: black*2, width: 0.6}
    - {oval: [0, -3.4, 3.8, 2.2], ink: [cream*1.1, cream*0.7], rough: 0.2}
    - {oval: [-4, -2.8, 1.1, 1.3], ink: black*3}
  flock:
    - {use: sheep, at: [14, 0], repeat: [2, 16, 0], mirror: true, jitter: [12, 2.5, 0.15]}
  birds:
    - {line: "-2,-0.4 ~-1,-1.2 0,0 ~1,-1.2 2,-0.6", ink: black*3, width: 0.35, repeat: [5, 7, -1], jitter: [4, 4, 0.3], haze: 0.2}
  heron:
    - {line: "0,0 0,-7 / 1.4,0 0.8,-7", ink: beam, width: 0.35}
    - {shape: "-2.6,-11 ~3,-12 5.4,-5.6 ~-2,-6", ink: [silk, steel*0.7]}
    - {line: "-1.8,-10 ~-4,-12.6 ~-0.4,-15 -2.6,-16.6", ink: silk, width: 0.9}
    - {shape: "-2.4,-17.2 -6.4,-16 -2.4,-16", ink: ochre}
  haystack:
    - {use: shadow}
    - {shape: "-9,0 ~-11,-12 0,-19 ~11,-12 9,0", ink: [straw*1.15, straw, straw*0.5], across: true, texture: mottle, grain: [0.9, 6], rough: 0.3}
    - {line: "0,-18 0.3,-23", ink: beam, width: 0.6}
  stooks:
    - {shape: "-3.6,0 -1,-6 -2.6,-9 2.6,-9 1,-6 3.6,0", at: [-13, 0], ink: [straw*1.3, straw*0.55], across: true, rough: 0.25, repeat: [3, 13, 0], jitter: [3, 1.5, 0.15]}
  scarecrow:
    - {line: "0,0 0.6,-20 / -8,-16.6 8,-15.4", ink: beam, width: 0.9}
    - {shape: "-6.6,-17.6 6.6,-16.6 6,-13 3,-14 3.6,-6 1,-8 -1,-6 -3,-7.4 -2.6,-14.4 -6,-13.6", ink: red*0.8|blue|green*0.8}
    - {oval: [0.6, -19.4, 2], ink: cream*0.9}
    - {shape: "-3.8,-20 -1,-21.4 0.6,-25 2.4,-21.2 5,-20.4", ink: beam}
  wain:
    - {use: shadow, scale: 1.4}
    - {arch: [-11, -19, 22, 10], ink: [straw*1.1, straw*0.7], texture: mottle, grain: [1, 4], rough: 0.4}
    - {box: [-12, -11, 24, 5.4], ink: oak, texture: blocks, grain: [30, 1.8]}
    - {line: "11,-7 25,0", ink: oak*0.8}
    - {spokes: [0, 5, 0, 360], at: [-1, -5], count: 8, width: 0.6, ink: pale}
    - {line: [-1, -5, 5], ink: beam, width: 1.1}
  signpost:
    - {line: "0,0 0.6,-24", ink: oak, width: 1.4}
    - {shape: "-10,-20 -7,-22.4 6,-22 6,-18.2 -7,-18 / -4,-16.4 8,-16.6 11,-14.4 8,-12.6 -4,-12.8", ink: pale*1.15}
  milestone:
    - {use: shadow, scale: 0.5}
    - {arch: [-3.4, -10, 6.8, 10], ink: [stone*1.25, stone*0.65], across: true}
    - {line: "-1.6,-6.4 1.6,-6.4 / -1.6,-4.4 1,-4.4", ink: stone*0.4, width: 0.5}
  wayside_shrine:
    - {line: "0,0 0,-14", ink: oak, width: 1.6}
    - {shape: "-3.4,-13 -3.4,-20 0,-23 3.4,-20 3.4,-13", ink: cream*0.85}
    - {use: slit, at: [0, -19.4], scale: 1.2}
    - {line: "-5,-19 0,-24 5,-19", ink: roof*0.8, width: 1.3}
  cairn:
    - {use: boulder, repeat: [2, 0.4, -5], scale: 0.7, stretch: 1.1, jitter: [1, 0, 0.1]}
    - {use: boulder, at: [0, -10], scale: 0.5}
    - {use: boulder, at: [0, -14.4], scale: 0.3}
  tor:
    - {shape: "-64,4 ~-30,-2 ~-20,-10 0,-10 ~24,-10 ~34,-2 68,4", ink: [grass*0.8, heather*0.8], texture: mottle, grain: [8, 2]}
    - {use: boulder, at: [-13, -6], scale: 1.2, stretch: 1.1, repeat: [2, 27, 1], jitter: [3, 1, 0.2]}
    - {use: boulder, at: [-4, -13], scale: 0.95, stretch: 1.4, repeat: [3, 1, -7], jitter: [4, 0, 0.15]}
    - {use: rubble, at: [30, 1], scale: 0.6, mirror: true, jitter: [10, 1, 0.3]}
  stone_ring:
    - {use: menhir, at: [-27, -3], scale: 0.65, repeat: [4, 18, 0], jitter: [3, 1, 0.2], haze: 0.1}
    - {use: menhir|leaning_menhir, at: [-42, 2], repeat: [4, 28, 0], jitter: [5, 1, 0.25]}
  well:
    - {use: shadow, scale: 1.4}
    - {line: "-9,-8 -9,-24 / 9,-8 9,-24 / -9,-19 12,-19 12,-16", ink: beam, width: 1.4}
    - {use: barrel, at: [0, -12], scale: 0.25}
    - {shape: "-9,-30 9,-30 14,-22 -14,-22", ink: roof|slate, texture: blocks, grain: [2.4, 1.6]}
    - {box: [-11, -9, 22, 9], ink: [stone*1.2, stone*0.6], across: true, texture: blocks, grain: [4.4, 2.3]}
    - {oval: [0, -9, 11.6, 1.8], ink: stone*1.15}
    - {oval: [0, -9, 9, 1], ink: black}
  maypole:
    - {line: "0,0 0,-42", ink: cream, width: 1.1}
    - {line: "0,-40 ~-4,-16 -15,-1 / 0,-40 ~-2,-16 -7,1 / 0,-40 ~2,-16 8,1 / 0,-40 ~4,-16 15,-1", ink: red*1.2|ochre*1.2|blue*1.3, width: 0.5}
    - {foliage: [0, -39, 4, 1.2], ink: leaf*1.2, count: 14}
  pond:
    - {oval: [0, 0, 31, 4.4], ink: dirt*0.6, rough: 0.4}
    - {oval: [0, 0.2, 28, 3.4], ink: ["#486c78", "#88acc0"], lit: sky}
    - {shape: "-2,0 -2.6,-2.6 -3.8,-2.8 -2,-3.8 -1,-1.6 2.8,-2 1.8,0", at: [-8, 0.6], ink: silk, repeat: [2, 13, 0], jitter: [5, 1, 0.1]}
    - {use: reeds, at: [25, 2], scale: 0.55}
  thatched:
    - {use: shadow, at: [4, 0], scale: 2.3}
    - {box: [7, -33, 4, 10], ink: stone*0.8, texture: blocks, grain: [2.4, 1.6]}
    - {mist: [12, -40, 6, 9], ink: silk, alpha: 0.5}
    - {box: [15, -15, 8, 15], ink: wall*0.5}
    - {box: [-19, -15, 34, 15], ink: [wall*0.7, wall*1.05, wall*0.9], texture: mottle, bite: 0.14}
    - {line: "-18.6,0 -18.6,-14 / 14.6,0 14.6,-14 / -6.6,0 -6.6,-14 / 3,0 3,-14", ink: beam|wall*0.8, width: 0.8}
    - {shape: "11,-28 16,-28 26,-13 17,-12", ink: thatch*0.7}
    - {shape: "-22,-12 ~-19,-25 -14,-28.6 13,-28.6 ~16,-22 18,-12 ~0,-13.4", ink: [thatch*1.45, thatch*1.05], texture: mottle, grain: [0.9, 7], rough: 0.25}
    - {line: "-14.4,-27.6 13.4,-27.6", ink: thatch*0.85, width: 1.8}
    - {use: window, at: [-12.6, -9.6], repeat: [2, 21.4, 0], scale: 0.9}
    - {arch: [-4.6, -10.5, 5.8, 10.5], ink: beam|green*0.6|blue*0.7|red*0.7}
    - {use: flowers|bush|nothing, at: [-15, 1], repeat: [2, 28, 0], scale: 0.55}
  cottage:
    - {use: thatched, inks: {wall: cream|cream|wall|rose|stone*1.1, thatch: thatch|thatch*1.15|thatch*0.85}}
  low_house:
    - {use: house, scale: 0.78}
  chapel:
    - {box: [-4, -16, 32, 16], ink: stone*0.9, texture: blocks, grain: [4, 2.2], bite: 0.22}
    - {shape: "0,-27 25,-27 30,-15 0,-15", ink: slate*1.1, texture: blocks, grain: [2.4, 1.6]}
    - {use: slit, at: [10, -12], repeat: [3, 6.6, 0], scale: 1.3}
    - {use: turret, at: [-4, 0], scale: 0.95}
  windmill:
    - {shape: "-9,0 -5.6,-28 5.6,-28 9,0", ink: [cream, wall*0.9, wall*0.45], across: true, texture: mottle, bite: 0.15}
    - {arch: [-6.6, -34, 13.2, 6.6], ink: thatch}
    - {arch: [-2, -7, 4, 7], ink: beam}
    - {use: slit, at: [0, -17]}
    - {spokes: [6, 23, -12, 348], at: [-1, -30], count: 4, width: 4.6, ink: cream, texture: blocks, grain: [2, 2]}
    - {spokes: [0, 24, -16, 344], at: [-1, -30], count: 4, width: 0.9, ink: beam}
  hamlet:
    - {use: cot, at: [-16, -3], repeat: [4, 11, 0], jitter: [3, 1.4, 0.2]}
    - {use: oak_tree|poplar, at: [27, 1], scale: 0.4, mirror: true, jitter: [5, 0, 0.3]}
  copse:
    - {use: oak_tree|oak_tree|poplar, at: [-16, 0], scale: 0.6, repeat: [3, 16, 0], jitter: [5, 1, 0.3]}
  spinney:
    - {trees: [-26, 3, 26, 3, 36], ink: pine, count: 8}
  far_wood:
    - {foliage: [0, 0, 24, 3], at: [-190, 0], ink: leaf*0.8, count: 26, width: 3.2, repeat: [11, 38, 0], jitter: [16, 1, 0.45]}
  far_pines:
    - {trees: [-204, 3, 204, 3, 14], ink: pine, count: 90}
  downs:
    - {shape: "-330,50 ~-250,30 ~-160,56 ~-70,30 ~20,54 ~120,34 ~220,56 330,40 330,80 -330,80", ink: "#8890c0", haze: 0.66, jitter: [110, 2, 0]}
    - {shape: "-330,46 ~-220,60 ~-130,40 ~-20,60 ~70,42 ~170,58 ~250,42 330,54 330,80 -330,80", ink: grass*0.9, haze: 0.48, jitter: [110, 2, 0]}
    - {mist: [0, 58, 260, 10], alpha: 0.5}
  low_peaks:
    - {ridge: [52, 13, 4], ink: "#8890c0", haze: 0.66}
    - {mist: [0, 56, 260, 10], alpha: 0.7}
  village_green:
    - {use: chapel|chapel|windmill|oak_tree, at: [0, 59], scale: 0.85, jitter: [40, 0, 0.1], haze: 0.2}
    - {use: cottage|cottage|oak_tree|low_house, at: [-175, 60], scale: 0.62, repeat: [8, 50, 0], jitter: [12, 0.6, 0.15], haze: 0.18}
    - {shape: "-8,60 0,60 ~-6,66 ~90,70 210,72 210,77 ~60,74 ~30,76 50,101 -20,101 ~0,76 ~-70,74 -210,77 -210,72 ~-60,70 ~-20,66", ink: [dirt*1.15, dirt*0.85], texture: mottle, grain: [8, 1.4], bite: 0.2, jitter: [6, 0, 0]}
    - {use: oak_tree|poplar|birch, at: [-112, 66], repeat: [2, 236, 0], scale: 1.1, jitter: [22, 0, 0.2], haze: 0.08}
    - {use: cottage|cottage|low_house, at: [-152, 69], repeat: [2, 68, -2], scale: 1.1, jitter: [9, 1, 0.12]}
    - {use: cottage|cottage|low_house, at: [92, 67], repeat: [2, 64, 2], scale: 1.15, jitter: [9, 1, 0.12]}
    - {use: fence|dyke|hedge, at: [120, 71], mirror: true, scale: 0.8, jitter: [10, 0, 0]}
    - {use: well|maypole|oak_tree, at: [34, 68], scale: 0.8, jitter: [10, 1, 0.1]}
    - {use: pond|wain|flock, at: [-40, 73], scale: 0.85, jitter: [10, 1, 0.1]}
    - {use: street_lamp, at: [58, 71], scale: 0.8, jitter: [6, 0, 0]}
  village_green_flipped:
    - {use: village_green, stretch: -1}
  furrows:
    - {shape: "-2,0 2,0 10,44 -10,44 / 8,0 12,0 60,44 40,44 / 18,0 22,0 110,44 90,44 / 28,0 32,0 160,44 140,44 / 38,0 42,0 210,44 190,44 / 48,0 52,0 260,44 240,44 / 58,0 62,0 310,44 290,44 / 68,0 72,0 360,44 340,44 / 78,0 82,0 410,44 390,44 / 88,0 92,0 460,44 440,44 / 98,0 102,0 510,44 490,44 / 108,0 112,0 560,44 540,44 / 118,0 122,0 610,44 590,44", ink: crop*0.68, mirror: true, rough: 0.45}
  cropland:
    - {box: [-204, 60, 408, 44], ink: [crop*1.1, crop*0.85], texture: mottle, grain: [1.2, 2.4], bite: 0.22}
    - {use: furrows, at: [0, 60.6], stretch: 1.9, jitter: [30, 0, 0]}
  patchwork:
    - {shape: "-40,0 30,-0.6 46,5 -30,5.6", at: [-210, 49], ink: straw|grass*1.2|dirt*0.9|grass*0.85, repeat: [8, 62, 0], jitter: [8, 0.5, 0], haze: 0.3}
    - {foliage: [0, 0, 30, 0.6], at: [-180, 54], ink: leaf*0.7, count: 26, width: 1.3, repeat: [7, 60, 0], jitter: [12, 0, 0], haze: 0.3}
    - {shape: "-50,0 50,0 36,8 -66,8", at: [-200, 54.6], ink: straw*1.05|grass*1.15|dirt*0.85|grass, texture: mottle, grain: [20, 0.8], bite: 0.2, repeat: [6, 88, 0], jitter: [6, 0, 0], haze: 0.18}
  byway:
    - {shape: "-2,54 2,54 ~-22,58 ~52,66 64,101 -60,101 ~16,68 ~-36,59", ink: [dirt*1.25, dirt*0.85], texture: mottle, grain: [8, 1.4], bite: 0.2}
    - {line: "-12,60 ~30,68 -24,101 / -8,60 ~42,67 30,101", ink: dirt*0.75, width: 0.8}
    - {use: fence|dyke|hedge, at: [62, 69], repeat: [2, 40, 0]}
    - {use: signpost|milestone|wayside_shrine, at: [-34, 73], jitter: [8, 1, 0.1]}
  byway_flipped:
    - {use: byway, stretch: -1}
  highway:
    - {shape: "-3,54 1,54 ~2,60 ~26,72 76,101 -76,101 ~-22,72 ~-13,59", ink: [dirt*1.25, dirt*0.85], texture: mottle, grain: [8, 1.4], bite: 0.2, rough: 0.3}
    - {line: "-3,59 ~-6,72 -34,101 / -1,59 ~8,72 34,101", ink: dirt*0.75, width: 0.8}
    - {use: poplar, at: [15, 58], scale: 0.3, mirror: true, jitter: [1, 0, 0.15], haze: 0.28}
    - {use: poplar, at: [32, 63], scale: 0.55, mirror: true, jitter: [2, 0, 0.15], haze: 0.16}
    - {use: poplar|poplar|birch, at: [62, 72], mirror: true, jitter: [4, 0, 0.15]}
    - {use: milestone, at: [40, 73]}
  crossroads:
    - {shape: "-3,54 2,54 ~-6,62 20,66 ~120,60 290,60 290,63 ~110,64 34,73 60,101 -50,101 -22,75 ~-110,70 -290,74 -290,68 ~-100,65 -14,66 ~-18,60", ink: [dirt*1.25, dirt*0.85], texture: mottle, grain: [8, 1.4], bite: 0.2}
    - {use: signpost, at: [36, 65], scale: 1.1}
    - {use: wain|wayside_shrine|cairn, at: [-46, 65], jitter: [10, 0, 0]}
  bole:
    - {shape: "-11,2 ~-4,-3 ~-5,-30 -4,-46 -19,-70 -15,-72 -2,-55 -2,-84 4,-84 4,-50 16,-66 18,-63 5,-40 ~4,-4 12,2", ink: [bark*0.9, bark*1.25, bark*0.7, bark*0.4], across: true, texture: mottle, grain: [1.2, 12], bite: 0.4}
  straight_bole:
    - {shape: "-7,2 ~-3.6,-2 -2.6,-90 2.6,-90 ~3.6,-2 7,2", ink: [bark, bark*1.25, bark*0.45], across: true, texture: mottle, grain: [1.4, 6], bite: 0.4}
    - {line: "-2,-38 -12,-47 / 2,-48 11,-58", ink: bark*0.7, width: 1.1}
  leaning_bole:
    - {use: bole, stretch: -0.8, turn: 6}
  woodland:
    - {use: bole|straight_bole, at: [-195, 58], scale: 0.7, stretch: 0.6, repeat: [24, 17, 0], jitter: [8, 0, 0.15], haze: 0.45}
    - {foliage: [0, 0, 30, 13], at: [-190, 14], ink: leaf, count: 44, width: 4, repeat: [9, 48, 0], jitter: [14, 6, 0.2], haze: 0.36}
    - {use: far_wood, at: [0, 56], haze: 0.34}
    - {box: [-204, 58, 408, 46], ink: [grass*0.95, grass*0.4], texture: mottle, grain: [11, 2], bite: 0.45, haze: 0.06}
    - {shape: "-3,58 3,58 ~-16,63 ~34,70 40,101 -36,101 ~8,72 ~-28,64", ink: [dirt, dirt*0.65], texture: mottle, grain: [6, 1.4], jitter: [50, 0, 0]}
    - {use: bole|straight_bole|leaning_bole|fir, at: [-180, 63], scale: 0.85, repeat: [10, 40, 0], jitter: [16, 1, 0.12], haze: 0.2}
    - {mist: [0, 58, 240, 10], alpha: 0.4}
    - {use: sunbeam, at: [-90, -4], stretch: 0.7, repeat: [3, 62, 0], jitter: [26, 0, 0]}
    - {use: bole|leaning_bole|straight_bole, at: [84, 73], scale: 1.35, repeat: [2, 70, 2], mirror: true, jitter: [24, 2, 0.2]}
    - {foliage: [0, 0, 32, 11], at: [-190, 2], ink: leaf*0.7|leaf*0.9|leaf*0.6, count: 110, width: 3, repeat: [9, 48, 0], jitter: [12, 6, 0.2]}
    - {use: log|boulder|menhir|log, at: [54, 71], mirror: true, scale: 0.8, jitter: [14, 3, 0.25]}
    - {use: fern|fern|bush|tuft, at: [44, 75], repeat: [8, 20, 0], mirror: true, jitter: [9, 4, 0.35]}
  verge:
    - {use: oak_tree|oak_tree|birch|fir|poplar, at: [8, 0], scale: 1.25, jitter: [10, 1, 0.2]}
    - {use: bush|boulder|bush|log, at: [-18, 2], repeat: [3, 20, 1], scale: 0.9, jitter: [6, 1, 0.3]}
  tussock:
    - {shape: "-26,1 ~-14,-3 0,-2.4 ~16,-3 28,1 ~0,3", ink: [grass*0.85, grass*0.4], texture: mottle, grain: [5, 1], rough: 0.4}
    - {use: reeds|reeds|tuft, at: [-12, 0], scale: 0.8, repeat: [3, 12, 0], jitter: [5, 0.5, 0.35]}
  stilt_hut:
    - {line: "0,0 0.4,-10", at: [-14, 0], ink: beam, width: 1.2, repeat: [6, 8, 0]}
    - {box: [-17, -9, 46, 1.6], ink: pale*0.7}
    - {use: thatched, at: [2, -9], scale: 0.7, inks: {wall: oak*1.2, thatch: thatch*0.85}}
  wisp:
    - {glow: [0, 0, 16], ink: "#80f0b8", lit: night, power: 1.3}
  swell:
    - {shape: "-150,34 ~-80,24 ~-40,-2 0,-2 ~44,-2 ~90,26 160,34 160,60 -150,60", ink: [grass*1.25, grass, grass*0.6], across: true, texture: mottle, grain: [14, 2.6], bite: 0.22}
    - {use: copse|copse|copse|spinney|spinney|broken_tower|cottage|cairn|nothing|nothing|nothing, at: [0, 0], scale: 0.42, jitter: [10, 0, 0.15]}
    - {line: "-62,16 ~-20,12 ~20,24 70,18", ink: leaf*0.55, width: 0.9, rough: 0.35, jitter: [6, 3, 0]}
    - {use: copse|spinney, at: [-40, 17], scale: 0.4, repeat: [2, 84, 5], jitter: [18, 2, 0.3]}
    - {use: bush, at: [-50, 19], scale: 0.4, repeat: [4, 32, 0], jitter: [12, 4, 0.4]}
  strand:
    - {shape: "-210,62 ~-130,60 ~-70,67 ~0,72 ~40,84 60,102 -210,102", ink: [dirt*1.3, dirt*0.9], texture: mottle, grain: [3, 1], bite: 0.25}
    - {line: "-96,64.6 ~-70,67 ~0,72 ~40,84 60,102", ink: foam, width: 0.6, rough: 0.3}
    - {shape: "-210,58 ~-140,56 ~-96,66 ~-84,76 -50,102 -210,102", ink: [grass, grass*0.5], texture: mottle, grain: [10, 2], rough: 0.5}
    - {use: cottage|willow|copse|fir, at: [-116, 63], jitter: [10, 0, 0.15]}
    - {use: willow|oak_tree|birch|fir, at: [-164, 72], scale: 1.4, jitter: [12, 1, 0.15]}
    - {use: landing, at: [13, 69], stretch: 1.3, jitter: [3, 0, 0]}
    - {use: boulder|boulder|log|tuft, at: [-84, 73], scale: 0.5, repeat: [3, 24, 1], jitter: [9, 2, 0.4]}
    - {use: reeds|reeds|boulder|heron, at: [112, 77], repeat: [4, 22, 0], jitter: [9, 3, 0.25]}
  strand_flipped:
    - {use: strand, stretch: -1}
  landing:
    - {box: [-34, -7, 1.8, 12], ink: beam, repeat: [4, 15, 0]}
    - {box: [-42, -4, 58, 2], ink: pale*0.9, texture: blocks, grain: [3, 4]}
    - {use: street_lamp, at: [12, -3], scale: 0.8}
    - {use: moored, at: [40, 2]}
  moored:
    - {use: boat, scale: 0.8, inks: {cloth: oak|blue*1.2|red|green}}
  sail:
    - {use: boat, inks: {cloth: oak}}
    - {shape: "-1,-46 ~16,-28 20,-10 -1,-9 / -3,-42 -3,-10 -20,-10", ink: [cream*1.1, ochre*0.9], across: true}
  bolts:
    - {box: [-4.4, -2.6, 8.8, 2.5], at: [-14, 0], ink: red|blue|green|ochre|cream*0.9|heather, repeat: [4, 9.4, 0]}
    - {box: [-4, -5.2, 8, 2.5], at: [-14, 0], ink: red|blue|green|ochre|cream*0.9|heather, repeat: [4, 9.4, 0], jitter: [0.6, 0, 0]}
    - {box: [-21, 0, 42, 1.4], ink: oak}
  books:
    - {box: [-1.1, -7, 2.2, 7], at: [-17, 0], ink: red*0.8|blue*0.9|green*0.8|oak*1.2|ochre*0.8, repeat: [13, 2.7, 0], jitter: [0.1, 0, 0.2]}
    - {box: [-21, 0, 42, 1.4], ink: oak}
  crockery:
    - {use: plate|jug|jug|mug, at: [-16, 0], repeat: [5, 8, 0], jitter: [0.6, 0, 0.12]}
    - {box: [-21, 0, 42, 1.4], ink: oak}
  wares:
    - {box: [-23, -54, 46, 54], ink: beam*0.7, texture: blocks, grain: [6, 60]}
    - {use: shelf|dry_goods|bolts|books|crockery, at: [0, -41], repeat: [3, 0, 12.5]}
    - {box: [-21, -13, 13, 5.4], ink: oak, repeat: [3, 14.4, 0]}
    - {box: [-21, -6.6, 13, 5.4], ink: oak*0.9, repeat: [3, 14.4, 0]}
    - {oval: [-14.5, -10.3, 0.7], ink: bronze*1.3, repeat: [3, 14.4, 0]}
    - {box: [21.4, -54, 2.4, 54], ink: oak, mirror: true}
    - {box: [-25, -56, 50, 2.4], ink: pale*0.85}
  scales:
    - {line: "0,0 0,-14 / -7,-12.4 7,-13.6 / -3,-0.4 3,-0.4", ink: bronze*1.3, width: 0.8}
    - {line: "-10,-5 -7,-12.4 -4,-5 / 4,-6.2 7,-13.6 10,-6.2", ink: bronze, width: 0.3}
    - {shape: "-10.6,-5 -3.4,-5 ~-7,-1 / 3.4,-6.2 10.6,-6.2 ~7,-2.2", ink: bronze*1.4}
  basket:
    - {foliage: [0, -7.4, 5.4, 1.8], ink: red*1.3|ochre*1.2|green*1.4, count: 18, width: 1.3}
    - {shape: "-7,-7 7,-7 5,0 -5,0", ink: [pale*1.1, oak], texture: blocks, grain: [2, 1.2]}
  counter:
    - {use: shadow, at: [0, 22], scale: 2, stretch: 2.8}
    - {box: [-54, 2, 108, 21], ink: [cloth*0.55, cloth*0.9], texture: blocks, grain: [6, 40]}
    - {box: [-54, 2, 3, 21], ink: beam, repeat: [4, 35, 0]}
    - {box: [-57, 0, 114, 3.2], ink: [pale*1.3, oak]}
    - {use: scales, at: [-26, 0], jitter: [12, 0, 0]}
    - {use: candle, at: [6, 0], jitter: [5, 0, 0]}
    - {use: basket|jug|bottle|cat, at: [26, 0], repeat: [2, 18, 0], scale: 0.9, jitter: [3, 0, 0.1]}
  daylit:
    - {use: casement}
    - {use: curtains|shutters|nothing}
    - {use: sunbeam}
  curtains:
    - {shape: "8,-4 19,-4 19,36 14,36 ~17,22 15,20 ~9,12", ink: [cloth*1.1, cloth*0.7], texture: mottle, grain: [1.2, 30], bite: 0.4, mirror: true}
    - {line: "-21,-4 21,-4", ink: beam, width: 1.1}
  shutters:
    - {box: [15.4, 2, 10, 30], ink: cloth*0.8, texture: blocks, grain: [3.3, 60], mirror: true}
  shop_floor:
    - {use: wares, at: [-22, 69], repeat: [3, 48, 0]}
    - {use: wares|rack|barrel_stack, at: [128, 69], repeat: [2, 54, 0]}
    - {use: door, at: [-158, 69], scale: 2.4, inks: {stone: beam}}
    - {use: stores|barrel|basket, at: [-104, 72], jitter: [8, 0, 0.1]}
    - {use: daylit, at: [-92, 18], scale: 0.9, jitter: [10, 0, 0]}
    - {use: counter, at: [30, 54], jitter: [22, 0, 0], inks: {cloth: oak*1.2|green|blue|red*0.9}}
    - {use: sack|basket|barrel, at: [-62, 76], repeat: [2, 180, 1], scale: 1.2, jitter: [6, 1, 0.1]}
    - {use: hung_lantern, at: [-2, 12], repeat: [2, 102, 0], jitter: [8, 3, 0]}
  shop_floor_flipped:
    - {use: shop_floor, stretch: -1}
  plastered:
    - {box: [-204, 0, 408, 70], ink: [wall*0.65, wall*0.95], texture: mottle, grain: [14, 10], bite: 0.16}
    - {box: [-204, 66, 408, 3], ink: beam}
    - {box: [-2, 0, 4, 69], at: [-190, 0], ink: beam, repeat: [5, 96, 0]}
  panelled:
    - {box: [-204, 0, 408, 70], ink: [wall*0.65, wall], texture: mottle, grain: [14, 10], bite: 0.14}
    - {box: [-204, 50, 408, 19], ink: oak*0.85, texture: blocks, grain: [6, 30]}
    - {box: [-204, 49, 408, 2], ink: beam}
  planked:
    - {box: [-204, 0, 408, 70], ink: [oak*0.8, pale*0.9], texture: blocks, grain: [70, 5.4]}
  stone_walled:
    - {box: [-204, 0, 408, 70], ink: [stone*0.65, stone], texture: blocks, grain: [10, 5], bite: 0.26}
  indoors:
    - {use: plastered|panelled|planked|stone_walled, inks: {wall: "wall|cream|rose|ochre|#a8b8a0|#a0b0c0"}}
    - {box: [-204, 69, 408, 32], ink: oak|oak*1.2|oak*0.85, texture: boards, grain: [9, 26]}
    - {box: [-204, 0, 408, 8], ink: [beam*0.5, beam*1.2], texture: mottle, grain: [20, 1.2]}
    - {box: [-204, 8, 408, 5], ink: black, alpha: [0.45, 0]}
    - {shape: "-3,5 3,5 4,0 -4,0", at: [-187, 0], ink: oak*0.8, repeat: [14, 29, 0]}
  bed:
    - {use: shadow, scale: 3}
    - {box: [-29, -17, 58, 8], ink: cream}
    - {oval: [-21, -18.4, 7, 3], ink: [cream*1.1, cream*0.8]}
    - {shape: "-13,-18.6 ~8,-20.6 29,-17.6 29,-5 -13,-5", ink: [cloth*1.2, cloth*0.65], texture: blocks, grain: [6, 4.6], bite: 0.2}
    - {box: [-15, -19, 5, 13], ink: cream*0.95}
    - {line: "-30,0 -30,-29 / 30,0 30,-22 / -30,-6 30,-6", ink: oak*0.75, width: 3}
    - {oval: [-30, -30, 2.2], ink: pale*0.9, repeat: [2, 60, 7]}
  chest:
    - {use: shadow, scale: 1.2}
    - {shape: "-12,0 -12,-10 ~-12,-15 -7,-15 7,-15 ~12,-15 12,-10 12,0", ink: [oak*1.3, oak*0.7], texture: blocks, grain: [40, 3]}
    - {line: "-7,0 -7,-15 / 7,0 7,-15 / -12,-9.6 12,-9.6", ink: iron*0.7, width: 1.1}
    - {box: [-1.2, -11, 2.4, 3.6], ink: bronze*1.3}
  hearth:
    - {shape: "-17,-62 17,-62 19,-32 23,-32 23,0 -23,0 -23,-32 -19,-32", ink: stone*0.95, texture: blocks, grain: [7, 4], bite: 0.36}
    - {arch: [-14, -24, 28, 24], ink: [black, "#3c1c10", "#8c4418"]}
    - {box: [-26, -33, 52, 3], ink: [pale, beam]}
    - {use: plate|jug|candle|bottle, at: [-16, -33], repeat: [4, 11, 0], jitter: [2, 0, 0.1]}
    - {use: blaze, at: [0, -1.6], scale: 0.8}
    - {glow: [0, -10, 80], ink: flame, power: 0.7}
  washstand:
    - {line: "-9,0 -9,-18 / 9,0 9,-18 / -9,-5 9,-5", ink: oak*0.75, width: 1.6}
    - {box: [-11, -20, 22, 4], ink: [pale, oak]}
    - {use: jug, at: [-4, -20], scale: 1.3}
    - {use: candle, at: [6, -20]}
    - {use: shelf|books|crockery, at: [0, -40], scale: 0.85}
  cloaks:
    - {box: [-13, -46, 26, 2], ink: oak*0.7}
    - {shape: "0,-45 ~4,-42 6,-18 ~0,-16 -5,-18 ~-4,-42", at: [-6, 0], ink: green*0.8|blue*0.8|red*0.7|dirt*0.7, texture: mottle, grain: [1.2, 24], repeat: [2, 12, 0], jitter: [1, 0, 0]}
    - {use: chest|basket|stool}
  lodging:
    - {use: door, at: [-106, 69], scale: 2.4, stretch: 0.8, jitter: [3, 0, 0], inks: {stone: beam}}
    - {use: hearth|washstand|cloaks, at: [-58, 70], jitter: [3, 0, 0]}
    - {use: shelf|books|crockery|nothing, at: [66, 32], jitter: [6, 3, 0]}
    - {oval: [0, 78, 38, 4.6], ink: red*0.65|blue*0.7|green*0.7|straw*0.7, texture: mottle, grain: [3, 1], jitter: [20, 0, 0]}
    - {use: bed, at: [64, 73], stretch: -1, jitter: [3, 0, 0]}
    - {use: cloaks|washstand|chest, at: [114, 71], jitter: [2, 0, 0]}
    - {use: daylit, at: [4, 17], scale: 0.85, jitter: [12, 1, 0.1]}
    - {use: table, at: [-4, 75], jitter: [4, 0, 0]}
    - {glow: [0, 50, 130], ink: "#ffc080", power: 0.6}
    - {shape: "-204,0 -132,0 -132,69 -204,101", ink: [beam*0.7, oak*0.8], across: true, texture: blocks, grain: [11, 120], mirror: true}
    - {line: "-132,0 -132,70 / -132,30 -108,6", ink: beam, width: 4, mirror: true}
  lodging_flipped:
    - {use: lodging, stretch: -1}
  tenement:
    - {box: [-25, -80, 50, 80], ink: [wall*0.85, wall*0.5], texture: mottle, grain: [8, 12], bite: 0.3}
    - {box: [-25, -29, 50, 29], ink: [brick*0.45, brick*0.75, brick*0.55], texture: blocks, grain: [5.4, 2.6], bite: 0.36}
    - {line: "-24,-80 -24,-30 / 24,-80 24,-30 / 0,-80 0,-30 / -24,-38 24,-38 / -24,-38 -14,-30 / 24,-38 14,-30 / -25,-60 25,-60", ink: beam*0.8, width: 1.6}
    - {box: [-27, -31, 54, 2.8], ink: beam}
    - {use: window, at: [12, -53], mirror: true, scale: 2}
    - {use: door, at: [-10, 0], scale: 1.2, jitter: [2, 0, 0], inks: {oak: oak|green*0.7|blue*0.7|red*0.7}}
    - {use: window|nothing|slit, at: [13, -21], scale: 1.7}
  warehouse:
    - {box: [-25, -80, 50, 80], ink: [brick*0.95, brick*0.55], texture: blocks, grain: [5.4, 2.6], bite: 0.34}
    - {box: [-8, -58, 16, 19], ink: oak*0.8|green*0.6|blue*0.6, texture: blocks, grain: [2.7, 30]}
    - {line: "-10,-58.6 10,-58.6 / -10,-38.6 10,-38.6 / -23,-80 -23,0", ink: beam*0.8, width: 1.5}
    - {use: slit, at: [16, -52], scale: 1.9, mirror: true}
    - {use: door|door|nothing, at: [-2, 0], scale: 1.3, stretch: 1.3}
    - {foliage: [17, -14, 6, 15], ink: leaf*0.7, count: 60, width: 1.5, jitter: [2, 0, 0.3]}
  lean_to:
    - {box: [-25, -36, 50, 36], ink: [brick*0.85, brick*0.5], texture: blocks, grain: [7, 3.2], bite: 0.34}
    - {use: door, scale: 1.25, jitter: [12, 0, 0]}
    - {box: [-25, -80, 50, 30], ink: wall*0.4, texture: blocks, grain: [6, 3]}
    - {use: window, at: [0, -64], scale: 1.6, jitter: [12, 0, 0]}
    - {shape: "-25,-51 25,-51 28,-33 -28,-33", ink: slate|roof*0.8, texture: blocks, grain: [3, 2]}
    - {box: [-25, -33, 50, 5], ink: black, alpha: [0.6, 0]}
  frontage:
    - {use: tenement|tenement|warehouse|lean_to, inks: {wall: wall|cream*0.9|rose|ochre*0.9|stone, brick: brick|stone|stone*0.85}}
  flank:
    - {shape: "16,18 46,-12 46,74 16,61", ink: [wall*0.6, wall*0.3], texture: mottle, grain: [4, 10]}
    - {line: "16,18 46,-12 / 16,44 46,40 / 23,11 23,64 / 33,1 33,68", ink: beam*0.7, width: 1.2}
    - {shape: "25.6,23 30.4,20 30.4,32 25.6,34 / 36,16 42.6,11 42.6,27 36,30 / 18,29 21,27 21,36 18,37", ink: pane, lit: night}
    - {shape: "36,50 42,50 42,72 36,69.6", ink: beam*0.5}
  washing:
    - {line: "-46,0 0,4 46,0", ink: beam, width: 0.35}
    - {shape: "-4,0 4,0 4.4,11 ~0,9.6 -3.6,11.4", at: [10, 3], ink: cream|silk|red|blue*1.3|ochre, repeat: [3, 12, -1], mirror: true, jitter: [3, 0, 0.35]}
  overpass:
    - {shape: "-46,12 46,12 46,46 ~38,26 0,26 ~-38,26 -46,46", ink: [stone*0.8, stone*0.5], texture: blocks, grain: [6, 3]}
    - {use: slit, at: [-14, 15], repeat: [3, 14, 0], scale: 1.5}
  trade_sign:
    - {line: "0,0 -17,0 / 0,7 -7,0 / -14,0 -14,3 / -7,0 -7,3", ink: iron*0.5, width: 0.7}
    - {box: [-16, 3, 11, 9], ink: red*0.8|green*0.8|blue*0.8}
    - {use: mug|jug|plate, at: [-10.6, 10.6]}
  back_lane:
    - {use: house|chapel|house, at: [-12, 61], repeat: [2, 22, 0], scale: 0.65, jitter: [4, 0, 0.15], haze: 0.28}
    - {use: flank, mirror: true, inks: {wall: wall|rose|stone|ochre}}
    - {use: washing|washing|overpass, at: [0, 8], scale: 0.95, jitter: [0, 4, 0]}
    - {use: frontage, at: [72, 74], repeat: [4, 53, 0], mirror: true, scale: 1.08, jitter: [0, 0.6, 0.03]}
    - {use: trade_sign, at: [45, 32], jitter: [0, 4, 0]}
    - {use: street_lamp, at: [-45, 75], scale: 1.5}
    - {oval: [0, 0, 11, 1], at: [-8, 70], ink: "#708898", lit: sky, rough: 0.3, repeat: [2, 16, 6], jitter: [8, 1, 0.3]}
    - {use: stores|barrel|sack|basket|crate|cat, at: [52, 77], scale: 0.8, repeat: [3, 48, 0], mirror: true, jitter: [14, 1, 0.15]}
  fountain:
    - {shape: "-2,-4 -1.2,-16 -8,-19 -9,-21 9,-21 8,-19 1.2,-16 2,-4 / -1,-21 0,-29 1,-21", ink: [stone*1.35, stone*0.7], across: true}
    - {line: "0,-28 ~5,-36 7,-21 / 8.6,-20 ~12,-17 12,-6", ink: foam*1.1, width: 0.6, mirror: true}
    - {box: [-19, -6, 38, 6], ink: [stone*1.3, stone*0.7], across: true, texture: blocks, grain: [6, 3]}
    - {box: [-20, -7, 40, 1.6], ink: stone*1.35}
  sundial:
    - {use: shadow, scale: 0.7}
    - {shape: "-5,0 -2,-3 ~-4,-7 -1.6,-13 -6,-15 -6,-16.4 6,-16.4 6,-15 1.6,-13 ~4,-7 2,-3 5,0", ink: [stone*1.35, stone*0.6], across: true}
    - {shape: "-3,-16.4 3,-21 2,-16.4", ink: bronze*1.2}
  arbour:
    - {line: "-12,0 -12,-22 ~-12,-35 0,-35 ~12,-35 12,-22 12,0", ink: cream*0.8, width: 1.3}
    - {use: blooms, at: [12, -2], scale: 0.6, stretch: 0.7, repeat: [6, 0, -4.6], mirror: true, jitter: [1, 0.5, 0.1]}
    - {use: blooms, at: [7, -29], scale: 0.7, repeat: [2, -6, -3], mirror: true}
  bench:
    - {line: "-11,0 -11,-13 / 11,0 11,-13", ink: beam, width: 1.2}
    - {line: "-13,-5.4 13,-5.4 / -12,-9 12,-9 / -12,-12 12,-12", ink: pale, width: 1.6}
  skeps:
    - {line: "-10,0 -10,-4 / 10,0 10,-4 / -13,-4 13,-4", ink: oak, width: 1.3}
    - {arch: [-10.5, -14, 9, 9.4], ink: [straw*1.2, straw*0.6], across: true, texture: blocks, grain: [30, 1.4], repeat: [2, 12, 0]}
    - {arch: [-7, -6.6, 2, 2], ink: black, repeat: [2, 12, 0]}
  topiary:
    - {line: "0,-5 0,-14", ink: beam}
    - {shape: "-4,-6 4,-6 2.8,0 -2.8,0", ink: [brick*1.2, brick*0.6], across: true}
    - {foliage: [0, -18, 5, 5.6], ink: leaf*0.9, count: 44, width: 1.7}
  fruit_tree:
    - {use: oak_tree, scale: 0.85}
    - {foliage: [0, -28, 17, 10], ink: petal*1.2, count: 60, width: 1}
  garden_wall:
    - {box: [-204, 41, 408, 20], ink: [brick*1.05, brick*0.7], texture: blocks, grain: [5, 2.3]}
    - {box: [-204, 39.6, 408, 1.8], ink: stone*1.2}
    - {foliage: [0, 0, 13, 7], at: [-170, 45], ink: leaf*0.85, count: 50, width: 1.6, repeat: [6, 68, 0], jitter: [22, 4, 0.3]}
  yew_hedge:
    - {box: [-204, 42, 408, 19], ink: [leaf*0.85, leaf*0.4], texture: mottle, grain: [2, 1.6], bite: 0.5, rough: 0.6}
    - {oval: [0, 39, 4.6], at: [-180, 0], ink: [leaf*0.95, leaf*0.6], texture: mottle, grain: [2, 1.6], bite: 0.4, rough: 0.4, repeat: [9, 45, 0]}
  palings:
    - {use: far_wood, at: [0, 54], haze: 0.12}
    - {shape: "-1.2,61 -1.2,49 0,47 1.2,49 1.2,61", at: [-202, 0], ink: cream*0.9|cream*0.8, repeat: [90, 4.5, 0], jitter: [0.2, 0.5, 0]}
    - {line: "-204,52 204,52", ink: cream*0.7}
  garden_walk:
    - {shape: "-8,60 8,60 44,101 -44,101", ink: stone*1.15|dirt*1.2, texture: paving, grain: [4.4, 1.3]}
    - {use: door, at: [0, 60.4], scale: 1.05, inks: {oak: oak|green|blue}}
    - {use: flowers, at: [22, 63], repeat: [12, 17, 0], mirror: true, scale: 0.85, jitter: [4, 0.6, 0.25]}
    - {use: fountain|sundial|arbour|arbour, at: [0, 70], scale: 1.1}
    - {use: fruit_tree|birch|fruit_tree|willow, at: [124, 69], mirror: true, scale: 1.2, jitter: [26, 1, 0.2]}
    - {use: bench|skeps|topiary, at: [66, 70], mirror: true, jitter: [14, 0, 0.1]}
    - {use: street_lamp, at: [38, 70], stretch: -1, scale: 0.85}
    - {use: flowers, at: [38, 79], repeat: [9, 21, 0], mirror: true, scale: 1.15, jitter: [6, 2, 0.25]}

  # Footing for the people in a scene that is mostly water.
  ledge:
    - {shape: "-48,1 46,1 49,7 -44,7", ink: [rock*0.5, rock*0.25], texture: facets, grain: [6, 6], rough: 0.7}
    - {shape: "-48,1.4 -38,-2 -4,-3 38,-2.4 47,1.4 8,3.4 -26,3", ink: [rock*1.05, rock*0.8], texture: mottle, grain: [8, 1.2], rough: 0.4}
  duckboards:
    - {box: [-56, -3, 2, 13], ink: beam, repeat: [5, 27, 0], jitter: [1, 1, 0]}
    - {shape: "-58,-1 58,-1 61,2.4 -61,2.4", ink: pale*0.9, texture: blocks, grain: [4, 8], bite: 0.4}
    - {box: [-61, 2.4, 122, 1.6], ink: beam*1.2}

  # Fortunes. They lie over any scene of any module, so they use no ink or figure that a module is likely to replace.
  fortune_burnt:
    - {mist: [0, 0, 300, 44], ink: "#181414", alpha: 0.75}
    - {mist: [0, 46, 420, 110], ink: "#282020", alpha: 0.3}
    - {mist: [168, 30, 66, 70], ink: "#181414", alpha: 0.95, mirror: true}
    - {mist: [0, 0, 22, 18], at: [146, 48], ink: "#787074", alpha: 0.7, repeat: [4, -7, -14], mirror: true, jitter: [6, 2, 0.2]}
    - {use: fortune_wreck, at: [158, 74], mirror: true, jitter: [6, 1, 0.14]}
    - {oval: [0, 0, 26, 3], at: [-110, 79], ink: "#100c0c", alpha: 0.7, soft: 2, repeat: [5, 55, 0], jitter: [14, 2, 0.3]}
  fortune_wreck:
    - {shape: "14,0 14,-46 17,-40 19,-54 22,-47 22,0 / -14,0 -15,-27 -13,-23 -11,-33 -9,-27 -8,0 / 36,0 36,-66 39,-60 42,-72 44,0", ink: ["#1c1818", "#443430"], texture: blocks, grain: [3, 2.4], bite: 0.5, rough: 0.4}
    - {line: "-34,-2 30,-38 / 44,-52 8,-44 / 4,-20 44,-6", ink: "#2c2424", width: 4, texture: mottle, grain: [3, 2], bite: 0.5, rough: 0.5}
    - {line: "-20,-9 -10,-14.4 / 2,-21 9,-25.6 / 18,-32 17,-22 / -11,-20 -11.6,-12 / 40,-44 39,-34", ink: ["#ffa040", "#b83010"], width: 0.6, rough: 0.35, lit: self}
    - {shape: "-54,6 -36,-3 -22,-6 -6,-13 10,-10 26,-17 52,-14 52,30 -40,30", ink: ["#484040", "#141010"], texture: facets, grain: [5, 3], bite: 0.5, rough: 1.2}
    - {oval: [0, 0, 0.9, 0.5], at: [-30, -1], ink: "#ff7a24|#c03810|#ffc050", lit: self, repeat: [24, 2.8, -0.4], jitter: [3, 3.4, 0.5]}
    - {fire: [-4, -11, 4, 9], ink: ["#c8401c", "#f88c28", "#ffcc58"], count: 3}
    - {oval: [0, 0, 0.35], at: [-4, -18], ink: "#ffb050", lit: self, repeat: [14, -0.8, -2.6], jitter: [16, 3, 0.4]}
    - {glow: [-4, -12, 48], ink: "#ff6428", power: 0.8}
  fortune_boarded:
    - {mist: [0, 40, 460, 130], ink: "#383c48", alpha: 0.42}
    - {mist: [190, 30, 90, 90], ink: "#14161c", alpha: 0.8, mirror: true}
    - {use: fortune_hoarding, at: [164, 76], mirror: true, jitter: [5, 0, 0.08]}
    - {shape: "-3,0 -1,-1.6 3,-1 2,0.8", at: [-100, 77], ink: "#a09880|#706858", repeat: [8, 29, 0], jitter: [12, 3, 0.4]}
  fortune_hoarding:
    - {shape: "0,14 0,-38 2,-41 4,-39 6.4,-42 6.4,14", at: [-22, 0], ink: "#70665c|#5c544c|#80766c", texture: mottle, grain: [1.2, 14], bite: 0.4, repeat: [9, 7.6, -2], jitter: [0.3, 4, 0.04]}
    - {line: "-33,-33 40,-10 / -31,-11 40,-42", at: [0.6, 1.2], ink: "#201c1c", width: 5.4}
    - {line: "-33,-33 40,-10 / -31,-11 40,-42", ink: "#a8987c|#948468", width: 5, texture: mottle, grain: [14, 1], bite: 0.4}
    - {oval: [0, 0, 0.7], at: [-19, -28.6], ink: "#282424", repeat: [3, 23, 7.2]}
    - {oval: [0, 0, 0.7], at: [-19, -16.2], ink: "#282424", repeat: [3, 23, -10]}
    - {line: "-46,4 -22,-24", ink: "#70665c", width: 3.4}
    - {line: "42,-62 -22,-80 / 42,-50 8,-80", ink: "#847864", width: 4.6, texture: mottle, grain: [14, 1], bite: 0.4}
    - {glow: [-8, -28, 60], ink: "#8894a8", power: 0.45}
  fortune_rebuilt:
    - {use: fortune_scaffold, at: [158, 77]}
    - {use: fortune_scaffold, at: [-168, 79], stretch: -1, scale: 0.9}
    - {line: "178,9 118,5 / 140,6.4 140,24", ink: "#805c34", width: 1.7}
    - {line: "121,6 121,27 / 113,34 121,27 129,33", ink: "#d8c8a0", width: 0.5}
    - {line: "106,35 136,33", ink: ["#d0ac70", "#785430"], width: 2.8}
    - {box: [0, 0, 30, 2.4], at: [104, 76], ink: ["#d0ac70", "#785430"], repeat: [4, 0, -2.5], jitter: [2.4, 0, 0]}
  fortune_scaffold:
    - {shape: "-14,4 -14,-12 -6,-12 -6,-20 4,-20 4,-28 16,-28 16,-40 46,-40 46,4", ink: ["#a86c50", "#704838"], texture: blocks, grain: [6, 3], bite: 0.35}
    - {line: "-18,-2 10,-27 / 10,-29 -18,-52 / 10,-29 38,-52 / 38,-2 10,-27", ink: "#906c40", width: 1}
    - {line: "0,8 0.6,-70", at: [-17.4, 0], ink: "#382818", width: 2.8, repeat: [3, 28, 0]}
    - {line: "0,8 0.6,-70", at: [-18, 0], ink: "#b08850", width: 1.7, repeat: [3, 28, 0]}
    - {box: [-26, -27, 74, 1.8], ink: "#382818", repeat: [2, 0, -24]}
    - {box: [-26, -29, 74, 2.6], ink: ["#d0ac70", "#785430"], repeat: [2, 0, -24]}
    - {line: "-2,-1.6 2,1.6 / 2,-1.6 -2,1.6", at: [-17.7, -27.6], ink: "#584430", width: 0.7, repeat: [3, 28, 0]}
    - {line: "-36,4 -27,-36 / -29,4 -20,-36", at: [0.7, 0], ink: "#382818", width: 1.6}
    - {line: "-36,4 -27,-36 / -29,4 -20,-36", ink: "#b89458", width: 1.1}
    - {line: "-35,-1 -28,-1", ink: "#c89c60", width: 0.9, repeat: [7, 1.12, -5]}
    - {shape: "13,-51 36,-51 37,-36 ~26,-40 14,-33", ink: ["#e0dccc", "#a8a494"], across: true}
    - {shape: "-9,-35 -2,-35 -3,-29 -8,-29", ink: ["#a8b0b8", "#585c68"], across: true}
    - {use: fortune_lamp, at: [-8, -50.4]}
  fortune_lamp:
    - {line: "0,0 0,3", ink: "#282420", width: 0.4}
    - {oval: [0, 5.4, 2.2, 2.6], ink: ["#fff0c0", "#ffb050"], lit: self}
    - {box: [-1.4, 2.4, 2.8, 1], ink: "#484038"}
    - {glow: [0, 10, 54], ink: "#ffd098", power: 0.36}
  fortune_thriving:
    - {use: fortune_swag, at: [-150, 3], repeat: [4, 100, 0]}
    - {use: fortune_swag, at: [168, 11], turn: 20, mirror: true}
    - {use: fortune_lamp, at: [150, 15], mirror: true}
    - {use: fortune_plenty, at: [156, 77], mirror: true, jitter: [5, 1, 0.1]}
  fortune_swag:
    - {line: "-50,0 ~0,14 50,0", ink: "#584838", width: 0.45}
    - {use: fortune_pennant, at: [5, 6.9], mirror: true}
    - {use: fortune_pennant, at: [15, 6.3], turn: -5, mirror: true}
    - {use: fortune_pennant, at: [25, 5.2], turn: -8, mirror: true}
    - {use: fortune_pennant, at: [35, 3.5], turn: -11, mirror: true}
    - {use: fortune_pennant, at: [45, 1.3], turn: -14, mirror: true}
  fortune_pennant:
    - {shape: "-3.2,0 3.2,0 0,7.4", ink: "#d84840|#f0c050|#4888c8|#f0e8d0|#58a860"}
  fortune_plenty:
    - {oval: [4, 1, 42, 3], ink: "#100c0c", alpha: 0.5, soft: 2}
    - {use: fortune_crate, at: [4, 0], repeat: [2, 21, 0]}
    - {use: fortune_crate, at: [15, -17]}
    - {foliage: [15, -36, 8, 2.6], ink: "#68a848", count: 30, width: 2}
    - {foliage: [15, -38, 8, 2.6], ink: "#f8d860|#f8a0b8", count: 14, width: 1.1}
    - {foliage: [-3, -18.4, 3, 1.2], ink: "#f8a838", count: 9, width: 1.7}
    - {foliage: [-19, -12, 8, 2.2], ink: "#e85040|#f8a838|#a0c850", count: 34, width: 1.8}
    - {use: fortune_crate, at: [-19, 2], scale: 0.76, stretch: 1.25}
    - {glow: [-4, -18, 44], ink: "#ffd098", power: 0.35}
  fortune_crate:
    - {box: [-10, -17, 20, 17], ink: "#906838|#805830", texture: blocks, grain: [40, 4.2]}
    - {line: "-9,0 -9,-16 9,-16 9,0 / -9,-1 9,-1 / -9,-1 9,-16", ink: "#c09860", width: 2}

scenes:
  inn:
    gloom: "#584440"
    daylight: 0.3
    motion: [embers, motes]
    ambience: tavern
    floor: [24, 130, 79]
    stature: 42
    layers:
      - {box: [-200, 0, 400, 54], ink: [wall*0.7, wall], texture: mottle, grain: [14, 10], bite: 0.14}
      - {box: [-200, 52, 400, 19], ink: oak*0.85, texture: blocks, grain: [6, 30]}
      - {box: [-200, 51, 400, 2], ink: beam}
      - {box: [-200, 70, 400, 31], ink: oak, texture: boards, grain: [9, 26]}
      - {box: [-192, 0, 5, 71], ink: beam, repeat: [3, 60, 0]}
      - {line: "-130,27 -146,10 / -129,27 -114,10 / -70,27 -85,10 / -69,27 -54,10 / 44,27 59,10 / 43,27 28,10", ink: beam, width: 3}
      - {box: [41, 0, 5, 71], ink: beam}
      - {use: casement, at: [-99.5, 19], scale: 0.95}
      - {use: jug, at: [-109, 49.5], scale: 0.9}
      - {foliage: [-109, 41, 3.4, 2.4], ink: red*1.3, count: 20, width: 0.8}
      - {use: door, at: [-160, 71], scale: 2.3, inks: {stone: beam}}
      - {shape: "-38,0 14,0 18,34 21,34 21,72 -45,72 -45,34 -42,34", ink: stone, texture: blocks, grain: [8, 4.4], bite: 0.36}
      - {arch: [-32, 41, 40, 31], ink: [black, "#3c1c10", "#8c4418"], texture: blocks, grain: [5, 2.4]}
      - {spokes: [20, 24, 186, 354], at: [-12, 61], count: 11, width: 5.3, ink: stone*1.05|stone*0.9|stone*0.8}
      - {box: [-48, 32, 72, 3.6], ink: [pale, beam]}
      - {box: [-45, 35.6, 66, 3], ink: black, alpha: [0.5, 0]}
      - {use: plate, at: [-20, 32], repeat: [3, 8, 0], scale: 1.1}
      - {use: candle, at: [-39, 32], repeat: [2, 54, 0]}
      - {use: jug, at: [-31, 32], repeat: [2, 38, 0]}
      - {line: "0,22 ~7,21 ~11,16 10,12 / 5,20.6 5,15.6 / 8.6,18 14,16", at: [-12, 0], ink: cream, width: 0.9}
      - {line: "0,22 ~7,21 ~11,16 10,12 / 5,20.6 5,15.6 / 8.6,18 14,16", at: [-12, 0], stretch: -1, ink: cream, width: 0.9}
      - {shape: "-15,19.5 -9,19.5 -10,23.5 -12,25 -14,23.5", ink: beam}
      - {box: [-49, 71, 74, 3], ink: stone*0.8, texture: blocks, grain: [10, 3]}
      - {use: blaze, at: [-12, 69.5], scale: 1.2}
      - {glow: [-12, 60, 105], ink: flame, power: 0.85}
      - {box: [46, 10, 154, 44], ink: oak*0.7, texture: blocks, grain: [7, 60], bite: 0.25}
      - {use: shelf, at: [69, 27], repeat: [2, 0, 13], scale: 0.95}
      - {use: shelf, at: [144, 25], repeat: [2, 42, 0], scale: 0.95}
      - {use: cask, at: [137, 43], repeat: [3, 22, 0], scale: 0.88}
      - {box: [52, 55, 148, 24], ink: [oak*0.6, oak*1.1], texture: blocks, grain: [6, 40]}
      - {box: [52, 55, 3, 24], ink: beam, repeat: [5, 34, 0]}
      - {box: [49, 52, 151, 3.4], ink: [pale*1.25, oak]}
      - {use: mug, at: [62, 52.4], repeat: [3, 27, 0], jitter: [5, 0, 0], scale: 1.15}
      - {use: candle, at: [103, 52.4]}
      - {use: stool, at: [72, 82], repeat: [4, 31, 0], scale: 1.7, stretch: 0.8}
      - {box: [-200, 0, 400, 7], ink: beam*0.5}
      - {box: [-200, 6, 400, 5], ink: [beam*1.3, beam*0.8], texture: mottle, grain: [20, 1.2]}
      - {box: [-200, 11, 400, 5], ink: black, alpha: [0.45, 0]}
      - {shape: "-3,6.4 3,6.4 4,0 -4,0", at: [-187, 0], ink: oak*0.8, repeat: [14, 29, 0]}
      - {line: "105,8 105,14", ink: iron, width: 1.2}
      - {use: bell, at: [105, 14], scale: 1.3, inks: {bronze: "#94743e"}}
      - {line: "108,37.8 106,33.4 108.4,30.4 105.6,26.6 106.6,23", ink: black, width: 0.8}
      - {glow: [100, 30, 62], ink: "#ffc880", power: 0.85}
      - {use: candle, at: [148, 52.4]}
      - {glow: [140, 46, 60], ink: flame, power: 0.55}
      - {glow: [-150, 40, 50], ink: flame, power: 0.35}
      - {use: herbs, at: [-62, 10], repeat: [3, 6.5, 0], jitter: [1, 0, 0.2]}
      - {use: lantern, at: [32, 11], scale: 1.1}
      - {oval: [-10, 83, 36, 5.6], ink: ochre*0.7}
      - {oval: [-10, 83, 33, 4.6], ink: red*0.65, texture: mottle, grain: [3, 1]}
      - {use: table, at: [-86, 79], scale: 1.15}
      - {use: barrel, at: [33, 74], scale: 1.1}
      - {use: cat, at: [-25, 81], scale: 1.15, stretch: -1}
      - {use: sunbeam, at: [-99, 20]}
      - {glow: [-68, 66, 42], ink: "#ffe8b0", lit: sky, power: 0.7}

  cellar:
    gloom: "#444458"
    daylight: 0.04
    motion: [motes]
    ambience: room
    floor: [-30, 90, 76]
    stature: 38
    layers:
      - {box: [-200, 0, 400, 74], ink: stone*0.9, texture: blocks, grain: [9, 4.4], bite: 0.36}
      - {arch: [-122, 12, 80, 62], ink: [stone*0.25, stone*0.6], texture: blocks, grain: [6, 3], repeat: [4, 96, 0]}
      - {spokes: [40, 46, 180, 360], at: [-82, 52], count: 17, width: 7.3, ink: stone|stone*0.85|stone*1.1, repeat: [4, 96, 0]}
      - {box: [-200, 73, 400, 28], ink: stone*0.7, texture: paving, grain: [11, 2.2]}
      - {shape: "-200,30 -134,30 -72,76 -200,76", ink: stone*0.75, texture: blocks, grain: [9, 4.5]}
      - {arch: [-168, 2, 24, 28], ink: [beam, ochre*1.4]}
      - {box: [-148, 30, 17, 4.6], ink: [stone*1.5, stone*0.7], repeat: [10, 6.5, 4.5]}
      - {glow: [-150, 24, 55], ink: flame, power: 0.6}
      - {box: [-92, 22, 20, 9], ink: "#d0e0f0", lit: sky}
      - {line: "-88,22 -88,31", ink: black, width: 0.9, repeat: [4, 4, 0]}
      - {glow: [-76, 40, 55], ink: "#b0c8f0", lit: sky, power: 0.7}
      - {use: cask, at: [-11, 61], repeat: [3, 25, 0]}
      - {use: cask, at: [1.5, 39.5], repeat: [2, 25, 0]}
      - {box: [-25, 71, 78, 3], ink: beam}
      - {use: cask, at: [110, 47], scale: 2.15}
      - {shape: "84,76 88,66 110,73 132,66 136,76", ink: beam}
      - {use: barrel, at: [62, 78], scale: 1.3}
      - {use: jug, at: [64, 57]}
      - {use: barrel, at: [152, 80], scale: 1.6}
      - {use: crate, at: [-52, 76], scale: 1.3}
      - {use: sack, at: [-36, 78], scale: 1.2}
      - {use: bottle, at: [-56, 61.8], repeat: [3, 4, 0]}
      - {use: herbs, at: [8, 13], repeat: [3, 6, 0], inks: {green: cream, grass: rose}}
      - {line: "62,0 62,22", ink: black, width: 0.5}
      - {use: lantern, at: [62, 20], scale: 1.25}
      - {glow: [60, 38, 120], ink: "#ffb060", power: 1.25}
      - {use: sunbeam, at: [-82, 22], scale: 0.85}

  forge:
    gloom: "#464252"
    daylight: 0.1
    motion: [sparks, embers]
    ambience: forge
    floor: [-34, 126, 77]
    stature: 41
    layers:
      - {box: [-200, 0, 400, 73], ink: [stone*0.5, stone*0.85], texture: blocks, grain: [10, 5], bite: 0.36}
      - {box: [-200, 72, 400, 29], ink: stone*0.6, texture: paving, grain: [12, 2.4]}
      - {box: [-200, 4, 400, 5], ink: beam}
      - {box: [-142, 0, 5, 73], ink: beam, repeat: [2, 290, 0]}
      - {use: casement, at: [-108, 18], scale: 0.85}
      - {box: [-78, 19, 72, 3], ink: oak}
      - {line: "0,20 1.6,36 -1.6,44 / 0,20 -1.6,36 1.6,44", at: [-71, 0], ink: steel*0.6, width: 0.8, repeat: [2, 9, 0]}
      - {line: "0,20 0,38", at: [-51, 0], ink: pale, width: 1.1, repeat: [2, 11, -1]}
      - {box: [-54.5, 36, 7, 3.6], ink: [steel*0.8, iron], repeat: [2, 11, -1]}
      - {line: "-1.6,0 ~-3.6,6 0,6 ~3.6,6 1.6,0", at: [-28, 23], ink: steel*0.8, width: 1.1, repeat: [3, 8, 0]}
      - {box: [48, 30, 66, 44], ink: rose*0.5, texture: blocks, grain: [6, 2.8]}
      - {arch: [58, 33, 46, 24], ink: ["#1c0c08", "#a03c10"]}
      - {shape: "64,0 98,0 102,12 120,28 42,28 60,12", ink: [rose*0.2, rose*0.6], texture: blocks, grain: [6, 2.8]}
      - {box: [40, 27, 82, 4], ink: [iron*1.2, iron*0.5]}
      - {use: blaze, at: [81, 56], stretch: 1.7, scale: 1.1}
      - {oval: [62, 56, 2.2, 1.4], ink: "#ff7a24|#c03810|#ffc050", lit: self, repeat: [18, 2.2, 0], jitter: [1, 0.6, 0]}
      - {box: [44, 57, 74, 4], ink: stone, texture: blocks, grain: [10, 4]}
      - {shape: "116,54 ~134,40 150,42 150,62 ~134,64 116,57", ink: [oak*1.2, beam], texture: blocks, grain: [50, 3.4], bite: 0.4}
      - {line: "116,53.6 ~134,39 160,40 / 116,57 ~134,64 158,63 / 140,62 140,76", ink: pale*0.8, width: 1.6}
      - {glow: [78, 50, 125], ink: "#ff9448", power: 1.2}
      - {glow: [8, 46, 52], ink: "#ff9440", power: 1.1}
      - {use: shadow, at: [6, 82], scale: 2.2}
      - {shape: "-6,67 22,67 25,82 -9,82", ink: [beam*0.6, oak], across: true, texture: mottle, grain: [1.4, 14], bite: 0.5}
      - {shape: "-22,48 -5,48 -5,46.5 29,46.5 29,52 ~16,53 ~13,62 22,65 22,67.4 -6,67.4 -6,65 ~3,62 ~2,55 -5,54.6 ~-16,54", ink: [iron*0.7, iron*0.3]}
      - {line: "-21,48.2 -5,48.2 -5,46.8 29,46.8", ink: steel*1.2, width: 0.9}
      - {line: "0,45.6 18,45.6", ink: ["#e04810", "#ffb040", "#fff4c0"], across: true, width: 1.6, lit: self}
      - {oval: [0, 0, 0.35], at: [14, 42], ink: pane, lit: self, repeat: [16, 0.3, -0.7], jitter: [10, 3, 0.5]}
      - {use: barrel, at: [-46, 78], scale: 1.3}
      - {use: sunbeam, at: [-108, 18], scale: 0.9}

  shrine:
    gloom: "#383a56"
    daylight: 0.12
    motion: [motes]
    ambience: shrine
    floor: [-20, 110, 75]
    stature: 36
    layers:
      - {box: [-200, 0, 400, 73], ink: stone, texture: blocks, grain: [10, 4.6], bite: 0.22}
      - {box: [-200, 72, 400, 29], ink: stone*0.75, texture: paving, grain: [14, 2.4]}
      - {arch: [-14, 4, 76, 68], ink: [blue*0.5, blue*0.9], texture: mottle}
      - {spokes: [38, 43, 180, 360], at: [24, 42], count: 17, width: 6.9, ink: cream*0.8|cream*0.7}
      - {oval: [24, 25, 17], ink: bronze}
      - {oval: [24, 25, 15.4], ink: "#34589c", lit: sky}
      - {spokes: [7, 14.6, 0, 360], at: [24, 25], count: 12, width: 3.6, ink: "#d8a048|#b05848|#60a0a8", lit: sky}
      - {spokes: [5, 15.6, 15, 375], at: [24, 25], count: 12, width: 0.6, ink: black}
      - {line: [24, 25, 6.8], ink: black, width: 0.7}
      - {glow: [24, 25, 50], ink: "#b0c8ff", lit: sky, power: 0.6}
      - {shape: "24,24 ~28.6,24 28,31 ~32,33 33,55 15,55 ~16,33 20,31 ~19.4,24", ink: [cream, cream*0.9, cream*0.5], across: true}
      - {oval: [24, 29.4, 2, 2.7], ink: stone*0.6}
      - {line: "20,33 24,37 28,33 / 19.6,38 18.4,55 / 24,45 24,55 / 28.4,38 29.6,55", ink: stone*0.7, width: 0.5}
      - {use: candle, at: [24, 45], scale: 0.8}
      - {box: [0, 56, 48, 14], ink: stone*1.1, texture: blocks, grain: [12, 7]}
      - {box: [-3, 54, 54, 3], ink: cream}
      - {use: banner, at: [24, 56], stretch: 2.6, scale: 0.7}
      - {box: [-16, 69, 80, 3], ink: [stone*1.2, stone*0.6]}
      - {box: [-26, 72, 100, 3.4], ink: [stone*1.2, stone*0.6]}
      - {use: candle, at: [0, 54], repeat: [4, 3.8, 0], jitter: [0.4, 0, 0.35]}
      - {use: candle, at: [37, 54], repeat: [4, 3.8, 0], jitter: [0.4, 0, 0.35]}
      - {arch: [-78, 15, 16, 35], ink: stone*0.5, repeat: [2, 188, 0]}
      - {arch: [-75.5, 17.5, 11, 30], ink: ["#90b8e8", "#fff0c8"], lit: sky, texture: blocks, grain: [3.6, 4], bite: 0.4, repeat: [2, 188, 0]}
      - {glow: [-70, 34, 40], lit: sky, power: 0.4, repeat: [2, 188, 0]}
      - {box: [-44, 0, 13, 78], ink: [stone*0.6, stone*1.15, stone*0.4], across: true, repeat: [2, 123, 0]}
      - {box: [-118, 0, 17, 86], ink: [stone*0.4, stone, stone*0.4], across: true, repeat: [2, 267, 0]}
      - {shape: "-48,10 -27,10 -31,16 -44,16 / -44,72 -31,72 -28,79 -47,79", ink: [stone*1.1, stone*0.6], repeat: [2, 123, 0]}
      - {use: banner, at: [-37.5, 20], scale: 1.2, repeat: [2, 123, 0], inks: {cloth: blue}}
      - {line: "-14,0 14,0 / 0,0 0,15 / -5,18 0,14 5,18 / -9,0 0,7 9,0", at: [-68, 62], ink: iron*0.5, repeat: [2, 186, 0]}
      - {use: candle, at: [106, 61.6], repeat: [7, 4, 0], jitter: [0.3, 0, 0.35]}
      - {use: candle, at: [-80, 61.6], repeat: [7, 4, 0], jitter: [0.3, 0, 0.35]}
      - {glow: [24, 52, 75], ink: flame, power: 0.75}
      - {glow: [-68, 56, 42], ink: flame, power: 0.6, repeat: [2, 186, 0]}
      - {use: sunbeam, at: [-70, 24], scale: 0.75}

  square:
    motion: [motes]
    ambience: street
    floor: [-14, 104, 78]
    stature: 22
    layers:
      - {sky: [52, -62, 9]}
      - {use: distance}
      - {use: crag, at: [26, 30], scale: 0.78, haze: 0.3}
      - {use: cot, at: [-60, 60], repeat: [14, 12, 0], jitter: [3, 4, 0.15], haze: 0.25}
      - {box: [-200, 66, 400, 35], ink: stone*0.85, texture: paving, grain: [5.4, 1.6]}
      - {use: house, at: [-62, 68], repeat: [2, 27, 0], scale: 0.68, jitter: [0, 0, 0.1], haze: 0.12}
      - {use: house, at: [-190, 72], repeat: [4, 33, -0.6], scale: 1.1, jitter: [0, 0, 0.12]}
      - {use: house, at: [70, 68], scale: 0.75, haze: 0.1}
      - {use: house, at: [98, 70], repeat: [4, 34, 0.8], scale: 1.15, jitter: [0, 0, 0.12]}
      - {line: "-80,36 5,44 84,36", ink: beam, width: 0.3}
      - {use: bunting, at: [-78, 36.2], repeat: [14, 6, 0.565], scale: 0.85}
      - {use: bunting, at: [6, 43.8], repeat: [13, 6, -0.61], scale: 0.85}
      - {use: stall, at: [-36, 76], scale: 0.9, inks: {cloth: green}}
      - {use: stall, at: [70, 77]}
      - {use: stall, at: [122, 81], scale: 1.15, inks: {cloth: blue}}
      - {use: shadow, at: [18, 78], scale: 1.4}
      - {line: "9,70 9,54 / 27,70 27,54 / 9,59 30,59 30,62", ink: beam, width: 1.4}
      - {line: "18,59 18,63", ink: cream*0.7, width: 0.4}
      - {use: barrel, at: [18, 66.5], scale: 0.25}
      - {shape: "9,48 27,48 32,56 4,56", ink: roof, texture: blocks, grain: [2.4, 1.6]}
      - {box: [7, 69, 22, 9], ink: [stone*1.2, stone*0.6], across: true, texture: blocks, grain: [4.4, 2.3]}
      - {oval: [18, 69, 11.6, 1.8], ink: stone*1.15}
      - {oval: [18, 69, 9, 1], ink: black}
      - {use: barrel, at: [93, 78], scale: 0.6}
      - {use: street_lamp, at: [42, 76]}
      - {use: street_lamp, at: [-66, 76]}

  gate:
    motion: [motes]
    ambience: street
    floor: [-14, 110, 76]
    stature: 22
    layers:
      - {sky: [52, -62, 9]}
      - {use: distance}
      - {use: crag, at: [128, 22], scale: 0.6, haze: 0.45}
      - {use: house, at: [-110, 62], repeat: [4, 27, 0], scale: 0.72, jitter: [3, 0, 0.15], haze: 0.18}
      - {use: house, at: [100, 66], repeat: [4, 27, 0], scale: 0.72, jitter: [3, 0, 0.15], haze: 0.18}
      - {use: battlement, at: [-190, 74], repeat: [8, 56, 0], scale: 1.4}
      - {box: [-200, 73, 400, 28], ink: grass*0.8, texture: mottle, grain: [14, 2]}
      - {use: battlement, at: [36, 45], scale: 1.3}
      - {box: [10, 44, 52, 30], ink: stone*0.8, texture: blocks, grain: [6, 3.1], bite: 0.24}
      - {arch: [21, 37, 30, 37], ink: [black, beam*0.7]}
      - {arch: [26, 47, 20, 27], ink: ["#b8c8d0", "#e8d0a0"], lit: sky}
      - {use: gabled, at: [35, 73], scale: 0.42, haze: 0.3}
      - {line: "24,41 24,56", ink: iron*0.6, width: 0.8, repeat: [7, 4, 0]}
      - {line: "21,43 51,43", ink: iron*0.6, width: 0.8, repeat: [3, 0, 5]}
      - {spokes: [15, 20, 180, 360], at: [36, 52], count: 11, width: 4.6, ink: stone*1.15|stone}
      - {shape: "33,24 39,24 39,28 36,31 33,28", ink: red}
      - {use: turret, at: [2, 76], repeat: [2, 68, 0], scale: 1.3, stretch: 1.35, inks: {slate: roof*0.9}}
      - {use: banner, at: [-26, 50], repeat: [2, 124, 0]}
      - {shape: "21,74 51,74 84,101 -24,101", ink: dirt, texture: paving, grain: [4.4, 1.3]}
      - {use: street_lamp, at: [11, 78], scale: 0.9}
      - {use: street_lamp, at: [61, 78], scale: 0.9, stretch: -1}
      - {foliage: [120, 70, 22, 7], ink: grass, count: 90, width: 2.4}
      - {foliage: [-60, 72, 20, 5], ink: grass, count: 70, width: 2.2}
      - {trees: [-200, 88, -130, 82, 78], ink: pine, count: 5}
      - {trees: [155, 84, 200, 88, 60], ink: pine, count: 3}

  bridge:
    motion: [mist]
    ambience: river
    floor: [-14, 54, 53.5]
    stature: 15
    layers:
      - {sky: [52, -62, 9]}
      - {use: distance}
      - {shape: "-40,76 -22,44 -4,28 60,25 90,76", ink: rock*0.8, texture: facets, grain: [6, 11], rough: 1.2, haze: 0.34}
      - {trees: [-26, 48, 0, 27, 10], ink: pine, count: 8, haze: 0.34}
      - {trees: [0, 28, 60, 26, 9], ink: pine, count: 16, haze: 0.38}
      - {use: crag, at: [88, 28], scale: 0.82, haze: 0.28}
      - {use: torrent, at: [22, 26], scale: 0.76, haze: 0.15}
      - {use: cot, at: [72, 46], repeat: [8, 13, 0], scale: 0.75, jitter: [3, 4, 0.15], haze: 0.22}
      - {use: cot, at: [62, 56], repeat: [10, 14, 0], scale: 0.9, jitter: [3, 3, 0.15], haze: 0.16}
      - {trees: [-200, 72, -30, 73, 24], ink: pine, count: 40, haze: 0.28}
      - {box: [-200, 70, 400, 7], ink: pine, haze: 0.3}
      - {mist: [16, 60, 130, 20], alpha: 0.85}
      - {shape: "-110,64 ~20,42 150,64 150,78 104,78 ~103,62 ~63,61 62,78 50,78 ~48,58 ~-8,58 -10,78 -22,78 ~-23,61 ~-63,62 -64,78 -110,78", ink: [stone*1.15, stone*0.7], texture: blocks, grain: [5, 2.4]}
      - {line: "104,78 ~103,62 ~63,61 62,78 / 50,78 ~48,58 ~-8,58 -10,78 / -22,78 ~-23,61 ~-63,62 -64,78", ink: stone*1.2, width: 2, texture: blocks, grain: [2, 4]}
      - {line: "-110,63.5 ~20,41.5 150,63.5", ink: stone*1.25, width: 1.4}
      - {use: street_lamp, at: [-16, 54], repeat: [2, 72, 0], scale: 0.6}
      - {use: house, at: [140, 77], repeat: [2, 33, 0]}
      - {water: [76], ink: [river, foam*0.6], alpha: 0.4, count: 70}
      - {foliage: [-112, 71, 22, 9], ink: grass*0.8, count: 140, width: 3}
      - {use: bank}

  mill:
    motion: [mist]
    ambience: mill
    floor: [66, 156, 75.5]
    stature: 19
    layers:
      - {sky: [52, -62, 9]}
      - {use: distance}
      - {use: crag, at: [-44, 22], scale: 0.58, haze: 0.5}
      - {trees: [-200, 70, 200, 70, 24], ink: pine, count: 70, haze: 0.3}
      - {box: [-200, 68, 400, 9], ink: [grass, grass*0.5], texture: mottle}
      - {line: "160,76 158,44", ink: beam, width: 5}
      - {foliage: [156, 40, 28, 26], ink: grass, count: 190, width: 4}
      - {box: [20, 26, 84, 22], ink: cream*0.9, texture: mottle, bite: 0.14}
      - {line: "21,26 21,48", ink: beam, width: 1.3, repeat: [7, 13, 0]}
      - {box: [20, 47, 84, 30], ink: [stone, stone*0.55], texture: blocks, grain: [6, 3]}
      - {shape: "28,8 106,8 106,29 14,29", ink: [roof*1.1, roof*0.8], texture: blocks, grain: [3, 2]}
      - {box: [20, 29, 84, 4], ink: black, alpha: [0.5, 0]}
      - {use: window, at: [79, 35], scale: 1.3}
      - {use: gabled, at: [108, 76], scale: 1.5}
      - {line: "-70,70 -70,30 / -40,72 -40,30 / -10,74 -10,31 / -70,52 -40,32 / -40,52 -10,33 / -100,70 -100,30 / -100,52 -70,32 / -130,70 -130,29 / -160,70 -160,29", at: [0, 3], ink: beam, width: 1.6}
      - {shape: "-204,28 18,31 18,35.5 -204,32.5", ink: oak, texture: blocks, grain: [22, 2.2]}
      - {line: "-204,27.8 18,30.8", ink: foam*0.85, width: 0.9}
      - {line: [41, 55, 21.5], ink: beam*0.5, width: 6}
      - {spokes: [19, 27, 0, 360], at: [38, 54], count: 24, width: 1.7, ink: oak|oak*0.8}
      - {spokes: [0, 22, 8, 368], at: [37, 54], count: 8, width: 1.9, ink: pale*0.85}
      - {line: [37, 54, 23.4], ink: [pale, oak*0.7], width: 2.4}
      - {line: [37, 54, 17.5], ink: [pale*0.9, oak*0.7], width: 1.6}
      - {oval: [37, 54, 4], ink: iron}
      - {oval: [37, 54, 1.8], ink: steel}
      - {shape: "13,31 20,31 ~18,40 ~13,52 17,77 6,77 ~5,46", ink: foam*1.1, texture: mottle, grain: [1, 14], bite: 0.45}
      - {use: sack, at: [76, 76], repeat: [2, 8, 0], scale: 0.8}
      - {use: street_lamp, at: [70, 76], stretch: -1}
      - {water: [76], ink: [river, foam*0.7], alpha: 0.4, count: 80}
      - {mist: [20, 74, 30, 9], ink: foam, alpha: 0.8}
      - {use: bank}

  stairs:
    motion: [mist]
    ambience: river
    floor: [-27, 29, 66]
    stature: 19
    layers:
      - {sky: [52, -62, 9]}
      - {use: distance}
      - {trees: [-200, 60, 40, 60, 13], ink: pine, count: 70, haze: 0.38}
      - {use: cot, at: [-160, 56], repeat: [7, 9, 0], scale: 0.6, jitter: [3, 0.6, 0.25], haze: 0.35}
      - {box: [-200, 58, 400, 1.4], ink: pine, haze: 0.3}
      - {water: [59], ink: [river, foam*0.6], alpha: 0.35, count: 110}
      - {use: house, at: [100, 41], repeat: [4, 29, 0], scale: 0.84, jitter: [0, 0, 0.1]}
      - {box: [72, 40, 128, 42], ink: [stone*0.85, green*0.5], texture: blocks, grain: [8, 3.8]}
      - {box: [70, 39, 130, 2.2], ink: stone*1.15}
      - {shape: "74,41 100,41 60,82 22,82", ink: stone*0.45}
      - {box: [66, 41, 30, 3.7], ink: [stone*1.4, stone*0.8, stone*0.5], repeat: [11, -4.6, 3.7]}
      - {line: "96,31 48,70 / 96,31 96,41 / 80,44 80,54 / 64,57 64,67 / 48,70 48,80", ink: beam, width: 1}
      - {line: "106,45 170,45", ink: beam, width: 1.2}
      - {shape: "108,45 166,45 ~164,72 ~144,66 138,57 ~130,76 ~110,66", ink: cream, texture: mesh, grain: [2.8, 3], bite: 0.1}
      - {oval: [112, 46, 1.2, 1.6], ink: ochre|red, repeat: [7, 8.5, 0]}
      - {line: "-22,72 -23,32 / 24,72 25,30 / -26,36 28,34", ink: beam, width: 1.3}
      - {shape: "-21,36 23,34.4 ~24,60 ~8,58 2,49 ~-6,64 ~-22,56", ink: beam*0.7, texture: mesh, grain: [2.6, 3], bite: 0.22}
      - {oval: [-17, 36.5, 1.1, 1.5], ink: ochre|red, repeat: [6, 7.4, -0.27]}
      - {box: [-32, 66, 66, 2], ink: pale*0.8, texture: blocks, grain: [3, 4]}
      - {box: [-30, 63, 2.2, 13], ink: beam, repeat: [4, 19, 0]}
      - {use: boat, at: [-66, 69], scale: 1.05, inks: {cloth: blue*1.2}}
      - {line: "-68,65 -68,24", ink: beam, width: 0.9}
      - {shape: "-67,26 ~-50,42 -46,58 -67,59", ink: [cream, ochre*0.8], across: true}
      - {shape: "24,82 200,82 200,96 36,96", ink: black, alpha: [0.7, 0]}
      - {use: boat, at: [-4, 81], scale: 1.15, inks: {cloth: red}}
      - {use: street_lamp, at: [76, 40], stretch: -1, scale: 0.9}
      - {use: lantern, at: [28, 34], scale: 0.6}

  fortress:
    motion: [embers]
    ambience: wind
    floor: [-20, 94, 75]
    stature: 22
    layers:
      - {sky: [56, -70, 13]}
      - {ridge: [52, 22, 5], ink: "#8890c0", haze: 0.68}
      - {use: battlement, at: [-190, 72], repeat: [9, 48, 0], scale: 1.2, haze: 0.12}
      - {use: turret, at: [-112, 72], scale: 1.1, haze: 0.1}
      - {use: turret, at: [142, 72], scale: 1.25, haze: 0.06}
      - {box: [-200, 71, 400, 30], ink: stone*0.8, texture: paving, grain: [6, 1.5]}
      - {use: turret, at: [78, 72], scale: 1.22}
      - {box: [-44, 46, 56, 26], ink: stone*0.9, texture: blocks, grain: [5, 2.6], bite: 0.24}
      - {shape: "-38,32 12,32 12,47 -48,47", ink: slate*1.1, texture: blocks, grain: [2.6, 1.8]}
      - {use: slit, at: [-35, 53], repeat: [4, 11, 0], scale: 1.8}
      - {use: keep, at: [36, 73], scale: 1.28, stretch: 1.35}
      - {use: door, at: [34, 70], scale: 1.15}
      - {box: [22, 70, 24, 1.8], ink: [stone*1.3, stone*0.6]}
      - {box: [18, 71.8, 32, 2], ink: [stone*1.3, stone*0.6]}
      - {use: banner, at: [16, 38], repeat: [2, 36, 0], scale: 1.15}
      - {line: "0,0 1.6,-21", at: [98, 76], ink: pale, width: 0.6, repeat: [5, 4, 0]}
      - {shape: "0.7,-21 1.9,-26 2.6,-21", at: [98, 76], ink: steel*1.2, repeat: [5, 4, 0]}
      - {line: "95,76 95,64 118,64 118,76", ink: beam, width: 1.2}
      - {line: "-68,78 -64,64 -60,78", ink: beam}
      - {oval: [-64, 64, 6], ink: ochre}
      - {line: [-64, 64, 3.4], ink: red, width: 1.3}
      - {oval: [-64, 64, 1], ink: red}
      - {use: barrel, at: [126, 77], repeat: [2, 10, 1], scale: 0.7}
      - {use: blaze, at: [4, 67], scale: 0.36, repeat: [2, 60, 0]}
      - {shape: "-4.5,67 4.5,67 1,71 3,78 2,78 0,72 -2,78 -3,78 -1,71", at: [4, 0], ink: iron*0.5, repeat: [2, 60, 0]}
      - {glow: [4, 64, 42], ink: flame, lit: night, repeat: [2, 60, 0]}

  falls:
    motion: [mist]
    ambience: falls
    floor: [64, 124, 71]
    stature: 20
    layers:
      - {sky: [52, -100, 9]}
      - {use: distance}
      - {trees: [-200, 73, -40, 73, 26], ink: pine, count: 34, haze: 0.35}
      - {shape: "-76,78 -58,44 -46,36 -34,10 -18,-4 204,-4 204,78", ink: [rock*0.95, rock*0.6], texture: facets, grain: [11, 20], bite: 0.36, rough: 1.5, haze: 0.16}
      - {trees: [-58, 52, -18, 8, 22], ink: pine, count: 7, haze: 0.16}
      - {use: torrent, at: [104, 22], scale: 0.9, stretch: 0.35}
      - {use: torrent, at: [42, -6], scale: 1.36, stretch: 2.3}
      - {foliage: [104, 21, 14, 3], ink: grass, count: 50, width: 1.8}
      - {foliage: [-14, 26, 11, 3], ink: grass, count: 40, width: 1.8}
      - {water: [73], ink: [river*1.3, foam], alpha: 0.45, count: 110}
      - {foliage: [42, 72, 44, 3.4], ink: foam*1.25, count: 120, width: 2.4}
      - {mist: [42, 68, 90, 18], ink: foam, alpha: 0.8}
      - {use: ledge, at: [100, 70], inks: {rock: rock*0.85}}
      - {shape: "122,101 128,60 146,44 152,14 170,-4 204,-4 204,101", ink: rock*0.55, texture: facets, grain: [13, 22], rough: 1.5}
      - {trees: [126, 66, 156, 40, 30], ink: pine, count: 3}
      - {use: boulder, at: [-22, 79], scale: 1.3, inks: {rock: rock*0.7}}
      - {use: boulder, at: [80, 82], repeat: [3, 20, 1], scale: 1.2, jitter: [3, 1, 0.4], inks: {rock: rock*0.7}}
      - {use: bank}

  grotto:
    gloom: "#3c5474"
    daylight: 0.1
    motion: [mist, drips]
    ambience: falls
    floor: [50, 116, 70]
    stature: 28
    layers:
      - {box: [-70, 0, 200, 74], ink: ["#2c6484", "#78b8d4", "#98d0dc"], lit: sky, texture: mottle, grain: [3.4, 40], bite: 0.5}
      - {shape: "0,0 0.5,14 0,26 -0.5,14", at: [-40, 22], ink: foam*0.9|foam*0.75, stretch: 0.7, lit: sky, repeat: [60, 2.4, 0], jitter: [3, 24, 0.4]}
      - {mist: [30, 66, 90, 16], ink: foam, alpha: 0.8}
      - {shape: "-204,-4 204,-4 204,76 116,76 106,56 108,38 92,26 86,6 50,-2 16,4 4,17 -20,24 -30,44 -48,54 -58,76 -204,76", ink: rock*0.9, texture: facets, grain: [11, 15], bite: 0.4, rough: 1.8}
      - {shape: "-4,0 4,0 1.6,7 1,13 0,20 -1,10 -2.4,7", at: [-14, 17], ink: rock*0.5, repeat: [3, 9, -7], jitter: [2, 1, 0.4]}
      - {water: [70], ink: ["#1c5c68", foam*0.9], alpha: 0.35, count: 60}
      - {use: ledge, at: [88, 69], inks: {rock: rock*0.8}}
      - {shape: "-204,-4 -70,-4 -104,18 -126,50 -112,74 -64,84 -50,104 -204,104 / 204,-4 120,-4 146,24 152,56 128,72 90,82 76,104 204,104", ink: rock*0.5, texture: facets, grain: [15, 20], bite: 0.4, rough: 2}
      - {use: boulder, at: [66, 75], scale: 1.1, inks: {rock: rock*0.45}}
      - {use: boulder, at: [-44, 76], scale: 1.4, inks: {rock: rock*0.5}}
      - {oval: [0, 0, 0.7, 0.5], at: [108, 58], ink: "#78e8c8", lit: self, repeat: [18, 2, 0.3], jitter: [5, 8, 0.5]}
      - {glow: [124, 60, 36], ink: "#50d8b0", power: 0.6}
      - {glow: [30, 44, 150], ink: "#80c8f0", lit: sky, power: 0.9}
      - {glow: [30, 44, 110], ink: "#4c78b8", lit: night, power: 0.9}

  north_road:
    motion: [mist]
    ambience: forest
    floor: [6, 82, 72]
    stature: 21
    layers:
      - {sky: [50, 10, 12]}
      - {use: distance}
      - {trees: [-200, 59, 200, 59, 13], ink: pine, count: 100, haze: 0.45}
      - {box: [-200, 57, 400, 44], ink: [grass, grass*0.6], texture: mottle, grain: [14, 2.4], haze: 0.08}
      - {shape: "34,57 38,57 ~22,62 ~74,72 70,101 -30,101 ~46,74 ~8,63", ink: [dirt*1.2, dirt*0.8], texture: mottle, grain: [8, 1.4], bite: 0.2}
      - {line: "24,63 ~52,74 4,101 / 27,63 ~66,73 44,101", ink: dirt*0.7, width: 0.9}
      - {trees: [-200, 66, 8, 61, 32], ink: pine, count: 34, haze: 0.3}
      - {trees: [52, 61, 200, 66, 32], ink: pine, count: 26, haze: 0.3}
      - {mist: [0, 62, 240, 9], alpha: 0.5}
      - {trees: [-200, 76, -22, 69, 58], ink: pine, count: 14, haze: 0.13}
      - {trees: [86, 70, 200, 76, 62], ink: pine, count: 9, haze: 0.13}
      - {use: tuft, at: [-40, 76], repeat: [12, 5, -0.4], jitter: [3, 3, 0.3]}
      - {use: boulder, at: [84, 79], scale: 0.7}
      - {line: "70,76 70.6,52", ink: oak, width: 1.4}
      - {shape: "60,56 63,53.6 76,54 76,57.8 63,58 / 66,59.6 78,59.4 81,61.6 78,63.4 66,63.2", ink: pale*1.15}
      - {trees: [-200, 98, -96, 90, 120], ink: pine*0.75, count: 4}
      - {trees: [128, 90, 200, 98, 120], ink: pine*0.75, count: 3}

  minehead:
    motion: [dust]
    ambience: wind
    floor: [4, 122, 75]
    stature: 26
    layers:
      - {sky: [52, -90, 9]}
      - {use: distance}
      - {trees: [-200, 72, 0, 70, 24], ink: pine, count: 34, haze: 0.32}
      - {shape: "-6,76 14,46 34,30 52,12 100,3 150,-4 204,-4 204,76", ink: [rock, rock*0.7], texture: facets, grain: [11, 15], bite: 0.34, rough: 1.5, haze: 0.06}
      - {trees: [22, 45, 60, 13, 18], ink: pine, count: 6, haze: 0.08}
      - {shape: "-200,72 -100,69 0,71 200,72 200,101 -200,101", ink: dirt*0.75, texture: mottle, grain: [9, 2], rough: 0.6}
      - {shape: "60,73 62,36 102,36 104,73", ink: black}
      - {use: timbers, at: [82, 50], scale: 0.56, stretch: 1.3}
      - {line: "60,46 104,50 / 59,58 105,55 / 59,65 105,67 / 64,40 101,71", ink: pale*0.9|pale*0.75, width: 3, texture: mottle, grain: [12, 1]}
      - {box: [76, 47, 12, 8], ink: cream*0.9}
      - {line: "79,48.6 85,53.4 / 85,48.6 79,53.4", ink: red, width: 1.1}
      - {line: "74,73 46,101 / 90,73 92,101", ink: iron, width: 1}
      - {line: "-46,73 -35,20 / -14,73 -25,20 / -26,22 12,73", ink: oak*0.9, width: 2.4}
      - {line: "-43,58 -17,58 / -40,42 -20,42 / -43,58 -20,42 / -17,58 -40,42 / -40,42 -23,26 / -20,42 -37,26 / -45,72 -17,58 / -15,72 -43,58", ink: beam, width: 1.2}
      - {box: [-41, 22, 22, 2.4], ink: oak}
      - {spokes: [0, 9, 0, 360], at: [-30, 15], count: 10, width: 0.6, ink: iron*0.7}
      - {line: [-30, 15, 9], ink: iron*0.8, width: 1.4}
      - {line: "-39,15 -39,70 / -23,9 30,66", ink: black, width: 0.35}
      - {use: ore_cart, at: [30, 77], scale: 0.9}
      - {use: boulder, at: [124, 77], repeat: [3, 19, 1], jitter: [4, 1, 0.4]}
      - {use: tuft, at: [-70, 75], repeat: [22, 10, 0], jitter: [5, 2, 0.3]}
      - {use: street_lamp, at: [114, 75], stretch: -1, scale: 1.1}
      - {trees: [-200, 90, -124, 84, 72], ink: pine*0.85, count: 5}

  gallery:
    gloom: "#3c4464"
    daylight: 0
    motion: [dust, drips]
    ambience: mine
    floor: [0, 84, 72]
    stature: 34
    layers:
      - {box: [-200, 0, 400, 101], ink: rock*0.75, texture: facets, grain: [17, 16], bite: 0.4}
      - {arch: [-28, 2, 128, 86], ink: rock*0.6, texture: facets, grain: [9, 9], bite: 0.4, rough: 1.5}
      - {arch: [2, 18, 68, 52], ink: rock*0.33, texture: facets, grain: [5, 5], bite: 0.4, rough: 1}
      - {shape: "24,52 48,52 200,96 200,101 -130,101", ink: [dirt*0.15, dirt*0.65], texture: mottle, grain: [7, 1.5], bite: 0.4}
      - {arch: [20, 27, 32, 28], ink: black, soft: 4}
      - {use: timbers, at: [36, 41], scale: 0.3, stretch: 1.3, inks: {oak: oak*0.3, beam: beam*0.3}}
      - {use: timbers, at: [36, 39], scale: 0.48, stretch: 1.3, inks: {oak: oak*0.55, beam: beam*0.55}}
      - {line: "31,58 41,58 / 29,61 43,61 / 26,65 46,65 / 22,70 50,70 / 17,77 55,77 / 10,86 62,86", ink: beam, width: 1.5}
      - {line: "34,54 6,101 / 38,54 66,101", ink: [iron*0.3, steel], width: 1}
      - {use: timbers, at: [36, 37], scale: 0.76, stretch: 1.3, inks: {oak: oak*0.9}}
      - {use: timbers, at: [36, 36], scale: 1.15, stretch: 1.35, inks: {oak: oak*1.2}}
      - {use: timbers, at: [36, 28], scale: 1.7, stretch: 1.75}
      - {use: ore_cart, at: [104, 80], scale: 1.15}
      - {line: "-24,80 -17,55", ink: pale, width: 1.2}
      - {shape: "-26,56 ~-17,49 -8,60 ~-17,54", ink: steel*0.8}
      - {use: boulder, at: [-38, 82], scale: 0.9}
      - {use: crate, at: [-84, 76], scale: 1.4}
      - {use: candle, at: [-82, 60.6]}
      - {glow: [-82, 54, 55], ink: flame, power: 0.8}
      - {use: lantern, at: [64, 11], scale: 1.2}
      - {glow: [58, 36, 125], ink: "#ffb868", power: 1.3}

  deep:
    gloom: "#384c6c"
    daylight: 0
    motion: [drips, mist]
    ambience: dripping
    floor: [62, 146, 66]
    stature: 27
    layers:
      - {box: [-200, 0, 400, 70], ink: [rock*0.45, rock*0.8], texture: facets, grain: [9, 16], bite: 0.36}
      - {arch: [-12, 10, 84, 60], ink: ["#060c14", "#123c48"], rough: 2, lit: self}
      - {line: "0,68 0,30 / 0,62 22,42 / 0,42 22,62", at: [84, 0], ink: oak*0.9, width: 1.7, repeat: [4, 22, 0]}
      - {box: [76, 39, 100, 2.4], ink: pale}
      - {line: "-104,68 -104,34 / -74,68 -74,46 / -44,68 -44,36 / -104,66 -74,49 -44,66 / -104,38 ~-74,44 -44,39", ink: oak*0.9, width: 1.5}
      - {box: [-120, 47, 86, 2.2], ink: pale}
      - {line: "-36,67 -42,42 / -30,67 -36,42 / -37,62 -31,62 / -38.4,57 -32.4,57 / -39.6,52 -33.6,52 / -41,47 -35,47", ink: pale*0.8, width: 0.8}
      - {use: ore_cart, at: [118, 39], scale: 0.65}
      - {line: "-34,12 96,10 / -26,12 -12,0 / 86,10 72,0", ink: [oak, beam], width: 4.4}
      - {line: "30,11 30,22", ink: iron*1.4, width: 1.3}
      - {use: bell, at: [30, 22], scale: 1.65, inks: {bronze: "#a8a468"}}
      - {line: "-43,36 -50,30 / 84,30 77,24 / 150,30 143,24", ink: oak}
      - {use: lantern, at: [-50, 29], scale: 0.9}
      - {use: lantern, at: [77, 23], repeat: [2, 66, 0], scale: 0.9}
      - {water: [62], ink: ["#08161e", "#68a4ac"], alpha: 0.15, count: 50}
      - {use: duckboards, at: [114, 65]}
      - {shape: "-204,-4 204,-4 204,101 160,90 172,40 150,10 90,3 -30,3 -100,12 -136,40 -124,80 -90,104 -204,104", ink: rock*0.35, texture: facets, grain: [16, 20], rough: 2}
      - {shape: "-3,0 3,0 1,9 0,17 -1.2,8", at: [-110, 2], ink: rock*0.25, repeat: [6, 15, -0.6], jitter: [4, 1, 0.6]}
      - {glow: [-50, 38, 65], ink: flame, power: 1.1}
      - {glow: [77, 32, 65], ink: flame, repeat: [2, 66, 0]}
      - {glow: [24, 44, 60], ink: "#70d0d0", power: 0.8}

  wilds:
    motion: [motes]
    ambience: field
    floor: [56, 150, 70]
    stature: 20
    layers:
      - {sky: [54, 60, 12]}
      - {use: distance}
      - {trees: [-200, 64, 200, 63, 11], ink: pine, count: 90, haze: 0.38}
      - {water: [62], ink: [river, foam*0.6], alpha: 0.25, count: 50}
      - {shape: "-200,62 ~-120,58 ~-60,72 ~30,74 100,101 -200,101", ink: [grass*0.9, grass*0.5], texture: mottle, grain: [12, 2.4], haze: 0.12}
      - {shape: "200,54 ~130,50 ~70,66 20,76 -40,101 200,101", ink: [grass*1.1, grass*0.5], texture: mottle, grain: [12, 2.4]}
      - {shape: "100,62 ~104,50 ~102,42 92,32 ~102,37 105,41 107,28 109,41 ~112,37 122,32 ~110,44 ~108,52 113,62", ink: [oak*0.8, beam*0.6], across: true}
      - {foliage: [106, 26, 28, 14], ink: grass|ochre*0.75, count: 260, width: 2.8}
      - {use: boulder, at: [72, 70], repeat: [2, 62, -4], scale: 0.8, jitter: [5, 0, 0.3]}
      - {use: tuft, at: [40, 76], repeat: [22, 6, -0.6], jitter: [3, 4, 0.3]}
      - {trees: [-150, 66, -70, 70, 30], ink: pine, count: 8, haze: 0.14}
      - {trees: [-200, 88, -135, 82, 72], ink: pine*0.85, count: 4}
      - {trees: [158, 76, 200, 80, 56], ink: pine*0.85, count: 3}

  tunnel:
    gloom: "#545060"
    daylight: 0
    motion: [dust]
    ambience: mine
    floor: [-20, 120, 72]
    stature: 34
    layers:
      - {box: [-200, 0, 400, 70], ink: ["#484850", "#6c6864"], texture: facets, grain: [14, 11], bite: 0.36}
      - {box: [-200, 66, 400, 35], ink: dirt*0.7, texture: mottle, grain: [8, 1.6], bite: 0.4, rough: 0.6}
      - {use: tunnel_bays, jitter: [34, 0, 0], inks: {oak: pale, beam: oak}}
      - {line: "0,71 -3,78", at: [-196, 0], ink: beam, width: 2.6, repeat: [34, 12, 0]}
      - {line: "-200,72 200,72 / -200,76 200,76", ink: steel*0.65, width: 0.8}
      - {use: ore_cart|stores|rubble, at: [40, 75], scale: 1.1, jitter: [110, 0, 0]}
      - {shape: "-204,-4 204,-4 204,5 -204,5", ink: rock*0.3, rough: 1.6}

  flooded:
    gloom: "#446070"
    daylight: 0
    motion: [drips, mist]
    ambience: dripping
    floor: [44, 140, 66]
    stature: 30
    layers:
      - {box: [-200, 0, 400, 60], ink: [rock*0.8, green*0.8], texture: facets, grain: [15, 14], bite: 0.4}
      - {use: ladder|fall, at: [134, 60], mirror: true, jitter: [24, 0, 0]}
      - {use: drowned_way, jitter: [55, 0, 0], inks: {oak: pale*1.1, beam: oak, rock: rock*0.75}}
      - {water: [52], ink: ["#287068", "#90d0c4"], alpha: 0.35, count: 110}
      - {use: spill, at: [0, -2], scale: 1.7, stretch: 0.6, jitter: [150, 0, 0]}
      - {use: flotsam_barrel|flotsam_plank, at: [-90, 61], repeat: [3, 90, 0], jitter: [30, 4, 0.25]}
      - {use: duckboards, at: [100, 65], inks: {pale: pale*1.2}}
      - {use: drip, at: [-130, 60], repeat: [6, 52, 0], jitter: [22, 5, 0.2]}

  cavern:
    gloom: "#58587c"
    daylight: 0
    motion: [drips, motes]
    ambience: cave
    floor: [-20, 120, 71]
    stature: 28
    layers:
      - {box: [-200, 0, 400, 70], ink: ["#100e20", "#383858", "#585878"], lit: self, texture: mottle, grain: [30, 30], bite: 0.5}
      - {use: dripstone, at: [-170, 0], repeat: [8, 48, 0], stretch: 0.7, scale: 0.9, jitter: [20, 0, 0], inks: {rock: "#686888"}}
      - {use: spike, at: [-180, 2], repeat: [20, 19, 0], jitter: [9, 2, 0.6], inks: {rock: "#585878"}}
      - {shape: "-204,60 -120,57 -40,62 50,58 130,61 204,56 204,101 -204,101", ink: rock*0.85, texture: facets, grain: [16, 4], bite: 0.34, rough: 1}
      - {use: dripstone, at: [-125, 0], repeat: [3, 125, 0], jitter: [44, 0, 0], stretch: 1.3, inks: {rock: stone}}
      - {use: stalagmites|stalagmites|rubble, at: [-150, 68], repeat: [6, 60, 0], jitter: [22, 3, 0.25], inks: {rock: stone}}
      - {use: roof_light, at: [10, 0], jitter: [80, 0, 0]}
      - {use: crystals, at: [-100, 67], repeat: [2, 200, 0], jitter: [40, 2, 0.25], inks: {shine: "#b890f0|#90b0f8|#f0b870"}}
      - {use: cave_mouth}

  fungus:
    gloom: "#30405c"
    daylight: 0
    motion: [motes]
    ambience: cave
    floor: [-20, 120, 72]
    stature: 28
    layers:
      - {box: [-200, 0, 400, 70], ink: ["#504870", "#587880"], texture: facets, grain: [13, 15], bite: 0.36}
      - {use: bracket, at: [-170, 22], repeat: [7, 56, 0], jitter: [20, 12, 0.3], inks: {shine: "#d89050|#58a888"}}
      - {use: toadstool|bellcap, at: [-170, 64], scale: 0.8, repeat: [8, 48, 0], jitter: [18, 0, 0.35], inks: {shine: "#305880|#504080"}}
      - {box: [-204, 63, 408, 40], ink: green*0.85, texture: mottle, grain: [7, 2], bite: 0.5, rough: 1.2}
      - {use: toadstool, at: [-110, 69], scale: 1.35, repeat: [3, 110, 0], jitter: [32, 2, 0.28], inks: {shine: "#58e0c0|#58e0c0|#c078e8|#68b8f0"}}
      - {use: toadstool|bellcap, at: [-165, 70], scale: 0.45, repeat: [12, 30, 0], jitter: [13, 3, 0.5], inks: {shine: "#58e0c0|#b8e070|#c078e8"}}
      - {use: mote, at: [-170, 36], repeat: [70, 5, 0], jitter: [6, 28, 0.6], inks: {shine: "#b8f0c8"}}
      - {use: cave_mouth}

  machinery:
    gloom: "#484858"
    daylight: 0
    motion: [dust, sparks]
    ambience: machinery
    floor: [-10, 130, 74]
    stature: 33
    layers:
      - {box: [-200, 0, 400, 71], ink: [slate*0.6, slate*1.1], texture: blocks, grain: [13, 6], bite: 0.34}
      - {box: [-200, 70, 400, 31], ink: oak*0.8, texture: boards, grain: [10, 26]}
      - {line: "-204,46 204,46", ink: [rust*0.7, rust*0.3], width: 3.4}
      - {box: [-190, 43.4, 1.8, 5.2], ink: rust*0.7, repeat: [13, 32, 0]}
      - {use: works|works_flipped, jitter: [16, 0, 0]}
      - {use: chain, at: [-120, 2], repeat: [4, 84, 0], jitter: [22, 9, 0]}
      - {box: [-200, 0, 400, 5], ink: [beam, beam*0.6], texture: mottle, grain: [20, 1.2]}

  storeroom:
    gloom: "#585458"
    daylight: 0
    motion: [dust]
    ambience: room
    floor: [-20, 120, 74]
    stature: 36
    layers:
      - {box: [-200, 0, 400, 70], ink: ["#404448", "#687070"], texture: blocks, grain: [11, 5], bite: 0.34}
      - {box: [-200, 69, 400, 32], ink: stone*0.7, texture: paving, grain: [12, 2.4]}
      - {use: store_bays, jitter: [24, 0, 0]}
      - {use: stores|barrel|sack, at: [-130, 77], repeat: [4, 90, 0], scale: 1.1, jitter: [26, 1, 0.1]}
      - {box: [-200, 0, 400, 7], ink: [beam*0.6, beam*1.2], texture: mottle, grain: [20, 1.2]}
      - {use: herbs, at: [-130, 7], repeat: [5, 66, 0], jitter: [28, 0, 0.2]}
      - {use: hung_lantern, at: [-64, 12], repeat: [2, 136, 0], jitter: [24, 4, 0]}

  webs:
    gloom: "#505464"
    daylight: 0
    motion: [dust]
    ambience: cave
    floor: [-20, 120, 72]
    stature: 32
    layers:
      - {box: [-200, 0, 400, 72], ink: rock*0.55, texture: facets, grain: [14, 15], bite: 0.4}
      - {box: [-204, 66, 408, 38], ink: rock*0.6, texture: mottle, grain: [9, 2], bite: 0.45, rough: 1}
      - {use: lair, at: [10, 0], jitter: [60, 0, 0]}
      - {use: veil, at: [-165, 0], repeat: [6, 66, 0], jitter: [18, 0, 0.35]}
      - {use: cocoon, at: [-140, 28], repeat: [2, 36, 0], mirror: true, jitter: [18, 12, 0.25]}
      - {use: bones|eggs, at: [-110, 69], repeat: [4, 74, 0], jitter: [22, 2, 0.2]}

  lake:
    gloom: "#385080"
    daylight: 0
    motion: [drips, mist]
    ambience: dripping
    floor: [-30, 50, 71]
    stature: 24
    layers:
      - {box: [-200, 0, 400, 52], ink: ["#060a18", "#102848", "#306898"], lit: self, texture: mottle, grain: [40, 24], bite: 0.5}
      - {use: spike, at: [-190, 47], turn: 180, scale: 0.55, stretch: 1.6, repeat: [28, 14, 0], jitter: [7, 0, 0.7], inks: {rock: "#405878"}}
      - {use: dripstone, at: [-150, 0], repeat: [4, 100, 0], scale: 0.7, jitter: [36, 0, 0], inks: {rock: "#607898"}}
      - {use: spike, at: [-180, 0], repeat: [24, 16, 0], stretch: 1.4, jitter: [8, 2, 0.5], inks: {rock: "#587098"}}
      - {use: mote, at: [-170, 13], repeat: [50, 7, 0], jitter: [8, 7, 0.5], inks: {shine: "#90e8f0|#58a0c8"}}
      - {use: island, at: [0, 49], jitter: [80, 0, 0.2]}
      - {water: [49], ink: ["#103858", "#78b8e0"], alpha: 0.25, count: 70}
      - {glow: [0, 46, 170], ink: "#4888c0", power: 0.7}
      - {use: ledge, at: [10, 70], stretch: 1.15}
      - {use: shores|shores_flipped}
      - {use: cave_mouth}

  culvert:
    gloom: "#585c58"
    daylight: 0
    motion: [drips]
    ambience: dripping
    floor: [48, 144, 68]
    stature: 32
    layers:
      - {box: [-200, 0, 400, 70], ink: [brick*0.7, brick, green*0.7], texture: blocks, grain: [7, 3], bite: 0.38}
      - {use: drain, jitter: [55, 0, 0]}
      - {use: weed, at: [-180, 0], repeat: [14, 28, 0], jitter: [13, 0, 0.7]}
      - {water: [63], ink: ["#404c24", "#b0c090"], alpha: 0.35, count: 80}
      - {use: flotsam_plank|flotsam_barrel, at: [0, 69], jitter: [110, 2, 0.2]}
      - {shape: "42,66 204,66 204,70 34,70", ink: stone*0.95, texture: paving, grain: [9, 2]}
      - {box: [34, 70, 170, 7], ink: [brick*0.7, green*0.3], texture: blocks, grain: [7, 3]}
      - {use: drip, at: [-100, 67], repeat: [3, 100, 0], jitter: [40, 2, 0.1]}

  ruin:
    motion: [mist]
    ambience: forest
    floor: [-10, 110, 72]
    stature: 20
    layers:
      - {sky: [52, -100, 10]}
      - {use: distance}
      - {trees: [-200, 66, 200, 66, 34], ink: pine, count: 50, haze: 0.32}
      - {box: [-200, 64, 400, 37], ink: [grass*0.9, grass*0.5], texture: mottle, grain: [12, 2.4]}
      - {use: toll_fort|toll_fort_flipped, at: [14, 66], jitter: [36, 0, 0.05]}
      - {use: tuft, at: [-110, 70], repeat: [26, 10, 0], jitter: [5, 3, 0.3]}
      - {trees: [-200, 84, -120, 76, 84], ink: pine*0.85, count: 5}
      - {trees: [140, 76, 200, 84, 84], ink: pine*0.85, count: 4}

  hall:
    gloom: "#443c4c"
    daylight: 0.08
    motion: [embers, dust]
    ambience: hearth
    floor: [-30, 120, 73]
    stature: 33
    layers:
      - {box: [-200, 0, 400, 67], ink: [stone*0.6, stone*0.85], texture: blocks, grain: [10, 4.8], bite: 0.36}
      - {box: [-200, 66, 400, 35], ink: stone*0.7, texture: paving, grain: [13, 2.4]}
      - {use: hall_bays, jitter: [30, 0, 0], inks: {cloth: red|blue|green}}
      - {use: fall|rubble, at: [134, 72], mirror: true, jitter: [26, 0, 0.1], inks: {rock: stone*0.9}}
      - {use: campfire, at: [10, 69], jitter: [60, 0, 0]}

  crypt:
    gloom: "#40483c"
    daylight: 0
    motion: [dust]
    ambience: crypt
    floor: [-20, 120, 73]
    stature: 34
    layers:
      - {box: [-200, 0, 400, 70], ink: [stone*0.4, stone*0.85], texture: blocks, grain: [9, 4.4], bite: 0.38}
      - {box: [-200, 69, 400, 32], ink: stone*0.65, texture: paving, grain: [11, 2.2]}
      - {use: crypt_bays, jitter: [40, 0, 0]}
      - {use: bones, at: [-130, 74], repeat: [4, 86, 0], jitter: [30, 2, 0.2]}
      - {use: veil, at: [-120, 0], repeat: [2, 250, 0], scale: 0.6, jitter: [50, 0, 0.2], inks: {silk: silk*0.7}}

  tomb:
    gloom: "#384868"
    daylight: 0
    motion: [mist, motes]
    ambience: crypt
    floor: [36, 140, 74]
    stature: 35
    layers:
      - {box: [-200, 0, 400, 67], ink: [stone*0.5, stone*0.8], texture: blocks, grain: [22, 9], bite: 0.3}
      - {box: [-200, 66, 400, 35], ink: stone*0.7, texture: boards, grain: [20, 20]}
      - {box: [-200, 4, 400, 6], ink: stone*0.4}
      - {shape: "0,7 4,4.6 8,7 4,9.4", at: [-200, 0], ink: bronze, repeat: [40, 10, 0]}
      - {use: burial, at: [8, 0], jitter: [34, 0, 0], inks: {shine: "#80c8f8|#88e8e0|#a0b0ff", cloth: blue|red*0.8}}

  mound:
    motion: [mist]
    ambience: wind
    floor: [0, 120, 72]
    stature: 21
    layers:
      - {sky: [58, 110, 12]}
      - {ridge: [56, 10, 3], ink: "#7878a0", haze: 0.58}
      - {shape: "-204,56 ~-110,50 ~-10,60 ~120,52 204,57 204,101 -204,101", ink: heather, texture: mottle, grain: [16, 2], haze: 0.3}
      - {use: menhir, at: [-170, 60], scale: 0.36, repeat: [7, 56, 0], jitter: [22, 1, 0.3], haze: 0.28}
      - {box: [-204, 63, 408, 40], ink: [ochre*0.55, heather*0.6], texture: mottle, grain: [12, 2], bite: 0.4, rough: 0.5}
      - {mist: [0, 61, 260, 8], alpha: 0.7}
      - {use: barrow, at: [10, 64], jitter: [44, 0, 0.1]}
      - {foliage: [0, 0, 13, 1.8], at: [-180, 73], ink: heather*1.2|heather|grass*0.7, count: 22, width: 1.3, repeat: [11, 36, 0], jitter: [14, 3, 0.3]}
      - {mist: [0, 70, 240, 7], alpha: 0.45}

  village:
    motion: [motes]
    ambience: field
    floor: [0, 116, 73]
    stature: 19
    layers:
      - {sky: [52, -62, 9]}
      - {use: distance|downs|low_peaks}
      - {use: far_wood|far_pines, at: [0, 55], haze: 0.36}
      - {box: [-204, 58, 408, 46], ink: [grass*1.15, grass*0.7], texture: mottle, grain: [14, 2.4], bite: 0.22}
      - {use: village_green|village_green_flipped, inks: {leaf: leaf|leaf*0.85|olive}}
      - {use: tuft|tuft|flowers, at: [-170, 80], scale: 0.7, repeat: [16, 23, 0], jitter: [9, 2, 0.3]}

  fields:
    motion: [motes]
    ambience: field
    floor: [0, 120, 73]
    stature: 20
    layers:
      - {sky: [48, 70, 11]}
      - {use: downs|low_peaks|distance, at: [0, -5]}
      - {box: [-204, 49, 408, 20], ink: grass, haze: 0.3}
      - {use: patchwork}
      - {use: hamlet|copse, at: [-90, 51], repeat: [2, 190, 0], scale: 0.5, jitter: [60, 0, 0.2], haze: 0.3}
      - {use: cropland, inks: {crop: straw|straw*1.1|grass*1.25|dirt*0.85}}
      - {use: hedge|hedge|fence|nothing, at: [-185, 61], repeat: [13, 31, 0], scale: 0.75, haze: 0.1}
      - {use: windmill|cottage|windmill, at: [0, 61], scale: 0.9, jitter: [100, 0, 0.12], haze: 0.1}
      - {use: oak_tree|poplar|copse, at: [146, 63], mirror: true, jitter: [26, 0, 0.25], haze: 0.06}
      - {use: haystack|stooks|wain|haystack, at: [-110, 71], repeat: [3, 110, 0], jitter: [36, 3, 0.15]}
      - {use: scarecrow|stooks, at: [55, 76], scale: 1.1, jitter: [16, 0, 0]}
      - {use: birds|nothing, at: [0, 24], jitter: [120, 6, 0]}

  forest:
    motion: [motes]
    ambience: forest
    floor: [-40, 60, 71]
    stature: 24
    layers:
      - {sky: [52, 20, 26]}
      - {trees: [-204, 60, 204, 60, 52], ink: pine, count: 30, haze: 0.58}
      - {use: woodland, inks: {leaf: leaf|leaf*0.8|pine*1.3|olive|russet, bark: oak*0.8|rock*0.75|beam*1.3}}

  road:
    motion: [dust]
    ambience: field
    floor: [-24, 80, 72]
    stature: 22
    layers:
      - {sky: [50, -80, 11]}
      - {use: distance|downs|low_peaks, at: [0, -3]}
      - {use: far_wood|far_pines, at: [0, 52], stretch: 1.6, scale: 0.65, haze: 0.42}
      - {box: [-204, 54, 408, 50], ink: [grass*1.25|straw*0.8|grass*1.1, grass*0.65], texture: mottle, grain: [18, 2], bite: 0.26, haze: 0.06}
      - {use: hamlet|copse|copse|windmill, at: [100, 56], mirror: true, scale: 0.5, jitter: [50, 0, 0.2], haze: 0.28}
      - {use: copse|spinney|haystack|flock|cottage, at: [122, 61], mirror: true, scale: 0.7, jitter: [16, 1, 0.2], haze: 0.14}
      - {use: byway|byway_flipped|highway|crossroads, stretch: 1.15, jitter: [30, 0, 0]}
      - {use: verge, at: [146, 73], mirror: true, jitter: [14, 2, 0.1], inks: {leaf: leaf|leaf|olive|russet}}
      - {use: tuft|tuft|tuft|flowers, at: [84, 75], scale: 0.75, repeat: [9, 12, 0], mirror: true, jitter: [6, 5, 0.3]}
      - {use: birds|nothing, at: [0, 22], jitter: [120, 6, 0]}

  marsh:
    motion: [mist, motes]
    ambience: marsh
    floor: [18, 100, 70]
    stature: 22
    layers:
      - {sky: [54, 80, 13]}
      - {use: far_wood|far_pines, at: [0, 51], haze: 0.52}
      - {use: snag|snag|willow, at: [-170, 55], scale: 0.5, repeat: [7, 56, 0], jitter: [26, 0, 0.4], haze: 0.42}
      - {use: stilt_hut|willow|broken_tower|stilt_hut, at: [0, 56], scale: 0.85, jitter: [90, 0, 0.1], haze: 0.2}
      - {water: [55], ink: ["#4c6038|#3c5c50|#585830", foam*0.55], alpha: 0.45, count: 40}
      - {use: tussock, at: [-180, 58], scale: 0.5, stretch: 1.5, repeat: [9, 45, 0], jitter: [18, 2, 0.3], haze: 0.24}
      - {mist: [0, 56, 260, 11], alpha: 0.75}
      - {use: snag|snag|willow|birch|reeds, at: [124, 68], mirror: true, scale: 1.15, jitter: [36, 0, 0.3], inks: {leaf: olive*0.8}}
      - {use: tussock, at: [124, 69], mirror: true, stretch: 2.2, scale: 0.9}
      - {oval: [0, 0, 2.8, 0.6], at: [-90, 70], ink: leaf*1.2|leaf*0.9, repeat: [26, 7, 0], jitter: [10, 6, 0.4]}
      - {use: tussock|tussock|heron|log, at: [-56, 70], repeat: [3, 56, 0], scale: 0.9, jitter: [16, 4, 0.2]}
      - {use: duckboards, at: [62, 69], stretch: 0.85, inks: {pale: pale*0.8}}
      - {use: reeds, at: [100, 84], repeat: [6, 18, 0], mirror: true, scale: 1.5, jitter: [8, 3, 0.3]}
      - {use: wisp, at: [-80, 58], repeat: [3, 80, 0], jitter: [34, 5, 0.3]}

  moor:
    motion: [mist]
    ambience: wind
    floor: [0, 120, 72]
    stature: 21
    layers:
      - {sky: [54, -90, 12]}
      - {use: downs|low_peaks, inks: {grass: heather}}
      - {shape: "-330,58 ~-220,46 ~-110,60 ~0,48 ~120,60 ~230,47 330,57 330,101 -330,101", ink: heather*1.1|straw*0.65|heather, texture: mottle, grain: [16, 1.6], jitter: [110, 1, 0], haze: 0.28}
      - {use: tor|cairn|stone_ring, at: [120, 56], mirror: true, scale: 0.35, jitter: [50, 0, 0.2], haze: 0.32}
      - {shape: "-330,60 ~-200,66 ~-90,57 ~40,66 ~170,57 330,64 330,101 -330,101", ink: [straw*0.65, heather*0.7], texture: mottle, grain: [10, 1.6], bite: 0.4, jitter: [110, 0, 0]}
      - {mist: [0, 60, 260, 7], alpha: 0.55}
      - {use: ling, at: [-190, 65], scale: 0.65, repeat: [20, 20, 0], jitter: [9, 2, 0.3], haze: 0.08}
      - {use: tor|tor|stone_ring, at: [0, 66], jitter: [90, 0, 0.2]}
      - {use: snag|cairn|boulder|leaning_menhir|sheep, at: [140, 71], mirror: true, jitter: [26, 2, 0.2]}
      - {use: ling|ling|ling|tuft, at: [-190, 74], repeat: [26, 15, 0], jitter: [8, 5, 0.3]}
      - {use: birds|nothing, at: [0, 24], jitter: [120, 6, 0]}

  hills:
    motion: [motes]
    ambience: wind
    floor: [0, 120, 74]
    stature: 19
    layers:
      - {sky: [44, 90, 9]}
      - {use: distance|low_peaks|downs, at: [0, -10]}
      - {box: [-204, 56, 408, 48], ink: grass, haze: 0.36}
      - {use: swell, at: [-160, 35], scale: 0.65, repeat: [4, 108, 0], jitter: [30, 5, 0.15], haze: 0.36}
      - {mist: [0, 54, 260, 12], alpha: 0.55}
      - {use: swell, at: [-105, 43], repeat: [2, 210, 0], jitter: [46, 7, 0.1], haze: 0.17, inks: {grass: grass|grass*1.1|olive}}
      - {shape: "-330,58 ~-200,52 ~-60,76 ~60,68 ~190,52 330,62 330,101 -330,101", ink: [grass*1.15, grass*0.55], texture: mottle, grain: [12, 2.4], jitter: [100, 0, 0]}
      - {use: flock|flock|rubble|dyke, at: [-60, 74], repeat: [2, 120, 0], scale: 0.85, jitter: [30, 1, 0.1]}
      - {use: oak_tree|fir|boulder|birch|bush, at: [150, 75], mirror: true, jitter: [24, 1, 0.25]}
      - {use: tuft, at: [-170, 77], repeat: [24, 15, 0], jitter: [7, 3, 0.3]}

  shore:
    motion: [mist]
    ambience: shore
    floor: [-26, 26, 65]
    stature: 18
    layers:
      - {sky: [48, 30, 11]}
      - {use: distance|downs|low_peaks, at: [0, -6]}
      - {use: far_wood|far_pines, at: [0, 48], haze: 0.38}
      - {box: [-204, 50.4, 408, 3], ink: grass*0.9, rough: 0.3, haze: 0.3}
      - {use: hamlet|nothing|broken_tower|copse, at: [0, 51], scale: 0.45, jitter: [90, 0, 0.1], haze: 0.32}
      - {water: [52], ink: [river|river*1.3|blue*1.1, foam*0.75], alpha: 0.35, count: 130}
      - {use: sail|nothing, at: [-50, 57], repeat: [2, 100, 0], scale: 0.33, jitter: [30, 1, 0.25], haze: 0.18}
      - {use: strand|strand_flipped}
      - {use: birds|nothing, at: [0, 22], jitter: [90, 6, 0]}

  shop:
    gloom: "#544844"
    daylight: 0.26
    motion: [motes]
    ambience: room
    floor: [-30, 116, 76]
    stature: 41
    layers:
      - {use: indoors}
      - {use: shop_floor|shop_floor_flipped, jitter: [14, 0, 0], inks: {cloth: red|blue|green|ochre}}
      - {use: herbs|herbs|nothing, at: [-130, 7], repeat: [8, 38, 0], jitter: [16, 0, 0.2]}

  room:
    gloom: "#4c4448"
    daylight: 0.32
    motion: [motes]
    ambience: room
    floor: [-30, 100, 76]
    stature: 41
    layers:
      - {use: indoors}
      - {use: lodging|lodging_flipped, inks: {cloth: red|blue|green|ochre*0.8|heather}}

  alley:
    motion: [mist]
    ambience: street
    floor: [-34, 80, 76]
    stature: 28
    layers:
      - {sky: [52, 0, 8]}
      - {box: [-204, 60, 408, 44], ink: [stone*0.75, stone*0.45], texture: paving, grain: [3.6, 1.1], bite: 0.36}
      - {use: back_lane, jitter: [56, 0, 0]}

  garden:
    motion: [motes]
    ambience: field
    floor: [10, 110, 73]
    stature: 24
    layers:
      - {sky: [46, -50, 9]}
      - {use: distance|downs, at: [0, -6]}
      - {use: oak_tree|poplar|house|oak_tree|nothing, at: [-170, 58], scale: 0.85, repeat: [8, 48, 0], jitter: [14, 0, 0.2], haze: 0.24}
      - {use: garden_wall|garden_wall|yew_hedge|palings, inks: {brick: brick|stone}}
      - {box: [-204, 60, 408, 44], ink: [grass*1.15, grass*0.7], texture: mottle, grain: [14, 2.4], bite: 0.18}
      - {use: garden_walk, jitter: [40, 0, 0], inks: {petal: petal|silk|poppy}}
