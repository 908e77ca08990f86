format: 1
drills:
  - name: Equal Red and Blue Qi strengthen allies
    covers: [alchemist/qi]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0, conditions: {red-qi: 1}}
      kin: {side: enemy, at: b1}
    steps:
      - {start: foe}
      - expect: {kin: {brv: 3}}
      - {use: transmute-qi, by: foe, answers: [1]}
      - expect: {foe: {conditions: {red-qi: 1, blue-qi: 1}}, kin: {brv: 4, spd: 4}}
  - name: Healing gives Blue Qi and Igniting Red
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0, hp: 1}
      kin: {side: enemy, at: b1, type: cataphract}
    steps:
      - {use: surge, by: foe}
      - {use: ignite, by: foe}
      - expect: {foe: {conditions: {red-qi: 1, blue-qi: 1}}}
  - name: Every second fist is an open palm that pushes 3
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: close-open-fist, by: foe, answers: [hero]}
      - {use: close-open-fist, by: foe, answers: [hero, east]}
      - expect: {hero: {hp: 8, at: g1}, foe: {conditions: {open-palm: 0}}}
  - name: External Heaven heals for the Blue Qi that Shared Breath gave
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0, conditions: {blue-qi: 3}}
      kin: {side: enemy, at: c1, hp: 5}
    steps:
      - {use: shared-breath, by: foe, answers: [2]}
      - {use: external-heaven, by: foe, answers: [kin]}
      - expect: {kin: {hp: 7, conditions: {blue-qi: 0}}, foe: {conditions: {blue-qi: 1}}}
  - name: Thunder Fang turns Red Qi into an ally's Teeth
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0, conditions: {red-qi: 3}}
      kin: {side: enemy, at: c1}
    steps:
      - {use: thunder-fang, by: foe, answers: [2, a1, kin]}
      - expect: {kin: {conditions: {extra-tooth: 2}}, foe: {conditions: {red-qi: 1}}}
  - name: Trigram hurts with Red Qi and heals with Blue
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0, conditions: {red-qi: 2, blue-qi: 1}}
      kin: {side: enemy, at: b1, hp: 5}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: trigram, by: foe, answers: [2, 1]}
      - expect: {hero: {hp: 8}, kin: {hp: 6}}
  - name: Left to itself, it heals an ally who holds Blue Qi
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1, hp: 5, conditions: {blue-qi: 2}}
    dice: {d6: [2]}
    steps:
      - {gambit: foe}
      - expect: {kin: {hp: 7}}
  - name: Left to itself, it does not Transmute its way out of Balance
    map: {elevation: 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, conditions: {blue-qi: 1}}
      kin: {side: enemy, at: c1}
    dice: {d6: [2]}
    steps:
      - {gambit: foe}
      - expect: {foe: {conditions: {red-qi: 1, blue-qi: 1}}, kin: {brv: 4}}
  - name: Left to itself, it Transmutes just enough to come into Balance
    map: {elevation: 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: alchemist, conditions: {red-qi: 3}}
      kin: {side: enemy, at: c1}
    dice: {d6: [2]}
    steps:
      - {gambit: foe}
      - expect: {foe: {conditions: {red-qi: 2, blue-qi: 2}}, kin: {brv: 4}}
