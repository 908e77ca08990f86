format: 1
drills:
  - name: A pacified fighter deals at most 1 Hit, and next suffers True Hits
    covers: [obispo-sangrado/smiling-face]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: obispo-sangrado, fth: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      thug: {side: enemy, at: e1, pos: 0}
    dice: {d10: [1, 6, 6, 6]}
    steps:
      - {use: reprimand, by: foe, answers: [c1]}
      - {attack: thug, by: hero}
      - expect: {hero: {hp: 9, statuses: {pacification: 1}}, thug: {hp: 9}}
      - {use: deflect, by: hero}
      - {hits: hero, count: 1}
      - expect: {hero: {hp: 8, defends: 1, statuses: {}}}
  - name: The Fear of God unbalances and exposes to fire
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: obispo-sangrado}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: fear-of-god, by: foe, answers: [hero]}
      - expect: {hero: {statuses: {unbalance: 2}, conditions: {fire-vulnerability: 1}}}
  - name: Ruin holds HP at 1 until it ends
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: obispo-sangrado}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0, hp: 8}
    steps:
      - {use: sanguine-orphan, by: foe, answers: [hero]}
      - expect: {hero: {hp: 1}}
      - {start: hero}
      - {end: hero}
      - expect: {hero: {hp: 8}}
  - name: Falling to 0 ends Ruin and nothing comes back
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: obispo-sangrado}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: sanguine-orphan, by: foe, answers: [hero]}
      - {hits: hero, count: 1}
      - expect: {hero: {hp: 0, statuses: {}}}
  - name: The Sermon hurts and stuns those chosen
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: obispo-sangrado}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      thug: {side: enemy, at: b1}
    steps:
      - {use: screaming-scorn-sermon, by: foe, answers: [hero, pass]}
      - expect: {hero: {hp: 9, statuses: {stun: 1}}, thug: {hp: 10}}
