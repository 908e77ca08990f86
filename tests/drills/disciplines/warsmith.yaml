format: 1
drills:
  - name: Quick crafting raises an adjacent square by 1
    covers: [warsmith/wield-the-hammer]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: quick-craft, by: hero, answers: [c3]}
      - {square: c3, elevation: 1}
  - name: Materiel is laid far off, picked up in passing, and handed over
    covers: [warsmith/war-crafting, warsmith/there-for-the-taking]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {begin: battle, answers: [f3, f1, f5, e1]}
      - {stride: ally, path: [f3, e3, d3]}
      - {stride: ally, path: [c3]}
      - {use: hand-over-materiel, by: ally, answers: [hero]}
      - expect: {hero: {conditions: {materiel: 1}}, ally: {conditions: {materiel: 0}}, materiel-pile: {at: null},
          materiel-pile-4: {at: e1}}
  - name: An attack takes an enemy's Materiel, and Lissome Pneumatics spends it to Unbalance
    covers: [warsmith/war-crafting]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0, conditions: {materiel: 1}}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, reactions: [lissome-pneumatics]}
      - expect: {foe: {statuses: {unbalance: 2}, conditions: {materiel: 0}}, hero: {conditions: {materiel: 0}}}
  - name: Materiel cancels a Hit, repels, and Stuns after a Faith attack
    covers: [warsmith/war-crafting]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {materiel: 3}}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [10, 1]}
    steps:
      - {attack: hero, by: foe, reactions: [fortification, repulsion], answers: [east]}
      - {attack: hero, by: other, ability: faith, reactions: [mystic-prasad-fabrication]}
      - expect: {hero: {hp: 5, conditions: {materiel: 0}}, foe: {at: f3}, other: {statuses: {stun: 1}}}
  - name: Fire Billows Form makes a Stride a Rush that ignores height
    covers: [warsmith/war-crafting]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 5 5
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {materiel: 1}}
    steps:
      - {use: stride, by: hero, answers: [d3], reactions: [fire-billows-form]}
      - expect: {hero: {at: d3, conditions: {materiel: 0}}}
  - name: Siwa's Hand ruins a square by steps
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: siwas-hand, by: hero, answers: [c3]}
      - {square: c3, terrain: [difficult]}
      - {use: siwas-hand, by: hero, answers: [c3]}
      - {square: c3, terrain: [dangerous]}
      - {use: siwas-hand, by: hero, answers: [c3]}
      - {square: c3, terrain: [hindering]}
      - {use: siwas-hand, by: hero, answers: [c3]}
      - {square: c3, terrain: [chasm]}
  - name: Brahma's Fist pushes 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: brahmas-fist, by: hero, answers: [foe, east]}
      - expect: {foe: {at: f3, hp: 9}}
  - name: Siwa's Trident Juggles only the target at its tip
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: siwas-trident, by: hero, answers: [east, foe, other]}
      - expect: {foe: {hp: 9, statuses: {}}, other: {statuses: {juggle: 1}}}
  - name: Hammer Shatters Earth rolls one Tooth fewer and knocks down until a Beat is spent
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, fth: 1, pos: 0, res: 0, brv: 2}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 3}
    dice: {d10: [6]}
    steps:
      - {use: hammer-shatters-earth, by: hero, upgrades: [shockwave, send-flying], answers: [c2, foe, east]}
      - expect: {foe: {at: g3, hp: 9, res: 1}}
      - {start: foe}
      - {stride: foe, path: [h3], refused: true}
      - {use: stand-up, by: foe}
      - {stride: foe, path: [h3]}
      - expect: {foe: {res: 3, beats: 1}}
  - name: Wall Crafting Technique puts up one wall, or five that join
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: wall-crafting-technique, by: hero, answers: [b3-west]}
      - {wall: {at: b3, side: west}, is: 1}
      - {use: wall-crafting-technique, by: hero, upgrades: [palisade], answers: [b3-east, b2-east, c2-north,
          d2-north, e2-north]}
      - {wall: {at: e2, side: north}, is: 1}
  - name: The kinnara draws shots that pass beside it
    covers: [warsmith/draws-missiles]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: h2, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b2, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: gilded-kinnara, by: hero, upgrades: [gild, hurl], answers: [e3]}
      - {attack: ally, by: foe, reach: ranged, range: 6}
      - expect: {ally: {hp: 10}, kinnara: {hp: 7}}
  - name: The Guardian Lion bites an enemy that ends beside it
    covers: [warsmith/stone-jaws]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: guardian-lion, by: hero, answers: [c3]}
      - {start: foe}
      - {end: foe, reactions: [stone-jaws]}
      - {start: other}
      - {end: other}
      - expect: {foe: {hp: 9}, other: {hp: 10}}
  - name: An animate lion prowls, and a roaring one reaches 2
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {use: guardian-lion, by: hero, upgrades: [animate, roar], answers: [c3]}
      - {end: hero, reactions: [prowling], answers: [d3]}
      - {start: foe}
      - {end: foe, reactions: [stone-jaws]}
      - expect: {foe: {hp: 9}, stone-lion: {at: d3}}
  - name: The Jade Naga shoves its path clear, blocks sight, and has 7 Durability in all
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: e1, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: e5, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: jade-naga, by: hero, upgrades: [exalt], answers: [[c3, d3, e3, f3, g3, h3], north]}
      - expect: {foe: {at: d2}, naga-coil-6: {at: h3}}
      - {sees: ally, by: other, is: false}
      - {hits: naga-coil, count: 4}
      - {hits: naga-coil-6, count: 3}
      - expect: {naga-coil: {at: null}, naga-coil-3: {at: null}}
  - name: The Sheathe of Ghatotkacha meets Faith with POS
    covers: [warsmith/manifestation]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, brv: 1, fth: 1, res: 0, techniques: [], discipline: kawal, pos: 1,
        enlightenment: manifest-the-godbody}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6], d8: [8]}
    steps:
      - {begin: battle, answers: [sheathe-of-ghatotkacha]}
      - {attack: hero, by: foe, ability: faith}
      - expect: {hero: {hp: 10}}
  - name: The Crown of Kuwanchin Unbalances, and the Foot of Sagarawivara slows
    covers: [warsmith/manifestation]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {crown-of-kuwanchin: 1, foot-of-sagarawivara: 1}}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {end: hero}
      - expect: {foe: {spd: 3, statuses: {unbalance: 1}}, other: {spd: 1}}
  - name: The Godbody is large and hard to hit, widens areas, shakes the ground and slides enemies
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: manifest-the-godbody}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: manifest-the-godbody, by: hero}
      - {attack: hero, by: foe}
      - {use: siwas-trident, by: hero, answers: [f3, other]}
      - {use: godbody-quake, by: hero}
      - expect: {hero: {size: 2, block: 4}, foe: {hp: 9, statuses: {stun: 1}}, other: {hp: 9}}
      - {start: hero, answers: [[d2, d1]]}
      - expect: {foe: {at: d1}}
  - name: The Guardian Lion bites only those chosen, who can be allies
    covers: [warsmith/stone-rebuke]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith}
      foe: {side: enemy, at: d3}
      ally: {side: kadungganan, at: c2}
    steps:
      - {use: guardian-lion, by: hero, answers: [c3]}
      - {end: foe}
      - {end: ally, reactions: [stone-rebuke]}
      - expect: {foe: {hp: 10}, ally: {hp: 9}}
  - name: Siwa's Hand takes a square that is both difficult and dangerous on to a chasm
    map: {elevation: *flat, terrain: {difficult: [c3], dangerous: [c3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith}
    steps:
      - {use: siwas-hand, by: hero, answers: [c3]}
      - {square: c3, terrain: [hindering]}
      - {use: siwas-hand, by: hero, answers: [c3]}
      - {square: c3, terrain: [chasm]}
  - name: Siwa's Trident Juggles a large target that fills the whole line
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith, brv: 1}
      foe: {side: enemy, at: c3, size: 2, pos: 0}
    dice: {d10: [6]}
    steps:
      - {use: siwas-trident, by: hero, answers: [east, foe]}
      - expect: {foe: {statuses: {juggle: 1}}}
  - name: A melee blast over two squares of the Jade Naga strikes it once
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: warsmith}
      foe: {side: enemy, at: d4, discipline: murderglave, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: jade-naga, by: hero, answers: [[c3, d3, e3, f3]]}
      - {use: lance-of-darkness, by: foe, answers: [d2]}
      - expect: {naga-coil: {hp: 6}}
  - name: The Crown of Kuwanchin Unbalances an enemy whose push collides at once
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warsmith, conditions: {crown-of-kuwanchin: 1}}
      foe: {side: enemy, at: b1}
    steps:
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {hp: 9, statuses: {unbalance: 1}}}
  - name: Holy Wrath Amok razes the whole Jade Naga
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warsmith}
      martyr: {side: kadungganan, at: f3, discipline: martyr, fth: 1}
      foe: {side: enemy, at: g3, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: jade-naga, by: hero, answers: [[b2, c2, d2, e2]]}
      - {use: holy-wrath-amok, by: martyr, upgrades: [raze], answers: [pass, foe]}
      - expect: {naga-coil-4: {defeated: true}}
      - expect: {naga-coil: {defeated: true}}
  - name: A burst of True Hits over several squares of the Jade Naga hurts it once
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warsmith}
      witch: {side: kadungganan, at: c3, discipline: baril-witch, conditions: {guncharge: 6}}
    steps:
      - {use: jade-naga, by: hero, answers: [[b2, c2, d2, e2]]}
      - {start: witch}
      - expect: {naga-coil: {hp: 5}}
  - name: A burst of True Hits hurts each of two Jade Nagas once
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warsmith}
      smith: {side: kadungganan, at: a5, discipline: warsmith}
      witch: {side: kadungganan, at: c3, discipline: baril-witch, conditions: {guncharge: 6}}
    steps:
      - {use: jade-naga, by: hero, answers: [[b2, c2, d2, e2]]}
      - {use: jade-naga, by: smith, answers: [[b4, c4, d4, e4]]}
      - {start: witch}
      - expect: {naga-coil-4: {hp: 5}, naga-coil-8: {hp: 5}}
  - name: A large fighter driven into two squares of the Jade Naga costs it 1 Durability
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warsmith}
      foe: {side: enemy, at: c3, size: 2}
      ally: {side: kadungganan, at: c5}
    steps:
      - {use: jade-naga, by: hero, answers: [[b2, c2, d2, e2]]}
      - {push: foe, by: ally, squares: 1, toward: north}
      - expect: {foe: {at: c3, hp: 9}, naga-coil: {hp: 6}, naga-coil-3: {hp: 6}}
