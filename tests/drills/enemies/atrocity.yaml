format: 1
drills:
  - name: Forced movement hurts each enemy once in a Fulmination
    covers: [atrocity/disharmony]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: atrocity, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [1, 1]}
    steps:
      - {start: me}
      - {use: halimaw-claws, by: me, answers: [foe, d1]}
      - expect: {foe: {at: d1, hp: 9}}
      - {use: halimaw-claws, by: me, answers: [foe, c1]}
      - expect: {foe: {at: c1, hp: 9}}
  - name: Discordant Blast pushes the chosen
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: atrocity, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b2, pos: 0, res: 0}
      foe2: {side: kadungganan, at: b4, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: discordant-blast, by: me, answers: [b2, foe, done, east]}
      - expect: {foe: {at: d2, hp: 8}, foe2: {hp: 10}}
  - name: Discordant Displacement slides enemies 2
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: atrocity}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: discordant-displacement, by: me, answers: [f1]}
      - expect: {foe: {at: f1, hp: 9}}
  - name: Inflict Disharmony gives Juggle and POS-2
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: atrocity}
      foe: {side: kadungganan, at: f1}
    steps:
      - {use: inflict-disharmony, by: me, answers: [d1]}
      - expect: {foe: {statuses: {juggle: 1}, conditions: {pos-2: 1}}}
