# The drawing language is explained at the head of assets/paintings.yaml.
# Every scene sets `gloom`, the hull included, so that no weather is drawn in vacuum.
art:
  paintings:
    fallback: corridor

    tags: {
      mess: mess_hall, galley: mess_hall, inn: mess_hall, corridor: corridor, road: corridor, dark: dark_corridor,
      ruin: dark_corridor, cryo: cryo_bay, bridge: command_deck, command: command_deck, medical: medbay,
      garden: hydroponics, farm: hydroponics, engine: engine_room, workshop: engine_room, cargo: cargo_hold,
      hold: cargo_hold, airlock: airlock, dock: airlock, hull: hull, vacuum: hull, outside: hull, cabin: crew_cabin,
      home: crew_cabin, lab: laboratory, vent: vent_shaft, duct: vent_shaft, observation: observation,
      growth: growth, lair: growth, stores: stores, market: stores, shop: stores}

    # The ship's lighting cycle. `glass` is the colour of the strip lights, which are the layers lit by `sky`.
    hours:
      - {minute: 0, sky: ["#02040a", "#0a1420", "#14243a"], ambient: "#283454", sun: "#04060c", glass: "#4868a0", sun_height: 1, dark: 1}
      - {minute: 320, sky: ["#02040a", "#0a1420", "#14243a"], ambient: "#283454", sun: "#04060c", glass: "#4868a0", sun_height: 1, dark: 1}
      - {minute: 400, sky: ["#02040a", "#101c28", "#20344a"], ambient: "#788090", sun: "#201810", glass: "#e8dcc0", sun_height: 1, dark: 0.2}
      - {minute: 720, sky: ["#02040a", "#12222e", "#243c50"], ambient: "#8498a8", sun: "#182020", glass: "#e0f4ff", sun_height: 1, dark: 0}
      - {minute: 1140, sky: ["#02040a", "#101e2a", "#20344a"], ambient: "#748498", sun: "#181818", glass: "#d4e0e4", sun_height: 1, dark: 0.1}
      - {minute: 1300, sky: ["#02040a", "#0a1420", "#14243a"], ambient: "#283454", sun: "#04060c", glass: "#4868a0", sun_height: 1, dark: 1}
      - {minute: 1440, sky: ["#02040a", "#0a1420", "#14243a"], ambient: "#283454", sun: "#04060c", glass: "#4868a0", sun_height: 1, dark: 1}

    # Aboard, weather is the state of the power: it dims the strips and wakes the red lamps.
    weathers:
      clear: {cloud: 0}
      overcast: {cloud: 0, grey: 0.3, dim: 0.15}
      rain: {cloud: 0, grey: 0.3, dim: 0.1}
      mist: {cloud: 0, grey: 0.5, dim: 0.06}
      storm: {cloud: 0, grey: 0.2, dim: 0.45}
      snow: {cloud: 0, grey: 0.6, glare: 0.08}

    inks:
      void: "#03060c"
      plate: "#8496a6"
      gun: "#3c4856"
      enamel: "#d0dcdc"
      hazard: "#d8a830"
      phosphor: "#5cf09c"
      alarm: "#ff3428"
      frost: "#a8dcf8"
      ice: "#78b4dc"
      amber: "#ffb45c"
      tube: "#f0fcff"
      grow: "#d070e8"
      sprout: "#58a860"
      flesh: "#dce0dc"
      bloom: "#78f0c8"
      livery: "#c86434"
      planet: "#5c9cd0"
      readout: "#5cf09c"

    figures:
      # Space. It is all lit by `self`, so that the lamps of a room do not fall on it.
      starfield:
        - {box: [-204, -2, 408, 104], ink: [void, "#07101e", "#0a1626"], lit: self}
        - {line: "-200,62 ~-20,10 200,14", ink: "#28486c", width: 24, alpha: 0.3, soft: 14, lit: self, texture: mottle, grain: [22, 9], bite: 0.8, jitter: [0, 12, 0]}
        - {oval: [0, 0, 0.2], at: [0, 40], ink: frost*0.45|frost*0.7|star*0.5, lit: self, repeat: [420, 0, 0], jitter: [200, 42, 0.3]}
        - {oval: [0, 0, 0.36], at: [0, 40], ink: star|frost|amber*0.8|star, lit: self, repeat: [46, 0, 0], jitter: [200, 40, 0.3]}
      giant:
        - {oval: [-1.2, 0, 40.4], ink: planet, alpha: [0.8, 0.15, 0], across: true, soft: 2.4, lit: self}
        - {oval: [0, 0, 40], ink: [planet*1.6, planet*1.05, planet*0.65, planet*0.4], across: true, texture: mottle, grain: [70, 4], bite: 0.42, lit: self}
        - {oval: [-22, 9, 5, 2], ink: planet*0.5, alpha: 0.7, soft: 1, lit: self}
        - {shape: "0,-40.4 9,-39.4 17.5,-36.4 25.2,-31.6 31.6,-25.2 36.4,-17.5 39.4,-9 40.4,0 39.4,9 36.4,17.5 31.6,25.2 25.2,31.6 17.5,36.4 9,39.4 0,40.4 -5.7,39 -11,35 -15.6,28.6 -19.1,20.2 -21.3,10.5 -22,0 -21.3,-10.5 -19.1,-20.2 -15.6,-28.6 -11,-35 -5.7,-39", ink: void, alpha: 0.4, soft: 3, lit: self}
        - {shape: "0,-40.4 9,-39.4 17.5,-36.4 25.2,-31.6 31.6,-25.2 36.4,-17.5 39.4,-9 40.4,0 39.4,9 36.4,17.5 31.6,25.2 25.2,31.6 17.5,36.4 9,39.4 0,40.4 -3.1,39 -6,35 -8.5,28.6 -10.4,20.2 -11.6,10.5 -12,0 -11.6,-10.5 -10.4,-20.2 -8.5,-28.6 -6,-35 -3.1,-39", ink: void, alpha: 0.55, soft: 3, lit: self}
        - {shape: "0,-40.4 9,-39.4 17.5,-36.4 25.2,-31.6 31.6,-25.2 36.4,-17.5 39.4,-9 40.4,0 39.4,9 36.4,17.5 31.6,25.2 25.2,31.6 17.5,36.4 9,39.4 0,40.4 -0.3,39 -0.5,35 -0.7,28.6 -0.9,20.2 -1,10.5 -1,0 -1,-10.5 -0.9,-20.2 -0.7,-28.6 -0.5,-35 -0.3,-39", ink: void, alpha: 0.7, soft: 3, lit: self}
      ringed_giant:
        - {line: "-76,0 -75.2,-1.9 -72.9,-3.7 -69.1,-5.4 -63.9,-7 -57.4,-8.5 -49.8,-9.8 -41.1,-10.9 -31.6,-11.8 -21.4,-12.5 -10.8,-12.9 0,-13 10.8,-12.9 21.4,-12.5 31.6,-11.8 41.1,-10.9 49.8,-9.8 57.4,-8.5 63.9,-7 69.1,-5.4 72.9,-3.7 75.2,-1.9 76,0", ink: [frost*0.5, frost*0.3, frost*0.1], across: true, width: 3, alpha: 0.8, lit: self}
        - {use: giant}
        - {shape: "82,0 81.2,2.3 78.7,4.5 74.6,6.6 69,8.7 62,10.5 53.7,12.1 44.3,13.5 34.1,14.6 23.1,15.4 11.7,15.8 0,16 -11.7,15.8 -23.1,15.4 -34.1,14.6 -44.3,13.5 -53.7,12.1 -62,10.5 -69,8.7 -74.6,6.6 -78.7,4.5 -81.2,2.3 -82,0 -64,0 -63.3,1.6 -61.4,3.1 -58.2,4.6 -53.8,5.9 -48.4,7.2 -41.9,8.3 -34.6,9.3 -26.6,10 -18,10.6 -9.1,10.9 0,11 9.1,10.9 18,10.6 26.6,10 34.6,9.3 41.9,8.3 48.4,7.2 53.8,5.9 58.2,4.6 61.4,3.1 63.3,1.6 64,0", ink: [frost*0.75, frost*0.55, frost*0.14], across: true, alpha: 0.8, lit: self}
        - {line: "59,0 58.4,1.3 56.6,2.6 53.7,3.9 49.6,5.1 44.6,6.2 38.6,7.1 31.9,7.9 24.5,8.6 16.6,9 8.4,9.3 0,9.4 -8.4,9.3 -16.6,9 -24.5,8.6 -31.9,7.9 -38.6,7.1 -44.6,6.2 -49.6,5.1 -53.7,3.9 -56.6,2.6 -58.4,1.3 -59,0", ink: [frost*0.6, frost*0.4, frost*0.1], across: true, width: 1, alpha: 0.8, lit: self}
      research_ring:
        - {line: [0, 2.2, 60, 17], ink: gun*0.4, width: 7, lit: self}
        - {line: "-58,0 58,0 / -24,-15 24,15 / 28,-14 -28,14", ink: [plate*0.75, gun*0.6], across: true, width: 1.5, lit: self}
        - {line: "0,-27 0,26", ink: plate*0.6, width: 0.8, lit: self}
        - {shape: "-2.1,-12 2.1,-12 4.5,-9.6 4.5,8.6 2.1,11 -2.1,11 -4.5,8.6 -4.5,-9.6", ink: [plate*1.2, plate*0.6, gun*0.4], across: true, lit: self}
        - {box: [3, -22, 13, 3.4], ink: "#24406c", mirror: true, lit: self}
        - {line: [0, 0, 60, 17], ink: [plate*1.45, plate*0.9, plate*0.5, gun*0.7], across: true, width: 4.6, texture: blocks, grain: [5, 9], bite: 0.34, lit: self}
        - {shape: "50,5.5 54,5.5 55,6.5 55,12.5 54,13.5 50,13.5 49,12.5 49,6.5 / 28,11.7 32,11.7 33,12.7 33,18.7 32,19.7 28,19.7 27,18.7 27,12.7 / -2,14 2,14 3,15 3,21 2,22 -2,22 -3,21 -3,15 / -32,11.7 -28,11.7 -27,12.7 -27,18.7 -28,19.7 -32,19.7 -33,18.7 -33,12.7 / -54,5.5 -50,5.5 -49,6.5 -49,12.5 -50,13.5 -54,13.5 -55,12.5 -55,6.5", ink: [plate*0.85, gun*0.5], lit: self}
        - {box: [-31, 15, 2.2, 1], ink: void, lit: self, repeat: [2, 60, 0]}
        - {oval: [0, -27, 0.8], ink: alarm, lit: self}
        - {glow: [0, -27, 9], ink: alarm, power: 1.6}
      porthole:
        - {oval: [0.6, 1, 14.4], ink: black, alpha: 0.6, soft: 1.4}
        - {oval: [0, 0, 13.6], ink: [plate*1.3, gun]}
        - {spokes: [11.7, 12.7, 0, 360], count: 12, ink: gun*0.6}
        - {oval: [0, 0, 10.8], ink: [gun*0.4, plate]}
        - {oval: [0, 0, 9.6], ink: [void, "#0c1c34"], lit: self}
        - {oval: [0, 0, 0.2], ink: star|frost*0.6, lit: self, repeat: [16, 0, 0], jitter: [6.6, 6.6, 0.3]}
        - {use: giant, at: [2, 2], scale: 0.12, turn: 20, jitter: [1.4, 1.4, 0.1]}
        - {glow: [0, 0, 36], ink: planet, power: 0.5}

      # Lamps and screens.
      strip:
        - {box: [-15, -1.6, 30, 3.4], ink: gun*0.6}
        - {shape: "-13,2 13,2 30,52 -30,52", ink: tube, alpha: [0.13, 0.04, 0], soft: 3, lit: sky}
        - {box: [-13, 0, 26, 1.5], ink: tube, lit: sky}
        - {glow: [0, 1, 20], ink: tube, lit: sky, power: 0.5}
        - {glow: [0, 26, 62], ink: tube, lit: sky, power: 0.5}
      beacon:
        - {box: [-3, -1.4, 6, 1.8], ink: gun*0.6}
        - {shape: "-2,0.4 2,0.4 ~2.2,4.6 ~-2.2,4.6", ink: [alarm, "#ff9478"], lit: self}
        - {line: "-2,2.2 2,2.2 / 0,0 0,4.6", ink: black, width: 0.3}
        - {glow: [0, 2, 13], ink: alarm, power: 1.5}
        - {glow: [0, 8, 46], ink: alarm, power: 0.4}
        - {glow: [0, 12, 64], ink: alarm, lit: night, power: 0.5}
      telltale:
        - {box: [0, 0, 0.9, 0.8], ink: phosphor|phosphor*0.5|amber|alarm|gun*0.6|gun*0.6, lit: self}
      trace_lines:
        - {box: [0, 0, 7, 0.5], at: [-6.4, -3.8], ink: readout|readout*0.6, lit: self, repeat: [6, 0, 1.4], jitter: [0, 0, 0.6]}
      trace_pulse:
        - {line: "-7,0.6 -4,0.6 -3,-3.4 -2,3.4 -1,0.6 1.6,0.6 2.4,-1.4 3.2,0.6 7,0.6", ink: readout, width: 0.5, lit: self}
      trace_sweep:
        - {shape: "0,0 4.2,-1.4 1.8,-4", ink: readout*0.55, lit: self}
        - {line: [0, 0, 4.3], ink: readout*0.8, width: 0.35, lit: self}
        - {line: [0, 0, 2.2], ink: readout*0.5, width: 0.3, lit: self}
        - {oval: [0, 0, 0.55], ink: readout*1.4, lit: self, jitter: [3, 3, 0]}
      trace_bars:
        - {box: [0, -4.6, 1.2, 4.6], at: [-6.2, 4], ink: readout*0.8, lit: self, repeat: [7, 1.9, 0], jitter: [0, 0, 0.6]}
      monitor:
        - {shape: "-8.6,-7.4 8.6,-7.4 10,-6 10,6.8 8.6,8.2 -8.6,8.2 -10,6.8 -10,-6", ink: [gun*1.4, gun*0.6]}
        - {shape: "-7.2,-5.6 7.2,-5.6 8.2,-4.6 8.2,4.6 7.2,5.6 -7.2,5.6 -8.2,4.6 -8.2,-4.6", ink: [readout*0.2, readout*0.09], lit: self}
        - {use: trace_lines|trace_pulse|trace_sweep|trace_bars}
        - {use: telltale, at: [4, 6.4], repeat: [3, 1.5, 0]}
        - {glow: [0, 0, 24], ink: readout, power: 0.42}
      chevrons:
        - {box: [-20, 0, 40, 2.6], ink: hazard, texture: mottle, grain: [4, 2], bite: 0.35}
        - {shape: "2,0 4.4,0 2.4,2.6 0,2.6", at: [-20, 0], ink: black*2, repeat: [8, 5, 0]}

      # Walls. A panel is 28 wide and runs from y = 12 to y = 62.
      panel_plain:
        - {shape: "-10.6,14 10.6,14 13,16.4 13,41.6 10.6,44 -10.6,44 -13,41.6 -13,16.4", ink: [plate*0.95|plate*0.85|plate*0.75, plate*0.7], texture: mottle, grain: [5, 16], bite: 0.16}
        - {line: "-12.6,41 -12.6,16.6 -10.4,14.4 10.4,14.4", ink: plate*1.15, width: 0.4}
        - {oval: [10, 17.4, 0.5], ink: gun, mirror: true, repeat: [2, 0, 23]}
        - {shape: "-11.6,48 11.6,48 13,49.4 13,58.6 11.6,60 -11.6,60 -13,58.6 -13,49.4", ink: [plate*0.62, plate*0.42]}
        - {box: [-8, 51, 16, 0.8], ink: gun*0.5, repeat: [4, 0, 1.8]}
      panel_vent:
        - {use: panel_plain}
        - {box: [-8, 18, 16, 9], ink: black*1.6}
        - {box: [-8, 18.6, 16, 0.7], ink: plate*0.8, repeat: [5, 0, 1.8]}
        - {box: [-6, 27, 12, 13], ink: black, alpha: [0.3, 0], soft: 1.4}
      panel_switches:
        - {use: panel_plain}
        - {line: "-3,14 -3,26 / 0,14 0,26", ink: gun, width: 0.9}
        - {box: [-6, 25, 11, 12], ink: [gun*1.2, gun*0.7]}
        - {use: telltale, at: [-4.4, 27], repeat: [4, 2.2, 0]}
        - {use: telltale, at: [-4.4, 29.4], repeat: [4, 2.2, 0]}
        - {box: [-4.4, 33, 5, 2], ink: hazard}
      panel_pipes:
        - {box: [-13, 12, 26, 50], ink: gun*0.45}
        - {box: [-2, 12, 4, 50], at: [-8, 0], ink: [gun, plate|livery*0.8|plate*0.7, gun*0.5], across: true, repeat: [4, 5.4, 0]}
        - {box: [-13, 22, 26, 1.6], ink: plate*0.6, repeat: [2, 0, 28]}
      panelling:
        - {box: [-204, -2, 408, 65], ink: plate*0.32}
        - {use: panel_plain|panel_plain|panel_plain|panel_vent|panel_switches|panel_pipes, at: [-196, 0], repeat: [15, 28, 0]}
        - {box: [-204, 45, 408, 1.8], ink: livery*0.85, texture: mottle, grain: [9, 2]}
      decking:
        - {box: [-204, 62, 408, 40], ink: [plate*0.55, plate*0.75], texture: boards, grain: [16, 16], bite: 0.22}
        - {line: "-204,65 204,65 / -204,70 204,70 / -204,78 204,78 / -204,90 204,90", ink: gun*0.7, width: 0.4}
        - {box: [-204, 62, 408, 6], ink: black, alpha: [0.6, 0]}
      overhead:
        - {box: [-204, -2, 408, 13], ink: gun*0.5}
        - {box: [-204, 11, 408, 9], ink: black, alpha: [0.65, 0]}
        - {box: [-204, 1, 408, 4.4], ink: [gun*0.6, plate*0.7, gun*0.4]}
        - {box: [-204, 7, 408, 2], ink: [livery*0.7, gun*0.4]}
        - {shape: "-3,-1 3,-1 2,12 -2,12", at: [-190, 0], ink: [gun*0.6, gun*1.2], repeat: [11, 38, 0]}
      compartment:
        - {use: panelling}
        - {use: decking}
        - {use: overhead}
      buttresses:
        - {shape: "204,-2 126,-2 162,22 162,62 146,102 204,102", ink: black, alpha: 0.6, soft: 7, mirror: true}
        - {shape: "204,-2 138,-2 168,21 168,64 152,102 204,102", ink: [gun*0.9, gun*0.4], mirror: true}
        - {line: "138,-2 168,21 168,64 152,102", ink: plate*0.7, width: 1.2, mirror: true}
        - {oval: [177, 26, 3, 4], ink: black, mirror: true, repeat: [3, 0, 14]}
      cable:
        - {line: "-22,0 ~-4,26 24,0", ink: black*1.5, width: 0.9}
        - {line: "-14,0 ~6,16 18,0", ink: gun*0.6, width: 0.6}
      loose_cable:
        - {line: "0,0 ~-5,14 ~5,22 2,33", ink: black*1.5, width: 0.9}
        - {line: "4,0 ~9,10 6,20", ink: black*1.5, width: 0.6}
      hatch:
        - {shape: "-10,-46 10,-46 16,-40 16,-5 10,1 -10,1 -16,-5 -16,-40", ink: [gun*1.4, gun*0.7]}
        - {shape: "-8,-43 8,-43 13,-38 13,-5 8,0 -8,0 -13,-5 -13,-38", ink: black}
        - {shape: "-7.4,-42 7.4,-42 12,-37.4 12,-4.6 7.4,0 -7.4,0 -12,-4.6 -12,-37.4", ink: [plate*1.05, plate*0.6], texture: mottle, grain: [4, 12], bite: 0.2}
        - {shape: "-3.4,-36 3.4,-36 5,-34.4 5,-30.6 3.4,-29 -3.4,-29 -5,-30.6 -5,-34.4", ink: [void, frost*0.2|alarm*0.35|phosphor*0.2], lit: self}
        - {line: "-12,-20 -4,-20 -1,-17 12,-17", ink: gun*0.6, width: 0.7}
        - {use: chevrons, at: [0, -8], scale: 0.6}
        - {box: [-3, -45.2, 6, 1.2], ink: phosphor|alarm, lit: self}

      # Furniture. Each piece stands on its origin.
      tin_mug:
        - {line: [1.6, -1.7, 0.9], ink: enamel*0.7, width: 0.4}
        - {box: [-1.3, -3.2, 2.6, 3.2], ink: [enamel|livery|hazard, enamel*0.5], across: true}
      tins:
        - {box: [-1.6, -4.6, 3.2, 4.6], at: [-3.4, 0], ink: [enamel*0.6, enamel, gun], across: true, repeat: [3, 3.5, 0]}
        - {box: [-5, -3.4, 10.2, 2], ink: livery|sprout*0.8|hazard|blue}
      carton:
        - {box: [-5, -7.6, 10, 7.6], ink: [enamel*0.8|pale*0.9|blue|livery*0.9, gun*1.3]}
        - {box: [-3.6, -5, 4, 2.2], ink: enamel}
        - {box: [-5, -6.6, 10, 0.4], ink: gun}
      flasks:
        - {shape: "-0.6,-6.4 0.6,-6.4 0.6,-4 2.2,0 -2.2,0 -0.6,-4", at: [-2.4, 0], ink: [frost*0.7, phosphor*0.8|amber|frost]}
        - {box: [1.4, -5, 1, 5], ink: [frost*0.6, alarm*0.7|phosphor*0.8], repeat: [2, 1.8, 0]}
      snapshot:
        - {box: [-1.9, 0, 3.8, 4.6], ink: enamel}
        - {box: [-1.5, 0.4, 3, 3], ink: [ice|amber*0.8, sprout*0.7|blue|rose]}
        - {oval: [0, 2.3, 0.6, 1], ink: gun}
      freight_case:
        - {shape: "-9.8,-15 9.8,-15 11,-13.8 11,-1.2 9.8,0 -9.8,0 -11,-1.2 -11,-13.8", ink: [livery|plate|blue|hazard*0.8|green, gun*0.9], texture: mottle, grain: [5, 5], bite: 0.2}
        - {line: "-7,-15 -7,0 / 7,-15 7,0 / -11,-11.6 11,-11.6", ink: gun*0.7, width: 1}
        - {box: [-3, -8.4, 6, 3], ink: enamel*0.9}
      gas_bottle:
        - {box: [-1, -24, 2, 4], ink: plate}
        - {arch: [-3.2, -21, 6.4, 21], ink: [gun, enamel|livery|green*1.2, gun*0.6], across: true}
        - {box: [-3.2, -14, 6.4, 1.4], ink: gun*0.6}
      case_stack:
        - {use: shadow, scale: 2.2}
        - {use: freight_case, at: [-10, 0], repeat: [2, 23, 0]}
        - {use: freight_case, at: [0, -15], scale: 0.85, jitter: [7, 0, 0.1]}
      shelf_row:
        - {use: carton|carton|tins|tins|nothing, at: [-17, 0], repeat: [4, 11.3, 0], jitter: [0.5, 0, 0.12]}
        - {box: [-24, 0, 48, 1.4], ink: plate}
      shelving:
        - {box: [-24, -52, 48, 52], ink: gun*0.4}
        - {use: shelf_row, at: [0, -41], repeat: [4, 0, 12.6]}
        - {box: [23, -53, 2, 53], ink: [plate, gun], mirror: true}
        - {box: [-25, -54, 50, 1.8], ink: plate*0.8}
      nothing: []
      count_board:  # the lower row, those breathing, is one longer than the row of those aboard
        - {shape: "-17.4,-7 17.4,-7 19,-5.4 19,5.4 17.4,7 -17.4,7 -19,5.4 -19,-5.4", ink: [plate, gun]}
        - {box: [-17.4, -5.4, 34.8, 10.8], ink: phosphor*0.08, lit: self}
        - {box: [-15.4, -3.8, 1.7, 3], ink: phosphor, lit: self, repeat: [10, 2.9, 0]}
        - {box: [-15.4, 0.8, 1.7, 3], ink: phosphor, lit: self, repeat: [10, 2.9, 0]}
        - {box: [13.6, 0.8, 1.9, 3], ink: alarm*1.3, lit: self}
        - {glow: [14.4, 2.4, 7], ink: alarm, power: 1.4}
        - {glow: [0, 0, 36], ink: phosphor, power: 0.35}
      bellows:
        - {box: [-2, -80, 4, 36], ink: [gun, plate, gun*0.5], across: true}
        - {shape: "-12,0 -16,-2.2 -12,-4.4 12,-4.4 16,-2.2 12,0", at: [0, -8], ink: [enamel*0.85, gun*0.6], repeat: [9, 0, -4.2]}
        - {shape: "-16,-50 16,-50 17,-49 17,-46.6 16,-45.6 -16,-45.6 -17,-46.6 -17,-49 / -16,-8 16,-8 17,-7 17,-1 16,0 -16,0 -17,-1 -17,-7", ink: [livery, livery*0.4], across: true}
        - {use: gauge, at: [8, -4], scale: 0.8}
      white_down:
        - {oval: [0, 0, 14, 4], ink: enamel, alpha: 0.75, soft: 3}
        - {line: "0,0 ~1.6,6 0,13", ink: enamel*1.1, width: 0.25, alpha: [0.9, 0.3], repeat: [12, 0, 0], jitter: [12, 1, 0.7]}
      freighter:
        - {line: "-36,0 36,0", ink: plate*0.6, width: 1.4, lit: self}
        - {box: [0, -3.6, 6.6, 7.2], at: [-22, 0], ink: [frost*0.85, ice*0.25], lit: self, repeat: [6, 7.6, 0], jitter: [0, 0.3, 0.1]}
        - {shape: "25,-4 33,-4 39,0 37,3 25,3 / -25,-3 -33,-4 -38,-6 -38,6 -33,4 -25,3", ink: [plate, gun*0.5], lit: self}
        - {box: [30, -2, 3, 1.1], ink: amber*1.2, lit: self}
        - {glow: [31.5, -1.4, 8], ink: amber, power: 1.2}
      locker:
        - {box: [-6, -40, 12, 40], ink: gun*0.5}
        - {box: [-5.5, -39.4, 11, 38.6], ink: [plate|plate*0.85|green*1.1, plate*0.5]}
        - {box: [-3.4, -36, 6.8, 0.6], ink: gun*0.5, repeat: [3, 0, 1.5]}
        - {box: [3, -22, 0.9, 4], ink: enamel}
        - {use: snapshot|nothing|nothing, at: [-1, -29], turn: 7}
      seat:
        - {line: "0,0 0,-10 / -5,0 5,0", ink: gun*0.8, width: 1.6}
        - {shape: "-3.5,-22 3.5,-22 5.5,-20 5.5,-14 3.5,-12 -3.5,-12 -5.5,-14 -5.5,-20 / -5.5,-11.6 5.5,-11.6 6.5,-10.6 6.5,-9.6 5.5,-8.6 -5.5,-8.6 -6.5,-9.6 -6.5,-10.6", ink: [livery, livery*0.5]}
      flight_seat:
        - {shape: "-9,0 -11,-22 -7,-27 7,-27 11,-22 9,0 / -3.5,-36 3.5,-36 5.5,-34 5.5,-30 3.5,-28 -3.5,-28 -5.5,-30 -5.5,-34 / -16,-10 16,-10 15,-7 -15,-7", ink: [gun*0.75, gun*0.25]}
        - {line: "-11,-22 -7,-27 7,-27 11,-22 / -5.5,-34 -3.5,-36 3.5,-36 5.5,-34", ink: frost*0.3, width: 0.5, lit: self}
        - {line: "4,-27 3,0", ink: livery*0.6, width: 1.4, mirror: true}
      ships_cat:
        - {use: cat, inks: {black: "#80502c"}}
        - {oval: [1.1, -11, 0.45], ink: phosphor, mirror: true, lit: self}
      pressure_suit:
        - {line: "3.2,-18 4,-9 3.6,-2", ink: [enamel*0.85, enamel*0.55], width: 5.2, mirror: true, texture: blocks, grain: [30, 2.4], bite: 0.2}
        - {line: "6,-31 ~10,-27 9.6,-18", ink: enamel*0.7, width: 4, mirror: true}
        - {shape: "1,-3 6.4,-3 7.6,0.6 1,0.6 / 7.8,-18.6 11.4,-18.6 11,-14 8.4,-14.4", ink: gun, mirror: true}
        - {shape: "-4.4,-33.6 4.4,-33.6 7,-31 7,-19.2 4.4,-16.6 -4.4,-16.6 -7,-19.2 -7,-31", ink: [enamel*1.05, enamel*0.55], across: true}
        - {box: [-7, -20, 14, 1.6], ink: livery}
        - {box: [-3.4, -29, 6.8, 5], ink: gun}
        - {use: telltale, at: [-2.2, -28], repeat: [3, 1.7, 0]}
        - {oval: [0, -37, 5.4], ink: [enamel*1.1, enamel*0.6], across: true}
        - {oval: [0, -36.6, 4, 3.4], ink: [void, "#203448"], lit: self}
        - {line: "-2.8,-37 ~-2.4,-38.8 -0.6,-39", ink: frost*0.8, width: 0.5, lit: self}
      suit_niche:
        - {shape: "-11,-52 11,-52 15,-48 15,-2 11,2 -11,2 -15,-2 -15,-48", ink: [plate*0.8, gun]}
        - {shape: "-10,-50 10,-50 13,-47 13,-3 10,0 -10,0 -13,-3 -13,-47", ink: [gun*0.8, gun*0.3]}
        - {box: [-7, -49.4, 14, 1], ink: tube, lit: sky}
        - {line: "0,-48 0,-36 / -7,-33 0,-36 7,-33", ink: plate, width: 0.8}
        - {glow: [0, -38, 32], ink: frost, power: 0.6}
      worn_niche:
        - {use: suit_niche}
        - {use: pressure_suit, at: [0, -3]}
      watcher:
        - {shape: "-3,0 -2.6,-14 -3.6,-24 -5,-10 -5.8,-10 -5,-28 -1.4,-30 ~-3.4,-35 1,-36 ~4.4,-34 1.6,-30 5,-28.6 6,-9 5.2,-9 3.4,-24 2.6,-14 3,0 1.4,0 0,-14 -1.4,0", ink: void, lit: self}

      # A length of passage, drawn about its vanishing point. Each fits inside one 1/0.7 times its size.
      bay_shell:
        - {shape: "-44,-34 44,-34 29.9,-23.1 -29.9,-23.1", ink: plate*0.35}
        - {shape: "44,-34 70,-16 47.6,-10.9 29.9,-23.1", ink: plate*0.55, mirror: true}
        - {shape: "70,-16 70,20 47.6,13.6 47.6,-10.9", ink: [plate, plate*0.75], mirror: true, texture: mottle, grain: [4, 14], bite: 0.18}
        - {shape: "70,20 56,34 38.1,23.1 47.6,13.6", ink: plate*0.45, mirror: true}
        - {shape: "-56,34 56,34 38.1,23.1 -38.1,23.1", ink: plate*0.7}
        - {shape: "-25.5,33.3 25.5,33.3 18.7,24.5 -18.7,24.5", ink: plate*0.25}
        - {shape: "-25.5,33.3 25.5,33.3 18.7,24.5 -18.7,24.5", ink: plate*0.8, texture: mesh, grain: [3, 1.2], bite: 0}
        - {shape: "70,8 70,10.4 47.6,7.1 47.6,5.4", ink: livery*0.8, mirror: true}
        - {shape: "50,-30 54,-27 36.7,-18.4 34,-20.4 / 58,-24 60,-22.4 40.8,-15.2 39.4,-16.3 / 66,24 64,26 43.5,17.7 44.9,16.3", ink: plate*0.95, mirror: true}
        - {shape: "27.9,30.6 29.7,30.6 26.4,27.2 24.8,27.2", ink: phosphor*0.55, lit: self, mirror: true}
        - {use: side_plain|side_plain|side_door|side_screen|side_grille}
        - {use: side_plain|side_plain|side_door|side_screen|side_grille, stretch: -1}
      side_plain:
        - {shape: "63.7,-11.8 63.7,-3.6 53.2,-3 53.2,-9.9 / 63.7,-2.4 63.7,5.5 53.2,4.6 53.2,-2 / 63.7,10.9 63.7,16.4 53.2,13.7 53.2,9.1", ink: plate*0.66}
      side_door:
        - {shape: "64.4,-13.8 64.4,18.4 52.5,15 52.5,-11.2", ink: plate*0.25}
        - {shape: "63,-11.7 63,18 53.9,15.4 53.9,-10", ink: [plate*0.7, plate*0.45]}
        - {shape: "60.9,-7.8 60.9,-2.6 56,-2.4 56,-7.2", ink: void, lit: self}
        - {shape: "63,11.7 63,13.5 53.9,11.6 53.9,10", ink: hazard*0.7}
        - {shape: "59.5,0 59.5,0.8 57.4,0.8 57.4,0", ink: alarm|phosphor, lit: self}
      side_screen:
        - {shape: "63,-9.9 63,3.6 53.9,3.1 53.9,-8.5", ink: plate*0.3}
        - {shape: "62,-8.5 62,1.2 55,1.1 55,-7.5", ink: readout*0.16, lit: self}
        - {shape: "60.9,-7 60.9,-6.4 56,-5.9 56,-6.4 / 59.5,-5.1 59.5,-4.6 56,-4.3 56,-4.8 / 60.5,-3.5 60.5,-2.9 56,-2.7 56,-3.2 / 57.8,-1.6 57.8,-1.2 56,-1.1 56,-1.6", ink: readout*0.8, lit: self}
        - {glow: [58, -3, 18], ink: readout, power: 0.3}
      side_grille:
        - {shape: "62.3,-10.7 62.3,-9.4 54.6,-8.3 54.6,-9.4 / 62.3,-8 62.3,-6.8 54.6,-5.9 54.6,-7 / 62.3,-5.3 62.3,-4.1 54.6,-3.6 54.6,-4.7 / 62.3,-2.7 62.3,-1.4 54.6,-1.2 54.6,-2.3 / 62.3,0 62.3,1.2 54.6,1.1 54.6,0 / 62.3,2.7 62.3,3.9 54.6,3.4 54.6,2.3", ink: plate*0.22}
      bay_rib:
        - {line: "-58,35 -70,21 -70,-16 -44,-34 44,-34 70,-16 70,21 58,35", scale: 0.96, ink: plate*0.24, width: 4}
        - {line: "-58,35 -70,21 -70,-16 -44,-34 44,-34 70,-16 70,21 58,35", ink: [plate*0.5, plate*0.95, plate*0.55], width: 4.4}
        - {oval: [70, -11, 0.55], ink: plate*0.3, mirror: true, repeat: [5, 0, 7]}
      lit_bay:
        - {use: bay_shell}
        - {shape: "-13.3,-30.3 13.3,-30.3 12,-27.2 -12,-27.2", ink: tube|tube|tube*0.85|tube*0.25, lit: sky}
        - {use: bay_rib}
      dead_bay:
        - {use: bay_shell, inks: {phosphor: alarm*0.9, readout: gun*0.5|gun*0.5|alarm*0.7, livery: plate*0.5, hazard: plate*0.7}}
        - {use: bay_rib}
      duct_length:
        - {shape: "-52,-36 52,-36 35.4,-24.5 -35.4,-24.5", ink: plate*0.45, texture: mottle, grain: [14, 4], bite: 0.3}
        - {shape: "52,-36 52,34 35.4,23.1 35.4,-24.5", ink: [plate*0.6, plate, plate*0.6], mirror: true, texture: mottle, grain: [4, 22], bite: 0.35}
        - {shape: "-52,34 52,34 35.4,23.1 -35.4,23.1", ink: plate*0.8, texture: mottle, grain: [14, 2], bite: 0.3}
        - {shape: "52,-29 52,-26 35.4,-17.7 35.4,-19.7 / 52,-24 52,-23 35.4,-15.6 35.4,-16.3", ink: plate*0.25}
        - {use: scratches|nothing|nothing}
        - {line: "0,-36 49,-36 52,-33 52,31 49,34 -49,34 -52,31 -52,-33 -49,-36 0,-36", scale: 0.97, ink: plate*0.2, width: 2}
        - {line: "0,-36 49,-36 52,-33 52,31 49,34 -49,34 -52,31 -52,-33 -49,-36 0,-36", ink: plate*0.85, width: 2.4}
        - {oval: [52, -28, 0.5], ink: plate*0.25, mirror: true, repeat: [8, 0, 8]}
      scratches:
        - {shape: "-47.2,-7.9 ~-44.1,-0.9 -40,3 ~-43.9,-1.1 -46.8,-8.1", ink: plate*1.2, repeat: [3, 0.3, 2.8]}

      sleeper_pod:
        - {line: "-4,-52 ~-8,-64 -3,-90 / 4,-52 ~9,-66 6,-90", ink: gun*0.8, width: 1.8}
        - {shape: "-7,-55 7,-55 13,-49 13,-6 7,0 -7,0 -13,-6 -13,-49", ink: [plate*1.2, plate*0.85, plate*0.35], across: true}
        - {shape: "-5,-51 5,-51 10,-46 10,-17 5,-12 -5,-12 -10,-17 -10,-46", ink: gun*0.4}
        - {shape: "-4.4,-50 4.4,-50 9,-45.4 9,-17.6 4.4,-13 -4.4,-13 -9,-17.6 -9,-45.4", ink: [frost*0.9, ice*0.6, ice*0.35], lit: self}
        - {use: sleeper|sleeper|sleeper|nothing}
        - {shape: "-9,-30 -3,-26 3,-29 9,-34 9,-17.6 4.4,-13 -4.4,-13 -9,-17.6", ink: frost, alpha: [0.1, 0.7], texture: mottle, grain: [2, 2], rough: 0.4, lit: self}
        - {line: "-7,-28 -7,-44 -4,-47.6", ink: tube, width: 0.6, alpha: 0.7, lit: self}
        - {box: [-6, -9.4, 12, 5], ink: gun*0.5}
        - {use: trace_pulse, at: [0, -7], scale: 0.55, stretch: 1.3, inks: {readout: phosphor|phosphor|amber}}
        - {glow: [0, -30, 36], ink: ice, power: 0.45}
      sleeper:
        - {shape: "-1.4,-39.6 ~-4.6,-46 0,-46.6 ~4.6,-46 1.4,-39.6 ~7,-39 6.4,-27 4,-14 -4,-14 -6.4,-27 ~-7,-39", ink: "#143050", alpha: 0.85, soft: 0.8, lit: self}
      open_pod:
        - {line: "-4,-52 ~-8,-64 -3,-90 / 4,-52 ~9,-66 6,-90", ink: gun*0.8, width: 1.8}
        - {shape: "-7,-55 7,-55 13,-49 13,-6 7,0 -7,0 -13,-6 -13,-49", ink: [plate*1.2, plate*0.85, plate*0.35], across: true}
        - {shape: "-5,-51 5,-51 10,-46 10,-17 5,-12 -5,-12 -10,-17 -10,-46", ink: [alarm*0.42, alarm*0.1], lit: self}
        - {shape: "-2,-47 2,-47 4,-45 4,-43 2,-41 -2,-41 -4,-43 -4,-45 / -4,-39 4,-39 6,-37 6,-30 4,-28 -4,-28 -6,-30 -6,-37 / -3,-27 3,-27 5,-25 5,-17 3,-15 -3,-15 -5,-17 -5,-25", ink: alarm*0.12, lit: self}
        - {shape: "11,-47 22,-54 25,-48 25,-14 22,-9 11,-16", ink: frost*0.6, alpha: 0.4, lit: self}
        - {line: "11,-47 22,-54 25,-48 25,-14 22,-9 11,-16", ink: plate*1.2}
        - {box: [-6, -9.4, 12, 5], ink: gun*0.5}
        - {box: [-5, -7.2, 10, 0.5], ink: alarm, lit: self}
        - {glow: [0, -28, 44], ink: alarm, power: 0.7}
      specimen_tank:
        - {line: "-4,-52 -4,-76 / 4,-52 ~12,-60 10,-76", ink: gun, width: 2}
        - {box: [-11, -47, 22, 37], ink: [readout*0.14, readout*0.5, readout*0.62, readout*0.32, readout*0.1], across: true, lit: self}
        - {use: specimen_coil|specimen_frond|specimen_coil, at: [0, -31], jitter: [1, 2, 0.15]}
        - {line: [0, 0, 0.5], at: [0, -29], ink: readout, width: 0.2, lit: self, repeat: [12, 0, 0], jitter: [9, 15, 0.5]}
        - {box: [-8, -46, 1, 35], ink: tube, alpha: 0.3, lit: self}
        - {use: tank_caps}
        - {glow: [0, -28, 48], ink: readout, power: 0.55}
      tank_caps:
        - {shape: "-11.4,-54 11.4,-54 13,-52.4 13,-47.6 11.4,-46 -11.4,-46 -13,-47.6 -13,-52.4 / -11.4,-11 11.4,-11 13,-9.4 13,-1.6 11.4,0 -11.4,0 -13,-1.6 -13,-9.4", ink: [gun, plate*1.1, plate*0.6, gun*0.5], across: true}
        - {use: telltale, at: [-5, -7], repeat: [5, 2.2, 0]}
      specimen_coil:
        - {shape: "-1.3,-5.1 ~-8.2,4.2 ~1.3,9.2 -3,16 ~2.7,8.8 ~-5.8,3.8 1.3,-2.9 / 0.1,-3.1 ~7.1,3.1 ~2.5,10 7,14 ~3.5,10 ~8.9,2.9 1.9,-4.9 / -1,-2.9 ~0.4,3.7 ~-6.3,8.7 -7,13 ~-5.7,9.3 ~1.6,4.3 1,-3.1 / -5,-3 ~-6,-12 1,-12 ~7,-10 5,-2 ~0,1", ink: readout*0.08, lit: self}
        - {oval: [0, 0, 0.6], at: [-2, -6], ink: readout*1.2, lit: self, repeat: [3, 2, 0], jitter: [0.3, 2, 0.3]}
      specimen_frond:
        - {shape: "1.7,18.7 ~-0.8,8.1 ~2.7,-2 -1,-13 ~1.3,-2 ~-3.2,7.9 -1.7,19.3", ink: readout*0.08, lit: self}
        - {shape: "0.2,0.8 ~4.3,-0.5 ~7.3,-3.9 6,-8 ~6.7,-4.1 ~3.7,-1.5 -0.2,-0.8", at: [0, -3], ink: readout*0.08, lit: self, mirror: true, repeat: [4, 0, 5], jitter: [0.4, 1, 0.25]}
      burst_tank:
        - {box: [-11, -47, 22, 37], ink: black, alpha: 0.7}
        - {shape: "-11,-47 11,-47 11,-33 7,-41 3,-37 -1,-44 -6,-36 -11,-40 / -11,-10 -11,-27 -6,-17 -3,-21 2,-13 7,-19 11,-24 11,-10", ink: [readout*0.15, readout*0.4, readout*0.15], across: true, lit: self}
        - {use: tank_caps}
        - {shape: "-10,1 ~-24,3 ~-4,6 ~30,9 ~44,6 ~20,3 10,1", ink: readout*0.3, alpha: 0.7, lit: self}
      lab_bench:
        - {box: [-28, -16, 56, 16], ink: [enamel*0.65, enamel*0.35]}
        - {line: "-10,-16 -10,0 / 10,-16 10,0 / -28,-11 28,-11", ink: gun, width: 0.5}
        - {box: [-22, -14, 6, 0.8], ink: gun, repeat: [3, 19, 0]}
        - {box: [-30, -18, 60, 2], ink: enamel}
      microscope:
        - {line: "-4,-0.6 4,-0.6 / 2,0 ~6,-6 0,-9 / -3,-4 3,-4", ink: enamel, width: 1.3}
        - {line: "-1.6,-5.6 1.4,-13", ink: gun*0.7, width: 1.8}
      sickbed:
        - {use: shadow, scale: 2.4}
        - {shape: "-7,-13 7,-13 10,0 -10,0", ink: [plate, gun], across: true}
        - {shape: "-25,-15 25,-15 26,-14 26,-13 25,-12 -25,-12 -26,-13 -26,-14", ink: gun*1.2}
        - {shape: "-27,-23 -14,-18.6 26,-18.6 26,-15 -15,-15 -28,-19.6", ink: enamel*1.1}
        - {shape: "-8,-19 ~4,-23 ~14,-19 ~22,-22 26,-18.6 27,-8 ~16,-11 ~6,-6 -6,-10", ink: [frost*0.85, ice*0.5], texture: mottle, grain: [3, 14], bite: 0.25}
      drip_stand:
        - {line: "0,0 0,-38 / -4,-37 4,-37 / -4,0 4,0", ink: enamel*0.8, width: 0.6}
        - {shape: "3,-36 5,-36 6,-35 6,-30 5,-29 3,-29 2,-30 2,-35", ink: [frost*0.6, frost*1.1]}
        - {line: "4,-29 ~3,-12 12,-17", ink: frost*0.8, width: 0.3}
      grow_tray:
        - {box: [-22, -15, 44, 15], ink: [grow*0.3, void], lit: self}
        - {foliage: [0, -3.4, 4, 3], at: [-16, 0], ink: sprout|sprout*0.8|olive*1.1|sprout*1.2, count: 16, width: 1.5, repeat: [5, 8, 0], jitter: [1, 0.6, 0.3]}
        - {oval: [0, -4, 0.7], ink: poppy|primrose, repeat: [3, 0, 0], jitter: [18, 2, 0.2]}
        - {box: [-23, -1, 46, 2.8], ink: [enamel*0.9, plate*0.5]}
        - {box: [-20, -14.6, 40, 0.9], ink: grow*1.25, lit: self}
      grow_rack:
        - {use: grow_tray, at: [0, -38], repeat: [3, 0, 17]}
        - {box: [22, -56, 1.8, 56], ink: plate*0.7, mirror: true}
        - {box: [-24, -56, 48, 3], ink: plate*0.6}
        - {glow: [0, -32, 46], ink: grow, power: 0.36}
      creeper:
        - {line: "0,0 ~2,10 0,22", ink: sprout*0.4, width: 0.4}
        - {foliage: [0, 9, 2.2, 12], ink: sprout*0.8|sprout*0.6, count: 30, width: 1.2}
      ice_block:
        - {shape: "-21.4,-30 21.4,-30 24,-27.4 24,-2.6 21.4,0 -21.4,0 -24,-2.6 -24,-27.4", ink: [ice*1.35, ice, ice*0.6], texture: facets, grain: [10, 12], bite: 0.26, rough: 0.5}
        - {line: "-21,-28.6 21,-28.6", ink: tube, width: 1.8, rough: 0.4}
        - {line: "-14,-30 -14,0 / 14,-30 14,0", ink: livery*0.75, width: 1.3}
        - {box: [13, -10, 2.4, 3], ink: plate*1.3, mirror: true}
      ice_stack:
        - {use: ice_block, at: [-25, 0], repeat: [2, 50, 0]}
        - {use: ice_block, at: [0, -30.4], jitter: [18, 0, 0]}
      girder:
        - {line: "-204,0 204,0 / -204,7 204,7", ink: gun*1.3, width: 1.4}
        - {line: "0,0 6,7 12,0", at: [-204, 0], ink: gun*1.2, width: 0.8, repeat: [34, 12, 0]}
      floodlight:
        - {shape: "-3,2 3,2 32,66 -32,66", ink: tube, alpha: [0.26, 0.08, 0], soft: 2.4, lit: sky}
        - {shape: "-2,-2 2,-2 5,2 -5,2", ink: gun}
        - {oval: [0, 2, 4, 0.9], ink: tube, lit: self}
        - {glow: [0, 2, 13], ink: tube}
        - {glow: [0, 40, 56], ink: tube, lit: sky, power: 0.65}
      valve:
        - {spokes: [0, 4, 20, 380], count: 5, width: 0.7, ink: red}
        - {line: [0, 0, 4.2], ink: red*1.3, width: 1}
      gauge:
        - {oval: [0, 0, 3], ink: gun*0.6}
        - {oval: [0, 0, 2.3], ink: amber*0.7, lit: self}
        - {line: "0,0 1.4,-1.4", ink: black, width: 0.4}
      exchanger:
        - {box: [-3, -80, 6, 40], ink: [gun, plate, gun*0.5], across: true}
        - {arch: [-14, -48, 28, 48], ink: [gun*0.8, plate*1.1|livery, plate*0.55, gun*0.4], across: true, texture: mottle, grain: [3, 14], bite: 0.25}
        - {box: [-15, -35, 30, 2], ink: [gun, plate, gun*0.5], across: true, repeat: [2, 0, 24]}
        - {box: [-9, -31, 2, 17], ink: [frost*0.15, frost*0.7], lit: self}
        - {use: gauge|valve, at: [4, -25], jitter: [1, 3, 0.1]}
      root:
        - {shape: "-3.2,-1.3 ~-7.8,12.7 ~3.7,24.1 ~-5.7,35.8 ~3.1,46.2 0,56 ~4.9,45.8 ~-2.3,36.2 ~8.3,23.9 ~-2.2,11.3 3.2,1.3 / -0.5,17.2 ~8.2,20.5 ~9.5,31.2 16,35 ~10.5,30.8 ~9.8,19.5 0.5,14.8 / 0.6,25.1 ~-9.4,29.6 -12,41 ~-8.6,30.4 1.4,26.9", ink: [flesh*1.15, flesh*0.7, flesh*0.3], across: true}
        - {oval: [0, 0, 0.55], at: [0, 6], ink: bloom|bloom*0.6, lit: self, repeat: [6, 0, 7], jitter: [1.4, 2, 0.4]}
      bulb:
        - {oval: [0, 0, 6, 7.6], ink: [flesh*0.8, flesh*0.3]}
        - {oval: [0, 0, 4.6, 6.2], ink: [bloom*0.25, bloom*0.95, bloom*0.4], lit: self, texture: mottle, grain: [2, 3], bite: 0.35}
        - {oval: [0.3, 0.6, 1.5, 2.6], ink: bloom*0.1, alpha: 0.8, soft: 0.8, lit: self}
        - {line: "0,-7 ~-5,0 -1,7 / 0,-7 ~5.4,-1 2,7", ink: flesh*0.4, width: 0.45}
        - {glow: [0, 0, 30], ink: bloom, power: 0.36}
      bulbs:
        - {foliage: [0, 4, 15, 5], ink: flesh*0.7, count: 26, width: 3.6}
        - {use: bulb, at: [-9, 0], scale: 0.7, repeat: [3, 9, 0], jitter: [2, 3, 0.45]}

    scenes:
      mess_hall:
        gloom: "#3e4a5c"
        daylight: 0.3
        motion: [motes]
        ambience: galley
        floor: [48, 132, 71]
        stature: 36
        layers:
          - {use: compartment, inks: {plate: "#a0a498|#94a4a8"}}
          - {box: [-152, 15, 84, 47], ink: gun*0.7}
          - {box: [-150, 16, 19, 12], ink: [enamel*0.85, enamel*0.55], repeat: [4, 20.3, 0]}
          - {box: [-144, 25, 7, 0.8], ink: gun, repeat: [4, 20.3, 0]}
          - {box: [-150, 29, 80, 19], ink: enamel*0.6, texture: blocks, grain: [6, 4], bite: 0.16}
          - {box: [-148, 28.4, 76, 0.9], ink: amber, lit: self}
          - {use: lab_bench, at: [-110, 66], stretch: 1.45}
          - {shape: "-94.6,32 -81.4,32 -80,33.4 -80,46.6 -81.4,48 -94.6,48 -96,46.6 -96,33.4", ink: [livery, livery*0.5], across: true}
          - {box: [-93, 40, 10, 7], ink: black}
          - {use: telltale, at: [-92, 35], repeat: [4, 2.2, 0]}
          - {use: tin_mug, at: [-88, 47], repeat: [3, -14, 1], jitter: [1, 0, 0]}
          - {use: tins|carton, at: [-140, 48], repeat: [2, 12, 0]}
          - {glow: [-110, 34, 55], ink: amber, power: 0.55}
          - {use: porthole, at: [70, 29], repeat: [2, 33, 0], scale: 0.92}
          - {use: hatch, at: [140, 62]}
          - {box: [-58, 20, 26, 19], ink: pale*0.55}
          - {use: snapshot, at: [-54, 22], repeat: [4, 6, 0], jitter: [0.6, 1.4, 0.1], turn: -5}
          - {use: snapshot, at: [-52, 30], repeat: [3, 7, 0], jitter: [1, 1.4, 0.1], turn: 6}
          - {use: count_board, at: [34, 25]}
          - {shape: "-50,66 -50,46 ~-50,41 -42,41 32,41 ~40,41 40,46 40,66", ink: [livery*0.95, livery*0.4], texture: blocks, grain: [9, 40], bite: 0.26}
          - {use: shadow, at: [-5, 71], scale: 3.4}
          - {shape: "-12,56 2,56 6,71 -16,71", ink: [plate, gun*0.6], across: true}
          - {oval: [-5, 55.6, 41, 5.4], ink: gun}
          - {oval: [-5, 54, 41, 5], ink: [enamel*0.9, enamel*1.1]}
          - {box: [-5, 0, 10, 1.5], at: [-28, 54], ink: plate*0.8, repeat: [3, 22, 0], jitter: [3, 1.4, 0]}
          - {use: tin_mug, at: [-34, 54], repeat: [4, 18, 0], jitter: [4, 1.6, 0]}
          - {use: ships_cat|nothing, at: [20, 41.4], scale: 0.7}
          - {use: seat, at: [-52, 77], repeat: [2, 34, 5], jitter: [3, 0, 0]}
          - {shape: "-19,19 9,19 38,58 -48,58", ink: amber, alpha: [0.2, 0.06, 0], soft: 3, lit: self}
          - {shape: "-6,0 -4,0 -4,13 7,14 12,19 -22,19 -17,14 -6,13", ink: [gun*0.6, gun*1.2]}
          - {oval: [-5, 19, 15, 1.3], ink: "#ffe8c0", lit: self}
          - {glow: [-5, 42, 78], ink: "#ffc888", power: 0.9}
          - {line: "46,12 ~84,20 122,12", ink: black, width: 0.4}
          - {oval: [0, 0, 0.8], at: [51, 14.4], ink: amber|phosphor|alarm|frost, lit: self, repeat: [5, 7.4, 0.6]}
          - {oval: [0, 0, 0.8], at: [117, 14.4], ink: amber|phosphor|alarm|frost, lit: self, repeat: [5, -7.4, 0.6]}
          - {glow: [92, 52, 64], ink: tube, lit: sky, power: 0.35}
          - {use: buttresses}

      corridor:
        gloom: "#36465e"
        daylight: 0.3
        motion: [motes]
        ambience: hum
        floor: [-15, 68, 70]
        stature: 36
        layers:
          - {box: [-204, -2, 408, 104], ink: gun*0.5}
          - {use: hatch, at: [20, 41.4], scale: 0.22}
          - {use: lit_bay, at: [20, 36], scale: 0.24, inks: {plate: plate*0.45}}
          - {use: lit_bay, at: [20, 36], scale: 0.343, inks: {plate: plate*0.55}}
          - {use: lit_bay, at: [20, 36], scale: 0.49, inks: {plate: plate*0.7}}
          - {use: lit_bay, at: [20, 36], scale: 0.7, inks: {plate: plate*0.85}}
          - {use: lit_bay, at: [20, 36], scale: 1, inks: {plate: plate*1}}
          - {use: lit_bay, at: [20, 36], scale: 1.43, inks: {plate: plate*1}}
          - {use: lit_bay, at: [20, 36], scale: 2.04, inks: {plate: plate*0.9}}
          - {use: lit_bay, at: [20, 36], scale: 2.92, inks: {plate: plate*0.7}}
          - {use: lit_bay, at: [20, 36], scale: 4.16, inks: {plate: plate*0.5}}
          - {use: beacon, at: [120, 20], jitter: [0, 3, 0], scale: 1.2}
          - {use: cable|nothing, at: [-50, 0], jitter: [20, 0, 0.2]}
          - {use: freight_case|gas_bottle|nothing, at: [-40, 72], jitter: [4, 0, 0.1]}
          - {mist: [20, 42, 46, 14], ink: frost, alpha: 0.2}
          - {glow: [20, 22, 60], ink: tube, lit: sky, power: 0.55}
          - {glow: [-40, 34, 100], ink: tube, lit: sky, power: 0.5, jitter: [20, 0, 0]}
          - {glow: [70, 44, 70], ink: frost, power: 0.3}

      dark_corridor:
        gloom: "#364664"
        daylight: 0.04
        motion: [dust, sparks]
        ambience: dead_air
        floor: [0, 76, 70]
        stature: 36
        layers:
          - {box: [-204, -2, 408, 104], ink: gun*0.3}
          - {shape: "17,26 35,26 38,29 38,42 35,45 17,45 14,42 14,29", ink: [alarm*0.3, alarm*0.7], lit: self}
          - {use: watcher|nothing, at: [27, 45], scale: 0.42, jitter: [4, 0, 0]}
          - {use: dead_bay, at: [26, 36], scale: 0.343, inks: {plate: plate*0.6}}
          - {use: dead_bay, at: [26, 36], scale: 0.49, inks: {plate: plate*0.7}}
          - {use: dead_bay, at: [26, 36], scale: 0.7, inks: {plate: plate*0.85}}
          - {use: dead_bay, at: [26, 36], scale: 1, inks: {plate: plate*1}}
          - {use: dead_bay, at: [26, 36], scale: 1.43, inks: {plate: plate*1}}
          - {use: dead_bay, at: [26, 36], scale: 2.04, inks: {plate: plate*0.9}}
          - {use: dead_bay, at: [26, 36], scale: 2.92, inks: {plate: plate*0.75}}
          - {use: dead_bay, at: [26, 36], scale: 4.16, inks: {plate: plate*0.55}}
          - {use: white_down|white_down|nothing, at: [-90, 2], repeat: [8, 32, 0], jitter: [10, 2, 0.4]}
          - {use: beacon, at: [26, 14], scale: 0.8}
          - {use: beacon, at: [-74, 16], scale: 1.3, jitter: [0, 4, 0]}
          - {use: loose_cable|cable, at: [-44, 0], repeat: [5, 38, 0], jitter: [14, 0, 0.4]}
          - {shape: "0,0 22,-1 31,20 11,25", at: [70, 0], ink: [gun*0.6, plate*0.8], jitter: [14, 0, 0.1]}
          - {use: freight_case|gas_bottle, at: [-32, 70], turn: -16, jitter: [6, 0, 0]}
          - {shape: "-6,65 130,28 130,74", ink: frost, alpha: [0.36, 0.1, 0], across: true, soft: 1.6, lit: self}
          - {line: "-13,66.4 -6,65", ink: hazard, width: 2.2}
          - {oval: [-5.6, 65, 0.7, 1.4], ink: tube, lit: self}
          - {mist: [26, 56, 90, 12], ink: alarm, alpha: 0.2}
          - {glow: [26, 38, 64], ink: alarm, power: 0.7}
          - {glow: [106, 50, 58], ink: frost, power: 0.7}

      cryo_bay:
        gloom: "#324a6c"
        daylight: 0.16
        motion: [mist, motes]
        ambience: cold_store
        floor: [-20, 56, 70]
        stature: 34
        layers:
          - {box: [-204, -2, 408, 56], ink: [gun*0.4, gun], texture: blocks, grain: [18, 10], bite: 0.3}
          - {box: [-204, 52, 408, 50], ink: [plate*0.5, plate*0.9], texture: boards, grain: [8, 9], bite: 0.2}
          - {use: hatch, at: [0, 52], scale: 0.5}
          - {line: "-66,54 -66,22 -40,8 40,8 66,22 66,54", ink: plate*0.55, width: 3}
          - {line: "-128,62 -128,12 -90,-3 / 128,62 128,12 90,-3", ink: plate*0.55, width: 5}
          - {line: "10,53 44,90", ink: ice*0.7, width: 0.6, lit: self, mirror: true}
          - {use: monitor, at: [0, 18], scale: 0.75}
          - {use: sleeper_pod, at: [21, 54], scale: 0.46, mirror: true}
          - {use: sleeper_pod, at: [37, 57], scale: 0.58, mirror: true}
          - {use: sleeper_pod, at: [57, 61], scale: 0.73, mirror: true}
          - {use: sleeper_pod, at: [-82, 65], scale: 0.9}
          - {use: sleeper_pod, at: [114, 70], scale: 1.1, mirror: true}
          - {use: open_pod, at: [80, 65], scale: 0.9}
          - {use: sleeper_pod, at: [154, 77], scale: 1.34, mirror: true}
          - {use: spike, at: [-190, 0], scale: 0.3, repeat: [42, 9.4, 0], jitter: [4, 0, 0.7], inks: {rock: frost}}
          - {mist: [0, 66, 220, 13], ink: frost, alpha: 0.5}
          - {glow: [0, 52, 70], ink: frost, power: 0.4}

      command_deck:
        gloom: "#364860"
        daylight: 0.2
        motion: [motes]
        ambience: instruments
        floor: [50, 135, 72]
        stature: 36
        layers:
          - {use: starfield}
          - {use: giant, at: [-62, 52], scale: 1.15, turn: 32, jitter: [14, 2, 0.1]}
          - {use: research_ring, at: [20, 28], scale: 0.52, turn: -12, jitter: [4, 1, 0.06]}
          - {shape: "0,-2 204,-2 204,102 0,102 0,48 92,48 126,38 110,10 0,10", ink: [gun*0.7, plate*0.6, gun*0.8], mirror: true, texture: blocks, grain: [24, 11], bite: 0.2}
          - {line: "0,48 92,48 126,38 110,10 0,10 / 58,10 66,48", ink: plate*0.8, width: 2.8, mirror: true}
          - {shape: "-74,-2 74,-2 64,12 -64,12", ink: [gun*0.5, gun*1.3]}
          - {use: telltale, at: [-60, 3], repeat: [41, 3, 0]}
          - {use: telltale, at: [-57, 7], repeat: [20, 6, 0]}
          - {use: monitor, at: [143, 22], turn: -7, mirror: true, repeat: [2, 3, 18], inks: {readout: phosphor|phosphor|amber}}
          - {use: decking, at: [0, 2]}
          - {shape: "-112,48 112,48 126,58 120,66 -120,66 -126,58", ink: [plate*0.75, gun*0.9, gun*0.4]}
          - {line: "-126,58 126,58", ink: plate*0.8, width: 0.7}
          - {use: monitor, at: [22, 49], scale: 0.8, mirror: true, repeat: [2, 19, 0]}
          - {use: monitor, at: [84, 48], scale: 0.85, turn: -4, mirror: true, inks: {readout: phosphor|amber|alarm}}
          - {use: telltale, at: [-112, 56], repeat: [70, 3.2, 0]}
          - {use: tin_mug, at: [60, 54]}
          - {use: flight_seat, at: [-62, 80], repeat: [2, 62, 0], scale: 1.05}
          - {use: beacon, at: [96, 3]}
          - {glow: [0, 40, 130], ink: planet, power: 0.45}
          - {use: buttresses}

      medbay:
        gloom: "#364e58"
        daylight: 0.3
        motion: [motes]
        ambience: ward
        floor: [30, 105, 71]
        stature: 36
        layers:
          - {use: compartment, inks: {plate: "#a8c4c4", livery: "#389888"}}
          - {box: [-146, 18, 46, 28], ink: enamel*0.85}
          - {box: [-144, 20, 42, 24], ink: gun}
          - {use: flasks|tins, at: [-137, 30], repeat: [3, 14, 0]}
          - {use: flasks|carton|nothing, at: [-137, 43], repeat: [3, 14, 0]}
          - {line: "-144,30.6 -102,30.6 / -123,20 -123,44", ink: enamel}
          - {glow: [-123, 28, 40], ink: frost, power: 0.6}
          - {use: lab_bench, at: [-122, 67]}
          - {box: [-91, 18, 34, 22], ink: gun*0.7}
          - {box: [-89.4, 19.6, 14.6, 18.8], ink: [ice*0.4, ice*0.2], lit: self, repeat: [2, 16.2, 0]}
          - {line: "0,0 ~5,-1.4 5,2", at: [-82, 24], ink: frost, width: 0.6, lit: self, repeat: [5, 0, 2.3]}
          - {line: "0,0 ~-5,-1.4 -5,2 / 0,-3 0,3", at: [-82, 24], ink: frost, width: 0.6, lit: self, repeat: [5, 0, 2.3]}
          - {shape: "-69,35 -69,32 ~-73,28 ~-71,22 ~-61,22 ~-59,28 -63,32 -63,35", ink: frost*0.8, lit: self}
          - {shape: "-65.3,35.3 ~-63.5,29.8 ~-68.7,26.9 -66,24 ~-69.3,27.1 ~-64.5,30.2 -66.7,34.7 / -65.7,30.4 ~-62.8,28.1 -63,25 ~-63.2,27.9 -66.3,29.6", ink: void, lit: self}
          - {line: [-22, 50, 15, 20], ink: [enamel*1.1, enamel*0.5], width: 6}
          - {line: [-22, 50, 12, 17], ink: phosphor*0.7, width: 0.6, lit: self}
          - {use: sickbed, at: [-10, 72], scale: 1.2}
          - {use: drip_stand, at: [-52, 71]}
          - {shape: "-9,22 13,22 32,56 -34,56", ink: tube, alpha: [0.24, 0.1, 0], soft: 2.4, lit: self}
          - {line: "26,0 30,11 10,13 2,18", ink: enamel*0.8, width: 2}
          - {shape: "-13,22 ~-10,14 2,15 ~14,14 17,22", ink: [enamel, plate*0.7]}
          - {oval: [-6, 22, 3.4, 1.2], ink: tube, lit: self, repeat: [3, 8, 0]}
          - {glow: [0, 42, 70], ink: "#d8fff4", power: 0.8}
          - {use: monitor, at: [46, 28]}
          - {oval: [78, 27, 7], ink: enamel}
          - {line: "78,22 78,32 / 73,27 83,27", ink: "#289870", width: 3.2}
          - {box: [102, 14, 56, 48], ink: [bloom*0.14, bloom*0.38, bloom*0.2], texture: mottle, grain: [2.2, 90], bite: 0.5, lit: self}
          - {shape: "122,62 123,38 128,35 ~123,27 130,25 ~138,27 133,35 139,39 140,62", ink: void, alpha: 0.6, soft: 2, lit: self, jitter: [8, 0, 0]}
          - {line: "98,13.4 164,13.4", ink: enamel}
          - {glow: [100, 44, 60], ink: bloom, power: 0.25}
          - {use: buttresses}

      hydroponics:
        gloom: "#465664"
        daylight: 0.3
        motion: [drips, motes]
        ambience: garden
        floor: [14, 80, 71]
        stature: 34
        layers:
          - {box: [-204, -2, 408, 58], ink: [gun*0.5, "#507870"], texture: blocks, grain: [14, 12], bite: 0.2}
          - {box: [-204, 54, 408, 48], ink: [plate*0.55, plate*0.7], texture: boards, grain: [8, 9], bite: 0.25}
          - {arch: [-30, 6, 60, 48], ink: ["#6c9c88", "#204038"], lit: sky}
          - {spokes: [0, 30, 180, 360], at: [0, 36], count: 7, width: 0.7, ink: gun}
          - {line: "-30,54 -30,36 -29,28.2 -26,21 -21.2,14.8 -15,10 -7.8,7 0,6 7.8,7 15,10 21.2,14.8 26,21 29,28.2 30,36 30,54", ink: plate*0.7, width: 2}
          - {shape: "2.2,55.6 ~-0.4,44.2 ~3.9,34.1 0,22 ~2.1,33.9 ~-3.6,43.8 -2.2,56.4 / 0.6,41.2 ~-7.5,35.7 -12,26 ~-8.5,36.3 -0.6,42.8 / 1.4,38.9 ~9.4,34.4 12,26 ~8.6,33.6 0.6,37.1", ink: bark*0.8}
          - {foliage: [0, 26, 19, 10], ink: sprout*1.1, count: 190, width: 1.9}
          - {oval: [0, 27, 0.9], ink: amber, repeat: [9, 0, 0], jitter: [14, 6, 0.1]}
          - {shape: "-13,53 13,53 11,59 -11,59", ink: [enamel*0.8, plate*0.5], across: true}
          - {use: grow_rack, at: [42, 57], scale: 0.58, mirror: true}
          - {use: grow_rack, at: [75, 63], scale: 0.82, mirror: true}
          - {use: grow_rack, at: [126, 72], scale: 1.18, mirror: true}
          - {box: [-204, 0, 408, 3.4], ink: [plate*0.7, gun*0.4]}
          - {use: creeper, at: [30, 2], mirror: true, repeat: [7, 23, 0], jitter: [9, 0, 0.5]}
          - {use: gas_bottle|freight_case, at: [-44, 70], scale: 0.7}
          - {mist: [0, 56, 130, 12], ink: bloom, alpha: 0.24}
          - {glow: [0, 26, 66], ink: "#f0ffd0", lit: sky, power: 0.7}
          - {foliage: [180, 62, 20, 28], ink: sprout*0.4, count: 70, width: 5, mirror: true}

      engine_room:
        gloom: "#3a465c"
        daylight: 0.14
        motion: [sparks, mist]
        ambience: engines
        floor: [30, 125, 69]
        stature: 28
        layers:
          - {box: [-204, -2, 408, 104], ink: gun, texture: blocks, grain: [22, 14], bite: 0.35}
          - {box: [-2, -2, 4, 70], at: [-196, 0], ink: [gun*0.5, plate*0.7, gun*0.4], across: true, repeat: [30, 13.4, 0], jitter: [4, 0, 0]}
          - {use: girder, at: [0, 6]}
          - {box: [-204, 27, 408, 12], ink: [gun*0.5, plate*1.1, plate*0.5, gun*0.3]}
          - {box: [0, 25.6, 3, 14.8], at: [-192, 0], ink: [gun, plate*1.2, gun*0.5], repeat: [18, 22, 0]}
          - {box: [-204, 47, 408, 3], ink: [livery, livery*0.4]}
          - {oval: [-10, 34, 48], ink: black, alpha: 0.7, soft: 5}
          - {spokes: [30, 46, 0, 360], at: [-10, 34], count: 16, width: 8, ink: plate*0.8|plate*0.65}
          - {line: [-10, 34, 37], ink: gun*0.8, width: 3}
          - {line: [-10, 34, 28], ink: [plate*1.1, plate*0.6], width: 8, texture: mottle, grain: [5, 5], bite: 0.25}
          - {spokes: [26.4, 29.6, 0, 360], at: [-10, 34], count: 24, width: 1, ink: amber*0.9|amber*0.5|gun, lit: self}
          - {oval: [-10, 34, 23], ink: "#081c30", lit: self}
          - {oval: [-10, 34, 17], ink: "#1c6098", soft: 5, lit: self}
          - {oval: [-10, 34, 6], ink: "#a8e4ff", soft: 4, lit: self}
          - {spokes: [12, 24, 0, 360], at: [-10, 34], count: 12, width: 1.7, ink: gun*0.4}
          - {line: [-10, 34, 12], ink: gun*0.4, width: 1.2}
          - {use: bellows, at: [-78, 64], repeat: [3, -37, 0], jitter: [0, 0, 0.12]}
          - {use: exchanger, at: [104, 66], repeat: [2, 42, 0], jitter: [3, 0, 0.1]}
          - {use: monitor, at: [62, 44], scale: 0.8}
          - {line: "-204,55 204,55 / -204,61 204,61", ink: hazard*0.7, width: 0.8}
          - {box: [0, 55, 0.9, 12], at: [-198, 0], ink: hazard*0.6, repeat: [23, 18, 0]}
          - {use: decking, at: [0, 4]}
          - {use: chevrons, at: [-180, 65], repeat: [10, 40, 0]}
          - {use: chain, at: [48, -6], scale: 0.8, jitter: [6, 6, 0]}
          - {use: beacon, at: [126, 14]}
          - {mist: [-70, 44, 34, 22], ink: enamel, alpha: 0.35, jitter: [14, 6, 0]}
          - {glow: [-10, 34, 90], ink: ice, power: 0.8}
          - {glow: [84, 40, 80], ink: amber, power: 0.6}
          - {glow: [-104, 30, 80], ink: amber, power: 0.8}
          - {use: buttresses}

      cargo_hold:
        gloom: "#3a4e70"
        daylight: 0.2
        motion: [mist, motes]
        ambience: cold_store
        floor: [14, 92, 70]
        stature: 20
        layers:
          - {box: [-204, -2, 408, 62], ink: [gun*0.3, gun], texture: blocks, grain: [12, 22], bite: 0.3}
          - {line: "0,60 0,18 12,0", at: [20, 0], ink: gun*1.3, width: 2.6, mirror: true, repeat: [6, 34, 0]}
          - {box: [-204, 57, 408, 45], ink: [plate*0.5, plate*0.8], texture: boards, grain: [10, 10], bite: 0.22}
          - {use: hatch, at: [62, 57], scale: 0.62, stretch: 1.7}
          - {use: ice_stack, at: [-150, 57], scale: 0.42, repeat: [5, 42, 0], inks: {ice: ice*0.5, tube: ice*0.7, livery: gun}}
          - {use: ice_stack, at: [112, 59], scale: 0.55, inks: {ice: ice*0.65, tube: frost*0.8}}
          - {use: girder, at: [0, 1], inks: {gun: hazard*0.55}}
          - {use: ice_stack, at: [-128, 70], scale: 0.95}
          - {use: ice_stack, at: [160, 72], scale: 0.95}
          - {box: [-38, 6, 20, 5], ink: hazard*0.8}
          - {line: "-28,10 -28,17 / -54,26 -28,16 -2,26", ink: plate, width: 0.8}
          - {use: ice_block, at: [-28, 61], scale: 1.25}
          - {oval: [-28, 42, 20, 13], ink: ice*0.6, alpha: 0.6, soft: 5, lit: self}
          - {shape: "-35,40 ~-34,31 -26,33 ~-19,37 -24,43 ~-30,47 / -30.7,40.1 ~-41.3,45.3 ~-36.8,52.7 -44,55 ~-35.2,53.3 ~-38.7,46.7 -29.3,43.9 / -27.6,42.7 ~-22.5,51.8 -14,49 ~-21.5,50.2 -24.4,41.3 / -24.2,38.5 ~-15.5,38.7 -15,30 ~-16.5,37.3 -23.8,35.5", ink: "#101c38", alpha: 0.75, soft: 1.3}
          - {oval: [-28, 69, 30, 2], ink: black, alpha: 0.5, soft: 2}
          - {use: floodlight, at: [-70, 10], repeat: [2, 112, 0]}
          - {use: freight_case, at: [100, 68], scale: 0.6, repeat: [2, -6, 4], jitter: [3, 0, 0]}
          - {use: chain, at: [84, 0], scale: 0.6, repeat: [2, -76, 0], jitter: [6, 5, 0.2]}
          - {use: beacon, at: [62, 22], scale: 0.6}
          - {mist: [0, 64, 230, 11], ink: frost, alpha: 0.4}
          - {glow: [-28, 40, 60], ink: ice, power: 0.55}
          - {glow: [-130, 36, 60], ink: ice, power: 0.35}

      airlock:
        gloom: "#3a485c"
        daylight: 0.24
        motion: [mist]
        ambience: lock
        floor: [30, 110, 71]
        stature: 36
        layers:
          - {use: compartment}
          - {shape: "-38,-4 38,-4 52,10 52,54 38,68 -38,68 -52,54 -52,10", ink: [gun*1.3, gun*0.8], texture: mottle, grain: [8, 8], bite: 0.25}
          - {line: [0, 35, 33], ink: hazard, width: 5, texture: mottle, grain: [4, 4], bite: 0.35}
          - {spokes: [30.5, 35.5, 0, 360], at: [0, 35], count: 22, width: 4.6, ink: black*2}
          - {oval: [0, 35, 30], ink: black}
          - {oval: [0, 35, 28.6], ink: [plate*1.25, plate*0.65], texture: mottle, grain: [6, 12], bite: 0.2}
          - {line: [0, 35, 22], ink: plate*0.5, width: 0.7}
          - {spokes: [14, 31, 0, 360], at: [0, 35.7], count: 6, width: 5, ink: gun*0.6}
          - {spokes: [14, 31, 0, 360], at: [0, 35], count: 6, width: 3.2, ink: enamel*0.8}
          - {use: porthole, at: [0, 35], scale: 1.05}
          - {shape: "-2,4 -2.6,0 -4.4,-2 -3.6,-2.6 -2,-1.2 -2.6,-5.4 -1.6,-5.4 -0.8,-2 -0.4,-6.4 0.6,-6.4 0.6,-2 1.8,-5.6 2.6,-5.2 1.8,-1.4 3.4,-3.4 4,-2.8 2.4,1 1.6,4", at: [-4, 35], ink: frost*0.7|void, alpha: 0.45, soft: 0.3, lit: self, scale: 0.9}
          - {use: beacon, at: [42, 13], mirror: true}
          - {use: gauge, at: [-43, 34], repeat: [2, 0, 8]}
          - {use: monitor, at: [44, 38], scale: 0.55}
          - {use: worn_niche, at: [-74, 66], repeat: [3, -32, 0]}
          - {use: suit_niche, at: [78, 66]}
          - {use: worn_niche|suit_niche, at: [110, 66]}
          - {use: gas_bottle, at: [134, 66], repeat: [3, 7.4, 0]}
          - {use: chevrons, at: [-20, 67], repeat: [2, 40, 0]}
          - {mist: [0, 64, 70, 9], ink: frost, alpha: 0.4}
          - {glow: [0, 26, 60], ink: tube, lit: sky, power: 0.45}
          - {glow: [84, 50, 56], ink: frost, power: 0.35}
          - {use: buttresses}

      hull:
        gloom: "#5a7294"
        daylight: 0.14
        motion: [stars]
        ambience: suit
        floor: [20, 110, 69]
        stature: 20
        layers:
          - {use: starfield}
          - {use: giant, at: [-78, 62], scale: 1.4, turn: 48, jitter: [16, 2, 0.08], inks: {planet: "planet|planet|#58a8b0"}}
          - {oval: [-150, 13, 1.2], ink: star, lit: self}
          - {line: "-166,13 -134,13 / -150,8 -150,18", ink: frost, width: 0.3, alpha: 0.6, lit: self}
          - {glow: [-150, 13, 22], ink: tube, power: 1.6}
          - {line: "66,34 75,64", ink: [plate*0.6, plate], width: 4.4, texture: blocks, grain: [20, 2]}
          - {use: research_ring, at: [62, 25], scale: 1.02, turn: -11, jitter: [1, 1, 0.05]}
          - {shape: "-204,68 ~0,50 204,64 204,102 -204,102", ink: [plate*1.1, plate*0.5], texture: boards, grain: [15, 14], bite: 0.3}
          - {line: "-204,68 ~0,50 204,64", ink: [frost*0.9, frost*0.5, frost*0.2], across: true, width: 0.6, lit: self}
          - {line: "-204,73 ~0,54 204,69 / -204,81 ~0,61 204,77 / -204,94 ~0,73 204,90", ink: gun*0.7, width: 0.5}
          - {shape: "-9,0 -6,-5 7,-5 10,0", at: [-40, 61], ink: [plate*1.3, gun*0.6], across: true, repeat: [4, 52, 0.4], jitter: [14, 1, 0.4]}
          - {line: "140,66 143,14 / 149,66 145,14 / 140,60 148,52 141,44 147,36 142,28 146,20 / 144,14 144,4 / 138,20 151,20", ink: plate*1.1, width: 0.8}
          - {use: beacon, at: [144, 6], turn: 180, scale: 0.7}
          - {line: "-30,62 -24,46 -18,62", ink: gun*1.2, width: 1.6}
          - {shape: "-14,0 14,0 ~10,9 0,9 ~-10,9", at: [-27, 40], turn: -32, ink: [enamel*1.1, gun], across: true}
          - {oval: [0, 0, 14, 3], at: [-27, 40], turn: -32, ink: [plate*0.8, enamel*1.3], across: true}
          - {line: "-10,0 0,-11 10,0 / 0,0 0,-11", at: [-27, 40], turn: -32, ink: enamel, width: 0.4}
          - {line: "8,68 ~-6,52 ~14,44 ~2,36 8,30", ink: hazard*1.2, width: 0.5}
          - {line: [8.6, 28.8, 1, 1.4], ink: enamel, width: 0.5}
          - {oval: [0, 0, 0.9, 0.5], at: [-10, 66], ink: phosphor, lit: self, repeat: [8, 19, 0.3]}
          - {glow: [30, 62, 90], ink: frost, power: 0.4}

      crew_cabin:
        gloom: "#3a465c"
        daylight: 0.24
        motion: [motes]
        ambience: hum
        floor: [44, 118, 71]
        stature: 38
        layers:
          - {use: compartment, inks: {plate: "#98a09c|#8c9cb0|#a09890"}}
          - {shape: "-107,10 -25,10 -20,15 -20,62 -25,67 -107,67 -112,62 -112,15", ink: [enamel*0.7, plate*0.55]}
          - {shape: "-104,13 -28,13 -24,17 -24,30 -28,34 -104,34 -108,30 -108,17 / -104,37 -28,37 -24,41 -24,56 -28,60 -104,60 -108,56 -108,41", ink: [gun*0.5, gun*1.4], texture: blocks, grain: [12, 8], bite: 0.2}
          - {shape: "-105,30 -27,30 -26,31 -26,33 -27,34 -105,34 -106,33 -106,31 / -105,55 -27,55 -26,56 -26,59 -27,60 -105,60 -106,59 -106,56", ink: enamel*0.85}
          - {oval: [-35, 53.6, 8, 2.8], ink: enamel}
          - {shape: "-105,55 ~-92,48 ~-78,53 ~-62,48 -48,55 -50,66 ~-62,62 ~-78,68 -92,61 -105,61", ink: [livery|blue*1.3|green*1.2, gun], texture: mottle, grain: [4, 10], bite: 0.3}
          - {box: [-108, 13, 52, 21], ink: [blue|green|livery*0.7, gun], texture: mottle, grain: [2, 60], bite: 0.55}
          - {use: snapshot, at: [-74, 40], repeat: [5, 6.4, 0], jitter: [1, 1.6, 0.15], turn: -6}
          - {use: ships_cat|carton|nothing, at: [-42, 30], scale: 0.8}
          - {box: [-34, 39, 6, 1.4], ink: "#ffe0b0", lit: self}
          - {glow: [-38, 44, 56], ink: amber, power: 1.05}
          - {line: "-118,12 -118,66 / -126,12 -126,66", ink: plate, width: 1}
          - {box: [-126, 18, 8, 0.9], ink: plate, repeat: [6, 0, 8]}
          - {use: porthole, at: [4, 29], scale: 1.15}
          - {use: lab_bench, at: [18, 67], stretch: 0.95, inks: {enamel: plate}}
          - {use: monitor, at: [34, 41.6], scale: 0.9}
          - {use: tin_mug, at: [18, 49]}
          - {foliage: [-4, 43, 3, 2.6], ink: sprout|olive, count: 16, width: 1}
          - {box: [-6.4, 45.4, 4.4, 3.6], ink: livery}
          - {use: seat, at: [14, 76], jitter: [6, 0, 0]}
          - {use: locker, at: [62, 63], repeat: [3, 13, 0], scale: 1.08}
          - {use: hatch, at: [122, 62]}
          - {use: strip, at: [84, 11], scale: 0.9}
          - {use: buttresses}

      laboratory:
        gloom: "#324654"
        daylight: 0.2
        motion: [motes]
        ambience: tanks
        floor: [56, 130, 71]
        stature: 35
        layers:
          - {use: compartment, inks: {plate: "#94a8b0", livery: "#40789c"}}
          - {box: [-148, 17, 50, 25], ink: enamel*0.9}
          - {line: [0, 0, 7, 3], at: [-134, 28], ink: blue, width: 0.5}
          - {line: [0, 0, 1], at: [-130, 30.4], scale: 2.4, ink: red, width: 0.3}
          - {line: "0,0 ~2,-1.4 ~4,1 ~6,-1.4 ~8,1 12,0", at: [-120, 22], ink: gun, width: 0.35, repeat: [5, 0, 3.8], jitter: [1, 0, 0.4]}
          - {use: lab_bench, at: [-120, 68]}
          - {use: microscope, at: [-104, 50]}
          - {use: flasks, at: [-140, 50], repeat: [3, 11, 0], jitter: [2, 0, 0.2]}
          - {use: strip, at: [-122, 11], scale: 0.8}
          - {use: specimen_tank, at: [-66, 65], scale: 0.86, repeat: [2, 28, 0]}
          - {use: burst_tank, at: [42, 65], scale: 0.86}
          - {use: specimen_tank, at: [2, 70], scale: 1.2, stretch: 1.25}
          - {use: chevrons, at: [2, 67], scale: 0.9}
          - {use: monitor, at: [86, 25], repeat: [3, 21, 0], inks: {readout: phosphor|frost|amber}}
          - {use: lab_bench, at: [108, 65], stretch: 1.2}
          - {use: flasks|microscope|carton|flasks, at: [84, 47], repeat: [4, 16, 0], jitter: [3, 0, 0.1]}
          - {use: floodlight, at: [66, 13], repeat: [2, -154, 0], scale: 0.9}
          - {use: beacon, at: [146, 16]}
          - {use: cable, at: [-30, 2], repeat: [2, 66, 0], jitter: [8, 0, 0.2]}
          - {use: buttresses}

      vent_shaft:
        gloom: "#36465c"
        daylight: 0.06
        motion: [dust]
        ambience: ducts
        floor: [14, 66, 71]
        stature: 34
        layers:
          - {box: [-204, -2, 408, 104], ink: gun*0.6}
          - {oval: [10, 35, 22], ink: [frost*0.95, ice*0.55], lit: self}
          - {shape: "0,0 20.7,3.6 19.9,6.7 18.7,9.6 17,12.3 / 0,0 12,17.2 9.3,18.8 6.4,20 3.3,20.7 / 0,0 -3.6,20.7 -6.7,19.9 -9.6,18.7 -12.3,17 / 0,0 -17.2,12 -18.8,9.3 -20,6.4 -20.7,3.3 / 0,0 -20.7,-3.6 -19.9,-6.7 -18.7,-9.6 -17,-12.3 / 0,0 -12,-17.2 -9.3,-18.8 -6.4,-20 -3.3,-20.7 / 0,0 3.6,-20.7 6.7,-19.9 9.6,-18.7 12.3,-17 / 0,0 17.2,-12 18.8,-9.3 20,-6.4 20.7,-3.3", at: [10, 35], ink: gun*0.25}
          - {oval: [10, 35, 4.6], ink: gun*0.5}
          - {line: [10, 35, 14], ink: gun*0.3, width: 0.4}
          - {line: [10, 35, 22], ink: plate*0.7, width: 2.4}
          - {use: duct_length, at: [10, 36], scale: 1, inks: {plate: plate*1}}
          - {use: duct_length, at: [10, 36], scale: 1.43, inks: {plate: plate*0.95}}
          - {use: duct_length, at: [10, 36], scale: 2.04, inks: {plate: plate*0.85}}
          - {use: duct_length, at: [10, 36], scale: 2.92, inks: {plate: plate*0.7}}
          - {use: duct_length, at: [10, 36], scale: 4.16, inks: {plate: plate*0.5}}
          - {shape: "8.6,11 2.9,13.7 24.9,117.4 73.9,94.6 / -7.8,11.6 -12.1,7 -103.9,60 -67.1,99.5 / -13.5,-3.9 -10.4,-9.4 -89.2,-80.3 -115.4,-33.1 / -0.5,-14 5.7,-12.8 48.8,-109.6 -4.2,-119.9 / 13.2,-4.8 13.9,1.5 119.3,12.5 112.8,-41", at: [10, 35], ink: ice, alpha: 0.075, soft: 3, lit: self}
          - {shape: "-128,14 -102,19 -102,47 -128,50", ink: alarm*0.6|amber*0.6|phosphor*0.4, lit: self}
          - {line: "-129,17 -101,21.4", ink: gun*0.5, width: 2.4, repeat: [7, 0, 4.6]}
          - {line: "-128,14 -102,19 -102,50 -128,51 -128,14", ink: plate*0.7, width: 1.8}
          - {use: loose_cable|cable, at: [-60, -2], repeat: [3, 78, 0], jitter: [16, 0, 0.3]}
          - {use: root|nothing, at: [126, -4], jitter: [16, 0, 0.2]}
          - {glow: [-112, 34, 54], ink: amber, power: 0.45}
          - {glow: [10, 38, 190], ink: ice, power: 1.05}

      observation:
        gloom: "#364a64"
        daylight: 0.12
        motion: [stars]
        ambience: dead_air
        floor: [36, 125, 71]
        stature: 30
        layers:
          - {use: starfield}
          - {use: ringed_giant, at: [0, 31], scale: 0.72, turn: 12, jitter: [14, 1, 0.08]}
          - {use: freighter, at: [96, 24], scale: 0.62, turn: -9, jitter: [1, 3, 0]}
          - {use: giant, at: [-96, 36], scale: 0.05, jitter: [10, 6, 0.3], inks: {planet: frost*0.8}}
          - {line: "66,62 ~76,20 48,-4 / 118,62 ~132,20 98,-4", ink: [gun, plate*0.7], width: 2.8, mirror: true}
          - {shape: "204,-2 128,-2 ~172,20 158,64 204,64", ink: [gun*0.6, gun*1.2], mirror: true, texture: blocks, grain: [14, 12], bite: 0.2}
          - {shape: "-204,-2 204,-2 204,14 ~0,-10 -204,14", ink: gun*0.7}
          - {use: decking}
          - {oval: [-8, 69, 46, 5], ink: planet, alpha: 0.3, soft: 5, lit: self}
          - {box: [-204, 59, 408, 4], ink: [plate, gun*0.6]}
          - {box: [0, 60.6, 4, 0.6], at: [-160, 0], ink: phosphor*0.7, lit: self, repeat: [21, 16, 0]}
          - {line: "-160,51 160,51", ink: plate*0.9, width: 0.9}
          - {box: [0, 51, 0.8, 9], at: [-144, 0], ink: plate*0.6, repeat: [13, 24, 0]}
          - {line: "-96,68 -90,50 -84,68 / -90,50 -90,68", ink: plate*0.9, width: 0.9}
          - {shape: "-100,51 -79,39 -76.6,44 -99,53", ink: [enamel, gun]}
          - {shape: "-44,62 6,62 8,66 -46,66 / -40,66 -37,66 -37,72 -40,72 / -1,66 2,66 2,72 -1,72", ink: [livery*0.6, gun*0.4]}
          - {use: tin_mug|ships_cat, at: [-6, 62], scale: 0.9}
          - {use: beacon, at: [160, 22], scale: 0.7}
          - {glow: [0, 52, 150], ink: planet, power: 0.7}

      growth:
        gloom: "#3a4260"
        daylight: 0.04
        motion: [motes, drips]
        ambience: breathing
        floor: [34, 100, 71]
        stature: 34
        layers:
          - {box: [-204, -2, 408, 104], ink: gun*0.3}
          - {use: dead_bay, at: [0, 36], scale: 0.7, inks: {plate: plate*0.5}}
          - {use: dead_bay, at: [0, 36], scale: 1, inks: {plate: plate*0.6}}
          - {use: dead_bay, at: [0, 36], scale: 1.43, inks: {plate: plate*0.7}}
          - {use: dead_bay, at: [0, 36], scale: 2.04, inks: {plate: plate*0.7}}
          - {use: dead_bay, at: [0, 36], scale: 2.92, inks: {plate: plate*0.6}}
          - {use: dead_bay, at: [0, 36], scale: 4.16, inks: {plate: plate*0.5}}
          - {oval: [0, 36, 54, 40], ink: flesh*0.3, rough: 2.4, texture: mottle, grain: [4, 4], bite: 0.6}
          - {use: root, at: [3, 28], turn: -160, scale: 0.8, stretch: 1.3, mirror: true, jitter: [2, 2, 0.25]}
          - {use: root, at: [6, 30], turn: -130, scale: 1.2, stretch: 1.3, mirror: true, jitter: [2, 2, 0.25]}
          - {use: root, at: [8, 33], turn: -108, scale: 1.9, stretch: 1.3, mirror: true, jitter: [2, 2, 0.25]}
          - {use: root, at: [8, 38], turn: -88, scale: 2.3, stretch: 1.3, mirror: true, jitter: [2, 2, 0.25]}
          - {use: root, at: [6, 42], turn: -68, scale: 1.6, stretch: 1.3, mirror: true, jitter: [2, 2, 0.25]}
          - {use: root, at: [4, 46], turn: -35, scale: 0.9, stretch: 1.3, mirror: true, jitter: [2, 2, 0.25]}
          - {foliage: [0, 36, 21, 22], ink: flesh*0.75, count: 80, width: 4}
          - {use: bulb, at: [0, 35], scale: 2.3, jitter: [2, 1, 0.1]}
          - {use: bulbs, at: [-34, 60], jitter: [6, 2, 0.2]}
          - {use: bulbs, at: [74, 14], turn: 170, mirror: true, jitter: [16, 2, 0.2]}
          - {use: white_down, at: [-170, 3], repeat: [18, 20, 0], scale: 1.4, jitter: [6, 4, 0.4]}
          - {use: pressure_suit, at: [-104, 68], turn: 9}
          - {use: root, at: [-120, 70], turn: -150, scale: 0.8, repeat: [2, 10, 4]}
          - {use: root, at: [-190, -4], repeat: [17, 24, 0], scale: 0.5, jitter: [10, 0, 0.6]}
          - {use: bulbs, at: [126, 58], scale: 1.3, jitter: [8, 3, 0.2]}
          - {use: root, at: [160, -10], scale: 1.9, mirror: true, jitter: [8, 0, 0.1], inks: {flesh: flesh*0.5}}
          - {oval: [0, 0, 24, 5], at: [-170, 73], ink: enamel, alpha: 0.8, soft: 4, repeat: [15, 24, 0], jitter: [6, 4, 0.3]}
          - {use: beacon, at: [-132, 20]}
          - {use: mote, at: [0, 36], repeat: [60, 0, 0], jitter: [170, 32, 0.5], inks: {shine: bloom*0.7}}
          - {mist: [0, 64, 190, 12], ink: bloom, alpha: 0.24}
          - {glow: [0, 36, 170], ink: "#90a8b0", power: 0.7}

      stores:
        gloom: "#3a485c"
        daylight: 0.26
        motion: [dust]
        ambience: hum
        floor: [46, 120, 71]
        stature: 35
        layers:
          - {use: compartment}
          - {box: [-44, 12, 88, 50], ink: gun*0.35}
          - {use: shelving, at: [13, 52], scale: 0.42, mirror: true, inks: {plate: plate*0.5, enamel: enamel*0.5}}
          - {box: [-44, 52, 88, 10], ink: [gun*0.5, plate*0.5]}
          - {use: shelving, at: [34, 58], scale: 0.7, stretch: 0.8, mirror: true}
          - {use: shelving, at: [-74, 66], repeat: [3, -51, 0]}
          - {use: shelving, at: [74, 64], scale: 0.96}
          - {use: gas_bottle, at: [106, 65], repeat: [3, 7.2, 0], scale: 1.1}
          - {use: case_stack, at: [146, 70], scale: 1.15}
          - {box: [100, 12, 70, 24], ink: plate*0.8, texture: mesh, grain: [3.4, 3.4], bite: 0.05}
          - {use: lab_bench, at: [-4, 70], stretch: 1.25, inks: {enamel: "#a0a080"}}
          - {use: chevrons, at: [-22, 62], scale: 0.87, repeat: [2, 35, 0]}
          - {use: monitor, at: [-26, 45.6], scale: 0.8}
          - {use: tins|carton, at: [18, 52]}
          - {use: ships_cat|tin_mug|tin_mug, at: [2, 52], scale: 0.9}
          - {line: "0,0 0,17", ink: black, width: 0.5}
          - {shape: "-5,21 5,21 30,56 -30,56", ink: amber, alpha: [0.2, 0.05, 0], soft: 2.4, lit: self}
          - {shape: "-2,16 2,16 7,21 -7,21", ink: green}
          - {oval: [0, 21, 5, 0.9], ink: "#ffe8c0", lit: self}
          - {glow: [0, 40, 66], ink: "#ffc888", power: 0.9}
          - {use: strip, at: [-100, 10], repeat: [2, 196, 0]}
          - {use: buttresses}
