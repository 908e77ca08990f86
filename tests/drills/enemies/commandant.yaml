format: 1
drills:
  - name: Each Fulmination of Phase 1 brings a Minion, whom Promotion makes whole
    covers: [commandant/all-subjects-under-heaven]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {start: foe}
      - expect: {baikhan-raider: {at: b1, hp: 1}}
      - {use: promotion, by: foe}
      - expect: {baikhan-raider: {hp: 6, brv: 5, rank: standard}}
  - name: At 0 HP it rises whole, and then starts with Block and a Rush
    covers: [commandant/august-xia]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {hits: foe, count: 3}
      - expect: {foe: {phase: 1}}
      - {hits: foe, count: 9}
      - {start: foe, answers: [b1]}
      - expect: {foe: {phase: 2, hp: 5, block: 1, at: b1}}
  - name: It answers an attack with its halberd
    covers: [commandant/without-equal]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [1, 6, 6]}
    steps:
      - {attack: foe, by: hero, reactions: [without-equal]}
      - {use: draconic-halberd, by: foe}
      - expect: {hero: {hp: 8}}
  - name: A Stride of 4 hardens it
    covers: [commandant/unbroken-unbowed]
    map:
      elevation: |
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {stride: foe, path: [b1, c1, d1]}
      - expect: {foe: {statuses: {}}}
      - {stride: foe, path: [e1, f1, g1, h1]}
      - expect: {foe: {conditions: {stability: 1, metal-conditioning: 1, fire-conditioning: 1}}}
  - name: Spinning Tail hurts those passed, and Dragon Mandate moves allies
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: e1}
    dice: {d10: [6]}
    steps:
      - {use: spinning-tail, by: foe, answers: [[c1, d1]]}
      - {use: dragon-mandate, by: foe, answers: [a1, e3]}
      - expect: {hero: {hp: 8}, kin: {at: e3}}
  - name: The Blazing Halberd sweeps adjacent squares only and pushes 3
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: b2, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c2, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: d3, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: dragon-blazing-halberd, by: foe, answers: [[b1, c1, c2, d3]], refused: true}
      - {use: dragon-blazing-halberd, by: foe, answers: [[b1, c1, c2, c3], east]}
      - expect: {hero: {at: f2, hp: 9}, pal: {hp: 10}}
  - name: Dragon Charge pushes 1 and 1 more for each square left
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: dragon-charge, by: foe, answers: [d1, east]}
      - expect: {foe: {at: c1}, hero: {at: g1}}
  - name: The Elixir makes the Eight-Headed Lance Overwhelming
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: drink-burning-elixir, by: foe}
      - {use: eight-headed-dragon-lance, by: foe, answers: [a1]}
      - expect: {hero: {hp: 8}}
  - name: The Crescent Blade covers blast 10
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: k1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: green-dragon-crescent-blade, by: foe, answers: [b1]}
      - expect: {hero: {hp: 9}}
  - name: The Army is called from Strike 5 and arrives as the next ends
    map:
      elevation: |
        0 0
    strike: 4
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0, phase: 2}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: summon-army, by: foe, refused: true}
      - {begin: strike}
      - {use: summon-army, by: foe}
      - {finish: strike}
      - {result: none}
      - {begin: strike}
      - {finish: strike}
      - {result: defeat}
  - name: Left to itself, it promotes its Minions
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: commandant, brv: 1, fth: 1, pos: 0, res: 0, phase: 2}
      kin: {side: enemy, at: a3, type: commandant/baikhan-raider}
      hero: {side: kadungganan, at: i1, brv: 1, pos: 0, res: 0, statuses: {stealth: 1}}
    dice: {d8: [6]}
    steps:
      - {gambit: foe}
      - expect: {kin: {rank: standard}}
  - name: A Baikhan Raider fights as a Raider Minion
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: commandant/baikhan-raider}
      hero: {side: kadungganan, at: b1, pos: 0}
    dice: {d10: [6, 6, 1, 1, 1]}
    steps:
      - {use: flurry, by: foe, answers: [hero]}
      - expect: {hero: {hp: 8}, foe: {hp: 1}}
  - name: Promotion makes any Raider Minion a Baikhan, and one who was already Ignites as before
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: commandant}
      stray: {side: enemy, at: b1, type: raider, rank: minion}
      levy: {side: enemy, at: c1, type: commandant/baikhan-raider, owner: foe}
      hero: {side: kadungganan, at: d1}
    steps:
      - {use: promotion, by: foe}
      - expect: {stray: {hp: 6, conditions: {dragon-heir: 1}}, levy: {hp: 6, conditions: {dragon-heir: 1}}}
      - {use: ignite, by: levy}
      - expect: {stray: {statuses: {ignited: 1}}}
  - name: A promoted Conscript has a Baikhan Raider's HP
    map: {elevation: 0 0 0}
    fighters:
      me: {side: enemy, at: a1, type: commandant, phase: 2}
      conscript: {side: enemy, at: c1, type: conscript}
    steps:
      - {use: promotion, by: me}
      - expect: {conscript: {rank: standard, hp: 6}}
  - name: It gives up only one step of its row to Ignite a crowd
    map: {elevation: "0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0"}
    fighters:
      me: {side: enemy, at: b2, type: commandant, brv: 1, fth: 1}
      one: {side: enemy, at: a1, type: raider, templates: [baikhan], conditions: &alight {baikhan/ignited: 6}}
      two: {side: enemy, at: b1, type: raider, templates: [baikhan], conditions: *alight}
      three: {side: enemy, at: c1, type: raider, templates: [baikhan], conditions: *alight}
      four: {side: enemy, at: a2, type: raider, templates: [baikhan], conditions: *alight}
      five: {side: enemy, at: a3, type: raider, templates: [baikhan], conditions: *alight}
      six: {side: enemy, at: b3, type: raider, templates: [baikhan], conditions: *alight}
      seven: {side: enemy, at: c3, type: raider, templates: [baikhan], conditions: *alight}
      foe: {side: kadungganan, at: f2, pos: 0, res: 0}
    dice: {d8: [1], d10: [6, 1]}
    steps:
      - {gambit: me}
      - expect: {foe: {hp: 9}, one: {conditions: {baikhan/ignited: 7}}}
  - name: Its own Raider does not spend a Shove on wearing down its Poise
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      raider: {side: enemy, at: a1, type: raider, spd: 0}
      me: {side: enemy, at: b1, type: commandant}
      foe: {side: kadungganan, at: l1}
    dice: {d8: [4]}
    steps:
      - {gambit: raider}
      - expect: {me: {at: b1, conditions: {poise-token: 0}}}
