items:
  # Bows and shot
  short_bow:
    name: short bow
    aliases: [bow, shortbow, hunting bow]
    category: bow
    description: A yard of elm, short enough to go under a cloak when a gamekeeper says good morning.
  longbow:
    name: longbow
    aliases: [bow, long bow, yew bow]
    category: bow
    aura: fine
    description: >-
      A stave of yew taller than you are, honey on one side and cream on the other. It takes some persuading.
  crossbow:
    name: crossbow
    aliases: [cross bow, arbalest]
    category: crossbow
    description: Slow to wind and very final. Someone has cut notches in the stock, and then a shopping list.
  sling:
    name: sling
    aliases: [slingshot, catapult]
    category: sling
    description: Two cords and a leather cup. The whole world is its ammunition.
  arrow:
    name: arrow
    aliases: [shaft]
    category: arrows
    description: Ash, iron and three grey feathers from a goose that is still angry about it.
  bolt:
    name: crossbow bolt
    aliases: [bolt, quarrel]
    category: bolts
    description: Short, thick and square in the head, like the sort of person who ends arguments.

  # Hand weapons
  boar_spear:
    name: boar spear
    aliases: [spear, pike]
    category: polearm
    description: >-
      A broad blade on a stout ash pole. The crossbar is to stop the boar coming up it to discuss things.
  billhook:
    name: billhook
    aliases: [bill hook, halberd, polearm]
    category: polearm
    description: A hedging tool on a long handle, with a spike added by somebody who had been called up.
  mace:
    name: mace
    aliases: [flanged mace]
    category: mace
    description: >-
      An iron head with six flanges. There is no wrong way round to hold it, so long as you have the thin end.
  rowan_staff:
    name: rowan staff
    aliases: [staff, rowan, stick]
    category: staff
    plural: rowan staves
    description: Cut from a churchyard tree and bound with red thread. Every spring it puts out one leaf.
  dirk:
    name: dirk
    aliases: [dagger, knife]
    category: small_blade
    description: A long, plain knife that has never been near a loaf.
  greatsword:
    name: greatsword
    aliases: [great sword, sword, claymore, two-hander]
    category: heavy_weapon
    description: Five feet of steel, needing both hands and an understanding with the people beside you.

  # Shields and armour
  round_shield:
    name: round shield
    aliases: [shield, targe]
    category: shield
    description: >-
      Limewood boards and an iron boss. It has been painted with a lion by someone who had only had one
      described.
  scale_coat:
    name: scale coat
    aliases: [scales, scale armour, coat, armour, armor]
    category: heavy_armour
    description: Iron scales sewn on hide, row over row. You sound like a cutlery drawer and feel like a pike.
  padded_jack:
    name: padded jack
    aliases: [jack, jacket, gambeson, armour, armor]
    category: light_armour
    description: Twenty layers of linen, quilted hard. It will stop a knife, and it soaks up rain like a loaf.

  # Charms
  hag_stone:
    name: hag stone charm
    aliases: [charm, hag stone, hagstone, stone, amulet]
    category: warding_charm
    description: >-
      A river pebble with a hole worn through it, on a bootlace. Blows seem to lose interest on the way to
      you.
  hare_foot:
    name: hare's foot charm
    aliases: [charm, hare's foot, hare foot, foot]
    category: quick_charm
    description: It twitches a moment before anything happens. The hare must have been ignoring it.
  toadstone:
    name: toadstone charm
    aliases: [charm, toadstone, toad stone, stone, amulet]
    category: proof_charm
    description: >-
      A dull brown gem, said to come out of a toad's head. It takes the edge off fire, frost and venom, and
      sweats while it does.
  amber_beads:
    name: amber charm
    aliases: [charm, amber, amber beads, beads]
    category: vigour_charm
    description: >-
      Seven beads like drops of cold honey, one with a gnat in it. Wearing them, you have a little more breath
      than you thought.

  # Things to drink or throw
  antidote:
    name: antidote
    aliases: [antivenom, cure, remedy, vial]
    category: antidote
    description: Charcoal, rue and something that fizzes. Poison leaves rather than share a stomach with it.
  tonic:
    name: tonic
    aliases: [nettle tonic, pick-me-up, bitters]
    category: tonic
    description: >-
      Nettles and horseradish in a small brown bottle. It gives you your breath back, having first taken it
      away.
  fire_flask:
    name: fire flask
    aliases: [flask, firebomb, fire bomb, bomb]
    category: fire_flask
    description: >-
      Lamp oil and pitch in thin clay, with a striker in the stopper. It is for throwing, and not for sitting
      on.
  pepper_pot:
    name: pepper pot
    aliases: [pepper, pepperpot, pepper bomb]
    category: pepper_pot
    description: >-
      An eggshell of a pot, packed with pepper and puffball dust. Thrown, it gives a whole crowd something to
      cry about.
  eel_net:
    name: eel net
    aliases: [net, casting net, mesh]
    category: net
    description: >-
      A round net with lead weights at the hem. It will tangle anything you throw it over, and you if you fold
      it wrong.

  # Taken from beasts
  boar_tusk:
    name: boar tusk
    aliases: [tusk, ivory]
    category: goods
    description: >-
      A yellow curve of ivory that kept itself sharp on its neighbour. Someone will want it for a handle.
  boar_ham:
    name: boar ham
    aliases: [ham, pork, haunch, meat]
    category: meal
    description: Dark, lean and tasting of acorns. It is still putting up a fight.
  eel_steak:
    name: eel steak
    aliases: [steak, eel meat, meat]
    category: meal
    description: >-
      A thick white round, as wide as a plate. It is sweet and firm, and has very nearly stopped moving.
  bear_hide:
    name: bear hide
    aliases: [hide, bearskin, pelt, fur]
    category: valuable
    description: Enough fur to carpet a cottage, and heavy with it. A few of the tenants have stayed on.
  venom_sac:
    name: venom sac
    aliases: [sac, venom, gland]
    category: goods
    description: >-
      A small grey bladder, tied off with thread. Healers pay well for these, and ask you to put it down
      slowly.
  spider_silk:
    name: spider silk
    aliases: [silk, web, cobweb]
    category: dressing
    article: some
    plural: hanks of spider silk
    description: >-
      A soft grey hank that clings to whatever it touches. Nothing closes a cut better, if you can forget
      where it has been.
  wisp_ash:
    name: wisp cordial
    aliases: [cordial, wisp dew, dew, tonic]
    category: tonic
    description: >-
      What a corpse light leaves when it goes out: a mouthful of blue dew, faintly warm. Drink it and you
      could run up a hill.
  crab_shell:
    name: crab-shell shield
    aliases: [shield, shell, crab shell]
    category: shield
    description: >-
      The lid of a slag crab, glassy with old cinders. There is a ridge inside just where a handle should be.
  olm_skin:
    name: olm-skin mantle
    aliases: [mantle, olm skin, skin, armour, armor]
    category: light_armour
    aura: rare
    description: >-
      White, supple and always slightly damp. Blades slide off it, and small cuts in it heal overnight.

  # Grave goods
  silver_torc:
    name: silver torc
    aliases: [torc, torque, neck ring, collar]
    category: valuable
    description: >-
      A twisted collar with a hound's head at each end. It was made for a thicker neck than yours, and stays
      cold however long you hold it.
  old_coin_string:
    name: coin necklace
    aliases: [necklace, coin string, string of coins, old coins]
    category: goods
    description: >-
      Green coins threaded on a wire, each with the face of a king nobody can place. No shop will take them as
      money, but they sell as a curiosity.
