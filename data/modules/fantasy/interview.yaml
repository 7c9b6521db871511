# Session Zero. Cues match by word stem, so one form of a word will do. endless_gm/schema/interview.py has the format.
interview:
  welcome: >-
    Come in, pull up a chair, mind the dice. I'm your game master, and I have seven quick questions before we
    begin, none of which has a wrong answer. Or say “skip”, and we'll start at once with a ready-made hero.
  questions:
    name: What is your hero called? And shall I say she, he or they?
    past: Who were you before all this? A soldier, a thief, a witch, somebody's cook? One line is plenty.
    strengths: What are you good at? Give me a couple of things, and don't be modest.
    flaw: Now the bad news. What is your worst flaw? I promise to use it against you.
    tie: You know somebody in Karsk Falls, the damp little town where we begin. Who is it, and what are they to you?
    tone: What sort of story are you in the mood for? Cosy, funny, eerie, all action, or a bit of everything?
    avoid: Last one. Is there anything you would rather I kept out of the story? You needn't say why, and “nothing” is fine.

  opening: >-
    You got supper and a bench by the fire at the inn, and you slept badly. Some time after midnight a bell
    began to toll under the waterfall, and the whole house lay awake pretending otherwise. It is the drowned
    miners, people say, three nights running. Perhaps it is. But your cup stood on the floor beside you, and
    you watched it, and each time it shivered just before the bell rang.

  backgrounds:
    wanderer:
      label: A wanderer
      cues: [wanderer, traveller, drifter, vagabond, nomad, vagrant, tramp, adventurer, explorer, rover, roam, stranger,
             outsider, exile, outcast, runaway, refugee, hobo, wayfarer, amnesia, on the road, nobody special, no home]
      reply: >-
        Good, I can use that. Whatever else it was, it ended in a long walk, and you have picked up a knife, a
        bow and a blanket along the way.
      role: wanderer
      like: wren
      skill: notice
      kit: [blanket, nuts]
      description: >-
        You have the look of someone who has come a long way and could tell it several ways. Your boots have
        been mended in three different towns.
      opening: >-
        You are {name}, and everything that you used to be is a good many miles behind you. You came to Karsk
        Falls because a note was left for you on the road, with no signature, saying that a parcel was waiting at the inn.
      aim:
        title: To Be Called For
        note: A note said that a parcel was waiting for you at the inn. Ask Hedda, the innkeeper, about the parcel.
        who: hedda
        topic: the parcel
        tags: [parcel, package, packet, my note]
        tell: >-
          So you're {name}. It's been behind the pickles since spring. Four silver in a sock, and a label that says
          “I was wrong about the goat.” No, I don't know either. It was on the top shelf until three nights
          ago, and I've found it on the floor every morning since. Ghosts, they tell me. I never knew a ghost walk a
          sock along a shelf an inch at a time. Go and stand by the falls, my duck, and tell me what your feet think.
        coins: 4

    soldier:
      label: A soldier or knight
      cues: [soldier, knight, warrior, mercenary, sellsword, guard, guardsman, bodyguard, paladin, squire, veteran,
             army, war, battle, regiment, legion, sergeant, captain, deserter, samurai, viking, swordsman, swordswoman,
             militia, watchman, crusader, duellist, infantry, cavalry, military, police]
      reply: >-
        Then you know how to stand in front of things. You still have the sword, the buckler and the jerkin,
        since nobody liked to ask for them back.
      role: soldier
      like: brida
      skill: athletics
      kit: [bandage, oatcake]
      description: Straight-backed and much repaired. You sit facing the door, and can sleep anywhere except in silence.
      opening: >-
        You are {name}, lately under arms, and still waking at five for no reason. You came to Karsk Falls with a
        chit for your last week's pay, which can be cashed at any gatehouse and has been refused at nine.
      aim:
        title: Back Pay
        note: Any gatehouse should cash your pay chit. Ask Sergeant Voss, at the town gatehouse, about your back pay.
        who: dara
        topic: your back pay
        tags: [chit, back pay, my pay, wages, pay]
        tell: >-
          Refused at nine gatehouses, and perfectly in order. Six silver. Sign there. You've stood a night
          watch, so tell me something. If you heard a noise start at the same hour every night, and stop
          for supper, and knock off at five, would you report a haunting? No. Nor would I. I have been
          told not to look at the falls. You, I notice, have been discharged.
        coins: 6

    hunter:
      label: A hunter
      cues: [hunter, hunt, huntress, huntsman, ranger, tracker, trapper, poacher, poach, archer, bowman, scout, woodsman,
             woodcutter, lumberjack, forester, woods, wilderness, gamekeeper, falconer, forager, marksman, deer, elf,
             raised by wolves, survivalist, outdoors]
      reply: >-
        Someone who can sit still and read mud. You get a bow, a knife and a snare, and we won't go into whose
        woods they were.
      role: hunter
      like: wren
      skill: stealth
      kit: [snare, nuts]
      description: Weathered, quiet and generally downwind. You look at the ground first and at people afterwards.
      opening: >-
        You are {name}, hunter, and for two months the game has been coming down off one hill as though
        it had been given notice. You walked up the valley against the traffic, to see why, and that brought you to Karsk Falls.
      aim:
        title: Against the Traffic
        note: The game is leaving the hill above town. Go to Millrace Bridge, where everything has to cross, and read the signs.
        at: bridge
        tell: >-
          Everything that leaves the hill has to cross here, and the mud at the end of the bridge has kept
          the register. Fox, stoat, a whole family of badgers, even a mole, on foot. All are heading away, and
          every one of them lives in a hole. The deer have not stirred. So it is nothing that prowls, and you
          have never known a badger mind a ghost. Something north of here is disturbing the ground from underneath.

    thief:
      label: A thief
      cues: [thief, thieves, rogue, burglar, pickpocket, pick pockets, cutpurse, steal, stole, rob, robber, bandit,
             outlaw, highwayman, criminal, crook, smuggler, assassin, spy, ninja, urchin, street kid, streets, gang,
             heist, prison, jail, convict, fugitive, scoundrel, hitman, cat burglar, burglary, safecracker, lockpick,
             pick locks, housebreaker, shoplifter, break into, broke into]
      reply: >-
        I'll just move my dice to this side of the table. You have a knife, a bow and a roll of lockpicks, all of
        which you found.
      role: thief
      like: wren
      skill: sleight
      kit: [lockpicks, spoon]
      description: Neat, pleasant and very hard to describe afterwards. You cannot enter a room without pricing it.
      opening: >-
        You are {name}, thief, and you left the last town by way of a laundry chute. You came to Karsk Falls
        because a former partner, who owed you a share, swore that it was left with the woman who keeps the market stall.
      aim:
        title: Your Share
        note: Your old partner left your share with Mirel, who keeps the stall in the Market Square. Ask her about your share.
        who: mirel
        topic: your share
        tags: [share, my cut, partner, loot]
        tell: >-
          Forty silver, he left! Less storage, handling, discretion and the hat he bought on your account,
          that's five. Don't look like that, it was a lovely hat. And here's one for nothing, as you're in the
          trade. This town's been too poor to rob for seven years, and lately I'm handed coin so new that it
          squeaks. Somebody here has a very good thing going. You might ask the carter where he got his boots.
        coins: 5

    wizard:
      label: A wizard or witch
      cues: [wizard, witch, mage, magic, magician, sorcerer, sorceress, sorcery, warlock, spell, spellcaster, enchanter,
             enchantress, conjurer, necromancer, druid, shaman, alchemist, illusionist, pyromancer, summoner, coven, hex,
             arcane, occult, seer, oracle, fortune teller, mystic, potion, wand, rune]
      reply: >-
        Splendid, and please not near the curtains. You have a rowan staff and three spells of fire and frost,
        which last as long as your breath does.
      role: spellcaster
      like: sorrel
      skill: focus
      kit: [tonic, tinderbox]
      description: Singed at the cuffs and a little far away in the eyes. Candles lean towards you, and milk keeps its distance.
      opening: >-
        You are {name}, worker of magic, and most of your eyebrows have grown back. You came to Karsk Falls
        on hearing that it was haunted, because you have read a great deal about ghosts and would like to meet one.
      aim:
        title: A Test for Ghosts
        note: Holy water shows where the dead are restless. Go to the Shrine of Saint Ansa and try the spring.
        at: shrine
        tell: >-
          You float a hair on the saint's basin and say the short word for the dead. Where there is one ghost
          within a mile, the hair points. Where there are eleven it ought to tie itself in a bow. It lies
          there like a hair. You try the long word, and all that you raise is a faint, contented feeling, as of
          men asleep after work. Whoever is ringing that bell under the falls, you would bet your staff that they have a pulse.

    healer:
      label: A priest or healer
      cues: [priest, priestess, healer, heal, cleric, monk, nun, friar, acolyte, novice, pilgrim, temple, church,
             monastery, abbey, convent, holy, faith, pray, preacher, prophet, doctor, nurse, medic, physician, surgeon,
             midwife, herbalist, apothecary, medicine, hermit, chaplain, vicar, first aid, patch people up, mend people,
             look after the sick]
      reply: >-
        Someone who runs towards the groaning, which will be a novelty here. You have a staff, some dressings
        and a little fire and frost, for cases that don't respond to kindness.
      role: healer
      like: sorrel
      skill: tend
      kit: [bandage, antidote]
      description: Tired, clean-handed and hard to shock. People begin telling you about their knees before you have sat down.
      opening: >-
        You are {name}, mender of bodies and, when there is time, of souls. You came to Karsk Falls because
        Brother Pell of the shrine wrote asking for a second opinion, and then wrote again to say that he hadn't.
      aim:
        title: A Second Opinion
        note: Brother Pell wrote to you for advice, and then took it back. Find him at the shrine and ask about his letter.
        who: pell
        topic: his letter
        tags: [letter, second opinion, wrote, advice]
        tell: >-
          Oh dear, you came. It was only a general question. If a patient slept a great deal, and the more one
          did for her the more she slept, and one was never left alone with her, would one, in general, be
          worried? You would. Yes. You've gone just the colour I was afraid of. Do take this for your journey.
          I might be braver when I know you better. She's up at the fortress, in general.
        coins: 3

    scholar:
      label: A scholar
      cues: [scholar, student, study, librarian, library, scribe, clerk, teacher, professor, tutor, academic, university,
             college, school, historian, archaeologist, researcher, scientist, philosopher, astronomer, mapmaker,
             cartographer, writer, author, book, sage, inventor, lawyer, detective, investigator, journalist, archivist,
             nerd]
      reply: >-
        A reader! You have a staff, and three spells of fire and frost that you got out of a footnote and
        were astonished to find worked.
      role: scholar
      like: sorrel
      skill: notice
      kit: [tonic, oatcake]
      description: Inky, stooped and interested. You have walked into a good many things while reading about them.
      opening: >-
        You are {name}, scholar, eleven chapters into a Complete Account of Noises. You came to Karsk Falls for
        chapter twelve, having heard that its smith knows more about bells than any book does.
      aim:
        title: Chapter Twelve
        note: Your Complete Account of Noises needs an expert. Ask Yeva Stroud, at the forge, about your chapter.
        who: yeva
        topic: your chapter
        tags: [chapter, my book, research, account of noises, complete account]
        tell: >-
          A book. About noises. Write this, then. Bell that's pulled goes ding-dong. Swings there, swings back.
          Bell that's knocked goes dong. Just the one, and sulky. Now think what you heard last night. No ding.
          Nobody's got hold of that rope, living or dead. Go to the falls and check. And it's Stroud with a U.
          Never been in a book.

    noble:
      label: A noble
      cues: [noble, nobleman, noblewoman, nobility, aristocrat, lord, lady, prince, princess, duke, duchess, baron,
             baroness, countess, earl, heir, heiress, royal, royalty, king, queen, throne, courtier, highborn, palace,
             manor, estate, disinherited, rich family, wealthy family, posh, diplomat, gentry]
      reply: >-
        I would stand, but I have the dice in my lap. What remains of the estate is a sword, a buckler, a jerkin
        and one spoon.
      role: noble
      like: brida
      skill: persuade
      kit: [spoon, honey_cake]
      description: Beautifully brought up and rather frayed. You still pause at doors, in case anybody is going to open them.
      opening: >-
        You are {name}, of a family that has had its own chair at coronations and has lately had to sell it. You came
        to Karsk Falls because the Castellan, your godmother, has missed your birthday for the first time in your life.
      aim:
        title: Paying a Call
        note: Your godmother the Castellan has stopped writing. Go up to the Fortress Yard and leave your card.
        at: fortress
        tell: >-
          You put your card through the slot in the keep door, with the corner turned down, as one does. It
          comes back almost at once, pinned to a slip which says that the Castellan is resting and thanks you
          for your enquiry. The slip is numbered 214. Your godmother once dictated a letter to you while having
          an arrow taken out, and she has never thanked anyone for an enquiry. Somebody in town must know what ails her.

    sailor:
      label: A sailor
      cues: [sailor, sail, pirate, buccaneer, corsair, seaman, seafarer, mariner, navy, ship, shipwreck, boat, barge, sea,
             ocean, deckhand, cabin boy, first mate, navigator, fisherman, fisher, fish, whaler, ferryman, docker, harbour,
             crew, castaway, island, sea captain, ship captain, pirate captain]
      reply: >-
        You are a long way from the sea, but I can promise you just as much water. You came ashore with a sword,
        a buckler and something smoked.
      role: sailor
      like: brida
      skill: acrobatics
      kit: [smoked_eel, fish]
      description: Salt-cured and tarry, with your feet well apart. You do not trust a floor that keeps still.
      opening: >-
        You are {name}, sailor, and you have followed this river inland until it stood on end. You came to Karsk
        Falls to return a whetstone, which a dying shipmate said that he had borrowed from one Benno.
      aim:
        title: The Borrowed Stone
        note: A shipmate asked you to take a whetstone back to Old Benno. Find him on the Eel Stairs and ask about the whetstone.
        who: benno
        topic: the whetstone
        tags: [whetstone, stone, shipmate, sharpening]
        tell: >-
          That's mine. Back by Friday, he said, and that's thirty-one years. Twice round the world, has it been?
          And he's worn it hollow. Well. I'll miss being cross with him. You know water, so look at that
          river. Grey as a pigeon, and it's been so nine weeks. Rain turns a river brown. It takes broken rock
          to turn it grey, and rock doesn't break itself. Comes from up by the falls.

    farmer:
      label: A farmer or herder
      cues: [farmer, farm, farmhand, farmboy, herder, herd, shepherd, shepherdess, goatherd, swineherd, drover, peasant,
             villager, plough, crops, harvest, fields, sheep, goat, cow, cattle, pig, chicken, turnip, milkmaid, dairy,
             stable, groom, gardener, beekeeper, orchard, rancher, cowboy, dog, animals, beastmaster, kennel]
      reply: >-
        Then you have already been up earlier and kicked harder than most heroes. You bring a spear and a dog
        called Biscuit, who is afraid of geese and of nothing else.
      role: farmer
      like: teasel
      skill: tend
      kit: [bread, apple]
      description: Wind-reddened and unhurried, with twine in every pocket. You shut gates behind you, even other people's.
      opening: >-
        You are {name}, off the land, and this is the furthest that you and the dog Biscuit have ever been from a
        turnip. You came to Karsk Falls because the mill had your grain at harvest and has not yet thought to pay for it.
      aim:
        title: Twelve Sacks of Wheat
        note: The mill still owes you for your wheat. Cross the bridge and ask Joren Orrel, the miller, about your wheat.
        who: joren
        topic: your wheat
        tags: [wheat, grain, my money, payment, owe]
        tell: >-
          Your wheat. Oh, I am sorry. Here, it's been in the jug all along, I've not been myself. Lovely wheat,
          it was. Best year I've seen, everyone's was, I had sacks up to the rafters. Only if anybody asks, it
          was a poor harvest. That's why the loaves are small. Don't count the sacks, there's a good soul. Counting's
          what started all this.
        coins: 6

    performer:
      label: A performer
      cues: [performer, bard, minstrel, singer, sing, musician, music, actor, actress, theatre, theater, stage, circus,
             juggler, jester, clown, acrobat, dancer, poet, storyteller, entertainer, busker, troubadour, lute, fiddle,
             fiddler, piper, puppeteer, comedian, artist, painter, carnival, troupe, travelling storyteller,
             tell stories, matchmaker, talker, could talk, can talk, gift of the gab, silver tongue, charmer,
             travelling bard, wandering bard, wandering minstrel]
      reply: >-
        At last, somebody else who does the voices. You have a spear from the props basket, and a dog called Biscuit,
        who gets the better notices.
      role: performer
      like: teasel
      skill: perform
      kit: [honey_cake, apple]
      description: >-
        Bright, patched and audible. You come into a room as if it had been waiting, and now and then it has.
      opening: >-
        You are {name}, performer, and you have been asked to leave some of the finest towns in the country. You came
        to Karsk Falls because the inn booked you for a week, and last night nobody so much as looked round.
      aim:
        title: The Worst House in Years
        note: The inn booked you for a week, and nobody listened. Ask Hedda, the innkeeper, about your booking.
        who: hedda
        topic: your booking
        tags: [booking, my fee, my act, audience, gig, performance]
        tell: >-
          It wasn't you, my duck. You were very good, the cat said so. They were all listening for midnight. Here's
          your first night's money, and I can't use the other six, not against that competition. Same time every
          night, never misses, and one short interval. Now, you're in the business. Did you ever know anyone keep
          hours like that who wasn't expecting to be paid? It plays at the falls, if you want to see the act.
        coins: 5

    merchant:
      label: A merchant
      cues: [merchant, trader, shopkeeper, shop, pedlar, peddler, salesman, saleswoman, sell, sold, vendor, dealer, market,
             caravan, business, businessman, banker, moneylender, accountant, tax collector, grocer, spice, tailor, weaver,
             cobbler, jeweller, tinker, hawker, courier, bankrupt]
      reply: >-
        Someone who reads the small print, good. Your remaining stock is a blanket and a tinderbox, and the knife
        and bow are for customers who want it free.
      role: merchant
      like: wren
      skill: persuade
      kit: [blanket, tinderbox]
      description: Brisk, well buttoned and quick at sums. You shake a hand as though guessing its weight.
      opening: >-
        You are {name}, merchant, at present between fortunes. You came to Karsk Falls because the one stall in
        this dying town has been ordering like a city, and you would like to know what its keeper knows.
      aim:
        title: Supply and Demand
        note: One small stall has been placing very large orders. Ask Mirel, in the Market Square, about her turnover.
        who: mirel
        topic: her turnover
        tags: [turnover, orders, ordering, takings, profits, business]
        tell: >-
          Oh, a colleague! Come round this side, where the prices are real. No, I can't tell you who. But you
          can do a sum. The whole town goes to bed at dusk to save candles, and I'm selling enough light for a
          palace, and have you seen one bright window? So where's it all shining? Here's three silver for not
          setting up next to me. Ask me about oil when we're better friends.
        coins: 3

    smith:
      label: A smith or miner
      cues: [smith, blacksmith, forge, anvil, armourer, weaponsmith, farrier, metalworker, ironworker, miner, the mines,
             mining town, quarry, dig, digger, tunnel, coal, ore, dwarf, mason, stonemason, carpenter, builder, labourer,
             laborer, engineer, mechanic, craftsman, artisan, hammer, prospector]
      reply: >-
        Iron and rock, and the forearms to show for it. You made the sword and buckler yourself, and you have
        brought the hammer in case they need correcting.
      role: ironworker
      like: brida
      skill: athletics
      kit: [hammer, horseshoe]
      description: Broad in the hand and speckled with old burns. You knock on things as you pass, to hear how they were made.
      opening: >-
        You are {name}, and you have worked iron at every stage from the hillside to the horse. You came to Karsk
        Falls on hearing that its forge has more work than one smith can manage, which is odd for a town with a shut mine.
      aim:
        title: A Place at the Anvil
        note: The forge is said to be busy. Ask Yeva Stroud, the smith, about the vacancy.
        who: yeva
        topic: the vacancy
        tags: [vacancy, hiring, apprentice, take me on]
        tell: >-
          Hands. Other side. You'd do. Can't take you on, though, it's not work I'm proud of. Hold this while I
          think. Pick head. Thirtieth this month. Comes in blunt, goes out sharp, comes back blunt. For
          gardening, I'm told. You've seen that wear before, and it wasn't from turnips. There's four silver for holding it. Gate
          above the falls is meant to be shut. I said nothing.
        coins: 4

    cook:
      label: A cook or servant
      cues: [cook, chef, baker, bake, bakery, kitchen, scullion, butcher, brewer, innkeeper, tavern, inn, barmaid,
             bartender, waiter, waitress, servant, maid, butler, footman, valet, housekeeper, nanny, cleaner, dishwasher,
             laundry, pie, pastry, soup, restaurant]
      reply: >-
        So you have worked with knives, fire and shouting, and adventure will be a rest. You have a spear that used
        to be a spit, and a dog called Biscuit, who has followed you ever since the sausages.
      role: cook
      like: teasel
      skill: tend
      kit: [eel_pie, spoon]
      description: Scalded, capable and never quite off duty. You sniff things before you believe them.
      opening: >-
        You are {name}, late of a great kitchen, which you left with the dog Biscuit after words about a sauce. You
        came to Karsk Falls to learn how its famous eels are smoked, from the one old man who does it properly.
      aim:
        title: The Secret of the Smoke
        note: Old Benno smokes the best eels on the river. Find him on the Eel Stairs and ask about his recipe.
        who: benno
        topic: his recipe
        tags: [recipe, smoking, smoke, cooking, method]
        tell: >-
          Forty years, and you're the first to ask. Oak, a wet sack, and forget about them. That's all. It's the
          forgetting that's hard. Now you tell me one, as you're a cook. I've opened six eels this week, from
          up by the falls, and every one was full of porridge. Burnt porridge. Who's up there making
          breakfast? I never heard that the dead were regular about it.

    brawler:
      label: A brawler
      cues: [brawler, fighter, pit fighter, cage fighter, prizefighter, street fighter, boxer, wrestler, bouncer,
             bruiser, thug, enforcer, hired muscle, strongman, martial artist, fists, fought, fight for money,
             gladiator, barbarian, berserker, arena, axe]
      reply: >-
        Then you have been hit by experts, and taken notes. You wear the sword and buckler for show. The axe in your
        pack is for when you mean it.
      role: brawler
      like: brida
      skill: fight
      kit: [axe, bandage]
      description: >-
        Large, scarred and surprisingly careful with cups. Your nose has been set by several schools of thought.
      opening: >-
        You are {name}, and you have been knocked down for money in eleven towns and got up in all of them. You came
        to Karsk Falls because the purse from your last bout was left with the sergeant, for safety.
      aim:
        title: The Purse
        note: Your winnings were left at the town gatehouse. Ask Sergeant Voss about your winnings.
        who: dara
        topic: your winnings
        tags: [winnings, prize, bout, prize money]
        tell: >-
          Five silver, and a tooth that I'm told is the other fellow's. Sign there. You know what it sounds like when
          something gets hit, so listen to that bell tonight. It slows down towards morning. I never heard of a ghost
          whose arms got tired. I have been told not to look at the falls. Nobody has told you.
        coins: 5

    swindler:
      label: A con artist
      cues: [con artist, con man, con woman, conman, swindler, grifter, hustler, scammer, scam, fraud, charlatan,
             trickster, impostor, forger, gambler, card sharp, liar, fast talker, smooth talker]
      reply: >-
        Delighted, and I'll have that hand back when you've finished with it. You have a spear and a dog called
        Biscuit, whom you have sold eleven times. He is always home by supper.
      role: con artist
      like: teasel
      skill: deceive
      kit: [spoon, honey_cake]
      description: An open, honest face, which took years. People lend you things without quite knowing why.
      opening: >-
        You are {name}, this week. You came to Karsk Falls with the dog Biscuit because a haunted town will buy
        anything, and you had sent a crate of ghost repellent on ahead.
      aim:
        title: Sale or Return
        note: Mirel, in the Market Square, has been selling your ghost repellent. Ask her about the repellent.
        who: mirel
        topic: the repellent
        tags: [repellent, crate, commission]
        tell: >-
          Sold out! Lovely stuff, I could hardly taste the pond. Five silver, after my trouble. Now, as one artist to
          another. A whole town scared to go near the falls after dark, and nobody passing a hat round? Somebody's
          working a bigger game than yours, and I'd love to know where the money comes out.
        coins: 5

  strengths:
    notice:
      label: Sharp eyes
      cues: [notice, observant, perceptive, sharp eyes, eyesight, keen, spot, watchful, alert, listen, hearing, track,
             search, find, clue, detail, investigate, detective, curious, intuition, instinct, insight, reading people,
             scout, read faces, read a room, read the room, reading what, body language, judge of character, spot lies,
             spot a lie, spot a liar, see through people, sizing people up]
      reply: Not much gets past you. I shall have to hide things properly.
      stat: wits
      skill: notice
      perk: keen_eye
    persuade:
      label: A way with people
      cues: [persuade, persuasion, charm, charisma, charismatic, talk, talker, convince, negotiate, diplomacy,
             diplomatic, friendly, kind, likeable, leader, lead, haggle, bargain, silver tongue, speech, empathy,
             social, flirt, handsome, beautiful, polite, argue, persuade people, convince people, talk my way,
             talk to people, flatter, flattery, with people, people person, people skills, making friends,
             win people over]
      reply: People find themselves agreeing with you. I nearly did just then.
      stat: charm
      skill: persuade
    fight:
      label: Fighting
      cues: [fight, fighter, combat, brawl, brawler, punch, kick, fists, boxing, wrestle, hit, smash, battle, melee,
             spear, axe, hammer, club, mace, weapon, martial arts, warrior, violence, kill, attack, unarmed, hit hard,
             hit things, hit people, beat people up, knock people out, heavy hitter, brute force]
      reply: When you hit a thing, it stays hit. There will be opportunities.
      stat: might
      skill: fight
      perk: heavy_hand
    finesse:
      label: Blade and bow
      cues: [finesse, sword, swordplay, swordsman, swordsmanship, swordfighting, sword fighting, blade, knife, knives,
             dagger, rapier, fencing, duel, bow, archery, archer, arrow, shoot, shot, aim, accurate, accuracy, marksman,
             crossbow, sling, throw, precise, stab]
      reply: You put the sharp end exactly where you meant to. Most people only get it in the right parish.
      stat: agility
      skill: finesse
      perk: keen_eye
    focus:
      label: A clever head
      cues: [focus, clever, smart, intelligent, brains, brainy, wits, wise, wisdom, think, logic, puzzle, riddle,
             memory, knowledge, lore, study, books, maths, plan, strategy, concentrate, willpower, patient, calm, magic,
             spell, sorcery, fireball, science, research, analysis]
      reply: A mind that stays where you put it. That is good for magic, and rare at this table.
      stat: wits
      skill: focus
      perk: deep_breath
    tend:
      label: Healing and fieldcraft
      cues: [heal, healer, fieldcraft, medicine, first aid, bandage, nurse, doctor, herbs, plants, potion, tend, caring,
             survival, forage, nature, outdoors, camping, animals, cook, bake, farm, garden, fish, hunt, mend, fix,
             craft, practical, surgery, stitch, wounds, patch people up, fix people]
      reply: You can patch a friend, skin a supper and tell which mushroom was the mistake. Everyone will want to stand near you.
      stat: wits
      skill: tend
      perk: die_hard
    athletics:
      label: Strong as an ox
      cues: [strong, strength, might, muscle, muscular, athletic, lift, carry, climb, swim, run, stamina, endurance, tough,
             hardy, sturdy, burly, big, brawn, fit, sport, powerful, hard work, breaking things, ox]
      reply: Doors, cliffs and rivers are all much the same to you. Please go gently with the chair.
      stat: might
      skill: athletics
      perk: tough
    acrobatics:
      label: Quick on my feet
      cues: [acrobatics, agile, nimble, quick, fast, speed, swift, dodge, jump, leap, balance, tumble, flip, gymnastics,
             parkour, flexible, reflexes, graceful, on my feet, footwork, escape, running away, dexterity]
      reply: You are generally somewhere else by the time it lands. That has saved more heroes than armour has.
      stat: agility
      skill: acrobatics
      perk: light_feet
    stealth:
      label: Sneaking about
      cues: [stealth, stealthy, sneak, sneaky, hide, hidden, quiet, silent, shadows, creep, unseen, unnoticed,
             invisible, lurk, ambush, spy, blend in, tiptoe, camouflage, eavesdrop, infiltrate, not being seen, ninja,
             move quietly]
      reply: Sorry, I didn't see you come in. That will do very well.
      stat: agility
      skill: stealth
      perk: light_feet
    sleight:
      label: Light fingers
      cues: [sleight, light fingers, fingers, hands, steal, theft, thief, thieving, pickpocket, pockets, lockpick,
             locks, picking locks, burglary, traps, disarm, cards, dice, cheat, gamble, luck, lucky, tinker, gadgets,
             deft, pilfer, pick pockets, open locks, safecracking, crack safes, break in, break into, sleight of hand,
             shoplifting]
      reply: Locks, pockets and other things that are only shut for now. May I have my pencil back?
      stat: agility
      skill: sleight
      perk: lucky
    deceive:
      label: Telling lies
      cues: [deceive, deception, lie, liar, bluff, fib, trick, trickery, trickster, con, swindle, scam, disguise,
             pretend, fake, forgery, manipulate, cunning, sly, devious, scheme, excuses, poker face, straight face,
             impersonate, making things up, tell lies, trick people, fool people]
      reply: You say that you are a good liar, and I find that I believe you completely.
      stat: charm
      skill: deceive
      perk: lucky
    intimidate:
      label: Being frightening
      cues: [intimidate, frighten, scary, scare, threaten, threat, menace, terrify, fearsome, glare, stare, scowl,
             shout, loud, bully, imposing, fierce, command, stern, brave, bravery, courage, fearless, determined,
             interrogate, growl, scare people, frighten people, look mean, look tough]
      reply: You have a look that makes people remember appointments elsewhere. There is no need to show me.
      stat: might
      skill: intimidate
      perk: stubborn
    perform:
      label: Songs and stories
      cues: [perform, sing, singer, song, music, musician, dance, dancer, acting, actor, stories, storytelling, joke,
             funny, comedy, humour, juggle, poetry, poem, rhyme, lute, fiddle, flute, drum, guitar, entertain, art,
             paint, draw, make people laugh]
      reply: You can hold a room, and sometimes get it to pay. This town could do with cheering up.
      stat: charm
      skill: perform

  flaws:
    own:
      label: Only human
      cues: [only human, bad habit, quirk, odd, weird, strange, eccentric, peculiar, fussy, picky, perfectionist, messy,
             untidy, snore, bite my nails, allergic, jealous, envious, gloomy, moody, sentimental, homesick, pessimist,
             smelly]
      reply: I have written that down in your own words, and underlined it. It will come up.
      skill: focus
      moments:
        square: >-
          You once summed yourself up as “{flaw}”, and you had hoped to leave that behind in the last town. It
          has got here first. You are barely across the square before it shows, and a shutter closes thoughtfully.
        bridge: >-
          Halfway over, you catch yourself at it again. “{flaw}”, you tell the river, by way of explanation.
          The bridge has an excellent echo, and passes this on to both banks.
        shrine: >-
          It is the sort of quiet in which people own up to things. “{flaw}”, you murmur to the saint, and
          a drip from the roof goes down your neck with what feels like an opinion.
    temper:
      label: A hot temper
      cues: [temper, angry, anger, rage, furious, fury, hothead, hot headed, short fuse, irritable, grumpy, cranky,
             snap, violent, aggressive, wrath, grudge, vengeful, revenge, pick fights, shout, easily annoyed,
             bad tempered, start fights, see red, lose my cool, back down from a fight, walk away from a fight,
             easily provoked]
      reply: I see. No, no, I wasn't arguing.
      skill: persuade
      moments:
        square: >-
          A passing carter mutters something about strangers. You have offered to fight him, his brother and the horse
          before it turns out that he was asking the time.
        bridge: >-
          Somebody jostles you in passing, and your fists are up before you have looked round. It is a very old woman
          with a basket. She says that she is free on Thursday.
        mill: >-
          The mill knocks, and knocks, and knocks, until you roar at it to be quiet. It takes you a few breaths to get
          your hands undone.
    coward:
      label: Easily frightened
      cues: [coward, cowardice, frightened, afraid, scared, fear, terrified, timid, nervous, anxious, anxiety, panic,
             jumpy, worry, phobia, wimp, chicken, run away, faint, squeamish, heights, the dark, freeze up,
             lose my nerve, run from a fight]
      reply: Very sensible. The graveyards are full of people who didn't have that flaw.
      skill: intimidate
      moments:
        square: >-
          Something flaps, just behind your ear, and you get out the first half of a scream. It is an awning. You
          offer the second half as a cough.
        forge: A coal cracks in the furnace, and you surrender. You turn it into a stretch, but it is a very long one.
        stairs: >-
          A cold, wet hand takes you by the neck, and you tell it where your money is. It is a net. You both agree to
          say no more about it.
    greed:
      label: Greedy
      cues: [greed, greedy, money, gold, coin, treasure, shiny, miser, stingy, cheap, selfish, avarice, covet, hoard,
             loot, steal, kleptomaniac, kleptomania, sticky fingers, gamble, gambler, bet, debt, materialistic, cash,
             anything shiny, valuables, never enough]
      reply: Noted. I shall leave something shiny lying about, and we'll both see what happens.
      skill: persuade
      moments:
        square: >-
          A coin rings on the cobbles, and your foot is on it before it has finished. It is a button. You keep your
          foot there anyway.
        shrine: >-
          You keep a reverent face, and behind it you have priced the candlesticks and guessed the offering box to the
          nearest penny.
        stairs: >-
          Something gleams under the bottom step, and for a moment you can attend to nothing else. It is a small fish.
          You had already spent it.
    pride:
      label: Proud and vain
      cues: [proud, pride, vain, vanity, arrogant, ego, egotistical, conceited, smug, cocky, overconfident, boast, brag,
             show off, snob, haughty, narcissist, hubris, full of myself, know it all, my looks, mirror, superior,
             competitive, admit i'm wrong, never apologise, ask for help]
      reply: And with so much to be proud of. I shall arrange some puddles.
      skill: notice
      moments:
        square: >-
          Somebody waves from an upper window, and you give the small, gracious bow that you keep for being
          recognised. They go on waving. They are cleaning it.
        forge: >-
          There is a polished helmet on the rack, and you find that you have turned a little, to give it your better
          side.
        stairs: >-
          Your heel skids on the wet stone. There is a wall to hold, but somebody might see you needing it, so you
          wobble at length and with dignity.
    reckless:
      label: Reckless
      cues: [reckless, impulsive, rash, hasty, impatient, careless, rush, daredevil, risk, thrill, danger, dare, headlong,
             wild, without thinking, before i think, act first, never think, don't think, no plan, foolhardy, too brave,
             charge in, bored]
      reply: Wonderful. People like you save me a great deal of planning.
      skill: stealth
      moments:
        square: >-
          You wonder what the stone behind the cartwheel is for, and by then you have moved it. You spend a lively
          moment being the stone, until you can hook it back with your foot.
        bridge: >-
          There is a perfectly good roadway, so you take the parapet. It is going beautifully until the moss. You
          land on the bridge side, by luck, and claim it as a dismount.
        forge: >-
          You wonder whether that horseshoe is still hot. There are several ways of finding out, and afterwards,
          with your hand in the trough, you think of the others.
    curious:
      label: Too curious
      cues: [curious, curiosity, nosy, nosey, snoop, pry, meddle, interfere, busybody, inquisitive, eavesdrop, spy,
             poke, touch things, touch everything, too many questions, need to know, have to know, own business,
             secrets, buttons, peek, press buttons]
      reply: That isn't a flaw, that's how I get you into cellars. But I'll take it.
      skill: stealth
      moments:
        square: >-
          Two people are whispering by the pump. It is no business of yours, and you lean so far towards it that one
          of them asks if you would like her to spell the names.
        mill: >-
          There is a cord within reach, labelled DO NOT. You feel that the sentence is unfinished. A small hatch opens
          overhead and finishes it with bran.
        stairs: >-
          You have put a hand into an eel trap, to see why the eels don't just come out again. It is really very
          ingenious. You keep it behind your back until it comes off.
    clumsy:
      label: Clumsy
      cues: [clumsy, klutz, butterfingers, trip, stumble, fall over, drop, break things, bump, knock things, accident,
             uncoordinated, two left feet, ungainly, unlucky, bad luck, jinx, cursed, spill, fumble, noisy, limp]
      reply: I'll move the lamp. There, now we can both relax.
      skill: acrobatics
      moments:
        square: >-
          You brush against one apple. The square slopes, and you watch it gather a broom, a bucket and a hen on
          its way to the bottom.
        forge: >-
          Your sleeve catches a fish hook on the rack. Everything else on the rack turns out to have been relying
          on it. You hang it all up again, in a new order.
        shrine: >-
          You step with great care round the first bucket, and so into the second. It comes with you for
          several paces, tolling.
    liar:
      label: A habit of lying
      cues: [liar, lie, fib, dishonest, deceitful, untrustworthy, exaggerate, tall tales, make things up, cheat, two faced,
             manipulative, pretend, bluff, fraud, fake, never tell the truth, can't tell the truth, break promises,
             unreliable, sly, embellish]
      reply: Thank you for being so honest about it. If you were.
      skill: persuade
      moments:
        square: >-
          A voice from a window asks if you are the new rat-catcher, and you hear yourself say no, the bishop.
          There was no need for it. You are obliged to bless a window box.
        gate: >-
          The gate book has a column for Business in Town. Your hand has put “buying giraffes” before you can
          stop it, and, under Number, “six”.
        shrine: >-
          You tell the saint that you have been meaning to come for ages. She is made of oak, and even so you
          cannot meet her eye.
    blunt:
      label: Too blunt
      cues: [blunt, rude, tactless, honest, sarcastic, sarcasm, loudmouth, blurt, no filter, speak my mind, insult,
             bad liar, can't lie, cannot lie, interrupt, swear, cheeky, jokes]
      reply: So whatever you think comes straight out. Don't tell me what you make of the questions.
      skill: deceive
      moments:
        square: >-
          “What a dump,” you think, and can tell from the way the shutters close that you have thought it at
          the top of your voice.
        shrine: >-
          You remark that the saint has a face like a boot. The room was built to carry a whisper to the back,
          and it carries this one there and returns with it twice.
        fortress: >-
          You observe that you have seen better-kept ruins. The yard was designed so that three hundred soldiers could hear one
          sergeant, and is still in perfect working order.
    trusting:
      label: Too trusting
      cues: [too trusting, trust everyone, trust anyone, trust people, gullible, naive, innocent, believe anything,
             believe everything, easily fooled, soft hearted, too soft, too kind, too nice, pushover, can't say no,
             generous, people pleaser, sucker, help everyone, strays, loyal, foolish, stupid, dim]
      reply: That's a lovely flaw. Would you like to buy a bridge? There's one coming up.
      skill: notice
      moments:
        square: >-
          Chalked on the pump are the words VISITORS MUST BOW. You have done it twice, to be safe, before you
          hear the giggling from behind the cart.
        bridge: >-
          The toll post asks for a penny, in letters fifty years old. You stand holding one out for some time,
          and then put it away and apologise.
        stairs: >-
          Somebody has scratched THIS ONE IS NOT SLIPPERY on the ninth step. How thoughtful, you think, on your way
          past the tenth, eleventh and twelfth.
    stubborn:
      label: Stubborn
      cues: [stubborn, obstinate, headstrong, pigheaded, pig headed, mule, wilful, inflexible, contrary, defiant,
             rebellious, authority, never back down, never give up, never admit, won't listen, never listen,
             always right, bossy, argue, suspicious, paranoid, distrust, trust nobody, trust no one, don't trust,
             trust issues]
      reply: I could try to talk you out of it, but I think we both know.
      skill: persuade
      moments:
        square: >-
          A passer-by mentions that you are standing under a gutter. You had been about to move. Now, of course, you
          can't.
        forge: >-
          You have picked a spot much too near the furnace. One step would mend it, but that would be admitting
          something, so you stay and cook.
        bridge: >-
          A goose wants the piece of bridge that you are standing on. There is plenty more, and neither of you sees
          why that should come into it. In the end the goose has an appointment.
    glutton:
      label: Ruled by my stomach
      cues: [stomach, glutton, gluttony, hungry, food, eat, snack, cake, pie, sweets, sweet tooth, cheese, appetite,
             overeat, drink, drunk, ale, wine, lazy, sloth, idle, sleep, nap, oversleep, procrastinate, comfort]
      reply: A hero who knows what matters, which is lunch and a sit down. I'll see that both are put in your way.
      skill: athletics
      moments:
        square: >-
          Somewhere, somebody is frying onions. When you next take an interest in events you are standing at
          a stranger's window with your chin on the sill.
        shrine: >-
          In the holy hush, your stomach speaks. It goes on for some time, with a question at the end, and you
          feel that you ought to say amen.
        stairs: >-
          You sit down by the smoking shed, purely to breathe in. You wake a moment later with your cheek against the
          planks and the grain printed on it.
    forgetful:
      label: Forgetful
      cues: [forgetful, memory, absent minded, absentminded, scatterbrained, distracted, daydream, dreamy, attention, lost,
             direction, lose things, late, disorganised, disorganized, oblivious, airhead, vague, confused, names,
             indecisive, shy, awkward]
      reply: Head in the clouds, and never quite sure what to say when it comes down. I'll remember it for both of us.
      skill: notice
      moments:
        square: >-
          You arrive in the square with great purpose, and it goes clean out of your head. You read the notice
          board for a while, in case it was that. You say “sorry” to the pump.
        bridge: >-
          You stop in the middle to look at the water, and afterwards cannot think which end you came from. You
          try one, recognise it, and come back.
        mill: >-
          You have a good opening remark ready, and have been practising it all the way here. What comes out, as
          you step through the door, is “Goodbye.”
    gossip:
      label: A terrible gossip
      cues: [gossip, rumour, rumor, blab, blabbermouth, big mouth, loose lips, indiscreet, keep a secret, keep secrets,
             can't keep a secret, spill secrets, tell secrets, tell everyone, telltale, overshare, talk too much,
             talkative, chatterbox, never shut up, can't shut up, keep my mouth shut]
      reply: Your secret is safe with me, which I gather makes one of us.
      skill: deceive
      moments:
        square: >-
          A woman with a basket slows down as she passes, and you have told her who was crying at the inn last night
          before she has had to ask. You watch it go round the square, shutter by shutter.
        shrine: >-
          It is a place for keeping confidences, which reminds you of a very good one. You swore never to repeat it,
          so you leave out the surname.
        stairs: >-
          “I shouldn't really say,” you hear yourself begin, and out comes what you overheard at breakfast. Sound
          carries over water. Somebody on the far bank says, “She never!”

  # No bare "god" or "dragon": an honest priest serves the one, and an honest orphan lost a village to the other.
  delusion:
    label: Delusions of grandeur
    cues: [am a god, i'm a god, im a god, am god, i'm god, im god, was a god, am the god, i'm the god, am a goddess,
           i'm a goddess, am the goddess, i'm the goddess, living god, literally god, literally a god, actual god,
           god of everything, god king, god emperor, god mode, demigod, godlike, am a dragon, i'm a dragon, im a dragon,
           am the dragon, am an ancient dragon, year old dragon, dragon god, turn into a dragon, invincible, invulnerable,
           immortal, unkillable, indestructible, all powerful, all knowing, omnipotent, omniscient, am almighty, cannot die,
           can't die, cannot be killed, can't be killed, cannot be hurt, immune to everything, level 99, level 100,
           level 999, level 1000, level 9000, max level, max stats, chosen one, infinite, unlimited, am the richest,
           i'm the richest, richest person, richest in the world, billionaire, trillionaire, million gold, million coins,
           am the strongest, i'm the strongest, strongest in the world, am the most powerful, i'm the most powerful,
           most powerful being, best at everything, good at everything, can do anything, kill anything, in one hit,
           king of the world, queen of the world, rule the world, ruler of the universe, master of the universe,
           created the universe, destroyer of worlds, superman, superhero, superpowers, laser eyes, no flaws, no weaknesses,
           am flawless, i'm flawless, am perfect, i'm perfect]
    reply: >-
      I am happy to grant that your hero sincerely believes it. The dice have not been told, so I'll put it
      down under flaws and we shall see who comes round first.
    skill: notice
    moments:
      square: >-
        “{flaw}”, you announce to the square, since it is only fair that they should know. A shutter opens.
        A voice says that its uncle was the same, and that a hat helped.
      bridge: >-
        You command the river to stop. It is evidently thinking it over, and you graciously allow it to carry on
        in the meantime.
      forge: >-
        Mere fire can do nothing to such as you, and you lean on the furnace to show it. You then choose, of your own
        free will, to keep your elbow in the trough for a bit.
      shrine: >-
        You nod to the saint, as one does to a junior colleague. “{flaw}”, you remind her. The roof, which has
        fourteen holes to choose from, drips on you through the smallest.
      gate: >-
        Under Occupation in the gate book you write “{flaw}”. Further up the page, in different ink, are two
        emperors and the Moon.

  bonds:
    acquaintance:
      label: An old acquaintance
      cues: [acquaintance, met once, met before, we met, know by sight, know of, heard of, neighbour, neighbor, customer,
             regular, familiar, ran into, bumped into, crossed paths, pen pal, letters, barely know, nodding terms,
             know a bit, same village]
      reply: Good, a face that you know. I'll see that they remember it too, more or less.
      regard: 8
      meeting: >-
        You know that face. “{tie}” is how you have always put it, and from the slow way that {who} looks
        up, you are remembered too.
      say: >-
        Of course I remember, {name}. I dare say I'd tell it a bit differently, but then I come out of it
        better my way. You've picked a strange week to turn up.
    kin:
      label: Family
      cues: [family, kin, relative, cousin, aunt, auntie, uncle, niece, nephew, sister, my brother, her brother,
             his brother, big brother, little brother, older brother, younger brother, sibling, twin, mother, mum, mom,
             father, dad, parent, grandmother, grandma, granny, grandfather, grandpa, godmother, godfather, in law,
             raised me, adopted]
      reply: Family, then. They'll be glad to see you, and will show it by mentioning your hair.
      regard: 22
      meeting: >-
        {who} looks you up and down as only family can, checking for damage and finding thinness. It is a
        branch of the tree that doesn't get talked about here, but you have the same way of standing.
      say: >-
        You're family, {name}, whatever I may have told people about not having much. You might have written.
        Now keep your feet dry, and if you must go poking about, don't do it on an empty stomach.
    friend:
      label: An old friend
      cues: [friend, friendship, best friend, old friend, pal, buddy, mate, chum, bestie, companion, confidant, childhood,
             grew up, go way back, played together, school, drinking, close, get on well, like each other, inseparable,
             ally]
      reply: A friend is the best piece of equipment there is, and weighs nothing. They'll be pleased to see you.
      regard: 25
      meeting: >-
        {who} sees you, looks away, and looks back so fast that it must hurt. It has been years. It takes about
        a breath and a half for it not to have been.
      say: >-
        I still can't look at a wheelbarrow without thinking of you, {name}, and I've never told a soul why. I'm
        glad you're here. Everybody in this town has stopped saying things, and you never could.
    flame:
      label: An old flame
      cues: [flame, old flame, ex, lover, love, sweetheart, girlfriend, boyfriend, crush, romance, romantic, courted, dated,
             engaged, fiance, fiancee, betrothed, married, wife, husband, kissed, jilted, broke my heart, broke up, fling,
             fancy, divorced]
      reply: Oh dear. Well, it's a small town, and I shall make sure that there is nothing to hide behind.
      regard: 12
      meeting: >-
        {who} sees you, and for a moment forgets what hands are for. You had something ready to say, and have
        had it for years. You both mention the rain.
      say: >-
        That was another time, {name}, and I hardly think of it. It was a Tuesday, and you had a leaf in your
        hair. I don't know that I'd have it back, but I'd not have missed it.
    debtor:
      label: I owe them
      cues: [i owe, i still owe, owe her, owe him, owe them, debt, indebted, in debt, i borrowed, lent me, loaned me, loan,
             creditor, my tab, unpaid, never paid, pay back, saved my life, saved me, rescued me, helped me, bailed me,
             took me in, i stole, i cheated, i broke]
      reply: Nothing keeps a memory green like a debt. They will know you at once.
      regard: -6
      meeting: >-
        {who} knows you at once, and gives you the long, calm look of someone turning to the right page. You had
        hoped that it might have slipped both your minds.
      say: >-
        You know what you owe me, {name}, and I'll not spoil it by naming a figure. I've grown quite fond of
        having it to think about. Do this town a good turn, and we'll see how the account looks then.
    creditor:
      label: They owe me
      cues: [owes me, owes us, they owe, she owes, he owes, i lent, i loaned, borrowed my, borrowed from me, in my debt,
             favour, favor, i saved, i rescued, i helped, i once saved, saved her, saved him, saved their, saved his,
             i covered, took the blame, never paid me, pay me, grateful]
      reply: Always pleasant, to be owed. Expect a warm welcome and no actual money.
      regard: 18
      meeting: >-
        {who} sees you, and goes through gratitude, guilt and a quick look at the nearest way out. Gratitude wins,
        by a nose.
      say: >-
        I haven't forgotten, {name}. I think of it most nights, just as I'm dropping off. I can't make it square
        this week, with things as they are, but you'll always get a hearing from me.
    rival:
      label: A rival
      cues: [rival, rivalry, enemy, nemesis, foe, hate, dislike, can't stand, despise, feud, grudge, quarrel, fell out,
             argue, compete, competitor, competition, contest, beat me, betrayed, cheated me, bullied, jealous, revenge,
             don't get on, annoying]
      reply: Excellent. Anyone can have a friend, but a rival really pays attention.
      regard: -10
      meeting: >-
        You and {who} see each other at the same moment, and each of you will later claim to have been first.
        You exchange nods, of exactly the same depth.
      say: >-
        I never give it a thought, {name}. I won, and anybody who was standing where I was could see it. I suppose
        you've come to sort out our troubles for us. Go on, then. I should love to watch.
    teacher:
      label: My old teacher
      cues: [teacher, teach, taught, mentor, tutor, master, trained, trainer, instructor, coach, apprentice, pupil, student,
             lessons, learnt, learned, studied, showed me, guide, protege, sensei, looked up to]
      reply: Then there is one person in town who knows just how bad you were at first. Stand up straight.
      regard: 18
      meeting: >-
        {who} glances at you, and you find that you have taken your hands out of your pockets. Some lessons go in
        deeper than others.
      say: >-
        You were the worst I ever taught, {name}, for about a month, and then you were the best, and I took care
        not to mention it. What did I always tell you? Never mind what they say it is. Go and look.
    workmate:
      label: We worked together
      cues: [worked, work together, workmate, colleague, coworker, co worker, partner, business, job, boss, employer,
             employee, hired, served together, served with, comrade, crew, shipmate, same shift, traded, supplier,
             accomplice]
      reply: There's no bond like having hated the same job. They'll remember who did the lifting.
      regard: 15
      meeting: >-
        {who} catches your eye and makes a small face, the one that used to mean that somebody in charge was
        coming. Your back aches in fond remembrance.
      say: >-
        We earned our money, didn't we, {name}? I wonder if we'll ever get it. You were always the one who asked
        what the noise was, when the rest of us had agreed not to hear it. You'll find plenty to do here.
  known: [hedda, yeva, pell, benno]

  tones:
    balanced:
      label: A bit of everything
      cues: [everything, balanced, mix, mixture, variety, classic, normal, standard, default, usual, traditional, anything,
             whatever, surprise me, you choose, you decide, up to you, don't mind, all of it, all of them, medium]
      reply: The house blend, then. Some talk, some trouble, and a joke when you least need one.
      pace: steady
      style: Dry, warm and concrete, with humour and danger in equal parts.
    cosy:
      label: Cosy and gentle
      cues: [cosy, cozy, gentle, calm, relaxed, chill, slow, peaceful, quiet, wholesome, warm, kind, soft, easy, comfy,
             friendly, heartwarming, happy, slice of life, low stakes, explore, not too, not scary, not too scary,
             not too dark, nothing too, nothing scary, no rush]
      reply: I'll put the kettle on. There is still trouble out there, but it will mostly wait until you go and call on it.
      pace: calm
      style: Gentle and unhurried. Dwell on small comforts and kindnesses, and pass lightly over harm.
    comic:
      label: Funny
      cues: [funny, fun, comedy, comic, humour, humor, joke, silly, laugh, absurd, ridiculous, goofy, daft, witty,
             whimsical, light, lighthearted, playful, chaos, chaotic, banter, farce, wacky, hilarious, puns,
             light hearted]
      reply: Good. I shall keep a perfectly straight face, and you may do as you like with yours.
      pace: steady
      style: Deadpan comedy. Find the absurd detail, and report it with a straight face.
    eerie:
      label: Dark and eerie
      cues: [dark, eerie, spooky, creepy, scary, horror, haunting, ghost, gothic, grim, gritty, bleak, sinister, tense,
             suspense, dread, mystery, atmospheric, moody, serious, sombre, noir, tragic, unsettling, detective,
             realistic]
      reply: Then I'll turn the lamp down a little. Take no notice of the dripping, it's almost certainly water.
      pace: calm
      style: Quiet and uneasy. Favour sounds, shadows and things left unsaid, with few jokes and no gore.
    action:
      label: All action
      cues: [action, adventure, exciting, fast, fast paced, quick, fight, combat, battle, epic, heroic, thrilling,
             danger, intense, swashbuckling, daring, chase, monsters, explosions, busy, non stop, high stakes, dramatic,
             lively, action packed, lots of fighting, plenty of fighting, little talking, less talking,
             not much talking, no talking, less talk more action]
      reply: Right, boots on. If you stand still for long, I shall send something to find you.
      pace: busy
      style: Brisk and bold. Short sentences, strong verbs, and always something about to happen.
    talk:
      label: Talk and wit
      cues: [talk, talky, lots of talking, mostly talking, more talking, conversation, dialogue, social, intrigue,
             politics, diplomacy, roleplay, characters, little fighting, less fighting, not much fighting, no fighting,
             without fighting, few fights, fewer fights, not many fights, too much fighting, too many fights,
             avoid fights, little combat, less combat, no combat, low combat, not much combat, light on combat,
             less action, not much action, than fighting]
      reply: Then tongues shall do most of the fencing. I'll keep the jokes dry and the trouble at a distance.
      pace: calm
      style: Witty and unhurried. Favour conversation, motives and small social comedy over violence.

  # Nothing here swaps the rat or the wolf, which written quests name.
  veils:
    spiders:
      label: Spiders
      cues: [spider, spiderling, arachnid, arachnophobia, arachnophobic, tarantula, web, cobweb, spiderweb, eight legs,
             daddy longlegs, too many legs, creepy crawlies, crawly, bug, insect, scorpion, centipede, beetle, maggot]
      reply: >-
        You will meet no spiders, as other creatures will take their shifts. A room or two may still mention
        webs, or who spun them.
      words: [spider, spiderling, web, cobweb, brood, egg sac, maggot, centipede, beetle, earwig]
      swaps: {spider: knocker, spiderling: rat, brood_mother: bear}
    snakes:
      label: Snakes
      cues: [snake, serpent, adder, viper, cobra, python, rattlesnake, boa, anaconda, asp, reptile, lizard, ophidiophobia,
             slither, slithery, snakebite, hiss, scaly, forked tongue, constrictor]
      reply: >-
        You will meet no snakes, though a place may still mention one. I should warn you that the town lives on
        eels, and those I can't shift.
      words: [snake, serpent, adder, viper, slither]
      swaps: {adder: bat}
    gore:
      label: Gore
      cues: [gore, gory, blood, bloody, bleed, guts, entrails, gruesome, grisly, graphic, dismember, decapitation,
             mutilation, torture, injury, wounds, violence, violent, brutal, body horror, organs, squeamish, severed, gross]
      reply: >-
        I'll choose the cleaner wording wherever I have one. There will still be fights, and I shall have to
        say so plainly when somebody is wounded, bleeding or dead.
      words: [blood, bloody, bleed, gore, guts, entrails, gash, spurt, flesh, skull, sever, gristle, crunch]
    rats:
      label: Rats
      cues: [rat, ratty, mouse, mice, rodent, vermin, rat king, sewer rats, musophobia, pest, infestation, gnaw, squeak,
             scurry, vole, shrew, hamster, gerbil, bald tails, ratcatcher]
      reply: >-
        I'll call off the plagues of rats, and their king. Some remain in the inn cellar, the drains and the wilds, and the
        cellar is a job that you are free to turn down.
      words: [rat, mouse, mice, rodent, vermin]
      swaps: {rat_king: boar}
      troubles: [rats_in_store, bold_rats]
    animals:
      label: Harm to animals
      cues: [animal, animal cruelty, animal abuse, animal death, pet, dog, puppy, cat, kitten, horse, pony, deer, rabbit,
             bunny, bird, wildlife, hunting, snare, skinning, slaughter, butchering]
      reply: >-
        I'll leave out the snared deer, the ill-used dog and the town's hunts. Wild beasts may still attack, and
        two jobs, both of which you can refuse, are about rats and wolves.
      words: [whimper, yelp, whine, carcass, skinned, snare, slaughter, butcher]
      troubles: [snared_hind, mad_dog, boar, wolves, wolves_bold, prowler]
    children:
      label: Harm to children
      cues: [child, children, kid, baby, infant, toddler, minor, little ones, young people, youngster, boy, girl, orphan,
             teenager, child abuse, kidnap, abduction, missing person, lost child, pregnancy]
      reply: >-
        I'll send no lost children your way. The main story does turn on a missing girl of seventeen, who is
        shut in somewhere and is found unharmed, and an old tomb has a child's coffin in it.
      words: [orphan, cradle, baby, infant, kidnap]
      troubles: [lost]
    drink:
      label: Drink
      cues: [drink, drunk, drunken, drunkard, alcohol, booze, beer, ale, wine, brandy, liquor, whisky, rum, tipsy, hangover,
             intoxication, addiction, drugs, substance, sober]
      reply: >-
        I'll drop the tavern brawls and go easy on the rest, and you never have to touch a drop. We do begin at an inn, where one or
        two people drink more than is good for them, and a sleeping draught comes into the plot.
      words: [drunk, drunken, drunkard, tipsy, hangover, ale, beer, wine, brandy, cider]
      troubles: [brawl]
    sickness:
      label: Sickness
      cues: [sickness, illness, disease, plague, fever, pandemic, epidemic, infection, contagion, virus, cancer, vomit,
             puke, throwing up, emetophobia, cough, pox, germs, hospital, medical]
      reply: >-
        No fever will come to any town. One old woman in the main story is kept to her bed, and poison can
        still turn up in a fight.
      words: [sick, sickness, illness, disease, plague, fever, feverish, vomit, retch, cough, pox, fester]
      troubles: [fever]
    starvation:
      label: Starvation
      cues: [starvation, starve, famine, hunger, hungry, malnutrition, malnourished, emaciated, food shortage, no food,
             lack of food, going without, poverty, destitution, begging, eating disorder, anorexia, dieting, skipping meals,
             wasting away]
      reply: >-
        I'll tell no tales of famine or hungry households. It is still a poor town, whose stores can run low, and you will still want
        food in your pack on a long road.
      words: [starve, starvation, famine, famished, emaciated, gaunt]
      troubles: [starving, shortage, blight]
    undead:
      label: The undead
      cues: [undead, zombie, skeleton, ghost, ghoul, wight, wraith, spectre, specter, phantom, spirit, vampire, mummy, lich,
             necromancy, necromancer, haunting, walking dead, living dead, corpse, supernatural, paranormal]
      reply: >-
        The dead will stay lying down, and living things will guard their tombs. The town does talk of
        ghosts a good deal, because eleven miners drowned here years ago, but I wouldn't believe all you hear.
      words: [undead, skeleton, ghoul, wight, wraith, corpse, ghost, ghostly, haunt]
      swaps: {skeleton: pikeman, grave_hound: wolf, wight: bear, wisp: bat}
    drowning:
      label: Drowning
      cues: [drown, flood, tsunami, deep water, underwater, under water, water, suffocate, choking, can't breathe, thalassophobia,
             aquaphobia, sinking, swept away, claustrophobia, claustrophobic, cave in, buried alive, tight spaces,
             being trapped]
      reply: >-
        That one I can only soften, by sparing the towns their floods. Eleven miners drowned here seven years ago,
        it is often spoken of, and the main story goes underground and near rising water.
      words: [drown, suffocate, choke]
      troubles: [flood]
    romance:
      label: Romance
      cues: [romance, romantic, love, love story, love interest, kiss, flirt, dating, courtship, crush, relationship,
             marriage, wedding, sex, sexual, nudity, seduction, intimacy, lewd, nsfw, mushy, soppy]
      reply: >-
        Nobody will come courting you. A few of the townsfolk have a marriage or a hopeless fondness of their
        own, and may mention it.
      words: [kiss, flirt, sweetheart, lover, courting, romance, wedding]

  # Longest first, since a later phrase may be part of an earlier one.
  addresses:
    "Your sister left things unfinished here": "A friend left things unfinished here"
    "You always told your sister": "You always told your friend"
    "You walk like someone who doesn't want the ground to know. Poacher. I'm Benno. I'm the same, only wetter.":
      "You walk like someone who's left a place behind. I'm Benno. I'm the same, only I never went."
    "Here she comes, with purpose in her tread, and something, something, something on her head.":
      "Here comes our friend, with purpose in their tread, and something, something, something on their head."
    "Your mother's, and sharpened so often that it is half the width she knew.":
      "Second-hand, and sharpened so often that it is half the width it was."
    "Is it true you can track a hare over a rock? I told everyone you can.":
      "Is it true you're a real {role} and not scared of anything? I told everyone you are."
    "And off she went, and shut the gate, and tum-ti-tum to meet her fate.":
      "And off they went, and shut the gate, and tum-ti-tum to meet their fate."
    "Halloway! Oh, that's lovely, it goes with far away and gallows day.":
      "{name}! Oh, that's lovely, I shall be up all night finding what it goes with."
    "Two wolves, lawfully killed. That must have been a novelty.": "Two wolves, lawfully killed. I'll need that in writing."
    "If I had six of you I'd have no rabbits and no crime.": "If I had six of you I'd have no peace and no crime."
    "You're one of them Halloways, you can track things.": "You're that {role}, you're not from here, you'll do something."
    "You have been in worse, and paid for some of them.": "People have paid for worse."
    "A private person may walk wherever she likes.": "Private persons may walk wherever they like."
    "And she said thank you, without being asked!": "And {name} said thank you, without being asked!"
    "an inside pocket exactly as long as a hare": "an inside pocket that the rain has not found yet"
    "should your family happen to know a rabbit": "should you happen to know a rabbit"
    "I never asked where those hares came from": "I never asked what you'd done to those boots"
    "because you were taught to make it quick": "which is something"
    "you need never sleep under a hedge again": "you need never sleep on a bench again"
    "You go through it as you would a hedge,": "You go through it as a fox would a hedge,"
    "You believe you and the hare have met.": "The hare is there mainly in an advisory role."
    "stares at your knife with deep respect": "stares at your boots with deep respect"
    "with a poacher's usual thoughtfulness": "with a stranger's usual thoughtfulness"
    "someone with her purse on the outside": "someone with their purse on the outside"
    "the watch would be unable to stop her": "the watch would be unable to stop them"
    "Miss Halloway, is it not? Six hares.": "{name}, is it not? One supper, one bench."
    "You came here with six stolen hares.": "You came here meaning to stop for one night."
    "leisure to take an interest in hares": "leisure to take an interest in you"
    "You kill things quietly, don't you?": "You're not squeamish, are you?"
    "you have been thinking about hares": "you have been thinking about dinner"
    "You respect a fellow professional.": "You respect the workmanship."
    "It fits your hare pocket exactly.": "It fits your pocket exactly."
    "This is your trade. Under the lee": "The mud has kept a record. Under the lee"
    "Here she is, and I've been saving": "Here you are, and I've been saving"
    "I'm taking an interest in hares.": "I'm taking an interest in you."
    "between your hood and your neck": "between your collar and your neck"
    "and a poacher brought her home": "and a passing {role} brought her home"
    "You would have tied it better.": "It is simpler than it looks, and so are rabbits."
    "as only a youngest sister can": "like a wasp at a picnic"
    "A hat lifts, as if to a lady.": "A hat lifts, as if to a customer."
    "as you would beside a warren": "and try to pass for a barrel"
    "I was never lost, dear lady.": "I was never lost, dear heart."
    "one professional to another": "as if pricing your buttons"
    "what your cloak would fetch": "what your boots would fetch"
    "They say the Halloway came": "They say that {role} came"
    "Your cloak begins to steam": "Your clothes begin to steam"
    "she'd be about your height": "they'd be about your height"
    "shouting for the Halloway": "shouting for {name}"
    "A Halloway, by the ears.": "Not from here, by the ears."
    "You wring out your hood.": "You wring out your sleeve."
    "Leave me be a bit, girl.": "Leave me be a bit, now."
    "There she is! Best cargo": "There you are! Best cargo"
    "Madam, you have the eye": "{name}, you have the eye"
    "Any Halloway may take": "The bearer may take"
    "sifts on to your hood": "sifts on to your head"
    "Madam. You find one": "Ah, {name}. You find one"
    "A Halloway, is it?": "{name}, is it?"
    "you're a Halloway,": "you're the {role},"
    "calls people lass": "calls people young 'un"
    "Miss Halloway": "{name}"
    "boat-mistress": "skipper"
    "guildmistress": "guild warden"
    ", Halloway": ", {name}"
    "Halloway.": "{name}."
    "freewoman": "free trader"
    ", miss,": ", citizen,"
    ", miss.": ", citizen."
    ", miss!": ", citizen!"
    ", miss?": ", citizen?"
    ", madam": ", good {role}"
    ", lass": ", young 'un"
