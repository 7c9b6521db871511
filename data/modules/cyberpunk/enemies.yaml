actors:
  tag_drone:
    <<: &machine {pronouns: it, temper: hostile, nerve: 0, weak: [shock], immune: [bleeding, poisoned, afraid]}
    name: tag drone
    aliases: [drone]
    doing: reading out your rights, speeded up
    description: A dinner plate with four rotors, a dye gun and a stinger.
    habit: It paints you for other guns and stings from a distance. One good jolt of shock drops it, and makes no noise.
    hp: 5
    stats: {reflex: 2}
    damage: 1d4
    type: shock
    range: ranged
    vigour: 1
    abilities: [paint]
    tactic: gunner
    mercy: jails
    harvest: [lens]
    tags: [machine, recoveries]
    portrait: {shape: drone}
    phrases:
      AttackHit:
        - "{Actor} dips, and puts a crackling dart into {target}."
        - "{Actor} stings {target}, and chimes."
      AttackMissed:
        - "{Actor} fires a dart past {target}, and apologises for the inconvenience."
        - "{Actor} wobbles in a draught and stings the wall."
      Died:
        - "{Actor} clatters down and spins on the floor like a dropped lid."
        - "{Actor} says “Your feedback”, and falls out of the air."
  hound:
    <<: *machine
    name: repo hound
    aliases: [hound, dog, robot dog, robot]
    doing: quartering the ground with a blue light
    description: Four legs, a clamp and no head to speak of. The marketing department has given it a tail.
    habit: It closes at once and clamps a leg until somebody comes to collect you. Shock does it double harm.
    hp: 11
    stats: {meat: 2, reflex: 1}
    damage: 1d4+2
    type: blunt
    traits: [swift, darksight]
    vigour: 1
    abilities: [clamp]
    tactic: pack
    mercy: jails
    items: [hound_core]
    harvest: [parts]
    tags: [machine, recoveries]
    portrait: {shape: robot_hound}
    phrases:
      AttackHit:
        - "{Actor} rams {target} at knee height, wagging."
        - "{Actor} shuts its clamp on {target} and shakes."
        - "{Actor} rears, and brings two steel feet down on {target}."
      AttackMissed:
        - "{Actor} snaps shut an inch from {target}."
        - "{Actor} skids past {target}, legs going like scissors."
      Died:
        - "{Actor} sits, lies down and stays."
        - "{Actor} folds up into its carrying position. The tail goes on a little longer."
  turret:
    <<: *machine
    name: courtesy turret
    aliases: [turret, sentry gun]
    doing: unfolding from the ceiling
    description: Six barrels in a tasteful shade of oatmeal.
    habit: It spins up for a round before each long burst. Take cover then, or stun it.
    hp: 10
    armour: 1
    stats: {meat: 2}
    damage: 1d6
    type: pierce
    range: ranged
    vigour: 4
    abilities: [burst]
    tactic: brute
    mercy: jails
    harvest: [parts]
    tags: [machine, recoveries]
    portrait: {shape: turret}
    phrases:
      AttackHit:
        - "{Actor} coughs once, and hits {target}."
        - "{Actor} tracks {target} smoothly, and fires."
      AttackMissed:
        - "{Actor} drills a neat hole beside {target}."
        - "{Actor} fires where {target} stood a moment ago."
      Died:
        - "{Actor} droops on its stalk, dribbling sparks."
  walker:
    <<: *machine
    name: eviction walker
    aliases: [walker, mech]
    doing: stooping under the ceiling
    description: Two legs, three metres, and a loudspeaker still giving a long-drowned street ten minutes to pack.
    habit: Bullets do it half harm. It gasses, stamps and winds up for a burst, so bring shock and keep cover near.
    hp: 24
    stats: {meat: 3}
    damage: 1d8+1
    type: blunt
    resists: [pierce, cut]
    vigour: 4
    abilities: [burst, gas]
    tactic: brute
    loot: cache
    harvest: [parts]
    tags: [machine, feral]
    portrait: {shape: walker}
    phrases:
      Died:
        - "{Actor} kneels, extends your deadline indefinitely, and goes over like a crane."
  mites:
    <<: *machine
    name: mite swarm
    aliases: [swarm, mites]
    doing: taking a handrail to pieces
    description: Ten thousand hull-cleaning robots that have come to regard everything as a barnacle.
    habit: Bullets and blades go straight through. Shock or fire clears it.
    hp: 7
    stats: {reflex: 2, meat: 1}
    damage: 1d4
    type: cut
    resists: [pierce, cut]
    weak: [shock, fire]
    traits: [swift, darksight]
    respawns: true
    harvest: [scrap]
    tags: [machine, feral]
    portrait: {shape: swarm}
    phrases:
      AttackHit:
        - "{Actor} pours over {target}, scouring."
        - "{Actor} gets into {target.s} sleeves and starts work."
      AttackMissed:
        - "{Actor} breaks round {target} like spilt rice."
        - "{Actor} is distracted by a rivet."
      Died:
        - "{Actor} patters down, and is only grit."
  greeter:
    <<: *machine
    name: feral greeter
    aliases: [greeter, android, mannequin]
    doing: standing very still among the dummies
    description: A shop android with barnacles on its smile. It has not met its sales target for thirty years.
    habit: It waits out of sight, then takes hold of a customer and does not let go.
    hp: 10
    stats: {meat: 2}
    skills: {stealth: 2}
    damage: 1d6
    type: blunt
    traits: [lurks, darksight]
    vigour: 2
    abilities: [clamp]
    tactic: lurker
    harvest: [lens]
    tags: [machine, feral]
    portrait: {shape: android}
    phrases:
      Died:
        - "{Actor} hopes that you found everything you were looking for, and topples."
  dunner:
    <<: *machine
    name: dunning ghost
    aliases: [ghost, dunner, hologram]
    doing: flickering from screen to screen
    description: >-
      A collection program whose company died. It gets in through your implants, wearing the face of somebody
      disappointed in you.
    habit: It attacks with code from a distance. Only its projector can be hit, so answer with a spike or with shock.
    hp: 8
    stats: {wire: 2, meat: 2}
    skills: {hack: 1}
    damage: 1d4+1
    type: code
    range: ranged
    resists: [pierce, cut, blunt]
    weak: [code, shock]
    vigour: 2
    abilities: [spike]
    tactic: gunner
    tags: [machine, feral]
    portrait: {shape: ghost_face}
    phrases:
      AttackHit:
        - "{Actor} reads out a sum, directly into {target.s} skull."
        - "{Actor} fills {target.s} eyes with red ink."
      AttackMissed:
        - "{Actor} calls {target} by the wrong name."
        - "{Actor} buffers."
      Died:
        - "{Actor} shrinks to a dot, and is written off."
  rat:
    name: cable rat
    aliases: [rat]
    pronouns: it
    temper: hostile
    doing: flossing with a power line
    description: As long as your arm, and raised on insulation.
    habit: They come round the side in twos and threes, and bolt when one is hurt.
    hp: 4
    stats: {reflex: 2}
    damage: 1d3
    type: cut
    resists: [shock, code]
    traits: [darksight]
    tactic: pack
    nerve: 1
    respawns: true
    tags: [vermin, beast]
    portrait: {shape: rodent}
  # Angered by Heat and not hostile by temper, so that one who has been paid stands down.
  contractor:
    name: contractor
    aliases: [bounty hunter, hunter, raincoat, merc]
    doing: checking faces against an invoice
    description: A grey raincoat with somebody self-employed inside it. They are four collections short of making rent.
    habit: >-
      They keep their distance, use cover and pin you down. They want you alive, and can be talked out of it once
      hurt.
    hp: 11
    stats: {reflex: 2}
    skills: {finesse: 1}
    equipped: [pistol]
    stacks: {round: 6}
    vigour: 1
    abilities: [covering_fire]
    tactic: gunner
    breaks: yields
    mercy: jails
    loot: expenses
    tags: [recoveries]
    portrait: {skin: tan, hair: black, style: short, beard: none, hat: visor, cloth: grey, age: adult, implant: jaw}
    persona:
      voice: flat, overworked
      says:
        first:
          - Nothing personal. If you could rate me afterwards, it really helps.
        swayed:
          - I'll put you down as not at home.
        unswayed:
          - I've already paid for the van.
        cowed:
          - I'm not insured for this.
  wrecker:
    name: wrecker
    aliases: [thug, ganger, mugger, punk]
    pronouns: he
    temper: hostile
    doing: tapping a pipe on his palm
    description: A lad with a luminous crest and a tether painted to look as if he chose it.
    habit: He rushes in with a pipe, and gives up as soon as it goes badly.
    hp: 8
    stats: {meat: 1, reflex: 1}
    equipped: [pipe]
    tactic: cutthroat
    nerve: 1
    breaks: yields
    mercy: robs
    loot: pockets
    respawns: true
    tags: [outlaw]
    portrait: {skin: pale, hair: green, style: mohawk, beard: none, hat: none, cloth: black, age: adult, implant: none}
    persona:
      voice: loud, unsure
      says:
        first:
          - Wrist out. Tap here. There's an option to tip.
        swayed:
          - Yeah, well. I was going anyway.
        cowed:
          - It's not even my pipe!
  spotter:
    name: wrecker sniper
    aliases: [sniper, shooter]
    pronouns: she
    temper: hostile
    doing: lying along a girder
    description: A wetsuit, a rifle and a flask of soup.
    habit: She shoots hard from hiding and is no use close to. Get to her, or ready a shot for when she shows.
    hp: 6
    stats: {reflex: 1}
    skills: {stealth: 2}
    equipped: [rifle]
    stacks: {round: 4}
    tactic: sniper
    mercy: robs
    loot: pockets
    tags: [outlaw]
    portrait: {skin: brown, hair: pink, style: braid, beard: none, hat: goggles, cloth: green, age: adult, implant: eye}
  stitcher:
    name: wrecker medic
    aliases: [medic, stitcher]
    temper: hostile
    doing: shaking a can of wound foam
    description: Two years of nursing school, and all of the loan.
    habit: They hang back, patch their friends and spike your implants. Deal with them first.
    hp: 7
    stats: {wire: 2, reflex: 1}
    equipped: [arc_pistol]
    vigour: 4
    abilities: [field_patch, spike]
    tactic: supporter
    breaks: yields
    mercy: robs
    loot: pockets
    tags: [outlaw]
    portrait: {skin: fair, hair: blue, style: undercut, beard: none, hat: respirator, cloth: white, age: adult,
      implant: temple}
  guard:
    name: bailiff
    aliases: [guard, cop, police, officer, security]
    role: bailiff
    doing: scanning ankles
    temper: lawful
    controller: state_machine
    description: Grey armour with HERE TO HELP on it, and a red light at the ankle like everybody else.
    habit: Bailiffs close in together with batons and take cover often. Lose, and it is custody.
    hp: 12
    stats: {meat: 1, reflex: 1}
    skills: {fight: 1, notice: 1}
    coins: 8
    equipped: [baton, vest]
    tactic: soldier
    nerve: 3
    breaks: yields
    mercy: jails
    faction: mutual
    variance: 1
    tags: [mutual]
    portrait: {skin: tan, hair: brown, style: short, beard: none, hat: riot_helmet, cloth: grey, age: adult,
      implant: none}
    persona:
      voice: bored, scripted
      gestures: [taps the visor, shifts the weight of the armour]
      says:
        first:
          - This conversation may be used for training purposes.
        greet:
          - Keep moving, valued resident.
        chat:
          - I'm paying off the helmet.
          - Nine more arrests and I get a day off.
        unknown:
          - There's a form for that.
