format: 1
drills:
  - name: It takes an attack meant for its line
    covers: [royal-guard/knights-initiative]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: royal-guard, pos: 0}
      conscript: {side: enemy, at: b1, type: conscript}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: conscript, by: hero, reactions: [knights-initiative]}
      - expect: {foe: {hp: 5}, conscript: {hp: 1}}
  - name: The Greatsword strikes a line of 2
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: royal-guard, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      mate: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: greatsword, by: foe, answers: [east]}
      - expect: {hero: {hp: 9}, mate: {hp: 9}}
  - name: Defender Stance gives it a Defend and its neighbours cover
    map:
      elevation: |
        0 0
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: royal-guard, pos: 0}
      thug: {side: enemy, at: a2, pos: 0}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 2}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: defender-aura, by: foe}
      - {attack: foe, by: hero}
      - {attack: thug, by: hero}
      - expect: {foe: {hp: 6}, thug: {hp: 10}}
  - name: A Counter Token strikes back once
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: royal-guard, pos: 0, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [1, 6]}
    steps:
      - {use: counter, by: foe}
      - {attack: foe, by: hero, reactions: [counter-token], answers: [east]}
      - expect: {hero: {hp: 9}, foe: {conditions: {counter-token: 0}}}
  - name: Sunsplitter provokes once more for each 8+
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: royal-guard, brv: 2}
      hero: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [8, 7]}
    steps:
      - {use: sunsplitter, by: foe, answers: [east]}
      - expect: {hero: {hp: 8, statuses: {provoke: 2}}}
  - name: The Counter's line must take in the attacker
    map: {elevation: "0 0 0"}
    fighters:
      pal: {side: kadungganan, at: a1, pos: 0}
      foe: {side: enemy, at: b1, type: royal-guard, pos: 0, brv: 1}
      hero: {side: kadungganan, at: c1, pos: 0, brv: 1}
    dice: {d10: [1, 6]}
    steps:
      - {use: counter, by: foe}
      - {attack: foe, by: hero, reactions: [counter-token]}
      - expect: {hero: {hp: 9}, pal: {hp: 10}}
  - name: It guards one who is In Line with it only through their Heneral
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: royal-guard, pos: 0}
      boss: {side: enemy, at: c1, type: heneral}
      thug: {side: enemy, at: e1, pos: 0}
      hero: {side: kadungganan, at: f1, brv: 2}
    dice: {d10: [6, 6]}
    steps:
      - {attack: thug, by: hero, reactions: [knights-initiative]}
      - expect: {thug: {hp: 10}, foe: {hp: 6}}
