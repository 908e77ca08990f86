format: 1
name: The Aswang's Mire
briefing: >-
  Something has eaten the moon, and the aswang is out hunting. It keeps the breath of the village's sleepers in
  two chests, one on the islet and one on its porch. Break both before the fifth Strike ends, and do not bunch
  together. Fog hides whoever stands in it, and the purple air rots the lungs.
weather: hunting-moon
elevation: |2
   3  3  2  2  1  1  0  0  0  0  0  1  1  1
   3  2  2  2  2  1  0  0  0  0  0  0  1  1
   2  2  2  2  2  1  0  0 -2 -2  0  0  0  1
   2  2  2  2  1  1  0 -2 -2 -2  0  0  0  0
   1  2  2  1  1  1  0 -2 -2  0  0  0  0  0
   1  1  1  1  1  0  0  0  0  0  0  0  0  0
   0  1  1  0  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  1  1  1  0  0  0  0 -2
   0 -2 -2  0  0  0  1  1  1  0  0  0  0 -2
   0 -2 -2 -2  0  0  0  0  0  0  0  0  0  0
   0  0 -2 -2  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  1  1  1
   0  0  0  0  0  0  0  0  0  0  1  1  1  1
   0  0  0  0  0  0  0  0  0  0  1  1  1  1
terrain:
  blocking: [a1, f1, c2, a5]
  water: ["h1:j2", "g2:g5", "k2:k4", h3, "j5:j6", "i6:i7", "a7:a12", "f7:g7", "m7:m10", n7, "b8:e8", "l8:l10",
    "d9:e9", "e10:e11", f10, "i10:i14", "j10:j11", n10, "b11:b12", "h11:h14", "g12:g14"]
  hazy: ["g2:g3", h3, "m7:m8", n7, "c8:d8", l8, d9, "g12:h12"]
  cover: [e3, b4, l6, g9, c13]
  swimmable: ["i3:j4", "h4:h5", i5, "n8:n9", "b9:c10", "d10:d11", c11]
  difficult: ["m5:n5", n6, "d7:e7", "f11:f12", g11, "m11:n11"]
  tall-grass: ["e14:f14"]
materials:
  mud: ["k1:l5", "g2:j5", "m3:m11", "n4:n11", "e6:e12", "i6:i7", j6, "a7:a13", "d7:d11", "f7:g7", "b8:c11", "k8:l8",
    "l9:l10", "f10:f14", "i10:j14", "g11:h14", b12, k12]
  wood: ["c2:d5", "b3:b4", "e3:e5", "f5:f6", "g6:h6", "h7:h9", "i9:k9", "k10:k11", l11]
scenery:
  banyan: [a1]
  bamboo: [f1, a5]
  reeds: [h1, k2, j6, a7, e8, f10, l10, a12, i13]
  stilt-house: [c2]
  lotus: [i2, j4, a10, c10, i11]
  jars: [e3, b4]
  rock: [l6]
  flowers: [g8, b14, n14]
  bush: [g9, c13]
fields:
  miasma: ["m3:m4", l4, "c6:c7", d6]
  thorns: ["e12:e13"]
lights: [{at: e2, reach: 2}, {at: g9, reach: 2}, {at: n12, reach: 2}]
objects:
  - {kind: entangling-vines, at: g6}
  - {kind: entangling-vines, at: k7}
  - {kind: entangling-vines, at: h10}
  - {kind: tree, at: m1}
  - {kind: crate, id: near-chest, name: The Islet Chest, at: i8, durability: 4}
  - {kind: crate, id: far-chest, name: The Porch Chest, at: e4, durability: 3}
arc: 1
last-strike: 5
zones:
  kadungganan: ["k13:n14"]
objectives:
  - {destroy: [near-chest, far-chest]}
sub-objectives:
  - {defeat: aswang, reward: The village never fears the dark again}
enemies:
  - {type: aswang, id: aswang, at: b3}
  - {type: wandering-kalag, at: c7}
  - {type: wandering-kalag, at: l4}
  - {type: siukuy, at: h2}
