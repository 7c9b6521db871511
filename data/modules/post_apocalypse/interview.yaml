interview:
  welcome: >-
    Come in out of the dust. I'm your game master, and I have seven quick questions before the world ends, or rather
    after. Or say “skip”, and we'll start at once with a ready-made hero.
  questions:
    name: What is your hero called? People here are often named off road signs. And shall I say she, he or they?
    past: >-
      How have you stayed alive so far? Scavenging, fighting, guarding convoys, mending things, mending people? One line
      is plenty.
    strengths: What are you good at? Give me a couple of things.
    flaw: And what is going to get you killed one day?
    tie: You know somebody in Last Services, the settlement where we begin. Who is it, and what are they to you?
    tone: What sort of apocalypse would you like? Wry, gentle, bleak, or all action?
    avoid: Last one. Is there anything you would rather I kept out of the story? “Nothing” is fine.
  opening: >-
    You are at breakfast in the Food Court when the Forecast comes on. For sixty years it has said “Dry.” This morning
    it gets as far as “Dr”, clicks, and says in a slower, colder voice: “Rain. Heavy. Thursday.” Half the room runs out
    cheering with buckets. Nobody has known what day of the week it is since the Year of Two Mondays, and you seem to be
    the only one who thought that it sounded like a warning.
  backgrounds:
    drifter:
      label: A drifter
      cues: [drifter, wanderer, traveller, nomad, survivor, stranger, loner, courier, exile, nobody]
      reply: Then you have good boots and no references. You will have picked up a crowbar, and a gun with three shells.
      role: drifter
      like: tam
      skill: notice
      kit: [water]
      description: The dust of several counties lies on you in layers, and could be dated.
      opening: >-
        You are {name}, and you have been following signs to Last Services for two hundred miles, to find out whether
        they mean it.
      aim: {title: The End of the Signs,
        note: "You were told that one person here remembers rain. Ask Old Verge, at the bean plots, about the sea.",
        who: verge, topic: the sea, tags: [sea, seaside],
        tell: "We never got there, {name}. But Dad said you could tell when you were close, because the air went cool on one side of your face. I felt that last week, down on the Pan. From the north.", coins: 0}
    picker:
      label: A scavenger
      cues: [scavenger, picker, scav, looter, salvager, explorer, scrounger]
      reply: A respectable trade, with a short career. You have the crowbar and the cough.
      role: picker
      like: tam
      skill: salvage
      kit: [copper]
      description: Thin, quick and scabbed at the elbows, with an eye for anything that unscrews.
      opening: You are {name}, picker of ruins. Your old partner went into Homeworld last spring for five minutes.
      aim: {title: Five Minutes, note: "Your partner never came out of Homeworld, east of the motorway. Go and see.",
        at: store,
        tell: "Just inside the door is a boot that you know, with your share of the last job tied neatly in it. The tracks go on towards the lockers. It is always the lockers.", coins: 8}
    breaker:
      label: A fighter or ex-raider
      cues: [fighter, raider, warrior, brawler, bruiser, soldier, thug, bandit, gang, mercenary, breaker, bouncer,
             pit fighter, cage fighter, prizefighter, street fighter, boxer, wrestler, enforcer, hired muscle,
             strongman, martial artist, fists, fought, fight for money, veteran, army, military, sergeant, bodyguard]
      reply: Then you are large, and people have noticed. Have a sledgehammer and a vest made of tyres.
      role: breaker
      like: axle
      skill: intimidate
      kit: [rag_bandage]
      description: Much dented, and still roadworthy.
      opening: You are {name}, lately of a road gang, and trying to go straight. You have been told to report to the law.
      aim: {title: A Clean Licence, note: "Ask Bollard, on the forecourt, about your record.", who: bollard,
        topic: your record, tags: [record, licence, amnesty],
        tell: "Nine points, {name}, and I am striking them off, since you came in by yourself. Here is your deposit. If you want to be useful, find out why the Comptroller has stopped sleeping.", coins: 6}
    outrider:
      label: A convoy guard
      cues: [guard, outrider, convoy, gunslinger, sniper, hunter, ranger, scout, marksman, sheriff, driver, shooter]
      reply: You have a real rifle, then, and eight rounds. I should think of them as eight separate decisions.
      role: outrider
      like: catseye
      skill: notice
      kit: [water]
      description: Your eyes are fixed on something about half a mile behind whoever is talking.
      opening: >-
        You are {name}, and you brought the Amenity convoy in last night without firing a shot. You have not been paid.
      aim: {title: Carriage Paid, note: "Ask the Comptroller, at the pump house, about your pay.", who: thackray,
        topic: your pay, tags: [pay, wages, convoy],
        tell: "Eight. Count them. You have been on the high road, {name}. You did not happen to notice anything green, to the north? Good. There isn't.", coins: 8}
    tinker:
      label: A mechanic
      cues: [mechanic, engineer, tinker, inventor, technician, electrician, fixer, radio, builder, tech, programmer,
             hacker, coder, computer, electronics, robots, machines, repair, fix things, mend things]
      reply: Good. Everything is broken, so you will never be bored.
      role: tinker
      like: tam
      skill: focus
      kit: [torch]
      description: Your pockets clank, and your fingernails are a lost cause.
      opening: You are {name}, mender of things, and it has always bothered you that the town pump never needs oil.
      aim: {title: No Moving Parts, note: "Go and listen to the pump, in the pump house.", at: pumphouse,
        tell: "You shut your eyes and listen. The beam goes up and down, and the water comes at one steady pace, with no pulse in it at all. Whatever is pushing it, that pump is not."}
    medic:
      label: A medic
      cues: [medic, doctor, nurse, healer, first aid, surgeon, vet, chemist, midwife, heal, medicine, patch people up,
             mend people, look after the sick, paramedic, hospital, clinic, ambulance, pharmacist, dentist, carer,
             therapist]
      reply: Then you know exactly what that clicking means, which is no comfort. Take a proper kit.
      role: medic
      like: tam
      skill: tend
      kit: [aid_kit, purge]
      description: You look at people's gums before their eyes.
      opening: >-
        You are {name}, a travelling first-aider, here because a colleague sent you a note that said only HELP, and then
        SORRY.
      aim: {title: A Second Opinion, note: "Ask Ambrose, in First Aid, about his note.", who: ambrose, topic: his note,
        tags: [note, letter],
        tell: "You came! It's nothing. It's the blue powder. No, I can't, not yet. Ask me again, and be firm. Here, for your journey.", coins: 4}
    thief:
      label: A thief
      cues: [thief, thieves, burglar, cat burglar, burglary, pickpocket, pick pockets, safecracker, lockpick,
             pick locks, housebreaker, shoplifter, steal, stole, rob, robber, heist, crook, criminal, rogue, break into,
             broke into]
      reply: Scavenging, but sooner. You have lockpicks, and a crowbar for locks that won't listen.
      role: thief
      like: tam
      skill: sleight
      kit: [lockpicks]
      description: You raise less dust than other people, and leave with fuller pockets.
      opening: >-
        You are {name}, and you find things shortly before they are lost. You left the last settlement under a lorry.
      aim:
        title: No Questions Asked
        note: Tooey, on the forecourt, was selling a kettle for you. Ask about the kettle.
        who: tooey
        topic: the kettle
        tags: [kettle, my cut, my share]
        tell: >-
          Six, and it fell off a convoy. Here's a free one, {name}. The best lock in town is on the pump house. Now
          why would you lock up a pump that everybody's allowed to look at?
        coins: 6
    performer:
      label: A storyteller
      cues: [performer, entertainer, storyteller, travelling storyteller, tell stories, singer, sing, musician, busker,
             actor, actress, comedian, dancer, poet, juggler, circus, matchmaker, talker, could talk, can talk,
             gift of the gab, silver tongue, charmer, preacher]
      reply: You are what there is instead of television. The rifle was left in your hat by an admirer.
      role: storyteller
      like: catseye
      skill: perform
      kit: [water]
      description: A big voice in a dusty coat. Children follow you about, asking what happened next.
      opening: You are {name}, and you walk from town to town telling the plots of old films, with improvements.
      aim:
        title: Passing the Hat
        note: Noreen, in the Food Court, took a collection for you last night. Ask her about the hat.
        who: noreen
        topic: the hat
        tags: [hat, collection, my fee]
        tell: >-
          Six tokens and a washer. They liked the one with the big boat, though nobody believed the water. You do
          voices, {name}. Go up to the mast and ask whose that was this morning.
        coins: 6
    swindler:
      label: A con artist
      cues: [con artist, con man, con woman, conman, swindler, grifter, hustler, scammer, scam, fraud, charlatan,
             trickster, impostor, forger, gambler, card sharp, liar, fast talker, smooth talker, trader, merchant,
             salesman, saleswoman, dealer]
      reply: It is good to see the old skills kept up. You have a rifle, which its owner believes to be an investment.
      role: con artist
      like: catseye
      skill: deceive
      kit: [water]
      description: The cleanest smile for two hundred miles, and boots that are always laced for leaving.
      opening: You are {name}, rainmaker, payment in advance. You have never been right before, and it has shaken you.
      aim:
        title: Payment in Advance
        note: Noreen, in the Food Court, is holding your fee for making rain. Ask her about your fee.
        who: noreen
        topic: your fee
        tags: [fee, rainmaking, my money]
        tell: >-
          Six, as agreed, and I never thought I'd be paying it. You've gone very pale, {name}. If it wasn't you that
          did it, I should go up to the mast and find out who did.
        coins: 6
    scholar:
      label: A scholar
      cues: [scholar, scientist, student, researcher, teacher, professor, academic, librarian, historian, archivist,
             university, study, books, nerd]
      reply: You can read the long words, then. The crowbar is for libraries.
      role: scholar
      like: tam
      skill: focus
      kit: [torch]
      description: You squint, and carry half an encyclopaedia in your head. It is the half from A to L.
      opening: >-
        You are {name}, and you are writing a history of the weather. Until today it has been going rather quickly.
      aim:
        title: Primary Sources
        note: The Forecast comes by way of the mast. Go and see it for your history.
        at: mast
        tell: >-
          You pace out the aerials and check them against your notes. The big one is not pointed at the sky at all.
          Whatever has been telling the weather for sixty years, it is doing it from somewhere on the ground.
  strengths:
    notice:
      label: Sharp eyes
      cues: [notice, eyes, observant, spot, track, alert, lookout, perceptive, clue, investigate, insight, intuition,
             read people, read faces, read a room, read the room, reading what, body language, judge of character,
             spot lies, spot a lie, spot a liar, see through people, sizing people up]
      reply: You see it coming. That is half of it.
      stat: nous
      skill: notice
      perk: keen_eye
    persuade:
      label: Making deals
      cues: [talk, persuade, deal, bargain, barter, charm, haggle, persuasion, persuade people, convince,
             convince people, talker, talk my way, talk to people, charisma, charismatic, negotiate, diplomacy, flatter,
             flattery, silver tongue, with people, people person, people skills, making friends, win people over]
      reply: Talk is the only ammunition that is free.
      stat: front
      skill: persuade
    salvage:
      label: Finding things
      cues: [scavenge, salvage, find, loot, search]
      reply: The old world kept its best things behind panels.
      stat: nous
      skill: salvage
      perk: lucky
    fight:
      label: Hitting things
      cues: [fight, strong, hit, brawl, melee, strength, fighter, hit hard, hit things, hit people, punch, kick, fists,
             smash, boxing, wrestle, combat, martial arts, beat people up, knock people out, heavy hitter, brute force]
      reply: It never needs reloading.
      stat: brawn
      skill: fight
      perk: heavy_hand
    shoot: {label: Shooting straight, cues: [shoot, gun, aim, rifle, shot], reply: "At these prices, you had better.",
      stat: reflex, skill: shoot}
    stealth:
      label: Not being seen
      cues: [sneak, stealth, hide, quiet, quick, fast, sneaky, stealthy, silent, creep, shadows, unseen, unnoticed,
             not being seen, blend in, move quietly, infiltrate, eavesdrop]
      reply: The best armour there is.
      stat: reflex
      skill: stealth
      perk: light_feet
    endure: {label: Not dying, cues: [tough, survive, endure, stubborn, hardy, stamina], reply: "An underrated gift.",
      stat: brawn, skill: athletics, perk: tough}
    deceive:
      label: Telling lies
      cues: [lie, liar, tell lies, bluff, deceive, deception, trick, trick people, fool people, con, scam, swindle,
             disguise, pretend, fake, manipulate, straight face, poker face, making things up]
      reply: There has never been less to check them against.
      stat: front
      skill: deceive
      perk: lucky
    intimidate:
      label: Being frightening
      cues: [intimidate, scare, scary, scare people, frighten, frighten people, threaten, threat, menace, terrify,
             glare, stare, bully, imposing, look mean, look tough, interrogate]
      reply: That saves a great deal on shells.
      stat: front
      skill: intimidate
      perk: stubborn
    sleight:
      label: Locks and pockets
      cues: [pickpocket, pick pockets, pockets, locks, lockpick, pick locks, open locks, safecracking, crack safes,
             steal, theft, thieving, burglary, break in, break into, sleight, sleight of hand, light fingers, fingers,
             shoplifting]
      reply: Anything still locked after sixty years is worth a look.
      stat: reflex
      skill: sleight
      perk: lucky
    tend:
      label: Patching people up
      cues: [heal, medicine, first aid, doctor, nurse, surgery, bandage, stitch, wounds, patch people up, fix people,
             caring]
      reply: You will never have to buy your own water.
      stat: nous
      skill: tend
      perk: die_hard
    perform:
      label: Songs and stories
      cues: [perform, sing, song, music, dance, acting, stories, storytelling, joke, comedy, entertain,
             make people laugh]
      reply: The evenings are very long. They'll love you.
      stat: front
      skill: perform
    focus:
      label: Working things out
      cues: [clever, smart, intelligent, brains, think, logic, puzzle, science, research, study, maths, memory,
             knowledge, analysis, fix, repair, machines, tinker, engineering, tech]
      reply: The manuals were all burned for warmth, so that will help.
      stat: nous
      skill: focus
      perk: deep_breath
  flaws:
    own:
      label: Only human
      cues: [human, odd, habit]
      reply: I have written that down. It will come up.
      skill: focus
      moments:
        pan: >-
          There is nothing on the Pan to distract you from yourself. “{flaw}”, you think, and the mud does not disagree.
    greedy:
      label: Greedy
      cues: [greedy, greed, hoard, reckless, impulsive, gamble, money, cash, shiny, anything shiny, valuables, loot,
             stingy, miser, selfish, steal, kleptomaniac, sticky fingers, never enough, materialistic]
      reply: Oh, good. I have such a lot of shelves.
      skill: notice
      moments:
        store: >-
          You only need one thing. You can feel the back of the shop pulling at you, shelf by shelf, and you want it
          all.
        forecourt: >-
          A water token drops somewhere behind you, and your boot is on it before its owner has turned round. It is a
          washer. You still don't like to give it up.
    soft:
      label: Soft-hearted
      cues: [soft, kind, trusting, generous, naive, gullible]
      reply: Out here that is a medical condition.
      skill: intimidate
      moments:
        pan: A small boy in a bath asks whether you think it will be today. You hear yourself say that it might.
    temper:
      label: A short fuse
      cues: [temper, angry, rude, violent, fuse, impatient, blunt, anger, rage, furious, hothead, hot headed,
             short fuse, irritable, aggressive, pick fights, start fights, see red, lose my cool,
             back down from a fight, walk away from a fight, easily provoked]
      reply: People will try it. It is very hot, and they have little else to do.
      skill: persuade
      moments:
        pumphouse: Something about that one well-guarded tap makes your hands close by themselves.
        forecourt: >-
          A passer-by asks if it is hot enough for you. You have told him where he can put the weather before you
          notice that you are shouting.
    gossip:
      label: A terrible gossip
      cues: [gossip, rumour, rumor, blab, blabbermouth, big mouth, loose lips, indiscreet, keep a secret, keep secrets,
             can't keep a secret, spill secrets, tell secrets, tell everyone, telltale, overshare, talk too much,
             talkative, chatterbox, never shut up, can't shut up, keep my mouth shut]
      reply: Well, somebody had to replace the telephone.
      skill: deceive
      moments:
        forecourt: >-
          A woman goes by with a bucket, and you have told her who has been washing in their ration before she has
          broken step. You did promise not to. It will be round the walls by noon.
        garage: >-
          “Don't spread it about,” you hear yourself say, and out comes what you were told at breakfast. The roof is
          tin, and spreads it about.
    pride:
      label: Proud
      cues: [pride, proud, vain, vanity, arrogant, ego, cocky, smug, boast, brag, show off, snob, overconfident,
             full of myself, know it all, admit i'm wrong, never apologise, ask for help]
      reply: It weighs nothing, and people still die of carrying it.
      skill: notice
      moments:
        forecourt: >-
          A passer-by looks at your lips and offers you a sip. You say that you have just had one, thank you. It comes
          out as a creak.
        garage: There is one wing mirror left in the county, and you have moved twice to stay in it.
    coward:
      label: Easily frightened
      cues: [coward, cowardice, scared, afraid, frightened, fear, timid, nervous, anxious, panic, jumpy, wimp, run away,
             freeze up, lose my nerve, run from a fight]
      reply: You come from a long line of people who ran. Everybody does, now.
      skill: intimidate
      moments:
        garage: A tyre settles with a bang, and you offer it everything that you own. You pass this off as a sneeze.
        motorway: >-
          Something glints, a long way up the road. Your knees have turned for home, and you have to talk them round.
    curious:
      label: Too curious
      cues: [curious, curiosity, nosy, nosey, snoop, pry, meddle, inquisitive, too many questions, need to know,
             have to know, own business, touch everything, press buttons, peek]
      reply: That is more or less how the world ended. Do carry on.
      skill: stealth
      moments:
        pumphouse: >-
          There is a little hatch marked AUTHORISED PERSONS. You have it open an inch, just to see what they get, when
          the hinge tells everybody.
        sickbay: >-
          You have the lid off an unlabelled jar, and your nose in it, before you think why it might have had a lid.
  delusion:
    label: Too long in the sun
    cues: [am a god, i'm a god, immortal, invincible, immune to radiation, chosen one, all powerful, superpowers,
      power armour, infinite, unlimited, no flaws]
    reply: You certainly believe so. It takes a lot of people that way, about the third day without a hat.
    skill: notice
    moments:
      forecourt: “{flaw}”, you tell the Arch. It clicks at you exactly as it does at everyone.
  bonds:
    acquaintance: {label: A face from the queue, cues: [acquaintance, know, met, neighbour, queue],
      reply: "You get to know people, queueing.", regard: 8,
      meeting: "“{tie}” is how you would put it, and {who} nods as if that were about right.",
      say: "Of course I remember, {name}. You've picked your week."}
    kin: {label: Family, cues: [family, sister, brother, mother, father, aunt, uncle, cousin],
      reply: "Family, then. There is not much of it about.", regard: 22,
      meeting: "{who} checks your hair and gums at a glance, as family does.",
      say: "You're thin, {name}. Have you been eating roach?"}
    friend: {label: An old friend, cues: [friend, mate, partner, saved, lover],
      reply: "Somebody who would give you the second half of the cup.", regard: 20,
      meeting: "{who} sees you, and wastes a whole smile.", say: "Still not dead, {name}? I keep telling people."}
    debt: {label: You owe them water, cues: [owe, debt, borrowed, rival, enemy, hate],
      reply: "They will have kept count.", regard: -8,
      meeting: "{who} looks at you, and you can see the sum being done.",
      say: "Eleven litres, {name}. I'm not pressing. I'm only mentioning it."}
  known: [noreen, gasket, ambrose]
  tones:
    wry:
      label: Wry
      cues: [wry, funny, everything, mix, balanced, anything, fun, comedy, comic, humour, humor, joke, laugh, silly,
             witty, absurd, lighthearted, light hearted, banter]
      reply: Dry, then. Like everything.
      pace: steady
      style: Dry, humane and concrete, with jokes that stop when it matters.
    gentle: {label: Gentle, cues: [gentle, cosy, calm, hopeful, slow, quiet],
      reply: "The worst is long over. We'll take it slowly.", pace: calm,
      style: "Quiet and hopeful, with an eye for small kindnesses."}
    bleak: {label: Bleak, cues: [bleak, grim, dark, gritty, serious, harsh], reply: "I'll leave the silences in.",
      pace: steady, style: "Spare and unsentimental; everything has a price."}
    action:
      label: All action
      cues: [action, fast, fights, exciting, busy, action packed, combat, battle, lots of fighting, plenty of fighting,
             fast paced, adventure, thrilling, danger, explosions, intense, little talking, less talking,
             not much talking, no talking, less talk more action]
      reply: Count your shells.
      pace: busy
      style: Quick, loud and physical.
    talk:
      label: Talk and wit
      cues: [talk, talky, lots of talking, mostly talking, more talking, conversation, dialogue, social, intrigue,
             politics, diplomacy, roleplay, characters, little fighting, less fighting, not much fighting, no fighting,
             without fighting, few fights, fewer fights, not many fights, too much fighting, too many fights,
             avoid fights, little combat, less combat, no combat, low combat, not much combat, light on combat,
             less action, not much action, than fighting]
      reply: Then find some shade and pull up a tyre. Nobody wants to waste a shell anyway.
      pace: calm
      style: Witty and unhurried. Favour conversation, bargains and small-town comedy over violence.
  veils:
    insects: {label: Insects, cues: [insect, bug, roach, cockroach, scorpion, spider],
      reply: "Rats and lizards will take their shifts, though the menu may still mention them.", words: [roach,
      cockroach, scorpion], swaps: {roach: rat, scorpion: lizard}}
    dogs: {label: Harm to dogs, cues: [dog, dogs, animal cruelty, pets], reply: "You will not have to fight any dogs.",
      words: [dog], swaps: {dog: rat}, troubles: [dogs, prowler]}
