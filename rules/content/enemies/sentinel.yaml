style: sentinel
abilities: {hp: [7, 8, 9], brv: [3, 4, 5], fth: [3, 4, 5], pos: [4, 6, 8], res: [3, 5, 7], spd: [3, 4, 4]}
look: {body: giant, head: bamboofolk-bearded, dress: lamellar, headwear: horned-helm, weapon: maul, shield: tower, skin: "#a66a40", cloth: "#b52432", metal: "#5c586e", trim: "#d09040"}
traits:
  vigil:
    triggers:
      - when: leaving
        who: enemies.adjacent
        may: yes
        limit: fulmination
        do: [use: {action: inflict-violence, against: subject}]
violences:
  crusher:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - push: 1
actions:
  provoke:
    do:
      - inflict: {status: provoke, target: {fighter: 1, range: 3}}
  great-rampart:
    beats: 2
    do:
      - gain: rampart
conditions:
  rampart:
    name: Great Rampart
    sort: token
    most: 1
    lasts: next-end
    icon: sentinel
    modifiers: [{difficult: around, for: enemies}]
gambits:
  die: 10
  rows:
    1-4: [stride, stride, inflict-violence]
    5-8: [shove or stride, inflict-violence, provoke]
    9-10: [stride, great-rampart]
