id: space_horror
title: One More Breathing
extends: core
genre: Space horror
blurb: An ice freighter is stuck fast to a silent research ring, and her life support counts one more breathing than there are aboard.
setting: >-
  The Long Division is a worn-out ice freighter, docked to a silent research ring at the end of a chain of dead
  ships, and her life support counts one more breathing than there are aboard.

start:
  hero: josie
  place: mess
  minute: 480
  opening: >-
    The board over the serving hatch shows two numbers, and for eleven years they have been the same. This morning
    it says ABOARD 52, BREATHING 53. You are Josie Tarrant, rigger, three days out of cold berth nineteen and not
    yet warm. The ice freighter Long Division stopped at Sallow Ring to deliver water. Nobody came to sign for it,
    and now the ring will not let go. They called the roll twice last night, and everyone on it answered. You must
    have dozed through your own name.
  arrival: >-
    They thaw Josie Tarrant, rigger, from the same bad rack, and give her the same overalls, with 19 on the pocket.
    You are Josie now. You sit in the mess with your hands round a mug, and look up at the board. It is still one over.
  others:
    idris:
      opening: >-
        The board over the serving hatch shows two numbers, and for eleven years they have been the same. This morning
        it says ABOARD 52, BREATHING 53. You are Idris Pomfret, electrician, three days out of cold berth nineteen, and
        you have had the back off that board. It is in perfect order. The ice freighter Long Division stopped at Sallow
        Ring to deliver water. Nobody came to sign for it, and now the ring will not let go. They called the roll twice
        last night, and everyone on it answered. You must have dozed through your own name.
      arrival: >-
        They thaw Idris Pomfret, electrician, from the same bad rack, and give him the same overalls, with 19 on the
        pocket. You are Idris now. You look up at the board in the mess, hoping for a loose wire. It is still one over.
    mirembe:
      opening: >-
        The board over the serving hatch shows two numbers, and for eleven years they have been the same. This morning
        it says ABOARD 52, BREATHING 53. You are Mirembe Katz, night nurse, three days out of cold berth nineteen, and
        you have counted enough dark wards to know that the odd one is never a mistake. The ice freighter Long Division
        stopped at Sallow Ring to deliver water. Nobody came to sign for it, and now the ring will not let go. They
        called the roll twice last night, and everyone on it answered. You must have dozed through your own name.
      arrival: >-
        They thaw Mirembe Katz, night nurse, from the same bad rack, and give her the same overalls, with 19 on the
        pocket. You are Mirembe now. From habit you count the mess, and then check the board. It is still one over.

prompts:
  colourist: >-
    You write quiet horror aboard an old spaceship. Write one sentence of atmosphere for each scene, in the present
    tense. Favour small sounds and ordinary things slightly wrong. No gore.

words:
  names_she: [Abeni, Agnieszka, Bettina, Carys, Dagny, Delphine, Efua, Farida, Gudrun, Hester, Imelda, Ines, Jun, Kerensa, Leocadia, Lupe, Maeve, Nasrin, Noor, Oona, Paloma, Renuka, Saskia, Sefa, Tamar, Ursula, Wanjiru, Xiomara, Yetunde, Zuleika]
  names_he: [Anselm, Bashir, Benedek, Clem, Dacian, Dermot, Enzo, Femi, Goran, Hamish, Ignacio, Isidore, Joaquim, Kwabena, Lazlo, Manaaki, Mungo, Nikhil, Osvaldo, Percy, Rafiq, Seppo, Tadeo, Tunde, Umberto, Vikram, Wendell, Yusuf, Zbigniew, Zeno]
  finds.fine: [recalibrated, unissued, officer's, well-kept, yard-tested]
  finds.rare: [prototype, survey-grade, ring-built, faintly warm, unlisted]
  finds.fabled: [one-off, first-voyage]
  foul_weather: [storm]
  titles: [captain, doctor, dr, bosun, purser, chief, mister, mr, miss, sir]
  scenery.indoors: [wall, ceiling, bulkhead, deck, corner, doorway, door, shadow, furniture, pipe, panel, rivet]
  scenery.outdoors: [sky, star, horizon, plating, shadow, dark, sun]
  cue.townsfolk: [town, deck, crew, ship, hands, people, everyone, folk]
  kind.weapon: [weapon, tool]
