abilities:
  # The poacher
  hamstring:
    name: Hamstring
    aliases: [low cut, leg cut]
    description: A low cut that keeps bleeding.
    cost: 1
    weapon: hand
    hit: 1
    inflicts: {bleeding: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:drop} low and {actor:cut} at the back of {target.s} leg."
        - "{Actor} {actor:go} for {target} low down, where it will bleed."
        - "{Actor} {actor:slip} to one side and {actor:slice} at {target} near the ground."
        - "{Actor} {actor:try} a gamekeeper's cut on {target}, low and mean."
        - "{Actor} {actor:duck} under {target.s} reach and {actor:slash} backwards."
        - "{Actor} {actor:feint} at {target.s} head and {actor:strike} much lower."
        - "{Actor} {actor:dip} a knee and {actor:draw} a quick cut at {target}."
        - "{Actor} {actor:pick} the spot that {target} {target:move} by, and {actor:go} for it."
        - "{Actor} {actor:come} in crouching, to slow {target} down for good."
        - "{Actor} {actor:flick} a low, hooking stroke at {target}."
  parting_shot:
    name: Parting Shot
    aliases: [farewell shot, backward shot]
    description: Shoots, and springs back out of the melee.
    cost: 2
    weapon: ranged
    hit: 3
    damage: 1d3
    step: back
    phrases:
      AbilityUsed:
        - "{Actor} {actor:loose} at {target}, already springing backwards."
        - "{Actor} {actor:snap} off a shot at {target} by way of goodbye."
        - "{Actor} {actor:kick} away from {target} and {actor:shoot} in mid-air."
        - "{Actor} {actor:give} ground and {actor:send} {target} something to go on with."
        - "{Actor} {actor:shoot} at {target} over one shoulder, on the way out."
        - "{Actor} {actor:let} fly at {target} and {actor:go} back on {actor.their} heels."
        - "{Actor} {actor:skip} backwards, sighting on {target} between steps."
  vanish:
    name: Vanish
    aliases: [disappear, vanishing cut]
    description: Cuts, and slips out of sight, so that your next blow is a critical.
    cost: 3
    weapon: hand
    step: hide
    phrases:
      AbilityUsed:
        - "{Actor} {actor:cut} at {target} and {actor:make} for the nearest shadow."
        - "{Actor} {actor:strike} at {target} in passing, and {actor:keep} on passing."
        - "{Actor} {actor:slash} at {target}, then {actor:set} about not being there."
        - "{Actor} {actor:flick} a cut at {target} and {actor:duck} out of the corner of {target.their} eye."
        - "{Actor} {actor:go} by {target} edge first, looking for cover."
        - "{Actor} {actor:give} {target} a quick stroke to look at, and {actor:slip} aside."
        - "{Actor} {actor:dart} at {target}, meaning to be gone before the answer."
  pinning_shot:
    name: Pinning Shot
    aliases: [pin, pinning arrow]
    description: An arrow that holds a foe where it stands.
    cost: 2
    weapon: ranged
    hit: 2
    damage: 1d4
    inflicts: {held: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:aim} low, to nail {target} to the spot."
        - "{Actor} {actor:wait} for {target} to settle, and {actor:shoot} to keep it so."
        - "{Actor} {actor:send} a shot at the place where {target} {target:meet} the ground."
        - "{Actor} {actor:sight} carefully, meaning to peg {target} out like washing."
        - "{Actor} {actor:let} fly hard and low at {target}."
        - "{Actor} {actor:try} to tack {target} down with a single shot."
        - "{Actor} {actor:drop} to one knee and {actor:loose} a pinning shot at {target}."
  volley:
    name: Volley
    aliases: [barrage, rain of arrows, multishot]
    description: An arrow each for up to three foes.
    cost: 3
    aim: foes
    weapon: ranged
    hit: 2
    phrases:
      AbilityUsed:
        - "{Actor} {actor:shoot} as fast as {actor.their} fingers will go."
        - "{Actor} {actor:loose}, and {actor:loose} again before the first has landed."
        - "{Actor} {actor:deal} out shots like a hand of cards."
        - "{Actor} {actor:plant} {actor.their} feet and {actor:fill} the air."
        - "{Actor} {actor:work} along the enemy from left to right, shooting."
        - "{Actor} {actor:take} one breath and {actor:spend} it on a volley."
        - "{Actor} {actor:send} a flight of shots over, as if putting up partridges."

  # The shield-bearer
  shield_bash:
    name: Shield Bash
    aliases: [shield slam, shield blow, shield smash, buckler bash, buckler slam]
    description: Stuns a foe, and leaves you guarding.
    cost: 2
    hit: 2
    damage: 1d6
    type: blunt
    inflicts: {stunned: 1}
    grants: {guarding: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:tuck} in behind {actor.their} shield and {actor:drive} it at {target}."
        - "{Actor} {actor:punch} the rim of {actor.their} shield at {target.s} head."
        - "{Actor} {actor:try} to shut {actor.their} shield on {target} like a door."
        - "{Actor} {actor:stamp} forward at {target}, shield first."
        - "{Actor} {actor:bring} {actor.their} shield up sharply, with {target} in the way."
        - "{Actor} {actor:put} {actor.their} shoulder to the shield and {actor:heave} it at {target}."
        - "{Actor} {actor:offer} {target} a very close look at {actor.their} shield."
  cleave:
    name: Cleave
    aliases: [wide swing, great swing, sweeping blow, sweeping cut, wide arc]
    description: One swing at up to three foes in the melee.
    cost: 2
    aim: foes
    weapon: hand
    phrases:
      AbilityUsed:
        - "{Actor} {actor:swing} in one wide arc at everything in reach."
        - "{Actor} {actor:plant} {actor.their} feet and {actor:mow}."
        - "{Actor} {actor:turn} from the hips, with one stroke for the lot of them."
        - "{Actor} {actor:sweep} a great flat blow across the front of the fight."
        - "{Actor} {actor:start} a swing on the far left, meaning to finish on the far right."
        - "{Actor} {actor:step} into the thick of it and {actor:lay} about."
        - "{Actor} {actor:set} about clearing some room."
        - "{Actor} {actor:haul} {actor.their} weapon round like a gate in a gale."
        - "{Actor} {actor:see} no reason to take them one at a time, and {actor:swing}."
        - "{Actor} {actor:put} {actor.their} whole back into one long, level stroke."
  second_wind:
    name: Second Wind
    aliases: [fresh wind, breather]
    description: Regains some health, and clears your head.
    cost: 3
    aim: self
    heal: 2d4+5
    cures: true
    phrases:
      AbilityUsed:
        - "{Actor} {actor:drag} in a long breath and {actor:straighten} up."
        - "{Actor} {actor:spit}, {actor:roll} {actor.their} shoulders and {actor:begin} again."
        - "{Actor} {actor:decide} that most of it can hurt later."
        - "{Actor} {actor:shake} {actor.their} head like a wet horse."
        - "{Actor} {actor:remember} worse days than this, and {actor:stand} taller."
        - "{Actor} {actor:count} to three, slowly, the way the old hands do."
        - "{Actor} {actor:go} down to the bottom of the barrel and {actor:find} a bit left."
  bull_rush:
    name: Bull Rush
    aliases: [bullrush, bull charge, shoulder charge, body slam]
    description: Closes, strikes and knocks down, all in one.
    cost: 2
    weapon: hand
    step: close
    inflicts: {prone: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:put} {actor.their} head down and {actor:run} at {target}."
        - "{Actor} {actor:charge} {target}, with no plans for stopping."
        - "{Actor} {actor:cross} the ground at {target} like a runaway dray."
        - "{Actor} {actor:pound} towards {target}, meaning to go straight through."
        - "{Actor} {actor:throw} all {actor.their} weight at {target}, weapon first."
        - "{Actor} {actor:take} three long strides and {actor:launch} into {target.s} path."
        - "{Actor} {actor:go} at {target} as if at a stuck door."
  war_cry:
    name: War Cry
    aliases: [warcry, battle cry]
    description: Frightens up to three foes, and puts heart into you.
    cost: 2
    aim: foes
    range: ranged
    skill: intimidate
    hit: 4
    inflicts: {afraid: 3}
    grants: {inspired: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fill} {actor.their} lungs and {actor:let} out a parade-ground roar."
        - "{Actor} {actor:bellow} the name of {actor.their} old company."
        - "{Actor} {actor:give} a yell that was meant to carry across a valley."
        - "{Actor} {actor:tell} the enemy, very loudly, what is going to happen to them."
        - "{Actor} {actor:stamp} once and {actor:roar} from the boots up."
        - "{Actor} {actor:throw} back {actor.their} head and {actor:make} the air shake."
        - "{Actor} {actor:use} the voice that once stopped a baggage train."

  # The hedge-witch
  spark:
    name: Spark
    aliases: [sparks, firebolt, fire bolt]
    description: A small flung flame, which costs nothing.
    channelled: true
    range: ranged
    skill: focus
    damage: 1d6+1
    type: fire
    phrases:
      AbilityUsed:
        - "{Actor} {actor:snap} {actor.their} fingers and {actor:flick} the flame at {target}."
        - "{Actor} {actor:pinch} a spark out of the air and {actor:throw} it at {target}."
        - "{Actor} {actor:blow} across {actor.their} palm, and a small fire flies at {target}."
        - "{Actor} {actor:say} a short, hot word in {target.s} direction."
        - "{Actor} {actor:shy} a flame at {target} like a stone at a crow."
        - "{Actor} {actor:rub} finger and thumb until they catch, and {actor:point} at {target}."
        - "{Actor} {actor:send} an ember buzzing at {target}."
        - "{Actor} {actor:shake} a flame out of {actor.their} cuff and {actor:toss} it at {target}."
        - "{Actor} {actor:think} of bonfires and {actor:look} hard at {target}."
        - "{Actor} {actor:lob} a little knot of fire towards {target}."
  frost_lance:
    name: Frost Lance
    aliases: [ice lance, frost, icicle]
    description: A spike of ice that numbs whatever it hits.
    channelled: true
    cost: 2
    range: ranged
    skill: focus
    hit: 2
    damage: 2d6+1
    type: cold
    inflicts: {chilled: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:draw} an icicle out of the damp air and {actor:hurl} it at {target}."
        - "{Actor} {actor:breathe} out a yard of winter and {actor:aim} it at {target}."
        - "{Actor} {actor:point}, and a spike of ice goes singing at {target}."
        - "{Actor} {actor:wring} the air like a cloth and {actor:throw} what freezes at {target}."
        - "{Actor} {actor:say} the word for February, and ice leaps towards {target}."
        - "{Actor} {actor:level} a white splinter at {target} and {actor:let} it go."
        - "{Actor} {actor:close} {actor.their} fist on the cold and {actor:fling} it at {target}, point first."
        - "{Actor} {actor:send} a long needle of frost creaking towards {target}."
        - "{Actor} {actor:borrow} all the chill within reach and {actor:sharpen} it for {target}."
        - "{Actor} {actor:throw} a lance of clear ice at {target}, and {actor:blow} on {actor.their} fingers."
  flame_fan:
    name: Flame Fan
    aliases: [fan of flame, flames, fire fan]
    description: Sets up to three foes in the melee alight.
    channelled: true
    cost: 3
    aim: foes
    range: reach
    skill: focus
    hit: 1
    damage: 1d6
    type: fire
    inflicts: {burning: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:spread} {actor.their} fingers, and fire opens out between them."
        - "{Actor} {actor:sweep} one arm round, trailing a sheet of flame."
        - "{Actor} {actor:shake} out a blaze like a tablecloth."
        - "{Actor} {actor:clap} once, and fire spills out in a wide half circle."
        - "{Actor} {actor:blow} on a spark until it roars out in front."
        - "{Actor} {actor:sow} fire broadcast, like barley."
        - "{Actor} {actor:fling} both hands wide, at further cost to {actor.their} cuffs."
  barkskin:
    name: Barkskin
    aliases: [bark skin, oakskin, bark spell]
    description: Takes three off every blow for four rounds.
    channelled: true
    cost: 2
    aim: self
    grants: {warded: 4}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:think} slow, oaken thoughts, and {actor.their} skin roughens."
        - "{Actor} {actor:knock} twice on {actor.their} breastbone. The second knock sounds of wood."
        - "{Actor} {actor:mutter}, and grey bark creeps up {actor.their} arms."
        - "{Actor} {actor:bite} an acorn and {actor:begin} to creak."
        - "{Actor} {actor:ask} the loan of an old tree's coat."
        - "{Actor} {actor:stand} very still while the grain rises on {actor.their} skin."
        - "{Actor} {actor:put} on forty years of rings in a breath."
  knitbone:
    name: Knitbone
    aliases: [healing spell, knit bone, mending spell]
    description: Heals you or a friend, and lifts what ails them.
    channelled: true
    cost: 3
    aim: ally
    heal: 2d6+3
    cures: true
    phrases:
      AbilityUsed:
        - "{Actor} {actor:hum} over {target.s} hurts, and there is a smell of comfrey."
        - "{Actor} {actor:lay} on a warm hand and {actor:tell} the flesh to behave."
        - "{Actor} {actor:say} the old rhyme: bone to bone, and blood to blood."
        - "{Actor} {actor:make} small darning movements above {target.s} hurts."
        - "{Actor} {actor:crush} a green leaf and {actor:press} it where it is needed."
        - "{Actor} {actor:speak} firmly to {target.s} wounds."
        - "{Actor} {actor:knit} at the air, two plain and one purl."
  brambles:
    name: Brambles
    aliases: [thorns, briars, entangle]
    description: Thorns that hold up to three foes, and draw blood.
    channelled: true
    cost: 3
    aim: foes
    range: ranged
    skill: focus
    hit: 2
    damage: 1d6
    type: pierce
    inflicts: {held: 3, bleeding: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:stamp}, and brambles come boiling out of the ground."
        - "{Actor} {actor:scatter} a pinch of blackberry pips and {actor:tell} them to hurry."
        - "{Actor} {actor:beckon}, and ten years of hedge arrive at once."
        - "{Actor} {actor:whistle} up briars as thick as ropes."
        - "{Actor} {actor:crook} a finger, and thorns go groping along the ground."
        - "{Actor} {actor:remind} the ground what it would grow if it were left alone."
        - "{Actor} {actor:call} up a thicket under the enemy's feet."

  # The houndkeeper
  skewer:
    name: Skewer
    aliases: [big thrust, power thrust]
    description: A thrust with everything behind it.
    cost: 2
    weapon: hand
    hit: 2
    damage: 1d6
    phrases:
      AbilityUsed:
        - "{Actor} {actor:drive} at {target} with everything behind the point."
        - "{Actor} {actor:stamp} forward and {actor:thrust} at {target}, both arms straight."
        - "{Actor} {actor:aim} at a spot a foot behind {target}, and {actor:lunge}."
        - "{Actor} {actor:go} for {target} as if pitching hay."
        - "{Actor} {actor:draw} back to the hip and {actor:ram} the point at {target}."
        - "{Actor} {actor:take} a short run at {target}, point first."
        - "{Actor} {actor:throw} {actor.their} whole weight into one thrust at {target}."
        - "{Actor} {actor:sight} along {actor.their} weapon and {actor:lunge} for the middle of {target}."
        - "{Actor} {actor:yell}, and {actor:try} to spit {target} like a chestnut."
        - "{Actor} {actor:dig} in a heel and {actor:shove} the point straight at {target}."
  harry:
    name: Harry
    aliases: [harass, pester, badger]
    description: A jab that opens a foe to everyone's blows.
    cost: 1
    weapon: hand
    inflicts: {exposed: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:jab} at {target}, to turn {target.their} head the wrong way."
        - "{Actor} {actor:prod} at {target} from one side and then the other."
        - "{Actor} {actor:worry} at {target} like a terrier at a sack."
        - "{Actor} {actor:poke} at {target.s} guard, looking for the loose end."
        - "{Actor} {actor:dance} in and {actor:jab} at {target}, being as annoying as possible."
        - "{Actor} {actor:flick} the point at {target.s} face."
        - "{Actor} {actor:needle} at {target} as only a youngest sister can."
        - "{Actor} {actor:shout} “Hi! Hi!” and {actor:dig} at {target}."
        - "{Actor} {actor:try} to chivvy {target} out into the open."
        - "{Actor} {actor:pester} {target} with quick little thrusts."
  patch_up:
    name: Patch Up
    aliases: [first aid, stitch, stitches]
    description: Quick stitching for you or a friend.
    cost: 2
    aim: ally
    heal: 2d4+3
    cures: true
    phrases:
      AbilityUsed:
        - "{Actor} {actor:bite} off a length of thread and {actor:see} to {target.s} hurts."
        - "{Actor} {actor:put} in three quick stitches, none of them pretty."
        - "{Actor} {actor:tie} a rag round the worst of it."
        - "{Actor} {actor:slap} on some kennel ointment. It works on anybody."
        - "{Actor} {actor:go} over {target.s} hurts with quick, practised fingers."
        - "{Actor} {actor:say} “There, now,” and {actor:pull} a knot tight."
        - "{Actor} {actor:do} a hasty bit of mending, to be unpicked later."
  reaping_sweep:
    name: Reaping Sweep
    aliases: [reap, leg sweep, low sweep]
    description: Takes the legs from under up to three foes.
    cost: 3
    aim: foes
    weapon: hand
    inflicts: {prone: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:swing} low and wide, like a mower in June."
        - "{Actor} {actor:sweep} {actor.their} weapon round at ankle height."
        - "{Actor} {actor:crouch} and {actor:spin}, going for every leg in reach."
        - "{Actor} {actor:take} a long grip and {actor:scythe} along the ground."
        - "{Actor} {actor:try} to bring in the whole crop at one stroke."
        - "{Actor} {actor:send} a flat swing hissing just above the ground."
        - "{Actor} {actor:look} high and {actor:swing} very low indeed."
  hunting_call:
    name: Hunting Call
    aliases: [halloo, tally ho, hunting cry]
    description: Your whole side strikes truer and harder.
    cost: 2
    aim: allies
    grants: {inspired: 4}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:put} two fingers in {actor.their} mouth and {actor:whistle} the hunt up."
        - "{Actor} {actor:give} the halloo, high and cracked and joyful."
        - "{Actor} {actor:sing} out the call that means the quarry is in sight."
        - "{Actor} {actor:whoop} like a frosty morning with the hounds out."
        - "{Actor} {actor:cry} “Hark forward!” and {actor:mean} it."
        - "{Actor} {actor:sound} three rising notes through {actor.their} cupped hands."
        - "{Actor} {actor:let} out the yell that brings dogs over walls."

  # Thrown things
  fire_flask:
    name: Fire Flask
    aliases: [firebomb, fire bomb]
    description: Bursts over up to three foes.
    aim: foes
    range: ranged
    skill: finesse
    hit: 4
    damage: 1d6+1
    type: fire
    inflicts: {burning: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:lob} the fire flask, and it bursts in a sheet of flame."
        - "{Actor} {actor:thumb} the striker and {actor:hurl} the flask among the enemy."
        - "{Actor} {actor:send} the flask end over end, trailing sparks."
        - "{Actor} {actor:throw} the fire flask and {actor:cover} {actor.their} eyebrows."
        - "{Actor} {actor:bowl} the flask along the ground, fizzing."
        - "{Actor} {actor:smash} the flask down at the enemy's feet."
        - "{Actor} {actor:get} rid of the fire flask, quickly and in the right direction."
  pepper_pot:
    name: Pepper Pot
    aliases: [pepper, pepper bomb]
    description: Blinds up to three foes.
    aim: foes
    range: ranged
    skill: finesse
    hit: 4
    inflicts: {blinded: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:hurl} the pepper pot, and it bursts in a brown cloud."
        - "{Actor} {actor:hold} {actor.their} breath and {actor:let} fly with the pepper pot."
        - "{Actor} {actor:set} about seasoning the enemy."
        - "{Actor} {actor:thumb} off the wax and {actor:fling} the pot at face height."
        - "{Actor} {actor:lob} the little pot, which cracks like an egg."
        - "{Actor} {actor:shut} {actor.their} own eyes and {actor:throw} the pepper."
        - "{Actor} {actor:send} the pepper pot spinning over, smoking with dust."
  cast_net:
    name: Cast Net
    aliases: [net, net throw]
    description: Tangles one foe.
    range: ranged
    skill: finesse
    hit: 4
    inflicts: {held: 3, exposed: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:whirl} the net once and {actor:cast} it at {target}."
        - "{Actor} {actor:fling} the net, and it opens in the air above {target}."
        - "{Actor} {actor:go} fishing for {target}."
        - "{Actor} {actor:shake} out the net and {actor:sling} it at {target}, weights clacking."
        - "{Actor} {actor:throw} the net at {target} with a riverman's twist."
        - "{Actor} {actor:send} a spreading ring of wet mesh towards {target}."
        - "{Actor} {actor:try} to land {target} like a Friday eel."

  # Creatures
  drag_down:
    name: Drag Down
    description: A bite that pulls its prey over.
    cost: 2
    weapon: hand
    hit: -1
    inflicts: {prone: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:go} for {target.s} leg, meaning to pull."
        - "{Actor} {actor:leap} at {target} with all {actor.their} weight behind {actor.their} teeth."
        - "{Actor} {actor:snatch} at {target}, already leaning backwards."
        - "{Actor} {actor:come} in low, to have {target} on the ground."
        - "{Actor} {actor:try} to haul {target} down like a winter deer."
  haymaker:
    name: Haymaker
    description: A huge blow, long in coming.
    cost: 2
    weapon: hand
    windup: true
    hit: 2
    damage: 2d6
    inflicts: {prone: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:let} the great swing go at {target}."
        - "{Actor} {actor:come} round at {target} like a mill sail."
        - "{Actor} {actor:unwind}, all at once, in {target.s} direction."
        - "{Actor} {actor:bring} the blow up from {actor.their} boots at {target}."
        - "{Actor} {actor:throw} everything at {target}, with a grunt."
      WoundUp:
        - "{Actor} {actor:draw} {actor.their} arm a very long way back. A huge blow is coming."
        - "{Actor} {actor:spit} on {actor.their} palm and {actor:wind} up for an enormous swing."
        - "{Actor} {actor:turn} half away, loading a blow that will flatten somebody."
        - "{Actor} {actor:plant} both feet and {actor:haul} back. The next one will be terrible."
        - "{Actor} {actor:begin} a swing so big that there is just time to do something about it."
  dirty_trick:
    name: Dirty Trick
    description: Grit in the eyes.
    cost: 2
    hit: 2
    damage: 1d3
    type: blunt
    inflicts: {blinded: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:scoop} up some grit and {actor:fling} it at {target.s} eyes."
        - "{Actor} {actor:open} one fist and {actor:throw} dirt at {target.s} face."
        - "{Actor} {actor:say} “Look at this,” and {actor:toss} a handful of sand at {target}."
        - "{Actor} {actor:kick} a spray of gravel up at {target.s} eyes."
        - "{Actor} {actor:dip} into a pocket and {actor:shy} ashes at {target}."
  rally:
    name: Rally
    description: Puts heart into its side.
    cost: 2
    aim: allies
    grants: {inspired: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:call} out, “Double shares for this one!”"
        - "{Actor} {actor:bawl} at {actor.their} side to stand up straight and earn it."
        - "{Actor} {actor:raise} {actor.their} weapon and {actor:promise} everyone a hot supper."
        - "{Actor} {actor:laugh} aloud, as if the thing were already won."
        - "{Actor} {actor:shout}, “To me, and look as if you meant it!”"
  gore:
    name: Gore
    description: A headlong charge.
    cost: 2
    weapon: hand
    step: close
    damage: 1d4
    inflicts: {bleeding: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:drop} {actor.their} head and {actor:charge} at {target}."
        - "{Actor} {actor:come} at {target} flat out, tusks first."
        - "{Actor} {actor:scream} and {actor:hurtle} at {target.s} legs."
        - "{Actor} {actor:go} for {target} in a dead straight line."
        - "{Actor} {actor:tear} up the ground in a rush at {target}."
  maul:
    name: Maul
    description: Rears, then falls on all before it.
    cost: 2
    aim: foes
    weapon: hand
    windup: true
    hit: 2
    damage: 2d4
    inflicts: {bleeding: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:come} down with both paws on everything in reach."
        - "{Actor} {actor:fall} forward like a felled oak, claws spread."
        - "{Actor} {actor:drop} on the fight, swiping left and right."
        - "{Actor} {actor:bring} all that height down at once."
        - "{Actor} {actor:crash} forward in a storm of claws."
      WoundUp:
        - "{Actor} {actor:rear} to {actor.their} full height, about to fall on everyone near."
        - "{Actor} {actor:stand} up, and up, with both paws raised to strike."
        - "{Actor} {actor:tower} on {actor.their} hind legs. All that weight is about to come down."
        - "{Actor} {actor:rise} roaring, claws spread for a terrible blow."
        - "{Actor} {actor:heave} upright and {actor:sway} over the fight. In a moment it will drop."
  venom:
    name: Venom
    description: A poisoned bite.
    cost: 1
    weapon: hand
    inflicts: {poisoned: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:strike} at {target} with fangs that drip."
        - "{Actor} {actor:go} for {target}, a yellow bead on each fang."
        - "{Actor} {actor:bare} wet fangs and {actor:dart} at {target}."
        - "{Actor} {actor:try} to get a dose of venom into {target}."
        - "{Actor} {actor:lunge} at {target} with the bite that {actor.they:keep} for best."
  web:
    name: Web
    description: Flung silk.
    cost: 2
    range: ranged
    hit: 3
    inflicts: {held: 3, exposed: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fling} a rope of wet silk at {target}."
        - "{Actor} {actor:tip} up and {actor:squirt} a grey skein towards {target}."
        - "{Actor} {actor:cast} a sticky mesh at {target} with {actor.their} hind legs."
        - "{Actor} {actor:pay} out a loop of web and {actor:throw} it at {target}."
        - "{Actor} {actor:send} a sheet of silk sailing at {target}."
  hatch:
    name: Hatch
    description: Lets out one of its young.
    cost: 2
    aim: self
    summons: spiderling
    phrases:
      AbilityUsed:
        - "{Actor} {actor:slit} an egg sac with one careful claw."
        - "{Actor} {actor:shrug}, and something small drops off {actor.their} back."
        - "{Actor} {actor:tap} an egg until it taps back."
        - "{Actor} {actor:shudder}, and a bundle of silk splits open."
        - "{Actor} {actor:nudge} one of the children forward."
  squeal:
    name: Squeal
    description: Calls another rat.
    cost: 2
    aim: self
    summons: rat
    phrases:
      AbilityUsed:
        - "{Actor} {actor:squeal} with every throat at once."
        - "{Actor} {actor:let} out a shriek like a wet cork, and something answers."
        - "{Actor} {actor:shrill} for {actor.their} subjects."
        - "{Actor} {actor:lift} all {actor.their} noses and {actor:scream} for help."
        - "{Actor} {actor:issue} a high, thin royal summons."
  swoop:
    name: Swoop
    description: Dives, bites and is away.
    cost: 2
    weapon: hand
    drains: true
    step: back
    phrases:
      AbilityUsed:
        - "{Actor} {actor:fold} {actor.their} wings and {actor:drop} at {target}."
        - "{Actor} {actor:swoop} at {target.s} neck, mouth open."
        - "{Actor} {actor:come} skimming at {target} for a quick drink."
        - "{Actor} {actor:tip} over in the air and {actor:dive} on {target}."
        - "{Actor} {actor:stoop} at {target}, already planning the way out."
  grave_chill:
    name: Grave Chill
    description: A touch that steals warmth and keeps it.
    cost: 2
    hit: 1
    damage: 2d4
    type: cold
    drains: true
    inflicts: {chilled: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:reach} for {target} with a hand that smokes with cold."
        - "{Actor} {actor:stretch} out {actor.their} fingers to warm them on {target}."
        - "{Actor} {actor:grope} for {target.s} heartbeat."
        - "{Actor} {actor:lean} towards {target} like a beggar towards a fire."
        - "{Actor} {actor:put} out one frosted palm, to take {target.s} warmth as tribute."
  howl:
    name: Howl
    description: A sound that loosens the knees.
    cost: 2
    aim: foes
    range: ranged
    hit: 3
    inflicts: {afraid: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:howl}, on a note that comes up through the ground."
        - "{Actor} {actor:lift} {actor.their} head and {actor:cry} like wind in a tomb."
        - "{Actor} {actor:let} out a long wail, without needing to breathe."
        - "{Actor} {actor:open} {actor.their} jaws, and out comes every bad night you ever had."
        - "{Actor} {actor:give} a howl with a thousand winters in it."
  flare:
    name: Flare
    description: A burst of cold-looking fire.
    cost: 2
    range: ranged
    damage: 1d4
    type: fire
    inflicts: {burning: 2}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:flare} white and {actor:fling} a gout of fire at {target}."
        - "{Actor} {actor:spit} a clot of clinging blue flame at {target}."
        - "{Actor} {actor:blaze} up, and the blaze leaps towards {target}."
        - "{Actor} {actor:tear} off a burning rag of light and {actor:throw} it at {target}."
        - "{Actor} {actor:roar} like a chimney fire in {target.s} direction."
  drag_off:
    name: Drag Off
    description: Hauls its prey away from help.
    cost: 2
    weapon: hand
    drags: true
    inflicts: {held: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:snap} at {target.s} leg, meaning to tow."
        - "{Actor} {actor:throw} a coil at {target} and {actor:heave} backwards."
        - "{Actor} {actor:lunge}, to haul {target} off somewhere private."
        - "{Actor} {actor:anchor} {actor.their} tail and {actor:grab} for {target}."
        - "{Actor} {actor:try} to drag {target} away from all help."
  pinch:
    name: Pinch
    description: Grips, from behind its shell.
    cost: 2
    weapon: hand
    inflicts: {held: 2}
    grants: {guarding: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:hunch} under {actor.their} shell and {actor:grab} at {target.s} leg."
        - "{Actor} {actor:open} the big claw wide and {actor:reach} for {target}."
        - "{Actor} {actor:tuck} in everything but one claw, and {actor:send} that after {target}."
        - "{Actor} {actor:try} to clamp {target} like a smith's tongs."
        - "{Actor} {actor:squat} behind {actor.their} armour and {actor:snatch} at {target}."
  spores:
    name: Spores
    description: Swells, then bursts over everyone.
    cost: 1
    aim: foes
    range: ranged
    windup: true
    hit: 4
    damage: 1d6
    type: poison
    inflicts: {poisoned: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:burst} with a thud, and the air turns yellow."
        - "{Actor} {actor:let} go a great rolling cloud of spores."
        - "{Actor} {actor:go} off like a dropped sack of flour."
        - "{Actor} {actor:split} at the top and {actor:cough} bitter dust over everything."
        - "{Actor} {actor:blow}, and spores come down like dirty snow."
      WoundUp:
        - "{Actor} {actor:begin} to swell. It is plainly about to burst."
        - "{Actor} {actor:suck} in air and {actor:grow} as tight as a drum, ready to blow."
        - "{Actor} {actor:bulge} and {actor:creak}. Any moment now it will go off over everyone."
        - "{Actor} {actor:puff} up to twice the size, on the point of bursting."
        - "{Actor} {actor:tremble} and {actor:stretch}, leaking yellow dust. A great cloud is coming."
  rockfall:
    name: Rockfall
    description: Knocks a piece of the roof loose.
    cost: 2
    range: ranged
    windup: true
    hit: 2
    damage: 2d6
    type: blunt
    inflicts: {stunned: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:give} one last tap, and the rock above {target} lets go."
        - "{Actor} {actor:knock} once more, and a slab drops towards {target}."
        - "{Actor} {actor:stamp}, and stones come thundering down at {target}."
        - "{Actor} {actor:point} upwards, politely, as a boulder falls towards {target}."
        - "{Actor} {actor:finish} the rhythm, and the roof answers over {target.s} head."
      WoundUp:
        - "{Actor} {actor:rap} on the rock, and a crack runs overhead. Something is about to fall."
        - "{Actor} {actor:tap} out a quick rhythm. Grit trickles down, and much worse will follow."
        - "{Actor} {actor:knock} and {actor:listen}. Above you, a great slab starts to come loose."
        - "{Actor} {actor:drum} on the stone until the roof groans, ready to drop."
        - "{Actor} {actor:knock} three times and {actor:look} up, grinning. The roof is about to come down."
  ill_wish:
    name: Ill Wish
    description: A curse that opens every guard.
    cost: 2
    channelled: true
    range: ranged
    hit: 3
    damage: 1d4
    type: cold
    inflicts: {exposed: 3}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:wish} {target} ill, in some detail."
        - "{Actor} {actor:unpick} a knot and {actor:whisper} {target.s} luck away."
        - "{Actor} {actor:turn} the evil eye on {target}."
        - "{Actor} {actor:spit} three times and {actor:jab} two fingers at {target}."
        - "{Actor} {actor:snap} a bird bone in {target.s} direction."
  poultice:
    name: Poultice
    description: Mends a friend.
    cost: 2
    aim: ally
    heal: 2d4+2
    phrases:
      AbilityUsed:
        - "{Actor} {actor:slap} something green and steaming on {target.s} hurts."
        - "{Actor} {actor:chew} a leaf and {actor:apply} it, grumbling."
        - "{Actor} {actor:dig} out a wad of moss and cobweb for {target.s} wounds."
        - "{Actor} {actor:daub} {target.s} hurts with something that smells of ditches."
        - "{Actor} {actor:press} on a poultice and {actor:mutter} about gratitude."
  gulp:
    name: Gulp
    description: Gapes, then takes its prey in to the waist.
    cost: 2
    weapon: hand
    windup: true
    hit: 2
    damage: 2d6
    drags: true
    inflicts: {held: 1}
    phrases:
      AbilityUsed:
        - "{Actor} {actor:surge} at {target}, all mouth."
        - "{Actor} {actor:lunge}, and the air rushes in past {target} like a weir."
        - "{Actor} {actor:bring} that great wet gape down over {target.s} head."
        - "{Actor} {actor:try} to take {target} in at one swallow."
        - "{Actor} {actor:throw} {actor.their} whole length forward to engulf {target}."
      WoundUp:
        - "{Actor} {actor:open} {actor.their} mouth, and {actor:go} on opening it. It is about to swallow somebody."
        - "{Actor} {actor:draw} back and {actor:gape} as wide as a doorway, ready to lunge."
        - "{Actor} {actor:spread} {actor.their} gills and {actor:drop} {actor.their} jaw. A terrible gulp is coming."
        - "{Actor} {actor:bunch} {actor.their} whole length behind a yawning mouth, about to strike."
        - "{Actor} {actor:gape} until you can see a long way down. The lunge comes next."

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

# Plain ways to ask for a move. Each needs more than its bare verb, so that "sweep the floor" and "bash the door" keep
# their everyday meanings.
verbs:
  ability.shield_bash: [bash * with my shield, bash * with my buckler, smash * with my shield, smash * with my buckler,
    slam * with my shield, slam * with my buckler, ram * with my shield, hit * with my shield, hit * with my buckler,
    smash * in the face with my shield, smash * in the face with my buckler, bash * on the * with my shield,
    slam my shield into, slam my buckler into, ram my shield into, bash him, bash her, bash them]
  ability.bull_rush: [charge at, charge into, charge him, charge her, charge them, charge it, barrel into, plough into]
  ability.cleave: [sweep my blade, sweep my sword, sweep my axe, sweep through, swing at both, swing at all,
    swing at them all, hit them all, hit them both, hit both, cut through both, cut through them all]
  ability.trip: [knock * down, knock * over, knock * prone, push * over, push * down, sweep * legs, sweep * feet,
    flip * onto its back, flip * on its back, flip * onto his back, flip * onto her back, take * legs out]

words:
  # From a hero who has not learnt the move, these are an ordinary blow.
  plain_blows: [cleave, cleaves, skewer, skewers, hamstring, hamstrings, harry, charge, barrel, plough, bash him, bash her,
    bash them, my shield, my buckler, sweep my, sweep through, swing at, hit, cut through]
