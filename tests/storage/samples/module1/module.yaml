format: 1
id: starter
title: The Dark Light
extends: core
setting: A lighthouse on a bare rock, with a ship due by nightfall.
start: {hero: sailor, place: stair, opening: The sea has put you ashore under a light that is out.}

places:
  stair:
    name: Foot of the stair
    description: Salt has crusted the lowest steps. Somebody has been sleeping on the third.
    indoors: true
    exits: {gallery: {direction: up}}
  gallery:
    name: Gallery
    description: Wind pours over the rail. A gull's nest is wedged behind the lamp.
    exits: {stair: {direction: down}}
    features:
      nest: {name: gull's nest, aliases: [nest], description: Something glints in it., hides: [lens]}

items:
  lens: {name: lens, description: A thick disc of glass., category: keepsake}

quests:
  light: {title: The Dark Light, note: "Find the lens, and give it to Ansel."}

actors:
  sailor: {name: Ren, role: sailor, description: Soaked through., hp: 15, coins: 4}
  ansel:
    name: Ansel
    role: keeper
    description: He has not slept.
    pronouns: he
    place: stair
    persona:
      voice: hoarse, apologetic
      says:
        first: ["You came in the dark. That's my fault, and the lamp's."]
      topics:
        lamp:
          label: the lamp
          tags: [lamp, light, lens]
          say: A gull made off with the lens. It nests upstairs, and I can't abide heights.
          then: {open: [light]}
      wants:
        lens: {tell: The light sweeps out over the water., then: {finish: [light], coins: 5}}
