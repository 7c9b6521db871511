lore:
  core_town:
    title: The town
    core: true
    brief: Karsk Falls is a poor, wet river town under a fortress and a waterfall.
  core_mine:
    title: The old grief
    core: true
    brief: Its silver mine was closed seven years ago, when a flood drowned eleven miners.

  # People
  wren:
    title: Wren Halloway
    about: wren
    brief: >-
      Wren Halloway is a poacher from the downriver woods. She turned up with six hares and no explanation.
    full: >-
      The Halloways have been taking other people's game for five generations, and regard it as a form of land
      management. Wren learnt from her mother how to read mud, sit still and leave by a different gate. She
      has been caught twice and convicted once. She has never stayed anywhere long enough to be given a
      regular chair.
    direct: [wren, halloway]
    indirect: [poacher]
    context: [hares]
  hedda:
    title: Hedda Brask
    about: hedda
    brief: >-
      Hedda Brask keeps the Drowned Bell. She lost her husband Tomas in the flood and opened as usual the next
      day, because people needed somewhere to go.
    full: >-
      Hedda has brewed, baked and thrown people out at the same address for twenty years. She gives credit to
      anyone in real trouble and mentions it for the rest of their lives. Three men have proposed to her since
      Tomas died. She heard each of them out kindly and then asked if they wanted anything to eat.
    direct: [hedda, brask]
    indirect: [innkeeper, landlady, barkeep]
    context: [inn, ale]
  osk:
    title: Osk Tarrow
    about: osk
    brief: >-
      Osk Tarrow is the town carter, usually found at the Drowned Bell. He expects the worst and can be bought
      for a pint.
    full: >-
      Osk has carried goods in and out of Karsk Falls for thirty years without once being pleased to arrive.
      He is honest by nature and by lack of talent, since every lie he tells shows on him like a rash. His
      wife left him for a more cheerful man, an undertaker. He is devoted to his horse.
    direct: [osk, tarrow]
    indirect: [carter, carrier]
    context: [inn, cart]
  mirel:
    title: Mirel
    about: mirel
    brief: >-
      Mirel keeps the last stall in Market Square. She sells rope, lamps and most other things, and will buy
      nearly anything.
    full: >-
      Nobody knows Mirel's other name, and it is assumed that she sold it. She came from the south for a
      single market day, broke an axle, and has outlasted every other trader in the square. She drives a hard
      bargain with the comfortable. The widows of the flood have noticed that her scales run oddly in their
      favour.
    direct: [mirel]
    indirect: [stallholder, trader, merchant]
    context: [market, rope, lamp]
  yeva:
    title: Yeva Stroud
    about: yeva
    brief: >-
      Yeva Stroud is the smith, west of the square. She sells weapons, armour and crowbars, and says about
      forty words a day.
    full: >-
      Yeva took over the forge from her mother at nineteen. Her work is known as far as the coast, and she
      could have gone there. Her younger brother Petr did the talking for both of them until the flood. On the
      night it happened she dug at the fallen shaft with a shovel until the shovel wore out.
    direct: [yeva, stroud]
    indirect: [smith, blacksmith]
    context: [forge, sword, armour]
  pell:
    title: Brother Pell
    about: pell
    brief: >-
      Brother Pell keeps Saint Ansa's shrine and does the town's doctoring. He sells healing potions, and
      apologises for the taste.
    full: >-
      Pell was sent to Karsk Falls as a stopgap thirty-one years ago. He has delivered most of the people he
      preaches to, and finds it hard to be stern with them. He is a good bonesetter and a better herbalist.
      His one great weakness is that he cannot bear to disappoint whoever is standing in front of him.
    direct: [pell]
    indirect: [priest, monk, healer, doctor]
    context: [shrine, potion]
  benno:
    title: Old Benno
    about: benno
    brief: >-
      Old Benno fishes for eels from the river stairs. He worked in the mine once, and is fond of plum brandy.
    full: >-
      Benno knows every pool, ledge and undercut of the Sull for five miles. He used to be the best company in
      town, with a song for every occasion and several for none. Since the flood he has not set foot in the
      Drowned Bell, and sends a child for his brandy. His eels are excellent.
    direct: [benno]
    indirect: [fisherman, fisher]
    context: [eels, river, brandy]
  ilko:
    title: Ilko
    about: ilko
    brief: >-
      Ilko is the miller's boy, an orphan of the flood. He runs everywhere and will do anything for a honey
      cake.
    full: >-
      Ilko Ferrow was three when his father drowned, and the town meant to take turns with him. The mill had
      the first turn and never passed him on. He has fallen in the race four times, off the roof twice and
      into the flour daily. He regards Tamsin as the cleverest person alive, and so does she.
    direct: [ilko, ferrow]
    indirect: [orphan]
    context: [mill]
  joren:
    title: Joren Orrel
    about: joren
    brief: >-
      Joren Orrel is the miller, east over the bridge. He is a widower, gives honest weight and hates a
      quarrel.
    full: >-
      Joren can carry two sacks up a ladder and cannot send back a cold dinner. His wife Anneke did the
      family's arguing until a fever took her, and their daughter has inherited the post. In the hungry winter
      after the mine closed he ground the whole town's corn for nothing, and blushes if it is brought up.
    direct: [joren, orrel]
    indirect: [miller]
    context: [mill, flour]
  tamsin:
    title: Tamsin Orrel
    about: tamsin
    brief: >-
      Tamsin is the miller's daughter, seventeen years old. She keeps the mill's books and cannot leave a
      puzzle alone.
    full: >-
      At six Tamsin asked Brother Pell how the saint could have carried forty people in one night, given the
      width of the river, and showed him her working. She has been like that ever since. People are fond of
      her in a slightly hunted way. She wears a yellow scarf that was her mother's, in all weathers.
    direct: [tamsin]
    indirect: [miller's daughter]
    context: [mill, scarf]
  dara:
    title: Sergeant Dara Voss
    about: dara
    brief: >-
      Sergeant Dara Voss commands the watch from the gatehouse. She is strict, fair and has never taken so
      much as an apple.
    full: >-
      Dara Voss was a bargeman's child who could not see a queue without wanting to straighten it. The
      Castellan noticed her at sixteen, stopping a fight between two grown men with a mop. She believes in the
      law as other people believe in the saint. She once fined herself for a late report, and paid by
      instalments.
    direct: [dara, voss]
    indirect: [sergeant]
    context: [gatehouse, watch]
  corvin:
    title: Steward Corvin
    about: corvin
    brief: >-
      Aurel Corvin came to the fortress as a clerk and rose to be steward. He is very polite, and he writes
      everything down.
    full: >-
      Corvin arrived twenty-two years ago with one bag and a set of pens. He has never been seen to hurry,
      shout or eat. He knows what every household owes and when its lease falls in, and asks after people's
      children by name. Nobody can point to an unkind word he has said, and nobody has ever asked him to
      supper.
    direct: [corvin, aurel]
    indirect: [steward]
    context: [fortress, lease, taxes]
    versions:
      - kind: lie
        known_by: [corvin]
        say: >-
          I am merely a clerk who has been kept on. I decide nothing, I own nothing, and I could not tell you
          what silver is fetching.
      - kind: rumour
        known_by: [river]
        say: >-
          Corvin's the steward, up at the fortress. They say he has a page for everybody in town, and when he
          gets to the bottom of yours, your rent goes up.
  gault:
    title: Gault
    about: gault
    known_by: [digger, hireling, tamsin]
    brief: Gault is a pit foreman from the salt country. He has a name for bringing his men home alive.
    full: >-
      Gault went underground at eight, opening doors for the ponies, and has worked in tin, lead and salt. He
      can tell from the taste of the dust what the roof is going to do. Men follow him from pit to pit because
      he eats last. He is a poor judge of gentlemen, having met so few.
    direct: [gault]
    indirect: [foreman]
    context: [salt, miners]
    versions:
      - kind: secret
        known_by: [tamsin]
        say: >-
          Gault's a pit foreman from the salt country. He gave me his porridge and said he'd already eaten.
          I'd counted the bowls, and he hadn't.
      - kind: lie
        known_by: [osk]
        say: >-
          Gault? Never met him. I wouldn't know him if he was standing there with his pipe.
      - kind: common
        say: >-
          Gault's not a valley name. It sounds like the salt country to me, and that's all I could tell you.
  castellan:
    title: Castellan Marrack
    brief: >-
      Castellan Marrack holds the fortress and the valley for the queen. She is an old soldier with a bad
      chest, and it was she who closed the mine.
    full: >-
      Ysolde Marrack won the fortress by holding a ford for two days with thirty men and a bad temper. She
      governed by walking about and shouting, and was much loved. On the night of the flood she stood at the
      minehead until dawn. Then she locked the gate herself and said no silver was worth it.
    direct: [castellan, marrack, ysolde]
    indirect: [ruler, lord, governor]
    context: [fortress]
    versions:
      - kind: lie
        known_by: [corvin]
        say: >-
          The Castellan is resting, at her own wish. She goes through every paper with me each morning, and I
          do nothing without her word.
      - kind: rumour
        known_by: [watch]
        say: >-
          Castellan Marrack holds the valley for the queen, and she's laid up with her chest. The talk at the
          gatehouse is that she can't be herself, because her orders have started saying please.
      - kind: rumour
        known_by: [fortress]
        say: >-
          The Castellan keeps to her bed, with her chest. They say on the back stairs that she still sleeps
          with her boots on, in case anyone wants a ford held.
  duchess:
    title: Duchess
    brief: >-
      Duchess is the carter's mare. She is twenty-four years old and generally thought to be the senior
      partner.
    full: >-
      Duchess knows every road in the valley and stops unasked at each inn on it. She will pull any load at
      one speed, which she chose long ago. She is stabled behind the Drowned Bell and receives no visitors.
      Osk discusses all his decisions with her, and things go better when he listens.
    direct: [duchess]
    indirect: [horse, mare]
    context: [cart]
    versions:
      - kind: lie
        known_by: [osk]
        say: >-
          Duchess is my mare, and she's in her stall by dusk every night of the week. If she looks tired on a
          Friday, it's because she reads.
      - kind: rumour
        known_by: [watch]
        say: >-
          Duchess is the carter's mare. They say she once did the whole round without him, and got back early
          with the right change.

  # Places
  town:
    title: Karsk Falls
    brief: >-
      Karsk Falls grew rich on silver and now gets by on flour and eels. It has six hundred people and room
      for two thousand.
    full: >-
      The town stands where the Sull drops out of the mountains, and has been damp since its foundation.
      Everything is reached from Market Square. Natives speak loudly, on account of the falls, and say little,
      on account of each other. They hold that other places are unhealthily dry and that the people there must
      crack.
    direct: [karsk, karsk falls]
    indirect: [town, valley]
  inn:
    title: The Drowned Bell
    about: inn
    brief: >-
      The Drowned Bell is the only inn left in town, just off the square. It has food, drink, benches to sleep
      on and all the news.
    full: >-
      It was the Bell for a hundred years, named for the one in the mine, and each shift drank there on its
      way home. Every miner kept his own tankard on the beam. Eleven were not called for. The stew has been on
      the same fire so long that parts of it are thought to remember the old king.
    direct: [drowned bell]
    indirect: [inn, tavern, tankards]
    context: [ale, beds]
  square:
    title: Market Square
    about: square
    brief: >-
      Market Square is the middle of town. The forge is west, the shrine south, the gatehouse north, and the
      bridge and mill east.
    full: >-
      The square was laid out on a slope by a surveyor who was paid in advance. In the silver days it held
      twenty stalls, a dancing bear and a man who sold only ribbons. By old custom anything that rolls to the
      bottom belongs to whoever lives there, and that family has never bought an onion.
    direct: [market square]
    indirect: [market, stalls]
    context: [pump, notices]
  forge:
    title: Stroud's Forge
    about: forge
    brief: Stroud's Forge is west of the square. Every hinge, hook and lock in the valley was made there.
    full: >-
      There has been a Stroud at the anvil for six generations, and four of them were women. The forge once
      kept five hands busy on picks and rails alone. As the only dry room in town it is where people bring
      damp fiddles, wet kittens and new babies, and the smith works round them without remark.
    direct: [forge, smithy]
    indirect: [anvil]
    context: [iron, weapons]
  shrine:
    title: The shrine
    about: shrine
    brief: >-
      Saint Ansa's shrine is south of the square, built over a spring. People wash their hurts in the basin
      and come away better.
    full: >-
      The shrine is the oldest building in Karsk Falls, and has been about to get a new roof for most of that
      time. Worshippers drop a bent pin in the basin for each prayer, so that the saint can pick them up when
      she has a moment. The memorial to the eleven is on the north wall.
    direct: [shrine]
    indirect: [temple, chapel, church]
    context: [saint, spring]
  gatehouse:
    title: The gatehouse
    about: gate
    brief: >-
      The gatehouse guards the north road and houses the watch. Everything that passes is written in the gate
      book, which anyone may read.
    full: >-
      The gatehouse was built to keep out an army that went somewhere else. Its portcullis was last lowered
      for a coronation, and it took eleven days to get it up again. The single cell is used mainly for drunks
      and lost sheep, and is reckoned more comfortable than several of the lodging houses.
    direct: [gatehouse]
    indirect: [portcullis, gaol, jail]
    context: [watch]
  bridge:
    title: Millrace Bridge
    about: bridge
    brief: Millrace Bridge joins the town to the mill. The path to the falls starts from it and runs north.
    full: >-
      The bridge was paid for by a toll of one penny, which was lifted when somebody noticed that it had been
      paid for nine times. Couples come here to get engaged, since nobody can overhear, and now and then to
      get unengaged. The river bed below is said to be worth looking at.
    direct: [millrace, bridge]
    indirect: [toll]
    context: [river]
  mill:
    title: Orrel's Mill
    about: mill
    brief: >-
      Orrel's is the last of five mills still turning. It stands east of the bridge and grinds all the town's
      flour.
    full: >-
      Like every mill on the Sull it belongs to the fortress, and is let from year to year. The Orrels have
      had it for four generations. The wheel is called Grandmother and has a knock that no wright has been
      able to find. Children who cannot sleep are brought here and laid on the sacks.
    direct: [mill]
    indirect: [millstones, waterwheel]
    context: [flour, bread]
    versions:
      - kind: lie
        known_by: [joren]
        say: >-
          It's just a mill. Every sack that leaves here goes to the town, every one. If the wheel's going at
          night, that's only to keep it from seizing.
      - kind: rumour
        known_by: [river]
        say: >-
          Orrel's is the last mill turning, east of the bridge. It goes day and night and the loaves get
          smaller, so people say he's got mice the size of spaniels.
  stairs:
    title: The eel stairs
    about: stairs
    brief: >-
      The eel stairs go down to the river, southeast of the square. The ninth step is slippery, and so are the
      others.
    full: >-
      Silver barges used to load here, and the iron rings are still in the wall. Nobody knows how far the
      steps go on under the water. A dry summer once uncovered forty-four, with no sign of stopping. In autumn
      the eels come down so thickly that people bring chairs and watch.
    direct: [eel stairs]
    indirect: [landing, quay]
    context: [river, eels]
  fortress:
    title: The fortress
    about: fortress
    brief: >-
      The fortress stands on the crag northwest of the square. It is the Castellan's seat, and town business
      is done at a table in the yard.
    full: >-
      It was built to guard the silver, and has never been attacked by anyone with the breath left to fight.
      Three hundred soldiers once lived there. Now most of the rooms are shut, and hens have the parade
      ground. From the battlements a person can see the whole valley and most of what it is up to.
    direct: [fortress]
    indirect: [castle, battlements]
    context: [castellan]
  falls:
    title: The falls
    about: falls
    brief: >-
      The falls are ninety feet high, a short walk north of the bridge. A zigzag path climbs from the pool to
      the old mine.
    full: >-
      The falls have frozen twice in living memory, and on both occasions nobody in town could sleep. The pool
      at the foot is said to have no bottom, by people who have not looked. Since the flood it has been the
      custom to bring a stone for the cairn there, because it is as near as anyone can get to the graves.
    direct: [waterfall, the falls]
    indirect: [cairn, pool]
    context: [river]
    versions:
      - kind: lie
        known_by: [corvin]
        say: >-
          The falls are closed purely on account of loose rock. I have had the whole hillside examined, and
          there is nothing there but water.
      - kind: rumour
        known_by: [river]
        say: >-
          The falls are north of the bridge, with a zigzag path up to the old mine. They say there's an eel in
          the pool as long as a barge, and it's had two anchors.
  north_road:
    title: The north road
    about: north_road
    brief: >-
      The north road runs from the gatehouse up through the pines. A track turns east at the milestone for the
      old mine.
    full: >-
      It was built for ore wagons and goes, in the end, to the coast. Few use it now except pedlars and people
      who have been disappointed in love. The pines on either side belong to the Castellan, as does everything
      that lives in them. Travellers are advised to go by day, in company, and with someone slower.
    direct: [north road]
    indirect: [milestone, pines]
    context: [wolves]
    versions:
      - kind: lie
        known_by: [osk]
        say: >-
          The north road? It goes up from the gatehouse, I believe. I've not had the cart on it after dark in
          years. Those are somebody else's ruts.
      - kind: rumour
        known_by: [watch]
        say: >-
          The north road runs up through the pines, and the mine track turns east at the milestone. They say
          you can hear wheels up there at night, and it's the old ore wagon, still looking for its load.
  mine:
    title: The old mine
    about: minehead
    brief: The silver mine lies in the hill above the falls. It was worked for two centuries, until the flood.
    full: >-
      The miners called it the Old Lady, and took their caps off going in. A level gallery runs from the gate,
      and from there the workings slope down under the bed of the river. It made five castellans rich and kept
      the town in shoes. Those who worked there say the best of the seam was never reached.
    direct: [mine, minehead]
    indirect: [pit, workings, seam]
    context: [miners]
    versions:
      - kind: lie
        known_by: [corvin]
        say: >-
          Nobody has set foot in the mine for seven years. It is full of water to the roof, and I seldom have
          occasion to think of it.
      - kind: lie
        known_by: [gault]
        say: >-
          It's all above board. We were sent to see to the props and make the old place safe, and there's a
          paper for it somewhere.
      - kind: rumour
        known_by: [fellowship]
        say: >-
          The mine's in the hill above the falls. Among the families it's said that the hill won't be quiet
          until every tally is back on its hook.
  river:
    title: The Sull
    brief: >-
      The river is the Sull. It comes down from the mountains, very cold, and reaches the sea ninety miles on.
    full: >-
      The Sull turns the mill, fills the traps and takes about one person a year, generally a visitor.
      Townspeople speak of it as they would of a difficult relation. It rises a day after rain in the
      mountains, often under a clear sky. It is thought unlucky to thank it, and very unlucky to turn your
      back.
    direct: [sull]
    indirect: [river]
    context: [eels, flood]
  coast:
    title: The coast
    brief: >-
      The coast is ninety miles off, six days on foot. It has ships, schools and dry washing, and few who go
      there come back.
    full: >-
      Most of what Karsk Falls knows about the coast comes from pedlars and is not believed. The port of
      Averne is said to have a street of nothing but hat shops, and a school where people learn to steer by
      arithmetic. Young people talk of going. Their parents say that the sea is only the Sull with salt in it.
    direct: [coast, averne]
    indirect: [sea, ships]

  # Factions
  faction_watch:
    title: Joining the Town Watch
    brief: >-
      The Town Watch keeps the peace and the roads, from the gatehouse. It takes on anyone who has dealt with
      a wolf or an outlaw. Ask one of the watch if you want to join.
    full: >-
      The watch has always been short of hands, and makes up the number with special constables, who bring
      their own stick. The oath takes a minute and is mostly about returning the helmet. It gets on with the
      fortress, which pays it, and less well with the River Guild, whose carts it has to look in.
    direct: [join the watch, special constable]
    indirect: [constable, enlist, join, faction]
    context: [gatehouse]
  faction_fortress:
    title: The Castellan's Household
    brief: >-
      The Castellan's Household is everyone who serves at the fortress. It thinks well of people who bring it
      silver or valuables. Ask one of the household if you want to join.
    full: >-
      The household runs from the seneschal down to the boy who does the candles, and everyone in it knows
      exactly how far they sit from the salt. Members get a hot dinner and are called by their surnames. The
      watch salutes them, the River Guild overcharges them, and the Lamp Fellowship crosses the street.
    direct: [household, castellan's household]
    indirect: [retainer, seneschal, join, faction]
    context: [fortress]
  faction_river:
    title: The River Guild
    brief: >-
      The River Guild is the eelers, carters and stallholders, banded together against tolls. It likes anyone
      who brings in pelts or eels. Ask a member if you want to join.
    full: >-
      The Guild began as a queue at a toll bar that got talking. It meets on an upturned boat, settles the
      price of eels and buries its members handsomely. There is a secret handshake, but everyone's hands are
      so slippery that it has seldom been completed.
    direct: [guild, river guild]
    indirect: [eelers, guildmistress, join, faction]
    context: [tolls]
  faction_fellowship:
    title: The Lamp Fellowship
    brief: >-
      The Lamp Fellowship is the kin of the eleven drowned miners. They keep a lamp burning and look after the
      widows. Give to their box, and ask a member if you want to join.
    full: >-
      The lamp was lit on the night of the flood, so that anyone coming up would see the way, and nobody has
      cared to be the one who puts it out. The Fellowship finds rent, boots and company for those who were
      left. It writes to the fortress every spring, and keeps the replies in a very thin folder.
    direct: [fellowship, lamp fellowship]
    indirect: [widows, lampmother, join, faction]
    context: [candle]

  # History
  flood:
    title: The flood
    brief: >-
      Seven years ago, in spring, the river broke into the lowest level of the mine. Eleven men drowned, and
      no warning was rung.
    full: >-
      It happened a little before dinner on a fine day. People in the square noticed that the falls had gone
      thin, and stood looking up, and then someone began to run. The river poured into the hill for an hour
      before it came over the cliff again. The town dug for nine days and brought out some tools and a few
      brass tallies.
    direct: [flood]
    indirect: [disaster, accident]
    context: [mine, river]
    versions:
      - kind: secret
        known_by: [pell]
        say: >-
          Eleven men drowned, seven years ago in spring. I said the prayers at the gate, and halfway through I
          lost the words. I just moved my lips. Several people have told me since what a comfort it was.
      - kind: rumour
        known_by: [fellowship]
        say: >-
          The river broke in seven years ago and took eleven of ours. They say the face had been weeping for a
          month, and that somebody at the fortress was told and asked what pumps would cost.
      - kind: rumour
        known_by: [fortress]
        say: >-
          The river got into the mine seven years ago and drowned eleven. The way it's told at the fortress,
          the men had dug past the mark for the sake of a bonus.
  eleven:
    title: The eleven
    brief: >-
      The eleven are the miners who drowned, among them Tomas Brask, Petr Stroud and Dann Ferrow. Their names
      are on a slate in the shrine.
    full: >-
      The oldest was sixty and the youngest had been shaving for a month. Among them were the town's best
      tenor, its worst gambler and both halves of a feud. Nobody in Karsk Falls will seat eleven at a table or
      sell eleven of anything. Ask for that many eggs and you will be given twelve, in silence.
    direct: [eleven, tomas, petr, dann]
    indirect: [drowned, memorial]
    context: [flood, shrine]
    versions:
      - kind: secret
        known_by: [benno]
        say: >-
          Eleven good lads, and their names are on the slate in the shrine. I say them over every night, in
          the order they went in. Petr's last. He'd stopped to tell me a joke, and he was saving the end for
          dinner.
      - kind: secret
        known_by: [hedda]
        say: >-
          They're the men who drowned, and my Tomas was one. They all had something on the slate that morning.
          I've never wiped it. I turned it to the wall and bought another.
  bell:
    title: Old Margery
    brief: >-
      The mine's shift bell is called Old Margery. One stroke meant work, two meant dinner, and three and
      three meant water, run.
    full: >-
      She was cast from the spoons of the first miners' wives, and named for the one who gave most and
      complained longest. A bell-man sat by her through every shift. The signals are the same in every pit in
      the kingdom, and miners learn them before their prayers. She was left hanging when the gate was locked.
    direct: [margery, shift bell]
    indirect: [bell, signal, signals]
    context: [mine]
  tallies:
    title: Miners' tallies
    brief: >-
      Every miner had a numbered brass tally, so that it could be known who was below. Families keep them as
      other people keep portraits.
    full: >-
      A man took his tally off its hook going in and hung it up again coming out, and nobody went home until
      the board was full. To lose one cost a day's pay. To carry another man's was worse than stealing. When a
      miner died in his bed his tally was buried with him, so that he could be counted out.
    direct: [tally, tallies]
    indirect: [token]
    context: [mine, brass]
  founding:
    title: How the town began
    brief: >-
      A goatherd named Karsk threw a stone at a goat and noticed that it was heavy. That was the first silver,
      two hundred years ago.
    full: >-
      Karsk kept the secret for nearly an afternoon. Within a year there were a thousand people living in the
      spray, and within five the king had sent someone to take it away from them. Karsk sold his claim for a
      new hat and died content. The goat is on the town seal, looking over its shoulder.
    direct: [founding, founder]
    indirect: [history, goatherd]
    context: [town]
  queen:
    title: The queen
    brief: >-
      The valley belongs to Queen Aldith, who lives a long way off and has never seen it. The Castellan rules
      in her name.
    full: >-
      The queen is known in Karsk Falls chiefly from the coinage, on which she appears to have a cold. While
      the silver lasted she sent a letter every year. The town is loyal in a general way and drinks her health
      on her birthday, or on what was the last queen's birthday, nobody having sent word of the change.
    direct: [queen, aldith]
    indirect: [king, kingdom, realm]

  # Saints and customs
  ansa:
    title: Saint Ansa
    brief: >-
      Saint Ansa of the Ford carried forty people and a sheep across the river in one night. She looks after
      anyone who is out of their depth.
    full: >-
      Ansa was a washerwoman who happened to be up when the old village flooded. She is the only saint whose
      recorded sayings are all complaints, the best known being, Is that everyone, or is there another sheep.
      She is asked for small, practical things. People rub her left toe for luck and wish each other dry feet.
    direct: [ansa]
    indirect: [saint, god, gods, religion, prayer]
    context: [shrine]
  dunnock:
    title: Saint Dunnock
    brief: >-
      Saint Dunnock is the patron of miners, moles and people looking for things under beds. He has been out
      of favour since the flood.
    full: >-
      Dunnock was a hermit who went into a cave for some quiet and kept going. Miners left him the crusts of
      their pies and never whistled, in case he was asleep. After the flood his statue was turned to face the
      wall, and later put in a shed. Some of the widows have started leaving the door ajar.
    direct: [dunnock]
    indirect: [patron, hermit]
    context: [miners]
  ghosts:
    title: The restless dead
    brief: >-
      People here say the drowned get homesick, and put out a saucer of milk for them. Nobody has seen one,
      but the milk goes.
    full: >-
      A Karsk ghost is not thought to be dangerous, only wet and wanting its tea. The signs are a damp chair,
      a cold spot by the fire and a feeling of being about to be asked for something. The correct thing is to
      say what has happened in the family since, briefly, and then open the door.
    direct: [ghost, ghosts]
    indirect: [spirits, haunting, saucer, milk]
    context: [drowned]
    versions:
      - kind: lie
        known_by: [joren]
        say: >-
          It's the drowned, all of it, any noise you hear from that hill. I've seen them myself. Well, one.
          It's best to leave them be and not go looking.
      - kind: lie
        known_by: [osk]
        say: >-
          I've seen them. All green, they were, and dripping, and they particularly said that nobody was to go
          up and check.
      - kind: rumour
        known_by: [fellowship]
        say: >-
          We put out milk for the drowned, in case they're homesick. They say that if the saucer's been turned
          round by morning, it was one of your own who called.
  magic:
    title: Magic
    brief: >-
      There is said to be a wizard on the coast. Karsk Falls makes do with a holy spring, some herbs and a
      woman who can find lost hens.
    full: >-
      Nobody in the valley doubts that magic exists, in the same way as elephants. A conjuror came once in the
      silver days and took an egg out of the Castellan's ear, and was made to give it back. Charms against
      damp are sold at most doors. They are kept in a dry place, and work there.
    direct: [magic, wizard]
    indirect: [spell, spells, witch, sorcery, dragon]
  eel_night:
    title: Eel Night
    brief: >-
      Eel Night is the autumn feast, when the eels run to the sea. There is a procession, a pie as long as a
      boat, and a good deal of falling in.
    full: >-
      On the first moonless night of the run, the children go through the streets in a line under forty feet
      of painted sacking. Every house must give the eel something to eat or have its step slimed. Quarrels are
      supposed to be dropped in the river at midnight. Most people keep hold of one end.
    direct: [eel night]
    indirect: [festival, feast, holiday, customs]
    context: [eels]

  # Food, law and beasts
  food:
    title: What people eat
    brief: >-
      Karsk Falls lives on brown bread, barley and eel. The eel comes smoked, stewed, jellied or in a pie, and
      visitors get used to it.
    full: >-
      There are said to be thirty local ways of cooking eel, and a stranger can tell two of them apart. Cheese
      comes from the goats on the crag and is best eaten out of doors. Honey cakes are baked in the shape of
      fish, so that children will grow up with the right idea.
    direct: [eel pie, honey cake]
    indirect: [food, cooking, dinner]
    context: [inn]
  brandy:
    title: Plum brandy
    brief: >-
      Plum brandy is made in every back kitchen and sold at the Drowned Bell. It is taken for colds, grief and
      cleaning brass.
    full: >-
      The valley's plums never ripen, and this is what is done about it. The brandy is buried for a year, in
      case it has anything to get out of its system. The first drop from a flask is always poured away for
      absent friends. Giving someone a whole flask means that you are prepared to listen.
    direct: [brandy]
    indirect: [plums, liquor]
    context: [inn]
  law:
    title: The law
    brief: >-
      The Castellan makes the law and the watch keeps it. Theft and brawling mean the cell, and nobody of rank
      can be charged without written proof.
    full: >-
      The town charter runs to nine pages, of which four concern eels. A commoner may be taken up on a
      witness's word, but an officer of the fortress only on evidence in writing, a rule drawn up by an
      officer of the fortress. There has been no hanging for sixty years, and the gallows has been made into a
      bench.
    direct: [law, charter]
    indirect: [crime, arrest, trial, justice]
    context: [watch]
  watch:
    title: The watch
    brief: >-
      The watch is one sergeant and five guards, based at the gatehouse. They have four helmets between them.
    full: >-
      The watch walks the walls, minds the gate and gets cows out of places. Its members are local and known
      to everyone from the cradle, which makes it hard to be imposing. They are slow to anger and slower
      uphill. All the same, they turn out for a fire or a lost child faster than anyone would believe.
    direct: [town watch]
    indirect: [guards, garrison, soldiers]
    context: [gatehouse, law]
  poaching:
    title: Poaching
    brief: >-
      All game in the valley belongs to the Castellan. The fine is two silver a head, and hare in a stew is
      legally a vegetable.
    full: >-
      The game laws are old, fierce and thinly staffed. By custom a poacher who takes only what she can carry,
      and leaves the does in spring, is regarded as a kind of weather. Licences to hunt exist, but the last
      was granted forty years ago, to a man who had pulled a castellan out of a bog.
    direct: [poaching]
    indirect: [hunting, hares, rabbits]
    context: [law]
  wolves:
    title: Wolves
    brief: >-
      Grey wolves den on the high ground above the mine. They hunt in pairs and leave people alone unless they
      are starving.
    full: >-
      Valley wolves are lean, clever and fond of a quiet life. One holds your attention while the other goes
      round. Shepherds say that you should never run, and that if you must, you should start early. A good
      pelt fetches a few silver in the square, and is the only bedding that stays dry here.
    direct: [wolf, wolves]
    indirect: [pelt, howling]
    context: [north road]
    versions:
      - kind: rumour
        known_by: [townsfolk]
        say: >-
          The wolves used to keep to the high ground above the mine, and they hunt in pairs. People say
          there's an old one who has learnt to work a latch.
  rats:
    title: Mine rats
    brief: >-
      Mine rats are big, grey and bold. Miners used to feed them, because a rat always knows first when a hill
      is unsafe.
    full: >-
      They came in with the first pit ponies and have been growing ever since. A miner would share his dinner
      with a particular rat for years, and name it after a foreman. On the morning of the flood, it is said,
      they were all seen sitting outside in the sun, and people thought how pretty it was.
    direct: [rat, rats]
    indirect: [vermin]
    context: [cellar, mine]
  eels:
    title: Eels
    brief: >-
      Eels come up the Sull as small as bootlaces and go down again as thick as an arm. Nobody knows where
      they go.
    full: >-
      Rents in Karsk Falls were once paid in eels, at twenty-five to the stick, and some leases still say so.
      They are caught in wicker traps, baited with anything regrettable. An eel can climb a wet wall, cross a
      field and live for a day in a hat. Local people consider them an example to the young.
    direct: [eel, eels]
    indirect: [fishing]
    context: [river]
  jackdaws:
    title: Jackdaws
    brief: >-
      The town's jackdaws steal anything that shines. The worst of them nests on the toll post on Millrace
      Bridge.
    full: >-
      They are said to be the souls of toll collectors, and certainly keep the same hours. In the silver days
      a nest was worth robbing, and one family built a house on the proceeds. It is bad luck to harm a
      jackdaw. It is thought quite fair to burgle one, and the birds seem to agree.
    direct: [jackdaw, jackdaws]
    indirect: [nest, birds]
    context: [bridge]
