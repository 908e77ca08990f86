format: 1
drills:
  - name: After keeping still, 2 Hits of a shot through blocking terrain are True
    covers: [shedaoist/way-of-water]
    map:
      elevation: |
        0 0 0 0
      terrain: {blocking: [b1]}
    fighters:
      foe: {side: enemy, at: a1, type: shedaoist, brv: 1, pos: 0, res: 0, fth: 3}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0, defends: 3}
    dice: {d10: [6, 6, 6]}
    steps:
      - {start: foe}
      - {end: foe}
      - {use: loose, by: foe, answers: [east]}
      - expect: {hero: {hp: 8}}
  - name: Those it Ignites have +1 range
    map:
      elevation: |
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: shedaoist, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, type: baikhan-geomancer}
      hero: {side: kadungganan, at: h1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: binding-talisman, by: kin, answers: [hero], refused: true}
      - {use: ignite, by: foe, answers: [pass]}
      - {use: binding-talisman, by: kin, answers: [hero]}
      - expect: {hero: {statuses: {binding: 1}}}
  - name: Flow's arrow falls in another's Fulmination
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: shedaoist, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: i1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: flow, by: foe}
      - {start: hero, answers: [hero], reactions: [arrow-aloft]}
      - expect: {hero: {hp: 9}, foe: {conditions: {arrow-aloft: 0}}}
  - name: Paralyzing Arrow Stops
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: shedaoist, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: paralyzing-arrow, by: foe}
      - {start: hero}
      - {stride: hero, path: [e1], refused: true}
      - {end: hero}
      - expect: {hero: {statuses: {}}}
  - name: Endless Vigil hurts one who moves into range 5
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: shedaoist, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: endless-vigil, by: foe}
      - {stride: hero, path: [f1, e1], reactions: [endless-vigil-stance]}
      - expect: {hero: {hp: 9}}
  - name: Naga Arrow Unbalances, and more for each 8
    map:
      elevation: |
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: shedaoist, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: h1, brv: 1, pos: 0, res: 0}
    dice: {d10: [8, 6]}
    steps:
      - {use: naga-arrow, by: foe, answers: [[b1, c1, d1, e1, f1, g1, h1]]}
      - expect: {hero: {hp: 8, statuses: {unbalance: 2}}}
