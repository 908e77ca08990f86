format: 1
drills:
  - name: A dam is three squares of blocking terrain, and broken it floods all that is no higher
    covers: [dam/flood]
    map:
      elevation: |
        0  0  0 1
        0  0  0 1
        0 -1 -2 0
      terrain: {burning: [b3], chasm: [d3]}
      objects: [{kind: dam, at: a2}]
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: a3}}
    dice: {d10: [10, 10, 6, 6, 1, 1]}
    steps:
      - {square: c2, terrain: [blocking]}
      - {sees: foe, by: hero, is: false}
      - {attack: dam, by: hero}
      - expect: {dam: {hp: 1}}
      - {square: a3, terrain: []}
      - {attack: dam, by: hero}
      - {sees: foe, by: hero, is: true}
      - {square: a1, terrain: [water]}
      - {square: c2, terrain: [water]}
      - {square: b3, terrain: [water]}
      - {square: c3, terrain: [swimmable]}
      - {square: d1, terrain: []}
      - {square: d3, terrain: [chasm]}
  - name: A turned dam runs north to south and cannot be pushed
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 0
      objects: [{kind: dam, at: b1, turned: true}]
    fighters: {hero: {side: kadungganan, at: a1}}
    steps:
      - {push: dam, by: hero, squares: 1, toward: east}
      - {square: b3, terrain: [blocking]}
      - {cost: c1, by: hero, is: null}
