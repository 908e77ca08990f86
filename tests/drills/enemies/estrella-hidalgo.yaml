format: 1
drills:
  - name: The Steed makes adjacent squares dangerous and turns a Hit
    covers: [estrella-hidalgo/astral-steed]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: estrella-hidalgo}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {stride: hero, path: [c1]}
      - {hits: foe, count: 2}
      - expect: {hero: {hp: 9}, foe: {hp: 13, size: 2}}
  - name: The Saber sweeps a blast 3
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a2, type: estrella-hidalgo, fth: 1}
      hero: {side: kadungganan, at: e4, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: astral-saber, by: foe, answers: [c2]}
      - expect: {hero: {hp: 8}}
  - name: The Star Shield bursts when its Block is gone
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: estrella-hidalgo}
      hero: {side: kadungganan, at: h1, pos: 0, res: 0}
    steps:
      - {use: burning-star-shield, by: foe}
      - {true-hits: foe, count: 2}
      - expect: {foe: {block: 1}, hero: {hp: 10}}
      - {true-hits: foe, count: 1}
      - {true-hits: foe, count: 1}
      - expect: {hero: {hp: 9}}
  - name: Horrid Visages provoke and slow, and Smite Overwhelms the provoked
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: estrella-hidalgo, brv: 1, fth: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1]}
    steps:
      - {use: horrid-visages, by: foe, answers: [hero]}
      - {use: smite, by: foe, answers: [hero]}
      - expect: {hero: {hp: 6, statuses: {provoke: 1}, conditions: {horrified: 1}}}
      - {start: hero}
      - {end: hero}
      - expect: {hero: {conditions: {horrified: 0}}}
  - name: A Starblade falls when the Hidalgo chooses
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: estrella-hidalgo}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
      mate: {side: kadungganan, at: f1, pos: 0, res: 0}
    steps:
      - {use: damascene, by: foe}
      - {use: deflect, answers: [hero, pass], by: mate, reactions: [starblades-aloft]}
      - expect: {hero: {hp: 9, conditions: {starblade: 0}}, mate: {hp: 10, conditions: {starblade: 1}}}
