format: 1
drills:
  - name: A Beat rows a boat 2 squares, with everyone aboard
    covers: [boat/afloat]
    map: &river
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
      terrain: {swimmable: ["b1:g2"]}
      objects: [{kind: boat, at: b1}]
    fighters:
      hero: {side: kadungganan, at: b1}
      friend: {side: kadungganan, at: c1}
      ashore: {side: kadungganan, at: a1}
    steps:
      - {use: row, by: ashore, refused: true}
      - {start: hero}
      - {use: row, by: hero, answers: [[c1, d1, e1]], refused: true}
      - {use: row, by: hero, answers: [d1]}
      - expect: {boat: {at: d1, hp: 10}, hero: {at: d1, beats: 2}, friend: {at: e1}, ashore: {at: a1}}
  - name: A rowed boat stops at the bank
    map: *river
    fighters: {hero: {side: kadungganan, at: b1}}
    steps:
      - {use: row, by: hero, answers: [d1]}
      - {use: row, by: hero, answers: [f1]}
      - expect: {boat: {at: e1}, hero: {at: e1}}
  - name: One who is aboard is not in the water
    map: *river
    fighters: {hero: {side: kadungganan, at: d1, spd: 4, pos: 0}, foe: {side: enemy, at: e1, spd: 4, brv: 1}}
    steps:
      - expect: {hero: {spd: 4}, foe: {spd: 2}}
      - {odds: hero, by: foe, element: air, is: {0: 0.5, 1: 0.4, 2: 0.1}}
  - name: A boat on the water can be pushed
    map: *river
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: c2}}
    steps:
      - {use: shove, by: hero, answers: [boat, east]}
      - expect: {boat: {at: c1}, foe: {at: d2}}
  - name: A boat on dry land goes nowhere
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
      objects: [{kind: boat, at: b1}]
    fighters: {hero: {side: kadungganan, at: a1}, friend: {side: kadungganan, at: b2}}
    steps:
      - {push: boat, by: hero, squares: 1, toward: east}
      - {use: row, by: friend, refused: true}
      - expect: {boat: {at: b1}}
  - name: A Stride on deck costs 1 a square, and the water beside it costs more
    map: *river
    fighters: {hero: {side: kadungganan, at: a1, spd: 3}}
    steps:
      - {stride: hero, path: [b1, c1, d1]}
      - {stride: hero, path: [d2, e2, f2], refused: true}
      - {stride: hero, path: [d2, e2]}
      - expect: {hero: {at: e2}}
  - name: A boat that is pushed into a swimmer collides, and those aboard are unhurt
    map: *river
    fighters:
      hero: {side: kadungganan, at: a1}
      friend: {side: kadungganan, at: d1}
      foe: {side: enemy, at: f2}
    steps:
      - {push: boat, by: hero, squares: 3, toward: east}
      - expect: {boat: {at: c1, hp: 9}, friend: {at: e1, hp: 10}, foe: {at: f2, hp: 9}}
  - name: A boat cannot be rowed over a swimmer
    map: *river
    fighters: {hero: {side: kadungganan, at: b1}, foe: {side: enemy, at: f2}}
    steps:
      - {use: row, by: hero, answers: [d1], refused: true}
      - {use: row, by: hero, answers: [c1]}
      - expect: {boat: {at: c1}, foe: {at: f2, hp: 10}}
  - name: Ice that forms under a boat does not Stop those aboard
    map: {elevation: "0 0 0 0\n0 0 0 0", terrain: {water: ["a1:d2"]}, objects: [{kind: boat, at: a1}]}
    fighters: {hero: {side: kadungganan, at: c1, pos: 0}, foe: {side: enemy, at: d1, brv: 1}}
    dice: {d10: [1], d100: [1]}
    steps:
      - {attack: hero, by: foe, element: water}
      - expect: {hero: {statuses: {}}}

  - name: The bed under a deck is no fall and no climb, and neither is the way over the side
    map:
      elevation: |
        -2 -5 -2 -5
        -2 -5 -2 -5
      terrain: {swimmable: ["a1:d2"]}
      objects: [{kind: boat, at: a1}]
    fighters:
      hero: {side: kadungganan, at: a1, spd: 4}
    steps:
      - {cost: c1, by: hero, is: 2}
      - {cost: d1, by: hero, is: 4}
      - {stride: hero, path: [b1, c1, d1]}
      - expect: {hero: {at: d1, hp: 10}}

  - name: One of Size 2 who is half on the deck still swims
    map:
      elevation: |
        -2 -2 -2 -2 -2
        -2 -2 -2 -2 -2
      terrain: {swimmable: ["a1:e2"]}
      objects: [{kind: boat, at: a1}]
    fighters:
      giant: {side: kadungganan, at: c1, size: 2, spd: 4}
    steps:
      - expect: {giant: {spd: 2}}
      - {stride: giant, path: [b1]}
      - expect: {giant: {spd: 4}}
