# How the plain voice tells what people do, and how their gossip tells what was done.
phrases:
  Emoted.aside:
    - "{Actor} {actor:give} a small shrug, at nothing in particular."
    - "{Actor} {actor:shift} from one foot to the other."
    - "{Actor} {actor:start} to say something, and {actor:think} better of it."
    - "{Actor} {actor:glance} your way, then elsewhere."
    - "{Actor} {actor:let} out a long breath."
    - "{Actor} {actor:nod} slowly, agreeing with some private thought."
    - "{Actor} {actor:lose} a short struggle with a yawn."
    - "A frown crosses {actor.s} face and keeps going."
    - "{Actor} {actor:tilt} {actor.their} head, listening to nothing much."
    - "{Actor} very nearly {actor:smile} at something."
  Barred:
    - "{Actor} {actor:march} you to the door of {place}, and out of it."
    - "You leave {place} rather faster than you came, with {actor} close behind."
    - "{Actor} {actor:put} you out of {place} and {actor:shut} the door with feeling."
    - "{Actor} {actor:show} you the way out, and {actor:make} sure that you use it."
  ClosedEarly:
    - "{Actor} {actor:shut} up shop for the day."
    - "{Actor} {actor:start} putting things away. There will be no more trade today."
    - "Early as it is, {actor} {actor:call} a halt to the day's business."
  LieSensed:
    - "You feel sure that {actor} {actor:be} lying."
    - "It is neatly said, and you do not believe {actor} for a moment."
    - "{Actor.s} face and {actor.their} words are telling different stories."
    - "Something rings false. {Actor} {actor:be} not telling you the truth."
    - "You know a lie when you hear one, and you have just heard one from {actor}."
  SingledOut:
    - "Out of the crowd you pick {actor}, {text}."
    - "One face comes clear of the rest: {actor}, {text}."
    - "You catch the eye of {actor}, {text}."
    - "The nearest turns out to be {actor}, {text}."
    - "You look the crowd over and settle on {actor}, {text}."
  Arrived.routine:
    - "{Actor} {actor:turn} up, in no great hurry."
    - "Along {actor:come} {actor}, going about {actor.their} day."
    - "{Actor} {actor:arrive} and {actor:take} a look at who is here."
    - "You look round to find that {actor} {actor:have} joined you."
    - "{Actor} {actor:appear}, with the air of somebody who often does."
    - "Footsteps announce {actor}."
  Arrived.hunting:
    - "{Actor} {actor:arrive}, checking faces, and {actor:stop} at yours."
    - "Here {actor:come} {actor}, on duty and looking for you."
    - "{Actor} {actor:turn} up with an official sort of walk. It is aimed at you."
    - "{Actor} {actor:have} come in search of somebody, and you fit the description."
  Arrived.chasing:
    - "{Actor} {actor:catch} up with you at a run."
    - "Running feet close in behind you. They belong to {actor}."
    - "{Actor} {actor:come} pounding after you, short of breath and temper."
    - "You have not shaken off {actor}, who {actor:arrive} at full tilt."
  Confiscated:
    - "They turn out your pack, and send {item} back to {target}."
    - "Your things are listed at the door, and {item} will be going home to {target}."
    - "You are searched, and relieved of {item}, the property of {target}."
  Trespassed:
    - "{Target} {target:find} you in here, well after hours, and {target:march} you out."
    - "You look up, and there {target:be} {target}. You both know that the place is shut, and you are shown the door."
    - "{Target} {target:stop} short at the sight of you. Nobody should be in here at this hour, and you are put out."
  TheftSeen.found:
    - "{Target} {target:look} twice at {item}, and {target:know} {target.their} own property."
    - "{Target.s} eye falls on {item}, stolen from {target.them} and now on you."
    - "{Target} would know {item} anywhere, having been robbed of {item.them}."
  FinePaid:
    - "You pay {target} the fine of {coins}."
    - "You count out {coins}, and {target} {target:count} it again."
    - "Being square with the law costs you {coins}, paid to {target}."
  Evaded:
    - "You make off, with {target} shouting after you."
    - "{Target} {target:call} on you to stop. You take it as a suggestion."
    - "You run for it, and {target.s} opinion of you follows some way behind."
  WagePaid:
    - "A day's wage of {coins} goes to {target}."
    - "You settle up with {target} for the day: {coins}."
    - "{Target} {target:collect} {coins}, the price of another day in your company."
  Delegated:
    - "{Actor} {actor:take} the job on, and you lend a hand."
    - "You let {actor} lead, and help where you can."
    - "{Actor} {actor:set} about it, with you as assistant."
    - "{Actor} {actor:step} up. Your part is to do as you are told."
    - "You go at it together, {actor} supplying the skill."
  HeroSwitched:
    - "The story turns to {text}. You are just where it left you."
    - "Meanwhile, there is {text}. You pick up where you left off."
    - "Now you are {text}, and the story finds you where it last saw you."

  # Facts that show only as a chip, or in what somebody says
  Told: []
  Promised: []
  PromiseKept: []
  PromiseBroken: []
  Recruited: []
  Parted: []
  BondGrew: []
  BondLocked: []
  ServiceRefused: []
  Watching: []
  Grudge: []
  Cooled: []
  Warmed: []
  Intruded: []
  GoalMet: []
  Helped: []
  Comradeship: []
  Unpaid: []
  Bribed: []
  Confronted: []
  ChargeSettled: []
  Hushed: []
  RumourHeard: []
  Enrolled: []
  Promoted: []
  MeritEarned: []
  FoundDead: []
  Slandered: []
  Noticed: []

  # A deed as gossip tells it, from 0 (accurate) to 2 (badly exaggerated). Each is one past-tense clause.
  # {doer} may be "you" and {victim} "me", so no verb here changes with person.
  rumour:
    - "{doer} got up to something at {place}"
  rumour.Insulted.0:
    - "{doer} insulted {victim} at {place}"
  rumour.Insulted.1:
    - "{doer} called {victim} every name going, in front of everybody"
  rumour.Insulted.2:
    - "{doer} insulted {victim} for a solid hour and never used the same word twice"
  rumour.Threatened.0:
    - "{doer} threatened {victim} at {place}"
  rumour.Threatened.1:
    - "{doer} backed {victim} into a corner and promised broken bones"
  rumour.Threatened.2:
    - "{doer} swore to flatten {victim}, {victims} relations and anyone who knew them by sight"
  rumour.LieCaught.0:
    - "{doer} got caught lying to {victim}"
  rumour.LieCaught.1:
    - "{doer} told {victim} a whole string of lies without blinking"
  rumour.LieCaught.2:
    - "{doer} told {victim} so many lies that even the hello turned out false"
  rumour.TheftSeen.0:
    - "{doer} tried to steal from {victim}"
  rumour.TheftSeen.1:
    - "{doer} robbed {victim} blind"
  rumour.TheftSeen.2:
    - "{doer} stole everything but {victims} socks, and then went back for the socks"
  rumour.Trespassed.0:
    - "{doer} got caught inside {place} after hours"
  rumour.Trespassed.1:
    - "{doer} broke into {place} and went through everything"
  rumour.Trespassed.2:
    - "{doer} lived in secret at {place} for a month and moved the furniture about"
  rumour.Assaulted.0:
    - "{doer} attacked {victim} at {place}"
  rumour.Assaulted.1:
    - "{doer} beat {victim} black and blue over nothing at all"
  rumour.Assaulted.2:
    - "{doer} threw {victim} the whole length of {place}, twice"
  rumour.Murdered.0:
    - "{doer} murdered {victim} at {place}"
  rumour.Murdered.1:
    - "{doer} lay in wait and killed {victim} in cold blood"
  rumour.Murdered.2:
    - "{doer} killed {victim} with a single look and then asked about lunch"
  rumour.Evaded.0:
    - "{doer} ran from {victim} to dodge the law"
  rumour.Evaded.1:
    - "{doer} knocked {victim} flat and ran off laughing at the law"
  rumour.Evaded.2:
    - "{doer} outran {victim} and twenty more, backwards, waving"
  rumour.Bribed.0:
    - "{doer} tried to bribe {victim}"
  rumour.Bribed.1:
    - "{doer} offered {victim} a year's pay to look the other way"
  rumour.Bribed.2:
    - "{doer} tried to buy {victim} outright and asked the price of the rest of the law"
  rumour.PromiseBroken.0:
    - "{doer} broke a promise to {victim}"
  rumour.PromiseBroken.1:
    - "{doer} swore a solemn oath to {victim} and never meant a word of it"
  rumour.PromiseBroken.2:
    - "{doer} made {victim} nine promises and broke ten"
  rumour.Unpaid.0:
    - "{doer} failed to pay {victims} wages"
  rumour.Unpaid.1:
    - "{doer} worked {victim} to the bone for weeks and paid nothing"
  rumour.Unpaid.2:
    - "{doer} paid {victim} nothing for a year and then sent a bill for the experience"
  rumour.Helped.0:
    - "{doer} did {victim} a good turn"
    - "{doer} lent {victim} a hand"
    - "{doer} did right by {victim}"
    - "{doer} helped {victim} out at {place}"
    - "{doer} showed {victim} a kindness"
    - "{doer} made {victims} day a bit easier"
    - "{doer} did {victim} a favour and made no fuss about it"
    - "{doer} came in useful to {victim}"
  rumour.Helped.1:
    - "{doer} went to no end of trouble for {victim} and would not hear of thanks"
    - "{doer} dropped everything to help {victim}"
    - "{doer} got {victim} out of a very tight corner"
    - "{doer} did more for {victim} in a day than most do in a year"
    - "{doer} stood by {victim} when nobody else would"
    - "{doer} turned up just as {victim} had given up hope"
  rumour.Helped.2:
    - "{doer} saved {victims} life three times in one morning, once without waking up"
    - "{doer} carried {victim} ten miles uphill and apologised for the bumps"
    - "{doer} solved all {victims} troubles, including two that had not happened yet"
    - "{doer} gave {victim} a fortune and went back for a bigger one"
    - "{doer} helped {victim} so thoroughly that the neighbours felt better too"
  rumour.FoundDead.0:
    - "somebody found {victim} dead at {place}"
  rumour.FoundDead.1:
    - "somebody found {victim} dead at {place}, wearing a look of pure terror"
  rumour.FoundDead.2:
    - "somebody found {victim} dead at {place}, and three people swore they had a chat with the body afterwards"
