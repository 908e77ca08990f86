format: 1
drills:
  - name: Holy Body is immune to metal until its Merit is spent on one who leaves
    covers: [godwalker/holy-body]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0, conditions: {merit: 1}}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 8}}
      - {stride: hero, path: [c1, b1], reactions: [holy-body]}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 9}, foe: {hp: 7}}
  - name: Four-Palm Strike pushes 2
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: four-palm-strike, by: foe, answers: [hero, east]}
      - expect: {hero: {hp: 9, at: d1}}
  - name: Pure Body sheds one effect
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0, statuses: {bleed: 2, slow: 1}}
    steps:
      - {use: pure-body, by: foe, answers: [bleed]}
      - expect: {foe: {statuses: {slow: 1}}}
  - name: Thunderclap Unbalances enemies and spares allies
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1}
    dice: {d10: [6]}
    steps:
      - {use: thunderclap, by: foe, answers: [b1]}
      - expect: {hero: {hp: 9, statuses: {unbalance: 1}}, kin: {statuses: {}}}
  - name: Textile Shattering strikes the four cardinal lines
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b2, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: a2, brv: 1, pos: 0, res: 0}
      third: {side: kadungganan, at: c3, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 10]}
    steps:
      - {use: textile-shattering, by: foe}
      - expect: {hero: {hp: 9}, pal: {hp: 8}, third: {hp: 10}}
  - name: Left to itself, it lines up Textile Shattering
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: f3, brv: 1, pos: 0, res: 0}
    dice: {d10: [10, 6]}
    steps:
      - {gambit: foe}
      - expect: {hero: {hp: 9}}
  - name: Left to itself, it sheds a Bane
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: godwalker, brv: 1, fth: 1, pos: 0, res: 0, statuses: {slow: 3}}
    dice: {d10: [4]}
    steps:
      - {gambit: foe}
      - expect: {foe: {statuses: {}}}
