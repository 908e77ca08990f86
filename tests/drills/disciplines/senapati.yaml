format: 1
drills:
  - name: Command starts at 2 and is gathered up to 5
    covers: [senapati/conquering-kings-teachings]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - expect: {hero: {conditions: {command: 2}}}
      - {use: take-command, by: hero}
      - {use: take-command, by: hero}
      - {use: take-command, by: hero}
      - {use: take-command, by: hero, refused: true}
  - name: Command heals X+1 or has an ally Rush X
    covers: [senapati/conquering-kings-teachings]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0, conditions: {command: 4}}
      ally: {side: kadungganan, at: d3, brv: 1, fth: 1, pos: 0, res: 0, hp: 2}
    steps:
      - {use: generals-crown, by: hero, answers: [ally, 2]}
      - {use: charging-lancer, by: hero, answers: [ally, 2, f3]}
      - expect: {ally: {hp: 5, at: f3}, hero: {conditions: {command: 0}}}
  - name: Command adds to BRV or POS for one attack
    covers: [senapati/conquering-kings-teachings]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0, conditions: {command: 3}}
      ally: {side: kadungganan, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6], d8: [8]}
    steps:
      - {use: bravuras-sword, by: hero, answers: [ally, 2]}
      - {use: mavericks-shield, by: hero, answers: [ally]}
      - {attack: foe, by: ally}
      - {attack: ally, by: foe}
      - expect: {foe: {hp: 7}, ally: {hp: 10, conditions: {bravura: 0, maverick: 0}}}
  - name: Command can be given as the attack is made
    covers: [senapati/conquering-kings-teachings]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0, conditions: {command: 2}}
      ally: {side: kadungganan, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6], d8: [8]}
    steps:
      - {attack: foe, by: ally, reactions: [timely-sword], answers: [1]}
      - {attack: ally, by: foe, reactions: [timely-shield]}
      - expect: {foe: {hp: 8}, ally: {hp: 10}}
  - name: The gongs have an ally Inflict Violence
    covers: [senapati/sound-the-gongs-of-war]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: e3, brv: 1, fth: 1, pos: 0, res: 0, discipline: starshooter}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sound-the-gongs, by: hero, answers: [ally, shooting-star, foe]}
      - expect: {foe: {hp: 9}}
  - name: Blow the Horns lets an ally in sight Rush 1
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: k3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: blow-the-horns, by: hero, answers: [foe, ally, l3]}
      - expect: {foe: {hp: 9}, ally: {at: l3}}
  - name: Burning Hearts Assault adds a Tooth to the next attack on its target
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: burning-hearts-assault, by: hero, answers: [foe]}
      - {attack: foe, by: ally}
      - {attack: foe, by: ally}
      - expect: {foe: {hp: 6}}
  - name: Rajaraya Palm spares the ally in a collision
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: rajaraya-palm, by: hero, answers: [foe, east]}
      - expect: {foe: {hp: 9}, ally: {hp: 10}}
  - name: Blade Chief Command emboldens one, a burst, or the whole warband
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      near: {side: kadungganan, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      far: {side: kadungganan, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: blade-chief-command, by: hero, answers: [ally]}
      - {use: blade-chief-command, by: hero, upgrades: [vanguard]}
      - expect: {ally: {brv: 3}, hero: {brv: 3}, near: {brv: 3}, far: {brv: 1}}
      - {use: blade-chief-command, by: hero, upgrades: [vanguard, whole-host]}
      - expect: {far: {brv: 3}}
  - name: Lightning Lord Style moves an ally, or cuts an enemy that both pass through
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b1, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: lightning-lord-style, by: hero, answers: [ally, d1]}
      - {use: lightning-lord-style, by: hero, upgrades: [pincer], answers: [ally, [c3, d3, e3, f3], [d2, d3, d4]]}
      - expect: {foe: {hp: 9, statuses: {unbalance: 1}}, other: {hp: 10}, hero: {at: f3}, ally: {at: d4}}
  - name: Laksaman Stance moves two allies when attacked, and is spent to push and follow
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
      second: {side: kadungganan, at: b1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: laksaman-whetstone, by: hero, upgrades: [hone]}
      - {attack: hero, by: foe, reactions: [laksaman-stance, laksaman-counter], answers: [ally, second, a5, d1, east,
          e3]}
      - expect: {ally: {at: a5, conditions: {next-sharp: 1}}, second: {at: d1}, foe: {at: f3}, hero: {at: e3,
          conditions: {laksaman-stance: 0}}}
  - name: Panglima Palms pushes 3, Stuns against an ally, and makes the next attack Overwhelming
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: panglima-palms, by: hero, upgrades: [anvil], answers: [foe, east]}
      - {attack: foe, by: ally}
      - {attack: foe, by: ally}
      - expect: {foe: {at: e3, hp: 6, statuses: {stun: 1}}}
  - name: Thunderbolt Spear Pamaagi has every ally in sight Inflict Violence, and advance first
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: e1, brv: 1, fth: 1, pos: 0, res: 0, discipline: starshooter}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: thunderbolt-spear-pamaagi, by: hero, answers: [burning-hearts-assault, foe, pass]}
      - {use: thunderbolt-spear-pamaagi, by: hero, upgrades: [advance], answers: [c3, pass, f1, shooting-star, foe]}
      - expect: {hero: {at: c3}, ally: {at: f1}, foe: {hp: 7}}
      - {use: thunderbolt-spear-pamaagi, by: hero, answers: [pass, shooting-star, foe]}
      - expect: {foe: {hp: 6}}
  - name: A King is adjacent at 2 squares and gives every ally 5 Thunderbolt Tokens
    covers: [senapati/kingly-reach]
    strike: 2
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, brv: 1, fth: 1, pos: 0, res: 0, enlightenment: king}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero}
      - {use: king, by: hero}
      - expect: {foe: {hp: 9}, ally: {thunderbolts: 5}, hero: {thunderbolts: 0}}
  - name: A King's adjacent squares reach 2 for what it summons
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, techniques: [guardian-lion], enlightenment: king}
    steps:
      - {use: guardian-lion, by: hero, answers: [d3]}
      - expect: {stone-lion: {at: d3}}
  - name: General's Crown can come between the roll and the wound
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: senapati, conditions: {command: 2}}
      friend: {side: kadungganan, at: b1, hp: 1, pos: 0}
      foe: {side: enemy, at: c1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: friend, by: foe, reactions: [timely-crown], answers: [2]}
      - expect: {friend: {hp: 3}, hero: {conditions: {command: 0}}}
  - name: Charging Lancer takes an ally out of a blast before it is rolled
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: senapati, conditions: {command: 1}}
      friend: {side: kadungganan, at: c1, pos: 0, res: 0}
      foe: {side: enemy, at: e1, discipline: murderglave}
    steps:
      - {use: lance-of-darkness, by: foe, reactions: [timely-lancer], answers: [c1, b1]}
      - expect: {friend: {hp: 10, at: b1}}
  - name: Hone sharpens nobody when Unbalance keeps the Stance from being taken
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, statuses: {unbalance: 1}}
      ally: {side: kadungganan, at: c3}
    steps:
      - {use: laksaman-whetstone, by: hero, upgrades: [hone], refused: true}
      - expect: {ally: {conditions: {next-sharp: 0}}}
  - name: The Laksaman counter follows an attacker that it pushes into a chasm
    map: {elevation: *flat, terrain: {chasm: [d3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: senapati, pos: 0}
      foe: {side: enemy, at: c3, brv: 1}
    dice: {d10: [1], d100: [99]}
    steps:
      - {use: laksaman-whetstone, by: hero}
      - {attack: hero, by: foe, reactions: [laksaman-counter], answers: [east, c3]}
      - expect: {foe: {at: null}, hero: {at: c3}}
  - name: Maverick's Shield can be given as an ally meets a Faith attack with POS
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: senapati, conditions: {command: 1}}
      ally: {side: kadungganan, at: b1, pos: 1, res: 0, anting-anting: [steel-taming]}
      foe: {side: enemy, at: c1, fth: 1}
    dice: {d10: [6], d8: [1, 6]}
    steps:
      - {attack: ally, by: foe, ability: faith, reactions: [timely-shield]}
      - expect: {ally: {hp: 10}}
