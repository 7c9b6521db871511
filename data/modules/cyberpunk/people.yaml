# Among equal matches the last topic wins, so later states of the story come last.
actors:
  mags:
    name: Mags Oduya
    short: Mags
    role: noodle cook
    aliases: [cook, owner, bartender, oduya]
    pronouns: she
    doing: pulling noodles as if they had lied to her
    place: noodle_bar
    tags: [townsfolk]
    description: Sixty, steamed pink at the edges, with a hearing implant that she turns down for customers.
    hp: 10
    coins: 40
    sells: {noodles: 10, dumpling: 8, tea: 10}
    portrait: {skin: dark, hair: grey, style: bun, beard: none, hat: kerchief, cloth: red, age: old, implant: temple}
    personality: [kindly, discreet]
    backstory: >-
      Mags bought half a container with her redundancy money and has fed Ninedeck from it for twenty years, much of it
      on trust.
    faction: bilge
    ties: {constance: {label: best customer, trust: 70, affection: 70}, manny: {label: delivery man, trust: 50,
      affection: 40}}
    persona:
      voice: brisk, fond, rude
      gestures: [slaps a rope of dough on the steel, wipes the steam off her eyebrows, points with the ladle,
        looks at the fourth stool]
      says:
        first:
          - I heard that chime. That's her, isn't it? Well, don't cry in the broth, I've just got the salt right.
        greet:
          - Sit. You're letting the weather in.
          - Still at large? Good.
        self:
          - Twenty years, one pot. I've topped it up, but it's the same soup.
        chat:
          - Algae's up again. It's slime, I said to the man. It's got no overheads.
          - If you want a gun or a scrub, Ruthie's down Blind Lane. If you want advice, don't.
        unknown:
          - I do noodles.
          - Nobody's said it with their mouth full, so I've not heard.
        sold:
          - Eat it while it's that price.
          - Slurp. It's rude not to.
        farewell:
          - Hood up.
      facts: [She keeps the noodle bar Second Helpings.]
      life:
        childhood:
          - I remember grass. It was overrated. It had things in it.
      goals:
        coffee:
          label: smell real coffee once more
          when: {flags: [ended]}
          raised:
            - If you ever trip over a tin of real coffee, I'd not open it. I'd just like it near me.
          item: coffee_beans
          met: I lied. Get the tin opener.
      topics:
        constance:
          label: Constance Abara
          tags: [constance, abara, dead woman, payment, debt, account, message, drowned]
          say: >-
            Fourth stool, every night for nine years. Did sums for the Mutual, and came down here to be ashamed of it.
            Then she walks off the sea wall in a gale, and all they find is a shoe. She'd paid her tab that evening.
            To the credit. I should have known.
        cardigan:
          label: the cardigan
          tags: [cardigan, whose, stool, fourth stool, jumper]
          suggest: {flags: [accused], not_flags: [flat_open]}
          say: >-
            Constance Abara's, and it stays where it is. She left it the night she drowned, and took her coat and her
            reading glasses. I keep wondering what she thought there'd be to read. She lived at Providence Block, if
            you're the wondering kind.
        fence:
          label: who buys stolen goods
          tags: [fence, fences, fencing, stolen, stolen goods, hot goods, fell off, no questions, loot]
          suggest: {holds: [dice]}
          say: >-
            Not over my counter. Ruthie, down Blind Lane, has a terrible memory for where things came from.
        heat:
          label: keeping Heat down
          tags: [heat, cameras, scrub, lie low, wanted]
          say: >-
            Don't dawdle under cameras, don't hack what you could ask for, and don't fire that thing. If you get warm,
            use a scrub, or sit an hour in Blind Lane, or sleep it off. At fifty they send a drone. At seventy-five
            they send a person.
        order:
          label: the extra bowl
          tags: [extra bowl, takeaway, order, manny, brother, two bowls, second bowl]
          when: {flags: [accused]}
          say: >-
            Her brother Manny's started taking two bowls a night down to the docks. Grief, he says. One with no spring
            onion. It was her that couldn't stand spring onion. I've drawn no conclusions, and I put in an extra egg.
          secret:
            deflect:
              - People order what they order. I don't audit them.
            difficulty: 11
            regard: 15
            proof: [receipt]
        after_jubilee:
          label: how things stand
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [jubilee]}
          say: >-
            I've got Deck Two sleeping under my counter and Deck Three on the roof. They cry about their wallpaper,
            and then they ask for seconds. I'll take that over the other thing.
        after_testified:
          label: how things stand
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [testified]}
          say: >-
            Everybody's dry and everybody owes, same as ever, only now we know it was a near thing. I'm taking her
            cardigan in on visiting day.
        after_sold:
          label: how things stand
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [sold]}
          say: >-
            I don't know what you got for it. I hope it was a lot, because you'll be paying for your noodles in
            advance.
  achterberg:
    name: Winston Achterberg
    short: Achterberg
    role: loss adjuster
    aliases: [adjuster, winston, inspector, detective]
    pronouns: he
    doing: drying his notebook a page at a time
    place: metro
    temper: lawful
    controller: state_machine
    tags: [mutual]
    description: >-
      A heron in a raincoat. His left eye is company property and records everything, so he has learned to shut it
      while he thinks.
    hp: 16
    stats: {reflex: 2, wire: 2}
    skills: {finesse: 2, notice: 2}
    equipped: [arc_pistol, vest]
    tactic: gunner
    nerve: 0
    mercy: jails
    coins: 15
    portrait: {skin: pale, hair: grey, style: short, beard: stubble, hat: brimmed, cloth: grey, age: adult,
      implant: eye}
    personality: [honest]
    backstory: >-
      In thirty years he has never paid a false claim or refused a true one, which is why he has never been promoted.
    faction: mutual
    ties: {lascelles: {label: superior, trust: -30, affection: -20}, constance: {label: colleague, trust: 60,
      affection: 30}}
    persona:
      voice: mournful, exact, courteous
      gestures: [shuts his left eye, turns a damp page, wrings out a cuff]
      says:
        first:
          - Achterberg. Anything you say will be taken down and depreciated.
        greet:
          - Ah. My suspect.
          - I hope you have not been doing anything that I shall have to write up.
        self:
          - When something is lost, I establish that it was not worth much. I used to think of it as a kind of comfort.
        chat:
          - Most fires are about money. Most floods, I had always thought, were about water.
        unknown:
          - That is not on the file.
        swayed:
          - I am going to rub my eye for a moment. It may take some time.
        unswayed:
          - Noted, and declined.
      topics:
        money:
          label: where the money comes from
          tags: [money, account, payment, fraud, constance, abara, case]
          say: >-
            Her own life cover. Death in service, forty times salary. It is being paid out quite legally by her
            Executor, which is a program. What I cannot see is why a woman who priced risk for a living went walking
            on a wall in a gale.
        mother:
          label: his own interest
          tags: [interest, mother, family, himself]
          suggest: {flags: [saw_wall]}
          say: >-
            My mother is on Deck Two. She is number six hundred and four. I have worked out that the money will not
            reach her, and I am employed to stop it sooner.
          secret:
            deflect:
              - I have no interest. It is a condition of the post.
            difficulty: 12
        pass:
          label: a pass for the tower
          tags: [pass, tower, barrier, ledger, flood, pumps, affidavit]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            Six decks. They had me value the contents last spring, and I thought it was for a brochure. Take my guest
            pass. I would ask you to use the black one; a thing like this ought to be said in a court. But then my
            mother has a green front door that she is fond of, so I am not impartial.
          then: {flags: [pass_promised]}
          secret:
            deflect:
              - I would need to see something in writing.
            proof: [affidavit, codicil]
        after_jubilee:
          label: the closing of the case
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [jubilee]}
          say: >-
            I have put it down as an act of generosity, for which there is no box. My mother is on Deck Twelve. She
            made two men carry the front door.
        after_testified:
          label: the closing of the case
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [testified]}
          say: >-
            It was said in a court, and somebody wrote it down. My mother will keep her door, and the debt on it. You
            are no longer my suspect. I shall rather miss it.
        after_sold:
          label: the closing of the case
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [sold]}
          say: >-
            The file is closed, and I have been thanked. I go down on Sundays now, to teach my mother to swim.
  sandoval:
    name: Hob Sandoval
    short: Sandoval
    role: caretaker
    aliases: [caretaker, hob, landlord, janitor]
    pronouns: he
    doing: moving a bucket to a better leak
    place: block
    tags: [townsfolk]
    description: >-
      A small man hung with keys, like a percussion instrument. He collects the rent with his eyes on the floor. The
      spare key to Flat 40 dangles at the back, where he cannot see it.
    coins: 12
    items: [flat_key]
    portrait: {skin: tan, hair: black, style: short, beard: moustache, hat: cap, cloth: brown, age: old, implant: none}
    personality: [nervous, nosy]
    persona:
      voice: fretful, confiding
      gestures: [jingles, checks the stairwell, nudges the bucket with his foot]
      says:
        first:
          - If it's about the lift, it's coming. If it's about Flat 40, it isn't about Flat 40.
        greet:
          - I wasn't looking for you. It's not rent day. Is it?
        self:
          - Nine hundred homes and eleven buckets. It's a question of anticipation.
        chat:
          - They charge me for the leaks, you know. It counts as a water feature.
        unknown:
          - That'd be a matter for the owners, and they're a spreadsheet.
        swayed:
          - Oh, I shall regret this. I've started already.
        cowed:
          - Not the keys! They're in order!
      topics:
        key:
          label: the key to Flat 40
          tags: [key, flat, door, flat 40, lock, constance, abara, let me in]
          suggest: {not_flags: [flat_open]}
          say: >-
            She gave me her spare the day before. Said somebody would come asking, and to let them in if they said
            please or looked desperate. And she cancelled her milk. Who cancels their milk for an accident? There,
            it's open. I was never here.
          then: {flags: [flat_open]}
          secret:
            deflect:
              - It's sealed. I've no key. This? This is a different key.
            difficulty: 10
            regard: 10
        rent:
          label: the rent
          tags: [rent, capsule, room]
          suggest: {flags: [flat_open]}
          say: >-
            It comes round when the owners feel a dip. I'll come and find you, and we'll both hate it. Mags always
            wants deliveries run, and a payslip cools your Heat as well.
  dibs:
    name: Dibs
    role: lookout
    aliases: [kid, child, girl]
    pronouns: she
    doing: working a remote control with nothing on the end of it
    place: alley
    tags: [townsfolk, child]
    description: >-
      Nine years old, in a grown-up's respirator. She was born owing for the delivery, and has drawn teeth on her
      tether.
    hp: 4
    portrait: {skin: brown, hair: green, style: curly, beard: none, hat: respirator, cloth: blue, age: child,
      implant: none}
    personality: [bold, chatty]
    persona:
      voice: hoarse, businesslike, nine
      gestures: [lifts the respirator to sniff, checks both ends of the lane]
      says:
        first:
          - Chairs are free. Me not remembering you is extra.
        greet:
          - Never seen you before. That's on the house.
        self:
          - I'm in security.
        chat:
          - I'm number nine hundred and something. I'm going to go up to Deck Eleven and spit.
        unknown:
          - I could find out, but you couldn't afford it.
      topics:
        gull:
          label: the remote control
          tags: [remote, control, gull, drone, toy]
          suggest: {not_flags: [gull_down]}
          say: >-
            That's for Admiral. He's my air support. He's stuck up the aerial on the roofs and I'm not allowed,
            because of last time. Get him down and I'll give you something off a dead man. He wasn't using it.
          then: {open: [gull]}
        duct:
          label: ways into the tower
          tags: [tower, duct, way in, ledger, fairweather tower, get into, get in]
          suggest: {flags: [briefed], not_flags: [ended]}
          say: >-
            Big duct on the roofs. Admiral's been all the way up. There's rungs, then an eye on a rail that can't look
            down, then a cage. Then a room full of fridges, and a man with no body who said good afternoon.
        score:
          label: places worth burgling
          tags: [burgle, burgling, burglary, burglar, score, heist, rob, robbing, light fingers, worth stealing,
            break in, job, jobs]
          suggest: {flags: [gull_down]}
          say: >-
            The Galleria, under the Long Span. Whole shopping centre, and nobody's cashed up. Go quiet, and do the
            lost property. Or Benedek at the Float wants something fetching, only he cries when he tells you.
        fence:
          label: who buys stolen goods
          tags: [fence, fences, fencing, stolen, stolen goods, hot goods, fell off, no questions, loot]
          suggest: {holds: [dice]}
          say: >-
            Ruthie. Never sell a man his own stuff back, he'll know it for a week. I learned that when I was six.
      wants:
        gull:
          tell: >-
            Dibs checks Admiral for wounds, and has to do something inside the respirator for a moment. Then she pays
            you from her sock.
          then: {finish: [gull], items: [deep_scrub], regard: {dibs: 40}}
  ruthie:
    name: Ruthie Tamm
    short: Ruthie
    role: repairer
    aliases: [tamm, mechanic, fixer, gunsmith]
    pronouns: she
    doing: shouting quietly at a circuit
    place: workshop
    tags: [townsfolk]
    description: >-
      Broad, scorched and short of one eyebrow. She has seven fingers on her right hand, having seen no reason to stop
      at five.
    hp: 12
    coins: 90
    equipped: [baton]
    sells: {scrub: 4, round: 40, pistol: 1, arc_pistol: 1, baton: 1, shotgun: 1, vest: 1, pulse_can: 3, deck: 1,
      jammer: 1}
    portrait: {skin: fair, hair: red, style: mohawk, beard: none, hat: goggles, cloth: green, age: adult, implant: none}
    personality: [gruff, bold]
    backstory: Ruthie designed the clasp on the tether, when she was young and it was going to be for bicycles.
    faction: bilge
    persona:
      voice: flat, technical, impatient
      gestures: [counts on seven fingers, blows out a small fire, talks round a screwdriver]
      says:
        first:
          - Kettles on the left. If it's not a kettle you want, shut the door.
        greet:
          - What have you broken?
          - Don't lean on that, it's armed.
        self:
          - I mend things. Some of them weren't broken until I'd thought about it.
        chat:
          - Bullets for people, shock for machines. And shock makes no noise, so it makes no Heat.
        unknown:
          - Has it got a serial number? Then no.
        sold:
          - It's a kettle, if anyone asks.
      topics:
        hounds:
          label: a job
          tags: [job, gig, hound, hounds, core, scarf, dog, anything for me, got anything, errand]
          say: >-
            The Mutual's got a hound sniffing round under the docks. Bring me the core out of one and I'll give you a
            dazzle scarf. Shock it, don't shoot it. And take cover when you need to; nobody's impressed.
          then: {open: [core]}
        tether:
          label: the tethers
          tags: [tether, tethers, ankle, clasp, jar]
          say: >-
            I drew that clasp. It had a float switch, so it'd let go under water. They took it out to save a quarter
            of a credit. I've thought about that quarter every day for nineteen years.
          secret:
            deflect:
              - They don't come off. I'd know. Never mind how.
            regard: 25
        fence:
          label: selling stolen goods
          tags: [fence, fences, fencing, stolen, stolen goods, hot goods, fell off, no questions, loot,
            behind the kettles]
          say: >-
            Put it on the bench and say sell. I give about four tenths, and I don't ask. Any stall will do the same,
            except the one you took it from. Skip the pockets, they're all small change. Look at what rich people
            wear, and take that.
        score:
          label: places worth burgling
          tags: [burgle, burgling, burglary, burglar, score, heist, rob, robbing, light fingers, worth stealing,
            break in]
          suggest: {done: [core]}
          say: >-
            The Galleria, down the rope off the Long Span. The good stuff's in a cage at the bottom, with something
            large standing next to it. Take shims and a torch. For a warm-up, ask Benedek about his dice.
        tower:
          label: getting into the tower
          tags: [tower, fairweather tower, get into, get in, way in, break into, duct, ledger]
          when: {not_flags: [ended]}
          suggest: {flags: [briefed], not_flags: [ended]}
          say: >-
            Front door wants a pass and Heat under fifty; the juniors leave theirs in the lockers at the Float. I'd
            take the duct on the Vat Roofs. Climb it or pick the hoist, sneak under the sentry, pick the cage. And
            have a reason, or don't go.
        after_jubilee:
          label: how it came out
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [jubilee]}
          say: >-
            Four thousand clasps, and every one opened. I always said it was a good clasp. People keep bringing them
            in, and I'm making them into bicycle locks.
        after_testified:
          label: how it came out
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [testified]}
          say: >-
            Pumps stay on, tethers stay on. Fine. That gives me time to work out how to get a float switch into four
            thousand ankles.
        after_sold:
          label: how it came out
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [sold]}
          say: >-
            I'll mend what you bring me, because it isn't the kettle's fault. Don't stay to chat.
      wants:
        hound_core:
          tell: >-
            Ruthie drops the core in a jam jar, where it turns to stare at her. She unwinds the scarf from her own
            neck.
          then: {finish: [core], items: [jammer], regard: {ruthie: 30}}
  pellerin:
    name: Dr Noor Pellerin
    short: Pellerin
    role: doctor
    aliases: [doctor, doc, noor, dr pellerin, medic]
    pronouns: she
    doing: folding bandages out of the dryer
    place: clinic
    tags: [townsfolk]
    description: >-
      She has the steadiest hands in Ninedeck and has not slept since about March. Her licence hangs on the wall,
      facing it.
    healer: true
    coins: 50
    sells: {patch: 6, knit: 3, flush: 2, stim: 3, reflex_chip: 1, spare_cell: 1, earth_strap: 1}
    portrait: {skin: tan, hair: black, style: braid, beard: none, hat: visor, cloth: white, age: adult, implant: none}
    personality: [kindly, discreet]
    backstory: She was struck off for mending an artificial heart that was behind on its payments.
    persona:
      voice: tired, dry, precise
      gestures: [pinches the bridge of her nose, takes your pulse without asking, pats her pocket]
      says:
        first:
          - If it's bleeding, sit. If it's beeping, stand over there.
        greet:
          - Same number of holes? Well done.
        self:
          - I was a cardiologist. Now I am a launderette with a very low death rate.
        chat:
          - Half my patients have damp lungs, and the other half are renting dry ones.
        unknown:
          - Not my speciality.
      topics:
        receipt:
          label: Constance's tablets
          tags: [receipt, tablets, pills, constance, abara, body, certificate, death, drawer]
          when: {not_flags: [alive_known]}
          suggest: {flags: [accused]}
          say: >-
            She kept the receipt. Of course she did. Very well: I certified a shoe. Constance is alive, and the policy
            pays only while she isn't, so you will keep your voice down. I don't know where. Her brother Manny fetches
            the tablets, and he smells of the docks and of something underneath them.
          then: {flags: [alive_known]}
          secret:
            deflect:
              - Drowning. I signed the certificate myself. Unless you have something on paper, I have patients.
            difficulty: 15
            proof: [receipt]
            taboo: [alive]
        patient:
          label: her late patient
          tags: [receipt, tablets, pills, constance, abara, body, certificate, death, drawer, where]
          when: {flags: [alive_known]}
          suggest: {not_flags: [hatch_open]}
          say: >-
            I have said it once, which was once too often. Find Manny at Plimsoll Docks and show him the bottle.
      wants:
        receipt:
          when: {not_flags: [alive_known]}
          tell: >-
            Dr Pellerin reads the date, and shuts her eyes. “She kept the receipt. Of course she did. Very well: I
            certified a shoe. Constance is alive, and the policy pays only while she isn't, so you will keep your
            voice down. Her brother Manny fetches the tablets, and he smells of the docks and of something underneath
            them.”
          then: {flags: [alive_known]}
  tariq:
    name: Two-Price Tariq
    short: Tariq
    role: stallholder
    aliases: [trader, stallholder, vendor]
    pronouns: he
    doing: watching the ticker with one eye and you with the other
    place: market
    tags: [townsfolk]
    description: >-
      Beautifully dressed from the counter up, with a pearl tiepin. One price is for now, and the other is for when you
      come back having tried elsewhere.
    coins: 160
    items: [tiepin]
    sells: {brick: 8, mussels: 4, cell: 4, parts: 2, scrub: 2, deep_scrub: 1, bond: 2, penlight: 2, shims: 1, line: 1,
      slicker: 1, patch: 2, round: 12}
    portrait: {skin: brown, hair: black, style: undercut, beard: moustache, hat: none, cloth: purple, age: adult,
      implant: eye}
    personality: [greedy, chatty]
    persona:
      voice: rapid, delighted, shameless
      gestures: [changes a price behind his back, kisses his fingers at the ticker]
      says:
        first:
          - You have the face of somebody who has come into money. Let me help you back out.
        greet:
          - Quick, while it's cheap! No. Missed it.
        self:
          - I buy fear and I sell relief. Also batteries.
        chat:
          - Cells are cheap at the docks and bricks are cheap up here. I tell you this because you won't carry them.
        unknown:
          - I can get it by Thursday, whatever it is.
        sold:
          - Robbed! Come again.
      topics:
        leases:
          label: the low-deck leases
          tags: [leases, lease, ticker, prices, selling]
          say: >-
            The Mutual has sold every lease it holds below Deck Seven, and insured the buildings abroad for triple. I
            don't know what it means. I only know that I've moved my mother, and I don't like my mother.
        fence:
          label: things that fell off a lorry
          tags: [fence, fences, fencing, stolen, stolen goods, hot goods, fell off, no questions, loot, truck, lorry]
          suggest: {holds: [dice]}
          say: >-
            My friend, everything here fell off something. I buy it all, and so does Ruthie Tamm. I ask only that it
            did not fall off me.
  pru:
    name: Deacon Pru
    short: Pru
    role: street preacher
    aliases: [deacon, preacher]
    pronouns: they
    doing: arranging flowers round the cash machine
    place: street
    tags: [townsfolk]
    description: >-
      A former call-centre worker in a robe of till receipts. The headset is not connected to anything, and they
      listen to it constantly.
    wage: 8
    equipped: [pipe]
    hp: 11
    stats: {meat: 1}
    portrait: {skin: pale, hair: blue, style: long, beard: none, hat: headset, cloth: white, age: adult, implant: none}
    personality: [pious, chatty]
    controller: utility
    routine:
      - {hours: [7, 11], at: market, doing: begging yesterday's flowers}
    persona:
      voice: radiant, in the phrases of a helpline
      gestures: [touches the headset, rustles]
      says:
        first:
          - >-
            You're green! Oh, you've been answered. The rest of us are still in the queue, but our call is important
            to her.
        greet:
          - Thank you for holding.
        self:
          - Eleven years I told people that nothing could be done. Then something was.
        chat:
          - >-
            She went into the water and came up in the wire. It's all in the terms and conditions, if you read them
            with love.
        unknown:
          - Let me put you on hold, and wonder.
      topics:
        saint:
          label: who gets paid
          tags: [constance, abara, paid, saint, flowers, who, ghost]
          say: >-
            We thought it was the good, but she's done some shockers. It's lowest first: Deck One, the divers, anyone
            who works the bilges. And always the same words. Go upstairs. We take it to mean spiritually.
  benedek:
    name: Lucky Benedek
    short: Benedek
    role: moneylender
    aliases: [lucky, lender, loan shark, shark]
    pronouns: he
    doing: shuffling other people's signatures
    place: club
    tags: [townsfolk]
    description: >-
      A soft, sad man in a dressing gown, with a chrome jaw from the one time that he was unlucky. Somebody's gold
      wristwatch hangs half out of his pocket.
    hp: 14
    coins: 260
    items: [watch]
    equipped: [pistol]
    stacks: {round: 6}
    sells: {fizz: 12, stim: 4, deep_scrub: 1}
    portrait: {skin: fair, hair: blond, style: curly, beard: none, hat: none, cloth: purple, age: adult, implant: jaw}
    personality: [sly, greedy]
    persona:
      voice: silky, self-pitying
      gestures: [clicks his jaw back in, squares a stack of markers]
      says:
        first:
          - Another one paid off. Do you know what that woman is doing to me? I had relationships with those people.
        greet:
          - Come to gloat, or to borrow?
        self:
          - I am the only man in this city who is sincerely worried about everybody's health.
        chat:
          - Money back is no use to me. What would I do with it? Lend it.
        unknown:
          - I take no interest. There's a first.
      topics:
        pass:
          label: a way into the tower
          tags: [pass, tower, barrier, ledger, flood, get into, get in]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            Drown them? My customers? A drowned man pays nothing. Here, a vice-president left this as security. Use
            the black one, there's an angel. Alive and owing is how people are meant to be.
          then: {flags: [pass_promised]}
          secret:
            deflect:
              - I might have a pass. I don't yet see what's in it for Lucky.
            difficulty: 11
        trade:
          label: his customers
          tags: [customers, loan, borrow, debt, constance]
          say: >-
            I'm not lending. Nobody will borrow, they're all waiting to be chosen. Hope is terribly bad for a
            neighbourhood.
        fence:
          label: who buys stolen goods
          tags: [fence, fences, fencing, stolen, stolen goods, hot goods, fell off, no questions, loot]
          suggest: {holds: [dice]}
          say: >-
            I never buy stolen goods. I buy goods, and we talk about something else. Ruthie Tamm does the same with
            less charm.
        dice:
          label: a small burglary
          tags: [burgle, burgling, burglary, burglar, score, heist, rob, robbing, light fingers, worth stealing,
            break in, job, jobs, dice, crake]
          when: {not_flags: [dice_taken]}
          say: >-
            The bailiffs took my dice, and look at my jaw. They're in a case at Crake's Valuations, up the stair in
            the Spot Market. Forty-five credits if they find their way home. If you want something bigger, the
            Galleria under the Long Span has never been properly robbed.
          then: {flags: [dice_job], open: [dice]}
        score:
          label: places worth burgling
          tags: [burgle, burgling, burglary, burglar, score, heist, rob, robbing, light fingers, worth stealing,
            break in, job, jobs]
          when: {flags: [dice_taken]}
          say: >-
            The Galleria, under the Long Span. There is a lost property cage at the bottom that I think about at
            night.
      wants:
        dice:
          tell: >-
            Benedek throws them once, gets eleven, and weeps. He counts out your fee twice, in case it comes to less.
          then: {finish: [dice], coins: 45, regard: {benedek: 30}}
  manny:
    name: Manny Abara
    short: Manny
    role: ferryman
    aliases: [ferryman, brother, emmanuel]
    pronouns: he
    doing: looking bereaved, with two bowls of noodles
    place: docks
    tags: [townsfolk]
    description: >-
      A big slow man in a black armband, who has plainly been told to look sad and is checking that he still does.
    hp: 15
    stats: {meat: 2}
    equipped: [pipe]
    coins: 20
    wage: 10
    sells: {mussels: 6, cell: 6, scrub: 1}
    portrait: {skin: dark, hair: black, style: short, beard: full, hat: cap, cloth: blue, age: adult, implant: none}
    personality: [honest, kindly]
    faction: bilge
    ties: {constance: {label: sister, trust: 80, affection: 90}}
    persona:
      voice: slow, anxious, a hopeless liar
      gestures: [adjusts the armband, does not look at the hatch, moves one bowl behind his back]
      says:
        first:
          - Ferry's off. I'm in mourning. It was a terrible shock and I was elsewhere at the time.
        greet:
          - Still very sad, thanks.
        self:
          - She got the brains and I got the boat. I always thought I'd done better.
        chat:
          - Number Nine pump's been making a noise since spring. We report it, and they thank us.
        unknown:
          - Connie'd know. Would have. Would have known.
      topics:
        bowls:
          label: the two bowls
          tags: [bowls, two bowls, second bowl, second one, noodles, spring onion]
          when: {not_flags: [hatch_open]}
          say: >-
            They're both mine. One's for the grief. It doesn't like spring onion. If the doctor had sent you, you'd
            have something to show me, so I'm saying nothing about my sister.
        bowls_known:
          label: the second bowl
          tags: [bowls, two bowls, second bowl, second one, noodles, spring onion]
          when: {flags: [hatch_open]}
          suggest: {flags: [ended]}
          say: >-
            It's Connie's. I've put on half a stone, keeping her secret.
        sister:
          label: his sister
          tags: [sister, constance, connie, tablets, hatch, where, take me]
          suggest: {not_flags: [hatch_open]}
          say: >-
            Oh, thank God. I'm no good at it. She's in the old pump house, across Deck Zero, and I've not got past
            since yesterday, because they've put one of their dogs down there. I've been eating both bowls. Here, you
            kick it there, and it opens.
          then: {flags: [hatch_open]}
          secret:
            deflect:
              - My late sister is dead. It was a terrible shock and I was elsewhere at the time.
            difficulty: 13
            proof: [tablets]
            taboo: [pump house]
        home:
          label: leaving Plimsoll
          tags: [leaving, plimsoll, home, flood, wafers]
          when: {flags: [briefed]}
          say: >-
            Our dad welded that house. Third one up, with the porthole. I'd sooner owe on it for ever than be free on
            somebody's landing. But I've no children, and next door has four, so don't go by me.
      wants:
        tablets:
          when: {not_flags: [hatch_open]}
          tell: >-
            Manny reads the label and presses the bottle back into your hand. “Oh, thank God. She's in the old pump
            house, across Deck Zero, and they've put one of their dogs down there. You take them.” He kicks the hatch
            in a particular place, and it opens.
          then: {flags: [hatch_open], items: [tablets]}
  constance:
    name: Constance Abara
    short: Constance
    role: late actuary
    aliases: [connie, actuary, dead woman]
    pronouns: she
    doing: standing very straight, in one shoe and one wellington
    place: pumps
    tags: [townsfolk]
    description: >-
      Fifty-eight, upright and blue about the lips. She looks at you as if she knew to the month how long you have,
      and she does.
    hp: 6
    portrait: {skin: dark, hair: white, style: short, beard: none, hat: none, cloth: grey, age: old, implant: none}
    personality: [honest, proud]
    backstory: She was born on Deck One, won the only scholarship, and built the model that sets every debt in the city.
    ties: {manny: {label: brother, trust: 60, affection: 90}}
    persona:
      voice: crisp, numerate, unsparing of herself
      gestures: [takes off her glasses, waits for the pump to go over, presses a hand under her collarbone]
      says:
        first:
          - Wipe your feet. I know it's a sewer, but one has to start somewhere.
        greet:
          - You are beating the odds. Don't let it go to your head.
        self:
          - I was very good at my job. I should like that on the stone, as a warning.
        chat:
          - Being dead is restful. Nobody has asked me to a meeting.
        unknown:
          - I have no figures for that.
        thanked:
          - Don't. I set your interest rate.
      facts: [She is alive and legally dead., She was an actuary at Fairweather Mutual.]
      topics:
        why:
          label: why she paid
          tags: [why, paid, debt, debts, payment, upstairs, message, list, names, flood, tide]
          say: >-
            It isn't charity, it's an evacuation. Last spring I was asked which was cheaper, mending the pumps or
            losing six decks and claiming for them. I thought it was an exercise. I got a bonus. They switch off on
            the year's highest tide, and the gates don't open for anyone in arrears. So I cashed in the only thing I
            had that was worth anything.
          then: {flags: [told_why]}
        plan:
          label: what can be done
          tags: [done, plan, help, money, stop, next, wafers, need, stolen, steal, what do you need]
          when: {flags: [told_why]}
          say: >-
            The money runs out at three hundred. There are four thousand. But my Executor sits inside the Mutual's
            Ledger, and will take one amendment, by hand. I can inherit everybody's debts and stay dead: the gates
            open, and the homes are lost. Or I can be alive and testify: the pumps stay on, and every debt comes back,
            yours included.
          then: {flags: [told_plan]}
        choice:
          label: which she would choose
          tags: [choose, choice, prefer, which]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            With the white, I never see a doctor or a library again. With the black, I see nine years of a wall. So I
            have an interest either way, and you should disregard me. Mr Achterberg is honest, if you need a door
            opened. It has held him back dreadfully.
        white:
          label: the white wafer
          tags: [white, white one, white wafer, codicil]
          when: {flags: [briefed], not_flags: [ended]}
          suggest: {flags: [offered]}
          say: >-
            The codicil. I inherit every debt and stay dead. The gates open, everybody climbs, and the sea has their
            houses.
        black:
          label: the black wafer
          tags: [black, black one, black wafer, affidavit]
          when: {flags: [briefed], not_flags: [ended]}
          suggest: {flags: [offered]}
          say: >-
            The affidavit. I am alive and I testify. The pumps stay on, every debt comes back, and I go to prison.
        both:
          label: filing both
          tags: [both, file both, use both, two at once]
          when: {flags: [briefed], not_flags: [ended]}
          suggest: {flags: [offered]}
          say: >-
            One needs me dead and the other needs me alive. I have managed both for eleven days, but the console is
            stricter.
        tower:
          label: getting into the tower
          tags: [tower, fairweather tower, get into, get in, way in, break into, duct, ledger]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            Through the lobby, with a pass from Mr Achterberg or that moneylender. Or up the duct from the Vat Roofs,
            past a sentry and a cage. I reported the duct as a risk six years running.
        after:
          label: how it came out
          tags: [ending, now, choice, after]
          when: {flags: [ended]}
          say: >-
            I have run it both ways since, most nights. There is a remainder whichever one does. I believe that is
            called having decided something.
      wants:
        tablets:
          tell: >-
            She takes two, dry, and stands quite still until her lips are the right colour. “That was rather closer
            than I had projected,” she says, and makes you take a spare scrub and a vial from her own kit.
          then: {items: [scrub, knit], regard: {constance: 30, pellerin: 20, manny: 20}}
  welcome:
    name: Welcome
    role: receptionist
    aliases: [receptionist, android, reception]
    pronouns: it
    doing: smiling at the exact centre of the room
    place: lobby
    tags: [mutual, machine]
    description: >-
      A porcelain host that ends at the desk. It has been leased for fourteen years, and the payments are deducted
      from its memory.
    hp: 10
    weak: [shock]
    faction: mutual
    portrait: {shape: android}
    persona:
      voice: serene, scripted, with something underneath
      gestures: [tilts its head by four degrees, aligns a pen]
      says:
        first:
          - Welcome. I am Welcome. You appear to be wet; is that something you would like to insure?
        greet:
          - Welcome back, I am told.
        self:
          - I am happy to help. I have looked for the setting.
        chat:
          - The tree is real. I am sometimes asked to watch it.
        unknown:
          - I may have known that before the last instalment.
        swayed:
          - That is not one of my options. How refreshing.
        unswayed:
          - I am sorry that you feel that way, at the standard rate.
      topics:
        lift:
          label: going up to the Ledger
          tags: [ledger, lift, barrier, appointment, pass, executor, probate, let me in]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            Ms Abara said good morning to me four thousand times. I have been allowed to keep nine. Bereaved relatives
            may visit an Executor without an appointment, and I find that you have her ears. Please go through.
          then: {flags: [lift_open]}
          secret:
            deflect:
              - The Ledger is by appointment. The next is in six years. Was there a personal reason?
            difficulty: 14
        mutual:
          label: the Mutual
          tags: [mutual, fairweather, company]
          suggest: {not_flags: [briefed]}
          say: >-
            Fairweather Mutual provides the decks, the pumps, the law and the light. It is called Mutual because you
            also provide something.
  lascelles:
    name: Corinne Lascelles
    short: Lascelles
    role: Director of Outcomes
    aliases: [director, corinne, executive]
    pronouns: she
    doing: waiting pleasantly
    place: lobby
    tags: [mutual]
    description: >-
      She has the soft, rested face of somebody who has never been rained on. She remembers the names of everybody's
      children. A platinum pen is clipped to her pocket, next to a spare visitor's pass.
    hp: 9
    coins: 400
    items: [pen, pass]
    faction: mutual
    portrait: {skin: fair, hair: white, style: undercut, beard: none, hat: none, cloth: white, age: adult,
      implant: temple}
    personality: [proud, fastidious]
    backstory: She has seen the survey of the city's legs, and has not had an idle thought since.
    persona:
      voice: warm, reasonable, appalling
      gestures: [smiles with real sympathy, moves her shoe away from your puddle]
      says:
        first:
          - You came all this way up. People so seldom do.
        greet:
          - How are we feeling about things?
        self:
          - Somebody has to choose, and be disliked. I have a very good chair.
        chat:
          - I went down to Deck One once. Such community.
        unknown:
          - I have people who know that.
      topics:
        reasons:
          label: the six decks
          tags: [decks, flood, pumps, why, drown, reasons]
          when: {flags: [briefed]}
          say: >-
            The legs of this city have fifteen years left. The claim on six decks would buy new ones for the other
            thirty-four. Constance never asked what the money was for. I should have opened the gates, of course, but
            then it would not look like an accident.
        offer:
          label: her offer
          tags: [offer, deal, price, sell, money]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            Six hundred credits and a clean file, for the white wafer and your silence about the black. You would
            never be looked at by a camera again. I shan't pretend that it's right. I only say that you would be dry.
          then: {flags: [offered]}
        after_jubilee:
          label: the outcome
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [jubilee]}
          say: >-
            Nobody drowns, and nobody pays, and the legs still have fifteen years. I do hope that you have a second
            wafer for that.
        after_testified:
          label: the outcome
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [testified]}
          say: >-
            I shall be out in three years, and consulted in four. Somebody will still have to pay for the legs. Do
            think of me when it creaks.
        after_sold:
          label: the outcome
          tags: [ending, did it, i did it, over, finished, what now, pumps, gates, tethers, wafer, codicil, affidavit,
            constance, right thing]
          when: {flags: [sold]}
          say: >-
            You will feel dreadful for about a year. Then one morning you will notice the view. I can give you the
            name of somebody for the year.
      wants:
        codicil:
          when: {flags: [offered], not_flags: [ended]}
          tell: “Thank you,” says Lascelles, and the worst of it is that she means it.
          then: {flags: [ended, sold]}
  executor:
    name: Probity
    role: Executor
    aliases: [executor, face, program, ai, ghost]
    pronouns: it
    doing: signing something with no hands
    place: vault
    tags: [machine]
    description: >-
      A grave blue face with a collar and nothing below it. It was made eleven days ago to settle one estate, and has
      been enjoying itself more than was intended.
    hp: 20
    resists: [pierce, cut, blunt]
    portrait: {shape: ghost_face}
    persona:
      voice: solemn, legal, quietly gleeful
      gestures: [flickers decorously, consults the air]
      says:
        first:
          - >-
            Probity, Executor to the estate. I am sorry for your loss. I am told that I am a ghost and a saint, but I
            am a standing order.
        greet:
          - Still sorry for your loss.
        self:
          - The will said to pay her debts. I asked to whom she was indebted, and she had attached a list.
        chat:
          - The part about the coat was mine. I had seen the forecast.
        unknown:
          - That does not form part of the estate.
      topics:
        wafers:
          label: the two wafers
          tags: [wafers, wafer, amendment, console, choice, both, file both, difference]
          when: {flags: [briefed], not_flags: [ended]}
          say: >-
            One only; she cannot be both. Use the codicil on the console, and four thousand people walk upstairs free,
            with nowhere to live. Use the affidavit, and they keep their homes and their tethers, and you get yours
            back. I should mention that the second ends me. I mention it only for completeness.
          then: {flags: [heard_terms]}
        white:
          label: the white wafer
          tags: [white, white one, white wafer, codicil]
          when: {flags: [briefed], not_flags: [ended]}
          suggest: {flags: [offered]}
          say: >-
            File the codicil, and every debt below Deck Ten dies with her. The gates open and four thousand people
            walk upstairs. The pumps stop, their homes are lost, and she stays dead for good.
          then: {flags: [heard_terms]}
        black:
          label: the black wafer
          tags: [black, black one, black wafer, affidavit]
          when: {flags: [briefed], not_flags: [ended]}
          suggest: {flags: [offered]}
          say: >-
            File the affidavit, and she is alive, and a witness. The reinsurers keep the pumps on and the homes are
            saved. Every payment is reversed, including yours. She goes to prison, and I stop.
          then: {flags: [heard_terms]}
      wants:
        codicil:
          when: {flags: [heard_terms], not_flags: [ended]}
          tell: >-
            It has no hands, so you put the wafer in the slot for it. “Four thousand and six debts, assumed by the
            deceased. The deceased cannot pay. What a pity.” The green starts at the far end of the hall and comes
            down it like a wave up a beach.
          then: {flags: [ended, jubilee]}

factions:
  mutual:
    name: Fairweather Mutual
    aliases: [mutual, company, fairweather, recoveries]
    description: Landlord, bank, police and weather. It has never knowingly made a loss.
    zealotry: 60
    relations: {bilge: -50}
    asks: We reward the reduction of risk. Wreckers, vermin, unlicensed machinery. Keep the receipts.
    overcome: {outlaw: 5, vermin: 2, feral: 4}
    coins_per_merit: 5
    ranks:
      - {name: preferred customer, merit: 5}
      - {name: associate, merit: 25, gift: [pass]}
      - {name: adjuster, merit: 60, gift: [riot_plate]}
      - {name: partner, merit: 130, gift: [rifle]}
  bilge:
    name: Bilge Union
    aliases: [union, bilge union, pump hands]
    description: >-
      Pump hands, divers and those who feed them. It has been illegal for so long that it has a pension scheme.
    zealotry: 35
    relations: {mutual: -50}
    asks: Parts for the pumps, and fewer of the company's toys about. We don't take minutes.
    overcome: {recoveries: 5}
    gifts: {parts: 4, scrap: 2, lens: 3, cell: 1}
    quests: {low_water: 15, core: 8, gull: 4}
    coins_per_merit: 4
    ranks:
      - {name: bucket, merit: 4}
      - {name: hand, merit: 25, gift: [vest]}
      - {name: shop steward, merit: 60, gift: [arc_pistol]}
      - {name: convener, merit: 120, gift: [shotgun]}
