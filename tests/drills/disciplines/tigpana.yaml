format: 1
drills:
  - name: Flow starts at 1 and grows with each Fulmination after the first
    covers: [tigpana/panganoron-pana]
    map: &row {elevation: 0 0 0 0 0 0 0 0 0}
    fighters: {hero: &hero {side: kadungganan, at: a1, discipline: tigpana, brv: 1, pos: 0}}
    steps:
      - {begin: battle}
      - {start: hero}
      - {end: hero}
      - expect: {hero: {conditions: {flow: 1}}}
      - {start: hero}
      - expect: {hero: {conditions: {flow: 2}}}
  - name: At 2 Flow ranged attacks are sharp, and Flow spent adds Teeth
    map: *row
    fighters: &flowing
      foe: {side: enemy, at: a1, pos: 0}
      hero: {side: kadungganan, at: c1, discipline: tigpana, brv: 1, conditions: {flow: 4}}
    dice: {d10: [5, 5, 5]}
    steps:
      - {use: snipe, by: hero, answers: [foe, 2]}
      - expect: {foe: {hp: 7}, hero: {conditions: {flow: 2}}}
  - name: Flow can be spent to ignore a push, or for Stealth
    map: *row
    fighters: *flowing
    steps:
      - {push: hero, by: foe, squares: 1, toward: east, reactions: [flow]}
      - {use: one-with-nature, by: hero, answers: [2]}
      - expect: {hero: {at: c1, statuses: {stealth: 3}, conditions: {flow: 1}}}
  - name: A Bane adds 2 to the range of attacks
    covers: [tigpana/sri-diwa-samayaws-boon]
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana, brv: 1, statuses: {slow: 1}}
      foe: {side: enemy, at: i1, pos: 0}
    dice: {d10: [6]}
    steps: [{use: snipe, by: hero}, start: hero, end: hero, {use: snipe, by: hero, refused: true}]
  - name: Snipe ignores cover and blocking terrain, and has 1 more Tooth from Stealth
    map: {elevation: 0 0 0 0, terrain: {blocking: [b1], cover: [d1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana, brv: 1, statuses: {stealth: 1}}
      foe: {side: enemy, at: d1, pos: 0}
    dice: {d10: [6, 6]}
    steps: [{use: snipe, by: hero}, expect: {foe: {hp: 8}}]
  - name: Aim gives Flow and Sharpness, or two Hits on a 9 where there is Sharpness already
    map: *row
    fighters: &apart {hero: *hero, foe: {side: enemy, at: d1, pos: 0, brv: 1}}
    dice: {d10: [5, 9, 9]}
    steps:
      - {use: aim, by: hero}
      - {use: snipe, by: hero}
      - expect: {foe: {hp: 9}}
      - {use: aim, by: hero}
      - {use: snipe, by: hero}
      - expect: {foe: {hp: 7}}
      - {use: snipe, by: hero}
      - expect: {foe: {hp: 6}}
  - name: Quick Shot Rushes 3 away from its target
    map: *row
    fighters: {foe: {side: enemy, at: a1, pos: 0}, hero: {side: kadungganan, at: d1, discipline: tigpana, brv: 1}}
    dice: {d10: [6]}
    steps:
      - {use: quick-shot, by: hero, answers: [foe, c1], refused: true}
      - {use: quick-shot, by: hero, answers: [foe, g1]}
      - expect: {foe: {hp: 9}, hero: {at: g1}}
  - name: Future Arrows can fall only after this Strike, for 1 Hit each
    map: *row
    fighters: *apart
    steps:
      - {use: future-arrow, by: hero, upgrades: [vanish]}
      - {use: let-arrows-fall, by: hero, answers: [foe, 2], refused: true}
      - {finish: strike}
      - {use: let-arrows-fall, by: hero, answers: [foe, 2]}
      - expect: {foe: {hp: 8}, hero: {statuses: {stealth: 2}, conditions: {hanging-arrow: 0}}}
  - name: Wind Breathing Rushes 2 whatever the height
    map: {elevation: 0 5 0}
    fighters: {hero: *hero}
    steps: [{use: wind-breathing-style, by: hero, answers: [c1]}, expect: {hero: {at: c1, hp: 7}}]
  - name: Upgraded, it Rushes 4 straight and shoots the chosen along a path
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: f1}, foe: {side: enemy, at: h1, pos: 0}}
    dice: {d10: [6]}
    steps:
      - {use: wind-breathing-style, by: hero, upgrades: [wind-arrow, gust], answers: [e1, [f1, g1, h1], foe]}
      - expect: {hero: {at: e1}, friend: {hp: 10}, foe: {hp: 9}}
  - name: Si Taka's Stance throws a ranged attack back on a 3 or more
    map: *row
    fighters: *apart
    dice: {d6: [3, 2], d10: [6, 6]}
    steps:
      - {use: bamboo-reroutes-the-river, by: hero}
      - {attack: hero, by: foe, reach: ranged, range: 3, answers: [foe]}
      - expect: {foe: {hp: 9}, hero: {hp: 7}}
      - {attack: hero, by: foe, reach: ranged, range: 3}
      - expect: {foe: {hp: 9}, hero: {hp: 6}}
  - name: A nocked Stance is spent, for 1 Beat, on two Inflict Violences with no Combo Breaker
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, discipline: tigpana}, foe: {side: enemy, at: i1, pos: 0}}
    dice: {d10: [6, 1, 1, 6, 1, 1]}
    steps:
      - {use: bamboo-reroutes-the-river, by: hero, upgrades: [dart, nock], answers: [d1]}
      - {start: hero}
      - {use: twin-arrows, by: hero, answers: [snipe, foe, 0, snipe, foe, 0]}
      - expect: {foe: {hp: 8}, hero: {beats: 2, conditions: {si-taka-stance: 0}}}
  - name: Watchtower Stance can deal 1 True Hit to one leaving a square in burst 4
    map: *row
    fighters: *apart
    steps:
      - {use: everywhere-all-at-once-meditation, by: hero}
      - {stride: foe, path: [e1, f1], reactions: [watchtower-stance]}
      - expect: {foe: {at: f1, hp: 9}}
  - name: A ranged attack can start from a wind spirit, with 1 more range
    covers: [tigpana/carries-arrows]
    map: *row
    fighters: &far {hero: *hero, foe: {side: enemy, at: h1, pos: 0}}
    dice: {d10: [6]}
    steps:
      - {use: quick-shot, by: hero, refused: true}
      - {use: harmonious-wind-spirit, by: hero, answers: [d1]}
      - {use: quick-shot, by: hero, answers: [wind-spirit, foe]}
      - expect: {foe: {hp: 9}}
  - name: A great wind spirit can be placed 5 off, and takes up no square
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters: *far
    steps:
      - {use: harmonious-wind-spirit, by: hero, upgrades: [far, great], answers: [f1]}
      - {stride: foe, path: [g2]}
      - expect: {great-wind-spirit: {at: f1, size: 2}, foe: {at: g2}}
  - name: Harmony adds 1 Hit to an attack on an enemy in range 5, once in a Fulmination
    covers: [tigpana/harmony]
    strike: 4
    map: *row
    fighters: &enlightened
      hero:
        {side: kadungganan, at: a1, discipline: tigpana, brv: 2, fth: 1, enlightenment: astra-of-transcendent-harmony}
      foe: {side: enemy, at: f1, pos: 0}
      friend: {side: kadungganan, at: g1, brv: 1}
      far: {side: enemy, at: i1, defends: 3}
    dice: {d10: [1, 1]}
    steps: [{attack: foe, by: friend}, {attack: foe, by: friend}, expect: {foe: {hp: 9}}]
  - name: The Astra rolls BRV and FTH as True Hits on any target, then Stuns
    strike: 4
    map: *row
    fighters: *enlightened
    dice: {d10: [10, 6, 5]}
    steps:
      - {use: astra-of-transcendent-harmony, by: hero, answers: [far]}
      - expect: {far: {hp: 7, statuses: {stun: 1}}}
  - name: Hanging arrows can fall on an enemy before its attack is rolled
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana, hp: 5, conditions: {hanging-arrow: 2}}
      foe: {side: enemy, at: b1, hp: 2}
    steps:
      - {attack: hero, by: foe, reactions: [hanging-arrow], answers: [2]}
      - expect: {foe: {defeated: true}, hero: {hp: 5}}
  - name: A second Aim builds on the Sharpness of the first, with all Flow spent
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana, pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: d1, pos: 0, res: 0, brv: 1, fth: 1}
    dice: {d10: [9, 5, 1]}
    steps:
      - {use: aim, by: hero}
      - {use: aim, by: hero}
      - {use: snipe, by: hero, answers: [foe, 2]}
      - {expect: {foe: {hp: 7}}}
  - name: Quick Shot still Rushes when its attack is cancelled
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: d1, discipline: tigpana, pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: a1, conditions: {sword-poet/saga-token: 1}, pos: 0, res: 0, brv: 1, fth: 1}
    steps:
      - {use: quick-shot, by: hero, answers: [foe, g1], reactions: [saga-token]}
      - {expect: {hero: {at: g1}, foe: {hp: 10}}}

  - name: Harmony reaches 5 in the rain
    map: {elevation: "0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0", weather: light-rain}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana, enlightenment: astra-of-transcendent-harmony, pos: 0, brv: 1}
      foe: {side: enemy, at: f1, pos: 0, brv: 1}
      ally: {side: kadungganan, at: h1, pos: 0, brv: 1}
    dice: {d10: [1]}
    steps:
      - {attack: foe, by: ally, reach: ranged, range: 5}
      - {expect: {foe: {hp: 9}}}
  - name: A Tigpana beside a Busaw suffers a Bane, and gains range
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      b: {side: enemy, at: a1, type: busaw}
      h: {side: kadungganan, at: c1, discipline: tigpana, brv: 1}
      f: {side: enemy, at: k1, pos: 0}
    dice: {d10: [6]}
    steps: [{use: snipe, by: h, answers: [f]}, expect: {f: {hp: 9}}]
  - name: A wind spirit adds no range to a shot from another borrowed origin
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: starshooter, brv: 1}
      friend: {side: kadungganan, at: d1, discipline: starshooter}
      foe: {side: enemy, at: j1, pos: 0}
      archer: {side: kadungganan, at: a2, discipline: tigpana}
      spirit: {side: kadungganan, at: a1, type: tigpana/wind-spirit, owner: archer}
    steps:
      - {use: ratus-receive, by: friend}
      - {use: shooting-star, by: hero, answers: [friend, foe], refused: true}
  - name: Harmony Hits before Quick Shot carries the Tigpana out of range
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: d1, discipline: tigpana, brv: 1, enlightenment: astra-of-transcendent-harmony}
      foe: {side: enemy, at: g1, pos: 0}
    dice: {d10: [1]}
    steps: [{use: quick-shot, by: hero, answers: [foe, a1]}, expect: {hero: {at: a1}, foe: {hp: 9}}]

  - name: Si Taka cannot turn a shot on one with Stealth
    map: {elevation: "0 0 0 0 0"}
    fighters:
      sneak: {side: enemy, at: a1, statuses: {stealth: 2}}
      hero: {side: kadungganan, at: b1, discipline: tigpana}
      foe: {side: enemy, at: e1, brv: 1, pos: 0}
    dice: {d6: [6], d10: [6]}
    steps:
      - {use: bamboo-reroutes-the-river, by: hero}
      - {attack: hero, by: foe, reach: ranged, range: 5, answers: [sneak], refused: true}
      - {attack: hero, by: foe, reach: ranged, range: 5, answers: [foe]}
      - expect: {sneak: {hp: 10}}

  - name: Si Taka turns a shot into haze only from close by
    map: {elevation: "0 0 0 0 0 0", terrain: {hazy: [a1, d1]}}
    fighters:
      far: {side: enemy, at: a1}
      hero: {side: kadungganan, at: c1, discipline: tigpana}
      near: {side: enemy, at: d1, pos: 0, res: 0}
      foe: {side: enemy, at: f1, brv: 1}
    dice: {d6: [6], d10: [6]}
    steps:
      - {use: bamboo-reroutes-the-river, by: hero}
      - {attack: hero, by: foe, reach: ranged, range: 5, answers: [far], refused: true}
      - {attack: hero, by: foe, reach: ranged, range: 5, answers: [near]}
      - expect: {far: {hp: 10}, near: {hp: 9}}
