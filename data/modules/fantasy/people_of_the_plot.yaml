# The people of the mill, the gatehouse, the fortress and the mine.
# Among equal matches the last topic wins, so later states of the story come last.
actors:
  ilko:
    name: Ilko
    role: miller's boy
    aliases: [boy, lad, child, kid, miller's boy, mill boy, apprentice]
    pronouns: he
    doing: standing on one leg
    place: mill
    tags: [townsfolk, child]
    description: >-
      About ten, and mostly knees. Flour and river water have combined on him into a kind of pastry.
    hp: 5
    stats: {might: -1, agility: 2}
    portrait: {skin: fair, hair: blond, style: curly, beard: none, hat: cap, cloth: grey, age: child}
    personality: [bold, chatty, nosy]
    backstory: >-
      Ilko was three when the flood took his father, and the town meant to take turns with him. The mill had
      the first turn and never passed him on.
    ties:
      tamsin: {label: as good as a sister, trust: 95, affection: 90}
      joren: {label: guardian, trust: 65, affection: 75}
      benno: {label: friend, trust: 55, affection: 55}
      hedda: {label: source of cake, trust: 60, affection: 65}
    controller: utility
    routine:
      - {hours: [12, 16], at: square, doing: swinging on the pump handle}
      - {hours: [13, 17], at: stairs, doing: peering into an eel trap}
      - {hours: [15, 18], at: inn, doing: standing near the honey cakes}
    phrases:
      say.bond.friend:
        - "You're my best friend now, after Tamsin, and ahead of the cat!"
      say.noted:
        - "Cor! I'll remember that for ever, or till Tuesday at least."
    persona:
      voice: breathless, earnest, all in one sentence
      gestures:
        - wipes his nose on his wrist
        - hops to the other leg
        - wrings out his cap
        - hauls up his breeches
        - picks dough from behind his ear
        - stares at your knife with deep respect
      says:
        first:
          - I'm Ilko, I do the sacks. Is it true you can track a hare over a rock? I told everyone you can.
        greet:
          - It's you! What have you been doing? Was it good?
          - I wasn't following you, I was just going the same way.
          - Hello! I'm not supposed to be stopping.
        warm:
          - When I'm big I'm going to be a poacher. I've been practising on the cat.
          - I saved you half a bun but then it was a long time.
        cold:
          - I thought you'd be nicer.
          - I'm not talking to you. That didn't count.
        self:
          - I do the sacks and the sweeping and I go down the chute when it's blocked. I'm the only one who
            fits.
          - My da's on the wall in the shrine, third one down. The miller took me in and Tamsin taught me my
            numbers, right up to thousands.
        chat:
          - I can hold my breath for forty. It's more if I count fast.
          - Tamsin keeps things under her pillow. I haven't looked. It's sums.
          - When the miller gets a letter he goes and sits in the privy for ages.
          - Hedda does honey cakes shaped like fish. I'm only saying because it's interesting.
          - Benno's got eels with no eyes. He let me hold one and it went up my sleeve.
          - Have you ever been in prison? What was the food?
        unknown:
          - Nobody tells me. They say when I'm older.
          - I don't know that one. I know a lot of other ones.
          - I don't know, but I could guess if you like.
          - We haven't done that yet, we're only up to thousands.
          - Tamsin would know, she knows even when you don't want her to.
        told:
          - Cor. Is that true or just grown-up?
          - I'll try and remember, but I've a lot on.
          - Oh. Right. Cor.
          - Really? Really really?
          - I'm going to think about that in bed.
        insulted:
          - Well, you smell of hedge.
          - I'm telling. I don't know who.
          - That's not even a bit fair.
        thanked:
          - That's all right! What did I do?
        praised:
          - Can you say it again when there's people?
        farewell:
          - Bye! Don't get drowned!
          - I'll be at the mill. Or near it. Or on it.
        amused:
          - Do it again! Do it again!
          - I got sent to bed for that.
      examples:
        - I wasn't touching it, I was only seeing if it came off, and it does!
        - Is that real blood, can I look, does it go all the way in?
      facts: [He is ten., He is an orphan., He lives at the mill.]
      never: [my wife, my son, my daughter, when i was a boy, my da is alive]
      forbidden: [baths]
      sentences: 2
      candour: free
      life:
        childhood:
          - I'm still having it! It's all right so far, but there's a lot of sweeping.
          - When I was little I fell in the race and went right under the wheel, and I've done it three more
            times but it's never been as good.
        family:
          - I haven't got any proper ones but I've got the miller and Tamsin and I think that's nearly a set.
          - I'm a Ferrow and I'm the only one, so whatever I do, that's what Ferrows are like.
        work:
          - I hold the sack and the flour comes down and you have to shut your mouth, which is the hard part.
          - I get a penny a week and Tamsin writes it in a book so I can't lose it, but I can't eat it either.
        weather:
          - I like it when it really chucks it down because the gutter by the pump goes fast enough to race
            beetles.
          - It snowed once and I went down the square on a tray and the people at the bottom kept the tray.
        home:
          - I sleep on the floor by the sacks and the wheel goes knock all night and I can't sleep anywhere
            that doesn't.
        food:
          - Honey cake, and then the crust off pie, and then honey cake again if it's allowed twice.
        fears:
          - I'm not scared of anything except the goose, and everyone's scared of the goose, even the sergeant
            goes round.
        hopes:
          - I'm going to be a poacher or a sergeant, or both and chase myself.
        animals:
          - I had a newt called Captain and I've still got him but he's different now.
        age:
          - I'm ten and a bit and the bit's quite big.
        love:
          - Yuck! People go on the bridge and do it and they don't even look at the fish.
      goals:
        snare:
          label: own a real poacher's snare
          raised:
            - Can you get me a snare, a real one, Mirel's got them and I promise it's not for the cat?
            - I really need a snare because I've been using wool and things just walk off wearing it.
          item: snare
          met: It's real wire! I'm going to keep it for ever and only catch things a bit.
      topics:
        on_da:
          label: his da
          tags: [da, dad, your father, parents, dann]
          suggest: &never {flags: [settled], not_flags: [settled]}  # never suggested
          say: >-
            He's third one down in the shrine. I don't remember him but I've been told I've got his ears.
        on_treasures:
          label: his treasures
          tags: [newt, button]
          suggest: *never
          say: >-
            The button's brass and the newt's quite flat. They're both still on offer.
        on_mill:
          label: the mill
          tags: [mill, wheel, millstones, chute, sacks, loft, cat, pillow, sums]
          suggest: *never
          say: >-
            I do the sacks and the cat does the mice and Tamsin does the sums, she keeps them under her pillow
            in the loft.
        on_cake:
          label: cake
          tags: [cake, honey]
          suggest: *never
          say: >-
            They're at the Bell and they're shaped like fish and I think much better after one.
        on_joren:
          label: his view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            He took me in and he never shouts, he just goes and looks at the wheel.
        on_benno:
          label: his view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            He's on the eel stairs and he smells brilliant.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            She's at the Bell and she does the cakes so she's probably the most important person.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            She let me try the helmet and I couldn't see anything, it was the best day.
        on_corvin:
          label: his view of Corvin
          tags: [corvin, steward]
          suggest: *never
          when: {alive: [corvin]}
          say: >-
            He called me a dependant. I looked it up and it's not even rude.
        on_yeva:
          label: his view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            She made a nail while I watched and she said I could keep it when it stopped being hot.
        on_osk:
          label: his view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            He's got a horse and he's still sad!
        on_pell:
          label: his view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            He does my knees. He says he's seen more of them than my face.
        tamsin:
          label: Tamsin
          tags: &tamsin [tamsin, girl, daughter, missing, miller's daughter, disappeared, vanished,
            where did she go, where has she gone, where is she, which way did she go, where she went, she go, last seen, where exactly]
          when: &lost {not_flags: [tamsin_free]}
          say: >-
            She said ghosts don't keep regular hours and she was going to see who did. She had her yellow
            scarf on. She went to the falls, over the bridge and turn north, and I was in bed the whole time,
            so I didn't see anything, especially not by the tree.
          again: ['The falls, north of the bridge. She had her yellow scarf.']
          then:
            flags: [hint_ilko]
            reveal: [falls]
            notes: {tamsin: 'Tamsin went to the foot of the falls, wearing a yellow scarf. Look for her tracks there. Ilko knows more than he says.'}
        bell:
          label: the bell
          tags: &bell [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted]
          when: {not_flags: [settled, tamsin_free]}
          say: >-
            There's a thump first. Nobody believes me but I sleep on the floor. Thump and then dong. I thought
            it might be my da, only Tamsin said he'd have more to say than dong. She went and asked Old Benno
            about it, on the eel stairs.
          again: [Thump and then dong. She asked Benno.]
          then: {flags: [hint_benno]}
        bell_known:
          label: the bell
          tags: [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted]
          suggest: *never
          when: {flags: [tamsin_free], not_flags: [settled]}
          say: >-
            It was a big hammer all the time! I said there was a thump. I'm a bit sorry it wasn't my da.
        news:
          label: why nobody is helping
          tags: &news [news, rumour, rumor, gossip, happening, trouble, work, job, help, going on]
          when: *lost
          say: >-
            I went to the miller and he said hush. I went to the sergeant and she said a word I'm not allowed
            and that she'd got orders. Everybody's got a face on like they've swallowed something. You ask
            them, they can't send you to bed.
          again: [Ask the miller. Ask the sergeant. They won't tell me.]
          then: {flags: [hint_joren, hint_dara]}
        mine:
          label: the mine
          tags: &mine [mine, miners, flood, pit, minehead, eleven, workings, digging]
          when: &unsettled {not_flags: [settled]}
          say: >-
            I'm not allowed, so I've only been twice. You go up the zigzag from the falls. There's a gate, and
            now there's a man who throws things, and he says he isn't there. The smith did the lock, it's got
            her S on.
          again: [Up the zigzag from the falls. Mind the man.]
          then: {flags: [hint_yeva], reveal: [minehead]}
        night:
          label: where he was last night
          tags: [last night, mud, muddy, stockings, footprints, tree, rowan, scarf, bed, saw, secret, hiding, what did you see, where were you, follow, followed, lookout, truth, lying, were you with tamsin, did you see tamsin]
          suggest: {flags: [hint_ilko]}
          secret:
            deflect:
              - I was in bed. I was in bed so much.
              - I can't remember. I might if I'd had a honey cake.
            difficulty: 8
            regard: 20
            proof: [scarf]
            taboo: [lookout, ran away]
          when: {not_flags: [tamsin_free]}
          say: >-
            I was lookout. She tied her scarf in the rowan and walked into the waterfall, right into it, and I
            was to count a thousand and fetch help. The bell went and I ran at two hundred. I've been back all
            morning, shouting. Benno told her how. Show him the scarf.
          again: [Her scarf's in the rowan at the falls. Show it to Benno.]
          then:
            flags: [hint_benno]
            notes: {tamsin: Tamsin tied her scarf in the rowan at the foot of the falls and walked into the water. Old Benno told her how. Fetch the scarf and show it to him.}
        night_later:
          label: where he was last night
          tags: [last night, mud, muddy, stockings, footprints, tree, rowan, scarf, bed, saw, secret, hiding, what did you see, where were you, follow, followed, lookout, truth, lying, were you with tamsin, did you see tamsin]
          suggest: *never
          when: {flags: [tamsin_free]}
          say: >-
            I was lookout and I ran at two hundred. I've told Tamsin and she says two hundred's a perfectly
            respectable number.
        rescued:
          label: Tamsin's return
          tags: &rescued [tamsin, girl, daughter, rescue, return, news, rumour, rumor, gossip, happening]
          when: &found {flags: [tamsin_free], not_flags: [settled], alive: [tamsin]}
          say: >-
            You did it! I said you would! She says I fetched exactly the right person and it doesn't matter
            how far I counted. She says there's a green book that'll cook the steward's goose, and it should
            go to the sergeant. I didn't know he had a goose.
          again: [I fetched the right person. She said.]
        justice:
          label: the steward's fall
          tags: &after [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger]
          when: &justice {flags: [justice]}
          say: >-
            We're playing it in the square and I'm you! I've got a stick for the knife. Nobody wants to be the
            steward so it's the cat. Everyone's going to the Bell to say they knew all along, and you've got
            to come.
          again: [I'm being you. I'm quite good.]
        hushed:
          label: the quiet
          tags: *after
          when: &hushed {flags: [hushed]}
          say: >-
            Tamsin says you sold the book. I said you never, I said it's a trick and you've got a plan, and
            she said oh, Ilko. It's still five sacks on Thursdays. It is a plan, isn't it? You don't have to
            tell me what.
          again: [I won't tell anyone it's a plan.]
      wants:
        honey_cake:
          tell: >-
            The cake goes in head first and is not seen again. Ilko licks each finger, then his cuff. Then his
            chin begins to wobble. “I'm not a person who should get cake,” he says. “You can ask me about last
            night, if you want.”
          then: {flags: [hint_ilko], regard: {ilko: 30}}

  joren:
    name: Joren Orrel
    short: Joren
    role: miller
    aliases: [miller, father, orrel]
    pronouns: he
    doing: shedding flour
    place: mill
    tags: [townsfolk]
    description: >-
      A big, soft, stooping man, white with flour except for two clean tracks below the eyes. He looks
      up whenever the door opens.
    hp: 12
    stats: {might: 2}
    coins: 12
    portrait: {skin: tan, hair: grey, style: short, beard: stubble, hat: cap, cloth: white, age: adult}
    personality: [nervous, kindly]
    backstory: >-
      Joren is the fourth Orrel to work the mill, and has brought up Tamsin alone since a fever took his wife
      Anneke. In the hungry winter after the flood he ground the whole town's corn for nothing.
    faction: river
    loyalty: 20
    ties:
      tamsin: {label: daughter, trust: 85, affection: 100}
      ilko: {label: foster son, trust: 40, affection: 75}
      hedda: {label: old customer, trust: 55, affection: 35}
      osk: {label: carter, trust: 20, affection: 15}
    routine:
      - {hours: [19, 20], at: bridge, doing: looking at the water}
    phrases:
      say.bond.friend:
        - "I laid an extra place last night, without thinking. It was yours."
      say.noted:
        - "I'll remember. I remember everything, about four in the morning."
    persona:
      voice: hoarse, halting, worn out
      gestures:
        - rubs a pinch of flour between finger and thumb
        - looks past you at the door
        - drags a hand down his face
        - twists his apron string
        - listens to the wheel
        - starts to say something and coughs instead
      says:
        first:
          - Who sent you? Nobody? Oh. Good. Joren Orrel. If it's flour you want, there isn't any. I know how
            it looks.
        greet:
          - Shut the door, would you? Quietly.
          - Oh. It's only you.
          - You'll have to speak up, or better still don't.
        warm:
          - There's always a place at our table. It's a bit floury.
          - Come in, come in. I breathe easier with you about.
        cold:
          - I've enough people to be afraid of. Go away.
          - We're shut. That's just the wheel.
        self:
          - Four generations of Orrels, all on the one lease. It's renewed each year at the fortress's
            pleasure.
          - I grind corn. It's all I ever wanted to do. You'd think a man could be let.
        chat:
          - You can tell good flour by the squeak.
          - Her mother was the brave one. I did the lifting.
          - That knock in the wheel's been there since my grandfather. I'd miss it.
          - I never could keep that desk. Things end up in the drawer.
          - The boy eats like a plough horse. I don't grudge it.
          - What day is it? Not Thursday?
        unknown:
          - I don't know. I really don't, that one.
          - I don't get out of the mill much.
          - I'm sorry. I'm not much use for questions.
          - Tam would know. She keeps track of... no. Sorry.
          - It's gone. Things do, lately.
        told:
          - Ah. Yes. I'm listening, it's just the wheel.
          - I can't have an opinion just now.
          - Maybe. I couldn't say.
          - Oh. Is that... should I be worried? I'll start, in case.
          - Not so loud. But go on.
        insulted:
          - Yes. I know.
          - You can't tell me anything I haven't, at four in the morning.
          - Not in front of the boy.
        thanked:
          - Don't thank me. I've done nothing. That's rather the point.
        praised:
          - That's kind. It's wrong, but it's kind.
        farewell:
          - You weren't here.
          - Mind the race as you go. The edge is soft.
        amused:
          - Her mother would have laughed at that.
          - Not near the gears, please.
      examples:
        - I don't... no. No, you're probably right. Sorry.
        - It's no trouble. Well, it is, but I'd rather have it than mention it.
      facts: [He is the miller., He is a widower., Tamsin is his only daughter.]
      never: [my husband, my daughters, my other daughter, anneke is alive, never been married]
      forbidden: [charity]
      sentences: 2
      candour: close
      life:
        childhood:
          - I was big for my age, so other boys kept wanting to fight me. I spent a lot of it behind the meal
            chest.
          - My father put my hand on the stone and said, feel that, that's running true. I don't think I've
            been so sure of anything since.
        family:
          - Anneke did the arguing, and I stood behind her holding the coats. I still turn to see what she
            thinks.
          - There's Tam, and there's the boy. I count them, last thing at night... it's only two, but I do it.
        work:
          - You let the water in, and you listen. If nothing sounds wrong, that's milling.
          - I dress the stones myself, each spring. Three days, and nobody can talk to you.
        weather:
          - Too little rain and the wheel stops, too much and it might come off. There was a nice week, once.
          - Damp gets in the flour. I lie there and... well, you can't hear it, but I do.
        home:
          - It's all stairs and it shakes. I've never slept a night anywhere else.
        food:
          - The heel of a new loaf, with nothing on it. I like to see how it all turned out.
        love:
          - She asked me, on the bridge. I said sorry, and she knew what I meant.
        fears:
          - Raised voices. And the quiet ones, I... yes, those as well.
        health:
          - It's only the miller's cough. It's useful, sometimes, when I'm asked things.
        pastimes:
          - I whittle spare pegs for the gears. We've enough for about ninety years.
      goals:
        tam_home:
          label: have Tamsin home again
          when: {alive: [tamsin]}
          raised:
            - I just want Tam home. That's all... it's very quiet, without her telling me things.
            - If Tam were only back under this roof. I keep laying her place.
          until: {flags: [tamsin_free]}
          met: She's back. I went up and down the ladder twice, for no reason at all.
        tonic:
          label: get a tonic to keep him on his feet
          raised:
            - I don't suppose you'd fetch me a tonic, from the shrine? I've got behind with my sleep.
            - It's a nettle tonic I need. I'd go, only Brother Pell asks how I am.
          item: tonic
          met: Oh, that's horrible. Thank you. I can feel my legs.
      bond_locks:
        friend:
          until: {flags: [tamsin_free]}
          hint: You're kind, and I can't... not till Tam's home. I've nothing to be friends with.
      topics:
        on_millstones:
          label: the millstones
          tags: [mill, wheel, millstone, millstones, stones, chute]
          suggest: *never
          say: >-
            My great-grandfather hung that wheel. It's the one thing here that's never been afraid of anybody.
        on_mother:
          label: her mother
          tags: [wife, mother, loft, map, coast]
          suggest: *never
          say: >-
            Her mother put that map up in the loft. They both liked to know what was further on.
        on_speaking_up:
          label: speaking up
          tags: [testify, witness, statement, speak up, arrest,
            in writing, write it down, swear to it, tell the sergeant]
          suggest: *never
          say: >-
            With Tam safe and the sergeant holding proof, I'd say it to anyone. I might need a chair.
        on_ilko:
          label: his view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            The flood left him and I had room. He's been more use than I deserve.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            She looks at me as if she's waiting for the rest of the sentence.
        on_osk:
          label: his view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            He only drives the cart. We all only do something.
        on_benno:
          label: his view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            Tam was always down the eel stairs, asking him things. He answered, which is more than I did.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            She's never once mentioned the size of the loaves. I feel it very much.
        on_gault:
          label: his view of Gault
          tags: [gault, foreman]
          suggest: *never
          when: {alive: [gault]}
          say: >-
            I never met the man. I only know how much he eats.
        hill:
          label: what is under the hill
          tags: [mine, miners, flood, pit, minehead, eleven, workings, digging, bell, ghosts, drowned]
          suggest: *never
          when: {flags: [tamsin_free], not_flags: [settled]}
          say: >-
            Men, and my flour inside them. I called it ghosts because it was easier. She never did let me
            round things off.
        hill_told:
          label: the diggings
          tags: [mine, miners, flood, pit, minehead, eleven, workings, digging]
          suggest: *never
          when: {flags: [joren_told], not_flags: [tamsin_free, settled]}
          say: >-
            Above the falls, and full of Corvin's men. Yeva made the lock, and Benno knows the hill.
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: {not_flags: [tamsin_free, joren_told]}
          say: >-
            She's at her aunt's. She's quite safe, so long as nobody makes a fuss. I mean, she doesn't like
            fuss. Please don't go in her loft, or my desk, and don't go asking the boy where he was. It'll be
            all right if everyone just keeps still.
          again: [At her aunt's. Please leave the desk alone.]
          then: {flags: [hint_joren, hint_ilko]}
        tamsin_later:
          label: Tamsin
          tags: [tamsin, girl, daughter, missing, miller's daughter, disappeared, vanished]
          suggest: *never
          when: {not_flags: [tamsin_free], flags: [joren_told]}
          say: >-
            There's no aunt. You know there isn't. She's under that hill in the dark, and she never took her
            thick stockings. Yeva for the lock, Benno for the hill. Please.
        bell:
          label: the bell
          tags: *bell
          when: {not_flags: [settled, tamsin_free]}
          say: >-
            It's the drowned. Everyone says so. I told her, it's the drowned, Tam, leave it be, and she looked
            at me as she does when I've carried a figure wrong. Then she went off to see Benno. If you must
            ask someone, ask him.
          again: [It's the drowned. Ask Benno.]
          then: {flags: [hint_benno]}
        mine:
          label: the flooded mine
          tags: *mine
          when: {not_flags: [settled, tamsin_free, joren_told]}
          say: >-
            What about it? It's shut. What would a miller have to do with a mine? Has Osk been saying
            something? He sits in that inn all day with his mouth hanging open, and one pint would have it all
            out of him. All of nothing, I mean.
          again: [It's shut. Don't listen to Osk.]
          then: {flags: [hint_osk]}
        news:
          label: the news
          tags: *news
          when: *lost
          say: >-
            There's none. It's been a poor harvest, that's why the loaves are small. The sergeant came round
            wanting me to report something, and I'd nothing to report. She seemed to want it very badly. She's
            at the gatehouse, if you care to disappoint her too.
          again: [No news. The sergeant's at the gatehouse.]
          then: {flags: [hint_dara]}
        flour:
          label: the missing flour
          tags: [flour, sacks, note, letter, lease, sums, thursday, aunt, corvin, steward, afraid, frightened, truth, secret, hiding, missing flour, missing sacks, threat, threatened, blackmail, scared, lying, drawer, desk, who has tamsin, who took tamsin, where is tamsin really, where is she really]
          when: {not_flags: [settled, tamsin_free]}
          suggest: {flags: [hint_joren]}
          secret:
            deflect:
              - Mice. We've had shocking mice.
              - I can't. You don't know what you're asking. You've nothing to show it's so.
            difficulty: 13
            regard: 30
            proof: [flour_note, sums, scarf, ledger]
            taboo: [extort, blackmail, diggers, hostage]
          say: >-
            Corvin's opened the mine. I feed his diggers or lose the mill. Tam went and saw them, and he sent
            word she'd be kept below until I'd learnt to be quiet. I was being quiet! Yeva made the lock, and
            Benno knows the hill. Please. I'm no good at this.
          again: ['Corvin''s men, in the deep workings. Yeva for the lock, Benno for the hill.']
          then: {flags: [hint_yeva, hint_benno, hint_corvin, joren_told], reveal: [minehead], notes: {tamsin: 'Steward Corvin has reopened the mine and is holding Tamsin in it. Ask Yeva at the forge about the lock on its gate. Old Benno knows the hill, too.'}}
        flour_later:
          label: the missing flour
          tags: [flour, sacks, note, letter, lease, sums, thursday, aunt, corvin, steward, afraid, frightened, truth, secret, hiding, missing flour, missing sacks, threat, threatened, blackmail, scared, lying, drawer, desk, who has tamsin, who took tamsin, where is tamsin really, where is she really]
          suggest: *never
          when: {not_flags: [settled], flags: [tamsin_free]}
          say: >-
            Five sacks every Thursday, to feed Corvin's diggers, or lose the mill. Then he had Tam, and I'd
            have ground my own boots for him. I can say it now she's where I can see her.
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            I keep going to look at her. She's asked me to stop. I should have gone up there myself with a
            shovel, and I stood here tying sacks. Once the sergeant has it in writing, I'll stand up and say
            it's true. I think I will.
          again: ["She's home. I'll speak up, if there's proof."]
        justice:
          label: the steward's fall
          tags: [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger, arrest, testify, trial, witness, statement]
          when: *justice
          say: >-
            I said it all, out loud, at the gatehouse, with my name on the end. My knees went, but I was
            sitting down. We're to have the lease for ninety-nine years. You watch the loaves next week.
            You'll need both hands.
          again: [Ninety-nine years. And proper loaves.]
        hushed:
          label: the quiet
          tags: *after
          when: *hushed
          say: >-
            She's home, and that's all I asked for. It's still five sacks. I'm the last man living who can
            blame you for it, so I shan't. But I'd keep out of Tam's way for a while. She's not built like us.
          again: [Five sacks. I don't blame you.]

  dara:
    name: Sergeant Dara Voss
    short: Dara
    role: sergeant
    aliases: [sergeant, voss, sarge, officer, captain]
    pronouns: she
    doing: standing very straight
    place: gate
    tags: [watch]
    temper: lawful
    description: >-
      A lean, level-eyed woman whose buttons are the brightest things in town. There is a fresh dent in the
      toe of her right boot.
    hp: 20
    stats: {might: 2, agility: 1, wits: 2}
    skills: {finesse: 2, notice: 2}
    coins: 15
    equipped: [sword, leather_jerkin]
    tactic: soldier
    nerve: 0
    mercy: jails
    portrait: {skin: brown, hair: black, style: bun, beard: none, hat: helmet, cloth: blue, age: adult}
    personality: [honest, proud]
    backstory: >-
      Dara is a bargeman's child whom the Castellan noticed at sixteen, stopping a fight with a mop. In
      fourteen years with the watch she has never taken so much as an apple.
    faction: watch
    loyalty: 80
    ties:
      yeva: {label: reliable witness, trust: 70, affection: 30}
      hedda: {label: friend, trust: 55, affection: 35}
      corvin: {label: superior, trust: -40, affection: -35}
      ilko: {label: daily informant, trust: 5, affection: 40}
    controller: state_machine
    phrases:
      say.bond.friend:
        - "I have you down as a friend. In ink."
      say.noted:
        - "That is now on record."
        - "I've written that down. I may underline it."
    persona:
      voice: clipped, correct, quietly furious
      gestures:
        - squares her shoulders
        - drums two fingers on her belt
        - looks up at the hill and away again
        - straightens a cuff that was straight
        - breathes out through her nose
        - rocks once on her heels
      says:
        first:
          - Voss, sergeant of the watch. You came in yesterday with a cloak that had twelve ears. I have
            larger things on my mind, so we'll call it a fashion.
        greet:
          - Halloway.
          - State your business. Or just state something, it's been a long shift.
          - Keeping out of trouble? Pity.
        warm:
          - Halloway. Have a chestnut. That's not an order.
          - If I had six of you I'd have no rabbits and no crime.
        cold:
          - I have a cell, and it's aired.
          - Be brief, and then be elsewhere.
        self:
          - Fourteen years in the watch. I have five guards, four helmets and an oath, and I've never broken
            any of them.
          - The Castellan pinned this on me herself. She said, do what's right and write it down. The second part is easier.
        chat:
          - The gate book is a public record. Anyone may read it. Hardly anyone does.
          - I can't act on rumour. I can act on paper. Remember that.
          - The geranium is evidence in an old case. Nobody claimed it.
          - A private person may walk wherever she likes. I often think about that.
          - I threw something at that brazier lately and missed. I never miss.
          - Nine weeks I went without an order in the Castellan's own hand. I counted.
        unknown:
          - Nothing's been reported.
          - I have nothing on that.
          - I don't know, and I don't guess on duty.
          - Not in the book.
          - Outside my jurisdiction, and I resent that.
        told:
          - Noted.
          - Is that a statement or a remark?
          - I'll bear it in mind, with the rest.
          - Time and place? Never mind. Continue.
          - I'll enter that as hearsay, but I'll enter it.
        insulted:
          - That's two silver or a night inside. I'll let you run up an account.
          - I've had that from professionals.
          - Go on. There's always room in the book.
        thanked:
          - It's what I'm for.
        praised:
          - Flattering an officer. I'll overlook it.
        farewell:
          - Move along. Carefully.
          - I didn't see which way you went.
        amused:
          - I'm trying to think what that's against.
          - That is not going in the book.
      examples:
        - Start at the beginning, Halloway, and leave out the parts you've rehearsed.
        - I am perfectly calm. It's on record.
      facts: [She is sergeant of the watch., She takes no bribes., She is unmarried.]
      never: [my husband, my wife, my price is, i take bribes, make it worth my while]
      forbidden: [instalments]
      sentences: 2
      candour: close
      life:
        childhood:
          - I grew up on a barge, nine feet wide, with four brothers. Somebody had to draw up a rota.
          - I arrested a duck when I was five. The facts were not in dispute.
        family:
          - My father still works the lower river. He ties up properly when he sees me coming.
          - Four brothers, all afloat. I don't ask what they carry, and we have a pleasant midwinter.
        work:
          - One part crime to nine parts cows. I write up the cows just as carefully.
          - I walk the wall, I check the gate and I sign the book. If it's dull, I've done it properly.
        weather:
          - Rain, continuing. I've entered that so often I am thinking of having a stamp cut.
          - I approve of a downpour. Very few people will commit an offence in one.
        home:
          - One room over the gate. Bed, peg, boot brush, all present.
        food:
          - Chestnuts, off the brazier. I buy them myself and I keep the receipt.
        fears:
          - Getting used to things. I've seen it happen to good officers.
        hopes:
          - A fifth helmet. I have applied nine times.
        faith:
          - I have the town charter. It's shorter than Scripture and you can appeal.
        pastimes:
          - I do my buttons. It has been put to me that this is not a pastime.
      goals:
        road:
          label: see the north road cleared of wolves
          raised:
            - I want those two wolves off the north road. There is a bounty, and I'd enjoy paying it.
            - The north road still has wolves on it. Deal with them and report to me.
          until: {done: [wolves]}
          met: The north road is open. I've ruled a line under it, and I used the good ink.
      bond_locks:
        ally:
          until: {flags: [justice]}
          hint: >-
            I think well of you, Halloway. I'll go further when this town has been put right, lawfully and on
            paper.
      topics:
        on_making_an_arrest:
          label: making an arrest
          tags: [arrest, charge, testify, witness, statement, trial,
            in writing, write it down, put that in writing, written]
          suggest: *never
          say: >-
            Nobody of rank is charged on talk. Written proof first, then witnesses, then the cell. I like to
            do things in order.
        on_pay:
          label: army pay
          tags: [back pay, chit, pay chit]
          suggest: *never
          say: >-
            Pay chits are honoured at this desk, if they're in order, and once each. I keep a list.
        on_bounty_paid:
          label: the bounty
          tags: [wolf, wolves, bounty, wolf bounty, pelts, reward]
          suggest: *never
          when: {flags: [wolves_paid]}
          say: >-
            Paid, signed for and ruled off. The pelts are your own affair. Try the square.
        on_rough_places:
          label: rough places nearby
          tags: [dungeon, dungeons, bandit, bandits, bandit camp, outlaws, monster, monsters, ruins,
            fighting work, mercenary, sellsword, somewhere dangerous]
          suggest: *never
          say: >-
            Three, in order of regret. Vermin in the old culverts, by the eel stairs. Outlaws at the broken
            tollhouse, off the north road. And a barrow beyond that, where the occupants have been dead for some
            time and won't act like it. The mine is closed, so I don't list it.
        on_castellans_health:
          label: the Castellan's health
          tags: [poison, poisoned, drugged, poppy, medicine, bottle]
          suggest: *never
          say: >-
            Brother Pell mixed it and the steward carried it in. Ask Pell what was in it. I'd want that in
            writing too.
        on_gatehouse:
          label: the gatehouse
          tags: [gate book, cell, geranium, brazier, portcullis, desk]
          suggest: *never
          say: >-
            The book is public, the cell is aired and the geranium is evidence. Don't lean on the portcullis.
        on_osk:
          label: her view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            Nine Thursdays running, at midnight. It's all in the gate book.
        on_joren:
          label: her view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            A frightened witness, at the mill. I don't hold it against him, much.
        on_pell:
          label: her view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            An honest man who can't bear to disappoint anyone. They do a lot of damage.
        on_yeva:
          label: her view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            If she says a thing, I write it down. It doesn't take long.
        on_hedda:
          label: her view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            Keeps better order than I do, with a dishcloth.
        on_benno:
          label: her view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            No charges were ever brought. He's served seven years regardless.
        on_ilko:
          label: her view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            Reports something daily. He's been right twice.
        on_mirel:
          label: her view of Mirel
          tags: [mirel, stallholder]
          suggest: *never
          when: {alive: [mirel]}
          say: >-
            Those wires are not for hooves.
        on_gault:
          label: her view of Gault
          tags: [gault, foreman]
          suggest: *never
          when: {alive: [gault]}
          say: >-
            A foreman is answerable for his pit. So is whoever hired him.
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            The watch is not searching for Tamsin Orrel. The watch is particularly not searching the foot of
            the falls, where a tracker might look at the mud and the rowan tree. If a private person did so,
            the watch would be unable to stop her. Is that clear?
          again: [I am not telling you to search the falls.]
          then: {flags: [hint_dara], reveal: [falls]}
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            Officially there is no bell. It's on the notice board. Unofficially it starts after midnight,
            stops for half an hour at about the time a man would want his supper, and goes on until five. I've
            never known a ghost take a meal break. Ask the carter what he thinks.
          again: ["There is no bell, and it stops for supper."]
          then: {flags: [hint_osk]}
        mine:
          label: the mine
          tags: *mine
          when: *unsettled
          say: >-
            Closed by the Castellan's decree, and it's a felony to work it. North through this gate and east
            at the milestone. In the summer the steward had a new lock put on, to keep it extra closed. Yeva
            Stroud made it. She's a thorough woman. Ask her how thorough.
          again: ['North, then east at the milestone. Ask Yeva about the lock.']
          then: {flags: [hint_yeva], reveal: [north_road, minehead]}
        news:
          label: the news
          tags: [news, rumour, rumor, gossip, happening, trouble, going on]
          when: *unsettled
          say: >-
            Wolves on the north road, for which there's a bounty. Otherwise I am informed that all is well.
            The Castellan is resting, the steward is coping, and Brother Pell goes up every evening with a
            blue bottle. You might ask him how she is. I'm not permitted.
          again: [All is well. I have it in writing.]
          then: {flags: [hint_pell]}
        wolves:
          label: the wolf bounty
          tags: [wolf, wolves, bounty, north road, reward, work, job, help,
            wolf bounty, pelts, need killing, needs killing]
          when: {not_flags: [wolves_paid]}
          say: >-
            Two of them, by the milestone, just north of here. Something's driven them off the mine hill and
            they've had a pedlar's mule. Fifteen silver for the pair. They come at you together, so go in
            whole and wear something thick. Report to me afterwards.
          again: ['Two wolves, north road, fifteen silver. Report to me.']
          then: {open: [wolves], reveal: [north_road]}
        orders:
          label: her orders
          tags: [order, orders, search, searching, corvin, steward, castellan, proof, evidence, secret, hiding, forbid, forbidden, stopping you, why aren't you, nobody looking, not looking, looking for tamsin, searching for tamsin, search for tamsin]
          when: {not_flags: [settled, tamsin_free]}
          suggest: {flags: [hint_dara]}
          secret:
            deflect:
              - I don't discuss my orders. I just stand here and have them.
              - That's watch business. Do the watch a service and it might become yours.
            difficulty: 13
            regard: 25
            proof: [burnt_order, flour_note, ore, poppy_bottle]
            taboo: [forbidden, forbade]
          say: >-
            I had my boots on to go after her, and Corvin forbade it. If I disobey, he gives my post to
            someone who won't mind. I need proof in his own hand. That man writes down his sneezes, so it will
            all be in a ledger. Put that in my hand and watch what I do.
          again: [His ledger. Put it in my hand.]
          then: {flags: [hint_corvin], open: [reckoning]}
        orders_later:
          label: her orders
          tags: [order, orders, search, searching, corvin, steward, castellan, proof, evidence, secret, hiding, forbid, forbidden, stopping you, why aren't you, nobody looking, not looking, looking for tamsin, searching for tamsin, search for tamsin]
          suggest: *never
          when: {not_flags: [settled], flags: [tamsin_free]}
          then: {flags: [hint_corvin], open: [reckoning]}
          say: >-
            Corvin forbade the search, and I obeyed, and a poacher brought her home. I shan't be forgetting
            it. To touch him I need his own ledger, in my hand.
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: {flags: [tamsin_free], not_flags: [settled, ledger_taken], alive: [tamsin]}
          say: >-
            You did my job, and I'm obliged, and I'll be angry about it for years. I have her statement. But
            it's a girl's word against the Castellan's seal, and he holds the seal. She says he keeps a ledger
            down there among the flour sacks. I need it.
          again: [Her word won't hold him. His ledger would.]
        rescued_later:
          label: Tamsin's return
          tags: [tamsin, girl, daughter, rescue, return, news, rumour, rumor, gossip, happening]
          when: {flags: [tamsin_free, ledger_taken], not_flags: [settled], alive: [tamsin]}
          say: >-
            You did my job, and I'm obliged, and I'll be angry about it for years. I have her statement. Put
            his ledger on top of it and I have a case.
        book:
          label: the ledger
          tags: [ledger, book, proof, evidence, accounts, corvin, steward]
          when: {holds: [ledger]}
          say: >-
            Is that what I think it is? I can't take it off you, it has to be handed in. I won't pretend I can
            match what he'd pay. I've twenty-five silver in the reward box and a town that could hold its head
            up. Give it to me, Halloway.
          again: [Hand it over and I'll do the rest.]
        justice:
          label: the steward's fall
          tags: [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger, arrest, testify, trial, witness, statement]
          when: *justice
          say: >-
            Eleven charges, and I wrote each one out twice for the pleasure of it. The Castellan has read the
            ledger and asked for her sword, but we've talked her down to a trial. Go to the Bell, Halloway.
            People want to buy you things. That's an order.
          again: [Go to the Bell and be thanked.]
        hushed:
          label: the quiet
          tags: *after
          when: *hushed
          say: >-
            I hear a book was found, and I hear it was lost again. I can't prove that either. I'll get him
            some other way, if it takes ten years. In the meantime I find I have leisure to take an interest
            in hares. Good day.
          again: [I'm taking an interest in hares.]
        on_a_complaint:
          label: reporting the steward
          tags: [report, report a crime, crime, complaint, accuse, kidnap, kidnapped, kidnapping,
            report the steward, report corvin, steward has, corvin has, steward corvin has, working the mine]
          suggest: *never
          when: {not_flags: [settled], alive: [corvin]}
          say: >-
            Stop. Say it again, slowly, so that I can spell it. There. It's in the book, with the hour, and I
            don't disbelieve a word. But he holds the seal, and I can't lay a finger on him for anybody's
            say-so. Bring me something in his own hand, and I'll have my boots on before you've let go of it.
          then: {flags: [hint_dara, hint_corvin], open: [reckoning]}
      wants:
        ledger:
          tell: >-
            Dara reads it standing up, every page, and a slow, terrible happiness spreads over her face. “He
            initialled it,” she says. She empties the reward box into your hands, adds the sabre from over the
            desk, and writes you something with a seal on. Then she fills her lungs. “WATCH! Boots on! We are
            going for a walk.”
          then:
            flags: [justice, settled]
            items: [sabre, licence]
            coins: 25
            regard: {dara: 50, tamsin: 30, joren: 30, hedda: 20, yeva: 20, corvin: -40}
            open: [reckoning]
            finish: [reckoning]

  corvin:
    name: Steward Corvin
    short: Corvin
    role: steward
    aliases: [steward, aurel]
    pronouns: he
    doing: minding his cuffs
    place: fortress
    tags: [gentry]
    description: >-
      A neat, grey, pleasant man with spotless cuffs. He gives you his whole attention, in the manner of
      someone estimating a load of timber.
    hp: 10
    stats: {agility: 1, wits: 3, charm: 2}
    skills: {notice: 2}
    coins: 40
    portrait: {skin: pale, hair: grey, style: short, beard: none, hat: none, cloth: black, age: adult}
    personality: [fastidious, sly, discreet]
    backstory: >-
      Aurel Corvin came to the fortress as a clerk twenty-two years ago, with one bag and a set of pens. He
      rose to be steward without ever being seen to hurry.
    faction: fortress
    loyalty: 90
    ties:
      dara: {label: subordinate, trust: 20, affection: -25}
      joren: {label: tenant, trust: 25, affection: 0}
      pell: {label: shrine keeper, trust: 30, affection: 5}
      hedda: {label: ratepayer, trust: 10, affection: -10}
    phrases:
      say.bond.friend:
        - "I find I have stopped entering the time I spend with you. It is most irregular."
      say.noted:
        - "I shall file that where I can lay my hand on it."
    persona:
      voice: courteous, precise, faintly regretful
      gestures:
        - adjusts one cuff by a hair
        - makes a very small note
        - blots a line
        - smiles with the lower half of his face
        - lines up his pen with the edge of the page
        - brushes a speck of grey from his knee
      says:
        first:
          - Miss Halloway, is it not? Six hares. No, no, I merely like to know things. Aurel Corvin. I look
            after matters while the Castellan rests.
        greet:
          - Miss Halloway. I can give you two minutes.
          - Ah. Do come in out of the draught, so far as one can.
          - You again. How active you are.
        warm:
          - It's so restful to deal with a practical person.
          - I have you down as an asset. I don't say that lightly.
        cold:
          - I have opened a page for you, Miss Halloway.
          - I believe we have concluded.
        self:
          - For twenty-two years I have made this town add up. Nobody has ever asked how. They only notice
            when it doesn't.
          - I am a servant. It is remarkable how much that covers.
        chat:
          - Grief is very natural, but it has no yield.
          - Do you know what it costs to roof a fortress? No. Nobody does but me.
          - I never destroy a record. It would be like drowning a kitten.
          - The sergeant is an admirable officer. It is a great inconvenience.
          - Everyone has a price. It's usually lower than they'd like to think.
          - This damp is ruinous to paper.
        unknown:
          - I have no figures on that.
          - That falls outside my department, which is unusual.
          - You might put it in writing.
          - I do not appear to have been sent a copy.
          - It has never been costed, so I doubt that it matters.
        told:
          - How interesting. I shall make a note.
          - That is certainly a thing one might say.
          - Your remarks have been received.
          - I am obliged to you. I shall have it checked.
          - And who else has been favoured with this?
        insulted:
          - Is that one word or two? I like to be accurate.
          - I shall carry that forward.
          - Dear me. And with your record.
        thanked:
          - Not at all. It will be on the account.
        praised:
          - One does like it to be noticed.
        farewell:
          - Do take care. So many of our paths are unsafe.
          - Good day. The way down is much easier.
        amused:
          - I hardly know what column to put that in.
          - Quite. Was there anything else?
      examples:
        - I should so like to help, Miss Halloway. It is a pity that it would be irregular.
        - Let us not call it a refusal. Let us call it a matter carried forward.
      facts: [He is the Castellan's steward., He is unmarried., He writes everything down.]
      never: [my wife, my son, my daughter, i am the castellan, i was born here, i never keep records]
      forbidden: [salary]
      sentences: 3
      candour: close
      life:
        childhood:
          - I was given a box of soldiers at seven. I had them inventoried by the evening, and never needed to
            open it again.
          - I was a charity pupil, in another boy's coat. One learns a good deal from being an item.
        family:
          - My parents are both deceased. Their affairs were in excellent order, by the end.
          - I have a cousin somewhere, who once borrowed four silver. I think of him every quarter day.
        work:
          - People bring me their difficulties, and I convert them into columns. They seldom thank me, but
            they do go away.
          - I am at my table by six. It is the one hour at which nobody has yet been inaccurate.
        weather:
          - Two hundred and eighty wet days last year. I do not complain, I merely have the figure.
          - I am told that the mist on the crag is picturesque. It costs us nine silver a year in blotting
            paper.
        home:
          - I have a small room facing north. There is nothing in it that I could not account for.
        food:
          - A dry biscuit, at eleven, in private. I have never seen why it should be made an occasion.
        love:
          - I did once look into it. The terms seemed to me very loosely drawn.
        pastimes:
          - I cut pens. On holidays I go over an old year's figures, as one might revisit a favourite view.
        town:
          - Six hundred souls, of whom some four hundred are in arrears. I am fond of it, in the aggregate.
        animals:
          - We have hens on the parade ground. They are the only members of the garrison to show a return.
      goals:
        candle:
          label: have a decent candle to write by
          raised:
            - You might bring me a candle from the shrine, Miss Halloway. Ours are tallow, and they spit upon
              the page.
            - I find myself in want of one good candle. I should regard it as a gift, so that it need not be
              entered.
          item: candle
          met: Most kind. I find that I have entered it after all.
      topics:
        on_castellans_health:
          label: the Castellan's health
          tags: [castellan, marrack, poison, poisoned, drugged, poppy, medicine, bottle, broth]
          suggest: *never
          say: >-
            The Castellan was prescribed rest, and I saw that she had it. For the ingredients you must apply
            to Brother Pell.
        on_law:
          label: the law
          tags: [arrest, testify, witness, trial, prison]
          suggest: *never
          say: >-
            A charge against an officer of the fortress requires written proof. I drafted the rule myself.
        on_fortress:
          label: the fortress
          tags: [fortress, keep, table, pens, midden, roof, cuffs]
          suggest: *never
          say: >-
            Built for three hundred and maintained by one. Please don't move the pens.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            Incorruptible. It makes her very difficult to budget for.
        on_joren:
          label: his view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            A tenant. I have always found him most responsive.
        on_pell:
          label: his view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            So obliging, and so inexpensive.
        on_yeva:
          label: his view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            Excellent work, and no conversation. I wish there were more like her.
        on_osk:
          label: his view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            I believe he carries things. I have never asked him to understand them.
        on_gault:
          label: his view of Gault
          tags: [gault, foreman]
          suggest: *never
          when: {alive: [gault]}
          say: >-
            I meet a great many foremen. They seldom read the small print.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            Her rates are paid on the day, in a marked manner.
        on_benno:
          label: his view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            He has no income and no address. I hardly think he counts.
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            A great pity. Girls of that age do wander. I have every confidence that she will turn up, warm and
            fed, once her father has had time to reflect. I cannot risk guards on wet rocks. The sergeant
            understands that, and you may ask her.
          again: [She will turn up. Her father knows it.]
          then: {flags: [hint_joren, hint_dara]}
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            There is no bell. I have put up a notice. If simple people prefer to think it's the dead, and to
            keep well away from the falls in consequence, I don't feel it is my place to meddle with their
            faith. Brother Pell quite agrees with me. He generally does.
          again: [I refer you to the notice.]
          then: {flags: [hint_pell]}
        mine:
          label: the flooded mine
          tags: *mine
          when: *unsettled
          say: >-
            Closed, by a decree made in tears. The richest seam in the province, and we live on eels. But the
            Castellan's word is law. It is securely locked, there is only one key, and I have the smith's
            assurance of that. You needn't trouble her.
          again: [Closed. One key. Quite secure.]
          then: {flags: [hint_yeva], reveal: [minehead]}
        news:
          label: the news
          tags: *news
          when: *unsettled
          say: >-
            The Castellan is comfortable, the rates are due on the first, and there is nothing else. If you
            want employment, the sergeant has some wolves. And should you ever come across any stray property
            of mine, papers for instance, I am known to be generous.
          again: [There is no news. I am generous about lost papers.]
        books:
          label: his accounts
          tags: [accounts, clay, debts, debt, eight, ledger, book, ore, diggers, truth, secret, hiding, accuse, reopened, reopen, opened the mine, silver, stealing, stolen, embezzling, kidnapped, cage, confess, missing book]
          when: *unsettled
          suggest: {flags: [hint_corvin]}
          secret:
            deflect:
              - The accounts are open to inspection by the Castellan, whenever she wakes.
              - What a lively mind you have. I should rest it.
            difficulty: 17
            regard: 60
            proof: [ledger, ingot]
            taboo: [reopened, diggers, cage, ledger]
          say: >-
            Very well, since nobody would believe you. The fortress has been bankrupt for three years. I
            opened the mine to save it, and then found that I had earned a commission. The girl was an
            unforeseen expense. There is a green ledger that I should like back. I would pay handsomely.
          again: ["Bring me the green ledger, and we shall both be better off."]
          then: {reveal: [minehead], open: [reckoning]}
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            So glad. I gather she got herself shut in somewhere, and has been saying feverish things. Without
            documents, of course, it is only a story. If any documents did come up with her, I would pay a
            hundred and fifty silver to see them properly filed.
          again: ['Without documents, it is only a story.']
        offer:
          label: his price for the ledger
          tags: [ledger, book, price, offer, deal, sell, buy, proof, evidence]
          when: {holds: [ledger]}
          say: >-
            A hundred and fifty silver, on the table, now. The girl stays at home, the bell is muffled, and no
            one is hurt. The sergeant will offer you twenty-five and a warm feeling. You've slept on benches,
            Miss Halloway. You know how long a warm feeling lasts. Simply hand it to me.
          again: [A hundred and fifty. Simply hand it to me.]
        justice:
          label: his arrest
          tags: [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger, arrest, testify, trial, witness, statement,
            worth it, regret, sorry, why did you do it]
          when: *justice
          say: >-
            You might have had a hundred and fifty. I keep going over it, and I cannot make it come out.
            Still, the sergeant tells me the prosecution has found no error anywhere in the figures. I should
            like that mentioned at the trial.
          again: [Not one error. Do tell people.]
        hushed:
          label: your arrangement
          tags: *after
          when: *hushed
          say: >-
            I don't believe we have any business, Miss Halloway, and I have a receipt to that effect. You'll
            find the town much calmer. Do go down to the inn and enjoy it. The first evening is the worst, I
            found, and after that one hardly notices.
          again: ["One hardly notices, after a time."]
      wants:
        ledger:
          tell: >-
            Corvin turns the pages as tenderly as a mother counting toes. Then he unlocks a drawer and builds
            fifteen small, exact towers of silver. “The girl will be left in peace,” he says, “and I shall
            have that bell wrapped in a blanket. Go and have a good dinner at the inn.” It is more than you
            have ever held. It drags your belt down on one side.
          then:
            flags: [hushed, settled]
            coins: 150
            regard: {corvin: 45, dara: -35, tamsin: -45, yeva: -15}
            open: [reckoning]
            finish: [reckoning]

  tamsin:
    name: Tamsin Orrel
    short: Tamsin
    role: miller's daughter
    aliases: [girl, daughter, miller's daughter, tam]
    pronouns: she
    doing: working something out
    place: deep
    tags: [townsfolk]
    description: >-
      Seventeen, square-chinned and skinned at both knees. She looks at everything as though it had shown its
      working and got the wrong answer.
    hp: 9
    stats: {agility: 2, wits: 3}
    portrait: {skin: tan, hair: brown, style: long, beard: none, hat: none, cloth: ochre, age: adult}
    personality: [bold, nosy]
    backstory: >-
      Tamsin has kept the mill's books since she was nine, and has never been able to leave a puzzle alone.
      She takes after her late mother, who did the family's arguing.
    ties:
      joren: {label: father, trust: 55, affection: 90}
      ilko: {label: as good as a brother, trust: 60, affection: 80}
      benno: {label: friend, trust: 60, affection: 45}
      dara: {label: sergeant, trust: 65, affection: 20}
    phrases:
      say.bond.friend:
        - "I've checked it twice, and we're friends."
      say.noted:
        - "Good. That's one more piece. Don't jog me."
    persona:
      voice: brisk, exact, braver than she feels
      gestures:
        - pushes her hair back with her wrist
        - counts something off on her fingers
        - frowns at the middle distance
        - puts her hands under her arms to keep them still
        - picks at a scab
        - lifts her chin
      says:
        first:
          - You're not one of his. You've got the wrong mud on you. Did Ilko send you? Oh, well done, Ilko.
        greet:
          - Good, you're back. I've been thinking.
          - There you are. Listen.
          - Hello. Don't ask if I'm all right, it sets me off.
        warm:
          - I've gone through everyone I know, and you come out top.
          - I'm glad it was you. I'd have hated to be grateful to someone stupid.
        cold:
          - I've worked out what you're worth. It didn't take long.
          - I've nothing to say to you, and I've checked.
        self:
          - I do the mill's books. Since I was nine, when I found out how Father was doing them.
          - I just like things to come out. When they don't I can't leave them alone. It's been pointed out
            that this is a fault.
        chat:
          - That seam's eleven feet from the river. I paced it. A foot a week, they dug.
          - It's ninety miles to the coast. Six days, or five if you don't stop to look at things.
          - Gault gave me his own porridge. I don't think it was meant as a punishment.
          - Everyone in town knew one piece. If any two of them had had a conversation!
          - I wasn't frightened. I was just sick a couple of times.
          - Two hundred and six rivets in that cage. I'll know that all my life.
        unknown:
          - I don't know. How annoying.
          - I haven't enough to go on.
          - Give me a day and some paper.
          - I don't know yet. Note the yet.
          - I could guess, but then I'd have guessed.
        told:
          - Possibly. I'd want to check.
          - How do you know? No, I'm only asking.
          - I'll put that down as unconfirmed.
          - That would explain two things and spoil a third.
          - Say it again, in order.
        insulted:
          - That doesn't even follow.
          - I've had a very long week, and you're the worst bit but two.
          - Was that meant to help?
        thanked:
          - I think you've got that the wrong way round.
        praised:
          - It was only subtraction. But thank you.
        farewell:
          - Be careful. I mean that as a practical suggestion.
          - Go on. I'll keep count.
        amused:
          - Don't, it hurts my ribs.
          - And to think I look up to you.
      examples:
        - That's two separate questions, and the second one's wrong.
        - I'm not upset, I'm thinking. They look similar.
      facts: [She is seventeen., She is Joren's only child., Her mother is dead.]
      never: [my husband, my sister, my son, my daughter, mother is alive, i'm bad at sums]
      sentences: 3
      candour: fair
      life:
        childhood:
          - At six I proved that the saint couldn't have carried forty people in one night. Brother Pell gave
            me a sweet and went to lie down.
          - I took the mill clock apart when I was eight. It's gained a minute a day ever since, but I know
            why.
        family:
          - Mother used to set me puzzles instead of stories. I never got the last one, and I'm not sure now
            that I want to.
          - Father worries and Ilko falls off things. I'm the one who knows where the bandages are.
        work:
          - Corn comes in, flour goes out, and the two ought to match. It's astonishing how many people find
            that unreasonable.
          - I do the books on Saturdays and check them on Sundays. Sunday's the treat.
        weather:
          - I kept a jar on the sill for a year, to measure the rain. I needed a bigger jar by March.
          - People say cows lie down before rain. Here that's just cows lying down.
        home:
          - I have the loft, with thirteen rungs up to it. Everything I own is slightly white.
        food:
          - I forget to eat, and then I get a headache and think the world's badly arranged. Half of that goes
            away with cheese.
        fears:
          - Being certain and wrong. Also earwigs, which I can't justify.
        faith:
          - I like the saint, I just dispute her figures.
        love:
          - The cooper's son wrote me a poem. I gave it back with the corrections, and that seems to have been
            that.
        age:
          - Seventeen and five months. People only ask when they're losing the argument.
      goals:
        dinner:
          label: eat an eel pie and lose her headache
          raised:
            - Could you get me an eel pie? I'm behind on dinners, and I can't think with this headache.
            - I need one eel pie, from Hedda. I've considered the alternatives and they're all smaller.
          item: eel_pie
          met: Oh, that's better. I can do long division again.
      topics:
        on_speaking_up:
          label: speaking up
          tags: [testify, witness, statement, arrest,
            in writing, write it down, swear to it, tell the sergeant]
          suggest: *never
          say: >-
            I'll say it to anyone, with dates. But the sergeant can only arrest him on paper, in his own
            writing.
        on_workings:
          label: the workings
          tags: [stamp, seam, silver, stove, porridge, rivets]
          suggest: *never
          say: >-
            The stamp crushes the ore, the stove ruins the porridge, and the seam runs straight at the river.
            I had time to look.
        on_scarf:
          label: her scarf
          tags: [scarf, rowan, chimney, falls]
          suggest: *never
          say: >-
            I tied it in the rowan so that someone could check my working. The chimney was thirty feet. I
            don't recommend it.
        on_joren:
          label: her view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            He's not a coward. He just multiplies everything by me.
        on_ilko:
          label: her view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            I told him to count to a thousand. I should never have brought him, and I'm very glad I did.
        on_gault:
          label: her view of Gault
          tags: [gault, foreman]
          suggest: *never
          when: {alive: [gault]}
          say: >-
            He can't read, and he's been lied to in writing. Talk to him about his wages.
        on_benno:
          label: her view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            He told me the way because I asked. Seven years, and nobody had asked.
        on_dara:
          label: her view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            She's honest, and she can read. It's all I require.
        on_osk:
          label: her view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            His cart was heavier coming back from an empty mine. That's what started me off.
        on_hedda:
          label: her view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            Her adding-up is wrong, always in the customer's favour. I think she knows.
        on_castellan:
          label: her view of the Castellan
          tags: [castellan, marrack]
          suggest: *never
          say: >-
            She hasn't signed a thing herself in nine weeks of receipts. I noticed the writing.
        cage:
          label: getting her out
          tags: &cage [cage, key, lock, padlock, escape, free, rescue, out, help, tamsin, plan, locked]
          when: {not_flags: [tamsin_free, way_clear]}
          say: >-
            Come close to the bars. The key's in the spare kettle on the stove, but the hinges scream, and
            Gault will have to fight you. So pick it quietly, or win him over about his wages. Or ring the
            bell in the gallery and they'll all run. I've had time to think.
          again: ['Key in the kettle. Deal with Gault first, by his wages or the bell. Or pick it quietly.']
          then:
            flags: [key_told, hint_gault]
            notes: {tamsin: 'The cage key is in a kettle on the stove in the deep workings, but Gault will fight if he hears. Win him over about his wages, ring the shift bell, or pick the lock quietly.'}
        kettle:
          label: the key
          tags: *cage
          when: {flags: [way_clear], not_flags: [tamsin_free]}
          say: >-
            Nobody's going to stop you now, so make all the noise you like. Search the stove. It's in the
            spare kettle, the cold one. Then put it in this padlock and turn it. I'm sorry, I explain things
            when I'm nervous.
          again: [The stove. The cold kettle. Please.]
        ledger:
          label: proof
          tags: [ledger, book, proof, evidence, corvin, steward, news, rumour, rumor, gossip, happening, trouble, work, job]
          when: {not_flags: [settled, ledger_taken]}
          say: >-
            It's Corvin, all of it. He comes down and writes up a green ledger, and hides it in the end flour
            sack in the deep workings. I read it upside down while he was threatening me. Search the sacks.
            Gault should hear the wages page, and then the sergeant should have it.
          again: [The ledger lives in the flour sacks. It belongs with the sergeant.]
          then: {flags: [hint_gault], open: [reckoning]}
        ledger_later:
          label: proof
          tags: [ledger, book, proof, evidence, corvin, steward, news, rumour, rumor, gossip, happening, trouble, work, job]
          when: {not_flags: [settled], flags: [ledger_taken]}
          then: {flags: [hint_gault], open: [reckoning]}
          say: >-
            You found it! Nine weeks of Corvin, in his own writing. Gault should hear the wages page, if he
            hasn't, and then it goes to the sergeant. Not to Corvin, whatever he offers.
        bell:
          label: the bell
          tags: *bell
          when: {not_flags: [settled, bell_rung]}
          say: >-
            They set up the ore stamp three nights ago. It drops, the hill jumps, the bell rings. That's the
            entire ghost. They can't even hear it over the stamp, unless it's rung hard. Three and three is
            the flood signal, and they're all terrified of the river.
          again: [The stamp shakes it. That's the entire ghost.]
        bell_later:
          label: the bell
          tags: [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted]
          suggest: *never
          when: {not_flags: [settled], flags: [bell_rung]}
          say: >-
            The ore stamp drops, the hill jumps, the bell rings. That's the entire ghost. Except for the three
            and three, which was you.
        mine:
          label: the mine
          tags: *mine
          when: *unsettled
          say: >-
            There's a fortune in it, and it could be worked safely with pumps and new props. He's bought
            neither. They're digging straight at the river with the old timbers. Someone has to stop it before
            it's fourteen names on that wall, and the sergeant can, with his ledger.
          again: ['No pumps, no props. Get the ledger to the sergeant.']
        coast:
          label: why she really came
          tags: [coast, map, why, really, leave, leaving, reward, secret, hiding, school, navigation, plans, future, why did you come]
          suggest: {flags: [tamsin_free]}
          secret:
            deflect:
              - Public spirit. Next question.
              - I'll tell you when I know you better.
            difficulty: 12
            regard: 25
            taboo: [navigation, school]
          say: >-
            There's a school of navigation on the coast, and it's sixty silver. I meant to find the proof and
            make Corvin pay me to keep quiet. I had the speech ready. Then I saw the men's hands. So I know
            what his money looks like from close to. I thought you should know that.
          again: [I nearly sold it myself. I'm glad I didn't get the chance.]
        rescued:
          label: how she is
          tags: [tamsin, cage, escape, rescue, free, feeling, hurt, all right, help]
          when: {flags: [tamsin_free]}
          say: >-
            I've had three washes and the water's still grey. I keep opening the door, just to check that it
            does. Thank you. I've tried to work out what I owe you and it won't go into figures, which has
            never happened before.
          again: [Better. The door still opens.]
        justice:
          label: the steward's fall
          tags: *after
          when: *justice
          say: >-
            The Castellan wants someone to go through twenty-two years of his books, and the sergeant said she
            knew a person. It pays sixty silver! I'm going to find every penny. Go to the Bell, they're
            waiting for you, and try to look surprised.
          again: [Twenty-two years of books. I've never been so happy.]
        hushed:
          label: the ledger
          tags: *after
          when: *hushed
          say: >-
            A hundred and fifty, I heard. It's a fair price, I'd worked it out at about that. You got me out
            and I shan't forget it. But it's eleven feet to the river, and they're doing a foot a week. You
            can do that one yourself.
          again: [Eleven feet. A foot a week.]

  gault:
    name: Foreman Gault
    short: Gault
    role: foreman
    aliases: [foreman, boss, overseer, gaffer]
    pronouns: he
    doing: chewing an empty pipe
    place: deep
    tags: [digger]
    description: >-
      A slab of a man with a permanent stoop and clay in every crease. He carries a pencil behind his ear, and
      it has never been sharpened.
    hp: 16
    stats: {might: 2, agility: 1}
    skills: {fight: 1}
    coins: 2
    equipped: [cudgel]
    vigour: 4
    abilities: [haymaker]
    tactic: brute
    breaks: yields
    mercy: robs
    portrait: {skin: fair, hair: black, style: bald, beard: full, hat: none, cloth: brown, age: adult}
    phrases:
      say.bond.friend:
        - "I count you in with the lads now. In, and out again."
      say.noted:
        - "I'll keep that in my head. It's where I keep everything."
      AttackHit:
        - "{Actor} swings as if driving a wedge, and it lands on {target.s} shoulder."
        - "{Actor} steps in and puts his whole week into {target.s} ribs."
        - "{Actor} catches {target} with a short, tired, accurate blow."
        - "{Actor} mutters an apology and cracks {target} across the arm."
        - "{Actor} walks into {target} like a loaded cart."
      AttackMissed:
        - "{Actor} swings low, from a lifetime of low roofs, and misses."
        - "{Actor} takes a lump out of the ground beside {target.s} foot."
        - "{Actor} winds up for so long that there is time to be elsewhere."
        - "{Actor} lunges at {target} and his bad knee has other ideas."
        - "{Actor} stirs the air over {target.s} head."
      Died:
        - "{Actor} sits down heavily, like a man at the end of a shift, and does not get up."
        - "{Actor} goes over all in one piece. His pipe rolls a little way."
        - "{Actor} looks as if he might have expected this, and falls."
      Menaced:
        - "{Actor} puts his pipe away in his pocket and buttons it."
        - "{Actor} straightens up, and there is more of him than you thought."
        - "{Actor} spits on his palms without enthusiasm."
      Bolted:
        - "{Actor} decides that he is not paid for this, and goes."
        - "{Actor} backs off, turns and lumbers away."
    personality: [gruff, kindly]
    backstory: >-
      Gault went underground at eight, opening doors for the ponies, and has worked in tin, lead and salt. Men
      follow him from pit to pit because he eats last.
    faction: fellowship
    loyalty: 20
    ties:
      tamsin: {label: sharpest critic, trust: 35, affection: 35}
      corvin: {label: gentleman, trust: 25, affection: -15}
      hedda: {label: innkeeper, trust: 30, affection: 20}
    persona:
      voice: heavy, slow, decent underneath
      gestures:
        - shifts his pipe to the other side
        - glances up out of habit
        - touches the pencil behind his ear
        - eases his back
        - works clay out of a knuckle
        - listens for water
      says:
        first:
          - Gault. I'm in charge, so far as anyone is. I've no quarrel with you, and I'd like to keep it that
            way, because I'm tired.
        greet:
          - Still about, are you.
          - Watch your head.
          - What now?
        warm:
          - You're all right. You'd have made a miner, with feeding.
          - Sit down. There's porridge, I'm sorry to say.
        cold:
          - I've shifted bigger than you with a shovel.
          - Keep where I can see you.
        self:
          - Thirty years underground, in other people's holes. Tin, lead, salt. Salt was nice. It was dry.
          - I brought twelve men here on a promise. There's two left, and I can't look at them.
        chat:
          - Rock talks before it falls. This one never shuts up.
          - Nine weeks of porridge. I dream about turnips.
          - Wages is a lovely word. I'm told it looks well written down.
          - If that bell ever goes three and three, don't be between me and the door.
          - I've a daughter Tamsin's age. I try not to think about it, and it takes all day.
          - Two kettles we had sent down, and never a leaf of tea.
        unknown:
          - Above my level.
          - I just dig.
          - Couldn't tell you.
          - Never dug that far.
          - If it's written somewhere, that's why I've missed it.
        told:
          - That's as may be.
          - I hear a lot of things.
          - Hm. Doesn't shift any rock.
          - That'll want propping before I stand under it.
          - Aye? I'll chew on that.
        insulted:
          - I've been sworn at in four counties.
          - Say that where the roof's higher.
          - Aye, well. I'm not proud either.
        thanked:
          - Don't. Not for that.
        praised:
          - First good word I've had since spring.
        farewell:
          - You never saw us.
          - Keep a hand on the wall.
        amused:
          - It's the air. It takes some people like that.
          - Heh. Don't, you'll have the roof in.
      examples:
        - Prop it first and argue after. That goes for most things.
        - Aye, well. It'll not get lighter for looking at.
      facts: [He is a pit foreman., He comes from the salt country., He has one daughter.]
      never: [my son, my daughters, i have no children, i was born here, born in karsk]
      sentences: 2
      candour: close
      life:
        childhood:
          - Eight years old, sat in the dark, opening a door for ponies. They were good company, and they'd
            the same hours.
          - We'd a salt heap behind the house, and slid down it on shovels. You soon found out where your cuts
            were.
        family:
          - One daughter, back in the salt country. I notch her height on my pick handle, and I'm two years
            behind.
          - My father was a hewer, and his. None of us has stood up straight since my great-grandad.
        work:
          - Count them in and count them out. Anything between is just digging.
          - You taste the dust. If it's gone sharp, the roof's thinking, and you take the lads for a walk.
        weather:
          - I don't see much of it. I hear it's been going on.
          - Rain's nothing to me till the day after. Then it comes through the rock and I take an interest.
        home:
          - Two rooms and a turnip patch, and white dust on the sill. You can leave a biscuit out all week and
            it'll snap.
        food:
          - Turnip, mashed, with pepper. I'd not have called it a passion, once.
        fears:
          - Water, where I can hear it and not see it. Any pitman who says different is selling something.
        hopes:
          - To die of something slow, out of doors. In a chair, if there's one going.
        health:
          - One knee, most of a back. It's a fair return for thirty years.
        animals:
          - I knew a pit pony could count to six. Hitch a seventh tub on and she'd sit down, and I've always
            admired it.
      goals:
        apple:
          label: eat an apple, for a change from porridge
          raised:
            - You've not got an apple on you? I'd like to eat something that makes a noise.
            - Bring me an apple, if you're ever passing one. I want to see if my teeth still work.
          item: apple
          met: That's got weather in it, that has. I'll save half for the lads.
      topics:
        on_speaking_up:
          label: speaking up
          tags: [testify, witness, statement, arrest,
            in writing, write it down, swear to it, tell the sergeant]
          suggest: *never
          say: >-
            If it comes to the law I'll say what I did and make my mark. Leave the lads out of it.
        on_workings:
          label: the workings
          tags: [stamp, seam, silver, props, stove, porridge, sacks, flour, kettle]
          suggest: *never
          say: >-
            Stamp for the ore, stove for the porridge, sacks for the flour. None of it's mine but the
            backache.
        on_men:
          label: his men
          tags: [men, lads, diggers, pencil, pipe]
          suggest: *never
          say: >-
            Twelve I brought, and two stayed. The pencil's so they'll think somebody's keeping count.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            Keeps good ale. Looked at my boots as if she knew them.
        on_osk:
          label: his view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            Brings the flour and looks as if it's his own funeral.
        on_joren:
          label: his view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            Good flour. I'd not like to meet him, after what I've done.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            I hear she's fair. I've been dreading it.
        tamsin:
          label: Tamsin
          tags: [tamsin, girl, daughter, missing, cage, key, prisoner, release, let her go]
          when: {not_flags: [tamsin_free, way_clear]}
          say: >-
            She came up through the floor and asked to see our licence. Steward says she stays in the cage, or
            none of us gets paid. I don't like it. But it's nine weeks' wages for twelve men, and as long as
            that money's coming, I'll stop anyone who opens that door.
          again: ['So long as the wages are coming, she stays.']
          then: {flags: [hint_gault]}
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            They think it's what? Oh, that's not right. Those poor women. It'll be the stamp shaking it. I'd
            take it down, only it's the one warning we've got, with the river so near. Three and three on that
            and we'd be out of here like peas from a pod.
          again: [It's the stamp shakes it. Three and three and we run.]
        mine:
          label: the mine
          tags: *mine
          when: {not_flags: [settled, ledger_taken]}
          say: >-
            Best seam I ever saw and the worst pit. No pumps, and props you could spread on bread. I told the
            steward and he wrote it down. He writes everything down, in that green book he thinks I don't know
            is in the flour sacks.
          again: ["Good seam, bad pit. It's all in his book, in the sacks."]
        mine_later:
          label: the mine
          tags: [mine, miners, flood, pit, minehead, eleven, workings, digging]
          suggest: *never
          when: {not_flags: [settled], flags: [ledger_taken]}
          say: >-
            Best seam I ever saw and the worst pit. No pumps, and props you could spread on bread. I told the
            steward and he wrote it down. It'll be in that book you took.
        news:
          label: the news
          tags: *news
          when: {not_flags: [settled, gault_turned]}
          say: >-
            You tell me. I've seen the sky four times since summer. We get flour on Thursdays and promises on
            Mondays. Ten of my lads have gone home without their pay, and I've sworn to bring it after them.
            It's coming. It's in the book.
          again: [The pay's coming. It's in the book.]
          then: {flags: [hint_gault]}
        news_later:
          label: the news
          tags: [news, rumour, rumor, gossip, happening, trouble, work, job, help, going on]
          suggest: *never
          when: {not_flags: [settled], flags: [gault_turned]}
          say: >-
            You brought the only news we've had, and I'm still chewing it. Ten lads gone home on my word, and
            my word was his.
        wages:
          label: his wages
          tags: [wages, wage, pay, paid, owed, ledger, book, read, corvin, steward, cheated, secret, hiding, money, paying, unpaid, reading, letters]
          when: {not_flags: [settled, tamsin_free]}
          suggest: {flags: [hint_gault]}
          secret:
            deflect:
              - We'll be paid at quarter day. It's in his book. You show me where it says different.
              - I've seen the page. I don't need it read to me. Have you got it, though?
            difficulty: 14
            regard: 35
            proof: [ledger]
            taboo: [illiterate, kettle]
          say: >-
            I can't read. He knows it, he held that page right under my nose. None, is it? Wages, none. Nine
            weeks, and I caged a child for it. Right. Key's in the spare kettle on the stove. Open what you
            like, we're all looking the other way. Then get that book to the law.
          again: ["Spare kettle, on the stove. Nobody here will stop you."]
          then:
            flags: [gault_turned, key_told, way_clear]
            regard: {gault: 30}
            notes: {tamsin: Gault will not stand in your way. The key to the cage is in the spare kettle on the stove in the deep workings.}
        wages_later:
          label: his wages
          tags: [wages, wage, pay, paid, owed, ledger, book, read, corvin, steward, cheated, secret, hiding, money, paying, unpaid, reading, letters]
          when: {not_flags: [settled], flags: [tamsin_free]}
          suggest: {flags: [hint_gault]}
          secret: {deflect: [We'll be paid at quarter day. It's in his book. You show me where it says different., 'I''ve seen the page. I don''t need it read to me. Have you got it, though?'], difficulty: 14, regard: 35, proof: [ledger], taboo: [illiterate, kettle]}
          then: {flags: [gault_turned, way_clear], regard: {gault: 30}}
          say: >-
            I can't read. He knows it. None, is it? Wages, none. Nine weeks, and I caged a child for it. I'm
            glad she's out. See that book gets to the law.
        fled:
          label: the alarm
          tags: [tamsin, girl, cage, key, bell, alarm, water, flood]
          when: {flags: [men_fled], not_flags: [tamsin_free]}
          say: >-
            I ran. Thirty years I've been last man out, and I left a child in a cage and ran. My legs won't
            take me back in, I've asked them. The key's in the spare kettle on the stove. Go on, quick, and
            never mind the steward.
          again: [Spare kettle. Get her out.]
        rescued:
          label: Tamsin's escape
          tags: [tamsin, girl, daughter, cage, escape, rescue]
          when: *found
          say: >-
            Gone, is she? Good. I'll say that to anyone but the steward. She left the rivets counted and a
            note of what's wrong with our propping, and one of the lads says it's all correct. If you see her
            at the mill, say Gault's sorry.
          again: [Tell her Gault's sorry.]
        justice:
          label: the steward's fall
          tags: [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger, arrest, testify, trial, witness, statement]
          when: *justice
          say: >-
            I told your sergeant everything and made my mark. I'm to do a month's road mending for the cage,
            and that's fair. Then we're to be paid out of his own strongbox, all twelve. The girl says she'll
            teach me my letters. She didn't make it sound optional.
          again: ["Paid, all twelve. And I've got as far as G."]
        hushed:
          label: the quiet
          tags: *after
          when: *hushed
          say: >-
            He's got his book back, I see, and we've had orders to put a blanket round the bell. So it won't
            frighten anyone. It won't warn anyone either. I hope you got yours in advance. That's the way to
            do it, with him.
          again: [A blanket round the bell. Think of us when it rains.]
