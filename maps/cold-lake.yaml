format: 1
name: The Cold Lake
briefing: >-
  The drowned have risen from the crater lake, and the diwata's idols have frozen it under their feet. Sound the
  east and west gongs before the fifth Strike ends to lay them to rest. The dead get up again unless they are
  burned or exorcised, and from the third Strike the moon's grin may Daze anyone.
weather: moongleam
elevation: |2
   5  5  4  4  3  3  3  3  2  2  2  2  3  3  3  3
   5  4  4  3  3  2  2  2  2  2  2  2  2  3  3  3
   4  4  3  3  2  2  1  1  1  1  1  1  2  2  2  2
   4  3  3  2  2  1  1  1  1  1  1  1  1  2  2  2
   3  3  2  2  1  1  1  1  1  1  1  1  1  1  2  2
   3  2  2  1  1  1  1  1 -2 -2  1  1  1  1  1  2
   3  2  2  1  1  1  1 -2 -2 -2 -2  1  1  1  1  1
   3  2  1  1  1  2  2  2 -2 -2  1  1  1  1  1  1
   2  2  1  1  1  2  2  2  1  1  1  1  1  1  1  1
   2  2  1  1  1  2  2  2  1  1  1  1  1  1  1  1
   2  2  2  1  1  1  1  1  1  1  1  1  1  1  0  0
   2  2  2  2  1  1  1  1  1  1  1  1  0  0  0  0
   2  2  2  2  2  1  1  1  1  0  0  0  0  0  0  0
   2  2  2  2  1  1  1  0  0  0  0  0  0  0  0  0
   2  2  1  1  1  1  0  0  0  0  0  0  0  0  0  0
   1  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0
terrain:
  blocking: [a1, d1, j1, n1, p1, b2, a4, a9, a15]
  cover: [e2, p5, b6, p10, j14, e15]
  frozen: ["g3:j4", "f4:f7", "k4:l5", "e5:e11", "g5:g7", h5, "m5:n9", "d6:d11", l6, "o6:o7", "l8:l10", "c9:c10",
    "i9:k12", m10, "f11:h12", "h13:i13"]
  water: [k3, "i5:j5", h6, k6, l7, c8, k8, o8, l11, g13]
  swimmable: ["i6:j8", h7, k7]
  tall-grass: ["o11:p12", "g16:h16"]
materials:
  stone: ["a1:b3", "c1:c2", "f8:h10"]
  sand: ["h2:j7", "g3:g7", "k3:k12", "e4:e11", "f4:f7", "l4:l11", "m5:n9", "d6:d11", "o6:o8", "c8:c10", "i8:j12",
    p8, m10, "f11:h12", "g13:i13"]
  paving: ["m2:o4", "c3:d5", "b4:b5", "b12:d14"]
  earth: ["l13:m15", k14, "n14:n16", "o15:o16", m16]
scenery:
  banyan: [a1]
  bamboo: [d1, j1, n1, a4, a9]
  palm: [p1, a15]
  shrine: [b2]
  bush: [e2, p5, b6, e15]
  banner: [m2, b12]
  reeds: [k3, c8, o8, l11, g13]
  lotus: [j7]
  rock: [p10, j14]
  flowers: [j16, p16]
fields:
  blessing: [g9]
lights: [{at: e3, reach: 2}, {at: o2, reach: 2}, {at: b14, reach: 2}]
ladders: [{at: i6, side: north}]
objects:
  - {kind: gong, id: east-gong, name: The East Gong, durability: 40, at: n3}
  - {kind: gong, id: west-gong, name: The West Gong, durability: 40, at: c13}
  - {kind: cold-diwata-idol, at: h8}
  - {kind: cold-diwata-idol, at: l5}
arc: 2
last-strike: 5
zones:
  kadungganan: ["l15:o16"]
objectives:
  - {interact: [east-gong, west-gong]}
enemies:
  - {type: busaw, at: f2}
  - {type: mangalayo, at: g9}
  - {type: siukuy, at: m4}
  - {type: patianak, at: d11}
