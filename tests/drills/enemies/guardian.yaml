format: 1
drills:
  - name: Guard hurts one who leaves its side, once in a Fulmination
    covers: [guardian/guard]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      me: {side: enemy, at: a1, type: guardian}
      foe: {side: kadungganan, at: b1}
    steps:
      - {start: foe}
      - {stride: foe, path: [b2, c2]}
      - expect: {foe: {hp: 9}}
  - name: Hammer slows
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: guardian, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: hammer, by: me}
      - expect: {foe: {hp: 9, spd: 2}}
  - name: Shield Up defends against one attack
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: guardian, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: shield-up, by: me}
      - {attack: me, by: foe}
      - expect: {me: {hp: 6}}
      - {attack: me, by: foe}
      - expect: {me: {hp: 5}}
  - name: Stalwart adds to Block
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: guardian, block: 2}
    steps:
      - {use: stalwart, by: me}
      - expect: {me: {block: 3}}
  - name: Taunt pulls 2
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: guardian}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: taunt, by: me, answers: [foe, b1]}
      - expect: {foe: {at: b1}}
  - name: Guardian Aura draws attacks from marked allies
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: guardian, brv: 1, fth: 1, pos: 0}
      pal: {side: enemy, at: d1, pos: 0, res: 0}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6]}
    steps:
      - {use: guardian-aura, by: me}
      - {attack: pal, by: foe}
      - expect: {me: {hp: 5}, pal: {hp: 10}}
