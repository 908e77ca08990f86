format: 1
name: River Ford
briefing: >-
  Raiders have taken the terraces above the ford and mean to be gone with the harvest by nightfall.
  Cross the river and drive them off before the sixth Strike ends. Be quick with the five that you can see:
  more are ransacking the farmhouse, and will come out when they hear the fighting.
weather: clear
last-strike: 6
elevation: |2
   4  4  3  3  2  2  2  1  1  1  1  1  1  1  1  1
   4  4  3  3  2  2  1  1  1  1  0  0  1  1  1  1
   3  3  3  2  2  2  1  1  1  0  0  0  1  1  1  1
   3  3  2  2  2  1  1  1  0  0  0  0  0  1  1  1
   3  2  2  2  1  1  1  0  0  0  0  0  0  0  0  0
   3  3  1  1  1  1  0  0  0  0  0  0  0  0  0  0
   3  3  0  0  0  0  0  0  0  0  0  0  0  0 -1 -1
   0  0  0  0  0  0  0  0  0  0  0 -1 -1 -1 -2 -2
  -1 -1 -1  0  0  0  0 -1 -1 -1 -1 -1 -2 -2 -2 -1
  -2 -2 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1  0  0
  -1 -2 -2 -1 -1 -1 -1  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  1
   1  1  0  0  0  0  0  0  0  0  0  0  1  1  1  1
   1  1  1  0  0  0  0  0  0  0  0  0  1  1  2  2
   1  1  1  0  0  0  0  0  0  0  0  0  1  1  2  2
terrain:
  water: [o7, p7, "l8:n8", "a9:c9", "h9:l9", p9, "c10:g10", "j10:n10", a11, "d11:g11"]
  swimmable: [o8, p8, "m9:o9", a10, b10, b11, c11]
  tall-grass: ["a12:d13", "c14:d14", "m11:p12", "m5:n6"]
  cover: [k6, e8, f13, l13, h4]
  blocking: [a1, o2, p15, b15, p5]
  slope: [g5, e4, m4]
materials:
  paddy: ["c1:d2", "e1:f3", "g2:h4", "c4:d5", "e5:f6"]
  sand: ["a8:k8", "d9:g9", "k7:n7", "o6:p6", "h10:i10", "h9:i9", "h11:l11", "o10:p10", "e12:g12"]
  stone: ["a5:a7", "b6:b7"]
  paving: ["m1:n3", "n4:p4", "o3:p3"]
  earth: ["h12:i16", "i5:j7", "k4:l4", j4]
scenery:
  banyan: [a1]
  stilt-house: [o2]
  palm: [b15, p15, p5]
  rock: [k6, f13]
  bush: [e8, l13, h4]
  reeds: [a9, n10, p9]
  lotus: [d11, l8]
  flowers: [f15, k15, k2]
  jars: [p1]
  banner: [m1]
walls:
  - {at: m2, side: west}
  - {at: m3, side: west}
  - {at: o4, side: south}
  - {at: n4, side: south}
ladders:
  - {at: b7, side: south}
objects:
  - {kind: boulder, at: f6}
zones:
  kadungganan: ["g14:j15"]
  enemies: ["i2:l3"]
enemies:
  - {type: sentinel, at: i6, rank: brave}
  - {type: raider, at: k5}
  - {type: sharpshooter, at: e3, rank: brave}
  - {type: witch, at: g4}
  - {type: medium, at: j4}
reinforcements:
  - {type: lancer, strike: 3, at: n2, rank: brave}
  - {type: raider, strike: 3, at: n3, rank: brave}
  - {type: sharpshooter, strike: 4, at: b2}
