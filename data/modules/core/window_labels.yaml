phrases:
  menu.mood: [the mood of the picture]
  option.mood.nothing: [as it is]
  option.mood.bright: [warm and glad]
  option.mood.tense: [danger is near]
  option.mood.eerie: [something is wrong here]
  option.mood.sombre: [grief or loss]
