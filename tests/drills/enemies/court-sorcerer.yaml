format: 1
drills:
  - name: Striving hurts enemies and heals allies in burst 3
    covers: [court-sorcerer/pandita]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: court-sorcerer}
      thug: {side: enemy, at: b1, hp: 5}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {true-hits: mate, count: 10}
      - expect: {hero: {hp: 9}, thug: {hp: 6}}
  - name: Wither Eviscerates, and Mata-Mata Dazes on arrival
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: court-sorcerer, fth: 1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: wither, by: foe, answers: [hero]}
      - {use: mata-mata, by: foe, answers: [e1]}
      - expect: {hero: {hp: 9, statuses: {eviscerate: 1, daze: 1}}}
  - name: The knocked down must pay a Beat to move or attack
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: court-sorcerer, fth: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: weight-of-goddess, by: foe}
      - {start: hero}
      - {stride: hero, path: [c1], refused: true}
      - {attack: foe, by: hero, refused: true}
      - {use: stand, by: hero}
      - {stride: hero, path: [c1]}
      - expect: {hero: {beats: 1}}
  - name: Goddess Tears Slow a path
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: court-sorcerer, fth: 1}
      hero: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: goddess-tears, by: foe, answers: [[b1, c1, d1, e1, f1, g1, h1]]}
      - expect: {hero: {hp: 9, statuses: {slow: 1}}}
  - name: Moondance marks those passed and spends the Marks
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: court-sorcerer}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0, defends: 1}
      mate: {side: kadungganan, at: g1, pos: 0, res: 0}
    steps:
      - {use: moondance, by: foe, answers: [e1]}
      - expect: {hero: {hp: 9, conditions: {marked: 0}}, mate: {hp: 10}}
