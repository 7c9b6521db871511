# The drawing language is explained at the head of assets/paintings.yaml.
art:
  paintings:
    fallback: highway

    hours:
      - {minute: 0, sky: ["#0a1218", "#1a3034", "#4a6c50"], ambient: "#5c7080", sun: "#0c1c10", glass: "#2c4444", sun_height: 0.9, dark: 1}
      - {minute: 270, sky: ["#0a1218", "#1e3038", "#50684e"], ambient: "#5c7080", sun: "#0c1c10", glass: "#2c4444", sun_height: 1.2, dark: 1}
      - {minute: 360, sky: ["#3c5060", "#a08874", "#f4b070"], ambient: "#74706c", sun: "#88582c", glass: "#e8ac80", sun_height: 0.62, dark: 0.5}
      - {minute: 470, sky: ["#54848c", "#b4b498", "#f4d498"], ambient: "#a49c90", sun: "#886838", glass: "#fff0d0", sun_height: 0.35, dark: 0}
      - {minute: 720, sky: ["#5c949c", "#b4c0ac", "#f0e0b4"], ambient: "#b8b0a0", sun: "#6c5c3c", glass: "#fffcf0", sun_height: -0.05, dark: 0}
      - {minute: 1000, sky: ["#588488", "#bcb08c", "#f4cc88"], ambient: "#a89c8c", sun: "#8c6434", glass: "#ffe8c0", sun_height: 0.3, dark: 0}
      - {minute: 1110, sky: ["#3c3840", "#a05c40", "#f89838"], ambient: "#705c58", sun: "#94501c", glass: "#f08848", sun_height: 0.6, dark: 0.6}
      - {minute: 1190, sky: ["#161c28", "#483438", "#a85830"], ambient: "#605e6c", sun: "#402010", glass: "#6c4c40", sun_height: 1.1, dark: 0.9}
      - {minute: 1260, sky: ["#0a1218", "#1c3036", "#4c6c50"], ambient: "#5c7080", sun: "#0c1c10", glass: "#2c4444", sun_height: 1.2, dark: 1}
      - {minute: 1440, sky: ["#0a1218", "#1a3034", "#4a6c50"], ambient: "#5c7080", sun: "#0c1c10", glass: "#2c4444", sun_height: 0.9, dark: 1}

    # A weather has no colour of its own, so each outdoor scene lays `veil` over its sky and ends with a glow of `pall`.
    weathers:
      clear: {cloud: 0.36}
      overcast: {cloud: 0.75, grey: 0.4, dim: 0.1, haze: 0.1, inks: {veil: "#b0a890"}}
      rain: {cloud: 0.85, grey: 0.5, dim: 0.24, haze: 0.2, streaks: 650, inks: {veil: "#787c70", sand: "#a88c64", silt: "#9c8c70"}}
      mist: {cloud: 0.3, grey: 0.4, dim: 0.04, haze: 0.6, inks: {veil: "#c8c8b0"}}
      storm: {cloud: 0.95, grey: 0.55, dim: 0.4, haze: 0.2, streaks: 1500, wind: 0.9, inks: {veil: "#545040", sand: "#a88c64", silt: "#9c8c70"}}
      snow: {cloud: 0.7, grey: 0.75, haze: 0.3, flakes: 600, inks: {veil: "#b8b8b4", sand: "#c8c8c4", silt: "#d0d0cc", earth: "#a8a8a4", scrub: "#a8a8a0"}}
      dust: {cloud: 0.8, dim: 0.26, haze: 0.6, wind: 1, inks: {veil: "#d06c1c", pall: "#882c00"}}
      fallout: {cloud: 0.9, grey: 0.25, dim: 0.46, haze: 0.35, flakes: 240, inks: {veil: "#74a018", pall: "#245800"}}

    # The more telling tags come first.
    tags: {
      inn: canteen, tavern: canteen, kitchen: canteen, hall: canteen, workshop: garage, forge: garage, smithy: garage,
      stables: garage, barn: garage, mill: pump_house, sewer: pump_house,
      shop: scrap_market, market: scrap_market, centre: scrap_market, square: scrap_market,
      house: sickbay, room: sickbay, back_room: sickbay, guest_room: sickbay, privy: sickbay,
      storeroom: ruined_store, pantry: ruined_store, attic: ruined_store, warehouse: ruined_store, library: ruined_store,
      cellar: bunker, cell: bunker, tunnel: bunker, dungeon: bunker, cave: bunker, mine: bunker, crypt: bunker,
      tomb: bunker, barracks: bunker, keep: dam, castle: dam, falls: dam,
      field: farm_plots, farm: farm_plots, garden: farm_plots, orchard: farm_plots,
      home: shanty, street: shanty, village: shanty, alley: shanty, yard: shanty, rooftop: shanty, gate: shanty,
      gatehouse: shanty, shrine: radio_mast, temple: radio_mast, hill: radio_mast, mountain: radio_mast,
      waterside: dry_lake, shore: dry_lake, lake: dry_lake, river: dry_lake, boathouse: dry_lake, harbour: dry_lake,
      dock: dry_lake, marsh: dry_lake, swamp: dry_lake, wood: dead_forest, forest: dead_forest, campsite: dead_forest,
      graveyard: dead_forest, fierce: crater, quarry: crater, barrow: crater, ruin: ruined_city,
      road: highway, bridge: highway, moor: dunes, wild: dunes}

    inks:
      veil: "#f4dca8"
      pall: "#000000"
      unlit: "#2c2824"
      sand: "#d8ac68"
      silt: "#d4c09c"
      earth: "#a07c50"
      scrub: "#94844c"
      concrete: "#b0a894"
      tarmac: "#645e58"
      rust: "#a8582c"
      tin: "#989c94"
      teal: "#508c88"
      mustard: "#d4a434"
      oxide: "#a84434"
      khaki: "#78784c"
      chalk: "#e4dcc0"
      coat: "#508c88"
      rubber: "#2c2a2a"
      soot: "#201a18"
      sick: "#a4e838"
      bulb: "#ffc878"
      sprout: "#78a044"
      deadwood: "#54463c"

    figures:
      # Air and distance.
      heavens:
        - {sky: [56, -110, 14]}
        - {box: [-200, 0, 400, 60], ink: veil, alpha: [0.2, 0.42, 0.55], lit: sky}
      air:
        - {mist: [0, 50, 300, 13], ink: veil, alpha: 0.45}
      tint:
        - {glow: [0, 30, 1500], ink: pall, lit: sky}
      bare_hills:
        - {ridge: [50, 10, 3], ink: "#a07860", haze: 0.64}
        - {ridge: [54, 8, 6], ink: earth, haze: 0.36}
      waste:
        - {box: [-200, 54, 400, 47], ink: [sand*0.95, earth, earth*0.6], texture: mottle, grain: [26, 2.2], bite: 0.22}
      grit:
        - {shape: "-1.6,0 -0.8,-1.2 1,-1 1.8,0", at: [-190, 66], ink: concrete*0.9|earth*0.6|rust*0.6, repeat: [44, 9, 0], jitter: [6, 9, 0.6]}
        - {use: thorn, at: [-180, 68], repeat: [12, 33, 0], jitter: [14, 9, 0.5]}
      thorn:
        - {line: "0,0 -3,-3 / 0,0 -1,-4.6 / 0,0 1.4,-4 / 0,0 3.6,-2.6", ink: scrub|scrub*0.6, width: 0.4}
      kites:
        - {shape: "-5,-1.4 ~-2,-1.8 0,-0.3 ~2,-1.8 5,-1.6 ~2,-0.4 0,0.9 ~-2,-0.4", ink: soot, scale: 0.7, repeat: [3, 12, -1], jitter: [5, 5, 0.4], haze: 0.2}
      pylon:
        - {line: "-7,0 -2,-26 0,-46 2,-26 7,0", ink: soot*2, width: 0.7}
        - {line: "-7,0 5.2,-9 / 7,0 -5.2,-9 / -5.2,-9 3.6,-18 / 5.2,-9 -3.6,-18 / -3.6,-18 2,-26 / 3.6,-18 -2,-26 / -2,-26 1.3,-33 / 2,-26 -1.3,-33", ink: soot*2, width: 0.4}
        - {line: "0,-28 10,-26 0,-26 / 0,-35 12,-33 0,-33 / 0,-41 7,-39 0,-39 / 11,-33 ~12,-20 19,-14", ink: soot*2, width: 0.45, mirror: true}
      bent_pylon:
        - {use: pylon, turn: 16}
      far_block:
        - {shape: "-6,0 -6,-24 -2,-24 0,-20 3,-21 6,-15 6,0", ink: concrete*0.5, texture: blocks, grain: [2, 2.4], bite: 0.4}
      far_spire:
        - {shape: "-4,0 -4,-27 -3,-33 -1,-30 1,-31 4,-26 4,-12 9,-10 9,0", ink: concrete*0.42, texture: blocks, grain: [2, 2.4], bite: 0.4}
      far_stump:
        - {shape: "-9,0 -9,-10 -4,-13 -2,-9 4,-11 9,-6 9,0", ink: concrete*0.55}
      skyline:
        - {use: far_block|far_spire|far_stump, at: [-36, 0], repeat: [8, 10, 0], jitter: [3, 0, 0.4]}

      # Scrap. Each stands on its origin; `coat` is whatever paint is left.
      tyre:
        - {oval: [0, -4.4, 4.4], ink: [rubber*1.5, rubber]}
        - {oval: [0, -4.4, 2.3], ink: rust*0.75}
        - {oval: [0, -4.4, 0.8], ink: soot}
      tyres:
        - {shape: "-4.6,0 ~-6.4,-1.5 -4.6,-3 4.6,-3 ~6.4,-1.5 4.6,0", ink: [rubber*2, rubber*0.7], repeat: [4, 0, -2.9], jitter: [0.9, 0, 0]}
      drum:
        - {use: shadow, scale: 0.6}
        - {box: [-4, -12, 8, 12], ink: [coat*0.9, coat*1.2, coat*0.8, coat*0.45], across: true, texture: mottle, grain: [2, 5], bite: 0.35}
        - {line: "-4.2,-4 4.2,-4 / -4.2,-8 4.2,-8", ink: rust*0.55, width: 0.6}
        - {oval: [0, -12, 4, 0.8], ink: rust*0.7}
      old_drum:
        - {use: drum, inks: {coat: rust|teal|oxide|khaki}}
      trefoil:
        - {oval: [0, 0, 5], ink: mustard*1.1}
        - {shape: "-0.6,-1 -2.1,-3.7 ~0,-4.8 2.1,-3.7 0.6,-1 / 1.2,0 4.3,0 ~4.2,2.4 2.1,3.7 0.6,1 / -1.2,0 -4.3,0 ~-4.2,2.4 -2.1,3.7 -0.6,1", turn: 60, ink: soot}
        - {oval: [0, 0, 0.7], ink: soot}
      leaking_drum:
        - {oval: [3, 0.4, 11, 1.3], ink: [sick*0.9, sick*0.5], lit: self, rough: 0.3}
        - {use: drum, inks: {coat: mustard*0.85}}
        - {use: trefoil, at: [0, -6], scale: 0.5}
        - {oval: [0, -12, 3.4, 0.6], ink: sick, lit: self}
        - {glow: [2, -4, 28], ink: sick, power: 0.55}
      fire_drum:
        - {fire: [0, -11, 3.4, 11], ink: ["#d8481c", "#f88c28", "#ffdc78"], count: 3}
        - {use: drum, inks: {coat: rust*0.7}}
        - {oval: [0, 0, 0.45], at: [-2, -6], ink: bulb, lit: self, repeat: [3, 2, 0]}
        - {glow: [0, -14, 14], ink: flame, power: 0.6}
        - {glow: [0, -12, 56], ink: flame, lit: night}
      jerrycan:
        - {shape: "-3,0 -3,-6.4 -1.4,-8 3,-8 3,0", ink: khaki|oxide|teal}
        - {line: "-2,-1 2,-5.6 / 2,-1 -2,-5.6 / -0.8,-7 2,-7 / -2,-7 -3,-8.2", ink: soot*1.8, width: 0.6}
      can:
        - {box: [-1.5, -4, 3, 4], ink: [tin*1.3, tin*0.6], across: true}
        - {box: [-1.5, -3.2, 3, 2.3], ink: oxide|mustard|teal|chalk*0.8}
      jar:
        - {box: [-1.8, -5, 3.6, 5], ink: [chalk*0.7, sprout*0.8|mustard*0.8|oxide*0.8]}
        - {box: [-1.5, -5.8, 3, 0.9], ink: tin}
      carton:
        - {box: [-3, -6.4, 6, 6.4], ink: earth*1.15|chalk*0.75|teal*0.8|oxide*0.8}
        - {box: [-2, -4.6, 3, 1.6], ink: chalk*0.9}
      stock:
        - {use: can|can|jar|carton|bottle|nothing, at: [-16, 0], repeat: [7, 5.4, 0], jitter: [0.7, 0, 0.12]}
        - {box: [-20, 0, 40, 1.2], ink: tin*0.85}
        - {box: [-20, 1.2, 40, 3], ink: black, alpha: [0.45, 0]}
      sheet:
        - {shape: "-6,0 -6.3,-20 6,-20.6 6.2,0", ink: [coat, coat*0.9, rust*0.7], texture: mottle, grain: [2.4, 12], bite: 0.3}
        - {line: "0,-0.2 0,-19.8", at: [-5, 0], ink: black, alpha: 0.2, width: 0.5, repeat: [6, 2, 0]}
      odd_sheet:
        - {use: sheet, inks: {coat: rust|rust*0.8|tin|tin*0.8|teal|mustard*0.85|oxide*0.9}}
      hoarding:
        - {use: odd_sheet, at: [-44, 0], repeat: [9, 11, 0], jitter: [0.6, 0, 0.16]}
      mesh_fence:
        - {box: [-30, -17, 60, 17], ink: tin*0.55, texture: mesh, grain: [2.6, 2.6], bite: 0}
        - {line: "0,0 0,-18 2,-21", at: [-30, 0], ink: rust*0.6, width: 0.8, repeat: [4, 20, 0]}
        - {line: "-28,-21 ~-18,-18 -8,-21 ~2,-18.6 12,-21 ~22,-17 32,-21", ink: soot*2, width: 0.3}
      warning:
        - {line: "0,0 1.6,-16", ink: rust*0.6, width: 0.9}
        - {shape: "2.4,-27 9,-13.6 -5.6,-14.8", ink: mustard*1.1}
        - {line: "2.4,-27 9,-13.6 -5.6,-14.8 2.4,-27", ink: soot*1.6, width: 0.6}
        - {use: trefoil, at: [1.9, -18.6], scale: 0.7}
      hatchback:
        - {use: shadow, scale: 1.8}
        - {shape: "-18,-2 -18,-7 -9,-8.6 -4,-14 11,-14 17,-8 17.6,-2", ink: [coat*1.15, coat*0.9, rust*0.6], texture: mottle, grain: [4, 3], bite: 0.35}
        - {shape: "-7,-8.8 -3.4,-12.8 2,-12.8 2,-8.8 / 3.4,-8.8 3.4,-12.8 10.4,-12.8 14,-8.8", ink: soot*1.3}
        - {shape: "-17,-7 -10,-8.2 -7,-5 -12,-4 / 8,-7 15,-7.6 16,-4 11,-5", ink: rust*0.9, rough: 0.4}
        - {line: "-7,-8 -7,-2.6 2.7,-2.6 2.7,-8", ink: coat*0.45, width: 0.35}
        - {arch: [7, -5.6, 8, 4], ink: soot, mirror: true}
        - {use: tyre, at: [-11, 0.6], scale: 0.68}
        - {oval: [11, -1.8, 2], ink: rust*0.7}
      panel_van:
        - {use: shadow, scale: 2}
        - {shape: "-21,-2 -21,-9 -16,-11 -12,-19 20,-19 20,-2", ink: [coat*1.15, coat*0.9, rust*0.6], texture: mottle, grain: [3, 8], bite: 0.35}
        - {shape: "-14,-11 -11,-17.4 -5,-17.4 -5,-11 / 2,-17 11,-17 11,-3 2,-3", ink: soot*1.3}
        - {shape: "12,-19 20,-19 20,-9 17,-13 15,-11", ink: rust*0.85, rough: 0.4}
        - {use: tyre, at: [14, 0.8], scale: 0.75, mirror: true}
      wreck:
        - {use: hatchback|hatchback|panel_van, inks: {coat: teal|oxide|mustard*0.9|chalk*0.85|rust}}
      coach:
        - {use: shadow, scale: 3.4}
        - {shape: "-38,-2 -38,-14 ~-37,-23 -31,-23 35,-23 ~38,-23 38,-19 38,-2", ink: [chalk, chalk*0.8, rust*0.8], texture: mottle, grain: [3, 10], bite: 0.35}
        - {box: [-38, -11, 76, 5], ink: oxide|teal|mustard, texture: mottle, grain: [5, 3], bite: 0.4}
        - {box: [0, 0, 7.4, 7], at: [-26, -20], ink: soot*1.4|soot*1.4|soot*2.2|rust*0.7, repeat: [7, 9, 0]}
        - {box: [-35, -20, 6.4, 17], ink: soot*1.3}
        - {use: tyre, at: [22, 1], mirror: true}
      lorry:
        - {use: shadow, scale: 4}
        - {box: [-40, -7, 82, 2.4], ink: soot*1.6}
        - {box: [-21, -29, 64, 22], ink: [chalk*0.9|teal|oxide, rust*0.8], texture: mottle, grain: [3, 12], bite: 0.35}
        - {line: "0,-28 0,-8", at: [-18, 0], ink: black, alpha: 0.22, width: 0.7, repeat: [15, 4.2, 0]}
        - {shape: "8,-29 26,-29 24,-21 19,-17 15,-22 11,-21", ink: soot*1.4, rough: 0.5}
        - {shape: "-41,-4 -41,-15 -38,-25 -23,-26 -23,-4", ink: [mustard|oxide|teal, rust*0.6], texture: mottle, grain: [3, 5], bite: 0.35}
        - {shape: "-39,-16 -37,-23 -29,-23 -29,-16", ink: soot*1.3}
        - {use: tyre, at: [-32, 0.5]}
        - {use: tyre, at: [24, 0.5], repeat: [2, 10, 0]}
      heap:
        - {shape: "-34,0 -24,-9 -12,-13 -3,-21 9,-17 20,-9 34,0", ink: [rust*0.8, rust*0.4], texture: facets, grain: [4, 3], bite: 0.5, rough: 1}
        - {use: odd_sheet, at: [-10, -3], turn: 52, scale: 0.6, repeat: [3, 8, -1], jitter: [5, 4, 0.3]}
        - {line: "-14,-9 -20,-22 / 3,-15 8,-28 12,-27", ink: soot*2.2, width: 0.8}
        - {use: tyre|jerrycan|tyre, at: [-20, 0], turn: -14, scale: 0.85, repeat: [4, 13, 0], jitter: [4, 2, 0.2]}
      slabs:
        - {shape: "-22,0 -14,-6 -4,-10 8,-7 22,0", ink: [concrete*0.85, concrete*0.5], texture: facets, grain: [3.4, 2.6], bite: 0.45, rough: 0.7}
        - {line: "4,-12 7,-18 10,-18 / 5,-10 11,-14", ink: rust*0.6, width: 0.45}
        - {shape: "-13,-1 3,-14 6,-10.6 -7,0", ink: [concrete*1.1, concrete*0.7], rough: 0.3}
      light_bulb:
        - {line: "0,0 0,1.4", ink: soot, width: 0.6}
        - {oval: [0, 2.2, 0.95], ink: "bulb*1.2|bulb|#ff9860", lit: self}
        - {glow: [0, 2.2, 7], ink: bulb, power: 0.5}
      festoon:
        - {line: "-40,0 ~0,12 40,0", ink: soot, width: 0.35}
        - {use: light_bulb, at: [6, 5.9], mirror: true}
        - {use: light_bulb, at: [18, 4.8], mirror: true}
        - {use: light_bulb, at: [30, 2.6], mirror: true}
        - {glow: [0, 14, 56], ink: bulb, power: 0.7, lit: night}
      smoke:
        - {mist: [0, 0, 5, 4], ink: soot*3, alpha: 0.4, repeat: [6, 3, -3.4], jitter: [1, 0.5, 0.4]}

      # What people have built since.
      shack_face:
        - {use: odd_sheet, at: [-11, 0], repeat: [3, 11, 0], scale: 0.98}
        - {box: [-17, -20, 34, 5], ink: black, alpha: [0.6, 0]}
        - {box: [-12, -15, 7, 15], ink: soot*1.2}
        - {shape: "-12,-15 -6,-15 ~-9,-8 -10,-1 -12,-1", ink: oxide|teal|chalk*0.8}
        - {box: [3.2, -14.8, 9.6, 7.1], ink: soot*1.6}
        - {box: [4, -14, 8, 5.5], ink: pane, lit: night, power: 1.2}
        - {line: "8,-14 8,-8", ink: soot*1.6, width: 0.5}
      shack:
        - {line: "11,-20 11,-29", ink: soot*2, width: 1.6}
        - {use: smoke|nothing, at: [12, -32]}
        - {shape: "16,0 16,-20 23,-19 23,-1", ink: rust*0.4}
        - {use: shack_face}
        - {shape: "-20,-18 -17,-23 21,-25 25,-19.6", ink: tin*1.1|rust*1.15|teal, texture: blocks, grain: [1.8, 20], bite: 0.3}
        - {oval: [-6, -23, 3.4, 1.2], ink: rubber*1.3, jitter: [6, 0, 0]}
      container:
        - {box: [-20, -17, 40, 17], ink: [coat*1.05, coat*0.7], texture: mottle, grain: [3, 9], bite: 0.35}
        - {line: "0,-16 0,-1", at: [-18, 0], ink: black, alpha: 0.25, width: 0.7, repeat: [15, 2.6, 0]}
        - {box: [20, -17, 5, 17], ink: coat*0.42}
        - {box: [-20.4, -17.6, 45.6, 1.2], ink: rust*0.7}
        - {box: [-13, -12.6, 7, 5], ink: pane, lit: night, power: 1.2}
      stacked_home:
        - {use: container, inks: {coat: oxide|teal|rust|mustard*0.85}}
        - {box: [6, -13, 7, 13], ink: soot*1.2}
        - {use: shack, at: [1, -17.4], scale: 0.8, jitter: [3, 0, 0]}
        - {use: ladder, at: [-21, 0], scale: 0.34, inks: {pale: tin}}
      coach_home:
        - {use: shack, at: [4, -15.4], scale: 0.62, jitter: [6, 0, 0]}
        - {use: coach, scale: 0.68}
        - {box: [0, 0, 5, 4.7], at: [-17.7, -13.6], ink: pane, lit: night, repeat: [3, 12.24, 0]}
      caravan:
        - {shape: "-18,-3 ~-22,-20 -10,-20 12,-20 ~20,-20 19,-3", ink: [chalk, chalk*0.85, rust*0.9], texture: mottle, grain: [2, 9], bite: 0.3}
        - {box: [-19, -9, 38, 1.8], ink: teal|oxide}
        - {box: [-14, -16.4, 12, 5.6], ink: pane, lit: night, power: 1.2}
        - {box: [6, -16.4, 6.6, 13.4], ink: rust*0.6}
        - {use: tyre, at: [-3, 0.5], scale: 0.75}
        - {shape: "-8,-20 -5,-26 9,-26 6,-20", ink: "#3c506c", texture: blocks, grain: [3, 2]}
      turbine:
        - {line: "-4,0 0,-40 4,0 / -3,-10 2,-20 / 3,-10 -2,-20 / -2,-20 1,-30", ink: soot*2.4, width: 0.6}
        - {shape: "2,-40.4 13,-44 13,-37 2,-39.6", ink: oxide}
        - {spokes: [3, 9, 0, 360], at: [0, -40], count: 11, width: 2.1, ink: tin|tin*0.7|rust}
        - {line: [0, -40, 5], ink: soot*2.4, width: 0.4}
        - {oval: [0, -40, 1.4], ink: soot*2}
      water_tower:
        - {line: "10,0 7,-28 / 10,0 -8.6,-14 / 8.6,-14 -7,-28", ink: rust*0.5, width: 0.9, mirror: true}
        - {box: [-10, -43, 20, 15], ink: [tin, tin*1.3, rust, rust*0.5], across: true, texture: mottle, grain: [1.6, 10], bite: 0.35}
        - {shape: "-11.4,-43 0,-48 11.4,-43", ink: [rust*1.2, rust*0.6], across: true}
        - {line: "-12,-28 12,-28 / -10,-36 10,-36", ink: soot*2.2, width: 0.7}
      lookout:
        - {box: [-5, -36, 10, 36], ink: [concrete*1.1, concrete*0.55], across: true, texture: mottle, grain: [1.6, 14]}
        - {shape: "-19,-39 19,-39 5,-33 -5,-33", ink: concrete*0.5}
        - {box: [-19, -45, 38, 6], ink: [concrete*1.1, concrete*0.7], across: true}
        - {box: [0, 0, 4, 3], at: [-17, -44], ink: pane, lit: night, power: 0.8, repeat: [7, 5, 0]}
        - {shape: "-21,-45 -18,-47.4 12,-47.4 14,-45", ink: rust*0.9}
        - {use: flag, at: [-4, -47], scale: 0.7, inks: {red: mustard}}
      footbridge:
        - {box: [-50, -15, 4, 15], ink: concrete*0.65, repeat: [3, 48, 0]}
        - {shape: "-64,-25 54,-25 58,-21 53,-18 57,-14 -64,-14", ink: [concrete*1.05, concrete*0.75], texture: mottle, grain: [3, 9]}
        - {box: [0, 0, 6, 4.4], at: [-61, -22.6], ink: pane, lit: night, power: 0.6, repeat: [15, 7.4, 0]}
        - {box: [-64, -26, 112, 1.4], ink: oxide*0.9}
      fuel_pump:
        - {line: "4,-11 ~10,-9 ~9,0 4,-6", ink: rubber, width: 0.7}
        - {box: [-4, -16, 8, 16], ink: [oxide*1.1, rust*0.6], texture: mottle, grain: [2, 5]}
        - {box: [-3, -14.6, 6, 5], ink: chalk*0.9}
        - {box: [-2.2, -13.6, 4.4, 1.6], ink: soot}
      scrap_stall:
        - {use: shadow, scale: 2}
        - {box: [-16, -23, 32, 15], ink: soot*1.8}
        - {line: "17,0 17,-25", ink: tin*0.6, width: 0.9, mirror: true}
        - {use: hubcap|jerrycan|cog_wheel, at: [-11, -14], scale: 0.75, repeat: [4, 7.4, 0], jitter: [0.5, 1, 0.15]}
        - {use: can|jar|bottle|carton, at: [-13, -9], scale: 0.8, repeat: [7, 4.4, 0]}
        - {use: odd_sheet, at: [-11, 0], repeat: [3, 11, 0], scale: 0.42, stretch: 2.3}
        - {box: [-18, -9.4, 36, 1.3], ink: pale}
        - {shape: "-15,-30 ~0,-27 16,-31 21,-22 14,-23 9,-21 3,-23 -6,-21.4 -12,-23 -21,-21.4", ink: [coat*1.25, coat*0.8], texture: mottle, grain: [3, 8], bite: 0.25}
        - {shape: "2,-27.4 8,-28 9,-24.4 2.6,-24", ink: chalk*0.8|rust, jitter: [6, 0, 0]}
        - {glow: [0, -15, 30], ink: bulb, lit: night, power: 0.9}
      hubcap:
        - {oval: [0, -4, 3.8], ink: [tin*1.5, tin*0.8]}
        - {spokes: [1.4, 3, 0, 360], at: [0, -4], count: 6, width: 0.7, ink: soot*2}
      cog_wheel:
        - {use: cog, at: [0, -4], scale: 0.19}
      polytunnel:
        - {shape: "0,-17 42,-15 ~52,-14 52,-1 0,0", ink: [chalk*1.05, chalk*0.65], texture: mottle, grain: [6, 8], bite: 0.2}
        - {line: "0,-16.4 ~12,-15 12,-0.4", at: [7, 0], ink: tin*0.6, width: 0.5, repeat: [4, 9, 0.2]}
        - {shape: "24,-12 31,-13 33,-6 27,-7", ink: teal|mustard|soot*2}
        - {arch: [-14, -17, 28, 17], ink: chalk*0.85}
        - {arch: [-11, -14.6, 22, 14.6], ink: [soot*1.5, sprout*0.45]}
        - {foliage: [0, -4, 8, 3.6], ink: sprout, count: 22, width: 1.4}
        - {glow: [6, -8, 34], ink: bulb, lit: night, power: 0.7}
      maize:
        - {line: "0,0 0.3,-15", ink: sprout*0.8, width: 0.6}
        - {shape: "0,-4 ~-3,-9 -6,-5 ~-3,-7 / 0,-7 ~3,-12 6,-8 ~3,-10 / 0,-10 ~-2,-15 -5,-12 ~-2,-13", ink: sprout|sprout*0.75|scrub*1.2}
        - {oval: [1.1, -10, 0.7, 1.8], ink: mustard*1.15}
      tyre_bed:
        - {shape: "-5,0 ~-7,-1.6 -5,-3.2 5,-3.2 ~7,-1.6 5,0", ink: [rubber*2, rubber*0.8]}
        - {foliage: [0, -5, 4, 2], ink: sprout|sprout*0.8, count: 12, width: 1.3}
      greens:
        - {shape: "-62,0.8 -58,-1.2 58,-1.2 62,0.8", ink: earth*0.5, rough: 0.3}
        - {foliage: [0, -1.8, 2.4, 1.2], at: [-54, 0], ink: sprout|sprout*0.8|scrub*1.1, count: 7, width: 1, repeat: [16, 7.2, 0], jitter: [1, 0, 0.3]}
      suit_scarecrow:
        - {line: "0,0 0,-24 / -11,-20 11,-21", ink: deadwood, width: 1}
        - {shape: "-9,-21.4 9,-22 9,-18 4,-18 5,-8 2,-10 0,-7 -2,-10 -5,-8 -4,-18 -9,-17", ink: ["#e88428", rust]}
        - {line: "-4.2,-14 4.4,-14", ink: chalk, width: 1}
        - {oval: [0, -25, 3], ink: khaki}
        - {oval: [1.3, -25.4, 0.9], ink: chalk, mirror: true}
        - {oval: [0, -22.6, 1.2], ink: soot}
        - {shape: "-4.6,-26.8 -3,-27.4 ~-3,-31 0,-31 ~3,-31 3,-27.4 4.6,-26.8", ink: mustard}

      # What was left.
      road_lamp:
        - {line: "0,0 0,-38 ~0,-44 10,-44", ink: tin*0.55, width: 0.9}
        - {oval: [11, -43.6, 3, 0.9], ink: tin*0.5}
      road_sign:
        - {shape: "-20,-10 20,-10 20,4 15,10 -20,10", ink: ["#4878a0", "#40647c", rust*0.8], texture: mottle, grain: [3, 10], bite: 0.35}
        - {line: "14,8.4 -18.4,8.4 -18.4,-8.4 18.4,-8.4 18.4,3 / -11,6 -11,-3 / -11,3 -5,-2", ink: chalk*0.9, width: 0.9}
        - {shape: "-11,-6.6 -8,-2.4 -14,-2.4", ink: chalk*0.9}
        - {line: "0,-4 14,-4 / 0,1 9,1", ink: chalk*0.7, width: 1.8, rough: 0.4}
        - {oval: [0, 0, 0.6], at: [2, 2], ink: soot, repeat: [6, 2, 0], jitter: [8, 5, 0.3]}
      gantry:
        - {line: "76,0 76,-52 / 80,0 80,-52", ink: rust*0.6, width: 1.1, mirror: true}
        - {line: "76,0 80,-4 76,-8", ink: rust*0.6, width: 0.5, mirror: true, repeat: [6, 0, -8]}
        - {line: "-80,-52 80,-52 / -80,-46 80,-46", ink: rust*0.65, width: 1.1}
        - {line: "0,-46 4,-52 8,-46", at: [-80, 0], ink: rust*0.6, width: 0.55, repeat: [20, 8, 0]}
        - {use: road_sign, at: [-36, -47]}
        - {use: hanging_sign|road_sign, at: [30, -47], scale: 0.9}
      hanging_sign:
        - {use: road_sign, at: [-2, 10], turn: 27}
      flyover:
        - {shape: "-4,0 -3,-19 -8,-23 8,-23 3,-19 4,0", at: [-70, 0], ink: [concrete, concrete*0.5], across: true, repeat: [3, 40, 0]}
        - {shape: "-110,-29 26,-29 23,-26 27,-23 -110,-23", ink: [concrete*1.1, concrete*0.65], texture: mottle, grain: [3, 8]}
        - {shape: "33,-19 36,-24 68,-1 58,0", ink: [concrete, concrete*0.6], rough: 0.3}
        - {line: "25,-28 32,-27 34,-24 / 26,-24 31,-22 / -110,-31 14,-31", ink: rust*0.5, width: 0.45}
        - {use: wreck, at: [14, -29], scale: 0.45}
      tower_block:
        - {shape: "14,0 14,-42 18,-38 22,-39 22,0", ink: coat*0.48}
        - {shape: "-16,0 -16,-58 -7,-58 -5,-52 1,-53 4,-46 10,-47 14,-42 14,0", ink: [coat*1.1, coat*0.75], texture: mottle, grain: [3, 16], bite: 0.3}
        - {use: window_row, at: [0, -8], repeat: [6, 0, -6.4]}
        - {box: [-13.4, -46.4, 4, 3.6], ink: soot*1.6, repeat: [2, 6.8, 0]}
        - {box: [-13.4, -53, 4, 3.6], ink: soot*1.6}
        - {line: "0,-53 0,-60 / 7,-47 7,-57 / -7,-56 12,-56 / 13,-43 13,-51", ink: rust*0.5, width: 0.6}
      window_row:
        - {box: [0, 0, 4, 3.6], at: [-13.4, 0], ink: soot*1.5|soot*1.5|soot*2.4|teal*0.6, repeat: [4, 6.8, 0]}
      leaning_block:
        - {use: tower_block, at: [0, 3], turn: 11}
      gutted_block:
        - {box: [-19, -40, 2.4, 40], ink: coat*0.75, repeat: [3, 12, 0]}
        - {box: [17, -22, 2.4, 22], ink: coat*0.55}
        - {shape: "-21,-41 2,-41 4,-39 -21,-39 / -21,-31 9,-31 19,-24 18,-22 8,-29 -21,-29 / -21,-21 21,-21 21,-19 -21,-19 / -21,-11 21,-11 21,-9 -21,-9", ink: coat*1.05}
        - {shape: "-19,0 -19,-29 -11,-29 -8,-22 -2,-19 1,-11 12,-9 18,0", ink: coat*0.6, texture: blocks, grain: [3, 1.6]}
        - {line: "-18,-41 -18,-46 / -6,-41 -5,-47 / 6,-40 8,-44", ink: rust*0.5, width: 0.5}
      dead_block:
        - {use: tower_block|tower_block|leaning_block|gutted_block, inks: {coat: concrete|concrete*0.85|brick|silt*0.9}}
      traffic_light:
        - {line: "0,0 -2,-36 -24,-33", ink: soot*2, width: 1.1}
        - {box: [-25, -33, 4.4, 11], ink: mustard*0.7}
        - {oval: [-22.8, -31, 1.3], ink: soot, repeat: [3, 0, 3.4]}
      dune:
        - {shape: "-110,12 ~-50,6 0,-14 ~44,2 110,12 110,40 -110,40", ink: [sand*1.12, sand*0.95, sand*0.8], texture: mottle, grain: [30, 0.9], bite: 0.09}
        - {shape: "0,-14 ~44,2 110,12 ~70,22 -14,24 ~22,10 6,-2 ~-1,-8", ink: [rust*0.95, earth*0.95, sand*0.88]}
      buried_plane:
        - {shape: "14,-14 34,-44 43,-44 37,-17", ink: [oxide, chalk*0.9], texture: mottle, grain: [3, 9]}
        - {shape: "-52,6 -46,-8 14,-18 44,-21 45,-17 10,-2 -6,6", ink: [chalk*1.05, tin*0.7], texture: mottle, grain: [3, 8], bite: 0.3}
        - {oval: [0, 0, 1, 1.3], at: [-38, -4], ink: soot, repeat: [11, 4.6, -0.75]}
        - {shape: "26,-16 52,-11 55,-13 40,-18", ink: tin*0.8}
      buried_forecourt:
        - {line: "-22,6 -19,-20 / 22,6 25,-13", ink: tin*0.7, width: 2.6}
        - {shape: "-38,-28 42,-15 41,-9 -39,-22", ink: [chalk, rust], texture: mottle, grain: [3, 7]}
        - {line: "-38,-25 41,-12", ink: oxide, width: 1.6}
        - {use: fuel_pump, at: [0, 3], turn: 9}
      buried_board:
        - {line: "-12,6 -8,-20 / 14,6 18,-16", ink: rust*0.55, width: 1.6}
        - {use: road_sign, at: [6, -24], turn: 9, scale: 1.3}
      hull:
        - {use: shadow, scale: 3.4}
        - {line: "-6,-14 -3,-44 / -11,-35 4,-36.6 / -3,-43 ~-20,-24 -35,-19", ink: soot*2.4, width: 0.6}
        - {shape: "2,-12 3,-27 19,-25.6 21,-11", ink: [chalk, rust], texture: mottle, grain: [2, 8]}
        - {box: [5, -23.4, 3.6, 4], ink: soot*1.4, repeat: [3, 4.8, 0.4]}
        - {shape: "-38,-20 ~-10,-12 34,-11 31,0 -22,0 ~-33,-6", ink: [teal|chalk*0.9, rust, rust*0.45], texture: mottle, grain: [2.4, 10], bite: 0.4}
        - {line: "-38,-20 ~-10,-12 34,-11", ink: chalk*0.85, width: 1}
        - {shape: "2,-8 14,-9 17,-2 4,-1", ink: soot, rough: 0.6}
        - {line: "6,-9 7,-1 / 10,-9 11,-1 / 14,-8 14,-1", ink: rust*0.8, width: 0.7}
      drowned_church:
        - {shape: "6,0 6,-17 12,-19 16,-13 26,-15 30,-7 38,-5 40,0", ink: concrete*0.7, texture: blocks, grain: [3.4, 1.8]}
        - {shape: "-8,0 -8,-36 -5,-36 -5,-33 -2,-33 -2,-36 2,-36 3,-31 8,-29 8,0", ink: [silt*0.95, concrete*0.55], across: true, texture: blocks, grain: [3.4, 1.8]}
        - {arch: [-3, -28, 4.4, 8], ink: soot*1.5}
        - {arch: [-4, -8, 7, 8], ink: soot*1.5}
        - {arch: [12, -11, 3.6, 7], ink: soot*1.6, repeat: [2, 9, 0]}
      intake:
        - {box: [-7, -38, 14, 38], ink: [concrete*1.2, concrete, concrete*0.5], across: true, texture: mottle, grain: [1.6, 14]}
        - {box: [-7, -24, 14, 24], ink: rust*0.5, alpha: [0.5, 0.15]}
        - {box: [-9, -46, 18, 8], ink: [concrete*1.25, concrete*0.6], across: true}
        - {shape: "-10.6,-46 0,-51 10.6,-46", ink: [teal, teal*0.5], across: true}
        - {box: [-6, -44, 2.6, 3.6], ink: sick*0.9, lit: self, repeat: [3, 4.6, 0]}
        - {box: [-2.4, -20, 4, 4], ink: soot*1.4, repeat: [2, 0, 10]}
        - {glow: [0, -42, 26], ink: sick, lit: night, power: 0.7}
      duck:
        - {shape: "-2,-1.4 3.4,-1.8 ~2.4,0.4 -1.6,0.2", ink: chalk}
        - {oval: [-1.7, -2.2, 0.9], ink: teal*0.6}
        - {shape: "-2.4,-2.5 -3.8,-2 -2.4,-1.8", ink: mustard}
      cracks:
        - {line: "-20,0 -12,-1.2 -4,0.2 5,-1 12,0.6 20,0 / -12,-1.2 -9,-3 / -4,0.2 -8,2.6 -2,4 / 12,0.6 10,3 / 5,-1 9,-3", ink: earth*0.5, width: 0.4, rough: 0.25}
      mud_plates:
        - {line: "0,0 5,-0.9 11,0.3 16,-0.6 22,0 / 5,-0.9 3,-2.2 7,-3.2 / 11,0.3 14,1.6 10,2.8 / 16,-0.6 19,-2.8", ink: earth*0.7, width: 0.32, rough: 0.12}
      crazing:
        - {use: mud_plates, at: [-200, 0], scale: 0.55, repeat: [34, 12, 0], jitter: [2, 0.5, 0.15], haze: 0.35}
        - {use: mud_plates, at: [-204, 3], scale: 0.8, repeat: [24, 17, 0], jitter: [2, 0.6, 0.15], haze: 0.2}
        - {use: mud_plates, at: [-210, 7.4], scale: 1.15, repeat: [17, 25, 0], jitter: [3, 0.6, 0.15]}
        - {use: mud_plates, at: [-200, 13.6], scale: 1.6, repeat: [12, 35, 0], jitter: [3, 0.8, 0.15]}
        - {use: mud_plates, at: [-220, 22], scale: 2.3, repeat: [9, 50, 0], jitter: [4, 1, 0.15]}
      burnt_trunk:
        - {shape: "-3.4,0 -2,-8 -1.4,-44 -0.4,-52 0.4,-47 1.3,-50 2,-8 3.6,0", ink: [deadwood*1.4, deadwood*0.45], across: true, rough: 0.2}
        - {line: "-1,-22 -7,-26 -9,-32 / 1,-30 7,-34 11,-34 / -1,-38 -5,-42 / 1,-15 5,-17", ink: deadwood*0.7, width: 0.7}
      snapped_trunk:
        - {shape: "-4,0 -2.4,-6 -2.4,-21 -1,-17 0.4,-25 2.4,-15 2.4,-6 4.4,0", ink: [deadwood*1.6, deadwood*0.5], across: true, rough: 0.2}
      blown_trunk:
        - {use: burnt_trunk, turn: 15}
      dead_tree:
        - {use: burnt_trunk|burnt_trunk|blown_trunk|snag|snag|snapped_trunk, inks: {oak: deadwood*1.8, beam: deadwood}}
      foxfire:
        - {line: "0,0 0.3,-3", at: [-4, 0], ink: sick*0.5, lit: self, width: 0.5, repeat: [3, 4, 0]}
        - {arch: [-1.8, -4, 3.6, 1.6], at: [-3.7, 0], ink: [sick, sick*0.6], lit: self, repeat: [3, 4, 0], jitter: [0, 0, 0.25]}
        - {glow: [0, -4, 24], ink: sick, power: 0.5}
      dish:
        - {shape: "-5,-9 ~9,-4 4,9", ink: [chalk, tin*0.6]}
        - {oval: [0, 0, 3, 10], turn: -27, ink: [tin*0.8, chalk*1.05], across: true}
        - {line: "-4,-8 -8,3 3,8", ink: soot*2.4, width: 0.4}
      mast:
        - {line: "0,-50 64,2 / 0,-32 40,2", ink: soot*2.4, width: 0.25, mirror: true}
        - {line: "8,0 3,-24 1.2,-50", ink: [oxide, chalk, oxide, chalk, oxide*0.8], width: 1.1, mirror: true}
        - {line: "8,0 -6.4,-8 / 6.4,-8 -4.6,-16 / 4.6,-16 -3,-24 / 3,-24 -2.6,-30 / 2.6,-30 -2.1,-36 / 2.1,-36 -1.7,-42 / 1.7,-42 -1.2,-48 / 0,-8 6.4,-8 / 0,-16 4.6,-16 / 0,-24 5,-24", ink: rust*0.65, width: 0.5, mirror: true}
        - {line: "0,-48 0,-55 / -5,-45 5,-45 / -5,-48 -5,-42 / 5,-48 5,-42", ink: soot*2.4, width: 0.6}
        - {use: dish, at: [-6, -33], scale: 0.5}
        - {use: dish, at: [7, -23], scale: 0.4, stretch: -1}
        - {oval: [0, -55, 1.1], ink: "#ff5838", lit: self}
        - {glow: [0, -55, 16], ink: "#ff4020", power: 1.3}

      # Indoors. Walls meet the floor at y = 62.
      tiled_floor:
        - {box: [-200, 62, 400, 39], ink: [coat*0.8, coat], texture: boards, grain: [13, 20], bite: 0.22}
        - {line: "-200,64.6 200,64.6 / -200,68.4 200,68.4 / -200,74 200,74 / -200,82 200,82 / -200,93 200,93", ink: black, alpha: 0.25, width: 0.4}
        - {box: [-200, 62, 400, 6], ink: black, alpha: [0.45, 0]}
      slab_floor:
        - {box: [-200, 62, 400, 39], ink: concrete*0.75, texture: mottle, grain: [24, 2.4], bite: 0.35}
        - {box: [-200, 62, 400, 6], ink: black, alpha: [0.5, 0]}
      stains:
        - {shape: "-5,0 5,0 3,14 1.6,8 0,30 -2,11 -3.6,17", at: [-186, 6], ink: rust*0.5, alpha: [0.45, 0.08], repeat: [15, 27, 0], jitter: [11, 0, 0.6]}
      trusses:
        - {box: [-200, 0, 400, 11], ink: soot*1.3}
        - {line: "0,10 8,1 16,10", at: [-200, 0], ink: rust*0.7, width: 0.9, repeat: [25, 16, 0]}
        - {box: [-200, 9.4, 400, 2], ink: rust*0.75}
        - {box: [-200, 11.4, 400, 6], ink: black, alpha: [0.45, 0]}
      shade_lamp:
        - {line: "0,-20 0,0", ink: soot, width: 0.5}
        - {shape: "-5,4 5,4 28,50 -28,50", ink: bulb, alpha: [0.16, 0.05, 0], soft: 2, lit: self}
        - {oval: [0, 4.2, 2.2, 1.6], ink: "#fff0c8", lit: self}
        - {shape: "-1.4,-1 1.4,-1 ~2,1 6.4,4 -6.4,4 ~-2,1", ink: [teal, teal*0.5]}
        - {glow: [0, 5, 12], ink: bulb}
        - {glow: [0, 24, 76], ink: bulb, power: 0.85}
      strip_light:
        - {line: "10,-14 10,0", ink: soot, width: 0.4, mirror: true}
        - {box: [-14, -0.6, 28, 1.8], ink: tin*0.6}
        - {box: [-13, 1.2, 26, 1.3], ink: shine*1.2, lit: self}
        - {glow: [0, 2, 20], ink: shine, power: 0.5}
        - {glow: [0, 20, 78], ink: shine, power: 0.65}
      view:
        - {box: [-30, 0, 60, 28], ink: ["#9cb8b0", "#e4dcb4", "#f8dca0"], lit: sky}
        - {shape: "-30,20 -18,16 -6,19 8,15 30,21 30,28 -30,28", ink: ["#c0a07c", "#dcb878"], lit: sky}
        - {line: "10,22 13,5 16,22 / 8,10 18,10 / 9,13.4 17,13.4", ink: "#806850", width: 0.5, lit: sky, jitter: [12, 0, 0]}
        - {line: "-30,0 30,0 / -30,28 30,28 / -30,0 -30,28 / 30,0 30,28 / -10,0 -10,28 / 10,0 10,28 / -30,8 30,8", ink: soot*2, width: 1.3}
        - {use: odd_sheet|planks, at: [-21, 28], scale: 1.35}
        - {line: "14,8 19,15 17,21 / 19,15 28,13 / 19,15 25,25", ink: soot*3, width: 0.3}
        - {glow: [4, 18, 64], ink: "#fff0d0", lit: sky, power: 0.55}
      planks:
        - {line: "-8,-17 9,-15 / -8,-9 9,-11 / -8,-4 9,-3", ink: pale*0.8|pale*0.6, width: 3}
      booth:
        - {use: shadow, scale: 2.2}
        - {shape: "13,0 13,-8 20,-8 21,-19 ~23,-21 25,-19 25,0", ink: [oxide*1.15, oxide*0.55], mirror: true}
        - {box: [-1, -12, 2, 12], ink: tin*0.6}
        - {box: [-12, -13.4, 24, 1.8], ink: [chalk, tin*0.7]}
        - {use: mug|can|bottle, at: [-7, -13.4], repeat: [3, 7, 0], scale: 0.85}
      urn:
        - {box: [-5, -15, 10, 15], ink: [tin, tin*1.7, tin, tin*0.5], across: true}
        - {arch: [-5, -18, 10, 3], ink: tin*1.2}
        - {line: "0,-5 0,-2 / -1.6,-5 1.6,-5 / 0,-18 0,-19.4", ink: soot, width: 0.9}
        - {mist: [1, -23, 7, 6], ink: chalk, alpha: 0.5}
      vending:
        - {box: [-10, -36, 20, 36], ink: [oxide*1.1, oxide*0.55], across: true, texture: mottle, grain: [3, 9]}
        - {box: [-8, -33, 12, 23], ink: ["#b8d890", "#486848"], lit: self}
        - {use: can|bottle|nothing, at: [-6, -26], repeat: [3, 4, 0], scale: 0.75}
        - {use: can|nothing, at: [-6, -18], repeat: [3, 4, 0], scale: 0.75}
        - {line: "-8,-26 4,-26 / -8,-18 4,-18 / -7,-5 3,-5", ink: soot, width: 1.1}
        - {box: [5.6, -30, 2.6, 1.6], ink: chalk*0.8, repeat: [4, 0, 3]}
        - {glow: [-2, -20, 36], ink: sick, power: 0.4}
      shelving:
        - {box: [-20, -40, 40, 40], ink: [tin*0.3, tin*0.5], texture: mottle, grain: [4, 10]}
        - {use: stock|bare_shelf, at: [0, -31], repeat: [4, 0, 9.6]}
        - {box: [19.4, -42, 1.4, 42], ink: tin*0.9, mirror: true}
        - {box: [-21, -44, 42, 3.6], ink: oxide|teal|mustard*0.85, texture: mottle, grain: [5, 3]}
      bare_shelf:
        - {use: can|carton|nothing, jitter: [14, 0, 0]}
        - {line: "-20,0.6 6,1 20,3.6", ink: tin*0.8, width: 1.2}
      toppled_shelving:
        - {use: shelving, at: [0, 3], turn: 17}
      trolley:
        - {shape: "-9,-16 10,-14 8,-6 -6,-5", ink: tin*1.3, texture: mesh, grain: [2, 2], bite: 0.1}
        - {line: "-13,-19 -10,-18 -6,-5 -7,-2 9,-2 / -9,-16 10,-14 8,-6 -6,-5", ink: tin*1.3, width: 0.6}
        - {oval: [6.6, -1, 1.2], ink: rubber, mirror: true}
      dial:
        - {oval: [0, 0, 3.6], ink: bronze*0.8}
        - {oval: [0, 0, 2.8], ink: chalk*1.1}
        - {line: "0,0 1.6,-1.8", ink: oxide*0.8, width: 0.5}
      valve:
        - {spokes: [0, 6, 15, 375], count: 5, width: 0.9, ink: oxide}
        - {line: [0, 0, 6], ink: [oxide*1.3, oxide*0.8], width: 1.4}
        - {oval: [0, 0, 1.4], ink: tin}
      riser:
        - {box: [-3.4, -64, 6.8, 64], ink: [coat*0.7, coat*1.3, coat*0.8, coat*0.35], across: true, texture: mottle, grain: [2, 9]}
        - {box: [-4.6, -50, 9.2, 1.8], ink: [rust*1.2, rust*0.5], across: true, repeat: [3, 0, 20]}
        - {use: valve|dial|nothing, at: [0, -22]}
      pipe_run:
        - {box: [-200, 0, 400, 4.6], ink: [coat*0.8, coat*1.25, coat*0.7, coat*0.3], texture: mottle, grain: [9, 3]}
        - {box: [-190, -0.8, 2, 6.2], ink: [rust*1.2, rust*0.5], repeat: [10, 42, 0]}
      great_pump:
        - {use: riser, at: [0, -20], scale: 1.4, inks: {coat: teal}}
        - {box: [16, -25, 34, 19], ink: [teal*0.8, teal*1.3, teal*0.7, teal*0.35], texture: blocks, grain: [2.2, 40], bite: 0.3}
        - {box: [49, -22, 4, 13], ink: [rust*1.2, rust*0.5]}
        - {box: [-24, -6, 80, 6], ink: [concrete, concrete*0.55], texture: mottle, grain: [5, 4]}
        - {oval: [0, -23, 20], ink: [rust*1.2, rust*0.45]}
        - {oval: [0, -23, 16], ink: [teal*1.3, teal*0.5], texture: mottle, grain: [4, 6], bite: 0.35}
        - {spokes: [17.3, 18.7, 0, 360], at: [0, -23], count: 18, width: 1.4, ink: tin*1.3}
        - {oval: [0, -23, 8], ink: bronze*0.7}
        - {oval: [0, -23, 6.2], ink: ["#b8f0d0", "#38907c"], lit: self}
        - {spokes: [0, 6.4, 20, 380], at: [0, -23], count: 4, width: 1, ink: soot*2}
        - {line: "28,-25 28,-30 / 38,-25 38,-29", ink: bronze*0.7}
        - {use: dial, at: [28, -33], repeat: [2, 10, 1]}
        - {glow: [0, -23, 52], ink: "#68d8b0", power: 0.6}
      screen:
        - {box: [-7, -12, 14, 12], ink: [chalk*0.75, chalk*0.45]}
        - {box: [-5.4, -10.6, 10.8, 8], ink: [sick*0.4, sick*0.18], lit: self}
        - {line: "-4.4,-7 -2,-7 -1,-9.4 0.4,-4 1.6,-7 4.4,-7", ink: sick, width: 0.45, lit: self}
        - {glow: [0, -6, 26], ink: sick, power: 0.45}
      switchboard:
        - {box: [-11, -38, 22, 38], ink: [khaki*1.2, khaki*0.6], across: true, texture: mottle, grain: [3, 12]}
        - {use: dial, at: [5, -31], mirror: true}
        - {box: [0, 0, 1.6, 1.2], at: [-8, -24], ink: "sick|sick*0.2|bulb|#f05030", lit: self, repeat: [5, 3.6, 0]}
        - {line: "-7,-17 7,-17", ink: soot*1.4, width: 0.8, repeat: [6, 0, 2.2]}
      console:
        - {use: screen, at: [-15, -17], repeat: [3, 15, 0], jitter: [0, 0, 0.1]}
        - {box: [-24, -13, 48, 13], ink: [khaki*0.5, khaki*0.8], texture: blocks, grain: [16, 20]}
        - {shape: "-24,-17.4 24,-17.4 27,-12.6 -27,-12.6", ink: tin*0.85}
        - {box: [0, 0, 1.6, 1], at: [-21, -15.4], ink: "sick*0.8|bulb*0.8|#d04828|sick*0.2", lit: self, repeat: [13, 3.4, 0]}
      lockers:
        - {box: [-21, -34, 10, 34], ink: [teal*0.9|khaki|teal*0.7, rust*0.6], texture: mottle, grain: [3, 12], repeat: [4, 10.6, 0]}
        - {line: "-19,-30 -13,-30 / -19,-28 -13,-28 / -13,-19 -13,-15", ink: soot*1.3, width: 0.7, repeat: [4, 10.6, 0]}
        - {use: carton|jerrycan, at: [0, -34], jitter: [14, 0, 0]}
      bunks:
        - {line: "19,0 19,-38", ink: tin*0.7, width: 1.2, mirror: true}
        - {box: [-19, -29, 38, 3.6], ink: [khaki*1.3, khaki*0.6], repeat: [2, 0, 18]}
        - {oval: [-13, -30, 5, 1.6], ink: chalk*0.85, repeat: [2, 0, 18]}
        - {shape: "2,-29.6 15,-29.6 14,-18 9,-20 3,-19", ink: oxide*0.75}
      hazard:
        - {box: [-30, 0, 60, 3], ink: mustard, texture: mottle, grain: [4, 2]}
        - {shape: "0,3 2,0 5,0 3,3", at: [-29.6, 0], ink: soot*1.3, repeat: [10, 6, 0]}
      blast_door:
        - {shape: "-34,0 -34,-42 -24,-52 24,-52 34,-42 34,0", ink: [tin*0.8, tin*0.5], texture: mottle, grain: [4, 14]}
        - {shape: "-27,0 -27,-39 -20,-46 20,-46 27,-39 27,0", ink: soot}
        - {shape: "15,-1 15,-45 20,-45 26,-38.6 26,-1", ink: [sick*0.35, sick*0.9, sick*0.6], lit: self}
        - {shape: "-26,0 -26,-38.6 -20,-45 19,-45 19,0", ink: [khaki*1.35, khaki*0.9, rust*0.7], texture: mottle, grain: [4, 14]}
        - {oval: [0, 0, 0.7], at: [-22.6, -37], ink: tin*1.3, repeat: [6, 0, 6]}
        - {oval: [0, 0, 0.7], at: [16, -41], ink: tin*1.3, repeat: [7, 0, 5.6]}
        - {use: hazard, at: [-3.5, -7], stretch: 0.75}
        - {use: valve, at: [-3, -20], scale: 1.2}
        - {use: trefoil, at: [-3, -36]}
        - {shape: "19,0 26,0 60,22 22,22", ink: sick, alpha: [0.3, 0], lit: self}
        - {glow: [24, -20, 62], ink: sick, power: 0.7}
      passage:
        - {box: [-33, -50, 66, 50], ink: concrete*0.9, texture: mottle, grain: [4, 14]}
        - {box: [-28, -45, 56, 45], ink: concrete*0.5}
        - {box: [-19, -38, 38, 30], ink: concrete*0.34}
        - {box: [-11, -33, 22, 19], ink: concrete*0.2}
        - {shape: "-28,0 -6,-17 6,-17 28,0", ink: [sick*0.4, concrete*0.55]}
        - {box: [-5, -30, 10, 13], ink: [sick*0.35, sick*0.85], lit: self}
        - {use: hazard, at: [0, -49]}
        - {glow: [0, -22, 62], ink: sick, power: 0.7}
      alarm:
        - {arch: [-2.4, -4, 4.8, 5], ink: ["#ffb080", "#e03818"], lit: self}
        - {line: "-3,1 3,1 / 0,-4 0,1", ink: soot, width: 0.6}
        - {glow: [0, 0, 50], ink: "#ff5828", power: 0.75}
      workbench:
        - {box: [-27, -42, 54, 23], ink: pale*0.65, texture: mottle, grain: [10, 4], bite: 0.2}
        - {use: spanner|spanner|mallet, at: [-22, -38], repeat: [8, 6.2, 0], jitter: [0.4, 1, 0.3]}
        - {line: "25,0 25,-14", ink: soot*2.2, width: 2, mirror: true}
        - {box: [-22, -12, 20, 12], ink: [oxide*1.1, oxide*0.6], texture: blocks, grain: [40, 3]}
        - {box: [-29, -15.6, 58, 2.4], ink: [pale, oak*0.7]}
        - {use: can|cog_wheel|jerrycan|jar, at: [-18, -15.6], repeat: [4, 12, 0], jitter: [2, 0, 0], scale: 0.8}
      spanner:
        - {line: "0,2 0,11 / -1.3,-0.6 -1.3,1 0,2 1.3,1 1.3,-0.6", ink: tin*1.4, width: 1}
      mallet:
        - {line: "0,0 0,11", ink: oxide, width: 1}
        - {box: [-2.2, -1, 4.4, 2.4], ink: tin}
      hoisted_engine:
        - {line: [0, 0, 0.8, 1.4], at: [0, -26], ink: tin, width: 0.5, repeat: [7, 0, 3]}
        - {shape: "-8,-2 -5,-7 5,-7 8,-2 7,6 -7,6", ink: [tin*1.1, tin*0.4], texture: blocks, grain: [3, 3], bite: 0.4}
        - {line: [-2, 1, 3], ink: rust, width: 1.2}
      ward_bed:
        - {use: shadow, scale: 2}
        - {line: "-19,0 -19,-19 ~-19,-22 -16,-22 -16,-10 / 19,0 19,-16 / -19,-7.6 19,-7.6", ink: chalk*0.8, width: 1.1}
        - {box: [-18, -12, 36, 4], ink: chalk*0.9}
        - {oval: [-12, -13, 5, 1.9], ink: chalk*1.1}
        - {shape: "-6,-13 ~6,-15 18,-12.6 18,-5 -6,-5.6", ink: [khaki*1.3|oxide|teal, soot*2.4]}
        - {line: "-24,0 -24,-34 -20,-34 / -27,0 -21,0 / -20.4,-27 ~-21,-17 -10,-14", ink: tin*1.1, width: 0.5}
        - {box: [-22, -33, 3.2, 5.6], ink: [chalk, mustard]}
      ward_screen:
        - {box: [-13, -33, 26, 27], ink: [teal*1.5, teal*0.9], texture: mottle, grain: [1.6, 40], bite: 0.35}
        - {line: "13,0 13,-34 0,-34 / 4.4,0 4.4,-34", ink: chalk*0.8, width: 0.7, mirror: true}
      physic_cabinet:
        - {box: [-21, -26, 42, 26], ink: chalk*0.9}
        - {box: [-19.4, -24.4, 38.8, 23], ink: teal*0.35}
        - {use: jar|bottle|bottle, at: [-16, -14], repeat: [7, 5.3, 0]}
        - {use: jar|carton|nothing, at: [-16, -2], repeat: [7, 5.3, 0], scale: 0.85}
        - {line: "-20,-13.4 20,-13.4 / 0,-25 0,-1", ink: chalk*0.9}

    scenes:
      canteen:
        gloom: "#64543f"
        daylight: 0.26
        motion: [motes]
        ambience: canteen
        floor: [-20, 110, 71]
        stature: 30
        layers:
          - {box: [-200, 0, 400, 62], ink: [silt*0.75, silt], texture: mottle, grain: [14, 12], bite: 0.22}
          - {box: [-200, 44, 400, 18], ink: teal*0.9, texture: blocks, grain: [4.4, 3.6], bite: 0.25}
          - {use: stains}
          - {use: tiled_floor, inks: {coat: earth}}
          - {use: view, at: [-150, 16], repeat: [2, 68, 0]}
          - {use: vending, at: [-32, 63]}
          - {use: hubcap, at: [-38, 24], repeat: [2, 11, -1]}
          - {box: [-8, 16, 128, 34], ink: [soot*1.4, rust*0.55], texture: blocks, grain: [5, 3.6], bite: 0.25}
          - {use: stock, at: [15, 27], repeat: [2, 0, 11]}
          - {use: stock, at: [97, 27], repeat: [2, 0, 11]}
          - {use: road_sign, at: [56, 26], scale: 0.85, turn: -2}
          - {use: urn, at: [50, 49], scale: 0.9}
          - {use: odd_sheet, at: [-4, 65], repeat: [11, 12, 0], scale: 0.75, stretch: 1.35}
          - {box: [-13, 48, 138, 2.6], ink: [tin*1.5, tin*0.7]}
          - {use: mug|jar|can, at: [2, 48], repeat: [5, 27, 0], jitter: [4, 0, 0]}
          - {line: "146,46 146,22 156,16 156,0", ink: soot*2.4, width: 3.4}
          - {use: drum, at: [146, 65], scale: 1.8, inks: {coat: rust*0.8}}
          - {box: [142, 54, 8, 6], ink: ["#f88c28", "#ffdc78"], lit: self}
          - {line: "144,54 144,60", ink: soot, width: 0.6, repeat: [3, 2, 0]}
          - {glow: [146, 56, 60], ink: flame, power: 0.8}
          - {use: tyres|jerrycan, at: [172, 66], scale: 1.4}
          - {use: trusses}
          - {use: festoon, at: [-150, 10], repeat: [2, 80, 0]}
          - {use: shade_lamp, at: [24, 13], repeat: [2, 66, 0]}
          - {use: booth, at: [-146, 68], repeat: [2, 62, 0], scale: 1.1}
          - {use: sunbeam, at: [-78, 22]}

      shanty:
        motion: [dust]
        ambience: settlement
        floor: [0, 110, 71]
        stature: 19
        layers:
          - {use: heavens}
          - {use: bare_hills}
          - {use: pylon, at: [-170, 52], repeat: [2, 320, 0], scale: 0.7, haze: 0.45, jitter: [14, 0, 0.1]}
          - {use: waste}
          - {use: footbridge, at: [-20, 54], haze: 0.25}
          - {use: lookout|lookout|water_tower, at: [42, 56], haze: 0.12, jitter: [10, 0, 0]}
          - {use: air}
          - {use: turbine, at: [108, 55], jitter: [10, 0, 0.1]}
          - {use: hoarding, at: [-150, 58], repeat: [7, 50, 0], scale: 0.5, haze: 0.18}
          - {use: grit}
          - {use: shack|coach_home|caravan|coach_home, at: [-58, 61], repeat: [5, 40, 0], scale: 0.72, jitter: [3, 0.5, 0.1], haze: 0.06}
          - {use: stacked_home, at: [-102, 66], scale: 1.1}
          - {use: shack|stacked_home, at: [-162, 70], scale: 1.35}
          - {use: coach_home, at: [158, 70], scale: 1.6, jitter: [4, 0, 0]}
          - {use: festoon, at: [-36, 35], stretch: 1.15}
          - {line: "10,62 10,33", ink: deadwood, width: 0.9}
          - {use: washing, at: [100, 42], scale: 0.6, inks: {red: oxide, blue: teal*0.8}}
          - {line: "72,63 72,41", ink: deadwood, width: 0.8}
          - {use: fire_drum, at: [-22, 69], scale: 0.85, jitter: [8, 0, 0]}
          - {use: tyres|old_drum, at: [-66, 68], repeat: [2, 188, 2]}
          - {use: tint}

      scrap_market:
        motion: [dust]
        ambience: market
        floor: [0, 115, 72]
        stature: 21
        layers:
          - {use: heavens}
          - {use: bare_hills}
          - {use: waste}
          - {use: water_tower|turbine, at: [-124, 54], haze: 0.25, jitter: [16, 0, 0]}
          - {use: heap, at: [-170, 57], repeat: [7, 58, 0], jitter: [12, 0, 0.3], haze: 0.28}
          - {use: air}
          - {use: grit}
          - {box: [-62, 20, 4.4, 43], ink: [chalk, tin*0.5], across: true, repeat: [3, 76, 0]}
          - {shape: "-84,19 116,19 102,25 -70,25", ink: soot*2.4, texture: blocks, grain: [14, 2]}
          - {shape: "-84,10 92,10 96,13 104,12 116,17 116,19 -84,19", ink: [chalk, chalk*0.8], texture: mottle, grain: [3, 12], bite: 0.35}
          - {box: [-84, 14, 184, 3], ink: oxide|teal|mustard, texture: mottle, grain: [6, 3], bite: 0.4}
          - {use: odd_sheet, at: [-50, 20], scale: 0.52, repeat: [3, 52, 0], jitter: [16, 0, 0]}
          - {use: festoon, at: [-22, 23], repeat: [2, 76, 0], stretch: 0.94}
          - {use: fuel_pump, at: [16, 64]}
          - {use: scrap_stall, at: [-22, 64], inks: {coat: teal|blue*1.2}}
          - {use: scrap_stall, at: [54, 64], inks: {coat: mustard|chalk*0.8}}
          - {use: scrap_stall, at: [-92, 68], scale: 1.15, inks: {coat: oxide|khaki*1.2}}
          - {use: scrap_stall, at: [146, 70], scale: 1.25, inks: {coat: oxide|teal}}
          - {use: wreck, at: [-158, 70], repeat: [3, 1, -13], jitter: [4, 0, 0], scale: 1.15}
          - {use: old_drum|tyres, at: [100, 64], repeat: [2, 10, 1]}
          - {use: fire_drum, at: [-56, 70], scale: 0.85}
          - {use: tint}

      highway:
        motion: [dust]
        ambience: waste
        floor: [5, 100, 71]
        stature: 20
        layers:
          - {use: heavens}
          - {use: bare_hills}
          - {use: skyline, at: [6, 52], scale: 0.55, haze: 0.58, jitter: [20, 0, 0]}
          - {use: waste}
          - {use: pylon|bent_pylon, at: [112, 55], repeat: [3, 32, 1], scale: 0.65, jitter: [4, 0, 0.2], haze: 0.3}
          - {use: flyover|flyover|heap, at: [-128, 57], haze: 0.2}
          - {use: air}
          - {shape: "-6,54 18,54 250,88 250,101 -240,101 -240,88", ink: [tarmac*1.35, tarmac, tarmac*0.8], texture: mottle, grain: [14, 1.6], bite: 0.25}
          - {shape: "5,54 7,54 -10,101 -54,101", ink: [sand*0.8, earth*0.7], rough: 0.6, texture: mottle, grain: [6, 1.4]}
          - {oval: [0, 0, 26, 1.5], at: [-110, 66], ink: sand*0.85, alpha: 0.7, soft: 1.6, repeat: [6, 46, 0], jitter: [12, 5, 0.4]}
          - {shape: "19,57 20,57 27,59 25,59 / 34,62 36,62 50,66 46,66 / 60,70 65,70 90,77 82,77 / -8,57 -9,57 -18,59 -16,59 / -28,62 -30,62 -48,66 -44,66 / -62,70 -67,70 -100,77 -92,77", ink: chalk*0.9}
          - {line: "22,53.4 110,63 200,73 / -10,53.4 -70,60", ink: tin*0.85, width: 1.2}
          - {line: "0,0 0,3.4", at: [60, 57.6], ink: rust*0.5, width: 0.8, repeat: [10, 15, 1.65]}
          - {use: cracks, at: [-70, 68], repeat: [5, 42, 0], jitter: [10, 4, 0.3], inks: {earth: tarmac}}
          - {use: wreck, at: [-6, 56.4], repeat: [3, 14, 0.3], scale: 0.24, jitter: [3, 0.5, 0.2], haze: 0.25}
          - {use: wreck, at: [36, 60], scale: 0.48, stretch: -1, haze: 0.1}
          - {use: grit}
          - {use: gantry, at: [6, 63], jitter: [5, 0, 0.04]}
          - {use: lorry|coach, at: [-58, 65], scale: 0.85, jitter: [8, 0, 0]}
          - {use: road_lamp, at: [166, 68], stretch: -1, turn: -7, scale: 1.3}
          - {use: wreck, at: [132, 72], scale: 1.25, jitter: [6, 0, 0]}
          - {use: wreck|slabs, at: [-146, 70], scale: 1.1, stretch: -1}
          - {use: kites, at: [110, 13], jitter: [20, 3, 0]}
          - {use: tint}

      dunes:
        motion: [dust]
        ambience: waste
        floor: [10, 120, 70]
        stature: 18
        layers:
          - {use: heavens}
          - {use: skyline|nothing, at: [120, 47], scale: 0.6, haze: 0.62, jitter: [30, 0, 0]}
          - {use: dune, at: [-190, 46], repeat: [6, 76, 0], scale: 0.6, jitter: [14, 2, 0.2], haze: 0.42}
          - {use: pylon|bent_pylon, at: [40, 52], repeat: [3, 50, 0], scale: 0.75, jitter: [8, 1, 0.25], haze: 0.25}
          - {use: dune, at: [170, 52], repeat: [4, -116, 0], jitter: [16, 2, 0.15], haze: 0.16}
          - {use: air}
          - {use: buried_plane|buried_plane|buried_forecourt|buried_board, at: [-42, 58], scale: 1.1, jitter: [10, 0, 0]}
          - {shape: "-200,52 ~-150,46 -110,56 ~-70,62 -30,58 ~10,56 60,62 ~140,66 200,56 200,101 -200,101", ink: [sand*1.15, sand*0.95, earth*0.8], texture: mottle, grain: [26, 0.9], bite: 0.16}
          - {use: road_lamp, at: [-140, 55], turn: 12, scale: 0.85, jitter: [12, 0, 0]}
          - {use: wreck, at: [146, 68], turn: -13}
          - {shape: "112,72 ~136,62 152,64 ~170,60 196,72", ink: [sand*1.1, sand*0.96]}
          - {oval: [0, 0, 1.1, 0.35], at: [-8, 60], ink: earth*0.8, repeat: [13, 3.4, 1.1], jitter: [1.2, 0.2, 0]}
          - {use: thorn, at: [-170, 67], repeat: [7, 55, 0], jitter: [20, 3, 0.4]}
          - {use: kites, at: [30, 14], jitter: [30, 3, 0]}
          - {use: tint}

      dry_lake:
        motion: [dust]
        ambience: waste
        floor: [10, 120, 70]
        stature: 18
        layers:
          - {use: heavens}
          - {ridge: [41, 14, 3], ink: "#a07860", haze: 0.55}
          - {box: [-200, 42, 400, 9], ink: [chalk, silt*0.8], texture: mottle, grain: [60, 0.8], bite: 0.4, haze: 0.35, rough: 0.4}
          - {shape: "8,38 88,38 80,50 18,50", ink: [concrete*0.8, concrete*0.55], texture: blocks, grain: [9, 30], haze: 0.4}
          - {shape: "8,38 42,38 42,35 52,35 52,38 88,38 88,39 8,39", ink: concrete, haze: 0.4}
          - {shape: "-40,50 -18,38 -2,33 10,36 24,50 / 72,50 86,36 102,31 124,37 150,50", ink: ["#a07860", silt], rough: 0.7, haze: 0.45}
          - {box: [-200, 50, 400, 51], ink: [silt*1.12, silt*0.95, earth*0.9], texture: mottle, grain: [30, 1.6], bite: 0.16}
          - {use: crazing, at: [0, 55]}
          - {mist: [0, 51, 280, 7], ink: chalk, alpha: 0.8}
          - {use: air}
          - {use: drowned_church|intake, at: [116, 56], haze: 0.16, jitter: [14, 0, 0], scale: 0.95}
          - {oval: [24, 57.6, 34, 2.2], ink: chalk*1.05, rough: 0.4}
          - {oval: [24, 57.6, 25, 1.3], ink: [sick*0.75, sick*0.45], lit: self, rough: 0.3}
          - {glow: [24, 56, 44], ink: sick, power: 0.7, lit: night}
          - {line: "0,0 0.4,20", at: [-194, 38], ink: deadwood, width: 1.4, repeat: [6, 13, 0.4], jitter: [1, 0, 0.06]}
          - {line: "-200,38 -146,39.4 -134,47", ink: pale*0.7, width: 2}
          - {use: hull, at: [70, 54], scale: 0.25, stretch: -1, haze: 0.3}
          - {use: hull, at: [-62, 64], scale: 1.25, turn: 4, jitter: [12, 0, 0.08]}
          - {use: trolley|tyre|skeleton, at: [158, 67], turn: 12}
          - {line: "-106,41 ~-112,64 -134,65", ink: rust*0.5, width: 0.5}
          - {use: kites, at: [20, 16], jitter: [30, 3, 0]}
          - {use: tint}

      crater:
        motion: [motes, mist]
        ambience: hot_ground
        floor: [60, 150, 72]
        stature: 18
        layers:
          - {use: heavens}
          - {box: [-200, 0, 400, 50], ink: "#384828", alpha: [0.55, 0.3, 0.1], lit: sky}
          - {use: skyline, at: [-130, 40], scale: 0.8, turn: -6, haze: 0.5}
          - {use: skyline, at: [135, 40], scale: 0.7, turn: 7, haze: 0.5}
          - {shape: "-200,44 -150,37 -110,31 -60,33 -10,30 50,33 100,30 150,38 200,44 200,101 -200,101", ink: [earth*0.8, soot*2.4], texture: facets, grain: [9, 5], bite: 0.3, rough: 1, haze: 0.14}
          - {shape: "-138,43 ~-120,33 -10,34 ~110,32 130,43 ~100,68 -6,68 ~-110,68", ink: [soot*2.8, soot*1.6, khaki*0.6], texture: facets, grain: [4, 13], bite: 0.5, rough: 0.8}
          - {line: "-112,42 ~-10,36 104,42 / -96,48 ~-10,42 88,48", ink: rust*0.6, width: 0.7, rough: 0.4}
          - {oval: [-8, 57, 70, 7.4], ink: [sick*0.35, sick*0.7], lit: self, rough: 0.6, texture: mottle, grain: [12, 1.2]}
          - {oval: [-8, 57, 42, 3.6], ink: "#e0ff90", lit: self, soft: 3}
          - {line: "-66,54 -76,49 -82,49 -92,43 / 50,53 60,48 68,47 74,41 / -30,51 -34,45 -31,40 / 18,51 24,45 22,41", ink: sick*0.7, lit: self, width: 0.45, rough: 0.3}
          - {use: bent_pylon|gutted_block, at: [-22, 57], turn: 12, scale: 0.75, inks: {coat: soot*2.4, soot: soot*0.6}, jitter: [16, 0, 0]}
          - {oval: [-20, 58, 36, 3], ink: "#c8f868", lit: self, soft: 2}
          - {shape: "-64,56 48,56 70,0 -86,0", ink: sick, alpha: [0, 0.08, 0.3], soft: 10, lit: self}
          - {glow: [-8, 54, 130], ink: sick, power: 0.75}
          - {shape: "-200,46 -160,44 -130,52 -96,62 -40,67 20,66 80,62 124,54 160,46 200,48 200,101 -200,101", ink: [earth*0.75, soot*2.2], texture: mottle, grain: [12, 2.4], bite: 0.35, rough: 0.9}
          - {use: blown_trunk, at: [-176, 52], repeat: [3, 17, 3], stretch: -1, scale: 0.7, jitter: [4, 0, 0.25]}
          - {use: wreck|slabs, at: [-100, 67], turn: 14}
          - {use: warning, at: [160, 68], scale: 1.5}
          - {use: leaking_drum, at: [40, 71], scale: 0.8}
          - {use: tint}

      ruined_city:
        motion: [dust]
        ambience: ruins
        floor: [0, 100, 71]
        stature: 18
        layers:
          - {use: heavens}
          - {use: skyline, at: [-140, 54], repeat: [4, 92, 0], scale: 1.15, haze: 0.66}
          - {glow: [20, 46, 110], ink: sick, power: 0.9, lit: night}
          - {use: dead_block, at: [-150, 56], repeat: [8, 44, 0], scale: 0.62, jitter: [10, 0, 0.25], haze: 0.42}
          - {box: [-200, 53.6, 400, 47], ink: [silt*0.85, tarmac*1.1, tarmac*0.7], texture: mottle, grain: [18, 2], bite: 0.3}
          - {use: air}
          - {use: grit}
          - {use: dead_block, at: [-66, 60], repeat: [2, 152, 0], scale: 0.95, jitter: [8, 0, 0.08], haze: 0.18}
          - {use: slabs, at: [-90, 61], repeat: [6, 40, 0], scale: 0.7, jitter: [10, 1, 0.3], haze: 0.14}
          - {use: coach|lorry, at: [-8, 62], scale: 0.6, turn: -3, haze: 0.1}
          - {use: dead_block, at: [-176, 68], repeat: [2, 56, -2], scale: 1.25, jitter: [4, 0, 0.1]}
          - {use: dead_block, at: [160, 69], scale: 1.45}
          - {shape: "0,0 7,0 5,4 -3,4", at: [-30, 67], ink: chalk*0.75, alpha: 0.6, repeat: [9, 14, 0]}
          - {use: slabs, at: [-160, 71], repeat: [3, 34, 0], jitter: [6, 1, 0.3]}
          - {use: slabs, at: [146, 72], scale: 1.4}
          - {use: traffic_light, at: [118, 68], scale: 1.1}
          - {use: wreck, at: [-56, 70], scale: 0.85, jitter: [8, 0, 0]}
          - {use: kites, at: [0, 12]}
          - {use: tint}

      ruined_store:
        gloom: "#505048"
        daylight: 0.24
        motion: [motes]
        ambience: ruins
        floor: [10, 110, 71]
        stature: 29
        layers:
          - {box: [-200, 0, 400, 62], ink: [concrete*0.6, concrete], texture: mottle, grain: [12, 14], bite: 0.3}
          - {box: [-200, 15, 400, 4], ink: oxide|teal|mustard*0.8, texture: mottle, grain: [9, 3], bite: 0.45}
          - {use: stains}
          - {use: tiled_floor, inks: {coat: concrete*0.85}}
          - {use: shelving, at: [-36, 62], repeat: [4, 31, 0], scale: 0.68, inks: {tin: tin*0.75}}
          - {use: vending|lockers, at: [96, 63], scale: 0.95}
          - {use: shelving, at: [-168, 67], repeat: [2, 47, 0], scale: 1.1}
          - {use: toppled_shelving, at: [-76, 66]}
          - {use: shelving|toppled_shelving, at: [150, 69], scale: 1.2, stretch: -1}
          - {box: [-200, 0, 400, 11], ink: concrete*0.55, texture: blocks, grain: [20, 3.6], bite: 0.5}
          - {shape: "-44,-1 26,-1 18,6 6,8 0,13 -16,10 -30,11", ink: ["#a8c4bc", "#f8ecc0"], lit: sky, rough: 1}
          - {line: "-34,2 14,7 / -14,-1 -10,11 / 16,7 ~20,20 14,27 / -28,11 ~-32,18 -27,24", ink: soot*1.6, width: 0.7}
          - {shape: "-32,8 14,6 66,70 -4,70", ink: "#ffecb8", alpha: [0.34, 0.16, 0.04], soft: 3, lit: sky}
          - {shape: "-40,74 ~-10,60 6,61 ~30,66 76,74", ink: [sand, sand*0.7], texture: mottle, grain: [14, 1], bite: 0.15}
          - {use: slabs, at: [-14, 68], scale: 0.8}
          - {use: strip_light, at: [70, 19], turn: 19, inks: {shine: "#78986c"}}
          - {use: strip_light, at: [-134, 13], inks: {shine: "#78886c"}}
          - {use: trolley, at: [120, 72], scale: 1.15}
          - {use: can|carton, at: [-120, 71], turn: 70, repeat: [9, 26, 0], jitter: [10, 3, 0], scale: 0.8}
          - {use: foxfire, at: [-50, 68]}
          - {glow: [10, 46, 96], ink: "#ffe8b8", lit: sky, power: 0.95}

      bunker:
        gloom: "#606c70"
        daylight: 0
        motion: [motes, drips]
        ambience: bunker
        floor: [10, 120, 71]
        stature: 29
        layers:
          - {box: [-200, 0, 400, 62], ink: concrete*0.9, texture: blocks, grain: [34, 15], bite: 0.2}
          - {box: [-200, 41, 400, 21], ink: teal*0.8|khaki|teal*0.65|rust*0.7, texture: mottle, grain: [7, 9], bite: 0.35}
          - {box: [-200, 39.6, 400, 1.4], ink: mustard*0.85}
          - {use: stains}
          - {use: slab_floor}
          - {use: pipe_run, at: [0, 12], inks: {coat: tin*0.8}}
          - {use: blast_door|passage, at: [-22, 63], jitter: [10, 0, 0]}
          - {use: console|console|lockers, at: [64, 64]}
          - {use: lockers|bunks|console|shelving, at: [-104, 64], repeat: [2, 244, 0]}
          - {use: switchboard|riser|leaking_drum, at: [-168, 64], repeat: [2, 350, 0]}
          - {shape: "-4,64 -4,16 -12,6 12,6 4,16 4,64", at: [-140, 0], ink: [concrete, concrete*0.45], across: true, texture: mottle, grain: [3, 14], repeat: [2, 244, 0]}
          - {use: hazard, at: [-140, 54], stretch: 0.135, repeat: [2, 244, 0]}
          - {box: [-200, 0, 400, 7], ink: [soot, concrete*0.4]}
          - {line: "-200,7 ~-150,18 -100,7 ~-60,14 -20,7 ~40,20 104,7 ~150,16 200,7", ink: soot, width: 0.6}
          - {use: strip_light, at: [58, 19], inks: {shine: "#c8dcb8"}}
          - {use: strip_light, at: [-100, 19], inks: {shine: "#a8c0b0"}}
          - {use: alarm, at: [146, 22]}
          - {use: old_drum|leaking_drum|slabs, at: [-68, 68], scale: 1.1}

      garage:
        gloom: "#504844"
        daylight: 0.22
        motion: [sparks]
        ambience: workshop
        floor: [30, 125, 72]
        stature: 29
        layers:
          - {box: [-200, 0, 400, 62], ink: concrete*0.85, texture: blocks, grain: [9, 4.4], bite: 0.22}
          - {box: [-200, 44, 400, 18], ink: oxide*0.6|teal*0.6, alpha: 0.7}
          - {use: stains}
          - {use: slab_floor}
          - {box: [-176, 38, 72, 24], ink: ["#e8dcb0", "#f8dca0", "#c8a068"], lit: sky}
          - {shape: "-170,54 -170,50 -164,49 -160,45 -150,45 -146,50 -146,54 / -176,55 -104,53 -104,55", ink: "#987450", lit: sky}
          - {box: [-176, 12, 72, 27], ink: [tin, rust], texture: blocks, grain: [200, 2.2], bite: 0.35}
          - {use: hazard, at: [-140, 37], stretch: 1.2}
          - {box: [-179, 12, 3, 51], ink: soot*2.4, repeat: [2, 75, 0]}
          - {shape: "-176,62 -104,62 -60,88 -170,88", ink: "#ffe0a0", alpha: [0.3, 0], lit: sky}
          - {glow: [-136, 54, 70], ink: "#ffe8b8", lit: sky, power: 0.7}
          - {use: workbench, at: [88, 64]}
          - {use: tyre|hubcap, at: [134, 30], repeat: [4, 14, 0], scale: 1.3}
          - {use: stock, at: [156, 40]}
          - {box: [-62, 12, 4.4, 54], ink: [mustard, mustard*0.5], across: true, texture: mottle, grain: [2, 7], repeat: [2, 84, 0]}
          - {use: hatchback, at: [-18, 46], scale: 2, inks: {coat: teal|oxide|mustard}}
          - {line: "-54,33 -59,22 / -50,36 -63,38 / -50,40 -64,42", ink: tin*1.1, width: 1.2}
          - {use: hazard, at: [-18, 46.4], stretch: 1.35}
          - {oval: [-18, 68, 24, 2], ink: soot, alpha: 0.7, soft: 1}
          - {use: trusses}
          - {use: hoisted_engine, at: [42, 36]}
          - {use: shade_lamp, at: [-18, 11], repeat: [2, 106, 1]}
          - {use: tyres, at: [-86, 67], scale: 1.6}
          - {use: old_drum|tyres, at: [146, 68], repeat: [3, 15, 1], scale: 1.5}
          - {arch: [-48, 50, 4.4, 17], ink: [teal*1.2, teal*0.5], across: true, repeat: [2, 5.4, 0]}
          - {line: "-41,51 ~-30,74 -8,51", ink: oxide*0.7, width: 0.6}
          - {spokes: [0.6, 4.4, 0, 200], at: [-7, 50], count: 7, width: 0.35, ink: "#d8f0ff", lit: self}
          - {glow: [-7, 51, 28], ink: "#88c0ff", power: 1}

      pump_house:
        gloom: "#546068"
        daylight: 0.2
        motion: [drips, mist]
        ambience: pumps
        floor: [30, 125, 71]
        stature: 28
        layers:
          - {box: [-200, 0, 400, 62], ink: brick*0.9, texture: blocks, grain: [6, 2.6], bite: 0.3}
          - {box: [-200, 42, 400, 20], ink: chalk*0.7, texture: blocks, grain: [5, 3.4], bite: 0.25}
          - {use: stains}
          - {use: tiled_floor, inks: {coat: tin*0.75}}
          - {arch: [-112, 11, 26, 31], ink: concrete*0.8, repeat: [3, 86, 0]}
          - {arch: [-110, 13, 22, 27], ink: ["#a0bcb4", "#f0e0b0"], lit: sky, repeat: [3, 86, 0]}
          - {line: "-103,13 -103,40 / -95,13 -95,40 / -110,23 -88,23 / -110,31 -88,31", ink: soot*1.6, width: 0.7, repeat: [3, 86, 0]}
          - {glow: [-99, 30, 56], ink: "#fff0d0", lit: sky, power: 0.5, repeat: [3, 86, 0]}
          - {use: pipe_run, at: [0, 47], inks: {coat: rust}}
          - {use: riser, at: [-180, 64], repeat: [2, 13, 0], inks: {coat: rust|teal|tin}}
          - {use: great_pump, at: [-134, 64], scale: 0.72}
          - {use: great_pump, at: [-46, 67], scale: 1.18, inks: {teal: teal|teal|oxide*0.9}}
          - {use: switchboard, at: [104, 64]}
          - {use: riser, at: [40, 64], inks: {coat: rust|tin}}
          - {box: [130, 16, 50, 50], ink: [tin*0.7, tin*1.25, tin*0.8, tin*0.35], across: true, texture: mottle, grain: [2.4, 18], bite: 0.35}
          - {arch: [130, 9, 50, 7], ink: [rust*1.2, rust*0.5], across: true}
          - {line: "130,28 180,28 / 130,52 180,52", ink: rust*0.7, width: 1.4}
          - {box: [142, 22, 3, 36], ink: soot}
          - {box: [142.6, 48, 1.8, 9.4], ink: "#78e0d0", lit: self}
          - {use: valve, at: [160, 41]}
          - {use: pipe_run, at: [0, 1], scale: 1.4, inks: {coat: teal*0.8}}
          - {use: shade_lamp, at: [118, 13]}
          - {use: jerrycan, at: [134, 70], repeat: [4, 9, 0], scale: 1.2}
          - {oval: [-8, 71, 30, 1.6], ink: "#58a090", alpha: 0.4, lit: self, rough: 0.4}

      radio_mast:
        motion: [dust, stars]
        ambience: static
        floor: [50, 140, 70]
        stature: 17
        layers:
          - {use: heavens}
          - {ridge: [52, 12, 5], ink: "#a07860", haze: 0.66}
          - {use: skyline, at: [130, 54], scale: 0.45, haze: 0.55, jitter: [20, 0, 0]}
          - {glow: [130, 50, 60], ink: sick, lit: night}
          - {ridge: [60, 9, 4], ink: earth, haze: 0.42}
          - {use: air}
          - {shape: "-200,68 -150,61 -90,56 -30,55 40,56 100,62 150,64 200,72 200,101 -200,101", ink: [sand*0.9, earth*0.85, earth*0.5], texture: mottle, grain: [16, 2.4], rough: 0.6}
          - {line: "-104,60 -98,38 -90,60 / -101,50 -93,50", ink: rust*0.6, width: 1.4}
          - {use: dish, at: [-100, 34], scale: 1.9, turn: 62, jitter: [0, 0, 0.1]}
          - {use: mast, at: [16, 59]}
          - {box: [-52, 43, 42, 18], ink: [concrete*1.1, concrete*0.7], texture: blocks, grain: [5, 2.6], bite: 0.22}
          - {box: [-10, 43, 8, 18], ink: concrete*0.45}
          - {box: [-54, 41, 54, 2.4], ink: rust*0.85}
          - {box: [-22, 47, 7, 14], ink: teal*0.7}
          - {box: [-46, 47, 14, 6], ink: [sick*0.75, sick*0.35], lit: self}
          - {line: "-39,47 -39,53 / -6,42 ~4,48 13,40", ink: soot, width: 0.6}
          - {glow: [-39, 52, 40], ink: sick, power: 0.7, lit: night}
          - {shape: "-48,41 -44,34 -24,34 -28,41", ink: "#3c506c", texture: blocks, grain: [4, 2.4]}
          - {use: turbine, at: [-152, 63], scale: 0.85, jitter: [10, 0, 0]}
          - {use: mesh_fence, at: [-100, 65], scale: 0.7, repeat: [2, 160, -2]}
          - {use: old_drum, at: [-62, 63], scale: 0.7}
          - {use: boulder, at: [164, 70], scale: 1.4, inks: {rock: earth*1.2}}
          - {use: grit, at: [0, 5]}
          - {use: kites, at: [60, 16]}
          - {use: tint}

      dead_forest:
        motion: [mist, motes]
        ambience: deadwood
        floor: [5, 105, 70]
        stature: 20
        layers:
          - {use: heavens}
          - {ridge: [52, 12, 3], ink: earth*0.8, haze: 0.62}
          - {use: dead_tree, at: [-196, 54], repeat: [40, 10, 0], scale: 0.5, jitter: [4, 1, 0.3], haze: 0.58}
          - {box: [-200, 54, 400, 47], ink: [concrete*0.85, deadwood*1.5, deadwood*0.8], texture: mottle, grain: [20, 2], bite: 0.3, rough: 0.5}
          - {use: air}
          - {use: dead_tree, at: [-190, 58], repeat: [18, 22, 0], scale: 0.85, jitter: [8, 1.5, 0.25], haze: 0.3}
          - {shape: "26,55 34,55 ~20,62 70,68 ~120,76 130,101 20,101 ~50,76 16,68 ~0,61", ink: [silt*0.9, earth*0.8], rough: 0.4, texture: mottle, grain: [12, 1.4], bite: 0.2}
          - {mist: [-20, 56, 190, 9], ink: sick, alpha: 0.35}
          - {use: grit}
          - {use: caravan|wreck|bent_pylon, at: [-44, 63], turn: -5, inks: {pane: sick*0.7}}
          - {use: dead_tree, at: [-184, 70], repeat: [4, 33, -1], scale: 1.45, jitter: [8, 2, 0.2]}
          - {use: dead_tree, at: [124, 68], repeat: [3, 30, 2], scale: 1.5, jitter: [6, 1, 0.2]}
          - {use: burnt_trunk, at: [-68, 69], turn: 84, scale: 1.05}
          - {use: foxfire, at: [-130, 67], repeat: [4, 90, 0], jitter: [18, 2, 0.25]}
          - {use: warning|snapped_trunk, at: [100, 63], scale: 0.8}
          - {use: tint}

      dam:
        motion: [dust]
        ambience: ruins
        floor: [20, 120, 72]
        stature: 15
        layers:
          - {use: heavens}
          - {ridge: [30, 16, 4], ink: "#a07860", haze: 0.55}
          - {shape: "-160,17 ~0,27 160,17 130,66 -130,66", ink: [concrete*0.7, concrete*1.15, concrete*1.1, concrete*0.8], across: true, texture: blocks, grain: [16, 7], bite: 0.13, haze: 0.1}
          - {shape: "-154,28 ~0,38 154,28 130,66 -130,66", ink: [chalk, earth*0.6, earth*0.4], alpha: [0.55, 0.4, 0.5], texture: mottle, grain: [80, 1.2], bite: 0.4}
          - {shape: "-3,0 3,0 1.6,16 0,30 -1.6,12", at: [-120, 24], ink: rust*0.6, alpha: [0.4, 0.1], soft: 1.2, repeat: [13, 20, 0], jitter: [7, 0, 0.4]}
          - {line: "-160,17 ~0,27 160,17", ink: concrete*1.25, width: 2.4}
          - {line: "-160,19 ~0,29 160,19", ink: concrete*0.45, width: 1}
          - {use: road_lamp, at: [-110, 20.4], repeat: [6, 44, 0], scale: 0.22}
          - {box: [-62, 14, 58, 12], ink: [concrete*1.2, concrete*0.85], texture: mottle, grain: [3, 9]}
          - {box: [-64, 12.4, 62, 2], ink: rust*0.8}
          - {box: [-57, 17, 5, 3.4], ink: pane, lit: night, power: 0.8, repeat: [6, 8.6, 0]}
          - {shape: "-61,26 -5,26 ~-4,52 8,66 -74,66 ~-62,52", ink: [concrete*0.45, concrete*0.85, rust*0.75], texture: mottle, grain: [1.6, 26], bite: 0.45}
          - {box: [-58, 26, 14, 9], ink: [soot, rust*0.8], texture: blocks, grain: [30, 2.4], repeat: [3, 18, 0]}
          - {box: [-44, 25, 4, 13], ink: [concrete, concrete*0.5], across: true, repeat: [2, 18, 0]}
          - {line: "-61,25 ~-62,52 -74,66 / -5,25 ~-4,52 8,66", ink: concrete*1.05, width: 2.2}
          - {line: "-76,22 -98,31 -80,39 -98,47 -82,55 -98,64", ink: rust*0.6, width: 0.9}
          - {line: "34,23 38,31 33,37 40,46 37,54 / 38,31 46,35 / 40,46 48,50", ink: soot*1.6, width: 0.8, rough: 0.3}
          - {use: intake, at: [84, 64], scale: 1.15}
          - {shape: "-200,6 -172,9 -150,17 -140,32 -122,46 -100,68 -200,72", ink: [sand*1.1, earth], texture: facets, grain: [11, 15], bite: 0.28, rough: 1.2}
          - {shape: "200,8 176,10 154,17 146,34 130,50 114,68 200,72", ink: [earth*1.1, earth*0.75], texture: facets, grain: [11, 15], bite: 0.28, rough: 1.2}
          - {box: [-200, 64, 400, 37], ink: [silt, earth*0.7], texture: mottle, grain: [24, 1.6], bite: 0.2, rough: 0.5}
          - {use: crazing, at: [0, 66]}
          - {arch: [-39, 51, 12, 13], ink: [soot, sick*0.4], lit: self}
          - {line: "-36,52 -36,64", ink: soot, width: 0.6, repeat: [3, 3, 0]}
          - {shape: "-38,64 -28,64 -6,68 -22,72 -62,69", ink: [sick*0.7, sick*0.35], lit: self, rough: 0.4}
          - {glow: [-33, 62, 48], ink: sick, power: 0.5}
          - {use: hull|slabs, at: [146, 71], scale: 0.55}
          - {use: kites, at: [20, 9]}
          - {use: tint}

      # The one blue and green place in the county.
      high_water:
        motion: [mist]
        ambience: lapping
        floor: [10, 120, 71]
        stature: 20
        layers:
          - {use: heavens}
          - {ridge: [42, 20, 4], ink: "#688098", haze: 0.5}
          - {ridge: [46, 9, 3], ink: sprout*0.8, haze: 0.3}
          - {use: intake, at: [-52, 47], scale: 0.7, inks: {sick: teal*0.5}}
          - {water: [47], ink: ["#2878a8", foam], alpha: 0.62, count: 70}
          - {use: duck, at: [-10, 55], repeat: [4, 9, 0], jitter: [2, 2, 0.2]}
          - {box: [-200, 64, 400, 37], ink: [concrete, tarmac], texture: mottle, grain: [20, 2]}
          - {line: "-200,57 200,57 / -200,60.6 200,60.6", ink: rust*0.75, width: 0.7}
          - {box: [-196, 55.6, 2.6, 9], ink: [concrete*1.2, concrete*0.6], across: true, repeat: [14, 30, 0]}
          - {use: road_lamp, at: [-134, 66], repeat: [2, 270, 0], scale: 1.1}
          - {use: tuft, at: [-196, 66], repeat: [56, 7, 0], jitter: [3, 1.4, 0.5], inks: {grass: sprout, ochre: sprout*1.5}}
          - {use: tint}

      sickbay:
        gloom: "#505854"
        daylight: 0.26
        motion: [motes]
        ambience: sickbay
        floor: [0, 100, 72]
        stature: 30
        layers:
          - {box: [-200, 0, 400, 62], ink: [chalk*0.65, chalk*0.9], texture: mottle, grain: [14, 12], bite: 0.18}
          - {box: [-200, 36, 400, 26], ink: "#90b4a0", texture: blocks, grain: [5, 4.4], bite: 0.2}
          - {box: [-200, 35, 400, 1.6], ink: teal*0.6}
          - {use: stains}
          - {use: tiled_floor, inks: {coat: "#889484"}}
          - {use: view, at: [-116, 14], scale: 0.85}
          - {oval: [-24, 23, 10], ink: chalk*1.1}
          - {shape: "-26.4,16 -21.6,16 -21.6,20.6 -17,20.6 -17,25.4 -21.6,25.4 -21.6,30 -26.4,30 -26.4,25.4 -31,25.4 -31,20.6 -26.4,20.6", ink: "#409058", texture: mottle, grain: [3, 3], bite: 0.25}
          - {use: physic_cabinet, at: [62, 41]}
          - {box: [36, 49, 54, 14], ink: [tin*0.7, tin], texture: blocks, grain: [18, 7]}
          - {box: [34, 47.4, 58, 2], ink: chalk}
          - {use: screen, at: [18, 48]}
          - {line: "11,48.6 25,48.6 / 12,48 12,64 / 24,48 24,64", ink: tin}
          - {use: ward_screen, at: [-68, 65], repeat: [2, 178, 0], scale: 1.15}
          - {use: ward_bed, at: [-126, 68], scale: 1.3}
          - {use: ward_bed, at: [-24, 66], scale: 1.2}
          - {use: ward_bed, at: [156, 69], scale: 1.3, stretch: -1}
          - {box: [-200, 0, 400, 8], ink: concrete*0.55, texture: blocks, grain: [20, 4], bite: 0.4}
          - {use: herbs, at: [136, 8], repeat: [5, 8, 0], jitter: [1, 0, 0.25], scale: 1.2}
          - {use: shade_lamp, at: [-48, 11]}
          - {use: strip_light, at: [64, 10], inks: {shine: "#b8d0b8"}}
          - {glow: [150, 40, 60], ink: bulb, power: 0.45}

      farm_plots:
        motion: [dust]
        ambience: plots
        floor: [10, 105, 71]
        stature: 20
        layers:
          - {use: heavens}
          - {use: bare_hills}
          - {use: waste}
          - {use: flyover|skyline, at: [-110, 54], scale: 0.7, haze: 0.45}
          - {use: air}
          - {use: hoarding, at: [-170, 56], repeat: [9, 42, 0], scale: 0.42, haze: 0.22}
          - {use: water_tower, at: [56, 57], jitter: [10, 0, 0]}
          - {use: turbine, at: [-80, 57], jitter: [6, 0, 0.1]}
          - {use: shack|caravan, at: [98, 58], scale: 0.7}
          - {use: polytunnel, at: [-16, 59], scale: 0.9}
          - {use: polytunnel, at: [-158, 61], scale: 1.2}
          - {use: greens, at: [50, 60.6], scale: 0.8}
          - {use: greens, at: [-66, 63], repeat: [3, -8, 5]}
          - {use: greens, at: [62, 64.4]}
          - {line: "56,30 40,32 40,58 -4,62 -4,72", ink: teal*0.6, width: 0.7}
          - {use: maize, at: [122, 64], repeat: [13, 6, 0], scale: 1.35, jitter: [1.4, 0.6, 0.15]}
          - {use: maize, at: [128, 70], repeat: [10, 7.4, 0], scale: 1.7, jitter: [1.4, 0.6, 0.15]}
          - {use: suit_scarecrow, at: [-48, 68], scale: 1.1, turn: -4, jitter: [4, 0, 0]}
          - {use: tyre_bed, at: [-186, 68], repeat: [3, 16, 0.6]}
          - {use: old_drum, at: [114, 67], scale: 0.85}
          - {use: tint}
