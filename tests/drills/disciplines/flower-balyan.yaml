format: 1
drills:
  - name: One Ghost comes at the start; each kind comes once, and three at a time
    covers: [flower-balyan/flower-garden]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {begin: battle, answers: [lotus-soul, a3]}
      - expect: {lotus-soul: {hp: 1, size: 0.5}}
      - {use: raise-a-ghost, by: hero, answers: [lotus-soul], refused: true}
      - {use: raise-a-ghost, by: hero, answers: [sampaguita-ghost, a2]}
      - {use: raise-a-ghost, by: hero, answers: [waling-waling-brute, a4]}
      - {use: raise-a-ghost, by: hero, refused: true}
      - {use: send-a-ghost, by: hero, answers: [lotus-soul, [b2, c2, d2]]}
      - expect: {lotus-soul: {at: d2}}
  - name: The Sampaguita Ghost's square is difficult
    covers: [flower-balyan/flower-garden, flower-balyan/tangled-garland]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: raise-a-ghost, by: hero, answers: [sampaguita-ghost, c3]}
      - {cost: c3, by: foe, is: 2}
  - name: Leaving the Lotus Soul's side costs anyone 1 more
    covers: [flower-balyan/flower-garden, flower-balyan/clinging-roots]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: raise-a-ghost, by: hero, answers: [lotus-soul, c3]}
      - {stride: foe, path: [e3, f3, g3], refused: true}
      - {stride: foe, path: [e3, f3]}
      - {stride: hero, path: [a3, a2, a1], refused: true}
      - {stride: hero, path: [b2, c2, d2]}
      - expect: {foe: {at: f3}, hero: {at: d2}}
  - name: The Hibiscus Goblin Rushes and Unbalances as its maker starts
    covers: [flower-balyan/flower-garden, flower-balyan/underfoot]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: raise-a-ghost, by: hero, answers: [hibiscus-goblin, c3]}
      - {start: hero, answers: [e3, foe]}
      - expect: {foe: {statuses: {unbalance: 1}}}
  - name: The Jade Vine Serpent Leaps and slows as its maker ends
    covers: [flower-balyan/flower-garden, flower-balyan/lashing-vine]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {use: raise-a-ghost, by: hero, answers: [jade-vine-serpent, c3]}
      - {end: hero, answers: [d3, foe]}
      - expect: {foe: {spd: 2}}
  - name: The Waling-Waling Brute blocks sight, wherever it goes
    covers: [flower-balyan/flower-garden]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: raise-a-ghost, by: hero, answers: [waling-waling-brute, c3]}
      - {sees: hero, by: foe, is: false}
      - {use: send-a-ghost, by: hero, answers: [waling-waling-brute, c1]}
      - expect: {waling-waling-brute: {at: c1, hp: 1}}
      - {sees: hero, by: foe, is: true}
  - name: A flower planted by a Hit blossoms to cancel one of its bearer's
    covers: [flower-balyan/plant-blossoms]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 10]}
    steps:
      - {attack: foe, by: hero, reactions: [plant-blossoms]}
      - {attack: hero, by: foe, answers: [1]}
      - expect: {hero: {hp: 5}, foe: {conditions: {flower: 0}}}
  - name: Rose Thorn Frays, and Jade Vine Whip slides 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: rose-thorn, by: hero, answers: [foe]}
      - {use: jade-vine-whip, by: hero, answers: [foe, [f2, g2, h2]]}
      - expect: {foe: {at: h2, statuses: {fray: 1}}}
  - name: Floral Blade Eviscerates along a path of 5
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: floral-blade, by: hero, answers: [[c3, d3, e3, f3, g3], foe]}
      - expect: {foe: {hp: 9, statuses: {eviscerate: 2}}}
  - name: Biting Thorn Attack inflicts Bleed, or d3 of it in a burst
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      third: {side: enemy, at: b1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6], d3: [3]}
    steps:
      - {use: biting-thorn-attack, by: hero, upgrades: [barbed, thicket], answers: [other, third]}
      - expect: {other: {statuses: {bleed: 3}}, third: {statuses: {bleed: 3}}}
      - {teleport: other, squares: 2, to: d5}
      - {use: biting-thorn-attack, by: hero, answers: [foe]}
      - expect: {foe: {hp: 9, statuses: {bleed: 1}}}
  - name: Brambles Stop one fighter, or those chosen in a burst
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: d2, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
      third: {side: enemy, at: f4, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: brambles-as-dragons-technique, by: hero, answers: [foe]}
      - {use: brambles-as-dragons-technique, by: hero, upgrades: [sprawl, deep-roots], answers: [e4, other, third]}
      - expect: {foe: {statuses: {stop: 1}}, other: {statuses: {stop: 3}}, third: {statuses: {stop: 3}}}
  - name: The gumamela carries allies, and pushes enemies before or after
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b2, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: gumamela-diwa-method, by: hero, upgrades: [swallow-all, opening-petals], answers: [d3, d2, east]}
      - expect: {hero: {at: d3}, ally: {at: d2}, foe: {at: f3}}
      - {teleport: other, squares: 2, to: c3}
      - {use: gumamela-diwa-method, by: hero, upgrades: [closing-petals], answers: [west, d5]}
      - expect: {other: {at: b3}, hero: {at: d5}}
  - name: Orchids are spent to heal whoever attacks their bearer
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: i3, brv: 1, fth: 1, pos: 0, res: 0, hp: 5}
    dice: {d10: [1]}
    steps:
      - {use: vampire-orchid-promulgation, by: hero, upgrades: [windborne], answers: [foe]}
      - {use: vampire-orchid-promulgation, by: hero, upgrades: [windborne], answers: [foe]}
      - {start: foe}
      - {end: foe}
      - {attack: foe, by: ally, answers: [2]}
      - expect: {ally: {hp: 7}, foe: {conditions: {orchid: 0}}}
  - name: A sown Orchid latches on to one who enters its square
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: vampire-orchid-promulgation, by: hero, upgrades: [sow], answers: [d3]}
      - {use: vampire-orchid-promulgation, by: hero, upgrades: [sow, windborne], answers: [h1]}
      - {stride: foe, path: [d3], answers: [yes]}
      - expect: {foe: {conditions: {orchid: 1}}}
      - {square: d3, field: none}
      - {square: h1, field: waiting-orchid}
  - name: Burning Santan Sorcery sets a burst alight and Hits the enemies in it
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: g3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f2, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: burning-santan-sorcery, by: hero, answers: [f3]}
      - {square: g4, terrain: [burning]}
      - expect: {foe: {hp: 9}, ally: {hp: 10}}
  - name: Squares beside the Symbol of Death are difficult for enemies
    covers: [flower-balyan/flowering-footfalls]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: the-symbol-of-death}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d2, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {cost: c3, by: foe, is: 2}
      - {cost: c3, by: ally, is: 1}
  - name: The open blossom is rooted, reaches everywhere, heals allies and withers enemies
    strike: 4
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: flower-balyan, brv: 1, fth: 1, pos: 0, res: 0,
        enlightenment: the-symbol-of-death}
      foe: {side: enemy, at: l3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: c3, brv: 1, fth: 1, pos: 0, res: 0, hp: 5}
    steps:
      - {use: the-symbol-of-death, by: hero}
      - {stride: hero, path: [a3], refused: true}
      - {push: hero, by: ally, squares: 1, toward: west}
      - {use: brambles-as-dragons-technique, by: hero, answers: [foe]}
      - {start: ally}
      - {end: ally}
      - {start: foe}
      - {end: foe}
      - expect: {hero: {at: b3}, ally: {hp: 6}, foe: {hp: 9}}
  - name: The gumamela swallows those beside the Balyan, not those beside an enemy that it pushed
    map: *field
    fighters:
      hero: {side: kadungganan, at: a1, discipline: flower-balyan}
      foe: {side: enemy, at: b1}
      ally: {side: kadungganan, at: c2}
    steps:
      - {use: gumamela-diwa-method, by: hero, upgrades: [swallow-all, closing-petals], answers: [east, pass]}
      - expect: {foe: {at: c1}, ally: {at: c2}}
  - name: Once rooted, the balyan can place a summon that has a range anywhere
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: flower-balyan, techniques: [bullet-spirit-art],
        conditions: {blossom-open: 1}}
    steps:
      - {use: bullet-spirit-art, by: hero, answers: [l1]}
      - expect: {bullet: {at: l1}}
