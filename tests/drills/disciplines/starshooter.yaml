format: 1
drills:
  - name: A ranged attack leaves one Ball, which never breaks and gains Momentum when moved
    covers: [starshooter/astral-volley, starshooter/always-aloft]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: shooting-star, by: hero, answers: [foe, f2], reactions: [astral-volley]}
      - {use: rope-dart, by: hero, refused: true}
      - {teleport: hero, squares: 3, to: e2}
      - {use: lightning-kick, by: hero, answers: [ball, east]}
      - {hits: ball, count: 99}
      - expect: {foe: {hp: 9}, ball: {at: j2, conditions: {ball-momentum: 1}}}
  - name: At 6 Momentum an Inflict Violence sends the Ball down a path for 2 True Hits
    covers: [starshooter/astral-volley]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      ball: {side: kadungganan, at: c3, brv: 1, fth: 1, pos: 0, res: 0, type: starshooter/ball, owner: hero,
        conditions: {ball-momentum: 6}}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: l2, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: lightning-kick, by: hero, reactions: [astral-volley],
         answers: [ball, [d3, e3, f3, g3, h3, i3, j3, k3, l3, l2]]}
      - expect: {foe: {hp: 8}, other: {hp: 8}, ball: {at: null}}
  - name: A ranged attack can bounce off blocking terrain
    covers: [starshooter/bouncing-lightning]
    map: {elevation: *flat, terrain: {blocking: [g3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: shooting-star, by: hero, answers: [foe]}
      - expect: {foe: {hp: 9}}
  - name: Rope Dart slides 2
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: rope-dart, by: hero, answers: [foe, [e2, f2]]}
      - expect: {foe: {at: f2, hp: 9}}
  - name: An ally can shoot from the Receiving Stance, which is spent for a Defend
    map: *field
    fighters:
      hero: {side: kadungganan, at: e3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: ratus-receive, by: hero}
      - {attack: foe, by: ally, reach: ranged, range: 3, answers: [hero]}
      - {attack: hero, by: foe, reach: ranged, range: 3, reactions: [receiving-stance]}
      - expect: {foe: {hp: 9}, hero: {hp: 7, conditions: {receiving-stance: 0}}}
  - name: With a run-up the receiver Rushes 2 before the shot goes on
    map: *field
    fighters:
      hero: {side: kadungganan, at: e3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b3, brv: 1, fth: 1, pos: 0, res: 0, discipline: senapati}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: j1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: ratus-receive, by: hero, upgrades: [run-up]}
      - {use: burning-hearts-assault, by: ally, answers: [hero, g1, other]}
      - expect: {hero: {at: g1}, other: {hp: 9}}
  - name: Each Set-Up takes a Defense Tooth from one attack
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, res: 0, pos: 1}
      other: {side: enemy, at: d1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6], d8: [8]}
    steps:
      - {use: sidereal-setup-style, by: hero, upgrades: [constellation, twin-star], answers: [foe, other, foe]}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 8}, other: {conditions: {set-up: 1}}}
  - name: Giant Scaring Boast lowers RES or POS, and can Sunder and Provoke
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, res: 0, pos: 3}
      other: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: giant-scaring-boast, by: hero, answers: [c2, pos-1]}
      - expect: {foe: {pos: 2}}
      - {use: giant-scaring-boast, by: hero, upgrades: [insult, bellow], answers: [c3, res-1]}
      - expect: {other: {statuses: {sunder: 1, provoke: 1}, conditions: {res-1: 1}}}
  - name: Rolling Thunder turns a passing shot, and Rushes again as it ends
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: a2, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f2, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d5, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {start: hero}
      - {use: rolling-thunder, by: hero, answers: [d3]}
      - {end: hero}
      - {attack: ally, by: foe, reach: ranged, range: 5, reactions: [rolling], answers: [at-a-fighter, other]}
      - expect: {ally: {hp: 10}, other: {hp: 9}}
      - {start: hero}
      - {end: hero, answers: [f3]}
      - expect: {hero: {at: f3}}
  - name: Naga Breaker Straight runs 4, then 10, then with Bravery and Faith
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: naga-breaker-straight, by: hero, answers: [east]}
      - {use: naga-breaker-straight, by: hero, upgrades: [reincarnated], answers: [east]}
      - {use: naga-breaker-straight, by: hero, upgrades: [reincarnated, perfected], answers: [east]}
      - expect: {foe: {hp: 7}}
  - name: Each attack with no Hits adds a Tooth until one lands
    covers: [starshooter/never-give-in]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: meteor-garden}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [1, 1, 1, 6, 1, 1, 6]}
    steps:
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 8}}
  - name: The meteor grows each Strike, and falls for 1 + Size True Hits
    strike: 2
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: meteor-garden}
      foe: {side: enemy, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: meteor-garden, by: hero}
      - {begin: strike}
      - {use: axe-kick-the-meteor, by: hero}
      - {use: axe-kick-the-meteor, by: hero, refused: true}
      - expect: {foe: {hp: 6}}
  - name: A plain Receiving Stance takes the place of one with a run-up
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: starshooter}
    steps:
      - {use: ratus-receive, by: hero, upgrades: [run-up]}
      - {use: ratus-receive, by: hero}
      - expect: {hero: {conditions: {receiving-stance: 1, running-receive: 0}}}
  - name: The Ball gains Momentum from a push that collides at once
    map: *field
    fighters:
      hero: {side: kadungganan, at: a3, discipline: starshooter}
      ball: {side: kadungganan, at: b3, type: starshooter/ball, owner: hero}
      foe: {side: enemy, at: c3}
    steps:
      - {use: shove, by: hero, answers: [ball, east]}
      - expect: {foe: {hp: 9}, ball: {at: b3, conditions: {ball-momentum: 1}}}
