actors:
  dog:
    name: feral dog
    aliases: [dog, mongrel]
    pronouns: it
    doing: watching your legs
    temper: hostile
    description: >-
      Sixty generations have boiled every breed down to this: yellow, knee high and all business. One ear is still a
      spaniel's.
    habit: It lames you so that the others can get round behind. Hurt it badly and it will remember an appointment.
    hp: 8
    stats: {brawn: 1, reflex: 2}
    skills: {fight: 1}
    damage: 1d4
    type: pierce
    traits: [swift]
    vigour: 2
    abilities: [drag_down]
    tactic: pack
    nerve: 1
    tags: [beast]
    portrait: {shape: feral_dog, cloth: ochre}
    phrases:
      AttackHit:
        - "{Actor} darts in and takes a sample of {target}."
        - "{Actor} gets hold of {target} and leans back."
        - "{Actor} bites {target} without any fuss."
      AttackMissed:
        - "{Actor.s} teeth click shut just short of {target}."
        - "{Actor} feints at {target}, and thinks again."
  roach:
    name: roach
    plural: roaches
    aliases: [cockroach, bug, insect]
    pronouns: it
    doing: tasting the air
    temper: hostile
    description: >-
      As long as a doormat and as glossy as a conker. It was always said that they would inherit the earth, and this one
      has come about the will.
    habit: It comes straight on, and is not worth a shell. Something blunt cracks it.
    hp: 7
    stats: {reflex: 1}
    skills: {fight: 2}
    damage: 1d4
    type: cut
    weak: [fire]
    resists: [poison]
    traits: [darksight]
    tactic: brute
    nerve: 2
    harvest: [roach_skewer]
    respawns: true
    tags: [beast]
    portrait: {shape: roach, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} runs up {target} and bites at the top."
        - "{Actor} shears a piece out of {target}, sideways."
        - "{Actor} rakes {target} with a leg like a saw."
      AttackMissed:
        - "{Actor} skitters past {target}, rattling."
        - "{Actor} tries to fly at {target}, and remembers its weight."
  rat:
    name: bald rat
    aliases: [rat]
    pronouns: it
    doing: washing a face that does not repay it
    temper: hostile
    description: >-
      Pink, wrinkled and the size of a terrier. It looks like something that has been got ready for the oven and
      escaped.
    habit: It nips from the side and runs at the first real blow.
    hp: 5
    stats: {reflex: 2}
    skills: {fight: 1}
    damage: 1d3
    type: pierce
    traits: [darksight]
    tactic: pack
    nerve: 1
    tags: [beast]
    portrait: {shape: rodent, cloth: grey}
  lizard:
    name: spitter
    aliases: [lizard, monitor]
    pronouns: it
    doing: lying very still, in the wrong colour
    temper: hostile
    description: Five feet of somebody's pet's descendant, with a throat that swells like a hot-water bottle.
    habit: It waits under the dust, spits for the eyes and then bites. It is sluggish once found out.
    hp: 13
    stats: {brawn: 1, reflex: 1}
    skills: {fight: 2, stealth: 2}
    damage: 1d6
    type: pierce
    traits: [lurks]
    vigour: 2
    abilities: [spit]
    tactic: lurker
    harvest: [lizard_meat, lizard_meat]
    respawns: true
    tags: [beast]
    portrait: {shape: lizard, cloth: green}
  vulture:
    name: vulture
    aliases: [bird]
    pronouns: it
    doing: being early
    temper: hostile
    description: Its family came from a safari park and has done very well. It has lately stopped waiting.
    habit: It is hard to hit and goes for whoever is weakest, but one good blow sends it off.
    hp: 7
    stats: {reflex: 4}
    skills: {fight: 3}
    damage: 1d4+1
    type: cut
    traits: [swift]
    tactic: cutthroat
    nerve: 1
    tags: [beast]
    portrait: {shape: vulture, cloth: black}
  scorpion:
    name: glass scorpion
    aliases: [scorpion]
    pronouns: it
    doing: ticking across the ground
    temper: hostile
    description: It is as big as a wheelbarrow, and so clear that you can see what it had last.
    habit: Edges skid off it. The tail rises a round before it falls, so trip it or defend.
    hp: 18
    stats: {brawn: 2, reflex: 1}
    skills: {fight: 1}
    damage: 1d6
    type: cut
    resists: [cut, poison]
    vigour: 4
    abilities: [sting]
    tactic: brute
    nerve: 3
    mercy: kills
    harvest: [antivenom]
    respawns: true
    tags: [beast]
    portrait: {shape: scorpion, cloth: green}
  hog:
    name: tusker
    aliases: [boar, hog, pig]
    pronouns: it
    doing: eating a tyre
    temper: hostile
    description: >-
      A pig with a hide like a doormat and a second pair of tusks coming in. It is descended from the ones that got out
      of the lorry.
    habit: It backs off before it charges. Knock it over then, and it loses the thread.
    hp: 20
    stats: {brawn: 2}
    skills: {fight: 1}
    damage: 1d6+1
    type: pierce
    vigour: 2
    abilities: [ram_raid]
    tactic: brute
    harvest: [hide]
    tags: [beast]
    portrait: {shape: boar, cloth: brown}
  hulk:
    name: commuter
    aliases: [hulk, mutant, giant]
    pronouns: it
    doing: waiting at what was a bus stop
    temper: hostile
    description: >-
      Eight feet tall, and grown like a tree round the remains of a suit. It has been in the city since the day, and
      nothing there has let it die. It does not like people pushing in.
    habit: It is slow, easy to hit and hardly notices. Fire frightens it. It will not follow if you run.
    hp: 38
    stats: {brawn: 4, reflex: -1}
    damage: 1d8+2
    type: blunt
    weak: [fire]
    vigour: 4
    abilities: [ram_raid]
    tactic: brute
    nerve: 3
    loot: hot_cache
    tags: [mutant]
    portrait: {shape: hulk, cloth: grey}
  inspector:
    name: inspection robot
    aliases: [robot, inspector, machine, bot]
    pronouns: it
    doing: tapping the wall and tutting
    temper: hostile
    description: >-
      A yellow box on tracks, with one arm and a welding rod. It has been told to remove debris from the tunnel, and you
      are not on its drawings.
    habit: It whines for a round before it arcs, and a trip spoils that. It is half blind, and can be crept past.
    hp: 14
    stats: {brawn: 1}
    skills: {fight: 2}
    damage: 1d4+1
    type: fire
    resists: [cut, pierce, poison]
    weak: [shock]
    immune: [bleeding, poisoned, afraid, pinned]
    vigour: 4
    abilities: [arc]
    tactic: brute
    nerve: 0
    harvest: [copper]
    tags: [machine]
    portrait: {shape: sentry_bot, cloth: ochre}
    phrases:
      Died:
        - "{Actor} logs one last fault, and stops."
        - "{Actor} runs down with a long, disappointed note."
      AttackHit:
        - "{Actor} tries to weld {target} to the floor."
        - "{Actor} identifies {target} as a defect, and makes a start."
        - "{Actor} jabs {target} with a spitting rod."
      AttackMissed:
        - "{Actor} carefully repairs the place where {target} just stood."
        - "{Actor.s} tracks spin, and the rod goes wide."
  sentry:
    name: security robot
    aliases: [robot, sentry, machine, bot]
    pronouns: it
    doing: asking the wall for its pass
    temper: hostile
    description: Navy blue, with a painted tie. Its magazine ran out decades ago, and it has been reloading with staples.
    habit: It keeps its distance and shoots. Close with it, or use current.
    hp: 20
    stats: {reflex: 1}
    skills: {fight: 3, notice: 2}
    damage: 1d6+1
    type: bullet
    range: ranged
    resists: [cut, poison]
    weak: [shock]
    immune: [bleeding, poisoned, afraid, pinned]
    traits: [darksight]
    vigour: 2
    abilities: [arc]
    tactic: sniper
    nerve: 0
    harvest: [copper, round]
    tags: [machine]
    portrait: {shape: sentry_bot, cloth: blue}
    phrases:
      Died:
        - "{Actor} thanks you for your visit, and falls over."
  raider:
    <<: &raider {temper: hostile, nerve: 1, breaks: yields, mercy: robs, loot: pockets, tags: [raider]}
    name: raider
    aliases: [bandit, robber, tailgater]
    pronouns: he
    doing: trying to look fed
    description: Mostly hair and hubcaps. Under the paint his lips are as cracked as anybody's.
    habit: He throws grit and works round the side. He gives up once he is badly hurt, and can be talked to before that.
    hp: 11
    stats: {brawn: 1, reflex: 1}
    skills: {fight: 1}
    equipped: [wrench]
    vigour: 1
    abilities: [faceful]
    tactic: cutthroat
    portrait: {skin: fair, hair: red, style: mohawk, hat: none, cloth: black, age: adult, mark: paint}
    persona: &raiding
      voice: loud, parched, open to offers
      says:
        first:
          - Toll road. It's whatever you've got.
        greet:
          - You again. Got any more?
        chat:
          - I wanted to be a potter, but there's no wet.
        unknown:
          - Do I look like Information?
        attacked:
          - Here, we were only going to rob you!
          - Not the hair!
        swayed:
          - Go on, then. It's too hot for this.
          - Call it a draw. You never saw us reasonable.
        unswayed:
          - Can't drink talk.
        cowed:
          - All right! Is that loaded? Don't show me.
        defiant:
          - You've not got a shell to waste on me, and we both know it.
  potshot:
    <<: *raider
    name: potshot
    aliases: [sniper, shooter, raider]
    pronouns: she
    doing: sorting wheel nuts by size
    description: A gas mask with a small person behind it, and a catapult made from a roof rack.
    habit: She shoots from the back and hides. Get to her, and she is soon sorry.
    hp: 8
    stats: {reflex: 2}
    skills: {shoot: 2, stealth: 1}
    equipped: [catapult]
    tactic: sniper
    portrait: {skin: tan, hair: black, style: ragged, hat: gas_mask, cloth: brown, age: adult, mark: none}
    persona: *raiding
  taper:
    <<: *raider
    name: patcher
    aliases: [medic, raider]
    pronouns: they
    doing: finding the end of a roll of tape
    description: The gang's doctor, mechanic and tailor, who uses the same tape for all three.
    habit: They mend the others from behind. Drop them first.
    hp: 9
    stats: {reflex: 1, nous: 2}
    skills: {finesse: 1}
    equipped: [shiv]
    vigour: 4
    abilities: [patch_up]
    tactic: supporter
    portrait: {skin: brown, hair: grey, style: ragged, hat: head_wrap, cloth: white, age: adult, mark: scar}
    persona: *raiding
  wide_load:
    <<: *raider
    name: road boss
    aliases: [boss, wide load, chief, leader]
    pronouns: he
    doing: taking up two lanes
    description: A vast man hung with reflectors, with a sign on his back to warn you of him.
    habit: He has one shell, and opens with it. The rest lose heart when he falls.
    hp: 24
    stats: {brawn: 3}
    skills: {fight: 1, shoot: 3}
    equipped: [cleaver, pipe_gun, tyre_vest]
    stacks: {shell: 1}
    traits: [leader]
    nerve: 2
    tactic: soldier
    loot: cache
    portrait: {skin: pale, hair: black, style: bald, beard: full, hat: welder, cloth: red, age: adult, mark: scar}
    persona: *raiding

  # Unnamed people
  villager:
    <<: &local {tags: [townsfolk], hp: 8, variance: 1, wage: 3, damage: 1d4, loyalty: 20}
    name: local
    aliases: [settler, survivor, passer-by, stranger]
    role: local
    doing: carrying an empty can somewhere
    description: Brown with dust and creased with squinting, with a clicker round the neck and a cup on a string.
    coins: 3
    portrait: {skin: tan, hair: brown, style: ragged, hat: head_wrap, cloth: brown, age: adult, mark: none}
    persona:
      voice: dry, sparing, neighbourly
      says:
        first:
          - Keep cool.
        greet:
          - Keep cool.
          - Dry enough for you?
          - Low count to you.
        self:
          - A bit of picking, a bit of queueing. Same as everyone.
        chat:
          - My gran says they used to flush it. Good drinking water. I think she says it to upset us.
          - You don't miss what you've never had, they say. I do, though.
        unknown:
          - Couldn't tell you.
          - Not worth the spit to guess.
      topics:
        forecast:
          label: the Forecast
          tags: [forecast, rain, thursday]
          when: {not_flags: [home]}
          say: I don't believe a word of it. I've only put the one pan out.
  guard:
    name: marshal
    aliases: [guard, officer, watch]
    role: marshal
    doing: standing by a cone
    tags: [marshal]
    temper: lawful
    description: A faded yellow waistcoat with somebody tired inside it.
    habit: Marshals guard often and all poke the same target; lose, and you are locked up.
    hp: 13
    stats: {brawn: 1}
    skills: {fight: 1, notice: 1}
    coins: 3
    equipped: [signpost, tyre_vest]
    tactic: soldier
    breaks: yields
    mercy: jails
    faction: board
    portrait: {skin: fair, hair: brown, style: short, hat: cap, cloth: ochre, age: adult, mark: none}
    persona:
      voice: bored, procedural
      says:
        first:
          - Keep moving, please.
        greet:
          - Stay in lane.
          - Nothing to see.
        chat:
          - I've been issued with a whistle, but not the pea.
        unknown:
          - You'd want to ask somebody with a clipboard.
  folk_counter:
    <<: *local
    name: settler
    description: Somebody who knows to the mouthful what is in the can at home.
    persona:
      voice: anxious, numerical
      gestures: [taps a clicker and listens, shakes a bottle by one ear]
      says:
        first:
          - What's your count? Mine's thirty-one. It was thirty on the way here.
        greet:
          - Stand a bit further off. No offence.
        chat:
          - I've worked out that if I don't talk, I save a cup a month. This is costing me.
        unknown:
          - I've no figures on that.
  folk_sunny:
    <<: *local
    name: settler
    description: A wide, peeling grin, under a hat made from a lampshade.
    persona:
      voice: unsinkably cheerful
      gestures: [beams, slaps a cloud of dust out of one knee]
      says:
        first:
          - Lovely day for it! It always is.
        greet:
          - Still here? That's the spirit.
        chat:
          - The way I see it, the worst has happened. Not many ages could say that.
        unknown:
          - No idea! Isn't that nice?
  folk_scholar:
    <<: *local
    name: settler
    description: Wears spectacles with no glass in them, for reading.
    persona:
      voice: learned about the old world, and wrong
      gestures: [raises one finger, polishes the empty frames]
      says:
        first:
          - Ah, a traveller. Or, as the ancients had it, a road user.
        greet:
          - Your call is important to me.
        chat:
          - They kept their knowledge in a cloud, you know. That is why it all went when the rain did.
          - A gym was a sort of mill that made nothing. It was a punishment.
        unknown:
          - The sources are silent, or melted.
  folk_flint:
    <<: *local
    name: settler
    description: Dried to the point where nothing more can be got out.
    persona:
      voice: curt
      gestures: [nearly spits, and saves it, squints]
      says:
        first:
          - Well?
        greet:
          - You.
        chat:
          - Had a friend once. Thirsty work.
        unknown:
          - No.
  trader:
    <<: &staff {tags: [townsfolk], hp: 10, coins: 30, variance: 1}
    name: stallholder
    role: stallholder
    aliases: [dealer]
    doing: arranging rust to advantage
    description: Sits behind the stock with a stick, for pointing and for fingers.
    sells: {shell: 2, round: 3, mask: 1, torch: 1, purge: 1, rag_bandage: 2, shiv: 1, tyre_vest: 1}
    persona:
      voice: weary patter
      says:
        wares:
          - If it clicks, it's cheaper.
          - No refunds, no recipes, no questions.
  host:
    <<: *staff
    name: cook
    role: cook
    doing: turning something over, to see if it is done or just stunned
    description: An apron that could stand up by itself, and often has to.
    sells: {bean_cake: 5, roach_skewer: 6, lizard_meat: 3, water: 2, sump_water: 4, screenwash: 3}
    persona:
      voice: loud, hospitable, vague about ingredients
      says:
        wares:
          - There's clean and there's filling. Pick one.
  medic:
    <<: *staff
    name: first-aider
    role: first-aider
    aliases: [doctor, medic, healer]
    doing: boiling a bandage for the ninth time
    description: Has clean hands, which marks a person out.
    healer: true
    sells: {purge: 2, rag_bandage: 3, antivenom: 1, blues: 1}
    persona:
      voice: brisk, unshockable
      says:
        wares:
          - It's dear because you need it. I didn't make the system.
  pedlar:
    <<: *staff
    name: trolley pusher
    role: trolley pusher
    aliases: [pedlar, trader]
    doing: fighting a wheel that wants to go left
    description: Has pushed the same shopping trolley round the county for years, in a wide curve.
    sells: {peaches: 1, shell: 2, purge: 1, phone: 2, catapult: 1, firebomb: 1}
    persona:
      voice: footsore, gossipy
      says:
        wares:
          - Ten items or fewer. It's a vow.

folk:
  actors: [folk_counter, folk_sunny, folk_scholar, folk_flint]
  wanderer: pedlar
  surnames: [Ahead, Akhtar, Blackpool, Bridges, Byrne, Camber, Clearway, Cones, Diversion, Dhillon, Exit, Ferry,
    Flyover, Gritter, Haulage, Headroom, Hughes, Kowal, Lorrimer, Mensah, Mileage, Northbound, Nowak, Oncoming, Osei,
    Parkin, Queues, Ramp, Ringroad, Skegness, Sliproad, Soft, Tarmac, Toll, Underpass, Viaduct, Weighbridge, Works,
    Yield, Zaman]
  looks:
    skin: [pale, fair, tan, tan, brown, dark]
    hair: [black, black, brown, brown, red, blond, grey]
    cloth: [brown, brown, grey, ochre, ochre, green, blue, red, black]
    style: [short, ragged, ragged, curly, braid, bald, mohawk]
    beard: [none]
    he.beard: [none, stubble, stubble, full]
    hat: [none, none, goggles, head_wrap, head_wrap, sun_hat, cap, gas_mask]
    mark: [none, none, none, none, scar, paint, eyepatch]
    age: [adult]
  windfalls:
    - {fits: [inn], item: bean_cake,
      tell: "Somebody has run out to look at the sky, and left a bean cake to fend for itself."}
    - {fits: [street, road], item: shell,
      tell: "The wind moves a drift along, and leaves a live shell standing on end like a small idea."}
    - {fits: [wild, ruin], item: peaches,
      tell: "Your boot rings on something. It has no label, but you know the slosh: peaches."}
    - {fits: [workshop, house, yard], item: purge,
      tell: "A twist of black powder has been tucked behind a pipe, against a bad day."}
  encounters:
    - {tell: "You have been counting one set of paws behind you. It was two, in step.", then: {spawn: [dog, dog]}}
    - {tell: "A car door opens, and a man gets out as though he had just parked. He has a wheel brace.",
      then: {spawn: [raider]}}
    - {tell: "The horizon goes the colour of a bruise, and grey flakes begin to settle on your sleeves. You get under a car, not quite soon enough.", then: {meters: {rads: 5}}}
    - {tell: "A shadow that has been going round you for an hour gets suddenly larger.", then: {spawn: [vulture]},
      night: false}
    - {tell: "Somebody has built a cairn of wing mirrors, and left a bottle in it for whoever needs it more. You think it over, and it is you.", then: {items: [water]}}
