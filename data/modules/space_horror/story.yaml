# A note names first the place to go next, as that place is `called`, so that it is suggested.
quests:
  count:
    title: One Over
    note: Captain Achterberg wants you on the bridge. Ask her about the count.
  ring:
    title: Nobody Came to Sign
    note: >-
      The answer is on the ring. Bosun Tuilagi holds the airlock, and might be talked round, or her hatch forced. Pim came
      by the fan in the ice hold. With a suit, there is the way outside.
  berth:
    title: Who Stopped?
    note: It only breathes for the dead, so somebody on the ship has died. The records are in the cryo bay.
  breath:
    title: A Breath of Your Own
    note: >-
      You are the one over. Take the tape to the bridge, and give it to the captain for her cargo key, or to the purser for his purge key. Or
      go without either, and frightened. It ends on the ring, beyond the gallery.
  lice:
    title: Things in the Ice
    note: Ruza wants a rime louse cleared from the gangway, so that her gang will go for scrap again.
  cuttings:
    title: A Cutting
    note: Ferelith, the gardener, would like a jar of the white down. It can be salvaged from the ring's creatures, or found on the clamps outside.

# One fires each turn, the first listed first, so the plot comes before the frights.
happenings:
  summons:
    when: {after_minutes: 1, not_flags: [found_pim]}
    tell: >-
      The intercom clears its throat. “This is the captain. Would the hand from berth nineteen come up to the bridge? You seem to be
      the only person aboard with nothing to do.”
    then: {open: [count]}
  pim_follows:
    when: {flags: [found_pim], not_flags: [pim_coming], at: [stores, shaft, spine, mess]}
    tell: Small feet are following you, at what their owner believes to be a safe distance. They overtake you when they smell onions.
    then: {flags: [pim_coming], send: {pim: mess}, notes: {count: "Pim has gone up to the mess, to be fed and counted."}}
  enrolment:
    when: {flags: [pim_coming], at: [mess]}
    tell: >-
      Word has got there first. There is cheering, and Pim is stood on a table and entered on the roll. The board clatters:
      ABOARD 53, BREATHING 53. People are hugging each other. Somebody tells her that she can take that thing off now, and she
      says that it is a sealed one, with its own air, and unbuckles it, and takes her first breath of the ship's. The board
      clatters again. BREATHING 54. In the silence you all hear, from forward, the docking tube filling with air from the other side.
    then: {flags: [enrolled], finish: [count], open: [ring], meters: {dread: 20}, coins: 10}
  hatch_opened:
    when: {flags: [hatch_open], at: [airlock], not_flags: [on_ring]}
    tell: Beyond the hatch the tube is dark, and the air that comes out of it is as warm as a bed that somebody has just left.
    then: {reveal: [walk], notes: {ring: The hatch is open. Go through to the ring walk.}}
  in_duct:
    when: {at: [duct], flags: [enrolled]}
    tell: You pass the fan's switch, and make sure that it is off. You may want to come this way in a hurry.
    then: {flags: [fan_passed], reveal: [lab], notes: {ring: Somebody is awake in the laboratory. Ask what happened.}}
  on_ring:
    when: {at: [walk, lab, gallery], not_flags: [told]}
    tell: >-
      The ring has a count board too, on the wall, furred over. You wipe it with your cuff. ABOARD 32, it says. BREATHING 2.
    then: {flags: [on_ring], reveal: [lab], meters: {dread: 5}, notes: {ring: Somebody is awake in the laboratory. Ask what happened.}}
  told:
    when: {flags: [told]}
    tell: >-
      So there is no stowaway, and never was. Somebody on the Long Division has died, and got up, and gone to breakfast, and may
      not have been told. You go through the faces in the mess, one by one.
    then: {finish: [ring], open: [berth], meters: {dread: 5}}
  suit_wakes:
    when: {flags: [told], at: [walk], not_flags: [ended]}
    tell: >-
      The alcove is empty. The suit is standing between you and your ship, with its arms a little out from its sides. It does not
      think that you are well enough to leave. You could cut it, or run, and take the duct from the laboratory.
    then: {flags: [suit_woke], spawn: [ring_suit]}
  suit_goes_round:
    when: {at: [duct, hold, gallery], alive: [ring_suit]}
    tell: >-
      Behind you, an outer door cycles. Then come slow, flat footsteps, overhead, on the outside. The suit has given up the ring walk, and gone
      out on the hull to look for you in at the windows.
    then: {send: {ring_suit: hull}, meters: {dread: 4}}
  # The tape can be lost unread, and the story must go on.
  top_line:
    when: {flags: [found_tape], not_flags: [knows], at: [medbay]}
    tell: You did not mean to read the tape, but one line of it has come with you. BERTH 19, OCCUPANT DECEASED. It is dated three days ago.
    then: {flags: [knows], meters: {dread: 18}}
  knows:
    when: {flags: [knows]}
    tell: >-
      The doors. The urn. The rota, the box of your things, the roll that you slept through. The board has never been one too many
      breathing. It is one too few aboard. You try holding your breath, properly, and after a polite interval your chest goes on without you.
    then: {finish: [berth], open: [breath], reveal: [gallery, growth]}
  has_cargo_key:
    when: {holds: [ice_key], open: [breath]}
    tell: The cargo key is heavier than it looks. Forward, the clamps creak, as if something had looked up.
    then: {notes: {breath: "Take the cargo key to the park, beyond the gallery, and open the melt valve."}}
  has_purge_key:
    when: {holds: [purge_key], open: [breath]}
    tell: The purge key weighs nothing. Your next breath comes just as kindly as the last, though it must know.
    then: {notes: {breath: "Take the purge key to the park, beyond the gallery. The cargo key is still in the captain's safe, if you think again."}}
  in_park:
    when: {at: [growth], not_flags: [ended]}
    tell: Here you can feel it plainly. The walls draw in, and so do you. For three days you have been the smallest room of this place.
    then:
      meters: {dread: 6}
      notes: {breath: "Choose, in the park. The melt valve takes the cargo key, and the purge lock the purser's. Terrified, at 70 Dread, you may see a third way."}

  after_melt:
    when: {flags: [melted], at: [mess]}
    tell: >-
      There are not enough chairs. Thirty-two people from the ring are eating dumplings in their socks, watched by fifty who have just
      worked four years for nothing, and it could go either way until Tolly starts on the cocoa. Overhead the board clatters for a long
      time. Both numbers are the same. The ship is too poor to go anywhere now, and there is the whole Lay-Up to make a living in. You
      breathe on a spoon, and it mists.
  after_purge:
    when: {flags: [purged], at: [mess]}
    tell: >-
      The two numbers on the board agree. People thank you, and find that they have finished their meal. Pim has put her mask back on.
      It will be some weeks before the Line sends a course, and there is the Lay-Up to walk in meanwhile. Some nights you wake because
      you have forgotten to breathe, and lie there waiting for somebody to do it.
    then: {send: {pim: hold}}
  after_sharing:
    when: {flags: [shared], at: [mess]}
    tell: >-
      The purser writes you back on to the roll, and everyone looks up. The flaps go round and round, and settle. It is one over. It will
      be one over on every ship that you ever board. Tolly looks at it for a while, and then, without saying anything, sets out two mugs.
    then: {items: [cocoa, cocoa]}

  lice_done:
    when: {cleared: [gangway], open: [lice]}
    tell: Word of the louse gets to the Keel before you do. A loader trots up with an envelope from Ruza, and a look of respect.
    then: {finish: [lice], coins: 14, items: [jacket], regard: {ruza: 30}}
  louse_comes:
    when: {at: [gangway], open: [lice]}
    tell: A patch of frost on the ceiling unfolds a great many legs, and lets go.
    then: {spawn: [louse]}
  captain_dead:
    when: {beaten: [achterberg], not_flags: [ended]}
    tell: With the captain gone, nobody is giving orders. Her cargo key is still in the safe on the bridge, and the cable in the engine room still leads somewhere.

  # What the frightened see
  cold_breath:
    when: {at: [hold], flags: [found_pim], not_flags: [knows]}
    tell: The child's mask is dripping with her breath. You notice that in all this cold, yours does not show.
    then: {meters: {dread: 5}}
  second_steps:
    when: {meters: {dread: 20}, at: [shaft, spine], not_flags: [ended]}
    tell: You stop to scratch your ankle. Your footsteps take one more step, and then come back and stand with you.
    then: {meters: {dread: 3}}
  intercom:
    when: {meters: {dread: 45}, at: [spine, shaft, cabin, cryo, medbay], not_flags: [ended]}
    tell: The intercom clicks on. It is your own voice, very low, practising. “Good morning. Good MORNing. No, I slept fine.” It clicks off.
    then: {meters: {dread: 4}}
  gift:
    when: {meters: {dread: 55}, at: [walk, gallery, duct], not_flags: [ended]}
    tell: >-
      Something is lowered in front of your face on a single thread, turning. It is a toffee. The wrapper has been taken off, studied and
      put on again inside out. It has noticed that you are upset.
    then: {items: [toffee]}
  rehearsal:
    when: {meters: {dread: 70}, at: [gallery], not_flags: [ended]}
    tell: One of the seated shapes stands up, and turns round. It has been working on your face, and it would like your opinion. It flinches from your torch.
    then: {spawn: [mimic]}
  watched:
    when: {meters: {dread: 80}, at: [shaft, gangway, hold], not_flags: [purged]}
    tell: You had taken those for rivets. One of them blinks, and then the rest do, in a ripple.
    then: {spawn: [audience]}
