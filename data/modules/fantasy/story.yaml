quests:
  tamsin:
    title: The Miller's Daughter
    note: >-
      Tamsin went to the falls last night after the sound of the bell, and has not come back. Ask about her in
      town, or look for her tracks in the mud at the foot of the falls.
  reckoning:
    title: The Steward's Arithmetic
    note: >-
      Steward Corvin writes everything down, and keeps the worst of it in the deep workings of the mine. Sergeant
      Voss could use that ledger. Corvin would pay to have it back.
  rats:
    title: Lodgers
    note: Hedda will pay ten silver and a pie to have the rats cleared from the inn cellar.
  wolves:
    title: Two by the Milestone
    note: >-
      Sergeant Voss offers fifteen silver for the two wolves on the north road. Report to her at the gatehouse
      afterwards.
  keepsake:
    title: Number Seven
    note: >-
      A jackdaw has taken the brass tally that belonged to Yeva's brother. It nests on the toll post on
      Millrace Bridge. Give the tally to Yeva at the forge.

# One fires each turn, the first listed first, so the plot comes before the colour.
happenings:
  opening_beside_ilko:
    when: {after_minutes: 2, present: [ilko], not_flags: [asked]}
    tell: >-
      The small boy has been staring at you, and swelling, and now it bursts out of him. “You're one of them
      Halloways, you can track things. It's Tamsin, the miller's daughter, she went to the falls last night to
      see who was ringing and she's not come back, and nobody's looking, they're all just standing about!” He
      drags in a breath. “I'm Ilko. I've got a button and a dead newt. You can have both.”
    then: {flags: [asked], open: [tamsin]}
  opening:
    when: {after_minutes: 2, alive: [ilko], not_flags: [asked]}
    tell: >-
      A small boy arrives at a run, wet through, looks wildly about and picks you. “You're one of them
      Halloways, you can track things. It's Tamsin, from the mill, she went to the falls last night to see who was ringing
      and she's not come back, and nobody's looking, they're all just standing about!” He drags in a breath.
      “I'm Ilko. I've got a button and a dead newt. You can have both.”
    then: {flags: [asked], bring: [ilko], open: [tamsin]}
  opening_without_ilko:
    when: {after_minutes: 2, beaten: [ilko], not_flags: [asked]}
    tell: >-
      The word goes from door to door, low and quick. Tamsin, the miller's daughter, went to the falls last
      night to see who was ringing, and has not come back. Nobody has gone to look. Nobody is going to ask
      you, either.
    then: {flags: [asked], open: [tamsin]}

  # Deaths
  tamsin_dead:
    when: {beaten: [tamsin], open: [tamsin]}
    tell: >-
      Tamsin Orrel is dead. She was seventeen, and the only person in Karsk Falls who went to see for herself.
      There is a bed in the mill loft with a map of the coast over it, and somebody will have to take that
      down.
    then: {regard: {joren: -100, ilko: -100}, fail: [tamsin]}
  hedda_dead:
    when: {beaten: [hedda], open: [rats]}
    tell: >-
      With Hedda gone there is nobody to care what lives in the cellar, and nobody to dust the eleven
      tankards. The rats have won the Drowned Bell without lifting a paw.
    then: {fail: [rats]}
  yeva_dead:
    when: {beaten: [yeva], open: [keepsake]}
    tell: >-
      Yeva Stroud was the last of her family. There is no one left now to whom a brass disc with a 7 on it
      means anything at all, except the jackdaw.
    then: {fail: [keepsake]}
  dara_dead:
    when: {beaten: [dara], open: [wolves]}
    tell: >-
      The bounty on the wolves died with Sergeant Voss. She was the only one who could open the reward box,
      and very likely the only one who had been putting anything in it.
    then: {fail: [wolves]}
  nobody_left:
    when: {beaten: [dara, corvin], open: [reckoning]}
    tell: >-
      The steward is dead, and so is the one officer who would have known what to do about him. His ledger is
      only a book now, full of beautiful figures that nobody will ever check.
    then: {flags: [masterless], fail: [reckoning]}

  # The ledger. It comes before the rescue, so that Tamsin knows whether it has been found.
  ledger_seen:
    when: {holds: [ledger], not_flags: [settled, ledger_taken, gault_turned], at: [deep], present: [gault]}
    tell: >-
      The talk stops as the ledger comes out of the flour. It holds nine weeks of stolen silver and a page of
      wages marked none, all initialled. Sergeant Voss could hang a case on it, and Corvin would pay to have
      it back. “That's the steward's,” says Gault. He takes one step, and stops. “Our pay's in there. You can
      read, can you? I'd not mind hearing what it says about wages.”
    then:
      flags: [ledger_taken, hint_gault, hint_corvin]
      open: [reckoning]
      notes: {reckoning: 'You have Corvin''s ledger. Give it to Sergeant Voss at the gatehouse, or sell it to Corvin in the fortress yard.'}
  ledger_seen_by_friend:
    when: {holds: [ledger], not_flags: [settled, ledger_taken], at: [deep], present: [gault]}
    tell: >-
      Gault watches the ledger go into your pocket, and then takes a great interest in the roof. “Never saw a
      thing,” he says. It holds nine weeks of stolen silver and a page of wages marked none, all initialled.
      Sergeant Voss could hang a case on it, and Corvin would pay to have it back.
    then:
      flags: [ledger_taken, hint_gault, hint_corvin]
      open: [reckoning]
      notes: {reckoning: 'You have Corvin''s ledger. Give it to Sergeant Voss at the gatehouse, or sell it to Corvin in the fortress yard.'}
  ledger_seen_by_digger:
    when: {holds: [ledger], not_flags: [settled, ledger_taken], at: [deep], present: [digger]}
    tell: >-
      A digger watches you shake the flour off the ledger. “I'm not paid to stop you,” he says. “I'm not
      paid.” It holds nine weeks of stolen silver and a page of wages marked none, all initialled. Sergeant
      Voss could hang a case on it, and Corvin would pay to have it back.
    then:
      flags: [ledger_taken, hint_gault, hint_corvin]
      open: [reckoning]
      notes: {reckoning: 'You have Corvin''s ledger. Give it to Sergeant Voss at the gatehouse, or sell it to Corvin in the fortress yard.'}
  ledger_found:
    when: {holds: [ledger], not_flags: [settled, ledger_taken]}
    tell: >-
      The ledger is small for what it holds. Nine weeks of stolen silver, forty sacks of flour, a page of
      wages marked none, and the steward's initials on every leaf. Sergeant Voss could hang her whole case on
      it. Corvin would pay more than you have ever seen to have it back. It fits your hare pocket exactly.
    then:
      flags: [ledger_taken, hint_gault, hint_corvin]
      open: [reckoning]
      notes: {reckoning: 'You have Corvin''s ledger. Give it to Sergeant Voss at the gatehouse, or sell it to Corvin in the fortress yard.'}

  # The rescue
  stampede:
    when: {flags: [bell_rung], not_flags: [settled, tamsin_free], at: [gallery], alive: [gault]}
    tell: >-
      For one breath, nothing. Then a bellow from below, “WATER!”, and boots. You flatten yourself behind a
      prop as the whole night shift goes by, grey as ghosts and much faster. The gate crashes open. Last comes
      a big man, who stops, turns back, says “The girl,” in a dreadful voice, and is dragged out by his belt.
      The way down is clear.
    then:
      flags: [men_fled, gate_open, key_told, way_clear]
      reveal: [deep, minehead]
      send: {gault: minehead, digger: minehead}
  stampede_after_rescue:
    when: {flags: [bell_rung, tamsin_free], not_flags: [settled, men_fled], at: [gallery], alive: [gault]}
    tell: >-
      For one breath, nothing. Then a bellow from below, “WATER!”, and boots. You flatten yourself behind a
      prop as the whole night shift goes by, with Gault last, counting heads. The gate crashes open. You have
      the mine to yourself.
    then:
      flags: [men_fled, gate_open, way_clear]
      reveal: [deep, minehead]
      send: {gault: minehead, digger: minehead}
  tamsin_out_with_ledger:
    when: {flags: [cage_open, ledger_taken], not_flags: [tamsin_free], alive: [tamsin]}
    tell: >-
      Tamsin comes out stiffly, and holds on to your sleeve for exactly three seconds. “Right,” she says. “I
      know the way, and I'm quicker alone. Come to the mill, Father will want to cry on you. And you've found
      the ledger, good. That goes to the sergeant. Without it I'm just a girl who had a funny turn.” She goes
      up the rails like a cat.
    then:
      flags: [tamsin_free]
      regard: {tamsin: 40, ilko: 30}
      open: [reckoning]
      notes: {tamsin: Tamsin is free and has gone ahead. Call at the mill to see her safely home.}
      send: {tamsin: mill}
  tamsin_out:
    when: {flags: [cage_open], not_flags: [tamsin_free], alive: [tamsin]}
    tell: >-
      Tamsin comes out stiffly, and holds on to your sleeve for exactly three seconds. “Right,” she says. “I
      know the way, and I'm quicker alone. Come to the mill, Father will want to cry on you. And don't leave
      without the steward's ledger. It lives in the flour sacks. Without it I'm just a girl who had a funny
      turn.” She goes up the rails like a cat.
    then:
      flags: [tamsin_free]
      regard: {tamsin: 40, ilko: 30}
      open: [reckoning]
      notes: {tamsin: Tamsin is free and has gone ahead. Call at the mill to see her safely home.}
      send: {tamsin: mill}
  gault_objects:
    when: {flags: [cage_open], not_flags: [gault_turned, cage_quiet, men_fled, settled], at: [deep], present: [gault]}
    tell: >-
      Gault looks at the open cage for some time. “That was twelve men's wages,” he says. He takes the pipe
      out of his mouth, finds somewhere safe to put it, and picks up his cudgel like a man who has been asked
      to work late. Nobody else moves to help him.
    then: {anger: [gault]}
  gault_down:
    when: {beaten: [gault], not_flags: [cage_open], at: [deep], alive: [tamsin]}
    tell: >-
      Tamsin has both hands round the bars and is looking carefully at the wall. “He gave me his porridge,”
      she says. It is a moment before she goes on. “The key's in the spare kettle, on the stove. I'd like to
      go home now.”
    then:
      flags: [key_told, way_clear, deep_seen]
      notes: {tamsin: The key to Tamsin's cage is in a kettle on the stove in the deep workings.}
  arrest:
    when: {flags: [justice], alive: [corvin]}
    tell: >-
      It does not take long. Steward Corvin comes down through the town between two guards, with his cuffs
      still clean, and every shutter on the way is wide open. He is put in the gatehouse cell with the
      geranium. He asks for a receipt for himself, and is given one. People are already drifting towards the
      Drowned Bell.
    then:
      send: {corvin: gate, gault: inn}
  watch_frees_tamsin:
    when: {flags: [justice], not_flags: [tamsin_free], alive: [tamsin]}
    tell: >-
      The watch goes up the hill at a run, with poles, and this time nobody calls it back. Word comes down
      ahead of them. They have had the door off the cage, and Tamsin Orrel is on her way home to the mill in a
      borrowed helmet, explaining what they should have done sooner.
    then:
      flags: [tamsin_free, cage_open]
      notes: {tamsin: The watch has brought Tamsin out. Call at the mill to see her safely home.}
      send: {tamsin: mill}
  corvin_frees_tamsin:
    when: {flags: [hushed], not_flags: [tamsin_free], alive: [tamsin]}
    tell: >-
      The steward keeps his bargains, since it saves correcting the books. A message goes up the hill, and
      Tamsin Orrel is found wandering near the mill, with a fever, according to the notice. Without the ledger
      she can say what she likes. She does, and people pat her hand.
    then:
      flags: [tamsin_free, cage_open]
      notes: {tamsin: Corvin has let Tamsin go. Call at the mill to see her safely home.}
      send: {tamsin: mill}
  homecoming:
    when: {flags: [tamsin_free], not_flags: [tamsin_home], at: [mill], alive: [tamsin], present: [joren]}
    tell: >-
      The miller has hold of his daughter as if she were a sack that might split. Flour rises from them both.
      “You're forty sacks out,” she says into his apron, and he says, “I know, Tam, I know,” and then he sees
      you. He fetches a stocking from behind the meal chest and empties it into your hands. He will not be
      argued with. It may be the first time.
    then:
      flags: [tamsin_home]
      coins: 20
      regard: {joren: 50, ilko: 20, hedda: 15, benno: 15}
      finish: [tamsin]
  homecoming_alone:
    when: {flags: [tamsin_free], not_flags: [tamsin_home], at: [mill], alive: [tamsin]}
    tell: >-
      Tamsin has got home. She stands in the middle of the mill floor with the clay drying on her, listening
      to the wheel go round. It is a poorer welcome than the one she had been counting on. After a while she
      picks up a broom.
    then: {flags: [tamsin_home], finish: [tamsin]}

  # The endings of the first act. The second is in the_seam.yaml.
  ending_justice:
    when: {flags: [justice], not_flags: [seam_begun], done: [tamsin, reckoning], at: [inn]}
    tell: >-
      The whole town is in the Drowned Bell, telling each other what they each knew. Then the eleven tankards
      are taken down, filled for the first time in seven years, and passed from hand to hand. One reaches you.
      The room goes quiet, listening, and there is nothing to hear except the falls. You came here with six
      stolen hares. It seems you may stay as long as you like. So ends the first act. Nobody has yet asked what
      is to become of the mine, and the question will be waiting when you step outside.
    then: {flags: [ended, seam_due], bring: [tamsin, ilko, benno]}
  ending_hushed:
    when: {flags: [hushed], not_flags: [seam_begun], done: [tamsin, reckoning], at: [inn]}
    tell: >-
      The best chair in the Drowned Bell is yours for the asking. The girl is home, the bell is silent, and
      you need never sleep under a hedge again. It is a good result, and you go over it several times.
      Somebody has left a cup of ale on the floor by the bench. As you watch, it shivers. A little later it
      shivers again. So ends the first act. They are still digging towards the river, and you will hear more of
      it when you step outside.
    then: {flags: [ended, seam_due], bring: [tamsin, ilko, benno]}

  # Side matters
  rats_come_out:
    when: {flags: [rats_job], at: [cellar], open: [rats]}
    tell: >-
      You stand still and breathe through your mouth, as you would beside a warren. Presently a cheese moves.
      Three rats come out from behind it, grey with clay and as long as your forearm, and it is clear that
      they regard the cellar as theirs.
    then: {spawn: [rat, rat, rat]}
  rats_cleared:
    when: {cleared: [cellar], open: [rats], at: [cellar]}
    tell: >-
      The cellar is quiet. You kick a brick into the hole and wipe your hands. Those were mine rats, by the
      clay on them, and rats do not leave a good home for nothing. Hedda will want to hear.
    then:
      notes: {rats: The rats are dealt with. Go up to the Drowned Bell and see Hedda.}
  rats_paid:
    when: {cleared: [cellar], open: [rats], present: [hedda]}
    tell: >-
      Hedda listens at the cellar steps for a full minute. “Lovely,” she says. She counts the silver into your
      hand and puts a pie on top to keep it warm. “You'll have noticed my barrels, I suppose, with those eyes.
      Well. You can ask. I'd as soon tell someone.”
    then:
      flags: [rats_paid, hint_hedda]
      items: [eel_pie]
      coins: 10
      regard: {hedda: 40}
      finish: [rats]
  wolves_paid:
    when: {cleared: [north_road], present: [dara]}
    tell: >-
      Dara looks at the grey hairs on your sleeve and unlocks the reward box. “Two wolves, lawfully killed.
      That must have been a novelty.” She counts it out and adds a bandage from her own pocket. “It's good to
      see someone get something done. Ask me about my orders some time. I might be careless.”
    then:
      flags: [wolves_paid, hint_dara]
      items: [bandage]
      coins: 15
      regard: {dara: 30}
      open: [wolves]
      finish: [wolves]

  # First arrivals
  reach_deep_empty:
    when: {at: [deep], flags: [men_fled], not_flags: [cage_open], alive: [tamsin]}
    tell: >-
      A spoon is still standing in the porridge. From the tool cage in the corner, a young woman regards you
      through the bars. “There's no water,” she says. “I'd have felt the draught. So that was you, and it was
      clever, and I nearly died of fright. The key's in the spare kettle on the stove.”
    then:
      flags: [deep_seen]
      notes: {tamsin: 'The diggers have fled. Tamsin is locked in the tool cage, and the key is in a kettle on the stove in the deep workings.'}
  reach_deep:
    when: {at: [deep], not_flags: [deep_seen, men_fled, cage_open], present: [gault], alive: [tamsin]}
    tell: >-
      So these are the drowned, and they are having porridge. In the tool cage a young woman sits on a bucket
      with her arms folded. The biggest of the men looks round at you and shuts his eyes. “Another one,” he
      says. “Look all you like, nobody'll believe you. But open that cage and I'll have to hurt you, and I've
      been on my feet since yesterday.”
    then:
      flags: [deep_seen]
      notes: {tamsin: 'Tamsin is alive, locked in a tool cage in the deep workings. Foreman Gault will fight if he hears it opened. Talk to them both.'}
  reach_grotto:
    when: {at: [grotto]}
    tell: >-
      Out of the roar, your ears begin to work again. Water drips, an eel turns over, and the draught from the
      chimney brings down a smell that you would know anywhere. Whatever haunts this hill has burnt the
      porridge.
    then: {flags: [way_known]}
  reach_falls:
    when: {at: [falls], not_flags: [tamsin_free, settled]}
    tell: >-
      The ground jumps, very slightly, under your boots. You have time to count one. Then it comes, out of the
      cliff itself, from somewhere behind the water, a single deep, cracked note that lifts every hair on your
      arms. Thump first, then bell. You have never heard of a ghost that needed a run-up.
  reach_bridge:
    when: {at: [bridge], not_flags: [nest_robbed]}
    tell: >-
      A jackdaw lands on the parapet with a teaspoon in its beak. It gives you a look, one professional to
      another, and flaps up to the nest on the toll post, where it lands with a distinct clink.
  reach_fortress:
    when: {at: [fortress], not_flags: [settled], present: [corvin]}
    tell: >-
      A maid comes out of the keep with a tray, and the steward lifts the cloth as she passes. The broth has
      not been touched. The little blue bottle is empty. He nods, makes a note, and the maid tips the lot on
      the midden.
    then: {flags: [hint_pell]}

  # The trail. Each clue moves the journal on, unless a later one has been found. A note names only the place to go
  # next, by its `called`, because that is where the suggestions lead.
  cage_key_taken:
    when:
      holds: [cage_key]
      open: [tamsin]
      not_flags: [cage_open, tamsin_free]
    tell: >-
      The key is stubby, cheap and just the size of the padlock on the tool cage. Tamsin has seen it, and is
      taking great care to look at something else.
    then:
      notes:
        tamsin: >-
          You have the key to the tool cage in the deep workings. Unlock it and let Tamsin out. The hinges will
          be heard.
  trail_gallery:
    when:
      at: [gallery]
      open: [tamsin]
      not_flags: [deep_seen, cage_open, tamsin_free]
    tell: >-
      There is a small, floury handprint on a prop, and another further on, where the rails run downhill towards
      a smear of yellow light. She came this way, and she was not hanging back.
    then:
      flags: [trail_inside]
      reveal: [deep]
      notes:
        tamsin: >-
          Tamsin got into the mine. Her handprints follow the rails down to the deep workings.
  trail_gate:
    when:
      flags: [gate_open]
      open: [tamsin]
      not_flags: [trail_inside, deep_seen, cage_open, tamsin_free]
    tell: >-
      Warm air comes out past the open gate, with lamp oil on it. Somebody is living in this hill, and may know
      where a girl has got to.
    then:
      reveal: [gallery]
      notes:
        tamsin: >-
          The mine gate is open. Take a light into the gallery and look for Tamsin.
  trail_grotto:
    when:
      at: [grotto]
      open: [tamsin]
      not_flags: [trail_inside, gate_open, deep_seen, cage_open, tamsin_free]
    tell: >-
      At the foot of the chimney is the print of a small boot, toe to the wall. There is none coming back.
    then:
      flags: [trail_cave]
      notes:
        tamsin: >-
          Tamsin climbed the chimney in the cave behind the falls. Follow her up, with a rope if you have one,
          and a light.
  trail_key:
    when:
      holds: [mine_key]
      open: [tamsin]
      not_flags: [trail_cave, trail_inside, gate_open, deep_seen, cage_open, tamsin_free]
    tell: >-
      The key has a small S on the bow, for Stroud. Its lock is up the hill, on the gate of a mine where nobody
      is supposed to be.
    then:
      flags: [trail_key]
      reveal: [minehead]
      notes:
        tamsin: >-
          You have Yeva's copy of the mine key. Unlock the iron gate at the minehead, and take a light.
  trail_scarf:
    when:
      holds: [scarf]
      open: [tamsin]
      not_flags: [way_known, key_hidden, trail_key, trail_inside, gate_open, deep_seen, cage_open, tamsin_free]
    tell: >-
      No wind tied that knot. Tamsin left her scarf as a marker, at the very edge of the water, and meant
      somebody to ask why. Old Benno fishes that pool, and would know.
    then:
      flags: [trail_scarf, hint_benno]
      notes:
        tamsin: >-
          Tamsin left her scarf in the rowan as a marker. Show it to Old Benno on the eel stairs, and ask where
          she went.
  trail_tracks:
    when:
      flags: [tracks_seen]
      open: [tamsin]
      not_flags: [trail_scarf, way_known, key_hidden, trail_key, trail_inside, gate_open, deep_seen, cage_open, tamsin_free]
    tell: >-
      You cast about for prints leading away from the rowan, and there are none. She did not slip, and she did
      not turn back. Something yellow shows among the leaves.
    then:
      notes:
        tamsin: >-
          Tamsin's tracks stop at the rowan at the foot of the falls. Search the tree.

  # As the hours pass
  bell_in_town:
    when:
      after_minutes: 120
      not_flags: [tamsin_free, settled]
      at: &town [inn, cellar, square, forge, shrine, gate, bridge, mill, stairs, fortress]
    tell: >-
      The bell sounds, once, far off under the falls. All over Karsk Falls the small noises stop, the brooms
      and buckets and voices, and then start again a little too loudly. Whoever is ringing has stopped waiting
      for midnight. Somebody is in a hurry.
  crier:
    when: {after_minutes: 240, not_flags: [tamsin_free, settled], at: *town, alive: [corvin]}
    tell: >-
      A crier is working his way through the streets with a cold and a paper. By order of the steward, the
      falls are unsafe. By order of the steward, there is no cause for alarm. Persons spreading alarm will be
      fined. He sneezes, and adds in his own voice that he is sorry about the girl.
  ilko_again:
    when: {after_minutes: 420, not_flags: [tamsin_free, settled], at: *town, alive: [ilko]}
    tell: >-
      Ilko finds you. He has been crying, and has washed his face to hide it, so that it is the only clean
      part of him. “She didn't take any dinner,” he says. “She gets a headache if she doesn't have dinner.
      Have you tried Benno? She was always on at Benno.”
    then: {flags: [hint_benno], bring: [ilko]}
  twelfth_name:
    when: {after_minutes: 780, not_flags: [tamsin_free, settled], at: *town}
    tell: >-
      You hear a slow, small tapping from the direction of the shrine, and somebody going by in the street
      says what it is. The mason has been asked how much room is left at the bottom of the slate. He is only
      trying his chisel, he says. He is only getting it sharp.
  river_rising:
    when: {after_minutes: 1500, not_flags: [tamsin_free, settled]}
    tell: >-
      The note of the falls has changed. It has been raining in the mountains, and the river is coming down
      brown and thick in the shoulder, a hand higher than yesterday. It was like this seven years ago. Anyone
      under that hill would do well to be out of it soon.
