format: 1
drills:
  - name: Jade Astra runs 6 squares, or for a Merit the whole field
    covers: [astra/ruminate-sunyata]
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: astra, brv: 1, fth: 1, pos: 0, res: 0, conditions: {merit: 1}}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: i1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: jade-astra, by: foe, answers: [fire, east]}
      - expect: {pal: {hp: 10}}
      - {use: jade-astra, by: foe, answers: [ruminate, east]}
      - expect: {hero: {hp: 8}, pal: {hp: 9}, foe: {conditions: {merit: 0}}}
  - name: Aim sharpens the next attack
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: astra, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [5]}
    steps:
      - {use: aim, by: foe}
      - {use: jade-astra, by: foe, answers: [east]}
      - expect: {hero: {hp: 9}}
  - name: Fire Astra cannot find one who is close to cover or blocking terrain
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
      terrain: {cover: [b1], blocking: [f1]}
    fighters:
      foe: {side: enemy, at: a1, type: astra, brv: 1, fth: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      third: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: i1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: fire-astra, by: foe, answers: [pal], refused: true}
      - {use: fire-astra, by: foe, answers: [third], refused: true}
      - {use: fire-astra, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9}}
  - name: A tree shelters from Fire Astra too
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: astra, brv: 1, fth: 1, pos: 0, res: 0}
      trunk: {at: d1, side: neutral, type: tree}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: fire-astra, by: foe, answers: [hero], refused: true}
  - name: Summon Lightning fires from any square
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: astra, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: j2, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: summon-lightning, by: foe, answers: [j1, south]}
      - expect: {hero: {hp: 9}}
