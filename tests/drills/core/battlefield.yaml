# Walls, ladders, edges, blocks, roofs, lights, objects and fields.
format: 1
drills:
  - name: A wall is a target with no Defense Teeth, and is gone at 0 Durability
    map: {elevation: 0 0, walls: [{at: a1, side: east, durability: 3}]}
    fighters: &raider
      foe: {side: enemy, at: a1, type: raider, brv: 1}
      hero: {side: kadungganan, at: b1}
    dice: {d10: [10, 6]}
    steps:
      - &strike {use: flurry, by: foe, answers: [a1-east]}
      - {wall: {at: a1, side: east}, is: 1}
      - {attack: hero, by: foe, refused: true}
      - *strike
      - {sees: hero, by: foe, is: true}
      - expect: {hero: {hp: 10}}
  - name: A far wall is out of melee's reach but can be shot
    map: {elevation: 0 0 0 0, walls: [{at: c1, side: east}]}
    fighters:
      archer: {side: enemy, at: a1, type: sharpshooter, brv: 1}
      foe: {side: enemy, at: b1, type: raider}
    dice: {d10: [6]}
    steps:
      - {use: flurry, by: foe, answers: [c1-east], refused: true}
      - {use: volley, by: archer, answers: [c1-east]}
      - {wall: {at: c1, side: east}, is: 0}
  - name: A wall stops sight from any height
    map: {elevation: 5 0 0, walls: [{at: b1, side: east}]}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: c1}}
    steps: [{sees: foe, by: hero, is: false}]
  - name: A stout wall takes 1 Hit from each collision
    map: {elevation: 0 0 0, walls: [{at: b1, side: east, durability: 2}]}
    fighters: &pair {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b1}}
    steps:
      - &push {push: foe, by: hero, squares: 1, toward: east}
      - {wall: {at: b1, side: east}, is: 1}
      - *push
      - *push
      - expect: {foe: {at: c1, hp: 8}}
  - name: A barred corner hurts the one pushed into it and suffers nothing
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 0
      walls: [{at: b2, side: east}]
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b2}}
    steps:
      - {push: foe, by: hero, squares: 1, toward: south-east}
      - expect: {foe: {at: b2, hp: 9}}
      - {wall: {at: b2, side: east}, is: 1}
  - name: A broken ladder makes no climb free
    map: {elevation: 0 3, ladders: [{at: a1, side: east}]}
    fighters: {foe: {side: enemy, at: a1, type: raider, brv: 1}}
    dice: {d10: [6]}
    steps: [{cost: b1, by: foe, is: 1}, *strike, {cost: b1, by: foe, is: 4}]
  - name: Ladders and slopes are no help to one who is pushed
    map: {elevation: 3 3 0 2, terrain: {slope: [d1]}, ladders: [{at: b1, side: east}]}
    fighters: *pair
    steps: [{push: foe, by: hero, squares: 2, toward: east}, expect: {foe: {at: c1, hp: 6}}]
  - name: A slide that a climb has used up takes no further step, and so strikes nothing
    map: {elevation: 0 0 2 2}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b1}, other: {side: enemy, at: d1}}
    steps:
      - {slide: foe, by: hero, squares: 2, path: [c1, d1]}
      - expect: {foe: {at: c1, hp: 10}, other: {hp: 10}}
  - name: A slide can name a square off the map, and a pull the puller's own
    map: {elevation: 0 0}
    fighters: *pair
    steps:
      - {slide: foe, by: hero, squares: 1, path: [c1]}
      - {pull: foe, by: hero, squares: 1, path: [a1]}
      - expect: {foe: {at: b1, hp: 8}, hero: {hp: 9}}
  - name: A map edge with a Durability breaks into a chasm
    map: {elevation: 0 0, edge-durability: 2}
    fighters: *pair
    dice: {d100: [66]}
    steps: [*push, *push, expect: {foe: {at: b1, hp: 8}}, *push, expect: {foe: {at: null, hp: 2}}]
  - name: A map edge with a Durability can be attacked
    map: {elevation: 0 0, edge-durability: 2}
    fighters: {hero: {side: kadungganan, at: a1}, foe: {side: enemy, at: b1, type: raider, brv: 1}}
    dice: {d10: [10], d100: [65]}
    steps: [{use: flurry, by: foe, answers: [b1-east]}, *push, expect: {foe: {at: b1, hp: 6}}]
  - name: One who climbs out of a chasm onto a taken square goes to the nearest free one, first in reading order
    map:
      elevation: |
        0 0 0
        0 0 0
      terrain: {chasm: [c2], hindering: [a1]}
    fighters: {hero: {side: kadungganan, at: a2}, foe: {side: enemy, at: b2, block: 2}}
    dice: {d100: [66]}
    steps:
      - *push
      - {attack: foe, by: hero, refused: true}
      - {stride: hero, path: [b2]}
      - {start: foe}
      - expect: {foe: {at: b1, hp: 6}}
  - name: Blocking terrain with a height is climbed like ground, and stops a push or a teleport
    map: {elevation: 0 0 0 0, blocks: {2: [c1]}}
    fighters: *pair
    steps:
      - {cost: c1, by: foe, is: 3}
      - {cost: d1, by: foe, is: 4}
      - {teleport: foe, squares: 3, to: c1, refused: true}
      - {push: foe, by: hero, squares: 3, toward: east}
      - expect: {foe: {at: b1, hp: 9}}
  - name: Blocking terrain with a height is seen over from its own level
    map: {elevation: 0 0 0 0 2, blocks: {2: [c1]}}
    fighters:
      low: {side: kadungganan, at: d1}
      high: {side: kadungganan, at: e1}
      foe: {side: enemy, at: a1}
    steps: [{sees: foe, by: low, is: false}, {sees: foe, by: high, is: true}]
  - name: A diagonal past blocking terrain is open only to one who climbs on top of some
    map:
      elevation: |
        0 0
        0 0
      blocks: {1: [b2]}
      terrain: {blocking: [b1], hindering: [a2]}
    fighters: {hero: {side: kadungganan, at: a1}}
    steps: [{stride: hero, path: [b2]}, {stride: hero, path: [a1], refused: true}]
  - name: One who stands on blocking terrain has its height for Vantage and for a fall
    map: {elevation: 0 0 0, blocks: {3: [a1]}}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: c1, pos: 0}}
    dice: {d10: [6, 6]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 1}
      - {stride: hero, path: [b1]}
      - expect: {foe: {hp: 8}, hero: {hp: 7}}
  - name: A roof keeps off a storm's slowing and its lightning, and is no cover
    map: {elevation: 0 0 0, weather: thunderstorm, roofs: [a1], terrain: {cover: [c1]}}
    fighters: {dry: {side: kadungganan, at: a1}, wet: {side: enemy, at: c1}}
    dice: {d100: [10]}
    steps:
      - {start: dry}
      - {end: dry}
      - {start: wet}
      - expect: {dry: {hp: 10, spd: 3}, wet: {hp: 9, spd: 2}}
      - {cover: dry, by: wet, is: false}
  - name: At night a light takes the cover from those within its reach
    map: {elevation: 0 0 0 0, weather: night, lights: [{at: a1, reach: 1}]}
    fighters:
      lit: {side: kadungganan, at: b1, brv: 1, pos: 0}
      dark: {side: enemy, at: c1, brv: 1, pos: 0}
    steps:
      - {odds: lit, by: dark, is: {0: 0.5, 1: 0.4, 2: 0.1}}
      - {odds: dark, by: lit, is: {0: 0.6, 1: 0.3, 2: 0.1}}
  - name: Rain never takes a range below 1, and height is counted afterwards
    map: {elevation: 1 0 0 0, weather: light-rain}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: c1, pos: 0}}
    dice: {d10: [6, 1]}
    steps: [{attack: foe, by: hero, reach: ranged, range: 1}, expect: {foe: {hp: 9}}]
  - name: An object has 5 Durability for each Size, rolls no Defense Teeth and is gone at 0
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
      objects: [{kind: crate, at: b1}, {kind: crate, at: c1, size: 2}]
    fighters: {hero: {side: kadungganan, at: a1}}
    dice: {d10: [10, 10, 6]}
    steps:
      - expect: {crate: {hp: 5}, crate-2: {hp: 10}}
      - {stride: hero, path: [b1], refused: true}
      - {attack: crate, by: hero}
      - {stride: hero, path: [b1]}
      - expect: {crate: {at: null}}
  - name: Smoke gives cover
    map: {elevation: 0 0, fields: {smoke: [b1]}}
    fighters: &duel {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1, pos: 0}}
    steps: [{odds: foe, by: hero, is: {0: 0.6, 1: 0.3, 2: 0.1}}]
  - name: A tide takes 1 SPD and gives air vulnerability, only while one stands in it
    map: {elevation: 0 0 0, fields: {tide: [b1]}}
    fighters: *duel
    steps:
      - expect: {foe: {spd: 2}}
      - {odds: foe, by: hero, element: air, is: {1: 0.5, 2: 0.4, 3: 0.1}}
      - {stride: foe, path: [c1]}
      - expect: {foe: {spd: 3}}
  - name: A blessing heals 1 as a Fulmination starts in it
    map: {elevation: 0 0, fields: {blessing: [a1]}}
    fighters: {hero: {side: kadungganan, at: a1, hp: 5}, foe: {side: enemy, at: b1, hp: 5}}
    steps: [start: hero, end: hero, start: foe, expect: {hero: {hp: 6}, foe: {hp: 5}}]
  - name: Thorns give Bleed on entering, once in a Fulmination
    map: {elevation: 0 0 0 0, fields: {thorns: ["b1:d1"]}}
    fighters: {hero: {side: kadungganan, at: a1}}
    steps: [start: hero, {stride: hero, path: [b1, c1, d1]}, expect: {hero: {statuses: {bleed: 1}}}]
  - name: Miasma leaves Eviscerate on one who ends a Fulmination in it
    map: {elevation: 0 0, fields: {miasma: [a1]}}
    fighters: *duel
    steps: [start: hero, end: hero, expect: {hero: {statuses: {eviscerate: 1}}}, {square: a1, field: miasma}]
  - name: Embers give fire vulnerability, and 1 True Hit as a Fulmination ends
    map: {elevation: 0 0, fields: {embers: [b1]}}
    fighters: *duel
    steps:
      - {odds: foe, by: hero, element: fire, is: {1: 0.5, 2: 0.4, 3: 0.1}}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {hp: 9}}
  - name: A fall, then dangerous terrain, then fire, and only the fall skips Block
    map: {elevation: 3 0, terrain: {dangerous: [b1], burning: [b1]}}
    fighters: {hero: {side: kadungganan, at: a1, block: 3}}
    steps: [{rush: hero, squares: 1, path: [b1]}, expect: {hero: {hp: 7, block: 1}}]
  - name: A push ends where a fall Defeats its target
    map: {elevation: 3 3 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, hp: 3}
      other: {side: enemy, at: d1}
    steps: [{push: foe, by: hero, squares: 3, toward: east}, expect: {foe: {at: null}, other: {hp: 10}}]
  - name: An ally's square costs and hurts like any other, and a brink behind it leaves no two on one square
    map: {elevation: 0 0 0, terrain: {burning: [b1], chasm: [c1]}}
    fighters: {hero: {side: kadungganan, at: a1}, friend: {side: kadungganan, at: b1}}
    dice: {d100: [65]}
    steps: [{stride: hero, path: [b1, c1]}, expect: {hero: {at: a1, hp: 9}}]
  - name: A fighter's own square costs nothing, and neither a chasm nor an ally's square has a cost
    map: {elevation: 0 0 0 0 0, terrain: {chasm: [d1]}}
    fighters: {hero: {side: kadungganan, at: a1, spd: 0}, friend: {side: kadungganan, at: b1}}
    steps:
      - {cost: a1, by: hero, is: 0}
      - {cost: b1, by: hero, is: null}
      - {cost: c1, by: hero, is: 2}
      - {cost: d1, by: hero, is: null}
      - {cost: e1, by: hero, is: null}
