format: 1
drills:
  - name: It flies, leaves a half that shares its wounds, and rejoins
    covers: [aswang/tanggal, aswang/one-body]
    map:
      elevation: 0 0 5 0 0
    fighters:
      me: {side: enemy, at: b1, type: aswang, brv: 1, fth: 1, pos: 0, max-hp: 10}
      foe: {side: kadungganan, at: a1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6]}
    steps:
      - {stride: me, path: [c1, d1, e1], reactions: [tanggal]}
      - expect: {other-half: {at: b1}, me: {at: e1, hp: 10}}
      - {attack: other-half, by: foe}
      - {true-hits: other-half, count: 2}
      - expect: {me: {hp: 7}, other-half: {hp: 4}}
      - {start: me, answers: [yes]}
      - expect: {me: {at: b1}, other-half: {at: null}}
  - name: Witchery slides and Frays, and Maya adds a True Hit and a slide
    covers: [aswang/maya]
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: aswang, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b2, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: witchery, by: me, answers: [b2, foe, e2, f2]}
      - expect: {foe: {at: f2, hp: 8, statuses: {fray: 1}}}
  - name: Ranged attacks on it are Dull, and it may Rush afterward
    covers: [aswang/wicked-argent-witch]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: b1, type: aswang, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: me, by: foe, reach: ranged, range: 3, reactions: [wicked-argent-witch], answers: [a1]}
      - expect: {me: {hp: 4, at: a1}}
  - name: Hokot is a line of True Hits, and felling an enemy heals it
    covers: [aswang/wicked-argent-witch]
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang, hp: 3}
      foe: {side: kadungganan, at: g1, hp: 1}
    steps:
      - {use: hokot, by: me, answers: [east]}
      - expect: {foe: {hp: 0}, me: {hp: 4}}
  - name: Night Veil is cover against one attack
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: night-veil, by: me}
      - {attack: me, by: foe}
      - expect: {me: {hp: 4}}
      - {attack: me, by: foe}
      - expect: {me: {hp: 3}}
  - name: Shatter Hex and Dog Shapeshift change abilities
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang}
      foe: {side: kadungganan, at: c1}
    steps:
      - {use: shatter-hex, by: me}
      - {use: dog-shapeshift, by: me}
      - expect: {foe: {hp: 10, brv: 1, fth: 1, spd: 2}, me: {spd: 5, conditions: {spd+1: 2}}}
  - name: Demon Bird Shapeshift teleports and gives Witchery the Tooth of Vantage
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: aswang, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e2, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: demon-bird-shapeshift, by: me, answers: [d2]}
      - {use: witchery, by: me, answers: [e2, foe]}
      - expect: {foe: {hp: 7}}
  - name: Rakshasa Hex gives two of everything, and Maya answers once
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang}
      foe: {side: kadungganan, at: f1}
    steps:
      - {use: rakshasa-hex, by: me}
      - expect: {foe: {hp: 9, statuses: {eviscerate: 2, unbalance: 2}, conditions: {spd-1: 2, pos-2: 2, res-2: 2}}}
  - name: Asura Shapeshift Overwhelms and Skewers until the next Strike ends
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, res: 0, pos: 1}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: asura-shapeshift, by: me}
      - {finish: strike}
      - {begin: strike}
      - {attack: foe, by: me}
      - expect: {foe: {hp: 8}, me: {fth: 3}}
      - {finish: strike}
      - expect: {me: {conditions: {asura-shape: 0, fth+2: 3}}}
  - name: Cursed Ajna reaches every enemy
    map:
      elevation: 0 0 0 0 0 0 0 0 0
      terrain: {blocking: [c1]}
    fighters:
      me: {side: enemy, at: a1, type: aswang}
      foe: {side: kadungganan, at: i1}
    steps:
      - {use: inflict-cursed-ajna, by: me}
      - expect: {foe: {hp: 9, pos: 1}}
  - name: In its second Phase, Strike 5 brings Doom; another Swallowing only Stuns
    covers: [aswang/phases]
    strike: 4
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang}
      foe: {side: kadungganan, at: b1}
    steps:
      - {hits: me, count: 2}
      - {begin: strike}
      - expect: {me: {phase: 2}, foe: {conditions: {doom: 5}}}
      - {use: mahakala-swallowing, by: me}
      - expect: {foe: {statuses: {stun: 1}, conditions: {doom: 5}}}
  - name: Doom Defeats when it runs out
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang}
      foe: {side: kadungganan, at: b1, conditions: {doom: 2}}
    steps:
      - {start: foe}
      - {end: foe}
      - expect: {foe: {defeated: false}}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {defeated: true}}
  - name: On a 12 in its second Phase it casts Doom
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: aswang, brv: 1, fth: 1, phase: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d12: [12]}
    steps:
      - {gambit: me}
      - expect: {foe: {conditions: {doom: 5}}}
  - name: Rejoining takes only its other half, and no other summon
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: aswang}
      slave: {side: enemy, at: c1, type: slave, owner: me}
    steps: [{start: me}, expect: {me: {at: a1}, slave: {at: c1}}]
  - name: Healing its other half heals the Aswang
    map: {elevation: "0 0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: aswang, hp: 3}
      half: {side: enemy, at: d1, type: aswang/other-half, owner: me}
      pal: {side: enemy, at: e1, type: herbalist}
    steps: [{use: heal, by: pal}, expect: {me: {hp: 4}}]
  - name: What catches both halves counts once
    covers: [aswang/one-body]
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: aswang, pos: 0, res: 0, hp: 10, max-hp: 10, conditions: {poise-broken: 1}}
      foe: {side: kadungganan, at: b1, type: destroyer}
      half: {side: enemy, at: c1, type: aswang/other-half, owner: me}
    steps:
      - {use: conflagrate, by: foe}
      - expect: {me: {statuses: {fray: 1}}}
  - name: An attack on both halves is one Cast
    covers: [aswang/one-body]
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: aswang, pos: 0, res: 0}
      foe: {side: kadungganan, at: b1, type: swordmaiden, brv: 1, fth: 0}
      half: {side: enemy, at: c1, type: aswang/other-half, owner: me}
    dice: {d10: [6]}
    steps: [{use: sword-ambahan, by: foe}, expect: {me: {hp: 3}}]
  - name: Strike 5 brings Mahakala Swallowing in Phase 1 too
    strike: 4
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: aswang}
      hero: {side: kadungganan, at: f1}
    steps:
      - {begin: strike}
      - expect: {foe: {phase: 1}, hero: {conditions: {doom: 5}}}
  - name: A large Aswang leaves its other half on ground that it has left
    map: {elevation: "0 0 0\n0 0 0"}
    fighters: {foe: {side: enemy, at: a1, type: aswang, size: 2}}
    steps:
      - {stride: foe, path: [b1], reactions: [tanggal], answers: [a2]}
      - expect: {other-half: {at: a2}}
  - name: Doom comes in Strike 5 even if the Aswang begins it down a chasm
    map:
      elevation: 0 0 0
      terrain: {chasm: [c1]}
    strike: 4
    fighters:
      me: {side: enemy, at: b1, type: aswang, hp: 20, max-hp: 20, conditions: {poise-token: 8, poise-broken: 1}}
      foe: {side: kadungganan, at: a1}
    dice: {d100: [99]}
    steps:
      - {push: me, by: foe, squares: 1, toward: east}
      - begin: strike
      - start: me
      - expect: {me: {at: b1}, foe: {conditions: {doom: 5}}}
  - name: A Rosary on its other half drives the asterfix through the Aswang
    map: {elevation: 0 0 0 0 0}
    fighters:
      me: {side: enemy, at: b1, type: aswang}
      foe: {side: kadungganan, at: a1, discipline: sword-saint}
    steps:
      - {stride: me, path: [c1, d1, e1], reactions: [tanggal]}
      - {use: sidereal-rosary, by: foe, upgrades: [asterfix], answers: [other-half]}
      - expect: {me: {conditions: {rosary: 2, asterfix: 1}}}
  - name: Cleansing or guarding its other half cleanses or guards the Aswang
    map: {elevation: 0 0 0 0 0}
    fighters:
      foe: {side: enemy, at: b1, type: aswang, statuses: {bleed: 2}}
      hero: {side: kadungganan, at: a1, discipline: mender}
    steps:
      - {stride: foe, path: [c1, d1, e1], reactions: [tanggal]}
      - {use: cleansing-mixture, by: hero, answers: [other-half]}
      - {use: protective-mixture, by: hero, answers: [other-half]}
      - expect: {foe: {statuses: {}, defends: 1}}
