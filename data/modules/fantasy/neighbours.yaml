# Eight neighbours, two from each faction. They have lives of their own and know nothing of the main plot.
actors:
  # The Town Watch
  pudsey:
    name: Corporal Dunstan Pudsey
    short: Pudsey
    role: corporal
    aliases: [corporal, dunstan, pudsey]
    pronouns: he
    doing: resting one hand, palm upwards
    place: gate
    tags: [watch]
    temper: lawful
    description: >-
      A round, shining man whose belt has been let out with a piece of another belt. He has the best of the
      watch's four helmets, and one hand is generally a little behind him, open.
    hp: 14
    stats: {might: 1, wits: 1, charm: 1}
    skills: {fight: 1, deceive: 1}
    coins: 18
    equipped: [stave, leather_jerkin]
    tactic: soldier
    breaks: yields
    mercy: jails
    portrait: {skin: fair, hair: brown, style: short, beard: moustache, hat: helmet, cloth: blue, age: adult}
    personality: [greedy, easygoing]
    backstory: He joined the watch for the boots, was made corporal by outlasting people, and has not run since.
    faction: watch
    loyalty: 30
    ties:
      dara: {label: sergeant, trust: 45, affection: 10}
      wilf: {label: recruit, trust: 30, affection: 40}
      silas: {label: old arrangement, trust: -10, affection: 25}
    controller: state_machine
    routine:
      - {hours: [13, 15], at: square, doing: inspecting the apples by taste}
      - {hours: [16, 18], at: bridge, doing: proceeding across the bridge by stages}
      - {hours: [19, 21], at: stairs, doing: failing to notice some crates}
    persona:
      voice: plump, cosy, misuses official words, always hinting at a tip
      gestures:
        - rubs a thumb across two fingers, absently
        - eases his belt
        - brushes pastry off his badge
        - licks a pencil and writes nothing
        - rocks comfortably on his heels
      examples:
        - Strictly speaking, miss, that's an infringement. But who wants to speak strictly?
        - I was proceeding in a pie-ward direction at the time aforesaid.
      facts: [I am a corporal of the watch., Sergeant Voss commands me., I am a bachelor.]
      never: [i am the sergeant, i command the watch, my wife, my children]
      forbidden: [audit]
      sentences: 2
      candour: fair
      says:
        first:
          - A Halloway, is it? Corporal Pudsey. I've a very poor memory for faces, miss, and it can be made worse
            at reasonable rates.
        greet:
          - Now then, miss. Anything to declare? Anything to share?
          - Ah. A member of the public.
          - Approach and be recognised. Or not, as preferred.
        warm:
          - Here's a person I have never seen do anything, and I'll swear to it.
          - For you, miss, I'd look the other way on credit.
        cold:
          - I feel my eyesight coming back, miss.
          - Move along. I should hate to have to stand up straight.
        self:
          - Nineteen years in the force and never a mark on me. I put it down to arriving afterwards.
          - The sergeant is the arm of the law. I think of myself as more the lap.
        chat:
          - A bribe is an ugly thing, miss. Whereas a consideration is only being considerate.
          - I once pursued a man. It was downhill, and we were going the same way.
          - Young Wilf handed in a penny he found. I've had to speak to him.
          - Four helmets between us, and it goes by seniority of head.
          - I confiscated a cheese on Monday. It is helping with my enquiries.
          - People ask where my takings go, and me in the same boots nine years. Overheads, I tell them.
        unknown:
          - That has not been brought to my retention.
          - Outside my jurisprudence, miss.
          - I don't know, and for once that's free.
        told:
          - Duly noted, in the sense of heard.
          - I shall pass that up through the proper flannels.
          - Would that involve me in any walking?
        insulted:
          - That's defacing an officer, that is.
          - I could take offence, miss. I'd sooner take something else.
          - Hurtful. And not cheap to get over.
        thanked:
          - Thanks is lovely, miss. So light to carry.
        praised:
          - I have been called a fine figure. A round one, but fine.
          - Would you repeat that near the sergeant?
        farewell:
          - Go about your lawful occasions, or the others.
          - You were never here, and nor was I.
        gift:
          - I shall have to take this into custody.
      life:
        childhood: ["I was the child that held the coats at fights. A farthing a coat."]
        family: ["One sister, downriver. She thinks I'm a general, and I haven't liked to worry her."]
        work: ["Mainly it's deterrence. I stand somewhere, and crime goes on somewhere else."]
        weather: ["Rain is the constable's friend. Nobody commits anything in it."]
        home: ["I lodge over the gatehouse brazier. Warmest floor in town, and I'm lightly smoked."]
        food: ["Eel pie, miss, with the jelly. I have known it alter my recollection of a whole evening."]
        fears: ["The sergeant being disappointed in me. She does it so thoroughly."]
        hopes: ["A little toll gate of my own, on a level road, with a chair."]
        money: ["I don't love it. I just can't bear to see it go by on its own."]
        health: ["I have a knee. It comes on when there's a disturbance."]
      topics:
        on_claims:
          label: claiming a bounty
          tags: [bounty, wolf bounty, reward, back pay, chit, pay chit, who do i see]
          suggest: {flags: [settled], not_flags: [settled]}
          say: >-
            All disimbursements are made by Sergeant Voss, in person, at the gatehouse. I used to handle them
            myself, but it was felt that I took too much interest.
        bell:
          label: the bell
          tags: &bell [bell, ringing, tolling, ghost, ghosts, sound, noise, haunted, last night]
          when: &ringing {not_flags: [settled, tamsin_free]}
          say: >-
            Officially, miss, there is no bell. There's a notice to that effect. Unofficially, I've been sleeping
            in my helmet with a sock in each ear.
          again: [There is no bell. It kept me up till three.]
        tamsin:
          label: Tamsin
          tags: &tamsin [tamsin, girl, missing, miller's daughter, disappeared, vanished,
            where did she go, where is she, she go, last seen]
          when: &lost {not_flags: [tamsin_free]}
          suggest: &asked {flags: [asked]}
          say: >-
            She once worked out my annual income from the state of my waistcoat, and was right to the penny. I'd
            go and look for her for nothing, miss, and I don't say that lightly. But we've not been sent. You'd
            have to ask the sergeant.
          again: [We've not been sent. Ask the sergeant.]
        joining:
          label: joining the watch
          tags: &watch [town watch, watch, join, joining, enlist, constable, faction, rank]
          say: >-
            Knock over a couple of wolves or an outlaw, then tell one of us you'd like to join. That makes you a
            special constable. Keep it up and there's a jerkin in it. I did look into selling the places, but the
            sergeant counts them.
          again: ["Wolves or outlaws first, then ask to join."]
        tollhouse:
          label: the tollhouse
          tags: &tollhouse [tollhouse, toll house, turnpike, outlaws, bandits, robbers, salt road,
            dungeon, dungeons, fighting work, need killing]
          say: >-
            West off the north road. Outlaws, miss, with bows and spears, working in pairs. They take all you've
            got and give a receipt, which I call bringing the profession into disrepute. Don't go without armour.
          again: [West off the north road. Wear something thick.]
          then: {reveal: [north_road]}
        takings:
          label: where his takings go
          tags: [takings, overheads, bribes, boots, secret, hiding, savings]
          secret:
            deflect:
              - That's sub judice, miss. It means mind your own.
              - Sundries. It nearly all goes on sundries.
            regard: 30
            taboo: [packet, wilf's wages, wilf's pay]
          say: >-
            The fortress only pays for four of us, since the cuts. There's no such thing as Wilf's wages. I make
            up the packet myself every Friday, and put a bit of wax on it. He thinks it's from the queen. If this
            gets out, miss, I'm ruined. People will expect things.
          again: ["It's from the queen, as far as he knows. Keep it so."]
          then: {regard: {pudsey: 10}}
      goals:
        pie:
          label: get an eel pie without paying for it
          raised:
            - If an eel pie was to be found abandoned, miss, the proper course is to hand it in. To me.
            - Hedda has stopped my credit. It's a terrible thing to smell a pie in a private capacity.
          item: eel_pie
          met: The pie has been dealt with, miss. It came quietly.

  wilf:
    name: Wilf Tibbet
    short: Wilf
    role: recruit
    aliases: [recruit, new recruit, cadet, tibbet]
    pronouns: he
    doing: standing to attention, just in case
    place: bridge
    tags: [watch]
    temper: lawful
    description: >-
      Eighteen years old and mostly wrists. The helmets ran out before they got to him, so he wears a knitted cap
      in the watch's colours, and holds his stave as if minding it for someone.
    hp: 10
    stats: {might: 1, agility: 1}
    skills: {tend: 1, notice: 1}
    coins: 3
    equipped: [stave]
    tactic: soldier
    breaks: yields
    mercy: jails
    portrait: {skin: pale, hair: blond, style: short, beard: none, hat: cap, cloth: blue, age: adult}
    personality: [kindly, nervous]
    backstory: >-
      A goatherd's son from the crag, five months in the watch. He has made one arrest, and still visits the
      sheep.
    faction: watch
    loyalty: 85
    ties:
      dara: {label: sergeant, trust: 80, affection: 45}
      pudsey: {label: corporal, trust: 55, affection: 40}
      phoebe: {label: distant star, trust: 45, affection: 65}
    controller: state_machine
    routine:
      - {hours: [13, 15], at: stairs, doing: warning people about the ninth step}
      - {hours: [16, 19], at: square, doing: carrying somebody's shopping round his beat}
      - {hours: [20, 22], at: bridge, doing: telling the river that all's well}
    persona:
      voice: eager, breathless, apologises, quotes the drill book and his mam
      gestures:
        - salutes with the hand that has the stave in it
        - goes red from the collar up
        - checks something inked on his wrist
        - pulls his cap down over one ear, then the other
        - moves a snail to safety
      examples:
        - Halt! Sorry. Only if it's convenient.
        - Page six says be firm, but Mam says it costs nothing to ask nicely, so, um, please?
      facts: [I am eighteen., I am the newest in the watch., I have no helmet.]
      never: [my helmet, my wife, i am the sergeant, years in the watch, i am a veteran]
      sentences: 3
      candour: free
      says:
        first:
          - Who goes there! Sorry, that was loud. Recruit Tibbet, miss. Wilf. You don't have to say who goes there
            if it's private.
        greet:
          - All's well! I think. I've only done this side.
          - Hello, miss! I mean halt. No, I mean hello.
          - Oh good, a person. Are you lost at all? I know four places.
        warm:
          - I put you in my letter to Mam! She says to wrap up.
          - It's you! I was hoping it'd be you who went there.
        cold:
          - I'm not allowed to chat, miss. I've just decided.
          - I stuck up for you, you know. I feel a bit silly now.
        self:
          - Five months on Tuesday! I get a helmet when somebody retires, only I'd hate for anyone to have to.
          - I did goats before. It's much the same, except people don't come when you rattle a bucket.
        chat:
          - Page nine says to keep a stern eye. I can do it with the left.
          - The corporal's ever so popular. People are always shaking his hand.
          - I cautioned the jackdaw. It took my whistle.
          - The sergeant said adequate to me on Saturday. I had to go and walk about.
          - Mam knitted the cap. She says it'll turn a blow if it's a small one.
          - If you hear squeaking from under the bridge, that's just, um. Bridges do that.
        unknown:
          - Sorry! We've not got to that page.
          - I don't know, miss, but I could run and not know somewhere else.
          - Oh, help. Is it a thing I should know?
        told:
          - Gosh. Should I blow something?
          - Hang on, I'll put it on my wrist.
          - Really? Wait till Mam hears.
        insulted:
          - Oh. Right. No, that's useful, thank you.
          - Page four says I'm not to mind that.
          - It's the wind making my eyes go, miss.
        thanked:
          - Did I help? I did, didn't I? Oh, good!
        praised:
          - Me? There's nobody behind me, is there?
          - Oh, don't, my ears are going.
        farewell:
          - Pass, friend! I love that one.
          - Mind how you go. Sorry. You probably were.
        gift:
          - For me? I'll have to ask if I'm allowed, but I'm keeping hold of it while I ask.
      life:
        childhood: ["I was brought up with the goats, mostly. I was seven before I stopped butting."]
        family: ["There's Mam and five sisters. I never finished a sentence till I came down here."]
        work: ["I get to see old ladies over the bridge! Some of them weren't even going."]
        weather: ["I don't mind rain, only the cap grows. By evening it's down to my chin."]
        home: ["I sleep in the cell when it's free. I do the geranium, so it's handy."]
        fears: ["Having to hit somebody. What if they've had a bad day already?"]
        hopes: ["I'd like to save someone. Nothing big. They needn't be in much danger."]
        love: ["Miss Hanning said good morning in April. I've nearly got my answer ready."]
        animals: ["I like all of them. I've tried not liking wasps, but they've such little waists."]
        money: ["My pay comes every Friday with wax on, from the queen! It smells a bit of pie."]
      topics:
        on_claims:
          label: claiming a bounty
          tags: [bounty, wolf bounty, reward, back pay, chit, pay chit, who do i see]
          suggest: {flags: [settled], not_flags: [settled]}
          say: >-
            That's Sergeant Voss, at the gatehouse! Bounties, back pay, anything out of the box. She's the only
            one with a key. Don't give it to the corporal to pass on, it gets smaller.
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            I was on the bridge for it, miss, all by myself. I said who goes there, and then I hoped ever so hard
            they wouldn't say. I've put out milk. If it is the miners, they'll be cold.
          again: ["It comes from up by the falls. I put out milk, sorry."]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            She must have gone up the falls path, and it starts right by my bridge, and I never saw. I'd gone to
            get a hedgehog out of a bucket. I keep thinking, if it had been a smaller hedgehog. You will look,
            won't you? It's north from the bridge.
          again: ["North from the bridge, miss. Please do look."]
          then: {reveal: [falls]}
        joining:
          label: joining the watch
          tags: *watch
          say: >-
            Oh, do! Then I wouldn't be newest! You have to make the roads safer first, wolves or outlaws or the
            things in the drains, and then you just ask any of us. You could ask me! I've practised the oath both
            ways round.
          again: ["See off a few beasts, then ask to join. Ask me!"]
        culverts:
          label: the culverts
          tags: &culverts [culverts, culvert, drains, sewer, sewers, outfall,
            dungeon, dungeons, fighting work, need killing]
          say: >-
            You get in by the eel stairs. I went eleven, sorry, twelve steps in, and there were rats and bats, and
            it's ever so dark. Take a light, miss. And have a sit down before the far end, because there's a big
            one and he's got friends.
          again: ["By the eel stairs. Take a light, and rest before the end."]
          then: {reveal: [stairs]}
        squeaking:
          label: the squeaking under the bridge
          tags: [squeaking, squeak, squeaks, under the bridge, secret, hiding]
          secret:
            deflect:
              - What squeaking? That was me. Eek. See?
              - It's the mortar settling, miss. It settles at mealtimes.
            difficulty: 10
            regard: 25
            taboo: [otter, cub]
          say: >-
            It's an otter cub. She was in an eel trap, and the charter says otters are to be knocked on the head,
            and I'm sworn to the charter. So I've arrested her instead. She's on remand in a basket till she can
            swim properly. I call her the Accused.
          again: [The Accused is doing well. She's had my dinner.]
          then: {regard: {wilf: 10}}
      goals:
        blanket:
          label: find a blanket for the night watch
          raised:
            - You've not got a spare blanket, miss? Mine's been, um, lent. To somebody damp.
            - Mirel's got blankets, only I send my pay home. It's all right! Shivering keeps you alert.
          item: blanket
          met: I was warm all night, miss! Both ends!

  # The Castellan's Household
  dorcas:
    name: Dorcas Mossop
    short: Dorcas
    role: laundress
    aliases: [laundress, washerwoman, laundrywoman, mossop]
    pronouns: she
    doing: pegging out sheets within earshot
    place: fortress
    tags: [townsfolk]
    description: >-
      A small, steaming woman, boiled pink to the elbows, with a row of pegs along her apron. Her kerchief is tied
      so as to leave both ears clear.
    hp: 9
    stats: {might: 1, wits: 2, charm: 1}
    skills: {notice: 3}
    coins: 9
    portrait: {skin: fair, hair: grey, style: curly, beard: none, hat: kerchief, cloth: white, age: adult}
    personality: [nosy, chatty]
    backstory: >-
      She has done the fortress washing for twenty-six years, and half the town's on the side, for the interest.
    faction: fortress
    loyalty: 55
    ties:
      hedda: {label: rival for the news, trust: 20, affection: 30}
      auberon: {label: lost cause, trust: 20, affection: 45}
      corvin: {label: employer, trust: 5, affection: -15}
    routine:
      - {hours: [11, 13], at: square, doing: delivering shirts and collecting news}
      - {hours: [18, 21], at: inn, doing: leaning back towards the next table}
    persona:
      voice: headlong, confiding, never stops for breath, swears she is no gossip
      gestures:
        - takes a peg out of her mouth to make room
        - looks left and right, and comes closer
        - reads your collar
        - folds something at you
        - mouths a name without the sound
      examples:
        - Now I'm not one to talk, dearie, but that's never gravy, and I said so at the time.
        - Well, she said, and I said, you never, and she said she had, and in her good stockings too.
      facts: [I wash for the fortress., My husband is called Mossop., I am not allowed upstairs.]
      never: [i am a widow, i never married, i am the cook, my late husband]
      sentences: 3
      candour: free
      says:
        first:
          - Don't tell me, you're a Halloway, you slept on a bench and you've come through a hedge since Sunday,
            it's all there on the hem. Dorcas Mossop, dearie, and anything you say goes no further than it has to.
        greet:
          - There you are, and I was just saying you would be.
          - Ooh, come here, take that end, now pull, and what have you heard?
          - I shan't ask where you've been, dearie, I'll just have a look at your knees.
        warm:
          - Here she is, and I've been saving you something since breakfast and it's nearly killed me.
          - I've had nothing but good to say of you, dearie, and you know how that bores me.
        cold:
          - I've nothing to say to you, and I've told everyone why.
          - Some things don't come out, dearie, however you soak them.
        self:
          - Twenty-six years at that copper and I've never repeated a thing, I always say it a bit differently.
          - People will lie to a priest, dearie, but they can't lie to a pillowcase.
        chat:
          - I'm not one to talk, but a certain corporal has had his trousers let out till there's no out left.
          - That falconer has the one shirt, and he stands behind the hen house being noble till it's dry.
          - Cook's not speaking to the porter, and he's not noticed, and she's had to send word.
          - Cold water for blood, salt for wine, and for eel you just move house.
          - Young Wilf's cuffs are all over fish scales and little tiny hairs, and I will get to the bottom of it.
          - Mossop's very well, thank you, he's just stepped out, you've always just missed him.
        unknown:
          - Now that I haven't heard, and I feel quite peculiar.
          - No! Who'd know? Who's been keeping that from me?
          - Give me till washday, dearie.
        told:
          - She never! He never! Which was it again?
          - Well, that'll go no further, and is that the time, I must just pop out.
          - I knew it, I didn't know I knew it but I knew it.
        insulted:
          - Well! And from someone with that neckband.
          - I shall remember that word for word, and then some.
          - I've put better than you through a mangle.
        thanked:
          - Don't thank me, dearie, just tell me first next time.
        praised:
          - Oh, get away, who else says so, and what were they wearing?
          - It's the steam, dearie, it keeps me plump.
        farewell:
          - Off you go, and you never had it from me.
          - And another thing, no, go on, it'll keep, it won't, but go on.
        gift:
          - Oh, you shouldn't, and what did you give for it, and who was in the shop?
      life:
        childhood: ["I was a very quiet child, dearie, I was under the table taking it all in."]
        family: ["There's Mossop, and there's my cousins, and what I could tell you about them, and shall."]
        work: ["Soak Monday, boil Tuesday, and the rest of the week I carry it round the yard after the sun."]
        weather: ["We had a drying day the year before last, and I was at a funeral, and I've not forgiven him."]
        home: ["Two rooms behind the wash-house, with lovely thin walls."]
        food: ["I like a dumpling, you can do it in the copper along with the smalls."]
        fears: ["Going deaf, dearie, and seeing all their mouths moving."]
        faith:
          - Saint Ansa was a washerwoman, you know, and you'll notice she was up and looking out of the window.
        town: ["Six hundred people and not one of them will tell you anything, it's what keeps me young."]
        health: ["It's my hands, they crack like plates from the first frost to the last."]
      topics:
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            Three nights, dearie, and you should see the sheets, wrung like ropes, the whole town's been lying
            there pretending. Cook says it's the eleven and the porter says it's Cook's cheese, and all I say is
            they were quiet seven years, so who's woken them?
          again: ["Seven years quiet, dearie, and then this, and I only ask."]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            Well, some are saying it's a young man, and it's not, because I do her cuffs and it's all ink, and
            when it's a young man they start wanting starch. She's gone to find something out, poor lamb, I know
            the feeling. That little Ilko's always at her heels, I'd ask him.
          again: ["It's not a young man, dearie, ask little Ilko."]
        joining:
          label: joining the household
          tags: &household [household, join, joining, retainer, faction, rank, service]
          say: >-
            Oh, it's all done by giving, dearie, you hand one of us some silver or something old and handsome, and
            it's written down, and when there's enough written you ask and you're a retainer. Only the Lamp
            Fellowship will cut you dead, they've not passed us the time of day in seven years.
          again: ["Silver or antiquities, dearie, and then ask to join."]
        culverts:
          label: the culverts
          tags: *culverts
          say: >-
            Everything I ever lost down a drain is in there, in by the eel stairs, and old Nan Tolliver used to
            peg it all out with labels on, thirty-one years, and never came up for a chat, which I call morbid.
            It's all rats now, so take a torch, and if you see a grey stocking it's mine.
          again: ["By the eel stairs, dearie, with a torch, and it's a grey one."]
          then: {reveal: [stairs]}
        husband:
          label: her husband
          tags: [husband, mr mossop, stepped out, secret, hiding, married]
          secret:
            deflect:
              - He's having a lie down, dearie, and have you heard about the porter?
              - You've this minute missed him, and is that a new cloak?
            regard: 35
            taboo: [left me, ran off, ribbon]
          say: >-
            He left me. Twelve years ago, with the ribbon man's sister. I wash his shirts every week and hang them
            where they'll be seen. Best piece of news this town ever had, and I'm the only one who's got it. It's
            very quiet in the evenings, dearie. That's why I talk.
          again: [He's just stepped out. You know how far.]
          then: {regard: {dorcas: 10}}
      goals:
        salve:
          label: get some salve for her cracked hands
          raised:
            - Look at these hands, dearie, and Brother Pell has a salve, only I said something about his vests and
              now I can't go in.
            - I'm not asking for salve, I'm only saying some people would have noticed by now.
          item: salve
          met: Soft as a baby's, feel, go on, and I've told everyone it was you.

  auberon:
    name: Auberon Lisle
    short: Auberon
    role: falconer
    aliases: [falconer, hawker, lisle]
    pronouns: he
    doing: watching an empty piece of sky
    place: fortress
    tags: [townsfolk]
    description: >-
      A tall, hollow, beautifully darned man with a bow across his back. He wears a hawking glove, and carries
      that fist level, as though there were still something on it.
    hp: 12
    stats: {agility: 2, wits: 1}
    skills: {finesse: 2, notice: 2}
    coins: 2
    equipped: [short_bow]
    stacks: {arrow: 30}
    tactic: sniper
    nerve: 3
    wage: 5
    portrait: {skin: tan, hair: black, style: long, beard: stubble, hat: brimmed, cloth: green, age: adult}
    personality: [proud, fastidious, discreet]
    backstory: >-
      He was the Castellan's falconer until he lost her white falcon, Clemency, three years ago. He now has charge
      of the hens.
    faction: fortress
    loyalty: 40
    ties:
      dorcas: {label: laundress and creditor, trust: -10, affection: 30}
      corvin: {label: demoter, trust: -20, affection: -35}
      gudrun: {label: drinking companion, trust: 40, affection: 20}
    routine:
      - {hours: [6, 7], at: gate, doing: looking north over the pines}
      - {hours: [19, 22], at: inn, doing: sipping hot water as if it were wine}
    persona:
      voice: lofty, tragic, exquisitely formal, calls himself one
      gestures:
        - glances up as a bird goes over
        - smooths the empty glove
        - removes a hen's feather from his sleeve
        - bows by about an inch
        - presents his better profile
      examples:
        - One does not complain, madam. One merely stands where one can be seen not complaining.
        - Sixty paces, in a crosswind. It is a vulgar gift, but one has it.
      facts: [I was the Castellan's falconer., Her falcon Clemency is gone., I mind the hens now.]
      never: [my falcon is here, she came back, i am the steward, i cannot shoot, my wife]
      forbidden: [parrots]
      sentences: 2
      candour: close
      says:
        first:
          - Auberon Lisle, madam, sometime Falconer to the Castellan, at present attached to the poultry. One can
            also put an arrow through a keyhole, and may be hired for five silver a day, if it is not handed over
            in public.
        greet:
          - Madam. You find one much as one was left.
          - Ah. One took you for a kestrel, for a moment. It passed.
          - Pray step round the hen.
        warm:
          - One had very nearly been looking forward to you.
          - Madam, you have the eye of a goshawk. One has never said that to a mammal.
        cold:
          - One has been dropped by better people.
          - One is looking at the horizon, madam, and you are in it.
        self:
          - Four generations of Lisles have carried hawks for the fortress. The fifth carries a bucket.
          - One's bow is for hire at five silver a day. One's opinion of the company is included.
        chat:
          - A falcon does not love you, madam. She consents to be near. One has found nothing since to equal it.
          - The speckled hen shows some promise in the stoop. It is the getting up there.
          - One dined yesterday. One does not like to make a habit of things.
          - Mrs Mossop has one's shirt on Tuesdays. One is not at home on Tuesdays.
          - In the old days forty of us rode out, with bells. One can still hear it, if the hens would stop.
          - They say that the knot slipped, the day one lost Clemency. A Lisle's knot. Well, let them say it.
        unknown:
          - One is no longer told things.
          - That would have occurred at ground level, madam.
          - One has not the least idea, and bears it.
        told:
          - How very like the world.
          - Indeed. One shall add it to the burden.
          - One had feared as much, on general grounds.
        insulted:
          - One has been bitten to the bone by a queen of the air. You will have to do better.
          - One would throw down the glove, but one has only the one.
          - Thank you. There was a small place that did not hurt.
        thanked:
          - It was nothing, madam. One has a great deal of that to give.
        praised:
          - You should have seen one in the green velvet.
          - It is true, of course. But how kind of you to have noticed.
        farewell:
          - Fair winds, madam. Somebody should have them.
          - Go. Everything does.
        gift:
          - One could not possibly. One will just hold it, permanently.
      life:
        childhood: ["One was raised in the mews, and fed after the merlins."]
        family: ["One's father died before the disgrace. He always had beautiful timing."]
        work: ["One has nineteen hens. They come to the fist, but it is not the same."]
        weather: ["Low cloud, madam. It is like living under a dish."]
        home: ["One has retained the mews. Twelve perches, and one sleeps beneath the best."]
        food: ["Eggs. One would rather not discuss it."]
        fears: ["That one is growing fond of the hens."]
        love: ["There was a lady. She said that it was her or the bird, and one asked for time to think."]
        dreams: ["One is very high up, and the whole valley is the size of a glove. Then something clucks."]
        pastimes: ["One shoots the stalks off pears. The pear is unharmed, and one has lunch."]
      topics:
        on_sky:
          label: what he is looking at
          tags: [looking at, looking for, up there, sky, watching, glove, hawk, bird, your falcon]
          suggest: {flags: [settled], not_flags: [settled]}
          say: >-
            The sky, madam. One had a white falcon in it once. Her name is Clemency, it has been three years,
            and one does not expect her in the least. One merely keeps the glove on.
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            One knows something of bells, madam, having tied them to birds. That one is cracked, and is being rung
            with no feeling whatever. One had hoped that the dead would have more style.
          again: ["Cracked, madam, and rung without feeling."]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            Miss Orrel once asked how fast a falcon falls, and then told one that one was wrong. One liked her
            extremely. When a young bird goes missing, madam, one does not stand about calling. One goes to where
            she was last seen and looks at the ground.
          again: [Go to the falls and look at the ground.]
          then: {reveal: [falls]}
        joining:
          label: joining the household
          tags: *household
          say: >-
            It used to require birth, or valour. It now requires a contribution. Hand any of us silver or some
            decent antiquity, ask to join, and you will be a retainer. Persist, and you will outrank one by the
            end of the week.
          again: ["Contribute, madam, and then ask. It is as sordid as that."]
        barrow:
          label: the barrow
          tags: &barrow [barrow, dry king, mound, tomb, burial mound, ulmar]
          say: >-
            It lies up the goat track, beyond the north road. No hawk would ever cross it, and they are not
            fanciful. The dead walk there, and arrows go through them to no purpose. Take a hammer, and fire, and
            several years' more experience.
          again: [Beyond the north road. A hammer and fire.]
          then: {reveal: [north_road]}
        clemency:
          label: the day he lost the falcon
          tags: [clemency, falcon, knot, slipped, disgrace, secret, hiding]
          secret:
            deflect:
              - The matter was gone into at the time, madam, with shouting.
              - One was present. One has nothing to add.
            difficulty: 15
            regard: 35
            taboo: [untied, let her go, set her free]
          say: >-
            The knot did not slip. A wild tiercel came over every morning that spring, and she watched him until
            she would not eat. So one untied her. I untied her. She never looked round, and it is the only perfect
            thing I have ever done.
          again: ["They nest above the pines, madam. Three young, this year."]
          then: {regard: {auberon: 10}}
      goals:
        lure:
          label: make a new lure out of a rabbit skin
          raised:
            - One's lure has been eaten by moths. A rabbit skin would mend it, should your family happen to know a
              rabbit.
            - There are rabbits at the falls. One cannot be seen taking a skin, madam. You, forgive one, can.
          item: rabbit_skin
          met: One swung the new lure at dawn. Nothing came but a hen. Still, the wrist remembers.
      bond_locks:
        ally:
          until: {cleared: [north_road]}
          hint: >-
            One used to walk under the pines each morning, madam, to look at a certain crag. Clear the wolves from
            the north road, and one is yours to the last arrow.

  # The River Guild
  gudrun:
    name: Gudrun Oxley
    short: Gudrun
    role: bargewoman
    aliases: [bargewoman, bargee, boatwoman, brawler, oxley]
    pronouns: she
    doing: holding a barge still with one foot
    place: stairs
    tags: [townsfolk]
    description: >-
      Six feet of tarred canvas and good humour, with a plait like a mooring line. Her nose has been broken in
      both directions and has ended up nearly straight.
    hp: 16
    stats: {might: 3, charm: 1}
    skills: {athletics: 2, fight: 1}
    coins: 7
    equipped: [cudgel]
    tactic: soldier
    nerve: 4
    wage: 4
    portrait: {skin: tan, hair: blond, style: braid, beard: none, hat: none, cloth: red, age: adult}
    personality: [bold, easygoing]
    backstory: >-
      She owns the Second Opinion, the last barge on the upper Sull. With no silver to carry, she hires out her
      arms.
    faction: river
    loyalty: 70
    ties:
      benno: {label: neighbour on the stairs, trust: 40, affection: 40}
      silas: {label: guild brother, trust: -15, affection: 30}
      auberon: {label: drinking companion, trust: 35, affection: 40}
    routine:
      - {hours: [9, 11], at: mill, doing: shifting sacks two at a time}
      - {hours: [18, 22], at: inn, doing: arm-wrestling all comers}
    persona:
      voice: booming, cheerful, short blunt bursts, barge talk, calls people sprat
      gestures:
        - cracks her knuckles like walnuts
        - laughs until a pigeon leaves
        - slings her plait over her shoulder
        - spits on her palms
        - claps you on the back, and steadies you after
      examples:
        - Ha! Good! Who do I hit?
        - Steady, sprat. You're shipping water. Sit. Eat. Then trouble.
      facts: [My barge is the Second Opinion., I was born aboard., I love a fair fight.]
      never: [i hate fighting, i sold my barge, i have no boat, my husband, born on land]
      sentences: 3
      candour: free
      says:
        first:
          - Ha! New face! Gudrun Oxley. I lift things, I shift things, I knock things down. Four silver a day
            hires me, sprat, and the shouting's free.
        greet:
          - Ahoy, sprat! Still afloat?
          - Ha! You! Good.
          - Come alongside. Mind the elbows.
        warm:
          - Shipmate! Come here. It's a hug. Breathe first.
          - There she is! Best cargo all week.
        cold:
          - Sheer off.
          - I'm counting to ten. I skip some.
        self:
          - Born on a barge. Weaned on a rope. Barred from nine inns, and friends with all nine.
          - No cargo, so I'm for hire. Four a day. I go in front and things stop.
        chat:
          - Never hit a man who's sitting down. Pick him up. Then hit him.
          - Tolls! Paying a man for a river he didn't make!
          - See this tooth? Not mine. Won it.
          - Threw a bailiff clean over the lock once. He writes at midwinter.
          - Land's all wrong. You wake up and it's the same place.
          - Swimming race, every Eel Night. I hold the coats. Somebody's got to. What? They have!
        unknown:
          - No idea! Next!
          - Too deep for my pole.
          - Ask a clever one. I'll hold him for you.
        told:
          - Well, sink me.
          - Is it? Ha! Is that bad?
          - Right. Stowed.
        insulted:
          - Ha! Good one. That's your free one.
          - Say it again. I want to get my rings off.
          - Big wake for a small boat.
        thanked:
          - Stow it. Buy the next one.
        praised:
          - True! Feel that arm. Both hands, go on.
          - Ha! Stop. No, more.
        farewell:
          - Keep her in the middle, sprat!
          - Shove off, then. Shout if it gets good.
        gift:
          - Mine? Ha! I'll try not to break it.
      life:
        childhood: ["Tied to the mast till I was five. Grand view. Good rope."]
        family: ["Four brothers. All smaller. Mother's seventy and still throws them about."]
        work: ["Downstream, you steer. Upstream, you pull. We had a horse. I was quicker."]
        weather: ["Rain? It's only more river. Let it come!"]
        home: ["Cabin's five foot long. I'm six. Feet sleep on deck."]
        food: ["Onion. Raw. Like an apple, but it fights back."]
        hopes: ["Full hold. Wet to the rail. Just once more, all the way to the sea."]
        love: ["Said I'd wed whoever beat me at arm-wrestling. Nearly let one. Nearly."]
        travel: ["Ninety miles of river. Know every yard. Hit most of them."]
        pastimes: ["Fighting. And I knit. Same face for both."]
      topics:
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            Heard it through the hull. Set my spoons going. Don't like it, sprat. Can't hit a noise. Old Benno
            heard it too, and went the colour of lard. He knows bells. Ask him. Gently!
          again: [Ask Benno. Gently!]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            She's not in the river. Dragged it at dawn, bridge to the bend. Nobody asked me. One boot, one kettle,
            no girl. So she's dry somewhere, and that's good! Go and find where.
          again: [Not in the river. I looked.]
        joining:
          label: joining the River Guild
          tags: &guild [guild, river guild, join, joining, faction, rank]
          say: >-
            Easy! Bring goods. Wolf pelt, boar tusk, eel steak. Hand it to one of us. Or flatten an outlaw. Then
            say you want in, and you're a hand. Watch won't love you for it. That's the other good bit.
          again: [Bring a pelt or flatten an outlaw. Then ask!]
        tollhouse:
          label: the tollhouse
          tags: *tollhouse
          say: >-
            North road, then west. Robbers with a pole across nothing. Come in twos. One pokes, one shoots. Get
            the shooter first! Went up alone once. Lost my purse, got a receipt. Take me. I want to hand it back.
          again: ["North road, then west. Shooter first!"]
          then: {reveal: [north_road]}
        swimming:
          label: why she holds the coats
          tags: [swim, swimming, race, coats, secret, hiding]
          secret:
            deflect:
              - Wouldn't be fair on the others. Next!
              - Just eaten. Always just eaten.
            regard: 25
            taboo: [can't swim, cannot swim, corks]
          say: >-
            Come close. Closer. Can't swim. Not a stroke. Thirty-four years afloat and scared sick of the stuff.
            Why d'you think nobody's ever knocked me over? Daren't let them. This coat's full of corks. Tell
            anyone and I'll cry, and it's loud.
          again: [Two hundred corks. Not a word.]
          then: {regard: {gudrun: 10}}
      goals:
        rope:
          label: get a new mooring rope
          raised:
            - Need a rope, sprat. Pulled the last one in half. Wasn't even cross.
            - Barge is tied up with my spare stockings. Mirel's got rope. Won't serve me. I leaned on the stall.
          item: rope
          met: Good rope! Barge was still there this morning. Lovely surprise.
      bond_locks:
        ally:
          until: {cleared: [town_door]}
          hint: >-
            Like you, sprat. But an Oxley only swears to someone who's been deeper than she'd dare. Bottom of the
            old workings. Beat what's there. Then it's for life.

  silas:
    name: Silas Tuckett
    short: Silas
    role: locksmith
    aliases: [locksmith, fence, receiver, tuckett]
    pronouns: he
    doing: oiling a padlock that may be his
    place: stairs
    tags: [townsfolk]
    description: >-
      A narrow, soft-footed man in a coat that clinks. He has lovely hands, and a way of standing in a doorway so
      that he has not quite been in either room.
    hp: 10
    stats: {agility: 2, wits: 2, charm: 1}
    skills: {sleight: 4, stealth: 2, deceive: 2, finesse: 1}
    coins: 35
    equipped: [dirk]
    wage: 4
    sells: {lockpicks: 3, dirk: 1, pepper_pot: 2, fire_flask: 1, crowbar: 1, spoon: 3}
    portrait: {skin: brown, hair: black, style: short, beard: stubble, hat: hood, cloth: black, age: adult}
    personality: [sly, greedy, discreet]
    backstory: >-
      He learned locks in Averne and left it one night, for his health. He opens what the smith makes, and finds
      homes for things.
    faction: river
    loyalty: 45
    ties:
      pudsey: {label: running expense, trust: 20, affection: 10}
      yeva: {label: worthy opponent, trust: 40, affection: 25}
      gudrun: {label: guild sister, trust: 55, affection: 25}
    routine:
      - {hours: [14, 15], at: bridge, doing: comparing notes with the jackdaw}
      - {hours: [21, 23], at: inn, doing: sitting nearest the back door}
    persona:
      voice: murmuring, silky, admits nothing, puts everything as a supposition
      gestures:
        - walks a coin across his knuckles
        - addresses the air beside your ear
        - opens one side of his coat an inch
        - hands you back your own button
        - listens to a padlock
      examples:
        - Suppose a door were shut. Suppose, a little later, it weren't. Who could say what had passed between us?
        - Stolen is such a final word. Say that it's between owners.
      facts: [I am a locksmith., I come from Averne., I have never been convicted.]
      never: [i was born here, i was convicted, i stole it, i am a thief, i am in the watch]
      forbidden: [suppliers]
      sentences: 2
      candour: close
      says:
        first:
          - Suppose there were a Silas Tuckett. He might sell a few things, and buy a few, and be hired at four
            silver a day by a lady with a lock in her way. He'd be delighted to meet you, if he were here.
        greet:
          - Don't look round. There's nobody there, it's only good practice.
          - If this were a meeting, it would be a pleasure.
          - Buying, might we be? Or mislaying something?
        warm:
          - If I had a friend, and I admit nothing, she'd be about your height.
          - Your purse is where you left it. I don't do that for everyone.
        cold:
          - I believe you have me confused with somebody who's open.
          - Let's say we've never met, and build on that.
        self:
          - Say a man helps people who are locked out. Is he to go asking whose house it is?
          - A person might hire these hands for four silver a day. The rest of me would come along to deny it.
        chat:
          - A lock is only a question. It seems rude not to answer.
          - Things fall off barges. It's remarkable how dry they are.
          - If the smith made a worse lock I'd be richer, and I should miss her terribly.
          - That jackdaw has no overheads at all. One could weep.
          - A certain corporal might be the best value in the valley.
          - This little box on my chain? No, it doesn't open. That is, it hasn't. Shall we look at some spoons?
        unknown:
          - I couldn't say, and for once I mean that I couldn't.
          - Nothing of the kind has passed through my hands.
          - Suppose I knew. No, it's no good, I don't.
        told:
          - That might be worth something, to someone, somewhere dark.
          - I didn't hear that, and I'll keep it safe.
          - Allegedly. But do go on.
        insulted:
          - Never proved.
          - Somebody might take that badly. Somebody who knows how your door works.
          - I've a witness who'll say I was elsewhere when you said that.
        thanked:
          - For what? Nothing happened. But you're welcome to it.
        praised:
          - Softly, please. A reputation is the last thing I need.
          - If I'd done it, that's just how I'd have liked it described.
        farewell:
          - You go first. I'll have left already.
          - Until we don't meet again.
        gift:
          - Given? With the owner's knowledge? What an odd sensation.
        wares:
          - There might be picks, a dirk, a crowbar and some things to throw. The spoons say STOLEN, but that's
            the maker's name.
        sold:
          - You've always had that. It was your aunt's.
      life:
        childhood: ["Imagine a child sent to his room a great deal, and never found there."]
        family: ["There may have been a mother, in Averne. She may have been the best in the business."]
        work: ["Mostly it's widows who've lost the key to the tea. I'd not like that to get about."]
        weather: ["A man might be fond of fog. It's so tactful."]
        home: ["I'm told I live over the net loft. I leave it unlocked. It unsettles people."]
        fears: ["Bolts. There's no conversation in a bolt."]
        hopes: ["Suppose a shop, with a name over it. Suppose it were even the right name."]
        faith: ["I might drop the saint a pin now and then. Bent just so, in case she's ever locked out."]
        travel: ["I've left a number of charming places."]
        money: ["It likes to circulate. I only hold the door."]
      topics:
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            Suppose a man worked nights, and liked them quiet. Suppose the whole town were now lying awake with
            its ears out. He'd be nearly ruined, wouldn't he? I've no opinion on ghosts. They don't use doors.
          again: ["Very bad for trade, if there were a trade."]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            When somebody comes to harm, their things generally reach a person like me by morning. A scarf, say,
            or boots. Nothing of hers has been offered. I'd call that hopeful, and if it were offered, I might
            forget myself and name names.
          again: [Nothing of hers has been offered. Take comfort.]
        joining:
          label: joining the River Guild
          tags: *guild
          say: >-
            Say a pelt or a tusk were to pass from you to a member, with no toll troubled. Say you then asked to
            join. You might find you were a hand of the River Guild. There's no oath. We don't care for things
            that can be repeated in court.
          again: ["A pelt, a tusk, a quiet word. So I hear."]
        culverts:
          label: the culverts
          tags: *culverts
          say: >-
            There might be an arch, just by the eel stairs, where everything this town ever dropped has ended up.
            With labels on. A person would want a light, and something for rats, and perhaps a colleague who's
            good with locks.
          again: ["By the eel stairs. A light, and perhaps a colleague."]
          then: {reveal: [stairs]}
        box:
          label: the little box on his chain
          tags: [box, little box, chain, secret, hiding]
          secret:
            deflect:
              - What box? Oh, that. I'm minding it for a stranger.
              - Suppose you hadn't asked. Wasn't that nicer?
            difficulty: 15
            regard: 35
            taboo: [deathbed, last words, mother made]
          say: >-
            No supposing, then. My mother made it, the winter she died, and said her last words to me were inside.
            It's a three-pin lock. A child could do it. I tell people it has beaten me, because so long as it's
            shut she has still got something to say.
          again: [Three pins. Not this year.]
          then: {regard: {silas: 10}}
      goals:
        tusk:
          label: get a boar tusk to make handles for his picks
          raised:
            - If a boar tusk were to come adrift from its boar, a man might make some very pretty handles.
            - They say there's a boar about the old tollhouse with more tusk than it needs. I merely pass it on.
          item: boar_tusk
          met: Ivory handles. If I were ever caught, I'd be proud to hear them described.

  # The Lamp Fellowship
  keziah:
    name: Keziah Rusk
    short: Keziah
    role: lampmother
    aliases: [lampmother, old woman, widow rusk, rusk]
    pronouns: she
    doing: trimming the lamp under the eleven names
    place: shrine
    tags: [townsfolk]
    description: >-
      A very small, very upright old woman in black, with blue specks in her knuckles from a girlhood spent
      picking ore. People twice her size find that they have taken their hats off.
    hp: 7
    stats: {wits: 2, charm: 2}
    skills: {intimidate: 2, notice: 1}
    coins: 12
    portrait: {skin: pale, hair: white, style: bun, beard: none, hat: hood, cloth: black, age: old}
    personality: [pious, gruff, honest]
    backstory: >-
      Her son Abel was one of the eleven. She lit a lamp that night, founded the Fellowship round it, and has led
      it since.
    faction: fellowship
    loyalty: 100
    ties:
      phoebe: {label: lodger, trust: 50, affection: 60}
      hedda: {label: fellow mourner, trust: 60, affection: 40}
      corvin: {label: debtor, trust: -40, affection: -40}
    routine:
      - {hours: [10, 11], at: fortress, doing: presenting the widows' petition again}
      - {hours: [15, 16], at: square, doing: holding out the box until people give}
    persona:
      voice: slow, flinty, old pit dialect, says nowt and owt, calls people lass
      gestures:
        - raps her stick once on the ground
        - looks at you until it is finished
        - pinches a wick with bare fingers
        - shakes the collecting box, once
        - draws her shawl tight
      examples:
        - Sorry butters nowt, lass. What have you brought?
        - I've buried better and I've waited longer. Sit down.
      facts: [I lead the Lamp Fellowship., My son Abel drowned in the mine., I am eighty-one.]
      never: [my son is alive, my daughter, i have no children, i serve the fortress, i am young]
      forbidden: [forgiveness]
      sentences: 2
      candour: close
      says:
        first:
          - Stand where I can see you. A Halloway, by the ears. I am Keziah Rusk, I keep the lamp, and I've no use
            for pity unless it comes with coal.
        greet:
          - Well, lass. You're above ground.
          - Speak up, and then stop.
          - You again. Have you eaten owt?
        warm:
          - Come by me. I've not said that to many.
          - You'll do, lass. I'll not be repeating it.
        cold:
          - I've nowt for you.
          - You're in the account, lass. The long side.
        self:
          - Pitman's daughter, pitman's wife, pitman's mother. Now I'm what's left.
          - Seven years I've kept that lamp. Somebody's to be up when they get in.
        chat:
          - Grief's like a coal sack. It gets no lighter, but you find where it sits.
          - Every morning I take that petition up the hill. I'll outlast the hill.
          - Nine widows, fourteen bairns and one box. You do the sum.
          - My Abel and Col Hanning never spoke for twelve years, and now they share a slate. Serve them both
            right.
          - Pell prays as if he were asking to borrow something.
          - Folk say the flame has never once been out. Folk say a lot.
        unknown:
          - I know nowt of that, and I've managed.
          - Ask someone with time to waste.
          - That never came down our row.
        told:
          - Aye. Happen so.
          - I've heard it. That's not to say I'll keep it.
          - Talk's a short candle.
        insulted:
          - I've had the worst said to me already, lass, by a man with his cap in his hands.
          - Your mother would be shamed. I'll see she hears.
          - Finished? Then wipe your mouth.
        thanked:
          - Put it in the box.
        praised:
          - Soft soap. Save it for your neck.
          - I did what was next. That's all it ever is.
        farewell:
          - Go safe, and come up again.
          - Off with you. Be in by dark, or be missed.
        gift:
          - It'll be used. That's the best I say of owt.
      life:
        childhood:
          - Picking ore at six, in the wind. We'd a rag doll between four, and I was the one that washed it.
        family: ["The dust had my husband and the water had Abel. He was forty-four, and I still cut his crusts."]
        work: ["Fill the lamp. Count the box. See who's gone quiet, and knock."]
        weather: ["It was a fine day when it happened. I've not trusted one since."]
        home: ["End of Pit Row. The Hanning lass has the back room, and sings in it."]
        food: ["Bread and dripping. Owt else is showing off."]
        faith: ["I speak to Saint Ansa. Saint Dunnock knows what he did."]
        age: ["Eighty-one. I'd have gone by now, but there's nobody fit to hand over to."]
        fears: ["That I'll lose his voice. I've the cough still, and how he said Mother."]
        hopes: ["To know how it was, at the end. I could set it down then."]
      topics:
        on_names:
          label: the names on the slate
          tags: [slate, names, whose names, tablet, memorial, the eleven, abel, your son]
          suggest: {flags: [settled], not_flags: [settled]}
          say: >-
            Tomas Brask. Petr Stroud. Dann Ferrow. Col Hanning. Six more that I say over every night, and my
            Abel, that I say last. Twelve went down, lass. The one that's not cut there sits on the eel stairs,
            and thinks he should be.
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            That's Old Margery, I'd know her anywhere. They tell me it's my Abel, wanting out. Seven years I've
            sat up for him, lass, and if he'd owt to say he would say it to me, not wake the street.
          again: [It's Old Margery. I'll not say whose hand.]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            She does our accounts for nowt, and finds us money. Now they're all stood about with the same faces
            they had seven years since. There's eleven on that slate and I will not have twelve. You've legs. Use
            them.
          again: [I will not have twelve. Go on.]
        joining:
          label: joining the Lamp Fellowship
          tags: &fellowship [fellowship, lamp fellowship, join, joining, faction, rank, widows]
          say: >-
            You needn't have lost anyone. Give one of us silver for the box, or candles, or a lamp, or go and
            quiet what knocks in that hill. Then ask, and you're a friend of the lamp. The fortress will like you
            less. Bear up.
          again: ["Silver, candles or a lamp. Then ask."]
        barrow:
          label: the barrow
          tags: *barrow
          say: >-
            Past the north road, up the goat track. A king, and he's not lying easy. My grandfather went in with
            three others, and came out by himself, and never ate marrow again. Not till you're a deal harder,
            lass, and then take fire.
          again: ["Not yet. And when you do, take fire."]
          then: {reveal: [north_road]}
        flame:
          label: whether the flame has ever been out
          tags: [flame, been out, gone out, went out, secret, hiding]
          secret:
            deflect:
              - It's lit, isn't it? Use your eyes.
              - That's between me and the wick.
            difficulty: 15
            regard: 35
            taboo: [blew it out, blew, relit]
          say: >-
            Once. The third winter. I blew it out myself, I was that angry with him for not coming home. I sat in
            the dark till near dawn. Then Col Hanning's lass came in, fifteen and barefoot, and lit it, and never
            said a word. She's had my back room since.
          again: [Once. You'll keep that.]
          then: {regard: {keziah: 10}}
      goals:
        tinderbox:
          label: get a tinderbox that her hands can work
          raised:
            - My flint's worn to a tooth, and there's nine widows' fires to see to. A tinderbox, lass, if you're
              asking.
            - Mirel has tinderboxes. She'd give me one, and that's why I'll not go.
          item: tinderbox
          met: It strikes first time. I've told Abel who it was from.

  phoebe:
    name: Phoebe Hanning
    short: Phoebe
    role: schoolteacher
    aliases: [schoolteacher, teacher, schoolmistress, ballad-maker, balladeer, poet, hanning]
    pronouns: she
    doing: trying a rhyme on the river
    place: bridge
    tags: [townsfolk]
    description: >-
      A young woman with chalk in her eyebrows and two pencils in her hair, looking for a pencil. Her lips move
      when other people talk, counting the syllables.
    hp: 8
    stats: {wits: 2, charm: 2}
    skills: {perform: 3, persuade: 1}
    coins: 5
    portrait: {skin: dark, hair: black, style: curly, beard: none, hat: none, cloth: ochre, age: adult}
    personality: [kindly, chatty]
    backstory: >-
      The flood took her father, Col, when she was twelve, and she had no one else. She teaches the town's
      children and makes its ballads.
    faction: fellowship
    loyalty: 75
    ties:
      keziah: {label: landlady, trust: 70, affection: 60}
      tamsin: {label: friend, trust: 60, affection: 55}
      ilko: {label: truant, trust: -5, affection: 45}
    controller: utility
    routine:
      - {hours: [9, 15], at: shrine, doing: teaching letters between the buckets}
      - {hours: [12, 20], at: square, doing: selling ballads at a penny a sheet}
      - {hours: [18, 22], at: inn, doing: trying out a new verse on the room}
    persona:
      voice: bright, dreamy, hunts for rhymes aloud, marks people like a class
      gestures:
        - counts syllables on her fingers
        - finds a pencil in her hair, with surprise
        - hums a line and frowns at it
        - claps twice for attention
        - writes something on her cuff
      examples:
        - The river ran, the river rose, the river something, something, nose. No. It'll come.
        - That's a very good question, and I'd like everyone to notice how nicely she asked it.
      facts: [I am nineteen., My father drowned in the mine., I teach and make ballads.]
      never: [my father is alive, my husband, my parents are well, i cannot read, i hate songs]
      sentences: 3
      candour: free
      says:
        first:
          - Halloway! Oh, that's lovely, it goes with far away and gallows day. Sorry. Phoebe Hanning, school in
            the mornings, ballads when it rains. Do something remarkable, would you? I'm short of a subject.
        greet:
          - Good morning, class. No, there's only one of you. And it may not be morning.
          - Quick, a rhyme for silver! No, there isn't one. It's been the ruin of local poetry.
          - Here she comes, with purpose in her tread, and something, something, something on her head.
        warm:
          - You're up to nine verses, and I've hardly had to lie.
          - Top of the class! Come and sit at the front.
        cold:
          - I'm not cross. I'm just putting you in a song.
          - I think you know what you did, and I'll wait.
        self:
          - I've twenty-three pupils, one slate and a tune. I was the eldest orphan, so they gave me the chalk.
          - I make ballads. It's just saying what happened, with the dull parts going tra-la.
        chat:
          - Eel, meal, feel, congeal. You see what I have to work with.
          - Ilko has been absent so often that I've started marking him as a rumour.
          - The little ones think the alphabet ends at R. That's where the roof drips on it.
          - The bridge recruit keeps opening his mouth at me and going away. I think he wants to learn to read.
          - Mrs Rusk said that my last song was not too long. I've had it framed.
          - My Ballad of the Eleven has only ten verses. People are too polite to count.
        unknown:
          - I don't know! Isn't that exciting? Let's all find out by Friday.
          - I could make something up, but it would rhyme, and you'd be able to tell.
          - We haven't done that yet.
        told:
          - Oh, say it again slower, it very nearly scanned.
          - Is that true, or only good?
          - Thank you for sharing that with the class.
        insulted:
          - Four out of ten. The feeling's there, but the vocabulary!
          - We don't use that word, we use our imaginations.
          - Do you know how many things rhyme with you?
        thanked:
          - And she said thank you, without being asked! Did everyone see?
        praised:
          - Oh! Which bit? Was it the middle? I worried about the middle.
          - I've gone pink, ink, think, sink. Sorry. It happens when I'm pleased.
        farewell:
          - And off she went, and shut the gate, and tum-ti-tum to meet her fate.
          - Walk, please, don't run. Unless it's wolves.
        gift:
          - For me? It's usually a frog.
      life:
        childhood: ["Father sang me the spelling of things. I still can't do necessary without the tune."]
        family: ["Mother died having me, and then the flood. So I've borrowed Mrs Rusk, who's bearing it well."]
        work:
          - You say a thing forty times, and then one day a child says it back as if it were news. It's wonderful.
        weather: ["Rain, again, in vain, the drain. It does at least rhyme with everything it causes."]
        home: ["Mrs Rusk's back room. Her son and my father had a feud, so we argue on Sundays to keep it aired."]
        food: ["I'm paid in turnips, largely. Nothing rhymes with those either."]
        hopes: ["To hear a stranger whistle one of mine, and get it wrong, and say it's traditional."]
        love: ["I've written thirty songs about it. I expect I'd know it at once if it were standing near me."]
        pastimes: ["I drop sticks off the bridge, and give them tragic histories."]
        dreams: ["I dream the perfect line, and write it on the wall in the dark. Last time it said, more ducks."]
      topics:
        on_ballad:
          label: the old ballad
          tags: [ballad, old ballad, that ballad, song, sing, sing me, bell signals, signals]
          suggest: {flags: [settled], not_flags: [settled]}
          say: >-
            Hands in laps, then. One for the morning and down you go, two for your bread and dripping. Three and
            three, leave all below, and run, for the hill is slipping. It's the mine bell's signals, you see.
            Tamsin made me do the end twice.
        bell:
          label: the bell
          tags: *bell
          when: *ringing
          say: >-
            Everyone wants a song about it, and I can't. You see, Father was the best tenor in town, and he
            couldn't abide bad time. Whoever that is comes in late, every stroke. I've listened three nights,
            hoping, and it isn't him.
          again: [It isn't Father. He kept better time.]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: *asked
          say: >-
            She's my best friend. She checks my marking and tells me that hearts can't really break. Last week she
            asked what I knew about bell signals, and I sang her the old ballad, and she said hm. I should have
            been frightened then. She only says hm when she's going to do something.
          again: [She asked about bell signals. Then she said hm.]
        joining:
          label: joining the Lamp Fellowship
          tags: *fellowship
          say: >-
            There's a rhyme for it! A candle, a lamp or a coin for the box, or go down the hill and have words
            with what knocks. Give it to me or Mrs Rusk, then ask to join. Stand up straight if it's Mrs Rusk.
          again: ["A candle, a lamp or a coin for the box. Then ask."]
        barrow:
          label: the barrow
          tags: *barrow
          say: >-
            The children skip to it. Dry King, dry king, up on the hill, thanked the river and he's paying still.
            Hammer for his soldiers, fire for his crown, four went up and one came down. It's beyond the north
            road, and I'm afraid it's all quite accurate.
          again: ["Hammer for his soldiers, fire for his crown."]
          then: {reveal: [north_road]}
        verse:
          label: the missing verse
          tags: [verse, verses, ten verses, missing verse, eleventh, ballad of the eleven, secret, hiding]
          secret:
            deflect:
              - It's a matter of metre. You wouldn't enjoy it.
              - Eyes on your own slate, please.
            regard: 30
            taboo: [sulking, under the blanket, pretended to be asleep]
          say: >-
            It's Father's. All the others end with the last thing somebody said to them. He sang up the stairs
            that morning, the first half of a line, as he always did, for me to finish. And I was sulking about a
            hair ribbon, and pretended to be asleep. I've known the rhyme for seven years.
          again: ["His half ended in away. All I had to sing was day."]
          then: {regard: {phoebe: 10}}
      goals:
        cake:
          label: find a honey cake for the spelling prize
          raised:
            - I promised a honey cake for the spelling prize, never dreaming that anyone would win.
            - Cake, bake, ache, mistake. Hedda has honey cakes, and I have turnips, and the child keeps looking at
              me.
          item: honey_cake
          met: She shared it with the whole class, so we did fractions too. Ten out of ten!

lore:
  pudsey:
    title: Corporal Pudsey
    about: pudsey
    brief: >-
      Corporal Dunstan Pudsey is second in the watch, and is found at the gatehouse when he cannot avoid it. He is
      said to be very reasonable, and to have a scale of charges.
    full: >-
      Pudsey has served nineteen years without injury to either side. He knows every back door in town and has
      been handed something at most of them. Sergeant Voss has been about to catch him since the day she was
      promoted. It is noticed that he never troubles anyone who really cannot pay, which he says is only good
      business.
    direct: [pudsey, dunstan]
    indirect: [corporal]
    context: [gatehouse, watch]
  wilf:
    title: Wilf Tibbet
    about: wilf
    brief: >-
      Wilf Tibbet is the watch's newest recruit, posted on Millrace Bridge. He has no helmet yet, and apologises
      to people he stops.
    full: >-
      Wilf came down from the crag to sell a goat, held a door for Sergeant Voss, and was sworn in before he liked
      to mention the goat. He has the drill book by heart as far as page nine. Hardened drinkers go home when he
      asks them to, because of how he would look if they did not.
    direct: [wilf, tibbet]
    indirect: [recruit]
    context: [bridge, watch]
  dorcas:
    title: Dorcas Mossop
    about: dorcas
    brief: >-
      Dorcas Mossop is the fortress laundress. Anything said in her hearing is round the town before the sheets
      are dry.
    full: >-
      Dorcas can tell from a basket of washing who is courting, who is sickening and who has been at the jam. She
      has announced three engagements before the couples had thought of it. The steward has his own linen sent
      away, and keeps her below stairs. When a house is in trouble its washing comes back done, with no bill and a
      great many questions.
    direct: [dorcas, mossop]
    indirect: [laundress, washerwoman]
    context: [fortress, washing]
  auberon:
    title: Auberon Lisle
    about: auberon
    brief: >-
      Auberon Lisle was the Castellan's falconer until he lost her falcon. He minds the fortress hens, and hires
      out his bow at five silver a day.
    full: >-
      The white falcon Clemency was a present from the queen, and worth more than the roof. Lisle took her out one
      spring morning and came home with the glove. The Castellan shouted for an hour, and the steward quietly
      altered his wages. He is the best shot in the valley, and the hens have never been so well turned out.
    direct: [auberon, lisle, clemency]
    indirect: [falconer, falcon]
    context: [fortress, hens, hire]
  gudrun:
    title: Gudrun Oxley
    about: gudrun
    brief: >-
      Gudrun Oxley keeps the last barge at the eel stairs. She is the strongest person in town, and will fight
      beside anyone for four silver a day.
    full: >-
      The Oxleys carried silver down the Sull for five generations, and Gudrun has stayed on in case there is any
      more. She has never started a fight or been known to miss one. She carries the losers home afterwards and
      asks their mothers how they are. Hedda keeps a special stool for her, made by the smith.
    direct: [gudrun, oxley]
    indirect: [bargewoman, barge]
    context: [river, guild, hire]
  silas:
    title: Silas Tuckett
    about: silas
    brief: >-
      Silas Tuckett is the locksmith on the eel stairs. He sells things that it is better not to ask about, and
      can be hired for four silver a day.
    full: >-
      Silas arrived from the coast six years ago, in a crate addressed to somebody else. The watch has searched
      his loft four times and come away with nothing, and once without its keys. People who have been burgled go
      to him first, since he can often get the thing back by market day at a fair price.
    direct: [silas, tuckett]
    indirect: [locksmith, fence]
    context: [locks, guild, hire]
  keziah:
    title: Keziah Rusk
    about: keziah
    brief: >-
      Keziah Rusk leads the Lamp Fellowship from the shrine. She lost her son Abel in the flood, and keeps a lamp
      burning for all eleven.
    full: >-
      When the digging was given up on the ninth day, Keziah went round the bereaved houses with a box and a list.
      Nobody on the list has gone cold or hungry since. Every morning she climbs to the fortress to ask for the
      widows' pensions, and is told that the matter is in hand. She has worn out three sticks.
    direct: [keziah, rusk]
    indirect: [lampmother]
    context: [shrine, fellowship]
  phoebe:
    title: Phoebe Hanning
    about: phoebe
    brief: >-
      Phoebe Hanning teaches the town's children and makes its ballads, usually on the bridge. The flood left her
      an orphan at twelve.
    full: >-
      Phoebe began by keeping the smaller orphans quiet during the digging, and has never been told that she can
      stop. Her school meets wherever is driest. Her ballads are sung all over town, and people have been known to
      behave better for fear of a chorus. She lodges with Keziah Rusk, whose son would not pass her father the
      salt.
    direct: [phoebe, hanning]
    indirect: [teacher, schoolteacher]
    context: [bridge, ballads, fellowship]
