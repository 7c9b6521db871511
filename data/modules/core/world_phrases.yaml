# The telling of work, journeys, troubles and news.
words:
  foul_weather: [storm]
  order.to: [to, to work, to go, to go and, go, go and, to work at]
  cue.wage: [wage, wages, pay, paid, job, for hire, for the town, for the village, for them, shift, help]
  cue.on_guard: [guard, watch]
  cue.work: [work, jobs, do some work, get to work, go to work]
  cue.seek_work: [for work, any work, find work, some work, need work, want work, about work, work going, work for me, any jobs, a job for me, get a job,
    for a job, find a job, need a job, odd jobs, earn some, earn a few, anyone need, anybody need, anyone needs, who needs, needs doing, need doing,
    any quests, for quests, make myself useful, be of use]
  cue.townsfolk: [town, village, hamlet, townsfolk, villagers, people, everyone, council, folk]
  cue.steer: [focus, concentrate, work on, should, turn to, more, set the, put the, steer, urge, organise, organize, prioritise, prioritize]
  cue.is_there: [is there, are there, is there any, does this place have, does the town have, does this town have, does the village have, does it have,
    does the inn have, do they have, where is the nearest, where's the nearest, where can i find, where could i find, where is, where's, see if there is,
    see if there's, check if there is, check if there's, ask if there is, ask if there's]
  cue.hereabouts: [nearby, hereabouts, anywhere, somewhere, around, here]

phrases:
  Moved.journey:
    - "The way to {subject} takes {time}."
    - "You settle into a walking pace, and in {time} you come to {subject}."
    - "After {time} on the move you reach {subject}."
    - "You put one foot before the other for {time}, until you come to {subject}."
    - "It is {time} of steady plodding to {subject}."
    - "You walk for {time}, thinking of nothing much, and there is {subject}."
  Moved.journey.long:
    - "It takes {time}, by way of {via}, and your feet have counted every one. At last you come to {subject}."
    - "You are {time} on the move, and have run out of things to hum by the time you reach {subject}."
    - "One stretch gives way to another. After {time} you come to {subject}."
  Provisioned:
    - "You ate {item.a} on the way."
    - "The trip has cost you {item.a}, eaten walking."
    - "You stopped once, and briefly, for {item.a}."
  Provisioned.last:
    - "You ate {item.a} on the way, and that is the last of your food."
    - "The trip has cost you {item.a}. There is nothing more to eat in your pack."
  Famished:
    - "You have walked a long way on nothing, and your legs know it. You need food for a trip like this."
    - "Hunger has kept you company for the whole of the last stretch. You should carry something to eat."
    - "Your stomach has stopped complaining, which is a bad sign."
  Left.home:
    - "{Actor} {actor:head} home."
    - "{Actor} {actor:have} things to see to, and {actor:go} off to see to them."
    - "{Actor} {actor:nod} to you, and {actor:go} home."
  Left.many:
    - "{Actor} go their several ways."
    - "The place thins out, as {actor} remember things that they should be doing."
  Arrived.routine.many:
    - "By ones and twos, {actor} turn up."
    - "The place fills. Here are {actor}."
  Arrived.routine.passing:
    - "{Actor} {actor:come} by, on the way somewhere."
    - "{Actor} {actor:cut} through, not stopping."
  Arrived.seeking:
    - "{Actor} {actor:come} looking for you."
    - "{Actor} {actor:catch} sight of you, and {actor:hurry} over."
    - "Here {actor:be} {actor}, making straight for you."
  Arrived.seeking.stranger:
    - "Someone has been working up to speaking to you. It is {actor.a}, a {text}."
    - "A {text} stops in front of you, and gives the name of {actor.a}."
    - "You are plucked by the sleeve. The hand belongs to {actor.a}, a {text}."
    - "A {text} has been pointed in your direction, and comes over: {actor.a}."
  NewsHeard:
    - "You catch a scrap of talk. “{text}”"
    - "It is on everyone's lips. “{text}”"
    - "Two people go by with their heads together. “{text}”"
    - "Somebody is telling somebody else, with relish. “{text}”"
  NewsHeard.more: ["And there is more. “{text}”", "Nor is that all. “{text}”"]
  NewsHeard.far: ["Somebody passing through has brought news. “{text}”", "There is word from further off. “{text}”"]
  NewsHeard.quest: ["Word reaches you. “{text}”", "You hear how it ended without you. “{text}”"]
  NewsHeard.own: ["{text}"]
  TroubleSeen: ["{text}"]
  CartSeen:
    - "A delivery of {item.a} rattles past, bound for {subject}."
    - "You step aside for a courier, who is taking {item.a} to {subject}."
  Strove: ["{text}"]
  Strove.won: []
  Paid: []
  Worked.wage: ["{text} You are paid {coins}.", "{text} It earns you {coins}."]
  say.own_side: ["There are two sides to that, and you've been standing on the other one.", "I have my reasons. If you mean to change my mind, say so.", "I've my own troubles, and nobody sends a stranger round about those."]
  Worked.unpaid: ["{text} There is nothing in the box to pay you with."]
  Worked.wage.badly: ["{text} You are not a natural, and are paid {coins}.", "{text} It earns you {coins}, and some advice."]
  Worked.own: ["{text} You come away with {item.a}.", "{text} At the end of it you have {item.a}."]
  Worked.own.badly: ["{text} All that you have to show for it is {item.a}."]
  Worked.handed: ["{Actor} {actor:have} been busy, and {actor:hand} over {item.a}."]
  Worked.handed.wage: ["{Actor} {actor:hand} over {coins} in wages, counting it twice."]
  WorkOffered: ["You ask about. Nobody is in any great trouble just now, but there is a wage for anyone who will {text}."]
  WorkOffered.trouble: ["You let it be known that you are at a loose end.", "You ask who could do with a hand. It does not take long."]
  WorkOffered.none: ["You ask about, but there is nothing to be done here today."]
  PutToWork: ["{Actor} {actor:roll} up {actor.their} sleeves and {actor:get} ready to {text} at {subject}. Look in after a day's work."]
  Steered:
    - "You get up on something and say your piece. There is muttering, and then there is nodding. For the next fortnight everyone will put their backs into {text}."
  NookFound.enter: ["You cast about, and find {subject}.", "It does not take long to find {subject}.", "Sure enough, there is {subject}."]
  NookFound.here: ["There is. Now that you look, you can see the way to {subject}.", "Yes: {subject} is only a step from here."]
  NookFound.near: ["There is. You will find {subject} just off {text}."]
  Befell: ["{Actor} {actor:be} now distinctly {text}."]
  ItemsFound.windfall: ["{text}"]
  Lying.heap: ["Among a heap of odds and ends you notice {item.a}."]
  AtWork:
    - "{Actor.a} {actor:be} at work here."
    - "There {actor:be} {actor.a} about, hard at it."
  Festival: ["It is {text}, and everybody is here, {doing}."]
  Fortune.burnt:
    - "Part of the place has burnt, and what still stands is black and buckled."
    - "There has been a fire. Everything smells of wet ash."
  Fortune.boarded:
    - "The place is shut up tight, and dust has gathered at the door."
    - "Everything has been covered over. No work has been done here for some time."
  Fortune.rebuilt:
    - "New work shows clean where the damage was, and still smells of paint."
    - "It has been rebuilt, a little straighter than before."
  Fortune.thriving:
    - "The place is doing well. Somebody has even painted a door."
    - "Things are getting mended, and people walk as if they had somewhere to be."
  Interrupted.player: ["That is long enough, you decide."]
  Interrupted.alarm: ["Then a great shouting goes up, and there is no more waiting."]
  PaceSet: ["The pace is now: {text}."]
  EventStarted: ["It has begun: {text}."]
  EventStarted.none: ["There is nobody around here to play its parts."]

  say.market.dear:
    - "Don't look at me like that. It's no secret that {text}."
    - "I know, I know. But {text}, and I have to live too."
  say.market.cheap: ["You've picked your day, seeing as {text}."]
  help.effort: ["It is going well, but it is not done yet."]
  help.failed: ["It does not go as you had hoped."]
  quest.report: ["It is done. {asker} will want to hear of it, in {town}."]
  quest.dead: ["{asker} is dead, and there is nobody left to do it for."]
  quest.gone: ["{asker} has left for good, and there is nobody to do it for."]
  tiding.CartStopped: ["[No delivery has come from {town}|The courier from {town} has had to turn back]. There's something in the way."]
  tiding.Emigrated: ["{name} has left {town}, with everything in one bag. [You can't eat a view.|There'll be others.]"]
  tiding.Starved: ["{name} has died in {town}. [They're calling it flu. It wasn't flu.|There was nothing left of them to be ill.]"]
  nook.lore: ["You'll find {place} off {parent}."]
  doing.queue: [queuing for food]
  doing.walk: ["on the way to {place}"]
  doing.wait: [hanging about in hope of news]
  doing.evening: [getting the weight off]

  Refused.too_long.wait: ["Nobody could wait so long. The most is {amount} days at a time."]
  Refused.too_late: ["That is past helping now."]
  Refused.lacking: ["For that you would need {amount} of the {item.bare}, and you have not got so many."]
  Refused.lacking.one: ["For that you would need {item}."]
  Refused.lacking.market: ["For that you would need to be carrying {text}: {amount} in all."]
  Refused.not_today: ["You have tried that until you are sick of it. Try another way, or sleep on it."]
  Refused.nobody_to_fight: ["This is the place. It will have to be settled face to face."]
  Refused.no_works: ["For that you would have to find somewhere with its own {text}."]
  Refused.no_works.near: ["There is nowhere for that here. You could try {text}."]
  works.of: ["the {works} of {town}"]
  Refused.no_work.season: ["It is the wrong time of year for that."]
  Refused.no_work.trouble: ["No work can be done at {subject} as things stand."]
  Refused.no_work.weather: ["Nobody could do that in this {text}."]
  Refused.no_work.spent: ["It has been picked clean for now. Give it a few days."]
  Refused.no_work.supplies: ["That wants {item.a} or several, and neither you nor anyone here has any to spare."]
  Refused.no_work.hours: ["Nobody is taking on hands at this hour. Come back in the morning."]
  Refused.no_town: ["For that you would need to be somewhere that people live."]
  Refused.no_standing: ["{text} does not take its orders from you. Settle a trouble or two for it, and it might listen."]
  Refused.no_means: ["This place has no means of working at {text}."]
  Refused.already_aimed: ["Everyone is already putting their backs into {text}."]
  Refused.no_nook: ["You look, but there is no {text} here.", "There is no {text} to be found here."]
  Refused.no_site: ["Nowhere near here has a place for that. Give one: /event KIND PLACE_ID."]

  chip.Worked.wage: ["good: + {coins}"]
  chip.Worked.own: ["good: + {item.a}"]
  chip.Worked.handed: ["good: + {item.a}", "good: + {coins}"]
  chip.Paid: ["info: − {coins}"]
  chip.Paid.goods: ["info: − {item.a}"]
  chip.Provisioned: ["info: − {item.a}"]
  chip.Famished: ["bad: Hungry: −{amount} health"]
  chip.NookFound: ["info: On your map: {subject}"]
  chip.Steered: ["notable: Everyone turns to {text}"]
  gist.Worked: ["You did some work."]
  suggest.plain: ["{text}"]
  suggest.seek_work: [Ask who needs help]
  suggest.steer: ["Urge everyone to focus on {text}"]
  aside.town: ["{town}", "You are not anywhere that people live."]
  terms.force: [a fight]
  note.news: ["day {day}"]
  note.news.told: ["{name}, day {day}"]
  fortune.burnt: [burnt]
  fortune.boarded: [boarded up]
  fortune.rebuilt: [rebuilt]
  fortune.thriving: [thriving]
  state.hungry: [hungry]
  state.starving: [weak with hunger]
  mind.state: ["Is {text}."]
  # Four grades of each, from worst to best.
  town.food: [The shelves are all but empty., There is food for a few days., There is enough to eat., The stores are full.]
  town.safety: [Nobody goes out alone., Doors are locked early., It is fairly safe to walk about., People leave their doors open.]
  town.skill: [Work is done by rule of thumb., They know their trades., They are clever with their hands., People come here to learn.]
  town.signal: ["Prices have moved, because {text}."]
  town.focus: ["It is putting its back into {text}."]
  town.standing: ["It would listen if you urged it to focus on: {text}."]
  menu.price: ["what {actor} asks for the {text}"]
  option.price: ["{amount}"]
  menu.dressing: ["what else is to be seen in the {text}"]
  option.dressing: ["{text}"]
  menu.nook_name: ["your own name for this {text}, in up to four words"]
