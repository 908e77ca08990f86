format: 1
drills:
  - name: War Dance moves its allies, and then the Dancer
    covers: [dancer/joyful-jive]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: dancer, brv: 1, fth: 1}
      pal: {side: enemy, at: a2, pos: 0, res: 0}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: war-dance, by: me, answers: [foe, b2, b1], reactions: [joyful-jive]}
      - expect: {foe: {hp: 9}, pal: {at: b2}, me: {at: b1}}
  - name: Spear Dance gives BRV+1
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: dancer}
      pal: {side: enemy, at: d1}
    steps:
      - {use: spear-dance, by: me}
      - expect: {pal: {brv: 4}}
  - name: Burning Dance burns the chosen and gives allies Overwhelming
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: dancer, brv: 1, fth: 1}
      pal: {side: enemy, at: c1, pos: 0, res: 0, brv: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: burning-dance, by: me, answers: [foe]}
      - {attack: foe, by: pal}
      - expect: {foe: {hp: 7}, pal: {hp: 10}}
  - name: Channel Nataraja strikes everyone, then allies Rush and attack
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: dancer, brv: 1, fth: 1}
      pal: {side: enemy, at: d1, type: raider, brv: 1, pos: 0, res: 0}
      foe: {side: kadungganan, at: g1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 1, 6]}
    steps:
      - {use: channel-nataraja, by: me, answers: [f1, foe]}
      - expect: {pal: {at: f1, hp: 5}, foe: {hp: 8}}
