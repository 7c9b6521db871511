# Outlaws, beasts and the unquiet dead. A phrase's {target} may be the hero or her dog.
actors:
  bandit:
    name: cutpurse
    aliases: [cutpurse, bandit, robber, thief, outlaw, footpad]
    pronouns: he
    doing: cleaning his nails with a knife
    temper: hostile
    description: >-
      A narrow young man in other people's clothes, none of them his size. Only the knife has been looked
      after.
    habit: >-
      He throws grit in your eyes and slips round the side to finish the wounded, so trip him; he gives up
      once things go badly.
    hp: 9
    stats: {might: 1, agility: 2}
    skills: {finesse: 1, acrobatics: 1}
    equipped: [hunting_knife]
    vigour: 2
    abilities: [dirty_trick]
    tactic: cutthroat
    breaks: yields
    mercy: robs
    loot: pockets
    respawns: true
    tags: [outlaw]
    portrait: {skin: pale, hair: black, style: curly, beard: stubble, hat: kerchief, cloth: brown, age: adult}
    persona:
      voice: quick, chummy, shifty
      says:
        first:
          - Hello, friend. That purse looks heavy for you.
        greet:
          - My favourite customer.
          - Still got pockets, I see.
        chat:
          - These boots were a magistrate's. He had shocking feet.
          - I'd go straight, but I've never seen it done.
        unknown:
          - Wasn't me.
          - I was somewhere else at the time.
        attacked:
          - Here! I'm the one who does that!
          - Mind the coat, I've only just got it!
        swayed:
          - Go on, then. You've an honest face, and I can't sell those.
          - All right. Call it professional courtesy.
        unswayed:
          - Lovely speech. Purse, please.
          - I've used that one myself.
        cowed:
          - Easy! I was only holding it for a friend.
          - Keep it! Keep all of it!
        defiant:
          - I've been threatened by abbots.
          - Big talk, from someone with her purse on the outside.
    phrases:
      AttackHit:
        - "{Actor} ducks in close and draws his knife across {target.s} side."
        - "{Actor} flicks his wrist, and the knife opens {target.s} shoulder."
        - "{Actor} looks one way and cuts {target} from the other."
        - "{Actor} changes the knife to his left hand and slices {target.s} leg."
        - "{Actor} nicks {target} as neatly as he would a purse string."
        - "{Actor} bumps into {target}, begs pardon, and leaves a cut behind."
        - "{Actor} gets his knife across {target.s} ribs and skips away."
      AttackMissed:
        - "{Actor} slashes at {target} and cuts a slice of air."
        - "{Actor} lunges, slides about in his borrowed boots, and misses."
        - "{Actor} does something clever with the knife, nowhere near {target}."
        - "{Actor} stabs at {target}, but his sleeve has slipped over the blade."
        - "{Actor} darts in, finds {target} ready, and darts out again."
        - "{Actor} misses {target.s} side by the thickness of a coin."
        - "{Actor} swipes short, being careful of his own skin."
      Died:
        - "{Actor} folds over and dies, and somebody else's buttons roll from his pocket."
        - "{Actor} looks round for a way out of this one, and dies looking."
        - "{Actor} drops his knife and lies still, younger than you had thought."
      Menaced:
        - "{Actor} smiles at your purse, and a knife slides out of his sleeve."
        - "{Actor} strolls towards you with one hand behind his back."
        - "{Actor} prices you from the boots up, and draws his knife."

  archer:
    name: outlaw archer
    aliases: [archer, bowwoman, bowman, outlaw, shooter, sniper]
    pronouns: she
    doing: smoothing the feathers of an arrow
    temper: hostile
    description: >-
      A lean woman with a permanent squint and moss rubbed into her hood. She keeps her bowstring drier than
      she keeps herself.
    habit: >-
      She shoots from hiding and keeps to the rear, so flank her or ready a blow for when she shows herself;
      one bad fright will send her off.
    hp: 7
    stats: {agility: 2}
    skills: {finesse: 1, stealth: 2}
    equipped: [short_bow]
    stacks: {arrow: 6}
    traits: [lurks]
    tactic: sniper
    nerve: 1
    mercy: robs
    loot: pockets
    respawns: true
    tags: [outlaw]
    portrait: {skin: tan, hair: blond, style: braid, beard: none, hat: hood, cloth: grey, age: adult}
    persona:
      voice: terse, dry, far-sighted
      says:
        first:
          - That's near enough. I like people at about this size.
        greet:
          - Saw you coming.
          - You walk very loudly.
        chat:
          - Damp gets in the string. Damp gets in everything.
          - I won a goose at a fair once. It's been downhill since.
        unknown:
          - Didn't see it.
          - Out of my range.
        attacked:
          - Too close! Too close!
          - Get back where I can aim at you!
        swayed:
          - Fine. Saves an arrow.
          - Walk on. I'll be looking elsewhere.
        unswayed:
          - No. Hold still.
          - Can't hear you from here.
        cowed:
          - String's slack, look. Slack!
          - I was aiming at a pigeon.
        defiant:
          - Come over here and say it. Take your time.
          - You've a long way to walk first.
    phrases:
      AttackHit:
        - "{Actor} looses, and the arrow takes {target} in the shoulder."
        - "{Actor} breathes out and puts an arrow in {target.s} leg."
        - "{Actor} sends a shaft skimming along {target.s} ribs, and it draws blood."
        - "{Actor} waits for {target} to move, and hits the place exactly."
        - "{Actor} snaps off a shot that thumps into {target.s} side."
        - "{Actor} squints, shoots and hits {target}, and does not look surprised."
        - "{Actor} lets her bowstring hum, and an arrow bites into {target}."
      AttackMissed:
        - "{Actor} sends an arrow whistling over {target.s} head."
        - "{Actor} shoots wide, and blames the damp."
        - "{Actor} plants an arrow in the ground just short of {target}."
        - "{Actor} looses too soon, and the shaft wobbles off past {target}."
        - "{Actor} misses {target}, and watches a good arrow go with real sorrow."
        - "{Actor} shoots where {target} ought to have been."
        - "{Actor} catches the string on her sleeve, and the shot goes nowhere."
      Died:
        - "{Actor} sinks down over her bow and does not stir again."
        - "{Actor} reaches back for an arrow, and dies with her arm raised."
        - "{Actor} falls dead, and her squint smooths out at last."
      Menaced:
        - "{Actor} nocks an arrow and closes one eye."
        - "{Actor} draws, and you hear the bow creak."
        - "{Actor} takes a step back, to get all of you in her aim."
      Bolted:
        - "{Actor} slings her bow and puts the range up considerably."
        - "{Actor} backs off, turns, and runs like a hare."

  pikeman:
    name: deserter
    aliases: [deserter, pikeman, spearman, outlaw]
    pronouns: he
    doing: standing to attention out of habit
    temper: hostile
    description: >-
      There is a dark patch on his jerkin where a badge used to be. He walked out of a war with a boar spear
      and very sore feet.
    habit: >-
      His spear reaches past his friends, and he guards well and picks whoever they pick, so trip him or get
      round his side; he surrenders when the day is lost.
    hp: 11
    stats: {might: 2}
    skills: {fight: 1}
    equipped: [boar_spear, leather_jerkin]
    tactic: soldier
    breaks: yields
    mercy: robs
    loot: pockets
    respawns: true
    tags: [outlaw]
    portrait: {skin: brown, hair: black, style: short, beard: moustache, hat: helmet, cloth: red, age: adult}
    persona:
      voice: weary, clipped, footsore
      says:
        first:
          - Halt. Stand and deliver. Sorry, I'm still learning the second part.
        greet:
          - As you were.
          - You again. Nobody tells me anything.
        chat:
          - They said we'd be home by harvest. They never said which.
          - Same work as the army, but you get to sit down.
        unknown:
          - Above my rank.
          - I just hold the spear.
        attacked:
          - I left to get away from this!
          - To arms! Oh. That's me.
        swayed:
          - Call it a truce. I always liked those.
          - Right. Standing down.
        unswayed:
          - I've been talked into things before. Look at me.
          - Orders are orders, even ours.
        cowed:
          - Quarter! I know how this bit goes.
          - I didn't die for the king and I shan't for this.
        defiant:
          - I've been shouted at by experts.
          - I've had horses run at me. You're not a horse.
    phrases:
      AttackHit:
        - "{Actor} steps, thrusts and takes {target} in the side, exactly as drilled."
        - "{Actor} jabs his spear into {target.s} leg from a safe distance."
        - "{Actor} counts under his breath, and on three the point finds {target}."
        - "{Actor} shortens his grip and stabs {target.s} shoulder."
        - "{Actor} leans on the spear, and {target} {target:get} the other end."
        - "{Actor} feints high and drives the point into {target} low down."
        - "{Actor} runs his spearhead along {target.s} ribs."
      AttackMissed:
        - "{Actor} thrusts by the book, but {target} {target:be} on another page."
        - "{Actor} jabs at {target} and comes up a foot short."
        - "{Actor} digs his spear into the ground beside {target}."
        - "{Actor} lunges on a blistered foot, and the point wanders wide."
        - "{Actor} stabs past {target.s} shoulder and has to haul it all back."
        - "{Actor} leaves a gap for the next man in line, and {target} {target:dodge} into it."
        - "{Actor} misses {target}, and glances round for the sergeant."
      Died:
        - "{Actor} slides down his own spear shaft and is done with marching."
        - "{Actor} falls dead, a long way from the battle he was avoiding."
        - "{Actor} says the name of a village, and dies."
      Menaced:
        - "{Actor} sighs, and brings his spear down level with your chest."
        - "{Actor} forms a line, by himself, and advances."
        - "{Actor} sets his back foot and shows you the point of his spear."

  hexer:
    name: hexer
    aliases: [hexer, warlock, sorcerer, wizard, mage, outlaw]
    pronouns: he
    doing: tying knots in a black thread
    temper: hostile
    description: >-
      A stringy old man hung about with bird bones and small grudges. His breath smokes whatever the weather.
    habit: >-
      He stays at the rear, cursing your guard open and patching up his friends, so flank him first; he gives
      in at the first real fright.
    hp: 8
    stats: {might: 1, agility: 1, wits: 2}
    skills: {fight: 2}
    damage: 1d4
    type: cold
    range: ranged
    vigour: 6
    abilities: [ill_wish, poultice]
    tactic: supporter
    nerve: 1
    breaks: yields
    mercy: robs
    loot: pockets
    tags: [outlaw]
    portrait: {skin: pale, hair: white, style: long, beard: full, hat: brimmed, cloth: purple, age: old}
    persona:
      voice: peevish, muttering, self-important
      says:
        first:
          - I knew you'd come. I'd have tidied, but I didn't want to.
        greet:
          - You've a bad week coming. I've seen to it.
          - Oh. It didn't take, then.
        chat:
          - Forty years of curing warts, and not one thank you. So I gave them back.
          - I've a list. You're on the second page.
        unknown:
          - The bones don't say.
          - That is hidden from me, and dull.
        attacked:
          - May your socks never dry!
          - I'm an old man! I'm an old man who knows your name!
        swayed:
          - Hm. Manners. I'll unpick yours.
          - Very well. It was a waste of good thread.
        unswayed:
          - I've a knot here for flatterers.
          - No, and a chilblain on you for asking.
        cowed:
          - I take it back! It comes off with vinegar!
          - It's mostly muttering, truly it is.
        defiant:
          - Threaten away. I'm writing it down.
          - Better than you have tried, and they itch to this day.
    phrases:
      AttackHit:
        - "{Actor} points a crooked finger, and frost bites into {target.s} shoulder."
        - "{Actor} spits a word that strikes {target} like sleet."
        - "{Actor} pulls a knot tight, and cold stabs through {target.s} side."
        - "{Actor} blows across his palm, and the ice of it stings {target}."
        - "{Actor} rattles his bones, and an ache like January hits {target.s} leg."
        - "{Actor} flicks a hailstone out of nowhere, and it cracks against {target}."
        - "{Actor} glares at {target} until the cold goes in and hurts."
      AttackMissed:
        - "{Actor} points, and a patch of ground beside {target} turns white."
        - "{Actor} loses his place halfway through the curse."
        - "{Actor} spits a cold word, and it goes by {target.s} ear."
        - "{Actor} tugs at his thread, and the knot falls out harmlessly."
        - "{Actor} aims a hex at {target} and frosts his own beard."
        - "{Actor} sneezes on the important syllable, and nothing comes of it."
        - "{Actor} sends a thin grey draught well wide of {target}."
      Died:
        - "{Actor} begins a dying curse, and runs out of time."
        - "{Actor} collapses in a small clatter of bird bones, dead."
        - "{Actor} lets out one last smoking breath, and all his knots come loose."
      Menaced:
        - "{Actor} looks you over and ties a fresh knot, just for you."
        - "{Actor} starts to mutter, and your teeth ache with cold."
        - "{Actor} pushes back his sleeves and points at you."

  chief:
    name: toll captain
    aliases: [captain, chief, leader, bandit chief, ringleader, outlaw]
    pronouns: she
    doing: totting up the takings
    temper: hostile
    description: >-
      A big, handsome woman with a good sword and a book of receipts. Nobody appointed her, but she has never
      been late for work.
    habit: >-
      She cheers her band on and throws grit when it suits her, and it is all held up by her, so bring her
      down and the rest will be shaken.
    hp: 22
    stats: {might: 2, agility: 1, charm: 2}
    skills: {finesse: 3}
    equipped: [sword, leather_jerkin]
    traits: [leader]
    vigour: 4
    abilities: [rally, dirty_trick]
    tactic: soldier
    nerve: 3
    breaks: yields
    mercy: robs
    loot: fat_purse
    tags: [outlaw]
    portrait: {skin: dark, hair: grey, style: curly, beard: none, hat: brimmed, cloth: red, age: adult}
    persona:
      voice: brisk, genial, businesslike
      says:
        first:
          - There's a toll. There's a toll for asking what for, as well.
        greet:
          - Ah, a regular.
          - Back again? Rates have gone up.
        chat:
          - The Castellan takes a tenth and does nothing. I take the lot, but I turn up.
          - You can't get the staff. Look at them.
        unknown:
          - Not my department.
          - Enquiries are tuppence, and I don't know.
        attacked:
          - That's going on the bill.
          - Right. Everybody up, we've a complaint!
        swayed:
          - I'll put you down as livestock. They go free.
          - Very well. One exemption, and don't tell your friends.
        unswayed:
          - If I did it for you, I'd have to do it for everyone.
          - Nicely put. Same price.
        cowed:
          - Let's call the account settled.
          - I know a bad debt when it's standing over me.
        defiant:
          - I've had that from drovers with forty bullocks behind them.
          - Threats are extra.
    phrases:
      AttackHit:
        - "{Actor} cuts {target} across the shoulder, briskly, like stamping a form."
        - "{Actor} steps in and lays her sword along {target.s} ribs."
        - "{Actor} turns her wrist, and the edge bites {target.s} leg."
        - "{Actor} slashes {target} and says, “That's one.”"
        - "{Actor} draws {target} forward with a feint and cuts on the return."
        - "{Actor} brings her sword round backhanded into {target.s} side."
        - "{Actor} finds a small gap and puts a foot of steel across {target}."
      AttackMissed:
        - "{Actor} cuts at {target}, misses, and makes a note of it."
        - "{Actor} sweeps her sword through the air over {target.s} head."
        - "{Actor} lunges a hand's breadth short of {target}."
        - "{Actor} strikes the ground beside {target}, and tuts over the edge."
        - "{Actor} turns to shout an order, and her stroke goes wide."
        - "{Actor} tries a handsome flourish, and {target} {target:be} gone by the end of it."
        - "{Actor} slashes past {target.s} side. “Owing,” she says."
      Died:
        - "{Actor} sits down heavily and dies, with her accounts in perfect order."
        - "{Actor} falls dead, and blank receipts drift down after her."
        - "{Actor} plants her sword, leans on it, and closes for business."
      Menaced:
        - "{Actor} shuts her receipt book and draws her sword."
        - "{Actor} names a sum, sees your face, and unsheathes the alternative."
        - "{Actor} walks towards you, sword out, like someone who has an appointment."

  boar:
    name: wild boar
    aliases: [boar, pig, hog, swine, tusker, beast]
    pronouns: it
    doing: rooting about and grumbling
    temper: hostile
    description: >-
      A barrel of bristle and bad temper on four small, neat feet. It has only ever had the one idea.
    habit: >-
      It charges straight in, leaves wounds that bleed, and never backs down, so guard against the rush or
      trip it and strike while it is over.
    hp: 16
    stats: {might: 3}
    armour: 1
    damage: 1d6+1
    type: cut
    vigour: 4
    abilities: [gore]
    tactic: brute
    nerve: 0
    harvest: [boar_tusk, boar_ham]
    respawns: true
    tags: [beast]
    portrait: {shape: boar, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} jerks its head, and a tusk rips along {target.s} leg."
        - "{Actor} barrels past and lays {target.s} side open."
        - "{Actor} hooks upwards and gashes {target}."
        - "{Actor} spins on its neat little feet and slashes {target}."
        - "{Actor} gets its snout under {target} and digs in a tusk."
        - "{Actor} squeals with rage and carves a furrow in {target.s} leg."
        - "{Actor} swings its great head sideways and cuts {target} to the quick."
      AttackMissed:
        - "{Actor} thunders past {target} and takes some time to stop."
        - "{Actor} slashes at {target} and ploughs up the ground instead."
        - "{Actor} tosses its head, with nothing on the end of it."
        - "{Actor} rushes at the wrong thing altogether."
        - "{Actor} clashes its tusks an inch from {target.s} leg."
        - "{Actor} tries to turn as fast as {target}, and skids wide."
        - "{Actor} misses {target}, and takes it as a further insult."
      Died:
        - "{Actor} runs on a few yards before the news reaches its legs."
        - "{Actor} crashes on to its side and dies, still furious."
        - "{Actor} gives one last grunt and goes down dead on its snout."
      Menaced:
        - "{Actor} raises every bristle it owns and points itself at you."
        - "{Actor} champs its tusks until they froth."
        - "{Actor} fixes you with a small red eye, and scrapes a foot."

  bear:
    name: cave bear
    aliases: [bear, bruin, beast]
    pronouns: it
    doing: swinging its head from side to side
    temper: hostile
    description: >-
      You took it at first for part of the landscape. It smells of old leaves and has not had its sleep out.
    habit: >-
      It rears up a moment before it mauls everyone near, so guard when it rises, or spoil the blow with a
      stun or a trip.
    hp: 32
    stats: {might: 4}
    armour: 1
    damage: 1d8+1
    type: cut
    vigour: 4
    abilities: [maul]
    tactic: brute
    nerve: 2
    mercy: kills
    harvest: [bear_hide]
    tags: [beast]
    portrait: {shape: bear, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} swats {target}, and the claws go in like a harrow."
        - "{Actor} rakes {target.s} side with one unhurried paw."
        - "{Actor} lurches forward, horribly quick, and tears {target.s} shoulder."
        - "{Actor} cuffs {target} as it would a cub, but with the claws out."
        - "{Actor} scoops at {target.s} leg and leaves four red lines."
        - "{Actor} brings down a paw like a spade and gashes {target}."
        - "{Actor} bellows, and lays {target.s} ribs open with a backhand swipe."
      AttackMissed:
        - "{Actor} swipes, and only the wind of it reaches {target}."
        - "{Actor} slams a paw down just behind {target}."
        - "{Actor} snaps at {target} and gets a mouthful of nothing."
        - "{Actor} gouges four long grooves in the ground beside {target}."
        - "{Actor} lumbers at {target}, who {target:be} not there when it arrives."
        - "{Actor} swings short-sightedly over {target.s} head."
        - "{Actor} blunders past {target} like a hay cart with no driver."
      Died:
        - "{Actor} comes down dead, and you feel it through your feet."
        - "{Actor} groans, lays its head on its paws, and does not wake."
        - "{Actor} sways, sits, and slowly becomes a heap of fur."
      Menaced:
        - "{Actor} turns round, and goes on turning round for some time."
        - "{Actor} huffs twice and claps its jaws at you."
        - "{Actor} gets your scent, and starts towards you with a rolling walk."
      Bolted:
        - "{Actor} decides you are not worth the trouble, and crashes away."
        - "{Actor} wheels about and gallops off, all its fur wobbling."

  adder:
    name: adder
    aliases: [adder, snake, viper, serpent]
    pronouns: it
    doing: lying in a neat coil
    temper: hostile
    description: Two feet of brown snake with a black zigzag down its back. It considers that fair warning.
    habit: >-
      It strikes from hiding with a poisoned bite and cannot be tripped, so ready a blow for when it shows;
      one good hit, or a little cold, will do.
    hp: 4
    stats: {might: 1, agility: 3}
    skills: {fight: 3, stealth: 2}
    damage: 1d3
    type: pierce
    traits: [lurks, darksight]
    immune: [prone, poisoned]
    weak: [cold]
    vigour: 2
    abilities: [venom]
    tactic: lurker
    harvest: [venom_sac]
    respawns: true
    tags: [beast]
    portrait: {shape: serpent, cloth: ochre}
    phrases:
      AttackHit:
        - "{Actor} flicks out and back, and there are two holes in {target.s} leg."
        - "{Actor} strikes {target} too quickly to see."
        - "{Actor} unwinds all at once and bites {target.s} foot."
        - "{Actor} jabs {target} like a dropped needle."
        - "{Actor} whips round and catches {target} low on the leg."
        - "{Actor} sways left, strikes right, and hits {target}."
        - "{Actor} slides in underneath {target} and bites upwards."
      AttackMissed:
        - "{Actor} strikes at {target} and runs out of snake."
        - "{Actor} snaps shut a finger's width from {target.s} leg."
        - "{Actor} throws itself at {target} and lands in a scribble."
        - "{Actor} hisses, lunges and bites the ground."
        - "{Actor} shoots past {target.s} foot and has to gather itself up."
        - "{Actor} strikes at {target.s} shadow."
        - "{Actor} jabs twice at {target}, and misses twice."
      Died:
        - "{Actor} ties itself in one last knot, and the knot goes slack."
        - "{Actor} turns up its pale belly and is still."
        - "{Actor} dies from the head backwards. The tail takes a while to hear."
      Menaced:
        - "{Actor} draws its neck back into an S."
        - "{Actor} hisses like a wet log, very near your ankle."
        - "{Actor} lifts its flat head and tastes you on the air."
      Bolted:
        - "{Actor} pours itself into a crack and pulls its tail in after."
        - "{Actor} zigzags away, and you lose it at once."

  spider:
    name: cave spider
    aliases: [spider, big spider, giant spider]
    pronouns: it
    doing: folding and unfolding its legs
    temper: hostile
    description: >-
      It is as wide as a cartwheel, and most of that is knees. All eight eyes have the same opinion of you.
    habit: >-
      It hides, flings web to hold you and follows with a poisoned bite, so ready a blow for when it comes
      out, and use fire if you have any.
    hp: 9
    stats: {might: 1, agility: 2}
    skills: {fight: 2, stealth: 1}
    damage: 1d4+1
    type: pierce
    traits: [lurks, darksight]
    immune: [prone, poisoned]
    weak: [fire]
    vigour: 4
    abilities: [web, venom]
    tactic: lurker
    mercy: kills
    harvest: [spider_silk]
    respawns: true
    tags: [beast]
    portrait: {shape: spider, cloth: grey}
    phrases:
      AttackHit:
        - "{Actor} runs in sideways and sinks its fangs into {target.s} leg."
        - "{Actor} rears, and comes down fangs first on {target.s} shoulder."
        - "{Actor} taps {target} with one foot, then bites the place."
        - "{Actor} crosses the gap in no time at all and bites {target}."
        - "{Actor} spears {target.s} side with a leg like a knitting needle."
        - "{Actor} springs, bites {target}, and is back where it was."
        - "{Actor} scuttles underneath and punches two holes in {target}."
      AttackMissed:
        - "{Actor} pounces, and closes all eight legs on nothing."
        - "{Actor} clicks its fangs just short of {target}."
        - "{Actor} scuttles at {target} and overshoots."
        - "{Actor} stabs down with a foreleg and hits only ground."
        - "{Actor} rushes {target}, then freezes halfway for reasons of its own."
        - "{Actor} lunges past {target}, close enough to show its bristles."
        - "{Actor} bites the air where {target.s} leg was."
      Died:
        - "{Actor} draws in its legs like a hand closing, and dies."
        - "{Actor} rolls over dead, and is much smaller than it seemed."
        - "{Actor} twitches, one leg after another, until it has used them all."
      Menaced:
        - "{Actor} puts out one long leg towards you, and then seven more."
        - "{Actor} raises its forelegs and shows you its fangs."
        - "{Actor} turns on the spot until every eye is on you."
      Bolted:
        - "{Actor} folds itself into a gap half its size and is gone."
        - "{Actor} runs off backwards, watching you all the way."

  spiderling:
    name: spiderling
    aliases: [spiderling, little spider, small spider, baby spider, hatchling]
    pronouns: it
    doing: skittering in small circles
    temper: hostile
    description: >-
      A pale, soft spider about the size of a bun. It is very new and wants to try biting everything.
    habit: >-
      It is quick and swarms round your sides with the others, but almost any blow will kill it and the first
      fright scatters it.
    hp: 2
    stats: {agility: 2}
    skills: {fight: 2}
    damage: 1d3
    type: pierce
    traits: [swift, darksight]
    weak: [fire]
    tactic: pack
    nerve: 1
    mercy: kills
    tags: [beast]
    portrait: {shape: spider, cloth: white}
    phrases:
      AttackHit:
        - "{Actor} runs up {target.s} leg and bites."
        - "{Actor} hops on to {target.s} shoulder and tries out its fangs."
        - "{Actor} nips {target}, and seems delighted that it works."
        - "{Actor} darts in from behind and pricks {target.s} leg."
        - "{Actor} bounces off {target.s} side, leaving two small holes."
        - "{Actor} bites {target} with a sting like a hot pin."
        - "{Actor} scrambles over {target.s} foot, biting as it goes."
      AttackMissed:
        - "{Actor} jumps at {target} and sails clean past."
        - "{Actor} gets its legs in the wrong order and goes nowhere."
        - "{Actor} bites a pebble near {target}."
        - "{Actor} runs straight under {target} and out the other side."
        - "{Actor} leaps short and lands on its back."
        - "{Actor} waves its fangs at {target} from much too far away."
        - "{Actor} is shaken off {target.s} leg before it can bite."
      Died:
        - "{Actor} pops like a gooseberry."
        - "{Actor} curls up as small as a walnut, dead."
        - "{Actor} stops, with all its feet in the air."
      Menaced:
        - "{Actor} patters eagerly towards your ankles."
        - "{Actor} rears up to its full three inches."
        - "{Actor} notices you, and comes at a run."
      Bolted:
        - "{Actor} blows away like a bit of thistledown."
        - "{Actor} skitters off to be somebody's problem next year."

  brood_mother:
    name: brood mother
    aliases: [mother, broodmother, mother spider, spider queen, queen, spider]
    pronouns: she
    doing: turning an egg sac over and over
    temper: hostile
    description: >-
      A spider as big as a hay cart, grey with age and dust. What you took for fur on her back is the
      children.
    habit: >-
      She keeps hatching young and her bite is poisoned, so go for her and not for them, with fire if you can;
      they will scatter when she falls.
    hp: 24
    stats: {might: 2, agility: 1}
    skills: {fight: 2}
    damage: 1d6+1
    type: pierce
    traits: [leader, darksight]
    immune: [prone, poisoned]
    weak: [fire]
    vigour: 6
    abilities: [hatch, venom]
    tactic: supporter
    nerve: 0
    mercy: kills
    harvest: [spider_silk, venom_sac]
    tags: [beast]
    portrait: {shape: spider, cloth: black}
    phrases:
      AttackHit:
        - "{Actor} drives fangs like meat hooks into {target.s} shoulder."
        - "{Actor} reaches out one enormous leg and spikes {target.s} side."
        - "{Actor} heaves forward and bites {target}, her whole back seething."
        - "{Actor} stamps a pointed foot into {target.s} leg."
        - "{Actor} looms over {target} and stabs straight down."
        - "{Actor} bites {target} briskly, with her mind on the children."
        - "{Actor} swings her bulk round and a fang tears into {target}."
      AttackMissed:
        - "{Actor} drives her fangs into the ground beside {target}."
        - "{Actor} lunges at {target}, but is too heavy with eggs to reach."
        - "{Actor} plants a leg on either side of {target} and bites between them, too late."
        - "{Actor} checks her stroke to tuck a child back in."
        - "{Actor} sweeps a bristled leg over {target.s} head."
        - "{Actor} snaps at {target} with a noise like shears, and misses."
        - "{Actor} drags herself round too slowly to catch {target}."
      Died:
        - "{Actor} sinks down among her own legs like a tent, and dies."
        - "{Actor} shudders, folds up, and is still from end to end."
        - "{Actor} dies with her forelegs curled round an egg sac."
      Menaced:
        - "{Actor} sets down her eggs, very gently, and turns to you."
        - "{Actor} rises on her legs, and keeps on rising."
        - "{Actor} drums the ground at you, and her whole back wakes up."

  rat_king:
    name: rat king
    aliases: [king, ratking, king rat, knot of rats]
    pronouns: it
    doing: arguing with itself
    temper: hostile
    description: >-
      A dozen old rats, knotted together by the tails so long ago that they have come to an arrangement. It
      moves like a dropped wig.
    habit: >-
      It squeals for more rats while its breath lasts, and points slip between its bodies, so go straight for
      it with an edge or a club.
    hp: 17
    stats: {might: 1, agility: 1}
    skills: {fight: 2}
    damage: 2d3
    type: pierce
    traits: [leader, darksight]
    resists: [pierce]
    immune: [prone]
    vigour: 4
    abilities: [squeal]
    tactic: supporter
    nerve: 0
    mercy: kills
    tags: [beast]
    portrait: {shape: rodent, cloth: black}
    phrases:
      AttackHit:
        - "{Actor} rolls against {target.s} leg, biting all the way round."
        - "{Actor} bites {target} in three places at once."
        - "{Actor} surges up {target.s} side in a wave of teeth."
        - "{Actor} reaches agreement, and every head bites {target}."
        - "{Actor} misses with five mouths and gets {target} with the sixth."
        - "{Actor} boils over {target.s} foot and leaves it bleeding."
        - "{Actor} flings its outermost rat at {target.s} shoulder, teeth first."
      AttackMissed:
        - "{Actor} sets off in twelve directions and stays where it is."
        - "{Actor} snaps all round {target} without getting a tooth in."
        - "{Actor} lunges at {target} and is pulled up short by its own tails."
        - "{Actor} bites itself by mistake, and there are recriminations."
        - "{Actor} tumbles past {target} like a hairy cartwheel."
        - "{Actor} cannot decide which of it should bite {target}."
        - "{Actor} gnashes a great many teeth just short of {target.s} leg."
      Died:
        - "{Actor} dies a rat at a time, until there is nobody left to object."
        - "{Actor} slumps, and the old knot slides undone at last."
        - "{Actor} gives a ragged chorus of squeaks, and the reign is over."
      Menaced:
        - "{Actor} turns all its heads to you, one after another."
        - "{Actor} takes a vote, and comes for you."
        - "{Actor} heaps itself up knee high and hisses in harmony."

  bat:
    name: blood bat
    aliases: [bat, vampire bat, flittermouse]
    pronouns: it
    doing: flitting about overhead
    temper: hostile
    description: >-
      A scrap of leather and needles with a face like a crumpled glove. It is plumper than anything that lives
      on moths.
    habit: >-
      It swoops, drinks to mend itself and flits back out of reach, but it is very frail, so shoot it or have
      a blow ready.
    hp: 4
    stats: {agility: 4}
    skills: {fight: 3}
    damage: 1d3+1
    type: pierce
    traits: [swift, darksight]
    immune: [blinded]
    vigour: 2
    abilities: [swoop]
    tactic: cutthroat
    respawns: true
    tags: [beast]
    portrait: {shape: bat, cloth: red}
    phrases:
      AttackHit:
        - "{Actor} flickers past and nicks {target.s} ear."
        - "{Actor} drops on {target.s} shoulder and bites."
        - "{Actor} comes from behind and pricks {target.s} neck."
        - "{Actor} jinks twice and gets its teeth into {target}."
        - "{Actor} skims along {target.s} back and leaves it stinging."
        - "{Actor} hits {target} in a flurry of wings and needles."
        - "{Actor} darts in low and punctures {target.s} leg."
      AttackMissed:
        - "{Actor} flutters past {target.s} ear like a wet page."
        - "{Actor} dives at {target} and pulls out too soon."
        - "{Actor} snaps at {target} and gets a gnat."
        - "{Actor} goes twice round {target.s} head without finding a way in."
        - "{Actor} swerves off {target} at the last instant, squeaking."
        - "{Actor} shoots through the place where {target.s} neck was."
        - "{Actor} fans {target} with a wing and bites nothing."
      Died:
        - "{Actor} drops out of the air like a lost glove, dead."
        - "{Actor} spins down and lies with one wing open."
        - "{Actor} gives a squeak almost too high to hear, and dies."
      Menaced:
        - "{Actor} unwraps itself and shows you two very clean teeth."
        - "{Actor} begins to circle at about the height of your neck."
        - "{Actor} shrills at you, and tilts into a dive."
      Bolted:
        - "{Actor} flitters off in search of something asleep."
        - "{Actor} goes up like a flake of soot, and does not come down."

  skeleton:
    name: skeleton
    aliases: [skeleton, bones, undead, dead man, dead warrior]
    pronouns: it
    doing: keeping a very long watch
    temper: hostile
    description: >-
      Brown bones, laced together with roots and duty. It was told to stand guard, and has worn its fingers to
      points doing it.
    habit: >-
      It fights in step with its fellows and never runs; points and cold barely trouble it, but a blunt blow
      breaks it like crockery.
    hp: 10
    stats: {might: 1}
    skills: {fight: 2}
    armour: 1
    damage: 1d6+1
    type: cut
    traits: [darksight]
    resists: [pierce, cold]
    weak: [blunt]
    immune: [bleeding, poisoned, afraid]
    tactic: soldier
    nerve: 0
    mercy: kills
    loot: grave_goods
    tags: [unquiet]
    portrait: {shape: skull, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} rakes {target.s} side with fingers worn sharp as flints."
        - "{Actor} chops the edge of a splintered arm into {target.s} shoulder."
        - "{Actor} steps in with a click and slashes {target}."
        - "{Actor} cuts {target.s} leg, grinning, though it has no choice about that."
        - "{Actor} swings from the spine and lays {target} open."
        - "{Actor} goes through a drill a thousand years old, and it cuts {target}."
        - "{Actor} scores four lines across {target.s} ribs."
      AttackMissed:
        - "{Actor} claws at {target} and only rattles."
        - "{Actor} swings wide, and has to push its shoulder back in."
        - "{Actor} slashes at a height where enemies used to be."
        - "{Actor} lunges, but a knee goes the wrong way and it misses."
        - "{Actor} clatters past {target} like a dropped tray."
        - "{Actor} rakes the air just short of {target}."
        - "{Actor} strikes at {target} with its skull on crooked, and is a foot out."
      Died:
        - "{Actor} comes apart and goes all over the floor."
        - "{Actor} drops into a tidy heap, relieved of duty."
        - "{Actor} collapses for good, and the skull rolls a little way off."
      Menaced:
        - "{Actor} turns its skull to you with a noise like a pepper mill."
        - "{Actor} comes to attention, joint by joint, and advances."
        - "{Actor} works its jaw in some old challenge, and raises its claws."

  grave_hound:
    name: grave hound
    aliases: [hound, gravehound, ghost hound, black dog, dead hound]
    pronouns: it
    doing: standing quite still, not breathing
    temper: hostile
    description: >-
      A tall black hound, buried at its master's feet and still being good. Frost spreads from wherever it
      puts a paw.
    habit: >-
      It howls to frighten you and then runs round your side with the pack; it cannot be scared off, but fire
      hurts it badly.
    hp: 13
    stats: {might: 2, agility: 2}
    skills: {fight: 1}
    damage: 1d6+1
    type: cold
    traits: [swift, darksight]
    resists: [cold]
    weak: [fire]
    immune: [afraid]
    vigour: 2
    abilities: [howl]
    tactic: pack
    nerve: 0
    mercy: kills
    tags: [unquiet]
    portrait: {shape: canine, cloth: black}
    phrases:
      AttackHit:
        - "{Actor} bites {target.s} leg, and its teeth are like icicles."
        - "{Actor} slides in without a sound and snaps cold into {target.s} side."
        - "{Actor} nips {target.s} shoulder and leaves frost in the wound."
        - "{Actor} leaps, and its bite goes through {target} like well water."
        - "{Actor} slashes {target} in passing, with a mouth as cold as a key."
        - "{Actor} comes round behind {target} and bites to the bone."
        - "{Actor} closes its jaws on {target}, and the cold of them burns."
      AttackMissed:
        - "{Actor} snaps, and leaves a puff of frost where {target} stood."
        - "{Actor} springs past {target} and lands without any noise."
        - "{Actor} lunges short, as if on a leash that rotted long ago."
        - "{Actor} clashes its teeth beside {target.s} leg."
        - "{Actor} goes by {target} like a draught under a door, and misses."
        - "{Actor} breaks off its rush to listen for a whistle."
        - "{Actor} bites at {target} and gets only a mouthful of warm air."
      Died:
        - "{Actor} turns round three times, lies down, and is only bones."
        - "{Actor} thins away like frost off a window, and its bones drop."
        - "{Actor} thumps its tail once at somebody you cannot see, and is still."
      Menaced:
        - "{Actor} lifts its lip. The growl seems to come from under the ground."
        - "{Actor} pads towards you, leaving white footprints."
        - "{Actor} puts itself between you and whatever it was told to mind."

  wight:
    name: barrow wight
    aliases: [wight, barrow king, dead king, undead, ghost, wraith]
    pronouns: it
    doing: counting its rings
    temper: hostile
    description: >-
      A king of somewhere forgotten, dried to leather under a green bronze crown. Its nails have had a
      thousand years to grow, and it has spent them resenting visitors.
    habit: >-
      It howls to unnerve you and mends itself with a touch that steals your warmth, so guard against the
      hand, keep it stunned or down, and burn it.
    hp: 28
    stats: {might: 2, agility: 1}
    skills: {fight: 3}
    armour: 2
    damage: 1d8+1
    type: cut
    traits: [leader, darksight]
    resists: [cold, poison]
    weak: [fire]
    immune: [bleeding, poisoned, afraid]
    vigour: 6
    abilities: [grave_chill, howl]
    nerve: 0
    mercy: kills
    loot: grave_goods
    tags: [unquiet]
    portrait: {shape: crowned_skull, cloth: green}
    phrases:
      AttackHit:
        - "{Actor} draws nails like sickles across {target.s} side."
        - "{Actor} lays {target.s} shoulder open with one regal sweep."
        - "{Actor} is suddenly much nearer, and {target} {target:be} cut."
        - "{Actor} slashes {target} backhanded, as it might dismiss a servant."
        - "{Actor} stoops, creaking, and rakes {target.s} leg."
        - "{Actor} points at {target}, and the pointing finger goes in."
        - "{Actor} brings down a ringed hand and cuts {target} to the bone."
      AttackMissed:
        - "{Actor} rakes the air, evidently expecting {target} to hold still."
        - "{Actor} sweeps its nails over {target.s} head, shedding dust."
        - "{Actor} treads on its own shroud, and the stroke falls short."
        - "{Actor} scores the ground where {target} should have been kneeling."
        - "{Actor} slashes wide, its rings rattling on the bone."
        - "{Actor} reaches for {target} with dreadful dignity, and too slowly."
        - "{Actor} misses {target}, and looks round for someone to execute."
      Died:
        - "{Actor} sinks in on itself, and the crown crumbles with the head."
        - "{Actor} says one word in a language nobody has left, and is dead at last."
        - "{Actor} topples stiffly, and a long cold goes out of the air."
      Menaced:
        - "{Actor} waits for you to kneel, and then stops waiting."
        - "{Actor} straightens its crown and comes to see you out."
        - "{Actor} turns two points of blue light on you, and spreads its nails."

  wisp:
    name: corpse light
    aliases: [light, wisp, will-o'-the-wisp, corpse candle, ghost light]
    pronouns: it
    doing: bobbing at about the height of a lantern
    temper: hostile
    description: >-
      A blue flame the size of a turnip, carried along by nobody. It looks cold, which is how it gets people.
    habit: >-
      It hangs back and spits flame that can set you alight, so flank it; fire and points do little, but cold
      snuffs it quickly.
    hp: 6
    stats: {agility: 3}
    skills: {fight: 4}
    damage: 1d4+1
    type: fire
    range: ranged
    traits: [darksight]
    resists: [fire, pierce]
    weak: [cold]
    immune: [bleeding, poisoned, burning, prone, held]
    vigour: 4
    abilities: [flare]
    tactic: sniper
    nerve: 0
    harvest: [wisp_ash]
    tags: [unquiet]
    portrait: {shape: flame, cloth: blue}
    phrases:
      AttackHit:
        - "{Actor} spits a blue spark that sears {target.s} shoulder."
        - "{Actor} flicks out a long tongue of flame and scorches {target}."
        - "{Actor} winks, and a blister rises on {target.s} side."
        - "{Actor} shakes off a drop of itself, and it burns {target.s} leg."
        - "{Actor} brightens, and a thread of fire stings {target}."
        - "{Actor} lobs a gobbet of pale heat squarely into {target}."
        - "{Actor} leans as if in a draught, and singes {target} from yards away."
      AttackMissed:
        - "{Actor} spits a spark that dies on the way to {target}."
        - "{Actor} scorches a neat ring on the ground beside {target}."
        - "{Actor} gutters just as it aims, and misses."
        - "{Actor} sends a ribbon of blue over {target.s} head."
        - "{Actor} fizzes at {target}, to no effect."
        - "{Actor} bobs at the wrong moment, and the flame goes wide."
        - "{Actor} throws a light on {target}, but none of the heat arrives."
      Died:
        - "{Actor} goes out, and leaves a smell of snuffed candle."
        - "{Actor} shrinks to a bead, then to nothing, with a small wet hiss."
        - "{Actor} flickers, sighs like a person, and is out for good."
      Menaced:
        - "{Actor} stops beckoning and starts to spit."
        - "{Actor} burns a harder blue and drifts your way."
        - "{Actor} rises to the level of your eyes and crackles."

  eel:
    name: blind eel
    aliases: [eel, white eel, giant eel]
    pronouns: it
    doing: lying in slack, wet loops
    temper: hostile
    description: >-
      As long as a bench and the colour of lard, with smooth skin where its eyes should be. It has heard about
      the pies.
    habit: >-
      It lies hidden, then hauls its prey away from any help, so ready a blow for when it rises; there is no
      tripping or blinding it.
    hp: 12
    stats: {might: 2, agility: 1}
    skills: {fight: 2, stealth: 2}
    damage: 1d6
    type: pierce
    traits: [lurks, darksight]
    immune: [prone, blinded]
    vigour: 4
    abilities: [drag_off]
    tactic: lurker
    mercy: kills
    harvest: [eel_steak]
    respawns: true
    tags: [beast]
    portrait: {shape: serpent, cloth: white}
    phrases:
      AttackHit:
        - "{Actor} lashes out and sinks a row of needles into {target.s} leg."
        - "{Actor} follows the sound of {target.s} breath, and bites."
        - "{Actor} loops over itself and tears at {target.s} side."
        - "{Actor} bites {target} and gives one ugly twist."
        - "{Actor} rears up dripping and strikes {target.s} shoulder."
        - "{Actor} slithers in low and takes a piece out of {target}."
        - "{Actor} nudges {target} with its blunt nose, then adds the teeth."
      AttackMissed:
        - "{Actor} snaps at an echo, well wide of {target}."
        - "{Actor} lunges past {target} and lands with a slap."
        - "{Actor} slides by {target.s} leg, leaving only slime."
        - "{Actor} shuts its jaws on the place where {target} last made a noise."
        - "{Actor} thrashes at {target} and gets nowhere."
        - "{Actor} strikes short, and gulps."
        - "{Actor} casts about for {target} and bites the wet ground."
      Died:
        - "{Actor} thrashes, slackens, and lies like a dropped rope."
        - "{Actor} gapes twice and dies, though it goes on wriggling a while."
        - "{Actor} knots up, comes undone, and is dead."
      Menaced:
        - "{Actor} lifts its blank face and listens to your heart."
        - "{Actor} uncoils towards you with a long wet noise."
        - "{Actor} opens a mouth that goes back much too far."
      Bolted:
        - "{Actor} slithers off backwards, as slick as soap."
        - "{Actor} finds a wet crack and feeds itself into it."

  crab:
    name: slag crab
    aliases: [crab, giant crab, slagcrab]
    pronouns: it
    doing: picking over the ground with one claw
    temper: hostile
    description: >-
      A crab the size of a wheelbarrow, which has roofed itself with furnace slag. One claw is for eating and
      the other is for you.
    habit: >-
      It pinches to hold you and tucks in behind its shell, which turns edges, so trip it or crack it with
      something blunt.
    hp: 10
    stats: {might: 2}
    skills: {fight: 1}
    armour: 4
    damage: 1d6+1
    type: cut
    traits: [darksight]
    resists: [cut]
    weak: [blunt]
    immune: [bleeding]
    vigour: 4
    abilities: [pinch]
    tactic: brute
    nerve: 3
    harvest: [crab_shell]
    respawns: true
    tags: [beast]
    portrait: {shape: crab, cloth: red}
    phrases:
      AttackHit:
        - "{Actor} snips {target.s} leg as if pruning it."
        - "{Actor} sidles up and shears into {target.s} side."
        - "{Actor} swings its big claw, and the saw edge catches {target}."
        - "{Actor} distracts {target} with one claw and cuts with the other."
        - "{Actor} scrapes past, and its glassy shell slices {target}."
        - "{Actor} reaches up and takes a notch out of {target.s} shoulder."
        - "{Actor} nips {target}, with a noise like tin snips."
      AttackMissed:
        - "{Actor} clacks its claw shut just short of {target}."
        - "{Actor} charges, but sideways, and so misses."
        - "{Actor} snips a stone in half next to {target.s} foot."
        - "{Actor} swings its big claw wide and is towed round by it."
        - "{Actor} fences with the air in front of {target}."
        - "{Actor} pulls in its eyes at the wrong moment, and snips blind and wide."
        - "{Actor} clanks past {target} like a coal scuttle."
      Died:
        - "{Actor} lowers its claws and settles, dead as a stone."
        - "{Actor} blows a last few bubbles, and its legs give way."
        - "{Actor} cracks across with a clink, and stops."
      Menaced:
        - "{Actor} puts up two eyes, and then two claws."
        - "{Actor} stands up, shedding cinders, and sidles at you."
        - "{Actor} opens and shuts its big claw, for practice."

  puffball:
    name: walking puffball
    aliases: [puffball, fungus, mushroom, toadstool, shroom]
    pronouns: it
    doing: shuffling along and leaking dust
    temper: hostile
    description: >-
      A waist-high white fungus that has pulled up its roots and gone looking for somewhere to spread. You
      would do nicely.
    habit: >-
      It swells for a moment and then bursts poison over everyone, so guard, or trip it while it fills; it
      cannot be stunned, but it burns well.
    hp: 9
    stats: {might: 1, agility: -2}
    skills: {fight: 1}
    damage: 1d3
    type: blunt
    traits: [darksight]
    resists: [poison, blunt]
    weak: [fire]
    immune: [bleeding, poisoned, blinded, afraid, stunned]
    vigour: 3
    abilities: [spores]
    tactic: brute
    nerve: 0
    harvest: [pepper_pot]
    respawns: true
    tags: [growth]
    portrait: {shape: fungus, cloth: white}
    phrases:
      AttackHit:
        - "{Actor} thumps into {target} like a wet bolster."
        - "{Actor} leans over and lands heavily on {target.s} foot."
        - "{Actor} swings a fat root against {target.s} leg."
        - "{Actor} butts {target} in the side with a dull boom."
        - "{Actor} bounces once and wallops {target}."
        - "{Actor} rolls into {target}, and is much more solid than it looks."
        - "{Actor} nods its whole self down on {target.s} shoulder."
      AttackMissed:
        - "{Actor} flops down where {target} stood some time ago."
        - "{Actor} waddles at {target} and is simply too slow."
        - "{Actor} swings a root, and sways about after it."
        - "{Actor} rolls gently past {target}."
        - "{Actor} butts at nothing, with a soft wheeze."
        - "{Actor} treads on its own roots and gets no nearer {target}."
        - "{Actor} bounces short of {target} and stands there quivering."
      Died:
        - "{Actor} sags with a long, rude sigh, and stays down."
        - "{Actor} splits, and slumps like a failed loaf."
        - "{Actor} caves in, and is just a dead mushroom."
      Menaced:
        - "{Actor} has no face, but it turns the front of itself to you."
        - "{Actor} gathers up its roots and trundles at you."
        - "{Actor} wheezes, and shuffles hopefully in your direction."

  knocker:
    name: knocker
    aliases: [knocker, goblin, imp, kobold, gnome]
    pronouns: it
    doing: tapping things and listening to them
    temper: hostile
    description: >-
      One of the small folk of the mines, knee high and mostly ears, with a sling for a belt. It clinks with
      other people's spoons.
    habit: >-
      It slings stones from the rear and taps a while before it drops the roof on you, so guard, or flank it
      and stun or trip it; it scares easily.
    hp: 7
    stats: {might: 1, agility: 2}
    skills: {finesse: 1, fight: 2, stealth: 1}
    equipped: [sling]
    traits: [darksight]
    vigour: 2
    abilities: [rockfall]
    tactic: sniper
    nerve: 1
    mercy: robs
    loot: shiny_things
    respawns: true
    tags: [knocker]
    portrait: {shape: imp, cloth: ochre}
    persona:
      voice: chattering, greedy, easily offended; speaks in scraps and says things twice
      says:
        first:
          - Knock knock. Big one's got shinies? Big one has. We heard them.
        greet:
          - Knock knock.
          - Big one again. Clink, clink.
        chat:
          - Not stealing. Finding early.
          - Forty spoons, we've got. What's soup?
        unknown:
          - Rock doesn't say.
          - Not shiny. Don't care.
        attacked:
          - Rude! Rude!
          - Telling the roof on you!
        swayed:
          - Nice big one. Keep your buttons. For now.
          - Good words. Shiny words. Go on, go on.
        unswayed:
          - Can't put talk in a sack.
          - No, no. Spoon first.
        cowed:
          - Only little! Only little!
          - Was going to give it back! Some of it!
        defiant:
          - Big ones bump their heads.
          - Whose roof is it? Ours, ours.
    phrases:
      AttackHit:
        - "{Actor} whirls its sling, and a stone cracks against {target.s} ribs."
        - "{Actor} bounces a pebble off {target.s} head, and cackles."
        - "{Actor} slings a lump of ore smack into {target.s} shoulder."
        - "{Actor} lets fly from between its own knees and hits {target}."
        - "{Actor} banks a stone off the ground and into {target.s} leg."
        - "{Actor} licks a pebble for luck, and it thumps into {target}."
        - "{Actor} snaps its sling, and something hard stings {target.s} side."
      AttackMissed:
        - "{Actor} slings a stone that goes clicking away past {target}."
        - "{Actor} lets go too late and shoots straight upwards."
        - "{Actor} loads its sling with something shiny, and cannot bear to let go."
        - "{Actor} whizzes a pebble over {target.s} head."
        - "{Actor} catches its own ear in the sling, and the stone drops out."
        - "{Actor} misses {target} and stamps with rage."
        - "{Actor} sends a stone skipping harmlessly by {target.s} feet."
      Died:
        - "{Actor} falls over with a jingle, dead."
        - "{Actor} raps twice on the ground, faintly, and dies. Nothing answers."
        - "{Actor} curls up and goes as grey and still as a cobble."
      Menaced:
        - "{Actor} points at your buckles and starts its sling whirring."
        - "{Actor} knocks three times, grins, and picks out a stone."
        - "{Actor} spreads its ears, hears your purse, and loads its sling."
      Bolted:
        - "{Actor} scampers off, clinking."
        - "{Actor} dives into a crack, and you hear it complaining a long way down."

  olm:
    name: great olm
    aliases: [olm, salamander, newt, white salamander, lizard, monster]
    pronouns: it
    doing: lying still, with its red gills stirring
    temper: hostile
    description: >-
      A blind white salamander as long as a barge, with red plumes for gills and tiny, delicate hands. It last
      ate before you were born, and feels it could manage something.
    habit: >-
      It gapes wide a moment before it gulps its prey and hauls it off, so guard or stun it then; it cannot be
      tripped, but it dreads fire.
    hp: 36
    stats: {might: 3}
    skills: {fight: 2}
    damage: 1d8+1
    type: blunt
    traits: [leader, darksight]
    resists: [cold]
    weak: [fire]
    immune: [blinded, prone]
    vigour: 6
    abilities: [gulp]
    tactic: brute
    nerve: 0
    mercy: kills
    harvest: [olm_skin]
    tags: [beast]
    portrait: {shape: newt, cloth: white}
    phrases:
      AttackHit:
        - "{Actor} swings its flat head into {target} like a barn door."
        - "{Actor} brings its tail round and wallops {target.s} side."
        - "{Actor} heaves a wet white coil against {target}."
        - "{Actor} finds {target} by the heartbeat, and rams the spot."
        - "{Actor} drops its chin on {target.s} shoulder like a sack of clay."
        - "{Actor} ripples from nose to tail, and the end of the ripple hits {target}."
        - "{Actor} shoulders into {target} with a slap that echoes."
      AttackMissed:
        - "{Actor} slaps its tail down beside {target}, and the ground jumps."
        - "{Actor} swings its blind head over {target}."
        - "{Actor} rams the place where {target} made a sound a moment ago."
        - "{Actor} slides past {target}, yard after yard of it, touching nothing."
        - "{Actor} pats about for {target} with one tiny hand, and misses."
        - "{Actor} lashes out at a drip instead of {target}."
        - "{Actor} rolls its weight at {target}, a great deal too slowly."
      Died:
        - "{Actor} lays down its long head, and the red drains from its gills."
        - "{Actor} shudders along its whole length and dies, very old."
        - "{Actor} opens its small hands, and is still."
      Menaced:
        - "{Actor} flushes its gills crimson and swings its blind face to you."
        - "{Actor} smells you, and begins hauling itself your way."
        - "{Actor} lifts its head. The rest of what you took for wet rock follows."
