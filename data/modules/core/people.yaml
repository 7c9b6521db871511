# How people feel, notice, gossip and keep the law. docs/people.md explains each part.
rules:
  people:
    traits:
      fastidious: {minds: {dirt: -3, smell: -3, blood: -3, beast: -2}}
      kindly: {minds: {hurt: 3, blood: 2, dirt: 1, beast: 2}, temper: -20, scruples: true, law: lenient}
      greedy: {minds: {wealth: 3, trophy: 2}, law: venal}
      nervous: {minds: {weapon: -3, blood: -3, beast: -2, shady: -2}}
      nosy: {minds: {shady: 2, blood: 1, wealth: 1, smell: 1}, gossip: 30}
      gruff: {minds: {hour: -2, work: -3}, temper: 20, gossip: -20}
      pious: {minds: {dirt: -1, weapon: -2, shady: -2, hurt: 2}, scruples: true}
      proud: {minds: {dirt: -2, wealth: 2}, temper: 30}
      easygoing: {minds: {beast: 2, work: 2}, temper: -20, law: lenient}
      honest: {minds: {shady: -3}, scruples: true, law: strict}
      sly: {minds: {shady: 3, wealth: 2}, law: venal}
      bold: {minds: {weapon: 3, trophy: 3, blood: 1}}
      chatty: {minds: {work: 2}, gossip: 40}
      discreet: {gossip: -100}
    signs:
      blood: {kind: blood, words: that blood, eye: 2, minutes: 180}
      hurt: {kind: hurt, words: that limp, eye: 2}
      wounded: {kind: hurt, words: that wound, eye: 2}
      rain: {kind: dirt, words: that rainwater, eye: 0, minutes: 40}
      night: {kind: hour, words: this hour, eye: 1}
    deeds:
      Insulted: {trust: -6, affection: -28, annoyance: 34, fades_days: 8, news: true, about: the insult}
      Threatened: {trust: -20, affection: -20, annoyance: 30, fear: 25, fades_days: 20, news: true, about: the threat}
      LieCaught: {trust: -22, annoyance: 20, fades_days: 20, about: the lie}
      TheftSeen: {trust: -55, affection: -20, annoyance: 50, fades_days: 60, news: true, fine: 10, about: the theft}
      Trespassed: {trust: -25, affection: -5, annoyance: 40, fades_days: 14, news: true, fine: 4, about: the trespass}
      Assaulted: {trust: -70, affection: -70, annoyance: 60, fear: 45, fades_days: 120, news: true, fine: 20, about: the attack}
      Murdered: {trust: -100, affection: -100, fear: 80, news: true, fine: 200, about: the killing}
      Evaded: {trust: -30, affection: -10, annoyance: 50, fades_days: 30, news: true, fine: 10, about: the chase}
      Bribed: {trust: -30, annoyance: 30, fades_days: 30, news: true, fine: 10, about: the bribe}
      Pranked: {trust: -3, affection: -6, annoyance: 20, fades_days: 3, about: the nonsense}
      Damaged: {trust: -12, affection: -10, annoyance: 35, fades_days: 14, news: true, fine: 3, about: the damage}
      Burned: {trust: -50, affection: -30, annoyance: 60, fear: 25, fades_days: 60, news: true, fine: 15, about: the fire}
      Intruded: {trust: -2, annoyance: 15, fades_days: 1, about: the prying}
      PromiseBroken: {trust: -35, affection: -10, annoyance: 20, fades_days: 40, news: true, about: the broken promise}
      Unpaid: {trust: -30, affection: -10, fades_days: 40, news: true, about: the wages}
      Grudge: {trust: -5, affection: -15, fades_days: 30, about: what you said}
      Cooled: {affection: -6, annoyance: 8, fades_days: 4, about: your manner}
      Warmed: {affection: 6, annoyance: -8, fades_days: 4, about: the talk}
      Praised: {affection: 8, annoyance: -5, fades_days: 6, about: the kind word}
      Thanked: {affection: 4, fades_days: 3, about: your thanks}
      Apologised: {trust: 3, affection: 15, annoyance: -40, fades_days: 8, about: the apology}
      ItemGiven: {trust: 5, affection: 13, annoyance: -15, fades_days: 45, about: the gift}
      CoinsGiven: {trust: 3, affection: 8, annoyance: -10, fades_days: 20, about: the money}
      PromiseKept: {trust: 25, affection: 10, fades_days: 120, about: the promise you kept}
      GoalMet: {trust: 25, affection: 25, about: your help}
      Comradeship: {trust: 8, affection: 6, fades_days: 90, about: the fights you have shared}
      Helped: {trust: 30, affection: 30, news: true, fades_days: 120, about: what you did}
      FoundDead: {news: true, fades_days: 60, about: the death}
      Slandered: {trust: -30, affection: -20, fades_days: 20, news: true, about: what is being said}
      Rumoured: {news: true, fades_days: 20, about: the rumour}
      Feud: {trust: -35, affection: -40, about: the quarrel}
      Debt: {trust: -25, affection: -5, about: the debt}
      Kindness: {trust: 30, affection: 40, about: the kindness}
    feelings:
      trust_percent: 60
      warm: 20
      cold: -12
      shun: -45
      onlooker_percent: 33
      annoyance_minutes: 480
      bribe_per_point: 2
      favour_bonus: 4
      bonds: {acquaintance: 5, friend: 35, ally: 65}
    talk: {pause_minutes: 30, consequences: [2, 3], shifts: [2, 4], annoyed: 45, furious: 80, promise_days: 3, memories: 8}
    gossip: {percent: 45, belief_percent: 80, warp_percent: 45, least_belief: 35, fresh_days: 4, forget_days: 45, report_minutes: 25}
    law: {patience: 3, hunt_minutes: 40, chase_minutes: 120, bribe_percent: 40, pardon: 10}
    most_followers: 3
    most_singled_out: 8
