format: 1
drills:
  - name: A table pushed into a fighter hurts both
    map: &row {elevation: 0 0 0 0, objects: [{kind: table, at: b1}]}
    fighters: &two {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: d1}}
    steps:
      - {push: table, by: hero, squares: 3, toward: east}
      - expect: {table: {at: c1, hp: 3}, foe: {hp: 9}}
  - name: A flipped table is a wall on a chosen side of its square, with the Durability that it had left
    covers: [table/flip]
    map: *row
    fighters: *two
    steps:
      - {hits: table, count: 1}
      - {use: interact, by: hero, answers: [table, b1-east]}
      - {wall: {at: b1, side: east}, is: 3}
      - {sees: hero, by: foe, is: false}
      - {cost: b1, by: hero, is: 1}
  - name: A table stays when no side is chosen for its wall
    map: *row
    fighters: *two
    steps:
      - {use: interact, by: hero, answers: [table, pass]}
      - expect: {table: {at: b1}}
  - name: A table beside an old wall stays when no side is chosen
    map: {elevation: 0 0 0, objects: [{kind: table, at: b1}], walls: [{at: b1, side: east}]}
    fighters: {hero: {side: kadungganan, at: a1}}
    steps:
      - {use: interact, by: hero, answers: [table, pass]}
      - expect: {table: {at: b1}}
