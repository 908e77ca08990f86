format: 1
drills:
  - name: Breaking its Poise Sunders it and brings Glory
    covers: [raja/unbreakable, raja/glory]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: raja, hp: 5, conditions: {poise-token: 7}}
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
    steps:
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {phase: 2, hp: 6, pos: 0, res: 0}}
  - name: Glory heals 20, once
    covers: [raja/glory]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja, max-hp: 50}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {true-hits: foe, count: 30}
      - expect: {foe: {phase: 2, hp: 40}}
      - {true-hits: foe, count: 30}
      - expect: {foe: {hp: 10}}
  - name: It surrenders only once an appeal has swayed it
    covers: [raja/unbreakable]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, type: raja}
      mate: {side: kadungganan, at: c1, pos: 0, res: 0}
      thug: {side: enemy, at: d1}
    steps:
      - {true-hits: thug, count: 10}
      - {teleport: mate, squares: 1, to: d1}
      - {teleport: foe, squares: 1, to: c1}
      - {use: interact, answers: [foe, yes], by: mate}
      - expect: {foe: {defeated: false, conditions: {swayed: 1}}}
      - {use: interact, answers: [foe, yes], by: mate}
      - expect: {foe: {defeated: true}}
  - name: A Perfect Parry heals and Rushes
    covers: [raja/perfect-parry]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: raja, hp: 4, pos: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6], d8: [8]}
    steps:
      - {attack: foe, by: hero, answers: [a1]}
      - expect: {foe: {hp: 5, at: a1}}
  - name: Each Strike brings two Kalis Minions
    covers: [raja/lotus-eyed]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: raja, arc: 2}
    steps:
      - {begin: strike, answers: [a1, c1]}
      - expect: {kalis: {hp: 1, brv: 6}, kalis-2: {at: c1}}
  - name: Its Mark hurts one who comes beside it
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja, brv: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: treasure-kalis, by: foe, answers: [hero]}
      - {stride: hero, path: [b1]}
      - expect: {hero: {hp: 8, conditions: {rajas-mark: 0}}}
  - name: Self-Exaltation lasts through its next Fulmination
    map: {elevation: "0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
    steps:
      - {start: foe}
      - {use: self-exaltation, by: foe}
      - {end: foe}
      - {start: foe}
      - expect: {foe: {brv: 7}}
      - {end: foe}
      - expect: {foe: {brv: 5}}
  - name: A Pure Land weakens enemies until someone is Defeated in it
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: raja}
      hero: {side: kadungganan, at: a1, pos: 3}
      thug: {side: enemy, at: c1}
    steps:
      - {use: pure-lands, by: foe}
      - expect: {hero: {pos: 2, res: 2}, thug: {pos: 3}}
      - {true-hits: thug, count: 10}
      - expect: {hero: {pos: 3}}
  - name: A Pure Land also ends with a Defeat that no blow dealt
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
      pal: {side: enemy, at: b1, type: slave}
      priest: {side: enemy, at: c1, type: cleric}
      hero: {side: kadungganan, at: e1}
    steps:
      - {use: pure-lands, by: foe}
      - {square: b1, field: pure-land}
      - {use: blessing, by: priest}
      - expect: {pal: {defeated: true}}
      - {square: b1, field: none}
  - name: The Lance strikes those chosen in a blast 5
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a4, type: raja, brv: 1, fth: 1}
      hero: {side: kadungganan, at: f2, pos: 0, res: 0}
      thug: {side: enemy, at: b6}
    dice: {d10: [6, 6]}
    steps:
      - {use: righteous-king-lance, by: foe, answers: [b2, hero, pass]}
      - expect: {hero: {hp: 8}, thug: {hp: 10}}
  - name: The Proclamation slides and provokes every enemy
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
      hero: {side: kadungganan, at: i1, pos: 0, res: 0}
    steps:
      - {use: grand-proclamation, by: foe, answers: [f1]}
      - expect: {hero: {at: f1, statuses: {provoke: 2}}}
  - name: It moves, hardens, shields and hastens its side
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
      thug: {side: enemy, at: f1}
    steps:
      - {use: call-to-glory, by: foe, answers: [d1, i1]}
      - {use: eradicate-fear, by: foe}
      - {use: break-infinity, by: foe}
      - {start: thug}
      - expect: {foe: {at: d1, block: 4}, thug: {at: i1, pos: 5, spd: 4, block: 4, beats: 4, statuses: {stability: 2}}}
  - name: Impossible Virtue steadies it
    map: {elevation: "0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
    steps:
      - {use: impossible-virtue, by: foe}
      - expect: {foe: {pos: 7, spd: 5, statuses: {stability: 2}}}
  - name: The vajra falls next Strike where it was marked
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
      mate: {side: kadungganan, at: g1, pos: 0, res: 0}
    steps:
      - {use: know-your-name, by: foe}
      - {use: know-your-name, by: foe, refused: true}
      - {teleport: foe, squares: 8, to: i1}
      - expect: {hero: {hp: 10}}
      - {begin: strike, answers: [hero]}
      - expect: {hero: {hp: 0}, mate: {hp: 10}}
  - name: Break Infinity gives the Raja its Beat in the next Fulmination, not in this one
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raja}
    steps:
      - {start: foe}
      - {use: break-infinity, by: foe}
      - expect: {foe: {beats: 0}}
      - {end: foe}
      - {start: foe}
      - expect: {foe: {beats: 5}}
      - {end: foe}
      - {start: foe}
      - expect: {foe: {beats: 4}}

  - name: A Hit lost to Unbalance is not parried
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: b1, type: raja, hp: 4, pos: 1}
      hero: {side: kadungganan, at: c1, brv: 1, statuses: {unbalance: 1}}
    dice: {d10: [6], d8: [1]}
    steps:
      - {attack: me, by: hero}
      - {expect: {me: {hp: 4}}}
