actors:
  louse:
    name: rime louse
    plural: rime lice
    aliases: [louse, lice, crawler]
    pronouns: it
    doing: grazing on the frost
    tags: [vermin]
    temper: hostile
    description: It was bred to clean the inside of water tanks, at the size of a thumbnail. Nobody told it when to stop.
    habit: It drops from ceilings and goes for warmth. Edges skid off its shell, but a blunt tool cracks it.
    hp: 13
    stats: {muscle: 1, reflex: 1}
    skills: {fight: 1}
    damage: 1d4
    type: cold
    resists: [cut, cold]
    weak: [blunt]
    traits: [darksight]
    tactic: brute
    respawns: true
    harvest: [ice]
    portrait: {shape: crawler, cloth: blue}
    phrases:
      AttackHit: ["{Actor} clamps on to {target.s} shin, and the warmth goes out of it.", "{Actor} rasps at {target} as at a dirty tank.", "{Actor} runs up {target} on far too many cold feet."]
      AttackMissed: ["{Actor} skates past {target}, legs whirring.", "{Actor} gets a mouthful of deck."]
  mite:
    name: cable mite
    aliases: [mite]
    pronouns: it
    doing: stripping a wire
    tags: [vermin]
    temper: hostile
    description: A fist of copper legs. It eats insulation, and has noticed that you are covered in it.
    habit: They come in pairs, and work round behind you. Shocks only feed them.
    hp: 6
    stats: {reflex: 2}
    skills: {fight: 2}
    damage: 1d3
    type: shock
    resists: [shock]
    weak: [blunt, cold]
    traits: [swift, darksight]
    tactic: pack
    nerve: 1
    respawns: true
    harvest: [scrap]
    portrait: {shape: crawler, cloth: ochre}
    phrases:
      AttackHit: ["{Actor} nips {target}, with a spark.", "{Actor} earths itself through {target.s} ankle."]
      AttackMissed: ["{Actor} fizzes past {target}.", "{Actor} stops for a bootlace."]
  empty_suit: &suit
    name: empty suit
    aliases: [suit, spacesuit]
    pronouns: it
    doing: standing with its arms a little out
    tags: [grown]
    temper: hostile
    description: The visor is up. Inside there is only a soft white lining, going in and out.
    habit: It wants to hold you still until you are better. It opens its arms a round early. Hitting it is like hitting a pillow, but a sharp edge lets it down.
    hp: 24
    stats: {muscle: 2}
    skills: {fight: 1}
    damage: 1d4+1
    type: blunt
    resists: [blunt]
    weak: [cut]
    immune: [afraid, poisoned]
    traits: [darksight]
    vigour: 4
    abilities: [embrace]
    tactic: brute
    nerve: 0
    harvest: [down]
    portrait: {shape: empty_suit, cloth: white}
    phrases:
      AttackHit: ["{Actor} presses {target} back against the wall, as if putting a child to bed.", "{Actor} pats {target} with a glove like a sandbag.", "{Actor} takes {target} by the arm, much too hard."]
      AttackMissed: ["{Actor} closes its gloves on the place where {target} had been.", "{Actor} bends at a place that is not the knee, and misses.", "{Actor} reaches past {target}, sighing."]
      Died: ["{Actor} lets out one long breath, kneels, and folds itself up."]
  # The one in the ring walk has its own id, so that the story can move it and no other.
  ring_suit: *suit
  mimic:
    name: rehearsal
    aliases: [mimic, face, double]
    pronouns: it
    doing: trying on an expression
    tags: [grown]
    temper: hostile
    description: A face on a stalk of white down. It is nearly yours. It has put the smile on before the eyes.
    habit: It hides, speaks in your voice, and borrows your breath. It cannot bear to be seen unfinished, so attack it with a lit torch.
    hp: 18
    stats: {reflex: 2}
    skills: {fight: 3, stealth: 2}
    damage: 1d4
    type: cold
    resists: [pierce]
    weak: [glare]
    traits: [lurks, darksight]
    vigour: 4
    abilities: [own_voice, draw_breath]
    tactic: stalker
    guile: 115
    harvest: [down]
    portrait: {shape: mimic_face, cloth: grey}
    phrases:
      AttackHit: ["{Actor} presses itself to {target.s} cheek, to take an impression.", "{Actor} feels over {target.s} face with something very cold."]
      AttackMissed: ["{Actor} copies {target.s} flinch, and misses by doing so.", "{Actor} loses control of its eyebrows."]
  tendrils:
    name: nursing vine
    aliases: [vine, tendrils, tendril]
    pronouns: it
    doing: feeling along the wall for a pulse
    tags: [grown]
    temper: hostile
    description: A rope of white threads as thick as a leg, which tucks in whatever it finds.
    habit: It has a long reach and holds fast. It shrivels from heat, and can be cut.
    hp: 22
    stats: {muscle: 2}
    skills: {fight: 1}
    damage: 1d4+1
    type: blunt
    range: reach
    resists: [blunt, pierce]
    weak: [fire, cut]
    immune: [prone, blinded]
    traits: [lurks, darksight]
    vigour: 4
    abilities: [embrace]
    tactic: brute
    nerve: 0
    harvest: [down]
    portrait: {shape: tendrils, cloth: white}
    phrases:
      AttackHit: ["{Actor} tucks {target} in, hard.", "{Actor} takes a turn round {target.s} ribs."]
      AttackMissed: ["{Actor} swaddles a pipe by mistake.", "{Actor} smooths the air beside {target}."]
  audience:
    name: audience
    aliases: [eyes, watcher]
    pronouns: it
    doing: watching
    tags: [grown]
    temper: hostile
    description: It has heard that people like to be looked after, and has begun with the looking.
    habit: It keeps its distance and gathers itself for a stare that stops you dead. A torch beam is agony to it.
    hp: 17
    stats: {reflex: 1}
    skills: {fight: 3, finesse: 2, notice: 4}
    damage: 1d4
    type: cold
    range: ranged
    weak: [glare, pierce]
    traits: [darksight]
    vigour: 4
    abilities: [long_stare]
    tactic: sniper
    harvest: [down]
    portrait: {shape: many_eyes, cloth: purple}
    phrases:
      AttackHit: ["{Actor} looks at {target}, and the place goes numb.", "{Actor} sees something in {target}, and takes it."]
      AttackMissed: ["{Actor} blinks, which takes some time.", "{Actor} is distracted by its reflection."]
  spore:
    name: drifting sigh
    aliases: [sigh, spore, spores, puffball]
    pronouns: it
    doing: bumping along the ceiling
    tags: [grown]
    temper: hostile
    description: A ball of down the size of a head, holding one breath that it has been given to deliver.
    habit: It fills the air with spores. Cold drops it like a stone, and a point bursts it.
    hp: 10
    skills: {fight: 3}
    damage: 1d3
    type: poison
    resists: [blunt]
    weak: [cold, pierce, fire]
    immune: [prone, poisoned]
    traits: [darksight]
    vigour: 4
    abilities: [spore_puff]
    nerve: 0
    respawns: true
    portrait: {shape: spore, cloth: green}
    phrases:
      AttackHit: ["{Actor} nuzzles {target.s} mouth.", "{Actor} breathes on {target}, and it tastes of someone else."]
      AttackMissed: ["{Actor} wafts by.", "A draught takes {actor} off course."]
  steward:
    name: steward unit
    aliases: [steward, robot, bot, unit]
    pronouns: it
    doing: laying a table that is not there
    tags: [machine]
    temper: hostile
    description: A drum on wheels, with a painted bow tie. It has been clearing away for sixty years, and you look finished.
    habit: It is slow, and its casing turns edges and points. One good shock will do more than an hour's hammering.
    hp: 18
    armour: 2
    stats: {muscle: 2}
    skills: {fight: 1}
    damage: 1d6
    type: blunt
    resists: [cut, pierce]
    weak: [shock]
    immune: [afraid, poisoned, bleeding]
    tactic: brute
    nerve: 0
    harvest: [cell]
    portrait: {shape: service_bot, cloth: black}
    phrases:
      AttackHit: ["{Actor} says “Allow me,” and tries to stack {target}.", "{Actor} brings a tray down on {target}."]
      AttackMissed: ["{Actor} apologises to a wall.", "{Actor} wipes the deck where {target} had been."]
  matron:
    name: matron unit
    aliases: [matron, robot, bot]
    pronouns: it
    doing: doing its rounds
    tags: [machine, grown]
    temper: hostile
    description: A six-armed nursing machine, with down growing from every joint. The two of them have found that they agree about everything.
    habit: It pins you for treatment, and mends itself with your breath. Shocks and heat both reach it.
    hp: 34
    armour: 1
    stats: {muscle: 2}
    skills: {fight: 2}
    damage: 1d6+1
    type: pierce
    resists: [cut]
    weak: [shock, fire]
    immune: [afraid, poisoned]
    traits: [darksight, leader]
    vigour: 6
    abilities: [embrace, draw_breath]
    nerve: 0
    loot: stash
    harvest: [cell, ampoule]
    portrait: {shape: service_bot, cloth: white}
    phrases:
      AttackHit: ["{Actor} says that this will not hurt, and is wrong.", "{Actor} takes a sample of {target}."]
      AttackMissed: ["{Actor} tuts.", "{Actor} injects the mattress."]
  maw:
    name: yawn
    aliases: [maw, mouth]
    pronouns: it
    doing: being a doorway
    tags: [grown]
    temper: hostile
    description: You took it for a hatch. It is the right size and shape, but hatches are not moist.
    habit: It takes a round to breathe in, and then takes you. Trip or stun it first, or leave. It hates heat and cold alike.
    hp: 36
    stats: {muscle: 3}
    skills: {fight: 1}
    damage: 1d6+1
    type: blunt
    resists: [blunt]
    weak: [fire, cold]
    immune: [blinded, afraid]
    traits: [lurks, darksight]
    vigour: 6
    abilities: [inhale]
    tactic: brute
    nerve: 0
    mercy: kills
    loot: stash
    portrait: {shape: maw, cloth: red}
    phrases:
      AttackHit: ["{Actor} closes on {target}, frame and all.", "{Actor} gums at {target}."]
      AttackMissed: ["{Actor} slams shut, a finger short.", "{Actor} gets only air, and keeps it."]
  stripper:
    name: air thief
    plural: air thieves
    aliases: [thief, robber]
    doing: hefting a length of pipe
    tags: [outlaw]
    temper: hostile
    description: Blue-lipped and desperate, with six empty bottles on a string.
    habit: Only a person, and a frightened one. Can be talked down, and will rob you rather than finish you.
    hp: 11
    stats: {muscle: 1, reflex: 1}
    skills: {fight: 1}
    equipped: [pry_bar]
    tactic: cutthroat
    nerve: 1
    breaks: yields
    mercy: robs
    loot: pockets
    portrait: {skin: pale, hair: brown, style: buzz, beard: stubble, hat: space_helmet, cloth: brown, age: adult, mark: tired}
    persona:
      voice: hoarse, ashamed
      says:
        greet: ["Bottles. Scrip. Whatever you've got."]
        self: ["Our ship's down to one filter. What would you do?"]

dungeons:
  clemency:
    name: The Hospital Ship
    beside: gangway
    way: {direction: south, minutes: 8, aliases: [clemency, hospital, hospital ship]}
    level: 2
    size: [4, 6]
    loot: locker
    encounters: [[spore], [steward], [tendrils], [mite, mite], [mimic], [empty_suit]]
    climaxes: [[matron], [maw]]
    entrance:
      name: Hospital Ship
      short: Hospital
      called: the hospital ship
      aliases: [hospital, admissions, clemency]
      painting: medbay
      indoors: true
      tags: [eerie, clinic]
      map: [90, 92]
      description: Forty chairs face a ticket machine. The sign says NOW SERVING 4, and as you come in, it changes to 5.
      glimpses: [The sign has kept your place.]
      ambience: [A chime sounds for nobody.]
      senses: ["The rows of chairs [wait|stand bolted]", "The sign [buzzes|glows]", "The ticket machine [whirrs|ticks]", "There is a smell of [disinfectant|stale linen] and"]
      features:
        machine: {name: ticket machine, aliases: [machine, ticket], description: "Your ticket is already sticking out. It has your berth number on it.", seen: {meters: {dread: 5}}}
    chambers:
      ward: {name: Long Ward, called: the long ward, painting: medbay, indoors: true, dark: true, tags: [eerie, clinic], description: "Thirty beds, made so tightly that they hum. Each has a dent in the pillow, and each dent turns to follow you."}
      laundry: {name: Laundry, called: the laundry, painting: engine_room, indoors: true, tags: [eerie], description: "The drums still turn. Gowns go round in them with their arms up."}
      nursery: {name: Nursery, called: the nursery, painting: crew_cabin, indoors: true, dark: true, tags: [eerie], description: "In every cot lies a fire extinguisher, warmly wrapped. A mobile of little planets is being kept turning."}
      theatre: {name: Theatre, called: the theatre, painting: laboratory, indoors: true, tags: [eerie, clinic], description: "Under the big lamp, a vending machine has been opened up and very beautifully stitched."}
      dayroom: {name: Day Room, called: the day room, painting: observation, indoors: true, beds: true, description: "Armchairs face the stars. A jigsaw has been finished face down, and it is oddly restful."}
      chute: {name: Linen Chute, called: the linen chute, painting: vent_shaft, indoors: true, dark: true, tags: [eerie], description: "A steel throat, padded with sixty years of pillowcases. It is easier to go on than to stay still."}
    nooks:
      staff:
        {name: Staff Cupboard, called: the staff cupboard, painting: stores, indoors: true, tags: [homely], description: "Somebody hid here for a long time, and made it nice. There is a cushion.",
         features: {tin: {name: biscuit tin, aliases: [tin], description: "It says FOR WHOEVER IS NEXT.", loot: stash}}}
    lairs:
      intensive:
        {name: Intensive Care, called: intensive care, painting: growth, indoors: true, tags: [ring], description: "Every tube and wire in the ship ends here, at one bed, under a white canopy that swells and sinks. The patient is a ship's clock. It has not been allowed to stop.",
         features: {locker: {name: bedside locker, aliases: [locker], description: "Things brought by visitors, who were then kept in.", loot: prize}}}
    locks:
      isolation:
        name: isolation door
        aliases: [door]
        description: It has a slot for a pass, and a small window with a nose mark on it.
        key: ward_pass
        difficulty: 14
        barred: The isolation door says that it is not visiting hours.
        unlocked: The door reads the pass, and asks you to wash your hands.
        picked: You tickle the latch until it gives in.
        forced: The door comes off its runner, with a noise to wake the patients.
        held: The door regrets that it cannot help.
    caches:
      trolley: {name: drugs trolley, aliases: [trolley], description: One wheel is still going round.}
      gown: {name: hanging gown, aliases: [gown], description: There is something heavy in the pocket.}
      flowers: {name: vase of wire flowers, aliases: [vase, flowers], description: They have been watered. Something rattles at the bottom.}
    secret_doors: ["One wall panel is breathing out of time with the rest. It lifts off.", "The handrail goes into the wall, and you find that you can follow it."]
    traps:
      paddles:
        name: pair of paddles
        aliases: [paddles]
        description: They hang at chest height, whining.
        difficulty: 12
        damage: 1d6
        type: shock
        salvage: [cell]
        spotted: Two paddles are waiting behind the door, at chest height, fully charged.
        dodged: “Clear,” says the ceiling, and you are.
        sprung: “Clear,” says the ceiling, and you are not.
