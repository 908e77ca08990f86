format: 1
name: Three Terraces
briefing: >-
  Two villages claim one hillside, and have agreed to let their champions settle it. At the end of each Strike,
  every fighter on the shrine court, the threshing floor or the low paddy scores a point. Lead after the fifth.
  The Apumbukid hold the upper path, and their cousins are on the way down it.
weather: light-rain
elevation: |2
   5  5  5  4  4  4  4  3  3  3  3  2  2  2  2  2
   5  5  5  4  4  4  4  3  3  3  3  2  2  2  2  2
   5  5  4  4  4  4  4  3  3  3  2  2  2  2  1  1
   4  4  4  4  4  4  3  3  3  3  2  2  2  2  1  1
   4  4  4  4  4  3  3  3  3  2  2  2  2  1  1  1
   4  4  4  4  3  3  3  3  2  2  2  2  1  1  1  1
   3  3  3  3  3  3  3  2  2  2  2  2  1  1  1  0
   3  3  3  3  3  2  2  2  2  2  2  1  1  1  0  0
   3  3  3  2  2  2  2  2  2  2  1  1  1  0  0  0
   2  2  2  2  2  2  2  2  2  1  1  1  0  0  0  0
   2  2  2  2  2  2  1  1  1  1  1  0  0  0  0  0
   2  2  2  1  1  1  1  1  1  1  0  0  0 -1 -1 -1
   1  1  1  1  1  1  1  0  0  0  0  0  0  0 -1 -1
   1  1  1  1  0  0  0  0  0  0  0  0  0  0 -1 -1
   1  1  1  0  0  0  0  0  0  0 -1 -1 -1 -1 -1 -1
   1  1  0  0  0  0  0  0  0 -1 -1 -1 -1 -1 -2 -2
terrain:
  blocking: [a1, d1, l1, o1, a5, a16]
  cover: [g4, o6, a9, f11, g13]
  water: ["k5:l5", "b7:c8", "m9:n9", "c10:d10", "n12:p12", "o13:p15", "k15:n16", j16]
  slope: [e6, h8, k9]
  tall-grass: ["o7:p7", p8, "a12:a13", b13]
  swimmable: ["o16:p16"]
materials:
  stone: ["a1:a3", "b1:c1"]
  paddy: ["e1:g1", "i1:j4", "k1:k2", "f2:g3", "h4:h6", "l4:l6", "g5:g6", i5, "k5:k6", "a6:b8", "f6:f7", j6, "n6:o7",
    p6, "c7:c8", e7, "m7:m9", "l8:l10", n8, "d9:d12", "e9:e10", "b10:c11", k10, a11, "g11:h12", i11, "m11:o13",
    "e12:f13", "l12:l14", p12, "i14:j15", "m14:n14", h15]
  paving: ["b2:d5", "e3:e5"]
  earth: ["m2:n4", "o3:o4", "h7:j9", "g8:g10", "h10:i10", "b14:d16"]
scenery:
  shrine: [a1]
  bamboo: [d1, l1, o1, a5]
  banner: [a2]
  flowers: [l3, f16]
  bush: [g4, o6, a9, g13]
  rock: [f11]
  reeds: [n12, k15]
  lotus: [o13, l16]
  palm: [a16]
objects:
  - {kind: boulder, at: f4}
  - {kind: dirt-pile, at: f9}
  - {kind: entangling-vines, at: k7}
  - {kind: entangling-vines, at: f12}
  - {kind: pile-of-leaves, at: k11}
scenario: capture
arc: 1
zones:
  kadungganan: ["b14:d16"]
  enemies: ["m2:o4"]
  reinforcements: ["f1:h1"]
  capture-shrine: ["c3:e5"]
  capture-floor: ["g8:i10"]
  capture-paddy: ["l12:n14"]
enemies:
  - {type: pureshield, at: m4}
  - {type: pureblade, at: o4}
  - {type: demonbreaker, at: m2}
  - {type: windcaller, at: o2}
  - {type: sage, at: n3}
reinforcements:
  - {type: pureshield, strike: 2}
  - {type: pureblade, strike: 3}
  - {type: hunter, strike: 3}
  - {type: sentinel, strike: 4}
