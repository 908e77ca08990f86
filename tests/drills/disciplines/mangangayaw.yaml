format: 1
drills:
  - name: A Stride of 3 squares gives Bloodlust, and an attack that Hits takes 1
    covers: [mangangayaw/bloodlust]
    map: &row {elevation: 0 0 0 0 0 0 0 0}
    fighters:
      hero: &hero {side: kadungganan, at: a1, discipline: mangangayaw, brv: 1, pos: 0}
      foe: {side: enemy, at: g1}
    dice: {d10: [6, 6, 6]}
    steps:
      - {stride: hero, path: [b1, c1]}
      - expect: {hero: {conditions: {lust: 0}}}
      - {stride: hero, path: [d1, c1, d1]}
      - {stride: hero, path: [e1, f1, e1]}
      - expect: {hero: {conditions: {lust: 2}}}
      - {attack: hero, by: foe, reach: ranged, range: 2}
      - expect: {hero: {hp: 5, conditions: {lust: 1}}}
  - name: At 2 Bloodlust attacks on close targets are Skewering
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, brv: 1, conditions: {lust: 2}}
      foe: {side: enemy, at: b1, pos: 1}
    dice: {d10: [6], d8: [8]}
    steps: [{use: multistrike, by: hero}, expect: {foe: {hp: 9}}]
  - name: At 3 Bloodlust SPD is 1 more, and a Fulmination with no full Stride costs 1 True Hit
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, discipline: mangangayaw, conditions: {lust: 3}}}
    steps:
      - {start: hero}
      - {stride: hero, path: [b1]}
      - {end: hero}
      - {start: hero}
      - {stride: hero, path: [c1, d1, e1, f1]}
      - {end: hero}
      - expect: {hero: {hp: 7, spd: 4}}
  - name: At 5 Bloodlust melee is Overwhelming, a second attack loses 1 Tooth, and an idle Beat gives Eviscerate
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, conditions: {lust: 5}}
      foe: {side: enemy, at: c1, pos: 0}
    dice: {d10: [6, 1, 1, 6, 1]}
    steps:
      - {start: hero}
      - {stride: hero, path: [b1]}
      - {use: multistrike, by: hero}
      - {use: multistrike, by: hero}
      - expect: {foe: {hp: 6}, hero: {statuses: {eviscerate: 1}}}
  - name: At 6 Bloodlust the Fulmination ends with a Rush and a free blow, and then it is all lost
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, conditions: {lust: 6}}
      foe: {side: enemy, at: h1, pos: 0}
    dice: {d10: [6, 1, 1]}
    steps:
      - {start: hero}
      - {stride: hero, path: [b1, c1, d1, e1]}
      - {end: hero, answers: ["yes", g1, multistrike, foe]}
      - expect: {foe: {hp: 8}, hero: {at: g1, hp: 8, conditions: {lust: 0}}}
  - name: Wave Dancer Rushes 1 after an attack
    covers: [mangangayaw/wave-dancer]
    map: *row
    fighters: &beset
      foe: {side: enemy, at: a1, brv: 1, pos: 0}
      hero: {side: kadungganan, at: b1, discipline: mangangayaw, pos: 0}
    dice: {d10: [6]}
    steps: [{attack: hero, by: foe, reactions: [wave-dancer], answers: [c1]}, expect: {hero: {at: c1, hp: 7}}]
  - name: Open Up pulls a fighter in, and Unbalances one who is already adjacent
    map: *row
    fighters: &apart {hero: *hero, foe: {side: enemy, at: c1, pos: 0}}
    steps:
      - {use: open-up, by: hero, answers: [foe, b1]}
      - expect: {foe: {at: b1, statuses: {}}}
      - {use: open-up, by: hero, answers: [foe]}
      - expect: {foe: {at: b1, statuses: {unbalance: 1}}}
  - name: Thundering Stomp Rushes 1 and gives Juggle
    map: *row
    fighters: *apart
    steps: [{use: thundering-stomp, by: hero, answers: [b1, foe]}, expect: {foe: {statuses: {juggle: 1}}}]
  - name: Bleeding Steel Monsoon Rushes 1 and Inflicts Violence
    map: *row
    fighters: *apart
    dice: {d10: [6]}
    steps:
      - {use: bleeding-steel-monsoon, by: hero, answers: [b1, multistrike, foe]}
      - expect: {foe: {hp: 9}}
  - name: Upgraded, the Monsoon Rushes 3 and strikes the chosen in burst 1
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: c1}, foe: {side: enemy, at: e1, pos: 0}}
    dice: {d10: [6]}
    steps:
      - {use: bleeding-steel-monsoon, by: hero, upgrades: [whirlwind, surge-forward], answers: [d1, foe]}
      - expect: {foe: {hp: 9}, friend: {hp: 10}}
  - name: Demon Flame Stance is spent on a Skewering melee attack that gives Fray 3
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1, pos: 1}}
    dice: {d10: [6, 6], d8: [8, 1]}
    steps:
      - {use: sea-demon-fire-pamaagi, by: hero, upgrades: [swift, fierce]}
      - expect: {hero: {spd: 5}}
      - {use: multistrike, by: hero, reactions: [demon-flame-stance]}
      - expect: {foe: {hp: 8, statuses: {fray: 3}}, hero: {spd: 3}}
      - {use: multistrike, by: hero}
      - expect: {foe: {hp: 7, statuses: {fray: 3}}}
  - name: Live Hand turns a melee Bravery attack back on its maker
    map: *row
    fighters: *beset
    dice: {d10: [6]}
    steps:
      - {use: live-hand, by: hero}
      - {attack: hero, by: foe, reactions: [live-hand-token], answers: [foe]}
      - expect: {foe: {hp: 9}, hero: {hp: 8, conditions: {live-hand-token: 0}}}
  - name: Live Hand can Rush 2, or share a Token for 2 more Beats
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: d1}}
    steps:
      - {use: live-hand, by: hero, upgrades: [dart], answers: [c1]}
      - {start: hero}
      - {use: live-hand, by: hero, upgrades: [share]}
      - expect: {hero: {beats: 0, conditions: {live-hand-token: 2}}, friend: {conditions: {live-hand-token: 1}}}
  - name: Sinawali Anyo Rushes straight through enemies for 1 Hit each
    map: *row
    fighters: &crowd
      hero: *hero
      foe: {side: enemy, at: b1}
      friend: {side: kadungganan, at: d1}
      other: {side: enemy, at: e1}
    steps:
      - {use: sinawali-anyo, by: hero, answers: [[b1, c1, b1, a1]], refused: true}
      - {use: sinawali-anyo, by: hero, answers: [f1]}
      - expect: {foe: {hp: 9}, friend: {hp: 10}, other: {hp: 9}}
  - name: A weaving Sinawali Hits an enemy once, or with the last upgrade up to three times
    map: *row
    fighters: *crowd
    steps:
      - {use: sinawali-anyo, by: hero, upgrades: [weave], answers: [[b1, c1, b1, a1]]}
      - expect: {foe: {hp: 9}}
      - {use: sinawali-anyo, by: hero, upgrades: [weave, thrice], answers: [[b1, c1, b1, a1]]}
      - expect: {foe: {hp: 7}}
  - name: Giant-Slaying Sundang adds a Tooth for each of four weaknesses
    map: {elevation: 0 1}
    fighters: {hero: *hero, foe: {side: enemy, at: b1, statuses: {juggle: 1, unbalance: 1, slow: 1}}}
    dice: {d10: [6, 6, 6, 6, 6]}
    steps: [{use: giant-slaying-sundang, by: hero}, expect: {foe: {hp: 5}}]
  - name: On level ground the Sundang needs a close target
    map:
      elevation: |
        0 0
        0 0
    fighters: {hero: *hero, foe: {side: enemy, at: b2}}
    steps: [{use: giant-slaying-sundang, by: hero, refused: true}]
  - name: A move of 4 gives BRV+1, and from Strike 4 the Thunderclaps Hit everyone else twice
    covers: [mangangayaw/momentum]
    strike: 4
    map: *row
    fighters:
      hero: {side: kadungganan, at: e1, discipline: mangangayaw, enlightenment: seize-heavens-thunderclaps}
      friend: {side: kadungganan, at: b1}
      foe: {side: enemy, at: h1}
    steps:
      - {rush: hero, squares: 4, path: [d1, c1, b1, a1]}
      - {use: seize-heavens-thunderclaps, by: hero}
      - expect: {hero: {at: g1, hp: 8, brv: 4}, friend: {hp: 8}, foe: {hp: 8}}

  - name: With no Stance taken there is no Stance SPD
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, spd: 3, discipline: mangangayaw, statuses: {unbalance: 1}}
    steps:
      - {start: hero}
      - {use: sea-demon-fire-pamaagi, by: hero, upgrades: [swift], refused: true}
      - {end: hero}
      - {start: hero}
      - {end: hero}
      - {expect: {hero: {spd: 3}}}

  - name: The Stride that earns the fifth Bloodlust gives no Eviscerate, and the next one does
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, discipline: mangangayaw, conditions: {lust: 4}}}
    steps:
      - {start: hero}
      - {stride: hero, path: [b1, c1, d1, e1]}
      - expect: {hero: {statuses: {}, conditions: {lust: 5}}}
      - {stride: hero, path: [f1]}
      - expect: {hero: {statuses: {eviscerate: 1}}}

  - name: Open Up needs someone to open up
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: d1}}
    steps: [{use: open-up, by: hero, refused: true}]
  - name: The Sundang can strike a wall
    map: {elevation: "0 0", walls: [{at: a1, side: east}]}
    fighters: {hero: {side: kadungganan, at: a1, discipline: mangangayaw, brv: 1}}
    dice: {d10: [6]}
    steps:
      - {use: giant-slaying-sundang, by: hero, answers: [a1-east]}
      - {wall: {at: a1, side: east}, is: 0}
  - name: A thrice-weaving Sinawali that crosses a big enemy once Hits it once
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters: {h: {side: kadungganan, at: a1, techniques: [sinawali-anyo]}, f: {side: enemy, at: b1, size: 3}}
    steps: [{use: sinawali-anyo, by: h, upgrades: [weave, thrice], answers: [[b1, c1, d1, e1]]}, expect: {f: {hp: 9}}]
  - name: A weaving Sinawali Hits an enemy once though a Thundering Note interrupts it
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw}
      foe: {side: enemy, at: b1}
      singer: {side: kadungganan, at: h4, discipline: strifesinger}
      note: {side: kadungganan, at: c1, type: strifesinger/note-of-thunder, owner: singer}
    steps:
      - {use: sinawali-anyo, by: hero, upgrades: [weave], answers: [[b1, c1], [c2], [b1, a1]]}
      - expect: {hero: {at: a1}, foe: {hp: 9}}
  - name: A Stride that a Thundering Note interrupts counts whole for Bloodlust
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, spd: 4}
      singer: {side: kadungganan, at: j1, discipline: strifesinger}
      note: {side: kadungganan, at: c1, type: strifesinger/note-of-thunder, owner: singer}
    steps:
      - {stride: hero, path: [b1, c1], answers: [[d1], [e1, f1]]}
      - expect: {hero: {at: f1, conditions: {lust: 1}}}
  - name: A Stride that a Thundering Note interrupts earns only one Bloodlust
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, spd: 6}
      singer: {side: kadungganan, at: j1, discipline: strifesinger}
      note: {side: kadungganan, at: d1, type: strifesinger/note-of-thunder, owner: singer}
    steps:
      - {stride: hero, path: [b1, c1, d1], answers: [[e1], [f1, g1, h1]]}
      - expect: {hero: {at: h1, conditions: {lust: 1}}}
  - name: With Bloodlust and a Garoda Wingspear the second attack still loses a Tooth
    map: {elevation: 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, brv: 3, conditions: {lust: 4},
        anting-anting: [garoda-wingspear]}
      foe: {side: enemy, at: b1, pos: 0}
    dice: {d10: [1, 1, 1, 6, 6]}
    steps: [{start: hero}, {attack: foe, by: hero}, {attack: foe, by: hero}, expect: {foe: {hp: 8}}]
  - name: Demon Flame spent on an attack that is cancelled gives no Fray to the next
    map: {elevation: 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mangangayaw, brv: 1}
      foe: {side: enemy, at: b1, type: ashen-vicar, pos: 0, conditions: {poise-broken: 1}}
    dice: {d10: [1]}
    steps:
      - {use: sea-demon-fire-pamaagi, by: hero}
      - {attack: foe, by: hero, reactions: [demon-flame-stance], answers: [yes]}
      - {attack: foe, by: hero}
      - expect: {foe: {statuses: {}}}
