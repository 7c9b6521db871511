# How the world runs by itself. A genre adds its goods, works and tasks. docs/world.md explains each part.
rules:
  world:
    season_days: 28
    seasons:
      autumn: {weather: [clear, clear, overcast, rain, mist], regrowth: 120}
      winter: {weather: [clear, overcast, overcast, snow, snow, mist, storm], regrowth: 55, fuel: 200}
      spring: {weather: [clear, clear, rain, rain, overcast, mist], regrowth: 100}
      summer: {weather: [clear, clear, clear, clear, clear, overcast, rain, storm], regrowth: 130, fuel: 50}
    plights:
      drunk: {name: drunk, minutes: 720, scores: {idle: 45}, sway: 4, gossip: 40, from_gifts: {drink: 2}}
      frightened: {name: frightened, minutes: 600, scores: {idle: 70}, stays_in: true, sway: -2, from_seeing: [Assaulted, Murdered]}
      sick: {name: feverish, minutes: 4320, scores: {idle: 200}, stays_in: true}
      weary: {name: worn out, minutes: 1440, scores: {idle: 150}}
    tasks:
      idle: {label: Rest at home, doing: taking a day's rest, at: home, score: 10}
    signals:
      shortage: {name: food is short, percent: {food: 200}}
      glut: {name: food is plentiful, percent: {food: 60}}
      siege: {name: supplies are cut off, percent: {food: 300, arms: 150, fuel: 150}}
      plague: {name: there is sickness about, percent: {physic: 250}}
      cold: {name: fuel is short, percent: {fuel: 300}}
      no_iron: {name: metal is short, percent: {metal: 200, arms: 130}}
      fair: {name: there is a big market on, percent: {arms: 80, metal: 80, goods: 150, valuable: 130}}
    hunger: {weak: 3, desperate: 7, fatal: 21}
    journeys: {least_minutes: 45, minutes_per_meal: 360, hunger_damage: 2, encounter_percent: 35, night_percent: 55}
    pacing: {default: steady, quiet_turns: {"off": 0, calm: 12, steady: 6, busy: 3}, breather: 6}
    household: 3
    savings: 5
    short_days: 2
    glut_days: 40
    event_percent: 16
    most_troubles: 3
    renown: 2
    lodging: inn
    jitter_minutes: 15
    band_percent: 15
    longest_wait_days: 30
