format: 1
drills:
  - name: Two Angel-Slaves keep the Slaver at 1 HP, and Merit buys another
    covers: [angel-slaver/enslave-tyrants]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: angel-slaver, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d2, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle, answers: [b1, c1]}
      - {hits: foe, count: 9}
      - expect: {foe: {hp: 1}, angel-slave: {hp: 1, brv: 4}}
      - {start: foe}
      - {use: enslave, by: foe, answers: [a2]}
      - expect: {angel-slave-3: {at: a2}, foe: {beats: 3, conditions: {merit: 1}}}
  - name: Lash slides 3, and does not attack an ally
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: angel-slaver, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: a2}
    dice: {d10: [6]}
    steps:
      - {use: lash, by: foe, answers: [lash-a-foe, hero, f1]}
      - {use: lash, by: foe, answers: [steer-an-ally, kin, d2]}
      - expect: {hero: {at: f1, hp: 9}, kin: {at: d2, hp: 10}}
  - name: Prod sends the Slaves in
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: angel-slaver, brv: 1, fth: 1, pos: 0, res: 0}
      slave: {side: enemy, at: b1, type: angel-slaver/angel-slave, brv: 1}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6]}
    steps:
      - {use: prod, by: foe, answers: [f1, hero]}
      - expect: {hero: {hp: 8}}
  - name: Dharma swaps, Rend cuts round both, and Buddha Subdues God spends the Slaves
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: angel-slaver, brv: 1, fth: 1, pos: 0, res: 0}
      slave: {side: enemy, at: f1, type: angel-slaver/angel-slave}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      third: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: dharma, by: foe}
      - {use: rend, by: foe}
      - expect: {foe: {at: f1}, hero: {statuses: {bleed: 1}}, pal: {statuses: {bleed: 1}}, third: {statuses: {}}}
      - {use: buddha-subdues-god, by: foe}
      - expect: {slave: {defeated: true}, third: {hp: 9}}
      - {use: buddha-subdues-god, by: foe, refused: true}
  - name: Merit buys a Slave at any point of the Fulmination, for no Beat
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: angel-slaver, conditions: {merit: 1}}
    steps:
      - {start: foe}
      - {stride: foe, path: [b1, c1]}
      - {use: enslave, by: foe, answers: [d1]}
      - expect: {angel-slave: {at: d1}, foe: {beats: 2}}
      - {use: enslave, by: foe, refused: true}
  - name: With no room for a Slave, the Merit is kept
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: angel-slaver, conditions: {merit: 1}}
      hero: {side: kadungganan, at: b1}
    steps:
      - {use: enslave, by: foe, refused: true}
