format: 1
drills:
  - name: It sprays d3 targets as it Festers
    covers: [gun-demon/hot-chamber]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: gun-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: b2, brv: 1, pos: 0, res: 0}
    dice: {d3: [2]}
    steps:
      - {begin: strike, answers: [hero, pal]}
      - expect: {hero: {hp: 9}, pal: {hp: 9}}
  - name: Live Bullet is Sharp against the adjacent
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: gun-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: f1, brv: 1, pos: 0, res: 0}
    dice: {d10: [5, 5]}
    steps:
      - {use: live-bullet, by: foe, answers: [[b1, c1, d1, e1, f1]]}
      - expect: {hero: {hp: 9}, pal: {hp: 10}}
  - name: Each Bullet is 2 Teeth for Ebony Ivory, which spares the unchosen
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: gun-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1}
    dice: {d10: [6, 6, 6, 6, 6]}
    steps:
      - {use: heat-up, by: foe}
      - {use: ebony-ivory, by: foe, answers: [b1, hero, pass, 2], reactions: [bullet]}
      - expect: {hero: {hp: 5}, kin: {hp: 10}}
  - name: Devil Pistol Stance answers an approach or an attack
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: gun-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: devil-pistol-stance, by: foe}
      - {stride: hero, path: [c1], answers: [a1], reactions: [devil-pistol]}
      - expect: {hero: {hp: 9}, foe: {at: a1}}
      - {use: devil-pistol-stance, by: foe}
      - {attack: foe, by: hero, reach: ranged, range: 3, reactions: [devil-pistol]}
      - expect: {hero: {hp: 8}}
  - name: Judas Silver ricochets from coin to coin, and later from any that lies there
    covers: [gun-demon/lies-there]
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: gun-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c3, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: g3, brv: 1, pos: 0, res: 0}
      third: {side: kadungganan, at: a5, brv: 1, pos: 0, res: 0}
    steps:
      - {use: judas-silver, by: foe, answers: [e1, g1, h5]}
      - expect: {hero: {hp: 10}, pal: {hp: 9}, third: {hp: 10}}
      - {use: judas-silver, by: foe, answers: [a4, g1, h1, e1]}
      - expect: {third: {hp: 10}, hero: {hp: 10}, coin: {at: e1}}
