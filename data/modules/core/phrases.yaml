# How the plain voice tells each fact. docs/modules.md explains keys and slots.
# A fact with no phrases shows only as a chip, or not at all. Fights are told in fight_phrases.yaml.
phrases:
  StoryBegan: ["{text}"]
  Happened: ["{text}"]
  QuestOpened: []
  QuestNoted: []
  QuestFinished: []
  QuestFailed: []
  WayLearned: []
  Interrupted:
    - "Whatever else you had in mind will have to wait."
    - "The rest of your plan must keep for later."
    - "You get no further with what you meant to do."
  Interrupted.journey:
    - "You will not be getting to {subject} just yet."
    - "The rest of the way to {subject} will have to wait."
    - "You stop short of {subject}."

  PlaceSeen: ["{text}"]
  PlaceSeen.dark:
    - "It is too dark here to make anything out. You need a light."
    - "The dark here is complete. Without a light you can see nothing."
    - "You might as well have your eyes shut. This place needs a light."
  Present:
    - "{Actor.a} {actor:be} close by."
    - "You can see {actor.a} here."
    - "Not far off {actor:be} {actor.a}."
  Present.doing:
    - "{Actor.a} {actor:be} close by, {doing}."
    - "You can see {actor.a}, {doing}."
    - "Not far off, {actor.a} {actor:be} {doing}."
    - "You find {actor.a} {doing}."
  Present.role:
    - "{Actor.a}, the {role}, {actor:be} close by."
    - "You can see {actor.a}, the {role}."
    - "Not far off {actor:be} {actor.a}, the {role}."
  Present.role_doing:
    - "{Actor.a}, the {role}, {actor:be} close by, {doing}."
    - "You can see {actor.a}, the {role}, {doing}."
    - "Not far off, {actor.a}, the {role}, {actor:be} {doing}."
    - "You find {actor.a}, the {role}, {doing}."
  Present.dead:
    - "{Actor.a} {actor:lie} dead here."
    - "{Actor.a} {actor:lie} nearby, quite dead."
    - "{Actor.a} {actor:be} here, dead and still."
    - "What is left of {actor.a} lies here."
    - "{Actor.a} {actor:lie} lifeless where {actor.they} fell."
  Lying:
    - "You notice {item.a}."
    - "Your eye falls on {item.a}."
    - "Within reach {item:be} {item.a}."
    - "{Item.a} {item:catch} your attention."
    - "You make out {item.a} nearby."
  Ways:
    - "From here you can go {ways.ways}."
    - "You could head {ways.ways}."
    - "You are free to go {ways.ways}."
    - "When you are ready, you can go {ways.ways}."
    - "You can leave by going {ways.ways}."
    - "You might carry on {ways.ways}."
  Examined: ["{text}"]
  Examined.scenery:
    - "{text} A closer look adds nothing to that."
    - "{text} There is no more to it than that."
    - "{text} You notice nothing further."
    - "{text} A second look tells you the same."
    - "{text} That is all there is to learn."
    - "{text} Nothing else stands out."
  Examined.ordinary:
    - "You give it a good look, and it is much as you would expect."
    - "Nothing about it stands out."
    - "It tells you nothing that you did not know."
  Examined.way:
    - "The way to {subject} is clear."
    - "Nothing bars the way to {subject}."
    - "You can get to {subject} from here whenever you like."
  Gear.self:
    - "You have {item.a} about you."
    - "You are kitted out with {item.a}."
    - "You are equipped with {item.a}."
  Gear.other:
    - "You can see that {target.they:have} {item.a}."
    - "{Target.they:have} {item.a} in plain view."
    - "{Target.they:be} equipped with {item.a}."
  Gear.dead:
    - "On the body you can see {item.a}."
    - "{Target} still {target:have} {item.a} on {target.them}, for all the good it does."
    - "Still on the body {item:be} {item.a}."
  Hinted:
    - "Something about {subject} is worth a proper search."
    - "Your eye keeps going back to {subject}. A search there might pay."
    - "You have a feeling that you should search {subject}."
    - "If anything is hidden here, the place to search is {subject}."
    - "{Subject} {subject:deserve} a more thorough search."
  Hinted.looked:
    - "It might repay a search."
    - "A proper search might turn something up."
    - "Something could be hidden there, if you cared to search."
    - "You would have to search to be sure that is all."
    - "There may be more here for someone who searches."
  Searched:
    - "You go over the place carefully, and are satisfied that nothing more is hidden here."
    - "You search thoroughly. There is nothing more to find."
    - "A careful search convinces you that the place is keeping nothing back."
    - "You look everywhere worth looking. Nothing else is hidden here."
    - "You search until you are certain that you have missed nothing."
  Searched.failed:
    - "You poke about for a while and turn up nothing."
    - "You find nothing, though you could have missed something."
    - "Your search comes up empty this time."
    - "If anything is hidden here, it escapes you for now."
    - "You hunt about without luck, and without much method."
    - "You have a look round, but spot nothing on this attempt."
  Searched.feature:
    - "You search {subject} and find nothing more."
    - "You go over {subject} with care, but there is nothing else."
    - "{Subject} {subject:have} nothing more to give up."
    - "A search of {subject} turns up nothing new."
    - "You check {subject} closely and come away no richer."
  ItemsFound:
    - "Tucked out of sight you find {item.a}."
    - "Your search turns up {item.a}."
    - "Patience pays, and you uncover {item.a}."
    - "You hunt about and come upon {item.a}."
    - "In a spot you nearly passed over, you find {item.a}."
    - "A careful look reveals {item.a}."
  ItemsFound.feature:
    - "You search {subject} and turn up {item.a}."
    - "Going over {subject}, you discover {item.a}."
    - "{Subject} {subject:turn} out to be hiding {item.a}."
    - "A search of {subject} brings {item.a} to light."
    - "You check {subject} closely, and there you find {item.a}."

  Moved:
    - "You make your way to {subject}."
    - "You walk to {subject}."
    - "You head for {subject}, and are soon there."
    - "You go across to {subject}."
    - "Your steps bring you to {subject}."
    - "You come to {subject}."
    - "You set off, and reach {subject}."
    - "You take the way to {subject}."
    - "You arrive at {subject}."
    - "You move on to {subject}."
    - "The way leads you to {subject}."
    - "You go along to {subject}."
  Moved.up:
    - "You climb to {subject}."
    - "You go up to {subject}."
    - "You make your way up to {subject}."
    - "The climb brings you to {subject}."
    - "You head up to {subject}."
    - "Up you go to {subject}."
  Moved.down:
    - "You go down to {subject}."
    - "You descend to {subject}."
    - "You make your way down to {subject}."
    - "The way down brings you to {subject}."
    - "You head down to {subject}."
    - "Down you go to {subject}."
  Moved.in:
    - "You step into {subject}."
    - "You go into {subject}."
    - "You make your way into {subject}."
    - "You enter {subject}."
    - "You walk into {subject}."
    - "You head into {subject}."
  Moved.out:
    - "You step out to {subject}."
    - "You go out to {subject}."
    - "You make your way out to {subject}."
    - "You come out at {subject}."
    - "You head out to {subject}."
    - "The way out brings you to {subject}."
  Moved.far:
    - "You go by way of {via} to {subject}."
    - "You pass {via}, and come at last to {subject}."
    - "Your route takes in {via} before you reach {subject}."
    - "You leave {via} behind you and arrive at {subject}."
    - "After {via}, the way brings you to {subject}."
    - "You make the journey to {subject}, passing {via}."
  Moved.told: []
  Moved.debug:
    - "You are at {subject}."
    - "You find yourself at {subject}."
  Arrived: []
  Arrived.home:
    - "{Actor} {actor:come} back again."
    - "{Actor} {actor:return} from wherever {actor.they:have} been."
    - "Here {actor:be} {actor}, back once more."
  Left:
    - "{Actor} {actor:head} off towards {subject}."
    - "{Actor} {actor:leave}, bound for {subject}."
    - "{Actor} {actor:go} away in the direction of {subject}."

  ItemTaken:
    - "You take {item}."
    - "You pick up {item}."
    - "You gather up {item}."
    - "You help yourself to {item}."
    - "You collect {item}."
    - "You add {item} to your things."
    - "You reach for {item} and take {item.them}."
    - "{Item} {item:go} in with your belongings."
    - "You scoop up {item}."
    - "{Item} {item:be} yours now."
    - "You bring {item} along with you."
  ItemDropped:
    - "You put down {item}."
    - "You set {item} down and leave {item.them}."
    - "You drop {item}."
    - "You leave {item} lying here."
  ItemGiven:
    - "You hand {item} to {target}."
    - "You give {item} to {target}."
    - "You hold out {item}, and {target} {target:take} {item.them}."
    - "You pass {item} over to {target}."
  ItemGiven.fed:
    - "You toss {item} to {target}, and {target.they:lose} all interest in you."
    - "{Target} {target:make} short work of {item}, and {target:forget} about you."
    - "You offer {item}. {Target} {target:find} {item.them} far more interesting than you."
  ItemGained:
    - "You now have {item.a}."
    - "You come away with {item.a}."
    - "You gain {item.a}."
  CoinsGiven:
    - "You count out {coins} for {target}."
    - "You hand over {coins} to {target}."
    - "{Target} {target:accept} {coins} from you."
  CoinsGiven.bribe:
    - "It costs you {coins}."
    - "You part quietly with {coins}."
    - "That is the last you see of {coins}."
  CoinsGained:
    - "You are {coins} the richer."
    - "You add {coins} to your money."
    - "That leaves you {coins} better off."
  CoinsGained.looted:
    - "You find {coins} on {target}."
    - "You relieve {target} of {coins}."
    - "{Target} had {coins}, which you take."
  ItemConsumed.eat:
    - "You eat {item}, down to the last bite."
    - "You eat {item}, and leave not a scrap."
    - "You stop to eat {item}."
    - "You chew your way through {item}."
  ItemConsumed.drink:
    - "You drink {item}."
    - "You swallow {item} to the last drop."
    - "You drain {item}."
    - "You knock back {item}."
  ItemConsumed.apply:
    - "You patch yourself up with {item}."
    - "You see to yourself with {item}."
    - "You apply {item} as neatly as you can."
  ItemConsumed.other:
    - "You tend to {target} with {item}."
    - "You use up {item} on {target}."
    - "You do what you can for {target} with {item}."
  ItemLit:
    - "You get {item} going."
    - "You get {item} lit. {Item.they:give} a steady glow."
    - "You coax a light out of {item}."
  ItemDoused:
    - "You put out {item}."
    - "You let {item} go dark."
    - "You put an end to the light from {item}."
  ItemEquipped:
    - "You take {item} in hand."
    - "You ready {item}."
    - "You get a good grip on {item}."
  ItemEquipped.body:
    - "You put on {item}."
    - "You get into {item}."
    - "You pull {item} on and settle {item.them} comfortably."
  ItemStowed:
    - "You put {item} away for now."
    - "You stow {item}."
    - "{Item} {item:go} back among your things."
  ItemStowed.body:
    - "You take off {item}."
    - "You get out of {item}."
    - "You remove {item}."
  Stole:
    - "Nobody sees you lift {item.a}."
    - "You make off with {item.a}, unnoticed."
    - "One quiet movement, and you have stolen {item.a}."
  Stole.coins:
    - "Your fingers come away with {coins}, and nobody is the wiser."
    - "You lift {coins} without being noticed."
    - "A moment's light work, and you have stolen {coins}."
  TheftSeen:
    - "{Target} {target:catch} you in the act, and you get nothing."
    - "You are too slow. {Target} {target:see} exactly what you were trying to steal."
    - "{Target} {target:notice} your hand, and you draw it back empty."

  Addressed: []
  Insulted: []
  Thanked: []
  Praised: []
  Apologised: []
  Threatened: []
  LieCaught: []
  Remembered: []
  Spoke:
    - "{Actor} {gesture}. “{speech}”"
    - "“{head}” {actor} {actor:say}. “{tail}”"
    - "“{whole}” {actor} {actor:say}."
    - "“{head}” {actor:say} {actor}. “{tail}”"
    - "“{whole}” {actor:say} {actor}."
    - "“{first}” {Actor} {gesture}. “{tail}”"
  Spoke.topic.dodged:
    - "{Actor} {actor:hesitate} a moment too long. “{speech}” There is more here than you are being told."
    - "“{speech}” {Actor} {actor:be} keeping something back."
    - "{Actor} {actor:choose} {actor.their} words with care. “{speech}” You doubt that is the whole of it."
    - "“{speech}” The answer comes too quickly. {Actor} {actor:know} more than that."
    - "{Actor} {actor:turn} guarded. “{speech}” It will take more than asking to get the rest."
    - "“{speech}” You can hear the gap where {actor} {actor:have} left something out."
  Spoke.topic.secret:
    - "{Actor} {actor:lower} {actor.their} voice almost to nothing. “{speech}”"
    - "{Actor} {actor:decide} to let you have the truth. “{speech}”"
    - "{Actor} {actor:be} silent a moment, and then it comes out. “{speech}”"
    - "{Actor} {actor:speak} so that only you can hear. “{speech}”"
    - "It costs {actor} something to say it. “{speech}”"
    - "{Actor} {actor:take} you into {actor.their} confidence. “{speech}”"
  Swayed:
    - "You make your case, and {target} {target:give} way."
    - "{Target} {target:think} it over and {target:come} round."
    - "You find the right words, and {target} {target:be} persuaded."
    - "Little by little you win {target} over."
    - "{Target} {target:listen}, and your argument goes home."
    - "You talk until {target} {target:see} it your way."
  Swayed.deceive:
    - "{Target} {target:swallow} it whole."
    - "You keep a straight face, and {target} {target:believe} you."
    - "The lie holds. {Target} {target:suspect} nothing."
    - "{Target} {target:take} you at your word."
    - "You tell it so well that {target} {target:be} quite taken in."
  Swayed.intimidate:
    - "{Target} {target:lose} {target.their} nerve and {target:give} in."
    - "{Target} {target:decide} that you mean it, and {target:back} down."
    - "The threat goes home, and {target} {target:yield}."
    - "{Target} {target:think} better of crossing you."
    - "You do not let up until {target} {target:be} thoroughly cowed."
  Swayed.bribe:
    - "{Target} {target:look} at the money, and {target:decide} to be helpful."
    - "{Target} {target:take} the money without remarking on it."
    - "Your offer turns out to be just what {target} needed to hear."
    - "{Target} {target:have} a brief struggle with {target.their} conscience, and the money wins."
    - "The bribe does its work on {target}."
  Swayed.beast:
    - "You make yourself large and roar, and {target} {target:take} fright."
    - "You stamp and bellow until {target} {target:lose} {target.their} nerve."
    - "You wave your arms and yell. It is too much for {target}."
    - "{Target} {target:flinch} from the noise you make."
    - "You advance, shouting, and {target} {target:want} no part of it."
  SwayFailed:
    - "{Target} {target:hear} you out and {target:be} not moved."
    - "You make your case, but {target} {target:remain} unconvinced."
    - "Your arguments get you nowhere with {target}."
    - "{Target} will not be talked round."
    - "It sounded better in your head. {Target} {target:be} not persuaded."
    - "Nothing you say shifts {target}."
  SwayFailed.deceive:
    - "{Target} {target:do} not believe a word of it."
    - "{Target} {target:see} straight through you."
    - "You add one detail too many, and {target} {target:catch} the lie."
    - "The story falls apart while {target} {target:be} still listening."
    - "{Target} {target:know} a lie when {target.they:hear} one."
  SwayFailed.intimidate:
    - "{Target} {target:do} not give an inch."
    - "{Target} {target:be} not in the least afraid of you."
    - "Your threat falls flat with {target}."
    - "You do your best to loom, but {target} {target:stand} firm."
    - "{Target} {target:refuse} to be bullied."
  SwayFailed.bribe:
    - "{Target} {target:push} your money back at you."
    - "{Target} will not be bought, and you keep your money."
    - "{Target} {target:ignore} the money until you put it away."
    - "Your offer gets a cold refusal from {target}."
    - "{Target} {target:turn} the bribe down flat."
  SwayFailed.beast:
    - "You roar at {target}, and {target.they:be} not impressed."
    - "You stamp and shout, but {target} {target:stay} put."
    - "All your noise fails to frighten {target}."
    - "You make yourself large. {Target} {target:have} seen larger."
    - "{Target} {target:wait}, unafraid, for you to finish yelling."
  Recalled:
    - "{Actor} {actor:have} not forgotten how you behaved."
    - "{Actor} clearly {actor:remember} your last dealings."
  Recalled.Insulted:
    - "{Actor} {actor:have} not forgotten what you called {actor.them}."
    - "Your insult still rankles with {actor}."
  Recalled.Threatened:
    - "{Actor} {actor:have} not forgotten your threats."
    - "{Actor} {actor:remember} being threatened, and by whom."
  Recalled.LieCaught:
    - "{Actor} {actor:have} not forgotten your lie."
    - "{Actor} {actor:have} caught you lying once, and {actor:expect} to again."
  Recalled.TheftSeen:
    - "{Actor} {actor:know} you for a thief, and {actor:watch} your hands."
    - "{Actor} {actor:have} not forgotten your light fingers."
  Recalled.Assaulted:
    - "{Actor} {actor:stay} well out of your reach this time."
    - "{Actor} {actor:have} not forgotten that you attacked {actor.them}."
  Recalled.ItemGiven:
    - "{Actor} {actor:have} not forgotten your gift."
    - "{Actor} {actor:be} still pleased with what you gave {actor.them}."
  Recalled.CoinsGiven:
    - "{Actor} {actor:remember} your open hand."
    - "{Actor} {actor:know} you to be generous with money."
  Recalled.Praised:
    - "{Actor} {actor:remember} your kind word."
    - "Your compliment has stayed with {actor}."
  Recalled.Thanked:
    - "{Actor} {actor:remember} your good manners."
    - "{Actor} {actor:recall} that you troubled to say thank you."
  Recalled.Apologised:
    - "{Actor} {actor:seem} to have let it go."
    - "Your apology has counted for something with {actor}."
  Recalled.seen:
    - "{Actor} saw how you treated {target}, and {actor:have} not forgotten."
    - "{Actor} {actor:hold} your treatment of {target} against you."
  Recalled.seen.Murdered:
    - "{Actor} saw what you did to {target}, and can hardly look at you."
    - "{Actor} watched you kill {target}, and will always know it."

  Emoted:
    - "You give it a try. Nothing much comes of it."
    - "You have a go, and things stay as they were."
    - "It passes a moment, and changes nothing."
    - "You go through the motions, to no great effect."
    - "You make the attempt. The world takes it calmly."
    - "Nothing follows from that, but no harm is done."
  Emoted.dance:
    - "You dance a few steps."
    - "You dance, keeping time with nothing in particular."
    - "You try a turn and a hop, and nearly bring them off."
    - "You dance a little, mostly with your elbows."
    - "Your feet remember half a dance and invent the rest."
  Emoted.sing:
    - "You sing the only verse you can remember."
    - "You sing a few lines, some of them in tune."
    - "You start a song too high and see it through regardless."
    - "You sing, humming where the words have gone."
    - "You give the chorus of an old song all you have."
  Emoted.whistle:
    - "You whistle half a tune."
    - "You whistle a few bars, and lose the thread."
    - "You whistle something you cannot put a name to."
    - "You pucker up and produce one good note."
    - "You whistle softly through your teeth."
  Emoted.sit:
    - "You sit and take the weight off your feet."
    - "You sit down for a moment."
    - "You find a spot and settle into it."
    - "You sit, and your legs are grateful."
    - "You lower yourself and sit a while."
  Emoted.stand:
    - "You get up and stretch."
    - "You stand up straight."
    - "You draw yourself up to your full height."
    - "You stand, and ease your back."
    - "You are on your feet and ready."
  Emoted.pray:
    - "You bow your head and ask for what you need."
    - "You say a short prayer, and mean most of it."
    - "You pray quietly for a moment."
    - "You close your eyes and put in a word for yourself."
    - "You offer a prayer, and leave a pause in case of a reply."
  Emoted.laugh:
    - "You laugh, and feel better for it."
    - "You laugh out loud."
    - "A laugh gets out of you."
    - "You chuckle to yourself."
    - "You laugh until it runs down of its own accord."
  Emoted.cry:
    - "You let it out, then wipe your face."
    - "You cry a little, and it helps a little."
    - "The tears come, and in time they stop."
    - "You weep for a moment, then get your breath back."
    - "Your eyes fill, and you let them."
  Emoted.shout:
    - "You shout at the top of your voice."
    - "You fill your lungs and yell."
    - "You let out a shout that you feel in your ribs."
    - "You call out, good and loud."
    - "You bellow until your breath runs out."
  Emoted.gesture:
    - "You let your face and hands do the talking."
    - "You make your meaning plain without a word."
    - "You put a good deal into one gesture."
    - "You say it with a look and a movement."
    - "You make the gesture, and leave it at that."
  Emoted.think:
    - "You take a moment and turn things over."
    - "You go through what you know, piece by piece."
    - "You think it over. It comes out much the same."
    - "You stop and put your thoughts in order."
    - "You give the matter some hard thought."
  Emoted.wash:
    - "You clean yourself up as well as you can."
    - "You rub off the worst of the dirt."
    - "You tidy yourself, with modest results."
    - "You make yourself a little more presentable."
    - "You scrub at your face and hands until they will do."
  Emoted.clown:
    - "You make a thorough spectacle of yourself."
    - "You play the fool, and show a gift for it."
    - "You set your dignity aside for a moment."
    - "You lark about until you are out of breath."
    - "It is a ridiculous thing to do, and you do it properly."
  Emoted.knock:
    - "You knock, and listen. Nothing answers."
    - "You rap twice, and get no reply."
    - "You knock, and have only sore knuckles to show for it."
    - "Your knock goes unanswered."
    - "You tap, wait, and tap again. Nothing comes of it."
  Emoted.hold:
    - "You hold still and do nothing of the kind."
    - "You leave that undone."
    - "You refrain, and the moment passes."
    - "You decide against it."
    - "You hold back for now."
  Emoted.pet:
    - "The creature inspects your hand, finds it empty, and allows you to continue anyway."
    - "You are put up with for a moment, and then, when you stop, looked at."
    - "You find the spot. A small, warm weight leans into your hand."
    - "The beast submits with the air of one doing you a considerable favour."
    - "The animal leans into it, and for a moment neither of you has anything better to do."
  Emoted.touch:
    - "It feels just as it looks."
    - "Your fingers tell you nothing that your eyes had not."
    - "You reach out and touch. There are no surprises."
    - "It feels much as you expected."
    - "A touch teaches you nothing new."
  Emoted.embrace:
    - "You think better of it halfway, and turn it into a friendly nod."
    - "You open your arms, lose your nerve, and make it a stretch."
    - "The moment seems wrong, so you settle for a smile."
    - "You feel the impulse, and let it go by."
    - "You get as far as leaning forward, and leave it there."

  WaresShown:
    - "For sale: {item.priced}."
    - "You can buy {item.priced}."
    - "{Actor} can sell you {item.priced}."
    - "The stock runs to {item.priced}."
  WaresShown.none:
    - "{Actor} {actor:have} nothing left to sell today."
    - "{Actor} {actor:be} sold out for now."
  PriceQuoted:
    - "{Actor} {actor:name} a price of {coins} for {item}."
    - "{Actor} {actor:be} asking {coins} for {item}."
    - "The price of {item} is {coins}."
  PriceQuoted.offer:
    - "{Actor} would give you {coins} for {item}."
    - "{Actor} {actor:be} willing to pay {coins} for {item}."
    - "You could sell {item} to {actor} for {coins}."
  PriceQuoted.worthless:
    - "{Actor} would not give you anything for {item}."
    - "{Actor} {actor:put} no value at all on {item}."
  ItemBought:
    - "You pay {target} {coins} for {item.a}, and the deal is done."
    - "You buy {item.a} from {target} at a cost of {coins}."
    - "You count out {coins}, and {target} {target:give} you {item.a}."
    - "You hand over {coins} and receive {item.a}."
    - "{Target} {target:sell} you {item.a} in return for {coins}."
    - "You part with {coins} and come away with {item.a}."
  ItemSold:
    - "You sell {item} to {target} for {coins}."
    - "{Target} {target:take} {item} off your hands for {coins}."
    - "{Target} {target:pay} you {coins} in exchange for {item}."
    - "You let {target} have {item}, and pocket {coins}."
  HaggleWon:
    - "You go back and forth until {target} {target:give} in. Prices come down for the day."
    - "You wear {target} down, and win lower prices for the day."
    - "{Target} {target:complain} of ruin, and {target:knock} something off the prices for today."
  HaggleLost:
    - "{Target} {target:have} heard it all before. The prices stand."
    - "You haggle hard, and the prices stay exactly where they were."
    - "{Target} {target:let} you finish, then {target:name} the same prices again."

  FeatDone:
    - "You manage it neatly."
    - "You bring it off."
    - "It goes just as you meant it to."
  FeatDone.written: ["{text}"]
  FeatDone.climb:
    - "You scramble up, find nothing there but the view, and drop down again."
    - "You climb a little way with ease. There is nothing up there, so you come back down."
    - "You get up, look about, and get down again, having proved that you can."
  FeatDone.jump:
    - "You jump, and land well."
    - "You make a clean leap of it."
    - "You spring, and come down lightly on both feet."
  FeatDone.force:
    - "You put your shoulder into it. You are strong enough, but there is nothing to be gained here."
    - "You give a fine heave, though nothing here is any different for it."
    - "You have the strength for it. There turns out to be nothing here that needs it."
  FeatFailed:
    - "It does not come off."
    - "You try, and make a mess of it."
    - "This time it is beyond you."
  FeatFailed.written: ["{text}"]
  FeatFailed.climb:
    - "You get a little way up and slide back down."
    - "You lose your grip and end up where you began."
    - "You cannot find a hold, and give up the climb."
  FeatFailed.jump:
    - "You jump, and land badly. Only your pride is hurt."
    - "You mistime the jump and stumble, unhurt."
    - "Your leap comes to little more than a stagger."
  FeatFailed.force:
    - "You heave until your ears ring. Nothing gives."
    - "You strain with all your strength and shift nothing."
    - "You shove as hard as you can, to no effect."
  FeatFailed.sneak:
    - "You try to slip out of sight, and make a poor job of it."
    - "You try to hide, but too much of you is left showing."
    - "For all your creeping, you are still in plain view."
  Hid:
    - "You slip out of sight."
    - "You go quiet, and get yourself hidden."
    - "You find a way not to be seen."
  Hid.passing:
    - "You move softly, and {target} {target:do} not see you."
    - "{Target} {target:fail} to notice you."
    - "You stay hidden from {target}."
  Spotted:
    - "You make one careless move, and {target} {target:see} you."
    - "You are not quiet enough. {Target} {target:have} spotted you."
    - "{Target} {target:turn} at just the wrong moment, and you are seen."
  Rested:
    - "You wait for {time}. {ambience}"
    - "You let {time} go by in waiting."
    - "You stay where you are for {time}. {ambience}"
    - "You idle away {time}."
  Rested.moment:
    - "{ambience}"
    - "A little time goes by. {ambience}"
    - "You wait a while."
    - "You linger. {ambience}"
  Rested.wary:
    - "You hesitate."
    - "You wait, and the danger does not go away."
    - "You let the moment slip."
  Rested.rest:
    - "You find somewhere to sit, and rest for {time}."
    - "You take your ease for {time}."
    - "You stop and give yourself {time} of rest."
  Rested.sleep:
    - "You curl up as best you can, and sleep for {time}."
    - "You do without a bed, and sleep for {time}."
    - "You shut your eyes, and wake after {time}, a little stiff."
  Rested.bed:
    - "You find a bed and sleep for {time}."
    - "You get into bed, and know nothing more for {time}."
    - "You sleep soundly for {time} in a proper bed."
  Healed.you:
    - "You feel a little better."
    - "Some of your strength comes back."
    - "The pain eases."
    - "You hurt less than you did."
    - "You are somewhat mended."
    - "That has done you good."
  Healed.you.whole:
    - "You feel like yourself again."
    - "The last of the pain goes."
    - "You are back to full strength."
    - "Nothing hurts any more."
    - "You are as good as new."
  Healed.other:
    - "{Actor} {actor:look} better for it."
    - "{Actor} {actor:recover} some strength."
    - "It does {actor} visible good."
    - "{Actor} {actor:seem} to be on the mend."
    - "{Actor} {actor:be} in better shape now."
  Hurt:
    - "That hurt."
    - "You will feel that tomorrow."
    - "It leaves you in some pain."

  Spawned:
    - "{Actor.a} {actor:appear} out of nowhere."
    - "All at once, {actor.a} {actor:be} here."
  StatSet.hp:
    - "Your health is now {amount}."
    - "Your health stands at {amount}."
  StatSet.coins:
    - "You now have {coins}."
    - "Your money now comes to {coins}."
  TimeSkipped:
    - "Time passes: {time}."
    - "Time moves on by {time}."
