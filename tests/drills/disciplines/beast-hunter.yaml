format: 1
drills:
  - name: The pet starts adjacent, and Rushes and bites as the hunter's Fulmination ends
    covers: [beast-hunter/hunting-beasts, beast-hunter/canine]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, brv: 5}
      foe: {side: enemy, at: e1, pos: 3}
    steps:
      - {begin: battle}
      - expect: {hunting-dog: {at: b1, brv: 5}}
      - {end: hero, answers: [d1, foe]}
      - {use: command-canine, by: hero}
      - expect: {foe: {hp: 9, pos: 1, res: 1}}
  - name: A mounted hunter has SPD+3 and 2 more range
    covers: [beast-hunter/hunting-beasts]
    map: {elevation: "0 0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, brv: 1}
      foe: {side: enemy, at: j1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {begin: battle}
      - {stride: hero, path: [b1], reactions: [hunting-beasts]}
      - {stride: hero, path: [c1]}
      - {use: bleeding-shot, by: hero, answers: [foe]}
      - {end: hero}
      - expect: {hero: {spd: 6}, hunting-dog: {at: c1, spd: 4}, foe: {hp: 9, statuses: {bleed: 2}}}
      - {use: dismount, by: hero}
      - expect: {hero: {spd: 3}}
  - name: A Feline Eviscerates
    covers: [beast-hunter/feline]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, picks: [feline]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {use: command-feline, by: hero}
      - expect: {foe: {statuses: {eviscerate: 1}}}
  - name: A Raptor inflicts Bleed
    covers: [beast-hunter/raptor]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, picks: [raptor]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {use: command-raptor, by: hero, answers: [foe]}
      - expect: {foe: {statuses: {bleed: 1}}}
  - name: A Reptilian Unbalances
    covers: [beast-hunter/reptilian]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, picks: [reptilian]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {use: command-reptilian, by: hero}
      - expect: {foe: {statuses: {unbalance: 1}}}
  - name: A Mauler pushes 4
    covers: [beast-hunter/mauler]
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, picks: [mauler]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {use: command-mauler, by: hero, answers: [foe, east]}
      - expect: {foe: {at: g1}}
  - name: Best Friend gives the pet's life for the hunter's
    covers: [beast-hunter/best-friend]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter}
    steps:
      - {begin: battle}
      - {hits: hero, count: 6, reactions: [best-friend]}
      - expect: {hero: {at: b1, hp: 6}, hunting-dog: {defeated: true}}
  - name: Crippling Shot slows and moves the pet, and Evisceration Gun spares the unchosen
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, brv: 1}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {begin: battle}
      - {use: crippling-shot, by: hero, answers: [foe, c1]}
      - {use: evisceration-gun, by: hero, answers: [east, foe]}
      - expect: {foe: {hp: 8, spd: 2, statuses: {eviscerate: 1}}, hunting-dog: {at: c1, hp: 4}}
  - name: A Balatik Trap skewers a line from a far square
    covers: [beast-hunter/balatik-stock]
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter}
      foe: {side: enemy, at: i1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {use: balatik-trap-technique, by: hero, answers: [d1, east]}
      - expect: {foe: {hp: 8, statuses: {bleed: 2}, conditions: {spd-1: 2}}, hero: {conditions: {balatik-trap: 2}}}
  - name: A Pit Trap sinks a burst, three times a battle
    covers: [beast-hunter/pit-stock]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter}
      foe: {side: enemy, at: f1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {use: pit-trap-technique, by: hero, answers: [e1]}
      - {square: d1, elevation: -1}
      - expect: {foe: {statuses: {unbalance: 1, stun: 1}}}
      - {use: pit-trap-technique, by: hero, answers: [d1]}
      - {use: pit-trap-technique, by: hero, answers: [b1]}
      - {use: pit-trap-technique, by: hero, refused: true}
  - name: Tiger Hunting quickens and Eviscerates, and God Hunting teleports once for each attack
    map: {elevation: "0 0 0 0 0", terrain: {difficult: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, brv: 1}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: tiger-hunting-meditation, by: hero, upgrades: [god-hunting]}
      - {cost: b1, by: hero, is: 1}
      - {start: hero}
      - expect: {hero: {spd: 5}, foe: {statuses: {eviscerate: 1}}}
      - {use: stalk, by: hero}
      - {use: stalk, by: hero, refused: true}
      - {use: bleeding-shot, by: hero}
      - {use: stalk, by: hero, answers: [c1]}
      - expect: {hero: {at: c1}}
  - name: Gilded Hound Nails Rushes in, Sunders and Rushes out
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: beast-hunter, brv: 1}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: gilded-hound-nails, by: hero, upgrades: [rend], answers: [c1, foe, a1]}
      - expect: {hero: {at: a1}, foe: {hp: 9, statuses: {sunder: 1}}}
  - name: The Witch Dog Rushes 3, and enemies beside it must attack it
    covers: [beast-hunter/black-mouth]
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, pos: 0}
      foe: {side: enemy, at: f1, brv: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: g1}
    dice: {d10: [6]}
    steps:
      - {use: witch-dog-summoning-pamaagi, by: hero}
      - {start: hero, answers: [e1]}
      - {attack: ally, by: foe, refused: true}
      - {attack: witch-dog, by: foe}
      - expect: {witch-dog: {at: e1, hp: 3}}
  - name: Hunts gather on one fighter, and any attacker can spend them
    covers: [beast-hunter/perfect-hunt]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, enlightenment: elephant-hunter}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      foe-2: {side: enemy, at: b2, pos: 0, res: 0}
      ally: {side: kadungganan, at: b1, brv: 1}
    dice: {d10: [6, 6, 6]}
    steps:
      - {start: hero, answers: [foe-2]}
      - {start: hero, answers: [foe]}
      - expect: {foe: {conditions: {hunt: 2}}, foe-2: {conditions: {hunt: 0}}}
      - {attack: foe, by: ally, answers: [2]}
      - expect: {foe: {hp: 7, conditions: {hunt: 0}}}
  - name: A moonsilver needle hurts for each square left, except in a Rush
    strike: 3
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, enlightenment: elephant-hunter}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: elephant-hunter, by: hero}
      - {stride: foe, path: [c1, d1]}
      - {rush: foe, squares: 1, path: [c1]}
      - expect: {foe: {hp: 8}}
  - name: Best Friend answers Burn
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, hp: 1, statuses: {burn: 2}}
    steps:
      - {begin: battle}
      - {start: hero, reactions: [best-friend]}
      - expect: {hero: {at: b1, hp: 1}, hunting-dog: {defeated: true}}
  - name: Best Friend answers a fall
    map: {elevation: "4 4 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: beast-hunter, hp: 3}
    steps:
      - begin: battle
      - {stride: hero, path: [c1], reactions: [best-friend]}
      - expect: {hero: {at: a1, hp: 3}, hunting-dog: {defeated: true}}

  - name: A pet's Banes wear down with its hunter's Fulminations
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, techniques: []}
      dog: {side: kadungganan, at: b1, type: beast-hunter/hunting-dog, owner: hero, statuses: {stop: 1}}
    steps:
      - {start: hero}
      - {end: hero}
      - {finish: strike}
      - {begin: strike}
      - {start: hero}
      - {end: hero}
      - {expect: {dog: {statuses: {}}}}
  - name: Riding the pet lengthens the range at which a summon is placed
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, techniques: [bullet-spirit-art]}
      pet: {side: kadungganan, at: b1, type: beast-hunter/hunting-dog, owner: hero}
    steps:
      - {stride: hero, path: [b1], reactions: [hunting-beasts]}
      - {use: bullet-spirit-art, by: hero, answers: [h1], refused: true}
      - {use: bullet-spirit-art, by: hero, answers: [g1]}
      - expect: {bullet: {at: g1}}
  - name: A rider throws a kinnara, places a wind spirit and casts a shadow 2 squares farther
    strike: 3
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, enlightenment: dalagang-bakal,
        techniques: [gilded-kinnara, harmonious-wind-spirit]}
      pet: {side: kadungganan, at: b1, type: beast-hunter/hunting-dog, owner: hero}
    steps:
      - {stride: hero, path: [b1], reactions: [hunting-beasts]}
      - {use: gilded-kinnara, by: hero, upgrades: [hurl], answers: [g1]}
      - {use: harmonious-wind-spirit, by: hero, answers: [g2]}
      - {use: harmonious-wind-spirit, by: hero, upgrades: [far], answers: [i2]}
      - {use: dalagang-bakal, by: hero, answers: [i1]}
      - expect: {kinnara: {at: g1}, wind-spirit: {at: g2}, wind-spirit-2: {at: i2}, shadow: {at: i1}}
  - name: Hunts pass from one who is down a chasm to the new quarry
    map: {elevation: 0 0 0 0 0 0, terrain: {chasm: [f1]}}
    fighters:
      next: {side: enemy, at: a1}
      hero: {side: kadungganan, at: d1, discipline: kawal, enlightenment: elephant-hunter}
      foe: {side: enemy, at: e1}
    dice: {d100: [66]}
    steps:
      - {start: hero, answers: [foe]}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {end: hero}
      - {start: hero, answers: [next]}
      - expect: {next: {conditions: {hunt: 2}}, foe: {conditions: {hunt: 0}}}
  - name: A pit in the lowest ground is a chasm, where nobody stands
    map: {elevation: -4 -4 -4 -5 -5}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: beast-hunter, conditions: {pit-trap: 1}}
      foe: {side: enemy, at: e1}
    steps:
      - {use: pit-trap-technique, by: hero, answers: [d1]}
      - {square: c1, terrain: [], elevation: -5}
      - {square: d1, terrain: [chasm]}
      - {square: e1, terrain: [], elevation: -5}
  - name: A needle spares one who is pushed but collides where it stands
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, conditions: {beast-hunter/moonsilver-needle: 1}}
    steps:
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {at: b1, hp: 9}}

  - name: Best Friend answers the Hits of a chasm
    map: {elevation: "0 0 0 0", terrain: {chasm: [a1]}}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: beast-hunter, hp: 3}
      foe: {side: enemy, at: c1}
      dog: {side: kadungganan, at: d1, type: beast-hunter/hunting-dog, owner: hero}
    dice: {d100: [99]}
    steps:
      - {push: hero, by: foe, squares: 1, toward: west, reactions: [best-friend]}
      - expect: {hero: {hp: 3}, dog: {defeated: true}}
  - name: A dismount is onto level ground, and not up a cliff
    map: {elevation: "5 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: beast-hunter}
      dog: {side: kadungganan, at: b2, type: beast-hunter/hunting-dog, owner: hero}
    steps:
      - {stride: hero, path: [b2], reactions: [hunting-beasts]}
      - {use: dismount, by: hero}
      - expect: {dog: {at: b1}}
