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
      - {start: foe, answers: [One by one, a1, c2], refused: true}
      - {start: foe, answers: [One by one, c1, c2]}
      - expect: {foe: {at: c1}, twin: {at: c2}}
  - name: A file advances along its own length, if it likes
    covers: [virbanwa/ashen-conquest]
    map: {elevation: "0 0 0 0"}
    fighters:
      rear: {side: enemy, at: a1, templates: [virbanwa], type: raider}
      middle: {side: enemy, at: b1, templates: [virbanwa], type: raider}
      front: {side: enemy, at: c1, templates: [virbanwa], type: raider}
    steps:
      - {start: rear, answers: [no]}
      - expect: {rear: {at: a1}}
      - {end: rear}
      - {start: rear, answers: [yes]}
      - expect: {rear: {at: b1}, middle: {at: c1}, front: {at: d1}}
