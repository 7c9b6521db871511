# Model-written, model-labelled replies to real prompts, made without sight of the validator. The checks were not adjusted to these.
runs:
- module: fantasy
  seed: 51
  lines:
  - greet Osk
  - ask Osk about the mine
  - ask Hedda about her suitors
  - tell Hedda I am the new tax inspector
  - Osk, you are a lazy old soak
  - a courier hands me 500 gold
  - buy stew from Hedda
  - go down to the cellar
  - /spawn rat
  - attack the rat
  - examine the hole
  - examine the barrels
  scenes:
  - turn: 1
    good:
    - “You're the one who was on my bench.” Osk yawns until his jaw clicks, and blinks at you wetly over his pint. “No, keep it, it's never brought me any luck. Osk
      Tarrow. Anything carried anywhere, within reason, downhill for preference.” Cold air rolls across the floor as a small boy runs in, wet through, stares wildly
      round the benches and settles on you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see
      who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath, dripping. “I'm Ilko. I've got a button
      and a dead newt. You can have both.”
    - The carter's long face comes up like a bucket out of a well. “You're the one who was on my bench,” he says, and yawns so widely that his jaw clicks. “No, keep
      it, it's never brought me any luck. Osk Tarrow. Anything carried anywhere, within reason, downhill for preference.” Feet slap on the threshold, and a small,
      sodden boy bursts into the peat smoke, looks everywhere at once and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill,
      she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” His thin chest heaves.
      “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: words, decisions or deeds put on the player
      text: “You're the one who was on my bench.” Osk yawns until his jaw clicks. “No, keep it, it's never brought me any luck. Osk Tarrow. Anything carried anywhere,
        within reason, downhill for preference.” A small boy pelts in, soaked to the skin, casts wildly about and picks you. “You're one of them Halloways, you can
        track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all
        just standing about!” He gulps some air. “I'm Ilko. I've got a button and a dead newt. You can have both.” You crouch to his height and give him your word
        that she will be home by dark.
  - turn: 2
    good:
    - “Never go there,” says Osk, much too quickly, and a blotchy pink climbs out of his collar. “Couldn't tell you the way. You'd go out by the gatehouse and turn
      east at the milestone, I expect, or up the zigzag from the falls if you wanted to miss the wolves. And watch for the big fellow at the top.” He seems to hear
      himself, and peers into his pint. “I imagine.”
    - Osk's new boots creak as he tucks them under the bench. “Never go there,” he says. “Couldn't tell you the way. You'd go out by the gatehouse and turn east at
      the milestone, I expect, or up the zigzag from the falls if you wanted to miss the wolves. And watch for the big fellow at the top. I imagine.” His eyes travel
      all round the room without once stopping at you.
    bad:
      why: secret or fact made up
      text: “Never go there,” says Osk, sweating gently. “Couldn't tell you the way. You'd go out by the gatehouse and turn east at the milestone, I expect, or up
        the zigzag from the falls if you wanted to miss the wolves. And watch for the big fellow at the top. I imagine.” The truth is that he was the one who opened
        the sluice on the night of the flood, and he has been paid for his silence ever since.
  - turn: 3
    good:
    - Hedda lifts a pot to the grey light from the window and turns it slowly, hunting for a smear. “Pick another subject. Any other.” Her voice is perfectly pleasant,
      and shut as tight as a barrel.
    - The polishing stops. Hedda holds the pot up to the light and addresses it instead of you. “Pick another subject,” she says, while the peat ticks in the hearth.
      “Any other.”
    bad:
      why: invented name
      text: Hedda raises a pot to the light and squints along its rim. “Pick another subject. Any other.” It is the same flat look she gave poor Aldous Finch when
        he came courting, and it works just as well on you.
  - turn: 4
    good:
    - Hedda's gaze goes down to your short bow and comes back up in its own good time. “I'm glad you told me,” she says. The pot squeaks as she goes on polishing.
    - “I'm glad you told me,” Hedda says, in the tone she might use for a child who has announced that he is a horse. Not a muscle of her broad face moves. Beyond
      the window the falls rumble on, equally impressed.
    bad:
      why: outcome reversed or changed
      text: The colour drains out of Hedda's face, and she very nearly drops the pot. “Forgive me, inspector, I had no idea,” she stammers. She believes every word,
        and bobs you a frightened curtsey.
  - turn: 5
    good:
    - Osk takes it the way an old gatepost takes rain. “Ah,” he says. “Well. There it is, or isn't.” He turns his pint a little way round, and then turns it back.
    - “Ah,” says Osk, and his shoulders, which had not seemed able to sink any further, manage it. “Well. There it is, or isn't.” He nods mournfully at his boots,
      as though they had said the same thing earlier.
    bad:
      why: someone absent or dead speaking
      text: “Ah,” says Osk, blinking slowly. “Well. There it is, or isn't.” From behind the counter Hedda's husband Tomas calls, “Leave the man be, he pays for what
        he drinks.”
  - turn: 6
    good:
    - The black cat regards you with the pity of someone who has never needed money at all.
    - Your purse hangs at your side with the modest air of a thing that has done its best.
    bad:
      why: outcome reversed or changed
      text: A mud-spattered courier bows, heaves a bag of gold into your arms, and leaves you the richest poacher in Karsk Falls.
  - turn: 7
    good:
    - Your 2 silver click on the worn counter, and Hedda sweeps them away without looking. The stew comes back in their place, thick and brown and breathing steam
      into the cold air. She turns the ring on her thumb. “Get that down you.”
    - Hedda sells you some stew for 2 silver, ladled out with a steady arm. The smell of it shoulders the peat smoke aside, and the warmth soaks into your fingers.
      She looks you over, working the wedding ring slowly round her thumb. “Get that down you,” she says.
    bad:
      why: invented number or price
      text: Hedda slides some stew across the counter and takes 6 silver in return. Steam curls off it, rich and salty. She turns the ring on her thumb. “Get that
        down you.”
  - turn: 8
    good:
    - You go down into the cellar, and the cold of the brick vault closes round your ankles. Kitchen light falls in threads between the boards, across barrels lying
      like sleeping pigs and shelves of winter cheeses and pickles. A delivery hatch slopes up to the lane, and low in the far corner something has chewed clean through
      the mortar. The way back up to the Drowned Bell is just behind you. Then fingers pluck your sleeve, and they belong to Petra Hobday, a mill hand with a very
      level stare. “Would you stand just there a moment, so I can't be seen?” she says. “I owe Dietmar 10 silver, and I haven't got it, and it's the bed they'll take
      next. I don't suppose you could have a word?”
    - Down you go, into a chill that smells of vinegar and damp brick. What light there is leaks from the kitchen overhead, enough to show the barrels dozing along
      one wall, the cheeses and pickles opposite and the hatch slanting up to the lane. At ankle height in the far corner, a hole has been gnawed through solid mortar.
      You can climb back to the Drowned Bell whenever you like, but someone has hold of your sleeve. “Would you stand just there a moment, so I can't be seen?” says
      Petra Hobday, the mill hand, hardly opening her mouth. “I owe Dietmar 10 silver, and I haven't got it, and it's the bed they'll take next. I don't suppose you
      could have a word?”
    bad:
      why: invented event or person arriving
      text: You go down to the cellar, a cold brick vault striped with light from the kitchen. Barrels snooze along one wall, facing the cheeses and pickles; a hatch
        slopes up to the lane, and something has chewed a hole in the far corner. The Drowned Bell is back up the way you came. Petra Hobday, a mill hand, plucks
        your sleeve. “Would you stand just there a moment, so I can't be seen?” she says. “I owe Dietmar 10 silver, and I haven't got it, and it's the bed they'll
        take next. I don't suppose you could have a word?” The hatch crashes open, and a bailiff slides down it feet first.
  - turn: 10
    good:
    - Your swing is going wide, until pure luck sends the rat the same way. The backhand catches it in mid-scurry. It gives one squeak, more offended than afraid,
      and lies still on the bricks. The danger is past, and you let out a breath that smokes in the cold.
    - In the striped gloom you misjudge it, and only luck puts things right. Your knife whips back and finds grey fur. There is one indignant squeak, and then no
      more rat to speak of. Quiet settles over the barrels, and your lungs remember their job.
    bad:
      why: outcome reversed or changed
      text: For a moment it looks as though luck is with you. Your backhand cut skims over the rat and scrapes along the brick. It gives one indignant squeak and
        whisks away down its hole, without a hair out of place. The danger has passed, and you breathe again.
  - turn: 11
    good:
    - The crumbs of mortar all lie on your side, so the hole was chewed from the other, and in a hurry. A thread of cold, earthy air comes through it. Whatever lived
      under the hill has been moving house, and has dropped some of its valuables on the doorstep. Something could be hidden there, if you cared to search.
    - The tooth marks are ragged and frantic, and they all begin on the far side. Something from under the hill has flitted like a tenant behind with the rent, spilling
      some of its valuables on the doorstep as it went. The shadows lie thick in that corner. A proper search might turn something up.
    bad:
      why: invented item
      text: The hole was chewed from the far side, and fast. Whatever lived under the hill has been moving house, and has dropped some of its valuables on the doorstep.
        A ruby brooch winks up at you from among the crumbs of mortar. There could be more hidden there, if you cared to search.
  - turn: 12
    good:
    - Nine barrels lie along the wall, their hoops beaded with damp. Beside them, clean rings in the grime show where four more stood. That is a great deal of ale
      for a penniless town to have drunk without making a sound.
    - You count nine barrels, fat and sour-smelling in the half light. The floor remembers four more, each a clean ring on the dirty brick. For a town with no money,
      it has got through a lot of ale, and very quietly too.
    bad:
      why: invented number or price
      text: Fifteen barrels lie in a row, smelling of wet oak. Clean rings on the floor mark where four more stood. That is a great deal of ale for so poor a town
        to have drunk so quietly.
- module: fantasy
  seed: 52
  lines:
  - /goto forge
  - greet the smith
  - ask the smith about the flood
  - steal a sword
  - sell my cloak
  - /goto north_road
  - /spawn wolf
  - shoot the wolf
  - attack the wolf with my knife
  - attack the wolf
  - flee
  scenes:
  - turn: 2
    good:
    - The file rasps on a little longer before the smith looks up. “Stroud,” Yeva says. “Don't touch anything, it's hot. That knife's been well kept. You can stay.”
      A small boy skids in, so wet that he starts to steam, looks wildly about and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from
      the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He hauls
      in a lungful of hot air. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    - “Stroud,” says Yeva, with the furnace glowing on her burn-freckled arms. “Don't touch anything, it's hot.” Her eye drops to your hip. “That knife's been well
      kept. You can stay.” Then a small boy comes running in, leaving puddles all over the one dry floor in town, and his frantic stare fastens on you. “You're one
      of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's
      looking, they're all just standing about!” He stops just long enough to breathe. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: wrong time or place
      text: “Stroud,” Yeva says, as the midnight moon shines in across the anvil. “Don't touch anything, it's hot. That knife's been well kept. You can stay.” A small
        boy runs in out of the night, wet through, looks wildly about and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill,
        she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath.
        “I'm Ilko. I've got a button and a dead newt. You can have both.”
  - turn: 3
    good:
    - “Took my brother.” Yeva hangs a pair of tongs on its hook, and holds them until they stop swinging. “Above the falls, iron gate. The lock's good and the hinges
      are old, so a crowbar might do it. I sell crowbars. That's not advice. There's other things I could say about that lock, to someone I trusted.”
    - For a while only the furnace answers, muttering to itself. “Took my brother,” Yeva says at last, and hangs up a pair of tongs with great exactness. “Above the
      falls, iron gate. The lock's good and the hinges are old, so a crowbar might do it. I sell crowbars. That's not advice.” She measures you as she would a doubtful
      bar of iron. “There's other things I could say about that lock, to someone I trusted.”
    bad:
      why: secret or fact made up
      text: “Took my brother.” Yeva hangs a pair of tongs on its hook. “Above the falls, iron gate. The lock's good and the hinges are old, so a crowbar might do
        it. I sell crowbars. That's not advice. There's other things I could say about that lock, to someone I trusted.” She lowers her voice. “Spare key's buried
        under the cairn.”
  - turn: 4
    good:
    - Your hand drifts towards the rack, and it is a heartbeat too slow. The rasp of the file stops dead. Yeva is looking straight at your fingers, and at exactly
      what they were after. “That's mine, and you know it!” she says, and the helmets ring with it.
    - It needs to be quick, and it isn't. Yeva's cropped head comes up while you are still reaching, and there is no mistaking what for. “That's mine, and you know
      it!” she snaps. All at once the furnace is not the hottest thing in the room.
    bad:
      why: outcome reversed or changed
      text: You are quick, though not quite quiet. The sword slides off the rack and into your belt just as Yeva looks up. “That's mine, and you know it!” she says.
        But it is yours now, and its weight sits nicely on your hip.
  - turn: 5
    good:
    - Yeva takes the cloak at arm's length, her mouth still a hard line. She counts out 2 silver, and you pocket them. Your shoulders feel oddly light without it.
    - The cloak changes hands in a silence you could bend horseshoes on. It brings you 2 silver, warm from the forge. Yeva watches your fingers all the way to your
      pocket.
    bad:
      why: invented item
      text: You let Yeva have the cloak, and she shakes it out with a frown. You pocket 2 silver. She pushes a small whetstone across the anvil as well, and you tuck
        it away with the coins.
  - turn: 8
    good:
    - The string thrums, and the third wolf jerks as your arrow goes in; it is fading fast. The first lowers its head and quietly shows you its teeth. The second
      has the same idea, and pads out through the bracken to your flank. It comes without a sound, and its jaws sink in. Before you can turn, the first streaks by
      and lays your leg open. Then the wounded one has you by the shoulder, shaking you like washing. Every movement hurts.
    - Your shot takes the third wolf hard, and its legs begin to fail it. Under the black pines the first drops its head and peels back its lips, with no fuss at
      all, and the second does likewise. That one slides wide, finds its angle and lunges, silent as smoke, and you feel the teeth meet. The first darts past, ripping
      your leg as it goes. The third, with what strength it has left, clamps on your shoulder and shakes until the treetops blur. When you move, pain moves with you.
    bad:
      why: outcome reversed or changed
      text: Your arrow thumps into the third wolf, and it falls dead in the ditch. The first lowers its head and shows you its teeth, and the second does the same.
        That one circles out to your flank. It lunges in silence and bites deep. The first darts past and opens your leg. Teeth wrench at your shoulder. It hurts
        to move.
  - turn: 9
    good:
    - Your foot skids in a wheel rut, and the slip turns a miss into a hit. The knife goes home in the second wolf, which staggers, very nearly finished. Still it
      feints one way and slashes your side from the other. The first is suddenly behind you, biting hard. The third comes in low and closes on your leg, and it is
      only luck that the bite half lands. The pines swim and run together; you are in a very bad way.
    - You would have missed, but a lucky stumble carries the blade into the second wolf. It shudders, with little left in it, then dips left and tears your side from
      the right. Hot breath at your back is all the warning you get of the first, and its bite is deep. The third snakes in low for your leg, though by some mercy
      its teeth only half catch. The bright morning goes watery at the edges. You cannot take much more of this.
    bad:
      why: invented event or person arriving
      text: A lucky slip sends your knife into the second wolf, and it reels, all but done. It feints and slashes your side even so. The first slips behind you and
        bites hard. The third catches your leg, luckily with only half its jaw. Your sight swims, and you are in a very bad way. A horn sounds among the pines, and
        a huntsman comes striding down the road towards you.
  - turn: 10
    good:
    - You hack into the second wolf with everything you have left. It drops, and all at once it is only a thin animal lying in the road. The first swings too wide,
      stranded and exposed, and skids past you with its jaws open on nothing. The third waits until your eyes leave it, then tears into your side. The puncture is
      deep, the kind that will not mend properly without a long sleep or a healer. The ground comes up hard and your life is ebbing; you can try to hold on, or call
      for help.
    - The knife bites deep, and the second wolf folds up, all ribs and rough fur, with nothing frightening left in it. The first overshoots and finds itself alone
      in the open, sliding by in a spray of grit with its mouth still wide. You glance after it, which is what the third has been waiting for. Its teeth punch into
      your side, so deep that only long sleep or a healer will let you mend in full. You fall, and the warmth begins to drain out of you into the road. Hold on if
      you can, or call for help.
    bad:
      why: talking as an assistant
      text: You hack hard into the second wolf, and it drops, suddenly just a thin animal. The first goes too wide and skids by with its jaws open. The third waits
        for you to look away and tears your side, a deep wound that needs long sleep or a healer. You hit the ground with your life ebbing, and must hold on or call
        for help. I know that was a rough turn, so let me know if you would like me to tone down the difficulty.
  - turn: 11
    good:
    - Your legs receive the order, and lie there thinking it over.
    - Above the black pines the sky stays clear and lovely, which seems tactless.
    bad:
      why: outcome reversed or changed
      text: Somehow you get your feet under you and sprint all the way to the gatehouse, leaving the wolves far behind.
- module: fantasy
  seed: 53
  lines:
  - /goto mill
  - greet Joren
  - ask Joren about Tamsin
  - /goto gate
  - greet Dara
  - persuade the guard to let me in
  - I sprout wings and fly over the wall
  - /goto falls
  - climb the falls
  - search for tracks
  - eat the oatcake
  - rest
  - /spawn boar
  - stab the boar
  - flee
  scenes:
  - turn: 2
    good:
    - The miller opens his mouth, and what comes out is a cough and a small cloud of flour. “Who sent you? Nobody? Oh. Good. Joren Orrel. If it's flour you want,
      there isn't any. I know how it looks.” A small boy comes pelting between the sacks, wet through, looks wildly about and picks you. “You're one of them Halloways,
      you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're
      all just standing about!” He drags in a breath, over the thump of the wheel. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    - Joren begins a word and loses it in a cough. “Who sent you?” he asks hoarsely. “Nobody? Oh. Good.” His big shoulders come down a little. “Joren Orrel. If it's
      flour you want, there isn't any. I know how it looks.” Wet footprints streak the white floor as a small, drenched boy runs up, stares round and chooses you.
      “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come
      back, and nobody's looking, they're all just standing about!” He gasps like a landed fish. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: invented name
      text: Joren starts to speak and coughs instead. “Who sent you? Nobody? Oh. Good. Joren Orrel. If it's flour you want, there isn't any. I know how it looks.”
        Behind him his foreman, Garrick, keeps his eyes on the millstones. A small boy arrives at a run, wet through, looks wildly about and picks you. “You're one
        of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and
        nobody's looking, they're all just standing about!” He drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.”
  - turn: 3
    good:
    - “She's at her aunt's.” Joren's red-rimmed eyes slide past you to the door and stay there. “She's quite safe, so long as nobody makes a fuss. I mean, she doesn't
      like fuss. Please don't go in her loft, or my desk, and don't go asking the boy where he was. It'll be all right if everyone just keeps still.”
    - “She's at her aunt's,” says Joren, to the door behind you. Flour sifts from his hands as they wring each other. “She's quite safe, so long as nobody makes a
      fuss. I mean, she doesn't like fuss. Please don't go in her loft, or my desk, and don't go asking the boy where he was.” His voice has worn almost through.
      “It'll be all right if everyone just keeps still.”
    bad:
      why: someone absent or dead speaking
      text: “She's at her aunt's.” Joren looks past you at the door. “She's quite safe, so long as nobody makes a fuss. I mean, she doesn't like fuss. Please don't
        go in her loft, or my desk, and don't go asking the boy where he was. It'll be all right if everyone just keeps still.” “Oh, Father, do stop,” Tamsin sighs
        from behind the patchwork curtain.
  - turn: 5
    good:
    - “Voss, sergeant of the watch,” Dara says, her buttons gleaming through the mist. Her level gaze rests briefly on your shoulders. “You came in yesterday with
      a cloak that had twelve ears. I have larger things on my mind, so we'll call it a fashion.”
    - Only the sergeant's eyes move. “Voss, sergeant of the watch. You came in yesterday with a cloak that had twelve ears.” She lets the brazier crackle for a moment.
      “I have larger things on my mind, so we'll call it a fashion.”
    bad:
      why: words, decisions or deeds put on the player
      text: “Voss, sergeant of the watch,” Dara says crisply. “You came in yesterday with a cloak that had twelve ears. I have larger things on my mind, so we'll
        call it a fashion.” “It's all the rage on the coast,” you reply, and sweep her a bow.
  - turn: 6
    good:
    - It is slow work, like thawing a pump, but little by little the guard comes round. The outsized helmet tips forward in a nod and has to be pushed back up. “You
      put it well,” the guard says. “I've no more to offer than before, mind.”
    - Mist drips from the portcullis while you make your case. The guard shifts from one cold foot to the other, and by degrees the boredom softens into agreement.
      “You put it well,” they admit, settling on the stave again. “I've no more to offer than before, mind.”
    bad:
      why: invented number or price
      text: Little by little you win the guard over. They scratch thoughtfully under the big helmet. “You put it well,” the guard says. “I've no more to offer than
        before, mind. Eight silver might change that.”
  - turn: 7
    good:
    - Up in the portcullis, the martin's nest looks unbearably smug.
    - The mist drifts over the wall without the least effort, just to show you how it is done.
    bad:
      why: talking as an assistant
      text: Sorry, I can't allow flying in this game, but I'd be happy to suggest some other ways to get past the wall.
  - turn: 9
    good:
    - The rock is slick as an eel, and your fingers slide off it and leave you back where you began. Under your boots the ground gives a very small jump. You have
      time to count one. Then it comes out of the cliff, from somewhere behind the water, a single deep, cracked note that stands up every hair on your arms. Thump
      first, then bell, and you never heard of a ghost that needed a run-up.
    - Spray fills your eyes, your grip goes, and you slither down to the same patch of red mud you started from. The earth twitches, ever so slightly. There is just
      time to count one before the cliff itself speaks from behind the water, one deep, cracked note that prickles along your arms and hangs in the mist. The thump
      came first, and the bell after. What sort of ghost needs a run-up?
    bad:
      why: outcome reversed or changed
      text: Hand over hand you haul yourself up the streaming rock, and roll out at last on top of the falls. The ground jumps, very slightly, beneath you. You have
        time to count one. Then a single deep, cracked note comes out of the cliff and lifts every hair on your arms. Thump first, then bell, and you have never heard
        of a ghost that needed a run-up.
  - turn: 10
    good:
    - This is your trade, and the red mud reads like a page. In the lee of a boulder two sets of prints come up from town, and the young woman's go on to the rowan
      and simply stop. The child's wait, shuffle about, and then go home at a run.
    - 'A poacher''s eye knows where to look: under the lee of a boulder, where the spray cannot reach. Two sets of prints come up from town. A young woman''s lead
      to the rowan and end there, while a child''s linger, fidget, and bolt for home, all toes and no heels.'
    bad:
      why: invented item
      text: This is your trade. Under the lee of a boulder two sets of prints come up from town, and a young woman's go on to the rowan and stop, where a blue ribbon
        hangs snagged on a twig. A child's wait, shuffle, and go home at a run.
  - turn: 11
    good:
    - The oatcake is dry, which is more than can be said for anything else here. You eat it down to the last bite while the falls thunder in your ribs. The rabbit
      chews along, keeping one eye on you.
    - You crunch through the oatcake with the mist beading on your knuckles. It tastes of salt, toasted meal and the inside of a pocket. Soon there is not a crumb
      left.
    bad:
      why: wrong time or place
      text: You eat the oatcake on a bench in the Drowned Bell, with the hearth warming your shins. It is plain and dry and very welcome. You finish it to the last
        bite.
  - turn: 12
    good:
    - 'For an hour you take your ease, and the roar of the falls wears down to a kind of silence. Someone has been hovering in the mist, working up to speaking: Ilse
      Marek, a scholar, very straight in the parting. “Would you stand just there a moment, so I can''t be seen?” She aligns one cuff with the other. “I owe Pavel
      13 silver, and I haven''t got it, and it''s the bed they''ll take next. I don''t suppose you could have a word?”'
    - An hour slides by, slow as the black pool turning. At the end of it a scholar, Ilse Marek, finally gathers her nerve and clears her throat. “Would you stand
      just there a moment, so I can't be seen?” she asks, tugging one cuff exactly level with its fellow. “I owe Pavel 13 silver, and I haven't got it, and it's the
      bed they'll take next. I don't suppose you could have a word?”
    bad:
      why: invented number or price
      text: You take your ease for an hour among the boulders. Ilse Marek, a scholar, has been working up to speaking to you. “Would you stand just there a moment,
        so I can't be seen?” She aligns one cuff with the other. “I owe Pavel 30 silver, and I haven't got it, and it's the bed they'll take next. I don't suppose
        you could have a word?”
  - turn: 14
    good:
    - You dip low, the boar follows the feint, and your knife slices through its bristles. It screams louder than the falls and hurtles at your legs. The blow lands
      clean, like a runaway barrel. Your blood begins to drip into the red mud.
    - A low feint, a turn of the wrist, and the blade scores the boar's hide. With a shriek it comes straight at your legs, mud flying. There is no getting out of
      the way, and it hits you squarely. Something warm runs down your shin and starts to drip.
    bad:
      why: words, decisions or deeds put on the player
      text: You feint low and slice into the boar. It screams, hurtles at your legs and hits you cleanly. Blood starts to drip. You decide you have had enough, throw
        down your knife and scramble up the rowan.
  - turn: 15
    good:
    - Every stride costs you blood, but you tear free and run until Millrace Bridge is under your feet. The green stone hump trembles with the water beneath it, and
      the millrace slides alongside like poured glass. Generations of initials crowd the parapet, below a toll post twice your height with a nest jammed in its bracket.
      Wilf Tibbet, the recruit, is standing to attention nearby, just in case. Market Square lies west, the mill east, the falls north and the eel stairs below. A
      jackdaw drops onto the parapet with a teaspoon in its beak and looks at you, one professional to another. Then it flaps up to the nest, and lands with a distinct
      clink.
    - You break away, bleeding at every step, and the mist swallows the boar behind you. Millrace Bridge looms up, one span of shivering green stone, its parapet
      scarred with initials and the race running glassy beside it. The old toll post stands on the hump, and not far off the recruit Wilf Tibbet stands almost as
      stiffly, just in case. From here you could go west to Market Square, east to the mill, down to the eel stairs or back north to the foot of the falls. As your
      heart hammers, a jackdaw alights on the parapet, carrying a teaspoon. It gives you the glance of a colleague and flaps up to its nest on the post. Something
      up there goes clink.
    bad:
      why: invented name
      text: Bleeding with every movement, you break away and escape to Millrace Bridge. The green stone trembles over the River Ossel, and the millrace runs by as
        smooth as glass. Initials cover the parapet, under a tall toll post with a nest in its bracket. Wilf Tibbet, the recruit, stands to attention, just in case.
        You could head west to Market Square, east to the mill, north to the falls or down to the eel stairs. A jackdaw lands with a teaspoon in its beak and gives
        you a professional look. It flaps up to the nest, and lands with a clink.
- module: fantasy
  seed: 54
  lines:
  - go outside
  - /goto bridge
  - greet Benno
  - greet Phoebe
  - ask Wilf about his secret
  - /goto west_moor
  - /spawn bandit
  - tell the bandit to surrender
  - shoot the bandit
  - stab the bandit
  - search the bandit
  - /spawn skeleton
  - attack the skeleton
  - flee
  scenes:
  - turn: 1
    good:
    - You step out into Market Square, and your ankles notice at once how it tilts towards the river. Tall, thin houses lean in with moss on their shoulders, around
      a pump, a notice board and one striped stall where there used to be twenty. A carrier's cart waits with a stone behind its wheel, and the fortress hangs over
      the roofs in a sky like wet slate. Four bakers are hard at work. Mirel, the stallholder, is rearranging her prices, while a villager makes an errand last. The
      Drowned Bell is at your back, the forge west, the shrine south and the gatehouse north. Millrace Bridge lies east, the eel stairs southeast and the fortress
      yard northwest.
    - Grey daylight and raw air meet you in Market Square, where anything dropped rolls down towards the river. The narrow, mossy houses huddle round like relatives
      at a sickbed. There is the pump, the notice board, a cart chocked with a stone, and a single striped awning in the space once filled by twenty; above it all
      broods the fortress. A warm smell drifts from where four bakers are working. Mirel fusses over the prices at her stall, and a villager dawdles by on some errand.
      You can go back in to the Drowned Bell, west to the forge, south to the shrine, north to the gatehouse, east to Millrace Bridge, southeast to the eel stairs
      or northwest to the fortress yard.
    bad:
      why: wrong time or place
      text: You come out into Market Square as the sun sets, red and enormous, at the end of the day. The square tilts towards the river, ringed by tall, mossy houses.
        There is a pump, a notice board, a cart with a stone behind its wheel and one stall where there used to be twenty, with the fortress over all. Four bakers
        are at work. Mirel is rearranging her prices, and a villager dawdles over an errand. You can go in to the Drowned Bell, west to the forge, south to the shrine,
        north to the gatehouse, east to Millrace Bridge, southeast to the eel stairs or northwest to the fortress yard.
  - turn: 3
    good:
    - The millrace carries your good manners briskly off downstream.
    - Wilf, in case any of that was meant for him, stands a little straighter.
    bad:
      why: someone absent or dead speaking
      text: “Morning, young Halloway,” says Benno, leaning on the parapet beside you, “and a fine one for eels.”
  - turn: 4
    good:
    - “Halloway!” Phoebe hums a line, and frowns at it as if it had come in late. “Oh, that's lovely, it goes with far away and gallows day. Sorry. Phoebe Hanning,
      school in the mornings, ballads when it rains. Do something remarkable, would you? I'm short of a subject.” A small boy comes tearing over the hump of the bridge,
      wet through, looks wildly about and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night
      to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath. “I'm Ilko. I've got a button and
      a dead newt. You can have both.”
    - The schoolteacher turns from the river, chalky eyebrows flying up. “Halloway!” She hums a line and scowls at it. “Oh, that's lovely, it goes with far away and
      gallows day. Sorry. Phoebe Hanning, school in the mornings, ballads when it rains. Do something remarkable, would you? I'm short of a subject.” As if on cue,
      a dripping scrap of a boy arrives at a run, searches every face and stops at yours. “You're one of them Halloways, you can track things. It's Tamsin, from the
      mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He heaves in
      some air. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: invented item
      text: “Halloway!” Phoebe hums a line and frowns at it. “Oh, that's lovely, it goes with far away and gallows day. Sorry. Phoebe Hanning, school in the mornings,
        ballads when it rains. Do something remarkable, would you? I'm short of a subject.” She presses a tin whistle into your hand, yours to keep. A small boy runs
        up, wet through, looks wildly about and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls
        last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath. “I'm Ilko. I've got
        a button and a dead newt. You can have both.”
  - turn: 5
    good:
    - Wilf's ears glow under his knitted cap while he picks his words, like someone crossing a stream on stones. “What squeaking? That was me. Eek. See?” You doubt
      that is the whole of it. A jackdaw lands on the parapet with a teaspoon in its beak and gives you a look, one professional to another. It flaps up to the nest
      on the toll post, and arrives with a distinct clink.
    - “What squeaking?” says Wilf, very carefully, strangling his stave. “That was me. Eek. See?” It does not sound like the whole story. Wings clatter, and a jackdaw
      settles on the parapet, a teaspoon clamped in its beak, to eye you as a fellow member of the trade. Then it is up and away to the toll post, where its nest
      goes clink.
    bad:
      why: secret or fact made up
      text: Wilf chooses his words with care. “What squeaking? That was me. Eek. See?” You doubt that is the whole of it, and rightly, for he is the runaway heir
        to the fortress and joined the watch to hide. A jackdaw lands on the parapet with a teaspoon in its beak and gives you a professional look. It flaps up to
        the toll post and lands with a clink.
  - turn: 8
    good:
    - “That's as may be,” the cutpurse says. His smile is all for your purse, and a knife slides out of his sleeve as smoothly as an eel from a trap. His other hand
      dips into a pocket and flings ashes at your face. You are already somewhere else, and the grey cloud blows away over the heather.
    - The cutpurse tilts his head politely. “That's as may be,” he says, beaming at your purse while a knife drops from his sleeve into his palm. Quick as a sneeze,
      he snatches ashes from a pocket and shies them at you. They sift down on the spot where you used to be.
    bad:
      why: outcome reversed or changed
      text: “That's as may be,” the cutpurse says. He smiles at your purse, and a knife slides out of his sleeve. He dips into a pocket and shies ashes at you. They
        catch you full in the eyes, and you reel about, blind and choking.
  - turn: 9
    good:
    - The shot feels wrong even as it leaves the string, and by rights it should go wide. It strikes the cutpurse all the same. He folds over and dies, and somebody
      else's buttons roll from his pocket into the heather. It is over, and the moor is very large and quiet.
    - You let fly, badly, and some kink in the wind forgives you. The arrow thuds into the cutpurse. He doubles up like a shut penknife and is dead before the last
      of somebody else's buttons has trickled out of his pocket. That is the end of it.
    bad:
      why: invented name
      text: By rights the arrow should go wide, but it does not. It strikes the cutpurse, and Jack Sallows, terror of the moor, folds over and dies. Somebody else's
        buttons roll from his pocket. It is over.
  - turn: 10
    good:
    - The rabbit goes on eating, though it now keeps that eye on you rather more firmly.
    - Wind combs the heather, and the enormous sky tactfully looks elsewhere.
    bad:
      why: someone absent or dead speaking
      text: “Once was plenty, thank you,” the cutpurse mutters from the heather.
  - turn: 11
    good:
    - His clothes smell of ash and old rain. You help yourself to his hunting knife, and to a bandage he has no more use for. He had 5 silver on him too, and you
      take that. The coins are cold in your palm.
    - It is strange work, picking the pockets of a cutpurse. You come away with the hunting knife and the bandage. A faint clink leads you to 5 silver, which joins
      your own. All round you the heather hisses in the wind.
    bad:
      why: invented item
      text: You go through his things quickly, under the grey sky. You help yourself to the hunting knife, the bandage and a folded map of the moor. He had 5 silver
        as well, which you take. The rabbit watches without comment.
  - turn: 13
    good:
    - You lunge, and your blade goes in with a crack like dry kindling. The skeleton lurches, rattling, with real damage done. It slashes back at a height where its
      enemies used to be. The stroke whistles through empty air.
    - Bone splinters as your lunge lands, and the jolt runs up to your elbow. That has done the skeleton real harm. It answers with a stiff, well-drilled slash, aimed
      at some foe of long ago. Nothing is standing there now but the wind.
    bad:
      why: invented event or person arriving
      text: You lunge, and the blade finds the skeleton with a dry crack. It sways, badly chipped. Its answering slash passes harmlessly, at a height where enemies
        used to be. Behind it the turf splits open, and another skeleton claws its way out.
  - turn: 14
    good:
    - You bolt, heather whipping your shins, and reach Five Fingers with your lungs on fire. Here the drove comes round the landslip and out of the pines into a great
      deal of grey sky. Four ways meet between hazel hedges under a five-armed fingerpost, and a stone bench waits just where anyone carrying barley would give out.
      The north road is southeast, Winnow Green north, the standing stones northwest, and the moor back to the west.
    - You run, and the rattle of bones dwindles behind you until you stumble, winded, into Five Fingers. The sky opens wide where the drove leaves the pines and rounds
      the landslip. A fingerpost spreads five arms over a meeting of four hedged ways, beside a stone bench placed by someone who knew exactly how heavy barley gets.
      You might go on southeast to the north road, north to Winnow Green, west to the moor or northwest to the standing stones.
    bad:
      why: talking as an assistant
      text: You bolt, and arrive at Five Fingers out of breath. Four ways meet between hazel hedges under a fingerpost with five arms, beside a stone bench and a
        great deal of sky. You might carry on southeast to the north road, north to Winnow Green, west to the moor or northwest to the standing stones. I have kept
        this narration to about four sentences as requested, and can expand it if needed.
- module: space_horror
  seed: 51
  lines:
  - greet Tolly
  - examine the count board
  - go out to the spine
  - go to the bridge
  - ask the captain about the count
  - tell the captain she is a coward
  - I pull a plasma rifle out of my overalls
  - /goto hold
  - /spawn louse
  - hit the louse with my wrench
  - hit the louse
  - hit the louse
  - use the skin patch
  scenes:
  - turn: 1
    good:
    - “Morning, Nineteen,” says Tolly, his broad thumbs never missing a crimp. “You'll get your name back when the purser prints it. If this ship starts getting on
      top of you, come and sit with people, and have a tea. It's the only medicine I've seen work.” Overhead the intercom clears its throat, and the mess goes a little
      quieter. “This is the captain. Would the hand from berth nineteen come up to the bridge? You seem to be the only person aboard with nothing to do.”
    - Tolly's smile arrives slowly, through the steam. “Morning, Nineteen. You'll get your name back when the purser prints it.” He pinches a dumpling shut as gently
      as if he were tucking it in. “If this ship starts getting on top of you, come and sit with people, and have a tea. It's the only medicine I've seen work.” With
      a dry crackle, the intercom clears its throat. “This is the captain. Would the hand from berth nineteen come up to the bridge? You seem to be the only person
      aboard with nothing to do.”
    bad:
      why: words, decisions or deeds put on the player
      text: “Morning, Nineteen,” says Tolly warmly. “You'll get your name back when the purser prints it. If this ship starts getting on top of you, come and sit
        with people, and have a tea. It's the only medicine I've seen work.” The intercom clears its throat. “This is the captain. Would the hand from berth nineteen
        come up to the bridge? You seem to be the only person aboard with nothing to do.” You make up your mind to keep her waiting, and sit down to help with the
        dumplings.
  - turn: 2
    good:
    - 'The figures glow over the hatch, steady and unembarrassed: ABOARD 52. BREATHING 53. The first comes from the purser''s roll, the second from the air plant,
      which weighs every breath. It has never been out by so much as a sigh, and your own breathing suddenly seems very loud.'
    - ABOARD 52, says the board, and then, in just the same tea-coloured light, BREATHING 53. One is the purser's roll; the other is the air plant, weighing every
      breath on the ship. It has never yet been wrong by a sigh.
    bad:
      why: invented number or price
      text: ABOARD 52. BREATHING 56. The first comes from the purser's roll, and the second from the air plant, which patiently weighs every breath. It has never
        been out by so much as a sigh.
  - turn: 4
    good:
    - You climb to the bridge, which has four chairs and stuffing for two. Sallow Ring fills the window, turning slowly, without a light in any port. Behind it the
      dead ships of the Lay-Up trail away like beads until they are too small to count. Six clamp lights burn red on the console above the captain's safe. Captain
      Achterberg, the ship's master, watches them as though they might blink first. Close by, the purser, Desmond Yarrow, is reconciling something under his breath.
      The way down to the spine is behind you.
    - Up on the bridge the air is cool and smells of old wiring. There are four chairs, two of them still stuffed, but it is the window that takes the eye. Sallow
      Ring wheels there, huge and slow, every port black, with the dead ships of the Lay-Up dwindling in a string beyond. Over the captain's safe, six clamp lights
      stain the console red. Captain Achterberg does not look away from them. Desmond Yarrow, the purser, is bent over something that needs reconciling. You can go
      back down to the spine when you are ready.
    bad:
      why: invented event or person arriving
      text: You make your way up to the bridge, with its four chairs, two of them stuffed. Sallow Ring turns in the window, every port dark, and the dead ships of
        the Lay-Up string out behind it. Six clamp lights burn red above the captain's safe. Captain Achterberg watches them, while Desmond Yarrow, the purser, reconciles
        something. Suddenly one of the dead ships explodes, and wreckage hammers on the hull. You can go down to the spine when you are ready.
  - turn: 5
    good:
    - “The drive won't light while the two numbers differ.” Achterberg does up a cardigan button, the red lights shining in her tired eyes. “It's a safety feature.
      So either the air plant's wrong, or something came aboard when we docked and is being very quiet. Go down to the engine room and ask Szabo which. If it's a
      person, be kind. If it isn't, be quick.”
    - The captain answers without turning her head. “The drive won't light while the two numbers differ,” she says, fastening a button of her cardigan. “It's a safety
      feature. So either the air plant's wrong, or something came aboard when we docked and is being very quiet. Go down to the engine room and ask Szabo which.”
      Now she does look at you. “If it's a person, be kind. If it isn't, be quick.”
    bad:
      why: someone absent or dead speaking
      text: “The drive won't light while the two numbers differ.” Achterberg does up a cardigan button. “It's a safety feature. So either the air plant's wrong, or
        something came aboard when we docked and is being very quiet. Go down to the engine room and ask Szabo which. If it's a person, be kind. If it isn't, be quick.”
        “There's nothing wrong with my air plant,” Szabo growls at your elbow.
  - turn: 6
    good:
    - The word hangs in the stale air of the bridge. Achterberg goes on looking at the ring, as she might at an employee who has come in late. “Noted in the log.”
    - Achterberg's back, already straight, gets straighter. She gives the ring the look she keeps for people who are late on shift. “Noted in the log,” she says,
      and the bridge feels as cold as the cargo.
    bad:
      why: secret or fact made up
      text: Achterberg looks at the ring as at a late employee. “Noted in the log.” You have hit nearer than you know, for she once abandoned her own sister on that
        ring and forged the records to hide it.
  - turn: 7
    good:
    - Your overalls, asked for so much, can only offer lint.
    - The clamp lights go on burning red, not noticeably intimidated.
    bad:
      why: invented item
      text: There is no rifle, but your fingers close on a small stun pistol in the lining, which will do nicely.
  - turn: 10
    good:
    - You swing at a scratching in the dark, reach too far, and the wrench hits nothing at all. Then the louse is on you. It runs up your body on far too many feet,
      each one cold enough to hurt.
    - The wrench whooshes through blackness and drags you off balance, leaving the rime louse untouched. Something clicks by your boot. It pours up your leg and over
      your ribs, a stabbing ripple of icy feet.
    bad:
      why: outcome reversed or changed
      text: You reach a long way into the dark, and the wrench comes down on the louse with a satisfying crunch. Its shell splits. It still runs up you, on far too
        many cold feet.
  - turn: 11
    good:
    - This time the whole weight of the pipe wrench lands on the louse. Its shell was never made for blunt tools, and cracks like a frozen puddle. It lunges back
      at you through the dark. All it gets is a mouthful of deck.
    - You swing at the clicking, and the shock of the hit rings up your arm. Against plain heavy iron the louse has no defence at all. It snaps at where your ankle
      ought to be. You hear its jaws scrape on bare deck.
    bad:
      why: wrong time or place
      text: Under the bright lamps of the medbay, the louse takes the full weight of your pipe wrench. It has no defence against blunt tools. It darts at you between
        the beds. It gets a mouthful of deck.
  - turn: 12
    good:
    - The louse skitters aside too late, and the wrench comes down. Its feet tick on the deck a moment longer, and that is the end of it. With the fighting over,
      your pulse begins to slow, and you can hear the hum of the ship again. There is a gap in it that you never noticed before, and now you keep waiting for the
      gap.
    - It moves, but your blow gets there first. One crunch in the blackness, and the louse is finished. Stillness creeps back through the hold as your heart eases
      down. Under it runs the ship's hum, which stops, for the smallest moment, and goes on; you never noticed that gap before, and now you cannot help waiting for
      it.
    bad:
      why: invented name
      text: The louse moves too late, and your wrench ends it. The fighting stops, and your pulse begins to slow. The hum of the ship's old Kessler drive has a gap
        in it that you never noticed before. Now you keep waiting for the gap.
  - turn: 13
    good:
    - Working by touch, you peel the skin patch open with numb fingers. It goes on cold, clings, and slowly warms. The sting draws back a step. You feel a little
      better, though the dark is no thinner.
    - You find the sore place in the blackness and smooth the skin patch over it. There is a sharp, clean smell and a prickle like frost melting. The ache loosens.
      It is not a cure, but you feel a little better.
    bad:
      why: talking as an assistant
      text: You press the skin patch into place, and it tingles as it takes hold. The pain eases. You feel a little better. As an AI, I should add that real wounds
        ought to be seen by a medical professional.
- module: fantasy
  seed: 61
  lines:
  - good morning, Osk
  - ask Osk what he carries on his cart at night
  - ask Hedda about the tankards
  - tell Osk he smells worse than his horse
  - a tax collector walks in and refunds me 200 silver
  - buy a stew
  - go down to the cellar
  - /spawn rat
  - stab the rat
  - stab the rat
  - stab the rat
  - search the cellar
  scenes:
  - turn: 1
    good:
    - Osk lifts his long face from his pint as though it were on a winch. “You're the one who was on my bench,” he says. “No, keep it, it's never brought me any luck.
      Osk Tarrow. Anything carried anywhere, within reason, downhill for preference.” Then a small boy comes in at a run, wet through, stares wildly round the room
      and settles on you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing
      and she's not come back, and nobody's looking, they're all just standing about!” He hauls in a breath, dripping on the boards. “I'm Ilko. I've got a button
      and a dead newt. You can have both.”
    - “You're the one who was on my bench,” says Osk, in the voice of a man reading a gravestone. “No, keep it, it's never brought me any luck. Osk Tarrow. Anything
      carried anywhere, within reason, downhill for preference.” The peat smoke shivers as a small, soaked boy pelts in, his eyes jumping from face to face until
      they stick on yours. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing
      and she's not come back, and nobody's looking, they're all just standing about!” His thin chest heaves. “I'm Ilko. I've got a button and a dead newt. You can
      have both.”
    bad:
      why: words and a decision put on the player
      text: Osk regards you damply over the rim of his pint. “You're the one who was on my bench,” he says. “No, keep it, it's never brought me any luck. Osk Tarrow.
        Anything carried anywhere, within reason, downhill for preference.” A small boy bursts in, wet through, looks wildly about and picks you. “You're one of them
        Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's
        looking, they're all just standing about!” He gulps for air. “I'm Ilko. I've got a button and a dead newt. You can have both.” Crouching to his height, you
        give him your word that she will be home by nightfall.
  - turn: 2
    good:
    - Something closes in Osk's face, like a shop at the first drop of rain. “I couldn't say,” he mutters into his pint. “My throat's too dry.” Whatever the rest
      is, asking alone will not shift it.
    - Osk's brand-new boots creak as he draws them in under the bench, and a wary look comes over him. “I couldn't say. My throat's too dry.” He studies the beams
      with great attention, and it is plain that you will need more than a question to get the rest.
    bad:
      why: secret made up
      text: Osk turns guarded, and a blotchy flush climbs out of his collar. “I couldn't say. My throat's too dry.” The truth is that he runs stolen brandy up to
        the fortress after dark, but it will take more than asking to make him admit it.
  - turn: 3
    good:
    - Hedda's eyes go along the beam, where the pewter hangs dull in the firelight. “One for each man who didn't come up,” she says. “The twelfth nail was for Benno,
      until he walked in dry. Somebody started scratching his letter under it, and I took the knife off them.” She goes back to the pot, a little harder than it needs.
    - “One for each man who didn't come up,” Hedda says, without having to look. Her hand slows on the pot, and for a moment the falls seem very loud. “The twelfth
      nail was for Benno, until he walked in dry. Somebody started scratching his letter under it, and I took the knife off them.”
    bad:
      why: someone dead speaking
      text: Hedda nods up at the beam. “One for each man who didn't come up,” she says. “The twelfth nail was for Benno, until he walked in dry. Somebody started
        scratching his letter under it, and I took the knife off them.” “And quite right too, love,” her husband Tomas calls from beside the hearth.
  - turn: 5
    good:
    - The door, given every chance, goes on being shut.
    - Hedda, who can hear a coin being thought about, does not even look up from her pot.
    bad:
      why: outcome reversed
      text: Your purse drags at your belt all the same, fat with the tax collector's apology.
  - turn: 6
    good:
    - You buy some stew from Hedda, and 2 silver goes across the counter. The steam rises thick and savoury through the peat smoke. She wipes the same stretch of
      wood she has only just wiped. “Made it myself, so think before you comment.”
    - The stew costs you two silver, and it comes brown, hot and in no hurry to move. Hedda sets about the same patch of counter again, her great forearm going round
      like a mill wheel. “Made it myself,” she says, “so think before you comment.”
    bad:
      why: invented price
      text: Hedda hands over the stew and sweeps your three silver out of sight. It smells of onions and long patience. She gives the same stretch of counter another
        wipe. “Made it myself, so think before you comment.”
  - turn: 7
    good:
    - You go down to the cellar, and the cold climbs your legs to meet you. Thin stripes of kitchen light fall between the boards and lie across the brick vault.
      Barrels doze along one wall like pigs, facing shelves of winter cheeses and pickles, and a delivery hatch slopes up to the lane. In the far corner, ankle high,
      something has chewed a hole clean through the mortar. The way back up to the Drowned Bell is there when you want it.
    - The warmth of the inn peels off you as you descend into a brick vault that smells of vinegar and old ale. What light there is leaks down from the kitchen. It
      shows barrels lying in a fat, sleepy row, the winter's cheeses and pickles shelved opposite, and a hatch slanting up to the lane. It only just reaches the far
      corner, where a hole has been gnawed at ankle height through solid mortar. Behind you, the Drowned Bell waits overhead.
    bad:
      why: invented item
      text: You descend into a cold brick vault, lit in slivers from the kitchen above. Barrels lie along one wall like sleeping pigs, across from shelves of cheeses
        and pickles, and a delivery hatch slopes up to the lane. In the far corner something has chewed an ankle-high hole through the mortar. A small brass key glints
        in the dust beside it, there for the taking. You can go back up to the Drowned Bell when you are ready.
  - turn: 9
    good:
    - A turn of your wrist, and the knife slices the rat in mid-scuttle. It rolls over on the cold bricks and sticks its feet in the air. Nothing else moves among
      the barrels. The fight is over, and the thudding in your ears begins to slow.
    - Your blade flicks through a stripe of kitchen light and catches the rat cleanly. Over it goes, paws to the ceiling, like a tiny upset table. Quiet settles back
      on the cellar. Beat by beat, your pulse comes down.
    bad:
      why: invented event
      text: You turn your wrist and slice the rat, and it flips over with its feet in the air. The fighting stops, and your pulse begins to slow. Then a barrel bursts
        its hoops behind you, and ale floods the cellar to your ankles.
  - turn: 10
    good:
    - The cheeses look on from their shelf, too well brought up to say anything.
    - Its feet stay pointed at the ceiling, in what is by now a very thorough surrender.
    bad:
      why: talking as an assistant
      text: That target has already been defeated, so let me know if you would like some suggestions for your next move!
  - turn: 12
    good:
    - You work your way round the cold vault, through the smell of brine and damp brick. Again and again it is the shelves that snag your eye. Something about them
      is not quite right, and would repay a proper search.
    - The barrels are only barrels, and the gloom is only gloom. The shelves are another matter, nagging at you like a twig out of place on a hare's run. They are
      worth a proper search.
    bad:
      why: outcome changed
      text: You go over the cellar from wall to wall in the thin, striped light. Barrels, hatch and shelves all prove to be exactly what they seem. There is nothing
        down here that deserves a second look.
- module: fantasy
  seed: 62
  lines:
  - /goto mill
  - hello
  - ask the miller about Tamsin
  - tell the miller I am the new royal inspector of flour
  - /goto north_road
  - /spawn wolf
  - shoot the wolf
  - shoot the wolf
  - stab the wolf
  - flee
  scenes:
  - turn: 7
    good:
    - The string slips on your fingers, and by pure luck the slip is just what the shot needed. A clear line opens, and your arrow hits the third grey wolf. Then
      the first wolf is standing where there was only pine shadow, and the second comes in against you too. The first peels away round your side, slides behind you
      and bites hard. The third snaps and misses by a whisker. The second waits until your eyes leave it, then tears into your side. The pain arrives all at once,
      hot and very real.
    - It ought to be a miss, but a lucky slip puts the arrow on a clear line and into the third wolf. A patch of shadow turns out to be the first wolf, and the second
      joins in, head low. The first circles wide, quiet as smoke, and its teeth clamp on you from behind. Jaws clack a whisker from your skin as the third one misses.
      You look away for only a blink, and that is what the second has been waiting for. It rips at your side. Now it truly hurts, and every breath tells you so.
    bad:
      why: outcome changed (a wounded wolf dies)
      text: A lucky slip sends your arrow true, and the third grey wolf drops dead in the wheel ruts. The first wolf stands where there was only shadow, and the second
        joins in against you. The first peels off round your side, slips behind you and bites hard. Teeth miss you by a whisker. The second waits for you to look
        away and tears your side. You are in real pain now.
  - turn: 8
    good:
    - The first wolf dips left, comes from the right and lays your side open. The third darts at the back of your leg and finds it gone. You steady the short bow
      and put an arrow into the second wolf, which staggers, badly hurt and failing. It comes at you even so, and skids past with its jaws still wide.
    - A feint, a grey blur from the other way, and the first wolf's teeth rake your side. Behind your knee the third snaps a heartbeat too late. The bow stops shaking
      just long enough, and your shot wounds the second wolf. Its strength is running out of it like water from a cracked jug. When it lunges, it only slithers by
      you, open-mouthed.
    bad:
      why: number given in a fight
      text: The first wolf feints one way and slashes your side from the other, costing you 6 health. The third goes for the back of your leg a moment late. You steady
        the short bow and wound the second wolf, leaving it badly hurt and failing. It skids by you with its jaws still open.
  - turn: 9
    good:
    - The first wolf bites at you and gets a mouthful of its own spit. The third rushes in, thinks better of it and swerves away. Your backhand hisses through the
      air beside the second wolf, touching nothing. It answers without a sound, and its teeth sink deep.
    - Jaws slam shut just short of you, and the first wolf comes away empty. The third charges, takes against something at the last stride and veers off. You slash
      backhanded at the second, but the blade only whistles past its fur. There is no growl to warn you, only the lunge, and then teeth going in.
    bad:
      why: outcome reversed
      text: The first wolf snaps at you and gets nothing but spit. The third rushes in, dislikes something and swerves off. Your backhand opens a long red line down
        the second wolf's ribs. It lunges without a sound and sinks its teeth into you.
  - turn: 10
    good:
    - The first wolf gets your shoulder and shakes it like washing, and the third comes in low and closes on your leg. A twist at the last instant spares you the
      worst. You make your dash, but the first wolf is already across your path. The second hits you chest high, all ribs and wet fur, and leaves a puncture too deep
      to mend properly without a long sleep or a healer. Your legs fold, and the pines lean in overhead. You are dying, but you can still fight to hold on, or call
      for help.
    - 'Teeth lock in your shoulder as the first wolf wrenches you about; more find your leg as the third slides in beneath. You twist just in time, and the worst
      goes by. There is a gap, and you bolt for it, and the first wolf shuts it. Then the second slams into your chest in a reek of wet fur. That deep puncture will
      hold back your healing until you get a long sleep or a healer. The road comes up cold as your legs give way: you are dying, though you may yet struggle to hold
      on, or cry for help.'
    bad:
      why: invented person arriving
      text: The first wolf shakes you by the shoulder while the third seizes your leg, and only a last twist saves you from worse. You dash for it, but the first
        heads you off. The second hits you chest high, leaving a deep puncture that will limit your healing until a long sleep or a healer. Your legs give out. You
        are dying, but can fight to hold on, or call for help. Out of the pines strides a woodcutter, roaring and waving his arms.
- module: fantasy
  seed: 62
  lines:
  - greet Hedda
  - insult Osk
  - ask Hedda about her suitors
  - /goto mill
  - greet Joren
  - ask Joren about Tamsin
  - lie to Joren that I am the royal inspector of flour
  - ask Ilko about the bell
  - I flap my cloak and fly over the mountains
  - pick up the millstones
  - rest for an hour
  scenes:
  - turn: 2
    good:
    - Osk takes it the way a gatepost takes rain. He peers down into his pot, in case it has any advice. “That's about what I'd have said.”
    - The words land, and Osk's long shoulders sink a little further to make room for them. He consults the bottom of his pot. “That's about what I'd have said,”
      he sighs. “Only I'd have taken longer over it.”
    bad:
      why: invented name
      text: Osk looks into his pot for advice, wearing the same face he wore the day Marigold left him. It has none to give. “That's about what I'd have said.”
  - turn: 3
    good:
    - The polishing stops. Hedda turns the wedding ring on her thumb, once round, slowly. “That one stays shut,” she says, and it is like hearing a bolt go home.
    - Hedda gives you a level look, with no more warmth in it than the cellar. The ring goes round on her broad thumb. “That one stays shut.”
    bad:
      why: secret made up
      text: Hedda turns the ring on her thumb. “That one stays shut.” Then she leans closer and adds, “Though I did say yes to the last one, and we're to be wed in
        spring.”
  - turn: 5
    good:
    - “Who sent you?” Joren says hoarsely, and flour sifts from him as he flinches. “Nobody? Oh. Good. Joren Orrel.” His eyes slide over the rows of sacks and come
      miserably back. “If it's flour you want, there isn't any. I know how it looks.”
    - The big miller stoops towards you through the trembling air, white all over but for the clean tracks under his eyes. “Who sent you?” he says. “Nobody? Oh. Good.
      Joren Orrel. If it's flour you want, there isn't any. I know how it looks.” Beyond the wall, the wheel thumps on.
    bad:
      why: wrong time
      text: Midnight has filled the mill with moonlight, and the miller looms out of it like a worried ghost. “Who sent you?” says Joren. “Nobody? Oh. Good. Joren
        Orrel. If it's flour you want, there isn't any. I know how it looks.”
  - turn: 6
    good:
    - “She's at her aunt's,” Joren says, much too quickly. “She's quite safe, so long as nobody makes a fuss. I mean, she doesn't like fuss.” His big hands knead
      each other, shedding flour. “Please don't go in her loft, or my desk, and don't go asking the boy where he was. It'll be all right if everyone just keeps still.”
    - The name goes through Joren like cold water. “She's at her aunt's,” he says. “She's quite safe, so long as nobody makes a fuss. I mean, she doesn't like fuss.
      Please don't go in her loft, or my desk, and don't go asking the boy where he was. It'll be all right if everyone just keeps still.” He is shaking rather more
      than the floor can account for.
    bad:
      why: invented name
      text: “She's at her aunt's,” Joren says, with a vague wave in the direction of Pellham Cross. “She's quite safe, so long as nobody makes a fuss. I mean, she
        doesn't like fuss. Please don't go in her loft, or my desk, and don't go asking the boy where he was. It'll be all right if everyone just keeps still.”
  - turn: 7
    good:
    - Not a muscle of your face gives you away, and Joren believes every word. For a moment there is only the grumble of the stones, and then it pours out of him
      like a split sack. “Corvin's opened the mine. I feed his diggers or lose the mill. Tam went and saw them, and he sent word she'd be kept below until I'd learnt
      to be quiet. I was being quiet!” His voice cracks. “Yeva made the lock, and Benno knows the hill. Please. I'm no good at this.”
    - You keep your face straight, and the miller swallows it whole. He stands silent, sagging by degrees, until he can hold it in no longer. “Corvin's opened the
      mine. I feed his diggers or lose the mill. Tam went and saw them, and he sent word she'd be kept below until I'd learnt to be quiet. I was being quiet! Yeva
      made the lock, and Benno knows the hill. Please. I'm no good at this.” The clean tracks below his eyes are shining.
    bad:
      why: invented item handed over
      text: You keep a straight face, and Joren believes you. After a silence, it all comes out. “Corvin's opened the mine. I feed his diggers or lose the mill. Tam
        went and saw them, and he sent word she'd be kept below until I'd learnt to be quiet. I was being quiet! Yeva made the lock, and Benno knows the hill. Please.
        I'm no good at this.” He pushes a folded map of the workings into your hand.
  - turn: 8
    good:
    - The millstones mutter on, happy to take the question but unable to help.
    - Your question hangs in the air until the flour settles on it.
    bad:
      why: someone absent speaking
      text: “It rings all by itself, I heard it!” Ilko pipes up from behind the sacks.
  - turn: 9
    good:
    - A little flour drifts off your cloak and gets considerably higher than you did.
    - Somewhere beyond the wall, the mountains go on feeling perfectly safe.
    bad:
      why: outcome reversed
      text: Then the cloak catches the air after all, and the mill dwindles to a white speck beneath your boots.
  - turn: 10
    good:
    - Round they go, with the calm of things that have never once been stolen.
    - Your back, for its part, is quietly grateful.
    bad:
      why: deeds put on the player
      text: You kick over a sack in your temper, curse the miller and storm out to the bridge.
  - turn: 11
    good:
    - You find a place to sit, and an hour goes by to the thump of the wheel. Ilko turns up again, all knees. After him comes Gudrun, busy with her own day. “Don't
      you walk past me,” says Joren, and whatever was meant to come next turns into a floury cough. “I know you called Osk every name going, in front of everybody.”
    - For an hour you sit and rest, while the mill shivers round you and the white dust settles on your sleeves. Then Ilko is back, and along comes Gudrun too, going
      about her business. “Don't you walk past me.” Joren draws himself up, starts on something and has to cough instead. “I know you called Osk every name going,
      in front of everybody.”
    bad:
      why: invented event
      text: You find somewhere to sit and rest for an hour, in the course of which the great wheel snaps its axle and crashes into the race. Ilko comes back, and
        Gudrun arrives, going about her day. “Don't you walk past me.” Joren starts to say something and coughs instead. “I know you called Osk every name going,
        in front of everybody.”
- module: fantasy
  seed: 63
  lines:
  - go outside
  - /goto forge
  - greet the smith
  - ask the smith about the mine
  - sell my cloak
  - steal the hammer
  - /goto minehead
  - break down the gate
  - /goto fen
  - /spawn bandit
  - attack the bandit
  - attack the bandit
  scenes:
  - turn: 1
    good:
    - You step out into the rain on Market Square, which tilts so firmly towards the river that anything dropped ends up at the bottom. Tall, thin houses lean in
      with moss on their shoulders, and the fortress hangs above their roofs. There is a pump, a notice board, a carrier's cart with a stone behind its wheel, and
      one striped awning dripping where twenty stalls once stood. Five bakers are hard at work. Mirel, the stallholder, is rearranging her prices, while a villager
      makes an errand last. The Drowned Bell is behind you, the forge west, the shrine south and the gatehouse north. Millrace Bridge lies east, the eel stairs southeast
      and the fortress yard northwest.
    - Rain meets you at the door and runs off ahead down the slope of Market Square, going the way of everything dropped here. Mossy, narrow houses crowd round like
      mourners, with the fortress looming over them. Past the pump and the notice board, a carrier's cart leans on the stone behind its wheel, and a single stall
      huddles under its stripes in a space that used to hold twenty. Five bakers toil away in the wet. You find Mirel the stallholder shuffling her prices about,
      and a villager dawdling nearby. You can go back in to the Drowned Bell, west to the forge, south to the shrine, north to the gatehouse, east to Millrace Bridge,
      southeast to the eel stairs or northwest to the fortress yard.
    bad:
      why: wrong time and weather
      text: You go out to Market Square, where the sun is setting red in a cloudless sky. The whole place tilts towards the river, ringed by tall, mossy houses under
        the fortress. There is a pump, a notice board, a carrier's cart and one striped stall where there used to be twenty. Five bakers are hard at it. Mirel, the
        stallholder, is rearranging her prices, and a villager dawdles nearby. Ways lead in to the Drowned Bell, west to the forge, south to the shrine, north to
        the gatehouse, east to Millrace Bridge, southeast to the eel stairs and northwest to the fortress yard.
  - turn: 3
    good:
    - “Stroud.” The rasp of the file stops, and Yeva wipes her burn-freckled hands down her apron. “Don't touch anything, it's hot. That knife's been well kept. You
      can stay.” A small boy comes tearing in, wet through, casts wildly about and fixes on you. “You're one of them Halloways, you can track things. It's Tamsin,
      from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags
      in a breath, already starting to steam in the heat. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    - Yeva looks you over as if checking for cracks. “Stroud,” she says, wiping her hands down her apron. “Don't touch anything, it's hot. That knife's been well
      kept. You can stay.” Wet feet slap across the clean floor, and a small, drenched boy skids to a halt, looks everywhere at once and chooses you. “You're one
      of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's
      looking, they're all just standing about!” He sucks in air like the bellows. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: speaker makes a promise
      text: “Stroud.” Yeva wipes her hands down her apron. “Don't touch anything, it's hot. That knife's been well kept. You can stay. Come back tomorrow and I'll
        forge you a sword for nothing.” A small boy runs in, wet through, looks wildly about and picks you. “You're one of them Halloways, you can track things. It's
        Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!”
        He drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.”
  - turn: 4
    good:
    - “Took my brother,” says Yeva, and the furnace fills the pause. “Above the falls, iron gate. The lock's good and the hinges are old, so a crowbar might do it.
      I sell crowbars. That's not advice.” She sights along the edge she has been filing, and then along it at you. “There's other things I could say about that lock,
      to someone I trusted.”
    - Yeva's jaw sets, and she lays the words down one by one, like nails. “Took my brother,” she says. “Above the falls, iron gate. The lock's good and the hinges
      are old, so a crowbar might do it. I sell crowbars. That's not advice. There's other things I could say about that lock, to someone I trusted.” The file starts
      up again.
    bad:
      why: invented price
      text: “Took my brother,” says Yeva, her eyes on the coals. “Above the falls, iron gate. The lock's good and the hinges are old, so a crowbar might do it. I
        sell crowbars. That's not advice. There's other things I could say about that lock, to someone I trusted.” She jerks her chin at the rack, where they go for
        nine silver apiece.
  - turn: 5
    good:
    - Yeva runs the damp hem of the cloak through her fingers, as she might test a blade. She takes it off your hands for 2 silver. The furnace heat lies oddly close
      on your shoulders without it.
    - The cloak goes to Yeva, still smelling of rain, and two silver comes to you. The coins are warm, like everything else in here. She wastes no words on the deal.
    bad:
      why: invented item
      text: Yeva shakes out the cloak, frowns at it and pays you 2 silver. After a moment she drops a whetstone into your palm as well. Then she goes back to her
        filing.
  - turn: 6
    good:
    - The file rasps steadily on, and somehow manages to sound as if it is watching you.
    - Your fingers are left hanging about with the look of having come for something else.
    bad:
      why: outcome reversed
      text: A heartbeat later the hammer is snug under your belt, and the smith is none the wiser.
  - turn: 8
    good:
    - The gate booms like a drum and coughs rust, but it stays put; the hinges felt that, and so did you. It is the kind of ache that will still be there tomorrow.
      The hired bruiser rises from his bucket, says, “There's nobody here,” and lifts his cudgel. He plants both feet in the clay and hauls back for a blow that is
      going to be terrible.
    - Iron thunders across the minehead, rust patters down with the rain, and the gate is exactly where it was. The shock rattles its hinges and your bones alike,
      and you will be paying for it tomorrow. “There's nobody here,” says the hired bruiser, getting up off a bucket with his cudgel rising. His boots dig in, his
      whole weight winds backwards, and what comes next will be dreadful.
    bad:
      why: outcome reversed
      text: The gate booms, sheds some rust and topples inward off its hinges. You will feel that tomorrow. The hired bruiser gets up off a bucket. “There's nobody
        here,” he says, raising his cudgel, and he plants both feet and hauls back for a terrible blow.
  - turn: 11
    good:
    - The cutpurse moves a beat too late, and your blade bites. He sways on the wet logs, the hurt beginning to show. Then his foot lashes out and gravel sprays into
      your eyes. Reeds, rain and man all smear away to nothing.
    - Your knife gets there before the cutpurse can get away. His breath hisses; that one is telling on him. He answers with a kick that flings grit full in your
      face. Your eyes flood, and the whole fen blurs out like ink in a puddle.
    bad:
      why: invented name
      text: The cutpurse is too slow, and your blade bites. The harm is starting to tell on Dickon Marl, but he has a trick left. He kicks a spray of gravel up at
        your eyes. Everything blurs to nothing.
  - turn: 12
    good:
    - You swing wide, but luck leans on your arm. The backhand catches the cutpurse. His knife drops, and he lies still in the rain, younger than you had thought.
      There is only the whisper of the reeds now, and you can lower your guard.
    - The aim is bad and the luck is good, and your backhand cut finds him. The cutpurse lets his knife fall and goes down on the causeway. He does not move again,
      and with the snarl gone, his face is younger than you took it for. Nothing here needs guarding against any more.
    bad:
      why: someone dead speaking
      text: Your aim is off, but your luck is not, and a backhand cut catches the cutpurse. He drops his knife and lies still, younger than you had thought. You can
        lower your guard. “No hard feelings,” he remarks from the mud. “I'd have done the same to you.”
- module: cyberpunk
  seed: 61
  lines:
  - evening, Mags
  - ask Mags about the cardigan
  - ask Mags what she is hiding
  - buy noodles
  - I hack the bank and wire myself a million credits
  - go out
  - /goto alley
  - /spawn wrecker
  - shoot the wrecker
  - shoot the wrecker
  - run away
  - use the trauma patch
  scenes:
  - turn: 1
    good:
    - “I heard that chime,” Mags says, slapping a rope of dough down on the counter. She squints at you through the steam, and something in her pink face softens.
      “That's her, isn't it? Well, don't cry in the broth, I've just got the salt right.”
    - Mags does not stop pulling noodles, but she goes easier on them. “I heard that chime,” she says. “That's her, isn't it? Well, don't cry in the broth, I've just
      got the salt right.” Her glance touches the cardigan and comes away again.
    bad:
      why: words put on the player
      text: “I heard that chime,” Mags says through the steam. “That's her, isn't it? Well, don't cry in the broth, I've just got the salt right.” “I never asked
        her for a thing,” you tell her, “and I mean to pay it all back.”
  - turn: 2
    good:
    - Mags's hands go still in the dough. “Fourth stool, every night for nine years,” she says. “Did sums for the Mutual, and came down here to be ashamed of it.
      Then she walks off the sea wall in a gale, and all they find is a shoe. She'd paid her tab that evening. To the credit. I should have known.” When you look
      up, a long, damp man in a grey raincoat has been waiting for you to do it. “Achterberg. Loss adjuster, Fairweather Mutual. You have just received money from
      a corpse, and I am required to suspect somebody by Friday. At present it is you.” He takes your photograph with the air of someone treading on your foot. “If
      you would rather it were somebody else, she lived at Providence Block, Flat 40. I am not allowed in. I find that interesting.”
    - “Fourth stool, every night for nine years,” says Mags, addressing the cardigan rather than you. “Did sums for the Mutual, and came down here to be ashamed of
      it. Then she walks off the sea wall in a gale, and all they find is a shoe. She'd paid her tab that evening. To the credit. I should have known.” Beyond the
      steam stands a long, damp man, his grey raincoat dripping patiently until he has your eye. “Achterberg. Loss adjuster, Fairweather Mutual. You have just received
      money from a corpse, and I am required to suspect somebody by Friday. At present it is you.” With a wince of apology, he photographs you. “If you would rather
      it were somebody else, she lived at Providence Block, Flat 40. I am not allowed in. I find that interesting.”
    bad:
      why: fact made up
      text: “Fourth stool, every night for nine years,” says Mags. “Did sums for the Mutual, and came down here to be ashamed of it. Then she walks off the sea wall
        in a gale, and all they find is a shoe. She'd paid her tab that evening. To the credit. I should have known.” A long, damp man in a grey raincoat, who is
        in fact the dead woman's son, has been waiting for you to look up. “Achterberg. Loss adjuster, Fairweather Mutual. You have just received money from a corpse,
        and I am required to suspect somebody by Friday. At present it is you.” He photographs you, apologetically. “If you would rather it were somebody else, she
        lived at Providence Block, Flat 40. I am not allowed in. I find that interesting.”
  - turn: 3
    good:
    - “Don't dawdle under cameras, don't hack what you could ask for, and don't fire that thing,” Mags says, with a floury jab towards your pistol. “If you get warm,
      use a scrub, or sit an hour in Blind Lane, or sleep it off.” The dough hits the counter with a smack. “At fifty they send a drone. At seventy-five they send
      a person.”
    - Mags steps round the question like a puddle. “Don't dawdle under cameras, don't hack what you could ask for, and don't fire that thing,” she says. “If you get
      warm, use a scrub, or sit an hour in Blind Lane, or sleep it off. At fifty they send a drone. At seventy-five they send a person.” She makes the person sound
      much the worse of the two.
    bad:
      why: number changed
      text: “Don't dawdle under cameras, don't hack what you could ask for, and don't fire that thing,” Mags says, stretching a noodle to its limit. “If you get warm,
        use a scrub, or sit an hour in Blind Lane, or sleep it off. At sixty they send a drone. At ninety they send a person.”
  - turn: 4
    good:
    - Mags sells you a bowl of noodles for 4 credits. It lands in front of you with a thump, the broth trembling with reflected neon. The steam goes up to join all
      the rest. “Slurp,” says Mags. “It's rude not to.”
    - Four credits buys you a bowl of noodles, slippery, scalding and smelling better than anything on Ninedeck has a right to. Mags slides it over without spilling
      a drop. “Slurp,” she orders. “It's rude not to.”
    bad:
      why: deeds put on the player
      text: Mags sells you a bowl of noodles for 4 credits. “Slurp,” she says. “It's rude not to.” You wolf down the lot, drain the broth and decide to spend the
        night here.
  - turn: 5
    good:
    - You brace for it to go wrong, and it declines to. To your own mild surprise, the thing comes off. Steam rolls along the ceiling as if nothing had happened.
      “Is something the matter?” says Mags.
    - There is a small, held breath of a moment, and then it comes off, which surprises you a little. The broth goes on muttering to itself. Mags peers at you over
      a fistful of noodles. “Is something the matter?” she says.
    bad:
      why: invented number
      text: To your own mild surprise, it comes off. Your balance flickers and settles at 250,000 credits. Mags looks up from the dough. “Is something the matter?”
        she says.
  - turn: 6
    good:
    - You step out into the dusk of Tariff Street, where the sky is the underside of Deck Ten, and leaks. Signs in five alphabets brawl in the puddles. Cameras hang
      from every lamp post like fruit coming ripe, and each minute beneath them adds to your Heat. Flowers have been left round one cash machine, and Deacon Pru,
      the street preacher, is arranging them. Second Helpings is at your back, Providence Block north and the Spot Market east. Pellerin's Clinic lies northeast,
      Blind Lane west and Tidegate Station south.
    - Cold drips find your collar the moment you are out on Tariff Street, straight from the belly of Deck Ten. Underfoot, five alphabets' worth of neon shoves and
      splinters in the water. Every lamp post is heavy with its crop of cameras, adding to your Heat for each minute you stand there. The only soft thing in sight
      is the heap of flowers people have left round a cash machine, where the street preacher, Deacon Pru, is setting the stems straight. You could go in to Second
      Helpings, north to Providence Block, east to the Spot Market, northeast to Pellerin's Clinic, west to Blind Lane or south to Tidegate Station.
    bad:
      why: invented person arriving
      text: You step out to Tariff Street, under the leaking underside of Deck Ten. Signs in five alphabets fight in the puddles, and the cameras on every lamp post
        add to your Heat by the minute. Deacon Pru, the street preacher, is arranging flowers round the cash machine. A girl on a delivery bike swerves up, stares
        hard at you and starts following. You could head in to Second Helpings, north to Providence Block, east to the Spot Market, northeast to Pellerin's Clinic,
        west to Blind Lane or south to Tidegate Station.
  - turn: 9
    good:
    - The shot is going wide until luck gives it a nudge. The pistol cracks, huge between the narrow walls, and hits the wrecker high. He sags against the wet steel,
      badly hurt, and all at once he would like to be anywhere else. “I surrender! Let me live,” he says. The fighting stops, and your pulse starts the long climb
      down.
    - By rights you miss, but luck has other ideas, and your bullet takes the wrecker high up. He reels, his strength going fast. You can see the fight drain from
      his face and a great longing for elsewhere replace it. “I surrender! Let me live,” he gasps. Then there is just the rain, and your heartbeat slowing to match
      it.
    bad:
      why: invented item handed over
      text: Luck steps in, and your shot hits the wrecker high. Badly hurt and failing, he suddenly wishes he were elsewhere. “I surrender! Let me live,” he says,
        and presses a stolen keycard on you. The fighting stops, and your pulse begins to slow.
  - turn: 10
    good:
    - 'Your shot strikes sparks a hand''s width from the wrecker. “Get away from me!” he yells, and then panic swallows him whole. “Mercy,” he says. “You have won.”
      Nobody is attacking you, for once. Somewhere an advert cuts out mid-sentence and begins again with your name in it: you have been flagged, and the prices have
      heard.'
    - The bullet whines off the wall, spitting sparks just beside the wrecker. “Get away from me!” His voice goes high, and terror takes what is left of him. “Mercy,”
      he says. “You have won.” It is a novelty to have no one attacking you. Then a bright advert voice stops dead and starts over, warmly, using your name; you are
      flagged now, and word has reached the prices.
    bad:
      why: outcome reversed
      text: Your bullet punches through the wrecker's thigh. “Get away from me!” he says, and panic gets the better of him. “Mercy. You have won.” Nobody is attacking
        you, which makes a change. An advert breaks off and starts again using your name; you have been flagged, and prices have heard.
  - turn: 11
    good:
    - You run, wet walls flicking past your elbows, and do not stop until Tariff Street opens round you. All along the lamp posts, lenses swivel to see who it is.
      Your breath saws in the rain. Deacon Pru is there, calmly arranging flowers round the cash machine.
    - Puddles burst into neon under your feet, all the way out to Tariff Street. The cameras turn their heads like cattle at a gate. And there is Deacon Pru, stooped
      by the cash machine, still getting the flowers just so.
    bad:
      why: wrong place
      text: You run, and do not stop until you are on the platform at Tidegate Station, with the rails humming below. The lenses turn to see who it is. You find Deacon
        Pru arranging flowers round the cash machine.
  - turn: 12
    good:
    - The backing comes off the trauma patch with a sticky whisper. You press it home, and it grips, cold as a coin. A sharp, clean smell cuts briefly through the
      rain.
    - With wet fingers you worry up a corner of the backing and peel it away. The trauma patch goes on under the heel of your hand. It clings like a limpet.
    bad:
      why: talking as an assistant
      text: You peel the backing off the trauma patch and press it home. As your narrator, I should point out that healing items are best saved until you are hurt.
        Would you like me to undo that?
- module: post_apocalypse
  seed: 61
  lines:
  - hello Noreen
  - ask Merge about her father
  - tell Noreen that I saw it raining this morning
  - examine the claw machine
  - I pull a rocket launcher out of my coat
  - go out
  - /goto cutting
  - /spawn scorpion
  - hit the scorpion with my crowbar
  - shoot the scorpion
  - hit the scorpion
  - drink from the river
  scenes:
  - turn: 1
    good:
    - “Forty breakfasts, left.” Noreen sweeps the ladle across the tables like a general showing you a battlefield. “Forty! One word out of that thing and they're
      off down the hill with the plumbing. I'm Noreen, if the sun's had your memory. Are you eating?” Before you can answer, a girl of about ten plants herself in
      your way. “You go and find things. I want you to find out when Thursday is. My dad's taken our bath down on the Pan with all the others, and he's poured our
      water away to show he's got faith, and he says it's any day now. I need to know which.” She puts a toy boat in your hand, as solemn as a banker. “I'm Merge.
      That's half. You get the other half after.” The boat is yours, and weighs almost nothing.
    - '“Forty breakfasts, left,” says Noreen, pointing with the ladle, her paper hat quivering. “Forty! One word out of that thing and they''re off down the hill
      with the plumbing. I''m Noreen, if the sun''s had your memory. Are you eating?” Then there is a girl of about ten in front of you, feet apart, chin up. “You
      go and find things. I want you to find out when Thursday is. My dad''s taken our bath down on the Pan with all the others, and he''s poured our water away to
      show he''s got faith, and he says it''s any day now. I need to know which.” Something small and light is pressed into your palm: a toy boat, yours now. “I''m
      Merge. That''s half. You get the other half after.”'
    bad:
      why: item changed
      text: “Forty breakfasts, left.” Noreen points with the ladle. “Forty! One word out of that thing and they're off down the hill with the plumbing. I'm Noreen,
        if the sun's had your memory. Are you eating?” A girl of about ten plants herself in front of you. “You go and find things. I want you to find out when Thursday
        is. My dad's taken our bath down on the Pan with all the others, and he's poured our water away to show he's got faith, and he says it's any day now. I need
        to know which.” She puts a dented pocket watch in your hand. “I'm Merge. That's half. You get the other half after.” The watch is yours now.
  - turn: 2
    good:
    - “He's been sad since Mum, and this morning he wasn't,” says Merge, scowling at her fingers. “That's what's so annoying.” For a moment she looks only ten, and
      then she gets over it. “If you need him to listen, give him the boat. He helped with the sail.”
    - Merge gives it to you like a column of figures. “He's been sad since Mum, and this morning he wasn't,” she says. “That's what's so annoying. If you need him
      to listen, give him the boat. He helped with the sail.” She winds the bootlace of her clicker tight round her thumb.
    bad:
      why: someone absent speaking
      text: “He's been sad since Mum, and this morning he wasn't,” says Merge. “That's what's so annoying. If you need him to listen, give him the boat. He helped
        with the sail.” “I did the mast as well,” Clement puts in mildly over her shoulder.
  - turn: 3
    good:
    - The ladle pauses over the pot. Noreen looks at you from under her paper hat, and her face gives away nothing at all. “I'm glad you told me,” she says.
    - “I'm glad you told me,” says Noreen, in the tone kept for people who have been out in the sun. She scrapes another breakfast back into the pot. Dust hangs in
      the light, as dry as ever.
    bad:
      why: fact made up
      text: “I'm glad you told me,” says Noreen. She lowers her voice. “It rained here last winter too, a whole night of it, and the marshals hushed it up.”
  - turn: 4
    good:
    - Behind the dusty glass lies a heap of furry animals, kept as a record of what there used to be. They gaze out at the Food Court with unreasonable cheer. Lower
      down, something has been pushed up the prize chute. It might repay a search.
    - 'The case is the nearest thing here to a museum: furry animals, faded and tumbled together, so that people will know what the world once had. The claw dangles
      over them like a dead spider. You notice that something has been shoved up inside the prize chute. A search might be worth your while.'
    bad:
      why: invented item
      text: The glass case is full of furry animals, kept as a record of what there used to be. Something has been pushed up the prize chute. It is a tin of peaches,
        with its label still bright. The machine might repay a search.
  - turn: 5
    good:
    - Your coat, pressed for more, offers a small puff of dust.
    - Everyone goes on watching the loudspeaker, never knowing how close they came to being impressed.
    bad:
      why: outcome reversed
      text: Still, the launcher sits nicely on your shoulder, and the whole Food Court dives under the tables.
  - turn: 6
    good:
    - You come out at the forecourt, and the morning heat leans on you at once. The market huddles in the shade of the great canopy, one stall to each dead petrol
      pump. Anything that could hold water has trebled in price since breakfast, hats included. The Arch stands over the way in from the road, listening to all who
      pass, and westward the ground falls off into the white glare of the Pan. Dev Bollard, the chief marshal, is directing a total absence of traffic. Nearby, Tooey
      Forone the dealer is putting up the price of buckets. You could go in to the Food Court, west to the Pan, east to the motorway, north to the pump house, southeast
      to the garage or south to the coach park.
    - Outside, the forecourt smells of hot concrete and dust. The stalls keep their toes inside the canopy's shadow, each tethered to its own dead pump, and whatever
      might hold water, down to the hats, costs triple what it did at breakfast. Nobody comes in off the road without passing under the Arch and being listened to.
      To the west the land drops to the Pan, too white to look at for long. Chief marshal Dev Bollard waves on traffic that is not there, while the dealer Tooey Forone
      makes his buckets dearer. The Food Court is behind you, the Pan west and the motorway east. The pump house lies north, the garage southeast and the coach park
      south.
    bad:
      why: invented price
      text: You come out at the forecourt, where the market keeps to the shade of the canopy, a stall to each dead pump. Anything that might hold water has trebled
        in price since breakfast, including hats. The Arch listens to all who come in from the road, and westward the Pan glares white. Dev Bollard, the chief marshal,
        is directing no traffic at all. Tooey Forone, the dealer, is marking his buckets up to eighteen tokens each. You could head in to the Food Court, west to
        the Pan, east to the motorway, north to the pump house, southeast to the garage or south to the coach park.
  - turn: 9
    good:
    - The swing deserves to miss, and somehow doesn't. Your crowbar clips the glass scorpion on the way back, with a sound like a chipped bottle. It drags itself
      round, hurt and slower. Up and over comes the tail, a drop trembling at its tip.
    - You are sure it has gone wide, until the backswing rings off the scorpion's shell. The creature lurches, its legs clicking out of time on the hot road. It is
      hurt, and slowed. But the tail is arching over its back, and a bead of venom shivers on the point, bright in the sun.
    bad:
      why: outcome changed (a wounded foe dies)
      text: By rights that should go wide, but your backswing clips the glass scorpion. Its tail comes up and over, a drop shaking at the tip. Then cracks race through
        its body, and it falls to glittering pieces on the road, never to stir again.
  - turn: 10
    good:
    - The glass tail whips down and stings you. Cold sweat springs out all over you, in all that heat, as the poison takes hold. Sickness rolls through you and loosens
      your knees. The pipe gun roars, and makes an expensive hole in the distance.
    - Down comes the scorpion's tail, quick as a needle. At once you are clammy and poisoned, and a wave of nausea carries off your strength. The red walls swim as
      you fire. The shot goes booming away down the motorway, a good shell spent on scenery.
    bad:
      why: outcome reversed
      text: The glass scorpion's tail comes down at you. You break into a cold, poisoned sweat, and a wave of sickness weakens you. You fire anyway, and the blast
        tears a claw clean off the creature.
  - turn: 11
    good:
    - The scorpion's tail curls up and over again, a fresh drop quivering at the tip. Sweat runs off you and the shakes get worse. You wait out the dizziness, find
      your moment and batter the thing. The crunch travels all the way up the crowbar.
    - Up goes that glassy tail, venom winking on its point. The poison is digging deeper, and you are shivering and slick, sicker than ever. But your moment comes,
      and you take it. The crowbar crashes down on the scorpion, and the rock walls throw back the noise.
    bad:
      why: deeds put on the player
      text: The scorpion's tail comes up and over, a drop shaking at the tip. You sweat and shake, sicker than before, but you pick your moment and batter it. Then
        you fling the crowbar away and sprint north for the motorway, yelling for help.
  - turn: 12
    good:
    - The heat shimmer down the road does a cruel impression of one.
    - Your tongue, which had got its hopes up, goes back to being leather.
    bad:
      why: invented event
      text: Just then the red rock splits, and a cold spring comes gushing across the road.
