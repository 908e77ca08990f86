format: 1
drills:
  - name: Makayao gains a Defend and a Murder Charge from attacks, shrugs off other Hits, and is slow
    covers: [murderglave/murder-monstrance, murderglave/makayao]
    map: &field
      elevation: &flat |
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [10]}
    steps:
      - {attack: hero, by: foe}
      - {true-hits: hero, count: 3}
      - expect: {hero: {hp: 9, spd: 2, conditions: {murder-charge: 1}}}
  - name: Saint Qali is quick and spends Murder Charges for Hits
    covers: [murderglave/murder-monstrance, murderglave/saint-qali]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0,
        conditions: {murder-charge: 3}}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: shift-aspect, by: hero}
      - {attack: foe, by: hero, answers: [2]}
      - expect: {foe: {hp: 7}, hero: {spd: 4, conditions: {murder-charge: 1, makayao: 0}}}
  - name: Once a battle, 0 HP heals 1 for each 8+ and 3 for each pair
    covers: [murderglave/one-with-murder]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, pos: 0, res: 0, brv: 2, fth: 2, picks: [saint-qali]}
    dice: {d10: [2, 2, 8, 5]}
    steps:
      - {hits: hero, count: 10}
      - expect: {hero: {hp: 4}}
      - {hits: hero, count: 10}
      - expect: {hero: {hp: 0}}
  - name: Lance of Darkness strikes a blast of 2
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d4, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: lance-of-darkness, by: hero, answers: [c3]}
      - expect: {foe: {hp: 9}, other: {hp: 9}}
  - name: Censer of Purity punishes a blow with a True Hit and Provoke, and restraint with Stun
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0, picks: [saint-qali]}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: a3, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: censer-of-purity, by: hero, answers: [foe, strike]}
      - {use: censer-of-purity, by: hero, answers: [other, hold-back]}
      - expect: {hero: {hp: 9}, foe: {hp: 9, statuses: {provoke: 1}}, other: {hp: 10, statuses: {stun: 1}}}
      - {stride: foe, path: [d3], refused: true}
  - name: Hand of Darkness pushes a close target and follows it
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: c2, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: hand-of-darkness, by: hero, answers: [other], refused: true}
      - {use: hand-of-darkness, by: hero, answers: [foe, east, c3]}
      - expect: {foe: {at: d3, hp: 9}, hero: {at: c3}}
  - name: Sinful Blade Provokes, and longer for each 6+
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: d4, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 5]}
    steps:
      - {use: sinful-blade, by: hero, upgrades: [burden, wide-arc], answers: [c3, foe, other]}
      - expect: {foe: {spd: 2, statuses: {provoke: 2}}, other: {statuses: {provoke: 1}}}
  - name: Scarlet Edge of Love pulls 1, and 1 more for each 6+
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: e3, brv: 1, fth: 1, pos: 0, res: 0}
      other: {side: enemy, at: b1, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 5]}
    steps:
      - {use: scarlet-edge-of-love, by: hero, upgrades: [embrace, heartsblood], answers: [foe, other, [d3, c3], [b2]]}
      - expect: {foe: {at: c3, statuses: {bleed: 3}}, other: {at: b2}}
  - name: The Sibat Caligo hurts one who comes no nearer, until a Beat draws it out
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: f3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sibat-caligo, by: hero, upgrades: [long-shadow], answers: [east]}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {hp: 8}}
      - {start: foe}
      - {stride: foe, path: [e3]}
      - {end: foe}
      - {start: foe}
      - {use: draw-out-the-spear, by: foe}
      - expect: {foe: {beats: 2}}
      - {end: foe}
      - expect: {foe: {hp: 8, statuses: {}}}
  - name: Solemnidad stands firm, strikes back, cows enemies and Floats
    map: {elevation: *flat, terrain: {difficult: [a3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, fth: 1, pos: 0, res: 0, brv: 2}
    dice: {d10: [1]}
    steps:
      - {use: solemnidad, by: hero, upgrades: [dread, assumption]}
      - {attack: hero, by: foe}
      - {push: hero, by: foe, squares: 1, toward: west}
      - expect: {hero: {at: b3}, foe: {hp: 9, brv: 1}}
      - {cost: a3, by: hero, is: 1}
  - name: Blackened God Body ignores difficult terrain and stray Hits, and Provokes all in burst 2
    map: {elevation: *flat, terrain: {difficult: [a3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0, picks: [saint-qali]}
      foe: {side: enemy, at: d3, brv: 1, fth: 1, pos: 0, res: 0}
      ally: {side: kadungganan, at: b1, brv: 1, fth: 1, pos: 0, res: 0}
    steps:
      - {use: blackened-god-body, by: hero}
      - {true-hits: hero, count: 2}
      - {cost: a3, by: hero, is: 1}
      - expect: {hero: {hp: 10}, foe: {statuses: {provoke: 1}}, ally: {statuses: {provoke: 1}}}
      - {start: hero}
      - {true-hits: hero, count: 2}
      - expect: {hero: {hp: 8}}
  - name: An extra Hit suffered adds a Tooth to the next attack, which heals at 2 Hits
    covers: [murderglave/iron-maiden]
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0, picks: [saint-qali],
        enlightenment: dalagang-bakal}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: hero, by: foe, reactions: [iron-maiden]}
      - expect: {hero: {hp: 8}}
      - {attack: foe, by: hero}
      - expect: {hero: {hp: 9}, foe: {hp: 8}}
  - name: The shadow Fulminates with its maker's arts, and what is done to it is done to its maker
    covers: [murderglave/one-flesh]
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0, picks: [saint-qali],
        enlightenment: dalagang-bakal}
      foe: {side: enemy, at: h3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [g3]}
      - {start: shadow}
      - {use: sinful-blade, by: shadow, answers: [foe]}
      - expect: {shadow: {beats: 2, spd: 4}}
      - {end: shadow}
      - {attack: shadow, by: foe}
      - {hits: shadow, count: 2}
      - expect: {foe: {hp: 9}, hero: {hp: 7}, shadow: {at: g3}}
  - name: The extra Hit can be taken from an attack that is wholly defended
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, pos: 0, enlightenment: dalagang-bakal}
      foe: {side: enemy, at: c3, brv: 1}
    dice: {d10: [1]}
    steps:
      - {attack: hero, by: foe, reactions: [iron-maiden]}
      - expect: {hero: {hp: 9, conditions: {penitence: 1}}}
  - name: The shadow spends its maker's Murder Charges, and the two have one Surge between them
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, hp: 1, fth: 1, picks: [saint-qali],
        conditions: {murder-charge: 3}, enlightenment: dalagang-bakal}
      foe: {side: enemy, at: h3, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [g3]}
      - {use: sinful-blade, by: shadow, answers: [foe, 2]}
      - {use: surge, by: hero}
      - {use: surge, by: shadow, refused: true}
      - expect: {foe: {hp: 7}, hero: {hp: 4, conditions: {murder-charge: 1}}}
  - name: The shadow's fall costs its maker the HP
    strike: 3
    map: {elevation: "4 4 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: murderglave, picks: [saint-qali], enlightenment: dalagang-bakal}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [b1]}
      - {stride: shadow, path: [c1]}
      - expect: {hero: {hp: 6}, shadow: {at: c1}}
  - name: The shadow and its maker have one aspect, one Stance and one guard
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, picks: [saint-qali], enlightenment: dalagang-bakal}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [g3]}
      - {start: shadow}
      - {use: shift-aspect, by: shadow}
      - {use: solemnidad, by: shadow}
      - {use: deflect, by: shadow}
      - expect:
          hero: {defends: 1, conditions: {makayao: 1, saint-qali: 0, solemnidad-stance: 1, one-flesh: 0}}
          shadow: {conditions: {makayao: 1, saint-qali: 0, solemnidad-stance: 1}}
  - name: The Sibat Caligo hurts one who was adjacent already
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, brv: 1, fth: 1, pos: 0, res: 0}
      foe: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: sibat-caligo, by: hero, upgrades: [long-shadow], answers: [east]}
      - {start: foe}
      - {end: foe}
      - expect: {foe: {hp: 8}}
  - name: Dread cows nobody when Unbalance keeps the Stance from being taken
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, statuses: {unbalance: 1}}
      foe: {side: enemy, at: c3}
    steps:
      - {use: solemnidad, by: hero, upgrades: [dread], refused: true}
      - expect: {foe: {brv: 3}}
  - name: A plain Solemnidad takes the place of one that Floats
    map: {elevation: *flat, terrain: {difficult: [a3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave}
    steps:
      - {use: solemnidad, by: hero, upgrades: [assumption]}
      - {use: solemnidad, by: hero}
      - {cost: a3, by: hero, is: 2}
  - name: Hand of Darkness follows a target that it pushes into a chasm
    map: {elevation: *flat, terrain: {chasm: [d3]}}
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, fth: 1}
      foe: {side: enemy, at: c3, res: 0}
    dice: {d10: [6], d100: [99]}
    steps:
      - {use: hand-of-darkness, by: hero, answers: [foe, east, c3]}
      - expect: {foe: {at: null}, hero: {at: c3}}
  - name: Hand of Darkness takes the square of a target that it Defeats
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, fth: 1}
      foe: {side: enemy, at: c3, res: 0, hp: 1}
      other: {side: enemy, at: e1}
    dice: {d10: [6]}
    steps:
      - {use: hand-of-darkness, by: hero, answers: [foe, c3]}
      - expect: {foe: {at: null}, hero: {at: c3}}
  - name: Protect cancels one Hit on the shadow, not one for each body
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, picks: [saint-qali], enlightenment: dalagang-bakal,
        statuses: {protect: 1}}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [e3]}
      - {hits: shadow, count: 3}
      - expect: {hero: {hp: 8}}
  - name: Blackened God Body does not Provoke its wearer's other body
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, enlightenment: dalagang-bakal}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [c3]}
      - {use: blackened-god-body, by: hero}
      - {use: blackened-god-body, by: shadow}
      - expect: {hero: {statuses: {}}}
  - name: Thunderbolt Tokens of either side still count beside the extra Hit
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, picks: [saint-qali], enlightenment: dalagang-bakal,
        pos: 1, thunderbolts: 1}
      foe: {side: enemy, at: c3, brv: 2, thunderbolts: 1}
    dice: {d10: [6, 1, 6, 6], d8: [1, 1]}
    steps:
      - {attack: hero, by: foe, reactions: [iron-maiden], tokens: {foe: 1}}
      - expect: {hero: {hp: 7}}
      - {attack: hero, by: foe, reactions: [iron-maiden], tokens: {hero: 1}}
      - expect: {hero: {hp: 5}}
  - name: Naming the shadow makes its maker the Ritual Kill
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, enlightenment: dalagang-bakal}
      taker: {side: kadungganan, at: i3, discipline: headtaker}
    steps:
      - {use: dalagang-bakal, by: hero, answers: [g3]}
      - {use: name-the-kill, by: taker, answers: [shadow]}
      - expect: {hero: {conditions: {quarry: 1}}, shadow: {conditions: {quarry: 1}}}
  - name: What falls on every enemy falls once on the shadow and its maker
    strike: 3
    map: *field
    fighters:
      hero: &maker {side: kadungganan, at: b3, discipline: murderglave, picks: [saint-qali], hp: 5, pos: 0,
        enlightenment: dalagang-bakal}
      foe: {side: enemy, at: h3, type: aswang}
    steps:
      - &cast-a-shadow {use: dalagang-bakal, by: hero, answers: [g3]}
      - {use: inflict-cursed-ajna, by: foe}
      - expect: {hero: {hp: 4, conditions: {pos-2: 1}}}
  - name: One whom the maker has Provoked can attack the shadow
    strike: 3
    map: *field
    fighters: {hero: *maker, foe: {side: enemy, at: h3, brv: 1, provoked-by: hero}}
    dice: {d10: [6]}
    steps: [*cast-a-shadow, {attack: shadow, by: foe}, expect: {hero: {hp: 4}}]
  - name: The healing of a shadow comes from its healer
    strike: 3
    map: *field
    fighters: {hero: *maker, friend: {side: kadungganan, at: h3, discipline: mender, anting-anting: [healers-diadem]}}
    steps: [*cast-a-shadow, {use: healing-spell, by: friend, answers: [shadow]}, expect: {hero: {hp: 7}}]
  - name: Doom that runs out on the shadow Defeats its maker, and only the maker can be brought back
    strike: 3
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, enlightenment: dalagang-bakal,
        conditions: {aswang/doom: 1}}
    steps:
      - *cast-a-shadow
      - {start: shadow}
      - {end: shadow}
      - expect: {hero: {defeated: true, gone-for-good: false}, shadow: {gone-for-good: true}}
  - name: Sunder leaves the Black God Armor whole
    map: *field
    fighters: {hero: {side: kadungganan, at: b3, discipline: murderglave, picks: [saint-qali], statuses: {sunder: 1}}}
    steps: [{use: blackened-god-body, by: hero}, {true-hits: hero, count: 2}, expect: {hero: {hp: 10}}]
  - name: The extra Hit comes on top of those that banked Defends must cancel
    map: *field
    fighters:
      hero: {side: kadungganan, at: b3, discipline: murderglave, picks: [saint-qali], enlightenment: dalagang-bakal,
        pos: 0, defends: 2}
      foe: {side: enemy, at: c3, brv: 2, thunderbolts: 1}
    dice: {d10: [6, 1, 6, 1]}
    steps:
      - {attack: hero, by: foe, reactions: [iron-maiden]}
      - expect: {hero: {hp: 9, defends: 1}}
      - {attack: hero, by: foe, reactions: [iron-maiden], tokens: {foe: 1}}
      - expect: {hero: {hp: 7, defends: 0}}
  - name: Hand of Darkness follows a target that Forceful Wave pushed first
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: murderglave, techniques: [sea-and-storm-dance], fth: 1}
      foe: {side: enemy, at: b1, res: 0}
    dice: {d10: [8]}
    steps:
      - {use: sea-and-storm-dance, by: hero}
      - {use: hand-of-darkness, by: hero, answers: [foe, east, east, b1]}
      - expect: {foe: {at: d1}, hero: {at: b1}}
  - name: A shadow is no ally of its maker
    map: {elevation: 0 0 0}
    strike: 3
    fighters:
      me: {side: kadungganan, at: a1, discipline: mender, brv: 1, techniques: [war-dance], enlightenment: dalagang-bakal}
    steps:
      - {use: dalagang-bakal, by: me, answers: [c1]}
      - {use: war-dance, by: me}
      - expect: {me: {brv: 1}}
  - name: What spares its maker spares the shadow
    map: {elevation: "0 0 0\n0 0 0"}
    strike: 3
    fighters:
      me: {side: kadungganan, at: a1, discipline: mender, hp: 10, max-hp: 10, techniques: [blade-of-makaubos],
           enlightenment: dalagang-bakal}
      foe: {side: enemy, at: b2}
    steps:
      - {use: dalagang-bakal, by: me, answers: [c1]}
      - {use: blade-of-makaubos, by: me}
      - {use: sword-hurricane, by: me, answers: [2]}
      - expect: {foe: {hp: 8}, me: {hp: 10}}
