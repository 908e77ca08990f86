format: 1
drills:
  - name: Critical Distance adds a Tooth from 3 squares off, and Volley reaches 5
    covers: [sharpshooter/critical-distance]
    map: &row {elevation: 0 0 0 0 0 0 0 0 0}
    fighters:
      near: {side: kadungganan, at: a1, pos: 0}
      foe: {side: enemy, at: c1, type: sharpshooter}
      hero: {side: kadungganan, at: i1, pos: 0}
    dice: {d10: [6, 1, 1, 1, 6, 6, 1, 1, 1]}
    steps:
      - {use: volley, by: foe, answers: [near]}
      - {use: volley, by: foe, answers: [hero], refused: true}
      - {stride: hero, path: [h1, g1, f1]}
      - {use: volley, by: foe, answers: [hero]}
      - expect: {near: {hp: 9}, hero: {hp: 8}}
  - name: Aim adds a Tooth against the Marked until the end of the next Fulmination
    map: *row
    fighters: &pair {foe: {side: enemy, at: a1, type: sharpshooter}, hero: {side: kadungganan, at: c1, pos: 0}}
    dice: {d10: [6, 1, 1, 1, 1, 6, 1, 1, 1]}
    steps:
      - {start: foe}
      - {use: aim, by: foe, answers: [hero]}
      - {end: foe}
      - {start: hero}
      - {end: hero}
      - {start: foe}
      - {use: volley, by: foe}
      - {end: foe}
      - {use: volley, by: foe}
      - expect: {hero: {hp: 8, conditions: {aimed-at: 0}}}
  - name: Sharp Shot is a 2-Beat air attack down a line
    map: {elevation: 0 0 0, terrain: {water: [c1]}}
    fighters: *pair
    dice: {d10: [6, 1, 1, 1]}
    steps: [start: foe, {use: sharp-shot, by: foe, answers: [east]}, expect: {hero: {hp: 8}, foe: {beats: 1}}]
  - name: Push 1 makes room
    map: *row
    fighters: {foe: {side: enemy, at: a1, type: sharpshooter}, hero: {side: kadungganan, at: b1}}
    steps: [{use: push-1, by: foe, answers: [hero, east]}, expect: {hero: {at: c1}}]
