format: 1
drills:
  - name: Each Fulmination brings Kinaadman, which adds Teeth or a Bane's stacks
    covers: [makinaadmanon/thunderbolt-body]
    map: &row {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters: &pair
      hero: &hero {side: kadungganan, at: a1, discipline: makinaadmanon, fth: 1}
      foe: {side: enemy, at: d1, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {start: hero}
      - {use: kilat, by: hero, answers: [foe, air, 1]}
      - {end: hero}
      - {start: hero}
      - {use: curse, by: hero, answers: [foe, 1]}
      - expect: {foe: {hp: 8, statuses: {eviscerate: 2}}, hero: {conditions: {kinaadman: 0}}}
  - name: With 2 Kinaadman held, Faith attacks give Burn 2 and slide 2
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, fth: 1, conditions: {kinaadman: 2}}
      foe: {side: enemy, at: d1, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: kilat, by: hero, answers: [foe, air, 0, 0, f1]}
      - expect: {foe: {at: f1, statuses: {burn: 2}}}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {hp: 8}}
  - name: With 4 Kinaadman it floats, its Faith is Overwhelming, and each Bane brings 1 True Hit
    map: {elevation: 0 0 0 0, terrain: {difficult: [b1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, fth: 1, conditions: {kinaadman: 4}}
      foe: {side: enemy, at: d1, res: 0}
    dice: {d10: [6]}
    steps:
      - {cost: b1, by: hero, is: 1}
      - {use: kilat, by: hero}
      - expect: {foe: {hp: 7, statuses: {burn: 2}}}
  - name: The fifth Kinaadman leaves it Critical and deals 3 True Hits in burst 5
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, conditions: {kinaadman: 4}}
      friend: {side: kadungganan, at: f1}
      foe: {side: enemy, at: g1}
    steps: [start: hero, expect: {hero: {critical: true}, friend: {hp: 7}, foe: {hp: 10}}]
  - name: Kinaadman Blast gives vulnerability to the element chosen for it
    covers: [makinaadmanon/elemental-perfection]
    map: {elevation: 0 0 0 0 0, terrain: {tall-grass: [e1]}}
    fighters: *pair
    dice: {d10: [6]}
    steps:
      - {use: kinaadman-blast, by: hero, answers: [d1, fire]}
      - {square: e1, terrain: [burning]}
      - expect: {foe: {hp: 9, conditions: {fire-vulnerability: 1, metal-vulnerability: 0}}}
  - name: Clawed Witchstrike slides 2, and 1 more for each 7
    map: *row
    fighters: *pair
    dice: {d10: [7]}
    steps: [{use: clawed-witchstrike, by: hero, answers: [foe, earth, g1]}, expect: {foe: {at: g1, hp: 9}}]
  - name: Siga gives Fray 3
    map: *row
    fighters: *pair
    dice: {d10: [1]}
    steps: [{use: siga, by: hero}, expect: {foe: {statuses: {fray: 3}}}]
  - name: Devasiga strikes the enemies in a line 5, and burns those beside the last
    map: *row
    fighters:
      hero: *hero
      friend: {side: kadungganan, at: b1}
      last: {side: enemy, at: f1, res: 0}
      beside: {side: enemy, at: g1}
    dice: {d10: [6]}
    steps:
      - {use: siga, by: hero, upgrades: [devasiga], answers: [last], refused: true}
      - {use: siga, by: hero, upgrades: [kusiga, devasiga], answers: [east]}
      - expect: {friend: {hp: 10}, last: {hp: 9, statuses: {fray: 3}}, beside: {hp: 9, statuses: {fray: 1}}}
  - name: Baha strikes and slides the chosen in a blast 5
    map: *row
    fighters: *pair
    dice: {d10: [6]}
    steps: [{use: baha, by: hero, answers: [b1, foe, water, e1]}, expect: {foe: {at: e1, hp: 9}}]
  - name: Devabaha starts up to 4 off and gives SPD-1
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: j1, res: 0}}
    dice: {d10: [6]}
    steps:
      - {use: baha, by: hero, upgrades: [kusobaha, devabaha], answers: [e1, f1, foe]}
      - expect: {foe: {hp: 9, spd: 2}}
  - name: Batubalani pulls toward its square, and grounds a floater until its next Fulmination ends
    map: {elevation: 0 0 0 0 0, terrain: {burning: [d1]}}
    fighters: {hero: *hero, foe: {side: enemy, at: e1, statuses: {float: 5}}}
    steps:
      - {use: batubalani, by: hero, answers: [c1, foe, done, d1]}
      - expect: {foe: {at: d1, hp: 9}}
      - {start: foe}
      - {end: foe}
      - {start: foe}
      - expect: {foe: {hp: 8}}
  - name: Kusobatubalani pulls 2 and Unbalances, and Devabatubalani reaches burst 3
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: h1}}
    steps:
      - {use: batubalani, by: hero, upgrades: [kusobatubalani, devabatubalani], answers: [e1, foe, f1]}
      - {use: batubalani, by: hero, upgrades: [kusobatubalani], answers: [d1, foe, d1]}
      - expect: {foe: {at: d1, statuses: {unbalance: 2}}}
  - name: Devakilat's Mark gives air vulnerability and Hits adjacent allies, until the next air attack
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: d1, res: 0}, beside: {side: enemy, at: e1}}
    dice: {d10: [1, 1]}
    steps:
      - {use: kilat, by: hero, upgrades: [kusokilat, devakilat], answers: [[b1, c1, d1]]}
      - {hits: foe, count: 2}
      - expect: {foe: {hp: 8}, beside: {hp: 9}}
      - {use: kilat, by: hero, answers: [foe]}
      - expect: {foe: {hp: 7, conditions: {charged: 0}}, beside: {hp: 8}}
  - name: Linog leaps 3 over anything and raises a square beside the landing
    map: {elevation: 0 4 0 0 0}
    fighters: &vault {hero: *hero, foe: {side: enemy, at: c1}}
    steps:
      - {use: linog, by: hero, answers: [d1, e1]}
      - {square: e1, elevation: 1}
      - expect: {hero: {at: d1, hp: 6}, foe: {hp: 10}}
  - name: Devalinog Hits and Eviscerates those leapt over, and Hits those beside the landing
    map: *row
    fighters: *vault
    steps:
      - {use: linog, by: hero, upgrades: [kusolinog, devalinog], answers: [d1, e1]}
      - expect: {foe: {hp: 8, statuses: {eviscerate: 1}}}
  - name: The Vajra deals 5 True Hits to all beyond burst 2, and 1 to its maker
    strike: 5
    map: *row
    fighters: &storm
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, enlightenment: heaven-to-earth-vajra}
      near: {side: enemy, at: c1, hp: 12}
      friend: {side: kadungganan, at: d1}
    steps:
      - {use: heaven-to-earth-vajra, by: hero}
      - expect: {hero: {hp: 5}, near: {hp: 12}, friend: {hp: 5}}
  - name: Sakuna deals 10 True Hits to every enemy and kills its maker
    strike: 5
    map: *row
    fighters: *storm
    steps:
      - {use: sakuna, by: hero, answers: ["yes"]}
      - expect: {hero: {defeated: true, gone-for-good: true}, near: {hp: 2}, friend: {hp: 10}}
  - name: A Hit that Devakilat's Mark passes on sets off no other Mark
    map: {elevation: "0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon}
      foe: {side: enemy, at: b1, conditions: {makinaadmanon/charged: 1}, given-by: hero}
      second: {side: enemy, at: c1, conditions: {makinaadmanon/charged: 1}, given-by: hero}
      third: {side: enemy, at: c2, conditions: {makinaadmanon/charged: 1}, given-by: hero}
    steps:
      - {hits: foe, count: 1, by: hero}
      - expect: {foe: {hp: 9}, second: {hp: 9}, third: {hp: 9}}
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {hp: 7}, second: {hp: 7}, third: {hp: 7}}

  - name: Heaven To Earth Vajra strikes one who is near, but too high for burst 2
    strike: 5
    map: {elevation: "0 0 3"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, enlightenment: heaven-to-earth-vajra}
      near: {side: enemy, at: b1}
      high: {side: enemy, at: c1}
    steps:
      - {use: heaven-to-earth-vajra, by: hero}
      - expect: {hero: {hp: 5}, near: {hp: 10}, high: {hp: 5}}
