loot:
  pockets:
    coins: 1d6
    drops:
      - {chance: 40, one_of: [bandage, bread, cheese, plum_brandy, pepper_pot, tonic]}
      - {chance: 8, one_of: [dirk, cudgel, padded_jack], auras: [fine]}
  fat_purse:
    coins: 3d6+6
    drops:
      - {one_of: [healing_potion, fire_flask, garnet_ring]}
  grave_goods:
    drops:
      - {chance: 35, one_of: [old_coin_string, spoon, silver_torc]}
      - {chance: 10, one_of: [sword, boar_spear, round_shield], auras: [fine]}
  shiny_things:
    coins: 1d4
    drops:
      - {chance: 50, one_of: [spoon, candle, horseshoe, old_coin_string]}
  cache:
    coins: 1d8
    drops:
      - {one_of: [healing_potion, bandage, salve, tonic, antidote, fire_flask, pepper_pot, eel_net, torch]}
      - {chance: 40, one_of: [arrow], count: 2d4}
  hidden_cache:
    coins: 2d6
    drops:
      - {one_of: [hag_stone, amber_beads, hare_foot, toadstone]}
      - {one_of: [dirk, mace, short_bow, boar_spear, padded_jack, round_shield], auras: [fine]}
  prize:
    coins: 4d6+10
    drops:
      - {one_of: [sword, mace, short_bow, boar_spear, rowan_staff, padded_jack], auras: [fine, rare]}
      - {one_of: [healing_potion, silver_torc]}
  great_prize:
    coins: 6d6+20
    drops:
      - {one_of: [sword, greatsword, short_bow, billhook, rowan_staff, scale_coat], auras: [rare, fabled]}
      - {one_of: [hag_stone, round_shield], auras: [fine, rare]}
      - {one_of: [silver_torc, ingot]}

words:
  # The engine names a find with one of these, by its aura, unless a model names it better.
  finds.fine: [well-made, trusty, guild-marked, river-blessed, oiled, prize]
  finds.rare: [moon-bright, wolf-marked, storm-touched, silver-chased, frost-veined, whispering]
  finds.fabled: [kingly, star-fallen, undrowned, dawn-lit]
