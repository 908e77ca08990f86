format: 1
drills:
  - name: Striving teleports its side
    covers: [trickster/mock-and-cackle]
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: trickster}
      thug: {side: enemy, at: d1}
      hero: {side: kadungganan, at: e1, pos: 0, res: 0}
    steps:
      - {true-hits: hero, count: 10, answers: [b1, c1]}
      - expect: {foe: {at: b1}, thug: {at: c1}}
  - name: Nick heals it
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: trickster, hp: 2, fth: 1}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: nick, by: foe, answers: [hero]}
      - expect: {foe: {hp: 3}, hero: {hp: 9}}
  - name: Return Gift Sunders by a d8
    map: {elevation: "0 0 0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: trickster}
      hero: {side: kadungganan, at: d1, pos: 0, res: 0}
    dice: {d8: [5]}
    steps:
      - {use: return-gift, by: foe, answers: [hero]}
      - expect: {hero: {statuses: {sunder: 5}}}
  - name: On a 6 it takes a Technique from one with no Anting-Anting, until it is Defeated
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: trickster}
      hero: {side: kadungganan, at: b1, discipline: kawal, techniques: [kitasambas-shield]}
    dice: {d6: [5, 6]}
    steps:
      - {use: steal-agimat, by: foe, answers: [hero]}
      - {use: kitasambas-shield, by: hero}
      - {use: steal-agimat, by: foe, answers: [hero]}
      - {use: kitasambas-shield, by: hero, refused: true}
      - {true-hits: foe, count: 4}
      - {use: kitasambas-shield, by: hero}
  - name: On an 8 it takes an Enlightenment and can use it
    strike: 3
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: trickster}
      hero: {side: kadungganan, at: b1, discipline: kawal, enlightenment: rudrakashas-vow}
    dice: {d8: [8]}
    steps:
      - {use: steal-enlightenment, by: foe, answers: [hero]}
      - {use: rudrakashas-vow, answers: [foe], by: hero, refused: true}
      - {use: rudrakashas-vow, by: foe, answers: [hero]}
      - expect: {hero: {conditions: {bulu: 1}}}
  - name: It takes an Anting-Anting before a Technique
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: trickster}
      hero: {side: kadungganan, at: b1, discipline: kawal, techniques: [kitasambas-shield],
        anting-anting: [coral-plate]}
    dice: {d6: [6]}
    steps:
      - {use: steal-agimat, by: foe, answers: [hero]}
      - expect: {hero: {conditions: {coral-plate: 0}}}
      - {use: kitasambas-shield, by: hero}
  - name: A stolen Periapt sharpens the thief's first Faith attack, and not its owner's
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: trickster, fth: 1, res: 0, hp: 4}
      hero: {side: kadungganan, at: b1, fth: 1, res: 0, anting-anting: [naga-maw-periapt]}
    dice: {d6: [6], d10: [5, 5]}
    steps:
      - {begin: battle}
      - {use: steal-agimat, by: foe, answers: [hero]}
      - {attack: foe, by: hero, ability: faith}
      - {attack: hero, by: foe, ability: faith}
      - expect: {foe: {hp: 4}, hero: {hp: 9}}
