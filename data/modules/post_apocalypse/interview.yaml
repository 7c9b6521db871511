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
      cues: [scavenger, picker, scav, looter, thief, salvager, explorer, scrounger, burglar]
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
      cues: [fighter, raider, warrior, brawler, bruiser, soldier, thug, bandit, gang, mercenary, breaker, bouncer]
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
      cues: [mechanic, engineer, tinker, inventor, technician, scientist, electrician, fixer, radio, builder]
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
      cues: [medic, doctor, nurse, healer, first aid, surgeon, vet, chemist, midwife]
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
  strengths:
    notice: {label: Sharp eyes, cues: [notice, eyes, observant, spot, track, alert, lookout],
      reply: "You see it coming. That is half of it.", stat: nous, skill: notice, perk: keen_eye}
    persuade: {label: Making deals, cues: [talk, persuade, deal, bargain, barter, charm, people, haggle, lie],
      reply: "Talk is the only ammunition that is free.", stat: front, skill: persuade}
    salvage: {label: Finding things, cues: [scavenge, salvage, find, loot, search, fix, repair, machines, clever],
      reply: "The old world kept its best things behind panels.", stat: nous, skill: salvage, perk: lucky}
    fight: {label: Hitting things, cues: [fight, strong, hit, brawl, melee, strength],
      reply: "It never needs reloading.", stat: brawn, skill: fight, perk: heavy_hand}
    shoot: {label: Shooting straight, cues: [shoot, gun, aim, rifle, shot], reply: "At these prices, you had better.",
      stat: reflex, skill: shoot}
    stealth: {label: Not being seen, cues: [sneak, stealth, hide, quiet, quick, fast],
      reply: "The best armour there is.", stat: reflex, skill: stealth, perk: light_feet}
    endure: {label: Not dying, cues: [tough, survive, endure, stubborn, hardy, stamina], reply: "An underrated gift.",
      stat: brawn, skill: athletics, perk: tough}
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
      label: One more shelf
      cues: [greedy, greed, hoard, curious, reckless, impulsive, gamble]
      reply: Oh, good. I have such a lot of shelves.
      skill: notice
      moments:
        store: You came for one thing. You can feel the back of the shop pulling at you like a dog on a lead.
    soft:
      label: Soft-hearted
      cues: [soft, kind, trusting, generous, naive, gullible]
      reply: Out here that is a medical condition.
      skill: intimidate
      moments:
        pan: A small boy in a bath asks whether you think it will be today. You hear yourself say that it might.
    temper:
      label: A short fuse
      cues: [temper, angry, rude, violent, fuse, impatient, blunt, proud]
      reply: People will try it. It is very hot, and they have little else to do.
      skill: persuade
      moments:
        pumphouse: Something about that one well-guarded tap makes your hands close by themselves.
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
    wry: {label: Wry, cues: [wry, funny, everything, mix, balanced, anything], reply: "Dry, then. Like everything.",
      pace: steady, style: "Dry, humane and concrete, with jokes that stop when it matters."}
    gentle: {label: Gentle, cues: [gentle, cosy, calm, hopeful, slow, quiet],
      reply: "The worst is long over. We'll take it slowly.", pace: calm,
      style: "Quiet and hopeful, with an eye for small kindnesses."}
    bleak: {label: Bleak, cues: [bleak, grim, dark, gritty, serious, harsh], reply: "I'll leave the silences in.",
      pace: steady, style: "Spare and unsentimental; everything has a price."}
    action: {label: All action, cues: [action, fast, fights, exciting, busy], reply: "Count your shells.", pace: busy,
      style: "Quick, loud and physical."}
  veils:
    insects: {label: Insects, cues: [insect, bug, roach, cockroach, scorpion, spider],
      reply: "Rats and lizards will take their shifts, though the menu may still mention them.", words: [roach,
      cockroach, scorpion], swaps: {roach: rat, scorpion: lizard}}
    dogs: {label: Harm to dogs, cues: [dog, dogs, animal cruelty, pets], reply: "You will not have to fight any dogs.",
      words: [dog], swaps: {dog: rat}, troubles: [dogs, prowler]}
