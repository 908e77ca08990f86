format: 1
drills:
  - name: Sword Rhetoric becomes Reprisal, and comes back as the poet's Fulmination ends
    covers: [sword-poet/song-of-swords]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet}
      ally: {side: kadungganan, at: b1, pos: 0}
      foe: {side: enemy, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {begin: battle}
      - {attack: ally, by: foe, reactions: [song-of-swords]}
      - expect: {hero: {conditions: {reprisal: 1}}, ally: {hp: 9, conditions: {sword-rhetoric: 0}}}
      - {end: hero, reactions: [invigorating-verse]}
      - expect: {hero: {conditions: {reprisal: 0}}, ally: {hp: 10, conditions: {sword-rhetoric: 1}}}
  - name: Biting Verse turns failed Defense Teeth into Hits
    covers: [sword-poet/song-of-swords]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, conditions: {reprisal: 3}}
      foe: {side: enemy, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1], d8: [1, 2, 6]}
    steps:
      - {attack: hero, by: foe, reactions: [biting-verse], answers: [2]}
      - expect: {foe: {hp: 8}, hero: {conditions: {reprisal: 1}}}
  - name: Siren Song pulls, and Mocking Verse Provokes, by the Reprisal spent
    covers: [sword-poet/song-of-swords]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, brv: 1, conditions: {reprisal: 4}}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {start: foe, reactions: [siren-song], answers: [2, b1]}
      - {attack: foe, by: hero, reactions: [mocking-verse], answers: [2]}
      - expect: {foe: {at: b1, statuses: {provoke: 2}}}
  - name: Animating Song allows three Surges
    covers: [sword-poet/animating-song]
    map: {elevation: "0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, hp: 0}
    steps:
      - {use: surge, by: hero}
      - {use: surge-again, by: hero}
      - {use: surge-again, by: hero}
      - {use: surge-again, by: hero, refused: true}
      - expect: {hero: {hp: 9}}
  - name: The three Inflict Violences swap, Provoke and slide
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: d1, discipline: sword-poet, fth: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 9]}
    steps:
      - {use: singing-swords, by: hero, answers: [foe, yes]}
      - expect: {hero: {at: c1}, foe: {at: d1}}
      - {use: mocking-swords, by: hero}
      - {teleport: foe, squares: 2, to: b1}
      - {use: sword-of-diplomacy, by: hero, answers: [foe, [a1, b1]]}
      - expect: {foe: {hp: 7, at: b1, statuses: {provoke: 1}}}
  - name: Sword Ambahan reaches burst 2 with Bravery+Faith
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, brv: 1, fth: 1}
      ally: {side: kadungganan, at: b1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: sword-ambahan, by: hero, upgrades: [full-voice, widen], answers: [foe]}
      - expect: {foe: {hp: 8}, ally: {hp: 10}}
  - name: In Shield Song Stance melee Hits only on 7+, even with Sharpness
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, pos: 0}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [5, 6, 7]}
    steps:
      - {use: shield-of-swords, by: hero, upgrades: [flicker, stand-fast], answers: [b1]}
      - {attack: hero, by: foe, with: [sharpness]}
      - {use: song-step, by: hero, answers: [d1]}
      - expect: {hero: {hp: 9, at: d1, statuses: {stability: 1}}}
  - name: Dragonsong hurts one who attacks anyone but the poet
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, pos: 0}
      foe: {side: enemy, at: b1, brv: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: naga-song-exhuberation, by: hero, upgrades: [chorus, dirge]}
      - {attack: hero, by: foe}
      - {attack: ally, by: foe}
      - expect: {foe: {hp: 9, spd: 2, conditions: {dragonsong: 3}}}
  - name: Ceaseless Rhythm runs through three effects and starts again
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: ceaseless-rhythm, by: hero}
      - expect: {foe: {hp: 9, statuses: {provoke: 1}}}
      - {use: ceaseless-rhythm, by: hero}
      - expect: {foe: {hp: 9, statuses: {provoke: 1, eviscerate: 1, unbalance: 1}}}
      - {use: ceaseless-rhythm, by: hero}
      - {use: ceaseless-rhythm, by: hero}
      - expect: {foe: {hp: 8, statuses: {provoke: 2, eviscerate: 1, unbalance: 1, slow: 1, stun: 1}}}
  - name: Himaya Sword Song lasts until its target scores 2 Hits on the poet
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, pos: 0}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
      ally: {side: kadungganan, at: c1}
    dice: {d10: [6, 6, 1, 6, 6, 6]}
    steps:
      - {use: himaya-sword-song, by: hero, upgrades: [cutting-joy, dazzling-joy], answers: [foe]}
      - expect: {foe: {statuses: {outshone: 1, bleed: 1, stun: 1}}}
      - {end: foe}
      - {attack: ally, by: foe, refused: true}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 9}, foe: {statuses: {outshone: 1}}}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 7}, foe: {statuses: {}}}
  - name: Final Kandu cancels one attack with its Saga Token
    covers: [sword-poet/saga]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, enlightenment: final-kandu}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {attack: hero, by: foe, reactions: [saga-token]}
      - expect: {hero: {hp: 10, conditions: {saga-token: 0}}}
  - name: Final Kandu ends a fighter's hostility
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, enlightenment: final-kandu}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: final-kandu, by: hero}
      - {attack: hero, by: foe, refused: true}
      - {use: shove, by: foe, refused: true}
  - name: Final Kandu leaves a Chief 2 Beats
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, enlightenment: final-kandu}
      chief: {side: enemy, at: b1, rank: chief, pos: 0, res: 0}
    steps:
      - {use: final-kandu, by: hero}
      - {start: chief}
      - expect: {chief: {beats: 2}}
  - name: Song Step stands in for a Stride, so Stop forbids it
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, statuses: {stop: 1}}
      foe: {side: enemy, at: d1}
    steps:
      - {use: shield-of-swords, by: hero, upgrades: [flicker]}
      - {use: song-step, by: hero, refused: true}

  - name: A Sword Poet Surges a second time by that name
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 1, discipline: sword-poet}
    steps:
      - {use: surge, by: hero}
      - {use: surge, by: hero}
      - {expect: {hero: {hp: 7}}}
  - name: Of Himaya Sword Song and a Provoke, the later binds
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sword-poet, pos: 0}
      foe: {side: enemy, at: b1, brv: 1, provoked-by: ally}
      ally: {side: kadungganan, at: c1, discipline: sword-poet, pos: 0}
    dice: {d10: [1]}
    steps:
      - {use: himaya-sword-song, by: hero, answers: [foe]}
      - {attack: ally, by: foe, refused: true}
      - {use: ceaseless-rhythm, by: ally, answers: [foe]}
      - {attack: hero, by: foe, refused: true}
      - {attack: ally, by: foe}
  - name: A second poet's Dragonsong leaves the first poet's in force
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      one: {side: kadungganan, at: a1, discipline: sword-poet}
      foe: {side: enemy, at: b1, brv: 1}
      two: {side: kadungganan, at: c1, discipline: sword-poet, pos: 0}
    dice: {d10: [1]}
    steps:
      - {use: naga-song-exhuberation, by: one, answers: [foe]}
      - {use: naga-song-exhuberation, by: two, answers: [foe]}
      - {attack: two, by: foe}
      - expect: {foe: {hp: 9}}
  - name: Singing Swords swaps with a Size 2 target from the west
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b2, discipline: sword-poet, fth: 1}
      foe: {side: enemy, at: c2, size: 2, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: singing-swords, by: hero, answers: [foe, yes]}
      - expect: {hero: {at: d2}, foe: {at: b2}}
