format: 1
drills:
  - name: A Rush flies and earns a Momentum Die for a Bravery attack
    covers: [heavenspear/liberation]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: extremespeed, by: hero, answers: [[c3, d3, e3]]}
      - {attack: foe, by: hero, answers: [1]}
      - expect: {foe: {hp: 8}, hero: {at: e3, conditions: {momentum-die: 0}}}
  - name: Skydancer Rushes 1 when a fighter comes within 2
    covers: [heavenspear/skydancer]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {stride: foe, path: [d3], reactions: [skydancer], answers: [a3]}
      - expect: {hero: {at: a3}}
  - name: Five squares moved bank a Defend
    covers: [heavenspear/unbridled-alacrity]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {use: extremespeed, by: hero, answers: [e3]}
      - {end: hero}
      - expect: {hero: {defends: 0}}
      - {start: hero}
      - {use: extremespeed, by: hero, answers: [h3]}
      - {stride: hero, path: [i3, j3]}
      - {end: hero}
      - expect: {hero: {defends: 1}}
  - name: Thunderspear reaches 2, pushes and closes in
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: thunderspear, by: hero, answers: [foe, east, c3]}
      - expect: {foe: {at: e3, hp: 9}, hero: {at: c3}}
  - name: Lightning Lance strikes two in a line
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: lightning-lance, by: hero, answers: [east, foe, other]}
      - expect: {foe: {hp: 9}, other: {hp: 9}}
  - name: Hornbill Stance puts a Rush of 3 in the middle of a Stride, and a Tooth on the next air attack
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: i3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: hornbill-step, by: hero, upgrades: [tailwind]}
      - {stride: hero, path: [c3], answers: [no, yes, f3, h3]}
      - {attack: foe, by: hero, element: air}
      - expect: {hero: {at: h3, conditions: {hornbill-stance: 0}}, foe: {hp: 8}}
  - name: Hornbill Stance Rushes in the middle of a push, which then goes on
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: a3, discipline: martyr}
    steps:
      - {use: hornbill-step, by: hero}
      - {use: overwhelming-force, by: foe, answers: [hero, east, no, yes, c1, east]}
      - expect: {hero: {at: f1}}
  - name: Light Feet climb 1 level for free
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 1
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: hornbill-step, by: hero, upgrades: [light-feet]}
      - {cost: c3, by: hero, is: 1}
  - name: Ghokong Vaults Heaven lands on the far side, and Skewers
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, res: 0, pos: 1}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: ghokong-vaults-heaven, by: hero, upgrades: [blind-side], answers: [foe, d3]}
      - {attack: foe, by: hero}
      - expect: {hero: {at: d3}, foe: {hp: 9, conditions: {befuddled: 0}}}
  - name: Pinamaskan Pamaagi drops beside its target with a Hit, or with an attack from farther
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: i1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {use: pinamaskan-pamaagi, by: hero, answers: [foe, d2]}
      - {use: pinamaskan-pamaagi, by: hero, upgrades: [soar, vajra], answers: [other, h1]}
      - expect: {foe: {hp: 9}, other: {hp: 8}, hero: {at: h1}}
  - name: Plummeting Thunder attacks only a target that collides
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: plummeting-thunder, by: hero, upgrades: [thunderclap], answers: [foe, east]}
      - expect: {foe: {at: h3, hp: 10, statuses: {}}}
      - {use: plummeting-thunder, by: hero, upgrades: [thunderclap, rebound], answers: [other, west, a4, [a2, a1]]}
      - expect: {other: {at: a1, hp: 8, statuses: {stun: 1}}, hero: {at: a4}}
  - name: Rising Lightning launches its target, and Sunders it on coming down
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: rising-lightning, by: hero, upgrades: [follow-through, catch-the-fall], answers: [c3, foe, east, c1]}
      - expect: {foe: {at: f3, hp: 9, statuses: {juggle: 1}}, hero: {at: c1}}
      - {start: foe}
      - {end: foe, answers: [e2]}
      - expect: {foe: {statuses: {sunder: 1}}}
  - name: The Lightning Token teleports 2, once
    covers: [heavenspear/stored-lightning]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: sunyata-piercing-transcension}
    steps:
      - {begin: battle}
      - {use: lightning-step, by: hero, answers: [d3]}
      - {use: lightning-step, by: hero, refused: true}
      - expect: {hero: {at: d3}}
  - name: Transcension leaves the field, then annihilates what it lands on
    strike: 4
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: sunyata-piercing-transcension}
      foe: {side: enemy, at: j3, brv: 1, fth: 1, pos: 0, res: 0, hp: 99}
      other: {side: enemy, at: k3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: i2, brv: 1, fth: 1, pos: 0, res: 0, hp: 2}
    steps:
      - {use: sunyata-piercing-transcension, by: hero}
      - expect: {hero: {at: null}}
      - {begin: strike, answers: [j3, south]}
      - expect: {hero: {at: j3, hp: 8}, foe: {defeated: true}, other: {hp: 7}, ally: {defeated: true}}
  - name: The Lightning Token can be spent at any point, even to slip a blow
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, enlightenment: sunyata-piercing-transcension}
      foe: {side: enemy, at: c3}
    steps:
      - {begin: battle}
      - {attack: hero, by: foe, reactions: [lightning-token], answers: [a1]}
      - expect: {hero: {at: a1, hp: 8, conditions: {lightning-token: 0}}}
  - name: One whom the Transcension brings to 0 HP is gone, beyond even Lunas
    strike: 5
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: heavenspear, conditions: {skyborne: 1}}
      friend: {side: kadungganan, at: g3, hp: 3}
      ally: {side: kadungganan, at: a1, discipline: mender, enlightenment: lunas}
    steps:
      - {begin: strike, answers: [h3]}
      - {use: lunas, by: ally}
      - expect: {friend: {at: null, defeated: true}}
  - name: A push ends at its collision though Hornbill Stance was spent on no move
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: heavenspear}
      foe: {side: enemy, at: a1, discipline: martyr}
    steps:
      - {use: hornbill-step, by: hero}
      - {use: overwhelming-force, by: foe, answers: [hero, east, yes, pass]}
      - expect: {hero: {at: c1, hp: 7}}
  - name: A Heavenspear who comes down on the square that it left is not its own victim
    strike: 4
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear, enlightenment: sunyata-piercing-transcension}
      foe: {side: enemy, at: b1}
    steps:
      - {use: sunyata-piercing-transcension, by: hero}
      - {begin: strike, answers: [a1]}
      - expect: {hero: {at: a1, hp: 8}, foe: {hp: 7}}
  - name: Stop forbids the vault
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear, statuses: {stop: 1}}
      foe: {side: enemy, at: b1}
    steps:
      - {use: ghokong-vaults-heaven, by: hero, refused: true}
  - name: Thunderspear follows up even when its thrust is cancelled
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: heavenspear}
      foe: {side: enemy, at: d1, conditions: {sword-saint/judas: 1}}
    steps:
      - {use: thunderspear, by: hero, answers: [foe, c1]}
      - expect: {hero: {at: c1}, foe: {at: d1, hp: 10}}
  - name: Two who vault the same foe each Skewer it
    map:
      elevation: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
    fighters:
      one: {side: kadungganan, at: a1, discipline: heavenspear, brv: 1}
      foe: {side: enemy, at: b2, pos: 1}
      two: {side: kadungganan, at: a3, discipline: heavenspear}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: ghokong-vaults-heaven, by: one, upgrades: [blind-side], answers: [foe, c1]}
      - {use: ghokong-vaults-heaven, by: two, upgrades: [blind-side], answers: [foe, c3]}
      - {attack: foe, by: one}
      - expect: {foe: {hp: 9}}
  - name: With nowhere to land, Pinamaskan makes no melee attack
    map: {elevation: 0 0 0 0, terrain: {hindering: [c1]}}
    fighters: {hero: {side: kadungganan, at: a1, discipline: heavenspear}, foe: {side: enemy, at: d1}}
    steps: [{use: pinamaskan-pamaagi, by: hero, upgrades: [vajra]}, expect: {foe: {hp: 10}}]
  - name: Pushing the one that the Transcension lands on never hurts the Heavenspear
    strike: 4
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 1, discipline: heavenspear, enlightenment: sunyata-piercing-transcension}
      foe: {side: enemy, at: c1}
    steps:
      - {use: sunyata-piercing-transcension, by: hero}
      - {begin: strike, answers: [c1, west]}
      - expect: {hero: {defeated: false, hp: 1, at: c1}, foe: {defeated: true}}
  - name: A large fighter vaults to the far side too
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear, size: 2}
      foe: {side: enemy, at: c1}
    steps:
      - {use: ghokong-vaults-heaven, by: hero, answers: [foe, d1]}
      - expect: {hero: {at: d1}}
  - name: A King vaults a fighter that is 2 squares off
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear, enlightenment: king}
      foe: {side: enemy, at: c1}
    steps:
      - {use: ghokong-vaults-heaven, by: hero, answers: [foe, d1]}
      - expect: {hero: {at: d1}}

  - name: One who falls into a chasm on the way into Rising Lightning hurts nobody
    map: {elevation: "0 0 0", terrain: {chasm: [a1]}}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: mangangayaw, techniques: [rising-lightning]}
      foe: {side: enemy, at: c1}
    dice: {d100: [99]}
    steps:
      - {use: rising-lightning, by: hero, answers: [a1]}
      - expect: {hero: {at: null}, foe: {hp: 10, statuses: {}}}
  - name: A Stunned Heavenspear's Rush does not Fly, but it can still vault
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear, statuses: {stun: 1}}
      foe: {side: enemy, at: b1}
    steps:
      - {rush: hero, squares: 2, path: [b1, c1], refused: true}
      - {use: ghokong-vaults-heaven, by: hero, answers: [foe, c1]}
      - expect: {hero: {at: c1}}
  - name: Pinamaskan deals no Hit without a landing
    map: {elevation: "0 0 0 0", terrain: {chasm: [b1, c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear}
      foe: {side: enemy, at: d1}
    steps:
      - {use: pinamaskan-pamaagi, by: hero, answers: [foe]}
      - expect: {hero: {at: a1}, foe: {hp: 10}}
  - name: Ghokong befuddles nobody without a vault
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear}
      foe: {side: enemy, at: b1}
    steps:
      - {use: ghokong-vaults-heaven, by: hero, upgrades: [blind-side], answers: [foe]}
      - expect: {foe: {conditions: {befuddled: 0}}}
