format: 1
name: Turtle Beach
briefing: >-
  Gatusan boats have grounded on the sand, and their crews want the season's rice. Keep the granary standing
  until the eighth Strike ends. More boats are rounding both headlands, and a squall comes in behind them on the
  fifth Strike.
weather: clear
weather-changes: {5: storm}
elevation: |2
   4  4  3  3  2  2  2  2  2  2  2  2  2  1  1  0
   4  3  3  2  2  2  2  2  2  2  2  2  2  1  1  0
   3  3  2  2  2  2  2  2  2  2  2  2  1  1  0  0
   3  2  2  2  2  2  2  2  2  2  2  2  1  1  0  0
   2  2  2  2  2  2  2  2  2  2  2  1  1  1  0  0
   2  2  2  2  2  2  2  2  2  2  1  1  1  0  0  0
   1  1  2  2  2  1  1  2  2  1  1  1  0  0  0  0
   1  1  1  1  1  1  1  1  1  1  1  0  0  0  0  0
   0  1  1  1  1  1  1  1  1  0  0  0  0  0  0  0
   0  0  0  1  1  0  0  0  0  0  0  0  0  0  0 -1
   0  0  0  0  0  0  0  0  0  0  0  0  0  0 -1 -1
   0  0  0  0  0  0  0  0  0  0  0  0  0 -1 -1 -1
   0  0  0  0  0  0  0  0  0 -1 -1 -1 -1 -1 -1 -2
  -1 -1  0  0  0  0 -1 -1 -1 -1 -1 -1 -1 -1 -2 -2
  -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -2 -2 -2 -2 -2
  -2 -1 -1 -1 -1 -1 -1 -2 -2 -2 -2 -2 -2 -2 -2 -2
terrain:
  blocking: [a1, d1, l1, o1, a3, b4, n5, b9, k11]
  cover: [f3, m3, k4, c6, o8, e11, b13]
  tall-grass: ["a7:b8", c8, a9]
  slope: ["h7:i7"]
  hindering: ["e8:f8", k8]
  water: ["p10:p12", "o11:o13", "n12:n14", "j13:m14", "a14:b15", "g14:i15", "c15:f16", "j15:k15", b16, g16]
  swimmable: ["p13:p16", "o14:o16", "l15:n16", a16, "h16:k16"]
materials:
  earth: ["g2:j6", "k2:k5", "f3:f5", l4, "h7:i8"]
  sand: ["p2:p16", "o3:o16", "n4:n16", "m6:m16", "l7:l16", "k8:k16", "a9:a16", "h9:j16", "b10:b16", "f10:g16",
    "c11:e16"]
scenery:
  banyan: [a1]
  stilt-house: [d1, l1, b4]
  palm: [o1, a3, n5, b9, k11]
  flowers: [c2, e5]
  jars: [f3, k4]
  bush: [m3, c6]
  banner: [f6, k6]
  fence: ["e8:f8", k8]
  rock: [o8, e11, b13]
fields:
  tide: [n11, "k12:m12", "h13:i13", "c14:f14"]
objects:
  - {kind: ward, at: g2, name: The Granary, durability: 28}
  - {kind: boat, at: c15}
  - {kind: boat, at: k13}
  - {kind: dirt-pile, at: g10}
  - {kind: dirt-pile, at: l9}
  - {kind: table, at: e4}
scenario: defense
arc: 1
zones:
  kadungganan: ["g5:j6"]
  enemies: ["f12:i13"]
  reinforcements-west: ["a11:a13"]
  reinforcements-east: ["p3:p6"]
enemies:
  - {type: kawaca, at: h12}
  - {type: kalis, at: e13}
  - {type: kalis, at: l12}
  - {type: javelin, at: b12}
  - {type: lord, at: i13}
reinforcements:
  - {type: kalis, zone: reinforcements-east}
  - {type: javelin, zone: reinforcements-east}
  - {type: raider, zone: reinforcements-west}
  - {type: cursewitch, zone: reinforcements-west}
  - {type: kalis, strike: 4, zone: reinforcements-east}
