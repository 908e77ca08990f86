format: 1
drills:
  - name: Empower gives Block 1 to an ally who starts beside it
    covers: [medium/empower]
    map: &row {elevation: 0 0 0 0 0 0}
    fighters: &four
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, type: medium}
      near: {side: enemy, at: c1, brv: 1}
      far: {side: enemy, at: e1}
    steps:
      - {start: hero}
      - {start: foe}
      - {start: near}
      - {start: far}
      - expect: {hero: {block: 0}, foe: {block: 0}, near: {block: 1}, far: {block: 0}}
  - name: Chant gives an ally a Tooth for its next attack only
    map: *row
    fighters: *four
    dice: {d10: [7, 1, 1, 6, 6, 6]}
    steps:
      - {use: chant, by: foe, answers: [hero, near]}
      - &shot {attack: hero, by: near, reach: ranged, range: 2}
      - *shot
      - expect: {hero: {hp: 6}}
  - name: Inspire lets an ally within 2 Rush 2
    map: *row
    fighters: *four
    steps:
      - {use: inspire, by: foe, answers: [far, f1], refused: true}
      - {use: inspire, by: foe, answers: [near, d1]}
      - expect: {near: {at: d1}}
  - name: Shout gives a Tooth to every ally in burst 2
    map: *row
    fighters: *four
    steps:
      - {use: shout, by: foe}
      - expect: {near: {conditions: {extra-tooth: 1}}, far: &none {conditions: {extra-tooth: 0}}, hero: *none}
