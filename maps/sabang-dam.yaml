format: 1
name: Sabang Dam
briefing: >-
  Baikhan engineers have penned the river and pitched their camp in its dry bed, while the fields downstream
  wither. Break the dam and Defeat their commandant before the sixth Strike ends. Everything as low as the dam's
  foot will flood, so choose where you stand when it goes.
weather: light-rain
weather-changes: {3: storm}
elevation: |2
   5  5  4  4  2  2  2  2  2  2  2  4  4  3  3  3
   5  4  4  4  2  2  2  2  2  2  2  4  4  3  3  3
   4  4  4  4  4  2  2  2  2  2  4  4  4  3  3  2
   4  4  4  3  3  3  0  0  0  3  3  3  3  2  2  2
   3  3  3  3  2  1  0  0  0  1  2  3  2  2  2  2
   3  3  3  2  1  0  0  0  0  0  1  2  2  2  1  1
   3  3  2  2  1  0  0  0  0  0  0  1  1  1  1  1
   2  2  2  1  1  0  0  0  0  0  0  0  0  1  1  1
   2  2  2  1  1  0  0  0  0 -1 -1  0  0  0  1  1
   2  2  1  1  1  0  0  0 -1 -1 -1  0  0  0  1  1
   2  1  1  1  1  0  0  0  0 -1 -1 -1  0  0  0  1
   1  1  1  1  1  1  0  0  0 -1 -1 -1 -1  0  0  0
   1  1  1  1  1  1  1  0  0  0 -1 -1 -2 -2  0  0
   1  1  1  1  1  1  1  1  0  0  0 -1 -2 -2 -2 -1
   1  1  1  1  1  1  1  1  0  0  0  0 -1 -2 -2 -2
   1  1  1  1  1  1  1  1  1  0  0  0  0 -1 -2 -2
terrain:
  blocking: [a1, d1, m1, o1, a4, a9, a15]
  swimmable: ["e1:k1", "f2:j2"]
  water: ["d2:e2", k2, "f3:j3", "m13:n14", "o14:o16", n15, "p15:p16"]
  cover: [o3, b6, f7, k7, d9, n9, c11, k11]
  slope: ["e5:f5", "j5:k5"]
  tall-grass: ["o5:p6", n6, "a7:b8", c8, "h15:i16", g16]
  difficult: ["i8:j9", h9, "j12:k12"]
  hindering: [f10, "o12:p12"]
materials:
  stone: ["a1:a2", b1, "l1:m4", "c3:f4", "j3:k5", n3, "g4:i4", "d5:f5"]
  mud: ["e1:k2", "g3:i3", "g5:i7", "f6:f11", "j6:j8", "e7:e10", "k7:k8", g8, "l8:l9", "m9:m10", "g10:g12",
    "h11:h13", n11, "i12:i15", "o12:p12", "j13:j16", p13, "k14:k16", "l15:l16", m16]
  earth: ["d6:d11", e6, "k6:l6", "l7:m7", "c8:c9", m8, "n9:n10", "e11:e12", o11, "f12:f16", "g13:g14", "c14:e16",
    h14]
  sand: ["h8:i10", g9, "j9:k12", "l10:l14", i11, "m11:m15", "n12:n16", k13, "o13:o16", "p14:p16"]
scenery:
  banyan: [a1]
  bamboo: [d1, m1, a4]
  lotus: [h1, o16]
  palm: [o1, a9, a15]
  reeds: [d2, m14]
  flowers: [b3, e13]
  banner: [e3, l3]
  bush: [o3, b6, n9, c11]
  jars: [f7]
  rock: [k7, d9, k11]
  fence: [f10, "o12:p12"]
objects:
  - {kind: dam, id: dam, at: g4}
  - {kind: boulder, at: e6}
  - {kind: boulder, at: l6}
  - {kind: crate, at: j7}
  - {kind: table, at: l9}
  - {kind: dirt-pile, at: g11}
  - {kind: tree, at: n5}
arc: 2
last-strike: 6
zones:
  kadungganan: ["c15:f16"]
objectives:
  - {destroy: dam}
  - {defeat: commandant}
enemies:
  - {type: commandant, id: commandant, at: h6}
  - {type: cataphract, at: h9}
  - {type: shedaoist, at: l4}
