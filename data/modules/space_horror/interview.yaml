interview:
  welcome: Come in, and shut the hatch behind you. I'm your game master. I have seven questions before we thaw you out, just for the records.
  questions:
    name: What is your hero called? And shall I say she, he or they?
    past: What were you before you signed on? A rigger, an electrician, a nurse, a scientist, someone on the run? One line is plenty.
    strengths: What are you good at? Give me a couple of things.
    flaw: And what is your worst flaw? It is a long voyage, and it will come out.
    tie: You know somebody aboard the ice freighter Long Division. Who is it, and what are they to you?
    tone: How do you like your horror? A slow chill, gallows humour, a chase, or with the lights left on?
    avoid: Last one. Is there anything that you would rather I kept out of the story?
  opening: >-
    Now you are three days out of cold berth nineteen, and not yet warm. The ship stopped at Sallow Ring to deliver water. Nobody came to sign
    for it, and the ring will not let go. The board over the serving hatch shows two numbers, which for eleven years have been the same. This
    morning it says ABOARD 52, BREATHING 53. They called the roll twice last night, and everyone on it answered. You must have dozed through your own name.
  backgrounds:
    hand:
      label: A deckhand or rigger
      cues: [deckhand, rigger, labourer, miner, docker, worker, mechanic, trucker, pilot]
      reply: Then you know which end of a wrench to hold. You may keep it.
      role: deckhand
      like: josie
      skill: athletics
      kit: [torch, tether]
      description: Broad in the hand and short of sleep. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, and you signed for four years on the ice because it was the shortest queue.
      aim: {title: Old Tab, note: "Ask Wick, in the stores, about your deposit.", who: wick, topic: your deposit, tags: [deposit, boots], tell: "Boot deposit, six scrip. Funny, it's come through as a payment to your estate.", coins: 6}
    engineer:
      label: An electrician or engineer
      cues: [electrician, engineer, technician, hacker, programmer, sparks, tech, coder, computer, electronics,
             inventor, robots, machines, repair, fix things, mend things]
      reply: Someone who believes that every noise has a cause. Hold on to that.
      role: technician
      like: idris
      skill: systems
      kit: [torch, shims]
      description: You look at ceilings, following cables. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, and before you went under you reported a rattle in the berth pumps. It was noted.
      aim: {title: The Rattle, note: Go to the cryo bay and listen for the rattle that you reported., at: cryo, tell: "The rattle has stopped. So has that pump. Your fault ticket is still tied to it, stamped NO ACTION."}
    medic:
      label: A nurse or medic
      cues: [nurse, medic, doctor, paramedic, surgeon, carer, vet, healer, heal, medicine, first aid, midwife,
             patch people up, mend people, look after the sick, hospital, clinic, ambulance, pharmacist, dentist,
             therapist]
      reply: You will know what normal breathing sounds like. I'm sorry about that.
      role: nurse
      like: mirembe
      skill: tend
      kit: [torch, calmer]
      description: Quiet-footed, with a watch pinned upside down. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, and you left the wards for a job where all the patients were frozen.
      aim: {title: Your Own Notes, note: "Ask Doctor Prakash, in the medbay, about your notes.", who: prakash, topic: your notes, tags: [notes, chart, file], tell: "They're, I've filed them. In the other drawer. Look, here's your sick pay, you've certainly earned it.", coins: 5}
    scientist:
      label: A scientist
      cues: [scientist, researcher, biologist, student, professor, geologist, scholar, teacher, academic, librarian,
             historian, archivist, university, study, books, nerd]
      reply: You'll want to understand it. That's all right. It wants to understand you.
      role: researcher
      like: idris
      skill: notice
      kit: [torch, wakey]
      description: Ink on your cuff and a question half asked. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, working your passage to a post on Sallow Ring, whose last letter said only COME AND SEE.
      aim: {title: Come and See, note: Your new post is in the laboratory on the ring., at: lab, tell: "There is a desk with your name on a card. The down has dusted it every day."}
    security:
      label: A soldier or guard
      cues: [soldier, marine, guard, security, police, cop, veteran, officer, mercenary, army, military, sergeant,
             bodyguard, warrior]
      reply: There isn't a gun within four hundred million kilometres. You get a good jacket.
      role: former marine
      like: josie
      skill: intimidate
      kit: [torch, jacket]
      description: You sit facing the door, and lately the vent. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, and after what you saw in uniform you asked for the dullest ship there was.
      aim: {title: Reporting In, note: "Ask Bosun Tuilagi, at the airlock, about an armband.", who: tuilagi, topic: an armband, tags: [armband, volunteer], tell: "I put you down for warden, and the machine spat it out. Have the allowance anyway.", coins: 4}
    runaway:
      label: Someone on the run
      cues: [smuggler, fugitive, run, debtor, convict, stowaway]
      reply: You wanted to drop off every list there is. Be careful what you wish for.
      role: runaway
      like: mirembe
      skill: deceive
      kit: [torch, shims]
      description: A face that is hard to describe, on purpose. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, at present, and you signed on one step ahead of some people with a list.
      aim: {title: Wanted, note: "Ask Yarrow, on the bridge, whether there is a warrant.", who: yarrow, topic: the warrant, tags: [warrant, wanted], tell: "One was received. It has since lapsed, owing to a change in your circumstances."}
    brawler:
      label: A brawler
      cues: [brawler, fighter, pit fighter, cage fighter, prizefighter, street fighter, boxer, wrestler, bouncer,
             bruiser, thug, enforcer, hired muscle, strongman, martial artist, fists, fought, fight for money]
      reply: You have never met a problem without a chin. Take a wrench, in case this one hasn't any.
      role: brawler
      like: josie
      skill: fight
      kit: [torch, jacket]
      description: >-
        Big, scarred and too wide for the hatches. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, and you fought for money on the docks until somebody important lost some.
      aim:
        title: Side Bet
        note: Ask Wick, in the stores, about your winnings.
        who: wick
        topic: your winnings
        tags: [winnings, bet, purse]
        tell: Six scrip, from the arm wrestling before we sailed. I'd put it by for your next of kin. Can't think why.
        coins: 6
    thief:
      label: A thief
      cues: [thief, thieves, burglar, cat burglar, burglary, pickpocket, pick pockets, safecracker, lockpick,
             pick locks, housebreaker, shoplifter, steal, stole, rob, robber, heist, crook, criminal, rogue, break into,
             broke into]
      reply: You are used to being the thing that moves about at night. You may have company.
      role: thief
      like: mirembe
      skill: sleight
      kit: [torch, shims]
      description: >-
        Light on the ladders, and always nearest the door. Your overalls say 19. Your breath does not show in the
        cold.
      opening: >-
        You are {name}, and you signed on because nobody searches the frozen. You hid your last haul behind your
        berth.
      aim:
        title: Nest Egg
        note: Go to the cryo bay and fetch what you hid behind berth nineteen.
        at: cryo
        tell: >-
          Your roll of scrip is still behind the panel. Somebody has left a paper flower on the berth, and you cannot
          think who it is for.
        coins: 6
    performer:
      label: An entertainer
      cues: [performer, entertainer, storyteller, travelling storyteller, tell stories, singer, sing, musician, busker,
             actor, actress, comedian, dancer, poet, juggler, circus, matchmaker, talker, could talk, can talk,
             gift of the gab, silver tongue, charmer]
      reply: Morale could do with you. If you hear applause from the vents, don't take a bow.
      role: entertainer
      like: idris
      skill: perform
      kit: [torch, toffee]
      description: >-
        A warm voice, and a smile that reaches the back row. Your overalls say 19. Your breath does not show in the
        cold.
      opening: >-
        You are {name}, and you were booked to keep the crew cheerful for four years. You have about two hours of
        material.
      aim:
        title: Top of the Bill
        note: Ask Tolly, in the mess, about your booking.
        who: tolly
        topic: your booking
        tags: [booking, my act, fee, show]
        tell: Here's your fee. I had you down for Friday, only somebody's crossed it out and put a minute's silence.
        coins: 5
    swindler:
      label: A con artist
      cues: [con artist, con man, con woman, conman, swindler, grifter, hustler, scammer, scam, fraud, charlatan,
             trickster, impostor, forger, gambler, card sharp, liar, fast talker, smooth talker, salesman, saleswoman,
             diplomat, lawyer]
      reply: So you can pass for somebody you are not. You won't be the only one.
      role: con artist
      like: idris
      skill: deceive
      kit: [torch, toffee]
      description: >-
        You look exactly like whoever was expected. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, according to some very good papers, and you have sold this ship twice.
      aim:
        title: Papers in Order
        note: Ask Yarrow, on the bridge, about your papers.
        who: yarrow
        topic: your papers
        tags: [papers, references, certificate]
        tell: >-
          All forged, and beautifully, except the last certificate. That one is genuine. The doctor signed it on
          Tuesday. Do have your bonus.
        coins: 5
  strengths:
    notice:
      label: Sharp senses
      cues: [notice, observant, eyes, ears, listening, perceptive, spot, clue, investigate, insight, intuition,
             read people, read faces, read a room, read the room, reading what, body language, judge of character,
             spot lies, spot a lie, spot a liar, see through people, sizing people up]
      reply: You will hear it first.
      stat: savvy
      skill: notice
      perk: keen_eye
    systems: {label: Machines, cues: [machines, computers, fixing, repair, hacking, electronics, tech], reply: Panels open for you. Some should not., stat: savvy, skill: systems}
    stealth:
      label: Hiding
      cues: [hiding, stealth, sneaking, quiet, sneaky, stealthy, silent, creep, shadows, unseen, unnoticed,
             not being seen, blend in, move quietly, infiltrate, eavesdrop]
      reply: The most useful talent aboard.
      stat: nerve
      skill: stealth
    fight:
      label: Hitting hard
      cues: [strong, strength, fighting, lifting, tough, fighter, brawl, hit, hit hard, hit things, hit people, punch,
             kick, fists, smash, boxing, wrestle, melee, combat, martial arts, beat people up, knock people out,
             heavy hitter, brute force]
      reply: It will help with doors.
      stat: muscle
      skill: fight
      perk: heavy_hand
    persuade:
      label: A way with people
      cues: [talking, charm, kind, persuasion, persuade, persuade people, convince, convince people, talker,
             talk my way, talk to people, charisma, charismatic, negotiate, haggle, bargain, diplomacy, flatter,
             flattery, silver tongue, with people, people person, people skills, making friends, win people over]
      reply: Good. You will want people near you.
      stat: warmth
      skill: persuade
    run: {label: Running away, cues: [running, fast, quick, agile], reply: An underrated answer to most questions., stat: reflex, skill: acrobatics, perk: light_feet}
    deceive:
      label: Telling lies
      cues: [lie, liar, tell lies, bluff, deceive, deception, trick, trick people, fool people, con, scam, swindle,
             disguise, pretend, fake, manipulate, straight face, poker face, making things up]
      reply: Practise on this one. Everything is fine.
      stat: warmth
      skill: deceive
      perk: lucky
    intimidate:
      label: Being frightening
      cues: [intimidate, scare, scary, scare people, frighten, frighten people, threaten, threat, menace, terrify,
             glare, stare, bully, imposing, look mean, look tough, interrogate]
      reply: You may be only the second most frightening thing aboard.
      stat: nerve
      skill: intimidate
      perk: stubborn
    sleight:
      label: Locks and pockets
      cues: [pickpocket, pick pockets, pockets, locks, lockpick, pick locks, open locks, safecracking, crack safes,
             steal, theft, thieving, burglary, break in, break into, sleight, sleight of hand, light fingers, fingers,
             shoplifting]
      reply: Do ask yourself which side it was locked from.
      stat: reflex
      skill: sleight
      perk: lucky
    tend:
      label: Patching people up
      cues: [heal, medicine, first aid, doctor, nurse, surgery, bandage, stitch, wounds, patch people up, fix people,
             caring]
      reply: Keep your hands warm, if you can.
      stat: savvy
      skill: tend
      perk: die_hard
    perform:
      label: Songs and stories
      cues: [perform, sing, song, music, dance, acting, stories, storytelling, joke, comedy, entertain,
             make people laugh]
      reply: Good. It gets very quiet otherwise.
      stat: warmth
      skill: perform
    focus:
      label: A cool head
      cues: [clever, smart, intelligent, brains, think, logic, puzzle, science, research, study, maths, memory,
             knowledge, analysis, calm, brave, level headed]
      reply: You will work out what is going on. I'm sorry.
      stat: nerve
      skill: focus
      perk: deep_breath
  flaws:
    own: {label: Only human, cues: [only human], reply: "Noted. Something else will be noting it too.", skill: focus, moments: {shaft: "“{flaw}”, you mutter, on the ladder. Further down, somebody tries it over."}}
    dark:
      label: Easily frightened
      cues: [dark, coward, scared, afraid, nervous, anxious, cowardice, frightened, fear, timid, panic, jumpy, wimp,
             run away, freeze up, lose my nerve, run from a fight]
      reply: Oh dear.
      skill: intimidate
      moments:
        hold: >-
          You had thought that you knew how dark it got. You were thinking of bedrooms, and you would give a year's
          pay to be under the blankets of one.
        spine: A pipe knocks, once. You have worked out who you could outrun before you have the grace to be ashamed.
    curious:
      label: Too curious
      cues: [curious, nosy, reckless, impulsive, curiosity, nosey, snoop, pry, meddle, inquisitive, too many questions,
             need to know, have to know, own business, touch everything, press buttons, peek]
      reply: You are the one who opens the door. Somebody has to.
      skill: stealth
      moments:
        medbay: There is a drawer marked PRIVATE. You have shut it again before you notice opening it.
        shaft: Something taps, inside the wall. Anybody sensible would keep still. You have already tapped back.
    temper:
      label: A short fuse
      cues: [temper, angry, rude, stubborn, anger, rage, furious, hothead, hot headed, short fuse, irritable, violent,
             aggressive, pick fights, start fights, see red, lose my cool, back down from a fight,
             walk away from a fight, easily provoked]
      reply: It keeps you warm.
      skill: persuade
      moments:
        spine: A light buzzes at you once too often, and you tell it things that will stay with it.
        engine: >-
          The hammering gets in behind your eyes, until you hit the nearest pipe and shout at it to shut up. Rather
          horribly, it does.
    gossip:
      label: A terrible gossip
      cues: [gossip, rumour, rumor, blab, blabbermouth, big mouth, loose lips, indiscreet, keep a secret, keep secrets,
             can't keep a secret, spill secrets, tell secrets, tell everyone, telltale, overshare, talk too much,
             talkative, chatterbox, never shut up, can't shut up, keep my mouth shut]
      reply: On a ship this size, you will run out by Thursday.
      skill: deceive
      moments:
        spine: >-
          A deckhand squeezes past, and has had from you who cries in the showers before he is quite by. You had
          promised not to tell. In the vent, something whispers the name over.
        stores: >-
          “Keep this to yourself,” you hear yourself say, and out comes somebody else's secret. You notice the
          intercom light afterwards.
    greed:
      label: Greedy
      cues: [greed, greedy, money, cash, shiny, anything shiny, valuables, loot, hoard, stingy, miser, selfish, steal,
             kleptomaniac, sticky fingers, never enough, materialistic]
      reply: You can't take it with you. Though you may be about to test that.
      skill: persuade
      moments:
        stores: >-
          All these shelves, and so much of it not bolted down. You have priced two rows before you can make your eyes
          behave.
        cryo: >-
          The sleepers' valuables hang in little bags. It is not as if they were using them, you think, and put your
          hands firmly under your arms.
    pride:
      label: Proud
      cues: [pride, proud, vain, vanity, arrogant, ego, cocky, smug, boast, brag, show off, snob, overconfident,
             full of myself, know it all, admit i'm wrong, never apologise, ask for help]
      reply: Then you won't be calling for help. That will save time.
      skill: notice
      moments:
        spine: >-
          A passing deckhand says that you look terrible, and should sit down. You say that you have never been
          better, and stand up straighter until it hurts.
        bridge: >-
          You catch your reflection in a dead screen, and lift your chin for it. You could run this ship, you think,
          and very nearly say.
  delusion:
    label: Delusions of grandeur
    cues: [am a god, invincible, immortal, all powerful, cannot die, superpowers]
    reply: Your hero may certainly believe that. It is even going to look true, for a while.
    skill: notice
    moments: {spine: "“{flaw}”, you tell the door. It still does not open."}
  bonds:
    shipmate: {label: An old shipmate, cues: [shipmate, friend, colleague, worked], reply: A face that you know. You will be glad of it., regard: 15, meeting: "“{tie}” is how you would put it. {who} looks at you a moment longer than usual.", say: "Course I remember, {name}. You've not changed. You've really not changed at all."}
    kin: {label: Family, cues: [family, cousin, sister, brother, aunt, uncle, mother, father], reply: "Family, then. They got you the job, and feel bad.", regard: 22, meeting: "{who} takes your hand, and says how cold it is.", say: "I promised I'd bring you home, {name}. I mean to."}
    debt: {label: Bad blood, cues: [owe, debt, rival, enemy, ex, hate], reply: And four years in a tin together. Splendid., regard: -10, meeting: "{who} sees you, and remembers, and so do you.", say: "I've not forgotten, {name}. But I'd rather you than the dark."}
  known: [tolly, szabo, prakash, ruza]
  tones:
    chill: {label: A slow chill, cues: [slow, chill, eerie, creepy, scary, dark], reply: Then we'll take our time. It is in no hurry., pace: calm, style: "Quiet and uneasy. Ordinary things, slightly wrong. No gore."}
    wry:
      label: Gallows humour
      cues: [humour, funny, comedy, gallows, fun, comic, humor, joke, laugh, silly, witty, absurd, lighthearted,
             light hearted, banter]
      reply: It's how the crew manage.
      pace: steady
      style: Deadpan. Tired people making small jokes in the dark.
    chase:
      label: A chase
      cues: [chase, action, fast, exciting, action packed, fight, combat, battle, lots of fighting, plenty of fighting,
             fast paced, adventure, thrilling, danger, explosions, intense, little talking, less talking,
             not much talking, no talking, less talk more action]
      reply: Do up your boots.
      pace: busy
      style: Short, breathless sentences. Something is always close.
    gentle: {label: With the lights left on, cues: [lights, gentle, cosy, mild], reply: I'll keep the urn hot., pace: calm, style: "Gentle. Dwell on company and small comforts, and pass lightly over frights."}
    talk:
      label: Talk and wit
      cues: [talk, talky, lots of talking, mostly talking, more talking, conversation, dialogue, social, intrigue,
             politics, diplomacy, roleplay, characters, little fighting, less fighting, not much fighting, no fighting,
             without fighting, few fights, fewer fights, not many fights, too much fighting, too many fights,
             avoid fights, little combat, less combat, no combat, low combat, not much combat, light on combat,
             less action, not much action, than fighting]
      reply: Then we'll stay where the people are, and keep them talking. It helps with the counting.
      pace: calm
      style: Wry and unhurried. Favour conversation, and what the crew are not saying, over violence.
  veils:
    gore: {label: Gore, cues: [gore, blood], reply: "There is very little, and I'll pass over what there is.", words: [blood, bloody, bleeding]}
    insects: {label: Crawling things, cues: [insects, bugs, spiders, lice], reply: "You will meet none, though people may mention them.", swaps: {louse: spore, mite: spore}, troubles: [lice, mites]}
    sickness: {label: Sickness, cues: [sickness, illness, disease], reply: No cough will go round., troubles: [cough]}
    breath: {label: Suffocation, cues: [suffocation, choking, suffocating, breathing], reply: "I can spare you the leaks, but the whole story is about breath. Another may suit you better.", troubles: [leak, no_air]}
    children: {label: Harm to children, cues: [child, children, kids], reply: "There is one child, who has been alone and frightened. She cannot be hurt, though one ending leaves her bereaved."}
