format: 1
drills:
  - name: Only what starts from an adjacent square can target it
    covers: [unglu/shadow-person]
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      mage: {at: e1, side: kadungganan, type: witch-demon, fth: 1}
    dice: {d10: [6, 1]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 5, refused: true}
      - {teleport: mage, squares: 2, to: d1}
      - {teleport: hero, squares: 2, to: e1}
      - {use: sulfur, by: mage, answers: [b1]}
      - expect: {foe: {hp: 5}}
      - {teleport: hero, squares: 3, to: b1}
      - {attack: foe, by: hero}
  - name: It teleports when it moves, and hurts all that it lands beside
    covers: [unglu/faster-than-wind]
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: stride, by: foe, answers: [d1]}
      - expect: {hero: {hp: 9}, pal: {hp: 10}}
  - name: Shadowed Claws pull and inflict Fear, which bars approach and costs a Defense Tooth
    covers: [unglu/most-feared]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, res: 0, pos: 1}
      kin: {side: enemy, at: a3, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: shadowed-claws, by: foe, answers: [b1, c1]}
      - {teleport: kin, squares: 3, to: d2}
      - {stride: hero, path: [b1], refused: true}
      - {attack: hero, by: kin}
      - expect: {hero: {hp: 8, statuses: {fear: 1}}}
  - name: Darkened Form gives Stealth, and Rip Defenses RES-1
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 3}
    steps:
      - {use: darkened-form, by: foe}
      - {use: rip-defenses, by: foe}
      - expect: {foe: {statuses: {stealth: 2}}, hero: {res: 2}}
  - name: Staggered, it feeds on the Fear that Scare spreads
    covers: [unglu/the-thing-that-flenses-skin]
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {hits: foe, count: 3}
      - {use: scare, by: foe, answers: [b1]}
      - {use: make-fear-real, by: foe}
      - expect: {foe: {phase: 2, hp: 4}, hero: {hp: 9, statuses: {}}}
  - name: Flitting Shadow goes from cover to cover
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
      terrain: {cover: [c1, i1]}
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: flitting-shadow, by: foe, answers: [h1]}
      - expect: {foe: {at: h1}}
  - name: From Strike 3 it can vanish as the Strike ends
    map:
      elevation: |
        0 0 0
    strike: 2
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0, phase: 2}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: nothing-is-scarier, by: foe, refused: true}
      - {begin: strike}
      - {use: nothing-is-scarier, by: foe}
      - {result: none}
      - {finish: strike}
      - {result: defeat}
  - name: In Strike 6 it vanishes with no roll
    map:
      elevation: |
        0 0 0
    strike: 6
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {gambit: foe}
      - {finish: strike}
      - {result: defeat}
  - name: An effect on everyone near reaches it only from an adjacent square
    covers: [unglu/shadow-person]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: unglu}
      hero: {side: kadungganan, at: c1, type: wandering-kalag}
    steps:
      - {use: shriek, by: hero, refused: true}
      - {stride: hero, path: [b1]}
      - {use: shriek, by: hero}
      - expect: {foe: {conditions: {lost-tooth: 1}}}
  - name: An enemy's aura reaches it only from an adjacent square
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: unglu, brv: 3}
      hero: {side: kadungganan, at: c1, discipline: kawal}
      pal: {side: kadungganan, at: b1, pos: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: pal, by: foe}
      - expect: {pal: {hp: 7}}

  - name: A Stride's path leads to where it teleports
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: unglu}
      hero: {side: kadungganan, at: d2}
    steps:
      - {stride: foe, path: [b1, c1, d1]}
      - {expect: {foe: {at: d1}, hero: {hp: 9}}}
  - name: Under Stop it has no Stride to turn into a teleport
    map: {elevation: 0 0 0}
    fighters: {foe: {side: enemy, at: a1, type: unglu, statuses: {stop: 1}}, hero: {side: kadungganan, at: c1}}
    steps: [{stride: foe, path: [b1], refused: true}]
