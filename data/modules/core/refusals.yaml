# Why not, told as a moment of the story. {text} is the player's own name for something that is not there.
phrases:
  Refused:
    - "That will not work."
    - "That cannot be done just now."
    - "You can see no way to do that."
  Refused.hero_dead:
    - "You are dead. Type /undo to take it back, or /new to begin again."
    - "Being dead, you cannot. Type /undo to take it back, or /new to begin again."
    - "The dead are excused from all that. Type /undo to take it back, or /new to begin again."
  Refused.not_yet:
    - "Something is still in the way."
    - "You cannot do that yet. Something else must come first."
  Refused.yourself:
    - "You decide to leave yourself out of it."
    - "That needs somebody other than you."
    - "You are the wrong person to try that on."
  Refused.not_here:
    - "{Target} {target:be} not here."
    - "You would need {target} here for that, and {target.they:be} elsewhere."
    - "There is no sign of {target} here."
  Refused.not_here.known:
    - "{Target} {target:be} not here. You might try {subject}."
    - "You would have to go and find {target}, most likely at {subject}."
  Refused.already_dead:
    - "{Target} {target:be} dead, and past all that."
    - "It is too late for that. {Target} {target:be} dead."
    - "{Target} {target:be} dead, and nothing you do will reach {target.them}."
  Refused.cannot_speak:
    - "{Target} {target:have} nothing to say to that, or to anything."
    - "Words are wasted on {target}, who cannot answer."
    - "{Target} {target:be} not the talking kind."
  Refused.nobody:
    - "There is nobody here to hear you."
    - "You would be talking to yourself."
    - "That needs a listener, and you have none."
  Refused.no_such_person:
    - "You look round, but see no such person here."
    - "Nobody here answers to “{text}”."
    - "Whoever you have in mind is not here."
  Refused.no_such_thing:
    - "You look about, but see no {text} here."
    - "There is nothing like that here."
    - "You can find no {text} in this place."
    - "You can see no {text} anywhere."
    - "You see nothing that fits that description."
    - "If such a thing exists, it is somewhere else."
    - "A look round shows you no {text}."
  Refused.no_such_item:
    - "There is nothing like that within reach."
    - "You cannot lay hands on any such thing."
    - "Nothing of that sort is to hand."
  Refused.not_owned:
    - "You pat yourself down, but you have no {text}."
    - "You have nothing of the sort."
    - "You go through your things and find no {text}."
    - "You carry no {text}."
    - "There is nothing like that among your belongings."
    - "You have no such thing with you."
  Refused.not_carried:
    - "You are not carrying {item}."
    - "You do not have {item} with you."
    - "You would need to be carrying {item} first."
  Refused.no_amount:
    - "That would come to nothing at all."
    - "You would need a number above nothing for that."
  Refused.too_few:
    - "You can only lay hands on {amount}."
    - "That is too many. The most you can manage is {amount}."
    - "You count, and get no further than {amount}, which is too few."
  Refused.keep_money:
    - "You have {purse}, and more sense than to leave any of it lying about."
  Refused.too_poor:
    - "You have {purse}, which is not enough."
    - "Your money will not stretch to that. You have {purse}."
    - "With {purse} to your name, you cannot."
  Refused.in_fight:
    - "Not with {target} bent on attacking you. Fight, or flee."
    - "{Target} will not give you time for that. Fight, or flee."
    - "That must wait until you have dealt with {target}, or run."
  Refused.not_safe:
    - "You cannot rest with {target} so near."
    - "There will be no rest for you while {target} {target:be} about."
    - "You dare not close your eyes this close to {target}."
  Refused.no_danger:
    - "Nothing here is threatening you."
    - "There is no danger here, so there is no need."
    - "You are safe enough here without that."
  Refused.no_target:
    - "There is nobody here to fight."
    - "You look for an opponent and find none."
    - "A fight takes two, and you are one short."
  Refused.no_escape:
    - "There is no way out in that direction."
    - "You cannot escape that way."
    - "You look for a way to run, and find none there."
  Refused.a_child:
    - "You will not raise a hand to a child."
    - "No. You do not hurt children."
  Refused.not_a_weapon:
    - "{Item} would make a poor weapon, so you hold off."
    - "You cannot fight with {item}."
    - "You weigh up {item} as a weapon, and give up the idea."
  Refused.not_a_foe:
    - "You square up to {subject}, and think better of it."
    - "There is no fight to be had from that."
    - "You have no quarrel with {subject}, and leave {subject.them} alone."
    - "Attacking that would get you nowhere, so you do not."
  Refused.too_far:
    - "You would have to go to {subject} for that."
    - "You cannot do that from here. Go to {subject} first."
    - "You are too far from {subject} for that."
  Refused.too_dark:
    - "It is too dark for that. You need a light."
    - "You cannot see to do that without a light."
    - "That will have to wait until you have some light."
  Refused.not_a_corpse:
    - "{Target} {target:be} alive, and would object."
    - "{Target} {target:be} far too much alive to put up with that."
    - "You cannot do that to {target} while {target.they:be} still living."
  Refused.bare_body:
    - "There is nothing worth taking on {target}."
    - "{Target} {target:have} nothing for you to take."
    - "You would get nothing from {target}."
  Refused.already_here:
    - "You are already at {subject}."
    - "You need go nowhere. This is {subject}."
    - "It is a short trip to {subject}, since you are there now."
  Refused.not_there:
    - "You would have to be there before you could leave it."
  Refused.not_adjacent:
    - "You do not know the way there."
    - "You have yet to learn how to get there."
    - "You would need to find out the way first."
  Refused.no_such_place:
    - "You know of no way to any {text}."
    - "You know of no such place."
    - "You have heard of no {text} that you could get to from here."
    - "You would not know which way to start, so you stay put."
  Refused.no_exit:
    - "There is no way {text} from here."
    - "You cannot go {text} from this spot."
    - "Nothing leads {text} from here."
    - "No way leads in that direction."
  Refused.whereabouts:
    - "You do not know where to find {target}."
    - "You have no idea where {target} might be."
    - "You would first have to learn where {target} {target:be}."
  Refused.no_way:
    - "You can find no way through to {subject} from here."
    - "No route that you know will get you to {subject} just now."
  Refused.barred: ["{text}"]
  Refused.nothing_to_take:
    - "There is nothing here to pick up."
    - "You see nothing lying about to take."
    - "Nothing here is loose enough to carry off."
  Refused.fixed:
    - "{Subject} {subject:be} staying where {subject.they:be}."
    - "There is no carrying {subject} away."
    - "You cannot take {subject} with you."
  Refused.scenery:
    - "That is part of the place, and best left as it is."
    - "That belongs where it is, and you leave it be."
    - "There is nothing useful to be done with that."
  Refused.already_carried:
    - "You already have {item}."
    - "{Item} {item:be} among your things already."
    - "You are carrying {item} as it is."
  Refused.for_sale:
    - "{Target} would want paying for {item}."
    - "{Item} {item:be} for sale. You would have to buy {item.them} from {target}."
    - "You cannot simply take {item}. {Target} {target:expect} to be paid first."
  Refused.not_yours:
    - "{Item} {item:be} not yours to take while {target} {target:have} {item.them}."
    - "{Target} {target:have} {item}, and {target:be} not letting go."
  Refused.unwanted:
    - "{Target} {target:have} no use for {item}."
    - "{Target} {target:show} no interest in {item}, so you keep {item.them}."
  Refused.handed_back:
    - "{Target} {target:hand} {item} straight back. You had better keep {item.them}."
    - "{Target} will not accept {item}. You may need {item.them} yourself."
  Refused.cannot_equip:
    - "{Item} {item:be} not something to wear or wield."
    - "You can carry {item}, but neither wear {item.them} nor fight with {item.them}."
  Refused.already_equipped:
    - "You have {item} ready as it is."
    - "You are already using {item}."
  Refused.not_equipped:
    - "{Item} {item:be} already put away."
    - "You are neither wearing nor holding {item}."
  Refused.no_effect:
    - "You try {item} on {subject}, to no effect."
    - "{Item} {item:make} no difference to {subject}."
    - "Nothing comes of using {item} on {subject}."
  Refused.not_a_light:
    - "{Item} will give you no light."
    - "{Item} {item:be} not meant for lighting."
  Refused.no_light:
    - "You have nothing to make a light with."
    - "Nothing that you carry will give a light."
  Refused.no_food:
    - "You have nothing of that kind with you."
    - "You go through your things for anything of the kind, and come up empty."
  Refused.already_lit:
    - "{Item} {item:be} already lit."
    - "{Item} {item:be} giving all the light {item.they} can already."
  Refused.not_lit:
    - "{Item} {item:be} not lit in the first place."
    - "{Item} {item:be} out already."
  Refused.inedible:
    - "You are not hungry enough to try {item}."
    - "{Item} would not agree with you, so you refrain."
    - "You consider {item} as a meal, briefly, and decide against it."
  Refused.no_use:
    - "You turn {item} over, but can see no use for {item.them} here."
    - "Nothing here calls for {item}."
    - "You can think of nothing to do with {item} just now."
  Refused.already_open:
    - "The way to {subject} is already open."
    - "There is no need. You can go straight through to {subject}."
  Refused.wants_tool:
    - "{Subject} will not give to bare hands. You need the right thing for {subject.them}, or another way."
    - "You try {subject}, but you have nothing with you that fits."
  Refused.nothing_happens:
    - "You try {subject}. Nothing comes of it."
    - "You get no result from {subject}."
    - "You do what you can with {subject}, and nothing changes."
  Refused.tried_that:
    - "{Target} {target:have} heard that from you already. Try another way, or another hour."
    - "That failed with {target} once, and it is too soon to try it again."
    - "{Target} {target:be} wise to that for now. Change your approach, or come back later."
  Refused.no_merchant:
    - "Nobody here is buying or selling."
    - "There is no one here to trade with."
    - "You would have to find someone with goods to sell first."
  Refused.not_a_merchant:
    - "{Target} {target:be} not in that line of work."
    - "{Target} {target:do} not buy or sell."
    - "You will get no trade out of {target}."
  Refused.not_stocked:
    - "{Target} {target:have} no {text} to sell you."
    - "{Target} {target:do} not stock any {text}."
    - "{Target} {target:sell} nothing of that kind."
    - "You will get no {text} from {target}, who {target:have} none for sale."
  Refused.shunned:
    - "{Target} will not do business with you."
    - "After what you have done, {target} {target:refuse} your custom."
    - "{Target} {target:want} nothing to do with you or your money."
  Refused.short_stock:
    - "{Target} {target:have} only {amount} left, so there is no sale."
    - "{Target} cannot sell you that many, having only {amount}."
  Refused.cannot_afford:
    - "That comes to {coins}, and you have {purse}. It is not enough."
    - "You cannot afford it. The price is {coins}, and you have {purse}."
    - "You would need {coins}. With {purse}, you go without."
  Refused.costs_more:
    - "{Target} {target:want} {coins}, and will not take less without some haggling."
  Refused.offers_less:
    - "{Target} will go to {coins} for {item}, and no higher."
  Refused.worthless:
    - "{Target} will give you nothing for {item}."
    - "{Target} {target:see} no value in {item}, so you keep {item.them}."
  Refused.merchant_poor:
    - "{Target} cannot raise that much today."
    - "{Target} {target:do} not have the money to pay you, so there is no sale."
  Refused.haggled:
    - "{Target} {target:have} done all the haggling {target.they:mean} to today."
    - "{Target} will not discuss prices again until tomorrow."
  Refused.already_hidden:
    - "You are already out of sight."
    - "You are as hidden as you are going to get."
  Refused.watched:
    - "{Target} {target:be} watching your hands, so you keep them to yourself."
    - "{Target} {target:be} too wary of you to be robbed today."
  Refused.nothing_to_steal:
    - "{Target} {target:have} nothing worth the risk."
    - "You size up {target}, and see no money to steal."
  Refused.in_use:
    - "{Target} would notice if {item} went missing just now."
    - "You cannot steal {item} while {target} {target:be} using {item.them}."
  Refused.no_purchase:
    - "You size up {subject}, but can see no way to do that."
    - "That will not work on {subject}, however you go about it."
  Refused.no_feat:
    - "There is nothing here to try that on."
    - "This place offers no chance to do that."
  Refused.no_feat.swim:
    - "There is nowhere here to swim."
    - "You see nothing here that you could swim in."
  Refused.no_feat.pick:
    - "There is no lock here to pick."
    - "You find no lock here that needs picking."
  Refused.already_done:
    - "You have already got the better of {subject}."
    - "You have dealt with {subject} once, and once was enough."
  Refused.needs_tool:
    - "You would need {item.a} for that."
    - "That cannot be done without {item.a}."
    - "You will get nowhere until you have {item.a}."
  Refused.not_now:
    - "There is no call to try that on {subject} just now."
    - "This is the wrong time for that, so you leave {subject} alone."
  Refused.too_long:
    - "That is too long to stay put. The most at one go is {amount} hours."
    - "You could not keep still so long. Try {amount} hours or fewer."
  Refused.claim:
    - "It is a pleasant thought. Nothing of the kind happens."
    - "You give it a moment, in case it happens. It does not."
    - "That would make a fine story, and you may tell it one day. It has not happened."
    - "You can see it all, down to the small details. Then you blink, and everything is as it was."
    - "Somewhere, perhaps, that is happening to somebody. Here, nothing has changed."
    - "You put the idea to the facts. The facts are very nice about it, and stay as they are."
    - "Saying so does not make it so, though it was well worth checking."
  Refused.claim.wealth:
    - "You picture it clearly. Then you count your money, which still comes to {purse}."
    - "For a moment you are splendidly well off. The moment passes, leaving you with {purse}, as before."
    - "Nothing arrives. You count twice, to be fair to it, and make it {purse} both times."
    - "You have half decided what to do with it all when you notice that nothing has come. You still have {purse}."
    - "Fortune must have the wrong address. You have what you had, including {purse}."
    - "It is the easiest gain you ever made, and it weighs nothing at all. In real money you still have {purse}."
    - "If wishing paid, you would have retired by now. Your funds remain at {purse}."
  Refused.claim.power:
    - "You concentrate until your ears go warm. You remain exactly who and where you were."
    - "You wait to feel different. One foot has gone slightly to sleep, and that is all."
    - "You strike what ought to be the right pose. Nothing happens, but it is a good pose."
    - "You reach deep within yourself and find the usual contents. Nothing has changed."
    - "Greatness fails to descend. You will have to manage as you are."
    - "You give it everything you have, and stay precisely as remarkable as before."
    - "It would save a lot of trouble. Sadly you are still you, with the same old limits."
  Refused.claim.narrator:
    - "The world takes no orders, and carries on as it was."
    - "You address the management. The management appears to be out, and nothing changes."
    - "It is said with real authority. Nothing obeys."
    - "Your instructions are noted, admired, and not carried out."
    - "The story hears you out politely and goes on exactly as before."
    - "You feel about for the edge of the world, to get behind it. There is none, and all stays as it was."
    - "The rules stay as they are. They do seem flattered to be noticed."
