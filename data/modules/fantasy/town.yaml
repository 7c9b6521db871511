# What binds the town: its factions, who keeps which door, and what its places leave on a visitor.
factions:
  watch:
    name: Town Watch
    aliases: [watch, guards, guard]
    description: Five staves, one cell and a geranium.
    zealotry: 50
    relations: {fortress: 30, river: -25}
    asks: We want the roads safe. Wolves, outlaws, whatever is in the drains. Come back when you have dealt with some.
    overcome: {beast: 2, outlaw: 5, unquiet: 5, knocker: 2}
    quests: {wolves: 15, tamsin: 20, reckoning: 20}
    ranks:
      - {name: special constable, merit: 4}
      - {name: constable, merit: 25, gift: [leather_jerkin]}
      - {name: corporal, merit: 60, gift: [round_shield]}
      - {name: captain, merit: 120, gift: [sabre]}
  fortress:
    name: Castellan's Household
    aliases: [household, fortress, castle, castellan]
    description: Those who eat at the Castellan's table, and those who carry it in.
    zealotry: 60
    relations: {watch: 30, fellowship: -50, river: -25}
    asks: The household values contributions. Silver, plate, antiquities. Anything that can be entered in a book.
    overcome: {outlaw: 3}
    gifts: {ingot: 20, silver_torc: 20, garnet_ring: 15, bear_hide: 15, old_coin_string: 6}
    coins_per_merit: 3
    ranks:
      - {name: retainer, merit: 6}
      - {name: bailiff, merit: 30, gift: [padded_jack]}
      - {name: warden, merit: 70, gift: [mail_shirt]}
      - {name: seneschal, merit: 140, gift: [crossbow]}
  river:
    name: River Guild
    aliases: [guild, river guild, eelers, traders]
    description: Eelers, carters and stallholders, united by a dislike of tolls.
    zealotry: 35
    relations: {watch: -25, fortress: -25, fellowship: 25}
    asks: The Guild likes goods coming in and toll-takers going out. Pelts, tusks, eels. Or thin out that tollhouse.
    overcome: {outlaw: 5}
    gifts: {wolf_pelt: 5, boar_tusk: 5, eel_steak: 4, rabbit_skin: 2, venom_sac: 5, spider_silk: 4, bear_hide: 15}
    quests: {rats: 8}
    ranks:
      - {name: hand, merit: 4}
      - {name: freewoman, merit: 22, gift: [eel_net]}
      - {name: boat-mistress, merit: 55, gift: [hare_foot]}
      - {name: guildmistress, merit: 110, gift: [longbow]}
  fellowship:
    name: Lamp Fellowship
    aliases: [fellowship, miners, lamps, widows]
    description: The kin of the eleven drowned, who keep a lamp burning and a long account.
    zealotry: 30
    relations: {fortress: -50, river: 25}
    asks: We look after the widows, and we want that hill made quiet. Give to the box, or go down there for us.
    overcome: {knocker: 3, growth: 3}
    gifts: {candle: 2, lamp: 4}
    quests: {keepsake: 15, tamsin: 20, counted_out: 50, reckoning: 20, rats: 5}
    coins_per_merit: 2
    ranks:
      - {name: friend of the lamp, merit: 4}
      - {name: lamp-bearer, merit: 25, gift: [lamp]}
      - {name: tally-keeper, merit: 65, gift: [miners_coat]}
      - {name: lampmother, merit: 125, gift: [toadstone]}

rules:
  people:
    signs:
      marsh_water: {kind: dirt, words: that muddy water, eye: 2}
      spray: {kind: dirt, words: that river water, eye: 1, minutes: 60}
      clay: {kind: dirt, words: that grey clay, eye: 2, minutes: 300}
      flour: {kind: dirt, words: that flour, eye: 1, minutes: 60}
      drains: {kind: smell, words: that smell of drains, eye: 3, minutes: 300}
      grave: {kind: smell, words: that smell of old earth, eye: 2, minutes: 300}

places:
  inn: {keeper: hedda}
  square: {crowd: villager}
  forge: {keeper: yeva, hours: [5, 22], minds: {weapon: 2}}
  shrine: {keeper: pell, minds: {dirt: -3, smell: -3, blood: -2, weapon: -1, beast: -1}}
  mill: {keeper: joren, leaves: flour}
  stairs: {leaves: marsh_water, crowd: villager}
  fortress: {keeper: corvin, minds: {dirt: -2, smell: -2}}
  falls: {leaves: spray}
  minehead: {leaves: clay}

dungeons:
  culverts: {entrance: {leaves: drains}}
  barrow: {entrance: {leaves: grave}}

phrases:
  Arrived.seeking.stranger:
    - "Someone has been working up to speaking to you. It is {actor.a}, a {text}."
    - "You are plucked by the sleeve. The hand belongs to {actor.a}, a {text}."
    - "A {text} has been pointed in your direction, and comes over: {actor.a}."
    - "Somebody coughs at your elbow, and then again. This is {actor.a}, a {text}."
    - "A {text} has walked past you twice. The third time, you learn that this is {actor.a}."
    - "You have the look of someone who might help, or so thinks {actor.a}, a {text}."
    - "A {text} who has been waiting for you to be free gives up waiting. The name is {actor.a}."
    - "You turn round and nearly tread on {actor.a}, a {text} with something to ask."
    - "A {text} looks at everybody else first, and settles on you. It is {actor.a}."
    - "Word of you has reached {actor.a}, a {text}, who has come to see if any of it is true."
