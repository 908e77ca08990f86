format: 1
drills:
  - name: An uncapped geyser waits for the one who opened it, then deals 2 Hits and Juggle in burst 1
    covers: [geyser/capped]
    map: &row {elevation: 0 0 0 0 0, objects: [{kind: geyser, at: c1}]}
    fighters:
      hero: {side: kadungganan, at: b1}
      foe: {side: enemy, at: d1, defends: 1}
      far: {side: enemy, at: e1}
    steps:
      - {use: erupt, by: hero, refused: true}
      - {use: interact, by: hero, answers: [geyser]}
      - expect: {foe: {hp: 10}, geyser: {at: c1}}
      - {stride: hero, path: [a1]}
      - {use: erupt, by: foe, refused: true}
      - {use: erupt, by: hero}
      - expect: {foe: {hp: 9, statuses: {juggle: 1}}, far: {hp: 10}, hero: {hp: 10}, geyser: {at: null}}
      - {use: erupt, by: hero, refused: true}
  - name: A geyser cannot be moved, attacked or hurt
    covers: [geyser/bedrock]
    map: *row
    fighters: {hero: {side: kadungganan, at: b1}}
    steps:
      - {push: geyser, by: hero, squares: 1, toward: east}
      - {attack: geyser, by: hero, refused: true}
      - {true-hits: geyser, count: 9}
      - expect: {geyser: {at: c1, hp: 5}}
  - name: One who has opened two geysers looses them one at a time
    map: {elevation: 0 0 0 0 0, objects: [{kind: geyser, at: b1}, {kind: geyser, at: d1}]}
    fighters: {hero: {side: kadungganan, at: c1}, west: {side: enemy, at: a1}, east: {side: enemy, at: e1}}
    steps:
      - {use: interact, by: hero, answers: [geyser]}
      - {use: interact, by: hero, answers: [geyser-2]}
      - {use: erupt, by: hero, answers: [geyser-2]}
      - expect: {west: {hp: 10}, east: {hp: 8}, hero: {hp: 8}}
      - {use: erupt, by: hero}
      - expect: {west: {hp: 8}, east: {hp: 8}, hero: {hp: 6}}
  - name: Daze does not keep the opener from loosing a geyser that is not close
    map: *row
    fighters: {hero: {side: kadungganan, at: b1, statuses: {daze: 1}}, foe: {side: enemy, at: d1}}
    steps:
      - {use: interact, by: hero, answers: [geyser]}
      - {stride: hero, path: [a1]}
      - {use: erupt, by: hero}
      - expect: {foe: {hp: 8}}
