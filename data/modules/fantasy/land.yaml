# What the regions beyond the written land are called, and what sets their towns apart.
land:
  starts: [Ash, Cold, Harden, Alder, Amber, Apple, Badger, Barley, Birch, Bracken, Bramble, Briar, Broad, Candle, Chalk,
    Cinder, Clay, Clover, Copper, Crane, Curl, Dun, Eider, Elder, Ember, Fuller, Fennel, Fen, Fern, Finch, Gander, Glad,
    Hazel, Heather, Heron, Holly, Honey, Ivy, Kettle, Lark, Linden, Maple, Marl, Merry, Mill, Nettle, Oak, Otter, Pepper,
    Pickle, Plover, Quern, Raven, Reed, Rook, Rowan, Rush, Rye, Sedge, Shear, Sloe, Spindle, Tansy, Thistle, Thorn,
    Timber, Wether, Withy, Winter, Yarn]
  ends: [wick, well, worth, wold, wood, water, ford, field, fold, fleet, fell, bury, by, bourne, bridge, beck, brook,
    borough, combe, cote, croft, cliff, caster, mere, minster, mead, garth, gate, grove, stead, stow, stoke, ton, thorpe,
    thwaite, toft]
  qualifiers: [Upper, Nether, Little, Great, Long, High, Far, Middle, Market, Chipping, Nearer, Much]

  dungeons:
    culverts:
      - The {name} Culverts
      - The {name} Drains
      - The {name} Undercut
      - The Old Sewers of {name}
      - The {name} Conduits
      - The Lost Gutters of {name}
    tollhouse:
      - The {name} Tollhouse
      - The {name} Toll Fort
      - The Old Customs House at {name}
      - The {name} Excise Post
      - The Broken Turnpike at {name}
      - The {name} Salt Gate
    barrow:
      - The {name} Boat Barrow
      - The King's Howe at {name}
      - The {name} Dry Mound
      - The Weeping Tomb of {name}
      - The {name} Heron Grave
      - The Thirsty Hill of {name}

  customs:
    - sight: Every front door has a second, smaller door beside it, about a foot high.
      lore: >-
        The little doors are for the luck. It will not use the same one as the family, not since something that was
        said.
      tags: [little doors, small door, luck]
    - sight: A goat in a chain of office is lying on a dais.
      lore: >-
        The vote for mayor was tied, so we put the goat in until it could be settled. That was four goats ago, and
        taxes have not gone up once.
      tags: [goat, mayor, chain]
    - sight: A ladder leans against every house, with a packed bag on the top rung.
      lore: >-
        A prophet told us that there would be a flood, but she was old and we did not catch the date. We change the
        sandwiches weekly.
      tags: [ladders, bags, flood]
    - sight: The town bell hangs in a frame, wrapped in a quilt.
      lore: Every time that bell rang it was bad news, so we wrapped it up. You may laugh, but there has been much less.
      tags: [quilt, town bell]
    - sight: Everyone here wears one red sleeve.
      lore: >-
        Our founder tore off her sleeve to bind up a stranger, and he turned out to be a dyer. It is the only thing
        that has ever come of anything, so we keep it up.
      tags: [sleeve, red sleeve]
    - sight: An armchair stands in the open, with a rope round it and a fresh cushion.
      lore: >-
        A king sat there once and said that he would be back in a minute. It is not for us to say how long a king's
        minute is.
      tags: [armchair, chair, cushion]
    - sight: Two old people are shouting at each other from a pair of pulpits, with an hourglass between them.
      lore: >-
        Those are the Quarrellers. You tell them your side and pay a penny, and they have it out for you while you
        get on with your work.
      tags: [pulpits, quarrellers, shouting]
    - sight: Old boots hang in pairs from a line across the street, high out of reach.
      lore: >-
        When you decide to stay for good, you throw your travelling boots over the line. There is a pole for getting
        them down, but you have to ask for it in front of everybody.
      tags: [boots, line]
    - sight: A cheese the size of a millstone sits in an iron cage, under guard.
      lore: That cheese is the town's savings. It gains in strength every year, and we have borrowed against it twice.
      tags: [cheese, cage, savings]
    - sight: A white line is painted through the middle of everything, including a bench and a dog kennel.
      lore: >-
        This side is Uppers and that side is Downers, and we play each other at football. The match began in my
        grandfather's time. Somebody has the ball in a loft.
      tags: [white line, football, match]
    - sight: People leaving a house here come out backwards.
      lore: >-
        You go out backwards so that the house thinks you are just arriving. Otherwise it gets low, and lets the
        damp in.
      tags: [backwards, leaving]
    - sight: A row of gravestones stands along the pavement, and people keep stopping to correct their own.
      lore: >-
        We get our stones at twenty-one, with what we should like said on them. Then you have the rest of your life
        to make it true, or to pay for recutting.
      tags: [gravestones, stones, epitaph]
    - sight: A full-sized boat stands on trestles, freshly painted, with a crew list nailed to it.
      lore: >-
        That is the lifeboat. A sailor left us the money, and the will did not say anything about being near the
        sea. We have never lost a soul.
      tags: [boat, lifeboat, crew]
    - sight: Every chimney has a wooden stork on it, and one has a real stork, looking uneasy.
      lore: >-
        Storks are lucky, and will only nest where there are storks. It has taken sixty years and a lot of carving,
        so please do not stare at him.
      tags: [storks, stork, chimneys]
    - sight: >-
        A brazier burns under a little roof, and people bring scraps of paper to it, looking grim, and go away
        lighter.
      lore: >-
        You write down your grudge and carry it for a month. If you can still read it after that, you may act on it.
        If not, it goes in the fire. We use very poor ink.
      tags: [brazier, grudges, paper]
    - sight: A child of about seven sits at a high desk, hearing a case.
      lore: >-
        Our judge is always seven. They know exactly what is fair at that age. They retire at eight, when they start
        seeing both sides.
      tags: [judge, child, desk]
    - sight: One house is painted black all over, and everyone who passes it says "Honestly."
      lore: >-
        That is where Nobody lives. Whatever gets broken or left open, Nobody did it, so we thought he should have
        an address. He gets a lot of letters.
      tags: [black house, nobody's house, honestly]
    - sight: Strings run from window to window overhead, with small baskets travelling along them.
      lore: >-
        We were all shut indoors one year with the spotted fever, and rigged the strings. It turned out that we get
        on better that way.
      tags: [strings, baskets]
    - sight: A statue stands on a plinth, with a row of spare heads on a shelf behind it.
      lore: >-
        We could only afford the one statue, so the head unscrews. It is whoever has done best lately. This month it
        is a woman who got a cow out of a well.
      tags: [statue, heads]
    - sight: All the hens are wearing small knitted waistcoats.
      lore: >-
        The hens woke the town once when there were raiders, and were given the freedom of the borough. You cannot
        have freemen going about with nothing on.
      tags: [hens, waistcoats]
    - sight: A long table runs down the street, bolted to the ground, with one place more than there are people.
      lore: >-
        We all eat together once a week, and lay one extra for whoever has stormed off. There is always somebody,
        and it saves them having to ask.
      tags: [long table, extra place]
    - sight: A door stands by itself in a frame, with a mat on each side.
      lore: >-
        If you have made a fool of yourself, you go through the door and come in again, and nobody may refer to it.
        We have had to replace the hinges twice.
      tags: [door, mats]
    - sight: There is a hole in the ground with a railing round it, and a queue of people waiting to kneel and whisper.
      lore: >-
        You tell the hole what you cannot tell anyone else. It has been a great comfort. We did have to stop the man
        who was digging a cellar next door.
      tags: [hole, whispering, secrets]
    - sight: A large wooden spoon hangs over one doorway, and the people of that house look tired.
      lore: >-
        Whoever complains about how the town is run gets the spoon, and runs it until somebody else complains. I
        think that it is all going splendidly.
      tags: [spoon, complaining]
    - sight: Every wall has a date chalked on it, and it is yesterday's.
      lore: >-
        We lost a day in a fog once, and have never been able to make it up. It has its uses. We get all the news a
        day early, by our reckoning.
      tags: [date, yesterday, calendar]
    - sight: A suit of armour stands in a sentry box, with flowers in its gauntlet and a pie at its feet.
      lore: >-
        That is Sir Aumery, who has guarded us for ninety years and never asked for a thing. There are those who say
        he is empty. The pie goes, though.
      tags: [armour, sir aumery, pie]
    - sight: Snails with numbers painted on their shells are making their way along a roped-off wall.
      lore: >-
        That is how we share out the fields, one snail to a household. It takes about a week, and nobody has yet
        found a way to hurry one.
      tags: [snails, numbers, race]
    - sight: >-
        Each house has a young tree in a tub by the door, and one is being wheeled down the street, followed by
        weeping relations.
      lore: >-
        You get a tree when you are born, and it goes where you go. When you marry they are planted side by side. It
        makes people think before they move away, or fall out.
      tags: [trees, tubs]
    - sight: A man in a tall hat walks about ringing a handbell with no clapper, and people fall silent as he passes.
      lore: >-
        That is the town husher. We had a crier, but we found that we all knew it already. Now we get a minute's
        peace, four times a day.
      tags: [husher, handbell, silence]
    - sight: A dragon's skull, very much like a cow's, is mounted on a pole.
      lore: >-
        Our ancestors slew that dragon, after it had laid waste a good deal of grass. Visitors sometimes make a
        remark about it, and we have a pond for them.
      tags: [dragon, skull]
