format: 1
drills:
  - name: The idol hurts and freezes all round it until the end of the interacter's next Fulmination
    covers: [cold-diwata-idol/deep-sea-cold]
    map: &row {elevation: 0 0 0 0, terrain: {water: [c1]}, objects: [{kind: cold-diwata-idol, at: b1}]}
    fighters: &three
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: c1, defends: 1}
      far: {side: enemy, at: d1}
    steps:
      - {start: hero}
      - &touch {use: interact, by: hero, answers: [cold-diwata-idol]}
      - expect: {hero: {hp: 9}, foe: {hp: 9, statuses: {stop: 2}}, far: {hp: 10}}
      - {end: hero}
      - {start: hero}
      - {square: a1, terrain: [frozen]}
      - {square: c1, terrain: [frozen]}
      - {end: hero}
      - {square: a1, terrain: []}
      - {square: c1, terrain: [water]}
  - name: Ice that the idol lays twice still thaws
    map: *row
    fighters: *three
    steps:
      - *touch
      - *touch
      - {start: hero}
      - {end: hero}
      - {square: a1, terrain: []}
      - {square: c1, terrain: [water]}
  - name: The ice does not outlast an interacter whom the idol Defeats
    map: *row
    fighters: {weak: {side: enemy, at: a1, hp: 1}, hero: {side: kadungganan, at: c1}}
    steps:
      - {use: interact, by: weak, answers: [cold-diwata-idol]}
      - expect: {weak: {defeated: true}, hero: {hp: 9, statuses: {stop: 2}}}
      - {square: c1, terrain: [water]}
