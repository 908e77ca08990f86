format: 1
drills:
  - name: A hostile action in burst 3 heals allies and earns Dark Karma, and a Stride does not
    covers: [jyotisha/karmic-fate]
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: jyotisha, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, hp: 5, pos: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {stride: hero, path: [c1]}
      - expect: {hero: {conditions: {dark-karma: 0}}}
      - {attack: kin, by: hero}
      - expect: {kin: {hp: 4}, hero: {conditions: {dark-karma: 1}}}
  - name: Evil Karma takes a Tooth from the next defense only
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: jyotisha, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 1}
    dice: {d10: [1, 6, 6], d8: [1, 6]}
    steps:
      - {use: inflict-evil-karma, by: foe, answers: [hero]}
      - {attack: hero, by: foe, reach: ranged, range: 3, ability: faith}
      - {attack: hero, by: foe, reach: ranged, range: 3, ability: faith}
      - expect: {hero: {hp: 9}}
  - name: Light Karma is a Hit fewer and Dark Karma a Hit more
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: jyotisha, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, brv: 1, pos: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 10]}
    steps:
      - {use: rahu, by: foe, answers: [kin]}
      - {use: kedu, by: foe, answers: [hero]}
      - {attack: hero, by: kin}
      - {attack: kin, by: hero}
      - expect: {hero: {hp: 8}, kin: {hp: 10}}
  - name: Svarbhanu Nature cashes in the Karma that Moon deals out
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: jyotisha, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, hp: 5}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: moon, by: foe}
      - {use: moon, by: foe}
      - {use: svarbhanu-nature, by: foe}
      - expect: {kin: {hp: 7, conditions: {light-karma: 0}}, hero: {hp: 8, conditions: {dark-karma: 0}}}
  - name: Kedu can fall on an ally, as printed
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: jyotisha}
      friend: {side: enemy, at: b1}
    steps:
      - {use: kedu, by: foe, answers: [friend]}
      - expect: {friend: {conditions: {dark-karma: 1}}}
  - name: Karmic Fate goes by where the enemy attacked from, not by where it Rushes afterwards
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: jyotisha}
      pal: {side: enemy, at: b1, hp: 5, pos: 0}
      hero: {side: kadungganan, at: d1, type: javelin, brv: 1}
    dice: {d10: [1, 1]}
    steps:
      - {use: throw-javelin, by: hero, answers: [pal, e1]}
      - expect: {pal: {hp: 6}, hero: {at: e1, conditions: {dark-karma: 1}}}
      - {use: throw-javelin, by: hero, answers: [pal, d1]}
      - expect: {pal: {hp: 6}, hero: {at: d1, conditions: {dark-karma: 1}}}
