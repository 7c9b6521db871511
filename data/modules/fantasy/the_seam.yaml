# The second act: what becomes of the mine. Its places are in the_seam_places.yaml, and its talk in
# the_seam_people.yaml.
#
#   seam_water > seam_claim > seam_weir > seam_gullet > seam_roll > seam_moot
#
# Every way and every lapse of one trouble leads to the next. Anyone may be dead by now, so only a plea's `asks`
# and `thanks` rely on a person. Each trouble has a `seen`, which offers its ways at the site when nobody is left
# to ask, and the note of `the_seam` always says where that is. A trouble with no plea is a clock.
quests:
  the_seam:
    title: What Becomes of the Mine
    note: >-
      Water is coming into the deep workings, and the face must be made safe. Take the zigzag path from the falls and
      go in by the gate at the minehead. There may be wedges up there, and something better at the forge.

troubles:
  seam_lull:
    name: noises in the hill
    begins: script
    town: karsk
    days: [1, 1]
    news: ["The bell's stopped, but the hill's started. It gurgles. I think I preferred the bell."]
    over: The hill above Karsk Falls has stopped gurgling, and begun to drip.
    lapse: {flags: [seam_due]}

  # 1. The face
  seam_water:
    name: water in the deep workings
    begins: script
    town: karsk
    site: deep
    asker: gault
    worse: {days: 2, becomes: seam_torrent}
    days: [6, 6]
    news:
      - There's water coming in at the mine. Nobody's said the word flood. We're all not saying it together.
    seen: >-
      A rod of water as thick as a broom handle stands straight out from the face, just under the silver. The props on
      either side have begun to lean away from it.
    over: The face in the deep workings is holding, for now.
    lapse: &face_lost
      flags: [seam_shored, company_come]
      spawn: [lovibond]
      send: {lovibond: square, digger: minehead}
      works: {stairs: {water: 50}}
      start: [seam_claim]
      reveal: [muniments]
      notes: &claim_note
        the_seam: >-
          A company from the coast has set up a table in Market Square and claims the mine for a debt. The town's old
          papers are in the muniment room, off the fortress yard.
    plea:
      title: Eleven Feet
      asks:
        - >-
          We'd eleven feet of rock between us and the river. Turns out some of it was only painted on. If that face
          goes it'll take the side of the hill with it, and the town's underneath. It can be propped, if you've the
          back. There's wedges somewhere at the minehead, and I hear there's a pump at the forge. I'm asking you
          because you're the only one who ever went in there on purpose.
      note: >-
        Stop the water in the deep workings. Prop the face by main strength, or bring wedges from the timber stack at
        the minehead, or ask Yeva at the forge about her pump.
      thanks: >-
        That'll hold a month, if nobody sneezes. I'll tell you what I don't like, though. Thirty years I've had rivers
        down my neck, and I never knew one come in warm.
      reward: 10
      ways:
        prop: &prop
          label: Prop the face
          cues: [prop face, shore face, shore up, prop wall, prop roof, set props, brace face, stop water, stop leak]
          skill: athletics
          difficulty: 11
          times: 3
          minutes: 30
          hurt: 1
          effort:
            - You walk a prop upright and beat it home. The hill leans on it, thinks, and lets it stay.
            - A prop goes in. The water moves along a foot and tries again, like a cat at a row of doors.
          failed:
            - The prop is rotten at the heart. It folds up, and you are holding the wrong part.
            - The water catches you under the chin and sits you down in the porridge pan.
            - You get it in beautifully, a yard from where it is needed, and it falls on your foot.
          done: >-
            The last prop takes the weight, and the rod of water droops to a dribble. You wring out your hood. It is
            full of tiny round leaves, bright green, and you put a pinch in your pocket to think about. Nothing green
            ever grew under a hill.
          then: &face_held
            flags: [seam_shored]
            items: [duckweed]
            notes: {the_seam: 'The face is holding, and there was duckweed in the water. Go back down to Market Square.'}
        wedge: &wedge
          label: Drive the wedges into the crack
          cues: [drive wedges, use wedges, wedge crack, wedge face, hammer wedges, plug crack, plug leak]
          needs: {wedges: 1}
          minutes: 45
          done: >-
            Dry oak goes in easily, drinks, and swells. By the ninth wedge the crack has its mouth too full to speak.
            The last of the water leaves a scum of tiny green leaves along the rock, and you put a pinch in your
            pocket to think about. Nothing green ever grew under a hill.
          then: *face_held
        pump: &pump
          label: Rig the brass pump at the face
          cues: [rig pump, use pump, set up pump, work pump, pump water, pump out, install pump]
          needs: {brass_pump: 1}
          minutes: 45
          done: >-
            The pump clears its throat and begins to throw water down the old chimney. With the weight off, the crack
            can be packed with clay like any leaky pot. Twice you have to stop and clear the valve of tiny green
            leaves, and you put a pinch in your pocket to think about. Nothing green ever grew under a hill.
          then:
            <<: *face_held
            regard: {yeva: 20}

  seam_torrent:
    name: a torrent in the deep workings
    begins: script
    town: karsk
    site: deep
    asker: gault
    plight: frightened
    days: [3, 3]
    news:
      - The hill's leaking in three places. People on the low side of the square are sleeping with their boots on.
    seen: >-
      The water is as thick as a man's leg now, and the stove has floated off its feet. The face bulges like a cheek.
    over: >-
      The face gave way in the night. Half the spoil heap went into the river and smothered the eel beds, and then the
      roof fell and stopped the hole. Everything is covered in duckweed. Next morning a stranger put up a table in
      Market Square.
    lapse: *face_lost
    plea:
      title: Four Feet
      asks:
        - >-
          It was a leak, and we all stood about, and now it's a stream. I give that face three days. Props, wedges or
          a pump, I don't care which, but it's now.
      note: >-
        The face in the deep workings will go within three days. Prop it, or bring wedges from the timber stack at the
        minehead, or ask Yeva at the forge about her pump.
      thanks: That was nearer than I like. And it came in warm, did you notice? Rivers don't.
      reward: 10
      ways:
        prop: {<<: *prop, difficulty: 13}
        wedge: *wedge
        pump: *pump

  # 2. The mortgage
  seam_claim: &claim
    name: a claim on the mine
    begins: script
    town: karsk
    asker: keziah
    days: [4, 4]
    news:
      - It seems the steward pawned the mine. I didn't know you could. I'd have thought it was too big for the window.
    seen: >-
      A folding table has been set up by the pump, with a deed spread on it under four clean pebbles. People come and
      look at it in turns, as they would at somebody laid out.
    over: >-
      The widows sat down on the Company's table and stayed there until it agreed to put the mine to a town moot. It
      took two days. The Company's men have gone up to Top Water instead.
    lapse: &claim_stayed
      flags: [claim_stayed]
      start: [seam_weir]
      reveal: [top_water]
      notes:
        the_seam: >-
          The mine will go to a town moot, but first somebody must find where the water comes from. Ask at the eel
          stairs about duckweed. It grows on Top Water, east of the minehead, where the Company has posted men.
    plea:
      title: Small Print
      asks:
        - >-
          My Abel's in that hill, and she's got him down as fixtures. Four days, and then it's theirs. I'll not have
          it, lass. My father always said the mine couldn't be sold over our heads, and that it was written down, up
          in the fortress muniment room. Find that. Or find summat wrong with her paper. There's always summat.
      note: >-
        The Company takes the mine in four days. Find the town's charter in the muniment room at the fortress, or pick
        a hole in the deed in Market Square.
      thanks: >-
        A moot, then. We've not had one since the dry year. Now get down the eel stairs and ask about that green
        stuff, for I'll not vote on a pit till I know what ails it.
      reward: 8
      ways:
        charter: &charter
          label: Lay the charter on the Company's table
          cues: [lay charter, put charter, show charter, present charter, read out charter, use charter, give charter, hand over charter, produce charter]
          needs: {charter: 1}
          minutes: 20
          done: >-
            The charter is two hundred years old and smells of mouse, and it lies down on top of the deed like an old
            dog on a new cushion. The hill is not to be sold, let or pledged but by the voice of the town. The Company
            reads it twice and asks, politely, when the town would find it convenient to have a voice.
          then: *claim_stayed
        flaw:
          label: Pick a hole in the deed
          cues: [pick hole, find flaw, study deed, check deed, find loophole, go through deed, challenge deed]
          skill: notice
          difficulty: 13
          times: 3
          minutes: 30
          effort:
            - You go through it as you would a hedge, looking for where something has been in and out. One date has been scraped.
            - The Castellan's signature is very firm and neat. It looks a good deal like the rest of the writing.
          failed:
            - You get as far as the fourth whereas, and find that you have been thinking about hares.
            - It is either a loophole or a gravy stain. It is a gravy stain.
          done: >-
            You put your finger on the date and ask how the Castellan signed so nicely in the middle of nine weeks'
            sleep. The debt is good, the Company says, after a pause, but it would prefer not to have the deed talked
            about. It will put its case to a town moot, like anybody else.
          then: *claim_stayed

  seam_claim_hushed:
    <<: *claim
    news:
      - The steward's selling the mine to some people from the coast. He says it will make no difference, so it must be bad.
    plea:
      title: Sundries
      asks:
        - >-
          I've read her paper. He's a hundred and fifty short on the interest, and that's why it falls in this week.
          Sundries, he's put. I'm looking at Sundries, aren't I? Well, you can pay it back, or you can put the wind up
          him, or you can find our charter in the fortress muniment room. But you'll do one, lass.
      note: >-
        The Company takes the mine in four days, because of what Corvin paid you. Find the town's charter in the
        muniment room at the fortress, or pay the interest, or bluff.
      thanks: >-
        A moot, then. That's a line off your account, and I'll not say how many are left. Now get down the eel stairs
        and ask about that green stuff, for I'll not vote on a pit till I know what ails it.
      ways:
        charter: *charter
        repay:
          label: Pay the interest out of your own purse
          cues: [pay interest, pay debt, pay company, pay back, give back money, return money, give money back]
          coins: 150
          minutes: 20
          done: >-
            You build fifteen small towers of silver on the folding table, with the whole square counting under its
            breath. The deed cannot fall in for another quarter, which is time enough for a town moot. Your belt sits
            level again. You had forgotten how much easier it is to walk.
          thanks: >-
            Well. I've been wrong about somebody. I'll need to sit down. Go and ask at the eel stairs about that green
            stuff.
          then:
            <<: *claim_stayed
            regard: {tamsin: 50, dara: 35, yeva: 15, ilko: 20, hedda: 20}
        bluff:
          label: Let it be known that you copied the ledger
          cues: [copied ledger, copy of ledger, bluff company, bluff corvin, bluff steward, blackmail corvin]
          skill: deceive
          difficulty: 12
          times: 2
          minutes: 30
          effort: ["You mention page nine to one or two people, in confidence. You can watch it going up the hill to the fortress."]
          failed:
            - You are asked where the copy is, and glance at a pocket that plainly holds string.
            - You quote a figure from memory. It turns out to be the price of a rope.
          done: >-
            A note comes down from the fortress so fast that the ink has run. On reflection, the steward feels that a
            matter of such weight should go before a town moot. It is the first time he has been known to blot.
          then: *claim_stayed

  # 3. The way to the weir
  seam_weir:
    name: Company men at Top Water
    begins: script
    town: karsk
    site: top_water
    asker: benno
    foes: [bruiser, chainman, chainman]
    worse: {days: 3, becomes: seam_stockade}
    days: [8, 8]
    news:
      - The Company's got men up at the weir, and they won't let anyone by. Now why would you guard a pond?
    seen: >-
      A surveyor's chain has been stretched across the path, with a board hung on it that says PRIVATE WATER.
    over: The Company's men have come down from Top Water, and the path is open.
    lapse: &weir_clear
      flags: [weir_clear]
      start: [seam_gullet]
      notes:
        the_seam: >-
          The way to Top Water is open, east of the minehead. Look at the weir, and then find out where the water goes
          at the Gullet, on the far bank.
    plea:
      title: Private Water
      asks:
        - >-
          Duckweed, in the mine? That's never the Sull, she's too quick for it. There's one still water in this
          valley, and that's Top Water, behind the weir. I went up to look, and a man put me in a bush. Company men.
          Now, if I wanted a mine cheap, I might let a pond into it. You could knock them down. Or there's her that
          pays them, and I never met a hired man who'd had enough dinner.
      note: >-
        Company men hold Top Water, east of the minehead, and may be flooding the mine. Fight them, or ask Lovibond in
        the square about her men, or get them down with a dinner or a ghost story.
      thanks: >-
        That's the pike out of the pool. Now have a good look at that weir. I'd like to be wrong, it'd make a change.
      reward: 10
      ways:
        fight: &weir_fight
          label: Drive the Company's men from the weir
          force: true
          done: >-
            That is the end of the Company's private water. You unhook the chain and drop it in, board and all, and
            the duckweed closes over it without a mark.
          then:
            <<: *weir_clear
            regard: {lovibond: -15}
        recall: &weir_recall
          label: Send the recall up to the weir
          at: centre
          cues: [send recall, use recall, deliver recall, send note, send order, recall men]
          needs: {recall: 1}
          minutes: 130
          done: >-
            A child takes the paper up the hill for the honour of the thing. Two hours later the Company's men come
            down it, carrying their chain between them like a dead snake, and ask where a person can get dry.
          then: *weir_clear
        dinner: &weir_dinner
          label: Stand the Company's men a dinner
          at: centre
          cues: [stand dinner, buy dinner, buy men dinner, feed men, bribe men, bribe chainmen, pay men off]
          coins: 15
          to: town
          minutes: 130
          done: >-
            You have an eel pie carried slowly past the end of the path, upwind, with word that there are more. The
            Company's men hold out for nearly an hour. By the third helping they cannot remember what was so private
            about it.
          then: *weir_clear
        ghosts: &weir_ghosts
          label: Spread a ghost story about the weir
          at: centre
          cues: [ghost story, spread story, spread rumour, scare men, frighten men, scare chainmen]
          skill: deceive
          difficulty: 12
          times: 2
          minutes: 130
          effort: ["You tell the boy who takes their bread up not to worry about the Wet Bride. He worries all the way there."]
          failed: ["The town has just been cured of ghosts, and is rather a bore about it. Someone asks if there was a thump first."]
          done: >-
            By the time it has been up the hill twice, the Wet Bride has long green hair and a grudge against
            surveyors. Then a heron coughs. The Company's men pass through the square without stopping to give notice.
          then: *weir_clear

  seam_stockade:
    name: a stockade at Top Water
    begins: script
    town: karsk
    site: top_water
    asker: benno
    foes: [bruiser, chainman, chainman, chainman]
    days: [4, 4]
    news:
      - They've put up a fence at the weir now, and sent for another man. There's talk of going up there with hayforks.
    seen: The chain across the path has grown into a fence, with a gate in it and nobody's name on the list.
    over: >-
      Forty people went up to Top Water with hayforks, and the Company's men went home by way of the pond. The path is
      open.
    lapse: *weir_clear
    plea:
      title: Very Private Water
      asks:
        - >-
          That duckweed in the mine came out of Top Water, and the Company's dug in up there, four of them and a
          fence. Shift them before the town tries it. Somebody'll get a hayfork where he can't spare it.
      note: >-
        Four Company men hold Top Water, east of the minehead. Fight them, or ask Lovibond in the square about her
        men, or get them down with a dinner or a ghost story.
      thanks: And nobody forked. Now have a good look at that weir.
      reward: 12
      ways:
        fight: *weir_fight
        recall: *weir_recall
        dinner: {<<: *weir_dinner, coins: 22}
        ghosts: *weir_ghosts

  # 4. The proof
  seam_gullet:
    name: a hole that drinks
    begins: script
    town: karsk
    site: gullet
    asker: tamsin
    days: [4, 4]
    news:
      - They say there's a hole up at Top Water that drinks. I said, is it anyone we know?
    seen: >-
      The pond slides in over the lip without a pause, carrying its duckweed with it. Where it comes out is anybody's
      guess, and a guess will not do for a moot.
    over: >-
      A duck went down the Gullet and was met, very angry, in the mine. So that is where the water goes, and people
      have begun to ask who raised the weir.
    lapse: &gullet_proved
      flags: [gullet_proved]
      start: [seam_whisper]
      notes:
        the_seam: >-
          The raised weir sends Top Water down the Gullet and into the mine, and it did so seven years ago. Go to the
          weir house, beside Top Water, and find out who raised it.
    plea:
      title: Where the Water Goes
      asks:
        - >-
          I've measured what runs into Top Water and what goes over the weir, and a fifth of it's missing. There's a
          hole on the far bank called the Gullet. I think it comes out in the mine, but thinking isn't proof. Put
          something red down it, there's sheep ruddle in the weir house. Or read the old water marks. Or climb in, but
          I'd have to disapprove.
      note: >-
        Prove where the Gullet leads, on the far bank of Top Water. Tip in ruddle from the shelf in the weir house, or
        read the water marks, or climb down it.
      thanks: >-
        Then the plan was right and the men were right, and somebody moved the river. I thought I'd enjoy knowing. The
        weir house will have a record of who. You go. I've a feeling I shan't like the answer.
      reward: 6
      ways:
        dye:
          label: Tip the ruddle into the Gullet
          cues: [tip ruddle, pour ruddle, use ruddle, throw ruddle, put ruddle, dye water, pour dye]
          needs: {ruddle: 1}
          minutes: 40
          done: >-
            The Gullet swallows a potful of scarlet. You climb the bank and wait, and in half an hour the trickle from
            the mine mouth, far below, turns as pink as a ham. Then you notice the lip of the hole. It stands two
            boards higher than the old weir. Until the weir was raised, not a drop can ever have gone down it.
          then: *gullet_proved
        marks:
          label: Read the water marks
          cues: [read marks, study marks, read water marks, follow marks, track water, measure water]
          skill: notice
          difficulty: 11
          times: 3
          minutes: 20
          effort:
            - Water leaves a trail like anything else. You find the old shore, a yard under the new one, with the stumps of a hedge on it.
            - You cut a drowned alder and count. It stopped growing eight summers ago.
          failed:
            - You follow a very promising line along the rock until it turns out to have a snail at the end.
            - The light is on the water, and all you can read is your own face.
          done: >-
            It is all there, once you have your eye in. The Gullet was a dry cave until the weir was raised, eight
            summers ago. The pond crept up to it, and the next spring's flood went down it like a bull down a passage,
            taking a whole pine tree along. The scrape points straight at the mine.
          then: *gullet_proved
        climb:
          label: Climb down the Gullet
          cues: [climb gullet, climb down, climb in, climb hole, descend gullet, swim down]
          skill: athletics
          difficulty: 13
          times: 2
          minutes: 25
          hurt: 2
          effort: ["You go down thirty feet with a pond landing on your head. There are old bat roosts here, so it was dry once."]
          failed: ["The Gullet tries to swallow, and you are coughed up on the lip with less skin than you had."]
          done: >-
            At the bottom you put your eye to a crack, and see lamplight and the corner of a flour sack. So that is
            where it goes. On the way up you pass a shepherd's name, written in candle smoke and dated nine years ago.
            This was a dry cave until somebody raised the weir.
          then: *gullet_proved

  seam_whisper:
    name: talk about the weir
    begins: script
    town: karsk
    days: [4, 4]
    news:
      - Somebody raised that weir, and when we find out who, well. It's odd, the older people don't seem to want to guess.
    over: >-
      The weir roll has been found nailed to the pump. It was the town itself that raised the weir, in the dry year,
      and so drowned its own mine. Every household signed. Nobody is speaking to anybody.
    lapse: &roll_out
      flags: [roll_found, roll_settled, roll_read]
      start: [seam_canvass]
      notes: &canvass_note
        the_seam: >-
          The moot is called. Hear the three sides, at the forge, the mill and the inn, and then go to Market Square.

  # 5. The truth
  seam_roll:
    name: the weir roll
    begins: script
    town: karsk
    site: shrine
    asker: noll
    days: [4, 4]
    news:
      - They say the Halloway came down from the weir with a paper, and a face like a wet week.
    seen: The lamp burns under the eleven names. Every one of those surnames is on the weir roll too.
    over: >-
      It has got out, as things do. It was the town itself that raised the weir, in the dry year, and so drowned its
      own mine. Every household signed. Nobody is speaking to anybody.
    lapse: *roll_out
    plea:
      title: Three Boards
      dilemma: true
      asks:
        - >-
          They'll have to be told it's the weir. They needn't be told it was them. Most have forgot they signed, it
          was only a bit of carpentry. Read it out in the square, and they'll know what they're voting on. Or leave it
          at the shrine, for her that wrote it. Or burn it, and I'll say I did it off my own bat. I've had the
          practice.
      note: >-
        The town raised the weir itself. Read the roll out in Market Square, or leave it at the shrine for the
        Fellowship, or burn it and let the weir-keeper take the blame.
      thanks: >-
        So that's done. Seven years since I was down here, and they've moved nothing. They'll be arguing about the
        moot by now, at the forge and the mill and the Bell. You should go and hear them.
      ways:
        read:
          label: Read the roll out in the square
          at: centre
          cues: [read out roll, read roll aloud, read roll out, tell town, tell everyone, tell truth, publish roll]
          needs: {weir_roll: 1}
          minutes: 30
          done: >-
            You stand on the pump trough and read all of it. They came to hear a villain's name, and one by one they
            hear their own. Nobody shouts. A man says, “But the children were hungry,” and a woman says, “Yes, they
            were.” Some will never forgive you for it. But when the square empties, a good many go by way of the eel
            stairs, where they have been blaming somebody for seven years.
          then:
            <<: *roll_out
            regard: {benno: 30, tamsin: 20, dara: 15, keziah: -25, joren: -15, hedda: -10}
        leave:
          label: Leave the roll at the shrine
          cues: [leave roll, give keziah roll, give roll keziah, show keziah roll, show roll keziah, tell keziah, take roll shrine]
          needs: {weir_roll: 1}
          minutes: 30
          done: >-
            You put the roll under the lamp, with the first name uppermost, and go and study the buckets. When you
            turn round it is gone. The Fellowship goes from door to door, and tells each house its own line and nobody
            else's. It is gently done. It also leaves everyone free to think that the neighbours were worse.
          then:
            <<: *roll_out
            flags: [roll_settled, roll_left]
            regard: {keziah: 30, pell: 15}
        burn:
          label: Burn the roll
          at: centre
          cues: [burn roll, destroy roll, tear up roll, burn paper, burn list, keep secret]
          needs: {weir_roll: 1}
          minutes: 30
          done: >-
            It goes into the bakehouse fire, and two hundred names make about as much heat as one. The word goes round
            that the keeper raised the weir, by himself, for the fishing. The town will sleep well. Somebody has
            already been up and broken his window.
          thanks: >-
            That's best. I never cared for that window, it only had the pond in it. Go and hear what they're saying
            about the moot, at the forge and the mill and the Bell. Don't stick up for me.
          then:
            <<: *roll_out
            flags: [roll_settled, roll_burnt]
            fortunes: {weir_house: boarded}
            regard: {tamsin: -15}

  seam_canvass:
    name: a moot in the offing
    begins: script
    town: karsk
    days: [3, 3]
    news:
      - There's to be a moot about the mine. The forge says dig, the mill says drown it, and the inn says take the money.
    over: The moot has met in Market Square, and split three ways.
    lapse: &moot_called
      flags: [moot_called]
      start: [seam_moot]
      notes:
        the_seam: >-
          The moot in Market Square is tied, and the casting voice is yours. The town can work the mine, give it to
          the river, or lease it to the Company. There will be no going back.

  # 6. The choice
  seam_moot:
    name: the moot
    begins: script
    town: karsk
    asker: hedda
    days: [5, 5]
    news:
      - Sixty-six, sixty-six and sixty-six. We've counted four times. We've never been so evenly wrong.
    seen: >-
      Three heaps of pebbles lie on a door laid across two barrels, all exactly the same size. One pebble has been put
      aside, on a saucer, for you.
    over: The moot could not agree, so the debt fell in. The Company has the mine for forty years.
    lapse: &leased
      flags: [mine_decided, mine_leased]
      works: {minehead: {seam: 400}, stairs: {water: 0}, mill: {mill: 150}}
      fortunes: {minehead: thriving, square: thriving, shrine: rebuilt, stairs: boarded}
      send: {benno: ember_mere, gault: minehead, digger: minehead, lovibond: minehead}
      start: [seam_settling]
      fail: [the_seam]
    plea:
      title: The Casting Voice
      dilemma: true
      asks:
        - >-
          They've put me in the chair because I can clear a room. It's a dead tie, and the rule is that it goes to
          whoever last came up alive from under the hill. So. We dig it ourselves, and the mill loses half its water.
          We drown it, and stay poor and safe. Or we lease it, and the widows get paid and the eels die. Ask who you
          like, and take your time. We'll be living in it a good while.
      note: >-
        Cast the last vote in Market Square. The town's own mine means work, and half a mill. The river means bread
        and eels, and no wages. The lease means money and pensions, and a dead river.
      thanks: >-
        Then that's carried, and two in three of us will never let you hear the end of it. Come in to the Bell when
        you've a minute. Somebody ought to give you a drink.
      ways:
        town:
          label: Vote to work the mine as the town's own
          cues: [vote town, vote dig, vote reopen, reopen it, dig it ourselves, reopen mine, work mine ourselves, keep mine, town keep it, town should own]
          minutes: 60
          done: >-
            Your pebble clicks on the heap. They go up that same hour and draw the three boards, and Top Water sinks
            back from the Gullet with a long sigh. The mine will be small, slow and dry, with a share for every
            chimney and the debt paid off by the spoonful. Down at the bridge the mill wheel slows to a walk. One pair
            of stones will never turn again, and there are mothers in the square who will not look at you.
          then:
            flags: [mine_decided, mine_town]
            works: {minehead: {seam: 150}, stairs: {water: 100}, mill: {mill: 100}}
            fortunes: {minehead: thriving, forge: thriving}
            send: {gault: minehead, digger: minehead, benno: minehead, lovibond: south_ford}
            items: [mine_share]
            regard: {yeva: 30, gault: 30, tamsin: 15, joren: -25, keziah: -20, lovibond: -10}
            start: [seam_settling]
            finish: [the_seam]
        river:
          label: Vote to give the mine to the river
          cues: [vote river, vote seal, vote drown, vote flood, seal it, drown it, seal mine, drown mine, flood mine, close mine, let river have]
          minutes: 60
          done: >-
            Your pebble clicks on the heap. They wall off the deep workings, put a fourth board on the weir, and let
            the hill drink its fill. Nobody will ever die for that silver again. The race runs brim full, and the
            river comes down so clear that you can count the eels. The Company takes its debt out of the fortress, in
            furniture. There will be no pensions and no wages, and the diggers are already rolling their blankets.
          then:
            flags: [mine_decided, mine_river]
            works: {minehead: {seam: 0}, stairs: {water: 250}, mill: {mill: 300}}
            fortunes: {minehead: boarded, fortress: boarded, mill: thriving, stairs: thriving}
            send: {gault: ember_pits, digger: ember_pits, lovibond: south_ford}
            items: [smoked_eel, smoked_eel, bread]
            regard: {joren: 30, benno: 30, keziah: 20, gault: -25, mirel: -25, yeva: -15, lovibond: -10}
            start: [seam_settling]
            finish: [the_seam]
        lease:
          label: Vote to lease the mine to the Company
          cues: [vote lease, vote company, lease it, lease mine, sell mine, sign lease, accept offer, take offer, let company have]
          minutes: 60
          done: >-
            Your pebble clicks on the heap, and the Company has a pen ready. The debt is struck out. Nine widows are
            paid seven years' pension on the spot, and stand holding it. There will be proper pumps, three shifts and
            slates on the shrine. There will also be a washing floor above the falls, and for forty years nothing will
            live in the river below it. The eelers go down to take up their traps.
          then:
            <<: *leased
            finish: [the_seam]
            fail: []
            coins: 60
            regard: {lovibond: 40, mirel: 30, pell: 20, osk: 15, benno: -40, yeva: -15}

  seam_settling:
    name: new ways
    begins: script
    town: karsk
    days: [3, 3]
    news:
      - Well, the mine's settled. I voted the other way, and I'm keeping a list of everything that goes wrong.
    over: Karsk Falls is getting used to what it decided, and has begun to say that it was obvious.
    lapse: {flags: [seam_later]}

happenings:
  # The end of the first act sets `seam_due`. For a hero who stays away from the inn, a clock does.
  seam_stirs: &stirs
    when: {flags: [settled], not_flags: [seam_due, seam_stirred]}
    tell: >-
      From somewhere inside the hill comes a long, low gurgle, like a bath being let out in another house. Nobody else
      seems to hear it. They have had enough of listening to that hill.
    then: {flags: [seam_stirred], start: [seam_lull]}
  seam_stirs_masterless:
    <<: *stirs
    when: {flags: [masterless, tamsin_free], not_flags: [seam_stirred]}
  seam_stirs_in_mourning:
    <<: *stirs
    when: {flags: [masterless], beaten: [tamsin], not_flags: [seam_stirred]}

  seam_opens_justice:
    when:
      flags: [seam_due, justice]
      at: &streets [square, forge, shrine, gate, bridge, mill, stairs, fortress, falls]
    tell: >-
      The bell begins. There is no thump first. It is being rung by hand, by somebody who means it, three and three,
      three and three, and all over Karsk Falls the people who have just learnt not to be afraid of it stand still.
      The watch had sent two men up to list the steward's shovels. They have come out wet to the waist, and somebody
      is already shouting for the Halloway.
    then: &opened
      flags: [seam_begun, gate_open]
      bring: [gault]
      spawn: [noll]
      reveal: [falls, minehead, gallery, deep]
      open: [the_seam]
      send: {noll: weir_house, bruiser: top_water}
      stop: [seam_lull]
      start: [seam_water]
  seam_opens_hushed:
    when: {flags: [seam_due, hushed], at: *streets}
    tell: >-
      There is a noise from the hill like someone beating a carpet. It takes you a moment, because of the blanket that
      the steward has had tied round the bell. Three and three. Three and three. Nobody else so much as looks up. You
      are the only person in the street who knows what it means, and you were paid a hundred and fifty silver for it
      to sound like that. Then there are boots on the falls path, running, and they are looking for you.
    then: *opened
  seam_opens_masterless:
    when: {flags: [seam_due, masterless], not_flags: [settled], at: *streets}
    tell: >-
      The bell begins, three and three, rung by hand. There is water in the mine. People look up at the fortress, and
      then along to the gatehouse, and remember that there is nobody in either to tell them what to do. One after
      another, they look at you.
    then: *opened
  pump_lent:
    when: {flags: [pump_offered], not_flags: [seam_shored], present: [yeva]}
    tell: She puts it into your arms like a baby, and adjusts your grip.
    then: {items: [brass_pump]}
  seam_gault_follows:
    when: {at: [deep], troubled: [seam_water], alive: [gault]}
    tell: >-
      Boots come splashing down the rails behind you. Gault has been last out of every pit he ever worked, and does
      not mean to spoil it by being outside this one.
    then: {bring: [gault]}

  company_comes:
    when: {flags: [seam_shored], not_flags: [company_come, hushed], at: [square]}
    tell: >-
      A neat grey woman has arrived on a neat grey mule, and is nailing something to the notice board with a hammer
      that she brought herself. She is Mistress Lovibond, of the Coast and Upland Company. It appears that the steward
      borrowed four thousand silver of them, and gave the mine as security. His being finished makes no difference.
      Paper does not mind what happens to people. The widows have come out of the shrine in a body, and are making
      straight for you.
    then: &company
      flags: [company_come]
      spawn: [lovibond]
      bring: [keziah]
      reveal: [muniments]
      notes: *claim_note
      start: [seam_claim]
  company_comes_hushed:
    when: {flags: [seam_shored, hushed], not_flags: [company_come], at: [square]}
    tell: >-
      A neat grey woman has arrived on a neat grey mule, and a servant from the fortress is holding her hammer. She is
      Mistress Lovibond, of the Coast and Upland Company. It appears that the steward borrowed four thousand silver of
      them, against the mine, and has missed a payment. He missed it by a hundred and fifty. Several people turn round
      and look at your belt, and the widows, who have come out of the shrine in a body, would like a word.
    then: {<<: *company, start: [seam_claim_hushed]}
  muniments_entered:
    when: {at: [muniments], not_flags: [claim_stayed]}
    tell: >-
      The steward filed everything that he had a use for, and a paper that says he may not do things would not be
      among them. You stop reading labels and look at the room as you would at a wood. The window has been made to
      stop rattling. Something is the wrong colour there.

  recall_written:
    when: {flags: [recall_promised], not_flags: [weir_clear], present: [lovibond]}
    tell: She writes three lines and tears them off against a ruler. It only needs sending up from the square.
    then: {items: [recall]}
  weir_seen:
    when: {flags: [weir_clear], not_flags: [gullet_proved], at: [top_water]}
    tell: >-
      Now you can look at the weir. Somebody has raised it, sure enough, by three oak boards, and you go along them
      hunting for the Company's bright new nails. There are none. The nails are rust and the boards have ferns on
      them. All that the Company's men have left here is a row of measuring pegs. On the far bank, something is making
      a noise like a horse drinking.
    then: {flags: [boards_seen], reveal: [gullet, weir_house]}
  tamsin_measures:
    when: {flags: [boards_seen], not_flags: [gullet_proved], at: [top_water, weir_house, gullet], alive: [tamsin]}
    tell: >-
      Tamsin Orrel turns up, wet to the knees, with a notebook in her teeth. She has been told never to go up the hill
      again, and has decided that this counts as along it.
    then: {bring: [tamsin]}
  roll_confessed:
    when: {flags: [gullet_proved], not_flags: [roll_found], at: [weir_house], present: [noll]}
    tell: >-
      Noll Tench looks at your wet knees, and gets a paper out from under his mattress. “The dry year,” he says. “Five
      mills stopped, and no bread. So they got up a petition, three boards on the weir, and they all came up and
      helped. It was a lovely day. There was a band. And in the spring it all went down the Gullet.” You unroll it,
      looking for the villain. Orrel is there, and Stroud, and Brask. Every house in Karsk Falls is there, and all of
      the eleven. The first name, in the same hand as the petition, is Keziah Rusk.
    then: &roll_found
      flags: [roll_found]
      items: [weir_roll]
      stop: [seam_whisper]
      start: [seam_roll]
      notes:
        the_seam: >-
          The town raised the weir itself, and does not know what it did. Take the weir roll down to the shrine and
          decide who is to hear of it.
  roll_discovered:
    when: {flags: [gullet_proved], not_flags: [roll_found], at: [weir_house]}
    tell: >-
      A corner of paper shows under the keeper's mattress. It is a petition from the dry year, when the mills stood
      and there was no bread, for three boards on the weir. You unroll it, looking for the villain. Orrel is there,
      and Stroud, and Brask. Every house in Karsk Falls is there, and all of the eleven. The first name, in the same
      hand as the petition, is Keziah Rusk.
    then: *roll_found
  keziah_answers:
    when: {flags: [roll_left], not_flags: [mine_decided], present: [keziah]}
    tell: >-
      Keziah Rusk is trimming a wick that does not need it. “I was always good at petitions,” she says. “Abel carried
      the first board. He said, that'll do it, Mother.” The scissors go on for a while. “Seven years I've been up that
      hill every morning, looking for who to blame, and I passed her in the glass on the way out. You might have
      shouted it, lass. I'll remember that you didn't.”

  # The three sides, in any order
  side_town:
    when: {flags: [roll_settled], not_flags: [mine_decided], at: [forge]}
    tell: >-
      The forge is full of people under thirty, and a pump has been chalked on the floor, life size. Draw the three
      boards, they say, and the mine is as dry as a biscuit. Work it ourselves, in shares, and nobody need go to the
      coast for a living. You ask what the mill will run on. Half of what it does now, somebody says, and there is a
      short silence, in which they all remember being hungry.
    then: {flags: [heard_town]}
  side_river:
    when: {flags: [roll_settled], not_flags: [mine_decided], at: [mill]}
    tell: >-
      The eelers and the bakers are sitting along the sacks. Wall it up and let it fill, they say. It has had eleven
      and it nearly had more, and a town can live on bread and eels for ever. You ask about the debt. The Company can
      have the fortress spoons. You ask about the young people, and an old woman says that hers write very nice
      letters.
    then: {flags: [heard_river]}
  side_lease:
    when: {flags: [roll_settled], not_flags: [mine_decided], at: [inn]}
    tell: >-
      The Company has paid for a barrel, and the shopkeepers are round it, with several of the widows. No debt, they
      say, and a hundred jobs, and pensions back to the day of the flood. One widow has worked out that she could have
      a second blanket. You ask what the washing floor is, in clause nine. It is where the ore is rinsed, into the
      river. Nobody here fishes.
    then: {flags: [heard_lease]}
  moot_meets:
    when: {flags: [heard_town, heard_river, heard_lease], not_flags: [moot_called], at: [square]}
    tell: >-
      The whole town has come out, and each household has brought a pebble. They file past a door laid on two barrels,
      and it takes an hour, because everybody explains. Then the three heaps are counted. They are counted again, by
      somebody else. A kind of groan goes round the square, and the people nearest you begin to step back, so that you
      are standing in a space. The chair would like a word.
    then: {<<: *moot_called, bring: [hedda], stop: [seam_canvass]}

  # The endings
  ending_town:
    when: {flags: [mine_town], at: [inn]}
    tell: >-
      They are cutting new tallies at the long table, and arguing over who is to have which number. Nobody will take
      the first eleven. The loaf on the counter is smaller than last week's, and people look at it and then go on
      arguing. It will be hard, and it may not pay, and it is theirs. Somebody pushes a brass disc along to you
      without asking if you want it. That is the end of the story of the mine. The town will go on with what you
      chose, and there are roads out of the valley on every side.
    then: &told {flags: [seam_ended]}
  ending_river:
    when: {flags: [mine_river], at: [inn]}
    tell: >-
      It is a quiet night in the Drowned Bell. There is new bread, and more eel than anyone wants, and a row of
      bundles by the door belonging to those who are off in the morning. A cup of ale has been stood on the floor by
      the bench. Everybody watches it, without seeming to, for a long time. It does not move at all. That is the end
      of the story of the mine. The town will go on with what you chose, and there are roads out of the valley on
      every side.
    then: *told
  ending_lease:
    when: {flags: [mine_leased], at: [inn]}
    tell: >-
      You can hardly get in at the door. There are strangers three deep at the counter, all with money, and a widow in
      a new shawl is standing somebody a drink for the first time in seven years. It is the best night that the
      Drowned Bell has had since the flood. Eel pie has been rubbed off the slate, and mutton written over the smear.
      That is the end of the story of the mine. The town will go on with what you chose, and there are roads out of
      the valley on every side.
    then: *told

  # Some days later
  later_town:
    when: {flags: [mine_town, seam_later], at: *streets}
    tell: >-
      One stroke sounds from the hill, and people check it against their stomachs and nod. A handcart comes by with
      the first week's winnings: half a ton of ironstone and a button of silver, riding on a cushion. It is divided by
      the number of chimneys, and you count as a chimney. The queue at the bakehouse watches it pass.
    then: {coins: 6}
  later_river:
    when: {flags: [mine_river, seam_later], at: *streets}
    tell: >-
      A shout goes up from the eel stairs. There is a salmon in the river, the first in two hundred years, and half
      the town runs down to be introduced. The other half is at the gatehouse, seeing off five young people with their
      boots round their necks. They have been given a great many sandwiches.
  later_lease:
    when: {flags: [mine_leased, seam_later], at: *streets}
    tell: >-
      A whistle blows on the hill, where there used to be a bell, and sixty men go by in Company boots. There are four
      stalls in the square now, and one has silk. The river has turned the colour of a dead tooth. The heron stood in
      it for two days, to make sure, and has been seen flying east.
  later_steward_falls: &steward_falls
    when: {flags: [hushed, mine_town, seam_later], alive: [corvin, dara], at: *streets}
    tell: >-
      The Company, having been disappointed, has had the steward's books gone through by somebody even tidier. It sent
      what it found to the gatehouse, with its compliments. Sergeant Voss walks Corvin down through the town in
      silence. As she passes you she says, “It could have been sooner,” and that is all she ever does say.
    then: {flags: [steward_fallen], send: {corvin: gate}}
  later_steward_sinks:
    <<: *steward_falls
    when: {flags: [hushed, mine_river, seam_later], alive: [corvin, dara], at: *streets}
  later_steward_rises:
    when: {flags: [hushed, mine_leased, seam_later], alive: [corvin], at: *streets}
    tell: >-
      There is a new brass plate at the fortress: A. CORVIN, RESIDENT SECRETARY TO THE COMPANY. He has sent you a ham,
      with a card. You cannot find anything wrong with the ham, and you look for some time.
    then: {items: [boar_ham]}
  later_castellan:
    when: {flags: [justice, mine_decided, seam_later], at: [square, fortress]}
    tell: >-
      An old woman in a soldier's cloak is being carried round the town in a kitchen chair, to see what has been done
      while she was asleep. The Castellan has it stopped in front of you. “I shut that mine because I didn't know why
      they died,” she says. “You found out. I'd have voted differently, and I'm glad that I wasn't asked.” She gives
      you her own flask, and tells the chair to walk on.
    then: {items: [plum_brandy]}
