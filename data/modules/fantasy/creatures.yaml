# Unnamed people and beasts. Places and scripts make as many of each as they need.
actors:
  villager:
    name: villager
    aliases: [townsperson, local, passer-by, stranger, peasant]
    role: villager
    pronouns: they
    doing: dawdling over an errand
    tags: [townsfolk]
    description: A damp, sensible person with a basket, who has lived here too long to notice the noise.
    hp: 7
    coins: 3
    items: [bread]
    portrait: {skin: tan, hair: brown, style: short, beard: none, hat: hood, cloth: brown, age: adult}
    variance: 1
    wage: 2
    damage: 1d4
    loyalty: 20
    persona:
      voice: wary, neighbourly, resigned
      says:
        first:
          - You'll be the one who slept at the Bell. We don't get many.
        greet:
          - Wet enough for you?
          - Dry feet to you.
          - Still with us, then.
        self:
          - Born here, and I dare say I'll go mouldy here.
          - A bit of weaving, a bit of eels. Same as everyone.
        chat:
          - You stop hearing the falls after the first twenty years.
          - My gran had a dry stocking once. She talked of it often.
          - Loaves are getting smaller, or I'm getting further away.
          - If it's gossip you want, Hedda has it on tap.
        unknown:
          - Couldn't tell you.
          - You're asking the wrong one.
          - I wouldn't like to say.
        told:
          - Well, I never.
          - So you say.
          - There's a thought.
        insulted:
          - And you a visitor.
          - I shall tell my mother.
          - Charming.
        farewell:
          - Mind how you go.
          - Dry feet.
        amused:
          - Is that what they do where you're from?
          - Wait till I tell them at home.
      examples:
        - I'm not one to complain, but I've had the practice.
        - It'll be the damp. It generally is.
      life:
        work:
          - I do a bit of whatever's going. Mostly it's gone.
          - I mend things in the morning and dry things in the afternoon. Then it's morning again.
        weather:
          - I call this a dry day. It's only coming down, not across.
          - I put my washing out on Monday. It's had a lovely rinse.
      topics:
        bell:
          label: the bell
          tags: &bell [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise]
          when: {not_flags: [settled, tamsin_free]}
          say: >-
            It's the eleven, poor souls. We put milk out. Old Benno on the eel stairs has taken it worst, he's
            gone the colour of a candle. But then he would.
          again: [It's the eleven. Benno's taken it badly.]
          then: {flags: [hint_benno]}
        bell_known:
          label: the bell
          tags: [bell, ringing, tolling, drowned, ghost, ghosts, sound, noise]
          suggest: &never {flags: [settled], not_flags: [settled]}  # never suggested
          when: {flags: [tamsin_free], not_flags: [settled]}
          say: >-
            Men with a hammer, the miller's girl says. And all that milk gone to the cats.
        tamsin:
          label: Tamsin
          tags: &tamsin [tamsin, girl, daughter, missing]
          when: &lost {not_flags: [tamsin_free]}
          say: >-
            Went up to the falls in the dark, they say, and the drowned had her. Somebody ought to do
            something. You'd think her father would, over at the mill, but he just stands there.
          again: ["Ask at the mill, over the bridge."]
        mine:
          label: the mine
          tags: &mine [mine, miners, flood, pit]
          when: &unsettled {not_flags: [settled]}
          say: >-
            Up above the falls, and shut these seven years. Everybody lost someone. We don't go there and we
            don't talk about it, but the names are in the shrine if you want them.
          again: [Above the falls. The names are in the shrine.]
          then: {reveal: [minehead]}
        news:
          label: the news
          tags: &news [news, rumour, rumor, gossip, happening, trouble, work, job, help]
          when: *unsettled
          say: >-
            It's all on the notice board in the square. Wolves, rats and something of the smith's gone
            missing. It's been years since we had three things at once, never mind the ghosts.
          again: [Read the notice board in the square.]
        rescued:
          label: Tamsin's return
          tags: &rescued [tamsin, girl, daughter, news, rumour, rumor, gossip, happening]
          when: &found {flags: [tamsin_free], not_flags: [settled], alive: [tamsin]}
          say: >-
            The miller's girl is back, and saying it was never ghosts at all! I don't know what to think. I've
            put out a lot of milk. She's at the mill, if you want it first hand.
          again: [She's back at the mill.]
        justice:
          label: the steward's fall
          tags: &after [news, rumour, rumor, gossip, happening, trouble, bell, mine, corvin, steward, ledger]
          when: {flags: [justice]}
          say: >-
            I always said there was something about that steward. I never said it aloud, but I always said it.
            Everyone's going to the Bell to remember how suspicious they were.
          again: [I always said so.]
        hushed:
          label: the quiet
          tags: *after
          when: {flags: [hushed]}
          say: >-
            The bell's stopped, so the milk must have worked. The miller's girl has some wild story, but the
            steward says it was fever. It's nice to have things back as they were, more or less.
          again: [The milk worked.]

  guard:
    name: guard
    aliases: [watchman, soldier, sentry, watch]
    role: guard
    pronouns: they
    doing: leaning on a stave
    tags: [watch]
    temper: lawful
    description: One of the town watch, in a helmet made for somebody else.
    habit: >-
      The watch fight by the drill book, guarding often and all poking at one target from a stave's length, so
      trip one or get round the side; lose, and it is the cells.
    hp: 12
    stats: {might: 1}
    skills: {fight: 1, notice: 1}
    coins: 4
    equipped: [stave, leather_jerkin]
    tactic: soldier
    nerve: 3
    breaks: yields
    mercy: jails
    portrait: {skin: fair, hair: brown, style: short, beard: none, hat: helmet, cloth: blue, age: adult}
    faction: watch
    loyalty: 70
    variance: 1
    controller: state_machine
    persona:
      voice: bored, dutiful, cold-footed
      says:
        first:
          - Halt. Well, you've halted. That's all I had.
        greet:
          - All quiet.
          - Move along. Or don't.
          - Nothing to report.
        self:
          - I stand here until someone comes to stand here instead.
          - It's indoor work, apart from being outside.
        chat:
          - It's my turn for the helmet.
          - Pay's a thing I think about a good deal.
          - The sergeant's in a mood. I'd go round.
          - I joined for the travel. I've been to both ends of the wall.
        unknown:
          - Couldn't say.
          - They don't tell us that.
          - Not on my beat.
        told:
          - I'll pass it up.
          - If you say so.
          - Is this going to mean writing?
        insulted:
          - I can hear you. It's only a helmet.
          - That's an offence. Probably.
          - Watch it.
        farewell:
          - On your way.
          - Keep it lawful.
        amused:
          - I didn't see that.
          - Best thing that's happened all shift.
      examples:
        - I'd have to ask the sergeant, and I'd rather not.
        - You can't stand there. I don't know why, it's just where I stand.
      life:
        work:
          - I do four hours on the left of the gate and four on the right. The right's more interesting.
          - I got a cow out of the shrine last spring. There was talk of a medal.
        weather:
          - It runs off the helmet and down my neck. On days without the helmet it comes direct.
          - I last felt my feet in August. They seemed well.
      topics:
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            We were all lined up with poles, ready to go. Then a paper came down from the fortress and the
            sergeant went white and said stand down. You'd have to ask her what was in it.
          again: [Ask the sergeant about her orders.]
          then: {flags: [hint_dara]}
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            There is no bell. We've been told. It keeps me awake all night, there not being one. If you've a
            complaint about it, the steward takes them in the fortress yard.
          again: [There is no bell.]
        mine:
          label: the mine
          tags: *mine
          when: *unsettled
          say: >-
            Out of bounds, even to us. North road, east at the milestone. We used to patrol it once a week
            until the steward said to save the boot leather. The sergeant has views.
          again: [Out of bounds. East at the milestone.]
          then: {reveal: [minehead]}
        news:
          label: the news
          tags: *news
          when: *unsettled
          say: >-
            There's a bounty on the north road wolves, if you're tired of having legs. See Sergeant Voss at
            the gatehouse. She's the only one who can open the reward box.
          again: [See the sergeant about the wolves.]
        rescued:
          label: Tamsin's return
          tags: *rescued
          when: *found
          say: >-
            Should have been us that fetched her. We all know it. If you've turned up anything that would let
            the sergeant off the leash, take it to the gatehouse, and we'll be right behind her.
          again: [Take what you've got to the sergeant.]
        ending:
          label: the news
          tags: *after
          when: {flags: [settled]}
          say: >-
            All I know is the bell's stopped and we've had our back pay, all in one day. I'm not going to ask
            how. The sergeant knows, and you can tell what she thinks by looking at her.
          again: [Bell's stopped and we've been paid.]
    phrases:
      AttackHit:
        - "{Actor} raps {target} across the shoulder with a stave, as per regulations."
        - "{Actor} drives the iron end of a stave into {target.s} ribs."
        - "{Actor} swings low and cracks {target.s} leg."
        - "{Actor} says “Now then,” and hits {target}."
        - "{Actor} brings the stave down on {target} with both hands."
        - "{Actor} prods {target} hard, as if moving along a cow."
        - "{Actor} blocks with one end of the stave and clouts {target} with the other."
        - "{Actor} remembers the drill, and thumps {target} in the side."
        - "{Actor} lands a whack on {target} that was clearly meant for the steward."
      AttackMissed:
        - "{Actor} swings at {target} just as the helmet slips, and misses."
        - "{Actor} pokes the stave a foot short of {target}."
        - "{Actor} rings the iron end of the stave on the ground beside {target}."
        - "{Actor} shouts “Halt!” and swings, a long way behind {target}."
        - "{Actor} sweeps the stave over {target.s} head."
        - "{Actor} lunges on cold feet and goes wide."
        - "{Actor} gets the drill in the wrong order and hits nothing."
        - "{Actor} jabs past {target.s} side and nearly follows the stave."
        - "{Actor} misses {target}, and hopes the sergeant was not looking."

  digger:
    name: digger
    aliases: [miner, worker, workman, labourer]
    role: digger
    pronouns: he
    doing: resting his back
    tags: [digger]
    description: >-
      A thin man from somewhere else, so caked in grey clay that you can see why people believe in ghosts.
    hp: 7
    stats: {might: 1}
    damage: 1d4
    nerve: 1
    items: [bread]
    portrait: {skin: pale, hair: grey, style: short, beard: stubble, hat: cap, cloth: grey, age: adult}
    variance: 1
    wage: 2
    persona:
      voice: hoarse, homesick, past caring
      gestures:
        - coughs up some of the hill
        - picks at a blister
        - blinks clay off his lashes
        - listens for water
        - tightens his belt
        - looks round for the foreman
      says:
        first:
          - Are you the relief? No. You're too clean.
        greet:
          - Mind your head.
          - What's the weather doing?
          - Got anything that isn't porridge?
        self:
          - I'm from the salt country. I was told there'd be lodgings.
          - I hit the wall, and some of it comes off. That's the trade.
        chat:
          - The wall's wetter than it was yesterday.
          - I've forgotten what my feet look like.
          - Gault's all right. He was brought up to believe people.
        unknown:
          - Ask Gault.
          - I only dig.
          - No idea. Sorry.
        told:
          - If you like.
          - Tell Gault.
          - I'm too tired to think about that.
        farewell:
          - Say hello to the sky.
          - You never saw me.
      topics:
        tamsin:
          label: Tamsin
          tags: [tamsin, girl, daughter, cage, key]
          when: {not_flags: [tamsin_free, way_clear]}
          say: >-
            None of us signed on for that. I won't lift a finger if she gets out, but Gault will, so long as
            he thinks there's wages in it. It's him you want to work on.
          again: [Work on Gault. It's the wages.]
          then: {flags: [hint_gault]}
        tamsin_later:
          label: Tamsin
          tags: [tamsin, girl, daughter, cage, key]
          suggest: *never
          when: {not_flags: [tamsin_free], flags: [way_clear]}
          say: >-
            Nobody's going to stop you now. Get her out, and tell her we're sorry about the bucket.
        bell:
          label: the bell
          tags: *bell
          when: *unsettled
          say: >-
            It's up in the gallery. We don't hear it over the stamp, unless it's rung hard. If it ever goes
            three and three I'm leaving, through whoever's in the way.
          again: [Three and three and I'm gone.]
        mine:
          label: the work
          tags: [mine, work, job, news, wages, pay, corvin, steward, ledger, book]
          when: {not_flags: [settled, ledger_taken]}
          say: >-
            Nine weeks and not a penny. The gentleman comes down and writes in his book, and then he has a
            little rummage in the flour sacks and goes home without it. We're not supposed to notice.
          again: [He keeps his book in the flour sacks.]
          then: {flags: [hint_gault]}
        mine_later:
          label: the work
          tags: [mine, work, job, news, wages, pay, corvin, steward, ledger, book]
          suggest: *never
          when: {not_flags: [settled], flags: [ledger_taken]}
          then: {flags: [hint_gault]}
          say: >-
            Nine weeks and not a penny. If it says why in that book you took, it's Gault who wants telling.
        ending:
          label: what comes next
          tags: *after
          when: {flags: [settled]}
          say: >-
            They tell me it's all been settled, up top. It generally has. I'll believe in my wages when I've
            bitten them, and then I'm going home to the salt, where it's dry.
          again: ["I'm for home, when I'm paid."]
    phrases:
      AttackHit:
        - "{Actor} swings a shovel and the flat of it finds {target.s} hip."
        - "{Actor} throws a fist like a lump of ore into {target.s} ribs."
        - "{Actor} kicks {target} with a boot that is mostly clay."
        - "{Actor} shuts his eyes, lashes out and hits {target} by luck."
        - "{Actor} jabs a pick handle into {target.s} side."
      AttackMissed:
        - "{Actor} swings at {target} and has to stop and cough."
        - "{Actor} slips in the clay."
        - "{Actor} flings a stone well wide of {target}."
        - "{Actor} makes a grab for {target} with no real hope."
        - "{Actor} brings his shovel down on nothing."
      Died:
        - "{Actor} folds up, a long way from home."
        - "{Actor} drops, and is hard to tell from the ground."
        - "{Actor} lets go of his shovel and follows it down."
      Menaced:
        - "{Actor} picks up a shovel and holds it the wrong way for digging."
        - "{Actor} gets unwillingly to his feet."
        - "{Actor} wipes his hands and comes towards you."
      Bolted:
        - "{Actor} throws down his shovel and resigns."
        - "{Actor} runs, bent double from habit."

  bruiser:
    name: hired bruiser
    aliases: [bruiser, thug, lookout, brute, ruffian, man]
    role: lookout
    pronouns: he
    doing: being nobody
    tags: [hireling]
    temper: hostile
    description: >-
      A wide man in a small hat, paid to see that nobody is here. His nose has been broken in both directions.
    habit: >-
      He winds up his big swing a long way in advance, so guard against it or break it with a stun or a trip;
      one real fright and he is off.
    hp: 12
    stats: {might: 2, agility: 1, wits: -1}
    coins: 7
    equipped: [cudgel]
    vigour: 4
    abilities: [haymaker]
    tactic: brute
    nerve: 1
    mercy: robs
    portrait: {skin: fair, hair: red, style: short, beard: stubble, hat: cap, cloth: black, age: adult}
    persona:
      voice: thick, literal, lonely
      gestures:
        - cracks one knuckle at a time
        - settles his small hat
        - breathes through his mouth
        - thinks, visibly
        - slaps his cudgel into his palm
        - stamps his cold feet
      says:
        first:
          - There's nobody here. I'm to tell you that and then hit you.
        greet:
          - You again. I'm still not here.
          - Mine's shut.
          - What?
        self:
          - I'm not anybody. It's steady work.
          - I did doors, in the city. This is just a door with a hill on it.
        chat:
          - You're the first I've talked to since Thursday.
          - There's a raven comes. I call him Raven.
          - I don't like the wolves. They look at you.
        unknown:
          - Nobody said about that.
          - Don't know. Don't have to.
          - Is that a trick?
        told:
          - I'll have to think about that. Later.
          - Huh.
          - That's a lot of words.
        swayed:
          - Well. He never said what to do if they were polite.
          - Go on, then. If I'm not here, I can't have seen you.
        unswayed:
          - No. I had that one last week.
          - I stopped listening. Sorry.
        cowed:
          - All right! It's only fourpence a day.
        farewell:
          - You weren't here either.
          - Mind the edge.
      topics:
        gate:
          label: the gate
          tags: [gate, key, lock, mine, way in, inside]
          say: >-
            I haven't got the key. He doesn't trust me with it, since I lost the last hat. The smith in town
            made it, you could ask her. I shouldn't have said that. Pretend it was the raven.
          again: [No key. Ask the smith.]
          then: {flags: [hint_yeva]}
        tamsin:
          label: Tamsin
          tags: *tamsin
          when: *lost
          say: >-
            No girl came past me. That's what I can't work out. She never went in, and now she's in. There
            must be another hole, down by the water, and nobody's paying me to stand by that one.
          again: [She got in some other way. Down by the water.]
          then: {flags: [hint_benno]}
        news:
          label: who pays him
          tags: [news, work, job, pay, boss, corvin, steward, bell]
          say: >-
            A gentleman with cuffs. I'm not to say he's the steward. He goes in with ink and comes out
            without, so whatever he writes in, it stays down there. I notice things. People don't expect it.
          again: [A gentleman with cuffs.]
          then: {flags: [hint_corvin]}
    phrases:
      AttackHit:
        - "{Actor} lands one on {target.s} shoulder, like a man beating a carpet."
        - "{Actor} treads on {target.s} foot and follows it up."
        - "{Actor} swings backhanded and catches {target} above the ear."
        - "{Actor} prods {target} in the stomach, hard."
        - "{Actor} barges up against {target} and gets a blow in."
        - "{Actor} brings his cudgel down on {target} as if knocking in a post."
        - "{Actor} thumps {target.s} ribs, and moves his lips as he counts it."
        - "{Actor} swings low and cracks {target} on the leg."
        - "{Actor} aims for {target.s} head and hits {target.their} side, which will do."
      AttackMissed:
        - "{Actor} hits the place where {target} had been, very thoroughly."
        - "{Actor} swings, misses and has to catch his hat."
        - "{Actor} goes all the way round with the force of it."
        - "{Actor} announces the blow with his whole face, and it finds nobody."
        - "{Actor} skids past {target} with his arms out."
        - "{Actor} clubs the ground beside {target} and stings his own fingers."
        - "{Actor} swings over {target.s} head, having expected somebody taller."
        - "{Actor} misses {target}, and looks at his cudgel for an explanation."
        - "{Actor} swipes at {target} with his hat over his eyes, and hits nothing."
      Died:
        - "{Actor} topples like a wardrobe. His hat stays up a moment longer."
        - "{Actor} looks puzzled, and lies down to think about it for good."
        - "{Actor} sinks to his knees and then the rest of the way."
      Menaced:
        - "{Actor} gets up off a bucket. “There's nobody here,” he says, and raises his cudgel."
        - "{Actor} sees you, consults his instructions, and starts forward."
        - "{Actor} spreads himself across the way. He looks as if he could be talked to, slowly."
      Bolted:
        - "{Actor} runs off with one hand on his hat."
        - "{Actor} remembers an appointment in the city."

  wolf:
    name: grey wolf
    plural: grey wolves
    aliases: [wolf, wolves, beast]
    pronouns: it
    doing: watching with its head low
    tags: [beast]
    temper: hostile
    description: >-
      Long in the leg and hollow in the flank. It has been turned out of its home, and has not eaten well
      since.
    habit: >-
      It works round your side with the pack and tries to pull you down, so keep your guard up and hurt one
      badly; a hungry wolf will run rather than die.
    hp: 9
    stats: {might: 1, agility: 2}
    skills: {fight: 2, notice: 1}
    damage: 1d4+1
    type: pierce
    traits: [swift]
    vigour: 2
    abilities: [drag_down]
    tactic: pack
    mercy: kills
    harvest: [wolf_pelt]
    respawns: true
    portrait: {shape: canine, cloth: grey}
    phrases:
      AttackHit:
        - "{Actor} comes in low and its teeth close on {target.s} leg."
        - "{Actor} feints one way and slashes {target.s} side from the other."
        - "{Actor} hits {target} chest high, all ribs and wet fur."
        - "{Actor} gets its teeth into {target.s} shoulder and shakes."
        - "{Actor} darts past and opens {target.s} leg on the way."
        - "{Actor} slips round behind {target} and bites hard."
        - "{Actor} waits for {target} to look away, and tears {target.their} side."
        - "{Actor} lunges without a sound and sinks its teeth into {target}."
        - "{Actor} chops at {target.s} leg twice, and the second one goes in."
      AttackMissed:
        - "{Actor} snaps, and its teeth meet with a sound like a box shutting."
        - "{Actor} springs at {target} and lands on bare ground."
        - "{Actor} rushes in, dislikes something, and swerves off."
        - "{Actor} goes for the back of {target.s} leg, a moment late."
        - "{Actor} misses {target} by the width of a whisker."
        - "{Actor} leaps at {target.s} shoulder and sails past it."
        - "{Actor} bites at {target} and comes away with nothing but spit."
        - "{Actor} lunges short, too hungry to wait for its moment."
        - "{Actor} skids by {target} with its jaws still open."
      Died:
        - "{Actor} runs two more steps and goes down on its chin."
        - "{Actor} drops, and is suddenly just a thin animal."
        - "{Actor} lets out a long breath and lies still."
      Menaced:
        - "{Actor} is standing where a moment ago there was only shadow."
        - "{Actor} lowers its head and shows you, without fuss, its teeth."
        - "{Actor} begins to walk round you."
      Bolted:
        - "{Actor} breaks off and pours itself out of sight."
        - "{Actor} lopes away without looking back."

  rat:
    name: rat
    aliases: [rodent, vermin]
    pronouns: it
    doing: showing its yellow teeth
    tags: [beast]
    temper: hostile
    description: A mine rat as long as your forearm, with clay in its fur and cheese on its breath.
    habit: >-
      It gangs up with the others, but a good fright will send it down its hole. One fair blow will finish it,
      and a wide one will finish several.
    hp: 3
    stats: {agility: 1}
    skills: {fight: 1}
    damage: 1d3
    type: pierce
    traits: [darksight]
    tactic: pack
    nerve: 2
    respawns: true
    portrait: {shape: rodent, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} fastens on {target.s} leg and has to be shaken off."
        - "{Actor} runs up {target.s} leg and bites what it finds."
        - "{Actor} leaps and gets {target} in the ear."
        - "{Actor} sinks its teeth into {target.s} shin."
        - "{Actor} nips in behind and takes a piece of {target.s} heel."
        - "{Actor} scrambles on to {target.s} shoulder and bites down."
        - "{Actor} tries {target.s} leg as it would a cheese."
        - "{Actor} darts out and puts two yellow teeth in {target.s} side."
        - "{Actor} bites {target}, and looks as if it has had better."
      AttackMissed:
        - "{Actor} bites a stone by {target.s} foot and regrets it."
        - "{Actor} jumps at {target} and falls short."
        - "{Actor} shoots between {target.s} feet."
        - "{Actor} rears up and says something filthy."
        - "{Actor} skids past with its tail going round."
        - "{Actor} snaps at {target.s} leg and gets its own whiskers."
        - "{Actor} springs at {target} and goes by like a thrown sock."
        - "{Actor} is flicked off {target} before it can get a tooth in."
        - "{Actor} rushes at {target}, smells something better, and misses."
      Died:
        - "{Actor} turns over and puts its feet in the air."
        - "{Actor} gives one indignant squeak, and that is that."
        - "{Actor} has eaten its last cheese."
      Menaced:
        - "{Actor} looks at you as though you were the infestation."
        - "{Actor} stops chewing and comes forward."
        - "{Actor} bristles to twice its size, which was already too big."
      Bolted:
        - "{Actor} leaves by a gap you could not post a letter through."
        - "{Actor} is a tail, and then nothing."

  rabbit:
    name: rabbit
    aliases: [bunny, coney, hare]
    pronouns: it
    doing: eating with one eye on you
    tags: [beast]
    temper: timid
    description: >-
      A plump brown rabbit, the property of the Castellan. It seems to know what you do for a living.
    hp: 2
    stats: {might: -2, agility: 3}
    damage: 1d2
    harvest: [rabbit_skin]
    respawns: true
    portrait: {shape: long_ears, cloth: brown}
    phrases:
      AttackHit:
        - "{Actor} rakes {target.s} wrist with both back feet."
        - "{Actor} bites {target}, to the surprise of all concerned."
        - "{Actor} kicks {target} smartly in the shin."
        - "{Actor} nips {target.s} finger."
        - "{Actor} goes over {target.s} foot with its claws out."
      AttackMissed:
        - "{Actor} kicks the air."
        - "{Actor} stamps at {target}."
        - "{Actor} charges a short way and forgets why."
        - "{Actor} jumps straight up."
        - "{Actor} boxes at {target} from too far off."
      Died:
        - "{Actor} kicks once. It is quick, because you were taught to make it quick."
        - "{Actor} tumbles over and lies still."
        - "{Actor} goes limp, with a bit of clover still in its mouth."
      Menaced:
        - "{Actor} sits up and stops chewing."
        - "{Actor} flattens its ears."
        - "{Actor} thumps the ground."
      Bolted:
        - "{Actor} shows you a white tail and is gone."
        - "{Actor} leaves in three directions, one after another."
