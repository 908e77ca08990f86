format: 1
drills:
  - name: Auto-Potion heals each ally once
    covers: [herbalist/auto-potion]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: herbalist}
      pal: {side: enemy, at: b1}
      pal2: {side: enemy, at: c1}
    steps:
      - {hits: pal, count: 5}
      - expect: {pal: {hp: 7}}
      - {hits: pal, count: 2}
      - {hits: pal2, count: 5}
      - expect: {pal: {hp: 5}, pal2: {hp: 7}}
  - name: Ritual Dagger pushes 2
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: herbalist, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: ritual-dagger, by: me, answers: [foe, east]}
      - expect: {foe: {at: d1, hp: 9}}
  - name: The Mudra heals and cleanses from afar
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: herbalist}
      pal: {side: enemy, at: i1, hp: 7, statuses: {bleed: 2, stop: 1, regen: 1}}
    steps:
      - {use: sri-dewi-agas-mudra, by: me, answers: [bleed, stop, done]}
      - expect: {pal: {hp: 8, statuses: {regen: 1}}}
  - name: Heal, Hearten and Purify help one ally, and Selfcare itself
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: herbalist, hp: 3}
      pal: {side: enemy, at: c1, hp: 7, statuses: {bleed: 2, stop: 1}}
    steps:
      - {use: heal, by: me}
      - {use: hearten, by: me}
      - {use: purify, by: me, answers: [pal, bleed]}
      - {use: selfcare, by: me}
      - expect: {pal: {hp: 8, res: 4, statuses: {stop: 1}}, me: {hp: 4}}
  - name: The Mudra cannot make a pile of grudges stand up with no HP
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: herbalist}
      pal: {side: enemy, at: c1, type: patianak}
    dice: {d6: [1]}
    steps:
      - {true-hits: pal, count: 9}
      - {gambit: me}
      - expect: {pal: {hp: 0, conditions: {pile-of-grudges: 1}}}
  - name: Purify does not end a Rage
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: herbalist}
      pal: {side: enemy, at: c1, type: rager, conditions: {raging: 1}}
    steps: [{use: purify, by: me, refused: true}]
