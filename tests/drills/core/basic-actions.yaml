# The nine basic actions.
format: 1
drills:
  - name: Deflect banks a Defend and ends the Fulmination
    map: &row {elevation: 0 0 0 0 0 0}
    fighters: &pair {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b1}}
    steps:
      - {start: hero}
      - {use: deflect, by: hero}
      - expect: {hero: {defends: 1, beats: 0}}
      - {attack: foe, by: hero, refused: true}
      - {end: hero}
      - {hits: hero, count: 2}
      - expect: {hero: {defends: 0, hp: 9}}
  - name: A Fulmination that Deflect ends wears statuses down only once
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, statuses: {fray: 2}}}
    steps:
      - {start: hero}
      - {use: deflect, by: hero}
      - {end: hero}
      - expect: {hero: {hp: 8, statuses: {fray: 1}}}
  - name: Surge heals a quarter, rounded up, adds 1 to POS and RES until the next start, and works once
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, hp: 2}}
    steps:
      - {start: hero}
      - {use: surge, by: hero}
      - {end: hero}
      - expect: {hero: {hp: 5, pos: 4, res: 4, statuses: {}}}
      - {start: hero}
      - {use: surge, by: hero, refused: true}
      - expect: {hero: {pos: 3, res: 3, beats: 3}}
  - name: Surge ends Critical
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, hp: 0, max-hp: 8}}
    steps: [{use: surge, by: hero}, expect: {hero: {hp: 2, critical: false}}]
  - name: Raise heals 1 to an adjacent Critical ally and to no one else
    map: *row
    fighters:
      hurt: {side: kadungganan, at: a1, hp: 1}
      hero: {side: kadungganan, at: b1}
      down: {side: kadungganan, at: c1, hp: 0}
      far: {side: kadungganan, at: d1, hp: 0}
    steps:
      - {use: raise, by: hero, answers: [hurt], refused: true}
      - {use: raise, by: hero, answers: [far], refused: true}
      - {use: raise, by: hero, answers: [down]}
      - expect: {down: {hp: 1, critical: false}}
      - {use: raise, by: hero, refused: true}
  - name: Shove pushes an adjacent fighter 1 square for 1 Beat
    map: *row
    fighters: *pair
    steps:
      - {start: hero}
      - {use: shove, by: hero, answers: [foe, [c1, d1]], refused: true}
      - {use: shove, by: hero, answers: [foe, east]}
      - {use: shove, by: hero, answers: [foe, east], refused: true}
      - expect: {foe: {at: c1}, hero: {beats: 2}}
  - name: Shove moves an object, and is no attack for the Combo Breaker
    map: {elevation: 0 0 0 0, objects: [{kind: crate, at: c1}]}
    fighters: {foe: {side: enemy, at: a1}, hero: {side: kadungganan, at: b1}}
    dice: {d10: [6, 1, 1], d8: [1, 1, 1]}
    steps:
      - {start: hero}
      - {use: shove, by: hero, answers: [crate, east]}
      - {attack: foe, by: hero}
      - expect: {crate: {at: d1}, foe: {hp: 9}}
  - name: Leap is a straight Rush of half SPD, rounded up
    map: &yard
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
      terrain: {difficult: [b1], tall-grass: [b2, c2, d2]}
    fighters: {hero: {side: kadungganan, at: a1}}
    steps:
      - {use: leap, by: hero, answers: [[b1, c1, d1]], refused: true}
      - {use: leap, by: hero, answers: [[b1, c2]], refused: true}
      - {use: leap, by: hero, answers: [[b1, c1]]}
      - expect: {hero: {at: c1}}
  - name: A Leap onto terrain can spring 2 more squares to bare ground
    map: *yard
    fighters: {hero: {side: kadungganan, at: a2}}
    steps:
      - {use: leap, by: hero, answers: [c2, d2], refused: true}
      - {use: leap, by: hero, answers: [c2, e2]}
      - expect: {hero: {at: e2}}
  - name: Stop forbids a Leap
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, statuses: {stop: 1}}}
    steps: [{use: leap, by: hero, refused: true}]
  - name: Make Vulnerable has the debtor choose Sunder or 2 more Debt
    map: *row
    fighters: *pair
    steps:
      - {use: make-vulnerable, by: hero, answers: [foe, "no"]}
      - expect: {foe: {statuses: {}}}
      - {use: make-vulnerable, by: hero, answers: [foe, "yes", take-2-debt]}
      - expect: {foe: {statuses: {}, conditions: {debt: 2}}}
      - {use: make-vulnerable, by: hero, answers: [foe, "yes", suffer-sunder]}
      - expect: {foe: {statuses: {sunder: 1}}}
  - name: Interact costs a Beat even when it is improvised
    map: *row
    fighters: {hero: {side: kadungganan, at: a1}}
    steps: [start: hero, {use: interact, by: hero}, expect: {hero: {beats: 2}}]
  - name: Stride and Inflict Violence can be used by name
    map: *row
    fighters: {foe: {side: enemy, type: raider, at: a1}, hero: {side: kadungganan, at: f1, hp: 9, pos: 0}}
    dice: {d10: [6, 6, 1, 1, 1]}
    steps:
      - {start: foe}
      - {use: inflict-violence, by: foe, refused: true}
      - {use: stride, by: foe, answers: [e1]}
      - {use: inflict-violence, by: foe, answers: [hero]}
      - expect: {hero: {hp: 7}, foe: {at: e1, beats: 1}}
  - name: A Critical Kadungganan Fulminates as usual
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, hp: 0}}
    steps: [start: hero, {stride: hero, path: [b1]}, expect: {hero: {at: b1, beats: 2, critical: true}}]
