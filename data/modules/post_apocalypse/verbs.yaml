# A list here replaces core's, so each begins with core's own.
verbs:
  feat.salvage: [salvage, dismantle, unbolt, strip down, take * apart, take apart, cannibalise, strip * for parts]
  search: [leaf through, flip through, peek under, peek behind, peek inside, have a peek under, have a look under,
    have a look behind, search, rummage, dig, hunt for, hunt around, look for, look under, look behind, look beneath,
    look inside, look in, look through, look around for, check under, check behind, check inside, check for,
    feel around, root around, root through, comb, scour, ransack, investigate, explore, poke around, track, reach into,
    scavenge, scav, scrounge, pick over, pick through, sift]
  aside.health: [show me my stats, show me my health, status, stats, health, hp, sheet, character, character sheet,
    my stats, my health, check my health, check my stats, check my status, check my wounds, check health, check status,
    show stats, show my stats, show status, how am i, how hurt, how healthy, am i hurt, am i wounded, am i injured,
    who am i, how much health, how many hit points, how many hp, how much hp, what's my, what is my, what are my stats,
    rads, radiation, my rads, my dose, check my rads, check rads, check radiation, check my radiation, check my dose,
    check my geiger counter, check geiger counter, check my clicker, use clicker, use my clicker, use the clicker,
    use geiger counter, use my geiger counter, how hot am i, how irradiated]
  aside.pack: [show me my inventory, show me my pack, show me my things, view inventory, view my inventory, i, inv,
    inventory, pack, items, gear, equipment, bag, backpack, my inventory, show inventory, show my inventory,
    check inventory, open inventory, check my inventory, open my inventory, look at my inventory, check my pack,
    check my bag, check my pockets, check my gear, check my things, check my belongings, look in my pack,
    look in my bag, look in my pockets, search my pockets, open my pack, open my bag, what am i carrying,
    what am i holding, what am i wearing, what do i have, what have i got, what do i carry, what's in my, what is in my,
    do i have, have i got, do i still have, how many * do i have, any * on me, what * do i have, list my, ammo,
    check ammo, check my ammo, count my shells, reload]
