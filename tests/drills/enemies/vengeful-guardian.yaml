format: 1
drills:
  - name: Staggered, it changes Phase, gains a die and regenerates
    covers: [vengeful-guardian/wrathful-god, vengeful-guardian/wrathful-form, vengeful-guardian/immortality]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {true-hits: foe, count: 3}
      - {attack: hero, by: foe}
      - {start: foe}
      - expect: {hero: {hp: 8}, foe: {phase: 2, hp: 3}}
  - name: Poise Broken it does not regenerate, and it Overwhelms a Bane
    covers: [vengeful-guardian/vengeance, vengeful-guardian/immortality]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian, brv: 1, hp: 4, conditions: {poise-token: 8, poise-broken: 1}}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, statuses: {slow: 1}}
    dice: {d10: [6]}
    steps:
      - {start: foe}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 8}, foe: {hp: 4}}
  - name: The Palm follows a collision twice and no more
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian, fth: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: wrathful-palm, by: foe, answers: [hero, east, b1, east, b2, north-east]}
      - expect: {hero: {hp: 4}, foe: {at: b2}}
  - name: Meditation adds 2 dice in melee, and Stoke Flames provokes the nearest
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      mate: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: wrathful-meditation, by: foe}
      - {attack: hero, by: foe}
      - {use: stoke-flames, by: foe}
      - expect: {hero: {hp: 7, statuses: {provoke: 2}}, mate: {statuses: {}}}
  - name: Rumination strengthens it and allies in burst 3
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian}
      thug: {side: enemy, at: d1}
    steps:
      - {use: vengeant-rumination, by: foe}
      - expect: {foe: {brv: 6, fth: 4}, thug: {brv: 5}}
      - {use: deeper-rumination, by: foe}
      - expect: {foe: {fth: 6}, thug: {fth: 5}}
  - name: The Altar Frays enemies who start beside it
    covers: [vengeful-guardian/wrathful-gaze]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: vengeful-guardian}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    steps:
      - {use: altar, by: foe, answers: [a1]}
      - {start: hero}
      - expect: {altar: {at: b1}, hero: {statuses: {fray: 1}}}
  - name: Vengeance Stance returns a Hit for each 7+
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [1], d8: [7, 8, 6, 1]}
    steps:
      - {use: vengeance-stance, by: foe}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 8}}
      - {finish: strike}
      - expect: {foe: {conditions: {vengeance-stance: 0}}}
  - name: The Greater Palm fills a blast 10
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a6, type: vengeful-guardian, brv: 1, fth: 1}
      hero: {side: kadungganan, at: k11, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: greater-vajrapani-palm, by: foe, answers: [b2]}
      - expect: {hero: {hp: 8}}
  - name: Fulfill Duty ends the battle with the Strike
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {use: fulfill-duty, by: foe}
      - {result: none}
      - {finish: strike}
      - {result: defeat}
  - name: Its duty is fulfilled in Strike 6 whatever it rolls
    covers: [vengeful-guardian/wrathful-form]
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: vengeful-guardian}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {finish: strike}
      - {result: none}
      - {begin: strike}
      - {finish: strike}
      - {result: defeat}
  - name: Its Duty is fulfilled in Strike 6 even if it begins that Strike down a chasm
    map:
      elevation: 0 0 0
      terrain: {chasm: [c1]}
    strike: 5
    fighters:
      me:
        {side: enemy, at: b1, type: vengeful-guardian, hp: 20, max-hp: 20, statuses: {sunder: 1},
         conditions: {poise-token: 8, poise-broken: 1}}
      foe: {side: kadungganan, at: a1}
    dice: {d100: [99]}
    steps:
      - {push: me, by: foe, squares: 1, toward: east}
      - expect: {me: {at: null}}
      - begin: strike
      - start: me
      - end: me
      - finish: strike
      - result: defeat
