format: 1
drills:
  - name: It may take an attack for an ally in burst 2
    covers: [champion/burden]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: champion, brv: 1, fth: 1, pos: 0}
      pal: {side: enemy, at: c1, pos: 0, res: 0}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: pal, by: foe, reactions: [burden]}
      - expect: {me: {hp: 5}, pal: {hp: 10}}
  - name: Blessed Kalis is Bravery alone against one with no Bane
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: champion, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: blessed-kalis, by: me}
      - expect: {foe: {hp: 9}}
  - name: Blessed Kalis is Bravery+Faith against one with a Bane
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: champion, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 1, statuses: {slow: 1}}
    dice: {d10: [6, 6], d8: [1]}
    steps:
      - {use: blessed-kalis, by: me}
      - expect: {foe: {hp: 8}}
  - name: Budhi Taming gives Block, and Imbue Sunlight Protects allies
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: champion}
      pal: {side: enemy, at: c1}
    steps:
      - {use: budhi-taming, by: me}
      - {use: imbue-sunlight, by: me}
      - expect: {me: {block: 4}, pal: {statuses: {protect: 3}}}
  - name: Adlaw's Glave rolls twice its Faith
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: champion, brv: 1, fth: 2}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: adlaws-glave, by: me, answers: [b2]}
      - expect: {foe: {hp: 6}}
  - name: Dakog Kalasag shuts out one melee attack
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: champion, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10]}
    steps:
      - {use: dakog-kalasag, by: me}
      - {hits: me, count: 1}
      - {attack: me, by: foe}
      - expect: {me: {hp: 5}}
      - {attack: me, by: foe}
      - expect: {me: {hp: 3}}
  - name: Dakog Kalasag shuts out the attack's Bane too, unless the Champion is Sundered
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: champion, pos: 0}
      foe: {side: kadungganan, at: b1, type: ironclad, brv: 1}
      broken: {side: enemy, at: c1, type: champion, statuses: {sunder: 1}}
    dice: {d10: [6]}
    steps:
      - {use: dakog-kalasag, by: me}
      - {use: dakog-kalasag, by: broken}
      - {use: panabas, by: foe, answers: [me]}
      - {use: panabas, by: foe, answers: [broken]}
      - expect:
          me: {hp: 6, statuses: {}, conditions: {great-shield: 0}}
          broken: {hp: 5, statuses: {sunder: 1, eviscerate: 1}}
  - name: Blessed Kalis can cut down a wall
    map: {elevation: "0 0 0", walls: [{at: a1, side: east}]}
    fighters:
      me: {side: enemy, at: a1, type: champion, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: blessed-kalis, by: me, answers: [a1-east]}
      - {wall: {at: a1, side: east}, is: 0}

  - name: Naming only the target finds the option that suits it
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: b1, type: champion, brv: 1, fth: 1, pos: 0, res: 0}
      h: {side: kadungganan, at: a1, brv: 1, fth: 1, pos: 0, res: 0}
      g: {side: kadungganan, at: c1, brv: 1, fth: 1, pos: 0, res: 0, statuses: {slow: 1}}
    dice: {d10: [6, 6]}
    steps:
      - {use: inflict-violence, by: me, answers: [g]}
  - name: The odds against Dakog Kalasag are of no damage
    map: {elevation: 0 0}
    fighters: {foe: {side: enemy, at: a1, type: champion}, hero: {side: kadungganan, at: b1}}
    steps:
      - {use: dakog-kalasag, by: foe}
      - {odds: foe, by: hero, is: {0: 1}}
