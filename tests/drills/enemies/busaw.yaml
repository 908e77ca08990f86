format: 1
drills:
  - name: Adjacent enemies are Eviscerated
    covers: [busaw/corpse-eater]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, res: 0, pos: 1}
      kin: {side: enemy, at: d1, brv: 1}
    dice: {d10: [6], d8: [6]}
    steps:
      - {attack: hero, by: kin}
      - expect: {hero: {hp: 9}, foe: {size: 2}}
  - name: A thrown corpse slows
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: throw-corpse, by: foe}
      - expect: {hero: {hp: 9, spd: 2}}
  - name: Diseased Body eats a Bane to heal
    map:
      elevation: |
        0 0
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0, hp: 3, statuses: {slow: 1}}
    steps:
      - {use: diseased-body, by: foe}
      - expect: {foe: {hp: 4, statuses: {}}}
      - {use: diseased-body, by: foe, refused: true}
  - name: Break Earth with bare hands only Unbalances
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: break-earth, by: foe}
      - expect: {hero: {hp: 9, at: c1, statuses: {unbalance: 1}}}
  - name: Break Earth slams an object down where the target stood
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      box: {at: a3, side: neutral, type: crate}
    dice: {d10: [6, 1]}
    steps:
      - {use: break-earth, by: foe, answers: [swing-something, box, hero, east]}
      - expect: {hero: {hp: 8, at: d1}, box: {at: c1}}
  - name: Break Earth does the same with blocking terrain
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
      terrain: {blocking: [a3]}
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: break-earth, by: foe, answers: [swing-something, a3, hero, east]}
      - expect: {hero: {hp: 8}}
      - {square: c1, terrain: [blocking]}
      - {square: a3, terrain: []}
  - name: It eats the corpse that it put down, to heal 2 and Daze
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0, hp: 3}
      hero: {side: kadungganan, at: d2, brv: 1, pos: 0, res: 0}
    steps:
      - {use: consume, by: foe, refused: true}
      - {use: corpse-omen, by: foe, answers: [c1]}
      - {use: consume, by: foe}
      - expect: {foe: {hp: 5}, hero: {statuses: {daze: 1}}, corpse: {defeated: true}}
  - name: Left to itself, it walks to the corpse and eats it
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1, fth: 1, pos: 0, res: 0, hp: 3}
      hero: {side: kadungganan, at: h2, brv: 1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {gambit: foe}
      - expect: {foe: {hp: 5}}
  - name: Break Earth lifts a tree too, or can leave it standing
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: busaw, brv: 1}
      hero: {side: kadungganan, at: c1, pos: 0}
      trunk: {at: a3, side: neutral, type: tree}
    dice: {d10: [6, 1, 6, 1]}
    steps:
      - {use: break-earth, by: foe, answers: [use-bare-hands, hero]}
      - expect: {hero: {hp: 9, at: c1}, trunk: {at: a3}}
      - {use: break-earth, by: foe, answers: [swing-something, trunk, hero, east]}
      - expect: {hero: {hp: 7, at: d1}, trunk: {at: c1}}
      - {square: a3, terrain: []}
