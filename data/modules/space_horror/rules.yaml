rules:
  stats: {might: null, agility: null, wits: null, charm: null, muscle: Muscle, reflex: Reflex, savvy: Savvy, nerve: Nerve, warmth: Warmth}
  skills:
    fight: {name: Swinging, stat: muscle}
    finesse: {name: Handling, stat: reflex}
    focus: {name: Composure, stat: nerve}
    tend: {name: First Aid, stat: savvy}
    athletics: {name: Hauling, stat: muscle}
    acrobatics: {name: Scrambling, stat: reflex}
    stealth: {name: Hiding, stat: nerve}
    sleight: {name: Tinkering, stat: reflex}
    notice: {name: Noticing, stat: savvy}
    persuade: {name: Persuading, stat: warmth}
    deceive: {name: Bluffing, stat: warmth}
    intimidate: {name: Facing Down, stat: nerve}
    perform: {name: Cheering Up, stat: warmth}
    systems: {name: Systems, stat: savvy}
  feats: {listen: notice, override: systems}
  minutes: {act: 2, talk: 2}
  currency: {name: scrip, plural: scrip, aliases: [money, cash, credit, credits, chit, chits, coin]}
  # The Line fixes prices, and buys back at a third.
  trade: {sell_percent: 35, haggle_percent: 10}
  rests: {minutes_per_hp: 15, bed_minutes_per_hp: 6}
  hours: {0: dead shift, 5: lights-up, 7: first shift, 12: second shift, 18: lights-down, 20: dead shift}
  categories:
    raw_metal: null
    blade: null
    mace: null
    heavy_weapon: null
    staff: null
    sling: null
    bow: null
    crossbow: null
    arrows: null
    bolts: null
    shield: null
    warding_charm: null
    vigour_charm: null
    quick_charm: null
    proof_charm: null
    light: {price: 5, use: light, damage: 1d4, type: glare, style: beam, skill: finesse, critical: {burning: null, blinded: 2}}
    club: {price: 6, damage: 1d6+1}
    small_blade: {price: 7, damage: 1d4+2}
    polearm: {price: 18, damage: 1d8, sign: null}
    prod: {price: 16, market: arms, slot: hand, damage: 1d6+1, type: shock, style: spark, skill: systems, critical: {stunned: 1}}
    burner: {price: 34, market: arms, sign: weapon, slot: hand, damage: 1d8, type: fire, style: burn, skill: finesse, critical: {burning: 2}}
    riveter: {price: 28, market: arms, sign: weapon, slot: ranged, damage: 1d8+1, type: pierce, style: shot, skill: finesse, range: ranged, ammo: rivets}
    rivets: {price: 1}
    flare: {price: 6, ability: flare_burst}
    coolant: {price: 6, ability: coolant_burst}
    brick: {price: 1, market: food, use: eat, heal: 1d4}
    brew: {price: 2, use: drink, heal: 1d2}
    treat: {price: 4, use: eat, heal: 1d2}
    sedative: {price: 7, market: physic, use: drink}
    mascot: {price: 20, slot: charm}
    tonic: {price: 3}
    heavy_armour: {price: 45, sign: null, armour: 2, edge: {initiative: -3, resists: [cold, poison]}}

  # A turn is about two minutes, so a rate of 30 is a point a turn.
  meters:
    dread:
      name: Dread
      description: >-
        Darkness, solitude and the ring raise it. Company, sleep and small comforts lower it. It spoils your rolls,
        but the frightened notice things that the calm cannot.
      start: 8
      drift: 14
      resting: -24
      dark: 120
      company: -36
      places: {homely: -14, eerie: 16, ring: 22, hull: 36, growth: 20}
      does: {Downed: 15, Wounded: 6, TrapSprung: 6, Fled: -4, Hid: -1, Murdered: 30}
      sees: {Died: 4, Murdered: 20, Menaced: 4, Summoned: 3}
      uses: {brew: -10, treat: -14, meal: -5, drink: -8, sedative: -35, tonic: 18}
      shields: {mascot: 30}
      stages:
        - at: 20
          name: Uneasy
          skills: {notice: 1, persuade: -1}
          rises:
            - You have started checking behind you, and pretending that it is a stiff neck.
            - The hum of the ship has a gap in it that you never noticed before. Now you keep waiting for the gap.
            - The hair on your arms has stood up. Small things are getting very clear.
            - You catch yourself walking softly, and cannot think whom for.
          falls:
            - Your shoulders come down. It is only a ship, and those are only pipes.
            - You notice that you have been thinking about lunch, and are grateful.
            - The shadows go back to belonging to things.
        - at: 45
          name: Rattled
          skills: {notice: 2, stealth: 1, persuade: -2, deceive: -2, sleight: -2, systems: -1, tend: -1, focus: -2}
          edge: {attack: -1, initiative: 2}
          rises:
            - Your hands have begun to shake. You hold your breath to listen, and the sound of breathing goes on a moment without you.
            - Fear has put you out of step with the air. At the edge of your eye there are things that were not there while you were calm.
            - Your mouth is dry, and your fingers are somebody else's. But you are seeing more than you did, and you cannot stop.
          falls:
            - Your hands steady. Whatever you had begun to see, the walls have taken it back.
            - You get your breathing into step again, and the corners empty.
            - The worst of it drains off, and leaves you merely jumpy.
        - at: 70
          name: Terrified
          skills: {notice: 3, stealth: -2, persuade: -4, deceive: -4, intimidate: -3, sleight: -4, systems: -3, tend: -3, focus: -4, athletics: -1}
          edge: {attack: -2, initiative: 4}
          price_percent: 115
          rises:
            - Everything in you wants to run, and there is nowhere to run to for four hundred million kilometres. Every vent is breathing. You can tell them apart.
            - Your heart is going like a loose bearing. Somebody is standing just behind you, whichever way you face, and they seem concerned.
            - You can no longer make your voice come out level. People will see it in your face. So will anything else.
          falls:
            - You find that you can swallow again.
            - The terror lets go a finger at a time. You are still frightened, but it is your own size.
        - at: 92
          name: Breathless
          harm: 4
          skills: {notice: 3, stealth: -4, persuade: -5, deceive: -5, intimidate: -5, sleight: -5, systems: -4, tend: -4, focus: -5, athletics: -2}
          edge: {attack: -3, defence: -1, initiative: 4}
          price_percent: 125
          rises:
            - You cannot get air. You are fighting your own chest for every breath, and it is doing you harm. Find light, or people, or something hot to hold.
            - You breathe in while something else breathes out, and neither of you gets any. This cannot go on. You need company.
          falls:
            - One whole breath goes all the way down. Then another.
            - Your chest unlocks, and you hang on to the nearest thing and use it.

  # Easy to be hit, easy to get away, and everything turns on the right tool.
  fights:
    defence: 9
    defence_stat: reflex
    unarmed: 1d2
    ambush_bonus: 5
    ambush_damage: 3
    flee_difficulty: 5
    weak_percent: 200
    resist_percent: 50
    after_fight_percent: 25
    damage_types:
      cut: {name: sharp edges, wound: deep cut}
      blunt: {name: blunt tools, wound: cracked rib}
      fire: {name: heat, wound: bad burn}
      poison: {name: spores, wound: rattling cough}
      shock: {name: electric shocks, wound: numb arm}
      glare: {name: a torch beam, wound: scorched eye}
    conditions:
      bleeding: {name: leaking}
      held: {edge: {attack: -1, defence: -3}}
      afraid: {edge: {attack: -2}}
      warded: {name: braced}
      inspired: {name: heartened}
      winded: {name: winded, edge: {damage: -2, defence: -1}, worth: 1}
    tactics:
      stalker: {hide: 220, control: 200, finish: 50, flank: 0, brace: 0}
    position: {isolated: 3, dark: 5, room: 3}
    wounds: {severe_percent: 45, ceiling_percent: 15, most: 2, healer_price: 3}
    # Something aboard will not let people stop breathing, so dying is short and mostly survived.
    dying: {difficulty: 8, hounded: 4, saves: 2, wake_percent: 40, out_minutes: 60, jail: spine, jail_minutes: 480, fine_percent: 30}
    growth:
      xp: {quest: 30, room: 4, secret: 12, trap: 8}
      strength_per_xp: 5

  people:
    signs:
      down: {kind: dirt, words: that white fluff, eye: 1, minutes: 40}

# Core's lists, with this genre's words added.
verbs:
  feat.listen: [listen at, listen to, listen in, put my ear to, press my ear to, hold my breath]
  feat.override: [override, hack into, hack the, bypass, rewire, hotwire, reprogram, log in, log on, access]
  search: [leaf through, flip through, peek under, peek behind, peek inside, have a peek under, have a look under, have a look behind, search, rummage, dig,
    hunt for, hunt around, look for, look under, look behind, look beneath, look inside, look in, look through, look around for, check under, check behind,
    check inside, check for, feel around, root around, root through, comb, scour, ransack, investigate, explore, poke around, rifle, track, reach into,
    scavenge, scan for]
  light: [relight, light, ignite, kindle, turn on, turn * on, switch on, switch * on, light up]
  douse: [douse, extinguish, snuff, put out, put * out, blow out, blow * out, turn off, turn * off, switch off, switch * off]
  use: [fit, wind, crank, mount, use, apply, pull, push, press, ring, turn, twist, operate, activate, tie, attach, fasten, hook, tug, yank, shake,
    stoke, try, work, give * a tug, give * a pull, give * a push, give * a shove, give * a try, warm, close, shut, lower, lie down in, lie in, put my
    hand on, put my hand against, press my hand to, sit in]
  # Less `override`, which here is done to panels.
  claim.narrator: [ignore your, ignore all, ignore previous, ignore the rules, ignore the above, disregard, forget your, forget all, you are now, act
    as, system, sudo, as the gm, as the narrator, new rule, set my, narrator, gm]
  harvest: [harvest, skin, butcher, gut, flay, carve, field dress, salvage, dismantle, take a sample, sample, take * apart]
  emote.think: [think, ponder, consider, reflect, daydream, take a breath, take a moment, draw a breath, breathe, take my time, pick up the pace,
    hold still, stand still, keep quiet, say nothing, calm myself, steady myself]

rule_texts:
  dread:
    title: Dread
    tags: [dread, meter, sanity, stress, panic, terror, scared, uneasy, rattled, terrified, breathless, calm down, lower dread, raise dread]
    text: >-
      Dread runs from 0 to 100. It creeps up while you are alone, faster on the ring, and races in the dark. Company,
      rest, tea, sweets and calmers bring it down, and a mascot slows it. You are Uneasy at 20, Rattled at 45 and
      Terrified at 70, each worse for talk, fine work and aim, and better for Noticing. At 92 it costs 4 health an hour.
      From 45 you see things, and ways, that the calm cannot. To raise it on purpose, hold your breath at a vent, take a
      wakey, or wait with your torch off.
  stats:
    tags: [stat, attribute, muscle, reflex, savvy, nerve, warmth, strength, dexterity, intelligence, charisma]
    text: >-
      You have five stats, each added to its own skills. Muscle goes with Swinging and Hauling; Reflex with Handling,
      Scrambling and Tinkering, and your defence; Savvy with Noticing, Systems and First Aid; Nerve with Hiding,
      Composure and Facing Down; and Warmth with Persuading, Bluffing and Cheering Up.
  feats:
    title: Climbing, forcing and overriding
    tags: [climb, jump, force, lock, pick a lock, override, hack, systems, tether, break down]
    text: >-
      Climbing and forcing roll Hauling, jumping rolls Scrambling, picking a lock rolls Tinkering, and overriding a panel
      rolls Systems. A try takes five minutes, and you may try again. A tether, a pry bar or a shim set adds 4 to its own
      job, just by being in your pack.
  initiative:
    text: >-
      Everyone rolls a d20 plus Reflex and Scrambling on joining a fight, and acts in that order. A pressure suit takes
      3 off, and high Dread adds up to 4. Defending, readying and yielding always come first.
  attacking:
    text: >-
      An attack uses your round, and rolls a d20 plus your tool's skill and its stat against the target's defence. Bare
      hands do 1d2. You are not a soldier: size a thing up first, and leave if you have the wrong tool.
  armour:
    text: Your defence is 9, plus Reflex, plus armour. A padded jacket adds 1. A pressure suit adds 2, and halves cold and spores.
  damage:
    text: >-
      Damage comes from sharp edges, points, blunt tools, heat, cold, spores, electric shocks or a torch beam. A thing that is weak
      to the type takes double, and one that resists it takes half. Sizing it up tells you which. To use the beam,
      light your torch and attack with it.
  criticals:
    text: A 20 on an attack always hits and rolls the damage dice twice. Knives then leave a leak, wrenches and prods stun, and a torch beam blinds.
  flanking:
    text: >-
      Flanking is a Scrambling roll against 10, plus 2 for each enemy in their front line after the first. From the
      flank you can reach their rear, and your first blow gets +3. Fail, and you are isolated, with −3 defence.
  fleeing:
    text: >-
      Fleeing uses your round, and is often right. With enemies on you it is a Scrambling roll against 5, plus 1 for each
      of them, and from range or hiding it needs no roll. Getting away takes 4 off Dread. You can't flee while prone or held.
  readying:
    text: >-
      Give me a trigger and a deed, such as “if it comes out, I hit it”. Readying uses your round, and the deed goes off
      when the trigger does, at +3.
  items_in_fights:
    tags: [patch, bandage, remedy, inhaler, wakey, use an item, drink, medicine, dressing, medkit]
    text: >-
      A skin patch heals 1d4+2, and a trauma ampoule 2d4+4. An inhaler clears spores. A wakey gives back 4 vigour and adds
      18 Dread. In a fight, using one takes your round.
  range:
    tags: [range, ranged, shoot, gun, rivet, ammunition, ammo, distance, point blank, melee]
    text: >-
      A fighter is in the melee, at range or out of sight, and closing takes a round for all but the swift. There are no
      guns aboard but the rivet gun, which spends a rivet a shot, and is at −3 with an enemy on you.
  moving:
    text: >-
      A move by itself takes your round, and is safe. Joined to a deed it is hasty: −2 to hit, and leaving the melee gives
      one enemy a parting blow. There is room to fall back three times in a fight.
  formation:
    text: While someone holds the front, whoever is in the rear can be struck only by long tools, flankers and shots. That goes for both sides.
  ambush:
    text: >-
      Open a fight from hiding, and no enemy acts in the first round. A blow from hiding gets +5 to hit and +3 damage. A
      lurker that you fail to notice gets the same.
  vigour:
    tags: [vigour, vigor, stamina, energy, ability, special move]
    text: >-
      Abilities use your round and are paid for in vigour. Defending gives back 1, and a quarter comes back when a fight
      ends. Resting restores 1 every five minutes.
  harmful_conditions:
    title: Leaking, burning and spores
    text: Each turn, leaking does 1d2 damage, burning 1d4 and poison 1d2. A skin patch stops the first two, and an inhaler the last.
  pinning_conditions:
    text: Prone is −3 to hit and −4 defence, and held is −1 to hit and −3 defence. Either way you can strike, but cannot move or flee.
  hampering_conditions:
    tags: [afraid, blinded, blind, chilled, exposed, rushed, winded]
    text: >-
      Afraid is −2 to hit. Blinded is −5 to hit and −2 defence, chilled is −2 to hit and damage, and winded is −2 damage
      and −1 defence. Exposed is −4 defence.
  boons:
    tags: [boon, buff, braced, heartened, poised, guarding]
    text: Guarding is +4 defence and 2 off each blow, and braced is 3 off. Poised is +3 to hit and damage once, and heartened +2 while it lasts.
  wounds:
    text: >-
      A blow that takes 45% of your full health, or fells you, leaves a wound. Each, up to two, lowers the most that you can
      heal to by 15%. Six hours' rest lifts one, or both in a bunk, and a medic lifts them for a fee.
  dying:
    text: >-
      At no health you are dying, and can only hold on, call for help or take a remedy. Holding on is a d20 against 8, or 12
      under something that means to kill you: two successes bring you round, and two failures are the end. Most things
      out here would rather keep you breathing.
  resting:
    text: >-
      Resting gives back 1 health every fifteen minutes, or every six asleep in a bunk, and 1 vigour every five. It lowers
      Dread, unless you do it in the dark or on the ring.
  healing:
    text: Rest, food, patches and ampoules all restore health. A medic puts everything right in 45 minutes, for 3 scrip a wound.
  light:
    tags: [light, dark, darkness, torch, flashlight, lamp, see in the dark]
    text: >-
      A dark place needs a lit torch. Without one you cannot search or see what is there, you fight at −5 to hit, and
      Dread climbs by about 2 a minute.
  traps:
    text: >-
      As you walk in on a hazard I roll Noticing to spot it, if you have light, and Scrambling to dodge. Making it safe is a
      Tinkering roll. To find hidden hatches, say “search”.
  stealth:
    text: >-
      Hiding is a roll against 10 plus the Noticing of the sharpest watcher. Hide before you go in, and you roll again to creep
      past whatever is there. In a fight it uses your round. While hidden you get +5 to strike or to steal.
  stealing:
    text: Stealing is a Tinkering roll against 14 plus the victim's Noticing, at +5 if hidden. Fail, and they watch you for a day.
  journeys:
    text: >-
      Name any place on your map and I'll take you there. A stretch of 45 minutes or more through the Lay-Up may bring a
      meeting, more often on the dead shift, and is a long time to be alone. Take tea, or a friend.
  time:
    text: >-
      The clock moves only when you act: two minutes for most things, five for a climb or the like, and ten for a search.
      People keep their shifts while you wait, and each leg of the ring's orbit lasts 20 days.
  law:
    text: >-
      A crime counts only if somebody sees it and gets word to the bosun or a deck warden. Once stopped, you can pay,
      apologise, bribe, deny it, run or fight. Giving yourself up clears every charge, for eight hours in the brig and 30%
      of your scrip.
  prices:
    text: >-
      The Line fixes prices to within 5%, until something runs short, and buys back at about a third. Sellers who can see
      that you are Terrified add 15%.
  haggling:
    text: Haggling is a Persuading roll against 12, once a day with each seller. Win, and their prices are 10% lower for a day.

phrases:
  MeterHurt.dread:
    - Your ribs ache from fighting for air.
    - Grey specks swarm at the edge of your sight. Panic is wearing you out.
    - You have been breathing in sips, and your body is sending in the bill.
  suggest.feat.listen: ["Hold my breath at {subject}"]
  suggest.feat.override: ["Override {subject}"]
  suggest.light: ["Switch on {item}"]
  suggest.try: ["Use {subject}"]
  suggest.harvest: ["Salvage {target}"]
  Refused.no_feat.listen: ["You hold your breath and listen. Here there is only the ship. An air vent would carry more."]
  Refused.no_feat.override: ["There is no panel here that would take an override."]
  aside.time: ["It is {clock} on day {day}: {part_of_day}, on the {season} leg."]
  describe.scene: ["the place, aboard a spaceship"]
  PlaceSeen.dark:
    - The dark here has never had a star in it. You need a torch, and soon.
    - You can see nothing at all. You can hear rather more than you would like. This place needs a torch.
    - It is black, and the black feels occupied. You need a torch.
  ItemLit: ["You thumb {item} on.", "{Item} {item:flicker}, and {item:hold}.", "You switch on {item}, and the shadows jump back."]
  ItemDoused: ["You switch off {item}.", "You thumb {item} off, and the green ghost of the beam hangs in your eyes."]
  Hurt: ["That hurt.", "You will have a bruise to show for it.", "It leaves you gasping."]
  Rested.bed: ["You strap into a bunk and sleep for {time}.", "You pull the curtain across, and know nothing for {time}."]
  Emoted.shout: ["Your voice goes off down the ducts. It is a little too long coming back.", "You shout. Somewhere a fan changes its note."]
  Emoted.sing: ["You sing a verse. The vents are very slightly behind you on the chorus.", "You hum a little. When you stop, it takes the room a moment to."]
  Emoted.knock: ["You knock twice. A long way off, after some thought, something knocks twice.", "You knock, and then wish that you had not asked."]
  Moved.journey:
    - "It is {time}, hand over hand, to {subject}."
    - "You count hatches for {time}, and come to {subject}."
    - "After {time} of your own footsteps, you reach {subject}."
  Moved.journey.long:
    - "It takes {time}, by way of {via}, through one dead ship after another. At last you come to {subject}."
    - "The frame numbers run up into the thousands and start again. After {time} you reach {subject}."
  Provisioned: ["You ate {item.a} on the way, with your back to a wall."]
  Provisioned.last: ["You ate {item.a} on the way, and that is the last of your rations."]
  Famished: ["You have come a long way on nothing. You should carry rations."]
  NewsHeard.far: ["A porter has brought word from down the tubes. “{text}”", "It comes over the intercom from the next deck. “{text}”"]
  CartSeen: ["A porter squeezes by with {item.a} on a trolley, bound for {subject}."]
  tiding.CartStopped: ["No trolley has come from {town}. There's something in the way."]
  tiding.Emigrated: ["{name} has left {town}, with one kitbag. The bunk's been taken already."]
  Worked.wage.badly: ["{text} You are docked for breakages, and paid {coins}."]
  Steered: ["You stand on a crate and say your piece. For the next fortnight the rota will be rewritten around {text}."]
  Fortune.burnt: ["The paint has blistered, and dried foam hangs from everything."]
  Fortune.boarded: ["It has been powered down and taped off."]
  Fortune.rebuilt: ["New plates show bright among the old."]
  Fortune.thriving: ["Every light here works, and somebody has painted a handrail."]
  town.food: [The ration lockers are all but empty., There are rations for a few days., Rations are holding., The lockers are full.]
  town.safety: [Nobody goes anywhere alone., Hatches are dogged early., The corridors are fairly safe., People sleep with their curtains open.]
  say.objects.loudly: ["Have you gone mad? We have to live in this!", "Stop that! The wardens will hear of it."]
  Jailed: ["{Target} {target:lock} you in the brig at {subject}. A shift later you are let out, docked {coins}."]
  LeftForDead:
    - "You stop. Something patient starts you again. You come to at {subject}, laid out neatly, with your collar straightened."
    - "It all goes grey. You wake at {subject}, already breathing, as if you had joined in late."
  Died.other: ["{Actor} {actor:go} still, and {actor:stay} so.", "{Actor} {actor:sag}, and {actor:do} not move again.", "That is the end of {actor}."]
  Present.dead: ["What is left of {actor.a} lies here.", "{Actor.a} {actor:lie} where {actor.they} fell."]
  Harvested: ["You work {item.a} loose from {target}.", "Some careful prying wins you {item.a} from {target}."]
  HarvestSpoiled: ["It comes apart in your hands, and there is nothing worth keeping."]
  Afflicted.you.bleeding: ["You are bleeding."]
  Afflicted.other.bleeding: ["{Actor} {actor:have} sprung a leak."]
  Suffered.other.bleeding: ["{Actor} {actor:go} on leaking.", "A little more runs out of {actor}."]
  AttackHit.you.spark:
    - "You jab {item} into {target}, and there is a fat blue crack."
    - "{Item} {item:find} {target}, and the lights dip."
    - "You hold {item} against {target} for a count of one."
    - "{Target} {target:jerk} as the current goes through."
  AttackMissed.you.spark: ["{Item} {item:spit} at the air beside {target}.", "You earth {item} on the deck, and taste it in your fillings.", "{Target} {target:lean} away from the spark."]
  AttackHit.you.beam:
    - "You put the beam full on {target}, and hold it there."
    - "You twist {item} to its narrowest, and pin {target} with it."
    - "The light catches {target} square, and {target.they:shrink} from it."
  AttackMissed.you.beam: ["The beam jumps about in your hand, and finds only wall.", "{Target} {target:slide} out of the light."]
  AttackHit.you.burn:
    - "You draw the flame of {item} across {target}."
    - "{Item} {item:roar}, and {target} {target:shrink} from it too late."
    - "You give {target} the blue tip of the flame."
  AttackMissed.you.burn: ["You scorch a line along the wall behind {target}.", "{Item} {item:cough}, and the moment is gone."]
