format: 1
drills:
  - name: Water Spear leaves water vulnerability and earns a Deluge
    covers: [swordfish-cavalier/sea-satariya]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: water-spear, by: hero, answers: [foe]}
      - expect: {foe: {hp: 9, conditions: {water-vulnerability: 1}}, hero: {conditions: {deluge: 1}}}
  - name: Deluge turns a miss into a Hit, and a failed guard into a Defend
    covers: [swordfish-cavalier/sea-satariya]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, res: 0, pos: 1,
        conditions: {deluge: 2}}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [2, 6], d8: [1]}
    steps:
      - {attack: foe, by: hero, answers: [1]}
      - {attack: hero, by: foe, answers: [1]}
      - expect: {foe: {hp: 9}, hero: {hp: 7, conditions: {deluge: 0}}}
  - name: With a Deluge the Cavalier Rushes 1 before an attack or after it, never both
    covers: [swordfish-cavalier/sea-satariya]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {deluge: 1}}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: water-spear, by: hero, answers: [a3, foe], reactions: [tide-step]}
      - expect: {hero: {at: a3}}
      - {use: water-spear, by: hero, answers: [no, foe, yes, a2]}
      - expect: {hero: {at: a2}}
  - name: At 3 Deluge a ranged water attack splashes enemies beside the target
    covers: [swordfish-cavalier/sea-satariya]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {deluge: 2}}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f2, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: water-spear, by: hero, answers: [foe]}
      - expect: {other: {hp: 9}, ally: {hp: 10}}
  - name: A Rush ignores height and terrain
    covers: [swordfish-cavalier/stormwind-rider]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 4 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {rush: hero, squares: 2, path: [c3, d3]}
      - expect: {hero: {at: d3, hp: 7}}
  - name: A Rush gives Water Form, which makes attacks water and turns water attacks into healing
    covers: [swordfish-cavalier/stormwind-rider]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0, hp: 4}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0, vulnerability: [water]}
    dice: {d10: [10, 6]}
    steps:
      - {rush: hero, squares: 1, path: [c3]}
      - {attack: hero, by: foe, element: water}
      - {attack: foe, by: hero, reactions: [water-form]}
      - expect: {hero: {hp: 6, conditions: {deluge: 1}}, foe: {hp: 8}}
  - name: Sea Javelin strikes only those chosen in a line of 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sea-javelin, by: hero, answers: [east, foe]}
      - expect: {foe: {hp: 9}, ally: {hp: 10}}
  - name: Ocean Blade lays its path from 4 squares away
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: j3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: ocean-blade, by: hero, answers: [f3, [g3, h3, i3, j3], foe]}
      - expect: {foe: {hp: 9}}
  - name: Seafoam Slide Rushes 2, drenches those adjacent and adds a Tooth to the next water attack
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: seafoam-slide, by: hero, upgrades: [drench], answers: [d3]}
      - {attack: foe, by: hero, element: water}
      - expect: {hero: {at: d3, conditions: {seafoam: 0}}, foe: {hp: 7}}
  - name: Sea Lantaka bursts 2, pulls, and heals a Cavalier caught in it
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0, hp: 3}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [1, 6]}
    steps:
      - {use: sea-lantaka, by: hero, upgrades: [undertow, sea-spray], answers: [d3, 0, e3]}
      - expect: {foe: {at: e3, hp: 9}, hero: {hp: 4}}
  - name: Ocean Joust Style deals a True Hit to each enemy passed, once
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0, defends: 1}
      other: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: ocean-joust-style, by: hero, answers: [g3]}
      - expect: {hero: {at: g3}, foe: {hp: 9}, other: {hp: 9}}
      - {use: ocean-joust-style, by: hero, upgrades: [winding-current], answers: [[f3, f2, f3]], refused: true}
      - {use: ocean-joust-style, by: hero, upgrades: [winding-current], answers: [[f3, e3, e2, d2, c2, b2]]}
      - expect: {hero: {at: b2}, other: {hp: 8}}
  - name: The moon bursts at the first Hit
    covers: [swordfish-cavalier/moonburst]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: moon-princess-style, by: hero, answers: [c3]}
      - {hits: moon, count: 1}
      - expect: {moon: {at: null}, foe: {hp: 8}, other: {hp: 10}, hero: {hp: 5}}
  - name: A full moon, set 3 away, takes 5 Hits to burst
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: moon-princess-style, by: hero, upgrades: [moonrise, full-moon], answers: [e3]}
      - {hits: moon, count: 4}
      - expect: {foe: {hp: 10}}
      - {hits: moon, count: 1}
      - expect: {foe: {hp: 8}, hero: {hp: 7}}
  - name: Storm Surge Style floods its trail, overflows and ends in an Inflict Violence
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c2, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: i3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: storm-surge-style, by: hero, upgrades: [overflow, breaker], answers: [[c3, d3, e3], water-spear, other]}
      - {square: d3, terrain: [water]}
      - expect: {foe: {hp: 9}, other: {hp: 9}}
  - name: The Knight-Lord heals on entering water and on starting there
    covers: [swordfish-cavalier/lord-of-waters]
    map: {elevation: *flat, terrain: {water: [c3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0, hp: 3,
        enlightenment: knight-lord-of-the-seas}
    steps:
      - {stride: hero, path: [c3]}
      - {start: hero}
      - expect: {hero: {hp: 5}}
      - {use: knight-lord-of-the-seas, by: hero, refused: true}
  - name: The Knight-Lord slides anyone 2, then the waters burst
    strike: 4
    map: {elevation: *flat, terrain: {water: [h3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: knight-lord-of-the-seas}
      foe: {side: enemy, at: k3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: k5, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: knight-lord-of-the-seas, by: hero, answers: [foe, done, i3]}
      - expect: {foe: {at: i3, hp: 8}, other: {hp: 10}}
  - name: Water Form heals 1 for each Hit, though the attack is Overwhelming
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: swordfish-cavalier, hp: 2, pos: 0, conditions: {water-form: 1}}
      foe: {side: enemy, at: c3, brv: 2}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: water, with: [overwhelming]}
      - expect: {hero: {hp: 4}}
  - name: The Knight-Lord heals for each square of water that it moves into
    map: {elevation: "0 0 0", terrain: {water: [b1, c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: swordfish-cavalier, hp: 2, spd: 4,
        enlightenment: knight-lord-of-the-seas}
    steps:
      - {stride: hero, path: [b1, c1]}
      - expect: {hero: {hp: 4}}
  - name: A Rush before an attack that is never made does not cost the next attack its Rush
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: swordfish-cavalier, conditions: {deluge: 1},
        pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: d1, pos: 0, res: 0, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: water-spear, by: hero, answers: [yes, b1, pass]}
      - {use: water-spear, by: hero, answers: [no, foe, yes, a1]}
      - {expect: {hero: {at: a1}}}

  - name: Deluge splashes all round a large target that it Defeats
    map: {elevation: "0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: swordfish-cavalier, conditions: {deluge: 3}, pos: 0, res: 0, fth: 1}
      foe: {side: enemy, at: d1, hp: 1, size: 2, pos: 0, res: 0, fth: 1}
      foe2: {side: enemy, at: f1, pos: 0, res: 0, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: water-spear, by: hero, answers: [foe]}
      - {expect: {foe: {defeated: true}, foe2: {hp: 9}}}
  - name: The odds of a water attack on one in Water Form are of no damage
    map: {elevation: 0 0 0}
    fighters: {hero: {side: kadungganan, at: a1, discipline: swordfish-cavalier}, foe: {side: enemy, at: c1}}
    steps:
      - {rush: hero, squares: 1, path: [b1]}
      - {odds: hero, by: foe, element: water, is: {0: 1}}
  - name: Storm Surge Style floods the squares on both sides of a Thundering Note
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: swordfish-cavalier}
      singer: {side: kadungganan, at: j1, discipline: strifesinger}
      note: {side: kadungganan, at: c1, type: strifesinger/note-of-thunder, owner: singer}
    steps:
      - {use: storm-surge-style, by: hero, answers: [[b1, c1, d1], [d1], [e1]]}
      - expect: {hero: {at: e1}}
      - {square: e1, terrain: [water]}
      - {square: b1, terrain: [water]}

  - name: The Knight-Lord is not healed on a boat's deck
    map: {elevation: "0 0 0\n0 0 0", terrain: {water: ["a1:c2"]}, objects: [{kind: boat, at: a1}]}
    fighters:
      hero: {side: kadungganan, at: b1, hp: 3, discipline: swordfish-cavalier, enlightenment: knight-lord-of-the-seas}
    steps:
      - start: hero
      - expect: {hero: {hp: 3}}
