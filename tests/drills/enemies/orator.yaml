format: 1
drills:
  - name: Stunning Logic Stuns, and Persuasion slides the victim
    covers: [orator/persuasion]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: orator}
      foe: {side: kadungganan, at: c1}
    steps:
      - {use: stunning-logic, by: me, answers: [foe, d1]}
      - expect: {foe: {at: d1, statuses: {stun: 1}}}
  - name: Mock, Doubt and Insult each take 2 from an ability
    covers: [orator/persuasion]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: orator, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d1, res: 0, pos: 3}
    dice: {d10: [6]}
    steps:
      - {use: mock, by: me}
      - {use: doubt, by: me}
      - {use: insult, by: me, answers: [foe, c1]}
      - expect: {foe: {at: c1, hp: 9, brv: 1, fth: 1, pos: 1}}
  - name: Dominate turns a fighter on its own side
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: orator, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d1, type: raider, brv: 1}
      foe2: {side: kadungganan, at: e1, pos: 0, res: 0, hp: 9}
    dice: {d10: [10]}
    steps:
      - {use: dominate, by: me, answers: [foe, foe2]}
      - expect: {foe2: {hp: 7}}
  - name: Persuasion slides no object
    map: {elevation: "0 0 0 0 0", objects: [{kind: oil-jar, at: d1}]}
    fighters:
      chief: {side: enemy, at: a1, type: heneral}
      me: {side: enemy, at: b1, type: orator, fth: 1}
      pal: {side: enemy, at: c1, type: raider, brv: 1}
    dice: {d10: [1, 1, 1]}
    steps:
      # A slide between the two attacks would swallow the last answer.
      - {use: commandeer, by: chief, answers: [me, pal, oil-jar, oil-jar]}
      - expect: {oil-jar: {at: d1}}
