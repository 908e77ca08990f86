format: 1
drills:
  - name: Weaponsoul adds 2 Teeth to a Dervish against all around
    covers: [sundermonk/weaponsoul]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: sundermonk, brv: 1, fth: 1, pos: 0, res: 0, conditions: {merit: 1}}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6, 1, 1]}
    steps:
      - {use: dervish, by: foe, answers: [b1], reactions: [weaponsoul]}
      - expect: {hero: {hp: 7}, pal: {hp: 9}, foe: {conditions: {merit: 0}}}
  - name: Decapitate deals True Hits to the Staggered
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: sundermonk, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 5, defends: 1}
    dice: {d10: [6]}
    steps:
      - {use: decapitate, by: foe}
      - expect: {hero: {hp: 4}}
  - name: Gut hurts only the last in its path
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: sundermonk, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: gut, by: foe, answers: [[b1, c1, d1]]}
      - expect: {hero: {hp: 10}, pal: {hp: 9}}
  - name: Inflict Sunyata adds Bravery and Faith in blast 3
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: sundermonk, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: inflict-sunyata, by: foe, answers: [b1]}
      - expect: {hero: {hp: 8}}
