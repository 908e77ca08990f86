format: 1
drills:
  - name: The Geomancer stands firm, and hurts those it moves once a Fulmination
    covers: [baikhan-geomancer/geomancy]
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: baikhan-geomancer, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {push: foe, by: hero, squares: 1, toward: west}
      - {start: foe}
      - {push: hero, by: foe, squares: 1, toward: east}
      - {push: hero, by: foe, squares: 1, toward: east}
      - expect: {foe: {at: b1}, hero: {hp: 9}}
  - name: Those it Ignites gain Stability
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: baikhan-geomancer, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, type: cataphract}
    steps:
      - {use: ignite, by: foe}
      - expect: {kin: {conditions: {stability: 1}}}
  - name: Entomb Stops, which makes Wind-Water Fist Overwhelming
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: baikhan-geomancer, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {teleport: pal, squares: 9, to: f1}
      - {use: binding-talisman, by: foe, answers: [pal]}
      - {teleport: pal, squares: 9, to: b1}
      - {teleport: foe, squares: 2, to: c1}
      - {use: entomb, by: foe, answers: [g1]}
      - {use: wind-water-fist, by: foe, answers: [east]}
      - expect: {hero: {hp: 7, statuses: {stop: 1}}}
      - {use: wind-water-fist, by: foe, answers: [west]}
      - expect: {pal: {hp: 8}}
  - name: The Bound can neither move nor be moved
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: baikhan-geomancer, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: binding-talisman, by: foe}
      - {stride: hero, path: [c1], refused: true}
      - {push: hero, by: foe, squares: 1, toward: east}
      - expect: {hero: {at: b1}}
  - name: Geomantle forbids diagonal steps
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: baikhan-geomancer, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: geomantle, by: foe}
      - expect: {hero: {hp: 9}}
      - {stride: hero, path: [c2], refused: true}
  - name: Wind-Water Fist Overwhelms one whom Pervasive Kalari slows
    map: {elevation: "0 0 0\n0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: baikhan-geomancer, fth: 1}
      chief: {side: enemy, at: a2, type: navadikpala}
      hero: {side: kadungganan, at: c1, res: 0, conditions: {marked: 1}, given-by: chief}
    dice: {d10: [6]}
    steps:
      - expect: {hero: {spd: 2}}
      - {use: wind-water-fist, by: foe, answers: [east]}
      - expect: {hero: {hp: 8}}
