format: 1
drills:
  - name: Kicking a pile of leaves costs 1 Beat and makes burst 1 cover
    covers: [pile-of-leaves/scatter]
    map: &row {elevation: 0 0 0 0 0, objects: [{kind: pile-of-leaves, at: b1}]}
    fighters: &two {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: e1}}
    steps:
      - {start: hero}
      - {cover: hero, by: foe, is: false}
      - {use: interact, by: hero, answers: [pile-of-leaves]}
      - {cover: hero, by: foe, is: true}
      - {square: c1, terrain: [cover]}
      - {square: d1, terrain: []}
      - expect: {hero: {beats: 2}, pile-of-leaves: {at: null}}
  - name: Air damage scatters the leaves and other damage does not
    map: *row
    fighters: *two
    dice: {d10: [6, 1, 1, 6, 1, 1]}
    steps:
      - {attack: pile-of-leaves, by: hero}
      - {square: b1, terrain: []}
      - {attack: pile-of-leaves, by: hero, element: air}
      - {square: b1, terrain: [cover]}
  - name: The leaves can be kicked only at the start of a Fulmination
    map: *row
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: d1}}
    steps:
      - {start: hero}
      - {use: stride, by: hero, answers: [c1]}
      - {use: interact, by: hero, answers: [pile-of-leaves], refused: true}
      - {end: hero}
      - {start: hero}
      - {use: interact, by: hero, answers: [pile-of-leaves]}
      - {square: b1, terrain: [cover]}
  - name: Air damage scatters the leaves later in a Fulmination too
    map: *row
    fighters: *two
    dice: {d10: [6, 1, 1]}
    steps:
      - {start: hero}
      - {use: stride, by: hero, answers: [c1]}
      - {attack: pile-of-leaves, by: hero, element: air}
      - {square: b1, terrain: [cover]}
