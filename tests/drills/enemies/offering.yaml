format: 1
drills:
  - name: It walks through enemies and pushes them
    covers: [offering/juggernaut]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: offering}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {stride: foe, path: [b1, c1], answers: [south]}
      - expect: {foe: {at: c1}, hero: {at: b2}}
  - name: From Strike 3 Run Amok Overwhelms two
    covers: [offering/overwhelming-fury]
    strike: 3
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: offering, brv: 1}
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      mate: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: run-amok, by: foe, answers: [hero, mate]}
      - expect: {hero: {hp: 8}, mate: {hp: 8}}
  - name: It is conditioned to metal and flies when it Rushes
    covers: [offering/blessed-by-goddess]
    map: {elevation: "0 0 5"}
    fighters:
      foe: {side: enemy, at: b1, type: offering, pos: 0}
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero}
      - {cost: c1, by: foe, is: 6}
      - {rush: foe, squares: 1, path: [c1]}
      - expect: {foe: {hp: 5, at: c1}}
  - name: Staggered, it is a Walking Corpse with Regen
    covers: [offering/walking-corpse]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: offering}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {true-hits: foe, count: 3}
      - {start: foe}
      - expect: {foe: {phase: 2, hp: 3}}
  - name: Waste the Land Stuns a burst, and itself once its Poise is broken
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: offering, brv: 1, conditions: {poise-token: 8, poise-broken: 1}}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: waste-the-land, by: foe}
      - expect: {hero: {hp: 9, statuses: {stun: 1}}, foe: {statuses: {stun: 2}}}
  - name: It grabs, breaks and hurls
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: offering}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {use: grab, by: foe, answers: [hero]}
      - expect: {hero: {statuses: {stop: 1}}}
      - {use: backbreaker, by: foe}
      - expect: {hero: {hp: 9, statuses: {}}}
      - {use: mighty-thew, by: foe, answers: [hero, east]}
      - expect: {hero: {hp: 8, at: d1, statuses: {stun: 1}}}
  - name: Overpower adds its Bravery again
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: offering, brv: 2}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: overpower, by: foe}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 6}}
  - name: It reshapes the earth and hurts those off its level
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: offering}
      hero: {side: kadungganan, at: a2, pos: 0, res: 0}
      mate: {side: kadungganan, at: g1, pos: 0, res: 0}
    steps:
      - {use: raise-earth, by: foe, answers: [e1]}
      - {use: break-earth, by: foe}
      - {use: heaven-on-earth, by: foe}
      - {square: f1, elevation: 1}
      - {square: c1, elevation: -1}
      - expect: {hero: {hp: 10}, mate: {hp: 9}}
  - name: Strike 4 flattens the field, and a second use fells every enemy
    covers: [offering/walking-corpse]
    strike: 3
    map: {elevation: "0 0 0 2 0", terrain: {water: [b1]}, walls: [{at: d1, side: east}]}
    fighters:
      foe: {side: enemy, at: a1, type: offering}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {begin: strike, answers: [c1]}
      - {finish: strike}
      - {square: d1, elevation: 0}
      - {square: b1, terrain: []}
      - {wall: {at: d1, side: east}, is: 0}
      - expect: {foe: {at: c1}, hero: {hp: 10}}
      - {begin: strike}
      - {use: achieve-lunar-heaven, by: foe}
      - {finish: strike}
      - expect: {hero: {hp: 0}, foe: {conditions: {emptied: 1}}}
  - name: Lunar Heaven comes in Strike 4 even if the Offering begins it down a chasm
    map:
      elevation: 0 0 0
      terrain: {chasm: [c1]}
    strike: 3
    fighters:
      me: {side: enemy, at: b1, type: offering, hp: 20, max-hp: 20, conditions: {poise-token: 8, poise-broken: 1}}
      foe: {side: kadungganan, at: a1}
    dice: {d100: [99]}
    steps:
      - {push: me, by: foe, squares: 1, toward: east}
      - begin: strike
      - start: me
      - end: me
      - finish: strike
      - {square: c1, terrain: []}
  - name: One whom it passes through and pushes into an obstacle stays on that square
    map: {elevation: "0 0 0\n0 0 0"}
    fighters: {me: {side: enemy, at: a1, type: offering}, foe: {side: kadungganan, at: b1}}
    steps:
      - {stride: me, path: [b1, c1], answers: [north]}
      - expect: {me: {at: c1}, foe: {at: b1, hp: 9}}
