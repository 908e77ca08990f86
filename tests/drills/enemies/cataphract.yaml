format: 1
drills:
  - name: Melee is Dull against a Knight, whose Ignite Protects
    covers: [cataphract/knight]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: cataphract, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1, type: shedaoist}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero}
      - {use: ignite, by: foe}
      - expect: {foe: {hp: 8, statuses: {protect: 1}}, kin: {conditions: {protect: 1}}}
  - name: Dragoncharge Rushes 4 and strikes a close target
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: dragoncharge, by: foe, answers: [e1, hero]}
      - expect: {hero: {hp: 9}}
  - name: Keening Thunderhead runs exactly 5, through enemies, to a Skewering blow
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, brv: 1, fth: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: g1, brv: 1, res: 0, pos: 1}
    dice: {d10: [6], d8: [6]}
    steps:
      - {use: keening-thunderhead, by: foe, answers: [e1], refused: true}
      - {use: keening-thunderhead, by: foe, answers: [f1, hero]}
      - expect: {pal: {hp: 9}, hero: {hp: 9}}
  - name: The Dragon's Guard Provokes in burst 2
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: the-dragons-guard, by: foe}
      - expect: {hero: {statuses: {provoke: 1}}, pal: {statuses: {}}}
  - name: A Dreadnought is faster, stable and untouched by terrain
    map:
      elevation: |
        0 0 0 0
      terrain: {burning: [b1]}
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: dreadnought-stance, by: foe}
      - {stride: foe, path: [b1, c1]}
      - {push: foe, by: hero, squares: 1, toward: west}
      - expect: {foe: {spd: 7, hp: 8, at: c1}}
  - name: The Dreadnought is immune to blocking terrain too
    map: {elevation: "0 0 0", terrain: {blocking: [b1]}}
    fighters:
      foe: {side: enemy, at: a1, type: cataphract}
    steps:
      - {use: dreadnought-stance, by: foe}
      - {stride: foe, path: [b1, c1]}
      - expect: {foe: {at: c1}}
  - name: A Cataphract that runs itself charges through a foe with Keening Thunderhead
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, brv: 1, spd: 0}
      hero: {side: kadungganan, at: e1, pos: 0}
    dice: {d10: [4, 6]}
    steps:
      - {gambit: foe}
      - expect: {foe: {at: f1}, hero: {hp: 8}}
  - name: Stop forbids Keening Thunderhead
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, statuses: {stop: 1}}
      hero: {side: kadungganan, at: b1}
    steps:
      - {use: keening-thunderhead, by: foe, refused: true}
  - name: Sunder takes the Dreadnought Stance's immunity to terrain
    map: {elevation: "0 0 0", terrain: {burning: [b1]}}
    fighters:
      foe: {side: enemy, at: a1, type: cataphract, hp: 5, statuses: {sunder: 1}}
    steps:
      - {use: dreadnought-stance, by: foe}
      - {stride: foe, path: [b1]}
      - expect: {foe: {hp: 4}}
