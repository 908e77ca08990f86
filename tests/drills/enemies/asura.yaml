format: 1
drills:
  - name: It walks through enemies, hurting each once a Fulmination
    covers: [asura/antigod-pierces-life]
    map:
      elevation: |
        0 0 0
      terrain: {difficult: [c1]}
    fighters:
      foe: {side: enemy, at: a1, type: asura, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {cost: c1, by: foe, is: 2}
      - {start: foe}
      - {stride: foe, path: [b1, c1]}
      - {stride: foe, path: [b1, a1]}
      - expect: {hero: {hp: 9}}
  - name: It shrugs off penalties, and Deathbound skips Block
    covers: [asura/wrath-greater-than-compassion]
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: asura, fth: 1, pos: 0, res: 0, brv: 2, conditions: {brv-1: 1}}
      hero: {side: kadungganan, at: h1, brv: 1, pos: 0, res: 0, block: 2}
    dice: {d10: [6, 6]}
    steps:
      - {use: deathbound, by: foe, answers: [e1, f1]}
      - expect: {hero: {hp: 8, block: 2}}
  - name: A 10 makes it Smirk, so that a 10 on it is one Hit and it gains no Poise Token
    covers: [asura/vanity]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: asura, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
    dice: {d10: [10, 10]}
    steps:
      - {attack: hero, by: foe}
      - {attack: foe, by: hero}
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {hp: 3, at: b1, conditions: {poise-token: 0}}}
  - name: Staggered, it punishes 1s, and at 0 HP it rises with Rising Beat
    covers: [asura/greater-asura]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: asura, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1, 6, 6, 6, 6, 6, 6]}
    steps:
      - {hits: foe, count: 2}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - expect: {foe: {phase: 2}, hero: {hp: 9}}
      - {hits: foe, count: 5}
      - expect: {foe: {phase: 3, hp: 2, size: 2}}
      - {start: foe}
      - {use: deathbound, by: foe, answers: [b1, c1]}
      - {use: deathbound, by: foe, answers: [b1, c1]}
      - {use: deathbound, by: foe, answers: [b1, c1]}
      - expect: {hero: {hp: 3}}
  - name: Antigod Stance strikes back before the attack lands
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: asura, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: antigod-stance, by: foe}
      - {attack: foe, by: hero, answers: [a3, a1, b1], reactions: [antigod]}
      - expect: {hero: {hp: 8}, foe: {at: a3, hp: 3}}
  - name: It calls the rain, is spared by it, and Slows
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: asura, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: battlefield-of-the-gods, by: foe}
      - {weather: light-rain}
      - {use: kaliyuga, by: foe}
      - {attack: hero, by: foe, reach: ranged, range: 3}
      - expect: {hero: {hp: 9, statuses: {slow: 1}}}
  - name: Asuri Astra's Mark adds a Tooth to every attack
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: asura, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      kin: {at: d1, brv: 1, side: enemy}
    dice: {d10: [6, 6, 1, 1, 6, 6], d8: [1, 1, 1]}
    steps:
      - {use: asuri-astra, by: foe, answers: [east]}
      - {attack: hero, by: kin}
      - expect: {hero: {hp: 6}}
  - name: From Strike 6 it summons the trident at the centre, and wins a Strike later
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    strike: 5
    fighters:
      foe: {side: enemy, at: a1, type: asura, brv: 1, fth: 1, pos: 0, res: 0, phase: 3}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: nivatakawaca, by: foe, refused: true}
      - {begin: strike}
      - {use: nivatakawaca, by: foe}
      - {gambit: foe}
      - expect: {foe: {at: c2}}
      - {finish: strike}
      - {result: none}
      - {begin: strike}
      - {finish: strike}
      - {result: defeat}
  - name: A Devil God's Antigod Stance opens with a Hit from afar
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: asura, conditions: {violent-devil-god: 1}}
      hero: {side: kadungganan, at: f1}
    steps:
      - {use: antigod-stance, by: foe}
      - expect: {hero: {hp: 9}, foe: {conditions: {antigod: 1}}}
  - name: An Asura that merging leaves Staggered does not stay in Phase 1
    map: {elevation: 0 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: asura, hp: 8, max-hp: 12}
      first: {side: enemy, at: b1, type: warrior-demon, hp: 1}
      second: {side: enemy, at: c1, type: warrior-demon, hp: 1}
      foe: {side: kadungganan, at: d1}
    steps:
      - {begin: strike, reactions: [reckless-violence]}
      - expect: {me: {hp: 10, max-hp: 24}}
      - {true-hits: me, count: 5}
      - expect: {me: {hp: 5, phase: 2}}
