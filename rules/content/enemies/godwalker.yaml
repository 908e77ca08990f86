style: sentinel
origin: ba-e
templates: [ba-e]
abilities: {hp: [8, 10, 12], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: four-armed, head: gold-mask, hair: topknot, dress: plate, headwear: spired-helm, weapon: fists,
       skin: "#d8b04c", cloth: "#8c1f4a", accent: "#2f9a74", metal: "#58b890", glow: "#8affc8"}
traits:
  holy-body:
    modifiers: [{grants: immune-to-metal, if: self.has(ba-e/merit)}]
    triggers:
      - {when: leaving, who: fighters.adjacent, may: yes, do: [spend: ba-e/merit, true-hits: {who: subject}]}
violences:
  four-palm-strike:
    name: Four-Palm Strike
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - push: 2
actions:
  pure-body:
    do:
      - remove: {status: harmful, pick: 1}
  thunderclap:
    beats: 2
    do:
      - attack: {reach: area, element: air, ability: bravery, target: {enemy: all, blast: 3}}
      - inflict: unbalance
  textile-shattering:
    beats: 2
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 6, toward: north}}
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 6, toward: east}}
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 6, toward: south}}
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 6, toward: west}}
gambits:
  die: 10
  rows:
    1-3: [stride, inflict-violence, deflect]
    4-6: [stride, inflict-violence, pure-body]
    7-9: [stride, thunderclap]
    10: [stride, textile-shattering]
