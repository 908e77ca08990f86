format: 1
drills:
  - name: A Faith attack adds a Tooth to the next Bravery attack, which makes the next Faith attack heal
    covers: [bladeweaver/sword-and-sorcery-cast-aloft]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0, hp: 5}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {attack: foe, by: hero, ability: faith}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 5}}
      - {attack: foe, by: hero, ability: faith}
      - expect: {hero: {hp: 6}, foe: {hp: 6}}
  - name: A Bravery+Faith attack speeds allies in burst 3
    covers: [bladeweaver/sword-and-sorcery-cast-aloft]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: e1, brv: 1, fth: 1, pos: 0, res: 0}
      far: {side: kadungganan, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {attack: foe, by: hero, ability: both}
      - expect: {ally: {spd: 4}, far: {spd: 3}}
  - name: Weaving comes at the start and from melee attacks, and Suture Weave spends it to heal 2
    covers: [bladeweaver/sword-mage]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b1, brv: 1, fth: 1, pos: 0, res: 0, hp: 5}
    dice: {d10: [6]}
    steps:
      - {begin: battle}
      - {attack: foe, by: hero}
      - expect: {hero: {conditions: {weaving: 2}}}
      - {use: suture-weave, by: hero, answers: [ally]}
      - expect: {ally: {hp: 7}, hero: {conditions: {weaving: 1}}}
  - name: Sword Weave and Shield Weave lend FTH to an ally's rolls
    covers: [bladeweaver/sword-mage]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, pos: 0, res: 0, fth: 2,
        conditions: {weaving: 2}}
      ally: {side: kadungganan, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6], d8: [1, 8]}
    steps:
      - {attack: foe, by: ally, reactions: [sword-weave]}
      - {attack: ally, by: foe, reactions: [shield-weave]}
      - expect: {foe: {hp: 7}, ally: {hp: 10}, hero: {conditions: {weaving: 0}}}
  - name: Lightning Blade is melee at range 3, and pushes 1
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: lightning-blade, by: hero, answers: [foe, east]}
      - expect: {foe: {at: f3, hp: 9}, hero: {conditions: {weaving: 1}}}
  - name: Kinnara Slash ends in a retreat
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: kinnara-slash, by: hero, answers: [foe, b2], refused: true}
      - {use: kinnara-slash, by: hero, answers: [foe, a3]}
      - expect: {foe: {hp: 9}, hero: {at: a3}}
  - name: Dragon Whip pulls its target toward an ally
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, pos: 0, res: 0, fth: 2}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: dragon-whip, by: hero, answers: [faith, foe, ally, d2]}
      - expect: {foe: {at: d2, hp: 8}}
  - name: Firebird Mentala Hits, scorches, and lands beside the target with an ally
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: firebird-mentala, by: hero, upgrades: [scorch, under-the-wing], answers: [foe, f3, ally, g3]}
      - expect: {foe: {hp: 9, conditions: {fire-vulnerability: 1}}, hero: {at: f3}, ally: {at: g3}}
  - name: Hito Mentala wards one, a burst, or the whole warband
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      far: {side: kadungganan, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: hito-mentala, by: hero, answers: [ally]}
      - expect: {ally: {res: 2, pos: 0}}
      - {use: hito-mentala, by: hero, upgrades: [pool]}
      - expect: {hero: {res: 1, pos: 1}, far: {pos: 0}}
      - {use: hito-mentala, by: hero, upgrades: [pool, river]}
      - expect: {hero: {res: 2, pos: 2}, far: {res: 2, pos: 2}}
  - name: Greater Sharpness Hits on a 4
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [4, 4]}
    steps:
      - {use: musang-talon-mentala, by: hero, answers: [hero]}
      - {attack: foe, by: hero, with: [no-flanking]}
      - {use: musang-talon-mentala, by: hero, upgrades: [every-claw]}
      - {attack: foe, by: ally, with: [no-flanking]}
      - expect: {foe: {hp: 8}}
  - name: A flying sword is spent for a Defend
    covers: [bladeweaver/hovering-guard]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: flying-blade-mentala, by: hero, answers: [a3]}
      - {attack: hero, by: foe, reactions: [sword-guard]}
      - expect: {hero: {hp: 9}, flying-sword: {at: null}}
  - name: Keen flying swords add a Tooth to melee attacks made beside them
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: flying-blade-mentala, by: hero, upgrades: [twin-blades, keen], answers: [f3, f2]}
      - {attack: foe, by: ally}
      - expect: {foe: {hp: 8}, flying-sword-2: {at: f2}}
  - name: A rip sends whoever is on it, or enters it, beside the other rip
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: surat-wanang, by: hero, answers: [c3, g3, d2]}
      - expect: {foe: {at: d2}}
      - {stride: hero, path: [c3], answers: [h3]}
      - expect: {hero: {at: h3}}
  - name: Three melee attacks give Haste through the next Strike
    covers: [bladeweaver/keeping-time]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: hati-tiyempo}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b1, brv: 1, fth: 1, pos: 0, res: 0, conditions: {tiyempo: 2}}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, answers: [ally]}
      - {finish: strike}
      - {begin: strike}
      - expect: {ally: {conditions: {tiyempo: 0, haste: 1}}}
      - {finish: strike}
      - expect: {ally: {conditions: {haste: 0}}}
  - name: Minor Liberation teleports in place of moving, and from Strike 4 cuts every other fighter
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: hati-tiyempo}
      foe: {side: enemy, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: hati-tiyempo, by: hero}
      - {use: stride, by: hero, answers: [e3], reactions: [minor-liberation]}
      - expect: {hero: {at: e3}, foe: {hp: 10}}
      - {begin: strike}
      - {use: stride, by: hero, answers: [h3], reactions: [minor-liberation]}
      - expect: {hero: {hp: 9}, foe: {hp: 9}}
  - name: One who is Defeated in Minor Liberation is gone, beyond even Lunas
    strike: 5
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: bladeweaver, hp: 0, pos: 0, conditions: {minor-liberation: 1}}
      ally: {side: kadungganan, at: a1, discipline: mender, enlightenment: lunas}
      friend: {side: kadungganan, at: d3, hp: 0, pos: 0}
      foe: {side: enemy, at: c3, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe}
      - {attack: friend, by: foe}
      - {use: lunas, by: ally}
      - expect: {hero: {at: null, defeated: true}, friend: {at: d3, hp: 10}}
  - name: Sword Weave adds to a roll of FTH that is no attack
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: bladeweaver, fth: 2, hp: 1, conditions: {weaving: 1}}
      singer: {side: kadungganan, at: b1, discipline: strifesinger, fth: 1}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: respite-song, by: singer, reactions: [sword-weave], answers: [hero]}
      - expect: {hero: {hp: 4, conditions: {weaving: 0}}}
  - name: Suture Weave can come between the roll and the wound
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: bladeweaver, conditions: {weaving: 1}}
      friend: {side: kadungganan, at: b1, hp: 1, pos: 0}
      foe: {side: enemy, at: c1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: friend, by: foe, reactions: [timely-suture]}
      - expect: {friend: {hp: 2}}
  - name: Kinnara Slash retreats even when its cut is cancelled
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: bladeweaver}
      foe: {side: enemy, at: c1, conditions: {sword-saint/judas: 1}}
    steps:
      - {use: kinnara-slash, by: hero, answers: [foe, a1]}
      - expect: {hero: {at: a1}, foe: {at: c1, hp: 10}}
  - name: Hito Mentala on a summon ends with its summoner's next Fulmination
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: bladeweaver}
      hunter: {side: kadungganan, at: c1, discipline: beast-hunter}
      dog: {side: kadungganan, at: b1, type: beast-hunter/witch-dog, owner: hunter}
    steps:
      - {use: hito-mentala, by: hero, answers: [dog]}
      - expect: {dog: {res: 5}}
      - {start: hunter}
      - {end: hunter}
      - {start: hunter}
      - {end: hunter}
      - expect: {dog: {res: 3}}
  - name: Shield Weave helps an ally who meets a Faith attack with POS
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: bladeweaver, fth: 2, conditions: {weaving: 1}}
      ally: {side: kadungganan, at: b1, pos: 1, res: 0, anting-anting: [steel-taming]}
      foe: {side: enemy, at: c1, fth: 1}
    dice: {d10: [6], d8: [1, 1, 6]}
    steps:
      - {attack: ally, by: foe, ability: faith, reactions: [shield-weave]}
      - expect: {ally: {hp: 10}}
  - name: Two flying swords can be spent on one attack
    map: {elevation: "0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: bladeweaver, pos: 0}
      foe: {side: enemy, at: c1, brv: 1}
    dice: {d10: [10]}
    steps:
      - {use: flying-blade-mentala, by: hero, upgrades: [twin-blades], answers: [a1, a2]}
      - {attack: hero, by: foe, reactions: [sword-guard, sword-guard]}
      - expect: {hero: {hp: 9}, flying-sword: {at: null}, flying-sword-2: {at: null}}
  - name: A King's Firebird Mentala brings an ally from 2 squares off
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c1, discipline: bladeweaver, enlightenment: king}
      ally: {side: kadungganan, at: a1}
      foe: {side: enemy, at: f1}
    steps:
      - {use: firebird-mentala, by: hero, upgrades: [under-the-wing], answers: [foe, g1, ally, h1]}
      - expect: {ally: {at: h1}}
