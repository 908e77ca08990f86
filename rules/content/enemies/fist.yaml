style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look:
  {body: broad, head: monkeyfolk, dress: bahag, headwear: headband, weapon: fists, back: scarf, skin: "#a8703f",
   cloth: "#c42a35", accent: "#e8b84a", ink: "#2a1420"}
traits:
  grappler:
    modifiers: [{grants: overwhelming, if: target.has(stop)}]
violences:
  lock-and-break:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1, range: close}}
      - inflict: {status: stop, stacks: teeth(8)}
actions:
  whack:
    do:
      - hits: {target: {fighter: 1}}
  mortal-grapples-gods:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {any: 1, range: close}}
      - spend: {status: stop, most: any, from: target}
      - hits: spent
  wrestle-buddhas:
    beats: 2
    do:
      - attack: {reach: melee, element: fire, ability: both, target: {enemy: all, blast: 3}}
      - inflict: stop
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [stride, inflict-violence, whack]
    5-6: [rush-2, inflict-violence, mortal-grapples-gods]
    7-8: [stride, wrestle-buddhas]
