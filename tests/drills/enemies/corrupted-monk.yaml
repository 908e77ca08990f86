format: 1
drills:
  - name: Its Festering gives allies Block
    covers: [corrupted-monk/tumult]
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: corrupted-monk, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: f1}
    steps:
      - {begin: strike}
      - expect: {kin: {block: 1}, foe: {block: 0}}
  - name: Consecrated ground is dangerous to enemies until its next Fulmination
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: corrupted-monk, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c2}
    dice: {d10: [6]}
    steps:
      - {use: consecrate, by: foe, answers: [a1]}
      - {stride: hero, path: [b1]}
      - {stride: kin, path: [b2]}
      - expect: {hero: {hp: 8}, kin: {hp: 10}}
      - {start: foe}
      - {end: foe}
      - {stride: hero, path: [c1]}
      - expect: {hero: {hp: 8}}
  - name: Demons in an Antigod Field have 2 more Teeth
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: corrupted-monk, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: antigod-field, by: foe, answers: [b1]}
      - {attack: hero, by: foe}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 7}, foe: {hp: 5}}
  - name: Feed Corpses heals, and Obscenities add a Tooth
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: corrupted-monk, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: b1, hp: 5}
    steps:
      - {use: feed-corpses, by: foe}
      - {use: obscenities-against-the-deva, by: foe}
      - expect: {kin: {hp: 6, conditions: {extra-tooth: 1}}}
  - name: Hell Fog adds a Hit that can be fire, and Frays twice
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: corrupted-monk, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1, brv: 1}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0, vulnerability: [fire]}
    dice: {d10: [6]}
    steps:
      - {use: hell-fog, by: foe}
      - {attack: hero, by: kin, reactions: [hellfire]}
      - expect: {hero: {hp: 7, statuses: {fray: 2}}}
  - name: A second Consecrate leaves the first burst dangerous
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: c1, type: corrupted-monk}
      hero: {side: kadungganan, at: f1}
      pal: {side: kadungganan, at: g1}
    steps:
      - {use: consecrate, by: foe, answers: [c1]}
      - {teleport: foe, squares: 7, to: j1}
      - {use: consecrate, by: foe, answers: [j1]}
      - {stride: hero, path: [e1]}
      - {stride: pal, path: [h1]}
      - expect: {hero: {hp: 9}, pal: {hp: 9}}
  - name: Hell Fog from two Monks adds 2 Hits to one attack
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: corrupted-monk}
      twin: {side: enemy, at: b1, type: corrupted-monk}
      kin: {side: enemy, at: c1, brv: 1}
      hero: {side: kadungganan, at: d1, pos: 0}
    dice: {d10: [1, 1]}
    steps:
      - {use: hell-fog, by: foe}
      - {use: hell-fog, by: twin}
      - {attack: hero, by: kin}
      - {attack: hero, by: kin}
      - expect: {hero: {hp: 8}}
