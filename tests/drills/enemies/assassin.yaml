format: 1
drills:
  - name: Melee attacks on the Staggered have an extra Hit
    covers: [assassin/assassin]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: assassin, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, hp: 6}
    dice: {d10: [6, 6]}
    steps:
      - {use: karambit, by: me}
      - expect: {foe: {hp: 5}}
      - {use: karambit, by: me}
      - expect: {foe: {hp: 3}}
  - name: Karambit teleports once its target is Critical
    map:
      elevation: |
        0 0
        0 0
    fighters:
      me: {side: enemy, at: a1, type: assassin, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, hp: 2}
    dice: {d10: [6]}
    steps:
      - {use: karambit, by: me, answers: [foe, yes, a2]}
      - expect: {foe: {critical: true}, me: {at: a2}}
  - name: The three teleports reach SPD, 2 and 3
    map:
      elevation: 0 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: assassin}
    steps:
      - {use: shadows-strike-twice, by: me, answers: [f1], refused: true}
      - {use: shadows-strike-twice, by: me, answers: [e1]}
      - {use: shadowstep, by: me, answers: [h1], refused: true}
      - {use: shadowstep, by: me, answers: [g1]}
      - {use: long-shadowstep, by: me, answers: [j1]}
      - expect: {me: {at: j1}}
  - name: Anino Devaraja strikes twice with no Combo Breaker
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: assassin, fth: 1, brv: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {start: me}
      - {use: anino-devaraja, by: me}
      - expect: {foe: {hp: 6}, me: {beats: 1}}
  - name: On a 7 it steps through shadow and strikes twice
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: assassin, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6], d8: [7]}
    steps:
      - {gambit: me}
      - expect: {me: {at: d1}, foe: {hp: 8}}
