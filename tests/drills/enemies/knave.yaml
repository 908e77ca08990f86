format: 1
drills:
  - name: Striving makes it a Phantasm until it starts
    covers: [knave/hide-and-seek]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
      mate: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {true-hits: mate, count: 10, answers: [c1]}
      - {true-hits: foe, count: 3}
      - {attack: foe, by: hero, refused: true}
      - {attack: hero, by: foe, refused: true}
      - expect: {foe: {at: c1, hp: 6}}
      - {start: foe}
      - {true-hits: foe, count: 3}
      - expect: {foe: {hp: 3}}
  - name: Knifesmoke hides it, and Shadowstrike Skewers from hiding
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave, brv: 1}
      hero: {side: kadungganan, at: b1, pos: 1}
    dice: {d10: [6, 6], d8: [8, 8]}
    steps:
      - {use: knifesmoke, by: foe, answers: [hero]}
      - expect: {foe: {statuses: {stealth: 2}}, hero: {hp: 10}}
      - {use: shadowstrike, by: foe, answers: [hero]}
      - expect: {hero: {hp: 9}}
  - name: Shadeswap trades places with another Akai
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave}
      twin: {side: enemy, at: f1, type: knave}
      thug: {side: enemy, at: c1}
    steps:
      - {use: shadeswap, by: foe, answers: [thug], refused: true}
      - {use: shadeswap, by: foe, answers: [twin]}
      - expect: {foe: {at: f1}, twin: {at: a1}}
  - name: Shadeswap with a larger ally lands the Knave on a square that the ally leaves
    map: {elevation: "0 0 0\n0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave}
      twin: {side: enemy, at: b1, type: knave, size: 2}
    steps:
      - {use: shadeswap, by: foe, answers: [twin]}
      - expect: {foe: {at: c1}, twin: {at: a1}}
  - name: The Prelude teleports in and Eviscerates
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {use: prelude-to-violence, by: foe, answers: [hero, f1]}
      - expect: {foe: {at: f1}, hero: {hp: 9, statuses: {eviscerate: 2}}}
  - name: It makes haze and steps into it
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave}
    steps:
      - {use: hazestep, by: foe, refused: true}
      - {use: smoke-bomb, by: foe}
      - {square: c1, terrain: [hazy]}
      - {use: hazestep, by: foe, answers: [c1]}
      - expect: {foe: {at: c1, statuses: {stealth: 2}}}
  - name: A Phantasm is passed over by an effect on every enemy
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave, conditions: {phantasm: 1}}
      hero: {side: kadungganan, at: d1, type: ashen-vicar}
    steps:
      - {use: holy-shepherd, by: hero, refused: true}
  - name: A Phantasm takes no healing or Block from others
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: knave, hp: 3, conditions: {phantasm: 1}}
      healer: {side: enemy, at: c1, type: herbalist}
      king: {side: enemy, at: d1, type: raja}
    steps:
      - {use: sri-dewi-agas-mudra, by: healer}
      - {use: eradicate-fear, by: king}
      - expect: {foe: {hp: 3, block: 0}, healer: {block: 4}}
  - name: A Sundered Phantasm has no Immunity, and loses HP to a True Hit
    map: {elevation: 0 0}
    fighters:
      me: {side: enemy, at: a1, type: knave, statuses: {sunder: 2}, conditions: {phantasm: 1}}
    steps:
      - {true-hits: me, count: 1}
      - expect: {me: {hp: 5}}

  - name: Prelude to Violence and Hazestep do nothing with nowhere to land
    map: {elevation: "0 0 0 0 0", terrain: {hindering: [d1], hazy: [e1]}}
    fighters:
      knave: {side: enemy, at: a1, type: knave}
      hero: {side: kadungganan, at: e1}
    steps:
      - {use: hazestep, by: knave}
      - {use: prelude-to-violence, by: knave}
      - expect: {knave: {at: a1, statuses: {}}, hero: {hp: 10, statuses: {}}}
