format: 1
drills:
  - name: Striving gives its side +2d
    covers: [war-drummer/resound]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: war-drummer}
      thug: {side: enemy, at: b1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    steps:
      - {true-hits: hero, count: 10}
      - expect: {foe: {conditions: {resounding: 2}}, thug: {conditions: {resounding: 2}}}
  - name: An ally strikes during the Beat's push
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: war-drummer}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, hp: 9}
      thug: {side: enemy, at: d2, type: raider, brv: 1}
    dice: {d10: [6]}
    steps:
      - {start: foe}
      - {use: beat, by: foe, answers: [hero, east, c1, thug, hero]}
      - expect: {hero: {hp: 8, at: e1}}
  - name: The Epic gives allies Block 2
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: war-drummer}
      thug: {side: enemy, at: f1}
    steps:
      - {use: epic-in-progress, by: foe}
      - expect: {thug: {block: 2}, foe: {block: 0}}
  - name: The Gong hurts all in its blast, and rouses the allies among them
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a3, type: war-drummer, brv: 1, fth: 1}
      hero: {side: kadungganan, at: d2, pos: 0, res: 0}
      thug: {side: enemy, at: b4, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: striking-gong-method, by: foe, answers: [b2, c4]}
      - expect: {hero: {hp: 8}, thug: {hp: 8, at: c4, brv: 4, fth: 4}}
  - name: Allies who start in the echo are quickened
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: war-drummer}
      thug: {side: enemy, at: a1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    steps:
      - {use: thunderous, by: foe}
      - {start: hero}
      - {end: hero}
      - {start: thug}
      - expect: {thug: {brv: 4, fth: 4, spd: 4}, hero: {spd: 3}}
  - name: The ally whose blow sets off Resound has the +2d on its next attack
    map: {elevation: 0 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: war-drummer}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 1}
      thug: {side: enemy, at: c1, brv: 1}
      friend: {side: kadungganan, at: d1, pos: 0}
    dice: {d10: [6, 6, 6, 6, 6]}
    steps:
      - {attack: hero, by: thug}
      - {attack: friend, by: thug}
      - {attack: friend, by: thug}
      - expect: {friend: {hp: 6}}
