format: 1
drills:
  - name: An 8 is two Defends
    covers: [kawaca/readied-shields]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: kawaca, pos: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6], d8: [8]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 7}}
  - name: The Lance reaches 2 and slides, and Push 3 pushes
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: kawaca}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1]}
    steps:
      - {use: lance, by: foe, answers: [hero, b1]}
      - {use: push-3, by: foe, answers: [hero, east]}
      - expect: {hero: {hp: 9, at: e1}}
  - name: It Rushes over fire and provokes a blast
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
      terrain: {burning: [b2]}
    fighters:
      foe: {side: enemy, at: a2, type: kawaca}
      hero: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1]}
    steps:
      - {use: trample, by: foe, answers: [[b2, c2, d2]]}
      - {use: water-buffalo-overwhelm, by: foe, answers: [e1]}
      - expect: {foe: {hp: 8}, hero: {hp: 9, statuses: {provoke: 1}}}
  - name: Fire! provokes the enemies in a line
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: kawaca}
      thug: {side: enemy, at: b1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1, 1, 1, 1]}
    steps:
      - {use: open-fire, by: foe, answers: [east]}
      - expect: {hero: {hp: 9, statuses: {provoke: 1}}, thug: {statuses: {}}}

  - name: An action can be called by its printed name
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: kawaca, brv: 1, fth: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [1, 1]}
    steps:
      - {use: fire, by: me, answers: [east]}
