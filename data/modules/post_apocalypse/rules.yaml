rules:
  stats: {might: null, agility: null, wits: null, charm: null, brawn: Brawn, reflex: Reflex, nous: Nous, front: Front}
  skills:
    fight: {name: Scrapping, stat: brawn}
    finesse: {name: Knifework, stat: reflex}
    shoot: {name: Shooting, stat: reflex}
    focus: {name: Tinkering, stat: nous}
    salvage: {name: Salvage, stat: nous}
    tend: {name: First Aid, stat: nous}
    athletics: {name: Graft, stat: brawn}
    acrobatics: {name: Footwork, stat: reflex}
    stealth: {name: Lying Low, stat: reflex}
    sleight: {name: Fingers, stat: reflex}
    notice: {name: Lookout, stat: nous}
    persuade: {name: Dealing, stat: front}
    deceive: {name: Flannel, stat: front}
    intimidate: {name: Menace, stat: front}
    perform: {name: Turn, stat: front}
  feats: {salvage: salvage}
  difficulty: {calm: 11, haggle: 13}
  currency: {name: token, plural: tokens, aliases: [token, water token, coin, money, cash, caps]}
  trade: {sell_percent: 30, haggle_percent: 20, friend_percent: 10, restock_minutes: 4320}
  rests: {minutes_per_hp: 25, bed_minutes_per_hp: 15, minutes_per_vigour: 10}
  hours: {0: night, 5: dawn, 7: morning, 12: afternoon, 18: dusk, 20: night}
  auras:
    rare: {bonus: 2, price_percent: 400, glow: "#7fd8c8"}
  categories:
    staple: {price: 1, market: food}
    raw_metal: {price: 4, market: metal}
    metal: {price: 10, market: metal}
    lever: {price: 10, aids: {force: 4, salvage: 2}, slot: hand, damage: 1d6+2, type: blunt, style: blunt}
    light: {price: 8}
    snack: {price: 1, heal: 1d2}
    meal: {price: 2, heal: 1d3}
    hot_food: {price: 1, market: food, use: eat, heal: 1d4+2}
    tinned: {price: 9, market: food, use: eat, heal: 1d6+3}
    clean_water: {price: 3, market: water, use: drink, heal: 1d2, vigour: 2}
    hot_water: {price: 1, market: water, use: drink, heal: 1d2, vigour: 4}
    drink: {price: 2}
    dressing: {price: 5, heal: 1d4+2, cures: [bleeding, burning, lamed]}
    medicine: {price: 20, use: apply, heal: 2d4+4}
    purge: {price: 6, market: physic, use: drink}
    chelator: {price: 22, market: physic, use: drink}
    mask: {price: 14, market: shielding}
    suit: {price: 70, market: shielding, sign: wealth}
    power: {price: 48, market: metal}
    goods: {price: 14}
    valuable: {price: 50}
    small_blade: {price: 7, damage: 1d6+1}
    blade: {price: 24, damage: 1d8+2, skill: fight}
    heavy_weapon: {price: 26, damage: 1d10+1, type: blunt, style: blunt, aids: {force: 4}}
    polearm: {price: 14, damage: 1d8}
    sling: {price: 6, damage: 1d4+1, skill: shoot, style: shot}
    scattergun: {price: 30, market: arms, sign: weapon, slot: ranged, damage: 2d6+3, type: bullet, style: gun,
      skill: shoot, range: ranged, ammo: shells, critical: {afraid: 2}}
    rifle: {price: 70, market: arms, sign: weapon, slot: ranged, damage: 2d4+2, type: bullet, style: gun, skill: shoot,
      range: ranged, ammo: rounds, critical: {lamed: 3}}
    shells: {price: 6, market: arms}
    rounds: {price: 5, market: arms}
    firebomb: {price: 10, market: arms, ability: firebomb}
    # Armour here takes the weight off a blow, and does nothing to avoid it.
    light_armour: {price: 22, armour: 0, edge: {soak: 1}}
    heavy_armour: {price: 65, armour: 0, edge: {soak: 2, initiative: -4}}
    mace: null
    staff: null
    bow: null
    crossbow: null
    arrows: null
    bolts: null
    warding_charm: null
    vigour_charm: null
    quick_charm: null
    proof_charm: null
    tonic: null

  # Blows land often, armour only blunts them, wounds come easily and stay, and most enemies would rather live.
  fights:
    defence: 9
    defence_stat: reflex
    critical: 19
    ambush_damage: 3
    flee_difficulty: 8
    breath: 2
    after_fight_percent: 25
    respawn_minutes: 5760
    damage_types:
      cold: null
      cut: {name: edges, wound: dirty gash}
      poison: {name: venom, wound: swollen sting}
      bullet: {name: gunfire, wound: gunshot wound}
      shock: {name: current, wound: scorched nerve}
    conditions:
      bleeding: {harm: 1d3, worth: 2}
      chilled: {name: numbed}
      warded: {name: dug in, edge: {soak: 2}, worth: 2}
      inspired: {name: fired up}
      lamed: {name: lamed, rooted: true, edge: {defence: -2, damage: -1}, worth: 1}
      pinned: {name: pinned down, rooted: true, shakes: true, edge: {attack: -4}, spreads: true, worth: 2}
    position: {cover: 4, crowded: 2, dark: 4, room: 3}
    wounds: {severe_percent: 30, ceiling_percent: 12, most: 4, long_rest_minutes: 600, healer_price: 6}
    dying: {difficulty: 9, hounded: 3, saves: 2, wake_percent: 20, out_minutes: 180, jail: forecourt, fine_percent: 40}
    danger: {attack: 4, defence: 11}

  meters:
    rads:
      name: Radiation
      description: >-
        What you have soaked up. Hot places, fallout and cheap food add to it, a mask or suit slows it, and little but
        medicine takes it away.
      start: 14
      places: {warm: 3, hot: 10, fierce: 24, sickbay: -1}
      weather: {dust: 1, fallout: 4}
      does: {Provisioned: 1, Harvested: 2}
      uses: {hot_food: 4, hot_water: 6, purge: -7, chelator: -25}
      shields: {mask: 35, suit: 75}
      stages:
        - at: 25
          name: Warm
          rises:
            - >-
              There is a taste in your mouth like a sucked token. You have taken enough radiation to be what people here
              call warm.
            - Your clicker has begun to mutter even when you hold it to your own sleeve. You are running warm.
            - >-
              The skin on your hands is pink and tight, as if from a day's sun. You are warm, and ought to think about a
              purge.
          falls:
            - The taste of metal goes. You had forgotten that spit has no flavour.
            - You hold the clicker to your sleeve, and it has nothing to say.
          skills: {athletics: -1}
        - at: 45
          name: Ticking
          rises:
            - >-
              Your clicker now keeps time with you wherever you stand. You are ticking. Traders will take your tokens
              with tongs, and charge you for the tongs.
            - A headache moves in behind your eyes, with luggage. You are ticking, and people will hear it coming.
            - Your gums leave pink on your knuckle. You are ticking, and there will be room beside you on any bench.
          falls:
            - The headache packs up and goes. You are merely warm.
            - The clicks thin out until you can count them. People will stand near you again.
          skills: {athletics: -1, persuade: -1, intimidate: 1}
          edge: {vigour: -1}
          price_percent: 120
        - at: 65
          name: Sick
          rises:
            - >-
              You are sick, suddenly and thoroughly, and it does not help. This is the dose that gets people turned out
              of town. You need blues, or a long stay in First Aid.
            - Hair comes away on your collar. You are properly sick now, and everything weighs twice what it did.
            - >-
              Your knees go, and come back on conditions. The radiation has made you sick, and only medicine will mend
              it soon.
          falls:
            - You keep a mouthful down, and then another. The worst of the sickness has passed.
            - You notice that you are hungry, and could cry with relief.
          skills: {athletics: -2, acrobatics: -2, persuade: -2, notice: -1, intimidate: 2}
          edge: {attack: -1, vigour: -2}
          price_percent: 140
        - at: 85
          name: Cooked
          rises:
            - >-
              The clicker has stopped clicking and begun to purr. You are cooked. You will lose health every hour until
              you get some of it out of you.
            - You feel, all at once, rather well. Every picker knows what that means. Find blues now.
            - >-
              Bruises come up where nothing has touched you. You are cooked, and it will take a little more of you each
              hour.
          falls:
            - The purr breaks up into separate clicks. You are only very ill, and glad of it.
            - The bruises stop spreading. You have been handed back, for now.
          skills: {athletics: -3, acrobatics: -3, persuade: -3, notice: -2, intimidate: 3}
          edge: {attack: -2, defence: -2, vigour: -3}
          price_percent: 160
          harm: 1

  people:
    signs:
      salt: {kind: dirt, words: that white dust, eye: 1}
      ash: {kind: dirt, words: that grey ash, eye: 2, minutes: 300}
      grease: {kind: dirt, words: that axle grease, eye: 1, minutes: 60}

rule_texts:
  radiation:
    title: Radiation
    tags: [radiation, rads, rad, dose, hot, fallout, geiger, clicker, suit, mask, blues, purge, meter, ticking]
    text: >-
      Radiation runs from 0 to 100. Warm places add 3 an hour, hot ones 10 and the worst 24; out of doors, dust adds 1
      and fallout 4. Carrying a mask takes 35% off all that, and a suit 75%. Cheap meat adds 4, sump water 6, and
      salvage whatever it adds. A purge takes off 7, blues 25, and each hour in First Aid 1. At 25 you tire, at 45
      prices rise, at 65 you fight worse, and at 85 you lose health by the hour.
  salvage:
    title: Salvage
    tags: [salvage, scavenge, scrap, strip, dismantle, wreck]
    text: >-
      Say “scavenge” to search a place, or “salvage” and the name of something that might come apart. That is a Salvage
      roll, at +2 with a crowbar. In a hot place every try costs radiation, won or lost, so know when to walk away.
  stats:
    tags: [stat, attribute, brawn, reflex, nous, front, strength, dexterity, intelligence, charisma, ability score]
    text: >-
      You have four stats, each added to its own skills. Brawn goes with Scrapping and Graft, and Reflex with Knifework,
      Shooting, Footwork, Lying Low and Fingers. Nous goes with Tinkering, Salvage, First Aid and Lookout, and Front
      with Dealing, Flannel, Menace and Turn. Reflex also adds to your defence.
  feats:
    text: >-
      Climbing and forcing roll Graft, jumping rolls Footwork, and picking a lock rolls Fingers. Each obstacle has its
      own difficulty, and a try takes five minutes. A tow rope, a crowbar or lockpicks add 4 to their own job, just by
      being in your pack.
  initiative:
    text: >-
      Everyone rolls a d20 plus Reflex and Footwork on joining a fight, and acts in that order until it ends. Heavy
      armour takes 4 off. Defending, readying and yielding always come first.
  armour:
    text: >-
      Your defence is 9 plus Reflex, and 1 more behind a shield, so most blows land. Armour does not make you harder to
      hit. Light armour takes 1 off every blow, and heavy armour 2.
  damage:
    tags: [damage, damage type, weakness, resistance, resist, vulnerable, blunt, pierce, gunfire]
    text: >-
      Damage comes from edges, points, blunt blows, gunfire, fire, current or venom. A creature that is weak to the type
      takes half as much again, and one that resists it takes half. I'll tell you when you have found either.
  criticals:
    text: >-
      A 19 or 20 on an attack that lands rolls the damage dice twice. Blades then cause bleeding, clubs stun, hammers
      knock flat, a pipe gun frightens and a rifle lames. A 1 is simply a miss.
  flanking:
    text: >-
      Flanking is a Footwork roll against 10, plus 2 for each enemy in their front line after the first, and at +4 if
      you give it the whole round. From the flank you can reach their rear, and your first blow gets +3. Fail, and you
      are isolated, with −2 defence.
  defending:
    text: >-
      Defending uses your round, and takes effect before anyone else acts. Until your next turn you have +4 defence and
      take 2 less from each blow. You also get 2 vigour back, and +3 to hit and damage next round.
  fleeing:
    text: >-
      Fleeing uses your round. With enemies on you it is a Footwork roll against 8, plus 1 for each of them, and from
      range or hiding it needs no roll. You can't flee while prone, held, lamed or pinned down.
  items_in_fights:
    tags: [bandage, remedy, antivenom, first aid kit, use an item, drink, medicine, dressing]
    text: >-
      A bandage heals 1d4+2 and stops bleeding, burning and lameness. A first aid kit heals 2d4+4 and stops bleeding and
      venom. Clean water gives back 2 vigour, and sump water 4, with a dose. In a fight, using one takes your round.
  range:
    tags: [range, ranged, shoot, gun, rifle, shell, reload, ammunition, ammo, distance, point blank, melee]
    text: >-
      A gun hits far harder than anything you can swing, and each shot spends a shell or round that costs two days'
      wages. You reload without being asked. A shot is at −2 with an enemy on you, and at −4 against someone behind
      their front line. Closing from range takes a round for all but the swift.
  moving:
    text: >-
      A move by itself takes your round, and is safe. Joined to a deed, as in “fall back and shoot”, it is hasty: you
      are at −2 to hit, and one enemy gets a parting blow. There is room to fall back three times in a fight.
  formation:
    text: >-
      While someone holds the front, whoever is in the rear can be struck only by reach weapons, flankers and shots, and
      the shots are at −4. That goes for both sides.
  readying:
    text: >-
      Give me a trigger and a deed, such as “if the dog comes closer, I shoot”. Readying uses your round, and the deed
      goes off when the trigger does, at +3. It is held until then, or until you do anything other than wait.
  ambush:
    text: >-
      Open a fight from hiding, and no enemy acts in the first round. A blow from hiding gets +4 to hit and +3 damage,
      and gives you away. A lurker that you fail to notice gets the same favours.
  vigour:
    tags: [vigour, vigor, stamina, energy, ability, special move]
    text: >-
      Abilities use your round and are paid for in vigour; say “abilities” to see yours. Defending gives back 2, and
      only a quarter comes back when a fight ends. Resting restores 1 every ten minutes, and water helps.
  conditions:
    text: >-
      Conditions last a few rounds, and a rest clears them all. Bleeding, burning and venom hurt you each turn; being
      stunned or surprised costs a turn; the rest spoil your numbers. Ask me about any of them by name.
  harmful_conditions:
    text: >-
      At the start of each turn, bleeding does 1d3 damage, burning 1d4 and venom 1d2, and venom is also −1 to hit. A
      bandage stops bleeding and burning, and antivenom stops venom. Outside a fight, none will take your last point of
      health.
  pinning_conditions:
    title: Prone, held, lamed and pinned down
    tags: [prone, held, lamed, knocked down, pinned, pinned down, restrained, grabbed, stand up]
    text: >-
      Prone is −3 to hit and −4 defence, and held is −2 to each. Lamed is −2 defence and −1 damage. Pinned down is −4 to
      hit, and shakes an enemy's nerve. With any of them you can strike, but cannot move or flee.
  hampering_conditions:
    title: Afraid, blinded, numbed and exposed
    tags: [afraid, fear, frightened, blinded, blind, numbed, exposed, rushed]
    text: >-
      Afraid is −3 to hit, and shakes an enemy's nerve. Blinded is −5 to hit and −2 defence, and numbed is −2 to hit and
      to damage. Exposed is −4 defence. Rushed is −2 on your next blow.
  boons:
    tags: [boon, buff, dug in, fired up, poised, guarding]
    text: >-
      Guarding is +4 defence and 2 off each blow, and dug in is 2 off each blow. Poised is +3 to hit and damage on your
      next strike. Fired up is +2 to hit and damage while it lasts.
  wounds:
    text: >-
      A blow that takes 30% of your full health, or fells you, leaves a wound. Each one, up to four, lowers the most
      that you can heal to by 12%. Ten hours' rest lifts one, or all of them in a bed, and a first-aider lifts them for
      a fee.
  dying:
    text: >-
      At no health you are dying, and can only hold on, call for help or take a remedy. Holding on is a d20 against 9,
      or 12 with something standing over you that means to kill: two successes bring you round, and two failures are the
      end. With no ally standing, marshals lock you up and raiders rob you instead.
  resting:
    text: >-
      Resting gives back 1 health every 25 minutes, or every 15 asleep in a bed, and 1 vigour every ten. It clears
      conditions, and ten hours of it mends a wound. It does nothing for radiation, so mind where you lie down.
  healing:
    text: >-
      Rest, food and dressings restore health, as far as your wounds allow. Cheap meat heals more than clean beans, and
      adds radiation. A first-aider puts everything but radiation right, for 6 tokens a wound, or 6 if you have none.
  spoils:
    text: >-
      You can loot a body, or harvest a carcass, for which you get one roll and 2 radiation. Bodies last two days, or
      five for someone with a name. Creatures that return to a place do so one every four days.
  light:
    tags: [light, dark, darkness, torch, lamp, see in the dark]
    text: >-
      A dark place needs a lit light. Without one you cannot search or spot traps, and you fight at −4 to hit. A good
      many things that live in the dark have no such trouble.
  traps:
    text: >-
      As you walk in on a trap I roll your Lookout to spot it, provided that you have light, and if it goes off you get
      a Footwork roll to dodge. Disarming one is a Fingers roll, and failing springs it. To find hidden doors, say
      “search”.
  stealth:
    text: >-
      Hiding is a Lying Low roll against 10 plus the Lookout of the sharpest watcher, and you roll again on sneaking
      into a place with enemies in it. In a fight it uses your round. While hidden you get +4 to strike or to steal.
  stealing:
    text: >-
      Stealing is a Fingers roll against 14 plus the victim's Lookout, at +4 if you are hidden. A pocket yields up to
      1d6 tokens, and nothing worn or wielded can be taken. Fail, and you are seen.
  journeys:
    text: >-
      Name any place on your map and I'll take you there, stopping if something is in the way. A stretch of 45 minutes
      or more into wild country has a 40% chance of a meeting, or 65% at night. Not every meeting is a fight.
  food:
    text: >-
      On long journeys you eat the cheapest thing in your pack for every four hours on the road, with a little dust on
      it. Each meal that you miss costs 3 health, but never your last point. At other times, eating just heals.
  law:
    text: >-
      A crime counts only if somebody sees it, and a witness gets word to a marshal in 25 minutes unless you bribe, talk
      or scare them into silence. Once stopped, you can pay, apologise, bribe, deny it, run or fight. Giving yourself up
      clears every charge, for ten hours in the car wash, 40% of your tokens and any stolen goods.
  persuasion:
    text: >-
      Persuading, lying, threatening and bribing roll against 13, though a secret has its own difficulty. Being liked
      helps all but threats, and a bribe adds 1 for every 2 tokens, up to 6. Fail, and that approach is no good on that
      person for two hours. Most enemies who can talk would rather deal than bleed.
  prices:
    text: >-
      Prices vary with the place and its shortages, and rise once you are ticking. Traders pay only 30% of a thing's
      worth, if they have the tokens, and take three days to restock.
  haggling:
    text: >-
      Haggling is a Dealing roll against 13, and you get one try a day with each trader. Win, and their prices are 20%
      lower for a day.
