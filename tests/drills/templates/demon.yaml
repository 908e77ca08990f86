format: 1
drills:
  - name: Demons Fester from Strike 2, a Tooth more each Strike
    covers: [demon/reckless-violence]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [demon], brv: 1, pos: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6, 6]}
    steps:
      - {begin: battle}
      - expect: {foe: {conditions: {fester: 0}}}
      - {begin: strike}
      - {begin: strike}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 6}}
  - name: A Defeated demon Eviscerates every enemy
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [demon], brv: 1, pos: 0, hp: 1}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {hits: foe, count: 1}
      - expect: {hero: {statuses: {eviscerate: 1}}}
  - name: Three demons merge their HP and actions and reach any square
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0
    fighters:
      witch: {side: enemy, at: a1, type: witch-demon, hp: 2}
      monk: {side: enemy, at: a2, type: corrupted-monk, hp: 3}
      foe: {side: enemy, at: a3, type: raider, templates: [demon], brv: 1, pos: 0, hp: 4}
      hero: {side: kadungganan, at: i3, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: strike, reactions: [reckless-violence]}
      - expect:
          foe: {hp: 9, max-hp: 16, fth: 5}
          witch: {defeated: true}
          monk: {defeated: true}
          hero: {statuses: {}}
      - {use: enrage, by: foe, answers: [hero]}
      - expect: {hero: {statuses: {sunder: 2}}}
  - name: A demon that joins in Strike 3 has the same two extra Teeth as the rest
    map: {elevation: "0 0"}
    strike: 3
    fighters:
      foe: {side: enemy, at: a1, type: warrior-demon, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0}
    dice: {d10: [6, 6, 6, 6, 6, 6, 6]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 7}}
      - {begin: strike}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 3}, foe: {conditions: {fester: 3}}}
