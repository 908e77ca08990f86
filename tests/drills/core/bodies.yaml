# Size, Flying, swimming, summons and ranks.
format: 1
drills:
  - name: All of a large fighter must fit
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
      terrain: {hindering: [d2]}
    fighters: {giant: {side: enemy, at: a1, size: 2}}
    steps:
      - {cost: b2, by: giant, is: 1}
      - {cost: c1, by: giant, is: null}
      - {cost: a3, by: giant, is: null}
      - {teleport: giant, squares: 3, to: d1, refused: true}
  - name: A large fighter cannot stand astride a wall
    map:
      elevation: &long |
        0 0 0 0 0 0
        0 0 0 0 0 0
      walls: [{at: d1, side: south}]
    fighters: &giant {giant: {side: enemy, at: a1, size: 2}}
    steps: [{cost: b1, by: giant, is: 1}, {cost: c1, by: giant, is: null}]
  - name: A large fighter climbs its Size for free, pays for the rest, and stands on its highest square
    map:
      elevation: |
        0 0 2 0 5 0
        0 0 0 0 0 0
    fighters: *giant
    steps: [{cost: b1, by: giant, is: 1}, {cost: c1, by: giant, is: 2}, {cost: d1, by: giant, is: 4}]
  - name: A large fighter falls only when its last square leaves the ledge
    map:
      elevation: |
        3 3 0 0
        3 3 0 0
    fighters: *giant
    steps:
      - {stride: giant, path: [b1]}
      - expect: {giant: {hp: 10}}
      - {stride: giant, path: [c1]}
      - expect: {giant: {hp: 7}}
  - name: A large fighter meets each kind of terrain among its new squares once a step
    map: {elevation: *long, terrain: {burning: [c1, c2], difficult: [c1], water: [c2]}}
    fighters: *giant
    steps:
      - {cost: c1, by: giant, is: 3}
      - {stride: giant, path: [b1, c1]}
      - expect: {giant: {hp: 9}}
      - {start: giant}
      - expect: {giant: {hp: 8}}
  - name: A large fighter stands in every terrain under it
    map: {elevation: *long, terrain: {water: [a2]}}
    fighters: {giant: {side: enemy, at: a1, size: 2, pos: 0}, hero: {side: kadungganan, at: c1, brv: 1}}
    steps: [{odds: giant, by: hero, element: air, is: {1: 0.5, 2: 0.4, 3: 0.1}}]
  - name: Each square of water under a large fighter is rolled for, and it gains Stop once
    map: {elevation: *long, terrain: {water: [a1, b1, b2]}}
    fighters: {giant: {side: enemy, at: a1, size: 2, pos: 0}, hero: {side: kadungganan, at: c1, brv: 1}}
    dice: {d10: [1], d100: [46, 45, 45]}
    steps:
      - {attack: giant, by: hero, element: water}
      - {square: a1, terrain: [water]}
      - {square: b2, terrain: [frozen]}
      - expect: {giant: {statuses: {stop: 2}}}
  - name: A large fighter is rolled for a chasm only when all of it is over one
    map: {elevation: *long, terrain: {chasm: ["d1:e2"]}}
    fighters: {giant: {side: enemy, at: b1, size: 2}, hero: {side: kadungganan, at: a1}}
    dice: {d100: [65, 66]}
    steps:
      - &push {push: giant, by: hero, squares: 1, toward: east}
      - *push
      - expect: {giant: {at: c1, hp: 10}}
      - *push
      - expect: {giant: {at: null, hp: 4}}
      - {start: giant}
      - expect: {giant: {at: c1}}
  - name: A large fighter can hang over an edge of chasms and still be fought
    map:
      elevation: |
        0 0 0
        0 0 0
      edges: chasm
    fighters: {giant: {side: enemy, at: b1, size: 2, pos: 0}, hero: {side: kadungganan, at: a1, brv: 1}}
    dice: {d10: [6]}
    steps:
      - *push
      - {attack: giant, by: hero, reach: ranged, range: 2, element: fire}
      - expect: {giant: {at: c1, hp: 9}}
  - name: A large fighter is adjacent from 1 below its feet to 1 above its head
    map:
      elevation: |
        +3 0 0 +4
        -1 0 0 -2
    fighters:
      giant: {side: enemy, at: b1, size: 2, pos: 0, brv: 1}
      head: {side: kadungganan, at: a1, brv: 1, pos: 0}
      foot: {side: kadungganan, at: a2, brv: 1, pos: 0}
      above: {side: kadungganan, at: d1}
      below: {side: kadungganan, at: d2}
    steps:
      - {odds: giant, by: head, is: &two {0: 0.25, 1: 0.4, 2: 0.26, 3: 0.08, 4: 0.01}}
      - {odds: head, by: giant, is: &one {0: 0.5, 1: 0.4, 2: 0.1}}
      - {odds: giant, by: foot, is: *one}
      - {odds: foot, by: giant, is: *two}
      - {attack: giant, by: above, refused: true}
      - {attack: giant, by: below, refused: true}
      - {attack: above, by: giant, refused: true}
      - {attack: below, by: giant, refused: true}
  - name: A large fighter counts its Size for Vantage, its own or against it
    map:
      elevation: |
        2 0 0 0
        0 0 0 0
    fighters:
      giant: {side: enemy, at: b1, size: 2, pos: 0, brv: 1}
      level: {side: kadungganan, at: a1, brv: 1, pos: 0}
      low: {side: kadungganan, at: a2, pos: 0}
    steps:
      - {odds: giant, by: level, is: *one}
      - {odds: level, by: giant, is: *one}
      - {odds: low, by: giant, is: *two}
  - name: Range to and from a large fighter is from its nearest square, and by its feet
    map: {elevation: *long}
    fighters: {giant: {side: enemy, at: a1, size: 2, pos: 0}, hero: {side: kadungganan, at: e2, brv: 1}}
    steps:
      - {odds: giant, by: hero, reach: ranged, range: 3, is: *one}
      - {attack: giant, by: hero, reach: ranged, range: 2, refused: true}
      - {attack: hero, by: giant, reach: ranged, range: 2, refused: true}
  - name: A large fighter sees and is seen by whichever square serves, and has cover only if all do
    map: {elevation: *long, terrain: {blocking: [c1, d1], cover: [a1, b1]}}
    fighters: {giant: {side: enemy, at: a1, size: 2}, hero: {side: kadungganan, at: f2}}
    steps:
      - {sees: hero, by: giant, is: true}
      - {sees: giant, by: hero, is: true}
      - {cover: giant, by: hero, is: false}
  - name: Only an enemy of at least the viewer's Size screens
    map: {elevation: *long}
    fighters:
      giant: {side: enemy, at: a1, size: 2}
      one: {side: kadungganan, at: d1}
      two: {side: kadungganan, at: d2}
      hero: {side: kadungganan, at: f1}
      imp: {side: enemy, at: c2, size: 1/2}
    steps: [{sees: hero, by: giant, is: true}, {sees: hero, by: imp, is: false}]
  - name: A fighter of Size 1/2 screens no one larger
    map: &row {elevation: 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      imp: {side: enemy, at: b1, size: 1/2}
      foe: {side: enemy, at: c1}
    steps: [{sees: foe, by: hero, is: true}, {cost: d1, by: hero, is: null}]
  - name: Fighters of Size 1/2 share a square with each other and no one else
    map: *row
    fighters:
      imp: {side: enemy, at: a1, size: 1/2}
      twin: {side: enemy, at: b1, size: 1/2}
      foe: {side: enemy, at: c1}
    steps: [{cost: b1, by: imp, is: 1}, {cost: c1, by: imp, is: null}, {cost: b1, by: foe, is: null}]
  - name: A large fighter is flanked from any squares of opposite sides, or from opposite corners
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      giant: {side: enemy, at: b2, size: 2, pos: 0}
      west: {side: kadungganan, at: a2, brv: 1}
      east: {side: kadungganan, at: d3, brv: 1}
      corner: {side: kadungganan, at: a1, brv: 1}
      north: {side: kadungganan, at: b1, brv: 1}
      south-east: {side: kadungganan, at: d4, brv: 1}
    steps:
      - {odds: giant, by: west, is: &sharp {0: 0.4, 1: 0.5, 2: 0.1}}
      - {odds: giant, by: corner, is: *sharp}
      - {odds: giant, by: north, is: *one}
  - name: A large fighter that is pushed strikes everyone in its way, and suffers 1 Hit
    map: {elevation: *long}
    fighters:
      hero: {side: kadungganan, at: a1}
      giant: {side: enemy, at: b1, size: 2}
      one: {side: enemy, at: e1}
      two: {side: enemy, at: e2}
    steps:
      - {push: giant, by: hero, squares: 3, toward: east}
      - expect: {giant: {at: c1, hp: 9}, one: {hp: 9}, two: {hp: 9}}
  - name: A large fighter that is pushed has no free climb
    map:
      elevation: |
        0 0 0 2
        0 0 0 0
    fighters: {hero: {side: kadungganan, at: a1}, giant: {side: enemy, at: b1, size: 2}}
    steps: [*push, expect: {giant: {at: b1, hp: 9}}]
  - name: An area strikes a large fighter once
    map: {elevation: *long}
    fighters:
      foe: {side: enemy, at: a2, type: sharpshooter, brv: 1}
      giant: {side: kadungganan, at: c1, size: 2, pos: 0}
    dice: {d10: [6]}
    steps: [{use: sharp-shot, by: foe, answers: [east]}, expect: {giant: {hp: 9}}]
  - name: A fighter of Size 5 covers five squares by five and climbs 5 levels for free
    map:
      elevation: |
        0 0 0 0 0 5
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters: {giant: {side: enemy, at: a1, size: 5}, hero: {side: kadungganan, at: e6}}
    steps: [{cost: b1, by: giant, is: 1}, {cost: a2, by: giant, is: null}, {cost: e5, by: hero, is: null}]
  - name: A flyer passes over heights, terrain, chasms and enemies at 1 a square
    map: {elevation: 0 5 0 0 0 0, terrain: {burning: [c1], difficult: [c1], chasm: [d1]}}
    fighters: {hero: {side: kadungganan, at: a1, spd: 5, statuses: {flying: 1}}, foe: {side: enemy, at: e1}}
    steps:
      - {stride: hero, path: [b1, c1, d1], refused: true}
      - {stride: hero, path: [b1, c1, d1, e1], refused: true}
      - {stride: hero, path: [b1, c1, d1, e1, f1]}
      - expect: {hero: {at: f1, hp: 10}}
  - name: Melee against a flyer is dull, and a flyer's ranged attacks have Vantage
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0}
      flyer: {side: enemy, at: b1, brv: 1, pos: 0, statuses: {flying: 1}}
      far: {side: kadungganan, at: e1, pos: 0}
    steps:
      - {odds: flyer, by: hero, is: {0: 0.6, 1: 0.3, 2: 0.1}}
      - {odds: far, by: flyer, reach: ranged, range: 3, is: *two}
      - {odds: hero, by: flyer, is: *one}
  - name: Unbalance ends Flying
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw}
      flyer: {side: enemy, at: b1, statuses: {flying: 3}}
    steps: [{use: open-up, by: hero, answers: [flyer]}, expect: {flyer: {statuses: {unbalance: 1}}}]
  - name: A swimmer can dive for +1 POS and RES, and Rushes 2 when the Dive is discarded
    map: {elevation: -2 -2 -2 0, terrain: {swimmable: ["a1:c1"]}}
    fighters: {hero: {side: kadungganan, at: a1}, dry: {side: kadungganan, at: d1}}
    steps:
      - {use: dive, by: dry, refused: true}
      - {start: hero}
      - {use: dive, by: hero}
      - expect: {hero: {pos: 4, res: 4, beats: 2}}
      - {end: hero, answers: [c1]}
      - expect: {hero: {at: c1, pos: 3}}
  - name: A step between swimmable squares is no fall, and the climb out is paid for
    map: {elevation: -1 -5 -2 0, terrain: {swimmable: ["a1:c1"]}}
    fighters: {hero: {side: kadungganan, at: a1}}
    steps: [{cost: d1, by: hero, is: 7}, {stride: hero, path: [b1]}, expect: {hero: {hp: 10}}]
  - name: A Stride keeps the SPD that it began with
    map: {elevation: 0 0 0 0 0, terrain: {swimmable: [b1]}}
    fighters: {hero: {side: kadungganan, at: a1, spd: 5}}
    steps: [{stride: hero, path: [b1, c1, d1, e1]}, expect: {hero: {at: e1}}]
  - name: A summon has 4 HP and its summoner's abilities
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, pos: 5, techniques: [harmonious-wind-spirit]}}
    steps:
      - {use: harmonious-wind-spirit, by: hero, answers: [c1]}
      - expect: {wind-spirit: {at: c1, hp: 4, pos: 5}}
      - {true-hits: wind-spirit, count: 4}
      - expect: {wind-spirit: {defeated: true}}
  - name: Each rank changes HP and every ability but SPD, and each Arc has its own numbers
    map: *row
    fighters:
      minion: {side: enemy, at: a1, type: raider, rank: minion}
      brave: {side: enemy, at: b1, type: raider, rank: brave}
      friend: {side: kadungganan, at: c1, type: raider, rank: companion}
      veteran: {side: enemy, at: d1, type: raider, arc: 3}
    steps:
      - expect:
          minion: {hp: 1, brv: 4, fth: 2, pos: 2, res: 2, spd: 4}
          brave: {hp: 12, brv: 6, fth: 4, pos: 4, res: 4, spd: 4}
          friend: {hp: 12, brv: 5}
          veteran: {hp: 8, brv: 9, fth: 6, pos: 5, res: 4, spd: 6}
  - name: A Companion is Critical at 0 HP
    map: *row
    fighters: {friend: {side: kadungganan, at: a1, type: raider, rank: companion}}
    steps: [{true-hits: friend, count: 20}, expect: {friend: {hp: 0, critical: true, defeated: false}}]
  - name: A Chief has 4 Beats, and takes Poise Tokens for Banes and forced movement until the eighth
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw}
      chief: {side: enemy, at: b1, type: raider, rank: chief, conditions: {poise-token: 6}}
    steps:
      - {use: open-up, by: hero, answers: [chief]}
      - &shove {push: chief, by: hero, squares: 1, toward: east}
      - expect: {chief: {at: b1, statuses: {}, conditions: {poise-token: 8, poise-broken: 1}}}
      - {use: open-up, by: hero, answers: [chief]}
      - *shove
      - {start: chief}
      - expect: {chief: {at: c1, beats: 4, statuses: {unbalance: 1}, conditions: {poise-token: 6, poise-broken: 1}}}
  - name: A Chief's Poise is whole again when its last Token goes
    map: *row
    fighters:
      chief: {side: enemy, at: b1, type: raider, rank: chief, conditions: {poise-token: 2, poise-broken: 1}}
    steps: [start: chief, expect: {chief: {conditions: {poise-token: 0, poise-broken: 0}}}]
  - name: The Pudong heals a Murderglave with a shadow once
    strike: 3
    map: {elevation: 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: murderglave, hp: 3, enlightenment: dalagang-bakal,
        anting-anting: [crimson-pudong]}
      foe: {side: enemy, at: e1, hp: 1}
    steps: [{use: dalagang-bakal, by: hero, answers: [b1]}, {hits: foe, count: 1}, expect: {hero: {hp: 4}}]
  - name: The Asura Hits once for moving through a Murderglave and its shadow
    strike: 3
    map: {elevation: 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: murderglave, picks: [saint-qali], enlightenment: dalagang-bakal}
      foe: {side: enemy, at: d1, type: asura}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [c1]}
      - {stride: foe, path: [c1, b1, a1]}
      - expect: {hero: {hp: 9}}
  - name: The soul of a large fighter goes straight behind it
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters: {hero: {side: kadungganan, at: a2, discipline: mender}, foe: {side: enemy, at: b1, size: 2}}
    steps: [{use: ultrasoul-palm, by: hero, upgrades: [soul-strike]}, expect: {soul: {at: f2}}]
