format: 1
drills:
  - name: It changes Phase when Staggered
    covers: [navadikpala/phases]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala}
      foe: {side: kadungganan, at: b1}
    steps:
      - {hits: me, count: 3}
      - expect: {me: {phase: 2}}
  - name: Even with its Poise broken it cannot be Stunned
    covers: [navadikpala/verumkai-master]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala, conditions: {poise-broken: 1}}
      foe: {side: kadungganan, at: c1, type: tormentor}
    steps:
      - {use: horrify, by: foe}
      - {use: frighten, by: foe}
      - {use: pestilence, by: foe}
      - expect: {me: {statuses: {fray: 3}}}
  - name: It strikes back at any range
    covers: [navadikpala/perfect-vadivu]
    map:
      elevation: 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: f1, pos: 0, res: 0, brv: 1}
    dice: {d10: [1, 6]}
    steps:
      - {start: foe}
      - {attack: me, by: foe, reach: ranged, range: 5, reactions: [perfect-vadivu]}
      - expect: {foe: {hp: 9, conditions: {marked: 1}}}
  - name: Kali Panabas marks, and the marked are slower
    covers: [navadikpala/pervasive-kalari]
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 0
    fighters:
      me: {side: enemy, at: a2, type: navadikpala, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c3, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: kali-panabas, by: me, answers: [b2, foe]}
      - expect: {foe: {spd: 2, conditions: {marked: 1}}}
  - name: Distract and Makapulao Facet give Banes; Shield Up and Barricade guard
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala}
      foe: {side: kadungganan, at: c1}
    steps:
      - {use: distract, by: me}
      - {use: makapulao-facet, by: me}
      - {use: shield-up, by: me}
      - {use: barricade, by: me}
      - expect: {foe: {statuses: {provoke: 1, slow: 1}}, me: {pos: 6, defends: 2}}
  - name: Laho carries off whoever comes near, until the next Strike
    map:
      elevation: 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala}
      foe: {side: kadungganan, at: d1}
    steps:
      - {use: laho-swallows-the-sun, by: me}
      - expect: {me: {pos: 6, res: 4}}
      - {stride: foe, path: [c1, b1]}
      - expect: {me: {at: null, pos: 5}, foe: {at: null}}
      - {finish: strike}
      - {begin: strike}
      - expect: {me: {at: a1, hp: 2}, foe: {at: b1, hp: 6}}
  - name: It leaps beside a fighter and walls it in
    map:
      elevation: 0 0 0 0 0 0 3 3 3
    fighters:
      me: {side: enemy, at: a1, type: navadikpala}
      foe: {side: kadungganan, at: h1}
    steps:
      - {start: me}
      - {use: lakanbakods-wall, by: me, refused: true}
      - {use: pagwaagans-blessing, by: me, answers: [foe, i1]}
      - {use: lakanbakods-wall, by: me, answers: [h1-west]}
      - expect: {me: {at: i1}}
      - {wall: {at: h1, side: west}, is: 1}
  - name: Wisnu Ward hurts attackers while its Block lasts
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 3}
    dice: {d10: [10, 10, 6, 1, 1, 1]}
    steps:
      - {use: wisnu-ward, by: me}
      - {attack: me, by: foe}
      - expect: {foe: {hp: 9}, me: {hp: 6, block: 0}}
      - {attack: me, by: foe}
      - expect: {foe: {hp: 9}}
  - name: Durga's Call Strides and Provokes
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala}
      foe: {side: kadungganan, at: e1}
    steps:
      - {use: durgas-call-to-glory, by: me, answers: [d1]}
      - expect: {foe: {statuses: {provoke: 1}}}
  - name: Hari's Glory Provokes, hurts the idle, and adds a Tooth against them
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: navadikpala, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: haris-glory, by: me}
      - {start: foe}
      - {stride: foe, path: [c1], refused: true}
      - {end: foe}
      - expect: {foe: {hp: 9}}
      - {start: foe}
      - {attack: me, by: foe}
      - {end: foe}
      - expect: {foe: {hp: 9}}
      - {attack: foe, by: me}
      - expect: {foe: {hp: 7}}
  - name: Hari's Glory replaces an earlier Provoke, and gives way to a later one
    map: {elevation: 0 0 0}
    fighters:
      foe: {side: enemy, at: a1, type: navadikpala}
      hero: {side: kadungganan, at: b1, provoked-by: thug}
      thug: {side: enemy, at: c1, type: sentinel}
    steps:
      - {use: haris-glory, by: foe}
      - {attack: thug, by: hero, refused: true}
      - {use: provoke, by: thug, answers: [hero]}
      - {attack: foe, by: hero, refused: true}
  - name: A Murderglave's shadow that is carried aloft comes down again
    strike: 3
    map: {elevation: 0 0 0 0 0 0}
    fighters:
      foe: {side: enemy, at: f1, type: navadikpala, hp: 10, max-hp: 10}
      hero: {side: kadungganan, at: a1, discipline: murderglave, enlightenment: dalagang-bakal, picks: [saint-qali]}
    steps:
      - {use: laho-swallows-the-sun, by: foe}
      - {use: dalagang-bakal, by: hero, answers: [d1]}
      - {stride: shadow, path: [e1]}
      - {begin: strike}
      - expect: {shadow: {at: e1}, hero: {at: a1, hp: 6}, foe: {at: f1, hp: 6}}
