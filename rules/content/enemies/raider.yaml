style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look: {head: bamboofolk-fierce, hair: wild, dress: vest, headwear: headband, weapon: twin-barong, skin: "#b8784a", cloth: "#c42a35", accent: "#3a2f42", ink: "#2a1420"}
traits:
  ambush:
    modifiers: [{attack-teeth: 1, if: attack.melee and target.unhurt}]
violences:
  flurry:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
gambits:
  die: 8
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, shove]
    7-8: [stride, inflict-violence, gatling]
