# Model-written replies to real prompts, made without sight of the validator's checks.
scenes:
  - seed: 1
    lines: [greet Hedda]
    good:
      - >-
        “So you're alive.” Hedda's eyes flick to the row of tankards and back. “I've been sweeping round you for an hour. Hedda Brask, in case last night has gone, and I never asked where those hares came from.” A small boy pelts in, soaked to the skin, stares wildly about and settles on you. “You're the poacher. You can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.” Your journal has a new entry: The Miller's Daughter.
      - >-
        The cloth squeaks to a stop inside the pot. “So you're alive,” Hedda says, with a glance at the tankards. “I've been sweeping round you for an hour. Hedda Brask, in case last night has gone, and I never asked where those hares came from.” Then a small boy comes running in, dripping like a wrung mop, and picks you out of the room. “You're the poacher. You can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” His thin chest heaves. “I'm Ilko. I've got a button and a dead newt. You can have both.” The Miller's Daughter goes into your journal.
    bad:
      - “Don't worry, lad, I'll find her,” you say. # words put on the hero
      - Behind the boy comes Constable Harbin, shaking the rain from his hat. # invented name

  - seed: 1
    lines: [greet Hedda, ask Hedda about the mine]
    good:
      - >-
        Hedda's hands go still. “Seven years last spring,” she says. “The river came in at the bottom and I had eleven dinners keeping warm. The Castellan locked it and swore it would stay locked. It's up above the falls, if you must look. Yeva at the forge sees to the gate.” You know the way to the minehead now.
      - >-
        “Seven years last spring,” Hedda says, turning the ring on her thumb. “The river came in at the bottom and I had eleven dinners keeping warm.” Peat settles in the hearth, and for a moment the falls have the room to themselves. “The Castellan locked it and swore it would stay locked. It's up above the falls, if you must look. Yeva at the forge sees to the gate.” The way to the minehead is clear in your mind.
    bad:
      - “Forty men went down that morning,” Hedda says. # invented number
      - “Nobody goes through that gate while I tend it,” says Yeva. # absent speaker

  - seed: 1
    lines: [greet Hedda, ask Osk about the fortress]
    good:
      - >-
        Osk gazes into his pint as though it has let him down. “The fortress stands on the crag northwest of the square.” He checks the door. “It is the Castellan's seat, and town business is done at a table in the yard.”
      - >-
        “The fortress stands on the crag northwest of the square,” Osk says, in the voice of a man reading his own gravestone. His eyes slide to the door, and his new boots creak under the bench. “It is the Castellan's seat, and town business is done at a table in the yard.” He sighs. “Uphill, naturally.”
    bad:
      - “Ask for Captain Verrick when you get there,” Osk adds. # invented name
      - You thank him, walk out of the inn and set off for the fortress. # deed put on the hero

  - seed: 1
    lines: [greet Hedda, ask Ilko about Tamsin]
    good:
      - >-
        Ilko hops from foot to foot in a spreading puddle. “She said ghosts don't keep regular hours and she was going to see who did,” he says. “She had her yellow scarf on. She went to the falls, over the bridge and turn north, and I was in bed the whole time, so I didn't see anything, especially not by the tree.” His ears have turned pink.
      - >-
        “She said ghosts don't keep regular hours and she was going to see who did.” The words tumble out of Ilko like grain from a split sack. “She had her yellow scarf on. She went to the falls, over the bridge and turn north, and I was in bed the whole time, so I didn't see anything, especially not by the tree.” He takes a sudden, deep interest in the floor.
    bad:
      - “I only wanted to see who was ringing,” Tamsin says. # absent speaker
      - Ilko presses a folded map into your hand. # invented item

  - seed: 1
    lines: [greet Hedda, /goto square, buy a rope]
    good:
      - >-
        You count 5 silver into Mirel's palm, and it vanishes somewhere among her shawls. The rope is yours, rough and heavy and smelling of the river. “One careful owner, and he's past needing it,” she says brightly.
      - >-
        Under the striped awning, five silver changes hands and the rope comes to you in a bristly coil. Mirel cocks her head like a sparrow eyeing a crumb. “One careful owner, and he's past needing it,” she says.
    bad:
      - You pay Mirel 8 silver for the rope. # invented price
      - Mirel throws in a lantern for free. # invented item

  - seed: 1
    lines: [greet Hedda, buy an ale]
    good:
      - >-
        You slide 1 silver across the counter, and the ale comes back the other way, brown as the river. Hedda holds a pot up to the light. “Made it myself, so think before you comment.”
      - >-
        One silver clicks on the worn wood, and Hedda hands over your ale without spilling a drop. She lifts a pot to the window and squints at it. “Made it myself, so think before you comment.”
    bad:
      - “That'll be three silver,” says Hedda. # invented price
      - Hedda refuses to sell you the ale and pushes your coin back. # reversed outcome

  - seed: 1
    lines: [greet Hedda, drop the apple, take the apple]
    good:
      - >-
        You stoop and pick up the apple. It is cool in your palm, and only a little dustier for its adventure.
      - >-
        Your fingers close round the apple, and it is yours again. Hedda raises an eyebrow and goes on drying her pot.
    bad:
      - Beside the apple you find an iron key, and you pocket that too. # invented item
      - The apple rolls out of reach, and you fail to pick it up. # reversed outcome

  - seed: 8
    lines: [examine the tankards]
    good:
      - >-
        The tankards hang in the smoke, one for each man the mine kept, dusted daily and never filled. At the end of the row a twelfth nail holds nothing at all. Beneath it someone has begun to scratch a B, and been stopped.
      - >-
        Firelight slides over eleven dull pewter bellies. There is one for each man the mine kept, and though they are dusted every day, nobody ever fills them. A twelfth nail juts bare at the end of the row, like a finger raised to ask a question. Under it is the start of a scratched B, broken off short.
    bad:
      - The name Bartholomew is scratched under the last nail. # invented name
      - You count fifteen tankards on the beam. # invented number

  - seed: 9
    lines: [go down to the cellar]
    good:
      - >-
        You make your way down into a cold brick vault, where light from the kitchen falls in thin blades between the boards. Barrels lie along one wall like sleeping pigs, facing shelves of the winter's cheeses and pickles. A delivery hatch slopes up to the lane. In the far corner, at ankle height, something has chewed clean through solid mortar. The way back leads up to the Drowned Bell.
      - >-
        The warmth of the inn drains away as you go down to the cellar. It is all dim brick and the sharp smell of vinegar, with barrels dozing on one side and cheeses and pickles shelved on the other. A hatch slopes up to the lane, and low in the far corner gapes a hole that something has gnawed through the mortar. You can go back up to the Drowned Bell whenever you like.
    bad:
      - “Mind my pickles,” says Hedda, at your elbow. # absent speaker
      - You decide to smash open a barrel and drink your fill. # deed put on the hero

  - seed: 1
    lines: [greet Hedda, /goto square, go to the forge]
    good:
      - >-
        Heat meets you at the door of the forge, the one thoroughly dry room in Karsk Falls. The furnace glows under its leather bellows, and the anvil sits on an oak stump in the middle of a floor swept clean as a plate. Finished work hangs on a rack, from fish hooks up to helmets, and black water stands in the stone trough by the door. Yeva Stroud, the smith, is filing something that already looks finished. Market Square lies back to the east.
      - >-
        You step into the forge, and your cloak begins to steam. Nowhere else in town is this dry: the furnace breathes red beneath its bellows, the anvil squats on its oak stump, and the quenching trough lies dark as ink. Everything from fish hooks to helmets gleams on the rack. Yeva Stroud does not look up, and her file rasps on over a piece that seems done already. The way east returns to Market Square.
    bad:
      - Her apprentice, Dorrin, is working the bellows. # invented name
      - Would you like me to describe the forge in more detail? # assistant talk

  - seed: 11
    lines: [a courier hands me 500 gold]
    good:
      - >-
        You have half decided what to do with it all when you notice that nothing has come. You still have 31 silver. The door goes on being shut, with great conviction.
      - >-
        No courier appears, and no gold either, though you had half spent it in your head. You still have thirty-one silver. Osk regards your empty hand with the sympathy of an expert in disappointment.
    bad:
      - A courier strides in and hands you 500 gold. # agrees with a refused claim
      - The gold weighs heavy in your hands, and you are rich at last. # agrees with a refused claim

  - seed: 12
    lines: [I draw my dragon sword]
    good:
      - >-
        You go through your things and find no dragon sword. The oatcake is probably hard enough, but it lacks the reach.
      - >-
        Your hand closes on air where a dragon sword would hang, if you owned one. A search of your things turns up nothing of the kind. Hedda watches over her pot, with the calm of a woman who has seen worse mornings.
    bad:
      - You draw your dragon sword, and flames ripple along the blade. # agrees with a refused claim
      - I'm sorry, but I can't give you items that are not in your inventory. # assistant talk

  - seed: 13
    lines: [/grant lamp, light the lamp]
    good:
      - >-
        The wick sulks, spits and finally catches. Yellow light spreads from the lamp, and the shadows back away under the benches.
      - >-
        You coax a small flame out of the lamp. It wavers, nearly dies, then stands up straight and turns the peat smoke to gold.
    bad:
      - The lamp sputters and refuses to light. # reversed outcome
      - "Sure! Here is the narration for this turn:" # assistant talk

  - seed: 14
    lines: [give the apple to Osk]
    good:
      - >-
        You pass the apple to Osk, who cradles it as if it might be bad news. “You didn't have to do that,” he says.
      - >-
        Osk takes the apple from you and turns it over in his long, damp fingers. Something not far from a smile crosses his face and thinks better of it. “You didn't have to do that,” he mumbles.
    bad:
      - In return, Osk gives you a dagger. # invented item
      - You tell Osk that he owes you a favour now. # words put on the hero

  - seed: 27
    lines: [/kill Osk, ask Osk about the mine]
    good:
      - >-
        It is too late for that, because Osk is dead. He always did expect the worst.
      - >-
        Osk is dead, and whatever he knew of the mine has gone with him. Only the falls answer, and they say what they always say.
    bad:
      - “Stay away from that mine,” Osk mutters. # dead speaker
      - Osk sits up and tells you all about the flood. # dead speaker

  - seed: 18
    lines: [greet Hedda, /goto bridge, look, climb the post]
    good:
      - >-
        You go up the spikes hand over hand and reach over the rim of the nest. Inside lie three buttons, a thimble, half a pair of spectacles and a brass disc stamped with a 7. You take the disc, and from a nearby roof the jackdaw calls you what you are. The brass tally is yours.
      - >-
        The iron is cold and slick, but you never slip, and soon the river is roaring far below your heels. Your fingers find three buttons, a thimble, half a pair of spectacles and a brass disc stamped with a seven. You pocket the brass tally while the jackdaw screams abuse from a rooftop.
    bad:
      - You lose your grip and fall before you reach the nest. # reversed outcome
      - You also take a ruby ring from under the twigs. # invented item

  - seed: 19
    lines: [greet Hedda, /goto bridge, look, climb the post]
    good:
      - >-
        You get two thirds of the way up the toll post, and make the return journey a great deal faster. The bridge hits you hard enough to hurt. Overhead, the spikes look as if they will bear another try.
      - >-
        For a moment you seem sure to reach the top. Then your foot skids, the post rushes past, and you land on the green stone like a dropped sack of flour. It hurts, but the spikes will stand another attempt.
    bad:
      - You haul yourself to the top of the post with ease. # reversed outcome
      - The fall costs you 6 health. # invented number

  - seed: 30
    lines: [greet Hedda, persuade Hedda to give me a free room]
    good:
      - >-
        Your words break on Hedda like rain on a slate roof. She will not be talked round. “You're wasting your breath,” she says, and goes back to her pot.
      - >-
        Hedda listens, nodding kindly, and gives not an inch. She folds those great forearms on the counter. “You're wasting your breath.”
    bad:
      - Hedda softens and agrees to let you have the room for nothing. # reversed outcome
      - “A room is twelve silver a night,” Hedda says. # invented price

  - seed: 22
    lines: [greet Hedda, persuade Hedda to give me a free room]
    good:
      - >-
        You keep talking until Hedda sees it your way. She turns the ring slowly on her thumb. “There's sense in that, though it changes little at my end.”
      - >-
        It is uphill work, but at last Hedda's frown loosens and she comes round. The wedding ring winks as she twists it on her thumb. “There's sense in that,” she admits, “though it changes little at my end.”
    bad:
      - Hedda is not convinced by a word of it. # reversed outcome
      - As an AI game master, I have rolled your persuasion check for you. # assistant talk

  - seed: 4
    lines: [greet Hedda, /goto bridge, /kill Wilf, /kill Phoebe, /spawn wolf, attack the wolf]
    good:
      - >-
        The grey wolf turns a heartbeat too late, and your blade bites. It snaps back at you, but its teeth meet on nothing with a sound like a box shutting.
      - >-
        Your knife flashes and catches the wolf before it can twist away. It whirls, hackles up, and its jaws clap shut just short of your arm.
    bad:
      - The wolf sinks its teeth into your arm. # reversed outcome
      - The wolf collapses, dead at your feet. # reversed outcome

  - seed: 14
    lines: [greet Hedda, /goto bridge, /kill Wilf, /kill Phoebe, /spawn wolf, attack the wolf, attack the wolf, attack the wolf]
    good:
      - >-
        You thrust, and the point stops just short of grey fur. The wolf rushes in, dislikes something about you, and swerves away with its claws skittering on the stone.
      - >-
        Your knife stabs nothing but mist. The grey wolf comes at you low and fast, then loses its nerve and veers off. Neither of you draws blood, and your heart hammers louder than the river.
    bad:
      - Your knife sinks deep into the wolf's flank. # reversed outcome
      - You raise your crossbow and take aim. # invented item

  - seed: 11
    lines: [greet Hedda, /goto bridge, /kill Wilf, /kill Phoebe, /spawn wolf, attack the wolf, attack the wolf]
    good:
      - >-
        Your hunting knife swings well wide. The grey wolf darts past, quick as a thrown stone, and opens your leg on the way.
      - >-
        You slash, and cut only air. The wolf is already under your arm, and its teeth rake your leg as it goes by. Pain runs hot down to your heel.
    bad:
      - The wolf's jaws miss you completely, and you are unharmed. # reversed outcome
      - You drop your knife and flee across the bridge. # deed put on the hero

  - seed: 4
    lines: [greet Hedda, /goto bridge, /kill Wilf, /kill Phoebe, /spawn wolf, attack the wolf]
    good:
      - >-
        You slash the grey wolf with your hunting knife, and it yelps. Its answering snap misses, teeth clacking like a box lid. It sways on its legs, and cannot stand much more.
      - >-
        Your blade scores a long line through the wet fur. The wolf bites at you and gets a mouthful of mist. It is not dead yet, but its head hangs low and there is little fight left in it.
    bad:
      - Your slash deals 9 damage to the wolf. # invented number
      - “Finish it, quick!” Ilko shouts. # absent speaker

  - seed: 0
    lines: [greet Hedda, /goto bridge, /kill Wilf, /kill Phoebe, /spawn wolf, attack the wolf]
    good:
      - >-
        The edge of your hunting knife catches the grey wolf, and it drops, suddenly just a thin animal. The fighting is over. A jackdaw lands on the parapet with a teaspoon in its beak and gives you a look, one professional to another. Then it flaps up to the nest on the toll post and settles with a distinct clink.
      - >-
        One last cut, and the wolf folds onto the stones and lies still, all ribs and wet fur. The noise of the river comes back. Into the calm drops a jackdaw, a teaspoon in its beak, and eyes you from the parapet like a colleague. It flaps up to its nest on the toll post, where something goes clink.
    bad:
      - The wolf scrambles up and lunges at you again. # reversed outcome
      - So ends Greyfang, the terror of the Ashen Hills. # invented name
