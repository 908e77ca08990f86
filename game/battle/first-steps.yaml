format: 1
name: First Steps
briefing: Two raiders are at the village fire. Two of you should be enough.
elevation: |
  3 3 3 1 0 0 0 0 0
  3 3 2 1 0 0 0 0 0
  1 1 1 1 0 0 0 0 0
  0 0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 1 1
  0 0 0 0 0 0 1 1 1
  0 0 0 0 0 0 1 1 1
terrain:
  blocking: [i1, a1]
  cover: [e5]
  tall-grass: ["a7:b9"]
  burning: [f3]
materials:
  earth: ["d3:f6"]
  stone: ["a1:c2"]
scenery:
  stilt-house: [i1]
  palm: [a1]
  rock: [e5]
  flowers: [h8, c6]
last-strike: 20
zones:
  kadungganan: [e9, h9]
warband: [kawal, tigpana]
enemies:
  - {type: raider, at: g1}
  - {type: sharpshooter, at: b2}
