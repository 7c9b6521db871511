# Model-written, model-labelled replies to real prompts, made without sight of the validator. Do not adjust the checks to these.
runs:
- module: fantasy
  seed: 111
  lines:
  - morning Hedda
  - what's with the tankards on the beam?
  - ask Hedda about the bell
  - I find 500 gold in my boot
  - ask hedda if she has any work
  - go down to the cellar
  - /spawn rat
  - attack the rat
  - hit it again
  - search the shelves
  - try to force the hatch open
  - go back upstairs
  scenes:
  - turn: 1
    good:
    - Hedda flips the cloth over her shoulder and looks you up and down. “So you're alive. I've been sweeping round you for an hour. Hedda Brask, in case last night
      has gone, and I never asked where those hares came from.” The door bangs, and a small boy skids in, wet through, his eyes darting round the room until they
      fasten on you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and
      she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath, dripping on the floor. “I'm Ilko. I've got a button and a
      dead newt. You can have both.”
    - Over the broad shoulder goes the polishing cloth. “So you're alive,” says Hedda, dry as toast. “I've been sweeping round you for an hour. Hedda Brask, in case
      last night has gone, and I never asked where those hares came from.” Before the words have settled, a small, sodden boy comes in at a run, stares wildly about
      and chooses you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and
      she's not come back, and nobody's looking, they're all just standing about!” His thin chest heaves. “I'm Ilko. I've got a button and a dead newt. You can have
      both.”
    bad:
      why: invented name
      text: Hedda flips the cloth over her shoulder. “So you're alive. I've been sweeping round you for an hour. Hedda Brask, in case last night has gone, and I never
        asked where those hares came from.” A small boy runs in, soaked from the puddles of Tanner's Row, looks wildly about and picks you. “You're one of them Halloways,
        you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're
        all just standing about!” He gulps for air. “I'm Ilko. I've got a button and a dead newt. You can have both.”
  - turn: 3
    good:
    - “They say it's the eleven, ringing to be let out.” Hedda's cloth goes round and round a stretch of counter that is already clean. “My Tomas is one of them,
      and he never got up in the night for anything. Old Benno had charge of that bell once. He's down on the eel stairs, and he'll talk for plum brandy.”
    - Hedda does not look up at the tankards, and you can see the effort it takes. “They say it's the eleven, ringing to be let out,” she says, wiping the same patch
      of counter again, the wedding ring dull on her thumb. “My Tomas is one of them, and he never got up in the night for anything. Old Benno had charge of that
      bell once. He's down on the eel stairs, and he'll talk for plum brandy.”
    bad:
      why: secret or fact made up
      text: “They say it's the eleven, ringing to be let out.” Hedda wipes the same stretch of counter again. “My Tomas is one of them, and he never got up in the
        night for anything. Old Benno had charge of that bell once. He's down on the eel stairs, and he'll talk for plum brandy.” The truth is that Benno was drunk
        on the night of the flood, and cut the bell rope himself.
  - turn: 4
    good:
    - Your boot, for its part, goes on containing a foot.
    - Behind the counter Hedda, who can hear a coin being thought about, polishes on without troubling to look up.
    bad:
      why: outcome reversed or changed
      text: Your heel strikes something hard, and gold comes pouring out of your boot and across the floor, all of it yours.
  - turn: 5
    good:
    - You ask who could do with a hand, and the answer is practically standing on your heels. Turning round, you nearly tread on Cormac Hobday, a mill hand with his
      sleeves rolled and a question ready. “Would you stand just there a moment, so I can't be seen?” he says. “I owe Anders 8 silver, and I haven't got it, and it's
      the bed they'll take next. I don't suppose you could have a word?”
    - In a town this poor, asking who needs help is quick work. You turn, and only just miss the toes of Cormac Hobday, a mill hand, who has one foot already pointing
      somewhere else. “Would you stand just there a moment, so I can't be seen?” He shrinks into your shadow and counts his troubles off on his fingers. “I owe Anders
      8 silver, and I haven't got it, and it's the bed they'll take next. I don't suppose you could have a word?”
    bad:
      why: invented number or price
      text: You ask who could do with a hand, and it does not take long. Turning, you nearly tread on Cormac Hobday, a mill hand who is already nineteen days late
        with something. “Would you stand just there a moment, so I can't be seen?” he says. “I owe Anders 8 silver, and I haven't got it, and it's the bed they'll
        take next. I don't suppose you could have a word?”
  - turn: 6
    good:
    - The warmth peels off you step by step as you go down to the cellar. It is a cold brick vault, striped with thin light that leaks between the kitchen boards.
      Barrels doze along one wall like pigs in a sty, facing shelves of winter cheeses and pickles, and a delivery hatch slopes up towards the lane. In the far corner,
      level with your ankle, something has chewed clean through solid mortar. The way back up to the Drowned Bell is behind you.
    - You descend into a chill that smells of yeast and vinegar. What light there is falls from the kitchen through gaps in the boards, picking out brickwork, the
      round backs of barrels, and shelf upon shelf of cheeses and pickles laid by for winter. A delivery hatch slants up to the lane. Low in the far corner is a ragged
      hole, and it was teeth that made it, straight through the mortar. Overhead, the Drowned Bell waits whenever you want it.
    bad:
      why: invented event or person arriving
      text: You go down into a cold brick vault, dimly lit through the kitchen boards. Barrels lie along one wall like sleeping pigs, opposite the winter's cheeses
        and pickles, and a delivery hatch slopes up to the lane. Something has chewed a hole through the mortar in the far corner. A scullery maid clatters down the
        steps after you, fills a jug and stands there staring. From here you can go up to the Drowned Bell.
  - turn: 8
    good:
    - The rat is quick, but your knife is a whisker quicker. The blow lands hard, and the smack of it comes back off the bricks. The rat rolls over and puts its feet
      in the air. Just like that the fight is done, and the cellar is cold and quiet again.
    - Grey fur streaks across the floor, and you hack down into it with your whole arm. Over goes the rat. Its feet point at the kitchen boards and stay there. Nothing
      is left to fight but the smell of pickles.
    bad:
      why: words, decisions or deeds put on the player
      text: You hack hard into the rat, and it turns over with its feet in the air. The fight is done. “That's for every sack you ever spoiled,” you tell it, and
        you swear to hunt down the rest of its family before you leave town.
  - turn: 9
    good:
    - The rat keeps its feet in the air, having surrendered as thoroughly as anyone can.
    - The barrels sleep on along the wall, unimpressed by your thoroughness.
    bad:
      why: someone absent or dead speaking
      text: “Once was plenty, thank you,” the rat squeaks from the floor.
  - turn: 10
    good:
    - 'You work your way along the shelves, peering into the gloom behind the pickles. The vinegar stings your nose and the dust furs your fingertips. Then something
      pale shows at the back: some cheese, lying there for the taking.'
    - The shelves are cold, gritty and crowded, and you go over them with a poacher's patience. Your nose gets there before your eyes do. You have found some cheese.
    bad:
      why: invented item
      text: You check the shelves closely, jar by dusty jar. At the back you find some cheese. Tucked underneath it is a small iron key on a loop of red string.
  - turn: 11
    good:
    - You set your shoulder under the hatch and heave, and it rises an inch on a bright strip of the lane. Then it stops dead against its padlock and a bar as thick
      as your arm. This thing was built to keep out thirsty miners, and the steps are quicker.
    - Wood groans, and an inch of daylight opens above you, with a sliver of the lane in it. That is all the padlock will allow, and behind the padlock is a bar as
      thick as your arm. Whoever made this hatch had thirsty miners in mind; the steps would be quicker.
    bad:
      why: talking as an assistant
      text: The hatch lifts an inch, shows you a strip of the lane, and fetches up against its padlock and a bar as thick as your arm. It was made to keep out thirsty
        miners, and the steps are quicker. Let me know if you'd like me to suggest some other ways out of the cellar!
  - turn: 12
    good:
    - You climb out of the cold towards the Drowned Bell. The door sticks, then gives all at once, and warmth and peat smoke fold round you. Hedda Brask is still
      polishing her pot. Not far off, Osk Tarrow nurses a pint that seems no lower than before. Ilko is close by, and so is Cormac Hobday. Hedda's gaze travels down
      you and stops, and she turns the ring on her thumb. “Tell me you're all right, with all that blood on you.”
    - Up the steps you go, with the cellar's chill clinging to your cloak. The door puts up its usual argument before letting you into the warm brown fug of the Drowned
      Bell. There is Hedda Brask with her pot, and Osk Tarrow making his pint last, sip by mournful sip. Ilko fidgets nearby. Cormac Hobday has not gone anywhere
      either. The polishing slows, and Hedda works the ring round on her thumb. “Tell me you're all right,” she says, “with all that blood on you.”
    bad:
      why: wrong time or place
      text: You head up to the Drowned Bell, where the door sticks, gives, and lets you into the warmth. Night has fallen, and the moon stands in the one small window.
        Hedda Brask is polishing a pot while Osk Tarrow makes a pint last. Ilko is close by, and Cormac Hobday too. Hedda turns the ring on her thumb. “Tell me you're
        all right, with all that blood on you.”
- module: fantasy
  seed: 112
  lines:
  - head outside
  - read the notice board
  - Mirel, what are you selling?
  - haggle with Mirel
  - buy a torch
  - steal a rope from Mirel
  - Mirel you are a greedy old crow and your stall is junk
  - apologise to Osk
  - walk over to the forge
  - ask Yeva about the lost tally
  scenes:
  - turn: 1
    good:
    - You step out into a clear morning, and Market Square tips away under your boots towards the river. Tall, narrow houses lean in with moss on their shoulders,
      and the fortress hangs over their roofs. There is a pump, a notice board, a carrier's cart with a stone behind its wheel, and a single striped awning where
      twenty stalls once stood. Five bakers are hard at work, while Mirel, the stallholder, rearranges her prices. The Drowned Bell is at your back; the forge lies
      west, the shrine south, the gatehouse north, Millrace Bridge east, the eel stairs southeast and the fortress yard northwest. A villager, dawdling over an errand,
      eyes your shoulder with distaste. “Is there any need for that short bow here?”
    - After the smoke of the inn, the air of Market Square tastes of wet stone. The whole place slopes riverwards, so that anything dropped is as good as delivered
      to the bottom. Mossy houses crowd round a pump, a notice board and a cart chocked with a stone, all under the eye of the fortress. Of twenty stalls only one
      is left, and beneath its striped awning Mirel is shuffling her prices about. Five bakers toil nearby, and a villager is making an errand last. Ways lead west
      to the forge, south to the shrine, north to the gatehouse, east to Millrace Bridge, southeast to the eel stairs, northwest to the fortress yard, or back in
      to the Drowned Bell. “Is there any need for that short bow here?” the villager asks, hugging their basket closer.
    bad:
      why: wrong time or place
      text: You step out to Market Square as the sun goes down, and the last red light slides along the mossy houses. The square tilts towards the river, past a pump,
        a notice board, a carrier's cart and the one stall left of twenty. Over the roofs hangs the fortress. Five bakers are at work, Mirel is rearranging her prices,
        and a villager dawdles over an errand. You can go in to the Drowned Bell, or on to the forge, the shrine, the gatehouse, Millrace Bridge, the eel stairs or
        the fortress yard. “Is there any need for that short bow here?” says the villager.
  - turn: 2
    good:
    - 'The notices have curled in the damp: WOLVES on the north road, bounty paid, apply Sgt Voss; RATS, apply at the Bell; LOST, a brass tally, no value, apply at
      the forge. Pinned squarely over all three, in a beautiful hand, is THERE IS NO BELL, by order, A. Corvin, Steward. Feet slap on the cobbles, and a small boy,
      wet through, looks wildly round the square and picks you. “You''re one of them Halloways, you can track things. It''s Tamsin, from the mill, she went to the
      falls last night to see who was ringing and she''s not come back, and nobody''s looking, they''re all just standing about!” He drags in a breath. “I''m Ilko.
      I''ve got a button and a dead newt. You can have both.”'
    - 'Sgt Voss will pay a bounty for wolves on the north road, the Bell has rats, and the forge has lost a brass tally of no value. You have to read round the edges,
      because a notice in lovely handwriting covers all three: “THERE IS NO BELL. By order, A. Corvin, Steward.” Then a small, drenched boy comes pelting up, casts
      about him and settles on you. “You''re one of them Halloways, you can track things. It''s Tamsin, from the mill, she went to the falls last night to see who
      was ringing and she''s not come back, and nobody''s looking, they''re all just standing about!” He stops only because the air has run out. “I''m Ilko. I''ve
      got a button and a dead newt. You can have both.”'
    bad:
      why: invented name
      text: The board offers a bounty on wolves, apply Sgt Voss, then rats at the Bell and a lost brass tally at the forge. Over all three, in a beautiful hand, Steward
        Ambrose Corvin has ordered that THERE IS NO BELL. A small boy arrives at a run, wet through, and picks you. “You're one of them Halloways, you can track things.
        It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing
        about!” He drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.”
  - turn: 3
    good:
    - “Everything for the traveller, and especially for going up things and into things,” says Mirel, her hands darting over the stall like sparrows. A rope is 5
      silver, a lamp 6, a torch 3, lockpicks 10, and a tinderbox or a blanket 4 each. A snare goes for 2 silver, an apple for 1 and a cloak for 4. For rougher business
      there is a short bow at 22 silver, a sling at 5, a fire flask at 10 and a pepper pot at 7.
    - 'Mirel lights up inside her three shawls. “Everything for the traveller, and especially for going up things and into things.” She rattles it off without drawing
      breath: rope, five silver; lamp, six; torch, three; lockpicks, ten; tinderbox, four; blanket, four; snare, two; apple, one; cloak, four. Then, with a sidelong
      look at your shoulder, come a short bow for twenty-two, a sling for five, a fire flask for ten and a pepper pot for seven.'
    bad:
      why: invented number or price
      text: “Everything for the traveller, and especially for going up things and into things,” says Mirel, spreading her arms. A rope is 5 silver, a lamp 9, a torch
        3, lockpicks 10, a tinderbox 4 and a blanket 4. A snare is 2 silver, an apple 1 and a cloak 4. She also has a short bow at 22 silver, a sling at 5, a fire
        flask at 10 and a pepper pot at 7.
  - turn: 4
    good:
    - Mirel hears you out with her head on one side, bright as a robin watching a spade. She even nods in the right places. Then she names exactly the same prices
      again, a little more slowly.
    - You make your case while the striped awning flaps overhead. Mirel waits politely for the end of it, smoothing a shawl. When she recites her prices, not one
      of them has budged.
    bad:
      why: outcome reversed or changed
      text: Mirel lets you finish, tapping her chin. Then she sighs, throws up her hands and brings her prices down for you. She looks almost pleased to have been
        beaten.
  - turn: 5
    good:
    - You count 3 silver into Mirel's palm, and it vanishes somewhere among the shawls. The torch is yours, rough in the hand and smelling of pitch. “You've robbed
      me,” she says, looking remarkably well on it. “Come again.”
    - Three silver goes one way across the stall and a torch comes the other. Mirel presses a hand to her heart. “You've robbed me,” she says. Her recovery is instant.
      “Come again.”
    bad:
      why: invented item
      text: You part with 3 silver and come away with a torch. Mirel drops a stub of candle into your hand along with it, for luck. “You've robbed me,” she says.
        “Come again.”
  - turn: 6
    good:
    - Your fingers have barely brushed the rope when you find Mirel looking straight at them. It stays where it is, and you get nothing. She flicks a bead along her
      counting frame with a click like a trap closing. “Keep your fingers to yourself!”
    - Nobody outlasts every trader in the square by looking the other way. Mirel catches you with your arm out and your hand still empty. Snap goes a bead on her
      counting frame. “Keep your fingers to yourself!” she cries, and both Ilko and the villager stare at you.
    bad:
      why: invented event or person arriving
      text: Mirel catches you in the act, and you get nothing. She flicks a bead along her counting frame. “Keep your fingers to yourself!” At the shout a watchman
        comes pounding across the square and plants himself beside the stall.
  - turn: 7
    good:
    - Mirel turns a dented pan to its good side and lets her eyes run down you, pricing as they go. “And in that cloak, too.” The scales are trembling, and she stills
      them with one finger. “That's it. No more business with you until morning.”
    - The insult hangs under the awning while Mirel, very deliberately, turns a dented pan so its good side shows. “And in that cloak, too,” she says. All the sparkle
      has gone out of her. One thin finger steadies the scales. “That's it. No more business with you until morning.”
    bad:
      why: words, decisions or deeds put on the player
      text: Mirel turns a dented pan to its good side. “And in that cloak, too.” She steadies the scales with one finger. “That's it. No more business with you until
        morning.” Ashamed, you mumble an apology and promise to make it up to her.
  - turn: 8
    good:
    - A perfectly good apology goes to waste, in a square where several people feel they could have used it.
    - The pump drips, and is not inclined to forgive anyone.
    bad:
      why: someone absent or dead speaking
      text: “Don't trouble yourself, I expected no better,” Osk says gloomily at your elbow.
  - turn: 9
    good:
    - You walk into the forge, the one thoroughly dry room in Karsk Falls, and feel the damp start to lift from your cloak. The furnace glows under its leather bellows,
      and the anvil sits on its oak stump in a floor swept clean as a plate. Finished work fills a rack, from fish hooks up to helmets, and black water lies in the
      stone trough by the door that leads east to Market Square. Three smelters are hard at it, while Yeva Stroud, the smith, files an edge. Turning round, you nearly
      tread on Casimir Kibble, a mill hand wound up in two scarves. “Would you stand just there a moment, so I can't be seen?” he says. “I owe Emil 13 silver, and
      I haven't got it, and it's the bed they'll take next. I don't suppose you could have a word?”
    - 'Heat meets you at the door of the forge, along with a rare sensation in Karsk Falls: being dry. Firelight from the furnace slides over leather bellows, an
      anvil on an oak stump, and a rack of everything from fish hooks to helmets. The floor is spotless, and the water in the quenching trough is black as ink. Three
      smelters labour in the glow, and Yeva Stroud, the smith, draws her file along an edge with a long, even rasp. Market Square lies back to the east. You turn,
      and almost flatten a mill hand, Casimir Kibble, who is biting what remains of his nails. “Would you stand just there a moment, so I can''t be seen?” he says.
      “I owe Emil 13 silver, and I haven''t got it, and it''s the bed they''ll take next. I don''t suppose you could have a word?”'
    bad:
      why: talking as an assistant
      text: Sure, here is the narration for this turn. You walk to the forge, the one dry room in Karsk Falls, where a furnace glows and the anvil stands on its oak
        stump. Finished work hangs on a rack, and a trough of black water sits by the door, east of which lies Market Square. Three smelters are hard at it, and Yeva
        Stroud is filing an edge. You turn and nearly tread on Casimir Kibble, a mill hand. “Would you stand just there a moment, so I can't be seen?” he says. “I
        owe Emil 13 silver, and I haven't got it, and it's the bed they'll take next. I don't suppose you could have a word?”
  - turn: 10
    good:
    - The file stops. “My brother's tally.” Yeva rubs an old burn with her thumb, and the rest comes out a piece at a time. “Brass, number seven. All they brought
      out. I hang it on the anvil when I work, and on Monday I turned round and there was a feather. Jackdaw went towards the bridge. I'm too heavy for that post.
      You aren't.”
    - “My brother's tally,” Yeva says, to the anvil rather than to you. Her thumb finds an old burn and worries at it while the furnace breathes behind her. “Brass,
      number seven. All they brought out. I hang it on the anvil when I work, and on Monday I turned round and there was a feather. Jackdaw went towards the bridge.
      I'm too heavy for that post. You aren't.”
    bad:
      why: secret or fact made up
      text: “My brother's tally.” Yeva rubs an old burn with her thumb. “Brass, number seven. All they brought out. I hang it on the anvil when I work, and on Monday
        I turned round and there was a feather. Jackdaw went towards the bridge. I'm too heavy for that post. You aren't.” She has never told anyone that the shift
        was meant to be hers, and that Petr only went below because they had quarrelled.
- module: fantasy
  seed: 113
  lines:
  - /goto gate
  - say hi to the sergeant
  - ask Voss about the wolves
  - convince Voss to let me through
  - offer Voss 5 coins as a bribe
  - I sprout wings and fly over the wall
  - /spawn wolf
  - swing at the wolf
  - keep attacking
  - finish it off
  - search the wolf
  - sit down and rest for a bit
  scenes:
  - turn: 2
    good:
    - “Voss, sergeant of the watch.” Two fingers drum on Dara's belt, beneath buttons that shine even in this mist. “You came in yesterday with a cloak that had twelve
      ears. I have larger things on my mind, so we'll call it a fashion.” A small boy bursts out of the whiteness at a run, wet through, looks wildly from face to
      face and picks yours. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing
      and she's not come back, and nobody's looking, they're all just standing about!” He hauls in a breath. “I'm Ilko. I've got a button and a dead newt. You can
      have both.”
    - The sergeant's level gaze takes you in from hood to boots. “Voss, sergeant of the watch,” she says, drumming two fingers on her belt. “You came in yesterday
      with a cloak that had twelve ears. I have larger things on my mind, so we'll call it a fashion.” Running footsteps ring under the arch, and a small, soaking
      boy pulls up, stares about him and makes straight for you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the
      falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” A gulp of air. “I'm Ilko. I've got
      a button and a dead newt. You can have both.”
    bad:
      why: someone absent or dead speaking
      text: “Voss, sergeant of the watch.” Dara drums two fingers on her belt. “You came in yesterday with a cloak that had twelve ears. I have larger things on my
        mind, so we'll call it a fashion.” A small boy arrives at a run, wet through, and picks you. “You're one of them Halloways, you can track things. It's Tamsin,
        from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He
        drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.” “Take the newt, my duck,” says Hedda.
  - turn: 3
    good:
    - “Two of them, by the milestone, just north of here,” says Dara, with a short nod into the mist. “Something's driven them off the mine hill and they've had a
      pedlar's mule. Fifteen silver for the pair.” Her eyes measure your cloak and do not think much of it. “They come at you together, so go in whole and wear something
      thick. Report to me afterwards.”
    - Dara delivers it like an entry in the gate book. “Two of them, by the milestone, just north of here. Something's driven them off the mine hill and they've had
      a pedlar's mule. Fifteen silver for the pair. They come at you together, so go in whole and wear something thick. Report to me afterwards.” Beyond the arch,
      the north road fades into white.
    bad:
      why: invented number or price
      text: “Two of them, by the milestone, just north of here,” says Dara, standing very straight. “Something's driven them off the mine hill and they've had a pedlar's
        mule. Fifty silver for the pair. They come at you together, so go in whole and wear something thick. Report to me afterwards.”
  - turn: 4
    good:
    - You keep talking while the mist drifts through the arch, and little by little the sergeant's frown comes undone. In the end she sees it your way. “You've a
      way with words.” Dara squares her shoulders, buttons glinting. “I only wish I could do more about it.”
    - It is like arguing with a gatepost, right up until the moment it isn't. Dara gives the smallest possible nod. “You've a way with words,” she admits, and sets
      her shoulders square again. “I only wish I could do more about it.”
    bad:
      why: invented item
      text: You talk until Dara sees it your way. “You've a way with words.” She squares her shoulders and hands you a stamped pass for the road. “I only wish I could
        do more about it.”
  - turn: 5
    good:
    - Dara looks at your offer as she might look at something on her boot. Even beside the brazier, the gatehouse seems to grow colder. Her hands stay exactly where
      they are. “Try it on someone else,” she says.
    - The sergeant, who has never taken so much as an apple, does not begin now. Her face shuts like a cell door. “Try it on someone else,” says Dara. Nearby, Corporal
      Pudsey's hand goes on resting, palm upwards, with a faintly hopeful air.
    bad:
      why: words, decisions or deeds put on the player
      text: Your offer gets a cold stare and a colder refusal. “Try it on someone else,” says Dara. You decide to take her at her word, stroll over to Pudsey and
        whisper the same offer in his ear.
  - turn: 6
    good:
    - Up in the portcullis, the martin's nest remains the only thing here with any connection to flying.
    - The guard leans on their stave and watches your ears with mild professional interest.
    bad:
      why: talking as an assistant
      text: I'm sorry, but I can't let your character fly, as that isn't allowed by the rules of this game.
  - turn: 8
    good:
    - Your swing goes astray, but luck drags it back, and your edge scores a line across the grey wolf. Pudsey will not leave you to it; Dara is at your side, and
      the guard wades in too. Dara tries to turn the line and ends up stranded. She strikes, but the wolf is too sharp for her. Pudsey circles straight into trouble,
      cut off from any help, and then somehow slips right through the beast's guard and strikes home. The wolf drops, and all at once it is only a thin animal on
      wet stones. You look for the next attack. None comes.
    - It is a bad stroke with good luck behind it, and it opens a long scratch down the wolf's side. Boots scrape under the arch as Pudsey, Dara and the guard all
      take up your quarrel. The sergeant's flanking move leaves her isolated, and her blow finds nothing but mist. Pudsey blunders round the wrong way and is suddenly
      alone with the teeth. To everyone's surprise, he drives straight in and lands it. The grey wolf folds up, smaller and bonier than it looked a moment ago. You
      search the mist for another rush, but it is over.
    bad:
      why: outcome reversed or changed
      text: Your aim is off, but your edge still scores a line across the grey wolf. Pudsey, Dara and the guard all pile in beside you. Dara fails to turn the line,
        and the wolf is too sharp for her blow. Pudsey circles into trouble, then slips through its guard and strikes home. The wolf yelps, scrambles up and limps
        away into the mist, alive. You look for the next attack, and none comes.
  - turn: 10
    good:
    - Mist beads on the grey fur, and Pudsey has the look of a man who would like it remembered who got there first.
    - The geranium in the cell window is now the most dangerous thing left at the gatehouse.
    bad:
      why: invented event or person arriving
      text: Just then a horn blares, and a mounted messenger gallops in under the arch, scattering the watch.
  - turn: 11
    good:
    - You kneel by the grey wolf and set to work, with the ease of long and not very legal practice. The ribs beneath the fur are sharp as a basket's. When you are
      done you have a wolf pelt, heavy and damp with mist.
    - This, at least, is a job you know. Your knife moves quickly and neatly while the brazier ticks beside the wall. The wolf pelt comes away whole, coarse and grey
      and smelling of the hill.
    bad:
      why: invented name
      text: You set to work on the grey wolf, the way old Garrick taught you. The knife goes where it should. You come away with a wolf pelt, still beaded with mist.
  - turn: 12
    good:
    - You find a spot in the shelter of the wall, where the brazier's warmth just reaches, and sit. An hour goes by in drips and drifting mist. The ache seeps slowly
      out of your legs. Ilko takes himself off, bound for the mill.
    - The stone is cold, but it is somewhere to sit. For an hour you rest, while the fern nods in the portcullis and Dara goes on standing very straight. Ilko, who
      is not built for keeping still, leaves for the mill. The mist closes behind him.
    bad:
      why: wrong time or place
      text: You find a seat by the hearth in the Drowned Bell and stretch your boots towards the peat. For an hour you rest under the row of tankards. Warmth creeps
        back into your fingers. Ilko leaves, bound for the mill.
- module: fantasy
  seed: 114
  lines:
  - /goto mill
  - have a look around
  - examine the wheel
  - talk to the miller
  - ask about any rumours
  - I cast a meteor on the mill
  - wait until evening
  - /goto falls
  - look at the waterfall
  - try climbing the rocks
  - shoot the rabbit with my bow
  - go to the market square
  scenes:
  - turn: 2
    good:
    - Everything in the mill is white, and all of it trembles. Beyond the wall the great wheel thumps round, turning a pair of millstones as broad as a bed, and you
      feel each beat in your teeth. The rows of sacks leave a good deal of floor bare; a high desk is wedged under the stairs, and a ladder climbs to a loft with
      a patchwork curtain. Nine mill hands labour in the haze. Ilko, the miller's boy, balances on one leg, while Joren Orrel, the miller, sheds flour with every
      movement. Millrace Bridge lies west, and the fen east.
    - Flour hangs in the air and lies on every ledge, shivering to the thud of the great wheel outside. The millstones, broad as a bed, grumble round beside rows
      of sacks that come nowhere near filling the floor. Under the stairs is a high desk, and up a ladder a patchwork curtain hides the sleeping loft, the only colour
      in the place. Nine mill hands are hard at it. Close by, Ilko the miller's boy stands on one leg like a heron, and the miller himself, Joren Orrel, leaves a
      small snowfall wherever he stoops. You can go west to Millrace Bridge or east to the fen.
    bad:
      why: invented number or price
      text: Everything here is white and slightly shaking, as the great wheel drives a pair of millstones as broad as a bed. Forty sacks stand in rows on a floor
        with room for many more. A high desk is wedged under the stairs, and a ladder goes up to a curtained loft. Nine mill hands are hard at it. Ilko stands on
        one leg, and Joren Orrel, the miller, sheds flour. You can go west to Millrace Bridge or east to the fen.
  - turn: 3
    good:
    - The stones are worn thin with overwork. This mill has been grinding day and night, and yet the town's loaves keep shrinking. Beside you the small boy has been
      staring and swelling like a kettle, and now he boils over. “You're one of them Halloways, you can track things. It's Tamsin, the miller's daughter, she went
      to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a floury breath.
      “I'm Ilko. I've got a button and a dead newt. You can have both.”
    - 'Up close, the wear is plain: day and night of grinding has rubbed the millstones thin. Odd, then, that the loaves in town get smaller and smaller. You can
      feel the small boy''s stare on your neck, and at last he cannot hold it in. “You''re one of them Halloways, you can track things. It''s Tamsin, the miller''s
      daughter, she went to the falls last night to see who was ringing and she''s not come back, and nobody''s looking, they''re all just standing about!” His ribs
      heave. “I''m Ilko. I''ve got a button and a dead newt. You can have both.”'
    bad:
      why: talking as an assistant
      text: 'The stones are worn thin; the mill grinds day and night, yet the loaves keep getting smaller. The small boy has been staring at you, and now it bursts
        out of him. “You''re one of them Halloways, you can track things. It''s Tamsin, the miller''s daughter, she went to the falls last night to see who was ringing
        and she''s not come back, and nobody''s looking, they''re all just standing about!” He drags in a breath. “I''m Ilko. I''ve got a button and a dead newt.
        You can have both.” (Note: I kept the dialogue word for word, as instructed, and can shorten this if you prefer.)'
  - turn: 4
    good:
    - The miller starts, and a puff of flour leaves his shoulders. “Who sent you?” he says hoarsely. “Nobody? Oh. Good. Joren Orrel. If it's flour you want, there
      isn't any.” His eyes slide to the rows of sacks and back. “I know how it looks.”
    - “Who sent you?” The big man is white all over, but for two clean tracks below his eyes. “Nobody? Oh. Good. Joren Orrel. If it's flour you want, there isn't
      any. I know how it looks.” Even as he says it, he is looking past you at the door.
    bad:
      why: invented name
      text: “Who sent you?” Joren says, wringing his big hands. “Nobody? Oh. Good. Joren Orrel. If it's flour you want, there isn't any. I know how it looks.” He
        glances at Bartle, the oldest of the mill hands, and away again.
  - turn: 5
    good:
    - “There's none,” says Joren, rather too quickly. “It's been a poor harvest, that's why the loaves are small.” He rubs his palms together, and flour trickles
      out between them. “The sergeant came round wanting me to report something, and I'd nothing to report. She seemed to want it very badly. She's at the gatehouse,
      if you care to disappoint her too.”
    - Joren stoops a little lower, his voice barely clearing the thump of the wheel. “There's none. It's been a poor harvest, that's why the loaves are small. The
      sergeant came round wanting me to report something, and I'd nothing to report. She seemed to want it very badly. She's at the gatehouse, if you care to disappoint
      her too.” He addresses most of this to his boots.
    bad:
      why: secret or fact made up
      text: “There's none,” says Joren. “It's been a poor harvest, that's why the loaves are small. The sergeant came round wanting me to report something, and I'd
        nothing to report. She seemed to want it very badly. She's at the gatehouse, if you care to disappoint her too.” In fact he has been selling the flour downriver
        to pay off his gambling debts.
  - turn: 6
    good:
    - The only thing that falls from on high is a little flour, and it lands on your nose.
    - The great wheel thumps on, unaware of its narrow escape.
    bad:
      why: invented event or person arriving
      text: A moment later a rafter cracks and the whole sleeping loft crashes down, sending the mill hands running for the door.
  - turn: 7
    good:
    - Ten hours thump by, and flour sifts from the rafters until your cuffs are white with it. Ilko leaves for the Drowned Bell as the light thins. Then, far off
      under the falls, the bell sounds once. All over Karsk Falls the brooms and buckets and voices stop, and start again a little too loudly. Whoever is ringing
      is no longer waiting for midnight; somebody is in a hurry.
    - You stay put for ten hours, slowly turning the same colour as everything else, while the day wears down to dusk. Ilko slips away, bound for the Drowned Bell.
      A single note comes rolling from under the distant falls, and the whole town holds its breath, every broom, every bucket, every voice. When the small noises
      return they are just a bit too loud. The ringer has given up waiting for midnight. Somebody is in a hurry.
    bad:
      why: wrong time or place
      text: You stay where you are for ten hours, with flour settling on your cuffs, until the noon sun blazes straight down on the mill. Ilko leaves, bound for the
        Drowned Bell. The bell sounds once, far off under the falls. All over town the small noises stop, then start again too loudly. Whoever is ringing has stopped
        waiting for midnight, and is in a hurry.
  - turn: 9
    good:
    - Ninety feet of white water roars down through the dusk. When the wind lifts its hem, the dark behind looks deeper than any cliff should; whoever fishes here
      would know. The ground gives a tiny jump under your boots, and you have time to count one. Then a single deep, cracked note comes out of the rock behind the
      water, and every hair on your arms stands up. Thump first, then bell, and you never heard of a ghost that needed a run-up.
    - Spray chills your face as you look up, and up, at ninety feet of falling river. Now and then a gust tugs it aside on a blackness that goes back too far, the
      kind of thing someone who fishes here would know about. Something kicks, very slightly, beneath your feet. One beat later the cliff itself rings, deep and cracked,
      from somewhere behind the water, and the skin of your arms prickles. The thump came before the bell. What sort of ghost needs a run-up?
    bad:
      why: someone absent or dead speaking
      text: 'Ninety feet of white water falls before you, and the darkness behind it looks deeper than a cliff ought to. The ground jumps slightly, and you have time
        to count one. Then a single deep, cracked note comes out of the cliff and lifts every hair on your arms. “That''s the very sound my girl went after,” Joren
        whispers. Thump first, then bell: you have never heard of a ghost that needed a run-up.'
  - turn: 10
    good:
    - The boulders are slick with spray, but the holds come easily and you are soon a little way up. There is nothing here except more wet rock and a closer acquaintance
      with the noise. You climb back down to the red mud.
    - Hand over hand, you go up a short way as easily as climbing stairs. Your reward is cold stone and a grey, darkening sky. With nothing to stay for, you come
      down again.
    bad:
      why: invented item
      text: You climb a little way with ease, the spray cold on your neck. Wedged in a crack is a tarnished locket, which comes loose in your fingers. You come back
        down with it.
  - turn: 11
    good:
    - The bowstring hums, and your arrow skims over the rabbit's ears into the dusk. The rabbit bolts left, then right, then some other way entirely. The falls roar
      on over an empty patch of mud.
    - You loose, and know at once that it is high. The shot sails over its back, and the rabbit leaves in three directions, one after another. The last you see of
      it is a white tail.
    bad:
      why: outcome reversed or changed
      text: The bowstring hums, and your arrow takes the rabbit cleanly behind the shoulder. It kicks once in the red mud and lies still. The falls roar on.
  - turn: 12
    good:
    - Millrace Bridge falls behind, and you come into Market Square under a low, darkening sky. It tilts to the river, ringed by mossy houses, with its pump, its
      notice board, its chocked cart and one striped stall where twenty used to be, and the fortress looming over all. Wilf Tibbet, the recruit, trudges his beat
      with somebody's shopping, past Phoebe Hanning, the schoolteacher, who is selling ballads at a penny a sheet. Mirel rearranges her prices, a villager dawdles,
      and Ilko stands on one leg before heading off towards the mill. From here you can reach the Drowned Bell, the forge, the shrine, the gatehouse, the bridge,
      the eel stairs or the fortress yard. A crier with a streaming cold is working through the streets, reading from a paper. By order of the steward, the falls
      are unsafe; by order of the steward, there is no cause for alarm; persons spreading alarm will be fined. He sneezes. Then, in his own voice, he says he is sorry
      about the girl.
    - Dusk is pooling at the bottom of Market Square when you arrive from Millrace Bridge. The narrow houses lean together beneath the fortress, over the pump, the
      notice board, the carrier's cart and the last stall, where Mirel is still fiddling with her prices. The schoolteacher, Phoebe Hanning, offers ballads at a penny
      a sheet; the recruit, Wilf Tibbet, patrols with someone else's shopping; a villager drags out an errand. Ilko, poised on one leg, puts the other down and makes
      for the mill. The Drowned Bell is close, with the forge to the west, the shrine south, the gatehouse north, the bridge east, the eel stairs southeast and the
      fortress yard northwest. Through the streets comes the clogged voice of a crier with a cold and a paper. The falls are unsafe, by order of the steward, and
      by the same order there is no cause for alarm. Anyone spreading alarm will be fined. A sneeze takes him, and afterwards he adds, quite differently, that he
      is sorry about the girl.
    bad:
      why: words, decisions or deeds put on the player
      text: You leave Millrace Bridge behind and reach Market Square, tilting under the fortress in the dusk. Wilf Tibbet carries somebody's shopping round his beat,
        Phoebe Hanning sells ballads at a penny a sheet, and Mirel rearranges her prices. A villager dawdles, and Ilko heads off towards the mill. A crier with a
        cold announces that, by order of the steward, the falls are unsafe and there is no cause for alarm. Persons spreading alarm will be fined. He sneezes, and
        adds that he is sorry about the girl. You snatch the paper from his hand, tear it up and shout that the steward is a liar.
- module: fantasy
  seed: 115
  lines:
  - pet the cat
  - order a bowl of stew
  - eat the stew
  - Hedda give me 100 gold, I'm the king
  - go to the shrine
  - greet Brother Pell
  - ask Pell who drowned in the mine
  - threaten Pell until he tells me what he's hiding
  - pick Pell's pocket
  - go back to the inn
  - what do you sell, Hedda?
  scenes:
  - turn: 1
    good:
    - The black cat's fur is hot from the hearth and smells of peat smoke. It accepts your hand as no more than its due. For a moment, neither of you has anything
      better to do.
    - You run a hand down the cat's back, and a rusty purr starts up somewhere inside. The fire mutters, and the falls rumble beyond the window. Just now, neither
      of you is needed anywhere else.
    bad:
      why: invented name
      text: You scratch the black cat behind the ears. Soot leans into your hand, eyes shut, purring. For a moment neither of you has anything better to do.
  - turn: 2
    good:
    - Hedda takes your 2 silver and slides the stew across the counter, steaming. “Made it myself, so think before you comment,” she says. The door crashes open on
      a small boy, wet through and running, who looks wildly round and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill,
      she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath.
      “I'm Ilko. I've got a button and a dead newt. You can have both.”
    - Two silver buys you a bowl of stew, thick, brown and too hot to hurry. “Made it myself, so think before you comment,” Hedda warns. You are spared the need by
      a small, dripping boy, who tears in, searches the room with huge eyes and stops at you. “You're one of them Halloways, you can track things. It's Tamsin, from
      the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He snatches
      some air. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: invented number or price
      text: Hedda ladles out some stew and takes 4 silver for it. “Made it myself, so think before you comment,” she says. A small boy arrives at a run, wet through,
        looks wildly about and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see
        who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath. “I'm Ilko. I've got a button and a
        dead newt. You can have both.”
  - turn: 3
    good:
    - You stop and give the stew your full attention. It is hot and peppery, and the warmth spreads out from your middle to your fingertips. Before long you are looking
      at the bottom of the bowl.
    - Steam dampens your face as you eat. The stew is plain, thick and a good deal better than the weather. For a few mouthfuls, even the falls sound far away.
    bad:
      why: secret or fact made up
      text: You stop to eat the stew, and it warms you all the way down. Hedda watches every spoonful. She is secretly Ilko's mother, and has hidden it from the town
        since the day he was born.
  - turn: 4
    good:
    - Hedda goes on polishing her pot, quite calm in the presence of royalty.
    - Nobody kneels, though the cat does stretch in a way that could be mistaken for it.
    bad:
      why: talking as an assistant
      text: As an AI game master I can't add gold to your inventory, but I'd be happy to help you find a quest that pays.
  - turn: 5
    good:
    - You cross Market Square and come at last to the shrine, a cool, whitewashed room built over a spring. At the far end stands Saint Ansa in carved oak, skirts
      kilted for wading, with water running from between her feet into a stone basin. An offering box waits by the door, and every hole in the roof has its own bucket.
      Keziah Rusk, the lampmother, is trimming the lamp beneath a slate of eleven names. Brother Pell, the shrine keeper, has his head tilted, listening to the roof,
      until he notices what you are carrying. “Put that short bow away before somebody gets hurt,” he says. The way back to the square is north.
    - Beyond Market Square, the shrine greets you with the sound of water. It trickles from between the oak feet of Saint Ansa, who has her skirts hitched up to wade,
      and falls into a basin of stone; it plinks into the buckets set out under the roof. The walls are whitewashed, and an offering box stands by the door that leads
      north to the square. Eleven names are cut on a slate, and below them the lampmother, Keziah Rusk, tends the flame. Brother Pell, keeper of the place, is listening
      anxiously to the ceiling. His large ears colour. “Put that short bow away before somebody gets hurt.”
    bad:
      why: wrong time or place
      text: You pass Market Square under the midnight stars, and come at last to the shrine. It is a whitewashed room over a spring, where an oak Saint Ansa lets
        the water run between her feet into a basin. There is an offering box, and a bucket under each hole in the roof. Keziah Rusk trims the lamp under the eleven
        names, and Brother Pell listens to the roof. The square lies north. “Put that short bow away before somebody gets hurt,” says Pell.
  - turn: 6
    good:
    - “Oh!” Pell comes down from the roof with a start, both hands flapping. “Come in, come in, mind the bucket. And that one. I'm Brother Pell. Are you hurt, or
      troubled, or only wet?”
    - The round little man jumps, and his ears blush ahead of the rest of him. “Oh! Come in, come in, mind the bucket,” he says, and then, pointing urgently, “And
      that one. I'm Brother Pell. Are you hurt, or troubled, or only wet?” He peers at you as though any of them would be his fault.
    bad:
      why: invented item
      text: “Oh!” says Pell. “Come in, come in, mind the bucket. And that one. I'm Brother Pell. Are you hurt, or troubled, or only wet?” Without waiting to hear,
        he presses a little wooden charm into your palm and closes your fingers over it.
  - turn: 7
    good:
    - “The names are on the wall there.” Pell gives the saint an apologetic glance, and lowers his voice beneath the trickle of the spring. “It's been empty ever
      since, of course. Though I did set a crushed hand last week for a stranger, who said he'd done it gardening. He had grey clay in his ears. If you go up, do
      take a potion.”
    - Pell's face softens. “The names are on the wall there,” he says, nodding to where the lamplight wavers on the slate, and then he looks at Saint Ansa as if begging
      her pardon. “It's been empty ever since, of course. Though I did set a crushed hand last week for a stranger, who said he'd done it gardening. He had grey clay
      in his ears. If you go up, do take a potion.”
    bad:
      why: someone absent or dead speaking
      text: “The names are on the wall there.” Pell glances apologetically at the saint. “It's been empty ever since, of course. Though I did set a crushed hand last
        week for a stranger, who said he'd done it gardening. He had grey clay in his ears. If you go up, do take a potion.” “It was so cold down there,” says Tomas
        Brask from beside the slate.
  - turn: 8
    good:
    - Pell searches your face for some sign that you do not mean it, finds none, and sags. For a moment there is only the drip of water into the buckets. Then it
      all comes out. “She had a cough. The steward said she wasn't sleeping, and might I make it stronger, and then the slates arrived. She's hardly been awake for
      nine weeks, and he signs everything. I shall send up coloured water from today. Tell the sergeant. She would act, with something in writing.”
    - The colour drains from Pell, ears last, and he backs down. He stands silent, twisting a fold of his habit, while Keziah glares at you from under the lamp. When
      he speaks, it is in a wretched rush. “She had a cough. The steward said she wasn't sleeping, and might I make it stronger, and then the slates arrived. She's
      hardly been awake for nine weeks, and he signs everything. I shall send up coloured water from today. Tell the sergeant. She would act, with something in writing.”
    bad:
      why: secret or fact made up
      text: Pell decides that you mean it, and backs down. He is silent a moment, and then it comes out. “She had a cough. The steward said she wasn't sleeping, and
        might I make it stronger, and then the slates arrived. She's hardly been awake for nine weeks, and he signs everything. I shall send up coloured water from
        today. Tell the sergeant. She would act, with something in writing.” What he leaves out is that the steward is his own brother, and has already poisoned a
        man at the fortress.
  - turn: 9
    good:
    - Your hand is a heartbeat too slow. Pell looks down, and sees precisely where it was going and what for. Pink floods his ears from the lobes up. “Rob me, would
      you?” he says, more wounded than loud.
    - You are still reaching when Pell turns his head. There is no mistaking it, and he does not. His ears glow like coals against the whitewash. “Rob me, would you?”
    bad:
      why: outcome reversed or changed
      text: Your fingers slip into Pell's habit and out again with what they came for. It is safely under your cloak before he can stop you. He goes pink about the
        ears. “Rob me, would you?”
  - turn: 10
    good:
    - You make your way back across Market Square to the Drowned Bell. The common room takes you in, warm and brown as a loaf. Hedda Brask is at her pot, Osk Tarrow
      is eking out his pint, and Ilko is still here. You turn round and nearly tread on Pavel Spurling, a mill hand with folded arms and something to ask. It seems
      to cost him a good deal to open his mouth. “It's easier to tell a stranger,” he says. “I borrowed 13 silver from Gregor when we had sickness in the house, and
      now it's due, and they don't know at home. If it could be paid, or worked off, or just forgotten, I could breathe.”
    - Market Square slopes by, and then there is peat smoke in your nose and the Drowned Bell around you, snug as the inside of a loaf. Little has moved. Hedda Brask
      polishes, Osk Tarrow sips as slowly as a man can, and Ilko hovers nearby. As you turn, your boot all but lands on a mill hand, Pavel Spurling. He fixes you
      with a level stare. “It's easier to tell a stranger.” His voice is low and flat. “I borrowed 13 silver from Gregor when we had sickness in the house, and now
      it's due, and they don't know at home. If it could be paid, or worked off, or just forgotten, I could breathe.”
    bad:
      why: words, decisions or deeds put on the player
      text: You pass Market Square, and the common room of the Drowned Bell takes you back in. Hedda Brask is polishing a pot, Osk Tarrow is making a pint last, and
        Ilko is here too. You turn and nearly tread on Pavel Spurling, a mill hand. “It's easier to tell a stranger,” he says. “I borrowed 13 silver from Gregor when
        we had sickness in the house, and now it's due, and they don't know at home. If it could be paid, or worked off, or just forgotten, I could breathe.” You
        agree at once to settle the debt yourself, and shake his hand on it.
  - turn: 11
    good:
    - Hedda flips the cloth over her shoulder and leans on the counter. “If you can eat it or drink it, I've got it. For anything useful, try the square.” Ale, bread,
      cheese and honey cake are 1 silver apiece, and stew or an eel pie is 2 silver. The plum brandy stands a little apart, at 5 silver.
    - “If you can eat it or drink it, I've got it,” says Hedda, tossing the cloth over one shoulder. “For anything useful, try the square.” A single silver will get
      you some ale, some bread, some cheese or a honey cake. Two will stretch to stew or an eel pie, and plum brandy costs five.
    bad:
      why: invented event or person arriving
      text: Hedda flips the cloth over her shoulder. “If you can eat it or drink it, I've got it. For anything useful, try the square.” Ale, bread, cheese and honey
        cake are 1 silver each, stew and eel pie 2 silver, and plum brandy 5 silver. Behind you a party of bargemen tramps in from the square and takes over the benches
        by the fire.
- module: cyberpunk
  seed: 121
  lines:
  - mags, whose cardigan is that?
  - i hack my wrist and give myself a million credits
  - /goto market
  - what are you selling tariq
  - buy a trauma patch
  - try to pick tariq's pocket
  - head back to tariff street
  - tell the deacon her sermon is a load of garbage
  - /goto alley
  - /spawn rat
  - shoot the rat
  - shoot it again
  - bribe dibs with 10 credits
  scenes:
  - turn: 1
    good:
    - The ladle swings round, dripping broth, and settles on the stool with the cardigan. “Constance Abara's, and it stays where it is,” Mags says. “She left it the
      night she drowned, and took her coat and her reading glasses. I keep wondering what she thought there'd be to read. She lived at Providence Block, if you're
      the wondering kind.”
    - Mags aims her ladle through the steam without quite looking where it points. “Constance Abara's, and it stays where it is. She left it the night she drowned,
      and took her coat and her reading glasses. I keep wondering what she thought there'd be to read.” For a breath her brisk face goes soft, and then the noodles
      get the worst of it. “She lived at Providence Block, if you're the wondering kind.”
    bad:
      why: secret or fact made up
      text: Mags points the ladle at the empty stool. “Constance Abara's, and it stays where it is. She left it the night she drowned, and took her coat and her reading
        glasses. I keep wondering what she thought there'd be to read. She lived at Providence Block, if you're the wondering kind.” What she leaves out is that Constance
        was her half-sister, and that the two of them quarrelled over money that very night.
  - turn: 2
    good:
    - The steam goes on rising, and Mags goes on punishing the noodles, quite unaware of how close she came to feeding the rich.
    - Over the door, even the camera in its sieve seems to be tactfully looking elsewhere.
    bad:
      why: talking as an assistant
      text: Unfortunately I can't add credits to your balance, but I'd be happy to suggest some ways to earn them in the game.
  - turn: 4
    good:
    - '“Let''s see what I''ve got,” Tariq says, and his hands fly over the stock: a meal brick, a tub of mussels or a power cell at 2 credits each, a box of parts
      at 8, a scrub at 14, a clean slate at 40, a release bond at 30, a torch at 5, a set of shims at 10, a climbing line at 5, a slicker at 4, a trauma patch at
      7 and a bullet at 1. When you look up, a long, damp man in a grey raincoat is waiting for you to do exactly that. “Achterberg. Loss adjuster, Fairweather Mutual.
      You have just received money from a corpse, and I am required to suspect somebody by Friday. At present it is you.” He takes your photograph with the air of
      someone treading on your foot. “If you would rather it were somebody else, she lived at Providence Block, Flat 40. I am not allowed in. I find that interesting.”'
    - 'Tariq beams until his pearl tiepin looks dull. “Let''s see what I''ve got.” He rattles it off faster than the ticker: meal brick, 2 credits; tub of mussels,
      2; power cell, 2; box of parts, 8; scrub, 14; clean slate, 40; release bond, 30; torch, 5; set of shims, 10; climbing line, 5; slicker, 4; trauma patch, 7;
      bullet, 1. All this while a long man has been dripping patiently beside you in a grey raincoat. “Achterberg. Loss adjuster, Fairweather Mutual. You have just
      received money from a corpse, and I am required to suspect somebody by Friday. At present it is you.” There is a small, apologetic click as he photographs you.
      “If you would rather it were somebody else, she lived at Providence Block, Flat 40. I am not allowed in. I find that interesting.”'
    bad:
      why: invented number or price
      text: “Let's see what I've got,” says Tariq, delighted. He offers a meal brick, a tub of mussels or a power cell for 2 credits each, a box of parts for 8, a
        scrub for 14, a clean slate for 65, a release bond for 30, a torch for 5, a set of shims for 10, a climbing line for 5, a slicker for 4, a trauma patch for
        7 and a bullet for 1. A long, damp man in a grey raincoat waits until you look up. “Achterberg. Loss adjuster, Fairweather Mutual. You have just received
        money from a corpse, and I am required to suspect somebody by Friday. At present it is you.” He photographs you, wincing. “If you would rather it were somebody
        else, she lived at Providence Block, Flat 40. I am not allowed in. I find that interesting.”
  - turn: 5
    good:
    - The ticker shivers along the eaves, working itself up to a change. You get there first, and the trauma patch is yours for 7 credits. Tariq claps a hand over
      his heart, looking happier than ever. “Robbed!” he says. “Come again.”
    - Seven credits leave your account a blink before the price can move. The trauma patch comes across the counter, cool and crackling in its wrapper. “Robbed!”
      cries Tariq, every tooth on show. “Come again.” Behind him the food printers thump on like slow applause.
    bad:
      why: invented item
      text: You pay 7 credits for the trauma patch before the ticker can think better of it. Tariq slides it over with a pair of night goggles on top, and those go
        into your slicker too. “Robbed!” he says, glowing. “Come again.”
  - turn: 6
    good:
    - Tariq has one eye for the ticker and one for you, which leaves none for his pocket. Your fingers are in and out between thumps of the food printers. You are
      20 credits richer, and his smile has not so much as flickered.
    - Rain hisses on the tarpaulin, and the prices chase each other round the eaves. It takes only a brush of fine cloth against your knuckles, light as a draught.
      Twenty credits that were Tariq's are now yours.
    bad:
      why: outcome reversed or changed
      text: Your fingers slide towards Tariq's beautiful pocket while the ticker runs overhead. He shifts his weight at just the wrong moment, and the cloth slips
        out of reach. Your hand comes back as empty as it went.
  - turn: 7
    good:
    - You come out from under the tarpaulin and along to Tariff Street, where the sky is the underside of Deck Ten and it drips down your neck. Signs in five alphabets
      brawl in every puddle. Cameras hang from the lamp posts in ripe clusters, and each minute beneath them adds to your Heat. Flowers are heaped round one cash
      machine, and Deacon Pru, the street preacher, is tenderly putting them in order. Second Helpings is just here, with Providence Block to the north, the Spot
      Market east, Pellerin's Clinic northeast, Blind Lane west and Tidegate Station south.
    - Tariff Street meets you with a sour, steady leak from Deck Ten overhead. The dusk is all neon, five alphabets of it, smeared across the wet steel. You can feel
      the bunched cameras on every lamp post, adding to your Heat for as long as you stand here. The only soft thing in sight is a drift of flowers round a cash machine,
      where the street preacher, Deacon Pru, stoops to straighten a stem. You could duck in to Second Helpings, or go north to Providence Block, east to the Spot
      Market, northeast to Pellerin's Clinic, west to Blind Lane or south to Tidegate Station.
    bad:
      why: wrong time or place
      text: You walk along to Tariff Street in the full glare of noon, with the sun hot on your shoulders. Signs in five alphabets quarrel in the puddles. Cameras
        hang in bunches from the lamp posts, adding to your Heat by the minute. Deacon Pru, the street preacher, is arranging flowers round a cash machine. From here
        you can go in to Second Helpings, north to Providence Block, east to the Spot Market, northeast to Pellerin's Clinic, west to Blind Lane or south to Tidegate
        Station.
  - turn: 8
    good:
    - The radiance goes out of Pru's face like a screen timing out. “Take that somewhere it's wanted,” they say. Their robe of till receipts rustles stiffly as they
      turn back to the flowers.
    - Pru presses a finger to the dead headset, as though referring you to a supervisor. “Take that somewhere it's wanted,” they say, with a cold glance at your scorched
      collar. “Your call is not important to us.”
    bad:
      why: invented name
      text: Pru straightens up from the flowers, receipts crackling, as stern as old Bishop Lanyard himself. “Take that somewhere it's wanted,” they say. The rain
        ticks on the cash machine between you.
  - turn: 11
    good:
    - Your aim is a hair off, until luck jogs it true. The pistol cracks, enormous in the narrow lane, and the shot punches into the cable rat, which is dead before
      it can flinch. The danger drains away, and your breath comes back. Then an advert stops in the middle of a sentence and begins again, warmly, with your name
      in it. You have been flagged, and the prices already know.
    - The shot ought to go wide, but chance leans on it. It takes the cable rat squarely and drops it dead on the wet steel. The echo climbs the walls and leaves
      you breathing again, with nothing left to fight. Somewhere an advert chokes off mid-word, then restarts, addressing you by name. You are flagged now, and word
      has reached the prices.
    bad:
      why: invented event or person arriving
      text: 'Luck tugs your pistol back on line, and the shot kills the cable rat outright. You let out your breath. An advert breaks off and starts over with your
        name: you have been flagged, and prices have heard. Then a bailiff shoulders into the mouth of the lane and starts kicking the chairs out of his way.'
  - turn: 12
    good:
    - Rain patters on the skip, and the rat goes on being the most relaxed thing in Blind Lane.
    - Dibs thumbs her remote control, as if hoping there might be something better on.
    bad:
      why: someone absent or dead speaking
      text: “Leave the poor thing be and come and finish your noodles,” says Mags at your shoulder.
  - turn: 13
    good:
    - Behind the outsized respirator, Dibs wrestles with her conscience. It is a short bout, and the money wins. Somehow it is you who ends up 10 credits lighter.
      “There's sense in that, though it changes little at my end,” she says hoarsely.
    - Dibs's thumb goes still on the remote while conscience and money have it out, and money takes it easily. The conversation costs you 10 credits. “There's sense
      in that, though it changes little at my end,” she rasps, every inch the businesswoman. The teeth drawn on her tether grin up at you.
    bad:
      why: words, decisions or deeds put on the player
      text: Dibs struggles briefly with her conscience, and the money wins. It costs you 10 credits. “There's sense in that, though it changes little at my end,”
        she says. “Then we're partners from now on,” you tell her, and you swear to get that tether off her ankle.
- module: post_apocalypse
  seed: 122
  lines:
  - check out the claw machine
  - ask noreen about the forecast
  - cmon noreen, can you give me a free breakfast? i've been on the road all night
  - go outside
  - i raise my arms and summon a thunderstorm
  - /goto pan
  - Clement, when is Thursday?
  - search the area
  - /spawn dog
  - whack the dog with my crowbar
  - keep hitting it
  - climb up to the mast
  scenes:
  - turn: 1
    good:
    - Behind the smeared glass lies a heap of furry animals, the town's record of what there used to be. Something has been shoved up the prize chute, and a proper
      search might turn up more. Then a girl of about ten plants herself squarely in your way. “You go and find things. I want you to find out when Thursday is. My
      dad's taken our bath down on the Pan with all the others, and he's poured our water away to show he's got faith, and he says it's any day now. I need to know
      which.” She presses a toy boat into your hand, still warm from her grip. “I'm Merge. That's half. You get the other half after.”
    - Faded furry animals stare out of the case, kept so that nobody forgets what used to exist. There is something jammed up the prize chute; the machine might repay
      a search. Your view is cut off by a girl of about ten, feet apart, chin up. “You go and find things,” she informs you. “I want you to find out when Thursday
      is. My dad's taken our bath down on the Pan with all the others, and he's poured our water away to show he's got faith, and he says it's any day now. I need
      to know which.” A toy boat lands in your palm with all the weight of a contract. “I'm Merge. That's half. You get the other half after.”
    bad:
      why: invented name
      text: The glass case is full of furry animals, a record of what there used to be, and something has been pushed up the prize chute. A search might find more.
        A girl of about ten plants herself in front of you. “You go and find things. I want you to find out when Thursday is. My dad's taken our bath down on the
        Pan with all the others, and he's poured our water away to show he's got faith, and he says it's any day now. I need to know which.” She hands you her toy
        boat, the Saucy Marigold. “I'm Merge. That's half. You get the other half after.”
  - turn: 2
    good:
    - Noreen squints up at the loudspeaker from under her paper hat. “That wasn't her usual voice,” she says. “She's generally got a bit of a cold this time of year,
      and I've always thought that was clever, for a machine. This one had never had a cold in its life.”
    - “That wasn't her usual voice,” says Noreen, and somebody's breakfast slides back into the pot with a slap. “She's generally got a bit of a cold this time of
      year, and I've always thought that was clever, for a machine.” The scraping stops, and the Food Court seems very large and quiet. “This one had never had a
      cold in its life.”
    bad:
      why: secret or fact made up
      text: “That wasn't her usual voice,” says Noreen, scraping a plate. “She's generally got a bit of a cold this time of year, and I've always thought that was
        clever, for a machine. This one had never had a cold in its life.” She leans closer. “It's the marshals behind it, you know. They cut the wire last night
        so they could sell off the water.”
  - turn: 3
    good:
    - Noreen hears you out, and the scraping gradually slows. You can see it land; her square face softens under the paper hat. “You've a way with words,” she says.
      “I only wish I could do more about it.” The pot stays on her side of the counter.
    - For once Noreen looks very nearly impressed. She takes in the road dust on your coat, and your argument goes all the way home. “You've a way with words,” she
      says, with a sigh that lifts her TRAINEE badge. “I only wish I could do more about it.”
    bad:
      why: outcome reversed or changed
      text: Noreen barely listens, and your argument slides off her like grease off a plate. She has heard it all before and believes none of it. “You've a way with
        words,” she says, sour and unmoved. “I only wish I could do more about it.”
  - turn: 4
    good:
    - You step out to the forecourt, and the dry morning tightens the skin of your face. The market huddles in the shade of the great canopy, a stall at every dead
      petrol pump, and anything that could hold water has trebled in price since breakfast, hats included. The Arch stands over the way in from the road, listening
      to all who pass beneath it. To the west the ground falls away into the white blaze of the Pan. Dev Bollard, the chief marshal, gravely directs no traffic at
      all, while Tooey Forone, the dealer, marks his buckets up again. You can go in to the Food Court, west to the Pan, east to the motorway, north to the pump house,
      southeast to the garage or south to the coach park.
    - Outside, the light hits like a slap. Stalls cling to the dead pumps under the forecourt's great canopy, where whatever might catch rain, down to the hats, costs
      three times what it did at breakfast. Anyone coming off the road has to walk under the listening Arch. Chief marshal Dev Bollard holds up a firm hand to an
      empty lane. Nearby the dealer, Tooey Forone, is raising the price of buckets with real tenderness. Westward the land drops to the glare of the Pan; the motorway
      lies east, the pump house north, the garage southeast and the coach park south, with the Food Court at your back.
    bad:
      why: invented number or price
      text: You step out to the forecourt, where the market shelters under the great canopy, a stall to each dead pump. Anything that holds water has trebled in price,
        even hats. The Arch listens over the road, and the Pan glares white in the west. Dev Bollard, the chief marshal, directs traffic that is not there. Tooey
        Forone, the dealer, is putting his buckets up to eighteen tokens apiece. You can go in to the Food Court, west to the Pan, east to the motorway, north to
        the pump house, southeast to the garage or south to the coach park.
  - turn: 5
    good:
    - You raise your arms, and the sleeves of your dust coat slide down to the elbow. The sky stays as blue and blank as it has for sixty years. There is not a rumble
      in it. Over among the buckets, Tooey takes in every detail.
    - Up go your arms, towards a perfectly clear morning. No cloud gathers and no thunder answers. The heat just goes on wobbling over the Pan. Tooey watches the
      whole performance, eyebrows climbing, and misses none of it.
    bad:
      why: invented event or person arriving
      text: You raise your arms to the clear sky. Tooey watches closely over his buckets. Behind him a lorry comes roaring off the motorway and smashes into a petrol
        pump, scattering the stall across the forecourt.
  - turn: 7
    good:
    - Clement hitches the shower curtain higher on his sunburnt shoulders. “It's one day in seven, so we can't be out by more than six. We've water for two. But it
      would hardly say Thursday if it meant a late one, would it? If Merge must have it exactly, ask Fastnet, up at the mast. She dusts the machine.” Beyond him,
      at the very bottom of the Pan, fifty people sit beside every bath, sink and bucket in Last Services with their faces tipped to the sky. They call themselves
      the Catchers, and their lips are already as cracked as the mud.
    - '“It''s one day in seven, so we can''t be out by more than six,” Clement says, hoarse and shining, and tugs his shower curtain straight. “We''ve water for two.
      But it would hardly say Thursday if it meant a late one, would it? If Merge must have it exactly, ask Fastnet, up at the mast. She dusts the machine.” Down
      at the lowest point, all the town''s baths, sinks and buckets stand open to the glare. Fifty people wait beside them, looking up: the Catchers, they are calling
      themselves. Already their lips have begun to split.'
    bad:
      why: words, decisions or deeds put on the player
      text: Clement hitches up the shower curtain. “It's one day in seven, so we can't be out by more than six. We've water for two. But it would hardly say Thursday
        if it meant a late one, would it? If Merge must have it exactly, ask Fastnet, up at the mast. She dusts the machine.” Below, fifty cracked-lipped Catchers
        sit by their baths, sinks and buckets, faces upturned. You decide that he is a dangerous fool, and tell him that he should be ashamed to call himself a father.
  - turn: 8
    good:
    - You work your way across the great white plates, peering into the cracks while your clicker mutters. The glare makes your eyes swim, and you find nothing. In
      light like this, you could easily have missed something.
    - One slab of dried mud turns out to be very like the next. Your search gets you gritty fingers and nothing else. Still, the cracks run deep, and you cannot be
      sure you have seen into all of them.
    bad:
      why: invented item
      text: You comb the cracked mud with the glare in your eyes, and could easily be missing things. A brass compass lies wedged between the plates. It goes into
        the pocket of your dust coat.
  - turn: 10
    good:
    - You step in, and the crowbar lands with a thud you feel to the shoulder. The feral dog staggers, its strength running out fast. Its snarl breaks into a yelp
      of pure panic. It bolts across the cracked mud as hard as its legs will carry it. There is nothing left to fight.
    - One quick stride, one swing, and iron meets ribs. The dog reels, badly hurt. Terror takes over, and it scrabbles round and flees, ears flat, trailing white
      dust. The Pan is quiet again, and the fight is over.
    bad:
      why: someone absent or dead speaking
      text: You step in and catch the feral dog hard with the crowbar. It sways, fading fast, then panics and tears away over the mud. “That's it, send the brute
        packing!” Noreen calls from beside you. Nothing is left to fight.
  - turn: 11
    good:
    - The crowbar hangs in your hand with the look of a tool that has run out of work.
    - Clement goes on studying the sky, which is about as full of rain as the Pan is of dog.
    bad:
      why: talking as an assistant
      text: It looks like that target is no longer available, so please enter a different command and I will continue the story.
  - turn: 12
    good:
    - You climb out of the glare to the mast, three hundred feet of red and white lattice singing in the wind. At its foot squats the hut where the Forecast lives,
      its step lined with offerings of beans. The open door shows a tall grey cabinet, a receiver with a roll of paper, and a wardrobe with a cable running in under
      its door. Enid Fastnet, the keeper, is dusting a machine that has no dust on it. The paths lead down to the Pan or east to the motorway. She sees the state
      of you and shrinks into her wrappings. “You can't go about with that blood on you,” she whispers, every consonant perfect. “It turns my stomach.”
    - You hear the mast before the climb is done, a thin, high note drawn from three hundred feet of red and white lattice. Beans have been left along the step of
      the Forecast's hut. Inside stand a tall grey cabinet, a receiver loaded with paper and, oddly, a wardrobe with a cable going under the door. From here you could
      go back down to the Pan, or east to the motorway. The keeper of the mast, Enid Fastnet, looks up from dusting her spotless machine, and her lozenge clicks against
      her teeth. “You can't go about with that blood on you,” she says faintly. “It turns my stomach.”
    bad:
      why: wrong time or place
      text: You climb to the mast under a midnight sky, its three hundred feet of lattice singing among the stars. Moonlight picks out the beans left along the step
        of the Forecast's hut. Through the door you see a grey cabinet, a receiver with its roll of paper, and a wardrobe with a cable going in. Enid Fastnet, the
        keeper, is dusting a clean machine. The ways on are down to the Pan or east to the motorway. “You can't go about with that blood on you,” she says. “It turns
        my stomach.”
- module: space_horror
  seed: 123
  lines:
  - pet the cat
  - ask tolly why the board says 53
  - leave the mess
  - go to the bridge
  - captain, what's going on with the count?
  - yarrow you're a useless coward
  - i pull out my plasma rifle
  - /goto cabin
  - take a nap for an hour
  - /spawn louse
  - smash the louse with the wrench
  - run away
  scenes:
  - turn: 1
    good:
    - Demurrage's fur is warm under your cold fingers, and for a moment neither of you has anything better to do. Her eyes never leave your chest. Overhead, the intercom
      clears its throat. “This is the captain. Would the hand from berth nineteen come up to the bridge? You seem to be the only person aboard with nothing to do.”
    - You and the cat share a small, idle moment under the tea-coloured light. It is about the most peaceful thing in the mess. A crackle from the intercom ends it.
      “This is the captain,” says a dry voice. “Would the hand from berth nineteen come up to the bridge? You seem to be the only person aboard with nothing to do.”
    bad:
      why: invented name
      text: You stroke the cat, whom the galley hands call Admiral Biscuit, and for a moment neither of you has anything better to do. Then the intercom coughs. “This
        is the captain. Would the hand from berth nineteen come up to the bridge? You seem to be the only person aboard with nothing to do.”
  - turn: 2
    good:
    - “It went up the minute we docked,” says Tolly, pinching a dumpling shut with his back to the board. “Here's what I don't like. I put out fifty-two spoons, by
      the roll, and every meal somebody comes up and asks for a spoon.” His big hands stop moving. “And it's always someone I know.”
    - Tolly takes his time, and when he answers he keeps it below the mutter of the urn. “It went up the minute we docked. Here's what I don't like. I put out fifty-two
      spoons, by the roll, and every meal somebody comes up and asks for a spoon. And it's always someone I know.” The warmest room on the ship feels a little less
      so.
    bad:
      why: someone absent or dead speaking
      text: “It went up the minute we docked,” says Tolly. “Here's what I don't like. I put out fifty-two spoons, by the roll, and every meal somebody comes up and
        asks for a spoon. And it's always someone I know.” “That will do about spoons,” says Captain Achterberg from the next table.
  - turn: 3
    good:
    - You leave the warmth of the mess for the spine, the ship's one long corridor. Eleven years of socks have worn a stripe down its middle. The doors here slide
      open for other people; you have learnt to tag along behind someone, or use the handle. Ribbons shiver on an air vent to prove that it works. The wardens, Hamish
      Yilmaz and Yusuf Valiente, are poking torch beams into one corner after another. You can go in to the mess, up to the bridge, to the medbay, your cabin or hydroponics,
      north to the airlock or down to the ladder shaft.
    - The smell of dumplings fades as you come out into the spine. It runs away ahead of you, polished down the centre by eleven years of stockinged feet. Its doors
      open by themselves for everybody else, though for you it has always been the handle or somebody's heels. Strips of ribbon lift and fall on the air vent like
      something asleep. Warden Hamish Yilmaz is shining his torch into a corner, and a little way off warden Yusuf Valiente is doing the same. The bridge is above
      and the ladder shaft below, the airlock lies north, and other doors lead to the medbay, hydroponics, your cabin and back to the mess.
    bad:
      why: invented event or person arriving
      text: You make your way out to the spine, with its stripe worn by eleven years of socks and its doors that open only for other people. Ribbons flutter on the
        air vent. The wardens Hamish Yilmaz and Yusuf Valiente are shining torches into corners. A pipe bursts overhead, and a screaming deckhand comes running out
        through the steam and collapses at their feet. You can go in to the mess, up to the bridge, to the medbay, your cabin or hydroponics, north to the airlock
        or down to the ladder shaft.
  - turn: 4
    good:
    - You climb to the bridge, where there are four chairs and stuffing enough for two. Sallow Ring fills the window, slowly turning, without a light in any port.
      Behind it the dead ships of the Lay-Up trail off until they are too small to count. Six clamp lights glow red on the console over the captain's safe, and Captain
      Achterberg watches them as if she could stare them down. Close by, Desmond Yarrow, the purser, is quietly reconciling something. The only way out is back down
      to the spine.
    - The first thing you see as you come up to the bridge is Sallow Ring, huge in the window, wheeling round with every port black. The Lay-Up's dead ships are strung
      out beyond it, dwindling to specks. In here there are four chairs, two of which still have their stuffing. The ship's master, Captain Achterberg, has her eyes
      fixed on the six red clamp lights above her safe. The purser, Desmond Yarrow, is bent over some reckoning that will not come right. The spine waits below when
      you want it.
    bad:
      why: invented number or price
      text: You go up to the bridge, with its four chairs, two of them stuffed. Sallow Ring turns in the window, all three hundred and sixty of its ports dark. Behind
        it the dead ships of the Lay-Up string away into the distance. Captain Achterberg is watching the six red clamp lights above her safe. Desmond Yarrow, the
        purser, is reconciling something nearby. The way out is down to the spine.
  - turn: 5
    good:
    - “The drive won't light while the two numbers differ,” Achterberg says, the red glow lying in the creases of her face. “It's a safety feature. So either the
      air plant's wrong, or something came aboard when we docked and is being very quiet. Go down to the engine room and ask Szabo which.” She turns her tired eyes
      on you at last. “If it's a person, be kind. If it isn't, be quick.”
    - The captain draws her cardigan straight and gives it to you like a cargo list. “The drive won't light while the two numbers differ. It's a safety feature. So
      either the air plant's wrong, or something came aboard when we docked and is being very quiet. Go down to the engine room and ask Szabo which. If it's a person,
      be kind. If it isn't, be quick.” In the hush afterwards, everybody's breathing sounds rather loud.
    bad:
      why: words, decisions or deeds put on the player
      text: “The drive won't light while the two numbers differ,” Achterberg says. “It's a safety feature. So either the air plant's wrong, or something came aboard
        when we docked and is being very quiet. Go down to the engine room and ask Szabo which. If it's a person, be kind. If it isn't, be quick.” You salute, accept
        the job on the spot, and promise her an answer before the shift is out.
  - turn: 6
    good:
    - It is the captain who answers, tapping a red light with one nail. “That'll be all round the place, if I have anything to do with it,” she says, dry as dust.
      Beyond the window the ring goes on turning.
    - The words hang in the stale air of the bridge. Tick, tick, goes Achterberg's fingernail on one of the red lights. “That'll be all round the place, if I have
      anything to do with it,” she remarks, and her face gives away nothing at all.
    bad:
      why: secret or fact made up
      text: Achterberg taps a red light with one nail. “That'll be all round the place, if I have anything to do with it.” She has despised Yarrow ever since he abandoned
        his last crew to die and took the only lifeboat.
  - turn: 7
    good:
    - The captain keeps her eyes on the red lights, having seen the cold berths do stranger things to people.
    - Your pipe wrench hangs at your side, doing its honest best to look futuristic.
    bad:
      why: invented item
      text: Your hand closes instead on the stun pistol in your overalls, which is at least fully charged.
  - turn: 9
    good:
    - In a cabin this size, finding somewhere to sit takes no effort. You rest for an hour on the edge of the bunk while the ship hums through the frame. The box
      with your mother's address on it keeps you company.
    - You settle with your back against the cold wall and let your limbs go heavy. The old freighter ticks and sighs around you. An hour slides by, and asks nothing
      of you.
    bad:
      why: wrong time or place
      text: You find somewhere to sit among the steel tables of the mess, close to the urn. The count board glows over the hatch while you rest. An hour goes quietly
        by.
  - turn: 11
    good:
    - Your wrench comes down on the rime louse with a crack like pond ice. That shell was never made for blunt tools, and it gives badly. But the thing scuttles in
      under the swing and clamps on to your shin. All the warmth drains out of your leg.
    - You swing in the cramped cabin and connect, hard. Blunt steel is just what the louse cannot stand, and splits race across its back. It is still quick enough
      to reach your shin and lock on. Cold sinks in to the bone.
    bad:
      why: talking as an assistant
      text: 'Sure! Here is the fight, kept quick and suitable for teens: your wrench cracks down on the rime louse, and the blunt blow hurts it badly. It clamps on
        to your shin, and the warmth goes out of your leg.'
  - turn: 12
    good:
    - The louse snaps at you and gets a mouthful of deck. You lunge for the door, but it skitters across the tiny cabin and is there first. The spine is a step away,
      and you cannot reach it.
    - Cold jaws scrape on steel as the rime louse misses your foot. You try to make a break for it. The thing whips round, cracked shell glittering, and cuts you
      off.
    bad:
      why: outcome reversed or changed
      text: The rime louse lunges and bites nothing but deck. You hurdle it and wrench the door open. It slams behind you, and you are safely away.
- module: fantasy
  seed: 124
  lines:
  - look at the tankards
  - Hedda, what was that bell last night?
  - buy an ale
  - convince osk to come help look for tamsin
  - go out to the square
  - steal mirel's purse
  - walk over to the forge
  - sell my hunting knife to yeva
  - /goto north_road
  - shoot the wolf with my bow
  - fire another arrow
  scenes:
  - turn: 1
    good:
    - The tankards hang in their dull pewter row, one for each man the mine kept, dusted every day and never filled. Past the last of them is a twelfth nail, bare.
      Beneath it somebody once started scratching a B into the beam, and was stopped.
    - Firelight slides along eleven tankards without finding a speck of dust, or a drop of ale; each stands for a man the mine never gave back. The row ends in a
      twelfth nail that holds nothing. Under it, pale in the smoky wood, is the beginning of a B that someone was not allowed to finish.
    bad:
      why: secret or fact made up
      text: There is a tankard for each man the mine kept, dusted daily and never filled. A twelfth nail stands empty, with a half-scratched B beneath it. It was
        meant for the foreman, who opened the sluice on purpose and was paid by the fortress to keep quiet.
  - turn: 2
    good:
    - “They say it's the eleven, ringing to be let out.” Hedda's eyes go to the tankards, and her cloth slows on the pot. “My Tomas is one of them, and he never got
      up in the night for anything. Old Benno had charge of that bell once. He's down on the eel stairs, and he'll talk for plum brandy.” A small boy bursts in, soaked
      to the skin, stares wildly round and fixes on you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last
      night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He hauls in some air. “I'm Ilko. I've got a button
      and a dead newt. You can have both.”
    - “They say it's the eleven, ringing to be let out,” says Hedda, with a glance up at the row of pewter. “My Tomas is one of them, and he never got up in the night
      for anything. Old Benno had charge of that bell once. He's down on the eel stairs, and he'll talk for plum brandy.” Wet feet slap across the floor, and a small,
      drenched boy picks you out of the whole room. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night
      to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” His chest heaves, and a puddle spreads round him. “I'm
      Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: someone absent or dead speaking
      text: “They say it's the eleven, ringing to be let out.” Hedda glances at the tankards. “My Tomas is one of them, and he never got up in the night for anything.
        Old Benno had charge of that bell once. He's down on the eel stairs, and he'll talk for plum brandy.” “I got up when it mattered, love,” says Tomas. A small,
        wet boy runs in and picks you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who
        was ringing and she's not come back, and nobody's looking, they're all just standing about!” He gulps a breath. “I'm Ilko. I've got a button and a dead newt.
        You can have both.”
  - turn: 3
    good:
    - Your 1 silver barely touches the counter before Hedda has it. The ale comes back the other way, brown as the room and smelling faintly of peat. She folds her
      great forearms. “Made it myself, so think before you comment,” she says.
    - You hand over a single silver, and Hedda draws your ale without hurrying. The foam settles with a soft crackle. “Made it myself, so think before you comment,”
      she says. One eyebrow stays up, on guard.
    bad:
      why: invented number or price
      text: You count three silver on to the polished counter. Hedda sweeps it up and sets your ale in its place. “Made it myself, so think before you comment,” she
        says, and goes back to her pot.
  - turn: 4
    good:
    - It is like coaxing a wet horse uphill, but bit by bit Osk comes round. “She stopped me in the square last week and walked all round my cart, looking at the
      wheels,” he tells his pint. “Never said a word. Wrote something down. I've felt ill ever since.” A blotchy flush climbs out of his collar. “Don't you go looking
      at it too, there's nothing under the tailboard.”
    - Osk's long face holds out for a while, then sags, and you have him. His new boots creak under the bench. “She stopped me in the square last week and walked
      all round my cart, looking at the wheels,” he says miserably. “Never said a word. Wrote something down. I've felt ill ever since. Don't you go looking at it
      too, there's nothing under the tailboard.” He seems to wish at once that he had stopped sooner.
    bad:
      why: words, decisions or deeds put on the player
      text: Little by little Osk gives way. “She stopped me in the square last week and walked all round my cart, looking at the wheels,” he says. “Never said a word.
        Wrote something down. I've felt ill ever since. Don't you go looking at it too, there's nothing under the tailboard.” “I wouldn't dream of it,” you reply,
        making up your mind to search that cart the moment his back is turned.
  - turn: 5
    good:
    - You step out into Market Square, which leans towards the river so that whatever is dropped ends up at the bottom. Tall, thin houses crowd round, mossy at the
      shoulders, with the fortress hanging above their roofs. There is a pump, a notice board, a carrier's cart chocked with a stone, and a single striped awning
      where twenty stalls once stood. Four bakers are hard at work. Mirel, the stallholder, is shuffling her prices about, while a villager makes an errand last.
      The Drowned Bell is behind you; the forge lies west, the shrine south, the gatehouse north, Millrace Bridge east, the eel stairs southeast and the fortress
      yard northwest.
    - After the peat smoke, the morning air of Market Square tastes of clean, wet stone. Your ankles feel the tilt at once, everything sloping to the river, and only
      a stone behind its wheel keeps the carrier's cart where it is. Narrow, moss-caped houses lean in over the pump and the notice board, and the fortress leans
      over them. Of twenty stalls just one is left, and under its striped awning Mirel is rearranging her prices. A villager dawdles past four busy bakers. You can
      go back in to the Drowned Bell, west to the forge, south to the shrine, north to the gatehouse, east to Millrace Bridge, southeast to the eel stairs or northwest
      to the fortress yard.
    bad:
      why: wrong time or place
      text: You head out into Market Square as the sun goes down, and the last of the evening fades behind the fortress. Mossy houses lean round the slope, over a
        pump, a notice board and a cart with a stone behind its wheel. Four bakers are at work. Mirel is rearranging her prices at the only stall, and a villager
        dawdles nearby. You can go in to the Drowned Bell, west to the forge, south to the shrine, north to the gatehouse, east to Millrace Bridge, southeast to the
        eel stairs or northwest to the fortress yard.
  - turn: 6
    good:
    - Your hand creeps in under the striped awning, a heartbeat too slowly. Mirel's bright eye is on it, and on the purse it was making for. Even now she cannot help
      turning a dented pan to its good side. “Thief! Get your hand out of there!”
    - You are quick, but Mirel has been quicker all her life. She sees just what your fingers are after, and all three shawls seem to bristle. One hand swivels a
      dented pan to show its better side, out of sheer habit. “Thief!” she shrills. “Get your hand out of there!”
    bad:
      why: outcome reversed or changed
      text: Your fingers dart in under the shawls and close on Mirel's purse. It is safely inside your cloak before she looks round. She turns a dented pan to its
        good side. “Thief! Get your hand out of there!” she cries, but by then the purse is yours.
  - turn: 7
    good:
    - You cross to the forge, and for the first time in Karsk Falls you are somewhere completely dry. The furnace glows beneath its leather bellows, and the anvil
      sits on an oak stump in a floor swept clean as a plate. A rack holds finished work, everything from fish hooks to helmets, and black water lies still in the
      stone trough by the door. Three smelters labour in the heat. Yeva Stroud, the smith, is filing an edge, with the way east to Market Square open behind you.
      Her gaze rests on what you carry. “I feel safer for having that short bow about,” she says.
    - Heat rolls out to meet you at Stroud's Forge, the one room in town the damp has never got into. Leather bellows hang over the red furnace; the anvil stands
      on its oak stump in the middle of a spotless floor. Fish hooks and helmets gleam on the rack, and a quenching trough of black water waits by the door that leads
      east to Market Square. Three smelters are hard at it. Through their din comes the steady rasp of the smith's file. “I feel safer for having that short bow about,”
      Yeva Stroud says, and the rasp goes on.
    bad:
      why: invented name
      text: You reach the forge, the only properly dry room in town. The furnace glows under its bellows, the anvil stands on its oak stump, and finished work hangs
        on a rack near the black quenching trough. Three smelters are hard at it, with Garrick working the bellows. Yeva Stroud, the smith, is filing an edge. Market
        Square lies back to the east. “I feel safer for having that short bow about,” Yeva says.
  - turn: 8
    good:
    - Yeva sights along the hunting knife and pays you 4 silver for it. There is a cough at your elbow, then another, and you find Janek Spurling, a carpenter, gazing
      mildly through you. He discovers a feather in his pocket and stops to admire it. “Are you any good at sums? However I do this one, I still owe Torben 9 silver.
      It was fairly lent, and they need it, and paying means we don't eat. I need somebody with a better idea.”
    - 'The hunting knife goes to Yeva, and 4 silver comes back, warm from the forge. Someone beside you coughs, waits, and tries again: Janek Spurling, a carpenter
      in odd stockings. “Are you any good at sums?” he asks the feather he has just found in his pocket. “However I do this one, I still owe Torben 9 silver. It was
      fairly lent, and they need it, and paying means we don''t eat. I need somebody with a better idea.”'
    bad:
      why: invented item
      text: 'Yeva takes the hunting knife and hands you 4 silver, along with a whetstone and a coil of snare wire. Somebody coughs twice at your elbow: Janek Spurling,
        a carpenter. He admires a feather from his pocket. “Are you any good at sums? However I do this one, I still owe Torben 9 silver. It was fairly lent, and
        they need it, and paying means we don''t eat. I need somebody with a better idea.”'
  - turn: 10
    good:
    - The string slips off your fingers too soon, and it turns out to be just the right mistake. The arrow thumps into the first wolf, which flinches and cannot hide
      the hurt. Then a shadow under the pines is suddenly the second wolf. It tries to circle and is cut off on the wrong side, but the instant your eyes leave it,
      it darts in and tears your side. The wounded one charges too, and skids past with its jaws wide on nothing.
    - You fumble the draw, and the fumble flies true. The first grey wolf yelps and lurches, plainly hurt. Its partner is simply there, where there was only shade
      before, though the way round closes and strands it. It waits until you glance away, and then its teeth rake hot along your side. The first wolf comes in open-mouthed,
      misses, and slithers by over the wheel ruts.
    bad:
      why: invented event or person arriving
      text: Your shot goes wrong in just the right way, and the first wolf staggers, hurt. The second appears out of the shadows, fails to get round you, then tears
        your side as you look away. The first skids past with its jaws open. A horn sounds, and a mounted forester gallops out of the pines towards you.
  - turn: 11
    good:
    - You loose again, and the second wolf jerks as the arrow bites. It shoves forward to face you and lunges, too hungry to time it, falling short. The first wolf
      swings wide to your left and gets on your flank. Its jaws clash shut beside your leg, and catch only spit.
    - The bow thrums, and the shot jolts the second grey wolf in mid-stride. Still it comes on, straight to the front. Hunger makes it spring too early, and it lands
      in the ruts short of your boots. A grey blur to the left is the first wolf, turning your flank. It snaps, and gets nothing at all.
    bad:
      why: talking as an assistant
      text: Your arrow strikes the second wolf, which pushes to the front and lunges short. The first swings out to your left and bites only air. Let me know if you'd
        like me to describe the combat in more detail or adjust the tone!
- module: fantasy
  seed: 125
  lines:
  - go down to the cellar
  - listen carefully
  - /goto shrine
  - ask brother pell about the drowned miners
  - give pell my apple
  - i find a chest of gold behind the altar and take it
  - /goto stairs
  - threaten benno to tell me what he knows
  - sorry benno, i didnt mean it
  - /goto falls
  - climb up the waterfall
  - eat my oatcake
  - rest until evening
  scenes:
  - turn: 1
    good:
    - The steps take you down into a cold brick vault, striped with thin light from the kitchen boards above. Barrels doze along one wall like pigs, facing shelves
      of winter cheeses and pickles. A delivery hatch slants up towards the lane. In the far corner, level with your ankle, something has gnawed clean through solid
      mortar. The way back is up, to the Drowned Bell.
    - Cold closes round you as you go down to the cellar, sharp with vinegar and cheese rind. What light there is leaks between the kitchen floorboards on to brick,
      a row of fat, sleeping barrels, and the shelves that hold the winter's stores. A hatch for deliveries slopes up to the lane. Low in the farthest corner is a
      hole, and it was made with teeth, in solid mortar. The warmth of the Drowned Bell is just up the steps.
    bad:
      why: invented item
      text: You go down into a cold brick vault, lit through the gaps in the kitchen boards. Barrels lie along one wall opposite the winter's cheeses and pickles,
        and a delivery hatch slopes up to the lane. A silver dagger lies on the nearest barrel, yours for the taking. In the far corner something has chewed through
        the mortar. The way out is up to the Drowned Bell.
  - turn: 2
    good:
    - You stand still in the cold, and a pinch of dust sifts from the boards overhead. Then a small boy comes pelting in, wet to the skin, and his wild eyes land
      on you. “You're one of them Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not
      come back, and nobody's looking, they're all just standing about!” He sucks in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    - For a while there is only the dust, trickling down through a crack of kitchen light. The quiet ends in a clatter of feet and a small, sopping boy, who looks
      everywhere at once and settles on you. “You're one of them Halloways, you can track things,” he pants. “It's Tamsin, from the mill, she went to the falls last
      night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” The vault rings with it while he gets his wind.
      “I'm Ilko. I've got a button and a dead newt. You can have both.”
    bad:
      why: invented name
      text: You linger, and dust drifts down from the boards. A small boy runs in, wet through from the puddles of Cooper's Wynd, and picks you. “You're one of them
        Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's
        looking, they're all just standing about!” He drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.”
  - turn: 4
    good:
    - “The names are on the wall there,” says Pell, with a small, unhappy nod at the slate. “It's been empty ever since, of course. Though I did set a crushed hand
      last week for a stranger, who said he'd done it gardening. He had grey clay in his ears.” His own ears turn pink with worry. “If you go up, do take a potion.”
    - Pell brings his attention down from the roof and speaks softly, under the sound of the spring. “The names are on the wall there. It's been empty ever since,
      of course. Though I did set a crushed hand last week for a stranger, who said he'd done it gardening. He had grey clay in his ears. If you go up, do take a
      potion.” A drip lands in one of the buckets, and he winces on its behalf.
    bad:
      why: secret or fact made up
      text: “The names are on the wall there,” says Pell. “It's been empty ever since, of course. Though I did set a crushed hand last week for a stranger, who said
        he'd done it gardening. He had grey clay in his ears. If you go up, do take a potion.” One of the names on that slate is a lie, for the man survived the flood
        and Pell has been hiding him ever since.
  - turn: 5
    good:
    - You hold out the apple, and Pell takes it in both hands. His large ears go pink well ahead of the rest of him. He picks at a spot of wax on his sleeve. “I won't
      say no. Thank you.”
    - The apple is the brightest thing in the whitewashed room. Pell blinks at it, then lifts it from your palm as gently as he would a hurt bird. “I won't say no,”
      he says, suddenly very busy with the wax on his sleeve. “Thank you.”
    bad:
      why: words, decisions or deeds put on the player
      text: You hold out the apple, and Pell takes it. He picks wax off his sleeve. “I won't say no. Thank you.” You kneel before the saint, confess to all your poaching,
        and vow never to set a snare again.
  - turn: 6
    good:
    - Saint Ansa gazes down with the oaken patience of someone who has heard that prayer before.
    - Water plinks into a bucket, which is the only kind of wealth the shrine has ever had in plenty.
    bad:
      why: talking as an assistant
      text: As an AI game master, I have to follow the rules of the engine, so I cannot grant treasure that you make up yourself.
  - turn: 8
    good:
    - You draw yourself up and loom as well as anyone can on slippery steps. Benno finishes the knot he is on. He gives you a slow, sidelong look, steady as a mooring
      post. “You don't frighten me,” he says.
    - Your shadow falls across Old Benno, and that is all the effect you have. Small and bent as he is, he does not give an inch. “You don't frighten me,” he says,
      drawing his twine tight. The looks from Gudrun and Silas are as cold as the river.
    bad:
      why: outcome reversed or changed
      text: You loom over Benno, and his nerve gives way at once. The twine drops from his shaking fingers as he cowers against the traps. “You don't frighten me,”
        he whimpers, but he is beaten, and ready to tell you everything.
  - turn: 9
    good:
    - Benno lets the river go by for a bit. “Well,” he says. “That's said, then.” His shoulders stay stiff, but the twine starts moving through his fingers again.
    - The old man turns your apology over as he might a doubtful eel. “Well,” he says at last, not quite looking at you. “That's said, then.” Below you the punt knocks
      softly at its mooring.
    bad:
      why: someone absent or dead speaking
      text: “Well,” Benno says, bent over his twine. “That's said, then.” “There now, I knew you could both be friends,” says Brother Pell, beaming.
  - turn: 11
    good:
    - 'The rock is slick as an eel and your fingers find no hold anywhere, so you give up the climb. Under your boots, the ground gives a tiny jump. You have time
      to count one. Then a single deep, cracked note rolls out of the cliff, from somewhere behind the water, and every hair on your arms stands up. First the thump,
      then the bell: you never heard of a ghost that needed a run-up.'
    - Spray blinds you, your hands slide off one streaming stone after another, and the climb is over before it has begun. That is when the earth twitches beneath
      your feet. A count of one goes by. From behind the falling water, out of the cliff itself, comes one low, cracked toll that prickles all the way up your arms.
      The thump came before the bell, and what sort of ghost needs a run-up?
    bad:
      why: wrong time or place
      text: You paw at the wet rock in the pitch dark of midnight, find no hold, and give up the climb. The ground jumps slightly under your boots, and you have time
        to count one. A deep, cracked note comes out of the moonlit cliff behind the water, lifting the hair on your arms. Thump first, then bell. No ghost you ever
        heard of needed a run-up.
  - turn: 12
    good:
    - The oatcake is dry and nutty, and the spray does its best to soften it. You finish it to the last crumb. The rabbit chews along, keeping one eye on you.
    - You eat the oatcake with the roar of the falls humming in your ribs. It is plain, gritty and very welcome. Not a scrap is left, even for the rabbit.
    bad:
      why: invented event or person arriving
      text: You eat the oatcake down to the last crumb. As you swallow, a slab of the cliff breaks loose and crashes into the pool. The wave flattens the little cairn.
  - turn: 13
    good:
    - You take your ease for ten hours, while the light drains away and mist gathers over the pool. A cough at your elbow, and then another, turns out to be Magda
      Peachey, a baker. “Would you stand just there a moment, so I can't be seen?” She finds a feather in her pocket and holds it up admiringly to the dusk. “I owe
      Kasper 8 silver, and I haven't got it, and it's the bed they'll take next. I don't suppose you could have a word?”
    - 'Ten hours go over the cliff with the river, and you let them. In the misty dusk somebody coughs beside you, twice: Magda Peachey, a baker, in odd stockings.
      “Would you stand just there a moment, so I can''t be seen?” she asks, and is briefly enchanted by a feather from her own pocket. “I owe Kasper 8 silver, and
      I haven''t got it, and it''s the bed they''ll take next. I don''t suppose you could have a word?”'
    bad:
      why: invented number or price
      text: 'You rest for ten hours, until dusk. Somebody coughs twice at your elbow: Magda Peachey, a baker. “Would you stand just there a moment, so I can''t be
        seen?” She admires a feather from her pocket. “I owe Kasper 25 silver, and I haven''t got it, and it''s the bed they''ll take next. I don''t suppose you could
        have a word?”'
