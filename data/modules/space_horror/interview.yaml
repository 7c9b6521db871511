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
      cues: [electrician, engineer, technician, hacker, programmer, sparks, tech]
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
      cues: [nurse, medic, doctor, paramedic, surgeon, carer, vet]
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
      cues: [scientist, researcher, biologist, student, professor, geologist, scholar]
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
      cues: [soldier, marine, guard, security, police, cop, veteran, officer, mercenary]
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
      cues: [thief, smuggler, criminal, fugitive, run, debtor, con artist, convict, stowaway]
      reply: You wanted to drop off every list there is. Be careful what you wish for.
      role: runaway
      like: mirembe
      skill: deceive
      kit: [torch, shims]
      description: A face that is hard to describe, on purpose. Your overalls say 19. Your breath does not show in the cold.
      opening: You are {name}, at present, and you signed on one step ahead of some people with a list.
      aim: {title: Wanted, note: "Ask Yarrow, on the bridge, whether there is a warrant.", who: yarrow, topic: the warrant, tags: [warrant, wanted], tell: "One was received. It has since lapsed, owing to a change in your circumstances."}
  strengths:
    notice: {label: Sharp senses, cues: [notice, observant, eyes, ears, listening, perceptive], reply: You will hear it first., stat: savvy, skill: notice, perk: keen_eye}
    systems: {label: Machines, cues: [machines, computers, fixing, repair, hacking, electronics, tech], reply: Panels open for you. Some should not., stat: savvy, skill: systems}
    stealth: {label: Hiding, cues: [hiding, stealth, sneaking, quiet], reply: The most useful talent aboard., stat: nerve, skill: stealth}
    fight: {label: Strength, cues: [strong, strength, fighting, lifting, tough], reply: It will help with doors., stat: muscle, skill: fight, perk: heavy_hand}
    persuade: {label: A way with people, cues: [people, talking, charm, kind, persuasion], reply: Good. You will want people near you., stat: warmth, skill: persuade}
    run: {label: Running away, cues: [running, fast, quick, agile], reply: An underrated answer to most questions., stat: reflex, skill: acrobatics, perk: light_feet}
  flaws:
    own: {label: Only human, cues: [only human], reply: "Noted. Something else will be noting it too.", skill: focus, moments: {shaft: "“{flaw}”, you mutter, on the ladder. Further down, somebody tries it over."}}
    dark: {label: Afraid of the dark, cues: [dark, coward, scared, afraid, nervous, anxious], reply: "Oh dear.", skill: intimidate, moments: {hold: "You had thought that you knew how dark it got. You were thinking of bedrooms."}}
    curious: {label: Too curious, cues: [curious, nosy, reckless, impulsive], reply: You are the one who opens the door. Somebody has to., skill: stealth, moments: {medbay: "There is a drawer marked PRIVATE. You have shut it again before you notice opening it."}}
    temper: {label: A short fuse, cues: [temper, angry, rude, stubborn], reply: It keeps you warm., skill: persuade, moments: {spine: "A door fails to open for you, and you tell it things that will stay with it."}}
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
    wry: {label: Gallows humour, cues: [humour, funny, comedy, gallows], reply: It's how the crew manage., pace: steady, style: "Deadpan. Tired people making small jokes in the dark."}
    chase: {label: A chase, cues: [chase, action, fast, exciting], reply: Do up your boots., pace: busy, style: "Short, breathless sentences. Something is always close."}
    gentle: {label: With the lights left on, cues: [lights, gentle, cosy, mild], reply: I'll keep the urn hot., pace: calm, style: "Gentle. Dwell on company and small comforts, and pass lightly over frights."}
  veils:
    gore: {label: Gore, cues: [gore, blood], reply: "There is very little, and I'll pass over what there is.", words: [blood, bloody, bleeding]}
    insects: {label: Crawling things, cues: [insects, bugs, spiders, lice], reply: "You will meet none, though people may mention them.", swaps: {louse: spore, mite: spore}, troubles: [lice, mites]}
    sickness: {label: Sickness, cues: [sickness, illness, disease], reply: No cough will go round., troubles: [cough]}
    breath: {label: Suffocation, cues: [suffocation, choking, suffocating, breathing], reply: "I can spare you the leaks, but the whole story is about breath. Another may suit you better.", troubles: [leak, no_air]}
    children: {label: Harm to children, cues: [child, children, kids], reply: "There is one child, who has been alone and frightened. She cannot be hurt, though one ending leaves her bereaved."}
