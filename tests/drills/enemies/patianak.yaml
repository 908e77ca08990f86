format: 1
drills:
  - name: It Rushes 1 after Claws, whose Mark bars healing and Boons
    covers: [patianak/clattering-ghost]
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: patianak, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      light: {at: d1, side: kadungganan, type: mangalayo}
    dice: {d10: [10]}
    steps:
      - {use: claws, by: foe, answers: [hero, a1]}
      - {use: surge, by: hero}
      - expect: {foe: {at: a1}, hero: {hp: 9}}
      - {teleport: foe, squares: 9, to: b1}
      - {use: streak, by: light, answers: [a1]}
      - expect: {hero: {statuses: {}}}
  - name: Rip Eviscerates
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: patianak, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: rip, by: foe}
      - expect: {hero: {statuses: {eviscerate: 1}}}
  - name: It clings, slows, Frays and still attacks until it leaps free
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: patianak, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: jumping-ghost, by: foe, answers: [d1]}
      - expect: {foe: {at: d1}, hero: {spd: 1}}
      - {start: hero}
      - {stride: hero, path: [e1]}
      - {end: hero}
      - expect: {foe: {at: e1}, hero: {hp: 9}}
      - {stride: foe, path: [d1], refused: true}
      - {use: claws, by: foe, answers: [hero]}
      - {use: leap-free, by: foe}
      - expect: {foe: {at: d1}, hero: {spd: 3, hp: 8}}
  - name: It lets go when it falls
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: patianak, brv: 1, fth: 1, pos: 0, res: 0, hp: 1}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: jumping-ghost, by: foe, answers: [c1]}
      - {attack: foe, by: hero}
      - expect: {foe: {at: b1, hp: 0}, hero: {spd: 3}}
  - name: Unhinge Jaw pulls 2 for Devour
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: patianak, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: unhinge-jaw, by: foe, answers: [hero, b1]}
      - {use: devour, by: foe}
      - expect: {hero: {hp: 9}, foe: {statuses: {stability: 1}}}
  - name: It shifts its grip when its side of a large carrier hangs over the map's edge
    map: {elevation: "0 0 0 0\n0 0 0 0\n0 0 0 0", edges: chasm}
    fighters:
      hero: {side: kadungganan, at: a1, size: 2}
      foe: {side: enemy, at: d2, type: patianak}
      other: {side: enemy, at: a3}
    steps:
      - {use: jumping-ghost, by: foe, answers: [[c2, b2]]}
      - {push: hero, by: other, squares: 1, toward: north}
      - expect: {foe: {at: a1}}
  - name: One that is larger than its carrier is not dragged into the map's edge
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: d2}
      foe: {side: enemy, at: a2, type: patianak, size: 2}
      other: {side: enemy, at: c1}
    steps:
      - {use: jumping-ghost, by: foe, answers: [[b2, c2]]}
      - {push: hero, by: other, squares: 1, toward: south-east}
      - expect: {hero: {at: e3}, foe: {at: d2}}
  - name: The Fray of its clinging adds to the Fray that its victim already has
    map: {elevation: 0 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: patianak}
      foe: {side: kadungganan, at: c1, statuses: {fray: 2}}
    steps:
      - {use: jumping-ghost, by: me, answers: [c1]}
      - expect: {me: {at: c1}, foe: {hp: 10}}
      - start: foe
      - end: foe
      - expect: {foe: {hp: 7}}
  - name: Left on the brink when its victim falls into a chasm, it can jump at another
    map: {elevation: "0 0 0 0", terrain: {chasm: [d1]}}
    fighters:
      foe: {side: enemy, at: b1, type: patianak}
      hero: {side: kadungganan, at: c1}
      friend: {side: kadungganan, at: a1}
    dice: {d100: [90]}
    steps:
      - {use: jumping-ghost, by: foe, answers: [[c1]]}
      - {slide: hero, by: friend, squares: 1, path: [d1]}
      - start: foe
      - {use: jumping-ghost, by: foe, answers: [[b1, a1]]}
      - expect: {foe: {at: a1}, friend: {spd: 1}}
