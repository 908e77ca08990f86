format: 1
drills:
  - name: A Chief has its HP once for each Kadungganan, and its printed abilities
    map: &row {elevation: "0 0 0 0"}
    fighters:
      one: {side: kadungganan, at: a1}
      two: {side: kadungganan, at: b1}
      three: {side: kadungganan, at: c1}
      chief: {side: enemy, at: d1, type: navadikpala, arc: 2}
    steps: [expect: {chief: {hp: 18, brv: 6, fth: 6, pos: 6, res: 4, spd: 4}}]
  - name: Poise takes one Token for a Bane of any size, and none for a modifier
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, type: hound}
      wit: {side: kadungganan, at: c1, type: swordmaster}
      chief: {side: enemy, at: b1, type: baril-gundevil}
    steps:
      - {use: distract, by: hero, answers: [chief]}
      - {use: shield-break, by: wit, answers: [chief]}
      - expect: {chief: {pos: 2, statuses: {}, conditions: {poise-token: 1}}}
  - name: A Chief whose Poise is broken gains no Tokens, and stays broken until all are gone
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1}
      chief: {side: enemy, at: b1, type: baril-gundevil, conditions: {poise-token: 5, poise-broken: 1}}
    steps:
      - {start: chief}
      - {end: chief}
      - {push: chief, by: hero, squares: 1, toward: east}
      - expect: {chief: {at: c1, conditions: {poise-token: 3, poise-broken: 1}}}
  - name: Poise spares a Chief the collision too
    map: *row
    fighters:
      hero: {side: kadungganan, at: c1}
      chief: {side: enemy, at: d1, type: baril-gundevil}
    steps:
      - {push: chief, by: hero, squares: 2, toward: east}
      - expect: {chief: {hp: 4, conditions: {poise-token: 1}}}
  - name: A Chief that is healed keeps its new Phase
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1}
      chief: {side: enemy, at: c1, type: navadikpala}
      pal: {side: enemy, at: d1, type: herbalist}
    steps: [{true-hits: chief, count: 3}, expect: {chief: {hp: 5, phase: 2}}]
  - name: A Minion falls to one Hit, and a Brave keeps its SPD in every Arc
    map: *row
    fighters:
      minion: {side: enemy, at: a1, type: saint, rank: minion, arc: 3}
      brave: {side: enemy, at: b1, type: saint, rank: brave, arc: 3}
    steps:
      - expect: {minion: {hp: 1, brv: 3, fth: 5, pos: 4, res: 5, spd: 5}}
      - {hits: minion, count: 1}
      - expect: {minion: {defeated: true}, brave: {hp: 14, brv: 5, fth: 7, pos: 6, res: 7, spd: 5}}
  - name: A Pale King Chief felled at a blow rises Staggered, in Phase 2
    map: {elevation: 0 0}
    fighters: {chief: {side: enemy, at: b1, type: swordmaster, templates: [pale-king], hp: 10, max-hp: 10}}
    steps: [{true-hits: chief, count: 10}, expect: {chief: {hp: 3, phase: 2}}]
  - name: A Dead Rager felled at a blow reforms Staggered, and Rages
    map: {elevation: 0 0}
    fighters: {foe: {side: enemy, at: b1, type: rager, templates: [dead]}}
    dice: {d8: [8]}
    steps: [{true-hits: foe, count: 30}, start: foe, expect: {foe: {hp: 2, conditions: {raging: 1}}}]
