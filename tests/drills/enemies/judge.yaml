format: 1
drills:
  - name: Karma answers an attack on an ally, even one that Defeats it
    covers: [judge/karma]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: judge, brv: 1, fth: 1}
      pal: {side: enemy, at: c1, pos: 0, res: 0, hp: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: pal, by: foe}
      - expect: {pal: {defeated: true}, foe: {hp: 9}}
  - name: Imposition Gada reaches 3 squares and slows
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: judge, brv: 1, fth: 1}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: imposition-gada, by: me}
      - expect: {foe: {hp: 9, spd: 2}}
  - name: The Law of Siwa-Batala teleports allies, and Eradicate Maya cleanses one
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: judge}
      pal: {side: enemy, at: i1, statuses: {bleed: 2, stop: 1}}
    steps:
      - {use: law-of-siwa-batala-reality, by: me, answers: [f1]}
      - {use: eradicate-maya, by: me, answers: [pal, bleed, stop]}
      - expect: {pal: {at: f1, statuses: {}}}
  - name: Allies beside an Altar discard a Hit
    covers: [judge/sanctuary]
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: judge, brv: 1, fth: 1}
      pal: {side: enemy, at: c1, pos: 0, res: 0}
      foe: {side: kadungganan, at: d1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10]}
    steps:
      - {use: place-altar, by: me}
      - {attack: pal, by: foe}
      - expect: {pal: {hp: 9}}
  - name: The Law of Wisnu-Hari punishes an attack made in one's own Fulmination
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: judge, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [1, 1]}
    steps:
      - {use: law-of-wisnu-hari-reality, by: me}
      - {attack: me, by: foe}
      - expect: {foe: {hp: 10}}
      - {start: foe}
      - {attack: me, by: foe}
      - expect: {foe: {hp: 9, statuses: {stop: 1}, conditions: {judged: 0}}}
  - name: Karma goes by where the ally was attacked, not by where the attack pushes it
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      me: {side: enemy, at: f1, type: judge}
      pal: {side: enemy, at: d1, pos: 0}
      near: {side: kadungganan, at: e1, type: herbalist, brv: 1}
      far: {side: kadungganan, at: a1, type: herbalist, brv: 1}
    dice: {d10: [1, 1]}
    steps:
      - {use: ritual-dagger, by: near, answers: [pal, west]}
      - expect: {pal: {at: b1}, near: {hp: 4}}
      - {use: ritual-dagger, by: far, answers: [pal, east]}
      - expect: {pal: {at: d1}, far: {hp: 5}}
  - name: Eradicate Maya does not end a Rage
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: judge}
      pal: {side: enemy, at: c1, type: rager, conditions: {raging: 1}}
    steps: [{use: eradicate-maya, by: me, refused: true}]
