format: 1
drills:
  - name: The Rifle Skewers and marks, and is sharp against the marked
    covers: [cazador-de-dioses/sidereal-bullet-cazador]
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cazador-de-dioses, brv: 1}
      hero: {side: kadungganan, at: p1, pos: 1}
    dice: {d10: [5, 5], d8: [8, 8]}
    steps:
      - {use: sidereal-rifle, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9, conditions: {marked: 1}}}
      - {use: sidereal-rifle, by: foe, answers: [hero]}
      - expect: {hero: {hp: 7}}
  - name: Melee against it is dull
    covers: [cazador-de-dioses/sidereal-bullet-cazador]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cazador-de-dioses, pos: 0}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 10}}
  - name: Shadeflesh gives cover and answers damage
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cazador-de-dioses, pos: 0}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: shadeflesh, by: foe}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - expect: {foe: {hp: 10}, hero: {hp: 10}}
      - {true-hits: foe, count: 1}
      - expect: {hero: {hp: 9}}
  - name: Bounty marks a burst 5, for Aim and the Walls to punish
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cazador-de-dioses}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
      mate: {side: kadungganan, at: g1, pos: 0, res: 0}
    steps:
      - {use: bounty, by: foe}
      - {use: in-the-walls, by: foe}
      - {use: aim, by: foe}
      - expect: {hero: {hp: 9, statuses: {sunder: 2}}, mate: {hp: 10, statuses: {}}}
  - name: Arrows from Heaven fire twice with no Combo Breaker
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cazador-de-dioses}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [1, 1, 1, 1, 1, 1, 1, 1]}
    steps:
      - {start: foe}
      - {use: arrows-from-heaven, by: foe, answers: [hero, hero]}
      - expect: {hero: {hp: 8}}
