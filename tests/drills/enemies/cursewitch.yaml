format: 1
drills:
  - name: The Familiar starts adjacent, Rushes 1 and carries the Curse
    covers: [cursewitch/familiar]
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cursewitch, fth: 1}
      hero: {side: kadungganan, at: g1, pos: 2, res: 1}
    dice: {d10: [6], d8: [1]}
    steps:
      - {begin: battle, answers: [hero]}
      - {start: foe, answers: [c1]}
      - {use: spite-curse, by: foe, answers: [familiar, hero]}
      - expect: {familiar: {at: c1}, hero: {hp: 9, pos: 1, res: 0}}
  - name: Domination slides, Rupture exposes and Unlash floats
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cursewitch}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: domination, by: foe, answers: [hero, c1]}
      - {use: rupturing-curse, by: foe, answers: [hero, air]}
      - {use: unlash, by: foe}
      - expect: {hero: {at: c1, conditions: {air-vulnerability: 1}}, foe: {statuses: {float: 2}}}
  - name: Kindle Frays and sets the burst alight
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cursewitch}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    steps:
      - {use: kindle, by: foe}
      - expect: {hero: {statuses: {fray: 1}}}
      - {square: c1, terrain: [burning]}
      - {square: d1, terrain: []}
  - name: The Mangrove stops and hurts, and goes unless sustained
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cursewitch}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    steps:
      - {use: summon-witch-mangrove, by: foe}
      - {start: hero}
      - expect: {hero: {hp: 9, statuses: {stop: 1}}}
      - {end: hero}
      - {start: foe, answers: [yes]}
      - expect: {foe: {beats: 2}}
      - {end: foe}
      - {start: hero}
      - {end: hero}
      - expect: {hero: {hp: 9}}
      - {start: foe, answers: [no]}
      - {square: c1, field: none}
