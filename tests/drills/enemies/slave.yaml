format: 1
drills:
  - name: Beside another Slave it has one more die in each pool
    covers: [slave/mob]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: slave}
      twin: {side: enemy, at: a1, type: slave}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 6, 6, 6], d8: [1, 1, 8]}
    steps:
      - {use: rusty-blade, by: foe, answers: [hero]}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 7}, foe: {hp: 1}}
  - name: Rusty Blade reaches only close targets, and Whack any adjacent one
    map:
      elevation: |
        0 0
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: slave}
      hero: {side: kadungganan, at: b2, pos: 0, res: 0}
    steps:
      - {use: rusty-blade, by: foe, answers: [hero], refused: true}
      - {use: whack, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9}}
  - name: It does not kill itself by Shoving one who wears a Devil Idol
    map: {elevation: 0 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: slave, brv: 1}
      foe: {side: kadungganan, at: b1, pos: 0, anting-anting: [devil-idol]}
    dice: {d8: [4], d10: [1]}
    steps:
      - {gambit: me}
      - expect: {me: {defeated: false}}
