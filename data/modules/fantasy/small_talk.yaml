# Subjects that anyone can speak of.
# `lines` say nothing about the speaker's own life, so they suit any age, trade or sex.
# `pasts` are for adult passers-by, one from each subject. Each keeps to its own subject, so any mix agrees.
small_talk:
  childhood:
    tags: [childhood, child, kid, young, youth, grow up, grew up, growing up, born, little, school, upbringing,
      boyhood, girlhood, toy, cradle, lesson]
    lines:
      - Children here learn to swim early. It isn't taught, exactly.
      - Being small is mostly being told to come away from the edge.
      - The trouble with growing up in a town is that the town was watching.
      - Give a child a stick and a puddle and that's the afternoon seen to.
      - I don't think anyone finishes growing up. They just get given things to carry.
      - Every baby is told it has somebody's nose. It's a hard start, owing a nose.
    pasts:
      - I was born on Eel Night, under a table. I'm told the pie was passed over me.
      - I had two winters of school. We got as far as M, and then the roof came in.
      - I was the back end of the eel in the procession, four years running. I never saw any of it.
      - I ran away at six, with a cheese. I got as far as the bridge and finished the cheese.
      - I grew up on the steep side of the square. I lost every ball I ever owned.
      - I was a quiet child. I was once left at the shrine for two days, and dusted.
  family:
    tags: [family, mother, father, parent, mum, dad, brother, sister, sibling, son, daughter, aunt, uncle, cousin,
      grandmother, grandfather, relatives, kin, your children, any children]
    lines:
      - Go back far enough and the whole valley's cousins. People try not to go back.
      - Family's whoever can let themselves in.
      - Every family has one who remembers the birthdays and one who remembers the insults.
      - You can't choose your relations. You can sometimes choose where they sit.
      - Be careful who you complain about here. You're generally talking to their aunt.
      - Some families say it with words and some with a second helping.
    pasts:
      - I'm the fifth of seven. My mother still goes through the other names to get to mine.
      - There was only ever me. My parents said they'd seen enough.
      - I've a twin brother downriver. He's the elder by ten minutes, and gives advice.
      - My grandmother brought me up. She could hear a jam lid from the next street.
      - I've three sisters, and I hear what I think from them every Sunday.
      - My father died owing me a game of draughts. I've left the board as it was.
  work:
    tags: [how long have you, work, job, trade, occupation, profession, for a living, livelihood, career, apprentice, chore, labour,
      employer, craft, duties]
    lines:
      - Most work is moving something from where it's in the way to where it will be.
      - Walk fast and carry a bucket, and nobody will ask you to do anything.
      - There's no job so small that somebody won't stop and tell you how.
      - Do a thing well once in this town and it's yours for life.
      - Half the work round here is drying out the other half.
      - I like to see a thing done properly. I don't insist on being the one.
    pasts:
      - My first job was scaring crows. By harvest they were eating out of my hat.
      - I was apprenticed to a cooper for a year. Everything I made is still in use, as colanders.
      - I did one summer gutting eels. I had a bench to myself until spring.
      - I used to dip candles. It's like waiting, but with your arms out.
      - I help with the plum picking every autumn. You don't so much pick them as win the argument.
      - I was a roofer's mate once, for most of a morning. The way down was quick.
  home:
    tags: [home, house, cottage, you live, lodgings, roof, hearth, fireside, kitchen, garden, furniture, neighbour,
      dwelling, doorstep]
    lines:
      - Home's where you know which stair creaks.
      - Every roof here leaks. A good house is one where it misses the bed.
      - Four walls and a dry corner. Anything more is showing off.
      - A good neighbour hears everything and brings up about a third.
      - Other people's houses always smell of something. It's odd that they never notice.
      - Leave a house empty a month here and the moss has its feet on the table.
    pasts:
      - I've two rooms in Tallow Lane. One's for living in and one's for the buckets.
      - I live at the bottom of a hill. I see a good deal of other people's water.
      - My house leans on next door's. We have to agree before either of us slams anything.
      - I've an attic with a view of the falls. Some mornings it comes in.
      - I live in what used to be the ribbon shop. I still find ends of it in the floor.
      - My front door swelled shut three years ago. I've got used to the window.
  food:
    tags: [food, eat, hungry, meal, breakfast, dinner, supper, cook, bake, recipe, dish, taste, pudding, soup,
      appetite, snack, favourite drink]
    lines:
      - If you can't tell what it is, it's eel. If you can, it's still worth asking.
      - Nothing looks as bad after something hot.
      - The best bit of any pie is the bit that's stuck to the dish.
      - I don't believe anyone has ever been pleased to see barley. It just turns up.
      - Food tastes better off somebody else's plate. Nobody knows why.
      - Never ask how old a stew is. It's rude, and you might be told.
    pasts:
      - I can't abide eel. I've kept it quiet all my life, so don't spread it about.
      - I ate an orange once. I've still got the peel.
      - I make a dumpling that's been compared to all sorts of things. Never a dumpling.
      - I've had porridge every morning I can remember. I keep thinking I'll get to the bottom of it.
      - I won the pie-eating one Eel Night. The prize was a pie.
      - I pickle things. Onions, walnuts, once a thimble by mistake. It kept beautifully.
  weather:
    tags: [weather, rain, rainy, sun, sunny, sunshine, cold, storm, season, winter, summer, autumn, snow, frost, fog,
      mist, wind, cloud, thunder, drizzle, sky, chilly, forecast]
    lines:
      - Whatever it's doing, it'll have stopped by the time you've dressed for it.
      - If you can see the crag, it's going to rain. If you can't, it's begun.
      - The weather's made up in the mountains. We only get it when they've finished with it.
      - There are four seasons here, and you can tell them apart by the mud.
      - Never trust a sky while there's washing out.
      - Somebody's knee will have seen this coming.
      - It's good for something, whatever it is. Usually moss.
      - Between the rain and the spray, it's hard to know who to complain to.
      - They say it was worse last year. They said so last year, too.
      - I'd take a coat. I'd say that whatever it was doing.
  fears:
    tags: [fear, afraid, scared, scare, frighten, terrified, dread, worry, nervous, anxious, brave, courage, coward,
      panic, phobia]
    lines:
      - Everyone's afraid of something. The loud ones are afraid of two things.
      - Most frights turn out to be a coat on a door.
      - It's not the noise in the night. It's when it stops.
      - I think brave is just frightened with its boots on.
      - Worrying must work. Hardly any of it happens.
      - Things are always bigger before you've lit the candle.
    pasts:
      - Geese. There was an incident, and I don't feel it's over.
      - I can't look down a well. I always think something's just stopped looking up.
      - Moths frighten me. It's that they haven't got a plan.
      - I dread being asked to say a few words. I once hid in a cupboard through a whole naming feast.
      - I was shut in a meal chest once, for a joke. I still like a door left ajar.
      - Thunder gets me. I go and count the spoons until it's finished.
  hopes:
    tags: [hope, wish, ambition, future, someday, one day, aspire, goal, plans, look forward, yearn, heart's desire,
      want from life]
    lines:
      - I'd keep hopes small. They're easier to get indoors.
      - Dry socks and no bad news. That would do for most people.
      - Anyone who plants a plum tree in this valley has hope enough for the rest of us.
      - They say a wish won't come true if you tell it. That's very handy for whoever's in charge of them.
      - Something's bound to turn up. It's a river town.
      - It's good to have a thing to look forward to, even if it's only supper.
    pasts:
      - I'm after a boat. I've got the name and one oar.
      - I mean to grow a plum that ripens. Just the one. I'd have people round to see it.
      - I'd like a shop with a bell on the door. I haven't settled what it would sell.
      - I've always wanted a window with real glass, and nothing to do but be behind it.
      - I want to carry the eel's head in the procession. I've had my name down for years.
      - I'm hoping to see the square full of stalls again. I've picked where I'll stand and grumble.
  love:
    tags: [love, romance, romantic, sweetheart, marry, marriage, wedding, husband, wife, spouse, courting, kiss,
      betrothed, suitor, crush, girlfriend, boyfriend, heartbreak]
    lines:
      - Round here, if someone moves over to give you the dry side, it's serious.
      - Everyone in town knows who's sweet on who, except the two of them.
      - Love seems to make people walk very slowly and get in the way.
      - The songs are all about the start of it. Nobody sings about who gets the wood in.
      - There's somebody for everybody, they say. It doesn't say they live nearby.
      - I like a wedding. Somebody always cries and there's generally cake.
    pasts:
      - I got engaged on the bridge. With the noise of the water, I thought I was agreeing to a walk. It's turned out well.
      - I was promised to a pedlar once, who went off for more stock. It must be a very large order.
      - I've never married. I've looked into it, the way you do with a field that has a bull in.
      - I married the one who laughed when I fell down the eel stairs. Well, and then came down after me.
      - There's someone I nod to on market days. It's been three years, and I don't want to rush it.
      - I was married, and now I'm widowed. It was a fever. I still save up things to tell.
  faith:
    tags: [faith, religion, religious, pray, prayer, god, saint, worship, holy, bless, soul, heaven, afterlife,
      superstition, miracle, devout, sermon, believe in]
    lines:
      - Saint Ansa's the right sort. She'd get you across, and tell you what she thought of you on the way.
      - A bent pin isn't much to pay, on the chance.
      - I expect the saints hear everything. It's getting round to it that takes the time.
      - Pray by all means, but keep bailing.
      - People who don't believe in anything still don't like to be the one who says so in a boat.
      - If there's a next world, I hope somebody's aired it.
    pasts:
      - I drop a pin for Saint Ansa every week. I don't ask for anything. I'm building up a balance.
      - I prayed for a lost boot once and found two. Neither was mine, but I thought it showed willing.
      - I go to the shrine for the sit-down, mostly. If anything else happens, I'm there for it.
      - I still leave a crust out for Saint Dunnock. Somebody ought to be speaking to him.
      - I gave up praying a few years back. I still nod, going past.
      - I rub the saint's toe every morning. I missed once, and nothing happened, and it shook me badly.
  pastimes:
    tags: [pastime, hobby, fun, game, play, sport, music, sing, song, dance, spare time, leisure, relax, enjoy,
      amuse, entertainment, dice, cards]
    lines:
      - There's dropping a stick off one side of the bridge and crossing to the other. It draws a crowd.
      - Watching somebody else mend a roof is hard to beat.
      - Any game's a good game until somebody remembers the rules.
      - A song doesn't have to be good. It has to have a bit everyone can shout.
      - Doing nothing takes practice. Beginners fidget.
      - The chief sport here is knowing other people's business. There's no close season.
    pasts:
      - I whittle. It starts out as a horse and it's generally a peg by bedtime.
      - I play the fiddle. I've been asked to do it nearer the falls.
      - I skim stones. My best is nine, and the only witness was a duck.
      - I knit. I can't do corners, so it's all one scarf.
      - I collect what comes down the river. I've fourteen clogs, and not a pair among them.
      - I play skittles on Fridays. On our slope you only have to wait.
  town:
    tags: [town, village, karsk, this place, around here, round here, locals, townsfolk, townspeople, valley, street,
      community, sights]
    lines:
      - It grows on you, this town. So does most of what's in it.
      - You stop hearing the falls after a while. Then you find you've been shouting for years.
      - People here would give you their last crust. They just wouldn't tell you their name.
      - You can't get lost. Fall over anywhere and you'll end up at the river.
      - Sneeze at the gatehouse and they'll have you dying by the time it gets to the mill.
      - It's not much to look at, but the mist sees to that.
    pasts:
      - I've been saying I'll leave this town for years. People would miss hearing it.
      - I counted the shut-up houses once, on a walk. I got to sixty and went the other way.
      - I got up a petition about the pump. It's still with the fortress, and so is my pen.
      - My initials are on the bridge, underneath. I don't know now how I got there.
      - I've spent a night in the gatehouse cell, over a misunderstanding about a ladder. Best night I had that year.
      - I know everyone here by their cough. It saves turning round.
  animals:
    tags: [animal, pet, dog, puppy, cat, kitten, horse, pony, goat, sheep, pig, cow, hen, chicken, goose, geese, duck,
      bird, livestock]
    lines:
      - A dog thinks you're wonderful and a cat's been told otherwise.
      - Never turn your back on a goat. Don't face one, either.
      - Ducks are the only ones who came here on purpose.
      - Animals know when something's wrong. They also think so when it's a leaf.
      - A sheep spends its whole life looking for somewhere to get stuck.
      - I think people talk to animals because it doesn't get round the town.
    pasts:
      - I keep four hens. One lays and the others supervise.
      - I've an old dog called Mister. He barks at callers about an hour after they've gone.
      - I had a pig I was fattening for winter. That was five winters ago. She has a blanket now.
      - A cat comes to me for breakfast. I've since learnt that he has three other names.
      - I don't keep any animals. There's a toad by the water butt, but we've never put it on a formal footing.
      - I reared a jackdaw from the egg. It left with my only buckle, and I was so proud.
  travel:
    tags: [travel, traveller, journey, voyage, trip, abroad, foreign, far away, faraway, the world, elsewhere, coast,
      sea, ocean, ship, city, explore, wander]
    lines:
      - They say travel broadens you. Everyone who gets here looks thinner.
      - Wherever you go, it's only somebody else's round-the-corner.
      - The road's uphill both ways out of here. I can't account for it.
      - Pedlars will tell you anything about foreign parts. They know you can't check.
      - The best part of a journey must be taking your boots off.
      - All that water goes to the sea every day, and you never hear that it's full.
    pasts:
      - I went to the coast once. The tide was out, so I came home.
      - I've never been past the third milestone. I could see the fourth, and it looked much the same.
      - I went downriver on a barge one summer. It was so quiet at night that I had to pour water from jug to jug.
      - I walked over the mountains to a fair, and it had been the week before.
      - I spent a month in Averne. I saw the street of hat shops. Nobody here will have it.
      - I set out to see the queen once, and got a lift on a cart that turned out to be coming here.
  age:
    tags: [age, how old, years old, getting old, older, elderly, birthday, wrinkle, grey hair, retire, lifetime,
      middle aged]
    lines:
      - I'm as old as my tongue and a bit ahead of my teeth.
      - Everybody's the wrong age for something.
      - Old is about fifteen years more than whoever's talking.
      - People want to be older and then younger. There must be one afternoon when it's right.
      - It's hard to tell ages here. The damp keeps the skin and takes the knees.
      - Birthdays are just counting, but I wouldn't say so in front of the cake.
    pasts:
      - I'm not sure of my age. It was written on a door, and the door's been painted.
      - I've two birthdays, owing to a mistake in the shrine book. I keep both and count neither.
      - I was born the same week as the town pump. I think I've worn better.
      - I lost count one year and had the same age twice. It was a good one, so I didn't mind.
      - I've been taken for older than I am since I was twelve. I'm hoping to catch up.
      - I cut a notch in a stick every birthday. Then somebody stirred the washing with it and it's gone.
  health:
    tags: [health, healthy, ill, illness, sick, unwell, ache, pain, cough, sneeze, fever, ailment, remedy, medicine,
      disease, toothache, rheumatism]
    lines:
      - Keep your feet dry and you'll live for ever. Nobody's been able to try it.
      - If medicine tastes nice, somebody's left something out.
      - There's only the one cough in this town. People take turns with it.
      - Most things get better by themselves, if you can keep the neighbours off.
      - Never ask anyone here how they are unless you've somewhere to sit.
      - Sleep and soup will mend most of a person.
    pasts:
      - I've a knee that tells the weather. It says rain, so it's got a very good record.
      - I've never had a day's illness. I'm left out of a lot of conversations.
      - I broke this wrist on the eel stairs. It was set nicely, and now it's the better one.
      - I'm a bit deaf on the left. I put people there according to merit.
      - I've a back tooth that wants drawing. It goes quiet whenever I walk towards the pliers.
      - I had the spotted fever and was given up. Some people have never returned my things.
  money:
    tags: [money, rich, wealth, wealthy, poor, poverty, wage, earn, income, afford, rent, tax, debt, fortune, purse,
      thrift, expensive, cheap]
    lines:
      - All that silver came out of the hill, and you'd think some would have stuck.
      - Money's like soap. The tighter you hold it, the further it goes without you.
      - I think there's about forty coins in this town, and they're all worn out with visiting.
      - Enough is a bit more than whatever you've got.
      - Lend a friend a penny and you'll know where they aren't.
      - Nobody here is poor. They're just between things, the way their grandparents were.
    pasts:
      - I've a little put by in a safe place. It's so safe that I've not seen it for two years.
      - I owe the chandler threepence and he owes me fourpence. It's all that keeps us in touch.
      - I found a gold piece once. Nobody could change it, and then it turned out to be a button.
      - I was left six silver and a mangle. The mangle's lasted.
      - I once put my savings into a scheme for drying fog. I still think the idea was sound.
      - I've never borrowed a penny. I've gone without some lovely things, and I think about them often.
  dreams:
    tags: [dream, dreamt, nightmare, sleep, asleep, slept, nap, doze, snore, insomnia, bedtime, daydream, sleepwalk,
      pillow, lie awake]
    lines:
      - A dream makes perfect sense until you get it as far as breakfast.
      - They say dreaming of water means a change. Here it means the roof.
      - Other people's dreams are very long, I find.
      - The best sleep is the bit just after you've been told to get up.
      - Cheese gives you dreams, they say. It's cheaper than going anywhere.
      - Nothing decided in the middle of the night should be held against anyone.
    pasts:
      - I keep dreaming that the falls go up. Everyone's very calm about it.
      - I dream I can fly, but only about knee high. People step over me.
      - I never remember my dreams. I wake up feeling I've been told off, so something's going on.
      - I walk in my sleep. I once woke in the square, second in the queue for the pump.
      - I've one where I find another room behind the dresser, and it's bone dry. I hate waking from that.
      - I dreamt that an eel gave me some very good advice. I've been trying to remember it for years.
