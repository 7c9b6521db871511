# Any of these may befall any town. Foes attack at the site, so the peaceful ways are found elsewhere.
troubles:
  toll:
    name: raiders at {site}
    site: road
    foes: [raider, potshot]
    blocks: true
    unsafe: true
    opening: true
    worse: {days: 7, becomes: wide_load}
    news:
      - Raiders have put cones across {site}, and they're charging by the leg.
      - Nothing's got through to {town} for days. Roadworks, they're calling it.
    seen: A row of cones narrows the way to one lane, and then to none.
    over: The cones are gone from {site}. Somebody's using one as a funnel.
    plea:
      title: "[Roadworks|Expect Delays]"
      asks:
        - >-
          There's two raiders coned off {site}, and my whole living's on the other side. They're only kids with a
          thirst, but so's a lot of what kills you.
      note: Raiders are stopping all traffic at {site}. {asker} wants the way open.
      thanks: Clear both ways? I'll go before it heals over.
      reward: 12
      ways:
        fight: {label: "Clear the raiders from {site}", force: true,
          done: "You stack the cones. It is surprisingly satisfying."}
        water: {label: Send out water to buy them off, at: asker, cues: [buy off raiders, send water, pay raiders],
          needs: {water: 2}, minutes: 60,
          done: "The bottles go out on a trolley, and come back empty with a note. It says SORRY, with one R."}
        hire: {label: Talk the town into hiring them, at: centre, cues: [hire raiders, offer work], skill: persuade,
          difficulty: 13, minutes: 40, failed: ["It is felt that this would only encourage them."],
          done: "They are taken on to guard the road against raiders, and prove to know all the tricks."}
  wide_load:
    name: a road gang at {site}
    begins: script
    site: road
    foes: [wide_load, taper]
    blocks: true
    unsafe: true
    signal: siege
    days: [8, 12]
    news:
      - The Wide Load gang has taken over {site}. That's what comes of letting the small ones settle.
    over: The gang's moved on from {site}. You can see the dent.
    plea:
      title: Abnormal Load
      asks:
        - >-
          Their boss has come in person, and {town} is eating its seed beans. He has one shell, they say. Nobody wants
          to be the one who uses it up.
      note: A road boss has cut off {town} at {site}.
      thanks: I'd kiss you, but I can't spare the moisture.
      reward: 25
      ways:
        fight: {label: "Break the gang at {site}", force: true,
          done: "The reflectors wink away down the road, a good deal faster than they came."}
        plague: {label: Paint the town with sores, at: centre, cues: [fake plague, paint sores, fake sickness],
          skill: deceive, difficulty: 13, times: 2, minutes: 60,
          effort: ["Their scout sees a dozen people groaning in bean paste, and takes a step back."],
          failed: ["One of the dying gets the giggles."],
          done: "By evening the gang is three miles upwind and still going."}
  dogs:
    name: dogs at {site}
    site: plots
    foes: [dog, dog]
    blocks: true
    unsafe: true
    days: [3, 5]
    asker: grow
    news:
      - Dogs have got in at {site}. They don't want the beans, they want the bottles.
    seen: Chewed bottles lie all down the rows.
    over: The dogs have left {site}, and the beans are being told it's all right.
    plea:
      title: Dogs Must Be Kept on a Lead
      asks:
        - >-
          There's a pair of dogs at {site}, lying on the damp patch, and my plants have a day left in them. I've named
          them all. Please.
      note: Feral dogs are keeping the growers from {site}.
      thanks: I'll name one after you. A runner.
      reward: 9
      ways:
        fight: {label: "Drive the dogs from {site}", force: true, done: "The growers rush past you to the beans."}
        bait: {label: Lay a trail of food away, at: asker, cues: [lure dogs, bait dogs, lay trail], needs: {food: 2},
          minutes: 60, done: "You lay it out over a mile, a crumb at a time. They follow it like auditors."}
  ashfall:
    name: fallout on {town}
    opening: true
    signal: ashfall
    plight: sick
    days: [3, 5]
    news:
      - It came down grey on {town} in the night. Every roof's ticking.
      - Don't lean on anything in {town} till it's been swept.
    seen: A soft grey bloom lies on every ledge, and people are walking with their elbows in.
    over: They've got {town} swept. It's all in a heap downwind, being somebody else's.
    plea:
      title: "[Sweepstake|A Light Dusting]"
      asks:
        - >-
          The ash is on the roof where the children sleep, and we draw lots for who sweeps. It's come up my daughter.
          I've no right to ask you. I'm asking.
      note: Fallout must be swept from the roofs of {town}. Whoever does it will take a dose.
      thanks: I know what that cost. I'll not pretend I don't.
      reward: 16
      dilemma: true
      ways:
        sweep: {label: Sweep the roofs yourself, cues: [sweep roofs, sweep ash], minutes: 90, regard: {asker: 30},
          done: "It comes off like flour, and a good deal of it comes off on you.", then: {meters: {rads: 12}}}
        share: {label: Get everyone to sweep one minute each, cues: [share sweeping, organise sweeping, rota],
          skill: persuade, difficulty: 14, minutes: 45, reward_percent: 50,
          failed: ["Everybody turns out to have a bad back."],
          done: "Forty people go up the ladder and straight down again. Nobody gets more than a tick.",
          then: {meters: {rads: 1}}}
  hot_goods:
    name: something hot in {town}
    opening: true
    culprit: anyone
    plight: sick
    days: [8, 12]
    news:
      - People keep falling ill in {town}, and all on the one side of the market.
      - "{culprit} has a lovely new paperweight. It's warm, and it's blue in the dark."
    over: They've stopped falling ill in {town}. Touch plastic.
    plea:
      title: The Night Light
      asks:
        - >-
          My lot have been sick ever since {culprit} brought that pretty blue thing home. It's out of a hospital. They
          won't hear a word against it, it's the only nice thing they've got.
      note: "{culprit} is keeping something very hot as an ornament. {asker} wants it gone."
      thanks: The little one's kept her breakfast down. I never thought I'd boast of it.
      reward: 12
      ways:
        carry: {label: Carry the thing out and bury it, at: culprit, cues: [bury it, take it away], minutes: 60,
          regard: {culprit: -20}, done: "You take it at arm's length and a run. It really is very pretty.",
          then: {meters: {rads: 10}}}
        box: {label: Build a lead box for it, at: culprit, cues: [build box, shield it, lead box], skill: focus,
          difficulty: 12, minutes: 60, regard: {culprit: 20},
          failed: ["Your box leaks at the corners, and you can hear it."],
          done: "You make a box out of old batteries, with a lid. It is to be opened on birthdays, for a count of three."}
  burst:
    name: a burst pipe at {site}
    site: bore
    blocks: true
    mended: true
    signal: thirst
    days: [3, 6]
    news:
      - The main's gone at {site}. There's people lying on the floor with straws.
    seen: A dark stain is spreading, with a marshal guarding it.
    over: The pipe's holding at {site}. Nobody's to cough near it.
    plea:
      title: Every Drop
      asks:
        - >-
          We're losing a cup a minute at {site}. I've had my thumb in it since dawn, and I've had to leave my brother's
          there to come and ask you.
      note: The main at {site} has burst, and water is trebling in price.
      thanks: Listen to that. Nothing. Beautiful.
      reward: 12
      ways:
        clamp: {label: Bodge a clamp for the pipe, cues: [fix pipe, mend pipe, repair pipe], skill: focus,
          difficulty: 11, minutes: 40, failed: ["It holds just long enough for you to turn round."],
          done: "Inner tube, hose clips and a road sign. It will outlast the pipe."}
        copper: {label: Give up your copper for the repair, cues: [give copper, use copper], needs: {copper: 1},
          minutes: 20, done: "You bind it tight, turn by turn, and the hiss climbs out of hearing."}
  shortage:
    name: hunger in {town}
    begins: shortage
    signal: shortage
    news:
      - They're cutting the bean cakes with a ruler in {town}.
    seen: The queue is long and does not talk.
    over: There's food in {town} again. Somebody was seen chewing on both sides.
    plea:
      title: Portion Control
      asks:
        - >-
          There's not two days' food in {town}. There's a lorry of tins in a hot cutting that we've always said we'd
          never be desperate enough for. Well.
      note: "{town} is running out of food."
      thanks: That's a week. A lot can happen in a week, some of it good.
      reward: 10
      ways:
        give: {label: Hand over your own food, cues: [give food, share food], needs: {food: 4}, to: town,
          brings: {bean_cake: 120}, done: "It shames a number of people into finding what they had under the bed."}
        lorry: {label: Fetch the tins from the hot lorry, cues: [fetch tins, hot lorry], minutes: 180,
          brings: {bean_cake: 300}, done: "It is all dog food, and nobody has ever been so popular.",
          then: {meters: {rads: 14}}}
  theft:
    name: a theft from {asker}
    begins: theft
    days: [8, 12]
    news:
      - "{asker} is short {sum}, and {culprit} has wet lips."
    over: That business of {asker}'s tokens has blown over, like everything.
    plea:
      title: Siphoned
      asks:
        - >-
          {culprit} had {sum} off me. If I tell a marshal it's the road for them, and I don't want that. I just want to
          drink.
      note: "{culprit} stole {sum} from {asker}."
      thanks: We'll say no more. It dries the throat.
      reward: 4
      dilemma: true
      ways:
        repay: {label: "Make {culprit} give it back", at: culprit, cues: [give it back, demand tokens],
          skill: intimidate, difficulty: 10, culprit: repays, regard: {asker: 15, culprit: -15},
          failed: ["{culprit} is more afraid of tomorrow than of you."],
          done: "It comes out of a boot, a token at a time."}
        cover: {label: Make it good yourself, at: asker, cues: [pay it myself, cover it], coins: sum, to: asker,
          culprit: reformed, regard: {asker: 20, culprit: 35},
          done: "You say that you found it in the road. Nobody believes you, and everybody is grateful."}
  stray:
    name: a tusker loose at {site}
    begins: beat
    site: street
    days: [1, 2]
    news:
      - A young tusker's got its head stuck in a cone at {site}, and is taking it out on everyone.
    seen: A traffic cone goes by at speed, with a pig behind it.
    over: The pig's out of the cone. Both are as well as can be expected.
    plea:
      title: Coned Off
      asks:
        - >-
          That's my pig in that cone, and my winter's dinners. She can't see, and she's heading for the water queue.
          Stop her!
      note: "{asker}'s pig is running blind round {site}."
      thanks: She's not grateful, but I am.
      reward: 5
      ways:
        grab: {label: Tackle the pig, cues: [catch pig, grab pig], skill: athletics, difficulty: 11, hurt: 1,
          failed: ["You get the cone's opinion in the shin."],
          done: "You hold the cone and the pig reverses out, with a pop."}
        feed: {label: Tempt the pig with food, cues: [feed pig, lure pig], needs: {food: 1},
          done: "She can still smell. She parks herself, and is unscrewed."}
  breakdown:
    name: a traveller down at {site}
    begins: beat
    site: road
    days: [1, 2]
    news:
      - Somebody's been seen sitting down at {site}, and not for pleasure.
    over: That traveller got in from {site}, one way or another.
    plea:
      title: Roadside Assistance
      asks:
        - >-
          Don't mind me. I took a short cut through somewhere shiny, and my legs have gone. You wouldn't have a purge?
          Or a back?
      note: "{asker} has taken a bad dose at {site}."
      thanks: If you ever break down, I hope it's near someone like you.
      reward: 8
      ways:
        purge: {label: Give up a purge, at: asker, cues: [give purge], needs: {purge: 1}, regard: {asker: 30},
          done: "You look at the horizon until it has worked."}
        brush: {label: Scrub the dust off them, at: asker, cues: [scrub them, brush dust, help traveller], skill: tend,
          difficulty: 9, minutes: 20, failed: ["You mostly move it about."],
          done: "Half of it was in the coat. Some of that half is now in yours.", then: {meters: {rads: 3}}}
  prowler:
    name: a dog at {site}
    begins: beat
    site: road
    foes: [dog]
    days: [1, 1]
    news:
      - There's a lone dog working {site}.
    seen: Something yellow slides out from under a wreck.
    over: The dog at {site} has gone.

  # What the story's endings leave behind
  newcomers:
    name: strangers at the gates of {town}
    begins: script
    town: services
    days: [10, 14]
    news:
      - The first of them have come. Twelve, from the east, with a pram. They'd heard there was a lake.
    over: The strangers have been found a coach. They're the Not In Services now.
    plea:
      title: Explaining About Sharing
      asks:
        - >-
          There's twelve strangers at the slip road, and more dust behind them. Half of us want to put the kettle on and
          half want to get the guns out. You started this.
      note: Word of the water has spread, and {town} must decide what to do about it.
      thanks: Well, that's the first twelve.
      reward: 10
      dilemma: true
      ways:
        welcome: {label: Talk the town into taking them in, cues: [welcome strangers, let them in], skill: persuade,
          difficulty: 12, minutes: 60, failed: ["Somebody asks where it will end, and you do not know."],
          done: "One of them turns out to be a dentist. The argument is over."}
        dig: {label: Dig new plots for them, cues: [dig plots], skill: athletics, difficulty: 10, minutes: 180,
          brings: {beans: 200}, failed: ["The ground is sixty years hard."],
          done: "You start digging, and the strangers join in, and then it is too late to call them strangers."}
        turn: {label: Turn them away, cues: [send them away], skill: intimidate, difficulty: 9,
          failed: ["They have been frightened by experts."],
          done: "They go. The one with the pram looks back at the water, and you can see her counting your guns."}
  dry_tap:
    name: the dry tap of {town}
    begins: script
    town: services
    signal: thirst
    days: [20, 30]
    news:
      - The tap's down to a dribble, and there's a lake outside that would take your teeth out.
    over: They've got a sand filter going. It tastes of pedalo, but it's quiet.
