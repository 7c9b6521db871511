actors:
  josie:
    name: Josie Tarrant
    short: Josie
    role: rigger
    pronouns: she
    description: Square, slow-spoken and short one fingertip. Your overalls say 19. It is cold in here, but your breath does not show.
    calling: rigger
    tactic: hero
    hp: 18
    guile: 90
    vigour: 4
    coins: 24
    stats: {muscle: 3, reflex: 2, savvy: 1, nerve: 1, warmth: 1}
    skills: {fight: 1, finesse: 2, athletics: 1}
    perks: [die_hard]
    equipped: [wrench, overalls]
    items: [torch, ration, patch]
    portrait: {skin: fair, hair: red, style: tied, beard: none, hat: hard_hat, cloth: ochre, age: adult, mark: scar}
  idris:
    name: Idris Pomfret
    short: Idris
    role: electrician
    pronouns: he
    description: Long, stooped and freckled with solder burns. Your overalls say 19. It is cold in here, but your breath does not show.
    calling: sparks
    tactic: hero
    hp: 16
    vigour: 6
    guile: 110
    coins: 28
    stats: {reflex: 2, savvy: 3, nerve: 1, warmth: 2}
    skills: {systems: 2, sleight: 1, finesse: 1}
    perks: [lucky]
    equipped: [prod, overalls]
    items: [torch, ration, patch]
    portrait: {skin: tan, hair: black, style: curly, beard: stubble, hat: headset, cloth: blue, age: adult, mark: glasses}
  mirembe:
    name: Mirembe Katz
    short: Mirembe
    role: night nurse
    pronouns: she
    description: Small, level and silent on any floor. Your overalls say 19. It is cold in here, but your breath does not show.
    calling: night_nurse
    tactic: hero
    hp: 15
    vigour: 5
    guile: 150
    coins: 22
    stats: {reflex: 3, savvy: 1, nerve: 3, warmth: 2}
    skills: {stealth: 2, finesse: 2, tend: 2}
    traits: [backstabs]
    perks: [stubborn]
    equipped: [shears, overalls]
    items: [torch, tea, patch]
    portrait: {skin: dark, hair: black, style: buzz, beard: none, hat: none, cloth: green, age: adult, mark: tired}

callings:
  rigger:
    name: Rigger
    description: Pins things down, and hits them where they are bolted together.
    hp_per_level: 3
    skill: fight
    abilities: {clamp: 1, dig_in: 1, full_torque: 2, clear_the_deck: 4}
    perks: [tough, heavy_hand, thick_gloves, deep_breath, stubborn]
    trains: [fight, finesse, athletics, intimidate]
  sparks:
    name: Sparks
    description: Turns the ship's own wiring on whatever is in it.
    hp_per_level: 2
    skill: systems
    abilities: {arc: 1, strobe: 1, live_deck: 3, jump_start: 4}
    perks: [keen_eye, deep_breath, rubber_soles, light_feet, tough]
    trains: [systems, sleight, notice, finesse]
  night_nurse:
    name: Night Nurse
    description: Is not there, and then is, with something sharp.
    hp_per_level: 2
    skill: finesse
    abilities: {soft_shoes: 1, bedside_manner: 1, freeze_spray: 2, sharp_scratch: 4}
    perks: [light_feet, keen_eye, lucky, strong_stomach, die_hard]
    trains: [stealth, tend, persuade, finesse]

perks:
  thick_gloves: {name: Thick Gloves, description: One less damage from every blow., edge: {soak: 1}}
  rubber_soles: {name: Rubber Soles, description: "Half damage from shocks, and quicker off the mark.", edge: {resists: [shock], initiative: 2}}
  strong_stomach: {name: Strong Stomach, description: "Half damage from spores, and two more health.", edge: {resists: [poison], hp: 2}}

abilities:
  clamp:
    {name: Clamp, aliases: [ratchet strap], description: Strikes and straps a foe to the nearest fitting., cost: 2, weapon: hand, hit: 1, inflicts: {held: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:whip} a cargo strap at {target}, and {actor:swing} in behind it.", "{Actor} {actor:treat} {target} as a loose load."]}}
  dig_in:
    {name: Mag Boots, aliases: [lock boots], description: "Locks you to the deck, for 3 off each blow.", cost: 1, aim: self, grants: {warded: 3},
     phrases: {AbilityUsed: ["{Actor} {actor:click} {actor.their} heels, and the deck takes hold.", "{Actor.s} boots lock with a clank."]}}
  full_torque:
    {name: Full Torque, description: A two-handed blow that floors., cost: 3, weapon: hand, damage: 1d6, inflicts: {prone: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:go} at {target} as at a seized bolt.", "{Actor} {actor:put} both hands and one knee into it."]}}
  clear_the_deck:
    {name: Clear the Deck, description: Strikes up to three., cost: 3, aim: foes, weapon: hand,
     phrases: {AbilityUsed: ["{Actor} {actor:swing} in a full circle, as the safety film says never to."]}}
  arc:
    {name: Arc, aliases: [discharge], description: Throws a spark across the room., cost: 2, range: ranged, skill: systems, hit: 2, damage: 2d4+1, type: shock,
     phrases: {AbilityUsed: ["{Actor} {actor:short} a capacitor in the direction of {target}.", "{Actor} {actor:yank} a cable from the wall and {actor:introduce} it to {target}."]}}
  strobe:
    {name: Strobe, description: Overdrives the lights to blind up to three., cost: 2, aim: foes, range: ranged, skill: systems, damage: 1d3, type: glare, inflicts: {blinded: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:shut} {actor.their} eyes and {actor:bridge} two terminals.", "{Actor} {actor:give} the lights a week's current at once."]}}
  live_deck:
    {name: Live Deck, description: Electrifies the floor under up to three., cost: 4, aim: foes, range: ranged, skill: systems, damage: 1d6, type: shock, inflicts: {stunned: 1},
     phrases: {AbilityUsed: ["{Actor} {actor:hop} on to a rubber mat and {actor:drop} the live end."]}}
  jump_start:
    {name: Jump Start, description: Jolts a friend or yourself back into working order., cost: 3, aim: ally, heal: 2d4+2,
     phrases: {AbilityUsed: ["{Actor} {actor:say} “Clear,” slightly too late."]}}
  soft_shoes:
    {name: Soft Shoes, description: "Strikes and slips out of sight, to strike harder or leave.", cost: 2, weapon: hand, step: hide,
     phrases: {AbilityUsed: ["{Actor} {actor:see} to {target} in passing, and {actor:make} for the shadows.", "{Actor} {actor:go} by {target} as if past a sleeping ward."]}}
  bedside_manner:
    {name: Bedside Manner, description: Heals a friend or yourself and clears conditions., cost: 2, aim: ally, heal: 1d6+2, cures: true,
     phrases: {AbilityUsed: ["{Actor} {actor:say} that it is only a scratch, in the voice that makes it so.", "{Actor} {actor:tear} tape with {actor.their} teeth."]}}
  freeze_spray:
    {name: Freeze Spray, description: A numbing jet of cold., cost: 2, range: reach, skill: tend, hit: 2, damage: 1d6+1, type: cold, inflicts: {chilled: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:shake} the can and {actor:warn} {target} that this may feel cold."]}}
  sharp_scratch:
    {name: Sharp Scratch, description: An injection that costs a foe two turns., cost: 4, skill: tend, hit: 2, damage: 1d3, type: pierce, inflicts: {stunned: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:flick} the needle, and {actor:look} for a vein on {target}."]}}

  flare_burst:
    {name: Flare Burst, description: Sets one foe alight., range: ranged, skill: finesse, hit: 3, damage: 1d6+1, type: fire, inflicts: {burning: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:crack} the flare and {actor:lob} it at {target}. Everything turns red."]}}
  coolant_burst:
    {name: Coolant Burst, description: Freezes up to three., aim: foes, range: ranged, skill: finesse, hit: 3, damage: 1d6, type: cold, inflicts: {chilled: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:knock} the valve off the canister and {actor:bowl} it."]}}

  embrace:
    {name: Long Embrace, description: Holds tight., cost: 2, windup: true, hit: 3, damage: 1d6+2, type: blunt, inflicts: {held: 2},
     phrases: {WoundUp: ["{Actor} {actor:open} {actor.their} arms wide, and {actor:wait} for you to come in."], AbilityUsed: ["{Actor} {actor:fold} round {target}."]}}
  draw_breath:
    {name: Borrowed Breath, description: Takes the air out of a chest., cost: 2, range: reach, damage: 1d4+1, type: cold, drains: true, inflicts: {winded: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:breathe} in, and it is {target.s} chest that empties."]}}
  own_voice:
    {name: Your Own Voice, description: Frightens., cost: 2, range: ranged, hit: 3, inflicts: {afraid: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:say} something that you have only ever thought.", "{Actor} {actor:ask}, in your voice, whether anyone is there."]}}
  spore_puff:
    {name: Spore Puff, description: Fills the air., cost: 2, aim: foes, range: reach, damage: 1d2, type: poison, inflicts: {poisoned: 2},
     phrases: {AbilityUsed: ["{Actor} {actor:sigh}, and the air goes white."]}}
  long_stare:
    {name: Long Stare, description: Roots to the spot., cost: 2, windup: true, range: ranged, hit: 3, damage: 1d4, type: cold, inflicts: {stunned: 1},
     phrases: {WoundUp: ["One after another, the eyes of {actor} come round to you."], AbilityUsed: ["{Actor} {actor:look} at {target} with everything."]}}
  inhale:
    {name: Great Inhalation, description: Drags a foe in., cost: 2, windup: true, range: ranged, hit: 2, damage: 2d6, type: blunt, drags: true,
     phrases: {WoundUp: ["Dust, screws and paper begin to slide across the deck towards {actor}."], AbilityUsed: ["{Actor} {actor:breathe} in."]}}
