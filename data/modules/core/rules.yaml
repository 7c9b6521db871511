rules:
  stats: {might: Might, agility: Agility, wits: Wits, charm: Charm}
  skills:
    fight: {name: Fighting, stat: might}
    finesse: {name: Finesse, stat: agility}
    focus: {name: Focus, stat: wits}
    tend: {name: Fieldcraft, stat: wits}
    athletics: {name: Athletics, stat: might}
    acrobatics: {name: Acrobatics, stat: agility}
    stealth: {name: Stealth, stat: agility}
    sleight: {name: Sleight, stat: agility}
    notice: {name: Notice, stat: wits}
    persuade: {name: Persuade, stat: charm}
    deceive: {name: Deceive, stat: charm}
    intimidate: {name: Intimidate, stat: might}
    perform: {name: Perform, stat: charm}
  feats:
    climb: athletics
    swim: athletics
    force: athletics
    jump: acrobatics
    pick: sleight
    sneak: stealth
  difficulty: {feat: 12, search: 10, steal: 14, sway: 13, haggle: 12, perform: 11, calm: 13, harvest: 9, rumour: 6, outrun: 12, tend: 10}
  minutes: {act: 1, talk: 2, search: 10, feat: 5, wait: 10, rest: 60, long_breather: 180, visit: 45, linger: 12, retry: 120}
  categories:
    staple: {price: 1, market: food}
    fuel: {price: 1, market: fuel}
    raw_metal: {price: 2, market: metal}
    metal: {price: 6, market: metal}
    tool: {price: 4, market: metal}
    climbing_gear: {price: 5, aids: {climb: 4}}
    lever: {price: 7, aids: {force: 4}, slot: hand, damage: 1d6, type: blunt}
    picks: {price: 10, sign: shady, aids: {pick: 4}}
    light: {price: 6, use: light, damage: 1d4+1, type: fire, skill: finesse, critical: {burning: 2}}
    snack: {price: 1, market: food, use: eat, heal: 1d2}
    meal: {price: 2, market: food, use: eat, heal: 1d4+1}
    drink: {price: 1, use: drink, heal: 1d2}
    dressing: {price: 4, market: physic, use: apply, heal: 1d4+2, cures: [bleeding, burning]}
    medicine: {price: 12, market: physic, use: drink, heal: 2d4+4, cures: [bleeding, poisoned]}
    key: {}
    document: {}
    keepsake: {}
    junk: {price: 2}
    goods: {price: 8, sign: trophy}
    heirloom: {price: 14}
    valuable: {price: 30, sign: wealth}
    small_blade: {price: 8, slot: hand, damage: 2d3+1, type: cut, style: blade, skill: finesse, critical: {bleeding: 2}}
    blade: {price: 26, market: arms, sign: weapon, slot: hand, damage: 1d8+2, type: cut, style: blade, skill: finesse, critical: {bleeding: 3}}
    club: {price: 4, slot: hand, damage: 1d6+1, type: blunt, critical: {stunned: 1}}
    mace: {price: 24, market: arms, sign: weapon, slot: hand, damage: 1d8+2, type: blunt, critical: {stunned: 1}}
    heavy_weapon: {price: 30, market: arms, sign: weapon, slot: hand, damage: 1d12+2, type: cut, style: blade, two_handed: true, critical: {prone: 2}}
    staff: {price: 5, slot: hand, damage: 1d6, type: blunt, range: reach, two_handed: true}
    polearm: {price: 20, market: arms, sign: weapon, slot: hand, damage: 1d8+1, type: pierce, style: thrust, range: reach, two_handed: true}
    sling: {price: 5, slot: ranged, damage: 1d4+1, type: blunt, style: shot, skill: finesse, range: ranged}
    bow: {price: 22, market: arms, sign: weapon, slot: ranged, damage: 1d8+1, type: pierce, style: shot, skill: finesse, range: ranged, ammo: arrows}
    crossbow: {price: 40, market: arms, sign: weapon, slot: ranged, damage: 1d10+2, type: pierce, style: shot, skill: finesse, range: ranged, ammo: bolts,
               edge: {initiative: -3}}
    arrows: {price: 1}
    bolts: {price: 1}
    clothing: {price: 4, slot: body}
    light_armour: {price: 18, market: arms, slot: body, armour: 1}
    heavy_armour: {price: 60, market: arms, sign: weapon, slot: body, armour: 3, edge: {initiative: -3}}
    shield: {price: 14, market: arms, slot: off_hand, armour: 1, damage: 1d4+1, type: blunt}
    warding_charm: {price: 25, slot: charm, armour: 1}
    vigour_charm: {price: 25, slot: charm, edge: {vigour: 2}}
    quick_charm: {price: 25, slot: charm, edge: {initiative: 4, attack: 1}}
    proof_charm: {price: 25, slot: charm, edge: {resists: [poison, fire, cold]}}
    antidote: {price: 5, market: physic, use: drink, cures: [poisoned]}
    tonic: {price: 8, use: drink, vigour: 4}
  auras:
    worn: {bonus: -1, price_percent: 50}
    common: {}
    fine: {bonus: 1, price_percent: 200, glow: "#8fcf9a"}
    rare: {bonus: 2, price_percent: 500, glow: "#7fb2ff"}
    fabled: {bonus: 3, price_percent: 1200, glow: "#ffb347"}
  currency: {name: coin, plural: coins, aliases: [coin, money, cash]}
  trade: {sell_percent: 50, haggle_percent: 20, friend_percent: 10, restock_minutes: 1440}
  rests: {minutes_per_hp: 10, bed_minutes_per_hp: 5, minutes_per_vigour: 5, longest_minutes: 1440, wake_hour: 7}
  hours: {0: night, 5: dawn, 7: morning, 12: afternoon, 18: dusk, 20: night}
