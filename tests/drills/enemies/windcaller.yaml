format: 1
drills:
  - name: One who ends beside it is slid
    covers: [windcaller/whirlwind-aura]
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {end: hero, answers: [c1]}
      - expect: {hero: {at: c1}}
  - name: Wind Infusion adds a die to a Flurry at range
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a2, type: windcaller, fth: 1}
      hero: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: wind-infusion, by: foe}
      - {use: flurry, by: foe, answers: [d2, e1]}
      - expect: {hero: {hp: 8}, foe: {conditions: {infused: 0}}}
  - name: Storm slides 1 for each 6+
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 7, 1, 1]}
    steps:
      - {use: storm, by: foe, answers: [e1]}
      - expect: {hero: {hp: 8, at: e1}}
  - name: Geyser Juggles, and Lightning Arcs to a second target
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller, fth: 1}
      hero: {side: kadungganan, at: f1, pos: 0, res: 0}
      mate: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: geyser, by: foe, answers: [hero]}
      - {use: lightning-arc, by: foe, answers: [hero, mate]}
      - expect: {hero: {hp: 9, statuses: {juggle: 1}}, mate: {hp: 9}}
  - name: The Wind Rider flies and has +1d with air
    map: {elevation: "0 0 0 5"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller, fth: 1}
      hero: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: wind-rider, by: foe}
      - {use: storm, by: foe}
      - expect: {hero: {hp: 7}}
      - {cost: d1, by: foe, is: 3}
  - name: Lightning Arcs on from a target that it Defeats
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller, fth: 1}
      serf: {side: kadungganan, at: f1, type: slave, res: 0}
      mate: {side: kadungganan, at: h1, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: lightning-arc, by: foe, answers: [serf, mate]}
      - expect: {serf: {defeated: true}, mate: {hp: 9}}
  - name: Lightning is not dulled by Arcing to its first target's neighbour
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller, fth: 1}
      hero: {side: kadungganan, at: d1, res: 0}
      mate: {side: kadungganan, at: e1, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: lightning-arc, by: foe, answers: [hero, mate]}
      - expect: {hero: {hp: 9}, mate: {hp: 9}}
  - name: Both bolts of Lightning Arc have the Windcaller's Vantage
    map: {elevation: "1 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: windcaller, fth: 1}
      hero: {side: kadungganan, at: d1, res: 0}
      mate: {side: kadungganan, at: f1, res: 0}
    dice: {d10: [6, 6, 6, 6]}
    steps:
      - {use: lightning-arc, by: foe, answers: [hero, mate]}
      - expect: {hero: {hp: 8}, mate: {hp: 8}}
