callings:
  picker:
    name: Picker
    description: Fights with whatever is lying about, and leaves as soon as possible.
    hp_per_level: 3
    skill: fight
    abilities: {kneecap: 1, faceful: 1, go_to_ground: 2, jump_lead: 3, weak_spot: 5}
    perks: [tough, light_feet, keen_eye, scar_tissue, cast_iron, deep_breath]
    trains: [fight, salvage, stealth, shoot, persuade]
  breaker:
    name: Breaker
    description: Takes people apart as one would a lorry, and can be hit for a long time.
    hp_per_level: 4
    skill: fight
    abilities: {write_off: 1, dig_in: 1, air_horn: 2, roundabout: 3, second_wind: 5}
    perks: [tough, heavy_hand, scar_tissue, cast_iron, stubborn, deep_breath]
    trains: [fight, athletics, intimidate, salvage]
  outrider:
    name: Outrider
    description: Makes every round count, and the threat of one count for more.
    hp_per_level: 3
    skill: shoot
    abilities: {draw_a_bead: 1, leg_shot: 1, warning_shot: 2, leapfrog: 3, dead_centre: 5}
    perks: [keen_eye, light_feet, lucky, first_off, tough, deep_breath]
    trains: [shoot, finesse, notice, intimidate, stealth]

perks:
  scar_tissue: {name: Scar Tissue, description: One off every blow that you take., edge: {soak: 1}}
  cast_iron: {name: Cast-Iron Gut, description: Venom does you half the harm., edge: {resists: [poison], hp: 2}}
  first_off: {name: First Off the Lights, description: You nearly always act first., edge: {initiative: 8}}

abilities:
  kneecap:
    name: Kneecap
    aliases: [low blow]
    description: A low swing that lames.
    cost: 1
    weapon: hand
    hit: 1
    inflicts: {lamed: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:swing} low, at whatever {target} {target:use} for a knee."
        - "{Actor} {actor:look} for the joint, as with any salvage."
        - "{Actor} {actor:drop} a shoulder and {actor:go} for {target.s} legs."
  faceful:
    name: Faceful
    aliases: [pocket sand, face full]
    description: A pocketful of road grit, which blinds.
    cost: 1
    hit: 3
    damage: 1d2
    type: blunt
    inflicts: {blinded: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fling} a pocketful of motorway at {target}."
        - "{Actor} {actor:open} a fist, and the wind does the rest."
        - "{Actor} {actor:let} {target} have the grit."
  go_to_ground:
    name: Go to Ground
    aliases: [hit and run]
    description: Strikes, and drops out of sight.
    cost: 3
    weapon: hand
    step: hide
    phrases:
      AbilityUsed:
        - "{Actor} {actor:hit} out at {target} and {actor:dive} for a gap."
        - "{Actor} {actor:take} one swing, already looking for something to be under."
  jump_lead:
    name: Jump Lead
    aliases: [jump start, jolt]
    description: Two clips and a hand-wound coil, which stun. Machines hate it.
    cost: 3
    hit: 2
    damage: 2d4
    type: shock
    inflicts: {stunned: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:lunge} at {target} with a clip in each hand."
        - "{Actor} {actor:try} to start {target} like a cold engine."
  weak_spot:
    name: Weak Spot
    description: Finds the one bolt that holds it all together.
    cost: 3
    weapon: hand
    hit: 2
    damage: 1d8
    inflicts: {exposed: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:see} how {target} would come apart, and {actor:start} there."
  write_off:
    name: Write-Off
    aliases: [write off, overhead swing]
    description: An overhead blow that knocks flat.
    cost: 2
    weapon: hand
    damage: 1d4
    inflicts: {prone: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:bring} it down on {target} from the full height."
        - "{Actor} {actor:address} {target} as one would a seized wheel nut."
        - "{Actor} {actor:go} up on {actor.their} toes, and {actor:come} down with interest."
  dig_in:
    name: Dig In
    aliases: [hunker down]
    description: Takes 2 off every blow for four rounds.
    cost: 1
    aim: self
    grants: {warded: 4}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:tuck} in {actor.their} chin and {actor:put} on the handbrake."
        - "{Actor} {actor:turn} {actor.their} thickest side to the trouble."
  air_horn:
    name: Air Horn
    aliases: [horn, honk]
    description: A lorry's horn at arm's length, which frightens up to three.
    cost: 2
    aim: foes
    range: ranged
    skill: intimidate
    hit: 2
    inflicts: {afraid: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:pull} a cord, and forty tonnes of lorry seem to arrive."
        - "{Actor} {actor:sound} the horn. Dust jumps off everything."
  roundabout:
    name: Roundabout
    description: One swing for up to three foes.
    cost: 3
    aim: foes
    weapon: hand
    phrases:
      AbilityUsed:
        - "{Actor} {actor:swing} in a full circle, giving way to nobody."
  second_wind:
    name: Second Wind
    description: Gets back some health, and a temper.
    cost: 3
    aim: self
    heal: 1d6+3
    grants: {inspired: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:spit}, {actor:count} {actor.their} teeth, and {actor:find} enough."
  draw_a_bead:
    name: Draw a Bead
    aliases: [bead, cover them]
    description: Lets a foe look down the barrel. It pins them down, and spends no ammunition.
    cost: 1
    range: ranged
    skill: intimidate
    hit: 4
    inflicts: {pinned: 2}
    grants: {poised: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:settle} the sights on {target}, and {actor:wait}."
        - "{Actor} {actor:work} the bolt, slowly, so that {target} can hear it."
        - "{Actor} {actor:show} {target} the small round end."
  leg_shot:
    name: Leg Shot
    aliases: [wing]
    description: A shot that lames.
    cost: 1
    weapon: ranged
    hit: 1
    inflicts: {lamed: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:drop} the muzzle a few inches and {actor:fire} at {target}."
        - "{Actor} {actor:spend} a round on slowing {target} down."
  warning_shot:
    name: Warning Shot
    description: One round, placed so as to frighten as well as hurt.
    cost: 2
    weapon: ranged
    hit: 3
    inflicts: {afraid: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:warn} {target}, not quite far enough to one side."
  leapfrog:
    name: Leapfrog
    description: Fires, and falls back out of the melee.
    cost: 2
    weapon: ranged
    hit: 2
    step: back
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fire} at {target}, and {actor:let} the kick start {actor.them} backwards."
  dead_centre:
    name: Dead Centre
    description: One round that does the work of two.
    cost: 3
    weapon: ranged
    hit: 3
    damage: 2d4
    phrases:
      AbilityUsed:
        - "{Actor} {actor:breathe} out, and {actor:fire} at the bottom of the breath."
  firebomb:
    name: Firebomb
    description: Sets up to two foes alight.
    aim: foes
    most: 2
    range: ranged
    skill: shoot
    hit: 3
    damage: 1d6+1
    type: fire
    inflicts: {burning: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:light} the rag and {actor:lob} the bottle."
        - A bottle turns over twice in the air, trailing smoke.

  # Enemies' own
  drag_down:
    name: Drag Down
    description: A bite that lames.
    cost: 2
    damage: 1d4
    type: pierce
    inflicts: {lamed: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:come} in low at {target.s} heel."
        - "{Actor} {actor:go} for the back of {target.s} leg."
  sting:
    name: Sting
    description: Slow to come, and full of venom.
    cost: 2
    windup: true
    hit: 2
    damage: 1d6+2
    type: poison
    inflicts: {poisoned: 3}
    phrases:
      WoundUp:
        - "{Actor.s} tail comes up and over, with a drop shaking at the tip."
      AbilityUsed:
        - "{Actor.s} tail comes down at {target}."
  spit:
    name: Spit
    description: A jet of something that blinds.
    cost: 2
    range: ranged
    damage: 1d3
    type: poison
    inflicts: {blinded: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:gulp} twice and {actor:spit} at {target}."
  ram_raid:
    name: Ram Raid
    description: A run-up, and then everything at once.
    cost: 2
    windup: true
    hit: 2
    damage: 2d6
    type: blunt
    inflicts: {prone: 1}
    phrases:
      WoundUp:
        - "{Actor} {actor:back} off a few steps and {actor:lower} {actor.their} head."
      AbilityUsed:
        - "{Actor} {actor:come} at {target} like a shed falling downhill."
  arc:
    name: Arc
    description: A charge that takes a round to build.
    cost: 2
    windup: true
    range: ranged
    hit: 2
    damage: 2d4
    type: shock
    inflicts: {chilled: 2}
    phrases:
      WoundUp:
        - "{Actor} {actor:ask} you to stand clear, and {actor:begin} to whine on a rising note."
      AbilityUsed:
        - A blue thread jumps from {actor} towards {target}.
  patch_up:
    name: Patch Up
    description: Tape and encouragement.
    cost: 2
    aim: ally
    heal: 1d4+2
    phrases:
      AbilityUsed:
        - "{Actor} {actor:tear} off a length of tape with {actor.their} teeth."
