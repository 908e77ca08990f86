format: 1
drills:
  - name: Dig opens a distant chasm as the battle starts
    covers: [reaper/dig]
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: reaper}
    steps:
      - {begin: battle, answers: [g1], refused: true}
      - {begin: battle, answers: [h1]}
      - {square: h1, terrain: [chasm]}
  - name: Dig makes a square difficult, then a chasm, and terrain does not slow the Reaper
    covers: [reaper/dig]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: reaper}
    steps:
      - {start: me, reactions: [dig]}
      - {square: b1, terrain: [difficult]}
      - {cost: b1, by: me, is: 1}
      - {end: me}
      - {start: me, reactions: [dig]}
      - {square: b1, terrain: [chasm]}
  - name: The Reaper never falls into a chasm
    covers: [reaper/dig]
    map:
      elevation: 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      me: {side: enemy, at: b1, type: reaper}
      foe: {side: kadungganan, at: a1}
    steps:
      - {push: me, by: foe, squares: 1, toward: east}
      - expect: {me: {at: b1, hp: 6}}
  - name: Reap marks only those that it Hits, and Harvest pulls and hurts them
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: reaper, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: b2, pos: 0, res: 0}
    dice: {d10: [1, 6]}
    steps:
      - {use: reap, by: me, answers: [[b2, c1, d1]]}
      - {start: foe}
      - {end: foe}
      - {use: harvest, by: me, answers: [b1]}
      - expect: {foe: {at: b1, hp: 8}, foe2: {hp: 10}}
  - name: Bring to Hell makes the free squares of its burst difficult
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: reaper, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: bring-to-hell, by: me}
      - expect: {foe: {hp: 9}}
      - {square: b1, terrain: []}
      - {square: c1, terrain: [difficult]}
      - {square: d1, terrain: []}
  - name: Deep Cut makes the free squares of its line difficult
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: reaper, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: deep-cut, by: me, answers: [east]}
      - expect: {foe: {hp: 9}}
      - {square: d1, terrain: [difficult]}
  - name: Arise teleports beside a chasm
    map:
      elevation: 0 0 0 0 0 0 0 0 0
      terrain: {chasm: [h1]}
    fighters:
      me: {side: enemy, at: a1, type: reaper}
    steps:
      - {use: arise, by: me, answers: [f1], refused: true}
      - {use: arise, by: me, answers: [i1]}
      - expect: {me: {at: i1}}
  - name: Blocking and hindering terrain do not stop the Reaper, but heights still cost it
    covers: [reaper/dig]
    map:
      elevation: 0 0 0 0 2
      terrain: {blocking: [b1], hindering: [c1]}
    fighters:
      me: {side: enemy, at: a1, type: reaper}
    steps: [{cost: d1, by: me, is: 3}, {cost: e1, by: me, is: 6}]
  - name: Arise reaches the brink of a map whose edges are chasms
    map:
      edges: chasm
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 4
    fighters:
      me: {side: enemy, at: b2, type: reaper}
    steps:
      - {use: arise, by: me, answers: [c2], refused: true}
      - {use: arise, by: me, answers: [d3]}
      - expect: {me: {at: d3}}
  - name: A Reaper under Sunder is hurt by dangerous ground
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {dangerous: [b1]}}
    fighters: {f: {side: enemy, at: a1, type: reaper, statuses: {sunder: 1}}}
    steps: [{stride: f, path: [b1]}, expect: {f: {hp: 5}}]
