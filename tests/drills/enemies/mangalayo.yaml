format: 1
drills:
  - name: Allies in burst 2 have Protect
    covers: [mangalayo/watchlight]
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: mangalayo, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1}
      far: {side: enemy, at: d1}
    steps:
      - {hits: kin, count: 2}
      - {hits: far, count: 2}
      - expect: {kin: {hp: 9}, far: {hp: 8}}
  - name: Embers burn enemies and embolden allies
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: mangalayo, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: e1}
    dice: {d10: [6]}
    steps:
      - {use: embers, by: foe, answers: [a1]}
      - expect: {hero: {hp: 9}, kin: {brv: 5}}
  - name: Streak Frays enemies and gives allies Regen
    map:
      elevation: |
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: mangalayo, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1}
    steps:
      - {use: streak, by: foe, answers: [g1]}
      - expect: {hero: {statuses: {fray: 1}}, kin: {statuses: {regen: 1}}}
  - name: Guiding Warmth gives RES+2 and Alight FTH+2
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: mangalayo, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1}
    steps:
      - {use: guiding-warmth, by: foe}
      - {use: alight, by: foe}
      - expect: {kin: {res: 5, fth: 5}}
  - name: Emblazon adds a Hit that can be fire, and Frays twice
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: mangalayo, brv: 1, fth: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1, brv: 1}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0, vulnerability: [fire]}
    dice: {d10: [6]}
    steps:
      - {use: emblazon, by: foe}
      - {attack: hero, by: kin, reactions: [emblazoned]}
      - expect: {hero: {hp: 7, statuses: {fray: 2}}}
  - name: Two Emblazons add two Hits to one attack
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: mangalayo}
      kin: {side: enemy, at: d1, brv: 1}
      hero: {side: kadungganan, at: e1, pos: 0}
    dice: {d10: [1, 1]}
    steps:
      - {use: emblazon, by: foe}
      - {use: emblazon, by: foe}
      - {attack: hero, by: kin}
      - {attack: hero, by: kin}
      - expect: {hero: {hp: 8}}
