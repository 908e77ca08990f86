format: 1
drills:
  - name: It Rushes at whoever attacks its Ward, and takes a new Ward when that one falls
    covers: [hound/ward]
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: hound, brv: 1, fth: 1}
      pal: {side: enemy, at: f1, pos: 0, res: 0, hp: 1}
      pal2: {side: enemy, at: f2, pos: 0, res: 0}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 1]}
    steps:
      - {begin: battle, answers: [pal]}
      - {attack: pal, by: foe, answers: [d1, pal2]}
      - expect: {me: {at: d1}, foe: {hp: 9}, pal2: {conditions: {warded: 1}}}
      - {attack: pal2, by: foe}
      - expect: {foe: {hp: 8}}
  - name: Distract Provokes, which doubles the Teeth of Ravaging Knives
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: hound, fth: 1, brv: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 1, 6, 6, 6, 6]}
    steps:
      - {use: ravaging-knives, by: me}
      - {use: distract, by: me}
      - {use: ravaging-knives, by: me}
      - expect: {foe: {hp: 5, statuses: {provoke: 2}}}
  - name: Dogged Drive speeds it, and Hamstring Stops
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: hound, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: dogged-drive, by: me}
      - {use: hamstring, by: me}
      - expect: {me: {spd: 4, conditions: {spd+1: 2}}, foe: {hp: 9, statuses: {stop: 1}}}
  - name: Mukunda's Chariot lands among enemies and Provokes them
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: hound, brv: 1, fth: 1}
      foe: {side: kadungganan, at: h1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: i1, pos: 0, res: 0}
    dice: {d10: [7, 6]}
    steps:
      - {use: mukundas-chariot, by: me, answers: [g1]}
      - expect: {me: {at: g1}, foe: {hp: 9, statuses: {provoke: 2}}, foe2: {hp: 9, statuses: {provoke: 1}}}
  - name: On a 1 it closes in, claws and Distracts
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: hound, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [1, 6]}
    steps:
      - {gambit: me}
      - expect: {foe: {hp: 9, statuses: {provoke: 2}}}
  - name: It answers an attack whose push Defeats its Ward, and then takes a new Ward
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: hound}
      pal: {side: enemy, at: f1, pos: 0, hp: 1}
      pal2: {side: enemy, at: a1}
      foe: {side: kadungganan, at: e1, type: herbalist, brv: 1}
    dice: {d10: [1]}
    steps:
      - {begin: battle, answers: [pal]}
      - {use: ritual-dagger, by: foe, answers: [pal, east, d2, pal2]}
      - expect: {pal: {defeated: true}, me: {at: d2}, foe: {hp: 4}, pal2: {conditions: {warded: 1}}}
  - name: A Hound whose Ward falls while it is Dazed has a new one once the Daze is over
    map: {elevation: 0 0 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: hound, statuses: {daze: 1}}
      ward: {side: enemy, at: b1}
      friend: {side: enemy, at: e1}
    steps:
      - {begin: battle, answers: [ward]}
      - {true-hits: ward, count: 10}
      - start: me
      - end: me
      - start: me
      - expect: {me: {statuses: {}}, friend: {conditions: {warded: 1}}}
  - name: A Hound whose Ward falls while it is down a chasm has a new one once it is back
    map:
      elevation: 0 0 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      foe: {side: kadungganan, at: a1}
      me: {side: enemy, at: b1, type: hound, hp: 10, max-hp: 10}
      ward: {side: enemy, at: d1}
      friend: {side: enemy, at: e1}
    dice: {d100: [99]}
    steps:
      - {begin: battle, answers: [ward]}
      - {push: me, by: foe, squares: 1, toward: east}
      - {true-hits: ward, count: 10}
      - start: me
      - expect: {me: {at: b1}, friend: {conditions: {warded: 1}}}
