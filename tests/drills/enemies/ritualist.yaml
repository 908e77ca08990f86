format: 1
drills:
  - name: It starts with a Spirit, around which the ground is difficult
    covers: [ritualist/summoning-ritual, ritualist/haunted-ground]
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ritualist}
      foe: {side: kadungganan, at: g1}
    steps:
      - {begin: battle, answers: [e1]}
      - expect: {spirit: {at: e1, hp: 4}}
      - {cost: f1, by: foe, is: 2}
  - name: A Hit calls up to three Spirits, and each hurts its neighbours
    covers: [ritualist/summoning-ritual]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ritualist, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0, hp: 20}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: channel-spirit, by: me, answers: [foe, d1], reactions: [summoning-ritual]}
      - expect: {foe: {hp: 18}}
      - {use: channel-spirit, by: me, answers: [foe, d2], reactions: [summoning-ritual]}
      - {use: channel-spirit, by: me, answers: [foe, c2], reactions: [summoning-ritual]}
      - expect: {foe: {hp: 11}}
      - {begin: battle}
      - {use: channel-spirit, by: me, answers: [foe]}
      - expect: {foe: {hp: 7}}
  - name: God Call pulls toward a Spirit, and Reprimand Stops those beside it
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ritualist}
      soul: {side: enemy, at: g1, type: ritualist/spirit, owner: me}
      foe: {side: kadungganan, at: e1}
    steps:
      - {use: god-call, by: me, answers: [f1]}
      - {use: reprimand, by: me}
      - expect: {foe: {at: f1, statuses: {stop: 1}}}
  - name: Faith Unending heals Spirits, and Fury Diwa moves them
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ritualist}
      soul: {side: enemy, at: d1, type: ritualist/spirit, owner: me, hp: 2}
    steps:
      - {use: faith-unending, by: me}
      - {use: fury-diwa, by: me, answers: [c1]}
      - expect: {soul: {at: c1, hp: 3}}
  - name: Ancestor's Vengeance hurts whoever fells a Spirit
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ritualist}
      soul: {side: enemy, at: c1, type: ritualist/spirit, owner: me}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: ancestors-vengeance, by: me}
      - {hits: soul, by: foe, count: 4}
      - expect: {foe: {hp: 8}}
  - name: Its other summons are no Spirits
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: ritualist, fth: 1}
      slave: {side: enemy, at: d1, type: slave, owner: me}
      foe: {side: kadungganan, at: c1, res: 0}
    dice: {d10: [1]}
    steps: [{use: channel-spirit, by: me, answers: [foe]}, expect: {foe: {hp: 10}}]
