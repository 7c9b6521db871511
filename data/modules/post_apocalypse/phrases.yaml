words:
  foul_weather: [fallout]
  titles: [comptroller, marshal, old, mrs, miss, mister, doctor, chief]
  shots: [shell, shells, round, rounds, bullet, bullets, shot, shots, nut]
  sheet_words: [health, hp, stats, status, level, xp, defence, defense, vigour, brawn, reflex, nous, class, score,
    money, armour, quest, skills, rads, dose]

phrases:
  MeterHurt.rads:
    - The dose takes another bite out of you.
    - Your nose bleeds, and does not see why it should stop.
    - Something inside you is coming unstitched, an hour at a time.
  aside.health_3: ["Also: {conditions}."]
  suggest.feat.salvage: ["Salvage {subject}"]
  suggest.feat.sneak: ["Sneak through {subject}"]
  Refused.no_feat.salvage:
    - Name the thing that you want to take apart, or say “scavenge” to search the whole place.
  AttackHit.you.gun:
    - The shot goes off like a slammed skip, and {target} {target:take} it.
    - You spend a shot on {target}, and get your money's worth.
    - "{Item} {item:kick}, and {target} {target:be} knocked half round."
    - You fire. Through the smoke you see {target} stagger.
    - You squeeze, and dust jumps out of {target}.
  AttackHit.you.gun.critical:
    - You have never spent two days' wages better. {Target} {target:take} all of it.
    - The shot catches {target} dead centre, and the echo goes on for miles.
  AttackMissed.you.gun:
    - You fire, and make an expensive hole in the distance.
    - The shot goes past {target}. You could have drunk that.
    - "{Item} {item:hang} fire, and by then {target} {target:have} moved."
    - You miss {target}, and your ears ring with the waste.
  AttackHit.other.gun: &gun_hit ["{Actor} {actor:fire}, and {target} {target:be} hit.",
    "There is a flat bang, and {actor.s} shot tears into {target}."]
  AttackHit.third.gun: *gun_hit
  AttackMissed.other.gun: &gun_miss ["{Actor.s} shot howls off something behind {target}.",
    "{Actor} {actor:fire}, {actor:miss}, and visibly {actor:count} the cost."]
  AttackMissed.third.gun: *gun_miss
  Afflicted.you.lamed:
    - Your leg will not take your weight.
    - Something goes in your knee, and you are lamed.
  Afflicted.other.lamed:
    - "{Actor} {actor:be} lamed."
    - "{Actor} will not be going anywhere quickly."
  Afflicted.you.pinned:
    - You are pinned down.
  Afflicted.other.pinned:
    - "{Actor} {actor:be} pinned down, and thinking hard."
    - "{Actor} {actor:get} as low as possible and {actor:stay} there."
  Afflicted.you.chilled:
    - Your arms go numb to the shoulder.
    - Your fingers buzz, and will not close properly.
  Afflicted.other.chilled:
    - "{Actor} {actor:twitch}, numbed."
  Afflicted.you.warded:
    - You are dug in.
    - It will take more than that to shift you now.
  Afflicted.other.warded:
    - "{Actor} {actor:dig} in."
  ItemConsumed.drink:
    - You get {item} down, and none of it is spilt.
    - You swallow {item}, and wait to see.
    - You finish {item}, and lick the lid.
  Moved.journey:
    - It is {time} of glare and grit to {subject}.
    - You walk for {time} with your mouth shut, to save water, and come to {subject}.
    - After {time} of listening to your clicker, you reach {subject}.
  Moved.journey.long:
    - It takes {time}, by way of {via}, and your tongue is a strip of felt by the time you reach {subject}.
    - Your shadow swings round you for {time}. Then there is {subject}.
  Provisioned:
    - You ate {item.a} on the way, with the usual dust.
    - The road has cost you {item.a}, eaten in the shade of a wreck.
  CartSeen:
    - Six people go by in harness, hauling half a van and {item.a} towards {subject}.
  NewsHeard.far:
    - A haulier has brought word from up the road. “{text}”
  tiding.CartStopped:
    - No haulage has come through from {town}. There's something on the road.
  tiding.Starved:
    - "{name} has died in {town}. They're calling it the dose. It was dinner, or the lack of it."
  Fortune.burnt:
    - There has been a fire, and nothing to put it out with.
  Fortune.boarded:
    - Sheet tin has been wired over everything that opens.
  Fortune.rebuilt:
    - It has been put back together, out of something else.
  Fortune.thriving:
    - The place is doing well. There is mud on people's boots, and they are showing it off.
  Emoted.wash:
    - You rub yourself down with a handful of sand, like a civilised person.
    - You beat the worst of the dust out of your clothes.
    - You consider what a wash would cost, and wipe your eyes instead.
  Jailed:
    - "{Target} {target:shut} you in the old car wash at {subject}. Hours later you are let out, fined {coins}."
  Rested.bed:
    - You find something that reclines, and sleep for {time}.
    - You sleep for {time}, and dream of taps.

improvising:
  stuff:
    wrecks: {names: [car, wreck, van, lorry, truck, bonnet, chassis], are: [heavy, climbable, hollow, loud],
      found: [road, street]}
    car_parts: {names: [hubcap, wing mirror, number plate, exhaust pipe, wiper], are: [portable, loud], found: [road,
      street, yard, workshop]}
    tyres: {names: [tyre, tire, inner tube], are: [flammable, portable, hollow], found: [road, street, yard, workshop]}
    cones: {names: [cone, traffic cone, road sign], are: [portable, hollow, loud], found: [road, street]}
    drums: {names: [oil drum, drum, jerrycan, wheelie bin], are: [heavy, hollow, loud, climbable], found: [street, yard,
      workshop, ruin]}
    plastics: {names: [tarpaulin, tarp, carrier bag, plastic sheet, bin bag], are: [flammable, portable, cloth],
      found: [anywhere]}
    cables: {names: [cable, flex, seat belt, hose, tape, duct tape], are: [cord, portable], found: [indoors, road,
      street]}
    shards: {names: [broken glass, windscreen, rebar, tin can], are: [sharp, portable, breakable], found: [road, ruin,
      street]}
    trolleys: {names: [trolley, shopping trolley, pallet, tray], are: [portable, loud, climbable], found: [ruin, street,
      inn]}
