format: 1
drills:
  - name: Two adjacent allies make it immune to attacks
    covers: [demiurge/diamond-body]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: demiurge, pos: 0}
      thug: {side: enemy, at: a1}
      goon: {side: enemy, at: c1}
      hero: {side: kadungganan, at: b2, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 6}}
      - {true-hits: thug, count: 10}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 4}}
  - name: Between two allies it is also spared what an attack carries
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: demiurge}
      thug: {side: enemy, at: a1}
      goon: {side: enemy, at: c1}
      hero: {side: kadungganan, at: b2, type: witch}
    steps:
      - {use: hex, by: hero, answers: [foe]}
      - expect: {foe: {hp: 6, brv: 7}}
  - name: Once Sundered it can be struck between two allies
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: demiurge, statuses: {sunder: 1}}
      thug: {side: enemy, at: a1}
      goon: {side: enemy, at: c1}
      hero: {side: kadungganan, at: b2, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 5}}
  - name: Only a Slave's Defeat gives Poise Tokens, which lash out
    covers: [demiurge/diamond-body, demiurge/perfect-son-of-chaos]
    map: {elevation: "0 0 0 0 0 0", terrain: {difficult: [a1]}}
    fighters:
      foe: {side: enemy, at: b1, type: demiurge, hp: 4}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
      slave: {side: enemy, at: e1, type: slave}
      serf: {side: enemy, at: f1, type: slave}
    steps:
      - {cost: a1, by: foe, is: 1}
      - {push: foe, by: hero, squares: 1, toward: west}
      - expect: {foe: {at: b1, conditions: {poise-token: 0}}}
      - {start: hero}
      - {hits: slave, count: 1}
      - {hits: serf, count: 1}
      - expect: {foe: {hp: 5, conditions: {poise-token: 2}}, hero: {hp: 9}}
  - name: It calls a Slave each Fulmination and cannot fall while one lives
    covers: [demiurge/creative-power, demiurge/yaldabaoth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {start: foe, answers: [f1]}
      - {true-hits: foe, count: 20}
      - expect: {slave: {at: f1}, foe: {hp: 1, phase: 2}}
  - name: God of Control slides those in a burst 2
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge, fth: 1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: god-of-control, by: foe, answers: [d1, h1]}
      - expect: {hero: {hp: 8, at: h1}}
  - name: Its relics are Minions
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: c1, type: demiurge}
    steps:
      - {use: shield-of-conviction, by: foe, answers: [b1]}
      - {use: sword-of-lightning, by: foe, answers: [d1]}
      - {use: kettlebell-of-love, by: foe, answers: [e1]}
      - {use: book-of-commandments, by: foe, answers: [a3, a2]}
      - expect: {ritualist: {hp: 1}, guardian: {hp: 1}, saint: {hp: 1}, saint-2: {hp: 1}}
  - name: In the second Phase three relics cost 1 Beat
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: c1, type: demiurge, phase: 2}
    steps:
      - {start: foe, answers: [a3]}
      - {use: swift-shield, by: foe, answers: [b1]}
      - {use: swift-sword, by: foe, answers: [d1]}
      - {use: swift-kettlebell, by: foe, answers: [e1]}
      - expect: {foe: {beats: 1}, guardian: {rank: minion}, saint-2: {rank: minion}}
  - name: Apocalypsis burns a burst 3 and spends Minions
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      slave: {side: enemy, at: e1, type: slave}
      mate: {side: kadungganan, at: f1, pos: 0, res: 0}
    steps:
      - {use: apocalypsis, by: foe, answers: [yes]}
      - expect: {slave: {defeated: true}, hero: {hp: 6}, mate: {hp: 8}}
  - name: It blesses, marches and looses its flock
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge}
      thug: {side: enemy, at: b1, type: raider, hp: 3, brv: 1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6]}
    steps:
      - {use: sword-of-faith, by: foe}
      - {use: hosanna, by: foe}
      - {use: spread-the-word, by: foe, answers: [e1]}
      - expect: {thug: {at: e1, hp: 4, brv: 2, fth: 4, pos: 4, res: 4}}
      - {use: blades-of-the-church, by: foe, answers: [hero]}
      - expect: {hero: {hp: 7}}
  - name: The Greater Apocalypsis spends every ally
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge, hp: 10}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      third: {side: kadungganan, at: d1, pos: 0, res: 0}
      thug: {side: enemy, at: f1}
      mate: {side: kadungganan, at: g1, pos: 0, res: 0}
    steps:
      - {use: greater-apocalypsis, by: foe}
      - expect: {foe: {hp: 11}, thug: {defeated: true}, hero: {hp: 7}, mate: {hp: 7}, third: {hp: 10}}
  - name: Apocalypsis spends a Minion even with no enemy near the Demiurge
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge}
      slave: {side: enemy, at: f1, type: slave}
      hero: {side: kadungganan, at: g1}
    steps:
      - {use: apocalypsis, by: foe, answers: [yes]}
      - expect: {slave: {defeated: true}, hero: {hp: 8}}
  - name: While a Slave lives, not even an outright kill Defeats the Demiurge
    strike: 4
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, enlightenment: yamakala-nature}
      foe: {side: enemy, at: b1, type: demiurge, hp: 3}
      slave: {side: enemy, at: c1, type: slave, hp: 4, max-hp: 4}
    steps:
      - {use: yamakala-nature, by: hero}
      - expect: {foe: {at: b1, hp: 1, conditions: {angel-reborn: 0}}}
  - name: A Pale King taken by the Greater Apocalypsis rises as an Angel
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: demiurge}
      lance: {side: enemy, at: c1, type: lanza-de-estrellas}
    steps:
      - {use: greater-apocalypsis, by: foe}
      - expect: {lance: {at: c1, hp: 3, conditions: {angel-reborn: 1}}}
