# Any of these without a `town` may befall any town, so their texts assume no name, gender or hour.
troubles:
  rent:
    name: rent day
    town: ninedeck
    weight: 30
    asker: sandoval
    days: [3, 4]
    lapse: {meters: {heat: 20}}
    news:
      - The owners of Providence Block have felt a dip. It's rent day.
    over: Rent day is over. The names of those who missed it have gone to the Mutual.
    plea:
      title: Rent
      asks:
        - >-
          I'm so sorry. It's fifteen for the capsule, and if it's not in within three days they report you, and up
          goes your Heat. There's the drains, if you're short.
      note: Fifteen credits are due on your capsule. Missing it adds 20 Heat.
      thanks: That's you straight. I'll go and be sorry at somebody else.
      ways:
        pay:
          label: Pay the rent
          at: asker
          cues: [pay rent]
          coins: 15
          done: The money goes, with a little tune. A tenant in good standing is a very dull thing to watch.
          then: {meters: {heat: -10}}
        drains:
          label: Clear the block's drains instead
          at: asker
          cues: [clear drains, work off rent]
          skill: athletics
          difficulty: 9
          minutes: 120
          failed:
            - The drain wins the first leg.
          done: You draw out a wig, a drone and eleven metres of noodle. It is entered as fifteen credits.
        fiddle:
          label: Fiddle the rent book
          at: asker
          cues: [hack rent, fiddle rent]
          skill: hack
          difficulty: 12
          failed:
            - The rent book is the one thing here that is well maintained.
          done: Capsule 611 becomes a broom cupboard, which pays nothing. Somewhere a total fails to add up.
          then: {meters: {heat: 10}}
  exodus:
    name: the low decks on the stairs
    begins: script
    town: ninedeck
    signal: shortage
    days: [6, 9]
    news:
      - There's a family from Plimsoll on every landing, and they all want supper.
    over: The last of Plimsoll has found a floor to sleep on.
    plea:
      title: Somewhere to Put Them
      asks:
        - >-
          You opened the gates, they say. Lovely. There are sixty people on my stairs. What was the second half of the
          plan?
      note: The people of the low decks are free, and have nowhere to sleep.
      thanks: I can see my own stairs. I almost miss the singing.
      reward: 15
      ways:
        show_flats:
          label: Unlock the empty show flats
          at: centre
          skill: hack
          difficulty: 12
          minutes: 60
          failed:
            - The flats offer you a virtual tour.
          done: Two hundred doors open on two hundred bowls of wax fruit. By morning there is washing out.
          then: {meters: {heat: 15}}
        doors:
          label: Go door to door for spare floors
          at: centre
          skill: persuade
          times: 2
          minutes: 90
          effort:
            - Eleven households find that they have a corner.
          failed:
            - Everybody is out, and says so.
          done: It turns out that a capsule sleeps two, in shifts. Nobody is happy and nobody is outside.
  mites:
    name: mites in {site}
    site: turbine
    foes: [mites]
    blocks: true
    opening: true
    days: [3, 5]
    news:
      - Hull mites have got into the turbines at {site}. They've polished one down to nothing.
    seen: The turbine housings are beautifully clean, and getting thinner.
    over: The turbines at {site} are turning again.
    plea:
      title: Spotless
      asks:
        - >-
          There's a swarm eating the turbines at {site}. No turbines, no cells; no cells, no supper. Have you got
          anything that sparks?
      note: A mite swarm has stopped the turbines at {site}.
      thanks: Listen to that hum. I'd marry that hum.
      reward: 22
      ways:
        fight: {label: "Clear the mites from {site}", force: true,
          done: "You sweep up the last of them, and the blades begin to turn."}
        recall:
          label: Fake a product recall
          at: asker
          skill: hack
          difficulty: 12
          minutes: 30
          failed:
            - The mites install your message and carry on.
          done: The whole swarm sets off across the sea bed for a factory that closed before you were born.
          then: {meters: {heat: 6}}
  tolls:
    name: wreckers on {site}
    site: road
    weight: 5
    foes: [wrecker, stitcher]
    blocks: true
    unsafe: true
    signal: siege
    days: [2, 4]
    news:
      - Wreckers are stopping the freight at {site}. They've got a card reader and everything.
    seen: A freight pod lies on its side with its hazard lights going.
    over: Freight is moving through {site} again.
    plea:
      title: Handling Charges
      asks:
        - Nothing's getting past {site}, and prices are going up while I talk. Shift those wreckers, or buy them.
      note: Wreckers have stopped the freight at {site}.
      thanks: There goes the ticker. Down, you beauty.
      reward: 30
      ways:
        fight: {label: "Drive the wreckers from {site}", force: true,
          done: "The freight pods, which have been queuing politely, move off."}
        buy: {label: Buy the wreckers off, at: centre, coins: 20,
          done: "They send a receipt, and a voucher for next time."}
        bluff:
          label: Spread word of a raid
          at: centre
          skill: deceive
          minutes: 30
          failed:
            - They check, and the bailiffs' rota is public.
          done: You tell one person in strict confidence. The wreckers are gone in twenty minutes.
  audit:
    name: an audit
    signal: audit
    opening: true
    culprit: anyone
    days: [3, 5]
    news:
      - The Mutual is auditing {town}. You can't get a scrub for love, and money's not much better.
    over: The auditors have left {town}, and taken some of the furniture.
    plea:
      title: Discrepancies
      asks:
        - >-
          The auditors will find that {culprit} has been feeding six people on one account. One of them's me. They'll
          go away if they get a name, any name.
      note: The auditors want a name, and will soon have that of {culprit}.
      thanks: They've gone. I shan't ask.
      reward: 20
      dilemma: true
      ways:
        own: {label: Give the auditors your own name, at: centre,
          done: "You give it twice, slowly. They are so pleased that they leave early.", regard: {asker: 30,
          culprit: 40}, then: {meters: {heat: 25}}}
        inform: {label: "Inform on {culprit}", at: centre,
          done: "It takes one tap. Your own file is marked Helpful, and six people miss supper.",
          thanks: "I said any name. I did say that.", regard: {asker: -25, culprit: -60}, then: {meters: {heat: -30}}}
        cook:
          label: Cook the books
          at: asker
          skill: focus
          difficulty: 14
          minutes: 90
          failed:
            - Now it is seven people.
          done: The other five become a large dog, which is deductible.
          regard: {culprit: 30}
  lung:
    name: damp lung
    weight: 5
    signal: plague
    plight: sick
    days: [4, 7]
    news:
      - Damp lung's going round {town}. You can hear it through the walls, like frogs.
    over: "{town} has stopped coughing."
    plea:
      title: Free Trial
      asks:
        - >-
          The air filters have come to the end of their free trial, and now the children are bubbling. Can you do
          anything?
      note: The filters in {town} have shut off, and people are falling ill.
      thanks: I'd forgotten that air doesn't taste of anything.
      reward: 18
      ways:
        pay: {label: Renew the filters' licence, at: centre, coins: 25, done: "The fans start. They were never broken."}
        clock:
          label: Set the filters' clocks back
          at: centre
          skill: hack
          minutes: 40
          failed:
            - The filters offer you ten per cent off.
          done: As far as the filters know, it will be last Tuesday for ever.
          then: {meters: {heat: 8}}
  bubble:
    name: a salvage bubble
    signal: bubble
    days: [1, 3]
    news:
      - Somebody upstairs has decided that rubbish is art. Sell anything rusty, today.
    over: Rubbish is rubbish again.
  crash:
    name: a flash crash
    signal: crash
    days: [1, 2]
    news:
      - Two trading programs have frightened each other, and hardware's half price in {town}.
    over: The market has been switched off and on again.
  shortage:
    name: empty printers
    begins: shortage
    signal: shortage
    news:
      - There's two days' food in {town}, and it's being traded more than eaten.
    over: There are bricks on the shelves in {town} again.
    plea:
      title: Just in Time
      asks:
        - There's a locked store of bricks here, waiting for the price to peak. My lot will peak first.
      note: "{town} is short of food, and somebody is sitting on a store of it."
      thanks: I never thought I'd be glad to taste that.
      reward: 12
      ways:
        give: {label: Share out your own food, at: asker, needs: {food: 3}, brings: {brick: 60},
          done: "It shames a few cupboards open besides your own."}
        raid:
          label: Break open the speculator's store
          at: centre
          skill: athletics
          minutes: 30
          hurt: 2
          brings: {brick: 300}
          failed:
            - The shutter is electrified, as the small print said.
          done: The shutter goes up and the price comes down.
          then: {meters: {heat: 15}}
  glut:
    name: a bloom
    begins: glut
    signal: glut
    news:
      - There's so much food in {town} that somebody has built a shed out of it.
    over: The glut in {town} has been eaten, or lived in.
  brownout:
    name: a brownout
    begins: want
    good: cell
    signal: cold
    news:
      - "{town} is out of cells. They've turned off everything but the adverts."
    over: The lights are back on in {town}.
  theft:
    name: a skimmed account
    begins: theft
    days: [5, 8]
    news:
      - Somebody brushed against {asker} and came away {sum} better off.
    over: "{asker} has stopped going on about the money."
    plea:
      title: Contactless
      asks:
        - I've been skimmed for {sum}, and I know it was {culprit}. If I report it, they'll both of us be charged a fee.
      note: "{asker} says that {culprit} took {sum}."
      thanks: I'm going to wear foil on that wrist.
      reward: 8
      ways:
        lean: {label: "Lean on {culprit}", at: culprit, skill: intimidate, culprit: repays,
          failed: ["{culprit} has been leaned on by professionals."],
          done: "{culprit} sends it back, less what has been eaten.", regard: {culprit: -20}}
        cover: {label: Make it good yourself, at: asker, coins: sum, to: asker, culprit: reformed,
          done: "You pay a stranger's debt, and see how it might become a habit.", regard: {culprit: 30}}
  debt:
    name: a final demand
    begins: debt
    opening: true
    culprit: anyone
    sum: [15, 30]
    days: [6, 10]
    news:
      - "{asker} owes {culprit} {sum}, and the security is a knee."
    over: The matter of {asker} and the knee is closed.
    plea:
      title: Secured Against the Knee
      asks:
        - >-
          I owe {culprit} {sum}, and I put up my left knee. I'm a long way down the dead woman's list, and I use that
          knee for work.
      note: "{asker} owes {culprit} {sum}, or a knee."
      thanks: Look at that. Bends and everything.
      reward: 5
      ways:
        pay: {label: "Pay what {asker} owes", at: culprit, coins: sum, to: culprit,
          done: "{culprit} puts the spanner away, and looks relieved.", regard: {asker: 35, culprit: 15}}
        talk: {label: "Talk {culprit} out of it", at: culprit, skill: persuade, difficulty: 12, minutes: 20,
          failed: ["{culprit} has a buyer lined up."],
          done: "You describe the knee's service history. {culprit} decides to wait for the money.",
          regard: {asker: 25}}
  parcel:
    name: a parcel with no label
    begins: beat
    site: street
    days: [1, 1]
    news:
      - Somebody in {town} is paying over the odds to have a box carried.
    over: The box has gone wherever it was going.
    plea:
      title: Do Not Shake
      asks:
        - Quick gig? This box, three streets, no questions. It's only warm because it's been in my coat.
      note: "{asker} wants a warm box carried three streets."
      thanks: You never saw me. I barely did myself.
      reward: 16
      ways:
        straight: {label: Carry the box past the cameras, at: asker, minutes: 10,
          done: "Every lens on the way has a good look. At the far end, an old man lifts out an unlicensed kitten.",
          then: {meters: {heat: 12}}}
        round: {label: Take the box round by the gutters, at: asker, skill: stealth, difficulty: 12, minutes: 30,
          hurt: 1, failed: ["The gutter lets go, and you land back where you began, box uppermost."],
          done: "Nothing sees you but pigeons. At the far end, an old man lifts out an unlicensed kitten."}
  ad:
    name: a stuck advert
    begins: beat
    site: inn
    days: [1, 1]
    news:
      - "{asker} has had the same advert playing in one eye since Tuesday."
    over: "{asker} can see out of both eyes again."
    plea:
      title: Skip in Five
      asks:
        - >-
          Sorry, are you there? I've had a yoghurt advert stuck in my eyes for three days. It says I can skip in five
          seconds. It keeps saying that.
      note: "{asker} cannot see for yoghurt."
      thanks: Oh, is that what you look like? Never mind. Thank you.
      reward: 9
      ways:
        hack: {label: Kill the advert, at: asker, skill: hack, difficulty: 10, failed: ["Now it is in Portuguese."],
          done: "The yoghurt fades, still smiling.", then: {meters: {heat: 3}}}
        buy: {label: Buy the yoghurt, at: asker, coins: 3,
          done: "The advert stops at once. It only wanted to be loved."}
  mugging:
    name: a wrecker at {site}
    begins: beat
    site: wild
    days: [1, 1]
    foes: [wrecker]
    news:
      - There's a lad with a pipe working {site}.
    seen: A luminous crest rises from behind a barrier, followed by its owner.
    over: The lad with the pipe has gone home.
