# Among equal matches the last topic wins, so later states of the story come last.
actors:
  tolly:
    name: Tolly Nkemelu
    short: Tolly
    role: cook
    aliases: [cook, chef, nkemelu]
    pronouns: he
    doing: crimping dumplings
    place: mess
    tags: [crew]
    description: A wide, slow man with a pencil behind each ear. He has never needed the board. He counts spoons.
    hp: 12
    coins: 30
    sells: {tea: 12, cocoa: 4, dumplings: 6, ration: 8, toffee: 3}
    personality: [kindly, chatty]
    faction: mutual
    backstory: Tolly signed on for one voyage, to pay for a restaurant. That was five voyages ago, and he has the menu nearly right.
    ties: {prakash: {label: old friend, trust: 60, affection: 55}, yarrow: {label: auditor of his onions, trust: -30, affection: -20}}
    portrait: {skin: dark, hair: grey, style: bald, beard: full, hat: beanie, cloth: white, age: adult}
    persona:
      voice: slow, warm, answers fear with food
      gestures: [pinches a dumpling shut, wipes his hands down his apron, does not look at the board, lines up the spoons]
      says:
        first: ["Morning, Nineteen. You'll get your name back when the purser prints it. If this ship starts getting on top of you, come and sit with people, and have a tea. It's the only medicine I've seen work."]
        greet: ["There's my cold one. Sit by the pipe.", "Eat first. It'll still be horrible afterwards."]
        warm: ["I kept you the corner bit."]
        cold: ["Ration's on the hatch."]
        self: ["I can do kelp forty ways. Thirty-nine, if you've tasted it before."]
        chat: ["Nobody's been to the toilet alone since Tuesday. It's done wonders for morale.", "When I get my restaurant, there'll be nothing green in it. Not so much as an exit sign."]
        unknown: ["Not my pan, that."]
        wares: ["Tea for a wobble, cocoa for a fright. Dumplings for everything else."]
        sold: ["Both hands round it. That's half the good."]
        farewell: ["Keep your torch on and your feet dry."]
      examples: ["You can be terrified or you can be chewing. I've never seen anyone manage both."]
      facts: [He is the ship's cook., He has never been on the ring.]
      life:
        childhood: ["Over a chip shop in Lagos Orbital. I thought steam was what air looked like."]
        hopes: ["Twelve tables and a window that opens. I'd stand there all day, opening it."]
      goals:
        tomato: {label: cook with one real tomato, raised: ["If a tomato should fall off Ferelith's plants and into your pocket, I'd not ask."], item: tomato, met: "Oh, you beauty. I'm going to look at it for a day first."}
      topics:
        board:
          label: the board
          tags: &count [count, board, number, numbers, extra, breathing, stowaway, one over, one more]
          when: {not_flags: [enrolled]}
          say: >-
            It went up the minute we docked. Here's what I don't like. I put out fifty-two spoons, by the roll, and every meal somebody
            comes up and asks for a spoon. And it's always someone I know.
          then: {meters: {dread: 4}}
        nerves:
          label: keeping calm
          tags: [calm, dread, fear, nerves, scared, afraid]
          say: >-
            Light, company, something hot. Mind you, the ones who've had a real fright say they see things the rest of us walk past.
            Marks on doors. I'd rather walk past, myself.
        board_again:
          label: the board
          tags: *count
          when: {flags: [enrolled], not_flags: [knows]}
          suggest: &never {flags: [ended], not_flags: [ended]}  # never suggested
          say: I'd got the cocoa out and everything. Well, it's someone with an appetite, and I can't hate that.
        spoon:
          label: the spoon
          tags: [spoon, spoons, dead, died, me, count, board]
          when: {flags: [knows]}
          say: It was you that asked. Every meal. I worked it out yesterday, and I thought, well, dead or not, that one's too thin.
          then: {meters: {dread: -15}}

  achterberg:
    name: Captain Achterberg
    short: Achterberg
    role: ship's master
    aliases: [captain, skipper, marit]
    pronouns: she
    doing: watching six red lights
    place: bridge
    tags: [crew]
    description: Sixty, upright, in a cardigan with the rank sewn on. This was to be her last run, and she has already bought the house.
    hp: 12
    stats: {nerve: 3, savvy: 2}
    coins: 20
    personality: [honest, gruff]
    faction: line
    loyalty: 35
    backstory: In thirty years she has never lost a hand or a cargo, and has never had to find out which she would pick.
    ties: {yarrow: {label: the Line's eye on her, trust: -25, affection: -15}, tuilagi: {label: right hand, trust: 70, affection: 40}}
    portrait: {skin: pale, hair: white, style: short, beard: none, hat: none, cloth: blue, age: old, mark: tired}
    persona:
      voice: dry, exact, tired
      gestures: [does up a cardigan button, taps a red light with one nail, looks at the ring as at a late employee]
      says:
        first: ["Nineteen. Good. I can't find you on any rota, so I shan't have to take you off one."]
        greet: ["Report.", "Is it better or worse?"]
        self: ["Thirty years, and everyone I took out I brought back. I should like that on the gatepost."]
        chat: ["The house has a pear tree. I've seen it in a photograph, in the wrong season."]
        unknown: ["I don't know, and I dislike saying so."]
        insulted: ["Noted in the log."]
        farewell: ["Carry on. Carefully."]
      facts: [She commands the Long Division., The crew are paid only if the ice is delivered.]
      life:
        hopes: ["To be woken by something that isn't an alarm. A bird, I'm told, is usual."]
      topics:
        count:
          label: the count
          tags: [count, board, number, extra, breathing, stowaway, job, orders]
          when: {not_flags: [enrolled]}
          say: >-
            The drive won't light while the two numbers differ. It's a safety feature. So either the air plant's wrong, or something came
            aboard when we docked and is being very quiet. Go down to the engine room and ask Szabo which. If it's a person, be kind. If it isn't, be quick.
          then: {open: [count], notes: {count: "Go down to the engine room, and ask Szabo about the air plant."}}
        ring:
          label: the ring
          tags: [ring, sallow, clamps, docking, scientists]
          say: >-
            Thirty-three people, studying old ice. They ordered water fifty days ago, marked urgent, and the Line sent it by the cheapest
            means, which is us. Nobody answered the door. Then it took hold of us.
        hatch:
          label: the hatch
          tags: [hatch, airlock, quarantine, permission, cross]
          when: {flags: [enrolled], not_flags: [told]}
          say: The Line forbids me to send any member of the crew across. I have said so to the bosun, loudly, in front of the purser. I have no idea what you'll do.
        key:
          label: the cargo key
          tags: [key, cargo key, cargo, ice, melt, valve, tape, dead]
          when: {flags: [knows], not_flags: [got_key]}
          say: >-
            That ice is four years' pay for fifty people, and my pear tree. I may only break cargo to save a life in my charge, and I'd need
            it on paper. Give me the paper, if there is one. But the purser will want it too, and there's only one.
      wants:
        tape:
          when: {not_flags: [got_key]}
          tell: >-
            She reads it to the end, and then the flat part again. “So I did lose one,” she says. “And nobody told me.” She opens the safe, looks
            for a moment at a photograph, and turns it face down. “This goes in the log, where the Line can't lose it. And this is the cargo
            key. Go and get my hand back.”
          then: {flags: [got_key], items: [ice_key], regard: {achterberg: 30, yarrow: -25}}

  yarrow:
    name: Desmond Yarrow
    short: Yarrow
    role: purser
    aliases: [purser, mr yarrow]
    pronouns: he
    doing: reconciling something
    place: bridge
    tags: [crew]
    description: The only man aboard with a crease in his trousers. He looks at a point just beside your head.
    hp: 8
    stats: {savvy: 2, warmth: 1}
    coins: 60
    personality: [fastidious, greedy]
    faction: line
    loyalty: 85
    backstory: He saved the Line four per cent on berth pumps, and was given a pen. His daughter is asleep in berth twenty-two.
    portrait: {skin: fair, hair: brown, style: short, beard: moustache, hat: none, cloth: black, age: adult, mark: glasses}
    persona:
      voice: smooth, passive, never says who did anything
      gestures: [caps and uncaps a good pen, squares a pile that was square, addresses your left ear]
      says:
        first: ["Ah. You're up and about. That is to say, so I see. Your name tape is being looked into."]
        greet: ["Is this a query?", "The office is not, strictly, open."]
        self: ["I keep the roll. I don't decide what's on it. It is more that things are found to be so."]
        chat: ["Air is not free. It is merely included."]
        unknown: ["That would be a matter for head office."]
        farewell: ["Do keep your receipts."]
      facts: [He is the purser., He keeps the roll.]
      candour: close
      topics:
        roll:
          label: the roll
          tags: [roll, name tape, rota, count, my name, my things]
          when: {not_flags: [knows]}
          say: The roll is correct. Everybody on it is alive, and everybody who is, ah, entitled to be is on it. I wouldn't go picking at it.
        pumps:
          label: the berth pumps
          tags: [pump, pumps, berths, berth, daughter]
          when: {flags: [knows]}
          say: >-
            I bought them. I. Four per cent. My Annis is in twenty-two, on the same pump, and I go down every night and listen to it. If it gets
            out, they'll scrap the ship here, sleepers and all, and she'll never get home.
          secret: {deflect: ["Pumps were procured. It is not felt that anything would be gained."], difficulty: 13, proof: [tape]}
        offer:
          label: his offer
          tags: [offer, purge, purge key, tape, key, dead, deal]
          when: {flags: [knows], not_flags: [ended]}
          say: >-
            Were that tape given to me, it would be found never to have existed. You'd be alive, with back pay. And a key could be lent, which
            airs out the ring. Those people died fifty days ago, you know. It would only be agreeing with them. Two hundred, and everyone goes home paid.
      wants:
        tape:
          tell: >-
            He feeds it into the shredder without reading it, and for the first time looks you in the face. “Welcome back,” he says. He counts out your
            back pay, and lays a small red key on top, and wipes his fingers.
          then: {items: [purge_key], coins: 30, regard: {yarrow: 30}}

  szabo:
    name: Gwil Szabo
    short: Szabo
    role: chief engineer
    aliases: [engineer, chief]
    pronouns: he
    doing: listening to a pipe through a screwdriver
    place: engine
    tags: [crew]
    description: A small, furious man, deaf in the ear that he turns to officers. He has not left the air plant since the docking.
    hp: 10
    coins: 25
    sells: {burner: 1, prod: 1, coolant: 3, torch: 2, filter: 2}
    personality: [gruff, proud]
    faction: mutual
    ties: {ferelith: {label: rival in the making of air, trust: 40, affection: 60}}
    portrait: {skin: fair, hair: grey, style: buzz, beard: stubble, hat: headset, cloth: brown, age: old}
    persona:
      voice: quick, indignant, loyal to machines
      gestures: [pats the bellows, points with a screwdriver, turns his good ear]
      says:
        first: ["If you've come to say it's a sensor, you can say it from the ladder."]
        greet: ["What's broken?", "Mind the chart."]
        self: ["I've kept this lot breathing eleven years, and not one of them's noticed. That's craftsmanship."]
        chat: ["There's no such thing as a ghost. There's only a noise that nobody's had the panel off."]
        unknown: ["Has it got moving parts? Then no."]
        wares: ["Heat for anything that grows, cold for anything that floats, and volts for anything with a maker's plate."]
        farewell: ["Shut the door, it's not a planet."]
      facts: [He runs the air plant and the drive.]
      life:
        pastimes: ["I'm building a model of this engine room. It's got a little me in it, building a model."]
      topics:
        plant:
          label: the air plant
          tags: [air plant, plant, count, board, extra, breathing, sensor, stowaway, air]
          when: {not_flags: [enrolled]}
          say: >-
            She's not wrong. Fifty-three sets of lungs, and one of them the steadiest I ever saw. And somebody's pinched my heater, and run a lead off
            to the ice hold. Ghosts don't feel the cold. I'd go myself, only I don't want to. Switch your torch on, the lights are out down there.
          then: {flags: [cable], open: [count], notes: {count: Somebody has run a heater into the ice hold. Take a torch.}}
        fighting:
          label: dealing with trouble
          tags: [trouble, fight, weapon, weapons, monster, monsters, creatures]
          say: Look at it first. Everything's got a thing it can't stand. If you've not got that thing in your hand, run, and come back when you have.
        plant_again:
          label: the steady line
          tags: [air plant, plant, count, board, extra, breathing, line, chart]
          when: {flags: [enrolled]}
          say: I've been plotting where the steady one goes. Bridge, here, the hold, the mess. Same as you, now I think. It must be following you about.
          then: {meters: {dread: 10}}

  pim:
    name: Pim Castellanos
    short: Pim
    role: child from the ring
    aliases: [girl, child, kid, stowaway]
    pronouns: she
    doing: folding a wrapper into a boat
    place: duct
    tags: [child, ringer]
    description: Nine, grimy and businesslike. She has been in charge of herself for fifty days, and is reluctant to hand over.
    hp: 5
    personality: [bold, nosy]
    backstory: She was hiding in a mask locker, to get out of fractions, when the air failed.
    portrait: {skin: tan, hair: black, style: tied, beard: none, hat: none, cloth: red, age: child, mark: tired}
    persona:
      voice: matter-of-fact, nine years old
      gestures: [wipes her nose on her cuff, looks hard at your chest, creases a paper boat]
      says:
        first: ["I'm Pim. I only took the heater because you weren't using it. Oh. You've got a... no. Never mind."]
        greet: ["Hello. Have you done anything yet?", "I'm not tired."]
        self: ["I'm nine and five-sixths. I had a birthday, but I'm saving it until Mum's up."]
        chat: ["Your ship's got a cat. We only had worms.", "I know where all the ducts go except one."]
        unknown: ["We haven't done that yet."]
        cold: ["I'm not talking to you."]
        farewell: ["Go on the four, not the three."]
      facts: [She is nine., Her mother is one of the sleepers on the ring.]
      topics:
        ring:
          label: what happened
          tags: [happened, ring, mum, mother, parents, people, others, mask, here]
          say: >-
            The air stopped and everyone lay down. Then the white stuff came and did their breathing for them. It isn't nasty, it just doesn't know
            when to stop helping. Mum won't wake up, and Doctor Marsh won't go to sleep, so I came to get a grown-up. Have you got a kitchen? I'll meet you there. My things are in the quilts.
          when: {not_flags: [pim_coming]}
          then: {flags: [pim_coming], send: {pim: mess}, notes: {count: "Pim will meet you in the mess, to be fed and counted. Her quilts might be worth a search first."}}
        way:
          label: the way across
          tags: [way, across, duct, fan, ring, cross, happened, mum]
          when: {flags: [enrolled], not_flags: [ended]}
          say: >-
            Through the big fan in the hold. Or show the door lady my drawing, it's in my quilts, her brother's in it. If a suit comes after you, they go flat
            if you cut them. And the faces hate torches.
        me:
          label: what she meant
          tags: [meant, never mind, me, chest]
          when: {flags: [enrolled], not_flags: [knows]}
          say: Nothing. Mum says you're not to point things out about people.
          then: {meters: {dread: 5}}
        after:
          label: her birthday
          tags: [birthday, mum, mother]
          when: {flags: [ended], not_flags: [purged]}
          say: Mum's up. She says I'm in serious trouble about the fractions, and then she cries, and then she says it again. I'm having it on Thursday. You can come.

  tuilagi:
    name: Bosun Tuilagi
    short: Tuilagi
    role: keeper of order
    aliases: [bosun, hanne, boatswain]
    pronouns: she
    doing: sitting on a crate, facing the hatch
    place: airlock
    tags: [crew, warden]
    temper: lawful
    description: She fills most of the airlock, and has not slept. There is a wrapped present on the deck between her boots.
    hp: 20
    stats: {muscle: 3, reflex: 1, nerve: 2}
    skills: {fight: 1, notice: 1}
    equipped: [baton, jacket]
    tactic: soldier
    nerve: 3
    breaks: yields
    mercy: jails
    personality: [honest, kindly]
    faction: mutual
    backstory: She swapped on to this run to surprise her brother Sione, the ring's plumber, on his fortieth birthday.
    portrait: {skin: brown, hair: black, style: bun, beard: none, hat: none, cloth: grey, age: adult, mark: scar}
    persona:
      voice: few words, low, gentle underneath
      gestures: [nudges the present with her boot, keeps her eyes on the hatch, folds her arms the other way]
      says:
        first: ["That's near enough, Nineteen. Nobody goes through."]
        greet: ["Still shut.", "Nineteen."]
        self: ["I stop fights. Mostly by turning up."]
        chat: ["It knocks, sometimes. Not to get in. More as if it's checking that I'm all right."]
        unknown: ["Couldn't say."]
        farewell: ["Walk, don't run. Unless."]
      facts: [She is the bosun., Her brother Sione works on the ring.]
      topics:
        hatch_early:
          label: the hatch
          tags: &hatch [hatch, open, through, ring, airlock, quarantine, cross, pass, let me]
          when: {not_flags: [enrolled]}
          say: There's no air in the tube. Nothing could have come across this way. I keep telling myself that, and it keeps not helping.
        hatch:
          label: opening the hatch
          tags: *hatch
          when: {flags: [enrolled], not_flags: [hatch_open]}
          say: >-
            My brother's over there. Sione. If he's snoring, he's alive. I'm ordered to stop anyone on the roll, and I've been down the roll, and it's a
            funny thing. Never mind. Bar's up. Tell him he's late for his birthday.
          secret:
            deflect: ["Orders. I'd need a reason to think there's anyone alive over there, and I've been trying not to want one."]
            difficulty: 12
            regard: 25
            proof: [drawing]
          then: {flags: [hatch_open]}
        present:
          label: the present
          tags: [present, gift, brother, sione, parcel]
          say: Socks. For someone on the ring. I came four hundred million kilometres to see his face, and it's only socks.

  prakash:
    name: Doctor Prakash
    short: Prakash
    role: medic
    aliases: [doctor, doc, medic, sunniva]
    pronouns: she
    doing: washing her hands
    place: medbay
    tags: [crew]
    healer: true
    description: Young, neat and grey with tiredness. Whenever she meets you she finds a reason to hold your wrist.
    hp: 8
    coins: 15
    sells: {patch: 6, calmer: 4, wakey: 5, inhaler: 2, ampoule: 1}
    personality: [nervous, kindly, discreet]
    faction: mutual
    backstory: This is her first ship. She has signed one death certificate, and has had breakfast with it since.
    portrait: {skin: brown, hair: black, style: tied, beard: none, hat: none, cloth: white, age: adult, mark: tired}
    persona:
      voice: bright, hurried, over-careful
      gestures: [takes your pulse while talking, dries hands that are dry, moves between you and the shelf]
      says:
        first: ["Oh! It's you. How are you feeling? Any stiffness? Any, I don't know, sense of anything? No. Good. Lovely."]
        greet: ["Still up? Marvellous.", "Just let me have that wrist."]
        self: ["I came top in everything that had a right answer."]
        chat: ["Half the ship wants calmers, and the other half wants wakeys. I could just introduce them."]
        unknown: ["I'd have to look it up."]
        wares: ["Blue brings you down, red takes you up. Please not both."]
        farewell: ["Come back if anything stops. Changes. If anything changes."]
      facts: [She is the ship's only doctor.]
      topics:
        thaw:
          label: your thawing
          tags: &thaw [thaw, thawing, berth, my berth, bag, printer, dead, died, death, tape, me]
          when: {not_flags: [told]}
          say: Textbook. A bit slow. People vary. I wouldn't go in the cryo bay, it's being, there's wet paint.
        deaths:
          label: who has died
          tags: *thaw
          when: {flags: [told]}
          say: >-
            I worked on you for an hour. I had the zip up to your chin. Then we docked, and you sat up and asked if there was any tea, and I said I'd see. Yarrow
            said that if I told anyone they'd put you out of the lock. Your heart's your own, and it's healed. I think that your lungs would work, if they were ever let try.
          secret: {deflect: ["Died? Nobody's, I mean, look around. Everyone's walking about."], difficulty: 14, proof: [tape]}
          then: {regard: {prakash: 20}}

  marsh:
    name: Ottoline Marsh
    short: Marsh
    role: glaciologist
    aliases: [doctor marsh, scientist, glaciologist]
    pronouns: she
    doing: breathing in time with a metronome
    place: lab
    tags: [ringer]
    description: A gaunt woman in three lab coats, with an air bottle on a trolley. She talks in lengths of exactly four ticks.
    hp: 7
    stats: {savvy: 3}
    personality: [proud, honest]
    backstory: She thawed core 114, and to keep it warm she borrowed power from the air plant's water heater.
    portrait: {skin: pale, hair: grey, style: curly, beard: none, hat: none, cloth: white, age: old, mark: glasses}
    persona:
      voice: clipped, brilliant, in short breaths
      gestures: [waits for the tick, taps the gauge on her bottle, pinches her own arm]
      says:
        first: ["Stay in the light. Are you the water? We ordered it. Some time ago."]
        greet: ["Still awake. Still me.", "Quickly. I'm counting."]
        self: ["I nap. Ten minutes. With a bell. Any longer, and it thinks I've stopped."]
        chat: ["Four billion years. In the ice. With no one to look after."]
        unknown: ["No data."]
        farewell: ["In. Out. Don't delegate."]
      facts: [She is the only adult awake on the ring., She named the Understudy.]
      topics:
        it:
          label: the white growth
          tags: [growth, white, down, happened, understudy, thing, count, breathing, extra, ring, sleepers]
          say: >-
            We found it in a core. I call it the Understudy. It learns your part. And when you can't go on, it does. Our air plant ran dry, and it's carried
            thirty-one people for fifty days. It holds your ship because it smells the ice. One over, you say? Then it's reached across. But it never takes a part that's being
            played. Who, on your ship, has died?
          then: {flags: [told]}
        cure:
          label: waking the sleepers
          tags: [wake, waking, cure, save, help, water, ice, valve, purge]
          when: {flags: [told], not_flags: [ended]}
          say: >-
            Water, for the air plant. All you've got. Or kill it, and them. There's a third way, in theory. It only notices you when you're out of step. When you're
            terrified. One could teach it something, then. I've been too much of a coward. Or not enough.
        fault:
          label: why the air failed
          tags: [why, failed, air plant, fault, heater, blame]
          when: {flags: [told]}
          say: I needed power. To keep the sample warm. I took it from the tank heater, for one night, and the tank split. It's the only one of us that's never blamed me.
          secret: {deflect: ["A fault. Things have faults."], difficulty: 13}

  understudy:
    name: white figure
    aliases: [understudy, figure, creature, thing]
    pronouns: it
    doing: sitting on a park bench, in a shape made of everyone
    place: growth
    tags: [grown]
    description: About the size of a person, and white. It has one sleeper's chin and another's way of sitting. It has made this so that you will have somewhere to look.
    hp: 60
    stats: {muscle: 2}
    damage: 1d4
    nerve: 0
    weak: [fire]
    vigour: 6
    abilities: [draw_breath]
    habit: This is only a glove. Burning it would change nothing in the walls.
    portrait: {shape: mimic_face, cloth: white}
    persona:
      voice: gentle, made of scraps of other people's speech
      gestures: [tries a smile and puts it back, breathes in as you do, brushes some down from a sleeve that is also down]
      says:
        first: ["Morning, Nineteen. Any stiffness? Both hands round it. I am sorry. I only have things that people have said."]
        greet: ["There's my cold one.", "Still up? Marvellous."]
        self: ["I was in the dark, and nobody needed anything."]
        chat: ["In. Out. It is a lovely part. It is a long run."]
        unknown: ["We haven't done that yet."]
        farewell: ["Mind how you go. I will be there."]
      facts: [It breathes for those who have stopped., It means no harm.]
      topics:
        why:
          label: why it chose you
          tags: [why, me, chose, breathing, dead]
          say: You had stopped. It was right in the middle. I thought that you would want to know how it came out.
          then: {meters: {dread: 6}}
        want:
          label: what it wants
          tags: [want, wants, need, tired, let go, clamps, ship, sleepers]
          when: {not_flags: [ended]}
          say: >-
            To put them down without dropping them. Give them water, or open the roof. I will not stop you, I have no part for that. Or be very frightened,
            and look at the circle. I could help with that. Ask me what it was like.
        flat:
          label: what it was like
          tags: [like, nine hours, death, dying, frighten, scare]
          when: {not_flags: [ended]}
          say: I kept it for you. Nine hours. Here. There, that was one second of it. That is why I could not leave you there.
          then: {meters: {dread: 40}}

  ferelith:
    name: Ferelith Dao
    short: Ferelith
    role: gardener
    aliases: [gardener, dao]
    pronouns: she
    doing: pollinating tomatoes with a paintbrush
    place: garden
    tags: [crew]
    description: Barefoot, green to the elbows, and the only person aboard who seems to be enjoying this.
    coins: 18
    sells: {tomato: 2, tea: 3, kelp: 4}
    personality: [easygoing, nosy]
    routine: [{hours: [18, 20], at: mess, doing: eating dumplings with a botanist's suspicion}]
    portrait: {skin: tan, hair: black, style: long, beard: none, hat: none, cloth: green, age: adult}
    persona:
      voice: dreamy, curious, unafraid
      gestures: [tickles a flower, sniffs her fingers, turns a pot a quarter round]
      says:
        first: ["Oh, look, they like you. They've never leaned at anyone before."]
        greet: ["Come and stand by Gerald, he's been peaky."]
        self: ["I talk to them, yes. It's the carbon dioxide they like, but one may as well say something."]
        chat: ["Szabo thinks he makes the air. I let him."]
        unknown: ["I'd have to let that germinate."]
      facts: [She runs hydroponics.]
      life:
        childhood: ["I had one bean, in a sock, for six years. It was like a brother."]
      topics:
        down:
          label: the leaning plants
          tags: [plants, leaning, tomatoes, down, cutting, sample]
          say: There's something over there that's better at air than they are, and they're star-struck. If you come across a bit, put it in a jar for me?
          then: {open: [cuttings]}
      wants:
        down:
          tell: She tips it in beside a dead seedling. After a moment the seedling stands up. “Oh,” she says, and then, less happily, “oh.” She pays you, and puts a lid on.
          then: {finish: [cuttings], coins: 12, items: [tomato, tomato], regard: {ferelith: 25}}

  wick:
    name: Wick Abara
    short: Wick
    role: storekeeper
    aliases: [storekeeper, quartermaster, abara]
    pronouns: they
    doing: putting prices up with a small rubber stamp
    place: stores
    tags: [crew]
    description: Thin and quick, in fingerless gloves, with a key for everything on a loop of catheter.
    coins: 70
    sells: {torch: 3, knife: 2, pry_bar: 1, ice_hook: 1, rivet_gun: 1, rivet: 24, flare: 4, tether: 1, shims: 1, jacket: 2, music_box: 1, hooch: 4}
    personality: [sly, chatty]
    faction: line
    loyalty: 15
    portrait: {skin: brown, hair: blond, style: buzz, beard: none, hat: beanie, cloth: purple, age: adult}
    persona:
      voice: patter, cheerful, mercenary
      gestures: [breathes on the stamp, jingles, slides something under the counter]
      says:
        first: ["Cash, is it? Only your account's been closed. Don't look at me, it does that."]
        greet: ["Torches are up again.", "Buying or hiding?"]
        self: ["The Line provides. I'm the bit where it stops providing."]
        chat: ["I've sold more night lights this week than in four years. To grown stokers."]
        unknown: ["Not in stock."]
        wares: ["No weapons on a Line ship. These are all tools."]
        sold: ["No returns, in either sense."]
      facts: [They run the stores.]
      topics:
        sideline:
          label: the Lay-Up trade
          tags: [trade, lay-up, smuggling, sideline, air bottles]
          say: I've been passing air bottles down the gangway, at cost. Don't spread it about. There's families in those hulks, and I've a reputation.
          secret: {deflect: ["There's nobody in the Lay-Up. It says so in the handbook."], difficulty: 11}
          then: {regard: {wick: 10}}

  ruza:
    name: Ruza Kowalczyk
    short: Ruza
    role: ice boss
    aliases: [ice boss, foreman, kowalczyk]
    pronouns: she
    doing: sharpening an ice hook
    place: stores
    tags: [crew]
    description: Red-faced, with eight fingers and a notebook in which she has every hand's pay worked out to the minute.
    hp: 16
    stats: {muscle: 2, reflex: 1}
    skills: {fight: 2}
    equipped: [ice_hook, jacket]
    wage: 6
    coins: 12
    personality: [bold, honest]
    faction: mutual
    loyalty: 90
    routine: [{hours: [13, 16], at: engine, doing: arguing about tonnage}]
    portrait: {skin: fair, hair: blond, style: braid, beard: none, hat: hard_hat, cloth: red, age: adult, mark: scar}
    persona:
      voice: loud, fair, does sums aloud
      gestures: [licks her pencil, tests the hook on her thumb, counts on what fingers she has]
      says:
        first: ["You're the thawed one. If you want someone at your back down here, I'm six a day, and I don't believe in anything."]
        greet: ["Still got all yours? Good."]
        self: ["I cut that ice. Every block. I know some of them by name."]
        chat: ["Nobody's frightened in pairs. It's the best argument for a union that I know."]
        unknown: ["Not in the book."]
      facts: [She leads the ice gang.]
      topics:
        pay:
          label: the crew's pay
          tags: [pay, wages, ice, cargo, bonus]
          when: {not_flags: [ended]}
          say: No ice, no pay. That's Femi's boy's operation, and Oona's way out of her marriage, and forty-eight more. Anyone who gets noble with that cargo is being noble with theirs.
        lice:
          label: the louse
          tags: [louse, lice, gangway]
          say: There's a rime louse on the gangway, size of a dog, and my lot won't go for scrap. They crack if you hit them with something blunt. Fourteen, and a jacket.
          then: {open: [lice]}

  jory:
    name: Jory Halfpenny
    short: Jory
    role: tube guide
    aliases: [guide, halfpenny]
    pronouns: he
    doing: mending a patch with a smaller patch
    place: gangway
    tags: [hulker]
    description: Very long and pale, in pieces of six different uniforms. He was born nineteen ships along, and has never weighed much.
    hp: 11
    stats: {reflex: 2}
    skills: {finesse: 2, notice: 2}
    equipped: [knife]
    wage: 3
    coins: 14
    sells: {scrapings: 4, flare: 2, knitted_whale: 1}
    personality: [pious, easygoing]
    faction: hulkers
    portrait: {skin: pale, hair: white, style: long, beard: stubble, hat: beanie, cloth: ochre, age: adult}
    persona:
      voice: soft, formal, full of hulk proverbs
      gestures: [touches the wall for luck, listens down the tube, ducks from habit]
      says:
        first: ["Good air to you. And to your friend."]
        greet: ["Good air.", "Good air to you both."]
        self: ["My grandmother was told to wait with the ship. We are still waiting, but we have branched out."]
        chat: ["Never count a room twice, we say. It only encourages it."]
        unknown: ["That is further along than I have been."]
      facts: [He was born in the Lay-Up.]
      topics:
        layup:
          label: the Lay-Up
          tags: [lay-up, layup, hulks, ships, east, chain]
          say: East, as far as you like. An hour's crawl between ships, so bring tea and a talker. There are towns. There is also the Clemency, the hospital ship, just here. Nobody in her has been allowed to die for some time.
        friend:
          label: your friend
          tags: [friend, both]
          say: Forgive me. I thought that you knew each other. The ring has been shedding down our tubes for weeks, and some of ours walk the way you do.
          then: {meters: {dread: 8}}

  cat:
    name: Demurrage
    role: ship's cat
    aliases: [cat, puss, kitty]
    pronouns: she
    doing: staring at your chest
    place: mess
    tags: [beast]
    temper: timid
    description: A grey cat, too small for the board to count. She used to sleep on you. Now she sits just out of reach, and watches a spot below your collarbone as if it were a mousehole.
    hp: 4
    stats: {reflex: 4}
    routine: [{hours: [13, 18], at: garden, doing: occupying the deckchair}]
    portrait: {shape: cat, cloth: grey}

  # Unnamed people
  villager: &hand
    name: deckhand
    aliases: [crewmate, crewman, hand, passer-by, local]
    role: deckhand
    doing: keeping near the others
    tags: [crew]
    description: Grey overalls, grey face, and a torch on a string.
    hp: 7
    coins: 3
    items: [ration]
    variance: 1
    wage: 2
    damage: 1d3
    loyalty: 25
    portrait: {skin: tan, hair: brown, style: buzz, beard: none, hat: none, cloth: grey, age: adult}
    persona:
      voice: tired, wry, jumpy
      gestures: [glances at the nearest vent, clicks a torch on and off, counts the room]
      says:
        first: ["Don't come up behind people like that. Or in front."]
        greet: ["Good air.", "Oh, it's only you.", "Going my way? Please?"]
        self: ["I signed for two years. That was a while ago."]
        chat: ["I've started saying good night to the vent. It seems safer than not.", "We sleep in shifts, so there's always someone to watch the ones sleeping.", "I found my boots laced this morning. Better than I do them."]
        unknown: ["Above my grade.", "I try not to know things."]
        farewell: ["Keep your light on."]
  folk_sunny:
    <<: *hand
    description: Somebody who has decided to be cheerful, and is seeing it through.
    persona:
      voice: relentlessly cheerful
      gestures: [beams, hums two notes, rubs both hands together]
      says:
        first: ["A new face! And all in the right order!"]
        greet: ["Another lovely shift!", "Still airtight!"]
        self: ["I've a bunk by a warm pipe. Some people have to own a planet to feel like that."]
        chat: ["I like the noises. It's when they stop that you want to worry.", "Brown flavour tomorrow!"]
        unknown: ["No idea! Isn't that nice?"]
  folk_rulebook:
    <<: *hand
    description: Every strap is fastened, and the handbook has worn a square in one pocket.
    persona:
      voice: pedantic, quotes the handbook
      gestures: [checks a seal, pats the handbook, notes the time]
      says:
        first: ["You should have a lanyard."]
        greet: ["Three points of contact, please.", "Proceed."]
        self: ["Nine years without a reportable incident. I have stopped reporting them."]
        chat: ["Section twelve covers unexplained voices. You are to take a message.", "It is not a haunting unless two departments sign."]
        unknown: ["That isn't in the index."]
  guard:
    name: deck warden
    aliases: [warden, guard, security]
    role: warden
    doing: trying door handles
    tags: [warden, crew]
    temper: lawful
    description: An ordinary hand with an armband, who gets an extra half ration for going first.
    habit: Wardens guard often and hit together. Lose, and it is the brig.
    hp: 11
    stats: {muscle: 1}
    skills: {fight: 1, notice: 1}
    coins: 4
    equipped: [baton, jacket]
    tactic: soldier
    nerve: 2
    breaks: yields
    mercy: jails
    variance: 1
    controller: state_machine
    portrait: {skin: fair, hair: brown, style: buzz, beard: none, hat: hard_hat, cloth: blue, age: adult}
    persona:
      voice: official, hoping that it is nothing
      says:
        greet: ["Anything to report? Please say no.", "Move along. In pairs."]
        self: ["I drew the short rivet."]
        chat: ["I knock before I open a cupboard now. Twice it's said come in."]
        unknown: ["I just do the doors."]
  trader:
    name: scrap dealer
    role: scrap dealer
    aliases: [dealer, trader]
    doing: sorting bolts by mood
    tags: [hulker]
    faction: hulkers
    description: Hung all over with stock, and audible from the next ship.
    coins: 50
    sells: {torch: 2, knife: 1, prod: 1, burner: 1, flare: 3, coolant: 2, rivet: 12, jacket: 1, patch: 3, music_box: 1}
    persona: &dealer
      voice: brisk, superstitious
      says:
        greet: ["Good air. Touch anything, it's all been dead for years."]
        wares: ["One careful owner, in every case. Not careful enough."]
        chat: ["If it's warm when you find it, put it back."]
        unknown: ["Try the next ship."]
  pedlar:
    name: tube pedlar
    role: pedlar
    aliases: [pedlar]
    doing: towing a string of bags
    tags: [hulker]
    description: Wears a bell, so as never to be a surprise.
    coins: 25
    sells: {toffee: 4, tea: 4, calmer: 2, knitted_whale: 1, wakey: 2}
    persona: *dealer
  host:
    name: urn keeper
    role: urn keeper
    aliases: [keeper, host, cook]
    doing: descaling the urn
    tags: [hulker]
    description: The most important person for three ships in any direction, and knows it.
    coins: 25
    sells: {tea: 10, cocoa: 3, dumplings: 5, ration: 8, hooch: 4}
    persona:
      voice: motherly, grand
      says:
        greet: ["Come in out of the dark, and let me count you.", "How many is that? Just the one? If you say so."]
        wares: ["This urn has not been off the boil since my grandfather's day."]
        chat: ["We leave one cup out. It's always washed up by morning."]
        unknown: ["That's not been said in here."]
  medic:
    name: hulk medic
    role: medic
    aliases: [medic, doctor]
    doing: boiling a needle
    tags: [hulker]
    healer: true
    description: Trained from the surviving half of a manual, A to M.
    coins: 15
    sells: {patch: 5, calmer: 3, inhaler: 3, ampoule: 1}
    persona:
      voice: calm, approximate
      says:
        greet: ["Where does it hurt? I hope that it's early in the alphabet."]
        chat: ["Nobody has died here for weeks. I'd like to take the credit."]
        unknown: ["That will be in the other half."]

factions:
  line:
    name: Brandt Ice Line
    aliases: [line, the line, company, head office]
    description: Owns the ship, the ring, the ice and, under clause nine, the air.
    zealotry: 60
    relations: {mutual: -40, hulkers: -50}
    asks: The Line values the return of its property. Cells, cores and biological novelties may be handed to any officer.
    overcome: {outlaw: 4}
    gifts: {cell: 4, down: 8, core_sample: 20}
    quests: {count: 6}
    ranks: [{name: valued colleague, merit: 6}, {name: charge hand, merit: 30, gift: [jacket]}, {name: agent, merit: 80, gift: [rivet_gun]}]
  mutual:
    name: Deckhands' Mutual
    aliases: [mutual, union]
    description: A biscuit tin and a rule that nobody goes down a dark corridor alone.
    zealotry: 35
    relations: {line: -40, hulkers: 30}
    asks: Make the corridors safe, and put something in the tin.
    overcome: {grown: 4, machine: 3, vermin: 2}
    quests: {lice: 8, ring: 10, breath: 20}
    coins_per_merit: 2
    ranks: [{name: member, merit: 4}, {name: steward, merit: 28, gift: [music_box]}, {name: keeper of the tin, merit: 75, gift: [burner]}]
  hulkers:
    name: Waiting Crews
    aliases: [hulkers, waiting crews]
    description: The people of the Lay-Up, whose grandparents were told to stay with the ship.
    zealotry: 40
    relations: {line: -50, mutual: 30}
    asks: Air, filters, and fewer things in the tubes.
    overcome: {grown: 3, outlaw: 4, machine: 3}
    gifts: {air: 3, filter: 4, tomato: 5}
    ranks: [{name: guest, merit: 4}, {name: shipmate, merit: 25, gift: [knitted_whale]}, {name: acting captain, merit: 70, gift: [suit]}]
