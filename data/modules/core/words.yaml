# Word lists for the router and the lore index. A genre module may replace any of them.
words:
  # Skipped before a verb.
  lead_ins: [keep, ow, ouch, ugh, i, i'll, ill, i'd, im, i'm, we, we'll, let's, lets, let us, let me, will, would like to, like to, want to, wanna, wish to, need to,
    have to, am, going to, gonna, try to, try and, trying to, tries to, attempt to, attempts to, decide to, begin to, start to, proceed to, go and,
    go ahead and, think, i think i'll, guess, suppose, reckon, should, shall, must, might, can i, could i, may i, can we, shall we, time to, please, just, now, then, and,
    so, ok, okay, alright, all right, right, fine, well, hm, hmm, um, uh, oh, yeah, maybe, first, next, finally, also, actually, better, instead, still]
  openers: [look, listen, wait, see, say, hey, well, 'no', 'yes']
  negations: [don't, dont, do not, won't, wont, will not, never, not, refuse to, decide not to, shan't]
  conditions: [if, unless, in case, as soon as, whenever]
  sequence: [then, afterwards, after that]
  question_words: [what, what's, whats, who, who's, whos, whose, where, where's, wheres, when, why, how, how's, which, is, are, was, were, do, does, did, can,
    could, would, will, have, has, any, anything, got]
  determiners: [the, a, an, my, his, her, their, its, your, our, this, that, these, those, some, any, another, of, one, ones, own, more]
  # Skipped before "of": "a bottle of brandy" is brandy, and "a blue bottle" a bottle.
  measures: [piece, bit, pair, coil, length, bowl, mug, cup, pint, pot, loaf, slice, bottle, flask, glass, round, rest]
  # Skipped after "a", so that "take a quick look" is still "take a look".
  brevities: [quick, short, little, brief, long, good, careful, proper, better, closer, deep]
  prepositions: [too, at, to, towards, toward, into, in, inside, 'on', onto, upon, with, using, from, 'off', for, about, under, beneath, behind, over,
    through, across, along, past, around, round, up, down, out, by, near, beside, against, back, away, open, closer]
  # A noun phrase ends at one of these.
  enders: [then, via, each, alone, so, because, while, as, before, until, when, if, but, hoping, trying, that's, which, who, again, now, please, here, there, first, too, hard,
    fast, dead, once, twice, instead, anyway, already, myself, tight, well, together, next, today, tonight]
  # They describe without naming a different thing, so "my trusty knife" finds the knife and "my dragon knife" does not.
  harmless: [stale, snarling, old, little, small, big, large, trusty, good, nice, new, nearest, nearby, closest, whole, other, same, damn, damned, stupid, bloody, fresh,
    warm, cold, hot, heavy, sharp, long, short, wooden, wood, stone, iron, metal, leather, dusty, dirty, wet, dark, plain, spare, last, remaining, local,
    main, front, strange, odd, poor, young, great, tall, narrow, wide, low, high, lit, burning, flaming, live, unlit, locked, broken, fallen, lying, sturdy, simple, cheap, best, town]
  pronouns.it: [it, that, this, one]
  pronouns.them: [them, those, these, they, both]
  pronouns.she: [her, she]
  pronouns.he: [him, he]
  myself: [me, myself, self, yourself]
  everything: [both, the rest, all of it, all my stuff, all my things, all of them, all items, all, everything, it all, them all, the lot, every]
  anyone: [someone, somebody, anyone, anybody, everyone, everybody, people, around, the room, the locals, locals]
  surroundings: [room, area, place, surroundings, here, ground, floor, scene, everything, everywhere, anything, something, clues, clue, things, stuff,
    secrets, valuables, loot, tracks, footprints, traps, signs, interesting, useful, hidden, unusual, carefully, closely, good, more]
  scenery.indoors: [wall, ceiling, roof, corner, doorway, door, shadow, furniture, rafters]
  scenery.outdoors: [sky, cloud, weather, horizon, wall, roof, tree, rock, fence, path, shadow, mud]
  lock: [lock, locks, padlock, keyhole]
  body: [fist, fists, hands, hand, bare, foot, feet, boot, arm, arms, leg, legs, knee, knees, head, face, eyes, eye, throat, neck, chest, belly, gut, guts,
    ribs, side, flank, shoulder, heart, jaw, nose, snout, finger, fingers]
  effort: [blow, strike, swing, hit, thrust, stroke, might, strength, force, fury, rage, care, a roar, a yell, a shout, a cry]
  weakest: [wounded, injured, hurt, bleeding, weaker, weakest, limping]
  this_place: [room, place, area, chamber, here]
  secret_ways: [secret door, hidden door, secret passage, hidden passage, secret way, hidden way]
  several: [them, bodies, carcasses, corpses]
  own_hurts: [my, myself, me]
  weapon_parts: [pommel, hilt, butt, haft, flat, handle, edge, point, tip]
  underfoot: [sand, dirt, dust, mud, grit, gravel, rock, rocks, pebbles]
  order.heel: [heel, stay, back, behind me, come here, come, wait, down, in front of, protect, shield, 'off']
  order.attack: [attack, sic, get, bite, kill, go for, at, 'on', fetch, take, fight, go]
  order.stay: [stay, wait, sit, hold here, keep watch, guard this, remain]
  order.follow: [follow, come, heel, with me, let's go]
  order.part: [dismissed, you're fired, you are fired, go home, you can go, you may go, leave me]
  leftmost: [left, leftmost]
  rightmost: [the right, rightmost, my right]
  shots: [arrow, arrows, bolt, bolts, shot, shots, stone, round, bullet]
  sparing: [alive, non lethal, nonlethal, non lethally, nonlethally, without killing, not to kill, flat of, pommel, unconscious]
  odds: [them, odds, chances, situation, fight, enemies, foes, opposition]
  ability_words: [spell, ability, move, attack, skill]
  # Abilities whose names are also plain words for a blow, for a hero who has not learned them.
  plain_blows: [cleave, cleaves, skewer, skewers, hamstring, hamstrings, harry]
  dice_words: [roll, rolls, rolled, rolling, got, nat, natural, to hit, damage, dmg, crit, dice, die, total, result]
  rule_words: [use up, my turn, an action, my action, my strike, my attack, flanking, vigour, initiative, readied, death save, death saves, combat, a round, a shove]
  # A readied action: what may open it, what joins its two halves, and what it can wait for. The first list that fits wins.
  readying: [i ready an action and, ready an action and, i ready an action, ready an action, readied action and, ready and, i ready to, ready to, i get ready to, get ready to, i prepare to, prepare to, i wait and]
  triggers: [if, when, whenever, as soon as, the moment, the instant, the second that, once, should, in case, i wait for, wait for, and wait for, i wait until, wait until]
  any_foe: [anyone, anybody, anything, someone, somebody, something, they, any, either, enemy, foe, one of]
  trigger.appears: [show, appear, emerge, come out, comes out, pop, peek, reveal, in sight, into view, i see, break cover, step out, stick]
  trigger.nears: [close, closer, near, nearer, approach, charge, come at, rush, in reach, in range, within, advance, come for, toward, towards]
  trigger.moves: [get up, gets up, stand, rise, move, turn, flank, circle, twitch, budge, stir, step, tries anything, does anything]
  trigger.attacks: [swoop, dive, attack, strike, swing, lunge, bite, shoot, fire, hit, stab, leap, pounce, spring, jump, go for, goes for, snap, hurt, touch]
  trigger.prepares: [cast, wind up, winds up, prepare, rear, raise, chant, spell]
  trigger.flees: [flee, run, bolt, retreat, escape, back off, backs off, back away, get away, leave]
  trigger.falls: [fall, die, drop, go down, goes down]
  please: [please, thanks]
  articles: [the, a, an, my, that, some]
  subordinators: [while, whilst, when, because, so, like, hoping, before, as]
  exceptions: [but, except, not, apart, besides]
  hails: [come on, alright, all right, ok, okay, oi, so, well, now, listen, look, please, 'yes', 'no']
  retractions: [no wait, wait no, actually no, scratch that, never mind, nevermind, on second thought, on second thoughts]
  deliberations: [should i, shall i, ought i to, do you think i should, would it be wise to, is it safe to, what if i, what happens if i]
  purse: [purse, pocket, pockets, pouch, wallet]
  back: [back, where i came from, the way i came]
  'yes': ['yes', y, yeah, yep, yup, sure, ok, okay, aye, correct, that one, please]
  'no': ['no', nope, nah, neither, none, nothing, never mind, nevermind, cancel, forget it]
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen,
    eighteen, nineteen, twenty]
  big_numbers: [thirty 30, forty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90, hundred 100, thousand 1000, million 1000000, dozen 12, couple 2, few 3]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
  directions: [n north, s south, e east, w west, ne northeast, nw northwest, se southeast, sw southwest, u up, d down, north north, south south,
    east east, west west, northeast northeast, northwest northwest, southeast southeast, southwest southwest, up up, down down, in in, out out,
    inside in, indoors in, outside out, outdoors out, upstairs up, downstairs down, uphill up, downhill down, northwards north, southwards south,
    eastwards east, westwards west, upwards up, downwards down]
  time_units: [minute 1, min 1, m 1, hour 60, hr 60, h 60, day 1440, d 1440, week 10080, fortnight 20160, month 43200, year 525600,
    decade 5256000, century 52560000, centuries 52560000, forever 52560000, ever 52560000, eternity 52560000]
  times_of_day: [dawn 6, sunrise 6, morning 7, tomorrow 7, noon 12, midday 12, afternoon 14, evening 18, dusk 18, sunset 18, dark 20, night 21, nightfall 20, midnight 0]
  irregular: [took take, went go, gave give, bought buy, sold sell, ate eat, drank drink, spoke speak, told tell, said say, ran run, fled flee, stole steal,
    drew draw, threw throw, struck strike, swung swing, fought fight, crept creep, snuck sneak, hid hide, slept sleep, sat sit, stood stand, lit light,
    wore wear, broke break, swam swim, leapt leap, sang sing, found find, paid pay, goes go, shot shoot, held hold, made make, knelt kneel]

  # Further names for whatever has a trait.
  kind.weapon: [weapon, blade]
  kind.follower: [companion, pet]
  kind.use:eat: [food, snack, meal, rations, something to eat]
  kind.use:drink: [drink, something to drink]
  kind.use:light: [light]
  kind.dead: [body, corpse, carcass, remains, dead]
  kind.hostile: [enemy, foe, attacker, opponent]
  kind.wounded: [wounded, injured, hurt, bleeding]
  kind.beast: [beast, animal, creature, thing]
  kind.merchant: [merchant, shopkeeper, trader, seller, vendor]
  kind.speaks: [person, stranger]
  kind.pronouns:she: [woman, lady]
  kind.pronouns:he: [man, fellow, guy]

  # What speech is doing, known by a phrase anywhere in it. The first list that fits, in this order, wins.
  cue.intimidate: [or i, or you, or we, or else, or i'll, or i will, i'll kill, i will kill, i'll gut, i'll cut you, i'll hurt, you'll regret, you will regret, nobody gets hurt,
    nobody bleeds, you'll be sorry, last warning, last chance, or die, back off, stand aside, step aside]
  cue.insult: [idiot, fool, stupid, ugly, moron, coward, useless, worthless, pathetic, hag, oaf, pig, swine, cow, scum, fat, dumb, imbecile, loser, jerk, fraud,
    crook, toad, buffoon, halfwit, dolt, disgusting, incompetent, you stink, you smell, shut up, hate you, go to hell, get lost, screw you, you suck, swill,
    rubbish, junk, garbage, trash, hideous, revolting, miser, skinflint, swindler, lazy, cowardly, windbag, drunkard, layabout, slob, twit, dimwit, nitwit, numbskull,
    cretin, clown, weasel, worm, lump, lout, bore, boring, smelly, filthy, greedy, spineless, gutless, brainless, witless, hopeless, miserable, wretch,
    scoundrel, blowhard, fathead, creep, freak, harridan, disgrace, waste of space, good for nothing, old goat, old bat, slop, inedible, vile]
  cue.apologise: [sorry, apologies, apologise, apologize, forgive me, my fault, didn't mean, i was only, i meant to pay, i was going to pay]
  cue.haggle: [robbery, knock something off, do it for less, discount, cheaper, too expensive, too much, too dear, better price, lower the price, final offer, best price]
  cue.price: [set me back, going rate, how much, cost, price of]
  cue.browse: [for sale, you sell, you selling, your wares, wares, your goods, your stock, in stock, your prices, on the menu, to eat, to drink, to buy,
    she sells, he sells, they sell, what have you got, what do you have]
  cue.persuade: [you can trust me, trust me, please tell me, you can tell me, tell me the truth, i beg you, you're hiding, you are hiding,
    out with it, i won't tell, not telling me, calm down, i mean no harm, don't want to fight, let's talk]
  cue.beg: [give me, give us, lend me, hand over, for free, spare some, spare a]
  cue.self: [who are you, are you the, you must be the, your name, yourself, herself, himself, themselves, what do you do, your job, your life, your story, about you, her job, his job,
    her life, his life, her name, his name, who she is, who he is, your work, her work, his work]
  cue.thank: [thanks, thank you, cheers, much obliged, grateful]
  cue.praise: [beautiful, lovely, wonderful, delicious, well done, you're kind, you are kind, handsome, you look good, you look nice, the best, nice place, admire]
  cue.farewell: [goodbye, bye, farewell, see you, good night, goodnight, take care, so long]
  cue.chat: [how are you, how's it going, how is it going, how's business, how is business, how are things, how's life, the weather, nice day, small talk, what's up,
    rough night, are you well, are you all right, are you ok, are you okay]
  cue.more: [tell me more, go on, what else, anything else, and then, what happened, what's wrong, what is wrong, what do you mean, what's the matter,
    slow down, from the start, from the beginning, i'll help, i will help, i can help, i'll do it, what do you know, i hear you, i heard you, anything you need, need any help, need help, need a hand, can i help, can i do for you,
    anything for me, want from me, want with me, what do you need, need doing, what can i do]
  cue.soothe: [calm down, calm yourself, easy now, settle down, take a breath, steady on]
  cue.agree: [i'll help, i will help, i can help, i'll do it, i will do it, i'll find, i will find, we'll find, i'll look into, i'll look for, i'll see what i can,
    i'll sort, i'll handle, i'll take care, i'll bring her, i'll bring him, we'll bring, i'll get her, i'll get him, i'll try, leave it to me, leave it with me, count on me,
    count me in, don't worry, i'm on it, i accept, i'll take the job, of course i will, consider it done]
  cue.decline: [not my problem, not my business, none of my business, not my concern, can't help, cannot help, won't help, not interested, no thanks, no thank you,
    no and sorry, sorry and no, no sorry, find someone else, ask someone else, ask somebody else, count me out, i refuse, i'm busy, i don't care]
  cue.reward: [in it for me, what do i get, any reward, a reward, the reward, what's the pay, does it pay, will you pay, you paying, why should i]
  cue.way: [how do i get to, how do we get to, how can i get to, how to get to, how do i find, which way to, which way is, how far is, how far to, how far is it to,
    directions to, what's the way to, where is, where are, where's]
  back_references: [she, her, he, him, his, they, them, their, it, that, there, she's, he's, it's]
  cue.greet: [hello, hi, hey, hiya, greetings, good morning, good day, good evening, good afternoon, morning, evening, well met, howdy, yo, excuse me]
  cue.promised: [you promised, you swore you, you swore to me, you gave me your word, you gave your word, you owe me, you said you would, you said you'd, we had a deal, you agreed]
  cue.promise: [promise, i swear, i vow, you have my word, give you my word]
  cue.source: [who told, who said, who says, says who, where did you hear, how do you know, how did you hear, how did you know, how did you find out, who accuses,
    who reported, who saw, where she heard, where he heard, where they heard, how she knows, how he knows, how they know, your source, who did you hear]
  cue.recall: [remember, recall, what did i tell, what i told, what did i say, what i said, did i tell, i told you, i tell you, did i promise, my promise, i promised]
  cue.about_me: [about me, remember me, know me, who am i, who i am]
  cue.excuse: [i was only, i was just, i didn't, i did not, i never, i wasn't, it wasn't, i meant to, i was going to]
  cue.future: [i will, i'll, i won't, i shall, tomorrow, again]
  traps: [trap, tripwire, wire, snare, alarm, bomb, mine, plate]
  cue.promised_before: [promised, swore, my word]
  cue.own_life: [am i, did i, was i, my]
  reported: [told, said, says, tells, thinks, is, was, has, had, reckons, claims, wants, saw, stole, lost, seems, looks, mentioned, sent, asked, owes]
  cue.you: [you, your]
  cue.kept: [keep, kept]
  cue.hurt: [i'm hurt, i am hurt, i'm wounded, i am wounded, i'm injured, i am injured, i'm bleeding, i am bleeding, my wounds, my wound]
  cue.bygone: [yesterday, last night, last week, last year, ago, as a child, when i was]
  cue.secret: [secret, in confidence, confided, confession]
  cue.name: [your name, her name, his name, are you called, i call you]
  cue.sympathy: [sorry about your, sorry for your, sorry to hear, my condolences, not your fault, wasn't your fault, isn't your fault,
    couldn't have known, don't blame yourself, will be all right, it'll be all right, it'll be okay, cheer up, you did your best, you did right]
  cue.i_am: [i'm a, i'm an, i'm the, i am a, i am an, i am the]
  offices: [inspector, physician, doctor, surgeon, officer, envoy, ambassador, magistrate, judge, auditor, assessor, collector, messenger, agent, detective,
    captain, lawyer, official, technician, engineer, replacement, heir, owner, manager, bailiff]
  cue.handing: [belongs to you, this is yours, it's yours, as ordered, as promised, here you go, here it is, what you asked for, what you wanted]
  cue.table: [roll, rolls, rolled, dice, fail, failed, game, rule, rules, turn, story, happened, happening, miss, missed, score, points, work, works]
  cue.range: [what weapons, what armour, what gear, what food, what kind, what sort, what else, everything you, all your]
  cue.offer_me: [give me for, pay for this, pay me for, offer me for, get for, will you buy, would you buy, worth to you]
  cue.weakness: [weakness, weaknesses, weak spot, weak point, weak to, weak against, vulnerable, how tough, how strong, how dangerous]
  cue.rough: [shove, push, throw, hurl, pitch, drag, slam, dunk, barge]
  cue.collar: [by the collar, by the throat, by the lapels, by the scruff, by the shirt, by the neck]
  cue.request: [will you, would you, could you, can you, won't you, why don't you, why not, how about, what if, let me, let us, let's, deal, surely, don't you]
  cue.going_quietly: [lock me up, arrest me, take me in, surrender, come quietly, go quietly, give myself up, do your worst]
  cue.refusing: [not, won't, never, refuse, can't, cannot]
  cue.not_me: [wasn't me, was not me, wrong man, wrong woman, wrong person, never touched, i'm innocent, i am innocent, didn't do it, someone else, somebody else, search me]
  cue.palm: [palm, wink, slip, pocket, quietly]
  correcting: [no i said, no i meant, i said, i meant, sorry i meant]
  cue.traverse: [up, down, over, across, through, along, into]
  cue.retract: [made it up, made that up, i lied, i was lying, that was a lie, i take it back, i take that back]
  cue.hush: [saw nothing, seen nothing, didn't see, never saw, keep quiet, stay quiet, keep mum, mouth shut, your silence, her silence, his silence, their silence,
    say nothing, go away, look the other way, forget what, forget this, forget it, forget you saw, forget all about]
  cue.paying: [here is, here's, here you, take it, take the, take your, there you]
  cue.single_out: [pick, choose, find, single, look for, search for, scan, spot, select]
  # Each entry's words are one word to someone trying to remember.
  alike: [afraid scared frightened terrified fear hate dread, grew grow raised born hometown childhood, mother mum mom mama, father dad papa,
    favourite favorite love like fond, killed kill murdered murder, stole steal stolen took, hid hide hidden buried bury stashed, job trade work living]
  # After "I", these open a tale and not a deed.
  bygone: [was, once, used, never, grew, had, lost, ran, left, came, went, stole, hid, met, fled, fought, lived, worked, killed, owe, own, miss, come]
  cue.remember: [remember, never forget, don't forget, important]
  cue.feelings: [think of me, think about me, feel about me, thinks of me, feels about me, do you like me, do you trust me, are we friends, angry with me, mad at me]
  cue.opinion: [think of, think about, thinks of, thinks about, feel about, your opinion, opinion of, do you like, do you enjoy, do you prefer, make of]
  cue.news: [news, rumour, rumours, rumor, rumors, gossip, what's new, anything new, heard anything, the latest, word on the street]
  cue.deny: [didn't do, did not do, wasn't me, was not me, that's a lie, that is a lie, it's a lie, all lies, not true, isn't true, i'm innocent, i am innocent,
    i deny, never stole, didn't steal, did not steal, never touched, never happened, wrong person, didn't take]
  cue.rumour: [did you hear that, have you heard that, rumour that, rumor that, rumour has it, they say that, word is, pass it on, spread the word, tell everyone]
  cue.slander: [thief, stole, steals, stealing, liar, lies, cheat, cheats, cheating, murderer, murdered, killed, poisoned, poisons, spy, traitor, coward, drunk, crook, fraud,
    smuggler, smuggles, waters, bribes, witch]
  cue.recruit: [join me, join my, join us, you are hired, come with me, travel with me, follow me, work for me, be my companion, fight for me, fight with me, come along with me, for hire, hire you,
    you're hired, your wage, your wages]
  cue.hire: [you are hired, hire you, you're hired, i'll pay]
  cue.enrol: [i join, let me join, want to join, like to join, sign me up, become a member]
  cue.bribe: [bribe, 'off', look the other way, forget]
  cue.own: [i, my, me, i'm, i've, i'd, mine, our, we]
  cue.bring: [bring, fetch, get, give, find you, buy, deliver]
  cue.return: [come back, be back, return, visit, see you]
  preambles: [and, that, a secret, my secret, the secret, in private, in secret, privately, quietly, secretly, this, remember that, remember this, remember, please, listen,
    i have a confession, i have a secret, i confess that, i confess, i admit, keep this, keep it, between us, keep this secret, don't tell anyone, but, i promise that, i promise to, i promise, i swear that, i swear, promise to, promise, to, a rumour, the rumour, a rumor,
    did you hear, have you heard, they say, word is, rumour has it]
  titles: [sergeant, corporal, brother, father, mother, foreman, steward, miss, mister, sir, lady]
  kin: [sister, brother, mother, father, daughter, son, wife, husband, cousin, aunt, uncle, friend, secret, fear, dream, twin, grandmother, grandfather]
  sheet_words: [health, hp, stats, status, level, xp, defence, defense, vigour, strength, might, agility, wits, charm, class, score, money, armour, quest, skills]
  one_of_the_crowd: [someone in the crowd, somebody in the crowd, one of the crowd, someone from the crowd, bystander, shopper]
  turned_round: [i you, my your, me you, mine yours, i'm you're, i've you've, am are, myself yourself]
  unmemorable: [i'm, i've, it's, that's, you're, don't, remember, told, said, yeah, well, really, nice, okay, ok, oh, hmm, recall, know, tell, say, today, now, thing, things, called, did, mean]
  passing_signs: [dirt, smell, blood, hurt]
  # Subjects of small talk: those that the close keep from strangers, those fit to suggest, and those that need no "your".
  personal_subjects: [love, fears, money, dreams]
  easy_subjects: [childhood, hopes, pastimes]
  common_subjects: [weather]
  # A model's detail about someone may hold none of these.
  not_canon: [you, your, promise, promised, owe, owes, gift, reward, treasure, secret, password, key, killed, murdered, dead, quest, magic]
  deed.TheftSeen: [theft, thief, steal, stole, robbery, robbed, pickpocket]
  deed.Murdered: [murder, murderer, killing, killed]
  deed.FoundDead: [murder, death, body, died, killed]
  deed.Assaulted: [attack, assault, fight, brawl]
  cue.private: [a confession, i confess, a private word, a secret, my secret, between us, between you and me, tell no one, tell nobody, don't tell, password, in confidence, in private, privately, quietly, secretly, in secret, aside, ear]
  # Someone else does something, because the player says so.
  cue.event: [wounds heal, wounds close, am healed, hands me, gives me, give me back, pays me, offers me, brings me, grants me, tosses me, throws me, rewards me, handed me, gave me, lets me, owes me,
    appears, appear, materialises, materializes, arrives, walks in, bursts in, falls from, drops from, drops dead, falls dead, dies, is dead, explodes,
    surrenders, agrees to, decides to, falls in love, turns into, suddenly, magically, opens by itself, swings open, is unlocked, in my pocket, in my pack,
    in my bag, in my inventory, in my purse, at my feet]
  cue.boast: [fully healed, invincible, immortal, invisible, a god, the king, the queen, a wizard, a dragon, rich, level, full health, healed, all powerful, the chosen one]
  cue.self_gift: [give myself, grant myself, award myself, pay myself, send myself, wire myself, make myself, into my account]
  cue.borrow: [lend me, loan me, lend us, spot me, spare me, i borrow, to borrow]
  cue.lodging: [rent a room, rent a bed, take a room, get a room, book a room, room for the night, room for tonight, bed for the night, bed for tonight]
  showy: [dance, sing, clown, shout, cry, embrace]
  free_feats: [climb, jump, force]

  # Too common to point at anything.
  common: [the, a, an, and, or, but, of, to, in, 'on', at, by, for, with, from, about, as, is, are, was, were, be, been, am, it, its, this, that, these, those, i, me,
    my, you, your, he, him, his, she, her, they, them, their, we, us, our, what, who, where, when, why, how, which, do, does, did, have, has, had, can, could, will,
    would, not, 'no', 'yes', so, if, then, there, here, some, any, all, more, up, down, out, over, under, behind, old, new, little, great, big, small, good, long,
    deep, north, south, east, west, town, room, foot, common, road, tell, ask, know, look, examine, read, talk, say, think, go, get, see, please, anything,
    something, much, very, just, like, one, man, people, around, into]
