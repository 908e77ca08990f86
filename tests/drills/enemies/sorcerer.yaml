format: 1
drills:
  - name: Before Strike 4 a Fireball can be defended
    strike: 3
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: sorcerer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: f1, pos: 0, res: 1}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: fireball, by: me, answers: [e1]}
      - expect: {foe: {hp: 10}}
  - name: From Strike 4 it Floats, and its Hits are True and Overwhelming
    covers: [sorcerer/power-overwhelming]
    strike: 4
    map:
      elevation: 0 0 0 0 0 0
      terrain: {difficult: [b1]}
    fighters:
      me: {side: enemy, at: a1, type: sorcerer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: f1, pos: 0, res: 1}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: fireball, by: me, answers: [e1]}
      - expect: {foe: {hp: 8}}
      - {cost: b1, by: me, is: 1}
  - name: Overwhelming Siwa-Merit spares allies
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: sorcerer, brv: 1, fth: 1}
      pal: {side: enemy, at: b1, pos: 0, res: 0}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: overwhelming-siwa-merit, by: me}
      - expect: {foe: {hp: 9}, pal: {hp: 10}}
  - name: Siwa Lantaka is a blast 5
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: sorcerer, brv: 1, fth: 1}
      foe: {side: kadungganan, at: f6, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: siwa-lantaka, by: me, answers: [b2]}
      - expect: {foe: {hp: 9}}
  - name: Ajna Siwa needs no sight
    map:
      elevation: 0 0 0 0 0 0 0 0 0
      terrain: {blocking: [c1]}
    fighters:
      me: {side: enemy, at: a1, type: sorcerer}
      foe: {side: kadungganan, at: i1, defends: 1}
    steps:
      - {use: ajna-siwa, by: me}
      - expect: {foe: {hp: 9}}
