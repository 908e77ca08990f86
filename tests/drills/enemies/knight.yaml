format: 1
drills:
  - name: Striving marks, guards and steadies
    covers: [knight/ironclad]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: knight}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {true-hits: mate, count: 10}
      - {push: foe, by: hero, squares: 1, toward: west}
      - expect: {foe: {at: b1, defends: 1}, hero: {conditions: {marked: 1}}}
  - name: Crescent Slash has +1 Hit on the marked
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knight, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: challenge, by: foe, answers: [hero]}
      - {start: hero}
      - {end: hero}
      - {use: crescent-slash, by: foe, answers: [[b1, c1, d1, e1]]}
      - expect: {hero: {hp: 8}, mate: {hp: 9}}
  - name: Quake Stomp unbalances a blast, and its Rush ignores fire
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
      terrain: {burning: [b2]}
    fighters:
      foe: {side: enemy, at: a2, type: knight}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: quake-stomp, by: foe, answers: [b1]}
      - {use: trample, by: foe, answers: [[b2, c2, d2]]}
      - expect: {hero: {statuses: {unbalance: 1}}, foe: {hp: 7}}
  - name: Victory Cry hurts, marks and pulls
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knight}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: victory-cry, by: foe, answers: [b1]}
      - expect: {hero: {hp: 9, at: b1, conditions: {marked: 1}}}

  - name: A Mark given twice is still gone after one Fulmination
    map: {elevation: "0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1}
      one: {side: enemy, at: a1, type: knight}
      two: {side: enemy, at: c1, type: knight}
    steps:
      - {use: victory-cry, by: one}
      - {use: victory-cry, by: two}
      - {start: hero}
      - {end: hero}
      - {expect: {hero: {conditions: {marked: 0}}}}
