format: 1
drills:
  - name: Attacks on a Marked target are Skewering
    covers: [baril-witch/gun-mastery]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, res: 0, pos: 1, conditions: {marked: 1}}
    dice: {d10: [6], d8: [8]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 9}}
  - name: The gun loads each Fulmination and on low fire Teeth, and Marks whom it Hits
    covers: [baril-witch/channel-the-gun-god]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, pos: 0, res: 0, fth: 2}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [3, 6]}
    steps:
      - {start: hero}
      - {use: impyerno, by: hero, answers: [c2]}
      - expect: {hero: {conditions: {guncharge: 2}}, foe: {hp: 9, conditions: {marked: 1}}}
  - name: A seventh Guncharge blows up the gun
    covers: [baril-witch/channel-the-gun-god]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {guncharge: 6}}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - expect: {hero: {hp: 5, conditions: {guncharge: 6}}, foe: {hp: 8}, other: {hp: 10}}
  - name: Three Guncharge buy Overwhelming
    covers: [baril-witch/channel-the-gun-god]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {guncharge: 3}}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 5, reactions: [guncharge]}
      - expect: {foe: {hp: 8}, hero: {conditions: {guncharge: 0}}}
  - name: Five Guncharge also buy an Inflict Violence with no Combo Breaker
    covers: [baril-witch/channel-the-gun-god]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, pos: 0, res: 0, fth: 2,
        conditions: {guncharge: 4}}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {start: hero}
      - {attack: foe, by: hero, reach: ranged, range: 5, reactions: [guncharge], answers: [impyerno, c2]}
      - expect: {foe: {hp: 6}, hero: {beats: 2}}
  - name: Sinful Bullet Hits a square beside the target and loads the gun
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sinful-bullet, by: hero, answers: [foe, other]}
      - expect: {foe: {hp: 9}, other: {hp: 9}, hero: {conditions: {guncharge: 1}}}
  - name: Juggle Guns strikes all round and banks a Defend
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: a2, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: juggle-guns, by: hero}
      - expect: {foe: {hp: 9}, other: {hp: 9}, hero: {defends: 1}}
  - name: Two Hits spend Kalabit Diablo Stance on d4 bullets, one to a target
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 10], d4: [3]}
    steps:
      - {use: kalabit-diablo, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero, answers: [foe, other]}
      - expect: {foe: {hp: 6}, other: {hp: 9}, hero: {conditions: {kalabit-diablo-stance: 0}}}
  - name: A bullet adds a Hit to a collision and vanishes
    covers: [baril-witch/stopped-in-time]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d4, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d5, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: bullet-spirit-art, by: hero, answers: [d3]}
      - {push: foe, by: ally, squares: 1, toward: north}
      - expect: {foe: {hp: 8}, bullet: {at: null}}
  - name: Bullets can be slid into a fighter
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: bullet-spirit-art, by: hero, answers: [e3]}
      - {use: steer-bullets, by: hero, answers: [[f3, g3]]}
      - expect: {foe: {hp: 8}, bullet: {at: null}}
  - name: Impale God Stance roots the gunner for +2 range, +2d and Skewering
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: i3, brv: 1, fth: 1, pos: 0, res: 1}
    dice: {d10: [6, 6, 6], d8: [8]}
    steps:
      - {use: impale-god-stance, by: hero, upgrades: [god-killing]}
      - {stride: hero, path: [a3], refused: true}
      - {use: sinful-bullet, by: hero, answers: [foe]}
      - expect: {foe: {hp: 7}}
      - {use: lift-the-gun, by: hero}
      - {stride: hero, path: [a3]}
  - name: Crimson Steel Rain attacks in mid-leap and Frays those leapt over
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: e2, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: crimson-steel-rain, by: hero, upgrades: [long-leap, embers], answers: [[c3, d3, e3, f3], e3, other]}
      - expect: {hero: {at: f3}, foe: {hp: 10, statuses: {fray: 1}}, other: {hp: 9}}
  - name: Shotgun Psalm Skewers along its path and lowers the RES of those Hit
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 1}
    dice: {d10: [5, 6], d8: [8]}
    steps:
      - {use: shotgun-psalm, by: hero, upgrades: [long-verse, blasphemy], answers: [[c3, d3, e3, f3, g3, h3]]}
      - expect: {foe: {conditions: {res-1: 0}}, other: {hp: 9, conditions: {res-1: 2}}}
  - name: After Shoot God in the Head each square left costs a True Hit, which ricochets
    covers: [baril-witch/ricochet]
    strike: 4
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: baril-witch, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: shoot-god-in-the-head}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: shoot-god-in-the-head, by: hero}
      - {stride: foe, path: [g3, h3]}
      - expect: {foe: {hp: 8}, other: {hp: 9}}
  - name: Under Stop, Crimson Steel Rain attacks from where the witch stands
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, fth: 1, statuses: {stop: 1}}
      foe: {side: enemy, at: b1, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: crimson-steel-rain, by: hero}
      - expect: {hero: {at: a1}, foe: {hp: 9}}

  - name: At the north edge a blast's square names the whole one
    map: {elevation: "0 0 0 0\n0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, fth: 1}
      foe: {side: enemy, at: d3, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: impyerno, by: hero, answers: [b1]}
      - {expect: {foe: {hp: 9}}}
  - name: Guncharge spent on an attack that is cancelled leaves no second shot owing
    map: {elevation: 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, conditions: {guncharge: 5}}
      foe: {side: enemy, at: d1, type: ashen-vicar}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 3, reactions: [guncharge], answers: [yes]}
      - expect: {hero: {conditions: {guncharge: 0, second-shot: 0}}}
  - name: A True Hit within an attack ricochets
    strike: 3
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, fth: 1, enlightenment: shoot-god-in-the-head,
        anting-anting: [third-eye-gem]}
      foe: {side: enemy, at: c1, res: 0}
      other: {side: enemy, at: d1}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 5, ability: faith}
      - expect: {foe: {hp: 9}, other: {hp: 9}}
  - name: Bullet Hell goes on while the witch is down a chasm
    strike: 4
    map: {elevation: "0 0 0 0", terrain: {chasm: [a1]}}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: baril-witch, enlightenment: shoot-god-in-the-head}
      foe: {side: enemy, at: c1}
    dice: {d100: [99]}
    steps:
      - {use: shoot-god-in-the-head, by: hero}
      - {push: hero, by: foe, squares: 1, toward: west}
      - {stride: foe, path: [d1]}
      - expect: {hero: {at: null}, foe: {hp: 9}}
  - name: Bullet Hell outlasts the witch, and the next ally to fall
    strike: 4
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, hp: 0, pos: 0, enlightenment: shoot-god-in-the-head}
      ally: {side: kadungganan, at: d2, hp: 0, pos: 0}
      ally-2: {side: kadungganan, at: a2}
      foe: {side: enemy, at: b1, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: shoot-god-in-the-head, by: hero}
      - {attack: hero, by: foe}
      - {stride: foe, path: [c1]}
      - {attack: ally, by: foe}
      - {stride: foe, path: [d1]}
      - {stride: ally-2, path: [b2]}
      - expect: {hero: {defeated: true}, ally: {defeated: true}, ally-2: {hp: 10}, foe: {hp: 8}}
  - name: Bullet Hell counts the squares that a push covers, and not its collision
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, conditions: {bullet-hell: 1}}
      foe: {side: enemy, at: b1}
    steps:
      - {push: foe, by: hero, squares: 2, toward: east}
      - expect: {foe: {at: c1, hp: 8}}
  - name: Crimson Steel Rain still attacks when a teleport takes the place of its Rush
    map: {elevation: 0 0 0 0}
    strike: 3
    fighters:
      me: {side: kadungganan, at: a1, discipline: mender, brv: 1, fth: 1, techniques: [crimson-steel-rain],
           enlightenment: hati-tiyempo}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: hati-tiyempo, by: me}
      - {use: crimson-steel-rain, by: me, reactions: [minor-liberation], answers: [c1, foe]}
      - expect: {me: {at: c1}, foe: {hp: 9}}
