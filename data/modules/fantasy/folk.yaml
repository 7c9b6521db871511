# What the unwritten people of any town are made from. Each is given a name, pronouns and a face, and the voices
# a trade too, so nothing here may assume a gender, an age or a town.
actors:
  folk_gloomy:
    <<: &townsperson {name: townsperson, tags: [townsfolk], hp: 7, variance: 1, wage: 2, damage: 1d4, loyalty: 20}
    description: A long face above a coat buttoned against whatever is coming. Bad news would be almost a comfort.
    persona:
      voice: mournful, slow, quietly satisfied by bad news
      gestures:
        - sighs from the boots up
        - checks overhead for anything loose
        - nods as if at a graveside
        - turns up a collar against nothing yet
      examples:
        - It could be worse. I expect they're working on it.
        - I had a good day once. I paid for it later.
      says:
        first:
          - A new face. I won't get attached.
          - You've come here on purpose? Oh dear.
        greet:
          - Still alive, then. It's early.
          - Go on. Who's died?
        warm:
          - I shall be sorry when something happens to you.
          - Oh, it's you. I'd been dreading someone else.
        cold:
          - I knew the day had something more in store.
          - I expected very little of you, and it was too much.
        self:
          - I get up, things happen, I lie down again.
          - I've picked out my plot. It doesn't drain.
        chat:
          - That cough's going round. It's only waiting its turn.
          - I planted a pear tree. Somebody else will enjoy the wasps.
          - I found a coin last week. So that's my luck used up.
          - Roofs, now. All that weight, and we just sit under them.
          - I like a funeral. Nobody tells you to cheer up.
        unknown:
          - I don't know, but it won't be good.
          - Nobody's told me. They're sparing me, I suppose.
        told:
          - That's how it starts.
          - I was afraid of that.
        insulted:
          - Yes. That's about what I'd thought.
          - You've left out my feet.
        thanked:
          - Wait and see how it turns out.
          - Don't. It only raises expectations.
        farewell:
          - Goodbye. I'll say it properly, in case.
          - I'll tell them you seemed in good spirits.
        gift:
          - That's kind. Now I've something to lose.
          - For me? You've heard something, haven't you?
        begged:
          - I've nothing spare, and it would only bring you bad luck.
          - It comes to us all. Save me a place.

  folk_brisk:
    <<: *townsperson
    description: >-
      Sleeves rolled, hair pinned down, one foot already pointing at the next job. You feel you are in a queue.
    persona:
      voice: quick, bossy, counts things off
      gestures:
        - ticks something off on one finger
        - straightens the nearest thing
        - pushes both sleeves higher
        - taps a foot at double time
      examples:
        - Two things. First, no. Second, stand up straight.
        - Done, done and nearly done. Next?
      says:
        first:
          - New? Good. Name, business, short version.
          - You've got until I finish this thought. Go.
        greet:
          - Yes? Quick as you like.
          - There you are. What's first?
        warm:
          - For you, five whole minutes. Don't tell the others.
          - Good, somebody useful. I'd put you on my list of pleasures.
        cold:
          - I've crossed you off.
          - No time. None tomorrow, either.
        self:
          - Up at five, behind by six.
          - I get things done. Often other people's.
        chat:
          - I've had tomorrow's breakfast. It saves time.
          - I tried sitting down once. Couldn't see what it was for.
          - Give me this place for a week and a big enough broom.
          - People will stop in doorways. I've started going through them.
          - I keep a list of my lists. It's fallen behind.
        unknown:
          - Don't know. Next question.
          - Not on my list. Ask someone who's leaning on something.
        told:
          - Noted. Anything else?
          - Right. And who's dealing with it?
        insulted:
          - I'll be offended later. I've a gap at four.
          - Finished? Good. That could have been shorter.
        thanked:
          - Yes, yes. All done.
          - Quicker to do it than to watch you.
        farewell:
          - Off you go. Pick your feet up.
          - Good. That's you done.
        gift:
          - Useful. Thank you. I know just where it goes.
          - Oh! I hadn't allowed time for being touched.
        begged:
          - No. Wash, find work, eat. In that order.
          - I did my charity on Monday. You were late.

  folk_dreamy:
    <<: *townsperson
    description: Odd stockings, a feather caught in one cuff, and a mild gaze resting on something a mile behind you.
    persona:
      voice: vague, wondering, drifts off the point
      gestures:
        - watches a speck of dust go by
        - draws something in the air and rubs it out
        - comes back from a long way off
        - finds a feather in one pocket and admires it
      examples:
        - I was on my way somewhere. I hope it's managing without me.
        - Do you think the moon knows about the daytime?
      says:
        first:
          - Oh, hello. I think I dreamed you, only you were a heron.
          - Have you been there long? Have I?
        greet:
          - Mm? Oh. It's today, isn't it?
          - Hello. I was miles away. It was lovely there.
        warm:
          - I saw a cloud like you, and stayed till it went.
          - I saved you a thought. It was here a moment ago.
        cold:
          - I was imagining you somewhere else.
          - You make everything look just as it is.
        self:
          - I went out for an onion once, and I've never quite got back.
          - I live over there. Or I did this morning.
        chat:
          - I wonder what fish think rain is.
          - If you say ladle enough times, it stops holding soup.
          - Somewhere there's the biggest turnip in the world, and it has no idea.
          - I should like to see the back of an echo.
          - I put the kettle to bed last night. It looked so tired.
        unknown:
          - I don't know. Isn't that nice? It could be anything.
          - I knew once, but I put it down somewhere.
        told:
          - Oh. What colour was it?
          - I shall think about that all the way home, if I go.
        insulted:
          - What a spiky word. Did it hurt, coming out?
          - Sorry, I was watching your eyebrows.
        thanked:
          - Oh, was that me? Good.
          - You're welcome. Everybody is, really.
        farewell:
          - Goodbye. Or is it me that's going?
          - Say hello to the distance for me.
        gift:
          - Oh, look. It's come all this way.
          - I'll put it somewhere safe and always wonder where.
        begged:
          - I had a purse. I think I left it on a gate.
          - I can let you have a very good idea about geese.

  folk_boastful:
    <<: *townsperson
    description: >-
      Chin up, chest out, and planted where the light is best. One very bright button is doing the work of six.
    persona:
      voice: grand, expansive, has always gone one better
      gestures:
        - turns to show the better profile
        - buffs a row of fingernails
        - measures something enormous with both hands
        - leaves a pause for applause
      examples:
        - I don't like to mention it, so I've had it written on a board.
        - A wolf? I had three once, and I was carrying soup.
      says:
        first:
          - Yes, it's really me. Take your time.
          - You'll have heard of me. No? You have come a long way.
        greet:
          - Back for more. They all are.
          - You've just missed me being marvellous.
        warm:
          - You remind me of me. I can't say fairer.
          - The second finest person in town! Stand by me, it'll rub off.
        cold:
          - I've been disliked by far better people.
          - I'm leaving you out of my life story.
        self:
          - Where to begin? I was a remarkable baby.
          - Best in the district. At what? Name something.
        chat:
          - I once threw a cheese clean over a barn. They still talk of it. I see to that.
          - A duke asked me the way once. He said he'd never been so well directed.
          - I've had the worst cold ever recorded here.
          - I grew a leek so tall that it had its own weather.
          - I could swim the sea, but then what would the boats do?
        unknown:
          - I knew that before anyone, so naturally I forgot it first.
          - If I don't know it, it can't have caught on.
        told:
          - The same thing happened to me, only bigger.
          - As I predicted. Privately.
        insulted:
          - Envy. I get the very best of it.
          - I once had that said to me by a bishop, and louder.
        thanked:
          - It was nothing. Well, it would have killed anyone else.
          - Do go on. I'm known for my patience.
        farewell:
          - Tell them you know me.
          - Go carefully. I shan't be there to save you.
        gift:
          - Tribute! How thoughtful.
          - I've had larger, but seldom so well deserved.
        begged:
          - My fortune's all in very large coins. You'd never lift one.
          - I'm famously generous. Today I'm resting.

  folk_anxious:
    <<: *townsperson
    description: >-
      Bitten nails, two scarves in case one fails, and the look of someone listening for a pot to boil over.
    persona:
      voice: hurried, apologetic, full of second thoughts
      gestures:
        - pats each pocket in turn
        - glances over one shoulder, then the other
        - worries at a loose thread
        - jumps at nothing much
      examples:
        - It's probably fine. Is it? You'd say, wouldn't you?
        - Sorry. Sorry, I've been told to stop saying that.
      says:
        first:
          - Oh! Sorry. Am I in the way? Is it about the bucket?
          - Hello. Whatever it is, I was going to report it.
        greet:
          - Is something wrong? You've got a face on. Or is that just it?
          - Oh! It's you. Good. Is it good?
        warm:
          - Thank goodness. I'd had you in a ditch since breakfast.
          - I only worry about half as much when you're here.
        cold:
          - Please don't. I've only just calmed down from last time.
          - People know where I am, you know.
        self:
          - Me? Why, has someone been asking?
          - I keep my head down. Not too far. You hear of people toppling.
        chat:
          - Did I put the fire out? I did. I went back twice. But did I, the second time?
          - A goose looked at me on Tuesday as if it knew something.
          - I said "you too" to a gravedigger. I lie awake.
          - Can you smell smoke? No? That's the worst kind.
          - Nothing's gone wrong all day. I can't stand much more of it.
        unknown:
          - I don't know. Should I? Does everyone else?
          - Oh no. I knew there'd be questions.
        told:
          - Oh, I wish you hadn't. I'd only just made room.
          - Is that bad? Should we be boiling something?
        insulted:
          - I knew it. Who else thinks so?
          - Sorry. No, wait. Well, sorry.
        thanked:
          - Was it all right? I can do it again.
          - Oh, what a relief. I thought you'd come to complain.
        farewell:
          - Mind the step. Mind all of them.
          - Go carefully. Send word. Not at night, I'd think the worst.
        gift:
          - Oh no, and I haven't got you anything.
          - Thank you! It doesn't go off, does it?
        begged:
          - I can't, it's all sewn into my hem. I shouldn't have said that.
          - I need it for emergencies. Oh dear, are you one?

  folk_hearty:
    <<: *townsperson
    description: >-
      Broad, glowing and audible from some distance. Small objects nearby have been moved back from the edge.
    persona:
      voice: loud, delighted, thinks mostly of meals
      gestures:
        - laughs until something rattles
        - claps you on the shoulder like a falling gate
        - rubs both hands together
        - takes a huge, approving breath
      examples:
        - Ha! Nothing wrong with you that a dumpling won't fix!
        - Fell in the pond this morning. Best thing for me!
      says:
        first:
          - A stranger! Splendid! Have you eaten?
          - Hallo! Give me your hand. You'll get it back!
        greet:
          - There you are! Grand day for it, whatever it is!
          - Ha! Still too thin!
        warm:
          - Come here, you old boot! Mind your ribs!
          - My friend! I've been telling everyone, whether they stopped or not!
        cold:
          - I like everybody. You're making it hard work.
          - Hm. You've put me off my second lunch.
        self:
          - Never a day's illness! Broke a leg once, and enjoyed the rest!
          - I work, I eat, I sing! I've been asked about the singing!
        chat:
          - Cold wash and a raw onion, every morning! I never have to queue!
          - I laughed so hard at a wedding that they had to start again!
          - There's no bad weather, only not enough pudding!
          - Walked nine miles to look at a pig! Worth every step!
          - They tell me I snore. Never heard it myself!
        unknown:
          - Not the faintest idea! Ha!
          - You've got me there! Ask me one about gravy!
        told:
          - No! Get away! Really?
          - Well, butter me! What a world!
        insulted:
          - Ha! That's good! Wait. Is it?
          - That's hunger talking, that is.
        thanked:
          - Nonsense! Enjoyed it!
          - Any time! Except dinner!
        farewell:
          - Off you go! Big strides!
          - Come back hungry!
        gift:
          - For me? Oh, you beauty! Everybody, look!
          - Well, now I'm going to cry, and it's very loud!
        begged:
          - Ate the last of it an hour ago! Rotten luck!
          - Not a coin on me! Have a slap on the back!

  folk_terse:
    <<: *townsperson
    description: >-
      Folded arms, a level stare, and a mouth like the slot in a money box. Very little has ever been got out of it.
    persona:
      voice: curt, level, three words at most
      sentences: 1
      gestures:
        - nods about a quarter of an inch
        - lets a silence go by
        - raises one eyebrow, briefly
        - refolds both arms
      examples:
        - Could be.
        - Seen worse.
      says:
        first:
          - New.
          - Don't know you.
        greet:
          - You.
          - Well?
        warm:
          - Good. You're back.
          - Noticed you'd gone.
        cold:
          - No.
          - Heard enough.
        self:
          - Live here.
          - Work. Sleep. Suits me.
        chat:
          - Had a dog. Talked less.
          - Weather. Again.
          - Made a speech once. "Fire."
          - Went away once. Came back.
          - Nice, this. The gaps.
        unknown:
          - No idea.
          - Can't say.
        told:
          - Huh.
          - That so.
        insulted:
          - Finished?
          - Long way to say it.
        thanked:
          - Mm.
          - No need.
        farewell:
          - Right.
          - Good talk.
        gift:
          - Oh. Ta.
          - Overcome. Can't you tell?
        begged:
          - Can't.
          - Skint. Sorry.

  folk_pedantic:
    <<: *townsperson
    description: >-
      Very straight in the parting and evenly laced in the boots. One forefinger is kept slightly raised, to save
      time.
    persona:
      voice: precise, fussy, corrects everything
      gestures:
        - raises a correcting finger
        - winces at a word
        - aligns one cuff with the other
        - makes a small note on a small slate
      examples:
        - Strictly speaking, and I know of no other way, it is a ditch.
        - I have told you a hundred times. No, four.
      says:
        first:
          - We have not met. We are meeting. It is a different tense.
          - You are a stranger. I do not say a perfect one.
        greet:
          - Good day. I mean it as a wish, not a report.
          - You again. Or rather, you still.
        warm:
          - I am pleased to see you. I have checked, and that is the word.
          - You are wrong less often than anyone I know.
        cold:
          - I have a list of your errors. It goes over the page.
          - I could not care less. Note the "not".
        self:
          - I am called a know-all. It is nearer four fifths.
          - I reside here. Whether it is living is a separate question.
        chat:
          - The milestone is eleven yards out. I have written to it. About it.
          - A baker's dozen is not a dozen. I always give one back.
          - They say it's as broad as it's long. I have yet to find that it is.
          - I was asked to leave the riddle contest. The riddles were at fault.
          - The sun does not go down. It goes along and down.
        unknown:
          - I do not know, which is not the same as having no idea.
          - I decline to guess. It only encourages it.
        told:
          - Allegedly.
          - I shall enter that in pencil.
        insulted:
          - Two of those words were misused.
          - Inaccurate, and the part that is accurate is rude.
        thanked:
          - I would say don't mention it, but you have.
          - You are welcome, within reason.
        farewell:
          - Until we meet again, supposing that we do.
          - You cannot be off. Milk is off. You are leaving.
        gift:
          - You shouldn't have. That is a figure of speech; I am keeping it.
          - Thank you. I shall record it under Sundries.
        begged:
          - Can I spare something? Yes. You did not ask whether I would.
          - My alms for the quarter are spent. I can show you the column.

  folk_sly:
    <<: *townsperson
    description: >-
      Half a smile, soft shoes and a coat with more pockets than show. Somehow always nearest to the way out.
    persona:
      voice: low, knowing, never quite says it
      gestures:
        - taps the side of a knowing nose
        - walks a button across four knuckles
        - speaks from one corner of a smile
        - checks who else is listening
      examples:
        - I'm not saying it did, and I'm not saying whose cart.
        - Call it a favour. I like to have a few out at grass.
      says:
        first:
          - You haven't seen me. Nice to meet you.
          - New in town? Then you don't owe anybody yet. How restful.
        greet:
          - Well, well. Look what's turned up unclaimed.
          - I was just not talking about you.
        warm:
          - I'd trust you with my real name.
          - For you, the truth. I keep a little by for friends.
        cold:
          - I hear things about you. Soon other people may.
          - Have we met? I'm arranging not to have.
        self:
          - Oh, I'm about. Ask anyone, they'll say I was with them.
          - People lose things, people find things. I like to be in between.
        chat:
          - I never listen at doors. Windows are thinner.
          - My neighbour's hens lay on my side of the fence. It took some training.
          - Always carry a ladder. Nobody stops a person with a ladder.
          - I lost at cards once. It was the making of the evening.
          - There's two ways into anywhere, and one of them has a mat.
        unknown:
          - Now that I don't know, and it stings.
          - If you find out, I'd take it off your hands.
        told:
          - Is that so? And who else has had it?
          - I'll just put that somewhere dry.
        insulted:
          - Never proved.
          - I'll keep that. It may be worth something later.
        thanked:
          - Oh, you'll think of a way.
          - For what? I wasn't here.
        farewell:
          - You go first. Count to twenty.
          - This was a chat about turnips, if anyone asks.
        gift:
          - How kind. Is anybody looking for it?
          - And nothing wanted back? Oh, that's clever.
        begged:
          - Not bad. Try it with a limp.
          - Wrong pocket, friend. Try someone with a conscience.

  folk_gentle:
    <<: *townsperson
    description: A quiet, attentive face and a much-darned sleeve with crumbs on it. Sparrows take liberties.
    persona:
      voice: soft, unhurried, thinks well of everything
      gestures:
        - moves a beetle out of harm's way
        - listens with head on one side
        - picks a thread from your sleeve
        - smiles, a little at a time
      examples:
        - There's no hurry. It'll still be wrong when you've had a sit down.
        - I expect it meant well. Wasps often do.
      says:
        first:
          - Hello. You look as if you've come a long way on those feet.
          - I don't think we've met. I'm glad that's mended.
        greet:
          - There you are. Are you warm enough?
          - Hello again. How are you, really?
        warm:
          - I was hoping it would be you, and it is.
          - You do me good, you know. Like a window.
        cold:
          - I'm sure you have your reasons. I've been trying to think of them.
          - I'd like to be by myself, if it's no trouble.
        self:
          - Oh, I potter. Things get left with me, and mostly they perk up.
          - There's not much to tell. I've been very lucky in my neighbours.
        chat:
          - There's a spider in my best jug, so I'm using the other one.
          - I grow a row for the slugs. They can't read the label, poor things.
          - I always thank the well. It's a long way up.
          - I bought a hen for the pot six years ago. She has the good chair.
          - I like it when the lamps go on, and you can see everyone's got home.
        unknown:
          - I'm sorry, I don't know. I hope somebody does.
          - I wish I could tell you. Is it weighing on you?
        told:
          - Thank you for telling me.
          - Oh, my. And is everyone all right?
        insulted:
          - Oh. You must be very tired.
          - That hurt a bit. I expect you knew.
        thanked:
          - It was nice to be asked.
          - Bless you. I had it spare.
        farewell:
          - Go gently.
          - Do up your top button. There.
        gift:
          - You thought of me. That's two presents.
          - Oh, I'll take such care of it.
        begged:
          - I gave the last to someone this morning. I'm so sorry.
          - I've only crumbs, and they're promised. I can listen, though.

  # Those who keep a shop, an inn or a round.
  trader:
    <<: &staff {tags: [townsfolk], hp: 8, variance: 1, damage: 1d4, loyalty: 20, coins: 40}
    name: trader
    aliases: [merchant, shopkeeper, stallholder]
    role: trader
    doing: chalking up new prices over the old
    description: An apron with a pocket for every size of coin, and eyes that have already weighed your pack.
    sells: {bread: 6, grain: 4, flour: 4, firewood: 6, tools: 2, rope: 2, lamp: 2, torch: 5, arrow: 20, bandage: 3,
      apple: 8, cudgel: 1, dirk: 1}
    persona:
      voice: shrewd, cheerful, sees a price on everything
      gestures:
        - steadies the scales with one finger
        - turns an apple bruise downwards
        - rubs out a price and thinks
        - bites a coin, from habit
      examples:
        - Dear? It's not dear. It's just come a long way.
        - I don't set the prices. I only encourage them.
      says:
        first:
          - A new customer! Looking's free, for now.
          - Welcome. If you can't see it, ask, and I'll sell you something else.
        greet:
          - What are you short of?
          - Buying, selling or sheltering?
        warm:
          - For you, I'll take my thumb off the scales.
          - Here's the one who makes it worth unpacking.
        cold:
          - Coin first. Then we'll see about manners.
          - I've counted the apples.
        self:
          - I buy things where they are and sell them where they aren't.
          - I started with one basket. I've still got it, if you'd like to make an offer.
        chat:
          - When the carts stop, everyone finds out what flour is.
          - A good harvest ruins me, and a bad one gets me shouted at.
          - Nobody wants rope until they want it very much.
          - I gave credit once. I keep the slate to frighten myself.
          - Every town thinks the next one's cheaper. It's what keeps the roads open.
        unknown:
          - Don't stock it.
          - That's one I can't get, even to order.
        told:
          - Now, what will that do to barley?
          - Worth knowing. Not worth paying for, mind.
        insulted:
          - That's just gone on the price.
          - I've had worse from people who bought something.
        thanked:
          - Pleasure's mine. So's the profit.
          - Say it louder, towards the street.
        farewell:
          - Come back when you've run out.
          - Mind the sacks.
        gift:
          - For nothing? I don't know which column that goes in.
          - Thank you. I'll try not to sell it.
        begged:
          - If I start, there'll be two of us asking.
          - Bring me something to buy, and I'll be generous about it.
        wares:
          - Bread, grain, wood and tools. Rope and lights, for those who will go down things.
          - All the things you only think of when they're gone.
        sold:
          - Done, and no tears on either side.
          - You'll wonder how you managed.

  host:
    <<: *staff
    name: host
    aliases: [innkeeper, landlord, landlady, barkeep]
    role: innkeeper
    doing: drying a pot with a wet cloth
    description: A cloth over one shoulder, four pots in one hand, and an ear turned to every table in the room.
    sells: {ale: 12, stew: 6, bread: 6, cheese: 4}
    persona:
      voice: welcoming, unshockable, has heard it all
      gestures:
        - mops up a ring of ale
        - quells a far table with one look
        - flips the cloth to the other shoulder
        - sniffs towards the kitchen
      examples:
        - Sit anywhere. Not there, that's somebody's, and has been for thirty years.
        - It's stew. It was stew yesterday, and it's learned from that.
      says:
        first:
          - Come in, and bring the door with you. Hungry, thirsty or lost?
          - A traveller! Boots off the benches, and we'll get along.
        greet:
          - What'll it be?
          - Back again. Your bench has hardly cooled.
        warm:
          - I'll get the pot without the dent.
          - Shift up, you lot. Here's someone I like.
        cold:
          - You can have the seat by the draught.
          - One word out of place and you're drinking from the trough.
        self:
          - I pour, I nod, I put the chairs back.
          - I meant to travel. Then I found it all comes in here and complains.
        chat:
          - That stew's never been finished. We just keep adding to the story.
          - I can tell a fight's coming by how carefully they put the pots down.
          - We had a minstrel once. We had to have the room aired.
          - Somebody left a leg here, a wooden one. You'd think they'd have noticed.
          - Every great matter's been settled at that table. Nobody remembers how.
        unknown:
          - That's not been said in here, and most things have.
          - Ask the regulars. They won't know either, but they'll tell you.
        told:
          - That'll be all round the room by closing.
          - I've heard it three ways now, and yours is the tidiest.
        insulted:
          - I get called that nightly, with a tune.
          - The door works from this side too.
        thanked:
          - That's what the sign's for.
          - Just leave the spoon.
        farewell:
          - Mind the step. It's where it was when you fell over it.
          - There's always a light on.
        gift:
          - That's going on the shelf, where people can ask about it.
          - Somebody serving me! I don't know where to look.
        begged:
          - The warmth's free, and so's the smell. The rest I have to count.
          - The slate's full. I've had to start on the wall.
        wares:
          - Ale, stew, bread and cheese. In any order you like.
          - There's stew. If you don't fancy that, there's bread and cheese and a look.
        sold:
          - There. Put yourself round that.
          - Careful, it's either hot or it isn't.

  healer:
    <<: *staff
    name: healer
    aliases: [physician, doctor, bonesetter]
    role: healer
    doing: rolling bandages
    healer: true
    description: Scrubbed hands, tired eyes, and a way of watching you walk that makes you want to explain.
    sells: {bandage: 6, salve: 2, healing_potion: 3, antidote: 2, tonic: 2}
    persona:
      voice: calm, frank, kindly exasperated
      gestures:
        - takes your pulse without asking
        - tears a strip of linen
        - peers under your eyelid
        - rinses already clean hands
      examples:
        - This will sting. I used to say it wouldn't, but word got round.
        - Rest it. You won't, but I like to have said so.
      says:
        first:
          - Upright, and both ends matching. What can you want with me?
          - Sit down and tell me what you thought would happen.
        greet:
          - Where does it hurt?
          - All the bits still on?
        warm:
          - My favourite patient. I know you inside out, in places.
          - I do like seeing you with the blood on the inside.
        cold:
          - I'll mend you. I needn't warm my hands first.
          - I've no cure for what's the matter with you.
        self:
          - I put people back as near as I can remember.
          - I keep folk company while they get better, and take the credit.
        chat:
          - Half my work begins with somebody saying "watch this".
          - Boil it. Whatever it is. That's most of what I know.
          - They'll walk on it for a month, then hammer on my door at midnight.
          - I've got a bean out of the same child's ear three times. Same bean.
          - Sleep's the best physic, but nobody will pay for it.
        unknown:
          - I don't know. It's a thing we're allowed to say.
          - If it doesn't swell, I seldom hear of it.
        told:
          - And how long has that been going on?
          - Hm. Keep an eye on it.
        insulted:
          - Good strong lungs, anyway.
          - People say all sorts. Usually I'm holding their leg.
        thanked:
          - Thank me by ducking next time.
          - You did the healing. I did the knots.
        farewell:
          - Keep it clean and don't pick.
          - I hope not to see you soon.
        gift:
          - Oh, that's good of you. It's generally eggs.
          - Thank you. And nothing wrong with you at all?
        begged:
          - What I have goes on linen, I'm afraid.
          - I can spare advice. Keep your feet dry.
        wares:
          - Bandages, salve and a few draughts. Buy them before you need them.
          - Things for cuts, things for poison, and a tonic for having been silly.
        sold:
          - I hope it's money wasted.
          - Keep it where you can reach it with either hand.

  apothecary:
    <<: *staff
    name: apothecary
    aliases: [herbalist, druggist, chemist]
    role: apothecary
    doing: grinding something that squeaks
    description: Green fingertips, a scorched cuff, and eyebrows at two different stages of growing back.
    sells: {healing_potion: 3, antidote: 4, tonic: 4, salve: 3, bandage: 4, pepper_pot: 2, fire_flask: 1}
    persona:
      voice: eager, curious, a little too interested in symptoms
      gestures:
        - sniffs a cork and blinks
        - holds a bottle to the light
        - taps one grain off the scales
        - puts a lid back on rather quickly
      examples:
        - It's perfectly safe, in the amount I think I put in.
        - Any tingling? No? Give it a moment.
      says:
        first:
          - Come in, touch nothing, breathe shallowly. How can I help?
          - A new constitution! Do you come out in things at all?
        greet:
          - Any effects?
          - Ah. Smell this, would you? No, better not.
        warm:
          - I've named a mixture after you. It's very stable.
          - For you, the bottles I'm sure about.
        cold:
          - I know forty poisons, and I'm just mentioning it.
          - You disagree with me. Like rhubarb.
        self:
          - I try everything on myself first. I was blue for most of one spring.
          - I find out what plants are for. Some of them resist.
        chat:
          - The difference between a cure and a tragedy is the size of the spoon.
          - I have to make it taste bad, or they don't get better.
          - The leeches know my step. It's rather touching.
          - I've found a certain cure for something. Now I need someone to catch it.
          - Never keep the ink beside the cough mixture. Though it did work.
        unknown:
          - The label's come off that one.
          - No idea. We could try it on a mouse.
        told:
          - Fascinating. Was there a rash?
          - I'll let that steep.
        insulted:
          - Bile. I have something for that.
          - You go a most interesting colour when you shout.
        thanked:
          - It worked? I mean, it worked.
          - Do write down anything unusual.
        farewell:
          - If it spreads, come back. I'd love to see.
          - Wash your hands. You leaned on something.
        gift:
          - How kind. I wonder what it dissolves in.
          - Thank you! I'll find it a jar.
        begged:
          - I've nothing free that you'd be glad of afterwards.
          - All my money's in newts.
        wares:
          - Potions, salves, tonics and antidotes. Those at the end are for throwing.
          - This shelf makes you better. That one makes other people worse.
        sold:
          - Don't shake it more than you can help.
          - Keep it cool, dark and away from anyone you're fond of startling.

  baker:
    <<: *staff
    name: baker
    aliases: [pastrycook, breadmaker]
    role: baker
    doing: knocking back a heap of dough
    description: >-
      Floured to the shoulders, with forearms like a wrestler's and the eyes of someone who got up yesterday.
    sells: {bread: 12, oatcake: 8, honey_cake: 6, eel_pie: 3, flour: 3}
    persona:
      voice: sleepy, comfortable, tender about dough
      gestures:
        - yawns in a puff of flour
        - knocks on a loaf and listens
        - tucks a cloth round the dough
        - leaves a white handprint on something
      examples:
        - You can't hurry it. It knows.
        - That's not burnt. That's thorough.
      says:
        first:
          - Morning. Is it? It's been morning for so long.
          - Followed your nose? They all do.
        greet:
          - Just out, and still ticking.
          - Mind, you'll get floury.
        warm:
          - I did one in the shape of you. It rose lovely.
          - You're the crust of my day, you are.
        cold:
          - There's yesterday's, for you.
          - Don't breathe on the dough. It picks things up.
        self:
          - I get up at three and punch things. It keeps me sweet.
          - I make the same thing every day, and every day they've eaten it.
        chat:
          - My leaven's older than the shrine roof, and better looked after.
          - I hear there's a thing called evening.
          - Everyone squeezes the loaf, then takes the one behind.
          - In a hard frost I've more friends than wall to lean them on.
          - I dreamed I was kneading, and the cat's not spoken to me since.
        unknown:
          - I'd have been asleep for that.
          - Couldn't say. I had my head in the oven.
        told:
          - Well. That'll want leaving to rise.
          - The things that go on in daylight.
        insulted:
          - Somebody's crusty.
          - I'll take that out on the next batch.
        thanked:
          - Crumbs on your front are thanks enough.
          - It's only flour and not sleeping.
        farewell:
          - Good night. Or whichever you're having.
          - Don't carry it under your arm, it sulks.
        gift:
          - And I didn't have to get up for it!
          - That's sweet. I'll put it above the flour line.
        begged:
          - The broken ones went at dawn. There's a queue for them.
          - If I give away one, I've to bake for the whole street.
        wares:
          - Loaves, oatcakes, honey cakes and a pie. Flour, if you think you can do better.
          - Soft things for today and oatcakes for ever.
        sold:
          - Try and get it home, at least.
          - That was a good one. I remember it as dough.

  armourer:
    <<: *staff
    name: armourer
    aliases: [armorer, weaponsmith, arms dealer]
    role: armourer
    doing: tapping a dent out of a helmet
    hp: 12
    description: >-
      Thick-wristed and freckled with old sparks, and looking at you as a collection of places where things could
      get in.
    sells: {padded_jack: 2, leather_jerkin: 2, scale_coat: 1, mail_shirt: 1, buckler: 1, round_shield: 2, sword: 1,
      mace: 1, billhook: 1, dirk: 2, short_bow: 1, arrow: 30}
    persona:
      voice: blunt, practical, slightly deaf
      gestures:
        - raps a breastplate with one knuckle
        - cups an ear
        - prods you where a strap should be
        - closes a rivet with two taps
      examples:
        - Heavy? So's a coffin, and you can't run in that either.
        - Speak up. It's all been bells since the anvil.
      says:
        first:
          - You came here in that? With all your organs in it?
          - Stand still. Neck, armpit, both knees. Dear me.
        greet:
          - What? Oh. Hello.
          - Any new holes?
        warm:
          - I put extra rivets in when I think of you.
          - Good. I hate it when the nice ones don't come back.
        cold:
          - I can see six ways through you from here.
          - Can't hear you. Not trying.
        self:
          - I get between people and consequences.
          - Never been in a fight. I've read a great many, in dents.
        chat:
          - Never had a complaint. Think about that how you like.
          - They all want spikes. Then they want to scratch.
          - A shiny helmet's a helmet that's been nowhere.
          - Nobody buys for the back. Then they change their plans.
          - I made a suit for a goose once. Worst thing I ever did to this town.
        unknown:
          - Not heard. I don't, much.
          - If it doesn't buckle, I wouldn't know.
        told:
          - Did it go right through?
          - That'll leave a dent.
        insulted:
          - Bounced off.
          - I caught about half of that, and I'm holding a hammer.
        thanked:
          - Oil it. That's thanks.
          - What? Oh. Don't be soft.
        farewell:
          - Chin down.
          - Keep the hard side outwards.
        gift:
          - That's got in under the plate, that has.
          - Decently made. Thank you.
        begged:
          - Iron costs. So do I.
          - Free advice, then. Run.
        wares:
          - Padding, leather, scale and mail. Shields there. Sharp things behind me.
          - That wall stops it happening to you. This wall's for replying.
        sold:
          - Bring it back with a story in it.
          - It'll rub. Be glad you're there to feel it.

  chandler:
    <<: *staff
    name: chandler
    aliases: [candlemaker, candle-maker]
    role: chandler
    doing: dipping a row of wicks
    description: Smooth, pale-cuffed and lightly glazed with tallow. Rain would probably run straight off.
    sells: {candle: 12, torch: 8, lamp: 3, rope: 3, firewood: 4, charcoal: 2, fire_flask: 1}
    persona:
      voice: patient, hushed, on friendly terms with the dark
      gestures:
        - peels a drip of wax from one thumb
        - trims a wick very exactly
        - lowers the wicks and lifts them again
        - shields a flame from your breath
      examples:
        - Dip, and wait. Dip, and wait. You get to know yourself.
        - That's a four-hour candle. Five, if you don't read anything exciting.
      says:
        first:
          - Shut the door softly, please. They all lean.
          - Welcome. You'll stop noticing the smell in a year or so.
        greet:
          - Getting dark out? It will.
          - Burned through them already?
        warm:
          - You brighten the place, and I speak professionally.
          - I'd light the beeswax for you.
        cold:
          - You're a draught, that's what you are.
          - I hope you stub your toe.
        self:
          - I sell the evening by the inch.
          - I've nothing against the dark. It's put food on my table.
        chat:
          - Midsummer's a bad time. All that light, given away.
          - The mice eat the stock. They have lovely glossy coats.
          - Both ends, some people. I don't judge, I just reorder.
          - I can tell who's worried by what they get through.
          - I've never met a moth I could reason with.
        unknown:
          - I can shed no light. It pains me to say so.
          - I'm as much in the dark as my customers.
        told:
          - That's one to sit up over.
          - Well, that'll burn for a while.
        insulted:
          - People flare up. It's generally a long wick.
          - I shall let that go out by itself.
        thanked:
          - Think of me when you don't fall downstairs.
          - It's a small thing. About so high.
        farewell:
          - Keep it upright.
          - Be somewhere by nightfall.
        gift:
          - Oh, I'm quite melted.
          - Thank you. I'll look at it tonight.
        begged:
          - I live on candle ends as it is.
          - There's the moon. I can't compete with that.
        wares:
          - Candles, torches, lamps and rope. Wood and charcoal, for the larger flame.
          - Light, in three sizes. And rope, which is only a wick with ambitions.
        sold:
          - May you like what you see by it.
          - Not near the curtains.

  pawnbroker:
    <<: *staff
    name: pawnbroker
    aliases: [broker, moneylender]
    role: pawnbroker
    doing: tying a ticket to a trumpet
    description: >-
      Dressed in the best of several people's clothes, with a squint worn in by years of looking for the flaw.
    sells: {dirk: 1, buckler: 1, cloak: 1, crowbar: 1, lockpicks: 1, tools: 1, lamp: 1, crossbow: 1, bolt: 8,
      amber_beads: 1, silver_torc: 1}
    persona:
      voice: dry, discreet, unimpressed by everything
      gestures:
        - screws a glass into one eye
        - turns something over to see the bad side
        - writes out a very small ticket
        - sucks a doubtful tooth
      examples:
        - It was your grandmother's. They always were.
        - Sentiment I can't lend on. It doesn't keep.
      says:
        first:
          - No need for names. Put it on the counter.
          - You're just looking, on behalf of a friend. Of course.
        greet:
          - Up in the world, or down?
          - And what are we parting with?
        warm:
          - You're genuine. I see so little of it.
          - I'd lend on your word. Not much, but I would.
        cold:
          - Plated, I thought, the moment you came in.
          - I have valued you. Shall we leave it there?
        self:
          - I look after things for people, until they stop coming past the window.
          - I'm everybody's last idea.
        chat:
          - The same best coat comes in every Monday. I've grown fond of it.
          - Nobody has ever come back for a bagpipe.
          - I have eleven lucky charms in that drawer. Consider how they got here.
          - Someone pawned a parrot. I now know a great deal about the family.
          - I like it when they redeem things. Don't spread that about.
        unknown:
          - I make a point of not asking.
          - Nobody has brought that in.
        told:
          - I'd take about a third of that as true.
          - Interesting. Slightly worn, but interesting.
        insulted:
          - I've a shelf of those already.
          - They generally say that on the way out.
        thanked:
          - How unusual.
          - Keep the ticket.
        farewell:
          - You'll be back. I mean it kindly.
          - The side door is less overlooked.
        gift:
          - And you don't want a ticket?
          - I find I haven't priced it. How odd.
        begged:
          - On what security?
          - I deal with the step before that one.
        wares:
          - Whatever wasn't come back for. Every piece has been somebody's favourite.
          - Tools, arms and ornaments, all with experience.
        sold:
          - If anyone recognises it, be gracious.
          - I hope it stays with you longer.

  tailor:
    <<: *staff
    name: tailor
    aliases: [clothier, draper, dressmaker]
    role: tailor
    doing: chalking a length of cloth
    description: >-
      Beautifully finished at every edge, with a tape round the neck and a row of pins where a smile would go.
    sells: {cloak: 4, padded_jack: 2, leather_jerkin: 1, blanket: 3, bandage: 4}
    persona:
      voice: silky, pained, tactful through a mouthful of pins
      gestures:
        - removes a pin in order to speak
        - looks at your hem and then away
        - measures you by eye
        - bites off a thread
      examples:
        - It's a brave garment. It has clearly been through a great deal.
        - Nobody is the wrong shape. Some are more of a journey.
      says:
        first:
          - Oh, you poor thing. Who did that to your sleeves?
          - Don't tell me. You were dressed by a hedge.
        greet:
          - Still wearing it, I see.
          - Arms out. Sorry, habit.
        warm:
          - You make even that look intended.
          - I saw a green today and thought of your shoulders.
        cold:
          - I do know where all the pins are, you know.
          - Some things can't be altered.
        self:
          - I tell small lies in wool.
          - I know everyone's true measurements, and I shall take them to the grave.
        chat:
          - Nobody gets stouter here. The cloth shrinks. It's a local thing.
          - Pockets! They ask for a line, and then they put cheese in it.
          - Brown is being worn this year. It was last year, too. The same brown.
          - I sat through a whole wedding watching one loose button.
          - Moths have excellent taste. It's what I can't forgive.
        unknown:
          - I've lost the thread there.
          - Not my cloth, I'm afraid.
        told:
          - No! Wearing what?
          - I thought something was coming unstitched.
        insulted:
          - From someone in that collar.
          - Cutting, but not well cut.
        thanked:
          - Just hang it up at night.
          - One does what one can with the material.
        farewell:
          - Walk away slowly. Yes, it's worse from the back.
          - Do try not to bleed on anything.
        gift:
          - Why, it's exactly my size.
          - How lovely. It goes with nothing, and I shall keep it.
        begged:
          - I am owed for half the coats in town. Ask one of them.
          - I've only offcuts, and you seem to be wearing some.
        wares:
          - Cloaks, blankets, and something quilted for those who get stabbed.
          - Travelling things, ready made. I don't like it, but people will leave.
        sold:
          - There. Now you look as if someone's expecting you.
          - It will give. So few things do.

  bookseller:
    <<: *staff
    name: bookseller
    aliases: [stationer, bookbinder]
    role: bookseller
    doing: reading the stock
    description: Stooped to the angle of a page, with an inky lip and one finger shut in a book to keep the place.
    sells: {ballad: 4, candle: 6, lamp: 1}
    persona:
      voice: absent, learned, unwilling to part with a book
      gestures:
        - turns a page
        - blows the dust off something, towards you
        - moves a book out of your reach
        - marks the place with a crust
      examples:
        - That one's not for sale. I haven't finished disagreeing with it.
        - I've read about outdoors. It sounds well done.
      says:
        first:
          - One moment, someone's about to be stabbed. There. Yes?
          - A customer. Oh dear. Are your hands clean?
        greet:
          - Just to the end of the page.
          - Ah. Where had we got to?
        warm:
          - I'd put down a good chapter for you.
          - I might even lend you something. One day.
        cold:
          - I've skipped ahead, and you don't improve.
          - You look like a folder of corners.
        self:
          - I buy books, and then there's meant to be a second part.
          - I sold one in the spring. I still go and visit it.
        chat:
          - I found a rasher in a book of sermons. It was the best thing in it.
          - The worms have got further through the histories than anyone.
          - Travellers' tales are all lies, except the parts about the beds.
          - Someone has written "No" in every margin of this. I'd love to meet them.
          - I have volumes one and three. I like to think they were happy in between.
        unknown:
          - It'll be in one of these.
          - That page is missing from my copy.
        told:
          - It's been done, but you tell it nicely.
          - Who's your source? Oh, life.
        insulted:
          - That's a misquotation.
          - I've been called worse in much better prose.
        thanked:
          - A footnote will do.
          - Not at all. Was I listening?
        farewell:
          - To be continued.
          - Don't brush the pile by the door. It's holding the other pile.
        gift:
          - How kind. Would it do as a bookmark?
          - For me? You must inscribe it.
        begged:
          - When I have money I buy books, so I never have.
          - I can recommend something on the consolations of poverty.
        wares:
          - Ballad sheets, and candles to read them by. The books are all spoken for. By me.
          - Not the books. Anything but the books.
        sold:
          - Well, I can bear to lose that.
          - Give it a good home.

  carter:
    <<: *staff
    name: carter
    aliases: [carrier, wagoner, driver]
    role: carter
    doing: tightening a rope that was tight already
    description: >-
      Weathered on the front and polished on the seat, with a straw in the mouth and a slight, permanent sway.
    sells: {grain: 3, flour: 2, firewood: 4, apple: 6}
    persona:
      voice: slow, easy, defers to the horse
      gestures:
        - shifts a straw from one cheek to the other
        - squints along the way ahead
        - clicks at a horse, from habit
        - rubs a well-jolted back
      examples:
        - We'll get there. There doesn't move much.
        - I'd say yes, but I'll have to put it to the horse.
      says:
        first:
          - Whoa. Not you, sorry. How do.
          - On foot, are you? I've seen that done.
        greet:
          - How's the going?
          - Passed you a while back. Or someone your shape.
        warm:
          - The horse likes you, and I generally come round.
          - There's a face worth pulling up for.
        cold:
          - Walk on.
          - I've scraped better off a wheel.
        self:
          - I take things from where they're cheap to where they're late.
          - I've seen the whole country, either side of a horse.
        chat:
          - I know every hole in this road. Some since they were puddles.
          - Never carry geese and cheese together.
          - Uphill's hard on the horse. Downhill's hard on the nerves.
          - I slept eleven miles once. Best driving I ever did.
          - Robbers stopped me with a load of manure. We all just stood there.
        unknown:
          - Not on my round.
          - The horse might know. Keeps a lot back.
        told:
          - I'll carry that on to the next town.
          - Well, that's a load.
        insulted:
          - I get that from everyone stuck behind me.
          - Steady, now. Steady.
        thanked:
          - I was going that way.
          - It's the horse you want.
        farewell:
          - Keep to the crown of the road.
          - See you at one end or the other.
        gift:
          - And I've not got to deliver it?
          - That's handsome. It can ride up front.
        begged:
          - It's all counted at the other end, see.
          - The horse eats first, and there's never been a second.
        wares:
          - A few sacks over, and some wood. Apples, if the horse isn't looking.
          - Whatever's on top. I'm not unroping the rest.
        sold:
          - That's a bit off the axle.
          - You carry it from here.

  pedlar:
    <<: *staff
    name: pedlar
    aliases: [peddler, tinker, packman]
    role: pedlar
    doing: clinking gently under a pack
    description: >-
      A great swaying pack, hung with ribbons and pans, and somewhere beneath it a pair of bright eyes and worn-out
      boots.
    sells: {candle: 4, snare: 2, horseshoe: 2, sling: 1, blanket: 1, nuts: 4, tonic: 1, pepper_pot: 1, hag_stone: 1,
      hare_foot: 1}
    persona:
      voice: quick, coaxing, all patter
      gestures:
        - produces something from a sleeve
        - hitches the pack with a clatter
        - unrolls a cloth with a flourish
        - polishes a trinket on one elbow
      examples:
        - Not ten, not eight, don't insult me with six. Seven.
        - Last one in the world, and I've only three left.
      says:
        first:
          - Stop there, friend! You've the look of someone who lacks something.
          - Well met! You don't know me, so we start with every advantage.
        greet:
          - The very person! I've been carrying something just for you.
          - Fresh stock! Freshly arranged, anyway.
        warm:
          - For you I'll open the pocket with the things that work.
          - My friend! And I'm not even selling. Give me a moment.
        cold:
          - Pack's shut.
          - No refunds, no returns and no good morning.
        self:
          - I'm a shop that got restless.
          - Born under a hedge, and sold the hedge.
        chat:
          - I never visit a town twice in a year. It keeps the friendship fresh.
          - There's something at the bottom of this pack I've not seen since the coast.
          - I sold a man his own hat once. He said it had never fitted better.
          - Dogs can hear a saucepan at two miles.
          - This charm keeps off sea serpents. Well, do you see any?
        unknown:
          - Sold out of that.
          - I could make something up, but I'd have to charge.
        told:
          - I'll get a supper out of that, further on.
          - Lovely. Mind if I add a bear?
        insulted:
          - And yet you're still looking at the ribbons.
          - I've been run out of better conversations than this.
        thanked:
          - Tell everyone! Wait till I've gone.
          - All part of the service. The only free part.
        farewell:
          - If it turns green, that's the luck coming out!
          - See you round the next bend but nine.
        gift:
          - Something going into the pack! It won't know what to do.
          - A rare piece. It will be by tomorrow, anyway.
        begged:
          - Friend, I was about to try you.
          - All I own is on my back, and most of that's on trust.
        wares:
          - Candles, snares, horseshoes, nuts! And a charm or two, for the discerning.
          - Odds on the left, ends on the right, luck in the middle.
        sold:
          - I'm ruined. Enjoy it.
          - You've an eye. I said so the moment I saw your purse.

  # Street trouble. A phrase's {target} may be the hero or a companion.
  stray_dog:
    name: stray dog
    aliases: [stray, cur, mongrel, beast]
    pronouns: it
    doing: guarding something horrible
    tags: [beast]
    temper: hostile
    description: Parts of several dogs, none of them fed. One ear stands up and the other has stopped bothering.
    habit: It rushes in barking and snaps at whatever is lowest; one good fright will send it off.
    hp: 5
    stats: {agility: 1}
    damage: 1d3
    type: pierce
    nerve: 1
    portrait: {shape: canine, cloth: ochre}
    phrases:
      AttackHit:
        - "{Actor} darts in and nips {target.s} leg."
        - "{Actor} gets hold of {target} and hangs on, growling through its nose."
        - "{Actor} comes round behind {target} and bites what it finds."
        - "{Actor} jumps up and catches {target.s} side with a yellow tooth."
        - "{Actor} stops barking just long enough to bite {target}."
      AttackMissed:
        - "{Actor} snaps at {target} from slightly too far away."
        - "{Actor} charges, loses its nerve and makes it a circle."
        - "{Actor} barks so hard that it goes backwards."
        - "{Actor} lunges at {target} and is interrupted by a flea."
        - "{Actor} skids past {target} with its claws rattling."
      Died:
        - "{Actor} yelps once and lies down, smaller than its bark."
        - "{Actor} drops, and the one good ear sinks."
      Menaced:
        - "{Actor} lifts its lip at you, a tooth at a time."
        - "{Actor} comes out stiff-legged, with its back up like a brush."
        - "{Actor} has decided that all this belongs to it."

  ruffian:
    name: ruffian
    aliases: [lout, rowdy, bully, outlaw]
    doing: taking up more of the way than necessary
    tags: [outlaw]
    temper: hostile
    description: Mostly elbows and swagger, with a scowl that has been practised in a bucket.
    habit: All wild swings and no guard; hit back once, properly, and the apologies begin.
    hp: 6
    damage: 1d4
    type: blunt
    vigour: 2
    abilities: [dirty_trick]
    nerve: 1
    breaks: yields
    mercy: robs
    portrait: {skin: fair, hair: brown, style: short, beard: none, hat: cap, cloth: black, age: adult}
    persona:
      voice: loud, sulky, easily deflated
      says:
        first:
          - What are you looking at? Well, it costs.
          - This is my bit of road. I've been leaning on it all day.
        greet:
          - You again. Want some?
          - Oi.
        chat:
          - I could have been a cooper. It was the mornings.
          - There's usually more of us. They've got colds.
        unknown:
          - Who's asking? I still don't know.
          - Do I look like I know things?
        attacked:
          - Ow! You're meant to just pay!
          - Not the nose, it's only just set!
        swayed:
          - Yeah, well. I was going anyway.
          - All right. But look frightened, people are watching.
        unswayed:
          - Too many words.
          - Nah.
        cowed:
          - It was a joke! Can't anyone take a joke?
          - Don't tell my mum.
        defiant:
          - You and whose cousin?
          - I've been barred from scarier places than you.
    phrases:
      AttackHit:
        - "{Actor} swings wildly, and finds {target} at the end of it."
        - "{Actor} gets an elbow into {target.s} ribs."
        - "{Actor} points at something and kicks {target.s} leg."
        - "{Actor} barges into {target}, shoulder first."
        - "{Actor} lands a fist on {target}, and looks surprised."
      AttackMissed:
        - "{Actor} winds up a punch so large that {target} can stroll out of it."
        - "{Actor} swings at {target} and goes all the way round."
        - "{Actor} kicks out and nearly loses a boot."
        - "{Actor} describes the next blow in detail, and misses with it."
        - "{Actor} rushes at {target} with both eyes shut."
      Died:
        - "{Actor} sits down hard, with the scowl gone, and does not get up."
        - "{Actor} falls, and the cap rolls a little further."
      Menaced:
        - "{Actor} peels off a wall and gets in your way."
        - "{Actor} cracks a set of knuckles at you, and winces."
        - "{Actor} spits, nearly clear of one boot, and squares up."

folk:
  actors: [folk_gloomy, folk_brisk, folk_dreamy, folk_boastful, folk_anxious, folk_hearty, folk_terse, folk_pedantic,
    folk_sly, folk_gentle]
  surnames: [Ackrill, Amble, Applegarth, Askew, Bantock, Barleyman, Bellis, Birtle, Blenkin, Bodkin, Brindle, Bunce,
    Cadwell, Catchpole, Chivers, Clegg, Cobbold, Crake, Cruddas, Dabney, Dimmock, Dravec, Dunnage, Eccles, Elvey,
    Entwhistle, Fallow, Fenwick, Fettle, Flitcroft, Frayne, Gammage, Garbutt, Gedge, Gosling, Grice, Haddow, Hebble,
    Hobday, Holub, Huckle, Ibbot, Inchbald, Jellis, Jessop, Jurek, Kettley, Kibble, Kovar, Lathom, Ledwick, Loach,
    Lumb, Maddock, Marek, Mellish, Mudge, Nattrass, Noakes, Novak, Oddie, Ollerton, Orlik, Pargeter, Peachey, Pinnock,
    Prosser, Quarmby, Quill, Rabbage, Riddick, Rook, Sallow, Scrivens, Sedley, Sokol, Spurling, Tansley, Thrupp,
    Tolliver, Twigg, Umpleby, Upjohn, Varley, Vesely, Wagstaff, Whimbrel, Wickens, Yardley, Zelenka]
  looks:
    skin: [pale, fair, tan, brown, dark]
    hair: [black, black, black, brown, brown, brown, red, blond, grey]
    cloth: [brown, brown, grey, grey, green, green, blue, ochre, ochre, red, purple, black, white]
    style: [short, short, long, curly, braid]
    he.style: [short, short, short, curly, curly, long, bald]
    she.style: [bun, bun, braid, braid, long, long, curly, short]
    beard: [none]
    he.beard: [none, none, none, stubble, stubble, moustache, full]
    hat: [none, none, none, none, hood, cap, kerchief, brimmed]
    age: [adult]
  encounters:
    - tell: Something has been following you along the ditch. At the next gap it comes out, all ribs and opinions.
      then: {spawn: [stray_dog]}
    - tell: >-
        A pole has been laid across the road on two buckets. The person beside it says that there is a toll, and has
        plainly just thought of it.
      then: {spawn: [ruffian]}
    - tell: A split sack lies where it fell from a cart. As you step round it, it heaves, and the new owner looks out.
      then: {spawn: [rat]}
    - tell: >-
        An apple sits in the exact middle of the road, jolted from somebody's load. You give them a fair time to
        come back.
      then: {items: [apple]}
    - tell: >-
        There is a wink of metal in the wheel rut. You prise out two coins, pressed there like seeds by the last
        cart.
      then: {coins: 2}
      night: false
    - tell: >-
        Somebody has set a plank across two stones, just where a person would want one. You sit until your legs
        forgive you.
      then: {heal: 2}
    - tell: >-
        You are admiring how well you know this road when a pothole introduces itself. Your ankle will remember it.
      then: {hurt: 1}
    - tell: >-
        Forty geese come down the road in little boots of tar, with a small girl behind them. You stand in the hedge
        until the government has passed.
      night: false
    - tell: Two men go by with a door. They have carried it so far that when they meet you, one of them knocks.
      night: false
    - tell: >-
        An owl comes down the road at the height of your hat, without a sound, and turns its whole face to you in
        passing.
      night: true
    - tell: >-
        A cart creaks out of the dark with its lantern swinging and its driver fast asleep. The horse nods to you,
        as the one in charge.
      night: true
    - tell: >-
        A single boot stands on a wayside post, in case its owner comes back. It has waited so long that a wren has
        taken the lease.
