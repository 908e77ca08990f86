format: 1
drills:
  - name: Raptor Knight flies in a Rush, and sheds a Bane with a melee attack
    covers: [sarimanok-knight/raptor-knight]
    map: {elevation: "0 5 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, brv: 1, statuses: {bleed: 2}}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {rush: hero, squares: 2, path: [b1, c1]}
      - {use: raptor-javelin, by: hero}
      - expect: {hero: {hp: 10, statuses: {}}, foe: {hp: 9}}
  - name: Smite Ferocity and Smite Pride punish attacks, and there are two Smites a Fulmination
    covers: [sarimanok-knight/arrows-of-heaven]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, pos: 1}
      foe: {side: enemy, at: b1, brv: 2, pos: 0, res: 0}
      ally: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [6, 1, 6, 6], d8: [6]}
    steps:
      - {start: hero}
      - {use: smite, by: hero, answers: [foe, smite-ferocity]}
      - {use: smite, by: hero, answers: [foe, smite-pride]}
      - {use: smite, by: hero, refused: true}
      - {attack: ally, by: foe}
      - {attack: hero, by: foe}
      - expect: {foe: {hp: 9, statuses: {burn: 2}}}
      - {start: hero}
      - expect: {foe: {conditions: {smite-pride: 0}}}
  - name: Smite Indolence chases the idle, and Smite Indulgence humbles the healed
    covers: [sarimanok-knight/arrows-of-heaven]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight}
      foe: {side: enemy, at: c1, hp: 5, pos: 3, statuses: {regen: 1}}
    steps:
      - {use: smite, by: hero, answers: [foe, smite-indolence]}
      - {use: smite, by: hero, answers: [foe, smite-indulgence]}
      - {start: foe}
      - expect: {foe: {pos: 2, res: 2}}
      - {end: foe, answers: [b1]}
      - expect: {hero: {at: b1}}
  - name: Smite Hatred pulls back one who ends more than 5 squares away
    covers: [sarimanok-knight/arrows-of-heaven]
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight}
      foe: {side: enemy, at: c1, spd: 4, pos: 0, res: 0}
    steps:
      - {use: smite, by: hero, answers: [foe, smite-hatred]}
      - {start: foe}
      - {stride: foe, path: [d1, e1, f1, g1]}
      - {end: foe, answers: [d1]}
      - expect: {foe: {at: d1}}
  - name: Heaven's Eye closes on a target 4 squares off, and Sarimanok Flight Juggles for each 6+
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 1, 1, 6, 7, 5]}
    steps:
      - {use: heavens-eye, by: hero, answers: [foe, b1]}
      - {stride: hero, path: [c1, d1]}
      - {use: sarimanok-flight, by: hero}
      - expect: {foe: {hp: 7, statuses: {juggle: 2}}}
  - name: Tempest Garuda Lance winds along a path and Provokes
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, brv: 1}
      foe: {side: enemy, at: f2, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: tempest-garuda-lance, by: hero, upgrades: [winding-gale, challenge], answers: [[b1, c1, d1, e1, f1, f2],
         foe]}
      - expect: {foe: {hp: 9, statuses: {provoke: 1}}}
  - name: A chunk of earth gives cover, and lands as a Boulder that pushes
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, pos: 0}
      foe: {side: enemy, at: d1, brv: 2, pos: 0, res: 0}
    dice: {d10: [6, 7]}
    steps:
      - {use: manaul-stone-raid, by: hero, answers: [b1]}
      - {square: b1, terrain: [difficult]}
      - {attack: hero, by: foe, reach: ranged, range: 5}
      - {use: hurl-earth, by: hero, answers: [d1, east]}
      - expect: {hero: {hp: 9}, foe: {at: e1}, boulder: {at: d1}}
      - {use: hurl-earth, by: hero, refused: true}
  - name: Sky Cloak soars, and is spent for a Defend and a slide
    map: {elevation: "0 5 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, pos: 0}
      foe: {side: enemy, at: d1, brv: 2, pos: 0, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: sky-cloak-pamaagi, by: hero, upgrades: [soar]}
      - {stride: hero, path: [b1, c1]}
      - {attack: hero, by: foe, reactions: [sky-cloak-stance], answers: [f1]}
      - expect: {hero: {hp: 9, conditions: {sky-cloak-stance: 0}}, foe: {at: f1}}
  - name: Each starmark adds a Hit to anyone's attack
    covers: [sarimanok-knight/arrows-of-kartike]
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, brv: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      ally: {side: kadungganan, at: d1, brv: 1}
    dice: {d10: [6, 6, 1]}
    steps:
      - {use: kartikes-arrow, by: hero, answers: [east, foe]}
      - {use: kartikes-arrow, by: hero, answers: [east, foe]}
      - {attack: foe, by: ally, reactions: [arrows-of-kartike], answers: [2]}
      - expect: {foe: {hp: 6, conditions: {starmark: 0}}}
  - name: Shah Vayu's Javelin Hits and Dazes a burst, or Stuns and scatters it
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    steps:
      - {use: shah-vayus-vengeant-javelin, by: hero, answers: [d1]}
      - {use: shah-vayus-vengeant-javelin, by: hero, upgrades: [thunderclap, scatter], answers: [d1, h1]}
      - expect: {foe: {hp: 8, at: h1, statuses: {daze: 1, stun: 1}}}
  - name: Sultan Dewa Bagyu's Lance plummets a Fulmination later and brings the Consummate Storm
    strike: 3
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, brv: 1, fth: 1, pos: 0,
        enlightenment: sultan-dewa-bagyus-lance}
      foe: {side: enemy, at: f1, brv: 2, pos: 0, res: 0}
      ally: {side: kadungganan, at: f2, pos: 0, res: 0}
    dice: {d10: [6, 6, 1, 1, 6, 6, 7]}
    steps:
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - expect: {hero: {at: null}}
      - {start: hero, answers: [e2]}
      - {weather: consummate-storm}
      - expect: {foe: {hp: 8, statuses: {juggle: 3}}, hero: {at: e2, statuses: {flying: 1}}}
      - {true-hits: foe, count: 3}
      - {attack: foe, by: hero, element: air}
      - {attack: hero, by: foe, refused: true}
      - {attack: ally, by: foe}
      - expect: {foe: {hp: 6}, ally: {hp: 9}}
  - name: The Consummate Storm's Daze takes away enemies' Stances and Flying
    strike: 3
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, enlightenment: sultan-dewa-bagyus-lance}
      foe: {side: enemy, at: f1, statuses: {flying: 3}, conditions: {sarimanok-knight/sky-cloak-stance: 1}}
    steps:
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - {start: hero, answers: [b1]}
      - expect: {foe: {conditions: {flying: 0, sky-cloak-stance: 0}}}
  - name: It is the knight who inflicts Smite Ferocity's True Hit
    map: {elevation: "0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, enlightenment: shoot-god-in-the-head}
      foe: {side: enemy, at: b1, brv: 1}
      foe-2: {side: enemy, at: b2}
      ally: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [1]}
    steps:
      - {use: smite, by: hero, answers: [foe, smite-ferocity]}
      - {attack: ally, by: foe}
      - expect: {foe: {hp: 9}, foe-2: {hp: 9}}
  - name: Sky Cloak slides the attacker, not an ally who strikes back in the meantime
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b2, discipline: sarimanok-knight, res: 0, conditions: {sky-cloak-stance: 1}}
      ally: {side: kadungganan, at: b3, discipline: sword-saint, fth: 1, res: 0, picks: [form-of-tala]}
      foe: {side: enemy, at: c2, discipline: murderglave, fth: 1, res: 0, picks: [saint-qali]}
    dice: {d10: [1, 1, 1]}
    steps:
      - {use: lance-of-darkness, by: foe, reactions: [sky-cloak-stance, form-of-tala],
         answers: [a2, archangel-cutting, foe, [d2, e2]]}
      - expect: {foe: {at: e2}, ally: {at: b3}}
  - name: Smite Indulgence does not answer conditioning, which is neither a Boon nor an ability bonus
    map: {elevation: "0 0 0"}
    consumables: [hot-ginger-tea]
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight}
      ally: {side: kadungganan, at: b1, conditions: {smite-indulgence: 1}, given-by: hero}
    steps:
      - {use: hot-ginger-tea, by: ally}
      - expect: {ally: {pos: 3, res: 3}}
  - name: A Hit that the Consummate Storm cancels uses up no banked Defend
    strike: 3
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, enlightenment: sultan-dewa-bagyus-lance}
      ally: {side: kadungganan, at: f1, defends: 1}
    steps:
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - {start: hero, answers: [b1]}
      - {hits: ally, count: 1}
      - expect: {ally: {hp: 10, defends: 1}}

  - name: Smite Pride counts the Hit that a vulnerability adds
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
    fighters:
      h: {side: kadungganan, at: b3, discipline: sarimanok-knight, vulnerability: [metal], brv: 1, fth: 1, pos: 0, res: 0}
      f: {side: enemy, at: c3, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: smite, by: h, answers: [f, smite-pride]}
      - {attack: h, by: f}
      - {expect: {f: {statuses: {burn: 2}}}}

  - name: Smite Pride does not count a Hit that Unbalance discards
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
    fighters:
      h: {side: kadungganan, at: b3, discipline: sarimanok-knight, brv: 1, fth: 1, pos: 0, res: 0}
      f: {side: enemy, at: c3, statuses: {unbalance: 1}, brv: 1, fth: 1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: smite, by: h, answers: [f, smite-pride]}
      - {attack: h, by: f}
      - {expect: {f: {statuses: {unbalance: 1}}}}
  - name: A widened plummet Juggles every enemy that its burst covers
    strike: 3
    map: {elevation: "0 0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, brv: 1, fth: 1,
        enlightenment: sultan-dewa-bagyus-lance, anting-anting: [witchs-diadem]}
      foe: {side: enemy, at: f1, pos: 0, res: 0}
      beyond: {side: enemy, at: g1}
    dice: {d10: [6, 6]}
    steps:
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - {start: hero, answers: [d1]}
      - expect: {foe: {hp: 8, conditions: {juggle: 3}}, beyond: {conditions: {juggle: 0}}}
  - name: Heaven's Eye closes in even when its shot is cancelled
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: sarimanok-knight}
      foe: {side: enemy, at: f1, conditions: {sword-saint/judas: 1}}
    steps:
      - {use: heavens-eye, by: hero, answers: [foe, c1]}
      - expect: {hero: {at: c1}, foe: {at: f1, hp: 10}}
  - name: Smite Ferocity still punishes while the knight is in the sky
    strike: 3
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, enlightenment: sultan-dewa-bagyus-lance}
      foe: {side: enemy, at: b1, brv: 1}
      ally: {side: kadungganan, at: c1, pos: 0}
    dice: {d10: [1]}
    steps:
      - {use: smite, by: hero, answers: [foe, smite-ferocity]}
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - {attack: ally, by: foe}
      - expect: {hero: {at: null}, foe: {hp: 9}}
  - name: The plummet Juggles an enemy that Kinaadman slides out of its burst
    strike: 3
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, enlightenment: sultan-dewa-bagyus-lance, brv: 1,
             fth: 1, conditions: {kinaadman: 1}}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
    dice: {d10: [2, 2]}
    steps:
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - {start: hero, answers: [pass, air, 0, 0, [c1, d1]]}
      - expect: {foe: {at: d1, conditions: {juggle: 3}}}
  - name: The Sky Cloak's Defend does not pass to one who takes the blow instead
    map: {elevation: 0 0 0}
    fighters:
      guard: {side: kadungganan, at: a1, discipline: mender, pos: 0, hp: 10, max-hp: 10, techniques: [rayasaiwas-vigil]}
      me: {side: kadungganan, at: b1, discipline: mender, pos: 0, techniques: [sky-cloak-pamaagi]}
      foe: {side: enemy, at: c1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {use: rayasaiwas-vigil, by: guard}
      - {use: sky-cloak-pamaagi, by: me}
      - {attack: me, by: foe, reactions: [sky-cloak-stance, vigil-token]}
      - expect: {guard: {hp: 9}}

  - name: The knight who plummets is not burned by the square that it took off from
    strike: 3
    map: {elevation: "0 0 0 0", terrain: {burning: [a1]}}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: sarimanok-knight, enlightenment: sultan-dewa-bagyus-lance, hp: 5}
    steps:
      - {use: sultan-dewa-bagyus-lance, by: hero}
      - {start: hero, answers: [d1]}
      - expect: {hero: {at: d1, hp: 5}}
