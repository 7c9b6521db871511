# The hero and the people of the inn, square, forge, shrine and river.
# Among equal matches the last topic wins, so later states of the story come last.
actors:
  hedda:
    name: Hedda Brask
    short: Hedda
    role: innkeeper
    aliases: [innkeeper, keeper, landlady, barkeep, bartender, barmaid, host, brask]
    pronouns: she
    doing: polishing a pot
    place: inn
    tags: [townsfolk]
    description: >-
      A broad, unhurried woman with forearms like loaves. She wears a man's wedding ring on her thumb and can
      hear a coin being thought about.
    hp: 12
    stats: {might: 1, wits: 2, charm: 1}
    coins: 30
    sells: {ale: 12, stew: 6, bread: 6, cheese: 4, eel_pie: 4, honey_cake: 4, plum_brandy: 3}
    portrait: {skin: fair, hair: red, style: bun, beard: none, hat: none, cloth: ochre, age: adult}
    personality: [kindly, easygoing, discreet]
    backstory: >-
      Hedda took the Bell with her husband Tomas twenty years ago, and has run it alone since the flood. She
      opened as usual the next day, because people needed somewhere to go.
    faction: fellowship
    loyalty: 50
    ties:
      yeva: {label: friend, trust: 65, affection: 60}
      osk: {label: oldest customer, trust: 15, affection: 45}
      benno: {label: old friend, trust: 45, affection: 50}
      corvin: {label: rate collector, trust: -35, affection: -25}
    phrases:
      say.bond.friend:
        - "You've a peg of your own by the door now. Don't make anything of it."
      say.noted:
        - "Oh, my duck. Sit down and tell me that properly."
        - "That'll go round my head all through the washing-up."
    persona:
      voice: dry, motherly, unshockable
      gestures:
        - wipes the same stretch of counter again
        - turns the ring on her thumb
        - holds a pot up to the light
        - flips the cloth over her shoulder
        - glances at the row of tankards
        - leans on her knuckles
      says:
        first:
          - So you're alive. I've been sweeping round you for an hour. Hedda Brask, in case last night has
            gone, and I never asked where those hares came from.
        greet:
          - Wipe your feet. Other one too.
          - There you are. Sit anywhere that isn't wet.
          - Eating, drinking or just sheltering?
        warm:
          - Here's my favourite criminal. Come in by the fire.
          - I kept the end of the pie back. No reason.
        cold:
          - I serve all sorts. I don't have to chat to them.
          - Say it from there.
        self:
          - Twenty years behind this counter, thirteen of them with help. I brew, I bake and I know when
            people have had enough.
          - It was just the Bell when Tomas and I took it. The town added the Drowned, and I hadn't the heart
            to argue with the signwriter.
        chat:
          - I've seen loaves this year the size of my fist, and that mill going day and night.
          - If you ever want anything out of Old Benno, take him plum brandy. It works like a corkscrew.
          - Osk paid off his slate last month. I had to go and sit in the yard.
          - We've two kinds of weather here. Rain, and the falls.
          - That boy Ilko would sell you the mill for a honey cake.
          - My mother said never trust a man with clean cuffs. She'd have had a lot to say up at the fortress.
        unknown:
          - If it hasn't been said across this counter, I don't know it.
          - You've got me there. I only hear the half of things that comes in for a drink.
          - No idea, my duck.
          - That one's not been in, my duck.
          - Ask me what goes in a pie, and I'll not let you down.
        told:
          - Well, people do say things.
          - Is that so. Lift your elbow.
          - I'll put it with the rest of what I've heard today.
          - Well, there's a thing. Eat something while I think about it.
          - I've heard stranger, but not before noon.
          - You'd best not say that with the door open.
        insulted:
          - I've been called worse by people I was married to.
          - That's going on your slate.
          - You'll want to remember who handles your food.
        thanked:
          - Thank me by bringing the pot back.
        praised:
          - Get on with you. It's still full price.
        farewell:
          - Mind the step. Everyone minds it afterwards.
          - Come back dry, if you can manage it.
        amused:
          - And that's on the small beer.
          - Do that again on market day and I'll charge admission.
        wares:
          - Stew, pie, bread, cheese and honey cake. Ale for thirst, plum brandy for everything else.
          - If you can eat it or drink it, I've got it. For anything useful, try the square.
        sold:
          - Get that down you.
          - There. You look less like a wet cat already.
          - Made it myself, so think before you comment.
      examples:
        - Sit down before you fall down, my duck. I've only just done that floor.
        - You can cry or you can eat. Most people find they can manage both.
      facts: [She is a widow., She keeps the Drowned Bell., She has no children.]
      never: [my wife, my son, my daughter, tomas is alive, never been married]
      forbidden: [suitors]
      sentences: 2
      candour: fair
      life:
        childhood:
          - I was the eldest of seven, so I was breaking up fights before I could see over a counter.
          - My mother stood me on a bucket to stir the mash. I fell in once, and they say it was a good year.
        family:
          - It was Tomas and me, and no little ones came. I've had the whole town to bring up instead.
          - My brothers all married downriver, where it's drier. They write when they want the pie recipe.
        work:
          - Up at five for the bread, and bed when the last one's found his hat. I sat down once, in the
            autumn.
          - Any fool can pour ale. The trade is in knowing when to be slow about it.
        weather:
          - I like a filthy night. Nobody ever stayed for a second pot because it was lovely out.
          - I can tell the weather by the smell of the customers. Wet sheep means it's set in.
        home:
          - I've the room over the kitchen, with the warm wall. I still keep to my own side of the bed.
        food:
          - What I like is toast that somebody else has made. It needn't even be good.
        fears:
          - People being late for their dinner. I know it's nothing, mostly, but I do go to the door.
        love:
          - I had the one, and he was a great nuisance. I'd have him back tomorrow, draughts and all.
        animals:
          - I don't keep a cat, I work for one. He's never caught anything but the best chair.
        money:
          - Half of what I own is in chalk. One good leak over that slate and the whole town's solvent.
        age:
          - Old enough to have smacked two of the watch. They remember, too.
      goals:
        eel:
          label: taste one of Benno's smoked eels again
          raised:
            - Bring me a smoked eel from Benno, would you? He won't come in, and I can't leave the pot.
            - I've a fancy for a smoked eel, my duck. Benno sells them, down on the stairs.
          item: smoked_eel
          met: He's still using too much oak. Oh, that takes me back, the silly old man.
      topics:
        on_twelfth_nail:
          label: the twelfth nail
          tags: [nail, nails, twelfth, twelve, tankard, tankards, beam, pewter, mugs, scratched]
          suggest: &never {flags: [settled], not_flags: [settled]}  # never suggested
          say: >-
            One for each man who didn't come up. The twelfth nail was for Benno, until he walked in dry.
            Somebody started scratching his letter under it, and I took the knife off them.
        on_an_advance:
          label: money in advance
          tags: [advance, in advance, up front, credit, lend, loan]
          suggest: *never
          say: >-
            I pay when it's done, my duck. I paid a thatcher in advance once, and I hear he's very happy on the
            coast.
        on_claims:
          label: claiming a bounty
          tags: [bounty, wolf bounty, back pay, chit, pay chit]
          suggest: *never
          say: >-
            That's Sergeant Voss, up at the gatehouse. She pays to the penny, and watches you count it.
        on_rough_places:
          label: rough places nearby
          tags: [dungeon, dungeons, bandit, bandits, bandit camp, outlaws, monster, monsters, ruins,
            fighting work, mercenary, sellsword, somewhere dangerous, adventure]
          suggest: *never
          say: >-
            If it's a fight you want, my duck, there's things in the drains by the eel stairs and outlaws in the
            old tollhouse. The sergeant at the gatehouse keeps the list, and the reward box. Have your dinner
            first.
        on_tomas:
          label: her Tomas
          tags: [tomas, husband, ring, widow, married]
          suggest: *never
          say: >-
            Thirteen years, and he never once shut a door behind him. That's his ring, and his is the first
            tankard. I still cook too much.
        on_cat:
          label: her cat
          tags: [cat, hearth, fire]
          suggest: *never
          say: >-
            That's Bailiff. He came in one wet night and took possession.
        on_cracked_handbell:
          label: the cracked handbell
          tags: [handbell, cracked, cracked bell, counter]
          suggest: *never
          say: >-
            That's for closing time. Tomas cracked it on a wedding party. It goes clack now, and they still
            don't leave.
        on_osk:
          label: her view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            Thirty years of bad luck, and he's been early for all of it. There's no harm in Osk.
        on_benno:
          label: her view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            Down on the eel stairs, punishing himself. I never blamed him. He'll talk for plum brandy.
        on_yeva:
          label: her view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            She lost a brother the day I lost Tomas. I send a pie to the forge and she sends back the dish,
            mended.
        on_mirel:
          label: her view of Mirel
          tags: [mirel, stallholder]
          suggest: *never
          when: {alive: [mirel]}
          say: >-
            She'd sell you your own hat, out in the square, and you'd think it suited you.
        on_pell:
          label: her view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            A good man, down at the shrine. He'd be better if he could say no.
        on_ilko:
          label: her view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            The mill has the housing of him, but I seem to do the feeding. Honey cake, chiefly.
        on_joren:
          label: her view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            Soft as his own flour. Over the bridge at the mill, apologising to it.
        on_dara:
          label: her view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            One half of ale on her birthday, and she pays for that. You'll find her at the gatehouse.
        on_corvin:
          label: her view of Corvin
          tags: [corvin, steward]
          suggest: *never
          when: {alive: [corvin]}
          say: >-
            Twenty-two years up at that fortress and he's never had a drink here. I don't trust it.
        on_castellan:
          label: her view of the Castellan
          tags: [castellan, marrack]
          suggest: *never
          say: >-
            She stood in this room and wept with us. I'd forgive her a lot for that.
        bell:
          label: the bell
          tags: &bell [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted, last night]
          when: {not_flags: [settled, tamsin_free]}
          say: >-
            They say it's the eleven, ringing to be let out. My Tomas is one of them, and he never got up in
            the night for anything. Old Benno had charge of that bell once. He's down on the eel stairs, and
            he'll talk for plum brandy.
          again: [Ask Benno on the eel stairs. Take brandy.]
          then: {flags: [hint_benno]}
        bell_known:
          label: the bell
          tags: [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted, last night]
          suggest: *never
          when: {flags: [tamsin_free], not_flags: [settled]}
          say: >-
            It was never the eleven, then. Only men, walking about over my Tomas. I don't know yet if I'm
            relieved.
        tamsin:
          label: Tamsin
          tags: &tamsin [tamsin, girl, daughter, missing, miller's daughter, disappeared, vanished,
            where did she go, where has she gone, where is she, which way did she go, where she went, she go, last seen]
          when: &lost {not_flags: [tamsin_free]}
          suggest: {flags: [asked]}
          say: >-
            Seventeen, and checks my adding-up. She doesn't believe in ghosts, so if she went after that bell
            she expected to find someone on the end of it. Her father hasn't so much as been to the watch. Go
            over the bridge to the mill and ask him why.
          again: ['Try the mill, over the bridge. Her father knows something.']
          then: {flags: [hint_joren]}
        news:
          label: the news
          tags: &news [news, rumour, rumor, gossip, happening, trouble, work, job, help, going on]
          when: &unsettled {not_flags: [settled]}
          say: >-
            Ghosts under the falls, wolves on the north road, and the Castellan too poorly to be told about
            either. And Osk there has money, which frightens me more than the rest. Stand him an ale and ask
            where he goes on Thursday nights.
          again: ['Ghosts, wolves, and Osk in funds. Ask him about Thursdays.']
          then: {flags: [hint_osk]}
        mine:
          label: the mine
          tags: &mine [mine, miners, flood, pit, minehead, eleven, workings, digging]
          when: *unsettled
          say: >-
            Seven years last spring. The river came in at the bottom and I had eleven dinners keeping warm.
            The Castellan locked it and swore it would stay locked. It's up above the falls, if you must look.
            Yeva at the forge sees to the gate.
          again: [Above the falls. Yeva at the forge knows the gate.]
          then: {flags: [hint_yeva], reveal: [minehead]}
        rats:
          label: paying work
          tags: [rat, rats, cellar, vermin, work, job, earn, chore,
            need killing, needs killing, anything to kill]
          when: {not_flags: [rats_paid]}
          say: >-
            You kill things quietly, don't you? I've rats in the cellar. They came through the wall nine weeks
            ago like people leaving a fire, and now they've started on the cheese. Ten silver and a pie when
            they're gone. The steps are behind you.
          again: ['Down the steps. Ten silver and a pie, when the last one stops moving.']
          then: {flags: [rats_job], open: [rats]}
        barrels:
          label: her missing barrels
          tags: [barrel, barrels, hatch, bootprint, customer, clay, secret, hiding, gault, foreman, missing barrels, missing ale, who bought, who buys, who took]
          suggest: {flags: [hint_hedda]}
          secret:
            deflect:
              - Ale evaporates. It's well known.
              - I tell my business to my friends, and you're not one of them yet.
            difficulty: 13
            regard: 35
            proof: [ore, ledger]
            taboo: [gault, foreman, diggers]
          when: {not_flags: [settled]}
          say: >-
            A man called Gault came to my hatch for them, with mine clay on his boots. I knew that clay and I
            still took the steward's money. He's no brute. He's owed nine weeks' wages and he can't read, so
            he believes what he's told. Ask him about his pay.
          again: ["Gault. Big, unpaid and can't read. Ask him about his wages."]
          then: {flags: [hint_gault, hint_corvin]}
        barrels_later:
          label: her missing barrels
          tags: [barrel, barrels, hatch, bootprint, customer, clay, secret, hiding, gault, foreman, missing barrels, missing ale, who bought, who buys, who took]
          suggest: *never
          when: {flags: [settled]}
          say: >-
            Four barrels, out by the hatch to the steward's diggers. I knew the clay on their boots and I took
            the money. That one stays on my own slate.
        rescued:
          label: Tamsin's return
          tags: &rescued [tamsin, girl, daughter, rescue, return, news, rumour, rumor, gossip, happening]
          when: &found {flags: [tamsin_free], not_flags: [settled], alive: [tamsin]}
          say: >-
            Grey from head to foot and correcting people already. I cried in the stew, so there's no need for
            salt. Her father will be making a fool of himself at you for years, over at the mill. Let him.
          again: ['She''s home, and the stew''s recovering.']
        justice:
          label: the steward's fall
          tags: &after [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger]
          when: &justice {flags: [justice]}
          say: >-
            Nine weeks he had men walking about over my Tomas, and let me think it was Tomas asking to come
            home. I mean to sleep for a week. Your bench is yours as long as you want it. I may even find a
            cushion.
          again: [The bench is yours. I'm still looking for the cushion.]
        hushed:
          label: the quiet
          tags: *after
          when: &hushed {flags: [hushed]}
          say: >-
            The bell's stopped, and the steward's put up a notice to say it never started. And here's you with
            a purse you can hardly lift. I don't ask, I never have. Sit where you like. Maybe a bit further
            from the tankards.
          again: [I don't ask. Drink up.]

  osk:
    name: Osk Tarrow
    short: Osk
    role: carter
    aliases: [carter, carrier, regular, drinker, drunk, patron, customer, tarrow]
    pronouns: he
    doing: making a pint last
    place: inn
    tags: [townsfolk]
    description: >-
      A long, damp, sorrowful man in brand-new boots. He has the look of someone who has not slept on a
      Thursday for some time.
    hp: 9
    stats: {might: 1}
    coins: 14
    portrait: {skin: pale, hair: brown, style: short, beard: moustache, hat: cap, cloth: brown, age: adult}
    personality: [chatty, nervous]
    backstory: >-
      Osk has carted goods in and out of Karsk Falls for thirty years without once being pleased to arrive.
      His wife left him for a more cheerful man, and he has confided in his horse ever since.
    faction: river
    loyalty: 30
    ties:
      hedda: {label: landlady, trust: 70, affection: 55}
      ilko: {label: stowaway, trust: 15, affection: 45}
      joren: {label: friend of a sort, trust: 25, affection: 20}
      dara: {label: sergeant, trust: 30, affection: -10}
    routine:
      - {hours: [12, 13], at: square, doing: looking sadly at a cartwheel}
      - {hours: [19, 20], at: bridge, doing: watching the river get away}
    wage: 3
    phrases:
      say.bond.friend:
        - "I think we're friends. I'm sorry. It's not been lucky for the others."
      say.noted:
        - "I wish you hadn't told me. Now I've got to carry it."
    persona:
      voice: mournful, rambling, a bad liar
      gestures:
        - looks into his pot for advice
        - wrings out one end of his moustache
        - tucks his new boots under the bench
        - yawns until his jaw clicks
        - draws a road in a puddle of ale
        - checks the door
      says:
        first:
          - You're the one who was on my bench. No, keep it, it's never brought me any luck. Osk Tarrow.
            Anything carried anywhere, within reason, downhill for preference.
        greet:
          - Oh. Hello. I was just going to have been leaving.
          - Still here, then? So am I.
          - Mind my feet. They're new.
        warm:
          - Here's someone who knows what a throat's for.
          - I was telling the horse about you. She was pleased.
        cold:
          - I'm drinking. It takes all my attention.
          - I've nothing to say, and I'd like to get on with it.
        self:
          - I pick things up, and I put them down somewhere else. Thirty years. If people would only want
            things where they are.
          - It's me and Duchess. She's the horse. She does the thinking and I do the gates.
        chat:
          - Never take a job that pays well. There's always a reason.
          - Duchess won't go past the milestone now without a blindfold. It's the wolves. I'd like one myself.
          - Talking's thirsty work. I only mention it.
          - They pinch, these boots. I think it's conscience.
          - Hedda's four barrels short downstairs, and I never saw anyone here look that happy.
          - I had a dream I was a parcel. It was lovely. Somebody else did everything.
        unknown:
          - I couldn't say. I often can't.
          - You want somebody who pays attention.
          - That's off my route.
          - Duchess might know. She doesn't tell me everything.
          - I knew once, and it did me no good.
        told:
          - Ah. Well. There it is, or isn't.
          - I'll mention it to the horse.
          - People are always telling me things. I've got that sort of face.
          - I thought it'd be something like that. I generally do.
          - That's a load, that is. Where do you want it put?
        insulted:
          - That's about what I'd have said.
          - No need for that. I was low already.
          - My wife put it better.
        thanked:
          - Don't. I'm not used to it.
        praised:
          - You've mixed me up with someone.
        farewell:
          - Go steady. It's all downhill, one way or another.
          - If anyone asks, I was here.
        amused:
          - I nearly smiled then. It went right through me.
          - Duchess does that when she's had clover.
      examples:
        - I thought things were looking up once, but it was only the cart tipping.
        - I wouldn't go by me. I've been going by me for years, and look.
      facts: [He is a carter., His wife left him., His mare is called Duchess.]
      never: [my husband, my stallion, my donkey, i'm a widower, happily married, never been married]
      forbidden: [undertaker]
      sentences: 3
      candour: free
      life:
        childhood:
          - I was born on a cart, a mile short of the midwife. It set the tone.
          - I had a hoop when I was small. It got away on the hill, and I like to think it did well for
            itself.
        family:
          - I had a wife, and she went off with somebody livelier. I carted her things over for them, at the
            usual rate.
          - My father was a carter, and his father. None of us meant to be, we were just holding the reins for
            someone.
        work:
          - It's mostly looking at the back of a horse. You get to know her moods.
          - I carried a harpsichord to the fortress once, all the way up without a scratch. They'd ordered a
            hip bath.
        weather:
          - It'll rain. If it's raining already, I meant harder.
          - I don't care for a fine morning. It only gets you out further from shelter.
        home:
          - I've a loft over the stable, behind the Bell. Duchess has the ground floor, being senior.
        food:
          - I like a dumpling. It doesn't promise anything.
        fears:
          - How long have you got? I generally start with geese and work up.
        hopes:
          - I'd like to see Duchess retired to a flat field. I could come on Sundays and open the gate for
            her.
        health:
          - I've a back, and a chest, and something that comes and goes. Brother Pell says I'll live for
            years, but he didn't soften it.
        travel:
          - I've been to every village in the valley. They'd all ordered something else.
      goals:
        apple:
          label: give Duchess an apple
          raised:
            - You couldn't bring me an apple, for Duchess? I forgot her birthday, and she's being very decent
              about it.
            - It's an apple I need, for the horse. Mirel has them, but I go for one and come away with a
              shawl.
          item: apple
          met: I'll say it's from both of us. She'll know, but she'll let it pass.
        heels:
          label: get some salve for his heels
          raised:
            - I could do with a pot of salve for these heels. Brother Pell sells it, only it's such a walk.
            - If you ever have some salve going spare, think of my feet. Not for long, it'd upset you.
          item: salve
          met: Oh, that's lovely. Now I can give my whole mind to my back.
      topics:
        on_horse:
          label: his horse
          tags: [duchess, horse, mare]
          suggest: *never
          say: >-
            Twenty-four, and never been wrong. She sighs when she sees me coming.
        on_tankards:
          label: the tankards
          tags: [tankards, tankard, nail, twelfth, tomas]
          suggest: *never
          say: >-
            I sit with my back to them. I carted those lads up every morning, and one night there was no load
            home.
        on_speaking_up:
          label: speaking up
          tags: [testify, witness, statement, confess, arrest,
            in writing, write it down, swear to it, tell the sergeant]
          suggest: *never
          say: >-
            I'd tell the sergeant anything she asked. That's why I go the long way round.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            She's carried me for years, and I'm meant to be the carrier.
        on_benno:
          label: his view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            He's the only man in town who makes me feel cheerful. Eel stairs, if you want the same.
        on_joren:
          label: his view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            We don't look at each other, me and the miller. It's a sort of friendship.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            She says good evening as if she'd got it in writing.
        on_yeva:
          label: his view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            She shoes Duchess. They get on. Neither of them says anything.
        on_ilko:
          label: his view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            He rides on my tailboard and thinks I don't know. It's the only fare I've ever enjoyed.
        bell:
          label: the bell
          tags: *bell
          when: {not_flags: [settled, tamsin_free]}
          say: >-
            It's ghosts. Definitely ghosts. I wouldn't go looking for any other explanation, when there's such
            a good one. If you want to know about bells, there's a ballad sheet went down the back of these
            benches that has all the old signals in it.
          again: [Ghosts. I can't stress that enough.]
        bell_known:
          label: the bell
          tags: [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted, last night]
          suggest: *never
          when: {flags: [tamsin_free], not_flags: [settled]}
          say: >-
            Not ghosts, then. I did say it was, several times. I'd like to withdraw that.
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          suggest: {flags: [asked]}
          say: >-
            She stopped me in the square last week and walked all round my cart, looking at the wheels. Never
            said a word. Wrote something down. I've felt ill ever since. Don't you go looking at it too,
            there's nothing under the tailboard.
          again: ['She looked at my cart. It''s in the square, being ordinary.']
          then: {flags: [hint_osk]}
        news:
          label: the news
          tags: *news
          when: *unsettled
          say: >-
            The sergeant's paying for wolves, up at the gatehouse. The smith's lost something and is taking it
            out on the iron. And if it's mysteries you like, count Hedda's barrels. I only say so to spread
            the attention about a bit.
          again: ['Wolves at the gatehouse, temper at the forge, barrels in the cellar.']
          then: {flags: [hint_hedda, heard_tally]}
        mine:
          label: the flooded mine
          tags: *mine
          when: *unsettled
          say: >-
            Never go there. Couldn't tell you the way. You'd go out by the gatehouse and turn east at the
            milestone, I expect, or up the zigzag from the falls if you wanted to miss the wolves. And watch
            for the big fellow at the top. I imagine.
          again: ['East at the milestone, or up from the falls. So I''m told.']
          then: {reveal: [minehead]}
        thursdays:
          label: his Thursday nights
          tags: [thursday, thursdays, cart, boots, flour, ore, slate, load, delivery, secret, hiding, midnight, where do you go, carry, carrying, carting, deliver, money, who pays, paid, tailboard, clay, wheels, to the mine, steward, corvin]
          suggest: {flags: [hint_osk]}
          secret:
            deflect:
              - Thursdays I visit my aunt. She's nocturnal.
              - I couldn't say. My throat's too dry.
            difficulty: 10
            regard: 25
            proof: [ore, sums]
            taboo: [diggers, ledger, reopened]
          when: {not_flags: [tamsin_free]}
          say: >-
            Flour up to the mine, and rock back down. There's living men in there, digging for the steward. He
            writes it all in a green book that the Castellan's clerks never see. The smith made the new lock.
            Ask her. Oh, that's better. That's like taking off the boots.
          again: ['Flour up, rock down, all in the steward''s green book. Ask the smith about the lock.']
          then:
            flags: [hint_yeva, hint_joren, hint_corvin]
            reveal: [minehead]
            notes: {tamsin: Osk carts flour to men digging in the old mine for Steward Corvin. Ask Yeva at the forge about the new lock on its gate.}
        thursdays_later:
          label: his Thursday nights
          tags: [thursday, thursdays, cart, boots, flour, ore, slate, load, delivery, secret, hiding, midnight, where do you go, carry, carrying, carting, deliver, money, who pays, paid, tailboard, clay, wheels, to the mine, steward, corvin]
          suggest: *never
          when: {flags: [tamsin_free]}
          say: >-
            Flour up to the mine and rock back down, all for the steward. I never carried the girl. I'd like
            that remembered, if anything's being remembered.
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            I never knew they'd got her. You believe that? I thought it, but I never knew it, I was very
            careful. As for that green book, the sergeant's the one for it. Spell my name wrong, if you get
            the chance.
          again: [I'm glad she's out. I've been sick twice with gladness.]
        justice:
          label: the steward's fall
          tags: [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger, arrest, testify, trial, witness, statement]
          when: *justice
          say: >-
            I went to the gatehouse and confessed. It took two hours and they asked me to stop. I'm to cart
            forty sacks' worth back to the mill for nothing, uphill. I can't tell you how well I feel.
          again: ["Forty sacks, unpaid. It's like being young again."]
        hushed:
          label: the quiet
          tags: *after
          when: *hushed
          say: >-
            It's Tuesdays as well, now. So he got to you too? Don't look like that, I'm glad of the company. A
            word of advice, from one to another. Don't buy boots with it. They never stop pinching.
          again: [Tuesdays and Thursdays. Don't buy boots.]
      wants:
        ale:
          tell: >-
            Osk receives the pot in both hands, like a man being passed a baby. A third of it goes at once.
            “Nobody's stood me one since the funeral,” he says, and does not say whose. “You could ask me
            anything now. You could ask me about Thursdays. I hope you won't.”
          then: {flags: [hint_osk], regard: {osk: 30}}

  mirel:
    name: Mirel
    role: stallholder
    aliases: [stallholder, merchant, trader, pedlar, peddler, vendor, shopkeeper, seller]
    pronouns: she
    doing: rearranging her prices
    place: square
    tags: [townsfolk]
    description: >-
      A quick, bright, bird-boned woman wearing three shawls, all of them for sale. She has already worked out
      what your cloak would fetch.
    hp: 8
    stats: {agility: 1, wits: 2, charm: 2}
    coins: 60
    sells: {rope: 3, lamp: 3, torch: 5, lockpicks: 1, tinderbox: 2, blanket: 2, snare: 3, apple: 8, cloak: 1, short_bow: 1, sling: 1, fire_flask: 3, pepper_pot: 2}
    portrait: {skin: brown, hair: black, style: curly, beard: none, hat: kerchief, cloth: purple, age: adult}
    personality: [nosy, greedy]
    backstory: >-
      Mirel came up from the south for one market day, eleven years ago, and broke an axle. She has since
      outlasted every other trader in the square.
    faction: river
    loyalty: 45
    ties:
      hedda: {label: friend, trust: 50, affection: 45}
      yeva: {label: rival in trade, trust: 55, affection: 10}
      ilko: {label: future customer, trust: -10, affection: 40}
      dara: {label: hardest sell, trust: 45, affection: -5}
    routine:
      - {hours: [20, 22], at: inn, doing: listening to three tables at once}
      - {hours: [22, 6], at: square, doing: dozing under her stall with the cashbox for a pillow}
    phrases:
      say.bond.friend:
        - "I've stopped working out what your boots would fetch. That's friendship, where I come from!"
      say.noted:
        - "Ooh, that's worth something. I don't know what yet."
    persona:
      voice: quick, bright, always selling
      gestures:
        - flicks a bead along her counting frame
        - turns a dented pan to its good side
        - hitches up the outermost shawl
        - bites a coin out of habit
        - steadies the scales with one finger
        - looks over your shoulder for customers
      says:
        first:
          - A new face, and with pockets! Mirel. If I haven't got it you don't need it, and if I have got it
            you do.
        greet:
          - Looking is free. I'm working on that.
          - Back again! What did you break?
          - Come under the awning, you're dripping on the stock.
        warm:
          - For you, the real price. I had to look it up.
          - My best customer, and I say that to hardly everyone.
        cold:
          - Hands where I can count them.
          - Buy something or be a draught somewhere else.
        self:
          - I came for one market day, eleven years ago, and the axle broke. Nineteen other stalls have given
            up since. I think of it as winning.
          - I buy what people are tired of and sell it to people who aren't yet.
        chat:
          - Nobody ever stood at the bottom of a hole wishing they'd bought less rope.
          - That jackdaw's had two of my thimbles. It lives on the bridge, in better style than I do.
          - Brother Pell's getting a new roof. Prayer is a wonderful thing, when it comes with a fortress
            label.
          - I sold out of earplugs the second night. They were cheese, mostly.
          - One day, a shop. With a door. I'd open and shut it all day long.
          - The smith bought beeswax off me. What does a smith want with beeswax?
        unknown:
          - Not in stock, I'm afraid.
          - If I knew that I'd be charging for it.
          - I can't help you there, and I hate saying that.
          - Sold out of that. Try me Thursday.
          - I could order it in?
        told:
          - I'll take that on approval.
          - Interesting. I couldn't give you anything for it.
          - Well, that's one side of the coin.
          - No! And who else has it? Only me? Lovely.
          - I'll put that under the counter for later.
        insulted:
          - Everything just went up a penny.
          - I've had better abuse from a goose.
          - And in that cloak, too.
        thanked:
          - Tell your friends. Get some, and tell them.
        praised:
          - Oh, that's good. Have you thought of going into trade?
        farewell:
          - No refunds!
          - Come back richer.
        amused:
          - Do it nearer the stall, you're drawing a crowd.
          - I could sell tickets. Sixty-forty?
        wares:
          - Rope, lamps, torches, blankets. And some little bent wires, for hooves.
          - Everything for the traveller, and especially for going up things and into things.
        sold:
          - You've robbed me. Come again.
          - One careful owner, and he's past needing it.
          - There! Don't you feel more complete?
      examples:
        - That's not a dent, that's where the luck goes in. Two silver!
        - Who told you that, and what did they have on? No, go on, I'm only dusting.
      facts: [She keeps the last market stall., She comes from the south., She has never married.]
      never: [my husband, my wife, i was born here, born in karsk, lived here all my life]
      forbidden: [surname]
      sentences: 3
      candour: free
      life:
        childhood:
          - I sold my first tooth at six. It wasn't even loose, but the price was right.
          - I grew up under a trestle, in the south, where washing dries. You learn a lot about people from
            their ankles.
        family:
          - Five sisters, all in trade! We send each other our love, carriage to be paid on delivery.
          - My mother could sell a man his own echo. She thinks I'm in silk, so if you meet her, I'm in silk.
        work:
          - Awning up at dawn, prices up by nine. The rest is eye contact.
          - Anyone can sell a thing that's wanted. I once shifted a gross of sundials, here!
        weather:
          - Rain sells cloaks, cold sells blankets and fog sells lamps. I can't think why people complain.
          - We had sun in my third year. I was caught without a single hat, and I've never forgiven it.
        home:
          - I live in the wagon, which is leaving as soon as the axle's seen to. I've put in a chimney, for
            the meantime.
        food:
          - Apricots, warm off a wall! I dream of them, and then I wake up and it's eel.
        hopes:
          - A shop, with a door, and a little bell on the door. I've got the bell already, and I won't take
            offers.
        love:
          - I was engaged once, to a man in buttons. Then I saw his books.
        money:
          - I don't love it, I just like to know where it is. Where's yours, by the way?
        pastimes:
          - I sit in the Bell and overhear. It's the only thing in this town that's free and worth having.
      goals:
        pie:
          label: have an eel pie without leaving the stall
          raised:
            - Fetch me an eel pie from the Bell, would you? If I go myself in trading hours, that's when the
              rich man comes.
            - I'd be so obliged for an eel pie. Obliged, you notice, not paying.
          item: eel_pie
          met: A whole pie, at no cost to the business! I've gone quite warm.
      topics:
        on_stall:
          label: her stall
          tags: [stall, awning, scales, shawl, shawls, shop]
          suggest: *never
          say: >-
            Last of twenty! The scales are honest, which I find unnerves people.
        on_notices:
          label: the notices
          tags: [notice, board, pump, cart]
          suggest: *never
          say: >-
            The board's free to read, the pump's free to drink and the cart's Osk's. It's a wonder I make a
            living.
        on_hedda:
          label: her view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            Gives credit, over at the Bell. Lovely woman, no head for business.
        on_osk:
          label: her view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            Bought new boots and didn't haggle. I knew then something was wrong.
        on_yeva:
          label: her view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            West side, at the forge. She charges what things cost. I've tried to explain.
        on_pell:
          label: her view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            South, at the shrine. He apologises to the change.
        on_benno:
          label: her view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            One ball of twine a year, down the eel stairs. I don't plan around it.
        on_ilko:
          label: her view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            Picks up everything, buys nothing. I'm investing in him.
        on_joren:
          label: her view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            Over the bridge. Honest weight, poor man, and look where it's got him.
        on_dara:
          label: her view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            Up at the gatehouse. Wouldn't take an apple. I've tried red and green.
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            She came by yesterday and priced a rope. Asked if it would hold for thirty feet, straight up. Then
            she said it was too dear and she'd manage, and went off down the eel stairs to Benno. I'd have
            come down a penny. I keep thinking that.
          again: ['Thirty feet straight up, she said, and then she went to see Benno.']
          then: {flags: [hint_benno]}
        bell:
          label: the bell
          tags: *bell
          when: {not_flags: [settled, tamsin_free]}
          say: >-
            I've dealt with all sorts, and the dead have never once wanted anything. It's the living who make
            a noise. If you're going to look, it'll be dark and it'll be steep, so that's a lamp and a rope. I
            say this as a friend with a lamp and a rope.
          again: [Dark and steep. Lamp and rope.]
        bell_known:
          label: the bell
          tags: [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise, haunted, last night]
          suggest: *never
          when: {flags: [tamsin_free], not_flags: [settled]}
          say: >-
            Living men, making a noise. I said so! I should have charged.
        news:
          label: the news
          tags: *news
          when: *unsettled
          say: >-
            The sergeant came down from the fortress at dawn and kicked the pump. The smith has lost a
            keepsake and won't admit to crying. And Brother Pell gets through more poppy syrup than one old
            lady could possibly need. Ask him, and watch his ears.
          again: ['Sergeant cross, smith sad, Brother Pell buying poppy. Take your pick.']
          then: {flags: [hint_pell, hint_dara, heard_tally]}
        mine:
          label: the mine
          tags: *mine
          when: *unsettled
          say: >-
            When it was open I sold silk here. Silk! Now it's string. There's a gate on it with a very
            handsome new lock, and you might ask Yeva why a dead mine needs one. Or I have these little wires,
            if you're shy.
          again: ['Ask Yeva about the lock, or buy my little wires.']
          then: {flags: [hint_yeva], reveal: [minehead]}
        jackdaw:
          label: the jackdaw
          tags: [jackdaw, bird, nest, tally, keepsake, thimble, feather]
          suggest: {flags: [heard_tally]}
          say: >-
            If it shines and it's gone, it's up the toll post on the bridge. That bird has the best stock in
            town and no overheads. You could shin up, or hook the nest with a rope. If you see a thimble, it's
            mine.
          again: ["Up the toll post, on the bridge."]
        oil:
          label: her empty oil casks
          tags: [oil, casks, cask, bead, customer, secret, hiding, paid, lamp oil, who buys, who bought, buying, raw silver, steward, corvin]
          suggest: {flags: [hint_mirel]}
          secret:
            deflect:
              - My customers' business is their own. That's what they pay extra for.
              - People are reading more. It's a craze.
            difficulty: 14
            regard: 30
            proof: [bead, ingot]
            taboo: [unminted, underground, diggers]
          when: {not_flags: [tamsin_free]}
          say: >-
            The steward buys it. A cask a week, enough to light a barn, and he pays in raw silver still warm
            from somewhere. The night she vanished he got me out of bed for a blanket and a bucket. One
            blanket. She's alive, I think, and under that hill. Try Yeva.
          again: ['Oil, a blanket and a bucket, all for the steward. Talk to Yeva.']
          then:
            flags: [hint_corvin, hint_yeva]
            reveal: [minehead]
            notes: {tamsin: 'Steward Corvin pays Mirel in raw silver, and last night he wanted one blanket. Tamsin may be held in the mine. Ask Yeva at the forge about its gate.'}
        oil_later:
          label: her empty oil casks
          tags: [oil, casks, cask, bead, customer, secret, hiding, paid, lamp oil, who buys, who bought, buying, raw silver, steward, corvin]
          suggest: *never
          when: {flags: [tamsin_free]}
          say: >-
            The steward bought it, a cask a week, in raw silver. And one blanket, the night she went. I can
            add up as well as Tamsin. I just didn't care for the answer.
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            Thirty feet with no rope, and she's telling everyone, which is terrible for trade. I've sent a
            shawl over to the mill. Free. Don't spread it about. If you came across anything in writing down
            there, I know two people who'd bid.
          again: ["She's home, and I gave away a shawl. I'm still not right."]
        justice:
          label: the steward's fall
          tags: *after
          when: *justice
          say: >-
            There goes my best account, and good riddance. They're saying the Castellan may open the mine
            honestly, with pumps. Miners, with wages! I've written off for some silk. Go and show your face at
            the Bell, they're all talking about you.
          again: ["Pumps, wages and silk. I may get my door yet."]
        hushed:
          label: the quiet
          tags: *after
          when: *hushed
          say: >-
            I can hear your purse from here. No judgement, I've had the same hand in mine. He's doubled the
            oil order. Spend it quickly, is my advice, and spend it here. It doesn't keep as well as the other
            kind.
          again: [Spend it quickly. It doesn't keep.]

  yeva:
    name: Yeva Stroud
    short: Yeva
    role: smith
    aliases: [smith, blacksmith, armourer, stroud]
    pronouns: she
    doing: filing an edge
    place: forge
    tags: [townsfolk]
    description: >-
      Tall, cropped and freckled with old burns. She uses words as if she had to make each one herself.
    hp: 16
    stats: {might: 3, wits: 1}
    coins: 50
    equipped: [hammer]
    sells: {sword: 2, boar_spear: 1, mace: 1, crossbow: 1, arrow: 40, bolt: 20, crowbar: 2, leather_jerkin: 2, mail_shirt: 1, buckler: 1, axe: 1, cudgel: 2, hunting_knife: 1}
    portrait: {skin: dark, hair: black, style: short, beard: none, hat: none, cloth: grey, age: adult}
    personality: [gruff, honest, discreet]
    backstory: >-
      Yeva took over her mother's forge at nineteen, the sixth Stroud at that anvil. Her younger brother Petr
      did the talking for both of them until the flood.
    faction: fellowship
    loyalty: 45
    ties:
      hedda: {label: friend, trust: 70, affection: 55}
      benno: {label: brother's workmate, trust: 20, affection: 15}
      dara: {label: customer, trust: 60, affection: 25}
      mirel: {label: neighbour, trust: 20, affection: 10}
    routine:
      - {hours: [12, 13], at: square, doing: cooling her arms at the pump}
      - {hours: [20, 21], at: inn, doing: returning a pie dish}
      - {hours: [22, 5], at: forge, doing: dozing on a cot behind the bellows}
    phrases:
      say.bond.friend:
        - "Made you a hook. For your coat. It's by mine."
      say.noted:
        - "Heard. Won't rust."
        - "That so. Changes things."
    persona:
      voice: terse, exact, slow to thaw
      gestures:
        - sights along an edge
        - wipes her hands down her apron
        - reaches for something at her throat
        - blows the filings off her work
        - hangs a pair of tongs on its hook
        - rubs an old burn with her thumb
      says:
        first:
          - Stroud. Don't touch anything, it's hot. That knife's been well kept. You can stay.
        greet:
          - Yes?
          - Stand left. Sparks go right.
          - You again. Good.
        warm:
          - Kettle's on the coals. Use my cup.
          - Was hoping it was you.
        cold:
          - Busy.
          - Door's where you left it.
        self:
          - Smith. So was my mother. Iron does what you tell it, if you tell it at the right time.
          - I made tools for the mine. My brother used them. Now I make hinges.
        chat:
          - Every door has a weak side. Usually the hinges.
          - Two wolves, keep your back to a tree. Or buy a jerkin.
          - Never make a lock you can't open. Just a saying.
          - Damp gets into everything here. People too.
          - Mirel's sold three casks of lamp oil. Town's no brighter.
          - Seven years Benno crossed the street when he saw me. Never asked him to.
        unknown:
          - Don't know.
          - Can't help.
          - Ask someone who talks.
          - Not iron. So, no idea.
          - Never came up.
        told:
          - Hm.
          - Heard you.
          - Might be. Might not.
          - Needs thinking about.
          - Right. I'll let that cool.
        insulted:
          - I'm holding a hammer.
          - Finished?
          - Cheap metal rings loudest.
        thanked:
          - It's fine. Stop.
        praised:
          - It's adequate. But yes.
        farewell:
          - Keep it oiled.
          - Go careful.
        amused:
          - Ha. That's this year's.
          - Not near the furnace.
        wares:
          - Swords. Jerkins. Crowbars. One mail shirt you can't afford.
          - On the rack. All good. Prices are what they cost.
        sold:
          - It'll outlast you.
          - Good choice.
          - If it breaks, I'll want to know how.
      examples:
        - Bent. Not broken. Leave it with me.
        - Said it once. Still true.
      facts: [She is the smith., Her brother Petr drowned., She has no family left.]
      never: [my husband, my sister, my son, my daughter, petr is alive, my older brother]
      forbidden: [shovel]
      sentences: 2
      candour: close
      life:
        childhood:
          - Made my first nail at five. Mother made me make it again.
          - Worked the bellows. Petr sat on the coal and told me what I thought.
        family:
          - Six generations at that anvil. Now me.
          - Mother said well done once. Turned out she meant the mutton.
        work:
          - Heat it, hit it. Hard part's stopping.
          - Hinges, mostly. Nobody notices a good one, which suits me.
        weather:
          - Wet. Rusts things.
          - I like frost. Anvil rings better.
        home:
          - Bed behind the chimney. Dry, so people leave kittens.
        food:
          - Onion, baked in the ashes. Hedda's pie, when it turns up.
        fears:
          - Deep water. Next question.
        pastimes:
          - I make small iron birds. They're not for anything.
        travel:
          - Had an offer from the coast. Anvil's heavy.
        health:
          - Left ear's gone. I put Mirel on that side.
        faith:
          - Saint carried people and complained. I respect that.
      goals:
        burn:
          label: get some salve for a burn
          raised:
            - Burnt my wrist. Bring me salve, if you're passing the shrine.
            - Need a pot of salve. I'd go, but Pell fusses.
          item: salve
          met: Better. Won't forget it.
      bond_locks:
        ally:
          until: {flags: [tally_returned]}
          hint: Like you well enough. No room for more, till I've Petr's tally back.
      topics:
        on_brother_petr:
          label: her brother Petr
          tags: [petr, brother,
            brother's name, your brother, his name, what was he called]
          suggest: *never
          say: >-
            Petr. Petr Stroud. Younger. Talked enough for both of us. I've not taken up the slack.
        on_rough_places:
          label: rough places nearby
          tags: [dungeon, dungeons, bandit, bandits, bandit camp, outlaws, monster, monsters, ruins,
            fighting work, mercenary, sellsword, somewhere dangerous, need killing]
          suggest: *never
          say: >-
            Culverts, by the eel stairs. Rats, mostly. Tollhouse, off the north road. Outlaws. Barrow, further
            on. Take a mace to that one. Better, don't go.
        on_forge:
          label: her forge
          tags: [forge, furnace, bellows, rack, tools, anvil]
          suggest: *never
          say: >-
            Mother's anvil. My bellows. Everything on the rack works.
        on_benno:
          label: her view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            Eel stairs. Thinks I blame him. Did, for a year.
        on_hedda:
          label: her view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            Sends pies. Doesn't ask how I am. Good woman.
        on_mirel:
          label: her view of Mirel
          tags: [mirel, stallholder]
          suggest: *never
          when: {alive: [mirel]}
          say: >-
            Talks. Sells sound rope, though.
        on_dara:
          label: her view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            Straight. Gatehouse. Keeps her edge clean.
        on_pell:
          label: her view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            Means well. Leaks.
        on_joren:
          label: her view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            Soft metal. Bends. Hasn't broken.
        on_osk:
          label: her view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            Good horse.
        on_ilko:
          label: her view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            Touches things. Learning which are hot.
        tally:
          label: what she has lost
          tags: [tally, keepsake, lost, token, brother, petr, bootlace, feather, jackdaw, work, job, help, lose, where did you lose, last see, missing tally, number seven, anvil]
          when: {not_flags: [tally_returned]}
          say: >-
            My brother's tally. Brass, number seven. All they brought out. I hang it on the anvil when I work,
            and on Monday I turned round and there was a feather. Jackdaw went towards the bridge. I'm too
            heavy for that post. You aren't.
          again: [Brass. Number seven. Try the toll post on the bridge.]
          then: {flags: [heard_tally], open: [keepsake]}
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            That's the shift bell. I know its voice, I mended its clapper. One for work, two for dinner. Three
            and three means water, and any miner runs. But this is no signal. Just knocks. Something's shaking
            it. Go and stand at the falls. Use your feet.
          again: [Three and three means run. This is only something shaking it.]
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            Good head. Asked me last week why I had pick heads in for mending. I told her to mind her
            business. Should have told her something else. The watch ought to be up that hill by now. Ask the
            sergeant why it isn't.
          again: [Ask the sergeant why nobody's looking.]
          then: {flags: [hint_dara, hint_yeva]}
        news:
          label: the news
          tags: [news, rumour, rumor, gossip, happening, trouble, going on]
          when: *unsettled
          say: >-
            Don't collect it. Wolves on the north road, so wear leather. Mirel's been selling lamp oil by the
            cask and won't say who to. First time she's ever not said something. Worth asking her.
          again: [Wolves. And ask Mirel about oil.]
          then: {flags: [hint_mirel]}
        mine:
          label: the flooded mine
          tags: *mine
          when: *unsettled
          say: >-
            Took my brother. Above the falls, iron gate. The lock's good and the hinges are old, so a crowbar
            might do it. I sell crowbars. That's not advice. There's other things I could say about that lock,
            to someone I trusted.
          again: [Good lock. Old hinges.]
          then: {flags: [hint_yeva], reveal: [minehead]}
        key:
          label: the new lock
          tags: [key, lock, gate, wax, beeswax, copy, pick heads, trough, secret, hiding, way in, way into, way inside, get in, get into, get inside, entrance, another way, spare key, second key, open the gate, unlock, mine gate, mine key, steward, corvin]
          suggest: {flags: [hint_yeva]}
          secret:
            deflect:
              - Made a lock. Handed over the key. End of story.
              - Don't know you well enough. Do me a good turn and I might.
            difficulty: 14
            regard: 35
            proof: [ore, scarf, burnt_order]
            taboo: [copy, copied, spare]
          when: {not_flags: [tamsin_free]}
          say: >-
            Steward ordered it. One lock, one key, no questions. I made two keys. Nobody's getting shut in
            that hill again with me unable to open it. Then I hadn't the nerve to go. Search the quenching
            trough, behind the loose brick. Take a light.
          again: [Quenching trough. Loose brick.]
          then:
            flags: [key_hidden, hint_corvin]
            reveal: [minehead]
            notes: {tamsin: 'Yeva copied the key to the mine gate and hid it at the forge. Search her quenching trough.'}
        key_later:
          label: the new lock
          tags: [key, lock, gate, wax, beeswax, copy, pick heads, trough, secret, hiding, way in, way into, way inside, get in, get into, get inside, entrance, another way, spare key, second key, open the gate, unlock, mine gate, mine key, steward, corvin]
          suggest: *never
          when: {flags: [tamsin_free]}
          then: {flags: [key_hidden]}
          say: >-
            Steward ordered one key. I made two. Hadn't the nerve to use it. It went behind the loose brick in
            the trough. You had the nerve.
        message:
          label: the writing in the mine
          tags: [message, writing, scratched, timber, timbers, petr, brother, benno]
          when: {flags: [petr_message]}
          say: >-
            Say it again. Slower. So he had a minute, and a nail, and he spent it on Benno. That's him. That's
            him all over. Go down the eel stairs and tell the old fool. Tell him I've a kettle.
          again: [Tell Benno. Tell him to come by.]
          then: {regard: {yeva: 20}}
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            Somebody came out of that hill alive. First time. I put the hammer down and stood here like a
            post. She says there's a book with it all written down. That belongs with the sergeant, whatever
            else you're offered.
          again: [She came out. Good. Good.]
        ending:
          label: what comes next
          tags: *after
          when: {flags: [settled]}
          say: >-
            Bell's quiet. You know why, and what it cost, better than I do. If men are going to work that seam
            they'll need pumps, whoever's paying. I've started on the valves. Nobody asked me to. Nobody asked
            last time either.
          again: [Making pumps. Someone should.]
      wants:
        tally:
          tell: >-
            Yeva looks at it lying in her palm for so long that the iron in the fire goes dull. Then she
            reaches down a parcel from the rafters. “Made it for his birthday. Week late, as it turned out.
            Should be worn.” She clears her throat. “Anything you want to ask me. About locks, say. Ask.”
          then:
            flags: [tally_returned, hint_yeva]
            items: [miners_coat]
            regard: {yeva: 45}
            open: [keepsake]
            finish: [keepsake]

  pell:
    name: Brother Pell
    short: Pell
    role: shrine keeper
    aliases: [priest, monk, brother, healer, cleric, shrine keeper]
    pronouns: he
    doing: listening to the roof
    place: shrine
    tags: [townsfolk]
    description: >-
      A round, anxious man with his habit tucked into his belt and large ears that blush before he does. He is
      the nearest thing the town has to a doctor.
    hp: 8
    stats: {wits: 2, charm: 1}
    coins: 25
    healer: true
    sells: {healing_potion: 4, bandage: 6, antidote: 3, tonic: 3, salve: 2, candle: 6}
    portrait: {skin: fair, hair: grey, style: bald, beard: none, hat: none, cloth: white, age: old}
    personality: [pious, kindly]
    backstory: >-
      Brother Pell was sent to Saint Ansa's shrine as a stopgap thirty-one years ago. He has since delivered,
      dosed or buried most of the town, and finds it hard to be stern with any of it.
    faction: fellowship
    loyalty: 35
    ties:
      benno: {label: stray parishioner, trust: 40, affection: 55}
      hedda: {label: old friend, trust: 65, affection: 50}
      ilko: {label: most frequent patient, trust: 20, affection: 60}
      yeva: {label: neighbour, trust: 60, affection: 35}
    routine:
      - {hours: [13, 14], at: stairs, doing: gathering watercress}
      - {hours: [21, 22], at: inn, doing: drying his sandals}
    phrases:
      say.bond.friend:
        - "I find I've moved you up my prayers. You now come before the roof."
      say.noted:
        - "Oh dear. I shall lie awake over that, I know I shall."
    persona:
      voice: gentle, flustered, over-scrupulous
      gestures:
        - nudges a bucket along with his foot
        - goes pink about the ears
        - pats himself for his spectacles
        - picks wax off his sleeve
        - glances apologetically at the saint
        - folds his hands and unfolds them
      says:
        first:
          - Oh! Come in, come in, mind the bucket. And that one. I'm Brother Pell. Are you hurt, or troubled,
            or only wet?
        greet:
          - Dry feet to you, my child. It's only a blessing, one doesn't expect results.
          - Ah, hello. A little to your left, there's a drip.
          - Come in. She's always at home.
        warm:
          - I mentioned you to the saint. I hope that's all right.
          - Oh, good, it's you. I was afraid it was someone I'd have to be wise at.
        cold:
          - The shrine is open to everyone. I have checked.
          - I am trying to think charitably of you. Give me a moment.
        self:
          - I keep the shrine, set bones and make up medicines. I was meant to be here for a year, until they
            found someone suitable.
          - I see people in and I see them out, and in between I do what I can about their chests.
        chat:
          - Do wash any cuts in the basin. I can't say if it's holiness or only that it's clean.
          - Saint Ansa carried forty people over the river, and a sheep. She is said to have complained
            throughout.
          - Someone leaves an eel under the memorial every week. I've never had the heart to say what it does
            to the whitewash.
          - Nobody argues with a sermon like the Castellan. It quite keeps one fit.
          - Collections trebled with the bell. I feel dreadful every time I count them.
          - The third bucket is very nearly a perfect A.
        unknown:
          - Oh dear. I feel I ought to know that.
          - I'm afraid I couldn't say. I'm so sorry.
          - I could pray about it, but she's rather slow with facts.
          - It wasn't covered in my training. So little was.
          - I'm afraid there's only a sort of dripping where that should be.
        told:
          - I see, I see. Well, I don't, but do go on.
          - Thank you for telling me. I shall give it some thought.
          - Dear me. One hardly knows what to think.
          - Oh my. I think I had better sit down, if there's a dry place.
          - I shall mention it to the saint, if I may.
        insulted:
          - I forgive you. It may take until evening to go through.
          - In front of the saint, too.
          - I expect you're tired.
        thanked:
          - Oh, it's all her, really. I just do the buckets.
        praised:
          - Please don't, it goes straight to my ears.
        farewell:
          - May you find the shallow place.
          - Go gently, and change your stockings.
        amused:
          - I don't think that's forbidden. I don't think anyone foresaw it.
          - Hee. Oh dear. Excuse me.
        wares:
          - Healing potions, bandages, salve and candles. I'd give them away, but there's the roof.
          - The potion tastes dreadful, I'm afraid. People don't trust it otherwise.
        sold:
          - I do hope you won't need it.
          - That's a third of a slate. Bless you.
          - Keep it upright, and yourself if possible.
      examples:
        - Oh dear. Do sit down, not there, that's where it drips.
        - I'm almost sure it will be all right. I shouldn't like you to rely on that.
      facts: [He keeps Saint Ansa's shrine., He has never married., He was born elsewhere.]
      never: [my wife, my husband, i was born here, my grandchildren, there is no saint]
      forbidden: [confessions]
      sentences: 3
      candour: fair
      life:
        childhood:
          - I was the sort of boy who moved worms off the path. I was late for everything, in wet weather.
          - I was sent to the brothers at nine with a message, and didn't like to say that I was expected
            home.
        family:
          - I have a sister who keeps bees and is very decided. I believe she got my share.
          - My father was a tooth-drawer, and a gentle one. He used to cry first, to get it over.
        work:
          - It's prayers at dawn, then chests, then buckets. I have occasionally blessed a bucket and emptied
            a prayer.
          - I do like setting a bone. It's so seldom that one hears a thing click into place.
        weather:
          - The rain falls on the just and the unjust, but chiefly, I find, on the vestry.
          - I needn't look out, you know. Three buckets is a shower and seven is a judgement.
        faith:
          - I don't think she makes the river any shallower. I think she gets in as well.
        food:
          - I'm afraid I am very fond of jam. I gave it up one spring, and was asked by the parish to resume.
        fears:
          - That look people get when one has disappointed them. I'd really much rather have wolves.
        pastimes:
          - I press mosses. I have ninety kinds, and sixty are from indoors.
        age:
          - Sixty-four, I think. I keep expecting to feel like somebody one could ask.
        town:
          - They shout so, and they never say anything, and they leave eggs on my step. I should be lost
            anywhere else.
      goals:
        tinder:
          label: find a dry tinderbox for the candles
          raised:
            - I hardly like to ask, but could you bring me a tinderbox? Mine was under the new drip.
            - I do need a tinderbox, if you should be passing Mirel's. I've been lighting each candle from the
              last, and daren't sleep.
          item: tinderbox
          met: Oh, it's dry! Bless you. I shall keep it in the saint's sleeve, she won't mind.
      topics:
        on_saint:
          label: the saint
          tags: [saint, ansa, statue, sheep, toe]
          suggest: *never
          say: >-
            Saint Ansa of the Ford. She looks after anyone out of their depth, so I see a good deal of her.
        on_spring:
          label: the spring
          tags: [basin, spring, buckets, bucket, box, offering]
          suggest: *never
          say: >-
            The basin is for hurts, the box for the roof, and the buckets for the meantime.
        on_memorial:
          label: the memorial
          tags: [tablet, memorial, names, tomas, petr, eel,
            whose names, names on the slate, slate tablet, on the slate]
          suggest: *never
          say: >-
            Eleven names. Hedda's Tomas, Yeva's Petr, little Ilko's father, and eight more that I christened or
            dosed. I know who leaves the eel, and he knows I know, and we discuss the weather.
        on_speaking_up:
          label: speaking up
          tags: [testify, witness, statement, arrest,
            in writing, write it down, writing for the sergeant, put that in writing, sign, swear to it]
          suggest: *never
          say: >-
            Yes. Oh dear. Yes, whatever I know, I shall write out and sign when the sergeant asks. I've been
            practising, in the vestry. But it's only my word. She will want the steward's own figures.
        on_benno:
          label: his view of Benno
          tags: [benno]
          suggest: *never
          when: {alive: [benno]}
          say: >-
            He has never come further than the door. He's on the eel stairs. Do be gentle.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            She has comforted far more people than I have, and with less Scripture.
        on_yeva:
          label: his view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            She mended my gutter by night so as not to be thanked.
        on_joren:
          label: his view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            A gentle man. The world does lean on those.
        on_ilko:
          label: his view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            He comes to read his father's name. He's getting very quick at it.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            So upright. I always feel I've been caught at something.
        on_osk:
          label: his view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            He confesses to things in advance.
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            I read the service over those men, and I felt them go. I don't believe they've come back. But I
            haven't said so very loudly. Twelve went down that morning, you know, and one was found on the
            riverbank, quite dry. Do be kind to Benno, if you ask him.
          again: ["Twelve went down. Ask Benno, kindly."]
          then: {flags: [hint_benno]}
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            Her father was here before dawn. I offered to pray for her soul and he shouted that she wasn't
            dead, and then looked terrified. It wasn't how a man hopes. He said it as one says the time. I
            think you should go to the mill.
          again: [Her father is very sure she's alive. Do ask him how.]
          then: {flags: [hint_joren]}
        news:
          label: the news
          tags: *news
          when: *unsettled
          say: >-
            One hears so much and may repeat so little. I can tell you that there's no lamp oil to be had for
            the sanctuary, because Mirel has sold it all. And that Yeva has lost something dear to her, and
            could do with being asked.
          again: ['Mirel has no oil, and Yeva has lost something.']
          then: {flags: [hint_mirel, heard_tally]}
        mine:
          label: the mine
          tags: *mine
          when: *unsettled
          say: >-
            The names are on the wall there. It's been empty ever since, of course. Though I did set a crushed
            hand last week for a stranger, who said he'd done it gardening. He had grey clay in his ears. If
            you go up, do take a potion.
          again: [Quite empty. Apart from the gardener. Take a potion.]
          then: {reveal: [minehead]}
        poppy:
          label: the Castellan's medicine
          tags: [poppy, syrup, drops, dose, bottle, castellan, marrack, slates, roof, secret, hiding, medicine, poison, poisoned, poisoning, drug, drugged, drugging, asleep, sleeping, illness, patient, steward, corvin,
            blue bottle, cough, coughing]
          suggest: {flags: [hint_pell]}
          secret:
            deflect:
              - I can't discuss a patient. Is it warm in here? My ears feel warm.
              - She is resting. It's very good for one, resting.
            difficulty: 11
            regard: 25
            proof: [poppy_bottle, ledger]
            taboo: [drugged, poppy, overdose]
          when: {not_flags: [settled]}
          say: >-
            She had a cough. The steward said she wasn't sleeping, and might I make it stronger, and then the
            slates arrived. She's hardly been awake for nine weeks, and he signs everything. I shall send up
            coloured water from today. Tell the sergeant. She would act, with something in writing.
          again: [Coloured water from now on. The sergeant needs it in writing.]
          then: {flags: [hint_corvin, hint_dara]}
        poppy_later:
          label: the Castellan's medicine
          tags: [poppy, syrup, drops, dose, bottle, castellan, marrack, slates, roof, secret, hiding, medicine, poison, poisoned, poisoning, drug, drugged, drugging, asleep, sleeping, illness, patient, steward, corvin,
            blue bottle, cough, coughing]
          suggest: *never
          when: {flags: [settled]}
          say: >-
            It was poppy, far too strong, and I mixed it because the steward asked nicely. Nine weeks she
            slept. It has been coloured water since, and I shall be sorry for a good deal longer.
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            Two skinned knees and a chill, and she told me I was bandaging inefficiently. I have never been so
            happy to be told off. She'll be at the mill. Now do let me look at you, or at least put your hands
            in the basin.
          again: [Two skinned knees. It's as near a miracle as I've had.]
        justice:
          label: the steward's fall
          tags: [news, rumour, rumor, gossip, happening, trouble, bell, drowned, mine, corvin, steward, ledger, testify]
          when: *justice
          say: >-
            The Castellan is awake! She asked what day it was, and then she threw a bowl. It's the best sign
            we could have hoped for. I'm sending the slates back. I've grown rather fond of the buckets,
            really.
          again: [She's awake and throwing things. Thanks be.]
        hushed:
          label: the quiet
          tags: *after
          when: *hushed
          say: >-
            Everyone thanks me for laying the ghosts. I did nothing at all, and they've brought jam. The
            Castellan is to be moved to a quieter room, I hear, with a new doctor. If there's ever anything
            you'd like to tell me, I'm generally in.
          again: ["I'm generally in, if it gets heavy."]

  benno:
    name: Old Benno
    short: Benno
    role: eel-fisher
    aliases: [fisher, fisherman, eel fisher, eelman, old man]
    pronouns: he
    doing: knotting twine
    place: stairs
    tags: [townsfolk]
    description: >-
      Small, kippered and bent like a hook. He sits with his back to the falls, which in this town takes some
      arranging.
    hp: 7
    stats: {agility: 1, wits: 2}
    coins: 6
    sells: {smoked_eel: 5, eel_net: 2}
    portrait: {skin: tan, hair: white, style: long, beard: full, hat: brimmed, cloth: blue, age: old}
    personality: [easygoing, discreet]
    backstory: >-
      Benno once worked in the mine and was the best company in town, with a song for every occasion. Since
      the flood he has kept to his eel traps, and has not set foot in the Drowned Bell.
    faction: river
    loyalty: 25
    ties:
      hedda: {label: old friend's widow, trust: 60, affection: 55}
      yeva: {label: old friend's sister, trust: 45, affection: 35}
      ilko: {label: errand boy, trust: 30, affection: 55}
      tamsin: {label: young friend, trust: 50, affection: 50}
    routine:
      - {hours: [19, 20], at: shrine, doing: getting as far as the door}
    phrases:
      say.bond.friend:
        - "You can sit there regular, if you like. I'll tell the heron."
      say.noted:
        - "Ar. That's gone in the trap, and it'll not find the way out."
    persona:
      voice: slow, sidelong, fond of eels
      gestures:
        - bends a withy round his thumb
        - spits thoughtfully downstream
        - keeps his eyes on the water
        - scratches under his hat
        - bites off a length of twine
        - tilts his head as if he heard something
      says:
        first:
          - You walk like someone who doesn't want the ground to know. Poacher. I'm Benno. I'm the same, only
            wetter.
        greet:
          - Tide's in. We don't have one, but it's something to say.
          - Mind the ninth step. It's had better than you.
          - Ah. It's the land otter.
        warm:
          - Pull up a trap. That one's empty, mostly.
          - I don't mind you. It's been a surprise.
        cold:
          - You're frightening the eels.
          - River's that way. Keep going.
        self:
          - I put a basket in the water and wait for something to make a mistake. It's a living.
          - I had another job once. Indoors. It didn't suit.
        chat:
          - An eel will cross a wet field at night to get where it's going. Never tells you why.
          - There's always a back way in. Ask any eel.
          - Cold gets in my chest. Hedda keeps a plum brandy that gets in after it.
          - River's been running grey these nine weeks. Stone doesn't grind itself.
          - That heron and I have been not speaking for six years.
          - You can get used to anything. That's the trouble with it.
        unknown:
          - That's not come down the river.
          - Couldn't say. I mostly look at the water.
          - You'd want someone from further up the steps.
          - Never had that in a trap.
          - Too deep for my line.
        told:
          - Ar. It all goes under the bridge.
          - I'll let that soak.
          - Maybe so, maybe no, said the eel.
          - That'll take some swallowing. Ask the heron.
          - Ar. There's generally something under the weed.
        insulted:
          - I've said worse to myself before breakfast.
          - Ar. Probably.
          - Slides off, that does. It's the slime.
        thanked:
          - Don't go making a habit.
        praised:
          - You wouldn't say so if you knew me.
        farewell:
          - Keep your head above it.
          - Go with the current, where there's a choice.
        amused:
          - Heh. Saw a duck do that once.
          - Now the heron's looking.
        wares:
          - There's smoked eel. Or if you don't like that, there's waiting until you do.
          - Eel. Oak smoked, or it was oak when it was a door.
        sold:
          - Start at the thick end.
          - That one was a character.
          - Keeps a year. You'll know when it stops.
      examples:
        - Ar. You can't hurry an eel, and I've caught it off them.
        - River'll bring it or it won't. Sit down, you're casting a shadow.
      facts: [He fishes for eels., He used to work in the mine., He never married.]
      never: [my wife, my son, my daughter, my grandson, never worked in the mine]
      forbidden: [singing]
      sentences: 2
      candour: close
      life:
        childhood:
          - I learnt to swim off these stairs. Wasn't the plan, I was carrying the washing.
          - Kept an elver in a jug when I was six. Woke up and he'd gone, and the jug not even wet on the
            outside.
        family:
          - Had a brother went down to the sea. Same as the eels, and writes about as often.
          - My old mam could skin an eel with one pull. She got us out of our shirts the same way.
        work:
          - Set them at dusk, lift them at dawn. In between I'm available for looking at water.
          - It's all in the bait. Find something you can't bear to be near, and you're close.
        weather:
          - Warm, black and drizzling, that's eel weather. Other folk can have the rest.
          - Never mind the sky here. It's yesterday's rain in the mountains that wets your feet.
        home:
          - I sleep in the smoke shed. I expect I'll keep.
        food:
          - Don't care for eel, myself. You get to know them.
        animals:
          - An otter enjoys himself and a heron doesn't, and they catch about the same. I think about that.
        age:
          - Seventy or so. I stopped counting when it began to seem greedy.
        money:
          - I've six silver and I know them all by sight. More would be a crowd.
        dreams:
          - Water, mostly. You'd think I'd get a change, nights.
      goals:
        bait:
          label: get some cheese to bait his traps
          raised:
            - Bring us a wedge of cheese from the Bell, for the traps. I don't go in there.
            - It's cheese I want, the goat sort. Eels will come a mile to see what's died.
          item: cheese
          met: Ar, that's dreadful. That'll do lovely.
        blanket:
          label: have a blanket for the cold nights
          raised:
            - I could use a blanket. Mine's more of a net now.
            - Cold comes up off that water, nights. If you'd a blanket to spare I'd not throw it back.
          item: blanket
          met: That's warmer than I've a right to. I'll keep it, mind.
      topics:
        on_punt:
          label: his punt
          tags: [punt, boat, patience, borrow]
          suggest: *never
          say: >-
            Patience, she's called, and you'd need it. She knows my weight. Anyone else, she takes straight to
            the bottom.
        on_traps:
          label: his traps
          tags: [trap, traps, net, nets, basket, shed, smokehouse, fishing]
          suggest: *never
          say: >-
            Wide at the front and narrow at the back, like most trouble. Then it's the shed for them.
        on_heron:
          label: the heron
          tags: [heron]
          suggest: *never
          say: >-
            He knows what he did.
        on_grey_water:
          label: the grey water
          tags: [river, grey water, dust]
          suggest: *never
          say: >-
            That's rock dust. Comes down from under the falls, and stone doesn't grind itself.
        on_drink:
          label: a drink
          tags: [brandy, plum, flask, flasks, drink]
          suggest: *never
          say: >-
            Plum, from Hedda at the Bell. It doesn't make me forget. It makes me able to say.
        on_lads:
          label: the lads
          tags: [tomas, petr, lads, tankards, nail]
          suggest: *never
          say: >-
            Tomas sang flat and Petr never stopped talking. I'd give a good deal to be annoyed by them.
        on_hedda:
          label: his view of Hedda
          tags: [hedda, innkeeper]
          suggest: *never
          when: {alive: [hedda]}
          say: >-
            She's never said a hard word to me. I wish she would.
        on_yeva:
          label: his view of Yeva
          tags: [yeva, smith]
          suggest: *never
          when: {alive: [yeva]}
          say: >-
            Petr's sister, up at the forge. She's got his way of standing.
        on_ilko:
          label: his view of Ilko
          tags: [ilko, boy]
          suggest: *never
          when: {alive: [ilko]}
          say: >-
            His da was on my shift. I let him hold the eels.
        on_pell:
          label: his view of Pell
          tags: [pell, priest]
          suggest: *never
          when: {alive: [pell]}
          say: >-
            Leaves the shrine door open for me. Must get a terrible draught.
        on_corvin:
          label: his view of Corvin
          tags: [corvin, steward]
          suggest: *never
          when: {alive: [corvin]}
          say: >-
            There's a kind of pike lies very still and looks like a stick.
        on_dara:
          label: his view of Dara
          tags: [dara, voss, sergeant]
          suggest: *never
          when: {alive: [dara]}
          say: >-
            Good heron, that one. Stands a long time, but she doesn't miss.
        on_joren:
          label: his view of Joren
          tags: [joren, miller, father]
          suggest: *never
          when: {alive: [joren]}
          say: >-
            Frightened man. I know the look from shaving, when I shaved.
        on_osk:
          label: his view of Osk
          tags: [osk, carter]
          suggest: *never
          when: {alive: [osk]}
          say: >-
            Cheerful sort, next to me.
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: {not_flags: [tamsin_free, benno_told]}
          say: >-
            She sat where you are and asked where I get the white eels. Nobody's ever took an interest. I may
            have said more than I meant. If I knew for certain she'd gone that way, if there was something of
            hers up at the falls, I'd have to say it again.
          again: [Bring me something of hers from the falls. Or something to drink.]
          then: {flags: [hint_benno]}
        tamsin_later:
          label: Tamsin
          tags: [tamsin, girl, daughter, missing, miller's daughter, disappeared, vanished]
          suggest: *never
          when: {not_flags: [tamsin_free], flags: [benno_told]}
          say: >-
            Left of the rowan and in, same as I told you. She went on my say-so. Fetch her out, and I'll not
            ask the river for anything again.
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            Old Margery, she's called. Hangs in the top gallery. Three and three for water, that's how she
            should be rung, and every man below drops his pick and runs. It'd empty that mine today, if there
            was anyone in it. I don't sleep, since she started. Brandy helps.
          again: ["Three and three, and they'd all run. That's all it would have took."]
          then: {flags: [hint_benno]}
        mine:
          label: the flooded mine
          tags: *mine
          when: {not_flags: [settled, way_known]}
          say: >-
            I worked there. Then I didn't. There's the front way, up the zigzag from the falls, with a gate on
            it. That's the only way, and anyone will tell you so. Mind, they'd tell you eels come from
            horsehair. It's a dry sort of subject, this.
          again: [There's the front way. That's the one people know.]
          then: {flags: [hint_benno], reveal: [minehead]}
        mine_later:
          label: the flooded mine
          tags: [mine, miners, flood, pit, minehead, eleven, workings, digging]
          suggest: *never
          when: {not_flags: [settled], flags: [way_known]}
          then: {reveal: [minehead]}
          say: >-
            Two ways in, as you know. The gate, up the zigzag, and mine, left of the rowan at the falls. I'd
            not call either of them a pleasure.
        news:
          label: the news
          tags: *news
          when: *unsettled
          say: >-
            I get it after everyone's finished with it. Grey water. Bread crusts coming out from under a
            cliff. And the mill boy tearing over the bridge at midnight with red mud to his knees, who says he
            was in bed. You might ask him about that.
          again: [Ask the mill boy where he got muddy.]
          then: {flags: [hint_ilko]}
        way:
          label: the white eels
          tags: [white eels, eels, way in, back way, another way, hidden, passage, falls, waterfall, behind, cave, grotto, twelfth, twelve, scarf, secret, hiding, way into, way inside, get in, get into, get inside, entrance, other way, way through, back door, secret way, eel, white eel, blind eels, rowan, ledge, tunnel, where did tamsin go, where tamsin went, what did you tell tamsin, tell her, told her, bell-man, survive]
          suggest: {flags: [hint_benno]}
          secret:
            deflect:
              - A man's fishing places are his own. I'd need to be a lot warmer inside.
              - Don't know what you mean. Try me with a plum brandy and I still mightn't.
            difficulty: 13
            regard: 30
            proof: [scarf, sums, twelfth_tally]
            taboo: [grotto, chimney, ledge]
          when: {not_flags: [tamsin_free]}
          say: >-
            I was bell-man. I'd slipped off fishing when the water came, and nobody rang. There. Go to the
            falls, take hold of the rowan and step left into the water. There's a ledge, a cave, and a chimney
            up into the mine. I told the girl. Take a rope and a light.
          again: ['At the falls, left of the rowan and straight in. Rope for the chimney, light for the top.']
          then: {flags: [way_known, benno_told], reveal: [falls, grotto], notes: {tamsin: 'Benno told Tamsin of a ledge into the cave behind the falls, and a chimney from there into the mine. Take a rope and a light.'}}
        way_later:
          label: the white eels
          tags: [white eels, eels, way in, back way, another way, hidden, passage, falls, waterfall, behind, cave, grotto, twelfth, twelve, scarf, secret, hiding, way into, way inside, get in, get into, get inside, entrance, other way, way through, back door, secret way, eel, white eel, blind eels, rowan, ledge, tunnel, where did tamsin go, where tamsin went, what did you tell tamsin, tell her, told her, bell-man, survive]
          suggest: *never
          when: {flags: [tamsin_free]}
          then: {flags: [way_known], reveal: [falls, grotto]}
          say: >-
            They come from the cave behind the falls, where it's never been day. Hold the rowan and step left
            into the water. I was fishing there when I should have been ringing. I've done keeping it quiet.
        message:
          label: the writing in the mine
          tags: [message, writing, scratched, timber, timbers, petr, stroud, fault, forgive]
          when: {flags: [petr_message]}
          say: >-
            All at once. He wrote that? Petr Stroud wrote that, with the water coming, and put my name? Seven
            years I've been ringing that bell in my sleep. Leave me be a bit, girl. Then I think I'll walk up
            to the forge.
          again: [No bell would have helped. I keep taking it out and looking at it.]
          then: {regard: {benno: 40}}
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            I thought I'd made it twelve after all, telling her that way. Then she comes over the bridge on
            her own two legs. I never could go back in, myself. The lads used to leave each other notes, on
            the old timbers.
          again: [On her own two legs. I saw it.]
        ending:
          label: what comes next
          tags: *after
          when: {flags: [settled]}
          say: >-
            Margery's stopped. However you did it, I had a night's sleep coming and I mean to have it. But
            they've dug close to the river again, and whoever's master up there, somebody ought to sit by that
            bell. I've been thinking I might.
          again: [Somebody ought to sit by that bell.]
      wants:
        plum_brandy:
          tell: >-
            Benno draws the cork, smells it, and pours the first drop in the river. “That's the lads',” he
            says. The rest takes him some time. When he looks at you again his eyes are wet and a good deal
            steadier. “Go on, then. Ask me where I get the white eels.”
          then: {flags: [hint_benno], regard: {benno: 40}}
        twelfth_tally:
          tell: >-
            He knows it before you have opened your hand. “Put a stone on that,” he says. “Thought it'd stay
            down.” He rubs the green off with his thumb, slowly, and hangs it round his neck. Then he gives
            you the best eel in the shed, and does not say what for.
          then: {items: [smoked_eel], regard: {benno: 30}}
