# What may have passed between two adult townsfolk before the story. The engine casts these at random.
# The victim is the one who feels it. Either may be the speaker, so a tale has no was, were or pronoun for them.
history:
  - {deed: Feud, about: the cart, tale: "{doer} borrowed {victims} cart and brought back most of it"}
  - {deed: Feud, about: the goose, tale: "{doer} won {victims} goose in a raffle that nobody else had heard about"}
  - {deed: Feud, about: the plum tree, tale: "{doer} pruned {victims} plum tree, unasked, down to the knee"}
  - {deed: Feud, about: the pie contest, tale: "{doer} took first prize on Eel Night with {victims} own pie recipe"}
  - {deed: Feud, about: the nickname, tale: "{doer} called {victim} Old Dumpling in front of the whole market, and it stuck for a year"}
  - {deed: Feud, about: the ladder, tale: "{doer} walked off with a ladder and left {victim} on a roof until morning"}
  - {deed: Feud, about: the washing, tale: "{doer} smoked forty eels just upwind of {victims} clean sheets"}
  - {deed: Feud, about: the song, tale: "{doer} made up a song about {victims} walk, with a chorus and actions"}
  - {deed: Feud, about: the marrow, tale: "{doer} sat on {victims} marrow the night before the show"}
  - {deed: Feud, about: the letter, tale: "{doer} read {victims} private letter aloud at the pump, and did the voices"}

  - {deed: Debt, about: the six silver, tale: "{doer} borrowed six silver from {victim} until Tuesday, and never said which Tuesday"}
  - {deed: Debt, about: the wager, tale: "{doer} lost a bet with {victim} on a snail race and refused to pay, alleging lettuce"}
  - {deed: Debt, about: the firewood, tale: "{doer} burnt half {victims} woodpile one winter and promised to grow some more"}
  - {deed: Debt, about: the supper bill, tale: "{doer} treated {victim} to a grand supper and left by the yard before the bill came"}
  - {deed: Debt, about: the good kettle, tale: "{doer} pawned {victims} good kettle and handed over the ticket as a present"}
  - {deed: Debt, about: the half pig, tale: "{doer} went halves with {victim} on a pig and paid for neither end"}

  - {deed: Kindness, about: the rescue, tale: "{doer} hooked {victim} out of the river with a clothes prop and never made a joke of it"}
  - {deed: Kindness, about: the soup, tale: "{doer} brought soup to {victims} door every night of a three-week fever"}
  - {deed: Kindness, about: the mended roof, tale: "{doer} mended {victims} roof in a gale and claimed to be just passing"}
  - {deed: Kindness, about: the winter coat, tale: "{doer} gave {victim} a good winter coat and swore that it had never fitted"}
  - {deed: Kindness, about: the lost purse, tale: "{doer} found {victims} purse in the road and returned it a little heavier"}
  - {deed: Kindness, about: the chimney fire, tale: "{doer} put out {victims} chimney fire with a wet quilt and stayed to scrub the walls"}
  - {deed: Kindness, about: the good word, tale: "{doer} stood up for {victim} when the whole street believed a lie about a ham"}
  - {deed: Kindness, about: the lantern, tale: "{doer} went out in the snow with a lantern and walked {victim} four miles home"}
