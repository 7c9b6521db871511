id: fantasy
title: The Bell Under the Falls
extends: core
genre: Fantasy
blurb: In a wet river town, a bell is ringing in a drowned mine, and the miller's daughter has gone to see who rings it.
setting: >-
  Karsk Falls is a damp, close-mouthed river town of mills and eel traps, under a fortress, a waterfall and a
  mine that drowned eleven men.

start:
  hero: wren
  place: inn
  minute: 480
  opening: >-
    You are Wren Halloway, poacher, and you came to Karsk Falls to sell six hares that were, strictly
    speaking, somebody else's. They bought you supper and a bench by the fire. You slept badly. Some time
    after midnight a bell began to toll under the waterfall, and the whole inn lay awake pretending otherwise.
    It is the drowned miners, people say, three nights running. Perhaps it is. But your cup stood on the floor
    beside you, and you watched it, and each time the ale shivered just before the bell rang.

rules:
  currency:
    name: silver
    plural: silver
    aliases: [coin, money, gold, copper, crown piece, penny]

words:
  names_she: [Dara, Alys, Anka, Berit, Brida, Cressa, Dorrit, Edda, Elsbet, Fenna, Gerda, Greta, Halka, Ilse, Inga, Jessamy, Jolan, Katrin, Lenka, Liesl, Magda, Marit, Nessa, Odile, Orla, Petra, Radka, Renata, Runa, Sabine, Senna, Sigrun, Talia, Thea, Ulla, Una, Vesna, Wilma, Zofia, Zora]
  names_he: [Aldo, Anders, Arvid, Bastian, Bram, Casimir, Cormac, Dietmar, Dov, Edric, Emil, Falk, Florian, Garrick, Gregor, Hamon, Henrik, Ivo, Janek, Jurgen, Kasper, Konrad, Lasko, Lorenz, Marek, Milos, Niall, Odo, Pavel, Piers, Radek, Rolf, Stefan, Tibor, Torben, Ulric, Vasil, Wendel, Yorick, Zoltan]
