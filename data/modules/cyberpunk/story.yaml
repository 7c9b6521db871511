# The first place that a note names is the one suggested.
quests:
  paid:
    title: Paid in Full
    note: A dead woman has paid your debts. She lived at Providence Block, and Mags knew her.
  low_water:
    title: Twice Daily, With Food
    note: >-
      Constance Abara is alive and needs her tablets. Her brother Manny runs the ferry at Plimsoll Docks. Keep your
      Heat below 50, or you will lead the Mutual to her.
  probate:
    title: One Amendment
    note: >-
      Take the codicil or the affidavit to the console at the top of Fairweather Tower. Its barrier takes a pass,
      which Benedek or Achterberg could get you; or there is the cooling duct on the Vat Roofs.
  gull:
    title: Air Support
    note: Dibs has lost a toy gull up an aerial on the Vat Roofs, and will pay in information or better.
  core:
    title: Dog Parts
    note: >-
      Ruthie Tamm will swap a dazzle scarf for the core out of one of the Mutual's hounds. There is one on Deck Zero,
      under Plimsoll Docks.
  dice:
    title: Lot 88
    note: Benedek will pay 45 credits for his lucky dice. They are behind the valuer's door, in the Spot Market.
  costs:
    title: Costs
    note: >-
      You owe for your night in custody. Buy a release bond from Tariq at the Spot Market and feed it to the kiosk at
      Tidegate Station, or pick or hack the kiosk.

# One fires each turn, the first listed first, so endings come before the steps that lead to them.
happenings:
  end_jubilee_followed:
    when: {flags: [jubilee, followed], not_flags: [told_end]}
    tell: >-
      Every gate in Demurrage opens at once. It takes two days for the low decks to climb the stairs, with their
      mattresses and their grandmothers, owing nothing, and the sea will have six empty floors. Constance is not among
      them. The Mutual knew where to look, because you had shown it. It dare not let her near a court, so it keeps her
      in Customer Retention, under no name, with no date to come out. Manny takes a bowl there every night. He does
      not speak to you.


      Everybody got out but one. That is the end of Paid in Full. Demurrage is still open, if you want to hear what
      people make of you.
    then: {flags: [told_end, knows_custody], finish: [paid, low_water, probate], meters: {heat: -100},
      fortunes: {docks: boarded}, start: [exodus], regard: {manny: -20, mags: 30}, send: {constance: holding}}
  end_jubilee:
    when: {flags: [jubilee], not_flags: [told_end], alive: [constance]}
    tell: >-
      Every gate in Demurrage opens at once. It takes two days for the low decks to climb the stairs, with their
      mattresses and their grandmothers, owing nothing. The sea will have six empty floors, and forty years of homes.
      Some people will never forgive you for that, and they will be alive to keep it up. Last through the gate comes a
      woman with a pot plant, who sets off no reader because she does not exist. There is a cardigan waiting for her
      on the fourth stool.


      Everybody went upstairs, and most of them took a coat. That is the end of Paid in Full. Demurrage is still open,
      if you want to hear what people make of you.
    then: {flags: [told_end], finish: [paid, low_water, probate], meters: {heat: -100}, fortunes: {docks: boarded},
      start: [exodus], regard: {constance: 40, mags: 40}, send: {constance: noodle_bar}}
  end_jubilee_alone:
    when: {flags: [jubilee], not_flags: [told_end]}
    tell: >-
      Every gate in Demurrage opens at once, and the low decks climb the stairs, owing nothing. They heap flowers on
      the cash machine for a woman who they think died a fortnight ago. You know the real date.


      The account is closed. That is the end of Paid in Full. Demurrage is still open, if you want to hear what people
      make of you.
    then: {flags: [told_end], finish: [paid, low_water, probate], meters: {heat: -100}, fortunes: {docks: boarded},
      start: [exodus]}
  end_testified:
    when: {flags: [testified], not_flags: [told_end]}
    tell: >-
      The reinsurers do not care who drowns, but they care very much who pays. Within the hour there are engineers at
      all sixty pumps, unbolting grey boxes, and Director Lascelles is being helped to find her coat. “Fifteen years,”
      she tells you pleasantly, in passing. “Do have somebody look at the legs.” Plimsoll will keep its homes. It will
      also keep its debts, and two hundred and thirteen people who had been free for a week are sent back downstairs.
      You are one. Constance gets nine years for being alive, and writes to say that the cell is dry and that she is
      checking the warders' pension scheme.


      The pumps thud on, and nobody in Plimsoll has to listen for them. That is the end of Paid in Full. Demurrage is
      still open, if you want to hear what people make of you.
    then: {flags: [told_end, knows_custody], finish: [paid, low_water, probate], meters: {heat: -100},
      fortunes: {docks: thriving}, regard: {achterberg: 50, manny: 20, benedek: 30, pru: -30},
      send: {constance: holding, lascelles: holding}}
  end_sold:
    when: {flags: [sold], not_flags: [told_end]}
    tell: >-
      The money is in your account before she has finished snapping the wafer. Your Heat goes out like a pilot light.
      That night the payments stop, at two hundred and nineteen, and the flowers at the cash machine begin to gather
      dust. You can live on any deck you like now. You find that you want one high enough not to hear the pumps, so as
      not to know when they stop.


      You were, at least, paid. That is the end of Paid in Full. Demurrage is still open, if you want to hear what
      people make of you.
    then: {flags: [told_end], finish: [paid, low_water, probate], coins: 600, meters: {heat: -100},
      fortunes: {docks: boarded}, regard: {mags: -60, manny: -100, constance: -100, pellerin: -60, achterberg: -30},
      send: {constance: holding}}

  lascelles_jubilee:
    when: {flags: [jubilee, told_end], present: [lascelles]}
    tell: >-
      Lascelles watches the last row turn green. “Four thousand people on the stairs, and not one claim,” she says.
      “You have been terribly expensive. I should have hired you.”
  lascelles_testified:
    when: {flags: [testified, told_end], present: [lascelles]}
    tell: >-
      Lascelles has been given the bench, and is making it look like a chair. “No hard feelings,” she says. “I have
      asked them to waive your meadow.”
  lascelles_sold:
    when: {flags: [sold, told_end], present: [lascelles]}
    tell: >-
      Lascelles drops the halves of the wafer in the recycling. “There,” she says kindly. “Most people take much
      longer to find out what they cost.”
  achterberg_jubilee:
    when: {flags: [jubilee, told_end], present: [achterberg]}
    tell: >-
      Achterberg tears your page out of his notebook and gives it to you. “No suspect, and no loss that I am prepared
      to recognise. My mother has seen the sky. She thinks it is overdone.”
  achterberg_testified:
    when: {flags: [testified, told_end], present: [achterberg]}
    tell: >-
      Achterberg takes off his hat, and looks at you with both eyes open. “A true claim, paid. I had wanted to see one
      more. My mother is repainting her door.”
  achterberg_sold:
    when: {flags: [sold, told_end], present: [achterberg]}
    tell: >-
      Achterberg does not look up from his notebook. “I am told that you are no longer a suspect,” he says. “It is
      odd. I had only just become sure.”
  ruthie_jubilee:
    when: {flags: [jubilee, told_end], present: [ruthie]}
    tell: >-
      Ruthie has an open tether on the bench, and is shutting it and opening it again. “Nineteen years,” she says. “Go
      away, I've got flux in my eye.” She pushes a scrub at you without looking.
    then: {items: [scrub]}
  ruthie_testified:
    when: {flags: [testified, told_end], present: [ruthie]}
    tell: >-
      Ruthie has a grey box in the vice, and is killing it slowly. “Off Number Nine pump. I asked for it specially.”
      She nods at your red ankle. “That was a stupid, decent thing to do. Have a scrub.”
    then: {items: [scrub]}
  ruthie_sold:
    when: {flags: [sold, told_end], present: [ruthie]}
    tell: >-
      Ruthie looks at your clean wrist for some time. Then she moves a kettle so that it hides the other things.
  mags_jubilee:
    when: {flags: [jubilee, told_end], present: [mags]}
    tell: >-
      Mags has every pot that she owns on the boil, and a queue to the station. She puts a bowl in front of you ahead
      of all of them. “Two eggs,” she says. “Don't tell anyone, they'll all want to save the city.”
    then: {items: [noodles]}
  mags_testified:
    when: {flags: [testified, told_end], present: [mags]}
    tell: >-
      Mags looks at your ankle, red again, and fills a bowl. “You had it off, and you put it back on for Plimsoll,”
      she says. “That one's free. Eat it before I see sense.”
    then: {items: [noodles]}
  mags_sold:
    when: {flags: [sold, told_end], present: [mags]}
    tell: >-
      The cardigan has gone from the fourth stool. Mags sees you looking, reaches up, and turns her hearing off.

  adjuster:
    when: {after_minutes: 4, alive: [achterberg], not_flags: [alive_known]}
    tell: >-
      A long, damp man in a grey raincoat has been waiting for you to look up. “Achterberg. Loss adjuster, Fairweather
      Mutual. You have just received money from a corpse, and I am required to suspect somebody by Friday. At present
      it is you.” He photographs you, apologetically. “If you would rather it were somebody else, she lived at
      Providence Block, Flat 40. I am not allowed in. I find that interesting.”
    then: {flags: [accused], bring: [achterberg], meters: {heat: 10},
      notes: {paid: "Find who is working a dead woman's account, or be blamed for it. She lived at Providence Block, in Flat 40."}}
  flat_opened:
    when: {flags: [flat_open], not_flags: [read_receipt, alive_known], at: [block]}
    tell: The door of Flat 40 stands open. It smells of pencil shavings in there.
    then: {notes: {paid: "Go through Flat 40, and see what Constance Abara left behind."}}
  bookmark:
    when: {holds: [receipt], not_flags: [read_receipt, alive_known]}
    tell: >-
      The bookmark has a date on it, and something about the date is wrong.
    then: {notes: {paid: "Read the receipt from her book. It was printed at Pellerin's Clinic."}}
  dead_woman_shops:
    when: {flags: [read_receipt], not_flags: [alive_known]}
    tell: You read the date again. Ghosts may move money, for all you know, but they do not pay cash for heart tablets.
    then: {notes: {paid: "Somebody bought Constance's tablets after she died. Ask about the receipt at Pellerin's Clinic."}}
  errand:
    when: {flags: [alive_known], present: [pellerin], not_flags: [met_constance]}
    tell: >-
      Dr Pellerin takes a brown bottle out of her own pocket, where it has worn a shape. “The first lot were too weak.
      I can't go, I'm watched. If you must find her, be some use. And not with your Heat over fifty, or you'll take
      them straight to her.”
    then: {items: [tablets], finish: [paid], open: [low_water], meters: {heat: 6}}
  way_down:
    when: {flags: [hatch_open], not_flags: [met_constance]}
    tell: >-
      Cold air comes up out of the hatch, and the thud of the pumps comes with it. Something down there is walking to
      and fro on four metal feet. You could sneak down, or go ready to fight.
    then: {reveal: [zero, pumps],
      notes: {low_water: "Constance is at Number One Pump, down the hatch. Arrive with your Heat below 50.",
        paid: "Somebody has been carrying noodles down the hatch, to Number One Pump."}}
  followed:
    when: {at: [pumps], meters: {heat: 50}, not_flags: [met_constance], alive: [constance]}
    tell: >-
      The woman at the kettle looks at your wrist, and then past you. “Oh, you silly child,” says Constance Abara.
      “You've brought work home.” There is a grey raincoat in the doorway, and it has already sent the address.
    then: {flags: [followed, met_constance, alive_known], spawn: [contractor], anger: [contractor], finish: [paid],
      open: [low_water]}
  found:
    when: {at: [pumps], not_flags: [met_constance], alive: [constance]}
    tell: >-
      The late Constance Abara looks at you over her reading glasses. “Two hundred and thirteen,” she says. “I
      distinctly told you to go upstairs.”
    then: {flags: [met_constance, alive_known], finish: [paid], open: [low_water],
      notes: {low_water: "You have found her, at Number One Pump. Ask her why, and what can be done."}}
  two_wafers:
    when: {flags: [told_plan], not_flags: [briefed]}
    tell: >-
      She takes two data wafers out of the tea caddy, a white and a black. “I've had eleven days, and I can't make
      either come out larger. I decided for four thousand people once already. Somebody who has worn a tether had
      better do it this time.”
    then: {flags: [briefed], items: [affidavit, codicil], finish: [low_water], open: [probate]}
  dead_again:
    when: {beaten: [constance], not_flags: [briefed]}
    tell: >-
      Constance Abara's paperwork is correct at last. A white data wafer has fallen out of her sleeve, addressed to
      her Executor, at the top of Fairweather Tower.
    then: {flags: [briefed], items: [codicil], fail: [low_water], finish: [paid], open: [probate]}
  no_doctor:
    when: {beaten: [pellerin], not_flags: [alive_known]}
    tell: >-
      The clinic's records spill on to the open net. One page is being passed round: no body was ever seen, and the
      tablets went to a ferryman.
    then: {flags: [alive_known], items: [tablets], finish: [paid], open: [low_water]}
  lift:
    when: {flags: [lift_open, briefed], at: [lobby], not_flags: [ended]}
    tell: Beyond the barrier, a lift with one button opens its doors and waits.
    then: {reveal: [vault], notes: {probate: "The way to the Ledger is open. The console there takes one wafer, once."}}
  loft:
    when: {at: [fan_loft], not_flags: [sentry_passed, ended]}
    tell: >-
      The eye reaches the end of its rail, and turns. You could sneak past it, hack it, or jump the fans.
    then: {notes: {probate: "Get past the sentry eye in the Fan Loft, and then through a locked cage."}}
  caged:
    when: {at: [filters], not_flags: [cage_open, ended]}
    tell: >-
      One lock to go. It could be picked, or forced.
    then: {notes: {probate: "Pick or force the cage door in the Filter Room. The console is just beyond."}}
  inside:
    when: {at: [vault], flags: [briefed], not_flags: [ended], alive: [lascelles]}
    tell: >-
      Heels come down the aisle, unhurried. “Corinne Lascelles, Director of Outcomes. No, I haven't called anyone; a
      bullet in here would forgive half of Deck Twelve. Do hear the software out. Then let me make you an offer.”
    then: {bring: [lascelles],
      notes: {probate: "You are in the Ledger. Ask the Executor about the two wafers, and then choose."}}
  dice_home:
    when: {holds: [dice], open: [dice]}
    tell: >-
      The dice click in your pocket, wanting to be thrown.
    then: {notes: {dice: "Take the dice to Benedek at the Float."}}
  gull_home:
    when: {holds: [gull], open: [gull]}
    tell: >-
      The gull flaps once against your ribs.
    then: {notes: {gull: "Take the gull back to Dibs in Blind Lane."}}
  core_home:
    when: {holds: [hound_core], open: [core]}
    tell: >-
      The core turns over in your pocket, to keep you in view.
    then: {notes: {core: "Take the core to Ruthie at Tamm Repairs."}}
  billed:
    when: {at: [holding], not_flags: [knows_custody]}
    tell: >-
      Your wrist presents the bill: bench, eight hours; meadow, eight hours; restraint, one. It comes to more than
      they took off you. You are in debt again, and it fits like an old shoe.
    then: {flags: [knows_custody], open: [costs]}
  arrears:
    when: {open: [costs], at: [street]}
    tell: A hoarding shows your face, with what you owe for custody, between two adverts for soup.
    then: {meters: {heat: 15}}
  pass_favour:
    when: {flags: [pass_promised], not_flags: [ended]}
    tell: >-
      A visitor's pass changes hands, folded inside a leaflet about funerals. It will only work while your Heat is
      below 50.
    then: {items: [pass]}
  payment_214:
    when: {at: [docks, metro], flags: [met_constance], not_flags: [ended]}
    tell: >-
      Not far off, a wrist chimes. A man in a fish-gutter's apron looks at his green ankle, and then at the small girl
      beside him, whose own is still red. He sits down on the kerb with her, and pulls his trouser leg over it.
