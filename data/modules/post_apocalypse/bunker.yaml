# The government's shelter. Its people sat out the war in committee, and the machines still take the minutes.
dungeons:
  seat:
    name: The Regional Seat
    beside: crater
    way: {direction: down, minutes: 5, aliases: [bunker, door, shelter, hatch]}
    level: 2
    size: [5, 7]
    loot: cache
    encounters: [[rat, rat], [roach, roach], [inspector], [sentry], [roach, rat], [raider, taper]]
    climaxes: [[sentry, inspector], [hulk]]
    entrance:
      name: Blast Door
      short: Bunker
      called: the blast door
      aliases: [bunker, regional seat, blast door]
      painting: bunker
      tags: [warm]
      indoors: true
      map: [96, 12]
      land: [78, 44]
      items: [torch]
      description: >-
        A door a yard thick stands open by the width of a fire extinguisher, which somebody put there so that they could
        pop out for a smoke. Beyond it, grey carpet goes down into the dark.
      glimpses:
        - The extinguisher is still holding the door.
      ambience:
        - Cold air comes up, smelling of paper.
      senses: ["The blast door [looms|stands ajar]", "The draught carries a smell of [stale carpet|cold steel] and", "The grey carpet [moulders|slopes away]", "The fire extinguisher [rusts|bulges]"]
      features:
        book:
          name: visitors' book
          aliases: [book]
          description: >-
            The last entry is from the day. Under PURPOSE OF VISIT somebody has put “Survival”, and under TIME OUT,
            nothing.
    chambers:
      showers:
        name: Decontamination Suite
        short: Suite
        called: the decontamination suite
        aliases: [decontamination suite]
        painting: bunker
        tags: [hot]
        indoors: true
        description: >-
          Six showers, and a bench for taking off your shoes. Everything that was washed off is still in the drain.
        glimpses:
          - The shower heads hang like dead flowers.
        ambience:
          - Your clicker takes an interest in the drain.
        senses: ["The shower heads [droop|rust]", "The air smells of [old disinfectant|limescale] and", "The drain [reeks|gapes]", "The white tiles [glimmer|echo]"]
      typing:
        name: Typing Pool
        short: Pool
        called: the typing pool
        aliases: [typing pool]
        painting: bunker
        indoors: true
        description: >-
          Thirty desks, each with a cover neatly over its machine. The out-trays are full of instructions to places that
          had stopped being there.
        glimpses:
          - The desks keep their rows.
        ambience:
          - A sheet of paper slides off a pile.
        senses: ["The covered machines [hunch|wait]", "There is a smell of [carbon paper|dry ink] and", "The out-trays [overflow|bulge]", "Dust on the desks [clings|stirs]"]
        features:
          memo:
            name: memo
            description: It reminds staff that the end of the world is not a reason to use other people's milk.
      maps:
        name: Map Room
        short: Room
        called: the map room
        aliases: [map room]
        painting: bunker
        indoors: true
        dark: true
        description: >-
          The county is painted on glass, and stuck with red discs. They ran out of red and went on in orange, and then
          in buttons.
        glimpses:
          - The glass county glimmers.
        ambience:
          - A button drops off.
        senses: ["The glass map [glimmers|looms]", "Everything smells of [wax pencil|dust] and", "The red discs [cluster|overlap]", "The buttons on the map [shine|cling]"]
        features:
          map:
            name: map
            description: One blue patch in the north has been ringed, and marked NOT TO BE MENTIONED.
      dorm:
        name: Dormitory
        short: Dormitory
        called: the dormitory
        aliases: [dormitory]
        painting: bunker
        indoors: true
        dark: true
        description: >-
          The bunks are three high, and allotted by grade. Someone has drawn a window on the wall, with weather in it.
        glimpses:
          - The drawn window is still showing showers.
        ambience:
          - A spring relaxes.
        senses: ["The bunks [tilt|creak]", "The place smells of [old blankets|stale air] and", "The drawn window [flakes|sits crooked]", "The thin mattresses [moulder|slump]"]
      mess:
        name: Staff Restaurant
        short: Restaurant
        called: the staff restaurant
        aliases: [staff restaurant]
        painting: canteen
        indoors: true
        description: There are two sittings, and a rope to keep them apart. The last menu offers Soup, or Reflection.
        glimpses:
          - The rope still divides the room.
        ambience:
          - A tray slides an inch.
        senses: ["The dividing rope [droops|frays]", "The air carries a smell of [ancient soup|floor polish] and", "The last menu [curls|hangs askew]", "The tables [wait|stand ranked]"]
      plant:
        name: Plant Room
        short: Room
        called: the plant room
        aliases: [plant room]
        painting: pump_house
        tags: [fierce]
        indoors: true
        description: >-
          The reactor is the size of a wardrobe and has been left on low. It is the only warm thing down here, and
          things have been sleeping against it.
        glimpses:
          - The warmth is horribly pleasant.
        ambience:
          - A needle trembles.
        senses: ["The reactor [hums|ticks]", "The air smells of [warm dust|musty fur] and", "The pipes [knock|murmur]", "The warmth [lingers|pools]"]
        features:
          rack:
            name: control rack
            aliases: [rack]
            description: It is full of the good stuff. You could salvage it, standing rather close.
            feats:
              salvage:
                difficulty: 13
                success: {tell: "It slides out on runners, as if it had been waiting.", then: {items: [solar_tile,
                  copper], meters: {rads: 8}}}
                failure: {tell: "A panel comes off that should have stayed on.", then: {meters: {rads: 8}}}
      studio:
        name: Broadcast Studio
        short: Studio
        called: the broadcast studio
        aliases: [broadcast studio]
        painting: bunker
        indoors: true
        description: >-
          A microphone hangs over a green table. The script says that there is no cause for alarm, and has been
          rehearsed until it tore.
        glimpses:
          - The red light is off.
        ambience:
          - The padding swallows your breath.
        senses: ["The microphone [dangles|twists slowly]", "There is a smell of [old felt|dusty wiring] and", "The torn script [curls|lies limp]", "The green table [waits|moulders]"]
    nooks:
      private:
        name: Private Larder
        short: Larder
        called: the private larder
        aliases: [private larder]
        painting: bunker
        indoors: true
        description: It is not on the plans. Somebody senior had a shelf of his own, and a lock, and a little stool.
        glimpses:
          - The stool faces the shelf.
        ambience:
          - A tin ticks as it settles.
        senses: ["The private shelf [sags|bows]", "Everything smells of [old tins|stale biscuit] and", "The little stool [squats|wobbles]", "The dust [lies undisturbed|floats]"]
        features:
          hamper:
            name: hamper
            description: He was saving it for when things got bad.
            loot: hot_cache
    lairs:
      cabinet:
        name: Committee Room
        short: Room
        called: the committee room
        aliases: [committee room]
        painting: bunker
        indoors: true
        description: >-
          Twelve people in good suits are seated round a table, and have been for some time. The agenda has reached item
          four, Whether to Open the Door. The vote is chalked up: six all.
        glimpses:
          - The committee is still sitting.
        ambience:
          - Somebody's pen rolls a little way.
        senses: ["The good suits [moulder|sag]", "The place smells of [mothballs|dry leather] and", "The chalked vote [glimmers|shows pale]", "The long table [stretches|gleams dully]"]
        features:
          box:
            name: red box
            aliases: [box]
            description: It is marked FOR THE SURVIVORS, and was never sent up.
            loot: prize
    locks:
      card:
        name: security door
        aliases: [door, lock, reader]
        description: Grey steel, with a slot and a small red eye.
        key: pass_card
        difficulty: 14
        barred: The security door wants a pass card. There will be one somewhere, in a drawer.
        unlocked: The eye goes green, and the door wishes you a productive day.
        picked: You introduce two wires to each other, and the door gives in.
        forced: The door was supplied by the lowest bidder.
        held: The eye stays red, and notes the time.
    caches:
      cabinet: {name: filing cabinet, aliases: [cabinet, drawer],
        description: "The bottom drawer is filed under Personal, and rattles."}
      vending: {name: vending machine, aliases: [machine],
        description: "Something has been hanging from its coil for sixty years, about to drop."}
      case: {name: briefcase, aliases: [case], description: "The combination is still 000."}
    secret_doors:
      - One portrait of the King is hinged, and so is the wall behind it.
      - The carpet is worn in a path that leads straight into a bookcase. You push.
    traps:
      floor:
        name: live floor
        aliases: [cable, trap, floor]
        description: A cable has come down in a puddle of something.
        damage: 1d6+1
        type: shock
        salvage: [copper]
        spotted: A row of dead roaches marks the edge of a puddle. You look up, and see the cable.
        dodged: Your boot fizzes, and you are somewhere else before you have decided to be.
        sprung: The floor bites you all the way up to the teeth.
