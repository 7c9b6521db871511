# Four people of Much Winnow and four of Clinker End. They know nothing of the main plot.
# Among equal matches the last topic wins, so later states of a story come last.
actors:
  # Much Winnow
  lettice:
    name: Lettice Pargeter
    short: Lettice
    role: alewife
    aliases: [alewife, brewster, lettice, pargeter]
    pronouns: she
    doing: cutting a slice that is really a half
    place: barley_inn
    description: >-
      A small, quick, pink woman with a ladle through her belt. She looks at everyone who comes in as a farmer looks
      at a thin field.
    hp: 10
    stats: {wits: 1, charm: 2}
    coins: 40
    sells: {ale: 12, stew: 6, bread: 8, cheese: 4, oatcake: 6, honey_cake: 4, apple: 6}
    portrait: {skin: fair, hair: blond, style: bun, beard: none, hat: kerchief, cloth: ochre, age: adult}
    personality: [kindly, chatty]
    backstory: The eldest of eleven, she has never learned to cook for fewer, and took the Weevil to use it up.
    ties:
      humphrey: {label: cousin, trust: 50, affection: 40}
      jethro: {label: best eater, trust: 55, affection: 60}
      ottoline: {label: old schoolfellow, trust: 60, affection: 25}
    routine:
      - {hours: [6, 7], at: barley_green, doing: drawing a regiment of loaves from the oven}
      - {hours: [17, 20], at: barley_green, doing: going through the crowd with a tray, festival: true}
    persona:
      voice: quick, motherly, thinks everyone is starving, calls people duck
      gestures:
        - pushes a plate an inch nearer
        - measures your wrist with her eye
        - taps the ladle against her palm
        - moves a hen off the table without looking
      examples:
        - That's not a helping, duck, that's just to show you where the plate is.
        - You can tell me while you chew.
      facts: [I keep the Contented Weevil in Much Winnow., I am the eldest of eleven., I brew my own ale.]
      never: [i keep the drowned bell, i am an only child]
      candour: free
      says:
        first:
          - Oh, look at you. Up from Karsk, and nothing on you but damp. Lettice Pargeter. Sit, before you blow over.
        greet: ["There you are, duck. You've got thinner.", "Mind the dollies. Have you eaten? Since when?"]
        warm: ["I've kept you the crust. I had to be quite sharp with a man.", "Here's my favourite pair of elbows."]
        cold: ["You'll get what you pay for, and no more. See how you like that.", "I've no seconds for you."]
        self:
          - Ten brothers and sisters, and I did the dinners. They've all left, but nobody's told my arms.
        chat:
          - It's called the Contented Weevil because he's the only one in farming who is.
          - I had a man in who said he was full. Well, we got to the bottom of that.
          - They eat eels in Karsk. On purpose, with barley to be had.
          - The hen's not mine. I think she's waiting for someone.
        unknown: ["I couldn't say, duck. Would a dumpling help?", "That's not come through my kitchen."]
        told: ["Never! And on an empty stomach.", "Well, I shall have to stir something."]
        insulted: ["That's hunger talking, and it can talk outside."]
        thanked: ["Thank me with a clean plate."]
        praised: ["Get on with you. It's only butter."]
        farewell: ["Take something for the way. It's yards to the green.", "Come back fatter."]
        gift: ["For me? Now I shall have to bake at you."]
        wares: ["There's stew, and bread to go with it, and oatcakes for while you're waiting."]
        sold: ["There. That'll hold you till you sit down."]
      life:
        childhood: ["I had a baby on each hip from the age of six. I thought I was that shape."]
        family: ["Ten of them, all over the map. I can tell from their handwriting they're not eating."]
        work: ["Up at five and on my feet till the last one's fed. I don't know what else they'd be for."]
        fears: ["Running out. I never have, but I dream I open the crock and see the bottom."]
        hopes: ["An army, just once. A friendly one, about dinner time."]
      topics:
        village:
          label: Much Winnow
          tags: [much winnow, winnow, village, weevil]
          say: >-
            Fields to the west, barn to the east, copse up behind, and me in the middle, where the stomach goes. We
            grow it and Karsk eats it. If you want a day's wage, go out to the Long Acres and look willing.
          again: ["Fields west, barn east, dinner here."]
          then: {reveal: [barley_fields, barley_barn, barley_copse]}
        pass:
          label: the way north
          tags: [north, pass, hatless pass, beyond, travellers]
          say: >-
            An hour up, that's Hatless Pass. Three of my brothers went over, and each writes from a different town,
            and none has heard of the other two. It just goes on, seemingly. Take a meal for every stretch, and then
            take another.
          again: [An hour north. Pack double.]
          then: {reveal: [north_pass]}
        hat:
          label: the Alderman's hat
          tags: &hat [hat, alderman, scarecrow, council, quorum]
          when: &bare {not_flags: [alderman_hatted]}
          say: >-
            Six weeks it's been gone, and the reeve's beside herself. I name no names. I only say that Jethro Maunder
            has been leaving his pudding for six weeks, and I've known that man finish one during a fire.
          again: [Six weeks of pudding. Ask Jethro.]
          then: {open: [quorum]}
        recipe:
          label: what goes in the stew
          tags: [recipe, ingredient, secret, hiding]
          secret:
            deflect: ["Just barley and love, duck.", "A bit of this. Eat up."]
            regard: 30
            taboo: [smoked eel]
          say: >-
            Smoked eel. One to the pot, pounded small. It comes up from Karsk in a box marked CANDLES. They've sat
            there twenty years saying they'd sooner die than touch it, and holding out their bowls.
          again: ["Candles, duck. That's all you know."]
          then: {regard: {lettice: 10}}
      goals:
        brandy:
          label: taste plum brandy from Karsk Falls
          raised:
            - They say Karsk makes a plum brandy that would lift a cake off the plate. I'd like to try it on one.
            - If you're ever passing with a plum brandy, duck, I've a pudding that needs a talking to.
          item: plum_brandy
          met: I put that brandy in a pudding, and the settle sang till two.

  humphrey:
    name: Humphrey Dunnage
    short: Humphrey
    role: corn factor
    aliases: [corn factor, grain merchant, humphrey, dunnage]
    pronouns: he
    doing: looking at the sky with suspicion
    place: barley_green
    description: >-
      A long, stooped man in a sacking apron, with a barley grain always between his front teeth. He has had eleven
      good harvests running, and the strain is beginning to tell.
    hp: 9
    stats: {wits: 2}
    coins: 40
    sells: {grain: 20, flour: 10, bread: 8, tools: 3, rope: 3, blanket: 2, torch: 4, snare: 2, billhook: 1}
    portrait: {skin: tan, hair: grey, style: short, beard: stubble, hat: brimmed, cloth: brown, age: adult}
    personality: [nervous, honest]
    backstory: A hailstorm flattened his father's barley on a cloudless day, and he has not trusted one since.
    ties:
      lettice: {label: cousin, trust: 60, affection: 45}
      ottoline: {label: fellow councillor, trust: 50, affection: 10}
      jethro: {label: packman, trust: 70, affection: 30}
    routine:
      - {hours: [6, 7], at: barley_fields, doing: looking for the first signs of ruin}
      - {hours: [20, 22], at: barley_inn, doing: warning the settle about next year}
      - {hours: [15, 22], at: barley_green, doing: holding the coats and expecting rain, festival: true}
    persona:
      voice: slow, measured, finds the danger in good news, talks down his own stock
      gestures:
        - bites a grain and looks at the halves
        - holds out a palm for rain
        - reties a sack that was tied
        - frowns at a small, innocent cloud
      examples:
        - Lovely day. We'll pay for it.
        - It's good rope. I'd not hang anything you were fond of from it, but it's good.
      facts: [I am the corn factor of Much Winnow., I sit on the parish council., I sell grain and farm gear.]
      never: [i am the miller, i am the reeve]
      says:
        first: ["Dunnage, corn and sundries. You've had fine weather for the walk. I'm sorry to see it."]
        greet: ["Still dry. It's saving up.", "You look well. That's often how it starts."]
        warm: ["I'm glad to see you, and I've touched wood.", "If it all goes, there's a place for you in my loft."]
        cold: ["I knew something was coming. I'd thought it would be blight.", "Cash, and stand back from the sacks."]
        self: ["I buy it, I bag it, and I lie awake next to it."]
        chat:
          - A bad harvest, you've nothing to sell. A good one, nobody needs it. It's the middling years I dread least.
          - Karsk is never more than a few weeks from its last loaf. I've done the sum. I do it most nights.
          - The swallows are flying at just the usual height. What are they hiding?
          - Every tool I sell comes from Clinker End. One wet causeway, and we're reaping with spoons.
        unknown: ["I don't know, and I doubt it's good.", "They keep things from me."]
        told: ["There. I said there'd be something.", "That'll put a penny on flour."]
        insulted: ["Yes. I'd been expecting that since Tuesday."]
        thanked: ["Wait and see how it turns out."]
        praised: ["Not so loud. Something will hear."]
        farewell: ["Go while it holds.", "Keep away from trees, and open ground."]
        gift: ["That's kind. Now I've something else to lose."]
        wares: ["Grain, flour, rope and tools. It's all sound, so far."]
        sold: ["Keep it dry. Not too dry."]
      life:
        childhood: ["Happy, I'm afraid. It left me quite unprepared."]
        weather: ["There's two kinds. The kind that does the damage, and the kind that gets your hopes up."]
        work: ["Buy after harvest and sell in spring. Any fool could do it, if he didn't need to sleep."]
        fears: ["Have you got the afternoon?"]
        money: ["I've some put by for a rainy day, and some more in case that gets wet."]
      topics:
        trade:
          label: the grain trade
          tags: [grain, trade, prices, harvest, barley]
          say: >-
            It's cheap where it grows and dear where it's wanted, and the difference is shoe leather. Karsk wants it.
            Clinker End wants it worse, over the fen past Orrel's mill, for they grow nothing but soot. You could
            bring tools back. You'd probably sink.
          again: ["Grain down, iron back. Mind the fen."]
          then: {reveal: [fen, ember_yard]}
        moor:
          label: the moor
          tags: [moor, yonder moor, west, beyond]
          say: >-
            West from Five Fingers. All our weather's made there. A woman came off it once and bought six sacks with
            square money, and said hers was the third town along. The third! I'd thought there was only the one
            place to worry about.
          again: [West from Five Fingers. There's towns and towns.]
          then: {reveal: [west_moor]}
        hat:
          label: the Alderman's hat
          tags: *hat
          when: *bare
          say: >-
            It went the night before a meeting. I'd look in the minute book, in the barn, and see who didn't want that
            meeting. I'd look myself, only I might find out.
          again: [The minute book. It's in the barn.]
          then: {open: [quorum], reveal: [barley_barn]}
        ark:
          label: what he keeps in his loft
          tags: [loft, secret, hiding, savings]
          secret:
            deflect: ["Mice, I expect.", "Nothing that'll be enough."]
            regard: 30
            taboo: [little bags]
          say: >-
            Seed corn. Little bags, one for every house in the valley, with the names on. Karsk and Clinker too. I
            change it each autumn, out of my own pocket. When the bad year comes I'll go round with a barrow, and I
            shan't even say I told them so. Well, once each.
          again: ["There's one with your name on, now."]
          then: {regard: {humphrey: 10}}
      goals:
        luck:
          label: nail a horseshoe over his door
          raised:
            - I've a horseshoe over the door, but nothing over the horseshoe. If you should find another.
            - You've not come across a horseshoe? I don't believe in them, but I hate to be short.
          item: horseshoe
          met: It's up. Now I worry about it falling on a customer.

  ottoline:
    name: Ottoline Garbutt
    short: Ottoline
    role: reeve
    aliases: [reeve, ottoline, garbutt]
    pronouns: she
    doing: ruling a line under something
    place: barley_barn
    description: >-
      A tall, level woman with a measuring rod, which she carries as other people carry an opinion. The parish seal
      hangs round her neck on a length of binder twine.
    hp: 10
    stats: {wits: 2, charm: 1}
    skills: {notice: 1}
    coins: 16
    portrait: {skin: dark, hair: grey, style: braid, beard: none, hat: none, cloth: green, age: old}
    personality: [proud, honest, fastidious]
    backstory: She ended a forty-year quarrel over a furrow by measuring it, and has been made reeve every year since.
    ties:
      humphrey: {label: fellow councillor, trust: 60, affection: 20}
      lettice: {label: old schoolfellow, trust: 40, affection: 45}
      jethro: {label: parish drover, trust: 45, affection: 40}
    routine:
      - {hours: [8, 10], at: barley_fields, doing: measuring a strip that has been creeping}
      - {hours: [15, 18], at: barley_green, doing: hearing a complaint about geese}
      - {hours: [19, 21], at: barley_inn, doing: taking one small ale as read}
      - {hours: [15, 22], at: barley_green, doing: declaring the merriment open, festival: true}
    persona:
      voice: formal, dry, speaks as if chairing a meeting, entirely serious about the scarecrow
      gestures:
        - raps her rod once for order
        - squares a paper against the edge of something
        - looks round for a seconder
        - winds the seal's twine about one finger
      examples:
        - The chair notes your remark, and does not propose to do anything with it.
        - That comes under any other business, and so do you.
      facts: [I am the reeve of Much Winnow., I chair the parish council., The Alderman is a scarecrow and a councillor.]
      never: [i am the castellan, only a scarecrow]
      says:
        first: ["Ottoline Garbutt, reeve. You will be a member of the public. We have been hoping for one."]
        greet: ["The chair recognises you.", "Present, I see. Proceed."]
        warm: ["I have moved a vote of thanks. It was carried, as I was alone.", "Take a chair. Not his."]
        cold: ["You are out of order.", "Put it in writing, and then put it somewhere."]
        self: ["Nineteen years as reeve. I have never been liked by both sides of a hedge, and that is how I check."]
        chat:
          - The Alderman has never interrupted me. One does not find that in the living.
          - We have a by-law against the geese. It has been read to them.
          - A furrow moves four inches a year towards the smaller family. It is a law of nature, and I repeal it.
          - The children have the barn in the mornings. I find their standard of debate a useful spur.
        unknown: ["I should need notice of that question.", "That lies outside the parish."]
        told: ["So minuted.", "I shall let that lie on the table."]
        insulted: ["You will withdraw that, or withdraw."]
        thanked: ["No thanks are due. They are, however, noted."]
        praised: ["The chair is not permitted to blush."]
        farewell: ["We stand adjourned.", "Shut every gate, including those you find shut."]
        gift: ["I shall have to declare this. With pleasure."]
      life:
        childhood: ["I had nine dolls and a constitution."]
        family: ["I was married for thirty years, without a division."]
        work: ["People bring me a quarrel and I give them back a measurement. They are seldom as pleased with it."]
        hopes: ["To reach item two. We have been meaning to since my mother's time."]
        pastimes: ["I read the old minutes. There is a drainage dispute that I keep for winter evenings."]
      topics:
        stones:
          label: the standing stones
          tags: [stones, standing stones, late guests, boundary, bounds]
          say: >-
            The Late Guests, northwest of Five Fingers. They mark our boundary, so I measure them yearly. Nine stay
            where they are put. The tenth has gained an inch in my time, and appears to be carrying something. Look
            out for the adder, which is not ours.
          again: [Northwest of Five Fingers. Examine the tenth.]
          then: {reveal: [standing_stones]}
        abroad:
          label: what lies beyond the valley
          tags: [beyond, outside, abroad, map, edges]
          say: >-
            There are four ways out. The pass to the north, the moor to the west, the gap beyond Clinker End, and the
            ford below Karsk. I have written to the parishes past each, and they refer me to the parishes past them. I
            begin to think there is no last one.
          again: ["Pass, moor, gap and ford. Report back."]
          then: {reveal: [north_pass, west_moor, east_gap, south_ford]}
        hat:
          label: the Alderman's hat
          tags: *hat
          when: *bare
          say: >-
            The council is three. Myself, Mr Dunnage and the Alderman, who is a scarecrow, and I will thank you not to
            make that face. A member must wear a hat. His has been taken, and we have not been able to sit for six
            weeks. He is in the Long Acres. Find it, bring it to me, and there is twelve silver.
          again: ["Begin in the Long Acres, and bring the hat to me."]
          then: {open: [quorum], reveal: [barley_fields]}
        hat_after:
          label: the council's decision
          tags: [hat, alderman, scarecrow, council, quorum, decision]
          when: {flags: [alderman_hatted]}
          say: Two for, none against, one abstention. He was very dignified about the whole affair.
        advice:
          label: how she makes up her mind
          tags: [secret, hiding, advice, decisions, evenings]
          secret:
            deflect: [That was taken in closed session., The chair does not give reasons.]
            regard: 35
            taboo: [husband's coat]
          say: >-
            It is my husband's coat that he wears. When a thing is difficult I walk out there after supper and put it
            to him, and he says nothing, in just the way that Edwin did. And then I know what I think. That is not for
            the minutes.
          again: [Not for the minutes.]
          then: {regard: {ottoline: 10}}
      wants:
        alderman_hat:
          tell: >-
            Ottoline turns the hat over, finds a pony hair, and looks for some time at nothing. The council sits within
            the quarter hour. It resolves that Sixpence is past work, and shall therefore have the Alderman's knoll and
            a peck of oats weekly for life. “As I drafted it six weeks ago,” she says, counting out your silver. “If
            certain people would only read to the end.”
          then:
            flags: [alderman_hatted]
            coins: 12
            regard: {ottoline: 40, jethro: 30, humphrey: 10}
            open: [quorum]
            finish: [quorum]
      goals:
        quorum:
          label: get the Alderman's hat back, so that the council can sit
          raised:
            - Item one, a missing hat. I should welcome a question from the floor.
            - This parish has been without a government for six weeks. Ask me about the hat.
          until: {flags: [alderman_hatted]}
          met: We are quorate. I had forgotten how well one sleeps.

  jethro:
    name: Jethro Maunder
    short: Jethro
    role: drover
    aliases: [drover, pony man, jethro, maunder]
    pronouns: he
    doing: letting an old pony go through his pockets
    place: barley_green
    description: >-
      A very large, very quiet man in a smock, who walks at the pace of a loaded pony even indoors. One of his sleeves
      has been chewed to the elbow, over many years, with love.
    hp: 15
    stats: {might: 2}
    skills: {athletics: 1, tend: 1, fight: 1}
    coins: 5
    equipped: [cudgel]
    wage: 3
    portrait: {skin: brown, hair: black, style: curly, beard: full, hat: none, cloth: white, age: adult}
    personality: [kindly, discreet]
    backstory: He has led the parish's pack ponies since he was twelve, and the first of them, Sixpence, is still with him.
    ties:
      lettice: {label: provider, trust: 70, affection: 55}
      ottoline: {label: reeve, trust: 25, affection: 15}
      humphrey: {label: employer, trust: 55, affection: 30}
    routine:
      - {hours: [10, 13], at: barley_fields, doing: walking an old pony along the headland}
      - {hours: [15, 16], at: barley_copse, doing: loading sticks a few at a time}
      - {hours: [18, 22], at: barley_inn, doing: taking up the end of the settle}
      - {hours: [15, 22], at: barley_green, doing: giving pony rides and carrying the heavier children, festival: true}
    persona:
      voice: slow, gentle, few words, gives his own opinions as the pony's
      gestures:
        - finds a bit of carrot in his cuff
        - clicks his tongue softly
        - shifts his weight to the other leg
        - looks at his boots for the next word
      examples:
        - Sixpence doesn't care for the look of that. Nor the smell.
        - Steady, now. It'll still be there when we get to it.
      facts: [I am the drover of Much Winnow., Sixpence is the parish's oldest pony., I can be hired by the day.]
      never: [my wife, i sold sixpence]
      candour: close
      says:
        first: ["Jethro. That's Sixpence, that's had your button. She'll give it back, one way or the other."]
        greet: ["Now then.", "Steady. Oh, it's you."]
        warm: ["Sixpence was asking after you.", "Saved you half a carrot. The better half."]
        cold: ["Sixpence has gone off you.", "Walk on."]
        self: ["I go in front and the barley goes behind. Twenty-six years. Never got it the wrong way round."]
        chat:
          - You can't hurry a pony. You can only arrive without it.
          - Since the landslip it's all by the drove. Sixpence always said carts were a fad.
          - I talk to them on the way down. Coming back it's their turn.
          - Three silver a day, if you want something carried. Or someone stood behind you.
        unknown: ["Couldn't say.", "Not been that way."]
        told: ["Ah.", "I'll chew on that."]
        insulted: ["I've been kicked by better. Fonder, too."]
        thanked: ["It wasn't heavy."]
        praised: ["It's mostly the pony."]
        farewell: ["Go steady.", "Downhill's harder. People forget."]
        gift: ["Can she eat it? No. Well, I'll like it for both of us."]
      life:
        childhood: ["Big. They put me with the ponies, as we took the same size in doors."]
        animals: ["They never say one thing and mean another. Except goats."]
        home: ["Over the stable. I can hear them breathing. Don't know how people sleep without."]
        travel: ["Been to the edge all four ways. Always had to get the ponies back."]
        fears: ["An empty stall."]
      topics:
        ways:
          label: the drove roads
          tags: [drove, drove roads, route, directions, five fingers, beyond]
          say: >-
            South to Five Fingers. Then it's Karsk one way, and the moor the other. I went out on the moor once, as
            far as the ninth white stone. Could hear a fair going on, somewhere ahead. Think about that fair most days.
            I'd go, if somebody was paying.
          again: [West of Five Fingers. Follow the white stones.]
          then: {reveal: [west_moor]}
        ford:
          label: the ford
          tags: [ford, onesheep ford, south, towpath]
          say: >-
            Down the towpath from the eel stairs, hour and a quarter. Good gravel. Sixpence stood in the middle and
            looked south, and I had to carry her back. There's orchards.
          again: [South from the eel stairs. Orchards.]
          then: {reveal: [south_ford]}
        hat:
          label: the Alderman's hat
          tags: [hat, alderman, scarecrow, agenda, pudding, secret, hiding]
          when: *bare
          suggest: {flags: [alderman_examined]}
          secret:
            deflect: ["Windy, that night. Sixpence thought so.", "Don't know about hats. Never had one fit."]
            difficulty: 10
            regard: 20
            proof: [alderman_hat]
            taboo: [hollow oak, i took the hat]
          say: >-
            They were going to vote on her. Past work, it said. I know what comes after past work. So I thought, no
            hat, no meeting. It's in the hollow oak, in the copse. I go and brush it. Take it to the reeve, if you must.
            I'm that tired of not being hungry.
          again: [Hollow oak. Tell the reeve she can still do light loads.]
          then:
            open: [quorum]
            reveal: [barley_copse]
            notes:
              quorum: Jethro hid the hat in the hollow oak in Dole Copse, to stop a vote on his pony. Take it to the reeve.
        hat_after:
          label: the pony's pension
          tags: [hat, alderman, scarecrow, pension, pony, sixpence]
          when: {flags: [alderman_hatted]}
          say: Oats for life. It was on the back of the page. I never knew they used both sides.
      goals:
        apple:
          label: find an apple for Sixpence
          raised: ["You'd not have an apple? It's not for me.", "Sixpence was wondering if that's an apple in your bag."]
          item: apple
          met: She had that apple in two goes. Shut her eyes for the second.

  # Clinker End
  obadiah:
    name: Obadiah Clegg
    short: Obadiah
    role: tapster
    aliases: [tapster, bunkmaster, obadiah, clegg]
    pronouns: he
    doing: setting down a mug without a sound
    place: ember_hall
    description: >-
      A vast, bald man in felt slippers, with a chest built for shouting across furnaces. He has spoken in a whisper
      for fourteen years, and the rest of it has gone into his eyebrows.
    hp: 15
    stats: {might: 2, charm: 1}
    coins: 40
    sells: {ale: 12, stew: 6, bread: 6, fish: 5, boar_ham: 2, nuts: 6, plum_brandy: 2}
    portrait: {skin: brown, hair: black, style: bald, beard: moustache, hat: none, cloth: grey, age: adult}
    personality: [kindly, proud]
    backstory: He ran the furnace until his knees went, then took over the Damper and applied the same methods to bread.
    ties:
      maud: {label: sister-in-law, trust: 65, affection: 35}
      linnet: {label: top bunk, trust: 45, affection: 60}
      erasmus: {label: oldest lodger, trust: 30, affection: 50}
    routine:
      - {hours: [5, 6], at: ember_yard, doing: drawing his loaves with the long tongs}
      - {hours: [17, 20], at: ember_yard, doing: singing at full voice while everyone is up, festival: true}
    persona:
      voice: an enormous whisper, tender about sleepers, talks of cooking as if it were smelting
      gestures:
        - lays a finger to his moustache
        - roars with his eyebrows
        - catches a spoon before it lands
        - listens to a loaf, and nods
      examples:
        - Softly, now. That's the night shift you're leaning on.
        - I bring the dough to a cherry red, and then I let it rest.
      facts: [I keep the Damper in Clinker End., I used to run the furnace., I whisper because people are asleep.]
      never: [i keep the drowned bell, my bread is bad]
      says:
        first: ["Hush. Welcome. Obadiah Clegg. If you must cough, there's a place outside."]
        greet: ["Softly. What'll it be?", "Come in on the sides of your feet."]
        warm: ["I'd shout for joy. Take it as shouted.", "I've put you by the bunk with the quiet neighbour."]
        cold: ["I am raising my voice. You'll have to imagine it.", "You have a very loud way of standing."]
        self: ["They could hear me in Karsk, once. I called a man to dinner and got three."]
        chat:
          - There's bought bread for visitors. My own is more for people who are staying.
          - Three to a bunk, turn and turn about. Two of them got engaged last year, by note.
          - We had a fight in here on Saturday. You could have heard a pin drop.
          - I've never had a loaf go stale. There's no way in for it.
        unknown: ["Not a whisper.", "Someone may know, but he's not up till six."]
        told: ["No! Sorry. No.", "It'll go no further. It can't, at this volume."]
        insulted: ["Step outside, and a good way off, and I'll answer that."]
        thanked: ["Just nod. Nodding's lovely."]
        praised: ["You've made my eyes run. Quietly, thank goodness."]
        farewell: ["Lift the door as it shuts.", "Go well. Go gently till the slag heap."]
        gift: ["Oh, and it doesn't rattle. You've thought about this."]
        wares: ["Stew, perch, ham and ale. Nothing that crunches after nine."]
        sold: ["Put the coins on the cloth."]
      life:
        childhood: ["I was a noisy baby. They kept me at the delves, down a dry one."]
        work: ["Twenty people who'd burn the hill down if they nodded off. I see that they do their nodding here."]
        food: ["Flour, water, caraway and a really fierce draught."]
        pastimes: ["Feast days, when they're all awake, I sing. It brings the soot down nicely."]
        health: ["Knees. They crack so, I've had to wrap them."]
      topics:
        hamlet:
          label: Clinker End
          tags: [clinker end, clinker, hamlet, damper]
          say: >-
            Wood and charcoal from the hanger, north. Stone from the delves, northeast. Put them together at the
            bloomery and it's iron. Perch from the mere, south, or we'd have nothing to eat that we hadn't carried
            over the fen. They'll pay you at any of them.
          again: ["Hanger north, delves northeast, mere south."]
          then: {reveal: [ember_wood, ember_pits, ember_mere]}
        winnow:
          label: where the flour comes from
          tags: [flour, much winnow, winnow, lettice]
          say: >-
            Much Winnow, right across the valley, up past Five Fingers. There's a woman there, Lettice Pargeter, whose
            bread you can push your thumb into. I don't say it's wrong. I'd just like to know what it's for.
          again: [North of Five Fingers. Soft bread.]
          then: {reveal: [crossways, barley_green]}
        loaf:
          label: the missing loaf
          tags: &weight [weight, weights, steelyard, scales, loaf, heavier, weighing]
          when: &light {not_flags: [weight_restored]}
          say: >-
            I know nothing of weights, but I had a loaf stolen a month ago. Stolen! Somebody wanted one that much. It
            was a beauty, seven pounds to the ounce. Young Linnet asked me specially what it came to.
          again: [Seven pounds to the ounce. Linnet took such an interest.]
        teeth:
          label: why he never eats his own bread
          tags: [secret, hiding, teeth, own bread]
          secret:
            deflect: ["A craftsman doesn't eat the stock.", "Hush. You'll wake someone."]
            regard: 30
            taboo: [buries it]
          say: >-
            I know what it's like. I've known for years. But every one of them takes a slice, every day, and goes off
            and buries it, so as not to hurt me. Where else would a man get told that, daily, by twenty people? I
            couldn't bear to improve.
          again: ["Take a slice, when you go. There's a soft place behind the slag heap."]
          then: {regard: {obadiah: 10}}
      goals:
        cake:
          label: study a honey cake
          raised:
            - I hear there's a thing called honey cake, that bends. I should like to see one.
            - If you come by a honey cake, bring it in. I want to know how they get the holes to stay.
          item: honey_cake
          met: I've had that cake apart. There's nothing holding it up at all.

  maud:
    name: Maud Tewer
    short: Maud
    role: weighmistress
    aliases: [weighmistress, ironmonger, maud]
    pronouns: she
    doing: hefting a bar and disagreeing with it
    place: ember_yard
    description: >-
      A square, scorched woman in a leather apron, with two clean rings where her spectacles go. She cannot shake a
      hand without estimating the rest.
    hp: 13
    stats: {might: 1, wits: 2}
    coins: 40
    sells: {firewood: 20, charcoal: 10, iron: 6, tools: 5, axe: 1, boar_spear: 1, hunting_knife: 2, arrow: 20, rope: 2}
    portrait: {skin: tan, hair: red, style: short, beard: none, hat: cap, cloth: black, age: adult}
    personality: [gruff, honest]
    backstory: She has weighed everything that left Clinker End for twenty-two years, and has never had a load sent back.
    ties:
      obadiah: {label: brother-in-law, trust: 65, affection: 40}
      linnet: {label: niece, trust: 40, affection: 70}
      erasmus: {label: old fraud, trust: 10, affection: 30}
    routine:
      - {hours: [6, 7], at: ember_pits, doing: sending back a basket that is mostly hill}
      - {hours: [20, 22], at: ember_hall, doing: going over her figures in a furious whisper}
      - {hours: [15, 22], at: ember_yard, doing: barred from guessing the weight of the pig, festival: true}
    persona:
      voice: blunt, clipped, exact, puts a weight on everything including feelings
      gestures:
        - weighs something absently in one hand
        - wipes her spectacles blacker
        - chalks a figure on her apron
        - flicks an iron bar and listens
      examples:
        - Nine stone four, with the boots. What do you want?
        - I don't give an ounce for what he says. Half an ounce.
      facts: [I am the weighmistress of Clinker End., I sell iron and fuel., Linnet is my niece.]
      never: [short weight is fine, my daughter]
      says:
        first: ["Tewer. I weigh and I sell. You're carrying about two pounds of fen, by the way."]
        greet: ["Buying or blocking the light?", "You've lost a pound. Careless."]
        warm: ["You're full weight, you are. I don't say it of many.", "Good. Somebody solid."]
        cold: ["I've weighed you up. It didn't take long.", "Slag."]
        self: ["Things are what they weigh. It's restful. I wish people would try it."]
        chat:
          - Four bundles of wood make three of charcoal. Where the rest goes, you're breathing.
          - Yeva Stroud in Karsk takes my best bars. We had a good talk last spring. Eleven words.
          - Silver's only iron that's never had a job.
          - They bring me the babies. I've been asked to stop saying what they'd fetch.
        unknown: ["Never had it on the hook.", "Don't know. Won't guess."]
        told: ["That's got some heft.", "I'll allow for wrapping."]
        insulted: ["Light. Very light."]
        thanked: ["We're level."]
        praised: ["That's over. Take some back."]
        farewell: ["Bend your knees.", "Stay on the logs."]
        gift: ["Hm. Heavier than it looks. I mean that kindly."]
        wares: ["Wood, charcoal, bar iron, tools. A few things with points on."]
        sold: ["Yours. Lift from the legs."]
      life:
        childhood: ["Six pounds two, and I've kept a note since."]
        family: ["My sister's girl, Linnet. Came to me at nineteen pounds. I've not put her down, really."]
        work: ["It goes on the hook, and the hook says. I'm only there to stop people arguing with it."]
        fears: ["Somebody in Karsk weighing it again, and being polite."]
        love: ["Once. Twelve stone ten. He went east."]
      topics:
        gap:
          label: the way east
          tags: [east, gap, morning gap, beyond, customer]
          say: >-
            Morning Gap, an hour on. There's a paved way starts there, better than anything the queen's got. We leave
            bars on a ledge and somebody leaves pepper. Right to the ounce, every time. There's a town out there with a
            good weighmistress in it, and I'd like to be told about her.
          again: [An hour east. Follow the paving.]
          then: {reveal: [east_gap]}
        trade:
          label: the iron trade
          tags: [iron trade, trade, prices, charcoal]
          say: >-
            Cheap here, dearer in Karsk, dearest in Much Winnow, where they wear out a spade a week. Carry tools up and
            grain back and you'll make a living. You'll be shorter, but you'll make one.
          again: ["Tools to Much Winnow, grain back."]
          then: {reveal: [crossways, barley_green]}
        weight:
          label: the trouble with the steelyard
          tags: *weight
          when: *light
          say: >-
            Everything's getting heavier. A bar that was seven pounds last month is eight by the steelyard, and seven
            by my arm. One of us is lying. I can't see close any more, not through these. Look it over for me. Ten
            silver and a set of tools, if you bring me what puts it right.
          again: [Look at the steelyard. Closely.]
          then: {open: [true_weight]}
        weight_after:
          label: the steelyard
          tags: *weight
          when: {flags: [weight_restored]}
          say: Seven pounds is seven pounds again. I've sent Karsk the difference. And that loaf never lost its shape.
        niece:
          label: what she is saving for
          tags: [secret, hiding, saving, savings, niece]
          secret:
            deflect: ["Not for sale.", "That stays off the hook."]
            regard: 35
            taboo: [passage money]
          say: >-
            Linnet wants the sea. Thinks I don't know. I've two pounds three ounces of silver under the anvil, passage
            money, for the day she asks. I'm not going to offer. She might go.
          again: ["When she asks. Not before."]
          then: {regard: {maud: 10}}
      wants:
        true_weight:
          tell: >-
            Maud takes it by the ring and shuts her eyes. “Seven,” she says, like someone getting into her own bed.
            You explain about the loaf. She is silent, picking duckweed off the queen's stamp. “Wrong shape for an
            anchor. It'd drag. Tell whoever it was there'll be a proper one on the staging by Friday, and I shan't know
            how it got there.”
          then:
            flags: [weight_restored]
            items: [tools]
            coins: 10
            regard: {maud: 40, linnet: 30}
            open: [true_weight]
            finish: [true_weight]
      goals:
        weight:
          label: find out why everything is getting heavier
          raised:
            - You've eyes. Ask me about the steelyard.
            - According to my steelyard the cat's put on two pounds, and she's been away.
          until: {flags: [weight_restored]}
          met: Everything weighs what it should. I went round and did the lot.

  linnet:
    name: Linnet Tewer
    short: Linnet
    role: collier
    aliases: [collier, linnet]
    pronouns: she
    doing: tying a knot out of a book
    place: ember_wood
    description: >-
      A wiry young woman of twenty, black to the eyes, in a striped jersey that she knitted from hearsay. She stands
      with her feet well apart, in case the hill should roll.
    hp: 12
    stats: {might: 1, agility: 2}
    skills: {athletics: 1, notice: 1, fight: 1}
    coins: 4
    equipped: [hunting_knife]
    wage: 3
    portrait: {skin: tan, hair: red, style: braid, beard: none, hat: cap, cloth: blue, age: adult}
    personality: [bold, chatty]
    backstory: >-
      At nine she found half of a book on seamanship wrapped round a cheese. She has it by heart, up to the letter M.
    ties:
      maud: {label: aunt, trust: 60, affection: 70}
      obadiah: {label: uncle, trust: 65, affection: 55}
      erasmus: {label: fellow dreamer, trust: 50, affection: 45}
    routine:
      - {hours: [12, 13], at: ember_yard, doing: landing a cargo of charcoal and avoiding her aunt's eye}
      - {hours: [17, 19], at: ember_mere, doing: poking about in the deep water with a pole}
      - {hours: [20, 23], at: ember_hall, doing: swinging a little in the top bunk}
      - {hours: [15, 22], at: ember_yard, doing: dancing a hornpipe of her own invention, festival: true}
    persona:
      voice: eager, breezy, uses sailors' words slightly wrongly, has never seen the sea
      gestures:
        - wets a finger and tries the wind
        - ties a knot, and watches it come undone
        - shades her eyes at something ten feet away
        - hitches up her trousers fore and aft
      examples:
        - Avast, that's hot. Come round to the larboard of it.
        - I can do anything from Abaft to Mizzen. After that I'd have to guess.
      facts: [I burn charcoal at Clinker End., I have never seen the sea., Maud Tewer is my aunt., I am twenty.]
      never: [when i was at sea, my ship, i have seen the sea]
      sentences: 3
      candour: free
      says:
        first: ["Ahoy! Is that right? I've only seen it written down. Linnet Tewer, collier, for the present."]
        greet: ["Ahoy there!", "What cheer? Come alongside."]
        warm: ["Messmate! I've always wanted to say that to someone.", "I'd have you in my boat. Near the bucket."]
        cold: ["I'm giving you a wide berth. That's under B.", "Belay off."]
        self: ["I sit up all night in the dark, watching for trouble and smelling of tar. It's practically the navy."]
        chat:
          - The book stops at Mizzen. So I can launch, but I don't know about ports, or stopping.
          - They say it's salt all the way through. Who checked?
          - If you shut your eyes on the stool, just before you fall off, that's what I think it's like.
          - Three silver a day and I'll sign on for anywhere. I bring my own string.
        unknown: ["That must be after M.", "Can't fathom it. Fathom's a good one, isn't it?"]
        told: ["Well, blow me about!", "I'll put that in the log. We've plenty."]
        insulted: ["That's mutiny, that is. Or it's near it. I lost the page."]
        thanked: ["All in a day's voyage."]
        praised: ["Am I red? You can't tell, can you? Good."]
        farewell: ["Fair winds!", "If you see it, notice everything."]
        gift: ["Cargo! Thank you!"]
      life:
        childhood: ["Aunt Maud brought me up. She weighed me every night, and then she'd just hold on a bit."]
        work: ["Stack it, turf it, light it, and stare at it for five days. You get a lot of thinking done."]
        hopes: ["To be sick over the side of something really big."]
        fears: ["That I'll get there and it's only like the mere, but more."]
        dreams: ["It's always blue, and it goes uphill at the far end."]
      topics:
        sea:
          label: the way to the sea
          tags: [sea, coast, ford, south, beyond, sailing]
          say: >-
            Back over the fen to Karsk, down the eel stairs, and south along the towpath to Onesheep Ford. That's as far
            as I've been. There was a gull! After that it's other people's towns all the way, and you just keep asking.
          again: [South from the eel stairs to the ford. Take me!]
          then: {reveal: [south_ford]}
        wreck:
          label: the wreck in the fen
          tags: [wreck, wagon, fen, salvage]
          say: >-
            We've a real wreck! Well, a wagon. It's off the causeway, gone down with all sacks. There's a box still
            strapped under the seat, if you can jump. One of the tussocks isn't, so watch for it blinking.
          again: [In the fen. Jump for it.]
          then: {reveal: [fen]}
        anchor:
          label: the seven-pound weight
          tags: [weight, steelyard, scales, loaf, anchor, boat, secret, hiding]
          when: *light
          suggest: {flags: [loaf_noticed]}
          secret:
            deflect: ["What weight? I mean, weight ho. I mean no.", "Is that smoke going blue? I'd better look at it."]
            difficulty: 10
            regard: 20
            proof: [true_weight]
            taboo: [my anchor, i borrowed the weight]
          say: >-
            I only borrowed it for an evening, for an anchor. And it worked! It's working now. It was the knot that
            didn't. So I hung up one of Uncle's loaves, and it was perfect, only the mice have got a start on it. It's
            off the end of the staging, at the mere. I can't swim. That's under S.
          again: ["Off the staging. Swim for it, or try a rope."]
          then:
            open: [true_weight]
            reveal: [ember_mere]
            notes:
              true_weight: Linnet lost the true weight in Kettle Mere. Swim for it or use a rope, and take it to Maud Tewer.
        anchor_after:
          label: her anchor
          tags: [weight, steelyard, loaf, anchor, boat]
          when: {flags: [weight_restored]}
          say: Aunt Maud hasn't said a word. She just came and measured my boat, and went away again, sniffing.
      goals:
        rope:
          label: own a length of real rope
          raised:
            - You haven't any real rope? I've been learning on bramble, and it makes you hasty.
            - Aunt Maud sells rope, but she'd ask what for.
          item: rope
          met: I've done a bowline in that rope. It's still done! I keep going to look.

  erasmus:
    name: Erasmus Nape
    short: Erasmus
    role: dowser
    aliases: [dowser, diviner, erasmus, nape]
    pronouns: he
    doing: being led about by a hazel twig
    place: ember_pits
    description: >-
      A wisp of an old man, rust-red from the knees down, with a forked twig held out before him. He follows it with
      the patient look of someone walking an elderly relation.
    hp: 7
    stats: {wits: 2, charm: 1}
    skills: {notice: 2}
    coins: 9
    portrait: {skin: pale, hair: white, style: long, beard: full, hat: hood, cloth: red, age: old}
    personality: [nosy, easygoing]
    backstory: He came through Morning Gap fifty years ago, looking for somewhere else, and has chosen every delve since.
    ties:
      maud: {label: sceptic, trust: 60, affection: 35}
      obadiah: {label: landlord, trust: 60, affection: 50}
      linnet: {label: audience, trust: 45, affection: 60}
    routine:
      - {hours: [13, 15], at: ember_mere, doing: confirming the presence of water}
      - {hours: [16, 18], at: ember_yard, doing: apologising to the iron stack for his twig}
      - {hours: [19, 23], at: ember_hall, doing: whispering about foreign parts}
      - {hours: [15, 22], at: ember_yard, doing: finding pennies for children, festival: true}
    persona:
      voice: airy, courteous, wandering, treats his twig as a difficult colleague
      gestures:
        - restrains the twig
        - tastes a pinch of earth and thinks about the year
        - drifts a step to the left
        - looks east for a moment
      examples:
        - Forgive us, it's your buckle. She gets excited.
        - I was never lost, dear lady. I was merely among other places.
      facts: [I am the dowser of Clinker End., I was born beyond Morning Gap., I find where to dig for ironstone.]
      never: [i was born here, i am a wizard]
      says:
        first: ["Ah, you're not a seam. A pity, you had a very promising pull. Erasmus Nape, and this is my colleague."]
        greet: ["We thought you were coming.", "Do stand still, you're muddling the hill."]
        warm: ["She dips for you, you know, and it isn't the buckle.", "My dear! Pull up a heap."]
        cold: ["We detect nothing in you at any depth.", "My colleague would rather not."]
        self: ["Fifty years, and never a dry hole. That is to say, always a dry hole. It's iron we're after."]
        chat:
          - This is my ninetieth twig. They've all had the same personality.
          - Where I was born they butter the other side of the bread. It took me years to adjust.
          - I once found a wedding ring, a spring and a lost uncle in one afternoon, and all in the same well.
          - The sheep were white when I came. So was the cat. I was the one who was dark.
        unknown: ["Not a twitch.", "That lies deeper than we go."]
        told: ["Ah, so that's what she was pointing at.", "How very underground."]
        insulted: ["I don't mind for myself, but she's only hazel."]
        thanked: ["I merely hold the other end."]
        praised: ["Hush, she'll want a ribbon."]
        farewell: ["Go round the holes. It's quicker in the end.", "We shall feel you for some distance."]
        gift: ["And I didn't even have to dig."]
      life:
        childhood: ["In a town with blue doors, a long way east. Or the doors were east and the town was blue."]
        travel: ["Eleven towns I came through, and each told me there was nothing further on."]
        work: ["I walk until it's time to stop, and then younger people dig."]
        age: ["Seventy-four. I'm starting to be drawn to the ground on my own account."]
        home: ["Bottom bunk, two till ten. I share it with a man who leaves me crumbs and good wishes."]
      topics:
        east:
          label: the country he came from
          tags: [east, gap, morning gap, beyond, foreign parts, country]
          say: >-
            Go through Morning Gap and keep on. There's a town, and it has its own odd way of doing things, and some
            ruin that it's proud of. Then a long walk, and another. The further you go, the worse the things in the
            hedges, so go by daylight and take your dinner.
          again: ["Through the gap, by daylight, with dinner."]
          then: {reveal: [east_gap]}
        stones:
          label: his greatest find
          tags: [greatest find, treasure, silver, standing stones, late guests]
          say: >-
            The Late Guests, right across the valley, beyond Five Fingers. There's a slab in the middle that nobody has
            shifted, and moles all round it with tarnish on their noses. Silver, my dear. I hadn't the back for it. Take
            a crowbar.
          again: [Under the slab at the standing stones. A crowbar.]
          then: {reveal: [crossways, standing_stones]}
        weight:
          label: the trouble with the steelyard
          tags: *weight
          when: *light
          say: >-
            I can only tell you that there's no iron in Maud's weight. And that there is some in the mere, about seven
            pounds, off the end of the staging. I did mention it, but she doesn't believe in us.
          again: [In the mere. About seven pounds.]
          then: {open: [true_weight], reveal: [ember_mere]}
        twig:
          label: how the twig works
          tags: [twig, dowsing, secret, hiding, trick]
          secret:
            deflect: ["One doesn't ask a lady.", "Influences, my dear. Largely vapours."]
            regard: 30
            taboo: [only a twig, just a twig]
          say: >-
            It's a twig. I look at the molehills, and the colour of the moss, and what people are careful not to stand
            near. It took me twenty years to learn. But nobody will dig twelve feet because an old man has noticed
            something. For a twig they'll go fifteen.
          again: [Not in front of her.]
          then: {regard: {erasmus: 10}}
      goals:
        pepper:
          label: smell pepper again, as they had it at home
          raised:
            - They leave pepper at the gap sometimes. One sneeze and I am six years old.
            - If a pepper pot should come your way, I'd be glad of a moment alone with it.
          item: pepper_pot
          met: I sneezed for an hour, and remembered my mother's name for the cat.
