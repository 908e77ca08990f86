format: 1
drills:
  - name: A Fulmination of over a minute is Smitten
    covers: [ashen-vicar/smite]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {end: hero, answers: [no]}
      - expect: {hero: {hp: 10}}
      - {start: hero}
      - {end: hero, answers: [yes]}
      - expect: {hero: {hp: 7}}
  - name: It always floats
    covers: [ashen-vicar/friar-teachings]
    map: {elevation: "0 0", terrain: {difficult: [b1]}}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
    steps:
      - {cost: b1, by: foe, is: 1}
  - name: Winning the race cancels one attack and keeps its Teeth
    covers: [ashen-vicar/gnostic-rumination]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar, pos: 0, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6, 1, 1, 1]}
    steps:
      - {attack: foe, by: hero, answers: [yes]}
      - {attack: hero, by: foe, answers: [2]}
      - expect: {foe: {hp: 4, conditions: {stolen-teeth: 1}}, hero: {hp: 7}}
      - {attack: foe, by: hero}
  - name: Bladed Hand Eviscerates the last on its path
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar, fth: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
      mate: {side: kadungganan, at: f1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: bladed-hand, by: foe, answers: [[b1, c1, d1, e1, f1]]}
      - expect: {hero: {hp: 9, statuses: {}}, mate: {hp: 9, statuses: {eviscerate: 1}}}
  - name: It slides a burst, heals and Dazes everyone else
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar, hp: 3}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {use: act-of-god, by: foe, answers: [g1]}
      - {use: mend, by: foe}
      - {use: demented-salvation, by: foe}
      - expect: {hero: {at: g1, statuses: {daze: 1}}, foe: {hp: 4}}
  - name: Charism pulls toward a square and unbalances
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: h1, pos: 0, res: 0}
    steps:
      - {use: charism, by: foe, answers: [f1, hero, f1]}
      - expect: {hero: {at: f1, statuses: {unbalance: 1}}}
  - name: Exalted, it draws water, herds enemies and flies
    covers: [ashen-vicar/exalted]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    steps:
      - {true-hits: foe, count: 2}
      - {use: tap-the-rock, by: foe, answers: [c1]}
      - {use: holy-shepherd, by: foe, answers: [f1]}
      - {use: show-of-majesty, by: foe}
      - {square: c1, terrain: [water]}
      - expect: {foe: {phase: 2, statuses: {flying: 1}}, hero: {at: f1}}
  - name: The condemned gain neither HP nor help
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, hp: 5}
    steps:
      - {use: condemnation, by: foe}
      - {use: surge, by: hero}
      - expect: {hero: {hp: 5, pos: 0}}
  - name: Exalted Salvation Stuns and exposes to every element
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [1]}
    steps:
      - {use: exalted-salvation, by: foe}
      - {attack: hero, by: foe, element: water}
      - expect: {hero: {hp: 9, statuses: {stun: 1}}}
  - name: Wrath takes 2 Beats in place of Stun, and Discipline Traits
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: b1, type: ashen-vicar}
      hero: {side: kadungganan, at: a1, discipline: kawal, statuses: {stun: 1}}
    steps:
      - {use: drink-the-wrath, by: foe}
      - {stride: foe, path: [c1]}
      - {start: hero}
      - expect: {hero: {beats: 1}, foe: {hp: 4}}
  - name: Wrath comes as Strike 5 ends
    covers: [ashen-vicar/exalted]
    strike: 5
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0}
    steps:
      - {finish: strike}
      - expect: {hero: {statuses: {wrath: 1}}}
  - name: Removing Wrath deals 2 True Hits
    map: {elevation: "0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, conditions: {wrath: 1}}
      mate: {side: kadungganan, at: c1, discipline: mender}
    steps:
      - {use: cleansing-mixture, answers: [hero], by: mate}
      - expect: {hero: {hp: 8, statuses: {}}}
  - name: The condemned bank no Defend, and keep the one that they had
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: ashen-vicar}
      hero: {side: kadungganan, at: b1, defends: 1}
    steps:
      - {use: condemnation, by: foe}
      - {use: deflect, by: hero}
      - expect: {hero: {defends: 1}}

  - name: A printed name means the version of the present Phase
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: ashen-vicar}
      h: {side: kadungganan, at: c1, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {true-hits: me, count: 2}
      - {use: demented-salvation, by: me}
      - {expect: {h: {statuses: {stun: 1}}}}
  - name: Wrath comes even if the Vicar ends Strike 5 down a chasm
    map:
      elevation: 0 0 0
      terrain: {chasm: [c1]}
    strike: 5
    fighters:
      me: {side: enemy, at: b1, type: ashen-vicar, hp: 20, max-hp: 20, conditions: {poise-token: 8, poise-broken: 1}}
      foe: {side: kadungganan, at: a1}
    dice: {d100: [99]}
    steps:
      - {push: me, by: foe, squares: 1, toward: east}
      - finish: strike
      - begin: strike
      - start: me
      - expect: {me: {at: b1}, foe: {conditions: {wrath: 1}}}
