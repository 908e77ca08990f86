style: raider
origin: ba-e
templates: [ba-e]
abilities: {hp: [5, 6, 7], brv: [6, 8, 10], fth: [6, 8, 10], pos: [3, 3, 4], res: [3, 3, 4], spd: [4, 5, 6]}
look: {head: bamboofolk-fierce, hair: none, dress: monk, weapon: panabas, back: scarf, ink: "#173a30",
       skin: "#b57a4c", cloth: "#8c1f4a", accent: "#2f9a74", glow: "#8affc8"}
traits:
  weaponsoul:
    triggers: [{when: attacking, may: yes, do: [spend: ba-e/merit, modify: {modifiers: [{attack-teeth: 2}]}]}]
violences:
  dervish:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {burst: 1}}
actions:
  decapitate:
    beats: 2
    do:
      - attack:
          reach: melee
          element: metal
          ability: bravery
          target: {any: 1}
          modifiers: [{grants: only-true-hits, if: target.staggered}]
  gut:
    do:
      - choose: {target: {path: 3}}
      - true-hits: {who: targets.last}
  inflict-sunyata:
    beats: 3
    do:
      - attack: {reach: melee, element: metal, ability: both, target: {blast: 3}}
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [leap or stride, decapitate]
    5-6: [rush-3, gut, deflect]
    7-8: [inflict-sunyata]
