# Ninedeck grows the food and Plimsoll makes the power. Neither keeps much in store, so prices swing.
rules:
  world:
    season_days: 21
    seasons:
      autumn: null
      winter: null
      spring: null
      summer: null
      monsoon: {weather: [rain, rain, rain, acid_rain, overcast, mist], regrowth: 100}
      highwater: {weather: [storm, rain, rain, overcast, mist, acid_rain], regrowth: 85, fuel: 140}
      swelter: {weather: [smog, smog, clear, clear, overcast, acid_rain], regrowth: 130, fuel: 120}
      doldrums: {weather: [mist, mist, smog, overcast, clear, rain], regrowth: 100, fuel: 80}
    savings: 12
    event_percent: 28
    band_percent: 28
    glut_days: 20
    festivals:
      year_end: {name: Year End, day: 9, hours: [18, 23], doing: throwing shredded statements off the walkways,
        news: "It is Year End. The Ledger shuts for five hours to be counted, and nobody owes anything until it opens."}
    plights:
      sick: {name: down with damp lung}
    signals:
      shortage: {name: the printers are running dry, percent: {food: 250}}
      glut: {name: the vats have bloomed, percent: {food: 50}}
      siege: {name: freight has stopped, percent: {food: 200, arms: 150, fuel: 200}}
      plague: {name: damp lung is going round, percent: {physic: 250}}
      cold: {name: the power is rationed, percent: {fuel: 300, data: 150}}
      no_iron: null
      fair: null
      audit: {name: there is an audit on, percent: {data: 220, arms: 160}}
      crash: {name: the market has crashed, percent: {data: 50, arms: 60, metal: 50, physic: 70}}
      bubble: {name: everybody is buying salvage, percent: {metal: 250, goods: 200, junk: 200, valuable: 160}}
    goods:
      brick: {keep: 220, feeds: true, spoils: 15}
      mussels: {keep: 120, feeds: true, spoils: 30}
      algae: {keep: 250, spoils: 10}
      cell: {keep: 200, used: 15, fuel: true}
      scrap: {keep: 40, sold: 20}
      parts: {keep: 25, used: 3}
    works:
      vat: {name: algae vats, room: 30, holds: 2000, regrows: 170, seasonal: true}
      ropes: {name: mussel ropes, room: 25, holds: 600, regrows: 60}
      turbine: {name: tide turbines, room: 20, holds: 600, regrows: 120}
      wreck: {name: salvage grounds, room: 15, holds: 1200, regrows: 20}
      printer: {name: food printers, room: 20}
      bench: {name: repair bench, room: 10}
      post: {name: bailiffs' post, room: 10}
      school: {name: night school, room: 10}
      market: {name: gig board}
      counter: {name: noodle counter, room: 10}
    aims:
      food: {name: food, cues: [food, algae, vats, bricks, mussels]}
      power: {name: power, cues: [power, cells, turbines, batteries]}
      salvage: {name: salvage, cues: [salvage, scrap, parts]}
      safety: {name: patrols, cues: [patrols, patrol, safety, security]}
      study: {name: study, cues: [study, school, learning, data]}
      building: {name: repairs, cues: [repairs, building, leaks, welding]}
    tasks:
      skim:
        label: Skim the vats
        doing: skimming a vat with a tennis racket
        role: vat hand
        at: vat
        share: 18
        aim: food
        hours: [5, 23]
        minutes: 180
        gathers: 12
        yields: {algae: 12}
        tool: parts
        wage: 5
        broken_by: [storm, sick]
        verbs: [skim, skim * vats, work the vats, harvest algae, farm]
        tell:
          - You skim green off green until you see it with your eyes shut.
          - The algae doubles every six hours. You come to take this personally.
      print:
        label: Run the food printers
        doing: unjamming a food printer
        role: print hand
        at: printer
        share: 14
        aim: food
        hours: [5, 23]
        minutes: 120
        skill: tend
        needs: {algae: 14, cell: 1}
        yields: {brick: 14}
        wage: 5
        broken_by: [sick]
        verbs: [print food, print bricks, run the printers, run * printers, work the printers]
        tell:
          - You load slime, and select Beef.
          - The printer reports a jam. For once it is printing some.
      haul:
        label: Haul mussel ropes
        doing: stripping a mussel rope
        role: rope hauler
        at: ropes
        share: 26
        aim: food
        hours: [5, 23]
        minutes: 120
        gathers: 5
        yields: {mussels: 5}
        wage: 5
        broken_by: [sick]
        verbs: [haul ropes, haul * ropes, go fishing, gather mussels]
        tell:
          - Up come forty kilos of mussels and a road sign.
          - You haul until your hands stay that shape.
      charge:
        label: Charge cells
        doing: picking plastic out of a turbine
        role: turbine hand
        at: turbine
        share: 12
        aim: power
        hours: [5, 23]
        minutes: 180
        skill: tend
        gathers: 8
        yields: {cell: 8}
        wage: 5
        broken_by: [storm, sick]
        verbs: [charge cells, charge * cells, work the turbines]
        tell:
          - You swap flat cells for full ones, and your hair takes an hour to lie down.
          - The tide does the work. You are there to be blamed.
      dive:
        label: Dive for scrap
        doing: wringing out a wetsuit
        role: diver
        at: wreck
        share: 6
        aim: salvage
        hours: [5, 23]
        minutes: 180
        gathers: 3
        yields: {scrap: 3}
        wage: 6
        broken_by: [storm, sick]
        verbs: [dive for scrap, dive for salvage, go diving, scavenge for scrap]
        tell:
          - You swim in at somebody's bedroom window and take the wiring. You shut the window after you.
          - It is all by feel down there, and some of it feels back.
      refit:
        label: Rebuild parts
        doing: making one good motor out of three
        role: fitter
        at: bench
        share: 4
        aim: salvage
        hours: [5, 23]
        minutes: 120
        skill: tend
        needs: {scrap: 2}
        yields: {parts: 2}
        wage: 6
        broken_by: [sick]
        verbs: [rebuild parts, make parts, work the bench]
        tell:
          - You put it back together with only two screws over, and sell those.
      deliver:
        label: Run deliveries
        doing: running with somebody else's dinner
        role: courier
        at: counter
        share: 4
        hours: [0, 23]
        minutes: 90
        skill: acrobatics
        wage: 5
        broken_by: [sick]
        verbs: [run deliveries, deliver parcels, do a gig, take a gig, do a delivery, work a gig, run a delivery]
        tell:
          - Eleven parcels, six decks and one dog. For ninety minutes the cameras know just what you are for.
          - You deliver a kidney, a birthday cake and a summons, and believe that you got them the right way round.
          - A customer takes off a star because you were wet.
      label:
        label: Label training data
        doing: telling a machine which pictures are boats
        role: labeller
        at: school
        share: 3
        aim: study
        hours: [5, 23]
        minutes: 120
        skill: focus
        wage: 4
        effect: skill
        verbs: [label data, label * data, train the machine]
        tell:
          - You mark four thousand faces Sincere or Insincere. By the end you would not trust your own.
      patrol: {label: Walk a patrol, doing: scanning ankles, role: bailiff, actor: guard, at: post, share: 6,
        aim: safety, hours: [8, 22], skill: notice, wage: 5, effect: safety, broken_by: [sick, drunk], verbs: [patrol,
        walk a patrol], tell: ["You walk about in a borrowed tabard, and conversations stop to let you by."]}
      weld: {label: Weld leaks, doing: welding a patch on a patch, role: welder, at: market, share: 4, aim: building,
        wage: 5, effect: repair, broken_by: [storm, sick], verbs: [weld leaks, weld * leaks, help with repairs],
        tell: ["You stop nine leaks, and hear them come out somewhere else."]}
      drink: {label: Drink, doing: making one can last, at: counter, hours: [14, 23], leaves: drunk, score: 8,
        traits: {easygoing: 10, chatty: 8}}
      beg: {label: Beg, doing: holding out a card reader, at: market, hunger: 2, effect: beg, score: 20,
        traits: {proud: -40}}
      steal: {label: Steal, doing: standing close to other people's wrists, at: market, hunger: 2, effect: steal,
        score: 12, traits: {sly: 30, greedy: 20, honest: -60}}

towns:
  ninedeck: {name: Ninedeck, centre: street, people: 44, roads: [plimsoll]}
  plimsoll: {name: Plimsoll, centre: docks, people: 28, roads: [ninedeck]}
