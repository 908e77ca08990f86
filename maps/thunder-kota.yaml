format: 1
name: Thunder Kota
briefing: >-
  The army needs six Strikes to cross the lake. Hold the old fort's court against the Virbanwan column, and keep
  whole the gong that guides the boats. You have four points, and lose one for each enemy in the court at the
  end. Lightning spares only those under a roof, until the storm slackens on the fifth Strike.
weather: thunderstorm
weather-changes: {5: light-rain}
elevation: |2
   2  2  1  1  1  1  1  1  1  1  1  1  1  1  0  0
   2  1  1  1  1  1  1  1  1  1  1  1  1  1  0  0
   1  1  1  1  1  1  1  1  1  1  1  1  1  0  0  0
   1  1  1  3  3  2  2  2  2  2  2  3  3  0  0  0
   1  1  1  3  3  2  2  2  2  2  2  3  3  0  0  0
   1  1  1  2  2  2  2  2  2  2  2  2  2  0  0  0
   1  1  1  2  2  2  3  3  3  3  2  2  2  0  0  0
   1  1  1  1  2  2  3  3  3  3  2  2  1  0  0  0
   1  1  1  1  2  2  3  3  3  3  2  2  1  0  0  0
   1  1  1  2  2  2  3  3  3  3  2  2  2  0  0  0
   1  1  1  2  2  2  2  2  2  2  2  2  2  0  0  0
   1  0  0  3  3  2  2  1  1  2  2  3  3  0  0  0
   0  0  0  3  3  1  1  1  1  1  1  3  3  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0 -1 -1 -1
   0  0  0  0  0  0  0  0  0  0  0 -1 -1 -1 -1 -1
terrain:
  blocking: [a1, d1, k1, a4, a11]
  tall-grass: ["f2:f3", g2, "n3:o3", o4, "b6:b7", a7, "a14:b15", c15, b16]
  cover: [m2, c3, f6, n7, l10, c11, f13, k13]
  difficult: ["o10:o11", p10, n11, "g13:g14", j13, "k14:l14"]
  water: ["p11:p16", "o12:o16", "n14:n16", "l15:m16", k16]
materials:
  earth: ["h2:i3", "a8:d9", "m8:p9", "h12:i16"]
  stone: ["d4:d7", "e4:g4", "j4:m4", e5, "l5:m5", "m6:m7", "g7:j10", "d10:d13", "m10:m13", "e12:g12", "j12:l12",
    e13, l13]
  paving: ["h4:i6", "f5:f11", "g5:g6", "j5:k6", "e6:e11", "l6:l11", "k7:k11", "g11:j11"]
  mud: ["o11:p16", "n12:n16", "j14:k16", "m14:m16", "l15:l16"]
scenery:
  banyan: [a1]
  palm: [d1, k1, a4, a11]
  bush: [m2, c3, c11]
  banner: [g3, j3]
  jars: [f6, l10]
  rock: [n7, f13, k13]
  lotus: [p13, m16]
  flowers: [e15]
  reeds: [l15]
roofs: ["d4:e5", "l4:m5", "d12:e13"]
lights: [{at: f9, reach: 3}, {at: k9, reach: 3}]
walls:
  - {at: f4, side: north, durability: 6}
  - {at: g4, side: north, durability: 6}
  - {at: j4, side: north, durability: 6}
  - {at: k4, side: north, durability: 6}
  - {at: d6, side: west, durability: 6}
  - {at: d7, side: west, durability: 6}
  - {at: d10, side: west, durability: 6}
  - {at: d11, side: west, durability: 6}
  - {at: m6, side: east, durability: 2}
  - {at: m7, side: east, durability: 2}
  - {at: m10, side: east, durability: 2}
  - {at: m11, side: east, durability: 2}
ladders:
  - {at: m12, side: east}
  - {at: e13, side: south}
  - {at: m5, side: east}
objects:
  - {kind: boulder, at: h11}
  - {kind: oil-jar, at: n8}
  - {kind: oil-jar, at: n9}
  - {kind: gong, id: gong, name: The Signal Gong, at: g7, durability: 20}
  - {kind: table, at: k6}
scenario: last-stand
arc: 1
zones:
  kadungganan: ["g7:j10"]
  last-stand: ["g7:j10"]
  reinforcements: ["h1:i1", "a8:a9", "p8:p9", "h16:i16"]
losses:
  - {destroy: gong}
enemies:
  - {type: royal-guard, at: h1}
  - {type: royal-guard, at: p8}
  - {type: cannoneer, at: a9}
  - {type: heneral, at: i16}
reinforcements:
  - {type: royal-guard}
  - {type: lancer}
  - {type: cannoneer, strike: 4}
  - {type: juggernaut, strike: 4}
  - {type: raider, strike: 5}
  - {type: raider, strike: 5}
  - {type: royal-guard, strike: 5}
  - {type: conscript, strike: 5}
  - {type: conscript, strike: 5}
  - {type: conscript, strike: 5}
