format: 1
drills:
  - name: In the aura an attack on anyone else Hits only on 7, even with Sharpness, and costs its maker 1 Hit
    covers: [kawal/perfect-lokapala-shield, kawal/lakapati-guardian]
    map: &row {elevation: 0 0 0 0 0 0 0}
    fighters:
      hero: &kawal {side: kadungganan, at: a1, discipline: kawal, brv: 1, pos: 0}
      foe: {side: enemy, at: b1, brv: 2}
      friend: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [6, 7, 6, 6]}
    steps:
      - {attack: friend, by: foe, with: [sharpness]}
      - expect: {friend: {hp: 9}, foe: {hp: 9}}
      - {start: foe}
      - {end: foe}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 8}, foe: {hp: 9}}
  - name: The aura has no hold on the Marked, or beyond burst 2
    map: *row
    fighters:
      hero: *kawal
      marked: {side: enemy, at: c1, brv: 1, conditions: {marked: 1}}
      friend: {side: kadungganan, at: d1, pos: 0}
      far: {side: enemy, at: e1, brv: 1}
    steps:
      - {odds: friend, by: marked, is: &flanking {0: 0.4, 1: 0.5, 2: 0.1}}
      - {odds: friend, by: far, is: *flanking}
  - name: Lakapati Guardian strikes a Stride or a Rush, once in a Fulmination
    map: *row
    fighters: &pair {hero: *kawal, foe: {side: enemy, at: b1, pos: 0}}
    steps:
      - {start: foe}
      - {stride: foe, path: [c1, b1]}
      - {end: foe}
      - {start: foe}
      - {rush: foe, squares: 1, path: [c1]}
      - expect: {foe: {hp: 8}}
  - name: Gajasangkra's Meditation ignores forced movement on a 4 or more
    covers: [kawal/gajasangkras-meditation]
    map: *row
    fighters: {hero: {side: kadungganan, at: b1, discipline: kawal}, foe: {side: enemy, at: a1}}
    dice: {d8: [4, 3]}
    steps:
      - &push {push: hero, by: foe, squares: 1, toward: east, reactions: [gajasangkras-meditation]}
      - expect: {hero: {at: b1}}
      - *push
      - expect: {hero: {at: c1}}
  - name: Shield Bash pushes 1 more for each 7 and follows
    map: *row
    fighters: *pair
    dice: {d10: [7]}
    steps:
      - {use: shield-bash, by: hero, answers: [foe, east, c1]}
      - expect: {foe: {at: d1, hp: 9}, hero: {at: c1}}
  - name: Skewer strikes a line 2
    map: *row
    fighters: &line
      hero: *kawal
      foe: {side: enemy, at: b1, pos: 0}
      second: {side: enemy, at: c1, pos: 0}
      third: {side: enemy, at: d1, pos: 0}
    dice: {d10: [6, 10]}
    steps: [{use: skewer, by: hero, answers: [east]}, expect: {foe: {hp: 9}, second: {hp: 8}, third: {hp: 10}}]
  - name: Shield Charge pushes 1 and the Rush that is left, then banks a Defend
    map: *row
    fighters: &apart {hero: *kawal, foe: {side: enemy, at: c1, pos: 0}}
    steps:
      - {use: shield-charge, by: hero, answers: [[b1, c1], east]}
      - expect: {hero: {at: b1, defends: 1}, foe: {at: e1}}
  - name: Guardian Stance makes an 8 two Defends until the Kawal attacks
    map: *row
    fighters: &guarded
      hero: {side: kadungganan, at: b1, discipline: kawal, brv: 1, pos: 1}
      foe: {side: enemy, at: a1, pos: 0}
    dice: {d10: [6, 6, 1, 1, 6, 6, 1], d8: [8, 8]}
    steps:
      - {use: kitasambas-shield, by: hero}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 10}}
      - {attack: foe, by: hero}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 9}}
  - name: Upgraded, an 8 lets it Rush 1 and each 1 to 3 Hits the attacker
    map: *row
    fighters: *guarded
    dice: {d10: [3, 1, 4], d8: [8]}
    steps:
      - {use: kitasambas-shield, by: hero, upgrades: [footwork, riposte]}
      - {attack: hero, by: foe, reactions: [guardian-footwork], answers: [c1]}
      - expect: {hero: {at: c1}, foe: {hp: 8}}
  - name: Krishawisu's Hammer Rushes 1 and strikes, and can Provoke
    map: *row
    fighters: *apart
    dice: {d10: [6]}
    steps:
      - {use: krishawisus-hammer, by: hero, upgrades: [taunt], answers: [b1, foe]}
      - expect: {hero: {at: b1}, foe: {hp: 9, statuses: {provoke: 1}}}
  - name: The Hammer's sweep strikes a blast 3 and Provokes only one
    map: *row
    fighters: *line
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: krishawisus-hammer, by: hero, upgrades: [taunt, sweep], answers: [b1, third]}
      - expect: {foe: {hp: 9, statuses: {}}, third: {hp: 9, statuses: {provoke: 1}}}
  - name: A Vigil Token swaps with an adjacent ally and takes the attack
    map: *row
    fighters: {hero: *kawal, friend: {side: kadungganan, at: e1}, foe: {side: enemy, at: g1, brv: 1}}
    dice: {d10: [6]}
    steps:
      - {use: rayasaiwas-vigil, by: hero, upgrades: [hasten], answers: [d1]}
      - expect: {hero: {block: 1}}
      - {attack: friend, by: foe, reach: ranged, range: 3, reactions: [vigil-token]}
      - expect: {hero: {at: e1, block: 0, conditions: {vigil-token: 0}}, friend: {at: d1, hp: 10}}
  - name: Imawasura's Lance gives Stop and Bleed, more for each target's own 7s and 8s
    map: *row
    fighters: *line
    dice: {d10: [7, 8]}
    steps:
      - {use: imawasuras-lance, by: hero, answers: [east]}
      - expect: {foe: {statuses: {stop: 2, bleed: 1}}, second: {statuses: {stop: 2, bleed: 2}}, third: {statuses: {}}}
  - name: The Lance can charge 2 squares and reach 3
    map: *row
    fighters: {hero: *kawal, foe: {side: enemy, at: f1, pos: 0}}
    dice: {d10: [6]}
    steps:
      - {use: imawasuras-lance, by: hero, upgrades: [lengthen, charge], answers: [c1, east]}
      - expect: {hero: {at: c1}, foe: {hp: 9, statuses: {stop: 1, bleed: 1}}}
  - name: Kedatupatya's Imposition gives Provoke 2, and can Hit the provoked for each adjacent square left
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, techniques: [kedatupatyas-imposition]}
      foe: {side: enemy, at: a1}
      other: {side: enemy, at: c1}
    steps:
      - {use: kedatupatyas-imposition, by: hero, upgrades: [hold-fast, howl]}
      - {stride: foe, path: [a2, b2]}
      - expect: {foe: {hp: 8, statuses: {provoke: 2}}, other: {statuses: {provoke: 2}}}
      - {start: other}
      - {end: other}
      - {start: other}
      - {end: other}
      - {stride: other, path: [c2]}
      - expect: {other: {hp: 10}}
  - name: Increased Vitality gives Block 1, and the Vow waits for Strike 3
    covers: [kawal/increased-vitality]
    strike: 2
    map: *row
    fighters: &duel
      friend: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, brv: 1, hp: 1, pos: 0}
      hero: {side: kadungganan, at: c1, discipline: kawal, enlightenment: rudrakashas-vow}
      other: {side: enemy, at: d1}
    steps: [start: hero, {use: rudrakashas-vow, by: hero, answers: [foe], refused: true}, expect: {hero: {block: 1}}]
  - name: In a Bulu the two can touch only each other, until one falls
    strike: 3
    map: *row
    fighters: *duel
    dice: {d10: [6, 1, 1, 1]}
    steps:
      - {use: rudrakashas-vow, by: hero, answers: [foe]}
      - {attack: hero, by: other, refused: true}
      - {attack: other, by: hero, refused: true}
      - {attack: foe, by: friend, refused: true}
      - {attack: friend, by: foe, refused: true}
      - {true-hits: hero, count: 3, by: other}
      - expect: {hero: {hp: 10, brv: 4, spd: 4}, foe: {brv: 1}}
      - {attack: foe, by: hero}
      - expect: {hero: {brv: 3, conditions: {bulu: 0}}}

  - name: An unprovoked Chief walks off unhurt two Fulminations later
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, techniques: [kedatupatyas-imposition]}
      foe: {side: enemy, at: b1, type: swordmaster, hp: 10, max-hp: 10}
    steps:
      - {use: kedatupatyas-imposition, by: hero, upgrades: [hold-fast]}
      - {start: foe}
      - {end: foe}
      - {start: foe}
      - {end: foe}
      - {stride: foe, path: [c1]}
      - {expect: {foe: {hp: 10, statuses: {}}}}

  - name: With no Stance taken there is no riposte
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, discipline: kawal, statuses: {juggle: 1}}
      foe: {side: enemy, at: b1, brv: 2}
    dice: {d10: [1, 2]}
    steps:
      - {use: kitasambas-shield, by: hero, upgrades: [riposte], refused: true}
      - {attack: hero, by: foe}
      - {expect: {foe: {hp: 10}}}

  - name: A Defeated Kawal holds nobody fast
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: kawal, hp: 0, pos: 0}
      foe: {side: enemy, at: b1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {use: kedatupatyas-imposition, by: hero, upgrades: [hold-fast]}
      - {attack: hero, by: foe}
      - {stride: foe, path: [c1]}
      - expect: {hero: {defeated: true}, foe: {hp: 10}}
  - name: A Vigil Token swaps with a Size 2 ally to the east
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: kawal, pos: 0}
      friend: {side: kadungganan, at: b1, size: 2, pos: 0}
      foe: {side: enemy, at: d1, brv: 1}
    dice: {d10: [7]}
    steps:
      - {use: rayasaiwas-vigil, by: hero}
      - {attack: friend, by: foe, reactions: [vigil-token]}
      - expect: {friend: {at: a1}, hero: {at: c1, hp: 9}}
  - name: Sunder does not open a Bulu to outsiders
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    strike: 3
    fighters:
      hero: {side: kadungganan, at: a1, discipline: kawal, enlightenment: rudrakashas-vow, statuses: {sunder: 1}}
      foe: {side: enemy, at: b1}
      other: {side: enemy, at: f1}
    steps:
      - {use: rudrakashas-vow, by: hero, answers: [foe]}
      - {hits: hero, count: 2, by: other}
      - expect: {hero: {hp: 10}}
  - name: A Hit dealt between Fulminations leaves Lakapati Guardian ready for the next
    map: {elevation: 0 0 0}
    fighters: {hero: {side: kadungganan, at: a1, discipline: kawal}, foe: {side: enemy, at: c1}}
    steps: [{rush: foe, squares: 1, path: [b1]}, {start: foe}, {stride: foe, path: [c1]}, expect: {foe: {hp: 8}}]
