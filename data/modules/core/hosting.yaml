# The game master's own words, out of the story: answers to questions, and Session Zero.
words:
  veiled: []  # no sentence of a model's may hold one
  skipping: [skip, /skip, skip it, skip it all, skip this, skip the interview, skip the rest, skip the questions, quick, quick start, just start]
  revising: [change, 'no', nope, not, wait, edit, alter, redo, revise, swap, fix, different, another, new, rather, instead, wrong, back]
  before_a_step: [i, i'd, can, could, may, we, you, let, let's, lets, me, want, like, would, to, please, actually, oh, um, hmm, make, set, pick, a,
    my, the, her, his, their, hero's]
  beginning: [begin, start, 'yes', y, ok, okay, yep, yeah, sure, good, fine, done, ready, play, go, let's go, let's begin, let's start, let's play, looks good,
    sounds good, perfect, great, accept, confirm, continue, that's fine]
  declining: ['no', nope, none, nothing, nobody, no one, nothing really, not really, pass, next, n/a, dunno,
    i don't know, idk, you choose, you pick, whatever, anything, anything goes, no thanks, surprise me, all good,
    i'm fine with anything, nah, no thank you, nothing thanks, nothing thank you, none thanks, nope nothing, no nothing,
    nothing at all, none at all, nothing else, nothing much, nothing special, nothing in particular,
    nothing comes to mind, nothing i can think of, can't think of anything, i can't think of anything,
    nothing bothers me, nothing to avoid, nothing is fine, nothing bring it on, bring it on, do your worst, no limits,
    no preference, no idea, not sure, i'm not sure, don't know, don't mind, i don't mind, don't care, i don't care,
    doesn't matter, up to you, you decide, your choice, i'm good, i'm fine, i'm easy, all fine, it's all fine,
    it's all good, anything is fine, anything's fine, everything is fine, no one really, nobody really,
    nobody in particular, no one in particular]
  grandeurs: [god, goddess, deity, dragon, everything]
  answer.she: [she, her, hers, woman, girl, female]
  answer.he: [he, him, his, man, boy, male, guy]
  answer.they: [they, them, theirs, nonbinary, enby]
  not_names: [my, name, is, i, am, a, an, and, but, who, from, please, hi, hello, hey, um, uh, well, ok, okay, just, pronouns, use, say, with, it, you, can, go, by]
  avoiding: [avoid, please, rather, prefer, don't, dont, want, keep, stuff, things, thing, story, really, hate, scared, afraid, nothing, without, thanks,
    graphic, maybe, also, kind, sort, involving, topics, content, otherwise, fine, else, everything, them, involved, happening, getting, being]
  tie_tags: [old times, old days, about us, how we met, our past, our history, the past]
  step.name: [name, pronouns, pronoun]
  step.past: [past, background, role, class, kit, goal]
  step.strengths: [strengths, strength, skills, skill, stats, perk]
  step.flaw: [flaw, flaws, weakness]
  step.tie: [tie, friend, bond]
  step.tone: [tone, mood]
  step.avoid: [avoid, topics, limits]

phrases:
  meta.options: ["Anything that you can describe, and I'll roll for it if it is risky. Some things that would work just now:\n{text}", "Anything that you can describe."]
  meta.no_rule: ["I have no special rule for that. Try it: if it is risky I'll roll a d20 and add your skill, and /undo takes back anything."]
  meta.chat: ["Take your time. The story waits for you, and every turn is saved."]
  meta.nothing_yet: ["Nothing has been tried yet."]
  meta.why.refused: ["“{words}” was not possible, so nothing was rolled and no time passed. {text}"]
  meta.why.no_roll: ["No dice were rolled for “{words}”. It came out as things stood."]
  meta.roll: ["You rolled {die} on the d20, and with {modifier} for {skill} that made {total}, against {difficulty}."]
  meta.roll.theirs: ["They rolled {die} on the d20, and with {modifier} that made {total}, against {difficulty}."]
  meta.verdict.won: [That was enough.]
  meta.verdict.lost: ["That was {margin} short."]
  meta.verdict.cost: ["That was {margin} short: near enough to work, at a cost."]
  meta.verdict.natural: ["A 1 always fails, and a 20 always succeeds."]
  meta.dispute:
    - "Let me check the log. These are the latest changes:\n{text}\nThat leaves you with {purse}, {hp} health and {xp} experience. If I misread you, /undo takes a turn back."
    - "Let me check the log. Nothing has been gained or lost lately. You have {purse}, {hp} health and {xp} experience."
  meta.recap: ["The story so far. You are {name}, at {place}, and it is {time} on day {day}."]
  meta.recap.dead: ["The story so far. {name} lies dead at {place}, on day {day}."]

  interview.nameless: [Your hero]
  interview.ask: ["Tell me about your {text}."]
  interview.named: ["{name} it is."]
  interview.tied: ["That will be {name}, the {text}.", "That will be {name}."]
  interview.avoided: ["I'll leave out any wording that mentions it, wherever I have another. I can't rewrite the main story, though."]
  interview.passed: [As you like.]
  interview.passed.strengths: ["Nothing on my list quite covers that, so you shall have the usual knacks of your trade."]
  interview.passed.tie: ["A perfect stranger, then. That has its advantages."]
  interview.passed.avoid: ["Good. It all stays fit for teenagers in any case."]
  interview.sort: ["\"kind\" is whichever of these fits best. {text}."]
  interview.later: ["That can wait until the story begins."]
  interview.skip: [Skip it all]
  interview.skip.rest: [Skip the rest]
  interview.nothing: [Nothing]
  interview.begin: [Begin]
  interview.change: ["Change {text}"]
  interview.sheet: ["{name}, {role} ({text}). Health {amount}."]
  interview.row.stats: ["{text}"]
  interview.row.skills: ["Skills: {text}"]
  interview.row.perk: ["Perk: {text}"]
  interview.row.kit: ["Kit: {text}"]
  interview.row.flaw: ["Flaw: {text}"]
  interview.row.tie: ["Knows {text}"]
  interview.row.goal: ["First goal: {text}"]
  interview.row.tone: ["Tone: {text}"]
  interview.row.avoid: ["Kept out: {text}"]
  interview.review: ["Shall we begin, or would you change anything?"]
  interview.review_again: ["Say “begin”, or which to change: name, past, strengths, flaw, tie, tone or avoid."]
  interview.aim_lost: ["The one person who could have settled your own small errand is past settling anything."]
  interview.past: ["Of your past you say only this: “{past}”."]
  interview.tie_topic: [old times]
  interview.keep_out: ["The player has asked you never to bring in: {text}."]
