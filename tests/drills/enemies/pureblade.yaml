format: 1
drills:
  - name: Cut reaches along a path, with +1 Hit on a Bane
    covers: [pureblade/cleansing-blade]
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: pureblade, brv: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0, statuses: {slow: 1}}
    dice: {d10: [6]}
    steps:
      - {use: cut, by: foe, answers: [[b1, c1, d1], hero]}
      - expect: {hero: {hp: 8}}
  - name: Purify Blade needs terrain beside it
    map: {elevation: "0 0 0", terrain: {water: [c1]}}
    fighters:
      foe: {side: enemy, at: a1, type: pureblade}
    steps:
      - {use: purify-blade, by: foe, refused: true}
      - {stride: foe, path: [b1]}
      - {use: purify-blade, by: foe}
      - expect: {foe: {conditions: {extra-tooth: 1}}}
  - name: Deflection Rushes 2 after a cancelled Hit
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: c1, type: pureblade, pos: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0, brv: 2}
    dice: {d10: [6, 6], d8: [6]}
    steps:
      - {use: deflection, by: foe}
      - {attack: foe, by: hero, answers: [a1]}
      - expect: {foe: {hp: 4, at: a1}}
  - name: Emanation cuts enemies by tall grass
    map: {elevation: "0 0 0 0 0 0", terrain: {tall-grass: [d1]}}
    fighters:
      foe: {side: enemy, at: a1, type: pureblade}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
      mate: {side: kadungganan, at: f1, pos: 0, res: 0}
    steps:
      - {use: pureblade-emanation, by: foe}
      - expect: {hero: {hp: 9}, mate: {hp: 10}}
  - name: White Wind is spent out of turn on a long path
    map: {elevation: "0 0 0 0 0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: pureblade, brv: 1}
      hero: {side: kadungganan, at: l1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {use: white-wind-slicing, by: foe}
      - {use: deflect, answers: [[c1, d1, e1, f1, g1, h1, i1, j1, k1, l1]], by: hero, reactions: [white-wind-stance]}
      - expect: {foe: {at: b1, conditions: {white-wind-stance: 0}}, hero: {hp: 9}}

  - name: Deflection answers a Hit of vulnerability that Protect cancels
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: c1, type: pureblade, pos: 1, vulnerability: [metal]}
      hero: {side: kadungganan, at: d1, brv: 1}
    dice: {d10: [1], d8: [6]}
    steps:
      - {use: deflection, by: me}
      - {attack: me, by: hero, answers: [a1]}
      - {expect: {me: {at: a1}}}
