format: 1
name: The Raja's Barge
briefing: >-
  You have run your ship alongside the raja's and thrown three planks across. Board, cut down the war gong that
  calls the fleet, and Defeat the raja before the fourth Strike ends. Anyone shoved over the side has a slow
  swim to a ladder.
weather: clear
elevation: |2
  -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2
  -2 -2 -2  1  1  1  0  0  0  0  0  0  0  0  0 -2 -2 -2
  -2 -2  1  1  1  1  0  0  0  0  0  0  0  0  0  0 -2 -2
   3  2  2  1  1  1  0  0  0  0  0  0  0  0  0  0  1  2
  -2 -2  1  1  1  1  0  0  0  0  0  0  0  0  0  0 -2 -2
  -2 -2 -2  1  1  1  0  0  0  0  0  0  0  0  0 -2 -2 -2
  -2 -2 -2 -2 -2 -2  0 -2 -2 -2  0 -2 -2 -2  0 -2 -2 -2
  -2 -2 -2 -2 -2 -2 -1 -2 -2 -2 -1 -2 -2 -2 -1 -2 -2 -2
  -2 -2 -2 -2 -2 -2 -1 -2 -2 -2 -1 -2 -2 -2 -1 -2 -2 -2
  -2 -2 -2 -2 -2 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -2 -2 -2
  -2 -2 -2 -2  0 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -2 -2
  -2 -2  1  0  0 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1  0  1
  -2 -2 -2 -2  0 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -2 -2
  -2 -2 -2 -2 -2 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -2 -2 -2
  -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2
terrain:
  swimmable: ["a1:r1", "a2:b3", c2, "p2:r2", "q3:r3", "a5:b15", "q5:r11", "c6:c11", "p6:p10", "d7:f9", "h7:j9",
    "l7:n9", "d10:d11", e10, "c13:d15", "q13:r15", "e14:e15", "p14:p15", "f15:o15"]
  blocking: [d2]
  cover: [g3, d6, i6, m6, i10, e11, p13]
  slope: [f4]
blocks:
  1: [j4]
materials:
  sand: ["a1:r1", "a2:b3", c2, "p2:r2", "q3:r3", "a5:b15", "q5:r11", "c6:c11", "p6:p10", "d7:f9", "h7:j9", "l7:n9",
    "d10:d11", e10, "c13:d15", "q13:r15", "e14:e15", "p14:p15", "f15:o15"]
  wood: ["d2:o6", "c3:c5", "p3:p5", "a4:b4", "q4:r4", "g7:g14", "k7:k14", "o7:o14", "f10:f14", "h10:j14", "l10:n14",
    "e11:e13", "p11:p13", "c12:d12", "q12:r12"]
scenery:
  stilt-house: [d2]
  jars: [g3, d6, i6, m6, i10, e11, p13]
  banner: [a4, r4, c12, r12]
ladders:
  - {at: l6, side: south}
  - {at: h6, side: south}
  - {at: e6, side: south}
  - {at: p5, side: east}
objects:
  - {kind: gong, id: gong, name: The War Gong, at: o3, durability: 6}
  - {kind: boat, at: b8}
  - {kind: oil-jar, at: h2}
  - {kind: oil-jar, at: i2}
  - {kind: oil-jar, at: j2}
  - {kind: crate, at: l2}
  - {kind: table, at: m4}
arc: 2
last-strike: 4
zones:
  kadungganan: ["i13:l14"]
objectives:
  - {defeat: raja}
  - {destroy: gong}
enemies:
  - {type: raja, id: raja, at: e4}
  - {type: kawaca, at: k6}
  - {type: javelin, at: h3}
