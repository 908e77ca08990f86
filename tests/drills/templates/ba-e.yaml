format: 1
drills:
  - name: A Ba-enon gains Merit as the battle and each Strike start
    covers: [ba-e/turn-the-wheel]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [ba-e], brv: 1, pos: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - expect: {foe: {conditions: {merit: 2}}}
      - {begin: strike}
      - expect: {foe: {conditions: {merit: 3}}}
  - name: Merit rerolls its Attack Teeth or its Defense Teeth
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [ba-e], brv: 1, pos: 1, conditions: {merit: 2}}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [1, 6, 6], d8: [1, 6]}
    steps:
      - {attack: hero, by: foe, reactions: [turn-the-wheel]}
      - {attack: foe, by: hero, reactions: [turn-the-wheel]}
      - expect: {hero: {hp: 8}, foe: {hp: 6, conditions: {merit: 0}}}
  - name: The Ba-enon are Folk, and surrender when outnumbered two to one
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [ba-e]}
      twin: {side: enemy, at: b1, type: raider, templates: [ba-e]}
      hero: {side: kadungganan, at: c1}
      pal: {side: kadungganan, at: d1}
    steps: [{true-hits: twin, count: 6}, {begin: strike}, expect: {foe: {defeated: true}}]
  - name: A Sundermonk that runs itself does not reroll a miss against its own ally
    map: {elevation: "0 0 0\n0 0 0\n0 0 0"}
    fighters:
      monk: {side: enemy, at: b2, type: sundermonk, brv: 1, statuses: {stop: 1}, conditions: {ba-e/merit: 2}}
      one: {side: kadungganan, at: a1, pos: 0}
      two: {side: kadungganan, at: b1, pos: 0}
      ally: {side: enemy, at: c3, pos: 0}
    dice: {d8: [1], d10: [6, 6, 6, 6, 6, 6, 1, 1, 1]}
    steps:
      - gambit: monk
      - expect: {ally: {hp: 10}, monk: {conditions: {ba-e/merit: 1}}}
