format: 1
drills:
  - name: It barges through an enemy, colliding once in a Fulmination
    covers: [juggernaut/unstoppable]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggernaut}
      foe: {side: kadungganan, at: b1}
    steps:
      - {start: me}
      - {stride: me, path: [b1, c1]}
      - {stride: me, path: [b1, a1]}
      - expect: {foe: {hp: 9}, me: {at: a1, hp: 6}}
  - name: A collision does not hurt it
    covers: [juggernaut/unstoppable]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: b1, type: juggernaut}
      foe: {side: kadungganan, at: a1}
    steps:
      - {push: me, by: foe, squares: 1, toward: east}
      - expect: {me: {hp: 6}}
  - name: Forced movement carries it on through a fighter
    covers: [juggernaut/unstoppable]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: b1, type: juggernaut}
      foe: {side: kadungganan, at: a1}
      foe2: {side: kadungganan, at: c1}
    steps:
      - {push: me, by: foe, squares: 2, toward: east}
      - expect: {me: {at: d1, hp: 6}, foe2: {hp: 9}}
  - name: Axe pushes and follows
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggernaut, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: axe, by: me, answers: [foe, east, b1]}
      - expect: {foe: {at: c1, hp: 9}, me: {at: b1}}
  - name: Momentum lasts for two Fulminations
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggernaut}
    steps:
      - {start: me}
      - {use: momentum, by: me}
      - {end: me}
      - expect: {me: {spd: 4, conditions: {spd+1: 1}}}
  - name: Stampede tramples each enemy once, on top of the collision
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggernaut}
      foe: {side: kadungganan, at: b1}
    steps:
      - {use: stampede, by: me, answers: [[b1, c1, b1, a1]]}
      - expect: {foe: {hp: 7}}
  - name: Fling throws the Axe's target alone, and hurts more and Stuns on a collision
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggernaut, brv: 1}
      foe: {side: kadungganan, at: b1, pos: 0}
      other: {side: kadungganan, at: a2}
    dice: {d10: [1]}
    steps:
      - {start: me}
      - {use: axe, by: me, answers: [foe, east, b1]}
      - {use: fling, by: me, answers: [south], refused: true}
      - {use: fling, by: me, answers: [east]}
      - expect: {foe: {at: e1, hp: 8, statuses: {stun: 1}}}
  - name: It can end a move by running into an enemy, and is left on the square before
    covers: [juggernaut/unstoppable]
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: juggernaut}
      foe: {side: kadungganan, at: c1}
    steps: [{stride: me, path: [b1, c1]}, expect: {foe: {at: c1, hp: 9}, me: {at: b1, hp: 6}}]
  - name: What answers a collision answers its barging
    map: {elevation: 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: juggernaut}
      foe: {side: kadungganan, at: b1, anting-anting: [garoda-winghelm]}
    steps:
      - {start: me}
      - {stride: me, path: [b1, c1]}
      - expect: {foe: {hp: 10}, me: {at: c1}}
  - name: The Axe follows a target that it pushes into a chasm
    map: {elevation: 0 0, edges: chasm}
    fighters: {foe: {side: enemy, at: a1, type: juggernaut, brv: 1}, hero: {side: kadungganan, at: b1, pos: 0}}
    dice: {d10: [1], d100: [99]}
    steps: [{use: axe, by: foe, answers: [hero, east, b1]}, expect: {foe: {at: b1}}]
  - name: The Axe takes the square of a target that it Defeats
    map: {elevation: 0 0}
    fighters: {foe: {side: enemy, at: a1, type: juggernaut, brv: 1}, hero: {side: kadungganan, at: b1, hp: 0, pos: 0}}
    dice: {d10: [6]}
    steps: [{use: axe, by: foe, answers: [hero, b1]}, expect: {foe: {at: b1}}]
