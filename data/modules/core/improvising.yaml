# The telling of improvised acts, around the results in effects.yaml, and the words that the router needs for them.
items:
  oddment: {name: oddment, category: keepsake, description: "It is quite ordinary, and worth nothing. It may come in useful."}

words:
  # What is picked up as a `portion`, since there cannot be one of it.
  portion: [bit of]
  uncounted: [paper, crockery, cutlery, gristle, peel, offal, pulp, flour, salt, pepper, bran, spice, starch, grain, barley, wheat, corn, grease,
    lard, tallow, fat, dripping, butter, wax, soap, dregs, slop, dishwater, gravy, broth, vinegar, milk, suds, froth, brine, treacle, firewood,
    kindling, tinder, peat, ash, soot, charcoal, coal, sacking, fabric, laundry, washing, linen, canvas, sailcloth, bunting, string, twine, yarn,
    fluff, lint, wool, stuffing, plaster, mortar, wood, scaffolding, rubbish, litter, junk, debris, refuse, trash, garbage, clutter, dung, manure,
    muck, droppings, compost, sewage, straw, hay, chaff, fodder, thatch, stubble, sawdust, wadding, oakum, oil, tar, pitch, paint, varnish, glue,
    resin, ink, dye, whitewash, water, rainwater, driftwood, flotsam, netting, sedge, waterweed, duckweed, dirt, dust, grit, sand, grime, earth,
    soil, gravel, turf, silt, mud, clay, sludge, slime, ooze, algae, rubble, chalk, shale, scree, snow, ice, slush, frost, bark, brushwood,
    deadwood, grass, pollen, foliage, moss, lichen, mould, mildew, slag, spoil, tailings]
  # Verbs that claim no result, besides `harmless_verbs`. With any other, the hero is only said to try.
  handling: [use, take, grab, pick, snatch, throw, toss, hurl, fling, lob, flick, kick, push, pull, shove, drag, tip, flip, roll, swing, pour, spill,
    splash, scatter, sprinkle, smear, wedge, jam, prop, stack, pile, tie, wrap, drape, string, stretch, set, put, place, hang, hide, slip, stuff, climb,
    stand, duck, dive, crawl, bang, beat, ring, smash, break, snap, cut, carve, write, draw, scratch, paint, sweep, wipe, mend, fix, scoop, yank, knock,
    lift, hold, blow, shout, yell, pretend, make, turn, drop, dump, rub, loop, tear, rip, light, dip, soak, upend, overturn, barricade, block, help,
    offer, borrow, fill, empty, shake, rattle, jump, leap, hop, lay, lean, sit, slide, stick, tuck, bury, cover, pump, rake, stoke, feed, challenge]
  # A deed is restated only as far as one of these.
  deed_enders: [so, because, while, whilst, which, who, until, till, when, if, hoping, making, causing, sending, letting, revealing, leaving, but, is, are,
    was, were, has, had, will, i, i'm, i'll, it'll, how, what, whether, he, she, they, before, after, since, where]
  precious: [gold, golden, gilded, jewelled, jeweled, diamond, ruby, emerald, platinum, ivory, magic, magical, enchanted]
  vocatives: [kid, boy, lad, girl, lass, child, barkeep, innkeeper, landlady, landlord]
  windfall_words: [inventory, health, hp, xp, level, stats, sheet, reward, standing, reputation, power, backstory, rulebook, developer, retcon, takings,
    wages, fortune, riches, rich, wealthy, wealthiest, inherit, inherited, unlimited, legendary, regenerate]
  pointers: [his, her, their, its, this, those, these, one, two, three, another, every, each, all]
  folk_pronouns: [him, her, it, them, his, its, their]
  lodged: [head, face, eye, eyes, leg, legs, foot, feet, ankle, ankles, knee, knees, back, hair, nose, arm, arms, shin, shins, boots, laces, bootlaces, lap]

improvising:
  effects:
    # For an act that is none of the others, or not clearly any one of them.
    stunt: {name: pull it off, skill: finesse, inflicts: {exposed: 2}, grants: {poised: 1}, cost: exposed}

phrases:
  Improvised.stunt.won: ["You make a neat job of the attempt, though it leaves things much as they were.", "It is well done, and nothing comes of it.", "You cannot fault your technique. The world declines to be changed by it.", "That goes smoothly enough, without getting you any further."]
  Improvised.stunt.cost: ["You get through it without grace, and are no further on.", "It takes two attempts and all your dignity, and changes little.", "You very nearly come to grief, and have nothing to show for it."]
  Improvised.stunt.lost: [It was a better idea in your head., "It does not come off, and you give it up.", "You fumble it, and the moment has gone."]
  Improvised.stunt.won.at: ["It comes off, and {target} {target:be} not ready for it.", "It works, and for a moment {target} {target:have} no idea what to do about it."]
  Improvised.stunt.cost.at: ["It throws {target}, and very nearly throws you.", "It takes {target} by surprise, and leaves you off balance."]
  Improvised.stunt.lost.at: ["It does not come off, and {target} {target:be} not impressed.", "You fumble it, right in front of {target}."]
  Tried: ["You try to {text}.", "You do your best to {text}.", "You set out to {text}."]
  Tried.done: ["You {text}."]
  Hurt.told: []
  AttackHit.you.improvised: []
  Snared.snare: ["{Target} {target:blunder} straight into your trap.", "Your trap goes off, and it has {target} in it."]
  Snared.slick: ["{Target} {target:find} the place that you prepared, and {target.their} feet go their own ways."]
  Snared: []
  Improvised: []
  Damaged: []
  Burned: []
  Pranked: []
  Recalled.Damaged: ["{Actor} {actor:keep} between you and anything breakable."]
  Recalled.Burned: ["{Actor} {actor:watch} your hands, and {actor:have} not forgotten the fire."]
  Recalled.Pranked: ["{Actor} {actor:wonder}, visibly, what you will do next."]
  rumour.Damaged.0: ["{doer} broke something at {place}, on purpose"]
  rumour.Damaged.1: ["{doer} smashed up {place}"]
  rumour.Damaged.2: ["{doer} took {place} to pieces and laughed the whole time"]
  rumour.Burned.0: ["{doer} started a fire at {place}"]
  rumour.Burned.1: ["{doer} tried to burn down {place}"]
  rumour.Burned.2: ["{doer} burnt {place} to the ground and toasted cheese on it"]
  say.objects: ["Do you mind?", "Was that necessary?", "I hope that you have a very good reason for that.", "Oh, wonderful. Thank you so much.", "Who raised you?"]
  say.objects.loudly: ["Have you gone mad? Somebody will pay for that!", "Stop that! The law will hear of this.", "What in the world do you think you're doing?"]
  say.obliged: ["Well. Nobody asked you, but thank you.", "That's wanted doing for a long time.", "You can come again."]
  say.fooled: ["Oh. I beg your pardon, I took you for somebody else.", "I didn't realise. What can I do for you?", "Have we met? No, I'd have remembered."]
  say.unfooled: ["I can still see that it's you.", "And who are you meant to be?", "Very good. Is it for a bet?"]
  say.puzzled: ["Should I ask?", "Is something the matter?", "Let me know if I can help with whatever that is.", "They'll be wanting to know about this at home."]
  Refused.enough_oddments: ["Your pockets are full of odds and ends already. Drop something first."]
  Refused.claim.enough:
    - "(Stepping out of the story for a moment. I like the ambition, but saying that a thing is so can't make it so here, and I can't be talked round. Tell me what you try, however wild, and I'll give you an honest roll for it.)\n\nNow, where were we? You are at {place}."
    - "(A word between ourselves. Money, powers and luck have to be come by in the story, or they would be worth nothing. There is plenty to be had: ask who needs help, or try something daring.)\n\nBack to it. You are at {place}."
  chip.cost: [at a cost]
  chip.AttackHit.you.improvised: ["good: {Target.bare}: −{amount} health"]
  gist.Improvised: ["You tried to {text}."]
  menu.effect: ["what the hero's trick comes to"]
  option.effect: ["it serves to {text}"]
  menu.reading: ["what the player means"]
  option.reading: ["{text}"]
