format: 1
drills:
  - name: Igniting lets adjacent Baikhan Rush 1 and adds a Tooth to both their pools
    covers: [baikhan/dragon-heir]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [baikhan], brv: 1, pos: 0}
      kin: {side: enemy, at: b1, type: raider, templates: [baikhan], brv: 1, pos: 0}
      stranger: {side: enemy, at: a2}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6, 6], d8: [6]}
    steps:
      - {use: ignite, by: foe, answers: [c1]}
      - expect: {kin: {at: c1}, stranger: {statuses: {}}}
      - {attack: hero, by: kin}
      - {attack: kin, by: hero}
      - expect: {hero: {hp: 7}, kin: {hp: 6}}
  - name: One that runs itself does not give up the Stride that its attack needs in order to Ignite
    map: {elevation: 0 0 0 0 0 0 0 0 0 0 0 0}
    fighters:
      first: {side: enemy, at: a1, type: raider, templates: [baikhan]}
      foe: {side: enemy, at: b1, type: raider, templates: [baikhan], brv: 1}
      second: {side: enemy, at: c1, type: raider, templates: [baikhan]}
      hero: {side: kadungganan, at: k1, pos: 0, res: 0}
    dice: {d8: [1], d10: [6, 6]}
    steps:
      - gambit: foe
      - expect: {foe: {at: j1}, second: {statuses: {}}}
