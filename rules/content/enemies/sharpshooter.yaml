style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look: {head: bamboofolk-veiled, dress: bandolier, headwear: hood, weapon: baril, back: cape, skin: "#c99060", cloth: "#9c2238", accent: "#2f2838", metal: "#8d93a6"}
traits:
  critical-distance:
    modifiers: [{attack-teeth: 1, if: target.distance >= 3}]
violences:
  volley:
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {any: 1, range: 5}}
actions:
  push-1:
    name: Push 1
    do:
      - push: {squares: 1, target: {fighter: 1}}
  aim:
    do:
      - inflict: {status: aimed-at, lasts: source-next-end, target: {fighter: 1, range: 5}}
      - gain: {status: aiming, lasts: next-end}
  sharp-shot:
    beats: 2
    do:
      - attack: {reach: area, element: air, ability: bravery, target: {line: 5}}
conditions:
  aimed-at: {name: Aimed At, sort: mark}
  aiming:
    worth: 0.5
    modifiers: [{attack-teeth: 1, if: target.has(mark)}]
gambits:
  die: 6
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [push-1 or stride, inflict-violence, aim]
    5-6: [stride, sharp-shot]
