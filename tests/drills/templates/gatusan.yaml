format: 1
drills:
  - name: The Raid Target is Skewered, and its fall heals and hastens the raiders
    covers: [gatusan/time-to-raid]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, templates: [gatusan], type: raider, brv: 1, hp: 3}
      twin: {side: enemy, at: e1, templates: [gatusan], type: raider, hp: 3}
      hero: {side: kadungganan, at: c1, pos: 1, hp: 1}
      mate: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6], d8: [8]}
    steps:
      - {begin: strike, answers: [hero]}
      - expect: {hero: {conditions: {raid-target: 1}}, mate: {conditions: {raid-target: 0}}}
      - {use: inflict-violence, by: foe, answers: [hero, a1]}
      - expect: {hero: {hp: 0}, foe: {hp: 4, at: a1}, twin: {hp: 4}}
