format: 1
drills:
  - name: A tree is blocking terrain 4 levels high, with 20 Durability
    map: {elevation: 0 0 0, objects: [{kind: tree, at: b1}]}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: c1}}
    steps:
      - {square: b1, terrain: [blocking], elevation: 4}
      - {sees: foe, by: hero, is: false}
      - {cost: b1, by: hero, is: 5}
      - expect: {tree: {hp: 20}}
  - name: A felled tree lands along a line 4 away from the attacker, for 1 Hit and Unbalance
    covers: [tree/timber]
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
      objects: [{kind: tree, at: b1, durability: 1}]
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1}
      first: {side: enemy, at: c1}
      last: {side: kadungganan, at: f1}
      beyond: {side: enemy, at: g1}
      beside: {side: enemy, at: c2}
    dice: {d10: [6]}
    steps:
      - {attack: tree, by: hero, answers: [b2], refused: true}
      - {attack: tree, by: hero, answers: [c1]}
      - expect:
          first: &struck {hp: 9, statuses: {unbalance: 1}}
          last: *struck
          beyond: {hp: 10}
          beside: {hp: 10}
          tree: {at: null}
      - {square: b1, terrain: [], elevation: 0}
  - name: One who is up a tree falls with it
    map: {elevation: 0 0 0, objects: [{kind: tree, at: b1, durability: 1}]}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1}}
    dice: {d10: [6]}
    steps: [{attack: tree, by: hero}, expect: {foe: {at: b1, hp: 6}}]
  - name: A tree that another brings down falls on, away from the first
    map:
      elevation: 0 0 0 0 0 0 0 0 0
      objects: [{kind: tree, at: b1, durability: 1}, {kind: tree, at: e1, durability: 1}]
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1}
      between: {side: enemy, at: d1}
      foe: {side: enemy, at: h1}
    dice: {d10: [6]}
    steps:
      - {attack: tree, by: hero}
      - expect: {tree-2: {at: null}, between: *struck, foe: *struck}
