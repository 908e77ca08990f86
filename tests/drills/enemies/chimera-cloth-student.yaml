format: 1
drills:
  - name: The Student cannot be flanked, and ignores Stealth and Provoke
    covers: [chimera-cloth-student/always-ready]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: chimera-cloth-student, brv: 1, fth: 1, pos: 0, res: 0,
        statuses: {provoke: 1}, provoked-by: hero}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0, statuses: {stealth: 1}}
    dice: {d10: [5, 6]}
    steps:
      - {attack: foe, by: hero}
      - {attack: pal, by: foe}
      - expect: {foe: {hp: 6}, pal: {hp: 9}}
  - name: Those it Ignites teleport 1 and are as ready
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: chimera-cloth-student, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, type: cataphract}
    steps:
      - {use: ignite, by: foe, answers: [d1]}
      - expect: {kin: {at: d1, conditions: {made-ready: 1}}}
  - name: Reciprocate answers with a Sleeve Flurry that has +1 Hit on the attacker
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: chimera-cloth-student, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1, 6, 6]}
    steps:
      - {use: reciprocate-stance, by: foe}
      - {attack: foe, by: hero, answers: [b1], reactions: [reciprocating]}
      - expect: {hero: {hp: 8}, pal: {hp: 9}, foe: {conditions: {reciprocating: 0}}}
  - name: Walk On Smoke flies over an enemy, and Dragon State gives POS+2
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: chimera-cloth-student, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: walk-on-smoke-style, by: foe, answers: [e1]}
      - {use: dragon-state, by: foe}
      - expect: {foe: {at: e1, pos: 2}}
  - name: Silk Chakra adds Bravery and Faith in line 6, and Sleeve Flurry strikes all round
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: chimera-cloth-student, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1, 1, 6, 6, 6]}
    steps:
      - {use: silk-chakra, by: foe, answers: [east]}
      - {use: sleeve-flurry, by: foe, answers: [a1]}
      - expect: {hero: {hp: 8}, pal: {hp: 9}}
