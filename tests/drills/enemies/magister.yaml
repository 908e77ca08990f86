format: 1
drills:
  - name: In Line it slides someone as it ends
    covers: [magister/unmask]
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      conscript: {side: enemy, at: a1, type: conscript}
      foe: {side: enemy, at: b1, type: magister}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {start: foe}
      - {end: foe, reactions: [unmask], answers: [hero, h1]}
      - expect: {hero: {at: h1}}
  - name: Burn hurts at the start and at the end
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: magister}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0, block: 1}
    steps:
      - {use: singe, by: foe, answers: [hero]}
      - {start: hero}
      - {end: hero}
      - expect: {hero: {hp: 9, block: 0, statuses: {}}}
  - name: Fire Whip hurts, Burns and slides
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: magister}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: fire-whip, by: foe, answers: [hero, g1]}
      - expect: {hero: {hp: 9, at: g1, statuses: {burn: 1}}}
  - name: Heavenly Push pushes those chosen 5
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a3, type: magister}
      hero: {side: kadungganan, at: b3, pos: 0, res: 0}
      thug: {side: enemy, at: b2}
    steps:
      - {use: heavenly-push, by: foe, answers: [b2, hero, pass, east]}
      - expect: {hero: {at: g3}, thug: {at: b2}}
  - name: Fire Binding Stops and Burns
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: magister, fth: 1}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: fire-binding, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9, statuses: {stop: 1, burn: 1}}}
