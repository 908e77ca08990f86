format: 1
name: Night Market
briefing: >-
  A smuggler is selling the datu's stolen gold in the harbor market, behind a screen of hired blades. Defeat the
  smuggler and the bodyguard before the tide turns at the end of the fourth Strike. The dark hides whoever keeps
  out of the torchlight, and someone has left the oil jars in one long row.
weather: night
elevation: |2
   3  3  3  3  2  2  2  2  2  2  2  2  2  1
   3  3  3  3  2  2  2  2  2  2  2  2  2  1
   3  3  3  3  2  2  2  2  2  2  2  2  1  1
   3  3  3  3  2  2  2  2  2  2  2  2  1  1
   2  2  2  2  2  1  1  1  1  1  1  1  1  1
   2  2  2  2  1  1  1  1  1  1  1  1  1  1
   2  2  2  1  1  1  1  1  1  1  1  1  1  0
   2  2  2  1  1  1  1  1  1  1  1  1  0  0
   2  2  1  1  1  1  1  1  1  1  1  1  0  0
   1  1  1  1  1  1  1  1  1  1  1  0 -1 -1
   1  1  1  1  1  1  1  1  1  1  0  0 -1 -1
   1  1  1  1  1  1  1  0  0  0  0 -1 -1 -2
   1  1  1  1  0  0  0  0  0 -1 -1 -1 -2 -2
   1  1  1  0  0  0  0  0 -1 -1 -1 -2 -2 -2
terrain:
  blocking: [a1, e1, k1, m1, a5, a7, a10, b14]
  cover: [c1, a3, m5, b9, f10, b11]
  slope: [d4, "g5:h5"]
  flammable: ["m4:n4", n5, "b7:b8"]
  water: ["m10:n11", "l12:l13", m12, "j13:k14", i14]
  swimmable: ["n12:n14", "m13:m14", l14]
materials:
  wood: ["a1:d4", "k5:m7", "b7:d9", "n7:n9", "m8:m9", "l10:l11", "k11:k12", "g12:h14", "i12:i13", j12]
  paving: ["g1:i11", "e3:f14", "j3:j11", "k3:m4", "c5:d6", "k8:l9", "c10:d11", k10, "d12:d14"]
  sand: ["m10:n14", "l12:l14", "j13:k14", i14]
scenery:
  stilt-house: [a1, k1, a7]
  jars: [c1, a3, m5, b9, f10]
  palm: [e1, m1, a5, a10, b14]
  banner: [h2]
  bush: [b11]
  lotus: [n11]
  flowers: [a13]
  reeds: [i14]
fields:
  smoke: ["j8:j9", i9]
roofs: ["b7:d9", "k5:m7"]
lights: [{at: e2, reach: 3}, {at: g7, reach: 2}, {at: j4, reach: 2}, {at: c11, reach: 2}, {at: k11, reach: 2}]
walls:
  - {at: d1, side: east}
  - {at: a4, side: south}
  - {at: b4, side: south}
objects:
  - {kind: oil-jar, at: f4}
  - {kind: oil-jar, at: g4}
  - {kind: oil-jar, at: h4}
  - {kind: oil-jar, at: i4}
  - {kind: oil-jar, at: j5}
  - {kind: oil-jar, at: k6}
  - {kind: firegecko, at: l5}
  - {kind: table, at: d7}
  - {kind: table, at: d9}
  - {kind: table, at: k7}
  - {kind: table, at: h10}
  - {kind: crate, at: m8}
  - {kind: boat, at: m12, turned: yes}
arc: 1
last-strike: 4
zones:
  kadungganan: ["d13:g14"]
objectives:
  - {defeat: [smuggler, bodyguard]}
enemies:
  - {type: sniper, id: smuggler, name: The Smuggler, rank: brave, at: b3}
  - {type: guardian, id: bodyguard, name: The Bodyguard, rank: brave, at: g6}
  - {type: assassin, at: l6}
  - {type: knave, at: c5}
  - {type: alchemist, at: i3}
