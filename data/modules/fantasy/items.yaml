items:
  # Tools
  rope:
    name: rope
    aliases: [coil, hemp, cord]
    category: climbing_gear
    description: Forty feet of tarred hemp with a hook spliced into one end. It smells of boats.
  lamp:
    name: lamp
    aliases: [lantern]
    category: light
    description: A tin lamp with horn panes, filled and trimmed. It gives a light the colour of weak tea.
  torch:
    name: torch
    aliases: [brand]
    category: light
    aura: worn
    plural: torches
    description: A pine stave with a head of pitched rag. It spits, stinks and does the job.
  lockpicks:
    name: lockpicks
    aliases: [lockpick, picks, lock picks]
    category: picks
    article: some
    plural: sets of lockpicks
    description: Five bent wires in a felt roll, sold for getting stones out of very small hooves.
  crowbar:
    name: crowbar
    aliases: [prybar, pry bar, jemmy]
    category: lever
    description: A yard of black iron with a split foot. Most doors come round to its point of view.
  tinderbox:
    name: tinderbox
    aliases: [tinder, flint]
    category: tool
    plural: tinderboxes
    description: Flint, steel and charred linen in a tin, which may be the only dry place in Karsk Falls.
  snare:
    name: snare
    aliases: [wire, noose]
    category: tool
    aura: worn
    description: A running loop of brass wire. You would have tied it better.
  blanket:
    name: blanket
    aliases: [bedroll]
    category: tool
    description: Thick grey wool with a good deal of the hillside still in it.
  candle:
    name: candle
    aliases: [taper]
    category: light
    aura: worn
    description: A stubby shrine candle, stamped with the saint's bare foot.

  # Weapons and things to wear
  hunting_knife:
    name: hunting knife
    aliases: [knife, dagger]
    category: small_blade
    plural: hunting knives
    description: >-
      Your mother's, and sharpened so often that it is half the width she knew. The antler grip has worn to
      fit you.
  sword:
    name: sword
    aliases: [blade, longsword]
    category: blade
    description: >-
      A plain, straight, well-balanced sword. The smith's mark is under the guard, where it will not be
      thought showy.
  sabre:
    name: watch sabre
    aliases: [sabre, saber]
    category: blade
    aura: fine
    description: >-
      An officer's sabre with a heron on the guard. It has been oiled every week for years in the hope of
      someone deserving it.
  axe:
    name: axe
    aliases: [hatchet, ax]
    category: heavy_weapon
    description: A long felling axe, made for things that stand still.
  cudgel:
    name: cudgel
    aliases: [club, cosh]
    category: club
    description: Two feet of blackthorn with a knot at the business end.
  stave:
    name: watch stave
    aliases: [stave, staff]
    category: staff
    description: An ash pole shod with iron, worn smooth at the height where a guard leans on it.
  hammer:
    name: hammer
    aliases: [mallet]
    category: club
    description: A forge hammer, its handle black and glossy from one person's grip.
  pickaxe:
    name: pickaxe
    aliases: [mattock]
    category: lever
    description: A miner's pick, lately re-pointed by someone who knew how.
  cloak:
    name: cloak
    aliases: [cape, hood]
    category: clothing
    description: The colour of a hedge in November, with an inside pocket exactly as long as a hare.
  leather_jerkin:
    name: leather jerkin
    aliases: [jerkin, armour, armor, leather armour]
    category: light_armour
    description: Boiled oxhide, stiff as a church door for the first week and a friend for life after that.
  miners_coat:
    name: miner's coat
    aliases: [coat]
    category: light_armour
    aura: fine
    description: >-
      Quilted leather with small steel plates sewn over the shoulders. It was made with great care, for a
      birthday, and has never been worn.
  mail_shirt:
    name: mail shirt
    aliases: [mail, chainmail, hauberk]
    category: heavy_armour
    description: Nine thousand rings, each closed by hand. It pours over your arm like cold water.
  buckler:
    name: buckler
    aliases: [shield]
    category: shield
    description: A steel shield the size of a pie dish. It has been used as one.

  # Food, drink and physic
  oatcake:
    name: oatcake
    aliases: [biscuit, ration]
    category: snack
    description: Four days old and built to last.
  bread:
    name: bread
    aliases: [loaf]
    category: snack
    article: some
    plural: loaves of bread
    description: A brown loaf, smaller than it was last year for the same money.
  cheese:
    name: cheese
    aliases: [wedge]
    category: snack
    article: some
    plural: wedges of cheese
    description: Hard white goat's cheese that remembers the goat.
  apple:
    name: apple
    aliases: [fruit, pippin]
    category: snack
    description: Small, freckled and sharp enough to make your ears move.
  honey_cake:
    name: honey cake
    aliases: [cake, bun]
    category: snack
    description: Sticky, golden and shaped like a fish. Children here will do almost anything for one.
  stew:
    name: stew
    aliases: [soup, broth, breakfast, supper]
    category: meal
    article: some
    plural: bowls of stew
    description: Barley, onion and hare. You believe you and the hare have met.
  eel_pie:
    name: eel pie
    aliases: [pie]
    category: meal
    description: A raised pie with a pastry eel on the lid, so that nobody can say they were not warned.
  smoked_eel:
    name: smoked eel
    aliases: [fish]
    category: meal
    description: Bronze, oily and as straight as a walking stick. It is much better than it looks.
  ale:
    name: ale
    aliases: [beer, pint]
    category: drink
    article: some
    plural: pots of ale
    description: Brown, nutty and a little cloudy, in a lidded pot.
  plum_brandy:
    name: plum brandy
    aliases: [brandy, spirits, flask]
    category: drink
    aura: rare
    article: some
    plural: flasks of plum brandy
    description: A small flask of something clear. The plums were involved at an early stage.
  healing_potion:
    name: healing potion
    aliases: [potion, medicine, elixir, tonic]
    category: medicine
    description: >-
      Willow bark, honey and water from the saint's spring. It tastes like a wet fence and works at once.
  bandage:
    name: bandage
    aliases: [dressing, linen]
    category: dressing
    description: A roll of boiled linen that used to be an altar cloth.
  salve:
    name: salve
    aliases: [ointment, balm]
    category: dressing
    aura: fine
    article: some
    plural: pots of salve
    description: Comfrey and goose fat in a clay pot. Dogs will follow you.

  # Things worth selling
  wolf_pelt:
    name: wolf pelt
    aliases: [pelt, fur]
    category: goods
    description: Grey and coarse, from an animal that had been missing meals.
  rabbit_skin:
    name: rabbit skin
    aliases: [skin]
    category: junk
    description: Soft, brown and about half a mitten's worth.
  horseshoe:
    name: horseshoe
    aliases: [shoe]
    category: junk
    description: Worn thin at the toe. Whatever luck it had, the horse has used.
  spoon:
    name: pewter spoon
    aliases: [spoon]
    category: junk
    description: Somebody has scratched STOLEN FROM THE BELL along the handle, to save time.
  garnet_ring:
    name: garnet ring
    aliases: [garnet, jewel]
    category: valuable
    description: >-
      A thin band with a stone like a pomegranate pip. It was thrown in the river on purpose, by the look of
      the dent.
  ingot:
    name: ingot
    aliases: [bullion]
    category: valuable
    description: >-
      A finger of new metal, heavy and white. There is a smooth place where the Castellan's stamp ought to be.

  # Keys, keepsakes and evidence
  mine_key:
    name: mine key
    aliases: [key, copied key, gate key]
    category: key
    description: Bright, heavy and still wet. The file marks are so neat that it seems a pity to hide it.
  cage_key:
    name: cage key
    aliases: [key, small key]
    category: key
    description: A stubby iron key, furred with limescale.
  tally:
    name: brass tally
    aliases: [tally, token, disc, keepsake]
    category: keepsake
    plural: brass tallies
    description: A miner's token, stamped with a 7 and rubbed nearly smooth by somebody's thumb.
    text: 7. P. STROUD.
  twelfth_tally:
    name: green tally
    aliases: [tally, token, twelfth tally]
    category: keepsake
    plural: green tallies
    description: >-
      A miner's token, green with seven years of spray. Eleven men drowned, and this is stamped with a 12.
    text: 12. BENNO. BELL.
    seen: {flags: [hint_benno]}
  scarf:
    name: yellow scarf
    aliases: [scarf, tamsin's scarf]
    category: keepsake
    plural: yellow scarves
    description: >-
      Yellow wool with flour in the weave and a T worked in one corner. It was tied where you found it, with a
      good firm knot. Old Benno fishes that pool, and ought to see this.
    seen: {flags: [hint_benno, hint_ilko]}
  ore:
    name: lump of ore
    aliases: [ore, lump]
    category: keepsake
    plural: lumps of ore
    description: >-
      Grey rock with a bright thread through it. The broken face has had no time to tarnish, which is odd,
      seven years after the last load. The carter might care to explain.
    seen: {flags: [hint_osk]}
  bead:
    name: bright bead
    aliases: [bead, droplet]
    category: keepsake
    description: >-
      A drop of raw metal, fresh from a crucible and never minted. Somebody has been paying Mirel with these.
    seen: {flags: [hint_mirel]}
  poppy_bottle:
    name: blue bottle
    aliases: [bottle, poppy, phial]
    category: keepsake
    description: Empty, and sweet with poppy. The label is the shrine's, and the dose has been altered twice.
    text: >-
      For the Castellan, at bedtime. Two drops. (Struck out.) Four drops. (Struck out.) Six, if the Steward
      really thinks it best. Br. Pell.
    seen: {flags: [hint_pell]}

  # Papers
  ledger:
    name: ledger
    aliases: [book, accounts, account book, proof, evidence]
    category: document
    description: >-
      A narrow green account book wrapped in oilcloth. Every page is initialled, because Steward Corvin cannot
      help himself.
    text: >-
      Ore raised, nine weeks, 61 loads. Declared to the Castellan, none. Flour, of the miller, 40 sacks, no
      charge (remind him of the lease). Wages promised to the men, 300. Wages to be paid, none; they can
      hardly complain to the watch. Girl, one, to be kept below until I think of something. Examined and found
      correct, A. Corvin.
    seen: {flags: [hint_gault, hint_corvin]}
  flour_note:
    name: unsigned note
    aliases: [note, letter]
    category: document
    description: A slip of very good paper, folded and unfolded until it has gone soft.
    text: >-
      Five sacks again on Thursday, at the usual hour and the usual price. I was looking over your lease only
      yesterday. Such a fragile old document. My regards to your daughter.
    seen: {flags: [hint_joren]}
  sums:
    name: page of sums
    aliases: [sums, page, figures]
    category: document
    plural: pages of sums
    description: The back of a flour bill, covered in small, cross, accurate figures.
    text: >-
      Ground, 212 sacks. Sold, 172. Mice, 0 (I asked the cat). So who is eating FORTY SACKS? Father says leave
      it. Cart goes north on Thursdays. Bell rings north. Ask Benno how the eels get in.
    seen: {flags: [hint_joren, hint_benno, hint_osk]}
  burnt_order:
    name: scorched order
    aliases: [order, orders]
    category: document
    description: An official paper that has been crumpled, thrown at a fire and missed.
    text: >-
      Sergeant Voss will make no search of the falls, the mine or the ground between, the same being unsafe.
      She will not raise the matter again. For the Castellan, who is resting, A. Corvin.
    seen: {flags: [hint_dara]}
  licence:
    name: hunting licence
    aliases: [licence, license, permit]
    category: document
    description: Stiff parchment with a blob of red wax. It takes a good deal of the fun out of things.
    text: >-
      Any Halloway may take hare, rabbit and fowl on all the Castellan's land, and is deemed to have had this
      permission on any earlier occasion that may come to light. D. Voss, Sergeant.
  ballad:
    name: ballad sheet
    aliases: [ballad, song]
    category: document
    description: A penny sheet with a woodcut of a bell, or possibly a pear.
    text: >-
      One for the morning and down you go, two for your bread and dripping. Three and three, leave all below,
      and run, for the hill is slipping.
