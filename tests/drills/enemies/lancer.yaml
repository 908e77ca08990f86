format: 1
drills:
  - name: A Stride of 4 squares gives BRV+1 until the next Fulmination ends
    covers: [lancer/charge]
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: lancer}
    steps:
      - {start: me}
      - {stride: me, path: [b1, c1, d1]}
      - expect: {me: {brv: 5}}
      - {stride: me, path: [e1, f1, g1, h1]}
      - {end: me}
      - expect: {me: {brv: 6}}
      - {start: me}
      - {end: me}
      - expect: {me: {brv: 5}}
  - name: Impale strikes two in a line
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: lancer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 10]}
    steps:
      - {use: impale, by: me, answers: [east, foe, foe2]}
      - expect: {foe: {hp: 9}, foe2: {hp: 8}}
  - name: Dragon Tooth Stops an enemy in range 4
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: lancer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: dragon-tooth, by: me}
      - expect: {foe: {hp: 8, statuses: {stop: 1}}}
  - name: Lancer's Speed adds 1 to SPD
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: lancer}
    steps:
      - {use: lancers-speed, by: me}
      - expect: {me: {spd: 5}}
  - name: Sibat Bakunawa flies 6 squares
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: lancer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: g1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: sibat-bakunawa, by: me, answers: [east]}
      - expect: {foe: {hp: 8}, foe2: {hp: 10}}
