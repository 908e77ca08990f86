format: 1
drills:
  - name: A Staggered beast is Enraged for good
    covers: [beast/enrage]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {hits: foe, count: 3}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {brv: 2, fth: 4, spd: 5}}
  - name: A Venomous beast inflicts Fray, and more for each 8
    covers: [beast/venomous]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [venomous]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [8]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {statuses: {fray: 2}}}
  - name: A Serrated beast returns a Bleed for each Hit
    covers: [beast/serrated]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [serrated]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {attack: foe, by: hero}
      - expect: {hero: {statuses: {bleed: 2}}}
  - name: A Sharpened Claw adds a Hit only while flanking or with Vantage
    covers: [beast/sharpened-claw]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [sharpened-claw]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
      kin: {side: enemy, at: c2}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 8}}
      - {stride: kin, path: [c1]}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 6}}
  - name: Truesight sees past enemies and cover
    covers: [beast/truesight]
    map:
      elevation: |
        0 0 0 0
      terrain: {cover: [d1]}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [truesight]}
      pal: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {attack: hero, by: foe, reach: ranged, range: 4}
      - expect: {hero: {hp: 9}}
  - name: A Predator that kept still is Overwhelming
    covers: [beast/predator]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [predator]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6]}
    steps:
      - {start: foe}
      - {end: foe}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 7}}
  - name: A Behemoth is Size 2 and the smaller cannot move it
    covers: [beast/behemoth]
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [behemoth]}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {push: foe, by: hero, squares: 1, toward: east}
      - expect: {foe: {size: 2, at: b1}}
  - name: An Unstoppable beast gains from Stop and Bleed and ignores them
    covers: [beast/unstoppable]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0,
        picks: [unstoppable], statuses: {stop: 1, bleed: 1}}
    steps:
      - {start: foe}
      - {stride: foe, path: [b1]}
      - expect: {foe: {hp: 6, brv: 2, fth: 4, spd: 5}}
  - name: An Avian beast flies
    covers: [beast/avian]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, pos: 0, picks: [avian]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {stride: foe, path: [b1, c1]}
      - expect: {foe: {at: c1}}
  - name: An Avian beast loses Flying while it is Stunned
    map: {elevation: "0 5"}
    fighters:
      bird: {side: enemy, at: a1, type: raider, templates: [beast], picks: [avian], statuses: {stun: 1}}
    steps:
      - {cost: b1, by: bird, is: 6}
      - {start: bird}
      - {end: bird}
      - {cost: b1, by: bird, is: 1}
  - name: An Overwhelming Hit earns one Bleed from a Serrated beast, not two
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], picks: [serrated], pos: 0}
      hero: {side: kadungganan, at: b1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {attack: foe, by: hero, with: [overwhelming]}
      - expect: {foe: {hp: 4}, hero: {statuses: {bleed: 1}}}
  - name: An Unstoppable beast walks through vines and gains its bonus
    map: {elevation: "0 0 0 0 0 0 0 0", objects: [{kind: entangling-vines, at: c1}]}
    fighters:
      h: {side: kadungganan, at: a1}
      f: {side: enemy, at: b1, type: raider, templates: [beast], picks: [unstoppable]}
    steps: [{stride: f, path: [c1, d1]}, expect: {f: {at: d1, brv: 6}}]
  - name: A Clinched Unstoppable beast gains its bonus
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      h: {side: kadungganan, at: a1, techniques: [death-clinch]}
      f: {side: enemy, at: b1, type: raider, templates: [beast], picks: [unstoppable]}
    steps: [{use: death-clinch, by: h}, {stride: f, path: [c1]}, expect: {f: {brv: 6}}]
  - name: An Unstoppable beast keeps its Stance through Unbalance, and can take another
    map: {elevation: 0 0 0}
    fighters:
      me:
        {side: enemy, at: a1, type: pureblade, templates: [beast], picks: [unstoppable],
         conditions: {deflection-stance: 1}}
      foe: {side: kadungganan, at: c1, type: tormentor}
    steps:
      - {use: frighten, by: foe}
      - expect: {me: {conditions: {deflection-stance: 1}}}
      - {use: white-wind-slicing, by: me}
      - expect: {me: {conditions: {white-wind-stance: 1}}}
  - name: A Sharpened Claw gains no Hit on one who cannot be flanked
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [beast], brv: 1, picks: [sharpened-claw]}
      student: {side: kadungganan, at: b1, type: chimera-cloth-student, pos: 0, hp: 5, max-hp: 6}
      kin: {side: enemy, at: c1}
    dice: {d10: [6]}
    steps:
      - {attack: student, by: foe}
      - expect: {student: {hp: 4}}

  - name: A Serrated beast returns no Bleed for a Hit that Coral Blades traded away
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, brv: 1, anting-anting: [coral-blades]}
      foe: {side: enemy, at: b1, type: raider, templates: [beast], picks: [serrated], pos: 0, max-hp: 10, hp: 10}
    dice: {d10: [10]}
    steps:
      - {attack: foe, by: hero, reactions: [coral-blades], answers: [bleed, a-hit-after-all]}
      - expect: {hero: {statuses: {bleed: 1}}, foe: {hp: 9}}
