format: 1
drills:
  - name: A firegecko that is Interacted with deals 2 True Hits in burst 3 and is gone
    covers: [firegecko/agitated]
    map: &row {elevation: 0 0 0 0 0 0, objects: [{kind: firegecko, at: b1}]}
    fighters: &three
      hero: {side: kadungganan, at: a1, defends: 1}
      near: {side: enemy, at: e1}
      far: {side: enemy, at: f1}
    steps:
      - {use: interact, by: hero, answers: [firegecko]}
      - &blown {expect: {hero: {hp: 8}, near: {hp: 8}, far: {hp: 10}, firegecko: {at: null}}}
  - name: A single Hit sets a firegecko off
    map: *row
    fighters: *three
    steps: [{hits: firegecko, count: 1}, *blown]
  - name: A blow that would destroy a firegecko sets it off once
    map: *row
    fighters: *three
    dice: {d10: [10, 10, 10]}
    steps: [{attack: firegecko, by: hero}, *blown]
  - name: A miss leaves a firegecko be
    map: *row
    fighters: *three
    dice: {d10: [1, 1, 1]}
    steps: [{attack: firegecko, by: hero}, expect: {hero: {hp: 10}, firegecko: {at: b1}}]
