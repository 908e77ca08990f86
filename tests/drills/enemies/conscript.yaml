format: 1
drills:
  - name: In Line with a Heneral it has +2d
    covers: [conscript/mob]
    map: {elevation: "0 0 0 0"}
    fighters:
      chief: {side: enemy, at: a1, type: heneral}
      foe: {side: enemy, at: c1, type: conscript}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6, 6, 6, 6, 6]}
    steps:
      - {use: commanded-strike, by: foe, answers: [hero]}
      - expect: {hero: {hp: 5}}
      - {true-hits: chief, count: 6}
      - {use: commanded-strike, by: foe, answers: [hero]}
      - expect: {hero: {hp: 2}}
