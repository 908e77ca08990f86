format: 1
drills:
  - name: The Dead have earth conditioning
    covers: [dead/grudge]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [dead], brv: 1, pos: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {attack: foe, by: hero, element: earth}
      - expect: {foe: {hp: 5}}
  - name: At 0 HP it is a pile that can be crossed, and reforms with 2 HP on a 5 or more
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [dead], brv: 1, pos: 0, hp: 1}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
    dice: {d8: [4, 5]}
    steps:
      - {hits: foe, count: 1}
      - expect: {foe: {hp: 0, defeated: false}}
      - {attack: foe, by: hero, refused: true}
      - {stride: hero, path: [b1, c1]}
      - {gambit: foe}
      - expect: {foe: {hp: 0}}
      - {start: foe}
      - expect: {foe: {hp: 2, beats: 3, conditions: {pile-of-grudges: 0}}}
  - name: A pile is Exorcised for a Beat from a close square
    map:
      elevation: |
        0 0
        0 0
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [dead], brv: 1, pos: 0, hp: 1}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: a2, brv: 1, pos: 0, res: 0}
    steps:
      - {hits: foe, count: 1}
      - {use: exorcise, by: pal, refused: true}
      - {start: hero}
      - {use: exorcise, by: hero}
      - expect: {foe: {defeated: true}, hero: {beats: 2}}
  - name: A pile cannot be Exorcised through a wall
    map: {elevation: 0 0, walls: [{at: a1, side: east}]}
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [dead], hp: 1}
      hero: {side: kadungganan, at: a1}
    steps:
      - {hits: foe, count: 1}
      - {use: exorcise, by: hero, refused: true}
  - name: A fire attack leaves no pile
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [dead], brv: 1, pos: 0, hp: 1}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, element: fire}
      - expect: {foe: {defeated: true}}
  - name: Between two piles, the exorcist picks one
    map: {elevation: "0 0 0"}
    fighters:
      west: {side: enemy, at: a1, type: raider, templates: [dead], hp: 1}
      hero: {side: kadungganan, at: b1}
      east: {side: enemy, at: c1, type: raider, templates: [dead], hp: 1}
    steps:
      - {hits: west, count: 1}
      - {hits: east, count: 1}
      - {use: exorcise, by: hero, answers: [east]}
      - expect: {west: {defeated: false}, east: {defeated: true}}
  - name: One of the Dead that burning ground finishes leaves a pile, which reforms
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {burning: [c1]}}
    fighters: {h: {side: kadungganan, at: a1}, f: {side: enemy, at: b1, type: raider, templates: [dead], hp: 1}}
    dice: {d8: [5]}
    steps:
      - {push: f, by: h, squares: 3, toward: east}
      - {expect: {f: {at: c1, hp: 0, defeated: false}}}
      - {start: f}
      - {expect: {f: {defeated: false}}}
  - name: A pile made in the middle of a push goes no farther and strikes nobody
    map: {elevation: "3 3 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1}
      f: {side: enemy, at: b1, type: raider, templates: [dead], hp: 1}
      g: {side: enemy, at: e1}
    steps: [{push: f, by: h, squares: 3, toward: east}, expect: {g: {hp: 10}, f: {at: c1}}]
  - name: A Guardian that has become a pile draws no attack from its marked allies
    map: {elevation: 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: guardian, templates: [dead], pos: 0}
      friend: {side: enemy, at: b1, pos: 0}
      foe: {side: kadungganan, at: c1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {use: guardian-aura, by: me}
      - {true-hits: me, count: 9}
      - {attack: friend, by: foe}
      - expect: {friend: {hp: 9}}
  - name: A Hound that has become a pile does not avenge its Ward
    map:
      elevation: |
        0 0
        0 0
    fighters:
      me: {side: enemy, at: a1, type: hound, templates: [dead]}
      ward: {side: enemy, at: b2, pos: 0}
      foe: {side: kadungganan, at: a2, brv: 1}
    dice: {d10: [1]}
    steps:
      - begin: battle
      - {true-hits: me, count: 9}
      - {attack: ward, by: foe}
      - expect: {foe: {hp: 10}}
  - name: The Familiar goes when its Cursewitch is Exorcised
    map: {elevation: 0 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: cursewitch, templates: [dead]}
      foe: {side: kadungganan, at: b1}
      familiar: {side: enemy, at: d1, type: cursewitch/familiar, owner: me}
    steps:
      - {true-hits: me, count: 9}
      - {use: exorcise, by: foe}
      - expect: {me: {defeated: true}, familiar: {at: null}}
  - name: A pile with Pestilence still reforms with 2 HP
    map: {elevation: 0 0}
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [dead], pos: 0, hp: 1}
      hero: {side: kadungganan, at: a1, brv: 1, anting-anting: [pestilent-knife]}
    dice: {d10: [10], d8: [5]}
    steps:
      - {attack: foe, by: hero}
      - {start: foe}
      - expect: {foe: {hp: 2, conditions: {pile-of-grudges: 0, pestilence: 1}}}
