format: 1
drills:
  - name: It Rushes 4 as it Festers
    covers: [warrior-demon/unending-violence]
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {begin: strike, answers: [e1]}
      - expect: {foe: {at: e1}}
  - name: Its strike Skewers the Staggered
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, res: 0, hp: 6, pos: 1}
    dice: {d10: [10, 6], d8: [6, 6]}
    steps:
      - {use: hateful-wrath-strike, by: foe}
      - expect: {hero: {hp: 5}}
      - {use: hateful-wrath-strike, by: foe}
      - expect: {hero: {hp: 4}}
  - name: Rejoice Rushes and gains Block only on a Defeat
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: rejoice, by: foe}
      - expect: {foe: {block: 0}}
      - {use: rejoice, by: foe, answers: [hero, c1]}
      - expect: {foe: {block: 1, at: c1}}
  - name: Wild Swings cover blast 3
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: wild-swings, by: foe, answers: [b1]}
      - expect: {hero: {hp: 9}}
  - name: Carnage hurts each enemy that it comes beside once
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c2, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: f2, brv: 1, pos: 0, res: 0}
    steps:
      - {use: carnage, by: foe, answers: [[b1, c1, d1, e1, f1]]}
      - expect: {hero: {hp: 9}, pal: {hp: 9}}
  - name: Breaking a crate earns nothing from Rejoice
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1}
      box: {side: neutral, at: b1, type: crate, hp: 1}
    dice: {d10: [6]}
    steps:
      - {use: rejoice, by: foe, answers: [box]}
      - expect: {box: {at: null}, foe: {block: 0}}
