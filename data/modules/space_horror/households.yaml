# What a burglar finds.
items:
  pebble:
    name: beach pebble
    category: heirloom
    description: Forty grams of Earth, which cost somebody a month's allowance to bring.
  harmonica:
    name: harmonica
    category: heirloom
    description: Its owner was asked to stop in the first week.
  real_soap:
    name: bar of real soap
    category: heirloom
    description: Never wetted. It has been worn smooth by smelling.
  tin_robot:
    name: tin toy
    category: heirloom
    description: It walks eleven steps and falls over, like most of the night shift.

loot:
  household:
    drops:
      - {chance: 85, one_of: [pebble, harmonica, real_soap, tin_robot]}
