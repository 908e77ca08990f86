format: 1
drills:
  - name: Crusher pushes 1, hit or miss
    map: &yard
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters: &pair {foe: {side: enemy, at: a1, type: sentinel}, hero: {side: kadungganan, at: b1, pos: 0}}
    dice: {d10: [1, 1, 1]}
    steps: [{use: crusher, by: foe, answers: [hero, east]}, expect: {hero: {at: c1, hp: 10}}]
  - name: Vigil can strike one who Strides from an adjacent square, but not one who Rushes
    covers: [sentinel/vigil]
    map: *yard
    fighters: *pair
    dice: {d10: [6, 1, 1]}
    steps:
      - {start: hero}
      - {rush: hero, squares: 1, path: [b2]}
      - {stride: hero, path: [b1], reactions: [vigil]}
      - {stride: hero, path: [c1]}
      - expect: {hero: {hp: 9, at: c1}}
  - name: Provoke reaches 3 squares
    map: *yard
    fighters:
      foe: {side: enemy, at: a1, type: sentinel}
      hero: {side: kadungganan, at: d1}
      far: {side: kadungganan, at: e2}
    steps:
      - {use: provoke, by: foe, answers: [far], refused: true}
      - {use: provoke, by: foe, answers: [hero]}
      - {stride: hero, path: [e1], refused: true}
      - expect: {hero: {statuses: {provoke: 1}}}
  - name: Great Rampart makes the squares round it difficult for enemies until its next Fulmination ends
    map: *yard
    fighters:
      foe: {side: enemy, at: a1, type: sentinel}
      hero: {side: kadungganan, at: c1}
      friend: {side: enemy, at: c2}
    steps:
      - {start: foe}
      - {use: great-rampart, by: foe}
      - {end: foe}
      - {cost: b1, by: hero, is: 2}
      - {cost: b1, by: friend, is: 1}
      - {start: foe}
      - {end: foe}
      - {cost: b1, by: hero, is: 1}
