format: 1
drills:
  - name: Its trap lasts until its next Fulmination ends
    covers: [hunter/trap]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: b1, type: hunter}
    steps:
      - {start: me}
      - {end: me, answers: [a1]}
      - {square: a1, terrain: [dangerous]}
      - {start: me}
      - {square: a1, terrain: [dangerous]}
      - {end: me, answers: [c1]}
      - {square: a1, terrain: []}
      - {square: c1, terrain: [dangerous]}
      - {hits: me, count: 4}
      - {square: c1, terrain: []}
  - name: Shortbow makes a distant blast Bleed
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: hunter, brv: 1, fth: 1}
      foe: {side: kadungganan, at: g4, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: shortbow, by: me, answers: [d2, e2]}
      - expect: {foe: {hp: 9, statuses: {bleed: 1}}}
  - name: Three traps each change a square
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: hunter}
    steps:
      - {use: pit-trap, by: me, answers: [d1]}
      - {use: stopping-trap, by: me, answers: [c1]}
      - {use: hobbling-trap, by: me, answers: [b1]}
      - {square: b1, terrain: [difficult]}
      - {square: c1, terrain: [hindering]}
      - {square: d1, terrain: [chasm]}
  - name: Spike Trap hurts and Stops
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: hunter}
      foe: {side: kadungganan, at: f1}
    steps:
      - {use: spike-trap, by: me, answers: [d1]}
      - expect: {foe: {hp: 9, statuses: {stop: 1}}}
