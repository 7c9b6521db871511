abilities:
  # The poacher
  hamstring: {name: Hamstring, description: A low cut that keeps bleeding., cost: 1, weapon: hand, hit: 1, inflicts: {bleeding: 3}}
  parting_shot: {name: Parting Shot, description: "Shoots, and springs back out of the melee.", cost: 2, weapon: ranged, hit: 3, damage: 1d3, step: back}
  vanish: {name: Vanish, description: "Cuts, and slips out of sight, so that your next blow is a critical.", cost: 3, weapon: hand, step: hide}
  pinning_shot: {name: Pinning Shot, description: An arrow that holds a foe where it stands., cost: 2, weapon: ranged, hit: 2, damage: 1d4, inflicts: {held: 2}}
  volley: {name: Volley, description: An arrow each for up to three foes., cost: 3, aim: foes, weapon: ranged, hit: 2}
  # The shield-bearer
  shield_bash: {name: Shield Bash, description: "Stuns a foe, and leaves you guarding.", cost: 2, hit: 2, damage: 1d6, type: blunt, inflicts: {stunned: 1}, grants: {guarding: 1}}
  cleave: {name: Cleave, description: One swing at up to three foes in the melee., cost: 2, aim: foes, weapon: hand}
  second_wind: {name: Second Wind, description: "Regains some health, and clears your head.", cost: 3, aim: self, heal: 2d4+5, cures: true}
  bull_rush: {name: Bull Rush, description: "Closes, strikes and knocks down, all in one.", cost: 2, weapon: hand, step: close, inflicts: {prone: 2}}
  war_cry: {name: War Cry, description: "Frightens up to three foes, and puts heart into you.", cost: 2, aim: foes, range: ranged, skill: intimidate, hit: 4, inflicts: {afraid: 3}, grants: {inspired: 3}}
  # The hedge-witch
  spark: {name: Spark, description: "A small flung flame, which costs nothing.", spell: true, range: ranged, skill: focus, damage: 1d6+1, type: fire}
  frost_lance: {name: Frost Lance, description: A spike of ice that numbs whatever it hits., spell: true, cost: 2, range: ranged, skill: focus, hit: 2, damage: 2d6+1, type: cold, inflicts: {chilled: 2}}
  flame_fan: {name: Flame Fan, description: Sets up to three foes in the melee alight., spell: true, cost: 3, aim: foes, range: reach, skill: focus, hit: 1, damage: 1d6, type: fire, inflicts: {burning: 2}}
  barkskin: {name: Barkskin, description: Takes three off every blow for four rounds., spell: true, cost: 2, aim: self, grants: {warded: 4}}
  knitbone: {name: Knitbone, description: "Heals you or a friend, and lifts what ails them.", spell: true, cost: 3, aim: ally, heal: 2d6+3, cures: true}
  brambles: {name: Brambles, description: "Thorns that hold up to three foes, and draw blood.", spell: true, cost: 3, aim: foes, range: ranged, skill: focus, hit: 2, damage: 1d6, type: pierce, inflicts: {held: 3, bleeding: 2}}
  # The houndkeeper
  skewer: {name: Skewer, description: A thrust with everything behind it., cost: 2, weapon: hand, hit: 2, damage: 1d6}
  harry: {name: Harry, description: A jab that opens a foe to everyone's blows., cost: 1, weapon: hand, inflicts: {exposed: 2}}
  patch_up: {name: Patch Up, description: Quick stitching for you or a friend., cost: 2, aim: ally, heal: 2d4+3, cures: true}
  reaping_sweep: {name: Reaping Sweep, description: Takes the legs from under up to three foes., cost: 3, aim: foes, weapon: hand, inflicts: {prone: 2}}
  hunting_call: {name: Hunting Call, description: Your whole side strikes truer and harder., cost: 2, aim: allies, grants: {inspired: 4}}
  # Thrown things
  fire_flask: {name: Fire Flask, description: Bursts over up to three foes., aim: foes, range: ranged, skill: finesse, hit: 4, damage: 1d6+1, type: fire, inflicts: {burning: 2}}
  pepper_pot: {name: Pepper Pot, description: Blinds up to three foes., aim: foes, range: ranged, skill: finesse, hit: 4, inflicts: {blinded: 2}}
  cast_net: {name: Cast Net, description: Tangles one foe., range: ranged, skill: finesse, hit: 4, inflicts: {held: 3, exposed: 3}}
  # Creatures
  drag_down: {name: Drag Down, description: A bite that pulls its prey over., cost: 2, weapon: hand, hit: -1, inflicts: {prone: 1}}
  haymaker: {name: Haymaker, description: "A huge blow, long in coming.", cost: 2, weapon: hand, windup: true, hit: 2, damage: 2d6, inflicts: {prone: 1}}
  dirty_trick: {name: Dirty Trick, description: Grit in the eyes., cost: 2, hit: 2, damage: 1d3, type: blunt, inflicts: {blinded: 2}}
  rally: {name: Rally, description: Puts heart into its side., cost: 2, aim: allies, grants: {inspired: 3}}
  gore: {name: Gore, description: A headlong charge., cost: 2, weapon: hand, step: close, damage: 1d4, inflicts: {bleeding: 2}}
  maul: {name: Maul, description: "Rears, then falls on all before it.", cost: 2, aim: foes, weapon: hand, windup: true, hit: 2, damage: 2d4, inflicts: {bleeding: 2}}
  venom: {name: Venom, description: A poisoned bite., cost: 1, weapon: hand, inflicts: {poisoned: 3}}
  web: {name: Web, description: Flung silk., cost: 2, range: ranged, hit: 3, inflicts: {held: 3, exposed: 2}}
  hatch: {name: Hatch, description: Lets out one of its young., cost: 2, aim: self, summons: spiderling}
  squeal: {name: Squeal, description: Calls another rat., cost: 2, aim: self, summons: rat}
  swoop: {name: Swoop, description: "Dives, bites and is away.", cost: 1, weapon: hand, range: ranged, drains: true, step: back}
  grave_chill: {name: Grave Chill, description: A touch that steals warmth and keeps it., cost: 2, hit: 1, damage: 2d4, type: cold, drains: true, inflicts: {chilled: 2}}
  howl: {name: Howl, description: A sound that loosens the knees., cost: 2, aim: foes, range: ranged, hit: 3, inflicts: {afraid: 3}}
  flare: {name: Flare, description: A burst of cold-looking fire., cost: 2, range: ranged, damage: 1d4, type: fire, inflicts: {burning: 2}}
  drag_off: {name: Drag Off, description: Hauls its prey away from help., cost: 2, weapon: hand, drags: true, inflicts: {held: 1}}
  pinch: {name: Pinch, description: "Grips, from behind its shell.", cost: 2, weapon: hand, inflicts: {held: 2}, grants: {guarding: 1}}
  spores: {name: Spores, description: "Swells, then bursts over everyone.", cost: 1, aim: foes, range: ranged, windup: true, hit: 4, damage: 1d6, type: poison, inflicts: {poisoned: 3}}
  rockfall: {name: Rockfall, description: Knocks a piece of the roof loose., cost: 2, range: ranged, windup: true, hit: 2, damage: 2d6, type: blunt, inflicts: {stunned: 1}}
  ill_wish: {name: Ill Wish, description: A curse that opens every guard., cost: 2, spell: true, range: ranged, hit: 3, damage: 1d4, type: cold, inflicts: {exposed: 3}}
  poultice: {name: Poultice, description: Mends a friend., cost: 2, aim: ally, heal: 2d4+2}
  gulp: {name: Gulp, description: "Gapes, then takes its prey in to the waist.", cost: 2, weapon: hand, windup: true, hit: 2, damage: 2d6, drags: true, inflicts: {held: 1}}

callings:
  poacher:
    name: poacher
    description: "Bow and knife. Keeps her distance, bleeds them, and strikes from hiding."
    hp_per_level: 4
    skill: finesse
    abilities: {hamstring: 1, parting_shot: 1, vanish: 2, pinning_shot: 3, volley: 4}
    perks: [keen_eye, light_feet, deep_breath, die_hard, tough]
    trains: [stealth, notice, sleight, acrobatics, persuade]
  shield_bearer:
    name: shield-bearer
    description: "Sword and shield. Stands in front of everything, and hits several things at once."
    hp_per_level: 5
    skill: finesse
    abilities: {shield_bash: 1, cleave: 1, second_wind: 2, bull_rush: 3, war_cry: 4}
    perks: [tough, heavy_hand, stubborn, deep_breath, lucky]
    trains: [athletics, intimidate, fight, notice, persuade]
  hedge_witch:
    name: hedge-witch
    description: "Fire, frost and thorns. Terrible while her breath lasts, and easy to break."
    hp_per_level: 3
    skill: focus
    abilities: {spark: 1, frost_lance: 1, flame_fan: 1, barkskin: 2, knitbone: 3, brambles: 4}
    perks: [deep_breath, keen_eye, die_hard, tough, lucky]
    trains: [tend, persuade, deceive, notice, stealth]
  houndkeeper:
    name: houndkeeper
    description: "A spear and a dog. One holds the front while the other strikes past it or round it."
    hp_per_level: 4
    skill: fight
    abilities: {skewer: 1, harry: 1, patch_up: 2, reaping_sweep: 3, hunting_call: 4}
    perks: [heavy_hand, tough, deep_breath, die_hard, stubborn]
    trains: [tend, notice, athletics, acrobatics, persuade]

rules:
  categories:
    fire_flask: {price: 10, ability: fire_flask}
    pepper_pot: {price: 7, ability: pepper_pot}
    net: {price: 6, ability: cast_net}
  fights:
    dying: {jail: gate}
