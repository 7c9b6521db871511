# A ruined toll fort. Outlaws sheltered in it, found the receipt book, and have spent six years hoping to be
# made official. Their captain has had the Treasury's answer, and has hidden it.
dungeons:
  tollhouse:
    name: The Broken Tollhouse
    beside: north_road  # quoted, or YAML reads the key as false
    way: {direction: west, minutes: 20, aliases: [tollhouse, toll house, salt road, turnpike]}
    level: 2
    size: [6, 9]
    loot: cache
    encounters:
      - [bandit, archer]
      - [pikeman, archer]
      - [bandit, bandit]
      - [bandit, hexer]
      - [boar]
      - [bandit, pikeman]
    climaxes: [[chief, archer], [chief, hexer]]

    entrance:
      name: The Turnpike
      short: Tollhouse
      called: the turnpike
      aliases: [turnpike, tollhouse, toll house, broken tollhouse, toll bar]
      painting: ruin
      indoors: false
      map: [12, 6]
      items: [torch]
      description: >-
        A striped pole lies across what is left of the old salt road. Behind it sprawls the tollhouse, with its
        tower split to the waist and birches growing from the gutters. Nothing has been mended here for forty
        years except the pole, which is freshly painted.
      glimpses:
        - The striped pole is still barring the way to nowhere.
        - You come out by the turnpike, owing nothing so far as you know.
      ambience:
        - The pole lifts a little in the wind and thinks better of it.
        - A slate slides off a distant roof.
        - A printed form blows by, filled in on both sides.
      senses: ["The striped pole [gleams|shines]", "The split tower [leans|gapes]", "The air smells of [fresh paint|old mortar] and", "Grass in the road [nods|ripples]", "The young birches [shiver|rustle]"]
      features:
        tariff:
          name: table of tolls
          aliases: [tariff, tolls, sign, notice, board, warning]
          description: >-
            ON FOOT, all you have. MOUNTED, the same, and the horse. Our officers work in pairs, with bows and
            spears, and the Captain is worse. The inexperienced are advised to win a few fights elsewhere and
            come back in armour. Persons beaten will be robbed and given a receipt.
        pole:
          name: striped pole
          aliases: [pole, barrier, bar]
          description: >-
            Red and white, and beautifully balanced. There is nothing on either side of it but grass, and yet
            the only path goes under the middle.

    chambers:
      waiting:
        name: Waiting Room
        short: Waiting
        called: the waiting room
        aliases: [anteroom, queue]
        painting: hall
        indoors: true
        description: >-
          Benches face a shuttered hatch, under a ceiling that is one third sky. A rope on posts folds the
          empty floor into a queue. The walls are scratched all over with the remarks of people who had time to
          get the spelling right.
        glimpses:
          - The waiting room has been expecting you, in no hurry.
          - You are back among the benches, and no nearer the front.
        ambience:
          - Rain or plaster ticks on a bench.
          - The hatch rattles, raising hopes.
          - A dandelion seed drifts in and waits.
        senses: ["The hard benches [wait|creak]", "The broken ceiling [sags|gapes]", "There is a smell of [damp plaster|old rope] and", "The scratched remarks [sprawl|crowd together]"]
        features:
          remarks:
            name: scratched remarks
            aliases: [remarks, walls, wall, scratches, writing]
            description: >-
              Robbed here in May, two hours, very civil. Robbed here in June, they had lost my file. Lower
              down, in another hand, We only came in out of the rain. Then the Captain found the receipt book.
          tickets:
            name: ticket spike
            aliases: [spike, tickets, ticket, hatch]
            description: >-
              TAKE A NUMBER. The next is 212. The slate over the hatch says NOW ROBBING 209, and has said so
              since the landslip.

      weigh:
        name: Weighhouse
        short: Weighhouse
        called: the weighhouse
        aliases: [weigh house, weighing room]
        painting: machinery
        indoors: true
        description: >-
          An iron beam as long as a barge hangs from the rafters, with a pan at each end big enough for a
          loaded cart. The weights stand along the wall like a family, down to a brass baby of half an ounce.
          All of them have been polished.
        glimpses:
          - The great beam dips slightly, making a note of you.
          - You come in past the family of weights.
        ambience:
          - A chain clinks as the pans think it over.
          - A leaf lands in one pan, and is allowed for.
          - Dust turns in the light from the rafters.
        senses: ["The iron beam [creaks|looms]", "The brass weights [gleam|shine]", "Everything smells of [brass polish|iron] and", "The long chains [clink|dangle]"]
        features:
          beam:
            name: great beam
            aliases: [beam, scales, pans, pan, chains, rafters]
            description: >-
              Dead true. A certificate says that the old garrison gave short measure for years, and that the
              present robbers have had it corrected. Someone has left a purse on top, out of reach of all but a
              climber.
            feats:
              climb:
                difficulty: 12
                success:
                  tell: >-
                    You go up the chain while the pan sinks politely beneath you, and hook down a purse marked
                    OVERCHARGES, TO BE RETURNED.
                  then: {coins: 9}
                failure:
                  tell: The beam finds you wanting, and tips you out on the floor.
                  then: {hurt: 2}

      records:
        name: Muniment Room
        short: Records
        called: the muniment room
        aliases: [muniments, records, archive, record room]
        painting: storeroom
        indoors: true
        dark: true
        description: >-
          The only room with a whole roof has been given to the paper. It is racked to the ceiling in bundles,
          tied with pink tape and shuttered against the sun. The old garrison's records fill one shelf, and the
          robbers' fill nineteen.
        glimpses:
          - The paper takes the sound out of your footsteps.
          - You sidle in between the racks.
        ambience:
          - A bundle slumps against its neighbour.
          - A loose end of tape stirs.
          - Something very small is eating the year before last.
        senses: ["The stacked paper [towers|bulges]", "The pink tape [trails|frays]", "The place smells of [dry paper|ink] and", "The closed shutters [rattle|creak]"]
        features:
          returns:
            name: quarterly returns
            aliases: [returns, bundles, paper, papers, racks, shelves]
            description: >-
              Copies of six years' reports to the Treasury, listing every robbery to the penny. Each ends, We
              beg again to be confirmed in our posts. The shelf marked REPLIES is bare, but there is a clean
              oblong in its dust.

      pound:
        name: The Pound
        short: Pound
        called: the pound
        aliases: [cattle pound, pens]
        painting: ruin
        indoors: false
        description: >-
          A walled enclosure for beasts seized in lieu of toll, now mostly nettles. The hurdles have been
          rooted up and tossed about by something with shoulders. One old apple tree leans in over the wall to
          watch.
        glimpses:
          - The nettles in the pound have kept your place.
          - You step back into the churned mud of the pound.
        ambience:
          - An apple thumps into the nettles.
          - A broken hurdle swings on its one tie.
          - Bristles blow about in a corner.
        senses: ["The tall nettles [sway|bristle]", "The churned mud [squelches|glistens]", "The air carries a smell of [pig|crushed nettles] and", "The apple tree [leans|stoops]"]
        features:
          tree:
            name: apple tree
            aliases: [tree, branches, bough, apples]
            description: >-
              Every apple within reach has been numbered in ink. A good shake might bring down some that are
              not on the books.
            uses:
              hands:
                tell: You shake the bough, and two undeclared apples drop into your hands.
                then: {items: [apple, apple]}
          slate:
            name: pound slate
            aliases: [slate, hurdles, hurdle]
            description: >-
              One piglet, striped, held against a debt of twopence. Under that, Piglet larger. Under that,
              Piglet not to be approached. The last entry is, Piglet has the run of the premises.

      canteen:
        name: Staff Canteen
        short: Canteen
        called: the staff canteen
        aliases: [canteen, dining room]
        painting: hall
        indoors: true
        description: >-
          A long table stands under a patched wagon sheet, laid with plates from a dozen different coaches. A
          cauldron mutters over a fire of broken banisters. Each stolen napkin is in its own stolen ring.
        glimpses:
          - The canteen smells of onions and other people's bacon.
          - The long table is still laid for supper.
        ambience:
          - The cauldron lifts its lid and puts it back.
          - The wagon sheet bellies and slaps.
          - A banister burns through and rolls over.
        senses: ["The cauldron [mutters|simmers]", "The odd plates [gleam|clink]", "The air smells of [stew|burnt varnish] and", "The patched canvas [flaps|sags]"]
        features:
          cauldron:
            name: cauldron
            aliases: [pot, ladle, fire, pottage]
            description: >-
              Barley, bacon and a bay leaf. The ladle is on a chain, since you cannot be too careful who is
              about. Nobody is stopping you using it.
            uses:
              hands:
                tell: >-
                  You have a ladleful, and then another to be sure. It is the first thing here that you have
                  not been charged for.
                then: {heal: 5}
          rota:
            name: duty rota
            aliases: [rota, table, plates]
            description: >-
              MONDAY, ambush. TUESDAY, filing. WEDNESDAY, filing. A note at the foot asks whoever keeps writing
              THIS IS JUST A JOB to come and see the Captain.

      bunks:
        name: Dormitory
        short: Dormitory
        called: the dormitory
        aliases: [dorm, sleeping quarters]
        painting: storeroom
        indoors: true
        beds: true
        description: >-
          Two rows of bunks have been knocked together out of wagon sides, and still advertise their carriers.
          The blankets are folded square. By each pillow hangs a black mask on a hook, with a name tape sewn
          into it.
        glimpses:
          - The bunks are all made, and look sinfully dry.
          - You pass down the row of empty masks.
        ambience:
          - Straw settles in a mattress.
          - A mask turns on its hook to look at the wall.
          - The wind reads the chimney a short lecture.
        senses: ["The folded blankets [lie square|wait]", "The straw mattresses [bulge|rustle]", "There is a smell of [straw|socks] and", "The black masks [dangle|stare]"]
        features:
          bunk:
            name: end bunk
            aliases: [bunk, bed, pillow, mattress, masks]
            description: >-
              A half-written letter lies on the pillow. Dear Mother, you will be glad to hear I have given up
              crime and am in the Revenue. It is the same people. The mattress has a lump in it.
            hides: [bandage]

      seized:
        name: Bonded Store
        short: Bond Store
        called: the bonded store
        aliases: [bond store, warehouse]
        painting: storeroom
        indoors: true
        dark: true
        description: >-
          Six years of other people's luggage is stacked under a windowless vault. There are bolts of cloth, a
          harp, forty cartwheels and a stuffed pike. None of it has been sold, because nobody can find the form
          for that.
        glimpses:
          - The luggage looms up, all packed and going nowhere.
          - The stuffed pike sees you come in.
        ambience:
          - A harp string lets go.
          - A stack of trunks creaks and leans a little further.
          - Pepper from some burst sack finds your nose.
        senses: ["The piled luggage [teeters|slumps]", "The dusty harp [hums|leans]", "Everything smells of [old leather|camphor] and", "The stuffed pike [leers|glares]"]
        features:
          luggage:
            name: luggage
            aliases: [trunks, trunk, goods, harp, pike]
            description: >-
              By your reckoning the gang is rich, and has been living on barley throughout. One trunk, marked
              APOTHECARY, is wedged at the bottom of a stack and might be forced.
            feats:
              force:
                difficulty: 13
                success:
                  tell: >-
                    The end of the trunk comes away, and the stack stays up out of habit. One bottle inside has
                    survived.
                  then: {items: [healing_potion]}
                failure:
                  tell: The trunk stays where it is. The three on top of it do not.
                  then: {hurt: 3}

      butts:
        name: Archery Butts
        short: Butts
        called: the butts
        aliases: [archery range, drill ground]
        painting: ruin
        indoors: false
        description: >-
          A strip of rough turf runs between two fallen walls. At one end stand three straw travellers in real
          hats, with their hands sewn in the air. The shooting line is marked in whitewash, and so is a place
          to stand while explaining the charges.
        glimpses:
          - The straw travellers are still surrendering.
          - You cross the butts a little faster than you need to.
        ambience:
          - A straw traveller nods in the wind.
          - A loose feather skips over the turf.
          - A hat lifts, as if to a lady.
        senses: ["The straw figures [sag|lean]", "The rough turf [bristles|ripples]", "The place smells of [straw|trodden grass] and", "The whitewashed line [glimmers|runs straight]"]
        features:
          dummies:
            name: straw travellers
            aliases: [travellers, dummies, dummy, targets, target, hats]
            description: >-
              The hats are riddled and the bodies hardly touched. A placard says, A DEAD CUSTOMER PAYS ONCE. A
              few shafts could be pulled out whole.
            uses:
              hands:
                tell: You work three good arrows out of a straw merchant's hat. He looks relieved.
                then: {items: [arrow, arrow, arrow]}

      press:
        name: Stamping Room
        short: Stamps
        called: the stamping room
        aliases: [stamp room, printing room]
        painting: machinery
        indoors: true
        description: >-
          A cider press has been converted to print forms, and they hang drying overhead like a very dull
          washday. Ink has got into the floor, the walls and the cobwebs. Everything still smells faintly of
          apples.
        glimpses:
          - You duck under the drying forms.
          - The stamping room adds a little more ink to you.
        ambience:
          - A wet form peels off its string.
          - The great screw creaks down a hair.
          - Ink gathers at the lip of the press and hangs there.
        senses: ["The wet ink [glistens|shines]", "The wooden screw [towers|juts]", "The air carries a smell of [apples|ink] and", "The drying forms [flutter|rustle]"]
        features:
          stamps:
            name: rack of stamps
            aliases: [stamps, stamp, rack, forms, press]
            description: >-
              PAID. OVERDUE. RESISTED. FAINTED. The royal seal has been carved from a turnip, and is renewed
              weekly. At the end hangs one that says OFFICIAL, still wrapped, being saved for the day.

      stillroom:
        name: Arrears Department
        short: Arrears
        called: the arrears department
        aliases: [arrears, stillroom]
        painting: webs
        indoors: true
        description: >-
          Once a stillroom, this is where the gang deals with people who got away. Bunches of henbane hang
          among the cobwebs, and a green candle burns without getting shorter. Rows of small wax figures sit
          along a shelf, each pinned to an invoice.
        glimpses:
          - The green candle leans towards you, taking particulars.
          - The wax debtors sit in their row.
        ambience:
          - A wax figure slowly bows its head.
          - Frost creeps over an inkwell and retreats.
          - The dry herbs whisper together.
        senses: ["The green flame [burns steadily|glows]", "The hanging herbs [rustle|twirl]", "The air smells of [henbane|warm wax] and", "The wax figures [slump|stare]"]
        features:
          figures:
            name: wax figures
            aliases: [figures, figure, dolls, invoices, shelf]
            description: >-
              FIRST REMINDER, a stye. SECOND REMINDER, damp boots for a year. One figure is addressed to the
              Clerk of the Treasury and has no pins in it at all. It has been given a little scarf, to put him
              in a good mood.
            hides: [salve]

      lookout:
        name: Split Tower
        short: Tower
        called: the split tower
        aliases: [tower, watchtower]
        painting: ruin
        indoors: false
        description: >-
          Lightning opened the tower from top to bottom, and you stand in it as in a broken jug. Half a spiral
          of steps goes up the wall and stops. From a beam at the top flies the queen's flag, sewn from memory.
        glimpses:
          - The sky looks down into the split tower.
          - You climb in over the fallen stones.
        ambience:
          - The flag cracks like a wet shirt.
          - Mortar trickles down the wall.
          - The wind blows across the top and nearly gets a note.
        senses: ["The home-made flag [flaps|stirs]", "The scorched stone [flakes|crumbles]", "There is a smell of [old soot|mortar] and", "Wind in the crack [whistles|keens]"]
        features:
          log:
            name: watch log
            aliases: [log, flag, steps]
            description: >-
              It hangs on a string, and has columns for Carts, Walkers and Royal Messengers. The third has one
              tick, two years ago. Beside it is written, Letter for Captain. He says it was about something
              else.

      well:
        name: Well Court
        short: Well
        called: the well court
        aliases: [wellhead, washing place]
        painting: ruin
        indoors: false
        description: >-
          A small paved court, with ivy pouring over its walls and a well in the middle. Someone has been
          growing marigolds in a row of army helmets. It would be a peaceful spot if there were fewer notices.
        glimpses:
          - The marigolds blaze away in their helmets.
          - You come out by the well, and are told not to do several things.
        ambience:
          - The bucket knocks softly, a long way down.
          - The ivy shivers from one end to the other.
          - A notice flaps on its last nail.
        senses: ["The thick ivy [rustles|cascades]", "The marigolds [nod|bob]", "Everything smells of [marigolds|wet stone] and", "Cold from the well [rises|seeps]"]
        features:
          windlass:
            name: windlass
            aliases: [bucket, handle, water, notices]
            description: >-
              WATER, one penny. LOOKING AT WATER, a halfpenny. The rope is taut, though the bucket ought to be
              empty, and the handle would turn.
            uses:
              hands:
                tell: >-
                  Up comes the bucket, with a flask cooling in it and a note that says, Not declared. Don't
                  tell the Captain.
                then: {items: [plum_brandy]}
          helmets:
            name: helmets
            aliases: [helmet, marigolds, flowers]
            description: >-
              Five of them, with the badges filed off. Their owners walked away from a war because they had not
              been paid, and here they get a slip every Friday showing exactly why they have not been paid.

    nooks:
      skim:
        name: Old Collector's Closet
        short: Closet
        called: the old collector's closet
        aliases: [closet, collector's closet]
        painting: storeroom
        indoors: true
        dark: true
        description: >-
          A slot in the thickness of the wall, with one stool and forty years of dust. The last lawful
          collector came here to be alone with the takings. The robbers have never found it, and would be
          shocked.
        glimpses:
          - Your own footprints are the only news in the closet.
          - You edge back into the old collector's secret.
        ambience:
          - Dust slides off the stool in one piece.
          - The wall ticks as it cools.
          - A cobweb breathes in and out.
        senses: ["The thick dust [lies undisturbed|clings]", "The little stool [waits|squats]", "The place smells of [dust|old copper] and", "The walls [press close|crumble]"]
        features:
          hoard:
            name: loose floorboard
            aliases: [floorboard, board, floor, stool]
            description: >-
              A sum is chalked on it, headed One For The Crown and One For Me. The second column is longer.
              There is room underneath for a search.
            loot: hidden_cache

      reply:
        name: Pending Room
        short: Pending
        called: the pending room
        aliases: [pending]
        painting: crypt
        indoors: true
        dark: true
        description: >-
          An old powder vault, swept clean, with PENDING chalked on the wall. It holds one chair, and one
          letter on an upturned tub. The floor between them has been paced into a shallow groove.
        glimpses:
          - The letter is still pending.
          - You step back into the groove in the floor.
        ambience:
          - The letter lifts one corner in the draught.
          - The chair creaks, from memory.
          - A crumb of red wax drops off the tub.
        senses: ["The worn floor [dips|shines]", "The chalked word [glimmers|shows pale]", "The air carries a smell of [old powder|sealing wax] and", "The single chair [waits|stands alone]"]
        features:
          letter:
            name: official letter
            aliases: [treasury letter, letter, reply, seal]
            description: >-
              Sir, the toll to which you refer was abolished forty years ago. We do not know who you are.
              Kindly stop writing. It is two years old, and on the back someone has tried several ways of
              beginning, Lads.
          tub:
            name: upturned tub
            aliases: [tub, chair, kit]
            description: >-
              Under it is a running-away kit, which has been packed and unpacked so often that the straps are
              limp. It would repay a search.
            loot: hidden_cache

    lairs:
      office:
        name: Captain's Office
        short: Office
        called: the captain's office
        aliases: [head office, collector's office]
        painting: hall
        indoors: true
        description: >-
          The best room in the ruin has a carpet, three walls and a magnificent view. A desk made from a coach
          roof stands square in the middle, with its pens laid out like surgeon's tools. Behind it hangs an
          empty gilt frame, just the size for a royal commission.
        glimpses:
          - The empty frame is still waiting over the desk.
          - You are on the carpet again.
        ambience:
          - A paperweight holds down a small rebellion.
          - The gilt frame taps against the wall.
          - Sand runs out of a tipped shaker.
        senses: ["The broad desk [gleams|stands square]", "The stolen carpet [frays|curls]", "The air smells of [ink|damp carpet] and", "The gilt frame [glints|gapes]"]
        features:
          chest:
            name: revenue chest
            aliases: [chest, strongbox, treasure, takings]
            description: >-
              Marked THE QUEEN'S SHARE, TO BE CALLED FOR. It has been added to every quarter day, and nobody
              has ever called. The lid no longer shuts, so anyone might search it.
            loot: prize
          desk:
            name: desk
            aliases: [pens, frame, trays]
            description: >-
              There are trays for IN, OUT and ALAS. On the blotter a name has been practised many times, with
              Esquire after it.

      audit:
        name: Audit Hall
        short: Audit Hall
        called: the audit hall
        aliases: [counting hall, exchequer]
        painting: hall
        indoors: true
        description: >-
          Half a hammerbeam roof shelters a table spread with a chequered cloth. Bunting has been hung from the
          beams, and has had time to fade. At the head of the table is a velvet chair, roped off, with a card
          on it that says INSPECTOR.
        glimpses:
          - The bunting droops over the audit hall.
          - The velvet chair has still not been sat in.
        ambience:
          - A pennant drops from the bunting and spirals down.
          - A counter rolls off the cloth and runs away across the floor.
          - The old beams tut.
        senses: ["The chequered cloth [ripples|lies smooth]", "The faded bunting [droops|flutters]", "There is a smell of [old velvet|damp timber] and", "The velvet chair [waits|moulders]"]
        features:
          takings:
            name: chequered table
            aliases: [table, cloth, takings, treasure, hoard]
            description: >-
              The pick of six years' robbery is set out under a dust sheet, ready for inspection. You are the
              first outsider who has ever wanted to go through it, and a search would be almost a kindness.
            loot: prize
          chair:
            name: velvet chair
            aliases: [chair, card, speech, bunting]
            description: >-
              A speech of welcome is tucked behind the cushion. The date has been scraped out and changed so
              often that there is a hole.

    locks:
      staff:
        name: studded door
        aliases: [door, lock]
        description: >-
          Black oak and nail heads, marked OFFICERS ONLY. A card adds that the key must be signed for.
        key: docket_key
        difficulty: 14
        barred: >-
          The studded door is locked. A card says that the key has a docket on it, and will whoever had it last
          please put it back.
        unlocked: The docketed key turns, and the studded door admits you as a member of staff.
        picked: You make an unofficial application to the lock, and the studded door grants it.
        forced: The bolt tears out of the old stone, and the studded door goes in with a boom.
        held: The studded door considers your application and turns it down.
      coach:
        name: coach door
        aliases: [door, lock, crest]
        description: >-
          Taken off some lord's carriage and set in a wall of rubble. It has a swan on its crest, and a dainty,
          spiteful lock.
        key: swan_key
        difficulty: 14
        barred: >-
          The coach door is locked. The swan on its crest is repeated round the keyhole, and presumably on the
          key.
        unlocked: The swan key turns with a well-bred click. The coach door opens and lets down a little step.
        picked: The lock holds out for a moment, for form's sake, and then the coach door swings open.
        forced: Nine coats of varnish crack at once, and the coach door comes off in your hands.
        held: The coach door bounces on its hinges and cuts you dead.
      grille:
        name: customs grille
        aliases: [grille, door, lock, padlock, lattice]
        description: >-
          An iron lattice, wound about with red tape. Somewhere inside the tape is a padlock stamped with a
          crown.
        key: crown_key
        difficulty: 15
        barred: >-
          The customs grille is padlocked. The lock is stamped with a crown, and will want a key of the same
          rank.
        unlocked: You dig down through the tape, turn the crown key, and run the customs grille aside.
        picked: The padlock was made by the lowest bidder. It drops open, and the customs grille slides back.
        forced: The iron gives way quite soon. The tape takes longer, but at last the customs grille is open.
        held: The customs grille clashes and holds. You have some red tape round your wrist.

    caches:
      dispatch:
        name: dispatch box
        aliases: [box]
        description: >-
          Scuffed red leather, marked MISCELLANEOUS, URGENT. The catch is broken, and it is asking to be
          searched.
      saddlebags:
        name: pair of saddlebags
        aliases: [saddlebags, saddlebag]
        description: Ticketed as evidence, though not of what. One side still bulges.
      mailsack:
        name: mail sack
        aliases: [sack, mailbag]
        description: >-
          Everything in it has been opened, read, corrected and put back. Something heavier has sunk to the
          bottom.
      crock:
        name: salt crock
        aliases: [crock, jar]
        description: >-
          Left from the days when there was salt on the salt road. PETTY CASH has been scratched on it, and the
          lid is only resting there.
      drum:
        name: regimental drum
        aliases: [drum]
        description: One skin has been slit and laced up again. It rattles in a way that no drummer intended.

    secret_doors:
      - >-
        One notice says THIS IS NOT A WAY IN. It seems an odd thing to say about a wall, so you push, and it is
        one.
      - >-
        A curved scrape on the ground begins at solid masonry. You lean on the stones above it, and they swing
        round on an iron pin.
      - >-
        There are inky fingerprints on one stone and on none of its neighbours. You add your own. Something
        clunks, and a narrow piece of wall stands ajar.

    traps:
      bow:
        name: spring bow
        aliases: [tripwire, trap]
        description: >-
          A bow lashed to a stake, with a cord across the way. The arrow has FINAL DEMAND written along it.
        difficulty: 13
        damage: 1d8
        type: pierce
        salvage: [arrow, snare]
        spotted: >-
          A tiny placard at ankle height says that the management accepts no liability. You look for what, and
          step over the cord of a spring bow.
        dodged: A cord twangs. You fold in the middle, and an arrow goes by with a bill wrapped round it.
        sprung: A cord twangs, and a spring bow serves you with an arrow.
      sandbag:
        name: counterweight
        aliases: [sandbag, trap]
        description: >-
          Two hundredweight of sand on a rope, hitched to a treadle. The weight is stencilled on it, and is
          correct.
        difficulty: 12
        damage: 1d6+1
        type: blunt
        salvage: [rope]
        spotted: >-
          You notice a new rope in a place where everything else is rotten, follow it up to a counterweight,
          and walk round the treadle.
        dodged: >-
          A treadle sinks. You throw yourself forward, and a counterweight bursts on the ground behind you.
        sprung: A treadle sinks, and a counterweight swings down and stamps you like a form.
      caltrops:
        name: scatter of caltrops
        aliases: [caltrops, caltrop, trap]
        description: >-
          Twisted horseshoe nails under a layer of dead leaves. Each has been numbered, so that they can be
          counted back in.
        difficulty: 13
        damage: 1d6
        type: pierce
        inflicts: {bleeding: 2}
        spotted: >-
          The dead leaves here have been laid in rows. You stir them with a toe, uncover the caltrops, and
          shuffle through.
        dodged: >-
          Something pricks through your sole. You stop with all your weight in the air, and hop clear of the
          caltrops.
        sprung: You tread squarely on a caltrop, and in getting off it find another.
      wax:
        name: wax kettle
        aliases: [kettle, brazier, trap]
        description: >-
          A kettle of sealing wax, kept hot over a pan of charcoal and balanced on a ledge. A string runs down
          from the spout.
        difficulty: 14
        damage: 1d6
        type: fire
        inflicts: {burning: 1}
        salvage: [candle]
        spotted: >-
          You smell hot sealing wax, and see red splashes on the ground. You duck under the string, and the
          kettle overhead stays level.
        dodged: >-
          A string catches your shoulder. You spin aside, and a kettle of blazing wax seals the spot where you
          stood.
        sprung: A string catches your shoulder, and a kettle of blazing wax comes down and makes you official.

items:
  docket_key:
    name: docketed key
    aliases: [key, docket key, docket]
    description: A big black key. Its docket has been signed by six people, four of them with a cross.
    category: key
  swan_key:
    name: swan key
    aliases: [key, swan]
    description: A slender gilt key with a swan's neck, made for a gloved hand.
    category: key
  crown_key:
    name: crown key
    aliases: [key, customs key]
    description: Government issue, with a crown on the bow and a shred of red tape through it.
    category: key

lore:
  tollhouse:
    title: The Broken Tollhouse
    brief: >-
      The broken tollhouse is twenty minutes west of the north road. Outlaws have it now, and they'll rob you
      and give you a receipt. Win a fight or two before you go.
    full: >-
      It was built to tax the salt road, and outlasted both the salt and the road. Six years ago a gang went in
      to get out of the rain, and has kept office hours ever since. They work in pairs, under a captain who is
      very good with a sword and better with a pen. It is said that they have never spent a penny of the
      takings.
    direct: [tollhouse, toll house, turnpike, toll captain]
    indirect: [outlaws, bandits, robbers, salt road]
    context: [north road, receipt]
