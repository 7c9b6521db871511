actors:
  bandit:
    name: cutpurse
    pronouns: he
    temper: hostile
    description: TODO
    hp: 9
    stats: {might: 1, agility: 2}
    skills: {finesse: 1, acrobatics: 1}
    equipped: [hunting_knife]
    vigour: 2
    abilities: [dirty_trick]
    tactic: cutthroat
    breaks: yields
    mercy: robs
    loot: pockets
    respawns: true
    persona: {}
    tags: [outlaw]

  archer:
    name: outlaw archer
    pronouns: he
    temper: hostile
    description: TODO
    hp: 7
    stats: {agility: 2}
    skills: {finesse: 1, stealth: 2}
    equipped: [short_bow]
    stacks: {arrow: 6}
    traits: [lurks]
    tactic: sniper
    nerve: 1
    mercy: robs
    loot: pockets
    respawns: true
    persona: {}
    tags: [outlaw]

  pikeman:
    name: deserter
    pronouns: he
    temper: hostile
    description: TODO
    hp: 11
    stats: {might: 2}
    skills: {fight: 1}
    equipped: [boar_spear, leather_jerkin]
    tactic: soldier
    breaks: yields
    mercy: robs
    loot: pockets
    respawns: true
    persona: {}
    tags: [outlaw]

  hexer:
    name: hexer
    pronouns: he
    temper: hostile
    description: TODO
    hp: 8
    stats: {might: 1, agility: 1, wits: 2}
    skills: {fight: 2}
    damage: 1d4
    type: cold
    range: ranged
    vigour: 6
    abilities: [ill_wish, poultice]
    tactic: supporter
    nerve: 1
    breaks: yields
    mercy: robs
    loot: pockets
    persona: {}
    tags: [outlaw]

  chief:
    name: toll captain
    pronouns: he
    temper: hostile
    description: TODO
    hp: 22
    stats: {might: 2, agility: 1, charm: 2}
    skills: {finesse: 3}
    equipped: [sword, leather_jerkin]
    traits: [leader]
    vigour: 4
    abilities: [rally, dirty_trick]
    tactic: soldier
    nerve: 3
    breaks: yields
    mercy: robs
    loot: fat_purse
    persona: {}
    tags: [outlaw]

  boar:
    name: wild boar
    pronouns: it
    temper: hostile
    description: TODO
    hp: 16
    stats: {might: 3}
    armour: 1
    damage: 1d6+1
    type: cut
    vigour: 4
    abilities: [gore]
    tactic: brute
    nerve: 0
    harvest: [boar_tusk, boar_ham]
    respawns: true
    tags: [beast]

  bear:
    name: cave bear
    pronouns: it
    temper: hostile
    description: TODO
    hp: 32
    stats: {might: 4}
    armour: 1
    damage: 1d8+1
    type: cut
    vigour: 4
    abilities: [maul]
    tactic: brute
    nerve: 2
    mercy: kills
    harvest: [bear_hide]
    tags: [beast]

  adder:
    name: adder
    pronouns: it
    temper: hostile
    description: TODO
    hp: 4
    stats: {might: 1, agility: 3}
    skills: {fight: 3, stealth: 2}
    damage: 1d3
    type: pierce
    traits: [lurks, darksight]
    immune: [prone, poisoned]
    weak: [cold]
    vigour: 2
    abilities: [venom]
    tactic: lurker
    harvest: [venom_sac]
    respawns: true
    tags: [beast]

  spider:
    name: cave spider
    pronouns: it
    temper: hostile
    description: TODO
    hp: 9
    stats: {might: 1, agility: 2}
    skills: {fight: 2, stealth: 1}
    damage: 1d4+1
    type: pierce
    traits: [lurks, darksight]
    immune: [prone, poisoned]
    weak: [fire]
    vigour: 4
    abilities: [web, venom]
    tactic: lurker
    mercy: kills
    harvest: [spider_silk]
    respawns: true
    tags: [beast]

  spiderling:
    name: spiderling
    pronouns: it
    temper: hostile
    description: TODO
    hp: 2
    stats: {agility: 2}
    skills: {fight: 2}
    damage: 1d3
    type: pierce
    traits: [swift, darksight]
    weak: [fire]
    tactic: pack
    nerve: 1
    mercy: kills
    tags: [beast]

  brood_mother:
    name: brood mother
    pronouns: it
    temper: hostile
    description: TODO
    hp: 24
    stats: {might: 2, agility: 1}
    skills: {fight: 2}
    damage: 1d6+1
    type: pierce
    traits: [leader, darksight]
    immune: [prone, poisoned]
    weak: [fire]
    vigour: 6
    abilities: [hatch, venom]
    tactic: supporter
    nerve: 0
    mercy: kills
    harvest: [spider_silk, venom_sac]
    tags: [beast]

  rat_king:
    name: rat king
    pronouns: it
    temper: hostile
    description: TODO
    hp: 17
    stats: {might: 1, agility: 1}
    skills: {fight: 2}
    damage: 2d3
    type: pierce
    traits: [leader, darksight]
    resists: [pierce]
    immune: [prone]
    vigour: 4
    abilities: [squeal]
    tactic: supporter
    nerve: 0
    mercy: kills
    tags: [beast]

  bat:
    name: blood bat
    pronouns: it
    temper: hostile
    description: TODO
    hp: 4
    stats: {agility: 4}
    skills: {fight: 3}
    damage: 1d3+1
    type: pierce
    traits: [swift, darksight]
    immune: [blinded]
    vigour: 2
    abilities: [swoop]
    tactic: cutthroat
    respawns: true
    tags: [beast]

  skeleton:
    name: skeleton
    pronouns: it
    temper: hostile
    description: TODO
    hp: 10
    stats: {might: 1}
    skills: {fight: 2}
    armour: 1
    damage: 1d6+1
    type: cut
    traits: [darksight]
    resists: [pierce, cold]
    weak: [blunt]
    immune: [bleeding, poisoned, afraid]
    tactic: soldier
    nerve: 0
    mercy: kills
    loot: grave_goods
    tags: [unquiet]

  grave_hound:
    name: grave hound
    pronouns: it
    temper: hostile
    description: TODO
    hp: 13
    stats: {might: 2, agility: 2}
    skills: {fight: 1}
    damage: 1d6+1
    type: cold
    traits: [swift, darksight]
    resists: [cold]
    weak: [fire]
    immune: [afraid]
    vigour: 2
    abilities: [howl]
    tactic: pack
    nerve: 0
    mercy: kills
    tags: [unquiet]

  wight:
    name: barrow wight
    pronouns: it
    temper: hostile
    description: TODO
    hp: 28
    stats: {might: 2, agility: 1}
    skills: {fight: 3}
    armour: 2
    damage: 1d8+1
    type: cut
    traits: [leader, darksight]
    resists: [cold, poison]
    weak: [fire]
    immune: [bleeding, poisoned, afraid]
    vigour: 6
    abilities: [grave_chill, howl]
    nerve: 0
    mercy: kills
    loot: grave_goods
    tags: [unquiet]

  wisp:
    name: corpse light
    pronouns: it
    temper: hostile
    description: TODO
    hp: 6
    stats: {agility: 3}
    skills: {fight: 4}
    damage: 1d4+1
    type: fire
    range: ranged
    traits: [darksight]
    resists: [fire, pierce]
    weak: [cold]
    immune: [bleeding, poisoned, burning, prone, held]
    vigour: 4
    abilities: [flare]
    tactic: sniper
    nerve: 0
    harvest: [wisp_ash]
    tags: [unquiet]

  eel:
    name: blind eel
    pronouns: it
    temper: hostile
    description: TODO
    hp: 12
    stats: {might: 2, agility: 1}
    skills: {fight: 2, stealth: 2}
    damage: 1d6
    type: pierce
    traits: [lurks, darksight]
    immune: [prone, blinded]
    vigour: 4
    abilities: [drag_off]
    tactic: lurker
    mercy: kills
    harvest: [smoked_eel]
    respawns: true
    tags: [beast]

  crab:
    name: slag crab
    pronouns: it
    temper: hostile
    description: TODO
    hp: 10
    stats: {might: 2}
    skills: {fight: 1}
    armour: 4
    damage: 1d6+1
    type: cut
    traits: [darksight]
    resists: [cut]
    weak: [blunt]
    immune: [bleeding]
    vigour: 4
    abilities: [pinch]
    tactic: brute
    nerve: 0
    harvest: [crab_shell]
    respawns: true
    tags: [beast]

  puffball:
    name: walking puffball
    pronouns: it
    temper: hostile
    description: TODO
    hp: 9
    stats: {might: 1, agility: -2}
    skills: {fight: 1}
    damage: 1d3
    type: blunt
    traits: [darksight]
    resists: [poison, blunt]
    weak: [fire]
    immune: [bleeding, poisoned, blinded, afraid, stunned]
    vigour: 3
    abilities: [spores]
    tactic: brute
    nerve: 0
    harvest: [pepper_pot]
    respawns: true
    tags: [growth]

  knocker:
    name: knocker
    pronouns: it
    temper: hostile
    description: TODO
    hp: 7
    stats: {might: 1, agility: 2}
    skills: {finesse: 1, fight: 2, stealth: 1}
    equipped: [sling]
    traits: [darksight]
    vigour: 2
    abilities: [rockfall]
    tactic: sniper
    nerve: 1
    mercy: robs
    loot: shiny_things
    respawns: true
    persona: {}
    tags: [knocker]

  olm:
    name: great olm
    pronouns: it
    temper: hostile
    description: TODO
    hp: 36
    stats: {might: 3}
    skills: {fight: 2}
    damage: 1d8+1
    type: blunt
    traits: [leader, darksight]
    resists: [cold]
    weak: [fire]
    immune: [blinded, prone]
    vigour: 6
    abilities: [gulp]
    tactic: brute
    nerve: 0
    mercy: kills
    harvest: [olm_skin]
    tags: [beast]
