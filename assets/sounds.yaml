# All sound is synthesised from these recipes. Pitches are in hertz, times in seconds, and levels run from 0 to 1.
#
# A note is struck and dies away: [start, pitch, length, share of noise].
# cues:      a few notes, and the facts that call for them. The first cue with a fact in the turn is played.
# ambiences: loops of 12 seconds, which a scene in paintings.yaml names. Keep the sum of a loop's levels under 0.8.
#   winds:   bands of noise, [lowest pitch, highest pitch, level, swells in the loop]; 0 swells is steady
#   drones:  pure tones, [pitch, level, swells]
#   calls:   notes that sound at scattered moments, `times` in the loop; `glide` is the share by which each one climbs
#   night:   another ambience, heard in this one's stead after dark
# weathers:  a weather, and the ambience that is heard over the place's own

cues:
  death:
    facts: [Died, Downed, LeftForDead]
    notes: [[0, 82, 0.25, 0.35], [0.05, 220, 0.9, 0], [0.4, 175, 1, 0], [0.8, 147, 1.6, 0], [0.8, 73, 1.6, 0]]
  level:
    facts: [LevelGained, Promoted]
    notes: [[0, 392, 0.4, 0], [0.11, 494, 0.4, 0], [0.22, 587, 0.5, 0], [0.36, 784, 1.3, 0], [0.36, 392, 1.3, 0]]
  blow:
    facts: [AttackHit, Hurt, TrapSprung, MeterHurt]
    notes: [[0, 90, 0.16, 0.35], [0.01, 140, 0.08, 0.6]]
  door:
    facts: [DoorFound, NookFound, Barred, Jailed]
    notes: [[0, 1100, 0.03, 0.5], [0.07, 820, 0.04, 0.5], [0.24, 72, 0.4, 0.08], [0.24, 118, 0.18, 0.15]]
  matter:
    facts: [QuestOpened, QuestFinished, Found]
    notes: [[0, 392, 0.6, 0], [0.14, 587, 0.8, 0]]
  unease:
    facts: [MeterRose]
    notes: [[0, 196, 0.9, 0], [0.22, 208, 1.2, 0]]
  coins:
    facts: [ItemBought, ItemSold, CoinsGained, CoinsGiven]
    notes: [[0, 2350, 0.12, 0.05], [0.07, 2900, 0.18, 0.05]]
  dice:
    facts: [AttackMissed, FeatDone, FeatFailed, Swayed, SwayFailed, HaggleWon, HaggleLost, Hid, Stole, TheftSeen, FlightFailed, DeathSave]
    notes: [[0, 700, 0.03, 0.6], [0.08, 900, 0.03, 0.6], [0.14, 760, 0.025, 0.6], [0.18, 840, 0.02, 0.6]]
  page:
    facts: [QuestNoted, WayLearned, Learned]
    notes: [[0, 300, 0.09, 1], [0.05, 310, 0.12, 1], [0.13, 320, 0.2, 1]]

weathers: {rain: rain, storm: storm, snow: snow}

ambiences:
  # Indoors.
  room:
    winds: [[40, 220, 0.12, 1]]
    calls:
      - {times: 1, notes: [[0, 170, 0.07, 0.1], [0.07, 182, 0.07, 0.1], [0.13, 196, 0.12, 0.1]], level: 0.06}
  tavern:
    winds: [[160, 480, 0.2, 5], [380, 950, 0.1, 13], [50, 160, 0.08, 2]]
    calls:
      - {times: 16, notes: [[0, 165, 0.22, 0], [0.17, 190, 0.2, 0], [0.36, 150, 0.3, 0]], level: 0.035, glide: -0.12}
      - {times: 3, notes: [[0, 1850, 0.12, 0.03], [0.05, 2320, 0.18, 0.03]], level: 0.04}
      - {times: 3, notes: [[0, 150, 0.09, 0.2]], level: 0.12}
      - &crackle {times: 30, notes: [[0, 1400, 0.012, 0.9]], level: 0.07}
    night: tavern_night
  tavern_night:
    winds: [[160, 520, 0.24, 7], [380, 1100, 0.12, 17], [50, 160, 0.08, 2]]
    calls:
      - {times: 26, notes: [[0, 175, 0.22, 0], [0.17, 205, 0.2, 0], [0.36, 160, 0.3, 0]], level: 0.035, glide: -0.12}
      - {times: 6, notes: [[0, 1850, 0.12, 0.03], [0.05, 2320, 0.18, 0.03]], level: 0.04}
      - {times: 5, notes: [[0, 150, 0.09, 0.2]], level: 0.12}
      - *crackle
  hearth:
    winds: [[40, 240, 0.18, 7], [250, 600, 0.04, 1]]
    calls:
      - *crackle
      - {times: 5, notes: [[0, 620, 0.025, 0.6]], level: 0.12}
  forge:
    winds: [[40, 260, 0.26, 4], [400, 1300, 0.05, 4]]
    calls:
      - {times: 3, notes: [[0, 1180, 0.5, 0.03], [0, 1730, 0.2, 0.05], [0.55, 1180, 0.5, 0.03], [0.85, 1180, 0.2, 0.03]], level: 0.09}
      - *crackle
    night: hearth
  shrine:
    winds: [[60, 300, 0.08, 1]]
    drones: [[131, 0.025, 1], [196, 0.018, 2], [262, 0.008, 3]]
    calls:
      - {times: 1, notes: [[0, 784, 4, 0], [0, 1177, 2.5, 0]], level: 0.03}
  machinery:
    winds: [[35, 170, 0.24, 8], [700, 2200, 0.025, 4]]
    drones: [[55, 0.07, 8], [83, 0.035, 16]]
    calls:
      - {times: 7, notes: [[0, 210, 0.12, 0.2], [0.25, 150, 0.2, 0.2]], level: 0.12}
      - {times: 3, notes: [[0, 900, 0.02, 0.4], [0.11, 900, 0.02, 0.4], [0.22, 900, 0.02, 0.4], [0.33, 900, 0.02, 0.4]], level: 0.07}

  # Underground.
  cave:
    winds: [[35, 150, 0.22, 1], [220, 340, 0.04, 2]]
    calls:
      - &drip {times: 4, notes: [[0, 920, 0.09, 0]], level: 0.11, glide: 0.7}
  dripping:
    winds: [[35, 170, 0.18, 1], [500, 1800, 0.05, 9]]
    calls:
      - *drip
      - {times: 9, notes: [[0, 1350, 0.06, 0]], level: 0.07, glide: 0.6}
      - {times: 5, notes: [[0, 520, 0.13, 0]], level: 0.09, glide: 0.8}
  mine:
    winds: [[30, 130, 0.24, 1]]
    calls:
      - {times: 1, notes: [[0, 110, 0.08, 0.1], [0.09, 116, 0.08, 0.1], [0.17, 124, 0.08, 0.1], [0.24, 134, 0.25, 0.1]], level: 0.13}
      - {times: 2, notes: [[0, 640, 0.03, 0.5], [0.16, 720, 0.025, 0.5], [0.25, 680, 0.02, 0.5]], level: 0.05}
      - *drip
  crypt:
    winds: [[30, 120, 0.16, 1], [280, 380, 0.05, 2]]
    drones: [[73, 0.04, 1], [77.5, 0.03, 2], [110, 0.012, 3]]
    calls:
      - {times: 1, notes: [[0, 760, 0.12, 0]], level: 0.07, glide: 0.6}

  # Town and country.
  street:
    winds: [[80, 400, 0.14, 2], [300, 900, 0.08, 11]]
    calls:
      - {times: 2, notes: [[0, 420, 0.05, 0.2], [0.22, 340, 0.05, 0.2], [0.6, 420, 0.05, 0.2], [0.82, 340, 0.05, 0.2], [1.2, 420, 0.05, 0.2], [1.42, 340, 0.05, 0.2]], level: 0.09}
      - {times: 9, notes: [[0, 220, 0.2, 0], [0.18, 185, 0.3, 0]], level: 0.03, glide: -0.1}
      - &sparrow {times: 4, notes: [[0, 2700, 0.07, 0], [0.13, 2850, 0.07, 0]], level: 0.035, glide: 0.2}
    night: street_night
  street_night:
    winds: [[60, 320, 0.13, 1]]
    calls:
      - {times: 1, notes: [[0, 430, 0.14, 0.1], [0.34, 410, 0.16, 0.1]], level: 0.04, glide: -0.3}
      - &cricket {times: 9, notes: [[0, 3700, 0.04, 0], [0.05, 3700, 0.04, 0], [0.1, 3700, 0.04, 0]], level: 0.018}
  field:
    winds: [[90, 600, 0.15, 2], [900, 3000, 0.03, 3]]
    calls:
      - {times: 3, notes: [[0, 2500, 0.07, 0], [0.08, 2900, 0.07, 0], [0.16, 2600, 0.07, 0], [0.24, 3100, 0.07, 0], [0.32, 2750, 0.12, 0]], level: 0.035, glide: 0.12}
      - *sparrow
    night: field_night
  field_night:
    winds: [[70, 400, 0.12, 1]]
    calls:
      - *cricket
      - {times: 22, notes: [[0, 3300, 0.04, 0], [0.055, 3300, 0.04, 0]], level: 0.014}
  forest:
    winds: [[70, 400, 0.11, 1], [800, 3200, 0.06, 2]]
    calls:
      - {times: 3, notes: [[0, 1750, 0.2, 0], [0.2, 2200, 0.16, 0], [0.38, 1950, 0.3, 0]], level: 0.05, glide: 0.15}
      - {times: 2, notes: [[0, 2900, 0.25, 0], [0.3, 2900, 0.25, 0]], level: 0.03, glide: -0.3}
      - {times: 1, notes: [[0, 480, 0.3, 0], [0.32, 520, 0.6, 0], [0.9, 470, 0.35, 0]], level: 0.05}
      - *sparrow
    night: forest_night
  forest_night:
    winds: [[60, 320, 0.13, 1], [700, 2400, 0.035, 2]]
    calls:
      - {times: 1, notes: [[0, 400, 0.7, 0], [1, 380, 0.2, 0], [1.25, 395, 1.1, 0]], level: 0.09, glide: -0.08}
      - {times: 2, notes: [[0, 900, 0.02, 0.7]], level: 0.06}
      - *cricket
  marsh:
    winds: [[70, 380, 0.11, 1], [1400, 3600, 0.03, 3]]
    calls:
      - &frog {times: 6, notes: [[0, 260, 0.04, 0.08], [0.04, 275, 0.04, 0.08], [0.08, 290, 0.04, 0.08], [0.12, 270, 0.07, 0.08]], level: 0.09}
      - {times: 4, notes: [[0, 240, 0.1, 0]], level: 0.08, glide: 1.1}
      - {times: 1, notes: [[0, 1300, 0.7, 0], [0.7, 1400, 0.8, 0]], level: 0.035, glide: 0.45}
    night: marsh_night
  marsh_night:
    winds: [[60, 300, 0.1, 1]]
    calls:
      - *frog
      - {times: 14, notes: [[0, 430, 0.035, 0.08], [0.04, 450, 0.035, 0.08], [0.08, 470, 0.06, 0.08]], level: 0.055}
      - *cricket
  wind:
    winds: [[50, 300, 0.22, 1], [320, 620, 0.12, 2], [750, 1000, 0.04, 3]]

  # Water.
  river:
    winds: [[70, 400, 0.15, 1], [450, 2400, 0.15, 5]]
    calls:
      - &ripple {times: 70, notes: [[0, 560, 0.05, 0]], level: 0.03, glide: 0.9}
      - {times: 50, notes: [[0, 880, 0.04, 0]], level: 0.022, glide: 0.7}
  mill:
    winds: [[50, 260, 0.17, 8], [450, 2600, 0.16, 8]]
    calls:
      - {times: 6, notes: [[0, 120, 0.16, 0.12], [0.3, 165, 0.1, 0.12]], level: 0.13}
      - *ripple
  falls:
    winds: [[35, 240, 0.3, 0], [240, 3200, 0.24, 1]]
  shore:
    winds: [[60, 420, 0.17, 3], [500, 2400, 0.1, 3]]
    calls:
      - {times: 9, notes: [[0, 300, 0.12, 0.1], [0.14, 420, 0.08, 0.1]], level: 0.05, glide: 0.7}
      - {times: 1, notes: [[0, 1500, 0.45, 0], [0.45, 1450, 0.25, 0], [0.7, 1400, 0.25, 0]], level: 0.035, glide: -0.3}
    night: shore_night
  shore_night:
    winds: [[60, 380, 0.15, 3], [500, 2000, 0.07, 3]]
    calls:
      - {times: 9, notes: [[0, 300, 0.12, 0.1], [0.14, 420, 0.08, 0.1]], level: 0.05, glide: 0.7}

  # Weather. These are added to a place's own, so they keep well under the limit.
  rain:
    winds: [[900, 5500, 0.15, 1], [150, 700, 0.06, 2]]
    calls:
      - {times: 130, notes: [[0, 1900, 0.012, 0.6]], level: 0.045}
  storm:
    winds: [[700, 5500, 0.18, 3], [60, 480, 0.2, 2], [25, 80, 0.2, 1]]
    calls:
      - {times: 1, notes: [[0, 47, 3, 0], [0.12, 58, 2.6, 0], [0.5, 41, 4, 0], [0.9, 66, 2, 0], [1.5, 52, 3.5, 0]], level: 0.08, glide: -0.25}
  snow:
    winds: [[120, 420, 0.09, 1], [560, 720, 0.025, 2]]
