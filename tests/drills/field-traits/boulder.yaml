format: 1
drills:
  - name: A shoved boulder rolls until the map's wall stops it, and suffers 2 Hits
    covers: [boulder/rolling]
    map: {elevation: 0 0 0 0 0 0, objects: [{kind: boulder, at: b1}]}
    fighters: &hero {hero: {side: kadungganan, at: a1}}
    steps:
      - {use: shove, by: hero, answers: [boulder, east]}
      - expect: {boulder: {at: f1, hp: 3}}
  - name: A boulder stops at blocking terrain
    map: {elevation: 0 0 0 0 0 0, terrain: {blocking: [e1]}, objects: [{kind: boulder, at: b1}]}
    fighters: *hero
    steps:
      - &push {push: boulder, by: hero, squares: 1, toward: east}
      - expect: {boulder: {at: d1, hp: 3}}
  - name: A boulder rolls downhill but not up
    map: {elevation: 1 1 0 0 1 1, objects: [{kind: boulder, at: b1}]}
    fighters: *hero
    steps: [*push, expect: {boulder: {at: d1, hp: 3}}]
  - name: A boulder goes over an edge of chasms with no roll
    map: {elevation: 0 0 0 0, edges: chasm, objects: [{kind: boulder, at: b1}]}
    fighters: *hero
    steps: [*push, expect: {boulder: {at: null, defeated: true}}]
  - name: A rolling boulder Hits a fighter twice, slides it into a fire and keeps going
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
      terrain: {burning: [d2]}
      objects: [{kind: boulder, at: b1}]
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: d1}}
    steps:
      - {push: boulder, by: hero, squares: 1, toward: east, answers: [d2]}
      - expect: {foe: {at: d2, hp: 7}, boulder: {at: f1, hp: 3}}
  - name: A fighter who cannot be moved stops a boulder as terrain would
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
      objects: [{kind: boulder, at: b1}]
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: d1, statuses: {stability: 1}}}
    steps:
      - {push: boulder, by: hero, squares: 1, toward: east, answers: [d2]}
      - expect: {foe: {at: d1, hp: 8}, boulder: {at: c1, hp: 3}}
  - name: A boulder is cover
    map: {elevation: 0 0 0 0, objects: [{kind: boulder, at: c1}]}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: d1}}
    steps: [{sees: foe, by: hero, is: true}, {cover: foe, by: hero, is: true}]
  - name: A boulder that rolls through a body and can go no farther ends short of it
    map: {elevation: 0 0 0 0, objects: [{kind: boulder, at: b1}]}
    fighters:
      hero: {side: kadungganan, at: a1}
      ghost: {side: enemy, at: d1, templates: [dead], conditions: {dead/pile-of-grudges: 1}}
    steps: [*push, expect: {boulder: {at: c1}, ghost: {at: d1}}]

  - name: One in its way is slid aside even if nobody says where
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0", objects: [{kind: boulder, at: b1}]}
    fighters:
      h: {side: kadungganan, at: a1}
      f: {side: enemy, at: d1}
    steps:
      - {push: boulder, by: h, squares: 1, toward: east}
      - {expect: {f: {at: d2, hp: 8}, boulder: {at: f1, hp: 3}}}
  - name: A boulder stopped by a wall suffers 2 and breaks it
    map: {elevation: "0 0 0 0 0 0 0 0", walls: [{at: d1, side: east}], objects: [{kind: boulder, at: b1}]}
    fighters: {h: {side: kadungganan, at: a1}}
    steps:
      - {push: boulder, by: h, squares: 1, toward: east}
      - {expect: {boulder: {at: d1, hp: 3}}}
      - {wall: {at: d1, side: east}, is: 0}
  - name: A boulder that meets a tree or a dam deals it a collision's Hit
    map: {elevation: "0 0 0 0 0 0 0 0", objects: [{kind: boulder, at: b1}, {kind: tree, at: e1}]}
    fighters: {h: {side: kadungganan, at: a1}}
    steps:
      - {push: boulder, by: h, squares: 1, toward: east}
      - {expect: {boulder: {at: d1, hp: 3}}}
      - {expect: {tree: {hp: 19}}}
  - name: A boulder that meets a table on open ground stops there
    map:
      elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"
      objects: [{kind: boulder, at: b2}, {kind: table, at: d2}]
    fighters: {h: {side: kadungganan, at: a2}}
    steps: [{push: boulder, by: h, squares: 1, toward: east}, expect: {boulder: {at: c2, hp: 3}, table: {at: d2}}]
  - name: A boulder that breaks on a fighter deals it no more than its 2 Hits
    map: {elevation: 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      rock: {side: neutral, at: b1, type: boulder, hp: 2}
      foe: {side: enemy, at: c1, statuses: {stability: 1}}
    steps:
      - {push: rock, by: hero, squares: 1, toward: east}
      - expect: {rock: {defeated: true}, foe: {hp: 8}}
  - name: A large fighter is slid wholly clear where nobody says which way
    map: {elevation: "0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0", objects: [{kind: boulder, at: b2}]}
    fighters: {hero: {side: kadungganan, at: a2}, giant: {side: enemy, at: e2, size: 2}}
    steps:
      - {push: boulder, by: hero, squares: 1, toward: east}
      - expect: {giant: {at: e3}}
