# Water is pumped, beans drink it, and everything else is dug out of the past. Stores are small and sources slow.
rules:
  world:
    seasons:
      autumn: null
      winter: null
      spring: null
      summer: null
      the Glare: {weather: [clear, clear, clear, clear, clear, dust, dust, fallout], regrowth: 100, fuel: 70}
      the Blow: {weather: [dust, dust, dust, clear, clear, overcast, fallout], regrowth: 90}
      the Grey: {weather: [overcast, overcast, fallout, fallout, dust, clear], regrowth: 70, fuel: 180}
      the Let-Up: {weather: [clear, clear, clear, overcast, dust], regrowth: 130}
    festivals:
      bank_holiday:
        name: Bank Holiday
        day: 9
        hours: [16, 22]
        doing: sitting in a line, not moving, in memory of the ancestors
        news: It is Bank Holiday. Everyone sits in a queue until dark, and then there are sandwiches.
      lights:
        name: Hazard Lights
        day: 68
        hours: [18, 23]
        doing: opening and shutting an orange lamp
        news: It is Hazard Lights. We blink a lamp for everyone who stopped here and went no further.
    goods:
      bean_cake: {keep: 320, feeds: true, spoils: 20}
      roach_skewer: {keep: 60, feeds: true, spoils: 30}
      pads: {keep: 0, feeds: true, spoils: 40}
      beans: {keep: 700, spoils: 1}
      water: {keep: 150, used: 12}
      fuel: {keep: 150, used: 8, fuel: true}
      scrap: {keep: 40, sold: 20}
      tools: {keep: 25, used: 2}
    works:
      bore: {name: water supply, room: 15, holds: 600, regrows: 45}
      plots: {name: bean plots, room: 40, holds: 4000, regrows: 130, seasonal: true}
      traps: {name: roach traps, room: 15, holds: 200, regrows: 20}
      deadfall: {name: dead timber, room: 15, holds: 3000, regrows: 20}
      tip: {name: diggings, room: 20, holds: 1200, regrows: 10}
      scrub: {name: cactus scrub, room: 50, holds: 120, regrows: 6, seasonal: true}
      kitchen: {name: kitchen, room: 15}
      bench: {name: workshop, room: 10}
      post: {name: marshals' post, room: 12}
      school: {name: classroom, room: 10}
      market: {name: market}
      canteen: {name: canteen, room: 10}
    aims:
      food: {name: food, cues: [food, beans, farming, growing, crops]}
      water: {name: water, cues: [water, pumping, pump]}
      salvage: {name: salvage, cues: [salvage, scrap, tools, fuel, metal]}
      safety: {name: patrols, cues: [patrols, patrol, safety, defence, guards, security]}
      study: {name: manuals, cues: [study, learning, school, manuals, books]}
      building: {name: repairs, cues: [building, repairs, mending]}
    plights:
      sick: {name: down with the dose}
    signals:
      cold: {name: fuel is short}
      no_iron: {name: good scrap is short}
      shortage: {percent: {food: 150}}
      siege: {percent: {food: 150, water: 200}}
      fair: {name: a convoy is in, percent: {arms: 70, physic: 70, goods: 170, valuable: 150}}
      thirst: {name: water is short, percent: {water: 300}}
      ashfall: {name: there has been fallout, percent: {physic: 200, shielding: 200}}
    journeys: {minutes_per_meal: 240, hunger_damage: 3, encounter_percent: 40, night_percent: 65}
    savings: 5
    band_percent: 15
    tasks:
      grow:
        label: Tend the beans
        doing: watering a bean with a teaspoon
        role: grower
        at: plots
        share: 22
        aim: food
        hours: [5, 15]
        skill: tend
        gathers: 12
        yields: {beans: 12}
        tool: tools
        wage: 3
        broken_by: [sick]
        verbs: [farm, tend the beans, water the beans, pick beans, work the plots, work the fields]
        tell:
          - You go down the rows with a dropper, and are introduced to each plant.
          - You wipe the dust from four thousand leaves, both sides.
      cook:
        label: Press bean cakes
        doing: leaning on a bean press
        role: kitchen hand
        at: kitchen
        share: 12
        aim: food
        minutes: 120
        skill: tend
        needs: {beans: 16}
        yields: {bean_cake: 16}
        wage: 3
        broken_by: [sick]
        verbs: [cook, bake, press bean cakes, make bean cakes, work in the kitchen]
        tell:
          - Beans go in at the top, and come out at the bottom with their spirit broken.
      trap:
        label: Empty the roach traps
        doing: listening to a trap before opening it
        role: trapper
        at: traps
        share: 8
        aim: food
        minutes: 120
        skill: tend
        gathers: 4
        yields: {roach_skewer: 4}
        wage: 3
        broken_by: [sick]
        verbs: [empty the roach traps, empty the traps, check the traps, trap roaches, catch roaches, go hunting]
        tell:
          - Most of them are dead, and you come to terms with the rest.
      pump:
        label: Walk the treadmill
        doing: walking uphill to nowhere
        role: pump hand
        at: bore
        share: 8
        aim: water
        minutes: 180
        gathers: 4
        yields: {water: 4}
        wage: 4
        broken_by: [sick]
        verbs: [walk the treadmill, work the treadmill, work the pump, pump water, draw water]
        tell:
          - You climb for three hours, and get off where you got on.
          - You sweat, by your own reckoning, a little more than you are paid.
      haul:
        label: Haul deadwood
        doing: dragging a grey trunk by a rope
        role: fuel hand
        at: deadfall
        share: 6
        aim: salvage
        minutes: 180
        gathers: 6
        yields: {fuel: 6}
        tool: tools
        wage: 3
        broken_by: [fallout, sick]
        verbs: [haul deadwood, chop wood, gather wood, cut wood, gather fuel, collect wood]
        tell:
          - There is no need for an axe. You lean on a tree until it remembers.
      dig:
        label: Dig for scrap
        doing: holding a clicker to a bedspring
        role: scrap digger
        at: tip
        share: 8
        aim: salvage
        minutes: 180
        skill: salvage
        gathers: 3
        yields: {scrap: 3}
        tool: tools
        wage: 4
        broken_by: [fallout, sick]
        verbs: [dig for scrap, dig scrap, gather scrap, collect scrap, sort scrap]
        tell:
          - You dig down through other people's bad decisions, and find some hinges.
      bodge:
        label: Bodge tools
        doing: turning a wing into a spade
        role: bodger
        at: bench
        share: 4
        aim: salvage
        skill: focus
        needs: {scrap: 2, fuel: 1}
        yields: {tools: 2}
        wage: 4
        broken_by: [sick]
        verbs: [bodge tools, make tools, craft tools, work the bench]
        tell:
          - It is a matter of hitting a thing until it forgets what it was.
      patrol:
        label: Walk a patrol
        doing: straightening the cones
        role: marshal
        actor: guard
        at: post
        share: 7
        aim: safety
        hours: [8, 20]
        skill: notice
        wage: 3
        effect: safety
        broken_by: [sick, drunk]
        verbs: [patrol, walk a patrol, go on patrol, stand watch, stand guard]
        tell:
          - You walk the cones. Something has been round them in the night, and has had the sense to stay outside.
      study:
        label: Copy out manuals
        doing: copying a diagram, fig. 3
        role: copyist
        at: school
        share: 3
        aim: study
        hours: [9, 15]
        skill: focus
        wage: 2
        effect: skill
        broken_by: [sick, drunk]
        verbs: [teach, copy manuals, copy out manuals]
        tell:
          - You copy the troubleshooting pages. It is a great comfort that somebody once expected to be telephoned.
      build:
        label: Help with repairs
        doing: taping over the tape
        role: fixer
        at: market
        share: 4
        aim: building
        wage: 3
        effect: repair
        broken_by: [fallout, sick]
        verbs: [help with repairs, do repairs, do odd jobs]
        tell:
          - You take a piece from something that matters less and put it on something that matters more.
      forage:
        label: Cut cactus
        doing: arguing with a cactus
        at: scrub
        hunger: 1
        minutes: 90
        skill: tend
        gathers: 1
        yields: {pads: 1}
        effect: forage
        score: 20
        verbs: [forage, cut cactus, gather food, look for food, find food]
        tell:
          - You get about as much out of the cactus as it gets out of you.
      drink: {label: Drink, doing: going slowly blue in the tongue, at: canteen, hours: [14, 23], leaves: drunk,
        score: 6}
      beg: {label: Beg, doing: holding out a cup, at: market, hunger: 2, effect: beg, score: 20, traits: {proud: -40}}
      steal: {label: Steal, doing: standing near other people's cans, at: market, hunger: 2, effect: steal, score: 12,
        traits: {sly: 30, greedy: 20, honest: -60, pious: -40}}

towns:
  services: {name: Last Services, centre: forecourt, people: 40, roads: [amenity]}
  amenity: {name: Amenity, centre: amenity, people: 26, roads: [services], troubles: [hot_goods]}
