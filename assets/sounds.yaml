# A cue is a few struck notes: [start in seconds, pitch in hertz, length in seconds, share of noise].
# The first cue with a fact in the turn is played.
cues:
  blow:
    facts: [AttackHit, Hurt, TrapSprung]
    notes: [[0, 90, 0.16, 0.35], [0.01, 140, 0.08, 0.6]]
  matter:
    facts: [QuestOpened, QuestFinished, LevelGained, Found, DoorFound]
    notes: [[0, 392, 0.6, 0], [0.14, 587, 0.8, 0]]
  coins:
    facts: [ItemBought, ItemSold, CoinsGained, CoinsGiven]
    notes: [[0, 2350, 0.12, 0.05], [0.07, 2900, 0.18, 0.05]]
  dice:
    facts: [AttackMissed, FeatDone, FeatFailed, Swayed, SwayFailed, HaggleWon, HaggleLost, Hid, Stole, TheftSeen, FlightFailed, DeathSave]
    notes: [[0, 700, 0.03, 0.6], [0.08, 900, 0.03, 0.6], [0.14, 760, 0.025, 0.6], [0.18, 840, 0.02, 0.6]]
