# The people of the second act, and what the town has to say during it and after. The story is in the_seam.yaml.
# Among equal matches the last topic wins, so later states of the story come last.
actors:
  lovibond:
    name: Prudence Lovibond
    short: Lovibond
    role: company agent
    aliases: [agent, mistress lovibond, lovibond, prudence, grey woman]
    pronouns: she
    doing: keeping her papers dry
    description: >-
      A neat grey woman in a neat grey cape, with a pencil on a string. She looks at the town as a doctor looks at a
      leg, without any wish to hurt it.
    hp: 8
    stats: {wits: 2, charm: 1}
    coins: 30
    portrait: {skin: brown, hair: grey, style: bun, beard: none, hat: none, cloth: grey, age: adult}
    personality: [honest, proud]
    backstory: >-
      She grew up in a tin town that ran its own mine, until the roof and the money gave out in the same week. She has
      since taken over nine pits for the Company, and has not lost a man in any.
    persona:
      voice: level, courteous, never says more than she can deliver
      gestures: [squares a paper with the edge of the table, makes a very small note, wipes the rain off her pencil]
      facts: [I am agent for the Coast and Upland Company., I come from a tin town., I do not tell lies.]
      says:
        first: ["Prudence Lovibond, for the Company. You'll be the one who goes into things. I have you down under Risks."]
        greet: ["Good day. It is raining on clause four.", "Halloway. What have you found now?"]
        self: ["I am sent to places that have run out of choices. They are seldom pleased to be brought one."]
        chat:
          - The mule is called Dividend. She comes when she is ready.
          - I have been offered eel at every meal, including one that I was only walking past.
          - People expect me to twirl something. I am sorry to disappoint.
        unknown: ["That is outside my instructions.", "I don't know, and I never guess for nothing."]
        insulted: ["I have had that in nine towns. It was best put in the third."]
        thanked: ["Not at all. It was in the estimate."]
        farewell: ["Go carefully. You are not insured."]
      topics:
        company:
          label: the Company
          tags: [company, coast and upland, employers, debt, deed, mortgage, claim]
          say: >-
            Three hundred widows and clergymen on the coast, who put their savings together and would like them back.
            We lent four thousand in good faith. If the town has a paper that beats mine, I shall read it. I should
            try the muniment room, but I am not allowed to say so.
          again: [We lent four thousand. We should like it back.]
        men:
          label: her men at the weir
          tags: [men, weir, top water, chainmen, guards, recall, duckweed, pond]
          when: {flags: [claim_stayed], not_flags: [weir_clear]}
          say: >-
            We have not touched that weir. We measured it, and I put a guard on what we found, partly because it
            lowers the price and partly because I have to look at these people. Very well, I shall recall them.
            Remember afterwards that you asked.
          again: [You have the recall. Send it up from the square.]
          secret:
            deflect:
              - They are surveying. I would leave it there, Halloway, I really would. You would have to persuade me.
            difficulty: 11
            regard: 20
          then: {flags: [recall_promised]}
        knew:
          label: what she knew
          tags: [weir, top water, boards, roll, knew, secret, survey]
          when: {flags: [roll_found]}
          say: >-
            Since the first morning. I could have read it out and had the mine for a song, from people too ashamed to
            haggle. I have put it down as an oversight.
        offer:
          label: the lease
          tags: [lease, offer, terms, moot, vote, mine, washing floor, clause nine, pensions]
          when: &canvass {flags: [roll_settled], not_flags: [mine_decided]}
          say: >-
            Forty years. The debt cancelled, the pensions paid, iron pumps, and sixty silver to whoever carries the
            vote, which I mention so that nobody else can. It will kill the river. I come from a town that kept its
            river and ran its own pit on goodwill, and I can show you the slate.
        won:
          label: how the lease is going
          tags: &after [news, rumour, gossip, mine, moot, vote, decision, lease]
          when: &leased {flags: [mine_leased]}
          say: Sixty men below and not a finger lost. I do not walk by the river. I said what it would be, and it is.
        lost: &lost
          label: the vote
          tags: *after
          when: &town {flags: [mine_town]}
          say: >-
            I am waiting for a barge. I think they were wrong, and I find that I should like to be written to if they
            weren't.
        lost_to_river:
          <<: *lost
          when: &river {flags: [mine_river]}

  noll:
    name: Noll Tench
    short: Noll
    role: weir-keeper
    aliases: [keeper, weir-keeper, weirkeeper, weir keeper, tench]
    pronouns: he
    doing: not looking out of the window
    description: >-
      A long, stooped, clean old man, like a heron that has been told some bad news. There is chalk on his right hand
      and ruddle on his left.
    hp: 7
    portrait: {skin: pale, hair: white, style: short, beard: stubble, hat: cap, cloth: green, age: old}
    personality: [honest, nervous]
    backstory: >-
      Noll has kept the weir for thirty years, and used to lead the town band. He has not been down the hill since the
      funerals.
    persona:
      voice: rusty, mild, unused to company
      gestures: [rubs chalk off his thumb, listens to the weir, moves a cup an inch and moves it back]
      facts: [I keep the weir at Top Water., I have six sheep., I used to play the cornet.]
      says:
        first: ["Noll Tench. You'll excuse my voice, it's mostly been used on sheep."]
        greet: ["Four foot two, this morning.", "Oh. It's a person."]
        self: ["I open it when it's high and shut it when it's low. You'd not think a man could go far wrong."]
        chat:
          - The sheep are named for the days of the week. We lost Thursday.
          - They leave my bread at the minehead. It's a good arrangement, nobody has to have a face.
        unknown: ["That'll be a town thing.", "I only know the one pond."]
        farewell: ["Mind the plank."]
      topics:
        boards:
          label: the boards on the weir
          tags: [boards, weir, nails, raised, top water, pond, water]
          when: {not_flags: [roll_found]}
          say: >-
            They're sound. I tar them. You go and see where the water goes, over at the Gullet, and be certain of it.
            There's ruddle on the shelf. I've only ever been nearly certain, and I'd not say a word on nearly.
          again: [See to the Gullet first. Then come back.]
        band:
          label: the town band
          tags: [band, cornet, music, march]
          say: Nine of us, and a drum. We only ever had the one big engagement. I've not fancied it since.
        silence:
          label: why he kept quiet
          tags: [quiet, silence, secret, roll, petition, boards, weir]
          when: {flags: [roll_found]}
          say: >-
            I went down to tell them, the ninth day. They were all stood in the square holding each other up, and I
            thought, which one do I pull out first? So I bought some tar and came home.
        after_truth:
          label: how he is sleeping
          tags: *after
          when: {flags: [mine_decided], not_flags: [roll_burnt]}
          say: Somebody came up on Sunday just to sit. I've turned the chair round. It's quite a nice pond.
        after_blame:
          label: how he is sleeping
          tags: *after
          when: {flags: [mine_decided, roll_burnt]}
          say: >-
            They've stopped leaving the bread. But I can see their lamps go out at night, all at a decent hour. I did
            that.

  chainman:
    name: chainman
    plural: chainmen
    aliases: [surveyor, company man, company men]
    role: chainman
    pronouns: he
    doing: guarding a pond
    tags: [hireling]
    temper: hostile
    description: >-
      He was taken on to hold the other end of a measuring chain, and has been told that this is much the same.
    habit: He lays about him with a striped pole and picks whoever his mate picks, but gives up when the day is lost.
    hp: 10
    stats: {might: 1, agility: 1}
    skills: {fight: 1}
    equipped: [stave]
    coins: 3
    tactic: soldier
    mercy: robs
    breaks: yields
    portrait: {skin: fair, hair: brown, style: short, beard: none, hat: cap, cloth: grey, age: adult}
    persona:
      voice: aggrieved, damp, a long way from home
      says:
        first: ["It's private. I don't know why, it's horrible."]
        greet: ["Still private."]
        chat: ["Sixty-six feet, that chain. I know every one.", "We never touched the weir. We only wrote it down."]
        cowed: ["Have the pond. I'm on a day rate."]
        swayed: ["Well, if you're only going to look at it."]

  gault:
    persona:
      topics:
        justice: &stale {suggest: {not_flags: [seam_begun]}}
        hushed: *stale
        seam_water:
          label: the water
          tags: [water, leak, face, crack, flood, mine, news, wedges, props]
          when: &leaking {flags: [seam_begun], not_flags: [seam_shored]}
          say: It's at the face, in the deep, right under the best of the silver. It would be.
          again: ["Props, wedges or a pump. In at the minehead and down the rails."]
        seam_side:
          label: the moot
          tags: &moot [moot, vote, mine, lease, choice, decide, news, opinion]
          when: *canvass
          say: >-
            I'd like once to work a pit where the owner's mother is on the shift. You get good props that way. The
            Company's safe enough, I'll give them that. Drown it and me and the lads are on the road again.
        seam_town:
          label: the town's mine
          tags: *after
          when: *town
          say: >-
            Two hundred owners, and every one's been up to tell me about props. I've never been so happy. I've sent
            for my girl.
        seam_river:
          label: his new pit
          tags: *after
          when: *river
          say: >-
            Ironstone, in a hole you could jump out of. It's a living. I dream about that seam, though, all alone down
            there.
        seam_leased:
          label: working for the Company
          tags: *after
          when: *leased
          say: Paid on Friday, to the penny, and I'm number forty-one. Nobody's been hurt and nobody's asked my name.

  yeva:
    persona:
      topics:
        seam_pump:
          label: her pump
          tags: [pump, valves, water, leak, face, mine, news, help]
          when: *leaking
          say: Finished it last night. Didn't know why. Take it. Fat end in the water. Don't thank me, run.
          again: [Fat end in the water.]
          then: {flags: [pump_offered]}
        seam_roll:
          label: the weir
          tags: &weir [weir, boards, roll, petition, dry year]
          when: &known {flags: [roll_settled], not_flags: [roll_burnt]}
          say: I made the nails. Good nails. Been thinking about that.
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            Dig. Ourselves. Petr liked that pit. It wasn't the pit's fault, and I'm tired of making hinges for empty
            houses.
        seam_town:
          label: the town's mine
          tags: *after
          when: *town
          say: Six pumps ordered. Taken an apprentice. She talks. I find I don't mind it.
        seam_river:
          label: the drowned mine
          tags: *after
          when: *river
          say: Made the valves into a weathercock. It's quiet for him now. That's something. It's not work.
        seam_leased:
          label: the Company's mine
          tags: *after
          when: *leased
          say: They bring their own iron. From the coast. I looked it over for faults. Weren't any. Bad day.

  benno:
    persona:
      topics:
        seam_weed:
          label: the duckweed
          tags: [duckweed, weed, green, leaves, water, weir, top water, news]
          when: {flags: [claim_stayed], not_flags: [weir_clear]}
          say: >-
            Let's have a smell of it. Frog, that is. Frog and sunshine. That's come a long way round to get under a
            hill.
          again: ["Top Water, east of the minehead. Mind the men."]
        seam_roll:
          label: the weir
          tags: *weir
          when: *known
          say: >-
            People keep coming down the steps and standing there. One brought a cake. I held a board that day, same as
            them.
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            Let her have it. She's wanted it long enough. If they must dig, I'll sit by the bell for them. But that
            washing floor's the end of every eel from here to the ford, and they've not been given a pebble.
        seam_town:
          label: minding the bell
          tags: *after
          when: *town
          say: Bell-man again. I've a stool and a flask, and I've given my rod away, so as not to be tempted.
        seam_river:
          label: the eels
          tags: *after
          when: *river
          say: Thick as porridge, and all colours. I sang yesterday. The heron left, but I think he had to be somewhere.
        seam_leased:
          label: leaving the river
          tags: *after
          when: *leased
          say: >-
            I carried forty over the fen in a wet sack, and they've took to the mere. I haven't. It doesn't go
            anywhere.

  keziah:
    persona:
      topics:
        seam_claim:
          label: the Company's claim
          tags: [company, claim, deed, debt, charter, lovibond, mortgage, news]
          when: &claimed {flags: [company_come], not_flags: [claim_stayed]}
          say: Four thousand, he had off them, and I couldn't get ninepence for coal.
          again: ["Muniment room, at the fortress. Look where it shouldn't be."]
        seam_roll:
          label: the weir
          tags: *weir
          when: *known
          say: I wrote it. It can hurt nobody, I put. I remember being pleased with that.
        seam_blame:
          label: the weir
          tags: *weir
          when: {flags: [roll_burnt]}
          say: >-
            All by himself, they say. Three oak boards. I've a good memory, lass, and there was a band. I've not the
            strength to say so, and I'll be sending him coal.
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            It's a grave, and I'd have it let alone. But I've nine widows and one box, and that grey woman would keep
            them warm till they die. Don't ask me. I chose for this town once.
        seam_town:
          label: the town's mine
          tags: *after
          when: *town
          say: Fourteen went down this morning, and I stood there till fourteen came up. That's my days now.
        seam_river:
          label: the drowned mine
          tags: *after
          when: *river
          say: >-
            He'll not be disturbed. The box is as empty as ever, and I've put the lamp out. It was time they were let
            sleep.
        seam_leased:
          label: the pensions
          tags: *after
          when: *leased
          say: Paid in full. I woke at ten with no petition to carry, and listened to strangers blasting over my son.

  tamsin:
    persona:
      topics:
        seam_claim:
          label: the Company's claim
          tags: [company, claim, deed, debt, charter, lovibond, mortgage, news]
          when: *claimed
          say: >-
            The sum's right, I checked. So it's the charter or nothing. He'd never burn a document, he couldn't bear
            to. He'd just find it a job to do.
        seam_sums:
          label: her measurements
          tags: [measurements, sums, weir, boards, gullet, water, top water, news]
          when: {flags: [weir_clear], not_flags: [gullet_proved]}
          say: I did it with an orange and a piece of string. Well, a turnip. The method's the same.
          again: ["The Gullet, on the far bank. Ruddle would be the tidiest."]
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            I've worked all three. Ours pays least and might grow. The Company's pays most and can't be undone. The
            river pays nothing and kills nobody. I kept thinking one would come out bigger, but they're in different
            units.
        seam_town:
          label: the town's mine
          tags: *after
          when: *town
          say: >-
            I'm treasurer. We'll be clear of debt in thirty-one years. I've halved Father's mill, and he brings me hot
            milk.
        seam_river:
          label: the drowned mine
          tags: *after
          when: *river
          say: The mill's up by half and there's nothing left here to work out. I've been looking at Mother's map again.
        seam_leased:
          label: the Company's mine
          tags: *after
          when: *leased
          say: >-
            They've offered me a desk on the coast. I take a jar of the river every morning and label it. Someone
            should.

  joren:
    persona:
      topics:
        seam_roll:
          label: the weir
          tags: *weir
          when: *known
          say: >-
            It was for my wheel. I stood them all beer. I've been grinding with that water ever since, and thinking
            how steady it was.
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            I've no right to ask. But take those boards off and I've one pair of stones, and the next dry year I've
            none. You can't eat silver. I've seen people look at it and wonder.
        seam_town:
          label: the mill
          tags: *after
          when: *town
          say: >-
            She turns, just. I get up in the night and look at the sky for rain. I don't complain. I'm only telling
            you.
        seam_river:
          label: the mill
          tags: *after
          when: *river
          say: Three pair going! I laughed on Tuesday, and the cat left the room.
        seam_leased:
          label: the mill
          tags: *after
          when: *leased
          say: >-
            They take a quarter of my water for their troughs, and send it back grey. They pay for it. They pay for
            everything.

  hedda:
    persona:
      topics:
        seam_roll:
          label: the weir
          tags: *weir
          when: *known
          say: >-
            I did the sandwiches. Tomas hit his thumb. It was one of our best days, and I don't know where to put it
            now.
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            I've no side. Miners drink, eelers drink and Company men drink. I'd only like not to buy any more
            tankards.
        seam_town:
          label: how the town is doing
          tags: *after
          when: *town
          say: >-
            Clay on my floor again, and I'm keeping dinners warm. I listen for two strokes and I don't breathe till I
            get them.
        seam_river:
          label: how the town is doing
          tags: *after
          when: *river
          say: >-
            Quiet. Everyone's fed and nobody's under fifty. I sleep right through, you know. I'd forgotten there was
            so much of it.
        seam_leased:
          label: how the town is doing
          tags: *after
          when: *leased
          say: >-
            I've let every bench twice over. One of them asked if the tankards were for sale. He meant no harm, and
            he'll mend.

  mirel:
    persona:
      topics:
        seam_side:
          label: the moot
          tags: *moot
          when: *canvass
          say: >-
            Lease it! A hundred men with wages and no idea what things cost. I'm sorry about the eels, but I've never
            had one buy anything.
        seam_town:
          label: trade
          tags: *after
          when: *town
          say: Candles, boots and liniment. It isn't silk, but it's every week.
        seam_river:
          label: trade
          tags: *after
          when: *river
          say: I've cancelled the silk. My best line now is luggage.
        seam_leased:
          label: trade
          tags: *after
          when: *leased
          say: Competitors! Three of them! I'd forgotten how lovely it is to have somebody to ruin.

  ilko:
    persona:
      topics:
        seam_roll:
          label: the weir
          tags: *weir
          when: *known
          say: >-
            My hand's on it but I was two, and I've asked, and they say it doesn't count if somebody's holding your
            wrist.
        seam_after:
          label: the moot
          tags: *after
          when: {flags: [mine_decided]}
          say: I've got your pebble! I took it off the heap after. It doesn't undo it, does it? I can put it back.

  corvin:
    persona:
      topics:
        seam_claim:
          label: the Company's claim
          tags: [company, claim, deed, debt, charter, lovibond, mortgage]
          when: *claimed
          say: >-
            One borrows against what one has, or is standing near. There was a charter, I believe. I never destroyed
            it. I merely recall that the muniment room used to be very draughty.
        seam_fallen:
          label: his new quarters
          tags: *after
          when: {flags: [steward_fallen]}
          say: A hundred and fifty silver, for about a week. I have never made a worse investment. Do mind the geranium.
