format: 1
name: The Gong Gate
briefing: Bring down the gong before the watch is doubled.
weather: light-rain
weather-changes: {4: storm}
elevation: |
  0  0  1  2  2
  0 -1  1  2  2
  0 -1  0  0  1
terrain:
  water: [b2, b3]
  tall-grass: ["c1:c2"]
walls:
  - {at: c1, side: east, durability: 3}
objects:
  - {kind: gong, at: e1, id: gong}
zones:
  kadungganan: ["a1:a3"]
  gate: [e3]
objectives:
  - {destroy: gong}
  - {reach: gate, who: all}
sub-objectives:
  - {defeat: captain, reward: His kris}
enemies:
  - {type: lancer, at: d2, id: captain, rank: brave}
reinforcements:
  - {type: raider, strike: 3, zone: gate}
