items:
  # The story
  receipt:
    name: clinic receipt
    aliases: [receipt]
    category: document
    description: A curl of till paper, used as a bookmark.
    text: PELLERIN'S, TARIFF STREET. Heart tablets, one month, C. Abara, cash. It is dated three days after she drowned.
    seen: {flags: [read_receipt]}
  tablets: {name: bottle of heart tablets, plural: bottles of heart tablets, aliases: [tablets, heart tablets, pills],
    category: keepsake, description: "The stronger sort. The label is made out to Nobody, twice daily, with food."}
  codicil:
    name: codicil
    aliases: [will, white wafer]
    category: document
    description: A white data wafer, signed with a thumb.
    text: >-
      I direct my Executor to treat every debt below Deck Ten as mine, and to let it die with me. On the back she has
      written: Every tether opens and everybody climbs. The low decks still drown. I stay dead.
  affidavit:
    name: affidavit
    aliases: [confession, black wafer, proof of life]
    category: document
    description: A black data wafer, signed with a thumb and a pulse.
    text: >-
      I, Constance Abara, being alive, was ordered to price the drowning of six decks. On the back she has written:
      The reinsurers keep the pumps on. Every payment is reversed, yours too. I go to prison.
  pass: {name: visitor's pass, plural: visitor's passes, aliases: [pass, lanyard, badge], category: key,
    description: "It says VISITOR, and under that, in smaller type, FOR NOW. It works only for a face with Heat below 50."}
  flat_key: {name: spare key, aliases: [key, keys, flat key, key to flat 40, keycard], category: key,
    description: "It hangs on a loop of grey wool. The label says 40, and under that, PLEASE RETURN."}
  dice: {name: pair of lucky dice, plural: pairs of lucky dice, aliases: [dice, lucky dice], category: keepsake,
    description: "Yellow with handling. You throw eleven, and then eleven, and then eleven."}
  gull: {name: toy gull, aliases: [gull, toy, toy drone], category: keepsake,
    description: "A drone made of takeaway lids, with a real feather taped on for morale."}
  bond: {name: release bond, aliases: [bond], category: bond,
    description: "A foil certificate that settles one night's custody. It goes in the kiosk at Tidegate Station."}
  hound_core: {name: hound core, aliases: [core], category: goods,
    description: "A warm grey egg with the Mutual's tracking tables inside. It still turns a little to face you."}
  maintenance_key: {name: maintenance key, category: key,
    description: "A steel peg, tied to a fishing float by somebody who saw what was coming."}

  # Arms
  pistol: {name: pistol, aliases: [gun, handgun, sidearm], category: pistol,
    description: "Printed in three colours, because the shop ran out of black. Every shot is heard by somebody who keeps count."}
  arc_pistol: {name: arc pistol, aliases: [gun, taser, stunner, zapper], category: arc_gun,
    description: "It throws a blue thread, needs no rounds and makes no more noise than a cough. Machines take it very badly."}
  shotgun: {name: shotgun, aliases: [gun, scattergun], category: long_gun,
    description: "Sold as a device for starting boat races."}
  rifle: {name: rifle, aliases: [gun, carbine], category: long_gun,
    description: "The sight shows range, wind and a short advert."}
  round: {name: bullet, aliases: [round, rounds, ammo, ammunition], category: rounds,
    description: "Caseless, waxy and sold loose, like sweets."}
  box_knife: {name: box knife, plural: box knives, aliases: [knife, blade, cutter], category: small_blade,
    description: "Ceramic, so that gates take it for a teacup."}
  baton: {name: shock baton, aliases: [baton, prod, stick], category: baton,
    description: "It has three settings: Reminder, Second Reminder and Final."}
  pipe: {name: length of pipe, plural: lengths of pipe, aliases: [pipe], category: club,
    description: "No licence, no battery and no terms of use."}
  crowbar: {name: crowbar, aliases: [prybar, pry bar], category: lever,
    description: "Compatible with every lock ever made."}
  pulse_can: {name: pulse grenade, aliases: [grenade, emp, pulse can], category: pulse_bomb,
    description: "A drinks can wound with copper. Throw it at anything that has a warranty."}
  slicker: {name: slicker, aliases: [coat, raincoat, jacket], category: clothing,
    description: "Yellow once. The rain has eaten the shoulders to lace."}
  vest: {name: mesh vest, aliases: [vest, armour], category: light_armour,
    description: "It takes the edge off a bullet. One previous owner, briefly."}
  riot_plate: {name: riot shell, aliases: [shell, riot armour, armour], category: heavy_armour,
    description: "Grey ceramic, with HERE TO HELP across the chest."}

  # Kit
  deck: {name: cracker, aliases: [cyberdeck, hacking rig, rig], category: deck,
    description: "A child's spelling toy with military insides. Carrying it adds 3 to a hack on any lock or terminal."}
  scrub: {name: scrub, aliases: [scrub chip, scrubber], category: scrub,
    description: "A one-shot chip. Held to your tether, it gives your last few hours to somebody who has died. It takes off 25 Heat."}
  deep_scrub: {name: clean slate, aliases: [slate, deep scrub], category: deep_scrub,
    description: "A whole blameless month, spent by an actor in a library. It takes off 60 Heat."}
  jammer: {name: dazzle scarf, plural: dazzle scarves, aliases: [scarf, jammer, dazzle], category: jammer,
    description: "Cameras take the pattern for eleven small dogs. Carrying it cuts most of the Heat that they add."}
  penlight: {name: torch, plural: torches, aliases: [flashlight, penlight, lamp], category: light,
    description: "A free gift from the Mutual, and the only one with no catch found so far."}
  shims: {name: set of shims, plural: sets of shims, aliases: [shims, lockpicks, picks], category: picks,
    description: "For the few locks too old to be lied to."}
  line: {name: climbing line, aliases: [line, rope, grapple], category: climbing_gear,
    description: "Thirty metres of window cleaner's cord, with a magnet on the end."}
  patch: {name: trauma patch, plural: trauma patches, aliases: [patch, bandage, medkit], category: dressing,
    description: "Slap it on and try not to read the side effects."}
  knit: {name: vial of knit, plural: vials of knit, aliases: [knit, vial, medicine], category: medicine,
    description: "It tastes of batteries, and you can hear it working."}
  flush: {name: toxin flush, plural: toxin flushes, aliases: [flush, antidote], category: antidote,
    description: "Charcoal, salt and lemon flavouring."}
  stim: {name: stim, aliases: [stimulant, energy drink], category: tonic,
    description: "Tomorrow morning, in a tube, at interest."}
  reflex_chip: {name: twitch chip, aliases: [twitch], category: reflex_implant,
    description: "It clips behind the ear, and flinches for you slightly in advance."}
  spare_cell: {name: spinal booster, aliases: [booster], category: cell_implant,
    description: "Two more vigour, and a warm patch between the shoulders."}
  earth_strap: {name: earthing strap, aliases: [strap], category: earth_implant,
    description: "It runs down one leg and gives shock and bad code somewhere else to go."}

  # Food and trade
  noodles: {name: bowl of noodles, plural: bowls of noodles, aliases: [noodles, ramen, bowl], category: meal,
    description: "Green noodles in brown broth, with half of something that has studied eggs."}
  dumpling: {name: dumpling, aliases: [bun], category: snack, description: "The filling is described as Original."}
  tea: {name: cup of tea, plural: cups of tea, aliases: [tea, coffee], category: drink,
    description: "Strong enough to hide the water."}
  fizz: {name: can of fizz, plural: cans of fizz, aliases: [fizz, soda, beer], category: drink,
    description: "Blue flavour."}
  brick: {name: meal brick, aliases: [brick, ration], category: snack,
    description: "A day's food, or a very small doorstep."}
  mussels: {name: tub of mussels, plural: tubs of mussels, aliases: [mussels], category: snack,
    description: "They have filtered the whole harbour, and kept the best bits."}
  algae: {name: drum of algae, plural: drums of algae, aliases: [algae], category: staple,
    description: "Everything that you have ever eaten, before it was told what to be."}
  cell: {name: power cell, aliases: [cell, battery, batteries], category: fuel,
    description: "Six hours of tide in a plastic sleeve."}
  scrap: {name: bag of scrap, plural: bags of scrap, aliases: [scrap, copper], category: raw_metal,
    description: "The old city, by the kilo."}
  parts: {name: box of parts, plural: boxes of parts, aliases: [parts, spares, tools], category: tool,
    description: "Each of them nearly fits."}
  lens: {name: drone optic, aliases: [optic, lens], category: junk,
    description: "It has seen things, and somebody will pay to have it see others."}
  phone: {name: antique phone, aliases: [phone], category: goods,
    description: "People used to be able to put these down."}
  coffee_beans: {name: tin of real coffee, plural: tins of real coffee, aliases: [real coffee, tin, beans],
    category: valuable, description: "Sealed before the water came. Nobody drinks it; it just changes hands."}

  # Worth stealing
  pen: {name: platinum pen, aliases: [pen], category: luxury,
    description: "It has closed two hospitals and a school, and has never once leaked."}
  watch: {name: gold wristwatch, plural: gold wristwatches, aliases: [wristwatch, gold watch, watch], category: luxury,
    description: "It runs on a spring and reports to nobody, which is what makes it so expensive."}
  tiepin: {name: pearl tiepin, aliases: [tiepin, pin, pearl], category: valuable,
    description: "From an oyster, when there were oysters."}
  lighter: {name: silver lighter, aliases: [lighter], category: valuable,
    description: "Engraved to four owners in turn, three of them crossed out."}

loot:
  pockets:
    coins: 2d6
    drops:
      - {chance: 50, one_of: [patch, stim, dumpling, fizz, scrub]}
  expenses:
    coins: 2d6+4
    drops:
      - {chance: 60, one_of: [patch, scrub]}
  cache:
    coins: 2d6
    drops:
      - {one_of: [patch, knit, stim, scrub, pulse_can, phone]}
      - {chance: 50, one_of: [round], count: 2d4}
  prize:
    coins: 6d6+20
    drops:
      - {one_of: [pistol, arc_pistol, baton, shotgun, vest], auras: [fine, rare]}
      - {one_of: [coffee_beans, deep_scrub, reflex_chip]}

words:
  finds.fine: [tuned, unlocked, ex-display, dock-built, rebalanced]
  finds.rare: [prototype, recalled, unlisted, executive, export-only]
  finds.fabled: [one-off, priceless, classified]
