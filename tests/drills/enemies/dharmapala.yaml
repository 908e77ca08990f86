format: 1
drills:
  - name: Attackers gain Karma, and attacks on them are Skewering
    covers: [dharmapala/budding-karma, dharmapala/padma]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, res: 0, pos: 1}
      kin: {side: enemy, at: c1, brv: 1}
    dice: {d10: [1, 6], d8: [6]}
    steps:
      - {attack: foe, by: hero}
      - expect: {hero: {conditions: {karma: 1}}}
      - {attack: hero, by: kin}
      - expect: {hero: {hp: 9}}
  - name: The Wheel pushes aside and hurts whoever it rolls through
    covers: [dharmapala/the-wheel]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {stride: foe, path: [b1, c1], answers: [south]}
      - expect: {hero: {at: b2, hp: 9}, foe: {at: c1}}
  - name: Growing in mid-Stride ends the Stride, whose path was for a smaller body
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
      terrain: {burning: [b1]}
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, hp: 6, max-hp: 10, spd: 3}
    steps:
      - {stride: foe, path: [b1, c1, d1]}
      - expect: {foe: {at: b1, size: 2, hp: 5}}
  - name: Staggered, it is Size 2 and Samsara deals 2
    covers: [dharmapala/diamond-is-unbreakable]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {hits: foe, count: 3}
      - expect: {foe: {phase: 2, size: 2}}
      - {use: greater-consequences, by: foe}
      - {use: samsara, by: foe}
      - expect: {hero: {hp: 8}, foe: {hp: 5, at: b1}}
  - name: Samsara turns the Karma of Consequences into a True Hit and healing
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0, hp: 5}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: consequences, by: foe}
      - {use: samsara, by: foe}
      - expect: {hero: {hp: 9, conditions: {karma: 0}}, foe: {hp: 6}}
  - name: Burning Palm teleports its targets 1
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: burning-palm, by: foe, answers: [b1, d2]}
      - expect: {hero: {hp: 9, at: d2}}
  - name: Infuse Dharma lasts into the next Fulmination
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: foe}
      - {use: infuse-dharma, by: foe}
      - {end: foe}
      - expect: {foe: {brv: 3}}
  - name: King's Road follows a collision with Inflict Violence
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: kings-road, by: foe, answers: [hero, east, c1, d1, pass]}
      - expect: {foe: {at: c1}, hero: {hp: 8}}
  - name: Wrathful Stomp Juggles in blast 4
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0, phase: 2}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: wrathful-stomp, by: foe, answers: [b1]}
      - expect: {hero: {statuses: {juggle: 1}}}
  - name: Whoever collides with a Statue is brought to the Dharmapala
    covers: [dharmapala/draws-near]
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: c1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: a1}
    steps:
      - {use: leave-a-statue, by: foe}
      - expect: {statue: {at: c1}}
      - {push: hero, by: kin, squares: 1, toward: east}
      - expect: {hero: {at: e1, hp: 9}}
  - name: Meditation heals, and wins as Strike 7 ends
    map:
      elevation: |
        0 0
    strike: 6
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, brv: 1, fth: 1, pos: 0, res: 0, hp: 2}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: closer-to-buddha, by: foe}
      - {gambit: foe}
      - expect: {foe: {hp: 3}}
      - {finish: strike}
      - {result: none}
      - {begin: strike}
      - {finish: strike}
      - {result: defeat}
  - name: Samsara heals for the Karma of one whom it Defeats
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: dharmapala, hp: 6, max-hp: 10}
      hero: {side: kadungganan, at: c1, conditions: {karma: 1}}
      hireling: {side: kadungganan, at: e1, type: raider, hp: 1, conditions: {karma: 2}}
    steps:
      - {use: samsara, by: foe}
      - expect: {foe: {hp: 9}, hireling: {defeated: true}}
