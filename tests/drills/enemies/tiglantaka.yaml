format: 1
drills:
  - name: Blast has Sharpness
    covers: [tiglantaka/blaster]
    map:
      elevation: &field |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: tiglantaka, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
    dice: {d10: [5]}
    steps:
      - {use: blast, by: me, answers: [b2]}
      - expect: {foe: {hp: 9}}
  - name: Its long Stride goes 1 past SPD
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: tiglantaka}
    steps:
      - {use: long-stride, by: me, answers: [f1], refused: true}
      - {use: long-stride, by: me, answers: [e1]}
      - expect: {me: {at: e1}}
  - name: Dragon Flame sets the free squares burning
    map:
      elevation: *field
    fighters:
      me: {side: enemy, at: a2, type: tiglantaka, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
    dice: {d10: [5, 5]}
    steps:
      - {use: dragon-flame, by: me, answers: [b2]}
      - expect: {foe: {hp: 8}}
      - {square: c3, terrain: [burning]}
      - {square: d4, terrain: []}
  - name: Cannonball bursts around its last target
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: tiglantaka, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: g1, pos: 0, res: 0}
      foe3: {side: kadungganan, at: c2, pos: 0, res: 0}
      foe4: {side: kadungganan, at: g2, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: cannonball, by: me, answers: [east]}
      - expect: {foe: {hp: 9}, foe2: {hp: 9}, foe3: {hp: 10}, foe4: {hp: 9}}
  - name: Cannonball bursts round the farthest target, even one that it Defeats
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      far: {side: kadungganan, at: a1, pos: 0, hp: 0}
      near: {side: kadungganan, at: d1, pos: 0}
      pal: {side: kadungganan, at: a2}
      me: {side: enemy, at: e1, type: tiglantaka, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: cannonball, by: me, answers: [west]}
      - expect: {far: {defeated: true}, near: {hp: 9}, pal: {hp: 9}}
