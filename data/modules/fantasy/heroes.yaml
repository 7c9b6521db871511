# Four of the Halloway sisters. The town calls any of them Miss Halloway, and takes any of them for a poacher.
start:
  arrival: >-
    Word gets down the river, and Wren Halloway comes up it, by night and not by the road. You are Wren now:
    the quiet one, with the bow. Your sister left things unfinished here. You take a bench by the fire and
    begin noticing people's boots.
  others:
    brida:
      opening: >-
        You are Brida Halloway, the one poacher's daughter who went for a soldier, and you came to Karsk Falls
        with a discharge, a shield and no plans. You slept badly. Some time after midnight a bell began to toll
        under the waterfall, and the whole inn lay awake pretending otherwise. It is the drowned miners, people
        say, three nights running. Perhaps it is. But you have slept beside siege engines, and each time, just
        before the bell rang, you felt the floor take a blow.
      arrival: >-
        Word gets down the river, and Brida Halloway comes up it at marching pace. You are Brida now: the
        eldest, with the shield. You always told your sister that she would need somebody in front of her. You
        hang your cloak by the fire and ask who is in charge.
    sorrel:
      opening: >-
        You are Sorrel Halloway, hedge-witch, of a poaching family that would have preferred you to steal. You
        came to Karsk Falls to cure a goat. You slept badly. Some time after midnight a bell began to toll under
        the waterfall, and the whole inn lay awake pretending otherwise. It is the drowned miners, people say,
        three nights running. But you have met the dead, and they make the candle burn blue. Yours burned
        yellow all night, and shivered just before each stroke.
      arrival: >-
        Sorrel Halloway set out two days before the news reached her. You are Sorrel now: the odd one, with
        the singed cuffs. Your sister left things unfinished here, and she has been mentioning it in your
        sleep. The fire leans towards you as you sit down.
    teasel:
      opening: >-
        You are Teasel Halloway, youngest of a poaching family, and you came to Karsk Falls because your dog
        was no longer welcome downriver. You slept badly, under the dog. Some time after midnight a bell began
        to toll beneath the waterfall, and the whole inn lay awake pretending otherwise. It is the drowned
        miners, people say, three nights running. But Biscuit howls at ghosts, and all he did was put his ear
        to the floor, each time, just before the bell rang.
      arrival: >-
        Word gets down the river, and Teasel Halloway comes up it, towed by a dog. You are Teasel now: the
        youngest, who was told to stay at home. Your sister left things unfinished here. Biscuit goes straight
        to the bench where she slept, and will not be moved from it.

actors:
  wren:
    name: Wren Halloway
    short: Wren
    role: poacher
    pronouns: she
    description: >-
      Small, weathered and easy to overlook, which has taken years of practice. You stand near doors and
      notice what people have on their boots.
    calling: poacher
    tactic: hero
    hp: 22
    vigour: 5
    guile: 105
    coins: 31
    stats: {might: 1, agility: 3, wits: 2, charm: 1}
    skills: {finesse: 2, stealth: 1, notice: 1}
    traits: [backstabs]
    perks: [lucky]
    equipped: [hunting_knife, short_bow, cloak]
    items: [oatcake, apple]
    stacks: {arrow: 12}
    portrait: {skin: tan, hair: brown, style: braid, beard: none, hat: hood, cloth: green, age: adult}

  brida:
    name: Brida Halloway
    short: Brida
    role: shield-bearer
    pronouns: she
    description: Broad, level and slow to sit down. You count the exits of a room, and then stand in one.
    calling: shield_bearer
    tactic: hero
    hp: 24
    vigour: 4
    coins: 18
    stats: {might: 3, agility: 2, wits: 1, charm: 1}
    skills: {finesse: 3, fight: 1, athletics: 1, intimidate: 1}
    perks: [die_hard]
    equipped: [sword, buckler, leather_jerkin]
    items: [bread, bandage]
    portrait: {skin: tan, hair: brown, style: braid, beard: none, hat: none, cloth: red, age: adult}

  sorrel:
    name: Sorrel Halloway
    short: Sorrel
    role: hedge-witch
    pronouns: she
    description: Thin, inky and smelling of bonfires. Cats follow you about, and seem to be taking notes.
    calling: hedge_witch
    tactic: hero
    hp: 19
    vigour: 8
    guile: 120
    coins: 24
    stats: {agility: 2, wits: 3, charm: 2}
    skills: {focus: 2, tend: 1, persuade: 1}
    perks: [stubborn]
    equipped: [rowan_staff, cloak]
    items: [apple, salve]
    portrait: {skin: tan, hair: black, style: long, beard: none, hat: none, cloth: blue, age: adult}

  teasel:
    name: Teasel Halloway
    short: Teasel
    role: houndkeeper
    pronouns: she
    description: All elbows and freckles, with dog hair on everything you own. You have never walked anywhere slowly.
    calling: houndkeeper
    tactic: hero
    hp: 19
    vigour: 4
    coins: 22
    stats: {might: 2, agility: 2, wits: 1, charm: 2}
    skills: {fight: 2, notice: 1, tend: 1}
    guile: 105
    perks: [lucky]
    follower: biscuit
    equipped: [boar_spear, cloak]
    items: [cheese, bandage]
    portrait: {skin: tan, hair: red, style: braid, beard: none, hat: none, cloth: brown, age: adult}

  biscuit:
    name: Biscuit
    role: lurcher
    aliases: [dog, hound, lurcher]
    pronouns: he
    doing: leaning on your leg
    description: A rough brown lurcher with one ear inside out. He is afraid of geese and of nothing else.
    tags: [beast]
    hp: 12
    stats: {might: 1, agility: 3}
    skills: {fight: 2, notice: 2}
    damage: 1d4
    type: pierce
    traits: [swift]
    tactic: brute
    nerve: 0
    portrait: {shape: canine, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} gets a mouthful of {target} and declines to give it back."
        - "{Actor} goes in under {target} like a thrown rug, and bites."
        - "{Actor} nips {target} hard and is gone before the answer."
        - "{Actor} catches hold of {target} and worries away, growling through it."
        - "{Actor} lands on {target} teeth first."
      AttackMissed:
        - "{Actor} snaps at {target} and gets air."
        - "{Actor} overshoots {target}, and looks round to see if you noticed."
        - "{Actor} dances in front of {target}, all bark."
        - "{Actor} leaps at {target} and misses by a nose."
