format: 1
drills:
  - name: Crocodile Rider strikes one who leaves an adjacent square, once a Fulmination
    covers: [buwaya-lancer/crocodile-rider]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer, brv: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {start: foe}
      - {stride: foe, path: [c2, b2, a2], reactions: [crocodile-rider], answers: [spearing-dragon, foe, pass]}
      - expect: {foe: {hp: 9, at: a2}}
  - name: Crocodile Rider suffers nothing from one who collides with it
    covers: [buwaya-lancer/crocodile-rider]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
      ally: {side: kadungganan, at: c1}
    steps:
      - {push: foe, by: ally, squares: 1, toward: west}
      - expect: {hero: {hp: 10}, foe: {hp: 9}}
  - name: River God tows a fighter, and Snapping Dragon bites once for the pull
    covers: [buwaya-lancer/river-god, buwaya-lancer/snapping-dragon]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer}
      foe: {side: enemy, at: a1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {stride: hero, path: [c1, d1], reactions: [river-god], answers: [foe]}
      - expect: {hero: {at: d1}, foe: {at: c1, hp: 9}}
  - name: Spearing Dragon reaches 3 squares and pulls 1
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, brv: 1}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: spearing-dragon, by: hero, answers: [foe, c1]}
      - expect: {foe: {hp: 9, at: c1}}
  - name: Barreling Dragon Hits and pushes what it runs into
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: barreling-dragon, by: hero, answers: [[b1], east]}
      - expect: {hero: {hp: 10, at: a1}, foe: {hp: 9, at: c1}}
  - name: Fishing Rod slides, and reels in a Mark that attacks someone else
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: d1, brv: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f1, pos: 0}
    dice: {d10: [1]}
    steps:
      - {use: fishing-rod, by: hero, answers: [foe, e1]}
      - {end: foe}
      - {attack: ally, by: foe, answers: [[d1, c1]]}
      - expect: {foe: {at: c1, conditions: {hooked: 0}}}
  - name: One who is seized cannot leave, is dragged along, and pays 2 Beats to break free
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    steps:
      - {use: dragon-seizes-the-sky, by: hero, upgrades: [lunge, crush], answers: [d1, foe]}
      - {stride: foe, path: [f1], refused: true}
      - expect: {foe: {at: e1, hp: 9}}
      - {stride: hero, path: [c1], answers: [no]}
      - expect: {foe: {at: d1}}
      - {start: foe}
      - {use: break-free, by: foe}
      - expect: {foe: {beats: 1, conditions: {seized: 0}}}
  - name: Draconic Majesty pulls those who end a Fulmination in burst 3
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
      foe-2: {side: enemy, at: c2, pos: 0, res: 0}
    steps:
      - {use: draconic-majesty-stance, by: hero, upgrades: [bellow, enthrone]}
      - expect: {foe: {statuses: {}}, foe-2: {statuses: {provoke: 1}}}
      - {end: foe, answers: [c1]}
      - {push: hero, by: foe, squares: 1, toward: south-west}
      - expect: {foe: {at: c1}, hero: {at: a1, hp: 10}}
  - name: Dragon Lair Creation lowers the burst, no further than -3, and Unbalances
    map: {elevation: "-3 -2 -2 -2"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {use: dragon-lair-creation-pamaagi, by: hero}
      - {square: a1, elevation: -3}
      - {square: b1, elevation: -3}
      - {square: d1, elevation: -2}
      - expect: {foe: {statuses: {unbalance: 1}}}
  - name: Dragon Lair Creation widens, and leaves a chasm behind
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c1, discipline: buwaya-lancer}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    steps:
      - {use: dragon-lair-creation-pamaagi, by: hero, upgrades: [widen, abyss], answers: [a1]}
      - {square: c1, terrain: [chasm]}
      - {square: e1, elevation: -1}
      - expect: {hero: {at: a1}}
  - name: Makara Meditation floods a path, Hitting and drenching those on it
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {use: makara-meditation, by: hero, upgrades: [river, drench], answers: [[b1, c1, d1, e1, f1, g1]]}
      - {square: g1, terrain: [water]}
      - expect: {foe: {hp: 9, conditions: {water-vulnerability: 3}}}
  - name: Death Roll is Overwhelming against one that it has just trampled
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, brv: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: death-roll-style, by: hero, upgrades: [trample, wide-jaws], answers: [[b1, c2], foe]}
      - expect: {foe: {hp: 8, statuses: {unbalance: 1}}}
  - name: Makara Seeming adds 2 HP, and from Strike 3 makes a Size 2 makara
    covers: [buwaya-lancer/toughness]
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, enlightenment: makara-seeming}
    steps:
      - {begin: battle}
      - expect: {hero: {hp: 12, max-hp: 12}}
      - {use: makara-seeming, by: hero, refused: true}
      - {begin: strike}
      - {begin: strike}
      - {use: makara-seeming, by: hero}
      - {hits: hero, count: 2}
      - {start: hero}
      - expect: {hero: {size: 2, brv: 4, fth: 4, spd: 5, pos: 5, hp: 11}}
  - name: Crocodile Rider strikes one who is forced out of an adjacent square
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, brv: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: shove, by: hero, reactions: [crocodile-rider], answers: [foe, east, spearing-dragon, foe, pass]}
      - expect: {foe: {hp: 9, at: c1}}
  - name: One who is seized can be forced round the lancer, but by nobody out of its reach
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: b1, conditions: {buwaya-lancer/seized: 1}, given-by: hero}
      ally: {side: kadungganan, at: d2}
    steps:
      - {push: foe, by: hero, squares: 2, toward: east}
      - expect: {foe: {at: b1, hp: 10, conditions: {seized: 1}}}
      - {slide: foe, by: ally, squares: 2, path: [b2, c2]}
      - expect: {foe: {at: b2, conditions: {seized: 1}}}
  - name: Snapping Dragon bites an ally who is pulled in too
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      ally: {side: kadungganan, at: c1}
    steps:
      - {pull: ally, by: hero, squares: 1, path: [b1]}
      - expect: {ally: {hp: 9}}
  - name: A Chief that shrugs off the hold is not crushed
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: b1, type: swordmaster, hp: 10, max-hp: 10}
    steps:
      - {use: dragon-seizes-the-sky, by: hero, upgrades: [crush]}
      - expect: {foe: {hp: 10, statuses: {}}}
  - name: A lancer who cannot take Draconic Majesty Provokes nobody
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, statuses: {unbalance: 1}}
      foe: {side: enemy, at: b1}
    steps:
      - {use: draconic-majesty-stance, by: hero, upgrades: [bellow], refused: true}
      - expect: {foe: {statuses: {}}}
  - name: A lancer who has gone down a chasm holds nobody in place
    map: {elevation: "0 0 0 0", terrain: {chasm: [a1]}}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer}
      foe: {side: enemy, at: c1, conditions: {seized: 1}, given-by: hero}
    dice: {d100: [99]}
    steps:
      - {push: hero, by: foe, squares: 1, toward: west}
      - {stride: foe, path: [d1]}
      - {start: hero}
      - expect: {hero: {at: b1}, foe: {at: d1, statuses: {}}}
  - name: Two who are seized are both dragged along, unhurt
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer}
      foe: {side: enemy, at: a1, conditions: {seized: 1}, given-by: hero}
      other: {side: enemy, at: a2, conditions: {seized: 1}, given-by: hero}
    steps:
      - {stride: hero, path: [c1]}
      - expect: {foe: {at: b1, hp: 10, statuses: {seized: 1}}, other: {at: b2, hp: 10, statuses: {seized: 1}}}
  - name: One who is seized is dragged round an ally that the lancer passes through
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer}
      foe: {side: enemy, at: a1, conditions: {seized: 1}, given-by: hero}
      ally: {side: kadungganan, at: c1}
    steps:
      - {stride: hero, path: [c1, d1]}
      - expect: {foe: {at: c2, hp: 10, statuses: {seized: 1}}, ally: {hp: 10}}
  - name: River God tows round an ally that the lancer passes through
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer}
      foe: {side: enemy, at: a1}
      ally: {side: kadungganan, at: c1}
    steps:
      - {stride: hero, path: [c1, d1], reactions: [river-god], answers: [foe]}
      - expect: {foe: {at: c2}, ally: {hp: 10}}
  - name: A seized fighter of Size 2 is dragged along
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: c2, discipline: buwaya-lancer}
      foe: {side: enemy, at: a2, size: 2, conditions: {seized: 1}, given-by: hero}
    steps:
      - {stride: hero, path: [d2, e2], answers: [b2, c2]}
      - expect: {foe: {at: c2, hp: 10, statuses: {seized: 1}}}

  - name: A seized Size 2 fighter can be slid round the lancer
    map: {elevation: "0 0 0 0\n0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c2, discipline: buwaya-lancer}
      foe: {side: enemy, at: a1, size: 2, conditions: {seized: 1}, given-by: hero}
    steps:
      - {slide: foe, by: hero, squares: 1, path: [a2]}
      - {expect: {foe: {at: a2}}}

  - name: With no room to grow it stays on the battlefield
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, enlightenment: makara-seeming}
    strike: 3
    steps:
      - {use: makara-seeming, by: hero}
      - {expect: {hero: {at: a1, brv: 4}}}
  - name: Death Roll Unbalances an enemy trampled before a Thundering Note
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
      foe: {side: enemy, at: b1}
      singer: {side: kadungganan, at: j1, discipline: strifesinger}
      note: {side: kadungganan, at: c1, type: strifesinger/note-of-thunder, owner: singer}
    steps:
      - {use: death-roll-style, by: hero, upgrades: [trample], answers: [[b1, c1], [d1], [e1]]}
      - expect: {hero: {at: e1}, foe: {statuses: {unbalance: 1}}}
  - name: A Chief that shrugs off River God's tow gains one Poise Token for the Stride
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer, spd: 4}
      foe: {side: enemy, at: a1, type: raider, rank: chief}
    steps:
      - {stride: hero, path: [c1, b2, c2], reactions: [river-god]}
      - expect: {foe: {at: a1, conditions: {poise-token: 1}}}
  - name: The lair's chasm opens on the square left when the Rush becomes a teleport
    map: {elevation: 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, conditions: {bladeweaver/minor-liberation: 1}}
      foe: {side: enemy, at: b1}
    steps:
      - {use: dragon-lair-creation-pamaagi, by: hero, upgrades: [abyss], reactions: [minor-liberation]}
      - expect: {hero: {at: c1}}
      - {square: a1, terrain: [chasm]}
  - name: Barreling Dragon can run into an object instead
    map: {elevation: "0 0 0 0", objects: [{kind: table, at: c1}]}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer}
    steps:
      - {use: barreling-dragon, by: hero, answers: [b1]}
      - expect: {table: {at: c1, hp: 4}}
      - {use: barreling-dragon, by: hero, answers: [pass, table, east]}
      - expect: {hero: {at: b1, hp: 10}, table: {at: d1, hp: 3}}
  - name: The one that Barreling Dragon runs into is the target that Song of the Ancients slides
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: buwaya-lancer, techniques: [song-of-the-ancients]}
      foe: {side: enemy, at: b1}
    steps:
      - {use: song-of-the-ancients, by: hero, answers: [barreling-dragon, [b1], east, foe, [d1], pass]}
      - expect: {foe: {at: d1}}
  - name: A King tows a fighter that is 2 squares off
    map: {elevation: "0 0 0 0 0"}
    fighters: &kingly
      hero: {side: kadungganan, at: c1, discipline: buwaya-lancer, enlightenment: king}
      foe: {side: enemy, at: a1}
    steps:
      - {stride: hero, path: [d1, e1], reactions: [river-god]}
      - expect: {foe: {at: c1}}
  - name: A King drags one that it has Seized from 2 squares off
    map: {elevation: "0 0 0 0 0"}
    fighters: *kingly
    steps:
      - {use: dragon-seizes-the-sky, by: hero, answers: [pass, foe]}
      - {stride: hero, path: [d1, e1]}
      - expect: {foe: {at: c1, statuses: {seized: 1}}}

  - name: A tow ends with a Stride that stops at the brink
    map: {elevation: "0 0 0\n0 0 0\n0 0 0", terrain: {chasm: [a3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: buwaya-lancer}
      foe: {side: enemy, at: c3}
    dice: {d100: [1]}
    steps:
      - start: hero
      - {stride: hero, path: [a3], reactions: [river-god]}
      - {stride: hero, path: [b2, b1]}
      - expect: {foe: {at: c3}}
  - name: A Provoked lancer cannot Barrel into an object that lies away from its provoker
    map: {elevation: "0 0 0 0"}
    fighters:
      rock: {side: neutral, at: a1, type: boulder}
      foe: {side: enemy, at: d1}
      hero: {side: kadungganan, at: b1, discipline: buwaya-lancer, provoked-by: foe}
    steps:
      - {use: barreling-dragon, by: hero, answers: [pass]}
      - expect: {rock: {hp: 5}}

  - name: A Makara grows over the square where it stood, not beside it
    map: {elevation: "0 0 0 0\n0 0 0 0\n0 0 0 0", terrain: {blocking: [a1, b1, c3]}}
    fighters:
      hero: {side: kadungganan, at: b2, discipline: buwaya-lancer, enlightenment: makara-seeming}
    strike: 3
    steps:
      - {use: makara-seeming, by: hero}
      - expect: {hero: {at: a2, size: 2}}
