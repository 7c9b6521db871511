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
