rules:
  stats: {might: null, agility: null, wits: null, charm: null, meat: Meat, reflex: Reflex, wire: Wire, face: Face}
  skills:
    fight: {name: Brawling, stat: meat}
    finesse: {name: Aim, stat: reflex}
    hack: {name: Hacking, stat: wire}
    focus: {name: Analysis, stat: wire}
    tend: {name: Patching, stat: wire}
    athletics: {name: Muscle, stat: meat}
    acrobatics: {name: Footwork, stat: reflex}
    stealth: {name: Ghosting, stat: reflex}
    sleight: {name: Fingers, stat: reflex}
    notice: {name: Scanning, stat: wire}
    persuade: {name: Patter, stat: face}
    deceive: {name: Bluff, stat: face}
    intimidate: {name: Menace, stat: meat}
    perform: {name: Showing Off, stat: face}
  feats: {hack: hack}
  currency: {name: credit, plural: credits, aliases: [credit, cred, creds, money, cash, coin]}
  hours: {0: night, 5: dawn, 7: morning, 12: afternoon, 18: dusk, 20: night}
  trade: {sell_percent: 40, haggle_percent: 25, restock_minutes: 720}
  categories:
    blade: null
    mace: null
    heavy_weapon: null
    staff: null
    polearm: null
    sling: null
    bow: null
    crossbow: null
    arrows: null
    bolts: null
    shield: null
    warding_charm: null
    vigour_charm: null
    quick_charm: null
    proof_charm: null
    raw_metal: {price: 3}
    metal: null
    tool: {price: 8}
    fuel: {price: 2}
    snack: {price: 2}
    meal: {price: 4}
    drink: {price: 2}
    light: {price: 5, damage: 1d3, type: blunt, skill: fight, critical: {burning: null}}
    dressing: {price: 7, heal: 1d4+3}
    medicine: {price: 18}
    junk: {price: 5}
    goods: {price: 20}
    valuable: {price: 60}
    luxury: {price: 140, sign: wealth}
    small_blade: {price: 10, damage: 1d6+2}
    club: {price: 6, damage: 1d6+2}
    light_armour: {price: 30, armour: 0, edge: {soak: 1}}
    heavy_armour: {price: 110, armour: 1, edge: {soak: 2, initiative: -3}}
    baton: {price: 28, market: arms, slot: hand, damage: 1d6+2, type: shock, style: shock, critical: {stunned: 1}}
    pistol: {price: 40, market: arms, slot: ranged, damage: 2d4+1, type: pierce, style: shot, skill: finesse,
      range: ranged, ammo: rounds, critical: {bleeding: 2}}
    long_gun: {price: 95, market: arms, sign: weapon, slot: ranged, damage: 2d6+1, type: pierce, style: shot,
      skill: finesse, range: ranged, ammo: rounds, edge: {initiative: -2}, critical: {prone: 2}}
    # Spends no rounds, so it adds no Heat.
    arc_gun: {price: 45, market: arms, slot: ranged, damage: 1d6+1, type: shock, style: shot, skill: finesse,
      range: ranged}
    rounds: {price: 1, market: arms}
    pulse_bomb: {price: 16, market: arms, ability: pulse}
    deck: {price: 35, market: data, aids: {hack: 3}}
    scrub: {price: 14, market: data, use: apply}
    deep_scrub: {price: 40, market: data, use: apply}
    jammer: {price: 45, market: data, sign: shady}
    bond: {price: 30}
    reflex_implant: {price: 70, market: physic, slot: charm, edge: {initiative: 4, attack: 1}}
    cell_implant: {price: 60, market: physic, slot: charm, edge: {vigour: 2}}
    earth_implant: {price: 50, market: physic, slot: charm, edge: {resists: [shock, code]}}

  meters:
    heat:
      name: Heat
      description: >-
        How badly the Mutual wants to know where you are. Cameras, hacks, gunfire and crimes raise it. Blind spots,
        sleep, paid work and scrubs lower it.
      start: 8
      resting: -3
      places: {cameras: 14, secure: 12, blind: -6}
      weather: {smog: -4, acid_rain: -4, storm: -6}
      does: {AmmoSpent: 3, AbilityUsed: 1, Stole: 6, TheftSeen: 12, Threatened: 3, Trespassed: 8, Damaged: 4,
        Burned: 15, Assaulted: 15, Murdered: 40, Evaded: 15, Bribed: 5, Worked: -8, FinePaid: -15, Jailed: -70}
      uses: {scrub: -25, deep_scrub: -60}
      shields: {jammer: 70}
      stages:
        - at: 25
          name: Flagged
          price_percent: 110
          rises:
            - >-
              Your wrist buzzes. The Mutual has noticed some unusual activity, and it is you. Every till in the city
              adds a tenth for the risk.
            - >-
              An advert breaks off in mid-sentence, and starts again using your name. You have been flagged, and
              prices have heard.
            - "A small amber dot appears on your wrist, beside the time. Flagged: everything will cost a little more."
          falls:
            - The amber dot on your wrist goes out. You are nobody again, and it feels like a hot bath.
            - The adverts go back to calling you Valued Resident.
            - Somewhere a file with your face on it is moved to a slower machine.
        - at: 50
          name: Traced
          price_percent: 130
          skills: {deceive: -2, persuade: -1}
          rises:
            - >-
              The dot on your wrist turns red. They have your walk now, as well as your face. A thin whine comes
              closer, and it has been sent for you.
            - >-
              Your wrist thanks you for sharing your location. You had not. Something small with four rotors arrives
              to confirm it.
            - You are traced. People check their wrists and step away from you, leaving a clear space for the drone.
          falls:
            - Red fades to amber. The trace has latched on to somebody with a similar walk, poor soul.
            - The whine that has been following you loses heart and wanders off.
            - Your wrist regrets that it cannot find you at present.
          then: {spawn: [tag_drone]}
        - at: 75
          name: Contracted
          price_percent: 160
          skills: {deceive: -3, persuade: -2}
          edge: {initiative: 2}
          rises:
            - >-
              Your recovery has been put out to tender. The bidding takes four seconds, and the winner was already in
              the neighbourhood.
            - >-
              Your wrist invites you to rate the contractor who is about to collect you. You look up, and there is a
              grey raincoat in the way out.
            - There is a price on you now, with a bonus for promptness. Somebody has been prompt.
          falls:
            - Your contract lapses for want of a current address. You are merely being followed.
            - The price on you drops below the cost of the fare.
            - The grey raincoats have found somebody more profitable.
          then: {spawn: [contractor], anger: [contractor]}
        - at: 95
          name: Foreclosed
          price_percent: 220
          skills: {deceive: -4, persuade: -3, stealth: -2}
          edge: {initiative: 2}
          harm: 1
          rises:
            - >-
              Every screen in sight shows your face. The tether on your ankle begins to grow hot, and the raincoats
              have come in a matching set.
            - The Mutual has stopped asking. Your tether bites, and two grey raincoats turn towards the signal.
            - >-
              FORECLOSED, says your wrist, and then turns itself off to save the company's battery. They come in a
              pair this time.
          falls:
            - The tether cools. The screens go back to selling soup.
            - Your face slides off the screens, one street at a time.
          then: {spawn: [contractor, contractor], anger: [contractor]}

  # Guns hit often and hard, and armour only blunts them, so cover and the first shot decide a fight.
  fights:
    defence: 9
    defence_stat: reflex
    critical: 19
    ambush_damage: 4
    flee_difficulty: 8
    weak_percent: 200
    breath: 2
    abilities: [trip, stun, spike]
    damage_types:
      cold: null
      cut: {name: blades}
      pierce: {name: bullets, wound: bullet wound}
      poison: {name: toxins, wound: scorched lung}
      shock: {name: shock, wound: contact burn}
      code: {name: hostile code, wound: splitting feedback headache}
    conditions:
      guarding: {name: in cover, edge: {defence: 6, soak: 3}}
      chilled: {name: soaked}
      warded: {name: shielded}
      inspired: {name: wired}
      glitched: {name: glitched, edge: {attack: -3, defence: -2}, spreads: true, worth: 2}
      pinned: {name: pinned down, rooted: true, shakes: true, edge: {attack: -4}, worth: 2}
      painted: {name: painted, edge: {defence: -3}, worth: 1}
    tactics:
      gunner: {distance: 200, brace: 120, flank: 0, hide: 0, finish: 150}
    position: {flanked: 3, cover: 4, crowded: 2, room: 3}
    wounds: {severe_percent: 50, ceiling_percent: 20, most: 2, healer_price: 9}
    dying: {difficulty: 9, saves: 2, wake_percent: 50, jail: holding, jail_minutes: 480, fine_percent: 70}

  people:
    signs:
      bilge: {kind: smell, words: that smell of bilge, eye: 3, minutes: 180}
      algae: {kind: dirt, words: that green slime, eye: 1, minutes: 60}
      acid_rain: {kind: dirt, words: that scorched collar, eye: 1, minutes: 60}

phrases:
  MeterHurt.heat:
    - The tether cooks a ring round your ankle, a degree at a time.
    - Your tether delivers its hourly reminder, and your leg folds.
    - You can smell your own sock. The tether is not going to stop by itself.
