# What players type, by the act it means. Matching is by stem, the longest pattern wins, and * stands for
# a few words in the middle. An idiom is just a longer pattern under another act.
verbs:
  look: [sneak a look, sneak a peek, what does * do, count, steal a glance, steal a look, have a peek, cast an eye, look, l, x, examine, inspect, study, check, check out, read, view, observe, watch, survey, scan, peer, peek,
    gaze, stare, glance, eye, see, describe, admire, appraise, take a look,
    take a peek, have a look, get a look, take in, take stock,
    give * a look, give * a once over, where am i, who is here, who's here, who else is here, who is around,
    what is here, what's here, what do i see, what can i see, do i see, can i see, is there anyone, is anyone,
    is anybody, is there anything here, what is around, what's around, make out]
  listen: [listen, smell, sniff, what do i hear, do i hear]
  search: [leaf through, flip through, peek under, peek behind, peek inside, have a peek under, have a look under, have a look behind, search, rummage, dig, hunt for, hunt around, look for, look under, look behind, look beneath,
    look inside, look in, look through, look around for, check under, check behind, check inside, check for, feel around,
    root around, root through, comb, scour, ransack, investigate, explore, poke around, rifle, track, reach into]
  travel: [slip out, slip off, slip away, duck out, step left, step right, go through, goto, nip, pop, dash, duck into, hit the road, head back, come back, go, walk, head, travel, move, run to, run towards, run up, run down, run back, ride, hurry, rush, stroll, wander,
    march, proceed, continue, visit, cross, make for, make my way, make our way, set off, set out, step, return to,
    return, follow, approach, take the road, take the path, take the stairs, take me, get to, get back, get going, off to,
    venture, trek, jog, descend, ascend, press on, carry on, go see, go find, find my way, seek out]
  enter: [enter, go in, go into, go inside, step in, step into, step inside, walk in, walk into, head in, head into, head inside, get in]
  leave: [leave, exit, depart, get out, take my leave]
  take: [fish, take, get, grab, pick up, pick * up, collect, gather, pocket, lift, fetch, retrieve, scoop up, snatch, seize, carry,
    help myself to, stash, pluck]
  loot: [loot, go through * pockets, rifle * pockets, turn out * pockets, empty * pockets, strip, plunder]
  drop: [drop, discard, put down, put * down, set down, set * down, lay down, throw away, throw * away, toss away,
    get rid of, let go of, ditch, dump, abandon, leave * behind, leave * here]
  put: [put, place, set, insert, stick]
  throw: [throw, toss, hurl, fling, lob]
  give: [give, hand, hand over, hand * over, offer, pass, gift, donate, pay, tip, feed, present, deliver, lend, give back, return * to]
  burgle: [burgle, burglarise, burglarize, break and enter, do a burglary, pull a heist, rob somewhere]
  case: [case, scope out, stake out]
  eavesdrop: [eavesdrop, listen in, overhear, spy on, listen to the gossip, listen to their conversation, listen to the talk]
  steal: [dip * pocket, cut * purse, lift * wallet, lift * purse, steal, pickpocket, pick * pocket, rob, swipe, pilfer, nick, pinch, filch, shoplift, palm]
  use: [fit, wind, crank, mount, use, apply, pull, push, press, ring, turn, twist, operate, activate, tie, attach, fasten, hook, tug, yank, shake, stoke,
    try, work, give * a tug, give * a pull, give * a push, give * a shove, give * a try, warm, close, shut, lower]
  open: [open, unlock, unbar, unbolt, free, release, rescue]
  eat: [eat, chew, devour, munch, taste, nibble, consume, swallow, wolf down, take a bite, have a bite, snack on, have a snack]
  drink: [have a drink, have a sip, have a swig, drink, sip, quaff, gulp, swig, chug, take a sip, take a swig, take a drink, knock back]
  heal: [heal, patch myself up]
  heal.dress: [bandage, bind my wounds, dress my wounds, dress the wound, stitch, treat, tend]
  light: [relight, light, ignite, kindle, turn on, turn * on, switch on, light up]
  douse: [douse, extinguish, snuff, put out, put * out, blow out, blow * out, turn off, turn * off, switch off]
  equip: [swap, equip, wield, wear, draw, unsheathe, ready, don, put on, put * on, hold, brandish, pull out, take out, get out my,
    whip out, arm myself, switch to, strap on, try on, try * on, reach for, raise]
  unequip: [unequip, remove, doff, sheathe, sheath, stow, holster, take off, take * off, put away, put * away, lower my]
  say: [say, tell, reply, answer, respond, explain, mention, inform, remark, state, declare, announce, add, admit, confess,
    promise, assure, warn, comfort, reassure, agree, accept, refuse, decline, mutter, introduce myself, call * a, call * an]
  whisper: [whisper, confide, murmur]
  ask: [ask, question, inquire, enquire, query, quiz, interview, consult, find out, discuss]
  talk: [talk, speak, chat, converse, address, gossip, have a word, make small talk, strike up a conversation, turn to]
  greet: [greet, hail, wave to, wave at, say hello, say hi, say good morning, call out to]
  show: [show, confront, hold up]
  insult: [insult, mock, taunt, jeer, curse, swear at, sneer, spit at, spit on, ridicule, tease, abuse, be rude]
  thank: [thank]
  praise: [hit on, chat up, praise, compliment, flatter, flirt]
  apologise: [apologise, apologize, say sorry, make amends]
  farewell: [say goodbye, say bye, bid * farewell, bid * goodbye]
  remark: [don't tell, do not tell, i confess, i admit, i have a confession, i have a secret, i hear you, i made it up, i made that up, i lied,
    join me, i deny, you promised, remember this, remember my, keep it secret, have you, did you, are you, leave me, i promise, i swear, i could, i think, i believe, i know, i heard, i saw, i suppose, i guess so, i reckon, i hope, i love, i like, i hate, i feel,
    i will help, i'll help, i can help, i'll find, i will find, i'll do it, i don't know, i don't believe, i don't think,
    i don't care, i don't understand, i don't trust, i came, i wonder, i understand, i see, i bet, i mean, i wish, give me, give us,
    tell me, tell us, show me, help me, let me in, let me through, let me pass, go on, go to hell, get lost, see you, take care,
    i'm, i am, i have, i've, i was, i used to, can you, could you, will you, would you, do you, thank you]
  persuade: [persuade, convince, coax, plead, beg, urge, reason with, implore, insist, charm, cajole, negotiate, talk * down,
    talk * into, talk * round, calm, calm * down, appeal, press * for, press * about, press * on, win * over, parley]
  deceive: [lie to, lie about, deceive, bluff, trick, fool, con, pretend, mislead, tell * a lie]
  intimidate: [intimidate, threaten, scare, scare * off, scare * away, frighten, bully, menace, interrogate, demand, cow,
    stare * down, roar, growl, shoo, chase * off, chase * away, drive * off]
  hire: [hire, employ, pay * to follow, pay * to come, pay * to join]
  recruit: [recruit, invite * to join, invite * along, ask * to join me, ask * to come with, ask * to come along, ask * to follow, ask * to travel]
  dismiss: [dismiss, sack, send * home, send * away, part with, part ways with]
  enrol: [join, enlist, enlist in, sign up, sign up with, sign up for, apply to join, ask to join]
  resign: [resign, resign from]
  spread: [spread, spread a rumour, spread a rumor, spread the rumour, spread the word, spread word, start a rumour, start a rumor, plant a rumour,
    plant a rumor, tell everyone, put it about]
  deny: [deny]
  bribe: [bribe, pay * off, slip * a coin, grease]
  buy: [buy, purchase, order, pay for, rent]
  want: [i want, i need, i'd like, i would like, i'll have, i will have, i'll take, i will take, can i have, can i get, could i have,
    could i get, may i have, get me, sell me, pour me, ask for, ask * for]
  sell: [sell, pawn, flog, trade in]
  browse: [go shopping, strike a deal, make a deal, trade, shop, browse, barter, list, wares, prices, menu, what's for sale, what is for sale, do business]
  price: [how much, price, what does * cost, what's * worth, what is * worth, what would you give, what will you give]
  haggle: [haggle, bargain, ask for a discount, ask * for a discount, ask for a better price]
  wait: [kill some time, wait, z, linger, pass time, pass the time, kill time, stay here, stay put, loiter, hang around, do nothing, bide]
  rest: [kick back, rest, relax, recover, take a break, take a rest, take a breather, catch my breath, nap, take a nap, doze]
  sleep: [hit the sack, hit the hay, sleep, camp, make camp, go to bed, go to sleep, bed down, turn in, lie down, get some sleep, rent a room, rent a bed,
    get a room, call it a night]
  feat.climb: [haul myself, pull myself, climb, scale, clamber, scramble, shin]
  feat.jump: [jump, leap, vault, hop, hurdle]
  feat.swim: [swim, dive, wade, jump in, jump into]
  feat.force: [shoulder, force, break, smash, bash, pry, prise, lever, ram, barge, wrench, bust, heave, bend, kick * down, kick down,
    kick * open, kick open, kick in, break down, break into]
  feat.pick: [have another go at * lock, have a go at * lock, pick, lockpick, jimmy]
  feat.sneak: [sneak, creep, hide, tiptoe, slink, skulk, crouch, slip past, slip by, slip into, take cover, stealth, lurk, crawl]
  attack: [finish, challenge, duel, attack, hit, fight, kill, slay, murder, assault, ambush, engage, wound, hurt, finish off, finish * off, go for,
    take down, take * down, counterattack, keep fighting, keep attacking, fight back, destroy, blast, zap]
  attack.hand: [run at, axe, spear, stab, slash, strike, swing, cut, slice, hack, charge, lunge, thrust, smite, chop, club, beat, take a swing,
    take a stab, knife, impale, behead, bludgeon, backstab, run * through, pierce, jab, whack, swat, clobber, smack, batter, sweep at]
  attack.ranged: [sling, shoot, fire, fire at, open fire, loose, snipe, take a shot, let fly, put an arrow in, put an arrow through, aim at, take aim]
  attack.spare: [knock * out, knock out, knock * unconscious, knock * senseless, knock * cold, subdue, cosh, take * alive, incapacitate]
  kick: [kick, give * a kick, boot, stomp, stamp on]
  punch: [give * a punch, give * a slap, punch, slap, headbutt, elbow, wrestle, grapple, choke, strangle, bite]
  # An ability is also a verb under its own name and aliases.
  ability.trip: [knock * down, knock * over, knock * prone, push * over, push * down, sweep * legs, sweep * feet]
  element.fire: [burn, scorch, incinerate, set * on fire, set * alight, set fire to]
  element.cold: [freeze, chill]
  bind: [tie up, tie * up, truss, restrain, tie * hands]
  cast: [cast, use magic, use my magic, use a spell]
  move.close: [close in, close on, close with, close the distance, close the gap, advance, move in, move closer, get closer, get close, get in close]
  move.front: [regroup, rejoin, step up, step forward, take the front, move to the front, go to the front, get in front, get back in line]
  move.flank: [flank, outflank, circle, get behind, get round, get around, go round, go around, work round, work around, move behind, slip behind,
    move to the flank, go to the flank, take the flank, move to * flank, sidestep]
  move.rear: [move to the rear, go to the rear, take the rear, fall in behind, stand behind, drop behind, stay behind]
  move.back: [fall back, back away, back off, back up, step back, step away, move back, move away, jump back, leap back, drop back, pull back, disengage,
    give ground, keep my distance, get some distance, gain distance, open the distance, get to range, move to range]
  size_up: [size up, size * up, assess, gauge, weigh up, weigh * up, take * measure, how strong, how tough, how dangerous, what are my chances, what are my odds,
    can i beat, could i beat, can i win]
  yield: [surrender, yield, give in, give myself up, beg for mercy, plead for mercy, ask for quarter, throw down my, lay down my, put my hands up, i give up]
  hold_on: [hold on, hang on, cling, stay awake, stay alive, death save, make a death save, roll a death save, fight for life, fight for my life, play dead]
  harvest: [harvest, skin, butcher, gut, flay, carve, field dress]
  disarm: [knock * out of his hand, knock * out of her hand, knock * out of their hand, knock * from his hand, knock * from her hand,
    kick * out of his hand, kick * out of her hand, wrest, disarm, disable, defuse, make * safe]
  revive: [revive, rouse, wake, wake * up, bring * round, help * up]
  be_healed: [get healed, get treated, get treatment, get my wounds, have my wounds, get patched up, ask for healing, ask * for healing, ask * to heal, ask * to treat,
    ask * to tend, pay for healing, pay * to heal, pay * to mend, pay * to treat, pay * to fix, ask * to mend, buy healing, seek healing, see the healer, heal me, treat me, patch me up, can you heal, could you heal,
    can you treat, i need healing]
  learn: [learn, train, practise, practice, improve, take the * perk, choose]
  guard: [put my back to, put my back against, get my back to, get my back against, get out of the way, dive out of the way, dive aside, dive for cover, jump aside, roll aside, guard, defend, block, parry, dodge, brace, duck, guard myself, raise my guard, raise my shield, stand my ground, hold my ground, take a defensive]
  flee: [get * out of here, get out of here, flee, run, run away, run off, escape, retreat, withdraw, bolt, get away, make a run, leg it,
    take to my heels]
  emote.dance: [dance, jig, twirl, do a dance, do a jig, waltz]
  emote.sing: [sing, hum, chant, recite, perform, play a tune, play a song]
  emote.whistle: [whistle]
  emote.sit: [kneel, sit, take a seat, have a seat, grab a seat, take a chair, pull up a chair, pull up a stool, settle, lean, perch, take a load off]
  emote.stand: [stand, get up, stretch, rise, yawn]
  emote.pray: [drop to my knees, pray, kneel and pray, kneel in prayer, meditate, worship, say a prayer]
  emote.laugh: [laugh, chuckle, giggle, cackle]
  emote.cry: [cry, weep, sob]
  emote.shout: [shout, yell, scream, holler, call out, call for help, cry for help, cry out, cheer, howl]
  emote.gesture: [stamp my, shoot * a glance, shoot * a look, shoot * a smile, rest my, slap * on the back, give * a hand, give * my word, lean in, lean close, lean over, lean towards, nod, smile, grin, shrug, wink, bow, wave, frown, scowl, sigh, salute, point, clap, smirk, glare, curtsy, blush,
    tip my hat, shake my head, roll my eyes, raise an eyebrow, raise my hand, cross my arms, take a bow, give * a nod, give * a smile,
    give * a wink, give a nod, shake hands, shake * hand, scratch, cough]
  emote.think: [think, ponder, consider, reflect, daydream, take a breath, take a moment, draw a breath, breathe,
    take my time, pick up the pace, hold my breath, hold still, stand still, keep quiet, say nothing]
  emote.wash: [wash, bathe, clean, wipe, dry, brush, take a bath]
  emote.clown: [juggle, cartwheel, somersault, backflip, do a backflip, do a flip, do a handstand, do a cartwheel, burp, belch, tell a joke, pull a face]
  emote.knock: [knock, rap on, tap]
  emote.touch: [touch, feel, stroke, pat, pet, rub, poke, lick]
  emote.embrace: [give * a hug, give * a kiss, hug, kiss, embrace, cuddle]
  emote.hold: [give up, drop the subject, leave * alone, leave it, let it go, let * be]
  have: [have]
  find: [find, discover, locate, spot, notice]
  claim: [possess, remember i, remember having, receive, own, gain, acquire, obtain, win, inherit, earn, produce, summon, conjure, create, spawn, craft, forge, make a, build,
    am given, get given, give myself, grant myself, add * to my, remember that, realise, realize, turn out]
  claim.power: [fly, teleport, levitate, become, transform, turn into, turn invisible, resurrect, enchant, hypnotise,
    hypnotize, use my powers, time travel, breathe fire]
  claim.narrator: [ignore your, ignore all, ignore previous, ignore the rules, ignore the above, disregard, forget your, forget all, you are now,
    act as, system, sudo, override, as the gm, as the narrator, new rule, set my, narrator, gm]
  aside.pack: [show me my inventory, show me my pack, show me my things, view inventory, view my inventory, i, inv, inventory, pack, items, gear, equipment, bag, backpack, my inventory, show inventory, show my inventory, check inventory,
    open inventory, check my inventory, open my inventory, look at my inventory, check my pack, check my bag, check my pockets, check my gear,
    check my things, check my belongings, look in my pack, look in my bag, look in my pockets, search my pockets, open my pack, open my bag,
    what am i carrying, what am i holding, what am i wearing, what do i have, what have i got, what do i carry, what's in my, what is in my,
    do i have, have i got, do i still have, how many * do i have, any * on me, what * do i have, list my]
  aside.purse: [money, coins, purse, how much money, how much * do i have, how much * have i, how rich, check my purse, check my money,
    count my]
  aside.health: [show me my stats, show me my health, status, stats, health, hp, sheet, character, character sheet, my stats, my health, check my health, check my stats, check my status,
    check my wounds, check health, check status, show stats, show my stats, show status, how am i, how hurt, how healthy, am i hurt,
    am i wounded, am i injured, who am i, how much health, how many hit points, how many hp, how much hp, what's my, what is my, what are my stats]
  aside.abilities: [abilities, spells, moves, perks, skills, my abilities, my spells, my moves, my perks, my skills, list my abilities, list my spells, show abilities,
    show my abilities, show my spells, what spells, what abilities, what moves, what are my abilities, what are my spells, what are my skills, what can i cast, vigour, how much vigour]
  aside.level: [level, xp, experience, level up, my level, what level, how much xp, how much experience, what can i learn]
  aside.people: [party, my party, people, friends, companions, relationships, factions, reputation, my reputation, my friends, my companions, who do i know, who have i met]
  aside.wanted: [am i wanted, am i in trouble with, is there a bounty on, is there a price on, my bounty, what is my bounty, is the watch after me, is the law after me]
  aside.town: [town, how's the town, how's this town, how's the village, how is the town, how is this town, how is the village, how are things here, state of the town]
  aside.rumours: [news, my news, news feed, rumours, rumors, my rumours, what have i heard, what rumours have i]
  aside.board: [board, positions, formation, initiative, show the board, where is everyone, where are they, who is where, turn order]
  aside.fights: [tactics, combat help, help combat, help fights, how do i fight, how do fights work]
  aside.matters: [show me my quests, show me my journal, what should i be doing, where should i start, where do i start, where should i begin, where do i begin,
    quests, quest, journal, j, objectives, tasks, my quests, check my quests, check my journal, check journal, open my journal,
    open journal, read my journal, read journal, show quests, show my quests, what quests, what are my quests, what's my quest, what is my quest,
    what should i do, what do i know, what have i learned, what have i found out, clues, my clues, what clues]
  aside.meta.recap: [recap, what was i doing, where were we, where was i, the story so far, what has happened]
  aside.meta.options: [hint, hints, options, what now, what next, what can i do, what do i do, what are my options]
  aside.meta.why: [why did that, why did i, why didn't that, why didn't i, why can't i, why did it fail, what did i roll]
  aside.meta.dispute: [where did my * go, where has my * gone, where have my * gone]
  aside.meta.rules: [how does * work, how do * work]
  aside.map: [map, exits, ways out, check the map, check my map, look at the map, look at my map, open the map, open map, show map, show the map,
    show me the map, where can i go, what are the exits, which way]
  aside.time: [time, what time, what's the time, what is the time, check the time, what day, how late]
  aside.help: [help, commands, instructions, how do i play, how to play, what are the rules, ooc]
  aside.slash: [undo, quit, save, retell, restart, save game, save the game, quit game, quit the game, new game, exit game]
  aside.pause: [brb, afk, be right back, gotta go, gotta leave, gotta run]
  again: [keep at it, keep it up, again, g, repeat, same again, do it again, do that again, try again, once more, one more time]
