format: 1
drills:
  - name: Kicked dirt gives Daze 3 to a fighter beside the pile
    covers: [dirt-pile/kicked-up]
    map: &row {elevation: 0 0 0 0, objects: [{kind: dirt-pile, at: b1}]}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: c1}, far: {side: enemy, at: d1}}
    steps:
      - {use: interact, by: hero, answers: [dirt-pile, far], refused: true}
      - {use: interact, by: hero, answers: [dirt-pile, foe]}
      - expect: {foe: {statuses: {daze: 3}}, dirt-pile: {at: b1}}
  - name: Moving into a dirt pile removes it
    covers: [dirt-pile/trampled]
    map: *row
    fighters: {hero: {side: kadungganan, at: a1}}
    steps:
      - {stride: hero, path: [b1, c1]}
      - expect: {hero: {at: c1}, dirt-pile: {at: null}}
  - name: A fighter that floats by nature leaves a dirt pile be
    map: *row
    fighters: {foe: {side: enemy, at: a1, type: reaper}}
    steps:
      - {stride: foe, path: [b1, c1]}
      - expect: {dirt-pile: {at: b1}}
