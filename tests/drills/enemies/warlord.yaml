format: 1
drills:
  - name: Its neighbours Rush as it starts
    covers: [warlord/advance]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: warlord}
      pal: {side: enemy, at: b1}
    steps:
      - {start: me, answers: [c1]}
      - expect: {pal: {at: c1}}
  - name: Blade has an ally follow up, and two Warlords do not go on for ever
    map:
      elevation: |
        0 0
        0 0
    fighters:
      me: {side: enemy, at: a1, type: warlord, brv: 1, fth: 1}
      pal: {side: enemy, at: a2, type: warlord, brv: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {start: me}
      - {use: blade, by: me, answers: [foe, pal, foe]}
      - expect: {foe: {hp: 8}}
  - name: Inspire, Rouse, Order and Brave help an ally
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: warlord}
      pal: {side: enemy, at: b1, hp: 5}
    steps:
      - {use: inspire, by: me}
      - {use: rouse, by: me}
      - {use: order, by: me, answers: [pal, f1]}
      - {use: brave, by: me}
      - expect: {pal: {at: f1, hp: 6, spd: 4, brv: 4}}
  - name: Break has every ally in burst 2 attack
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: warlord, brv: 1, fth: 1}
      pal: {side: enemy, at: c1, type: raider, brv: 1}
      pal2: {side: enemy, at: c2, type: raider, brv: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6]}
    steps:
      - {use: break, by: me, answers: [foe, foe]}
      - expect: {foe: {hp: 7}}
