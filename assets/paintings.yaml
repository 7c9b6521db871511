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

fallback: wilds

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

weathers:
  clear: {cloud: 0.45}
  overcast: {cloud: 0.75, grey: 0.65, dim: 0.1, haze: 0.1}
  rain: {cloud: 0.85, grey: 0.66, dim: 0.22, haze: 0.22, streaks: 750}
  mist: {cloud: 0.35, grey: 0.6, dim: 0.03, haze: 0.62}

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

scenes:
  inn:
    gloom: "#584440"
    daylight: 0.3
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
      - {shape: "122,101 128,60 146,44 152,14 170,-4 204,-4 204,101", ink: rock*0.55, texture: facets, grain: [13, 22], rough: 1.5}
      - {trees: [126, 66, 156, 40, 30], ink: pine, count: 3}
      - {use: boulder, at: [-22, 79], scale: 1.3, inks: {rock: rock*0.7}}
      - {use: boulder, at: [80, 82], repeat: [3, 20, 1], scale: 1.2, jitter: [3, 1, 0.4], inks: {rock: rock*0.7}}
      - {use: bank}

  grotto:
    gloom: "#3c5474"
    daylight: 0.1
    layers:
      - {box: [-70, 0, 200, 74], ink: ["#2c6484", "#78b8d4", "#98d0dc"], lit: sky, texture: mottle, grain: [3.4, 40], bite: 0.5}
      - {shape: "0,0 0.5,14 0,26 -0.5,14", at: [-40, 22], ink: foam*0.9|foam*0.75, stretch: 0.7, lit: sky, repeat: [60, 2.4, 0], jitter: [3, 24, 0.4]}
      - {mist: [30, 66, 90, 16], ink: foam, alpha: 0.8}
      - {shape: "-204,-4 204,-4 204,76 116,76 106,56 108,38 92,26 86,6 50,-2 16,4 4,17 -20,24 -30,44 -48,54 -58,76 -204,76", ink: rock*0.9, texture: facets, grain: [11, 15], bite: 0.4, rough: 1.8}
      - {shape: "-4,0 4,0 1.6,7 1,13 0,20 -1,10 -2.4,7", at: [-14, 17], ink: rock*0.5, repeat: [3, 9, -7], jitter: [2, 1, 0.4]}
      - {water: [70], ink: ["#1c5c68", foam*0.9], alpha: 0.35, count: 60}
      - {shape: "-204,-4 -70,-4 -104,18 -126,50 -112,74 -64,84 -50,104 -204,104 / 204,-4 120,-4 146,24 152,56 128,72 90,82 76,104 204,104", ink: rock*0.5, texture: facets, grain: [15, 20], bite: 0.4, rough: 2}
      - {use: boulder, at: [66, 75], scale: 1.1, inks: {rock: rock*0.45}}
      - {use: boulder, at: [-44, 76], scale: 1.4, inks: {rock: rock*0.5}}
      - {oval: [0, 0, 0.7, 0.5], at: [108, 58], ink: "#78e8c8", lit: self, repeat: [18, 2, 0.3], jitter: [5, 8, 0.5]}
      - {glow: [124, 60, 36], ink: "#50d8b0", power: 0.6}
      - {glow: [30, 44, 150], ink: "#80c8f0", lit: sky, power: 0.9}
      - {glow: [30, 44, 110], ink: "#4c78b8", lit: night, power: 0.9}

  north_road:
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
      - {shape: "-204,-4 204,-4 204,101 160,90 172,40 150,10 90,3 -30,3 -100,12 -136,40 -124,80 -90,104 -204,104", ink: rock*0.35, texture: facets, grain: [16, 20], rough: 2}
      - {shape: "-3,0 3,0 1,9 0,17 -1.2,8", at: [-110, 2], ink: rock*0.25, repeat: [6, 15, -0.6], jitter: [4, 1, 0.6]}
      - {glow: [-50, 38, 65], ink: flame, power: 1.1}
      - {glow: [77, 32, 65], ink: flame, repeat: [2, 66, 0]}
      - {glow: [24, 44, 60], ink: "#70d0d0", power: 0.8}

  wilds:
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
    layers:
      - {box: [-200, 0, 400, 60], ink: [rock*0.8, green*0.8], texture: facets, grain: [15, 14], bite: 0.4}
      - {use: ladder|fall, at: [134, 60], mirror: true, jitter: [24, 0, 0]}
      - {use: drowned_way, jitter: [55, 0, 0], inks: {oak: pale*1.1, beam: oak, rock: rock*0.75}}
      - {water: [52], ink: ["#287068", "#90d0c4"], alpha: 0.35, count: 110}
      - {use: spill, at: [0, -2], scale: 1.7, stretch: 0.6, jitter: [150, 0, 0]}
      - {use: flotsam_barrel|flotsam_plank, at: [-90, 61], repeat: [3, 90, 0], jitter: [30, 4, 0.25]}
      - {use: drip, at: [-130, 60], repeat: [6, 52, 0], jitter: [22, 5, 0.2]}

  cavern:
    gloom: "#58587c"
    daylight: 0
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
    layers:
      - {box: [-200, 0, 400, 52], ink: ["#060a18", "#102848", "#306898"], lit: self, texture: mottle, grain: [40, 24], bite: 0.5}
      - {use: spike, at: [-190, 47], turn: 180, scale: 0.55, stretch: 1.6, repeat: [28, 14, 0], jitter: [7, 0, 0.7], inks: {rock: "#405878"}}
      - {use: dripstone, at: [-150, 0], repeat: [4, 100, 0], scale: 0.7, jitter: [36, 0, 0], inks: {rock: "#607898"}}
      - {use: spike, at: [-180, 0], repeat: [24, 16, 0], stretch: 1.4, jitter: [8, 2, 0.5], inks: {rock: "#587098"}}
      - {use: mote, at: [-170, 13], repeat: [50, 7, 0], jitter: [8, 7, 0.5], inks: {shine: "#90e8f0|#58a0c8"}}
      - {use: island, at: [0, 49], jitter: [80, 0, 0.2]}
      - {water: [49], ink: ["#103858", "#78b8e0"], alpha: 0.25, count: 70}
      - {glow: [0, 46, 170], ink: "#4888c0", power: 0.7}
      - {use: shores|shores_flipped}
      - {use: cave_mouth}

  culvert:
    gloom: "#585c58"
    daylight: 0
    layers:
      - {box: [-200, 0, 400, 70], ink: [brick*0.7, brick, green*0.7], texture: blocks, grain: [7, 3], bite: 0.38}
      - {use: drain, jitter: [55, 0, 0]}
      - {use: weed, at: [-180, 0], repeat: [14, 28, 0], jitter: [13, 0, 0.7]}
      - {water: [63], ink: ["#404c24", "#b0c090"], alpha: 0.35, count: 80}
      - {use: flotsam_plank|flotsam_barrel, at: [0, 69], jitter: [110, 2, 0.2]}
      - {use: drip, at: [-100, 67], repeat: [3, 100, 0], jitter: [40, 2, 0.1]}

  ruin:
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
    layers:
      - {box: [-200, 0, 400, 67], ink: [stone*0.6, stone*0.85], texture: blocks, grain: [10, 4.8], bite: 0.36}
      - {box: [-200, 66, 400, 35], ink: stone*0.7, texture: paving, grain: [13, 2.4]}
      - {use: hall_bays, jitter: [30, 0, 0], inks: {cloth: red|blue|green}}
      - {use: fall|rubble, at: [134, 72], mirror: true, jitter: [26, 0, 0.1], inks: {rock: stone*0.9}}
      - {use: campfire, at: [10, 69], jitter: [60, 0, 0]}

  crypt:
    gloom: "#40483c"
    daylight: 0
    layers:
      - {box: [-200, 0, 400, 70], ink: [stone*0.4, stone*0.85], texture: blocks, grain: [9, 4.4], bite: 0.38}
      - {box: [-200, 69, 400, 32], ink: stone*0.65, texture: paving, grain: [11, 2.2]}
      - {use: crypt_bays, jitter: [40, 0, 0]}
      - {use: bones, at: [-130, 74], repeat: [4, 86, 0], jitter: [30, 2, 0.2]}
      - {use: veil, at: [-120, 0], repeat: [2, 250, 0], scale: 0.6, jitter: [50, 0, 0.2], inks: {silk: silk*0.7}}

  tomb:
    gloom: "#384868"
    daylight: 0
    layers:
      - {box: [-200, 0, 400, 67], ink: [stone*0.5, stone*0.8], texture: blocks, grain: [22, 9], bite: 0.3}
      - {box: [-200, 66, 400, 35], ink: stone*0.7, texture: boards, grain: [20, 20]}
      - {box: [-200, 4, 400, 6], ink: stone*0.4}
      - {shape: "0,7 4,4.6 8,7 4,9.4", at: [-200, 0], ink: bronze, repeat: [40, 10, 0]}
      - {use: burial, at: [8, 0], jitter: [34, 0, 0], inks: {shine: "#80c8f8|#88e8e0|#a0b0ff", cloth: blue|red*0.8}}

  mound:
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
