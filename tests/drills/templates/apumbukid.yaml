format: 1
drills:
  - name: Five pieces of grass start the battle and one sprouts in each later Strike
    covers: [apumbukid/warriors-of-the-world]
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, templates: [apumbukid], type: raider}
      twin: {side: enemy, at: m1, templates: [apumbukid], type: raider}
    steps:
      - {begin: battle, answers: [a1, c1, e1, g1, i1]}
      - {square: a1, terrain: [tall-grass]}
      - {square: i1, terrain: [tall-grass]}
      - {begin: strike, answers: [j1], refused: true}
      - {begin: strike, answers: [k1]}
      - {square: k1, terrain: [tall-grass]}
  - name: Starting beside grass gives +1 to all but SPD, and entering it teleports
    covers: [apumbukid/warriors-of-the-world]
    map: {elevation: "0 0 0 0 0 0", terrain: {tall-grass: [b1, f1]}}
    fighters:
      foe: {side: enemy, at: a1, templates: [apumbukid], type: raider}
    steps:
      - {start: foe}
      - expect: {foe: {brv: 6, fth: 4, pos: 4, res: 4, spd: 4}}
      - {stride: foe, path: [b1], reactions: [warriors-of-the-world]}
      - expect: {foe: {at: f1}}
      - {end: foe}
      - {start: foe, reactions: [warriors-of-the-world]}
      - expect: {foe: {at: b1}}
  - name: Terrain does nothing to the Apumbukid
    covers: [apumbukid/warriors-of-the-world]
    map: {elevation: "0 0 0", terrain: {burning: [b1], difficult: [c1]}}
    fighters:
      foe: {side: enemy, at: a1, templates: [apumbukid], type: raider}
    steps:
      - {cost: c1, by: foe, is: 2}
      - {stride: foe, path: [b1, c1]}
      - expect: {foe: {hp: 6}}
  - name: Neither hindering terrain nor a chasm holds the Apumbukid
    map: {elevation: "0 0 0 0", terrain: {hindering: [b1], chasm: [d1]}}
    fighters:
      foe: {side: enemy, at: a1, templates: [apumbukid], type: raider}
    steps:
      - {stride: foe, path: [b1, c1]}
      - {stride: foe, path: [d1]}
      - expect: {foe: {at: c1, hp: 6}}
  - name: A Sundered Apumbukid is burned by the ground
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {burning: [b1]}}
    fighters: {f: {side: enemy, at: a1, type: raider, templates: [apumbukid], statuses: {sunder: 1}}}
    steps: [{stride: f, path: [b1]}, expect: {f: {hp: 5}}]
