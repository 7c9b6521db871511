# What a burglar finds.
items:
  snow_globe:
    name: snow globe
    category: heirloom
    description: The largest body of water in the district.
  wedding_china:
    name: china teacup
    category: heirloom
    description: Unchipped. Three generations have gone thirsty rather than use it.
  spectacles:
    name: pair of spectacles
    category: heirloom
    description: They have been everybody's prescription in their time.
  seed_packet:
    name: seed packet
    category: heirloom
    description: Sweet peas. It still rattles, and is shaken on birthdays.

loot:
  household:
    drops:
      - {chance: 85, one_of: [snow_globe, wedding_china, spectacles, seed_packet]}
