# The combat rule set. docs/fights.md explains each part.
rules:
  fights:
    defence: 10
    defence_stat: agility
    unarmed: 1d3
    unarmed_type: blunt
    critical: 20
    ambush_bonus: 4
    ambush_damage: 2
    flee_difficulty: 9
    weak_percent: 150
    resist_percent: 50
    breath: 1
    after_fight_percent: 50
    temper_minutes: 240
    decay_minutes: 2880
    burial_minutes: 7200
    respawn_minutes: 4320
    abilities: [trip, stun]
    damage_types:
      cut: {name: edges, wound: deep gash}
      pierce: {name: points, wound: deep puncture}
      blunt: {name: blunt blows, wound: cracked rib}
      fire: {name: fire, wound: bad burn}
      cold: {name: cold, wound: frostbitten hand}
      poison: {name: poison, wound: festering sore}
    conditions:
      stunned: {name: stunned, loses_turn: true, edge: {defence: -2}, worth: 1}
      surprised: {name: surprised, loses_turn: true}
      bleeding: {name: bleeding, harm: 1d2, worth: 1}
      burning: {name: burning, harm: 1d4, type: fire, spreads: true, worth: 2}
      poisoned: {name: poisoned, harm: 1d2, type: poison, edge: {attack: -1}, spreads: true, worth: 2}
      prone: {name: prone, rooted: true, edge: {attack: -3, defence: -4}, spreads: true, worth: 2}
      afraid: {name: afraid, shakes: true, edge: {attack: -3}, spreads: true, worth: 1}
      held: {name: held, rooted: true, edge: {attack: -2, defence: -2}, worth: 1}
      blinded: {name: blinded, edge: {attack: -5, defence: -2}, worth: 2}
      chilled: {name: chilled, edge: {attack: -2, damage: -2}, worth: 1}
      disarmed: {name: disarmed, disarms: true, edge: {attack: -2}, worth: 2}
      exposed: {name: exposed, edge: {defence: -4}, worth: 1}
      rushed: {name: rushed, until: strike, edge: {attack: -2}}
      guarding: {name: guarding, boon: true, until: next_turn, edge: {defence: 4, soak: 2}}
      poised: {name: poised, boon: true, until: strike, edge: {attack: 3, damage: 3}}
      warded: {name: protected, boon: true, edge: {soak: 3}, worth: 3}
      inspired: {name: inspired, boon: true, edge: {attack: 2, damage: 2}, worth: 2}
    tactics:
      plain: {flank: 0, hide: 0, brace: 0}
      brute: {flank: 0, hide: 0, brace: 0, distance: 0, thrift: 0, gang_up: 0}
      pack: {flank: 250, gang_up: 300, hide: 0, brace: 0}
      soldier: {flank: 100, gang_up: 200, hide: 0, brace: 150}
      cutthroat: {flank: 250, finish: 200, control: 150, hide: 0}
      sniper: {distance: 200, hide: 160, flank: 0, finish: 150}
      lurker: {hide: 160, control: 150, flank: 0, brace: 0}
      supporter: {mend: 200, boost: 150, summon: 150, control: 150, distance: 200, flank: 0, hide: 0}
      hero: {hide: 0}
    position: {flanked: 2, isolated: 2, cover: 2, crowded: 3, dark: 3, flank_difficulty: 10, room: 2}
    wounds: {severe_percent: 40, ceiling_percent: 15, most: 3, long_rest_minutes: 360, healer_price: 4}
    dying:
      {difficulty: 10, hounded: 2, help: 4, saves: 3, wake_percent: 25, out_minutes: 120, jail_minutes: 600, fine_percent: 50}
    grace: {most: 3, refill_minutes: 240, costs: {soften: 1, cancel: 2, spread: 1, allow: 1, bonus: 1}, idea_bonus: 3, reserve: 1}
    growth:
      levels: [40, 120, 250, 450, 720, 1080, 1550, 2150, 2900]
      xp: {quest: 30, room: 2, secret: 8, trap: 6}
      strength_per_xp: 3
      most_skill: 6
    danger: {attack: 5, defence: 13, grades: {trivial: 12, easy: 70, fair: 110, hard: 170}}

abilities:
  trip:
    name: Trip
    aliases: [shove, knock down, knock over, tackle, topple]
    description: Puts a foe on the ground, where it is easy to hit and hits badly.
    hit: 2
    damage: 1d2
    type: blunt
    inflicts: {prone: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:go} in low, to take {target} off {target.their} feet."
        - "{Actor} {actor:put} a shoulder down and {actor:drive} at {target}."
        - "{Actor} {actor:hook} a heel at {target}."
        - "{Actor} {actor:try} to upend {target}."
        - "{Actor} {actor:barge} at {target}, all weight and no manners."
  stun:
    name: Stun
    aliases: [daze, stunning blow]
    description: A sharp knock that costs a foe its next turn.
    cost: 2
    hit: 2
    damage: 1d4
    type: blunt
    inflicts: {stunned: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:aim} a short, hard knock at {target.s} head."
        - "{Actor} {actor:go} for the spot just behind {target.s} ear."
        - "{Actor} {actor:step} inside {target.s} reach and {actor:strike} upwards."
        - "{Actor} {actor:try} to rattle {target.s} wits."
        - "{Actor} {actor:feint} low and {actor:rap} at {target.s} skull."

perks:
  lucky: {name: Lucky, description: "Turns one miss into a hit, and comes back with a rest.", once: hit, returns: rest}
  die_hard: {name: Die Hard, description: "Keeps you up through one felling blow, and comes back with a night's sleep.", once: survive}
  stubborn: {name: Stubborn, description: "Shrugs off one condition, and comes back with a rest.", once: shrug, returns: rest}
  tough: {name: Tough, description: Five more health., edge: {hp: 5}}
  keen_eye: {name: Keen Eye, description: One better to hit., edge: {attack: 1}}
  heavy_hand: {name: Heavy Hand, description: One more damage with every blow., edge: {damage: 1}}
  light_feet: {name: Light Feet, description: "One harder to hit, and quicker off the mark.", edge: {defence: 1, initiative: 3}}
  deep_breath: {name: Deep Breath, description: Two more vigour., edge: {vigour: 2}}
