format: 1
drills:
  - name: Snipe shoots through blocking terrain and cover, and its Aim adds a Tooth
    covers: [sniper/watchtower]
    map:
      elevation: 0 0 0 0 0 0 0
      terrain: {blocking: [c1], cover: [g1]}
    fighters:
      me: {side: enemy, at: a1, type: sniper, brv: 1, fth: 1}
      foe: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1]}
    steps:
      - {use: snipe, by: me}
      - expect: {foe: {hp: 9, conditions: {aim: 1}}}
      - {start: foe}
      - {end: foe}
      - {use: snipe, by: me, answers: [foe, 1]}
      - expect: {foe: {conditions: {aim: 0}}}
  - name: The lesser Snipe is a True Hit in range 5
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: sniper}
      foe: {side: kadungganan, at: f1, defends: 1}
    steps:
      - {use: sure-snipe, by: me}
      - expect: {foe: {hp: 9}}
  - name: Overwatch hurts a mover once in a Fulmination
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: sniper}
      foe: {side: kadungganan, at: f1}
    steps:
      - {use: overwatch, by: me}
      - {start: foe}
      - {stride: foe, path: [e1, d1]}
      - expect: {foe: {hp: 9}}
  - name: Hiyang Shot hurts only the marked
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: sniper}
      foe: {side: kadungganan, at: b1}
      foe2: {side: kadungganan, at: c1, conditions: {aim: 1}}
    steps:
      - {use: hiyang-shot, by: me}
      - expect: {foe: {hp: 10}, foe2: {hp: 9}}
  - name: It spends as much Aim as it likes, and what it keeps builds up
    covers: [sniper/watchtower]
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: sniper, brv: 1}
      foe: {side: kadungganan, at: c1, pos: 0, conditions: {aim: 2}}
    dice: {d10: [6, 6, 6, 1]}
    steps:
      - {use: snipe, by: me, answers: [foe, 0]}
      - expect: {foe: {hp: 9, conditions: {aim: 3}}}
      - {use: snipe, by: me, answers: [foe, 2]}
      - expect: {foe: {hp: 7, conditions: {aim: 2}}}
  - name: Left to itself, it spends its Aim
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: sniper, brv: 1, spd: 0}
      foe: {side: kadungganan, at: c1, pos: 0, conditions: {aim: 1}}
    dice: {d6: [1], d10: [6, 6]}
    steps: [{gambit: me}, expect: {foe: {hp: 8, conditions: {aim: 1}}}]
