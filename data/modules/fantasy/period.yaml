# Core's wordings suit any genre. These are the same keys as a river town with horses and candles would put them.
# Each replaces core's whole, so a change to a rule or a command must be made in both places.
rules:
  fights:
    damage_types:
      poison: {wound: festering bite}
    conditions:
      warded: {name: warded}
  world:
    signals:
      siege: {name: the town is cut off}
      no_iron: {name: iron is short}
      fair: {name: there is a fair on}

phrases:
  Improvised.block.lost:
    - "It holds until you let go."
    - "It slides, tilts and leaves a gap you could drive sheep through."
    - "{Subject} will not stay as you want {subject.them}."
    - "One nudge at {subject}, and the whole arrangement gives."
  Improvised.slick.cost:
    - "It works. You know, because you are the first to skid."
    - "The footing turns treacherous, starting with yours."
    - "You finish with {subject} and have to windmill to stay up."
    - "It is wonderfully slippery, and you are standing on it."
  Improvised.perch.cost:
    - "You make it, with both arms going like a windmill."
    - "You are up, though your balance has yet to join you."
    - "{Subject} {subject:hold}, but you wobble horribly."
    - "You manage {subject}, and are left teetering."
  Harmless:
    - "The world takes it in its stride."
    - "It passes a moment, and the moment does not mind."
    - "Nothing comes of it, but then nothing had to."
    - "You feel slightly more like yourself."
    - "That is that seen to."
    - "No harm done."
    - "It will not get into any ballads, but there it is."
    - "Things go on much as they were."
    - "There are worse ways to spend a moment."
    - "You had your reasons."
    - "Somewhere, no doubt, more important things are happening."
    - "It is a small thing, and all your own."
  Refused.too_heavy:
    - "That is far more than one back can manage."
    - "{Subject} {subject:be} much too heavy, and {subject:seem} to know it."
    - "You would need a team of oxen, and willing ones."
  aside.fights:
    - |-
      Each line is one round. You get one deed: attack, shoot, use an ability (“abilities” lists them), defend, hide, drink something, knock someone out, talk them down, yield or flee.

      You can also flank, fall back, close in or get behind a friend. A move by itself takes the round. A move and a deed together (“fall back and shoot”) is hasty: your aim suffers, and leaving the melee gives a foe a free blow. The rear is safe from all but shots, long weapons and flankers while a front stands. Flanked and isolated fighters are easier to hit.

      When you defend you are harder to hit and hurt, regain vigour, and strike better next round. A stun or a trip breaks a wind-up. “If it comes closer, I strike” readies an action. You can turn the scenery on a foe (“kick the bench at him”), or work it into a blow for a bonus. A follower takes orders at no cost: “heel”, or “go for the archer”. “Size up” and “board” cost nothing.
  Murdered:
    - "It was murder, and there is no other word for it."
    - "You have done murder, and you know it."
    - "Whatever you tell yourself later, that was murder."
  AttackHit.you.thrust:
    - "You jab {item} sharply into {target}."
    - "Your thrust goes home in {target}."
    - "You lunge, and the point finds {target}."
    - "You stab {target} at full stretch."
    - "The tip of {item} catches {target} [high|low|side on]."
    - "{Target} {target:move} too late, and you spear {target.them}."
    - "You drive the point [hard|straight] into {target}."
    - "A [short|quick|stiff] jab of yours pierces {target}."
    - "You feint [high|left|wide], then stick {target}."
    - "{Target} {target:meet} the sharp end of {item}."
    - "Your {item.name} {item:dart} out and straight into {target}."
    - "You lean into the thrust and [hit|wound|pierce] {target}."
    - "Your reach tells, and you [stab|jab|spike] {target}."
    - "You find a gap and put the point into {target}."
  AttackHit.you.thrust.critical:
    - "You drive {item} deep into {target} with all your weight."
    - "One perfect thrust skewers {target}."
    - "Your point finds the very worst place for {target}."
    - "You lunge from the back foot, and pierce {target} deeply."
    - "{Target} {target:take} the full length of your lunge."
    - "You stab {target} so hard that the shaft shudders."
    - "The opening is tiny, and your point goes through it deep into {target}."
    - "{Target} never {target:see} the thrust, and it sinks a long way in."
  AttackHit.you.shot:
    - "Your shot catches {target} [squarely|high|side on]."
    - "You take aim and hit {target}."
    - "You let fly, and [hit|strike] {target}."
    - "A [quick|snap|low] shot from {item} finds {target}."
    - "{Target} {target:move} too late, and your shot lands."
    - "You put a shot into {target}."
    - "Your aim is [true|good], and {target} {target:feel} it."
    - "You lead {target} a little, and score a hit."
    - "Your shot [smacks|thuds|cracks] home against {target}."
    - "You breathe out, shoot, and hit {target}."
    - "{Target} {target:take} your shot full on, and it hurts."
    - "You steady {item} and [hit|wound] {target}."
    - "You find a clear line and [hit|strike] {target}."
    - "{Target} {target:jerk} as your shot arrives."
  AttackMissed.you.shot:
    - "Your shot goes [wide of|over|past] {target}."
    - "You shoot at {target} and miss."
    - "{Target} {target:shift}, and your shot flies by."
    - "You hurry your aim and miss {target}."
    - "Your shot falls [just|well] short of {target}."
    - "You let fly, nowhere near {target}."
    - "You miss {target} by a hand's breadth."
    - "Your shot passes through where {target} used to be."
    - "{Target} {target:see} you aim, and {target:be} gone before the shot."
    - "You lead {target} too far, and the shot is wasted."
    - "A twitch of {item} sends your shot astray."
    - "You aim [high|low|left], and {target} {target:be} untouched."
    - "It is a fine shot, apart from missing {target}."
    - "Your shot [hisses|whips|zips] harmlessly by {target}."
  AttackHit.other.shot: &hit_shot
    - "{Actor} {actor:take} careful aim and {actor:hit} {target}."
    - "{Actor.s} shot [strikes|catches|hits] {target} squarely."
    - "{Actor} {actor:let} fly, and the shot finds {target}."
    - "A shot from {actor} [thuds|smacks|cracks] into {target}."
    - "{Target} {target:move} too late, and {actor.s} shot lands."
    - "{Actor} {actor:put} a shot into {target}."
    - "{Actor.s} aim is true, and {target} {target:feel} it."
    - "{Target} {target:take} the full force of {actor.s} shot."
    - "{Actor} {actor:find} a clear line and {actor:hit} {target}."
    - "{Actor} {actor:steady} {actor.their} {item.name} and {actor:wound} {target} with the shot."
    - "{Target} [{target:jerk}|{target:flinch}] as {actor.s} shot strikes home."
    - "{Actor} {actor:shoot} quickly, and {actor:score} a hit on {target}."
    - "{Actor} {actor:track} {target} for a moment, then {actor:hit} {target.them}."
    - "{Target} {target:dodge} straight into {actor.s} shot."
  AttackMissed.other.shot: &missed_shot
    - "{Actor} {actor:shoot} at {target} and {actor:miss} completely."
    - "{Actor.s} shot goes [wide of|over|past] {target}."
    - "A shot from {actor} [hisses|whips|zips] harmlessly by {target}."
    - "{Target} {target:shift}, and {actor.s} shot finds nothing."
    - "{Actor} {actor:hurry} the shot, and it misses {target}."
    - "{Actor.s} shot falls [just|well] short of {target}."
    - "{Actor} {actor:let} fly, nowhere near {target}."
    - "{Target} {target:see} {actor} aim, and {target:get} out of the way."
    - "{Actor.s} shot misses {target} by no more than [an inch|a hair]."
    - "{Actor} {actor:aim} too [high|low|far left], and {target} {target:be} untouched."
    - "{Actor} {actor:waste} a shot on the air beside {target}."
    - "{Actor.s} {item.name} {item:jerk}, and the shot misses {target}."
    - "{Target} {target:duck} under a shot from {actor}."
    - "{Actor} {actor:shoot} where {target} used to be."
  AttackHit.third.shot: *hit_shot
  AttackMissed.third.shot: *missed_shot
  Summoned:
    - "{Actor.a} {actor:come} in answer to {target.s} call."
    - "{Actor.a} {actor:turn} up, called by {target}."
    - "At a signal from {target}, {actor.a} {actor:appear}."
    - "{Target} {target:have} company now: {actor.a}."
    - "{Actor.a} {actor:hurry} to the aid of {target}."
    - "{Target.s} summons brings {actor.a}."
    - "{Actor.a} {actor:arrive} to fight for {target}."
    - "In {actor:come} {actor.a}, on the side of {target}."
  Shifted.you.back:
    - "You fall back out of reach."
    - "You open the distance."
    - "You give ground and get some room."
    - "You back out of the press."
    - "A few quick steps take you clear of the fighting."
    - "You break off and draw away."
    - "You put some space between you and trouble."
    - "You retreat to longer range."
    - "You skip backwards, out of the thick of it."
    - "You pull back to where there is elbow room."
  Shifted.other.back:
    - "{Actor} {actor:fall} back out of reach."
    - "{Actor} {actor:open} the distance."
    - "{Actor} {actor:give} ground and {actor:get} some room."
    - "{Actor} {actor:back} out of the press."
    - "{Actor} {actor:slip} clear of the close fighting."
    - "{Actor} {actor:break} off and {actor:draw} well away."
    - "{Actor} {actor:prefer} to do this from further off."
    - "{Actor} {actor:retreat} to longer range."
    - "{Actor} {actor:get} out of the thick of it."
    - "{Actor} {actor:withdraw} a little way."
  Afflicted.you.warded:
    - "Protection settles over you."
    - "You are shielded from the worst."
    - "Something now stands between you and harm."
    - "Blows will find you harder to hurt."
    - "You feel a barrier close around you."
    - "You are warded, for a while."
  Afflicted.other.warded:
    - "Protection settles over {actor}."
    - "{Actor} {actor:be} shielded from the worst."
    - "Something now stands between {actor} and harm."
    - "{Actor} will be harder to hurt."
    - "A barrier closes around {actor}."
    - "{Actor} {actor:be} warded, for a while."
  Wounded:
    - "Your {text} will limit your healing until a long sleep or a healer."
    - "That {text} is serious. You need a healer or a long sleep to mend fully."
    - "The {text} will not mend without long sleep or a healer's care."
    - "You cannot heal fully with that {text}. Find a healer, or sleep long."
    - "Until a healer or a long sleep sees to your {text}, you will not be whole."
    - "It takes a healer, or a night's sleep, to get over your new {text}."
  Harvested:
    - "You set to work on {target}, and get {item.a}."
    - "The carcass of {target} yields {item.a}."
    - "Some careful cutting wins you {item.a} from {target}."
    - "It is messy work, but you take {item.a} from {target}."
    - "You salvage {item.a} from what is left of {target}."
    - "{Target} {target:have} no further use for {item.a}, so you help yourself."
  HarvestSpoiled:
    - "Your blade slips, and you ruin what was worth having."
    - "You make a mess of the job, and get nothing."
    - "You cut in the wrong place, and spoil it."
    - "By the time you finish, nothing is fit to keep."
    - "It is harder than it looks. You come away empty-handed."
  ItemEquipped.ranged:
    - "You sling {item} where you can reach {item.them}."
    - "You get {item} ready to shoot."
    - "You check {item} over and keep {item.them} to hand."
  ItemStowed.ranged:
    - "You pack {item} away for now."
    - "You unsling {item} and stow {item.them}."
    - "{Item} {item:go} back among your things."
  say.objects.loudly: ["Have you gone mad? Somebody will pay for that!", "Stop that! The watch will hear of this.", "What in the world do you think you're doing?"]
  detail.ranged: [slung]
  aside.health_2: ["Wounds: {wounds}. You can heal no higher than {ceiling} until a long sleep or a healer."]
  aside.help:
    - |-
      Type what you do or say, in your own words: “look behind the benches”, “ask her about the mine”, “buy a rope, then head for the bridge”. Put speech in quotation marks if you like.

      You can look, search, go, take, drop, give, use, wear, talk, ask, persuade, lie, threaten, bribe, buy, sell, haggle, promise, hire, join, work, gather, climb, force, sneak, steal, rest, attack, defend and flee. “Pack”, “health”, “abilities”, “level”, “journal”, “people”, “news”, “town”, “map” and “time” cost no time, and “tactics” explains fights. Risky acts roll a d20 plus your skill against a difficulty.

      /undo takes back a turn. If a line was misread, say “wrong”. /retell tells a turn again in new words, /edit lets you reword it, and /note and /length steer the style. /rewind TURN goes further back, /export writes the story out, and /import FILE brings in a lorebook or a character card. /save NAME keeps a copy (every turn is saved anyway). /model and /voice show or change the narrator. /pace sets how soon the world breaks a lull. /hero lists the heroes, and /new NAME begins again as one. /quit leaves.

      Debug: /spawn DEFINITION [NAME], /grant ITEM [COUNT], /set hp N, /set coins N, /goto PLACE_ID, /kill NAME, /advance 2h, /event KIND [PLACE_ID], /reload, /ask TEXT, /run, /inspect NAME, /why NAME, /knows NAME.
  note.bounty: ["The watch is after you for {coins}."]
  chip.Confronted: ["bad: Stopped by the watch. The fine is {coins}"]
  HeroSwitched.new: ["Meanwhile, {text} has come to town. The story turns to you, and nobody here knows you yet."]
  ItemLit:
    - "You light {item}."
    - "You get {item} lit. {Item.they:give} a steady glow."
    - "You coax a light out of {item}."
  ItemDoused:
    - "You put out {item}."
    - "You douse {item}."
    - "You put an end to the light from {item}."
  Emoted.whistle:
    - "You whistle half a tune."
    - "You whistle a few bars, and lose the thread."
    - "You whistle something you cannot put a name to."
    - "You purse your lips and produce one good note."
    - "You whistle softly through your teeth."
  read.Steer: [set the town's aim]
  read.SeekHealing: [see a healer]
  Refused.out_of_reach.screened:
    - "{Target} {target:be} behind the front line. Flank, shoot, use a reach weapon, or deal with the front first."
    - "Others stand between you and {target}. Beat them first, or flank, shoot or use a reach weapon."
    - "The enemy's front line shields {target}. Break it, flank it, shoot past it, or use a reach weapon."
  Refused.nothing_to_harvest:
    - "There is nothing worth cutting from {target}. Try a search instead."
    - "{Target} {target:have} nothing useful to harvest. Save your blade for another carcass."
    - "You look {target} over, and see nothing to harvest. Other creatures may yield more."
  Refused.only_a_carcass:
    - "{Target} carried nothing, but you could harvest the carcass."
    - "There are no pockets on {target}. You could harvest {target.them} instead."
  Refused.no_healer:
    - "Nobody here can treat wounds. Find a healer, or have a long sleep."
    - "There is no healer here. Look elsewhere, or sleep it off."
    - "You would need somebody with the skill, and see no one. A long sleep also mends wounds."
  say.wonder:
    - "What makes you ask?"
    - "Now why would you want to know that?"
    - "That's a bigger question than it sounds. Ask me something smaller."
    - "I'm not sure what you're driving at."
    - "You'll have to come at that one from another side."
    - "Is that what you really came to ask?"
    - "Ask me about the town, or the people in it. I'm better on those."
    - "You do ask things, don't you?"
    - "Nobody's asked me that before, and I'd like to keep it that way."
    - "Let me think on that. Try me on something else meanwhile."
    - "I'd want to know who's asking, and why."
    - "I'll pass on that one, if it's all the same to you."
    - "That's not where I thought this talk was going."
    - "Hm. What put that in your head?"
    - "I'll owe you an answer. What else?"
  say.notice.shady.dislike:
    - "I know what people use {text} for."
    - "Honest folk have no need of {text}."
    - "Now I've seen {text}, I'll be counting my things."
  say.hail:
    - "Hello there! Keeping well?"
    - "Still about, then? Good."
    - "I thought I knew that walk."
    - "Don't stop, I'm only saying hello."
    - "There goes a familiar face."
    - "Well met. How's it all going?"
    - "Staying out of trouble, I hope?"
    - "Were you going to pass without a word?"
    - "Oh, hello. You look as if you're on your way to something."
    - "Good to see you up and about."
  Moved.journey:
    - "The way to {subject} takes {time}."
    - "You settle into a walking pace, and in {time} you come to {subject}."
    - "After {time} on the road you reach {subject}."
    - "You put one foot before the other for {time}, until you come to {subject}."
    - "It is {time} of ruts and birdsong to {subject}."
    - "You walk for {time}, thinking of nothing much, and there is {subject}."
  Moved.journey.long:
    - "It takes {time}, by way of {via}, and your feet have counted every one. At last you come to {subject}."
    - "You are {time} on the road, and the light has changed by the time you reach {subject}."
    - "The miles go by. After {time} you come to {subject}."
  Provisioned:
    - "You ate {item.a} on the way."
    - "The road has cost you {item.a}, eaten walking."
    - "You stopped once, on a bank, for {item.a}."
  Provisioned.last:
    - "You ate {item.a} on the way, and that is the last of your food."
    - "The road has cost you {item.a}. There is nothing more to eat in your pack."
  Famished:
    - "You have walked a long way on nothing, and your legs know it. You need food for the road."
    - "Hunger has kept you company for the last few miles. You should carry something to eat."
    - "Your stomach has stopped complaining, which is a bad sign."
  NewsHeard.far: ["A carter has brought news from up the road. “{text}”", "There is word from the next town. “{text}”"]
  CartSeen:
    - "A cart creaks past under {item.a}, bound for {subject}."
    - "You step aside for a carter, who is taking {item.a} to {subject}."
  Worked.wage.badly: ["{text} You are not a natural, and are paid {coins}.", "{text} It earns you {coins}, and some advice."]
  Steered:
    - "You get up on something and say your piece. There is muttering, and then there is nodding. For the next fortnight the town will put its back into {text}."
  Festival: ["It is {text}, and the whole town is here, {doing}."]
  Fortune.burnt:
    - "Part of the place has burnt, and black timbers stand against the sky."
    - "There has been a fire. Everything smells of wet ash."
  Fortune.boarded:
    - "The shutters are nailed over, and grass has begun on the step."
    - "Boards cover the windows. No work has been done here for some time."
  Fortune.rebuilt:
    - "New timber shows pale where the damage was, and still smells of sap."
    - "It has been rebuilt, a little straighter than before."
  Fortune.thriving:
    - "The place is doing well. Somebody has even painted a door."
    - "There is new thatch about, and people walk as if they had somewhere to be."
  EventStarted.none: ["There is nobody in this town to play its parts."]
  tiding.CartStopped: ["[No cart has come from {town}|The carter from {town} has had to turn back]. There's something on the road."]
  tiding.Emigrated: ["{name} has left {town}, with everything in one bundle. [You can't eat a view.|There'll be others.]"]
  tiding.Starved: ["{name} has died in {town}. [They're calling it a chill. It wasn't a chill.|There was nothing left of them to be ill.]"]
  Refused.no_works: ["For that you would have to find a town with its own {text}."]
  Refused.no_work.supplies: ["That wants {item.a} or several, and neither you nor the town has any to spare."]
  Refused.no_town: ["You would need to be in a town for that."]
  Refused.already_aimed: ["The town is already putting its back into {text}."]
  Refused.no_site: ["No town near here has a place for that. Give one: /event KIND PLACE_ID."]
  chip.Steered: ["notable: The town turns to {text}"]
  suggest.steer: ["Urge the town to focus on {text}"]
  aside.town: ["{town}", "You are not in a town."]
  town.food: [The bins are all but empty., There is food for a few days., There is enough to eat., The stores are full.]
  town.safety: [Nobody goes out alone., Doors are barred early., The streets are fairly safe., People leave their doors open.]

rule_texts:
  claims:
    text: >-
      You tell me what you try, and I tell you what comes of it. Saying that something is so does not make it
      so. Talk alone never brings you items or coins, or finishes a quest.
  initiative:
    text: >-
      Everyone rolls a d20 plus Agility and Acrobatics on joining a fight, and acts in that order, highest first,
      until it ends. Heavy armour and crossbows each take 3 off. Defending, readying and yielding always come
      before anyone else can act.
  armour:
    text: >-
      Your defence is 10, plus Agility, plus armour, and an attack must match it to land. Ordinary light armour
      adds 1, heavy armour 3 and a shield 1. Armour makes you harder to hit, and does not shrink the blows that get through.
  criticals:
    text: >-
      A 20 on an attack always hits and rolls the damage dice twice. Some weapons then add a condition: blades
      cause bleeding, clubs and maces stun, and heavy weapons knock flat. A 1 is simply a miss.
  readying:
    text: >-
      Give me a trigger and a deed, such as “if the archer shows himself, I shoot”. Readying uses your round, and
      the deed goes off when the trigger does, at +3. It is held until then, or until you do anything other than wait.
  items_in_fights:
    text: >-
      An ordinary dressing heals 1d4+2 and stops bleeding and burning, and a healing draught heals 2d4+4 and
      stops bleeding and poison. An antidote cures poison, and a tonic gives back 4 vigour. In a fight, using one takes your round.
  formation:
    text: >-
      While someone holds the front, whoever is in the rear can be struck only by reach weapons, flankers and
      shots, and the shots are at −2. That goes for both sides. A spear behind a sturdy friend is a fine thing.
  yielding:
    text: >-
      You can spend your round talking enemies down or scaring them off, which is easier once they are shaken and
      useless with the fearless. They may also break by themselves when badly hurt, afraid, or short of their leader or most of
      their side. You can yield to anyone who takes prisoners, but expect the law to jail you and outlaws to rob you.
  vigour:
    text: >-
      Abilities and spells use your round and are paid for in vigour; say “abilities” to see yours and their
      costs. Defending gives back 1, and half comes back when a fight ends. Resting restores 1 every five minutes.
  boons:
    tags: [boon, buff, warded, inspired, poised, guarding]
    text: >-
      Guarding is +4 defence and 2 off each blow, and warded is 3 off each blow. Poised is +3 to hit and damage on
      your next strike. Inspired is +2 to hit and damage while it lasts.
  wounds:
    text: >-
      A blow that takes 40% of your full health, or fells you, leaves a wound. Each one, up to three, lowers the
      most that you can heal to by 15%. Six hours' rest lifts one wound, or all of them if you sleep in a bed, and a healer
      lifts them all for a fee.
  dying:
    text: >-
      At no health you are dying, and can only hold on, call for help or take a remedy that you carry. Holding on
      is a plain d20 against 10, or 12 if you are alone with something that means to kill you: three successes
      bring you round, and three failures are the end. Calling to someone who can help adds 4, and then one success is
      enough. With no ally standing, the law will jail you and outlaws rob you instead.
  healing:
    tags: [heal, health, hit points, hp, healer, cure, regain health, doctor]
    text: >-
      Rest, food, dressings and medicine all restore health, as far as your wounds allow. A snack gives 1d2 and a
      meal 1d4+1. A healer puts everything right in 45 minutes, for 4 coins a wound, or 4 if you have none.
  levels:
    text: >-
      Experience comes from overcoming enemies by any means, finishing quests, exploring dungeons, finding secret doors and
      disarming traps. Level 2 takes 40, level 3 takes 120 and level 4 takes 250, and the top is level 10. Each brings
      health, your calling's next ability if there is one, and a choice of a perk or a skill point. Say “level” to
      see the choices, then “learn” and the name.
  spoils:
    text: >-
      You can loot a body, or harvest a carcass, for which you get one roll. Bodies last two days, or five for
      someone with a name, and then leave behind what they carried. Creatures that return to a place do so one
      every three days.
  stealing:
    text: >-
      Stealing is a Sleight roll against 14 plus the victim's Notice, 2 harder for each time that you have robbed
      them before, and you get +4 if hidden. A purse yields up to 1d6 coins, and nothing that is being worn or wielded can be taken.
      Fail, and you are seen, and they watch you for a day. Don't try selling a merchant their own goods.
  journeys:
    text: >-
      Name any place on your map and I'll take you there, stopping if something is in the way. A stretch of 45 minutes or more
      into wild country has a 35% chance of a meeting, or 55% at night. Not every meeting is a fight.
  food:
    text: >-
      You only need food on long journeys, where you eat the cheapest thing in your pack for every six hours on the
      road. Each meal that you miss costs 2 health, but never your last point. At other times, eating just heals
      a little.
  law:
    text: >-
      A crime counts only if somebody sees it, and a witness gets word to an officer in 25 minutes unless you bribe,
      talk or scare them into silence. Once stopped, you can pay, apologise, bribe, deny it, run or fight, and only
      paying always works. Giving yourself up clears every charge, for ten hours in the cell, half your purse and any
      stolen goods. No fine makes people forget a killing.
  persuasion:
    text: >-
      Persuading, lying, threatening and bribing roll against 13, though a secret has its own difficulty. Being liked
      helps all but threats, and a bribe adds 1 for every 2 coins, up to 6. A win gets you a secret, a truce or
      goodwill, and nothing more. Fail, and that approach is no good on that person for two hours; threats and failed lies are remembered.
  followers:
    text: >-
      Up to three followers can travel and fight beside you, and you can give them orders by name. A friend comes for
      nothing, while a hireling is paid each day in advance and leaves when unpaid. Any of them will go once they
      think badly of you.
  prices:
    text: >-
      Prices vary with the place and its shortages, and a merchant may name one up to 15% either side of fair.
      One who likes you takes off 10%, and one who dislikes you adds 20%. They buy at about half of a thing's
      worth, if they have the coins, and restock in a day.
  haggling:
    text: >-
      Haggling is a Persuade roll against 12, and you get one try a day with each merchant. Win, and their prices
      are 20% lower for a day. Lose, and you just pay what they were asking.
  work:
    text: >-
      Say “look for work” in a town to hear what wants doing. A shift takes game time and one skill roll against 8, and
      failing halves what you make. You can work for the town's wage, or keep the goods if you bring whatever the job
      uses up. You can put a hireling to work, too.
  quests:
    text: >-
      Say “journal” to see what you have taken on. Besides the main story, towns have troubles of their own, and
      most can be settled in more than one way. They don't wait for you: left alone, a trouble may pass, or get
      worse. A deed done before anyone asks for it still counts.
  pace:
    text: >-
      After a quiet spell I bring you something: a plea, a stroke of luck or a little danger. With /pace calm I wait
      about 12 quiet turns, with /pace steady 6, and with /pace busy 3, and longer while you are talking or after a hard knock. Use /pace off and
      I'll leave you in peace.

improvising:
  stuff:
    beds:
      names: [bed, cot, bunk, bedstead, mattress, cradle, hammock, bedpost, headboard]
    bedding:
      names: [blanket, sheet, bedsheet, quilt, pillow, pillowcase, bolster, cushion, coverlet]
    ornaments:
      names: [vase, ornament, picture, frame, mirror, candlestick, knick-knack, antler, portrait]
    washing_things:
      names: [basin, washbasin, chamberpot, bedpan, washtub, ewer, washboard]
    cleaning_things:
      names: [broom, broomstick, mop, brush, besom, duster, dustpan, sponge]
    paper:
      names: [paper, page, poster, notice, leaflet, label, wrapper, card, quill, pamphlet]
    books:
      names: [book, almanac, hymnbook]
    games:
      names: [die, domino, draughtboard, skittle, ball, gameboard, toy, doll]
    small_goods:
      names: [comb, thimble, bobbin, cork, stopper, clothes-peg, spool, coaster, hairpin]
    crockery:
      names: [cup, mug, bowl, plate, dish, jug, jar, pitcher, saucer, crock, beaker, teapot, teacup, crockery]
    pans:
      names: [pot, pan, saucepan, skillet, kettle, tankard, flagon, colander, tray, platter, lid, frying pan]
    great_pots:
      names: [cauldron, stewpot, cookpot, vat]
    utensils:
      names: [spoon, ladle, spatula, whisk, sieve, pestle, funnel, cutlery, rolling pin, breadboard]
    vegetables:
      found: [inn, house, kitchen, pantry, cellar, garden, field, centre, storeroom, barn]
    peelings:
      names: [peel, peeling, eggshell, fishbone, offal, pulp]
    grains:
      found: [mill, barn, field, kitchen, pantry, storeroom, stables, inn, cellar]
    fats:
      names: [grease, lard, tallow, fat, dripping, butter, wax, soap]
    hearths:
      names: [hearth, fireplace, stove, oven, grate]
      found: [house, inn, kitchen, workshop, keep, guest_room, back_room]
    open_fires:
      found: [house, inn, kitchen, workshop, keep, campsite, shrine]
    small_lights:
      names: [candle, taper, rushlight, lamp, wick]
      found: [house, inn, shop, shrine, workshop, keep, kitchen, library, guest_room, back_room]
    standing_lights:
      names: [brazier, sconce, cresset, streetlamp]
      found: [keep, gatehouse, shrine, centre]
    chandeliers:
      names: [chandelier, candelabra]
      are: [burning, heavy, breakable, climbable]
      found: [inn, keep, shrine]
    fire_irons:
      names: [poker, tongs, bellows, scuttle, trivet, fireguard]
      found: [house, inn, kitchen, workshop, keep]
    fuel:
      names: [firewood, kindling, tinder, shaving, woodchip, peat]
      found: [indoors, wood, yard, campsite]
    ashes:
      found: [indoors, campsite, ruin, mine, yard]
    covers:
      names: [tarpaulin, tarp, canvas, awning, canopy, sailcloth, oilcloth, tent]
    string:
      names: [string, twine, cord, thread, strap, thong]
    ropes:
      names: [rope, hawser, cable, rigging, bell-rope]
    fluff:
      names: [fluff, lint, feather, wool, stuffing, fibre]
    casks:
      names: [barrel, cask, keg, crate, tub, bin, butt]
    masonry:
      names: [wall, pillar, column, arch, archway, buttress, stonework, brickwork]
    sills:
      names: [windowsill, sill, step, stair, staircase, stairway, doorstep, landing, mantelpiece, mantel, lintel]
    timbers:
      names: [beam, rafter, joist, timber, crossbeam, strut, floorboard]
    roofs:
      names: [roof, rooftop, chimney, eave, gable, drainpipe, gutter, weathervane]
    roofing:
      names: [tile, slate, shingle, brick, plaster, mortar, chimneypot]
    ironmongery:
      names: [hinge, latch, handle, knob, doorknob, bracket, hook, peg, knocker, rivet, staple, hoop]
    sharp_bits:
      names: [nail, tack, splinter, shard, sliver, potsherd, pin, spike]
    defences:
      names: [battlement, parapet, rampart, turret, tower, portcullis, palisade]
    bells:
      names: [bell, handbell, gong, chime, clapper]
      found: [shrine, centre, gatehouse, inn, shop, keep]
    paving:
      names: [flagstone, paving, pavement, kerb, cobble, cobblestone, drain, grating, street]
    street_stone:
      names: [fountain, well, pump, cistern]
      found: [centre, yard, garden, keep]
    monuments:
      names: [statue, plinth, pedestal, monument, gargoyle, sundial, obelisk]
    stalls:
      names: [stall, booth, stand, platform, stocks]
    carts:
      names: [cart, wagon, handcart, wheelbarrow, wheel, axle, sledge]
    muck:
      names: [dung, manure, muck, droppings, compost, midden, cowpat, sewage]
      found: [street, alley, road, field, yard, stables, barn, privy, garden]
    straw:
      names: [straw, hay, chaff, husk, fodder, thatch, stubble]
      found: [barn, stables, field, yard, mill, inn, street, cellar, storeroom, attic, keep]
    stacks:
      found: [barn, stables, field, yard]
    fences:
      names: [fence, gate, gatepost, fencepost, stile, hurdle, trellis, paling]
    sheds:
      found: [field, yard, garden, barn, stables]
    troughs:
      names: [trough, manger, churn]
      found: [street, yard, field, barn, stables, workshop]
    farm_tools:
      names: [rake, hoe, trowel, dibber, flowerpot, yoke, watering can]
    tack:
      names: [rein, halter, bridle, harness, girth, nosebag]
      found: [stables, barn, yard]
    farm_animals:
      found: [field, yard, barn, stables, centre, garden]
    heavy_gear:
      names: [anvil, grindstone, millstone, vice, lathe, loom, quern, hopper, sawhorse]
    furnaces:
      names: [forge, furnace, kiln]
    small_tools:
      names: [mallet, file, rasp, clamp, pincers, horseshoe, wedge, dowel, offcut, paintbrush]
    workshop_dust:
      names: [sawdust, wadding, oakum]
      found: [workshop, mill, barn, inn, storeroom, boathouse]
    stains:
      names: [ink, dye, whitewash, inkwell, inkpot]
    machinery:
      names: [winch, windlass, pulley, cog, gear, crank, lever, chute, pipe, waterwheel]
    boat_things:
      names: [oar, paddle, driftwood, buoy, creel, flotsam]
    boulders:
      names: [boulder, outcrop, ledge, crag, slab, cliff, cairn, milestone, overhang]
    trees:
      found: [wild, wood, road, field, garden, graveyard, waterside, centre]
