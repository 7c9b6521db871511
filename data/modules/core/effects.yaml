# What an improvised act can do, and how it is told. The act is first restated in the player's own words, so each
# phrase gives only the result and must suit any act of its effect. A cue points to one effect; * is a few words.
improvising:
  effects:
    ignite:
      name: set it alight
      cues: [ignite, kindle, rekindle, relight, burn, burn down, scorch, singe, char, incinerate, immolate, arson, set fire,
        set light, set alight, set ablaze, set * alight, set * ablaze, set * aflame, set * on fire, light * on fire,
        start a fire, make a fire, build a fire, light a fire, catch fire, up in flames, put * to the torch]
      skill: tend
      difficulty: 9
      suits: [flammable, burning]
      needs: [flammable]
      inflicts: {burning: 2}
      lasts: 40
      offence: Burned
      cost: hurt
      instead: [signal, distract]
    douse:
      name: put it out
      cues: [douse, dowse, extinguish, quench, snuff, snuff out, put out, blow out, stamp out, stomp out, beat out, pinch out,
        stub out, damp down, blow * out, snuff * out, stamp * out, put the fire out, put the flames out, put it out,
        smother * fire, smother * flame, fight the fire]
      skill: tend
      difficulty: 8
      suits: [liquid, loose, cloth, burning]
      needs: [burning]
      inflicts: {blinded: 1}
      lasts: 30
      offence: Pranked
      cost: hurt
      instead: [soak, distract]
    break:
      name: break it
      cues: [break, smash, shatter, splinter, snap, crack, crush, wreck, destroy, demolish, bust, dent, vandalise, vandalize,
        sabotage, dismantle, pulverise, stave in, bash in, kick in, tear down, rip off, wrench off, pull apart, take apart,
        to pieces, to bits, to smithereens]
      skill: athletics
      difficulty: 10
      suits: [breakable]
      damage: 1d4
      inflicts: {exposed: 1}
      lasts: 4320
      offence: Damaged
      cost: hurt
      instead: [pelt, distract, signal]
    cut:
      name: cut it
      cues: [cut, slice, sever, snip, slit, shear, shred, trim, prune, chop, lop, fray, rip, puncture, saw through, saw off,
        hack through, hack off, chop down, cut through, cut * loose, cut * free, tear up, into strips]
      skill: finesse
      difficulty: 9
      suits: [cord, cloth, sharp, edible]
      damage: 1d4
      inflicts: {exposed: 1}
      lasts: 4320
      offence: Damaged
      cost: hurt
      instead: [break, pelt, tie]
    move:
      name: shift it
      cues: [drag, haul, heave, lug, hoist, lift, shift, shunt, trundle, budge, overturn, upend, upturn, capsize, rearrange,
        stack, pile up, tip over, tip * over, flip over, flip * over, turn * upside down, push * aside, push * across,
        push * along, roll * along, roll * across, roll * down, slide * across, move * aside]
      skill: athletics
      difficulty: 10
      suits: [portable, heavy, hollow]
      damage: 1d4
      inflicts: {prone: 1}
      lasts: 240
      cost: noise
      instead: [block, shelter, pelt]
    block:
      name: block the way
      cues: [block, barricade, blockade, wedge, jam, obstruct, barrier, clog, plug, chock, seal, bar the, board up, wall off,
        wall up, stop up, bung up, dam up, prop * shut, hold * shut, brace * door, against the door, across the doorway]
      skill: athletics
      difficulty: 10
      suits: [heavy, portable]
      grants: {warded: 2}
      lasts: 480
      offence: Pranked
      cost: noise
      instead: [move, shelter, snare]
    mend:
      name: mend it or make something of it
      cues: [mend, repair, fix, patch, darn, sew, stitch, splice, glue, tinker, reattach, rebuild, reinforce, assemble,
        construct, craft, fashion, weave, sharpen, unjam, unclog, jury rig, cobble together, shore up, makeshift,
        back together, make * out of]
      skill: tend
      difficulty: 11
      suits: [cord, cloth, sharp, portable, breakable]
      grants: {poised: 2}
      lasts: 2880
      cost: hurt
      instead: [tidy, snare]
    tidy:
      name: make yourself useful
      cues: [tidy, clean, scrub, mop, scour, polish, rinse, wipe, launder, neaten, chore, sweep up, sweep * floor, sweep * yard,
        sweep * step, dust off, wash up, wash * dish, wash * floor, do the dishes, clear up, clear * table, muck out, rake up,
        weed the, make the bed, lend a hand, pitch in, make myself useful]
      skill: tend
      difficulty: 8
      suits: [cloth, liquid, portable, loose]
      lasts: 480
      cost: noise
      instead: [mend, move]
    mark:
      name: leave a mark
      cues: [mark, write, carve, engrave, etch, inscribe, scrawl, scribble, doodle, sketch, paint, daub, graffiti, deface,
        notch, stencil, my initials, sign my name, scratch * into, scratch my name, chalk an arrow, draw * on, draw a picture,
        draw a map, draw a circle, draw an arrow, leave a message]
      skill: sleight
      difficulty: 8
      suits: [sharp, loose, liquid]
      lasts: 7200
      offence: Pranked
      cost: noise
      instead: [signal, cut]
    soak:
      name: give it a soaking
      cues: [soak, drench, pour, splash, slosh, spill, dunk, souse, spray, squirt, sprinkle, spatter, splatter, dampen, moisten,
        saturate, drizzle, sluice, wet the, empty * over, throw water, dump water, tip water]
      skill: finesse
      difficulty: 8
      suits: [liquid]
      inflicts: {chilled: 2}
      lasts: 60
      offence: Pranked
      cost: exposed
      instead: [douse, slick, blind]
    slick:
      name: make the footing treacherous
      cues: [slick, slippery, slippy, grease, lubricate, treacherous, ice over, oil the floor, oil the step, oil the stair,
        soap the, butter the, wax the floor, make * slip, make * skid, so * slip, so * skid, oil on the floor,
        oil on the ground, oil across, scatter * underfoot, scatter marble]
      skill: sleight
      difficulty: 10
      suits: [slippery, liquid, loose]
      inflicts: {prone: 2}
      lasts: 120
      offence: Pranked
      cost: exposed
      instead: [soak, snare, trip]
    snare:
      name: set a trap
      cues: [snare, tripwire, trip wire, tripline, trip line, booby trap, boobytrap, deadfall, pitfall, set * trap, lay * trap,
        rig * trap, make * trap, build * trap, dig a pit, rig * to fall, string * across, stretch * across, tie * across,
        ankle height, balance * above the door]
      skill: sleight
      difficulty: 12
      suits: [cord, sharp, heavy]
      damage: 1d4
      inflicts: {held: 2}
      lasts: 480
      offence: Pranked
      cost: hurt
      instead: [trip, tie, slick]
    stash:
      name: hide it
      cues: [stash, conceal, bury, cache, stow, secrete, squirrel away, tuck away, tuck * under, tuck * behind, tuck * inside,
        hide it, hide my, hide the, plant * on, slip * into, slip * under, stuff * under, stuff * behind, cover up,
        up my sleeve]
      skill: sleight
      difficulty: 10
      suits: [hollow, loose, cloth, portable]
      cost: noise
      instead: [disguise, move]
    perch:
      name: get up there
      cues: [perch, clamber, scramble up, shin up, shimmy up, climb onto, climb on, get up on, get on top, stand on, jump onto,
        leap onto, hop onto, vault onto, swing from, swing on, swing across, hang from, dangle from, high ground, vantage,
        pull myself up, haul myself up, hoist myself]
      skill: acrobatics
      difficulty: 10
      suits: [climbable, cord]
      grants: {poised: 2}
      cost: exposed
      instead: [shelter, amuse]
    shelter:
      name: take cover
      cues: [shelter, take cover, for cover, make * cover, as cover, as a shield, shield myself, hunker, duck behind, duck under, dive behind,
        dive under, crouch behind, crouch under, crawl under, crawl behind, get behind, get under, hide behind, hide under,
        cower behind, huddle under, squeeze behind, roll under]
      skill: stealth
      difficulty: 9
      suits: [heavy, hollow, climbable, portable]
      grants: {guarding: 1, poised: 2}
      cost: hurt
      instead: [block, move]
    distract:
      name: make a diversion
      cues: [distract, distraction, divert, diversion, lure, entice, decoy, startle, feint, misdirect, sidetrack, spook, fake out,
        as bait, look behind you, look over there, point behind, draw * away, draw * attention, draw * off, make * look,
        make * jump, throw my voice, cause a scene, off guard]
      skill: deceive
      difficulty: 11
      suits: [loud, edible, portable, alive]
      inflicts: {exposed: 2}
      grants: {poised: 2}
      cost: exposed
      instead: [signal, amuse, blind]
    blind:
      name: spoil their sight
      cues: [blind, blindfold, dazzle, smokescreen, smoke screen, pocket sand, in * eyes, into * eyes, at * eyes, over his eyes,
        over her eyes, over their eyes, over its eyes, cover his eyes, cover her eyes, cover their eyes, cover its eyes,
        sand in * face, dust in * face, flour in * face, ash in * face, sack over * head, cloak over * head]
      skill: finesse
      difficulty: 12
      suits: [loose, liquid, cloth, burning]
      inflicts: {blinded: 2}
      offence: Pranked
      cost: exposed
      instead: [distract, pelt]
    trip:
      name: knock them down
      cues: [trip, shove, tackle, barge, unbalance, bowl over, bowl * over, knock down, knock * down, knock * flat, sweep * leg,
        sweep * feet, hook * ankle, hook * leg, kick * legs out, out from under, off his feet, off her feet, off their feet,
        off its feet, off balance, send * sprawling, stick out my foot, stick my foot out]
      skill: athletics
      difficulty: 11
      suits: [cord, slippery, cloth, portable]
      damage: 1d2
      inflicts: {prone: 2}
      offence: Pranked
      cost: exposed
      instead: [pelt, slick, tie]
    disarm:
      name: disarm them
      skill: finesse
      difficulty: 11
      inflicts: {disarmed: 3}
      offence: Pranked
      cost: exposed
    pelt:
      name: hurt them with it
      cues: [pelt, clobber, clout, wallop, whack, bludgeon, bonk, clonk, thwack, brain him, brain her, brain them, hurl * at,
        lob * at, kick * at, chuck * at, fling * at, smash * over * head, break * over * head, drop * on * head, bring * down on,
        topple * onto, collapse * on, as a weapon, as a club]
      skill: fight
      difficulty: 11
      suits: [heavy, sharp, portable, breakable, burning]
      damage: 1d6+1
      offence: Assaulted
      cost: exposed
      instead: [trip, distract, break]
    tie:
      name: tie or tangle it
      cues: [tie, bind, tangle, entangle, truss, hogtie, lasso, tether, fasten, pin, pinion, restrain, hobble, gag, immobilise,
        immobilize, tie up, chain up, strap down, lash * to, lash * together, knot * together, wrap * up in, loop * around,
        throw * net]
      skill: sleight
      difficulty: 12
      suits: [cord, cloth]
      inflicts: {held: 3}
      offence: Pranked
      cost: exposed
      instead: [snare, trip, mend]
    disguise:
      name: pass as somebody else
      cues: [disguise, impersonate, masquerade, camouflage, costume, incognito, dress up, dress as, dress like, dress myself as,
        pose as, pass as, pass for, pass myself off, pretend to be, make myself look like, blend in, false beard, fake beard,
        false moustache, fake moustache, as a mask, change my appearance]
      skill: deceive
      difficulty: 12
      suits: [cloth, loose]
      grants: {poised: 2}
      cost: noise
      instead: [distract, amuse]
    signal:
      name: make yourself heard or seen
      cues: [signal, alarm, beacon, alert, clang, racket, din, flag down, ring * bell, toll * bell, sound * horn, blow * horn,
        get * attention, strike * gong, bang * together, bang on, make a noise, make some noise, call for help, shout for help, shout fire,
        hue and cry, wake everyone, attract attention]
      skill: perform
      difficulty: 8
      suits: [loud, burning, cloth]
      inflicts: {afraid: 2}
      cost: exposed
      instead: [distract, amuse]
    amuse:
      name: put on a show
      cues: [amuse, entertain, juggle, clown, caper, busk, cartwheel, somersault, backflip, handstand, headstand, pantomime,
        charade, puppet, acrobatics, show off, show * trick, do a trick, card trick, coin trick, magic trick, party trick,
        sleight of hand, put on a show, play the fool, make * laugh, walk on my hands, stand on my head]
      skill: perform
      difficulty: 11
      suits: [portable, loud, edible, climbable]
      inflicts: {exposed: 2}
      cost: exposed
      instead: [distract, signal]
    contest:
      name: win a friendly contest
      cues: [arm wrestle, arm wrestling, arm-wrestle, drinking contest, staring contest, eating contest, play dice, play cards,
        play darts, game of dice, game of cards, game of darts, to a race]
      skill: perform
      difficulty: 11

phrases:
  Improvised.contest.won:
    - "You win, and are almost gracious about it."
    - "It goes your way from the start."
    - "There is never much doubt. You win."
  Improvised.contest.cost:
    - "It is a near thing, and it takes something out of you, but you win."
    - "You scrape home, by less than you would admit to."
    - "It could go either way, and at the very last it goes yours."
  Improvised.contest.lost:
    - "You lose, thoroughly."
    - "It starts well. It does not go on that way, and you lose."
    - "You come second."
  Improvised.contest.won.at:
    - "You beat {target} handsomely."
    - "{Target} {target:put} up a good show, but it is yours."
    - "{Target} {target:see} how it is going some time before the end. You win."
  Improvised.contest.cost.at:
    - "{Target} very nearly {target:have} you, but you win by a hair."
    - "It goes to the last moment, and {target} {target:lose} it."
    - "You beat {target}, just, and need to sit still for a moment."
  Improvised.contest.lost.at:
    - "{Target} {target:beat} you without appearing to try."
    - "{Target} {target:have} done this before. You lose."
    - "You hold out against {target} for a while, and then you do not."
  say.contest.beaten:
    - "Best of three, next time."
    - "I'll allow that was fairly done."
    - "The light was in my eyes."
  say.contest.winner:
    - "Any time you like."
    - "Don't take it hard. I've had a lot of evenings."
    - "You'll want to practise on somebody smaller."
  Improvised.ignite.won:
    - "A thread of smoke, a small bright tongue, and then a proper flame."
    - "The fire catches and settles down to its meal."
    - "{Subject} {subject:catch} with a soft thump of heat."
    - "Flame creeps over {subject}, and the shadows jump back."
  Improvised.ignite.cost:
    - "It catches all at once, and takes the hair off your knuckles."
    - "The flame leaps up, and bites you first."
    - "{Subject} {subject:flare} up before your hand is quite clear."
    - "You get your fire, and a blister to remember it by."
  Improvised.ignite.lost:
    - "There is a little smoke, and then there is not even that."
    - "The flame thinks it over and goes out."
    - "{Subject} {subject:smoulder} for a moment and will not catch."
    - "One spark glows on {subject}, dims and dies."
  Improvised.ignite.won.at:
    - "The flame catches, and {target} {target:twist} wildly to be rid of it."
    - "Smoke curls up from {target}, and fire follows."
    - "{Target} {target:recoil}, too late and already alight."
    - "Fire takes hold of {target}, and has {target.their} full attention."
  Improvised.ignite.cost.at:
    - "The fire catches {target}, and licks your wrist in passing."
    - "{Target} {target:be} alight, and your fingers are not much better off."
    - "The flame gets {target}, but it gets a little of you too."
    - "{Target} {target:reel} away smoking, and you suck a burnt thumb."
  Improvised.ignite.lost.at:
    - "{Target} {target:jerk} back from the heat, unburnt."
    - "The flame gutters before it can take hold of {target}."
    - "A few sparks land on {target} and die there."
    - "{Target} {target:see} the fire coming and {target:be} elsewhere."
  Trace.ignite:
    - "Flames crackle where no flames should be."
    - "Fire is working its way through {subject}."

  Improvised.douse.won:
    - "The flame shrinks to a blue bead and is gone."
    - "It goes out, leaving a long curl of smoke."
    - "{Subject} {subject:go} dark with a last small sigh."
    - "The glow fades from {subject}, and the air cools."
  Improvised.douse.cost:
    - "It goes out, but gets in one last bite at your fingers."
    - "The flame dies, and a parting spark finds your wrist."
    - "{Subject} {subject:go} out, at the price of a scorched thumb."
    - "That is the end of the flame, and of part of an eyebrow."
  Improvised.douse.lost:
    - "The flame ducks, waits and stands up again."
    - "It sputters, and then burns on as if to make a point."
    - "{Subject} {subject:flicker} and {subject:carry} on burning."
    - "You get a good deal of smoke out of {subject}, and no less fire."
  Improvised.douse.won.at:
    - "The flame dies, leaving {target} blinking in the smoke."
    - "It goes out, and {target} {target:get} the worst of the fumes."
    - "{Target} {target:flinch} as the last spark goes."
    - "Smoke rolls over {target}, and the burning is done."
  Improvised.douse.cost.at:
    - "The flame dies in front of {target}, and scorches you as it goes."
    - "{Target} {target:get} the smoke, and you get the blister."
    - "It goes out. {Target} {target:blink}, and you shake your stinging hand."
    - "The last of the fire leaves {target} coughing and you singed."
  Improvised.douse.lost.at:
    - "{Target} {target:shy} away, and the flame burns on."
    - "The flame dips, then lights {target} up as brightly as ever."
    - "{Target} {target:move} at the wrong moment, and the fire survives."
    - "It keeps burning, with {target} no better or worse for your trouble."
  Trace.douse:
    - "A smell of cold smoke hangs about."
    - "A thin thread of smoke still rises from {subject}."

  Improvised.break.won:
    - "There is a crack, and what was one thing is now several."
    - "It gives way with a noise you feel in your teeth."
    - "{Subject} {subject:come} apart most thoroughly."
    - "That is the end of {subject} in any useful form."
  Improvised.break.cost:
    - "It breaks, and a flying piece nicks your cheek."
    - "It gives all at once, and takes some skin with it."
    - "{Subject} {subject:give} way, and so does the skin of your knuckles."
    - "You get the better of {subject}, though your hand will be sore for a while."
  Improvised.break.lost:
    - "It is better made than it looks."
    - "There is a dull thud, and everything stays in one piece."
    - "{Subject} {subject:have} survived worse than you."
    - "You leave hardly a scuff on {subject}."
  Trace.break:
    - "Broken bits crunch underfoot."
    - "What is left of {subject} lies in pieces."

  Improvised.cut.won:
    - "The cut goes through clean."
    - "A moment's resistance, and it parts."
    - "{Subject} {subject:part} as neatly as you could wish."
    - "You are through {subject} sooner than you expected."
  Improvised.cut.cost:
    - "It parts suddenly, and you nick your thumb."
    - "You get through it, and a little way into yourself."
    - "{Subject} {subject:part}, and a bead of red wells on your finger."
    - "The cut is good. The one on your knuckle was not in the plan."
  Improvised.cut.lost:
    - "It is tougher than it looks, and holds."
    - "You manage a scratch, and not a deep one."
    - "{Subject} {subject:refuse} to part."
    - "The cut skids off {subject} without biting."
  Improvised.cut.won.at:
    - "The cut goes through, and {target} {target:start} back too late."
    - "It parts cleanly, and {target} {target:get} the worst of it."
    - "{Target} {target:lurch}, caught out by the cut."
    - "It is done before {target} can pull clear."
  Improvised.cut.cost.at:
    - "The cut catches {target} out, and nicks you as well."
    - "{Target} {target:get} the worst of it, and your thumb gets the rest."
    - "It parts. {Target} {target:flinch}, and so do you, with a grazed hand."
    - "You make it count against {target}, at the price of a split knuckle."
  Improvised.cut.lost.at:
    - "{Target} {target:shift}, and the cut goes nowhere."
    - "Nothing parts, and {target} {target:be} none the worse."
    - "{Target} {target:pull} clear with room to spare."
    - "The cut fails to bite, and {target} {target:have} seen you try."
  Trace.cut:
    - "Something here has been cut clean through."
    - "A fresh cut shows on {subject}."

  Improvised.move.won:
    - "It resists, then thinks better of it and goes."
    - "It ends up more or less where you meant it to."
    - "{Subject} {subject:go} where {subject.they:be} told."
    - "You find the balance of {subject}, and the rest is easy."
  Improvised.move.cost:
    - "It goes, with a din that nobody could miss."
    - "It moves, and announces the fact to everything in earshot."
    - "{Subject} {subject:shift}, complaining loudly all the way."
    - "You get {subject} there, with a thump that carries."
  Improvised.move.lost:
    - "It moves about a finger's width, and moves back."
    - "You cannot get a proper purchase, and it stays put."
    - "{Subject} {subject:seem} happy where {subject.they:be}."
    - "You go red in the face. {Subject} {subject:go} nowhere."
  Improvised.move.won.at:
    - "{Target} {target:be} sent stumbling."
    - "{Target} {target:give} ground all in a rush."
    - "The weight tells, and {target} {target:go} with it."
    - "{Target} {target:end} up somewhere {target.they} did not choose."
  Improvised.move.cost.at:
    - "{Target} {target:be} sent stumbling, with a crash that carries."
    - "It shifts {target}, and nothing in earshot could miss it."
    - "{Target} {target:give} ground, very noisily."
    - "Over {target} {target:go}, in a commotion fit to wake the dead."
  Improvised.move.lost.at:
    - "{Target} {target:stay} exactly where {target.they:be}."
    - "{Target} {target:step} aside, and your effort goes to waste."
    - "It is not nearly enough to shift {target}."
    - "{Target} {target:lean} into it and {target:hold} firm."
  Trace.move:
    - "Scuff marks show where something has been shifted."
    - "{Subject} {subject:be} not where {subject.they} used to be."

  Improvised.block.won:
    - "You test it, and nothing budges."
    - "Whatever wants to get past that will have to work for it."
    - "That settles {subject}: stuck fast, and likely to stay so."
    - "You lean on {subject} to be sure, and it all holds."
  Improvised.block.cost:
    - "It holds, but goes home with a bang that carries."
    - "Nothing will get past easily, and everything in earshot knows it."
    - "You get {subject} stuck fast, with a dreadful screech."
    - "It is solid work, and about as quiet as a thunderstorm."
  Improvised.block.lost:
    - "It holds until you let go."
    - "It slides, tilts and leaves a gap you could march a parade through."
    - "{Subject} will not stay as you want {subject.them}."
    - "One nudge at {subject}, and the whole arrangement gives."
  Improvised.block.won.at:
    - "{Target} {target:pull} up short, with no easy way past."
    - "That leaves {target} on the wrong side of the problem."
    - "{Target} {target:cast} about for a way round."
    - "It holds, and {target} will have to think again."
  Improvised.block.cost.at:
    - "{Target} {target:be} stopped short, with a bang that carries."
    - "It holds against {target}, and everything in earshot hears it."
    - "That stops {target}, and any hope of doing this quietly."
    - "{Target} {target:find} the way shut. The din tells everyone else."
  Improvised.block.lost.at:
    - "{Target} {target:find} the gap at once."
    - "It would not hold {target} for a heartbeat."
    - "{Target} {target:be} hardly put out at all."
    - "It gives way before {target} {target:have} even tried it."
  Trace.block:
    - "Something has been wedged tight here, and on purpose."
    - "A rough blockage has been contrived, with {subject} at the heart of it."

  Improvised.mend.won:
    - "It is not pretty, but it will do the job."
    - "You try it gently, then less gently, and it holds."
    - "A little fiddling with {subject}, and everything comes right."
    - "You look over {subject} and can find nothing to be ashamed of."
  Improvised.mend.cost:
    - "It comes right in the end, and so will your thumb."
    - "The job is done, with a little of your skin worked into it."
    - "You get your way with {subject}, and a blood blister besides."
    - "It holds nicely. It held your finger first."
  Improvised.mend.lost:
    - "It looks fine until you touch it."
    - "You finish with one piece left over and nothing that works."
    - "{Subject} {subject:have} other ideas."
    - "For all your fiddling with {subject}, nothing useful comes of it."
  Trace.mend:
    - "There is some rough but honest handiwork here."
    - "{Subject} {subject:show} signs of recent handiwork."

  Improvised.tidy.won:
    - "It is dull work, and oddly pleasing to have done."
    - "You stand back. It is a distinct improvement."
    - "{Subject} {subject:look} the better for it."
    - "It is some time since anyone took such trouble over {subject}."
  Improvised.tidy.cost:
    - "The job gets done, with enough clatter for three."
    - "It is an improvement, and nothing in earshot missed you making it."
    - "You see to {subject} thoroughly and very loudly."
    - "Good work, if not quiet work."
  Improvised.tidy.lost:
    - "You mostly move the problem from one place to another."
    - "Somehow there is more to do than when you began."
    - "{Subject} {subject:look} much the same, if not slightly worse."
    - "There is a knack to dealing with {subject}, and you have not got it."
  Improvised.tidy.won.at:
    - "{Target} {target:look} over the result and {target:find} no fault."
    - "It is a job well done, and not lost on {target}."
    - "{Target} {target:seem} a little easier for it."
    - "That is one bother fewer for {target}."
  Improvised.tidy.cost.at:
    - "The job gets done, though {target} {target:wince} at the clatter."
    - "{Target} {target:get} the benefit, and everyone else gets the noise."
    - "It is a help to {target}, and a remarkably loud one."
    - "You do right by {target}, with a racket that carries."
  Improvised.tidy.lost.at:
    - "You mostly get in {target.s} way."
    - "{Target} {target:regard} the result without enthusiasm."
    - "{Target} {target:be} no better off for your help."
    - "It is kindly meant, and no use at all to {target}."
  Trace.tidy:
    - "Somebody has been putting things in order here."
    - "{Subject} {subject:look} recently and properly seen to."

  Improvised.mark.won:
    - "It comes out clear, and very nearly straight."
    - "There. Anyone who looks will see it."
    - "Your work stands out plainly on {subject}."
    - "{Subject} will carry that for a good while."
  Improvised.mark.cost:
    - "It comes out well, but nobody near could miss you doing it."
    - "The mark is clear, and so is who made it."
    - "You leave your mark on {subject}, with a squeak that carries."
    - "It is bold work, and about as secret as a parade."
  Improvised.mark.lost:
    - "The result could be anything, and is mostly a smudge."
    - "Even you cannot make it out, and you know what it was meant to be."
    - "{Subject} will not take the mark."
    - "Nothing shows on {subject} but a faint smear."
  Improvised.mark.won.at:
    - "{Target} {target:be} left plainly marked."
    - "It shows up on {target} beautifully."
    - "{Target} will be wearing that for a while."
    - "It is done before {target} can twitch."
  Improvised.mark.cost.at:
    - "{Target} {target:be} marked, and the fuss carries a long way."
    - "You leave your mark on {target}, in full view of the world."
    - "It shows well on {target}. Nobody could doubt who did it."
    - "{Target} {target:get} the mark, and you get all the attention."
  Improvised.mark.lost.at:
    - "{Target} will not keep still for it."
    - "{Target} {target:pull} away, unmarked."
    - "It leaves nothing on {target} worth a second look."
    - "{Target} {target:move}, and you decorate the air."
  Trace.mark:
    - "Somebody has left a mark here, and not long ago."
    - "Fresh marks stand out on {subject}."

  Improvised.soak.won:
    - "It goes everywhere you meant, and a few places besides."
    - "There is a splash, and then a steady dripping."
    - "The wet spreads, dark and thorough."
    - "That takes care of {subject}, down to the last drip."
  Improvised.soak.cost:
    - "It all lands, and you nearly follow it."
    - "The splash is a good one, and leaves you teetering."
    - "You manage {subject} well enough, but skid in the drips."
    - "Everything is properly wet, including the spot where you are fighting for balance."
  Improvised.soak.lost:
    - "Most of it goes on your own feet."
    - "It falls short, in a sad little patter."
    - "You misjudge {subject}, and the wet goes everywhere else."
    - "A few drops arrive. It could not be called a soaking."
  Improvised.soak.won.at:
    - "{Target} {target:stand} there, dripping."
    - "It catches {target} full on, and runs down in streams."
    - "{Target} {target:splutter} and {target:shake} {target.their} head."
    - "There is not much of {target} left dry."
  Improvised.soak.cost.at:
    - "{Target} {target:be} drenched, and you skid in the overflow."
    - "It all lands on {target}, and you lurch after it."
    - "{Target} {target:drip}. You wobble."
    - "You get {target} properly wet, and lose your footing doing it."
  Improvised.soak.lost.at:
    - "{Target} {target:slip} aside and {target:stay} dry."
    - "It lands just where {target} used to be."
    - "A drop or two reaches {target}, and no more."
    - "{Target} {target:watch} it go by."
  Trace.soak:
    - "A wet patch is slowly spreading here."
    - "There is a puddle around {subject}."

  Improvised.slick.won:
    - "You try it with one toe, and the toe sets off without you."
    - "The footing there is now a matter of luck."
    - "Nobody will cross that in a hurry and stay upright."
    - "What with {subject}, there is hardly a safe step to be had."
  Improvised.slick.cost:
    - "It works. You know, because you are the first to skid."
    - "The footing turns treacherous, starting with yours."
    - "You finish with {subject} and have to flail to stay up."
    - "It is wonderfully slippery, and you are standing on it."
  Improvised.slick.lost:
    - "It makes a mess, but a mess with a perfectly good grip."
    - "It spreads too thin to trouble anybody."
    - "For all you do with {subject}, the footing stays sound."
    - "You test it, and stand there as steady as ever."
  Improvised.slick.won.at:
    - "{Target.s} feet set off in different directions."
    - "{Target} {target:skid}, {target:scrabble} and {target:go} down."
    - "For a moment {target} {target:run} on the spot. Then comes the thump."
    - "{Target} {target:find} nothing to stand on, and {target:land} hard."
  Improvised.slick.cost.at:
    - "{Target} {target:go} down, and you very nearly join {target.them}."
    - "{Target} {target:skid} and {target:fall}. You only skid."
    - "It takes the feet from under {target}, and has a good try at yours."
    - "Down {target} {target:go}, while you flail for balance."
  Improvised.slick.lost.at:
    - "{Target} {target:pick} a way round it."
    - "{Target} {target:slide} a little and {target:stay} upright."
    - "{Target} {target:be} surer of foot than you hoped."
    - "It lies just where {target} {target:do} not step."
  Trace.slick:
    - "The footing here looks treacherous."
    - "There is a patch underfoot that it would be wise to walk round."

  Improvised.snare.won:
    - "It is set, and you would hardly know it was there."
    - "You ease your hands away. Now it only needs a visitor."
    - "With {subject} just so, the trap is ready."
    - "One last touch to {subject}, and it all sits waiting."
  Improvised.snare.cost:
    - "It is set, at the second attempt. The first caught your fingers."
    - "The trap works, as your smarting hand can confirm."
    - "You get {subject} set, and skin a knuckle doing it."
    - "It is ready, and has already had a taste of you."
  Improvised.snare.lost:
    - "It goes off by itself, and catches nothing."
    - "It sags in plain view, a danger to nobody."
    - "{Subject} will not stay set."
    - "The moment you let go of {subject}, it all comes undone."
  Improvised.snare.won.at:
    - "{Target} {target:blunder} straight into it."
    - "It springs, and {target} {target:be} caught."
    - "{Target} {target:notice} it exactly one step too late."
    - "One wrong step, and it has {target}."
  Improvised.snare.cost.at:
    - "It catches {target}, and whips your hand on the way."
    - "{Target} {target:be} caught, and so is some of your skin."
    - "It springs on {target} before your fingers are clear."
    - "You get {target}, and a stinging welt besides."
  Improvised.snare.lost.at:
    - "{Target} {target:step} neatly over it."
    - "It springs too soon, well short of {target}."
    - "{Target} {target:stop}, {target:look} and {target:go} round."
    - "It would not fool {target} in the dark."
  Trace.snare:
    - "A careful eye would spot a trap set here."
    - "There is something a little too carefully arranged about {subject}."

  Improvised.stash.won:
    - "You look away and back, and can hardly find the spot yourself."
    - "Nothing shows. It might never have been there."
    - "Nobody would give {subject} a thought now."
    - "A last touch to {subject}, and there is nothing to see."
  Improvised.stash.cost:
    - "It is out of sight, but you were hardly quiet about it."
    - "It is well hidden from anyone who did not hear you hiding it."
    - "You are done with {subject}, after a clatter that carries."
    - "Nothing shows, except you, very obviously up to something."
  Improvised.stash.lost:
    - "One corner sticks out, whatever you do."
    - "It looks exactly like something that has been hidden."
    - "If anything, you have drawn attention to {subject}."
    - "There is no making a secret of {subject} that way."
  Improvised.stash.won.at:
    - "{Target} {target:notice} nothing at all."
    - "It is done, and {target} {target:be} none the wiser."
    - "{Target} {target:be} looking the other way at just the right moment."
    - "Not a twitch from {target}."
  Improvised.stash.cost.at:
    - "It is in place, but the fumble makes {target} and everyone else look round."
    - "You manage it, with a noise that {target} cannot have missed."
    - "It is done, though not quietly, and {target} {target:turn} to look."
    - "You get it past {target}, and draw every other eye doing it."
  Improvised.stash.lost.at:
    - "{Target} {target:turn} at just the wrong moment."
    - "{Target} {target:be} watching your hands too closely."
    - "{Target} {target:shift}, and the chance is gone."
    - "There is no getting it past {target}."

  Improvised.perch.won:
    - "Up you go, and things look different from here."
    - "Your feet leave the ground as though they did this daily."
    - "{Subject} {subject:take} your weight without complaint."
    - "You have the measure of {subject}, and a better view besides."
  Improvised.perch.cost:
    - "You make it, with both arms going like propellers."
    - "You are up, though your balance has yet to join you."
    - "{Subject} {subject:hold}, but you wobble horribly."
    - "You manage {subject}, and are left teetering."
  Improvised.perch.lost:
    - "You get halfway, and the ground asks for you back."
    - "Your grip goes, and you end up where you began."
    - "{Subject} {subject:offer} less to hold than you thought."
    - "You slither off {subject} with what dignity you can."

  Improvised.shelter.won:
    - "There is a good deal less of you to aim at now."
    - "It is not roomy, but it is cover."
    - "You have {subject} between you and the world."
    - "{Subject} {subject:cover} all the parts you are fondest of."
  Improvised.shelter.cost:
    - "You are covered, at the price of a cracked elbow."
    - "You make it into cover, leaving a little skin outside."
    - "{Subject} {subject:cover} you, after barking your shin."
    - "You are safer for {subject}, apart from the bump on your head."
  Improvised.shelter.lost:
    - "Rather a lot of you is still showing."
    - "However you fold yourself, something sticks out."
    - "{Subject} {subject:make} poorer cover than you hoped."
    - "There is not enough of {subject}, or there is too much of you."

  Improvised.distract.won:
    - "For a moment, you are the least interesting thing here."
    - "Any attention that was going spare goes the wrong way."
    - "It is just the sort of thing that nobody can help looking at."
    - "The business with {subject} buys you a clear moment."
  Improvised.distract.cost:
    - "It does the trick, but leaves you on the wrong foot."
    - "You get your moment, and spend half of it finding your balance."
    - "The business with {subject} works, though you stumble over it."
    - "It is a fine diversion, and you overreach making it."
  Improvised.distract.lost:
    - "It falls flat, and turns no heads."
    - "It is the kind of thing that is very easy to ignore."
    - "The business with {subject} would fool nobody."
    - "The timing is off, and the moment goes by."
  Improvised.distract.won.at:
    - "{Target.s} head whips round."
    - "For a moment {target} {target:forget} all about you."
    - "{Target} {target:fall} for it completely."
    - "{Target} {target:look} exactly where you hoped."
  Improvised.distract.cost.at:
    - "{Target} {target:fall} for it, but you are left on the wrong foot."
    - "{Target} {target:look} away, which is as well, since you are stumbling."
    - "It draws {target} off, and pulls you off balance too."
    - "You fool {target}, and very nearly your own feet."
  Improvised.distract.lost.at:
    - "{Target} {target:keep} {target.their} attention firmly on you."
    - "{Target} {target:do} not so much as twitch."
    - "{Target} {target:be} not so easily drawn."
    - "It only makes {target} watch you more closely."

  Improvised.blind.won:
    - "For a moment there is no seeing anything that way."
    - "Any eyes in the way of that would be no use for a while."
    - "It is just the thing to spoil a view."
    - "Thanks to {subject}, there is suddenly very little to be seen."
  Improvised.blind.cost:
    - "It spoils the view, and you stumble, blinking, yourself."
    - "It works, but you overreach and have to hop for balance."
    - "The trick with {subject} comes off, and leaves you on the wrong foot."
    - "Nothing could see through that, which is lucky, as you are staggering."
  Improvised.blind.lost:
    - "It goes wide, and the view is as good as ever."
    - "It would hardly make anyone blink."
    - "The trick with {subject} comes to nothing."
    - "You mistime it, and everything stays in plain sight."
  Improvised.blind.won.at:
    - "{Target} {target:reel}, unable to see a thing."
    - "{Target} {target:shake} {target.their} head wildly, and {target:lose} track of you."
    - "For now, {target} can only guess where you are."
    - "{Target} {target:blunder} sideways, quite blind."
  Improvised.blind.cost.at:
    - "{Target} cannot see, which is lucky, as you are badly off balance."
    - "{Target} {target:reel} blindly, and you stagger too."
    - "You take {target.s} sight and lose your own footing."
    - "It gets {target}, but you overreach doing it."
  Improvised.blind.lost.at:
    - "{Target} {target:turn} {target.their} head just in time."
    - "{Target} {target:duck}, and can see you perfectly well."
    - "It misses {target} by a whisker."
    - "{Target} {target:blink} once, and that is all."

  Improvised.trip.won:
    - "Over it goes, with a satisfying thump."
    - "There is a wobble, a pause and a crash."
    - "{Subject} {subject:go} over all at once."
    - "Down {subject:come} {subject}."
  Improvised.trip.cost:
    - "Over it goes, and you very nearly go with it."
    - "It comes down, and leaves you hopping on one leg."
    - "{Subject} {subject:go} over, and you stagger after."
    - "You bring {subject} down, and lose your own footing."
  Improvised.trip.lost:
    - "Everything that was upright stays upright."
    - "There is a wobble, and nothing comes of it."
    - "{Subject} {subject:rock} and {subject:settle} again."
    - "{Subject} {subject:be} steadier than you bargained for."
  Improvised.trip.won.at:
    - "{Target} {target:go} down in a heap."
    - "{Target} {target:meet} the ground rather suddenly."
    - "Over {target} {target:go}, with a thump you feel through your feet."
    - "{Target} {target:be} upright one moment and sprawling the next."
  Improvised.trip.cost.at:
    - "{Target} {target:go} down, and nearly {target:take} you along."
    - "You floor {target}, and are left staggering yourself."
    - "{Target} {target:sprawl}. You stay up, but only just."
    - "Down {target} {target:go}, while you hop about for balance."
  Improvised.trip.lost.at:
    - "{Target} {target:stumble} and {target:recover}."
    - "{Target} {target:stay} up, and {target:know} what you were about."
    - "{Target} {target:be} harder to upset than you thought."
    - "{Target} {target:sidestep} without much trouble."

  Improvised.disarm.won: ["You strike at {target.s} wrist, and the weapon spins away.", "There is a clatter, and {target} {target:be} looking at an empty hand."]
  Improvised.disarm.cost: ["You knock {target.s} weapon loose, and leave yourself wide open to do it."]
  Improvised.disarm.lost: ["You go for {target.s} weapon, and the grip only tightens.", "You snatch at the weapon, but {target} {target:see} it coming."]

  Improvised.pelt.won:
    - "It lands with a solid thud."
    - "It strikes home, harder than you expected."
    - "That would have hurt anything with feelings."
    - "The blow tells, and {subject} {subject:bear} the marks."
  Improvised.pelt.cost:
    - "It lands hard, and the effort spins you half round."
    - "It strikes home, and leaves you staggering."
    - "You make it count with {subject}, but overreach."
    - "A fine hit, at the price of your footing."
  Improvised.pelt.lost:
    - "It goes wide, and troubles nothing."
    - "It glances off with a feeble tap."
    - "You misjudge {subject} altogether."
    - "It is a near thing, but near is all it is."
  Improvised.pelt.won.at:
    - "It catches {target} squarely."
    - "{Target} {target:stagger} under the blow."
    - "There is a solid thud, and {target} {target:feel} all of it."
    - "{Target} {target:be} not ready for that, and it hurts."
  Improvised.pelt.cost.at:
    - "It catches {target} hard, and leaves you off balance."
    - "{Target} {target:stagger}, and so do you."
    - "You hurt {target}, but overreach doing it."
    - "It lands on {target} while you are still finding your feet."
  Improvised.pelt.lost.at:
    - "{Target} {target:duck}, and it finds only air."
    - "It misses {target} by a hand's breadth."
    - "It glances off {target} and does no harm."
    - "{Target} {target:see} it coming in plenty of time."

  Improvised.tie.won:
    - "You give it a tug, and it only gets tighter."
    - "That is not coming loose by itself."
    - "{Subject} {subject:be} made fast."
    - "You test {subject}, and nothing slips."
  Improvised.tie.cost:
    - "It pulls tight so suddenly that you stagger."
    - "It holds, though you nearly tangle your own feet."
    - "You make {subject} fast, and lose your balance doing it."
    - "All is secure, except your footing."
  Improvised.tie.lost:
    - "It looks secure, right up until it slithers loose."
    - "One tug, and it all comes undone."
    - "{Subject} {subject:slip} free at once."
    - "You cannot get {subject} to hold."
  Improvised.tie.won.at:
    - "{Target} {target:strain}, and {target:get} nowhere."
    - "{Target} {target:be} held fast."
    - "The more {target} {target:struggle}, the worse it gets."
    - "{Target} will not be going anywhere for a bit."
  Improvised.tie.cost.at:
    - "{Target} {target:be} held, but the struggle drags you off balance."
    - "You have {target} fast, and are nearly pulled over."
    - "{Target} {target:thrash}, stuck, and you go staggering."
    - "It holds {target}. Your own feet are another matter."
  Improvised.tie.lost.at:
    - "{Target} {target:twist} free."
    - "{Target} {target:shrug} it off before it can hold."
    - "{Target} will not keep still long enough."
    - "It closes on the place where {target} just stood."

  Improvised.disguise.won:
    - "Your own family would need a second look."
    - "You change your walk to match, and somebody else is standing there."
    - "It should pass, so long as nobody is rude enough to stare."
    - "It is remarkable what can be done with {subject} and a straight face."
  Improvised.disguise.cost:
    - "You do not look like yourself, but you do look worth staring at."
    - "It passes, though it is not the sort of thing to go unnoticed."
    - "With {subject} you make a convincing stranger, and a conspicuous one."
    - "Nobody would know you. Nobody could miss you, either."
  Improvised.disguise.lost:
    - "You look exactly like yourself, up to something."
    - "It might fool somebody a long way off, in fog."
    - "Even with {subject}, you are unmistakably you."
    - "The effect lasts until you move."
  Improvised.disguise.won.at:
    - "{Target} {target:look} straight at you and {target:see} somebody else."
    - "{Target} {target:take} you for what you seem."
    - "There is no flicker of recognition from {target}."
    - "{Target} {target:hesitate}, and {target:be} taken in."
  Improvised.disguise.cost.at:
    - "{Target} {target:be} fooled, but you draw every eye there is."
    - "It passes with {target}, and makes quite a stir."
    - "{Target} {target:do} not know you, and cannot stop staring."
    - "You take {target} in, rather more loudly than you meant to."
  Improvised.disguise.lost.at:
    - "{Target} {target:be} not fooled for a moment."
    - "{Target} {target:look} you up and down, unconvinced."
    - "{Target} {target:know} perfectly well what you are."
    - "It earns you a long, level stare from {target}."

  Improvised.signal.won:
    - "Anything with eyes or ears will have caught that."
    - "It carries beautifully."
    - "There is no mistaking that, even a good way off."
    - "Thanks to {subject}, the message goes out far and wide."
  Improvised.signal.cost:
    - "It carries well, and the effort leaves you reeling."
    - "Nobody could miss it, or the stumble that follows."
    - "You get the most out of {subject}, and lose your footing."
    - "The message goes out. You put so much into it that you stagger."
  Improvised.signal.lost:
    - "It comes out feeble, and carries nowhere."
    - "As signals go, it is very discreet."
    - "You get little out of {subject} that anyone would notice."
    - "It is lost before it has gone ten paces."
  Improvised.signal.won.at:
    - "{Target.s} head comes up sharply."
    - "{Target} {target:start}, and you have {target.their} whole attention."
    - "There is no chance that {target} missed that."
    - "It stops {target} short."
  Improvised.signal.cost.at:
    - "{Target} {target:start} at it, and you stumble with the effort."
    - "It reaches {target}, and leaves you on the wrong foot."
    - "You have {target.s} attention, just in time to be seen staggering."
    - "{Target} cannot miss it, or your wobble afterwards."
  Improvised.signal.lost.at:
    - "{Target} {target:pay} it no heed."
    - "It is quite lost on {target}."
    - "{Target} {target:carry} on as before."
    - "If {target} noticed, it does not show."

  Improvised.amuse.won:
    - "It comes off perfectly, and you make it look easy."
    - "The timing is just right. You allow yourself a small bow."
    - "That deserved a bigger audience."
    - "Nobody ever got more entertainment out of {subject}."
  Improvised.amuse.cost:
    - "It comes off, and the stagger at the end could pass for part of it."
    - "A fine show, finished on one leg."
    - "The business with {subject} goes well, until you overbalance."
    - "You bring it off, and then have to go looking for your feet."
  Improvised.amuse.lost:
    - "It went much better in your head."
    - "It falls apart halfway, and the silence is a long one."
    - "{Subject} {subject:decline} to play along."
    - "You lose the thread, and finish with a cough."
  Improvised.amuse.won.at:
    - "{Target} cannot look away."
    - "{Target} {target:follow} every move, quite absorbed."
    - "For a moment {target} {target:forget} everything else."
    - "You have an audience in {target}, and a good one."
  Improvised.amuse.cost.at:
    - "{Target} {target:be} captivated, not least by your stumble at the end."
    - "It holds {target}, and leaves you teetering."
    - "You keep {target.s} attention, but not your own balance."
    - "{Target} {target:watch} to the finish, which you reach on one leg."
  Improvised.amuse.lost.at:
    - "{Target} {target:watch} with no expression whatever."
    - "{Target} {target:be} a hard audience."
    - "{Target.s} attention wanders before you are halfway."
    - "It is wasted on {target}."

  Trace.charred:
    - "A black, scorched patch shows where something burned."
    - "There is ash here, and a sour smell of old burning."
    - "Fire has left little of {subject} but char."
  Harmless:
    - "The world takes it in its stride."
    - "It passes a moment, and the moment does not mind."
    - "Nothing comes of it, but then nothing had to."
    - "You feel slightly more like yourself."
    - "That is that seen to."
    - "No harm done."
    - "It will not make the news, but there it is."
    - "Things go on much as they were."
    - "There are worse ways to spend a moment."
    - "You had your reasons."
    - "Somewhere, no doubt, more important things are happening."
    - "It is a small thing, and all your own."
  Harmless.watched:
    - "{Target} {target:glance} your way."
    - "{Target} {target:watch} for a moment, then {target:lose} interest."
    - "{Target} {target:tilt} {target.their} head a little."
    - "If {target} {target:have} an opinion, it does not show."
    - "It earns you a brief look from {target}."
    - "{Target} {target:take} this calmly."
    - "{Target} {target:seem} to have seen stranger things."
    - "You catch {target} looking."
    - "{Target} {target:blink}, and {target:let} it pass."
    - "{Target} {target:pause}, then {target:carry} on."
    - "None of this is lost on {target}."
    - "{Target} {target:give} you a sidelong look."
    - "{Target} {target:wait} to see whether there is more."
    - "{Target} {target:appear} to be making up {target.their} mind about you."
  Refused.not_flammable:
    - "That is not the sort of thing that burns."
    - "You could warm {subject} a little, but no more."
    - "Fire would find nothing to eat there."
  Refused.no_flame:
    - "You have nothing to light it with."
    - "For that you need a flame, and there is none to hand."
    - "{Subject} will not catch from being stared at. You need a flame."
  Refused.not_burning:
    - "There is nothing there to put out."
    - "{Subject} {subject:be} not burning, which saves you the trouble."
    - "It would have to be alight first."
  Refused.too_heavy:
    - "That is far more than one back can manage."
    - "{Subject} {subject:be} much too heavy, and {subject:seem} to know it."
    - "You would need a crane, and somebody to work it."
  Refused.not_scenery:
    - "You look about hopefully, but nobody has left any {text} lying here."
    - "This place has its share of odds and ends, but no {text}."
    - "Wishing produces no {text}, though it was worth a try."
    - "If such things lay about for the asking, somebody would have asked by now."
    - "That would be very handy, which is how you know it is not here."
  Refused.same_trick:
    - "That trick has been seen here, and will not work twice."
    - "Once was a surprise. Twice would be a habit, so think of something new."
    - "You have had all the good of that idea here. Try another."
