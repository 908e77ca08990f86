format: 1
drills:
  - name: It heals when a demon falls and gains Block as it Festers
    covers: [ogre-demon/brute]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: ogre-demon, brv: 1, fth: 1, pos: 0, res: 0, hp: 5}
      kin: {side: enemy, at: d1, type: gun-demon}
    steps:
      - {hits: kin, count: 5}
      - {begin: strike}
      - expect: {foe: {hp: 6, block: 1, size: 2}}
  - name: Go Wild hurts as many as a d4 shows
    map:
      elevation: |
        0 0 0
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: ogre-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c2, brv: 1, pos: 0, res: 0}
      third: {side: kadungganan, at: c3, brv: 1, pos: 0, res: 0}
    dice: {d4: [2]}
    steps:
      - {use: go-wild, by: foe, answers: [hero, pal]}
      - expect: {hero: {hp: 9}, pal: {hp: 9}, third: {hp: 10}}
  - name: Brute Stance earns Charges, which are Hits for Heaven Pillar
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: ogre-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: brute-stance, by: foe}
      - {use: heaven-pillar, by: foe, answers: [e1]}
      - expect: {foe: {conditions: {charge: 1}}}
      - {use: heaven-pillar, by: foe, answers: [e1], reactions: [charge]}
      - expect: {hero: {hp: 7}}
  - name: Down To Narka turns Lift's Juggle into 2 Hits and Stun
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: ogre-demon, brv: 1, fth: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: a3, brv: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: lift, by: foe, answers: [c1]}
      - {use: down-to-narka, by: foe, answers: [a1]}
      - expect: {hero: {hp: 7, statuses: {stun: 1}}, pal: {hp: 9, statuses: {}}}
  - name: A Devil God can Go Wild with nobody beside it
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: ogre-demon, conditions: {violent-devil-god: 1}}
      hero: {side: kadungganan, at: f1}
    dice: {d4: [1]}
    steps:
      - {use: go-wild, by: foe}
      - expect: {hero: {hp: 9}}
