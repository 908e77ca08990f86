format: 1
drills:
  - name: Brute stops the first Hit of each Fulmination
    covers: [ironclad/brute]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: ironclad, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 6]}
    steps:
      - {start: foe}
      - {attack: me, by: foe}
      - expect: {me: {hp: 6}}
      - {attack: me, by: foe}
      - expect: {me: {hp: 5}}
      - {end: foe}
      - {start: foe}
      - {hits: me, count: 2}
      - expect: {me: {hp: 4}}
      - {hits: me, count: 1}
      - expect: {me: {hp: 3}}
  - name: Panabas Eviscerates
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: ironclad, brv: 1, fth: 1}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: panabas, by: me}
      - expect: {foe: {hp: 9, statuses: {eviscerate: 1}}}
  - name: Opportunity hurts for each adjacent square left
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ironclad}
      foe: {side: kadungganan, at: b1}
    steps:
      - {use: opportunity, by: me}
      - {start: foe}
      - {stride: foe, path: [b2, c2]}
      - expect: {foe: {hp: 8}, me: {statuses: {opportunity: 2}}}
  - name: Quake Stops
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: ironclad, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: quake, by: me, answers: [b1]}
      - expect: {foe: {hp: 9, statuses: {stop: 1}}}
  - name: Shield Bash has a Tooth for each Block
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: ironclad, brv: 1, fth: 1, block: 2}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: shield-bash, by: me}
      - expect: {foe: {hp: 7}}

  - name: A Hit of vulnerability counts as the first
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: b1, type: ironclad, pos: 0, vulnerability: [fire]}
      hero: {side: kadungganan, at: c1, brv: 1}
    dice: {d10: [1, 6]}
    steps:
      - {start: hero}
      - {attack: me, by: hero, element: fire}
      - {attack: me, by: hero}
      - {expect: {me: {hp: 5}}}
  - name: A Hit between Fulminations leaves it its Defend for the next
    map: {elevation: 0 0}
    fighters: {hero: {side: kadungganan, at: a1, brv: 1}, foe: {side: enemy, at: b1, type: ironclad, pos: 0}}
    dice: {d10: [6]}
    steps: [{hits: foe, count: 1}, {start: hero}, {attack: foe, by: hero}, expect: {foe: {hp: 6}}]
  - name: Its own Defend goes before a banked one, and is used up by a Hit that Protect would have stopped
    map: {elevation: 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      banker: {side: enemy, at: b1, type: ironclad, defends: 1}
      warded: {side: enemy, at: c1, type: ironclad, statuses: {protect: 1}}
    steps:
      - {start: hero}
      - {hits: banker, count: 1}
      - {hits: warded, count: 1}
      - {hits: warded, count: 2}
      - expect: {banker: {hp: 6, defends: 1}, warded: {hp: 5}}
