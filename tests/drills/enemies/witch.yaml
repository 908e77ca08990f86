format: 1
drills:
  - name: Hex gives BRV-1, and Potent Curse an Eviscerate for each Hit that gets through
    covers: [witch/potent-curse]
    map: &row {elevation: 0 0 0 0 0 0}
    fighters: {foe: {side: enemy, at: a1, type: witch}, hero: {side: kadungganan, at: f1, res: 1}}
    dice: {d10: [10, 6, 1, 1, 1], d8: [6]}
    steps: [{use: hex, by: foe}, expect: {hero: {hp: 8, brv: 2, statuses: {eviscerate: 2}}}]
  - name: Cursed Suggestion slides only the chosen
    map: *row
    fighters: &three
      foe: {side: enemy, at: a1, type: witch}
      hero: {side: kadungganan, at: e1}
      friend: {side: enemy, at: c1}
    steps:
      - {use: cursed-suggestion, by: foe, answers: [d1, hero, done, f1]}
      - expect: {hero: {at: f1}, friend: {at: c1}}
  - name: Armor Break gives POS-2 to the chosen
    map: *row
    fighters: *three
    steps: [{use: armor-break, by: foe, answers: [d1, hero]}, expect: {hero: {pos: 1}, friend: {pos: 3}}]
