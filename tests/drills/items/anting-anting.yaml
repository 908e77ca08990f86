format: 1
drills:
  - name: Healer's Diadem adds 1 to the healing of an ally, and none to its wearer's
    covers: [anting-anting/healers-diadem]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 2, anting-anting: [healers-diadem]}
      ally: {side: kadungganan, at: b1, hp: 0}
    steps:
      - {use: raise, by: hero, answers: [ally]}
      - {use: surge, by: hero}
      - {expect: {ally: {hp: 2}, hero: {hp: 5}}}

  - name: Healer's Cloak heals each ally moved through once in an action
    covers: [anting-anting/healers-cloak]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [healers-cloak]}
      ally: {side: kadungganan, at: b1, hp: 5}
      ally2: {side: kadungganan, at: c1, hp: 5}
    steps:
      - {rush: hero, squares: 5, path: [b1, c1, b1, c1, d1]}
      - {expect: {ally: {hp: 6}, ally2: {hp: 6}}}
      - {stride: hero, path: [c1, d1]}
      - {expect: {ally: {hp: 6}, ally2: {hp: 7}}}

  - name: Healer's Sarong lets its wearer Rush 1 on healing an ally
    covers: [anting-anting/healers-sarong]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, anting-anting: [healers-sarong]}
      ally: {side: kadungganan, at: a1, hp: 0}
    steps:
      - {use: raise, by: hero, answers: [ally, c1], reactions: [healers-sarong]}
      - {expect: {hero: {at: c1}}}

  - name: The Healer's Set heals 2 after a Fulmination with no Hit inflicted
    covers: [anting-anting/healers-diadem]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 3, brv: 1, anting-anting: [healers-diadem, healers-cloak, healers-sarong]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 1]}
    steps:
      - {start: hero}
      - {end: hero}
      - {expect: {hero: {hp: 5}}}
      - {start: hero}
      - {attack: foe, by: hero}
      - {end: hero}
      - {expect: {hero: {hp: 5}}}
      - {start: hero}
      - {attack: foe, by: hero}
      - {end: hero}
      - {expect: {hero: {hp: 7}}}

  - name: The Healer's Set needs all three pieces
    covers: [anting-anting/healers-diadem]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 3, anting-anting: [healers-diadem, healers-cloak]}
      foe: {side: enemy, at: b1}
    steps:
      - {start: hero}
      - {end: hero}
      - {expect: {hero: {hp: 3}}}

  - name: Coral Blades trade any of the Hits for Bleed or Water Vulnerability
    covers: [anting-anting/coral-blades]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-blades]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [10, 6, 6]}
    steps:
      - {attack: foe, by: hero,
         reactions: [coral-blades], answers: [bleed, water-vulnerability, a-hit-after-all, a-hit-after-all]}
      - {expect: {foe: {hp: 8, statuses: {bleed: 1}, conditions: {water-vulnerability: 1}}}}

  - name: Coral Blades give up both HP of an Overwhelming Hit
    covers: [anting-anting/coral-blades]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-blades]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [1, 6, 6]}
    steps:
      - {attack: foe, by: hero, with: [overwhelming], reactions: [coral-blades], answers: [bleed, a-hit-after-all]}
      - {expect: {foe: {hp: 8, statuses: {bleed: 1}}}}

  - name: Coral Shield lets a Rush end in a collision with an enemy
    covers: [anting-anting/coral-shield]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-shield]}
      foe: {side: enemy, at: c1}
    steps:
      - {rush: hero, squares: 2, path: [b1, c1]}
      - {expect: {hero: {at: b1, hp: 9}, foe: {at: c1, hp: 9}}}

  - name: Coral Plate gives Block 2 only the first time that its wearer is Staggered
    covers: [anting-anting/coral-plate]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-plate]}
      foe: {side: enemy, at: b1}
    steps:
      - {hits: hero, count: 5}
      - {expect: {hero: {hp: 5, block: 2}}}
      - {use: surge, by: hero}
      - {hits: hero, count: 5}
      - {expect: {hero: {hp: 5, block: 0}}}

  - name: Coral Kupya keeps Daze off
    covers: [anting-anting/coral-kupya]
    strike: 3
    map: {elevation: "0 0 0 0 0 0", weather: moongleam}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-kupya]}
      foe: {side: enemy, at: b1}
    dice: {d100: [1]}
    steps:
      - {start: hero}
      - {expect: {hero: {statuses: {}}}}

  - name: Coral Paruka ignores the first difficult square of a Stride, and only that
    covers: [anting-anting/coral-paruka]
    map: {elevation: "0 0 0 0 0 0", terrain: {difficult: [b1, c1, f1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-paruka]}
    steps:
      - {stride: hero, path: [b1, c1, d1], refused: true}
      - {stride: hero, path: [b1, c1]}
      - {stride: hero, path: [d1, e1, f1]}
      - {expect: {hero: {at: f1}}}

  - name: Coral Paruka ignores the first dangerous square of a Stride, and only that
    covers: [anting-anting/coral-paruka]
    map: {elevation: "0 0 0 0 0 0", terrain: {dangerous: [b1, d1, e1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-paruka]}
    steps:
      - {stride: hero, path: [b1, c1]}
      - {expect: {hero: {hp: 10}}}
      - {stride: hero, path: [d1, e1]}
      - {expect: {hero: {hp: 9}}}

  - name: The Coral Knight Set, with any three pieces, masters water
    covers: [anting-anting/coral-plate]
    map: {elevation: "0 0 0\n0 0 0", terrain: {water: [b1, b2, c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, anting-anting: [coral-plate, coral-kupya, coral-blades]}
      foe: {side: enemy, at: a2, brv: 1, pos: 0}
    dice: {d10: [1, 6]}
    steps:
      - {cost: c1, by: hero, is: 2}
      - {attack: foe, by: hero, element: water}
      - {expect: {foe: {hp: 9}}}
      - {attack: hero, by: foe, element: water}
      - {expect: {hero: {hp: 10}}}

  - name: A Coral Knight's True Hit is part of the attack that Numbing Lukay stops
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, anting-anting: [coral-plate, coral-kupya, coral-paruka]}
      friend: {side: kadungganan, at: b1, pos: 0}
      mender: {side: kadungganan, at: c1, discipline: mender, techniques: [numbing-lukay]}
    dice: {d10: [6, 1]}
    steps:
      - {use: numbing-lukay, by: mender, answers: [friend]}
      - {attack: friend, by: hero, element: water}
      - {expect: {friend: {hp: 10}}}
      - {attack: friend, by: hero, element: water}
      - {expect: {friend: {hp: 9}}}

  - name: Flower Cape guards against earth and opens to fire
    covers: [anting-anting/flower-cape]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [flower-cape]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: earth}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: fire}
      - {expect: {hero: {hp: 8}}}

  - name: Flower Bracers add a Tooth to earth attacks alone
    covers: [anting-anting/flower-bracers]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [flower-bracers]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: foe, by: hero, element: earth}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 7}}}

  - name: The Flower Set ignores difficult and dangerous terrain
    covers: [anting-anting/flower-cape]
    map: {elevation: "0 0 0 0 0 0", terrain: {difficult: [b1, c1], dangerous: [d1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [flower-cape, flower-bracers]}
    steps:
      - {stride: hero, path: [b1, c1, d1]}
      - {expect: {hero: {at: d1, hp: 10}}}

  - name: Devil Idol Hits whoever moves its wearer by force
    covers: [anting-anting/devil-idol]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, anting-anting: [devil-idol]}
      foe: {side: enemy, at: a1}
    steps:
      - {push: hero, by: foe, squares: 1, toward: east}
      - {expect: {foe: {hp: 9}, hero: {at: c1}}}

  - name: Crimson Pudong heals 1 when any fighter is Defeated, however far off
    covers: [anting-anting/crimson-pudong]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 5, anting-anting: [crimson-pudong]}
      foe: {side: enemy, at: f1, hp: 1}
    steps:
      - {hits: foe, count: 1}
      - {expect: {hero: {hp: 6}}}

  - name: Iron Skin Mutya begins the battle with Protect 3
    covers: [anting-anting/iron-skin-mutya]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [iron-skin-mutya]}
      foe: {side: enemy, at: b1}
    steps:
      - {begin: battle}
      - {expect: {hero: {statuses: {protect: 3}}}}

  - name: Wicked Sharp Mutya makes the first Hit of a melee Bravery attack True
    covers: [anting-anting/wicked-sharp-mutya]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 2, fth: 2, anting-anting: [wicked-sharp-mutya]}
      foe: {side: enemy, at: b1, pos: 2, res: 2}
    dice: {d10: [6, 6, 6, 6], d8: [8, 8, 8, 8]}
    steps:
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero, ability: faith}
      - {expect: {foe: {hp: 9}}}

  - name: Gold Eye Necklace adds a stack to each Bane inflicted
    covers: [anting-anting/gold-eye-necklace]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [stone-geni-idol, gold-eye-necklace]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [8]}
    steps:
      - {attack: foe, by: hero}
      - {expect: {foe: {statuses: {fray: 2}}}}

  - name: Naga Javelin trades 2 range for a Tooth
    covers: [anting-anting/naga-javelin]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [naga-javelin]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 3, refused: true}
      - {attack: foe, by: hero, reach: ranged, range: 4}
      - {expect: {foe: {hp: 8}}}

  - name: Naga Gauntlets add a Hit to one push in a Fulmination
    covers: [anting-anting/naga-gauntlets]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [naga-gauntlets]}
      foe: {side: enemy, at: b1}
    steps:
      - {start: hero}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {expect: {foe: {at: d1, hp: 9}}}
      - {end: hero}
      - {start: hero}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {expect: {foe: {hp: 8}}}

  - name: Naga Coat ignores height in a Rush but not in a Stride
    covers: [anting-anting/naga-coat]
    map: {elevation: "0 4 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [naga-coat]}
    steps:
      - {cost: b1, by: hero, is: 5}
      - {rush: hero, squares: 2, path: [b1, c1]}
      - {expect: {hero: {at: c1, hp: 10}}}

  - name: Naga Helm adds a Tooth in melee against anyone's Mark
    covers: [anting-anting/naga-helm]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, brv: 1, anting-anting: [naga-helm]}
      foe: {side: enemy, at: a1, pos: 0, conditions: {marked: 1}}
      other: {side: enemy, at: c1, pos: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: foe, by: hero}
      - {attack: other, by: hero}
      - {expect: {foe: {hp: 8}, other: {hp: 9}}}

  - name: The Naga Set gives Bravery +2 while flanked
    covers: [anting-anting/naga-javelin]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, anting-anting: [naga-javelin, naga-gauntlets, naga-coat, naga-helm]}
      foe: {side: enemy, at: a1}
      other: {side: enemy, at: c1}
    steps:
      - {expect: {hero: {brv: 5}}}
      - {stride: other, path: [d1]}
      - {expect: {hero: {brv: 3}}}

  - name: Crocodile Tooth deals a True Hit as the last stack of its wearer's Fray goes
    covers: [anting-anting/crocodile-tooth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 2, anting-anting: [stone-geni-idol, crocodile-tooth]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [8, 8]}
    steps:
      - {attack: foe, by: hero}
      - {start: foe}
      - {end: foe}
      - {expect: {foe: {hp: 6}}}
      - {start: foe}
      - {end: foe}
      - {expect: {foe: {hp: 4, statuses: {}}}}

  - name: Crocodile Tooth does nothing for another's Fray
    covers: [anting-anting/crocodile-tooth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [crocodile-tooth]}
      foe: {side: enemy, at: b1, statuses: {fray: 1}}
    steps:
      - {start: foe}
      - {end: foe}
      - {expect: {foe: {hp: 9}}}

  - name: Spiraling Dagger always scores a Hit on a close target, unless it is conditioned
    covers: [anting-anting/spiraling-dagger]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [spiraling-dagger]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
      aslant: {side: enemy, at: b2, pos: 0}
      hardened: {side: enemy, at: a2, pos: 0, conditioning: [metal]}
    dice: {d10: [1, 1, 1]}
    steps:
      - {attack: foe, by: hero}
      - {attack: aslant, by: hero}
      - {attack: hardened, by: hero}
      - {expect: {foe: {hp: 9}, aslant: {hp: 10}, hardened: {hp: 10}}}

  - name: Protective Amulet guards against metal and opens to water and air
    covers: [anting-anting/protective-amulet]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [protective-amulet]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: hero, by: foe, element: metal}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: water}
      - {expect: {hero: {hp: 8}}}
      - {attack: hero, by: foe, element: air}
      - {expect: {hero: {hp: 6}}}

  - name: Lightning Agimat guards against air and opens to earth
    covers: [anting-anting/lightning-agimat]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [lightning-agimat]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: air}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: earth}
      - {expect: {hero: {hp: 8}}}

  - name: Steel Taming meets a Faith attack with POS
    covers: [anting-anting/steel-taming]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 2, res: 0, anting-anting: [steel-taming]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6], d8: [1, 6]}
    steps:
      - {attack: hero, by: foe, ability: faith}
      - {expect: {hero: {hp: 10}}}

  - name: Hatred Agimat provokes enemies in burst 2, and no others
    covers: [anting-anting/hatred-agimat]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [hatred-agimat]}
      foe: {side: enemy, at: c1}
      ally: {side: kadungganan, at: b1}
      other: {side: enemy, at: e1}
    steps:
      - {stride: foe, path: [d1], refused: true}
      - {attack: ally, by: foe, refused: true}
      - {stride: other, path: [f1]}
      - {expect: {other: {at: f1}}}

  - name: Hatred Agimat overrides another's Provoke
    covers: [anting-anting/hatred-agimat]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [hatred-agimat]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1, provoked-by: ally}
      ally: {side: kadungganan, at: c1}
    dice: {d10: [6]}
    steps:
      - {start: foe}
      - {attack: ally, by: foe, refused: true}
      - {attack: hero, by: foe}
      - {expect: {hero: {hp: 9}}}

  - name: Kawaca begins the battle with Block 2
    covers: [anting-anting/kawaca]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [kawaca]}
      foe: {side: enemy, at: b1}
    steps:
      - {begin: battle}
      - {expect: {hero: {block: 2}}}

  - name: Garoda Winghelm spares both from a collision with a fighter, but not from a wall
    covers: [anting-anting/garoda-winghelm]
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, anting-anting: [garoda-winghelm]}
      foe: {side: enemy, at: a1}
      other: {side: enemy, at: c1}
      ally: {side: kadungganan, at: d1}
      ally2: {side: kadungganan, at: b2}
    steps:
      - {push: hero, by: foe, squares: 1, toward: east}
      - {push: other, by: ally, squares: 1, toward: west}
      - {expect: {hero: {at: b1, hp: 10}, other: {hp: 10}}}
      - {push: hero, by: ally2, squares: 1, toward: north}
      - {expect: {hero: {hp: 9}}}

  - name: Garoda Wingspear eases the Combo Breaker to -1d and then -3d
    covers: [anting-anting/garoda-wingspear]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 5, anting-anting: [garoda-wingspear]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1, 1, 1, 6, 1, 1, 1, 6, 1]}
    steps:
      - {start: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 7}}}

  - name: Garoda Wingcoat lets its wearer Rush 1 after being attacked
    covers: [anting-anting/garoda-wingcoat]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, pos: 0, anting-anting: [garoda-wingcoat]}
      foe: {side: enemy, at: a1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: hero, by: foe, reactions: [garoda-wingcoat], answers: [c1]}
      - {expect: {hero: {at: c1, hp: 9}}}

  - name: The Garoda Set gives one pair of wings, which turn a Stride into a teleport
    covers: [anting-anting/garoda-winghelm]
    map: {elevation: "0 0 5 5 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [garoda-winghelm, garoda-wingspear, garoda-wingcoat]}
      foe: {side: enemy, at: b1}
    steps:
      - {start: hero}
      - {use: wear-garoda-wings, by: hero}
      - {expect: {hero: {beats: 2, statuses: {garoda-flight: 3}}}}
      - {use: wear-garoda-wings, by: hero, refused: true}
      - {use: take-wing, by: hero, answers: [d1]}
      - {use: stride, by: hero, reactions: [garoda-flight], answers: [a1]}
      - {expect: {hero: {at: a1, beats: 0}}}

  - name: The Garoda Set's wings turn a push into a teleport of the same length
    covers: [anting-anting/garoda-winghelm]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c1, anting-anting: [garoda-winghelm, garoda-wingspear, garoda-wingcoat]}
      foe: {side: enemy, at: b1}
    steps:
      - {use: wear-garoda-wings, by: hero}
      - {push: hero, by: foe, squares: 2, toward: east, reactions: [garoda-flight], answers: [a1]}
      - {expect: {hero: {at: a1}}}

  - name: Godtree Kalasagdako Defends on a 5
    covers: [anting-anting/godtree-kalasagdako]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 2, anting-anting: [godtree-kalasagdako]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [10], d8: [5, 4]}
    steps:
      - {attack: hero, by: foe}
      - {expect: {hero: {hp: 9}}}

  - name: Wicked Panabas rolls another Tooth for each 10
    covers: [anting-anting/wicked-panabas]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 2, anting-anting: [wicked-panabas]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [10, 1, 6]}
    steps:
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 7}}}

  - name: Eagle Eye Bracelet turns unspent Beats into Sharpness and a Tooth for one ranged attack
    covers: [anting-anting/eagle-eye-bracelet]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [eagle-eye-bracelet]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [5, 5, 5]}
    steps:
      - {start: hero}
      - {end: hero}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {foe: {hp: 8}}}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {foe: {hp: 8}}}

  - name: Eagle Eye Bracelet counts the Beats that a Deflect leaves, and needs one
    covers: [anting-anting/eagle-eye-bracelet]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [eagle-eye-bracelet]}
    steps:
      - {start: hero}
      - {stride: hero, path: [b1]}
      - {stride: hero, path: [a1]}
      - {use: deflect, by: hero}
      - {expect: {hero: {conditions: {eagle-eye: 0}}}}
      - {start: hero}
      - {use: deflect, by: hero}
      - {expect: {hero: {conditions: {eagle-eye: 1}}}}

  - name: Explosion Inscriptions burst on the third ranged attack
    covers: [anting-anting/explosion-inscriptions]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [explosion-inscriptions]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      near: {side: enemy, at: a2}
    dice: {d10: [1, 1, 1]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {near: {hp: 10}}}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {near: {hp: 9}, foe: {hp: 10}, hero: {conditions: {explosion-charge: 0}}}}

  - name: Sorcerer's Talisman gives Stability for an action of 2 Beats, which outlasts the Fulmination
    covers: [anting-anting/sorcerers-talisman]
    consumables: [geomantic-moondrop]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [sorcerers-talisman]}
      foe: {side: enemy, at: b1}
    steps:
      - {start: hero}
      - {use: surge, by: hero}
      - {expect: {hero: {statuses: {}}}}
      - {use: geomantic-moondrop, by: hero}
      - {end: hero}
      - {expect: {hero: {statuses: {stability: 1}}}}

  - name: Witch's Diadem lengthens an area attack's line 6 to 7
    covers: [anting-anting/witchs-diadem]
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, type: lancer, brv: 1, fth: 0, anting-anting: [witchs-diadem]}
      foe: {side: enemy, at: h1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sibat-bakunawa, by: hero, answers: [east]}
      - {expect: {foe: {hp: 9}}}

  - name: Scale Lamellar gives Block 1 after a push, and not after a pull
    covers: [anting-anting/scale-lamellar]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c1, anting-anting: [scale-lamellar]}
      foe: {side: enemy, at: a1}
    steps:
      - {pull: hero, by: foe, squares: 1, path: [b1]}
      - {expect: {hero: {block: 0}}}
      - {push: hero, by: foe, squares: 1, toward: east}
      - {expect: {hero: {block: 1}}}

  - name: Razor Bracers Hit one of two adjacent enemies as a Fulmination ends
    covers: [anting-anting/razor-bracers]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, anting-anting: [razor-bracers]}
      foe: {side: enemy, at: a1}
      other: {side: enemy, at: c1}
    steps:
      - {start: hero}
      - {end: hero, answers: [other]}
      - {stride: other, path: [d1]}
      - {start: hero}
      - {end: hero}
      - {expect: {foe: {hp: 10}, other: {hp: 9}}}

  - name: Stingray Shield guards against water and opens to fire
    covers: [anting-anting/stingray-shield]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [stingray-shield]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: water}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: fire}
      - {expect: {hero: {hp: 8}}}

  - name: Copper Claws inflict Bleed for each 9 or more
    covers: [anting-anting/copper-claws]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [copper-claws]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [8, 9, 10]}
    steps:
      - {attack: foe, by: hero}
      - {expect: {foe: {statuses: {bleed: 2}}}}

  - name: Copper Demon Mask adds a True Hit to one forced movement in a Fulmination
    covers: [anting-anting/copper-demon-mask]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [copper-demon-mask]}
      foe: {side: enemy, at: b1, defends: 1}
    steps:
      - {start: hero}
      - {slide: foe, by: hero, squares: 1, path: [c1]}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {expect: {foe: {hp: 9, defends: 1}}}

  - name: Copper Ear Ornaments give SPD+1 when attacked while flanked
    covers: [anting-anting/copper-ear-ornaments]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, pos: 0, anting-anting: [copper-ear-ornaments]}
      foe: {side: enemy, at: a1, brv: 1}
      other: {side: enemy, at: d1}
    dice: {d10: [1, 1]}
    steps:
      - {attack: hero, by: foe}
      - {expect: {hero: {spd: 3}}}
      - {stride: other, path: [c1]}
      - {attack: hero, by: foe}
      - {expect: {hero: {spd: 4}}}

  - name: The Copper Cat Demon Set ignores height on its own Fulmination, and every fall
    covers: [anting-anting/copper-claws]
    map: {elevation: "0 4 4"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [copper-claws, copper-demon-mask, copper-ear-ornaments]}
      foe: {side: enemy, at: c1}
    steps:
      - {cost: b1, by: hero, is: 5}
      - {start: hero}
      - {stride: hero, path: [b1]}
      - {end: hero}
      - {push: hero, by: foe, squares: 1, toward: west}
      - {expect: {hero: {at: a1, hp: 10}}}

  - name: Fireblood Mutya guards against fire and opens to water
    covers: [anting-anting/fireblood-mutya]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [fireblood-mutya]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: fire}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: water}
      - {expect: {hero: {hp: 8}}}

  - name: Gan Idol guards against earth and opens to metal
    covers: [anting-anting/gan-idol]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [gan-idol]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: earth}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: metal}
      - {expect: {hero: {hp: 8}}}

  - name: Alampay Makinaadmanon allows a second Surge, and no third
    covers: [anting-anting/alampay-makinaadmanon]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 1, anting-anting: [alampay-makinaadmanon]}
      foe: {side: enemy, at: b1}
    steps:
      - {use: surge, by: hero}
      - {use: surge, by: hero}
      - {use: surge, by: hero, refused: true}
      - {expect: {hero: {hp: 7, pos: 4}}}

  - name: Kerisgala makes close squares difficult, for enemies alone
    covers: [anting-anting/kerisgala]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [kerisgala]}
      foe: {side: enemy, at: c1}
      ally: {side: kadungganan, at: a3}
    steps:
      - {cost: b1, by: foe, is: 2}
      - {cost: b2, by: foe, is: 1}
      - {cost: a2, by: ally, is: 1}

  - name: Dukha Paruka ignores dangerous terrain in a Stride but not in a Rush
    covers: [anting-anting/dukha-paruka]
    map: {elevation: "0 0 0 0 0 0", terrain: {dangerous: [b1, c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [dukha-paruka]}
    steps:
      - {stride: hero, path: [b1, c1]}
      - {expect: {hero: {hp: 10}}}
      - {rush: hero, squares: 1, path: [b1]}
      - {expect: {hero: {hp: 9}}}

  - name: The Path of Concordance Set turns aside the first attack
    covers: [anting-anting/alampay-makinaadmanon]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero:
        {side: kadungganan, at: a1, pos: 0, res: 0,
         anting-anting: [alampay-makinaadmanon, kerisgala, dukha-paruka]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [10, 10]}
    steps:
      - {begin: battle}
      - {attack: hero, by: foe}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe}
      - {expect: {hero: {hp: 8}}}

  - name: Third Eye Gem makes a Faith attack's first Hit True from Strike 3
    covers: [anting-anting/third-eye-gem]
    strike: 2
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [third-eye-gem]}
      foe: {side: enemy, at: b1, res: 1}
    dice: {d10: [6, 6], d8: [8, 8]}
    steps:
      - {attack: foe, by: hero, ability: faith}
      - {expect: {foe: {hp: 10}}}
      - {begin: strike}
      - {attack: foe, by: hero, ability: faith}
      - {expect: {foe: {hp: 9}}}

  - name: Hawk's Talon Bangle adds 2 to range
    covers: [anting-anting/hawks-talon-bangle]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [hawks-talon-bangle]}
      foe: {side: enemy, at: f1, pos: 0}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, reach: ranged, range: 2, refused: true}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {foe: {hp: 9}}}

  - name: Interlinked Gold Chain meets a Bravery attack with RES
    covers: [anting-anting/interlinked-gold-chain]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 2, anting-anting: [interlinked-gold-chain]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6], d8: [1, 6]}
    steps:
      - {attack: hero, by: foe}
      - {expect: {hero: {hp: 10}}}

  - name: Raiding Rope swings over a chasm in place of a Rush, and pushes whoever is at the landing
    covers: [anting-anting/raiding-rope]
    map: {elevation: "0 0 0 0 0 0", terrain: {chasm: [b1, d1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [raiding-rope]}
      foe: {side: enemy, at: e1}
    steps:
      - {use: leap, by: hero, reactions: [raiding-rope], answers: [c1, e1, east, e1]}
      - {expect: {hero: {at: e1, hp: 10}, foe: {at: f1}}}

  - name: Balyan Vajra-Bell adds two Teeth to the attack after a healing
    covers: [anting-anting/balyan-vajra-bell]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 5, brv: 1, anting-anting: [balyan-vajra-bell]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: surge, by: hero}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 6}}}

  - name: Bulawan Ear Ornaments add a True Hit in melee against one who is already Staggered
    covers: [anting-anting/bulawan-ear-ornaments]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [bulawan-ear-ornaments]}
      foe: {side: enemy, at: b1, pos: 0, hp: 6}
    dice: {d10: [6, 1]}
    steps:
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 5}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 4}}}

  - name: Bulawan Robe begins the battle with Stability x2
    covers: [anting-anting/bulawan-robe]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [bulawan-robe]}
      foe: {side: enemy, at: b1}
    steps:
      - {begin: battle}
      - {expect: {hero: {statuses: {stability: 2}}}}

  - name: Butterfly Pewter Staff heals adjacent allies as a Fulmination ends
    covers: [anting-anting/butterfly-pewter-staff]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 5, anting-anting: [butterfly-pewter-staff]}
      ally: {side: kadungganan, at: b1, hp: 5}
      ally2: {side: kadungganan, at: c1, hp: 5}
    steps:
      - {start: hero}
      - {end: hero}
      - {expect: {hero: {hp: 5}, ally: {hp: 6}, ally2: {hp: 5}}}

  - name: Stone Geni Idol inflicts Fray for each 8 or more
    covers: [anting-anting/stone-geni-idol]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [stone-geni-idol]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [7, 8, 9]}
    steps:
      - {attack: foe, by: hero}
      - {expect: {foe: {statuses: {fray: 2}}}}

  - name: Peakflower Diadem guards against air and opens to earth
    covers: [anting-anting/peakflower-diadem]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0, anting-anting: [peakflower-diadem]}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe, element: air}
      - {expect: {hero: {hp: 10}}}
      - {attack: hero, by: foe, element: earth}
      - {expect: {hero: {hp: 8}}}

  - name: Vairakav War Attire adds 2 HP
    covers: [anting-anting/vairakav-war-attire]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [vairakav-war-attire]}
      foe: {side: enemy, at: b1}
    steps:
      - {begin: battle}
      - {expect: {hero: {hp: 12, max-hp: 12}}}

  - name: Naga Maw Periapt sharpens the first Faith attack alone
    covers: [anting-anting/naga-maw-periapt]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [naga-maw-periapt]}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [5, 5, 5]}
    steps:
      - {begin: battle}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero, ability: faith}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero, ability: faith}
      - {expect: {foe: {hp: 9}}}

  - name: Parrying Palisay banks 2 Defends for a Deflect
    covers: [anting-anting/parrying-palisay]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [parrying-palisay]}
      foe: {side: enemy, at: b1}
    steps:
      - {start: hero}
      - {use: deflect, by: hero}
      - {expect: {hero: {defends: 2}}}

  - name: Pestilent Knife's Pestilence stops healing and ability bonuses, and costs a Defense Tooth
    covers: [anting-anting/pestilent-knife]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [pestilent-knife]}
      foe: {side: enemy, at: b1, pos: 2}
    dice: {d10: [10, 6], d8: [1, 1, 1]}
    steps:
      - {attack: foe, by: hero}
      - {use: surge, by: foe}
      - {expect: {foe: {hp: 8, pos: 2, statuses: {pestilence: 1}}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 7}}}

  - name: Pestilent Knife's Pestilence does not stop conditioning
    covers: [anting-anting/pestilent-knife]
    consumables: [hot-ginger-tea]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [pestilent-knife]}
      ally: {side: kadungganan, at: b1, conditions: {pestilence: 1}}
    steps:
      - {use: hot-ginger-tea, by: ally}
      - {expect: {ally: {conditions: {water-conditioning: 2}}}}

  - name: Wicked Sharp Mutya and Third Eye Gem make the same first Hit True
    strike: 3
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1, anting-anting: [wicked-sharp-mutya, third-eye-gem]}
      foe: {side: enemy, at: b1, pos: 2, res: 2}
    dice: {d10: [6, 6], d8: [8, 8]}
    steps:
      - {attack: foe, by: hero, ability: both}
      - {expect: {foe: {hp: 9}}}

  - name: Coral Paruka gives no Speed to a Stride that meets no difficult terrain
    map: {elevation: "0 0 0 0 0 0", terrain: {difficult: [a1]}}
    fighters:
      hero: {side: kadungganan, at: b1, anting-anting: [coral-paruka]}
    steps:
      - {stride: hero, path: [c1, d1, e1, f1], refused: true}
      - {stride: hero, path: [c1, d1, e1]}
      - {expect: {hero: {at: e1}}}

  - name: Coral Paruka does nothing for a Rush, even after a Stride that went nowhere
    map: {elevation: "0 0 0", terrain: {dangerous: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-paruka]}
    steps:
      - {use: stride, by: hero, answers: [pass]}
      - {rush: hero, squares: 1, path: [b1]}
      - {expect: {hero: {hp: 9}}}

  - name: Raiding Rope swings one who has nowhere to Rush
    map: {elevation: "0 0 0 0 0 0", terrain: {hindering: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana, anting-anting: [raiding-rope]}
    steps:
      - {use: wind-breathing-style, by: hero, reactions: [raiding-rope], answers: [c1, e1, e1]}
      - {expect: {hero: {at: e1}}}

  - name: Coral Paruka ignores one square in all, whether difficult or dangerous
    map: {elevation: "0 0 0 0", terrain: {difficult: [b1], dangerous: [c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-paruka]}
    steps:
      - {stride: hero, path: [b1, c1, d1]}
      - {expect: {hero: {at: d1, hp: 9}}}

  - name: The Healer's Set does not heal after Razor Bracers have dealt damage as the Fulmination ends
    map: {elevation: "0 0 0"}
    fighters:
      hero:
        {side: kadungganan, at: b1, hp: 3,
         anting-anting: [healers-diadem, healers-cloak, healers-sarong, razor-bracers]}
      foe: {side: enemy, at: a1}
      foe2: {side: enemy, at: c1}
    steps:
      - {start: hero}
      - {end: hero, answers: [foe]}
      - {expect: {hero: {hp: 3}, foe: {hp: 9}}}

  - name: Two Hits traded with Coral Blades are one Bane, to which Gold Eye Necklace adds one stack
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 2, anting-anting: [coral-blades, gold-eye-necklace]}
      foe: {side: enemy, at: b1, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {attack: foe, by: hero, reactions: [coral-blades], answers: [bleed, bleed]}
      - {expect: {foe: {hp: 10, statuses: {bleed: 3}}}}

  - name: Witch's Diadem widens a burst 1 to 2
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: baril-witch, fth: 1, anting-anting: [witchs-diadem]}
      foe: {side: enemy, at: c1, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: juggle-guns, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: Eagle Eye Bracelet counts the Beat that Unsheathe leaves
    map: {elevation: "0 0 0"}
    fighters:
      hero:
        side: kadungganan
        at: a1
        discipline: sword-saint
        conditions: {sheathed-stance: 1}
        anting-anting: [eagle-eye-bracelet]
      foe: {side: enemy, at: b1}
    steps:
      - {start: hero}
      - {use: unsheathe, by: hero, answers: [b1]}
      - {end: hero}
      - {expect: {hero: {conditions: {eagle-eye: 1}}}}

  - name: A Sword Poet in the Alampay still Surges three times, and keeps the set's bonus
    map: {elevation: "0 0"}
    fighters:
      hero:
        side: kadungganan
        at: a1
        discipline: sword-poet
        hp: 1
        pos: 0
        res: 0
        anting-anting: [alampay-makinaadmanon, kerisgala, dukha-paruka]
      foe: {side: enemy, at: b1, brv: 3}
    dice: {d10: [9, 9, 9], d8: [1]}
    steps:
      - {begin: battle}
      - {use: surge, by: hero}
      - {use: surge-again, by: hero}
      - {use: surge-again, by: hero}
      - expect: {hero: {hp: 10}}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 10}}

  - name: Balyan Vajra-Bell, rung by a healing in the middle of an attack, waits for the next one
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, hp: 5, brv: 1, anting-anting: [balyan-vajra-bell, crimson-pudong]}
      weak: {side: enemy, at: a1, hp: 1, pos: 0}
      foe: {side: enemy, at: c1, pos: 0}
    dice: {d10: [6, 6, 6, 6, 6]}
    steps:
      - {attack: weak, by: hero}
      - {attack: foe, by: hero}
      - {expect: {hero: {hp: 6}, foe: {hp: 7}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 6}}}

  - name: The Healer's Set overlooks damage dealt before the Fulmination began
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 3, anting-anting: [healers-diadem, healers-cloak, healers-sarong]}
      foe: {side: enemy, at: b1}
    steps:
      - {hits: foe, count: 1, by: hero}
      - {start: hero}
      - {end: hero}
      - {expect: {hero: {hp: 5}}}
  - name: Sunder takes the Flower Set's immunity to dangerous ground
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {dangerous: [b1]}}
    fighters: {h: {side: kadungganan, at: a1, anting-anting: [flower-cape, flower-bracers], statuses: {sunder: 1}}}
    steps: [{stride: h, path: [b1]}, expect: {h: {hp: 9}}]
  - name: A big body driven into the Winghelm and another fighter hurts only the other, and itself
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters:
      p: {side: kadungganan, at: a1}
      big: {side: enemy, at: b1, size: 2}
      h: {side: kadungganan, at: d1, anting-anting: [garoda-winghelm]}
      o: {side: kadungganan, at: d2}
    steps: [{push: big, by: p, squares: 1, toward: east}, expect: {h: {hp: 10}, o: {hp: 9}, big: {hp: 9}}]
  - name: The Winghelm spares its wearer on the second square that a big body strikes
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters:
      p: {side: kadungganan, at: a1}
      big: {side: enemy, at: b1, size: 2}
      o: {side: kadungganan, at: d1}
      h: {side: kadungganan, at: d2, anting-anting: [garoda-winghelm]}
    steps: [{push: big, by: p, squares: 1, toward: east}, expect: {h: {hp: 10}, o: {hp: 9}, big: {hp: 9}}]
  - name: The Dagger's least Hit wastes no banked Defend and earns no Token
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, brv: 1, anting-anting: [spiraling-dagger]}
      f: {side: enemy, at: b1, pos: 0, defends: 1}
    dice: {d10: [6]}
    steps: [{attack: f, by: h}, expect: {f: {hp: 9, defends: 1}, h: {thunderbolts: 0}}]
  - name: The Necklace leaves the Stop of ice at 2
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {water: [b1]}}
    fighters:
      h: {side: kadungganan, at: a1, brv: 1, anting-anting: [gold-eye-necklace]}
      f: {side: enemy, at: b1, pos: 0}
    dice: {d10: [1], d100: [1]}
    steps: [{attack: f, by: h, element: water}, expect: {f: {hp: 9, statuses: {stop: 2}}}]
  - name: The Hatred Agimat does not bind a Chief whose Poise holds
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, anting-anting: [hatred-agimat]}
      f: {side: enemy, at: b1, type: baril-gundevil}
    steps: [{stride: f, path: [c1]}]
  - name: The Hatred Agimat takes over when its wearer walks up to one provoked by another
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, pos: 0, anting-anting: [hatred-agimat]}
      o: {side: kadungganan, at: e1, pos: 0}
      f: {side: enemy, at: d1, brv: 1, provoked-by: o}
    dice: {d10: [6]}
    steps: [{stride: h, path: [b1, c1]}, {attack: o, by: f, refused: true}, {attack: h, by: f}, expect: {h: {hp: 9}}]
  - name: The Ear Ornaments' True Hit can finish an enemy, and the fire still lights its grass
    map: {elevation: "0 0 0 0 0 0 0 0", terrain: {tall-grass: [b1]}}
    fighters:
      h: {side: kadungganan, at: a1, brv: 1, anting-anting: [bulawan-ear-ornaments]}
      f: {side: enemy, at: b1, hp: 1, pos: 0}
    steps:
      - {attack: f, by: h, element: fire}
      - {expect: {f: {defeated: true}, h: {thunderbolts: 0}}}
      - {square: b1, terrain: [burning]}
  - name: The Necklace leaves the idol's ice at Stop 2
    map: {elevation: "0 0 0 0 0 0 0 0", objects: [{kind: cold-diwata-idol, at: b1}]}
    fighters: {h: {side: kadungganan, at: a1, anting-anting: [gold-eye-necklace]}, f: {side: enemy, at: c1}}
    steps: [{use: interact, by: h, answers: [cold-diwata-idol]}, expect: {f: {statuses: {stop: 2}}}]
  - name: Crimson Pudong does not heal for clones that disappear
    map: {elevation: 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, hp: 3, brv: 1, anting-anting: [crimson-pudong]}
      foe: {side: enemy, at: c1, pos: 0}
    dice: {d10: [6, 1]}
    steps:
      - {use: shadow-ritualist, by: hero, answers: [b1]}
      - {use: shadow-culmination, by: hero, answers: [foe]}
      - expect: {hero: {hp: 3}}
  - name: Crimson Pudong heals for a clone that is struck down
    map: {elevation: 0 0}
    fighters: {hero: {side: kadungganan, at: a1, discipline: headtaker, hp: 3, anting-anting: [crimson-pudong]}}
    steps: [{use: shadow-ritualist, by: hero, answers: [b1]}, {hits: shadow-clone, count: 4}, expect: {hero: {hp: 4}}]
  - name: A smothered attack gets no True Hit from the Ear Ornaments
    map: {elevation: 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, conditions: {mender/smothered: 1},
        anting-anting: [bulawan-ear-ornaments]}
      foe: {side: enemy, at: b1, hp: 5, pos: 0}
    dice: {d10: [10]}
    steps: [{attack: foe, by: hero}, expect: {foe: {hp: 4}}]

  - name: The Hatred Agimat binds one who Strides into its burst, for the rest of that Stride
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: d1, anting-anting: [hatred-agimat]}
      foe: {side: enemy, at: a2, spd: 6}
    steps:
      - {stride: foe, path: [b2, c2, d2, e2, f2, g2]}
      - expect: {foe: {at: e2}}

  - name: Coral Kupya ends a Daze gained under Sunder as the Sunder ends
    map: {elevation: "0 0 0", objects: [{kind: dirt-pile, at: b1}]}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [coral-kupya], statuses: {sunder: 1}}
      foe: {side: enemy, at: c1}
    steps:
      - {use: interact, by: foe, answers: [dirt-pile, hero]}
      - start: hero
      - end: hero
      - expect: {hero: {statuses: {}}}

  - name: A Provoked fighter's Raiding Rope offers no landing farther from the provoker
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1}
      hero: {side: kadungganan, at: d1, provoked-by: foe, anting-anting: [raiding-rope]}
      other: {side: enemy, at: f1}
    steps:
      - {use: leap, by: hero, reactions: [raiding-rope], answers: [d1, f1], refused: true}
      - {use: leap, by: hero, reactions: [raiding-rope], answers: [d1, b1]}
      - expect: {hero: {at: b1}, other: {at: f1}}

  - name: Water is difficult terrain to the Flower Set and to Coral Paruka, and tall grass is not
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
      terrain: {water: ["b1:b2"], tall-grass: ["c1:c2"]}
    fighters:
      hero: {side: kadungganan, at: a1, anting-anting: [flower-cape, flower-bracers]}
      friend: {side: kadungganan, at: a2, spd: 1, anting-anting: [coral-paruka]}
    steps:
      - {cost: b1, by: hero, is: 1}
      - {cost: c1, by: hero, is: 3}
      - {stride: friend, path: [b2]}
      - expect: {friend: {at: b2}}
