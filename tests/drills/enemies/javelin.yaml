format: 1
drills:
  - name: A throw from above slows, and the thrower Rushes 1
    covers: [javelin/pinning-spears]
    map: {elevation: "0 1 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: javelin, brv: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 1, 6]}
    steps:
      - {use: throw-javelin, by: foe, answers: [hero, a1]}
      - expect: {hero: {hp: 9, spd: 2}, foe: {at: a1}}
      - {teleport: foe, squares: 2, to: c1}
      - {start: hero}
      - {end: hero}
      - {use: throw-javelin, by: foe, answers: [hero]}
      - expect: {hero: {spd: 3}}
  - name: Snake Venom Frays once more for each 9+
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: javelin, brv: 2}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [9, 1]}
    steps:
      - {use: snake-venom, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9, statuses: {fray: 2}}}
  - name: Spear Palisade raises a wall
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: javelin}
    steps:
      - {use: spear-palisade, by: foe, answers: [e1-east]}
      - {wall: {at: e1, side: east}, is: 1}
