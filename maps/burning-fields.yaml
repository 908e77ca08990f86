format: 1
name: The Burning Fields
briefing: >-
  The Pale Kings' soldiers have fired the cane to flush out the village's balyan, who is halfway through the
  rite that will sink their ships. Keep the balyan alive until the fifth Strike ends. Save the gong too if you
  can. The sun goes down on the fourth. One spark sets dry cane alight.
weather: sun-scorn
weather-changes: {4: night}
elevation: |2
   3  3  3  3  2  2  2  1  1  1  1  1  1  1  1  1
   3  3  3  3  2  2  2  1  1  1  1  1  1  1  1  1
   3  3  3  3  2  2  2  1  1  1  1  1  1  0  0  0
   3  3  3  3  2  2  2  1  1  1  1  1  0  0  0  0
   2  2  2  2  2  2  2  1  1  1  1  0  0  0  0  0
   2  2  2  2  2  2  1  1  1  1  0  0  0  0  0  0
   2  2  2  2  1  1  1  1  1  0  0  0  0  0  0  0
   1  1  1  1  1  1  1  1  0  0  0  0  0  0  0  0
   1  1  1  1  1  1  1  0  0  0  0  0  0  0  0  0
   1  1  1  1  1  1  0  0  0  0  0  0  0  0  0  0
   1  1  1  1  1  0  0  0  0  0  0  0  0  0  0 -1
   1  1  1  1  0  0  0  0  0  0  0  0  0  0 -1 -1
   1  1  1  0  0  0  0  0  0  0  0  0  0 -1 -1 -1
   1  1  0  0  0  0  0  0  0  0  0  0 -1 -1 -1 -2
   1  0  0  0  0  0  0  0  0  0  0 -1 -1 -1 -2 -2
   0  0  0  0  0  0  0  0  0  0 -1 -1 -1 -2 -2 -2
terrain:
  blocking: [a1, c1, f1, o1, a3, a6, a15]
  burning: [i1, "l1:m1", "j2:k2", "a10:a11", "b11:b12"]
  tall-grass: ["h2:h4", "o2:p4", "i3:i5", "n3:n5", "j4:j5", "m4:m5", o5, "b8:c9", "k8:l10", "m8:m9", a9, "d9:d11",
    "i9:j11", c10, h10, k11, "d13:e15", "c14:c16", "b15:b16", d16]
  slope: [e4]
  hindering: [g5, "e7:f7"]
  cover: [c6, n7, o9, h13]
  flammable: ["o6:p6", "h8:h9", i8, "h15:h16", i15]
  water: ["o11:p13", "n12:n15", "m13:m16", o14, "l15:l16", k16]
  swimmable: ["p14:p16", "o15:o16", n16]
materials:
  ash: ["i1:m2", n2, "k3:m3", "a10:b13", "c11:c12"]
  paving: ["b2:d4", "e3:e4", "c5:d5"]
  earth: ["f4:f16", "e5:e6", "g5:g16", "h6:p7"]
  mud: ["p11:p16", "o12:o16", "n13:n16", "m14:m16", "l15:l16", k16]
scenery:
  banyan: [a1]
  stilt-house: [c1, a3]
  palm: [f1, o1, a6, a15]
  banner: [d5]
  fence: [g5, "e7:f7"]
  jars: [c6]
  rock: [n7]
  bush: [o9, h13]
  reeds: [o11, m13, k16]
  lotus: [o13]
fields:
  embers: ["j1:k1", m2, b10, a12]
  smoke: ["l2:l3", k3, "c11:c12", b13]
  blessing: [c3]
lights: [{at: e2, reach: 3}, {at: b5, reach: 3}, {at: h7, reach: 2}]
objects:
  - {kind: gong, id: gong, name: The Rite Gong, at: d2, durability: 25}
  - {kind: oil-jar, at: j7}
  - {kind: oil-jar, at: j8}
  - {kind: oil-jar, at: i8}
  - {kind: firegecko, at: k12}
  - {kind: dirt-pile, at: g9}
arc: 2
last-strike: 5
zones:
  kadungganan: ["c5:f6"]
  reinforcements: ["p6:p7", "f16:g16"]
objectives:
  - {survive: 5}
  - {protect: balyan}
sub-objectives:
  - {protect: gong, reward: The rite sinks every ship}
  - {defeat: hidalgo, reward: The hidalgo's star-steel armor}
  - {declared: Free the captive porters, reward: Guides who know the way into the Pale Kings' fort}
companions:
  - {type: balyan, id: balyan, name: The Balyan, rank: companion, arc: 3, at: c3}
enemies:
  - {type: estrella-hidalgo, id: hidalgo, at: n6}
  - {type: lanza-de-estrellas, at: f16}
  - {type: slave, at: i14}
reinforcements:
  - {type: cazador-de-dioses, strike: 5}
