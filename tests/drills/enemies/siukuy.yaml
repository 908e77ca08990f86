format: 1
drills:
  - name: Its pile pulls enemies in, and is a chasm
    covers: [siukuy/drown]
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: siukuy, brv: 1, fth: 1, pos: 0, res: 0, hp: 1}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d100: [65, 66]}
    steps:
      - {hits: foe, count: 1, answers: [[c1, b1, a1]]}
      - expect: {hero: {at: b1, hp: 10}}
      - {push: hero, by: foe, squares: 1, toward: east}
      - {pull: hero, by: foe, squares: 2, path: [b1, a1]}
      - expect: {hero: {at: null, hp: 4}}
  - name: Water Spout reaches 5, and Water Spear slows
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: siukuy, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: a2, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: water-spout, by: foe, answers: [hero]}
      - {use: water-spear, by: foe, answers: [pal]}
      - expect: {hero: {hp: 9}, pal: {spd: 2}}
  - name: Water Jet leaves water behind
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: siukuy, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: water-jet, by: foe, answers: [e1]}
      - {square: b1, terrain: [water]}
      - {square: e1, terrain: [water]}
  - name: Water Beam strikes only those chosen
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: siukuy, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1}
      hero: {side: kadungganan, at: k1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: water-beam, by: foe, answers: [east, hero]}
      - expect: {hero: {hp: 9}, kin: {hp: 10}}
  - name: Dive hardens, quickens, Slows and Rushes
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: d1, type: siukuy, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: mystic-dive, by: foe, answers: [a1]}
      - expect: {foe: {pos: 2, res: 2, spd: 5, at: a1}, hero: {statuses: {slow: 1}}}
  - name: One who stays on the brink of its pile never enters it
    map: {elevation: "0 0 0", terrain: {burning: [a1]}}
    fighters:
      foe: {side: enemy, at: a1, type: siukuy, hp: 1}
      hero: {side: kadungganan, at: c1}
    dice: {d100: [65]}
    steps:
      - {hits: foe, count: 1, answers: [[b1, a1]]}
      - expect: {hero: {at: b1, hp: 10}}
  - name: A Stride can end in its pile, as in any chasm
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, type: siukuy, hp: 1}
    dice: {d100: [65, 66]}
    steps:
      - {hits: foe, count: 1}
      - {stride: hero, path: [b1]}
      - expect: {hero: {at: a1, hp: 10}}
      - {stride: hero, path: [b1]}
      - expect: {hero: {at: null, hp: 4}}
  - name: A fighter too large to fit in its pile walks over it
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: c1, type: siukuy, hp: 1}
      hero: {side: kadungganan, at: e1, size: 2, spd: 4}
    steps:
      - {hits: foe, count: 1}
      - {stride: hero, path: [d1, c1, b1, a1]}
      - expect: {hero: {at: a1, hp: 10}}
  - name: A large Siukuy's Water Jet floods all the ground under it
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters: {foe: {side: enemy, at: a1, type: siukuy, size: 2}}
    steps:
      - {use: water-jet, by: foe, answers: [[b1]]}
      - {square: c2, terrain: [water]}
      - {square: d2, terrain: []}

  - name: One who Flies only for the move crosses a Siukuy's pile
    map: {elevation: "0 0 0"}
    fighters:
      siukuy: {side: enemy, at: b1, type: siukuy, hp: 1}
      aswang: {side: enemy, at: a1, type: aswang}
    steps:
      - {true-hits: siukuy, count: 1}
      - {stride: aswang, path: [b1, c1]}
      - expect: {aswang: {at: c1}}
