small_talk:
  childhood:
    tags: [childhood, child, kid, young, grow up, grew up, born, school]
    lines:
      - Children here learn to count by listening to a clicker.
      - You're told not to cry, but it's only for the water.
    pasts:
      - I was born in a photo booth. There are four pictures.
      - I ran away at six, as far as the end of the shade.
  family:
    tags: [family, mother, father, parent, mum, dad, brother, sister, children]
    lines:
      - Family's whoever you'd let drink first.
      - We're all related through the coach party.
    pasts:
      - My people were a hen night. We still have the sash.
      - I had three brothers. I've got the boots.
  work:
    tags: [work, job, trade, living]
    lines:
      - It's all the same job. You move something from where it's no use.
    pasts:
      - I straightened nails for nine years, and then they found a box of new ones.
  home:
    tags: [home, house, live]
    lines:
      - Anywhere's home once you know which side the dust comes in.
    pasts:
      - I've got seats 31 to 34. It reclines.
  food:
    tags: [food, eat, meal, cooking, hungry]
    lines:
      - There's nine ways to cook beans, and they all come out as this.
      - Never eat anything that's warm before you cook it.
    pasts:
      - I had a peach slice once. I still go over it.
  weather:
    tags: [weather, sky, sun, wind, dust, heat]
    lines:
      - Dry.
      - If it's brown, cover your mouth. If it's grey, cover everything.
  fears:
    tags: [fear, afraid, scared, frightened, worry]
    lines:
      - It's when the clicker stops. You never know if it's you or the battery.
    pasts:
      - Drowning. I know. But I've only read about it, and it sounds awful.
  hopes:
    tags: [hope, wish, future, ambition, want]
    lines:
      - You don't want to hope too hard. It makes you sweat.
    pasts:
      - I'd like to see where the other carriageway goes.
      - I want to be old enough to be a nuisance.
  love:
    tags: [love, married, sweetheart, romance, partner]
    lines:
      - You compare counts, and if you're both under thirty, you think about it.
    pasts:
      - Somebody once gave me the second half of a cup. I should have said something.
  faith:
    tags: [faith, god, pray, religion, believe]
    lines:
      - There's a sign that says help is on its way. Some take it literally.
  pastimes:
    tags: [pastime, hobby, fun, games, spare time]
    lines:
      - There's I Spy, but it's generally D.
    pasts:
      - I collect keys. One day I'll find a lock, and then we'll see.
      - I'm doing a jigsaw of the sea. It's all the one colour, they must have been joking.
  dreams:
    tags: [dream, dreams, nightmare]
    lines:
      - Everyone has the one with the tap left running.

# The victim is the one who feels it. Either may be the speaker.
history:
  - {deed: Feud, about: the shade, tale: "{doer} put up an extension and took all {victims} shade"}
  - {deed: Feud, about: the calendar, tale: "{doer} told {victim} to the face that it could not possibly be Tuesday"}
  - {deed: Feud, about: the sneeze, tale: "{doer} sneezed while carrying {victims} ration"}
  - {deed: Feud, about: the bean, tale: "{doer} ate a bean that {victim} had been keeping for stud"}
  - {deed: Debt, about: the shell, tale: "{doer} borrowed {victims} only shell and missed with it"}
  - {deed: Debt, about: the nine litres, tale: "{doer} had nine litres off {victim} and promised them back on Thursday"}
  - {deed: Debt, about: the mask, tale: "{doer} borrowed {victims} mask and returned it ticking"}
  - {deed: Kindness, about: the dust storm,
    tale: "{doer} went out on a rope in a dust storm and came back with {victim}"}
  - {deed: Kindness, about: the blues,
    tale: "{doer} split a last strip of blues with {victim} and lied about the halves"}
  - {deed: Kindness, about: the roof, tale: "{doer} swept the ash off {victims} roof and never mentioned it"}
