format: 1
name: The Ember Stair
briefing: >-
  A giant has climbed out of the mountain and squats on the crater's rim, with lesser demons on the stair below.
  Defeat them all before the fourth Strike ends. Two boulders stand above the rivers of fire, the vents are
  ready to blow, and the slopes end in empty air.
weather: sun-scorn
edges: chasm
elevation: |2
   5  5  5  5  4  4  4  4  3  3  3  2  2  2  2
   5  5  5  5  4  4  4  4  3  3  3  2  2  2  1
   5  5  5  5  4  4  4  3  3  3  2  2  2  1  1
   5  5  5  5  4  4  4  3  3  2  2  2  1  1  1
   4  4  4  4  4  3  3  3  2  2  2  1  1  1  1
   4  4  4  4  3  3  3  2  2  2  1  1  1  0  0
   4  4  3  3  3  3  2  2  2  1  1 -5 -5  0  0
   3  3  3  3  2  2  2  2  1  1  1 -5 -5 -5  0
   3  3  2  2  2  2  1  1  1  1  0  0  0 -5  0
   2  2  2  2  1  1  1  1  1  0  0  0  0  0  0
   2  2  1  1  1  1  1  0  0  0  0  0  0  0  0
   1  1  1  1  1 -5 -5  0  0  0  0  0  0  0  0
   1  1  1  0 -5 -5 -5  0  0  0  0  0  0  0  0
   1  1  0  0  0  0  0  0  0  0  0  0  0  0  0
   0  0  0  0  0  0  0  0  0  0  0  0  0  0  0
terrain:
  burning: ["a1:a2", b1, "j1:k1", "k2:k3", "l3:l5", "m5:m6", "a9:b9", "b10:d10", "d11:f11"]
  blocking: [e1, n1, a5, a12]
  dangerous: [i3, c8]
  cover: [n3, i5, b7, j12, o13, b14, j15]
  slope: [e4, f6, h8]
  chasm: ["l7:m8", "n8:n9", "f12:g13", e13]
  flammable: ["o11:o12", n12, "i14:i15", j14, e15, h15]
materials:
  ash: ["a1:o1", "a2:a12", "g2:o3", "h4:o5", "b6:c13", "i6:o6", "d7:e14", "j7:o7", "f8:f13", "k8:m8", "g9:g13", l9,
    h10]
  stone: ["b2:f5", "g4:g8", "d6:f6", "h6:h9", f7, "i7:i10", "j8:j11", "k9:k12", "l10:l12", "m11:m12"]
  earth: ["n8:o11", "m9:m10", "h11:i15", "j12:j14", "n12:n13", "a13:a15", "k13:m14", "b14:c15", "f14:g15",
    "d15:e15"]
scenery:
  rock: [e1, n1, n3, a5, i5, b7, a12, j12, b14]
  banner: [e2, a4]
  bush: [o13, j15]
fields:
  embers: [c1, j2, a3, m4, c9, a10, e10, g11]
  smoke: ["n6:n7", "c11:c12", d12]
objects:
  - {kind: boulder, at: d8}
  - {kind: boulder, at: j5}
  - {kind: geyser, at: f9}
  - {kind: geyser, at: k8}
  - {kind: firegecko, at: h3}
arc: 3
last-strike: 4
zones:
  kadungganan: ["k14:n15"]
enemies:
  - {type: ogre-demon, name: The Furnace Giant, rank: brave, size: 3, at: b2}
  - {type: warrior-demon, at: h7}
  - {type: gun-demon, at: h2}
  - {type: witch-demon, at: b6}
reinforcements:
  - {type: ogre-demon, strike: 2, at: c2}
