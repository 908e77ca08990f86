format: 1
drills:
  - name: A Faith attack gives a near ally BRV+1
    covers: [strifesinger/thundering-instruments]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger, fth: 1}
      ally: {side: kadungganan, at: c1}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: resound, by: hero, answers: [b1, foe, pass, ally]}
      - expect: {foe: {hp: 9}, ally: {brv: 4, hp: 10}}
  - name: The four songs reach an ally in burst 3
    covers: [strifesinger/song-of-sorrows]
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      ally: {side: kadungganan, at: d1, hp: 2}
    dice: {d10: [6, 10, 5]}
    steps:
      - {use: respite-song, by: hero}
      - {use: protective-song, by: hero}
      - {use: haste-song, by: hero}
      - {use: thundering-song, by: hero, answers: [ally, e1]}
      - {use: haste-song, by: hero, refused: true}
      - expect: {ally: {hp: 5, pos: 4, res: 4, spd: 4, at: e1}}
  - name: A Thundering Note Rushes an ally 1, who then moves on
    covers: [strifesinger/reverberating]
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: b2, discipline: strifesinger}
      ally: {side: kadungganan, at: a1}
    steps:
      - {use: thundering-note, by: hero, answers: [b1]}
      - {stride: ally, path: [b1], answers: [c1, e1]}
      - expect: {ally: {at: e1}}
  - name: An enemy driven into a Thundering Note is Hit and pushed
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
    steps:
      - {use: thundering-note, by: hero}
      - {pull: foe, by: hero, squares: 1, path: [b1], answers: [east]}
      - expect: {foe: {at: d1, hp: 9}}
  - name: A Healing Note heals an ally each time that it enters
    covers: [strifesinger/rejuvenating]
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      ally: {side: kadungganan, at: c1, hp: 5}
    steps:
      - {use: healing-note, by: hero}
      - {start: ally}
      - {stride: ally, path: [b1, c1, b1]}
      - expect: {ally: {hp: 7}}
  - name: The Paean Protects one, a burst, or every ally
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      foe: {side: enemy, at: b1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f1}
    steps:
      - {use: paean-to-the-unexalted, by: hero, answers: [hero]}
      - {use: paean-to-the-unexalted, by: hero, upgrades: [chorus]}
      - {use: paean-to-the-unexalted, by: hero, upgrades: [chorus, anthem]}
      - expect: {hero: {statuses: {protect: 3}}, foe: {statuses: {protect: 1}}, ally: {statuses: {protect: 1}}}
  - name: The Litany gives Block and Stability
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      ally: {side: kadungganan, at: c1}
      ally-2: {side: kadungganan, at: e1}
    steps:
      - {use: litany-of-the-porcelain-lady, by: hero, answers: [ally-2]}
      - {use: litany-of-the-porcelain-lady, by: hero, upgrades: [chorus, glaze]}
      - expect: {hero: {block: 3}, ally: {block: 3, statuses: {stability: 2}}, ally-2: {block: 1,
          statuses: {stability: 1}}}
  - name: Song of the Ancients slides its target past an ally's blade
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger, fth: 1}
      foe: {side: enemy, at: c1, pos: 0, res: 0}
      ally: {side: kadungganan, at: f2, discipline: sword-poet, fth: 1}
    dice: {d10: [6, 6]}
    steps:
      - {use: song-of-the-ancients, by: hero, upgrades: [long-refrain], answers: [resound, b1, foe, foe, [d1, e1, f1,
         g1], e1, ally, mocking-swords, foe]}
      - expect: {foe: {at: g1, hp: 8, statuses: {provoke: 1}}}
  - name: Resounding Stance heals near allies, and can be ended for POS and RES
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      ally: {side: kadungganan, at: c1, hp: 5}
    steps:
      - {use: respite-in-tranquility, by: hero}
      - {start: ally}
      - {end: hero, reactions: [resounding-stance]}
      - expect: {ally: {hp: 7, pos: 5, conditions: {res+2: 2}}, hero: {pos: 5, conditions: {resounding-stance: 0}}}
  - name: Kulintang of Heaven conditions against every element
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
      ally: {side: kadungganan, at: d1, pos: 0}
      foe: {side: enemy, at: e1, pos: 0, res: 0}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: kulintang-of-heaven, by: hero, upgrades: [ensemble, quicken]}
      - {attack: ally, by: foe, element: earth}
      - expect: {ally: {hp: 9, block: 0, statuses: {regen: 3}}, hero: {block: 1}}
  - name: Perfect Tempo cancels an attack and Rushes 3
    covers: [strifesinger/conquering-tempo]
    map: {elevation: "0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger, enlightenment: vesper-of-the-conquering-king}
      ally: {side: kadungganan, at: e1}
      foe: {side: enemy, at: f1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {attack: ally, by: foe, reactions: [perfect-tempo], answers: [b1]}
      - expect: {ally: {at: b1, hp: 10}, hero: {conditions: {perfect-tempo: 1}}}
  - name: The Vesper gives allies 4 Beats for one Fulmination
    strike: 4
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger, enlightenment: vesper-of-the-conquering-king}
      ally: {side: kadungganan, at: b1}
    steps:
      - {use: vesper-of-the-conquering-king, by: hero}
      - {start: ally}
      - expect: {ally: {beats: 4}}
      - {end: ally}
      - {start: ally}
      - expect: {ally: {beats: 3}}
  - name: A Thundering Note sounds each time that an ally enters it
    map: {elevation: "0 0 0\n0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b2, discipline: strifesinger}
      ally: {side: kadungganan, at: a1, spd: 1}
    steps:
      - {use: thundering-note, by: hero, answers: [b1]}
      - {start: ally}
      - {stride: ally, path: [b1], answers: [c1]}
      - {stride: ally, path: [b1], answers: [a2]}
      - expect: {ally: {at: a2}}
  - name: The Resounding Stance can be taken with no ally near
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger}
    steps:
      - {use: respite-in-tranquility, by: hero}
      - expect: {hero: {conditions: {resounding-stance: 1}}}

  - name: A Dazed singer cannot pick an ally two squares off
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: strifesinger, statuses: {daze: 1}}
      pal: {side: kadungganan, at: c1}
    steps:
      - {use: protective-song, by: hero, answers: [pal], refused: true}

  - name: A duellist cannot sing to a third fighter
    strike: 3
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: kawal, enlightenment: rudrakashas-vow}
      bard: {side: kadungganan, at: a2, discipline: strifesinger}
      foe: {side: enemy, at: b1}
    steps:
      - {use: rudrakashas-vow, by: hero, answers: [bard]}
      - {use: paean-to-the-unexalted, by: bard, answers: [foe], refused: true}
  - name: A Thundering Note ends a push though the enemy cannot be thrown back
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c2, discipline: strifesinger, pos: 0, res: 0, brv: 1, fth: 1}
      ally: {side: kadungganan, at: a1, pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0, brv: 1, fth: 1}
    steps:
      - {use: thundering-note, by: hero, answers: [c1]}
      - {push: foe, by: ally, squares: 3, toward: east, answers: [west]}
      - {expect: {foe: {at: b1, hp: 8}, ally: {hp: 9}}}
  - name: An enemy driven at one who stands on a Thundering Note collides with that fighter
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c2, discipline: strifesinger, pos: 0, res: 0, brv: 1, fth: 1}
      ally: {side: kadungganan, at: a1, pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0, brv: 1, fth: 1}
    steps:
      - {use: thundering-note, by: hero, answers: [c1]}
      - {teleport: hero, squares: 1, to: c1}
      - {push: foe, by: ally, squares: 2, toward: east}
      - {expect: {foe: {at: b1, hp: 9}, hero: {hp: 8}}}
  - name: A wall keeps an enemy off the Thundering Note behind it
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0", walls: [{at: b1, side: east, durability: 3}]}
    fighters:
      hero: {side: kadungganan, at: c2, discipline: strifesinger, pos: 0, res: 0, brv: 1, fth: 1}
      ally: {side: kadungganan, at: a1, pos: 0, res: 0, brv: 1, fth: 1}
      foe: {side: enemy, at: b1, pos: 0, res: 0, brv: 1, fth: 1}
    steps:
      - {use: thundering-note, by: hero, answers: [c1]}
      - {push: foe, by: ally, squares: 2, toward: east}
      - {expect: {foe: {at: b1, hp: 9}}}
      - {wall: {at: b1, side: east}, is: 2}
  - name: A large ally crossing a Healing Note heals once
    map: {elevation: "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: c3, discipline: strifesinger, pos: 0, res: 0, brv: 1, fth: 1}
      ally: {side: kadungganan, at: a1, size: 2, hp: 3, pos: 0, res: 0, brv: 1, fth: 1}
    steps:
      - {use: healing-note, by: hero, answers: [c2]}
      - {stride: ally, path: [b1, c1, d1]}
      - {expect: {ally: {hp: 4}}}
  - name: Song of the Ancients grants one blow though the slide comes back to the chosen square
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      hero: {side: kadungganan, at: a1, discipline: warrior-balyan, techniques: [song-of-the-ancients], fth: 1}
      foe: {side: enemy, at: b1, res: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: song-of-the-ancients, by: hero, answers: [foe, foe, [b2, b1], b1]}
      - expect: {foe: {hp: 8, at: b1}}
  - name: Song of the Ancients slides the one attacked, not whoever the Inflict Violence picks next
    map: {elevation: "0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: b1, discipline: senapati, techniques: [song-of-the-ancients], brv: 1}
      foe: {side: enemy, at: c1, pos: 0}
      ally: {side: kadungganan, at: a1}
    dice: {d10: [6]}
    steps:
      - {use: song-of-the-ancients, by: hero, answers: [blow-the-horns, foe, ally, foe, [d1], pass]}
      - expect: {foe: {at: d1}}
