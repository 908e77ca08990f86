format: 1
drills:
  - name: Each further Stance adds to the Wheel-Turner's gifts
    covers: [death-dancer/many-handed-wheel-turner]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, brv: 1, picks: [lightning-death-movement]}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sunyata-palm, by: hero}
      - expect: {hero: {spd: 4}}
      - {use: diamond-body, by: hero}
      - {use: sea-and-storm-dance, by: hero}
      - {use: sea-and-storm-dance, by: hero, upgrades: [razing-storm]}
      - {start: hero, answers: [b1]}
      - expect: {hero: {at: b1}, foe: {hp: 9}}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 7}}
  - name: The Heavy Handed Executioner is slow and Overwhelming
    covers: [death-dancer/heavy-handed-executioner]
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: the-hundred-hands-of-yamadiraja, by: hero}
      - expect: {hero: {spd: 2}, foe: {hp: 8}}
  - name: Lightning Death Movement teleports and strikes a blast with Dullness
    covers: [death-dancer/lightning-death-movement]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, fth: 2, picks: [lightning-death-movement]}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 7]}
    steps:
      - {use: the-hundred-hands-of-yamadiraja, by: hero, answers: [yes, b1, c1]}
      - expect: {hero: {at: b1}, foe: {hp: 9}}
  - name: Empty Stance is spent to push adjacent enemies
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: sunyata-palm, by: hero}
      - {hits: hero, count: 1, answers: [east]}
      - expect: {foe: {at: c1}, hero: {conditions: {empty-stance: 0}}}
  - name: Diamond Body cannot be moved, and barges into enemies unhurt
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: death-dancer}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {use: diamond-body, by: hero}
      - {push: hero, by: foe, squares: 1, toward: west}
      - {stride: hero, path: [c1], answers: [east]}
      - expect: {hero: {at: b1, hp: 7}, foe: {at: d1, hp: 9}}
  - name: Forceful Wave pushes 1 for each 7+ and walks on water
    map: {elevation: "0 0 0 0 0", terrain: {water: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [7, 8, 6]}
    steps:
      - {use: sea-and-storm-dance, by: hero}
      - {cost: b1, by: hero, is: 1}
      - {stride: hero, path: [b1]}
      - {attack: foe, by: hero, answers: [east]}
      - expect: {foe: {at: e1}}
  - name: Razing Storm Rushes over heights and hazards
    map: {elevation: "0 4 0", terrain: {burning: [c1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
    steps:
      - {use: sea-and-storm-dance, by: hero, upgrades: [razing-storm]}
      - {rush: hero, squares: 2, path: [b1, c1]}
      - expect: {hero: {at: c1, hp: 7}}
  - name: One who is Clinched cannot move until its Fulmination ends
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: death-clinch, by: hero}
      - {start: foe}
      - {stride: foe, path: [c1], refused: true}
      - {end: foe}
      - {stride: foe, path: [c1]}
  - name: Death Clinch strikes with Skewering, then throws for a Stun
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, fth: 1}
      foe: {side: enemy, at: b1, res: 1}
    dice: {d10: [6], d8: [6]}
    steps:
      - {use: death-clinch, by: hero, upgrades: [bolo-punch, throw], answers: [foe, the-hundred-hands-of-yamadiraja,
         foe, east]}
      - expect: {foe: {at: d1, hp: 7, statuses: {stun: 1}}}
  - name: Foe Stepping bounces 2 squares off each enemy
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
      foe-2: {side: enemy, at: d1, pos: 0, res: 0}
    steps:
      - {use: foe-stepping-stance, by: hero, upgrades: [heavy-heel]}
      - {use: sunyata-palm, by: hero}
      - {start: hero, reactions: [foe-stepping], answers: [foe, foe-2, f1]}
      - expect: {hero: {at: f1}, foe: {hp: 9}, foe-2: {hp: 9}}
      - {hits: hero, count: 1}
      - expect: {hero: {conditions: {foe-stepping: 0}}}
  - name: Foe Stepping can bounce off high ground in a Stride
    map: {elevation: "0 0 0 4 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, spd: 3}
    steps:
      - {use: foe-stepping-stance, by: hero, upgrades: [light-stride]}
      - {use: stride, by: hero, reactions: [foe-stepping], answers: [c1, d1, f1]}
      - expect: {hero: {at: f1, hp: 7}}
  - name: Hornbill Bladekick Unbalances, Juggles or embeds
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: hornbill-bladekick, by: hero, answers: [foe, up]}
      - {use: hornbill-bladekick, by: hero, answers: [foe, down]}
      - {use: hornbill-bladekick, by: hero, upgrades: [embed]}
      - expect: {foe: {hp: 7, statuses: {unbalance: 1, juggle: 1}}}
      - {start: foe}
      - {attack: hero, by: foe, refused: true}
      - {use: dig-free, by: foe}
      - expect: {foe: {beats: 2, conditions: {embedded: 0}}}
  - name: One who is launched falls as its Fulmination starts
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {use: hornbill-bladekick, by: hero, upgrades: [launch]}
      - expect: {foe: {at: null, hp: 9}}
      - {start: foe}
      - expect: {foe: {at: b1, hp: 8}}
  - name: A stored Death Comet makes the next Faith attack Overwhelming
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, fth: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      foe-2: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: death-comet, by: hero, upgrades: [store]}
      - {use: death-comet, by: hero, upgrades: [starstreak], answers: [east]}
      - {use: death-comet, by: hero, answers: [foe]}
      - expect: {foe: {hp: 7}, foe-2: {hp: 8}}
  - name: The King of Death sheds Stances for Hits, and explodes on becoming Critical
    covers: [death-dancer/shed-stances]
    strike: 4
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, brv: 1, enlightenment: dance-of-the-king-of-death}
      foe: {side: enemy, at: b1, hp: 20, pos: 0, res: 0}
    dice: {d10: [5]}
    steps:
      - {use: dance-of-the-king-of-death, by: hero}
      - {use: sunyata-palm, by: hero}
      - {attack: foe, by: hero, reactions: [shed-stances], answers: [empty-stance]}
      - expect: {foe: {hp: 16}}
      - {true-hits: hero, count: 7}
      - expect: {foe: {hp: 10}}
  - name: A Rush that ends in a Bounce still does what it does on the way
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer, techniques: [foe-stepping-stance, ocean-joust-style]}
      foe: {side: enemy, at: c1}
      foe-2: {side: enemy, at: e1}
    steps:
      - {use: foe-stepping-stance, by: hero}
      - {use: ocean-joust-style, by: hero, reactions: [foe-stepping], answers: [d1, foe-2, pass, g1]}
      - expect: {hero: {at: g1}, foe: {hp: 9}, foe-2: {hp: 10}}
  - name: A bounce goes neither through a wall nor over an enemy
    map: {elevation: "0 0 0 0 0 0 0 0", walls: [{at: c1, side: east}]}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: death-dancer}
      foe: {side: enemy, at: c1}
      other: {side: kadungganan, at: e1, discipline: death-dancer}
      foe-2: {side: enemy, at: f1}
      foe-3: {side: enemy, at: g1}
    steps:
      - {use: foe-stepping-stance, by: hero, upgrades: [light-stride]}
      - {use: foe-stepping-stance, by: other, upgrades: [light-stride]}
      - {use: stride, by: hero, reactions: [foe-stepping], answers: [foe, d1], refused: true}
      - {use: stride, by: other, reactions: [foe-stepping], answers: [foe-2, pass, h1], refused: true}
      - {use: stride, by: other, reactions: [foe-stepping], answers: [foe-2, foe-3, h1]}
      - expect: {other: {at: h1}}
  - name: Diamond Body does not cut a bounce short
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1}
    steps:
      - {use: foe-stepping-stance, by: hero, upgrades: [light-stride]}
      - {use: diamond-body, by: hero}
      - {use: stride, by: hero, reactions: [foe-stepping], answers: [foe, d1]}
      - expect: {hero: {at: d1}, foe: {at: b1, hp: 10}}
  - name: One who is embedded goes nowhere until it digs free
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: b1}
    steps:
      - {use: hornbill-bladekick, by: hero, upgrades: [embed]}
      - {start: foe}
      - {stride: foe, path: [c1], refused: true}
      - {use: dig-free, by: foe}
      - {stride: foe, path: [c1]}
  - name: A Clinch on a summon ends with its summoner's next Fulmination
    map: {elevation: 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: death-dancer}
      foe: {side: enemy, at: e1}
      dog: {side: enemy, at: b1, type: beast-hunter/witch-dog, owner: foe}
    steps:
      - {use: death-clinch, by: hero}
      - {start: foe}
      - {end: foe}
      - expect: {dog: {conditions: {clinched: 0}}}

  - name: A Provoked dancer cannot bounce off one who is farther from the provoker
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1}
      hero: {side: kadungganan, at: b1, discipline: death-dancer, provoked-by: foe}
      far: {side: enemy, at: c1}
    steps:
      - {use: foe-stepping-stance, by: hero, upgrades: [heavy-heel]}
      - {rush: hero, squares: 1, path: [], reactions: [foe-stepping], answers: [far], refused: true}
