id: cyberpunk
title: Paid in Full
extends: core
genre: Cyberpunk
blurb: In a flooded port of stacked decks, a dead woman is paying off strangers' debts, and she has just paid yours.
setting: >-
  Demurrage is a flooded port city of stacked steel decks, neon and rain, where one insurance company owns the
  cameras, the pumps and everybody's debts.

start:
  hero: juno
  place: noodle_bar
  minute: 1110
  opening: >-
    Constance Abara drowned eleven days ago, and since then she has paid off the debts of two hundred and twelve
    strangers. You are Juno Marsh, courier, and you are halfway down a bowl of noodles when you become the two hundred
    and thirteenth. Nine years of arrears roll back to zero on your wrist. The tether on your ankle, which has kept
    you below Deck Ten since you were nineteen, blinks green. There is a message in the reference field. It says GO
    UPSTAIRS. TAKE A COAT.
  arrival: >-
    The parcel is addressed to somebody who has stopped answering, and Juno Marsh does not like an undelivered parcel.
    You are Juno now. You take the end stool, put your back to the wall, and ask what was left unfinished.
  then: {open: [paid]}
  others:
    dot:
      opening: >-
        Constance Abara drowned eleven days ago, and since then she has paid off the debts of two hundred and twelve
        strangers. You are Dot Ferreira, splicer, and you are halfway down a bowl of noodles when you become the two
        hundred and thirteenth. The loan on the hardware in your skull rolls back to zero. The tether on your ankle,
        which has kept you below Deck Ten for six years, blinks green. You check the signature twice, and it is better
        than genuine. The reference field says GO UPSTAIRS. TAKE A COAT.
      arrival: >-
        Dot Ferreira had an alert set on a friend's pulse, and has been staring at it for a day. You are Dot now. You
        take the end stool, borrow the till's connection, and start reading what was left unfinished.
    osei:
      opening: >-
        Constance Abara drowned eleven days ago, and since then she has paid off the debts of two hundred and twelve
        strangers. You are Osei Brandt, once a bailiff, and you are halfway down a bowl of noodles when you become the
        two hundred and thirteenth. You own your left arm at last. The tether on your ankle, the same model that you
        used to fit to other people, blinks green. In twelve years on the doors you never saw anybody pay for somebody
        else. The reference field says GO UPSTAIRS. TAKE A COAT.
      arrival: >-
        Osei Brandt has cleared a lot of rooms after their tenants, and this time he read the notes on the wall. You
        are Osei now. You take two stools, and ask who is to be spoken to.
