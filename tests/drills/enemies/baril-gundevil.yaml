format: 1
drills:
  - name: It changes Phase when Staggered
    covers: [baril-gundevil/phases]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil}
      foe: {side: kadungganan, at: b1}
      foe2: {side: kadungganan, at: c1}
    steps:
      - {hits: me, count: 4}
      - expect: {me: {hp: 4, phase: 2}}
  - name: Arquebus has no Dullness or Combo Breaker, and rolls 1s again
    covers: [baril-gundevil/multigun, baril-gundevil/quick-reload]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil, fth: 1, brv: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 1, 6, 6]}
    steps:
      - {start: me}
      - {use: arquebus, by: me}
      - {use: arquebus, by: me}
      - expect: {foe: {hp: 6}}
  - name: Lantaka and Terakul have an extra Hit
    covers: [baril-gundevil/bombardier]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: baril-gundevil, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
    dice: {d10: [6, 2]}
    steps:
      - {use: lantaka, by: me, answers: [d3]}
      - expect: {foe: {hp: 8}}
      - {use: terakul, by: me, answers: [b2]}
      - expect: {foe: {hp: 7}}
  - name: Rainstorm bursts at one point of the Rush
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil}
      foe: {side: kadungganan, at: c2}
      foe2: {side: kadungganan, at: f2}
    steps:
      - {use: rainstorm, by: me, answers: [[b1, c1, d1, e1, f1], c1]}
      - expect: {foe: {hp: 9}, foe2: {hp: 10}, me: {at: f1}}
  - name: Rusak Astra Hits anyone, at either price
    map:
      elevation: 0 0 0 0 0 0 0 0 0
      terrain: {blocking: [c1]}
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil}
      foe: {side: kadungganan, at: i1}
    steps:
      - {start: me}
      - {use: rusak-astra, by: me}
      - {use: swift-rusak-astra, by: me}
      - expect: {foe: {hp: 8}, me: {beats: 1}}
  - name: Lawana Sinigida's Astra and Vritra Chases Indra reach 7 squares
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil, brv: 1, fth: 1}
      foe: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: lawana-sinigidas-astra, by: me, answers: [east]}
      - expect: {foe: {hp: 7}}
      - {use: vritra-chases-indra, by: me, answers: [[b1, c1, d1, e1, f1, g1, h1], foe]}
      - expect: {foe: {hp: 4}}
  - name: Nataraja Gunslinger shoots without sight
    map:
      elevation: 0 0 0 0 0 0 0 0
      terrain: {blocking: [f1]}
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil, brv: 1, fth: 1}
      foe: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: arquebus, by: me, answers: [foe], refused: true}
      - {use: nataraja-gunslinger, by: me, answers: [e1]}
      - {use: arquebus, by: me}
      - expect: {foe: {hp: 9}, me: {at: e1, spd: 5}}
  - name: Indrastra is Overwhelming
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: baril-gundevil, brv: 1, fth: 1}
      foe: {side: kadungganan, at: f6, pos: 0, res: 0}
    dice: {d10: [6, 2]}
    steps:
      - {use: indrastra, by: me, answers: [b2, foe]}
      - expect: {foe: {hp: 6}}
  - name: Vajra Bullet Hell hurts for each of the next three squares left
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: baril-gundevil}
      foe: {side: kadungganan, at: b1, spd: 4}
    steps:
      - {use: vajra-bullet-hell, by: me}
      - {stride: foe, path: [c1, d1, e1, f1]}
      - expect: {foe: {hp: 7, conditions: {aim: 0}}}
