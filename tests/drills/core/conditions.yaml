# Stances, Marks, modifiers, Thunderbolt Tokens, and statuses that meet.
format: 1
drills:
  - name: A new Stance takes the place of the old
    map: &row {elevation: 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, techniques: [kitasambas-shield, sea-demon-fire-pamaagi]}
    steps:
      - {use: kitasambas-shield, by: hero}
      - {use: sea-demon-fire-pamaagi, by: hero}
      - {use: sea-demon-fire-pamaagi, by: hero}
      - expect: {hero: {conditions: {guardian-stance: 0, demon-flame-stance: 1}}}
  - name: A Stance does not wear down
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, techniques: [kitasambas-shield]}}
    steps:
      - {start: hero}
      - {use: kitasambas-shield, by: hero}
      - {end: hero}
      - expect: {hero: {conditions: {guardian-stance: 1}}}
  - name: Juggle and Unbalance each end a Stance and keep a new one off
    map: *row
    fighters:
      west: &guard {side: enemy, at: a1, techniques: [kitasambas-shield], conditions: {guardian-stance: 1}}
      hero: {side: kadungganan, at: b1, discipline: mangangayaw}
      east: {side: enemy, at: c1, techniques: [kitasambas-shield], conditions: {guardian-stance: 1}}
    steps:
      - {use: open-up, by: hero, answers: [west]}
      - {use: thundering-stomp, by: hero, answers: [east]}
      - {expect: {west: {conditions: {guardian-stance: 0}}, east: {conditions: {guardian-stance: 0}}}}
      - {use: kitasambas-shield, by: west, refused: true}
      - {use: kitasambas-shield, by: east, refused: true}
  - name: Daze ends a Stance but allows a new one
    map: {elevation: 0 0 0, objects: [{kind: dirt-pile, at: b1}]}
    fighters: {west: *guard, hero: {side: kadungganan, at: c1}}
    steps:
      - {use: interact, by: hero, answers: [dirt-pile, west]}
      - expect: {west: {conditions: {guardian-stance: 0}}}
      - {use: kitasambas-shield, by: west}
      - expect: {west: {conditions: {guardian-stance: 1}}}
  - name: A new Mark takes the place of the old, and goes when its giver is Defeated
    map: *row
    fighters:
      foe: {side: enemy, at: a1, type: sharpshooter}
      hero: {side: kadungganan, at: c1, conditions: {marked: 3}}
    steps:
      - {use: aim, by: foe, answers: [hero]}
      - expect: {hero: {conditions: {marked: 0, aimed-at: 1}}}
      - {true-hits: foe, count: 5}
      - expect: {hero: {conditions: {aimed-at: 0}}}
  - name: Marks and ability modifiers lose a stack as a Fulmination ends, and stacks are only duration
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, conditions: {marked: 2, brv+1: 2, pos-2: 1}}}
    steps:
      - expect: {hero: {brv: 4, pos: 1, statuses: {}}}
      - {start: hero}
      - {end: hero}
      - expect: {hero: {brv: 4, pos: 3, conditions: {marked: 1, brv+1: 1}}}
  - name: The largest bonus and the largest penalty apply, and no ability goes below 0
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, conditions: {brv+1: 1, brv+3: 1, brv-1: 1, brv-2: 1, res-5: 1}}
    steps: [expect: {hero: {brv: 4, res: 0}}]
  - name: Sunder leaves no bonus to POS or RES, and takes water's conditioning but not Protect
    map: {elevation: 0 0, terrain: {water: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, statuses: {sunder: 1, protect: 1}, conditions: {pos+2: 1}}
    dice: {d10: [6, 6, 6]}
    steps: [{attack: foe, by: hero, element: fire}, expect: {foe: {hp: 8, pos: 0}}]
  - name: SPD modifiers count before a storm and deep water halve it, once
    map: {elevation: 0 0, weather: storm, terrain: {swimmable: [a1]}}
    fighters: {hero: {side: kadungganan, at: a1, spd: 5, conditions: {spd+2: 1}}}
    steps: [expect: {hero: {spd: 4}}]
  - name: Block does not stack, and the higher stays
    map: *row
    fighters:
      medium: {side: enemy, at: b1, type: medium}
      one: {side: enemy, at: a1, block: 3}
      other: {side: enemy, at: c1, block: 1}
    steps: [start: one, end: one, start: other, expect: {one: {block: 3}, other: {block: 1}}]
  - name: Thunderbolt Tokens turn misses into Hits and Defends
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, thunderbolts: 3}
      foe: {side: enemy, at: b1, thunderbolts: 2}
    dice: {d10: [6, 1, 1], d8: [1, 1, 1]}
    steps:
      - {attack: foe, by: hero, tokens: {hero: 3}, refused: true}
      - {attack: foe, by: hero, tokens: {hero: 2, foe: 1}}
      - expect: {foe: {hp: 8, thunderbolts: 1}, hero: {thunderbolts: 1}}
  - name: Unbalance and Skewering discard what a Thunderbolt Token has turned
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, thunderbolts: 2, statuses: {unbalance: 1}}
      foe: {side: enemy, at: b1, thunderbolts: 1}
    dice: {d10: [1, 1, 1], d8: [1, 1, 1]}
    steps:
      - {attack: foe, by: hero, with: [skewering], tokens: {hero: 2, foe: 1}}
      - expect: {foe: {hp: 9, thunderbolts: 0}, hero: {thunderbolts: 0}}
  - name: An attack that Block absorbs earns no Thunderbolt Token, ends Stealth and is no Deathblow
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, hp: 0, block: 2, pos: 0}
      foe: {side: enemy, at: b1, brv: 1, statuses: {stealth: 2}}
    dice: {d10: [10]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {block: 0, critical: true}, foe: {thunderbolts: 0, statuses: {}}}
  - name: A miss keeps Stealth
    map: *row
    fighters: {hero: {side: kadungganan, at: a1, brv: 1, statuses: {stealth: 1}}, foe: {side: enemy, at: b1, pos: 0}}
    dice: {d10: [1]}
    steps: [{attack: foe, by: hero}, expect: {hero: {statuses: {stealth: 1}}}]
  - name: Skewering and Eviscerate each discard a rolled Defend, and neither touches conditioning or Protect
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1, conditioning: [metal], statuses: {eviscerate: 1, protect: 1}}
    dice: {d10: [6, 6, 6, 6, 6, 10], d8: [6, 1, 1, 6, 6, 6]}
    steps:
      - &skewer {attack: foe, by: hero, with: [skewering]}
      - expect: {foe: {hp: 9}}
      - *skewer
      - expect: {foe: {hp: 8}}
  - name: Two sources of one vulnerability count once
    map: {elevation: 0 0, terrain: {water: [b1]}}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1, pos: 0, vulnerability: [air]}}
    steps: [{odds: foe, by: hero, element: air, is: {1: 0.5, 2: 0.4, 3: 0.1}}]
  - name: Regen comes before Bleed, and lightning spares one whom Bleed has Defeated
    map: {elevation: 0 0, weather: thunderstorm}
    fighters:
      lucky: {side: enemy, at: a1, hp: 1, statuses: {regen: 1, bleed: 1}}
      doomed: {side: enemy, at: b1, hp: 1, statuses: {bleed: 1}}
    dice: {d100: [11]}
    steps:
      - {start: lucky}
      - {end: lucky}
      - {start: doomed}
      - {end: doomed}
      - expect: {lucky: {hp: 1}, doomed: {at: null, defeated: true}}
  - name: Provoke does not bind while the provoker is out of play
    map: {elevation: 0 0 0 0, terrain: {chasm: [d1]}}
    fighters:
      hero: {side: kadungganan, at: b1, statuses: {provoke: 1}, provoked-by: foe}
      foe: {side: enemy, at: c1}
    dice: {d100: [100]}
    steps:
      - {rush: hero, squares: 1, path: [a1], refused: true}
      - {push: foe, by: hero, squares: 1, toward: east}
      - {stride: hero, path: [a1]}
      - expect: {hero: {at: a1}}
  - name: A teleport slips Provoke and Stop
    map: *row
    fighters:
      hero: {side: kadungganan, at: b1, statuses: {provoke: 1, stop: 1}, provoked-by: foe}
      foe: {side: enemy, at: a1}
    steps: [{teleport: hero, squares: 3, to: e1}, expect: {hero: {at: e1}}]
  - name: One with Stability may choose to go, and is hurt by one driven into it
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1}
      foe: {side: enemy, at: b1}
      firm: {side: enemy, at: c1, statuses: {stability: 1}}
    steps:
      - {push: foe, by: hero, squares: 1, toward: east}
      - {push: firm, by: hero, squares: 1, toward: east, reactions: [stability]}
      - expect: {foe: {at: b1, hp: 9}, firm: {at: d1, hp: 9}}
  - name: Neither an Unbalanced attacker nor an Unbalanced ally flanks
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1}
      foe: {side: enemy, at: b1, pos: 0}
      friend: {side: kadungganan, at: c1, brv: 1, statuses: {unbalance: 1}}
    dice: {d10: [5]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 10}}
      - {odds: foe, by: friend, is: {0: 0.9, 1: 0.1}}
  - name: Float takes no hold from grass, haze, water or ice, and keeps cover
    map: {elevation: 0 0 0, terrain: {tall-grass: [c1], hazy: [c1], swimmable: [c1], cover: [c1]}}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: c1, pos: 0, statuses: {float: 1}}}
    steps:
      - expect: {foe: {spd: 3}}
      - {odds: foe, by: hero, reach: ranged, range: 3, element: air, is: {0: 0.6, 1: 0.3, 2: 0.1}}
  - name: Fire takes the Stop that ice gave and leaves any other
    map: {elevation: 0 0, terrain: {water: [b1]}}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1, pos: 0, statuses: {stop: 1}}}
    dice: {d10: [1, 1], d100: [1]}
    steps:
      - {attack: foe, by: hero, element: water}
      - expect: {foe: {hp: 9, statuses: {stop: 3}}}
      - {attack: foe, by: hero, element: fire}
      - expect: {foe: {hp: 8, statuses: {stop: 1}}}
  - name: The element works on the square of a target that it Defeats
    map: {elevation: 0 0, terrain: {tall-grass: [b1]}}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1, pos: 0, hp: 1}}
    dice: {d10: [6]}
    steps: [{attack: foe, by: hero, element: fire}, {square: b1, terrain: [burning]}]
  - name: Fire takes the grass from a square that already burns
    map: {elevation: 0 0, terrain: {tall-grass: [b1], burning: [b1]}}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1, pos: 0}}
    dice: {d10: [1]}
    steps: [{attack: foe, by: hero, element: fire}, {square: b1, terrain: [burning]}]
  - name: Fire leaves a Stop that came after the ice's was cleansed
    map: {elevation: 0 0, terrain: {water: [b1]}}
    consumables: [mending-drug]
    fighters: {hero: {side: kadungganan, at: b1, pos: 0}, foe: {side: enemy, at: a1, brv: 1, type: offering}}
    dice: {d10: [1, 1], d100: [1]}
    steps:
      - {attack: hero, by: foe, element: water}
      - {use: mending-drug, by: hero}
      - {use: grab, by: foe}
      - {attack: hero, by: foe, element: fire}
      - expect: {hero: {statuses: {stop: 1}}}
