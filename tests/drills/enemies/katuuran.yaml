format: 1
drills:
  - name: It changes Phase when Staggered
    covers: [katuuran/phases]
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      foe: {side: kadungganan, at: b1}
    steps:
      - {hits: me, count: 2}
      - expect: {me: {phase: 2}}
  - name: It summons a Minion as it starts, and heals by moving through one
    covers: [katuuran/spirit-summons, katuuran/xenoglossy]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran, hp: 4}
    steps:
      - {start: me, answers: [witch]}
      - expect: {witch: {at: b1, rank: minion, hp: 1}}
      - {stride: me, path: [b1, c1]}
      - expect: {witch: {at: null}, me: {hp: 5}}
  - name: Ultra Spirit can burst from a Minion, and empowers allies there
    covers: [katuuran/xenoglossy]
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran, brv: 1, fth: 1}
      imp: {side: enemy, at: g1, type: raider, rank: minion, owner: me}
      foe: {side: kadungganan, at: h1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: ultra-spirit, by: me, answers: [imp, foe]}
      - expect: {foe: {hp: 9}, imp: {brv: 6, fth: 4}}
  - name: It shares the Block and Skewering that War Spirit Summons gives a Minion
    covers: [katuuran/xenoglossy]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      imp: {side: enemy, at: c1, type: raider, rank: minion, owner: me}
    steps:
      - {use: war-spirit-summons, by: me, answers: [me]}
      - expect: {imp: {block: 3, conditions: {war-spirit: 1}}, me: {block: 3, conditions: {war-spirit: 1}}}
  - name: It shares a Minion's Boons
    covers: [katuuran/xenoglossy]
    map:
      elevation: 0 0 0 0 0
      terrain: {blocking: [b1]}
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      imp: {side: enemy, at: d1, type: raider, rank: minion, owner: me}
      pal: {side: enemy, at: e1, type: balyan}
    steps:
      - {use: flood-god, by: pal}
      - expect: {me: {statuses: {regen: 2}}}
  - name: Evoke has every Minion attack, and Lesser Evoke one
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran, brv: 1, fth: 1}
      imp: {side: enemy, at: b1, type: raider, rank: minion, brv: 1}
      imp2: {side: enemy, at: b2, type: raider, rank: minion, brv: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6, 6]}
    steps:
      - {use: evoke, by: me, answers: [foe, foe]}
      - expect: {foe: {hp: 7}}
      - {use: lesser-evoke, by: me, answers: [imp2, foe]}
      - expect: {foe: {hp: 6}}
  - name: Spirit Tunnel swaps with a Minion
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      imp: {side: enemy, at: i1, type: raider, rank: minion}
    steps:
      - {use: spirit-tunnel, by: me}
      - expect: {me: {at: i1}, imp: {at: a1}}
  - name: Thunderbolt Vehicle has allies attack with an extra Hit
    map:
      elevation: 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran, brv: 1, fth: 1}
      pal: {side: enemy, at: d1, type: raider, brv: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6]}
    steps:
      - {use: thunderbolt-vehicle, by: me, answers: [foe]}
      - expect: {foe: {hp: 7}}
  - name: God Lightning has a Hit more for each effect given up
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran, statuses: {regen: 1, float: 1, protect: 1}}
      foe: {side: kadungganan, at: i1}
    steps:
      - {use: god-lightning, by: me, answers: [foe, regen, float, done]}
      - expect: {foe: {hp: 7}, me: {statuses: {protect: 1}}}
  - name: It places an Altar and slides an enemy
    map:
      elevation: |
        0 0 0 0 0
        0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      foe: {side: kadungganan, at: e1}
    steps:
      - {use: place-altar, by: me, answers: [a2]}
      - {use: slide-3, by: me, answers: [foe, b1]}
      - expect: {altar: {at: a2}, foe: {at: b1}}
  - name: Channel Lawana teleports and hardens its side
    map:
      elevation: 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      pal: {side: enemy, at: h1}
    steps:
      - {use: channel-lawana, by: me, answers: [d1, e1]}
      - expect: {me: {at: d1, pos: 6, res: 6}, pal: {at: e1, conditions: {pos+2: 3, res+2: 3}}}
  - name: Channel Lakapati holds an enemy's next attack to 1 Hit
    map:
      elevation: 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran, brv: 1, fth: 1, pos: 0}
      foe: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 1}
    dice: {d10: [10, 10]}
    steps:
      - {use: channel-lakapati, by: me}
      - {attack: me, by: foe}
      - expect: {me: {hp: 4}}
      - {attack: me, by: foe}
      - expect: {me: {hp: 2}}
  - name: Channel Batala Overwhelms, summons three Minions and raises five squares
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: katuuran}
      foe: {side: kadungganan, at: g1}
    steps:
      - {use: channel-batala, by: me, answers: [raider, b1, witch, a2, sentinel, c1, d1, e1, f1, c2]}
      - expect: {me: {conditions: {batala: 1}}, sentinel: {at: b2}}
      - {square: c1, elevation: 2}
      - {square: c2, elevation: 2}
  - name: It can end a move on the Minion that it absorbs
    covers: [katuuran/xenoglossy]
    map: {elevation: "0 0"}
    fighters:
      me: {side: enemy, at: a1, type: katuuran, hp: 4}
      imp: {side: enemy, at: b1, type: raider, rank: minion, owner: me}
    steps: [{stride: me, path: [b1]}, expect: {imp: {at: null}, me: {at: b1, hp: 5}}]
  - name: It shares the Skewering and Overwhelming that others give a Minion
    covers: [katuuran/xenoglossy]
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      foe: {side: kadungganan, at: a1, pos: 1}
      me: {side: enemy, at: b1, type: katuuran, brv: 1}
      imp: {side: enemy, at: e1, type: raider, rank: minion, owner: me}
      pal: {side: enemy, at: f1, type: balyan}
      lord: {side: enemy, at: g1, type: dancer}
    dice: {d10: [6], d8: [8]}
    steps:
      - {use: sword-spirit, by: pal, answers: [imp]}
      - {use: burning-dance, by: lord, answers: [done]}
      - {attack: foe, by: me}
      - expect: {foe: {hp: 8}}
