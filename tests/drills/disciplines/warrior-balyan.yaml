format: 1
drills:
  - name: A familiar possesses one who enters its square, and goes when the host is Critical
    covers: [warrior-balyan/xenoglossy]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: c1}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6, 6, 6]}
    steps:
      - {use: summon-familiar, by: hero, answers: [rooster-spirit]}
      - {stride: ally, path: [b1, c1], reactions: [xenoglossy]}
      - expect: {ally: {brv: 5}, rooster-spirit: {at: c1}}
      - {attack: foe, by: ally, element: fire}
      - expect: {foe: {hp: 4}}
      - {true-hits: ally, count: 10}
      - expect: {rooster-spirit: {defeated: true}, ally: {brv: 3}}
  - name: A familiar can be slid into a host and sent out again, and there are at most two
    covers: [warrior-balyan/xenoglossy]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: d1}
    steps:
      - {use: summon-familiar, by: hero, answers: [serpent-spirit, c1]}
      - {use: summon-familiar, by: hero, answers: [owl-spirit, a1]}
      - {use: summon-familiar, by: hero, refused: true}
      - {use: guide-familiar, by: hero, answers: [serpent-spirit, d1], reactions: [xenoglossy]}
      - expect: {ally: {pos: 5}}
      - {use: release-familiar, by: hero, answers: [serpent-spirit]}
      - expect: {ally: {pos: 3}, serpent-spirit: {at: c1}}
  - name: War Trance needs a spirit, and can begin from it
    covers: [warrior-balyan/xenoglossy]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {use: war-trance, by: hero, refused: true}
      - {use: summon-familiar, by: hero, answers: [rooster-spirit]}
      - {use: war-trance, by: hero}
      - expect: {foe: {statuses: {fray: 1}}}
  - name: War Trance with the Deer gives POS+1, and with the Naga RES+1
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: b1}
    steps:
      - {use: summon-familiar, by: hero, answers: [deer-spirit, a2]}
      - {use: summon-familiar, by: hero, answers: [naga-spirit, b2]}
      - {use: war-trance, by: hero, answers: [deer, hero, ally]}
      - {use: war-trance, by: hero, answers: [naga, hero]}
      - expect: {ally: {pos: 4, res: 4}}
  - name: War Trance with the Serpent slides, and with the Owl teleports
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: summon-familiar, by: hero, answers: [serpent-spirit, a2]}
      - {use: summon-familiar, by: hero, answers: [owl-spirit, b2]}
      - {use: war-trance, by: hero, answers: [serpent, hero, foe, c1]}
      - {use: war-trance, by: hero, answers: [owl, owl-spirit, foe, c2]}
      - expect: {foe: {at: c2}}
  - name: Ritual Weapon gains a die against a Bane
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, fth: 1}
      foe: {side: enemy, at: b1, statuses: {slow: 1}, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: ritual-weapon, by: hero}
      - expect: {foe: {hp: 8}}
  - name: War Dance lifts allies in burst 3 until the balyan falls
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: d1}
      ally-2: {side: kadungganan, at: e1}
    steps:
      - {use: war-dance, by: hero}
      - expect: {ally: {brv: 4, fth: 4}, ally-2: {brv: 3}}
      - {true-hits: hero, count: 9}
      - expect: {ally: {brv: 3}}
  - name: Purification Rite cleanses one effect, or any number at range 5
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, statuses: {bleed: 3, slow: 1}}
      ally: {side: kadungganan, at: f1, statuses: {bleed: 2, stop: 1, regen: 1}}
    steps:
      - {use: purification-rite, by: hero, answers: [hero, bleed]}
      - {use: purification-rite, by: hero, upgrades: [far, thorough], answers: [ally, bleed, stop, pass]}
      - expect: {hero: {statuses: {slow: 1}}, ally: {statuses: {regen: 1}}}
  - name: Naga Nature floods a free square and heals allies beside it
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: g1, hp: 5}
    steps:
      - {use: naga-nature-pamaagi, by: hero, upgrades: [far, healing-spring], answers: [f1]}
      - {square: f1, terrain: [water]}
      - expect: {ally: {hp: 6}}
  - name: The blessings teleport 6 and add 3 dice
    map: {elevation: "0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: c1, brv: 1}
      foe: {side: enemy, at: i1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: love-and-lightning, by: hero, upgrades: [far, twice-blessed]}
      - {stride: ally, path: [b1], reactions: [blessing-of-lightning], answers: [h1]}
      - {attack: foe, by: ally, reactions: [blessing-of-war]}
      - expect: {foe: {hp: 6}, ally: {at: h1}}
  - name: Light Nature heals, and once overloaded Stuns and is gone for good
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: b1, hp: 5}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {use: astral-vehicle, by: hero, answers: [light]}
      - {start: hero}
      - {use: overload-nature, by: hero}
      - {use: astral-vehicle, by: hero}
      - expect: {ally: {hp: 7}, foe: {statuses: {stun: 2}}, hero: {conditions: {light-nature: 0, dark-nature: 1}}}
  - name: Dark Nature doubles on 9+, and can be given to an ally and overloaded there
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: d1, brv: 1}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [9]}
    steps:
      - {use: astral-vehicle, by: hero, answers: [dark]}
      - {use: bless-nature, by: hero}
      - {attack: foe, by: ally}
      - {use: overload-nature, by: hero, answers: [ally]}
      - expect: {foe: {hp: 6}}
  - name: Minor Glory makes one attack in twenty miss, and Liberation turns Hits to healing
    covers: [warrior-balyan/cusp-of-glory]
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, pos: 0,
        enlightenment: minor-glory-transcendent-unity}
      foe: {side: enemy, at: b1, brv: 1, hp: 5, pos: 0, res: 0}
    dice: {d100: [5], d10: [6, 6, 1]}
    steps:
      - {attack: hero, by: foe}
      - {use: minor-glory-transcendent-unity, by: hero}
      - {attack: hero, by: foe}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 9}, foe: {hp: 7}}
  - name: The Blessing of Lightning waits through a Rush for the Stride that follows it
    map: {elevation: "0 0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: heavenspear, conditions: {warrior-balyan/blessing-of-lightning: 1}}
    steps:
      - {use: hornbill-step, by: hero}
      - {stride: hero, path: [e1], reactions: [hornbill-stance, blessing-of-lightning], answers: [d1, j1]}
      - expect: {hero: {at: j1}}
  - name: The Serpent gives POS+2, and +1d and conditioning in earth, and has its own War Trance
    covers: [warrior-balyan/serpent-tongue]
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, brv: 1, res: 0}
      ally: {side: kadungganan, at: a2}
      foe: {side: enemy, at: c1, fth: 2, pos: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: summon-familiar, by: hero, answers: [serpent-spirit, b1]}
      - {stride: hero, path: [b1], reactions: [xenoglossy]}
      - {attack: foe, by: hero, element: earth, answers: [hero]}
      - {attack: hero, by: foe, element: earth, ability: faith}
      - expect: {hero: {pos: 5, hp: 8}, foe: {hp: 8}}
      - {use: war-trance, by: hero, answers: [hero, foe, d1]}
      - expect: {foe: {at: d1}}
  - name: The Owl gives SPD+2, and +1d and conditioning in air, and has its own War Trance
    covers: [warrior-balyan/owl-tongue]
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, brv: 1, res: 0}
      ally: {side: kadungganan, at: a2}
      foe: {side: enemy, at: c1, fth: 2, pos: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: summon-familiar, by: hero, answers: [owl-spirit, b1]}
      - {stride: hero, path: [b1], reactions: [xenoglossy]}
      - {attack: foe, by: hero, element: air, answers: [hero]}
      - {attack: hero, by: foe, element: air, ability: faith}
      - expect: {hero: {spd: 5, hp: 8}, foe: {hp: 8}}
      - {use: war-trance, by: hero, answers: [hero, foe, d1]}
      - expect: {foe: {at: d1}}
  - name: The Deer gives RES+2, and +1d and conditioning in metal, and has its own War Trance
    covers: [warrior-balyan/deer-tongue]
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, brv: 1, res: 0}
      ally: {side: kadungganan, at: a2}
      foe: {side: enemy, at: c1, fth: 2, pos: 0}
    dice: {d10: [6, 6, 6, 6], d8: [1, 1]}
    steps:
      - {use: summon-familiar, by: hero, answers: [deer-spirit, b1]}
      - {stride: hero, path: [b1], reactions: [xenoglossy]}
      - {attack: foe, by: hero, element: metal, answers: [hero]}
      - {attack: hero, by: foe, element: metal, ability: faith}
      - expect: {hero: {res: 2, hp: 8}, foe: {hp: 8}}
      - {use: war-trance, by: hero, answers: [hero, ally]}
      - expect: {ally: {pos: 4}}
  - name: The Rooster gives BRV+2, and +1d and conditioning in fire, and has its own War Trance
    covers: [warrior-balyan/rooster-tongue]
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, brv: 1, res: 0}
      ally: {side: kadungganan, at: a2}
      foe: {side: enemy, at: c1, fth: 2, pos: 0}
    dice: {d10: [6, 6, 6, 6, 6, 6]}
    steps:
      - {use: summon-familiar, by: hero, answers: [rooster-spirit, b1]}
      - {stride: hero, path: [b1], reactions: [xenoglossy]}
      - {attack: foe, by: hero, element: fire, answers: [hero]}
      - {attack: hero, by: foe, element: fire, ability: faith}
      - expect: {hero: {brv: 3, hp: 8}, foe: {hp: 6}}
      - {use: war-trance, by: hero, answers: [hero]}
      - expect: {foe: {statuses: {fray: 1}}}
  - name: The Naga gives FTH+2, and +1d and conditioning in water, and has its own War Trance
    covers: [warrior-balyan/naga-tongue]
    map: {elevation: "0 0 0 0\n0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, brv: 1, res: 0}
      ally: {side: kadungganan, at: a2}
      foe: {side: enemy, at: c1, fth: 2, pos: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: summon-familiar, by: hero, answers: [naga-spirit, b1]}
      - {stride: hero, path: [b1], reactions: [xenoglossy]}
      - {attack: foe, by: hero, element: water, answers: [hero]}
      - {attack: hero, by: foe, element: water, ability: faith}
      - expect: {hero: {fth: 5, hp: 8}, foe: {hp: 8}}
      - {use: war-trance, by: hero, answers: [hero]}
      - expect: {ally: {res: 4}}
  - name: A familiar stays with a host that One with Murder saves from being Critical
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan}
      ally: {side: kadungganan, at: c1, discipline: murderglave, picks: [saint-qali], brv: 1, fth: 1}
    dice: {d10: [8, 1]}
    steps:
      - {use: summon-familiar, by: hero, answers: [owl-spirit]}
      - {stride: ally, path: [b1], reactions: [xenoglossy]}
      - {hits: ally, count: 10}
      - expect: {ally: {hp: 1}, owl-spirit: {at: b1}}
  - name: One in Liberation breaks no wall
    map: {elevation: "0 0", walls: [{at: a1, side: east}]}
    fighters: {hero: {side: kadungganan, at: a1, discipline: mangangayaw, brv: 1, conditions: {warrior-balyan/liberation: 1}}}
    dice: {d10: [6]}
    steps:
      - {use: giant-slaying-sundang, by: hero, answers: [a1-east]}
      - {wall: {at: a1, side: east}, is: 1}
  - name: The odds against Minor Glory count its 5%
    map: {elevation: 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, enlightenment: minor-glory-transcendent-unity, pos: 0}
      foe: {side: enemy, at: b1, brv: 1}
    steps:
      - {odds: hero, by: foe, is: {0: 0.525, 1: 0.38, 2: 0.095}}
  - name: One in Liberation suffers none of an attack's pushes, unless Sundered
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, conditions: {warrior-balyan/liberation: 1}}
      foe: {side: enemy, at: a1, discipline: bladeweaver, brv: 1, fth: 1}
      boaster: {side: enemy, at: c1, discipline: starshooter}
    dice: {d10: [6, 1]}
    steps:
      - {use: lightning-blade, by: foe, answers: [hero]}
      - expect: {hero: {at: b1, hp: 10}}
      - {use: giant-scaring-boast, by: boaster, upgrades: [insult], answers: [hero, pos-1]}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 9}}
  - name: A War Dance begun while Critical does not outlast a Defeat
    strike: 5
    map: {elevation: "0 0 0"}
    fighters:
      mender: {side: kadungganan, at: a1, discipline: mender, enlightenment: lunas, brv: 1}
      hero: {side: kadungganan, at: b1, discipline: warrior-balyan, hp: 0, pos: 0}
      foe: {side: enemy, at: c1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {use: war-dance, by: hero}
      - {attack: hero, by: foe}
      - {use: lunas, by: mender}
      - expect: {hero: {at: b1}, mender: {brv: 1}}
