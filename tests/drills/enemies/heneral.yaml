format: 1
drills:
  - name: Allies in burst 2 are In Line and keep 1 HP, unless they are Henerals
    covers: [heneral/commander]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      twin: {side: enemy, at: a1, type: heneral}
      foe: {side: enemy, at: b1, type: heneral}
      thug: {side: enemy, at: d1, pos: 0}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0, brv: 2}
    dice: {d10: [6, 6]}
    steps:
      - {attack: thug, by: hero}
      - expect: {thug: {hp: 9}}
      - {true-hits: thug, count: 20}
      - {true-hits: twin, count: 20}
      - expect: {thug: {hp: 1}, twin: {defeated: true}}
  - name: Fuego has one In Line attack too
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: heneral, brv: 1}
      thug: {side: enemy, at: c2, type: raider, brv: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {start: foe}
      - {use: fuego, by: foe, answers: [hero, thug, hero]}
      - expect: {hero: {hp: 8}}
  - name: The line Marches 3 together
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: heneral}
      conscript: {side: enemy, at: a2, type: conscript}
    steps:
      - {use: march, by: foe, answers: [one-by-one, b1, b2, c1, c2, d1, d2]}
      - expect: {foe: {at: d1}, conscript: {at: d2}}
  - name: It Recruits and Inspires
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: heneral}
    steps:
      - {use: recruit, by: foe}
      - {use: inspire, by: foe, answers: [conscript]}
      - expect: {conscript: {at: b1, hp: 1, conditions: {extra-tooth: 1}}}
  - name: Commandeer has two allies attack
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: heneral}
      thug: {side: enemy, at: b1, type: raider, brv: 1}
      goon: {side: enemy, at: b2, type: raider, brv: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6]}
    steps:
      - {use: commandeer, by: foe, answers: [thug, goon, hero, hero]}
      - expect: {hero: {hp: 7}}
  - name: With fewer than two attacks, Commandeer hurts a blast
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a2, type: heneral}
      thug: {side: enemy, at: c1, type: raider, brv: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6]}
    steps:
      - {use: commandeer, by: foe, answers: [thug, hero, b1]}
      - expect: {hero: {hp: 7}}
  - name: A single file Marches straight ahead
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      conscript: {side: enemy, at: a1, type: conscript}
      foe: {side: enemy, at: b1, type: heneral}
    steps:
      - {use: march, by: foe, answers: [all-the-same-way, c1, d1, e1]}
      - expect: {foe: {at: e1}, conscript: {at: d1}}
  - name: With nobody In Line, Commandeer still hurts a blast
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: heneral}
      hero: {side: kadungganan, at: c1}
    steps:
      - {use: commandeer, by: foe, answers: [b1]}
      - expect: {hero: {hp: 9}}

  - name: Fuego has an ally attack outside a Fulmination too
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: heneral, brv: 1}
      pal: {side: enemy, at: b2, type: raider, brv: 1}
      hero: {side: kadungganan, at: c2, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: fuego, by: me, answers: [hero, pal, hero]}
      - {expect: {hero: {hp: 8}}}

  - name: Burn cannot take the last HP of one who is In Line
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: heneral}
      pal: {side: enemy, at: b1, type: conscript, statuses: {burn: 1}}
      hero: {side: kadungganan, at: d1}
    steps:
      - {start: pal}
      - {expect: {pal: {hp: 1, defeated: false}}}
  - name: A Conscript cannot be Recruited onto a cliff top, which is not adjacent
    map: {elevation: 4 0 0}
    fighters:
      me: {side: enemy, at: b1, type: heneral}
    steps:
      - {use: recruit, by: me}
      - expect: {conscript: {at: c1}}
  - name: An ally who finds nobody to strike does not count for Commandeer
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: c2, type: heneral, statuses: {stop: 1}}
      one: {side: enemy, at: b2, type: conscript, statuses: {stop: 1}}
      two: {side: enemy, at: b1, type: conscript, statuses: {stop: 1}}
      hero: {side: kadungganan, at: e2}
    dice: {d6: [4]}
    steps:
      - gambit: foe
      - expect: {hero: {hp: 9}}
