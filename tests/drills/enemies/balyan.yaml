format: 1
drills:
  - name: An ally who starts beside it heals
    covers: [balyan/healing-spirit]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: balyan}
      pal: {side: enemy, at: b1, hp: 5}
    steps:
      - {start: pal}
      - expect: {pal: {hp: 6}}
  - name: Sword Spirit Skewers, and Spirit Break has the ally attack
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: balyan, brv: 1, fth: 1}
      pal: {side: enemy, at: d1, type: raider, brv: 1}
      foe: {side: kadungganan, at: e1, res: 0, hp: 9, pos: 1}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: sword-spirit, by: me}
      - {use: spirit-break, by: me, answers: [pal, foe]}
      - expect: {foe: {hp: 8}}
  - name: The Blessing adds a Tooth, and may make the attack fire
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: balyan, brv: 1, fth: 1}
      pal: {side: enemy, at: f1, pos: 0, res: 0, brv: 1}
      foe: {side: kadungganan, at: g1, pos: 0, res: 0, vulnerability: [fire]}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: balahala-adlaws-blessing, by: me, answers: [d1]}
      - {attack: foe, by: pal, reactions: [sunfire]}
      - expect: {foe: {hp: 7}}
      - {attack: foe, by: pal}
      - expect: {foe: {hp: 6}}
  - name: Flood God gives Regen to allies in sight
    map:
      elevation: 0 0 0 0 0
      terrain: {blocking: [d1]}
    fighters:
      me: {side: enemy, at: a1, type: balyan}
      pal: {side: enemy, at: c1}
      pal2: {side: enemy, at: e1}
    steps:
      - {use: flood-god, by: me}
      - expect: {pal: {statuses: {regen: 2}}, pal2: {statuses: {}}}
