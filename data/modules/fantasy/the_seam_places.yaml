# The places and things of the second act, and what it leaves behind in the town. The story is in the_seam.yaml.
places:
  muniments:
    name: Muniment Room
    short: Muniments
    called: the muniment room
    aliases: [muniments, muniment room, record room, records, archive, archives]
    within: [Karsk Falls]
    town: karsk
    painting: storeroom
    map: [10, 8]
    indoors: true
    description: >-
      A round room over the fortress well, where Karsk Falls keeps everything it has ever promised. Pigeonholes go up
      out of sight, some with pigeons. An iron chest stands in the middle of the floor, and a painted map of the
      valley hangs opposite the one small window.
    glimpses:
      - Two hundred years of paper goes on quietly turning brown.
      - A pigeon looks out of the rates for the year before last.
    ambience:
      - A seal drops off something and rolls away.
      - A mouse is going through the minutes.
      - The dust turns over in the light, in no order.
    senses: ["The old paper [curls|rustles]", "The pigeons [murmur|shuffle]", "There is a smell of [parchment|sealing wax] and", "Dust [floats|sifts]"]
    exits:
      fortress: {direction: out, aliases: [outside, yard, back], minutes: 2}
    features:
      casement:
        name: small window
        aliases: [window, casement, frame, sill, wad, draught]
        description: >-
          It used to rattle. Someone has folded a sheet of very good parchment in eight and wedged it in the frame,
          and a bit of red ribbon is hanging out.
        hides: [charter]
      deed_chest:
        name: iron chest
        aliases: [chest, box, lid]
        description: >-
          CHARTERS, it says, and it has three locks, all open. Inside are the steward's galoshes, and a slip to say
          that the contents have been put to better use.
      pigeonholes:
        name: wall of pigeonholes
        aliases: [pigeonholes, holes, papers, shelves, petitions, pigeons]
        description: >-
          One for each year's petitions. The last seven are crammed with the widows', all in the same upright hand.
          The one before that is marked DRY YEAR, and holds only a ticket: Lent to the weir-keeper.
      valley_map:
        name: painted map
        aliases: [painting, valley, pond]
        description: >-
          Fifty years old, with a cherub blowing on it. Above the falls is a pond called Top Water, the shape of a
          pear, and well clear of its bank a little cave with a shepherd sitting in it.

  top_water:
    name: Top Water
    called: Top Water
    aliases: [top water, weir, pond, millpond, dam]
    within: [Above the town, The Weir]
    town: karsk
    painting: marsh
    area: weir
    map: [30, 50]
    outer_map: [84, 8]
    description: >-
      Above the falls the Sull is made to wait its turn, in a long pond as green and flat as a card table. A timber
      weir holds it back, so that the mill shall have water in August. The keeper's house sits at one end, with its
      back to the view. Dead alders stand out in the shallows, a good way from the shore.
    glimpses:
      - Top Water lies under its duckweed, looking like somewhere you could walk.
      - The weir combs the river out and lets it go.
    ambience:
      - A moorhen rules a black line across the green, and it heals.
      - The weir creaks, and takes a fresh grip.
      - A frog says the same thing again.
    senses: ["The green water [glimmers|ripples]", "The wet timbers [drip|glisten]", "Everything smells of [pondweed|sodden oak] and", "The dead alders [creak|stand gaunt]"]
    exits:
      minehead: {direction: west, aliases: [back, down, path], minutes: 8}
      weir_house:
        direction: in
        aliases: [house, cottage, inside]
        minutes: 1
        when: {flags: [weir_clear]}
        barred: The keeper has bolted his door, and says through it that he is out until the Company's men have gone.
      gullet:
        direction: east
        aliases: [far bank, across]
        minutes: 5
        when: {flags: [weir_clear]}
        barred: >-
          The only way to the far bank is along the top of the weir, and the Company's men have taken up the plank.
    features:
      boards:
        name: top boards
        aliases: [boards, board, timbers, nails, ferns, planks]
        when: {not_flags: [mine_town]}
        description: >-
          Three, of oak, on top of a much older weir. No two nails have been driven alike. Some went in with one blow,
          and some were plainly done by a child being allowed to. One villain would have been neater.
      boards_drawn:
        name: stack of old boards
        aliases: [boards, board, stack, mud]
        when: {flags: [mine_town]}
        description: >-
          All three, laid on the bank. The pond has shrunk by a yard, and left a rim of mud in which the town is
          finding eight years of lost hats.
      fourth_board:
        name: fourth board
        aliases: [new board, names]
        when: {flags: [mine_river]}
        description: New oak, with eleven names burnt along it. This time they knew what it would do.
      pegs:
        name: row of pegs
        aliases: [pegs, peg, measuring pegs, labels]
        description: >-
          Each has a height on it, in Company pencil. On the last, the surveyor has written Oh dear, and then Say
          nothing, ask Mrs L.
      alders:
        name: dead alders
        aliases: [alders, alder, trees, shallows, water]
        description: >-
          An alder likes wet feet, but these are in to the waist. One has a swing on it. Nobody hangs a swing over
          four feet of water.

  weir_house:
    name: Weir House
    called: the weir house
    aliases: [weir house, keeper's house, weirhouse]
    within: [Above the town, The Weir]
    town: karsk
    painting: room
    area: weir
    map: [30, 15]
    indoors: true
    beds: true
    description: >-
      One room, kept like a ship. There is a stove, a box bed, and a shelf of things for the keeper's six sheep. The
      chair has been turned away from the window for so long that it has worn four cups in the floor. A column of
      figures runs down one wall and starts again at the top.
    glimpses:
      - The weir house hums with the water going by.
      - You duck in under the lintel. The chair still has its back to the pond.
    ambience:
      - The kettle lid trembles in time with the weir.
      - A sheep looks in, and is not needed.
    senses: ["The stove [ticks|mutters]", "The chalked figures [march|crowd together]", "The place smells of [sheep salve|woodsmoke] and", "The water outside [murmurs|rushes]"]
    exits:
      top_water: {direction: out, aliases: [outside, back], minutes: 1}
    features:
      sheep_shelf:
        name: shelf
        aliases: [shears, pots, sheep things]
        description: >-
          Shears, tar and a big pot with scarlet thumbprints all over it. A little of that goes a very long way.
        hides: [ruddle]
      figures:
        name: column of figures
        aliases: [figures, column, wall, chalk, numbers]
        description: >-
          The height of the pond, every morning for thirty years. One spring day seven years ago it fell two feet
          between breakfast and dinner, with nothing going over the weir. That figure has been rubbed out and written
          in again a great many times, and always comes to the same.
      cornet:
        name: cornet
        aliases: [horn, trumpet, instrument]
        description: It hangs on a nail, green with neglect. The music clipped to it is a march called Many Hands.

  gullet:
    name: The Gullet
    short: Gullet
    called: the Gullet
    aliases: [gullet, swallow hole, sinkhole]
    within: [Above the town, The Weir]
    town: karsk
    painting: grotto
    area: weir
    map: [75, 50]
    description: >-
      A mouth in the hillside, as wide as a hay cart, with a fringe of hart's-tongue for a moustache. Its lower lip is
      a sill of grey rock, worn bright. A sheep track leads confidently down to it from above, and there is a stone
      seat just inside, where nobody could now sit.
    glimpses:
      - The Gullet is still open, and still has room.
      - Cold air comes up the bank to meet you.
    ambience:
      - Something a long way down swallows.
      - The ferns all nod inwards.
    senses: ["The wet ferns [drip|quiver]", "The worn sill [shines|gleams]", "The air carries a smell of [wet rock|ferns] and", "A cold draught [breathes|moans]"]
    exits:
      top_water: {direction: west, aliases: [back, out], minutes: 5}
    features:
      sill:
        name: rock sill
        aliases: [sill, lip, rock, mouth, hole]
        description: >-
          You lay your cheek on it and sight across the pond. It is a little lower than the top of the weir, and a
          good deal higher than where the top used to be.
      stump:
        name: torn stump
        aliases: [stump, pine, roots, crater]
        description: >-
          A big pine stood here until something pulled it out like a tooth, and left one root. There is no trunk
          anywhere on the bank. There is only one way that it can have gone.
      stone_seat:
        name: stone seat
        aliases: [seat, bench, ledge]
        description: >-
          Shepherds ate their dinners here, out of the wet. One of them kept his savings in the crack behind it.
        loot: cache

  # What the second act adds to the places of the first
  fortress:
    exits:
      muniments: {direction: north, aliases: [turret, records], minutes: 2, when: {flags: [company_come]}}
    features:
      pale_patches:
        name: pale patches
        aliases: [patches, lot numbers, tickets]
        when: {flags: [mine_river]}
        description: >-
          They show where the cannon stood, and the sundial, and the good bench. The Company took everything that
          would go on a barge, and left a receipt.

  minehead:
    exits:
      top_water: {direction: east, aliases: [upstream, upriver], minutes: 8, when: {flags: [claim_stayed]}}
    features:
      timber_stack:
        name: timber stack
        aliases: [stack, timber, tarpaulin]
        when: {flags: [seam_begun], not_flags: [mine_decided]}
        description: >-
          The wind has had the tarpaulin off it. Here is everything that the foreman ever asked for, bought, entered
          in the accounts and marked NOT TO BE USED. There is a knobbly bag at one end.
        hides: [wedges]
      share_board:
        name: share board
        aliases: [shares, new board, rules]
        when: {flags: [mine_town]}
        description: >-
          KARSK FALLS MINE, PROPRIETORS EVERYBODY. Under that are the rules. The first is that any hand may ring the
          bell, and nobody is to be laughed at afterwards.
      saplings:
        name: row of saplings
        aliases: [saplings, rowans, trees]
        when: {flags: [mine_river]}
        description: Eleven rowans, each in a barrowload of earth carried up from somebody's garden. Nine have taken.
      washing_floor:
        name: washing floor
        aliases: [troughs, launders, whistle, engine]
        when: {flags: [mine_leased]}
        description: >-
          An acre of wooden troughs, beautifully made. Clean water goes in at the top. What comes out at the bottom
          goes over the falls, and you would not wash a pig in it.

  gallery:
    exits:
      deep: &walled
        when: {not_flags: [mine_river]}
        barred: >-
          The way to the deep workings has been walled up, a yard thick. The stones are cold, and full of the river.
  stope:
    exits:
      deep: *walled
  deep:
    features:
      crack:
        name: crack
        aliases: [leak, water, jet]
        when: {flags: [seam_begun], not_flags: [seam_shored]}
        description: >-
          As long as your arm, and longer each time you look. You hold a hand in the water, expecting snow-melt. It is
          as mild as tea.

  square:
    features:
      deed:
        name: deed
        aliases: [folding table, table, mortgage, paper]
        when: {flags: [company_come], not_flags: [mine_decided]}
        description: >-
          Four thousand silver, secured upon the mine, with all its shafts, engines, fixtures and contents. It is
          signed with the Castellan's name. Somebody has underlined contents, and somebody else has been sick.
      new_stalls:
        name: new stalls
        aliases: [silk, new awnings]
        when: {flags: [mine_leased]}
        description: Silk, oranges and a man who draws teeth. They all take Company tokens, and one takes nothing else.

  mill:
    features:
      idle_stones:
        name: idle stones
        aliases: [second pair, sheet]
        when: {flags: [mine_town]}
        description: >-
          The second pair, under a sheet. There is not the water to turn them. They are still dusted every day.
      new_stones:
        name: new stones
        aliases: [third pair]
        when: {flags: [mine_river]}
        description: A third pair, dragged out of one of the dead mills. With the race so full, it seemed rude not to.

  stairs:
    features:
      full_baskets:
        name: full creels
        aliases: [creels, creel, catch]
        when: {flags: [mine_river]}
        description: >-
          They are stacked to the ninth step, and all of them are moving. You can see the bottom of the river.
      grey_scum:
        name: grey scum
        aliases: [scum, slime, tidemark]
        when: {flags: [mine_leased]}
        description: >-
          It has coated every step to the same height, like paint. A Company notice says that it is harmless, and
          should not be touched.

items:
  wedges:
    name: bag of wedges
    plural: bags of wedges
    aliases: [wedges, wedge, oak wedges]
    category: keepsake
    description: A dozen, of bone-dry oak. Driven into a wet crack, they would swell and stop it.
  brass_pump:
    name: brass pump
    aliases: [yeva's pump]
    category: keepsake
    description: About the size of a goose, and much the same shape. Every valve has a small S on it.
  duckweed:
    name: pinch of duckweed
    plural: pinches of duckweed
    aliases: [duckweed, green leaves]
    category: keepsake
    description: It came out of solid rock, and it is still alive. Duckweed wants sunshine and still water.
  charter:
    name: town charter
    aliases: [charter, parchment]
    category: document
    description: A sheet of parchment, folded in eight, with the shape of a window frame pressed into it.
    text: >-
      That the Hill belongeth to them that go under it. That it be not sold, let nor pledged but by the Voice of the
      Town, in Moot, a pebble to a chimney. That if the pebbles be even, the last to come up alive shall say. That
      goats be kept off the Roof.
  recall:
    name: letter of recall
    plural: letters of recall
    aliases: [recall]
    category: document
    description: Half a sheet of Company paper. The other half has been kept for next time.
    text: To the party at the weir. Come down. Bring the chain. Hit nobody further. P. Lovibond.
  ruddle:
    name: pot of ruddle
    plural: pots of ruddle
    aliases: [ruddle, dye, red dye, scarlet pot]
    category: keepsake
    description: Red earth and grease, for marking sheep. It is on you already.
  weir_roll:
    name: weir roll
    aliases: [roll, petition]
    category: document
    description: A yard of paper, flat from seven years under a mattress.
    text: >-
      We the undersigned, the mills being stopped and our children hungry, ask leave to raise the weir by three
      boards, and will do the work ourselves. It can hurt nobody. Keziah Rusk, Abel Rusk, J. Orrel, T. and H. Brask,
      Y. Stroud, P. Stroud, D. Ferrow, and so on to the bottom, where a very small hand has been drawn round and
      labelled Ilko.
  mine_share:
    name: share in the mine
    plural: shares in the mine
    aliases: [share]
    category: document
    description: It was printed with a carved potato, and is perfectly legal.
    text: The bearer owns one chimney's worth of the Karsk Falls Mine, and of its debts, and may come and complain.

lore:
  top_water:
    title: Top Water
    about: top_water
    brief: Top Water is the pond behind the weir, above the falls. It keeps the mill turning in a dry summer.
    direct: [top water]
    indirect: [weir]
  dry_year:
    title: The dry year
    brief: >-
      The dry year was the one before the flood. The river shrank to a string, all five mills stopped, and people ate
      things that they do not now discuss.
    direct: [dry year]
    indirect: [drought]
