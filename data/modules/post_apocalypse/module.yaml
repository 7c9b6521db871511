id: post_apocalypse
title: Rain by Thursday
extends: core
genre: Post-apocalypse
blurb: After sixty dry years the automatic forecast has promised rain on Thursday, and nobody knows what day it is.
setting: >-
  Last Services is a thirsty, wry little settlement in a dead motorway service station on the edge of a dry reservoir,
  sixty years after the bombs, where water is money and the dust is radioactive.

start:
  hero: tam
  place: canteen
  minute: 420
  opening: >-
    For sixty years the loudspeaker over the Food Court has given the Forecast four times a day, and for sixty years the
    Forecast has been “Dry.” People set their pots by it. This morning it got as far as “Dr”, clicked, and said in a
    slower, colder voice: “Rain. Heavy. Thursday.” Nobody in Last Services has seen rain since they were small, or at
    all. Nobody has known what day of the week it is since the Year of Two Mondays. You are Tam Layby, picker of ruins,
    an hour back from the road with a crowbar and a few water tokens, and you seem to be the only one who wondered why
    it sounded like a warning.
  arrival: >-
    Tam Layby comes in off the hard shoulder with a sack, and hears who has not come back. You are Tam now. Picking up
    what other people have dropped is your trade, and somebody has dropped a good deal.
  others:
    axle:
      opening: >-
        For sixty years the loudspeaker over the Food Court has given the Forecast four times a day, and for sixty years
        the Forecast has been “Dry.” This morning it got as far as “Dr”, clicked, and said in a slower, colder voice:
        “Rain. Heavy. Thursday.” Nobody in Last Services has known what day of the week it is since the Year of Two
        Mondays, but half of them ran out cheering with buckets. You are Axle Munro, who breaks up lorries for a living.
        You know the noise that a thing makes just before it lets go, and you have just heard it.
      arrival: >-
        Axle Munro puts down the gearbox that he was carrying, and asks for the story again, slowly. You are Axle now.
        You pick the larger hammer.
    catseye:
      opening: >-
        For sixty years the loudspeaker over the Food Court has given the Forecast four times a day, and for sixty years
        the Forecast has been “Dry.” This morning it got as far as “Dr”, clicked, and said in a slower, colder voice:
        “Rain. Heavy. Thursday.” Nobody in Last Services has known what day of the week it is since the Year of Two
        Mondays. You are Catseye Rahman, who walks ahead of the water convoys with a rifle and eight rounds. You have
        been two hundred miles in every direction, and there is not a cloud in any of them.
      arrival: >-
        Catseye Rahman brings a convoy in, counts heads, and finds the town one short. You are Catseye now. You count
        your rounds as well, and go to see about it.

words:
  names_she: [Amber, Asha, Bev, Camber, Carys, Chevron, Dot, Esso, Farida, Gantry, Halle, Ife, Jan, Kerry, Lane, Lorrie,
    Marnie, Mercy, Nadia, Octane, Petra, Priya, Rota, Shan, Sian, Tarn, Una, Val, Yasmin, Zebra, Nell]
  names_he: [Abe, Barry, Bypass, Cal, Clive, Derv, Diesel, Emeka, Ferris, Gaz, Grit, Hamid, Idris, Jack, Kerb, Kofi,
    Len, Miles, Naz, Otis, Pylon, Ravi, Rod, Sump, Tariq, Terry, Vic, Wes, Yusuf, Col]

actors:
  tam:
    name: Tam Layby
    short: Tam
    role: picker
    pronouns: she
    description: >-
      Narrow enough for a ventilation duct, with a pale stripe across the eyes where the goggles go. You cannot enter a
      room without working out what would unscrew.
    calling: picker
    tactic: hero
    hp: 26
    vigour: 5
    coins: 22
    stats: {brawn: 2, reflex: 2, nous: 2, front: 1}
    skills: {fight: 2, salvage: 2, shoot: 1, stealth: 1, persuade: 1}
    traits: [backstabs]
    perks: [lucky]
    equipped: [crowbar, pipe_gun, dust_coat]
    items: [bean_cake, rag_bandage, clicker]
    stacks: {shell: 3}
    portrait: {skin: tan, hair: brown, style: ragged, beard: none, hat: goggles, cloth: ochre, age: adult, mark: none}
  axle:
    name: Axle Munro
    short: Axle
    role: breaker
    pronouns: he
    description: >-
      Built like a bridge support, and about as quick to take offence. You have nine fingers and know where the other
      one is.
    calling: breaker
    tactic: hero
    hp: 28
    vigour: 4
    coins: 14
    stats: {brawn: 3, reflex: 1, nous: 1, front: 2}
    skills: {fight: 2, athletics: 1, intimidate: 1}
    perks: [die_hard]
    equipped: [sledge, tyre_vest]
    items: [bean_cake, rag_bandage, clicker]
    portrait: {skin: dark, hair: black, style: bald, beard: full, hat: welder, cloth: grey, age: adult, mark: scar}
  catseye:
    name: Catseye Rahman
    short: Catseye
    role: outrider
    pronouns: they
    description: >-
      Long, still and wrapped to the eyes. You have won most of your fights by letting people see the rifle and do the
      sum.
    calling: outrider
    tactic: hero
    hp: 22
    vigour: 5
    coins: 18
    stats: {brawn: 0, reflex: 3, nous: 2, front: 2}
    skills: {shoot: 2, finesse: 2, notice: 1, intimidate: 1}
    perks: [stubborn]
    equipped: [shiv, rifle, dust_coat]
    items: [bean_cake, rag_bandage, clicker]
    stacks: {round: 8}
    portrait: {skin: brown, hair: black, style: short, beard: none, hat: head_wrap, cloth: blue, age: adult, mark: none}
