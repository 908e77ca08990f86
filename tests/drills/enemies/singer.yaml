format: 1
drills:
  - name: An ally who starts in burst 2 is faster
    covers: [singer/tempo]
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: singer}
      pal: {side: enemy, at: c1}
    steps:
      - {start: pal}
      - expect: {pal: {spd: 4}}
  - name: Kudyapi strikes all in the blast, and allies there Rush
    map:
      elevation: &field |
        0 0 0 0
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      me: {side: enemy, at: a2, type: singer, brv: 1, fth: 1}
      pal: {side: enemy, at: b2, pos: 0, res: 0}
      foe: {side: kadungganan, at: d4, pos: 0, res: 0}
    dice: {d10: [1, 6]}
    steps:
      - {use: kudyapi, by: me, answers: [b2, c2]}
      - expect: {foe: {hp: 9}, pal: {at: c2}}
  - name: Quickening Ambahan speeds allies, and Exalt heals them
    map:
      elevation: *field
    fighters:
      me: {side: enemy, at: a2, type: singer}
      pal: {side: enemy, at: c2, hp: 5}
    steps:
      - {use: quickening-ambahan, by: me}
      - {use: exalt, by: me, answers: [b2]}
      - expect: {pal: {hp: 6, spd: 4, conditions: {spd+1: 2}}}
  - name: War Song lets an ally strike back in place of defending, once
    map:
      elevation: 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: singer, brv: 1, fth: 1}
      pal: {side: enemy, at: b1, res: 0, pos: 2, brv: 2, fth: 1}
      foe: {side: kadungganan, at: c1, pos: 0, res: 0, brv: 1}
    dice: {d10: [6, 10, 6]}
    steps:
      - {use: war-song, by: me}
      - {attack: pal, by: foe, reactions: [aggressive-stance]}
      - expect: {foe: {hp: 7}, pal: {hp: 9, conditions: {aggressive-stance: 0}}}
  - name: Encore gives its chosen ally an extra Tooth
    map:
      elevation: 0 0 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: singer}
      pal: {side: enemy, at: i1}
    steps:
      - {use: encore, by: me}
      - expect: {pal: {conditions: {extra-tooth: 1}}}
  - name: An ally whose War Song fells the attacker has its defenses back, and has spent the Stance
    map: {elevation: "0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: singer}
      pal: {side: enemy, at: b1, brv: 1, fth: 1}
      foe: {side: kadungganan, at: c1, type: raider, hp: 1}
    dice: {d10: [6]}
    steps:
      - {use: war-song, by: me}
      - {attack: pal, by: foe, reactions: [aggressive-stance]}
      - expect: {foe: {defeated: true}, pal: {hp: 10, pos: 3, res: 3, conditions: {aggressive-stance: 0}}}
  - name: An ally whose attacker is drawn off by a Champion keeps its defenses and its Stance
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: singer}
      champion: {side: enemy, at: b1, type: champion, brv: 1, fth: 1}
      pal: {side: enemy, at: c1, brv: 2, fth: 1}
      foe: {side: kadungganan, at: d1, brv: 1}
    dice: {d10: [6, 1]}
    steps:
      - {use: war-song, by: me}
      - {start: foe}
      - {attack: pal, by: foe, reactions: [burden, aggressive-stance]}
      - expect: {foe: {hp: 9}, pal: {pos: 3, conditions: {aggressive-stance: 1}}}

  - name: Encore cannot send one who has Slow
    map: {elevation: "0 0"}
    fighters:
      singer: {side: enemy, at: a1, type: singer}
      raider: {side: enemy, at: b1, type: raider, statuses: {slow: 2}}
    steps:
      - {use: encore, by: singer, answers: [raider], refused: true}
