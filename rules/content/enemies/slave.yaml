style: raider
origin: pale-king
rank: minion
ranked: yes
abilities: {hp: 1, brv: [2, 3, 4], fth: [3, 4, 5], pos: [2, 3, 4], res: [2, 3, 4], spd: [3, 4, 5]}
look: {body: slight, hair: bob, dress: rags, headwear: kerchief, weapon: barong, back: basket, skin: "#c9a68c",
  cloth: "#6b5a60", accent: "#8e1428", metal: "#a2694a"}
traits:
  mob:
    modifiers:
      - {attack-teeth: 1, if: allies.is(slave).adjacent}
      - {defense-teeth: 1, if: allies.is(slave).adjacent}
violences:
  rusty-blade:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1, range: close}}
actions:
  whack:
    do:
      - hits: {target: {fighter: 1}}
gambits:
  die: 8
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, shove]
    7-8: [stride, inflict-violence, whack]
