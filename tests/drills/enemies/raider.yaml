format: 1
drills:
  - name: Ambush adds a Tooth against a target at full HP only
    covers: [raider/ambush]
    map: &row {elevation: 0 0 0 0}
    fighters: {foe: {side: enemy, at: a1, type: raider}, hero: {side: kadungganan, at: b1, pos: 0}}
    dice: {d10: [6, 1, 1, 1, 1, 1, 6, 1, 1, 1, 1]}
    steps: [&flurry {use: flurry, by: foe}, *flurry, expect: {hero: {hp: 8}}]
  - name: Gatling is a second attack with no Combo Breaker
    map: *row
    fighters: {foe: {side: enemy, at: a1, type: raider}, hero: {side: kadungganan, at: c1, pos: 0, hp: 9}}
    dice: {d8: [7], d10: [6, 1, 1, 1, 1, 6, 1, 1, 1, 1]}
    steps: [gambit: foe, expect: {hero: {hp: 7}, foe: {at: b1}}]
