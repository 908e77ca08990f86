format: 1
drills:
  - name: Makaobus Blade Frays, and the Frayed are Provoked
    covers: [destroyer/burning-hatred]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: destroyer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: makaobus-blade, by: me, answers: [[b1, c1]]}
      - expect: {foe: {hp: 9, statuses: {fray: 1}}}
      - {stride: foe, path: [d1], refused: true}
      - {stride: foe, path: [b1]}
  - name: Conflagrate Frays enemies in burst 2
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: destroyer}
      foe: {side: kadungganan, at: c1}
      foe2: {side: kadungganan, at: d1}
    steps:
      - {use: conflagrate, by: me}
      - expect: {foe: {statuses: {fray: 1}}, foe2: {statuses: {}}}
  - name: Cleansing Flame has a Tooth for each kind of Bane
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: destroyer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0, statuses: {bleed: 3, slow: 1}}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: cleansing-flame-of-makaobus, by: me, answers: [b2]}
      - expect: {foe: {hp: 7, statuses: {bleed: 3, slow: 1, fray: 1}}}
  - name: The Inferno pulls, and Frays whoever collides with the Destroyer
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: c1, type: destroyer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6, 1, 6, 1]}
    steps:
      - {use: makaobus-buda-inferno, by: me, answers: [[b1, c1], e1]}
      - expect: {foe: {at: b1, hp: 8, statuses: {fray: 1}}, foe2: {at: e1, hp: 9, statuses: {}}}
  - name: On a 7 it closes in and casts Cleansing Flame
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: destroyer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [7, 6]}
    steps:
      - {gambit: me}
      - expect: {foe: {hp: 9, statuses: {fray: 1}}}
  - name: Burning Hatred gives way to another's Provoke
    map: {elevation: 0 0 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: destroyer}
      hero: {side: kadungganan, at: c1, statuses: {fray: 1}, provoked-by: thug}
      thug: {side: enemy, at: e1}
    steps: [{stride: hero, path: [b1], refused: true}, {stride: hero, path: [d1]}]
