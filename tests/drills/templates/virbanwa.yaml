format: 1
drills:
  - name: Virbanwans side by side have 1 Defend
    covers: [virbanwa/ashen-conquest]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, templates: [virbanwa], type: raider, pos: 0}
      twin: {side: enemy, at: a1, templates: [virbanwa], type: raider}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 2}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 5}}
      - {true-hits: twin, count: 6}
      - {attack: foe, by: hero}
      - expect: {foe: {hp: 3}}
  - name: The line Rushes 1 as one of it starts, and never breaks
    covers: [virbanwa/ashen-conquest]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, templates: [virbanwa], type: raider}
      twin: {side: enemy, at: b2, templates: [virbanwa], type: raider}
    steps:
      - {start: foe, answers: [a1, c2], refused: true}
      - {start: foe, answers: [c1, c2]}
      - expect: {foe: {at: c1}, twin: {at: c2}}
