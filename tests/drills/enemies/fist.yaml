format: 1
drills:
  - name: Lock and Break gives Stop for each 8+, and the Stopped are Overwhelmed
    covers: [fist/grappler]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: fist, fth: 1, brv: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [8, 9, 6, 1]}
    steps:
      - {use: lock-and-break, by: me}
      - expect: {foe: {hp: 8, statuses: {stop: 2}}}
      - {use: lock-and-break, by: me}
      - expect: {foe: {hp: 6, statuses: {stop: 2}}}
  - name: Lock and Break cannot reach a diagonal
    map:
      elevation: |
        0 0
        0 0
    fighters:
      me: {side: enemy, at: a1, type: fist}
      foe: {side: kadungganan, at: b2}
    steps:
      - {use: lock-and-break, by: me, answers: [foe], refused: true}
  - name: Whack is a sure Hit
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: fist}
      foe: {side: kadungganan, at: b1}
    steps:
      - {use: whack, by: me}
      - expect: {foe: {hp: 9}}
  - name: Mortal Grapples Gods turns Stop into Hits
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: fist, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, statuses: {stop: 3}}
    dice: {d10: [6]}
    steps:
      - {use: mortal-grapples-gods, by: me, answers: [foe, 2]}
      - expect: {foe: {hp: 6, statuses: {stop: 1}}}
  - name: Wrestle Buddhas Stops the enemies in its blast and spares allies
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: fist, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
      pal: {side: enemy, at: b2, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: wrestle-buddhas, by: me, answers: [b2]}
      - expect: {foe: {hp: 8, statuses: {stop: 1}}, pal: {hp: 10, statuses: {}}}
