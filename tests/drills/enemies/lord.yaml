format: 1
drills:
  - name: Its Shout moves it and allies in burst 2
    covers: [lord/shout]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: lord}
      thug: {side: enemy, at: c1}
    steps:
      - {start: foe, answers: [b1, e1]}
      - expect: {foe: {at: b1}, thug: {at: e1}}
  - name: Cleave strikes and slides two
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: d1, type: lord, brv: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: cleave, by: foe, answers: [hero, mate, a1, g1]}
      - expect: {hero: {hp: 9, at: a1}, mate: {hp: 9, at: g1}}
  - name: Mocking Laugh hurts and unbalances
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: lord}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: mocking-laugh, by: foe}
      - expect: {hero: {hp: 9, statuses: {unbalance: 1}}}
  - name: Chant, Speech and Bodyong drive an ally's attack
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: lord}
      thug: {side: enemy, at: d1, type: raider, brv: 1}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6]}
    steps:
      - {use: chant, by: foe}
      - {use: rousing-speech, by: foe}
      - {use: bodyong, by: foe, answers: [thug, hero]}
      - expect: {hero: {hp: 5}, foe: {brv: 4, fth: 4, conditions: {next-skewering: 1}}}
