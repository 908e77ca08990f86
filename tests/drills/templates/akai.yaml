format: 1
drills:
  - name: Anyone's fall gives Striving, whose end heals 2
    covers: [akai/divine-striving]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, templates: [akai], type: raider, hp: 2, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 1, hp: 9}
      mate: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 1], d8: [8]}
    steps:
      - {true-hits: mate, count: 10}
      - expect: {foe: {statuses: {striving: 1}, brv: 2, fth: 4, pos: 4, res: 4, spd: 5}}
      - {start: foe}
      - {attack: hero, by: foe}
      - {end: foe}
      - expect: {hero: {hp: 8}, foe: {hp: 4, statuses: {}}}
  - name: The healing that a fall stirs in a Court Sorcerer does not undo the fall
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: court-sorcerer}
      fallen: {side: enemy, at: b1, hp: 1}
      mate: {side: enemy, at: c1, hp: 2, max-hp: 6}
      hero: {side: kadungganan, at: f1}
    steps: [{hits: fallen, count: 1}, expect: {fallen: {defeated: yes}, mate: {hp: 3}}]
