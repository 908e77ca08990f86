format: 1
drills:
  - name: It has 5 HP for each Kadungganan, and changes Phase when Staggered
    covers: [swordmaster/phases]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster}
      foe: {side: kadungganan, at: b1}
      foe2: {side: kadungganan, at: c1}
    steps:
      - {hits: me, count: 4}
      - expect: {me: {hp: 6, phase: 1}}
      - {hits: me, count: 1}
      - expect: {me: {phase: 2}}
  - name: Blade Barrier defends against ranged attacks
    covers: [swordmaster/blade-barrier]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10]}
    steps:
      - {attack: me, by: foe, reach: ranged, range: 3}
      - expect: {me: {hp: 4}}
  - name: Parry doubles its Defends
    covers: [swordmaster/parry]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster, brv: 1, fth: 1, pos: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10], d8: [6]}
    steps:
      - {attack: me, by: foe, reactions: [parry]}
      - expect: {me: {hp: 5}}
  - name: Heirloom Blade Rushes before or after, and leaves a Sword
    covers: [swordmaster/sword-fields]
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: heirloom-blade, by: me, answers: [b1, east, f1]}
      - expect: {foe: {hp: 9}, sword: {at: f1, size: 0.5}}
      - {use: heirloom-blade, by: me, answers: [pass, east, c1, e2]}
      - expect: {foe: {hp: 8}, me: {at: c1}, sword-2: {at: e2}}
  - name: Each Break lowers one ability, and Braver raises one
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster}
      foe: {side: kadungganan, at: b1}
    steps:
      - {use: shield-break, by: me}
      - {use: sword-break, by: me}
      - {use: mind-break, by: me}
      - {use: time-break, by: me}
      - {use: braver, by: me}
      - expect: {foe: {pos: 2, brv: 2, fth: 2, spd: 2}, me: {brv: 8}}
  - name: Judgment Cut is a burst at range
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: judgment-cut, by: me, answers: [d1]}
      - expect: {foe: {hp: 9}}
  - name: Each Sword cuts its neighbours, and the Swordmaster can teleport beside one
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster}
      one: {side: enemy, at: e1, type: swordmaster/sword, owner: me}
      two: {side: enemy, at: g1, type: swordmaster/sword, owner: me}
      foe: {side: kadungganan, at: f1}
    steps:
      - {use: sword-god, by: me}
      - expect: {foe: {hp: 8}}
      - {use: sword-dance, by: me}
      - expect: {foe: {hp: 6}}
      - {use: teleport-to-a-sword, by: me, answers: [h1]}
      - expect: {me: {at: h1}}
  - name: Juggling Sword pushes the last target into a collision, pulls it back and cuts again with Skewering
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: swordmaster, brv: 1}
      foe: {side: kadungganan, at: c1, pos: 1}
    dice: {d10: [1, 6], d8: [1, 8]}
    steps:
      - {start: me}
      - {use: juggling-sword, by: me, refused: true}
      - {use: heirloom-blade, by: me, answers: [pass, east, pass, pass]}
      - {use: juggling-sword, by: me, answers: [foe, east, b1, east]}
      - expect: {foe: {at: b1, hp: 8}}
  - name: Bulandahas hurts once, breaks every Sword and takes the place of one
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: swordmaster}
      foe: {side: kadungganan, at: b1}
      one: {side: enemy, at: d1, type: swordmaster/sword, owner: me}
      foe2: {side: kadungganan, at: e1}
      two: {side: enemy, at: f1, type: swordmaster/sword, owner: me}
    steps:
      - {use: bulandahas, by: me, answers: [yes, f1]}
      - expect: {foe: {hp: 9}, foe2: {hp: 9}, one: {at: null}, me: {at: f1}}
  - name: Its other summons are no Swords
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: swordmaster}
      slave: {side: enemy, at: c1, type: slave, owner: me}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: bulandahas, by: me}
      - expect: {foe: {hp: 10}, slave: {defeated: false}}

  - name: A plain attack needs no word on where the Sword goes
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: swordmaster, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0}
    dice: {d10: [6]}
    steps:
      - {attack: hero, by: foe}
      - {expect: {hero: {hp: 9}}}
