phrases:
  aside.health_3: ["Status: {conditions}."]
  chip.Guarded.you: ["info: In cover, +{amount} vigour", "info: In cover"]
  suggest.feat.hack: ["Hack {subject}"]
  suggest.guard: [Take cover]
  suggest.harvest: ["Salvage {target}"]
  suggest.seek_work: [Look for a gig]
  Refused.no_feat.hack:
    - Nothing here has a port worth the Heat. Against an enemy, use Spike.
    - You feel about for a network, and find only adverts. Against an enemy, use Spike.
  ItemConsumed.apply:
    - You peel the backing off {item} and press {item.them} home.
    - You slap on {item}, and wait for the beep.
    - You thumb {item} into place. It takes a moment to bite.
  ItemLit:
    - You click {item} on.
    - You shake {item} until {item.they:work}.
  ItemDoused:
    - You click {item} off.
  ItemEquipped.ranged:
    - You check {item}, and put {item.them} where your hand falls.
  ItemEquipped.charm:
    - You clip on {item}, and accept the terms.
  CoinsGiven:
    - You touch wrists with {target}, and {coins} cross over.
    - You send {target} {coins}.
  CoinsGained:
    - "Your wrist chimes: {coins}."
    - Your balance goes up by {coins}.
  ItemBought:
    - You tap your wrist for {coins}, and {target} {target:hand} over {item.a}.
    - You catch {item.a} at {coins}, before the price can move.
    - "{Target} {target:sell} you {item.a} for {coins}."
  Guarded.you:
    - You get something solid between you and them.
    - You drop behind cover, and count your breaths.
    - You fold yourself behind the nearest thing that looks expensive to shoot.
    - You get low, and wait for the gap.
  Guarded.other:
    - "{Actor} {actor:duck} into cover."
    - "{Actor} {actor:get} behind something solid."
  AttackHit.you.shot:
    - "{Item} kicks, and {target} {target:jerk} back."
    - You fire, and hit {target} [high|low|side on].
    - Your shot punches into {target}.
    - You breathe out and put one into {target}.
    - The flash shows {target} taking the hit.
  AttackHit.you.shot.critical:
    - You could not have placed it better by hand. {Target} {target:take} it dead centre.
    - Everything slows, and your shot goes into {target} exactly where it matters.
  AttackMissed.you.shot:
    - Your shot takes a piece out of the scenery beside {target}.
    - You snatch the trigger, and miss {target}.
    - Sparks jump a hand's width from {target}.
    - You fire at where {target} just {target:be} not.
  AttackHit.other.shot:
    - "{Actor} {actor:fire}, and it hits {target} like a thrown brick."
    - "{Actor} {actor:lean} out and {actor:put} a shot into {target}."
    - There is a flat crack from {actor}, and {target} {target:feel} it land.
  AttackMissed.other.shot:
    - "{Actor} {actor:fire}, and something bursts behind {target}."
    - A shot from {actor} snaps past {target.s} ear.
    - "{Actor} {actor:shoot} wide of {target}."
  AttackHit.third.shot:
    - "{Actor} {actor:fire}, and {actor:hit} {target}."
    - A shot from {actor} spins {target} half round.
  AttackMissed.third.shot:
    - "{Actor} {actor:fire} past {target}."
    - "{Actor} {actor:shoot} wide of {target}."
  AttackHit.you.shock:
    - You lay {item} across {target}, and it cracks like a whip.
    - You jab {target}, and blue light shows the seams.
    - "{Item} finds {target}, with a smell of hot dust."
  AttackMissed.you.shock:
    - "{Item} fizzes through the air beside {target}."
    - You swing at {target}, and earth {item} on the floor.
  AttackHit.you.power.shock:
    - Blue fire crawls over {target}.
    - Something inside {target} goes bang.
  AttackHit.you.power.code:
    - It takes, and {target} {target:stutter}.
    - "{Target} {target:accept} it without reading."
  AttackMissed.you.power:
    - It fails to take on {target}.
    - "{Target} {target:shrug} it off."
  Exploited:
    - "{Actor} {actor:be} not rated for {text}."
    - "{Text} goes through {actor} twice over."
  Afflicted.you.glitched:
    - Your sight tears sideways, and your hands arrive late.
  Afflicted.other.glitched:
    - "{Actor} {actor:begin} to twitch and lag."
    - "{Actor} {actor:be} dropping frames."
  Afflicted.you.pinned:
    - You are pinned down, with your cheek on the floor.
  Afflicted.other.pinned:
    - "{Actor} {actor:be} pinned down."
  Afflicted.you.painted:
    - You are lit up for every gun in range.
  Afflicted.you.chilled:
    - You are soaked through.
  Afflicted.other.chilled:
    - "{Actor} {actor:be} soaked through."
  Afflicted.you.warded:
    - For now, nothing can get a clean line on you.
  Afflicted.other.warded:
    - For now, nothing can get a clean line on {actor}.
  Afflicted.you.inspired:
    - Everything turns very bright and very simple.
  Jailed:
    - "{Target} {target:log} you as recovered. Eight hours later you are released into {subject}, lighter by {coins}."
    - "{Target} {target:call} it in, and a van comes. You are let out at {subject} next shift, billed {coins}."
    - A van takes you to {subject}. They go through your account, and keep you eight hours on principle.
  Worked.wage:
    - "{text} Your wrist chimes: {coins}."
    - "{text} After fees, it comes to {coins}."
  Worked.wage.badly:
    - "{text} You get two stars and {coins}."
  Harvested:
    - You get the casing off {target}, and pull out {item.a}.
    - You strip {target} for {item.a}.
  HarvestSpoiled:
    - Something goes pop, and the only part worth having melts.
  NewsHeard.far:
    - Your wrist picks up an item from down the line. “{text}”
  CartSeen:
    - A freight pod hums past with {item.a}, bound for {subject}.
  tiding.CartStopped:
    - No freight has come from {town}. There's something on the line.
  Fortune.burnt:
    - Part of the place has burnt, and the plastic has run like icing.
  Fortune.boarded:
    - The shutters are welded down, and the signs are dark.
  Fortune.rebuilt:
    - Bright new welds show where the damage was.
  Fortune.thriving:
    - The place is doing well. Every letter of every sign is lit.

words:
  cue.seek_work: [for a gig, for gigs, any gigs, find a gig, need a gig, for work, any work, find work, some work,
    need work, want work, about work, work going, work for me, any jobs, a job for me, get a job, for a job, find a job,
    need a job, odd jobs, earn some, earn a few, anyone need, anybody need, anyone needs, who needs, needs doing,
    need doing, any quests, for quests, make myself useful, be of use]
  foul_weather: [storm, acid_rain]
  titles: [dr, doctor, director, deacon, adjuster, miss, mister, mr, ms, sir]
  scenery.outdoors: [sky, weather, wall, roof, deck, railing, puddle, shadow, sign]

rule_texts:
  heat:
    title: Heat
    tags: [heat, heat work, does heat work, wanted level, flagged, traced, contracted, foreclosed, scrub, cameras,
      lie low, lose heat]
    text: >-
      Heat runs from 0 to 100. Cameras add 14 an hour and the tower 26; each round fired adds 3, each ability 1, and
      hacks and crimes more. A blind spot takes off 6 an hour and resting 3 more, a shift of work 8, and a scrub 25.
      At 25 prices rise, at 50 a drone comes, at 75 a contractor, and at 95 your tether burns. Custody clears 70, at a
      price.
  hacking:
    title: Hacking
    tags: [hack, hacking, hacking work, jack in, spike, terminal, cracker]
    text: >-
      Say “hack” and a lock, camera or terminal to roll Hacking, at +3 if you carry a cracker. You can try again after
      a failure, but most tries add Heat. In a fight anybody can use Spike, for 1 vigour, which does 1d4 and leaves a
      foe glitched.
  stats:
    tags: [stat, attribute, meat, reflex, wire, face, strength, dexterity, intelligence, charisma]
    text: >-
      You have four stats, each added to its own skills. Meat goes with Brawling, Muscle and Menace, and Reflex with
      Aim, Footwork, Ghosting and Fingers. Wire goes with Hacking, Analysis, Patching and Scanning, and Face with
      Patter, Bluff and Showing Off. Reflex also adds to your defence.
  feats:
    text: >-
      Climbing, swimming and forcing things roll Muscle, jumping rolls Footwork, and picking a lock rolls Fingers. A
      try takes five minutes. A climbing line, a crowbar or shims add 4 to their own job, just by being carried.
  initiative:
    text: >-
      Everyone rolls a d20 plus Reflex and Footwork on joining a fight, and acts in that order until it ends. A riot
      shell takes 3 off, and a long gun 2. Taking cover, readying and yielding come before anyone else can act.
  armour:
    text: >-
      Your defence is 9 plus Reflex, so most shots land. A mesh vest takes 1 off each hit. A riot shell takes 2 off,
      and adds 1 to defence. Cover is worth more than either.
  damage:
    tags: [damage, damage type, weakness, resistance, resist, shock, bullets, code]
    text: >-
      Damage comes from bullets, blades, blunt blows, fire, toxins, shock or hostile code. A weakness doubles it and a
      resistance halves it. Every machine is weak to shock, and shock weapons add no Heat.
  criticals:
    text: >-
      A 19 or 20 on an attack rolls the damage dice twice. Knives and pistols then cause bleeding, pipes and batons
      stun, and long guns knock flat. A 1 is simply a miss.
  flanking:
    text: >-
      Flanking is a Footwork roll against 10, plus 2 for each enemy in their front line after the first. From the
      flank you can reach their rear, your first attack gets +3 to hit and damage, and if an ally holds the front the
      enemy has −3 defence. Fail, and you are isolated, with −2 defence.
  defending:
    title: Cover
    tags: [cover, take cover, defend, block, dodge, guard, poised]
    text: >-
      Taking cover uses your round, and happens before anyone else acts. Until your next turn you have +6 defence and
      take 3 less from each hit. You also get 2 vigour back, and +3 to hit and damage next round.
  fleeing:
    text: >-
      Fleeing uses your round. With enemies on you it is a Footwork roll against 8, plus 1 for each of them, and from
      range or hiding it needs no roll. You can't flee while prone, held or pinned down.
  readying:
    text: >-
      Give me a trigger and a deed, such as “if the sniper shows herself, I shoot”. Readying uses your round, and the
      deed goes off when the trigger does, at +3.
  items_in_fights:
    tags: [patch, knit, stim, medkit, remedy, use an item, medicine]
    text: >-
      A trauma patch heals 1d4+3 and stops bleeding and burning. Knit heals 2d4+4, a flush cures poison, and a stim
      gives back 4 vigour. In a fight, using one takes your round.
  range:
    tags: [range, ranged, shoot, gun, bullet, ammunition, ammo, reload, distance, melee]
    text: >-
      Closing from range takes a round for all but the swift. A shot is at −2 with an enemy on you, and at −4 against
      someone behind their front line. Each bullet spends a round of ammunition and adds 3 Heat. Reloading takes care
      of itself.
  moving:
    text: >-
      A move by itself takes your round, and is safe. Joined to a deed, as in “fall back and shoot”, it is at −2 to
      hit, and leaving the melee gives one enemy a parting blow. There is room to fall back three times in a fight.
  formation:
    tags: [formation, front, rear, front line, back line, position]
    text: >-
      While someone holds the front, whoever is in the rear can be hit only by flankers and by shots, and the shots
      are at −4. That goes for both sides.
  ambush:
    text: >-
      Open a fight from hiding, and no enemy acts in the first round. An attack from hiding gets +4 to hit and +4
      damage, which often ends the matter. A lurker that you fail to notice gets the same.
  vigour:
    tags: [vigour, vigor, stamina, energy, ability, special move]
    text: >-
      Abilities use your round, cost vigour and add 1 Heat; say “abilities” to see yours. Taking cover gives back 2,
      and half comes back when a fight ends. Resting restores 1 every five minutes.
  conditions:
    text: >-
      Conditions last a few rounds, and a rest clears them all. Bleeding, burning and poison hurt you each turn, and
      being stunned or surprised costs a turn. The rest spoil your numbers. Ask me about any by name.
  hampering_conditions:
    title: Glitched, pinned down and painted
    tags: [glitched, pinned down, painted, afraid, blinded, soaked, exposed, rushed]
    text: >-
      Glitched is −3 to hit and −2 defence. Pinned down is −4 to hit, with no moving, and shakes the nerve. Painted is
      −3 defence and exposed −4. Afraid is −3 to hit, blinded −5, and soaked −2 to hit and damage.
  boons:
    tags: [boon, buff, shielded, wired, poised]
    text: >-
      In cover is +6 defence and 3 off each hit, and shielded is 3 off each hit. Poised is +3 to hit and damage on
      your next attack. Wired is +2 to both while it lasts.
  wounds:
    text: >-
      A hit that takes half your full health, or fells you, leaves a wound. Each, up to two, lowers the most that you
      can heal to by 20%. Six hours' rest lifts one, or both in a bed, and a doctor lifts them for a fee.
  dying:
    text: >-
      At no health you are dying, and can only hold on, call for help or use a remedy. Holding on is a d20 against 9,
      and two successes or two failures settle it. Most enemies want you alive: the Mutual's take you into custody,
      and wreckers rob you.
  healing:
    text: >-
      Rest, food, patches and knit all restore health, as far as your wounds allow. A doctor puts everything right in
      45 minutes, for 9 credits a wound, or 9 if you have none.
  light:
    tags: [light, dark, darkness, torch, flashlight, see in the dark]
    text: >-
      A dark place needs a torch switched on. Without one you cannot search or spot traps, and you fight at −3 to hit.
      Most machines have no such trouble.
  traps:
    text: >-
      As you walk in on a trap I roll your Scanning to spot it, if you have light, and then Footwork to dodge.
      Disarming one is a Fingers roll, and failing springs it. To find hidden doors, say “search”.
  stealth:
    text: >-
      Hiding is a Ghosting roll against 10 plus the Scanning of the sharpest watcher, and you roll again on sneaking
      into a place with enemies in it. While hidden you get +4 to attack or to steal. It does not fool cameras.
  stealing:
    text: >-
      Stealing is a Fingers roll against 14 plus the victim's Scanning, at +4 if you are hidden. It adds 6 Heat, or 12
      if you are caught.
  law:
    text: >-
      A witness gets word to a bailiff in 25 minutes unless you talk, bribe or scare them into silence, and your Heat
      rises either way. Once stopped, you can pay, apologise, bribe, deny it, run or fight. Custody clears every
      charge and 70 Heat, for eight hours, 70% of your credits and a bill.
  prices:
    text: >-
      Prices swing with shortages, audits and crashes, and a seller may name one up to 28% either side of fair. Heat
      adds from 10% to 120%. Sellers pay about 40% of a thing's worth, and restock in twelve hours.
  haggling:
    text: >-
      Haggling is a Patter roll against 12, once a day with each seller. Win, and their prices are 25% lower for a
      day.
  time:
    text: >-
      The clock moves only when you act: a minute for most things, two for talk, five for a hack or a climb, and ten
      for a search. Cameras count every one. A season lasts 21 days.
