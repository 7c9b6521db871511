# A list replaces core's whole, so these repeat it with the genre's own words first.
verbs:
  feat.hack: [hack, hack into, jack in, jack into, splice, splice into, crack, override, bypass, decrypt]
  # Longer than “hack” alone, so that a hack aimed at an enemy is an attack.
  ability.spike: [hack drone, hack the drone, hack * drone, hack hound, hack the hound, hack * hound, hack turret,
    hack the turret, hack * turret, hack walker, hack the walker, hack * walker, hack contractor, hack the contractor,
    hack * contractor, hack wrecker, hack the wrecker, hack * wrecker, hack robot, hack the robot, hack * robot,
    hack android, hack the android, hack * android, hack greeter, hack the greeter, hack * greeter, hack swarm,
    hack the swarm, hack * swarm, hack ghost, hack the ghost, hack * ghost, hack bailiff, hack the bailiff,
    hack * bailiff]
  element.shock: [shock, electrocute]
  attack.hand: [run at, axe, spear, stab, slash, strike, swing, cut, slice, charge, lunge, thrust, smite, chop, club,
    beat, take a swing, take a stab, knife, impale, behead, bludgeon, backstab, run * through, pierce, jab, whack, swat,
    clobber, smack, batter, sweep at]
  feat.sneak: [sneak, creep, hide, tiptoe, slink, skulk, crouch, slip past, slip by, slip into, stealth, lurk, crawl]
  guard: [take cover, get in cover, get into cover, get behind cover, find cover, duck behind, use cover,
    get out of the way, dive out of the way, dive aside, dive for cover, jump aside, roll aside, guard, defend, block,
    parry, dodge, brace, duck, guard myself, raise my guard, raise my shield, stand my ground, hold my ground,
    take a defensive]
  rest: [lie low, lay low, cool off, keep my head down, go to ground, kick back, rest, relax, recover, take a break,
    take a rest, take a breather, catch my breath, nap, take a nap, doze]
  search: [scavenge, leaf through, flip through, peek under, peek behind, peek inside, have a peek under,
    have a look under, have a look behind, search, rummage, dig, hunt for, hunt around, look for, look under,
    look behind, look beneath, look inside, look in, look through, look around for, check under, check behind,
    check inside, check for, feel around, root around, root through, comb, scour, ransack, investigate, explore,
    poke around, rifle, track, reach into]
  harvest: [salvage, strip * for parts, harvest, skin, butcher, gut, flay, carve, field dress]
  use: [upload, plug in, slot, install, load, fit, wind, crank, mount, use, apply, pull, push, press, ring, turn, twist,
    operate, activate, tie, attach, fasten, hook, tug, yank, shake, stoke, try, work, give * a tug, give * a pull,
    give * a push, give * a shove, give * a try, warm, close, shut, lower]
  attack.ranged: [gun down, gun * down, tase, sling, shoot, fire, fire at, open fire, loose, snipe, take a shot,
    let fly, put an arrow in, put an arrow through, aim at, take aim]
  aside.health: [heat, my heat, check heat, check my heat, how much heat, how hot am i, show me my stats,
    show me my health, status, stats, health, hp, sheet, character, character sheet, my stats, my health,
    check my health, check my stats, check my status, check my wounds, check health, check status, show stats,
    show my stats, show status, how am i, how hurt, how healthy, am i hurt, am i wounded, am i injured, who am i,
    how much health, how many hit points, how many hp, how much hp, what's my, what is my, what are my stats]
  aside.purse: [credits, balance, check my balance, check my wrist, check my account, check my credits, money, coins,
    purse, how much money, how much * do i have, how much * have i, how rich, check my purse, check my money, count my]
  aside.pack: [reload, ammo, check ammo, check my ammo, show me my inventory, show me my pack, show me my things,
    view inventory, view my inventory, i, inv, inventory, pack, items, gear, equipment, bag, backpack, my inventory,
    show inventory, show my inventory, check inventory, open inventory, check my inventory, open my inventory,
    look at my inventory, check my pack, check my bag, check my pockets, check my gear, check my things,
    check my belongings, look in my pack, look in my bag, look in my pockets, search my pockets, open my pack,
    open my bag, what am i carrying, what am i holding, what am i wearing, what do i have, what have i got,
    what do i carry, what's in my, what is in my, do i have, have i got, do i still have, how many * do i have,
    any * on me, what * do i have, list my]
  travel: [take the train, take the metro, take the lift, catch a train, slip out, slip off, slip away, duck out,
    step left, step right, go through, goto, nip, pop, dash, duck into, hit the road, head back, come back, go, walk,
    head, travel, move, run to, run towards, run up, run down, run back, ride, hurry, rush, stroll, wander, march,
    proceed, continue, visit, cross, make for, make my way, make our way, set off, set out, step, return to, return,
    follow, approach, take the road, take the path, take the stairs, take me, get to, get back, get going, off to,
    venture, trek, jog, descend, ascend, press on, carry on, go see, go find, find my way, seek out]
