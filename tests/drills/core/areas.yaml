# Bursts, blasts, lines and paths.
format: 1
drills:
  - name: A line gives each target a Cast of its own, and is one attack for the Combo Breaker
    map: &row {elevation: 0 0 0 0 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: sharpshooter, brv: 3}
      near: {side: kadungganan, at: b1, pos: 0}
      last: {side: kadungganan, at: f1, pos: 0}
      beyond: {side: kadungganan, at: g1}
    dice: {d10: [6, 1, 1, 6, 6, 1, 1, 7]}
    steps:
      - {start: foe}
      - {use: sharp-shot, by: foe, answers: [east]}
      - expect: {near: {hp: 9}, last: {hp: 8}, beyond: {hp: 10}}
      - {use: volley, by: foe, answers: [near]}
      - expect: {near: {hp: 8}}
  - name: A line runs diagonally, and an area has no Vantage and ignores cover, Stealth and Provoke
    map:
      elevation: |
        1 0 0
        0 0 0
        0 0 0
      terrain: {cover: [c3]}
    fighters:
      foe: {side: enemy, at: a1, type: sharpshooter, brv: 1, statuses: {provoke: 1}, provoked-by: other}
      hero: {side: kadungganan, at: c3, pos: 0, statuses: {stealth: 1}}
      other: {side: kadungganan, at: c2}
    dice: {d10: [6]}
    steps:
      - {use: sharp-shot, by: foe, answers: [south-east]}
      - expect: {hero: {hp: 9}, other: {hp: 10}}
  - name: A line stops at a wall, and strikes it
    map: {elevation: 0 0 0 0, walls: [{at: b1, side: east, durability: 3}]}
    fighters: {foe: {side: enemy, at: a1, type: sharpshooter, brv: 1}, hero: {side: kadungganan, at: c1}}
    dice: {d10: [10]}
    steps:
      - {use: sharp-shot, by: foe, answers: [east]}
      - {wall: {at: b1, side: east}, is: 1}
      - expect: {hero: {hp: 10}}
  - name: An area earns one Thunderbolt Token, and only when it Hits no one
    map: *row
    fighters:
      foe: {side: enemy, at: a1, type: sharpshooter, brv: 1}
      one: {side: kadungganan, at: b1, pos: 0}
      two: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [1, 6, 1, 1]}
    steps:
      - &shot {use: sharp-shot, by: foe, answers: [east]}
      - expect: {foe: {thunderbolts: 0}}
      - *shot
      - expect: {foe: {thunderbolts: 1}}
  - name: Moongleam takes the first Hit from an area attack
    map: {elevation: 0 0, weather: moongleam}
    fighters: {foe: {side: enemy, at: a1, type: sharpshooter, brv: 2}, hero: {side: kadungganan, at: b1, pos: 0}}
    dice: {d10: [6, 6]}
    steps: [*shot, expect: {hero: {hp: 9}}]
  - name: An area's element works on bare squares too
    map: {elevation: 0 0 0 0 0 0 0, terrain: {burning: [c1, g1], hazy: [d1]}}
    fighters: {foe: {side: enemy, at: a1, type: sharpshooter}}
    steps: [*shot, {square: c1, terrain: []}, {square: d1, terrain: []}, {square: g1, terrain: [burning]}]
  - name: A blast is a box that touches its origin, and reaches as many levels as it is wide
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 3 0
        0 0 0 0 0
        0 0 4 0 0
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, techniques: [krishawisus-hammer], statuses: {stop: 1}}
      low: {side: enemy, at: b2, pos: 0}
      high: {side: enemy, at: d2, pos: 0}
      higher: {side: enemy, at: c4, pos: 0}
      outside: {side: enemy, at: e2, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: krishawisus-hammer, by: hero, upgrades: [sweep], answers: [c2], refused: true}
      - {use: krishawisus-hammer, by: hero, upgrades: [sweep], answers: [b2]}
      - expect: {low: {hp: 9}, high: {hp: 9}, higher: {hp: 10}, outside: {hp: 10}}
  - name: A path snakes from a square beside its origin, with no gap and no more than its length
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, fth: 1, techniques: [kilat]}
      one: {side: enemy, at: c2, res: 0}
      two: {side: enemy, at: d1, res: 0}
      missed: {side: enemy, at: c1, res: 0}
    dice: {d10: [6, 10]}
    steps:
      - {use: kilat, by: hero, upgrades: [kusokilat], answers: [[c2, d1]], refused: true}
      - {use: kilat, by: hero, upgrades: [kusokilat], answers: [[b1, d1]], refused: true}
      - {use: kilat, by: hero, upgrades: [kusokilat], answers: [[b1, c1, d1, e1, f1, g1, h1, i1]], refused: true}
      - {use: kilat, by: hero, upgrades: [kusokilat], answers: [[b1, c2, d1]]}
      - expect: {one: {hp: 9}, two: {hp: 8}, missed: {hp: 10}}
  - name: A ranged burst has its origin within range and reaches past it
    map: *row
    fighters:
      foe: {side: enemy, at: a1, type: witch}
      edge: {side: kadungganan, at: e1}
      beyond: {side: kadungganan, at: f1}
    steps:
      - {use: armor-break, by: foe, answers: [e1, edge], refused: true}
      - {use: armor-break, by: foe, answers: [d1, beyond], refused: true}
      - {use: armor-break, by: foe, answers: [d1, edge]}
      - expect: {edge: {pos: 1}}
  - name: A burst 0 is its origin, and a ridge hides the low ground behind it
    map: {elevation: 0 1 0 1}
    steps:
      - {burst: 0, origin: a1, is: [a1]}
      - {burst: 3, origin: a1, is: [a1, b1, d1]}
  - name: One slide of two fighters smashes them together only once
    map: *row
    fighters:
      foe: {side: enemy, at: a1, type: witch}
      one: {side: kadungganan, at: c1}
      two: {side: kadungganan, at: d1}
    steps:
      - {use: cursed-suggestion, by: foe, answers: [c1, one, two, d1]}
      - expect: {one: {at: c1, hp: 9}, two: {at: d1, hp: 9}}
  - name: A melee attack on a line ignores Provoke, and passes over one in Stealth
    map: {elevation: 0 0 0 0}
    fighters:
      far: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, type: royal-guard, brv: 1, provoked-by: far}
      hero: {side: kadungganan, at: c1, pos: 0, statuses: {stealth: 1}}
      friend: {side: kadungganan, at: d1, pos: 0}
    dice: {d10: [6]}
    steps: [{use: greatsword, by: foe, answers: [east]}, expect: {hero: {hp: 10}, friend: {hp: 9}}]
  - name: An area reaches a large fighter at the height of its feet, though the squares that it covers overhang
    map: {elevation: "-5 -5 4 -5\n4 -5 -5 -5"}
    fighters:
      foe: {side: enemy, at: a2, type: sharpshooter, brv: 1}
      giant: {side: kadungganan, at: b1, size: 2, pos: 0}
    dice: {d10: [6]}
    steps:
      - {use: sharp-shot, by: foe, answers: [east]}
      - expect: {giant: {hp: 9}}
