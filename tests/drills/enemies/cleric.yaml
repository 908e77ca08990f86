format: 1
drills:
  - name: The Angel-Body strengthens allies and feeds on Slaves
    covers: [cleric/angel-body]
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric, hp: 9}
      slave: {side: enemy, at: b1, type: slave}
      thug: {side: enemy, at: d1}
    steps:
      - expect: {thug: {brv: 3}}
      - {stride: foe, path: [b1, c1], reactions: [angel-body]}
      - expect: {foe: {hp: 10}, slave: {defeated: true}, thug: {brv: 4, fth: 4, pos: 4, res: 4, spd: 4}}
  - name: Its own conditioning outlasts the Reliquary, but not while Staggered
    covers: [cleric/angel-body]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric, pos: 0}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
      slave: {side: enemy, at: c1, type: slave}
    dice: {d10: [6, 6], d8: [1]}
    steps:
      - {true-hits: foe, count: 6}
      - {attack: foe, by: hero, element: fire}
      - expect: {foe: {hp: 5}}
      - {use: surge, by: foe}
      - {attack: foe, by: hero, element: fire}
      - expect: {foe: {hp: 8}}
  - name: The Flail slides its target anywhere in burst 2
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: c1, type: cleric, fth: 1}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: angelic-flail, by: foe, answers: [hero, a1]}
      - expect: {hero: {hp: 9, at: a1}}
  - name: Holy Blade strikes from a Slave
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric, fth: 1}
      slave: {side: enemy, at: f1, type: slave}
      hero: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: holy-blade, by: foe, answers: [slave, hero]}
      - expect: {hero: {hp: 8}}
  - name: Call brings a Slave and Blessing consumes it
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric, hp: 9}
    steps:
      - {use: call, by: foe, answers: [c1]}
      - expect: {slave: {at: c1}}
      - {use: blessing, by: foe}
      - expect: {foe: {hp: 10}, slave: {defeated: true}}
  - name: Gravitas stops a burst 3 and floats the Cleric
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric, brv: 1, fth: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: gravitas, by: foe}
      - expect: {hero: {hp: 8, statuses: {stop: 2}}, foe: {statuses: {float: 2}}}
  - name: A Smiling Angel is a base type with +1 to its abilities
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric}
    steps:
      - {use: summon-smiling-angel, by: foe, answers: [raider]}
      - {stride: raider, path: [c1, d1, e1]}
      - expect: {raider: {brv: 6, pos: 4, spd: 5}}
  - name: Holy Blade slides its target within the Slave's burst
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: cleric, fth: 1}
      serf: {side: enemy, at: g1, type: slave}
      hero: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: holy-blade, by: foe, answers: [serf, g1, hero, i1]}
      - expect: {hero: {at: i1}}
