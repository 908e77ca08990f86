format: 1
drills:
  - name: Once Staggered it Rages, and Fury becomes fire with Bravery+Faith
    covers: [rager/rage]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: rager, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, vulnerability: [fire]}
    dice: {d10: [6, 6, 1, 1, 1, 1, 1]}
    steps:
      - {use: fury, by: me}
      - expect: {foe: {hp: 9}}
      - {hits: me, count: 3}
      - {start: me}
      - {end: me}
      - expect: {me: {brv: 3, fth: 3, spd: 6}}
      - {use: fury, by: me}
      - expect: {foe: {hp: 7}}
  - name: Berserk burns allies too
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: rager, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
      pal: {side: enemy, at: b2, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: berserk, by: me, answers: [b2]}
      - expect: {foe: {hp: 8}, pal: {hp: 8}}
  - name: Temper gives Skewering, and Overwhelming only while Raging
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: rager}
    steps:
      - {use: temper, by: me}
      - expect: {me: {conditions: {next-skewering: 1, next-overwhelming: 0}}}
      - {hits: me, count: 3}
      - {use: temper, by: me}
      - expect: {me: {conditions: {next-overwhelming: 1}}}
  - name: Fell Cleave strikes three times with no Combo Breaker
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: rager, fth: 1, brv: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6, 6, 6]}
    steps:
      - {start: me}
      - {use: fell-cleave, by: me}
      - expect: {foe: {hp: 4}}
