format: 1
drills:
  - name: The Lance strikes a line of 2 with Sharpness, through cover
    covers: [lanza-de-estrellas/great-commission]
    map: {elevation: "0 0 0", terrain: {cover: [c1]}}
    fighters:
      foe: {side: enemy, at: a1, type: lanza-de-estrellas, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      mate: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [5, 5]}
    steps:
      - {use: holy-starlight-lance, by: foe, answers: [east]}
      - expect: {hero: {hp: 8}, mate: {hp: 8}}
  - name: It ignores terrain and height
    covers: [lanza-de-estrellas/great-commission]
    map: {elevation: "0 4 0", terrain: {difficult: [c1]}}
    fighters:
      foe: {side: enemy, at: a1, type: lanza-de-estrellas}
    steps:
      - {cost: c1, by: foe, is: 2}
  - name: Arrows from the Stars burst at range 3
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: lanza-de-estrellas, fth: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: arrows-from-the-stars, by: foe, answers: [d1]}
      - expect: {hero: {hp: 8}, mate: {hp: 9}}
  - name: The Sword strikes all of a blast 5, and Pain one target in it
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a4, type: lanza-de-estrellas, fth: 1, brv: 2}
      hero: {side: kadungganan, at: f2, pos: 0, res: 0}
      mate: {side: kadungganan, at: f6, pos: 0, res: 0}
    dice: {d10: [1, 1, 6, 6]}
    steps:
      - {use: sidereal-blessing-sword, by: foe, answers: [b2]}
      - {use: pain, by: foe, answers: [b2, hero]}
      - expect: {hero: {hp: 6}, mate: {hp: 9}}
  - name: The great Lance strikes a distant line twice
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: lanza-de-estrellas, fth: 1, brv: 1}
      hero: {side: kadungganan, at: l1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 1]}
    steps:
      - {use: skewer-your-gods, by: foe, answers: [f1, east, f1, east]}
      - expect: {hero: {hp: 5}}
  - name: Blocking terrain does not stop the Great Commission
    map: {elevation: "0 0 0", terrain: {blocking: [b1]}}
    fighters:
      foe: {side: enemy, at: a1, type: lanza-de-estrellas}
    steps:
      - {stride: foe, path: [b1, c1]}
      - expect: {foe: {at: c1}}
