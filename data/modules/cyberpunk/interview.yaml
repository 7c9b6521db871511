interview:
  welcome: >-
    Come in out of the rain. I'm your game master, and I have seven questions, none of which affects your credit
    rating. Or say “skip”, and we'll start at once with a ready-made hero.
  questions:
    name: What name is on your account? And shall I say she, he or they?
    past: What did you do for a living? Courier, hacker, bailiff, medic, something in an office? One line is plenty.
    strengths: What are you good at? Give me a couple of things.
    flaw: And what would the insurers hold against you? Your worst flaw, please.
    tie: You know somebody on Ninedeck, where we begin. Who is it, and what are they to you?
    tone: What sort of night is it? Noir, funny, all action, or a bit of everything?
    avoid: Last one. Is there anything you would rather I kept out of the story? “Nothing” is fine.
  opening: >-
    Constance Abara drowned eleven days ago, and since then she has paid off the debts of two hundred and twelve
    strangers. You are halfway down a bowl of noodles when you become the two hundred and thirteenth. The tether on
    your ankle, which has kept you below Deck Ten for years, blinks green. There is a message in the reference field.
    It says GO UPSTAIRS. TAKE A COAT.
  backgrounds:
    drifter:
      label: A drifter
      cues: [drifter, courier, runner, driver, nomad, delivery, refugee, sailor, diver, nobody]
      reply: Always on the move and never any higher. You have a pistol, a knife and good knees.
      role: drifter
      like: juno
      skill: acrobatics
      kit: [line]
      description: Everything that you own is waterproof, and you are wearing it.
      opening: You are {name}. You came to Demurrage for one night, and the bill for it has kept you six years.
      aim: {title: Left Luggage, note: "Something was left for you with Mags. Ask her about the envelope.", who: mags,
        topic: the envelope, tags: [envelope, luggage], coins: 8,
        tell: "It's been under the soy for a fortnight. Eight credits, from the fourth stool. She said you once carried her shopping and she'd never put it through the books."}
    hacker:
      label: A hacker
      cues: [hacker, netrunner, splicer, programmer, coder, decker, engineer, technician, computer, tech, electronics,
             inventor, robots, machines, repair, fix things, mend things, mechanic]
      reply: Then the city is mostly doors that have not met you yet. You have a cracker and an arc pistol.
      role: hacker
      like: dot
      skill: hack
      description: Pale, underslept and faintly warm behind the left ear.
      opening: >-
        You are {name}, and you have broken into everything in Demurrage except the one machine that holds your own
        debt.
      aim: {title: Dead Drop, note: "A client left your fee in Blind Lane.", at: alley, coins: 10,
        tell: "Your fee is taped under the third chair. The client wanted to know whether the flood gates could be opened from below. They cannot, and you never asked why she cared."}
    bailiff:
      label: A bailiff
      cues: [bailiff, soldier, cop, police, mercenary, guard, samurai, bodyguard, docker, veteran, army, military,
             sergeant, warrior]
      reply: You have been on the other side of the door. You kept the baton and the vest.
      role: former bailiff
      like: osei
      skill: intimidate
      description: People still stand up when you come in, and put themselves in front of the television.
      opening: >-
        You are {name}. You collected for the Mutual until the day you left a family its cooker, and were charged for
        it.
      aim: {title: Back Pay,
        note: "Sandoval, the caretaker, has been keeping something for you. Ask him about the cooker.", who: sandoval,
        topic: the cooker, tags: [cooker, family], coins: 9,
        tell: "They've been putting a bit by for you ever since. Nine credits. They wanted to cook you something, but they've had to sell it."}
    medic:
      label: A street medic
      cues: [medic, doctor, nurse, surgeon, paramedic, ripperdoc, chemist, healer, heal, medicine, first aid, midwife,
             patch people up, mend people, look after the sick, hospital, clinic, ambulance, pharmacist, dentist, carer,
             therapist, vet]
      reply: You know what people are like inside, and how much of it is leased.
      role: street medic
      like: dot
      skill: tend
      kit: [knit, patch]
      description: Clean hands, dirty cuffs, and a way of looking at people's colour.
      opening: You are {name}, and you qualified in medicine on a loan that would take two careers to clear.
      aim: {title: Locum, note: "You are owed for a night shift at Pellerin's Clinic.", at: clinic, coins: 10,
        tell: "Your pay is in the soap drawer. It was the night of the gale, and you remember now that the doctor signed for a drowning without ever getting her sleeves wet."}
    clerk:
      label: A company clerk
      cues: [clerk, corporate, corpo, executive, office, accountant, lawyer, suit, manager, journalist, detective,
        investigator]
      reply: You have been upstairs, and been let go. All the way down.
      role: former clerk
      like: juno
      skill: persuade
      kit: [scrub]
      description: A very good coat, four years out of date and slept in.
      opening: You are {name}. You had a desk on Deck Thirty until you asked a question in a meeting.
      aim: {title: Final Expenses, note: "Your last expenses claim is still waiting at Tidegate Station.", at: metro,
        coins: 12, tell: "The kiosk pays out your last expenses, four years late. The claim was approved twelve days ago, by C. Abara, who seems to have been clearing her desk."}
    grifter:
      label: A grifter
      cues: [grifter, con artist, fixer, hustler, smuggler, gambler, con man, con woman, conman, swindler, scammer,
             scam, fraud, charlatan, trickster, impostor, forger, card sharp, liar, fast talker, smooth talker,
             salesman, saleswoman, negotiator]
      reply: At last, somebody in the same business as the Mutual. You have shims and a straight face.
      role: grifter
      like: juno
      skill: deceive
      kit: [shims]
      description: You have the kind of face that people are sure they went to school with.
      opening: You are {name}, at present. You have had five identities, and the debt has found every one.
      aim: {title: Your Cut, note: "Your share of a small swindle is waiting at the Spot Market.", at: market,
        coins: 10, tell: "Your cut is inside a dumpling, as arranged. You had been selling places on the dead woman's list, and it is embarrassing to find that there is one."}
    brawler:
      label: A cage fighter
      cues: [brawler, fighter, pit fighter, cage fighter, prizefighter, street fighter, boxer, wrestler, bouncer,
             bruiser, thug, enforcer, hired muscle, strongman, martial artist, fists, fought, fight for money]
      reply: Honest work, by local standards. You have a baton, a vest and most of your own teeth.
      role: cage fighter
      like: osei
      skill: fight
      kit: [patch]
      description: Wide, scarred and slow to blink. A sponsor's name is fading from your knuckles.
      opening: >-
        You are {name}, and you were paid to fall over in the fourth round. You forgot, and have been charged for it
        ever since.
      aim:
        title: The Purse
        note: Mags has been holding a bet for you. Ask her about your winnings.
        who: mags
        topic: your winnings
        tags: [winnings, purse, bet]
        tell: >-
          Nine credits. Only one person backed you, and she said to give it to you. Fourth stool. She said she'd run
          the figures, and you weren't the falling kind.
        coins: 9
    burglar:
      label: A thief
      cues: [thief, thieves, burglar, cat burglar, burglary, pickpocket, pick pockets, safecracker, lockpick,
             pick locks, housebreaker, shoplifter, steal, stole, rob, robber, heist, crook, criminal, rogue, break into,
             broke into]
      reply: >-
        Repossession without the paperwork. You have shims for the locks, and a pistol that you hope to keep as new.
      role: thief
      like: juno
      skill: sleight
      kit: [shims]
      description: Soft shoes, short nails, and a habit of noticing how windows fasten.
      opening: >-
        You are {name}, and you have been inside the best flats below Deck Ten, generally while their owners were at
        work.
      aim:
        title: On Consignment
        note: Ruthie, at Tamm Repairs, was selling a watch for you. Ask her about the watch.
        who: ruthie
        topic: the watch
        tags: [watch, my cut, fence]
        tell: >-
          Ten credits, and I never saw it. If you're looking for work, don't bother with Flat 40. They say she left it
          tidy. Who tidies up before an accident?
        coins: 10
    performer:
      label: A performer
      cues: [performer, entertainer, storyteller, travelling storyteller, tell stories, singer, sing, musician, busker,
             actor, actress, comedian, dancer, poet, juggler, circus, matchmaker, talker, could talk, can talk,
             gift of the gab, silver tongue, charmer, dj, rapper, rocker, streamer, influencer, presenter, artist]
      reply: A live act! I thought they had all been discontinued. The pistol is for discussing the fee.
      role: performer
      like: juno
      skill: perform
      kit: [fizz]
      description: You find the best light in any room, even when it is a vending machine.
      opening: You are {name}, and you were famous for nearly a week. The Mutual still owns the chorus.
      aim:
        title: Door Money
        note: You are owed for a night at the Float. Go and collect it.
        at: club
        tell: >-
          Your fee is waiting at the door, less wear on the microphone. One ticket was sold that night, to a C. Abara,
          who asked for a song about rising water and took notes.
        coins: 9
    scholar:
      label: A researcher
      cues: [scholar, scientist, student, researcher, teacher, professor, academic, librarian, historian, archivist,
             university, study, books, nerd, analyst]
      reply: >-
        You know how to find things out, which is nearly legal. You have a cracker and an arc pistol, both from the
        department.
      role: researcher
      like: dot
      skill: focus
      kit: [deck]
      description: You read everything, including the terms and conditions, and it has aged you.
      opening: You are {name}, and you studied the tides until your results were found to be bad for property values.
      aim:
        title: Peer Review
        note: Your old tide gauge is still at Plimsoll Docks. Go and read it.
        at: docks
        tell: >-
          Your gauge is still bolted to the wall, and the water is higher than even you predicted. Somebody has been
          keeping up your logbook, in an actuary's neat figures.
  strengths:
    notice:
      label: Sharp eyes
      cues: [notice, observant, eyes, clue, detective, investigate, perceptive, spot, insight, intuition, read people,
             read faces, read a room, read the room, reading what, body language, judge of character, spot lies,
             spot a lie, spot a liar, see through people, sizing people up]
      reply: You see nearly as much as the lamp posts.
      stat: wire
      skill: notice
      perk: keen_eye
    persuade:
      label: Talking
      cues: [talk, persuade, charm, negotiate, haggle, persuasion, persuade people, convince, convince people, talker,
             talk my way, talk to people, charisma, charismatic, bargain, diplomacy, flatter, flattery, silver tongue,
             with people, people person, people skills, making friends, win people over]
      reply: The one way in that leaves no log.
      stat: face
      skill: persuade
      perk: lucky
    hack:
      label: Hacking
      cues: [hack, code, computer, tech, machines, electronics, hacker, programming, engineering, repair, gadgets]
      reply: Locks will tell you anything.
      stat: wire
      skill: hack
      perk: deep_breath
    finesse: {label: Shooting, cues: [shoot, gun, aim, pistol, sniper, marksman],
      reply: "Good. Every shot adds Heat, so it pays to need only one.", stat: reflex, skill: finesse, perk: smartlink}
    fight:
      label: Brawling
      cues: [fight, brawl, punch, strong, tough, martial arts, fighter, hit, hit hard, hit things, hit people, kick,
             fists, smash, boxing, wrestle, melee, combat, beat people up, knock people out, heavy hitter, brute force]
      reply: Quiet, cheap and always loaded.
      stat: meat
      skill: fight
      perk: tough
    stealth:
      label: Not being seen
      cues: [stealth, sneak, hide, quiet, unseen, sneaky, stealthy, silent, creep, shadows, unnoticed, not being seen,
             blend in, move quietly, infiltrate, eavesdrop]
      reply: In this city that is practically a superpower.
      stat: reflex
      skill: stealth
      perk: light_feet
    athletics: {label: Climbing, cues: [climb, run, parkour, swim, fast, athletic],
      reply: There are forty decks. You will not be short of practice., stat: meat, skill: athletics}
    deceive:
      label: Lying
      cues: [lie, bluff, con, disguise, liar, tell lies, deceive, deception, trick, trick people, fool people, scam,
             swindle, pretend, fake, manipulate, straight face, poker face, making things up]
      reply: I believe you.
      stat: face
      skill: deceive
    intimidate:
      label: Being frightening
      cues: [intimidate, scare, scary, scare people, frighten, frighten people, threaten, threat, menace, terrify,
             glare, stare, bully, imposing, look mean, look tough, interrogate]
      reply: People will pay you things that they don't even owe.
      stat: meat
      skill: intimidate
      perk: stubborn
    sleight:
      label: Locks and pockets
      cues: [pickpocket, pick pockets, pockets, locks, lockpick, pick locks, open locks, safecracking, crack safes,
             steal, theft, thieving, burglary, break in, break into, sleight, sleight of hand, light fingers, fingers,
             shoplifting]
      reply: Everybody guards their passwords, and nobody guards their coat.
      stat: reflex
      skill: sleight
      perk: lucky
    tend:
      label: Patching people up
      cues: [heal, medicine, first aid, doctor, nurse, surgery, bandage, stitch, wounds, patch people up, fix people,
             caring]
      reply: And without asking for a policy number.
      stat: wire
      skill: tend
      perk: die_hard
    perform:
      label: Holding a crowd
      cues: [perform, sing, song, music, dance, acting, stories, storytelling, joke, comedy, entertain,
             make people laugh]
      reply: People will look up from their wrists for you.
      stat: face
      skill: perform
    focus:
      label: Working things out
      cues: [clever, smart, intelligent, brains, think, logic, puzzle, science, research, study, maths, memory,
             knowledge, analysis]
      reply: You do your own thinking. There is a subscription for that, you know.
      stat: wire
      skill: focus
      perk: deep_breath
  flaws:
    own:
      label: Only human
      cues: [only human, habit, quirk]
      reply: That has gone on your file, in your own words.
      skill: focus
      moments: {street: "A hoarding looks you over, and offers a twelve-week course for people who would describe themselves as “{flaw}”."}
    temper:
      label: A short fuse
      cues: [temper, angry, rage, violent, rude, impatient, anger, furious, hothead, hot headed, short fuse, irritable,
             aggressive, pick fights, start fights, see red, lose my cool, back down from a fight,
             walk away from a fight, easily provoked]
      reply: In a city of recorded messages, too.
      skill: persuade
      moments:
        metro: The speakers thank you for your patience, and you hear yourself telling them exactly how much there is.
        market: >-
          A shopper clips your elbow, and you have offered to take it outside before remembering that there isn't one.
    reckless:
      label: Reckless
      cues: [reckless, impulsive, gambler, careless, loud]
      reply: The cameras are going to love you.
      skill: stealth
      moments: {street: "You have waved at the cameras before you can stop yourself."}
    paranoid:
      label: Paranoid
      cues: [paranoid, suspicious, trust]
      reply: It is only a flaw because of how often you mention it.
      skill: deceive
      moments: {alley: "Nobody is watching you here. You find it extremely suspicious."}
    gossip:
      label: A terrible gossip
      cues: [gossip, rumour, rumor, blab, blabbermouth, big mouth, loose lips, indiscreet, keep a secret, keep secrets,
             can't keep a secret, spill secrets, tell secrets, tell everyone, telltale, overshare, talk too much,
             talkative, chatterbox, never shut up, can't shut up, keep my mouth shut]
      reply: Other people get paid for leaking data.
      skill: deceive
      moments:
        street: >-
          A neighbour nods in passing, and gets in return everything that you were told in confidence this week. The
          nearest lamp post turns a little, to catch the names.
        market: >-
          “This goes no further,” you hear yourself say, and out comes who is behind with whose rent. Within a minute
          it is for sale two stalls down.
    greed:
      label: Greedy
      cues: [greed, greedy, money, cash, shiny, anything shiny, valuables, loot, hoard, stingy, miser, selfish, steal,
             kleptomaniac, sticky fingers, never enough, materialistic]
      reply: You'll fit right in. It is practically the civic religion.
      skill: persuade
      moments:
        market: >-
          Something glints on the next stall, and your hand sets off without you. You fetch it back, and it sulks in
          your pocket.
        club: >-
          There is more money in this room than you have ever smelled. You catch your lips moving, and they have got
          to four thousand.
    pride:
      label: Proud
      cues: [pride, proud, vain, vanity, arrogant, ego, cocky, smug, boast, brag, show off, snob, overconfident,
             full of myself, know it all, admit i'm wrong, never apologise, ask for help]
      reply: It is the one thing that they haven't found a way to repossess.
      skill: notice
      moments:
        street: >-
          A hoarding offers help to people in your circumstances. You inform it, loudly, that you have no
          circumstances.
        market: >-
          A passer-by takes you for somebody in need, and holds out half a dumpling. You look straight through it. It
          smelled wonderful.
    coward:
      label: Easily frightened
      cues: [coward, cowardice, scared, afraid, frightened, fear, timid, nervous, anxious, panic, jumpy, wimp, run away,
             freeze up, lose my nerve, run from a fight]
      reply: The insurers call that a discount.
      skill: intimidate
      moments:
        street: >-
          A siren whoops two decks up, and your hands are on your head. You make out that it was your hair that you
          wanted.
        alley: A can rolls over in the dark, and you tell it that you never saw anything and have a family.
    curious:
      label: Too curious
      cues: [curious, curiosity, nosy, nosey, snoop, pry, meddle, inquisitive, too many questions, need to know,
             have to know, own business, touch everything, press buttons, peek]
      reply: Somebody has to press the button and see.
      skill: stealth
      moments:
        workshop: >-
          There is a switch within reach, taped over and marked NO. Something at the back is still winding down when
          you get the tape on again.
        clinic: >-
          Somebody's scan has been left on a screen. You have read it, sideways, and only just stop yourself asking
          how it got in there.
  delusion:
    label: Delusions of grandeur
    cues: [am a god, invincible, immortal, billionaire, own the city, chosen one, best at everything, no flaws,
      all powerful, unlimited]
    reply: Of course. It was a very good advert, and you are still paying for the implant that it came on.
    skill: notice
    moments: {metro: "You wait for the gates to recognise who you really are. They recognise your ankle."}
  bonds:
    acquaintance: {label: An old acquaintance, cues: [acquaintance, neighbour, regular, customer],
      reply: A face that knows yours without looking it up., regard: 8,
      meeting: "“{tie}” is how you have always put it, and {who} looks up as if that were about right.",
      say: "Of course I remember, {name}. I hear you've gone green. Don't let it change you."}
    friend: {label: A friend, cues: [friend, family, sister, brother, aunt, uncle, cousin, partner, mentor],
      reply: Somebody who would co-sign. Look after them., regard: 22,
      meeting: "{who} sees you, checks for cameras, and smiles anyway.",
      say: "If they ask me about you, {name}, I've never been so close to anyone I've not heard of."}
    rival: {label: Bad blood, cues: [rival, enemy, ex, owe, owes, hate, grudge],
      reply: One account that the dead woman has not settled., regard: -10,
      meeting: "{who} has seen you, and has evidently kept the receipts.",
      say: "She may have paid the Mutual, {name}. She hasn't paid me."}
  known: [mags, ruthie, pellerin, tariq]
  tones:
    balanced: {label: A bit of everything, cues: [everything, mix, anything, balanced],
      reply: "Rain, noodles and the occasional gunshot.", pace: steady,
      style: "Dry, quick and concrete, with warmth under the neon."}
    noir: {label: Noir, cues: [noir, dark, moody, mystery, gritty, slow], reply: I'll turn the rain up., pace: calm,
      style: "Spare, tired and watchful."}
    comic:
      label: Funny
      cues: [funny, comic, satire, light, silly, fun, comedy, humour, humor, joke, laugh, witty, absurd, lighthearted,
             light hearted, banter]
      reply: It is all in the small print.
      pace: steady
      style: Deadpan and satirical.
    action:
      label: All action
      cues: [action, fast, fights, thriller, action packed, combat, battle, lots of fighting, plenty of fighting,
             exciting, fast paced, adventure, thrilling, danger, explosions, intense, little talking, less talking,
             not much talking, no talking, less talk more action]
      reply: Then stay near something solid.
      pace: busy
      style: Short, hard sentences.
    talk:
      label: Talk and wit
      cues: [talk, talky, lots of talking, mostly talking, more talking, conversation, dialogue, social, intrigue,
             politics, diplomacy, roleplay, characters, little fighting, less fighting, not much fighting, no fighting,
             without fighting, few fights, fewer fights, not many fights, too much fighting, too many fights,
             avoid fights, little combat, less combat, no combat, low combat, not much combat, light on combat,
             less action, not much action, than fighting]
      reply: Then it's a night for long conversations. The guns can wait in the car.
      pace: calm
      style: Witty and unhurried. Favour conversation, motives and double dealing over violence.
  veils:
    gore: {label: Gore, cues: [gore, blood, injury, body horror], reply: I'll keep the camera pointed elsewhere.,
      words: [blood, bleeding, kidney, limbs]}
    rats: {label: Rats, cues: [rat, rodent, mice], reply: No rats will come at you., words: [rat], swaps: {rat: mites}}
    sickness: {label: Sickness, cues: [sickness, illness, disease, plague],
      reply: "No outbreaks, though one person in the story has a bad heart.", troubles: [lung]}
    drowning: {label: Drowning, cues: [drowning, drown, flood],
      reply: "Nobody drowns in front of you, but I should warn you that the threat of it is the heart of this story."}
