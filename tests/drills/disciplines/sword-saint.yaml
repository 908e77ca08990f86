format: 1
drills:
  - name: Apolaki adds a Tooth to area attacks
    covers: [sword-saint/sword-avatars, sword-saint/form-of-apolaki]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: damnation-cut, by: hero, answers: [[c3, d3, e3, f3]]}
      - expect: {foe: {hp: 8}}
  - name: The Form changes once a Fulmination, and Mayari teleports after an area attack
    covers: [sword-saint/sword-avatars, sword-saint/form-of-mayari]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {start: hero}
      - {use: change-sword-form, by: hero, answers: [mayari]}
      - {use: change-sword-form, by: hero, refused: true}
      - {use: castigation-cut, by: hero, answers: [d3, a3], reactions: [form-of-mayari]}
      - expect: {foe: {hp: 9}, hero: {at: a3}}
  - name: Tala strikes first against an adjacent melee attacker
    covers: [sword-saint/sword-avatars, sword-saint/form-of-tala]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0, picks: [form-of-tala]}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0, hp: 1}
    dice: {d10: [7]}
    steps:
      - {attack: hero, by: foe, reactions: [form-of-tala], answers: [archangel-cutting, foe]}
      - expect: {foe: {defeated: true}, hero: {hp: 7}}
  - name: Enemies pass through the Saint for a True Hit, once a Fulmination
    covers: [sword-saint/principle-of-cutting]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: foe}
      - {stride: foe, path: [b3, a3]}
      - {stride: foe, path: [b3, c3]}
      - expect: {foe: {hp: 9}}
  - name: An enemy driven onto the Saint does not collide, and the Saint steps aside
    covers: [sword-saint/principle-of-cutting]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {push: foe, by: ally, squares: 1, toward: west, answers: [a3]}
      - expect: {foe: {at: b3, hp: 9}, hero: {at: a3, hp: 7}}
  - name: Archangel Cutting reaches 6
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: archangel-cutting, by: hero, answers: [foe]}
      - expect: {foe: {hp: 9}}
  - name: Summoned Swords dull ranged attacks, and are launched for Bleed and Eviscerate
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: blade-of-makaubos, by: hero}
      - {attack: hero, by: foe, reach: ranged, range: 5}
      - {use: launch-swords, by: hero, answers: [foe, 2]}
      - expect: {hero: {hp: 7}, foe: {statuses: {bleed: 2, eviscerate: 2}}}
  - name: A hurricane of swords Hits all in burst 2 for each one spent
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {summoned-sword: 4}}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: sword-hurricane, by: hero, answers: [3]}
      - expect: {foe: {hp: 7}, ally: {hp: 7}, hero: {hp: 7, conditions: {summoned-sword: 1}}}
  - name: Sword Judas roots the Saint until it cancels an attack
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {use: sword-judas, by: hero, upgrades: [betrayal, slip-away]}
      - {end: hero}
      - {stride: hero, path: [a3], refused: true}
      - {attack: hero, by: foe, answers: [a3]}
      - expect: {hero: {at: a3, statuses: {}}, foe: {statuses: {unbalance: 2, eviscerate: 2}}}
  - name: Passionflower Dance Hits all that it passes, and can scatter them
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: passionflower-dance, by: hero, answers: [f3]}
      - {use: passionflower-dance, by: hero, upgrades: [winding-vine, scatter], answers: [[e3, d3, d2, c2, b2, a2],
          e4]}
      - expect: {foe: {hp: 8, at: e4}, hero: {at: a2}}
  - name: Severing the Rosary brings its bearer alongside, with a True Hit from the asterfix
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: sidereal-rosary, by: hero, upgrades: [asterfix], answers: [foe]}
      - expect: {foe: {conditions: {rosary: 2}}}
      - {use: sever-the-rosary, by: hero, answers: [foe, c3]}
      - expect: {foe: {at: c3, hp: 9, conditions: {rosary: 0}}}
  - name: An anchored Rosary pulls 3, slows, and returns its bearer to the square
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: sidereal-rosary, by: hero, upgrades: [anchor], answers: [foe, c3, [f3, e3, d3]]}
      - expect: {foe: {at: d3, spd: 1}}
      - {teleport: hero, squares: 9, to: k3}
      - {use: sever-the-rosary, by: hero, answers: [foe, c3]}
      - expect: {foe: {at: c3, spd: 3}}
  - name: Sheathed Stance forbids attacks, cuts on teleporting, and ends at a Hit
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: thunderhead-keens, by: hero}
      - {use: thunderhead-step, by: hero, answers: [e3]}
      - {attack: foe, by: hero, refused: true}
      - expect: {foe: {hp: 9}, hero: {pos: 2}}
      - {hits: hero, count: 1}
      - expect: {hero: {pos: 0}}
  - name: Unsheathing deals 2 True Hits in blast 4 and ends the Fulmination
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {sheathed-stance: 1}}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {use: unsheathe, by: hero, answers: [c2]}
      - expect: {foe: {hp: 8}, hero: {beats: 0, conditions: {sheathed-stance: 0}}}
  - name: The third Cut deals a True Hit
    covers: [sword-saint/endless-cutting]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: sword-nirvana}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0, conditions: {cut: 2}}
    dice: {d10: [1]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 9, conditions: {cut: 0}}}
  - name: Sword Nirvana halves those with Cuts, then cuts all who step alongside
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: sword-nirvana}
      foe: {side: enemy, at: l3, brv: 1, fth: 1, pos: 0, res: 0, hp: 9, conditions: {cut: 1}}
      other: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: sword-nirvana, by: hero}
      - {stride: other, path: [c3]}
      - expect: {foe: {hp: 5}, other: {hp: 9}}
  - name: An enemy that Strides onto the Saint's square is cut, and the Saint Rushes aside
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint}
      foe: {side: enemy, at: d3}
    steps:
      - {stride: foe, path: [c3, b3], answers: [a2]}
      - expect: {foe: {at: b3, hp: 9}, hero: {at: a2}}
  - name: A Rush through the Saint sets nothing off
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint}
      foe: {side: enemy, at: c3}
    steps:
      - {rush: foe, squares: 2, path: [b3, a3]}
      - expect: {foe: {at: a3, hp: 10}}
  - name: An ally that is driven into the Saint collides with it
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: sword-saint}
      ally: {side: kadungganan, at: c3}
      foe: {side: enemy, at: d3}
    steps:
      - {push: ally, by: foe, squares: 2, toward: west}
      - expect: {ally: {at: c3, hp: 9}, hero: {hp: 6}}
  - name: A rosary severed in mid-attack draws the attacker off an ally
    covers: [sword-saint/timely-severing]
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-saint}
      friend: {side: kadungganan, at: f1}
      foe: {side: enemy, at: e1}
    steps:
      - {use: sidereal-rosary, by: hero, answers: [foe]}
      - {attack: friend, by: foe, reactions: [timely-severing], answers: [foe, b1]}
      - expect: {foe: {at: b1}, friend: {hp: 10}}
  - name: Sword Nirvana can be entered before anyone has been Cut
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-saint, enlightenment: sword-nirvana}
      foe: {side: enemy, at: c1}
    steps:
      - {use: sword-nirvana, by: hero}
      - expect: {hero: {conditions: {nirvana: 1}}, foe: {hp: 10}}
  - name: Sword Nirvana does not count the Saint's own square as one beside it
    map: *field
    fighters:
      hero: {side: kadungganan, at: c3, discipline: sword-saint, enlightenment: sword-nirvana}
      foe: {side: enemy, at: e3}
    steps:
      - {use: sword-nirvana, by: hero}
      - {stride: foe, path: [d3, c3, b3]}
      - expect: {foe: {hp: 7}}

  - name: A plain Rosary replaces an anchored one
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
    fighters:
      h: {side: kadungganan, at: b3, discipline: sword-saint, brv: 1, fth: 1, pos: 0, res: 0}
      f: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: sidereal-rosary, by: h, upgrades: [anchor, asterfix], answers: [f, c3, [f3]]}
      - {use: sidereal-rosary, by: h, answers: [f]}
      - {expect: {f: {spd: 3}}}
  - name: The Saint steps aside from any square of a large enemy that ends its move there
    map: *field
    fighters:
      hero: {side: kadungganan, at: c3, discipline: sword-saint}
      foe: {side: enemy, at: a2, size: 2}
    steps:
      - {stride: foe, path: [b2], answers: [d3]}
      - expect: {foe: {hp: 9}, hero: {at: d3}}
