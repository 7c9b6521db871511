# What goes wrong in a town, and what the hero might do about it. Any of these may befall any town, so the texts
# assume no name, gender, age, hour or weather. Foes attack at the site, so the peaceful ways are found elsewhere.
towns:
  karsk: {troubles: [debt]}

troubles:
  # Beasts and outlaws
  wolves:
    name: wolves at {site}
    site: wood
    foes: [wolf, wolf]
    blocks: true
    unsafe: true
    asker: chop
    worse: {days: 6, becomes: wolves_bold}
    news:
      - There are wolves at {site}. The woodcutters have all remembered things that need doing indoors.
      - Nobody's cutting at {site}. [Two wolves|A pair of wolves], they say, and not shy ones.
      - Wood will be dear in {town} before long. The wolves have got it all, and they don't even feel the cold.
    seen: >-
      [An axe stands in a half-cut trunk|A bundle lies half tied|Somebody's dinner sits on a stump, still in its cloth],
      and the bootprints leading away are very far apart. The birds have stopped.
    over: The wolves are gone from {site}. You can hear the axes again, and a good deal of boasting.
    plea:
      title: "[Grey Company|The Woodcutters' Holiday|Teeth Among the Trees]"
      asks:
        - >-
          You look as if you've been out of doors. There are two wolves at {site}, and no cutter will go near, so it's
          no wages for us and no fires for anyone. Fight them or frighten them, I'm not particular.
        - >-
          I've just spent [three|four|five] hours up a tree at {site}, being looked at by wolves. I can't feed a household
          from up a tree. Could you shift them, or get enough of us together to try?
        - >-
          Do you know anything about wolves? We've a pair at {site}, and they had my dog, who only went to say hello.
          Nobody dares cut wood now. I'd like them gone before it's somebody's child.
      note: Wolves are keeping the woodcutters from {site}. {asker} wants them gone.
      thanks: >-
        [I can go back to work. I never thought I'd be glad to say it.|Gone? I'll still be picking my trees for how
        well they climb.] There's a place for you at any fire I've cut for.
      reward: 12
      ways:
        fight:
          label: Drive the wolves from {site}
          force: true
          done: >-
            The wolves will trouble {site} no more. You stand and get your breath, and presently one bird tries a note,
            and then they all do.
        din:
          label: Raise a din to scare the wolves
          at: centre
          cues: [raise din, scare wolves, frighten wolves, bang pans, make noise, rally woodcutters, gather beaters]
          skill: persuade
          difficulty: 12
          times: 2
          minutes: 60
          effort: [You get six people and a preserving pan. Several more will come if somebody else does.]
          failed:
            - Everyone agrees that it is a fine plan for other people.
            - You are asked whether wolves dislike noise or are merely led to it. You hesitate, and lose them.
          done: >-
            Half of {town} marches out beating its kitchenware, and you can follow the battle by ear. They come back
            hoarse and shining. Two wolves were seen crossing the far ridge, with the look of guests who have been sung at.
        bait:
          label: Make up bait to lead the wolves off
          at: asker
          cues: [make bait, lay bait, bait wolves, lure wolves, lead wolves off, lay trail, draw wolves away]
          needs: {food: 3}
          minutes: 90
          done: >-
            You and {asker} mash the food into something unforgivable, and a carter drags it over the hills in a sack.
            The wolves follow it into deer country, and see no reason to come back.

  wolves_bold:
    name: a wolf pack at {site}
    begins: script
    site: field
    foes: [wolf, wolf, wolf]
    blocks: true
    unsafe: true
    plight: frightened
    news:
      - The wolves have come down to {site}. There are three now, and they don't run when you shout.
      - Nobody in {town} lets a child past the doorstep. There were pawprints [round the well|on the school step].
      - First the woods, and now {site}. At this rate the wolves will be wanting a stall in the market.
    seen: >-
      [Hoes lie where they were dropped, all pointing towards town|The scarecrow has been pulled down and gone through].
      Something grey stands up out of a furrow, in no hurry at all.
    over: The pack has left {site}. The children of {town} have been let out, all at once, like pigeons.
    plea:
      title: "[At the Door|Three in the Furrows|What Comes of Waiting]"
      asks:
        - >-
          We all hoped the wolves would go away, and they've come closer and brought a friend. They're at {site}, so
          nobody's farming. It needs a fighter, or fires enough to make them think.
        - >-
          Don't go out to {site}, stranger, unless you're good with a weapon, in which case please do. Three wolves
          have it, and everything we mean to eat is growing under them.
        - >-
          I've been sleeping across the doorway with a hayfork. There's a pack at {site}, and it tries the latches.
          If somebody would only go first, I think this town would follow.
      note: Three wolves hold {site}, and {town} is afraid to go out. {asker} has asked for help.
      thanks: I'm going to go home and sleep in a bed, lengthways. [Bless you|I shan't forget this].
      reward: 18
      ways:
        fight:
          label: Break the pack at {site}
          force: true
          done: >-
            The pack is broken. Far off a door opens, and then another, and somebody walks out to {site} and picks up
            a hoe as if it might be hot.
        fires:
          label: Give wood for a line of watchfires
          at: centre
          cues: [give wood, light watchfires, build watchfires, light fires, build fires, give fuel, ring of fire]
          needs: {fuel: 6}
          minutes: 120
          done: >-
            Your wood goes out by the barrow, and the fires are moved up ten paces at a time. The wolves give ground,
            and give more, and at last recall that they never cared for farming.
        muster:
          label: Muster the watch against the pack
          at: officer
          cues: [muster watch, call out watch, rally watch, send watch, rally guards, send guards, organise hunt]
          skill: persuade
          difficulty: 13
          times: 2
          minutes: 45
          effort: ["It is conceded that wolves might count as loitering. Somebody goes to look for the long spears."]
          failed: ["You are told that the watch's duties end at the last house, and shown the house."]
          done: >-
            The watch goes out in a line, grey in the face, and the farmhands fall in behind with forks. Nobody runs.
            It surprises them as much as it does the wolves, who leave.

  highwaymen:
    name: robbers at {site}
    weight: 5
    site: road
    foes: [bandit, archer]
    blocks: true
    unsafe: true
    days: [10, 16]
    worse: {days: 9, becomes: siege}
    news:
      - There are robbers at {site}. The last carter came in wearing [a sack|a nosebag|one boot], and no cart.
      - Nothing's getting through to {town}. One of them does the talking, and one sits in a tree with a bow.
      - They're taking a toll at {site}. It's a simple system, the toll is whatever you've got.
    seen: >-
      [A cart lies on its side with one wheel ticking round|A trunk lies open in the ditch, with the shirts trailing out].
      A branch has been dragged across the way, and it did not get there by itself.
    over: The robbers are gone from {site}, and the carters are taking the money back out of their boots.
    plea:
      title: "[Stand and Deliver|The Unofficial Toll|Goods in Transit]"
      asks:
        - >-
          Did you get here with your purse? You're the first. Two robbers have settled at {site}, and no cart will
          come or go until somebody beats them or outwits them.
        - >-
          Everything I'd saved went out on one cart, and it got as far as {site}. There are two robbers there, doing
          better than any trade in {town}. I'd pay what I have left to see them moved on.
        - >-
          My cousin's a carter, and came home from {site} with an arrow through the hat, and hasn't stopped shaking.
          Nobody will drive past those robbers now. They want thrashing, or else a good fright.
      note: Two robbers are stopping every cart at {site}. {asker} wants the way open.
      thanks: >-
        [Listen, that's wheels. I never knew I was fond of the noise.|The carts will be running again, and late, just
        like the old days.] You've done this town a good turn.
      reward: 16
      ways:
        fight:
          label: Clear the robbers from {site}
          force: true
          done: >-
            There will be no more tolls at {site}. You drag the branch into the ditch, and the way lies open in both
            directions, looking as if it had never harmed anyone.
        rumour:
          label: Spread word that soldiers are coming
          at: centre
          cues: [spread word, spread rumour, start rumour, soldiers coming, trick robbers, bluff robbers, lie about soldiers]
          skill: deceive
          difficulty: 12
          times: 2
          minutes: 40
          effort: [You ask at three stalls where one might stable forty horses. You beg them not to repeat it.]
          failed: ["You are asked which regiment, and name one that the stallholder's aunt cooks for."]
          done: >-
            The story comes back to you with two hundred lancers in it, and a hangman. Somebody slips out of the
            market in a hurry. The next traveller past {site} finds a warm fire and half a sausage.
        escort:
          label: Hire outriders for the carts
          at: centre
          cues: [hire outriders, hire escort, hire guards, pay outriders, pay for escort, guard carts, hire riders]
          coins: 12
          to: town
          minutes: 60
          done: >-
            Your money puts four large people on four large horses. They ride past {site} with their sleeves rolled up,
            and the robbers, who went into the trade to avoid hard work, go out of it for the same reason.

  siege:
    name: outlaws besieging {town}
    begins: script
    site: road
    foes: [bandit, pikeman, archer]
    blocks: true
    signal: siege
    alarm: true
    days: [5, 8]
    news:
      - The robbers have built a barricade at {site}. Nothing comes into {town} until we pay, and they haven't said how much.
      - We're under siege, it seems. I'd always thought {town} was too small.
      - They've a real soldier with them at {site} now. Have you seen the price of bread?
    seen: >-
      Stolen carts have been chained across the way, wheel to wheel, under a flag that was lately
      [a tablecloth|somebody's nightshirt]. It would be funny, but for the pike.
    over: The barricade at {site} is down. The first cart into {town} was cheered, and it was only turnips.
    plea:
      title: "[Nothing In, Nothing Out|The Barricade|Short Commons]"
      asks:
        - >-
          You've picked a bad time to be in {town}. Outlaws have walled off {site}, and they mean to starve us until
          we hand over everything. Somebody has to break them, buy them or fool them.
        - >-
          I've started cutting the loaf with a thread, to make it go further. It's those outlaws and their barricade
          at {site}. There are only three, if you can fight, and they don't trust each other, if you can't.
        - >-
          The old people have begun saying they aren't hungry, and I know what that means. Nothing has got past the
          outlaws at {site} for days. Is there anything you can do?
      note: Outlaws have barricaded {site} to starve {town} into paying. {asker} has begged for help.
      thanks: I'm going to cut a slice of bread so thick it stands up. You shall have the next one.
      reward: 20
      ways:
        fight:
          label: Break the siege at {site}
          force: true
          done: >-
            The siege is over. You knock the pin out of the chain and put your shoulder to a cart, and as it rolls
            aside you hear, small and far away, the whole of {town} shouting.
        divide:
          label: Set the outlaws against each other
          at: centre
          cues: [set against each other, divide outlaws, trick outlaws, forge letter, send letter, sow distrust, fool outlaws]
          skill: deceive
          difficulty: 13
          times: 2
          minutes: 60
          effort: ["You send out a note thanking the archer for the kind offer, and see that it goes to the wrong outlaw."]
          failed: ["Your note comes back on an arrow, with the spelling corrected."]
          done: >-
            Your last note says only that the reward cannot be split. The quarrel can be heard from the market. When
            somebody dares to look, there are three sets of tracks, going three ways.
        ransom:
          label: Send out a ransom
          at: centre
          cues: [send ransom, pay ransom, pay outlaws, buy off outlaws, bribe outlaws, buy them off, pay them off]
          coins: 25
          minutes: 60
          done: >-
            You have it changed into the smallest coin there is, so that it fills a bucket. The outlaws are well
            on their way before they count it. People who know whose money it was keep touching your sleeve.

  boar:
    name: a boar at {site}
    site: field
    foes: [boar]
    blocks: true
    days: [5, 9]
    news:
      - There's a boar at {site}. It's turned over more ground than the plough, but it won't be told where.
      - Nobody's working at {site}. That boar put [two farmhands|a grown ox-driver] in the ditch and ate their dinner.
      - The boar at {site} was the size of a dog when I first heard. It's up to a pony now.
    seen: >-
      The ground looks as though it had been [dug for treasure|searched by bailiffs]. In the middle of the ruin, what
      you took for a boulder flicks an ear.
    over: The boar is gone from {site}. They're raking it level and pretending they were never up that tree.
    plea:
      title: "[The Sitting Tenant|Bristles|Ploughed Without Asking]"
      asks:
        - >-
          Can you run? There's a boar at {site}, eating next year's bread, and it charges anyone who mentions it.
          It wants fighting, or fencing out, or a better offer.
        - >-
          Excuse my standing, I met a boar. It's taken over at {site}, and none of us can earn a day's wage until it
          goes. You wouldn't care to have a try?
        - >-
          I sowed my strip at {site} by hand, on my knees, and a boar is going through it like a spoon. That's all my
          household has coming. Please, get it out of there somehow.
      note: A boar is rooting up the crop at {site}, and nobody can work there. {asker} wants it out.
      thanks: There's a good half of it left, you know. I can do a lot with half. Thank you.
      reward: 10
      ways:
        fight:
          label: Face the boar at {site}
          force: true
          done: >-
            The boar has lost its first argument. You tread a few roots back into the earth, and heads begin to
            come up along the ditch.
        hurdles:
          label: Weave hurdles to fence out the boar
          at: asker
          cues: [weave hurdles, make hurdles, build fence, make fence, fence out boar, fence field, mend fence]
          skill: tend
          difficulty: 11
          times: 2
          minutes: 90
          effort: ["You weave hazel until your thumbs squeak. That is one side of the field, and boars know about the others."]
          failed: ["{asker} leans on your hurdle to test it, and has to be helped up."]
          done: >-
            The farmhands run your hurdles up while the boar is away at its wallow. It tries them twice, with its whole
            head, and then walks off as though it had been going somewhere else.
        lure:
          label: Give food to lure the boar away
          at: asker
          cues: [lure boar, bait boar, lay trail, lead boar away, tempt boar, make bait, lay bait]
          needs: {food: 3}
          minutes: 45
          done: >-
            A quick-footed cousin of {asker} lays your food in a line, a morsel every ten yards, ending in an oak wood.
            The boar follows the argument to its conclusion, and stays there.

  knockers:
    name: knockers at {site}
    site: seam
    foes: [knocker, knocker]
    blocks: true
    days: [8, 14]
    news:
      - The knockers are out at {site}. Somebody [whistled underground|ate the crust that's left for them], and now look.
      - There's no iron coming from {site}. You put your head in, and a small person throws a stone at it.
      - My gran always said to keep in with the knockers. Well, {town} hasn't.
    seen: >-
      The miners' picks have been laid out in a row, with the handles sawn through. From inside the rock comes a tap,
      and from just behind you, an answer.
    over: It's quiet at {site} again, bar the ordinary knocking. The miners are being very polite to the walls.
    plea:
      title: "[Knock Twice|The Small Shift|A Crust for the Neighbours]"
      asks:
        - >-
          You'll think I'm simple, but there are knockers at {site}, and they've stoned the miners out. No ore means
          no wages and no tools. They can be fought, or they can be apologised to.
        - >-
          See this lump? A knocker did that, at {site}, from thirty feet. They used to warn us before a roof fell, and
          we stopped leaving their crust out, and now nobody can dig. Could you put it right?
        - >-
          Have you an ear for a rhythm, or failing that a big stick? The knockers have shut us out at {site}. There are
          families here living on what the miners don't bring home.
      note: Offended knockers have driven the miners from {site}. {asker} wants the digging to start again.
      thanks: We can go down again. I'll see a crust is left every day, whatever's there to eat it.
      reward: 14
      ways:
        fight:
          label: Turn the knockers out at {site}
          force: true
          done: >-
            No more stones come out of the dark. You knock twice on the rock, to see, and it is only rock.
        supper:
          label: Send the knockers their supper
          at: asker
          cues: [send supper, feed knockers, leave offering, make offering, leave crust, send food, give knockers food]
          needs: {food: 4}
          minutes: 60
          done: >-
            The basket is let down on a string, with the arrears in it. It comes up empty, and then, after a pause,
            so does every spoon the miners have lost in eleven years.
        tap:
          label: Work out an apology in knocks
          at: asker
          cues: [work out apology, tap apology, knock apology, apologise to knockers, learn knocks, tap rhythm, knock back]
          skill: perform
          difficulty: 12
          times: 2
          minutes: 40
          effort: ["{asker} raps out what the miners heard, and you begin to get the grammar. It is mostly insults."]
          failed: ["You try a phrase on a bucket. {asker} goes pale, and says that was what they heard just before the stones."]
          done: >-
            You get it at last, three slow and one soft, and a miner runs off to beat it on the rock. Word comes back
            that there was a long silence, and then one small, gruff knock.

  # Earth, fire and water
  landslip:
    name: a landslip at {site}
    weight: 5
    site: road
    blocks: true
    mended: true
    weather: [rain, storm, snow]
    days: [12, 18]
    news:
      - The hill's come down at {site}. Nobody was under it, but nothing on wheels is getting by.
      - There's a landslip at {site}, with a tree on top, still upright and looking very pleased.
      - Don't wait for the carrier. There's [forty|fifty|sixty] tons of mud between that cart and {town}.
    seen: >-
      The road goes under a heap of clay and boulders, and presumably comes out again.
      [A sheep stands on top, where it was standing before|Someone has left one small spade in it, as a gesture].
    over: They've got a cart through at {site}. The road has a bend in it now that it never had before.
    plea:
      title: "[The Hill Came Down|Road Under Repair|Spadework]"
      asks:
        - >-
          How's your back? Half a hill has come down at {site}, and no cart can pass, so nothing's bought and
          nothing's sold. It only needs digging, but it needs a great deal.
        - >-
          I've a load spoiling on the wrong side of a landslip at {site}, and I borrowed to buy it. The builders
          say they'll get to it. Could you get to it sooner?
        - >-
          My mother's in the next town, and poorly, and there's a landslip at {site} that no cart can get over.
          Everybody here has some reason like that. It wants a strong arm, or a clever eye, or a few paid diggers.
      note: A landslip has closed the way at {site}. {asker} needs it open to carts.
      thanks: You moved a hill. People say that, but you've still got some of it in your ear.
      reward: 12
      ways:
        dig:
          label: Dig out the road
          cues: [clear road, shift rocks, dig road, clear landslip, dig landslip, move rocks, shovel mud, clear rubble]
          skill: athletics
          difficulty: 11
          times: 2
          minutes: 150
          hurt: 1
          effort: ["You dig until you strike road, and greet it like a friend. There is about as much again to go."]
          failed:
            - You clear a good yard, and the hill thoughtfully replaces it.
            - A boulder you had an understanding with rolls over your foot.
          done: >-
            The last boulder tips, thinks, and goes bounding off down the slope. There is a gap one cart wide, and you
            walk through it twice for the pleasure of the thing.
        drain:
          label: Find the spring behind the slip
          cues: [find spring, drain slip, divert water, divert stream, cut channel, study slope, wash away mud]
          skill: notice
          difficulty: 13
          minutes: 120
          failed: [You follow a promising trickle uphill for some time. It is coming from your own sleeve.]
          done: >-
            You find the spring that did the damage, and turn it on to the heap with a few kicks. Then you sit on a rock
            and watch the hill wash itself off the road.
        hire:
          label: Hire a gang of diggers
          at: centre
          cues: [hire diggers, pay diggers, hire gang, hire workers, hire labourers, pay workers, pay for digging]
          coins: 10
          to: town
          minutes: 180
          done: >-
            At the sound of coin a number of bad backs get better. They return clay to the eyebrows, singing, with
            the first cart rolling along behind them.

  fire:
    name: a fire at {site}
    site: oven
    weight: 4
    burns: true
    blocks: true
    mended: true
    alarm: true
    spoils: {flour: 10}
    news:
      - There's been a fire at {site}, and the bakehouse is gutted. Everyone got out, [even the cat|less some eyebrows].
      - No bread in {town} until the bakehouse has a roof again. And the flour's spoiling where it stands.
      - You'll have smelt the fire at {site}. The worst of it was that for the first few minutes it smelt lovely.
    seen: >-
      The bakehouse is open to the sky, and its black rafters still tick. In the oven sits a whole batch of loaves,
      perfect in every detail, and made of charcoal.
    over: They're baking at {site} again. It all tastes a little of smoke, and nobody has complained.
    plea:
      title: "[Overdone|The Burnt Batch|A Roof for the Oven]"
      asks:
        - >-
          Mind where you tread, it gets everywhere. The bakehouse at {site} has burnt, and there's no bread for anyone
          until it's rebuilt. We need timber and hands, and I see you have hands.
        - >-
          That oven hadn't been cold in sixty years, and it took a fire to do it. Now all {town} is eating flour and
          water off a shovel. Would you help us get a roof back on at {site}?
        - >-
          Everybody came to watch the bakehouse burn, and nobody's come to clear it up. There are children here who
          live on that bread. Can you build, or bring wood, or make people ashamed of themselves?
      note: The bakehouse at {site} has burnt, and {town} has no way to bake. {asker} wants it rebuilt.
      thanks: The first loaf's yours. It'll be a bad one, they always are, but I'd like you to have it.
      reward: 14
      ways:
        rebuild:
          label: Rebuild the bakehouse
          cues: [rebuild bakery, repair bakehouse, mend roof, fix oven, clear wreckage, raise rafters, fix bakehouse, fight fire]
          skill: athletics
          difficulty: 11
          times: 2
          minutes: 180
          hurt: 1
          effort: ["You drag out the dead beams until you are black all over. Under the mess, the oven is sound."]
          failed: [You take hold of a beam that has not quite finished burning.]
          done: >-
            The last rafter drops into its notch. Somebody lays a very small fire in the oven, and everyone stands
            round it with buckets, beaming.
        timber:
          label: Bring timber for the new roof
          cues: [bring timber, give timber, bring wood, give wood, donate wood, supply timber, deliver wood]
          needs: {firewood: 6}
          minutes: 90
          done: >-
            Your wood is out of your arms and up the ladder before you have finished offering it. It was all they
            were waiting for. The new roof is yellow as butter.
        rally:
          label: Rally the town to rebuild
          at: centre
          cues: [rally town, rally people, gather volunteers, ask for volunteers, shame onlookers, organise rebuilding]
          skill: persuade
          difficulty: 13
          minutes: 120
          failed: ["People listen closely, and tell you where they were standing when the roof fell in."]
          done: >-
            You say very little about duty, and a good deal about hot crust. Somebody groans and goes for a ladder.
            Soon there are more people on the roof than there is roof.

  mill_broken:
    name: broken gears at {site}
    site: mill
    weight: 6
    blocks: true
    mended: true
    news:
      - They've stripped a gear at {site}. There was a noise like a giant cracking a nut, and then no flour.
      - Nothing's being ground at {site}. Have you tried boiled barley? Have you tried it [twice|all week]?
      - Nobody in {town} can sleep since the mill stopped. We never heard it until it wasn't there.
    seen: >-
      The stones stand still, and the great gear grins down at you with [five|six|seven] teeth missing. Sacks are
      queuing out of the door.
    over: The stones are turning at {site}, and everything near by is going white again.
    plea:
      title: "[Missing Teeth|The Daily Grind|A Quiet Mill]"
      asks:
        - >-
          Are you any good with machinery? The big gear has broken at {site}, so there's no flour, and soon there'll
          be no bread. We've tried looking at it.
        - >-
          I've been grinding barley between two doorsteps, and look at my knuckles. The whole town's at it since the
          gears went at {site}. It needs new teeth cut, or a bit of iron, or somebody very strong.
        - >-
          The mill hands are paid by the sack, and there hasn't been a sack since the works jammed at {site}. They're
          too proud to ask for help, so I'm asking. Would you take a look?
      note: The gears have broken at {site}, and no flour is being ground. {asker} hopes you can mend them.
      thanks: Hear that rumble? I used to complain about that. I expect I will again, and I'm looking forward to it.
      reward: 10
      ways:
        carve:
          label: Cut new teeth for the gear
          cues: [cut teeth, carve teeth, mend gear, fix gear, repair gear, fix mill, mend mill, repair mill]
          skill: focus
          difficulty: 11
          times: 2
          minutes: 90
          effort: ["You whittle applewood, try it, and whittle again. Half the gaps are filled."]
          failed: ["You cut a beautiful tooth, for a gear that turns the other way."]
          done: >-
            You tap the last tooth home and take off the brake. There is a knock, a shudder, and a long contented
            mutter, and a thread of flour runs out over your hand.
        heave:
          label: Heave the spare gear into place
          cues: [heave gear, lift gear, fit spare, replace gear, swap gear, shift gear, use spare gear]
          skill: athletics
          difficulty: 13
          minutes: 90
          hurt: 2
          failed: ["You get the spare as high as your knees, where it explains why it has never been used."]
          done: >-
            The spare has leaned on that wall for thirty years, because it takes four to lift it. You see stars, and
            then you see it turning. Somebody chalks your name on the beam.
        strap:
          label: Strap the gear with iron
          cues: [strap gear, bring iron, give iron, use iron, bind gear, brace gear]
          needs: {iron: 1}
          minutes: 45
          done: >-
            Your bar is bent round the break and spiked down. The mill goes with a slight limp now, and will very
            likely go on that way for a century.

  flood:
    name: a flood at {site}
    site: water
    weight: 4
    blocks: true
    alarm: true
    weather: [rain, storm]
    days: [2, 4]
    news:
      - The water's over the bank at {site}. Somebody's [henhouse|privy] went by, with [a hen on it|the door swinging].
      - There's no fishing at {site}. The fish are in people's kitchens, but it's not the same.
      - The low end of {town} has moved upstairs. Those that have an upstairs.
    seen: >-
      The water is brown, fast and a great deal wider than it should be. It has found a gap in the bank, and is
      going through with [a chair|a cradle, empty, thank goodness|somebody's washing].
    over: The water's down at {site}. Everything in the low houses has a line on it, at the same height.
    plea:
      title: "[High Water|The Gap in the Bank|Wet Feet]"
      asks:
        - >-
          You, can you lift? The bank's gone at {site}, and the water's into the fishers' houses. If we stop the gap
          or get the old sluice open, they might keep their beds.
        - >-
          I've just carried my neighbour out on a door, and the water's still coming in at {site}. Those people had
          little enough when it was dry. Will you come and help?
        - >-
          There's a flood at {site}, and twenty people standing by it saying it was worse in their father's day.
          The boats and nets will be next. Somebody has to get them working, or do it without them.
      note: The water has broken through at {site}, and is ruining homes and nets. {asker} needs help quickly.
      thanks: It's going down. It's only mud now, and we know where we are with mud. Thank you.
      reward: 10
      ways:
        bank:
          label: Stop the gap in the bank
          cues: [stop gap, mend bank, fill sandbags, stack sandbags, block water, plug gap, build dam, stop flood]
          skill: athletics
          difficulty: 11
          times: 2
          minutes: 60
          hurt: 1
          effort: ["You wade in with sack after sack of earth. The roar drops to a gargle."]
          failed: ["The water takes the sack, and then your legs, and returns you some way further down."]
          done: >-
            You stamp the last sack in and stand on it. The water leans on you for a while, and then goes off along its
            old road as if nothing had been said.
        sluice:
          label: Climb out and open the old sluice
          cues: [open sluice, climb to sluice, raise sluice, open floodgate, free sluice, let water out]
          skill: acrobatics
          difficulty: 13
          minutes: 20
          hurt: 2
          failed: [The beam is greener than it looked. You are fished out with a boathook.]
          done: >-
            You walk the beam with the flood plucking at it, and kick out the pin. The whole brown weight goes off
            across the meadows, and doorsteps come up one by one.
        chain:
          label: Get the onlookers into a chain
          cues: [form chain, organise onlookers, rally people, rally crowd, organise chain, take charge]
          skill: persuade
          difficulty: 12
          minutes: 90
          failed: ["You are told about the great flood, by three people, with gestures."]
          done: >-
            You hand a sack to the loudest, who has to give it to somebody. That is all a chain is. By the time
            they notice, the gap is shut and they have a new flood to be tiresome about.

  # Sickness and vermin
  fever:
    name: fever in {town}
    weight: 5
    signal: plague
    plight: sick
    days: [6, 10]
    news:
      - There's fever in {town}. I'd not shake hands, if it's all the same to you.
      - That's [three|four|five] more doors chalked in {town}. People leave soup on the step and knock with a stick.
      - It starts with a headache, this fever. Everyone in {town} has a headache from wondering if they've got one.
    seen: There are chalk marks on the doors, and a smell of vinegar. People talk to each other from across the street.
    over: The fever has broken in {town}. They're sitting up and complaining about the soup.
    plea:
      title: "[Chalk on the Door|Broth and Vinegar|The Long Sitting-Up]"
      asks:
        - >-
          Stand there, that's near enough. There's fever in {town}, and more in bed than there are left to nurse them.
          We need physic, or a steady pair of hands, or to know where it's coming from.
        - >-
          I'm sorry, I've not slept, I've been sitting up with three households. It's a fever, and it's going from
          door to door like a pedlar. If you know anything of nursing, or have any medicine, now's the time.
        - >-
          My neighbour's been shouting at me over the wall for years, and now there's not a sound, and I hate it. Half
          the street has this fever. Would you help us? I'd understand if you kept walking.
      note: Fever is spreading through {town}. {asker} needs help to nurse the sick or stop the cause.
      thanks: No new chalk on any door. I think I'll sit down now, and if I cry, take no notice.
      reward: 15
      ways:
        nurse:
          label: Nurse the sick
          cues: [tend sick, help sick, treat sick, heal sick, treat fever, cure fever, sit with sick, care for sick]
          skill: tend
          difficulty: 11
          times: 2
          minutes: 180
          effort:
            - >-
              You go from bed to bed with a bucket and a spoon. You are called by several other people's names, and
              answer.
          failed: ["You wring out cloths until your hands crack, and the foreheads stay as hot as ever."]
          done: >-
            The worst case, whom nobody had liked to mention, breaks into a sweat, opens one eye and asks who has been
            moving the furniture. After that they turn the corner one by one.
        physic:
          label: Give physic to the sick
          cues: [give physic, give medicine, bring medicine, bring physic, donate medicine, share medicine, give salve]
          needs: {physic: 2}
          to: town
          minutes: 30
          done: >-
            What you have brought is shared out with a thimble, smallest patients first. It goes just far enough.
            Behind one of the chalked doors, somebody starts demanding toast.
        source:
          label: Trace the fever to its source
          cues: [trace fever, find source, find cause, check wells, check water, investigate fever, inspect well]
          skill: notice
          difficulty: 13
          times: 2
          minutes: 60
          effort: ["You count the chalked doors, and ask each where it fills its kettle. The answers begin to agree."]
          failed: ["You are told that it is the moon, the drains, and young people. You rule out the moon."]
          done: >-
            It is one water butt, the handy one, and you do not describe what you find at the bottom. You tip it over
            and stave it in. Nobody else falls ill.

  blight:
    name: blight at {site}
    site: field
    weight: 5
    blocks: true
    seasons: [summer, autumn]
    days: [5, 9]
    news:
      - There's blight at {site}. You rub an ear of barley and it goes to soot in your hand.
      - Nobody's reaping at {site}, for fear of spreading the blight. They just go and look at it.
      - It was going to be the best crop {town} had seen in years. Somebody must have said so out loud.
    seen: >-
      A stain lies across the barley like the shadow of a cloud, but it stays where it is. It smells of
      [old fish|wet cellars].
    over: The blight has stopped at {site}. What's left is thin, but it's clean.
    plea:
      title: "[Soot in the Ear|The Black Acre|Cut to Save]"
      asks:
        - >-
          Look at this, that was barley last week. There's blight at {site}, taking a few more rows each day, and that's
          our bread for the year. It has to be cut out, or burnt out, and quickly.
        - >-
          You're not from here, so they might listen to you. The blight at {site} would stop if three families burnt
          their strips, and each is waiting for the other two. Meanwhile it's coming for everyone's.
        - >-
          Do you know anything about crops? Ours are going black at {site}, and I've stopped telling them at home
          how far it's got. Even a strong arm with a scythe would be something.
      note: Blight is creeping through the barley at {site}. {asker} wants to save what is left.
      thanks: We'll eat. Not grandly, but we'll eat, and there'll be seed. I can go home and tell the truth.
      reward: 12
      ways:
        rogue:
          label: Pull the blighted plants
          cues: [pull plants, pull blight, cure blight, treat blight, weed out blight, remove blight, save crop]
          skill: tend
          difficulty: 11
          times: 2
          minutes: 120
          effort: ["You learn the look of a stalk that is going to turn, a sort of sulk, and get ahead of it on one side."]
          failed: ["You clear a long row, look back, and see that you have been spreading it with your sleeves."]
          done: >-
            You carry off the last black armful and walk the rows again, rubbing ears. Your palm stays clean the
            whole way.
        scythe:
          label: Scythe a gap round the blight
          cues: [scythe gap, cut gap, mow gap, cut out blight, scythe barley, dig trench]
          skill: athletics
          difficulty: 12
          minutes: 180
          failed: ["You mow until your arms tremble, and find that it has crossed behind you."]
          done: >-
            It goes hard to cut good barley, but you do it, four yards wide and all the way round. The blight comes to
            the edge of the stubble, and has nowhere to put its foot.
        burn:
          label: Talk the farmers into burning their strips
          at: centre
          cues: [persuade farmers, convince farmers, burn strips, burn blight, burn crop, talk farmers round]
          skill: persuade
          difficulty: 12
          minutes: 60
          failed: [Each family is willing to go second.]
          done: >-
            You get the rest to promise a sheaf in ten, and the three families light their own strips, together. They
            do not watch. Their neighbours stand beside them, and watch for them.

  rats_in_store:
    name: rats in the stores of {town}
    opening: true
    days: [6, 10]
    spoils: {grain: 12, flour: 12}
    news:
      - Rats have got into the grain store in {town}. They've been seen leaving, too fat to hurry.
      - I'd sieve any flour you buy in {town}. Those aren't caraway seeds.
      - They put a cat in the store at {site}, for the rats. It's [asked to be let out|on the roof and won't discuss it].
    seen: Grain trickles from under the storehouse door. When you stand still, the whole building rustles.
    over: The rats have left the stores in {town}. The cat is taking the credit.
    plea:
      title: "[One Sack in Eight|Uninvited|The Rustling Storehouse]"
      asks:
        - >-
          Are you squeamish? Rats are in the town store at {site}, spoiling a sack in eight every day, and it's the
          poorest who'll go short. They need trapping, or their way in needs finding.
        - >-
          I put my arm in a flour bin just now, and something shook hands with me. The store at {site} is alive with
          rats, and that's everything {town} has put by. Can you do anything?
        - >-
          We broke our backs getting that grain in, and it turns out we did it for the rats. They're all through the
          store at {site}. I'd pay for traps, or a terrier, or anyone with an idea.
      note: Rats are eating the grain and flour stored at {site}. {asker} wants them stopped.
      thanks: I've counted the sacks twice and got the same number. You can't think how restful that is.
      reward: 8
      ways:
        trap:
          label: Set traps for the rats
          cues: [set traps, trap rats, catch rats, snare rats, kill rats, lay traps, hunt rats, clear rats]
          skill: tend
          difficulty: 10
          times: 2
          minutes: 60
          effort: ["A bucket, a plank and a smear of dripping. You get all the young and hopeful ones."]
          failed: ["The bait is gone and the trap is not sprung. It has been moved slightly, to a better position."]
          done: >-
            The last is an old grey general with half an ear, who holds out for cheese. When the bucket has been
            carried off you stand in the store and listen to nothing at all.
        hole:
          label: Find where the rats get in
          cues: [find hole, block holes, find nest, stop holes, track rats, search store, seal store]
          skill: notice
          difficulty: 13
          minutes: 45
          failed: [You find eleven holes. They are all ways out.]
          done: >-
            You dust the floor with flour and read it like a letter. It all leads to one drain. You beat the sacks until
            the last tail has gone down it, and drop a flagstone on top.
        terrier:
          label: Hire a terrier
          cues: [hire dog, hire ratcatcher, pay ratcatcher, get terrier, fetch terrier, pay for terrier]
          coins: 6
          to: town
          minutes: 40
          done: >-
            The terrier is the size of a loaf and is called [Duchess|Mercy|Pudding]. The door is shut behind it. When
            the door is opened, you have never seen anyone so happy.

  # Neighbours
  lost:
    name: a child lost at {site}
    site: wild
    opening: true
    days: [3, 4]
    news:
      - "{asker}'s youngest has gone missing, out at {site}. The door's been left open ever since."
      - There's a child lost at {site}. Went after [a goat|a kite|the end of a rainbow], and took a bun.
      - If you're passing {site}, give a shout and then listen. {asker} has no voice left.
    seen: >-
      There is a small footprint in the soft ground, and beside it a long wavering line, where somebody was trailing
      a stick. The place seems much bigger than it did.
    over: >-
      A shepherd found {asker}'s youngest, asleep in a fold beyond {site}. Hungry, filthy, and annoyed at all the fuss.
    plea:
      title: "[About So High|One Place Empty|Back by Supper]"
      asks:
        - >-
          Have you seen a child? About so high, with a scab on the chin. My youngest went out to {site} and hasn't
          come home, and I've called until I can't. Please, you might look where I haven't thought to.
        - >-
          I shouted, that's the thing, over a broken jug. And my youngest ran off to {site} and is still out there.
          I don't even like the jug. Will you help me search?
        - >-
          You've a traveller's eyes. My little one's lost at {site}, with [two apples|half a pie] and a wooden sword, and
          is too proud to cry for help. It needs a tracker, or a lot more people than me.
      note: "{asker}'s youngest child is lost somewhere at {site}."
      thanks: >-
        All in one piece. I counted. I had such a speech ready, and I can't remember a word, so you'll both have to
        do without.
      reward: 10
      ways:
        track:
          label: Follow the child's tracks
          cues: [follow tracks, track child, find child, search for child, look for child, follow footprints, look for tracks]
          skill: notice
          difficulty: 10
          times: 2
          minutes: 45
          effort: ["You find an apple core, then a dam across a puddle. You are gaining, because you do not stop to build dams."]
          failed: ["The trail goes round a bush three times, for fun, and you lose it."]
          done: >-
            Two boots are sticking out from under a bank. Their owner is not lost, and knows exactly where this is,
            only not where anything else is. You point out the roofs, and the child runs the whole way home.
        sing:
          label: Sing to draw the child out
          cues: [sing song, call child, call out, sing for child, shout for child, coax child, sing rhyme]
          skill: perform
          difficulty: 12
          minutes: 30
          failed: [You sing until a crow leaves. Nothing else stirs.]
          done: >-
            You sing the one about the goose, and get the words wrong on purpose. At the third verse a bush
            corrects you. You promise that nobody is angry, and see a small figure safely off up the path to home.
        party:
          label: Raise a search party
          at: centre
          cues: [search party, gather searchers, rally town, organise search, ask for volunteers, get help searching]
          skill: persuade
          difficulty: 11
          minutes: 120
          failed: ["Everyone has looked already, each alone, and all in the same place."]
          done: >-
            You send them out in one line, an arm's length apart, with the stalls left standing. At last a cheer comes
            down the wind. The child rides in on somebody's shoulders, waving to the crowd.

  feud:
    name: a feud between {asker} and {culprit}
    culprit: anyone
    opening: true
    days: [8, 14]
    news:
      - "{asker} and {culprit} aren't speaking. You can hear them not speaking all over {town}."
      - It's one pear tree. It grows on {asker}'s side and drops on {culprit}'s, and half of {town} has had to pick a side.
      - They used to share a ladder, {asker} and {culprit}. Now they've sawn it in two, and all {town} knows it.
    over: The pear tree business is over, and {town} will have to find something else to talk about.
    plea:
      title: "[Windfalls|The Pear Tree|Over the Wall]"
      asks:
        - >-
          You're a stranger, so you'll be fair. My father planted a pear tree, and it leans over the wall, and
          {culprit} keeps every pear. I grant it's been through their roof. Will you tell them whose tree it is?
        - >-
          My neighbour {culprit} is threatening to fell my pear tree, just because the roots are in their pantry.
          It's all I have left of my father. Somebody has to settle this before one of us does something.
        - >-
          Would you carry a message ten feet? {culprit} and I were friends until we fell out over a pear tree, mine by
          the trunk and theirs by the branches. Now both households are miserable, and I'm not giving in.
      note: "{asker} owns the pear tree. {culprit} gets the pears, and the damage. Each wants the other to give way."
      thanks: Well, that's settled. It's odd, I don't know what I'll think about when I'm lying awake.
      reward: 8
      dilemma: true
      ways:
        for_asker:
          label: Make {culprit} give up the pears
          at: culprit
          cues: [give up pears, hand over pears, return pears, demand pears, leave tree alone, back down]
          skill: intimidate
          difficulty: 10
          minutes: 10
          failed: ["{culprit} shows you a bucket of roof slates, one slate at a time."]
          done: >-
            {culprit} gives up all claim to the pears, in a flat voice, and goes off to move the bucket under the leak.
            The tree is safe. The wall seems to have got higher.
          regard: {asker: 20, culprit: -25}
        for_culprit:
          label: Talk {asker} into lopping the tree
          at: asker
          cues: [lop tree, prune tree, cut branches, cut back tree, trim tree, side with neighbour]
          skill: persuade
          difficulty: 10
          minutes: 30
          failed: ["{asker} tells you about the notches on the trunk, one for each birthday. You drop the subject."]
          done: >-
            {asker} will not let anyone else hold the saw. The big bough comes down, and daylight falls on
            {culprit}'s kitchen for the first time in years.
          thanks: It was right, I suppose. You needn't expect me to enjoy it.
          reward_percent: 50
          regard: {asker: -10, culprit: 30}
        peace:
          label: Make peace over the pear tree
          at: culprit
          cues: [make peace, settle feud, settle quarrel, share pears, find compromise, end feud, reconcile neighbours]
          skill: persuade
          difficulty: 13
          times: 2
          minutes: 45
          effort: ["It comes out that {culprit} has not eaten one pear. They are all in jars, labelled, waiting for an apology."]
          failed: ["You say there is right on both sides. It is the first thing they have both been angry about together."]
          done: >-
            The terms are half the pears and half the slates. {culprit} sends a jar round to seal it, and it comes
            back with two spoons in it, and a message to bring a chair.
          reward_percent: 75
          regard: {asker: 15, culprit: 15}
        roof:
          label: Pay for {culprit}'s repairs
          at: culprit
          cues: [pay for repairs, pay for roof, pay for damage, pay for slates, cover damage, buy slates]
          coins: 8
          to: culprit
          done: >-
            {culprit} looks at the money and runs out of grievance, like someone missing a stair. It was never really the
            pears. It was that nobody had come round to look at the damage.
          regard: {culprit: 20}

  accused:
    name: "{asker}'s charge against {culprit}"
    culprit: anyone
    opening: true
    days: [5, 8]
    news:
      - "{asker} is telling all {town} that {culprit} stole a silver spoon. The proof is that {culprit} walked past."
      - People in {town} have started counting their spoons when {culprit} calls. I did it myself, and felt dirty.
      - I don't say {culprit} took that spoon. Nobody in {town} says so. We just all keep not saying it.
    over: You don't hear about that spoon in {town} now. {culprit} remembers who said what, mind.
    plea:
      title: "[The Naming Spoon|A Guilty Look|Stands to Reason]"
      asks:
        - >-
          I've been robbed, and nobody will act. My mother's silver spoon is gone, and {culprit} went by my window that
          very day, looking ordinary on purpose. Will you get the watch to do something?
        - >-
          You look like someone who believes in justice. {culprit} has my silver spoon, the one good thing we owned.
          I didn't see it taken, but who else would be so careful not to be seen? I want it answered for.
        - >-
          We've all been fed our first mouthful off one silver spoon in my family, and it's vanished. {culprit} once
          admired it. I'd like that thief punished, and you may look about first if you must.
      note: "{asker} wants {culprit} punished for stealing a silver spoon. Nobody saw it taken."
      thanks: That's an end of it, then. I thought I should feel better than this.
      reward: 10
      dilemma: true
      ways:
        charge:
          label: Have {culprit} taken up for the spoon
          at: officer
          cues: [report theft, report spoon, press charges, arrest thief, lay charge, make accusation]
          minutes: 15
          done: >-
            It sounds much more like evidence when a stranger says it. {culprit} is made to answer for the spoon, and
            keeps looking round for someone to say it is a joke. The spoon is not found.
          culprit: punished
          regard: {asker: 25, culprit: -40}
        search:
          label: Look for the missing spoon
          at: asker
          cues: [look for spoon, find spoon, search for spoon, search house, look for evidence, investigate theft]
          skill: notice
          difficulty: 12
          times: 2
          minutes: 30
          effort: ["You take {asker} through that day, step by step. There was jam made. The spoon was used for the jam."]
          failed: ["Whatever you ask, the answer turns out to be {culprit}."]
          done: >-
            You have the new jam fetched, and hold the jars up one at a time. The spoon is in the fifth, standing
            to attention. {asker} goes slowly the colour of the jam.
          thanks: Oh. Oh, and I told everyone. I'll have to go round, won't I? I'd better take the jam.
          reward_percent: 60
          regard: {asker: -5, culprit: 35}
        withdraw:
          label: Talk {asker} out of the charge
          at: asker
          cues: [drop charge, withdraw charge, take it back, no proof, no evidence, drop accusation]
          skill: persuade
          difficulty: 11
          minutes: 20
          failed: ["{asker} asks how long you have been in it with {culprit}."]
          done: >-
            You ask who the spoon reminds {asker} of, and then you listen for a long time. At the end of it there is
            no thief, only somebody who is missed.
          thanks: I wanted it to be somebody's fault. I'll tell people I spoke too soon.
          reward_percent: 40
          regard: {culprit: 25}

  # Markets
  shortage:
    name: hunger in {town}
    begins: shortage
    signal: shortage
    news:
      - Food's short in {town}. The loaves are the same price as ever, if you don't mind half of one.
      - There's not three days' eating left in {town}. Not on the stalls, anyhow. I couldn't speak for the lofts.
      - You'll notice there are no pigeons in {town} lately. I'd not ask.
    seen: >-
      The stallholders have spread out what they have, to make it look like more. There is a queue, and it is very quiet.
    over: There's food on the stalls in {town} again. I saw somebody leave a crust.
    plea:
      title: "[Thin Soup|The Bottom of the Bin|Bare Boards]"
      asks:
        - >-
          You haven't any food with you, have you? Not for me, for the town. We're down to the sweepings, and the
          children have stopped running about. Anything you can bring, or get out of those who are hiding it.
        - >-
          Welcome to {town}, I'm sorry we can't offer you anything. The stores are all but empty. There are a few
          full lofts, if their owners could be talked round, and the hedges if they can't.
        - >-
          I've boiled the same bone [four|five|six] times, and we've grown fond of it. There's next to no food in {town},
          and the old folk are failing. Could you find us some, by any road?
      note: "{town} is running out of food. {asker} has asked you to find some."
      thanks: There's smoke from every chimney, and it all smells of dinner. That's your doing.
      reward: 14
      ways:
        bring:
          label: Give food to the town
          cues: [give food, bring food, donate food, share food, feed town, hand out food, deliver food]
          needs: {food: 6}
          to: town
          minutes: 15
          done: >-
            Nobody pushes. They pass the first of it back over their heads to whoever needs it most, and they all know
            who that is. Seeing it done, one or two people go home and remember a sack.
        lofts:
          label: Talk the hoarders into opening their lofts
          cues: [open lofts, persuade hoarders, convince hoarders, talk to hoarders, shame hoarders, share stores]
          brings: {bread: 100, flour: 150}
          skill: persuade
          difficulty: 12
          times: 2
          minutes: 45
          effort: ["They are not wicked, only frightened. One admits to a ham, if somebody else will admit to something."]
          failed: ["You are assured that there is nothing in the house, by someone with crumbs on."]
          done: >-
            You have a cart left round a corner, and promise that nobody will look. When it is fetched it takes
            three to pull it. Everyone is astonished, especially those with flour on their shoulders.
        glean:
          label: Lead a foraging party
          cues: [lead foragers, foraging party, organise foraging, teach foraging, lead gleaners, dig roots]
          brings: {nuts: 150}
          skill: tend
          difficulty: 12
          times: 2
          minutes: 180
          effort: ["You show a dozen people which roots are dinner and which are a long lie-down. The baskets begin to fill."]
          failed: [Everywhere you think of has been thought of.]
          done: >-
            You come back with burdock, snails, and a thing off a tree that tastes like chicken's distant cousin.
            It fills the biggest pot in {town}, and now they know where to get more.

  glut:
    name: plenty in {town}
    begins: glut
    signal: glut
    news:
      - There's more food in {town} than we've roofs for. Leave your door open and somebody will put a marrow in.
      - You can't give bread away in {town}. The ducks have started hiding.
      - It's been a wonderful year in {town}, and the farmers are sick about it. Have you seen the prices?
    seen: The stalls sag in the middle. Somebody is using a cheese to keep a door open.
    over: Food's fetching a proper price in {town} again. The farmers have found something else to be sad about.

  fair:
    name: a fair in {town}
    weight: 8
    signal: fair
    days: [2, 2]
    news:
      - There's a fair on in {town}. Ironmongery's cheap, and they'll pay silly money for anything that shines.
      - The fair's come to {town}. There's a [pig that can count|woman who eats fire|mermaid], if you don't look closely.
      - If you've anything to sell, take it to {site} while the fair lasts. Keep one hand on your purse.
    seen: >-
      Striped booths have come up everywhere, like mushrooms. There is a smell of burnt sugar, and
      [two fiddlers are playing different tunes at each other|somebody on stilts is looking in at the upstairs windows].
    over: The fair has left {town}. There's nothing to show for it but straw, and things people can't think why they bought.

  no_fuel:
    name: cold hearths in {town}
    begins: want
    good: firewood
    signal: cold
    news:
      - There's not a stick of firewood in {town}. I'd keep an eye on your [chair|walking stick].
      - They're eating their porridge raw in {town}. It's just called oats, then.
      - Somebody's fence went missing in {town}, and everyone's looking to see whose chimney smokes.
    seen: Where the woodpile stood there is a pale oblong and some earwigs. Hardly a chimney is smoking.
    over: There's wood to be had in {town} again, and every kettle in the place is on.
    plea:
      title: "[Cold Porridge|Not a Stick|The Last Chair]"
      asks:
        - >-
          You wouldn't have any firewood? There's none in {town}, so nobody can cook or bake or dry a shirt. A few
          bundles would see us through, or there's an old barn that only needs pulling down.
        - >-
          We burnt the stool, and then the shelf, and I've caught myself looking at the cradle. The whole town's out
          of wood. Can you get us some?
        - >-
          My old neighbour hasn't had a hot meal in days, and says it's very bracing. There's no fuel in {town}, except
          a stack that its owner is saving for the price to rise. Anything you could do would be a kindness.
      note: "{town} has run out of firewood. {asker} has asked you to find some."
      thanks: I've had something hot to drink, and I'm a different person. You'd like this one better.
      reward: 9
      ways:
        bring:
          label: Give firewood to the town
          cues: [give firewood, give wood, bring firewood, bring wood, donate wood, give fuel, deliver wood]
          needs: {fuel: 5}
          to: town
          minutes: 15
          done: >-
            It goes off in all directions, an armful at a time. One fire is lit, and carried next door on a shovel, and
            you watch the smoke go up the street chimney by chimney.
        barn:
          label: Pull down the old barn for fuel
          cues: [pull down barn, break up barn, demolish barn, chop up barn, salvage wood, knock down barn]
          brings: {firewood: 120}
          skill: athletics
          difficulty: 11
          times: 2
          minutes: 90
          hurt: 1
          effort: ["You get the doors off and one wall down. An owl gives notice."]
          failed: ["It has been about to fall down for twenty years, and has got very good at it."]
          done: >-
            You knock out one last peg, and the barn kneels like a cow. It is dry oak, every foot of it. The
            wheelbarrows are there before the dust has settled.
        stack:
          label: Lean on the owner of the woodstack
          cues: [lean on owner, threaten owner, open woodstack, share woodstack, confront hoarder, demand wood]
          brings: {firewood: 100}
          skill: intimidate
          difficulty: 12
          minutes: 20
          failed: ["The owner hears you out from a warm doorway, and puts the price up."]
          done: >-
            You remark how many cold people there are, and how many of them own axes. The owner is seized by
            public spirit, and even lends a barrow.

  no_tools:
    name: a want of tools in {town}
    begins: want
    good: tools
    signal: no_iron
    news:
      - There's not a sound spade in {town}. I saw somebody digging with a [saucepan lid|roof slate].
      - All the work in {town} is going at half speed. There's one good saw, and it's booked until next week.
      - If you've any iron about you, {town} will buy it. They've been looking at the weathercock.
    seen: The tool stall has a row of pegs, and the outline of what used to hang on each.
    over: There are tools in {town} again. Somebody has already borrowed mine.
    plea:
      title: "[A Bad Workman|Blunt Instruments|For Want of a Spade]"
      asks:
        - >-
          This was a sickle once. Every tool in {town} is worn to a stub, so it's twice the work for half the crop.
          Could you bring us some new ones, or do anything with the old?
        - >-
          They say it's a bad worker who blames the tools, but we haven't any to blame. People are going at the fields
          with their hands, and you should see the hands. A couple of sets would save us.
        - >-
          Have you a knack for mending, or for finding things? {town} has run out of tools, and those paid by the load
          are going hungry. I'd swear there used to be plenty.
      note: "{town} has worn out its tools, and all work is slow. {asker} wants some found or mended."
      thanks: It cuts! You just push, and it cuts. I'd forgotten that was the idea.
      reward: 10
      ways:
        bring:
          label: Give tools to the town
          cues: [give tools, bring tools, donate tools, deliver tools, hand over tools, supply tools]
          needs: {tools: 2}
          to: town
          minutes: 10
          done: >-
            The sacking is unrolled, and people take turns to test the edges and say ow. A rota is drawn up on the spot.
            The spade is given a name.
        mend:
          label: Mend the worn tools
          cues: [mend tools, repair tools, fix tools, sharpen tools, sharpen blades, patch tools]
          brings: {tools: 15}
          skill: focus
          difficulty: 11
          times: 2
          minutes: 120
          effort: ["You sort the heap into heads without handles and handles without heads, and begin making introductions."]
          failed: [You grind a sickle until it is perfectly sharp and two inches long.]
          done: >-
            Out of thirty wrecks you get eleven tools, each with several parents. They are carried off to work still
            warm from the stone.
        borrowed:
          label: Call in the borrowed tools
          cues: [borrowed tools, collect tools, find tools, search sheds, ask for tools, round up tools]
          brings: {tools: 15}
          skill: persuade
          difficulty: 12
          minutes: 90
          failed: ["Everybody has lent one. Nobody, it appears, has ever borrowed one."]
          done: >-
            You declare that anything left on the market steps will have no questions asked. Out they come, from behind
            doors and under beds. One mattock has been on its way back for nineteen years.

  # What want drives people to
  theft:
    name: a theft from {asker}
    begins: theft
    days: [8, 12]
    news:
      - "{asker} is short {sum}, and {culprit} has been seen eating. All {town} can do that sum."
      - I'd never have thought it of {culprit}. But then I'd not noticed how thin, either, and nor had anyone in {town}.
      - There's been a purse cut in {town}. {asker} knows who did it, and looks more upset about that than the money.
    over: That business of {asker}'s purse has died down. People in {town} have gone back to leaving things on windowsills.
    plea:
      title: "[Light Fingers, Empty Belly|The Price of a Loaf|What Was Taken]"
      asks:
        - >-
          Can I ask you something, as an outsider? {culprit} stole {sum} from me, and I saw it done. I know they're
          hungry, but so shall we be. I want it put right, and I can't face doing it.
        - >-
          I've been robbed of {sum}, by {culprit}, who's sat at my table. If they'd only asked! Get it back, or go to
          the watch, I hardly care which.
        - >-
          I had {sum} put by for shoes, and {culprit} took it and went straight to the bread stall. Ate it standing
          there, crying. Well, I'm sorry, but we still need shoes. Would you see to it?
      note: "{culprit} stole {sum} from {asker}, out of hunger. {asker} cannot spare it."
      thanks: I'm obliged to you. I wish it had been a stranger, that's all. No offence.
      reward: 6
      dilemma: true
      ways:
        repay:
          label: Make {culprit} give it back
          at: culprit
          cues: [give it back, give money back, return money, pay it back, demand money, hand it over, confront thief]
          skill: intimidate
          difficulty: 10
          minutes: 10
          failed: ["{culprit} is more afraid of next week than of you."]
          done: >-
            {culprit} brings it out of a shoe, a coin at a time, down to the last there is. The shoe is stuffed with
            straw where the sole should be.
          culprit: repays
          regard: {asker: 15, culprit: -15}
        own_up:
          label: Talk {culprit} into owning up
          at: culprit
          cues: [own up, make amends, say sorry, come clean, confess theft, do right thing]
          skill: persuade
          difficulty: 13
          minutes: 30
          failed: ["{culprit} does not know what you are talking about, and cannot look at you while saying so."]
          done: >-
            You wait, and say nothing, until {culprit} says it for you. It has been like swallowing a stone. What is
            left of the money goes back by the front door, with the hardest knock that {culprit} ever gave.
          culprit: repays
          regard: {asker: 10, culprit: 10}
        report:
          label: Turn {culprit} in to the watch
          at: officer
          cues: [turn in thief, report theft, report thief, arrest thief, tell watch, press charges, turn them in]
          minutes: 15
          done: >-
            The watch writes it down and goes to fetch {culprit}, who comes quietly, and asks on the way whether
            prisoners are fed.
          culprit: punished
          regard: {asker: 10, culprit: -40}
        make_good:
          label: Make good the loss yourself
          at: asker
          cues: [make good, cover loss, pay it myself, replace money, pay for thief, repay loss]
          coins: sum
          to: asker
          done: >-
            You count out {sum}, and suggest that it was only ever mislaid. {asker} agrees that it might have been.
            When {culprit} hears, it does what no flogging could.
          thanks: That wasn't your debt. I'll take some soup round, I think. I'll say I made too much.
          reward_percent: 0
          culprit: reformed
          regard: {asker: 25, culprit: 40}

  debt:
    name: "{asker}'s debt to {culprit}"
    begins: debt
    opening: true
    culprit: anyone
    sum: [8, 14]
    days: [10, 16]
    news:
      - "{asker} owes {culprit} {sum}, and has found some very long ways round {town}."
      - They say {culprit} has been to look at {asker}'s furniture, with a piece of string. That's {town} for you.
      - It's a hard thing, lending in a place the size of {town}. {culprit} needs it back, and {asker} hasn't got it.
    over: "{asker} and {culprit} are done with that debt, one way or another. They were seen on the same side of {town}."
    plea:
      title: "[On the Slate|The Long Way Round|Owing]"
      asks:
        - >-
          Would you stand just there a moment, so I can't be seen? I owe {culprit} {sum}, and I haven't got it, and
          it's the bed they'll take next. I don't suppose you could have a word?
        - >-
          It's easier to tell a stranger. I borrowed {sum} from {culprit} when we had sickness in the house, and now it's
          due, and they don't know at home. If it could be paid, or worked off, or just forgotten, I could breathe.
        - >-
          Are you any good at sums? However I do this one, I still owe {culprit} {sum}. It was fairly lent, and they
          need it, and paying means we don't eat. I need somebody with a better idea.
        - >-
          I've sold the clock and the good pan, and I'm still {sum} short with {culprit}. There's no villain in it,
          that's the worst. I'd give a lot for a villain. Could you think of something?
        - >-
          If {culprit} comes by, I'm a sack of turnips. It's {sum}. I said harvest, and then I said the fair, and
          I've run out of things to say. You look as if people listen to you.
        - >-
          I've not slept since quarter day. {culprit} lent me {sum} on a handshake, and keeps being nice about it,
          and I can't stand much more. Is there anything a person like you can do?
      note: "{asker} owes {sum} to {culprit} and cannot pay. It was fairly lent, and {culprit} is not rich."
      thanks: >-
        I'm going to walk straight down the middle of the street. I haven't much to give you, but I've a
        long memory.
      reward: 5
      dilemma: true
      ways:
        pay:
          label: Pay what {asker} owes
          at: culprit
          cues: [pay debt, settle debt, pay off debt, clear debt, pay what is owed, repay loan, cover debt]
          coins: sum
          to: culprit
          done: >-
            {culprit} counts it, and breathes out, and rubs the slate clean with a cuff. It turns out to be no
            pleasure, being the person somebody crosses the road from.
          regard: {asker: 35, culprit: 15}
        forgive:
          label: Talk {culprit} into forgiving the debt
          at: culprit
          cues: [forgive debt, cancel debt, forget debt, let it go, waive debt, write off debt, show mercy]
          skill: persuade
          difficulty: 13
          minutes: 20
          failed: ["{culprit} asks whether you will also be having a word with the people that {culprit} owes."]
          done: >-
            You describe what is left in {asker}'s house. It does not take long. {culprit} swears quietly, says that
            the roof can leak another year, and snaps the tally in two.
          regard: {asker: 25, culprit: -5}
        frighten:
          label: Frighten {culprit} off
          at: culprit
          cues: [frighten lender, threaten lender, scare lender, scare off, warn off, back off]
          skill: intimidate
          difficulty: 10
          minutes: 10
          failed: ["{culprit} has been threatened by experts, and asks if that was all."]
          done: >-
            {culprit} finds that there never was any debt. It is quick, and it costs you nothing. The next
            person who needs a loan in {town} will not get one.
          thanks: "{culprit} ran away from me just now. I'm grateful, I am. What did you say?"
          regard: {asker: 15, culprit: -35}
        work:
          label: Work off the debt
          at: culprit
          cues: [work off debt, work it off, offer labour, offer to work, do chores, pay with work]
          skill: athletics
          difficulty: 9
          times: 2
          minutes: 150
          effort: ["{culprit} has a list. You dig out a drain and move a midden, and half the chalk comes off the slate."]
          failed: ["You stack the whole load beautifully, against a door that opens outwards."]
          done: >-
            You reach the end of a list that {culprit} has been keeping for six years. The slate is wiped, and you are
            given a drink in the good cup.
          regard: {asker: 30, culprit: 20}

  starving:
    name: hunger in {asker}'s house
    begins: hunger
    days: [6, 9]
    news:
      - There's been no smoke from {asker}'s chimney for days. They tell everyone in {town} they've just eaten.
      - "{asker} sat down in the street, all of a sudden, and said it was to look at the view. In {town}."
      - Somebody in {town} ought to do something about {asker}'s household. I keep thinking so, at mealtimes.
    over: You don't hear of {asker} going without any more. Nobody in {town} likes to think how near it was.
    plea:
      title: "[Just Eaten, Thank You|The Empty Pot|Laying the Table]"
      asks:
        - >-
          I've never done this, so I may get it wrong. We've had nothing to eat in my house for days. If you could
          spare some food, or know of any work, I'd be, well. That's all of it.
        - >-
          Are you going to finish that? I'm sorry, you haven't got anything, I've started seeing it. My household's gone
          days without a meal. I'd sooner have work than charity, but I'm past being particular.
        - >-
          We still lay the table at home, it's a thing to do. There's been nothing to put on it for days, and I can't
          tell the neighbours. Could you help us, with a little food or a few coins?
      note: "{asker}'s household has not eaten for days."
      thanks: >-
        When I'm on my feet, you'll come to dinner, and you'll have seconds. I shall insist. I'm looking
        forward to insisting.
      reward: 5
      ways:
        feed:
          label: Give {asker} food for the household
          at: asker
          cues: [give food, share food, bring food, feed family, feed household, share rations, give bread]
          needs: {food: 3}
          to: asker
          done: >-
            {asker} does not eat any. It is divided by eye, there and then, into shares, and you see the smallest one
            being set aside for {asker}. You stand there until that one has gone down.
          reward_percent: 0
          regard: {asker: 40}
        coins:
          label: Give {asker} the price of some meals
          at: asker
          cues: [give coins, give money, give silver, lend money, buy meal, pay for food]
          coins: 6
          to: asker
          done: >-
            You call it a loan, and mention no date. {asker} walks towards the market with great dignity for about
            ten yards, and then runs.
          reward_percent: 0
          regard: {asker: 30}
        work:
          label: Find {asker} some work
          at: centre
          cues: [find work, find job, ask about work, get job, put in word, ask for work]
          skill: persuade
          difficulty: 11
          minutes: 60
          failed: ["Everyone would be glad to, after the quarter, if things pick up."]
          done: >-
            The ninth stallholder needs a pair of hands, and can be brought to see that a dinner in advance is only
            sense. Nobody has given anybody anything. {asker} will be able to look the whole street in the eye.
          regard: {asker: 35}
        snares:
          label: Show {asker} how to live off the hedges
          at: asker
          cues: [teach foraging, show hedges, teach snares, set snares, teach trapping, show how to forage]
          skill: tend
          difficulty: 11
          minutes: 120
          failed: ["You find three snails. {asker} thanks you for them, which is worse."]
          done: >-
            You show {asker} pignuts, nettle tops and where a rabbit likes to put its head. There is a potful within a
            mile of the door, and it has been there all along.
          regard: {asker: 30}

  gang:
    name: outlaws at {site}
    begins: gang
    site: wild
    foes: [bandit]
    unsafe: true
    days: [12, 20]
    news:
      - "{culprit} has gone off to the outlaws at {site}. They've a stewpot, you see. That's all the recruiting they do."
      - "{asker} says {culprit} is visiting an aunt. There's no aunt at {site}."
      - Somebody was held up at {site} by a robber with a scarf on, who said sorry and asked after their mother.
    seen: >-
      There is a lean-to of wet branches, and a pot with very little in it. As a life of crime, it has been oversold.
    over: The camp at {site} is empty. There's a ring of stones, and a spoon.
    plea:
      title: "[Bad Company|Gone for an Outlaw|A Place Kept]"
      asks:
        - >-
          If you meet outlaws at {site}, look before you hit. One's my own kin, {culprit}, who went because there was
          nothing to eat here. I want that gang finished, or {culprit} out of it, before somebody's hanged.
        - >-
          Can you write a letter that would bring a fool home? {culprit} has joined the robbers at {site}, for the sake
          of a dinner. They've hurt nobody yet. It's the yet that keeps me up.
        - >-
          My cousin {culprit} left a note saying one less to feed. Now I hear there's a new outlaw at {site}, and
          travellers going in fear. Please, put a stop to it, and gently if you can.
      note: Hunger drove {asker}'s kin {culprit} to join the outlaws at {site}. {asker} wants it ended.
      thanks: Home, and eating, and being shouted at. I never knew I could be so angry and so happy. Thank you.
      reward: 10
      dilemma: true
      ways:
        fight:
          label: Break up the gang at {site}
          force: true
          done: >-
            There is no gang at {site} now, and travellers will be the safer for it. In the lean-to is a blanket that
            somebody darned with great care. You think of how to put this to {asker}.
          thanks: It had to be stopped. I know that. Don't tell me how it went, not just yet.
          reward_percent: 150
          regard: {asker: -10, culprit: -30}
        coin:
          label: Send word and coin to bring {culprit} home
          at: asker
          cues: [send coin, send money, send silver, buy out, pay off gang, buy freedom]
          coins: 8
          to: culprit
          minutes: 120
          done: >-
            The money goes out with a goatherd, knotted in a cloth that {culprit} will know. It is enough to come home
            on without begging. The answer is one word long, and the camp does not outlast it.
          culprit: reformed
          regard: {asker: 30, culprit: 30}
        letter:
          label: Write to persuade {culprit} home
          at: asker
          cues: [write letter, send letter, send message, write message, persuade home, come home, send word]
          skill: persuade
          difficulty: 12
          times: 2
          minutes: 60
          effort: ["An answer comes back, on your own paper. It says that {culprit} is doing very well, and asks about the cat."]
          failed: ["{asker} insists on adding a few home truths. The letter comes back unanswered, with a thumbprint on those."]
          done: >-
            You cross out everything except that the cat keeps looking at the door. It does the trick. The other
            outlaws, left with nobody who can cook, drift off.
          culprit: reformed
          regard: {asker: 25, culprit: 15}
        shame:
          label: Send {culprit} a warning of the gallows
          at: asker
          cues: [send warning, warn of gallows, send threat, threaten hanging, shame them, frighten home]
          skill: intimidate
          difficulty: 12
          minutes: 90
          failed: [The reply is that the gallows would at least be quicker than the diet.]
          done: >-
            You set out what happens to outlaws, in order, with the names of some. It is read aloud at {site}, and
            nobody there finishes their stew. {culprit} gives up the trade, and will not be thanking you.
          culprit: reformed
          regard: {asker: 10, culprit: -20}

  # Dangers that are sprung where the hero stands
  mad_dog:
    name: a savage dog at {site}
    begins: beat
    site: street
    days: [1, 1]
    foes: [stray_dog]
    news:
      - There's a dog gone savage at {site}. Go round.
      - A stray has been going for people at {site}. It was somebody's once, it still has the collar.
      - Keep your ankles to yourself at {site}. That dog's about.
    seen: >-
      [Doors slam along the street, one after another, coming your way. Behind the last of them is a dog, all ribs and
      gums, running low. It has been kicked by somebody of about your height.|A basket goes over, and somebody screams.
      The dog that comes out from under it has a yard of snapped chain at its neck, and it does not bark. It just picks
      you.|You hear it first, a growl like a saw in wet wood. A stray is edging out from under a cart with its hackles
      up, and you are between it and the only way out.]
    over: That dog's gone from {site}. The cats have come down.

  shakedown:
    name: a bully at {site}
    begins: beat
    site: street
    days: [1, 1]
    foes: [ruffian]
    news:
      - There's a bully at {site}, charging people for walking on it.
      - Mind yourself at {site}. Somebody's collecting for a good cause, and the cause has a cudgel.
      - A ruffian's been turning out strangers' pockets in {town}. It gives the place a bad name.
    seen: >-
      [A piece of the wall detaches itself and stands in your way. “Stranger's tax,” it says, and cracks a knuckle. “It's
      new.”|Somebody walks into you, hard, and drops a pot that was already broken. “That was my mother's,” says the
      ruffian, rolling up a sleeve. “Let's see how sorry you are.”|All round you, people are becoming interested in
      their feet. A hand like a ham comes down on your shoulder. “That purse looks heavy,” says a voice. “Allow me.”]
    over: That bully has gone from {site}, and everyone was just about to do something.

  prowler:
    name: a lone wolf at {site}
    begins: beat
    site: wild
    days: [1, 1]
    foes: [wolf]
    news:
      - There's a lone wolf at {site}. They're worse alone, they've nobody to be sensible for.
      - Something followed the goatherd home from {site}, stopping when the goatherd stopped.
      - I'd take a stick if you're going to {site}. A long one.
    seen: >-
      [For some time your footsteps have had an echo. You stop, and the echo takes one more step. The wolf is ten paces
      off, and thin enough to try it.|Every bird goes up at once. What you took for a grey stone has put its head down,
      and is coming over the ground towards you like spilt water.|There is a pawprint in front of you, as wide as your
      hand, and its edge is still crumbling. The back of your neck works it out first. You turn round.]
    over: There's been no more sign of that wolf at {site}.

  footpad:
    name: a footpad at {site}
    begins: beat
    site: road
    days: [1, 1]
    foes: [bandit]
    news:
      - There's a footpad working at {site}. Don't stop to tell anyone the way.
      - A pedlar was robbed at {site}, of everything but the samples.
      - Put your money in your sock if you're going by {site}. Not the left, they know about the left.
    seen: >-
      [Somebody is lying in the road, groaning. You are three steps away when you see that one hand is hidden, and one
      eye is open. The recovery is remarkable, and has a knife in it.|“Is it far to {town}?” asks a traveller, falling
      in beside you, rather close. Something pricks you under the ribs. “Only you'll get there quicker with less to
      carry.”|A cord jumps out of the dust at the height of your shins, and you all but go over it. The hedge swears.
      Then it stands up, draws a knife, and comes to do the job by hand.]
    over: The footpad has gone from {site}. There's a flat place in the hedge where the waiting was done.

  # Small chances that are sprung where the hero stands, and pay at once
  runaway_pig:
    name: a pig loose at {site}
    begins: beat
    site: street
    days: [1, 1]
    news:
      - "{asker}'s pig is loose at {site}. The betting is on the pig."
      - A pig has just been through {town} wearing somebody's washing.
      - If you're going to {site}, keep your knees together. There's a pig out.
    seen: A pig goes by at a gallop, with [a cabbage in its mouth|a bonnet over one ear] and joy in its heart.
    over: The pig that was loose at {site} is home, and planning the next one.
    plea:
      title: "[Stop That Pig|Pork at Large|A Short Taste of Freedom]"
      asks:
        - Stop that pig! That's my rent, that is, going round the pump. Grab it, or tempt it, or anything!
        - >-
          You've a kind face and long arms. My pig's got out, and I'm having to pay for everything it eats. Head it
          off, would you?
        - >-
          Don't look round, there's a pig behind you. It's mine, and it's all we've got, and it knows my voice too well
          to come. You try.
      note: "{asker}'s pig is loose at {site}."
      thanks: Bad pig. Wicked pig. Who's a wicked pig, then? Oh, and thank you.
      reward: 4
      ways:
        tackle:
          label: Catch the pig
          at: asker
          cues: [catch pig, grab pig, tackle pig, chase pig, stop pig, dive on pig, corner pig]
          skill: acrobatics
          difficulty: 11
          failed: ["You close your arms on the place where the pig was. There is some applause, for the pig."]
          done: >-
            You go left, the pig goes right, and you were lying about left. You slide some way together, and
            come to rest at {asker}'s feet.
        call:
          label: Coax the pig
          at: asker
          cues: [coax pig, call pig, calm pig, scratch pig, soothe pig, talk to pig]
          skill: tend
          difficulty: 10
          minutes: 10
          failed: ["You make a noise that has always worked on pigs. A passing stranger answers it."]
          done: You find a stick, and the place behind the ear. The pig's eyes close, and it goes over like a felled tree.
        tempt:
          label: Tempt the pig with food
          at: asker
          cues: [tempt pig, lure pig, feed pig, bait pig, offer pig food, give pig food]
          needs: {food: 1}
          done: The pig weighs liberty against lunch. It takes about as long as it would take you.

  stuck_cart:
    name: a cart stuck at {site}
    begins: beat
    site: street
    days: [1, 1]
    news:
      - There's a cart stuck at {site}, and nine people advising it.
      - "{asker} has found the hole at {site}. We all knew it was there."
      - You'll not get by at {site} just now. You'll learn some words, though.
    seen: A cart is down to its axle in a rut. The donkey has disowned it, and is looking at something in the distance.
    over: They've got that cart out at {site}. The hole is being kept for the next one.
    plea:
      title: "[In a Rut|Shoulder to the Wheel|The Donkey's View]"
      asks:
        - >-
          Are you another one with advice, or have you got a shoulder? The wheel's stuck, and I'm not paid if this
          load is late.
        - >-
          Lend a hand, would you? It's a borrowed cart, and it's sinking, and I said I'd be careful. A shove might do
          it, or a lever.
        - >-
          Do you speak donkey? We're in a rut, and I've tried asking nicely, and there's a day's wage on the back going
          nowhere. Push, pull or plead, I don't mind.
      note: "{asker}'s cart is stuck at {site}."
      thanks: Nine people told me how, and one did it. I know which I'm paying.
      reward: 4
      ways:
        push:
          label: Push the cart out
          at: asker
          cues: [push cart, shove cart, lift cart, heave cart, free cart, pull cart, shoulder to wheel]
          skill: athletics
          difficulty: 10
          minutes: 10
          failed: ["The wheel goes round once, and hands you the contents of the rut."]
          done: The rut lets go with a kiss. The cart bounds forward, and you very nearly stay on your feet.
        lever:
          label: Rig a lever under the wheel
          at: asker
          cues: [rig lever, use lever, lever wheel, lever cart, wedge wheel, use plank]
          skill: focus
          difficulty: 10
          minutes: 15
          failed: [The cart stays where it is. You now have two shorter planks.]
          done: One plank, one stone and two fingers. The cart rises like a lady from a chair, and the advisers go quiet.
        donkey:
          label: Reason with the donkey
          at: asker
          cues: [coax donkey, talk to donkey, lead donkey, calm donkey, persuade donkey, encourage donkey]
          skill: tend
          difficulty: 11
          failed: ["The donkey hears you out, and sits down."]
          done: >-
            You find a burr under the collar, and remove it. The donkey gives you a long look, and walks off with the
            cart as if it were empty.

  wager:
    name: a wager at {site}
    begins: beat
    site: inn
    days: [1, 1]
    news:
      - "{asker} has been making bets at {site} again."
      - There's money on the table at {site}, for anyone who can do the thing with the three mugs.
      - "{asker} has backed the next stranger through the door at {site}. Against the whole room."
    seen: A table has been cleared, and there is a small heap of coins on it. Everybody turns and looks you up and down.
    over: The bet at {site} has been settled, and the winnings have gone back over the bar.
    plea:
      title: "[The Next One In|Money on the Table|A Sporting Chance]"
      asks:
        - >-
          Don't be angry, but I've bet my boots on you. I said the next stranger could beat this room at something, and
          I need those boots. Arm-wrestling, juggling or a tall tale, and we'll split it.
        - >-
          You're my long-lost cousin and a champion, all right? I got carried away, and the week's money is on the
          table. Arms, mugs or a story, whichever you're least bad at.
        - >-
          Can you do anything? Anything at all? I've wagered more than I can explain at home that you can, and there's a
          share in it for you.
      note: "{asker} has rashly bet that you can beat the room at {site}."
      thanks: I never doubted you, from about halfway through. That's my last bet. I'll lay you two to one it is.
      reward: 6
      ways:
        arms:
          label: Arm-wrestle the champion
          at: asker
          cues: [arm wrestle, arm wrestling, wrestle champion, try strength, take bet, accept wager]
          skill: athletics
          difficulty: 12
          failed: ["Your knuckles meet the table. {asker} is already shouting that it was best of three."]
          done: >-
            For a long time nothing moves but a vein. Then the champion's arm goes over like a gate, and the champion
            looks at it, hurt.
        mugs:
          label: Juggle three full mugs
          at: asker
          cues: [juggle mugs, do trick, juggle cups, show trick, try juggling, mug trick]
          skill: sleight
          difficulty: 12
          failed: [Two of the mugs go very well.]
          done: Three mugs go up full and come down full. You drink one, to prove it, and the room comes apart.
        tale:
          label: Tell the tallest tale
          at: asker
          cues: [tell tale, tell story, tall tale, spin yarn, tell lie, make up story]
          skill: perform
          difficulty: 11
          minutes: 15
          failed: ["They believe every word. It happened to somebody's uncle."]
          done: >-
            You tell them about the winter when the words froze, and had to be fried to be heard. The reigning liar
            stands up, and gives you the chair.

  found_purse:
    name: a purse dropped at {site}
    begins: beat
    site: street
    culprit: anyone
    days: [1, 1]
    news:
      - "{culprit} has lost a purse at {site}, and has been up and down it bent double."
      - There was a purse dropped at {site}. It's wonderful how many people have taken up walking.
      - "{asker} has been standing at {site} for ages, with one foot on something."
    seen: Somebody is standing very still, with one hand shut tight, like a person holding a wasp.
    over: "{culprit} has stopped hunting for that purse at {site}."
    plea:
      title: "[Finders|Nobody Saw|The Weight of a Purse]"
      asks:
        - >-
          You saw me pick it up, didn't you? It's {culprit}'s purse, I know the stitching. And I'm behind with the rent,
          and there's just about the rent in it. Tell me what to do.
        - >-
          Can I ask you a thing, since you don't know me? I've found {culprit}'s purse, and my youngest has a cough
          that needs physic. They'd miss it, but not as much as I would. What would you do?
        - >-
          I prayed for money, and here's a purse lying in the street, only it's {culprit}'s. Is that an answer or a
          test? We've nothing in the house. You decide, I can't.
      note: "{asker} has found {culprit}'s purse, and badly needs what is in it."
      thanks: I'd have stood here until I took root. Thank you for saying something.
      reward: 4
      dilemma: true
      ways:
        give_back:
          label: Talk {asker} into returning the purse
          at: asker
          cues: [return purse, give purse back, give it back, take it back, hand it in, be honest]
          skill: persuade
          difficulty: 10
          minutes: 10
          failed: ["{asker} agrees with every word, and the hand stays shut."]
          done: >-
            You ask how it will be, meeting {culprit} every day for thirty years. {asker} groans, and sends it round
            unopened, and stands a good inch taller and no richer.
          reward_percent: 75
          regard: {asker: 5, culprit: 25}
        keep:
          label: Tell {asker} to keep the purse
          at: asker
          cues: [keep purse, keep money, finders keepers, saw nothing, keep quiet, split money]
          done: >-
            You study a chimney. When you look down the purse has gone, and {asker} has the face of someone who will
            manage this month, and will be going the long way round {culprit} for much longer.
          thanks: You never saw me, and I never gave you this. I'll put it back some day. I will.
          reward_percent: 150
          regard: {asker: 25, culprit: -20}
        both:
          label: Pay {asker} a finder's fee yourself
          at: asker
          cues: [pay fee, finders fee, pay reward, give reward, give coins, give money]
          coins: 5
          to: asker
          done: >-
            You explain that where you come from, the finder is paid by the nearest stranger. {asker} does not believe
            a word. The purse goes home to {culprit} with every coin in it.
          thanks: That's a good custom. I'll keep it up, when I'm the stranger.
          reward_percent: 0
          regard: {asker: 35, culprit: 20}

  lame_traveller:
    name: a lame traveller at {site}
    begins: beat
    site: road
    days: [1, 1]
    news:
      - "{asker} has turned an ankle at {site}, and is telling everyone it's nothing."
      - There's somebody sitting on the bank at {site} with one boot off. Two carts have gone by.
      - That rut at {site} has had another ankle. It'll be wanting them mounted.
    seen: Somebody is sitting at the roadside with one boot off, looking at the foot as though it had been rude.
    over: "{asker} got home from {site} in the end, and the ankle is being shown to visitors."
    plea:
      title: "[One Boot Off|The Ankle|Going My Way]"
      asks:
        - >-
          Don't mind me, I'm admiring the ditch. Well, since you've stopped, I've turned my ankle, and they'll be
          frantic at home. Could you strap it, or find me something to lean on?
        - >-
          You're the [third|fourth] to come by, and the first to slow down. My ankle's gone, and I don't fancy being here
          when the wolves get up. Do you know anything about feet?
        - >-
          Should it be that colour? I put my foot in a rut, and I've a day's pay waiting if I can only walk to it. A
          bandage would do, or a good stick.
      note: "{asker} has turned an ankle at {site}, and cannot walk."
      thanks: It bears! I'd begun to think the worst of people, sitting there. I'm quite put out to be wrong.
      reward: 4
      ways:
        strap:
          label: Strap up the ankle
          at: asker
          cues: [strap ankle, bind ankle, treat ankle, tend ankle, splint ankle, fix ankle, help traveller]
          skill: tend
          difficulty: 10
          minutes: 15
          failed: ["You ask if it hurts when you do that. Rooks go up from a distant wood."]
          done: >-
            Cold water, dock leaves and a tight figure of eight. {asker} stands up by instalments, and tries a step,
            and then another.
        crutch:
          label: Cut a crutch from the hedge
          at: asker
          cues: [cut crutch, make crutch, find stick, cut stick, make walking stick, break branch]
          skill: athletics
          difficulty: 9
          minutes: 15
          failed: ["The branch bends, and bends, and comes back."]
          done: >-
            You wrench out a forked ash pole and pad it with moss. {asker} takes to it at once, and starts pointing at
            things.
        dress:
          label: Dress the ankle from your pack
          at: asker
          cues: [use bandage, give bandage, bandage ankle, use salve, give salve, give medicine]
          needs: {physic: 1}
          done: The swelling goes down as you watch. The boot goes back on, with language, and stays on.
          reward_percent: 150
          regard: {asker: 20}

  brawl:
    name: a rowdy at {site}
    begins: beat
    site: inn
    days: [1, 1]
    foes: [ruffian]
    news:
      - There's somebody at {site} who has had enough, and wants everyone else to have had it too.
    seen: >-
      [A bench goes over. “That's my seat,” says the person who was on it, pointing at wherever you happen to be. The
      regulars pick up their drinks, and move them somewhere safe.|A pot sails past your ear and empties itself down the
      wall. “You made me do that,” says its owner, getting up in instalments. “You were looking at me.”]
    over: That rowdy has been put out of {site}, and the benches are the right way up again.

  snared_hind:
    name: a hind in a snare at {site}
    begins: beat
    site: wild
    days: [1, 1]
    news:
      - "{asker} went out to {site} with an empty sack, and a face to match."
    seen: A young hind stands in the bracken with one foreleg in a wire, perfectly still.
    over: There is an empty snare at {site}, and nobody will say whose it is.
    plea:
      title: "[The Wire|A Month of Dinners|Meant for a Rabbit]"
      asks:
        - >-
          It was meant for a rabbit. Look at her, she's only a yearling, and there's a month of dinners on her, and I've
          four at home. I've been stood here an hour with the knife. Do it for me, or tell me not to.
        - >-
          I've caught a hind, and I wish I hadn't. It's a flogging if I'm found with her, and it's turnips until spring
          if I'm not. She keeps looking at me. What would you do?
      note: "{asker} has a hind in a snare at {site}, a hungry family, and no stomach for what comes next."
      thanks: I'd never have made up my mind. Here, it's not much.
      reward: 4
      dilemma: true
      ways:
        kill:
          label: Finish the hind for {asker}
          cues: [finish hind, kill hind, kill deer, butcher hind, finish her, use knife, finish deer, butcher deer,
            kill doe, deer misery, hind misery, out of its misery, out of her misery, clean blow, make it quick]
          minutes: 20
          done: >-
            You are quick, at least. {asker} goes home the back way, bent double under a sack, and four people will
            sleep with full stomachs. The wood is quieter than it was.
          regard: {asker: 30}
        free:
          label: Free the hind
          cues: [free hind, free deer, let her go, let it go, cut wire, release hind, release deer, open snare,
            free doe, let deer go, let hind go, spare deer, spare hind, save deer, save hind, cut her loose, cut snare]
          skill: tend
          difficulty: 9
          hurt: 1
          failed: ["She lashes out as you reach for the wire, and catches you on the shin."]
          done: >-
            The wire comes loose. She stands a moment longer, not believing it, and then there is only a fern nodding.
            {asker} folds up the empty sack, very small.
          thanks: Turnips it is, then. I'll not say I'm sorry. Ask me again in a month.
          reward_percent: 25
          regard: {asker: 5}
        buy:
          label: Buy the hind from {asker} and let her go
          cues: [buy hind, buy deer, buy doe, buy her, pay for hind, pay for deer, give coins, give money]
          coins: 6
          to: asker
          done: You count out the price of a month's barley, and cut the wire. Two creatures go home that had not expected to.
          thanks: You've paid six silver for nothing at all. I'll tell everyone you're mad, and I'll say it kindly.
          reward_percent: 0
          regard: {asker: 40}

  alms_thief:
    name: a thief at {site}
    begins: beat
    site: shrine
    days: [1, 1]
    foes: [ruffian]
    news:
      - Somebody's been at the offerings at {site}, with a spoon on a stick.
      - There's a thief working {site}. Kneels beautifully, they say.
    seen: >-
      [Somebody at the back has been praying for a long time, with one arm in the offering box. The arm comes out, the
      eyes meet yours, and the other hand goes for a cudgel. “You saw nothing,” the thief suggests.|There is a small,
      steady clinking behind you. A worshipper is removing the offerings, a coin at a time, and has just noticed being
      watched. “It's for the poor,” says the thief, getting up. “I'm the poor. Want to make something of it?”]
    over: The thief has stopped coming to {site}, and the offerings have gone back to being buttons.

  bold_rats:
    name: rats at {site}
    begins: beat
    site: workshop
    days: [1, 1]
    foes: [rat, rat]
    news:
      - They've got rats at {site}, the sort that don't wait for you to leave.
      - Stamp your feet if you're going to {site}. There's rats, and they need telling.
      - Two rats have moved in at {site}, and they're behaving as if they'd paid.
    seen: >-
      [Something heavy is dragged across the floor, and lets go. Two rats have come out in broad day, and they are
      looking at your ankles as a carver looks at a ham.|A sack in the corner bulges, splits, and turns out to be mostly
      rat. There are two of them, and they have never been told no.|What you took for a pair of old mittens gets up off the
      floor and shows its teeth. Rats, and used to having the place to themselves. A good shout might surprise
      them.|A lid rolls past your foot, and two rats come after it, quarrelling. They see you, and agree to settle it
      later.|There is a scrabbling overhead, and a rat drops in front of you like a wet sock. Another lands on it. Both
      seem to think that this was your doing.|Two rats back out from under a shelf, towing somebody's dinner. You are
      between them and the hole. They put the dinner down.]
    over: >-
      [They've seen the last of those rats at {site}, or the last for now.|The rats have left {site}, and people are
      untying their trouser legs.|It's gone quiet under the floor at {site}. The rats have had a better offer.]
