format: 1
drills:
  - name: Striding first cuts those adjacent
    covers: [kalis/blade-grace]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: kalis, brv: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: kalis, by: foe, answers: [hero]}
      - {stride: foe, path: [a1]}
      - expect: {hero: {hp: 8}}
  - name: Blade Streak cuts those it passes through
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: kalis}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      thug: {side: enemy, at: c1}
    steps:
      - {use: blade-streak, by: foe, answers: [d1]}
      - expect: {foe: {at: d1}, hero: {hp: 9}, thug: {hp: 10}}
  - name: Vajra Sword cuts each enemy it comes beside once
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: kalis}
      hero: {side: kadungganan, at: c2, pos: 0, res: 0}
      mate: {side: kadungganan, at: i2, pos: 0, res: 0}
    steps:
      - {use: vajra-sword, by: foe, answers: [[b1, c1, d1, e1, f1, g1, h1, i1]]}
      - expect: {hero: {hp: 9}, mate: {hp: 9}}
