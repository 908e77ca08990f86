format: 1
drills:
  - name: The Escort Strides as far as an ally has, unless an enemy is adjacent
    covers: [escort/kept-pace]
    map: {elevation: 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      escort: {side: kadungganan, at: d1, type: escort}
      foe: {side: enemy, at: g1}
    steps:
      - {stride: hero, path: [b1], answers: [f1], refused: true}
      - {stride: hero, path: [b1, c1], answers: [f1]}
      - expect: {escort: {at: f1, hp: 10}}
      - {cost: e1, by: escort, is: null}
