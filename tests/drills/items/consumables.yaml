format: 1
drills:
  - name: A Healing Concoction heals its user or an adjacent ally 2, costs a Beat and is used up
    consumables: [healing-concoction, healing-concoction]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, hp: 5}
      ally: {side: kadungganan, at: b1, hp: 5}
    steps:
      - {start: hero}
      - {use: healing-concoction, by: hero, answers: [hero]}
      - {use: healing-concoction, by: hero, answers: [ally]}
      - {use: healing-concoction, by: hero, answers: [hero], refused: true}
      - {expect: {hero: {hp: 7, beats: 1}, ally: {hp: 7}}}

  - name: Spiced Coconut Milk gives 2 stacks of fire conditioning
    consumables: [spiced-coconut-milk]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: spiced-coconut-milk, by: hero}
      - {attack: hero, by: foe, element: fire}
      - {expect: {hero: {hp: 10, conditions: {fire-conditioning: 2}}}}

  - name: Hot Ginger Tea gives 2 stacks of water conditioning
    consumables: [hot-ginger-tea]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: hot-ginger-tea, by: hero}
      - {attack: hero, by: foe, element: water}
      - {expect: {hero: {hp: 10, conditions: {water-conditioning: 2}}}}

  - name: Bluepea Drug gives 2 stacks of metal conditioning
    consumables: [bluepea-drug]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: bluepea-drug, by: hero}
      - {attack: hero, by: foe, element: metal}
      - {expect: {hero: {hp: 10, conditions: {metal-conditioning: 2}}}}

  - name: Calming Safflower Drink gives 2 stacks of air conditioning
    consumables: [calming-safflower-drink]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: calming-safflower-drink, by: hero}
      - {attack: hero, by: foe, element: air}
      - {expect: {hero: {hp: 10, conditions: {air-conditioning: 2}}}}

  - name: Heavenly Cloud Tea gives 2 stacks of earth conditioning
    consumables: [heavenly-cloud-tea]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, res: 0}
      foe: {side: enemy, at: b1, brv: 1, fth: 1}
    dice: {d10: [6]}
    steps:
      - {use: heavenly-cloud-tea, by: hero}
      - {attack: hero, by: foe, element: earth}
      - {expect: {hero: {hp: 10, conditions: {earth-conditioning: 2}}}}

  - name: Sugapa waits for the next melee attack and makes it Skewering
    consumables: [sugapa]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 1}
    dice: {d10: [7, 7, 7], d8: [8, 8, 8]}
    steps:
      - {use: sugapa, by: hero}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {foe: {hp: 10}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: Clearsight Herbs let one ranged attack ignore cover
    consumables: [clearsight-herbs]
    map: {elevation: "0 0 0 0 0 0", terrain: {cover: [c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: clearsight-herbs, by: hero}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero, reach: ranged, range: 3}
      - {expect: {foe: {hp: 9}}}

  - name: Naga Tooth makes the next attack water
    consumables: [naga-tooth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [water]}
    dice: {d10: [1, 1]}
    steps:
      - {use: naga-tooth, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: Fireflower makes the next attack fire
    consumables: [fireflower]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [fire]}
    dice: {d10: [1, 1]}
    steps:
      - {use: fireflower, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: Iron Hibiscus Petal makes the next attack metal
    consumables: [iron-hibiscus-petal]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [metal]}
    dice: {d10: [1, 1]}
    steps:
      - {use: iron-hibiscus-petal, by: hero}
      - {attack: foe, by: hero, element: air}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero, element: air}
      - {expect: {foe: {hp: 9}}}

  - name: Calcified Lightning makes the next attack air
    consumables: [calcified-lightning]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [air]}
    dice: {d10: [1, 1]}
    steps:
      - {use: calcified-lightning, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: Clump of Scorched Earth makes the next attack earth
    consumables: [clump-of-scorched-earth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [earth]}
    dice: {d10: [1, 1]}
    steps:
      - {use: clump-of-scorched-earth, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: Of two changes of element, the later holds
    consumables: [fireflower, naga-tooth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [water]}
    dice: {d10: [1]}
    steps:
      - {use: fireflower, by: hero}
      - {use: naga-tooth, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}, hero: {conditions: {fire-edge: 0, water-edge: 0}}}}

  - name: A Mending Drug cleanses every stack of one status
    consumables: [mending-drug]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, statuses: {bleed: 3, slow: 1}}
    steps:
      - {use: mending-drug, by: hero, answers: [bleed]}
      - {expect: {hero: {statuses: {slow: 1}}}}

  - name: A Rooster Mentala inflicts 2 stacks of fire vulnerability in range 2
    consumables: [rooster-mentala]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: c1}
      far: {side: enemy, at: a4}
    steps:
      - {use: rooster-mentala, by: hero, answers: [far], refused: true}
      - {use: rooster-mentala, by: hero, answers: [foe]}
      - {expect: {foe: {conditions: {fire-vulnerability: 2}}}}

  - name: A Naga Mentala inflicts 2 stacks of water vulnerability in range 2
    consumables: [naga-mentala]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: c1}
      far: {side: enemy, at: a4}
    steps:
      - {use: naga-mentala, by: hero, answers: [far], refused: true}
      - {use: naga-mentala, by: hero, answers: [foe]}
      - {expect: {foe: {conditions: {water-vulnerability: 2}}}}

  - name: A Turtle Mentala inflicts 2 stacks of metal vulnerability in range 2
    consumables: [turtle-mentala]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: c1}
      far: {side: enemy, at: a4}
    steps:
      - {use: turtle-mentala, by: hero, answers: [far], refused: true}
      - {use: turtle-mentala, by: hero, answers: [foe]}
      - {expect: {foe: {conditions: {metal-vulnerability: 2}}}}

  - name: A Hornbill Mentala inflicts 2 stacks of air vulnerability in range 2
    consumables: [hornbill-mentala]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: c1}
      far: {side: enemy, at: a4}
    steps:
      - {use: hornbill-mentala, by: hero, answers: [far], refused: true}
      - {use: hornbill-mentala, by: hero, answers: [foe]}
      - {expect: {foe: {conditions: {air-vulnerability: 2}}}}

  - name: A Crocodile Mentala inflicts 2 stacks of earth vulnerability in range 2
    consumables: [crocodile-mentala]
    map: {elevation: "0 0 0\n0 0 0\n0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: c1}
      far: {side: enemy, at: a4}
    steps:
      - {use: crocodile-mentala, by: hero, answers: [far], refused: true}
      - {use: crocodile-mentala, by: hero, answers: [foe]}
      - {expect: {foe: {conditions: {earth-vulnerability: 2}}}}

  - name: A Geomantic Moondrop costs 2 Beats and makes one attack Overwhelming
    consumables: [geomantic-moondrop]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {start: hero}
      - {use: geomantic-moondrop, by: hero}
      - {expect: {hero: {beats: 1}}}
      - {attack: foe, by: hero}
      - {end: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 7}}}

  - name: Of two changes of element, the later holds in the other order too
    consumables: [fireflower, naga-tooth]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [fire]}
    dice: {d10: [1]}
    steps:
      - {use: naga-tooth, by: hero}
      - {use: fireflower, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: The later change of element holds even when it repeats an earlier one
    map: {elevation: "0 0"}
    consumables: [naga-tooth, fireflower, naga-tooth]
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [water]}
    dice: {d10: [1]}
    steps:
      - {use: naga-tooth, by: hero}
      - {use: fireflower, by: hero}
      - {use: naga-tooth, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 9}}}

  - name: A consumable changes the element first, and Water Form can then change it again, in time for Deluge
    map: {elevation: "0 0"}
    consumables: [fireflower, fireflower]
    fighters:
      hero: {side: kadungganan, at: a1, discipline: swordfish-cavalier, brv: 1, conditions: {water-form: 1}}
      foe: {side: enemy, at: b1, pos: 0, vulnerability: [fire]}
    dice: {d10: [6, 6]}
    steps:
      - {use: fireflower, by: hero}
      - {attack: foe, by: hero}
      - {expect: {foe: {hp: 8}, hero: {conditions: {deluge: 0}}}}
      - {use: fireflower, by: hero}
      - {attack: foe, by: hero, reactions: [water-form]}
      - {expect: {foe: {hp: 7}, hero: {conditions: {deluge: 1, fire-edge: 0}}}}

  - name: The odds count an element that an item has changed
    map: {elevation: "0 0"}
    fighters:
      h: {side: kadungganan, at: a1, brv: 1}
      f: {side: enemy, at: b1, pos: 0, vulnerability: [water]}
    consumables: [naga-tooth]
    steps:
      - {use: naga-tooth, by: h}
      - {odds: f, by: h, is: {1: 0.5, 2: 0.4, 3: 0.1}}

  - name: An arrow with a Fireflower on it can be shot into empty grass
    map: {elevation: "0 0 0 0", terrain: {tall-grass: [c1]}}
    consumables: [fireflower]
    fighters:
      hero: {side: kadungganan, at: a1, discipline: tigpana}
    steps:
      - {use: fireflower, by: hero}
      - {use: inflict-violence, by: hero, answers: [c1]}
      - {square: c1, terrain: [burning]}
