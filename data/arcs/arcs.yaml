# Each fills frame.yaml. The one whose cues the premise shows most is taken. They must suit any genre.
missing:
  cues: [missing, vanish, disappear, gone, lost, kidnap, taken, brother, sister, child, children, people, search, empty, silent]
  premise: People go missing here, and nobody counts them.
  title: The Empty Places of {town}
  matter: the missing
  hook: "You have barely sat down when you notice {asker}, who has laid a place for somebody and keeps straightening it."
  hail: You're not from here. Good. You haven't learned to stop asking about the missing.
  askerrole: cook
  askerself: I feed people. I notice when there are fewer.
  witnessrole: night porter
  rivalrole: contractor
  plea: Five since the spring, and the last was my brother. They say that he ran off. He left his boots.
  gossip: They ran off, is what we say. It's restful, saying that.
  token: torn sleeve
  tokenlooks: "Wrenched off at the shoulder. {witness} is stitched inside the cuff."
  nook: drag marks
  nookshort: marks
  nooklooks: Two heels were hauled this way. Something is snagged where the marks end.
  confession: I only held the gate. I was told that they'd signed for it, that it was work. The last one got hold of my arm.
  cache: row of bunks
  cacheshort: mattress
  cachelooks: Five, lately slept in, and bolted from the outside. One mattress has a square lump in it.
  prize: work roll
  prizelooks: Names, dates and prices, in a tidy hand.
  truth: "Five names, each sold as labour for a year, with the place where each was sent. Every line is signed by {rival}."
  denial: People leave. I'd leave myself, if I didn't own so much of it.
  honest: "{asker} reads it standing on a table, twice. By noon half of {town} is on the road with ropes and sandwiches. They bring back all five, thin and furious, and one of them asks for his boots."
  crooked: "{rival} tears it into very small squares, and pays you without counting. That evening {asker} lays the extra place as usual, and asks whether you found anything."
theft:
  cues: [stolen, steal, theft, thief, heist, treasure, rob, smuggler, pirate, debt, rich, relic, vault, trade, merchant, money]
  premise: The one precious thing that they had has been stolen.
  title: What {town} Lost
  matter: the theft
  hook: "There is a clear space on every side of {asker}, of the kind that people leave round somebody who is going to be blamed."
  hail: Sit there and they'll think that you helped with the theft. No? Then I could use you.
  askerrole: treasurer
  askerself: Nineteen years, and never a column out. Nobody mentions that now.
  witnessrole: locksmith
  rivalrole: moneylender
  plea: The common fund is gone, all that we'd put by for a bad year, and mine was the only key. They try me at the end of the month.
  gossip: One key, one keeper. We're all very sorry about it, and we've all said that we saw it coming.
  token: key mould
  tokenlooks: "Two halves of a key, pressed in putty. It is wrapped in one of {witness}'s bills."
  nook: rubbish heap
  nookshort: rubbish
  nooklooks: Somebody has pushed something well down into it, and patted the top flat.
  confession: I cut one key. I owed, and the debt was to be torn up. Afterwards I followed, because I'm a coward but I'm nosy.
  cache: loose slab
  cacheshort: slab
  cachelooks: Its edges are clean, and everything round it is filthy.
  prize: strongbox
  prizelooks: Small, dented, and heavy with everybody's savings.
  truth: "It is all there, with a plan tucked under the lid: one bad year, no fund, and the whole town borrowing. The writing is {rival}'s."
  denial: A tragedy. I've told everyone that my door is open, at the usual rate.
  honest: "{asker} counts it in front of the whole town, slowly, and it comes out right to the last piece. Then {asker} reads out the plan. People who crossed the street last week are now explaining that they were going that way."
  crooked: "{rival} pays you out of the box. The trial takes ten minutes. When the bad year comes, {town} is told how lucky it is to have somebody to borrow from."
haunting:
  cues: [haunted, haunt, ghost, monster, beast, creature, curse, night, dead, signal, voice, dark, fear, alien, strange, dream, howl]
  premise: Something calls in the night, and those who hear it move away.
  title: The Voice Outside {town}
  matter: the voice
  hook: "Half the people in here have their bags packed. {asker} has not, and has plainly not slept either."
  hail: You'll hear the voice tonight. Everybody does. Ask me about it while it's light.
  askerrole: teacher
  askerself: I had thirty pupils. I have nine. I still ring the bell.
  witnessrole: tinkerer
  rivalrole: land agent
  plea: It calls us by name, out of the dark, and every week another family sells up. But it says mine wrong. Only one list in town spells it that way.
  gossip: It knows your name. My neighbour heard it on the Monday, and had sold by the Wednesday.
  token: speaking horn
  tokenlooks: "Home-made, and cracked. Spoken through, it would make a kitten sound like the end of the world. It bears {witness}'s mark."
  nook: heap of sacking
  nookshort: heap
  nooklooks: It has been arranged to look as though nobody arranged it.
  confession: It's me. Was me. I was paid by the night, and given the names. But I stopped a week ago, because something out there began to answer.
  cache: hidden perch
  cacheshort: stool
  cachelooks: A stool, a blanket and a clear line to every bedroom in town. It was left in a hurry.
  prize: list of names
  prizelooks: Every household, in order of how easily it frightens.
  truth: "Beside each name is what the house is worth, and what it fetched. The buyer is always {rival}."
  denial: Dreadful business. I take the houses off their hands out of pity, really.
  honest: "{asker} pins it up and corrects the spelling. That night all {town} stands under {rival}'s window, softly calling one name. The deeds are handed back by morning."
  crooked: "{rival} thanks you, and ticks off another line. By winter the school is a storehouse. Out past the last light something still calls, and nobody is paying it to."
sickness:
  cues: [plague, sick, poison, fever, disease, water, drought, famine, blight, crop, cure, well, rot, dying, flood, toxic, air]
  premise: A sickness has come, and only the rich can afford to be well.
  title: The {town} Fever
  matter: the sickness
  hook: "Somebody is coughing behind every wall. {asker} is the only person here who will not touch the water."
  hail: Don't drink that. I'll tell you about the sickness, and then you can be thirsty like me.
  askerrole: nurse
  askerself: I boil things and I sit up with people. Lately it's mostly the sitting.
  witnessrole: water carrier
  rivalrole: tonic seller
  plea: It comes every ninth day, to everybody at once. No illness keeps a diary. And every tenth day there's a fresh batch of the cure for sale.
  gossip: It's something going round. You take the tonic, and you're right as rain until the next time.
  token: stained flask
  tokenlooks: "It smells bitter. The strap is the kind that {witness} wears."
  nook: drain cover
  nookshort: drain
  nooklooks: Nothing grows for a yard round it. Something is wedged underneath.
  confession: One flask in the supply, every ninth day. I was told that it kept the pipes clear. Then my own mother took ill, and I was given a discount.
  cache: mixing bench
  cacheshort: bottles
  cachelooks: Two sets of bottles stand on it, one for before and one for after.
  prize: recipe book
  prizelooks: Well thumbed, and sticky.
  truth: "The sickness is on the left-hand page, and the cure, which costs nothing to make, is on the right. The flyleaf says Property of {rival}."
  denial: I only thank goodness that I happened to be here with the remedy.
  honest: "{asker} has a vat of the cure going within the hour, and gives it out with a ladle. The ninth day comes, and nobody coughs. {rival} is invited to drink a toast from the old stock, and prefers not to."
  crooked: "{rival} pays you, and adds a bottle for yourself. On the ninth day you hear it begin, behind one wall and then the next. {asker} goes by with a kettle, too tired to ask."
feud:
  cues: [war, feud, rebel, revolt, tyrant, king, queen, gang, murder, killed, rival, election, corporation, spy, siege, mutiny, power, rule]
  premise: Two halves of one town are about to go to war over a death.
  title: The Peace of {town}
  matter: the killing
  hook: "A chalk line runs down the middle of the floor, and everybody sits on one side of it or the other. {asker} is sitting on the line."
  hail: Pick a side, or sit with me and be hated by both. It's about the killing. Everything is.
  askerrole: mediator
  askerself: I married one side and was born on the other. I eat alone.
  witnessrole: messenger
  rivalrole: arms dealer
  plea: The two old heads had agreed to make peace. One went to the meeting and never came home, and the other swears that there was no meeting. I believe them both.
  gossip: It was the other lot. I'd have thought that was obvious, whichever lot you've been talking to.
  token: message pouch
  tokenlooks: "Empty, and thrown away in a hurry. The badge on it is {witness}'s."
  nook: gap in the wall
  nookshort: gap
  nooklooks: Just deep enough for something that a person would rather not be found with.
  confession: I carried the invitation. It didn't come from the other side at all. I've not been able to deliver so much as a birthday card since.
  cache: meeting table
  cacheshort: paper
  cachelooks: Laid for two. One chair is on its back, and a corner of paper shows beneath it.
  prize: forged invitation
  prizelooks: A warm, forgiving letter, written on the back of an order form.
  truth: "The order is for sixty weapons, thirty to each side, dated a week before the killing. It is on {rival}'s paper."
  denial: I take no side. I've always been scrupulous about supplying both.
  honest: "{asker} lays it on the chalk line, and both sides lean in. It is the first thing that they have done together in years. The second is to go and look for {rival}."
  crooked: "{rival} burns it, and pays you from a very full drawer. It starts two nights later. By the end of the week somebody has mopped away the chalk, along with everything else."
