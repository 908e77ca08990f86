format: 1
drills:
  - name: Lunar Fury Rushes and strikes again after a kill, with no Combo Breaker
    covers: [martyr/death-trance]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr}
      foe: {side: enemy, at: b1, hp: 1, pos: 0, res: 0}
      foe-2: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1, 6, 6, 6]}
    steps:
      - {start: hero}
      - {use: purification, by: hero, reactions: [lunar-fury], answers: [foe, c1, purification, foe-2]}
      - expect: {hero: {at: c1, block: 1}, foe-2: {hp: 7}}
  - name: Rising Beat eases the Combo Breaker
    covers: [martyr/death-trance]
    strike: 2
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6, 6, 6]}
    steps:
      - {start: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 4}}
  - name: Glory To God lapses after a Strike with no HP lost, until HP is lost
    covers: [martyr/death-trance]
    strike: 2
    map: {elevation: "0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr}
    steps:
      - {begin: strike}
      - expect: {hero: {brv: 5, fth: 5, pos: 0, res: 0}}
      - {finish: strike}
      - {begin: strike}
      - expect: {hero: {brv: 3, pos: 3}}
      - {use: mortify, by: hero}
      - expect: {hero: {hp: 7, brv: 5}}
      - {start: hero}
      - {finish: strike}
      - expect: {hero: {hp: 8, brv: 5}}
  - name: Ritual Offering keeps a Defeated Martyr in play
    covers: [martyr/death-trance]
    strike: 4
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, hp: 0}
      foe: {side: enemy, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {at: a1, defeated: false, conditions: {offered: 1}}}
      - {finish: battle}
      - expect: {hero: {defeated: true}}
  - name: Berserk rolls back at an attacker
    covers: [martyr/death-trance]
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, fth: 1}
      foe: {side: enemy, at: b1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 10, 6, 1]}
    steps:
      - {attack: hero, by: foe, ability: faith}
      - expect: {hero: {hp: 7}, foe: {hp: 7}}
  - name: Whet The Body answers a Bravery attack with FTH+2
    covers: [martyr/whet-the-body]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, pos: 0}
      foe: {side: enemy, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {fth: 5}}
  - name: Holy Berserk Skewers at a price, and Overwhelming Force throws 4
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, fth: 1}
      foe: {side: enemy, at: b1, res: 1}
    dice: {d10: [6], d8: [6]}
    steps:
      - {use: holy-berserk, by: hero}
      - {use: overwhelming-force, by: hero, answers: [foe, east]}
      - expect: {hero: {pos: 2, res: 2}, foe: {hp: 9, at: f1, statuses: {unbalance: 1}}}
  - name: Faith Unending adds a die, and makes use of each 5 or less
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: martyr, brv: 2}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      ally: {side: kadungganan, at: a1}
    dice: {d10: [6, 5, 1]}
    steps:
      - {use: faith-unending, by: hero, upgrades: [share, overpower]}
      - {attack: foe, by: hero, answers: [strike, foe, break-ground, b2]}
      - {square: b2, terrain: [difficult]}
      - expect: {foe: {hp: 8}, ally: {conditions: {anointed: 1}}, hero: {conditions: {anointed: 0}}}
  - name: The thrown weapon lands by the last target, and cuts on its way back
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, brv: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: crescent-cleaving-the-earth, by: hero, answers: [east, d1]}
      - expect: {thrown-weapon: {at: d1}, foe: {hp: 9}}
      - {use: recall-weapon, by: hero, answers: [[c1, b1]]}
      - expect: {thrown-weapon: {defeated: true}, foe: {hp: 8}}
      - {use: recall-weapon, by: hero, refused: true}
  - name: Indomitable Stance turns Banes away, or trades itself for an Overwhelming attack
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, brv: 1, statuses: {bleed: 2}}
      foe: {side: enemy, at: b1, discipline: warspeaker, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: indomitable-pamaagi, by: hero, upgrades: [shrug-off, defiance]}
      - {use: fast-friends, by: foe}
      - {use: fast-friends, by: foe, reactions: [defiance]}
      - {attack: foe, by: hero}
      - expect: {hero: {statuses: {}, conditions: {indomitable-stance: 0}}, foe: {hp: 4}}
  - name: Juru Pakal gains a die for each Bane, or for each status
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, fth: 1, hp: 4}
      foe: {side: enemy, at: b1, statuses: {bleed: 2, regen: 1}, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6, 6]}
    steps:
      - {use: juru-pakal, by: hero}
      - {use: juru-pakal, by: hero, upgrades: [judgement, absolution], answers: [foe, regen, pass]}
      - expect: {foe: {hp: 5, statuses: {bleed: 2}}, hero: {hp: 6}}
  - name: Holy Wrath Amok costs 1 HP, Overwhelms a blast and razes the ground
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
      terrain: {blocking: [a1], cover: [a3], slope: [a3], swimmable: [b3]}
    fighters:
      hero: {side: kadungganan, at: a2, discipline: martyr, fth: 1}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: holy-wrath-amok, by: hero, upgrades: [sweep, raze], answers: [b2, c1]}
      - {square: a1, terrain: []}
      - {square: a3, terrain: []}
      - {square: b3, terrain: []}
      - expect: {hero: {hp: 7}, foe: {hp: 8}}
  - name: Holy Wrath Amok razes the walls beside the Martyr, and no others
    map: {elevation: "0 0 0 0", walls: [{at: a1, side: east}, {at: c1, side: east}]}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: martyr, fth: 1}
      foe: {side: enemy, at: c1, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: holy-wrath-amok, by: hero, upgrades: [raze], answers: [foe]}
      - {wall: {at: a1, side: east}, is: 0}
      - {wall: {at: c1, side: east}, is: 1}
  - name: Glory In Striving doubles on 9+, gives 4 Beats, and kills at Critical
    covers: [martyr/striving-wounds]
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, hp: 2, brv: 1, enlightenment: glory-in-striving}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [9, 1, 1]}
    steps:
      - {attack: foe, by: hero}
      - {use: glory-in-striving, by: hero}
      - {start: hero}
      - expect: {hero: {beats: 4}, foe: {hp: 8}}
      - {true-hits: hero, count: 3}
      - expect: {hero: {defeated: true}}
  - name: One who falls in Ritual Death is dead, beyond even Lunas
    strike: 5
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, hp: 1, conditions: {ritual-death: 1}}
      ally: {side: kadungganan, at: c1, discipline: mender, enlightenment: lunas}
    steps:
      - {hits: hero, count: 1}
      - {use: lunas, by: ally, refused: true}
      - expect: {hero: {at: null, defeated: true}}
  - name: A blow that Block takes is no loss of HP, and Burn is one
    strike: 2
    map: {elevation: "0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, block: 1, statuses: {burn: 1}}
    steps:
      - {hits: hero, count: 1}
      - {finish: strike}
      - {begin: strike}
      - expect: {hero: {brv: 3}}
      - {start: hero}
      - expect: {hero: {hp: 7, brv: 5}}
  - name: Lunar Fury waits for the end of the attack, so the oil is not used twice
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, fth: 1}
      foe: {side: enemy, at: b1, hp: 1, res: 0}
      foe-2: {side: enemy, at: d1, res: 0}
    dice: {d10: [6, 1, 6]}
    steps:
      - {use: faith-unending, by: hero}
      - {use: purification, by: hero, reactions: [lunar-fury], answers: [foe, c1, purification, foe-2]}
      - expect: {foe-2: {hp: 9}}
  - name: No cleansing lifts the Ritual Offering
    strike: 4
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, hp: 0, statuses: {bleed: 1}, conditions: {offered: 1}}
      ally: {side: kadungganan, at: b1, discipline: mender}
    steps:
      - {use: cleansing-mixture, by: ally, answers: [hero]}
      - {finish: battle}
      - expect: {hero: {defeated: true}}
  - name: Lunar Fury waits for the last Cast of a sweep, and answers each Defeat
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, fth: 1}
      foe: {side: enemy, at: b2, hp: 1, res: 0}
      foe-2: {side: enemy, at: d3, hp: 1, res: 0}
      foe-3: {side: enemy, at: a2, res: 0}
    dice: {d10: [6, 6, 1, 10]}
    steps:
      - use: holy-wrath-amok
        by: hero
        upgrades: [sweep]
        reactions: [lunar-fury, lunar-fury]
        answers: [pass, b2, pass, purification, foe-3, pass, purification, foe-3]
      - expect: {foe-2: {defeated: true}, foe-3: {hp: 8}}
  - name: Juru Pakal counts the Provoke of the Hatred Agimat as a Bane
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, fth: 1, techniques: [juru-pakal], anting-anting: [hatred-agimat]}
      f: {side: enemy, at: b1, res: 0}
    dice: {d10: [6, 6]}
    steps: [{use: juru-pakal, by: h}, expect: {f: {hp: 8}}]
  - name: Indomitable Stance is not Eviscerated by a Busaw that comes up
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters:
      f: {side: enemy, at: a1, type: busaw, brv: 1}
      h: {side: kadungganan, at: d1, pos: 1, techniques: [indomitable-pamaagi]}
    dice: {d10: [6, 1], d8: [8]}
    steps: [{use: indomitable-pamaagi, by: h}, {stride: f, path: [b1]}, {attack: h, by: f}, expect: {h: {hp: 10}}]
  - name: Juru Pakal counts Himaya's one Bane once
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, fth: 1, techniques: [juru-pakal, himaya-sword-song]}
      f: {side: enemy, at: b1, res: 0}
    dice: {d10: [6, 6]}
    steps: [{use: himaya-sword-song, by: h, answers: [f]}, {use: juru-pakal, by: h}, expect: {f: {hp: 8}}]
  - name: Juru Pakal counts the Stop and Slow of a Clinch
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, fth: 1, techniques: [juru-pakal, death-clinch]}
      f: {side: enemy, at: b1, res: 0}
    dice: {d10: [6, 6, 6]}
    steps: [{use: death-clinch, by: h}, {use: juru-pakal, by: h}, expect: {f: {hp: 7}}]
  - name: No cleansing gives back a lapsed Death Trance
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    strike: 3
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr}
      mender: {side: kadungganan, at: b1, discipline: mender}
    steps:
      - {finish: strike}
      - expect: {hero: {brv: 3}}
      - {use: cleansing-mixture, by: mender, answers: [hero]}
      - expect: {hero: {brv: 3}}
  - name: Defiance earned in the middle of an attack waits for the next
    map: {elevation: 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, brv: 1}
      foe: {side: enemy, at: b1, type: swordmaiden, pos: 1, conditions: {parrying: 1}}
    dice: {d10: [1, 6], d8: [8, 1]}
    steps:
      - {use: indomitable-pamaagi, by: hero, upgrades: [defiance]}
      - {attack: foe, by: hero, reactions: [defiance]}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 4}}
  - name: A King's Holy Wrath Amok razes the ground 2 squares off
    map: {elevation: "0 0 0 0", terrain: {difficult: [d1]}}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: martyr, enlightenment: king, fth: 1}
      foe: {side: enemy, at: a1, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: holy-wrath-amok, by: hero, upgrades: [raze], answers: [pass, foe]}
      - {square: d1, terrain: []}

  - name: A Martyr whom Holy Wrath Amok kills razes nothing
    strike: 5
    map: {elevation: "0 0 0 0", terrain: {difficult: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, hp: 1, enlightenment: glory-in-striving}
      friend: {side: kadungganan, at: c1}
      foe: {side: enemy, at: d1}
    steps:
      - {use: glory-in-striving, by: hero}
      - {use: holy-wrath-amok, by: hero, upgrades: [raze]}
      - expect: {hero: {defeated: true}}
      - {square: b1, terrain: [difficult]}
