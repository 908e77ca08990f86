format: 1
drills:
  - name: It pulls as its Fulmination ends, and is conditioned to every element
    covers: [wandering-kalag/grasping-ghost]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: wandering-kalag, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {start: foe}
      - {end: foe, answers: [hero, b1]}
      - {attack: foe, by: hero}
      - expect: {hero: {at: b1}, foe: {hp: 1}}
  - name: Claws inflict Bleed, and Shriek takes a Tooth
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: wandering-kalag, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: claws, by: foe}
      - {use: shriek, by: foe}
      - expect: {hero: {hp: 9, statuses: {bleed: 1}, conditions: {lost-tooth: 1}}}
  - name: Its Grudge hurts the chosen one when it falls
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: wandering-kalag, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: grudge, by: foe, answers: [a1, hero]}
      - {hits: foe, count: 1}
      - expect: {hero: {hp: 8}}
  - name: Two that begrudge the same fighter are each avenged
    map: {elevation: "0 0 0"}
    fighters:
      one: {side: enemy, at: a1, type: wandering-kalag}
      two: {side: enemy, at: b1, type: wandering-kalag}
      hero: {side: kadungganan, at: c1}
    steps:
      - {use: grudge, by: one, answers: [hero]}
      - {use: grudge, by: two, answers: [hero]}
      - {hits: one, count: 1}
      - expect: {hero: {hp: 8}}
      - {hits: two, count: 1}
      - expect: {hero: {hp: 6}}
