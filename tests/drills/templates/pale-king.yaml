format: 1
drills:
  - name: A Pale King is a Brave and starts with three Slaves beside it
    covers: [pale-king/sidereal-banner]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, templates: [pale-king], type: raider}
    steps:
      - {begin: battle, answers: [a1, c1, b2]}
      - expect: {foe: {rank: brave, hp: 12}, slave: {at: a1, hp: 1}, slave-2: {at: c1}, slave-3: {at: b2}}
  - name: The Reliquary adds a Hit and conditioning until the first Stagger
    covers: [pale-king/stolen-reliquary]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [pale-king], type: raider, brv: 1, pos: 0}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1, hp: 9}
    dice: {d10: [1, 6, 1, 6]}
    steps:
      - {attack: hero, by: foe}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 8}, foe: {hp: 12}}
      - {true-hits: foe, count: 6}
      - {attack: hero, by: foe}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 8}, foe: {hp: 5}}
  - name: It rises once as an Angel, immune through its next Fulmination and then with +2d
    covers: [pale-king/bloody-angel-thesis]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [pale-king], type: raider, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6, 6]}
    steps:
      - {true-hits: foe, count: 12}
      - {true-hits: foe, count: 5}
      - expect: {foe: {hp: 3}}
      - {start: foe}
      - {end: foe}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 6}}
      - {true-hits: foe, count: 3}
      - expect: {foe: {defeated: true}}
  - name: Sunder strips a risen Angel of its immunity
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [pale-king], type: raider, hp: 1}
      hero: {side: kadungganan, at: b1, type: trickster}
    dice: {d8: [1]}
    steps:
      - {hits: foe, count: 1}
      - {use: return-gift, by: hero, answers: [foe]}
      - {hits: foe, count: 1}
      - expect: {foe: {hp: 2}}
  - name: A Pale King that a chasm finishes comes back an Angel
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {chasm: [c1]}}
    fighters: {h: {side: kadungganan, at: a1}, f: {side: enemy, at: b1, type: raider, templates: [pale-king], hp: 2}}
    dice: {d100: [99]}
    steps:
      - {push: f, by: h, squares: 1, toward: east}
      - {expect: {f: {at: null, defeated: false}}}
      - {start: f}
      - {expect: {f: {at: b1, hp: 3}}}
  - name: A Pale King that burning ground Defeats in its Stride keeps its Beats
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {burning: [c1]}}
    fighters: {h: {side: kadungganan, at: a1}, f: {side: enemy, at: b1, type: raider, templates: [pale-king], hp: 1}}
    steps: [start: f, {stride: f, path: [c1]}, expect: {f: {hp: 3, beats: 2}}]
  - name: A Pale King that Bleed finishes plays its Fulmination as an Angel
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1}
      f: {side: enemy, at: b1, type: raider, templates: [pale-king], hp: 1, statuses: {bleed: 2}}
    steps: [start: f, expect: {f: {hp: 3, defeated: false}}, expect: {f: {beats: 3}}]
  - name: A Cazador that is Defeated and rises has lost its Marks
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: cazador-de-dioses}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: bounty, by: me}
      - {true-hits: me, count: 20}
      - expect: {me: {hp: 3}, foe: {conditions: {marked: 0}}}
