# Burglary, listening in, and looking for a fight.
words:
  dwellings: [house, houses, home, homes, flat, flats, apartment, cottage, cabin, quarters, lodgings, bedroom, tent, shack, hut]
  shops: [stall, shop, store, kiosk, booth]
  cue.case: [worth robbing, worth breaking into, worth burgling, place to rob, house to rob, somewhere to rob, someone to rob, an easy mark, for a mark,
    a fat purse, who looks rich, worth stealing from]
  cue.seek_fight: [for a fight, find a fight, a good fight, something to fight, someone to fight, something to kill, something to hit, someone to hit,
    looking for trouble, look for trouble, any bounties, a bounty to, bounties, needs killing, need killing, needs hitting, head broken, heads broken,
    anything dangerous, any monsters, hunt monsters, go hunting for]
  secreting: [stuff, slip, tuck, slide, hide, conceal, stash, shove, sneak, drop, put, pop, cram]
  about_the_person: [pocket, pockets, cloak, coat, jacket, shirt, sleeve, boot, boots, belt, bag, pack, satchel, hat, suit, overalls]
  shopkeepers: [merchant, shopkeeper, stallkeeper, stallholder, storekeeper, trader, vendor, seller]

phrases:
  read.Burgle: ["break into {target.s} home", break in somewhere]
  read.Case: [look for somewhere to rob]
  read.Eavesdrop: ["listen in on {target}", listen in]
  read.SeekFight: [ask where a fight is to be had]
  suggest.burgle: ["Break into {target.s} home"]

  Cased.out:
    - "You stroll about like somebody with an errand, and count locks. The best prospect belongs to {target}, the {text}: money on the inside, and nobody in. Darkness would help."
    - "One door has been newly painted, and has a very old lock. It is {target.s}, and the {text} is out. You learn the ways in and out; it would be safer still by night."
    - "You lean on a wall and see who carries what home. {Target}, the {text}, has been doing well, and has left the place empty."
  Cased.in:
    - "You walk every street twice. The best prospect belongs to {target}, the {text}, who is at home just now. People go out to work, though, and they sleep."
    - "{Target}, the {text}, has a good deal put by and a lock that has never been asked a hard question. Somebody is moving about inside, for the present."
  BrokeIn.locked:
    - "{Target.s} lock takes an interest in your efforts, and stays shut. You have scratched it, and that will be noticed."
    - "You work at {target.s} door until your fingers cramp. There is a bolt on the inside. Some people have no faith in anybody."
    - "Something snaps in {target.s} lock, and not the right thing."
  BrokeIn.out:
    - "{Target.s} lock gives up with a small cough. Inside, one cup stands upside down to drain, and nobody is home."
    - "You are through {target.s} door between one passer-by and the next. It is very tidy in here, except for one chair, which has everything on it."
    - "The spare key to {target.s} home is exactly where you would have put it. A list on the wall says MEND DOOR, and has for some time."
    - "{Target.s} back way was shut with string. You step over a row of boots, largest first, into an empty room."
  BrokeIn.in:
    - "{Target.s} lock turns over in its sleep. On the other side of a very thin wall, somebody is breathing."
    - "You ease {target.s} door open, lifting it on its hinges. There is somebody in the next room, who has just stopped humming."
    - "You are inside {target.s} home, and so is {target}. The floor looks as though it has opinions."
  BrokeIn.shop:
    - "The shutter comes up just far enough. {Target} {target:have} left everything under a cloth, as if it might catch cold."
    - "{Target.s} padlock is the cheapest thing on the premises. You slip in among the stock."
  Stole.home.both:
    - "The money is in the second place that you look. You leave with {coins} and {item.a}, and shut the door behind you."
    - "Two minutes' quiet work: {coins} from under the bed, and {item.a} from pride of place. Nobody sees you go."
    - "You come out with {item.a} under your arm and {coins} in your sock, and walk away at an honest pace."
  Stole.home.goods: ["There is no money in the place, but you leave unseen with {item.a}.", "All that is worth carrying off is {item.a}, so you do."]
  Stole.home.coins: ["You find {coins} in a jar marked BUTTONS, and leave unseen.", "There is {coins} behind a loose panel. You put the panel back."]
  Stole.home.nothing: ["They have less than you do. You leave unseen, and wipe your feet."]
  TheftSeen.home.in:
    - "Something that you did not see goes over with a crash. {Target} {target:chase} you all the way back outside, and {target:get} a good look at your face."
    - "You turn round, and {target} {target:be} standing in the doorway. You leave in a hurry, with nothing, and are followed."
  TheftSeen.home.out:
    - "A neighbour has been watching throughout, with great enjoyment, and has sent for {target}. You get away with nothing but a reputation."
    - "{Target} {target:pick} this moment to come back for something, and {target:meet} you on the step with empty hands and a guilty face."
  tiding.burgled:
    - "Somebody has broken in at {name}'s, and shut the door after them. Everyone is seeing to their locks."
    - "{name} has been burgled. Nobody saw a thing, and they are all very sure who it wasn't."
    - "There has been a break-in at {name}'s. People are sleeping on their savings, and look it."
  Refused.no_prospect: ["You see nowhere here that would repay the trouble."]
  Refused.no_home: ["{Target} {target:have} no home hereabouts that you could break into."]
  Refused.owner_here: ["{Target} {target:be} right here, and would have something to say. Come back at night, or try a light hand instead."]
  Refused.picked_clean: ["You have had all that there was to have from there."]
  Refused.alarmed: ["That door has been tried once today, and is being watched."]

  Overheard.secret:
    - "You study the middle distance, and listen. Twice the talk comes near {text}, and twice {target} {target:steer} it away. There is something there."
    - "Somebody mentions {text}, in all innocence, and {target} {target:go} quiet for a little too long."
  Overheard.news:
    - "You drift closer, looking bored. {Target} {target:be} saying: “{text}”"
    - "{Target} {target:believe} that this is a whisper: “{text}”"
  Overheard.idle:
    - "You hear every word. It is about somebody's knee."
    - "You listen for some time, and could now repeat both sides of an argument about shelves."
  Overheard.lost:
    - "You catch a name, a laugh and the word “never”, and cannot make them add up."
    - "Every time that it gets interesting, somebody coughs."
  Overheard.noticed:
    - "You lean a little further, and the talk stops. {Target} {target:be} looking straight at you."
    - "{Target} {target:ask} whether you would like them to speak up."
  Refused.no_talkers: ["It takes two to make a conversation worth listening to."]

  FightSought.none: ["You ask about, and nobody knows of anything near that wants fighting. Further out is another matter: pick a direction, and walk."]
  FightSought: ["You ask where the trouble is. Go to {subject} and keep going, they say: {target.a} has been seen that way. You should be equal to it."]
  FightSought.fair: ["You ask where the trouble is. Everyone points towards {subject}: {target.a}, and perhaps not alone. It sounds like a fair fight."]
  FightSought.hard: ["You ask where the trouble is. They tell you of {target.a} out past {subject}, and look you up and down. It would be a hard fight."]
  FightSought.deadly: ["You ask where the trouble is. There is {target.a} out past {subject}, they say, and who should be told, afterwards? Take help."]
