format: 1
drills:
  - name: Fire damage bursts an oil jar for 2 True Hits and burning terrain in burst 1
    covers: [oil-jar/explosive]
    map: &row {elevation: 0 0 0 0 0, objects: [{kind: oil-jar, at: c1}]}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1}
      foe: {side: enemy, at: d1, defends: 1}
      far: {side: enemy, at: e1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: oil-jar, by: hero, reach: ranged, range: 3}
      - expect: {oil-jar: {hp: 4}, foe: {hp: 10}}
      - &ignite {attack: oil-jar, by: hero, reach: ranged, range: 3, element: fire}
      - expect: {oil-jar: {at: null}, foe: {hp: 8}, far: {hp: 10}, hero: {hp: 10}}
      - {square: b1, terrain: [burning]}
      - {square: c1, terrain: [burning]}
      - {square: e1, terrain: []}
  - name: A fighter can share an oil jar's square
    map: *row
    fighters: {hero: {side: kadungganan, at: a1}}
    steps: [{stride: hero, path: [b1, c1]}, expect: {hero: {at: c1}, oil-jar: {at: c1}}]
  - name: One oil jar lights the next, and no jar beyond its burst
    map:
      elevation: 0 0 0 0 0 0 0
      objects: [{kind: oil-jar, at: c1}, {kind: oil-jar, at: d1}, {kind: oil-jar, at: e1}, {kind: oil-jar, at: g1}]
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: e1}}
    dice: {d10: [6]}
    steps:
      - *ignite
      - expect: {oil-jar-3: {at: null}, oil-jar-4: {at: g1}, foe: {hp: 6}}
      - {square: f1, terrain: [burning]}
  - name: An oil jar shoved into a fire bursts
    map: {elevation: 0 0 0 0, terrain: {burning: [c1]}, objects: [{kind: oil-jar, at: b1}]}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: d1}}
    steps:
      - {use: shove, by: hero, answers: [oil-jar, east]}
      - expect: {oil-jar: {at: null}, foe: {hp: 8}, hero: {hp: 10}}
