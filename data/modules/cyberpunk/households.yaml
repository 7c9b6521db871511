# What a burglar finds.
items:
  vinyl:
    name: vinyl record
    category: heirloom
    description: Nobody on this deck owns anything that could play it.
  bonsai:
    name: live bonsai
    category: heirloom
    description: It has a licence, wired to the trunk.
  spare_eye:
    name: spare eye
    category: heirloom
    description: Last year's model, in a case, still faintly looking at things.
  postcard:
    name: paper postcard
    category: heirloom
    description: Of a beach that is now a shipping lane.

loot:
  household:
    drops:
      - {chance: 85, one_of: [vinyl, bonsai, spare_eye, postcard]}
