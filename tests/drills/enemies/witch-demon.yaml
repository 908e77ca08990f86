format: 1
drills:
  - name: One hurt by Sulfur is in a Pact, bleeds when it Festers, and is made to attack
    covers: [witch-demon/pact]
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0, type: raider}
      pal: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6]}
    steps:
      - {use: sulfur, by: foe, answers: [e1]}
      - {begin: strike}
      - expect: {hero: {hp: 4}}
      - {start: pal, answers: [hero, pal], reactions: [pact]}
      - expect: {pal: {hp: 8}, hero: {conditions: {pact-bound: 0}}}
  - name: A Blood Bond holds two together until it is cut
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c2, brv: 1, pos: 0, res: 0}
    steps:
      - {use: blood-bond, by: foe, answers: [hero, pal]}
      - {stride: hero, path: [d1, e1], refused: true}
      - {stride: pal, path: [d2, e2], refused: true}
      - {use: cut-the-rope, by: pal}
      - {stride: hero, path: [d1, e1]}
      - expect: {hero: {at: e1}}
  - name: Enrage gives Overwhelming and Sunder
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: enrage, by: foe}
      - expect: {hero: {statuses: {sunder: 2}}}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 2}}
  - name: Witch Pact turns a fighter on its friend
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0, type: raider}
      pal: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6]}
    steps:
      - {use: witch-pact, by: foe, answers: [a1, hero, pal]}
      - expect: {pal: {hp: 8}}
  - name: Left to itself, it picks the friend as the target
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0, type: raider}
      pal: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6], d12: [10]}
    steps:
      - {gambit: foe}
      - expect: {pal: {hp: 8}}
  - name: Two Witch Demons each keep their own Pact with one fighter
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon}
      twin: {side: enemy, at: b1, type: witch-demon}
      hero: {side: kadungganan, at: e1, brv: 1, type: raider}
      pal: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [1, 1]}
    steps:
      - {hits: hero, count: 1, by: foe}
      - {hits: hero, count: 1, by: twin}
      - expect: {hero: {conditions: {pact-bound: 2}}}
      - {start: pal, answers: [hero, pal], reactions: [pact]}
      - expect: {hero: {conditions: {pact-bound: 1}}}
  - name: Cleansing one end of a Blood Rope frees the other
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: witch-demon}
      walker: {side: enemy, at: b1, type: godwalker}
      hero: {side: kadungganan, at: c1}
    steps:
      - {use: blood-bond, by: foe, answers: [walker, hero]}
      - {use: pure-body, by: walker}
      - expect: {walker: {conditions: {blood-rope: 0}}, hero: {conditions: {blood-rope: 0}}}
