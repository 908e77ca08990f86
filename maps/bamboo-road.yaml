format: 1
name: The Bamboo Road
briefing: >-
  The datu's heir must reach the mountain shrine, and Akai riders are waiting somewhere on the forest road. The
  heir walks only when one of you does, and not at all with an enemy alongside. Lead the way to the shrine court
  and Escape before the sixth Strike ends.
weather: falling-leaves
elevation: |2
   4  4  4  4  3  3  3  3  2  2  2  2  2  2  2  2
   4  4  4  4  3  3  3  3  2  2  2  2  2  2  1  1
   4  4  3  3  3  3  3  2  2  2  2  2  1  1  1  1
   4  4  3  3  3  3  3  2  2  2  2  1  1  1  1  1
   3  3  3  3  3  3  3  2  2  2  1  1  1  1  1  1
   3  3  3  3  3  3  2  2  2  1  1  1  1  1  0  0
   3  3  3  3  2  2  2  2  1  1  1  1  1  0  0  0
   3  3  2  2  2  2  2  1  1  1  1  1  0  0  0  0
   2  2  2  2  2  2  1  1  1  1  0  0  0  0  0  0
   2  2  2  2  1  1  1  1  1  0  0  0  0  0  0  0
   2  2  2  1  1  1  1  0  0  0  0  0  0  0  0  0
   2  1  1  1  1  1  0  0  0  0  0  0  0  0  0  0
   1  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0
   1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0
terrain:
  blocking: [a1, "c1:c2", f1, i1, k1, o1, a3, p3, a6, a8, a11, b13]
  tall-grass: ["l2:m3", k3, "c8:d9", b9, c10, m10, "o11:p11", p12, "h14:i15", g15, "j15:j16", i16]
  cover: [h4, m5, e10, j13, c16]
  water: ["o6:p7", "m8:n9", o8, "i10:i11", "g11:h12", "e12:f13", "c13:d14", "a14:b15"]
  slope: ["f7:g7", k8]
materials:
  stone: [c2]
  paving: ["c3:e5"]
  earth: ["f4:f7", "g5:g7", e6, "h6:h8", "i7:i9", "j8:j9", "m10:m14", "l11:l12", "n11:n16", "o12:o16", "p13:p16"]
  mud: ["o7:p8", "m8:n9", "i10:i11", "g11:h12", "e12:f13", "c13:d14", "a14:b15"]
  wood: ["k9:l10", "j10:j11", k11]
scenery:
  banyan: [a1]
  bamboo: [c1, f1, i1, k1, o1, a3, p3, a6, a8, a11, b13]
  shrine: [c2]
  banner: [e2, b5]
  bush: [h4, e10, j13, c16]
  rock: [m5]
  flowers: [m6, f15, l16]
  reeds: [o6, m8, i10, e12, b15]
  lotus: [g12, d14]
objects:
  - {kind: tree, at: h3}
  - {kind: tree, at: e8}
  - {kind: tree, at: n4}
  - {kind: pile-of-leaves, at: i7}
  - {kind: pile-of-leaves, at: k13}
  - {kind: entangling-vines, at: g9}
  - {kind: entangling-vines, at: j6}
  - {kind: dirt-pile, at: n10}
scenario: escort
arc: 1
zones:
  kadungganan: ["m13:o15"]
  escape: ["c3:e5"]
  reinforcements-north: ["l1:n1"]
  reinforcements-west: ["a9:a10"]
companions:
  - {type: escort, name: The Heir, at: n14}
enemies:
  - {type: knight, at: h7}
  - {type: knave, at: k5}
  - {type: trickster, at: d9}
reinforcements:
  - {type: war-drummer, zone: reinforcements-north}
  - {type: knave, zone: reinforcements-west}
  - {type: court-sorcerer, strike: 3, zone: reinforcements-north}
