format: 1
drills:
  - name: Crafting Mace pushes, and the collision has an extra Hit
    covers: [smith/craftsman]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: smith, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: crafting-mace, by: me, answers: [east, east]}
      - expect: {foe: {at: c1, hp: 7}}
  - name: Colliding with the Smith hurts nobody
    covers: [smith/craftsman]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: c1, type: smith}
      pal: {side: enemy, at: b1}
      foe: {side: kadungganan, at: a1}
    steps:
      - {push: pal, by: foe, squares: 1, toward: east}
      - expect: {pal: {hp: 10}, me: {hp: 4}}
  - name: What it Builds hurts enemies beside it, and can be slid
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      me: {side: enemy, at: a1, type: smith}
      foe: {side: kadungganan, at: c1}
    steps:
      - {use: build, by: me, answers: [b1]}
      - {use: inscriptions, by: me}
      - {use: hari-meditation, by: me, answers: [b2]}
      - expect: {foe: {hp: 9}, handiwork: {at: b2, hp: 5}}
  - name: Repair heals adjacent allies
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: smith}
      pal: {side: enemy, at: b1, hp: 5}
      pal2: {side: enemy, at: c1, hp: 5}
    steps:
      - {use: repair, by: me}
      - expect: {pal: {hp: 6}, pal2: {hp: 5}}
  - name: Only its objects bear Inscriptions
    map: {elevation: "0 0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: smith}
      crate: {side: enemy, at: b1, type: smith/handiwork, owner: me}
      near: {side: kadungganan, at: c1}
      far: {side: kadungganan, at: d1}
      slave: {side: enemy, at: e1, type: slave, owner: me}
    steps: [{use: inscriptions, by: me}, expect: {near: {hp: 9}, far: {hp: 10}}]
