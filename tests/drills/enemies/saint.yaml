format: 1
drills:
  - name: Allies in burst 2 have an extra Tooth
    covers: [saint/guidance]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: saint, brv: 1, fth: 1}
      pal: {side: enemy, at: c1, pos: 0, res: 0, brv: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {attack: foe, by: pal}
      - expect: {foe: {hp: 8}}
  - name: Enlightened Palm strikes a line and aids an ally
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: saint, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
      pal: {side: enemy, at: a2, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: enlightened-palm, by: me, answers: [east, pal]}
      - expect: {foe: {hp: 9}, pal: {conditions: {extra-tooth: 1}}}
  - name: Enlighten and Love raise abilities, and Lightning strikes from the blessed
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: saint}
      pal: {side: enemy, at: c1}
      foe: {side: kadungganan, at: d1}
      foe2: {side: kadungganan, at: e1}
      pal2: {side: enemy, at: f1}
    steps:
      - {use: enlighten, by: me}
      - {use: love, by: me}
      - {use: lightning, by: me}
      - expect: {pal: {fth: 4, pos: 5, res: 5}, foe: {hp: 9}, foe2: {hp: 10}}
  - name: Purification waits for an attack and holds it to 1 Hit
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: saint, brv: 1, fth: 1}
      pal: {side: enemy, at: b1, pos: 0, res: 0}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10, 10]}
    steps:
      - {use: purification, by: me}
      - {start: pal}
      - {end: pal}
      - {attack: pal, by: foe}
      - expect: {pal: {hp: 9}}
      - {attack: pal, by: foe}
      - expect: {pal: {hp: 7}}
  - name: Temporary Nirvana shuts out one attack
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: saint, brv: 1, fth: 1}
      pal: {side: enemy, at: b1, pos: 0, res: 0}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10, 10]}
    steps:
      - {use: temporary-nirvana, by: me}
      - {attack: pal, by: foe}
      - expect: {pal: {hp: 10}}
      - {attack: pal, by: foe}
      - expect: {pal: {hp: 8}}
  - name: Lightning answers a penalty to an ability, and not conditioning
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: kadungganan, at: a1}
      weak: {side: enemy, at: b1, conditions: {spd-1: 1}}
      me: {side: enemy, at: c1, type: saint}
      hard: {side: enemy, at: d1, conditions: {fire-conditioning: 1}}
      foe2: {side: kadungganan, at: e1}
    steps: [{use: lightning, by: me}, expect: {foe: {hp: 9}, foe2: {hp: 10}}]
