format: 1
drills:
  - name: The one Ritual Kill suffers Skewering, or a further die if the attack has it
    covers: [headtaker/ritual-kill]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: a1, pos: 1}
      foe-2: {side: enemy, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6], d8: [6, 6]}
    steps:
      - {use: name-the-kill, by: hero, answers: [foe-2]}
      - {use: name-the-kill, by: hero, answers: [foe]}
      - {attack: foe, by: hero}
      - {attack: foe, by: hero, with: [skewering]}
      - expect: {foe: {hp: 7}, foe-2: {conditions: {quarry: 0}}}
  - name: Shadowstep passes through enemies, or teleports 1
    covers: [headtaker/shadowstep]
    map: {elevation: "0 0 0 5"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    steps:
      - {stride: hero, path: [b1], refused: true}
      - {stride: hero, path: [b1, c1]}
      - {use: step-through-shadow, by: hero}
      - expect: {hero: {at: d1}}
  - name: Smoke and Bamboo hides beside cover, and Ambush gains a die from it
    covers: [headtaker/smoke-and-bamboo-style]
    map: {elevation: "0 0 0 0", terrain: {cover: [a1]}}
    fighters:
      hero: {side: kadungganan, at: c1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: melt-away, by: hero, refused: true}
      - {stride: hero, path: [b1]}
      - {use: melt-away, by: hero}
      - expect: {hero: {statuses: {stealth: 2}}}
      - {stride: hero, path: [c1]}
      - {use: ambush, by: hero}
      - expect: {foe: {hp: 8}}
  - name: Dancing Weapon teleports to the Staggered, whom Cleave and Eviscerate Skewers
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: d1, hp: 5, pos: 1}
    dice: {d10: [6, 6], d8: [6, 6]}
    steps:
      - {use: dancing-weapon, by: hero, answers: [foe, yes]}
      - {use: cleave-and-eviscerate, by: hero}
      - expect: {hero: {at: c1}, foe: {hp: 4}}
  - name: An Owl Token teleports 1 at any time, even out of an attack's reach
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c1, discipline: headtaker}
      foe: {side: enemy, at: d1, pos: 0, res: 0}
      ally: {side: kadungganan, at: a1}
    steps:
      - {use: owl-dance, by: hero, upgrades: [share]}
      - {attack: hero, by: foe, reactions: [owl-token]}
      - {teleport: hero, squares: 1, to: c1}
      - {use: owl-step, by: ally}
      - {use: owl-step, by: ally, refused: true}
      - expect: {hero: {hp: 7}, ally: {at: b1}}
  - name: Head Lopping Attack Dazes enemies in burst 2 when it kills
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: c1, hp: 2, pos: 0, res: 0}
      foe-2: {side: enemy, at: d1, pos: 0, res: 0}
      far: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: head-lopping-attack, by: hero, upgrades: [lunge, heave], answers: [b1, foe]}
      - expect: {foe: {defeated: true}, foe-2: {statuses: {daze: 1}}, far: {statuses: {}}}
  - name: Slayer Stance Defeats an enemy with 1 HP by entering its square
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker}
      foe: {side: enemy, at: b1, hp: 1, pos: 0, res: 0}
      foe-2: {side: enemy, at: e1, pos: 0, res: 0}
    steps:
      - {use: slayer-pamaagi, by: hero, upgrades: [fleet, rooted]}
      - {start: hero}
      - {stride: hero, path: [b1]}
      - expect: {foe: {defeated: true}, hero: {at: b1, spd: 4, statuses: {stability: 1}}}
      - {end: hero}
      - {push: hero, by: foe-2, squares: 1, toward: west}
      - expect: {hero: {spd: 3, conditions: {slayer-stance: 0}}}
  - name: A shadow clone takes its maker's place, or adds a die and vanishes
    covers: [headtaker/shadow-trade]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, brv: 1, pos: 0}
      foe: {side: enemy, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: shadow-ritualist, by: hero, answers: [b1]}
      - {use: shadow-ritualist, by: hero, answers: [c1]}
      - {attack: hero, by: foe, reactions: [shadow-trade], answers: [shadow-clone-2]}
      - expect: {hero: {at: b1, hp: 7}, shadow-clone-2: {at: c1, hp: 3}}
      - {use: step-through-shadow, by: hero, answers: [b2]}
      - {stride: hero, path: [c2]}
      - {use: shadow-culmination, by: hero, answers: [foe]}
      - expect: {foe: {hp: 7}, shadow-clone: {defeated: true}, shadow-clone-2: {defeated: true}}
  - name: Death Scythes Down needs height, and keeps the better of two rolls
    map: {elevation: "1 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: f1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1, 1, 6, 6]}
    steps:
      - {use: death-scythes-down, by: hero, refused: true}
      - {use: death-scythes-down, by: hero, upgrades: [far]}
      - expect: {foe: {hp: 8}}
  - name: Yamakala Nature rolls twice against the unhurt, and kills those with 3 HP or less
    covers: [headtaker/fated-death]
    strike: 4
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, brv: 1, enlightenment: yamakala-nature}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
      foe-2: {side: enemy, at: c1, hp: 3, pos: 0, res: 0}
      foe-3: {side: enemy, at: d1, hp: 4, pos: 0, res: 0}
    dice: {d10: [1, 6, 6]}
    steps:
      - {attack: foe, by: hero}
      - {attack: foe, by: hero}
      - {use: yamakala-nature, by: hero}
      - expect: {foe: {hp: 8}, foe-2: {defeated: true}, foe-3: {hp: 4}}
  - name: Shadowstep stands in for a Stride, so Stop forbids it
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, statuses: {stop: 1}}
      foe: {side: enemy, at: d1}
    steps:
      - {use: step-through-shadow, by: hero, refused: true}
  - name: A Stride that an ally grants can be a teleport instead
    map: {elevation: "0 0 5"}
    fighters:
      chief: {side: kadungganan, at: a1, type: warlord}
      hero: {side: kadungganan, at: b1, discipline: headtaker, spd: 1}
    steps:
      - {use: order, by: chief, reactions: [shadowstep], answers: [hero]}
      - expect: {hero: {at: c1}}
  - name: Each trait's action goes by the trait's name
    map: {elevation: "0 0 0 0 0", terrain: {cover: [a1]}}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: headtaker}
      foe: {side: enemy, at: e1}
    steps:
      - {use: ritual-kill, by: hero, answers: [foe]}
      - {use: smoke-and-bamboo-style, by: hero}
      - {use: shadowstep, by: hero, answers: [c1]}
      - expect: {hero: {at: c1, statuses: {stealth: 2}}, foe: {conditions: {quarry: 1}}}
  - name: A wall is blocking terrain to hide beside
    map: {elevation: "0 0", walls: [{at: a1, side: east}]}
    fighters: {hero: {side: kadungganan, at: a1, discipline: headtaker}}
    steps: [{use: melt-away, by: hero}, expect: {hero: {statuses: {stealth: 2}}}]
  - name: Cover at the foot of a cliff hides nobody on top
    map: {elevation: "0 2", terrain: {cover: [a1]}}
    fighters: {hero: {side: kadungganan, at: b1, discipline: headtaker}}
    steps: [{use: melt-away, by: hero, refused: true}]
  - name: With no Slayer Stance taken there is no Stability
    map: {elevation: "0 0"}
    fighters: {hero: {side: kadungganan, at: a1, discipline: headtaker, statuses: {unbalance: 1}}}
    steps: [{use: slayer-pamaagi, by: hero, upgrades: [rooted], refused: true}, expect: {hero: {statuses: {unbalance: 1}}}]
  - name: Head Lopping Dazes even if its victim rises again, and a later kill by another attack does not
    covers: [headtaker/savage-display]
    map: {elevation: "0 0 0 0"}
    fighters:
      minion: {side: enemy, at: a1, hp: 1, pos: 0}
      hero: {side: kadungganan, at: b1, discipline: headtaker, brv: 1}
      victim: {side: enemy, at: c1, type: raider, templates: [pale-king], hp: 1, pos: 0}
      foe: {side: enemy, at: d1}
    dice: {d10: [10, 6]}
    steps:
      - {use: head-lopping-attack, by: hero, answers: [victim]}
      - {attack: minion, by: hero}
      - expect: {victim: {hp: 3}, minion: {defeated: true}, foe: {statuses: {daze: 1}}}
  - name: Smashing an object lops no head
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1}
      hero: {side: kadungganan, at: b1, discipline: headtaker, brv: 1}
      rock: {side: neutral, at: c1, type: boulder, hp: 1}
    dice: {d10: [6]}
    steps:
      - {use: head-lopping-attack, by: hero, answers: [rock]}
      - expect: {rock: {defeated: true}, foe: {statuses: {}}}
  - name: Swapping with a clone that the same attack strikes spares neither
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, pos: 0}
      foe: {side: enemy, at: c1, discipline: kawal, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: shadow-ritualist, by: hero, answers: [b1]}
      - expect: {hero: {hp: 6}}
      - {use: skewer, by: foe, answers: [west], reactions: [shadow-trade]}
      - expect: {hero: {at: a1, hp: 5}, shadow-clone: {at: b1, hp: 3}}

  - name: Death Scythes Down reaches a target 3 squares off and 4 levels below
    map: {elevation: "4 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: d1, pos: 0}
    dice: {d10: [1, 1, 6, 6]}
    steps:
      - {use: death-scythes-down, by: hero}
      - {expect: {foe: {hp: 8}}}
  - name: Two Headtakers can have the same Ritual Kill
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      one: {side: kadungganan, at: a1, discipline: headtaker, brv: 1}
      foe: {side: enemy, at: b1, pos: 1}
      two: {side: kadungganan, at: d1, discipline: headtaker}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: name-the-kill, by: one, answers: [foe]}
      - {use: name-the-kill, by: two, answers: [foe]}
      - {attack: foe, by: one}
      - expect: {foe: {hp: 9}}
  - name: A new Ritual Kill ends the old one though its bearer is down a chasm
    map: {elevation: 0 0 0 0 0, terrain: {chasm: [e1]}}
    fighters:
      next: {side: enemy, at: a1}
      hero: {side: kadungganan, at: c1, discipline: headtaker}
      foe: {side: enemy, at: d1}
    dice: {d100: [66]}
    steps:
      - {use: name-the-kill, by: hero, answers: [foe]}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {use: name-the-kill, by: hero, answers: [next]}
      - {start: foe}
      - expect: {foe: {at: d1, conditions: {quarry: 0}}}
  - name: Head Lopping does not Daze for a kill by Lunar Fury
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: martyr, techniques: [head-lopping-attack], brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, hp: 1}
      next: {side: enemy, at: d1, res: 0, hp: 1}
      far: {side: enemy, at: e1}
    dice: {d10: [6, 6]}
    steps:
      - {use: head-lopping-attack, by: hero, answers: [foe, yes, [b1, c1], purification, next]}
      - expect: {next: {defeated: true}, far: {statuses: {}}}
  - name: A large fighter that cannot swap with its clone takes the attack
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
      walls: [{at: a1, side: south}]
    fighters:
      hero: {side: kadungganan, at: b1, size: 2, discipline: buwaya-lancer, techniques: [shadow-ritualist], pos: 0}
      clone: {side: kadungganan, at: a1, type: headtaker/shadow-clone, owner: hero, pos: 0}
      foe: {side: enemy, at: d1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: hero, by: foe, reactions: [shadow-trade]}
      - expect: {hero: {at: b1, hp: 9}, clone: {hp: 4}}
  - name: Shadow Ritualist leaves its clone when Minor Liberation makes the Rush a teleport
    map: {elevation: 0 0 0}
    strike: 3
    fighters:
      hero: {side: kadungganan, at: b1, discipline: headtaker, enlightenment: hati-tiyempo}
    steps:
      - {use: hati-tiyempo, by: hero}
      - {use: shadow-ritualist, by: hero, reactions: [minor-liberation], answers: [c1]}
      - expect: {hero: {at: c1}}
      - expect: {shadow-clone: {at: b1}}

  - name: An Owl Token that ends behind a wall escapes the blow
    map: {elevation: "0 0\n0 0", walls: [{at: b1, side: south}]}
    fighters:
      hero: {side: kadungganan, at: a2, discipline: headtaker, hp: 5}
      foe: {side: enemy, at: b2}
    steps:
      - {use: owl-dance, by: hero}
      - {attack: hero, by: foe, reactions: [owl-token], answers: [b1]}
      - expect: {hero: {at: b1, hp: 5}}
