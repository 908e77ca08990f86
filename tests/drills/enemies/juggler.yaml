format: 1
drills:
  - name: A dagger bounces from Toss's target to an enemy within 2
    covers: [juggler/bouncing-daggers]
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggler, brv: 1, fth: 1}
      foe: {side: kadungganan, at: e1, pos: 0, res: 0}
      foe2: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: toss, by: me, answers: [[b1, c1, d1, e1], foe2]}
      - expect: {foe: {hp: 9}, foe2: {hp: 9}}
  - name: Death Blossom bursts at one point of the Rush
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggler}
      foe: {side: kadungganan, at: e2}
      foe2: {side: kadungganan, at: f2}
    steps:
      - {use: death-blossom, by: me, answers: [[b1, c1, d1], c1]}
      - expect: {foe: {hp: 9}, foe2: {hp: 10}, me: {at: d1}}
  - name: Dancing Fang gives Eviscerate, and more for an 8+
    map:
      elevation: 0 0 0 0 0 0 0
    fighters:
      me: {side: enemy, at: a1, type: juggler, brv: 1, fth: 1}
      foe: {side: kadungganan, at: g1, pos: 0, res: 0}
    dice: {d10: [8]}
    steps:
      - {use: dancing-fang, by: me, answers: [[b1, c1, d1, e1, f1, g1], foe]}
      - expect: {foe: {hp: 8, statuses: {eviscerate: 2}}}
  - name: Death Blossom bursts on the spot when the Juggler is Stopped or hemmed in
    map: {elevation: "0 0 0 0"}
    fighters:
      me: {side: enemy, at: a1, type: juggler}
      foe: {side: kadungganan, at: b1}
      held: {side: enemy, at: d1, type: juggler, statuses: {stop: 1}}
    steps:
      - {use: death-blossom, by: me}
      - {use: death-blossom, by: held}
      - expect: {foe: {hp: 8}, me: {at: a1}, held: {at: d1}}
