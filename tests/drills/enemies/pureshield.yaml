format: 1
drills:
  - name: It Defends on 5+ in melee
    covers: [pureshield/fortress]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: pureshield, pos: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6], d8: [5]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 8}}
  - name: Bash pushes 1 for each 6+
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: pureshield}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 7, 5]}
    steps:
      - {use: bash, by: foe, answers: [hero, east]}
      - expect: {hero: {hp: 8, at: d1}}
  - name: Stampede and its Rush cross enemies and fire
    map: {elevation: "0 0 0 0 0 0 0", terrain: {burning: [f1]}}
    fighters:
      foe: {side: enemy, at: a1, type: pureshield}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    steps:
      - {use: stampede, by: foe, answers: [d1]}
      - {use: trample, by: foe, answers: [g1]}
      - expect: {hero: {hp: 9}, foe: {at: g1, hp: 8}}
  - name: A planted shield throws back whoever collides with it
    covers: [pureshield/rebound]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a2, type: pureshield}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      thug: {side: enemy, at: d1}
    steps:
      - {use: plant-shield, by: foe, answers: [a1]}
      - {push: hero, by: thug, squares: 1, toward: west, answers: [east]}
      - expect: {hero: {hp: 9, at: c1}}
  - name: Shield Whirlwind strikes a burst and plants a shield
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: pureshield, brv: 1, fth: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: shield-whirlwind, by: foe, answers: [c2]}
      - expect: {hero: {hp: 8}, planted-shield: {at: c2}}
