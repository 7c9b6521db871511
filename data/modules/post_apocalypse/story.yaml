# A note's first named place is suggested as the way on, so each names only where to go next.
quests:
  thursday:
    title: Which Day Is Thursday?
    note: >-
      Merge's father, Clement, has taken the family's water and bath down to the Pan to wait for the rain. She wants to
      know how long that will be. Ask him.
  flat:
    title: The Rest of the Message
    note: >-
      The receiver needs a battery. There should be one under the parts desk in Homeworld, which is hot. Tooey sells
      one, dearly, and has masks.
  cold_edge:
    title: Forty Million Tonnes
    note: >-
      The rain is a dam, and it is going to open. The printout says that it supplies the pump house. Ask the Comptroller
      about the dam.
  catchers:
    title: High Ground
    note: >-
      Fifty people are camped where the water will go. Fastnet could go on the air at the mast, at a price to herself,
      or you could talk Clement into leaving the Pan.
  filter:
    title: Chalk
    note: >-
      Ambrose has no real blues left for the children. He will trade his own mask and kit for a strip. They are found
      only in hot places.

# One fires each turn, the first listed first.
happenings:
  opening:
    when: {after_minutes: 1, alive: [merge], not_flags: [heard]}
    tell: >-
      A girl of about ten plants herself in front of you. “You go and find things. I want you to find out when Thursday
      is. My dad's taken our bath down on the Pan with all the others, and he's poured our water away to show he's got
      faith, and he says it's any day now. I need to know which.” She puts a toy boat in your hand. “I'm Merge. That's
      half. You get the other half after.”
    then: {flags: [asked], bring: [merge], items: [boat], open: [thursday]}
  at_the_pan:
    when: {at: [pan], not_flags: [warned, ended]}
    tell: >-
      At the very bottom, fifty people have set out every bath, sink and bucket in Last Services, and are sitting beside
      them with their faces turned up. They are calling themselves the Catchers. Their lips are already cracked.
  found_script:
    when: {holds: [script], present: [fastnet], not_flags: [confessed, powered]}
    tell: >-
      Fastnet has seen what you are holding. She goes on polishing the same inch of cabinet, and her ears slowly turn
      red.
  no_fastnet:
    when: {beaten: [fastnet], not_flags: [confessed, powered]}
    tell: >-
      The hour of the Forecast comes, and for the first time there is nothing. It was her all along, then. But she did
      not say Thursday. That came from the receiver in her hut, which wants a battery.
    then: {flags: [confessed], open: [flat], reveal: [store]}
  got_battery:
    when: {holds: [battery], open: [flat]}
    tell: The battery weighs as much as a toddler, and is more awkward to carry. It had better have something to say.
    then: {notes: {flat: "You have a battery. Take it to Fastnet at the mast."}}
  message:
    when: {flags: [powered]}
    tell: >-
      The receiver chatters out a yard of paper, and you read it as it comes. It is not from any weather station. It is
      from a dam, at a place called Cold Edge, where everybody knows that there is nothing. Its siren has failed, and it
      has been trying to raise the alarm with the only words that it has. The lake behind it is over the top mark. On
      Thursday it will open its gates, and forty million tonnes of “rain” will come down the gorge at ground level, on
      to the lowest part of the Pan.
    then: {flags: [heard], items: [printout], finish: [thursday, flat], open: [cold_edge, catchers], reveal: [dam]}
  clement_moves:
    when: {flags: [clement_won], not_flags: [warned, ended]}
    tell: >-
      Clement climbs on a bath. He tells them that he has been a fool, that he would like them to be cross with him on
      higher ground, and that he will carry anybody's anything. It takes the heart out of them, but it gets them up.
      Nobody need ever know about the wardrobe.
    then: {flags: [warned], finish: [catchers], send: {clement: coaches}, regard: {merge: 30, fastnet: 20}}
  the_key:
    when: {flags: [told_lake], present: [thackray], not_flags: [ended]}
    tell: >-
      She unhooks a steel key from inside her coat, where it has worn a groove. “There is a valve in the control room.
      This will bleed the excess into the rock, and nobody need be any the wiser. Do that, and there are sixty tokens
      for you. Do anything else, and every thirsty soul in the north will be here by winter, and you may explain to them
      about sharing.”
    then: {items: [valve_key],
      notes: {cold_edge: "Go north to Cold Edge Dam. The Comptroller will pay 60 tokens if you use her key and keep the lake a secret. It is a long walk, and hot at the end."}}
  no_thackray:
    when: {flags: [heard], beaten: [thackray], not_flags: [told_lake, ended]}
    tell: Whatever the Comptroller knew has gone with her. The dam will have to speak for itself.
    then: {notes: {cold_edge: "Go north to Cold Edge Dam."}}
  at_the_dam:
    when: {at: [dam], present: [cankill], not_flags: [way_in]}
    tell: >-
      Cankill unfolds from her deckchair, long and bald, in a coat made of road signs. “That's far enough. There's
      nothing here, it's instant death, and we're closed.”
    then: {notes: {cold_edge: "Get inside Cold Edge Dam. Ask Cankill about the door, sneak through the drain, or force the barrier."}}
  cankill_down:
    when: {beaten: [cankill], not_flags: [way_in]}
    tell: With Cankill gone, nobody cares to stand by the barrier. One of them lifts it, without looking at you.
    then: {flags: [way_in, forced]}
  way_open:
    when: {flags: [way_in], not_flags: [briefed]}
    tell: >-
      From inside the wall comes a slow, cold voice that you have heard once before. “Rain,” it is saying. “Imminent.”
    then: {reveal: [gallery, gatehouse],
      notes: {cold_edge: "Get up to the control room. The tunnel on the way is fiercely hot, so do not linger."}}
  wading:
    when: {at: [gallery], not_flags: [ended]}
    tell: >-
      The silt has found the tops of your boots, and no mask or suit is any help with that. It is warm, like something
      alive.
    then: {meters: {rads: 6}}
  briefing:
    when: {at: [gatehouse]}
    tell: >-
      “Visitor,” says the loudspeaker. “Good. Thursday: now.” A diagram lights up, and shows you three things. The
      spillway wheel would let the clean water down gently, for everyone, but it stands in a pit of hot silt and must be
      turned by hand. The supply valve, with the Comptroller's key, would drain the danger away in secret and change
      nothing. The red lever would let the whole lake go at once, silt and all. The voice has held the gates for as long
      as it can. It would be obliged if you would choose.
    then: {flags: [briefed],
      notes: {cold_edge: "Choose, in the control room. Turn the spillway wheel (a heavy dose), use the valve key on the supply valve (the secret keeps), or pull the red lever (a flood)."}}

  # The price of the wheel
  wheel_suited:
    when: {flags: [spilled], holds: [suit], not_flags: [dosed]}
    tell: >-
      You peel back the hood and lie on the grass. The suit took what it could. You can feel exactly where the rest
      went.
    then: &home {flags: [dosed], meters: {rads: 35}, notes: {cold_edge: "It is done. Go home to the forecourt."}}
  wheel_bare:
    when: {flags: [spilled], not_flags: [dosed]}
    tell: >-
      You do not remember the ladder. You are lying on grass, with hands like boiled beetroot, and it seems a long way
      to anywhere.
    then: {<<: *home, meters: {rads: 60}}
  walk_away:
    when: {flags: [ended], not_flags: [dosed]}
    tell: A gate clicks open on the outside stair. There is nothing left to do but go and see what you have done.
    then: {<<: *home, meters: {}}

  # Endings
  end_rain:
    when: {flags: [spilled, warned], at: [forecourt]}
    tell: >-
      The whole town is lined up along the old shore, with its baths, quite safe. Below them the water comes out of the
      gorge and over the last ledge, and the wind takes the spray and carries it up across the forecourt, and lets it
      go. It taps on the canopy. It makes dark spots on the concrete, and the spots join up. Old Verge is standing in it
      with her hat off, saying, “That's it. That's what it did.” Tokens lie where people have dropped them. There will
      be strangers on the road by winter, and all that to work out. But all five calendars have been corrected, and
      today is Thursday.
    then: &rain {flags: [home], finish: [cold_edge], fortunes: {plots: thriving}, works: {plots: {plots: 250}},
      regard: {verge: 50, merge: 40, noreen: 30, cankill: 30, thackray: -30}, start: [newcomers]}
  end_rain_unwarned:
    when: {flags: [spilled], not_flags: [warned], at: [forecourt]}
    tell: >-
      The water came gently, but it came at knee height to people lying down. They all got out, and lost everything that
      they had carried there; Clement went back for a child's shoe and has been brought up with a broken hip. They are
      standing along the old shore in blankets when the wind lifts the spray off the gorge and lets it fall on them, and
      on the canopy, and on you. Nobody cheers. One by one they put out their tongues. Water is free, and it is
      Thursday.
    then: {<<: *rain, fail: [catchers], send: {clement: sickbay}, regard: {verge: 50, merge: -10, thackray: -30}}
  end_dry:
    when: {flags: [piped], at: [forecourt]}
    tell: >-
      Nothing has happened, and you are the only one who knows how much. The Catchers are putting their baths back, not
      looking at each other, and borrowing water at the usual rate. A boy from the pump house hands you a heavy bag and
      no message. The town is safe, and secret, and will last another sixty years exactly as it is. At noon the
      loudspeaker says “Dry,” and Old Verge goes out, reads her gauge, and writes down a nought.
    then: {flags: [home], finish: [cold_edge], fail: [catchers], coins: 60, send: {clement: coaches},
      regard: {thackray: 60, bollard: 20}}
  end_flood:
    when: {flags: [scoured, warned], at: [forecourt]}
    tell: >-
      Nobody was on the Pan, and they keep telling each other so. A mile of grey water lies where the camp was, clicking
      like a field of crickets. The tap has stopped. Cankill's people are coming down the motorway with what they could
      carry, and the Arch has been switched off, since it would not stop screaming. In five years the silt will settle
      and there will be a lake that nobody owns. Until then everyone is going to be thirsty together. It is agreed that
      this was Thursday.
    then: &flood {flags: [home], finish: [cold_edge], fortunes: {pumphouse: boarded}, works: {pumphouse: {bore: 60}},
      send: {cankill: coaches}, regard: {thackray: -60}, start: [dry_tap]}
  end_flood_unwarned:
    when: {flags: [scoured], not_flags: [warned], at: [forecourt]}
    tell: >-
      They heard it coming, and thought that it was thunder, and cheered. Most of them reached the pedalos. Bollard is
      reading out a list under the canopy, and waiting after each name, and there are nineteen places where he has to go
      on without an answer. Clement was pulled out a mile down. There is a lake now, grey and hot, that nobody owns. No
      one asks you where you have been. The day is never called Thursday, or anything else.
    then: {<<: *flood, fail: [catchers], send: {cankill: coaches, clement: sickbay}, regard: {thackray: -60, merge: -60,
      clement: -60, noreen: -30}}
  after_sick:
    when: {flags: [home, spilled], at: [forecourt], meters: {rads: 65}}
    tell: >-
      The Arch has been shrieking ever since you came under it. Bollard looks at it, and at the rule book, and at you.
      Then he takes hold of its cable and walks away until it comes out of the wall. Ambrose is already pushing through
      the crowd with something from his own sock.
    then: {items: [blues]}
  other_half:
    when: {flags: [home, spilled, warned, asked], at: [forecourt, canteen, pan, coaches]}
    tell: >-
      Merge finds you, wet to the skin and furious with happiness. “That's the other half,” she says, and gives you the
      rudder. It is a teaspoon. The motorway still runs both ways, and there is a bunker under Junction Nineteen that
      nobody has opened; but that can wait until Friday.

  # Radiation and colour
  arch_mutters:
    when: {at: [forecourt], meters: {rads: 45}, not_flags: [ended]}
    tell: >-
      The Arch lets out a rattle as you pass, and a space opens round you in the market. A marshal writes something
      down. “Only ticking,” he says. “Get it seen to. You know where the sick ones go.” It strikes you that you do not.
  chalk_done:
    when: {beaten: [ambrose], open: [filter]}
    tell: With Ambrose gone, there is nobody who knows which children had the chalk.
    then: {fail: [filter]}
  second_warning:
    when: {after_minutes: 700, not_flags: [ended]}
    tell: >-
      Faintly, from every loudspeaker in the valley, comes the click and the slow, cold voice. “Rain. Heavy. Thursday.”
      There is a pause. “Low-lying areas,” it adds, as if that had cost it something.
  third_warning:
    when: {after_minutes: 2200, not_flags: [ended]}
    tell: The cold voice comes again, thin with distance. “Rain. Delayed. Holding. Holding. Poor, becoming very poor.”

factions:
  board:
    name: Water Board
    aliases: [board, water board, marshals]
    description: The Comptroller, her marshals and the only tap.
    zealotry: 55
    relations: {shoulder: -30, sorters: 20}
    asks: The Board wants the road kept open and the pipes kept whole. Raiders, dogs, copper. In any order.
    overcome: {raider: 5, beast: 2}
    gifts: {copper: 5, solar_tile: 20}
    quests: {thursday: 8}
    ranks:
      - {name: meter reader, merit: 5}
      - {name: marshal, merit: 25, gift: [tyre_vest]}
      - {name: inspector of mains, merit: 60, gift: [rifle]}
      - {name: deputy comptroller, merit: 120, gift: [riot_gear]}
  shoulder:
    name: Hard Shoulder
    aliases: [shoulder, shoulders, exiles]
    description: Those whom the Arch turned out, and who failed to die.
    zealotry: 40
    relations: {board: -30}
    asks: Blues. Purges, if you can't get blues. We're not a complicated people.
    gifts: {blues: 20, purge: 5, peaches: 6}
    overcome: {machine: 6}
    ranks:
      - {name: breakdown, merit: 5}
      - {name: recovery hand, merit: 30, gift: [mask]}
      - {name: long vehicle, merit: 80, gift: [suit]}
  sorters:
    name: Sorters
    aliases: [sorters, amenity folk]
    description: The people of Amenity, who hold that nothing is rubbish once it is in the right place.
    zealotry: 45
    relations: {board: 20}
    asks: Bring it in clean and bring it in sorted. Metals, glass, small electricals.
    gifts: {scrap: 2, phone: 3, copper: 5, solar_tile: 20}
    coins_per_merit: 3
    ranks:
      - {name: general waste, merit: 4}
      - {name: mixed recyclable, merit: 25, gift: [lockpicks]}
      - {name: site attendant, merit: 70, gift: [cleaver, bin_lid]}
