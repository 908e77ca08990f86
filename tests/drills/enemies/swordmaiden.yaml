format: 1
drills:
  - name: Graceful Blade cuts two, then she Rushes and gains POS+1
    covers: [swordmaiden/swordsdance]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      me: {side: enemy, at: b1, type: swordmaiden, brv: 1, fth: 1}
      foe: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: graceful-blade, by: me, answers: [foe, foe2, b2]}
      - expect: {foe: {hp: 9}, foe2: {hp: 9}, me: {at: b2, pos: 4}}
  - name: Parry gives Unbalance for each Defend to spare
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaiden, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6], d8: [6, 7, 8]}
    steps:
      - {use: parry, by: me}
      - {attack: me, by: foe}
      - expect: {foe: {statuses: {unbalance: 2}}}
  - name: Sword Ambahan cuts all around her
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: b1, type: swordmaiden, brv: 1, fth: 1}
      foe: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 1]}
    steps:
      - {use: sword-ambahan, by: me}
      - expect: {foe: {hp: 8}, foe2: {hp: 9}, me: {pos: 3}}
  - name: Sharpen outlasts the Fulmination
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaiden}
    steps:
      - {start: me}
      - {use: sharpen, by: me}
      - {end: me}
      - expect: {me: {brv: 6}}
  - name: Sword Dance cuts through an enemy three times
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaiden}
      foe: {side: kadungganan, at: b1}
    steps:
      - {use: sword-dance, by: me, answers: [g1, a1, c1]}
      - expect: {foe: {hp: 7}, me: {at: c1}}
  - name: On a 7 she dances through her enemy three times
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaiden, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d8: [7]}
    steps:
      - {gambit: me}
      - expect: {foe: {hp: 7}}
  - name: On a 7 she spends a Rush to reach an enemy who is too far for the first
    map: {elevation: 0 0 0 0 0 0 0 0 0 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: swordmaiden}
      foe: {side: kadungganan, at: i1}
    dice: {d8: [7]}
    steps:
      - {gambit: me}
      - expect: {foe: {hp: 8}}
  - name: Sword Ambahan does not freeze the water that she stands in
    map: {elevation: 0 0, terrain: {water: [a1]}}
    fighters:
      me: {side: enemy, at: a1, type: swordmaiden, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [1, 1]}
    steps:
      - {use: sword-ambahan, by: me}
      - {square: a1, terrain: [water]}
