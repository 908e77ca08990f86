format: 1
drills:
  - name: Vantage adds a Hit, and Sumpit slows for each 8+
    covers: [blowgunner/treetop-assassin]
    map:
      elevation: 1 0 0
    fighters:
      me: {side: enemy, at: a1, type: blowgunner, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [8, 8]}
    steps:
      - {use: sumpit, by: me}
      - expect: {foe: {hp: 7, spd: 2, conditions: {spd-1: 2}}}
  - name: Surmount and Acrobatics ignore height
    map:
      elevation: 0 4 4 0 0 5 0 3
    fighters:
      me: {side: enemy, at: a1, type: blowgunner}
    steps:
      - {use: surmount, by: me, answers: [c1]}
      - {use: acrobatics, by: me, answers: [h1]}
      - expect: {me: {at: h1, hp: 5}}
  - name: Barrage shoots twice with no Combo Breaker
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: blowgunner, fth: 1, brv: 2}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {start: me}
      - {use: barrage, by: me}
      - expect: {foe: {hp: 6}}
  - name: Venom Cloud hurts and Frays enemies
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: blowgunner}
      foe: {side: kadungganan, at: e5}
      pal: {side: enemy, at: b2}
    steps:
      - {use: venom-cloud, by: me, answers: [b2]}
      - expect: {foe: {hp: 9, statuses: {fray: 2}}, pal: {hp: 10}}
