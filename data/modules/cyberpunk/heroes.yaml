actors:
  juno:
    name: Juno Marsh
    short: Juno
    role: courier
    pronouns: she
    description: >-
      All shins and waterproofing. You know nine decks by their handrails, and have never opened a parcel that was not
      ticking.
    calling: runner
    tactic: hero
    hp: 17
    vigour: 4
    coins: 45
    stats: {meat: 1, reflex: 3, wire: 1, face: 2}
    skills: {finesse: 2, stealth: 1, acrobatics: 1, hack: 1}
    traits: [backstabs]
    perks: [lucky]
    equipped: [pistol, box_knife, slicker]
    items: [patch, scrub, penlight]
    stacks: {round: 14}
    portrait: {skin: brown, hair: pink, style: undercut, beard: none, hat: goggles, cloth: ochre, age: adult,
      implant: none}
  dot:
    name: Dot Ferreira
    short: Dot
    role: splicer
    pronouns: they
    description: >-
      Small, rumpled and looking at something a foot behind everybody's head. You have not paid for a door since you
      were twelve.
    calling: splicer
    tactic: hero
    hp: 15
    guile: 135
    vigour: 8
    coins: 40
    stats: {meat: 0, reflex: 2, wire: 4, face: 1}
    skills: {hack: 2, finesse: 2, notice: 1}
    perks: [stubborn]
    equipped: [arc_pistol, box_knife, slicker]
    items: [deck, patch, scrub, penlight]
    portrait: {skin: tan, hair: blue, style: short, beard: none, hat: headset, cloth: black, age: adult,
      implant: temple}
  osei:
    name: Osei Brandt
    short: Osei
    role: former bailiff
    pronouns: he
    description: >-
      The width of a standard door, which was how you got the job. Your left arm is industrial and your voice is very
      gentle.
    calling: breaker
    tactic: hero
    hp: 20
    guile: 125
    vigour: 4
    coins: 35
    stats: {meat: 3, reflex: 1, wire: 1, face: 2}
    skills: {fight: 2, intimidate: 1, athletics: 1}
    perks: [die_hard]
    equipped: [baton, vest]
    items: [patch, scrub, penlight]
    portrait: {skin: dark, hair: grey, style: bald, beard: full, hat: none, cloth: grey, age: adult, implant: jaw}

callings:
  runner:
    name: runner
    description: Pistol and pace. Shoots first, and is somewhere else for the reply.
    hp_per_level: 2
    skill: finesse
    abilities: {double_tap: 1, covering_fire: 1, fade: 2, sweep_fire: 4}
    perks: [keen_eye, light_feet, smartlink, deep_breath, die_hard]
    trains: [stealth, acrobatics, sleight, persuade, hack]
  splicer:
    name: splicer
    description: Fights with code. Everybody in this city has something in them that takes updates.
    hp_per_level: 2
    skill: hack
    abilities: {overload: 1, lockout: 1, firewall: 2, cascade: 3}
    perks: [deep_breath, earthed, lucky, keen_eye, tough]
    trains: [notice, focus, deceive, finesse, tend]
  breaker:
    name: breaker
    description: Baton and bulk. Crosses the room before a gun is any use, and makes no noise about it.
    hp_per_level: 3
    skill: fight
    abilities: {breach: 1, piston: 1, second_heart: 2, clearance: 3}
    perks: [tough, heavy_hand, plated, earthed, stubborn]
    trains: [athletics, intimidate, notice, persuade, tend]

perks:
  smartlink: {name: Smartlink,
    description: "Your weapon knows what you meant. One better to hit, and quicker off the mark.", edge: {attack: 1,
    initiative: 2}}
  earthed: {name: Earthed, description: Shock and hostile code do you half harm., edge: {resists: [shock, code]}}
  plated: {name: Plated, description: Mesh under the skin takes one off every hit., edge: {soak: 1}}

abilities:
  spike:
    name: Spike
    aliases: [quickhack, glitch]
    description: A cheap hack that leaves a machine or an implant glitched.
    cost: 1
    range: ranged
    skill: hack
    damage: 1d4
    type: code
    inflicts: {glitched: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:flick} a spike of bad code at {target}."
        - "{Actor} {actor:try} the factory password on {target}."
        - "{Actor} {actor:send} {target} an urgent update."
  double_tap:
    name: Double Tap
    description: Two shots that sound like one.
    cost: 2
    weapon: ranged
    hit: 1
    damage: 1d6
    phrases:
      AbilityUsed:
        - "{Actor} {actor:squeeze} twice at {target}, quick as a knock."
        - "{Actor} {actor:send} {target} one shot and a copy."
        - "{Actor} {actor:ride} the recoil and {actor:fire} at {target} again."
  covering_fire:
    name: Covering Fire
    aliases: [suppress, suppressing fire]
    description: A shot that pins a foe down and shakes its nerve.
    cost: 1
    weapon: ranged
    inflicts: {pinned: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fire} to keep {target} down."
        - "{Actor} {actor:make} the air round {target} a bad place to be."
        - "{Actor} {actor:shoot} at whatever {target} {target:show}."
  fade:
    name: Fade
    description: Shoots, and drops out of sight, so that the next shot is a critical.
    cost: 3
    weapon: ranged
    step: hide
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fire} at {target} and {actor:leave} while the flash is still in the air."
        - "{Actor} {actor:take} one shot at {target}, already sliding for the shadows."
  sweep_fire:
    name: Mail Shot
    description: One for everybody, up to three.
    cost: 3
    aim: foes
    weapon: ranged
    hit: -1
    phrases:
      AbilityUsed:
        - "{Actor} {actor:deliver} to every address, left to right."
        - "{Actor} {actor:swing} the muzzle across the lot of them."
  overload:
    name: Overload
    aliases: [fry, short out]
    description: Makes a battery give up everything at once. Machines hate it.
    cost: 2
    range: ranged
    skill: hack
    damage: 2d4+2
    type: shock
    phrases:
      AbilityUsed:
        - "{Actor} {actor:find} a battery on {target}, and {actor:tell} it that it is empty."
        - "{Actor} {actor:delete} a safety limit somewhere inside {target}."
        - "{Actor} {actor:blink}, and something on {target} begins to whine."
  lockout:
    name: Lockout
    aliases: [reboot]
    description: Restarts whatever a foe moves with, and costs it a turn.
    cost: 2
    range: ranged
    skill: hack
    hit: 1
    damage: 1d6
    type: code
    inflicts: {stunned: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:report} {target} stolen."
        - "{Actor} {actor:schedule} {target} for a restart, now."
        - "{Actor} {actor:cancel} a subscription that {target} {target:be} standing on."
  firewall:
    name: Decoy
    description: Puts your image a foot to the left, so that hits only graze.
    cost: 2
    aim: self
    grants: {warded: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:edit} every gunsight in range."
        - "{Actor} {actor:step} out of {actor.their} own picture."
  cascade:
    name: Cascade
    description: A worm that jumps between three foes, and glitches them all.
    cost: 4
    aim: foes
    range: ranged
    skill: hack
    damage: 2d4
    type: code
    inflicts: {glitched: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:post} something nasty to their team channel."
        - "{Actor} {actor:let} a worm off its lead."
  breach:
    name: Breach
    description: Crosses the room and knocks a foe flat, all in one round.
    cost: 1
    weapon: hand
    step: close
    inflicts: {prone: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:treat} {target} as a door."
        - "{Actor} {actor:cross} the floor to {target} in three strides, and {actor:omit} to stop."
        - "{Actor} {actor:go} at {target} shoulder first."
  piston:
    name: Piston
    description: A blow with the safety limiter off.
    cost: 2
    weapon: hand
    damage: 1d8
    phrases:
      AbilityUsed:
        - Something clunks in {actor.s} shoulder, and the arm goes at {target} by itself.
        - "{Actor} {actor:void} a warranty on {target}."
        - "{Actor} {actor:let} the hydraulics have a word with {target}."
  second_heart:
    name: Second Heart
    description: Starts the spare. It heals, and leaves you wired.
    cost: 2
    aim: self
    heal: 2d4
    grants: {inspired: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:thump} {actor.their} chest, and a second beat joins the first."
        - "{Actor} {actor:switch} to the spare."
  clearance:
    name: Clearance
    description: One swing through as many as three.
    cost: 3
    aim: foes
    weapon: hand
    phrases:
      AbilityUsed:
        - "{Actor} {actor:clear} the premises."
        - "{Actor} {actor:swing} wide, at everything that is not bolted down."
  pulse:
    name: Pulse
    description: A burst of shock that catches up to three.
    aim: foes
    range: ranged
    skill: finesse
    hit: 3
    damage: 1d6+1
    type: shock
    inflicts: {glitched: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:lob} the can, and every light nearby holds its breath."
        - "{Actor} {actor:pull} the tab and {actor:bowl} the can among them."
  paint:
    name: Paint
    description: Marks a target for every gun nearby.
    cost: 1
    range: ranged
    hit: 3
    inflicts: {painted: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:walk} a red dot towards {target.s} chest."
        - "{Actor} {actor:spit} marker dye at {target}."
  clamp:
    name: Clamp
    description: A bite that locks.
    cost: 1
    damage: 1d4+1
    type: blunt
    inflicts: {held: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:open} a jaw like a wheel clamp and {actor:go} for {target.s} shin."
        - "{Actor} {actor:lunge} to take hold of {target}."
  burst:
    name: Burst
    description: A long burst, after the barrels have spun up.
    cost: 2
    range: ranged
    windup: true
    damage: 3d4
    type: pierce
    phrases:
      WoundUp:
        - "{Actor} {actor:begin} to spin up, and {actor:advise} you to take cover."
        - A ring of barrels on {actor} starts to turn.
      AbilityUsed:
        - "{Actor} {actor:let} go at {target} with a noise like tearing sheet steel."
  gas:
    name: Gas
    description: A canister of something that stings.
    cost: 2
    range: ranged
    damage: 1d3
    type: poison
    inflicts: {poisoned: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:vent} a yellow cloud at {target}."
        - "{Actor} {actor:hiss}, and the air round {target} turns sour."
  field_patch:
    name: Field Patch
    description: Foam and a slap, for a friend.
    cost: 2
    aim: ally
    heal: 1d6+1
    phrases:
      AbilityUsed:
        - "{Actor} {actor:get} out the wound foam, and {actor:note} the cost."
