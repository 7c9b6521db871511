lore:
  core_world:
    title: The Dry
    brief: The bombs fell sixty years ago, and it has not rained since. Water is money, and the dust is radioactive.
    core: true
  core_town:
    title: The town
    brief: Last Services is a settlement in an old motorway service station, beside a dry reservoir called the Pan.
    core: true
  forecast:
    title: The Forecast
    brief: >-
      The Forecast comes four times a day from the machine at the mast. It has always said Dry, and it has always been
      right.
    full: >-
      Babies are held up to it, and bargains are sworn on it. It is the last thing left that sounds as if somebody were
      in charge.
    direct: [forecast]
    indirect: [broadcast, loudspeaker]
  thursday:
    title: Thursday
    brief: Thursday was one of the seven days. We still have all the names, but we've lost our place.
    direct: [thursday]
    indirect: [calendar, weekday]
  mondays:
    title: The Year of Two Mondays
    brief: >-
      In the ninth year there was a dust storm so long that nobody could tell how many nights it had. We came out with
      two Mondays, and it's got worse since.
    direct: [two mondays]
    indirect: [monday]
  the_day:
    title: The Day
    brief: It took about an afternoon. Nobody here knows who it was against. Our people had only stopped for a break.
    direct: [the war, the bombs, apocalypse]
    indirect: [war, bomb, nuclear]
    versions:
      - {kind: rumour, known_by: [tooey],
        say: "I heard it was a mistake, and there's compensation if you can find the right office."}
  rain:
    title: Rain
    brief: Rain was water that fell on people for nothing. The old ones swear to it.
    direct: [rain]
    indirect: [cloud, drizzle]
  tokens:
    title: Water tokens
    brief: A token is a litre at the tap. They were made for the car wash, and nobody can forge the little picture.
    direct: [tokens, token]
    indirect: [money, currency]
  radiation:
    title: The dose
    brief: First you're warm, then ticking, then sick, then cooked. It goes in easily and it hardly comes out.
    direct: [radiation, rads]
    indirect: [dose, ticking, geiger]
  fallout:
    title: Fallout
    brief: >-
      When the sky goes yellow-grey, the wind's off Stannage and it's bringing the town with it. Get indoors till it's
      passed.
    direct: [fallout]
    indirect: [ash, ashfall]
  blues:
    title: Blues
    about: blues
    brief: >-
      Blues pull the dose right out of you. They're only found in hot places, which somebody must have thought was
      funny.
    direct: [blues]
    indirect: [pills, medicine]
  suit:
    title: Suits and masks
    about: suit
    brief: >-
      A mask keeps out a third of it, and a proper suit three quarters. There's supposed to be a suit in the lockers at
      Homeworld.
    direct: [radiation suit, gas mask]
    indirect: [hazmat]
  roach:
    title: Roach
    about: roach
    brief: Roach is the best meal a token can buy, and every one leaves a bit of itself in your bones.
    direct: [roaches, cockroach]
    indirect: [skewer]
  arch:
    title: The Arch
    brief: >-
      The Arch listens to everyone who comes in. If you're sick three days running, you get a bottle and the road. It's
      for the children's sake, they say.
    direct: [the arch]
    indirect: [exile, turned out]
  board:
    title: The Water Board
    brief: The Board is the Comptroller and her marshals. They're hard, but nobody's ever caught them with a wet chin.
    direct: [water board]
    indirect: [marshals]
  catchers:
    title: The Catchers
    brief: >-
      The Catchers are the ones who went down on the Pan to wait for Thursday. Yesterday they were just the neighbours.
    direct: [catchers]
    indirect: [baths]
  pan:
    title: The Pan
    about: pan
    brief: The Pan was Harrop Reservoir. It went down a foot a week, and then one day there were the pedalos.
    direct: [the pan, harrop]
    indirect: [reservoir]
  mast:
    title: The mast
    about: mast
    brief: The mast is up the hill from the Pan. Fastnet looks after the machine, and doesn't care for company.
    direct: [the mast]
    indirect: [transmitter]
  tailback:
    title: The Tailback
    about: motorway
    brief: Everyone was going north, and they're all still in order. It's bad luck to push in.
    direct: [tailback, motorway]
    indirect: [traffic]
  homeworld:
    title: Homeworld
    about: store
    brief: >-
      Homeworld's just over the motorway, and full of everything. Ten on your count for every hour, and more if you go
      rummaging at the back.
    direct: [homeworld]
    indirect: [superstore]
  junction:
    title: Junction Nineteen
    about: crater
    brief: That one was meant for the government's bunker, and it's the only thing round there that it missed.
    direct: [junction nineteen, junction 19]
    indirect: [crater]
  stannage:
    title: Stannage
    about: city
    brief: >-
      A quarter of a million people lived in Stannage. There's blues in the infirmary, and something at the bus stop.
    direct: [stannage]
    indirect: [city, infirmary]
  commuters:
    title: Commuters
    about: hulk
    brief: >-
      A few people in the city took so much that it came out the other side. They kept growing, and they kept their
      routines.
    direct: [commuter, commuters]
    indirect: [mutant, mutants]
  matchsticks:
    title: The Matchsticks
    about: matchsticks
    brief: We get our fuel from the near edge of the Matchsticks. Past the skulls it's instant death. There's a notice.
    direct: [matchsticks]
    indirect: [skulls, forest]
  cold_edge:
    title: Cold Edge
    brief: Cold Edge is just a name on an old sign, up north. There's nothing there. Everybody knows that.
    direct: [cold edge]
    indirect: [dam]
    versions:
      - {kind: secret, known_by: [shoulder, duty],
        say: "Cold Edge is the top dam. It's been full for years, and the town's been drinking it through a pipe."}
  amenity:
    title: Amenity
    about: amenity
    brief: >-
      Amenity's two hours south, on the old tip. They've all the metal and we've all the water, so we're very fond of
      each other.
    direct: [amenity, sorters]
    indirect: [tip, landfill]
  drifts:
    title: The Drifts
    about: drifts
    brief: The Drifts are where the fields went. There are towns beyond, if you carry enough to drink.
    direct: [drifts]
    indirect: [dunes]
  raiders:
    title: Raiders
    about: raider
    brief: >-
      Raiders are mostly somebody's cousin. They'll rob you but not finish you, and they'll stop if it starts to hurt.
    direct: [raiders, wide load]
    indirect: [bandits, gang]
  shells:
    title: Ammunition
    about: shell
    brief: A shell is two days' wages. Most people carry a gun for years, and get all the good of it by pointing.
    direct: [ammunition, ammo]
    indirect: [shells, bullets]
  seasons:
    title: The seasons
    brief: >-
      There's the Glare, the Blow, the Grey and the Let-Up. The Grey's the one that kills you, and the Let-Up's when you
      notice.
    direct: [the glare, the blow, let-up]
    indirect: [seasons]
  names:
    title: Names
    brief: We name children off the signs, because it's nice for them to see it written up.
    direct: [road signs]
    indirect: [names]
  noreen:
    title: Noreen Adebayo
    about: noreen
    brief: Noreen runs the Food Court. She's fed everyone here, and holds it against none of them.
    direct: [noreen, adebayo]
    indirect: [cook]
  merge:
    title: Merge
    about: merge
    brief: Merge is Clement's girl. She's been running that household since she was nine.
    direct: [merge]
    indirect: [runner]
  clement:
    title: Clement
    about: clement
    brief: Clement mends shoes. He lost his wife last year, and today's the first time he's looked up.
    direct: [clement]
    indirect: [cobbler]
  fastnet:
    title: Enid Fastnet
    about: fastnet
    brief: >-
      Fastnet keeps the mast. Poor thing, she's only got a whisper, and she's never once been down to hear the Forecast
      with the rest of us.
    direct: [fastnet, enid]
    indirect: [keeper]
  thackray:
    title: The Comptroller
    about: thackray
    brief: Thackrays have always had the tap. She's at the pump house, and she's never been seen to spill.
    direct: [thackray, comptroller]
    indirect: [lesley]
  bollard:
    title: Dev Bollard
    about: bollard
    brief: Bollard's the law. He's on the forecourt, and he's fairer than he'd like you to know.
    direct: [bollard]
    indirect: [chief marshal]
  tooey:
    title: Tooey Forone
    about: tooey
    brief: Tooey has the big stall on the forecourt. Masks, torches, batteries. Count your fingers after.
    direct: [tooey]
    indirect: [dealer]
  ambrose:
    title: Ambrose Pillai
    about: ambrose
    brief: Ambrose is in First Aid, off the Food Court. He'll stitch you or purge you, and apologise throughout.
    direct: [ambrose]
    indirect: [doctor, medic]
  gasket:
    title: Gasket Mahoney
    about: gasket
    brief: Gasket's at the garage, for guns, shells and bad news about whatever you've brought.
    direct: [gasket, mahoney]
    indirect: [mechanic, gunsmith]
  verge:
    title: Old Verge
    about: verge
    brief: Old Verge, at the bean plots, is the last one who remembers rain.
    direct: [old verge, verge]
    indirect: [grower]
  cankill:
    title: Tiredness Cankill
    about: cankill
    brief: Tiredness was Noreen's sister, the first that the Arch turned out. She'll be long dead.
    direct: [cankill, tiredness]
    indirect: [first exile]
    versions:
      - {kind: secret, known_by: [shoulder],
        say: "Cankill runs things here. She's buried everyone who gave her a month."}
