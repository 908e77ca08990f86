format: 1
drills:
  - name: In Line its area attacks Stun
    covers: [cannoneer/potent-cannon]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      conscript: {side: enemy, at: a1, type: conscript}
      foe: {side: enemy, at: b1, type: cannoneer, fth: 1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: fire-cannon, by: foe, answers: [east]}
      - expect: {hero: {hp: 9, statuses: {stun: 1}}}
  - name: Overload waits for its Inflict Violence
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a4, type: cannoneer, fth: 1}
      hero: {side: kadungganan, at: c4, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: overload-cannon, by: foe}
      - {use: vm-cannon, by: foe, answers: [b2, east]}
      - expect: {hero: {hp: 9, at: d4, statuses: {}}}
      - {use: fire-cannon, by: foe, answers: [east]}
      - expect: {hero: {hp: 7}}
  - name: An Arcing Bomb leaves a crater
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cannoneer, fth: 1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: arcing-bomb, by: foe, answers: [e1]}
      - expect: {hero: {hp: 9}}
      - {square: d1, elevation: -1}
      - {square: c1, elevation: 0}
