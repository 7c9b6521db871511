# The unwritten people of any town. Each is given a name, pronouns and a face, so nothing here assumes one.
actors:
  villager:
    <<: &resident {name: resident, tags: [townsfolk], hp: 7, variance: 1, wage: 5, damage: 1d4, loyalty: 20}
    aliases: [local, passer-by, stranger, commuter]
    role: resident
    doing: waiting for a price to drop
    coins: 6
    description: A wet hood, a lit wrist and a red light at the ankle.
    persona:
      voice: hurried, wry
      gestures: [checks a wrist, steps round a drip, glances at the nearest lens]
      says:
        first:
          - If it's a survey, I'm very satisfied.
          - Be quick, I'm paid by the minute and this isn't one.
        greet:
          - Keeping dry?
          - You again. People will think we're a gathering.
        self:
          - Three jobs and a shelf to sleep on. Mustn't grumble; it's logged.
        chat:
          - My fridge has reported me.
          - I saw the sun on Tuesday, between two decks. It hasn't changed.
          - I check my balance every hour now, in case she's got to me.
        unknown:
          - That's not on my plan.
          - No idea. Try asking something with a screen.
  folk_hustler:
    <<: *resident
    description: Three lanyards, two earpieces and a smile that is still loading.
    persona:
      voice: upbeat, exhausted, always pitching
      gestures: [mutes somebody, hands you a card and takes it back]
      says:
        first:
          - Love the look. Are you investing?
          - You're getting in very early on knowing me.
        greet:
          - Partner!
          - Walk with me. No, stay, it's cheaper.
        self:
          - I'm between breakthroughs.
        chat:
          - Umbrellas, but for indoors. Think about where we live.
          - I sleep in ten-minute blocks, and sublet the gaps.
        unknown:
          - Let me circle back to never.
  folk_old_hand:
    <<: *resident
    description: Salt in every crease, and a prosthetic two owners older than the rest.
    persona:
      voice: slow, dour, practical
      gestures: [listens to the pumps, thumps a stiff joint]
      says:
        first:
          - You're standing where the drip comes.
          - Don't know you. Doesn't matter.
        greet:
          - Still above water.
          - Aye.
        self:
          - I do what's in front of me. There's always plenty.
        chat:
          - Rust's the only thing here that's ever been promoted.
          - The sea's not angry. It's just got nothing else on.
        unknown:
          - Above my deck.
  folk_wary:
    <<: *resident
    description: Face paint in the angles that confuse cameras, and a hat lined with something that crackles.
    persona:
      voice: low, quick, suspicious, often right
      gestures: [talks behind one hand, counts the lenses]
      says:
        first:
          - Who sent you? Don't say it aloud.
          - Look at the wall while we talk.
        greet:
          - Were you followed? You were. We all are.
          - Different name today.
        self:
          - I'm nobody, and it takes a lot of upkeep.
        chat:
          - The gulls are real. That's what they want you to think, and it's true.
          - I put a stone in my shoe on odd days, to vary my walk.
        unknown:
          - I've been careful not to find out.
  trader:
    <<: &staff {tags: [townsfolk], hp: 8, variance: 1, damage: 1d4, loyalty: 20, coins: 80}
    name: dealer
    aliases: [trader, merchant, vendor]
    role: dealer
    doing: repricing everything with a thumb
    description: A coat with forty pockets, each on a different tariff. A silver lighter peeps out of one.
    items: [lighter]
    sells: {brick: 6, cell: 4, parts: 2, round: 20, scrub: 3, patch: 3, penlight: 1, pistol: 1, baton: 1, bond: 1}
    persona:
      voice: quick, cheerful
      says:
        first:
          - All genuine, or as near as makes no difference to the police.
        greet:
          - Back for the upgrade?
  host:
    <<: *staff
    name: cook
    aliases: [host, bartender]
    role: cook
    doing: scraping a hotplate
    description: An apron, a burn and a long memory for tabs.
    healer: true
    sells: {noodles: 8, dumpling: 6, tea: 8, fizz: 6}
    persona:
      voice: blunt, hospitable
      says:
        first:
          - Food here, bunks at the back, stitches if it's quiet.
        greet:
          - The usual? You'll have to tell me what it is.
  pedlar:
    <<: *staff
    name: hawker
    aliases: [hawker, pedlar]
    role: hawker
    doing: being followed by a suitcase
    description: Sunburnt from the spans, with a self-driving suitcase that has seen better firmware.
    sells: {scrub: 2, pulse_can: 1, stim: 2, shims: 1, jammer: 1}
    persona:
      voice: confidential
      says:
        first:
          - Nothing in this case is legal in both the last town and the next.

folk:
  actors: [villager, folk_hustler, folk_old_hand, folk_wary]
  wanderer: pedlar
  surnames: [Adeyemi, Baptiste, Castellano, Dacosta, Eze, Fonseca, Gill, Haddad, Ibarra, Jansen, Kowal, Lindqvist,
    Mbeki, Nair, Obuya, Pinto, Quach, Rahman, Sousa, Tuiasosopo, Uddin, Vega, Wojcik, Yilmaz, Zaman, Bright, Coker,
    Duffy, Hoang, Kerrigan, Mensah, Petrakis, Salcedo, Toller]
  looks:
    skin: [pale, fair, tan, brown, dark]
    hair: [black, black, brown, grey, pink, blue, green]
    cloth: [grey, black, blue, ochre, red, purple, green]
    style: [short, long, curly, braid, mohawk, undercut]
    beard: [none]
    he.beard: [none, none, stubble, moustache, full]
    hat: [none, none, none, hood, cap, visor, goggles, respirator, headset]
    implant: [none, none, eye, jaw, temple]
    age: [adult]
  windfalls:
    - {fits: [street], item: dumpling, tell: "A delivery drone clips a sign and sheds one dumpling, still in its box."}
    - {fits: [street, alley, road], item: scrub,
      tell: "Somebody being led away by bailiffs flicks something into the gutter, and winks at you. It is an unused scrub."}
    - {fits: [waterside, rooftop, wild], item: lens, tell: "A gull has killed a drone, and has no use for the lens."}
    - {fits: [inn, club, homes], item: fizz,
      tell: "A vending machine shudders, and pays out on a claim made years ago."}
  encounters:
    - {tell: "A lorry takes a bump, and something from its load comes skating along the footway.",
      then: {items: [cell]}}
    - {tell: "A toll gantry that you took for dead wakes up and gets a very good picture.", then: {meters: {heat: 8}}}
    - {tell: "Somebody has strung a chain across the footway, and is standing by it with a pipe.",
      then: {spawn: [wrecker]}}

words:
  names_she: [Adaeze, Bex, Carmen, Dalia, Esi, Farah, Gita, Hana, Imke, Joss, Keiko, Lupe, Mina, Nkechi, Oona, Priya,
    Rosa, Suki, Tova, Uma, Vida, Wanda, Ximena, Yara, Zuri]
  names_he: [Abel, Bashir, Caio, Dev, Efrain, Femi, Goran, Hamid, Idris, Jomo, Kofi, Luis, Minh, Nuno, Omar, Paolo,
    Quincy, Ravi, Sunil, Teo, Umar, Vik, Wes, Yusuf, Zeke]

history:
  - {deed: Feud, about: the charger, tale: "{doer} borrowed {victims} charger and returned a different, worse one"}
  - {deed: Feud, about: the review, tale: "{doer} gave {victim} three stars as a neighbour"}
  - {deed: Feud, about: the drip, tale: "{doer} fixed a leak by moving it over {victims} bed"}
  - {deed: Debt, about: the eye, tale: "{doer} borrowed {victims} good eye for an interview and got the job"}
  - {deed: Debt, about: the fare, tale: "{doer} rode the lifts for a month on {victims} account"}
  - {deed: Kindness, about: the alibi, tale: "{doer} walked about all night in {victims} coat, for the cameras"}
  - {deed: Kindness, about: the blackout,
    tale: "{doer} pedalled a generator for nine hours to keep {victims} lung going"}

small_talk:
  childhood:
    tags: [childhood, child, kid, young, grow up, grew up, born, school]
    lines:
      - Children here learn to count backwards, from what they owe.
      - School was free, with adverts.
    pasts:
      - I was born in a lift between Four and Five. Both decks billed us.
      - I was raised by an aunt and a vending machine.
  family:
    tags: [family, mother, father, parents, brother, sister, children]
    lines:
      - Family is whoever will co-sign.
    pasts:
      - My sister made it to Deck Twelve. She drops things down for us sometimes.
      - I inherited my father's chin and his overdraft.
  work:
    tags: [work, job, gig, trade, living, boss]
    lines:
      - My boss is a number, and it's in a mood.
      - There's always work. It's wages that are rare.
  home:
    tags: [home, house, live, capsule, rent]
    lines:
      - A capsule's fine until you want to change your mind, and have to get out to do it.
  food:
    tags: [food, eat, cook, hungry, meal]
    lines:
      - It's all algae. The art is in what you call it.
      - I had a tomato once. It was very wet.
  weather:
    tags: [weather, rain, smog, sky, acid]
    lines:
      - I like a good smog. The cameras can't see a thing.
      - If it stings, it's from outside. If it's warm, it's from upstairs.
  fears:
    tags: [fear, afraid, scared, worry]
    lines:
      - Quiet. Quiet means the pumps have stopped.
  hopes:
    tags: [hope, wish, future, ambition]
    lines:
      - Zero. I'd just like to see it written down.
    pasts:
      - I want a window. It needn't look at anything.
      - I'm saving up to own my own teeth.
  love:
    tags: [love, married, partner, romance]
    lines:
      - People don't marry much. It pools the debt.
  pastimes:
    tags: [pastime, hobby, fun, music, game]
    lines:
      - There's drone racing, if you can get near somebody else's drone.
    pasts:
      - I grow moss. It's going well; it was anyway.
      - I sing in a stairwell choir. We're on nine landings.
  money:
    tags: [money, credits, rich, poor, savings]
    lines:
      - I've never seen any. I've seen the hole where it goes.
  town:
    tags: [town, city, here, neighbourhood]
    lines:
      - It's a good place to be from, if they'd let you.
  dreams:
    tags: [dream, dreams, nightmare]
    lines:
      - I have the free kind, with the sponsor's message.
