format: 1
drills:
  - name: At 0 HP it is reborn as another of its people
    covers: [sage/metempsychosis]
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: sage}
    steps:
      - {true-hits: foe, count: 6, answers: [d1, pureshield]}
      - expect: {foe: {at: d1, hp: 3, type: pureshield, pos: 5}}
  - name: Teach lowers both defenses
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: sage, fth: 1}
      hero: {side: kadungganan, at: d1, pos: 2, res: 1}
    dice: {d10: [6], d8: [1]}
    steps:
      - {use: teach, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9, pos: 1, res: 0}}
  - name: Feel heals or hurts, Think Deflects and Harmony swaps
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: sage}
      thug: {side: enemy, at: b1, hp: 5}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {use: feel, by: foe, answers: [heal, thug]}
      - {use: feel, by: foe, answers: [hurt, hero]}
      - {use: think, by: foe}
      - {use: inflict-harmony, by: foe, answers: [hero]}
      - expect: {thug: {hp: 6, defends: 1}, hero: {hp: 9, at: a1}, foe: {at: e1, defends: 1}}
  - name: Kill spares a 5+, and each who falls heals its side
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: sage, hp: 3}
      thug: {side: enemy, at: b1, hp: 3}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
      mate: {side: kadungganan, at: d1, pos: 0, res: 0}
      third: {side: kadungganan, at: e1, pos: 0, res: 0, hp: 5}
    dice: {d6: [5, 4, 1]}
    steps:
      - {use: kill, by: foe}
      - expect: {hero: {hp: 10}, mate: {hp: 5}, third: {hp: 0}, foe: {hp: 4}, thug: {hp: 4}}
  - name: It cannot swap into a square that another of Size 1/2 still stands on
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: sage}
      imp: {side: enemy, at: c1, size: 0.5}
      imp-2: {side: enemy, at: b1, size: 0.5}
    steps:
      - {stride: imp-2, path: [c1]}
      - {use: inflict-harmony, by: me, answers: [imp]}
      - expect: {me: {at: a1}, imp: {at: c1}}
  - name: A Behemoth Sage is reborn at Size 2
    map:
      elevation: |
        0 0
        0 0
    fighters:
      me: {side: enemy, at: a1, type: sage, templates: [beast], picks: [behemoth], size: 2}
    steps:
      - {true-hits: me, count: 9}
      - expect: {me: {hp: 3, size: 2}}
