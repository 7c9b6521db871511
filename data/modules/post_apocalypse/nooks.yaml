# Small places that are there once somebody looks for them.
nooks:
  cellar:
    fits: [house, shop, inn, ruin]
    direction: "down"
    place:
      name: Shelter
      short: Shelter
      called: the shelter
      aliases: [cellar, basement, shelter]
      painting: bunker
      tags: [cellar]
      indoors: true
      description: >-
        Somebody followed the leaflet: two doors, leant against a wall and heaped with [books|cushions|bags of compost].
      glimpses:
        - The doors still lean.
      ambience:
        - The leaflet stirs on its nail.
      senses: ["The two doors [lean|sag]", "The air carries a smell of [mildew|old candles] and", "The leaflet [curls|moulders]", "Dust [trickles|sifts]"]
      features:
        tin:
          name: biscuit tin
          aliases: [tin]
          description: It was packed for fourteen days.
          loot: glovebox
    dressings:
      tally: The days are marked on the wall. There are a good many more than fourteen.
      game: A board game is set out, and it is still blue's turn.
  toilets:
    fits: [inn, street, shop]
    direction: "in"
    place:
      name: Toilets
      short: Toilets
      called: the toilets
      aliases: [toilets, toilet, washroom, bathroom]
      painting: sickbay
      tags: [privy]
      indoors: true
      description: >-
        A tiled shrine to the wasting of water. Children are brought here to be [shocked|told about the old days].
      glimpses:
        - The taps gleam. Someone comes in to polish them.
      ambience:
        - A hand drier sighs in its sleep.
      senses: ["The dry taps [glint|rust]", "The air smells of [limescale|dry drains] and", "The cracked tiles [glimmer|echo]", "The basins [gape|stand dry]"]
      features:
        cistern:
          name: cistern
          description: It is the first place that anyone hides anything.
          hides: [sump_water]
    dressings:
      rota: The cleaning rota has been signed every hour for sixty years.
      mirror: The mirror is whole, and you are older than you thought.
  trailer:
    fits: [road, yard]
    direction: "in"
    place:
      name: Trailer
      short: Trailer
      called: the trailer
      aliases: [trailer, container, lorry trailer]
      painting: garage
      tags: [storeroom]
      indoors: true
      description: Forty feet of stale shade, loaded to the roof with [left shoes|garden gnomes|party hats|printer ink].
      glimpses:
        - The doors groan, and the heat leans out.
      ambience:
        - The roof bangs as it warms.
      senses: ["The stacked cartons [slump|teeter]", "There is a smell of [stale cardboard|old rubber] and", "The metal sides [tick|boom softly]", "The dust [floats|hangs still]"]
      features:
        cab:
          name: cab
          description: The driver kept a few things behind the seat.
          loot: glovebox
    dressings:
      camp: Somebody has lived here, and dusted the cargo.
      map: A road atlas lies open, with most of the towns crossed out.
  roof:
    fits: [inn, house, workshop]
    direction: "up"
    place:
      name: Roof
      short: Roof
      called: the roof
      aliases: [roof, rooftop, lookout]
      painting: shanty
      tags: [rooftop]
      description: >-
        From up here you can see a great deal more of the same. Rows of [saucers|funnels|hubcaps] have been left out
        overnight, for dew.
      glimpses:
        - The wind has been waiting for you.
      ambience:
        - A dust devil crosses the distance, on business.
      senses: ["The wind [gusts|moans]", "Everything smells of [old tar|dust] and", "The dew catchers [rattle|glint]", "The wasteland [stretches|sprawls]"]
      features:
        vent:
          name: air vent
          aliases: [vent]
          description: A good place for something that you did not want to share.
          hides: [pads]
    dressings:
      help: HELP has been painted in huge letters, and later altered to HELLO.
      chair: A deckchair faces west, where weather used to come from.
  stall:
    fits: [centre]
    direction: "in"
    place:
      name: Back Stall
      short: Back Stall
      called: the back stall
      aliases: [black market, back stall, gun shop, pawnshop, chemist]
      painting: scrap_market
      tags: [shop]
      indoors: true
      staff: [trader]
      description: >-
        Behind a hanging tarpaulin, business is done in [whispers|mime], chiefly in the same things as outside.
      glimpses:
        - The tarpaulin drops behind you.
      ambience:
        - Somebody coughs a price.
      senses: ["The tarpaulin [flaps|bellies]", "The place smells of [canvas|lamp oil] and", "The goods [lie heaped|huddle]", "The trestle [wobbles|sags]"]
    dressings:
      dog: A three-legged dog checks your references.
      scales: There are two sets of scales, one for buying and one for selling.
