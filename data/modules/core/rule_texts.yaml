# Answers to questions about the rules. The numbers are those of rules.yaml, combat.yaml, people.yaml and world.yaml.
rule_texts:
  # Dice
  rolls:
    title: Rolls
    tags: [roll, dice, d20, check, skill check, difficulty, modifier, chance, odds, succeed, natural 1]
    text: >-
      When you try something risky, I roll a d20 and add your stat and your skill. Match or beat the difficulty
      and you succeed. A 20 on the die always succeeds, and a 1 always fails.
  stats:
    title: Stats
    tags: [stat, attribute, might, agility, wits, charm, strength, dexterity, intelligence, charisma, ability score]
    text: >-
      You have four stats, and each is added to the rolls of its own skills. Might goes with Fighting, Athletics
      and Intimidate, and Agility with Finesse, Acrobatics, Stealth and Sleight. Wits goes with Focus, Fieldcraft
      and Notice, and Charm with Persuade, Deceive and Perform. Agility also adds to your defence.
  feats:
    title: Climbing, forcing and picking locks
    tags: [climb, swim, jump, force, lock, lockpick, pick a lock, athletics, acrobatics, rope, break down]
    text: >-
      Climbing, swimming and forcing things roll Athletics, jumping rolls Acrobatics, and picking a lock rolls
      Sleight. Each obstacle has its own difficulty, and a try takes five minutes. Climbing gear, a lever or
      lockpicks add 4 to the job they were made for, just by being in your pack.
  own_dice:
    title: Your own dice
    tags: [own dice, my dice, real dice, physical dice, roll myself, my own roll, i rolled, who rolls, fudge]
    text: >-
      I roll all the dice, and I show you the result. A line that brings its own numbers is turned down, at no
      cost to you. Just tell me what you try.
  improvising:
    title: Improvising
    tags: [improvise, stunt, scenery, creative, try anything, environment, furniture, success at a cost, partial success, near miss]
    text: >-
      Try anything you like with ordinary scenery, and I'll give it a d20 roll. Make the difficulty and it works;
      miss by up to 4 and it works at a cost; miss by more and it fails. Everyday things are there if they
      plausibly would be, but valuables never appear by asking.
  claims:
    title: Saying so
    tags: [make things up, declare, invent, wish, cheat, pretend i have, say i have, just say, god mode]
    text: >-
      You tell me what you try, and I tell you what comes of it. Saying that something is so does not make it
      so. Talk alone never brings you items or money, or finishes a quest.

  # Fights
  rounds:
    title: Rounds
    tags: [round, turn, combat, fight, action, actions per turn, two actions, bonus action, battle]
    text: >-
      In a fight, one line from you is one round, and everyone acts once. You get one deed, such as an attack,
      an ability, defending or fleeing, and can add a hasty move to an attack at −2 to hit. If I have to refuse
      something, it costs you nothing.
  free_actions:
    title: Free actions
    tags: [free action, free, size up, assess, board, cost a turn, waste a turn, how dangerous, inspect enemy]
    text: >-
      Sizing up an enemy, looking at the board, giving a follower an order and asking for a change of gear all
      leave your round unspent. So does checking your pack, health or abilities. Sizing up tells you how
      dangerous the fight looks, so it is worth doing first.
  initiative:
    title: Initiative
    tags: [initiative, turn order, who goes first, go first, act first, order, speed]
    text: >-
      Everyone rolls a d20 plus Agility and Acrobatics on joining a fight, and acts in that order, highest first,
      until it ends. Heavy armour takes 3 off, and so may a slow weapon. Defending, readying and yielding always come
      before anyone else can act.
  attacking:
    title: Attacking
    tags: [attack, to hit, hit, miss, attack roll, strike, weapon, unarmed, punch]
    text: >-
      An attack uses your round, and rolls a d20 plus your weapon's skill and its stat against the target's
      defence. If it lands, I roll the weapon's damage. Bare hands do 1d3.
  armour:
    title: Defence and armour
    tags: [armour, armor, defence, defense, armour class, ac, shield, protection, harder to hit]
    text: >-
      Your defence is 10, plus Agility, plus armour, and an attack must match it to land. Ordinary light armour
      adds 1, and heavy armour 3. Armour makes you harder to hit, and does not shrink the blows that get through.
  damage:
    title: Damage types
    tags: [damage, damage type, weakness, resistance, resist, vulnerable, blunt, pierce, cold]
    text: >-
      Damage comes from edges, points, blunt blows, fire, cold or poison. A creature that is weak to the type takes
      half as much again, and one that resists it takes half. I'll tell you when you have found either.
  criticals:
    title: Critical hits
    tags: [critical, crit, critical hit, natural 20, nat 20, double damage, fumble]
    text: >-
      A 20 on an attack always hits and rolls the damage dice twice. Some weapons then add a condition: blades
      cause bleeding, blunt weapons stun, and heavy weapons knock flat. A 1 is simply a miss.
  trip:
    title: Shoving and tripping
    tags: [shove, trip, push, knock down, knock over, tackle, topple, grapple]
    text: >-
      Anyone can shove or trip, and it uses your round in place of an attack, but costs no vigour. It rolls at +2
      to hit, does 1d2 damage and leaves the foe prone for two rounds. A prone foe has −4 defence and −3 to hit,
      and loses any big blow that it was winding up.
  stun:
    title: Stunning
    tags: [stun, stunned, daze, lose a turn, skip a turn, stunning blow]
    text: >-
      Anyone can try to stun, for the round and 2 vigour. It rolls at +2 to hit and does 1d4 damage. A stunned
      fighter loses the next turn, and has −2 defence meanwhile.
  flanking:
    title: Flanking
    tags: [flank, flanked, get behind, circle round, surround, isolated, outflank]
    text: >-
      Flanking is an Acrobatics roll against 10, plus 2 for each enemy in their front line after the first. Give it
      the whole round and you roll at +4; or flank and strike in one line, without that bonus and at −2 to hit.
      From the flank you can reach their rear, your first blow gets +3 to hit and damage, and if an ally holds the front
      the enemy has −2 defence. Fail, and you are isolated, with −2 defence yourself.
  defending:
    title: Defending
    tags: [defend, block, parry, dodge, guard, brace, guarding, poised]
    text: >-
      Defending uses your round, and takes effect before anyone else acts. Until your next turn you have +4
      defence and take 2 less from each blow. You also get 1 vigour back, and +3 to hit and damage next round.
  fleeing:
    title: Fleeing
    tags: [flee, run away, escape, leave a fight, get away, run from]
    text: >-
      Fleeing uses your round. With enemies on you it is an Acrobatics roll against 9, plus 1 for each of them, and
      from range or hiding it needs no roll. You can't flee while prone or held.
  readying:
    title: Readying an action
    tags: [ready, readied action, hold action, prepare, trigger, reaction, overwatch, wait for]
    text: >-
      Give me a trigger and a deed, such as “if the guard shows himself, I shoot”. Readying uses your round, and
      the deed goes off when the trigger does, at +3. It is held until then, or until you do anything other than wait.
  gear:
    title: Changing gear
    tags: [change weapon, switch weapon, swap weapon, change gear, equip, unequip, draw, wield, wear, change armour, dual wield]
    text: >-
      You can have a hand weapon and a ranged one ready together, and use either without swapping. Asking for any
      other change of gear in a fight costs no round, but it only takes effect when the fight ends. So dress
      for trouble beforehand.
  items_in_fights:
    title: Remedies
    tags: [potion, bandage, remedy, antidote, tonic, use an item, drink, medicine, dressing]
    text: >-
      An ordinary dressing heals 1d4+2 and stops bleeding and burning, and a dose of medicine heals 2d4+4 and
      stops bleeding and poison. An antidote cures poison, and a tonic gives back 4 vigour. In a fight, using one takes your round.
  range:
    title: Range and shooting
    tags: [range, ranged, shoot, bow, arrow, ammunition, ammo, distance, point blank, melee]
    text: >-
      A fighter is in the melee, at range or out of sight, and closing from range takes a round for all but the
      swift. A shot is at −3 with an enemy on you, and at −2 against someone sheltering behind their front line.
      Each shot spends one piece of ammunition, if the weapon takes any, and none is recovered.
  moving:
    title: Moving in a fight
    tags: [move, movement, fall back, retreat, disengage, parting blow, opportunity attack, hasty, step back]
    text: >-
      A move by itself takes your round, and is safe. Joined to a deed, as in “fall back and shoot”, it is hasty:
      you are at −2 to hit, and leaving the melee gives one enemy a parting blow. There is room to fall back
      twice in a fight.
  formation:
    title: Front and rear
    tags: [formation, front, rear, front line, back line, position, reach, cover, spear]
    text: >-
      While someone holds the front, whoever is in the rear can be struck only by reach weapons, flankers and
      shots, and the shots are at −2. That goes for both sides. A long reach behind a sturdy friend is a fine thing.
  ambush:
    title: Ambushes
    tags: [ambush, surprise, surprised, sneak attack, backstab, from hiding, out of sight, surprise round]
    text: >-
      Open a fight from hiding, and no enemy acts in the first round. A blow from hiding gets +4 to hit and +2
      damage, and gives you away. A lurker that you fail to notice gets the same favours.
  sparing:
    title: Sparing a foe
    tags: [knock out, spare, non lethal, nonlethal, without killing, tie up, capture, unconscious, mercy, pacifist]
    text: >-
      Say that you want to knock them out, and it is an attack like any other, except that the last blow leaves
      them senseless. They wake in two hours, so you may want to tie them up. You earn the same experience
      however an enemy is overcome.
  yielding:
    title: Yielding and talking down
    tags: [yield, surrender, give up, talk down, truce, parley, scare off, morale, nerve]
    text: >-
      You can spend your round talking enemies down or scaring them off, which is easier once they are shaken and
      useless with the fearless. They may also break by themselves when badly hurt, afraid, or short of their leader or most of
      their side. You can yield to anyone who takes prisoners, but expect the law to jail you and crooks to rob you.
  windups:
    title: Big blows
    tags: [wind up, windup, winding up, interrupt, big attack, telegraph, charging up]
    text: >-
      An enemy's biggest blows are announced a round early. Stun, trip or hold it in that round and the blow is lost.
      Failing that, it is a good moment to defend.
  vigour:
    title: Vigour and abilities
    tags: [vigour, vigor, mana, stamina, energy, ability, spell, magic, cast, special move]
    text: >-
      Abilities use your round and are paid for in vigour; say “abilities” to see yours and their
      costs. Defending gives back 1, and half comes back when a fight ends. Resting restores 1 every five minutes.
  conditions:
    title: Conditions
    tags: [condition, status effect, status, debuff, ailment, wear off]
    text: >-
      Conditions last a few rounds, and a rest clears them all. Bleeding, burning and poison hurt you each turn;
      being stunned or surprised costs a turn; being prone, held, afraid, blinded, chilled or exposed spoils your
      numbers. Ask me about any of them by name.
  harmful_conditions:
    title: Bleeding, burning and poison
    tags: [bleeding, burning, on fire, poison, poisoned, venom, damage over time]
    text: >-
      At the start of each turn, bleeding does 1d2 damage, burning 1d4 and poison 1d2, and poison is also −1 to
      hit. A dressing stops bleeding and burning, and an antidote stops poison. Outside a fight, none of them
      will take your last point of health.
  pinning_conditions:
    title: Prone and held
    tags: [prone, held, knocked down, pinned, restrained, grabbed, entangled, stand up]
    text: >-
      Prone is −3 to hit and −4 defence, and held is −2 to each. Either way you can still strike, but you cannot
      move or flee until it wears off.
  hampering_conditions:
    title: Afraid, blinded, chilled and exposed
    tags: [afraid, fear, frightened, blinded, blind, chilled, exposed, rushed]
    text: >-
      Afraid is −3 to hit, and shakes an enemy's nerve as well. Blinded is −5 to hit and −2 defence, and chilled is
      −2 to hit and to damage. Exposed is −4 defence. Rushed, which comes of a hasty move, is −2 on your next blow.
  boons:
    title: Helpful conditions
    tags: [boon, buff, protected, warded, inspired, poised, guarding]
    text: >-
      Guarding is +4 defence and 2 off each blow, and protected is 3 off each blow. Poised is +3 to hit and damage on
      your next strike. Inspired is +2 to hit and damage while it lasts.
  rulings:
    title: Rulings
    tags: [ruling, grace, game master points, gm points, soften, halve a blow, clever idea, rule of cool]
    text: >-
      I have three points for bending a fight, and regain one every four hours of game time. One point can halve a
      blow, spread a condition, allow two deeds in a round or give a good idea +3, and two can cancel a blow.
      I show you every ruling that I make.

  # Harm and growth
  wounds:
    title: Wounds
    tags: [wound, injury, injured, ceiling, maximum health, max hp, full health, scar]
    text: >-
      A blow that takes 40% of your full health, or fells you, leaves a wound. Each one, up to three, lowers the
      most that you can heal to by 15%. Six hours' rest lifts one wound, or all of them if you sleep in a bed, and a medic
      lifts them all for a fee.
  dying:
    title: Dying
    tags: [dying, death save, zero health, 0 hp, no health, downed, hold on, call for help, revive]
    text: >-
      At no health you are dying, and can only hold on, call for help or take a remedy that you carry. Holding on
      is a plain d20 against 10, or 12 if you are alone with something that means to kill you: three successes
      bring you round, and three failures are the end. Calling to someone who can help adds 4, and then one success is
      enough. With no ally standing, the law will jail you and crooks rob you instead.
  death:
    title: After a death
    tags: [die, death, dead, game over, permadeath, killed, respawn, new hero, another hero, switch hero]
    text: >-
      If your hero dies, /undo takes it back. Or /hero NAME carries on a day later as someone else, with the same
      world, quests and map, and half the experience. The body lies where it fell.
  resting:
    title: Resting
    tags: [rest, sleep, bed, camp, long rest, short rest, nap, recover]
    text: >-
      Resting gives back 1 health every ten minutes, or every five asleep in a bed, and 1 vigour every five. It
      also clears conditions, and six hours of it mends a wound. You can rest for up to 24 hours, but not with
      enemies about, and merely waiting heals nothing.
  healing:
    title: Healing
    tags: [heal, health, hit points, hp, medic, healer, cure, regain health, doctor]
    text: >-
      Rest, food, dressings and medicine all restore health, as far as your wounds allow. A snack gives 1d2 and a
      meal 1d4+1. A medic puts everything right in 45 minutes, at a price of 4 a wound, or 4 if you have none.
  levels:
    title: Levels
    tags: [level, level up, experience, xp, exp, advance, skill point, get stronger, train]
    text: >-
      Experience comes from overcoming enemies by any means, finishing quests, exploring dangerous places, finding secret doors and
      disarming traps. Level 2 takes 40, level 3 takes 120 and level 4 takes 250, and the top is level 10. Each brings
      health, your calling's next ability if there is one, and a choice of a perk or a skill point. Say “level” to
      see the choices, then “learn” and the name.
  perks:
    title: Perks
    tags: [perk, feat, talent, lucky, die hard, stubborn, tough, keen eye, heavy hand, light feet, deep breath]
    text: >-
      Some perks always work: Tough is 5 more health, Keen Eye +1 to hit, Heavy Hand +1 damage, Deep Breath 2 more
      vigour, and Light Feet +1 defence and +3 initiative. Lucky turns one miss into a hit and Stubborn shrugs off one condition, and each
      comes back with an hour's rest. Die Hard keeps you up through one felling blow, and needs six hours.
  spoils:
    title: Spoils
    tags: [loot, harvest, body, carcass, spoils, skin, drops, treasure]
    text: >-
      You can loot a body, or harvest a creature's remains, for which you get one roll. Bodies last two days, or five for
      someone with a name, and then leave behind what they carried. Creatures that return to a place do so one
      every three days.

  # Exploring
  light:
    title: Light and darkness
    tags: [light, dark, darkness, torch, lamp, lantern, candle, see in the dark, darkvision]
    text: >-
      A dark place needs a lit light, whether you carry it, someone else does or it lies on the ground. Without one you
      cannot search or spot traps, and you fight at −3 to hit. A good many things that live in the dark have no such trouble.
  traps:
    title: Traps and secrets
    tags: [trap, disarm, secret door, search, hidden, dungeon, perception, notice]
    text: >-
      As you walk in on a trap I roll your Notice to spot it, provided that you have light, and if it goes off you get
      an Acrobatics roll to dodge. Disarming one is a Sleight roll, at +4 with lockpicks, and failing springs it.
      To find secret doors, say “search”, which takes ten minutes.
  stealth:
    title: Stealth
    tags: [stealth, hide, sneak, sneak past, unseen, spotted, hiding]
    text: >-
      Hiding is a Stealth roll against 10 plus the Notice of the sharpest watcher, and you roll again on sneaking
      into a place with enemies in it. In a fight it uses your round, and is 4 harder with an enemy on you. While hidden
      you get +4 to strike or to steal.
  stealing:
    title: Stealing
    tags: [steal, pickpocket, pick a pocket, theft, rob, shoplift, sleight, stolen goods]
    text: >-
      Stealing is a Sleight roll against 14 plus the victim's Notice, 2 harder for each time that you have robbed
      them before, and you get +4 if hidden. A pocket yields up to 1d6 in money, and nothing that is being worn or wielded can be taken.
      Fail, and you are seen, and they watch you for a day. Don't try selling a trader their own goods.
  nooks:
    title: Looking for a place
    tags: [nook, look for a place, find a place, new place, not on the map, alley, side street, discover, explore]
    text: >-
      Look for a small place of a kind that might well be nearby, and there is a fair chance that you'll find one.
      Once found it is real, and stays where it is. If there isn't one, asking again in the same spot won't change
      that, and you can't go looking in the dark or in a fight.
  journeys:
    title: Journeys
    tags: [journey, travel, fast travel, road, encounter, random encounter, map, wilderness]
    text: >-
      Name any place on your map and I'll take you there, stopping if something is in the way. A stretch of 45 minutes or more
      through lawless parts has a 35% chance of a meeting, or 55% at night. Not every meeting is a fight.
  food:
    title: Food
    tags: [food, eat, hunger, hungry, starve, rations, provisions, meal, thirst]
    text: >-
      You only need food on long journeys, where you eat the cheapest thing in your pack for every six hours on the
      move. Each meal that you miss costs 2 health, but never your last point. At other times, eating just heals
      a little.
  time:
    title: Time
    tags: [time, clock, how long, wait, day, night, season, time limit, real time]
    text: >-
      The clock moves only when you act: a minute for most things, two for talk, five for a climb or the like, and ten
      for a search. Checking your pack, map or journal is free. People keep their own hours and troubles run
      their course while you wait, and a season lasts 28 days.

  # People
  law:
    title: The law
    tags: [law, crime, arrest, fine, jail, prison, witness, guards, wanted, murder, trespass]
    text: >-
      A crime counts only if somebody sees it, and a witness gets word to an officer in 25 minutes unless you bribe,
      talk or scare them into silence. Once stopped, you can pay, apologise, bribe, deny it, run or fight, and only
      paying always works. Giving yourself up clears every charge, for ten hours in the cell, half your money and any
      stolen goods. No fine makes people forget a killing.
  persuasion:
    title: Persuasion
    tags: [persuade, persuasion, convince, lie, deceive, bluff, intimidate, threaten, bribe, secret]
    text: >-
      Persuading, lying, threatening and bribing roll against 13, though a secret has its own difficulty. Being liked
      helps all but threats, and a bribe adds 1 for every 2 that you offer, up to 6. A win gets you a secret, a truce or
      goodwill, and nothing more. Fail, and that approach is no good on that person for two hours; threats and failed lies are remembered.
  feelings:
    title: Feelings
    tags: [feelings, regard, trust, affection, relationship, friendship, like me, attitude, gift, insult, remember]
    text: >-
      People remember what you do, and their regard for you is six parts trust to four parts affection. At 5 you
      are an acquaintance, at 35 a friend who will travel with you unpaid, and at 65 an ally with no secrets, though
      some want something done first. An insult fades in 8 days, a theft in 60 and a killing never. A kindness counts
      once a day.
  gossip:
    title: Gossip
    tags: [gossip, rumour, rumor, news, spread, reputation, word gets around, hearsay]
    text: >-
      People pass fresh news to whoever is with them, and each telling is believed a little less and may grow a
      little wilder. It goes stale in four days and is forgotten in 45. You can ask who told them, start a rumour of
      your own, or take one back at some cost in trust. Say “rumours” for what you have heard.
  promises:
    title: Promises
    tags: [promise, vow, oath, swear, keep my word, break a promise]
    text: >-
      Promise someone an item, a sum, your return or an open quest, and I'll check whether you deliver; anything else is
      only remembered. You have three days, or fourteen for a quest. Keeping your word earns 25 trust, and breaking it
      costs 35 and gets talked about.
  followers:
    title: Followers
    tags: [follower, companion, hire, hireling, party, recruit, ally, dismiss, pet, orders]
    text: >-
      Up to three followers can travel and fight beside you, and you can give them orders by name. A friend comes for
      nothing, while hired help is paid each day in advance and leaves when unpaid. Any of them will go once they
      think badly of you.
  factions:
    title: Factions
    tags: [faction, guild, join, rank, promotion, membership, merit, standing]
    text: >-
      Ask a member if you want to join a faction. Each counts certain deeds towards your rank, such as enemies overcome,
      quests finished and gifts, including those from before you joined. Members charge you 10% less, and
      follow you unpaid once you lead them, but you cannot also join their rivals.

  # Towns
  prices:
    title: Prices
    tags: [price, buy, sell, shop, expensive, cheap, merchant, trade, restock, stock]
    text: >-
      Prices vary with the place and its shortages, and a trader may name one up to 15% either side of fair.
      One who likes you takes off 10%, and one who dislikes you adds 20%. They buy at about half of a thing's
      worth, if they have the money, and restock in a day.
  haggling:
    title: Haggling
    tags: [haggle, bargain, barter, discount, negotiate, better price, lower the price]
    text: >-
      Haggling is a Persuade roll against 12, and you get one try a day with each trader. Win, and their prices
      are 20% lower for a day. Lose, and you just pay what they were asking.
  work:
    title: Work
    tags: [job, wage, earn, make money, earn coins, shift, gather, craft, labour, employment, look for work]
    text: >-
      Wherever people live, say “look for work” to hear what wants doing. A shift takes game time and one skill roll against 8, and
      failing halves what you make. You can work for the local wage, or keep the goods if you bring whatever the job
      uses up. You can put hired help to work, too.
  quests:
    title: Quests and troubles
    tags: [quest, trouble, journal, mission, errand, objective, side quest, fail a quest, reward, deadline]
    text: >-
      Say “journal” to see what you have taken on. Besides the main story, places have troubles of their own, and
      most can be settled in more than one way. They don't wait for you: left alone, a trouble may pass, or get
      worse. A deed done before anyone asks for it still counts.

  # The table
  pace:
    title: Pace
    tags: [pace, pacing, too slow, too fast, too quiet, too busy, interruptions, random events, more action]
    text: >-
      After a lull I bring you something: a plea, a stroke of luck or a little danger. With /pace calm I wait
      about 12 quiet turns, with /pace steady 6, and with /pace busy 3, and longer while you are talking or after a hard knock. Use /pace off and
      I'll leave you in peace.
  saving:
    title: Saving
    tags: [save, autosave, load, saved game, quit, progress, continue, new game]
    text: >-
      Every turn is saved as you play it, and the window opens on your latest story. Use /save NAME to keep a
      separate copy. Starting again with /new leaves the old save where it is.
  undo:
    title: Undo
    tags: [undo, take back, rewind, mistake, reroll, go back a turn, redo]
    text: >-
      Use /undo, or Ctrl+Z, to take back a turn, and again as far back as the start. The dice remember, though: try
      the same thing and you get the same roll. Try something different instead.
  retell:
    title: Retell
    tags: [retell, rephrase, reword, regenerate, different words, say it again, narration]
    text: >-
      Use /retell, or Ctrl+R, and I'll tell the last turn again in new words. What happened stays just as it was.
      You can add a hint about how to tell it, which only counts when a model is narrating.
