# What a burglar finds.
items:
  candlestick:
    name: brass candlestick
    category: heirloom
    description: One of a pair, and much the better one.
  christening_mug:
    name: christening mug
    category: heirloom
    description: Engraved with three names in turn. The family was thrifty, or unlucky.
  snuffbox:
    name: horn snuffbox
    category: heirloom
    description: It has never held snuff. It holds a milk tooth and a receipt.
  lace_collar:
    name: lace collar
    category: heirloom
    description: Kept for best for so long that best has gone out of fashion.
  sugar_tongs:
    name: set of sugar tongs
    category: heirloom
    description: Bought in the hope of sugar.

loot:
  household:
    drops:
      - {chance: 85, one_of: [candlestick, christening_mug, snuffbox, lace_collar, sugar_tongs]}
