# The drawing language is explained at the head of assets/paintings.yaml.
# `neon` and `tube` are the two lights of a figure, which its user recolours. `murk` is the tint of the air.
# A figure named *_bay is one slice of a corridor, with its origin on the vanishing point: each is drawn
# at three quarters of the scale of the next, the farthest first.
art:
  paintings:
    fallback: neon_street

    tags:
      inn: noodle_bar
      kitchen: noodle_bar
      club: club
      clinic: clinic
      workshop: workshop
      shop: night_market
      guest_room: capsule_room
      back_room: capsule_room
      cells: holding_cell
      office: corp_lobby
      secure: server_hall
      homes: hab_block
      yard: hab_block
      waterside: docks
      alley: back_alley
      rooftop: rooftop
      underground: undercity
      ruin: undercity
      road: flyover
      wild: flyover
      centre: neon_street
      street: neon_street

    # The city lights its own cloud, so the night horizon is brighter than the zenith. Noon stays dull enough for neon.
    hours:
      - {minute: 0, sky: ["#0c0c30", "#2c2470", "#b03898"], ambient: "#585698", sun: "#140c28", glass: "#483484", sun_height: 1.2, dark: 1}
      - {minute: 280, sky: ["#080e30", "#1c2c6c", "#3874b4"], ambient: "#525898", sun: "#100c28", glass: "#38388c", sun_height: 1.2, dark: 1}
      - {minute: 370, sky: ["#20245c", "#6c4890", "#f890a0"], ambient: "#6c68a0", sun: "#70403c", glass: "#e098bc", sun_height: 0.6, dark: 0.7}
      - {minute: 480, sky: ["#38508c", "#7c84b4", "#ecc0c4"], ambient: "#8084ac", sun: "#685044", glass: "#ecdcf0", sun_height: 0.35, dark: 0.35}
      - {minute: 720, sky: ["#38609c", "#7094bc", "#bcdce0"], ambient: "#8894b8", sun: "#504c44", glass: "#d8f0fc", sun_height: -0.2, dark: 0.3}
      - {minute: 1000, sky: ["#3c4c90", "#8478b0", "#f0b8b0"], ambient: "#847ca8", sun: "#704c38", glass: "#f8d8dc", sun_height: 0.3, dark: 0.38}
      - {minute: 1110, sky: ["#241858", "#7c2c80", "#ff7c68"], ambient: "#685898", sun: "#803824", glass: "#f87890", sun_height: 0.58, dark: 0.8}
      - {minute: 1190, sky: ["#120e38", "#401c6c", "#c83884"], ambient: "#5c5498", sun: "#381028", glass: "#80389c", sun_height: 1.1, dark: 1}
      - {minute: 1260, sky: ["#0c0c30", "#302474", "#bc3c98"], ambient: "#585698", sun: "#140c28", glass: "#483484", sun_height: 1.2, dark: 1}
      - {minute: 1440, sky: ["#0c0c30", "#2c2470", "#b03898"], ambient: "#585698", sun: "#140c28", glass: "#483484", sun_height: 1.2, dark: 1}

    weathers:
      clear: {cloud: 0.48}
      overcast: {cloud: 0.78, grey: 0.45, dim: 0.08, haze: 0.1}
      rain: {cloud: 0.85, grey: 0.42, dim: 0.16, haze: 0.18, streaks: 850}
      mist: {cloud: 0.35, grey: 0.45, dim: 0.03, haze: 0.55}
      storm: {cloud: 0.95, grey: 0.55, dim: 0.32, haze: 0.2, streaks: 1700, wind: 0.9}
      smog: {cloud: 0.7, grey: 0.68, dim: 0.18, haze: 0.38, inks: {murk: "#a87020"}}
      acid_rain: {cloud: 0.9, grey: 0.8, dim: 0.28, haze: 0.22, streaks: 1100, wind: 0.25, inks: {murk: "#48901c"}}

    inks:
      magenta: "#ff3ca8"
      cyan: "#30e4ff"
      amber: "#ffb040"
      lime: "#70ffa0"
      ultra: "#9c60ff"
      coral: "#ff5458"
      neon: "#ff3ca8"
      tube: "#30e4ff"
      glare: "#f4f0ff"
      warm: "#ffd498"
      cool: "#a0d8ff"
      murk: "#180c38"
      pitch: "#0a0916"
      unlit: "#1c1c34"
      flame: "#584078"
      concrete: "#74748c"
      hull: "#3c4060"
      chrome: "#b4bcd4"
      tile: "#6c9ca4"
      enamel: "#ccd8e4"
      hazard: "#e0b030"
      coat: "#3c7890"
      tarp: "#b83c68"
      sprout: "#48a070"

    figures:
      # Light and air.
      air:
        - {box: [-200, 0, 400, 100], ink: murk, alpha: [0.22, 0.2, 0.17, 0.1], lit: self}
      bloom:
        - {oval: [0, 0, 11], ink: neon, alpha: 0.3, soft: 7, lit: self}
        - {glow: [0, 0, 44], ink: neon, power: 0.75}
      smear:
        - {shape: "-4,0 4,0 3,26 -3,26", ink: neon, alpha: [0.5, 0.3, 0], soft: 2, lit: self}
        - {oval: [0, 0, 3.6, 0.22], at: [0, 2], ink: neon*0.9, lit: self, repeat: [7, 0, 2.2], jitter: [2.4, 0.6, 0.6]}
      wet:
        - {water: [0], ink: [hull*0.9, hull*1.5], alpha: 0.42, count: 30}
        - {box: [-200, 0, 400, 42], ink: concrete*0.7, alpha: 0.55, texture: paving, grain: [20, 1.8], bite: 0.45}
      polish:
        - {water: [0], ink: [hull, hull], alpha: 0.6}
        - {box: [-200, 0, 400, 42], ink: concrete, alpha: 0.6, texture: boards, grain: [15, 12], bite: 0.25}
      cone:
        - {shape: "-3,0 3,0 22,52 -22,52", ink: tube, alpha: [0.34, 0.12, 0], soft: 2, lit: self}
      steam:
        - {oval: [0, 0, 3, 5], at: [0, -4], ink: glare*0.8, alpha: 0.2, soft: 3, lit: self, repeat: [4, 1, -5], jitter: [2.4, 1, 0.4]}
      strip_light:
        - {box: [-15, -1.4, 30, 1.6], ink: hull*0.6}
        - {box: [-15, -1, 30, 4], ink: tube, alpha: 0.45, soft: 3, lit: self}
        - {box: [-14, 0, 28, 1.1], ink: glare, lit: self}
        - {glow: [0, 14, 62], ink: tube, power: 0.6}
      paper_lamp:
        - {line: "0,-5 0,0", ink: pitch, width: 0.4}
        - {oval: [0, 4.4, 3.6, 4.4], ink: [neon*0.7, neon*1.3, warm, neon*1.1, neon*0.55], across: true, lit: self}
        - {line: "-3.2,2.6 3.2,2.6 / -3.6,4.4 3.6,4.4 / -3.2,6.2 3.2,6.2", ink: neon*0.7, width: 0.2, lit: self}
        - {box: [-1.6, -0.4, 3.2, 1], ink: pitch, repeat: [2, 0, 8.6]}
        - {glow: [0, 6, 22], ink: neon, power: 0.7}
      bulb:
        - {oval: [0, 0, 0.8], ink: neon*1.4, lit: self}
        - {glow: [0, 0, 7], ink: neon, power: 1.2}
      festoon:
        - {line: "-40,0 ~0,14 40,0", ink: pitch, width: 0.4}
        - {use: bulb, at: [6, 7.8], mirror: true, inks: {neon: warm|amber}}
        - {use: bulb, at: [18, 6.5], mirror: true, inks: {neon: warm|magenta}}
        - {use: bulb, at: [30, 4], mirror: true, inks: {neon: warm|cyan}}
      lamp_post:
        - {line: "0,0 0,-38 3,-42 14,-43", ink: hull*0.6, width: 1.2}
        - {use: cone, at: [11, -42], scale: 0.85}
        - {box: [6, -42.4, 9, 0.9], ink: glare, lit: self}
        - {glow: [11, -20, 42], ink: tube, power: 0.6}

      # Signs carry marks that belong to no script.
      mark_waves:
        - {line: "-2.4,0 ~-1.2,-1.8 0,0 ~1.2,1.8 2.4,0", at: [0, -1.6], repeat: [3, 0, 1.6], ink: neon*1.4, width: 0.55, lit: self}
      mark_sun:
        - {line: [0, -0.5, 1.8], ink: neon*1.4, width: 0.6, lit: self}
        - {line: "-2.6,2.4 2.6,2.4 / -0.4,-0.5 0.4,-0.5", ink: neon*1.4, width: 0.6, lit: self}
      mark_peaks:
        - {line: "-2.4,0 0,-2.2 2.4,0 / -2.4,2.4 0,0.2 2.4,2.4", ink: neon*1.4, width: 0.6, lit: self}
      mark_kite:
        - {line: "0,-2.6 2.4,0 0,2.6 -2.4,0 0,-2.6 / -0.5,0 0.5,0", ink: neon*1.4, width: 0.6, lit: self}
      mark_maze:
        - {line: "-2.2,2.3 -2.2,-2.2 2.2,-2.2 2.2,2 -0.5,2 -0.5,-0.4 0.8,-0.4", ink: neon*1.4, width: 0.55, lit: self}
      mark:
        - {use: mark_waves|mark_sun|mark_peaks|mark_kite|mark_maze}
      sign_tall:
        - {box: [-5, -15, 10, 30], ink: neon*0.16, lit: self}
        - {use: bloom, turn: 90, stretch: 1.9, scale: 0.85}
        - {line: "-4.6,-14.6 4.6,-14.6 4.6,14.6 -4.6,14.6 -4.6,-14.6", ink: neon*1.1, width: 0.6, lit: self}
        - {use: mark, at: [0, -10.2], repeat: [4, 0, 6.8], inks: {neon: neon*1.6}}
      sign_wide:
        - {box: [-16, -4.4, 32, 8.8], ink: neon*0.16, lit: self}
        - {use: bloom, stretch: 2.4, scale: 0.7}
        - {line: "-16,-4.4 16,-4.4 16,4.4 -16,4.4 -16,-4.4", ink: neon*1.1, width: 0.6, lit: self}
        - {use: mark, at: [-10.8, 0], repeat: [4, 7.2, 0], inks: {neon: neon*1.6}}
      sign_box:
        - {use: bloom, stretch: 1.8, scale: 0.7}
        - {box: [-12, -4, 24, 8], ink: [neon*1.3, neon*0.8], lit: self}
        - {use: mark, at: [-7, 0], repeat: [3, 7, 0], inks: {neon: pitch}}
      sign_bowl:
        - {use: bloom, scale: 1.2}
        - {line: "-11,0 11,0 ~10,8 4,9 4,11 -4,11 -4,9 ~-10,8 -11,0", ink: neon*1.5, width: 0.9, lit: self}
        - {line: "0,-2 ~-3,-4.6 0,-6.4 ~3,-8.4 0,-11", at: [-6, 0], repeat: [3, 4, 0], ink: glare, width: 0.7, lit: self}
        - {line: "4,-1.4 14,-10 / 6,-1.4 16,-7.6", ink: tube*1.3, width: 0.8, lit: self}
      sign_fish:
        - {use: bloom, scale: 1.2}
        - {line: "-13,0 ~-3,-11 8,0 14,5.6 12,0 14,-5.6 8,0 ~-3,11 -13,0 / -6,-4 ~-3.4,0 -6,4", ink: neon*1.5, width: 0.9, lit: self}
        - {line: "-3,-5.6 2,-9 3,-4 / -1,-2 ~2,0 -1,2 / -9.4,-1 -8.2,-1", ink: tube*1.3, width: 0.8, lit: self}
      sign_eye:
        - {use: bloom, scale: 1.2}
        - {line: "-14,0 ~0,-13 14,0 ~0,13 -14,0", ink: neon*1.5, width: 0.9, lit: self}
        - {line: [0, 0, 4.4], ink: tube*1.3, width: 0.9, lit: self}
        - {oval: [0, 0, 1.6], ink: glare, lit: self}
        - {spokes: [9, 12, 205, 335], count: 5, ink: neon*1.5, width: 0.7, lit: self}
      sign_lotus:
        - {use: bloom, scale: 1.2}
        - {line: "0,7 ~7,-2 0,-10 / 0,7 ~11,4 10,-6 4.6,-3", ink: neon*1.5, width: 0.9, lit: self, mirror: true}
        - {line: "0,7 ~10,9 15,1 10.6,0.6", ink: tube*1.3, width: 0.8, lit: self, mirror: true}
      sign_pulse:
        - {use: bloom, scale: 1.1}
        - {line: [0, 0, 10], ink: neon*1.3, width: 0.9, lit: self}
        - {line: "-14,0 -5,0 -3,-6 1,6 3,-2 4,0 14,0", ink: glare, width: 0.9, lit: self}
      emblem:
        - {use: sign_fish|sign_eye|sign_lotus}
      advert_sun:
        - {oval: [0, -1, 9], ink: [warm*1.1, amber, neon], lit: self}
        - {box: [-19, 2, 38, 0.7], ink: neon*0.5, lit: self, repeat: [4, 0, 1.8]}
        - {shape: "-19,11 -19,6 -12,1 -6,8 4,9 12,3 19,7 19,11", ink: tube*0.35, lit: self}
      advert_face:
        - {shape: "-17,11 ~-19,-12 -7,-10.6 ~3,-11 2,11", ink: tube*0.3, lit: self}
        - {shape: "-13,-4 -2,-5 ~-1,6 -7,8.6 ~-13,6", ink: [glare, neon*1.6], across: true, lit: self}
        - {box: [-14, -2.4, 13, 2.6], ink: tube, lit: self}
        - {oval: [-7.2, 4.6, 1.8, 0.7], ink: neon*0.8, lit: self}
        - {box: [5, -6, 11, 1.4], ink: glare, lit: self, repeat: [4, 0, 3.6], jitter: [0, 0, 0.12]}
      advert_can:
        - {spokes: [5, 10.6, 0, 360], at: [-6, 0], count: 14, ink: warm, width: 0.9, lit: self}
        - {box: [-3.6, -7, 7.2, 14], at: [-6, 0], turn: 14, ink: [glare, tube, tube*0.4], across: true, lit: self}
        - {use: mark, at: [12, -4.6], repeat: [2, 0, 9], scale: 1.3, inks: {neon: glare}}
      hoarding:
        - {box: [-20.4, -12.4, 40.8, 24.8], ink: pitch}
        - {box: [-19, -11, 38, 22], ink: [neon*0.35, neon*0.95], lit: self}
        - {use: advert_sun|advert_face|advert_can}
        - {box: [-19, -10, 38, 0.25], ink: pitch, alpha: 0.3, lit: self, repeat: [11, 0, 2]}
        - {glow: [0, 4, 62], ink: neon, power: 0.7}
      koi:
        - {use: bloom, scale: 2, stretch: 1.5, inks: {neon: tube*0.6}}
        - {shape: "-30,2 ~-22,-13 2,-8 ~16,-4 24,-10 ~18,4 2,5 ~-20,11", ink: [tube*1.5, tube, neon], across: true, alpha: 0.55, lit: self, texture: mesh, grain: [2.6, 2.6], bite: 0.6}
        - {shape: "23,-9 ~26,-20 39,-21 ~31,-14 31,-11 ~36,-8 42,-2 ~30,-3 / -14,6 ~-11,16 0,17 ~-6,11 -6,6.6 / -11,-9 ~-2,-18 10,-13 ~4,-11 3,-8", ink: [neon*1.3, neon], alpha: 0.6, lit: self}
        - {line: "24,-10 ~16,-4 2,-8 ~-22,-13 -30,2 ~-20,11 2,5 ~18,4 24,-10 / -19,-6 ~-14,0 -19,6 / -29,3 ~-33,8 -30,12", ink: tube*1.6, width: 0.45, lit: self}
        - {oval: [-24, -0.6, 1.1], ink: glare, lit: self}

      # The city. Each building stands on its origin.
      storey:
        - {box: [0, 0, 1.9, 0.9], at: [-7, 0], repeat: [4, 3.2, 0], ink: warm*0.8|cool*0.8|cool*0.55|tube*0.7, lit: night, power: 0.62}
      beacon:
        - {line: "0,0 0,-9", ink: hull, width: 0.45}
        - {oval: [0, -9, 0.55], ink: coral, lit: self}
      tower_slab:
        - {shape: "-9,30 -9,-38 -5,-38 -5,-42 6,-42 6,-38 11,-38 11,30", ink: hull}
        - {box: [6.6, -38, 4.4, 68], ink: hull*0.55}
        - {use: storey, at: [0, -35], repeat: [11, 0, 3]}
        - {use: beacon, at: [2, -42]}
      tower_blade:
        - {shape: "-9,30 -9,-40 7,-53 10,-50 10,30", ink: hull*1.1}
        - {shape: "7,-53 10,-50 10,30 7,30", ink: hull*0.55}
        - {use: storey, at: [0, -36], repeat: [9, 0, 3.8]}
        - {line: "-9,-40 7,-53 7,-14", ink: neon*0.85, width: 0.5, lit: self}
      tower_tiered:
        - {shape: "-12,30 -12,-24 -8.6,-27 -8.6,-40 -4,-43 -3,-50 2,-50 3,-43 7.6,-40 7.6,-27 11,-24 11,30", ink: hull*0.85}
        - {use: storey, at: [0.6, -36], repeat: [10, 0, 3.2]}
        - {line: "-8.6,-39.4 7.6,-39.4 / -3.4,-46 2.4,-46", ink: tube*0.8, width: 0.6, lit: self}
        - {use: beacon, at: [-0.5, -49]}
      tower_screen:
        - {box: [-10, -33, 21, 63], ink: hull*0.8}
        - {box: [-6, -36, 8, 3], ink: hull*0.6}
        - {use: storey, at: [1, -13], repeat: [4, 0, 3]}
        - {box: [-7, -30, 13, 14], ink: [neon*0.75, tube*0.4], lit: self}
        - {use: mark, at: [-0.5, -23], scale: 1.5, inks: {neon: glare*0.6}}
      tower:
        - {use: tower_slab|tower_slab|tower_blade|tower_tiered|tower_screen, inks: {neon: magenta|ultra|cyan, tube: cyan|cool|amber}}
      far_tower:
        - {shape: "-5,20 -5,-30 -2,-30 -2,-34 3,-34 3,-27 7,-27 7,20", ink: hull}
        - {line: "0,-34 0,-41", ink: hull, width: 0.4}
        - {box: [-1, 0, 1.6, 0.5], at: [0, -25], repeat: [7, 0, 3], jitter: [3, 0, 0.3], ink: cool*0.55|magenta*0.55, lit: night, power: 0.8}
      arcology:
        - {shape: "-52,20 -24,-44 -14,-44 -11,-54 11,-54 14,-44 24,-44 52,20", ink: hull*1.2}
        - {shape: "8,-54 11,-54 14,-44 24,-44 52,20 20,20", ink: hull*0.5}
        - {line: "-23,-40 23,-40 / -27,-32 27,-32 / -30,-24 30,-24 / -34,-16 34,-16", ink: cool*0.6, alpha: 0.7, width: 0.5, lit: self}
        - {box: [-0.5, -80, 1, 76], ink: cool, alpha: [0, 0.8, 0.5, 0], lit: self}
        - {oval: [0, -48, 2.2], ink: glare, lit: self}
        - {glow: [0, -48, 30], ink: cyan}
      # The moon is set above the picture: it is never seen from the decks.
      far_city:
        - {sky: [60, 70, -20]}
        - {use: far_tower, at: [-196, 54], repeat: [29, 14, 0], jitter: [5, 6, 0.35], haze: 0.85}
      mid_city:
        - {use: tower, at: [-190, 62], repeat: [16, 25, 0], jitter: [7, 5, 0.25], scale: 0.85, haze: 0.52}
        - {mist: [0, 62, 260, 16], alpha: 0.75}
        - {box: [-200, 36, 400, 30], ink: magenta|ultra|cyan*0.8, alpha: [0, 0.1, 0.3], lit: self}
      city:
        - {use: far_city}
        - {use: mid_city}
      aircar:
        - {shape: "8,-1 44,-0.4 8,0.2", ink: coral, alpha: [0.8, 0], across: true, lit: self}
        - {shape: "-9,-0.4 -36,-3 -36,5", ink: cool, alpha: [0, 0.4], across: true, lit: self}
        - {shape: "-10,0 -5,-2 -2,-4 4,-4 9,-2 9,1 -7,1.6", ink: [chrome, hull*0.5]}
        - {shape: "-4.4,-2 -1.8,-3.5 2.6,-3.5 3.4,-2", ink: cyan*0.8, lit: self}
        - {oval: [4.6, 1.7, 2, 0.5], ink: cyan*1.4, lit: self, mirror: true}
      cables:
        - {line: "-60,0 ~0,20 60,-3 / -60,4 ~-10,17 60,3 / -60,-3 ~20,12 60,-6", ink: pitch, width: 0.5}
      cooler:
        - {box: [-5, -3.6, 10, 7.2], ink: [chrome*0.85, chrome*0.5]}
        - {oval: [-1.2, 0, 2.8], ink: pitch*2}
        - {spokes: [0, 2.5, 20, 380], at: [-1.2, 0], count: 5, ink: chrome*0.6, width: 0.7}
        - {box: [-4, 3.6, 8, 9], ink: pitch, alpha: [0.5, 0]}
      flat_window:
        - {box: [-6.6, -4.6, 13.2, 9.6], ink: hull*0.5}
        - {box: [-6, -4, 12, 8], ink: warm*0.75|amber*0.65|cyan*0.5|magenta*0.55|cool*0.6, lit: night, power: 0.9}
        - {line: "0,-4 0,4 / -6,-3 6,-3 / -6,-1.8 6,-1.8 / -6,-0.6 6,-0.6", ink: hull*0.5, width: 0.5}
      daub_fish:
        - {line: "-8,0 -4,-4 -4,4 -8,0 / -4,0 6,0 9,-3 9,3 6,0 / -1,-3 -1,3 / 1.4,-2.4 1.4,2.4 / 3.6,-1.6 3.6,1.6", ink: tarp, width: 0.8}
      daub_face:
        - {line: [0, 0, 6], ink: tarp, width: 0.9}
        - {line: "-3.6,-2 -1,-1 / 3.6,-2 1,-1 / -3,2.6 -1.5,1.6 0,3 1.5,1.6 3,2.6 / -3,5 -3,8.4 / 2,6 2,8", ink: tarp, width: 0.8}
      shutter:
        - {box: [-13, -21, 26, 21], ink: [coat*0.7, coat], texture: blocks, grain: [90, 1.5], bite: 0.3}
        - {use: daub_fish|daub_face, at: [0, -10], jitter: [2, 1, 0.15], inks: {tarp: magenta|hazard|enamel}}
      shop_window:
        - {box: [-13, -21, 26, 19], ink: [tube*0.9, tube*0.3], lit: self}
        - {use: stock, at: [0, -13], repeat: [2, 0, 7]}
        - {line: "4,-21 4,0 / -13,-2 13,-2", ink: hull*0.5, width: 1}
        - {glow: [0, -4, 38], ink: tube, power: 0.7}
      stock:
        - {box: [-1.2, -3.6, 2.4, 3.6], at: [-10, 0], repeat: [6, 4, 0], jitter: [0.5, 0, 0.35], ink: hull|tarp|coat|hull*0.5|hazard*0.8}
        - {box: [-13, 0, 26, 0.7], ink: pitch}
      vendor:
        - {box: [-7, -26, 14, 26], ink: [coat*1.1, coat*0.5], across: true}
        - {box: [-5.8, -24.6, 11.6, 3], ink: neon*1.2, lit: self}
        - {box: [-5.8, -20.6, 8.8, 13], ink: [glare*0.9, tube*0.7], lit: self}
        - {use: stock, at: [-1.4, -17], scale: 0.6, stretch: 0.56, repeat: [3, 0, 4.2]}
        - {box: [4, -19, 1.6, 1.2], ink: lime|amber, lit: self, repeat: [3, 0, 2.4]}
        - {box: [-5, -5.4, 8, 2.6], ink: pitch}
        - {glow: [0, -12, 32], ink: tube, power: 0.7}
      frontage:
        - {box: [-32, -66, 64, 66], ink: [concrete*0.5, concrete*0.85], texture: blocks, grain: [16, 8], bite: 0.22}
        - {box: [29, -66, 3, 66], ink: hull*0.5}
        - {use: flat_window|flat_window|flat_window|cooler, at: [-20, -54], repeat: [3, 18, 0]}
        - {use: flat_window|flat_window|cooler, at: [-20, -41], repeat: [3, 18, 0]}
        - {use: shop_window, at: [-15, 0], inks: {tube: warm|cyan|cool|magenta}}
        - {use: shop_window|shutter, at: [14, 0], inks: {tube: warm|amber|ultra}}
        - {shape: "-30,-25 28,-25 33,-20.4 -34,-20.4", ink: tarp*0.8|coat|hull, texture: blocks, grain: [4, 30]}
        - {use: sign_wide|sign_wide|sign_box, at: [-4, -30], jitter: [8, 0, 0.1], inks: {neon: magenta|cyan|amber|lime}}
      camera:
        - {line: "0,0 3,-1.6", ink: hull, width: 0.7}
        - {box: [1.6, -4.4, 6, 2.8], turn: 18, ink: [enamel, chrome*0.5]}
        - {oval: [8, -0.5, 0.7], ink: coral*1.2, lit: self}
      railing:
        - {line: "-20,-8 20,-8 / -20,-4 20,-4", ink: hull*0.8, width: 0.7}
        - {line: "0,0 0,-8", at: [-20, 0], repeat: [5, 10, 0], ink: hull*0.8, width: 0.7}
      stripes:
        - {box: [-20, 0, 40, 2.4], ink: hazard}
        - {shape: "0,2.4 2,0 4.4,0 2.4,2.4", at: [-20, 0], repeat: [8, 5, 0], ink: pitch*2}
      downpipe:
        - {box: [-2, -70, 4, 70], ink: [hull, chrome*0.75, hull*0.5], across: true}
        - {box: [-2.7, -58, 5.4, 1.6], ink: hull*0.7, repeat: [4, 0, 17]}
      duct:
        - {box: [-200, 0, 400, 5], ink: [chrome*0.7, hull, hull*0.4]}
        - {box: [-190, -0.6, 2, 6.2], ink: hull*0.7, repeat: [11, 38, 0]}
      drum:
        - {box: [-4.6, -13, 9.2, 13], ink: [coat*0.8, coat*1.3, coat*0.4], across: true}
        - {box: [-4.9, -13, 9.8, 0.7], ink: coat*0.5, repeat: [4, 0, 4.1]}
      case:
        - {box: [-7, -9, 14, 9], ink: [coat, coat*0.6]}
        - {line: "-7,-6.6 7,-6.6 / -4,-9 -4,0 / 4,-9 4,0", ink: hull*0.5, width: 0.7}
        - {box: [-2, -4.6, 4, 2], ink: hazard|enamel}
      bin_bag:
        - {shape: "-5,0 ~-8,-6 -1,-8 -2,-10 2,-10 1,-8 ~8,-6 5,0", ink: [hull*1.3, hull*0.3], across: true}
      clutter:
        - {use: case|drum, at: [-8, 0], inks: {coat: coat|rust|hull*1.4}}
        - {use: case, at: [6, 0], inks: {coat: coat|tarp*0.7|hazard*0.7}}
        - {use: case|bin_bag, at: [6, -9], scale: 0.8}
      washing:
        - {line: "-22,0 ~0,3 22,0", ink: pitch, width: 0.35}
        - {shape: "-3,0 3,0 4,2.4 2.2,3 2.2,7.4 -2.2,7.4 -2.2,3 -4,2.4", at: [-15, 1], repeat: [4, 10, 0], jitter: [1.4, 0.3, 0.25], ink: enamel|tarp|coat|hazard}
      dish:
        - {line: "0,0 0,-9 / -4,0 0,-6 4,0", ink: hull, width: 1}
        - {oval: [0, 0, 7, 3], at: [-1, -12], turn: -42, ink: [chrome, chrome*0.5]}
        - {line: "-1,-12 -6,-18", ink: hull, width: 0.6}
      trace:
        - {line: "-6,0 -3,0 -2,-3 -0.6,3 0.6,-1 1.6,0 6,0", ink: tube*1.3, width: 0.5, lit: self}
      listing:
        - {box: [0, 0, 7, 0.55], at: [-6, -3.2], repeat: [5, 0, 1.5], jitter: [0.5, 0, 0.55], ink: tube*1.2, lit: self}
      chart:
        - {box: [0, -4.6, 1.3, 4.6], at: [-5.6, 3.6], repeat: [5, 2.4, 0], jitter: [0, 0, 0.5], ink: tube*1.2, lit: self}
      screen:
        - {box: [-8.4, -5.8, 16.8, 11.6], ink: hull*0.5}
        - {box: [-7.4, -4.8, 14.8, 9.6], ink: [tube*0.36, tube*0.16], lit: self}
        - {use: trace|listing|chart}
        - {glow: [0, 0, 26], ink: tube, power: 0.5}
      slide_door:
        - {shape: "-14,0 -14,-37 -10,-41 10,-41 14,-37 14,0", ink: hull*0.6}
        - {box: [-11, -37, 22, 37], ink: [chrome*0.7, chrome*0.4]}
        - {line: "0,-37 0,-20 3,-17 3,0", ink: pitch, width: 0.6}
        - {box: [-8, -31, 5, 9], ink: [tube*0.7, tube*0.3], lit: self}
        - {box: [-7, -39.8, 14, 1.2], ink: tube*1.3, lit: self}
        - {glow: [0, -36, 26], ink: tube, power: 0.6}
      bar_stool:
        - {line: "0,-11 0,0 / -3.4,0 3.4,0 / -2.4,-4 2.4,-4", ink: chrome*0.7, width: 1}
        - {box: [-4.4, -13, 8.8, 2.4], ink: [tarp*1.3, tarp*0.6]}
      noodle_bowl:
        - {shape: "-3.4,-3 3.4,-3 ~3,0 0,0 ~-3,0", ink: enamel|coral|enamel}
        - {line: "0,-3 4,-6 / 1,-3 5,-5.4", ink: warm, width: 0.35}
      stockpot:
        - {box: [-5, -8, 10, 8], ink: [chrome*0.5, chrome, chrome*0.3], across: true}
        - {line: "-6.4,-7.6 6.4,-7.6", ink: chrome*0.6, width: 0.9}
        - {use: steam, at: [0, -7]}
      menu_card:
        - {box: [-6.5, -4, 13, 8], ink: [warm, amber*0.85], lit: self}
        - {shape: "-5.4,-0.8 0.6,-0.8 ~0,2.6 -2.4,2.6 ~-5,2.6", ink: coral*0.7|coat*0.7|pitch*3, lit: self}
        - {box: [2, -2.2, 3.4, 0.6], ink: rust*0.7, lit: self, repeat: [3, 0, 1.8]}
      planter:
        - {foliage: [0, -11, 7, 5], ink: sprout, count: 40, width: 1.5}
        - {box: [-6, -6, 12, 6], ink: [concrete, concrete*0.5]}
      scooter:
        - {oval: [11, -4.6, 4.8], ink: pitch*1.6, mirror: true}
        - {line: [11, -4.6, 3], ink: tube, width: 0.6, lit: self, mirror: true}
        - {shape: "-15,-9 -8,-16 -3,-14 1,-11 8,-11 16,-14 14,-9 5,-4 -5,-4 -8,-9", ink: [tarp*1.4, tarp*0.5]}
        - {line: "-8,-15 -5,-18 -2,-18 / 1,-11.6 9,-11.8", ink: pitch*2, width: 1.2}
        - {line: "-14.4,-9.4 -12,-11.8", ink: glare, width: 1, lit: self}

      # Parts of single scenes.
      street_bay:
        - {shape: "75,-110 100,-150 100,14 75,10.5", ink: [concrete*0.4, concrete*0.65]}
        - {shape: "78,-8 97,-10 97,11 78,9", ink: [neon*0.8, neon*0.3], lit: self}
        - {line: "84,-9 84,10 / 90,-10 90,11 / 76,-10 100,-13", ink: pitch, width: 1.2}
        - {shape: "80,-30 92,-34.5 92,-25 80,-22 / 80,-48 92,-55 92,-46 80,-40 / 80,-70 92,-80 92,-70 80,-61", ink: warm*0.7|cool*0.6, lit: night, power: 0.8}
        - {use: sign_tall, at: [80, -36], jitter: [3, 14, 0.15], scale: 1.15}
        - {use: smear, at: [80, 12], stretch: 1.6}
      street_pair:
        - {use: street_bay, mirror: true, inks: {neon: magenta|cyan|amber|ultra|magenta|cyan}}
      alley_bay:
        - {shape: "75,-150 100,-200 100,24 75,18", ink: [concrete*0.45, concrete*0.8], texture: blocks, grain: [6, 3.4], mirror: true}
        - {use: downpipe, at: [76, 18], scale: 1.6, stretch: 0.5, mirror: true}
        - {shape: "83,-30 95,-34 95,-21 83,-18.5 / 83,-62 95,-71 95,-57 83,-50", ink: warm*0.7|cyan*0.5|magenta*0.5, lit: night, power: 0.8, mirror: true}
        - {use: cooler|bulb, at: [78, -14], jitter: [0, 10, 0], mirror: true, inks: {neon: amber|cyan}}
        - {use: clutter|bin_bag|drum, at: [78, 21], mirror: true}
        - {use: cables, at: [0, -60], stretch: 1.3, jitter: [0, 14, 0]}
      fire_escape:
        - {line: "-16,0 14,-24 / -16,-6 14,-30", ink: pitch*2, width: 1}
        - {line: "0,0 4,0", at: [-15, -2], repeat: [9, 3.3, -2.65], ink: pitch*2, width: 0.8}
        - {use: railing, inks: {hull: pitch*2.6}}
        - {box: [-21, 0, 42, 1.8], ink: pitch*2}
      skip:
        - {shape: "-15,-1.6 -17,-15 17,-15 15,-1.6", ink: [coat, coat*0.45], texture: blocks, grain: [6, 30]}
        - {use: bin_bag, at: [-8, -13], repeat: [3, 7, 0], scale: 0.7, jitter: [1, 1, 0.2]}
        - {box: [-18, -15.6, 36, 2], ink: coat*1.3}
        - {oval: [11, -1.4, 1.6], ink: pitch, mirror: true}
      wares_fruit:
        - {foliage: [0, -12, 5, 2], at: [-12, 0], repeat: [3, 12, 0], ink: amber|coral|sprout*1.4|ultra, count: 22, width: 1.1}
        - {oval: [0, -22, 1.2, 3], at: [-14, 0], repeat: [7, 4.6, 0], jitter: [0.6, 1, 0.05], ink: rust|hazard*0.8}
      wares_screens:
        - {use: screen, at: [-11, -15], repeat: [3, 11, 0], scale: 0.6, jitter: [0.6, 1, 0.1], inks: {tube: cyan|lime|magenta}}
        - {use: stock, at: [0, -22], stretch: 1.3}
      wares_pots:
        - {use: stockpot, at: [-9, -10], repeat: [2, 12, 0], scale: 0.75}
        - {use: noodle_bowl, at: [13, -10]}
      booth:
        - {box: [-19, -29, 38, 20], ink: [tube*0.8, tube*0.3], lit: self}
        - {use: wares_fruit|wares_screens|wares_pots}
        - {box: [-20, -10, 40, 10], ink: [coat, coat*0.4], texture: blocks, grain: [2.6, 30]}
        - {box: [-21, -10.6, 42, 1.2], ink: chrome}
        - {line: "19.4,0 19.4,-30", ink: hull*0.6, width: 1, mirror: true}
        - {shape: "-17,-37 17,-37 24,-29 24,-27 -24,-27 -24,-29", ink: [tarp*0.7, tarp*1.3], texture: blocks, grain: [5, 30]}
        - {line: "-24,-27 24,-27", ink: neon*1.4, width: 0.6, lit: self}
        - {use: sign_box|sign_wide, at: [0, -39], scale: 0.72, jitter: [5, 0, 0.1]}
        - {use: paper_lamp, at: [22, -26], scale: 0.7, inks: {neon: coral|amber}}
        - {glow: [0, -14, 40], ink: tube, power: 0.7}
      any_booth:
        - {use: booth, inks: {tube: warm|amber|warm|cool, neon: magenta|cyan|lime|amber, tarp: tarp|coat|hazard*0.8|ultra*0.7, coat: coat|rust|hull*1.4}}
      water_tank:
        - {line: "-9,0 -8,-14 / 9,0 8,-14 / -9,0 8,-14 / 9,0 -8,-14", ink: hull*0.7, width: 1}
        - {box: [-11, -33, 22, 19], ink: [rust*0.7, rust*1.1, rust*0.35], across: true, texture: blocks, grain: [3, 30]}
        - {shape: "-12.4,-33 0,-39 12.4,-33 / -11,-21 11,-21 11,-20 -11,-20", ink: hull}
      mast:
        - {line: "-4,0 -0.6,-44 0.6,-44 4,0 -3.4,-8 2.8,-15 -2.3,-22 1.8,-29 -1.3,-36 / -6,-38 6,-38 / -4,-33 4,-33", ink: hull*0.6, width: 0.6}
        - {use: beacon, at: [0, -43]}
        - {glow: [0, -52, 14], ink: coral, power: 1.4}
      robot_arm:
        - {line: "0,0 0,7 -15,17 -7,28", ink: [coat*1.1, coat*0.7], width: 3.2}
        - {line: "2,7 ~-6,24 -14,19", ink: pitch, width: 0.5}
        - {oval: [0, 7, 2.6], ink: hull, repeat: [2, -15, 10]}
        - {oval: [0, 7, 0.9], ink: tube*1.3, lit: self, repeat: [2, -15, 10]}
        - {line: "-7,28 -7,32 -4,35 / -7,28 -3,29 -1.6,33", ink: chrome, width: 0.9}
      spare_arm:
        - {line: "0,-12 2,-2 -1,7", ink: [chrome, chrome*0.6], width: 3}
        - {oval: [0, -12, 2.1], ink: hull, repeat: [2, 2, 10]}
        - {spokes: [0, 5, 55, 155], at: [-1, 7], count: 4, ink: chrome, width: 0.7}
      spare_spine:
        - {oval: [0, -12, 2.6, 0.9], ink: chrome, repeat: [10, 0, 2.5]}
        - {line: "0,-12 0,12", ink: hull, width: 0.9}
      vat:
        - {box: [-7, -40, 14, 32], ink: [tube*0.25, tube*0.85, tube*0.5, tube*0.15], across: true, lit: self}
        - {use: spare_arm|spare_arm|spare_spine, at: [0, -24], inks: {chrome: hull*1.2, hull: pitch}}
        - {oval: [0, 0, 0.4], at: [0, -36], repeat: [7, 0, 4], jitter: [5.4, 1, 0.5], ink: glare, lit: self}
        - {box: [-8.4, -45, 16.8, 5], ink: [chrome*0.6, chrome, hull], across: true}
        - {box: [-8.4, -8, 16.8, 8], ink: [chrome*0.6, chrome, hull], across: true}
        - {line: "0,-45 0,-70", ink: hull*0.6, width: 2}
        - {glow: [0, -24, 34], ink: tube, power: 0.55}
      body_scan:
        - {box: [-11, -17, 22, 34], ink: [tube*0.3, tube*0.12], lit: self}
        - {oval: [0, -11, 2.4, 2.8], ink: tube, lit: self}
        - {shape: "0,-7.6 4.6,-7 7.4,2 6,2.4 3.4,-3.4 3,2 3.6,15 1.6,15 0,4", ink: tube*0.8, lit: self, mirror: true}
        - {line: [5.6, -1, 3], ink: magenta*1.3, width: 0.6, lit: self}
        - {line: "-11,-17 11,-17 11,17 -11,17 -11,-17 / -11,6 11,6", ink: tube*1.2, width: 0.4, lit: self}
        - {glow: [0, 0, 40], ink: tube, power: 0.5}
      spanner:
        - {line: "0,0 0,9 / -1.3,-2 -1.3,0 1.3,0 1.3,-2", ink: chrome, width: 0.9}
      driver:
        - {line: "0,-2 0,4", ink: chrome, width: 0.5}
        - {line: "0,4 0,9", ink: coral|hazard, width: 1.5}
      coil:
        - {line: [0, 3, 2.4, 4.4], ink: tarp|coat*1.4|hazard, width: 0.7, repeat: [2, 0.8, 0.6]}
      hung_frame:
        - {line: "-8,-50 -8,-8 / 8,-50 8,-8", ink: chrome*0.5, width: 0.6}
        - {line: "-2,8 ~-8,24 -3,34 / 1,8 ~8,20 2,26 / 3,8 ~18,30 30,20", ink: tarp|hazard*0.8, width: 0.7}
        - {use: spare_spine, at: [0, 8], scale: 0.7}
        - {shape: "-11,-9 11,-9 8,2 4,7 -4,7 -8,2", ink: [enamel, chrome*0.7, hull], across: true}
        - {use: spare_arm, at: [-14, 5], stretch: -1}
        - {oval: [12, -7, 3], ink: hull}
        - {shape: "-4,-19 3,-20 5,-15 3,-10 -2,-10 -5,-14", ink: [enamel, chrome*0.5], across: true}
        - {line: "-3.4,-15 3.6,-15.6", ink: tube*1.3, width: 1, lit: self}
        - {oval: [0, -2.4, 2.2], ink: tube*1.4, lit: self}
        - {glow: [0, -4, 26], ink: tube, power: 0.6}
      pod_open:
        - {shape: "-19,-10 19,-10 22,-7 22,7 19,10 -19,10 -22,7 -22,-7", ink: [tube*0.9, tube*0.35], lit: self}
        - {shape: "-22,7 -17,2.6 17,2.6 22,7 19,10 -19,10", ink: enamel}
        - {oval: [-12, 2.6, 5, 2.2], ink: enamel*1.2}
        - {shape: "-5,10 -5,2 ~4,-2 9,1.6 ~16,0 21,6 19,10", ink: [tarp, tarp*0.5]}
        - {use: screen, at: [11, -4.6], scale: 0.5, inks: {tube: cyan|lime}}
        - {box: [-14, -7, 3.4, 4.4], ink: tarp|coat|hazard, repeat: [3, 5, 0.3]}
        - {glow: [0, 0, 42], ink: tube, power: 0.6}
      pod_shut:
        - {shape: "-19,-10 19,-10 22,-7 22,7 19,10 -19,10 -22,7 -22,-7", ink: [chrome*0.4, chrome*0.65], texture: blocks, grain: [150, 1.7]}
        - {box: [-8, -4, 16, 3], ink: magenta*0.6|cyan*0.5|amber*0.6, lit: self}
      pod_shell:
        - {shape: "-22,-12.4 22,-12.4 25,-9 25,9 22,12.4 -22,12.4 -25,9 -25,-9", ink: [enamel*0.85, enamel*0.55]}
        - {box: [22.8, -3, 1.3, 3], ink: lime|coral, lit: self}
      pod:
        - {use: pod_shell}
        - {use: pod_open|pod_shut, inks: {tube: warm|cool|ultra, tarp: tarp|coat}}
      pilaster:
        - {box: [-6, 0, 12, 62], ink: [chrome*0.8, hull, hull*0.4], across: true}
        - {box: [-0.5, 0, 1, 60], ink: [tube*0.6, glare], lit: self}
        - {glow: [0, 46, 36], ink: tube, power: 0.6}
      crest_rings:
        - {line: [0, 0, 13], ink: tube*1.3, width: 1, lit: self}
        - {line: [0, 0, 21, 4.6], turn: -22, ink: glare, width: 0.6, lit: self}
        - {shape: "0,-9 6,0 0,9 -6,0", ink: [glare, tube], lit: self}
      crest_tide:
        - {line: "0,-15 13,-7.5 13,7.5 0,15 -13,7.5 -13,-7.5 0,-15", ink: tube*1.3, width: 1, lit: self}
        - {shape: "0,-11 5,-3 0,-5 -5,-3", ink: glare, lit: self}
        - {line: "-9,0 ~-4.5,-4 0,0 ~4.5,4 9,0", at: [0, 1], repeat: [2, 0, 4.6], ink: [glare, tube], width: 1.8, lit: self}
      turnstile:
        - {box: [-2, -12, 4, 12], ink: [chrome, hull], across: true}
        - {box: [2, -11, 8, 7], ink: tube, alpha: 0.3, lit: self}
        - {box: [-1.4, -11, 2.8, 1], ink: lime|coral, lit: self}
      diodes:
        - {box: [-8, -1.5, 16, 3], ink: hull*0.9}
        - {box: [0, -0.4, 1.1, 0.8], at: [-7, 0], repeat: [3, 2, 0], ink: tube*1.2|tube*1.2|lime|tube*0.3|neon, lit: self}
        - {box: [1, -0.2, 5.6, 0.4], ink: tube*0.5|pitch, lit: self}
      cabinet:
        - {box: [-10, -52, 20, 52], ink: [hull*0.7, hull*0.35], across: true}
        - {use: diodes, at: [0, -47], repeat: [11, 0, 4.2]}
        - {box: [-10, -52, 0.6, 52], ink: [tube*1.2, tube*0.4], lit: self}
      server_bay:
        - {shape: "70,-33 75,-36 75,18 70,16.8", ink: hull*0.3, mirror: true}
        - {use: cabinet, at: [85, 18], mirror: true}
        - {use: cabinet, at: [106, 18], mirror: true}
        - {box: [-120, -45, 240, 3], ink: hull*0.6}
        - {box: [-30, -42, 60, 0.9], ink: tube*1.5, lit: self}
        - {glow: [78, -6, 44], ink: tube, power: 0.28, mirror: true}
      core:
        - {use: smear, at: [0, 58], stretch: 2.4}
        - {use: bloom, at: [0, 32], scale: 2}
        - {box: [-7, 8, 14, 44], ink: [neon*0.4, neon*1.3, glare, neon*1.2, neon*0.3], across: true, lit: self}
        - {box: [-8.4, 15, 16.8, 1.6], ink: hull*0.5, repeat: [5, 0, 7.6]}
        - {line: [0, 24, 17, 2.4], ink: neon*1.4, width: 0.4, lit: self, repeat: [2, 0, 14]}
        - {shape: "-16,0 16,0 9,10 -9,10 / -9,51 9,51 17,58 -17,58", ink: [hull, chrome*0.7, hull*0.5], across: true}
      carriage:
        - {box: [-40, -31, 80, 29], ink: [chrome*0.6, enamel, chrome*0.75, hull]}
        - {box: [-36, -25, 20, 10], ink: [warm, cool*0.6], lit: self, repeat: [2, 52, 0]}
        - {box: [-11, -28, 22, 26], ink: hull}
        - {box: [-9, -26, 7.6, 15], ink: [warm, cool*0.6], lit: self, mirror: true}
        - {line: "26,-25 26,-15 / 16,-23 36,-23 / 21,-23 21,-20.6 / 31,-23 31,-20.6", ink: hull, width: 0.5, mirror: true}
        - {box: [12, -11, 28, 1.6], ink: neon, lit: self, mirror: true}
        - {use: daub_fish|daub_face, at: [-26, -7], scale: 0.6, jitter: [6, 0, 0], inks: {tarp: ultra|hull}}
        - {glow: [0, -16, 50], ink: warm, power: 0.4}
      container:
        - {box: [-18, -12, 36, 12], ink: [coat*1.1, coat*0.75], texture: blocks, grain: [1.7, 30], bite: 0.3}
        - {line: "-17.6,0 -17.6,-11.6 17.6,-11.6 17.6,0", ink: coat*0.5, width: 0.8}
        - {box: [9, -9, 6, 2.4], ink: enamel*0.8}
      any_container:
        - {use: container, inks: {coat: coat|rust|tarp|hazard*0.8|sprout*0.8|ultra*0.6}}
      gantry:
        - {line: "-12,0 -10,-36 / 12,0 10,-36 / -11,-16 11,-16 -10,-34 / -10,-36 -2,-52 10,-36", ink: coat, width: 2}
        - {line: "-58,-36 28,-36", ink: coat, width: 3}
        - {line: "-54,-37 -2,-52 26,-37 / -28,-37 -2,-52 / -44,-35 -44,-23 / -36,-35 -36,-23", ink: coat*0.7, width: 0.5}
        - {use: any_container, at: [-40, -17], scale: 0.5}
        - {box: [-20, -34.6, 6, 3.6], ink: warm, lit: self}
        - {use: bulb, at: [-56, -34], repeat: [4, 27, 0], scale: 0.8, inks: {neon: amber}}
        - {use: beacon, at: [-2, -48], scale: 0.7}
      freighter:
        - {use: any_container, at: [-26, -8], repeat: [4, 13, 0], scale: 0.35}
        - {use: any_container, at: [-20, -12.2], repeat: [3, 13, 0], scale: 0.35}
        - {box: [23, -23, 14, 16], ink: chrome*0.7}
        - {use: storey, at: [31, -21], repeat: [3, 0, 3.4], scale: 0.9}
        - {use: beacon, at: [30, -23]}
        - {shape: "-50,-11 -36,-8 44,-8 41,0 -42,0", ink: [hull, rust*0.5]}
      speakers:
        - {box: [-9, -16, 18, 16], ink: [hull*0.7, hull*0.35]}
        - {oval: [0, -8, 6.4], ink: pitch}
        - {line: [0, -8, 6.2], ink: neon*0.9, width: 0.5, lit: self}
        - {oval: [0, -8, 2.4], ink: [chrome*0.7, hull*0.5]}
      reveller:
        - {oval: [0, -19, 2.5, 2.9], ink: pitch}
        - {shape: "-4,6 -2.8,-7 -4.4,-13 ~-4,-16 0,-16 ~4,-16 4.4,-13 2.6,-7 4.4,6 1.8,6 0,-3 -1.4,6", ink: pitch}
        - {line: "-3.6,-14.6 -7.6,-10 -4,-7", ink: pitch, width: 1.6}
        - {line: "4,-14 7.6,-19 6.6,-26", ink: pitch, width: 1.7}
        - {line: "5,-26 9,-29", ink: cyan|magenta|lime|pitch, width: 0.7, lit: self}
      deck_pier:
        - {shape: "-24,0 24,0 9,14 8,70 -8,70 -9,14", ink: [concrete*1.1, concrete*0.8, concrete*0.35], across: true, texture: mottle, grain: [3, 22], bite: 0.4}
        - {box: [-8.4, 48, 16.8, 22], ink: sprout*0.4, alpha: [0, 0.9]}
        - {use: stripes, at: [0, 34], stretch: 0.43}
      shack:
        - {line: "-11,0 -11,14 / 11,0 11,14 / -11,12 11,1", ink: hull*0.6, width: 1}
        - {box: [-14, -16, 28, 16], ink: rust*0.9|coat|concrete|tarp*0.7, texture: blocks, grain: [1.8, 11], bite: 0.35}
        - {shape: "-17,-15 -15,-20 16,-17.6 17,-15", ink: hull|coat*0.7}
        - {box: [-9, -12, 8, 5.4], ink: amber|warm*0.9|cyan*0.7, lit: self}
        - {line: "-5,-12 -5,-6.6 / -17,0 17,0", ink: hull*0.5, width: 0.9}
        - {box: [4, -12, 6, 12], ink: hull*0.45}
        - {glow: [-4, -8, 28], ink: amber, power: 0.6}
      skiff:
        - {arch: [-6, -10, 16, 8], ink: [tarp, tarp*0.5], texture: blocks, grain: [3, 20]}
        - {shape: "-20,-6 ~0,-2 18,-4.6 15,0.6 -14,0.6", ink: [coat, coat*0.3]}
        - {line: "-14,-4 -16,-17", ink: hull, width: 0.6}
        - {use: paper_lamp, at: [-18, -15], scale: 0.55, inks: {neon: amber|coral}}
      lorry:
        - {use: any_container, at: [6, -3.6], scale: 1.1}
        - {shape: "-26,-3 -26,-9 -22,-15 -15,-15 -15,-3", ink: [enamel, hull]}
        - {shape: "-25,-9.6 -21.6,-14 -18,-14 -18,-9.6", ink: cyan*0.8, lit: self}
        - {oval: [0, -2.4, 2.6], at: [-20, 0], repeat: [3, 20, 0], ink: pitch}
        - {shape: "-26,-6 -70,-9 -70,2", ink: warm, alpha: [0, 0.5], across: true, lit: self}
      home:
        - {box: [-10, -12, 20, 12], ink: concrete*0.5|coat*0.6|concrete*0.65|tarp*0.45}
        - {box: [-8, -10.4, 10, 6], ink: warm*0.85|amber*0.75|cyan*0.6|magenta*0.65|cool*0.7, lit: night, power: 0.9}
        - {line: "-3,-10.4 -3,-4", ink: hull*0.5, width: 0.5}
        - {box: [4, -10.4, 4.4, 10], ink: hull*0.6|tarp*0.7|coat}
        - {box: [-10, -4, 20, 4], ink: concrete*1.1|concrete*0.9|concrete|coat*1.1}
        - {use: home_cooler|home_washing|home_plant|home_dish, jitter: [4, 0, 0]}
        - {box: [-10.4, -13, 0.9, 13], ink: concrete*0.8}
      home_cooler:
        - {use: cooler, at: [0, -2], scale: 0.45}
      home_washing:
        - {use: washing, at: [0, -5], scale: 0.4, stretch: 0.8}
      home_plant:
        - {foliage: [0, -4, 4, 2], ink: sprout, count: 10}
      home_dish:
        - {use: dish, at: [4, -1], scale: 0.36}
      home_row:
        - {use: home, at: [-50, 0], repeat: [6, 20, 0]}
        - {box: [-61, -0.4, 122, 1.4], ink: concrete*0.4}

    scenes:
      neon_street:
        motion: [drips, mist]
        ambience: street
        floor: [-10, 120, 70]
        stature: 20
        layers:
          - {use: far_city}
          - {use: arcology, at: [0, 52], scale: 0.8, jitter: [14, 0, 0.1], haze: 0.6}
          - {use: tower, at: [-42, 56], repeat: [6, 17, 0], scale: 0.5, jitter: [4, 2, 0.3], haze: 0.45}
          - {box: [-60, 28, 120, 26], ink: magenta|cyan, alpha: [0, 0.1, 0.5], lit: self}
          - {use: wet, at: [0, 53]}
          - {use: street_pair, at: [0, 49], scale: 0.32, haze: 0.45}
          - {use: street_pair, at: [0, 49], scale: 0.42, haze: 0.32}
          - {box: [-44, 27, 88, 4], ink: hull*0.7, haze: 0.2}
          - {box: [0, 28.2, 3, 1.4], at: [-40, 0], repeat: [17, 4.8, 0], ink: warm|cool|cool*0.4, lit: self}
          - {use: street_pair, at: [0, 49], scale: 0.56, haze: 0.2}
          - {use: street_pair, at: [0, 49], scale: 0.75, haze: 0.1}
          - {use: aircar, at: [-6, 17], jitter: [14, 4, 0.2], scale: 0.8}
          - {shape: "-100,0 100,0 44,9 -44,9", ink: [hull*0.5, hull*1.1], texture: boards, grain: [14, 40]}
          - {box: [0, 8, 4, 0.7], at: [-42, 0], repeat: [9, 10, 0], ink: cool, lit: self}
          - {use: street_pair, at: [0, 49]}
          - {use: frontage, at: [132, 63], repeat: [2, 64, 0]}
          - {use: frontage, at: [-132, 63], repeat: [2, -64, 0]}
          - {use: hoarding, at: [138, 14], jitter: [10, 1, 0], inks: {neon: magenta|ultra|coral}}
          - {box: [-148, 1, 40, 26], ink: pitch*2}
          - {use: emblem, at: [-128, 14], scale: 1.1, inks: {neon: cyan|lime|amber, tube: magenta}}
          - {use: cables, at: [0, 0], stretch: 1.7}
          - {use: lamp_post, at: [-98, 65], inks: {tube: cool}}
          - {use: camera, at: [-98, 32], repeat: [2, 0, 5]}
          - {use: camera, at: [-98, 34], stretch: -1}
          - {use: smear, at: [-170, 64], repeat: [3, 28, 0], stretch: 2, inks: {neon: cyan|magenta|amber}}
          - {use: smear, at: [116, 64], repeat: [3, 28, 0], stretch: 2, inks: {neon: cyan|magenta|amber}}
          - {use: scooter|clutter, at: [150, 68], scale: 0.8}
          - {use: air}

      night_market:
        motion: [mist, embers]
        ambience: market
        floor: [0, 130, 71]
        stature: 23
        layers:
          - {use: city}
          - {use: frontage, at: [170, 62], mirror: true, haze: 0.15}
          - {use: koi, at: [14, 19], jitter: [26, 1, 0.1], inks: {tube: cyan|amber|cyan}}
          - {use: any_booth, at: [-96, 60], repeat: [8, 27, 0], scale: 0.52, haze: 0.2}
          - {use: wet, at: [0, 60]}
          - {shape: "204,-2 30,-2 ~70,3 92,12 ~124,4 150,15 ~176,8 204,16", ink: [coat*0.6, coat*1.2], texture: blocks, grain: [12, 30], mirror: true}
          - {use: festoon, at: [-110, 12], turn: 8, mirror: true}
          - {use: festoon, at: [0, 29], stretch: 1.3, scale: 0.8}
          - {use: any_booth, at: [56, 63], scale: 0.8, mirror: true}
          - {use: any_booth, at: [106, 65], scale: 1.02, mirror: true}
          - {use: any_booth, at: [166, 68], scale: 1.2, mirror: true}
          - {use: smear, at: [56, 64], repeat: [3, 53, 2], stretch: 2.6, mirror: true, inks: {neon: amber|magenta|amber}}
          - {use: paper_lamp, at: [84, 3], repeat: [4, 26, -0.5], jitter: [4, 2, 0.15], mirror: true, inks: {neon: coral|magenta|amber}}
          - {use: air}

      back_alley:
        motion: [drips, mist]
        ambience: alley
        floor: [-20, 90, 71]
        stature: 27
        layers:
          - {use: far_city}
          - {use: tower, at: [-56, 54], repeat: [4, 15, 0], scale: 0.75, jitter: [3, 2, 0.3], haze: 0.45}
          - {use: bloom, at: [-34, 44], scale: 2, inks: {neon: cyan*1.6|magenta*1.6}}
          - {use: wet, at: [0, 51]}
          - {use: alley_bay, at: [-34, 46], scale: 0.24, haze: 0.5}
          - {use: alley_bay, at: [-34, 46], scale: 0.32, haze: 0.38}
          - {use: sign_tall, at: [-52, 28], scale: 0.55, inks: {neon: amber|cyan}}
          - {use: alley_bay, at: [-34, 46], scale: 0.42, haze: 0.26}
          - {use: alley_bay, at: [-34, 46], scale: 0.56, haze: 0.14}
          - {use: washing, at: [-34, 14], stretch: 1.7, jitter: [0, 4, 0]}
          - {use: alley_bay, at: [-34, 46], scale: 0.75}
          - {use: smear, at: [-34, 52], stretch: 2.2, inks: {neon: cool}}
          - {box: [40, 0, 160, 64], ink: [brick*0.45, brick*0.75], texture: blocks, grain: [7, 3]}
          - {box: [-200, 0, 92, 64], ink: [concrete*0.5, concrete*0.8], texture: blocks, grain: [7, 3]}
          - {use: downpipe, at: [43, 64], repeat: [2, 84, 0]}
          - {use: flat_window, at: [-160, 11], repeat: [2, 28, 0], scale: 1.2}
          - {use: shutter, at: [-146, 64], scale: 1.4}
          - {use: strip_light, at: [-146, 31], scale: 0.5, inks: {tube: amber|ultra}}
          - {use: fire_escape, at: [-140, 26], stretch: 1.5}
          - {use: slide_door, at: [84, 64], scale: 0.85, inks: {tube: amber|lime|coral}}
          - {use: emblem, at: [84, 15], inks: {neon: magenta|magenta|ultra}}
          - {use: sign_tall, at: [-102, 26], inks: {neon: cyan|lime}}
          - {use: cooler, at: [112, 22], repeat: [2, 36, -8], scale: 1.2}
          - {box: [0, 38, 8, 11], at: [52, 0], repeat: [2, 52, 2], jitter: [2, 3, 0], ink: enamel*0.7|hazard*0.8|coat*1.4, rough: 0.3}
          - {use: skip, at: [150, 67], scale: 1.25}
          - {use: cat, at: [140, 48], scale: 0.55}
          - {use: strip_light, at: [156, 28], scale: 0.7, inks: {tube: cyan}}
          - {use: smear, at: [84, 65], stretch: 2.4}
          - {use: steam, at: [14, 62], scale: 1.7, jitter: [8, 0, 0]}
          - {glow: [84, 44, 66], ink: magenta, power: 0.55}
          - {use: air}

      rooftop:
        motion: [mist]
        ambience: heights
        floor: [0, 110, 70]
        stature: 24
        layers:
          - {use: far_city}
          - {use: arcology, at: [20, 58], jitter: [40, 0, 0.08], haze: 0.55}
          - {use: cone, at: [-70, 52], turn: 165, stretch: 0.4, scale: 1.3, repeat: [2, 150, 0], jitter: [20, 0, 0], inks: {tube: cool}}
          - {use: mid_city, at: [0, 8], scale: 0.95}
          - {use: koi|aircar, at: [-56, 20], jitter: [14, 3, 0], scale: 0.75}
          - {use: aircar, at: [74, 16], jitter: [14, 5, 0.2], scale: 0.55, stretch: -1}
          - {box: [-200, 56, 400, 6], ink: [concrete*0.8, concrete*0.4], texture: blocks, grain: [22, 8]}
          - {use: railing, at: [-180, 56], repeat: [10, 40, 0], inks: {hull: hull*0.6}}
          - {box: [-200, 55.4, 400, 0.9], ink: chrome}
          - {box: [118, 26, 82, 36], ink: [concrete*0.85, concrete*0.55], texture: blocks, grain: [14, 7], bite: 0.22}
          - {box: [115, 24, 85, 2.6], ink: hull}
          - {use: slide_door, at: [140, 62], scale: 0.75, inks: {tube: amber|lime}}
          - {use: cooler, at: [168, 42], scale: 1.3}
          - {use: dish, at: [130, 24]}
          - {use: mast, at: [104, 62]}
          - {line: "-152,62 -152,34 -120,62 -120,34 -152,62", ink: hull*0.7, width: 1.3}
          - {use: hoarding, at: [-136, 24], scale: 1.35, inks: {neon: magenta|ultra|coral}}
          - {use: wet, at: [0, 62]}
          - {use: water_tank, at: [168, 25], scale: 0.7}
          - {use: cooler, at: [-84, 58], repeat: [2, 17, 0], scale: 1.5}
          - {use: steam, at: [-68, 53], scale: 1.2}
          - {use: strip_light, at: [140, 28], scale: 0.6, inks: {tube: amber}}
          - {use: planter|clutter, at: [116, 66]}
          - {glow: [50, 62, 80], ink: cyan, power: 0.4}
          - {use: air}

      docks:
        motion: [mist, drips]
        ambience: harbour
        floor: [50, 140, 66]
        stature: 21
        layers:
          - {use: far_city, at: [0, -6]}
          - {use: arcology, at: [-100, 48], scale: 0.75, jitter: [30, 0, 0.1], haze: 0.6}
          - {use: tower, at: [-190, 52], repeat: [12, 21, 0], jitter: [6, 3, 0.3], scale: 0.58, haze: 0.5}
          - {box: [-200, 45, 400, 6], ink: hull*0.7, haze: 0.3}
          - {use: bulb, at: [-190, 46.4], repeat: [20, 13, 0], jitter: [3, 0, 0.3], scale: 0.7, inks: {neon: amber|cyan|magenta}}
          - {use: gantry, at: [60, 50], scale: 0.6, haze: 0.35, inks: {coat: rust}}
          - {use: freighter, at: [-26, 51], jitter: [20, 0, 0.08], haze: 0.12}
          - {water: [50], ink: ["#143850", cool*0.7], alpha: 0.3, count: 60}
          - {use: smear, at: [-170, 51], repeat: [8, 26, 0], jitter: [8, 0, 0.3], scale: 0.75, inks: {neon: amber|cyan|magenta|magenta}}
          - {shape: "52,57 200,57 200,72 26,72", ink: concrete*0.85, texture: paving, grain: [16, 1.8]}
          - {box: [26, 72, 174, 28], ink: [hull, pitch]}
          - {line: "52,57 26,72 200,72", ink: hazard*0.8, width: 0.9}
          - {use: any_container, at: [104, 59], repeat: [3, 37, 0]}
          - {use: any_container, at: [124, 47], repeat: [3, 37, 0]}
          - {use: any_container, at: [168, 35]}
          - {use: gantry, at: [128, 61], scale: 1.15, inks: {coat: hazard*0.8|coral*0.7}}
          - {use: sign_wide, at: [164, 29], scale: 0.85, inks: {neon: cyan|magenta}}
          - {use: lamp_post, at: [58, 60], scale: 0.7, inks: {tube: cool}}
          - {use: skiff, at: [-110, 60], jitter: [30, 1, 0.1]}
          - {use: clutter, at: [160, 68]}
          - {glow: [124, 44, 74], ink: amber, power: 0.7}
          - {use: air}

      flyover:
        motion: [mist, dust]
        ambience: traffic
        floor: [10, 120, 69]
        stature: 20
        layers:
          - {use: far_city}
          - {use: arcology, at: [-40, 58], jitter: [50, 0, 0.1], haze: 0.62}
          - {use: mid_city, at: [0, 3]}
          - {box: [-200, 41, 400, 2.4], ink: concrete*0.7, haze: 0.3}
          - {box: [0, 40, 7, 0.6], at: [-190, 0], repeat: [26, 15, 0], jitter: [4, 0, 0.5], ink: warm|coral, lit: self}
          - {shape: "-14,0 14,0 5,8 5,50 -5,50 -5,8", at: [-140, 22], repeat: [2, 76, 9], ink: [concrete*0.8, hull*0.5], across: true}
          - {shape: "-9,0 9,0 3,5 3,30 -3,30 -3,5", at: [0, 37], repeat: [2, 48, 8], ink: [concrete*0.8, hull*0.5], across: true}
          - {shape: "-204,4 ~-10,24 104,53 96,54 ~-14,32 -204,17", ink: [concrete*1.3, concrete*0.7]}
          - {shape: "-204,12 ~-12,29 100,53.6 96,54 ~-14,33 -204,19", ink: hull*0.5}
          - {line: "-204,11.6 ~-12,28.6 100,53", ink: cyan, width: 0.9, lit: self}
          - {line: "-204,3 ~-10,23 104,52", ink: [coral, amber, warm, coral*0.6, coral], across: true, width: 0.7, lit: self}
          - {use: lorry, at: [-96, 16.4], turn: 7, scale: 0.6}
          - {glow: [-130, 18, 50], ink: cyan, power: 0.6}
          - {glow: [-50, 28, 50], ink: cyan, power: 0.6}
          - {use: aircar, at: [10, 11], repeat: [2, 62, 6], jitter: [20, 4, 0.3], scale: 0.65}
          - {box: [-200, 53, 400, 6], ink: [concrete, concrete*0.5], texture: blocks, grain: [18, 8]}
          - {box: [0, 55, 3, 0.9], at: [-194, 0], repeat: [22, 18, 0], ink: amber, lit: self}
          - {use: lamp_post, at: [26, 59], repeat: [2, 66, 0], scale: 0.8, inks: {tube: amber}}
          - {line: "150,59 150,20", ink: hull*0.7, width: 3}
          - {use: hoarding, at: [146, 20], scale: 1.15, inks: {neon: magenta|ultra}}
          - {use: wet, at: [0, 59]}
          - {shape: "0,0 16,0 15,0.9 -1,0.9", at: [-190, 65], repeat: [12, 34, 0], ink: enamel}
          - {use: lorry, at: [-84, 63], jitter: [20, 0, 0], scale: 1.15}
          - {box: [-56, 58, 120, 0.6], ink: coral, alpha: [0.9, 0], across: true, lit: self, repeat: [2, 0, 2]}
          - {use: scooter|clutter, at: [142, 68], scale: 0.7}
          - {use: air}

      hab_block:
        motion: [drips]
        ambience: alley
        floor: [-10, 120, 70]
        stature: 17
        layers:
          - {use: city}
          - {use: home_row, at: [-32, 22], repeat: [7, 0, 6.5], scale: 0.5, haze: 0.38}
          - {use: water_tank, at: [-18, 16], scale: 0.35, haze: 0.38}
          - {use: dish, at: [-44, 16], scale: 0.5, haze: 0.38}
          - {use: home_row, at: [-134, 10], repeat: [5, 0, 13]}
          - {use: home_row, at: [114, 10], repeat: [4, 0, 13]}
          - {box: [44, 0, 10, 62], ink: [concrete*1.1, concrete*0.6], across: true}
          - {box: [47.6, 3, 2.6, 5], ink: cool*0.8, lit: self, repeat: [7, 0, 8]}
          - {box: [54, 50, 146, 12], ink: concrete*0.45}
          - {use: shop_window|shop_window|shutter, at: [68, 62], repeat: [6, 24, 0], scale: 0.52, stretch: 1.4, inks: {tube: warm|cyan|magenta}}
          - {box: [174, 0, 26, 50], ink: concrete*0.6}
          - {box: [-74, 36, 118, 3], ink: [concrete, concrete*0.4]}
          - {use: railing, at: [-60, 36], repeat: [4, 30, 0], scale: 0.55, stretch: 1.36}
          - {line: "-74,39 44,39", ink: cyan|magenta, width: 0.5, lit: self}
          - {use: festoon, at: [-15, 8], stretch: 1.5, jitter: [0, 4, 0]}
          - {use: sign_tall, at: [38, 19], inks: {neon: magenta|amber}}
          - {use: sign_tall, at: [-72, 22], scale: 0.8, inks: {neon: cyan|lime}}
          - {use: vendor, at: [22, 62], repeat: [2, 10, 0], scale: 0.62}
          - {use: wet, at: [0, 62]}
          - {use: planter, at: [-50, 64], repeat: [2, 40, 0], scale: 0.8, jitter: [6, 0, 0.1]}
          - {glow: [116, 40, 90], ink: amber|magenta, power: 0.45}
          - {glow: [-130, 30, 90], ink: cyan, power: 0.35}
          - {use: air}

      noodle_bar:
        gloom: "#685884"
        daylight: 0.2
        motion: [mist]
        ambience: kitchen
        floor: [20, 140, 72]
        stature: 32
        layers:
          - {use: city}
          - {use: sign_tall, at: [-150, 28], jitter: [8, 3, 0], scale: 0.8, inks: {neon: cyan|magenta}}
          - {box: [-96, 0, 296, 64], ink: [tile*0.5, tile*0.9], texture: blocks, grain: [6, 3.4], bite: 0.25}
          - {box: [-200, 48, 106, 16], ink: hull, texture: blocks, grain: [3, 30]}
          - {line: "-200,48 -96,48 -96,0 / -132,48 -132,0 / -170,48 -170,0", ink: hull*0.5, width: 2.4}
          - {use: noodle_bowl, at: [-116, 46.8], repeat: [2, -38, 0]}
          - {box: [-72, 20, 138, 28], ink: [amber*0.6, coral*0.25], lit: self, texture: blocks, grain: [5, 3], bite: 0.15}
          - {use: stock, at: [-56, 31], repeat: [2, 104, 0]}
          - {use: bottle, at: [38, 40], repeat: [6, 4.4, 0], jitter: [0.4, 0, 0.15]}
          - {box: [35, 40, 28, 0.8], ink: pitch}
          - {use: robot_arm, at: [6, 16], scale: 0.68, mirror: true, stretch: -1, inks: {coat: enamel}}
          - {use: stockpot, at: [-36, 47], repeat: [3, 30, 0], jitter: [3, 0, 0.2]}
          - {box: [-76, 8, 146, 13], ink: hull*0.45}
          - {use: menu_card, at: [-63, 14.6], repeat: [9, 15, 0]}
          - {box: [-76, 48, 146, 16], ink: [tarp*0.8, tarp*0.35], texture: blocks, grain: [4, 30]}
          - {box: [-80, 46, 154, 2.6], ink: [pale*1.4, oak]}
          - {box: [-76, 48.8, 146, 0.7], ink: cyan|magenta, lit: self}
          - {use: noodle_bowl, at: [-56, 46], repeat: [4, 36, 0], jitter: [6, 0, 0]}
          - {use: sign_bowl, at: [104, 26], scale: 1.25, inks: {neon: magenta|coral|magenta}}
          - {use: vendor, at: [146, 64], scale: 1.45, inks: {coat: tarp|coat}}
          - {use: slide_door, at: [180, 64]}
          - {use: screen, at: [144, 16], inks: {tube: lime|cyan}}
          - {use: duct, at: [0, 0]}
          - {use: polish, at: [0, 64]}
          - {use: paper_lamp, at: [-84, 11], repeat: [2, 162, 0], scale: 1.5, inks: {neon: coral}}
          - {use: bar_stool, at: [-64, 69], repeat: [6, 24, 0], scale: 1.15}
          - {use: cat, at: [60, 46], scale: 0.6}
          - {glow: [-4, 36, 100], ink: amber, power: 0.7}

      clinic:
        gloom: "#4c6080"
        daylight: 0.12
        motion: [motes]
        ambience: ward
        floor: [34, 130, 71]
        stature: 32
        layers:
          - {box: [-200, 0, 400, 62], ink: [tile*0.6, tile*1.1], texture: blocks, grain: [9, 6], bite: 0.18}
          - {box: [-200, 44, 400, 18], ink: [hull*1.3, hull*0.9], texture: blocks, grain: [24, 30], bite: 0.2}
          - {box: [-200, 43.4, 400, 0.7], ink: cyan*0.7, lit: self}
          - {use: duct, at: [0, 1]}
          - {use: vat, at: [-156, 62], repeat: [3, 23, 0], inks: {tube: lime|cyan}}
          - {use: body_scan, at: [-74, 28]}
          - {use: screen, at: [44, 22], repeat: [2, 0, 13], inks: {tube: lime|cyan|amber}}
          - {use: sign_pulse, at: [78, 24], inks: {neon: magenta|lime}}
          - {box: [104, 14, 32, 27], ink: [cool*0.8, cool*0.35], lit: self}
          - {use: stock, at: [120, 22], repeat: [3, 0, 8.6], stretch: 1.15}
          - {line: "104,14 136,14 136,41 104,41 104,14 / 120,14 120,41", ink: enamel, width: 1.2}
          - {use: slide_door, at: [162, 62], scale: 1.1, inks: {tube: coral|lime}}
          - {use: polish, at: [0, 62]}
          - {use: cone, at: [-14, 15], stretch: 1.9, inks: {tube: cool*1.3}}
          - {line: "-14,4 -14,11", ink: hull, width: 2}
          - {arch: [-26, 9, 24, 6], ink: [enamel, chrome*0.5]}
          - {oval: [-14, 15, 11.6, 1.6], ink: glare, lit: self}
          - {use: robot_arm, at: [22, 4], inks: {coat: enamel}}
          - {use: robot_arm, at: [-50, 2], stretch: -1, scale: 0.85, inks: {coat: enamel}}
          - {shape: "-20,54 -8,54 -6,65 2,68 -30,68 -22,65", ink: [chrome, hull], across: true}
          - {line: "-44,38 -27,53 -6,51 14,59", ink: chrome*0.8, width: 3}
          - {line: "-39,38.6 -25.6,50 -5,48 16,56", ink: [tarp*0.9, tarp*0.55], width: 4}
          - {oval: [0, 0, 5, 2.6], at: [-42, 35], turn: 42, ink: tarp*0.9}
          - {line: "-26,44 -12,43 -12,48", ink: chrome, width: 1.3}
          - {line: "-56,68 -56,32 -61,32 / -60,68 -52,68", ink: chrome, width: 0.7}
          - {box: [-62.6, 33, 3.4, 6], ink: [glare*0.8, magenta], lit: self}
          - {glow: [-14, 42, 72], ink: cool, power: 0.9}
          - {glow: [120, 34, 56], ink: cool, power: 0.5}

      workshop:
        gloom: "#686084"
        daylight: 0.15
        motion: [sparks, dust]
        ambience: machines
        floor: [40, 130, 71]
        stature: 32
        layers:
          - {use: city}
          - {shape: "-200,0 200,0 200,64 160,64 160,14 84,14 84,64 -200,64", ink: [concrete*0.5, concrete*0.85], texture: blocks, grain: [12, 5], bite: 0.25}
          - {box: [84, 12, 76, 14], ink: coat*0.8, texture: blocks, grain: [200, 2]}
          - {use: stripes, at: [103, 26], repeat: [2, 38, 0], stretch: 0.95}
          - {use: railing, at: [103, 63], repeat: [2, 38, 0]}
          - {use: duct, at: [0, 2]}
          - {box: [-112, 17, 72, 25], ink: rust*0.6, texture: mottle, grain: [8, 6]}
          - {use: spanner|driver|coil|spanner, at: [-106, 23], repeat: [9, 7.4, 0], jitter: [0.6, 1.4, 0.2]}
          - {use: stock, at: [-96, 40], repeat: [2, 38, 0]}
          - {use: strip_light, at: [-76, 13], stretch: 1.6, inks: {tube: amber}}
          - {use: screen, at: [-26, 38], repeat: [2, 2, -13], inks: {tube: lime|cyan|amber}}
          - {box: [-116, 46, 104, 3], ink: [chrome, hull]}
          - {box: [-112, 49, 26, 15], ink: tarp*0.8, texture: blocks, grain: [90, 4], repeat: [2, 70, 0]}
          - {use: case, at: [-64, 64], scale: 1.2}
          - {use: spare_arm, at: [-74, 43.4], turn: 90}
          - {use: stock, at: [-148, 22], repeat: [3, 0, 12], scale: 1.6}
          - {line: "-169,10 -169,64 / -127,10 -127,64", ink: hazard*0.7, width: 1.4}
          - {use: clutter, at: [-148, 64]}
          - {use: strip_light, at: [-148, 10], inks: {tube: cyan}}
          - {use: sign_tall|emblem, at: [66, 27], scale: 0.85, inks: {neon: magenta|ultra}}
          - {use: polish, at: [0, 64], inks: {concrete: concrete*0.8}}
          - {use: hung_frame, at: [14, 33], jitter: [4, 1, 0], scale: 1.05}
          - {use: robot_arm, at: [44, 5], inks: {coat: hazard}}
          - {spokes: [1.6, 6, 0, 360], at: [40, 39], count: 9, ink: warm*1.2, width: 0.35, lit: self}
          - {use: bloom, at: [40, 39], scale: 0.4, inks: {neon: glare*1.4}}
          - {use: scooter|clutter, at: [150, 69], scale: 1.3}
          - {glow: [22, 34, 66], ink: cool, power: 0.7}
          - {glow: [-76, 42, 60], ink: amber, power: 0.5}

      capsule_room:
        gloom: "#605890"
        daylight: 0.2
        motion: [motes]
        ambience: room
        floor: [10, 110, 71]
        stature: 33
        layers:
          - {use: city}
          - {use: tower_slab, at: [84, 74], scale: 1.5, stretch: 1.2, haze: 0.25}
          - {use: hoarding, at: [84, 31], scale: 0.62, inks: {neon: magenta|ultra|coral}}
          - {shape: "-200,0 200,0 200,64 124,64 124,15 117,8 23,8 16,15 16,43 23,50 117,50 124,43 124,64 -200,64", ink: [concrete*0.6, concrete*0.9], texture: blocks, grain: [26, 16], bite: 0.15}
          - {line: "24,9.6 116,9.6 / 21,12 119,12 / 18,14.4 122,14.4 / 16,16.8 124,16.8", ink: hull*0.7, width: 1}
          - {line: "70,8 23,8 16,15 16,43 23,50 117,50 124,43 124,15 117,8 70,8 / 52,8 52,50", ink: chrome*0.7, width: 1.8}
          - {use: planter, at: [108, 49], scale: 0.65}
          - {use: noodle_bowl, at: [34, 49]}
          - {use: pod, at: [-182, 21], repeat: [3, 54, 0]}
          - {use: pod, at: [-182, 49], repeat: [2, 54, 0]}
          - {use: pod_shell, at: [-74, 49]}
          - {use: pod_open, at: [-74, 49], inks: {tube: warm, tarp: tarp|coat}}
          - {line: "-46,8 -46,64 / -39,8 -39,64", ink: chrome, width: 0.9}
          - {line: "-46,14 -39,14", ink: chrome, width: 0.8, repeat: [8, 0, 6.4]}
          - {use: emblem, at: [-12, 19], scale: 0.65, inks: {neon: magenta|amber}}
          - {use: screen, at: [-14, 39], inks: {tube: cyan|lime}}
          - {line: "-32,47 6,47 / 3,47 3,64 / -14,44 -14,47", ink: chrome*0.8, width: 1.6}
          - {use: case, at: [-20, 64]}
          - {use: slide_door, at: [154, 64], scale: 1.15, inks: {tube: amber|cyan}}
          - {use: duct, at: [0, -1]}
          - {use: polish, at: [0, 64], inks: {concrete: concrete*0.7}}
          - {use: bar_stool, at: [-4, 68]}
          - {shape: "23,51 117,51 140,84 0,84", ink: "#ffc8ec", alpha: [0.04, 0.26, 0], soft: 3, lit: sky}
          - {glow: [70, 40, 84], ink: magenta, power: 0.45}

      corp_lobby:
        gloom: "#586490"
        daylight: 0.3
        motion: [motes]
        ambience: lobby
        floor: [40, 140, 70]
        stature: 23
        layers:
          - {use: city, at: [0, 4]}
          - {box: [-200, 0, 400, 58], ink: cyan*0.6, alpha: [0.05, 0.2], lit: self}
          - {line: "0,0 0,58", at: [-190, 0], repeat: [20, 20, 0], ink: hull*0.6, width: 0.6}
          - {line: "-200,18 200,18 / -200,40 200,40", ink: hull*0.6, width: 0.6}
          - {shape: "-62,0 62,0 50,59 -50,59", ink: [hull*0.5, hull*1.1], texture: blocks, grain: [12, 30], bite: 0.2}
          - {line: "62,0 50,59", ink: amber, width: 0.7, lit: self, mirror: true}
          - {use: bloom, at: [0, 22], scale: 1.7, inks: {neon: cool*0.8}}
          - {use: crest_rings|crest_tide, at: [0, 22], scale: 1.1, inks: {tube: amber|cyan|coral}}
          - {use: pilaster, at: [88, -3], repeat: [2, 66, 0], mirror: true, inks: {tube: cool}}
          - {box: [-200, 56, 400, 3], ink: hull*0.7}
          - {use: planter, at: [68, 59], mirror: true, scale: 1.1, inks: {sprout: sprout|petal, concrete: enamel}}
          - {use: turnstile, at: [104, 59], repeat: [4, 11, 0], mirror: true, scale: 0.85}
          - {use: polish, at: [0, 59], inks: {concrete: chrome*0.6}}
          - {line: "-72,58 ~-70,46 -74,34 / -71.4,46 -64,36", ink: bark*1.3, width: 1.6}
          - {foliage: [-71, 30, 15, 10], ink: sprout*1.2|petal, count: 150, width: 1.8}
          - {glow: [-71, 36, 34], ink: warm, power: 0.7}
          - {use: camera, at: [-88, 14], repeat: [2, -66, 0], mirror: true}
          - {use: screen, at: [18, 47], scale: 0.5, mirror: true}
          - {shape: "-38,50 38,50 32,62 -32,62", ink: [enamel*1.1, chrome*0.6]}
          - {line: "-36,53 36,53 / -32,62 32,62", ink: cyan*1.2, width: 0.6, lit: self}
          - {use: smear, at: [0, 63], stretch: 6, inks: {neon: cool*0.6}}
          - {use: smear, at: [88, 60], repeat: [2, 66, 0], stretch: 0.5, mirror: true, inks: {neon: cool}}
          - {glow: [0, 54, 80], ink: warm, power: 0.5}

      holding_cell:
        gloom: "#8c84a8"
        daylight: 0
        motion: [motes]
        ambience: room
        floor: [10, 90, 71]
        stature: 34
        layers:
          - {box: [-200, 0, 400, 62], ink: [cream*0.5, cream*0.75], texture: blocks, grain: [30, 16], bite: 0.12}
          - {box: [-200, 61, 400, 40], ink: concrete*0.8, texture: boards, grain: [18, 12], bite: 0.2}
          - {shape: "116,0 200,0 200,88 116,61", ink: [cream*0.55, cream*0.4], across: true, mirror: true}
          - {box: [-64, 17, 44, 24], ink: hull*0.6}
          - {box: [-62.6, 18.4, 41.2, 21.2], ink: [cool*0.8, glare], lit: self}
          - {shape: "-62.6,33 ~-50,25 -40,32 ~-30,28 -21.4,31 -21.4,39.6 -62.6,39.6", ink: [lime*0.8, sprout*0.8], lit: self}
          - {oval: [0, 0, 0.5], at: [-59, 36], repeat: [12, 3.1, 0], jitter: [1, 2, 0.3], ink: glare|amber, lit: self}
          - {line: "-72,52 -72,65 / -12,52 -12,65", ink: hull, width: 2}
          - {box: [-78, 50, 72, 3], ink: [chrome, hull]}
          - {use: screen, at: [6, 38], scale: 0.6, inks: {tube: coral}}
          - {use: slide_door, at: [72, 61], scale: 1.15, inks: {tube: lime|coral}}
          - {oval: [24, 67, 6, 1.3], ink: pitch*2}
          - {use: camera, at: [-114, 12], scale: 1.6, mirror: true}
          - {use: strip_light, at: [-40, 5], repeat: [2, 80, 0], stretch: 1.5, inks: {tube: cool}}
          - {glow: [-42, 34, 56], ink: lime, power: 0.25}

      server_hall:
        gloom: "#506098"
        daylight: 0
        motion: [motes, mist]
        ambience: servers
        floor: [0, 100, 70]
        stature: 27
        layers:
          - {box: [-200, 0, 400, 52], ink: [hull*0.3, hull*0.9], texture: blocks, grain: [10, 6]}
          - {box: [-200, 51, 400, 50], ink: hull*1.3, texture: boards, grain: [6, 5], bite: 0.35}
          - {line: "-200,53 200,53 / -200,56 200,56 / -200,60 200,60 / -200,66 200,66 / -200,74 200,74", ink: pitch*2, width: 0.35}
          - {line: "20,51 130,78", ink: cyan*0.8, width: 0.6, lit: self, mirror: true}
          - {use: server_bay, at: [0, 45], scale: 0.4}
          - {use: server_bay, at: [0, 45], scale: 0.56}
          - {box: [-80, 0, 160, 58], ink: cyan*0.6, alpha: 0.25, soft: 10, lit: self}
          - {use: server_bay, at: [0, 45], scale: 0.78}
          - {use: server_bay, at: [0, 45], scale: 1.1, inks: {tube: cyan|cool}}
          - {use: cabinet, at: [142, 69], repeat: [3, 26, 0], scale: 1.27, mirror: true, inks: {tube: cyan|ultra|cyan}}
          - {use: core, inks: {neon: magenta|amber|magenta|lime}}
          - {use: cables, at: [110, -1], mirror: true}
          - {mist: [0, 64, 190, 7], ink: cool*1.5, alpha: 0.3}

      metro:
        gloom: "#586084"
        daylight: 0
        motion: [dust]
        ambience: tunnel
        floor: [10, 130, 71]
        stature: 25
        layers:
          - {box: [-200, 0, 400, 61], ink: [tile*0.45, tile*0.9], texture: blocks, grain: [6, 3], bite: 0.25}
          - {box: [-200, 20, 400, 3], ink: tarp|hazard|ultra*0.8}
          - {arch: [-176, 14, 66, 47], ink: concrete*0.7, texture: blocks, grain: [6, 4]}
          - {arch: [-171, 19, 56, 42], ink: ["#04040c", "#0c1c30"], lit: self}
          - {arch: [-157, 33, 28, 28], ink: ["#020208", "#06101c"], lit: self}
          - {use: bulb, at: [-124, 40], repeat: [2, 0, 4], inks: {neon: coral|lime}}
          - {use: hoarding, at: [-84, 36], scale: 0.85, inks: {neon: magenta|ultra|coral}}
          - {box: [-200, 56, 400, 5], ink: pitch*2}
          - {use: carriage, at: [14, 61], repeat: [3, 82, 0], inks: {neon: magenta}}
          - {shape: "-26,30 ~-48,30 -60,51 ~-62,59 -52,59 -26,59", ink: [chrome*0.6, enamel, chrome*0.75, hull]}
          - {shape: "-32,34 ~-45,34 -53,46 -32,46", ink: [cyan*0.8, cyan*0.2], lit: self}
          - {line: "-52,50.8 -26,50.8", ink: magenta, width: 1.6, lit: self}
          - {shape: "-58,52 -150,42 -150,62", ink: warm, alpha: [0, 0.5], across: true, soft: 1.5, lit: self}
          - {use: bulb, at: [-57, 52], scale: 2, inks: {neon: warm}}
          - {use: wet, at: [0, 60]}
          - {use: stripes, at: [-180, 60], repeat: [10, 40, 0], scale: 0.7, stretch: 1.43}
          - {box: [-200, 0, 400, 8], ink: hull*0.5}
          - {use: duct, at: [0, 2]}
          - {use: strip_light, at: [-150, 10], repeat: [5, 76, 0], inks: {tube: cool|cyan|cool}}
          - {line: "28,7 28,15 / 50,7 50,15", ink: pitch, width: 0.7}
          - {use: sign_wide, at: [39, 18], scale: 0.85, inks: {neon: amber}}
          - {box: [138, 0, 13, 69], ink: [tile*1.2, tile*0.8, tile*0.3], across: true, texture: blocks, grain: [4, 3]}
          - {use: screen, at: [144.5, 30], inks: {tube: amber|lime}}
          - {use: vendor, at: [164, 70], scale: 1.1}

      club:
        gloom: "#6450a0"
        daylight: 0
        motion: [motes, mist]
        ambience: dance
        floor: [30, 130, 71]
        stature: 29
        layers:
          - {box: [-200, 0, 400, 60], ink: [hull*0.4, hull], texture: facets, grain: [12, 12], bite: 0.35}
          - {box: [-86, 7, 116, 42], ink: [ultra*0.2, magenta*0.5], lit: self}
          - {box: [0, -17, 3.6, 17], at: [-83, 49], repeat: [21, 5.3, 0], jitter: [0, 0, 0.35], ink: [magenta*1.2, ultra, cyan], lit: self, texture: blocks, grain: [40, 2], bite: 0.35}
          - {oval: [-28, 26, 17], ink: pitch*2, lit: self}
          - {line: [-28, 26, 17], ink: [cyan*1.4, magenta*1.4], width: 1.2, lit: self}
          - {use: emblem, at: [-28, 24], scale: 0.9, inks: {neon: magenta|amber}}
          - {box: [-104, 52, 152, 8], ink: hull*0.5}
          - {box: [-104, 52, 152, 0.7], ink: cyan, lit: self}
          - {shape: "-46,43 -10,43 -13,52 -43,52", ink: pitch*2}
          - {use: chart, at: [-28, 47], scale: 0.8, stretch: 2.4}
          - {use: speakers, at: [-96, 52], repeat: [3, 0, -15], scale: 0.92}
          - {use: speakers, at: [40, 52], repeat: [3, 0, -15], scale: 0.92}
          - {box: [84, 18, 116, 26], ink: [cyan*0.2, cyan*0.7], lit: self}
          - {use: bottle, at: [89, 30], repeat: [17, 6, 0], jitter: [1, 0, 0.2]}
          - {use: bottle, at: [91, 42], repeat: [17, 6, 0], jitter: [1, 0, 0.2]}
          - {line: "84,30.4 200,30.4 / 84,42.6 200,42.6", ink: cool*1.3, width: 0.7, lit: self}
          - {box: [78, 46, 122, 14], ink: [hull, pitch]}
          - {box: [76, 45.4, 124, 1.2], ink: magenta*1.3, lit: self}
          - {use: sign_tall, at: [-140, 26], inks: {neon: cyan|amber}}
          - {use: polish, at: [0, 60], inks: {concrete: ultra*0.5}}
          - {use: bar_stool, at: [96, 64], repeat: [5, 20, 0]}
          - {use: cone, at: [-120, 4], turn: -24, repeat: [2, 76, 0], scale: 1.3, stretch: 0.6, inks: {tube: magenta|ultra}}
          - {use: cone, at: [0, 4], turn: 22, repeat: [2, 76, 0], scale: 1.3, stretch: 0.6, inks: {tube: cyan|ultra}}
          - {spokes: [0, 150, 150, 180], at: [62, 5], count: 5, ink: lime|cyan, alpha: 0.5, width: 0.3, lit: self}
          - {spokes: [0, 150, 2, 32], at: [-160, 5], count: 5, ink: magenta, alpha: 0.55, width: 0.3, lit: self}
          - {line: "0,0 4,5 8,0 0,0 / 0,5 8,5", at: [-200, 0], repeat: [50, 8, 0], ink: chrome*0.5, width: 0.6}
          - {use: reveller, at: [-170, 71], repeat: [7, 26, 0], jitter: [5, 2, 0.12]}
          - {use: reveller, at: [-158, 73], repeat: [7, 26, 0], jitter: [5, 2, 0.12], stretch: -1}
          - {glow: [-28, 44, 110], ink: magenta, power: 0.6}
          - {glow: [120, 44, 80], ink: cyan, power: 0.5}

      undercity:
        gloom: "#507088"
        daylight: 0.1
        motion: [drips, mist]
        ambience: sump
        floor: [30, 130, 66]
        stature: 21
        layers:
          - {box: [-200, 0, 400, 56], ink: ["#060a18", "#0c2434", "#1c6068"], lit: self}
          - {shape: "-9,0 9,0 3,7 3,56 -3,56 -3,7", at: [-186, 6], repeat: [14, 29, 0], jitter: [4, 0, 0.1], ink: ["#08101c", "#14444c"], lit: self}
          - {use: tower_slab|tower_tiered, at: [-60, 66], repeat: [3, 30, 0], turn: -5, jitter: [8, 4, 0.2], scale: 0.8, inks: {hull: hull*0.8, warm: pitch*3, cool: tile*0.6}}
          - {use: shack, at: [-170, 48], repeat: [9, 44, 0], scale: 0.5, jitter: [10, 3, 0.2]}
          - {use: deck_pier, at: [-104, 2], repeat: [3, 128, 0], jitter: [8, 0, 0], scale: 0.85}
          - {use: shack, at: [-140, 47], repeat: [2, 6, -18], jitter: [3, 0, 0]}
          - {use: shack, at: [70, 48], repeat: [4, 31, 0], jitter: [2, 2, 0.1]}
          - {use: shack, at: [90, 30], repeat: [3, 33, 0], jitter: [3, 1, 0.1], scale: 0.9}
          - {use: emblem, at: [-72, 34], turn: 14, scale: 0.75, inks: {neon: magenta|coral}}
          - {use: sign_tall, at: [48, 30], turn: -4, scale: 0.75, inks: {neon: magenta|lime}}
          - {water: [55], ink: ["#104048", tile], alpha: 0.3, count: 50}
          - {box: [-200, 0, 400, 6], ink: concrete*0.4, texture: blocks, grain: [30, 8]}
          - {use: duct, at: [0, 5], inks: {chrome: rust}}
          - {use: cone, at: [-22, 8], turn: -10, jitter: [12, 0, 0], inks: {tube: cool}}
          - {use: spill, at: [-166, 10], scale: 1.35, stretch: 0.6}
          - {use: cables, at: [-60, 9], repeat: [2, 130, 0]}
          - {use: festoon, at: [-30, 16], stretch: 1.4}
          - {use: skiff, at: [-26, 60], jitter: [16, 0, 0]}
          - {line: "0,66 0,82", at: [24, 0], repeat: [8, 24, 0], ink: hull*0.6, width: 2}
          - {shape: "30,61 200,61 200,68 18,68", ink: rust*0.8, texture: blocks, grain: [5, 20]}
          - {use: drum, at: [146, 65], inks: {coat: rust}}
          - {fire: [146, 52, 3.6, 9], ink: ["#d8481c", "#f88c28", "#ffcc58"], count: 4}
          - {glow: [146, 50, 50], ink: amber, power: 0.8}
          - {glow: [-20, 50, 110], ink: cyan, power: 0.4}
