# Food, wood and iron: where they come from, and the work that moves them.
items:
  grain: {name: sack of grain, plural: sacks of grain, aliases: [grain, barley, wheat, corn], category: staple,
          description: "Barley, mostly, with enough poppy seed in it to keep a miller interested."}
  flour: {name: bag of flour, plural: bags of flour, aliases: [flour], category: staple,
          description: "Stone-ground, with a little of the stone still in it."}
  fish: {name: fish, plural: fish, aliases: [trout, perch, catch], category: snack,
         description: "Split, salted and still looking surprised."}
  nuts: {name: handful of nuts, plural: handfuls of nuts, aliases: [nuts, berries, hazelnuts], category: snack,
         description: "Hazelnuts and a few hard berries. A meal, if you eat them one at a time."}
  firewood: {name: bundle of wood, plural: bundles of wood, aliases: [wood, firewood, timber, logs, log], category: fuel,
             description: "Ash and birch, split to the length of a forearm and tied with bramble."}
  charcoal: {name: sack of charcoal, plural: sacks of charcoal, aliases: [charcoal, coal], category: fuel,
             description: "It weighs nothing and gets on everything."}
  ironstone: {name: lump of ironstone, plural: lumps of ironstone, aliases: [ironstone, iron ore], category: raw_metal,
              description: "Rust-brown, and much heavier than it has any right to be."}
  iron: {name: iron bar, aliases: [iron], category: metal,
         description: "A forearm's length of grey iron, with the hammer marks still on it."}
  tools: {name: set of tools, plural: sets of tools, aliases: [tools, tool, spade, sickle, saw], category: tool,
          description: "A blade, a spade and a saw, rolled in sacking. Any outdoor work goes better with them."}

rules:
  world:
    festivals:
      lamp_night:
        name: Lamp Night
        day: 6
        hours: [17, 23]
        doing: carrying a turnip lantern
        news: It is Lamp Night. Work stops at noon, and after dark everyone carries a light round the market for the dead.
      long_dark:
        name: the Long Dark
        day: 41
        hours: [15, 22]
        doing: stamping round the bonfire
        news: It is the Long Dark. There is a bonfire in the market, and the oldest broom in town goes on top.
      eel_run:
        name: Elver Day
        day: 66
        hours: [10, 18]
        doing: wearing a wreath of watercress
        news: It is Elver Day. There are races in the market, run with a bucket, and nobody will be dry by evening.
      first_loaf:
        name: First Loaf
        day: 105
        hours: [12, 22]
        doing: dancing, with more goodwill than skill
        news: It is First Loaf. The new bread is carried round the market on a door, and then there is dancing.

    goods:
      bread: {keep: 200, feeds: true, spoils: 30}
      fish: {keep: 50, feeds: true, spoils: 30}
      nuts: {keep: 0, feeds: true, spoils: 50}
      flour: {keep: 250, spoils: 2}
      grain: {keep: 500, spoils: 1}
      firewood: {keep: 400, used: 20, fuel: true}
      charcoal: {keep: 30}
      ironstone: {keep: 40, sold: 25}
      iron: {keep: 15}
      tools: {keep: 30, used: 3}

    works:
      field: {name: fields, room: 40, holds: 6000, regrows: 180, seasonal: true}
      water: {name: fishing water, room: 15, holds: 200, regrows: 16}
      wood: {name: woods, room: 25, holds: 2500, regrows: 75}
      seam: {name: iron workings, room: 15, holds: 1500, regrows: 12}
      hedge: {name: hedgerows, room: 50, holds: 150, regrows: 8, seasonal: true}
      mill: {name: mill, room: 15}
      oven: {name: bakehouse, room: 15}
      kiln: {name: charcoal kiln, room: 10}
      smithy: {name: smithy, room: 10}
      post: {name: watch post, room: 12}
      school: {name: schoolroom, room: 10}
      market: {name: market}
      tavern: {name: inn, room: 10}

    aims:
      food: {name: food, cues: [food, farming, fields, bread, harvest, fishing, grain, crops, feeding]}
      wood: {name: wood, cues: [wood, timber, firewood, fuel, logging]}
      iron: {name: iron, cues: [iron, mining, tools, smithing, metal]}
      safety: {name: patrols, cues: [patrols, patrol, patrolling, safety, defence, defences, defense, guards, security]}
      study: {name: study, cues: [study, studying, learning, school, schooling, books, skills]}
      building: {name: building, cues: [building, rebuilding, repairs, repair, mending]}

    tasks:
      farm:
        label: Work the fields
        doing: working along a row of barley
        role: farmhand
        at: field
        share: 18
        aim: food
        hours: [6, 17]
        gathers: 12
        yields: {grain: 12}
        tool: tools
        wage: 2
        broken_by: [storm, sick]
        verbs: [farm, reap barley, reap * barley, reap grain, reap * grain, reap * field, reap * crop, thresh, plough, sow, work the fields, work in the fields, work the field, harvest grain, harvest the grain, harvest barley, harvest the barley, harvest wheat, harvest the crops, gather grain, cut barley, help with the harvest]
        tell:
          - You take a row and keep to it. By the far end your back has opinions, and the woman beside you has done three.
          - Stoop, cut, bind, stook. After the first hour you stop thinking, and it is the best rest you have had in weeks.
          - You thresh until the chaff has found its way into every seam you own.
      fish:
        label: Go fishing
        doing: hauling in a line
        role: fisher
        at: water
        share: 8
        aim: food
        hours: [5, 14]
        minutes: 120
        skill: tend
        gathers: 3
        yields: {fish: 3}
        wage: 2
        broken_by: [storm, sick]
        verbs: [go fishing, catch fish, catch a fish, catch some fish, fish in, fish for, try fishing, do some fishing, cast a line, cast my line]
        tell:
          - You find the slack water behind a stone, and out-wait what lives there.
          - A heron watches your technique, and leaves. You do better once it has gone.
          - For a long while there is only the water going by. Then everything happens at once.
      grind:
        label: Grind flour
        doing: white to the elbows, feeding the stones
        role: mill hand
        at: mill
        share: 8
        aim: food
        minutes: 120
        needs: {grain: 16}
        yields: {flour: 16}
        wage: 2
        broken_by: [sick]
        verbs: [grind, mill the grain, mill grain, mill flour, mill some, mill my, make flour, make some flour, work the mill, work at the mill]
        tell:
          - You hoist, tip and sweep while the stones mutter. You come out looking like your own ghost.
          - The trick is to listen. When the stones start to complain, they want feeding.
      bake:
        label: Bake bread
        doing: sliding loaves off a long paddle
        role: baker
        at: oven
        share: 8
        aim: food
        hours: [5, 13]
        minutes: 120
        skill: tend
        needs: {flour: 16, firewood: 1}
        yields: {bread: 16}
        wage: 2
        broken_by: [sick]
        verbs: [bake, make bread, make some bread, make a loaf, knead, work the oven, work at the bakery]
        tell:
          - You knead until the dough stops fighting, and lose some eyebrow to the oven.
          - The loaves go in pale and come out singing, a tiny crackle that you had never known about.
      chop:
        label: Cut wood
        doing: splitting logs on a stump
        role: woodcutter
        at: wood
        share: 10
        aim: wood
        minutes: 180
        gathers: 6
        yields: {firewood: 6}
        tool: tools
        wage: 2
        broken_by: [storm, sick]
        verbs: [chop wood, cut wood, chop * wood, cut * wood, gather wood, gather * wood, collect wood, collect * wood, gather firewood, gather * firewood, chop firewood, chop * firewood, cut firewood, collect firewood, collect * firewood, split logs, split wood, fell, chop * tree, chop * trees, cut * tree, cut timber]
        tell:
          - You pick a leaning ash and persuade it. Wood warms you twice, they say, and this is the first time.
          - The rhythm comes after a while. Lift, fall, crack, and the smell of the inside of a tree.
          - You work through a windfall from the thin end, with a robin supervising.
      char:
        label: Burn charcoal
        doing: patching a smoking mound with turf
        role: charcoal burner
        at: kiln
        share: 4
        aim: iron
        skill: tend
        needs: {firewood: 4}
        yields: {charcoal: 3}
        wage: 2
        broken_by: [storm, sick]
        verbs: [burn charcoal, make charcoal, make some charcoal, tend the kiln, work the kiln]
        tell:
          - You sit on a one-legged stool, so as to fall off if you doze, and watch the smoke turn from white to blue.
      dig:
        label: Dig for iron
        doing: dragging a sledge of ironstone
        role: miner
        at: seam
        share: 6
        aim: iron
        gathers: 3
        yields: {ironstone: 3}
        tool: tools
        wage: 3
        leaves: weary
        broken_by: [sick]
        verbs: [dig for iron, dig for ore, dig ore, dig iron, mine iron, mine ore, mine for, mine some, go mining, work the seam, gather ore, dig ironstone, mine ironstone]
        tell:
          - You lie on your side in a wet slot and hit the hill. Now and then it gives you something.
          - The seam is no thicker than a mattress, and a good deal less forgiving.
      smelt:
        label: Smelt iron
        doing: leaning on the bellows
        role: smelter
        at: smithy
        share: 3
        aim: iron
        needs: {ironstone: 3, charcoal: 1}
        yields: {iron: 2}
        wage: 3
        broken_by: [sick]
        verbs: [smelt, make iron, work the bellows]
        tell:
          - You pump the bellows until the furnace gives up a spitting lump like a burnt cabbage, and then you beat the rubbish out of it.
      smith:
        label: Forge tools
        doing: drawing out a blade on the anvil
        role: smith's hand
        at: smithy
        share: 3
        aim: iron
        needs: {iron: 1, charcoal: 1}
        yields: {tools: 2}
        wage: 3
        broken_by: [sick]
        verbs: [forge tools, forge * tools, make tools, make * tools, craft tools, craft * tools, work the forge, work at the forge, work the anvil]
        tell:
          - Heat, hit, turn, hit. The first one looks like a mistake, and the second like the same mistake made on purpose.
      patrol:
        label: Walk a patrol
        doing: walking the bounds with a stave
        role: volunteer
        actor: guard
        at: post
        share: 7
        aim: safety
        hours: [8, 20]
        skill: notice
        wage: 2
        effect: safety
        broken_by: [sick, drunk]
        traits: {bold: 8, nervous: -15}
        verbs: [patrol, walk a patrol, go on patrol, stand watch, stand guard, walk the bounds]
        tell:
          - You walk the bounds and try every latch. Nothing happens, which is the whole idea.
          - You are seen in all the places where somebody might have been thinking of something. They think again.
      study:
        label: Study
        doing: following a line of print with one finger
        role: scholar
        at: school
        share: 3
        aim: study
        hours: [9, 15]
        skill: focus
        wage: 1
        effect: skill
        broken_by: [sick, drunk]
        traits: {pious: 8, nosy: 5}
        verbs: [teach, give lessons, give a lesson, do some studying, study the books, help at the school]
        tell:
          - You trade what you know for what the books know, and write the difference down for whoever comes next.
      build:
        label: Help with repairs
        doing: up a ladder with a mouthful of nails
        role: carpenter
        at: market
        share: 4
        aim: building
        needs: {firewood: 1}
        wage: 2
        effect: repair
        broken_by: [storm, sick]
        verbs: [help with repairs, help with the repairs, do repairs, do some repairs, do odd jobs]
        tell:
          - You hold the other end of things all morning, and are trusted with the hammer after lunch.
          - Three shutters, a gutter and a step. The town looks very slightly less surprised to be standing.
      forage:
        label: Forage for food
        doing: picking over a hedge
        at: hedge
        hunger: 1
        minutes: 90
        skill: tend
        gathers: 1
        yields: {nuts: 1}
        effect: forage
        score: 20
        broken_by: [storm, sick]
        verbs: [forage, gather food, gather berries, gather nuts, pick berries, pick nuts, look for food, search for food, find food, gather * berries, pick * berries]
        tell:
          - You go along the hedge a step behind the blackbirds, and take what they have overlooked.
          - It is mostly thorns. But under the leaves, where nobody has thought to look, it is not all thorns.
      drink:
        label: Drink
        doing: making one pot last
        at: tavern
        hours: [14, 23]
        leaves: drunk
        score: 8
        traits: {easygoing: 10, chatty: 8, pious: -20}
      beg:
        label: Beg
        doing: holding out a bowl
        at: market
        hunger: 2
        effect: beg
        score: 20
        traits: {proud: -40, kindly: 5}
      steal:
        label: Steal
        doing: taking an interest in other people's baskets
        at: market
        hunger: 2
        effect: steal
        score: 12
        traits: {sly: 30, greedy: 20, bold: 15, proud: 10, honest: -60, pious: -40}

towns:
  karsk: {name: Karsk Falls, centre: square, people: 48}

places:
  inn: {town: karsk, tags: [inn, house], works: {tavern: 100}}
  cellar: {town: karsk, tags: [cellar]}
  square: {town: karsk, tags: [street, centre], works: {market: 100, oven: 150}, land: [50, 60]}
  forge: {town: karsk, tags: [workshop], works: {smithy: 100}}
  shrine: {town: karsk, tags: [shrine], works: {school: 100}}
  gate: {town: karsk, tags: [street, gatehouse], works: {post: 100}}
  bridge: {town: karsk, tags: [street, waterside]}
  mill: {town: karsk, tags: [mill, workshop, house], works: {mill: 200}}
  stairs: {town: karsk, tags: [street, waterside], works: {water: 100}}
  fortress: {town: karsk, tags: [keep]}
  falls: {town: karsk, tags: [wild, waterside], works: {hedge: 100}}
  north_road: {town: karsk, tags: [road, wild]}
  minehead: {town: karsk, tags: [wild]}
  grotto: {town: karsk}

folk:
  wanderer: pedlar
  windfalls:
    - {fits: [inn], item: honey_cake, tell: "Somebody has left in a hurry, and their honey cake has not. It sits on the end of a bench, belonging to nobody."}
    - {fits: [inn, house], item: spoon, tell: "Something winks at you from between two floorboards. It is a spoon, and a better one than this place deserves."}
    - {fits: [street], item: apple, tell: "A barrow takes the corner too fast. By the time you look up it has gone, and one apple is rolling to a stop against your boot."}
    - {fits: [street, road], item: old_coin_string, tell: "A wheel has turned something out of the mud. It is a string of old coins, green as peas, and nobody else has noticed."}
    - {fits: [street, workshop, mill], item: horseshoe, tell: "You stub your toe on a horseshoe. It is lying points up, so at least one of you is lucky."}
    - {fits: [waterside], item: plum_brandy, tell: "A stoppered bottle has come ashore, and is knocking politely on a stone. There is no message in it, only plum brandy."}
    - {fits: [wild, road], item: snare, tell: "Your foot stops by itself. Someone has set a snare here, badly, and long since forgotten it."}
    - {fits: [wild, field], item: hag_stone, tell: "A crow drops something with a click, looks at it, and leaves in disgust. It is a stone with a hole clean through it."}
    - {fits: [shrine, keep, gatehouse, cellar, barn], item: bandage, tell: "A roll of clean linen has fallen down behind something, and you are at just the angle to see it."}
