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
      cues: [hacker, netrunner, splicer, programmer, coder, decker, engineer, technician, computer]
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
      cues: [bailiff, soldier, cop, police, bouncer, mercenary, enforcer, guard, boxer, samurai, bodyguard, docker]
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
      cues: [medic, doctor, nurse, surgeon, paramedic, ripperdoc, chemist]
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
      cues: [grifter, thief, con artist, fixer, hustler, smuggler, singer, musician, dj, gambler, pickpocket]
      reply: At last, somebody in the same business as the Mutual. You have shims and a straight face.
      role: grifter
      like: juno
      skill: deceive
      kit: [shims]
      description: You have the kind of face that people are sure they went to school with.
      opening: You are {name}, at present. You have had five identities, and the debt has found every one.
      aim: {title: Your Cut, note: "Your share of a small swindle is waiting at the Spot Market.", at: market,
        coins: 10, tell: "Your cut is inside a dumpling, as arranged. You had been selling places on the dead woman's list, and it is embarrassing to find that there is one."}
  strengths:
    notice: {label: Sharp eyes, cues: [notice, observant, eyes, clue, detective, investigate, perceptive],
      reply: You see nearly as much as the lamp posts., stat: wire, skill: notice, perk: keen_eye}
    persuade: {label: Talking, cues: [talk, persuade, charm, people, negotiate, haggle],
      reply: The one way in that leaves no log., stat: face, skill: persuade, perk: lucky}
    hack: {label: Hacking, cues: [hack, code, computer, tech, machines, electronics, smart],
      reply: Locks will tell you anything., stat: wire, skill: hack, perk: deep_breath}
    finesse: {label: Shooting, cues: [shoot, gun, aim, pistol, sniper, marksman],
      reply: "Good. Every shot adds Heat, so it pays to need only one.", stat: reflex, skill: finesse, perk: smartlink}
    fight: {label: Brawling, cues: [fight, brawl, punch, strong, tough, martial arts],
      reply: "Quiet, cheap and always loaded.", stat: meat, skill: fight, perk: tough}
    stealth: {label: Not being seen, cues: [stealth, sneak, hide, quiet, unseen],
      reply: In this city that is practically a superpower., stat: reflex, skill: stealth, perk: light_feet}
    athletics: {label: Climbing, cues: [climb, run, parkour, swim, fast, athletic],
      reply: There are forty decks. You will not be short of practice., stat: meat, skill: athletics}
    deceive: {label: Lying, cues: [lie, lying, bluff, con, disguise, acting], reply: I believe you., stat: face,
      skill: deceive}
  flaws:
    own:
      label: Only human
      cues: [only human, habit, quirk]
      reply: That has gone on your file, in your own words.
      skill: focus
      moments: {street: "A hoarding looks you over, and offers a twelve-week course for people who would describe themselves as “{flaw}”."}
    temper:
      label: A short fuse
      cues: [temper, angry, rage, violent, rude, impatient]
      reply: In a city of recorded messages, too.
      skill: persuade
      moments: {metro: "The speakers thank you for your patience, and you hear yourself telling them exactly how much there is."}
    reckless:
      label: Reckless
      cues: [reckless, impulsive, gambler, careless, loud, show off]
      reply: The cameras are going to love you.
      skill: stealth
      moments: {street: "You have waved at the cameras before you can stop yourself."}
    paranoid:
      label: Paranoid
      cues: [paranoid, suspicious, anxious, nervous, coward, trust]
      reply: It is only a flaw because of how often you mention it.
      skill: deceive
      moments: {alley: "Nobody is watching you here. You find it extremely suspicious."}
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
    comic: {label: Funny, cues: [funny, comic, satire, light, silly], reply: It is all in the small print.,
      pace: steady, style: Deadpan and satirical.}
    action: {label: All action, cues: [action, fast, fights, thriller], reply: Then stay near something solid.,
      pace: busy, style: "Short, hard sentences."}
  veils:
    gore: {label: Gore, cues: [gore, blood, injury, body horror], reply: I'll keep the camera pointed elsewhere.,
      words: [blood, bleeding, kidney, limbs]}
    rats: {label: Rats, cues: [rat, rodent, mice], reply: No rats will come at you., words: [rat], swaps: {rat: mites}}
    sickness: {label: Sickness, cues: [sickness, illness, disease, plague],
      reply: "No outbreaks, though one person in the story has a bad heart.", troubles: [lung]}
    drowning: {label: Drowning, cues: [drowning, drown, flood],
      reply: "Nobody drowns in front of you, but I should warn you that the threat of it is the heart of this story."}
