format: 1
name: The Cloud Bridges
briefing: >-
  The Ashen Vicar has seized the sky temple, and its winged guard needs no bridge. Cross from crag to crag,
  Defeat the Vicar, and have someone standing in the temple court before the third Strike ends. There is nothing
  but air on either side of the planks.
weather: clear
edges: chasm
elevation: |2
   5  5  5  5  4  4 -5 -5 -5 -5  3  3  3  3 -5 -5
   5  5  4  4  4  4 -5 -5 -5  3  3  3  3  3  3 -5
   5  4  4  4  4  4  4  4  3  3  3  3  3  3  3 -5
   5  4  4  4  4  4  4  4  3  3  3  3  3  3  3 -5
   4  4  4  4  4  4 -5 -5 -5  3  3  3  3  3 -5 -5
   4  4  4  4  4 -5 -5 -5 -5 -5  2  2 -5 -5 -5 -5
  -5 -5  4  4 -5 -5 -5 -5 -5 -5  2  2 -5 -5 -5 -5
  -5 -5  3  3 -5 -5 -5 -5  2  2  2  2  2 -5 -5 -5
  -5  3  3  3  3 -5 -5  2  2  2  2  2  2  2 -5 -5
   3  3  3  3  3  2  2  2  2  2  2  2  2  2 -5 -5
   3  3  3  3  2  2  2  2  2  2  2  1  1  1 -5 -5
  -5  3  3  2  2 -5 -5  2  2  2  1  1  1  1  1 -5
  -5 -5  2  2 -5 -5 -5 -5  2  1  1  1  1  1  1  1
  -5 -5 -5 -5 -5 -5 -5 -5 -5  1  1  1  1  0  0  0
  -5 -5 -5 -5 -5 -5 -5 -5 -5 -5  1  1  0  0  0  0
  -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5  1  0  0  0  0
terrain:
  blocking: [a1, f1, k1, n1, a6, a10]
  chasm: ["g1:i2", j1, "o1:p1", "p2:p12", "g5:i7", "o5:o11", "f6:f9", "j6:j7", "m6:n7", "a7:b8", "e7:e8", "g8:g9",
    h8, n8, a9, "a12:a16", "f12:g16", "b13:b16", "e13:e16", "h13:h16", "c14:d16", "i14:i16", "j15:j16", k16]
  cover: [l2, h3, k5, e6, i8, c11, m11, p16]
  tall-grass: [e9, "b12:c12", "i12:i13"]
  hazy: ["n9:n10", m10]
materials:
  stone: [a1, "f1:k1", "o1:p1", "g2:i2", "p2:p12", "g5:i7", "o5:o11", "a6:a9", "f6:f9", "j6:j7", "m6:n7", "b7:b8",
    "e7:e8", "g8:g9", h8, n8, "a12:a16", "f12:g16", "b13:b16", "e13:e16", "h13:h16", "c14:d16", "i14:i16",
    "j15:j16", k16]
  paving: ["b1:e6", "a2:a5", "f2:f5"]
  wood: ["g3:i4", "k6:l7", "c7:d8", "f10:h11"]
  earth: ["k8:l12", "j9:j11", i10, "m12:m15", "l13:l14", "n13:n15", "o14:o15"]
scenery:
  shrine: [a1]
  banner: [d1, a4]
  bamboo: [f1, k1, a6]
  palm: [n1, a10]
  bush: [l2, i8, c11, p16]
  flowers: [o3, c13, k15]
  rock: [k5, e6, m11]
objects:
  - {kind: boulder, at: k3}
  - {kind: geyser, at: i10}
  - {kind: pile-of-leaves, at: d10}
  - {kind: tree, at: b9}
arc: 3
last-strike: 3
zones:
  kadungganan: ["l14:o15"]
  temple: ["b2:e5"]
objectives:
  - {defeat: vicar}
  - {reach: temple}
enemies:
  - {type: ashen-vicar, id: vicar, at: c3}
  - {type: windcaller, at: m3}
  - {type: juggler, at: d9}
  - {type: godwalker, at: k7}
