format: 1
drills:
  - name: Oo Siw Gulurad lowers POS and RES in burst 2, until the next mantra
    covers: [warspeaker/god-mantras]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      foe: {side: enemy, at: c1, pos: 3}
      far: {side: enemy, at: d1, pos: 3}
    steps:
      - {start: hero, answers: [oo-siw-gulurad]}
      - expect: {foe: {pos: 2, res: 2}, far: {pos: 3}}
      - {start: hero, answers: [oo-mata-mata]}
      - expect: {foe: {pos: 3}}
  - name: Oo Kusg Hareya slides one who starts near, and Biting Commands Hits it
    covers: [warspeaker/god-mantras, warspeaker/biting-commands]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {start: hero, answers: [oo-kusg-hareya]}
      - {start: foe, answers: [d1]}
      - {pull: foe, by: hero, squares: 1, path: [c1]}
      - expect: {foe: {hp: 9}}
  - name: Oo Ara Sigla has an enemy's best Attack Tooth rolled again
    covers: [warspeaker/god-mantras]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, pos: 0}
      foe: {side: enemy, at: b1, brv: 2, pos: 0, res: 0}
    dice: {d10: [6, 10, 1]}
    steps:
      - {start: hero, answers: [oo-ara-sigla]}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 5}}
  - name: The odds against Oo Ara Sigla are those of the worse of two Teeth, and a fresh one
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, pos: 0}
      foe: {side: enemy, at: b1, brv: 2, pos: 0, res: 0}
    steps:
      - {start: hero, answers: [oo-ara-sigla]}
      - {odds: hero, by: foe, is: {0: 0.375, 1: 0.42, 2: 0.176, 3: 0.028, 4: 0.001}}
  - name: Oo Mata Mata Unbalances an enemy that ends its Fulmination adjacent
    covers: [warspeaker/god-mantras]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {start: hero, answers: [oo-mata-mata]}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {statuses: {unbalance: 1}}}
  - name: Mock Provokes toward a chosen ally
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, brv: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d1}
    dice: {d10: [6]}
    steps:
      - {use: mock, by: hero, answers: [foe, ally]}
      - {stride: foe, path: [b1], refused: true}
      - expect: {foe: {hp: 9, statuses: {provoke: 1}}}
  - name: Fast Friends Eviscerates and Sword inflicts Bleed x3
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, brv: 1}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: fast-friends, by: hero}
      - {use: sword, by: hero}
      - expect: {foe: {hp: 9, statuses: {eviscerate: 1, bleed: 3}}}
  - name: Butterfly Words slide one, two or everyone
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      ally: {side: kadungganan, at: c1}
      ally-2: {side: kadungganan, at: d2}
    steps:
      - {use: butterfly-words-style, by: hero, answers: [ally, [d1, c1]]}
      - {use: butterfly-words-style, by: hero, upgrades: [flutter], answers: [ally, ally-2, b1, b2]}
      - {use: butterfly-words-style, by: hero, upgrades: [flutter, swarm], answers: [c1, c2]}
      - expect: {ally: {at: c1}, ally-2: {at: c2}}
  - name: Fey Buddha Glossolalia Dazes, Stuns, or Stuns a burst
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      foe-2: {side: enemy, at: e2, pos: 0, res: 0}
    steps:
      - {use: fey-buddha-glossolalia, by: hero}
      - {use: fey-buddha-glossolalia, by: hero, upgrades: [dazzle]}
      - {use: fey-buddha-glossolalia, by: hero, upgrades: [dazzle, rapture], answers: [d2]}
      - expect: {foe: {statuses: {daze: 1, stun: 2}}, foe-2: {statuses: {stun: 1}}}
  - name: Ferocity Mantra weakens, Juggles, or Unbalances every enemy
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      far: {side: enemy, at: h1, pos: 0, res: 0}
    steps:
      - {use: ferocity-mantra, by: hero, answers: [foe, fth-2]}
      - {use: ferocity-mantra, by: hero, upgrades: [scorn]}
      - {use: ferocity-mantra, by: hero, upgrades: [scorn, despair]}
      - expect: {foe: {fth: 1, brv: 3, statuses: {juggle: 1, unbalance: 1}}, far: {statuses: {unbalance: 1}}}
  - name: Cruel Mockery draws the attack, then slips away while an ally strikes
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, pos: 0}
      foe: {side: enemy, at: c1, brv: 1, pos: 1}
      ally: {side: kadungganan, at: d1, discipline: buwaya-lancer, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: hibiscus-laughs-sutra, by: hero, upgrades: [flit, thorns], answers: [b1]}
      - {attack: ally, by: foe, refused: true}
      - {attack: hero, by: foe, answers: [c2, ally, d2, yes, spearing-dragon, foe]}
      - expect: {hero: {at: c2, hp: 5, conditions: {cruel-mockery-stance: 0}}, foe: {hp: 9, pos: 0, res: 2},
          ally: {at: d2}}
  - name: Beyond Royalty Implicature turns enemies on each other
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      foe: {side: enemy, at: d1, discipline: sword-poet, fth: 1, pos: 0, res: 0}
      foe-2: {side: enemy, at: d2, discipline: sword-poet, fth: 1, hp: 5, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: beyond-royalty-implicature, by: hero, answers: [foe, singing-swords, foe-2]}
      - expect: {foe-2: {hp: 4}}
      - {use: beyond-royalty-implicature, by: hero, upgrades: [decree], answers: [foe, foe-2, singing-swords, foe-2,
         no, singing-swords, foe]}
      - expect: {foe: {hp: 9}, foe-2: {hp: 3}}
  - name: Banes leave up to three illusions, which can be stepped into
    covers: [warspeaker/haraya]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, enlightenment: shatter-haraya}
      foe: {side: enemy, at: c2, pos: 0, res: 0}
    steps:
      - {use: fast-friends, by: hero, answers: [foe, d1]}
      - {use: fast-friends, by: hero, answers: [foe, d2]}
      - {use: fast-friends, by: hero, answers: [foe, d3]}
      - {use: fast-friends, by: hero, answers: [foe, illusion, c3]}
      - {use: step-into-illusion, by: hero, answers: [illusion-2]}
      - expect: {hero: {at: d2}, illusion: {defeated: true}, illusion-2: {at: a1, hp: 1}}
      - {use: shatter-haraya, by: hero}
      - expect: {foe: {hp: 8, statuses: {eviscerate: 4, stun: 2, sunder: 2}}, illusion-3: {defeated: true}}
  - name: Stepping into an illusion stands in for a Stride, so Stop forbids it
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, statuses: {stop: 1},
        enlightenment: shatter-haraya}
      foe: {side: enemy, at: d1}
    steps:
      - {use: fast-friends, by: hero, answers: [foe]}
      - expect: {illusion: {at: c1}}
      - {use: step-into-illusion, by: hero, refused: true}
  - name: An illusion does not flank
    covers: [warspeaker/insubstantial]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, brv: 1, enlightenment: shatter-haraya}
      foe: {side: enemy, at: b1, pos: 0}
    dice: {d10: [5]}
    steps:
      - {use: fast-friends, by: hero, answers: [foe]}
      - {attack: foe, by: hero}
      - expect: {illusion: {at: c1}, foe: {hp: 10}}
  - name: Biting Commands bites an ally too
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker}
      friend: {side: kadungganan, at: b1}
    steps:
      - {push: friend, by: hero, squares: 1, toward: east}
      - expect: {friend: {at: c1, hp: 9}}
  - name: Mock keeps its victim as the target for what follows
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warspeaker, techniques: [song-of-the-ancients],
        pos: 0, res: 0, brv: 1, fth: 1}
      ally: {side: kadungganan, at: a2, pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: song-of-the-ancients, by: hero, answers: [mock, foe, ally, foe, [d1, e1], pass]}
      - {expect: {foe: {at: e1}, ally: {at: a2}}}
