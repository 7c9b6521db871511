# Why not, told as a moment of the story. {text} is the player's own name for something that is not there.
phrases:
  Refused:
    - "That will not work."
    - "That cannot be done just now."
    - "You can see no way to do that."
  Refused.hero_dead:
    - "You are dead, and can do no more. Type /undo to take it back, or /hero to go on as somebody else."
    - "Being dead, you cannot. Use /undo to step back, or /hero to carry on as somebody new."
    - "The dead are excused from all that. Try /undo for another chance, or /hero to play somebody else."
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
  Refused.not_on_them: ["You can see no {text} on {target} that you could get at.", "You can see nothing of the kind on {target}."]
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
  Refused.part_of_place:
    - "You look {subject} over, and nothing there would come away without a fuss, or be worth it."
    - "Whatever belongs to {subject} has been counted, and is best left."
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
  Refused.no_dressing:
    - "You have nothing to dress a wound with. Food, rest or a healer would help."
    - "You are carrying nothing that would do for a dressing. A meal or a rest is the next best thing."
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

  # Fights, and what follows them
  Refused.out_of_reach:
    - "{Target} {target:be} too far away for that. Close in first."
    - "You cannot reach {target} from here. You would have to close in."
    - "There is too much ground between you and {target}. Close in, then try."
  Refused.out_of_reach.screened:
    - "{Target} {target:be} behind the front line. Flank, shoot, use a reach weapon, or deal with the front first."
    - "Others stand between you and {target}. Beat them first, or flank, shoot or use a reach weapon."
    - "The enemy's front line covers {target}. Break it, flank it, shoot past it, or use a reach weapon."
  Refused.out_of_reach.unseen:
    - "{Target} {target:be} out of sight. Search, or ready an action with “if...”."
    - "You cannot hit what you cannot see. Search for {target}, or ready an action with “if...”."
    - "You have lost track of {target}. Try a search, or say what you will do “if” {target.they:appear}."
  Refused.no_ammo:
    - "You have nothing left to shoot from {item}. Find more, or fight another way."
    - "{Item} {item:be} no use with nothing to shoot. Get more, or close in and fight."
    - "You reach for another shot, and have none. Restock {item}, or use another weapon."
  Refused.no_shooter:
    - "You have no ranged weapon ready. Equip one, or close in and fight."
    - "You would need something to shoot with. Ready one, or attack at close quarters."
    - "Pointing will not do it. Equip a ranged weapon, or fight hand to hand."
  Refused.no_weapon:
    - "{Text} needs a weapon in hand. Draw one first."
    - "You cannot use {text} with empty hands. Take up a weapon."
    - "Without a weapon, {text} is only a gesture. Ready one, or try another move."
  Refused.unknown_ability:
    - "You know nothing called {text}. Type “abilities” to see what you do know."
    - "{Text} is not something you have learned. “Abilities” lists what you have."
    - "You rack your brains for anything called “{text}”, and draw a blank. Type “abilities” for your list."
    - "You know no such move or power. Type “abilities” to see the ones you have."
    - "That is not among your talents. “Abilities” lists the ones that are."
    - "You never learned to do that. Type “abilities” for a reminder of what you did."
  Refused.too_tired:
    - "{Text} needs {amount} vigour, more than you have. Defend or rest to get it back."
    - "You are too tired for {text}, which takes {amount} vigour. Defending or resting restores it."
    - "You cannot find the {amount} vigour for {text}. Defend for a moment, or rest."
  Refused.no_need:
    - "{Target} {target:have} no need of that just now. Save it until it would help."
    - "That would do nothing for {target} at present. Keep it for a worse moment."
    - "It would be wasted on {target} as things stand. Wait until there is something to put right."
  Refused.rooted:
    - "You cannot move while {text}. Fight or defend until that passes."
    - "You are {text}, and going nowhere yet. You can still attack or defend."
    - "Being {text} keeps you where you are. Fight from here until it ends."
  Refused.no_room:
    - "There is no room left to fall back. Stand and fight, or flee."
    - "You have given all the ground there is. To get further away, flee."
    - "You can back off no further here, though you could flee."
  Refused.in_position:
    - "You are already there. Attack, defend, or move somewhere else."
    - "That is just where you are. Choose another position, or act from this one."
    - "You need not move an inch for that. Make use of the spot instead."
  Refused.no_front:
    - "There is nobody to get behind. You could fall back, or hide."
    - "That takes a friend in the front line, and you have none. Try falling back."
    - "You are the whole front line. Defend, or fall back instead."
  Refused.gear_locked:
    - "{Item} {item:be} packed away, out of reach in mid-fight. Use what you have ready."
    - "There is no time to dig out {item}. That must wait until the fight ends."
    - "You cannot unpack {item} with a fight on. Finish it or flee first."
  Refused.own_dice:
    - "A fine roll, but the game throws its own dice. Say what you do, without the numbers."
    - "Your numbers are admired, and do not count. Just say what you do, and the game will roll."
    - "The dice here are the game's, and it is fussy about that. Leave out the numbers and say what you try."
  Refused.dying:
    - "You are dying. You can only hold on, call for help, or try a remedy you carry."
    - "That is beyond you now. Hold on, call for help, or use a remedy if you have one."
    - "You have no strength for that. Try to hold on, call for help, or take a remedy from your pack."
  Refused.not_dying:
    - "You are not dying, so there is no need. Do something livelier."
    - "Things are not as bad as that. You can still act as usual."
    - "Save that for when you are at death's door. For now, carry on."
  Refused.no_quarter:
    - "{Target} {target:take} no prisoners. Fight, or flee."
    - "Surrender means nothing to {target}. You must win or run."
    - "You will get no mercy from {target}. Fight on, or try to escape."
  Refused.fearless:
    - "{Target} cannot be scared or talked out of this. Fight, or flee."
    - "Threats and reason are both wasted on {target}. You must win or run."
    - "Nothing you say will stop {target}. Try force, or your heels."
  Refused.senseless:
    - "{Target} {target:be} unconscious. Wait until {target.they:come} round."
    - "You will get nothing from {target} while {target.they:be} out cold. Try later."
    - "{Target} would have to be awake for that. Give it time."
  Refused.nothing_to_harvest:
    - "There is nothing worth salvaging from {target}. Try a search instead."
    - "{Target} {target:have} nothing useful to harvest. Save your effort for something else."
    - "You look {target} over, and see nothing to harvest. Others may yield more."
  Refused.only_a_carcass:
    - "{Target} carried nothing, but you could harvest the remains."
    - "There are no pockets on {target}. You could harvest {target.them} instead."
  Refused.unnoticed:
    - "You have not been seen, and need no better position than that. Strike, or slip away."
    - "Nobody knows that you are here. You can attack from hiding, or creep on."
  Refused.will_not:
    - "{Target} {target:look} at you, and will not go for anyone who is not an enemy."
  Refused.already_bound:
    - "{Target} {target:be} tied up already."
  Refused.not_helpless:
    - "{Target} will not hold still for that. Only the senseless and those who have yielded can be tied up."
  Refused.will_not_go:
    - "{Target} {target:take} this for a game, and {target:stay} exactly where {target.they:be}."
  Refused.not_a_member:
    - "You do not belong to the {text}."
  Refused.a_friend:
    - "{Target} {target:be} on your side, and you will not raise a hand to {target.them}."
    - "Not {target}. Anyone but {target}."
  Refused.no_healer:
    - "Nobody here can treat wounds. Find a medic, or have a long sleep."
    - "There is no medic here. Look elsewhere, or sleep it off."
    - "You would need somebody with the skill, and see no one. A long sleep also mends wounds."
  Refused.unhurt:
    - "You have nothing that needs treating. Come back when you do."
    - "There is no wound on you to treat. Save it for a worse day."
    - "You are in no need of treatment. Ask again if you take a wound."
  Refused.healer_price:
    - "{Target} {target:ask} {coins}, and you have {purse}. Raise the money, or have a long sleep."
    - "Treatment from {target} costs {coins}. With {purse}, you must earn more or sleep it off."
    - "You have {purse}, short of the {coins} that {target} {target:want}. A long sleep is free."
  Refused.no_choice:
    - "You have nothing new to learn until your next level."
    - "There is no choice waiting for you. Gain a level first."
    - "You have learned all you can for now. The next level will bring more."
  Refused.cannot_learn:
    - "That is not open to your calling, or you have it already. Type “level” for the choices."
    - "You cannot learn that: it is outside your calling, or already yours. “Level” lists what you can."
    - "Either you know that already, or your calling does not teach it. Type “level” to see what is on offer."
  Refused.no_trap:
    - "You know of no trap here. A search might find one."
    - "There is no trap here that you can see. Search first, if you suspect one."
    - "You must find a trap before you can disarm it. Try searching."
  Refused.hero_alive:
    - "You cannot hand the story to another hero while in danger or under arrest. Get clear first."
    - "This is no moment to become somebody else. Deal with the danger, or the law, and then use /hero."
    - "The story will not leave you in a fix like this. Once you are safe and free, another hero can take over."
  Refused.hero_playing:
    - "You are {text} already. Name another hero to change."
    - "{Text} is the hero you are playing. Carry on, or choose somebody else."
    - "You become {text}, which takes no time at all, since you already were. Pick another hero for a change."
  Refused.hero_gone:
    - "{Text} has already had a part in this story. Choose somebody else."
    - "This story is done with {text}. Pick another hero."
    - "There is no second turn for {text} in this tale. Somebody else must go on."

  # People, doors and the law
  Refused.barred_out:
    - "{Target} {target:have} barred you from {subject}. Try again in the morning."
    - "You are not to set foot in {subject} before morning, by order of {target}. Wait it out."
    - "{Target} meant it. You must stay out of {subject} until morning."
  Refused.no_service:
    - "{Target} will not deal with you until morning. Come back then."
    - "Your money is no good to {target} today. Try tomorrow, or try somebody else."
    - "{Target} {target:look} straight past you for another customer. You may do better in the morning."
  Refused.shut:
    - "{Subject} {subject:be} shut at this hour. Wait for morning, or sneak in."
    - "You find {subject} closed until morning. You could sneak in, if it cannot wait."
    - "Honest callers at {subject} come back in the morning. The other kind sneak in."
  Refused.unwelcome:
    - "The door of {subject} is closed to a known killer. You must go elsewhere."
    - "They know at {subject} that you have killed, and will not let you in. Try somewhere else."
    - "Word of the killing has reached {subject} ahead of you. Look for a door where you are not known."
  Refused.not_a_follower:
    - "{Target} {target:do} not take your orders. Ask {target.them} to join you first."
    - "You are not in charge of {target}. You could try hiring {target.them}."
    - "Orders are for your companions, and {target} {target:be} not one. Try asking {target.them} along."
  Refused.already_following:
    - "{Target} {target:be} with you already. Just lead the way."
    - "You have {target} at your side as it is. Give an order, or move on."
    - "There is no need to ask twice. Where you go, {target} will follow."
  Refused.no_member:
    - "Nobody here belongs to the {text}. Find somebody who does."
    - "You would need a member of the {text} for that, and there is none here. Ask around."
    - "No one here can speak for the {text}. Try where its members gather."
  Refused.past_paying:
    - "It has gone past fines. You can yield and serve your time, or run."
    - "The time for paying was before the scuffle. Yield, or get away."
    - "Nobody is holding out a hand for money now. You can still yield, or flee."
  Refused.own_work:
    - "That is a job for your own hands. A companion will fight, wait, follow, or try a feat such as forcing a door."
    - "You will have to do that yourself. Companions fight, wait and follow, and will climb or force things when asked."
    - "Companions draw the line at that. Ask them to fight, wait, follow or try a feat, and do the rest yourself."
  Refused.no_charge:
    - "Nobody is asking you to pay a fine. Keep your money until somebody does."
    - "There is no fine to pay just now. If the law wants one, an officer will say so."
    - "It is public-spirited of you, but nobody here has fined you. You can go about your business."
  Refused.fine_too_high:
    - "The fine is {coins}, and you have {purse}. You could apologise, offer a bribe, yield or run."
    - "With {purse}, you cannot pay {coins}. That leaves an apology, a bribe, yielding or running."
    - "However you count it, {purse} will not make {coins}. Apologise, try a bribe, yield, or run for it."
  Refused.no_crowd:
    - "There is nobody new to pick out here. Try somewhere busier."
    - "You look for a fresh face and find none. Another place, or another hour, may have more."
    - "You have seen everybody there is to see here. For strangers, go where there is a crowd."
  Refused.confronted:
    - "{Target} {target:be} waiting for an answer. Pay, apologise, deny it, bribe, yield, flee or fight."
    - "Not with {target} standing over you. You can pay, apologise, deny it, bribe, yield, flee or fight."
    - "The law comes first, and {target} will not be ignored. Pay, apologise, deny it or bribe; failing that, yield, flee or fight."
