format: 1
drills:
  - name: Break Rushes, stops, and hurts all who are stopped
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demonbreaker}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
      mate: {side: kadungganan, at: f1, pos: 0, res: 0, statuses: {stop: 1}}
    steps:
      - {use: break, by: foe, answers: [b1, hero]}
      - expect: {hero: {hp: 9, statuses: {stop: 1}}, mate: {hp: 9}}
  - name: It can Grapple from distant water, then Tear Apart
    covers: [demonbreaker/elemental-hands]
    map: {elevation: "0 0 0 0 0 0 0 0 0", terrain: {water: [f1]}}
    fighters:
      foe: {side: enemy, at: a1, type: demonbreaker}
      hero: {side: kadungganan, at: i1, pos: 0, res: 0}
    steps:
      - {use: greater-grapple, by: foe, answers: [f1]}
      - {use: tear-apart, by: foe, answers: [hero, h1]}
      - expect: {hero: {at: h1, statuses: {stop: 2}}}
  - name: Momentum through grass Rushes on through enemies
    map: {elevation: "0 0 0 0 0 0 0 0 0", terrain: {tall-grass: [b1, e1]}}
    fighters:
      foe: {side: enemy, at: a1, type: demonbreaker}
      hero: {side: kadungganan, at: g1, pos: 0, res: 0}
    steps:
      - {use: momentum, by: foe, answers: [b1, i1], reactions: [warriors-of-the-world]}
      - expect: {foe: {at: i1}, hero: {statuses: {stop: 1}}}
