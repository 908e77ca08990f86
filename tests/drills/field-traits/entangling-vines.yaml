format: 1
drills:
  - name: Vines end a Stride, are used up, and hold until a Beat is spent
    covers: [entangling-vines/snare]
    map: &row {elevation: 0 0 0 0, objects: [{kind: entangling-vines, at: c1}]}
    fighters: {hero: {side: kadungganan, at: a1}}
    steps:
      - {start: hero}
      - {stride: hero, path: [b1, c1, d1]}
      - expect: {hero: {at: c1, statuses: {entangled: 1}}, entangling-vines: {at: null}}
      - {end: hero}
      - {start: hero}
      - {stride: hero, path: [d1], refused: true}
      - {use: tear-free, by: hero}
      - {stride: hero, path: [d1]}
      - expect: {hero: {at: d1, beats: 1, statuses: {}}}
  - name: Vines catch one who is pushed into them
    map: *row
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b1}}
    steps:
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {at: c1, hp: 10, statuses: {entangled: 1}}}
  - name: A floating fighter passes over vines
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, statuses: {float: 1}}}
    steps:
      - {stride: hero, path: [b1, c1, d1]}
      - expect: {hero: {at: d1}, entangling-vines: {at: c1}}
  - name: A fighter that floats by nature passes over vines
    map: *row
    fighters: {foe: {side: enemy, at: a1, type: reaper}}
    steps:
      - {stride: foe, path: [b1, c1, d1]}
      - expect: {foe: {at: d1}, entangling-vines: {at: c1}}
  - name: One who flies for a single move passes over vines
    map: {elevation: "0 0 0\n0 0 0", objects: [{kind: entangling-vines, at: b2}]}
    fighters: {hero: {side: kadungganan, at: a1, discipline: heavenspear}, foe: {side: enemy, at: b1}}
    steps:
      - {use: ghokong-vaults-heaven, by: hero, answers: [foe, [b2, c1]]}
      - expect: {hero: {at: c1, statuses: {}}, entangling-vines: {at: b2}}
