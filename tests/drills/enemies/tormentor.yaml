format: 1
drills:
  - name: Its Banes last longer, and the first of an action hurts
    covers: [tormentor/torment]
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: tormentor, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [1, 1]}
    steps:
      - {use: blood-mantra, by: me, answers: [d1]}
      - expect: {foe: {hp: 9, statuses: {bleed: 2}}, foe2: {hp: 10, statuses: {bleed: 2}}}
  - name: Frighten, Pestilence and Blinding Lights give three stacks each
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: tormentor}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: frighten, by: me}
      - {use: pestilence, by: me}
      - {use: blinding-lights, by: me}
      - expect: {foe: {hp: 7, statuses: {unbalance: 3, fray: 3, daze: 3}}}
  - name: Tearing Hex, Destroy Manikin and Horrify each give a Bane
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: tormentor}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: tearing-hex, by: me}
      - {use: destroy-manikin, by: me}
      - {use: horrify, by: me}
      - expect: {foe: {hp: 7, statuses: {unbalance: 3, sunder: 2, stun: 2}}}
  - name: A slide and the Mind-Curse are no Banes
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: tormentor}
      foe: {side: kadungganan, at: e1}
    steps:
      - {use: slide-4, by: me, answers: [foe, a2]}
      - {use: doubt-mind-curse, by: me}
      - expect: {foe: {at: a2, hp: 10, fth: 2, conditions: {fth-1: 1}}}
  - name: Each Bane of a Gambit's row is an action of its own, and so deals its True Hit
    map: {elevation: 0 0 0 0}
    fighters: {foe: {side: enemy, at: a1, type: tormentor}, hero: {side: kadungganan, at: c1}}
    dice: {d12: [12]}
    steps:
      - {gambit: foe}
      - expect: {hero: {hp: 7}}
