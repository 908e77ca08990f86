format: 1
drills:
  - name: A Shove with no direction goes straight away, and a square names who is on it
    map: {elevation: "0 0 0\n0 0 0"}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b1}}
    steps:
      - {use: shove, by: hero, answers: [b1]}
      - expect: {foe: {at: c1}}
  - name: A fighter's name places a burst
    map: {elevation: 0 0 0 0 0}
    fighters: {foe: {side: enemy, at: a1, type: sorcerer, fth: 1}, hero: {side: kadungganan, at: d1, res: 0}}
    dice: {d10: [6]}
    steps:
      - {use: fireball, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9}}
  - name: Two targets need no naming where only two are to be had
    map: {elevation: 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: lancer, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0}
      ally: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: impale, by: foe, answers: [east]}
      - expect: {hero: {hp: 9}, ally: {hp: 9}}
  - name: A refused start leaves the Fulmination under way as it was
    map: {elevation: 0 0 0}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: c1, hp: 1}}
    steps:
      - {true-hits: foe, count: 1}
      - {start: hero}
      - {start: foe, refused: true}
      - {stride: hero, path: [b1]}
      - expect: {hero: {beats: 2}}
  - name: Minions share a Gambit Die, and roll a new one when one of them goes again
    map: {elevation: 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      one: {side: enemy, at: d1, type: raider, rank: minion, statuses: {stop: 2}}
      two: {side: enemy, at: e1, type: raider, rank: minion, statuses: {stop: 2}}
    dice: {d8: [1, 4]}
    steps: [{gambit: one}, {gambit: two}, {gambit: two}, {gambit: one}]
  - name: Traps come with the Technique when no Discipline is named
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters: {h: {side: kadungganan, at: a1, techniques: [balatik-trap-technique]}, f: {side: enemy, at: e1}}
    steps: [begin: battle, expect: {h: {conditions: {balatik-trap: 3}}}]
  - name: A Shove with no direction sends a large fighter straight away from the side that is shoved
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters: {hero: {side: kadungganan, at: a3}, foe: {side: enemy, at: b2, size: 2}}
    steps: [{use: shove, by: hero}, expect: {foe: {at: c2}}]
