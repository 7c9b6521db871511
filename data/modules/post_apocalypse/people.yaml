# Among equal matches the last topic wins, so later states of the story come last.
actors:
  noreen:
    name: Noreen Adebayo
    short: Noreen
    role: cook
    aliases: [cook, adebayo, bartender]
    pronouns: she
    doing: scraping other people's breakfasts back into the pot
    place: canteen
    tags: [townsfolk]
    description: >-
      A square woman in a paper hat that has been in the family for three generations. Her badge says TRAINEE, and is
      hereditary too.
    hp: 12
    coins: 25
    sells: {roach_skewer: 8, bean_cake: 6, water: 4, screenwash: 5, peaches: 1}
    portrait: {skin: dark, hair: grey, style: bun, hat: cap, cloth: red, age: adult, mark: none}
    personality: [kindly, chatty]
    backstory: >-
      Her sister Tiredness was the first person turned out by the Arch. Noreen leaves food at the forester's hut, and it
      goes.
    ties:
      cankill: {label: sister, trust: 60, affection: 70}
      thackray: {label: supplier, trust: 10, affection: -25}
    persona:
      voice: brisk, unimpressed, feeds people at them
      gestures: [straightens the paper hat, wipes a plate with a dry cloth, points with the ladle,
        glances up at the loudspeaker]
      says:
        first:
          - >-
            Forty breakfasts, left. Forty! One word out of that thing and they're off down the hill with the plumbing.
            I'm Noreen, if the sun's had your memory. Are you eating?
        greet:
          - Eat in or take away?
          - Sit anywhere. They're all bolted down.
        self:
          - My gran was on shift when it happened, and nobody came to relieve her. We've just kept going.
        chat:
          - Roach is cheap and fills you up, and you'll glow for it. Beans are clean. I only sell it, I don't advise.
          - They had a thing called a milkshake. I've read the machine, and I still can't see the point.
        unknown:
          - Not on the menu, love.
          - If it didn't come in for its dinner, I've not met it.
        wares:
          - Beans if you're careful, roach if you're poor, peaches if you're proposing.
        sold:
          - Enjoy your meal. We have to say that.
        farewell:
          - Have a safe onward journey.
      facts: [She runs the Food Court., She has never seen rain.]
      life:
        hopes:
          - I'd like to wash up. Just once, with bubbles.
        family:
          - I had a sister. I say had. You have to say had.
      goals:
        peaches:
          label: find a second tin of peaches, so that she can open the first
          raised:
            - If you ever turn up a tin of peaches, think of me. I can't open mine, it's the pension.
          item: peaches
          met: Oh, they're slippery! Nobody ever said they'd be slippery.
      topics:
        forecast:
          label: the Forecast
          tags: [forecast, rain, thursday, voice, loudspeaker, broadcast]
          say: >-
            That wasn't her usual voice. She's generally got a bit of a cold this time of year, and I've always thought
            that was clever, for a machine. This one had never had a cold in its life.
        dose:
          label: keeping your dose down
          tags: [radiation, rads, dose, hot, clicker, mask]
          say: >-
            Mask from Tooey, purge from Ambrose, and don't stop to admire anything. All the good stuff's in the hot
            places, because all the people who went for it are too.
        sister:
          label: her sister
          tags: [sister, tiredness, cankill, exiles]
          suggest: {flags: [heard]}
          say: >-
            Tiredness. The Arch had her nineteen years ago. I leave a bean cake at the hut in the Matchsticks, and the
            plate comes back washed. Washed, with water. If you meet her, say Noreen wants her good dish.
          then: {flags: [dish]}
        after:
          label: what happens now
          tags: [now, forecast, rain, thursday, future]
          when: {flags: [home]}
          say: Now? Dinner. It's always been dinner, whatever it was before.
  merge:
    name: Merge
    role: runner
    aliases: [girl, child, kid]
    pronouns: she
    doing: counting something on her fingers, and not liking it
    place: canteen
    tags: [townsfolk, child]
    description: >-
      Ten years old, with a clicker on a bootlace and the expression of someone who does the household accounts.
    hp: 5
    portrait: {skin: fair, hair: red, style: ragged, hat: goggles, cloth: green, age: child, mark: none}
    personality: [honest, bold]
    ties:
      clement: {label: father, trust: 10, affection: 90}
    persona:
      voice: blunt, exact, older than her father
      gestures: [folds her arms, winds the bootlace round a finger, gives you a level look]
      says:
        first:
          - I'm Merge. It's off a sign. Don't do the joke.
        greet:
          - Have you found out yet?
          - I'm not following you. I'm going the same way.
        self:
          - I take messages. It's a token a mile, or free if it's bad news, because they never pay anyway.
        chat:
          - A person lasts three days without water. Dad's quite thin, so I've put two and a half.
        unknown:
          - I'm ten.
      facts: [She is ten., Her mother is dead.]
      life:
        hopes:
          - I want to see if it floats. That's all. I've done the sums and it should.
      topics:
        dad:
          label: her father
          tags: [father, dad, clement, bath, catchers]
          say: >-
            He's been sad since Mum, and this morning he wasn't. That's what's so annoying. If you need him to listen,
            give him the boat. He helped with the sail.
        after:
          label: how things turned out
          tags: [father, dad, clement, thursday, rain]
          when: {flags: [home]}
          say: >-
            I've written it all down, with the day at the top. Somebody's got to keep count from now on, and it's
            obviously me.
  clement:
    name: Clement Okoro-Lane
    short: Clement
    role: first of the Catchers
    aliases: [preacher, father, dad, catcher]
    pronouns: he
    doing: shading his eyes at an empty sky
    place: pan
    tags: [townsfolk]
    description: >-
      A thin, sunburnt man with a shower curtain round his shoulders. He mended shoes until this morning, and is as
      surprised as anyone that people followed him.
    hp: 9
    coins: 2
    sells: {sump_water: 5}
    portrait: {skin: fair, hair: red, style: long, beard: stubble, hat: sun_hat, cloth: white, age: adult, mark: none}
    personality: [pious, kindly]
    backstory: His wife died of the dose last year, asking whether it looked like rain.
    ties:
      merge: {label: daughter, trust: 80, affection: 95}
    persona:
      voice: gentle, hoarse, lit up
      gestures: [licks his cracked lips, holds out a palm to check, hitches up the shower curtain]
      says:
        first:
          - Welcome! Have you brought anything hollow? Never mind. You can cup your hands.
        greet:
          - Any day now.
          - Does that look like a cloud to you? No. No, it's a vulture.
        self:
          - I do heels and soles. I only picked up the bath, and when I looked round there were fifty of them.
        chat:
          - They say it comes down in separate pieces. Thousands, and nobody counts them.
        unknown:
          - That will all be made clear on Thursday.
        unswayed:
          - I know you mean it kindly. But it has never been wrong.
      facts: [He is a widower., Merge is his daughter.]
      life:
        hopes:
          - To be wet all over at once. Is that greedy?
      wants:
        boat:
          tell: >-
            Clement turns the boat over, and spins one of its wheels. “She put wheels on,” he says. “In case I was
            wrong.” He is quiet for some time. Whatever you have to say to him, he will hear it more easily now.
          then: {flags: [boat_given], regard: {clement: 25}}
          when: {flags: [heard]}
      topics:
        when:
          label: when Thursday is
          tags: [thursday, rain, day, forecast, merge, water]
          when: {not_flags: [heard]}
          say: >-
            It's one day in seven, so we can't be out by more than six. We've water for two. But it would hardly say
            Thursday if it meant a late one, would it? If Merge must have it exactly, ask Fastnet, up at the mast. She
            dusts the machine.
          then: {open: [thursday], flags: [sent_up],
            notes: {thursday: "Clement has water for two days. Ask Fastnet about the Forecast, up at the mast, and have a look round while you are there."}}
        leave:
          label: leaving the Pan
          tags: [leave, leaving, move, dam, flood, printout, danger, high ground, thursday, rain]
          when: {flags: [heard], not_flags: [warned, ended]}
          say: >-
            She asked me, at the end, if it looked like rain, and I said yes. I thought that if it came, I wouldn't have
            lied. That's all this is. And I've put fifty people and their children at the bottom of a drain. Help me up.
          secret:
            difficulty: 14
            regard: 45
            deflect:
              - A piece of paper, against the Forecast? It said rain. It's never been wrong.
              - If I take them up that hill, it was all just a man with a bath.
          then: {flags: [clement_won]}
        after:
          label: Thursday
          tags: [thursday, rain, dam, flood]
          when: {flags: [home]}
          say: I'm going back to shoes. You know where you are with them. You're directly above.
  fastnet:
    name: Enid Fastnet
    short: Fastnet
    role: keeper of the mast
    aliases: [enid, keeper]
    pronouns: she
    doing: dusting a machine that is already clean
    place: mast
    tags: [townsfolk]
    description: >-
      A small, grey, muffled woman who is known never to speak above a whisper. She is sucking a lozenge, and has not
      slept.
    hp: 8
    coins: 6
    portrait: {skin: pale, hair: white, style: bun, hat: none, cloth: purple, age: old, mark: none}
    personality: [nervous, discreet]
    backstory: She has kept the mast for thirty years, and has not been further from it than six hours allow.
    persona:
      voice: whispering, precise, beautifully enunciated
      gestures: [moves the lozenge to the other cheek, looks at the clock, stands between you and the wardrobe,
        winds her scarf tighter]
      says:
        first:
          - No visitors. It doesn't like visitors. Leave the beans on the step.
        greet:
          - You again. Mind the cable.
          - I can give you until five to.
        self:
          - I dust it. That is all I do. It is a very dusty machine.
        chat:
          - Thirty years, and never a night away. One wouldn't like to miss it.
        unknown:
          - I have no information for that area.
        unswayed:
          - I am sorry. That is the end of the bulletin.
      facts: [She keeps the mast., She lives alone.]
      life:
        hopes:
          - A lie-in.
        pastimes:
          - I do tongue-twisters. For no reason.
      wants:
        script:
          when: {not_flags: [confessed, powered]}
          tell: >-
            She holds the book against her chest, and when she speaks it is in the voice that you have heard four times
            a day all your life. “It died eleven years ago. I thought, they've so little, and it's only ever Dry. So I
            got in the wardrobe. But I never said Thursday. That came up the old landline, right over the top of me, and
            then the receiver's battery burst. There's more of it. Get me a battery, from Homeworld, and we'll hear
            what.”
          then: &confessed {flags: [confessed], open: [thursday, flat], reveal: [store],
            notes: {thursday: "Fastnet has been doing the Forecast herself for eleven years. Thursday was somebody else, and there is more of the message."}}
        battery:
          when: {not_flags: [powered]}
          tell: Fastnet pours in the acid as if it were sherry, and clips on the leads. “Stand by,” she says.
          then: {flags: [powered], regard: {fastnet: 5}}
      topics:
        forecast:
          label: the Forecast
          tags: [forecast, thursday, rain, voice, machine, broadcast, wardrobe, script, day]
          when: {not_flags: [confessed, powered]}
          say: >-
            It's me. The machine died eleven years ago, and I thought, they've so little, and it's only ever Dry. So I
            got in the wardrobe. But I never said Thursday. That came up the old landline, right over the top of me, and
            then the receiver's battery burst. There's more of it. Get me a battery, from Homeworld, and we'll hear
            what.
          secret:
            difficulty: 13
            proof: [script]
            taboo: [impersonate, pretending]
            deflect:
              - The machine says what it says. Please come away from the wardrobe.
              - It is fully automatic. It says so on the plate.
          then: *confessed
        battery:
          label: the battery
          tags: [battery, homeworld, receiver, forecast, thursday, landline]
          when: {flags: [confessed], not_flags: [heard]}
          say: >-
            Under the parts desk, east over the motorway. It is hot in there, so be quick, and don't be tempted by the
            back of the shop. Everybody is.
        air:
          label: warning the Catchers
          tags: [warn, warning, catchers, air, broadcast, microphone, clement, pan, forecast]
          when: {flags: [heard], not_flags: [warned, ended]}
          say: >-
            They won't believe the Forecast has changed its mind. They would believe that it was a silly old woman in a
            wardrobe. I'll tell them, if you throw the switch on the microphone; I can't do that part. I'd have to live
            here afterwards. So you might try Clement first.
          then: {flags: [air_offered]}
        after:
          label: the next Forecast
          tags: [forecast, thursday, rain]
          when: {flags: [home]}
          say: The dam and I are going to do alternate days. It has a lovely instrument, but no phrasing.
  thackray:
    name: Lesley Thackray
    short: Thackray
    role: Comptroller
    aliases: [comptroller, controller, lesley]
    pronouns: she
    doing: ruling a line under a column
    place: pumphouse
    tags: [townsfolk]
    description: >-
      Dry, upright and buttoned to the chin. She draws the same ration as everyone else and is seen to drink it.
      Something heavy drags down one side of her coat.
    hp: 11
    coins: 60
    stats: {nous: 3, front: 2}
    sells: {water: 12}
    faction: board
    loyalty: 95
    portrait: {skin: tan, hair: grey, style: short, hat: none, cloth: black, age: old, mark: none}
    personality: [proud, discreet]
    backstory: >-
      The third Thackray to hold the tap. Her grandmother came from a town that had a lake, and was the only one who did
      come.
    persona:
      voice: level, exact, tired to the bone
      gestures: [squares the ledger with the desk, touches the weight in her coat, listens to the pipe, caps her pen]
      says:
        first:
          - >-
            If you have come to ask whether tokens will still be honoured after Thursday, they will. If you have come to
            gloat, there is a queue.
        greet:
          - Yes?
          - Be brief. Talking dries the mouth.
        self:
          - >-
            I see that two hundred litres go into a hundred people every day without anyone being stabbed. It is not a
            lovable trade.
        chat:
          - Nobody has died of thirst here in nineteen years. Nobody has had enough, either. I am proud of both.
        unknown:
          - That is not a matter for the Board.
        wares:
          - A token a litre at the tap. Sealed for the road, it is three.
      facts: [She is Comptroller of the Water Board., She takes no more than her ration.]
      life:
        fears:
          - A crowd, all walking the same way.
      topics:
        rain:
          label: the rain
          tags: [rain, thursday, forecast, tokens]
          when: {not_flags: [heard]}
          say: It will not rain. What exactly did it say? Heavy? It did not say from which direction? No. No reason.
        pipe:
          label: the pump that does nothing
          tags: [pump, pipe, rod, treadmill, borehole, gauge]
          when: {flags: [saw_pipe], not_flags: [told_lake]}
          say: The treadmill employs six people and gives them an appetite. I advise you to take up some other interest.
        dam:
          label: the dam
          tags: [dam, cold edge, lake, printout, pipe, flood, message, truth]
          when: {flags: [heard]}
          say: >-
            There is no borehole. There is a lake, and a pipe, and a family that has kept its mouth shut. My grandmother
            came from a place that let it be known it had water. Nine thousand people walked there, and she was the one
            who walked away. So we put up skulls, and when the Arch turns someone out, I send them north to guard it. I
            shut the overflow myself, so that no green would show in the gorge. It seems that I have been filling a bath
            for nineteen years.
          again: ["I have told you. I should like not to hear it twice."]
          secret:
            difficulty: 15
            proof: [printout]
            taboo: [lake]
            deflect:
              - There is nothing to the north. There is a notice to that effect.
          then: {flags: [told_lake]}
        after:
          label: what she will do now
          tags: [now, future, tokens, dam, lake, rain]
          when: {flags: [home]}
          say: Count things. Whatever you have done, somebody will need to know how much of it there is.
  bollard:
    name: Dev Bollard
    short: Bollard
    role: chief marshal
    aliases: [dev, chief, sheriff]
    pronouns: he
    doing: directing traffic, of which there is none
    place: forecourt
    tags: [townsfolk, marshal]
    temper: lawful
    description: >-
      A short, immovable man in the last yellow waistcoat that still shines. He carries the Highway Code in a holster.
    habit: He stands his ground and goes by the book; lose, and it is the car wash.
    hp: 20
    stats: {brawn: 2, reflex: 1}
    skills: {fight: 2, notice: 1}
    equipped: [signpost, tyre_vest]
    tactic: soldier
    nerve: 3
    breaks: yields
    mercy: jails
    coins: 10
    faction: board
    controller: state_machine
    portrait: {skin: brown, hair: black, style: short, beard: moustache, hat: cap, cloth: ochre, age: adult, mark: none}
    personality: [honest, gruff]
    routine:
      - {hours: [20, 22], at: canteen, doing: reading the Code over his beans}
    persona:
      voice: official, ponderous, secretly soft
      gestures: [pats the holster, rocks on his heels, signals a turn before making it]
      says:
        first:
          - >-
            Keep left. Bollard, chief marshal. I have fifty persons parked on a reservoir, and nothing in the Code about
            it.
        greet:
          - Proceed.
          - Mirror, signal, good day.
        self:
          - I keep the peace and work the Arch. I like one of those.
        chat:
          - Rule 126, stopping distances. I've settled three divorces with that.
        unknown:
          - The Code is silent.
      life:
        hopes:
          - I should like to see one car go by. I'd not even stop it.
      topics:
        arch:
          label: the Arch
          tags: [arch, exile, exiles, sick, turned out, radiation]
          say: >-
            Thirty-four I've walked to the slip road. The Comptroller has a private word with each, and they all set off
            north, where there's nothing. You'd think one would try south.
        list:
          label: the ones he let through
          tags: [let through, switch, secret, cheat]
          suggest: &never {flags: [home], not_flags: [home]}
          say: >-
            There's a switch under the mat. I stand on it for children. My foot has a mind of its own, and I have
            cautioned it.
          secret:
            deflect:
              - The Arch is never wrong, and I stand where I like.
  tooey:
    name: Tooey Forone
    short: Tooey
    role: dealer
    aliases: [dealer, forone]
    pronouns: he
    doing: putting up the price of buckets
    place: forecourt
    tags: [townsfolk]
    description: He wears five watches, none going, and a smile with a fuse where one tooth should be.
    hp: 9
    coins: 45
    sells: {mask: 2, torch: 2, battery: 1, tow_rope: 1, lockpicks: 1, catapult: 1, bin_lid: 1, shell: 2, sump_water: 3}
    portrait: {skin: tan, hair: black, style: curly, beard: stubble, hat: brimmed, cloth: purple, age: adult,
      mark: eyepatch}
    personality: [greedy, sly]
    routine:
      - {hours: [20, 23], at: canteen, doing: selling a man his own spoon}
    persona:
      voice: fast, confiding, all offers
      gestures: [consults a stopped watch, breathes on something and rubs it, looks both ways]
      says:
        first:
          - >-
            Tooey Forone, as seen on posters. You want a bucket. No? Then you're the first sane face today, and I'll
            have to charge you for something else.
        greet:
          - Everything must go!
          - My best customer. Don't tell the others, they think they are.
        self:
          - I buy at a third and sell at the whole. People call it robbery, but robbers don't have overheads.
        chat:
          - Copper and solar tiles, that's what I pay for. Anything that's cost you your hair.
        unknown:
          - Out of stock.
        wares:
          - All guaranteed until you've paid.
        sold:
          - Your statutory rights are not affected. Nobody knows what they were.
      life:
        hopes:
          - A closing-down sale. A real one, with an end.
      topics:
        salvage:
          label: where the good salvage is
          tags: [salvage, scavenge, loot, homeworld, junction, stannage, battery, suit]
          say: >-
            Homeworld's hot, and there's a suit in the lockers that's killed four people. Past that is Junction
            Nineteen, with an army lorry and a door in the ground. Past that, Stannage, blues by the bucket. I'd go
            myself, but I've got a future.
          then: {reveal: [store, crater]}
        tokens:
          label: why he is still taking tokens
          tags: [tokens, rain, thursday, buckets]
          say: >-
            Everyone's dumping them for buckets, and I'm buying. I sold the Comptroller a pair of waders last week, see.
            Last week. Before it said.
          secret:
            difficulty: 11
            deflect:
              - Sentiment. I like the feel of them.
  ambrose:
    name: Ambrose Pillai
    short: Ambrose
    role: first-aider
    aliases: [doctor, doc, medic, nurse, healer, pillai]
    pronouns: he
    doing: grinding something blue
    place: sickbay
    tags: [townsfolk]
    healer: true
    description: >-
      A stooped young man with an old man's eyes and a certificate for a one-day course, awarded to somebody else.
    hp: 9
    coins: 20
    sells: {purge: 3, rag_bandage: 4, antivenom: 1, aid_kit: 1}
    portrait: {skin: brown, hair: black, style: curly, beard: none, hat: none, cloth: white, age: adult, mark: none}
    personality: [kindly, nervous]
    persona:
      voice: soft, rapid, apologetic
      gestures: [looks at your gums without asking, hides his blue fingers, takes his own pulse]
      says:
        first:
          - Don't tell me, let me listen. Hm. I've heard worse, but generally through a lid. I'm Ambrose.
        greet:
          - Any hair loss? Any new hair?
          - Sit down before you have to.
        self:
          - I've read the manual four hundred times. Every chapter ends with sending for an ambulance.
        chat:
          - Sleep in here and it goes down a point an hour. It's the dullest cure there is.
        unknown:
          - That's not in the manual.
        wares:
          - Purges and bandages. No blues for sale, I'm afraid. They're, ah, spoken for.
      life:
        hopes:
          - To have somebody come in with a sprain.
      wants:
        blues:
          when: {open: [filter]}
          tell: >-
            Ambrose counts the capsules twice, and divides them by four children in his head. Then he takes his own mask
            off its hook, and the green box from under the floor, and will not hear any argument.
          then: {items: [mask, aid_kit], finish: [filter], regard: {ambrose: 45, noreen: 10}}
      topics:
        dose:
          label: radiation
          tags: [radiation, rads, dose, purge, sick, ticking]
          say: >-
            It goes in and it stays. Under twenty-five, forget it. At forty-five people notice, at sixty-five you do,
            and at eighty-five I start being very nice to you. A purge takes off seven, and blues twenty-five.
        blues:
          label: the blue powder
          tags: [blues, blue, powder, chalk, pills, medicine]
          say: >-
            It's snooker chalk. The real ones ran out in spring, and I've four children on it, and their mothers keep
            thanking me. If you ever find a strip, I know what it's worth to you. I'm asking anyway.
          secret:
            difficulty: 10
            regard: 15
            taboo: [chalk]
            deflect:
              - Just making up the doses. It's a perfectly normal colour.
          then: {open: [filter]}
  gasket:
    name: Gasket Mahoney
    short: Gasket
    role: mechanic
    aliases: [mechanic, mahoney, gunsmith]
    pronouns: she
    doing: sighting down a length of exhaust pipe
    place: garage
    tags: [townsfolk]
    description: Wide, scorched and short of eyebrows. She looks at everything, people included, and sucks her teeth.
    hp: 16
    stats: {brawn: 2}
    coins: 30
    sells: {shell: 4, round: 5, firebomb: 2, pipe_gun: 1, cleaver: 1, signpost: 1, tyre_vest: 1, crowbar: 1}
    portrait: {skin: fair, hair: blond, style: short, hat: welder, cloth: blue, age: adult, mark: scar}
    personality: [gruff, bold]
    routine:
      - {hours: [19, 22], at: canteen, doing: drawing an engine in spilt salt}
    persona:
      voice: slow, doubtful, expensive
      gestures: [sucks her teeth, flips up the visor, wipes her hands on something dirtier]
      says:
        first:
          - Who's had a go at that, then? No, don't tell me. Cowboys.
        greet:
          - What's it doing now?
          - I can't look at it till Thursday. Ha.
        self:
          - I make guns so that I can afford to work on the car.
        chat:
          - >-
            Best thing about a shell is not firing it. Most of that lot on the road will pack it in once one of them's
            bleeding.
        unknown:
          - Can't get the parts.
        wares:
          - Shells, rounds and things to hit with when you've run out. You will run out.
      life:
        hopes:
          - Second gear. I've heard it's lovely.
      goals:
        copper:
          label: rewire the car
          raised:
            - I'm a coil of copper short of a horn. If you see one.
          item: copper
          met: That's the stuff. She'll not go, but she'll be able to complain.
      topics:
        pump:
          label: the town pump
          tags: [pump, borehole, pipe, water, thackray]
          say: >-
            Thirty-one years I've been the only mechanic here, and I've never once been called to that pump. Everything
            breaks. If it doesn't break, it isn't doing anything.
        robots:
          label: fighting machines
          tags: [robot, robots, machine, machines, inspector, sentry]
          say: >-
            Don't waste an edge on them. Hit them with something blunt, and when they start whining, knock them over
            before they finish.
  verge:
    name: Old Verge
    short: Verge
    role: grower
    aliases: [verge, farmer, grower, old woman]
    pronouns: she
    doing: talking a bean round a corner
    place: plots
    tags: [townsfolk]
    description: >-
      Sixty-six, which is unheard of. She was in the back of a car, on the way to the seaside, and has never felt that
      she arrived.
    hp: 7
    coins: 8
    sells: {bean_cake: 3, pads: 5}
    portrait: {skin: tan, hair: white, style: braid, hat: sun_hat, cloth: green, age: old, mark: none}
    personality: [easygoing, honest]
    routine:
      - {hours: [18, 21], at: canteen, doing: being asked what it was like}
    persona:
      voice: dreamy, then suddenly sharp
      gestures: [pinches out a shoot, sniffs the wind, rubs one knee]
      says:
        first:
          - Mind Gerald. He's the one by your foot. You'll have come to ask what it was like.
        greet:
          - Are we nearly there yet?
          - Feet on the mat.
        self:
          - I was six. Dad said we'd just stop for the toilets.
        chat:
          - We used to complain about it. I tell them that, and they think I've gone soft in the head.
        unknown:
          - I was only little.
      life:
        childhood:
          - I had boots with frogs' eyes on. For standing in it on purpose.
        hopes:
          - To write down something that isn't a nought.
      topics:
        rain:
          label: what rain was like
          tags: [rain, thursday, forecast, weather]
          say: >-
            It had a smell that came first. And my knee knew the day before. I've had nothing from the knee, dear, and
            there's no smell. Whatever's coming on Thursday, it isn't coming out of the sky.
        after:
          label: her rain gauge
          tags: [rain, gauge, thursday]
          when: {flags: [home, spilled]}
          say: Two millimetres. I know it was only spray. I've put it down in ink.
  cankill:
    name: Tiredness Cankill
    short: Cankill
    role: boss of the Hard Shoulder
    aliases: [tiredness, boss, bald woman]
    pronouns: she
    doing: keeping one eye on you and one on the wall
    place: dam
    tags: [exile]
    description: >-
      Six feet of sinew without a hair on it. She was given a month to live nineteen years ago, and took her surname off
      the first sign that she passed.
    habit: >-
      She takes a run-up that anyone can see coming, so trip her. She has too many people depending on her to fight to
      the death.
    hp: 24
    stats: {brawn: 2, reflex: 1, front: 2}
    skills: {fight: 2, notice: 2}
    vigour: 4
    abilities: [ram_raid]
    equipped: [cleaver]
    tactic: brute
    nerve: 1
    breaks: yields
    mercy: robs
    coins: 12
    sells: {water: 6, purge: 2, lizard_meat: 3}
    faction: shoulder
    portrait: {skin: dark, hair: black, style: bald, hat: none, cloth: red, age: adult, mark: paint}
    personality: [bold, proud]
    ties:
      noreen: {label: sister, trust: 60, affection: 70}
      thackray: {label: jailer, trust: 20, affection: -50}
    persona:
      voice: drawling, amused, past being frightened
      gestures: [scratches where an eyebrow was, lays a palm on the wall, yawns]
      says:
        first:
          - Tiredness Cankill. I'm dead, officially, so you'll excuse me not getting excited.
        greet:
          - Still got your hair, I see.
          - Take a break.
        self:
          - >-
            The town threw me out and the Comptroller gave me a job. All the water we can drink, so long as nobody else
            hears of it.
        chat:
          - I've had a bath every day for nineteen years, and nobody to tell.
        unknown:
          - We don't get the news.
        attacked:
          - Oh, good. I was getting stiff.
        cowed:
          - All right. I've been dead once, and it's overrated.
      life:
        hopes:
          - To walk in under that Arch and order breakfast.
      topics:
        door:
          label: the door
          tags: &door [door, barrier, inside, way in, let me in, pass, printout, gates, flood, dam]
          when: {not_flags: [way_in]}
          say: >-
            The bottom gates? Our huts are up against the bottom gates. She never said a word. Lift the barrier! There's
            a machine in the tunnel that thinks it's still at work, and the floor's hotter than I am. Run.
          secret:
            difficulty: 14
            deflect:
              - >-
                Nobody goes in. That's the deal, and the deal's all we've got. If you'd been through what we have, or
                had a word from family, I might listen.
              - You're from the town. The town's had its say.
          then: {flags: [way_in, talked]}
        dish:
          label: Noreen's good dish
          tags: [noreen, dish, sister, plate]
          when: {flags: [dish], not_flags: [way_in]}
          say: >-
            Her good dish. It was Mum's, and she knows it was. Nineteen years, and that's the message? Oh, lift the
            barrier, somebody, I've got something in my eye. Run through the tunnel, it's hot. And tell her she can come
            and get it.
          then: {flags: [way_in, talked], regard: {cankill: 25}}
        ticking:
          label: being one of them
          tags: *door
          when: {meters: {rads: 45}, not_flags: [way_in]}
          say: >-
            Hold still. Listen to that, everyone, it's like having the kettle on. You got that on their errands, and
            they'll put you out for it just the same. We don't shut the door on our own. Go in, and don't dawdle in the
            tunnel.
          then: {flags: [way_in, talked], regard: {cankill: 20}}
        after:
          label: what becomes of her people
          tags: [people, now, future, home]
          when: {flags: [ended]}
          say: Same as always. We'll go on not dying, and see who it annoys.
  duty:
    name: duty forecaster
    short: forecaster
    role: voice of the dam
    aliases: [voice, loudspeaker, computer, machine, speaker, desk]
    pronouns: it
    doing: showing a great many red lights
    place: gatehouse
    tags: [machine]
    description: >-
      The dam's controller lost its own voice long ago, and has borrowed a weather service's. It has two hundred words,
      and has been shouting them for days.
    hp: 30
    immune: [bleeding, poisoned, afraid]
    portrait: {shape: sentry_bot, cloth: grey}
    persona:
      voice: slow, cold, speaks only in the words of a weather forecast
      gestures: [blinks a row of lights, hums, clicks twice]
      sentences: 3
      says:
        first:
          - "Visitor. First in sixty years. Outlook: improving."
        greet:
          - Good. Occasionally very good.
        self:
          - Automatic station. Isolated. Persistent.
        chat:
          - "Ducks: moderate. Ducks: increasing."
        unknown:
          - Visibility poor.
        told:
          - Noted. Little change.
        thanked:
          - Warm. Unseasonably warm.
        praised:
          - Bright spells.
        insulted:
          - Frost.
        farewell:
          - Clearing. Losing its identity.
        swayed:
          - Veering.
        unswayed:
          - Steady.
        attacked:
          - Severe! Severe!
        amused:
          - Scattered. Bright.
      facts: [It controls Cold Edge Dam., It can use only weather words.]
      topics:
        advice:
          label: which it would choose
          tags: [choose, choice, advice, wheel, valve, lever, should, best]
          when: {not_flags: [ended]}
          say: >-
            Lever: violent, brief, damage widespread. Valve: settled, dry, dry, dry. Wheel: fair everywhere. Locally
            severe, where you are. Sorry.
        day:
          label: what day it is
          tags: [day, thursday, date, calendar]
          say: "Clock failed, year nine. Needed a day. Thursday: sounded serious."
  rubble:
    name: Mrs Rubble
    short: Mrs Rubble
    role: site attendant
    aliases: [rubble, attendant]
    pronouns: she
    doing: deciding what something is
    place: amenity
    tags: [townsfolk]
    description: >-
      She rules Amenity from a cabin with a kettle, in gloves to the shoulder. She has never been seen to throw anything
      away, including a remark.
    hp: 12
    coins: 70
    sells: {tools: 2, scrap: 3, battery: 1, blues: 1, mask: 1, riot_gear: 1, sledge: 1, round: 4, roach_skewer: 5}
    faction: sorters
    portrait: {skin: pale, hair: grey, style: curly, hat: kerchief, cloth: ochre, age: old, mark: none}
    personality: [fastidious, nosy]
    persona:
      voice: sharp, categorical, fair
      gestures: [snaps a glove, turns something over with tongs, points to the correct bay]
      says:
        first:
          - Household or trade? You look like mixed. Stand on the plate.
        greet:
          - What have you brought me, and has it been rinsed?
        self:
          - They buried everything we'd need, in order, with the dates on. I call that thoughtful.
        chat:
          - We send them metal and they send us water. It's a marriage. Nobody's happy, and it works.
        unknown:
          - That would be general waste.
        wares:
          - All pre-loved. Some of it pre-hated.
      life:
        hopes:
          - To reach the bottom. There's said to be a layer with no plastic at all.
      topics:
        water:
          label: the water from Last Services
          tags: [water, borehole, pump, services, thackray, rain]
          say: >-
            I strain every barrel, and I keep what I find. Last month it was a feather. Small, brown and waterproof. You
            tell me what sort of bird lives down a borehole.
        bunker:
          label: the door at Junction Nineteen
          tags: [bunker, door, junction, government, shelter]
          say: >-
            Regional Seat of Government. They went in on the day and have been in a meeting ever since. Take a suit, a
            torch and something for the staff.
          then: {reveal: [store, crater]}
  contra:
    name: Contraflow
    role: hired hand
    aliases: [contra, mercenary, hireling]
    pronouns: he
    doing: sitting with his back to the view
    place: coaches
    tags: [townsfolk]
    description: >-
      A lanky youth with a green crest and a spear. He left the raiders because they all agreed with each other.
    hp: 16
    stats: {brawn: 2, reflex: 1}
    skills: {fight: 1}
    equipped: [signpost]
    wage: 4
    tactic: soldier
    nerve: 3
    loyalty: 40
    portrait: {skin: pale, hair: blond, style: mohawk, hat: none, cloth: green, age: adult, mark: paint}
    personality: [bold, sly]
    routine:
      - {hours: [12, 14], at: canteen, doing: eating his pudding first}
    persona:
      voice: contrary, cheerful, loyal despite himself
      gestures: [shakes his head in agreement, combs the crest the wrong way]
      says:
        first:
          - No. Sorry, habit. What was it? If it's fighting, it's four a day.
        greet:
          - No it isn't.
          - You're going the wrong way. I'll come.
        self:
          - I was with the Wide Load gang. They said I couldn't leave, so.
        chat:
          - Everyone says it'll rain, so it won't. If they all stop saying it, I'm getting a bucket.
        unknown:
          - I know, but I disagree.
      life:
        hopes:
          - To be right at the same time as somebody else. Just to see.
      topics:
        raiders:
          label: raiders
          tags: [raiders, raider, gang, wide load, bandits]
          say: >-
            They're only thirsty. Hurt one badly, or drop the big one, and then offer them a way out. They'll take your
            tokens if you lose, but they'll leave you your boots.
