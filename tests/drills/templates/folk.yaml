format: 1
drills:
  - name: Folk surrender when the Kadungganan are twice their number
    covers: [folk/morale]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [folk], type: raider}
      twin: {side: enemy, at: b1, templates: [folk], type: raider}
      thug: {side: enemy, at: c1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {true-hits: thug, count: 10}
      - {begin: strike}
      - expect: {foe: {defeated: false}}
      - {true-hits: twin, count: 10}
      - {begin: strike}
      - expect: {foe: {defeated: true}}
  - name: Unbreakable Folk fight on
    covers: [folk/unbreakable]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [folk], type: raider, picks: [unbreakable]}
      thug: {side: enemy, at: c1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {true-hits: thug, count: 10}
      - {begin: strike}
      - expect: {foe: {defeated: false}}
  - name: An appeal to Conviction can end its fight
    covers: [folk/conviction]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [folk], type: raider}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {use: interact, answers: [foe, no], by: hero}
      - expect: {foe: {defeated: false}}
      - {use: interact, answers: [foe, yes], by: hero}
      - expect: {foe: {defeated: true}}
  - name: An ally who is down a chasm still counts for Morale
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      hero: {side: kadungganan, at: a1}
      second: {side: kadungganan, at: a2}
      sunk: {side: enemy, at: b1, type: godwalker}
      me: {side: enemy, at: d2, type: godwalker}
      lost: {side: enemy, at: d1, type: raider}
    dice: {d100: [99]}
    steps:
      - {true-hits: lost, count: 9}
      - {push: sunk, by: hero, squares: 1, toward: east}
      - expect: {sunk: {at: null, defeated: false}}
      - begin: strike
      - expect: {me: {defeated: false}, sunk: {defeated: false}}
  - name: A Kadungganan who is down a chasm still counts against Morale
    map:
      elevation: 0 0 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      hero: {side: kadungganan, at: b1}
      second: {side: kadungganan, at: a1}
      me: {side: enemy, at: d1, type: godwalker}
      lost: {side: enemy, at: e1, type: raider}
    dice: {d100: [99]}
    steps:
      - {true-hits: lost, count: 9}
      - {stride: hero, path: [c1]}
      - expect: {hero: {at: null, defeated: false}}
      - begin: strike
      - expect: {me: {defeated: true}}
